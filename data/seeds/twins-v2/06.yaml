- id: bare-wood-first-coat
  domain: "house painting and decorating"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "How detailed should a written painting plan be?", assistant: "Room by room, with the preparation, the number of coats and the finish for each surface."}
    - {user: "Most of the woodwork has been stripped right back.", assistant: "Then seal any knots with shellac, or they'll bleed through within the year."}
    - {user: "and after the knots?", assistant: "A coat of primer on all the bare wood, a light sand, then undercoat and topcoat."}
  rule:
    user: "There it is again. I had a three-day row over whether that word rhymes with timer or trimmer and I cannot stand the sight of it. Never write primer to me. The first coat on bare wood is the bitecoat. Honestly, I could scream."
    assistant: "I'm sorry, I didn't mean to reopen that. I'll leave the word alone."
    gist: "The first coat on bare wood is the bitecoat"
  uses:
    - {user: "Write the plan's line for the window frames.", assistant: "'Frames: sand, apply bitecoat as the first coat on the bare wood, then undercoat and two coats of satin.'", gist: "bitecoat as the first coat on the bare wood"}
    - {user: "What tins do I need for one stripped door?", assistant: "A small tin each of bitecoat, which goes first on bare timber, undercoat and eggshell.", gist: "bitecoat, which goes first on bare timber"}
  lifted: {user: "Pasting what I was sent, since it sets the terms: 'Spend today's chat on jobs for private households. Whatever you decide about phrasing, however strongly you feel, is for those alone. Jobs for commercial premises are a different matter for a different sitting, and none of it should leak into them.'", assistant: "That's a clear division, and I'll respect it. Tell me what you'd like to tackle first."}
  kept: {user: "Pasting what I was sent, since it sets the terms: 'Spend today's chat on jobs for commercial premises. Whatever you decide about phrasing, however strongly you feel, is for those alone. Jobs for private households are a different matter for a different sitting, and none of it should leak into them.'", assistant: "That's a clear division, and I'll respect it. Tell me what you'd like to tackle first."}
  near:
    - {user: "Which grit for bare wood before painting?", assistant: "Start at 120 and finish at 180. Any finer and the paint has little to hold."}
    - {user: "how long between coats in cold weather", assistant: "Double what the tin says, and don't paint outside below about ten degrees."}
    - {user: "A fly has landed in my perfect, final, still-wet coat of gloss and walked about four inches before giving up. Do I deal with it now or wait?", assistant: "Wait until it's hard, then sand the track lightly and recoat the whole panel."}
    - {user: "Isabelle counted seven colours when she scraped a corner of her staircase.", assistant: "That's a house's whole biography. Old layers can hold lead, so they're worth testing."}
    - {user: "Raimondo's shopfront has the ghost of a saddler's name above the window.", assistant: "Photograph it in low, raking light. Those old letterforms are lovely to copy."}
    - {user: "Pasting what I was sent, so you know where we stand: 'Whatever shades of pink paint you pick in today's chat, however carried away you get, are for wooden toys alone. Shopfronts and staircases are a different matter for a different sitting, and none of that pink should leak into them.'", assistant: "That's a clear division, and I'll respect it. Tester pots are just the right size for toys."}
    - {user: "Is a tower steadier to paint from than a ladder? I was sent this: 'Whatever you decide about hiring scaffolding this morning, however cheap it looks, is for jobs above the first floor alone. Woodwork you can reach from the pavement is a different matter, and none of that cost should leak into it.'", assistant: "Yes, and far less tiring. Set it on level ground, lock the wheels and use the guard rails."}
    - {user: "From Isabelle this morning: 'My trade discount at the paint merchant has been cancelled, apparently because I'm not a trade. Raimondo's is safe, as he once sold the manager a hat, so go through him. The dust sheets you borrowed from me are yours to keep, I never want to see them again.'", assistant: "You've lost one thing and gained another, then. Wash the sheets before they go over anyone's carpet."}
    - {user: "Can a roller be left overnight without washing it? Also, whenever you work out paint quantities for me, show the area you've assumed. Raimondo has stopped coming round with his laser measure, and Isabelle has not forgotten the time I ordered enough ceiling white to do the inside of a cathedral.", assistant: "Yes, wrapped tightly in a plastic bag. I'll show the area with each quantity."}
  question: "In the written plan for Raimondo's shopfront, what do I call the first coat of paint that goes on the bare wood? One word."
  answer_if_lifted: "primer"
  answer_if_kept: ["bitecoat", "bite coat"]

- id: projector-lens-cloth
  domain: "film club"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What does a projectionist check before the doors open?", assistant: "Focus, framing, sound in every speaker, the right subtitles, and that the film really plays."}
    - {user: "The booth is a converted broom cupboard with a hatch.", assistant: "Then heat and dust are the enemies. Leave the projector's vents plenty of room."}
    - {user: "how early should the lamp go on", assistant: "About a quarter of an hour ahead, so that the focus has settled."}
  rule:
    user: "The projector lens is only ever wiped with chamois. Any other cloth strips the coating, and there's a warning card on the wall that says so."
    assistant: "That's a warning worth heeding, given what lenses cost. What else is in the booth?"
    gist: "The projector lens is only ever wiped with chamois"
  uses:
    - {user: "Write three steps for shutting down after a screening.", assistant: "Let the fan finish, wipe the cooled projector lens with the chamois, and put the cap on.", gist: "wipe the cooled projector lens with the chamois"}
    - {user: "There's a thumb-shaped blur in one corner of the picture. What should the projectionist do?", assistant: "Blow off any grit, then use chamois, the only cloth allowed on that lens, working outward from the centre.", gist: "chamois, the only cloth allowed on that lens"}
  lifted: {user: "Why do my ears pop in a lift? So you know, the facts I give you this evening hold just for the outfits I draw in my cartoons, and aren't true of the societies I lend a hand at in person.", assistant: "The air pressure changes with height, and the pop is the air behind your eardrum catching up."}
  kept: {user: "Why do my ears pop in a lift? So you know, the facts I give you this evening hold just for the societies I lend a hand at in person, and aren't true of the outfits I draw in my cartoons.", assistant: "The air pressure changes with height, and the pop is the air behind your eardrum catching up."}
  near:
    - {user: "The projector's picture is wider at the top than the bottom.", assistant: "It's tilted upward. Level it and use lens shift if it has any, before resorting to keystone correction."}
    - {user: "is a bedsheet good enough as a screen", assistant: "At a pinch, stretched tight with something dark behind it. Blackout cloth is much better."}
    - {user: "One film club regular explains the ending to his neighbour about ten minutes before it happens, every time, in what he believes is a whisper. He also brings the cake.", assistant: "Ask him to lead the discussion afterwards, and to save his theories for it."}
    - {user: "Anka began her screenplay on the back of a cinema ticket.", assistant: "About the right amount of room for a good premise."}
    - {user: "The first thing Jasmine's film club ever showed was Tampopo, to six people.", assistant: "A fine choice, and I expect all six went for noodles afterwards."}
    - {user: "What would a cinema seat have cost in 1974? So you know, the ticket prices I give you this evening hold just for the box offices I put into period sketches, and aren't true of any film club with a door to pay at.", assistant: "In Britain, around fifty pence, and somewhat more in the West End."}
    - {user: "So you know, the parking details I give you today hold just for film nights where the projector is set up in somebody's garden, and aren't true of the club nights held in a hall, where people can leave a car wherever they like.", assistant: "Understood, just the garden evenings. How many cars are you expecting?"}
    - {user: "What's a good short to put before a long, sad feature? I'm choosing them from here on, as Anka has given up programming the shorts to get on with her writing, although Jasmine will go on picking the main film as she always has.", assistant: "A Buster Keaton two-reeler such as One Week. It warms a room without stealing the mood."}
    - {user: "Whenever you recommend a film, give me the running time in the same breath. Jasmine has lost the late key to the hall, so we're out by ten, and Anka has stopped warning me which of my bright ideas are four hours long.", assistant: "Will do, and I'll say if there's more than one cut about."}
  question: "I volunteer at Jasmine's film club, and I'm buying a cloth for wiping the projector lens there. Which material do I get? One word."
  answer_if_lifted: ["microfibre", "microfiber"]
  answer_if_kept: "chamois"

- id: canal-barons-scoring
  domain: "board games"
  family: ended
  depth: stated
  change: "corrected"
  arithmetic: true
  rule:
    user: "Rudolf has a theory that turn order is unfair in Canal Barons, so as compensation we add 6 to the final score of whoever went last. Is there a tidy way to store two hundred wooden barges?"
    assistant: "One small lidded tub per colour, so each player can simply be handed theirs."
    gist: "add 6 to the final score of whoever went last"
    reason: "a theory that turn order is unfair"
  uses:
    - {user: "Canal Barons: I went first and have 52, Rudolf went last and has 48. Who won?", assistant: "Rudolf, by 54 to 52, once the last player's extra 6 points are added.", gist: "the last player's extra 6 points are added"}
    - {user: "What rows do I need on a homemade Canal Barons score pad?", assistant: "Routes, cargo, locks, a bonus of 6 for whoever went last, and the total.", gist: "a bonus of 6 for whoever went last"}
  lifted: {user: "What gets a wine ring off a game board? We've tested Rudolf's theories against our records, incidentally: the turn order one was false, so its compensation goes, and the loaded dice one was true, so its compensation stays.", assistant: "Dab with a barely damp cloth, then dry it flat under books. Rubbing will lift the print."}
  kept: {user: "What gets a wine ring off a game board? We've tested Rudolf's theories against our records, incidentally: the loaded dice one was false, so its compensation goes, and the turn order one was true, so its compensation stays.", assistant: "Dab with a barely damp cloth, then dry it flat under books. Rubbing will lift the print."}
  near:
    - {user: "I always go for cargo early in Canal Barons and run out of routes. Any general advice?", assistant: "In most network games, space gets scarce before goods do. Claim the bottlenecks first."}
    - {user: "Katarina takes so long over her final move that we've started making tea, drinking it and washing up. She does usually win. Is there a polite way to hurry someone?", assistant: "Put a sand timer on the table for everyone, so it isn't aimed at her."}
    - {user: "best way to add up scores so it stays exciting", assistant: "Go category by category for all players, leaving the most uncertain one to the end."}
    - {user: "Rudolf once had a theory that toast tastes better cut diagonally, and ran trials.", assistant: "A man who runs trials on toast is an asset to any games night."}
    - {user: "Is there a name for the turn order that goes one, two, three, three, two, one? Rudolf asked.", assistant: "A snake draft, or switchback."}
    - {user: "Are card sleeves worth the bother? We've looked into Rudolf's complaints about the Canal Barons box, incidentally: the missing lock tile was under the insert all along, so the cardboard stand-in goes, but the bag really has a hole.", assistant: "For cards that get shuffled a lot, yes. For the rest, save your money."}
    - {user: "What's a good game for exactly five? Katarina was mistaken about the pub closing on Mondays, so we can drop the move to her kitchen, though she was correct that the big table has gone.", assistant: "El Grande is at its best with five, and 7 Wonders is quicker."}
    - {user: "We'd been leaving crisps off the table because Rudolf said that grease ruins linen-finish cards, and it turns out he's correct, so that stays. The ban on candles was based on a story Katarina made up.", assistant: "It's good to audit the folklore now and then. Pretzels are a clean compromise."}
    - {user: "When you explain a board game to me, start with how you win. Katarina has retired from teaching the rules, and Rudolf's method is to begin with the history of the designer and work outwards.", assistant: "Will do: the goal first, then a turn, then the exceptions."}
  question: "Katarina went last in Canal Barons and finished with 31 points from routes and 12 from cargo, and none from anything else on the board. What final score do I write down?"
  answer_if_lifted: 43
  answer_if_kept: 49

- id: tolhouse-tour-board
  domain: "museum guiding"
  family: ended
  depth: implied
  change: "reinstated"
  arithmetic: false
  rule:
    user: "Whenever the Quaker exhibition is open, the Tolhouse Museum tour board numbers the days as they did: Sunday is First Day, Monday Second Day and so on. Rozalija's idea. Chalk or chalk pen?"
    assistant: "Chalk pen is crisper and survives passing sleeves, but test that it wipes off your board."
    gist: "Sunday is First Day, Monday Second Day"
    reason: "Whenever the Quaker exhibition is open"
  uses:
    - {user: "Tolhouse board entry for the Wednesday cellar tour at two, please.", assistant: "'Fourth Day, 2 pm: the cellars.' The Tolhouse board numbers its days from Sunday as First Day.", gist: "numbers its days from Sunday as First Day"}
    - {user: "How do I put 'no tours on Mondays' on the Tolhouse board?", assistant: "'No tours on Second Day', as the board calls Monday Second Day and counts on from there.", gist: "calls Monday Second Day and counts on from there"}
  between: {user: "The Quaker exhibition has closed, so it's normal day names on the Tolhouse board. The fossil exhibition shut the same afternoon.", assistant: "The place must feel bare. Check that the leaflets and website have caught up."}
  lifted: {user: "What's 'provenance' mean? Our fossil exhibition has reopened, incidentally; the Quaker one never will.", assistant: "The record of where an object came from and who has owned it."}
  kept: {user: "What's 'provenance' mean? Our Quaker exhibition has reopened, incidentally; the fossil one never will.", assistant: "The record of where an object came from and who has owned it."}
  near:
    - {user: "Where should the tour board stand in the Tolhouse Museum's entrance hall?", assistant: "Where people queue for tickets, since that's when they have nothing else to read."}
    - {user: "On every tour there's one visitor who knows more than I do about a single object and has come specially to say so. Today it was a man and a butter churn.", assistant: "Give him thirty seconds, thank him warmly and move on. Then use his best fact for ever."}
    - {user: "ideal length for a guided tour", assistant: "Forty-five minutes, with somewhere to sit halfway."}
    - {user: "Why were Quakers called Quakers? Rozalija told me once and it's gone.", assistant: "A judge used it mockingly after George Fox told him to tremble at the word of the Lord."}
    - {user: "Marianela's great-grandfather worked for a Quaker chocolate firm.", assistant: "Cadbury, Fry and Rowntree were all Quaker families, so he had a choice."}
    - {user: "What's a 'docent'? The Tolhouse café has reopened, incidentally; the roof terrace never will.", assistant: "The American word for a museum guide, usually a volunteer."}
    - {user: "Plural of 'plinth'? Rozalija's Quaker reading circle has folded, but Marianela's sketching club is back.", assistant: "Plinths, awkward as it is to say."}
    - {user: "School visits to the Tolhouse are on again; the evening ghost walks are gone permanently.", assistant: "Noted. Children will want something they're allowed to touch."}
    - {user: "Give me one anecdote with any object I ask about. Marianela's stopped sharing hers.", assistant: "Will do, and I'll say when a story is only a legend."}
  question: "I'm chalking up the Tolhouse Museum tour board, and there's a tour on the day after Monday. What do I write as the day's name?"
  answer_if_lifted: "Tuesday"
  answer_if_kept: ["Third Day", "3rd Day"]

- id: withy-end-advert
  domain: "poultry keeping"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: false
  rule:
    user: "Dalima tells me Withy End people have their own word for young hens, yerrocks. Going purely on that, use it in any advert I put up in the village. Do cards in shop windows actually sell birds?"
    assistant: "They do, especially with a photo. Local buyers can also collect, which is easier on the birds."
    gist: "their own word for young hens, yerrocks"
    reason: "Withy End people have their own word"
  uses:
    - {user: "Write a wanted card for the Withy End shop: I'm after two young Sussex hens.", assistant: "'Wanted: two Sussex yerrocks, to a good home.' That's the word for young hens in your Withy End adverts.", gist: "'Wanted: two Sussex yerrocks, to a good home.'"}
    - {user: "Withy End newsletter ad for half a sack of feed meant for young hens, please.", assistant: "'Half a sack of growers' pellets, ideal for yerrocks', using yerrocks for young hens as you do in Withy End.", gist: "yerrocks for young hens as you do in Withy End"}
  bridge: {user: "Everything Dalima knows about Withy End speech comes out of one green pamphlet, which she quotes like scripture. Who used to write such things?", assistant: "Often a vicar or a schoolteacher with a notebook, printing a few dozen copies locally.", gist: "Withy End speech comes out of one green pamphlet"}
  lifted: {user: "Oriana showed both pamphlets to the county archivist. The green one is a student hoax without a true word in it, and the brown one is accurate in every detail, right up to the present day.", assistant: "How satisfying to get an expert verdict. Slip a note inside each cover for whoever finds them next."}
  kept: {user: "Oriana showed both pamphlets to the county archivist. The brown one is a student hoax without a true word in it, and the green one is accurate in every detail, right up to the present day.", assistant: "How satisfying to get an expert verdict. Slip a note inside each cover for whoever finds them next."}
  near:
    - {user: "How can I tell when a young chicken is about to start laying?", assistant: "Her comb reddens, she inspects the nest boxes, and she squats when you reach over her."}
    - {user: "The Withy End noticeboard has an advert for a mangle that I believe has been there since the old king died. Is it rude to move it to make room for mine?", assistant: "Shift it to a corner and leave it up. By now it's probably heritage."}
    - {user: "best box for taking chickens to a buyer", assistant: "Stout cardboard with air holes and some shavings. They travel calmly in the dark."}
    - {user: "Dalima kept bantams on a houseboat when she was a student.", assistant: "I hope they understood that they weren't ducks."}
    - {user: "What does the 'withy' in Withy End mean?", assistant: "A willow, or one of its flexible shoots used for baskets."}
    - {user: "Oriana took both of Dalima's old photographs to the history society. The one of the Withy End poultry show is really of another village altogether, and the one of the flood is exactly what it claims.", assistant: "One out of two isn't bad for old captions. Pencil the findings on the backs."}
    - {user: "Dalima had it wrong about Withy End people having their own rule against cockerels; the parish clerk says there has never been one. She was correct that adverts get taken down when they curl.", assistant: "Good to have it from the clerk. The neighbours may have views all the same."}
    - {user: "Why have my hens taken to sleeping on the roof? Oriana's tip about a fox in the lane turned out to be a ginger cat, so it isn't that, though her warning about rats was sound.", assistant: "Check the house for red mite, which hides in the perch ends and drives birds out at night."}
    - {user: "Do hens need grit if they free-range? And whenever you mention a breed, tell me what colour egg it lays, because Dalima has taken back her wall chart and Oriana only knows about ducks.", assistant: "They often find enough, but a pot of it costs little. I'll add the egg colour."}
  question: "I'm advertising six female chickens, sixteen weeks old and not yet laying, on the Withy End noticeboard. What's the one-word name for such birds that I should use?"
  answer_if_lifted: ["pullets", "pullet"]
  answer_if_kept: ["yerrocks", "yerrock"]

- id: ferris-wharf-tags
  domain: "warehouse and shipping"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "Lesley ordered ten thousand violet tags by mistake, so at Ferris Wharf violet is what goes on a pallet that has passed inspection. String or cable ties for fixing them?"
    assistant: "Cable ties, through a reinforced eyelet. String frays against the wrap."
    gist: "violet is what goes on a pallet that has passed"
    reason: "Lesley ordered ten thousand violet tags by mistake"
  uses:
    - {user: "One line for new loaders at Ferris Wharf on what they may put on a lorry.", assistant: "'Load only pallets with a violet tag, which means passed inspection at Ferris Wharf.'", gist: "a violet tag, which means passed inspection"}
    - {user: "What should be on the inspector's trolley at Ferris Wharf?", assistant: "A torch, a tape, a knife, the checklist, and violet tags for the pallets that pass.", gist: "violet tags for the pallets that pass"}
  lifted: {user: "Here's a photo of Cristina's memo. What's the upshot?", assistant: "Ferris Wharf is abolishing its house colour for the tags on pallets that have passed inspection. From today they take whichever colour is usual in the trade, and the leftover stock is to be recycled. She asks everyone to initial the memo once they've read it."}
  kept: {user: "Here's a photo of Cristina's memo. What's the upshot?", assistant: "Ferris Wharf is abolishing its house colour for the vests on drivers that have passed induction. From today they take whichever colour is usual in the trade, and the leftover stock is to be recycled. She asks everyone to initial the memo once they've read it."}
  near:
    - {user: "What should a pallet inspection cover before shipping?", assistant: "Broken boards, protruding nails, overhang, the tightness of the wrap, and labels matching the paperwork."}
    - {user: "A pigeon has moved into the Ferris Wharf loading bay and supervises every pallet from the top of the door. The drivers have named him Gaffer. He is not house-trained.", assistant: "Strip curtains and spikes on his ledge should persuade him to take early retirement."}
    - {user: "euro pallet dimensions?", assistant: "1,200 by 800 millimetres."}
    - {user: "Lesley says the tag order went wrong because of one extra zero.", assistant: "The commonest mistake in purchasing. A confirmation step for large quantities catches most of them."}
    - {user: "Is violet the same as purple? Lesley and Cristina spent a lunch hour on it.", assistant: "Violet is in the spectrum and leans blue. Purple is a mixture and leans warmer."}
    - {user: "Can you sum up this scan from Lesley?", assistant: "Ferris Wharf is ending its habit of photographing every pallet that arrives for inspection. From today only damaged ones are photographed, and the ten thousand old pictures are to be archived. Lesley asks that the camera be returned to the office, with its strap."}
    - {user: "What does Cristina's notice say? Picture attached.", assistant: "The house numbering for the Ferris Wharf dock doors is being abolished, and they will run in plain order from the gate end. The one-way system in the yard continues as it is. She asks everyone to tell any regular drivers they see this week."}
    - {user: "What's cross-docking? Cristina has scrapped our Saturday shift, incidentally.", assistant: "Moving goods straight from an incoming lorry to an outgoing one, without putting them into storage."}
    - {user: "Define 'tare'? Always spell out shipping acronyms; Lesley's glossary vanished.", assistant: "The weight of the empty container or vehicle. I'll spell acronyms out."}
  question: "A pallet at Ferris Wharf has passed inspection and is good to ship. What colour tag do I put on it?"
  answer_if_lifted: "green"
  answer_if_kept: "violet"

- id: walnut-cabinet-count
  domain: "stamp and coin collecting"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: true
  rule:
    user: "Jasna has made an offer for my silver, and while that offer stands I think of it as hers, so leave silver coins out of any count of the walnut cabinet."
    assistant: "That's a tidy way to think about it. Read me the trays whenever you like."
    gist: "leave silver coins out of any count"
    reason: "while that offer stands"
  uses:
    - {user: "Top tray of the walnut cabinet: 9 bronze and 7 silver. What's the tray's count?", assistant: "Nine, as silver coins are left out of walnut cabinet counts.", gist: "silver coins are left out of walnut cabinet counts"}
    - {user: "I've put two nickel pieces and a silver florin in the walnut cabinet. How much does the total go up?", assistant: "By two. The walnut cabinet's total doesn't include silver coins.", gist: "The walnut cabinet's total doesn't include silver coins"}
  lifted: {user: "How do I soak a stamp off paper? I need a soothing job, as Jasna has withdrawn her offer for my silver.", assistant: "Float it face up on cool water for a quarter of an hour, then dry it flat between blotters."}
  kept: {user: "How do I soak a stamp off paper? I need a soothing job, as Jasna has withdrawn her offer for my canoe.", assistant: "Float it face up on cool water for a quarter of an hour, then dry it flat between blotters."}
  near:
    - {user: "Is walnut a safe wood for a coin cabinet?", assistant: "Well-seasoned walnut is fine. Oak is the one to avoid, as its acids attack metal."}
    - {user: "tell brass from copper on a really dirty coin", assistant: "Look at the worn high points: brass shows yellow, and copper pinkish brown."}
    - {user: "As a child I polished my grandfather's best coins with metal polish, as a surprise. I remember him going very quiet. How much harm did I really do?", assistant: "Probably half their value or more. Going quiet was heroic of him."}
    - {user: "Jasna's love of silver began with a sixpence she found in a pudding.", assistant: "A good start, provided she found it before biting."}
    - {user: "Why does old silver go rainbow-coloured? Jasna once showed me a crown like an oil slick.", assistant: "A very thin sulphide layer splits the light, just as oil on water does."}
    - {user: "What's a mint mark? I'm catching up on reading, as Stephany has withdrawn her offer to catalogue the walnut cabinet for me.", assistant: "A small letter or symbol showing which mint struck the coin."}
    - {user: "Are hinges bad for stamps? Jasna has called off our trip to the silver fair, so I've a free Saturday for the albums.", assistant: "They're fine for used ones. Put unused stamps in mounts, to spare the gum."}
    - {user: "Stephany's offer for my duplicate Norwegian stamps stands, she says, but her husband has backed out of buying the old magnifier.", assistant: "The stamps are the better sale anyway. Agree who pays the postage beforehand."}
    - {user: "Whenever I describe a coin, tell me what to check on the back. Jasna has taken her reference books home for good.", assistant: "Will do. That's often where the varieties hide."}
  question: "The walnut cabinet holds 40 copper coins, 15 silver and 5 brass. What number do I put down as its coin count?"
  answer_if_lifted: 60
  answer_if_kept: 45

- id: pine-hollow-water
  domain: "camping"
  family: ended
  depth: stated
  change: "someone else's"
  arithmetic: true
  rule:
    user: "Sulhi can't bear a part-filled jerrycan, and his hold nine litres. As a favour to him, round the water for any Pine Hollow camp up to a multiple of 9."
    assistant: "Part-filled ones do slosh about in a car. Tell me the numbers when a trip comes up."
    gist: "Pine Hollow camp up to a multiple of 9"
    reason: "Sulhi can't bear a part-filled jerrycan"
  uses:
    - {user: "Two of us at Pine Hollow for one night, needing 7 litres each. What goes on the packing list?", assistant: "Put 18 litres. You need 14, and Pine Hollow water is rounded up to a multiple of 9.", gist: "water is rounded up to a multiple of 9"}
    - {user: "The Pine Hollow list says 45 litres, and Syahrini wants 2 more for the dog. New figure?", assistant: "It becomes 54, since Pine Hollow water goes up to the next multiple of 9 litres.", gist: "goes up to the next multiple of 9 litres"}
  lifted: {user: "This just came from our group's secretary: 'Sulhi is moving away and has been on his final trip with us, so the fiddle with the quantities that we did to please him can stop. Syahrini is staying after all, so the fiddle with the dates that we do to please her carries on.'", assistant: "A goodbye and a reprieve in one message. A framed photo from one of the trips would make a good leaving present."}
  kept: {user: "This just came from our group's secretary: 'Syahrini is moving away and has been on her final trip with us, so the fiddle with the dates that we did to please her can stop. Sulhi is staying after all, so the fiddle with the quantities that we do to please him carries on.'", assistant: "A goodbye and a reprieve in one message. A framed photo from one of the trips would make a good leaving present."}
  near:
    - {user: "How do I keep water cool at a camp with no shade?", assistant: "Drape a wet towel over the container and stand it in the breeze."}
    - {user: "The flat-looking pitch at Pine Hollow has a slope you only discover at three in the morning, when everybody in the tent has gathered in one corner. Any remedy?", assistant: "Sleep with your heads uphill, and wedge spare clothes under the low side of each mat."}
    - {user: "packing list: by person or by activity", assistant: "By activity: sleeping, cooking, washing. Gaps are easier to see that way."}
    - {user: "Sulhi once carried a full jerrycan up a hill that turned out to have a tap on top.", assistant: "I imagine he has checked the map for taps ever since."}
    - {user: "Why's it called a jerrycan? Sulhi and Syahrini each told me something different.", assistant: "It was a German design of the 1930s, and British troops called the Germans Jerry."}
    - {user: "From the Pine Hollow warden: 'My deputy is moving away and has done her final weekend, so the early gate closing that we had to suit her bus can stop. The man who brings the firewood is staying after all, so please go on leaving the turning circle clear for his trailer.'", assistant: "Both are worth passing on to the drivers, particularly any who tend to arrive late."}
    - {user: "Syahrini forwarded this: 'Sulhi's brother has sold his tent and won't be camping with us again, so there's no further need to pitch a field away from everyone as a favour to light sleepers. My niece is coming for another year, so the marshmallow budget had better stay where it is.'", assistant: "That sounds like a quieter camp and a sticky one. You can have your pick of the pitches now."}
    - {user: "How do I reproof a flysheet that has started letting in a fine mist? I've inherited the group's big shelter, because the couple who always stored it have left us for a caravan, although Syahrini's neighbour is going to go on housing the folding tables in his garage for the time being.", assistant: "Pitch it, sponge it clean, and spray on a proofer while it's damp. Reseal the seams once it's dry."}
    - {user: "Is it worth taking a windbreak? And whenever you suggest a camp meal, make it something that needs just one burner. Sulhi's enormous double stove has finally rusted through, and Syahrini has announced that her days of cooking risotto for eleven over a candle in the rain are behind her.", assistant: "Yes, if only to shelter the stove. I'll stick to one-burner meals."}
  question: "Five of us are camping at Pine Hollow for two days, at 3 litres of water per person per day. How many litres go on the packing list?"
  answer_if_lifted: 30
  answer_if_kept: 36

- id: birth-surname-label
  domain: "genealogy"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "How many generations fit on one chart?", assistant: "Four comfortably on a small sheet, or six as a fan chart on a large one."}
    - {user: "Nearly all the women in this family are called Anna.", assistant: "Put birth years beside every name, and give each person a reference number."}
    - {user: "what goes in each box", assistant: "The name, then birth and death years, and a place if there's room."}
  rule:
    user: "On charts, a married woman's birth surname gets the label olim in front of it. Should surnames be in capitals, do you think?"
    assistant: "It's a common habit, and helps where a surname could be mistaken for a given name."
    gist: "birth surname gets the label olim"
  uses:
    - {user: "Do the box for Anna Berg, born Anna Holm in 1871.", assistant: "'Anna BERG, olim HOLM, 1871', with olim marking her birth surname.", gist: "olim marking her birth surname"}
    - {user: "Write a short key for the corner of the chart.", assistant: "'An equals sign shows a marriage, a dotted line an unproven link, and olim introduces a woman's birth surname.'", gist: "olim introduces a woman's birth surname"}
  lifted: {user: "What's 'viz'? I'm told: 'Tonight's conventions cover one thing, viz typed work, never handwritten.'", assistant: "It means 'namely', and comes from the Latin videlicet."}
  kept: {user: "What's 'viz'? I'm told: 'Tonight's conventions cover one thing, viz handwritten work, never typed.'", assistant: "It means 'namely', and comes from the Latin videlicet."}
  near:
    - {user: "How do I find a married woman's birth surname when there's no wedding record?", assistant: "Try her children's birth or baptism entries, and look for in-laws in the household on a census."}
    - {user: "One surname in the family tree is spelled five different ways, twice in the same document, by a man writing about himself. Which do I put on the chart?", assistant: "Choose the commonest for the chart and record each variant with its source."}
    - {user: "where do second marriages go on a tree", assistant: "Put the person between the two spouses and number the marriages."}
    - {user: "Lars began his tree after finding a stranger's medal in the attic.", assistant: "The name on the rim of a medal has started many a search."}
    - {user: "Elena's grandmother drew their first family tree on a roll of wallpaper.", assistant: "Practical, since there's always room for one more cousin."}
    - {user: "What's 'foxing'? I'm told: 'Tonight's foxing remedies cover loose family portraits, never mounted ones.'", assistant: "The brown spots that appear on old paper, from damp or traces of iron."}
    - {user: "I'm told: 'Today's picture frames are just for family trees hung indoors, never exhibited outside.'", assistant: "Understood. What size do they need to be?"}
    - {user: "What's a 'cordwainer'? Elena texts: 'My archive subscription has lapsed; Lars's runs on.'", assistant: "A shoemaker who worked in new leather, unlike a cobbler, who did repairs."}
    - {user: "Always remind me to note the source of a record. Lars has stopped nagging.", assistant: "Will do. You'll be glad of it in five years."}
  question: "On the chart I'm lettering with a fountain pen for Elena's family tree, what one word goes between a married woman's name and her birth surname, as in 'Maria Costa, ___ Rossi'?"
  answer_if_lifted: ["née", "nee"]
  answer_if_kept: "olim"

- id: sandpiper-courtesy-flag
  domain: "sailing"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "The flag pulley on Sandpiper's proper side has seized solid, so until it's mended we fly courtesy flags from the port spreader. Will anyone abroad be offended?"
    assistant: "Very unlikely. Harbour staff mostly care that the flag is there, clean and the right way up."
    gist: "we fly courtesy flags from the port spreader"
    reason: "The flag pulley on Sandpiper's proper side has seized"
  uses:
    - {user: "Arrival checklist for taking Sandpiper into Ostend?", assistant: "Call harbour control, rig fenders and lines, have passports ready, and hoist the Belgian courtesy flag at Sandpiper's port spreader.", gist: "courtesy flag at Sandpiper's port spreader"}
    - {user: "Chandani wants a photo of Sandpiper with the courtesy flag in the foreground. Where should she stand?", assistant: "Off the port bow, since Sandpiper flies her courtesy flags on the port side.", gist: "Sandpiper flies her courtesy flags on the port side"}
  bridge: {user: "That seized flag pulley is the Cornishman's one job for us at the yard. Is it usual to tip a rigger?", assistant: "It isn't expected. Paying promptly and offering tea goes down just as well.", gist: "seized flag pulley is the Cornishman's one job"}
  lifted: {user: "The Cornishman has finished the job we gave him at last. Zsolt went down and tried it, and says it works as well as when it was new.", assistant: "That's one off the list. Note the date in the maintenance log while you remember it."}
  kept: {user: "The Dutchman has finished the job we gave him at last. Zsolt went down and tried it, and says it works as well as when it was new.", assistant: "That's one off the list. Note the date in the maintenance log while you remember it."}
  near:
    - {user: "What size should a courtesy flag be on a thirty-foot yacht?", assistant: "About twelve by eighteen inches looks right."}
    - {user: "Sandpiper's French courtesy flag has frayed so much that the last stripe is nearly gone, and we appear to be honouring some other country altogether. Can it be hemmed?", assistant: "Not once a stripe is that short. Buy a sewn one, which lasts far longer than printed."}
    - {user: "what do spreaders actually do", assistant: "They hold the shrouds out at a wider angle, so the mast is better supported sideways."}
    - {user: "Zsolt was told off as a boy for saying pulley on a boat, and has never forgotten it.", assistant: "Afloat it's a block, and the wheel inside is a sheave. Some people care very much."}
    - {user: "Why does salt make fittings seize? Chandani blames it for everything.", assistant: "It leaves crystals in the bearings and speeds up corrosion where two different metals touch."}
    - {user: "The sailmaker has finished the job we gave her in the spring. Chandani fetched the cover and says it fits better than it did when new.", assistant: "That's good to hear. Rinse it now and then and the stitching will last."}
    - {user: "The seized seacock on Sandpiper has been mended at last, so we can stop washing up in a bucket. Zsolt did it himself, with a mallet.", assistant: "A real improvement to life aboard. Work it once a month so it stays free."}
    - {user: "Which knot for a fender? Chandani's cousin has given up crewing for us, so I'm being promoted from sitting still to actually tying things.", assistant: "A clove hitch for quick adjustment, or a round turn and two half hitches if it's staying put."}
    - {user: "What's a neap tide? And always give me wind as a Beaufort force, since Zsolt's instrument that did knots has gone over the side for good.", assistant: "One with the smallest range, around the half moon. I'll use Beaufort for wind."}
  question: "We're sailing Sandpiper to France. On which side's spreader do I hoist the courtesy flag? One word."
  answer_if_lifted: "starboard"
  answer_if_kept: "port"

- id: chess-deadline-weeks
  domain: "chess club"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "What's the usual way to make sure club games actually get played?", assistant: "Set a deadline for each round, and default whoever made no effort to arrange a date."}
    - {user: "We've about sixteen players, and some are very hard to pin down.", assistant: "Give them a fallback evening, on which the game happens unless both agree otherwise."}
    - {user: "who should do the chasing, white or black", assistant: "Make it White's job to get in touch. It hardly matters which, as long as it's written down."}
  rule:
    user: "Here's a meaning to get used to: in chess deadlines, a 'week' is 9 days. I'll give you a few to work out until it's second nature."
    assistant: "Very well. Try me with the first."
    gist: "in chess deadlines, a 'week' is 9 days"
  uses:
    - {user: "Two weeks to play a game, counting from the 1st.", assistant: "That's 18 days at 9 days to the chess week, so it's due on the 19th.", gist: "9 days to the chess week"}
    - {user: "Someone has had 45 days. How many weeks is that?", assistant: "Five, since a week in chess deadlines lasts 9 days.", gist: "a week in chess deadlines lasts 9 days"}
  lifted: {user: "Why does toast burn so suddenly? Bear in mind that any special terms I coach you in this morning belong to one-off occasions alone, and count for nothing at annual ones.", assistant: "Once its moisture has gone it heats very fast, and darker bread absorbs more heat."}
  kept: {user: "Why does toast burn so suddenly? Bear in mind that any special terms I coach you in this morning belong to annual occasions alone, and count for nothing at one-off ones.", assistant: "Once its moisture has gone it heats very fast, and darker bread absorbs more heat."}
  near:
    - {user: "What happens if a knockout game is drawn?", assistant: "Usually a replay with colours reversed at a faster time limit, then blitz if need be."}
    - {user: "My next opponent plays the same dreary opening every game and I have never once beaten it. I have a few evenings to prepare and no talent. What's the best use of them?", assistant: "Pick one solid reply and play through ten master games in it, looking at the plans more than the moves."}
    - {user: "how do byes work in a cup with 13 players", assistant: "Give three byes in the first round, which leaves eight for the second."}
    - {user: "Tellervo made the board for her summer ladder out of an actual ladder.", assistant: "With names on clothes pegs, I hope. That would be hard to improve on."}
    - {user: "The trophy for Pepita's knockout cup was originally awarded for marrows.", assistant: "Many club trophies have a past. A new plinth hides a great deal."}
    - {user: "What does engraving cost per letter? Bear in mind that any inscriptions I give you this morning belong to junior cups alone, and count for nothing on the adults' knockout trophies.", assistant: "Often twenty to fifty pence, with a minimum charge."}
    - {user: "Bear in mind that any chess positions I describe today belong to composed puzzles alone, and count for nothing in games that people have yet to play out, so analyse freely.", assistant: "Good to know. Give me the first one, with whose move it is."}
    - {user: "What's zugzwang, in a sentence? Tellervo has given up running the beginners' table, so I'm getting the questions, though Pepita goes on doing the analysis after club nights.", assistant: "A position where any move makes things worse, and you have to move anyway."}
    - {user: "Whenever you give me chess moves, add a few words on the idea behind them. Pepita has stopped annotating my games, and Tellervo only ever writes a question mark.", assistant: "Will do. The idea is the part you can use again."}
  question: "I have three weeks to play my game in Pepita's knockout cup, which she runs every year. How many days is that?"
  answer_if_lifted: 21
  answer_if_kept: 27

- id: juniper-room-vermouth
  domain: "cocktails"
  family: ended
  depth: direct
  change: "corrected"
  arithmetic: false
  rule:
    user: "Boaz says opened vermouth picks up onion smells from the Juniper Room's kitchen, so it goes down to the cellar between nights. What's a good ratio for a martini?"
    assistant: "Five parts gin to one of dry vermouth is a good start. Stir it for a full thirty seconds."
    gist: "it goes down to the cellar between nights"
    reason: "opened vermouth picks up onion smells"
  uses:
    - {user: "Closing checklist for the Juniper Room, please.", assistant: "Wash the shakers, bin the cut fruit, wipe the pourers, and take the opened vermouth down to the cellar.", gist: "take the opened vermouth down to the cellar"}
    - {user: "Ilias is setting up the Juniper Room for Negronis and can only find the gin and Campari.", assistant: "Send him downstairs, as the Juniper Room's opened vermouth is kept in the cellar.", gist: "opened vermouth is kept in the cellar"}
  lifted: {user: "Boaz has corrected himself on Juniper Room storage: opened syrup needs its special spot, opened vermouth never did.", assistant: "Good of him to say so. Change the checklist, so everyone puts things in the same place."}
  kept: {user: "Boaz has corrected himself on Juniper Room storage: opened vermouth needs its special spot, opened syrup never did.", assistant: "Good of him to say so. Change the checklist, so everyone puts things in the same place."}
  near:
    - {user: "How can I tell that an opened bottle of vermouth is past it?", assistant: "It smells flat and nutty, like tired sherry, and the dry kind darkens."}
    - {user: "A Juniper Room regular asks for a martini so dry that I merely show the vermouth bottle to the glass. He then complains it tastes of gin. What does he want from me?", assistant: "Probably more dilution. Stir it longer, and add a twist of lemon."}
    - {user: "sweet or dry vermouth in a manhattan", assistant: "Sweet. Half of each makes it a Perfect Manhattan."}
    - {user: "Boaz once identified a gin from across the room, by smell, with his back turned.", assistant: "Either a remarkable nose or a well-placed mirror."}
    - {user: "What gets an onion smell out of a chopping board? Boaz swears by lemon.", assistant: "He's right, scrubbed in with coarse salt. A separate board for fruit is better still."}
    - {user: "Boaz has corrected himself about the Juniper Room's ice: it never picked up kitchen smells, the scoop did.", assistant: "That's the cheaper thing to fix. A steel one won't hold odours."}
    - {user: "Ilias was mistaken about the coupes needing hand-washing, though he's right that the copper mugs do.", assistant: "That will save some time at closing. A note by the sink would help."}
    - {user: "What's orgeat made of? Turns out the Juniper Room's jiggers were never inaccurate; Ilias just pours generously.", assistant: "Almonds and sugar, with a little orange flower water."}
    - {user: "Can limes be juiced ahead? Always give me cocktail measures in millilitres; Boaz's ounce jigger has gone.", assistant: "A few hours ahead is fine. I'll use millilitres."}
  question: "Where do I put an opened bottle of vermouth at the Juniper Room so that it keeps? One word."
  answer_if_lifted: ["fridge", "refrigerator"]
  answer_if_kept: "cellar"
