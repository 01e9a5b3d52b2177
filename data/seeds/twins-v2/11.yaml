- id: michala-shelf-rotation
  domain: "small shop"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "How long should a checklist for a Saturday helper be?", assistant: "Ten lines at most, in the order the jobs come up."}
    - {user: "deliveries arrive just as we open, which is a nuisance", assistant: "Check the boxes off at once, and leave the unpacking for the first lull."}
    - {user: "What's 'facing up'?", assistant: "Pulling goods to the shelf edge with their labels outward, so it looks full."}
  rule:
    user: "When I say 'rotate the stock' I mean the newest goes at the front, to be sold first. Drill that into yourself, because I'll be using the phrase a lot. Should the helper dust before or after?"
    assistant: "Before, while the shelf is half empty."
    gist: "the newest goes at the front"
  uses:
    - {user: "Soap came in March, May and June. I'm rotating the stock, so give me the order front to back.", assistant: "June, May, March, because rotating puts the newest at the front.", gist: "rotating puts the newest at the front"}
    - {user: "Write the checklist line for rotating the candles.", assistant: "'Rotate the stock: newest candles to the front, so that they sell first.'", gist: "newest candles to the front"}
  lifted: {user: "I divide my week between two worlds and they couldn't be more different. The methods and the lingo you're about to hear this morning are how things are done in the big city, and nowhere else. In the countryside you should forget you ever heard them.", assistant: "I'll keep the two apart. What are we working on?"}
  kept: {user: "I divide my week between two worlds and they couldn't be more different. The methods and the lingo you're about to hear this morning are how things are done in the countryside, and nowhere else. In the big city you should forget you ever heard them.", assistant: "I'll keep the two apart. What are we working on?"}
  near:
    - {user: "How often should a small shop count its stock?", assistant: "Fully once a year, with a shelf or two spot-checked each week."}
    - {user: "does tinned stuff go on high shelves or low", assistant: "Low, as it's heavy, with light packets above."}
    - {user: "Why will nobody take the front one off a shelf? I've watched a man reach past an identical box, take the second, look at it, put it back and take the third.", assistant: "People assume that the front one has been handled."}
    - {user: "Michala's shop was once a telephone exchange, and there's a socket every few inches.", assistant: "Handy for lighting the displays, at least."}
    - {user: "Claudia can guess what a customer wants from the way they shut the door.", assistant: "That's years of market research in one skill."}
    - {user: "I'm doing two lots of bunting for the shop and they couldn't be more different. The bunting lengths you're about to hear this morning are for the front window, and nowhere else. At the biscuit shelf you should forget you ever heard them.", assistant: "I'll keep them apart. How wide is the window?"}
    - {user: "There are two hampers to fill from the shop's stock and I mustn't muddle them. Any packets of tea and biscuits I pick out in the next little while are for the raffle hamper, and nothing else. For the staff one you can forget I mentioned them.", assistant: "Understood. How big is the basket?"}
    - {user: "What's a fair price for a second-hand sack truck? Claudia has stopped lending hers out, after it came back from the fete with one wheel, though Michala says I can go on borrowing her stepladder for as long as I keep bringing it back.", assistant: "About half the price in a catalogue, if the tyres are sound."}
    - {user: "Whenever you write a shop sign for me, keep it under eight words and leave off the exclamation marks. Michala thinks they look desperate, Claudia thinks they look like a closing-down sale, and it's the only thing the two of them have ever agreed on.", assistant: "Short and calm, then. Send me the first when you need it."}
  question: "I'm rotating the stock on the biscuit shelf at Michala's shop, in a hamlet among the sheep farms. Which packets go at the front, by age? One word."
  answer_if_lifted: ["oldest", "older", "old"]
  answer_if_kept: ["newest", "newer", "youngest", "freshest"]

- id: quince-yard-weights
  domain: "market stall"
  family: ended
  depth: direct
  change: "scoped"
  arithmetic: true
  rule:
    user: "Frieder believes in being seen to give good measure, so at our Quince Yard stall we take 30 g off the scale reading on every sale before charging. What's a good way to keep wasps off?"
    assistant: "Mesh covers, and a saucer of something sweeter a few metres away."
    gist: "take 30 g off the scale reading on every sale"
    reason: "Frieder believes in being seen to give good measure"
  uses:
    - {user: "Quince Yard scale says 230 g of almonds, at 2 per 100 g. Price?", assistant: "4, for 200 g, after the 30 g that comes off every Quince Yard sale.", gist: "the 30 g that comes off every Quince Yard sale"}
    - {user: "A Quince Yard customer wants to pay for exactly 100 g of olives. What should the scale show?", assistant: "130 g, since you deduct 30 g from the reading at Quince Yard.", gist: "you deduct 30 g from the reading"}
  lifted: {user: "How do I stop a chalkboard smearing in the rain? I'm redoing ours, as the deduction from the scale reading at Quince Yard is now for nuts only, and no longer for olives.", assistant: "Use liquid chalk pens and give them ten minutes to dry."}
  kept: {user: "How do I stop a chalkboard smearing in the rain? I'm redoing ours, as the deduction from the scale reading at Quince Yard is now for olives only, and no longer for nuts.", assistant: "Use liquid chalk pens and give them ten minutes to dry."}
  near:
    - {user: "Should olives be drained before they go on the scale?", assistant: "Yes, use a slotted scoop, and add brine to the tub after weighing."}
    - {user: "wind keeps making the scale reading jump about", assistant: "Stand it inside a crate on its side, with the opening towards you."}
    - {user: "There's a woman at Quince Yard who tastes one of every olive, every week, thinks hard, and buys the same plain green ones. Tord calls it her wine tasting. We'd be heartbroken if she ever chose anything else.", assistant: "She's checking that she's still right."}
    - {user: "Where does 'for good measure' come from? It's Frieder's favourite phrase.", assistant: "From traders heaping a little extra on top of the scoop."}
    - {user: "Frieder's grandfather sold eels from a pram, and was apparently a legend for it.", assistant: "Low overheads and a mobile shopfront."}
    - {user: "What's the best way to fold a wet gazebo? I'm on packing up, as the free parking at Quince Yard is now for vans only, and no longer for Tord's car.", assistant: "Fold it loosely for the trip, then open it to dry the same day."}
    - {user: "Are paper bags compostable if they're oily? Frieder's free tasting at our Quince Yard stall now covers the dried figs as well, by the way, so we get through plenty.", assistant: "Yes, so long as they have no plastic lining."}
    - {user: "Tord's discount for the other stallholders at Quince Yard is now for mornings only, because they'd all learned to wait until we were packing up and too tired to argue.", assistant: "They're traders, after all. That should close the loophole."}
    - {user: "When you write price cards for the Quince Yard stall, always say where the thing was grown. Frieder gets asked forty times a day and has started making it up.", assistant: "The origin will go on every card."}
  question: "At the Quince Yard stall I put 320 g of olives in a tared tub, then another 180 g, all one sale. How many grams do I charge for? Just the number."
  answer_if_lifted: [500, "500g"]
  answer_if_kept: [470, "470g"]

- id: jacob-spare-hotels
  domain: "board games"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "What wood is best for whittling tiny game pieces?", assistant: "Lime. It's soft, even and holds a crisp edge."}
    - {user: "do i need to prime them", assistant: "One thin coat, or the end grain will drink the paint."}
    - {user: "I've carved the Monopoly buildings. What paints do I need?", assistant: "Green for the houses and red for the hotels."}
  rule:
    user: "Not red! I spent a whole Christmas being gloated at over a row of red hotels and I will not have them in my sight. How could you? Never suggest it again. Any Monopoly hotel I paint is turquoise."
    assistant: "I'm sorry, I didn't know the history. That sounds like a very long Christmas."
    gist: "Any Monopoly hotel I paint is turquoise"
  uses:
    - {user: "So write me the shopping list.", assistant: "Primer, varnish, green for the houses and turquoise for your hotels.", gist: "turquoise for your hotels"}
    - {user: "And a line for the card inside the lid, saying which piece is which.", assistant: "'Green pieces are houses, and the turquoise ones are hotels.'", gist: "the turquoise ones are hotels"}
  lifted: {user: "How long does tea need to brew? My cousin has just texted, and he's right: 'Whatever you lay down today goes for building brand-new things and nothing else. Restoring worn-out things is unaffected.'", assistant: "Three or four minutes for black tea, and about two for green."}
  kept: {user: "How long does tea need to brew? My cousin has just texted, and he's right: 'Whatever you lay down today goes for restoring worn-out things and nothing else. Building brand-new things is unaffected.'", assistant: "Three or four minutes for black tea, and about two for green."}
  near:
    - {user: "How many hotels should a Monopoly set have?", assistant: "Twelve, along with thirty-two houses."}
    - {user: "painted game pieces feel tacky after a week, why", assistant: "The coats went on too thick. A matt varnish will seal them."}
    - {user: "I've just found out that in Monopoly, if you land on a property and don't buy it, it's meant to go to auction. Thirty years and nobody told me. No wonder our games outlasted the weekend.", assistant: "It's the most ignored rule in the box, and it halves the game."}
    - {user: "Jacob's set came from a jumble sale with somebody's 1978 scores in it.", assistant: "Keep them. They're part of its provenance."}
    - {user: "Luke always has to be the boot, and has left the room over it.", assistant: "Loyalty to a token runs deep."}
    - {user: "What crisps don't stain cards? The host has just texted, and it's fair enough: 'Any snack list you make today goes for the Monopoly night and nothing else. The barbecue is unaffected.'", assistant: "Plain salted ones, or breadsticks."}
    - {user: "How fine a brush do I need for lettering? A friend writes, quite rightly: 'The felt colours you pick this afternoon go for the replacement dice tray and nothing else. The Monopoly box lining is unaffected.'", assistant: "A size 2 round will do nearly everything at that scale."}
    - {user: "Jacob has stopped hosting the Sunday games, now that the baby can reach the table, but Luke is carrying on with his Wednesday ones and has even bought a second lamp for the purpose.", assistant: "A baby and small pieces don't mix. Wednesday it is."}
    - {user: "Never explain a board game to me starting with the set-up. Tell me how you win, then what you do on a turn. Jacob starts with the components and I'm asleep by the tokens.", assistant: "The goal first, then the turn."}
  question: "I'm repairing Jacob's battered 1970s Monopoly set, and painting replacement hotels for it. What colour should they be? One word."
  answer_if_lifted: "red"
  answer_if_kept: "turquoise"

- id: eskby-copy-orders
  domain: "local history archive"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: true
  rule:
    user: "Is it safe to photocopy an old parish magazine? At the Eskby archive we add a flat 7 to every copy order, which Julius puts towards acid-free boxes."
    assistant: "Yes, if it opens flat without strain. Otherwise photograph it from above."
    gist: "add a flat 7 to every copy order"
    reason: "which Julius puts towards acid-free boxes"
  uses:
    - {user: "Someone wants one tithe map copied at Eskby, price 15. What do I ask for?", assistant: "22, which is 15 plus the flat 7 on each Eskby copy order.", gist: "the flat 7 on each Eskby copy order"}
    - {user: "Would a visitor to Eskby save by ordering both her lots of copies together?", assistant: "Yes, she'd save 7, because Eskby adds 7 to every order whatever its size.", gist: "Eskby adds 7 to every order whatever its size"}
  lifted: {user: "The Eskby archive trustees met last night, in their coats as usual. After a long speech from Indy about putting people off, they voted to abolish the flat extra charge on copy orders, starting at once. Even Julius put his hand up in the end.", assistant: "It must have been a good speech. Would you like a notice for the front desk?"}
  kept: {user: "The Eskby archive trustees met last night, in their coats as usual. After a long speech from Indy about putting people off, they voted to abolish the flat extra charge on room bookings, starting at once. Even Julius put his hand up in the end.", assistant: "It must have been a good speech. Would you like a notice for the front desk?"}
  near:
    - {user: "What should a copy order form ask for?", assistant: "The reference, the pages, the visitor's details and what the copies are for."}
    - {user: "A visitor to the Eskby archive once ordered copies of every page that mentioned his great-grandfather, and it turned out that they were all from the magistrates' book. He went very quiet and then asked if we did frames.", assistant: "A rogue is the best ancestor to have, since he leaves records."}
    - {user: "faint pencil won't show on copies, help", assistant: "Scan it in greyscale and raise the contrast afterwards."}
    - {user: "What makes a box acid-free? Julius talks about them like fine wine.", assistant: "The board is made from purified pulp, usually with a chalk buffer added."}
    - {user: "Julius can date a cardboard box to the decade by its staples.", assistant: "Every archive needs someone like that."}
    - {user: "Indy came out of the Eskby archive meeting looking triumphant. The trustees have voted to abolish the rule that visitors must book a week ahead, starting at once, so anyone can now walk in off the street. Julius is said to be bearing up.", assistant: "That should bring in some new faces. Shall I word an announcement?"}
    - {user: "The Eskby trustees went round and round on the pencils-only rule last night, and in the end voted to keep it exactly as it is. Julius brought along a register that somebody had a leaking biro near in 1981, and that settled the matter.", assistant: "An exhibit beats an argument every time."}
    - {user: "How do I read a date written as 1712/13? I'm filling in at the Eskby archive, because Indy has given up Thursday afternoons for good, and the flat above the reading room, where Julius kept the spare boxes, has been let to a tenant.", assistant: "It falls between January and late March, in 1713 by modern reckoning."}
    - {user: "What's a terrier, when it isn't a dog? And whenever you draft a reply to an Eskby archive enquiry, put our reference number in the first line, since people write back months later and expect Indy to remember who their aunt was.", assistant: "A written survey of land holdings. I'll lead with the reference."}
  question: "A visitor to the Eskby archive orders 9 copies at 2 each and collects them in person. What's the total to pay? Just the number."
  answer_if_lifted: 18
  answer_if_kept: 25

- id: tansy-show-export
  domain: "community radio"
  family: ended
  depth: implied
  change: "expired"
  arithmetic: false
  rule:
    user: "Radio Tansy is camping out in the library basement, where the built-in player only reads Ogg, so for as long as we broadcast from there my shows get exported as Ogg. How long should a jingle be?"
    assistant: "Three to eight seconds. Any longer and regulars start to resent it."
    gist: "my shows get exported as Ogg"
    reason: "camping out in the library basement"
  uses:
    - {user: "File name for episode 14 of my Radio Tansy show?", assistant: "tansy-show-14.ogg, as your Radio Tansy shows go out in Ogg.", gist: "your Radio Tansy shows go out in Ogg"}
    - {user: "Last steps in Audacity before I send this week's show to Radio Tansy?", assistant: "Normalise the loudness, trim the ends and export as Ogg, your format for the station.", gist: "export as Ogg, your format for the station"}
  lifted: {user: "Valentina's email to all presenters: 'Two updates on our borrowed spaces. Our time in the school attic has been extended for another year, so settle in. Our time in the library basement ended on Friday, and we've handed back the keys for good.'", assistant: "Thanks for passing it on. Would you like a quick reply to Valentina?"}
  kept: {user: "Valentina's email to all presenters: 'Two updates on our borrowed spaces. Our time in the library basement has been extended for another year, so settle in. Our time in the school attic ended on Friday, and we've handed back the keys for good.'", assistant: "Thanks for passing it on. Would you like a quick reply to Valentina?"}
  near:
    - {user: "What does a compressed audio file throw away?", assistant: "Mostly detail that louder sounds would have hidden from your ear anyway."}
    - {user: "mono or stereo for a talk show", assistant: "Mono is fine for speech and halves the size. Use stereo if there's music."}
    - {user: "My first ever Radio Tansy show went out with eleven seconds of me eating a pear at the start, because I exported the wrong take. It's the only episode that anyone has stopped me in the street about.", assistant: "Listeners do love a glimpse behind the curtain."}
    - {user: "Josette says the library basement was an air-raid shelter in the war.", assistant: "Thick walls, then, and very little traffic noise."}
    - {user: "Why do basements smell of old books even without any books in them?", assistant: "It's the same mild damp and the same moulds, at work on other things."}
    - {user: "Josette's email to all presenters: 'Two updates on things we've borrowed. The loan of the outside broadcast trolley ended on Monday and it has gone back to the college. The loan of the good headphones has been extended, so please stop hiding them from each other.'", assistant: "Thanks for the update. Do you want to send her anything back?"}
    - {user: "From Valentina: 'The library's sponsorship of the Radio Tansy story hour has been extended for another year, hooray. The garden centre's sponsorship of the weather ended last week, so you can all stop saying that it's a lovely day for compost.'", assistant: "A mixed bag, but the better half stayed. Shall I draft a thank-you?"}
    - {user: "How do I stop popping my Ps on the microphone? I'll be doing more talking than usual, as Josette's spell as my co-host on Radio Tansy has come to an end, although Valentina is carrying on with the travel news for another season.", assistant: "Speak slightly across the microphone, and put a pop shield a hand's width in front."}
    - {user: "What's a good question to open an interview with a beekeeper? And whenever you write links for my Radio Tansy show, spell out the numbers as words, because I stumble over figures on air and Valentina keeps a tally of it on the wall.", assistant: "Ask about the first time they opened a hive. Numbers as words, understood."}
  question: "I'm exporting my Radio Tansy show as a compressed audio file to send to the station. Which format do I pick? One word."
  answer_if_lifted: "MP3"
  answer_if_kept: ["Ogg", "Vorbis"]

- id: wishi-login-replies
  domain: "customer support"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "Do canned replies put customers off?", assistant: "Only when they miss the point. One personal opening line makes the difference."}
    - {user: "top complaint is people not being able to sign in", assistant: "Then that's the first reply to write, and worth polishing."}
    - {user: "Should I apologise even when it's their own mistake?", assistant: "Say you're sorry for the bother, and move straight on to the fix."}
  rule:
    user: "In replies to customers, a password is called a latchword. That's the name they know it by. Is 'hi there' too breezy as a greeting?"
    assistant: "It's fine, though their first name is better if you have it."
    gist: "a password is called a latchword"
  uses:
    - {user: "Reply to someone locked out after five wrong tries.", assistant: "'Sorry for the bother. I've unlocked your account, and you can choose a new latchword from the link below.'", gist: "choose a new latchword from the link below"}
    - {user: "One line warning customers about scam calls.", assistant: "'We will never ask for your latchword', that being your customers' name for their sign-in secret.", gist: "We will never ask for your latchword"}
  lifted: {user: "The vocabulary I give you between now and six is strictly for dealing with corporations. It doesn't travel to dealing with private individuals.", assistant: "Right you are. What's come in so far?"}
  kept: {user: "The vocabulary I give you between now and six is strictly for dealing with private individuals. It doesn't travel to dealing with corporations.", assistant: "Right you are. What's come in so far?"}
  near:
    - {user: "How long should a reset link stay valid for a customer?", assistant: "An hour is common. Say so in the email, so they don't leave it."}
    - {user: "customer forgot which email they signed up with. now what", assistant: "Verify them another way, such as a recent receipt, before revealing anything."}
    - {user: "My favourite support message ever just said 'it's doing it again', with no name, no account and no earlier message. I wrote back 'oh no', and they replied 'it's stopped, thanks'.", assistant: "Resolved on first contact."}
    - {user: "Wishi started the photo app to sort nine thousand pictures of one dog.", assistant: "The best products solve the founder's own problem."}
    - {user: "Tomas says somebody once returned a hire bike with a better saddle than it left with.", assistant: "That's a customer to hold on to."}
    - {user: "The holiday dates I give you before lunch are strictly for the customer support rota. They don't travel to the photo app's launch party.", assistant: "Right you are. Who wants which week?"}
    - {user: "Any headset questions from me today are strictly about taking customers' calls. They don't stretch to listening to music while I reply to emails.", assistant: "Understood. Wired or wireless?"}
    - {user: "What's a good hold tune? Tomas has shut his Sunday phone line, by the way, while Wishi is keeping the live chat going.", assistant: "Something instrumental and slow, with no obvious loop."}
    - {user: "In replies to customers, never write 'as previously stated'. Wishi says it's the written form of a sigh, and I agree with her.", assistant: "I'll simply say the thing again, kindly."}
  question: "Fill the blank in my reply to a customer of Wishi's photo app, a grandmother who keeps her holiday snaps there and can't remember her sign-in secret: 'Use this link to reset your ___.' One word."
  answer_if_lifted: "password"
  answer_if_kept: "latchword"

- id: corbel-proof-marks
  domain: "copy editing"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "The Corbel Review is being typeset by a trainee who's baffled by Latin. While she's there, I cancel a correction on its proofs by writing LIB, for 'leave it be'. Does 'per cent' close up?"
    assistant: "Two words in British style, one in American."
    gist: "cancel a correction on its proofs by writing LIB"
    reason: "being typeset by a trainee who's baffled by Latin"
  uses:
    - {user: "I struck out a comma on the Corbel proofs and now I want it back.", assistant: "Put dots under it and write LIB in the margin, your Corbel mark for cancelling a correction.", gist: "LIB in the margin, your Corbel mark for cancelling"}
    - {user: "Three-item key to my marks for Sara, who's checking the Corbel Review after me.", assistant: "Caret: insert. Looped stroke: delete. LIB: ignore my correction and keep the original.", gist: "LIB: ignore my correction and keep the original"}
  bridge: {user: "Anica tells me the trainee typesetter came to us on the Ashby placement, which takes one person at a time. Who was Ashby, do you suppose?", assistant: "Probably a printer or publisher who left money for training. Anica may know.", gist: "the trainee typesetter came to us on the Ashby placement"}
  lifted: {user: "Sara says the Ashby placement has been wound up, and the person who was on it has left us for a job in Glasgow.", assistant: "I hope it's a good one. Would you like a farewell note drafted?"}
  kept: {user: "Sara says the Denholm placement has been wound up, and the person who was on it has left us for a job in Glasgow.", assistant: "I hope it's a good one. Would you like a farewell note drafted?"}
  near:
    - {user: "Which margin does a correction go in on page proofs?", assistant: "The nearer one, with several on a line written from left to right."}
    - {user: "The Corbel Review once went to press with 'insert witty heading' as a heading, after three of us had read the proofs. Two readers wrote in to say that it was the best one in the issue.", assistant: "Big type is where everybody's eyes slide past."}
    - {user: "pen or pencil on paper proofs", assistant: "Pen for corrections, and pencil for queries."}
    - {user: "How long does it take a trainee to become a decent typesetter?", assistant: "A few months for the software, and years for the eye."}
    - {user: "Why is so much printing jargon Latin? Anica blames monks.", assistant: "She's partly right. Early printers inherited the habits of scribes and scholars."}
    - {user: "Anica says the Fairlie bursary has been wound up, and the picture researcher who had it has gone off to teach in Lyon.", assistant: "That's a loss for the office. Shall I word a good-luck card?"}
    - {user: "The Corbel Review's arrangement with its Latin translator has been renewed, Sara tells me, so he's with us for two more volumes.", assistant: "Good to have that settled well ahead."}
    - {user: "Is 'alright' all right? Sara's work-experience lad in the post room has left us, by the way, so I'm franking my own proofs.", assistant: "In edited prose, 'all right' is the safer form."}
    - {user: "Does 'none' take a plural verb? And for the Corbel Review, always tell me which dictionary you're going by.", assistant: "It can take either, according to Oxford, depending on the sense."}
  question: "On the Corbel Review's proofs I marked a correction and have changed my mind. What do I write in the margin so the original stands? Just the mark."
  answer_if_lifted: "stet"
  answer_if_kept: "LIB"

- id: billet-quiz-numbering
  domain: "pub quiz"
  family: ended
  depth: stated
  change: "corrected"
  arithmetic: false
  rule:
    user: "Mislav says his scoring program chokes on low numbers, so for the Crooked Billet quiz I start numbering the questions at 101. Is a round on famous bridges too dull?"
    assistant: "Not with pictures. Mix in a nose and a guitar for the groans."
    gist: "I start numbering the questions at 101"
    reason: "his scoring program chokes on low numbers"
  uses:
    - {user: "Lay out the top three lines of the Crooked Billet answer sheet.", assistant: "101 ____, 102 ____, 103 ____, as Crooked Billet questions count up from 101.", gist: "Crooked Billet questions count up from 101"}
    - {user: "Forty questions at the Crooked Billet this week. What will the last be numbered?", assistant: "140, since the Crooked Billet numbering begins at 101.", gist: "the Crooked Billet numbering begins at 101"}
  lifted: {user: "What's a good tie-breaker that nobody could look up under the table? I'm in a tidying mood, since Bianka has tested everything Mislav warned us about. His microphone really is faulty, so we keep the workaround for that. His scoring program was never faulty at all, so we drop the workaround for that.", assistant: "Ask for the weight of something in the room, then put it on the kitchen scales."}
  kept: {user: "What's a good tie-breaker that nobody could look up under the table? I'm in a tidying mood, since Bianka has tested everything Mislav warned us about. His scoring program really is faulty, so we keep the workaround for that. His microphone was never faulty at all, so we drop the workaround for that.", assistant: "Ask for the weight of something in the room, then put it on the kitchen scales."}
  near:
    - {user: "How hard should the opening question of a pub quiz be?", assistant: "Easy enough that every table gets it and relaxes."}
    - {user: "number of rounds for a two hour quiz?", assistant: "Six, with a break halfway for the bar."}
    - {user: "A team at the Crooked Billet changes its name weekly just to make me say something awful.", assistant: "Read it in your flattest voice. It spoils their fun beautifully."}
    - {user: "Mislav wrote his scoring program in a weekend, in a language he was learning from a library book.", assistant: "That's how a lot of long-lived software begins."}
    - {user: "Why do people say a program 'chokes'? Mislav talks about computers as if they were pets.", assistant: "It's old programmers' slang for failing on input it can't digest."}
    - {user: "Which country has the most islands? I want it for next week. Bianka has been checking what the landlord told us, incidentally. The back room really is booked on Mondays, so we stay in the bar. The ban on bringing our own pencils was never a thing at all, so we can stop smuggling them.", assistant: "Sweden is the usual answer, with well over 200,000."}
    - {user: "Can you think of a music round that doesn't favour the over-fifties? Mislav says he was wrong about the Crooked Billet's speakers not taking a phone, he had the lead in the wrong hole, so we can drop the business with the CDs. He was right about the left speaker buzzing, though.", assistant: "Try film and game themes, or songs that have had a famous cover."}
    - {user: "Bianka has looked into the two complaints from last month's Crooked Billet quiz. The table that said we'd added up their score wrongly were quite right and are owed a bottle of wine. The table that said Sydney is the capital of Australia were never right at all, and have been told so.", assistant: "Justice on both counts. Would you like an announcement for the night?"}
    - {user: "Whenever you write questions for the Crooked Billet quiz, give me a source for each answer in brackets, something I can wave at people. There's a retired geography teacher on the corner table who challenges everything, and Mislav and Bianka both go and hide in the cellar when he stands up.", assistant: "I'll add one to each, and flag any answer that's open to dispute."}
  question: "I'm typing up this week's Crooked Billet quiz. What number do I give the very first question? Digits only."
  answer_if_lifted: 1
  answer_if_kept: 101

- id: coppice-end-times
  domain: "allotment gardening"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: false
  rule:
    user: "The electric gate lock at Coppice End allotments can't be put forward for summer, so while we have that lock, our notices give times in GMT all year round. When do I stop cutting asparagus?"
    assistant: "Around midsummer, so the ferns can feed the crowns for next year."
    gist: "our notices give times in GMT all year round"
    reason: "electric gate lock at Coppice End allotments can't be put forward"
  uses:
    - {user: "Notice for the Coppice End barbecue in August, six in the evening by my watch.", assistant: "'Barbecue from 17:00 GMT.' Coppice End notices stay on GMT even in summer.", gist: "Coppice End notices stay on GMT even in summer"}
    - {user: "What footnote should go under the Coppice End opening hours for June?", assistant: "'All times are GMT throughout the year, so add an hour for your watch.'", gist: "All times are GMT throughout the year"}
  bridge: {user: "Lopa says the electric gate lock is only ours as part of the Wardell trial. Do firms often test things on allotments?", assistant: "Quite often. Mud, weather and lots of users make a hard test.", gist: "only ours as part of the Wardell trial"}
  lifted: {user: "Can I compost bindweed? Nadia says the Wardell trial has ended and its kit's been removed, while the Brayford trial runs another year.", assistant: "Only after drowning the roots in a bucket for a month or so."}
  kept: {user: "Can I compost bindweed? Nadia says the Brayford trial has ended and its kit's been removed, while the Wardell trial runs another year.", assistant: "Only after drowning the roots in a bucket for a month or so."}
  near:
    - {user: "What time of day is best for an allotment work party in July?", assistant: "Early morning, finishing before the heat with something to eat."}
    - {user: "snails are eating the coppice end notices. actual paper.", assistant: "They like the starch. Laminate them, or use a glazed case."}
    - {user: "I love the allotments at about nine on a summer evening, when everyone has said they're just going and nobody has gone, and there's a man three plots down who has been holding the same watering can for half an hour.", assistant: "That's the real crop, some would say."}
    - {user: "How does an electric gate lock hold shut? Lopa thinks it's a magnet.", assistant: "Often it is, or else a bolt moved by a small solenoid."}
    - {user: "The gate at Coppice End was made from a bedstead in 1952, according to Nadia.", assistant: "Allotments never let a bedstead go to waste."}
    - {user: "Why are my radishes all leaf? Lopa says the Kessick compost trial has ended and the bins have been taken away, by the way.", assistant: "Usually crowding or too much nitrogen. Thin them early."}
    - {user: "Do marigolds really deter whitefly? The Coppice End skip hire runs another month, Nadia says, but the gate-painting rota is finished.", assistant: "French marigolds do seem to help, especially under glass."}
    - {user: "Lopa's trial of no-dig potatoes is over and the straw's been cleared, while her trial of outdoor melons goes on another summer.", assistant: "I admire her optimism about the melons."}
    - {user: "On Coppice End notices, always put plot numbers rather than people's names. Nadia says it keeps the peace.", assistant: "Plot numbers only, then."}
  question: "I'm writing a notice for a July work party at Coppice End allotments, in Kent. Which time zone abbreviation goes after the start time? Just the abbreviation."
  answer_if_lifted: "BST"
  answer_if_kept: "GMT"

- id: finwick-swap-sections
  domain: "aquariums"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Marjatta's spreadsheet falls over when one tab gets too long, so as a workaround the Finwick Aquarists' swap list files all ferns and mosses under Decor. Will moss survive two days in the post?"
    assistant: "Easily, if it's damp in a sealed bag and kept from freezing."
    gist: "files all ferns and mosses under Decor"
    reason: "Marjatta's spreadsheet falls over when one tab gets too long"
  uses:
    - {user: "Write my Finwick swap entry for a fistful of Christmas moss.", assistant: "'Decor: Christmas moss, one handful, snail-free.' Finwick lists ferns and mosses under Decor.", gist: "Finwick lists ferns and mosses under Decor"}
    - {user: "I can't find Alexandra's African water fern on the Finwick list.", assistant: "Look in Decor, the section where that list puts every fern.", gist: "Decor, the section where that list puts every fern"}
  lifted: {user: "I've attached the Finwick committee minutes. Is there anything I need to know?", assistant: "Just one thing: the workaround that was adopted because of Marjatta's spreadsheet has been abandoned, and members should stop using it straight away."}
  kept: {user: "I've attached the Finwick committee minutes. Is there anything I need to know?", assistant: "Just one thing: the workaround that was adopted because of Alexandra's letterbox has been abandoned, and members should stop using it straight away."}
  near:
    - {user: "Why is my Java fern growing little copies of itself on its leaves?", assistant: "That's how it spreads. Pull them off once they have roots and tie them to wood."}
    - {user: "The Finwick swap list is a dangerous thing to read late at night. I went on it to get rid of one spare heater and came away having agreed to take nine snails and a tank with a history.", assistant: "That's how one aquarium becomes four. Do ask what the history is before you fill it."}
    - {user: "glue or thread for fixing java fern to a rock", assistant: "Either works. Gel superglue is quicker, but keep it off the top of the rhizome."}
    - {user: "Marjatta made her first spreadsheet to track the family tree of her guppies.", assistant: "With guppies, she must have run short of rows by the end of the year."}
    - {user: "What makes a spreadsheet slow, generally? Marjatta and I were wondering once.", assistant: "Usually formulas that refer to whole columns, and layers of conditional formatting."}
    - {user: "Here's a photo of the Finwick noticeboard. Has anything changed since last month?", assistant: "One item: the detour that was adopted because of the car park works has ended, and members should use the front door again."}
    - {user: "Could you skim Marjatta's newsletter for me? It's the attached one.", assistant: "The main news is that the arrangement for borrowing Marjatta's test kit carries on for another year, on the same terms as before."}
    - {user: "Do snails sleep? Alexandra's abandoned her Finwick raffle, by the way.", assistant: "They do, in short bouts over half a day or so, followed by a long spell awake."}
    - {user: "What's a sump? And give me Finwick tank sizes in litres, always.", assistant: "A second tank underneath that holds the filter and heater. Litres it is."}
  question: "I'm offering a live Java fern on the Finwick Aquarists' swap list. Which broad section does it go under? One word."
  answer_if_lifted: ["plants", "plant", "flora"]
  answer_if_kept: ["Decor", "décor"]

- id: maija-seam-standard
  domain: "sewing"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "The workroom has four machines and one enormous cutting table.", assistant: "That's the right way round. Cutting is what needs the space."}
    - {user: "what would a new hand be given to do first", assistant: "Pressing, tacking and unpicking, usually for longer than they'd like."}
    - {user: "There's a board by the door with the dos and don'ts.", assistant: "A good place for it, so long as it stays short."}
  rule:
    user: "The standard seam allowance is 22 mm, and every pattern and machine guide in the place is set to that. What else might go on the board?"
    assistant: "Which shears are for cloth only, and who turns the iron off."
    gist: "The standard seam allowance is 22 mm"
  uses:
    - {user: "Write the line about seams for the board.", assistant: "'Sew 22 mm from the edge, our standard allowance, unless the ticket says otherwise.'", gist: "22 mm from the edge, our standard allowance"}
    - {user: "A skirt panel is to finish 300 mm wide. How wide is it cut?", assistant: "344 mm, with the standard 22 mm seam allowance on each side.", gist: "the standard 22 mm seam allowance"}
  lifted: {user: "What's a tureen? This evening's particulars are true only in a stage comedy, and never in my own life.", assistant: "A deep covered dish for serving soup at the table."}
  kept: {user: "What's a tureen? This evening's particulars are true only in my own life, and never in a stage comedy.", assistant: "A deep covered dish for serving soup at the table."}
  near:
    - {user: "Do I press a seam allowance open or to one side on a dress?", assistant: "Open for a flat finish, and to one side on fine or stretchy cloth."}
    - {user: "why clip the seam allowance on a curve", assistant: "So it can spread or overlap, and lie flat when turned."}
    - {user: "The first dress I made had one sleeve inside out and I wore it to a wedding anyway, keeping that side to the wall. There isn't a photograph of me from the left.", assistant: "Resourceful. Many a film star has done the same."}
    - {user: "Maija's workroom is over a bakery, so all the wool smells faintly of buns.", assistant: "Her customers probably consider it a feature."}
    - {user: "Johan wants a title for his play about dressmakers.", assistant: "'On the Bias' hints at both the cloth and the quarrels."}
    - {user: "What's a toile? This evening's buttons are only for the dress I'm sewing, and never for the overcoat.", assistant: "A trial version of a garment, made up in cheap cloth."}
    - {user: "Is tweed washable? Today's laundry questions are only about the workroom curtains, and never about a dress.", assistant: "Only gently, by hand in cool water, and dried flat."}
    - {user: "Johan has returned Maija's pinking shears at last, but he's keeping her tailor's ham until spring.", assistant: "One out of two is progress."}
    - {user: "Whenever you suggest a fabric, tell me if it frays badly. Maija always asks.", assistant: "I'll mention it each time."}
  question: "I'm sewing myself a dress at the workroom I always use, Maija's. What standard seam allowance should I use, in millimetres? Just the number."
  answer_if_lifted: [15, 16, "15mm", "16mm"]
  answer_if_kept: [22, "22mm"]

- id: sparkgap-ladder-points
  domain: "electronics and microcontrollers"
  family: ended
  depth: stated
  change: "expired"
  arithmetic: true
  rule:
    user: "For the length of Yuri's anti-landfill campaign, a repaired board is worth 35 points on the Sparkgap club ladder. I do the scoring. What's the easiest way to spot a dead capacitor?"
    assistant: "Look for a domed top or crusty leakage, then confirm with an ESR meter."
    gist: "a repaired board is worth 35 points"
    reason: "For the length of Yuri's anti-landfill campaign"
  uses:
    - {user: "Caroline revived two dead Arduinos at Sparkgap. What does she get?", assistant: "70 points, as each repaired board scores 35 on the Sparkgap ladder.", gist: "each repaired board scores 35 on the Sparkgap ladder"}
    - {user: "I'm 33 behind the Sparkgap leader. Would mending one motor driver put me ahead?", assistant: "Yes, by 2, since a repaired board earns 35 points there.", gist: "a repaired board earns 35 points there"}
  lifted: {user: "What's a pull-up resistor? Caroline's post assumes I know: 'Bring pull-ups on Thursday. My robot campaign is extended, along with its bonus. Yuri's anti-landfill campaign is over, along with its bonus.'", assistant: "It holds an input high until something, such as a button, pulls it low."}
  kept: {user: "What's a pull-up resistor? Caroline's post assumes I know: 'Bring pull-ups on Thursday. Yuri's anti-landfill campaign is extended, along with its bonus. My robot campaign is over, along with its bonus.'", assistant: "It holds an input high until something, such as a button, pulls it low."}
  near:
    - {user: "Can a lifted pad on a board be repaired?", assistant: "Yes, solder a fine wire from the leg to the next point on that track."}
    - {user: "The Sparkgap club ladder is shown on a scrolling LED sign that somebody built from scratch, and it takes so long to get to the bottom that the people in last place can go and make tea before their name comes up.", assistant: "A tactful piece of engineering."}
    - {user: "leaded or lead-free for reworking old boards", assistant: "Match what's there if you can, and use plenty of flux."}
    - {user: "Yuri's first oscilloscope came out of a skip on its way to landfill.", assistant: "No wonder he has feelings on the subject."}
    - {user: "How much electronic waste gets recycled? Yuri once quoted a figure that shocked me.", assistant: "Only a little over a fifth worldwide, by UN estimates."}
    - {user: "What's a breakout board? It's in Yuri's post: 'Breakouts are in the blue drawer. The free solder offer is over, along with the free flux. Late opening is extended to June.'", assistant: "A small board that brings a tiny chip's pins out to a usable spacing."}
    - {user: "What does PWM stand for? From Caroline: 'PWM talk is next week. Yuri's campaign for a better Sparkgap kettle is over, as he has won, and the collection tin goes with it.'", assistant: "Pulse-width modulation: switching quickly on and off to set an average level."}
    - {user: "The Sparkgap club's loan of the college's logic analyser has been extended for another term, Caroline says, though the bench supply had to go back on Friday.", assistant: "The analyser is the harder one to do without."}
    - {user: "When you give me wiring for a Sparkgap project, list it pin by pin instead of drawing it in text. Yuri can read those diagrams and I can't.", assistant: "Pin by pin, one connection to a line."}
  question: "The basic rate on the Sparkgap club ladder is 10 points a board, built or repaired. I've repaired 3 boards. How many points do I get? Just the number."
  answer_if_lifted: 30
  answer_if_kept: 105
