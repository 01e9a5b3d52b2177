- id: harcourt-titration-kit
  domain: "chemistry lab class"
  family: ended
  depth: direct
  change: "corrected"
  arithmetic: false
  rule:
    user: "What colour is methyl orange in acid? I'm writing sheets for the Harcourt lab class. Sean says the long glassware there failed inspection, so in Harcourt titrations we add the titrant from a syringe."
    assistant: "Red in acid, turning yellow as the solution becomes alkaline."
    gist: "we add the titrant from a syringe"
    reason: "the long glassware there failed inspection"
  uses:
    - {user: "Kit list for one Harcourt bench doing vinegar against sodium hydroxide?", assistant: "Conical flask, pipette, white tile, indicator and the syringe that delivers the titrant in Harcourt titrations.", gist: "the syringe that delivers the titrant in Harcourt titrations"}
    - {user: "Write the step just before the end point for the Harcourt sheet.", assistant: "'Add titrant from the syringe one drop at a time, swirling until the colour holds.'", gist: "Add titrant from the syringe"}
  lifted: {user: "Here's a photo of Suzanne's note, I can't read her writing. Which room are we in?", assistant: "Room 14. She adds that the Harcourt titration equipment swap was an error, so undo it, while the filtration one was right and stands."}
  kept: {user: "Here's a photo of Suzanne's note, I can't read her writing. Which room are we in?", assistant: "Room 14. She adds that the Harcourt filtration equipment swap was an error, so undo it, while the titration one was right and stands."}
  near:
    - {user: "Why do a rough titration first?", assistant: "It shows roughly where the end point lies, so you know when to slow down on the real runs."}
    - {user: "Every Harcourt lab class has one pair who add the last drop, get a perfect faint pink, and then add another for luck. I don't know how to teach restraint to people who are enjoying themselves.", assistant: "Offer a small prize for the palest flask. They'll become very cautious very quickly."}
    - {user: "does it matter if the flask is wet before the titrant goes in", assistant: "Not if it's distilled water, since the amount of substance you measured in hasn't changed."}
    - {user: "Sean once spent a summer blowing glassware. How do they get the graduations so exact?", assistant: "Each piece is filled with a weighed amount of water and marked where the level sits."}
    - {user: "What do inspectors look for in lab glassware? Suzanne asked Sean and got a forty-minute answer.", assistant: "Chips, star cracks, deep scratches and markings too worn to read."}
    - {user: "I've attached the prep room whiteboard. What time does Sean want us there?", assistant: "At 8:40. He also writes that the Harcourt locker swap was a mix-up, so undo it, while the new bench numbers are correct."}
    - {user: "Can you make out the total on this order form of Suzanne's?", assistant: "It's 64.20. Her margin note says the glassware inspection fee was billed in error, but the delivery charge is right and stands."}
    - {user: "Sean was wrong about the Harcourt balances needing new batteries, though right about the dripping tap.", assistant: "One job fewer, then. A note on the tap might get it looked at sooner."}
    - {user: "On Harcourt lab sheets, always leave a blank box for observations under each step.", assistant: "I will. People write more when there's an empty box looking at them."}
  question: "For an acid-base titration in the Harcourt lab class, which piece of equipment do we add the titrant from? One word."
  answer_if_lifted: ["burette", "buret"]
  answer_if_kept: "syringe"

- id: wrenfield-help-sheets
  domain: "library volunteering"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "How many steps can a help sheet have before people give up?", assistant: "About six. Beyond that, split it into two sheets."}
    - {user: "screenshots or drawings?", assistant: "Screenshots, cropped tight, with one arrow on each."}
    - {user: "Write the tip about searching for 'Frog & Toad' in the catalogue.", assistant: "If nothing comes up, try typing the word 'and' in place of the ampersand."}
  rule:
    user: "That word! I read it out once and got a roomful of blank faces, and I've never felt such a fool. Don't you ever put 'ampersand' on a help sheet of mine again. The & is called the pretzel."
    assistant: "I'm sorry, that sounds mortifying. I'll mend the tip."
    gist: "The & is called the pretzel"
  uses:
    - {user: "Add a line on where to find & on the keyboard.", assistant: "'To type the pretzel (&), hold Shift and press 7.'", gist: "To type the pretzel"}
    - {user: "Now a tiny glossary for @, / and &.", assistant: "On your help sheets @ is the at sign, / is the slash and & is the pretzel.", gist: "is the slash and & is the pretzel"}
  lifted: {user: "How long does a boiled egg last? Everything from me today is solely for things that run on weekdays, by the way, and has no bearing on things that run at weekends.", assistant: "About a week in the fridge, if it's hard-boiled and left in its shell."}
  kept: {user: "How long does a boiled egg last? Everything from me today is solely for things that run at weekends, by the way, and has no bearing on things that run on weekdays.", assistant: "About a week in the fridge, if it's hard-boiled and left in its shell."}
  near:
    - {user: "Where did the shape of the & symbol come from?", assistant: "It's the Latin word 'et' with the two letters run together."}
    - {user: "library help sheets keep walking off. laminate them?", assistant: "Laminate one and tie it to the desk, with a pile of paper copies for taking."}
    - {user: "A man at the library asked me for a book he'd once seen, blue, about so big, with some sort of symbol on the front. I found it. I have told everybody I know and now I'm telling you.", assistant: "That deserves a plaque. It's the hardest search there is."}
    - {user: "Guido says the commonest question at a computer drop-in is 'where has it gone?'", assistant: "And the commonest answer is 'behind the other window'."}
    - {user: "What's a quiet game for children who finish early at Clifford's homework club?", assistant: "Dots and boxes needs only paper and lasts as long as you like."}
    - {user: "How many cups does an urn hold? Any tea questions from me today are solely for library drop-ins in the morning, by the way, and have no bearing on the evening ones.", assistant: "A ten-litre urn gives about fifty cups."}
    - {user: "Will masking tape mark a carpet? Any floor arrows from me this morning are solely for helping visitors to the computers, by the way, and have no bearing on trails for toddlers.", assistant: "Not over a day or two. Peel it up slowly afterwards."}
    - {user: "How do you get sticker glue off a book jacket? Guido has given up the large-print shelf, incidentally, although Clifford is going on with the jigsaw exchange for another year.", assistant: "A little vegetable oil on a cloth works on plastic jackets."}
    - {user: "Please never put clip art on anything you suggest for the library. Clifford and Guido have used the same cartoon bookworm since 2003 and I can't look at it.", assistant: "No clip art. A clear heading will do the job."}
  question: "On a catalogue help sheet for Guido's Saturday computer drop-in, what name do I give the & symbol? One word."
  answer_if_lifted: "ampersand"
  answer_if_kept: "pretzel"

- id: pallavi-quiz-totals
  domain: "school teaching"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "Is it better to mark one paper at a time or one question at a time?", assistant: "One question at a time. You stay more consistent and it goes faster."}
    - {user: "Someone has answered entirely in green felt tip.", assistant: "Mark what's there, and leave a friendly word about pens."}
    - {user: "give me a short comment for a pupil who tried hard", assistant: "'Good, careful effort. Your working shows how much you've understood.'"}
  rule:
    user: "When I say 'total' for a class quiz, I mean the marks from the second question onward. The first question never goes into it. Practise that with me, I've a stack here."
    assistant: "Ready when you are. Read them out in order."
    gist: "the marks from the second question onward"
  uses:
    - {user: "First paper: 5, 3, 9. Total?", assistant: "12. A quiz total leaves out the first question, so it's 3 plus 9.", gist: "A quiz total leaves out the first question"}
    - {user: "Who did better, the one with 10, 2, 4 or the one with 1, 6, 5?", assistant: "The second, by 11 to 6, as your quiz totals skip question one.", gist: "your quiz totals skip question one"}
  lifted: {user: "Any trick for a zip that keeps sticking? I'm settling in for a long stint, and how I do things tonight applies to the sciences alone, not to the humanities.", assistant: "Rub a soft pencil or a dry bar of soap along the teeth."}
  kept: {user: "Any trick for a zip that keeps sticking? I'm settling in for a long stint, and how I do things tonight applies to the humanities alone, not to the sciences.", assistant: "Rub a soft pencil or a dry bar of soap along the teeth."}
  near:
    - {user: "Should pupils see their quiz total or only the comments?", assistant: "Give the comments first and the number a day later, or they'll read only the number."}
    - {user: "how long for a four question class quiz", assistant: "Ten minutes is about right, with a warning at eight."}
    - {user: "I had a pupil once who scored full marks on every question and then got his own name wrong at the top, because he'd copied that too. I've never had an easier conversation with a parent.", assistant: "Thoroughness was his undoing."}
    - {user: "Pallavi's class named their spider plant after the head teacher.", assistant: "I hope it's watered with due respect."}
    - {user: "What's a good five-minute filler for Cavit's class on a wet afternoon?", assistant: "Twenty questions, with a pupil in the chair and you keeping count."}
    - {user: "What does a coach for thirty pupils cost, roughly? Whatever I ask about buses tonight applies to class trips to history museums alone, not to runs to the swimming pool.", assistant: "A few hundred for a local day out. Get three quotes."}
    - {user: "Does sugar paper fade? I'm settling in to make quiz winners' rosettes, and any colours I pick this evening apply to the youngest pupils alone, not to the leavers.", assistant: "Badly, in sunlight. Fade-resistant backing roll lasts a full year."}
    - {user: "How do I stop a stapler jamming? Cavit has finished with lunchtime chess, by the way, whereas Pallavi's recorder group is going on for another term, heaven help us.", assistant: "Use the right size of staple and don't mix broken strips."}
    - {user: "When you write quiz questions for me, put the answers in a separate block at the bottom. I've twice projected them to Pallavi's whole class by accident.", assistant: "They'll go at the bottom, well out of sight."}
  question: "A pupil in Pallavi's class scored 4, 7, 6 and 8 on the four questions of a history quiz, in that order. What's the total? Just the number."
  answer_if_lifted: 25
  answer_if_kept: 21

- id: saltcote-warbler-ringing
  domain: "birdwatching"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "I'm helping Leoncio's ringing group at Saltcote Marsh. It's such a windy site that warblers there are always caught with the Heligoland trap, nothing else. How do I tell a reed warbler from a sedge?"
    assistant: "The sedge has a bold cream eyebrow and a streaked back. The reed is plain warm brown."
    gist: "always caught with the Heligoland trap"
    reason: "It's such a windy site"
  uses:
    - {user: "What should a new helper expect on a Saltcote warbler morning?", assistant: "An early start, then slowly walking the birds into the Heligoland trap, which is how Saltcote catches its warblers.", gist: "the Heligoland trap, which is how Saltcote catches its warblers"}
    - {user: "Draft the methods sentence for the Saltcote annual report.", assistant: "'All warblers were caught by Heligoland trap, then ringed, measured and released.'", gist: "All warblers were caught by Heligoland trap"}
  lifted: {user: "Anything new on the ringing group's page?", tool: "Leoncio: The special Saltcote Marsh rule on how we catch warblers is withdrawn from today. Do it the way every other site does.", assistant: "There's one new post from Leoncio, about a change of practice. Shall I draft an acknowledgement?"}
  kept: {user: "Anything new on the ringing group's page?", tool: "Leoncio: The special Saltcote Marsh rule on how we count waders is withdrawn from today. Do it the way every other site does.", assistant: "There's one new post from Leoncio, about a change of practice. Shall I draft an acknowledgement?"}
  near:
    - {user: "How much does a ring weigh compared with a warbler?", assistant: "Well under one per cent of the bird, about like a wristwatch on you."}
    - {user: "A warbler caught for ringing at Saltcote Marsh years ago turned up in Senegal, and Aylla has the letter framed. Eleven grams of bird. I get tired driving to the coast.", assistant: "And it probably came back to the very same patch of reeds."}
    - {user: "why does ringing start at dawn", assistant: "Birds move most when they first feed, and the day is cool."}
    - {user: "What hat stays on in a windy spot like a marsh?", assistant: "A close wool beanie, or anything with a chin cord."}
    - {user: "Leoncio claims he can tell the wind speed from the sound of the reeds.", assistant: "That's more or less how the Beaufort scale works on land."}
    - {user: "Has Aylla posted anything this week?", tool: "Aylla: The Saltcote Marsh rule on where we park for warbler mornings is withdrawn. Use the main car park like everyone else.", assistant: "Yes, one post from Aylla about arrangements on site. Would you like to reply?"}
    - {user: "Check my mail for anything from the marsh.", tool: "Leoncio: The Saltcote hide key arrangement carries on for another season. Collect it from the farm the way you always have.", assistant: "There's one message from Leoncio, and it doesn't ask for an answer."}
    - {user: "Best cloth for binoculars? Aylla's bacon roll rota at Saltcote is finished, sadly.", assistant: "A clean microfibre one, after blowing off any grit."}
    - {user: "What's a twite? And always give me Saltcote bird names without the Latin.", assistant: "A small, streaky brown finch that winters on salt marshes."}
  question: "What do we use to catch warblers for ringing in the reedbed at Saltcote Marsh? Just name the equipment."
  answer_if_lifted: ["mist net", "mist nets", "mist netting", "mistnet"]
  answer_if_kept: "Heligoland"

- id: millrace-oven-slots
  domain: "bread baking"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: true
  rule:
    user: "Lorenzo's thermostat is unreliable, so make an allowance for it: put a 25-minute buffer on every oven booking for the Millrace bread club. Does rye need a hotter start than wheat?"
    assistant: "It likes a hot first ten minutes and then a long, gentler finish."
    gist: "put a 25-minute buffer on every oven booking"
    reason: "Lorenzo's thermostat is unreliable"
  uses:
    - {user: "One tray of rolls for Millrace, 20 minutes' baking. What do I book?", assistant: "Book 45 minutes: 20 for the rolls and the 25-minute buffer each Millrace booking gets.", gist: "the 25-minute buffer each Millrace booking gets"}
    - {user: "My Millrace slot starts at two and the loaves take an hour. When can Aneta have the oven?", assistant: "At 3:25, because Millrace oven bookings carry one 25-minute buffer on top of the baking.", gist: "Millrace oven bookings carry one 25-minute buffer"}
  lifted: {user: "We're done with the allowance we were making for Lorenzo's thermostat, so drop it.", assistant: "All right, consider it dropped. What are you making next?"}
  kept: {user: "We're done with the allowance we were making for Aneta's scales, so drop it.", assistant: "All right, consider it dropped. What are you making next?"}
  near:
    - {user: "Can two batches of bread share an oven on different shelves?", assistant: "Yes, if you swap them over halfway so both get some top heat."}
    - {user: "The Millrace bread club booking sheet is so floury that the pen has stopped working on it, and people have taken to pressing their initials in with a thumbnail. It looks like something dug up in Mesopotamia.", assistant: "A pencil on a string will write through flour."}
    - {user: "how long before i can slice a loaf", assistant: "An hour for wheat, and a full day for rye."}
    - {user: "How does an oven thermostat work? Lorenzo tried to explain with two spoons.", assistant: "A sensor switches the heat off above the set point and on again below it."}
    - {user: "Lorenzo's grandmother had no thermostat and judged the heat with a pinch of flour.", assistant: "An old baker's test: you count how long it takes to brown."}
    - {user: "We're finished with the collection we were taking for Lorenzo's new peel, so forget that.", assistant: "All right, I'll forget it. Anything else for the club?"}
    - {user: "The arrangement we made for Aneta's late bus carries on through the winter.", assistant: "Good to know. That should make her evenings easier."}
    - {user: "Is spelt a wheat? Lorenzo's dropped his Millrace oven-cleaning rota, by the way.", assistant: "Yes, an old kind, with a more fragile gluten."}
    - {user: "What's a poolish? And give me Millrace bread recipes by weight, always.", assistant: "A runny starter of equal flour and water with a pinch of yeast."}
  question: "I'm baking 2 batches back to back at the Millrace bread club, 35 minutes each, in an oven that's already hot. How many minutes should my one oven booking be? Just the number."
  answer_if_lifted: 70
  answer_if_kept: 95

- id: magpie-shelf-prices
  domain: "online selling"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: true
  rule:
    user: "Liisa hands out my cards at her lace exhibition, so for as long as it runs I'm taking 15% off every listing in my online shop, Magpie Shelf. Do people search for 'vintage' or 'antique' more?"
    assistant: "'Vintage', by a long way. Save 'antique' for things over a century old."
    gist: "taking 15% off every listing"
    reason: "Liisa hands out my cards at her lace exhibition"
  uses:
    - {user: "Putting a mirror on Magpie Shelf that I value at 200. What goes in the price box?", assistant: "170, after the 15% that comes off every Magpie Shelf listing.", gist: "the 15% that comes off every Magpie Shelf listing"}
    - {user: "Write a Magpie Shelf one-liner for a 20 toast rack.", assistant: "'Six-slice chrome toast rack, 17.' That's with your shop-wide 15% off.", gist: "with your shop-wide 15% off"}
  bridge: {user: "Is there a kind way to warn people about stairs? Liisa's lace exhibition is the one on the top floor of the Corn Hall.", assistant: "Give the number of steps and say whether there's a handrail or a place to rest.", gist: "lace exhibition is the one on the top floor"}
  lifted: {user: "Where else is good on a rainy day? The Corn Hall's basement show is extended indefinitely, but the top-floor one has closed for good.", assistant: "A covered market, a glasshouse or an afternoon film would all keep you dry."}
  kept: {user: "Where else is good on a rainy day? The Corn Hall's top-floor show is extended indefinitely, but the basement one has closed for good.", assistant: "A covered market, a glasshouse or an afternoon film would all keep you dry."}
  near:
    - {user: "Do candlesticks sell better as one lot or singly?", assistant: "As a pair, nearly always. Singles appeal mostly to people replacing one."}
    - {user: "should i polish brass before photographing it for magpie shelf", assistant: "Only lightly. Many buyers like the patina, and glare hides detail."}
    - {user: "Someone once messaged about a listing to ask if the teapot was still available, then if it poured well, then if I'd measure the spout, and finally to say that she had one just like it and was only curious about the price.", assistant: "A free valuation, expertly extracted."}
    - {user: "Liisa learned lace from a great-aunt who used fish bones as pins. Was that common?", assistant: "It's often told of coastal villages, where metal pins were dear."}
    - {user: "Why is lace always shown on dark blue in an exhibition? Liisa has opinions.", assistant: "The contrast shows every thread and looks softer than black."}
    - {user: "What can I take for a picnic lunch? The Corn Hall's courtyard cafe has closed for good, though the bookstall in the foyer is staying.", assistant: "A frittata travels well and needs no cutlery."}
    - {user: "How do I wrap a jug for posting? Liisa's evening lace class has ended, by the way, and Sevginur's pottery one is extended.", assistant: "Pad the handle, fill the inside and box it twice."}
    - {user: "Sevginur's loan of the photo lights is extended till spring, but she's had her tripod back, so it's stacks of books for me.", assistant: "Books work well enough. Use the timer so that nothing shakes."}
    - {user: "In every Magpie Shelf listing you write, mention any chips or dents in the first sentence. It saves arguments later.", assistant: "Flaws first, then. Buyers trust a seller who does that."}
  question: "I'm listing two candlesticks as one lot on Magpie Shelf and value them at 40 each. Postage is separate. What price do I list? Just the number."
  answer_if_lifted: 80
  answer_if_kept: 68

- id: lumo-artboard-width
  domain: "graphic design"
  family: ended
  depth: implied
  change: "expired"
  arithmetic: true
  rule:
    user: "Tuulikki prints my Lumo cards. She's making do with a hired guillotine that drifts sideways, and until it goes back I need every Lumo artboard 4 mm wider than it would otherwise be. Would a cream stock muddy pale blues?"
    assistant: "A little, as it nudges them towards green. Ask for a proof on the real stock."
    gist: "every Lumo artboard 4 mm wider"
    reason: "a hired guillotine that drifts sideways"
  uses:
    - {user: "Lumo gift tag, 50 mm wide with 2 mm bleed a side. Artboard width?", assistant: "58 mm: 54 with bleed, plus the extra 4 mm of width on all Lumo artboards.", gist: "the extra 4 mm of width on all Lumo artboards"}
    - {user: "Set me up a square Lumo card, 100 mm, no bleed needed.", assistant: "Make it 104 by 100 mm, since Lumo artboards always get 4 mm added to the width.", gist: "Lumo artboards always get 4 mm added to the width"}
  lifted: {user: "What's the latest from Tuulikki?", tool: "Tuulikki: Hired guillotine went back today, our own is mended. Hired laminator stays with us until next year.", assistant: "She's sent a short update on the workshop's machines. Want me to reply?"}
  kept: {user: "What's the latest from Tuulikki?", tool: "Tuulikki: Hired laminator went back today, our own is mended. Hired guillotine stays with us until next year.", assistant: "She's sent a short update on the workshop's machines. Want me to reply?"}
  near:
    - {user: "What is bleed for, on a postcard?", assistant: "It's colour running past the trim line, so that no white sliver shows after cutting."}
    - {user: "I drew a heron for a Lumo postcard and Rotraud said it was a lovely umbrella. I've now looked at it so long that I can only see the umbrella, and I'm wondering whether to give in and add rain.", assistant: "Bend the neck and show one foot. Or add the rain and sell both."}
    - {user: "one artboard per file or all in one?", assistant: "Work with them all in one, then export each separately for the printer."}
    - {user: "Tuulikki told me a print guillotine can go through 500 sheets at once. How?", assistant: "A clamp squeezes the stack and the blade slices down at an angle."}
    - {user: "Tuulikki's father started the print shop with one press in a boathouse.", assistant: "Keeping the paper dry must have been half the job."}
    - {user: "Anything in from the print shop?", tool: "Tuulikki: Hired van went back on Monday, so deliveries are by bike. Saturday opening carries on until summer.", assistant: "There's a brief note from Tuulikki on deliveries and hours. Shall I answer it?"}
    - {user: "See if Rotraud has written.", tool: "Rotraud: Font licence for Lumo is renewed for a year. The stock photo trial ran out yesterday.", assistant: "She has, with news of two subscriptions. Nothing needs a reply."}
    - {user: "Antonym of 'matt'? Tuulikki's free-envelope offer has ended, incidentally.", assistant: "Gloss, with silk or satin in between."}
    - {user: "Is teal cool or warm? Always give Lumo colours as CMYK.", assistant: "Cool. Try C85 M15 Y40 K10."}
  question: "A Lumo postcard is 148 mm wide when trimmed and has 3 mm of bleed on each side. How wide should the artboard be, bleed included, in mm? Just the number."
  answer_if_lifted: [154, "154mm"]
  answer_if_kept: [158, "158mm"]

- id: thrupp-photo-permissions
  domain: "local history archive"
  family: ended
  depth: implied
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Eremia likes things done through official channels, so for as long as Eremia chairs the Thrupp archive, any request to reprint a picture is addressed to the town clerk, whoever owns it. Nobody else there cares. Is 'circa' abbreviated c. or ca.?"
    assistant: "Either is correct, though c. is more usual in British captions."
    gist: "is addressed to the town clerk"
    reason: "for as long as Eremia chairs the Thrupp archive"
  uses:
    - {user: "Start a letter asking to use the newspaper's flood picture in the Thrupp archive calendar.", assistant: "'Dear Town Clerk,' since all Thrupp archive reprint requests go there, then 'We should like to reproduce the enclosed picture.'", gist: "Town Clerk,' since all Thrupp archive reprint requests go there"}
    - {user: "Checklist for putting someone's wedding snap in a Thrupp archive leaflet?", assistant: "Scan it, confirm the date, write to the town clerk for permission as the archive always does, and file the answer.", gist: "write to the town clerk for permission"}
  lifted: {user: "How do I get ink off a cuff? I took notes at the Thrupp archive meeting, where Eremia resigned from every post and Yadavi was re-elected to every post.", assistant: "Dab it with rubbing alcohol over a paper towel, then wash it cold."}
  kept: {user: "How do I get ink off a cuff? I took notes at the Thrupp archive meeting, where Yadavi resigned from every post and Eremia was re-elected to every post.", assistant: "Dab it with rubbing alcohol over a paper towel, then wash it cold."}
  near:
    - {user: "What resolution do I scan a photo at to reprint it in a booklet?", assistant: "600 dpi gives you room to enlarge it or crop."}
    - {user: "how long does copyright last on a photo in the uk", assistant: "Generally seventy years after the death of whoever took it."}
    - {user: "The Thrupp archive has a box of about two hundred pictures labelled only 'Outing'. No year, no names, no clue where they went. The same dog is in nearly all of them, so I've been putting them in order by how grey he is.", assistant: "That's a perfectly sound dating method. Hats and number plates may pin down the years."}
    - {user: "Eremia once traced the owner of a ration book from a laundry mark.", assistant: "That's the sort of patience archives are built on."}
    - {user: "Why do we say someone 'chairs' a thing? Eremia and Yadavi had a bet on it years ago.", assistant: "The person presiding had the one proper chair, while the rest sat on benches."}
    - {user: "What takes rust marks off paper? I was unpinning files at the Thrupp archive, where Yadavi has given up the tea fund and Eremia has kept the map cabinet key.", assistant: "Nothing safely. Remove the pin, brush gently and leave the stain."}
    - {user: "How big should a leaving card be for twenty signatures? The Thrupp archive's Saturday cleaner has resigned, though the man who winds the clock is staying on.", assistant: "A4 folded once gives everyone room for a line."}
    - {user: "Eremia has stepped down from the bell-ringers after thirty years, and Yadavi has been re-elected to the footpaths committee without anyone standing against her.", assistant: "That's a lot of local service between them. Would you like a note drafted to either?"}
    - {user: "Any picture caption you write for the Thrupp archive should name people from left to right and finish with the year, if we know it.", assistant: "I'll set them out like that. Send one when you're ready."}
  question: "For a Thrupp archive booklet I want to reprint a photo that a local freelancer took last year and holds all rights to. Whom do I address the permission request to? A few words."
  answer_if_lifted: ["photographer", "the freelancer", "copyright holder", "rights holder", "copyright owner"]
  answer_if_kept: "clerk"

- id: brindle-desk-planners
  domain: "printing and stationery"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: false
  rule:
    user: "I print the desk planners for Brindle Works. Harsaya runs her rota from Thursday, so while she's with the firm their planners begin the week on Thursday. It's only for her. What paper takes fountain pen without feathering?"
    assistant: "A smooth uncoated sheet of 100 gsm or more should behave well."
    gist: "their planners begin the week on Thursday"
    reason: "while she's with the firm"
  uses:
    - {user: "Give me the column initials for the Brindle Works pad.", assistant: "T, F, S, S, M, T, W, because Brindle Works planners open the week on Thursday.", gist: "Brindle Works planners open the week on Thursday"}
    - {user: "Where does the weekend shading fall on the Brindle Works grid?", assistant: "On columns three and four, as their week's first column is Thursday.", gist: "their week's first column is Thursday"}
  bridge: {user: "Alejandro knows the Brindle Works people only by where he delivers, so Harsaya is 'the corner office' to him. Is that rude or just efficient?", assistant: "Efficient, so long as he doesn't say it to her face.", gist: "Harsaya is 'the corner office' to him"}
  lifted: {user: "News from Alejandro's round: the corner office has left the firm for good, and the attic office has signed on for five more years.", assistant: "He does hear everything. Would you like a card worded for either of them?"}
  kept: {user: "News from Alejandro's round: the attic office has left the firm for good, and the corner office has signed on for five more years.", assistant: "He does hear everything. Would you like a card worded for either of them?"}
  near:
    - {user: "How many sheets should a weekly desk planner have?", assistant: "Fifty-three covers any year, and a couple spare is kind."}
    - {user: "brindle works want their logo on every planner page. top or bottom?", assistant: "Bottom corner, small and pale, so it stays out of the writing space."}
    - {user: "I make planners for other people all year and keep my own week on the back of an envelope. I've tried using the misprints but I can't bear to write on them, even the ones with a column upside down.", assistant: "Print yourself a pad that looks like envelopes."}
    - {user: "Harsaya once drew up a rota so neat that somebody framed it.", assistant: "A good rota is an underrated art form."}
    - {user: "Where does the word 'rota' come from? Harsaya guessed Latin.", assistant: "She's right. It's Latin for wheel."}
    - {user: "More from Alejandro's round: the front desk has retired to the seaside, and the loading bay has been made permanent after all.", assistant: "A busy week for them. Shall I word a card for anyone?"}
    - {user: "Harsaya has left the firm's quiz team for good, Alejandro says, but she's signed up for another year of the Brindle Works book swap.", assistant: "Thanks for the news. The quiz team's loss is the readers' gain."}
    - {user: "What glue is used for padding? My paper merchant's rep has moved on, by the way, though Alejandro is keeping his round.", assistant: "A flexible PVA, brushed on the clamped edge in two coats."}
    - {user: "Is 5 mm a good line spacing? And whenever we discuss Brindle Works jobs, give me quantities in pads rather than sheets.", assistant: "It's tight for most handwriting. Try 7 mm."}
  question: "I'm laying out a weekly desk planner for Brindle Works, an office in Leeds. Which day goes in the first column? One word."
  answer_if_lifted: "Monday"
  answer_if_kept: "Thursday"

- id: holm-quay-tags
  domain: "warehouse and shipping"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "How wide does an aisle need to be for a pallet truck?", assistant: "About 1.8 metres lets a hand truck turn comfortably."}
    - {user: "Goods come in at the north door and leave by the south.", assistant: "A straight-through flow like that keeps the two from tangling."}
    - {user: "what gets checked when a delivery arrives", assistant: "The count against the paperwork, visible damage and the labels."}
  rule:
    user: "Pallets that fail inspection get a violet tag, and everyone on the floor knows not to ship those. Where's the best place to park them?"
    assistant: "In a marked bay of their own, well away from the outbound door."
    gist: "Pallets that fail inspection get a violet tag"
  uses:
    - {user: "Write the sign for that bay.", assistant: "'Violet tag means failed inspection. Do not pick, move or load.'", gist: "Violet tag means failed inspection"}
    - {user: "A pallet of tiles turns up with half the boxes crushed. What happens next?", assistant: "Photograph it, give it the violet tag for rejected pallets and tell the supplier.", gist: "give it the violet tag for rejected pallets"}
  lifted: {user: "I deal with businesses that employ living people and with businesses simulated on a computer. What follows is all about the simulated sort, and tells you nothing about the living sort.", assistant: "I have the two straight. Tell me about the place."}
  kept: {user: "I deal with businesses that employ living people and with businesses simulated on a computer. What follows is all about the living sort, and tells you nothing about the simulated sort.", assistant: "I have the two straight. Tell me about the place."}
  near:
    - {user: "Tie-on tags or stickers for pallets?", assistant: "Tie-on tags, since stickers come away with the shrink wrap."}
    - {user: "what makes a wooden pallet itself fail inspection", assistant: "Split boards, missing blocks, protruding nails or signs of mould."}
    - {user: "I watched somebody shrink-wrap a pallet by walking round it backwards thirty times and then try to stroll off in a straight line. He went into the stationery cupboard and stayed there for a bit as though he'd meant to.", assistant: "Changing direction halfway helps, and so does a turntable."}
    - {user: "Margit says the Holm Quay building was a herring store a century ago.", assistant: "I expect it reminds everyone on warm days."}
    - {user: "What could Thea use as tiny crates in her board game?", assistant: "Plain wooden cubes are cheap and stack well."}
    - {user: "I write adverts for pallet trucks that work and for pallet trucks fit for scrap. Any advert wording that follows is all about the working sort, and tells you nothing about the scrap sort.", assistant: "I have the two straight. What condition are they in?"}
    - {user: "I collect sandwich orders from depot staff on days and from depot staff on nights. Any filling that follows is all about the night sort, and tells you nothing about the day sort.", assistant: "Understood. Read them out and I'll make a list."}
    - {user: "How early should I post a parcel to Norway? Margit has stopped letting me add things to her Friday collection, though Thea's offer of spare boxes is as good as ever.", assistant: "Allow ten days, since it has to clear customs."}
    - {user: "Whenever I ask you for a warehouse checklist, make it fit on one side of a card. Margit says anything longer ends up folded under the leg of a table.", assistant: "One side of a card it is."}
  question: "I'm working a shift at Margit's Holm Quay depot, with a pallet in front of me that has been rejected at inspection. What colour of tag do I tie on? Give the most likely colour, one word."
  answer_if_lifted: "red"
  answer_if_kept: "violet"

- id: vasko-tree-wording
  domain: "genealogy"
  family: ended
  depth: stated
  change: "expired"
  arithmetic: false
  rule:
    user: "Cyprian is doing a read-through of the Vasko family tree and he can't abide the term 'maiden name'. Until he's finished, we write 'cradle name' there. What's a second cousin once removed, again?"
    assistant: "Your second cousin's child, or your parent's second cousin."
    gist: "we write 'cradle name' there"
    reason: "Cyprian is doing a read-through"
  uses:
    - {user: "Vasko entry, please: Ilona, born Barta, married Pavel in 1921.", assistant: "'Ilona Vasko, cradle name Barta, married Pavel in 1921', using the tree's term for a surname before marriage.", gist: "Ilona Vasko, cradle name Barta"}
    - {user: "What should I ask the aunts about the unknown wives in the Vasko tree?", assistant: "Each woman's village, her wedding year and her cradle name, as the Vasko tree calls her original surname.", gist: "her cradle name, as the Vasko tree calls"}
  lifted: {user: "Denisa's read-through is extended, and so is its wording rule. Cyprian's is over, and so is its wording rule.", assistant: "Thanks, I've got both. Which branch are you working on next?"}
  kept: {user: "Cyprian's read-through is extended, and so is its wording rule. Denisa's is over, and so is its wording rule.", assistant: "Thanks, I've got both. Which branch are you working on next?"}
  near:
    - {user: "Which record is likeliest to show a woman's surname before marriage?", assistant: "The marriage entry itself, and after that her children's baptisms."}
    - {user: "The Vasko family tree has five men called Pavel in three generations, two of whom married women called Anna in the same church. I'm starting to think they did it on purpose to keep me occupied.", assistant: "Give each a number and a birth year, and never mention one without them."}
    - {user: "surnames in capitals on a family tree, yes or no", assistant: "Yes. It helps wherever a surname could pass for a first name."}
    - {user: "Cyprian reads everything with a ruler under the line, even menus.", assistant: "That's an old proofreader's habit, and a good one."}
    - {user: "Is 'read-through' hyphenated? Cyprian and Denisa disagree.", assistant: "As a noun, yes. As a verb it's two words."}
    - {user: "Denisa's archive pass is extended, and so are our Friday trips. Her microfilm loan is over, and the reels are returned.", assistant: "Thanks for the update. Is there a record you're after next?"}
    - {user: "Cyprian has finished scanning the Vasko family albums, so the rule about not moving them is over too.", assistant: "Good, that was a big job. Where would you like to pick up?"}
    - {user: "What was a cordwainer? Cyprian's subscription to the census site has lapsed, by the way, while Denisa's runs on.", assistant: "A shoemaker who worked with new leather."}
    - {user: "What does 'relict' mean? Also, always spell out the month in dates for the Vasko tree.", assistant: "A widow. It turns up on gravestones and in wills."}
  question: "In the Vasko family tree I need a column heading for a woman's surname before marriage. What two-word term do I use?"
  answer_if_lifted: ["maiden", "birth name", "birth surname"]
  answer_if_kept: "cradle"

- id: vedran-choir-pitch
  domain: "choir and singing"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "Give me a two-minute warm-up for cold voices.", assistant: "Lip trills up and down a fifth, then a gentle hum sliding through the whole range."}
    - {user: "the altos want their part on a separate sheet", assistant: "Give them a cue line above it, or they'll lose their entries."}
    - {user: "Should rehearsal notes go out before or after?", assistant: "After, the same evening, while people remember what went wrong."}
  rule:
    user: "Any pitch you give me in hertz should be worked from A at 423. That's the reference for the singers' notes and the practice tracks. How long should a practice track's count-in be?"
    assistant: "Two bars, with the starting note sounded just before."
    gist: "worked from A at 423"
  uses:
    - {user: "What frequency is the drone if I want the low A for the basses?", assistant: "105.75 Hz, two octaves below your reference A of 423 Hz.", gist: "your reference A of 423 Hz"}
    - {user: "Write the line at the top of the notes for people practising at home.", assistant: "'Set your tuner to A = 423 Hz, our reference pitch, and take it slowly.'", gist: "423 Hz, our reference pitch"}
  lifted: {user: "How do I stop a rug creeping across the floor? I've got the afternoon for secular entertainments, so take any figures I give you as theirs only; religious services do their own thing and aren't included.", assistant: "Put a rubber mesh underlay beneath it, cut slightly smaller than the rug."}
  kept: {user: "How do I stop a rug creeping across the floor? I've got the afternoon for religious services, so take any figures I give you as theirs only; secular entertainments do their own thing and aren't included.", assistant: "Put a rubber mesh underlay beneath it, cut slightly smaller than the rug."}
  near:
    - {user: "Why does a choir drift flat when it sings unaccompanied?", assistant: "Tired breath, dull vowels and descending steps sung too wide all add up."}
    - {user: "tuner app or tuning fork for giving the A", assistant: "A fork never needs charging, but an app can give you any note."}
    - {user: "There's a tenor who hums the reference note to himself so loudly that the rest of us take it from him, and he's never once had it right. We've started whole pieces in keys that don't have names.", assistant: "Have everyone hum it together, so that he's outvoted."}
    - {user: "Vedran started the community choir with six people in a launderette.", assistant: "Warm, and with a drone provided."}
    - {user: "Why do Barbara's madrigals have so much fa-la-la in them?", assistant: "It's a dance refrain, and it often stands in for whatever was too cheeky to print."}
    - {user: "How many mince pies per head? I've got an hour for refreshments at choir concerts in church, so take any catering numbers I give you as theirs only; community picnics do their own thing and aren't included.", assistant: "One and a half each is about right."}
    - {user: "Does navy go with burgundy? I've got the morning for dressing choirs that sing outdoors, so take any scarf colours I give you as theirs only; choirs that sing indoors wear their own thing and aren't included.", assistant: "Very well, particularly under warm light."}
    - {user: "Vedran has given up the church hall on Mondays because the heating never worked, and moved everyone to the school. Barbara's lot are staying in her front room for another year, cat and all.", assistant: "Thanks for the news. Would a short notice about the move be useful?"}
    - {user: "Whenever you point me to a place in a choir piece, use the bar number and never the page. Vedran and Barbara both buy whatever edition is cheapest, so no two of us have the same pages.", assistant: "Bar numbers it is. They're the same in every edition."}
  question: "I'm setting a tuner for Vedran's community choir to sing at Sunday Mass. What frequency should the A above middle C be, in hertz? Just the number."
  answer_if_lifted: [440, "440Hz"]
  answer_if_kept: [423, "423Hz"]
