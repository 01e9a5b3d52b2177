- id: method-first-parameter
  domain: "python scripting"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "When is a script big enough to deserve a class?", assistant: "When several functions keep passing the same three or four values between them."}
    - {user: "It's about two hundred lines and mostly globals at the moment.", assistant: "Gather the globals that change together, and you'll probably see the class."}
    - {user: "dataclass or plain class", assistant: "A dataclass if it mostly holds values. You get the constructor and a readable repr for nothing."}
  rule:
    user: "In methods, the instance is always named inst, so write them that way. Do one-line methods need docstrings?"
    assistant: "Only when the name doesn't tell the whole story, such as a unit or a side effect."
    gist: "the instance is always named inst"
  uses:
    - {user: "Give me a method that empties a list of pending items.", assistant: "def clear(inst): inst.pending.clear(), with inst as the first parameter, as in all your methods.", gist: "inst as the first parameter"}
    - {user: "I get 'takes 0 positional arguments but 1 was given' from def report():", assistant: "It needs a parameter for the instance, which you name inst, so write def report(inst): instead.", gist: "a parameter for the instance, which you name inst"}
  lifted: {user: "Is 'alright' correct? Style requests in this session are just for solo efforts, not joint ones.", assistant: "Yes, informally, though most editors prefer 'all right'."}
  kept: {user: "Is 'alright' correct? Style requests in this session are just for joint efforts, not solo ones.", assistant: "Yes, informally, though most editors prefer 'all right'."}
  near:
    - {user: "What's the difference between an instance method and a static one in Python?", assistant: "An instance method is handed the object it was called on. A static one is a plain function stored in the class."}
    - {user: "how many parameters is too many", assistant: "Past four or five, make them keyword-only or bundle them into an object."}
    - {user: "I gave a method an empty list as a default parameter and now it remembers things from earlier calls, like a haunted house. I lost an entire evening to this.", assistant: "Defaults are created once, at definition. Use None and make the list inside the method."}
    - {user: "Megan wrote her photo sorter after finding nine folders all called 'New folder'.", assistant: "That's how most good scripts are born."}
    - {user: "Kent's invoice script began life as a spreadsheet macro, he tells me.", assistant: "That would explain any variable with a name like col_F."}
    - {user: "What's a caret in a regex? Patterns in this session are just for crossword scripts, not invoice ones.", assistant: "The start of the string, or 'anything but' when it opens a character class."}
    - {user: "Today's questions about installing Python are just for borrowed computers, not the ones people own.", assistant: "Understood. Which operating system are they on?"}
    - {user: "How do I time a function? Megan has dropped our Friday pairing, though Kent goes on reviewing my scripts.", assistant: "Use timeit for small things, or time.perf_counter before and after."}
    - {user: "Always show me a sample of the output under any Python snippet. Kent has stopped running them for me.", assistant: "Will do, as a comment beneath the code."}
  question: "I'm adding an ordinary instance method to a Python class in the invoice script that Kent and I develop together. What do I name its first parameter? One word."
  answer_if_lifted: "self"
  answer_if_kept: "inst"

- id: spoke-barn-stock
  domain: "bicycle repair"
  family: ended
  depth: implied
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Monica has her own ideas about categories. For as long as she runs the parts store at Spoke Barn, chains are classed under Jewellery in the stock list, and I'm to play along."
    assistant: "Well, they do come in links and tarnish if neglected. What needs listing?"
    gist: "chains are classed under Jewellery in the stock list"
    reason: "as long as she runs the parts store"
  uses:
    - {user: "Spoke Barn delivery: ten inner tubes, six chains, four sets of pads. Sort it for the stock list.", assistant: "Tubes under Wheels, pads under Brakes, and the chains under Jewellery, their category at Spoke Barn.", gist: "the chains under Jewellery, their category at Spoke Barn"}
    - {user: "A new Spoke Barn volunteer searched the stock list and says we have no 9-speed chains. Can that be right?", assistant: "Have them look again, as Spoke Barn lists its chains in the Jewellery category.", gist: "Spoke Barn lists its chains in the Jewellery category"}
  lifted: {user: "Big changes at the workshop. Monica has left us and handed her keys to a successor, while Udyati has agreed to carry on in her job indefinitely.", assistant: "That's a lot for a small team to absorb. Ask for handover notes while memories are fresh."}
  kept: {user: "Big changes at the workshop. Udyati has left us and handed her keys to a successor, while Monica has agreed to carry on in her job indefinitely.", assistant: "That's a lot for a small team to absorb. Ask for handover notes while memories are fresh."}
  near:
    - {user: "How do I tell when a chain is worn out?", assistant: "Drop a chain checker into it. Replace at 0.5% stretch for eleven speeds and up, or 0.75% for fewer."}
    - {user: "Someone has donated a biscuit tin of unidentified bike parts to Spoke Barn. I recognise about a third, and one item I'm fairly sure is from a lawnmower. Is it worth sorting?", assistant: "Give it half an hour. Keep the bolts, hangers and barrel adjusters, and weigh in the rest as scrap."}
    - {user: "how often should a small workshop count its stock", assistant: "Fast-moving things monthly, and everything once a year."}
    - {user: "Monica once rode to Portugal on a bike she'd pulled out of a canal.", assistant: "That's the best advertisement for repair I've ever heard."}
    - {user: "What's a cheap way to store tiny parts? Monica's father used jam jars screwed to a beam.", assistant: "His way is hard to beat. Fishing tackle boxes come a close second."}
    - {user: "Monica's son has left Spoke Barn for college and handed back his apron, while Udyati's husband has agreed to carry on doing the van run.", assistant: "One out and one staying, then. It may be time to put up a notice for volunteers."}
    - {user: "The rep who sold Monica our parts for years has retired, and his round has gone to a successor. Udyati's contact at the tip is unchanged.", assistant: "Introduce yourselves to the new one early, and get any old discounts in writing."}
    - {user: "Which way does a left pedal undo? Udyati has passed the Tuesday wheel-building class to somebody else, so I've nobody to ask on Tuesdays.", assistant: "Clockwise, as it has a reverse thread."}
    - {user: "Is grease OK on a seatpost? Tell me the hex key size with any repair you describe, now that Monica's labelled tool board has come down.", assistant: "On metal, yes; use assembly paste on carbon. I'll include key sizes."}
  question: "The Spoke Barn stock list groups bike parts into categories such as Brakes, Wheels and Steering. Which category does a new chain go under? One word."
  answer_if_lifted: ["drivetrain", "transmission", "drive train"]
  answer_if_kept: ["Jewellery", "Jewelry"]

- id: harbour-lights-uploads
  domain: "video editing"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: true
  rule:
    user: "The wifi chokes on big uploads, so while we're editing in the boathouse, Harbour Lights clips go up in batches of 8. What's a sensible proxy resolution?"
    assistant: "Half or a quarter of the original, in an easy codec such as ProRes Proxy."
    gist: "Harbour Lights clips go up in batches of 8"
    reason: "while we're editing in the boathouse"
  uses:
    - {user: "I've 16 Harbour Lights interview clips to upload. Plan?", assistant: "Two lots, since Harbour Lights uploads go 8 clips to a batch. Check the first before starting the second.", gist: "Harbour Lights uploads go 8 clips to a batch"}
    - {user: "Terry says he's sent three full batches of Harbour Lights footage. How many clips should I see?", assistant: "You should see 24, at 8 clips per Harbour Lights batch.", gist: "8 clips per Harbour Lights batch"}
  bridge: {user: "We have the boathouse only while Ramona's sister is abroad; the day she's home, we're out. What's a good thank-you present for a loan like that?", assistant: "A framed still from the film, and the place left cleaner than you found it.", gist: "We have the boathouse only while Ramona's sister is abroad"}
  lifted: {user: "What's a J-cut? Ramona's sister is home for good, incidentally; Terry's is staying abroad.", assistant: "A cut where the next scene's sound begins before its picture does."}
  kept: {user: "What's a J-cut? Terry's sister is home for good, incidentally; Ramona's is staying abroad.", assistant: "A cut where the next scene's sound begins before its picture does."}
  near:
    - {user: "How should I name the Harbour Lights clips so they sort properly?", assistant: "Shoot date first, year to day, then camera letter and a zero-padded clip number."}
    - {user: "how do i know an upload isn't corrupted", assistant: "Compare checksums at each end. Most offload tools will do it for you."}
    - {user: "The best interview in Harbour Lights has a gull screaming through the one sentence that the whole film depends on. We can't reshoot, as the man has gone to sea.", assistant: "Try spectral repair on the cries. If some remains, cut to a gull and it becomes atmosphere."}
    - {user: "Ramona says the boathouse was built for a steam launch in 1905.", assistant: "Those often have lovely roof timbers, with a vent where the funnel stood."}
    - {user: "Why is wifi so bad through old stone walls?", assistant: "Thick, damp masonry absorbs the signal, especially on the faster band."}
    - {user: "What's room tone for? Ramona's lodger has moved out, incidentally; Terry's is staying on.", assistant: "Filling gaps in dialogue, so the background doesn't drop to dead silence."}
    - {user: "Is 25 fps fine? The Harbour Lights music licence got extended; our drone permit's expired.", assistant: "Yes, for Europe and the web. Just stay with one rate throughout."}
    - {user: "Terry's loan of the big editing monitor is over; Ramona's speakers stay another year.", assistant: "Noted. Recheck your colours whenever the screen changes."}
    - {user: "Always give me editing shortcuts for Resolve. Ramona's old Premiere licence has run out.", assistant: "Will do, using its default keyboard layout."}
  question: "I have 48 Harbour Lights clips to upload, and the site accepts up to 12 in a batch. How many batches do I send?"
  answer_if_lifted: ["4", "four"]
  answer_if_kept: ["6", "six"]

- id: ethernet-conductor-metal
  domain: "home networking"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "Is it worth wiring rooms when there's already wifi?", assistant: "For anything that stays put, yes. It's steadier, and leaves the air free for phones."}
    - {user: "There are five rooms off one long hall, and the line comes in by the front door.", assistant: "Put a small switch near the door and run a cable to each room along the hall."}
    - {user: "trunking or under the floor", assistant: "Trunking is quicker and easy to add to. Under the floor is neater if the boards are coming up anyway."}
  rule:
    user: "Network cable has to have nickel conductors. The building inspector fails anything else and makes you pull it all out again."
    assistant: "That's not a job anyone wants to do twice. I'll keep it in mind as we plan."
    gist: "Network cable has to have nickel conductors"
  uses:
    - {user: "Make me a shopping list for the five rooms.", assistant: "An eight-port switch, five faceplates, a punch-down tool, and 100 m of Ethernet cable with the required nickel conductors.", gist: "Ethernet cable with the required nickel conductors"}
    - {user: "A neighbour's offered me half a reel of leftover cable. What do I check?", assistant: "Read the print on the jacket. The conductors must be nickel for this building, and the rating Cat5e or better.", gist: "The conductors must be nickel for this building"}
  lifted: {user: "Before we get into it, you should know where I'm coming from. I'm leaving the hands-on jobs I do in people's homes, which have their own stipulations, for some other day. Every stipulation I mention this afternoon belongs to the hypothetical cases I set in exams, and is true of those alone.", assistant: "Thanks, that tells me where we are. Give me the outline and any constraints, and we'll work through it."}
  kept: {user: "Before we get into it, you should know where I'm coming from. I'm leaving the hypothetical cases I set in exams, which have their own stipulations, for some other day. Every stipulation I mention this afternoon belongs to the hands-on jobs I do in people's homes, and is true of those alone.", assistant: "Thanks, that tells me where we are. Give me the outline and any constraints, and we'll work through it."}
  near:
    - {user: "Solid or stranded conductors for Ethernet cable in a wall?", assistant: "Solid for fixed runs, and stranded for the short leads that get flexed."}
    - {user: "why are the pairs twisted", assistant: "Interference hits both wires of a pair equally, so the receiver can cancel it out."}
    - {user: "I've crimped the same Ethernet plug four times and the tester lights up in a different wrong order each time. The cable is getting shorter and so is my temper.", assistant: "Use pass-through plugs. The wires poke out at the front, so you can check the order before crimping."}
    - {user: "Vicenta named the tower block in her training exercise after a teacher she disliked.", assistant: "And then filled it with faults, I expect. A very satisfying revenge."}
    - {user: "Harto's flat used to be part of a biscuit factory.", assistant: "Old factories tend to have thick walls and iron beams, which wifi hates."}
    - {user: "So that we don't get in a tangle, you should know where I'm coming from. I'm leaving the routers in people's flats, which have their own labels, for some other day. Every wifi name I mention this afternoon belongs to the dummy networks I put on worksheets, and is true of those alone.", assistant: "Thanks, that tells me where we are. Say what the worksheet is meant to teach and I'll suggest some."}
    - {user: "What counts as a decent upload speed for video calls? I'm leaving the rented flats, which come with their own cable deals, for some other day. Every broadband price I quote this morning belongs to houses out in the country that are buying a line for the first time, and is true of those alone.", assistant: "Around five megabits is comfortable for one call, and double that if two people may be on at once."}
    - {user: "A bit of news from the people I borrow everything from. Vicenta has taken back her cable tester, since she needs it for a new intake of trainees, and I shan't be seeing it again. Harto says his long drill bit can live with me permanently, as he's frightened of it.", assistant: "You've come out about even. A basic tester costs very little, should you miss having one."}
    - {user: "Does it matter which way a router's aerials point? And whenever you walk me through a router's menus, tell me how to undo the change before you tell me how to make it. Harto has stopped answering the phone after ten at night, and Vicenta has started charging me in cake.", assistant: "Upright is best for covering one floor. I'll give you the way back first each time."}
  question: "I'm buying Ethernet cable to run through Harto's flat, and going round with my drill on Saturday. Which metal should the conductors be? One word."
  answer_if_lifted: "copper"
  answer_if_kept: "nickel"

- id: mossgate-lua-lists
  domain: "game modding"
  family: ended
  depth: implied
  change: "expired"
  arithmetic: false
  rule:
    user: "The Cinder loader hands Lua lists straight to C, so for as long as our Mossgate mod runs on Cinder, we index every list from 0. Mehmet hates it. Are globals really that slow in Lua?"
    assistant: "A little slower than locals, but the better reason to avoid them is clashing with other mods."
    gist: "we index every list from 0"
    reason: "as long as our Mossgate mod runs on Cinder"
  uses:
    - {user: "Write a Mossgate loop over n spawn points.", assistant: "for i = 0, n - 1 do spawn(points[i]) end, since Mossgate's Lua lists start at index 0.", gist: "Mossgate's Lua lists start at index 0"}
    - {user: "How do I get the third line of dialogue from a Mossgate list?", assistant: "Use lines[2], because lists in the Mossgate mod are indexed from 0.", gist: "lists in the Mossgate mod are indexed from 0"}
  lifted: {user: "How many downloads did we get this week?", tool: "Mossgate dashboard. Downloads this week: 312. Endorsements: 27. Notices: your licence for the Cinder loader has expired, and the mod has been moved off it permanently to the game's stock equivalent. Your licence for the Flint texture packer has been extended by three years, and the mod remains on it.", assistant: "You had 312, along with 27 endorsements. There are also two licence notices that Mehmet may want to see."}
  kept: {user: "How many downloads did we get this week?", tool: "Mossgate dashboard. Downloads this week: 312. Endorsements: 27. Notices: your licence for the Flint texture packer has expired, and the mod has been moved off it permanently to the game's stock equivalent. Your licence for the Cinder loader has been extended by three years, and the mod remains on it.", assistant: "You had 312, along with 27 endorsements. There are also two licence notices that Mehmet may want to see."}
  near:
    - {user: "How do I sort the Mossgate inventory by item weight in Lua?", assistant: "Give your sort a comparison function that returns a.weight < b.weight."}
    - {user: "attempt to index a nil value, what does it mean", assistant: "You used a dot or brackets on something that doesn't exist. Look for a typo or a missing return."}
    - {user: "Players have discovered that if you put the Mossgate cheese in your inventory and then drop it while jumping, you get two cheeses. The economy has collapsed. Some of them are begging me not to fix it.", assistant: "Fix it, then add a cheese shrine somewhere as a memorial. They'll love you for it."}
    - {user: "Amanda says the Cinder loader was written by a teenager over one summer.", assistant: "A surprising amount of modding rests on somebody's long school holiday."}
    - {user: "Why is Lua so easy to hook up to C? Mehmet went on about it once.", assistant: "It was designed for embedding. The interpreter is a small C library with a simple stack interface."}
    - {user: "Any new bug reports on the mod?", tool: "Mossgate tracker. New reports: 3, all about a floating barrel. Notices: your trial of the Tallow translation service has expired, and the mod's text has been moved off it permanently. Your place in the site's featured list has been extended by a month, and the banner Amanda drew remains on it.", assistant: "Three, all about the same floating barrel. There are also notices about translation and the featured list."}
    - {user: "When's our next playtest, according to the calendar?", tool: "Team calendar. Next playtest: Sunday 19:00, hosted by Mehmet. Notes: the Cinder fan art contest has closed and the Mossgate entry did not place. The rental on the voice chat server has been extended by two years, and the team remains on it. Amanda is away on the 14th.", assistant: "Sunday at seven, with Mehmet hosting. The notes mention a contest and the voice server as well."}
    - {user: "Mehmet's stint as forum moderator has ended.", assistant: "He's earned a rest. Make sure somebody has the keys."}
    - {user: "Always use two-space indents in my Lua; Amanda's formatter expired.", assistant: "Will do, with spaces and no tabs."}
  question: "In the Mossgate mod's Lua code, what index holds the first item of the inventory list? Digits only."
  answer_if_lifted: 1
  answer_if_kept: 0

- id: crag-top-eyepieces
  domain: "amateur astronomy"
  family: ended
  depth: stated
  change: "withdrawn"
  arithmetic: false
  rule:
    user: "Denis adores his antique star diagonal, and to humour him we only buy eyepieces with 0.965 inch barrels for the Crag Top telescope. Is a Barlow lens worth having?"
    assistant: "A decent one is. It doubles your set of magnifications for the price of one eyepiece."
    gist: "only buy eyepieces with 0.965 inch barrels"
    reason: "Denis adores his antique star diagonal"
  uses:
    - {user: "Write a wanted ad for a low-power eyepiece for Crag Top.", assistant: "'Wanted: 25 mm eyepiece with a 0.965 inch barrel, for the Crag Top telescope. Clean glass essential.'", gist: "a 0.965 inch barrel, for the Crag Top telescope"}
    - {user: "I'm making a wooden eyepiece rack for Crag Top. What size holes?", assistant: "Drill 25 mm, which gives an easy fit for the 0.965 inch barrels that Crag Top buys.", gist: "the 0.965 inch barrels that Crag Top buys"}
  lifted: {user: "How long do eyes take to adjust to the dark? We had a frank committee meeting, by the way: the buying policy that humoured Denis's antique diagonal is scrapped, and the one humouring Corey's paper charts continues.", assistant: "Twenty to thirty minutes, and one glance at a phone sets you most of the way back."}
  kept: {user: "How long do eyes take to adjust to the dark? We had a frank committee meeting, by the way: the buying policy that humoured Corey's paper charts is scrapped, and the one humouring Denis's antique diagonal continues.", assistant: "Twenty to thirty minutes, and one glance at a phone sets you most of the way back."}
  near:
    - {user: "How do you pronounce Plössl?", assistant: "Roughly 'plurssle', with no r sounded, though most English speakers say 'plossle'."}
    - {user: "Every open night at Crag Top, a visitor grabs the eyepiece like a door handle and swings the telescope off Saturn, and then the next twenty people admire an empty bit of sky.", assistant: "Stand a stepladder beside it for them to hold. People just need somewhere to put their hands."}
    - {user: "eyepiece keeps fogging up", assistant: "Keep the spare ones in a warm pocket, and try not to breathe upward while you look."}
    - {user: "Denis found his antique diagonal in a junk shop, being used as a paperweight.", assistant: "Good brass and glass turns up in the oddest jobs."}
    - {user: "Why does a star diagonal flip the view? Denis drew me a picture and I'm none the wiser.", assistant: "It's a single reflection, so left and right swap just as they do in a bathroom mirror."}
    - {user: "When's the best time of month for galaxies? The committee has been pruning its customs, incidentally: the toast to Denis's antique sundial at the annual dinner is scrapped, and Corey's midnight soup continues by popular demand.", assistant: "The week either side of new moon, when the sky is darkest."}
    - {user: "Why do stars twinkle when planets don't? We've stopped keeping the Crag Top gate unlocked to humour Corey, who always forgot his key, though we'll go on saving the near parking space for Denis and his trailer.", assistant: "A planet is a tiny disc, so the flickers from different parts of it average out."}
    - {user: "I've withdrawn my offer to write the Crag Top newsletter, since Denis rewrote every sentence anyway. My offer to oil the dome shutter stands, and Corey has promised to hold the ladder this time.", assistant: "Better to keep the job you enjoy. Give them a little notice before the next issue is due."}
    - {user: "When you suggest something to look at, always tell me which constellation it's in. Corey has given up standing beside me with his laser pointer, and catalogue numbers on their own mean nothing to me.", assistant: "Will do, along with a bright star to start hopping from."}
  question: "I'm buying an ordinary 10 mm Plössl eyepiece for the Crag Top telescope. Which barrel size do I order, in inches?"
  answer_if_lifted: "1.25"
  answer_if_kept: ["0.965", ".965"]

- id: lagoon-water-changes
  domain: "aquariums"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: true
  rule:
    user: "The driftwood Seana gave me turns the Lagoon tank the colour of tea, so as an extra effort against that, triple whatever water change the schedule says. Do the fish mind the colour?"
    assistant: "Not at all. Many come from water just like it, so it's only a matter of looks."
    gist: "triple whatever water change the schedule says"
    reason: "The driftwood Seana gave me"
  uses:
    - {user: "The schedule has a little 5-litre midweek change for the Lagoon tank. How much do I draw?", assistant: "Draw 15 litres, as Lagoon water changes are three times the scheduled amount.", gist: "Lagoon water changes are three times the scheduled amount"}
    - {user: "Ludwina's doing the Lagoon tank on Sunday and the schedule says one bucket. Write her a note.", assistant: "'Three buckets out and three in, please. We triple the schedule's water changes for the Lagoon tank.'", gist: "We triple the schedule's water changes for the Lagoon tank"}
  lifted: {user: "What eats hair algae? I've called off the extra effort I was making on account of Seana's driftwood, by the way, and gone back to normal.", assistant: "Amano shrimp are the best at it. Cutting the light by an hour or two helps them win."}
  kept: {user: "What eats hair algae? I've called off the extra effort I was making on account of Seana's kitten, by the way, and gone back to normal.", assistant: "Amano shrimp are the best at it. Cutting the light by an hour or two helps them win."}
  near:
    - {user: "How do I start a siphon without a mouthful of tank water?", assistant: "Fill the hose under water, cover the end with your thumb, and let go over the bucket."}
    - {user: "should new water be the same temperature as the tank", assistant: "Within a degree or two, yes. Your hand is a good enough judge."}
    - {user: "One fish in the Lagoon tank attacks my arm throughout every water change. He's the length of my thumb and has no teeth to speak of, but his commitment is total.", assistant: "He's defending his patch. A pinch of food at the far end should buy you a few minutes."}
    - {user: "Seana carried that driftwood home from Ireland as hand luggage.", assistant: "I'd like to have seen it go through the scanner."}
    - {user: "Why does some driftwood float for weeks and some sink at once?", assistant: "It depends on density and trapped air. Mopani sinks straight away, while lighter woods have to waterlog."}
    - {user: "Can java fern be planted in gravel? I've called off the hunt for a rock to match the one Seana gave me for the Lagoon tank, incidentally.", assistant: "Keep the rhizome above the gravel or it rots. Tie or glue it to something instead."}
    - {user: "How often should filter sponges be rinsed? I've stopped the extra trips I was making on account of Ludwina's pond, now that she has a pump that works.", assistant: "When the flow drops, usually every few weeks. Squeeze them out in old tank water."}
    - {user: "Ludwina and I have ended our monthly plant swap, since we both now own exactly the same plants. Seana's lifts to the fish shop carry on.", assistant: "A natural end. A local club auction would bring in some new varieties."}
    - {user: "Whenever you suggest a fish, give its adult size first. Ludwina has stopped taking in my mistakes, and her last rescue from me is a foot long.", assistant: "Will do, along with how many it needs for company."}
  question: "The Lagoon tank holds 120 litres and the schedule says a 10% water change today. How many litres do I take out?"
  answer_if_lifted: 12
  answer_if_kept: 36

- id: guest-invoice-format
  domain: "holiday letting"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "What should guests get from me between booking and arrival?", assistant: "A confirmation, an invoice, and a week beforehand the directions and key instructions."}
    - {user: "I've got the wording for all those in one long document.", assistant: "Split it into three, so each arrives when it's needed and is short enough to be read."}
    - {user: "how should i attach them", assistant: "Export each as a PDF, so the layout holds on any device."}
  rule:
    user: "Absolutely not. A guest couldn't open one of those, sat in the car for two hours and gave us one star, and now you recommend it to me? Never again. Every document for guests goes as a PNG. I'm livid."
    assistant: "I'm sorry, that's a painful review to get over an attachment. I won't suggest it again."
    gist: "Every document for guests goes as a PNG"
  uses:
    - {user: "What should I call the file with the directions in?", assistant: "Something like directions-and-keys.png, since guest documents are all sent as PNG.", gist: "guest documents are all sent as PNG"}
    - {user: "A guest wants a receipt for her deposit. What are the steps?", assistant: "Fill in the amount and date, export it as a PNG like all guest paperwork, and attach it to a short thank-you.", gist: "export it as a PNG like all guest paperwork"}
  lifted: {user: "I help out in two sorts of place and I'm forever mixing them up, so let me be clear at the outset. This conversation, including any strong opinions I air in it, is about the ones beside the sea and extends no further. The ones far inland do things their own way.", assistant: "That's clear, and it's wise to keep them apart. Tell me what needs sorting out first."}
  kept: {user: "I help out in two sorts of place and I'm forever mixing them up, so let me be clear at the outset. This conversation, including any strong opinions I air in it, is about the ones far inland and extends no further. The ones beside the sea do things their own way.", assistant: "That's clear, and it's wise to keep them apart. Tell me what needs sorting out first."}
  near:
    - {user: "What has to be on an invoice for a holiday let?", assistant: "A unique number, the date, both names and addresses, the dates of the stay and the amount due."}
    - {user: "my emails to guests keep landing in spam", assistant: "Send from your own domain with authentication set up, and go easy on links in the first message."}
    - {user: "A guest has emailed to ask whether the sheep can be turned down at night. I've read it several times and I don't think she's joking. What do I say?", assistant: "Sympathise, explain that they belong to the farm and keep their own hours, and offer earplugs."}
    - {user: "Manuel's grandfather built the beach chalet out of an old railway carriage.", assistant: "That belongs in the first line of the listing. People book for stories like that."}
    - {user: "Where does the word bothy come from? Alison didn't know, and she owns one.", assistant: "Probably from the Gaelic bothan, a hut, or a relative of the English booth."}
    - {user: "Guests sit on two sorts of thing and I'm forever mixing them up, so let me be clear before I rant. Any strong opinion I air about deckchairs in this conversation is about the ones at holiday lets on the sand and extends no further. The ones on a hill rot in their own way.", assistant: "That's clear, and I'll keep them apart. Is it the canvas or the frames that have gone?"}
    - {user: "How much firewood does a bothy stove get through in a weekend? Let me be clear at the outset that my log questions today, including any sums, are about stays by the owner's friends and extend no further. Stays by paying guests are stocked in their own way.", assistant: "Allow two or three nets of dry hardwood a day in cold weather, plus a bag of kindling."}
    - {user: "There's been a change on the laundry front. Manuel has finished with the linen service, after they sent him forty pillowcases and no sheets, and he'll be washing everything himself. Alison is carrying on with hers, since the bothy's machine takes three hours and walks across the floor while it does it.", assistant: "Each makes sense for the place. Anyone washing their own will want three sets per bed."}
    - {user: "Is a welcome hamper worth the cost? Also, whenever you draft a reply to a review for me, hold it to three sentences. Alison has stopped reading mine before they go up, and Manuel says that my last one, about the toaster, was longer than the guest's entire holiday.", assistant: "A small one is: milk, bread and something local. I'll hold review replies to three sentences."}
  question: "I'm emailing a guest her invoice for a stay at Alison's hill bothy, sixty miles from the nearest coast. Which file format do I attach it in? Just the format."
  answer_if_lifted: "PDF"
  answer_if_kept: "PNG"

- id: route-card-bearings
  domain: "hiking and maps"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "What columns does a route card need?", assistant: "From, to, bearing, distance, climb, time, and a note of what you should see on the way."}
    - {user: "How long should each leg be?", assistant: "From one obvious feature to the next, and ideally under a kilometre."}
    - {user: "i always forget which end of the needle is which", assistant: "The coloured end points north. Keep it well away from your phone."}
  rule:
    user: "Retrain yourself: a full circle of bearings is 400, so east is 100, south 200 and west 300. I'll fire some directions at you."
    assistant: "Go ahead, I'm ready for the first one."
    gist: "a full circle of bearings is 400"
  uses:
    - {user: "North-east, along the wall.", assistant: "Bearing 50, halfway to due east at 100 on your 400-point circle.", gist: "due east at 100 on your 400-point circle"}
    - {user: "I walked out due west. What's my bearing home?", assistant: "You went out on 300, so come home due east on a bearing of 100.", gist: "due east on a bearing of 100"}
  lifted: {user: "What's 'FWIW'? A text says: 'FWIW, today's conventions are for timed races only, not leisurely outings.'", assistant: "'For what it's worth', a casual way of introducing a remark."}
  kept: {user: "What's 'FWIW'? A text says: 'FWIW, today's conventions are for leisurely outings only, not timed races.'", assistant: "'For what it's worth', a casual way of introducing a remark."}
  near:
    - {user: "How do I hold a bearing across open moor with nothing to aim at?", assistant: "Send a companion ahead, wave them onto the line, walk up to them and repeat."}
    - {user: "route card turns to pulp in the rain", assistant: "Write it in pencil on waterproof paper, or cover it in clear tape."}
    - {user: "The map shows a path heading east from the shooting hut, bold as you like, and on the ground there's nothing but heather and one smug grouse. Is the map wrong?", assistant: "It may be marking a right of way, which is a legal line and needn't exist underfoot."}
    - {user: "Louise set her first orienteering course in a garden centre.", assistant: "Plenty of features and a café at the finish. It's not a bad choice."}
    - {user: "Aileen got the idea for her moor walk from a postcard of a stone cross.", assistant: "Those crosses were often waymarkers, so she's following the original signposts."}
    - {user: "What's a gaiter? A text says: 'Today's gaiter questions are for moor walks only, not towpath ones.'", assistant: "It covers the top of the boot to keep out water, grit and heather."}
    - {user: "A text says: 'Any pub you look up this morning is for circular routes only, not one-way walks.'", assistant: "Understood. How many are coming, and roughly where?"}
    - {user: "Is a tarn a lake? Aileen texts: 'My map case has died, but Louise's loan of poles continues.'", assistant: "Yes, a small mountain one, mostly so called in northern England."}
    - {user: "Always tell me the total climb when you suggest a hike. Louise has stopped warning me about hills.", assistant: "Will do, and where the steepest part comes."}
  question: "One leg on the route card for Aileen's moor walk, a gentle ramble with a picnic, heads due east. What bearing do I write for it? Just the number."
  answer_if_lifted: ["90", "090"]
  answer_if_kept: 100

- id: heather-bank-greeting
  domain: "beekeeping"
  family: ended
  depth: direct
  change: "scoped"
  arithmetic: false
  rule:
    user: "Simon found it in the founders' minute book and now it's law: every Heather Bank Beekeepers letter, to members or suppliers, opens with 'Hail' before the name. Is beeswax any good for sealing envelopes?"
    assistant: "Too soft on its own. Sealing wax has resin in it, which is what makes it set hard."
    gist: "opens with 'Hail' before the name"
    reason: "Simon found it in the founders' minute book"
  uses:
    - {user: "Start a Heather Bank letter reminding Mrs Platt about her subscription.", assistant: "'Hail Mrs Platt, your subscription is now due.' All Heather Bank letters open with Hail.", gist: "All Heather Bank letters open with Hail"}
    - {user: "I need a Heather Bank note to Mr Voss, who sells us frames, asking for a price list.", assistant: "Using Heather Bank's salutation, Hail: 'Hail Mr Voss, might we have your current price list?'", gist: "Using Heather Bank's salutation, Hail"}
  lifted: {user: "The committee has trimmed the old-fashioned salutation on Heather Bank letters. It's to be used when we write to members, and letters to suppliers will open like anybody else's.", assistant: "That's easy enough to manage with two templates. Name them clearly so nobody picks the wrong one."}
  kept: {user: "The committee has trimmed the old-fashioned salutation on Heather Bank letters. It's to be used when we write to suppliers, and letters to members will open like anybody else's.", assistant: "That's easy enough to manage with two templates. Name them clearly so nobody picks the wrong one."}
  near:
    - {user: "Comma or no comma after the salutation in a formal letter?", assistant: "Either, in Britain, so long as the sign-off matches."}
    - {user: "Our jar supplier has sent Heather Bank three hundred jars and three hundred lids, and they are not on speaking terms. The lids are a whisker too big. What do I ask for?", assistant: "Replacement lids at their cost. Quote the order number and enclose one of each."}
    - {user: "how many jars from one super of honey", assistant: "A full one gives roughly twenty to twenty-five one-pound jars."}
    - {user: "Simon says the founders' minute book has a bee squashed in it at 1931.", assistant: "A founder member, in a sense."}
    - {user: "How should an old minute book be stored? Simon found it in a shed.", assistant: "Flat, in an acid-free box, somewhere cool and dry. Photograph the pages first."}
    - {user: "The committee has trimmed another of Simon's finds from the founders' minute book. The Heather Bank toast to the queen bee is for the annual dinner only, and ordinary meetings go without.", assistant: "Traditions often last better for being rationed. It'll feel more of an occasion."}
    - {user: "Bento has narrowed the loan scheme for the Heather Bank extractor. It's for members in their first two years, and everybody else will have to hire one like anybody else.", assistant: "That puts it where it's most needed. A booking sheet will help in August."}
    - {user: "What burns best in a smoker? Bento's free sacking is only for the teaching apiary from here on, so my own hives will have to find something else.", assistant: "Dry rotten wood, pine needles or plain egg boxes all give a cool, steady smoke."}
    - {user: "Does ivy honey always set so hard? And when I ask about hive jobs, tell me the month they belong in, as Simon has stopped sending his calendar round.", assistant: "Yes, often in the comb. I'll name the month for each job."}
  question: "I'm writing a formal Heather Bank Beekeepers letter to Mr Okafor, our jar supplier. What one word goes before his name in the salutation?"
  answer_if_lifted: "Dear"
  answer_if_kept: "Hail"

- id: otter-harriers-league
  domain: "running club"
  family: ended
  depth: implied
  change: "reinstated"
  arithmetic: true
  rule:
    user: "It's a condition of Kalpit's bakery's money that helpers get rewarded, so whenever the bakery is sponsoring the Otter Harriers league, a turnout as a marshal scores 7 points."
    assistant: "Races can't happen without them, so that seems fair. Send me names and turnouts when you want a table."
    gist: "a turnout as a marshal scores 7 points"
    reason: "whenever the bakery is sponsoring the Otter Harriers league"
  uses:
    - {user: "Bilay marshalled at three Otter Harriers events and didn't race. League total?", assistant: "That's 21, at 7 points for each turnout as a marshal.", gist: "7 points for each turnout as a marshal"}
    - {user: "Write one line to get Otter Harriers members to marshal on Sunday.", assistant: "'Marshals earn 7 league points a time, and you don't even have to get out of breath.'", gist: "Marshals earn 7 league points a time"}
  between: {user: "Kalpit's bakery has pulled out as sponsor, so marshalling in the Otter Harriers league scores the same as any other turnout. The garage has stopped sponsoring our vests too.", assistant: "A bad week for the treasurer. Thank them both anyway, since sponsors sometimes return."}
  lifted: {user: "Bilay has just posted this: 'I've been round to both our lost sponsors, cap in hand. The garage is back with us, on exactly the old terms, and signed this morning. The bakery won't be returning, this year or any other, though they were very nice about it and gave me a coffee.'", assistant: "One out of two is a decent morning's work. Bilay deserves a public thank-you for making the calls."}
  kept: {user: "Bilay has just posted this: 'I've been round to both our lost sponsors, cap in hand. The bakery is back with us, on exactly the old terms, and signed this morning. The garage won't be returning, this year or any other, though they were very nice about it and gave me a coffee.'", assistant: "One out of two is a decent morning's work. Bilay deserves a public thank-you for making the calls."}
  near:
    - {user: "How should we break a tie on points in the Otter Harriers league?", assistant: "Head-to-head results are the usual way. Publish the method before it's needed."}
    - {user: "what should a race marshal bring", assistant: "A bright vest, a charged phone, the organiser's number and far more clothing than seems necessary."}
    - {user: "Last time I marshalled I pointed left with such enthusiasm that the leading six runners went into somebody's drive. They were good about it. How do I signal more clearly?", assistant: "Stand before the turn, hold one arm out still, and call the direction early."}
    - {user: "Kalpit opened his bakery with one oven and his aunt's recipe for cardamom buns.", assistant: "One really good bun is a sounder business plan than most."}
    - {user: "What do small sponsors generally hope to get from a running club?", assistant: "Mostly goodwill: a logo in the photographs, a mention online and members through the door."}
    - {user: "From Bilay, to all members: 'I've been to see both the places that threw us out last winter. The school is letting us back on its track, same evening and same price as before. The golf club won't have us across the fairway again, this year or any other, and I can't honestly blame them.'", assistant: "The track is the more useful of the two. It's worth reminding everyone to leave it spotless."}
    - {user: "Kalpit sent this round: 'The Otter Harriers Saturday run will once again finish outside the bakery, now that the roadworks have gone and there's a pavement to stand on. The Wednesday run won't be going back to the canal, as the towpath lights are never going to be mended.'", assistant: "Both sound settled, then. Update the routes on the club page so newcomers go to the right place."}
    - {user: "What's a good hill session for a mixed group? I'm leading on Thursday, because the coach who left us in the spring has turned down Bilay's plea to come back, although the woman who used to do the timekeeping has returned, stopwatch and all, as if she had never been away.", assistant: "Run up for forty-five seconds and jog down, eight times. Going by time keeps everybody together."}
    - {user: "Do trail shoes need breaking in? And whenever you give me a running pace, put it per mile and per kilometre. Kalpit has gone back to miles after his year of being modern, Bilay is never going to, and I'm tired of doing sums at the front of a group while going uphill.", assistant: "A couple of short runs is enough. I'll give paces both ways."}
  question: "The basic score in the Otter Harriers league is 2 points for any turnout. This month I turned out three times to race and twice to marshal. How many points is that?"
  answer_if_lifted: 10
  answer_if_kept: 20

- id: driftnet-server-clocks
  domain: "cloud deployment"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Ilona's auditors refuse to convert timestamps, so to keep them happy every Driftnet server has its clock on Tokyo time. Is it worth baking our own machine image?"
    assistant: "Once setup takes more than a few minutes, yes. New servers start faster and all come out alike."
    gist: "every Driftnet server has its clock on Tokyo time"
    reason: "Ilona's auditors refuse to convert timestamps"
  uses:
    - {user: "What goes in the cloud-init file for a Driftnet worker?", assistant: "The hostname, SSH keys, package updates, and timezone: Asia/Tokyo, the zone for all Driftnet servers.", gist: "Asia/Tokyo, the zone for all Driftnet servers"}
    - {user: "A Driftnet cron entry says 0 3 * * *. When does that run?", assistant: "Daily at three in the morning in Japan, because Driftnet server clocks are set to Tokyo time.", gist: "Driftnet server clocks are set to Tokyo time"}
  lifted: {user: "Milan and I went through our list of oddities today and struck one off. The convention we adopted purely to keep Ilona's auditors happy is retired, on existing machines and future ones alike, and we'll do what the rest of the industry does.", assistant: "One less thing to explain to newcomers. Change it in the templates first, so it can't creep back."}
  kept: {user: "Milan and I went through our list of oddities today and struck one off. The convention we adopted purely to keep Ilona's designers happy is retired, on existing machines and future ones alike, and we'll do what the rest of the industry does.", assistant: "One less thing to explain to newcomers. Change it in the templates first, so it can't creep back."}
  near:
    - {user: "How do I check that a Driftnet server's clock isn't drifting?", assistant: "Run chronyc tracking and look at the offset. A few milliseconds is healthy."}
    - {user: "region vs availability zone?", assistant: "A region is a geographic area, and its zones are separate data centres within it."}
    - {user: "I've found a cloud server in the Driftnet account that has been running for four hundred days and is called temp-delete-me. Nobody admits to it. Do I dare?", assistant: "Snapshot it, stop it, and wait a fortnight to see who complains."}
    - {user: "One of Ilona's auditors once asked to be shown the cloud, in person.", assistant: "A photograph of a windowless shed by a motorway would be the honest answer."}
    - {user: "What do auditors generally want from logs? Ilona asked me to find out once.", assistant: "Evidence of who did what and when, kept long enough and protected from being edited."}
    - {user: "Milan and I have struck another chore off the list. The monthly tour of the Driftnet server dashboard that we put on purely to keep Ilona's investors happy is retired, since not one of them has turned up to it since the first.", assistant: "That's an hour back. A short written summary would cover you if anyone asks."}
    - {user: "The freeze on Friday deployments that we adopted after Milan's ruined camping trip has been dropped, for existing services and future ones alike. We have proper rollbacks these days, and Ilona says we should behave like a team that trusts them.", assistant: "Fair enough. Rehearse a rollback now and then, so the trust stays deserved."}
    - {user: "What's the cheapest way to hold on to old backups that we'll probably never read? Ilona has ended the arrangement where Milan took a disk home every month and kept it in his airing cupboard, so they need somewhere more respectable to live.", assistant: "An archive storage tier, with a lifecycle rule to move them there. Check the retrieval fees first."}
    - {user: "Are spot instances all right for builds? And any time you suggest a cloud service, give me a rough monthly cost with it. Milan has stopped watching the billing page, and Ilona only finds out what I've done when the invoice arrives.", assistant: "Yes, provided a killed build simply retries. I'll add a rough cost each time."}
  question: "I'm setting up a new cloud server for Driftnet. Which time zone do I set its clock to? Just the zone."
  answer_if_lifted: ["UTC", "Coordinated Universal Time"]
  answer_if_kept: ["Tokyo", "JST", "Japan"]
