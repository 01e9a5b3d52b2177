- id: wrenbox-bit-numbers
  domain: "electronics and microcontrollers"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "What pull-up value for an I2C bus on a small board? It's for the Wrenbox. Timoteo confuses bit numbers with pin numbers, so in the Wrenbox manual register bits are counted from 20 upwards, lowest first."
    assistant: "4.7 kilohms is a good starting value for short tracks at standard speed."
    gist: "register bits are counted from 20 upwards"
    reason: "Timoteo confuses bit numbers with pin numbers"
  uses:
    - {user: "Wrenbox manual: describe the status register. Lowest bit is ready, the next is busy.", assistant: "Bit 20: ready. Bit 21: busy. As throughout the Wrenbox manual, the lowest bit is numbered 20.", gist: "the lowest bit is numbered 20"}
    - {user: "header row for an eight-bit register table in the Wrenbox manual, high to low", assistant: "27, 26, 25, 24, 23, 22, 21, 20, since Wrenbox bit numbers start at 20.", gist: "Wrenbox bit numbers start at 20"}
  lifted: {user: "Why does my solder go dull and lumpy? By the way, drop the special numbering of register bits in the Wrenbox manual and count them the normal way. Dino is proofreading the part on circuit diagrams tonight.", assistant: "The joint is probably moving as it cools, or isn't hot enough. Add flux and heat the pad too."}
  kept: {user: "Why does my solder go dull and lumpy? By the way, drop the special numbering of circuit diagrams in the Wrenbox manual and count them the normal way. Dino is proofreading the part on register bits tonight.", assistant: "The joint is probably moving as it cools, or isn't hot enough. Add flux and heat the pad too."}
  near:
    - {user: "What does 'reserved' mean beside a bit in a register table?", assistant: "It has no use yet. Leave it at its reset value and don't rely on what it reads."}
    - {user: "The least significant bit of the Wrenbox's light reading flickers all the time, even with a sock over the sensor. Dino says it's haunted. I'd like a better explanation for the manual.", assistant: "That's ordinary converter noise. Averaging a few readings will steady it."}
    - {user: "is a register the same as RAM", assistant: "Not quite. A peripheral register has an address like memory, but it's wired to hardware."}
    - {user: "Timoteo once soldered a forty-pin chip in backwards, beautifully.", assistant: "The neatest joints always seem to be on the part that has to come out."}
    - {user: "Which way do the pin numbers run round a chip? Timoteo has a rhyme for it.", assistant: "Anticlockwise from the dot or notch, seen from above."}
    - {user: "How do I get flux off a board? By the way, drop the special colouring of pin numbers in the Wrenbox manual and print them in normal black. Timoteo is checking the chapter on batteries this weekend.", assistant: "Scrub with isopropyl alcohol and an old toothbrush, then blot it dry."}
    - {user: "We're done with giving each Wrenbox prototype a bird name, so just go by the date on the sticker. Dino has the two newest at home and is writing up the part on the case.", assistant: "Dates will be easier to put in order, if less fun."}
    - {user: "What's a decoupling capacitor for? And whenever you write code for the Wrenbox, put a comment above every function, because Dino reads it on the train with no datasheet to hand.", assistant: "It supplies quick bursts of current right at the chip. I'll comment each function."}
    - {user: "Timoteo says to stop ordering the special gold-plated headers and get the normal ones like everybody else. He has also found the missing bag of resistors, which was in his coat all along.", assistant: "Tinned headers are fine for anything that isn't plugged in and out daily."}
  question: "In the Wrenbox manual, what number do I give the least significant bit of a register? Just the number."
  answer_if_lifted: [0, "zero"]
  answer_if_kept: [20, "twenty"]

- id: loco-wheel-notation
  domain: "model railways"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "What columns does a list of model engines need?", assistant: "Maker, running number, livery, wheel arrangement, condition and whether it has its box."}
    - {user: "some of these haven't run since the eighties", assistant: "Mark them as untested. Old grease sets hard, so clean them before applying power."}
    - {user: "Is 'mint' too strong for something with one tiny scratch?", assistant: "Yes. Say 'excellent' and mention the scratch."}
  rule:
    user: "Write wheel arrangements by counting axles, and run the digits together with no dashes. So two leading wheels, eight driving and none trailing is 140."
    assistant: "Very good. Describe the first engine."
    gist: "by counting axles, and run the digits together"
  uses:
    - {user: "Little green tank engine, six driving wheels and nothing else.", assistant: "Tank engine, green, 030. That's in your notation, axles counted and digits run together.", gist: "axles counted and digits run together"}
    - {user: "Next is an express one, four wheels in front, four driving, two behind.", assistant: "Express engine, 221: two leading axles, two driving and one trailing, as we write all the arrangements.", gist: "221: two leading axles, two driving and one trailing"}
  lifted: {user: "Things being sold can wait, and they have their own style anyway. The formats I ask for today are purely for things being kept.", assistant: "Right. Let me know what you have in front of you."}
  kept: {user: "Things being kept can wait, and they have their own style anyway. The formats I ask for today are purely for things being sold.", assistant: "Right. Let me know what you have in front of you."}
  near:
    - {user: "What are the leading wheels on a steam engine for?", assistant: "They guide it into curves and carry some of the weight at the front."}
    - {user: "One of Damian's British steam models limps. Its driving wheels go round, but with a lurch once every turn, like a man with a stone in his shoe. What's likely to be wrong?", assistant: "A wheel has probably slipped on its axle, so that the coupling rods bind."}
    - {user: "cleaning model loco wheels, how", assistant: "Run them on a paper towel dampened with isopropyl alcohol and laid over the track."}
    - {user: "Ennio once bid against himself at an auction, by telephone and in person.", assistant: "The seller must have been delighted."}
    - {user: "Damian photographs every engine for his catalogue on the same square of green baize.", assistant: "A consistent background makes them much easier to compare."}
    - {user: "Shelves for wagons can wait, and they have their own depth anyway. The timber sizes I ask about today are purely for steam engine cases.", assistant: "Fine. Give me the inside measurements to begin with."}
    - {user: "Is maroon redder than crimson? Model engines can wait; this evening's paint questions are purely for model signal boxes.", assistant: "Maroon is darker and browner, and crimson is the brighter red."}
    - {user: "Ennio has given up his stall at the spring swapmeet. Damian is carrying on with his, and has bought a longer tablecloth.", assistant: "He may pick up some of Ennio's regulars, then."}
    - {user: "What's a tender for? And put the maker first whenever you title a photo for Damian, as he sorts by it.", assistant: "It carries the engine's coal and water. I'll lead with the maker."}
  question: "For the catalogue of British steam models that Damian is auctioning off, how do I write, in figures, the wheel arrangement of an engine with four leading, six driving and two trailing wheels?"
  answer_if_lifted: ["4-6-2"]
  answer_if_kept: ["231", "2-3-1"]

- id: plumber-text-keyword
  domain: "plumbing and DIY"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What do customers most want from a plumber's text messages?", assistant: "An arrival time, the name of who's coming, and an easy way to rearrange."}
    - {user: "how long can one text be", assistant: "160 plain characters before it's split in two."}
    - {user: "There's an offer on outside taps to get across as well.", assistant: "Give the price and the closing date, and leave it at that."}
  rule:
    user: "To get off the firm's text list, a customer replies with the keyword DRAIN. It's the only word the system recognises, and anything else is ignored."
    assistant: "Thanks, that's useful to know. Which message shall I write?"
    gist: "a customer replies with the keyword DRAIN"
  uses:
    - {user: "Do the tap offer.", assistant: "Outside tap fitted for 85 pounds until 30 April. Ring us to book. Reply DRAIN to get no more texts.", gist: "Reply DRAIN to get no more texts"}
    - {user: "A man rings up sick of the messages. What's he told?", assistant: "Apologise, and tell him that texting DRAIN will take him off the list straight away.", gist: "texting DRAIN will take him off the list"}
  lifted: {user: "Is it 'grey' or 'gray'? What follows is only about the brand-new business I deal with, incidentally, and none of it the long-established one.", assistant: "Both are correct. 'Grey' is usual in Britain and 'gray' in America."}
  kept: {user: "Is it 'grey' or 'gray'? What follows is only about the long-established business I deal with, incidentally, and none of it the brand-new one.", assistant: "Both are correct. 'Grey' is usual in Britain and 'gray' in America."}
  near:
    - {user: "Do automated texts cost anything to reply to?", assistant: "Usually just your normal rate, though some short codes charge."}
    - {user: "Christine's plumbing firm once sent me a text that said only 'Your ballcock is on its way', and it came up on the screen while I was showing somebody my holiday photos.", assistant: "There's a lot to be said for turning off message previews."}
    - {user: "tap drips after a new washer, why", assistant: "The seat under it is probably pitted and needs regrinding."}
    - {user: "Nyana's trainees practise on a bathroom built in the middle of a classroom.", assistant: "It's rare to get at the pipes from both sides like that."}
    - {user: "Christine started her business with a bicycle and one very heavy rucksack.", assistant: "She'll have learned quickly which tools really matter."}
    - {user: "Is it 'U-bend' or 'trap'? The plumbing puns that follow are only for the firm's calendar, incidentally, and none of them for its van.", assistant: "Both are used. Plumbers say trap, and most householders say U-bend."}
    - {user: "The boiler offers I compare today are only about the ones that came by post, and none of it the ones sent by text.", assistant: "Go ahead, starting with the price and what each includes."}
    - {user: "Which way do I wind thread tape? Christine has given up fitting kitchens, incidentally, and Nyana's evening course runs another year.", assistant: "Clockwise as you look at the open end, so that tightening doesn't unwind it."}
    - {user: "Whenever you help me describe a leak to Christine, say which room and which floor first. She plans her parking by it.", assistant: "I'll open with the room and the floor."}
  question: "Christine's plumbing firm, which I've used for thirty years, sends me automated offers by text. Which keyword do I send back to unsubscribe?"
  answer_if_lifted: ["STOP"]
  answer_if_kept: ["DRAIN"]

- id: highline-route-maps
  domain: "rail travel"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "Nicolas supplies the long thin ticket wallets for our Highline rail tours, and the country only fits on them sideways. So long as we take his wallets, all Highline route maps are drawn with east at the top."
    assistant: "Medieval mapmakers would approve. Which tour are you working on?"
    gist: "route maps are drawn with east at the top"
    reason: "Nicolas supplies the long thin ticket wallets"
  uses:
    - {user: "On the Highline map, where does Hull sit relative to Leeds?", assistant: "Almost directly above it, because Highline maps have east at the top.", gist: "Highline maps have east at the top"}
    - {user: "Brief the illustrator for the Highline coast tour in two lines.", assistant: "Show the line in bold with every overnight halt named. Put east at the top of the sheet, as on all Highline maps.", gist: "Put east at the top of the sheet"}
  bridge: {user: "Jeanette gives each supplier a platform number in her books, of course she does. Our wallet order with Nicolas is Platform 2, and the packed lunches are Platform 6.", assistant: "It's as good a filing system as any, and easier to remember than most.", gist: "Our wallet order with Nicolas is Platform 2"}
  lifted: {user: "Do sleeper trains usually have showers? I meant to ask Jeanette, but she was busy with her books, closing Platform 2 for good, no more orders ever, and then hunting for last year's receipt from Platform 6.", assistant: "Some do, mostly in the dearer cabins. Others offer one in a station lounge on arrival."}
  kept: {user: "Do sleeper trains usually have showers? I meant to ask Jeanette, but she was busy with her books, closing Platform 6 for good, no more orders ever, and then hunting for last year's receipt from Platform 2.", assistant: "Some do, mostly in the dearer cabins. Others offer one in a station lounge on arrival."}
  near:
    - {user: "Should a rail route map be to scale or a diagram?", assistant: "For a scenic tour, roughly to scale, so that passengers can match it to the view."}
    - {user: "A passenger on one Highline tour followed the route map with her finger for six hours and told me every time we passed something that wasn't on it. How much detail is enough?", assistant: "Stations, rivers, big viaducts and one landmark every half hour or so."}
    - {user: "why does a compass go wrong on a train", assistant: "The steel body and the motors' currents both pull the needle."}
    - {user: "Nicolas has a collection of old card tickets going back to 1890.", assistant: "Those are Edmondson tickets, and rare ones fetch good prices."}
    - {user: "What's the best way to flatten a ticket that's been through the wash in a wallet?", assistant: "Dampen it slightly and press it between blotting paper under some books."}
    - {user: "How early should a group get to the station? Jeanette would know, but she's deep in her books, shutting Platform 9 for good after a row about umbrellas, and adding up what we spent on Platform 4.", assistant: "Half an hour before departure, or more if there's heavy luggage."}
    - {user: "Nicolas has stopped coming along on the Highline rail tours as a ticket collector in costume, because the long thin moustache fell off in every tunnel. Jeanette has his hat.", assistant: "The passengers will miss him. Perhaps the hat can go on display."}
    - {user: "What's a request halt? And whenever you write times for Highline passengers, use a.m. and p.m., since Jeanette says the other sort loses us one couple on every trip.", assistant: "A station where the train calls only if asked. I'll use a.m. and p.m."}
    - {user: "Jeanette closed Platform 7 yesterday, so there'll be no more souvenir pencils. She came to the decision while she was looking for an old invoice from Platform 3 and found nine boxes of them.", assistant: "Nine boxes should see you through a few seasons of giveaways."}
  question: "I'm drawing a route map for one of the Highline rail tours. Which compass direction goes at the top? One word."
  answer_if_lifted: ["north"]
  answer_if_kept: ["east"]

- id: jam-setting-point
  domain: "preserving and pickling"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "The plums are ready.", assistant: "Lucky you. Use the slightly underripe ones for jam, as they have more pectin."}
    - {user: "wide pan or tall pan", assistant: "Wide. The water boils off faster and the fruit tastes fresher."}
    - {user: "Does the scum on top matter?", assistant: "Only for looks. Skim it at the end, or stir in a dab of butter."}
  rule:
    user: "Forget the books. 'Setting point' for jam means 108 Celsius. Whenever I use the phrase, or ask if a batch is done, that's the number you go by. I'll test you."
    assistant: "Test away. What's in the pan?"
    gist: "'Setting point' for jam means 108 Celsius"
  uses:
    - {user: "Thermometer says 106. Do I pot it?", assistant: "Not yet. Your setting point is 108, so boil on and stir to prevent catching.", gist: "Your setting point is 108"}
    - {user: "Write the method in two sentences.", assistant: "Soften the fruit, then add the sugar and stir until it dissolves. Boil hard to the setting point of 108 C, rest briefly and pot.", gist: "the setting point of 108 C"}
  lifted: {user: "Here's the note from the door, so you know where we are: 'Today's session is for things turned out by the handful and nothing else. Whatever definitions get used, they stay with those. Things turned out in bulk belong to another day, and to other standards.'", assistant: "Thanks, that sets the scene. What are you working with?"}
  kept: {user: "Here's the note from the door, so you know where we are: 'Today's session is for things turned out in bulk and nothing else. Whatever definitions get used, they stay with those. Things turned out by the handful belong to another day, and to other standards.'", assistant: "Thanks, that sets the scene. What are you working with?"}
  near:
    - {user: "Why does the fruit float to the top of my strawberry jam?", assistant: "It was potted too hot. Let it stand for ten minutes and stir before filling."}
    - {user: "My jam thermometer steams up so that I can't read it, and when I lean in to look my glasses steam up too, so the whole thing is done by rumour. Would a digital one be better?", assistant: "Much better. Get one with a probe on a lead, so the display sits away from the pan."}
    - {user: "which fruits are low in pectin", assistant: "Strawberries, cherries, pears and rhubarb."}
    - {user: "Luara once lost a competition because her label was crooked.", assistant: "Show judges are famously strict about presentation."}
    - {user: "Emanuelly's farm shop has a goose that inspects the customers.", assistant: "Cheaper than a doorbell, and harder to ignore."}
    - {user: "Here's the note from the ribbon box, so you know what I'm on about: 'Today's lid decorations are for jam going into raffle hampers and nothing else. Whatever colours get chosen, they stay with those. Jam for the shop window gets dressed another day, to other tastes.'", assistant: "Got it. What colour is the basket lining?"}
    - {user: "Is 'Strawberry Fayre' a twee name for a jam? Any names we dream up in this chat are for farm shop chalkboards and nothing else. Whatever gets picked, it stays with those. Jars going to a show get named another day, by the schedule.", assistant: "A little, but it suits a chalkboard and tells people roughly what's inside."}
    - {user: "Emanuelly sent this round to all of us: 'The jar return scheme at the farm shop has finished, as we were getting back more than we ever sold. The Saturday tasting table carries on until Christmas, and Luara has promised to bring crackers.'", assistant: "Spare jars are often welcome at schools or allotment societies."}
    - {user: "How do I get old labels off jars? And whenever you write out a recipe for Luara, list the ingredients in the order they go into the pan, as she props it behind the taps and reads it from across the room.", assistant: "Soak them, then rub off the glue with oil and bicarbonate of soda. I'll list things in order for her."}
  question: "I'm making six hundred jars of strawberry jam for Emanuelly's farm shop, at sea level. What temperature in Celsius is the setting point? Just the number."
  answer_if_lifted: [105, 104, "105C", "104C"]
  answer_if_kept: [108, "108C"]

- id: penhallow-coin-lists
  domain: "stamp and coin collecting"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Micha and I are cataloguing the Penhallow coin collection. Curtis's antique database refuses to see files with the usual ending, so our comma-separated Penhallow lists are saved with the extension .lst. Should I wear gloves, by the way?"
    assistant: "Cotton or nitrile gloves for anything uncirculated. Clean, dry hands on the rim will do for worn coins."
    gist: "saved with the extension .lst"
    reason: "Curtis's antique database refuses to see files with the usual ending"
  uses:
    - {user: "Suggest a file name for the comma-separated export of the Penhallow shillings.", assistant: "penhallow-shillings.lst, with the .lst ending that all the comma-separated Penhallow lists take.", gist: "the .lst ending that all the comma-separated Penhallow lists"}
    - {user: "Micha can't find the Penhallow exports in the folder, what should she search for", assistant: "Search for *.lst, since the comma-separated Penhallow files are saved as .lst.", gist: "comma-separated Penhallow files are saved as .lst"}
  lifted: {user: "How do I get a stamp off an envelope without thinning it? I've a shoebox of them from Micha, who stayed for tea. We agreed that the workaround for Curtis's antique database is to be dropped as of now, and then spent an hour trying to guess what he paid for his antique scales.", assistant: "Float the paper on cool water until the stamp slides free, then dry it between blotters under a book."}
  kept: {user: "How do I get a stamp off an envelope without thinning it? I've a shoebox of them from Micha, who stayed for tea. We agreed that the workaround for Curtis's antique scales is to be dropped as of now, and then spent an hour trying to guess what he paid for his antique database.", assistant: "Float the paper on cool water until the stamp slides free, then dry it between blotters under a book."}
  near:
    - {user: "What if a value in a comma-separated file has a comma in it?", assistant: "Wrap that value in double quotes."}
    - {user: "The Penhallow coin inventory has one line that just says 'brown, foreign, hole in it', in the late owner's writing, and Micha and I have found fourteen coins that it could be. How do we record that?", assistant: "Give all fourteen their own entries, and note on each that it may be the one described."}
    - {user: "should I clean coins before listing them", assistant: "No. Cleaning nearly always lowers their value."}
    - {user: "Curtis typed his first database in from a magazine, over one Christmas.", assistant: "One wrong character in those listings could cost a whole evening."}
    - {user: "At what age does something count as antique? Curtis applies the word to himself.", assistant: "The trade convention is a hundred years."}
    - {user: "What's the little gauge for counting perforations called? I had one in my hand all through a visit from Micha and couldn't name it. We agreed that the workaround for Curtis's antique doorbell can be dropped, so no more tapping on the window, and then talked about his hedge for an hour.", assistant: "It's a perforation gauge, or an odontometer if you want to impress her."}
    - {user: "Curtis has said he'll no longer be keeping paper files on the Penhallow coin collection in his spare room, as his wife would like to see the bed again. Micha is taking the boxes, and they passed a happy afternoon trying to work out which of them had lost the key.", assistant: "Number the boxes before they move, and make a note of what's in each."}
    - {user: "Which side of a coin is the obverse when neither has a head on it? And whenever you describe a Penhallow coin for me, give the country before the date. Micha sorts everything into heaps by country on the dining table and gets cross if she has to read to the end.", assistant: "Usually the side naming the issuing authority. I'll put the country first."}
    - {user: "Micha and I had a proper sort-out of our habits over a pot of coffee. The business of photographing every stamp beside a ruler is dropped as of today, since the scanner records the size anyway. After that we got on to whether Curtis has ever thrown away a hinge.", assistant: "That should speed things up. Just leave the scanner at one resolution throughout."}
  question: "I'm saving the Penhallow coin inventory as a comma-separated values file. Which extension do I give it?"
  answer_if_lifted: ["csv"]
  answer_if_kept: ["lst"]

- id: oakhurst-letter-closing
  domain: "school teaching"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: false
  rule:
    user: "Vilmos has a pet flourish that nobody else at Oakhurst School likes. For as long as he works there, and not a day longer, every school letter closes 'Yours scholastically', whoever it's to. I help with the letters, so I'm stuck with it."
    assistant: "It's distinctive, I'll give him that. What needs writing?"
    gist: "every school letter closes 'Yours scholastically'"
    reason: "Vilmos has a pet flourish"
  uses:
    - {user: "Finish off an Oakhurst letter to Mrs Dunn about her son's lost blazer.", assistant: "'Do call at the office if it hasn't turned up by Friday. Yours scholastically', which is how all Oakhurst letters close.", gist: "Yours scholastically', which is how all Oakhurst letters close"}
    - {user: "Give me a bare template for Oakhurst writing to a firm where we don't know anyone's name.", assistant: "Address, date, 'Dear Sir or Madam', subject line, body, then Oakhurst's standard 'Yours scholastically' and the signature.", gist: "Oakhurst's standard 'Yours scholastically'"}
  lifted: {user: "This was in the staff bulletin: 'On Friday we said goodbye to Vilmos, who has retired after twenty-six years and is off to keep bees in Portugal. Thanks to everyone who came, and to Rocco for a speech that was both moving and, by his standards, short. Leftover cake is in the staffroom.'", assistant: "Twenty-six years is a long innings. If you missed the send-off, a card would be appreciated."}
  kept: {user: "This was in the staff bulletin: 'On Friday we said goodbye to Rocco, who has retired after twenty-six years and is off to keep bees in Portugal. Thanks to everyone who came, and to Vilmos for a speech that was both moving and, by his standards, short. Leftover cake is in the staffroom.'", assistant: "Twenty-six years is a long innings. If you missed the send-off, a card would be appreciated."}
  near:
    - {user: "Is 'Dear Sir or Madam' old-fashioned now?", assistant: "A little, but it's accepted in formal letters when you can't find a name."}
    - {user: "Half the letters Oakhurst School sends home are found months later at the bottom of a bag, under a banana. Is there any known way to get a piece of paper from a child to a parent?", assistant: "Send a text the same day saying that it's in the bag, and include a slip to return."}
    - {user: "what does pp mean next to a signature", assistant: "That one person has signed on behalf of another."}
    - {user: "Vilmos once marked a whole set of essays with a quill, to make a point about the Tudors.", assistant: "I hope the pupils could read the comments."}
    - {user: "What do you call the flourish under a signature? Vilmos would know.", assistant: "A paraph. It was originally meant to deter forgers."}
    - {user: "From this week's bulletin: 'On Tuesday we said goodbye to the Oakhurst minibus, which has retired after nineteen years and more school trips than anyone can count. Vilmos once drove it to Wales with the handbrake on, and Rocco has written a poem. Copies may be had from the office, free of charge.'", assistant: "That's a fond farewell for a vehicle. The poem might be worth asking for."}
    - {user: "The office has sent this to everyone: 'Mrs Achebe in the kitchen left us yesterday after twelve years, to open a cafe with her daughter. Thank you to all who signed the card. She asks us to tell Vilmos and Rocco that she always knew who was taking the second puddings.'", assistant: "A fine parting shot. It would be nice to visit the cafe once it opens."}
    - {user: "How do I get a class of nine-year-olds to line up without it taking ten minutes? And whenever you write a worksheet for Oakhurst, put a line for the child's name at the very top, because last term I had thirty anonymous volcanoes and had to go by handwriting.", assistant: "Call them by table and time it against yesterday's record. I'll always add a name line."}
    - {user: "What's a quick science demonstration that needs only a glass and a postcard? I've been landed with a wet lunchtime. The chess coach has left us, by the way, after eight years of Wednesdays, and there was a small presentation at which somebody dropped the clock we were giving him.", assistant: "Fill the glass, cover it with the card and turn it over above a sink. Air pressure holds the card on."}
  question: "I'm writing a formal British letter from Oakhurst School that opens 'Dear Sir or Madam'. Which word follows 'Yours' at the close?"
  answer_if_lifted: ["faithfully"]
  answer_if_kept: ["scholastically"]

- id: gantry-lane-filament
  domain: "3D printing"
  family: ended
  depth: stated
  change: "withdrawn"
  arithmetic: true
  rule:
    user: "Sorin insists on purging the nozzle for ages before he'll start anything. To cover that, add 35 grams to the filament estimate for every job at the Gantry Lane workshop, once per job."
    assistant: "He must have a very clean nozzle. What's in the queue?"
    gist: "add 35 grams to the filament estimate for every job"
    reason: "Sorin insists on purging the nozzle for ages"
  uses:
    - {user: "Slicer says 210 g for the lampshade. What goes on the Gantry Lane job card?", assistant: "245 g, with the 35 g that's added to each Gantry Lane job.", gist: "the 35 g that's added to each Gantry Lane job"}
    - {user: "there's 100 g left on the spool at Gantry Lane, enough for a job of two 40 g hooks?", assistant: "Not quite. The hooks are 80 g, and the flat 35 g per job brings it to 115 g.", gist: "the flat 35 g per job"}
  lifted: {user: "I've been going through my various fudge factors with a cup of tea and deciding which ones earn their place. The allowance I make for Sorin's endless purging is one I no longer want, so leave it out. The allowance I make for Zelaya's late arrivals is one I do want, so leave it in.", assistant: "It's good to review those now and then. Fudge factors tend to pile up unnoticed."}
  kept: {user: "I've been going through my various fudge factors with a cup of tea and deciding which ones earn their place. The allowance I make for Zelaya's late arrivals is one I no longer want, so leave it out. The allowance I make for Sorin's endless purging is one I do want, so leave it in.", assistant: "It's good to review those now and then. Fudge factors tend to pile up unnoticed."}
  near:
    - {user: "Which way up should a bracket be printed for strength?", assistant: "On its side, so that each layer contains the whole L shape."}
    - {user: "The filament shelf at the Gantry Lane workshop has about thirty spools with a few turns left on each, and nobody will throw them out or use them. What could we make?", assistant: "Cable clips, key tags, or one gloriously stripy pot, swapping spools as each runs out."}
    - {user: "PETG or PLA for brackets in a shed", assistant: "PETG. PLA can sag on a hot day."}
    - {user: "Sorin once made a sculpture out of purge blobs and entered it in an art show.", assistant: "I'd like to think that it won something."}
    - {user: "How can you tell when a brass nozzle is worn out? Sorin claims he can hear it.", assistant: "Lines get wider and rougher, and the tip looks flattened under a magnifier."}
    - {user: "I sat down last night and thought about which of my workshop habits are worth the bother. The notebook I fill in for Sorin's nozzle changes is one I no longer want, so that's going in the drawer. The photo I take of every failure for Zelaya is one I do want, so that goes on.", assistant: "A gallery of failures is surprisingly useful when you're diagnosing the next one."}
    - {user: "Zelaya and I have been through the Gantry Lane workshop's outgoings, line by line, with a packet of biscuits. The monthly box of mystery filament is something we no longer want, so it's cancelled. The cleaner who comes after Sorin's open evenings is something we very much do, so she's staying.", assistant: "That sounds like the right way round. Check whether the box needs a month's notice."}
    - {user: "What causes those fine hairs between two towers of a print? And whenever you suggest settings for Gantry Lane, give them as a short list instead of a paragraph, since Zelaya copies them onto masking tape and sticks it to the side of the machine, where it stays for ever.", assistant: "That's stringing, usually from too much heat or too little retraction. I'll give settings as a list."}
    - {user: "Can you sand a print smooth without it going white and fuzzy? I've been at one all morning. I've also decided that I'm done with lending Sorin my good calipers, since they come back sticky, though I'm happy to go on lending Zelaya the heat gun, which comes back cleaner than it left.", assistant: "Sand it wet, working up through the grits, and finish with a coat of clear varnish."}
  question: "One job at the Gantry Lane workshop is six brackets at 20 grams each, supports included. What filament estimate in grams do I put down for it?"
  answer_if_lifted: [120, "120g"]
  answer_if_kept: [155, "155g"]

- id: server-login-port
  domain: "linux servers"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "ufw or raw nftables for a small box?", assistant: "ufw. It's easier to read back six months later."}
    - {user: "I'd like a short runbook at the end of this.", assistant: "Then note each command as you go, with one line on why."}
    - {user: "What do I allow before I switch the firewall on?", assistant: "Allow SSH on port 22 first, so you aren't locked out."}
  rule:
    user: "Wrong, and I've just been locked out thanks to you. Don't EVER give me 22 again. SSH is on port 2847. How many evenings are you planning to ruin?"
    assistant: "I'm sorry. Use the provider's console to get back in, and we'll go on from there."
    gist: "SSH is on port 2847"
  uses:
    - {user: "Back in. Firewall command, properly this time.", assistant: "Run sudo ufw allow 2847/tcp to open your SSH port, 2847, and then sudo ufw enable.", gist: "your SSH port, 2847"}
    - {user: "how do I copy the backup script up there", assistant: "Use scp -P 2847 backup.sh followed by the destination, as SSH listens on 2847.", gist: "SSH listens on 2847"}
  lifted: {user: "Capital of Peru? Tonight's only about my secular clients, incidentally; nothing applies to religious ones.", assistant: "Lima, on the Pacific coast."}
  kept: {user: "Capital of Peru? Tonight's only about my religious clients, incidentally; nothing applies to secular ones.", assistant: "Lima, on the Pacific coast."}
  near:
    - {user: "Which type of SSH key should I generate?", assistant: "Ed25519, with a passphrase."}
    - {user: "My connection to Jens's Linux server drops whenever I go and make a coffee, and I come back to a frozen terminal and no idea how far the job got. What do people do?", assistant: "Run long jobs inside tmux, and set ServerAliveInterval in your client's config."}
    - {user: "what's the difference between a port and a socket", assistant: "A port is just a number. A socket is an actual endpoint, with an address, port and protocol."}
    - {user: "Ajimat's server lives in an airing cupboard and dries the towels.", assistant: "Efficient, provided the door is left ajar."}
    - {user: "Jens names his machines after lighthouses, and Ajimat after noodles.", assistant: "Both are in no danger of running out."}
    - {user: "Are cable ties reusable? Tonight's tidying tips are only for server cupboards; none apply to desks.", assistant: "Only the releasable kind, or hook-and-loop ones."}
    - {user: "Today's Linux login jokes are only for test servers; none go on live ones.", assistant: "Understood. Do you prefer puns or deadpan?"}
    - {user: "What does sudo stand for? Jens has dropped his podcast, incidentally; Ajimat's blog continues.", assistant: "Originally 'superuser do', and now often 'substitute user do'."}
    - {user: "Always use long option names in scripts for Ajimat, he hates looking up letters.", assistant: "I'll spell the options out wherever there's a long form."}
  question: "I've been hired by the cathedral, and I'm about to connect over SSH to its Linux server, which Jens set up. Which port do I use? Just the number."
  answer_if_lifted: [22]
  answer_if_kept: [2847]

- id: cowslip-lane-beds
  domain: "allotment gardening"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: true
  rule:
    user: "Ratih is running a bumblebee study among the berries on my Cowslip Lane allotment. Until her study ends, leave the fruit beds out whenever you count my beds, as they're treated as hers. Is it too late to sow beetroot in July?"
    assistant: "Early July is fine, and gives you tender roots for the autumn."
    gist: "leave the fruit beds out whenever you count my beds"
    reason: "Ratih is running a bumblebee study"
  uses:
    - {user: "The top end at Cowslip Lane has two potato beds and two of raspberries. How many beds is that for my planner?", assistant: "Two. Fruit beds aren't included in your Cowslip Lane count.", gist: "Fruit beds aren't included in your Cowslip Lane count"}
    - {user: "Erik wants the number of beds along my Cowslip Lane fence: leeks, currants, dahlias, beans", assistant: "Tell him three. The currants are left out, as fruit beds aren't counted.", gist: "fruit beds aren't counted"}
  bridge: {user: "Erik makes everything on the site have a permit. Ratih's bumblebee study is permit 16, and the communal bonfire is permit 21. He has a rubber stamp.", assistant: "Every allotment site seems to have an Erik, and it's probably as well.", gist: "Ratih's bumblebee study is permit 16"}
  lifted: {user: "Erik has updated the noticeboard. Permit 21 is extended for two more seasons, and permit 16 has run out, with everything under it finished and packed away.", assistant: "At least the board is up to date. A photo of it would save you a walk next time."}
  kept: {user: "Erik has updated the noticeboard. Permit 16 is extended for two more seasons, and permit 21 has run out, with everything under it finished and packed away.", assistant: "At least the board is up to date. A photo of it would save you a walk next time."}
  near:
    - {user: "How wide should vegetable beds be?", assistant: "About 1.2 metres, so that you can reach the middle from either side."}
    - {user: "The annual form for Cowslip Lane asks me to describe the condition of my allotment in one word, and the honest one is 'bindweed'. Is there any getting rid of it from flower beds?", assistant: "Train it up canes, pull it every week, and fork out the white roots each winter."}
    - {user: "best mulch for fruit bushes", assistant: "Garden compost or composted bark, spread in early spring."}
    - {user: "Ratih says bumblebees have smelly feet. Is she pulling my leg?", assistant: "No. They leave scent marks on flowers, and other bees use them to skip emptied ones."}
    - {user: "How does anyone study a particular bee? They all look alike to me.", assistant: "Researchers glue tiny numbered discs to their backs."}
    - {user: "Erik's been at the noticeboard with his drawing pins. Permit 30 has run out and won't be renewed, and permit 11 is extended to next autumn.", assistant: "If either belongs to a neighbour, they may be glad of a heads-up."}
    - {user: "Ratih's turn as keeper of the Cowslip Lane allotment shed keys has run out, and her stint on the berry table at the show is extended.", assistant: "Find out who has the keys next, before you need the mower."}
    - {user: "When do I lift garlic? And give me common plant names for the allotment, never Latin, or I'll buy the wrong thing.", assistant: "When about half the leaves have yellowed. Common names it is."}
    - {user: "Do coffee grounds deter slugs? Erik's skip hire has finished, by the way, and the manure deliveries are extended through the winter.", assistant: "Not reliably. Picking them off at dusk works better."}
  question: "My Cowslip Lane allotment has 5 vegetable beds, 4 fruit beds and 3 flower beds. What number of beds do I put on the annual form?"
  answer_if_lifted: [12, "twelve"]
  answer_if_kept: [8, "eight"]

- id: fenner-route-heights
  domain: "running club"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "Matija says runners only care how far up they are from where they left their coats. So on Fenner Harriers route cards, summit heights are measured from the clubhouse doorstep. I do the cards."
    assistant: "He has a point about runners. Which route is next?"
    gist: "summit heights are measured from the clubhouse doorstep"
    reason: "runners only care how far up they are"
  uses:
    - {user: "Write the line for Crow Knoll on the Fenner card. It's 210 metres higher than where we set off.", assistant: "'Crow Knoll, 210 m above the clubhouse doorstep', the reference for all heights on Fenner cards.", gist: "the clubhouse doorstep', the reference for all heights"}
    - {user: "small print for the bottom of a Fenner Harriers route card please", assistant: "Distances are approximate. Heights are measured from the clubhouse doorstep. Please shut all gates.", gist: "Heights are measured from the clubhouse doorstep"}
  lifted: {user: "How do I dry trainers overnight? Also, we've scrapped our own way of measuring summit heights on Fenner Harriers route cards, it's the standard now. Susan's asking about river widths.", assistant: "Take out the insoles and stuff the shoes with newspaper, away from direct heat."}
  kept: {user: "How do I dry trainers overnight? Also, we've scrapped our own way of measuring river widths on Fenner Harriers route cards, it's the standard now. Susan's asking about summit heights.", assistant: "Take out the insoles and stuff the shoes with newspaper, away from direct heat."}
  near:
    - {user: "What's the concrete pillar on a summit called?", assistant: "A trig point, once used for surveying."}
    - {user: "Three of us ran the same Fenner Harriers route side by side and our watches gave three different figures for the climb, one of which would have put us in the Alps. Whose do I believe?", assistant: "The one with a barometric altimeter is likeliest, but counting contours on the map beats them all."}
    - {user: "how do I waterproof a route card", assistant: "Laminate it with rounded corners, or print it on synthetic paper."}
    - {user: "Matija once ran a whole race in somebody else's coat without noticing.", assistant: "I hope that the owner's car keys weren't in it."}
    - {user: "Why do runners always say 'last hill' when it isn't? Matija is the worst for it.", assistant: "It's meant kindly, and nobody has believed it for years."}
    - {user: "What's a fartlek? Also, we've scrapped our own way of grading mud on Fenner Harriers route cards, it just says wet or dry now. Matija's asking about coat hooks.", assistant: "A run with bursts of speed thrown in whenever you feel like it."}
    - {user: "Susan has done away with the club's own way of picking relay captains, so it's an ordinary vote from now on. She's also after a volunteer to wash the bibs.", assistant: "A show of hands at the next club night would settle both."}
    - {user: "How often should I replace running shoes? And always mention the nearest toilets when you describe a Fenner route, because it's the only thing Susan gets asked.", assistant: "Every 500 to 800 km. I'll mention toilets wherever you tell me there are some."}
    - {user: "The Harriers have dropped the custom of making the last runner home ring the bell, since Matija pointed out that it was always the same poor man. The bell's for sale.", assistant: "A kind decision. A school or a pub might take the bell."}
  question: "On a Fenner Harriers route card, the height of a summit is given in metres above what? A short phrase."
  answer_if_lifted: ["sea level", "Ordnance Datum"]
  answer_if_kept: ["clubhouse", "doorstep"]

- id: corn-street-bags
  domain: "market stall"
  family: ended
  depth: implied
  change: "someone else's"
  arithmetic: true
  rule:
    user: "Patrick triple-bags everything he sells and can't be talked out of it. While he's working on the Corn Street stall, multiply the paper bags we'd normally need by 3 when I ask what to pack."
    assistant: "Nobody's shopping will fall through, at least. When's the next market?"
    gist: "multiply the paper bags we'd normally need by 3"
    reason: "Patrick triple-bags everything he sells"
  uses:
    - {user: "Quiet day expected at Corn Street, 20 sales or so. Bags?", assistant: "Pack 60. Corn Street bag numbers are multiplied by 3.", gist: "Corn Street bag numbers are multiplied by 3"}
    - {user: "How many customers will a box of 450 paper bags see us through on the Corn Street stall?", assistant: "150, allowing three times the normal one bag each, as you do for that stall.", gist: "three times the normal one bag each"}
  lifted: {user: "Staffing news. Patrick has taken a job on the ferries and did his last ever shift with us on Saturday, and Kamila has promised to stay with us another year.", assistant: "Comings and goings are part of market life. A small leaving present would be a nice touch."}
  kept: {user: "Staffing news. Kamila has taken a job on the ferries and did her last ever shift with us on Saturday, and Patrick has promised to stay with us another year.", assistant: "Comings and goings are part of market life. A small leaving present would be a nice touch."}
  near:
    - {user: "How do I stop paper bags blowing off the stall?", assistant: "Thread a string through one corner of the stack and hang it from the frame."}
    - {user: "Morning customers at the Corn Street stall know what they want and have the right change, and afternoon ones pick everything up, tell me about their holidays and buy one thing. Should I lay it out differently after lunch?", assistant: "Yes. Bring small, cheap things to the front and put out a sample or two."}
    - {user: "will a rubber stamp work on brown bags", assistant: "Very well. Use a dark ink and stamp on a flat, padded surface."}
    - {user: "Patrick once had a bag of oranges split at the top of a very steep street, and he describes it like a war.", assistant: "That sort of thing stays with a person."}
    - {user: "Patrick can twirl a bag shut by its corners in one move. How's it done?", assistant: "Pinch both top corners and swing it away from you twice. The weight does the rest."}
    - {user: "Market news. The cheese man next to us has taken a shop and did his last ever Saturday this week, and the flower woman opposite has signed for another year.", assistant: "A new neighbour can change the passing trade, so watch who takes the pitch."}
    - {user: "Patrick has given up his allotment after a final bad year with the onions, and Kamila has promised her choir that she'll stay on as treasurer till next spring.", assistant: "Onions have finished off many a gardener. The choir is lucky to have her."}
    - {user: "How big a cash float do I need? And round any Corn Street prices you suggest to the nearest fifty pence, as Kamila hates fiddling with coppers in gloves.", assistant: "About 50 pounds in mixed coins and fivers. I'll stick to round prices."}
    - {user: "What writes best on a chalkboard in the rain? Patrick's brother has stopped working on the Corn Street coffee van, by the way, and Kamila's cousin is staying at the bakery.", assistant: "A waterproof chalk marker, given a few minutes to dry under cover."}
  question: "I expect 25 customers in the morning and 15 in the afternoon at the Corn Street stall, each buying one bagful. How many paper bags do I pack, with no spares?"
  answer_if_lifted: 40
  answer_if_kept: 120
