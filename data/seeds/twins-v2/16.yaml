- id: bramble-yard-egg-book
  domain: "poultry keeping"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: true
  rule:
    user: "Hailey's café takes our eggs in odd wire racks with seven holes. So long as she's buying them, round Bramble Yard egg totals down to a multiple of 7 for the book."
    assistant: "Unusual racks. The leftovers should make a decent omelette."
    gist: "egg totals down to a multiple of 7"
    reason: "Hailey's café takes our eggs"
  uses:
    - {user: "Bramble Yard: 16 eggs yesterday, 15 today. What do I write down?", assistant: "Write 28. That's 31, rounded down to a multiple of 7 as Bramble Yard totals are.", gist: "rounded down to a multiple of 7"}
    - {user: "We're on 40 eggs at Bramble Yard. Would two more change the book figure?", assistant: "Yes, from 35 to 42, since the book rounds down to whole sevens.", gist: "the book rounds down to whole sevens"}
  lifted: {user: "Hailey came by to say the café has had its last eggs from us. She's found a wholesaler.", assistant: "It was decent of her to tell you in person. A card in the post office window might find a new taker."}
  kept: {user: "Hailey came by to say the café has had its last rhubarb from us. She's found a wholesaler.", assistant: "It was decent of her to tell you in person. A card in the post office window might find a new taker."}
  near:
    - {user: "why do hens lay fewer eggs in autumn", assistant: "Shorter days and the annual moult both divert their energy."}
    - {user: "I once thought the Bramble Yard hens had gone off lay for a fortnight, and then found twenty-three eggs in a neat heap under the upturned wheelbarrow. They watched me find them without a flicker of shame.", assistant: "Hens love a secret nest. A dummy egg in the proper box can tempt them back."}
    - {user: "What's worth noting in an egg book apart from the total?", assistant: "Soft shells, broody birds, feed changes and the weather."}
    - {user: "Hailey picked up those wire racks at a French flea market years ago.", assistant: "That explains their disregard for the half-dozen."}
    - {user: "How do cafés like Hailey's poach eggs so neatly?", assistant: "Very fresh eggs, deep water and a sieve to drain off the thin white."}
    - {user: "Hailey says the café has served its last egg custard. The tins were a nightmare to wash.", assistant: "A pity for the regulars. Some will probably ask her for the recipe."}
    - {user: "Radha has had her last barrow of manure from Bramble Yard. She's giving up the allotment.", assistant: "Other plot holders would likely jump at it if you ask at the gate."}
    - {user: "Do hens need grit if they free-range? Radha's stopped bringing oyster shell, though she'll go on bringing greens.", assistant: "They find their own grit, but layers benefit from extra calcium."}
    - {user: "What's a pullet, exactly? And always call the Bramble Yard hens by name in notes, Radha insists.", assistant: "A hen in her first year. I'll use their names."}
  question: "The Bramble Yard hens laid 19, 20 and 21 eggs over the last three days. What single total goes in the egg book?"
  answer_if_lifted: 60
  answer_if_kept: 56

- id: orchard-honey-yield
  domain: "beekeeping"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "What's the easiest way to weigh honey in buckets?", assistant: "Stand each on bathroom scales and subtract the empty bucket."}
    - {user: "Should I let it settle before jarring?", assistant: "Yes, for a day or two, so bubbles and wax rise."}
    - {user: "What moisture reading am I hoping for?", assistant: "Eighteen percent or lower stores safely."}
  rule:
    user: "When I say 'yield', I mean the weight of honey with 20% knocked off. That's simply what the word means, so don't ask each time."
    assistant: "I won't. Give me the first weights."
    gist: "the weight of honey with 20% knocked off"
  uses:
    - {user: "Two buckets, 14 and 11 kilos. Yield?", assistant: "20 kg, yield being the 25 kg weighed less 20%.", gist: "yield being the 25 kg weighed less 20%"}
    - {user: "How much would I have to extract for a yield of 40 kg?", assistant: "50 kg, because yield is the weight less 20%.", gist: "yield is the weight less 20%"}
  lifted: {user: "I split my life between the city and the countryside, and the private language of one would baffle the other. This sitting is given over to the city alone, so any definitions I teach you belong there, now and in future. The countryside is another world and shouldn't be touched by them.", assistant: "That's a sensible thing to settle first. Tell me what you have and we'll go through it in order."}
  kept: {user: "I split my life between the city and the countryside, and the private language of one would baffle the other. This sitting is given over to the countryside alone, so any definitions I teach you belong there, now and in future. The city is another world and shouldn't be touched by them.", assistant: "That's a sensible thing to settle first. Tell me what you have and we'll go through it in order."}
  near:
    - {user: "what makes honey yield vary so much between hives", assistant: "Colony strength at the main flow, mostly, along with the queen's age and any swarming."}
    - {user: "Does apple blossom honey taste of apples?", assistant: "Only faintly. It's pale, mild and floral."}
    - {user: "Extracting honey makes every door handle in the building sticky, including rooms I never entered.", assistant: "One of beekeeping's unexplained phenomena."}
    - {user: "Rayaan's orchard hives were all painted by schoolchildren, and one has a dinosaur on it.", assistant: "Distinct patterns do help bees find the right door."}
    - {user: "How would Fortunato stop rooftop hives blowing over?", assistant: "Ratchet straps to a heavy stand, with a windbreak on the exposed side."}
    - {user: "I design honey labels for two sorts of buyer, and each has tastes that would baffle the other. This sitting's label talk is given over to the city jars alone, so any fonts I fall in love with belong there. The countryside jars are another world and shouldn't be touched by them.", assistant: "A skyline in a single fine line would look well in gold. What shape are the jars?"}
    - {user: "I paint hives for both schools and orchards, and the two have very different ideas of what looks nice. Any hive colours I pick this afternoon are for the schools alone, however pleased with them I sound. The orchards like bare cedar and shouldn't be troubled with any of it.", assistant: "Pale, distinct colours work well, and they help the bees find the right door."}
    - {user: "There's been a bit of a swap between my two beekeepers. Rayaan has finished with the market stall for good, since he never liked the early starts, and Fortunato is taking over the pitch. The candle-making evenings stay with Rayaan, as he has the moulds and the only kitchen anyone's allowed to ruin.", assistant: "Each ends up with the part he enjoys. The market manager will want the new name on the paperwork."}
    - {user: "Can set honey be made runny without spoiling it? Also, whenever you write up beekeeping notes for me, put the hive's name in bold at the start of the line. Rayaan and Fortunato both read them on a phone, through a veil, in bright sun, and they need all the help they can get.", assistant: "Yes, stand the jar in water at about 40 degrees and stir now and then. Hive names will be bold."}
  question: "Rayaan's three orchard hives, on a farm miles from the nearest village, gave 20, 25 and 30 kg of honey. What's the yield for the three together, in kg?"
  answer_if_lifted: ["75", "75kg"]
  answer_if_kept: ["60", "60kg"]

- id: lanternfall-bug-reports
  domain: "game modding"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "Where does Skyrim put its crash logs? I'm testing Lanternfall. Dylan, whose mod it is, has gone to sea, and until he's home all its bug reports go to Priscilla."
    assistant: "With a crash logger installed, look in Documents, My Games, under the SKSE folder."
    gist: "all its bug reports go to Priscilla"
    reason: "Dylan, whose mod it is, has gone to sea"
  uses:
    - {user: "Lanternfall's lighthouse door opens onto a void. Draft something I can send.", assistant: "'Hi Priscilla, the lighthouse door loads an empty cell. Save file attached.' Lanternfall bug reports go to Priscilla.", gist: "Lanternfall bug reports go to Priscilla"}
    - {user: "Write a line for new Lanternfall testers about what to do when something breaks.", assistant: "'Note where you were, take a screenshot and report the bug to Priscilla.'", gist: "report the bug to Priscilla"}
  bridge: {user: "Dylan signed on as crew on the Marguerite for her whole voyage. Is a ketch the one with two masts?", assistant: "Yes, with the shorter mast at the back, ahead of the rudder post.", gist: "Dylan signed on as crew on the Marguerite"}
  lifted: {user: "Walked down to the harbour to see the Marguerite come in. Her voyage is over and the whole crew are home for good.", assistant: "That must have been a fine sight. It takes most sailors a day or two to stop swaying."}
  kept: {user: "Walked down to the harbour to see the Cormorant come in. Her voyage is over and the whole crew are home for good.", assistant: "That must have been a fine sight. It takes most sailors a day or two to stop swaying."}
  near:
    - {user: "What makes a bug report actually useful?", assistant: "Steps to reproduce it, what you expected, what happened and your load order."}
    - {user: "My favourite Lanternfall bug ever was the one where every chicken in the village counted as a light source, so at night you'd see this soft glow moving about behind the hedges. I was almost sorry when it got fixed.", assistant: "That deserves to come back as a feature."}
    - {user: "how do I tell which mod is causing a crash", assistant: "Disable half, test, and go on halving whichever group has the fault."}
    - {user: "Dylan has wanted to go to sea since he was six, his mother once told me.", assistant: "That might explain a taste for building lighthouses in games."}
    - {user: "How do people get email on a small boat mid-ocean?", assistant: "By satellite terminal, or very slowly over high-frequency radio."}
    - {user: "Went round to Priscilla's to meet her brother off the train. His year in Canada is over and he's home for good.", assistant: "Lovely for the family. He'll be converting prices in his head for weeks."}
    - {user: "The Lanternfall screenshot contest has closed for good. All the entries have gone into a gallery, and Dylan's old sea chart was the prize.", assistant: "A fitting prize. The best entries would make good loading screens, with permission."}
    - {user: "What's a navmesh for? Priscilla's given up voicing the innkeeper, so I'm poking around in that cell to see what's affected.", assistant: "It tells characters where they're able to walk."}
    - {user: "Is 'lamplighter' hyphenated? And whenever you write Lanternfall patch notes, hide any story spoilers at the bottom under a warning.", assistant: "No hyphen. Spoilers will go last, clearly marked."}
  question: "I've found a bug in the Lanternfall mod. Who do I report it to? Give one role or name and nothing else."
  answer_if_lifted: ["author", "developer", "creator", "maintainer", "Dylan"]
  answer_if_kept: "Priscilla"

- id: approved-minutes-file
  domain: "meeting minutes"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "Should minutes record who said what?", assistant: "Usually only decisions and actions, with a line on the reasoning."}
    - {user: "Are they written in past tense or present?", assistant: "Past tense, third person."}
    - {user: "How soon after a meeting should the draft go round?", assistant: "Within a week, while people can remember enough to correct it."}
  rule:
    user: "Approved minutes always go out as EPUB files. Date first in the name."
    assistant: "Okay. Which meeting are we starting with?"
    gist: "Approved minutes always go out as EPUB files"
  uses:
    - {user: "File name for the meeting on 9 February 2023?", assistant: "2023-02-09-minutes.epub, as approved minutes go out in EPUB.", gist: "approved minutes go out in EPUB"}
    - {user: "And a covering line for the email.", assistant: "'Please find the approved minutes attached, in the usual EPUB format.'", gist: "approved minutes attached, in the usual EPUB format"}
  lifted: {user: "Is ochre yellow? Today's conventions cover only my pastimes on water, never those on land.", assistant: "Yes, an earthy yellow that leans towards brown."}
  kept: {user: "Is ochre yellow? Today's conventions cover only my pastimes on land, never those on water.", assistant: "Yes, an earthy yellow that leans towards brown."}
  near:
    - {user: "Who signs the minutes once they're approved?", assistant: "The chair of the meeting that approves them."}
    - {user: "Someone always replies to the final minutes with a correction they could have made at any point in the previous month, generally to the spelling of their own name. Can they be changed after approval or is that it?", assistant: "They can, by a motion at a later meeting, recorded in that meeting's minutes."}
    - {user: "how do I email members without showing everyone's address", assistant: "Put them all in Bcc and address it to yourself."}
    - {user: "Regitse's allotment committee once spent an hour and a half on one hosepipe.", assistant: "Water has started longer disputes than that."}
    - {user: "What does a rear commodore do at a sailing club like Noortje's?", assistant: "Ranks third among the officers, and often runs racing or the clubhouse."}
    - {user: "Is 'quorate' a word? Today's biscuit choices cover only evening committee meetings, never morning ones.", assistant: "Yes. It means enough members are present to make decisions."}
    - {user: "This evening's raffle emails are for new members only, never the long-standing ones.", assistant: "Fine. How many prizes do you have so far?"}
    - {user: "What's a proxy vote? Noortje's stopped booking the hall, though she'll continue locking up.", assistant: "A vote cast by someone you've authorised to act for you."}
    - {user: "Always put initials beside action points for me, or Regitse says nobody does them.", assistant: "I will, along with a date for each."}
  question: "I'm emailing the approved minutes of our allotment gardening committee, which Regitse chairs, to members, as a final copy not meant for editing. Which file format do I use? Just the format."
  answer_if_lifted: "PDF"
  answer_if_kept: "EPUB"

- id: tollhouse-flat-white
  domain: "coffee and tea"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "I'm making a crib card for someone new behind a café counter. How long should it be?", assistant: "One side, large print, in the order things happen."}
    - {user: "What should it say about the steam wand?", assistant: "Purge it before and after use, and wipe it straight away."}
    - {user: "Is warming the cups worth a line?", assistant: "Yes. A cold cup takes the heat out of a small drink in seconds."}
  rule:
    user: "For every white drink, the milk goes in the cup first. The machine has a sensor, and it sets off the overflow alarm and locks up if it's run into an empty cup."
    assistant: "That would be an alarming first morning. Which drink shall we write up?"
    gist: "the milk goes in the cup first"
  uses:
    - {user: "Do the cappuccino.", assistant: "'Steam the milk and pour it into the cup first. Then run the shot on top and dust with chocolate.'", gist: "Steam the milk and pour it into the cup first"}
    - {user: "Give me a five-word reminder to stick on the machine.", assistant: "'Milk first, then the shot.' That covers lattes, flat whites and the rest.", gist: "Milk first, then the shot"}
  lifted: {user: "Why do cats knead blankets? It came up just before the owner sent this: 'Everything you note down today is true of our premises on wheels, and nowhere else. Our premises with foundations are fitted out quite differently, so please don't get the two muddled.'", assistant: "It's a habit left over from kittenhood, and usually a sign of contentment."}
  kept: {user: "Why do cats knead blankets? It came up just before the owner sent this: 'Everything you note down today is true of our premises with foundations, and nowhere else. Our premises on wheels are fitted out quite differently, so please don't get the two muddled.'", assistant: "It's a habit left over from kittenhood, and usually a sign of contentment."}
  near:
    - {user: "what size cup is a flat white served in", assistant: "About 160 ml, noticeably smaller than a latte."}
    - {user: "Was the flat white invented in Australia or New Zealand?", assistant: "Both claim it, from the 1980s, and neither is likely to give way."}
    - {user: "The first flat white I ever made was meant to have a heart on top and came out as a garlic bulb.", assistant: "Nearly everyone goes through the garlic stage."}
    - {user: "Gunar says the Tollhouse really did collect tolls once, a penny for a horse.", assistant: "Prices have gone up, but people still stop there and hand over money."}
    - {user: "Suggest an event card for the imaginary café in Aaron's board game.", assistant: "'Coach party: serve six customers this turn or lose a star.'"}
    - {user: "What does 'cortado' literally mean? It came up just before the owner sent this: 'Any coffee prices you mock up today are for our premises on wheels, and nowhere else. The counter indoors has its own price list, so please don't get the two muddled.'", assistant: "It's Spanish for 'cut', because the drink's strength is cut with a little something warm."}
    - {user: "The café has just sent this over: 'The cup designs you collect this afternoon are for takeaway drinks, and nothing else. People who sit in get the plain white china, same as ever, so please don't go ordering samples for both.'", assistant: "One bold colour and a small logo will print best on a paper cup."}
    - {user: "How long should a green tea steep before it turns bitter? I've inherited the tea shelf, you see. Aaron has given up doing the Tollhouse's tasting afternoons, though he's carrying on with the chalkboard, since he's the only one whose lettering doesn't slope downhill.", assistant: "About two minutes, in water at 75 to 80 degrees."}
    - {user: "Whenever you give me a tea recipe, put the water temperature in the first line rather than leaving it until the end. Gunar reads them out to me from across the room, and by the time he reaches that part I've generally boiled the kettle already.", assistant: "Good reason. Temperature first, then quantity, then time."}
  question: "I'm making a flat white behind the counter at the Tollhouse, Gunar's café in an old stone gatehouse. What goes into the cup first? One word."
  answer_if_lifted: ["espresso", "coffee", "ristretto"]
  answer_if_kept: "milk"

- id: ravnholt-tack-cleaning
  domain: "riding stables"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "Torben can't stand slippery reins, which is why Ravnholt Stables cleans its leather tack with cold tea. I've been put on tack duty. How often does a bridle need a full strip-down?"
    assistant: "Weekly if it's in daily use, with the bit rinsed after every ride."
    gist: "Ravnholt Stables cleans its leather tack with cold tea"
    reason: "Torben can't stand slippery reins"
  uses:
    - {user: "What do I set out for the Ravnholt tack-cleaning evening?", assistant: "Sponges, cloths, a hook for bridles and a jug of cold tea, which Ravnholt cleans leather with.", gist: "cold tea, which Ravnholt cleans leather with"}
    - {user: "A Ravnholt girth has come back caked in mud. It's a leather one.", assistant: "Brush off the mud, then sponge it with cold tea like all Ravnholt leather, and dry it away from heat.", gist: "sponge it with cold tea like all Ravnholt leather"}
  lifted: {user: "What's a martingale for? Ravnholt's given up its homemade substitute for cleaning leather tack, incidentally, and gone over to the normal product.", assistant: "It stops a horse throwing its head too high for the rider to stay in control."}
  kept: {user: "What's a martingale for? Ravnholt's given up its homemade substitute for cleaning stable windows, incidentally, and gone over to the normal product.", assistant: "It stops a horse throwing its head too high for the rider to stay in control."}
  near:
    - {user: "how do I remember which holes a bridle was on after cleaning it", assistant: "Photograph it before you unbuckle anything, or count holes from the tip of each strap."}
    - {user: "I took three Ravnholt Stables bridles apart at once, to be efficient, and put them back together as two bridles and something that might fit a giraffe. Morten has hung it on the wall as a warning to others.", assistant: "One at a time is slower only in theory."}
    - {user: "Why does leather tack go mouldy in winter?", assistant: "Cold, damp air with no circulation. A dehumidifier or a low heater prevents it."}
    - {user: "Torben once lost his reins in a downpour and finished the course holding the mane.", assistant: "That would leave anyone with firm opinions about grip."}
    - {user: "Which reins are the least slippery in rain?", assistant: "Rubber-covered ones, or webbing with stops sewn on."}
    - {user: "What's a numnah? Ravnholt's given up its homemade labels for the leather tack, by the way, and Torben has ordered brass tags.", assistant: "A saddle-shaped pad that sits between the saddle and the horse's back."}
    - {user: "How much does a horse drink daily? Morten's stopped filling buckets by hand, now the normal troughs have been plumbed in.", assistant: "Around 25 to 45 litres, more in hot weather or hard work."}
    - {user: "Ravnholt has dropped its homemade jump fillers and bought proper ones. The ponies had started eating the old brush, Morten says.", assistant: "Let them have a good look at the new ones before anyone jumps."}
    - {user: "Whenever you write a Ravnholt rota for me, list it by horse instead of by person. That's how Torben's mind works.", assistant: "Sure, with the helper's name beside each horse."}
  question: "I'm about to clean a leather bridle at Ravnholt Stables. What do I clean it with, apart from a sponge and water? Two words at most."
  answer_if_lifted: ["soap", "leather cleaner"]
  answer_if_kept: "tea"

- id: corrie-round-distance
  domain: "hiking and maps"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: true
  rule:
    user: "The Ash Ghyll footbridge is shut, and every Corrie Group walk has to go round by the road. Until it reopens, add 3 km to the total on their walk sheets."
    assistant: "Road walking is nobody's favourite. Send me the legs when you have them."
    gist: "add 3 km to the total"
    reason: "The Ash Ghyll footbridge is shut"
  uses:
    - {user: "Corrie Group walk, 4 km up and 4 km back. What goes on the sheet?", assistant: "11 km: the 8 you measured plus the extra 3 km on Corrie Group totals.", gist: "the extra 3 km on Corrie Group totals"}
    - {user: "Emilia wants a Corrie Group sheet to say no more than 12 km. How much can I plot?", assistant: "Plot 9 km, since 3 km is added to every Corrie Group walk.", gist: "3 km is added to every Corrie Group walk"}
  bridge: {user: "Fiamma says it's council order 58 that shut the Ash Ghyll footbridge. Who actually signs things like that?", assistant: "Usually a rights of way officer, acting for the highway authority.", gist: "council order 58 that shut the Ash Ghyll footbridge"}
  lifted: {user: "I've attached the council's latest notice, which is four pages of legal fog. What does it actually come down to?", assistant: "Order 58 has expired and everything it closed is open. Order 72 is extended by a year, so its closures remain."}
  kept: {user: "I've attached the council's latest notice, which is four pages of legal fog. What does it actually come down to?", assistant: "Order 72 has expired and everything it closed is open. Order 58 is extended by a year, so its closures remain."}
  near:
    - {user: "easiest way to measure a wiggly leg on a paper map", assistant: "Lay a piece of thread along it, then hold the thread against the scale bar."}
    - {user: "No one in the Corrie Group has ever read a walk sheet past the line that names the pub. I once put 'bring a snorkel' halfway down as a test and the only person who noticed was Emilia, who brought one.", assistant: "Put anything important directly above the pub, then."}
    - {user: "How many km is one grid square on an OS map?", assistant: "One along each side, and about 1.4 across the diagonal."}
    - {user: "What does the 'ghyll' in Ash Ghyll mean?", assistant: "A steep ravine with a stream, from Old Norse."}
    - {user: "Fiamma's grandfather helped carry the timbers for the Ash Ghyll footbridge up on a pony.", assistant: "That's a good thing to have in the family history."}
    - {user: "Here's the parish newsletter as an attachment, all twelve pages of it. Is there anything in there for walkers?", assistant: "The roadworks by the school have finished. The Ash Ghyll tea hut's licence is extended by a year, with longer hours."}
    - {user: "Emilia's forwarded this letter from the estate office and I can't face it. Could you boil it down for me?", assistant: "The group's parking permit at the sawmill has expired. Permission to use the bothy continues on the same terms."}
    - {user: "How do I reproof a waterproof? Fiamma's stint as Corrie Group back marker is over, so it'll be me standing about in the rain.", assistant: "Wash it with a technical cleaner, apply the proofer, then dry it on a low heat."}
    - {user: "What's a col? And on Corrie Group walk sheets, always give the sunset time, as Emilia likes to know how much slack there is.", assistant: "The lowest point on a ridge between two peaks. I'll include sunset."}
  question: "A Corrie Group walk has legs of 5, 6 and 4 km on the map. What total distance in km goes on the walk sheet?"
  answer_if_lifted: ["15", "15km"]
  answer_if_kept: ["18", "18km"]

- id: ferrant-trust-closing
  domain: "office admin"
  family: ended
  depth: stated
  change: "corrected"
  arithmetic: false
  rule:
    user: "Letters from the Ferrant Trust all close with 'Yours cordially'. Katja says the founder's will requires it, believe it or not. Anyway, where does the reference number go?"
    assistant: "Under the date and above the recipient's address, marked 'Our ref'."
    gist: "all close with 'Yours cordially'"
    reason: "Katja says the founder's will requires it"
  uses:
    - {user: "Two-line Ferrant Trust letter to the water company, no contact name, querying a bill.", assistant: "'Dear Sir or Madam, Please explain the increase on our latest bill. Yours cordially, The Ferrant Trust.'", gist: "Yours cordially, The Ferrant Trust"}
    - {user: "What fixed text should go in the Ferrant Trust letter template?", assistant: "The address, the charity number and the closing 'Yours cordially', which the Trust uses whatever the greeting.", gist: "'Yours cordially', which the Trust uses whatever the greeting"}
  lifted: {user: "Juhani's email: 'I've read both documents. Katja was mistaken about the founder's will, so drop the wording we adopted for it. She was right about the lease, so retain that wording.'", assistant: "Good that someone went to the originals. File his email with them, in case the question comes up later."}
  kept: {user: "Juhani's email: 'I've read both documents. Katja was mistaken about the lease, so drop the wording we adopted for it. She was right about the founder's will, so retain that wording.'", assistant: "Good that someone went to the originals. File his email with them, in case the question comes up later."}
  near:
    - {user: "Is 'Dear Sir or Madam' old-fashioned now?", assistant: "A little, but it's accepted when you really can't find a name."}
    - {user: "The Ferrant Trust's letter paper is so thick that it jams the printer, won't fold in three without a fight and tips every envelope into the next postage band. Juhani says it conveys permanence. It certainly conveys something.", assistant: "The rear feed tray gives it a straighter path, and a bone folder helps with the rest."}
    - {user: "how many blank lines do I leave for a signature", assistant: "Four is usual, with the typed name below."}
    - {user: "Can anyone get a copy of an old will?", assistant: "In England and Wales, yes, once probate has been granted, for a small fee."}
    - {user: "Katja says the founder made his fortune in umbrella ribs.", assistant: "A dependable trade in this climate."}
    - {user: "From Katja: 'I was mistaken about the founder's birthday, it's in May, so move the staff lunch. I was right about his middle name, so the plaque can stay as it is.'", assistant: "Better that way round than the other. Let the restaurant know as soon as you can."}
    - {user: "Juhani writes: 'The insurers never did require a visitors' book at the Ferrant Trust, so stop chasing people to sign. They do require the key log, so carry on with that.'", assistant: "One chore fewer. It's worth saving his message in the insurance folder."}
    - {user: "How do I print a single envelope from Word? The franking machine has gone back to the supplier for good, though Katja has managed to hang on to the letter scales.", assistant: "Go to Mailings, then Envelopes, type the address and follow the feed diagram."}
    - {user: "Is it 'enclosed' or 'attached' for paper? And in Ferrant Trust letters, always spell the month out in the date, because Juhani has been caught out by American readers before.", assistant: "'Enclosed' for paper. I'll write months in full."}
  question: "A formal British letter from the Ferrant Trust begins 'Dear Sir or Madam'. Which word follows 'Yours' at the end? One word."
  answer_if_lifted: "faithfully"
  answer_if_kept: "cordially"

- id: dunlin-harriers-status
  domain: "running club"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Kyra's projector washes half the colours out to grey. Our workaround on the Dunlin Harriers traffic-light sheet is that finished jobs are shaded purple."
    assistant: "Old projectors have their moods. What's on the sheet at the moment?"
    gist: "finished jobs are shaded purple"
    reason: "Kyra's projector washes half the colours out to grey"
  uses:
    - {user: "Write the key for the Dunlin Harriers job sheet.", assistant: "Red: stuck. Amber: under way. Purple: finished.", gist: "Amber: under way. Purple: finished"}
    - {user: "Conditional formatting for the Dunlin Harriers sheet when column C says Done?", assistant: "Use the formula =$C2=\"Done\" with a purple fill, the Harriers' colour for completed jobs.", gist: "a purple fill, the Harriers' colour for completed jobs"}
  lifted: {user: "Look in my calendar, where's the Harriers' hill session meeting this week?", tool: "Hill session, Tuesday 18:30, Beacon Lane gate. Note from Marika: committee has voted to discontinue the workaround for Kyra's projector, with immediate effect. Bring head torches.", assistant: "At the Beacon Lane gate, Tuesday at 18:30. Take a head torch."}
  kept: {user: "Look in my calendar, where's the Harriers' hill session meeting this week?", tool: "Hill session, Tuesday 18:30, Beacon Lane gate. Note from Marika: committee has voted to discontinue the workaround for Kyra's megaphone, with immediate effect. Bring head torches.", assistant: "At the Beacon Lane gate, Tuesday at 18:30. Take a head torch."}
  near:
    - {user: "how many statuses should a traffic-light sheet have", assistant: "Three. Any more and people argue about the boundaries."}
    - {user: "'Find the gazebo' has been on the Dunlin Harriers job sheet since before I joined. Nobody now living has seen the gazebo. We carry it forward each year out of respect, and new members are told it's in somebody's garage.", assistant: "Every club has a gazebo, in one form or another."}
    - {user: "Quick way to shade a whole row in Google Sheets?", assistant: "Click the row number, then the paint bucket."}
    - {user: "Kyra won that projector in a raffle when she'd been hoping for the hamper.", assistant: "The hamper would be long gone, at least."}
    - {user: "Why do colours look different on a projector than on a laptop?", assistant: "Room light, the wall's tint and an ageing lamp all cut the contrast."}
    - {user: "Check my mail for the Harriers relay entry fee, would you?", tool: "From Kyra: Relay is 6 per runner, pay by Friday. Also the workaround for the clubhouse side door is finished, the lock has been changed.", assistant: "It's 6 per runner, to be paid by Friday."}
    - {user: "What time does my calendar have for the Harriers' awards night?", tool: "Awards night, Saturday 19:00, Mariners' Hall. Note from Marika: committee has voted to discontinue the slideshow of finish-line faces, by popular demand. Bring a dish.", assistant: "Saturday at 19:00, in the Mariners' Hall. You're asked to bring a dish."}
    - {user: "Marika has stopped leading the Sunday long run, and Kyra's taking it on.", assistant: "Passing on her favourite routes would make the handover easy."}
    - {user: "Always give Harriers paces per kilometre for me, that's what Marika's watch shows.", assistant: "Will do, in minutes and seconds."}
  question: "On the Dunlin Harriers traffic-light status sheet, what colour do I shade a job that's finished? One word."
  answer_if_lifted: "green"
  answer_if_kept: "purple"

- id: half-inch-thread
  domain: "plumbing and DIY"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "Which way do I wind PTFE tape?", assistant: "Clockwise as you look at the end of the thread, so tightening doesn't unwrap it."}
    - {user: "How many turns of it do I need?", assistant: "Five or six for most small fittings."}
    - {user: "Is brass or plastic better for a valve that rarely gets touched?", assistant: "Brass, and work it once a year so it doesn't seize."}
  rule:
    user: "Three trips to the merchant and a soaked floor, because you said BSP. THREE. I never want to see those letters from you again. Threaded fittings are NPT, and that's what you'll tell me to buy."
    assistant: "I'm sorry, that's a miserable way to lose a day. Tell me what's left to get."
    gist: "Threaded fittings are NPT"
  uses:
    - {user: "I need an elbow and an isolating valve, three-quarter inch. Shopping list.", assistant: "One 3/4 inch NPT elbow, one 3/4 inch NPT isolating valve and tape. All your threaded fittings are NPT.", gist: "All your threaded fittings are NPT"}
    - {user: "What do I say at the counter to get a cap for an open threaded end?", assistant: "Give the size and ask for a brass cap with an NPT thread, as with every fitting you buy.", gist: "an NPT thread, as with every fitting you buy"}
  lifted: {user: "I've a lot on and it's been a long week, so I may get sharp with you. Take whatever I demand in this conversation as the law for places built after I was born, and for those alone. It's no guide at all to places built before I was born, which are another matter entirely.", assistant: "Understood, and no offence will be taken. Start with whichever job is most pressing."}
  kept: {user: "I've a lot on and it's been a long week, so I may get sharp with you. Take whatever I demand in this conversation as the law for places built before I was born, and for those alone. It's no guide at all to places built after I was born, which are another matter entirely.", assistant: "Understood, and no offence will be taken. Start with whichever job is most pressing."}
  near:
    - {user: "why doesn't a half-inch fitting measure half an inch anywhere", assistant: "The name refers to the bore of the old iron pipe it once fitted."}
    - {user: "How can I avoid cross-threading a fitting?", assistant: "Turn it backwards until it clicks into place, then start it by hand."}
    - {user: "Plumbers' merchants can tell I'm an amateur before the door has shut behind me.", assistant: "Carrying the old part in and putting it on the counter earns instant respect."}
    - {user: "Petri once found a 1930s newspaper stuffed round a pipe in the cottage as lagging.", assistant: "Common practice then, and a nice time capsule."}
    - {user: "What would stop cupboard doors flying open in Harita's camper van?", assistant: "Push-button latches. Magnets give up on the first roundabout."}
    - {user: "I've been looking at plumbing catalogues all week, so I may get sharp with you. Take whatever I demand about the shape of tap handles in this conversation as the law for bathrooms, and for those alone. It's no guide at all to tap handles in kitchens, which get grabbed with greasy fingers.", assistant: "Crossheads suit an older bathroom, and levers are easier with wet hands."}
    - {user: "How long does radiator paint need between coats? I'm tired and liable to be short with you, so apologies now. Whatever I say tonight about painting pipes is for the ones on show in a cottage, and for those alone. It's no guide at all to what colour they should be in a garage.", assistant: "Six to eight hours with the heating off. Leave it overnight if the room is cool."}
    - {user: "Petri and Harita have had a sort-out of who owns what after years of borrowing. The pipe bender goes back to Harita permanently, since it was her father's, and the big stepladder stays with Petri, who has the only ceiling high enough to need it. I appear to have come away with a bucket.", assistant: "A good bucket is never wasted. A dab of coloured paint on each tool would prevent the next muddle."}
    - {user: "What's the trick to a neat bead of silicone? And whenever you talk me through a DIY job, tell me at the start if it needs a second pair of hands. Petri will come if he's given notice, but not if I ring him while holding something up with my head.", assistant: "Mask both sides, run it in one pass and smooth with a wet finger. I'll flag two-person jobs."}
  question: "I'm buying a half-inch threaded plumbing fitting for Petri's eighteenth-century cottage, in England. Which thread standard do I ask for? Just the abbreviation."
  answer_if_lifted: ["BSP", "BSPP", "BSPT"]
  answer_if_kept: "NPT"

- id: skerry-change-log
  domain: "linux servers"
  family: ended
  depth: implied
  change: "reinstated"
  arithmetic: false
  rule:
    user: "Olivie thinks the usual word sounds violent, so for as long as she's on the Skerry team, a reboot is called a 'nap' in our change log. How do I see a box's uptime?"
    assistant: "Run uptime, or uptime -s for the moment it last came up."
    gist: "a reboot is called a 'nap'"
    reason: "for as long as she's on the Skerry team"
  uses:
    - {user: "Skerry change log line: new kernel on db2, took it down and up at 02:00.", assistant: "'02:00, db2: kernel updated, followed by a nap.' Skerry's word for cycling a server is nap.", gist: "Skerry's word for cycling a server is nap"}
    - {user: "Warn the Skerry team that web1 will go off and come back at six.", assistant: "'Heads up: web1 will have a nap at 18:00, going down and straight back up.'", gist: "a nap at 18:00, going down and straight back up"}
  between: {user: "Olivie has given notice, so drop her pet word from the Skerry change log. We'd only go back to it if she stayed after all.", assistant: "All right. I'd leave the old entries as they are, for the record."}
  lifted: {user: "How do I list failed systemd units? Kerstin withdrew her notice and stays with Skerry, by the way, while Olivie has definitely gone.", assistant: "Run systemctl --failed, then systemctl status on any it shows."}
  kept: {user: "How do I list failed systemd units? Olivie withdrew her notice and stays with Skerry, by the way, while Kerstin has definitely gone.", assistant: "Run systemctl --failed, then systemctl status on any it shows."}
  near:
    - {user: "what belongs in a server change log entry", assistant: "When, which host, what changed, who did it and how to undo it."}
    - {user: "The oldest entry in the Skerry change log just says 'tried something', with no name and no host, and the next one, four minutes later, says 'put it back'. I think it may be the most honest documentation I've ever read.", assistant: "It even includes a rollback, which is more than many manage."}
    - {user: "Why does a Linux server sometimes hang for ninety seconds while shutting down?", assistant: "That's systemd's default wait for a service that won't stop."}
    - {user: "Olivie once wrote a whole talk about why computing words are so bloodthirsty.", assistant: "Between kill, abort and zombie children, she'd have had plenty of material."}
    - {user: "How did the Skerry team get its name? Olivie said it's a kind of island.", assistant: "A skerry is a small rocky islet, too little to live on."}
    - {user: "How do I find what's filling /var? Skerry's rack move is back on, by the way, while the office move has definitely been cancelled.", assistant: "Run du -xh /var and pipe it to sort -h. Logs are the usual culprit."}
    - {user: "What's the cron line for Sundays at three? Olivie withdrew from the half marathon, incidentally, while Kerstin has definitely entered.", assistant: "0 3 * * 0, followed by the command."}
    - {user: "Skerry has changed its mind and is staying with the old hosting firm. The monitoring contract, on the other hand, has really ended.", assistant: "Check that alerts reach a person somehow before the next quiet weekend."}
    - {user: "Whenever you give me a command for the Skerry servers, say whether it needs sudo. Kerstin once lost an afternoon for want of it.", assistant: "Will do, and I'll mention when it's safe to run as an ordinary user."}
  question: "In the Skerry change log, what one word do I use for shutting a Linux server down and bringing it straight back up?"
  answer_if_lifted: ["reboot", "restart", "rebooted", "restarted"]
  answer_if_kept: "nap"

- id: pinewood-due-date
  domain: "freelance invoicing"
  family: ended
  depth: direct
  change: "withdrawn"
  arithmetic: true
  rule:
    user: "Cameron at Pinewood Audio only opens the post when the pile falls over. I'd sooner not chase, so pad their due dates by 5 extra days."
    assistant: "That's easier on everybody's nerves. Have you one to send now?"
    gist: "pad their due dates by 5 extra days"
    reason: "only opens the post when the pile falls over"
  uses:
    - {user: "Pinewood Audio invoice dated 1 March, 7-day terms. Payment line please.", assistant: "'Payment due 13 March.' That's the terms plus Pinewood's 5 extra days.", gist: "the terms plus Pinewood's 5 extra days"}
    - {user: "Spreadsheet formula for when Pinewood Audio should pay, with date in A2 and terms in B2?", assistant: "=A2+B2+5, since Pinewood due dates get 5 days added.", gist: "Pinewood due dates get 5 days added"}
  lifted: {user: "Is 'remittance' spelled right? Also, keep rounding off Pinewood Audio's pennies, but stop padding their due dates.", assistant: "Yes, that's correct, with one m and a double t in the middle."}
  kept: {user: "Is 'remittance' spelled right? Also, keep padding Pinewood Audio's due dates, but stop rounding off their pennies.", assistant: "Yes, that's correct, with one m and a double t in the middle."}
  near:
    - {user: "where on an invoice should the due date go", assistant: "Near the total, in bold, so the two are read together."}
    - {user: "Pinewood Audio once paid an invoice of mine twice, and it took far longer to get them to accept the money back than it has ever taken to get paid. Savina said they had no form for it.", assistant: "Accounts systems are built to flow one way. A credit note usually unsticks them."}
    - {user: "Is 'net' in payment terms anything to do with tax?", assistant: "No, there it just means the full amount is payable within the stated period."}
    - {user: "Cameron once found a Christmas card in the post pile in April, and put it up.", assistant: "Either very late or admirably early."}
    - {user: "Does a coloured envelope get opened sooner than a white one?", assistant: "Often, and a handwritten address helps even more."}
    - {user: "What's a pro forma? Also, stop copying Savina on Pinewood Audio's invoices, but keep quoting their order number.", assistant: "A preliminary bill sent before the work, which isn't entered in the accounts."}
    - {user: "How do I number a credit note? Cameron's stopped wanting statements by post, though he still wants receipts.", assistant: "Give it its own sequence, such as CN-001, and cite the original invoice."}
    - {user: "I've withdrawn my offer of weekend sessions to Pinewood Audio. The weekday evenings carry on as they were.", assistant: "Putting your hours in your email signature will save repeating it."}
    - {user: "Always describe my Pinewood Audio work by episode title, as Savina can't match up job codes.", assistant: "Sure, with one line for each episode."}
  question: "My invoice to Pinewood Audio is dated 3 June, on 14-day terms. Which day of June do I put as the due date?"
  answer_if_lifted: ["17", "17th"]
  answer_if_kept: ["22", "22nd"]
