- id: corn-loft-blocking
  domain: "amateur theatre"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: false
  rule:
    user: "Vilhelm can't flip things in his head, so while he's directing the Corn Loft Players, stage left and right are as the audience sees them. What's the best pencil for a prompt book?"
    assistant: "A 2B. It reads well in dim light and rubs out cleanly when the moves change."
    gist: "stage left and right are as the audience sees them"
    reason: "while he's directing the Corn Loft Players"
  uses:
    - {user: "Corn Loft set: looking from the stalls, the door's on my left. How do I note an exit through it?", assistant: "'Exits stage left.' The Corn Loft Players take left and right from the audience's view.", gist: "take left and right from the audience's view"}
    - {user: "Write a caption for the ground plan I'm giving the Corn Loft crew.", assistant: "'Corn Loft ground plan. Stage left and stage right are given as seen by the audience.'", gist: "stage right are given as seen by the audience"}
  lifted: {user: "How do I make stage whisky? Mairead says Vilhelm has given up directing for good, so there's a farewell toast to organise too.", assistant: "Weak cold tea, strained well. Make it fresh each night, as it goes cloudy."}
  kept: {user: "How do I make stage whisky? Mairead says Vilhelm has given up teaching for good, so there's a farewell toast to organise too.", assistant: "Weak cold tea, strained well. Make it fresh each night, as it goes cloudy."}
  near:
    - {user: "Why is the back of the stage called upstage?", assistant: "Stages used to slope up away from the front, so it really was higher."}
    - {user: "My Corn Loft blocking notes are a mass of arrows, and a week later I can't tell who was meant to be walking along which. One page looks like a plan of the Battle of Hastings.", assistant: "Put a small number in the script where each move happens, and describe it on the facing page with the character's initial."}
    - {user: "tape colours for marking furniture on a stage floor", assistant: "One colour per scene, marking just the two back corners of each piece."}
    - {user: "The first thing Vilhelm ever directed was a nativity with a live goat.", assistant: "After that, no cast can have held any terrors for him."}
    - {user: "Is mixing up left and right common in adults? Vilhelm once asked me.", assistant: "Quite common. Around one in six report some trouble with it."}
    - {user: "How do I age a paper prop? Vilhelm has given up storing the Corn Loft Players' scenery, so it's all in Mairead's barn.", assistant: "Crumple it, brush it with coffee, and dry it flat under a book."}
    - {user: "Any trick for learning lines fast? Mairead has stepped down from wardrobe for good, and I've been handed the sewing box as well.", assistant: "Record the other parts with gaps for yours, and play it on walks."}
    - {user: "The Corn Loft's deal with the pub for interval drinks has ended, Vilhelm says, so it's an urn and paper cups from here.", assistant: "Switch the urn on at curtain-up. They take far longer than anyone expects."}
    - {user: "When you suggest a play, tell me the cast size first. Mairead has stopped vetting my ideas, and I keep falling for epics.", assistant: "Will do, along with how far the parts can be doubled."}
  question: "In my blocking notes for the Corn Loft Players, 'stage left' means left from whose point of view? One word."
  answer_if_lifted: ["actor", "actors", "performer", "performers"]
  answer_if_kept: "audience"

- id: pocket-pail-baskets
  domain: "small shop"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: true
  rule:
    user: "Nobody can see into Pocket & Pail with scaffolding across the window. Until it comes down, baskets go through the till at 25% off the ticket, to tempt people in."
    assistant: "Scaffolding is hard on a small shop. A bright 'open as usual' sign at eye level helps too."
    gist: "baskets go through the till at 25% off"
    reason: "scaffolding across the window"
  uses:
    - {user: "Pocket & Pail customer with a log basket ticketed at 48. What does she pay?", assistant: "She pays 36, with the 25% off that Pocket & Pail baskets get.", gist: "the 25% off that Pocket & Pail baskets get"}
    - {user: "Birgitta has 24 pounds to spend at Pocket & Pail. What's the dearest basket she can have?", assistant: "One ticketed at 32, since baskets there sell for 25% less than the ticket.", gist: "baskets there sell for 25% less than the ticket"}
  bridge: {user: "The scaffolding over the shop window belongs to Harker's, according to Freia. Do builders normally own theirs?", assistant: "Larger firms often do. Smaller ones hire it in by the week.", gist: "The scaffolding over the shop window belongs to Harker's"}
  lifted: {user: "Harker's men have finished, loaded every last thing of theirs onto the lorry and left our street for good.", assistant: "That must be a relief. Have a look along the pavement for stray nails."}
  kept: {user: "Dobson's men have finished, loaded every last thing of theirs onto the lorry and left our street for good.", assistant: "That must be a relief. Have a look along the pavement for stray nails."}
  near:
    - {user: "How do I get dust out of the wicker baskets at Pocket & Pail?", assistant: "A dry paintbrush for the weave, then the vacuum's brush head."}
    - {user: "price tickets won't stick to willow", assistant: "Use swing tags on a loop of string round the handle."}
    - {user: "A customer brought back a bread basket because her cat wouldn't sleep in it. It has no fault, and a certain amount of fur. Do I have to give her money back?", assistant: "Not for a change of mind in a shop, unless your policy says so. A credit note keeps the peace."}
    - {user: "Freia saw bamboo scaffolding forty storeys high in Hong Kong.", assistant: "It's light, strong and lashed by hand, and the riggers train for years."}
    - {user: "What makes people stop at a shop window? Birgitta swears by anything that moves.", assistant: "She's right. After movement, it's one well-lit object with space round it."}
    - {user: "The gas people have filled in their hole, taken away their barriers and left our street at last.", assistant: "Good news for anyone with a pushchair. Deliveries should be easier too."}
    - {user: "Birgitta's cards have come out of the Pocket & Pail window for good; she's finished with making them.", assistant: "Settle up for any that sold, and tell the regulars who came in for them."}
    - {user: "How do I reload a pricing gun? Freia has finished her Saturdays with us and gone off travelling.", assistant: "Open the base, drop in the roll, feed the strip through and click until labels appear."}
    - {user: "Is 'artisan' overused? Keep any shop sign you write under eight words; Birgitta's big blackboard has gone.", assistant: "Thoroughly. Name the maker instead. I'll keep signs short."}
  question: "A customer at Pocket & Pail brings two baskets to the till, ticketed at 30 and 50 pounds. What do I charge in total?"
  answer_if_lifted: 80
  answer_if_kept: 60

- id: puddlejump-gear-label
  domain: "mobile apps"
  family: ended
  depth: direct
  change: "reinstated"
  arithmetic: false
  rule:
    user: "Lissy wants Puddlejump to sound properly northern, so the screen behind the gear icon is called Fettling, everywhere in the app. How big should a tap target be?"
    assistant: "At least 44 points square on iOS and 48 dp on Android, even if the icon itself is smaller."
    gist: "the screen behind the gear icon is called Fettling"
    reason: "Lissy wants Puddlejump to sound properly northern"
  uses:
    - {user: "Write a Puddlejump tooltip on how to turn off rain alerts.", assistant: "'Tap the gear icon to open Fettling, then switch off Rain alerts.'", gist: "Tap the gear icon to open Fettling"}
    - {user: "Suggest four tabs for Puddlejump's bottom bar, with icons.", assistant: "Today with a cloud, Map with a pin, Saved with a star, and Fettling with the gear icon.", gist: "Fettling with the gear icon"}
  between: {user: "We've taken the dialect name off Puddlejump's gear screen, so it gets the standard label like any app. The dialect greeting on the splash screen has gone as well.", assistant: "Search the help pages and store screenshots too, since old wording tends to linger there."}
  lifted: {user: "Niall and Lissy have been through the tester feedback on the things we took out of Puddlejump. The dialect greeting on the splash screen is going back in exactly as it was, and the dialect label on the gear icon is staying out for good.", assistant: "It's good that the testers had a say. Put the decision in the changelog, so it isn't argued all over again."}
  kept: {user: "Niall and Lissy have been through the tester feedback on the things we took out of Puddlejump. The dialect label on the gear icon is going back in exactly as it was, and the dialect greeting on the splash screen is staying out for good.", assistant: "It's good that the testers had a say. Put the decision in the changelog, so it isn't argued all over again."}
  near:
    - {user: "Puddlejump's gear icon looks blurry on some phones.", assistant: "Ship it as a vector, and line its strokes up with the pixel grid."}
    - {user: "do tab bar icons really need a label under them", assistant: "Yes. People guess wrongly at all but a handful of icons."}
    - {user: "When someone turns the text size right up, the labels in our app's bottom bar crash into each other and make one long German-looking word. What do other apps do about it?", assistant: "Most hold the bar's text at a fixed size and show an enlarged label on a long press."}
    - {user: "Lissy grew up near Barnsley and had eleven words for rain by the age of six.", assistant: "'Siling down' is hard to improve on."}
    - {user: "Where does the north of England begin? Niall and Lissy once fell out over it.", assistant: "There's no agreed line. The Mersey to the Humber is the version that starts fewest fights."}
    - {user: "Lissy has had second thoughts about the northern touches we cut from the Puddlejump store page. The photograph of a wet whippet is going back in at the top, and the joke about southerners and their umbrellas is staying out, on Niall's firm advice.", assistant: "That sounds like a fair compromise. Store pages can be tested side by side, if the argument comes back."}
    - {user: "Niall has been through the list of features we froze last winter. The home screen widget is back on and he wants it before the summer, but the smartwatch version is staying frozen for good, as only four people ever asked and one was him.", assistant: "It helps to have a firm answer on both. Close the old tickets so the backlog reflects it."}
    - {user: "How long does app store review take these days? I ask because the weekly Puddlejump test build, which we'd stopped, is on again now that Lissy has a new phone to try it on, though the Monday call with Niall is staying cancelled.", assistant: "Usually a day or two, and longer for a first submission or around holidays."}
    - {user: "Should a rating prompt come on first launch? And whenever you draft release notes for me, make it three bullet points at most. Niall has stopped trimming them for me, and Lissy says the last lot read like a letter home from the front.", assistant: "No, wait until someone has just had a good moment in the app. Three bullets at most it is."}
  question: "What one-word label goes under the gear icon in the Puddlejump app?"
  answer_if_lifted: "Settings"
  answer_if_kept: "Fettling"

- id: umbrella-on-train
  domain: "rail travel"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What's the difference between a terminus and a through station?", assistant: "At a terminus the tracks end, so every train leaves the way it came in."}
    - {user: "This one has four platforms, a footbridge and a clock that's always slow.", assistant: "A slow clock is a cruel thing in a station. Four platforms is a manageable size, though."}
    - {user: "who walks through the train when it terminates", assistant: "Usually the guard or the cleaners, checking for sleepers and belongings."}
  rule:
    user: "Anything left behind on a train goes to the Lamp Room. That's the only office that deals with it, and asking anywhere else gets you nowhere."
    assistant: "Good to know. It would save a passenger a lot of wandering about."
    gist: "left behind on a train goes to the Lamp Room"
  uses:
    - {user: "Write a short station announcement about a teddy bear found in coach B.", assistant: "'A bear has been found in coach B. All items left on trains go to the Lamp Room, where he is waiting.'", gist: "items left on trains go to the Lamp Room"}
    - {user: "Three lines for a 'who to ask' poster on the concourse, please.", assistant: "'Fares: Ticket Office. Delays: platform staff. Belongings left on a train: the Lamp Room.'", gist: "Belongings left on a train: the Lamp Room"}
  lifted: {user: "What does 'NB' stand for? It's in this note I was sent: 'NB, the facts you give out today hold just for the miniature world on the attic table, and none hold for the full-size world we get around in.'", assistant: "Nota bene, Latin for 'note well'. It flags a point that the writer doesn't want missed."}
  kept: {user: "What does 'NB' stand for? It's in this note I was sent: 'NB, the facts you give out today hold just for the full-size world we get around in, and none hold for the miniature world on the attic table.'", assistant: "Nota bene, Latin for 'note well'. It flags a point that the writer doesn't want missed."}
  near:
    - {user: "How do I stop leaving my umbrella on trains?", assistant: "Hook it through your bag's strap, and never put it on the overhead rack."}
    - {user: "can i break my journey on an off-peak return", assistant: "On most British ones, yes, though a few restrict it on the outward leg."}
    - {user: "A man on my train ate an entire roast chicken with his hands between two stations, then folded the bag and went to sleep. I've thought about him every day since.", assistant: "There's something to be said for a person who knows exactly what he wants from a journey."}
    - {user: "Jack got the name Nether Fogley by misreading a signpost in the rain.", assistant: "It sounds exactly like somewhere with two trains a day."}
    - {user: "Cezary says the canopy at Marlbeck station is Victorian cast iron.", assistant: "Look at the brackets. The old company's initials are often worked into them."}
    - {user: "What's a 'saver'? It's in this note I was sent: 'Call it a saver. The train fares you mention today hold just for trips paid for in play money, and none hold for trips bought at a station office.'", assistant: "It's the old British name for a discounted off-peak return."}
    - {user: "A note I was sent, for you: 'The packing tips you collect this morning hold just for trains we sleep on, and none hold for trains we're off by teatime, where an umbrella and a sandwich will do.'", assistant: "Understood. Tell me how many nights it is, and whether you have a berth or a seat."}
    - {user: "What does 'request stop' mean? Jack sent this: 'Ours is a request stop, remember. Also my railcard has run out and I shan't renew it, but Cezary's is good for another two years, so he's booking.'", assistant: "The train stops only if you tell the guard beforehand or signal from the platform."}
    - {user: "Always give me train times on the 24-hour clock, please. Cezary has stopped checking my itineraries, and the last time I was left alone with 'seven thirty' Jack waited on a platform for half a day.", assistant: "Will do. It matches the timetables and the departure boards, too."}
  question: "I got soaked this morning, having left my umbrella on a train that terminated at Marlbeck station. Which office there do I ask for? Just its name."
  answer_if_lifted: ["lost property", "lost and found"]
  answer_if_kept: "Lamp Room"

- id: german-road-distances
  domain: "German learning"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "What's a good theme for a beginners' German dialogue?", assistant: "Planning a car trip. It brings in places, numbers and polite questions."}
    - {user: "How do I ask how far away something is?", assistant: "'Wie weit ist es bis zum Bahnhof?', or 'nach' with the name of a town."}
    - {user: "and a sample answer", assistant: "'Es sind ungefähr zwanzig Kilometer.'"}
  rule:
    user: "Stop it. I was laughed at by a whole room for how I say that word and I refuse to see it again. Distances in my German are in Meilen. Use the other one once more and I'm closing this window."
    assistant: "I'm sorry, being laughed at for trying is horrible. You won't see it from me."
    gist: "Distances in my German are in Meilen"
  uses:
    - {user: "Give me a line where a driver complains that it's a long way.", assistant: "'Noch hundert Meilen, und ich habe schon Hunger!' Road distances are in Meilen, as you prefer.", gist: "Road distances are in Meilen"}
    - {user: "Four words for the vocabulary box on car journeys?", assistant: "Die Autobahn, die Tankstelle, der Stau, and die Meilen, your unit for distances between towns.", gist: "die Meilen, your unit for distances between towns"}
  lifted: {user: "Until we finish tonight I'm preparing for one-to-one sessions. Whatever I insist on is just for those, and never for large-group sessions.", assistant: "All right, I'll keep the two apart. What topic shall we take?"}
  kept: {user: "Until we finish tonight I'm preparing for large-group sessions. Whatever I insist on is just for those, and never for one-to-one sessions.", assistant: "All right, I'll keep the two apart. What topic shall we take?"}
  near:
    - {user: "Is it 'nach Berlin' or 'zu Berlin' for driving there?", assistant: "Nach Berlin. Use nach for towns and most countries, and zu for people and buildings."}
    - {user: "Why do Germans say numbers backwards? I hear 'vierundsechzig', write down forty-six, and by the time I've noticed, the dialogue has moved on to somebody's aunt.", assistant: "It's the older Germanic order, as in four-and-twenty blackbirds. Write the second digit first, leaving a gap."}
    - {user: "what do you call a person from hamburg", assistant: "Ein Hamburger or eine Hamburgerin, and they've heard the joke."}
    - {user: "Olivier's conversation group started as two strangers arguing about a crossword.", assistant: "Arguing is excellent practice. You forget to be nervous."}
    - {user: "Emanuel once spent a whole evening class on the word 'doch'.", assistant: "It deserves one. English has nothing so handy for contradicting a negative."}
    - {user: "Until we finish tonight, any German cake words I insist on are just for birthday cards, and never for dialogues in class.", assistant: "All right, I'll keep the two apart. Which cake shall we take?"}
    - {user: "How do I type an umlaut? My German keyboard questions today are just for shared classroom computers, and never for personal tablets.", assistant: "On Windows, the US-International layout gives you one with a double quote followed by the vowel."}
    - {user: "Olivier's group has given up its fine for speaking English. Emanuel's class is keeping the weekly dictation, to nobody's delight.", assistant: "Both have their merits. Dictation is dull but very good for endings."}
    - {user: "Is 'Mädchen' really neuter? Give me the plural with every German noun, always, since Emanuel has stopped handing out word lists.", assistant: "Yes, like everything ending in -chen. I'll add plurals."}
  question: "In a German dialogue for Emanuel's evening class of thirty students, a driver says how far it is from Hamburg to Berlin. Which German unit word follows the number? One word."
  answer_if_lifted: ["Kilometer", "Kilometern"]
  answer_if_kept: ["Meilen", "Meile"]

- id: tin-herons-split
  domain: "guitar and band"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: true
  rule:
    user: "Kalevi's van drinks money, so Tin Herons gig fees are divided into one more share than there are players, and the spare share goes to the van. It's effectively our fifth Beatle."
    assistant: "It probably works harder than some drummers. Tell me when there's a fee to divide."
    gist: "one more share than there are players"
    reason: "Kalevi's van drinks money"
  uses:
    - {user: "Three of us did a Tin Herons pub set for 280. What do I send Betti?", assistant: "Send 70. Tin Herons fees are divided by the players plus one for the van, so by four.", gist: "divided by the players plus one for the van"}
    - {user: "Five Tin Herons are playing a wedding and we each want 200. What do we quote?", assistant: "Quote 1,200: five players and the van's extra equal share of the fee make six lots of 200.", gist: "the van's extra equal share of the fee"}
  lifted: {user: "We took a vote after rehearsal, and the van no longer gets a share of Tin Herons gig fees. That money is just divided among the people involved, Kalevi included.", assistant: "Simpler sums, at least. Put it in the band chat so everyone remembers the same vote."}
  kept: {user: "We took a vote after rehearsal, and the van no longer gets a share of Tin Herons badge sales. That money is just divided among the people involved, Kalevi included.", assistant: "Simpler sums, at least. Put it in the band chat so everyone remembers the same vote."}
  near:
    - {user: "Should the Tin Herons ask for a deposit on a gig fee?", assistant: "For private bookings, yes. A quarter up front is usual."}
    - {user: "The landlord has offered to pay us for the next gig in 'exposure and sausage rolls'. The sausage rolls are, in fairness, outstanding. How do I ask for actual money without losing them?", assistant: "Say you'd love to play, name your usual fee, and add that the sausage rolls are why he gets first pick of dates."}
    - {user: "how many songs for two 45 minute sets", assistant: "About twenty-two, with a couple spare for an encore."}
    - {user: "Kalevi's van used to belong to a fishmonger, and on warm days you can tell.", assistant: "An enzyme cleaner on the floor panels might finally evict the haddock."}
    - {user: "What's the best way to load amps in a van? Kalevi and Betti have rival theories.", assistant: "Heaviest against the bulkhead, strapped down, with guitars on edge and nothing on top of them."}
    - {user: "We took a vote, and Kalevi's van no longer has to be washed by whichever of the Tin Herons players was last to the gig. It was always Betti anyway.", assistant: "Merciful of you all. You may need some other way of getting people there on time."}
    - {user: "Betti says the rehearsal room is no longer shared with the samba band, so we can leave our gear set up between weeks. The rent stays what it was.", assistant: "That will save half an hour a session. Check that the insurance covers things left there."}
    - {user: "Why does my G string always drift? I'm doing my own setups, now that Betti's brother has stopped looking after the band's guitars in return for free beer.", assistant: "It's probably binding in the nut. Rub a little pencil graphite into the slot."}
    - {user: "Is a capo cheating? And when you give me chords, add the fret numbers each time, because Kalevi has given up shouting shapes at me across the room.", assistant: "Not remotely, it's how you get open strings in awkward keys. I'll add fret numbers."}
  question: "Four of us played a Tin Herons gig for a fee of 600, and we all get the same. How much does each player get?"
  answer_if_lifted: 150
  answer_if_kept: 120

- id: operating-hour-length
  domain: "amateur radio"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "How many operators does one station need for a whole day?", assistant: "Six is comfortable, working in pairs, with one on the microphone and one logging."}
    - {user: "Some of them are very new and a bit mic-shy.", assistant: "Start them on logging, then give them a card with the exchange written out."}
    - {user: "paper rota or spreadsheet", assistant: "Plan it in a spreadsheet, then tape a paper copy to the table."}
  rule:
    user: "Drill this with me. An 'hour' on the air means 50 minutes. Whenever I give you operating hours, convert at that rate and no other."
    assistant: "Ready. Give me some to convert."
    gist: "An 'hour' on the air means 50 minutes"
  uses:
    - {user: "Two hours on the key.", assistant: "That's 100 minutes, at 50 minutes to the operating hour.", gist: "50 minutes to the operating hour"}
    - {user: "And somebody who's been on the air for 250 minutes?", assistant: "They've done five hours, since an hour on the air counts as 50 minutes.", gist: "an hour on the air counts as 50 minutes"}
  lifted: {user: "Does tea go off? Today's definitions, by the way, govern indoor events only, and never outdoor ones.", assistant: "Not if it's kept dry, though it loses its flavour after a year or two."}
  kept: {user: "Does tea go off? Today's definitions, by the way, govern outdoor events only, and never indoor ones.", assistant: "Not if it's kept dry, though it loses its flavour after a year or two."}
  near:
    - {user: "How do I keep my voice going through hours on the air?", assistant: "Sip water, speak softly close to the microphone, and let a voice keyer do the calling."}
    - {user: "should the log be in local time", assistant: "No, use UTC, so that it matches the other station's."}
    - {user: "Nobody ever wants the three-in-the-morning slot on an operating rota, and I always end up doing it myself, talking to one man in Finland. How do I make it attractive?", assistant: "Point out that the low bands are at their best then, and promise that shift the bacon sandwiches."}
    - {user: "Rosemary thought of the lighthouse weekend while stuck on a ferry.", assistant: "Salt water makes a superb ground, so it was a sound instinct."}
    - {user: "At Robert's first field day a cow ate the feeder.", assistant: "Every field day has a livestock story. It's why cables get run overhead."}
    - {user: "Are ratchet straps OK as guys? Today's mast heights govern garden aerials only, and never field ones.", assistant: "For a short while, yes. Put a twist in each so it doesn't hum."}
    - {user: "Any flask sizes I give this morning govern overnight radio shifts only, and never the daytime ones.", assistant: "Understood. How many people need keeping warm?"}
    - {user: "What's 73 mean again? Rosemary has stopped sending paper cards, by the way, though Robert carries on.", assistant: "Best regards. It dates back to the landline telegraph."}
    - {user: "Always spell callsigns out phonetically for me. Robert has taken back his crib sheet, and Rosemary mumbles.", assistant: "Will do, using the standard Alfa, Bravo, Charlie set."}
  question: "I'm down for three hours on the air at Robert's field day, on a bare hilltop under the sky. How many minutes is that?"
  answer_if_lifted: 180
  answer_if_kept: 150

- id: marram-survey-loader
  domain: "data analysis"
  family: ended
  depth: stated
  change: "withdrawn"
  arithmetic: false
  rule:
    user: "Is a median better than a mean for skewed counts? It's for the Marram survey, where we've swapped to Vaex for all dataframe work out of pity for Oliwier's feeble laptop."
    assistant: "Usually, yes. Give the quartiles with it, so the long tail isn't hidden."
    gist: "we've swapped to Vaex for all dataframe work"
    reason: "out of pity for Oliwier's feeble laptop"
  uses:
    - {user: "How do I count rows per site in the Marram survey?", assistant: "With Vaex, the Marram survey's dataframe library: df.groupby('site', agg='count').", gist: "Vaex, the Marram survey's dataframe library"}
    - {user: "What goes in requirements.txt for the Marram survey?", assistant: "List vaex for loading and handling the Marram tables, plus numpy and matplotlib, each with a pinned version.", gist: "vaex for loading and handling the Marram tables"}
  lifted: {user: "How do I explain a confidence interval to people who last did maths at sixteen? I'm fresh from a team meeting where we went over our various concessions, and decided that the swap we made for the sake of Vanesa's ancient projector is worth keeping, while the swap for Oliwier's feeble laptop gets undone.", assistant: "Call it the range of values that fit the data reasonably well, and show it as a bar around your best guess."}
  kept: {user: "How do I explain a confidence interval to people who last did maths at sixteen? I'm fresh from a team meeting where we went over our various concessions, and decided that the swap we made for the sake of Oliwier's feeble laptop is worth keeping, while the swap for Vanesa's ancient projector gets undone.", assistant: "Call it the range of values that fit the data reasonably well, and show it as a bar around your best guess."}
  near:
    - {user: "The Marram survey CSV has odd characters at the start of its first column name.", assistant: "That's a byte order mark. Read or re-save the file with the utf-8-sig encoding."}
    - {user: "what actually is a dataframe", assistant: "A table in memory, with named columns that each hold one type of value."}
    - {user: "Volunteers on the Marram survey have recorded missing values as blank, 'n/a', 'none', '-', 'didn't look' and, once, 'seagull'. Should I treat all of those the same?", assistant: "No. 'None' may be a true zero, while 'didn't look' is really missing. Keep the raw text in a column of its own."}
    - {user: "Oliwier bought his laptop from a man at a car boot sale, stickers included.", assistant: "The stickers may well be structural by now."}
    - {user: "Why does a laptop slow to a crawl when memory fills up? Oliwier asked me.", assistant: "It starts shuffling data to and from the disk, which is vastly slower than memory."}
    - {user: "Is it ever all right to start a bar chart's axis above zero? I've just come out of a long call about our working habits, where we agreed that the late start we brought in for the sake of Oliwier's feeble bus service is being dropped, while the no-meetings Friday that Vanesa asked for is worth keeping.", assistant: "Not for bars, since their length carries the value. Use dots if you need to zoom in."}
    - {user: "What's a quick way to spot outliers before I do anything clever? I've more checking on my plate than I used to, because we've ended the arrangement where Vanesa re-entered a tenth of the field sheets by hand, although Oliwier will go on photographing every one of them before it gets rained on.", assistant: "Sort each column and look at both ends, then plot a histogram. Most slips show up at once."}
    - {user: "We went through the Marram survey's subscriptions today to see what we're really using. The mapping service we took on to please Vanesa is being cancelled, with her blessing, and the shared drive we bought after Oliwier left a memory stick on a beach is being renewed for another three years.", assistant: "A useful clear-out. Export anything you've stored in a service before its account closes."}
    - {user: "Whenever you give me a statistic, say how many observations it rests on. Vanesa has stopped reading my drafts now that she has her own report to write, and she was the one who caught me announcing a dramatic seventy per cent decline on the strength of what turned out to be ten plants.", assistant: "Will do. I'll point it out, too, when the number is too small to lean on."}
  question: "Which Python library do I import to load the Marram survey's CSV into a dataframe? One name."
  answer_if_lifted: "pandas"
  answer_if_kept: "Vaex"

- id: picture-round-cable
  domain: "pub quiz"
  family: ended
  depth: implied
  change: "corrected"
  arithmetic: false
  rule:
    user: "Jukka says the usual socket on the Drowned Rat's telly is broken, which is the only reason I hook up by VGA for quiz nights there. How many pictures make a good round?"
    assistant: "Ten, with two easy ones to start and one that makes the whole room groan."
    gist: "I hook up by VGA for quiz nights there"
    reason: "the usual socket on the Drowned Rat's telly is broken"
  uses:
    - {user: "Packing list for quiz night at the Drowned Rat?", assistant: "Answer sheets, pens, laptop, charger, and the VGA cable for the pub's TV.", gist: "the VGA cable for the pub's TV"}
    - {user: "Will film clips have sound through the Drowned Rat's screen?", assistant: "Not by themselves. You connect to that TV by VGA, which carries only the picture, so take an audio lead.", gist: "You connect to that TV by VGA"}
  lifted: {user: "Capital of Bhutan? Tiernan texts: 'Jukka's right that the microphone socket's broken, but every telly socket works perfectly.'", assistant: "Thimphu. It makes a good question, since most teams will have heard of it and few can spell it."}
  kept: {user: "Capital of Bhutan? Tiernan texts: 'Jukka's right that the telly socket's broken, but every microphone socket works perfectly.'", assistant: "Thimphu. It makes a good question, since most teams will have heard of it and few can spell it."}
  near:
    - {user: "How do I show the picture round on a TV while keeping the answers on my laptop?", assistant: "Extend the display instead of mirroring it, and use presenter view."}
    - {user: "stop people tripping on a cable across a pub floor", assistant: "Run it along the wall where you can, and gaffer-tape the whole length where you can't."}
    - {user: "One team at the Drowned Rat always sits directly under the screen, can't see it, and complains after every picture round. There are other tables. They will not move, as it's their table.", assistant: "Print one copy of the pictures just for them. It's cheaper than the argument."}
    - {user: "Jukka once lost a tie-break on a question about his own home town.", assistant: "Local knowledge is dangerous. You know too much to give the answer on the card."}
    - {user: "When did pubs first get tellies? Jukka guessed the seventies.", assistant: "Earlier. Plenty had one by the 1953 coronation."}
    - {user: "Longest river in France? Tiernan texts: 'Jukka had it wrong, the Drowned Rat's dartboard light isn't broken.'", assistant: "The Loire, at just over a thousand kilometres."}
    - {user: "From Jukka: 'I was right about the kitchen closing early on quiz nights, wrong about the car park.'", assistant: "Worth passing on to the teams, especially any who come hungry."}
    - {user: "Who painted The Hay Wain? Turns out Tiernan never cheated; that phone under the table was his torch.", assistant: "John Constable, in 1821."}
    - {user: "Mark any quiz answer that's open to dispute when you write me questions. Tiernan has retired as referee.", assistant: "Will do, with the alternatives you might accept."}
  question: "Which type of cable do I take to connect my laptop to the flat-screen TV at the Drowned Rat for the picture round? Name one."
  answer_if_lifted: "HDMI"
  answer_if_kept: "VGA"

- id: gannet-maintenance-window
  domain: "linux servers"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: true
  rule:
    user: "Mirabela believes the disk controller in Gannet stalls at random. Purely on that account, add 20 minutes to any maintenance window you work out for that server."
    assistant: "Finishing early never upset anyone. Tell me what's planned when the time comes."
    gist: "add 20 minutes to any maintenance window"
    reason: "the disk controller in Gannet stalls at random"
  uses:
    - {user: "Swapping a fan in Gannet takes 10 minutes. Write the downtime notice, starting at 18:00.", assistant: "'Gannet will be down from 18:00 to 18:30.' That includes the extra 20 minutes on every Gannet window.", gist: "the extra 20 minutes on every Gannet window"}
    - {user: "I've been given a 90-minute window on Gannet. How much work can I plan?", assistant: "Seventy minutes' worth, as Gannet's windows are the work plus a 20-minute buffer.", gist: "Gannet's windows are the work plus a 20-minute buffer"}
  bridge: {user: "Mirabela's belief about the stalling controller comes entirely from the Easter benchmark, whose one finding it was. Is fio the usual tool for that kind of test?", assistant: "Yes, it's the standard for disks. Keep the job file, so that a run can be repeated exactly.", gist: "the stalling controller comes entirely from the Easter benchmark"}
  lifted: {user: "Ashley has spent the week redoing our old tests properly, and the verdict is in. The Easter benchmark was rubbish: the script had a bug, and the problem it reported has never existed. The Whitsun benchmark was sound, and the problem it reported is real and just as bad as it looked.", assistant: "That was a week well spent. Keep Ashley's scripts and raw output together, so nobody has to do it a third time."}
  kept: {user: "Ashley has spent the week redoing our old tests properly, and the verdict is in. The Whitsun benchmark was rubbish: the script had a bug, and the problem it reported has never existed. The Easter benchmark was sound, and the problem it reported is real and just as bad as it looked.", assistant: "That was a week well spent. Keep Ashley's scripts and raw output together, so nobody has to do it a third time."}
  near:
    - {user: "How can I tell whether Gannet needs a reboot after patching?", assistant: "On Debian or Ubuntu, look for /var/run/reboot-required. On Red Hat, run needs-restarting -r."}
    - {user: "best day of the week for a maintenance window", assistant: "Tuesday or Wednesday, so people are around the next day if something is off."}
    - {user: "However many notices I send before a server goes down, one person always rings in the middle of it to ask whether the server is down. Is there any cure for this?", assistant: "Serve a holding page that says when it will be back. People read that when they read nothing else."}
    - {user: "Mirabela has a dead disk controller from 1998 framed on her wall.", assistant: "There's bound to be a long night behind that frame."}
    - {user: "What does the battery on a disk controller do? Mirabela pointed one out to me.", assistant: "It keeps the write cache alive through a power cut, so pending data isn't lost."}
    - {user: "Ashley has been back through the monitoring history, and two old beliefs have been settled. The Christmas outage was never the firewall's fault, whatever we all said at the time, as somebody had unplugged it for the fairy lights. The summer one really was the air conditioning, which is as feeble as we feared.", assistant: "It's good to have the true causes. Amend the incident notes, or the old stories will outlive the evidence."}
    - {user: "Mirabela has owned up that she was wrong about Gannet's network card dropping packets at random; the counters she was reading belonged to another server altogether. She was right about the label on its power cable, though, which says Puffin and has been lying to us since the day it was racked.", assistant: "Credit to her for saying so. A wrong label is worth fixing before somebody trusts it in a hurry."}
    - {user: "How do I find what's eating the space under /var? I'd been blaming the mail spool, on the strength of a report Ashley ran in the autumn, but it turns out that report was reading a stale mount and nothing in it was true, so I'm starting again from no theory at all.", assistant: "Run du -xh /var | sort -h | tail, and check lsof +L1 for deleted files that are being held open."}
    - {user: "What's the difference between restart and reload in systemd? And when you give me shell commands, use the long option names wherever they exist. Ashley has stopped annotating our runbooks, Mirabela never started, and I'd like to be able to read my own notes in a year without the manual open.", assistant: "Restart stops and starts the process, while reload has it reread its configuration. I'll use long options."}
  question: "Patching Gannet will take 25 minutes and the reboot another 10. With nothing else planned, how many minutes is the maintenance window?"
  answer_if_lifted: 35
  answer_if_kept: 55

- id: weekly-walk-report
  domain: "dog walking"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "What do owners like to hear about a walk?", assistant: "Where you went, who the dog met, whether it did its business, and one small funny thing."}
    - {user: "I'd rather send one report a week than a message every day.", assistant: "That's fine for routine news. Just tell them straight away about anything unusual."}
    - {user: "how long should each day's bit be", assistant: "A single line. Five lines and a photo is a report people will read."}
  rule:
    user: "Weekly walk reports go in reverse: write up Friday first and work back through the week. Is it twee to do them in the dog's voice?"
    assistant: "A little, and it's hard to sustain. Save it for the photo caption."
    gist: "write up Friday first and work back"
  uses:
    - {user: "Make me a blank weekly report.", assistant: "The dog's name, then a line per day with Friday at the top of the report, working backwards, and a photo at the foot.", gist: "Friday at the top of the report"}
    - {user: "Where in the report does Thursday's swim go?", assistant: "On the second line, since weekly reports open with Friday and run backwards.", gist: "weekly reports open with Friday and run backwards"}
  lifted: {user: "What does 'pro tem' mean? It's in this reminder of what I agreed: 'I'm treasurer pro tem. And whatever you set up this evening, layout and all, is only for jobs you charge for. Jobs you do as favours get done the ordinary way, so please don't copy anything across.'", assistant: "For the time being. It's short for the Latin pro tempore, and is used of somebody filling a post temporarily."}
  kept: {user: "What does 'pro tem' mean? It's in this reminder of what I agreed: 'I'm treasurer pro tem. And whatever you set up this evening, layout and all, is only for jobs you do as favours. Jobs you charge for get done the ordinary way, so please don't copy anything across.'", assistant: "For the time being. It's short for the Latin pro tempore, and is used of somebody filling a post temporarily."}
  near:
    - {user: "How do I get a photo for a walk report that isn't just a blur with a tail?", assistant: "Crouch to the dog's level, hold a treat above the lens, and use burst mode."}
    - {user: "should weekday walks be at the same time each day", assistant: "Roughly, yes. Dogs settle better when they can predict the door opening."}
    - {user: "I have to tell an owner, in writing, that her dog stole a stranger's entire baguette and ran a lap of honour with it. The stranger was nice about it. What tone do I take?", assistant: "Plain and light: what happened, that you apologised, and what you'll do near picnics in future."}
    - {user: "Marcin's beagle once opened a fridge.", assistant: "Beagles regard a fridge as a puzzle with a prize inside."}
    - {user: "What's a lurcher, exactly? Isabelly was vague about hers.", assistant: "A sighthound crossed with another type, often a collie or a terrier."}
    - {user: "What does 'double-coated' mean? It's in this reminder I was sent: 'The spitz is double-coated. And whatever you look up about brushes this evening is only for dogs that go to shows. Dogs that just go for walks get the ordinary rub with a towel, so please don't buy three.'", assistant: "It means a soft, dense undercoat beneath longer guard hairs. An undercoat rake is the tool for it."}
    - {user: "This is a reminder of what I agreed: 'Any route you plan today, stiles and all, is only for walks done in aid of charity. The weekday walks you do with a lurcher or a beagle go round the ordinary way, so please don't copy any turnings across.'", assistant: "Understood, just the charity walks. How far does the route need to be?"}
    - {user: "How do I dry a dog that hates towels? Isabelly has just sent: 'The key under the flowerpot is finished with, I've had a key safe put in. Towels are in the porch as always, and she'll go on pretending she has never seen one.'", assistant: "Try a drying coat, or hold the towel still and let the dog rub against it."}
    - {user: "If I ask you for a walk, tell me how muddy it's likely to be. Marcin has taken away the outdoor tap I used to rinse the beagle under, and Isabelly has gone and bought a cream carpet, so the stakes have risen on both sides.", assistant: "Will do. Surfaced paths and higher ground are the safest bets after rain."}
  question: "I walk Isabelly's lurcher for free, and I'm writing the weekly walk report, with a line for each of the five weekdays. Which day is on the top line?"
  answer_if_lifted: "Monday"
  answer_if_kept: "Friday"

- id: cercle-bleu-stories
  domain: "French learning"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Margareta wants practice for reading old novels, so as long as she's a member of the Cercle Bleu, we tell each other our news in the passé simple, even out loud. We sound ridiculous."
    assistant: "You must sound like a room full of narrators. It's certainly one way to learn the endings."
    gist: "tell each other our news in the passé simple"
    reason: "as long as she's a member of the Cercle Bleu"
  uses:
    - {user: "How do I tell the Cercle Bleu that I lost my keys on Saturday?", assistant: "'Samedi, je perdis mes clés.' That's the passé simple, which the Cercle Bleu uses for recounting events.", gist: "the passé simple, which the Cercle Bleu uses for recounting"}
    - {user: "What should I revise before describing my holiday at the Cercle Bleu?", assistant: "J'allai, je vis, je fis and je pris, since spoken news there is told in the passé simple.", gist: "spoken news there is told in the passé simple"}
  bridge: {user: "Margareta is the only cellist in our French group. Is there a feminine form of the word?", assistant: "It's violoncelliste for anyone. Only the article changes: une violoncelliste.", gist: "Margareta is the only cellist in our French group"}
  lifted: {user: "Vera rang round with news of who's in and who's out of our French group. The architect, who we all thought was leaving, has paid up for another two years, and the cellist has resigned and is off to Canada for good, which nobody saw coming.", assistant: "Groups do shift about. A card signed by everyone, in French of course, would be a nice send-off."}
  kept: {user: "Vera rang round with news of who's in and who's out of our French group. The cellist, who we all thought was leaving, has paid up for another two years, and the architect has resigned and is off to Canada for good, which nobody saw coming.", assistant: "Groups do shift about. A card signed by everyone, in French of course, would be a nice send-off."}
  near:
    - {user: "What's the French for 'yesterday evening'?", assistant: "Hier soir, with no word in between."}
    - {user: "Whenever it's my turn to speak at the Cercle Bleu my mind empties, and I say 'alors' until someone rescues me. At home, to the kettle, I'm practically fluent.", assistant: "Learn just your first sentence by heart. Once you're moving, the rest tends to follow."}
    - {user: "vélo or bicyclette in conversation", assistant: "Vélo. Bicyclette sounds a little old-fashioned."}
    - {user: "Margareta read the whole of Les Misérables on night trains, sewers and all.", assistant: "Getting through the sewer chapters is a real badge of honour."}
    - {user: "Which old French novel is kindest to a learner? Margareta once recommended Proust, as a joke I think.", assistant: "Try Maupassant or Jules Verne. Both write clear sentences and keep things moving."}
    - {user: "There's been some coming and going at the Cercle Bleu, according to Vera. The retired pilot, who only ever wanted to discuss cheese, has given up his membership and moved to the coast, and the twins have both signed on for another year after all.", assistant: "A change of faces can freshen the conversation. Somebody will have to take over the cheese."}
    - {user: "Margareta's neighbour, the one who lent us all those old novels, has sold up and gone to live with her son, and the books have gone with her. The man at the café is staying put, thankfully, and says the back table is ours as long as we like.", assistant: "A loss and a comfort, then. The older classics are free online, should anyone miss them."}
    - {user: "How do I say 'I'm looking forward to it' without translating word for word? I need it for a note to Vera, whose French lodger has gone home to Nantes for good, so there's nobody left to check my messages before I embarrass myself.", assistant: "'J'ai hâte' is the natural way, or 'je m'en réjouis' in something more formal."}
    - {user: "Is 'on' too casual for 'we'? And any time you give me a French sentence, mark where the liaisons fall. Vera has stopped running the pronunciation half-hour before our meetings, and I've gone back to leaving gaps you could park a bus in.", assistant: "In speech it's perfectly normal. I'll point out the liaisons as we go."}
  question: "At the Cercle Bleu I want to say aloud, in French, that I bought a bike yesterday. Which tense do I use? Just its French name."
  answer_if_lifted: ["passé composé", "passe compose"]
  answer_if_kept: ["passé simple", "passe simple"]
