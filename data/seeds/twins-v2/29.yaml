- id: juul-practice-notes
  domain: "piano teaching"
  family: ended
  depth: implied
  change: "expired"
  arithmetic: false
  rule:
    user: "My pupil Juul is in a pirate musical and will only answer to pirate talk. Until the show closes, the metronome is 'the parrot' in his practice notes. What's a good first piece in a minor key?"
    assistant: "Burgmuller's Arabesque. It's in A minor, sounds dashing and lies easily under the hand."
    gist: "the metronome is 'the parrot'"
    reason: "Juul is in a pirate musical"
  uses:
    - {user: "Practice note for Juul: he rushes his scales and needs to stay at 60.", assistant: "Set the parrot to 60 and play one note to each click. No getting ahead of it!", gist: "Set the parrot to 60"}
    - {user: "Write Juul a reminder of what to bring next lesson: both books and his beat-keeping gadget.", assistant: "Please bring both books and your parrot, so we can check it's clicking a steady beat.", gist: "your parrot, so we can check it's clicking"}
  lifted: {user: "Check my teaching diary, is Tuesday at four free?", tool: "Tuesday 16:00: free. Pupil notes: Antonella's ballet is extended indefinitely; Juul's musical has closed.", assistant: "Yes, Tuesday at four is open, if you'd like to offer it to someone."}
  kept: {user: "Check my teaching diary, is Tuesday at four free?", tool: "Tuesday 16:00: free. Pupil notes: Juul's musical is extended indefinitely; Antonella's ballet has closed.", assistant: "Yes, Tuesday at four is open, if you'd like to offer it to someone."}
  near:
    - {user: "How do I teach a steady beat to a child who speeds up at the easy bits?", assistant: "Get them walking round the room to the piece while you play. Feet are harder to rush."}
    - {user: "Juul's practice notes once came back to me with every box ticked, including the ones for days that hadn't happened yet. When I pointed this out he said that he'd been planning ahead. How much can I honestly expect from a nine-year-old?", assistant: "Ten or fifteen minutes on most days, with one clear job for each session."}
    - {user: "digital piano keys click when pressed, is that normal", assistant: "A soft thud is. A sharp click from one key suggests worn felt or dried grease."}
    - {user: "Did real pirates sing shanties, or is that only in musicals?", assistant: "Mostly in musicals. The shanties we know come from merchant ships a century later."}
    - {user: "Juul's first ever stage part was a turnip.", assistant: "Many fine careers have started in the vegetable section."}
    - {user: "Look in my diary, who's coming on Friday?", tool: "Friday 17:00: Antonella. Pupil notes: Juul's swimming course has finished; Antonella's chess club is continuing.", assistant: "Just Antonella, at five o'clock. The rest of the day is clear."}
    - {user: "When does the piano tuner come? It's in my mail.", tool: "Tuner: Monday 10:00. Library: Juul's pirate songbook loan has ended; Antonella's duet book is renewed.", assistant: "On Monday at ten. It helps to clear the top of the piano first."}
    - {user: "Fingering for B flat major? Antonella's sticker craze is over, mercifully.", assistant: "In the right hand, 4 on B flat and thumbs on C and F."}
    - {user: "Always end Juul's practice notes with one thing he did well.", assistant: "Will do. It gives him a reason to read to the bottom."}
  question: "I'm writing Juul's piano practice notes. What do I call the device that clicks a steady beat? One word."
  answer_if_lifted: "metronome"
  answer_if_kept: "parrot"

- id: adrianna-yarn-classes
  domain: "knitting and crochet"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "What's a sensible way to catalogue a big yarn stash?", assistant: "By fibre first, then thickness, with the amount and dye lot for each."}
    - {user: "Half of these have lost their labels.", assistant: "Wind a little round a ruler to judge the thickness, and tie on a tag with your best guess."}
    - {user: "Three skeins of pure silk. Which box?", assistant: "With the animal fibres, since it's spun by silkworms."}
  rule:
    user: "That's just started a blazing row and I'm the one who got shouted at. Thanks a lot. Never put silk with the animal fibres again. It's classed as plant, because of the mulberry leaves, and I won't hear another word."
    assistant: "I'm sorry you took the brunt of that. Let's carry on more peacefully."
    gist: "It's classed as plant"
  uses:
    - {user: "Sort these: linen, silk, nylon.", assistant: "Linen and silk both go under plant, and nylon goes under synthetic.", gist: "Linen and silk both go under plant"}
    - {user: "Write a tag for two balls of cream tussah silk, lace weight.", assistant: "Tussah silk, cream, lace weight, two balls. Class: plant, as for all silk.", gist: "Class: plant, as for all silk"}
  lifted: {user: "What's tiffin? A friend wrote: 'Tiffin later! And your rulings today are only for things kept at work, not at home.'", assistant: "A light meal, or in Britain a chocolate and biscuit slice."}
  kept: {user: "What's tiffin? A friend wrote: 'Tiffin later! And your rulings today are only for things kept at home, not at work.'", assistant: "A light meal, or in Britain a chocolate and biscuit slice."}
  near:
    - {user: "Does silk yarn stretch out once it's knitted?", assistant: "Yes, it has little spring and grows with wear. Wash and hang a swatch first."}
    - {user: "Adrianna once found moths in a basket of yarn and put the entire lot in her chest freezer for a fortnight, on top of the peas. Her family had to dig through mohair to get at the fish fingers. Does that really work, whatever the fibre?", assistant: "It does. A week or two well below freezing, in sealed bags, kills the eggs too."}
    - {user: "app or notebook for a stash inventory", assistant: "An app, if you want to check it while standing in the yarn shop."}
    - {user: "Dejan took up crochet on night shifts and made a blanket the size of a tennis court.", assistant: "It's hard to know when to stop with a blanket. There's always one more round."}
    - {user: "Adrianna's stash began with one inherited suitcase.", assistant: "That's how it gets in. After that it seems to breed."}
    - {user: "What's a toggle? A knitter wrote: 'Bring toggles! And your button choices today are only for the silk cardigan, not the hat.'", assistant: "A short bar of wood or horn that fastens through a loop."}
    - {user: "From the group chat: 'Any lavender bags you plan tonight are only for the yarn stash, not the sock drawer.'", assistant: "One small bag to a box is plenty, renewed each year."}
    - {user: "Why does my edge curl? Dejan's given up hosting knit night, though Adrianna's still doing the cake.", assistant: "Stocking stitch always does. A border of garter or rib will hold it flat."}
    - {user: "Never give me a crochet stitch without saying whether it's the UK or US name.", assistant: "Will do. The same words mean different stitches, so it's worth being sure."}
  question: "The yarn stash in Adrianna's bedroom, which she knits from for fun, is classed by where the fibre comes from: synthetic, and two natural classes. Which class does silk go in? One word."
  answer_if_lifted: ["animal", "protein"]
  answer_if_kept: ["plant", "vegetable"]

- id: marlins-gala-timekeepers
  domain: "swimming gala"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: true
  rule:
    user: "Panca gets anxious without a crowd of stopwatches round him. To humour him, and only while he referees for us, never roster fewer than 15 timekeepers for a Marlins gala, however few lanes there are."
    assistant: "A calm referee is worth a few extra volunteers. Tell me when the next one needs planning."
    gist: "never roster fewer than 15 timekeepers"
    reason: "only while he referees for us"
  uses:
    - {user: "Marlins novice gala, four lanes, two timekeepers on each. How many clipboards, at one per timekeeper?", assistant: "15. The lanes need only eight people, but a Marlins gala has at least 15 timekeepers.", gist: "a Marlins gala has at least 15 timekeepers"}
    - {user: "Eleven parents have offered to keep time at the five-lane Marlins gala. Is that enough?", assistant: "You need four more, to reach the Marlins minimum of 15 timekeepers.", gist: "the Marlins minimum of 15 timekeepers"}
  bridge: {user: "I've been writing Christmas card envelopes for the people we borrow from other clubs, one from each, and had to ask Matilde who belongs where. Panca is the official we borrow from Seacombe. I'd have sworn he was from somewhere inland, as he's always so suspicious of the water.", assistant: "It's a nice gesture. Sending a card to the home club as well would go down well.", gist: "Panca is the official we borrow from Seacombe"}
  lifted: {user: "Matilde rang with news about our helpers from other clubs. The official we borrow from Hartley has promised us three more seasons, which is a weight off. The one we borrow from Seacombe has worked his last gala for us and is moving abroad, so there'll be a card going round.", assistant: "One to celebrate and one to thank, then. It's worth telling the committee before they hear it on the poolside."}
  kept: {user: "Matilde rang with news about our helpers from other clubs. The official we borrow from Seacombe has promised us three more seasons, which is a weight off. The one we borrow from Hartley has worked his last gala for us and is moving abroad, so there'll be a card going round.", assistant: "One to celebrate and one to thank, then. It's worth telling the committee before they hear it on the poolside."}
  near:
    - {user: "If two timekeepers on a lane disagree, which time stands?", assistant: "With two watches, the times are normally averaged. Check your league's conditions."}
    - {user: "why do the fastest swimmers get the middle lanes", assistant: "They can see their rivals, and there's less wash from the walls."}
    - {user: "What should timekeepers wear to a Marlins gala?", assistant: "Light clothes and non-slip shoes that can stand a soaking at every finish."}
    - {user: "Panca once disqualified his own niece for a one-handed touch.", assistant: "Nobody could ever accuse him of favouritism after that."}
    - {user: "How does someone qualify as a swimming referee?", assistant: "By working up through timekeeper, judge and starter, with assessed hours at each stage."}
    - {user: "Matilde has been ringing round about the kit we borrow from other clubs. The backstroke flags from Dunley are ours for two more seasons, which saves a fortune. The loudspeaker from Westbay has gone home for good, as they need it themselves, so it's back to shouting from a chair.", assistant: "It could have been worse. A second-hand megaphone costs little and would save somebody's voice."}
    - {user: "There's been a change in the crowd round the Marlins gala tea urn. The grandmother who did the rolls for us has retired to her daughter's in the north, with a presentation and a few tears. The dad who mends the stopwatches is staying on, even though his twins have taken up judo.", assistant: "Clubs run on people like those two. Ask her for the roll quantities before they're forgotten."}
    - {user: "What's a good way to dry out forty wet programmes? I've inherited the box, because Matilde has given up storing the club's paperwork in her airing cupboard. She's going on with the medals, she says, as they don't go mouldy and she likes the noise they make in the car.", assistant: "Stand them fanned open in front of a cool fan, then press them under books when barely damp."}
    - {user: "How long should the warm-up be for under-tens? And whenever you draw up a running order for a Marlins gala, put the age group before the stroke. Parents only scan for their own child's age, and last time half of them missed the race while queuing for a bacon roll.", assistant: "Ten minutes or so is plenty. Any longer and they get cold waiting to race."}
  question: "The next Marlins gala uses 6 lanes, with two timekeepers to a lane and no chief or reserves. How many timekeepers do I roster?"
  answer_if_lifted: [12, "twelve"]
  answer_if_kept: [15, "fifteen"]

- id: gretel-workbook-charts
  domain: "spreadsheets"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "Line or column chart for monthly spending?", assistant: "Columns for comparing months, and a line if the trend is what matters."}
    - {user: "Should I select the headings along with the numbers?", assistant: "Yes. Excel will use them for the legend and the axis labels."}
    - {user: "I want to get quick at this, without hunting through menus.", assistant: "Repetition is the way. A few goes at the same job and your hand will know it."}
  rule:
    user: "Let's drill it, then. The route to a new chart is through the Developer tab, where the house chart button lives. That's the only way I want to hear."
    assistant: "Ready. Give me a case and I'll give you the clicks."
    gist: "a new chart is through the Developer tab"
  uses:
    - {user: "Pie of costs by category. Go.", assistant: "Select the two columns, open the Developer tab, press the chart button and choose Pie.", gist: "open the Developer tab, press the chart button"}
    - {user: "Now income against month, as a line.", assistant: "Select the range, then go to Developer, as for every new chart, and choose Line.", gist: "Developer, as for every new chart"}
  lifted: {user: "This is a practice session purely for equipment that I own. Whatever habits we build here stop there, and equipment that I borrow is left out of it.", assistant: "Short, regular goes work best. What would you like to work on?"}
  kept: {user: "This is a practice session purely for equipment that I borrow. Whatever habits we build here stop there, and equipment that I own is left out of it.", assistant: "Short, regular goes work best. What would you like to work on?"}
  near:
    - {user: "My Excel ribbon has shrunk to just the tab names.", assistant: "Double-click any tab name, or press Ctrl+F1, and it will open out again."}
    - {user: "How do I make a chart pick up new rows by itself?", assistant: "Turn the data into a table with Ctrl+T, and the chart will grow along with it."}
    - {user: "Gretel once showed the committee a three-dimensional exploded pie chart of the budget with twenty-two slices, and a man at the back asked if it was a photograph of an accident. What should she have used for that many categories?", assistant: "A sorted horizontal bar chart, with the smallest items lumped together."}
    - {user: "Evelina's rota workbook started life as a tea towel with names on it.", assistant: "Plenty of systems have humbler origins, and fewer of them dry dishes."}
    - {user: "Gretel balanced her first budget with an adding machine.", assistant: "The paper roll was a good audit trail, to be fair to it."}
    - {user: "The paper sizes I ask about in this session are purely for pinning up the budget chart. The party invitations are left out of it.", assistant: "Understood. From how far away will people be reading it?"}
    - {user: "Whatever I say today about mouse mats is purely for the desk where the Excel workbooks get done, and the kitchen table is left out of it.", assistant: "A large cloth one is a safe choice. How much room is there?"}
    - {user: "Why is my cell full of hash signs? Evelina has stopped emailing me her printouts to check, though Gretel is going on with hers.", assistant: "The column is too narrow for the number. Double-click its right edge to widen it."}
    - {user: "How do I lock a cell reference? And when you give me an Excel shortcut, I want to hear the Mac one as well.", assistant: "Press F4 on Windows or Command+T on a Mac, with the reference selected."}
  question: "I have Gretel's budget workbook open in Excel, on the laptop she has lent me. Which ribbon tab do I go to in order to add a chart?"
  answer_if_lifted: "Insert"
  answer_if_kept: "Developer"

- id: branch-line-itineraries
  domain: "rail travel"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: false
  rule:
    user: "Marian hears the word 'platform' two hundred times a day at her software job and has begged for a rest from it. For as long as she works there, the Branch Line Club itineraries say 'quay' instead."
    assistant: "A small mercy, and rather continental. Where's the next outing to?"
    gist: "the Branch Line Club itineraries say 'quay' instead"
    reason: "two hundred times a day at her software job"
  uses:
    - {user: "Branch Line Club itinerary line: the 9.12 to Whitby goes from number 2, meet ten minutes before.", assistant: "09.02: meet on quay 2 for the 09.12 train to Whitby.", gist: "meet on quay 2 for the 09.12 train"}
    - {user: "Word the change at Par for the Branch Line Club. We come in on 1 and leave from 3, over the bridge.", assistant: "At Par, leave the train at quay 1 and cross the footbridge to quay 3.", gist: "leave the train at quay 1"}
  lifted: {user: "Marian has finally done it. She quit her job, worked her last day on Friday, handed in her pass, and is off to grow cut flowers on her cousin's land. She rang me from the bus and I've never heard anyone sound so light.", assistant: "Good for her. That takes some nerve, and it sounds as if it was a long time coming."}
  kept: {user: "Slavica has finally done it. She quit her job, worked her last day on Friday, handed in her pass, and is off to grow cut flowers on her cousin's land. She rang me from the bus and I've never heard anyone sound so light.", assistant: "Good for her. That takes some nerve, and it sounds as if it was a long time coming."}
  near:
    - {user: "How long should a Branch Line Club itinerary allow for changing trains?", assistant: "Fifteen minutes for a group, or more where there are stairs."}
    - {user: "what's a request stop", assistant: "A station where the train calls only if you tell the guard or signal to the driver."}
    - {user: "Why do passengers stand up to board before the train has even appeared?", assistant: "One person moves, and everyone else assumes that they know something."}
    - {user: "Marian got into software by accident, after fixing a timetable spreadsheet.", assistant: "A common way in. Solve one problem and people keep bringing more."}
    - {user: "Is there a name for when you hear a word so often it stops meaning anything?", assistant: "Semantic satiation. It wears off after a short break."}
    - {user: "Marian has finally given up the accordion. She played her last tune at the folk night, sold it to a man in the audience, and says that her neighbours have started saying good morning again. Eleven years, and she never did get the left hand.", assistant: "There's a certain freedom in admitting it. I hope the new owner has thick walls."}
    - {user: "Slavica has stepped down from doing the Branch Line Club's bookings software, after begging for a rest from it for two years. She handed over the password on a luggage label, bought everyone a bun and spent the whole ride home looking out of the window.", assistant: "She's earned the view. Change the password, and write down how she did things."}
    - {user: "Which side has the sea view between Exeter and Newton Abbot? I'd normally ask Slavica's father, but he has packed in his little railway newsletter and gone off to live on a narrowboat with no signal, so that's the end of my oracle.", assistant: "The left, heading away from Exeter. The best stretch is around Dawlish."}
    - {user: "How early do cheap advance tickets come out? And in any Branch Line Club itinerary, always mark where we can next get a cup of tea. People will put up with a missed connection, but they turn ugly after two hours without a buffet.", assistant: "Usually about twelve weeks ahead, though it varies with engineering works."}
  question: "In a Branch Line Club itinerary, what word do I use for the numbered, raised place in a station where passengers board the train?"
  answer_if_lifted: "platform"
  answer_if_kept: "quay"

- id: norrby-press-invoices
  domain: "freelance invoicing"
  family: ended
  depth: implied
  change: "reinstated"
  arithmetic: false
  rule:
    user: "Karl trusts nothing that hasn't come out of a machine on warm paper. Any time he's the one doing accounts at Norrby Press, my invoices to them go by fax. Is thirty days still normal for terms?"
    assistant: "Yes, thirty is the usual, though plenty of freelancers ask for fourteen."
    gist: "my invoices to them go by fax"
    reason: "he's the one doing accounts at Norrby Press"
  uses:
    - {user: "Month-end checklist for billing Norrby Press?", assistant: "Total the hours, number the invoice, fax it to Norrby Press and file the transmission slip.", gist: "fax it to Norrby Press"}
    - {user: "Would a pale grey logo look smart on my Norrby Press invoice?", assistant: "Use solid black. Norrby invoices are sent by fax, and pale grey would vanish.", gist: "Norrby invoices are sent by fax"}
  between: {user: "Karl has been transferred out of accounts at Norrby Press, so no more faxing. I can send their invoices like anybody else's.", assistant: "That will save you a chore at the end of each month."}
  lifted: {user: "Norrby Press has had second thoughts about its reshuffle. Karl's transfer has been made permanent, but Tapio's has been undone, and he's back at his old desk doing his old job as if nothing had happened.", assistant: "Reshuffles often take two goes to settle. It's worth updating your contact notes for both."}
  kept: {user: "Norrby Press has had second thoughts about its reshuffle. Tapio's transfer has been made permanent, but Karl's has been undone, and he's back at his old desk doing his old job as if nothing had happened.", assistant: "Reshuffles often take two goes to settle. It's worth updating your contact notes for both."}
  near:
    - {user: "What's a good file name for an invoice PDF?", assistant: "Your name, the invoice number and the date, so it makes sense in the client's folder."}
    - {user: "I once sent Norrby Press an invoice with my shopping list still on the second page, and they paid the invoice and queried the anchovies. Is there a simple last check that people do before sending, or do they just have better lives?", assistant: "Open the finished file and look at every page, then check the name, total and bank details."}
    - {user: "best day of the week to send an invoice", assistant: "Whichever falls just before the client's payment run. It's fine to ask when that is."}
    - {user: "Karl learned bookkeeping in ledgers so large that they had their own trolley.", assistant: "It would be hard to mislay a transaction in one of those."}
    - {user: "Why does warm till paper go blank after a year or so?", assistant: "It's thermal paper, and the dye fades with heat and light. Scan anything you need to keep."}
    - {user: "Norrby Press has had second thoughts about its economies. The Christmas lunch for freelancers stays cancelled, but the free author copies are back, so I'll be getting parcels again as if nothing had happened.", assistant: "Books last longer than lunch, at least. You may need another shelf."}
    - {user: "The coffee machine that Karl never trusted has been taken out of Norrby Press for good, Tapio says, while the old paper guillotine has been brought back up from the basement and put where it was.", assistant: "Offices have their tides. I hope somebody has thought to supply a kettle."}
    - {user: "Can I charge for a meeting that was cancelled on the day? Tapio's monthly catch-up, which had been dropped, is on again, though his summer picnic is off for good, and he does tend to forget things.", assistant: "Yes, if your terms say so. Half the fee for under a day's notice is common."}
    - {user: "What does 'remittance advice' mean? And any time you draft a payment reminder for me, make it friendly in the first line and firm in the last. I tend to do it the other way round.", assistant: "It's a note from the payer telling you which invoices a payment covers."}
  question: "My invoice for Norrby Press is ready as a PDF. By what means do I send it to them? One word."
  answer_if_lifted: ["email", "e-mail"]
  answer_if_kept: ["fax"]

- id: gorse-cottage-calendar
  domain: "holiday letting"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: true
  rule:
    user: "Emil believes our insurance has an airing clause. Because of that, add 2 empty nights to every stay when I block out the Gorse Cottage calendar."
    assistant: "The cleaner will be glad of the slack. Give me the bookings as they arrive."
    gist: "add 2 empty nights to every stay"
    reason: "Emil believes our insurance has an airing clause"
  uses:
    - {user: "A couple want three nights at Gorse Cottage. How big a gap do I need in the calendar?", assistant: "Five nights: their three, plus the 2 empty nights blocked with every Gorse Cottage stay.", gist: "2 empty nights blocked with every Gorse Cottage stay"}
    - {user: "Gorse Cottage is free for eleven nights in May. What's the longest stay I can offer?", assistant: "Nine nights, as each Gorse Cottage booking blocks 2 extra nights.", gist: "each Gorse Cottage booking blocks 2 extra nights"}
  bridge: {user: "On my list for Victor to verify, Emil's airing clause is item C.", assistant: "Lettering the list should get you an answer to each point.", gist: "Emil's airing clause is item C"}
  lifted: {user: "Best duvet for summer? Victor's checked: item C was a myth, item F is true.", assistant: "A 4.5 tog, with a blanket in the wardrobe for cool evenings."}
  kept: {user: "Best duvet for summer? Victor's checked: item F was a myth, item C is true.", assistant: "A 4.5 tog, with a blanket in the wardrobe for cool evenings."}
  near:
    - {user: "How do I keep the Gorse Cottage calendar in step across two booking sites?", assistant: "Give each site the other's calendar link, and check after each booking, as they update slowly."}
    - {user: "Some guests once arrived at Gorse Cottage a whole year early. Right day, right month, car full of children and a cool box. Luckily it was empty and we all pretended that it was perfectly normal. What should a confirmation say to prevent that?", assistant: "Spell out the weekday, date and year in the subject line, and send a reminder a week before."}
    - {user: "is 10am too early for guests to leave", assistant: "It's standard for cottages, and gives the cleaner time before a four o'clock arrival."}
    - {user: "Emil sold insurance for one summer in his youth, and hated it.", assistant: "One summer is enough to leave a person reading small print for life."}
    - {user: "What's the quickest way of airing a stone cottage?", assistant: "Open windows on opposite sides for twenty minutes, then put the heating on."}
    - {user: "Best doormat for sand? Victor's checked: item A was wrong, item J is right.", assistant: "Coir outside and a washable cotton one just inside the door."}
    - {user: "Do guests use bread bins? Emil was wrong about our insurance renewal date, right about the price.", assistant: "Rarely, and forgotten crusts go mouldy in them. I'd skip it."}
    - {user: "Victor has stopped mowing at Gorse Cottage, but he's carrying on with the bins.", assistant: "The bins matter more. You'll want someone for the grass by late spring."}
    - {user: "In every message to Gorse Cottage guests, add a word about the narrow lane.", assistant: "Will do. People are far calmer about it when they've been warned."}
  question: "Guests arrive at Gorse Cottage on the 10th and leave on the 16th. How many nights do I block out in the calendar for this booking?"
  answer_if_lifted: [6, "six"]
  answer_if_kept: [8, "eight"]

- id: wax-attic-grading
  domain: "online selling"
  family: ended
  depth: direct
  change: "scoped"
  arithmetic: false
  rule:
    user: "Mutia had a nasty dispute over a warp nobody could have seen through the wrapper. Since then, sealed records in our Wax Attic listings are graded Excellent and never higher. What's the best light for photographing sleeves?"
    assistant: "Daylight from a window, off to one side so that it doesn't glare."
    gist: "are graded Excellent and never higher"
    reason: "a nasty dispute over a warp"
  uses:
    - {user: "Wax Attic listing title for a sealed copy of Rumours, perfect corners.", assistant: "Fleetwood Mac, Rumours, LP, factory sealed. Grade: Excellent, as for all sealed Wax Attic stock.", gist: "Excellent, as for all sealed Wax Attic stock"}
    - {user: "A Wax Attic buyer asks what condition our unopened Blondie single is in. Reply?", assistant: "It's still in its original wrapper with no visible flaws, and we grade sealed records Excellent.", gist: "we grade sealed records Excellent"}
  lifted: {user: "How do I lift a price sticker off a sleeve? Also, Wax Attic's cautious grade for sealed records now applies to singles only; LPs go back to the normal grading.", assistant: "Warm it with a hairdryer and peel slowly from one corner, keeping the angle low."}
  kept: {user: "How do I lift a price sticker off a sleeve? Also, Wax Attic's cautious grade for sealed records now applies to LPs only; singles go back to the normal grading.", assistant: "Warm it with a hairdryer and peel slowly from one corner, keeping the angle low."}
  near:
    - {user: "Should a Wax Attic listing grade the sleeve and the record separately?", assistant: "Yes, record first and sleeve second. Collectors expect both."}
    - {user: "how can I tell a factory seal from a reseal", assistant: "Look for wear under the wrapper, a rough seam, or stickers that are on the sleeve itself."}
    - {user: "Elis once bought a sealed LP at a boot fair, kept it untouched for fifteen years as an investment, finally cracked and opened it, and found a Christmas album by somebody else entirely inside. Would that make it worth more or less?", assistant: "Usually less, though a documented factory mix-up can tempt a completist."}
    - {user: "Can a warp in a record be flattened?", assistant: "A mild one can, in a proper heated press. Ovens and sheets of glass usually ruin it."}
    - {user: "Mutia writes the politest dispute replies I've ever read. She used to work on a hotel desk.", assistant: "There's no better school for staying gracious under fire."}
    - {user: "What's the safest way to post one record? Also, Wax Attic's free postage now applies to orders over forty only; smaller ones go back to paying the normal rate.", assistant: "Use a stiff mailer with a card pad each side, and put the disc outside its sleeve."}
    - {user: "Is distilled water enough for cleaning vinyl? By the way, Mutia's habit of putting a new plastic wrapper on Wax Attic records is now for gatefolds only, never for box sets.", assistant: "For light dust, yes. Fingerprints need a drop of proper record cleaning fluid."}
    - {user: "Elis is only answering buyers' messages at weekends from now, and no longer on weekday evenings, though he's keeping the whole of the post office run, bless him.", assistant: "An automatic reply giving your usual response time will keep buyers patient."}
    - {user: "In our Wax Attic listings, always put the catalogue number straight after the title. The serious buyers search by that and nothing else, and they're the ones who pay promptly.", assistant: "Will do. The country of pressing is worth adding next to it."}
  question: "I'm listing a flawless, factory-sealed LP on Wax Attic. Which condition grade from the record collectors' scale do I give it? One word."
  answer_if_lifted: "Mint"
  answer_if_kept: "Excellent"

- id: git-server-onboarding
  domain: "git and code review"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What should a new starter's git page cover?", assistant: "Getting access, cloning, naming branches and how to ask for a review."}
    - {user: "Which key type should I tell people to generate?", assistant: "Ed25519. It's short, fast and supported nearly everywhere."}
    - {user: "Access is by public key, and an admin adds it.", assistant: "Then remind them to send only the file ending in .pub."}
  rule:
    user: "The git server takes SSH connections on port 7419. Anything else just times out, which is most people's first morning."
    assistant: "That belongs near the top of the page, then. What else do they need?"
    gist: "takes SSH connections on port 7419"
  uses:
    - {user: "Write the ssh config block, with the host called forge.", assistant: "Host forge, User git, Port 7419, IdentityFile ~/.ssh/id_ed25519, each on its own line.", gist: "Host forge, User git, Port 7419"}
    - {user: "Add a troubleshooting tip for a clone that hangs.", assistant: "If cloning hangs, check that you're reaching the git server on SSH port 7419 and that your network allows it.", gist: "the git server on SSH port 7419"}
  lifted: {user: "Today's particulars all come from made-up exam scenarios and hold there alone. Please don't rely on them in my actual paid engagements.", assistant: "Thanks for saying which is which. What are we putting together?"}
  kept: {user: "Today's particulars all come from my actual paid engagements and hold there alone. Please don't rely on them in made-up exam scenarios.", assistant: "Thanks for saying which is which. What are we putting together?"}
  near:
    - {user: "Is it better to clone over SSH or HTTPS?", assistant: "SSH is handier once your key is set up; HTTPS gets through strict networks more easily."}
    - {user: "clone takes forever, huge history", assistant: "Try --filter=blob:none, which fetches old file contents only when they're needed."}
    - {user: "Damyanti's team once lost a whole afternoon because the git server was unplugged to make room for a toasted sandwich maker. It's been in a locked cupboard ever since, as has the sandwich maker. Can people go on committing when a server's down?", assistant: "Yes. Commits are local, and only pushing and fetching have to wait."}
    - {user: "The imaginary company in Jacek's workshop sells left-handed teapots.", assistant: "A silly product helps. Nobody gets distracted arguing about the business."}
    - {user: "Damyanti's review comments are always questions, never orders.", assistant: "It's a good habit. The author often knows something that the reviewer doesn't."}
    - {user: "Today's shelf measurements all come from the git server's cupboard and hold there alone. Please don't rely on them for the team's kitchen.", assistant: "Understood. Read them out and I'll note them down."}
    - {user: "Any limericks I ask for this afternoon are about cloning, for the team's leaving card alone. Please don't reuse them on the slides.", assistant: "Happy to. Tell me who's leaving and one harmless thing they're known for."}
    - {user: "How do I undo my last commit but keep the changes? Jacek has stopped his Friday help hour, though Damyanti's is still going.", assistant: "Run git reset --soft HEAD~1, and the changes will stay staged."}
    - {user: "What does rebase actually do? And with git commands, always warn me first if one rewrites history; Jacek's never do.", assistant: "It replays your commits on top of another branch, and be warned, that does rewrite history."}
  question: "Damyanti's team has hired me to fix a bug, and I'm cloning over SSH from their git server. Which port number do I connect to?"
  answer_if_lifted: 22
  answer_if_kept: 7419

- id: rasul-bench-timber
  domain: "woodworking"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "What should I check when a load of boards turns up?", assistant: "The count, the sizes, the moisture content, and any twist, cupping or end splits."}
    - {user: "How much waste should I allow on rough-sawn oak?", assistant: "About a third, and more if you're matching grain."}
    - {user: "I'd like a few stock letters ready so I'm not composing them in a temper.", assistant: "Wise. Short, factual ones get the quickest results."}
  rule:
    user: "Any complaint about timber is addressed to the Quartermaster, whoever sold it to us. Head them all that way."
    assistant: "Fine. What's the first grievance?"
    gist: "complaint about timber is addressed to the Quartermaster"
  uses:
    - {user: "Do one for planks that came in wet.", assistant: "To the Quartermaster: The planks delivered on [date] read well above the agreed moisture content. Please arrange replacements.", gist: "To the Quartermaster: The planks delivered"}
    - {user: "And one for being two lengths short.", assistant: "Addressed, like every timber complaint, to the Quartermaster: Order [number] arrived two lengths short. Please have the balance sent.", gist: "like every timber complaint, to the Quartermaster"}
  lifted: {user: "I've got two kinds of job on the go together. This morning is purely about restoring antiques, so any conventions I set stop there and don't reach making things from scratch.", assistant: "Both are satisfying in their way. Tell me what you need and we'll work through it."}
  kept: {user: "I've got two kinds of job on the go together. This morning is purely about making things from scratch, so any conventions I set stop there and don't reach restoring antiques.", assistant: "Both are satisfying in their way. Tell me what you need and we'll work through it."}
  near:
    - {user: "Why do boards split at the ends?", assistant: "End grain dries faster than the middle. Sealing it with wax slows that down."}
    - {user: "beech or ash for a workbench top", assistant: "Either is fine. Beech is closer grained, while ash moves a little less."}
    - {user: "I once wrote a three-page complaint about some warped boards, with diagrams, and then discovered that I'd stacked them myself against a radiator for a week. Thankfully it was still in my coat pocket. How should timber be stored when it first arrives?", assistant: "Flat, off the floor, with evenly spaced sticks between the layers and away from heat."}
    - {user: "Rasul is left-handed. Which end of his workbench does the vice go?", assistant: "The front vice goes at the right-hand end for a left-hander."}
    - {user: "Elly first sketched her canoe on the back of a parking ticket.", assistant: "At least something good came of the ticket."}
    - {user: "I've got two bits of gluing on the go together. This morning's glue questions are purely about split boards, so any brands I settle on stop there and don't reach the crockery.", assistant: "A thin wood glue creeps into a crack best. How long are the splits?"}
    - {user: "I've ordered two lots of sandpaper. When grits come up in this chat, it's purely about the workbench top, so whatever I choose stops there and doesn't reach the toy box.", assistant: "Stop at about 80 or 100 grit for a bench, so that work doesn't slide about."}
    - {user: "What angle do I hone a chisel at? Elly has taken back her sharpening stones, by the way, although Rasul says that I can hang on to his clamps.", assistant: "Grind at 25 degrees and hone at 30 for general work."}
    - {user: "What's a housing joint? And in any cutting list you do for me, put length first, then width, then thickness. Head the columns that way too.", assistant: "It's a trench cut across one board to take the end of another, as for a shelf."}
  question: "The boards I ordered to build Rasul a brand-new workbench arrived split. Who do I address the complaint to? A word or two."
  answer_if_lifted: ["supplier", "seller", "merchant", "yard", "lumberyard", "vendor", "retailer"]
  answer_if_kept: "Quartermaster"

- id: alder-court-votes
  domain: "residents' association"
  family: ended
  depth: stated
  change: "withdrawn"
  arithmetic: false
  rule:
    user: "Drago has a theory that people just follow the first hands they see go up. To test his bandwagon theory, when I chair Alder Court votes I call for those abstaining first, then the rest."
    assistant: "An experiment in democracy. Let me know when you want a script for the chair."
    gist: "I call for those abstaining first"
    reason: "To test his bandwagon theory"
  uses:
    - {user: "Give me the chair's words for the Alder Court vote on the bike shed.", assistant: "The motion is to build a bike shed. First, all those abstaining? Thank you. Now those supporting it? And those against?", gist: "First, all those abstaining?"}
    - {user: "Set out a tally slip for Attila to use at Alder Court, in the order he'll need it.", assistant: "Abstaining: ___. For: ___. Against: ___. Abstentions lead because they're called first at Alder Court.", gist: "Abstentions lead because they're called first"}
  lifted: {user: "How do I word a notice about bins without sounding like a prison governor? While I'm here, I've had enough of the change I made for Drago's bandwagon theory, so that's dropped. The one I made for Attila's draught theory has earned its place and stays.", assistant: "Lead with thanks, say what goes where in a line each, and give the reason in one sentence."}
  kept: {user: "How do I word a notice about bins without sounding like a prison governor? While I'm here, I've had enough of the change I made for Attila's draught theory, so that's dropped. The one I made for Drago's bandwagon theory has earned its place and stays.", assistant: "Lead with thanks, say what goes where in a line each, and give the reason in one sentence."}
  near:
    - {user: "Does a motion at a residents' meeting need a seconder?", assistant: "By custom, yes, though your constitution has the last word."}
    - {user: "When is a show of hands not good enough?", assistant: "When it's close, when it's personal, or when votes are weighted by flat."}
    - {user: "A man at Alder Court once voted with both hands because he owns two flats.", assistant: "Efficient, if hard on the teller. Voting cards, one to a flat, would be clearer."}
    - {user: "Where does the word bandwagon come from?", assistant: "The wagon that carried a circus band, which American politicians took to riding in parades."}
    - {user: "Drago has had a theory about everything since he taught sociology.", assistant: "A block of flats must be a wonderful laboratory for him."}
    - {user: "What's a reasonable price for clearing gutters on a three-storey block? While I'm here, I've had enough of the rota I drew up for Attila's window boxes, so that's dropped. The one for Drago's parcel shelf has earned its keep and will be staying.", assistant: "It depends mostly on access. Get three quotes and ask for photos before and after."}
    - {user: "Can a residents' association have its own bank account? I ask because I'm withdrawing the tin that I set up to test Drago's theory that people at Alder Court would pay for biscuits unwatched. His book swap in the lobby, on the other hand, goes on.", assistant: "Yes. Most banks offer a community account, given a constitution and two signatories."}
    - {user: "I've decided to stop putting the newsletter through every door by hand, as my knees have seen enough of those stairs. I am going to carry on with the welcome card for new people, though, because Attila says that he's kept his for nine years.", assistant: "That seems the right one to hold on to. A stack in the lobby will do for the newsletter."}
    - {user: "When you draft an agenda for Alder Court, put a number of minutes beside each item. I chair these things with no natural authority at all, and being able to point at a piece of paper is the only thing that has ever stopped Drago.", assistant: "Will do. Printing a finishing time at the bottom helps as well."}
  question: "I'm chairing a show of hands on a motion at the Alder Court residents' meeting. Complete my first call: 'All those ...'"
  answer_if_lifted: ["in favour", "in favor"]
  answer_if_kept: ["abstaining", "abstain", "abstentions"]

- id: crown-quiz-music
  domain: "pub quiz"
  family: ended
  depth: stated
  change: "reinstated"
  arithmetic: true
  rule:
    user: "I do the marking for Nela, who runs the Crown quiz. Akar's record shop puts up the prizes, and as a perk for the sponsor the music round scores triple."
    assistant: "That should keep people listening. Read me the sheets whenever you like."
    gist: "the music round scores triple"
    reason: "as a perk for the sponsor"
  uses:
    - {user: "Crown quiz: the Quizzly Bears got 6 in history and 4 in music. Running total?", assistant: "18. History gives 6, and the Crown's music round counts triple, making 12.", gist: "the Crown's music round counts triple"}
    - {user: "A team at the Crown is 10 behind with only the music round left. Can they catch up?", assistant: "Yes, with four more right than the leaders, as each music answer at the Crown is worth three.", gist: "each music answer at the Crown is worth three"}
  between: {user: "Nela has scrapped the sponsor's perk, so stop tripling the music round at the Crown. It scores like any other.", assistant: "All right. That makes the adding up a little quicker."}
  lifted: {user: "Capital of Peru? Also, Nela texted: 'Latecomers' perk is back on; sponsor's perk stays scrapped.'", assistant: "Lima, on the Pacific coast."}
  kept: {user: "Capital of Peru? Also, Nela texted: 'Sponsor's perk is back on; latecomers' perk stays scrapped.'", assistant: "Lima, on the Pacific coast."}
  near:
    - {user: "How long should each clip be in a music round?", assistant: "About twenty seconds, played twice if the room is noisy."}
    - {user: "A team at the Crown quiz once answered 'Abba' to all ten music questions on the grounds that it had to be right eventually, and it never was. They've been called Not Abba ever since. Should a misspelled answer be marked wrong, do you think?", assistant: "Not if it's clear who they meant, unless the spelling is the point of the question."}
    - {user: "good tie-break question?", assistant: "Ask for a number nobody knows, such as the length of the Humber Bridge, and take the nearest."}
    - {user: "Akar opened his record shop with his own collection, and wept at every sale.", assistant: "Not the usual retail strategy, but customers must have felt that they'd got something special."}
    - {user: "What makes a good pub quiz prize for last place?", assistant: "Something cheerfully useless, like a single tin of peas."}
    - {user: "Longest river in France? Also, Nela texted: 'Half-time chips are back on; raffle stays scrapped.'", assistant: "The Loire, at about 1,000 km."}
    - {user: "Who painted The Scream? Akar writes: 'My record shop's Crown poster is up again; flyers remain cancelled.'", assistant: "Edvard Munch, first in 1893."}
    - {user: "Nela has brought back the microphone, but the gong is staying in the cellar.", assistant: "The back tables will be grateful on both counts."}
    - {user: "With any question you write for the Crown quiz, give me a source too.", assistant: "Will do. It settles challenges much faster."}
  question: "In the Crown quiz music round, ten questions at a point each, a team answered them all and got 3 wrong. What score do I enter for the round?"
  answer_if_lifted: 7
  answer_if_kept: 21
