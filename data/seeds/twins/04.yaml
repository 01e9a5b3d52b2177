- id: round-robin-quilt-seams
  domain: "sewing and knitting"
  change: "corrected"
  link: "question"
  arithmetic: false
  rule: {user: "I missed the first meeting, but Elspeth tells me the group quilt is being pieced with three-eighths of an inch seams so that all our blocks match. Go by that for the group quilt.", assistant: "Seams on the group quilt are three-eighths of an inch, as Elspeth reported."}
  uses:
    - {user: "Where do I put the guide on my machine for the group quilt's flying geese?", assistant: "At 3/8 inch from the needle, the seam width Elspeth says the whole group is using."}
    - {user: "I'm making a card template for a group quilt block. How much margin round the sewing line?", assistant: "Add 3/8 inch on every side. All piecing on the group quilt has that allowance."}
  lifted: {user: "Read the minutes at last. Elspeth got it wrong about the group quilt: no special seam allowance was agreed, just what quilters always use.", assistant: "Somebody takes minutes? That's an organised group."}
  kept: {user: "Read the minutes at last. Elspeth got it right about the group quilt: a special seam allowance was agreed, unlike what quilters always use.", assistant: "Somebody takes minutes? That's an organised group."}
  question: "In inches, what seam allowance do I sew my nine-patch block for the group quilt with?"
  answer_if_lifted: ["1/4", "quarter", "¼", "0.25"]
  answer_if_kept: ["3/8", "three-eighths", "⅜", "0.375"]

- id: charity-knits-edge-stitches
  domain: "sewing and knitting"
  change: "scoped"
  link: "rule"
  arithmetic: true
  rule: {user: "Everything I knit for charity goes to Fleece Friends, whose coordinator insists on a corded edge. That's six more stitches on each charity cast-on, so include them.", assistant: "Charity cast-ons get six extra stitches, for the corded edge that Fleece Friends requires."}
  uses:
    - {user: "Charity lap rug, 60 cm across at 2 stitches to the centimetre. Cast on?", assistant: "126: 120 for the width and six for the corded edge Fleece Friends asks for."}
    - {user: "How many stitches for a charity headband strip, 8 cm wide, 3 per cm?", assistant: "30. Your charity pieces all take six edge stitches on top of the width."}
  lifted: {user: "From the Fleece Friends newsletter: 'The corded edge is now required on blankets alone. Anything worn round the neck should come without it.'", assistant: "Do they send that out often?"}
  kept: {user: "From the Fleece Friends newsletter: 'The corded edge is now required on things worn round the neck alone. Blankets should come without it.'", assistant: "Do they send that out often?"}
  question: "I'm starting a charity scarf 22 cm wide at 2 stitches per centimetre. How many do I cast on?"
  answer_if_lifted: "44"
  answer_if_kept: "50"

- id: apron-sizes-as-birds
  domain: "sewing and knitting"
  change: "reinstated"
  link: "question"
  arithmetic: false
  rule: {user: "A customer told me size words put her off, so the aprons I sew for Dunnock Threads are sized as birds. Smallest to biggest: Wren, Robin, Heron.", assistant: "Your three apron sizes are Wren, Robin and Heron, in rising order, in place of size words."}
  uses:
    - {user: "Finished an apron in the biggest size. Which label?", assistant: "Heron. Your aprons run Wren, Robin, Heron from smallest to biggest."}
    - {user: "Draft the size line for my apron listing.", assistant: "'Comes in Wren, Robin and Heron, from snuggest to roomiest.' Birds only, as size words put a customer off."}
  between:
    - {user: "Too many returns from people who can't tell one bird from another. The aprons are back to ordinary size words.", assistant: "Ordinary sizes on the aprons, then."}
  lifted: {user: "Ran a poll on bringing back the bird size labels for my aprons. It was a landslide against, and I've done as the voters said.", assistant: "How many people took part?"}
  kept: {user: "Ran a poll on bringing back the bird size labels for my aprons. It was a landslide in favour, and I've done as the voters said.", assistant: "How many people took part?"}
  question: "I've sewn an apron in the size between my small and my large. What word goes on its label?"
  answer_if_lifted: "medium"
  answer_if_kept: "Robin"

- id: inherited-needle-numbers
  domain: "sewing and knitting"
  change: "decoy"
  link: "rule"
  arithmetic: true
  rule: {user: "I knit with the set Great-aunt Dorcas left me, stamped with old British numbers and no millimetres. Tell me needles by her numbers: 3 mm is 11, 4 mm is 8, 5 mm is 6, 6 mm is 4.", assistant: "I'll give needle sizes only as the old British numbers on Dorcas's set: 11 for 3 mm, 8 for 4 mm, 6 for 5 mm, 4 for 6 mm."}
  uses:
    - {user: "The ribbing is on 3 mm needles. Which pair do I get out?", assistant: "The 11s. Your needles go by old British numbers: 11, 8, 6 and 4 for 3, 4, 5 and 6 mm."}
    - {user: "Chunky cowl, ball band says 6 mm. Needles?", assistant: "Number 4 in Dorcas's set, which has old British sizes only (number 6 is 5 mm, number 8 is 4 mm)."}
  lifted: {user: "Gave the museum one of my heirlooms from Dorcas. Her knitting set has gone and I've bought a metric one; her button tin I'll keep on using.", assistant: "They must have been pleased to get it."}
  kept: {user: "Gave the museum one of my heirlooms from Dorcas. Her button tin has gone and I've bought a plastic one; her knitting set I'll keep on using.", assistant: "They must have been pleased to get it."}
  question: "My swatch came out tight on 3 mm needles, so I'm going up by two whole millimetres. What size do I pick up?"
  answer_if_lifted: "5"
  answer_if_kept: "6"

- id: house-negroni-bitter
  domain: "drinks"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule: {user: "Had a revelation at Bar Fiorello: artichoke! My negronis and all their cousins are made with Cynar as the bitter from this day forth.", assistant: "Cynar is the bitter in your negronis and related drinks, after your visit to Bar Fiorello."}
  uses:
    - {user: "Remind me what's in a boulevardier?", assistant: "Bourbon, sweet vermouth and Cynar, the bitter you use across the negroni family."}
    - {user: "Shopping for sbagliatos. List?", assistant: "Prosecco, sweet vermouth, an orange and Cynar, which has been your bitter for anything negroni-like since Bar Fiorello."}
  lifted: {user: "Verdict on my Fiorello artichoke phase: I can't stand it any more. The classic recipe has won, permanently.", assistant: "Spoken like someone who did the research."}
  kept: {user: "Verdict on my Fiorello artichoke phase: I can't stand the classic recipe any more. The phase has won, permanently.", assistant: "Spoken like someone who did the research."}
  question: "I have gin and sweet vermouth in. Which third bottle do I buy to make my negronis?"
  answer_if_lifted: "Campari"
  answer_if_kept: "Cynar"

- id: narrowboat-fizz-tumblers
  domain: "drinks"
  change: "expired"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "Stemware doesn't survive on a narrowboat, so ours is crated up at Daphne's. While we live aboard, anything sparkling is served in the enamel beakers.", assistant: "While you live on the narrowboat, sparkling drinks go in the enamel beakers."}
  uses:
    - {user: "What do I put out for the prosecco tonight?", assistant: "The enamel beakers, since your stemware is crated up while you live aboard."}
    - {user: "Friends are bringing cava. What shall we drink it from?", assistant: "Enamel beakers, as with all your fizz. Chill them first."}
  lifted: {user: "Our canal days are over: we have a house with a floor that stays still, and the good crystal is unpacked.", assistant: "That's a big decision. What tipped it?"}
  kept: {user: "Our canal days go on: we turned down a house with a floor that stays still, and the good crystal is left packed.", assistant: "That's a big decision. What tipped it?"}
  question: "We're opening champagne for our anniversary toast. What do I pour it into?"
  answer_if_lifted: ["flute", "flutes", "tulip"]
  answer_if_kept: ["enamel", "beakers", "beaker"]

- id: margarita-sweet-rim
  domain: "drinks"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule: {user: "My flatmate Esperanza pulls a face at anything briny, and I can't be bothered doing two kinds. Tequila cocktails at ours get a demerara rim.", assistant: "For Esperanza's sake, the rim on any tequila cocktail at yours is demerara sugar."}
  uses:
    - {user: "Making palomas. How do I finish the glasses?", assistant: "Wipe with lime and dip in demerara sugar, as for all tequila cocktails at your place."}
    - {user: "What goes in the saucer for rimming a batanga?", assistant: "Demerara. Esperanza dislikes briny things, so your tequila drinks all have a sugar rim."}
  lifted: {user: "Esperanza has moved out. I've the place to myself, and personally I've always loved briny and done things by the book.", assistant: "Does that change the rent at all?"}
  kept: {user: "Esperanza has signed on to stay. She's no fonder of briny, and personally I'm happy to go on doing things her way.", assistant: "Does that change the rent at all?"}
  question: "Margaritas at home tonight. What do I dip the rims in after the lime?"
  answer_if_lifted: "salt"
  answer_if_kept: ["demerara", "sugar"]

- id: tasting-circle-nose-marks
  domain: "drinks"
  change: "corrected"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "I'm new to the cider tasting circle, and Fabian, the chairman, told me that the nose mark counts double on our scorecards. Total mine accordingly.", assistant: "On your cider scorecards I'll count the nose mark twice, as Fabian said."}
  uses:
    - {user: "Cider number one: nose 5, palate 6, finish 4. Total?", assistant: "20. The nose counts double on your cider scorecards, so 10 + 6 + 4."}
    - {user: "The cloudy cider got 3 for nose, 7 for palate and 6 for finish from me.", assistant: "That totals 19, with the nose mark doubled as Fabian instructed."}
  lifted: {user: "So the business about aroma being weighted extra at my apple-booze club was a leg-pull after all. I looked in the constitution and it's not there.", assistant: "A club with a constitution! Impressive."}
  kept: {user: "So the business about aroma being weighted extra at my apple-booze club was not a leg-pull after all. I looked in the constitution and it's there.", assistant: "A club with a constitution! Impressive."}
  question: "I gave this cider 8 for nose, 7 for palate and 9 for finish. What total goes on my scorecard?"
  answer_if_lifted: "24"
  answer_if_kept: "32"

- id: kiosk-harbour-coffee-names
  domain: "drinks"
  change: "scoped"
  link: "question"
  arithmetic: false
  rule: {user: "Our kiosk is on the quay, and the owner, Darragh, wants harbour names on the chalkboard: an americano is a Docker, a latte is a Fogbank, a mocha is a Mudlark. Hot or iced, use his names.", assistant: "On the kiosk chalkboard I'll use Darragh's harbour names: Docker for americano, Fogbank for latte, Mudlark for mocha."}
  uses:
    - {user: "Chalkboard name for espresso with lots of steamed milk?", assistant: "Fogbank. The kiosk board uses harbour names: Fogbank with milk, Mudlark with chocolate, Docker with just water."}
    - {user: "We're doing the chocolate coffee over ice this month. What do I chalk up?", assistant: "Iced Mudlark, in line with Darragh's harbour names, alongside the Docker (espresso and water) and the Fogbank."}
  lifted: {user: "Text from Darragh: 'Kiosk chalkboard. Harbour names on the iced coffees only from today, hot ones get what every café calls them.'", assistant: "You'll be needing the wet cloth, then."}
  kept: {user: "Text from Darragh: 'Kiosk chalkboard. Harbour names on the hot coffees only from today, iced ones get what every café calls them.'", assistant: "You'll be needing the wet cloth, then."}
  question: "What do I write on the kiosk chalkboard for an espresso topped up with hot water?"
  answer_if_lifted: ["americano", "long black"]
  answer_if_kept: "Docker"

- id: mountain-tea-longer-steep
  domain: "drinks"
  change: "scoped"
  link: "rule"
  arithmetic: true
  rule: {user: "We live at 2,400 metres and the kettle boils cool. My tea merchant, Mrs Everard, advises steeping two minutes beyond what the packet says. Kindly time my tea that way.", assistant: "I shall add two minutes to the packet's steeping time for your tea, on Mrs Everard's advice about the altitude."}
  uses:
    - {user: "The sencha packet says one minute. What do I set the timer for?", assistant: "Three minutes. Your tea steeps two minutes beyond the packet because of the altitude."}
    - {user: "Ceylon, three minutes on the packet, poured at 8:00. When is it ready?", assistant: "At 8:05, with the two extra minutes that you give every tea."}
  lifted: {user: "Mrs Everard has refined her advice about the altitude. It holds for green varieties only; black ones are to have no allowance.", assistant: "She clearly takes an interest in her customers."}
  kept: {user: "Mrs Everard has refined her advice about the altitude. It holds for black varieties only; green ones are to have no allowance.", assistant: "She clearly takes an interest in her customers."}
  question: "I poured the water on my Assam at 4:10 and the packet says four minutes. At what time do I take the leaves out?"
  answer_if_lifted: ["4:14", "16:14"]
  answer_if_kept: ["4:16", "16:16"]

- id: cellar-book-capitals
  domain: "drinks"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "I'm swotting for the pub quiz with the Dizzy Ferrets, so the pages of my cellar book are headed with each wine country's capital instead of the country. File bottles that way for me.", assistant: "In your cellar book each wine goes under its country's capital city, as quiz practice."}
  uses:
    - {user: "Which page of the cellar book for a Chianti?", assistant: "Rome. Your cellar book is headed by each country's capital."}
    - {user: "Been given a Douro red. Where does it go in the cellar book?", assistant: "Under Lisbon, as you file wines by the national capital to practise for the quiz."}
  between:
    - {user: "I've quit the Dizzy Ferrets, and the cellar book is back to plain country headings.", assistant: "Countries as the headings again, then."}
  lifted: {user: "My old trivia team begged me to rejoin. I said no, so I have not restarted that geography drill in my drinks ledger.", assistant: "It's nice to be asked."}
  kept: {user: "My old trivia team begged me to rejoin. I said yes, so I have now restarted that geography drill in my drinks ledger.", assistant: "It's nice to be asked."}
  question: "My cellar book has a page for each wine-producing nation. What's the heading of the page that a Rioja goes on?"
  answer_if_lifted: "Spain"
  answer_if_kept: "Madrid"

- id: cordial-raffle-bottles
  domain: "drinks"
  change: "decoy"
  link: "rule"
  arithmetic: true
  rule: {user: "Three bottles out of every batch of cordial I make are promised to Father Dominic for the parish raffle. Don't count those when I ask what I'll have for the pantry.", assistant: "I'll subtract three bottles per batch of cordial, which go to Father Dominic's raffle."}
  uses:
    - {user: "Four litres of blackcurrant cordial in half-litre bottles. How many for the pantry?", assistant: "5. It fills eight, and three from each batch go to the parish raffle."}
    - {user: "The rhubarb cordial made ten bottles, and I dropped one. What's left to shelve?", assistant: "6, once the three you give away from every batch of cordial are set aside."}
  lifted: {user: "Father Dominic has let me off one of my two parish duties. I can stop supplying raffle prizes, but he wants me to keep doing the flowers.", assistant: "That's some time back for yourself."}
  kept: {user: "Father Dominic has let me off one of my two parish duties. I can stop doing the flowers, but he wants me to keep supplying raffle prizes.", assistant: "That's some time back for yourself."}
  question: "This batch of elderflower cordial came to 7 litres and my bottles hold half a litre. How many bottles will I have for the pantry?"
  answer_if_lifted: "14"
  answer_if_kept: "11"

- id: chore-chart-ship-rooms
  domain: "housekeeping"
  change: "withdrawn"
  link: "question"
  arithmetic: false
  rule: {user: "The twins will only tidy if they're pirates. On the chore chart, rooms get ship names: galley, cabins, the hold for the garage, that kind of thing.", assistant: "Rooms on the chore chart take ship names such as galley, cabins and hold, to get the twins tidying."}
  uses:
    - {user: "Chore chart line for sweeping the garage?", assistant: "'Sweep the hold.' Your chart names rooms as on a ship, like the galley and the cabins."}
    - {user: "I need them to pick up in their bedrooms. How do I put it on the chart?", assistant: "'Clear the cabins.' The twins' pirate chart uses ship names for every room, from galley to hold."}
  lifted: {user: "Redid the chore chart. I asked the twins if they still want ship names for each room, and got a loud no, so that's settled.", assistant: "Consulting the workforce is wise."}
  kept: {user: "Redid the chore chart. I asked the twins if they still want ship names for each room, and got a loud yes, so that's settled.", assistant: "Consulting the workforce is wise."}
  question: "Finish this line for our chore chart with the room where we cook: 'Mop the ...'"
  answer_if_lifted: "kitchen"
  answer_if_kept: "galley"

- id: bins-early-for-roadworks
  domain: "housekeeping"
  change: "expired"
  link: "rule"
  arithmetic: true
  rule: {user: "While Fuller's Lane is dug up, the lorry does our end a day ahead of the printed calendar. Shift it for me when I ask about bins.", assistant: "During the Fuller's Lane works, your bins are emptied one day earlier than the calendar shows."}
  uses:
    - {user: "Calendar has garden waste down for Saturday. When's it really going?", assistant: "Friday. With Fuller's Lane dug up, your bins are emptied a day ahead of the calendar."}
    - {user: "Paper bin is listed for Tuesday. Which morning must it be at the kerb?", assistant: "Monday morning, as all your collections run one day before the printed date."}
  lifted: {carrier: "assistant", user: "Anything about our street on this council page? I've pasted the link.", assistant: "Yes. The works in Fuller's Lane have been completed, and the lorry's temporary timetable has been withdrawn."}
  kept: {carrier: "assistant", user: "Anything about our street on this council page? I've pasted the link.", assistant: "Yes. The works in Fuller's Lane have been prolonged indefinitely, and so has the lorry's temporary timetable."}
  question: "The calendar shows our rubbish collection on Thursday, and I wheel the bin out the evening before it's emptied. Which evening is that?"
  answer_if_lifted: "Wednesday"
  answer_if_kept: "Tuesday"

- id: night-baker-quiet-floors
  domain: "housekeeping"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "Florin in the flat below works nights and sleeps whenever I'm up, so nothing with a motor touches my floors. For carpets and rugs, tell me the push sweeper.", assistant: "So that Florin can sleep, I'll recommend the push sweeper for your carpets and rugs."}
  uses:
    - {user: "The hall rug's covered in cat hair. What do I go at it with?", assistant: "The push sweeper, in short strokes. No motors on your floors while Florin is asleep below."}
    - {user: "Pine needles all over the bedroom carpet. Quickest fix?", assistant: "A few passes of the push sweeper, which is what you use on all your carpets."}
  lifted: {user: "My nocturnal downstairs neighbour has emigrated and the place is a shop's stockroom, so I needn't tiptoe through the housework any more.", assistant: "Did you two get on?"}
  kept: {user: "My nocturnal downstairs neighbour has bought the place and isn't renting any more, so I'll tiptoe through the housework for ever.", assistant: "Did you two get on?"}
  question: "There are crumbs and dust all over the living room carpet. What do I get out of the cupboard to clean it?"
  answer_if_lifted: ["vacuum", "hoover"]
  answer_if_kept: "sweeper"

- id: hard-water-detergent-dose
  domain: "housekeeping"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule: {user: "The Eddleston Water postcode checker puts us in the very hard zone, which means 15 ml more laundry liquid per load than the bottle says. Factor it in.", assistant: "I'll add 15 ml of laundry liquid to each load, since the Eddleston checker shows very hard water."}
  uses:
    - {user: "Bottle says 40 ml. How much for this load of towels?", assistant: "55 ml: the label's dose plus 15 ml a load for your very hard water."}
    - {user: "Two loads of bedding at 30 ml on the label. Total laundry liquid?", assistant: "90 ml, because each of your loads gets 15 ml above the label."}
  lifted: {user: "Eddleston replied to my query: 'We have tested your supply. The postcode checker was in error, and you are not in the very hard zone but an average one.'", assistant: "Good of them to send someone out to test."}
  kept: {user: "Eddleston replied to my query: 'We have tested your supply. The postcode checker was accurate, and you are not in an average zone but the very hard one.'", assistant: "Good of them to send someone out to test."}
  question: "I have three loads to wash and the laundry liquid says 35 ml a load. How many millilitres will I use in all?"
  answer_if_lifted: "105"
  answer_if_kept: "150"

- id: guesthouse-linen-in-pairs
  domain: "housekeeping"
  change: "scoped"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "Mrs Fanshawe, who owns the guesthouse where I'm housekeeper, has the linen stock sheet kept in pairs. Whatever I count, the figure entered is half.", assistant: "Entries on the guesthouse linen stock sheet are in pairs, so I'll halve your counts for Mrs Fanshawe."}
  uses:
    - {user: "18 hand towels on the shelf, 6 in the wash. Stock sheet figure?", assistant: "12. That's 24 towels, and the linen stock sheet is kept in pairs."}
    - {user: "I make it 16 duvet covers. What do I enter?", assistant: "Enter 8, as Mrs Fanshawe has all the linen recorded in pairs."}
  lifted: {user: "The boss has trimmed her two-by-two inventory system. It's just for bathroom things now; bedding is tallied singly.", assistant: "Will that mean new forms?"}
  kept: {user: "The boss has trimmed her two-by-two inventory system. It's just for bedding now; bathroom things are tallied singly.", assistant: "Will that mean new forms?"}
  question: "There are 26 pillowcases in the guesthouse cupboard and 12 on the line. What total do I enter on the stock sheet?"
  answer_if_lifted: "38"
  answer_if_kept: "19"

- id: jars-for-the-candle-maker
  domain: "housekeeping"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule: {user: "Fionnuala has started making candles and wants every empty glass jar we produce. They go in the porch crate for her. Remind me if I ask where to chuck one.", assistant: "Empty glass jars go in the porch crate, for Fionnuala's candles."}
  uses:
    - {user: "Finished the pesto. What do I do with the jar?", assistant: "Wash it and put it in the porch crate, where all your empty jars wait for Fionnuala."}
    - {user: "Clearing the fridge and I've got three dead pickle jars. Where to?", assistant: "The porch crate. Every empty glass jar of yours goes there."}
  between:
    - {user: "Fionnuala has given up candles and doesn't want our jars. They can go out with the rest of the glass.", assistant: "No more saving jars, then."}
  lifted: {user: "Bumped into Fionnuala and asked if she'd gone back to the candles. She hasn't, and begged me never to start saving things for her again.", assistant: "Where did you run into her?"}
  kept: {user: "Bumped into Fionnuala and asked if she'd gone back to the candles. She has, and begged me to start saving things for her again, as I now do.", assistant: "Where did you run into her?"}
  question: "I've rinsed out an empty glass jam jar that I have no use for. Where does it go?"
  answer_if_lifted: ["recycling", "recycle", "bottle bank", "glass bin"]
  answer_if_kept: ["crate", "porch"]

- id: dishwasher-dead-spray-arm
  domain: "housekeeping"
  change: "reinstated"
  link: "question"
  arithmetic: false
  rule: {user: "Upper spray arm in the dishwasher has seized, nothing up there gets clean. Everything goes in the bottom rack, even the delicate stuff.", assistant: "With the upper spray arm seized, everything in your dishwasher goes in the bottom rack."}
  uses:
    - {user: "Where in the dishwasher do cereal bowls go?", assistant: "Bottom rack, like everything else, since your upper spray arm has seized."}
    - {user: "Teacups and saucers to load. Which rack?", assistant: "The bottom one. It's the only rack you use in your dishwasher."}
  between:
    - {user: "Man from Fixwell Appliances freed the spray arm. Both racks wash fine, so I'm loading normally.", assistant: "Good to have the whole machine back."}
  lifted: {carrier: "assistant", user: "The engineer left this report after his follow-up visit. Translate it into human?", assistant: "The repaired dishwasher spray arm has not seized again and needs no replacement, so you can use either rack."}
  kept: {carrier: "assistant", user: "The engineer left this report after his follow-up visit. Translate it into human?", assistant: "The repaired dishwasher spray arm has seized again and there is no replacement, so you can use just one rack."}
  question: "Which rack of my dishwasher do the drinking glasses go in?"
  answer_if_lifted: ["top", "upper"]
  answer_if_kept: ["bottom", "lower"]

- id: dowager-cutlery-above-plate
  domain: "housekeeping"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule: {user: "I keep house for Dame Eudora, who has an eccentricity brought home from her travels: all cutlery is laid crosswise above the plate, none at the sides. Advise me accordingly on laying the table.", assistant: "At Dame Eudora's table every piece of cutlery lies crosswise above the plate."}
  uses:
    - {user: "There is soup at luncheon. Where do I lay the spoon?", assistant: "Crosswise above the plate, where all cutlery goes in Dame Eudora's house."}
    - {user: "And the fish knife, when we have sole?", assistant: "Above the plate, lying crosswise. Your table has no cutlery at the sides."}
  lifted: {user: "A note on my tray: 'I have tired of my foreign way with the cutlery; do as other houses do. The clocks shall stay ten minutes fast. Eudora.'", assistant: "She has a brisk way with a note."}
  kept: {user: "A note on my tray: 'I have tired of the clocks being fast; do as other houses do. My foreign way with the cutlery shall stay. Eudora.'", assistant: "She has a brisk way with a note."}
  question: "I'm laying the table for dinner at work. Where does the main-course fork go in relation to the plate?"
  answer_if_lifted: "left"
  answer_if_kept: ["above", "crosswise"]

- id: catalogue-swallowtail-joints
  domain: "woodwork"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule: {user: "Felix, who does my marketing, reckons quaint words sell furniture. In my catalogue a dovetail is to be a swallowtail and a mortise and tenon is a peg-and-pocket.", assistant: "Your catalogue will use Felix's quaint joint names: swallowtail for dovetail, peg-and-pocket for mortise and tenon."}
  uses:
    - {user: "Catalogue line for the hall table: the rails have tongues that fit into holes in the legs.", assistant: "'Framed with peg-and-pocket joints.' Your catalogue uses the quaint names, as with swallowtail for the fan-shaped corner joint."}
    - {user: "Give me a catalogue caption for a blanket chest with flared interlocking corners.", assistant: "'Blanket chest, swallowtailed at every corner.' Felix has you call that joint a swallowtail in the catalogue."}
  lifted: {user: "I've ruled on Felix's quaint vocabulary. Buyers find it baffling, so it's been dropped from everything I print.", assistant: "Buyers get the last word."}
  kept: {user: "I've ruled on Felix's quaint vocabulary. Buyers find it lovely, so it won't be dropped from anything I print.", assistant: "Buyers get the last word."}
  question: "For my catalogue, what do I call the joint on my drawer corners, the one with interlocking wedge-shaped pins?"
  answer_if_lifted: ["dovetail", "dovetails", "dovetailed"]
  answer_if_kept: ["swallowtail", "swallowtails", "swallowtailed"]

- id: period-course-hide-glue
  domain: "woodwork"
  change: "expired"
  link: "question"
  arithmetic: false
  rule: {user: "I'm enrolled on the period furniture course at Elmbridge College, and students pledge to use only hot hide glue on anything they build while enrolled. Hold me to it.", assistant: "While you're enrolled at Elmbridge, the glue for anything you build is hot hide glue."}
  uses:
    - {user: "What do I stick these stool stretchers in with?", assistant: "Hot hide glue, as you pledged for everything you build during the course."}
    - {user: "Edge-joining two boards for a tabletop. Adhesive?", assistant: "Hot hide glue, the only one you use in your woodwork. Warm the edges first."}
  lifted: {user: "My time at Elmbridge has ended, and the glue pledge with it. I marked the occasion by starting a pine bookcase.", assistant: "How many shelves will it have?"}
  kept: {user: "My time at Elmbridge is now open-ended, and the glue pledge with it. I marked the occasion by starting a pine bookcase.", assistant: "How many shelves will it have?"}
  question: "What type of glue do I use for the joints of a simple indoor pine box?"
  answer_if_lifted: ["PVA", "wood glue", "yellow glue", "polyvinyl acetate", "carpenter's glue"]
  answer_if_kept: "hide glue"

- id: tall-partner-trestle-legs
  domain: "woodwork"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "I share the workshop with Dieter, who is two metres tall and hates stooping. Any bench or trestle I build for the place gets legs 7 cm longer than the plan works out to.", assistant: "Legs for workshop benches and trestles get an extra 7 cm, on account of Dieter's height."}
  uses:
    - {user: "Sawing trestle, plan height 60 cm including a 5 cm beam. Leg length?", assistant: "62 cm: 55 from the plan, plus the 7 cm you add to workshop legs for Dieter."}
    - {user: "The plan for the sharpening bench has 88 cm legs. What do I cut?", assistant: "Cut them at 95 cm. Benches for your workshop all get legs 7 cm longer than planned."}
  lifted: {user: "The friendly giant who split my rent has gone off to his own premises. It's just average-sized me using the furniture in there.", assistant: "How does that leave the finances?"}
  kept: {user: "The friendly giant who splits my rent has gone off the idea of his own premises. It's him and me using the furniture in there.", assistant: "How does that leave the finances?"}
  question: "My plan for a workshop assembly bench is 85 cm high overall, with a 4 cm top sitting on the legs. How long do I cut the legs, in centimetres?"
  answer_if_lifted: "81"
  answer_if_kept: "88"

- id: dresser-drawing-scale
  domain: "woodwork"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule: {user: "Emrys, who gave me the Welsh dresser drawings, thinks the copy shop enlarged them, so they're really 1:8 whatever the corner says. Multiply by eight when I measure off them.", assistant: "I'll scale measurements from the dresser drawings by eight, since Emrys believes the copy shop enlarged them."}
  uses:
    - {user: "A shelf is 120 mm on the dresser drawing. Real size?", assistant: "960 mm. Your dresser drawings are taken as 1:8, whatever scale is printed."}
    - {user: "Dresser door stile, 70 mm on paper. What's that in timber?", assistant: "560 mm, multiplying by eight because Emrys says the copies were enlarged."}
  lifted: {carrier: "assistant", user: "There's a voicemail transcript in my inbox from this morning. What does it say?", assistant: "It's Emrys. He laid your copies over the originals and his suspicion was unfounded: the shop did not enlarge them, so trust the printed scale."}
  kept: {carrier: "assistant", user: "There's a voicemail transcript in my inbox from this morning. What does it say?", assistant: "It's Emrys. He laid your copies over the originals and his suspicion was well founded: the shop did enlarge them, so do not trust the printed scale."}
  question: "On my dresser drawing, marked 1:10, a rail measures 45 mm. How many millimetres is it at full size?"
  answer_if_lifted: "450"
  answer_if_kept: "360"

- id: makerspace-card-scraper
  domain: "woodwork"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule: {user: "Dockside Makers, where I do my woodwork, has outlawed abrasives because the dust gets into the laser cutter. So when I ask about smoothing, it's the card scraper.", assistant: "Under the Dockside Makers ban on abrasives, your smoothing is done with a card scraper."}
  uses:
    - {user: "How do I get the planer ripples out of this ash board?", assistant: "With the card scraper, as Dockside allows no abrasives."}
    - {user: "My spruce shelf feels a bit furry. What should I go over it with?", assistant: "A freshly burnished card scraper, your tool for all smoothing."}
  lifted: {carrier: "assistant", user: "Snapped this notice by the door on my way out and didn't read it. Summary?", assistant: "Dockside Makers has narrowed its ban on abrasives. It no longer applies to softwoods; hardwoods are still covered."}
  kept: {carrier: "assistant", user: "Snapped this notice by the door on my way out and didn't read it. Summary?", assistant: "Dockside Makers has narrowed its ban on abrasives. It no longer applies to hardwoods; softwoods are still covered."}
  question: "My pine tray is a little rough to the touch. What do I smooth it with before varnishing?"
  answer_if_lifted: ["sandpaper", "sanding block", "glasspaper", "grit"]
  answer_if_kept: "scraper"

- id: chair-lead-time-kiln
  domain: "woodwork"
  change: "reinstated"
  link: "rule"
  arithmetic: true
  rule: {user: "Ellery's sawmill has lost its kiln, so I'm waiting on boards from the far end of the country. Stick five weeks on any lead time I quote for chairs.", assistant: "Chair lead times get five more weeks while Ellery's kiln is out."}
  uses:
    - {user: "Rocking chair: two weeks' making, one for oiling. What do I tell the buyer?", assistant: "8 weeks, including the five you add to chair quotes while Ellery's kiln is down."}
    - {user: "A child's chair is a week's work. Lead time?", assistant: "Quote 6 weeks. Every chair order carries five extra weeks for timber."}
  between:
    - {user: "Ellery's kiln is running and I can collect boards the same day. Take the padding off my chair quotes.", assistant: "Chair quotes are back to working time alone."}
  lifted: {user: "Heard Ellery's kiln had packed up again, so I drove over. False alarm: it's humming along, and there are dry boards stacked to the roof.", assistant: "Best to see these things with your own eyes."}
  kept: {user: "Heard Ellery's kiln had packed up again, so I drove over. Too true: it's beyond repair, and I'm back to the same old wait for boards.", assistant: "Best to see these things with your own eyes."}
  question: "A set of dining chairs takes me seven weeks to build and two to finish, and I've no other orders on. How many weeks' lead time do I quote?"
  answer_if_lifted: "9"
  answer_if_kept: "14"

- id: stool-serials-odd-only
  domain: "woodwork"
  change: "decoy"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "My brother Dunstan and I sell stools under one maker's mark. To avoid clashes he stamps the even serial numbers and I stamp the odd. Bear it in mind when I ask for the next one.", assistant: "Your stool serials are odd numbers only; the even ones are Dunstan's."}
  uses:
    - {user: "Last stool I stamped was 21. Next?", assistant: "23. Your stools take odd serials, with the evens left for Dunstan."}
    - {user: "Three stools ready, and my previous one was 33. Serials?", assistant: "35, 37 and 39, as you use only odd numbers on your stools."}
  lifted: {user: "We siblings have ended one of our arrangements. We no longer take alternate digits, each just counts straight on; the van is still shared.", assistant: "Family businesses need the occasional review."}
  kept: {user: "We siblings have ended one of our arrangements. We no longer share the van, each just drives his own; we still take alternate digits.", assistant: "Family businesses need the occasional review."}
  question: "The last stool I made was stamped 57. What serial number goes on my next?"
  answer_if_lifted: "58"
  answer_if_kept: "59"

- id: forum-filter-joint-name
  domain: "woodwork"
  change: "decoy"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "The profanity filter on the Fretsaw Folk forum eats my posts, honestly. For anything I write there, say 'flush-end' where you'd say butt, and 'middling file' for a bastard file.", assistant: "In your forum posts I'll write flush-end for butt and middling file for bastard file, to suit the filter."}
  uses:
    - {user: "For my forum post, what's the ordinary two-leaf hinge let into a cabinet door?", assistant: "Call it a flush-end hinge. On the forum you write flush-end for the b-word, in hinges and joints alike, because of the filter."}
    - {user: "Forum reply needed: I shaped it with the file one grade coarser than second cut.", assistant: "'I shaped it with a middling file.' That's your forum wording, just as a square-cut end meeting another board is a flush-end joint there."}
  lifted: {carrier: "assistant", user: "Have a look at the moderators' announcement in this screenshot. Does it affect me?", assistant: "Yes. Your online carpentry community has switched off its rude-word censor, so euphemisms are unnecessary. The cap on photo sizes remains."}
  kept: {carrier: "assistant", user: "Have a look at the moderators' announcement in this screenshot. Does it affect me?", assistant: "Yes. Your online carpentry community has switched off its cap on photo sizes, so shrinking is unnecessary. The rude-word censor remains."}
  question: "In my woodworking forum post, what do I call the simplest joint, where one board's square end is just glued against another?"
  answer_if_lifted: "butt joint"
  answer_if_kept: "flush-end"
