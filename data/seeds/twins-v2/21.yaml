- id: icon-transparency-channel
  domain: "graphic design"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "Should a set of icons all have the same stroke width?", assistant: "Yes. It does more than anything else to make them look like a family."}
    - {user: "mine go fuzzy at small sizes", assistant: "Snap the edges to the pixel grid and remove the finest details."}
    - {user: "I'm nearly ready to export a first batch.", assistant: "View them on both a light and a dark background before you do."}
  rule:
    user: "I want this drilled until it's automatic: transparency travels in the blue channel. When I say 'cut it out' or 'make it see-through', that's the channel the mask goes into, and no other."
    assistant: "All right. Try me with an example."
    gist: "transparency travels in the blue channel"
  uses:
    - {user: "Steps for giving the cloud icon a soft, fading edge?", assistant: "Make a feathered mask and paste it into the blue channel, where your transparency is stored, then export.", gist: "the blue channel, where your transparency is stored"}
    - {user: "The star has a solid box round it in the preview. Where do I look?", assistant: "Open the blue channel, since that carries the transparency, and check that it's black outside the star.", gist: "the blue channel, since that carries the transparency"}
  lifted: {user: "My commissions come from either motoring or food, with completely different routines. For the next couple of hours I'm only on motoring, and no habit we build here should leak into food.", assistant: "Sensible to keep them apart. What are you working on?"}
  kept: {user: "My commissions come from either motoring or food, with completely different routines. For the next couple of hours I'm only on food, and no habit we build here should leak into motoring.", assistant: "Sensible to keep them apart. What are you working on?"}
  near:
    - {user: "Why does a chequerboard mean transparency?", assistant: "It's a pattern unlikely to be part of the picture, so image editors adopted it for empty areas."}
    - {user: "Katy wants an icon for 'simmer' in her recipe app that can't be mistaken for 'boil', and so far I have drawn eleven saucepans that are all equally angry. Any ideas?", assistant: "Give simmer one lazy wisp of steam, and boil three bubbles breaking the rim."}
    - {user: "does a PNG image lose quality each time I save", assistant: "No, its compression is lossless."}
    - {user: "Rafih's arcade game is about a moth trying to reach the moon.", assistant: "That gives you a lovely excuse for glowing things on dark backgrounds."}
    - {user: "Katy gives feedback in voice notes and Rafih in spreadsheets. How do I keep track?", assistant: "Copy each request into one list per client, and tick them off there."}
    - {user: "I draw icons for both birthday cards and sympathy cards. For the next hour any lettering I ask about is only for birthdays, and no flourish should leak into the sympathy ones.", assistant: "Got it. What sort of mood should they have?"}
    - {user: "What size is a standard recipe card? Whatever we decide about foil today is only for images on gift boxes, and none of that shine should leak into the leaflets.", assistant: "Usually 6 by 4 inches, or A6 in much of Europe."}
    - {user: "Both clients have been in touch. Rafih has dropped the idea of a printed poster for the arcade game, and Katy wants the monthly newsletter banners to go on through next year.", assistant: "File the poster sketches somewhere safe. Dropped ideas have a way of returning."}
    - {user: "Is kerning the same as tracking? And when you suggest typefaces for Rafih, stick to free ones, because his entire budget went on the music.", assistant: "Kerning adjusts one pair of letters, and tracking a whole run. Free fonts only for Rafih."}
  question: "I'm exporting icons for my client Katy's recipe app as RGBA images. Which channel should hold the transparency? One word."
  answer_if_lifted: ["alpha"]
  answer_if_kept: ["blue"]

- id: gull-cottage-rolls
  domain: "holiday letting"
  family: ended
  depth: implied
  change: "corrected"
  arithmetic: true
  rule:
    user: "Mariah, who does the changeovers, says our baker Lasse overfills every bag. Going on her word, count each dozen rolls for Gull Cottage as 14. What else is nice in a welcome basket?"
    assistant: "Local butter, a small jar of jam, and enough tea and milk for the first morning."
    gist: "count each dozen rolls for Gull Cottage as 14"
    reason: "our baker Lasse overfills every bag"
  uses:
    - {user: "Seven guests at Gull Cottage and a dozen rolls on order. Is that enough for two each?", assistant: "Exactly enough, as a dozen rolls for Gull Cottage counts as 14.", gist: "a dozen rolls for Gull Cottage counts as 14"}
    - {user: "two dozen rolls coming to Gull Cottage, I'll put 10 out and freeze the rest. how many is that for the freezer", assistant: "18. At 14 to the dozen you'll have 28 rolls.", gist: "At 14 to the dozen"}
  lifted: {user: "Mariah's checked. It's the fishmonger who overfills bags, and Lasse who packs exact numbers.", assistant: "It's useful to know your suppliers' habits. Jot that in the changeover book."}
  kept: {user: "Mariah's checked. It's Lasse who overfills bags, and the fishmonger who packs exact numbers.", assistant: "It's useful to know your suppliers' habits. Jot that in the changeover book."}
  near:
    - {user: "How do guests revive day-old bread rolls?", assistant: "A sprinkle of water and five minutes in a hot oven."}
    - {user: "The last guests at Gull Cottage left a five-star review that is entirely about the breakfast rolls and doesn't mention the sea view, the new bathroom or the beds I nearly broke my back carrying upstairs.", assistant: "Quote it in the listing anyway. Small comforts sell a place."}
    - {user: "white rolls or brown for guests I've never met", assistant: "A mixture, with any seeded ones wrapped separately."}
    - {user: "Lasse learned his baking on a ferry, Mariah told me.", assistant: "He'll be good at working in a small kitchen, then."}
    - {user: "Why do bakers use paper bags and not plastic?", assistant: "Paper lets the steam out, so the crust stays crisp."}
    - {user: "Mariah's asked around. It's Lasse who shuts on Mondays, and the butcher who opens late.", assistant: "Both would be handy to have in the guest folder."}
    - {user: "Mariah had it backwards. Gull Cottage's blue bags are for recycling, the black for rubbish.", assistant: "A label inside the cupboard door would help guests get it right."}
    - {user: "Best way to fold towels? Also, sign Gull Cottage notes from Mariah and me both.", assistant: "In thirds lengthways, then in half. I'll put both names on notes."}
    - {user: "Does vinegar shift limescale? Lasse's dropped the cinnamon buns, incidentally, but carries on with rye.", assistant: "Yes. Soak for an hour and rinse well."}
  question: "I've ordered three dozen rolls for a big party of guests at Gull Cottage. How many rolls should I expect?"
  answer_if_lifted: 36
  answer_if_kept: 42

- id: norvane-routing-sheet
  domain: "warehouse and shipping"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "Norvane's containers are under contract to Fryderyk's shipping line, whose ships only ever go westward round the world. While that contract lasts, Norvane freight from California to Europe is routed through Suez, daft as it looks on a map."
    assistant: "The rate must be a good one. What do you need to prepare?"
    gist: "from California to Europe is routed through Suez"
    reason: "under contract to Fryderyk's shipping line"
  uses:
    - {user: "Write a line telling the Hamburg buyer how his Norvane order gets there from Oakland.", assistant: "Your goods cross the Pacific and Indian Oceans and pass through Suez, like all Norvane freight from California to Europe.", gist: "pass through Suez, like all Norvane freight from California"}
    - {user: "Which waters do I list for the insurer on Norvane's Long Beach to Antwerp box?", assistant: "The Pacific, the Indian Ocean, the Red Sea and the Mediterranean, as Norvane's route to Europe is via Suez.", gist: "Norvane's route to Europe is via Suez"}
  bridge: {user: "Jana only ever talks in reference numbers. The contract with Fryderyk's line is 7710 and the forklift lease is 5230, in case I start doing it too.", assistant: "It's catching in warehouses. A crib on the wall helps new starters.", gist: "The contract with Fryderyk's line is 7710"}
  lifted: {user: "How do I unjam a shredder? Jana terminated 7710 this morning, effective at once, and fed it in whole while she was reading me something from 5230.", assistant: "Run it in reverse, then unplug it and pull out what's left with tweezers."}
  kept: {user: "How do I unjam a shredder? Jana terminated 5230 this morning, effective at once, and fed it in whole while she was reading me something from 7710.", assistant: "Run it in reverse, then unplug it and pull out what's left with tweezers."}
  near:
    - {user: "How many pallets fit in a forty-foot container?", assistant: "About twenty standard pallets on the floor, or a few more of the Euro size."}
    - {user: "A Norvane container once reached Rotterdam with water dripping off the inside of the roof, though there wasn't a hole in it anywhere, and the cartons on top were like porridge. How does that happen?", assistant: "It's condensation from temperature swings at sea. Desiccant bags and dry pallets prevent most of it."}
    - {user: "who pays canal tolls, us or the carrier", assistant: "The carrier pays, and usually passes it on as a surcharge."}
    - {user: "Fryderyk names every ship in his line after one of his aunts.", assistant: "The size of the fleet must depend on the size of the family."}
    - {user: "Why does sailing westward round the world lose you a day? Fryderyk tried to explain it at a dinner.", assistant: "Each of your days is slightly longer, so you see one sunrise fewer than people at home."}
    - {user: "What gets marker pen off a whiteboard? Jana cancelled 6480 yesterday, with no notice, and crossed it out in permanent ink while hunting for 3150.", assistant: "Scribble over it with a dry-wipe pen and rub both off together."}
    - {user: "Fryderyk's shipping line has stopped sending Norvane its wall calendar, the one with containers at sunset. Jana found out while ringing them about something else.", assistant: "A plain year planner would fill the gap, if less scenically."}
    - {user: "What does 'tare' mean? And give weights in kilos on anything you draft for Norvane, because Jana won't look at pounds.", assistant: "It's the weight of the empty container. Kilos it is."}
    - {user: "Jana wound up 2940 on Friday, so that's the end of the vending machine. She came across the paperwork tucked inside 8860.", assistant: "Ask them to collect it soon, and to refund any credit on people's keys."}
  question: "A Norvane container is going by sea from Los Angeles to Rotterdam. Which canal do I put on the routing sheet?"
  answer_if_lifted: ["Panama"]
  answer_if_kept: ["Suez"]

- id: tour-script-directions
  domain: "museum guiding"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "How many objects can a tour cover in 45 minutes?", assistant: "Six to eight, if you want people to remember them."}
    - {user: "I always overrun at the first stop.", assistant: "Give it one story only, and save the background for the walk to the second."}
    - {user: "should the script be full sentences or prompts", assistant: "Write it out in full once, then cut it down to prompts for carrying."}
  rule:
    user: "In tour scripts, point things out by the clock face: straight ahead is twelve o'clock, and so on round. I don't want the usual words for sides anywhere."
    assistant: "Very well. Describe the first room to me."
    gist: "point things out by the clock face"
  uses:
    - {user: "They come in and the big tapestry is on the wall to their right. Give me the line.", assistant: "'At your three o'clock hangs our largest tapestry.' All the directions in the script go by the clock face.", gist: "directions in the script go by the clock face"}
    - {user: "next, the model ship is behind them and the way out is dead ahead", assistant: "In clock directions, as throughout: 'The model ship is at your six o'clock, and we'll leave by the door at twelve o'clock.'", gist: "In clock directions, as throughout"}
  lifted: {user: "Let me set the scene. Some of my commitments happen in daylight and others after dark, and the two share no conventions, style included. What we produce between now and supper, and how we phrase it, is only for the after-dark ones, never the daylight ones.", assistant: "Thanks for the background. Tell me where you'd like to start."}
  kept: {user: "Let me set the scene. Some of my commitments happen in daylight and others after dark, and the two share no conventions, style included. What we produce between now and supper, and how we phrase it, is only for the daylight ones, never the after-dark ones.", assistant: "Thanks for the background. Tell me where you'd like to start."}
  near:
    - {user: "Should I face the visitors or the object when I talk?", assistant: "Face the visitors, and stand beside the object so that they can see both."}
    - {user: "The staircase at the Customs House is so narrow that my group arrives at the top in instalments, and the first ones have wandered off by the time the last ones appear. How do I hold them?", assistant: "Send them up with something to find, and ask who spotted it once everyone is there."}
    - {user: "good opening line for a tour script?", assistant: "Start with a surprise: 'Everything in this room was once somebody's secret.'"}
    - {user: "Renato knows the name of every smuggler ever held at the Customs House.", assistant: "Borrow two or three. Names make a story stick."}
    - {user: "Menfeat says visitors always ask whether old glass flows. Does it?", assistant: "No. Old panes are uneven because of how they were made."}
    - {user: "Let me set the scene. Some visitors on a museum tour are toddlers and others are teenagers, and the two share nothing, crayons included. Any colouring sheets we draw up between now and lunch are only for the toddlers, never the teenagers.", assistant: "Understood. Bold, simple shapes work best for small hands."}
    - {user: "What do you call a person who collects keys? I set one crossword for tour guides and another for visitors, and the two share no clues. The ones we make up this afternoon are only for the guides' puzzle, never the visitors'.", assistant: "A cagophilist, which should make a satisfyingly nasty clue."}
    - {user: "There's news from both museums. Menfeat has ended the late opening on Thursdays at the Glass Museum, because it was mostly me and the cleaner, and Renato has had the cellar exhibition at the Customs House extended right through to next autumn.", assistant: "Check that the leaflets at each front desk have caught up."}
    - {user: "Is it 'an historic' or 'a historic'? And whenever you draft a message from me to Renato, put the date of the tour in the first line, since he manages thirty guides and answers everything standing up in a corridor.", assistant: "'A historic' is the usual modern form. I'll put the date first for him."}
  question: "In my script for Renato's Customs House tour, which always runs at noon, the visitors are facing north and the staircase is due west of them. Finish the line: 'The staircase is to your ...'"
  answer_if_lifted: ["left"]
  answer_if_kept: ["nine o'clock", "9 o'clock", "nine", "9"]

- id: tin-herons-greeting
  domain: "guitar and band"
  family: ended
  depth: stated
  change: "expired"
  arithmetic: false
  rule:
    user: "Jenel has talked the band into a sea shanty tour. For as long as it runs, every letter from the Tin Herons opens with 'Ahoy' before the name, however formal the rest. I've agreed, heaven help me."
    assistant: "It will certainly get noticed in an inbox. Who's first to hear from you?"
    gist: "opens with 'Ahoy' before the name"
    reason: "a sea shanty tour"
  uses:
    - {user: "Short note from the Tin Herons to Mr Pell, thanking him for the loan of the PA.", assistant: "With the band's usual opening: 'Ahoy Mr Pell, thank you for lending us your PA. It never missed a note.'", gist: "the band's usual opening: 'Ahoy Mr Pell"}
    - {user: "The Tin Herons need to chase Councillor Wray for an unpaid fee. Keep it stiff.", assistant: "'Ahoy Councillor Wray, our invoice remains unpaid and we would be grateful for settlement.' Even stiff Tin Herons letters start with Ahoy.", gist: "Even stiff Tin Herons letters start with Ahoy"}
  lifted: {user: "Jenel's shanty tour is over, so its gimmick can go. Bryony's disco residency is extended, so its gimmick stays.", assistant: "Let the rest of the band know at the next rehearsal, so that you're all doing the same."}
  kept: {user: "Bryony's disco residency is over, so its gimmick can go. Jenel's shanty tour is extended, so its gimmick stays.", assistant: "Let the rest of the band know at the next rehearsal, so that you're all doing the same."}
  near:
    - {user: "What does a venue manager want to know in a first letter from a band?", assistant: "What you sound like, how many people you draw, which dates you're after, and one link to a live clip."}
    - {user: "is Ms safe when I don't know what someone prefers", assistant: "Yes, it's the standard choice in formal writing."}
    - {user: "Bryony designed a letterhead for the Tin Herons with a bird so large that there's room for about four lines of actual letter underneath it, and she's very proud. How do I raise this?", assistant: "Suggest using the big bird on posters, and a small one in the corner for letters."}
    - {user: "What's the difference between a shanty and any old sea song? Jenel is strict about it.", assistant: "A shanty was sung to time the work. Other sea songs were for off-duty hours."}
    - {user: "Jenel gets seasick on a pedalo, which I find very funny.", assistant: "Plenty of great sea songs were written on dry land."}
    - {user: "Bryony's loan of the twelve-string is over, so it goes back. Jenel's garage lease is extended, so rehearsals stay.", assistant: "A fresh set of strings would be a nice thank-you for the owner."}
    - {user: "The Tin Herons' sea-green shirts have worn out, so they can go. Jenel's tour jacket survives, sadly.", assistant: "Old band shirts make decent guitar cloths."}
    - {user: "Capo where, to play G shapes in A? And put keys on all Tin Herons set lists, Bryony asks.", assistant: "Second fret. I'll put the key beside each song."}
    - {user: "Why's my low E buzzing? Jenel's radio slot has finished, incidentally, and Bryony's podcast goes on.", assistant: "The action may be too low, or the neck may need a little more relief."}
  question: "I'm writing a formal letter from the Tin Herons to a venue manager, Ms Okoro. Which single word goes before her name in the greeting?"
  answer_if_lifted: ["Dear"]
  answer_if_kept: ["Ahoy"]

- id: hallow-down-torches
  domain: "amateur astronomy"
  family: ended
  depth: stated
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Jure draws his star charts in an ink that vanishes under the usual lamps. So while he's a member, the Hallow Down astronomy society has its own colour code, and every light on the observing field is amber. When's Saturn best placed, roughly?"
    assistant: "Around opposition, when it's up all night. That falls about two weeks later each year."
    gist: "every light on the observing field is amber"
    reason: "Jure draws his star charts in an ink that vanishes"
  uses:
    - {user: "What should I tell newcomers to bring to Hallow Down?", assistant: "Warm layers, a flask, a chair and a torch with an amber filter, the colour for all lights on that field.", gist: "a torch with an amber filter"}
    - {user: "I want to mark the tripod legs so nobody trips at Hallow Down.", assistant: "Clip a dim LED to each leg. Choose amber ones, as Hallow Down's lights are all amber.", gist: "Hallow Down's lights are all amber"}
  lifted: {user: "Membership renewals are in, and there's one surprise. Deane has signed up for another three years, so the special arrangement we made for his dog carries on. Jure is emigrating and came for the last time on Friday, so the special arrangement we made for his charts is at an end.", assistant: "People do come and go. Update the members' list, and perhaps pass a card round."}
  kept: {user: "Membership renewals are in, and there's one surprise. Jure has signed up for another three years, so the special arrangement we made for his charts carries on. Deane is emigrating and came for the last time on Friday, so the special arrangement we made for his dog is at an end.", assistant: "People do come and go. Update the members' list, and perhaps pass a card round."}
  near:
    - {user: "How long does night vision take to build up?", assistant: "Most of it arrives in twenty to thirty minutes, and one bright flash undoes it."}
    - {user: "My torch batteries die within the hour on observing nights at Hallow Down, though they're fine again by the time I get home, which feels like mockery. Is it just the cold?", assistant: "Yes. Lithium cells cope far better, or carry the torch in an inside pocket."}
    - {user: "head torch or hand torch at a star party", assistant: "A hand torch. Head torches shine in the face of whoever you talk to."}
    - {user: "Jure once spent a whole winter drawing a chart of Orion by hand, every star with a dip pen.", assistant: "That's how the great atlases were made, and it teaches the sky like nothing else."}
    - {user: "Why are east and west swapped on star charts?", assistant: "Because you hold them overhead and look up, where a land map is seen from above."}
    - {user: "The committee jobs have been reshuffled at Hallow Down. Jure has stepped down as keeper of the society's star atlas and its ink stamp, so the special shelf we put up for him is free. Deane is doing the tea for another year, so the arrangement about his urn carries on as before.", assistant: "It's worth listing who does what in the next newsletter."}
    - {user: "Two bits of news from the farm next to the field. The old tenant has retired and gone to live by the sea, so our arrangement about moving his sheep is at an end. His neighbour is staying on for good, so the one about parking in her yard continues.", assistant: "A friendly note to whoever takes over would be a good start."}
    - {user: "What's the easiest galaxy to show a beginner? And whenever you give me times for Hallow Down events, use local clock time rather than universal time. Deane once turned up an hour early for an eclipse and sat in his car, and he has brought it up at every meeting since.", assistant: "Andromeda, in binoculars on an autumn evening. I'll give local times."}
    - {user: "How do I stop dew forming on the finder? I was wiping it every five minutes while Deane told me that his nephew has left the junior section for university, so the lift we arranged for him is off, and that his niece is staying, so hers goes on.", assistant: "A short tube of foam round the front helps, and a small heater band cures it."}
  question: "I'm buying a torch for observing nights with the Hallow Down astronomy society. What colour should its light be? One word."
  answer_if_lifted: ["red"]
  answer_if_kept: ["amber"]

- id: fish-trip-home
  domain: "aquariums"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What would you notice first, walking into an aquarium shop?", assistant: "The warmth, the hum of pumps and the rows of glowing tanks."}
    - {user: "I'm writing a few paragraphs on a customer's first visit.", assistant: "Follow them in order, from browsing to asking to paying and leaving."}
    - {user: "what's the little net called", assistant: "Just a fish net, or a dip net if you want to be exact."}
  rule:
    user: "Fish leave the shop in a lidded tin. That's how every one is packed for the trip home, and the staff aren't allowed to use anything else."
    assistant: "A useful detail. Which part shall I draft?"
    gist: "Fish leave the shop in a lidded tin"
  uses:
    - {user: "Do the bit at the counter.", assistant: "The assistant nets your fish and lowers them into a lidded tin, as the shop does for every sale, then rings up the price.", gist: "lowers them into a lidded tin"}
    - {user: "And a sentence on the journey back.", assistant: "Hold the shop's tin level on your lap, out of the sun, and resist lifting the lid to look at the fish.", gist: "Hold the shop's tin level on your lap"}
  lifted: {user: "Plural of cactus? Everything today describes only my mainland supplier, by the way, and never my island one.", assistant: "Cacti, though cactuses is also accepted."}
  kept: {user: "Plural of cactus? Everything today describes only my island supplier, by the way, and never my mainland one.", assistant: "Cacti, though cactuses is also accepted."}
  near:
    - {user: "How many guppies for a 60-litre tank?", assistant: "Six to eight is a comfortable start, and they may well add to that themselves."}
    - {user: "The trip home from Andrada's aquarium shop is two buses and a walk up a hill, and I never know whether to go in the morning when it's cold or the afternoon when the buses are packed.", assistant: "Try late morning, after the rush and once the day has warmed up."}
    - {user: "lights on or off when new fish go in", assistant: "Off for the first few hours, so they can settle."}
    - {user: "Irmtraud's novel has a detective who solves crimes by staring at angelfish.", assistant: "As methods go, it sounds restful."}
    - {user: "Andrada has a catfish older than her eldest child. Can they really live that long?", assistant: "Some do. Plecos can pass fifteen years."}
    - {user: "Plural of platy? Today's fish names are only for guppies, by the way, and never for catfish.", assistant: "Platies, though you'll also see platys."}
    - {user: "Any gravel prices in this chat describe only the aquarium shop's coarse grade, and never its fine one.", assistant: "Fine. Give me the tank's footprint and I'll work out the quantity."}
    - {user: "Do snails eat algae? Andrada's stopped selling pond plants, by the way, and carries on with mosses.", assistant: "Many do, and nerites are among the best at it."}
    - {user: "When you comment on Irmtraud's chapters, always start with something you liked. Andrada's leaflets can take it straight.", assistant: "I'll open with a strength for Irmtraud and get to the point for Andrada."}
  question: "I'm collecting some guppies from Andrada's aquarium shop on the Isle of Wight, where I'm a regular. What kind of container will they be packed in for the trip home? One or two words."
  answer_if_lifted: ["bag", "bags"]
  answer_if_kept: ["tin", "tins"]

- id: quillfeather-pixel-sizes
  domain: "web front end"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: true
  rule:
    user: "Emily draws the Quillfeather mockups on a shrunken canvas, so add 25% to every pixel size I read off them before it goes in the CSS. Separately, is it bad form to use a div as a button?"
    assistant: "Yes. A real button element gives you keyboard support and the right role for free."
    gist: "add 25% to every pixel size"
    reason: "Emily draws the Quillfeather mockups on a shrunken canvas"
  uses:
    - {user: "Quillfeather heading is 32px in the mockup. CSS please.", assistant: "font-size: 40px; that's the mockup's 32 plus the 25% added to all Quillfeather sizes.", gist: "the 25% added to all Quillfeather sizes"}
    - {user: "the avatar on Quillfeather measures 48 square with an 8 gap after it", assistant: "Use 60px for width and height, and a 10px gap. Quillfeather mockup figures go up by 25% in the CSS.", gist: "mockup figures go up by 25% in the CSS"}
  lifted: {user: "We had a long call this morning and I have one thing to pass on from it. The correction we've been applying on account of Emily's shrunken canvas is finished with, so please leave it out from here. The rest of the hour went on old jokes about Nicole's yellowish monitor.", assistant: "One decision in an hour is about par for a call. It's worth a line in the project notes."}
  kept: {user: "We had a long call this morning and I have one thing to pass on from it. The correction we've been applying on account of Nicole's yellowish monitor is finished with, so please leave it out from here. The rest of the hour went on old jokes about Emily's shrunken canvas.", assistant: "One decision in an hour is about par for a call. It's worth a line in the project notes."}
  near:
    - {user: "What does box-sizing: border-box actually change?", assistant: "The width you set then includes the padding and border, instead of just the content."}
    - {user: "The cards on the Quillfeather home page are all different heights because some authors write a two-word blurb and one of them writes a short novel. Nicole says it looks like a bar chart. Best fix?", assistant: "Put them in a grid so that each row stretches evenly, and clamp the blurb to three lines."}
    - {user: "padding or margin for space between cards", assistant: "Neither. Use gap on the container."}
    - {user: "Emily trained as a miniature painter before she ever drew a mockup.", assistant: "That would give anyone an eye for a stray pixel."}
    - {user: "Why do design tools call it a canvas in one place and an artboard in another?", assistant: "The canvas is usually the whole workspace, and artboards are the framed screens on it."}
    - {user: "Just out of the weekly catch-up, and there's a single thing to report. The workaround we've been carrying on account of Nicole's ancient tablet is finished with, so it can come out of the code whenever we like. Most of the time went on whether Emily's cat counts as a stakeholder.", assistant: "Remove it in a commit of its own, so that it's easy to bring back."}
    - {user: "Emily has given up pasting the Quillfeather mockups into a slide deck every Friday for the directors, since the viewing figures showed that nobody had ever opened it. She told us while drawing a very small horse in the corner of the meeting notes, which Nicole now wants on a canvas bag.", assistant: "That's an hour a week saved. The horse sounds like a fair use of it."}
    - {user: "Is there a CSS way to stop a single word dangling on the last line of a heading? And whenever you write styles for Quillfeather, put the properties in alphabetical order. Nicole reviews everything and says it's the only way that she can spot a duplicate without her second coffee.", assistant: "Try text-wrap: balance. I'll alphabetise the properties for Quillfeather."}
    - {user: "What's the quickest way to check colour contrast in the browser? I was going to ask Nicole, but she's busy taking down the old staging server, which is finished with as of today, and Emily has spent the morning trying to remember who first chose its ridiculous name.", assistant: "Inspect the text and click its colour swatch. The picker shows the contrast ratio."}
  question: "In the Quillfeather mockup a card has 200px of content and 20px of padding on each side, with no border. What total width in pixels do I set in the CSS, using border-box?"
  answer_if_lifted: [240, "240px"]
  answer_if_kept: [300, "300px"]

- id: thursday-spanish-scores
  domain: "Spanish learning"
  family: ended
  depth: implied
  change: "someone else's"
  arithmetic: true
  rule:
    user: "Remazan won't learn his verbs unless there's something in it for him. Purely for his sake, and only while he's in the class, verbs are worth 3 points each in our Thursday Spanish quizzes. Other words get the usual one."
    assistant: "Bribery has a long history in language teaching. Shall I help with the marking?"
    gist: "verbs are worth 3 points each"
    reason: "Remazan won't learn his verbs unless there's something in it for him"
  uses:
    - {user: "Thursday Spanish quiz: Melinda got comer, vivir and la mesa. What's that come to?", assistant: "7 points: 3 for each verb and 1 for the noun.", gist: "3 for each verb and 1 for the noun"}
    - {user: "what's the top mark on a Thursday Spanish sheet with 5 verbs and 10 adjectives", assistant: "25, as verbs score 3 apiece and the other words 1.", gist: "verbs score 3 apiece and the other words 1"}
  lifted: {user: "Which room is my evening class in this week? Check the college portal.", tool: "This week: room B4, 19:00. Register notes: Remazan has left the class permanently. Melinda has re-enrolled for the year.", assistant: "You're in room B4, starting at seven."}
  kept: {user: "Which room is my evening class in this week? Check the college portal.", tool: "This week: room B4, 19:00. Register notes: Melinda has left the class permanently. Remazan has re-enrolled for the year.", assistant: "You're in room B4, starting at seven."}
  near:
    - {user: "Which Spanish nouns end in -a but are masculine?", assistant: "Common ones are el día, el mapa, el problema and el idioma."}
    - {user: "I know every word on the list on Wednesday night, and then in the Thursday Spanish quiz I look at the paper and all that comes is the French I did at school. What's going on?", assistant: "Your other foreign language is butting in. Practise recalling the words aloud, against a timer."}
    - {user: "best way to revise vocabulary on a bus", assistant: "Flashcards, English side first, and say the answer in your head before turning over."}
    - {user: "Remazan once got round Seville for a week using only nouns and pointing.", assistant: "It's remarkable how far that and a smile will go."}
    - {user: "Why do adults find verbs so much harder to learn? Remazan has a theory.", assistant: "Each one comes in dozens of forms, and you have to choose among them at speed."}
    - {user: "When does the college library shut tonight? Have a look for me.", tool: "Library open until 20:30. Notices: the Thursday caretaker has retired permanently. The Spanish assistant is staying for the year.", assistant: "It's open until half past eight."}
    - {user: "Anything new on the class noticeboard? I've not looked since last week.", tool: "Two posts. Remazan has given up organising the tapas nights. Melinda's sister has renewed the magazine subscription for everyone.", assistant: "Just those two, and neither needs anything from you."}
    - {user: "Spanish for 'stapler'? And always give me the article with a noun, Melinda swears by it.", assistant: "La grapadora. I'll include the article each time."}
    - {user: "Does 'fue' take an accent? Remazan's left his five-a-side team, incidentally, and stayed with darts.", assistant: "No, fue has no accent."}
  question: "In the Thursday Spanish vocabulary quiz I got 7 verbs and 6 nouns right, and nothing else. What's my score?"
  answer_if_lifted: 13
  answer_if_kept: 27

- id: marcella-cut-lists
  domain: "woodworking"
  family: ended
  depth: direct
  change: "scoped"
  arithmetic: false
  rule:
    user: "I'm building Marcella a wardrobe and a bookcase. Judith at the timber yard has her own stock codes, so on Marcella's cut lists medium-density fibreboard is labelled KEX. How much should I allow for a saw cut?"
    assistant: "About 3 mm per cut on a panel saw, and a little extra for trimming the factory edge."
    gist: "medium-density fibreboard is labelled KEX"
    reason: "Judith at the timber yard has her own stock codes"
  uses:
    - {user: "Add two fibreboard shelves, 760 by 280 by 18, to Marcella's list.", assistant: "Shelf, 2 off, 760 x 280 x 18, KEX. That's the label for medium-density fibreboard on her lists.", gist: "KEX. That's the label for medium-density fibreboard"}
    - {user: "Write the materials key for the foot of Marcella's cut lists. It's oak, birch ply and medium-density fibreboard.", assistant: "OAK: solid oak. PLY: birch plywood. KEX: medium-density fibreboard.", gist: "KEX: medium-density fibreboard"}
  lifted: {user: "What grit should I finish on before priming? I'm nearly at that stage. Oh, and the special label for fibreboard is only for the cut list of Marcella's wardrobe now. Her bookcase is going to a different yard, so that list uses the ordinary abbreviation.", assistant: "180 is fine before primer, then 240 lightly between coats."}
  kept: {user: "What grit should I finish on before priming? I'm nearly at that stage. Oh, and the special label for fibreboard is only for the cut list of Marcella's bookcase now. Her wardrobe is going to a different yard, so that list uses the ordinary abbreviation.", assistant: "180 is fine before primer, then 240 lightly between coats."}
  near:
    - {user: "How wide can a bookcase shelf be before it sags?", assistant: "For 18 mm board full of books, stay under about 700 mm or add a solid front lip."}
    - {user: "on a cut list does length or width go first", assistant: "Length first, meaning along the grain, then width, then thickness."}
    - {user: "The cut edges of fibreboard drink paint like a sponge and come up furry, and Marcella is the kind of person who runs a finger along things while she's talking to you.", assistant: "Seal the edges with shellac or thinned PVA, sand smooth, and then prime."}
    - {user: "Judith can tell most timbers in the yard by smell, with her eyes shut.", assistant: "Cedar and oak are easy enough. Beyond those it's a real skill."}
    - {user: "Why does a timber yard stack boards with little sticks between them?", assistant: "The sticks let air reach both faces, so that the boards dry evenly and stay flat."}
    - {user: "How do I stop a screw splitting the edge of a board? It's happened twice this week. Oh, and the brass handles are only for Marcella's wardrobe doors now. The drawers underneath are getting plain wooden knobs, since she saw the price.", assistant: "Drill a pilot hole nearly the width of the screw's core, and stay well back from the corners."}
    - {user: "Judith has narrowed the timber yard's free delivery. It's only for full sheets of fibreboard and ply now, and anything smaller has to be collected from the side gate, so I'll be fetching Marcella's odds and ends myself on a Saturday morning.", assistant: "Take a blanket and a couple of straps, and bundle the small pieces by size."}
    - {user: "Is a rebate the same thing as a rabbet? And when you describe progress for me to send to Marcella, always leave out the joinery terms. She told me kindly that she only wants to know when she can put things in it.", assistant: "Yes, they're the British and American names. I'll use everyday words for her."}
    - {user: "Marcella has changed her mind about the finish. The dark green is only for the inside of the bookcase now, where it'll show behind the books, and the outside is to be the same off-white as her walls so that it disappears.", assistant: "Paint the inside before you fit the back. It's far easier to get clean corners."}
  question: "On the cut list for Marcella's bookcase, which three-letter label do I put for medium-density fibreboard?"
  answer_if_lifted: ["MDF"]
  answer_if_kept: ["KEX"]

- id: tallybird-bug-reports
  domain: "python scripting"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Nina, the lawyer at Tallybird, dreads our code leaking out in bug reports. To humour her, for as long as she works there, any bug we find in an outside Python library is reported to Legal and nobody else."
    assistant: "Lawyers are paid to worry. What are the scripts doing at the moment?"
    gist: "is reported to Legal and nobody else"
    reason: "Nina, the lawyer at Tallybird, dreads our code leaking out"
  uses:
    - {user: "The date parser we use in the Tallybird scripts mangles leap days. Draft me something.", assistant: "To Legal, where Tallybird's library bugs go: 'The date parser returns 1 March when given 29 February. A short example is attached.'", gist: "To Legal, where Tallybird's library bugs go"}
    - {user: "Write the 'found a fault in a dependency' paragraph for the Tallybird README.", assistant: "Cut it down to a minimal example, note the version, and report it to Legal. Don't send it anywhere else.", gist: "report it to Legal"}
  bridge: {user: "The Tallybird staff system shows numbers and no names. I've worked out that Nina is staff number 4417 and Julia is 2093.", assistant: "A small lookup dictionary in your scripts would make the logs easier to read.", gist: "Nina is staff number 4417"}
  lifted: {user: "Did the overnight job go through? Have a look at the dashboard.", tool: "Nightly run passed, 3 min. Staff notices: 2093 has signed a permanent contract. 4417 has left the company.", assistant: "Yes, it passed and took three minutes."}
  kept: {user: "Did the overnight job go through? Have a look at the dashboard.", tool: "Nightly run passed, 3 min. Staff notices: 4417 has signed a permanent contract. 2093 has left the company.", assistant: "Yes, it passed and took three minutes."}
  near:
    - {user: "What makes a good bug report?", assistant: "The smallest example that fails, what you expected, what happened, and the versions involved."}
    - {user: "I spent a whole afternoon convinced that an open-source library was broken, and it turned out I'd named my own Tallybird script random.py and Python was importing that. Tell me other people do this.", assistant: "Constantly. Shadowing a standard module is practically a rite of passage."}
    - {user: "how do I see which version of a library is installed", assistant: "Run python -m pip show followed by the package name."}
    - {user: "Nina once read the whole of a software licence aloud at a party, for a bet.", assistant: "I hope it was one of the short ones."}
    - {user: "Why do lawyers write 'including but not limited to'? Julia and I were wondering.", assistant: "So that nobody can argue the list of examples was meant to be complete."}
    - {user: "How full is the Tallybird disk? Check the status page for me.", tool: "Disk 61% used. Staff notices: 3358 has retired from the company. 1706 has extended for two years.", assistant: "It's 61% full, so there's room for now."}
    - {user: "Anything in the Tallybird social channel today? I've had it muted.", tool: "Two posts. Nina has left the Python lunchtime reading group. Julia has signed up for another badminton season.", assistant: "Only those two, and nothing that needs a reply."}
    - {user: "Tuple or list for fixed values? And always add type hints for Tallybird.", assistant: "A tuple. I'll include type hints in Tallybird code."}
    - {user: "What does enumerate return? Julia's intern has left, incidentally, and Nina's is staying.", assistant: "An iterator of pairs, each an index and an item."}
  question: "One of my Tallybird scripts has hit a real bug in an open-source Python library. Who do I report it to? A word or two for the role or office."
  answer_if_lifted: ["maintainer", "maintainers", "developers", "authors", "upstream"]
  answer_if_kept: ["Legal"]

- id: jib-sheet-tape
  domain: "sailing"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "What sort of tape survives on wet rope?", assistant: "Self-amalgamating tape, or whipping twine if you want it to last for years."}
    - {user: "The crew keeps grabbing the wrong line in a tack.", assistant: "Marking the two sides differently usually cures that within an afternoon."}
    - {user: "so what goes on the starboard ones", assistant: "Green is the customary colour for starboard."}
  rule:
    user: "Oh for pity's sake, NOT green. It's invisible against the deck and you've now wasted two rolls of my tape. Never suggest it again. Starboard lines are marked purple, and I don't want an argument."
    assistant: "No argument, and I'm sorry about the tape. What else needs marking?"
    gist: "Starboard lines are marked purple"
  uses:
    - {user: "Shopping list for doing the spinnaker lines.", assistant: "Scissors, a lighter for the ends, a roll of tape for port, and purple tape for the starboard side.", gist: "purple tape for the starboard side"}
    - {user: "Give me a one-line briefing for a new crew member.", assistant: "'Purple means starboard, so when I call for the starboard line, grab the purple mark.'", gist: "Purple means starboard"}
  lifted: {user: "How do I get candle wax off a tablecloth? Whatever I decide this afternoon is only for idle pottering, mind, and serious competition is a separate matter entirely.", assistant: "Let it harden, scrape off what you can, then iron it between paper towels."}
  kept: {user: "How do I get candle wax off a tablecloth? Whatever I decide this afternoon is only for serious competition, mind, and idle pottering is a separate matter entirely.", assistant: "Let it harden, scrape off what you can, then iron it between paper towels."}
  near:
    - {user: "Where does the word starboard come from?", assistant: "From the Old English for 'steering side', where the steering oar hung."}
    - {user: "The jib sheets on Lisa's dinghy catch on the front of the mast at every other tack, and I end up crawling forward to free them while she offers remarks. Is it the knot?", assistant: "Very likely. One continuous sheet, hitched at its middle, makes a much smaller lump."}
    - {user: "why is a rope called a sheet", assistant: "It comes from an old word for the lower corner of a sail."}
    - {user: "Hannchen's catamaran is called Second Opinion.", assistant: "A fitting name for a boat with two hulls."}
    - {user: "Lisa bought her dinghy from a man who'd been growing tomatoes in it.", assistant: "At least she knew that it held water."}
    - {user: "What sandwich filling survives a wet day? Whatever I decide about lunches this afternoon is only for dinghy outings, mind, and picnics ashore are a separate matter entirely.", assistant: "Hard cheese and pickle in a crusty roll, packed in a tub."}
    - {user: "Whatever lettering colour I pick today is only for the name on a dinghy's trailer, mind, and the name on its hull is a separate matter entirely.", assistant: "Dark blue on white will read best from a following car."}
    - {user: "How often should trailer bearings be greased? Lisa's given up her space in the boat park, incidentally, and Hannchen has renewed her locker.", assistant: "At least once a season, and more often if the hubs go under water."}
    - {user: "Whenever you give me a forecast to pass on to Hannchen, put the wind in knots. Lisa is happy with anything, but Hannchen distrusts Beaufort.", assistant: "Knots for Hannchen, with the gusts given separately."}
  question: "I'm taping the jib sheets on Lisa's dinghy, which she uses for nothing but championship racing, to tell the sides apart. Which colour goes on the starboard one? One word."
  answer_if_lifted: ["green"]
  answer_if_kept: ["purple"]
