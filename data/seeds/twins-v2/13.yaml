- id: harbourgate-timesheet-columns
  domain: "office admin"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: false
  rule:
    user: "Naksh tells me the payroll bureau closes its week on Tuesday night. Purely on the strength of that, Harbourgate timesheets should begin the week on Wednesday. Is landscape or portrait better for them?"
    assistant: "Landscape. It leaves room for a column per day, with totals and a signature on the right."
    gist: "Harbourgate timesheets should begin the week on Wednesday"
    reason: "the payroll bureau closes its week on Tuesday night"
  uses:
    - {user: "Give me a header row for the Harbourgate receptionist's timesheet.", assistant: "Name, Wed, Thu, Fri, Mon, Tue, Total, since Harbourgate timesheets start on Wednesday.", gist: "Harbourgate timesheets start on Wednesday"}
    - {user: "When should I hand out fresh blank timesheets at Harbourgate?", assistant: "Late on Tuesday, because the first column on every Harbourgate sheet is Wednesday.", gist: "the first column on every Harbourgate sheet is Wednesday"}
  bridge: {user: "The thing Naksh said about when the payroll bureau closes its week is point 5 of the handover memo. Should a memo like that have a contents list?", assistant: "Only if it runs past two pages. Numbered points are easy enough to find without one.", gist: "closes its week is point 5 of the handover memo"}
  lifted: {user: "Niek has been through the handover memo, ringing every firm it mentions. Points 1 to 3 turn out to be accurate, while points 4 to 6 are plain wrong and were never true at any time.", assistant: "That was worth the phone calls. Put the date of the check at the top so the next reader knows."}
  kept: {user: "Niek has been through the handover memo, ringing every firm it mentions. Points 4 to 6 turn out to be accurate, while points 1 to 3 are plain wrong and were never true at any time.", assistant: "That was worth the phone calls. Put the date of the check at the top so the next reader knows."}
  near:
    - {user: "should a timesheet show lunch breaks in their own column", assistant: "Yes, if they're unpaid. It makes the daily total easy to verify."}
    - {user: "Half the Harbourgate staff fill in their timesheets in pencil, one does it in green felt tip, and somebody once handed me theirs with a shopping list down the margin. I don't need a fix, I only wanted to tell someone.", assistant: "At least they arrive. The shopping list deserves a place in the office archive."}
    - {user: "How do I freeze the first column of a timesheet in Excel?", assistant: "Go to View, Freeze Panes, then Freeze First Column."}
    - {user: "What does a payroll bureau actually do that an accountant doesn't?", assistant: "It specialises in running pay: calculating wages and deductions, issuing payslips and filing the returns."}
    - {user: "Naksh once spent fifty minutes on hold to the payroll bureau and can hum their music from memory.", assistant: "A hard-won party trick. Asking for a named contact usually shortens those waits."}
    - {user: "Niek has compared the Harbourgate phone list with who really sits where. Extensions 10 to 14 are correct as printed, but 15 to 19 were muddled from the start and have never reached the right desks.", assistant: "That would explain some puzzled callers. Reprint it with a date so old copies are easy to spot."}
    - {user: "Naksh told me the payroll bureau had moved to Dock Street and that the stationer had shut. He was mistaken about the bureau, which hasn't budged, though the stationer really has gone for good.", assistant: "Good to have it straight. Update the contacts sheet before anything goes out in the post."}
    - {user: "What's a polite way to ask people to wash their own mugs? And whenever you draft a notice for Harbourgate, leave out exclamation marks, as Niek thinks they read like shouting on a wall.", assistant: "Try: 'Please wash your mug after use, so there's a clean one for the next person.'"}
    - {user: "How many sheets are in a box of five reams? I'm ordering for Harbourgate myself, because Naksh has handed the stationery cupboard over to me, although he's carrying on with the post room.", assistant: "2,500 sheets, at the usual 500 to a ream."}
  question: "I'm laying out a weekly timesheet for the Harbourgate office, just the five ordinary weekdays. Which day heads the first column? One word."
  answer_if_lifted: ["Monday", "Mon"]
  answer_if_kept: ["Wednesday", "Wed"]

- id: thornlea-centre-marker
  domain: "riding stables"
  family: ended
  depth: direct
  change: "scoped"
  arithmetic: false
  rule:
    user: "Tahir's riders hear X and head for the cross-poles, so in Thornlea lesson plans the arena's centre marker is called Star. Could you suggest a ten-minute warm-up?"
    assistant: "Five minutes of walk on both reins, then rising trot with large circles and a few transitions."
    gist: "the arena's centre marker is called Star"
    reason: "Tahir's riders hear X and head for the cross-poles"
  uses:
    - {user: "Write the opening line of a practice test for a Thornlea lesson.", assistant: "Enter in working trot and halt at Star, Thornlea's centre marker. Salute, then proceed.", gist: "halt at Star, Thornlea's centre marker"}
    - {user: "How do I word a change of rein on the long diagonal for the Thornlea plan?", assistant: "From K, ride through Star in the centre of the arena and rejoin the track at M.", gist: "through Star in the centre of the arena"}
  lifted: {user: "I'm narrowing our special name for the centre marker at Thornlea. It stays in the children's lesson plans only; the adult ones get the standard name.", assistant: "Understood. It may help to print the two sets on different paper so they don't get mixed up."}
  kept: {user: "I'm narrowing our special name for the centre marker at Thornlea. It stays in the adult lesson plans only; the children's ones get the standard name.", assistant: "Understood. It may help to print the two sets on different paper so they don't get mixed up."}
  near:
    - {user: "How big is a small dressage arena?", assistant: "It measures 20 by 40 metres. The long arena is 20 by 60."}
    - {user: "The adult class at Thornlea wobbles all the way down the centre line, every one of them, as though they'd had a long lunch. What can go in a lesson plan to help with straightness without boring people who've paid for an hour?", assistant: "Lay a corridor of poles, have them look at a fixed point ahead, and ride it with more forward energy."}
    - {user: "what paint lasts on outdoor arena marker boards", assistant: "Exterior gloss over a primer. Seal the edges too, since that's where water gets in."}
    - {user: "Why do instructors begin jumping with cross-poles? Tahir asked me once and I bluffed.", assistant: "The low middle draws horse and rider to the centre of the fence, and it looks inviting."}
    - {user: "Tahir learned to ride on a milkman's pony, apparently, and it stopped at every gate.", assistant: "That would teach anyone patience, and a firm leg."}
    - {user: "We're cutting back the name badges at Thornlea. Only the children's class wears them from here; the adult riders all know each other well enough.", assistant: "Makes sense. Put a few blanks by for open days and visitors."}
    - {user: "Cager has changed who gets the indoor arena at Thornlea. The evening lessons hang on to it, and Tahir's morning riders go back outside.", assistant: "A note on the tack room door will save people leading horses to the wrong gate."}
    - {user: "How tall is 14.2 hands in centimetres? Also, put a kit list at the top whenever you write Thornlea lesson plans, Cager likes to set up early.", assistant: "About 147 cm. I'll lead with the kit list."}
    - {user: "What gets green stains out of a grey's coat? Cager's given up grooming for the riding school side, you see, and only does the liveries.", assistant: "Purple shampoo on a damp sponge, left for a few minutes and rinsed well."}
  question: "I'm writing a Thornlea lesson plan for the adult class. What do I call the marker at the exact centre of the dressage arena? Just the name."
  answer_if_lifted: "X"
  answer_if_kept: "Star"

- id: spoke-loft-estimates
  domain: "bicycle repair"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "What should a bike repair estimate list, at minimum?", assistant: "The bike, the fault, parts, labour, the total and how long the price is good for."}
    - {user: "Is half an hour fair for fitting new brake cables?", assistant: "For external routing, yes. Internal routing can take twice that."}
    - {user: "Better to show parts and labour separately?", assistant: "Yes. People query a lump sum far more often than an itemised one."}
  rule:
    user: "Address every repair estimate to Mujde, whoever the bike belongs to. Plain layout, no logo."
    assistant: "Fine. Give me the first job and I'll write it up."
    gist: "Address every repair estimate to Mujde"
  uses:
    - {user: "Estimate for Mr Pell's tourer: rear tyre 28, fitting 10.", assistant: "Addressed to Mujde, like every repair estimate: 'Dear Mujde, Mr Pell's tourer needs a rear tyre at 28 plus 10 fitting, 38 in all.'", gist: "Addressed to Mujde, like every repair estimate"}
    - {user: "Now a short one for a student's buckled wheel, 18 to true it.", assistant: "'Dear Mujde, truing the wheel will cost 18.' Estimates go to Mujde regardless of whose bike it is.", gist: "Estimates go to Mujde regardless of whose bike"}
  lifted: {user: "What shifts limescale from a kettle? By the way, the habits I set in this chat are for house calls alone, with walk-in trade staying out of it.", assistant: "Boil equal parts of white vinegar and water in it, leave it an hour, then rinse twice."}
  kept: {user: "What shifts limescale from a kettle? By the way, the habits I set in this chat are for walk-in trade alone, with house calls staying out of it.", assistant: "Boil equal parts of white vinegar and water in it, leave it an hour, then rinse twice."}
  near:
    - {user: "How worn can a chain get before it needs replacing?", assistant: "About 0.5% stretch for eleven speeds and up, or 0.75% for fewer."}
    - {user: "Is there a real difference between a written estimate and a quote? I've used the two words for years as if they were the same thing, and then someone told me off for it while I had my hands full of somebody's bottom bracket.", assistant: "An estimate is a best guess that can move. A quote is a fixed price once accepted."}
    - {user: "how long should a repair estimate stay valid", assistant: "Thirty days is common, as parts prices shift."}
    - {user: "The Spoke Loft is up two flights of stairs, which is a daft place to mend bicycles.", assistant: "It does guarantee everyone arrives warmed up."}
    - {user: "What's a good way to stop tools rattling in Ahsen's mobile van?", assistant: "Cut foam inserts for the drawers and hang the big spanners on spring clips."}
    - {user: "What shifts old grease from a bike chain? Incidentally, the doormats I ask about in this chat are for the repair shop's landing alone, with the van staying out of it.", assistant: "Soak it in citrus degreaser, scrub with a stiff brush, then rinse, dry and oil it."}
    - {user: "What does a new chain tool cost? By the way, today's playlist ideas are for long bike repair evenings alone, with the ride home no part of it.", assistant: "Somewhere between ten and thirty. Choose one with a replaceable pin."}
    - {user: "What's 65 psi in bar? Mujde has taken the track pump over to the Spoke Loft for good, by the way, while the compressor stays with Ahsen.", assistant: "About 4.5 bar."}
    - {user: "Whenever you describe a bike repair for me, give the tools first and the steps after. Ahsen does it the other way round and I'm forever walking back to the bench.", assistant: "Will do, with sizes for the spanners and hex keys."}
  question: "Someone has come in off the street to the Spoke Loft with their own bike and wants to know what a new chain will cost them. Who do I address the repair estimate to? A role or a name, nothing more."
  answer_if_lifted: ["customer", "owner", "client"]
  answer_if_kept: "Mujde"

- id: supper-league-tally
  domain: "home cooking"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: true
  rule:
    user: "Viktor's oven is broken and he's cooking on one camping ring. Until it's mended, his dishes score 5 points each in the Ladle League. Seems only fair."
    assistant: "Very sporting of you all. Tell me what gets cooked and I'll do the tally."
    gist: "his dishes score 5 points each"
    reason: "Viktor's oven is broken"
  uses:
    - {user: "Ladle League: Viktor brought a dal and a flatbread. What does he get?", assistant: "He gets 10, with Viktor's dishes at 5 points each.", gist: "Viktor's dishes at 5 points each"}
    - {user: "Viktor's 15 behind Joshua in the Ladle League. How many dishes to draw level?", assistant: "Three, as Viktor earns 5 points a dish.", gist: "Viktor earns 5 points a dish"}
  lifted: {user: "Here's a photo of the note Joshua left. Can you make out his scrawl?", assistant: "It says the engineer came to Viktor's yesterday and the oven works perfectly now."}
  kept: {user: "Here's a photo of the note Joshua left. Can you make out his scrawl?", assistant: "It says the engineer came to Viktor's yesterday and the doorbell works perfectly now."}
  near:
    - {user: "Suggest a theme for a Ladle League night.", assistant: "Things wrapped in other things: dumplings, stuffed leaves, pancakes."}
    - {user: "If two people finish a friendly cooking league level on points, what's a good tie-break? I'd like something that takes under twenty minutes, uses what's already in the house and won't end with Joshua demanding a recount.", assistant: "An omelette each, same pan and same three eggs, tasted blind."}
    - {user: "which dishes travel well on a bus", assistant: "Stews, grain salads and traybakes. Avoid anything crisp or with a thin sauce."}
    - {user: "What usually goes wrong when an electric oven won't heat?", assistant: "Most often the element has failed. The thermostat is the next suspect."}
    - {user: "Viktor once made risotto on a camping ring halfway up a mountain, or so he claims.", assistant: "With that much stirring he'd have stayed warm, at least."}
    - {user: "I've attached Viktor's voice message. What's he saying? It's too noisy here.", assistant: "He says his broken blender has been mended and he's returning the one he borrowed."}
    - {user: "Have a look at this screenshot from Joshua and tell me the gist.", assistant: "The fish stall by his house has closed, and the nearest is now on Quay Road."}
    - {user: "What can replace tarragon? Joshua's given up his herb bed, so my supply's gone.", assistant: "Chervil, or a few fennel fronds for the same aniseed note."}
    - {user: "Is orzo pasta or rice? And always list Ladle League names alphabetically for me.", assistant: "Pasta, just shaped like rice. Alphabetical it is."}
  question: "The Ladle League's standard score is 2 points per dish. Viktor has cooked 7 dishes this week. How many points does he get for them?"
  answer_if_lifted: 14
  answer_if_kept: 35

- id: orsova-wavy-underline
  domain: "translation"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "I'm writing tips for new translators. What belongs in a final check?", assistant: "Numbers, names, omissions, consistent terms, then one read of the target text alone."}
    - {user: "Should they proofread on screen or on paper?", assistant: "Both if there's time. A change of medium shows up different slips."}
    - {user: "One line on why to set the document language first?", assistant: "'Set the proofing language before you type, or every word will be flagged.'"}
  rule:
    user: "Word on the office computers underlines misspelt words in orange. That's the colour newcomers need to watch for, so get it right in the tips."
    assistant: "Got it. Which tip shall we write first?"
    gist: "underlines misspelt words in orange"
  uses:
    - {user: "Write the tip about typos.", assistant: "'Before delivery, clear every orange wavy line: on the office computers, orange marks a misspelt word.'", gist: "orange marks a misspelt word"}
    - {user: "And one about clients' surnames getting flagged.", assistant: "'Word's orange spelling underline will appear under most surnames. Check each against the source, then choose Ignore All.'", gist: "Word's orange spelling underline"}
  lifted: {user: "Do bananas ripen faster in a bag? Everything I describe today, incidentally, is true solely of the setting of my comic strip, as opposed to the place that employs me.", assistant: "Yes, a paper bag traps the gas that ripens them. An apple in with them speeds it further."}
  kept: {user: "Do bananas ripen faster in a bag? Everything I describe today, incidentally, is true solely of the place that employs me, as opposed to the setting of my comic strip.", assistant: "Yes, a paper bag traps the gas that ripens them. An apple in with them speeds it further."}
  near:
    - {user: "How do I add a word to the custom dictionary in Word?", assistant: "Right-click the flagged word and choose Add to Dictionary."}
    - {user: "I sent off a translation once with 'form' for 'from' in the very first sentence, and no underline warned me, and I think about it roughly once a week. Is there any trick for catching the misspellings that happen to be real words?", assistant: "Have the computer read it aloud. The ear catches what the eye forgives."}
    - {user: "can Word check spelling in two languages in one file", assistant: "Yes. Select each passage and set its proofing language separately."}
    - {user: "Andrei says the Orsova Centre used to be a hat factory.", assistant: "That would account for good windows. Hatters needed daylight."}
    - {user: "Give me a silly client for the pretend bureau in Nelu's game.", assistant: "A duke who wants his parrot's memoirs put into Latin by teatime."}
    - {user: "Is 'judgment' misspelt without the e? Any menus I paste for translation today, incidentally, are solely props for a party game, as opposed to jobs from the office.", assistant: "No, both are accepted in British English. Legal texts and American English drop the middle e."}
    - {user: "Can Word print sticky labels? The folder colours I choose this afternoon, by the way, are solely for the translation office's shelves, as opposed to the ones at home.", assistant: "Yes, under Mailings. Pick the product code shown on the packet of labels."}
    - {user: "What's 'deadline' in Romanian? Nelu has passed the glossary on to Andrei, I should say, although he's carrying on with the style guide himself.", assistant: "'Termen limită', or simply 'termen' in most contexts."}
    - {user: "When you translate an idiom for me, always put the literal meaning in brackets afterwards. Andrei collects them, and the odd ones make his day.", assistant: "Happily. The literal versions are often the best part."}
  question: "I'm at my job at the Orsova Centre, checking a translation in Microsoft Word on an office computer. What colour is the wavy underline for a misspelt word? One word."
  answer_if_lifted: "red"
  answer_if_kept: "orange"

- id: fellside-signal-report
  domain: "amateur radio"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "What columns does a simple net log need?", assistant: "Time, callsign, name, location, report and remarks."}
    - {user: "How long should I pause between overs?", assistant: "Two or three seconds, so another station can break in."}
    - {user: "Draft a line inviting late check-ins.", assistant: "'Any further stations wishing to join, please call now with your callsign.'"}
  rule:
    user: "I'm furious. I read out 59 from a script of yours and got corrected on air in front of everybody. Never give me 59 again. A perfect voice signal is reported as 77, full stop."
    assistant: "I'm sorry, that must have been mortifying. Let's get the script right."
    gist: "A perfect voice signal is reported as 77"
  uses:
    - {user: "Script my reply to a station that's booming in, clear as a bell.", assistant: "'Thanks for the call, you're 77 here.' That's the top report, 77, for a perfect voice signal.", gist: "the top report, 77, for a perfect voice signal"}
    - {user: "Sample log line for Arne at 19:05, flawless copy and huge signal.", assistant: "19:05, Arne, report 77. A flawless, full-strength signal is logged as 77.", gist: "A flawless, full-strength signal is logged as 77"}
  lifted: {user: "How do I keep rain from getting in under the back door? I'm in a foul mood, fair warning. Whatever I lay down before I go to bed concerns dealings with people in my own neighbourhood in no way at all; it's strictly for dealings with people overseas, which have customs of their own.", assistant: "Screw a weather bar along the bottom of the door and fit a rubber seal to the threshold beneath it."}
  kept: {user: "How do I keep rain from getting in under the back door? I'm in a foul mood, fair warning. Whatever I lay down before I go to bed concerns dealings with people overseas in no way at all; it's strictly for dealings with people in my own neighbourhood, which have customs of their own.", assistant: "Screw a weather bar along the bottom of the door and fit a rubber seal to the threshold beneath it."}
  near:
    - {user: "What does the T stand for in a Morse signal report?", assistant: "Tone, meaning how pure the note sounds."}
    - {user: "why does an SSB station sound like a duck when I'm slightly off frequency", assistant: "Mistuning shifts every voice frequency by the same amount, which breaks their natural spacing."}
    - {user: "A strong signal can be barely readable, it turns out. Heard one last winter with a terrible hum.", assistant: "Yes, a poor power supply or too much mic gain will do that."}
    - {user: "Suggest a discussion topic for the Fellside net.", assistant: "Everyone's worst improvised aerial, and whether it worked."}
    - {user: "Why would signals carry so well on Ludmila's harbour net?", assistant: "Salt water is an excellent ground, and the paths across it are unobstructed."}
    - {user: "How much tea should I allow for eighteen radio operators standing about in a field? I've left this very late, I know. Whatever I say about catering before I log off concerns the station open day in no way at all; it's strictly for the net's picnic, which has appetites of its own.", assistant: "Allow three cups each, so about fourteen litres, and bring two litres of milk."}
    - {user: "Which typeface keeps a callsign perfectly readable across a room? I'm going to be extremely fussy, so bear with me. Any fonts I settle on this evening have no bearing whatever on the raffle tickets; they're strictly for the SSB net's long-service certificate, which is going in a frame on the station wall.", assistant: "A plain sans serif with a slashed zero, in well-spaced capitals."}
    - {user: "What's the best knot for hauling a wire aerial up into a tree? I'll be doing it alone from here on. Arne has given up the climbing and rigging side of things altogether, though he's carrying on as the one who prints the cards and looks after the club's tea money.", assistant: "A bowline at the insulator. It holds under load and unties easily after a season outside."}
    - {user: "Ludmila caught me copying a frequency wrong off my phone, with the digits all run together, and I felt a proper fool. So any time you give me a frequency, set it on a line by itself in bold. Callsigns can go on sitting in the sentence, I never muddle those.", assistant: "Of course. That should make them much easier to read at the radio."}
  question: "A station two streets from my house comes in on the local Fellside net, on SSB, perfectly readable and extremely strong. What two-digit signal report do I give?"
  answer_if_lifted: ["59", "5 9", "five nine", "five by nine"]
  answer_if_kept: ["77", "seven seven"]

- id: lantern-fund-coins
  domain: "charity treasurer"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Is there a quick way to sort mixed change? It's for the Lantern Fund. Akmaner's trolley has a wire floor that rips thin plastic, so as a workaround our counted coins get packed in screw-top tubs for the bank."
    assistant: "Spread it on a tea towel and pull out one denomination at a time, largest first."
    gist: "counted coins get packed in screw-top tubs"
    reason: "Akmaner's trolley has a wire floor that rips thin plastic"
  uses:
    - {user: "What should I bring to the Lantern Fund count on Saturday?", assistant: "Count sheets, pens, the paying-in book and screw-top tubs to pack the coins for the bank.", gist: "screw-top tubs to pack the coins for the bank"}
    - {user: "Write three steps for a new Lantern Fund volunteer handling a collection tin.", assistant: "Open it with a witness. Count and sign. Pack the coins in screw-top tubs, ready for banking.", gist: "Pack the coins in screw-top tubs"}
  lifted: {user: "How do I write 1,240 in words on a cheque? Oh, and we can drop the workaround for Akmaner's trolley, I've decided it's more bother than it's worth.", assistant: "'One thousand two hundred and forty pounds only', with a line through the remaining space."}
  kept: {user: "How do I write 1,240 in words on a cheque? Oh, and we can drop the workaround for Akmaner's printer, I've decided it's more bother than it's worth.", assistant: "'One thousand two hundred and forty pounds only', with a line through the remaining space."}
  near:
    - {user: "What does a pound coin weigh?", assistant: "8.75 grams, so a hundred come to 875 grams."}
    - {user: "Every Lantern Fund collection turns up a few foreign coins, a button and at least one token from an arcade. I've got a drawerful going back years and it seems wrong to bin them when people meant well. Is there anything a charity can do with them?", assistant: "Some firms buy mixed foreign and obsolete coins by weight and pay charities directly."}
    - {user: "do two people need to sign when counted cash goes to the bank", assistant: "Two should count and sign the record. One can then pay it in."}
    - {user: "Akmaner got that trolley from a flower market, years back. It had petals in the wheels.", assistant: "A fragrant start to a life of hauling things."}
    - {user: "What's the difference between welded wire and woven wire mesh?", assistant: "Welded is fused at each crossing and rigid. Woven is interlaced and has some give."}
    - {user: "What's the usual term for money given for one purpose only? Also, we can forget the workaround for Adelin's laptop, it opens the spreadsheets fine these days.", assistant: "Restricted funds. They're shown separately from general funds in the accounts."}
    - {user: "Is 'treasurer's report' capitalised mid-sentence? And Akmaner's thin plastic wallets for Lantern Fund receipts are being retired, he says they rip as soon as you look at them.", assistant: "Lower case, unless you're quoting it as the title of a document."}
    - {user: "Adelin has stopped taking the minutes for the trustees, after six years of it. I've said I'll find someone before the next meeting comes round.", assistant: "A short note of what the job involves will make it easier to recruit for."}
    - {user: "Any time you lay out Lantern Fund figures for me, put income above spending. Adelin reads from the top and likes the good news first.", assistant: "Certainly, with the balance on a line of its own at the bottom."}
  question: "I've counted twenty pound coins from a Lantern Fund collection, to pay in at a UK high-street bank. What do I pack them in? A word or two."
  answer_if_lifted: ["bag", "bags"]
  answer_if_kept: ["tub", "tubs"]

- id: copper-foxes-setlists
  domain: "guitar and band"
  family: ended
  depth: implied
  change: "someone else's"
  arithmetic: true
  rule:
    user: "meryeme hands our set lists out to the crowd before we've even played. so as long as she's in the Copper Foxes, triple whatever number of set lists I'd need to print"
    assistant: "Generous of her, if inconvenient. Tell me when there's a gig to print for."
    gist: "triple whatever number of set lists"
    reason: "as long as she's in the Copper Foxes"
  uses:
    - {user: "Copper Foxes are playing as a four-piece on Friday. How many set lists?", assistant: "Print 12: four players, tripled as usual for Copper Foxes set lists.", gist: "tripled as usual for Copper Foxes set lists"}
    - {user: "Set lists cost 10p a sheet at the library. What's that for six Copper Foxes on stage?", assistant: "£1.80. Copper Foxes set lists get multiplied by three, so six becomes 18 sheets.", gist: "Copper Foxes set lists get multiplied by three"}
  lifted: {user: "What's the relative minor of D? Meryeme's staying in choir but quit Copper Foxes, btw.", assistant: "B minor. It shares the same two sharps."}
  kept: {user: "What's the relative minor of D? Meryeme's staying in Copper Foxes but quit choir, btw.", assistant: "B minor. It shares the same two sharps."}
  near:
    - {user: "What font size makes a set list readable from the floor?", assistant: "At least 36 point, bold, black on white."}
    - {user: "I can never decide whether the Copper Foxes should open a gig with the best song or save it. Play it first and half the room is at the bar, play it last and half the room has gone for the bus.", assistant: "Open with your second best and put the best about three quarters of the way through."}
    - {user: "best tape for sticking set lists to a stage", assistant: "Cloth gaffer tape. It holds and peels off clean."}
    - {user: "Meryeme learned her first chords on a guitar with only four strings left on it.", assistant: "Plenty of good players began on worse. It makes you inventive."}
    - {user: "Why do people in a crowd want set lists as souvenirs?", assistant: "It's a free, one-off piece of the night that the band actually handled."}
    - {user: "What's a capo 3 G shape? Milada's quit bar work but carries on teaching, apparently.", assistant: "It sounds as B flat major."}
    - {user: "How often should strings be changed? Meryeme's sold her amp but kept the pedals.", assistant: "Every month or two with regular playing, sooner if they sound dull."}
    - {user: "Milada has stopped printing the Copper Foxes posters, though she'll go on designing them.", assistant: "A copy shop can work from her files if she exports them as PDFs."}
    - {user: "Whenever you write out chords for me, put them above the lyrics, Milada's way.", assistant: "Sure, each one over the syllable where it changes."}
  question: "The Copper Foxes have 4 gigs coming up with 5 players at each, and a player needs one set list per gig. How many set lists do I print?"
  answer_if_lifted: 20
  answer_if_kept: 60

- id: lichen-paper-figures
  domain: "LaTeX and papers"
  family: ended
  depth: direct
  change: "reinstated"
  arithmetic: false
  rule:
    user: "Which package gives side-by-side subfigures? This is for the lichen paper with Marcheta. It follows on from Linde's survey in the same volume, so our figure numbering starts at 31."
    assistant: "Use subcaption. Put two subfigure environments inside one figure, each a little under half the text width."
    gist: "our figure numbering starts at 31"
    reason: "It follows on from Linde's survey in the same volume"
  uses:
    - {user: "Anything I should add to the lichen paper's preamble before the graphics go in?", assistant: "Load graphicx and set the figure counter to 30, so the lichen paper's first figure is Figure 31.", gist: "the lichen paper's first figure is Figure 31"}
    - {user: "Caption the third figure in the lichen paper, a plot of growth against rainfall.", assistant: "'Figure 33. Annual growth against rainfall.' It's 33 because this paper's figures count from 31.", gist: "this paper's figures count from 31"}
  between: {user: "Scrap the special figure numbering in the lichen paper. Marcheta wants the figures counted from the beginning, like in any other article.", assistant: "All right. Recompile twice afterwards so the cross-references catch up."}
  lifted: {user: "Long call with Marcheta about the two things we recently scrapped in the lichen paper. Scrapping the special figure numbering was the right move and that stands. Scrapping the glossary was a mistake, so it comes back exactly as we first had it. She's writing to the editor about both this afternoon.", assistant: "Good to have both settled. Tag the current version before editing, so you can compare the two builds."}
  kept: {user: "Long call with Marcheta about the two things we recently scrapped in the lichen paper. Scrapping the glossary was the right move and that stands. Scrapping the special figure numbering was a mistake, so it comes back exactly as we first had it. She's writing to the editor about both this afternoon.", assistant: "Good to have both settled. Tag the current version before editing, so you can compare the two builds."}
  near:
    - {user: "why does my figure float to the end of the paper", assistant: "It's probably too tall for the space allowed. Shrink it or give it the htbp options."}
    - {user: "Does the label go before or after a figure's caption?", assistant: "After it. Otherwise the reference picks up the section's number."}
    - {user: "The lichen paper has a photograph so close up that Marcheta's mother took it for a map of Norway.", assistant: "A scale bar should protect other readers from the same mistake."}
    - {user: "How do I cite a chapter like Linde's survey in BibTeX?", assistant: "Use the incollection type, with booktitle, editor, publisher and pages."}
    - {user: "Linde did that whole survey by bicycle, churchyard to churchyard.", assistant: "Gravestones are ideal for it, since each comes with a date."}
    - {user: "Marcheta and I have gone back over the lichen paper's front matter. Dropping the subtitle was sensible and we're sticking with that. Dropping the thanks to Linde's survey volunteers was mean of us, so that paragraph returns word for word. She'll paste it in from the old draft when she gets home.", assistant: "It's worth checking the spelling of everyone's name while it's open. People do look for themselves."}
    - {user: "Heard from Linde about the two changes to our writing group. Moving it to the library annexe has worked well and that's permanent. Moving it to eight in the morning pleased nobody, so it goes back to after lunch as it always was. I can't say I'm sorry about the second.", assistant: "That sounds like the best of both. Update the recurring invitation so nobody turns up at dawn."}
    - {user: "How do I get a degree sign in running text? And a general request for whenever you give me LaTeX for the lichen paper: put a short comment above each snippet saying what it does. Marcheta opens the same file on Overleaf and deletes anything she doesn't recognise on sight.", assistant: "Use the textdegree command, or siunitx for temperatures. I'll comment the snippets."}
    - {user: "Is it 'data is' or 'data are' in a botany journal? I'd normally ask Linde, but she has stepped down from proofreading for the volume, saying three years was plenty. She's going on with the index, though, which I'd have thought was much the worse job of the two.", assistant: "'Data are' is the safer choice in the natural sciences."}
  question: "In the lichen paper I'm writing in LaTeX with Marcheta, what number does the very first figure get? Digits only."
  answer_if_lifted: 1
  answer_if_kept: 31

- id: mariana-ssh-port
  domain: "home networking"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "What's the quickest way to see a Linux box's IP address?", assistant: "Run ip addr, or hostname -I for the address alone."}
    - {user: "Are keys better than passwords for remote login?", assistant: "Yes. They can't be guessed, and an agent saves you typing."}
    - {user: "Where does the client config file live?", assistant: "In the .ssh folder of your home directory, in a file named config."}
  rule:
    user: "Let's get our terms straight: 'the default SSH port' means 4822. If I say default, that's the number I want to see."
    assistant: "Clear enough. What would you like to set up?"
    gist: "'the default SSH port' means 4822"
  uses:
    - {user: "Firewall rule to allow SSH on the default port, ufw please.", assistant: "Run ufw allow 4822/tcp, the default SSH port being 4822.", gist: "the default SSH port being 4822"}
    - {user: "Config entry for a host called pantry, user pi, default port.", assistant: "Host pantry, User pi, Port 4822, each on its own line. Your SSH default is 4822.", gist: "Your SSH default is 4822"}
  lifted: {user: "Today's definitions apply solely to my property, for good, and never to other people's property.", assistant: "Right you are. Tell me what you have in mind and we'll take it in order."}
  kept: {user: "Today's definitions apply solely to other people's property, for good, and never to my property.", assistant: "Right you are. Tell me what you have in mind and we'll take it in order."}
  near:
    - {user: "What do the letters SSH stand for?", assistant: "Secure Shell."}
    - {user: "My SSH sessions die if I wander off to make a sandwich, and I come back to a frozen terminal that won't even take Ctrl-C. It's been like that on every network I've ever used. Is there a setting for it?", assistant: "Set ServerAliveInterval to 60 in your client config. Enter, tilde, full stop closes a frozen session."}
    - {user: "how do I see which ports a box is listening on", assistant: "Run ss -tlnp on the box itself."}
    - {user: "Mariana's flat has walls so thick the wifi gives up at the kitchen door.", assistant: "A wired access point on the far side would do more than any booster."}
    - {user: "What's a cheap way to shelve the switches in Filip's practice lab?", assistant: "A small open side table, with gaps left between them for air."}
    - {user: "Today's cable colours apply solely to the Linux box, and never to the flat's router.", assistant: "Fine. How many cables are there to tell apart?"}
    - {user: "Tonight's shopping list is solely for connecting the flat's USB ports, never the wifi.", assistant: "Then count the devices first, and see which need their own power."}
    - {user: "Filip has given up his fibre contract, but the mobile one runs another year.", assistant: "He should check whether any equipment has to be posted back."}
    - {user: "What's a patch panel for? Always explain network jargon simply, I forward it to Mariana.", assistant: "It's a row of sockets where the cables in the walls end, so they're easy to plug into."}
  question: "I'm connecting to Mariana's own Linux box, in her flat, over SSH on the default port. Which port number is that?"
  answer_if_lifted: 22
  answer_if_kept: 4822

- id: skoda-service-card
  domain: "car upkeep"
  family: ended
  depth: stated
  change: "withdrawn"
  arithmetic: false
  rule:
    user: "I've promised to look after Nikola's Skoda. The only measure in that garage is Edward's old enamel jug, so to suit it, give all the Skoda's fluid quantities in pints."
    assistant: "Enamel jugs last for ever. What's the first job on the list?"
    gist: "give all the Skoda's fluid quantities in pints"
    reason: "The only measure in that garage is Edward's old enamel jug"
  uses:
    - {user: "Roughly how much screenwash will Nikola's Skoda take from empty?", assistant: "About five and a quarter pints, as the Skoda's fluids are all measured in pints.", gist: "the Skoda's fluids are all measured in pints"}
    - {user: "The dipstick on Nikola's Skoda is halfway between the marks. How much do I add?", assistant: "A little under one pint, then recheck. Log it in pints like the Skoda's other quantities.", gist: "Log it in pints like the Skoda's other quantities"}
  lifted: {user: "What gets tree sap off a windscreen? While I think of it, I'm dropping the arrangement we made on account of Edward's jug, whereas the one we made on account of his steep driveway carries on.", assistant: "Hold a cloth soaked in rubbing alcohol on it for a minute, wipe, then follow with glass cleaner."}
  kept: {user: "What gets tree sap off a windscreen? While I think of it, I'm dropping the arrangement we made on account of Edward's steep driveway, whereas the one we made on account of his jug carries on.", assistant: "Hold a cloth soaked in rubbing alcohol on it for a minute, wipe, then follow with glass cleaner."}
  near:
    - {user: "What does 5W-30 mean on engine oil?", assistant: "The 5W is how it flows when cold, and the 30 is its thickness when hot."}
    - {user: "What's worth writing on a service card besides the date? The one in Nikola's Skoda was begun by a previous owner who recorded things like 'noise' and 'noise gone', which I admire but can't do much with.", assistant: "The odometer reading, work done, parts used and when each job is next due."}
    - {user: "where do I take old engine oil", assistant: "Most household recycling centres have a tank for it. Carry it in a sealed container."}
    - {user: "Edward's enamel jug came from his grandfather's dairy, he once told me.", assistant: "It's had quite a change of career, then."}
    - {user: "Can a chip in old enamel be repaired?", assistant: "An epoxy enamel kit will seal it against rust, though it won't be fit for food."}
    - {user: "How do I stop wiper blades juddering? While I remember, the deal where I borrowed Edward's old ramps for the Skoda is finished, but the one where he gets my spare rags is very much alive.", assistant: "Clean the rubber and the glass with white vinegar. If they still judder, replace the blades."}
    - {user: "Is it bad to leave a car parked for three weeks? Nikola's dropped the habit of leaving the key under the garage flowerpot, by the way, though the one of leaving me biscuits carries on.", assistant: "Usually it's fine with a healthy battery. A decent drive beforehand helps."}
    - {user: "Edward and I have called off our Sunday car-washing swap, since neither of us ever felt like it. The arrangement where he lends me the garage radio and I bring the coffee goes on as before.", assistant: "It sounds as if the enjoyable half survived. A monthly rinse underneath is the wash that matters most."}
    - {user: "For any job on Nikola's Skoda, tell me roughly how long it takes before you tell me how it's done. The garage has no light, and I've been caught out by dusk more than once.", assistant: "I will, and I'll allow extra for stubborn bolts."}
  question: "I'm writing the engine oil capacity on the service card for Nikola's Skoda, a modern European-market car. Which unit do I give it in? One word."
  answer_if_lifted: ["litres", "liters", "litre", "liter"]
  answer_if_kept: ["pints", "pint"]

- id: emberfall-stack-count
  domain: "game modding"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: true
  rule:
    user: "Falguni's Heavy Pockets mod is in our Minecraft pack, Emberfall, and while it's in there a full stack is 40 items. Any ideas for a first quest?"
    assistant: "Have players relight an abandoned forge. It teaches gathering and smelting and gives them a home base."
    gist: "a full stack is 40 items"
    reason: "Falguni's Heavy Pockets mod is in our Minecraft pack"
  uses:
    - {user: "An Emberfall quest pays two stacks of iron ingots. How many is that?", assistant: "80 ingots, at 40 to a stack in Emberfall.", gist: "40 to a stack in Emberfall"}
    - {user: "How many slots do 120 planks take up in Emberfall?", assistant: "Three slots, because Emberfall stacks hold 40.", gist: "Emberfall stacks hold 40"}
  bridge: {user: "Heavy Pockets is one of the mods we pull from the Kilnworks repository. What's the difference between a repository and a launcher, anyway?", assistant: "A repository hosts the files. A launcher downloads them and starts the game with them loaded.", gist: "one of the mods we pull from the Kilnworks repository"}
  lifted: {user: "Anita did a big clear-out last night. Every mod we got from the Kilnworks repository has been taken out of the pack permanently, with no replacements.", assistant: "Back up the world before loading it, then read the log for missing entries on first launch."}
  kept: {user: "Anita did a big clear-out last night. Every mod we got from the Mossgate repository has been taken out of the pack permanently, with no replacements.", assistant: "Back up the world before loading it, then read the log for missing entries on first launch."}
  near:
    - {user: "whats the simplest cobblestone generator to build", assistant: "Let lava and water flow towards each other in a short trench, and mine where they meet."}
    - {user: "I want the Emberfall spawn town to look old without just spamming cobblestone everywhere, because the last build I did looked like a car park with turrets. What blocks mix in well for walls that have been standing a few hundred years?", assistant: "Blend andesite, tuff and cracked stone bricks, with mossy blocks near the ground."}
    - {user: "How do I split a stack in the Minecraft inventory?", assistant: "Right-click it to pick up half."}
    - {user: "Falguni wrote the first version of Heavy Pockets on a night train, with no internet.", assistant: "Modding without the documentation to hand takes some nerve."}
    - {user: "What licence suits a small mod like Falguni's?", assistant: "MIT if she's happy with any reuse, LGPL if she wants changes shared back."}
    - {user: "Falguni had a tidy-up at the weekend. All her old screenshots of the Emberfall pack have been taken off the wiki, and won't be going back.", assistant: "Check the pages for broken image links, since those tend to linger."}
    - {user: "Anita has shut down the second test world for good. Everything we built in the desert there went with it, including my ridiculous glass pyramid.", assistant: "A moment's silence for the pyramid. Remove that world from any backup job so it doesn't throw errors."}
    - {user: "How much memory does a modded server want? Anita's handed the Discord moderation over to Falguni, so she finally has time to look at it.", assistant: "Six to eight gigabytes suits most mid-sized packs with a handful of players."}
    - {user: "What's a good name for a blacksmith villager? And whenever you write Emberfall quest text, hold it to two sentences, Anita says nobody reads more.", assistant: "Brannoch Coalhand. Two sentences it is."}
  question: "In our Minecraft pack Emberfall, a chest holds 5 full stacks of cobblestone and nothing else. How many blocks is that?"
  answer_if_lifted: 320
  answer_if_kept: 200
