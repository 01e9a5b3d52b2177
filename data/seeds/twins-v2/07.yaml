- id: lorena-invoice-terms
  domain: "freelance invoicing"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "Should an invoice number go top left or top right?", assistant: "Top right is where most accounts people look, with the date just beneath it."}
    - {user: "give me a tidier way to say 'various bits of work'", assistant: "Try 'Project work as agreed', followed by the dates it covers."}
    - {user: "Now draft the small print for the bottom.", assistant: "Payment by bank transfer within 30 days, please, quoting the invoice number."}
  rule:
    user: "No! Thirty days is exactly how I ended up overdrawn, and you just typed it without asking. Never suggest it again. My invoices are due in 19 days, have you got that?"
    assistant: "I'm sorry, I shouldn't have assumed. I'll get it right from here."
    gist: "My invoices are due in 19 days"
  uses:
    - {user: "Write me a one-line covering email.", assistant: "Please find my invoice attached, payable within 19 days as all my invoices are.", gist: "payable within 19 days"}
    - {user: "What should the summary box on the template show?", assistant: "Invoice number, issue date, amount due and your standing payment term of 19 days.", gist: "your standing payment term of 19 days"}
  lifted: {user: "This sitting is purely about dealings with people overseas. Dealings with people in my own country work separately, so carry nothing over.", assistant: "Understood. What would you like to look at first?"}
  kept: {user: "This sitting is purely about dealings with people in my own country. Dealings with people overseas work separately, so carry nothing over.", assistant: "Understood. What would you like to look at first?"}
  near:
    - {user: "Do payment terms run from the invoice date or from the day the client opens it?", assistant: "From the invoice date, unless the contract says they run from receipt."}
    - {user: "what's a pro forma invoice", assistant: "A preview of the bill, sent ahead so the client can approve it. It doesn't go in your books."}
    - {user: "I once sent an invoice with the payment terms filled in beautifully and my own bank details missing, then spent days feeling wronged that nobody had paid. I think about it every time I press send.", assistant: "Nearly every freelancer has one of those. A saved template is the best cure."}
    - {user: "Lorena signs her emails with just an L. Is it too familiar to do the same back?", assistant: "Not at all, though I'd use your full name on anything her bookkeeper will file."}
    - {user: "Claudine first found me through a card pinned up in a framer's shop, of all places.", assistant: "That card earned its pin. It might be worth putting up another."}
    - {user: "Any logo questions this sitting are purely about invoices that get posted. Invoices that get emailed work separately, so carry no artwork over.", assistant: "Understood. What does the logo look like at present?"}
    - {user: "Today's lunch suggestions are purely for clients who live nearby. Clients who fly in get fed separately, so carry no cafés over.", assistant: "All right. Which part of town suits you?"}
    - {user: "Lorena has closed her Friday phone hour, while Claudine's Monday one carries on. What's a polite voicemail opener?", assistant: "Give your name, say it's nothing urgent and offer two times to talk."}
    - {user: "Never call my invoices 'gentle reminders' again, it makes me cringe. Plain subject lines suit Claudine and Lorena.", assistant: "Plain it is. Send one over whenever you want it checked."}
  question: "I'm filling in the payment terms on an invoice to Lorena, whose home and office are two streets from me and who has no preference. How many days do I put? Just the number."
  answer_if_lifted: [30, "thirty"]
  answer_if_kept: [19, "nineteen"]

- id: fennel-street-aprons
  domain: "sewing"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: true
  rule:
    user: "What weight of cotton suits aprons? They're for my Fennel Street sewing sessions. For as long as I have Herman's overlocker on loan, never plan more than 7 aprons a session there, however much time I've got. It runs hot and he'd never forgive me."
    assistant: "A drill or light canvas of about 250 gsm hangs well and survives hot washes."
    gist: "never plan more than 7 aprons a session"
    reason: "I have Herman's overlocker on loan"
  uses:
    - {user: "Five hours at Fennel Street on Saturday, two aprons an hour. How many do I cut out?", assistant: "There's time for ten, but your limit is 7 aprons per Fennel Street session, so cut 7.", gist: "your limit is 7 aprons per Fennel Street session"}
    - {user: "How many Fennel Street sessions will an order of 21 aprons take?", assistant: "Three, since a Fennel Street session is capped at 7 aprons however long it runs.", gist: "capped at 7 aprons however long it runs"}
  bridge: {user: "How do I get a musty smell out of a lining? Herman's overlocker lives in the tartan case, and the two go everywhere together.", assistant: "Leave an open tub of bicarbonate of soda inside for a few days, then air it.", gist: "Herman's overlocker lives in the tartan case"}
  lifted: {user: "Quick supper idea? I'm late in from returning the tartan case to its owner for good, with everything that lives in it.", assistant: "Spaghetti with garlic, oil and chilli takes as long as the pasta does."}
  kept: {user: "Quick supper idea? I'm late in from returning the wicker hamper to its owner for good, with everything that lives in it.", assistant: "Spaghetti with garlic, oil and chilli takes as long as the pasta does."}
  near:
    - {user: "How long should apron ties be if people want to knot them at the front?", assistant: "About a metre each gives most people enough to wrap round and tie."}
    - {user: "fennel street sewing room is freezing, can you sew in fingerless gloves", assistant: "Yes, if they're snug and have no loose threads. A warm mug between seams helps too."}
    - {user: "When I plan a session I can never decide whether to finish each apron before starting the next or do all the pockets, then all the hems, then all the straps. The first is more satisfying but I suspect it's slower.", assistant: "It is slower. Batch the steps, and finish one apron early for morale."}
    - {user: "Herman bought his overlocker from a curtain factory in 1994. Were they built better then?", assistant: "They had more metal inside, so they last, though modern ones are easier to thread."}
    - {user: "Herman threads an overlocker with tweezers. Graziano, whose button collection lives in the wicker hamper, calls that cheating.", assistant: "Most machines come with tweezers for that very job, so Herman has the makers on his side."}
    - {user: "Know a good podcast for walking? I'm off to return the green holdall to Graziano for good, pattern books and all.", assistant: "A history series with half-hour episodes suits a walk. Any period you fancy?"}
    - {user: "My loan of Herman's dress form is over, he fetched it from Fennel Street this morning. What could go in that corner?", assistant: "A pressing station would earn the space, or a rail for finished work."}
    - {user: "Graziano says the red toolbox is mine for another year, along with whatever I can find in the bottom of it.", assistant: "That's generous of him. It may be worth tipping it out to see what you have."}
    - {user: "Whenever you list apron pieces for Fennel Street, put the biggest first. I lay them on the cloth in that order.", assistant: "Will do. That tends to waste the least fabric as well."}
  question: "I have a 4-hour sewing session at Fennel Street and I make 3 aprons an hour. How many aprons should I plan for it? Just the number."
  answer_if_lifted: [12, "twelve"]
  answer_if_kept: [7, "seven"]

- id: sallow-lane-frames
  domain: "allotment gardening"
  family: ended
  depth: direct
  change: "withdrawn"
  arithmetic: false
  rule:
    user: "Mirella has talked me into an experiment with evening light, so on the Sallow Lane allotment every cold frame is to face west. Is old shower glass any good for lids?"
    assistant: "Very good, as it's toughened. You can't cut it, so build the box to fit."
    gist: "every cold frame is to face west"
    reason: "an experiment with evening light"
  uses:
    - {user: "Where does the tall back wall go on the new Sallow Lane cold frame?", assistant: "On the side away from the sunset, since your Sallow Lane cold frames all face west.", gist: "your Sallow Lane cold frames all face west"}
    - {user: "Write Mikael a note for setting up the flat-pack frame at Sallow Lane.", assistant: "Mikael, level the ground, screw the corners tight and set it facing west, like every cold frame on this plot.", gist: "set it facing west"}
  lifted: {user: "When do leeks get sown? Also, at Sallow Lane keep my rule on how hoses coil but scrap the one on how cold frames face.", assistant: "Sow them in early spring and plant out when they're pencil thick."}
  kept: {user: "When do leeks get sown? Also, at Sallow Lane keep my rule on how cold frames face but scrap the one on how hoses coil.", assistant: "Sow them in early spring and plant out when they're pencil thick."}
  near:
    - {user: "How far should I prop a cold frame open on a mild day?", assistant: "A hand's width is plenty. Shut it again an hour before dusk."}
    - {user: "slugs in the sallow lane cold frame. again.", assistant: "Lay a damp plank inside overnight and evict whoever is under it in the morning."}
    - {user: "Is it worth painting the inside of a cold frame white? Someone at the allotment swears by it, but he also swears by burying a kipper under each tomato, so I'd like a second opinion before I buy paint.", assistant: "It does bounce a little more light onto seedlings, and it protects the timber."}
    - {user: "Why does evening light look so golden? Mirella asked me once and I bluffed.", assistant: "Low sun passes through more air, which scatters the blue away and leaves the warm colours."}
    - {user: "Mirella's first ever garden experiment was playing the radio to one row of beans.", assistant: "A fine tradition. I hope the other row got silence, for the sake of science."}
    - {user: "Can I freeze rhubarb raw? Also, at Sallow Lane scrap my rule on where barrows park but keep the one on locking the shed.", assistant: "Yes, chop it and freeze it on a tray before bagging."}
    - {user: "What eats gooseberry leaves? By the way, Mirella's experiment with wool mulch carries on, and Mikael's with cold frame heaters is finished.", assistant: "Usually sawfly larvae. Look in the middle of the bush and pick them off."}
    - {user: "Mikael and I have dropped the Sunday watering swap at Sallow Lane, though the seed swap stays exactly as it was.", assistant: "Thanks for the update. Say if you'd like help with a new rota."}
    - {user: "For every Sallow Lane sowing list, give me the common names and skip the Latin, since Mirella reads them out to me.", assistant: "Common names only, then. They're easier to shout across a plot."}
  question: "I'm placing a new cold frame on an open, unshaded part of the Sallow Lane allotment, in England. Which compass direction should it face? One word."
  answer_if_lifted: "south"
  answer_if_kept: "west"

- id: tern-wharf-cupping
  domain: "coffee and tea"
  family: ended
  depth: stated
  change: "reinstated"
  arithmetic: false
  rule:
    user: "Connie's buyer is a hard man to please, and for his sake we've agreed that at Tern Wharf cuppings a coffee counts as specialty only from 86 points. How many bowls per sample should I set out?"
    assistant: "Five per sample is usual, so that one faulty bean shows up as a single odd cup."
    gist: "counts as specialty only from 86 points"
    reason: "Connie's buyer is a hard man to please"
  uses:
    - {user: "The Huila got 84.5 at Tern Wharf. What goes on its card?", assistant: "Mark it very good but below specialty, which starts at 86 at Tern Wharf.", gist: "starts at 86 at Tern Wharf"}
    - {user: "Tern Wharf results: Sidama 88, Cerrado 82, Nyeri 87. Which go on the top shelf?", assistant: "Sidama and Nyeri, as they clear Tern Wharf's specialty line of 86 points.", gist: "Tern Wharf's specialty line of 86 points"}
  between: {user: "We've dropped the rule we made for Connie's buyer, so Tern Wharf grades like everyone else. Is a burr grinder worth it?", assistant: "Yes, an even grind does more for the cup than almost any other upgrade."}
  lifted: {user: "Check the group board, what time are doors on Saturday?", tool: "Doors 10:00. Renzo: rule made for Connie's buyer stays dropped; rule made for the landlord is back.", assistant: "Doors open at ten on Saturday morning."}
  kept: {user: "Check the group board, what time are doors on Saturday?", tool: "Doors 10:00. Renzo: rule made for the landlord stays dropped; rule made for Connie's buyer is back.", assistant: "Doors open at ten on Saturday morning."}
  near:
    - {user: "What gets scored on a specialty coffee cupping form?", assistant: "Aroma, flavour, aftertaste, acidity, body and balance, among others, with deductions for defects."}
    - {user: "why does everyone at tern wharf slurp so loudly", assistant: "It sprays the coffee across the palate and carries the aroma up behind the nose."}
    - {user: "My cupping scores always drift up by the end of the table. I don't think the last coffees are better, I think I'm just cheerful by then, and it's embarrassing when we compare points afterwards.", assistant: "Go round a second time in reverse order and average the two passes."}
    - {user: "Connie met her buyer when they both reached for the same spoon at a trade fair.", assistant: "There are worse ways to begin in the coffee business."}
    - {user: "What does a green coffee buyer like Connie's do all day?", assistant: "Tastes samples, negotiates with exporters and spends a lot of time chasing containers."}
    - {user: "Look at the group board, who's bringing milk this week?", tool: "Milk: Renzo. Connie: rule about no perfume is back; rule about assigned seats stays dropped.", assistant: "Renzo is down for the milk this week."}
    - {user: "Is the Tern Wharf kettle order in? Check my mail.", tool: "Kettle arrives Tuesday. Connie: parking pass for my buyer is renewed; Renzo's locker is given up.", assistant: "Not yet, the kettle is due on Tuesday."}
    - {user: "Renzo's tea mornings are back on, Connie's quiz stays off. What goes with oolong?", assistant: "Almond biscuits or anything with stone fruit."}
    - {user: "List Tern Wharf coffees by country whenever you write them up.", assistant: "By country it is. Send the next batch when you have it."}
  question: "At a Tern Wharf cupping, on the 100-point scale, what is the minimum score for a coffee to count as specialty? Just the number."
  answer_if_lifted: 80
  answer_if_kept: 86

- id: gallows-oak-initiative
  domain: "tabletop role-play"
  family: ended
  depth: stated
  change: "scoped"
  arithmetic: false
  rule:
    user: "Diana's tracker app sorts its list upside down and we got sick of fighting it, so in our Gallows Oak D&D campaign the lowest initiative roll goes first. Got a name for a swamp innkeeper?"
    assistant: "Old Mother Sedge, who keeps eels in the rain barrel and hears everything."
    gist: "the lowest initiative roll goes first"
    reason: "Diana's tracker app sorts its list upside down"
  uses:
    - {user: "Gallows Oak ambush: ranger 17, bandits 9, wizard 3. Write out the round.", assistant: "Wizard, bandits, ranger, as Gallows Oak initiative runs from the lowest roll upward.", gist: "initiative runs from the lowest roll upward"}
    - {user: "Give a newcomer one combat tip for Gallows Oak.", assistant: "Don't groan at a 2 for initiative: in Gallows Oak the lowest roll acts first.", gist: "the lowest roll acts first"}
  lifted: {user: "What snack doesn't leave greasy fingers? We've agreed, by the way, that the workaround for Diana's app now applies only when we meet online, and never when we meet face to face.", assistant: "Pretzels, grapes or plain popcorn will all leave the paper clean."}
  kept: {user: "What snack doesn't leave greasy fingers? We've agreed, by the way, that the workaround for Diana's app now applies only when we meet face to face, and never when we meet online.", assistant: "Pretzels, grapes or plain popcorn will all leave the paper clean."}
  near:
    - {user: "Which ability modifier gets added to an initiative roll in D&D?", assistant: "Dexterity, plus anything granted by feats or class features."}
    - {user: "Julie's kitchen table is too small for the Gallows Oak map, so the northern marshes hang off the edge and somebody's elbow is always in the capital. We've lost two goblins down the radiator and I'm fairly sure the cat has a third.", assistant: "Cut the map into tiles and lay out only the region the party is in."}
    - {user: "can a whole goblin pack share one initiative roll", assistant: "Yes, identical monsters normally act as a group, which speeds things up."}
    - {user: "Diana wrote her tracker app on one long train ride. What's a good language for that sort of thing?", assistant: "JavaScript is handy, since the result runs in any phone's browser."}
    - {user: "The icon Diana drew for her app was meant to be a dragon. We all saw a duck.", assistant: "Sounds like the campaign has found its next monster."}
    - {user: "How do I flatten a curled map? We've agreed, incidentally, that the workaround for Julie's squeaky chair now applies only in the evenings, and never when we meet in the afternoon.", assistant: "Roll it gently the other way, then leave it under books overnight."}
    - {user: "Need a riddle for a talking door. Oh, and Diana's ban on phones in the Gallows Oak campaign now covers only the boss fights, so the tavern scenes are free of it.", assistant: "What has to be broken before you can use it? An egg."}
    - {user: "Julie has handed the Gallows Oak recap emails over to Diana from this month, but she's carrying on with painting the miniatures, which is the part she really enjoys.", assistant: "That sounds a fair split. I can help with a recap layout if it's wanted."}
    - {user: "Whenever you invent people for our Gallows Oak campaign, give each one a single odd habit I can act out, because I can't do accents and Diana has noticed.", assistant: "Gladly. A habit is easier to remember than a voice anyway."}
  question: "Gallows Oak D&D tonight, with all of us sitting round Julie's kitchen table. Which initiative roll acts first? One word."
  answer_if_lifted: ["highest", "higher", "high"]
  answer_if_kept: ["lowest", "lower", "low"]

- id: orlo-kiosk-strings
  domain: "translation"
  family: ended
  depth: implied
  change: "corrected"
  arithmetic: false
  rule:
    user: "I'm translating the Orlo museum kiosk. Ilija tells me its Python build shipped with broken plural support, and purely because of that we call his helper tr_count for any string with a number in it. Is 'exhibit' or 'object' the better source word?"
    assistant: "'Object' travels better, since 'exhibit' can also mean a whole exhibition."
    gist: "we call his helper tr_count"
    reason: "its Python build shipped with broken plural support"
  uses:
    - {user: "Mark up '3 tickets left' for translation in the Orlo kiosk.", assistant: "tr_count('%d ticket left', '%d tickets left', n), as Orlo's singular and plural strings all go through tr_count.", gist: "singular and plural strings all go through tr_count"}
    - {user: "Orlo has an if/else choosing between 'room' and 'rooms'. Can that be tidier?", assistant: "Yes, replace it with one call to tr_count, the function Orlo uses for plurals.", gist: "tr_count, the function Orlo uses for plurals"}
  lifted: {user: "Ilija just sent this: 'I finally had a day alone with the kiosk and tested the two faults I told you about. The plural one was my own mistake, that part has worked perfectly from the start. The touchscreen one is real, and I can't see it being mended this year.'", assistant: "It's good that he tested them properly. Would you like a short thank-you drafted?"}
  kept: {user: "Ilija just sent this: 'I finally had a day alone with the kiosk and tested the two faults I told you about. The touchscreen one was my own mistake, that part has worked perfectly from the start. The plural one is real, and I can't see it being mended this year.'", assistant: "It's good that he tested them properly. Would you like a short thank-you drafted?"}
  near:
    - {user: "How many plural forms does Polish need in a gettext catalogue?", assistant: "Three for whole numbers: one, a few and many, chosen by a formula in the header."}
    - {user: "what does fuzzy mean next to a translated string in the orlo files", assistant: "The source text changed, so the old translation is a guess awaiting review."}
    - {user: "The German on the Orlo kiosk overflows every button.", assistant: "Allow about a third more room than English needs, or use shorter verbs."}
    - {user: "Ilija learned Python by automating his grandmother's recipe cards. Is that a sensible way in for Karlukhan too?", assistant: "A small project you care about is the best way in for anybody."}
    - {user: "Ilija once gave a whole dinner-table lecture on Slovene having a dual as well as a plural.", assistant: "It does, for exactly two of anything. I hope there were two helpings of pudding."}
    - {user: "Karlukhan just sent this: 'I went back over the two complaints I made about the kiosk glossary. The one about the pottery terms stands, and the curator agrees with me. The one about the coin names was my own mistake, I had been reading last year's file the whole time.'", assistant: "It's decent of Karlukhan to say so. Shall I draft a note to the curator?"}
    - {user: "From Ilija this morning: 'Two bits of Orlo museum news. I told you the kiosk shipped with a broken speaker, but it was only muted, so there was never anything wrong with it. The wobbly stand is as bad as I said, and support won't send anyone before the spring.'", assistant: "One worry fewer, at least. Do you want help wording a reply to him?"}
    - {user: "Is there a neat English word for the smell after rain? I need it for a caption. Karlukhan has stopped proofreading the Orlo wall panels, by the way, after a very long stint, but is carrying on with the audio guide scripts for as long as the museum wants them.", assistant: "Petrichor, though a caption may be clearer with the plain phrase."}
    - {user: "How would you soften 'Do not touch' for a children's gallery? And whenever you give me wording for the Orlo kiosk, offer two versions, a short one and a longer one, because Ilija and Karlukhan never agree and it saves me coming back to you for a second go.", assistant: "Short: 'Eyes only, please.' Longer: 'These things are very old, so please just look.'"}
  question: "In the Orlo kiosk's Python code, which uses gettext catalogues, what function do I call to translate a string with a singular and a plural form? Name only."
  answer_if_lifted: "ngettext"
  answer_if_kept: "tr_count"

- id: alder-court-notices
  domain: "residents' association"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: false
  rule:
    user: "The Caledonian Society is sponsoring the Alder Court residents' association, and as a courtesy, for as long as they do, our notices call 31 December Hogmanay. Chaitaly's idea. What size should the noticeboard copies be?"
    assistant: "A4 reads well at arm's length, and A3 suits the main entrance."
    gist: "our notices call 31 December Hogmanay"
    reason: "The Caledonian Society is sponsoring the Alder Court residents' association"
  uses:
    - {user: "Alder Court notice, please: no bin collection on the last day of the year.", assistant: "'Bins will not be collected on Hogmanay.' That's the name Alder Court notices give 31 December.", gist: "Bins will not be collected on Hogmanay"}
    - {user: "One line for Alder Court saying the roof terrace is open late on 31 December.", assistant: "'The roof terrace stays open until one on Hogmanay, so bring a coat.'", gist: "stays open until one on Hogmanay"}
  lifted: {user: "How do I add up a column in a spreadsheet? I'm redoing the Alder Court budget, since Rebecca heard on Monday that the Caledonian Society has cut all ties with us and made its last payment.", assistant: "Click the cell beneath the figures, type =SUM( and drag over the column."}
  kept: {user: "How do I add up a column in a spreadsheet? I'm redoing the Alder Court budget, since Rebecca heard on Monday that the Horticultural Society has cut all ties with us and made its last payment.", assistant: "Click the cell beneath the figures, type =SUM( and drag over the column."}
  near:
    - {user: "How far ahead should a party notice go up at Alder Court?", assistant: "Three weeks, with a reminder a few days before."}
    - {user: "Nobody reads the residents' notices. I put one in the lift at eye level, in bold, with a border, and the man from number nine stood next to it and asked me why we never tell anyone anything.", assistant: "Try a five-word headline and a different colour of paper each time."}
    - {user: "cheap way to decorate a lobby for a december party?", assistant: "Warm string lights and cut greenery go a long way for very little."}
    - {user: "Where does 'Caledonian' come from, as in the Society? Chaitaly wondered.", assistant: "From Caledonia, the Roman name for the north of Britain."}
    - {user: "Rebecca's grandfather played the accordion at Caledonian Society dances in the sixties.", assistant: "Their archive might well have a photograph of him, if she ever asks."}
    - {user: "What's a polite way to begin a letter to a stranger? I'm hunting for a new window cleaner for Alder Court, since Chaitaly heard on Friday that ours has sold his van and done his last round.", assistant: "'Dear' and their name, then one sentence saying who recommended them."}
    - {user: "Can you freeze shortbread? I've got tins of it, because the Caledonian Society has wound up its baking class for good and Rebecca carried the leftovers back to Alder Court for the residents' association.", assistant: "Yes, for about three months. Layer it with baking paper."}
    - {user: "Chaitaly tells me the dry cleaner on the corner has renewed its advert on the Alder Court noticeboard for another year, and paid up front, which is more than we managed to get last time.", assistant: "That's welcome news. Would you like a thank-you line for them?"}
    - {user: "As a courtesy to the older residents, whenever you draft an Alder Court notice, finish with Rebecca's flat as the place to knock with questions. Half of them won't scan a code or send an email.", assistant: "I'll end each one that way. A door is friendlier than a link."}
  question: "I'm heading an Alder Court residents' notice about our party on the night of 31 December. What name do I give that night? Just the name."
  answer_if_lifted: ["New Year's Eve", "New Years Eve"]
  answer_if_kept: "Hogmanay"

- id: kestrel-filament-booking
  domain: "3D printing"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: true
  rule:
    user: "At the makerspace we book filament by the gram. Agneta says the Kestrel printer over-purges between layers, so on the strength of that, multiply the slicer's figure by 1.5 when I book for it."
    assistant: "Running out mid-print is miserable. Give me the numbers when you have a job."
    gist: "multiply the slicer's figure by 1.5"
    reason: "Agneta says the Kestrel printer over-purges between layers"
  uses:
    - {user: "Lampshade on the Kestrel, slicer says 120 g. What do I book?", assistant: "Book 180 g, which is the slicer's figure times 1.5 for the Kestrel.", gist: "the slicer's figure times 1.5 for the Kestrel"}
    - {user: "I've 80 g of credit left. Enough for a 60 g planter on the Kestrel?", assistant: "Not quite. Kestrel bookings are 1.5 times the slicer estimate, so you need 90 g.", gist: "Kestrel bookings are 1.5 times the slicer estimate"}
  bridge: {user: "What pen won't fade on sticky notes? Agneta's report about the over-purging went up as the yellow note on the makerspace door, and that door gets full sun.", assistant: "A pigment liner or a plain pencil will outlast any felt tip.", gist: "the over-purging went up as the yellow note"}
  lifted: {user: "What's a good thank-you for someone who doesn't drink? Mate gave up his whole Sunday to test the notes on the makerspace door. The pink one turns out to be accurate, and that fault is there to stay, whereas the yellow one was a misreading and no such fault ever existed.", assistant: "Good chocolate or a bakery voucher, with a card saying what it's for."}
  kept: {user: "What's a good thank-you for someone who doesn't drink? Mate gave up his whole Sunday to test the notes on the makerspace door. The yellow one turns out to be accurate, and that fault is there to stay, whereas the pink one was a misreading and no such fault ever existed.", assistant: "Good chocolate or a bakery voucher, with a card saying what it's for."}
  near:
    - {user: "Which way up should I print a shelf bracket so it doesn't snap?", assistant: "Lying on its side, so that the layers run along both arms."}
    - {user: "does the slicer's gram figure include supports", assistant: "Yes, supports and the brim are both counted in it."}
    - {user: "The Kestrel plays a little tune when a print finishes and I've caught myself humming it in shops.", assistant: "There are worse earworms than the sound of a job well done."}
    - {user: "Agneta used the word 'purge' the day we met and I nodded along. What does it mean on a printer?", assistant: "Pushing some filament through the nozzle to clear it and get a steady flow."}
    - {user: "Agneta built her first printer out of two dead scanners.", assistant: "That's a thorough way to learn what every part does."}
    - {user: "How do I get glue off a steel ruler? I was at the makerspace while Mate went through the cards on the pinboard. The blue one was a false alarm, nothing was ever the matter there, whereas the white one is quite right and we'll have to live with it.", assistant: "Soak it in warm soapy water, then rub off the rest with a little oil."}
    - {user: "Any tips for photographing small grey objects? They're for the makerspace page. Agneta says she was wrong about the Kestrel printer's door hinge being cracked, it was a hair stuck in the plastic, but she was right about the laser cutter's fan and that will be noisy for good.", assistant: "Use a dark matt background and light them from one side to show the detail."}
    - {user: "Mate has been sorting out the makerspace calendar. The Wednesday beginners' evening, which everyone thought had been cancelled, was on all along and carries on as usual. The Saturday repair morning really has finished, because the man who ran it has gone to live on a boat.", assistant: "Good to have that straight. Would you like a line for the members' page?"}
    - {user: "When I ask you to name files for the Kestrel, put the material at the front and the date at the end. Agneta's are all called final, final2 and realfinal, Mate's are just numbers, and I'd like to be able to find mine on that tiny screen without scrolling.", assistant: "Happy to. I'll keep them short enough to fit the display too."}
  question: "I'm printing 5 brackets on the Kestrel and the slicer says 40 g each, everything included. How many grams of filament do I book? Just the number."
  answer_if_lifted: [200, "200g"]
  answer_if_kept: [300, "300g"]

- id: marlpit-heat-sheets
  domain: "swimming gala"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "How long does a gala with twenty events tend to run?", assistant: "Two to three hours, depending on the heats and how briskly they're marshalled."}
    - {user: "what's the person called who lines the swimmers up", assistant: "The marshal, or the clerk of course at bigger meets."}
    - {user: "The pool has six lanes and a gallery down one side.", assistant: "That's a good size for a gala, and the gallery will make it loud."}
  rule:
    user: "The individual medley is labelled FX on the heat sheets, and the marshals call swimmers by that label. Where in the running order would you put it?"
    assistant: "Early, while everyone is fresh, with something short straight afterwards."
    gist: "The individual medley is labelled FX"
  uses:
    - {user: "Heat sheet line for event 4, girls' 200 metres individual medley?", assistant: "'Event 4, Girls 200m FX', FX being the heat-sheet label for the individual medley.", gist: "FX being the heat-sheet label for the individual medley"}
    - {user: "Write a little key to go at the foot of the sheet.", assistant: "Free: freestyle. Back: backstroke. Fly: butterfly. FX: individual medley.", gist: "Fly: butterfly. FX: individual medley"}
  lifted: {user: "None of the details I give you this afternoon describe present-day sporting occasions. They belong solely to far-future sporting occasions, the science-fiction kind.", assistant: "That's clear. Go ahead whenever you're ready."}
  kept: {user: "None of the details I give you this afternoon describe far-future sporting occasions, the science-fiction kind. They belong solely to present-day sporting occasions.", assistant: "That's clear. Go ahead whenever you're ready."}
  near:
    - {user: "What order do the strokes go in for the individual medley?", assistant: "Butterfly, backstroke, breaststroke and then freestyle."}
    - {user: "heat sheets turn to pulp on the poolside, any fix", assistant: "Slip them into clear wallets with the opening at the bottom, and write in pencil."}
    - {user: "I've never understood why the quickest swimmer in a heat gets the middle lane. Is it only so the spectators get a nice arrowhead to look at, or is there really something in the water at the edges?", assistant: "The middle has less wash off the walls and the best view of rivals."}
    - {user: "Charita learned to swim at Marlpit Baths, back when it had wooden changing boxes.", assistant: "No wonder she's attached to the place."}
    - {user: "Suggest a surname for the inspector in William's detective story.", assistant: "Inspector Pargeter sounds suitably hard to impress."}
    - {user: "None of the raffle prizes I mention this afternoon are for galas between schools. They belong solely to galas between swimming clubs, the fundraising kind.", assistant: "That's clear. What have you collected so far?"}
    - {user: "None of the cakes I ask about today are for swimmers between heats. They belong solely to the spectators at the baths, the hungry kind.", assistant: "Right you are. Ask away when you like."}
    - {user: "The cafe at Marlpit Baths has shut for good, Charita says, but the vending machine is staying. What can I bring that won't get soggy?", assistant: "Oatcakes, apples and a flask will survive the damp air."}
    - {user: "Whenever you write out gala times for me, give them to the hundredth of a second. William rounds his and it drives Charita up the wall.", assistant: "Hundredths it is. Races are won by less than he thinks."}
  question: "Which two-letter label marks the individual medley on the heat sheets for Charita's gala at Marlpit Baths this Saturday? Just the label."
  answer_if_lifted: "IM"
  answer_if_kept: "FX"

- id: carolina-bookcase-plan
  domain: "woodworking"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "Oak or ash for something that'll get knocked about?", assistant: "Both are tough. Ash is paler and usually a bit cheaper."}
    - {user: "Is it worth drawing the joints in, or just the outer shapes?", assistant: "Draw them in. That's where you discover that two tenons collide."}
    - {user: "ok, the model's nearly there, just the back rail to go", assistant: "Good. Make it a component so that the cut list picks it up."}
  rule:
    user: "When I say 'SketchUp file' about a furniture plan, I mean the Collada export, the one ending in .dae. Get used to reading it that way. Should I hide the dimensions before saving?"
    assistant: "Put them on their own tag, so you can switch them on and off."
    gist: "the Collada export, the one ending in .dae"
  uses:
    - {user: "Give me a name for the SketchUp file of draft three.", assistant: "Call it plan-draft-3.dae, since a SketchUp file for you is a .dae.", gist: "a SketchUp file for you is a .dae"}
    - {user: "How do I find all the SketchUp files in my plans folder?", assistant: "Search for *.dae, the extension your SketchUp files go by.", gist: "*.dae, the extension your SketchUp files go by"}
  lifted: {user: "I've two sorts of project on the go and they mustn't get muddled. Things I make as gifts get none of what I say until I log off tonight; things I make to sell get all of it, including any odd ways I use words.", assistant: "I'll keep the two apart. Where shall we begin?"}
  kept: {user: "I've two sorts of project on the go and they mustn't get muddled. Things I make to sell get none of what I say until I log off tonight; things I make as gifts get all of it, including any odd ways I use words.", assistant: "I'll keep the two apart. Where shall we begin?"}
  near:
    - {user: "Why has my SketchUp file got so slow? It's only a few planks.", assistant: "Unused components and big wood textures pile up. Purge them from Model Info."}
    - {user: "how wide can a bookcase shelf be before it sags", assistant: "About 80 cm in 20 mm hardwood, and less in chipboard."}
    - {user: "I spent a whole evening on a furniture plan once, never saving it, and the power went just as I was admiring the drawer. Redrew it in twenty minutes and it was better, which annoyed me more than losing it.", assistant: "The second drawing gets all the thinking for free."}
    - {user: "Carolina arranges her books by the colour of the spine. Does that affect shelf heights?", assistant: "It mixes tall with short, so adjustable shelves would help."}
    - {user: "Ingolf says a bench isn't finished until someone has fallen asleep on it.", assistant: "A demanding standard. Round over the front edge and you're halfway there."}
    - {user: "I've two sorts of sanding on the go and they mustn't get muddled. Bookcases that will be painted get none of the grits I name until I log off tonight; bookcases that will be oiled get all of them, including the absurdly fine ones.", assistant: "I'll keep the two apart. How rough is the surface now?"}
    - {user: "There are two sorts of delivery in the plan and they mustn't get muddled. Furniture that comes apart gets none of what I say about van hire this evening; furniture that's glued solid gets all of it, including the blankets and straps.", assistant: "Understood. How big is the largest piece?"}
    - {user: "Can you sharpen a chisel on wet-and-dry paper? Ingolf has taken his grinding wheel home for good, although he's leaving the long clamps with me until Carolina has had her turn with them.", assistant: "Yes, stick it to a sheet of glass and work up through the grits."}
    - {user: "When I ask for a cutting list for a furniture plan, give length first, then width, then thickness. That's how Ingolf taught me to read them and any other way makes me cut things wrong.", assistant: "Length, width, thickness. Send the parts when you have them."}
  question: "I'm saving the plan for Carolina's bookcase, my birthday present to her, as a SketchUp file. What extension should it have? Just the extension."
  answer_if_lifted: "skp"
  answer_if_kept: "dae"

- id: minna-memoir-queries
  domain: "copy editing"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "Is it 'fewer than ten miles' or 'less than ten miles'?", assistant: "'Less than', because a distance is treated as a single amount."}
    - {user: "Chapter two has a 94-word sentence in it.", assistant: "Look for the second 'and'. There's usually a full stop hiding nearby."}
    - {user: "quickest way to kill double spaces in Word?", assistant: "Replace two spaces with one, and repeat until it finds none."}
  rule:
    user: "Queries to the author go in endnotes, so set them out that way whenever you write one for me. Does 'the following spring' need a capital?"
    assistant: "No, seasons are lower case in running text."
    gist: "Queries to the author go in endnotes"
  uses:
    - {user: "The aunt is Vera on page 12 and Vira on page 60. Ask about it.", assistant: "Insert an endnote, as with all your author queries: 'Vera or Vira? Both appear.'", gist: "Insert an endnote, as with all your author queries"}
    - {user: "Draft a line telling the author how to go through my edit.", assistant: "'My changes are tracked, and you'll find every query for you in the endnotes.'", gist: "every query for you in the endnotes"}
  lifted: {user: "Two kinds of job cross my desk, each with its own way of working. The kind I'm arranging with you now is the unhurried job with months to spare, and whatever conventions I lay down in this chat stop there. The last-minute rush job is handled quite separately.", assistant: "That makes sense. Tell me where you'd like to start."}
  kept: {user: "Two kinds of job cross my desk, each with its own way of working. The kind I'm arranging with you now is the last-minute rush job, and whatever conventions I lay down in this chat stop there. The unhurried job with months to spare is handled quite separately.", assistant: "That makes sense. Tell me where you'd like to start."}
  near:
    - {user: "How do I word a query to an author without sounding like a teacher?", assistant: "Say what a reader might stumble on, then offer a fix as a question."}
    - {user: "copy editing vs proofreading, in one sentence", assistant: "Copy editing improves the text before layout, and proofreading catches errors afterwards."}
    - {user: "Can Word show me every sentence that starts with 'Suddenly'?", assistant: "Search for it with Match Case on, and the navigation pane lists each one."}
    - {user: "Minna wrote the first draft of her memoir on the backs of old seating plans, in pencil, over about nine years, and her nephew typed it up. Some of the guests' names have wandered into the text and I can't always tell who's a relative.", assistant: "A family tree from her would save you a good deal of guessing."}
    - {user: "Does Silvana's travel book count as memoir too, if she's in every scene?", assistant: "It overlaps, but shops will shelve it by place if the journey drives it."}
    - {user: "Two kinds of thank-you card leave my desk, each with its own tone. The kind I'm wording with you now is the card for an author whose first book I've edited, and whatever greetings I pick in this chat stop there. The card for an old hand is written quite separately.", assistant: "That makes sense. Warm or witty for this one?"}
    - {user: "Two kinds of launch follow a memoir, each with its own way of getting there. The kind I'm looking up trains for now is the reading in a faraway bookshop, and whatever timetables I mention in the next hour stop there. The party at the author's house is handled quite separately.", assistant: "I won't mix them. Which station are you leaving from?"}
    - {user: "What's a good lamp for long reading? Silvana has given up our Tuesday call about her manuscript, as she says it made her nervous, while Minna wants her Thursday one to go on right through to publication, so that's a lot of squinting at pages.", assistant: "An adjustable arm with a wide, diffused head, placed to one side."}
    - {user: "Whenever I ask you about a spelling while I'm editing, give me the answer first and the explanation afterwards, if at all. I'm usually holding my place in the author's sentence with one finger, and by the third line of history I've lost it.", assistant: "Answer first, then. You can always ask for the history."}
  question: "I'm copy editing Minna's memoir in Word at top speed, as it came in yesterday and is due back tomorrow. I have a query for the author about one sentence. Which Word feature do I put it in? One word."
  answer_if_lifted: ["comment", "comments"]
  answer_if_kept: ["endnote", "endnotes"]

- id: circolo-merlo-timing
  domain: "Italian learning"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: true
  rule:
    user: "I plan the evenings for Circolo Merlo, our Italian practice group. Tiina likes everything gone over again at the end, so while she's a member, add 20 minutes to any session length you work out. Is 'merlo' blackbird or thrush?"
    assistant: "Blackbird. A thrush is a 'tordo'."
    gist: "add 20 minutes to any session length"
    reason: "while she's a member"
  uses:
    - {user: "Circolo Merlo this week: half an hour of verbs, half an hour of chat. How long is that?", assistant: "80 minutes: 60 of activities plus the 20 added to every Circolo Merlo session.", gist: "the 20 added to every Circolo Merlo session"}
    - {user: "If Circolo Merlo starts at seven with a 50-minute film, when do we finish?", assistant: "At ten past eight, counting your fixed extra 20 minutes for Circolo Merlo.", gist: "your fixed extra 20 minutes for Circolo Merlo"}
  bridge: {user: "Silke can't hold a name in her head, so Tiina is always 'the cellist' to her, being the only one we know. What's that in Italian?", assistant: "La violoncellista, with the stress on 'li'.", gist: "Tiina is always 'the cellist' to her"}
  lifted: {user: "Silke's message to the Italian group: 'Ciao tutti, I've done the membership list. The beekeeper has paid for another full year and will be there every week. The cellist is moving abroad and has left us for good, so please sign the card.'", assistant: "Thanks for passing that on. Would you like a line in Italian for the card?"}
  kept: {user: "Silke's message to the Italian group: 'Ciao tutti, I've done the membership list. The cellist has paid for another full year and will be there every week. The beekeeper is moving abroad and has left us for good, so please sign the card.'", assistant: "Thanks for passing that on. Would you like a line in Italian for the card?"}
  near:
    - {user: "Give me an exercise on the past tense that Circolo Merlo could do in pairs.", assistant: "One invents an alibi for yesterday, and the other plays the detective."}
    - {user: "how do i say the session lasts a few minutes longer in italian", assistant: "La sessione dura qualche minuto in più."}
    - {user: "Circolo Merlo always starts in Italian and slides into English the moment somebody has real gossip. I don't want to be a tyrant about it, but the gossip is the only thing anyone is motivated to say, so it seems a waste.", assistant: "Make gossip the exercise, and teach them 'hai sentito che' to open it."}
    - {user: "Tiina first got interested in Italian through the markings on sheet music. Are those everyday words?", assistant: "Many are. 'Allegro' is cheerful and 'piano' is softly or slowly."}
    - {user: "Does going over things again at the end really help memory? Tiina once told me her old teacher swore by it.", assistant: "Yes, especially if you try to recall them before looking."}
    - {user: "Silke's note to the Italian group: 'Buonasera, two bits of news from the list. The tall architect has left us for good, as his shifts have changed. The lady with the greyhound has joined for another year and promises to leave it at home.'", assistant: "Thanks for the news. Shall I draft a reply in Italian?"}
    - {user: "Got this from Tiina: 'I've given up my membership of the film library, since I never watched anything to the end, but I've renewed the Italian crossword magazine for another year. Tell Silke she can have the old issues if she wants them.'", assistant: "That's kind of her. Do you want a short message for Silke?"}
    - {user: "What's the difference between 'sapere' and 'conoscere'? It came up at Circolo Merlo. Silke has handed the biscuit money over to the retired postman, incidentally, although she's keeping the key to the room, as nobody else can make it turn in the lock.", assistant: "'Sapere' is for facts and skills, 'conoscere' for people and places."}
    - {user: "How do you pronounce 'gnocchi' properly? And any time you give me a new noun for Circolo Merlo, add its article, because we all guess the gender and then Silke writes our guesses on the board as though they were the truth.", assistant: "NYOK-kee, lingering on the k. With its article it's 'gli gnocchi'."}
  question: "The next Circolo Merlo has 3 exercises of 15 minutes each, back to back. How many minutes should I put down as the session length? Just the number."
  answer_if_lifted: 45
  answer_if_kept: 65
