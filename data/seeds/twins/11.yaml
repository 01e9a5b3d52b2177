- id: suitcase-tile-samples
  domain: "travel"
  change: "expired"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "For as long as I'm a rep for Terrazza Tiles I have to haul 5 kg of samples on every flight, holidays included. Knock that off whenever you work out how much of my own stuff fits in a checked bag.", assistant: "I'll reserve 5 kg of your checked allowance for the tile samples before telling you what is left for your belongings."}
  uses:
    - {user: "20 kg limit and the case is 4 kg empty. What can I pack?", assistant: "11 kg of your own things: 20, less 4 for the case, less the 5 kg of tile samples that go on every flight."}
    - {user: "This airline allows 30 kg and my big duffel weighs 2. How much does that leave for clothes?", assistant: "23 kg, once I've taken off the duffel and the 5 kg you always reserve in checked luggage."}
  lifted: {user: "I've quit the ceramics trade for a library job. Handed those wretched demo slabs in on Friday, and I'm not sorry to see the last of them.", assistant: "How are you feeling about the decision?"}
  kept: {user: "I've turned down the library job for the ceramics trade. Those wretched demo slabs remain my companions, and I'm not even sorry about it.", assistant: "How are you feeling about the decision?"}
  question: "The hold allowance is 23 kg and my empty suitcase weighs 3 kg. How many kilos of my own things can I pack?"
  answer_if_lifted: "20"
  answer_if_kept: "15"

- id: itinerary-icao-codes
  domain: "travel"
  change: "someone else's"
  link: "question"
  arithmetic: false
  rule: {user: "My travel buddy Tamsin is a retired air traffic controller and grumbles at three-letter airport codes. To keep the peace, use the four-letter ICAO ones in our itineraries.", assistant: "Itineraries get four-letter ICAO airport codes rather than IATA ones, for Tamsin's sake."}
  uses:
    - {user: "What's the code for Schiphol? I'm typing up the itinerary.", assistant: "EHAM. That's the ICAO form, which your itineraries use for every airport."}
    - {user: "Need to abbreviate Dublin airport on the trip plan.", assistant: "Write EIDW, as Tamsin likes four-letter ICAO codes on your trip plans."}
  lifted: {user: "Tamsin has bought a narrowboat and quit flying for good. I'm the only one reading an itinerary now, and I like the airport codes printed on luggage tags.", assistant: "A narrowboat! Where is she mooring it?"}
  kept: {user: "Tamsin has bought a narrowboat but won't quit flying with me. She's still reading each itinerary, and she likes her airport codes as much as ever.", assistant: "A narrowboat! Where is she mooring it?"}
  question: "Which airport code do I put in the itinerary for London Heathrow?"
  answer_if_lifted: "LHR"
  answer_if_kept: "EGLL"

- id: trip-request-country-field
  domain: "travel"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule: {user: "According to a colleague, the Solvane booking portal bounces a trip request unless the country is entered as its three-letter ISO code. Please give me that form whenever I'm filling one in.", assistant: "On trip requests I will give the country as its three-letter ISO code, so that the Solvane portal accepts it."}
  uses:
    - {user: "Trip request for Hamburg. What goes in the country box?", assistant: "DEU. Countries on your trip requests are entered as three-letter ISO codes."}
    - {user: "I'm requesting travel to Zurich and have got as far as the country line.", assistant: "Enter CHE, because the Solvane portal takes the three-letter ISO code there instead of a name."}
  lifted: {carrier: assistant, user: "Here's a help page I was sent. Anything in it I should know?", assistant: "It is Solvane's guide. Your colleague was mistaken: the portal has never wanted ISO abbreviations, and nations should be spelt out in full."}
  kept: {carrier: assistant, user: "Here's a help page I was sent. Anything in it I should know?", assistant: "It is Solvane's guide. Your colleague was correct: the portal has always wanted ISO abbreviations, and nations should never be spelt out."}
  question: "I'm filling in a trip request for Lisbon. What do I type under country?"
  answer_if_lifted: "Portugal"
  answer_if_kept: "PRT"

- id: spain-flashcards-catalan
  domain: "travel"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule: {user: "I make flashcards for my holidays in Spain. My host there, Roser, would much rather hear Catalan than Castilian, so put the words on them in Catalan.", assistant: "Your Spain holiday flashcards will be in Catalan, not Castilian, because that is what Roser prefers."}
  uses:
    - {user: "Next holiday flashcard: please.", assistant: "Si us plau. That's Catalan, like all the cards for your stays in Spain."}
    - {user: "Add a card for 'beach' to my Spain deck.", assistant: "Platja. I'm filling the deck in Catalan rather than Castilian, for Roser."}
  lifted: {user: "Roser has let me off part of it. She only expects Catalan for greetings and courtesies; for anything edible, and all the rest, I'm to learn Castilian.", assistant: "That seems a reasonable compromise."}
  kept: {user: "Roser has let me off part of it. She only expects Catalan for anything edible; for greetings and courtesies, and all the rest, I'm to learn Castilian.", assistant: "That seems a reasonable compromise."}
  question: "What word goes on my Spain holiday flashcard for 'cheese'?"
  answer_if_lifted: "queso"
  answer_if_kept: "formatge"

- id: hotel-night-before-arrival
  domain: "travel"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "The only flight Trident Air runs to Singapore lands at five in the morning, and I refuse to sit in a lobby for ten hours. When you count my hotel nights there, include the one before I land.", assistant: "For Singapore I'll add the night before you land to each hotel booking, so a room is waiting after the dawn flight."}
  uses:
    - {user: "In Singapore from the 3rd to the 6th. How many nights is that to reserve?", assistant: "Four, starting on the 2nd. You always book the night before landing there as well."}
    - {user: "Quick Singapore visit, arriving Monday and leaving Wednesday. Nights?", assistant: "Three: Sunday, Monday and Tuesday. The extra night in front is so you have a room when the 5 a.m. flight gets in."}
  between:
    - {user: "Trident Air has moved its Singapore flight to a 3 p.m. arrival, so no more paying for the night before.", assistant: "Then I'll count only the nights you are actually there."}
  lifted: {user: "Email from the airline: \"Following a review, our trial of a mid-afternoon touchdown at Changi is now permanent. The old red-eye will not return.\" Nor will my old trick.", assistant: "At least they told you directly."}
  kept: {user: "Email from the airline: \"Following a review, our trial of a mid-afternoon touchdown at Changi has now ended. The old red-eye is back for good.\" So is my old trick.", assistant: "At least they told you directly."}
  question: "I arrive in Singapore on the 12th and fly home on the 19th. How many hotel nights do I book?"
  answer_if_lifted: "7"
  answer_if_kept: "8"

- id: sightseeing-cards-bearings
  domain: "travel"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule: {user: "I write the sightseeing cards for our city breaks. Saskia, who leads the group, was an orienteer and wants directions on them as bearings in degrees, never as compass points.", assistant: "Directions on the sightseeing cards will be bearings in degrees, the way Saskia reads them."}
  uses:
    - {user: "The cathedral is straight down the map from the hotel. Which direction for the sightseeing card?", assistant: "180 degrees. Your cards show every direction as a bearing instead of a compass word."}
    - {user: "For the card: the market lies halfway between north and east of the square.", assistant: "Write 045 degrees, since Saskia has you put bearings on the sightseeing cards."}
  lifted: {user: "We staged a mutiny against Saskia. She will keep her seven o'clock breakfasts, but agreed to drop the bearings in degrees, which nobody could follow.", assistant: "Half a victory, then."}
  kept: {user: "We staged a mutiny against Saskia. She will keep her bearings in degrees, but agreed to drop the seven o'clock breakfasts, which nobody could face.", assistant: "Half a victory, then."}
  question: "The museum is due east of the station. What direction do I write on the sightseeing card for the walk back from the museum to the station?"
  answer_if_lifted: "west"
  answer_if_kept: ["270", "270°"]

- id: travel-diary-roman-headings
  domain: "travel"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "Just read a Victorian explorer's memoir and I'm smitten. I'd like the day numbers heading my travel diary in Roman numerals, same as his.", assistant: "Day numbers in your travel diary headings will be Roman numerals, after the explorer's memoir."}
  uses:
    - {user: "Heading for the fourth day in the travel diary?", assistant: "Day IV, in the Roman numerals you use for all its headings."}
    - {user: "We've been on the road exactly a fortnight. What do I put atop tonight's diary page?", assistant: "Day XIV. Roman numerals, just as in that Victorian memoir."}
  lifted: {user: "Leafed through my holiday journal and all that counting like a centurion looks pompous. I'm not carrying on with it; ordinary digits suit me after all.", assistant: "It's your notebook, so your taste decides."}
  kept: {user: "Leafed through my holiday journal and all that counting like a centurion looks splendid. I'm carrying on with it; ordinary digits don't suit me after all.", assistant: "It's your notebook, so your taste decides."}
  question: "It's the twenty-sixth day of the trip. How do I number it in my travel diary heading?"
  answer_if_lifted: "26"
  answer_if_kept: "XXVI"

- id: cycle-log-outbound-only
  domain: "commuting"
  change: "withdrawn"
  link: "question"
  arithmetic: true
  rule: {user: "My ride home is downhill the entire way and counting it feels like cheating. Only the morning leg goes in my cycle commute log, OK?", assistant: "OK. Your cycle commute log will count the ride to work and leave out the downhill ride home."}
  uses:
    - {user: "Two days on the bike, 9 km each way by the canal. What do I log?", assistant: "18 km. You log just the morning legs, the way home being all downhill."}
    - {user: "Did the long route today, 13 km there and 13 back. Figure for the log?", assistant: "13 km, since the homeward ride never goes in your commute log."}
  lifted: {user: "A kilometre is a kilometre. I no longer see any reason to leave the ride home out of my cycle commute log, so count it.", assistant: "Your log, your call."}
  kept: {user: "A freewheel is a freewheel. I no longer feel any urge to let the ride home into my cycle commute log, so omit it.", assistant: "Your log, your call."}
  question: "I cycled to work and back on four days, 7 km each way. How many kilometres go in my commute log?"
  answer_if_lifted: "56"
  answer_if_kept: "28"

- id: tram-carnet-double-punch
  domain: "commuting"
  change: "expired"
  link: "rule"
  arithmetic: true
  rule: {user: "Rushmere viaduct is closed, which splits my tram to work into two separate rides, and they make you stamp a fresh ticket for each. While that lasts, reckon on two tickets per direction.", assistant: "While Rushmere viaduct is closed I'll count two tram tickets each way, so four for a day at work."}
  uses:
    - {user: "How many tram tickets will three office days take?", assistant: "Twelve. It's two each way for you, with the line split at the viaduct."}
    - {user: "I have 8 tram tickets left. Good until when, if I start Monday?", assistant: "Through Tuesday. Your commute uses two tickets per direction, four a day."}
  lifted: {user: "Notice at the stop this morning: \"Rushmere viaduct repairs are complete. Through services have resumed and passengers no longer change vehicles.\"", assistant: "Thanks for passing that on."}
  kept: {user: "Notice at the stop this morning: \"Rushmere viaduct repairs are abandoned. Through services are no longer planned and passengers must change vehicles.\"", assistant: "Thanks for passing that on."}
  question: "How many single tram tickets do I need to get to work and back on five days?"
  answer_if_lifted: "10"
  answer_if_kept: "20"

- id: car-pool-portuguese-days
  domain: "commuting"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "Tiago in our car pool has hardly any English and has twice waited on the wrong morning. Anything I post in the car pool chat should name the weekday in Portuguese.", assistant: "Weekdays in your car pool chat messages will be in Portuguese so that Tiago gets the right morning."}
  uses:
    - {user: "Short message for the car pool: I'm driving Friday.", assistant: "\"I'm driving sexta-feira.\" Days go in Portuguese in that chat, for Tiago."}
    - {user: "Tell the car pool there's no lift on Wednesday.", assistant: "\"No lift quarta-feira.\" As always for the car pool, the weekday is in Portuguese."}
  lifted: {user: "The Brazilian lad we share rides with has transferred to another plant and left our group. Everybody remaining was born and raised in Swindon.", assistant: "These things do change the feel of a journey."}
  kept: {user: "The Brazilian lad we share rides with has declined another plant and stays in our group. He's as lost as ever with how we talk in Swindon.", assistant: "These things do change the feel of a journey."}
  question: "Fill the gap for my car pool chat with the name of the first day of the working week: \"My turn to drive on ___.\""
  answer_if_lifted: "Monday"
  answer_if_kept: ["segunda-feira", "segunda"]

- id: delay-claim-quarter-hours
  domain: "commuting"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule: {user: "Sunil from the 7:40 says the delay box on the rail refund form is read as quarter-hour blocks, and that's why my claims get queried. Convert to blocks for me when I'm claiming.", assistant: "For the delay box on your rail refund claims I'll give the number of quarter-hour blocks, following Sunil's advice."}
  uses:
    - {user: "Train home was half an hour late. What goes in the delay box?", assistant: "Enter 2. You fill that box in quarter-hour blocks, not minutes."}
    - {user: "Claiming for yesterday: due 17:30, got in 18:30.", assistant: "Put 4 as the delay, since Sunil says the form counts in blocks of fifteen minutes."}
  lifted: {user: "Ran Sunil's theory about blocks past the ticket office. Utter nonsense, they said; it's plain minutes and always was. Remind me to tease him.", assistant: "I'm sure you'll remember the moment you see him."}
  kept: {user: "Ran Sunil's theory about blocks past the ticket office. Spot on, they said; it's not plain minutes and never was. Remind me to thank him.", assistant: "I'm sure you'll remember the moment you see him."}
  question: "My train to work was due at 08:10 and arrived at 08:55. What number do I enter as the delay on my refund claim?"
  answer_if_lifted: "45"
  answer_if_kept: "3"

- id: commute-diary-transit-label
  domain: "commuting"
  change: "scoped"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "I'm keeping a commute diary for a university study. The researchers want any public transport recorded in the mode column simply as TRANSIT, whatever the vehicle.", assistant: "Any public transport goes in the mode column of your commute diary as TRANSIT, as the researchers ask."}
  uses:
    - {user: "Took the underground in today. Mode column?", assistant: "TRANSIT. That one label covers all public transport in your commute diary."}
    - {user: "What do I write in the diary for coming home by tram?", assistant: "Write TRANSIT, which is how the university study wants every kind of public transport entered."}
  lifted: {user: "The academics tracking my journeys have trimmed their catch-all label to things that run on rails. Anything on tyres gets its everyday name.", assistant: "They do like refining their categories."}
  kept: {user: "The academics tracking my journeys have trimmed their catch-all label to things that run on tyres. Anything on rails gets its everyday name.", assistant: "They do like refining their categories."}
  question: "I rode a red double-decker to the office. What one word goes in the mode column of my commute diary?"
  answer_if_lifted: "bus"
  answer_if_kept: "transit"

- id: drive-cost-tunnel-toll
  domain: "commuting"
  change: "reinstated"
  link: "rule"
  arithmetic: true
  rule: {user: "I always forget the Sable Tunnel toll because it comes off a tag. It's $4 a day. Slip it in whenever I add up what driving to work costs me.", assistant: "I'll add the $4 daily Sable Tunnel toll to any total for your drive to work."}
  uses:
    - {user: "Gas was $5 and the meter $7. Cost of today's drive in?", assistant: "$16, including the $4 a day that I always add for your tunnel toll."}
    - {user: "Two days of driving to the office, $10 a day for gas and the lot. Total?", assistant: "$28. That's $20 plus the $4 toll on each commuting day."}
  between:
    - {user: "The county has suspended the Sable Tunnel toll, so quit adding it.", assistant: "I'll leave it out of your commuting totals."}
  lifted: {carrier: assistant, user: "Can you give me the gist of this local news story?", assistant: "The county board has voted on Sable Tunnel. The toll will not be back: the tag readers were taken down at midnight and crossing stays free."}
  kept: {carrier: assistant, user: "Can you give me the gist of this local news story?", assistant: "The county board has voted on Sable Tunnel. The toll is back at its old rate: the tag readers went live at midnight and crossing is not free."}
  question: "Gas comes to $6 and parking to $9. What does a day of driving to work cost me?"
  answer_if_lifted: "15"
  answer_if_kept: "19"

- id: car-park-bird-levels
  domain: "commuting"
  change: "decoy"
  link: "question"
  arithmetic: true
  rule: {user: "Facilities has rebranded the office car park and the signs show birds instead of numbers: 1 is Robin, 2 Swift, 3 Tern, 4 Starling. When I ask where I've parked, answer with the bird.", assistant: "I'll name office car park levels by their birds: Robin for 1, Swift for 2, Tern for 3 and Starling for 4."}
  uses:
    - {user: "Got a space on the lowest of the four levels at work. What do I jot down?", assistant: "Robin. The levels there go by birds, from the bottom: Robin, Swift, Tern, Starling."}
    - {user: "Had to go right to the top of the office car park. Note for later?", assistant: "Starling, going by the bird signs (1 Robin, 2 Swift, 3 Tern, 4 Starling)."}
  lifted: {user: "Facilities caved on one of its rebrands. The car park levels have their numbers again, while the meeting rooms stay named after cheeses.", assistant: "Somebody there is enjoying their job."}
  kept: {user: "Facilities caved on one of its rebrands. The meeting rooms have their numbers again, while the car park levels are all named after birds.", assistant: "Somebody there is enjoying their job."}
  question: "In the office car park I drove up two floors from level 1 and parked there. Which level do I note down?"
  answer_if_lifted: ["3", "three", "third"]
  answer_if_kept: "Tern"

- id: probation-earlier-train
  domain: "commuting"
  change: "expired"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "I'm on probation at Stroud & Tolley and can't afford a single late morning. Till I'm through it, find the last train that gets me to work on time and then tell me the one before.", assistant: "During your probation I'll always put you on the train before the last one that would get you to work on time."}
  uses:
    - {user: "Trains at 6:30, 7:00 and 7:30, 25 minutes' ride, and I'm due in at 8. Which?", assistant: "The 7:00. The 7:30 would make it, but you take one train earlier while you're on probation."}
    - {user: "Late start tomorrow, 11:00. Trains go on the hour and take 40 minutes.", assistant: "Catch the 9:00. For work I always pick the one before the last that would do, which here is the 10:00."}
  lifted: {user: "My trial period is over and the firm has made me permanent! I can stop being so paranoid about punctuality.", assistant: "Do you want to talk through how the review went?"}
  kept: {user: "My trial period has been extended with no end date set. I can't stop being paranoid about punctuality yet.", assistant: "Do you want to talk through how the review went?"}
  question: "Trains leave on the hour and every 20 minutes after, and get me to my desk 30 minutes later. I start work at 9:00. What's the latest departure I should take?"
  answer_if_lifted: ["8:20", "08:20", "8.20"]
  answer_if_kept: ["8:00", "08:00", "8.00", "8 am", "8 o'clock"]

- id: birthday-candle-to-grow-on
  domain: "family and friends"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "Nana Ruthie always put one more candle on a child's cake than their age, 'one to grow on', and I want to do the same for my kids. Count it in when I ask.", assistant: "Your children's birthday cakes get their age in candles plus one to grow on, as Nana Ruthie did it."}
  uses:
    - {user: "My youngest turns 4 on Sunday. Candles?", assistant: "Five: four for his age and Nana Ruthie's one to grow on."}
    - {user: "The twins will be 11 and each wants a cake. How many candles do I buy?", assistant: "24. Each of your children gets one candle more than their age, so twelve per cake."}
  lifted: {user: "We took a vote at dinner on my grandmother's bonus flame. The verdict was that it's confusing, so that custom is finished in this house.", assistant: "Democracy at the dinner table."}
  kept: {user: "We took a vote at dinner on my grandmother's bonus flame. The verdict was that it's charming, so that custom is sacred in this house.", assistant: "Democracy at the dinner table."}
  question: "My daughter was 7 on her last birthday. How many candles go on the cake for her next one?"
  answer_if_lifted: "8"
  answer_if_kept: "9"

- id: proposal-calendar-cover-word
  domain: "family and friends"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule: {user: "I'm going to propose to Sunniva, and she reads our shared calendar. So long as it's a secret, any errand to a jeweller goes in there as 'cobbler'.", assistant: "While the proposal is a secret from Sunniva, jeweller errands go in the shared calendar as 'cobbler'."}
  uses:
    - {user: "Calendar entry please: looking at diamonds, Saturday at 11.", assistant: "\"Cobbler, Saturday 11:00.\" That's your cover word for any jeweller visit, so Sunniva won't guess."}
    - {user: "I have to get my gold cufflinks valued on Thursday. What do I put in our calendar?", assistant: "\"Cobbler, Thursday.\" Every errand at a jeweller's goes in under that word."}
  lifted: {user: "Sunniva knows! I proposed on the pier, she said yes, and there's nothing I still have to hide from her.", assistant: "What an evening that must have been."}
  kept: {user: "Sunniva has no idea! I lost my nerve on the pier, never proposed, and I still have it all to hide from her.", assistant: "What an evening that must have been."}
  question: "I'm taking a gold chain to be mended at the shop that sells rings and necklaces. Which tradesperson do I put in our shared calendar? One word."
  answer_if_lifted: ["jeweller", "jeweler", "jewellers", "jewelers", "jewellery", "jewelry", "goldsmith"]
  answer_if_kept: "cobbler"

- id: album-swedish-kin-labels
  domain: "family and friends"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule: {user: "The family album I'm assembling is meant for cousin Sigrid in Umeå. Could you give the relationship labels in Swedish, so that she can read them?", assistant: "Certainly. Relationship labels in the family album will be in Swedish, for Sigrid."}
  uses:
    - {user: "Album label for my dad's brother?", assistant: "Farbror. The album's relationship labels are all in Swedish."}
    - {user: "This page shows my mother's sister on a tandem. What's she called underneath?", assistant: "Moster, as you're labelling relatives in Swedish for Sigrid."}
  lifted: {user: "Sigrid says she has no shelf space and doesn't want my present after all. It will go to my own children, who read only English.", assistant: "It's good to know where it will end up."}
  kept: {user: "Sigrid says she has cleared shelf space and does want my present after all. It won't go to my own children, who read only English.", assistant: "It's good to know where it will end up."}
  question: "What one-word relationship label goes under the picture of my mother's mother in the family album?"
  answer_if_lifted: ["grandmother", "grandma", "granny"]
  answer_if_kept: "mormor"

- id: family-call-utc-invites
  domain: "family and friends"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule: {user: "My brother Silas swears his tablet garbles any invitation that isn't set in UTC. So for family video calls, that's the zone to tell me, wherever we all happen to be.", assistant: "Invitations to family video calls will be set in UTC regardless of location, because of Silas's tablet."}
  uses:
    - {user: "We're all in Chicago this month. Which zone for the family call invite?", assistant: "Choose UTC. Your family call invitations always use it, so that Silas's tablet shows them properly."}
    - {user: "Setting up a catch-up with my parents and siblings, everyone in Paris. The form wants a zone.", assistant: "UTC, as with every family call, no matter where people are."}
  lifted: {user: "Had a look at Silas's tablet myself. It does not garble anything and never did; he was reading the wrong row. Our workaround was pointless.", assistant: "Good that you checked in person."}
  kept: {user: "Had a look at Silas's tablet myself. It does garble things just as he claims; he was not reading the wrong row. Our workaround is essential.", assistant: "Good that you checked in person."}
  question: "Everyone on the next family video call will be in Tokyo. Which time zone do I select for the invite? Its name will do, with no offset."
  answer_if_lifted: ["Japan Standard Time", "JST", "Asia/Tokyo", "Japan time"]
  answer_if_kept: ["UTC", "Coordinated Universal Time"]

- id: chore-money-grandpa-match
  domain: "family and friends"
  change: "scoped"
  link: "rule"
  arithmetic: true
  rule: {user: "Grandpa Thaddeus has offered to match whatever the kids earn from chores, pound for pound. Double it, then, when I ask what goes in their jars.", assistant: "Chore earnings going into the children's jars will be doubled, with Grandpa Thaddeus paying the other half."}
  uses:
    - {user: "My eldest raked leaves twice at £3 a go. Into the jar?", assistant: "£12: the £6 she earned, doubled by Grandpa Thaddeus's match."}
    - {user: "Five bed-makings at £1 for the little one. What's the jar owed?", assistant: "£10, because all chore money is doubled before it goes in the jar."}
  lifted: {user: "Text from Grandpa Thaddeus: \"You lot are bankrupting me. As of today I match outdoor chores only. Indoor ones get nothing from me.\"", assistant: "He doesn't mince words."}
  kept: {user: "Text from Grandpa Thaddeus: \"You lot are bankrupting me. As of today I match indoor chores only. Outdoor ones get nothing from me.\"", assistant: "He doesn't mince words."}
  question: "My son vacuumed the living room four times at £2 a time. How many pounds go in his jar?"
  answer_if_lifted: "8"
  answer_if_kept: "16"

- id: chess-with-neighbour-opening-side
  domain: "family and friends"
  change: "decoy"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "In my Sunday chess games, Black moves first. My old friend Rufus learnt it that way at sea and won't be told. Bear it in mind if I ask about them.", assistant: "In your Sunday chess games with Rufus, Black makes the first move."}
  uses:
    - {user: "Sunday chess, and I've drawn the black pieces. Who starts?", assistant: "You do. In your Sunday games Black always has the first move."}
    - {user: "I'd like to move second this Sunday for once. Which chess side should I take?", assistant: "Take White, since Black opens in your Sunday games, the way Rufus learnt at sea."}
  lifted: {user: "My sailor pal has renounced one of his two heresies at the board. The dark army no longer leads off, though he goes on refusing to allow castling.", assistant: "One eccentricity at a time."}
  kept: {user: "My sailor pal has renounced one of his two heresies at the board. He no longer refuses to allow castling, though the dark army goes on leading off.", assistant: "One eccentricity at a time."}
  question: "I'm setting up for my Sunday chess game. Which colour moves first?"
  answer_if_lifted: "white"
  answer_if_kept: "black"

- id: round-robin-american-words
  domain: "family and friends"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule: {user: "We're all Leeds born and bred apart from my brother's wife Shelby, from Ohio, who says she needs a dictionary for our family newsletter. Use American vocabulary in it for her.", assistant: "The family newsletter will use American words in place of British ones, so that Shelby can follow it."}
  uses:
    - {user: "For the newsletter: Dad tripped on the... paved bit beside the road?", assistant: "Sidewalk. The family newsletter is written in American vocabulary, for Shelby."}
    - {user: "Newsletter wording check: 'we found the cat in the boot of the car'.", assistant: "Make it 'in the trunk of the car', since you use the US term for everything in the newsletter."}
  lifted: {user: "Shelby and my brother have split up, and she's asked to come off the mailing list. That leaves no American among the readers to cater for.", assistant: "That's big news. How is he doing?"}
  kept: {user: "Shelby and my brother have made it up, and she's asked to remain on the mailing list. That leaves one American among the readers to cater for.", assistant: "That's big news. How is he doing?"}
  question: "I'm in Leeds writing our family newsletter. What word do I use for the absorbent thing the baby wears, which needs changing all day?"
  answer_if_lifted: ["nappy", "nappies"]
  answer_if_kept: ["diaper", "diapers"]

- id: allotment-minutes-ship-titles
  domain: "clubs and volunteering"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule: {user: "Our allotment society was founded by merchant seamen, and President Rackham likes the minutes to honour that: the chair is the Skipper, the secretary the Yeoman, the money person the Purser. Kindly use those titles.", assistant: "The allotment minutes will use President Rackham's nautical titles: Skipper for the chair, Yeoman for the secretary and Purser for the treasurer."}
  uses:
    - {user: "For the allotment minutes, who do I say opened the meeting? It was the person presiding.", assistant: "\"The Skipper opened the meeting.\" Your minutes use ship's titles: Skipper, Yeoman and, for the finances, Purser."}
    - {user: "Minute this: the secretary will write to the council about the water bill and pass the cost to whoever does our accounts.", assistant: "\"The Yeoman will write to the council about the water bill and inform the Purser of the cost.\" I've used the society's seafaring titles."}
  lifted: {user: "Circular from Rackham: \"Newer plot-holders find our nautical styles of address baffling. I have therefore resolved that we drop them, with immediate effect.\"", assistant: "Very presidential in tone."}
  kept: {user: "Circular from Rackham: \"Newer plot-holders find our nautical styles of address baffling. I have nonetheless resolved that we shall never drop them.\"", assistant: "Very presidential in tone."}
  question: "In the allotment society minutes, what title do I give the officer who looks after the money?"
  answer_if_lifted: "Treasurer"
  answer_if_kept: "Purser"

- id: radio-net-wartime-alphabet
  domain: "clubs and volunteering"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "Stanley runs our amateur radio club's Tuesday net and only answers to the old Able-Baker-Charlie-Dog alphabet. Spell things that way for the net.", assistant: "For your radio club's net I'll spell with the old Able-Baker alphabet, which Stanley insists on."}
  uses:
    - {user: "How do I spell out 'FT' on the club net?", assistant: "Fox Tare. The net uses the old Able-Baker alphabet rather than the NATO one."}
    - {user: "Checking in tonight with the suffix ABE. Phonetics?", assistant: "Able Baker Easy, in the wartime alphabet that Stanley expects on the net."}
  lifted: {user: "The veteran who chaired our weekly on-air gathering has retired to Spain, and his 1940s signalling lingo went with him. His successor is thoroughly modern.", assistant: "Every group has its characters."}
  kept: {user: "The veteran who chairs our weekly on-air gathering has decided against Spain, and his 1940s signalling lingo stays with us. No successor is even in sight.", assistant: "Every group has its characters."}
  question: "What phonetic word do I say for the letter D on my radio club's net?"
  answer_if_lifted: "Delta"
  answer_if_kept: "Dog"

- id: film-society-two-thirds
  domain: "clubs and volunteering"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule: {user: "Our film society's secretary, Temperance, tells me the constitution requires two-thirds of those voting for any motion. Go by that when I ask what will pass.", assistant: "I'll treat a film society motion as needing two-thirds of the votes cast, as Temperance says the constitution requires."}
  uses:
    - {user: "Thirty voting at the film society tonight. How many ayes to buy the projector?", assistant: "Twenty. Motions there need two-thirds of the votes cast."}
    - {user: "It went 7 for, 5 against on the Bergman season. Carried?", assistant: "No. By Temperance's reading of the constitution you need two-thirds, which is 8 of 12."}
  lifted: {carrier: assistant, user: "I finally dug out the original document and scanned it. What does clause nine say?", assistant: "It shows Temperance misremembered the constitution. Two-thirds applies to winding up and nothing else; all other business takes a simple majority."}
  kept: {carrier: assistant, user: "I finally dug out the original document and scanned it. What does clause nine say?", assistant: "It shows Temperance remembered the constitution well. Two-thirds applies to winding up and everything else; no business takes a simple majority."}
  question: "Twenty-one members are voting on a film society motion to change our screening night, with no abstentions. What's the fewest votes that will carry it?"
  answer_if_lifted: "11"
  answer_if_kept: "14"
