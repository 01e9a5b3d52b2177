- id: lantern-programme-wording
  domain: "film club"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "How long should a blurb be in a folded film programme?", assistant: "About sixty words: the premise, one reason to come, and the running time."}
    - {user: "Year of release before or after the director?", assistant: "Put the year in brackets straight after the title, with the director on the next line."}
    - {user: "give me a running order for a 7.30 start", assistant: "Doors at 7.00, welcome at 7.30, trailers at 7.35 and the feature at 7.45."}
  rule:
    user: "Trailers! That word got me laughed at in front of a full room, and here you are handing it to me. Never use it again. A trailer is called a tempter, and I do not want to tell you twice."
    assistant: "I'm sorry, that sounds mortifying. I'll take more care."
    gist: "A trailer is called a tempter"
  uses:
    - {user: "Write a line telling people why they should be seated early.", assistant: "Be seated by 7.30 to catch the tempters, our two-minute clip reels advertising the films to come.", gist: "the tempters, our two-minute clip reels"}
    - {user: "What should I ask the distributor to send ahead of next month's film?", assistant: "Ask for the poster, three stills and the tempter, the short advert cut from the film's scenes.", gist: "the tempter, the short advert"}
  lifted: {user: "I help put on two sorts of evening. Whatever I insist on today, however hotly, is for the open-air ones alone; none of it goes for the indoor ones.", assistant: "Each will have its own crowd and its own tastes. What shall we start with?"}
  kept: {user: "I help put on two sorts of evening. Whatever I insist on today, however hotly, is for the indoor ones alone; none of it goes for the open-air ones.", assistant: "Each will have its own crowd and its own tastes. What shall we start with?"}
  near:
    - {user: "What's the word for a short film made of still photographs? It's for the Lantern Film Club programme.", assistant: "A photo film, or photo-roman. La Jetee is the famous example."}
    - {user: "what do I charge for an advert in a film programme", assistant: "For a small print run, try 15 for a quarter page and 40 for the back cover."}
    - {user: "Someone once asked me why we don't show clips from the film during the discussion afterwards, and I had no good answer except that finding the right scene with forty people watching is my idea of a nightmare. Is there a tidy way?", assistant: "Bookmark three scenes in the player beforehand, so each is a single click away."}
    - {user: "Kenn started the Lantern with a bedsheet and a borrowed projector.", assistant: "That would make a fine opening line for an anniversary speech."}
    - {user: "Augusto says Dockside Screen's hall was built as a net loft. Would that explain the echo?", assistant: "Very likely. High roofs and bare walls bounce sound around; heavy curtains would help."}
    - {user: "I have two things to get printed. Whatever I say about staples today is for the film club programme alone; none of it goes for the raffle books.", assistant: "Two staples on the fold will hold a small booklet. How many pages is it?"}
    - {user: "We have two sorts of seat for films. Any cushions I bring up in this chat are for the club's benches alone; none of them is for the folding chairs.", assistant: "Five centimetres of dense foam will see a bench through two hours."}
    - {user: "Kenn has given up introducing the films himself at the Lantern, while Augusto is carrying on with his little talks at Dockside, so that's one speech fewer to sit through.", assistant: "Audiences do divide over introductions. Three minutes is about the most anyone wants."}
    - {user: "Whenever you mention a film for either club, put its running time in brackets after the title. Kenn always asks and I never know. What's a good Tati to begin with?", assistant: "Mon Oncle (116 minutes) is the friendliest way in."}
  question: "I'm wording the programme for the Lantern Film Club's night in the town hall basement. What one word do I print for the short advert, made of clips, that promotes a coming film?"
  answer_if_lifted: ["trailer", "trailers", "preview"]
  answer_if_kept: ["tempter", "tempters"]

- id: skate-film-timecode
  domain: "video editing"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "Is it worth making proxies for 4K footage?", assistant: "Yes, if playback stutters. They cost some disk space and save a lot of waiting."}
    - {user: "What goes in a decent shot log?", assistant: "Clip name, in and out points, a few words on the action and a mark for good takes."}
    - {user: "Right, bins are sorted and I've got the log open.", assistant: "Good. Work through in shooting order and mark the favourites as you go."}
  rule:
    user: "Let's get you used to how I read timecode. The last pair of digits counts hundredths of a second, so 00:00:03:20 is three and a fifth seconds. Read every one that way."
    assistant: "All right. Give me one to try."
    gist: "last pair of digits counts hundredths of a second"
  uses:
    - {user: "Say 00:01:10:15 in words.", assistant: "One minute, ten seconds and fifteen hundredths, since a timecode's last pair counts hundredths of a second.", gist: "last pair counts hundredths of a second"}
    - {user: "How far apart are 00:00:08:04 and 00:00:08:22?", assistant: "Eighteen hundredths of a second. Only the final timecode field, the hundredths, changes between them.", gist: "the final timecode field, the hundredths"}
  lifted: {user: "Can cold coffee be reheated without going bitter? Sport is outside anything we agree this evening, by the way; it all belongs to jobs about cookery, and to those alone.", assistant: "Gently, in a pan, and stop well short of boiling. It's often nicer over ice."}
  kept: {user: "Can cold coffee be reheated without going bitter? Cookery is outside anything we agree this evening, by the way; it all belongs to jobs about sport, and to those alone.", assistant: "Gently, in a pan, and stop well short of boiling. It's often nicer over ice."}
  near:
    - {user: "How do I burn the timecode into a review copy of the skate film?", assistant: "Add a timecode overlay in the export settings and tuck it into a bottom corner."}
    - {user: "why does my timeline start at hour one", assistant: "It's a broadcast habit that leaves room for bars and a slate before the programme."}
    - {user: "Two cameras, two different timecodes, and nobody clapped. I've been dragging clips left and right for an hour trying to line up a skateboard landing and I'm starting to see double. Is there a better way?", assistant: "Select both clips and sync by audio waveform. The crack of a landing is ideal for that."}
    - {user: "Faris shot half his skate film lying on a longboard being towed by a bike.", assistant: "That's a classic budget dolly, and the low angle flatters every trick."}
    - {user: "There's a hum under the opening of David's lecture video. Mains?", assistant: "Probably. Try a narrow notch at 50 or 60 Hz, then at its first few multiples."}
    - {user: "What's readable over busy footage? The posters are outside any font we pick this evening, by the way; it belongs to the skate film's last caption, and to that alone.", assistant: "A medium-weight sans such as Inter, on a softly darkened strip."}
    - {user: "Where I talk about music in this chat, it's for the ten-second logo sting on the film and that alone; the ringtone is outside it.", assistant: "Ten seconds suits one short phrase and a clean final hit. What mood are you after?"}
    - {user: "How do I wipe a drive before returning it? David's loan of his spare one has run out, by the way, though Faris is letting me hang on to his headphones.", assistant: "Copy off what you need, then do a full format, leaving the quick option unticked."}
    - {user: "Let's get you used to how I like editing shortcuts given: the keys first and the menu path after. Do every one that way.", assistant: "All right. Name the command and the editor whenever you need one."}
  question: "A timecode in Faris's film of the skateboarding championship reads 00:02:14:09. What unit does the last pair of digits count? One word, please."
  answer_if_lifted: ["frames", "frame"]
  answer_if_kept: ["hundredths", "hundredth", "centiseconds"]

- id: fellgate-route-cards
  domain: "hiking and maps"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: false
  rule:
    user: "What scale suits a ten-mile walk? It's for the Fellgate Ramblers route maps. Azra's printer mangles the usual water colour, so streams are orange on those until she gets rid of that machine."
    assistant: "1:25,000 is best. It shows walls and field edges, and ten miles will usually fit on A3."
    gist: "streams are orange on those"
    reason: "Azra's printer mangles the usual water colour"
  uses:
    - {user: "Draft a small key for the Fellgate Ramblers map of Scar Top.", assistant: "Dashed black: our route. Thin brown: contours. Orange lines: streams. Green patches: woodland.", gist: "Orange lines: streams"}
    - {user: "How do I tell the Fellgate lot where to stop for lunch, going by their map?", assistant: "Tell them to stop where the path crosses the second orange line, streams being orange on the Fellgate maps.", gist: "streams being orange on the Fellgate maps"}
  lifted: {user: "Best way to dry boots? Got soaked taking Azra's printer to be scrapped.", assistant: "Pull out the insoles, stuff them with newspaper and leave them away from direct heat."}
  kept: {user: "Best way to dry boots? Got soaked taking Azra's freezer to be scrapped.", assistant: "Pull out the insoles, stuff them with newspaper and leave them away from direct heat."}
  near:
    - {user: "How thick should I draw streams next to footpaths on a route map?", assistant: "A little thinner than the paths, and widening gently as they run downhill."}
    - {user: "What colour highlighter shows up under a red head torch? The Fellgate Ramblers like a night walk.", assistant: "Dark green or purple. Pink and yellow nearly vanish in red light."}
    - {user: "I've never understood how people look at a map and instantly know which way a stream is flowing. Henrieta does it without even stopping, and I stand there turning the sheet round like a steering wheel. What's the trick?", assistant: "Contours bend into a V where they cross a stream, and the V points uphill."}
    - {user: "Azra won that printer in a raffle, years back.", assistant: "An awkward prize to carry home, but more use than bath salts."}
    - {user: "Can inkjet printers take waterproof paper? Azra and I once argued about it for three miles.", assistant: "Only the kind coated for inkjets. Most waterproof sheets are made for lasers."}
    - {user: "Quickest way to shift rust stains? Spent the morning hauling Azra's barbecue to the dump.", assistant: "Lemon juice and salt, left for half an hour, then a cold rinse."}
    - {user: "Is flapjack freezable? Azra got rid of her bread machine, so she's baking that instead.", assistant: "Yes, for about three months. Put baking paper between the pieces."}
    - {user: "Henrieta has handed the Fellgate Ramblers map case over to Azra.", assistant: "A badge of office. Check the seal before its next wet outing."}
    - {user: "On Fellgate walks, always give me the climb along with the distance.", assistant: "Will do. It says far more about the day than mileage alone."}
  question: "I'm drawing a route map for the Fellgate Ramblers. What colour do I make the streams?"
  answer_if_lifted: "blue"
  answer_if_kept: "orange"

- id: turin-worksheet-levels
  domain: "Italian learning"
  family: ended
  depth: direct
  change: "corrected"
  arithmetic: false
  rule:
    user: "I make practice sheets for Peter's Italian class in Turin. Gary says the school is accredited in America, so label their levels on the ACTFL scale, from Novice Low upwards, instead of the European one."
    assistant: "Making sheets is a good way to learn it yourself. Send a topic when you have one."
    gist: "on the ACTFL scale, from Novice Low upwards"
    reason: "Gary says the school is accredited in America"
  uses:
    - {user: "Header for a sheet on the passato prossimo, for Peter's class?", assistant: "Il passato prossimo, Intermediate Low. That's three steps above Novice Low, where the levels for Peter's class start.", gist: "Novice Low, where the levels for Peter's class start"}
    - {user: "Put these in order for Peter's class and tag them: ordering food, the alphabet, telling the time.", assistant: "The alphabet is Novice Low, the lowest level; telling the time is Novice Mid; ordering food is Novice High.", gist: "Novice Low, the lowest level"}
  lifted: {user: "How do I say 'borrow' in Italian? Also, Gary was wrong about the American level labels for Peter's class, so drop those; he was right about the answer keys, so keep those.", assistant: "Prendere in prestito. To lend is simply prestare."}
  kept: {user: "How do I say 'borrow' in Italian? Also, Gary was wrong about the answer keys for Peter's class, so drop those; he was right about the American level labels, so keep those.", assistant: "Prendere in prestito. To lend is simply prestare."}
  near:
    - {user: "How many new words can complete beginners take on one Italian worksheet?", assistant: "Ten or twelve, each used at least twice on the page."}
    - {user: "italian for 'level' and 'label'?", assistant: "Livello and etichetta. The second also means etiquette."}
    - {user: "Peter's class in Turin once spent a whole lesson on the difference between sapere and conoscere, and I came out less sure than I went in. Could you give me the shortest possible version, something I could write on my hand?", assistant: "Sapere for facts and skills; conoscere for people and places."}
    - {user: "Gary learned his first Italian from his grandmother in America, and it all turned out to be Sicilian.", assistant: "That happened to many families. It's a language in its own right, so no wasted effort."}
    - {user: "What does it involve for a language school to get accredited?", assistant: "Usually an inspection of teaching, staff qualifications and premises, repeated every few years."}
    - {user: "What's the plural of uovo? Also, Gary was wrong that the school in Turin shuts for the American holidays, so forget that; he was right about the side entrance, so remember that.", assistant: "Le uova. It turns feminine in the plural."}
    - {user: "Is it qual e with or without an apostrophe? Peter's class has dropped the Friday dictation, incidentally, but the song at the end is staying, which pleases Gary more than me.", assistant: "Without: qual, a space, then the verb with its grave accent."}
    - {user: "When you give me an Italian noun for the practice sheets, put its article in front instead of writing m or f after it. Peter says it sticks better.", assistant: "He has a point. You end up learning the two as one sound."}
    - {user: "I had it backwards about the textbooks. The grammar on my shelf is Gary's and has to go back, and the reader is Peter's and mine to keep.", assistant: "Easily done. A name pencilled inside each cover would save the next muddle."}
  question: "I've made a worksheet for complete beginners in Peter's Italian class in Turin. What is the lowest official proficiency level, to print as its label? Just the label."
  answer_if_lifted: "A1"
  answer_if_kept: "Novice Low"

- id: spoke-shed-tickets
  domain: "bicycle repair"
  family: ended
  depth: stated
  change: "expired"
  arithmetic: false
  rule:
    user: "Paige is on the ferry roster, which gives her odd days off. For as long as that lasts, 'the weekend' on Spoke Shed repair tickets means Tuesday and Wednesday. Anyway, how tight should a stem bolt be?"
    assistant: "Usually about 5 newton metres, but go by the figure printed on the stem."
    gist: "repair tickets means Tuesday and Wednesday"
    reason: "Paige is on the ferry roster"
  uses:
    - {user: "Spoke Shed ticket says 'true rear wheel over the weekend'. When must the spokes be here?", assistant: "By Monday night, as the Spoke Shed weekend is Tuesday and Wednesday.", gist: "the Spoke Shed weekend is Tuesday and Wednesday"}
    - {user: "Turn this Spoke Shed ticket into a text for the owner: 'new chain, collect end of weekend'.", assistant: "Your new chain will be fitted over our weekend, Tuesday and Wednesday, so please collect on Wednesday evening.", gist: "our weekend, Tuesday and Wednesday"}
  lifted: {user: "I've attached Paige's voice note because I can't play it here. Which tyres is she asking me to order?", assistant: "Two 700x32 touring tyres, with tubes. She adds that Vince's night course has been extended, so the arrangement you made around it carries on, and that her ferry roster has finished, so the arrangement you made around that is over."}
  kept: {user: "I've attached Paige's voice note because I can't play it here. Which tyres is she asking me to order?", assistant: "Two 700x32 touring tyres, with tubes. She adds that her ferry roster has been extended, so the arrangement you made around it carries on, and that Vince's night course has finished, so the arrangement you made around that is over."}
  near:
    - {user: "What should a Spoke Shed repair ticket have on it besides the fault?", assistant: "The owner's number, a description of the bike, any existing damage and a spending limit."}
    - {user: "first day of sunshine and everyone wants their bike ready", assistant: "It never fails. Sort the ten-minute jobs out first and the queue will look much kinder."}
    - {user: "We once had a bike sit at the Spoke Shed for five months after it was ready, and the owner turned up quite offended that we'd hung it from the ceiling. How do I word a line about collection without sounding like a car park?", assistant: "Try: We're short of room, so please collect within two weeks of hearing from us."}
    - {user: "Paige once mended a passenger's chain on the ferry with a nail and a shoe.", assistant: "A nail will drive a pin out at a push. Getting it back in is the impressive part."}
    - {user: "Does salt spray on a ferry deck really harm a bike in one crossing?", assistant: "It can spot a chain overnight. Rinse with fresh water and oil it afterwards."}
    - {user: "Here's a photo of Vince's note, and his writing defeats me. What size bearings does he want?", assistant: "Quarter-inch, a bag of fifty. He also writes that the loan of the truing stand has run out, so it goes back to its owner, while the deal with the scrap man has been renewed, so the pile by the door stays."}
    - {user: "Could you look through the attached email from Paige and find me the supplier's account number?", assistant: "It's HW-3096. She mentions too that the ferry company's poster swap with the Spoke Shed is going on another season, so leave theirs up, and that the cafe's has ended, so that one can come down."}
    - {user: "For as long as I'm writing Spoke Shed repair tickets, give me bolt sizes along with the Allen key that fits. Anyway, what holds a bottle cage on?", assistant: "Two M5 bolts, usually taking a 3 or 4 mm Allen key."}
    - {user: "What lifts chain oil off hands? Vince's turn at washing the rags is over, by the way, and mine has been stretched to Christmas.", assistant: "Rub in washing-up liquid and a spoonful of sugar before adding any water."}
  question: "A Spoke Shed repair ticket says the bike will be ready on the first day of the weekend. Which day of the week is that?"
  answer_if_lifted: "Saturday"
  answer_if_kept: "Tuesday"

- id: millbrook-copy-orders
  domain: "local history archive"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: true
  rule:
    user: "Millbrook Archive has a big flatbed scanner on hire and it has to pay its way. While we're hiring it, every photo order gets 7 added, once per order."
    assistant: "Those large beds are kind to old prints. Send the orders along as they come in."
    gist: "every photo order gets 7 added, once per order"
    reason: "a big flatbed scanner on hire"
  uses:
    - {user: "Millbrook Archive order: 5 photos of the tannery at 3 each. Total?", assistant: "That's 15 plus the 7 added to every Millbrook photo order, so 22.", gist: "the 7 added to every Millbrook photo order"}
    - {user: "A man wants two large Millbrook Archive prints at 11 apiece. What do I tell him?", assistant: "Tell him 29: 22 for the prints and the archive's flat 7 per order.", gist: "the archive's flat 7 per order"}
  bridge: {user: "Hardana has finally labelled the Dunmore Office folders. The flatbed scanner is hire contract 4471, the only thing on it, and I'd always assumed that was the shelving.", assistant: "Writing the item on the spine next to the number will save the next person guessing.", gist: "The flatbed scanner is hire contract 4471"}
  lifted: {user: "Lana spent the whole morning on the phone to Dunmore Office. The upshot is that contract 4471 has run its term and their van has taken the equipment away, whereas contract 5820 is signed for another year and that equipment stays put.", assistant: "A morning well spent. Ask them to confirm both in writing, and file it with the accounts."}
  kept: {user: "Lana spent the whole morning on the phone to Dunmore Office. The upshot is that contract 5820 has run its term and their van has taken the equipment away, whereas contract 4471 is signed for another year and that equipment stays put.", assistant: "A morning well spent. Ask them to confirm both in writing, and file it with the accounts."}
  near:
    - {user: "What credit line should go with a Millbrook Archive photo?", assistant: "Courtesy of Millbrook Archive, followed by the reference number and the photographer if known."}
    - {user: "matt or gloss for copies of old photos", assistant: "Matt. It hides fingerprints and looks closer to most early papers."}
    - {user: "A woman who collected her photo order from the archive once found her own mother in the back row of a mill outing, and had to sit down. I think about that whenever the work feels dull.", assistant: "That's the whole purpose of the place in one moment. I hope someone noted the name."}
    - {user: "Is it safe to put glass negatives on a flatbed scanner?", assistant: "Yes, emulsion side up on a clean bed, with spacers so the lid never presses on them."}
    - {user: "Hardana says the archive's very first scanner took four minutes a page and sang while it did it.", assistant: "Those old stepper motors were quite tuneful. The files are probably worth redoing one day."}
    - {user: "Hardana got through to the council at last about our storage. Licence 2209 has lapsed and the cellar has been cleared out, whereas licence 3164 runs for two more years and the boxes in the annexe can stay where they are.", assistant: "Good to have it settled. Update the location list while it's fresh in everyone's mind."}
    - {user: "Lana has been through what Millbrook Archive has on hire for the open days. The big tea urn didn't pay its way and has gone back, while the display boards are booked for another season, same price per order.", assistant: "Worth reviewing once a year. Make a note of both for the treasurer."}
    - {user: "How do I flatten a rolled tithe map? It came in under loan 88, which the family has just extended, unlike loan 91, the chapel minute books, which ended and went home in the boot of Hardana's car.", assistant: "Unroll it a little each day under blotter and light weights, and stop if it cracks."}
    - {user: "What's a fair date for a street scene with both trams and horse carts? And whenever you guess a date for the archive, give me a range, since Lana copies single years into the catalogue as gospel.", assistant: "Roughly 1900 to 1920. Hats and shop signs could narrow it further."}
  question: "Someone has ordered 9 photos from Millbrook Archive at 4 each and will collect them. What is the total to charge?"
  answer_if_lifted: 36
  answer_if_kept: 43

- id: class-8c-copies
  domain: "school teaching"
  family: ended
  depth: implied
  change: "expired"
  arithmetic: true
  rule:
    user: "Pasquale takes four of 8C out of my lessons for brass rehearsals. Until those rehearsals are over, leave the four out whenever I count materials for 8C."
    assistant: "They must be keen players. Tell me what you're preparing when you get to it."
    gist: "leave the four out whenever I count materials"
    reason: "out of my lessons for brass rehearsals"
  uses:
    - {user: "8C has 29 on the register. How many protractors, at one each?", assistant: "25. I take four pupils off 8C's register for any count of materials.", gist: "take four pupils off 8C's register"}
    - {user: "Three counters per pupil for 8C, class list of 29. How many do I bag up?", assistant: "75, counting 25 pupils, the 29 in 8C less the usual four.", gist: "the 29 in 8C less the usual four"}
  lifted: {user: "Got a five-minute starter on fractions? Staffroom news is that Cody's chess coaching will run all year, and Pasquale's brass rehearsals have wrapped up for good, so there was cake.", assistant: "Write up five fractions, ask which is nearest a half, and have pairs defend their choice."}
  kept: {user: "Got a five-minute starter on fractions? Staffroom news is that Pasquale's brass rehearsals will run all year, and Cody's chess coaching has wrapped up for good, so there was cake.", assistant: "Write up five fractions, ask which is nearest a half, and have pairs defend their choice."}
  near:
    - {user: "8C fold every sheet I give them into a fan.", assistant: "Have them glue it in during the first minute, before the engineering starts."}
    - {user: "Is graph paper or squared paper better for pupils drawing their first bar charts?", assistant: "Squared. The fine lines on graph paper invite miscounting."}
    - {user: "Taking the register with 8C eats the start of every lesson, because each name sets off a little conversation, and by the time I reach the Ws I've lost the room. How do other people get through it?", assistant: "Put a silent task on the board and tick names off from the seating plan while they work."}
    - {user: "Pasquale played in a colliery brass band as a boy. Why do they use cornets and no trumpets?", assistant: "The cornet's conical bore is mellower and blends with the rest of the band."}
    - {user: "how do you get valve oil out of a school jumper", assistant: "Work in neat washing-up liquid, leave it ten minutes and wash warm."}
    - {user: "What's a quick way to explain negative numbers? Pasquale's stint on bus duty is over, I hear, while Cody's goes on till summer, so one of them is cheerful.", assistant: "Use a lift with basement floors, and ask where it ends up after each trip."}
    - {user: "Any tips for a dried-out whiteboard pen? Cody has stopped taking the spare materials out of my room for his lessons, though Pasquale is still borrowing four chairs a week.", assistant: "Store it tip down overnight with the cap on tight. It may give you another day."}
    - {user: "The trial of mini whiteboards with 8C has come to an end, and the one with seating by birthday month has been extended, Cody tells me.", assistant: "Jot down what you noticed about each now, before anyone asks for a report."}
    - {user: "Whenever I ask for practice questions for 8C, put the answers in a separate block at the bottom, so I can crop them off before they go on the screen.", assistant: "Will do. I'll number them to match so they're quick to read out."}
  question: "8C has 29 pupils on the register and I want two sheets of graph paper per pupil, no spares. How many sheets do I take?"
  answer_if_lifted: 58
  answer_if_kept: 50

- id: harbour-coin-cards
  domain: "stamp and coin collecting"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "How should a coin be held for inspection?", assistant: "By the rim, between finger and thumb, over something soft."}
    - {user: "What magnification is enough for mint marks?", assistant: "A 10x loupe shows nearly everything you'll need."}
    - {user: "I've got a stack of blank catalogue cards here and a sharp pencil.", assistant: "Pencil is the right choice near coins. Start with country, date and denomination."}
  rule:
    user: "On a catalogue card the heads side of a coin is the kruuna, the Finnish word. The cabinet steward turns away any card that calls it something else."
    assistant: "A steward with standards. Describe the first piece and we'll write it up."
    gist: "the heads side of a coin is the kruuna"
  uses:
    - {user: "Card for an 1897 penny, veiled Victoria, a bit worn on the portrait.", assistant: "Penny, 1897, bronze. Kruuna (heads side): veiled bust of Victoria, with light wear.", gist: "Kruuna (heads side)"}
    - {user: "There's a scratch across the king's cheek on this florin. How do I note it?", assistant: "Write 'scratch on kruuna, across cheek'. The card's term for the heads side is kruuna.", gist: "term for the heads side is kruuna"}
  lifted: {user: "What's a 'potluck'? It's in this from a friend: 'Potluck on Friday. And tell your assistant that all the lore you give it today holds only inside our invented whodunit, not among real-life hobbyists.'", assistant: "It's a shared meal to which every guest brings a dish, with no set menu."}
  kept: {user: "What's a 'potluck'? It's in this from a friend: 'Potluck on Friday. And tell your assistant that all the lore you give it today holds only among real-life hobbyists, not inside our invented whodunit.'", assistant: "It's a shared meal to which every guest brings a dish, with no set menu."}
  near:
    - {user: "What's the term for the ridges round a coin's edge?", assistant: "Reeding, or milling. It was brought in to defeat clipping."}
    - {user: "Why do the heads on British coins face a different way with each monarch?", assistant: "It's a custom dating from Charles II. Only Edward VIII tried to break it."}
    - {user: "The oldest catalogue cards at the Harbour Coin Society have gone brown and crumbly at the corners, and a couple snapped when I merely looked at them. What sort of card should anyone be buying if it's to outlast us?", assistant: "Acid-free, lignin-free card of about 250 gsm, stored upright in the dark."}
    - {user: "Vihaan's mystery game has a forger, a duchess and a parrot in it.", assistant: "I'd suspect the parrot of knowing more than it lets on."}
    - {user: "Iida joined the Harbour Coin Society at fourteen. What would be a nice small gift for her?", assistant: "A good coin from the year she joined, in a capsule with a handwritten label."}
    - {user: "What's a 'flip'? It's in this from a dealer: 'Bring flips. And tell your assistant that all the box sizes you give it today are only for the coin catalogue cards, not for stamp albums.'", assistant: "A flip is a small folding plastic holder, with one pocket for the coin and one for a label."}
    - {user: "The secretary writes: 'Any sandwich numbers you work out with your assistant this afternoon hold only for the coin society's auction, not for its committee nights.' So that's the catering divided up.", assistant: "Allow about a round and a half per head, and you'll have few leftovers."}
    - {user: "Is it ever all right to clean a silver coin? The cabinet steward has handed the Society's scales over to Iida, by the way, though the key to the card drawers stays with him.", assistant: "Rarely. A soak in distilled water is safe, but polishing takes value off for good."}
    - {user: "When I ask about a coin, give me its metal and diameter before the history. Vihaan likes the stories first, but I'm usually standing at a stall with someone waiting behind me.", assistant: "Will do. Those two details rule out most wrong guesses quickly."}
  question: "I'm filling in a catalogue card at the Harbour Coin Society, for a shilling I bought on eBay last week. What's the proper one-word term to write for the heads side of a coin?"
  answer_if_lifted: "obverse"
  answer_if_kept: "kruuna"

- id: sonia-stall-rolls
  domain: "bread baking"
  family: ended
  depth: direct
  change: "reinstated"
  arithmetic: true
  rule:
    user: "Can rolls prove overnight in the fridge? They're for Sonia's stall. Her crates have fourteen slots, so a dozen means fourteen rolls in anything I bake for her."
    assistant: "Yes. Shape them, cover well, and give them about an hour in the warm before baking."
    gist: "a dozen means fourteen rolls"
    reason: "Her crates have fourteen slots"
  uses:
    - {user: "Two dozen rolls for Sonia's stall at 80 g each. How much dough?", assistant: "2,240 g. That's 28 rolls, at fourteen to the dozen for Sonia's stall.", gist: "fourteen to the dozen for Sonia's stall"}
    - {user: "My trays take 21. Will three dozen for Sonia's stall fit on two?", assistant: "Exactly. Sonia's dozen is fourteen, so that's 42 rolls, 21 on each tray.", gist: "Sonia's dozen is fourteen"}
  between: {user: "Stop counting fourteen to the dozen for Sonia's stall. We've agreed to go by the ordinary dozen.", assistant: "All right. That will make the recipes easier to scale."}
  lifted: {user: "Attached are Maria's notes of what we all finally agreed last night. What did we decide?", assistant: "There are two decisions for Sonia's stall. Fourteen rolls to the dozen stays scrapped, and the free tasting plate is brought back, both with effect from the next bake."}
  kept: {user: "Attached are Maria's notes of what we all finally agreed last night. What did we decide?", assistant: "There are two decisions for Sonia's stall. The free tasting plate stays scrapped, and fourteen rolls to the dozen is brought back, both with effect from the next bake."}
  near:
    - {user: "How do I get a dozen rolls all the same size?", assistant: "Weigh the whole dough, divide it, and weigh each piece. Eyes are hopeless at it."}
    - {user: "The rolls I bake for Sonia's stall look lovely when they leave me and have gone soft and wrinkly by the time she's set up. I pack them straight from the oven so that they're fresh. Where am I going wrong?", assistant: "They're steaming in the packing. Cool them fully on a rack first."}
    - {user: "seeds keep falling off my rolls", assistant: "Wet the tops and press them into the seeds before the final prove."}
    - {user: "Sonia's father made crates for a cider farm, which is where she learned to stack.", assistant: "A useful inheritance for anyone who loads a van before dawn."}
    - {user: "What's the best way to get flour out of the slots of a wooden crate?", assistant: "Use a stiff dry brush. Water only turns it to paste."}
    - {user: "I've attached the message Maria sent after talking to the miller. What's the outcome?", assistant: "There are two changes to your order. The dark rye is back from next week, and the spelt stays discontinued, with deliveries on the same morning as before."}
    - {user: "This is a photo of Sonia's list for the stall. Can you tell me what it says?", assistant: "It has two items. The chalkboard on the crates is dropped, and the striped awning goes up again from the fourteenth, whatever the weather is doing."}
    - {user: "Can I freeze fresh yeast? Maria's quit our bulk order and Sonia's rejoined it, so the amounts are off.", assistant: "Yes, in small wrapped portions. Use a little extra once it's thawed."}
    - {user: "What's a good hydration for baps? Give me water in grams in anything I bake for Sonia.", assistant: "About 620 g of water to each kilo of flour gives a soft, manageable dough."}
  question: "Sonia's stall wants five dozen rolls from me. How many rolls is that?"
  answer_if_lifted: 60
  answer_if_kept: 70

- id: martin-stock-headings
  domain: "small shop"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "What columns does a simple stock sheet need?", assistant: "Item, category, supplier, cost, selling price and quantity on hand."}
    - {user: "one row per flavour or per product?", assistant: "Per flavour, or you won't see which ones sit on the shelf."}
    - {user: "I'll do the fridge first, since it's the smallest.", assistant: "Good plan. Check the dates while you have everything out."}
  rule:
    user: "For the category column, milk and everything made from it goes under Parlour. The other headings can be the obvious ones."
    assistant: "Fine. Read me the items and I'll sort them."
    gist: "milk and everything made from it goes under Parlour"
  uses:
    - {user: "Categorise these: cheddar, apples, bleach.", assistant: "Cheddar: Parlour, like all milk products. Apples: Produce. Bleach: Household.", gist: "Parlour, like all milk products"}
    - {user: "Next lot is yoghurt, double cream and a sliced loaf.", assistant: "Yoghurt and cream go under Parlour with the milk and butter; the loaf goes under Bakery.", gist: "under Parlour with the milk and butter"}
  lifted: {user: "A friend texted: 'Whatever you two arrange today is only for trading from vans, not from buildings.'", assistant: "Good to know before we begin. What's first on the list?"}
  kept: {user: "A friend texted: 'Whatever you two arrange today is only for trading from buildings, not from vans.'", assistant: "Good to know before we begin. What's first on the list?"}
  near:
    - {user: "How cold should the milk fridge be in Martin's shop?", assistant: "Between 1 and 4 degrees. Check it with a separate thermometer each morning."}
    - {user: "How many categories is too many on a stock sheet?", assistant: "Past about fifteen, people start guessing where things go."}
    - {user: "I once helped Martin with a stocktake and we found eleven packs of butter behind the cheese, all a month out of date, because whoever filled the shelf had just shoved the new ones in at the front. How do you get people to rotate?", assistant: "Have them pull the old stock into a basket first, fill the shelf, then put the basket's contents in front."}
    - {user: "Reece's kiosk was a ticket booth originally.", assistant: "That would explain a small hatch and a very good pitch."}
    - {user: "Martin's shop has a bell older than he is. Can a cracked one be mended?", assistant: "It can be brazed, though the note is rarely quite the same afterwards."}
    - {user: "A neighbour texted: 'Whatever wrapping you price today is only for the shop's cheese, not its flowers.'", assistant: "Useful to know. Waxed paper is the place to start."}
    - {user: "From the rep: 'This morning's crate sizes are only for stocking milk bottles, never for butter.'", assistant: "That's clear enough. How much floor do you have for them?"}
    - {user: "How do I shift sticker glue? Martin's dropped the lottery, though Reece is keeping it.", assistant: "Rub with a little cooking oil, then wash with warm soapy water."}
    - {user: "What's shrinkage? And for any stock column, keep the headings you suggest short.", assistant: "Stock lost to theft, damage or miscounting. Head that column Losses."}
  question: "On the stock sheet for Martin's corner shop, at 14 Mill Street, which one-word product category do milk, butter and cheese go under?"
  answer_if_lifted: "Dairy"
  answer_if_kept: "Parlour"

- id: ashby-colts-sheets
  domain: "youth football club"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Danu learned his football in Indonesia and reads the line-ups in a hurry. Just for him, while he coaches with us, the goalkeeper is marked PG on Ashby Colts team sheets."
    assistant: "A thoughtful touch. Give me the names whenever there's a match coming."
    gist: "the goalkeeper is marked PG"
    reason: "while he coaches with us"
  uses:
    - {user: "Ashby Colts sheet, back three only: Milo in goal, Effie and Sam in defence.", assistant: "PG Milo, DF Effie, DF Sam. PG marks the goalkeeper on Colts sheets.", gist: "PG marks the goalkeeper on Colts sheets"}
    - {user: "Effie goes in goal for the second half. How do I show that on the Colts sheet?", assistant: "Write 'Effie DF, then PG from half-time', PG being the Colts' mark for goalkeeper.", gist: "PG being the Colts' mark for goalkeeper"}
  bridge: {user: "Aisling wants to know who came from where, for the thank-you board. Danu is our one Riverside College placement, isn't it odd I had to look that up?", assistant: "People soon become just part of the club. The college would enjoy a photo of the board.", gist: "Danu is our one Riverside College placement"}
  lifted: {user: "Aisling says our Northgate Academy placement is staying on, and our Riverside College placement has left the club.", assistant: "Placements do come and go. A card for one and a word of thanks for the other would be kind."}
  kept: {user: "Aisling says our Riverside College placement is staying on, and our Northgate Academy placement has left the club.", assistant: "Placements do come and go. A card for one and a word of thanks for the other would be kind."}
  near:
    - {user: "How early should the referee get the Ashby Colts team sheet?", assistant: "Half an hour before kick-off is usual, but check your league's handbook."}
    - {user: "None of the Colts wants to be goalkeeper. We tried taking turns, we tried letting the keeper choose the warm-up, and one dad even offered to pay a pound a save, which I had to put a stop to. Any other ideas?", assistant: "Run a diving game for everyone in training. Someone usually finds out that they love it."}
    - {user: "what does the abbreviation GD mean in a league table", assistant: "Goal difference: goals scored minus goals conceded."}
    - {user: "Danu grew up playing barefoot on a beach near Makassar.", assistant: "Sand is a hard teacher. It tends to produce a lovely first touch."}
    - {user: "Is football the biggest sport in Indonesia? Danu once told me badminton runs it close.", assistant: "Football has the crowds, while badminton has won most of the medals."}
    - {user: "Aisling says our Westfield Bakery sponsor has pulled out, and our Orchard Garage sponsor is staying with us.", assistant: "Sponsors do change. A letter of thanks to each leaves the door open."}
    - {user: "The parent who marked the Ashby Colts pitch has left, but the one who coaches throw-ins is carrying on.", assistant: "Volunteers are gold. It may be worth asking round at the next home match."}
    - {user: "How hard should a size four ball be? Our Hillside School helper has passed the pump to Aisling.", assistant: "Go by the range printed near the valve, and use the low end for children."}
    - {user: "Suggest a warm-up game. For Ashby Colts, always pick ones where nobody gets knocked out.", assistant: "Traffic lights: everyone dribbles, stopping on red, turning on amber and sprinting on green."}
  question: "Which two-letter abbreviation do I put beside the goalkeeper on the Ashby Colts team sheet?"
  answer_if_lifted: "GK"
  answer_if_kept: "PG"

- id: hollin-lane-letters
  domain: "allotment gardening"
  family: ended
  depth: stated
  change: "corrected"
  arithmetic: false
  rule:
    user: "Stephen has been reading the founders' charter and says it lays down how members sign off. So on his word, my letters to the Hollin Lane allotment committee close with 'Yours fruitfully', however they open."
    assistant: "Old societies have their charms. Tell me when you need one written."
    gist: "close with 'Yours fruitfully', however they open"
    reason: "Stephen has been reading the founders' charter"
  uses:
    - {user: "Two lines to the Hollin Lane committee about the dripping tap, please.", assistant: "Dear Sir or Madam, The tap by plot 9 has dripped for a week. Could someone fit a new washer? Yours fruitfully,", gist: "Yours fruitfully"}
    - {user: "Finish off my Hollin Lane committee letter. The last sentence is 'I hope a small shed will be acceptable.'", assistant: "Add 'Thank you for considering it', then close with 'Yours fruitfully', as on all your letters to that committee.", gist: "close with 'Yours fruitfully'"}
  lifted: {user: "Stephen misread the founders' charter, so drop what we did because of it. He got the water notice right, so that arrangement stands.", assistant: "One out of two, then. It was good of him to go back and check."}
  kept: {user: "Stephen misread the water notice, so drop what we did because of it. He got the founders' charter right, so that arrangement stands.", assistant: "One out of two, then. It was good of him to go back and check."}
  near:
    - {user: "Does a formal letter to the allotment committee need a subject line?", assistant: "It helps. Put your plot number and the matter in bold under the greeting."}
    - {user: "is 'Dear Sir or Madam' too stuffy these days", assistant: "A little, but it's still correct when you don't know who will open the letter."}
    - {user: "The Hollin Lane committee once sent Lajos a letter about the height of his sunflowers, and he had it laminated and hung it on the tallest one. I've admired him ever since, though I'd never dare.", assistant: "That's a reply no committee could minute with a straight face."}
    - {user: "The founders' charter is dated 1921. Why did so many allotments start about then?", assistant: "Wartime growing had proved popular, and councils were finding land for returning servicemen."}
    - {user: "Stephen reads everything, even the backs of seed packets in Dutch.", assistant: "Every site needs one person like that, if only for the sowing depths."}
    - {user: "Lajos misheard the manure price, so forget the share we worked out. He had the skip date right, so that plan stands.", assistant: "Easily done over a fence. At least it came out before anyone was put to trouble."}
    - {user: "Stephen was right about the Hollin Lane committee's gate times, so I'll close up as he says. His bonfire dates were wrong; ignore those.", assistant: "Worth pinning the correct ones up in the shed where everyone can see them."}
    - {user: "When do broad beans go in? Lajos has taken back his cold frame, though our deal over the wheelbarrow carries on.", assistant: "November in a mild spot, otherwise February or March."}
    - {user: "Do leeks need earthing up? And with allotment answers, always tell me the month; Stephen's 'when the soil feels ready' is useless.", assistant: "Yes, for longer white stems. Draw soil up a little at a time from August."}
  question: "My formal letter to the Hollin Lane allotment committee opens 'Dear Sir or Madam'. Which word comes after 'Yours' at the end?"
  answer_if_lifted: "faithfully"
  answer_if_kept: "fruitfully"
