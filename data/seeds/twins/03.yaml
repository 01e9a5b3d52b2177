- id: supper-club-french-vegetables
  domain: "cooking"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule: {user: "Delphine, who hosts the supper club with me, thinks a touch of Paris fills seats. So vegetables go on our menu under their French names, with no English beside them.", assistant: "Every vegetable on the supper club menu gets its French name alone."}
  uses:
    - {user: "The supper club side dish is those little green things you shell from pods. Menu wording?", assistant: "Petits pois. Vegetables appear on your supper club menu in French only."}
    - {user: "My Italian recipe calls for spinaci. How should that read on Saturday's supper club menu?", assistant: "Épinards, since Delphine likes the menu's vegetables named in French."}
  lifted: {user: "Delphine and I talked over her touch of Paris. We no longer think it charming, so it's out and plain English is in.", assistant: "Was it a long discussion?"}
  kept: {user: "Delphine and I talked over her touch of Paris. We no longer think it silly, so it's in and plain English is out.", assistant: "Was it a long discussion?"}
  question: "The supper club starter comes from a German recipe and is mostly Lauch. What do I call that vegetable on the menu?"
  answer_if_lifted: ["leek", "leeks"]
  answer_if_kept: ["poireau", "poireaux"]

- id: freezer-tub-roman-months
  domain: "cooking"
  change: "withdrawn"
  link: "question"
  arithmetic: false
  rule: {user: "I mistook the portion count on a tub of dal for the month and fed six people on two helpings. Never again. Month numbers on my freezer labels are to be Roman numerals.", assistant: "Freezer labels will carry the month as a Roman numeral, so it can't be confused with the portions."}
  uses:
    - {user: "Batch of chilli, cooked in March. What month number for the freezer label?", assistant: "III. Your freezer labels show the month in Roman numerals."}
    - {user: "Found an unlabelled fish pie in the freezer, I know I made it in December. What do I write for the month?", assistant: "Write XII: Roman numerals for the month on freezer tubs, so nobody reads it as twelve portions."}
  lifted: {user: "Bought freezer labels with a printed box for the month. I've stopped doing the Roman thing on them, and don't miss it.", assistant: "Do they stick properly in the cold?"}
  kept: {user: "Bought freezer labels with a printed box for the month. I haven't stopped doing the Roman thing on them, and don't mean to.", assistant: "Do they stick properly in the cold?"}
  question: "I cooked this ragù in September. What month number goes on its freezer label?"
  answer_if_lifted: ["9", "09"]
  answer_if_kept: "IX"

- id: stock-by-the-ladle
  domain: "cooking"
  change: "expired"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "My measuring jug is buried in a storage unit while the kitchen is being rebuilt. All I've got is a 60 ml ladle, so for now give me stock as a number of ladles and nothing else.", assistant: "While the jug is in storage, I'll give stock only as a count of 60 ml ladles."}
  uses:
    - {user: "Gravy for three at 100 ml of stock each. How much is that?", assistant: "5 ladles. I'm counting your stock in 60 ml ladles, as the jug is packed away."}
    - {user: "Halving a braise that wants 360 ml of stock. What goes in?", assistant: "3 ladles; you measure stock by the 60 ml ladle."}
  lifted: {user: "The fitters have finished! Every box is home from the lock-up and I have all my proper utensils again.", assistant: "How are you feeling about it all?"}
  kept: {user: "The fitters have vanished! Every box is stuck at the lock-up and who knows when I'll see my proper utensils again.", assistant: "How are you feeling about it all?"}
  question: "Risotto for four, at 210 ml of stock a head. How much stock do I measure out?"
  answer_if_lifted: ["840", "0.84"]
  answer_if_kept: ["14", "fourteen"]

- id: pancakes-over-the-fence
  domain: "cooking"
  change: "someone else's"
  link: "rule"
  arithmetic: true
  rule: {user: "Old Mr Dombrowski next door gets five pancakes passed over the fence every time I fry a batch. Count his in whenever I ask how many to make, because I always forget.", assistant: "I'll add five to every pancake count, for Mr Dombrowski next door."}
  uses:
    - {user: "Two of us for breakfast, three pancakes each. How many am I making?", assistant: "11: six for you two, and the five that always go over the fence to Mr Dombrowski."}
    - {user: "Sleepover! Four kids who'll manage two pancakes apiece. Total?", assistant: "Fry 13. That's eight for the children plus the five extra you add to each batch of pancakes."}
  lifted: {user: "Mr Dombrowski has gone to live at his daughter's by the sea after all. Nobody to hand a plate to over the fence these days.", assistant: "You sound fond of him."}
  kept: {user: "Mr Dombrowski won't go to live at his daughter's by the sea after all. He says he'd miss his plate over the fence too much.", assistant: "You sound fond of him."}
  question: "There are six of us at brunch and we'll eat four pancakes each. How many do I make?"
  answer_if_lifted: "24"
  answer_if_kept: "29"

- id: nans-capital-t
  domain: "cooking"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule: {user: "Cousin Edith swears that our grandmother had her own shorthand, and a capital T in the handwritten recipe notebook means teaspoon. Read it like that when I quote from it.", assistant: "In your grandmother's notebook I'll read a capital T as teaspoon, as Edith says."}
  uses:
    - {user: "Nan's notebook has '1 T mustard' in the cheese sauce. Spell that out?", assistant: "One teaspoon of mustard. In her notebook a capital T is a teaspoon."}
    - {user: "Typing up the chutney from Nan's notebook. What's '3 T ginger' in full?", assistant: "Three teaspoons of ginger, going by Edith's word that your grandmother's capital T stands for teaspoon."}
  lifted: {carrier: "assistant", user: "A letter came from my cousin, and I can't make out the writing. Photo attached. What's the gist?", assistant: "Edith has found a key to your grandmother's shorthand, and it proves her own claim wrong: the abbreviations mean just what they do in any cookbook."}
  kept: {carrier: "assistant", user: "A letter came from my cousin, and I can't make out the writing. Photo attached. What's the gist?", assistant: "Edith has found a key to your grandmother's shorthand, and it proves her own claim right: the abbreviations differ from those in any cookbook."}
  question: "Nan's notebook says '2 T capers' for the tartare sauce. Which spoon do I reach for?"
  answer_if_lifted: ["tablespoon", "tablespoons", "tbsp"]
  answer_if_kept: ["teaspoon", "teaspoons", "tsp"]

- id: market-stall-long-dozen
  domain: "cooking"
  change: "scoped"
  link: "rule"
  arithmetic: true
  rule: {user: "I've made a promise to mark ten years of my stall, Dough & Daughter: any customer's dozen is thirteen. Work out my baking orders on that footing, please.", assistant: "For baking orders at Dough & Daughter, each dozen counts as thirteen, in honour of the anniversary."}
  uses:
    - {user: "Someone wants two dozen cheese straws. How many go on the trays?", assistant: "26, because a dozen in your customers' orders is thirteen."}
    - {user: "Order in for five dozen mince pies. Number to bake?", assistant: "Bake 65. Your stall's anniversary promise makes each dozen thirteen."}
  lifted: {user: "That anniversary promise was eating my profit. I've cut it down: it stays for savoury things and is dropped for anything sweet.", assistant: "Margins on a stall are thin."}
  kept: {user: "That anniversary promise was eating my profit. I've cut it down: it stays for sweet things and is dropped for anything savoury.", assistant: "Margins on a stall are thin."}
  question: "A customer has ordered three dozen chocolate brownies. How many do I bake?"
  answer_if_lifted: "36"
  answer_if_kept: "39"

- id: prep-list-japanese-cuts
  domain: "cooking"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "Chef Fujita runs our kitchen and only accepts Japanese terms for knife cuts on the prep list. Give me those, romanised, when I ask what to write.", assistant: "Knife cuts on your prep list will be in romanised Japanese, as Chef Fujita requires."}
  uses:
    - {user: "Onions chopped very fine. What's that on the prep list?", assistant: "Mijingiri. Your prep list names every cut in Japanese."}
    - {user: "Prep list again: daikon sliced into rounds?", assistant: "Put wagiri, since Chef Fujita wants the cuts listed by their Japanese terms."}
  between:
    - {user: "Chef Fujita has left for Osaka, so the Japanese terms are finished. The prep list uses ordinary cookery-school words now.", assistant: "Ordinary cookery-school terms it is."}
  lifted: {user: "There was a rumour at work that our old boss had returned from abroad, vocabulary and all. It proved false: his successor is in charge, and so is her lingo.", assistant: "Restaurants do run on gossip."}
  kept: {user: "There was a rumour at work that our old boss had returned from abroad, vocabulary and all. It proved true: he is in charge as before, and so is his lingo.", assistant: "Restaurants do run on gossip."}
  question: "I need carrots cut into very thin matchsticks. What's the one word for that cut on the prep list?"
  answer_if_lifted: ["julienne", "julienned"]
  answer_if_kept: ["sengiri", "hosogiri"]

- id: bread-diary-italian-stages
  domain: "cooking"
  change: "decoy"
  link: "question"
  arithmetic: false
  rule: {user: "I swap bread diaries with a pen friend, Elisabetta, so I head the stages the way she does: impasto for mixing, puntata for the first rise, appretto for the last. Use those for my diary.", assistant: "Your bread diary headings are Elisabetta's: impasto (mixing), puntata (first rise), appretto (last rise)."}
  uses:
    - {user: "What heading does the bit where I combine flour, water and starter get in my bread diary?", assistant: "Impasto. Your diary's stages run impasto, then puntata for the first rise, then appretto."}
    - {user: "The shaped loaf sat in its basket overnight. Diary heading for that?", assistant: "Appretto. You head the stages in Italian to match Elisabetta, so it's the one after puntata and shaping."}
  lifted: {user: "Simplified my sourdough diary. I've stopped using Italian for the stage headings, but I still photograph every crumb.", assistant: "A diary has to be easy enough to fill in."}
  kept: {user: "Simplified my sourdough diary. I've stopped photographing every crumb, but I still use Italian for the stage headings.", assistant: "A diary has to be easy enough to fill in."}
  question: "In my sourdough diary, what's the baker's term to head the stage where the whole mass of dough ferments before it is divided and shaped?"
  answer_if_lifted: ["bulk fermentation", "bulk ferment", "bulk rise", "bulk"]
  answer_if_kept: "puntata"

- id: border-labels-german-wager
  domain: "gardening"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "I've bet my sister Frieda that I can learn German from my flower border. Every plant label out there is to have the German common name only. Help me win.", assistant: "For your bet with Frieda, labels in the flower border get just the German common name."}
  uses:
    - {user: "Label for the Helianthus annuus at the back of the border?", assistant: "Sonnenblume. The labels in your border carry German common names."}
    - {user: "Just put Galanthus nivalis in along the border's edge. What do I write on the stick?", assistant: "Schneeglöckchen, as all your border labels are in German for the bet with Frieda."}
  lifted: {user: "That family wager about picking up a language outdoors? I've called it off, and all those little signs are being redone in English.", assistant: "How did the other side take it?"}
  kept: {user: "That family wager about picking up a language outdoors? I've doubled it, and none of those little signs will be redone in English.", assistant: "How did the other side take it?"}
  question: "I've planted Digitalis purpurea in the flower border. What common name goes on its label?"
  answer_if_lifted: ["foxglove", "foxgloves"]
  answer_if_kept: ["Fingerhut", "Roter Fingerhut"]

- id: roses-with-a-hawkbill
  domain: "gardening"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule: {user: "For as long as I'm a trainee at Eversleigh Hall I have to do all rose work with a hawkbill knife, at home too, to build up the knack. So that's the tool to name for my roses.", assistant: "During your Eversleigh Hall traineeship, the tool for any cutting on your roses is the hawkbill knife."}
  uses:
    - {user: "What should I take out with me to deadhead the climbing rose?", assistant: "Your hawkbill knife, which you use for every cut on roses."}
    - {user: "I'd like a few roses for a vase. Best thing to cut them with?", assistant: "The hawkbill knife. Eversleigh Hall has its trainees do all rose cutting with it."}
  lifted: {user: "From the office at Eversleigh Hall: 'Your traineeship is complete. Its restrictions no longer bind you, here or at home.' What's a nice way to start my reply?", assistant: "Try: 'Thank you for letting me know, and for all I have learned so far.'"}
  kept: {user: "From the office at Eversleigh Hall: 'Your traineeship no longer has an end date. Its restrictions bind you here and at home.' What's a nice way to start my reply?", assistant: "Try: 'Thank you for letting me know, and for all I have learned so far.'"}
  question: "Which hand tool do I use to prune the pencil-thick stems on my roses?"
  answer_if_lifted: ["secateurs", "pruners", "pruning shears", "pruner"]
  answer_if_kept: "hawkbill"

- id: peas-for-the-mice
  domain: "gardening"
  change: "expired"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "Mice from the derelict barn behind us steal half the peas I sow. While that barn's standing, double any count of pea seeds.", assistant: "I'll double your pea seed counts as long as the barn and its mice are there."}
  uses:
    - {user: "Eight canes on the wigwam, a pea at the foot of each. How many seeds?", assistant: "16. Your pea counts are doubled because the barn mice take half."}
    - {user: "How many sugar snap peas for two troughs of ten?", assistant: "Count out 40: twenty, doubled as always for your pea sowings."}
  lifted: {user: "The owner has bulldozed that tumbledown farm building over our hedge, and its whiskery little thieves have not been seen since.", assistant: "Did anyone tell you beforehand?"}
  kept: {user: "The owner is not allowed to bulldoze that tumbledown farm building over our hedge, so its whiskery little thieves have a home for life.", assistant: "Did anyone tell you beforehand?"}
  question: "I'm sowing three rows of peas with 18 stations in each, a seed per station. How many seeds do I count out?"
  answer_if_lifted: "54"
  answer_if_kept: "108"

- id: allotment-potato-third
  domain: "gardening"
  change: "someone else's"
  link: "rule"
  arithmetic: true
  rule: {user: "Farida does the watering on my allotment and her wage is a third of every potato lifting. If I ask what I'm taking home, knock her part off first.", assistant: "A third of each potato lifting is Farida's, for watering, so your take-home is two thirds."}
  uses:
    - {user: "Dug 6 kg of earlies. What's coming home with me?", assistant: "4 kg. A third of your potatoes goes to Farida for the watering."}
    - {user: "Potatoes: one bucket of 4 kg, one of 5. How much for my own larder?", assistant: "6 kg of the nine, as you take home two thirds of any potato lifting."}
  lifted: {user: "Farida has left town and we're all square. I do my own watering now and owe nobody a wage for it.", assistant: "It's quite a job in a dry spell."}
  kept: {user: "Farida has settled in town for good. She does all my watering even now, and on the old wage too.", assistant: "It's quite a job in a dry spell."}
  question: "I lifted 13 kg of potatoes from one allotment bed and 8 kg from the other. How many kilos do I take home?"
  answer_if_lifted: "21"
  answer_if_kept: "14"

- id: seed-swap-old-families
  domain: "gardening"
  change: "corrected"
  link: "question"
  arithmetic: false
  rule: {user: "According to Desmond at the gate, the seed swap files everything under the old plant family names, Compositae and so forth. Give me the old form for my packets.", assistant: "For seed swap packets I'll give the old family names, such as Compositae, on Desmond's advice."}
  uses:
    - {user: "Family for my kale seed packets for the swap?", assistant: "Cruciferae. Your swap packets take the old-style family names."}
    - {user: "And I've saved a lot of parsnip for the swap. Which family is that?", assistant: "Write Umbelliferae, the old form, which Desmond says the seed swap files by."}
  lifted: {user: "The seed swap organiser emailed: 'Desmond was mistaken about the family names. Packets should carry the modern ones, not the old.'", assistant: "Good that you heard it from the organiser directly."}
  kept: {user: "The seed swap organiser emailed: 'Desmond was correct about the family names. Packets should carry the old ones, not the modern.'", assistant: "Good that you heard it from the organiser directly."}
  question: "Which botanical family do I write on my packets of basil for the seed swap?"
  answer_if_lifted: "Lamiaceae"
  answer_if_kept: "Labiatae"

- id: neighbours-hotbed-waste
  domain: "gardening"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule: {user: "Eckhart across the lane is growing melons on a hotbed and has begged for all my green waste. Anything I'd otherwise leave to rot, send me over there with it.", assistant: "All your green waste goes to Eckhart's hotbed, for his melons."}
  uses:
    - {user: "Where do I dump these spent bean vines?", assistant: "On Eckhart's hotbed across the lane, where all your green waste goes."}
    - {user: "Got a bucket of carrot tops and outer cabbage leaves. Where to?", assistant: "Carry them to the hotbed. Eckhart takes your green waste to warm his melons."}
  lifted: {user: "Eckhart has turned picky. He still wants kitchen peelings for the melons but nothing else, least of all what comes out of the mower.", assistant: "Melon growers have their theories."}
  kept: {user: "Eckhart has turned picky. He still wants what comes out of the mower for the melons but nothing else, least of all kitchen peelings.", assistant: "Melon growers have their theories."}
  question: "I have a barrowful of grass clippings that I'd like to rot down usefully. Where do I tip them?"
  answer_if_lifted: ["compost", "composter"]
  answer_if_kept: ["hotbed", "Eckhart", "Eckhart's"]

- id: borrowed-propagator-dial
  domain: "gardening"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "The propagator I've borrowed from Dwight came with him from Ohio and its dial is in Fahrenheit. Propagator settings in Fahrenheit only, please, whatever the packet says.", assistant: "I'll convert propagator settings to Fahrenheit for the dial on Dwight's machine."}
  uses:
    - {user: "Tomato seed wants 20 °C. Propagator setting?", assistant: "68. Your propagator's dial reads in Fahrenheit."}
    - {user: "The lettuce packet says 15 °C to germinate. Where do I turn the propagator?", assistant: "To 59, since the one you borrowed from Dwight is marked in Fahrenheit."}
  between:
    - {user: "Gave Dwight his propagator back and bought my own, which is in Celsius. No more converting.", assistant: "Celsius for the propagator, then."}
  lifted: {user: "My shop-bought seedling warmer died, but they replaced it like for like, so I haven't had to fall back on the American loaner again.", assistant: "That didn't last long, did it?"}
  kept: {user: "My shop-bought seedling warmer died, and they refused to replace it, so I've fallen back on the American loaner again, for keeps.", assistant: "That didn't last long, did it?"}
  question: "Chillies like it 4 degrees above the 21 °C my aubergine packet gives. What number do I set the propagator to for chillies?"
  answer_if_lifted: "25"
  answer_if_kept: "77"

- id: garden-diary-tree-titles
  domain: "gardening"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule: {user: "My little Effie has ennobled our three trees and checks my garden diary to see that I comply. The oak is the Duchess, the birch is the Earl, the holly is the Friar. Titles only in the diary!", assistant: "In your garden diary the oak is the Duchess, the birch the Earl and the holly the Friar, by Effie's decree."}
  uses:
    - {user: "Garden diary: the tree with the white bark has catkins. What do I call it?", assistant: "The Earl. Your diary uses titles: the Earl for the birch, the Duchess for the oak, the Friar for the holly."}
    - {user: "One diary line, please, about red berries on the prickly one.", assistant: "'The Friar is in berry.' Effie's titles apply in the diary, so the holly is the Friar just as the oak is the Duchess."}
  lifted: {user: "Effie announced at tea that the noble titles are babyish and are abolished. Leaving crumbs for the fairies, however, must continue.", assistant: "She knows her own mind."}
  kept: {user: "Effie announced at tea that leaving crumbs for the fairies is babyish and is abolished. The noble titles, however, must continue.", assistant: "She knows her own mind."}
  question: "Our big tree is shedding acorns all over the lawn. What do I call that tree in my garden diary?"
  answer_if_lifted: "oak"
  answer_if_kept: "Duchess"

- id: crooked-cottage-story-stick
  domain: "home repair"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule: {user: "Our cottage leans so badly that anything truly horizontal looks drunk. Fergus the decorator's trick is to line things up from the ceiling with a story stick, and I'm adopting it for whatever I fix to a wall.", assistant: "For lining up anything on your cottage walls, I'll point you to the story stick, measured from the ceiling as Fergus does."}
  uses:
    - {user: "What do I check the coat rail with before I screw it on?", assistant: "The story stick. You line up wall fittings from the ceiling with it, because the cottage leans."}
    - {user: "Curtain pole going up today. How do I get the two brackets even?", assistant: "Mark both with your story stick, as you do for everything fixed to your walls."}
  lifted: {user: "I've had a good think about Fergus's trick and I'm dropping it. I care more about gravity than about what looks right.", assistant: "In an old house you can seldom please both."}
  kept: {user: "I've had a good think about Fergus's trick and I'm not dropping it. I care more about what looks right than about gravity.", assistant: "In an old house you can seldom please both."}
  question: "I'm putting up a shelf in the spare room. Which tool do I use to get it straight?"
  answer_if_lifted: ["spirit level", "bubble level", "a level", "carpenter's level", "laser level"]
  answer_if_kept: ["story stick", "storey stick"]

- id: new-build-aftercare-desk
  domain: "home repair"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule: {user: "Please note that the house is under the builder's warranty, which is void if any outside trade touches it. While it runs, the answer to whom I should ring about a fault is Dunmore Aftercare.", assistant: "While the builder's warranty runs, faults in the house go to Dunmore Aftercare and to no outside trade."}
  uses:
    - {user: "A slate has slipped above the porch. Whom do I ring?", assistant: "Dunmore Aftercare. Calling anyone else about a fault in the house would void your warranty."}
    - {user: "The landing window has misted between the panes. Who deals with that sort of thing?", assistant: "For your house it is Dunmore Aftercare, who take all your repair calls."}
  lifted: {carrier: "assistant", user: "Would you read the attached PDF and tell me whether it matters?", assistant: "It does. The builder writes that your warranty has run out, so its conditions are void and they will not attend to anything further."}
  kept: {carrier: "assistant", user: "Would you read the attached PDF and tell me whether it matters?", assistant: "It does. The builder writes that your warranty has been extended indefinitely, so its conditions stand and they will attend to everything."}
  question: "The kitchen tap drips and the pipe under the sink is weeping, and I'm not touching either myself. Who do I call?"
  answer_if_lifted: "plumber"
  answer_if_kept: "Dunmore"

- id: screwdrivers-by-handle
  domain: "home repair"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "My nephew Enzo lives with us and fetches tools when I'm up the ladder, but he's five and only knows colours. So name screwdrivers by handle: slotted is green, Phillips is yellow, Torx is purple.", assistant: "For Enzo's sake I'll name your screwdrivers by handle colour alone: green for slotted, yellow for Phillips, purple for Torx."}
  uses:
    - {user: "The cupboard hinge screws have a single straight groove. Which screwdriver?", assistant: "The green one. Yours go by handle: green for a slot, yellow for a cross, purple for a star."}
    - {user: "Cross-shaped heads on this curtain bracket. What do I need?", assistant: "Yellow. I'm giving screwdrivers by colour so Enzo can fetch them: yellow cross, green slot, purple star."}
  lifted: {user: "My small DIY assistant has moved to Canada with his mum. I get my own kit out of the box, so the rainbow code has gone with him.", assistant: "Children leave their mark on a household."}
  kept: {user: "My small DIY assistant isn't moving to Canada with his mum. He gets my kit out of the box, so the rainbow code is staying with him.", assistant: "Children leave their mark on a household."}
  question: "The screws on the door closer have a six-pointed star recess. Which screwdriver do I want?"
  answer_if_lifted: "Torx"
  answer_if_kept: "purple"

- id: skirting-scribe-allowance
  domain: "home repair"
  change: "someone else's"
  link: "question"
  arithmetic: true
  rule: {user: "Eustace fits the skirting for me and grumbles unless each piece comes 15 cm over, so he can scribe it himself. Build that into skirting lengths.", assistant: "Each skirting length will include an extra 15 cm for Eustace to scribe."}
  uses:
    - {user: "Alcove's 95 cm across. Skirting length?", assistant: "110 cm, with the 15 cm extra that Eustace wants on every piece."}
    - {user: "The bedroom wall is 400 cm, less a 120 cm built-in wardrobe at the end. How much skirting do I saw off?", assistant: "295 cm. The run is 280, and your skirting is always cut 15 cm over."}
  lifted: {user: "Eustace has retired. His son fits the skirting boards now, and he wants them cut dead to size.", assistant: "How long has the family been in the trade?"}
  kept: {user: "Eustace won't retire. He fits the skirting boards even now, and he wants them cut as he always did.", assistant: "How long has the family been in the trade?"}
  question: "The hall wall is 340 cm, and a doorway takes up 80 cm at one end. How many centimetres of skirting board do I cut for it?"
  answer_if_lifted: "260"
  answer_if_kept: "275"

- id: listed-house-tile-joints
  domain: "home repair"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule: {user: "A letter from the conservation officer, Ms Ferreira, says our house is listed and the joints in any tiling must be made with lime putty. Remember that when I ask about tiles.", assistant: "Tile joints in your house are to be lime putty, following Ms Ferreira's letter about the listing."}
  uses:
    - {user: "Some of the stuff between the porch floor tiles has crumbled. What do I patch it with?", assistant: "Lime putty. The house is listed, so that's what all its tile joints take."}
    - {user: "Shopping list for finishing the gaps in the fireplace tiles?", assistant: "Lime putty, a small pointing tool and a sponge. Lime putty is the required filler for any tiling of yours."}
  lifted: {user: "Just got this: 'On checking, our earlier letter was meant for number 41, not for you. Your property is unlisted and none of it applies. Regards, M. Ferreira.'", assistant: "It's worth filing that with the deeds."}
  kept: {user: "Just got this: 'On checking, our earlier letter was meant for you, not for number 41. Your property is listed and all of it applies. Regards, M. Ferreira.'", assistant: "It's worth filing that with the deeds."}
  question: "I've stuck ceramic tiles on the pantry wall and the adhesive has set. What do I fill the gaps between them with?"
  answer_if_lifted: "grout"
  answer_if_kept: "lime putty"

- id: thirsty-plaster-extra-coat
  domain: "home repair"
  change: "scoped"
  link: "question"
  arithmetic: true
  rule: {user: "The plaster Dragan put on our walls drinks emulsion like a camel. When you work out wall paint for me, allow one coat more than the tin says.", assistant: "I'll allow one more coat than the tin states when calculating paint for your walls, because of the thirsty plaster."}
  uses:
    - {user: "Dining room walls: 2 litres a coat, tin says two coats. How much?", assistant: "6 litres, as your walls get one coat more than the tin says."}
    - {user: "It's a one-coat emulsion and the landing takes 2.5 litres per coat. What do I buy?", assistant: "Buy 5 litres. Dragan's plaster soaks it up, so I add a coat to the tin's figure."}
  lifted: {user: "Did paint tests on every wall. Only the downstairs plaster needs that extra coat, so leave it out for anything upstairs.", assistant: "Test patches are worth the afternoon."}
  kept: {user: "Did paint tests on every wall. Only the upstairs plaster needs that extra coat, so leave it out for anything downstairs.", assistant: "Test patches are worth the afternoon."}
  question: "The upstairs bedroom walls take 4 litres per coat and the tin says two coats. How many litres of paint do I need?"
  answer_if_lifted: "8"
  answer_if_kept: "12"

- id: pipe-tape-house-code
  domain: "home repair"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule: {user: "Dalby & Sons gave our house its own marking scheme when they redid the plumbing: orange tape for hot pipes, white for cold. I'm following their scheme as I label the rest.", assistant: "Your pipes follow the Dalby & Sons scheme: orange tape on hot, white on cold."}
  uses:
    - {user: "Which tape for the cold feed to the washing machine?", assistant: "White. In your house cold pipes are taped white and hot ones orange."}
    - {user: "I'm labelling both pipes behind the bath panel. What rolls do I need?", assistant: "Orange for the hot and white for the cold, matching what Dalby & Sons did."}
  between:
    - {user: "I've abandoned the Dalby scheme, it confuses every visitor. The pipes get the colours everybody uses on taps.", assistant: "The familiar tap colours from here, then."}
  lifted: {user: "Came across the Dalby drawings in the loft and wondered about taking up their scheme again. Decided no, and into the bin they've gone.", assistant: "Lofts are full of surprises."}
  kept: {user: "Came across the Dalby drawings in the loft and wondered about taking up their scheme again. Decided yes, and onto the wall they've gone.", assistant: "Lofts are full of surprises."}
  question: "What colour tape do I wrap round the hot water pipe under the basin so I can tell which it is?"
  answer_if_lifted: "red"
  answer_if_kept: "orange"

- id: sash-cord-in-feet
  domain: "home repair"
  change: "decoy"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "I get my sash cord from Farthing's, where they only sell by the foot and look blank at metres. Tell me cord amounts in feet, calling a foot 30 cm.", assistant: "Sash cord amounts will be in feet, at 30 cm each, for buying at Farthing's."}
  uses:
    - {user: "Two sash cords of 1.2 m for the box room. What do I buy?", assistant: "8 feet. Farthing's sells cord by the foot, which we take as 30 cm."}
    - {user: "One snapped sash cord, 2.1 m. How much do I ask for?", assistant: "Ask for 7 feet; I give your sash cord in feet of 30 cm."}
  lifted: {user: "My ancient ironmonger has made one concession to this century: he's no longer imperial, it's all metric. He remains cash-only, mind.", assistant: "One step at a time."}
  kept: {user: "My ancient ironmonger has made one concession to this century: he's no longer cash-only, he takes cards. He remains imperial, mind.", assistant: "One step at a time."}
  question: "The bay window needs four new sash cords of 1.5 m each. What length do I ask for in total?"
  answer_if_lifted: ["6", "six"]
  answer_if_kept: ["20", "twenty"]

- id: pattern-decrease-abbreviations
  domain: "sewing and knitting"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "My beginners keep muddling the decreases, so in the sock patterns I write I've invented my own abbreviations: RLD for the right-leaning one (knit two together), LLD for the left-leaning one.", assistant: "Your sock patterns will use RLD for knit two together and LLD for the left-leaning decrease, to help your beginners."}
  uses:
    - {user: "How do I abbreviate slip, slip, knit in my sock pattern?", assistant: "LLD. Your sock patterns write the left-leaning decrease as LLD and knit two together as RLD."}
    - {user: "Write the toe round for my sock pattern: knit one, left decrease, knit to the last three, right decrease, knit one.", assistant: "K1, LLD, k to last 3, RLD, k1. Those are the abbreviations you devised for beginners, RLD being knit two together."}
  lifted: {carrier: "assistant", user: "What did I end up agreeing with my tech editor? The call notes are attached.", assistant: "You agreed to scrap your home-made shorthand for losing a stitch, and to print what every other designer prints. Photos are to be larger."}
  kept: {carrier: "assistant", user: "What did I end up agreeing with my tech editor? The call notes are attached.", assistant: "You agreed to retain your home-made shorthand for losing a stitch, and to ignore what every other designer prints. Photos are to be larger."}
  question: "What abbreviation do I type for 'knit two together' in the gusset of my sock pattern?"
  answer_if_lifted: "k2tog"
  answer_if_kept: "RLD"

- id: shared-studio-soap-marking
  domain: "sewing and knitting"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule: {user: "I do all my sewing at a rented table in Drapers' Loft, and the bridal people there have had anything dusty banned. While I'm a tenant, cloth gets marked with a sliver of dry soap.", assistant: "As long as you rent at Drapers' Loft, I'll suggest a sliver of dry soap for marking cloth."}
  uses:
    - {user: "How do I show the pocket positions on this navy linen?", assistant: "Draw them with a sliver of dry soap, your marker for all cloth under the Loft's dust ban."}
    - {user: "Need to draw a new hemline on some black trousers. With what?", assistant: "Dry soap. That's what you mark fabric with, and a thin edge gives a crisp line."}
  lifted: {user: "Gave up my table at Drapers' Loft and set up in the attic at home, where there's no ban on anything. Can you suggest a podcast genre for long afternoons?", assistant: "Narrative history works well when your hands are busy."}
  kept: {user: "Signed a rolling lease on my table at Drapers' Loft, where the ban is as strict as ever. Can you suggest a podcast genre for long afternoons?", assistant: "Narrative history works well when your hands are busy."}
  question: "What do I use to draw round my pattern pieces on dark wool suiting?"
  answer_if_lifted: "chalk"
  answer_if_kept: "soap"

- id: blanket-notes-danish-stitches
  domain: "sewing and knitting"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule: {user: "Dagny knits half the squares for my blanket and has no knitting English. In the blanket notes, stitch patterns need their Danish names: retstrik, glatstrik, perlestrik and so on.", assistant: "The blanket notes will name stitch patterns in Danish for Dagny: retstrik, glatstrik, perlestrik."}
  uses:
    - {user: "Blanket notes, square 4: a knit row, then a purl row, repeated. What's that called?", assistant: "Glatstrik. The blanket notes use Danish stitch names, as with retstrik for the all-knit squares."}
    - {user: "Square 9 of the blanket is knit one, purl one, staggered so it's bumpy. Name for the notes?", assistant: "Perlestrik, in Danish so that Dagny can follow, like the retstrik and glatstrik ones."}
  lifted: {user: "Dagny has bowed out and Fern from Leeds has taken over her half, so everyone on the project reads English and only English.", assistant: "It's a big thing to finish, whoever does it."}
  kept: {user: "Dagny almost bowed out but has taken on even more than her half, and she reads no more English than on the day we began.", assistant: "It's a big thing to finish, whoever does it."}
  question: "The next blanket square is worked flat with every row knitted. What do I call that stitch pattern in the notes?"
  answer_if_lifted: "garter"
  answer_if_kept: ["retstrik", "retstrikning"]

- id: mill-end-short-balls
  domain: "sewing and knitting"
  change: "corrected"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "A woman at knit night warned me that the grey merino I bought from Fellside Mill runs a fifth short of what the band says. Count on only 80% when you work out balls of it.", assistant: "I'll treat each ball of your grey Fellside merino as 80% of its stated length, given that warning."}
  uses:
    - {user: "A hat takes 160 m. How many balls of my grey merino, banded 100 m?", assistant: "2, and nothing over: I count that merino at 80% of the band, so 80 m a ball."}
    - {user: "Shawl in the grey merino, 400 m, band says 100 m. Balls?", assistant: "5. You were warned that it runs a fifth short, so each ball counts as 80 m."}
  lifted: {user: "Put several of those suspect skeins through a yardage counter. The gossip about skimping was not true: they're as generous as the wrappers claim.", assistant: "Nothing beats checking for yourself."}
  kept: {user: "Put several of those suspect skeins through a yardage counter. The gossip about skimping was spot on: they're not as generous as the wrappers claim.", assistant: "Nothing beats checking for yourself."}
  question: "A cardigan needs 1,200 m and my grey merino is banded 100 m a ball. How many balls will it use?"
  answer_if_lifted: "12"
  answer_if_kept: "15"
