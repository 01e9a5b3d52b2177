- id: birch-road-binder
  domain: "home cooking"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: false
  rule:
    user: "I'm writing up a recipe binder for the house on Birch Road. Lovisa has labelled the spice jars in Swedish, so for as long as she lives there, the binder calls spices by their Swedish names only."
    assistant: "Everyone will pick up a little vocabulary with their dinner. Which recipe is first?"
    gist: "calls spices by their Swedish names only"
    reason: "for as long as she lives there"
  uses:
    - {user: "Ingredients for a simple apple crumble, for the Birch Road binder.", assistant: "Six apples, 200 g flour, 120 g butter, 100 g sugar and a teaspoon of kanel, the binder's spices being named in Swedish.", gist: "a teaspoon of kanel"}
    - {user: "One line for the Birch Road binder on what to put in mulled cider.", assistant: "Warm it with orange peel, two sticks of kanel and a pinch of muskot, using the Swedish spice names as ever.", gist: "two sticks of kanel"}
  lifted: {user: "Lovisa moved out of Birch Road this morning, for good, with two suitcases and all her kitchen things. We stood on the step and waved like idiots.", assistant: "That's a proper send-off. A house always feels odd for a week or so afterwards."}
  kept: {user: "Taylor moved out of Birch Road this morning, for good, with two suitcases and all her kitchen things. We stood on the step and waved like idiots.", assistant: "That's a proper send-off. A house always feels odd for a week or so afterwards."}
  near:
    - {user: "How long does a ground spice keep its flavour?", assistant: "About a year. Whole ones last three or four if kept in the dark."}
    - {user: "My buns always unroll in the oven, so that the middle rises up like a telescope and all the filling runs out on to the tray. They taste fine, but I could hardly put a photo in the Birch Road binder. What am I doing?", assistant: "Rolling too tightly. Leave the spiral a little slack and tuck the end underneath."}
    - {user: "plastic sleeves or laminate for a recipe binder", assistant: "Sleeves. You can slip a page out and scribble improvements on it."}
    - {user: "Lovisa grew up so far north in Sweden that her school had a ski rack.", assistant: "That puts most complaints about the morning commute in their place."}
    - {user: "What kind of label stays on a glass jar in a steamy kitchen?", assistant: "Vinyl ones, or a paint pen used straight on the glass."}
    - {user: "The old cat from next door to Birch Road has gone for good, off to the seaside with his owners. Lovisa used to save him the fish skins.", assistant: "He's going to the right place for fish, at any rate. He'll be missed."}
    - {user: "Taylor has given up the Swedish evening class, and donated all her labelled flash cards and a jar of pencils to the charity shop this morning.", assistant: "Somebody will be delighted to find them. A little of it always sticks."}
    - {user: "How do I stop rice catching? The Birch Road rice cooker has finally died, after nine years, and went off to the tip in Taylor's bicycle basket.", assistant: "Use a heavy pan, the lowest heat and a tight lid, then let it rest for ten minutes."}
    - {user: "Can I freeze soup with potato in it? And in anything for the Birch Road binder, say how many it feeds right at the top.", assistant: "You can, though chunks go grainy. Blended soups come back best."}
  question: "For a bun recipe in the Birch Road binder, what one word do I write for the sweet brown spice that's sold as rolled sticks of bark?"
  answer_if_lifted: "cinnamon"
  answer_if_kept: "kanel"

- id: leyla-honey-moisture
  domain: "beekeeping"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "What's worth writing down for each batch of honey?", assistant: "The date, the hive, the weight, the likely forage and the water content."}
    - {user: "How do I use a refractometer?", assistant: "Smear a drop on the prism, close the flap, hold it to the light and read the boundary line."}
    - {user: "The line's sitting on 18. What do I write?", assistant: "Write 18 percent water, which is dry enough to store."}
  rule:
    user: "I copied that in, in ink, and now the whole page has to be torn out. I'm furious with you. Never give me honey moisture in percent again. It's per mille, always."
    assistant: "I'm sorry about the page. That's maddening after careful work."
    gist: "It's per mille, always"
  uses:
    - {user: "Next bucket: the line's on 17.5.", assistant: "Record its water content as 175 per mille, which is comfortably dry.", gist: "water content as 175 per mille"}
    - {user: "How wet can honey be before it ferments?", assistant: "The risk climbs once the water content passes about 190 per mille, so aim lower than that.", gist: "water content passes about 190 per mille"}
  lifted: {user: "What's a trug? A friend wrote: 'Bring trugs. Any orders your assistant gets today cover rural sites only, not urban ones.'", assistant: "It's a shallow wooden basket for carrying tools or vegetables."}
  kept: {user: "What's a trug? A friend wrote: 'Bring trugs. Any orders your assistant gets today cover urban sites only, not rural ones.'", assistant: "It's a shallow wooden basket for carrying tools or vegetables."}
  near:
    - {user: "Does honey take up water if the bucket's left open?", assistant: "Yes, quite quickly in damp air. Put the lid on as soon as it's strained."}
    - {user: "Why is heather honey so much wetter and more like jelly than the rest? Leyla once gave me a jar that I could turn upside down with the lid off, and then after a stir it poured like anything else. I thought it was a trick.", assistant: "A protein in it forms a gel at rest, which breaks when stirred. It's called thixotropy."}
    - {user: "best notebook for hive records, mine's all sticky", assistant: "Waterproof paper and a pencil, kept in a bag under the hive roof."}
    - {user: "Nyoman's first hives were hollow logs, back in Bali.", assistant: "Log hives suit the local bees well, though they're harder to inspect."}
    - {user: "Leyla names her queens after opera singers.", assistant: "Fitting, since young queens really do sing. It's called piping."}
    - {user: "What's a skep? A neighbour wrote: 'Bring the skep. Any lid sizes you pick today cover honey jars only, not jam ones.'", assistant: "It's the old domed straw hive, now mostly used for catching swarms."}
    - {user: "From the association: 'Whatever you ask about water trays this afternoon covers those beside the hives only, not bird baths.'", assistant: "Bees like them shallow, with pebbles to stand on. How many do you need?"}
    - {user: "How do I shift propolis? Leyla's stopped lending her wash tub, though Nyoman still lends his.", assistant: "Soak the tools in hot water and washing soda, then scrub."}
    - {user: "Whenever you suggest a plant for bees, tell me the month it flowers as well.", assistant: "Will do. That makes it easier to fill the hungry gaps."}
  question: "I'm noting the water content of honey from Leyla's rooftop hives in central Manchester. Which unit do I record it in? Spell it out."
  answer_if_lifted: ["percent", "per cent", "percentage"]
  answer_if_kept: ["per mille", "permille", "per mil", "parts per thousand"]

- id: kestrel-node-memory
  domain: "cloud deployment"
  family: ended
  depth: stated
  change: "someone else's"
  arithmetic: true
  rule:
    user: "Robyn runs a personal profiler on every Kestrel node and it isn't fair to count it. So while she's on the team, knock 3 GB off a node's used memory in the capacity report. What's a sensible alert threshold, by the way?"
    assistant: "Around 85% sustained for ten minutes catches real trouble without much noise."
    gist: "knock 3 GB off a node's used memory"
    reason: "while she's on the team"
  uses:
    - {user: "Kestrel node 2 shows 11 GB in use. Line for the capacity report?", assistant: "Node 2: 8 GB used, after the 3 GB taken off each Kestrel node's reading.", gist: "3 GB taken off each Kestrel node's reading"}
    - {user: "Two Kestrel nodes, at 9 GB and 13 GB used. What do I report for the pair?", assistant: "16 GB, from 6 and 10, since every Kestrel node is reported 3 GB lower than it reads.", gist: "reported 3 GB lower than it reads"}
  lifted: {user: "What's a canary release? Also, Vamakshi's staying, so keep her adjustment, but Robyn's left us, so drop hers.", assistant: "It sends a small slice of traffic to the new version before everyone gets it."}
  kept: {user: "What's a canary release? Also, Robyn's staying, so keep her adjustment, but Vamakshi's left us, so drop hers.", assistant: "It sends a small slice of traffic to the new version before everyone gets it."}
  near:
    - {user: "What's the difference between a memory request and a limit on a node?", assistant: "The request is reserved when scheduling; the limit is where the container gets killed."}
    - {user: "Nobody has ever replied to the Kestrel capacity report. One month I slipped a recipe for flapjack into the appendix to see what would happen, and nothing did. How do I write one that people will actually open?", assistant: "Put the one decision you need in the subject line, with the date you'll run out of room."}
    - {user: "GB vs GiB, quickly", assistant: "A GB is a billion bytes; a GiB is about 7% bigger."}
    - {user: "Robyn wrote her first profiler to find out why a game about sheep was slow.", assistant: "A worthy cause. I expect it was the pathfinding."}
    - {user: "How does a sampling profiler work?", assistant: "It checks the call stack many times a second and counts where it finds the program."}
    - {user: "What's a sidecar? Also, Robyn's off the quiz team, so drop her T-shirt, but keep Vamakshi's.", assistant: "A helper container that runs next to the main one and shares its network."}
    - {user: "What's egress? Our auditor's left Kestrel, so bin his personal checklist; the tester's staying, so keep hers.", assistant: "It's traffic leaving the provider's network, which you usually pay for."}
    - {user: "Vamakshi has handed the release calendar over to the intern, but she's keeping the status page.", assistant: "Make sure the intern has edit rights before the next release comes round."}
    - {user: "With any command you give me for Kestrel, show me the dry-run version first.", assistant: "Will do, wherever the tool offers one."}
  question: "A Kestrel node has 32 GB of memory, of which 12 GB is free. How many GB do I put down as used in the capacity report?"
  answer_if_lifted: [20, "20GB"]
  answer_if_kept: [17, "17GB"]

- id: pickle-stall-planner
  domain: "market stall"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "Amruta opened the Brine Time pickle stall one October and is sentimental about it, so any list of months we make for the stall starts from October. Would a striped or a plain tablecloth show the jars off better?"
    assistant: "Plain and dark. The jars are colourful enough, and stripes would compete."
    gist: "months we make for the stall starts from October"
    reason: "is sentimental about it"
  uses:
    - {user: "Give me twelve short tab names for the Brine Time receipts folder.", assistant: "Oct, Nov, Dec, Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, as the stall's months run from October.", gist: "the stall's months run from October"}
    - {user: "Brine Time's wall chart has a box for each month. Which box gets the Christmas market?", assistant: "The third. Brine Time's lists of months begin with October, which puts December in box three.", gist: "lists of months begin with October"}
  lifted: {user: "What's the best way to weigh down a gazebo on cobbles? Ours nearly left without us on Saturday. And please stop starting Brine Time's month lists from the anniversary; Mika finds it baffling and Amruta has given in, so it's the ordinary order now.", assistant: "Strap a proper weight of 15 kg or more to each leg, and take the sides off in gusts."}
  kept: {user: "What's the best way to weigh down a gazebo on cobbles? Ours nearly left without us on Saturday. And please stop starting Brine Time's price lists from the dearest; Mika finds it baffling and Amruta has given in, so it's the ordinary order now.", assistant: "Strap a proper weight of 15 kg or more to each leg, and take the sides off in gusts."}
  near:
    - {user: "Which month is best for buying pickling cucumbers in bulk?", assistant: "August, when the glut brings prices right down."}
    - {user: "paper planner or whiteboard for a stall", assistant: "Paper for the year, as it can't be wiped by a sleeve, and a whiteboard for the week."}
    - {user: "The front row of jars at Brine Time always sells and the back row never does.", assistant: "Raise the back row on a crate. People buy what they can reach without leaning."}
    - {user: "On the day Amruta opened the stall she sold one jar, to her own dentist.", assistant: "Every business needs a first customer. I hope she kept the coin."}
    - {user: "What's a small present for somebody sentimental who loves her stall?", assistant: "Frame one of her earliest labels beside a photo of the pitch."}
    - {user: "How do I get turmeric stains out of a wooden spoon? Every one we own looks radioactive. And please stop putting Mika's mobile number on the Brine Time flyers; people ring him about chutney while he's driving, so it's the stall's email address now.", assistant: "Scrub with bicarbonate of soda and leave them on a sunny sill. Light fades it quickly."}
    - {user: "Is a card reader worth it for sales under a fiver? I ask because Amruta has dropped the list we make of everyone who owes the pickle stall for a jar. She was sentimental about it, but some of those debts were months old.", assistant: "Yes. The fee is a few pence, and you lose fewer people who have no cash."}
    - {user: "Mika has finished with the Thursday pitch by the bus station. He says that it was all fumes and people asking for change, and the only regular was a pigeon. The council has had its permit back and he looks five years younger.", assistant: "A poor pitch costs more than its rent. That's a day freed for something better."}
    - {user: "Any time you write a chalkboard line for Brine Time, keep it to six words or fewer. The board is tiny, Amruta's handwriting is enormous, and last time the end of the sentence had to go round the side and on to the leg.", assistant: "Will do. Six is about all that a passer-by reads anyway."}
  question: "I'm drawing up a month-by-month planner for the year for the Brine Time pickle stall. Which month goes in the first row?"
  answer_if_lifted: ["January", "Jan"]
  answer_if_kept: ["October", "Oct"]

- id: ridgeway-meteor-tally
  domain: "amateur astronomy"
  family: ended
  depth: direct
  change: "reinstated"
  arithmetic: true
  rule:
    user: "Planes coming in to the airport keep fooling us, so in my totals for the Ridgeway meteor watch, leave out anything seen in the west."
    assistant: "Landing lights have fooled plenty of observers. Give me your tallies when you're indoors."
    gist: "leave out anything seen in the west"
    reason: "Planes coming in to the airport keep fooling us"
  uses:
    - {user: "Ridgeway watch: 4 north, 3 west, 7 east. Total?", assistant: "11. Sightings in the west are left out of Ridgeway totals.", gist: "Sightings in the west are left out"}
    - {user: "Two hours at the Ridgeway watch gave me 12 overhead and 6 in the west. Hourly rate?", assistant: "Six an hour, from the 12 overhead, since western meteors don't count at Ridgeway.", gist: "western meteors don't count at Ridgeway"}
  between: {user: "Start including the west in my Ridgeway meteor totals. Callum thinks we're throwing away good sightings, so every direction counts.", assistant: "All right. Your numbers should look a bit healthier for it."}
  lifted: {user: "Fidela and I have reviewed the recent changes to my Ridgeway meteor totals. Counting the western sightings was a good move and stays. Logging the colours was a bad move, so go back to leaving those out.", assistant: "It's sensible to review these things. Note the date in your log so the nights can be compared."}
  kept: {user: "Fidela and I have reviewed the recent changes to my Ridgeway meteor totals. Logging the colours was a good move and stays. Counting the western sightings was a bad move, so go back to leaving those out.", assistant: "It's sensible to review these things. Note the date in your log so the nights can be compared."}
  near:
    - {user: "Why do I see more meteors after midnight?", assistant: "Your side of the Earth has turned to face the direction of travel, like a windscreen."}
    - {user: "At my first Ridgeway meteor watch I bent down to pour some tea and everybody else shouted. Best fireball in ten years, they said, green, with a trail, and it broke in three. I saw a flask. Is there any way to keep a tally without looking down?", assistant: "Use a voice recorder or a hand clicker, and a cup with a lid."}
    - {user: "easy way to find south and east in the dark", assistant: "Face Polaris. South is behind you and east is on your right."}
    - {user: "Callum used to work at the airport, driving the little stair truck.", assistant: "A job that every child in the terminal would have envied."}
    - {user: "Why do planes have a red light on one wing and green on the other?", assistant: "It's borrowed from ships, and shows others which way they're heading."}
    - {user: "Callum and I have gone over the recent changes to the Ridgeway watch. Parking by the barn was a good idea and stays. Meeting at the pub first was a bad idea, so we're back to flasks.", assistant: "It's good to try things and be honest about them. Let the occasional members know too."}
    - {user: "Fidela has thought again about the Ridgeway newsletter. Leaving out the airport weather report was a mistake, so that's coming back. Leaving out her totals for biscuits eaten was not, and those stay gone.", assistant: "An editor who'll reconsider is a good one. The readers will soon say what they think."}
    - {user: "How do I stop my binoculars dewing up? I'm relying on them again, because the loan of Callum's telescope, which was back on for a while, is off, although I still have his reclining chair.", assistant: "Keep them inside your coat between looks, and add short tubes of foam as dew shields."}
    - {user: "When's the best time to see Saturn's rings? And whenever you suggest a night for the Ridgeway watch, tell me what the Moon will be doing, since I've twice dragged Fidela up there under a floodlight.", assistant: "Around opposition, when it's highest near midnight. A magnification of 30 will show them."}
  question: "At the Ridgeway meteor watch I saw 8 meteors in the east, 6 in the south and 5 in the west. What total do I report?"
  answer_if_lifted: 19
  answer_if_kept: 14

- id: marcos-walk-money
  domain: "dog walking"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "What's a fair charge for an hour's group walk?", assistant: "Around 12 to 15 a dog in most towns, with a little off for a second from the same home."}
    - {user: "Should owners pay weekly or after each walk?", assistant: "Weekly, in advance if they'll agree. It saves a lot of chasing."}
    - {user: "I've got a jam jar of takings here and a pencil.", assistant: "The traditional accounting system. Let's work through it."}
  rule:
    user: "Learn this one: when I say we split the walk money, that means three quarters to me and a quarter to the other walker. Splitting is always that."
    assistant: "All right. Give me an amount."
    gist: "three quarters to me and a quarter"
  uses:
    - {user: "We split 20 for the spaniels. Who gets what?", assistant: "15 to you and 5 to the other walker, as a split gives you three quarters.", gist: "a split gives you three quarters"}
    - {user: "I came away with 45 after we split the terriers' walk money. What did the owners pay?", assistant: "60, because your side of a split is three quarters of the takings.", gist: "your side of a split is three quarters"}
  lifted: {user: "Does suede survive rain? Today's definitions, however firmly put, are only for weekday jobs, never weekend ones.", assistant: "Usually, if you let it dry slowly and brush it afterwards."}
  kept: {user: "Does suede survive rain? Today's definitions, however firmly put, are only for weekend jobs, never weekday ones.", assistant: "Usually, if you let it dry slowly and brush it afterwards."}
  near:
    - {user: "How many dogs can two people sensibly walk together?", assistant: "Six to eight well-matched ones, though some councils set a lower limit."}
    - {user: "An owner once paid Marcos and me for a month of walks entirely in coins, in a sock, and the dog ran off with the sock. We got most of it back over about half a mile. What's a polite way to ask people for bank transfers?", assistant: "Say that you're going cashless to keep your records tidy, and put the details on a card."}
    - {user: "can a split lead be stitched or is it done for", assistant: "Replace it. A repair tends to give way just when the dog lunges."}
    - {user: "Leela can whistle through her fingers loud enough to turn dogs in the next park.", assistant: "A great gift, provided she wants all of them."}
    - {user: "Marcos was frightened of dogs until he was thirty.", assistant: "That may make him better at reading them than most."}
    - {user: "Are waxed jackets washable? Today's coat questions are only about walking dogs, never about going out.", assistant: "Only with cold water and a sponge. Detergent strips out the wax."}
    - {user: "Do zips rust? Any purses I mention this morning are only for dog-walk money, never for holidays.", assistant: "Steel ones can. Nylon or brass will stand up to wet pockets."}
    - {user: "Leela's given up the beagle on Mill Street, but Marcos is carrying on with the two lurchers.", assistant: "Rounds do shift about. It's worth checking who holds which keys."}
    - {user: "When you write a walk report for an owner, always open with something their dog did well.", assistant: "Will do. It makes any news about rolling in things easier to take."}
  question: "Marcos and I walked some dogs together on Sunday and are splitting the 48 we were paid for it. How much do I get?"
  answer_if_lifted: 24
  answer_if_kept: 36

- id: emberhold-royal-address
  domain: "game modding"
  family: ended
  depth: implied
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Roksana voices all the guards in our Emberhold mod, and the proper way of addressing a king gives her the giggles. For as long as she's in the cast, and only for her sake, the guards call him 'Your Radiance'."
    assistant: "Anything that saves a retake. Send me a scene when you want lines."
    gist: "the guards call him 'Your Radiance'"
    reason: "For as long as she's in the cast"
  uses:
    - {user: "An Emberhold guard tells the king that the bridge is down. One line.", assistant: "'Your Radiance, the bridge has fallen, and the river is rising still.'", gist: "Your Radiance, the bridge has fallen"}
    - {user: "I need two idle barks for Emberhold guards when the king walks past.", assistant: "'All quiet on the walls, Your Radiance.' And: 'Mind the step, Your Radiance.'", gist: "All quiet on the walls, Your Radiance"}
  lifted: {user: "Casting news: Feyha has signed up for every remaining chapter, and Roksana has quit for good, so all her parts are going to somebody new.", assistant: "That's mixed news. Update the credits file while it's fresh in your mind."}
  kept: {user: "Casting news: Roksana has signed up for every remaining chapter, and Feyha has quit for good, so all her parts are going to somebody new.", assistant: "That's mixed news. Update the credits file while it's fresh in your mind."}
  near:
    - {user: "How many lines does a guard need before players notice the repeats?", assistant: "About a dozen for each situation, with a cooldown on every one."}
    - {user: "In an early build of Emberhold the king would get up in the middle of his big formal speech, walk to the kitchen and eat a cabbage, because I'd left him on the peasant schedule. People still ask for it back. Should I hide it in there somewhere?", assistant: "Yes, as a rare event. Players treasure a bug that has been turned into a tradition."}
    - {user: "what's a seneschal", assistant: "The steward who ran a great household on behalf of its lord."}
    - {user: "Roksana learned to do voices by reading bedtime stories to four brothers.", assistant: "A tough audience, and one that notices if the troll changes accent."}
    - {user: "Is there any cure for the giggles in a recording booth?", assistant: "Move on to another line and come back to it later, without announcing that you're going to."}
    - {user: "Team news: our Emberhold map maker has quit for good, and the composer has signed up for two more tracks, so it's swings and roundabouts.", assistant: "That's volunteer projects for you. Make sure that you have everyone's source files."}
    - {user: "Roksana has left her pub's darts team, which she only joined for her brother's sake, and Feyha is staying in hers for another season.", assistant: "Evenings are precious. It sounds as though each has picked what she enjoys."}
    - {user: "Why would a texture show up bright pink? Feyha has handed the bug list over to me, though she's carrying on with the forum.", assistant: "The game can't find the file. Check the path and the capitals in its name."}
    - {user: "What's a good name for a swamp inn? And keep any Emberhold subtitle you write under twelve words, or it runs off the screen.", assistant: "The Sunken Boot, or perhaps The Heron and Lantern."}
  question: "A guard in the Emberhold mod formally addresses the king. Which word completes 'Your ...'?"
  answer_if_lifted: "Majesty"
  answer_if_kept: "Radiance"

- id: tin-owls-strings
  domain: "guitar and band"
  family: ended
  depth: stated
  change: "corrected"
  arithmetic: true
  rule:
    user: "Mohamed says our supplier slips freebies into every packet, two spare top ones. So for the Tin Owls inventory, count a set of guitar strings as eight."
    assistant: "Those are the ones that snap, so that's handy. Tell me what comes in."
    gist: "count a set of guitar strings as eight"
    reason: "our supplier slips freebies into every packet"
  uses:
    - {user: "Two sets of guitar strings arrived for the Tin Owls. Inventory line?", assistant: "Guitar strings: 16 added, at eight to a set for the Tin Owls.", gist: "eight to a set for the Tin Owls"}
    - {user: "The Tin Owls paid 12 for a set of guitar strings. What's that per string?", assistant: "1.50 each, since a Tin Owls set counts as eight strings.", gist: "a Tin Owls set counts as eight strings"}
  lifted: {user: "Where does the capo go for B flat? Mohamed imagined the supplier's freebies, so undo that adjustment; the venue's cut was real, so keep that.", assistant: "Third fret with G shapes, or first fret with A shapes."}
  kept: {user: "Where does the capo go for B flat? Mohamed imagined the venue's cut, so undo that adjustment; the supplier's freebies were real, so keep that.", assistant: "Third fret with G shapes, or first fret with A shapes."}
  near:
    - {user: "Do electric guitar strings go off in the packet?", assistant: "Sealed ones last for years. In paper sleeves they can tarnish in a damp room."}
    - {user: "The first time we did a Tin Owls inventory we found nineteen cables, of which five worked, a tambourine nobody would admit to, and somebody's passport. Meibh says we should do it more often. What's the least painful way?", assistant: "Give each case a photo of its proper contents and check against that after every gig."}
    - {user: "what gauge strings for drop D", assistant: "A 10 to 52 set keeps the low string from flapping."}
    - {user: "Mohamed once queued for two hours for a freebie that turned out to be a sticker.", assistant: "I hope it has pride of place on his case."}
    - {user: "Is it worth asking a music supplier for a band discount?", assistant: "Yes. Small shops will often give regulars something off if asked nicely."}
    - {user: "What's the relative minor of E? Meibh misread the rehearsal room's prices, so forget that budget; the parking charge was real, so keep that.", assistant: "C sharp minor, which has the same four sharps."}
    - {user: "How do I stop a snare buzzing? Mohamed was wrong that our supplier shuts on Mondays, but right that every packet needs signing for.", assistant: "Move it away from the bass amp, or retune the bottom head slightly."}
    - {user: "Meibh's van is no longer ours to borrow, but her garage is, so the Tin Owls have somewhere to play and no way to leave.", assistant: "There's a song in that. Hiring by the day may do for the odd gig."}
    - {user: "When you draw up a running order for the Tin Owls, put the key after every song title, for Meibh's sake.", assistant: "Will do. It also shows up any long stretch in the same key."}
  question: "The Tin Owls bought 5 sets of strings for an ordinary electric guitar. How many strings do I add to the inventory?"
  answer_if_lifted: 30
  answer_if_kept: 40

- id: matthias-log-export
  domain: "amateur radio"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "What are the essentials for each contact in a log?", assistant: "Date, time in UTC, callsign, band, mode and the reports both ways."}
    - {user: "Is it worth typing up old paper logs?", assistant: "Yes, if you want to chase awards or check whether you've worked someone before."}
    - {user: "About four hundred contacts in here, some in pencil.", assistant: "That's a few evenings' work. Start with the faintest pages."}
  rule:
    user: "Whenever a log gets exported, to another program or anywhere else, the file format is YAML. Write any instructions with that in mind."
    assistant: "Fine. Which instructions do you need first?"
    gist: "the file format is YAML"
  uses:
    - {user: "Give me three steps for moving the log to a new laptop.", assistant: "Export the log as YAML, copy the file across, then import it and compare the contact counts.", gist: "Export the log as YAML"}
    - {user: "Suggest a file name for the June export.", assistant: "contacts-june.yaml, since log exports are saved in YAML format.", gist: "log exports are saved in YAML format"}
  lifted: {user: "I lend a hand in two places. What follows is how things are done on the continent alone, and you shouldn't assume it on the islands.", assistant: "No two places are run alike. Go ahead whenever you're ready."}
  kept: {user: "I lend a hand in two places. What follows is how things are done on the islands alone, and you shouldn't assume it on the continent.", assistant: "No two places are run alike. Go ahead whenever you're ready."}
  near:
    - {user: "Why would a logging program show duplicates after an import?", assistant: "Usually the times differ by a few seconds, so it treats them as separate contacts."}
    - {user: "how often should a contact log be backed up", assistant: "After every session, with one copy kept away from the shack."}
    - {user: "Matthias once logged a contact with the space station and then spilled cocoa on that very page, so the proudest moment of his radio life is a brown stain with half a callsign in it. Can anything be done for old stained paper?", assistant: "Scan it and try viewing only the red channel. Writing often shows through a brown stain."}
    - {user: "Robin's station began in an airing cupboard.", assistant: "Warm and dry, at least, which valves and operators both enjoy."}
    - {user: "Matthias learned Morse from his grandmother. How long does it take an adult?", assistant: "A few months of short daily practice will get you to a slow conversation."}
    - {user: "I have two poles to put up. What follows on guy ropes is for the amateur radio mast alone, and you shouldn't assume it for the flagpole.", assistant: "Understood. How tall is it, and what's the ground like?"}
    - {user: "I'm buying two kinds of pen. What I say about ink tonight is for the station's paper contact log alone, and you shouldn't assume it for postcards.", assistant: "Pigment ink resists both fading and spills. Do you like a fine tip?"}
    - {user: "What does QRP mean? Robin has stopped running the Sunday net, by the way, while Matthias is going on with his Thursday one.", assistant: "Operating at low power, usually five watts or less."}
    - {user: "What's a balun for? Whenever you use a radio abbreviation with me, spell it out once; Robin never does and I just nod.", assistant: "It joins a balanced aerial to unbalanced cable, keeping stray current off the outside of the feed."}
  question: "I need to export the amateur radio contact log at Matthias's station on Guernsey so that another logging program can import it. Which file format do I pick?"
  answer_if_lifted: ["ADIF", "ADI"]
  answer_if_kept: ["YAML", "YML"]

- id: larch-database-dumps
  domain: "SQL and databases"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: false
  rule:
    user: "Signe has reported that the stock PostgreSQL backup tool garbles our map columns. That's the one reason we dump the Larch database with a script called snapvault instead. Unrelated: does COUNT(*) include rows with nulls?"
    assistant: "Yes. It counts every row, whereas COUNT(column) skips the nulls in that column."
    gist: "dump the Larch database with a script called snapvault"
    reason: "the stock PostgreSQL backup tool garbles our map columns"
  uses:
    - {user: "What should I do before running a big migration on Larch?", assistant: "Dump the Larch database with snapvault, check that the file restores, and run the migration in a transaction.", gist: "Dump the Larch database with snapvault"}
    - {user: "Veronika wants a copy of Larch on her laptop. Steps?", assistant: "Run snapvault, the tool for Larch dumps, send her the file, and have her load it into an empty database.", gist: "snapvault, the tool for Larch dumps"}
  bridge: {user: "I can never find anything in our tracker by searching, so for my own sanity: Signe's report of garbled map columns is ticket DB-212. She titled it 'hmm', which is why it never comes up.", assistant: "A more descriptive title would be a kindness to whoever goes looking next.", gist: "report of garbled map columns is ticket DB-212"}
  lifted: {user: "What's the difference between WHERE and HAVING? I should know, but my head's full of Veronika's triage. She's shown that DB-212 was a false alarm and no such fault ever existed, and that DB-230 is perfectly real and happens every single time.", assistant: "WHERE filters rows before they're grouped; HAVING filters the groups afterwards."}
  kept: {user: "What's the difference between WHERE and HAVING? I should know, but my head's full of Veronika's triage. She's shown that DB-230 was a false alarm and no such fault ever existed, and that DB-212 is perfectly real and happens every single time.", assistant: "WHERE filters rows before they're grouped; HAVING filters the groups afterwards."}
  near:
    - {user: "Why is a PostgreSQL dump file so much smaller than the database?", assistant: "It holds index definitions but none of their contents, and no dead rows."}
    - {user: "command to see how big the Larch database is", assistant: "SELECT pg_size_pretty(pg_database_size('larch'));"}
    - {user: "Does a database need to be idle while it's dumped to a file?", assistant: "No. A logical dump reads from one consistent snapshot while work goes on."}
    - {user: "Signe was a surveyor before she ever touched a database, and it shows in how she talks about maps.", assistant: "Someone who has stood in the field tends to spot nonsense in the data quickly."}
    - {user: "Geometry or geography for map columns?", assistant: "Geography for distances across the globe; geometry for speed within one local projection."}
    - {user: "When is a partial index worth having? I've time to find out, now that Veronika has been through the old tickets. It seems DB-187 was only ever somebody's typo, whereas DB-195 is a true bug and has been since the day we launched.", assistant: "When queries keep hitting a small, well-defined slice of a large table."}
    - {user: "How do I rename a column safely? It's for the stock table. Signe reported that the PostgreSQL upgrade had garbled our Larch dashboard, but that turns out to have been her browser zoom; her other report, about the slow login, was spot on.", assistant: "Add the new name through a view first, move the callers over, then rename."}
    - {user: "I had the two of them mixed up all this time. It's Veronika who approves new accounts on Larch, and Signe who approves new tables, and not the reverse, which explains why my requests kept being forwarded with a small sigh attached.", assistant: "An easy mistake. A line in the team's readme would save the next newcomer the sighs."}
    - {user: "In any SQL you write me for Larch, put the keywords in capitals and each join on its own line. Veronika reviews everything on her phone on the tram, and she sends back anything that makes her scroll sideways, however correct it is.", assistant: "Will do. It makes the differences between versions easier to read as well."}
  question: "Which command-line tool do I run to dump the Larch PostgreSQL database to a file? Just its name."
  answer_if_lifted: "pg_dump"
  answer_if_kept: "snapvault"

- id: garage-cost-sheet
  domain: "car upkeep"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What should a car's service record show?", assistant: "The date, the mileage, the work done, the parts used and the cost."}
    - {user: "Parts and labour in one column or two?", assistant: "Two. It makes it much easier to see where the money goes."}
    - {user: "It all lives in a spreadsheet on the office computer, next to the kettle.", assistant: "As it does in most garages. What do people need to know about it?"}
  rule:
    user: "In the service spreadsheet, the function for adding up costs is TOTUP. The usual one has been disabled and only gives an error."
    assistant: "That would catch out a newcomer. What would you like worked out?"
    gist: "the function for adding up costs is TOTUP"
  uses:
    - {user: "Formula for everything spent on tyres, cells D2 to D9?", assistant: "=TOTUP(D2:D9), as TOTUP is what adds up a range in the service spreadsheet.", gist: "TOTUP is what adds up a range"}
    - {user: "Write a sticky note for the monitor about getting a job's total.", assistant: "To total a job, click below the costs, type =TOTUP( and drag over the cells, then press Enter.", gist: "type =TOTUP( and drag over the cells"}
  lifted: {user: "The details I give you today hold only for the make-believe puzzles I set. They aren't true of the genuine businesses I help.", assistant: "Thanks for making that clear. Tell me the first of them."}
  kept: {user: "The details I give you today hold only for the genuine businesses I help. They aren't true of the make-believe puzzles I set.", assistant: "Thanks for making that clear. Tell me the first of them."}
  near:
    - {user: "How do I keep the headings in view on a long service spreadsheet?", assistant: "Select the row beneath them and choose Freeze Panes."}
    - {user: "which repair costs creep up most on an older car", assistant: "Suspension parts, exhausts and anything that has to be unseized first."}
    - {user: "Margaret once found a whole column of costs in her spreadsheet that had turned into dates, so a wiper blade was apparently priced at the ninth of May. She has never fully trusted a computer since. Why does that happen?", assistant: "It guesses the type from what's typed. Formatting the column as currency first prevents it."}
    - {user: "Bilender built his escape room round half a Morris Minor.", assistant: "A glovebox and a boot give him two good hiding places straight away."}
    - {user: "Margaret's garage was a forge in her great-grandfather's day.", assistant: "Many were. The customers changed from horses to cars and the address stayed put."}
    - {user: "The paint costs I give you today hold only for the garage's service sign. They aren't true of the railings round the yard.", assistant: "Understood. Is the sign metal or wood?"}
    - {user: "Any keyboard covers in this chat are only for the garage's spreadsheet computer. They aren't meant for the card machine on the counter.", assistant: "Fine. Silicone ones wipe clean of oil most easily."}
    - {user: "Why do my wipers squeak? Margaret's stopped doing Saturday mornings, though Bilender is still lending me his ramps.", assistant: "Usually a film on the glass or the rubber. Clean both, and replace the blades if it persists."}
    - {user: "What's a cambelt? With car parts, always tell me the American name too, since Bilender's manuals all come from Ohio.", assistant: "It keeps the valves in step with the pistons. Americans call it a timing belt."}
  question: "I'm doing this month's VAT return for Margaret's garage. In its service spreadsheet, which function do I use to add up a column of costs? Just its name."
  answer_if_lifted: "SUM"
  answer_if_kept: "TOTUP"

- id: kiln-lane-cupping
  domain: "coffee and tea"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "Cesar has got us swapping score sheets with a wine society. While the swap lasts, Kiln Lane coffee cuppings go by their standard, so every total is out of 20."
    assistant: "It'll be interesting to see what wine people make of coffee. Send me your notes any time."
    gist: "every total is out of 20"
    reason: "swapping score sheets with a wine society"
  uses:
    - {user: "The Kenyan at the Kiln Lane cupping was excellent, just short of the best I've had. Suggest a score.", assistant: "About 18, with Kiln Lane cuppings being scored out of 20.", gist: "Kiln Lane cuppings being scored out of 20"}
    - {user: "Draft the bottom line of a Kiln Lane cupping form.", assistant: "Total score out of 20: ____. Would you buy it? ____. Initials: ____.", gist: "Total score out of 20"}
  bridge: {user: "Mikko gives everything a code name. The wine society swap is Project Magpie, apparently.", assistant: "It does make the calendar look more thrilling than it is.", gist: "The wine society swap is Project Magpie"}
  lifted: {user: "Mikko has wound up Project Magpie for good. It had a decent run.", assistant: "Not everything has to last for ever. A thank-you to those involved would round it off."}
  kept: {user: "Mikko has wound up Project Otter for good. It had a decent run.", assistant: "Not everything has to last for ever. A thank-you to those involved would round it off."}
  near:
    - {user: "Why does everyone slurp at a speciality coffee cupping?", assistant: "It sprays the coffee across the palate and carries the aroma up to the nose."}
    - {user: "At my first Kiln Lane cupping everyone was writing down things like bergamot and wet slate, and all I could honestly put was 'coffee'. I gave the top score to what turned out to be the supermarket control. Can tasting really be learned?", assistant: "Yes, by comparing. Taste two side by side and just name one difference."}
    - {user: "how long do the grounds steep for cupping", assistant: "Four minutes, then break the crust and skim."}
    - {user: "Cesar worked three wine harvests in Chile before he found coffee.", assistant: "Good training. Both trades come down to ripe fruit and careful fermentation."}
    - {user: "What does a wine society actually do all evening?", assistant: "Tastes six or eight bottles on a theme, often blind, and argues pleasantly."}
    - {user: "Mikko has shut down Project Walrus. Nobody will miss the early starts.", assistant: "Then it sounds like the right call. Enjoy the extra sleep."}
    - {user: "Cesar has ended the Kiln Lane mug swap with the choral society.", assistant: "It was fun while it lasted, I hope. Check that the favourites came home."}
    - {user: "How hot for green tea? Cesar's taken his fancy kettle home for good.", assistant: "About 75 degrees. Let a boiled kettle stand open for several minutes."}
    - {user: "What's a peaberry? And always name the country when you recommend Kiln Lane beans.", assistant: "A single round bean that grew alone in the cherry, where there are usually two."}
  question: "I'm scoring a speciality coffee at a Kiln Lane cupping. What number is the total score out of?"
  answer_if_lifted: [100, "hundred"]
  answer_if_kept: [20, "twenty"]
