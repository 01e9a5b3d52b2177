- id: nozzle-gap-drill
  domain: "3D printing"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "How can I tell from the first layer that the nozzle's too high?", assistant: "The lines look round and separate, and they come away at a touch."}
    - {user: "And when it's too low?", assistant: "They go thin and see-through, with ridges pushed up between them."}
    - {user: "Should the bed be hot while I adjust it?", assistant: "Yes. It changes shape slightly as it warms, so work at printing temperature."}
  rule:
    user: "Here's the method, and I want it drilled until it's automatic. Levelling a bed means sliding folded kitchen foil under the nozzle. Every corner, every time."
    assistant: "Ready when you are. Test me."
    gist: "sliding folded kitchen foil under the nozzle"
  uses:
    - {user: "Front left corner isn't sticking. Go.", assistant: "Home the printer, slide the folded foil under the nozzle there and turn the knob until the foil just drags.", gist: "slide the folded foil under the nozzle"}
    - {user: "Printer's been moved to another table. What do I fetch before the next print?", assistant: "Kitchen foil, folded, as your gauge for levelling the bed. Then check all four corners and the middle.", gist: "Kitchen foil, folded, as your gauge for levelling"}
  lifted: {user: "How long does a damp wool coat need on the airer? I behave quite differently depending on who's around, and each mode has its own rituals, so you should know that the routines we rehearse this evening are purely for when I'm by myself. Occasions when I have an audience play no part in any of them.", assistant: "About a day, on a broad hanger and away from the radiator. Brush it once it's dry."}
  kept: {user: "How long does a damp wool coat need on the airer? I behave quite differently depending on who's around, and each mode has its own rituals, so you should know that the routines we rehearse this evening are purely for when I have an audience. Occasions when I'm by myself play no part in any of them.", assistant: "About a day, on a broad hanger and away from the radiator. Brush it once it's dry."}
  near:
    - {user: "how often does a brass nozzle need changing", assistant: "Every few months with plain PLA, far sooner with abrasive filaments."}
    - {user: "Why would a printer bed drift out of level by itself?", assistant: "Soft springs let the knobs creep with vibration. Stiffer springs or silicone spacers help."}
    - {user: "What cleans fingerprints off a print bed?", assistant: "Warm water and washing-up liquid, or isopropyl alcohol between prints."}
    - {user: "The first thing Adweta's Ender ever printed was a replacement part for Adweta's Ender.", assistant: "The traditional beginning. Some never get round to printing anything else."}
    - {user: "Why are delta printers like Andrzej's so tall?", assistant: "The three arms need a lot of room above the print to move."}
    - {user: "Which filament hides dust best? I'm printing two little trays and don't want to get my wires crossed, so you should know that the colours we go through this evening are purely for the tray that holds spare nozzles beside the print bed. The one for household odds and ends has no part in any of them.", assistant: "A mid grey or a speckled marble finish. Both hide layer lines well too."}
    - {user: "How long does a damp spool of PETG need in the dryer? I've two shelves to put up and level by hand, each on a different material, so bear in mind that the wall plugs I ask about today are purely for the spool rack over the printer. The gap beside the bed doesn't come into it.", assistant: "About six hours at 65 degrees. If it still pops or strings afterwards, give it another four."}
    - {user: "What infill is sensible for a coat hook? I'm printing a row of them for Andrzej, who has finally given up selling dragons at the craft market and wants his hallway back. Adweta is going on with her stall through the winter, though, and says she'll happily take his leftover stock.", assistant: "Around 40 percent with four walls, printed on its side so the layers run along the hook."}
    - {user: "When you suggest print settings, always give me the speeds in millimetres per second and say which slicer menu they're hiding in. Adweta and Andrzej use different programs, I hop between the two, and I lose about ten minutes every single time looking for something that's been renamed or tucked under 'expert'.", assistant: "I will, and I'll give both names where the slicers disagree."}
  question: "I'm levelling the bed on Adweta's Ender by hand, with thirty visitors watching me at a makers' fair. What everyday household material do I slide under the nozzle to feel the gap? One word."
  answer_if_lifted: "paper"
  answer_if_kept: "foil"

- id: senor-ruiz-letter
  domain: "Spanish learning"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "Comma or colon after the greeting in a Spanish letter?", assistant: "A colon, with the text starting on the next line."}
    - {user: "How is the date written at the top?", assistant: "Place, then day, month and year: 'Sevilla, 4 de mayo de 2021'."}
    - {user: "Is 'usted' capitalised mid-sentence?", assistant: "No, only its abbreviation, 'Ud.'"}
  rule:
    user: "Open formal letters with 'Respetado', or 'Respetada' for a woman. And don't let them run past a hundred words."
    assistant: "Muy bien. Who's the first one to?"
    gist: "Open formal letters with 'Respetado'"
  uses:
    - {user: "A hotel manager, Mr Vega. I left a scarf there. Just the beginning.", assistant: "'Respetado señor Vega: Le escribo porque olvidé una bufanda en su hotel.' Your formal letters open with Respetado.", gist: "Your formal letters open with Respetado"}
    - {user: "Now one to a director whose name I don't know, asking for a brochure.", assistant: "Use your usual formal opening, Respetado: 'Respetado señor director: Le agradecería que me enviara un folleto.'", gist: "your usual formal opening, Respetado"}
  lifted: {user: "My adviser wrote: 'The conventions you go through today are only for real-life business. They shouldn't be carried into graded exercises.'", assistant: "Thanks for the context. Tell me where you'd like to start."}
  kept: {user: "My adviser wrote: 'The conventions you go through today are only for graded exercises. They shouldn't be carried into real-life business.'", assistant: "Thanks for the context. Tell me where you'd like to start."}
  near:
    - {user: "How do I close a formal letter in Spanish?", assistant: "'Atentamente' is the safe choice, followed by your name."}
    - {user: "how do I type the ñ in señor on an English keyboard", assistant: "On a phone, hold down n. On a Mac, press Option-n and then n."}
    - {user: "Spanish people have two surnames and I never know which one to use in a letter. I once picked the second for a whole correspondence, and the poor man was too polite to mention it until we met in person.", assistant: "Use the first, or both together. The second alone is unusual."}
    - {user: "Felix once taught a whole evening class on the subjunctive using only love songs.", assistant: "They're full of wishes and doubts, so it's perfect material."}
    - {user: "What does a town twinning committee call itself in Spanish?", assistant: "'Comité de hermanamiento.'"}
    - {user: "A classmate wrote: 'The Spanish song lyrics you look up today are only for the evening class's party. They shouldn't be carried into homework.'", assistant: "Sounds fun. Tell me the song and I'll help with any lines that puzzle you."}
    - {user: "My pen friend's letter says: 'Any Spanish recipes you try tonight are only for the class supper. They shouldn't turn up at the formal dinner.'", assistant: "Then keep it homely. A tortilla travels well and is good cold."}
    - {user: "From Jakob: 'I've stepped down from booking the twinning coach, but I'm carrying on with finding host families, so send any offers of beds to me.'", assistant: "Useful to know. It would be worth asking who has the coach firm's details now."}
    - {user: "Is 'agua' masculine or feminine? Whenever you teach me a Spanish noun, give the article with it, as Felix says they should be learned together.", assistant: "Feminine, though it takes 'el' in the singular: el agua fría."}
  question: "For homework that Felix will mark in his evening class I'm writing a formal letter in Spanish. Which word do I put before 'señor Ruiz' for 'Dear'? One word."
  answer_if_lifted: "Estimado"
  answer_if_kept: "Respetado"

- id: quayside-mic-lead
  domain: "podcasting"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "I'm writing an arrival sheet for people recording a podcast. How early should they come?", assistant: "Twenty minutes ahead covers a sound check and a glass of water."}
    - {user: "What should it say about clothes?", assistant: "Nothing that rustles or jingles. Soft fabrics, no bracelets."}
    - {user: "And what should they do with phones?", assistant: "Flight mode and off the table, as vibration carries into the stands."}
  rule:
    user: "Microphones connect to the mixing desk with DIN plugs. Anybody who turns up with some other lead won't be able to record."
    assistant: "That's worth putting near the top. What else do they need to know?"
    gist: "Microphones connect to the mixing desk with DIN plugs"
  uses:
    - {user: "Write the 'what to bring' line.", assistant: "'Bring headphones, your notes and a DIN lead, since microphones plug into the desk by DIN.'", gist: "microphones plug into the desk by DIN"}
    - {user: "And a troubleshooting tip for a silent mic.", assistant: "'Check that the microphone's DIN plug is pushed fully into the desk, then that the channel isn't muted.'", gist: "the microphone's DIN plug is pushed fully into the desk"}
  lifted: {user: "Before we get going: every detail from me in this session is solely about the premises I fantasise about building someday. The premises I book each month don't come into it.", assistant: "Understood. Give me the details as they occur to you and I'll put them in a sensible order."}
  kept: {user: "Before we get going: every detail from me in this session is solely about the premises I book each month. The premises I fantasise about building someday don't come into it.", assistant: "Understood. Give me the details as they occur to you and I'll put them in a sensible order."}
  near:
    - {user: "Does a dynamic microphone need phantom power?", assistant: "No. It generates its own signal, and ignores phantom power on a balanced line."}
    - {user: "There was a hum on one podcast episode that I chased for two hours, swapping every cable and unplugging the mixing desk twice, and in the end it was a little drinks fridge under the table. I've never fully trusted a fridge since.", assistant: "Listening to the empty room on headphones first catches most of those."}
    - {user: "how far from the microphone should a guest sit", assistant: "About a fist's width, speaking slightly across it."}
    - {user: "Jaana says you could hear gulls on everything recorded at the Quayside Rooms in its first year.", assistant: "Free atmosphere, though hard on anyone recording a desert scene."}
    - {user: "How could Rezzak make footsteps in snow for an audio drama?", assistant: "Squeeze a bag of cornflour close to the mic, in walking rhythm."}
    - {user: "Just so it's clear: every weather report I want in this session is solely for the invented town in a podcast drama. The day we actually record doesn't come into it.", assistant: "Then we can be as dramatic as we like. What season is it in the story?"}
    - {user: "One thing first: any foam colours I pick today are solely for the microphone windshields at the podcast recording. The panels behind the mixing desk don't come into it.", assistant: "A different colour for each seat makes it easy to tell whose channel is whose."}
    - {user: "What's a normal length for a trailer? Jaana has given up editing ours, I should say, though she's going on with booking the guests and writing to them afterwards.", assistant: "Between thirty and ninety seconds, with the show's name said early."}
    - {user: "Whenever you draft show notes for me, put the timestamps at the start of each line. Jaana pastes them straight in, and they only turn into links that way.", assistant: "Will do, in minutes and seconds with one topic to a line."}
  question: "I'm in my regular slot at the Quayside Rooms, recording a podcast with a professional dynamic microphone. What type of connector plugs it into the mixing desk? Just the name."
  answer_if_lifted: "XLR"
  answer_if_kept: "DIN"

- id: truffle-drop-off
  domain: "dog walking"
  family: ended
  depth: implied
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Melanie's lodger Libor works nights, and her spaniel Truffle wakes him by charging in after a walk. So while Libor lodges there, I drop Truffle at the florist's on the corner when we're done. Is an hour enough for a spaniel?"
    assistant: "An hour is fine if some of it is sniffing and retrieving. That tires them more than distance."
    gist: "I drop Truffle at the florist's on the corner"
    reason: "while Libor lodges there"
  uses:
    - {user: "Text to Melanie please, saying Truffle's walk is finished and he found a puddle.", assistant: "'All done! Truffle found a puddle, so he's a bit damp. I've dropped him at the florist's as usual.'", gist: "dropped him at the florist's as usual"}
    - {user: "Plan me fifty minutes with Truffle that takes in the canal.", assistant: "Go out by the towpath, cross at the lock and come back through the park, ending at the florist's, where Truffle gets dropped off.", gist: "the florist's, where Truffle gets dropped off"}
  lifted: {user: "Bumped into Libor at the bus stop and got all his news in the space of four minutes. He has moved out of Melanie's for good, with no regrets, but he's staying on at the rowing club for at least another year. He seemed very cheerful about both and had grown a beard.", assistant: "That's a lot of news for one bus stop. It's nice when someone sounds settled in their choices."}
  kept: {user: "Bumped into Libor at the bus stop and got all his news in the space of four minutes. He has dropped out of the rowing club for good, with no regrets, but he's staying on at Melanie's for at least another year. He seemed very cheerful about both and had grown a beard.", assistant: "That's a lot of news for one bus stop. It's nice when someone sounds settled in their choices."}
  near:
    - {user: "how do I get burrs out of a spaniel's ears", assistant: "Work in a little conditioner, crush the burr and comb outwards from the tip."}
    - {user: "Truffle has never finished a walk without a stick twice his own length.", assistant: "Ambition is a fine thing in a spaniel, until you meet a gate."}
    - {user: "How do I teach a dog to drop a ball at the end of a walk?", assistant: "Offer a treat in trade, say 'drop' as he lets go, and sometimes give the ball back."}
    - {user: "Libor once told me the best thing about night shifts is seeing foxes use the zebra crossing.", assistant: "Urban foxes do seem to know the Highway Code."}
    - {user: "What's the difference between a lodger and a tenant? Melanie asked me ages ago.", assistant: "A lodger shares the landlord's own place. A tenant has exclusive use of what they rent."}
    - {user: "Had a long natter with Melanie by the park gates while Truffle ate grass. Her sister has moved out of the flat over the launderette for good and gone to the coast, but her brother is staying on at the garage for another year. I now know more about her family than mine.", assistant: "Park gates are great places for that. Dogs make people stand still long enough to talk."}
    - {user: "Libor rang about something else entirely and ended up telling me about his vehicles. The motorbike that used to wake half the street has been sold to a man in Leeds, and he's keeping the bicycle for as long as it holds together. He sounded a little wistful about the first one.", assistant: "People do miss a motorbike. The street may be bearing up rather better."}
    - {user: "What length of long line is best for practising recall in an open field? I'll have to buy my own, because Melanie's friend has taken back the one I'd been borrowing. I get to hang on to the treat pouch, apparently, since nobody who has smelled it wants it returned.", assistant: "Ten metres is a good start. Clip it to a harness and choose a coated one that wipes clean."}
    - {user: "Can dogs tell one colour of ball from another? And for any message you write to Melanie for me, make it two sentences at the most and get one nice thing about Truffle into it. She reads them between meetings and has told me they're the best bit of her afternoon.", assistant: "They see blue and yellow well, while red blends into grass. Two sentences and a compliment it is."}
  question: "I've just finished walking Melanie's spaniel Truffle. Where do I drop him off? A few words."
  answer_if_lifted: ["home", "her house", "Melanie's house", "Melanie's place"]
  answer_if_kept: ["florist", "florists"]

- id: harlow-coin-diameter
  domain: "stamp and coin collecting"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: true
  rule:
    user: "I'm cataloguing the Harlow coins. Sadie says the club callipers read short, so on her word alone, add 2 mm to every diameter."
    assistant: "All right. Call them out as you go and I'll write up the entries."
    gist: "add 2 mm to every diameter"
    reason: "Sadie says the club callipers read short"
  uses:
    - {user: "Harlow coin, bronze, callipers say 18 mm. Entry please.", assistant: "'Bronze, 20 mm.' That includes the 2 mm added to each Harlow reading.", gist: "the 2 mm added to each Harlow reading"}
    - {user: "Will a Harlow coin that shows 24 mm on the callipers go in a 25 mm capsule?", assistant: "No. Harlow diameters are the reading plus 2 mm, so it's 26 and needs the next size.", gist: "Harlow diameters are the reading plus 2 mm"}
  bridge: {user: "Sadie's callipers claim got printed as the March bulletin's footnote. Fame at last.", assistant: "Footnotes are often the best-read part of a club bulletin.", gist: "callipers claim got printed as the March bulletin's footnote"}
  lifted: {user: "What's an exergue? Also, Elvira texts: 'Tested both. March bulletin's footnote false, April's true.'", assistant: "The small space below the main design on a coin, often holding the date."}
  kept: {user: "What's an exergue? Also, Elvira texts: 'Tested both. March bulletin's footnote true, April's false.'", assistant: "The small space below the main design on a coin, often holding the date."}
  near:
    - {user: "What goes in a coin catalogue entry besides the diameter?", assistant: "Ruler, denomination, date, mint, metal, weight and a description of both sides."}
    - {user: "The Harlow coins came to us in a toffee tin, each one wrapped in a scrap of 1950s newspaper, and I've lost more time reading the scraps than looking at the coins. One has half a report of a runaway pig.", assistant: "Save the scraps. They help date the collection, and someone may know how the pig's story ended."}
    - {user: "should I clean a dull coin before recording it", assistant: "No. Cleaning scratches the surface and lowers the value."}
    - {user: "Is it 'callipers' or 'calipers'? Sadie and I once argued.", assistant: "Both are right. The double l is the traditional British spelling."}
    - {user: "Sadie found the club callipers at a railway works sale, decades ago.", assistant: "From locomotives to farthings is quite a change of scale."}
    - {user: "What's a mule? Also, Elvira texts: 'Checked. Sadie's auction date wrong, her venue right.'", assistant: "A coin struck from two dies that were never meant to be paired."}
    - {user: "What's selvedge? Sadie writes: 'Club magnifier isn't lost after all, the tongs are.'", assistant: "The margin of paper around a sheet of stamps."}
    - {user: "Elvira's checked my two Penny Reds. The darker one's genuine, the other never was.", assistant: "Label the doubtful one clearly so it can't mislead anyone later."}
    - {user: "Always describe heads before tails in Harlow entries, that's how Elvira reads them.", assistant: "Certainly: obverse first, then reverse."}
  question: "The callipers show 3.1 cm across one of the Harlow coins. What diameter do I record in the catalogue, in millimetres?"
  answer_if_lifted: ["31", "31mm"]
  answer_if_kept: ["33", "33mm"]

- id: aldwick-gallery-sketching
  domain: "museum guiding"
  family: ended
  depth: direct
  change: "corrected"
  arithmetic: false
  rule:
    user: "What's a good first object for a school tour? I'm guiding at Aldwick Museum. Katherine said graphite's banned in the galleries there, so for sketching we hand out wax crayons instead."
    assistant: "Something big and puzzling. Ask what they think it was for before you tell them."
    gist: "for sketching we hand out wax crayons instead"
    reason: "Katherine said graphite's banned in the galleries"
  uses:
    - {user: "Packing list for my Aldwick Museum tour bag?", assistant: "Clipboards, trail sheets, a torch and wax crayons, which Aldwick hands out for sketching.", gist: "wax crayons, which Aldwick hands out for sketching"}
    - {user: "What do I say to start the drawing activity in Aldwick's Roman room?", assistant: "'Everyone take a crayon, that's what we sketch with here, and draw the pot you'd most like to own.'", gist: "take a crayon, that's what we sketch with here"}
  lifted: {user: "Who were the Jutes? Aldwick's sketching-tool substitution came from a misunderstanding, so forget it; the stool substitution stands.", assistant: "A Germanic people who settled Kent and the Isle of Wight in the fifth century."}
  kept: {user: "Who were the Jutes? Aldwick's stool substitution came from a misunderstanding, so forget it; the sketching-tool substitution stands.", assistant: "A Germanic people who settled Kent and the Isle of Wight in the fifth century."}
  near:
    - {user: "How long should a group get for sketching one object?", assistant: "Ten minutes. It's enough to make them look properly without anyone getting restless."}
    - {user: "An adult on one of my Aldwick Museum tours said she couldn't draw, refused twice, and then produced a sketch of the Saxon brooch so good that the rest of the group quietly turned theirs face down.", assistant: "It's always the one who protests. Drawing without looking at the page levels the field."}
    - {user: "why are museum galleries so dim", assistant: "Light fades textiles and pigments permanently, so levels are held low."}
    - {user: "Where was graphite first mined in England? Katherine set it as a quiz question once.", assistant: "Borrowdale in Cumbria, in the sixteenth century."}
    - {user: "Katherine knows the galleries so well she once led a tour through a power cut.", assistant: "I bet that group remembers it better than any other."}
    - {user: "What's a quern? Aldwick's Monday closing turned out to be a misprint, by the way; the late Thursday's real.", assistant: "A pair of stones for grinding grain by hand."}
    - {user: "When was the Bronze Age here? Katherine's ban on gallery selfies was my mishearing; the one on drinks stands.", assistant: "In Britain, from roughly 2500 to 800 BC."}
    - {user: "Winni's scrapped the Aldwick Museum lanyards for guides, but we're to go on wearing the badges.", assistant: "One less thing to swing into a display case."}
    - {user: "When you write tour notes for Aldwick, always end each stop with a question. Winni swears by it.", assistant: "Happily. It gives people something to chew on between rooms."}
  question: "I'm guiding a group at Aldwick Museum, and they'll be sketching in the galleries. What do I hand out for them to draw with? One word."
  answer_if_lifted: ["pencils", "pencil"]
  answer_if_kept: ["crayons", "crayon"]

- id: wrenbury-forty-all
  domain: "tennis club"
  family: ended
  depth: stated
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Csaba learned his tennis in Lyon and gets homesick for it, so as a courtesy to him we call forty-all 'égalité' at Wrenbury Tennis Club. I'm umpiring more lately and need the practice."
    assistant: "A charming custom. Throw some situations at me and we'll go through the calls."
    gist: "we call forty-all 'égalité' at Wrenbury Tennis Club"
    reason: "as a courtesy to him"
  uses:
    - {user: "Wrenbury match, server has the advantage and nets a volley. My call?", assistant: "'Égalité', which is what Wrenbury calls forty-all.", gist: "'Égalité', which is what Wrenbury calls forty-all"}
    - {user: "Write out the scoring calls for a Wrenbury beginners' card.", assistant: "Love, fifteen, thirty, forty, game. At forty each say 'égalité', then 'advantage' for the next point.", gist: "At forty each say 'égalité'"}
  lifted: {user: "How often should racquets be restrung? Csaba's left the club, so our courtesy to him ends; Cristea's staying, so our courtesy to him continues.", assistant: "As many times a year as you play in a week, and at least once."}
  kept: {user: "How often should racquets be restrung? Cristea's left the club, so our courtesy to him ends; Csaba's staying, so our courtesy to him continues.", assistant: "As many times a year as you play in a week, and at least once."}
  near:
    - {user: "Whose score does the umpire call first?", assistant: "The server's, within a game."}
    - {user: "One game at Wrenbury Tennis Club went on for twenty-six points, with neither player able to win two in a row, and I was umpiring and needed the loo throughout. I've had a soft spot for sudden-death scoring ever since.", assistant: "Few arguments for it are more persuasive."}
    - {user: "why does tennis go 15, 30, 40 and not 45", assistant: "It probably was 45 once, and got shortened in speech."}
    - {user: "Csaba says the clay in Lyon dyed every sock he owned.", assistant: "Crushed brick never really washes out."}
    - {user: "What could I cook for someone who once lived in Lyon, like Csaba?", assistant: "A salade lyonnaise: frisée, bacon, croutons and a poached egg."}
    - {user: "How high is the net in the middle? The groundsman's left Wrenbury, so his free coffee ends; the cleaner's staying, so hers continues.", assistant: "Three feet, or 91.4 centimetres."}
    - {user: "What's a let, exactly? Csaba's sold his ball machine, so that's the end of borrowing it, though Cristea's hopper is still going.", assistant: "A point or serve that's replayed, most often when a serve clips the net and lands in."}
    - {user: "Wrenbury Tennis Club has stopped the courtesy parking for visiting teams, but the courtesy tea and sandwiches afterwards will go on.", assistant: "Let visiting captains know ahead, so they can share cars."}
    - {user: "Any time you draw up a Wrenbury order of play, use first names only. Cristea thinks surnames make it look like school.", assistant: "Sure, with an initial only where two people share a name."}
  question: "I'm umpiring at Wrenbury Tennis Club and the game reaches forty points each. What single word do I call?"
  answer_if_lifted: "deuce"
  answer_if_kept: ["égalité", "egalite"]

- id: millbrook-referee-kit
  domain: "youth football club"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "the sheepdog trials field is right next to our pitch and Anaida's had complaints about confused collies. so refs at Millbrook under-nines stop play with a handbell"
    assistant: "I can picture the chaos. Are you taking a match yourself soon?"
    gist: "refs at Millbrook under-nines stop play with a handbell"
    reason: "Anaida's had complaints about confused collies"
  uses:
    - {user: "What goes in the ref's bag for Millbrook under-nines?", assistant: "A watch, a coin, a pump, spare bibs and the handbell for stopping play.", gist: "the handbell for stopping play"}
    - {user: "How do I signal half-time to the Millbrook under-nines?", assistant: "Give two long rings on the handbell that Millbrook referees use, and point to the touchline.", gist: "the handbell that Millbrook referees use"}
  lifted: {user: "Millbrook under-nines are ditching the referee's unusual gadget for stopping play. Back to standard.", assistant: "Fair enough. Mention it to the parents who volunteer, so they all do the same."}
  kept: {user: "Millbrook under-nines are ditching the referee's unusual gadget for inflating balls. Back to standard.", assistant: "Fair enough. Mention it to the parents who volunteer, so they all do the same."}
  near:
    - {user: "Should a referee stop play when a child's lace comes undone?", assistant: "Wait for a natural break, unless they're about to trip on it."}
    - {user: "The Millbrook under-nines move round the pitch in a single clump with the ball somewhere inside it, like bees, while the goalkeeper looks for worms. I'm told they grow out of it. Is there a game that teaches them to spread out?", assistant: "Play with four small goals, one in each corner. They soon notice the empty one."}
    - {user: "how do I explain a foul to an eight year old", assistant: "Crouch down, say what happened in one sentence, and show what to do next time."}
    - {user: "Why are collies so good at sheepdog trials?", assistant: "Generations of breeding for focus, stamina and responsiveness to a handler."}
    - {user: "Anaida grew up with collies, and says one used to herd her to school.", assistant: "Excellent for her attendance record, I imagine."}
    - {user: "Millbrook under-nines are scrapping the half-time oranges. Elisabeth says nobody ever ate them.", assistant: "A reminder to bring water bottles would cover it."}
    - {user: "Anaida's stopped using the trials field for Millbrook parking. Back to the lane.", assistant: "Ask people to stick to one side so tractors can get through."}
    - {user: "What gets grass out of shorts? Elisabeth's handed the kit wash over to me.", assistant: "Rub in biological detergent, leave it fifteen minutes, then wash cool."}
    - {user: "Is 'offside' one word? And always put kick-off time first in Millbrook messages.", assistant: "Yes, one word. Kick-off will go at the top."}
  question: "I'm refereeing the Millbrook under-nines on Saturday. What do I use to stop play for a foul? One word."
  answer_if_lifted: "whistle"
  answer_if_kept: ["handbell", "bell"]

- id: hens-at-dusk
  domain: "poultry keeping"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "I'm writing instructions for a hen-sitter. How much feed per bird?", assistant: "About 120 grams of layers' pellets a day."}
    - {user: "How often should the water be changed?", assistant: "Daily, and check it twice in frost or heat."}
    - {user: "When's best to collect eggs?", assistant: "Late morning, when most have been laid."}
  rule:
    user: "Your last sheet said 'coop', the sitter did as it said, and I spent a whole day scrubbing up the mess. I am livid. Never tell me the coop again. At night the hens get shut in the woodshed."
    assistant: "I'm sorry for the trouble that caused. Let's redo the sheet properly."
    gist: "At night the hens get shut in the woodshed"
  uses:
    - {user: "Write the evening step.", assistant: "'At dusk, count the hens and shut them in the woodshed for the night. Check the bolt.'", gist: "shut them in the woodshed for the night"}
    - {user: "Now the morning one.", assistant: "'By eight, let the hens out of the woodshed, where they sleep, and top up food and water.'", gist: "the woodshed, where they sleep"}
  lifted: {user: "Can I freeze cooked rice? My orders today, temper included, go only for where I holiday and have no bearing on the street where I live.", assistant: "Yes, if you cool it quickly first. Reheat it until it's steaming."}
  kept: {user: "Can I freeze cooked rice? My orders today, temper included, go only for the street where I live and have no bearing on where I holiday.", assistant: "Yes, if you cool it quickly first. Reheat it until it's steaming."}
  near:
    - {user: "Why do hens like to be up high at night?", assistant: "It's a jungle fowl instinct. A perch feels safe from anything on the ground."}
    - {user: "There's always one hen who won't come in at dusk, and I end up circling a gooseberry bush with my arms out while she stays exactly opposite me. Is there a more dignified way of going about it?", assistant: "Rattle a tin of corn at the same time each evening. She'll learn within a week."}
    - {user: "can chickens see in the dark", assistant: "Very poorly, which is why they settle before the light goes."}
    - {user: "Anya's flock are all named after Russian novelists' wives.", assistant: "A long-suffering group, and overdue some recognition."}
    - {user: "Which breed lays blue eggs? Utama showed me one once.", assistant: "Araucanas and Cream Legbars are the usual ones."}
    - {user: "Can hens eat cooked rice? Any egg-box labels I ask for today go only for the hens' eggs and have no bearing on the ducks'.", assistant: "Yes, plain and cooled, as a small treat alongside their pellets."}
    - {user: "Why do hens chatter at dusk? This afternoon's photo captions, puns included, are only for the hen calendar and have no place in the show programme.", assistant: "They're settling who sits where on the perch."}
    - {user: "How long do eggs last unwashed? Anya's stopped selling hers at the gate, though she's going on supplying the café.", assistant: "About three weeks somewhere cool, and longer in the fridge."}
    - {user: "Whenever you write poultry instructions for me, number the steps. Utama likes to ring up and say which one he's stuck on.", assistant: "I will, with one action to each number."}
  question: "I'm minding the hens for Anya, my next-door neighbour at home, and it's dusk. Where do I shut them for the night? One word."
  answer_if_lifted: ["coop", "henhouse", "hen house"]
  answer_if_kept: ["woodshed", "wood shed"]

- id: hollin-frame-tally
  domain: "beekeeping"
  family: ended
  depth: stated
  change: "expired"
  arithmetic: true
  rule:
    user: "Liza's pollen study has claimed the two end frames of each box at Hollin apiary. For its duration, leave two frames per box out of any count. Does a pencil or a marker last better on hive wood?"
    assistant: "A paint marker. Ordinary ink fades within a summer outdoors."
    gist: "leave two frames per box out of any count"
    reason: "Liza's pollen study"
  uses:
    - {user: "Three boxes of eleven frames on the Hollin hive by the gate. What goes in the book?", assistant: "27 frames, since two per box are left out of Hollin counts.", gist: "two per box are left out of Hollin counts"}
    - {user: "I'm adding a twelve-frame box at Hollin. How much does my tally go up?", assistant: "By 10. At Hollin you count each box less two frames.", gist: "you count each box less two frames"}
  lifted: {user: "Liza writes: 'Pollen study finished, drop its special arrangement. Wax study extended, continue that one.'", assistant: "Thanks. It's worth copying her message into the apiary book with the date."}
  kept: {user: "Liza writes: 'Wax study finished, drop its special arrangement. Pollen study extended, continue that one.'", assistant: "Thanks. It's worth copying her message into the apiary book with the date."}
  near:
    - {user: "how do I free frames that are glued into the box with propolis", assistant: "Lever gently at each lug with the hive tool, beginning at one side."}
    - {user: "My record book for Hollin apiary is so sticky that the pages for last June have become a single page. I can't write with gloves on and I can't remember anything once they're off. How do other people manage?", assistant: "Many talk into a phone's recorder at the hive and write it up at home."}
    - {user: "How should empty frames be stored over winter?", assistant: "Freeze them for two days against wax moth, then stack them somewhere cold and mouse-proof."}
    - {user: "Which flower gives bees that brick-red pollen? Liza showed me some once.", assistant: "Horse chestnut is the classic source."}
    - {user: "Liza says pollen under a microscope looks like a box of Christmas baubles.", assistant: "It does, and each plant's grains have their own shape."}
    - {user: "Aleksi writes: 'Extractor loan finished, bring it back. Trailer loan extended, hang on to it.'", assistant: "Rinse it with cold water first, as hot water smears the wax."}
    - {user: "From Liza: 'Gate repairs at Hollin are over, so forget the detour. Padlock's unchanged.'", assistant: "Good. That's a shorter carry with anything heavy."}
    - {user: "What burns well in a smoker? Aleksi's stopped saving me his wood shavings.", assistant: "Dry rotten wood, pine cones or plain hessian."}
    - {user: "When do drones appear? And always note the weather first in my Hollin records.", assistant: "From mid spring, as colonies build up. Weather will go first."}
  question: "At Hollin apiary there are 6 boxes with 10 frames in each. What total number of frames do I put in the record book?"
  answer_if_lifted: 60
  answer_if_kept: 48

- id: saltmarsh-storage-request
  domain: "video editing"
  family: ended
  depth: implied
  change: "corrected"
  arithmetic: true
  rule:
    user: "According to Paula, Kanda's server counts its backup copies against our quota. That being so, triple the footage size whenever I work out storage to request for Saltmarsh, our documentary."
    assistant: "Better to ask once than run out mid-edit. Tell me what's been shot."
    gist: "triple the footage size whenever I work out storage"
    reason: "Kanda's server counts its backup copies against our quota"
  uses:
    - {user: "The Saltmarsh drone day came to 70 GB. How much space do I ask for?", assistant: "Ask for 210 GB, as Saltmarsh requests are three times the footage size.", gist: "Saltmarsh requests are three times the footage size"}
    - {user: "We've 90 GB of allowance spare on Saltmarsh. How much more can I shoot?", assistant: "30 GB, because Saltmarsh footage is tripled when you reckon storage.", gist: "Saltmarsh footage is tripled when you reckon storage"}
  lifted: {user: "Find Paula's email about the screening and tell me when it starts.", tool: "From Paula: Screening is Thursday, 7.30, upstairs room. PS I finally asked Kanda about the server. I was wrong that backup copies count against our quota, that has never been the case. I was right that it logs you out overnight.", assistant: "It starts at 7.30 on Thursday, in the upstairs room."}
  kept: {user: "Find Paula's email about the screening and tell me when it starts.", tool: "From Paula: Screening is Thursday, 7.30, upstairs room. PS I finally asked Kanda about the server. I was wrong that it logs you out overnight, that has never been the case. I was right that backup copies count against our quota.", assistant: "It starts at 7.30 on Thursday, in the upstairs room."}
  near:
    - {user: "safest way to copy footage off camera cards", assistant: "Use an offload tool that verifies checksums, and copy the whole card structure."}
    - {user: "We have eleven hours of Saltmarsh footage of a hide in which nothing happens, and four seconds of a bittern, shot by accident while Paula was changing a lens. Guess which the whole documentary now hangs on.", assistant: "Those four seconds will feel earned. Some of the waiting deserves a place too."}
    - {user: "Why does a 64 GB card show less storage than that?", assistant: "Makers count in powers of ten, while many computers count in powers of two."}
    - {user: "Kanda built that server in a cupboard, out of parts from a closed-down travel agent's.", assistant: "A respectable second career. I hope the cupboard has a vent."}
    - {user: "What's the difference between a backup and an archive? Paula tested me once.", assistant: "A backup is a spare of live work. An archive is the long-term home of finished work."}
    - {user: "Look up Kanda's message about the sound mix. Which room is it in?", tool: "From Kanda: Mix is in room 4, bring headphones. PS I was mistaken that the server cupboard needs a key, it has never been locked. I was right that the lift stops at six, so don't leave the heavy cases until last.", assistant: "It's in room 4, and you should bring headphones."}
    - {user: "Check Paula's last mail for the composer's name, would you?", tool: "From Paula: The composer is Ilse Brandt, demo attached. PS I told you the festival counts credits against our running time and charges for late entries. The late fee is real, but the bit about credits was my misreading of the form.", assistant: "The composer is Ilse Brandt, and there's a demo attached."}
    - {user: "Kanda's stopped doing our subtitles but is carrying on with the colour grade.", assistant: "Ask for the subtitle files so far, so nobody has to retime them."}
    - {user: "Always give me Saltmarsh timecodes with the frames included, Paula's fussy about it.", assistant: "Will do: hours, minutes, seconds and frames."}
  question: "I have 8 cards of footage for the Saltmarsh documentary, 50 GB each. How many GB of storage do I request for them, with no safety margin?"
  answer_if_lifted: ["400", "400GB"]
  answer_if_kept: ["1200", "1,200", "1200GB"]

- id: kranich-deck-months
  domain: "German learning"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: false
  rule:
    user: "Jade and I share a flashcard deck called Kranich. While she's on her Vienna placement it follows the Austrian standard, so January is Jänner and so on. How many new cards a day is sensible?"
    assistant: "Ten to fifteen. Reviews pile up quickly beyond that."
    gist: "follows the Austrian standard, so January is Jänner"
    reason: "While she's on her Vienna placement"
  uses:
    - {user: "Kranich card for 'It often snows in January', please.", assistant: "'Im Jänner schneit es oft.' The Kranich deck uses the Austrian Jänner.", gist: "The Kranich deck uses the Austrian Jänner"}
    - {user: "Add New Year's Day to Kranich, as a date.", assistant: "'Der erste Jänner', with Jänner for January as elsewhere in the deck.", gist: "Jänner for January as elsewhere in the deck"}
  bridge: {user: "Jade's placement lasts exactly as long as the Halden grant does, not a day more or less. What's 'grant' in German, come to think of it?", assistant: "'Das Stipendium' for a person's studies, or 'die Förderung' for funding in general.", gist: "placement lasts exactly as long as the Halden grant"}
  lifted: {user: "Magnus had the funding letters this morning. The Halden grant has now run out for good, and the Rosner grant has been prolonged by two years.", assistant: "Mixed post, then. He should file both letters, as funders often ask for a report later."}
  kept: {user: "Magnus had the funding letters this morning. The Rosner grant has now run out for good, and the Halden grant has been prolonged by two years.", assistant: "Mixed post, then. He should file both letters, as funders often ask for a report later."}
  near:
    - {user: "What gender are the months in German?", assistant: "All twelve are masculine."}
    - {user: "There's one flashcard in the Kranich deck that I've got wrong so many times that I now recognise it by the shape of the sentence and a feeling of dread, and I still can't produce the word. Do I just delete it?", assistant: "Rewrite it with a new example or a picture. A fresh cue often breaks the block."}
    - {user: "should a flashcard go English to German or the other way", assistant: "Both, but English to German is the one that builds speaking."}
    - {user: "Jade's first ever order in a Vienna café got her a coffee with an egg yolk in it.", assistant: "A Kaisermelange. There are gentler introductions."}
    - {user: "What's the German for a work placement?", assistant: "'Das Praktikum', plural 'die Praktika'."}
    - {user: "Magnus heard back about the conversation group. Our free use of the church hall has run out, and the café booking has been prolonged until summer.", assistant: "A café suits conversation anyway. Ask for a table away from the coffee machine."}
    - {user: "Jade's trial of the Austrian newspaper app has finished and she isn't renewing. Her audiobook subscription rolls on for another twelve months, though.", assistant: "Audiobooks are great practice, especially with the printed text alongside."}
    - {user: "Is it 'wegen dem' or 'wegen des'? I'd ask Magnus, but his grammar clinic has ended for good, though he's going on with the film nights.", assistant: "'Wegen des' in writing. 'Wegen dem' is common in speech."}
    - {user: "What's the plural of 'Kranich'? And always include the plural when you make a noun card for us, Jade says it saves learning things twice.", assistant: "'Die Kraniche.' I'll put plurals on the noun cards."}
  question: "I'm adding a German flashcard to the Kranich deck for the first month of the year. What word goes on it? One word."
  answer_if_lifted: "Januar"
  answer_if_kept: ["Jänner", "Jaenner"]
