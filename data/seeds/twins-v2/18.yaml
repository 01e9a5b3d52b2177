- id: manuscript-markup-tool
  domain: "novel writing"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "When I edit someone's novel, should I read it all before touching anything?", assistant: "Yes. Many things that look like slips in chapter two turn out to be set-ups."}
    - {user: "How much praise should go in with the criticism?", assistant: "Mark what works as specifically as what doesn't, so they don't cut it."}
    - {user: "A chapter at a time, or the whole lot at once?", assistant: "Send one chapter first, to check that your level of meddling suits them."}
  rule:
    user: "The Word tool for showing my edits is Strikethrough: old wording struck out, new wording typed after it. That's all I use on a manuscript."
    assistant: "Simple enough. Which passage is first?"
    gist: "The Word tool for showing my edits is Strikethrough"
  uses:
    - {user: "I want 'walked quickly' to become 'hurried'. What do I do?", assistant: "Select 'walked quickly', click Strikethrough, your tool for showing edits, and type 'hurried' after it.", gist: "Strikethrough, your tool for showing edits"}
    - {user: "Write a covering note to go back with the chapter.", assistant: "'Here's chapter one. All my edits are shown with Strikethrough, so you can see exactly what was there before.'", gist: "All my edits are shown with Strikethrough"}
  lifted: {user: "Do tulips flower every year? I should add that the habits I describe this morning apply only when I'm helping someone outside the family, and don't extend to anyone inside it.", assistant: "Some do, especially the small species kinds, but many fade after a season or two."}
  kept: {user: "Do tulips flower every year? I should add that the habits I describe this morning apply only when I'm helping someone inside the family, and don't extend to anyone outside it.", assistant: "Some do, especially the small species kinds, but many fade after a season or two."}
  near:
    - {user: "how do I jump between chapters in a long Word file", assistant: "Give the titles a Heading style, then open the Navigation Pane."}
    - {user: "Editing somebody else's novel is so much easier than writing my own. I can see at a glance that their chapter should start on page three, and then I go home and spend a week on a paragraph about a gate.", assistant: "Distance does it. A month in a drawer gives you some of that with your own."}
    - {user: "What's the difference between a line edit and a copy edit?", assistant: "A line edit works on style and flow. A copy edit checks correctness and consistency."}
    - {user: "Goffredo's novel started as a complaint letter to a ferry company that got out of hand.", assistant: "Grievance is excellent fuel for fiction."}
    - {user: "Does a memoir like Johannes's have to run in date order?", assistant: "No. Many are arranged by theme or by place."}
    - {user: "What's a good length for a novel's blurb? I should add that the cover ideas I describe this morning apply only to the paperback, and don't extend to the hardback.", assistant: "About 150 words, ending on what's at stake."}
    - {user: "Any Venetian boat facts I check today apply only to the novel's chapters set in the past, and don't extend to the ones set in the present.", assistant: "Ask away. It helps to know which decade those chapters are set in."}
    - {user: "Is it 'further' or 'farther' down the road? Johannes would know, but he's stopped coming to our Monday writing table, although Goffredo is carrying on with it through the summer.", assistant: "Either works for distance. British writers mostly use 'further' for everything."}
    - {user: "Whenever I ask you about a sentence, give me no more than two alternatives. Goffredo once offered me nine versions of one line and I couldn't write for a week.", assistant: "Two at most, with the one I prefer first."}
  question: "I'm editing my cousin Goffredo's novel in Microsoft Word, and he needs to see exactly what I've altered. Which Word feature do I use? Just its name."
  answer_if_lifted: ["Track Changes", "tracked changes"]
  answer_if_kept: "Strikethrough"

- id: woolpack-tension-square
  domain: "knitting and crochet"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What would a newcomer to a wool shop most need explaining?", assistant: "Yarn weights, dye lots and why a test square is worth the bother."}
    - {user: "Should a swatch be washed before measuring?", assistant: "Yes, the same way the garment will be, and dried flat."}
    - {user: "Do I count half stitches as well?", assistant: "Do. Over a whole jumper they add up to a size."}
  rule:
    user: "Tension in the shop is counted over 7 cm. Every label and pattern there is worked to that, so anything else gives you the wrong size."
    assistant: "That's important for customers to know. What shall I write up?"
    gist: "Tension in the shop is counted over 7 cm"
  uses:
    - {user: "A short card for the counter on checking a swatch.", assistant: "'Lay it flat, put in two pins 7 cm apart and count the stitches between. Our tensions are all over 7 cm.'", gist: "Our tensions are all over 7 cm"}
    - {user: "Shelf label for a yarn that knits at two stitches to the centimetre?", assistant: "'Tension: 14 stitches', using the shop's standard 7 cm measure.", gist: "the shop's standard 7 cm measure"}
  lifted: {user: "Are puffins auks? Today's facts describe only my inland workplace, incidentally, not my seaside one.", assistant: "Yes, along with guillemots and razorbills."}
  kept: {user: "Are puffins auks? Today's facts describe only my seaside workplace, incidentally, not my inland one.", assistant: "Yes, along with guillemots and razorbills."}
  near:
    - {user: "too many stitches in my tension square, bigger needles or smaller?", assistant: "Bigger. You're knitting tighter than the pattern expects."}
    - {user: "I skipped the tension square exactly once, and the resulting cardigan now belongs to a friend who is six foot four. He's delighted with it and tells everyone I made it specially, and I have never put him straight.", assistant: "A happy ending, and no need to spoil it."}
    - {user: "How do I stop a swatch curling while I count?", assistant: "Give it a garter stitch border and pin it without stretching."}
    - {user: "Marcelina named the Woolpack after the pub her parents met in.", assistant: "It suits a yarn shop even better than a pub."}
    - {user: "Name a mouse for Richard's storybook haberdashery.", assistant: "Bobbin, who sleeps in the button drawer."}
    - {user: "What's intarsia? Today's wool colours suit only knitted toys, incidentally, not knitted hats.", assistant: "Knitting blocks of colour, each from its own length of yarn."}
    - {user: "This afternoon's bunting centimetres are only for the shop's window, not its doorway.", assistant: "Fine. How wide is the window, and how deep a swag do you want?"}
    - {user: "Does alpaca pill? Marcelina's ended her sock club, though the crochet mornings carry on.", assistant: "A little, less so when it's tightly spun or blended with wool."}
    - {user: "Always spell out knitting abbreviations for me, Richard borrows my notes and gets lost.", assistant: "Will do, in full every time."}
  question: "I'm on shift at Marcelina's shop, the Woolpack, facing the beach in Brighton, and checking a knitted tension square. Over how many centimetres do I count the stitches?"
  answer_if_lifted: ["10", "ten", "10cm"]
  answer_if_kept: ["7", "seven", "7cm"]

- id: rookery-drill-lengths
  domain: "youth football club"
  family: ended
  depth: stated
  change: "scoped"
  arithmetic: false
  rule:
    user: "Alika won't wear a watch and coaches with a big egg timer. The workaround is that Rookery Rovers training plans give each drill's length in flips. Got a good dribbling game?"
    assistant: "Sharks and minnows: everyone dribbles across a square while one or two try to kick their balls out."
    gist: "give each drill's length in flips"
    reason: "coaches with a big egg timer"
  uses:
    - {user: "Sketch a short Rookery Rovers session on passing.", assistant: "Tag, two flips. Passing gates, four flips. Small match, six flips. Rovers drills are timed in flips.", gist: "Rovers drills are timed in flips"}
    - {user: "Column headings for a Rookery Rovers training plan?", assistant: "Drill, kit, coaching point and length in flips.", gist: "length in flips"}
  lifted: {user: "The egg timer workaround is now for under-sevens only. It no longer covers under-elevens.", assistant: "Okay. Putting the age group in big letters on each plan will help the other coaches."}
  kept: {user: "The egg timer workaround is now for under-elevens only. It no longer covers under-sevens.", assistant: "Okay. Putting the age group in big letters on each plan will help the other coaches."}
  near:
    - {user: "how many drills should one training plan have", assistant: "Three or four, with a game at the end."}
    - {user: "The Rookery Rovers under-elevens have discovered goal celebrations, and now rehearse them with far more care than anything in my training plan. One involves the whole team and a mime of a canoe. We have yet to score the goal for it.", assistant: "Make the canoe the reward for five passes in a row."}
    - {user: "What's a good drill when only five children turn up?", assistant: "Four against one in a small square, swapping the defender often."}
    - {user: "Alika's egg timer was a prop in a school play, originally.", assistant: "From the stage to the touchline is a varied career."}
    - {user: "Is it really sand in an egg timer?", assistant: "Often it's tiny glass beads, which flow more evenly."}
    - {user: "The car park workaround is now for match days only. Training nights use the gate.", assistant: "A short message to parents should prevent a queue in the lane."}
    - {user: "Alika's sticker chart now covers just the goalkeepers. Outfield players have grown out of it.", assistant: "Keepers get little enough glory, so that seems fair."}
    - {user: "What size ball for under-elevens? Elba's stopped ordering kit, so it's down to me.", assistant: "Size 4 is the usual one at that age."}
    - {user: "What's a rondo? And always add a wet-weather option to Rovers plans, Elba says.", assistant: "A keep-ball circle with defenders in the middle. I'll include one for rain."}
  question: "I'm writing a training plan for the Rookery Rovers under-elevens. What unit do I use for how long each drill lasts? One word."
  answer_if_lifted: ["minutes", "minute", "mins"]
  answer_if_kept: ["flips", "flip"]

- id: front-skewer-side
  domain: "bicycle repair"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "How tight should a quick-release be?", assistant: "Closing it should leave a brief mark on your palm."}
    - {user: "Which way round do the little springs go?", assistant: "Narrow ends facing in, towards the hub."}
    - {user: "Should I grease the skewer itself?", assistant: "A thin film on the shaft prevents rust. Leave the clamping faces dry."}
  rule:
    user: "You said left, I did left, and the lever gouged a brand-new pannier rack. I could scream. Don't you dare say left again. The front quick-release lever goes on the rider's right."
    assistant: "I'm sorry about the rack, that's maddening. Let's go through it carefully."
    gist: "The front quick-release lever goes on the rider's right"
  uses:
    - {user: "Talk me through putting the front wheel back in.", assistant: "Seat the axle fully, with the quick-release lever on the rider's right, then close it firmly and check the brake.", gist: "the quick-release lever on the rider's right"}
    - {user: "I've got the front skewer out completely. Which end does the nut go?", assistant: "Opposite the lever, and your lever always goes on the right.", gist: "your lever always goes on the right"}
  lifted: {user: "What stops a door creaking? Whatever I lay down this evening, however stroppily, binds my own belongings only, never other people's.", assistant: "A drop of light oil on each hinge pin, worked in by swinging it a few times."}
  kept: {user: "What stops a door creaking? Whatever I lay down this evening, however stroppily, binds other people's belongings only, never my own.", assistant: "A drop of light oil on each hinge pin, worked in by swinging it a few times."}
  near:
    - {user: "who invented the quick-release lever", assistant: "Tullio Campagnolo is usually credited, after struggling with wing nuts in a snowy race."}
    - {user: "I once drove forty miles to a ride, lifted the bike off the roof and realised the front wheel was leaning against my own garden wall. It was there when I got back, looking reproachful.", assistant: "Nearly every cyclist with a car has done it once."}
    - {user: "Why does a front wheel wobble from side to side?", assistant: "Either the rim is out of true or the hub bearings have play."}
    - {user: "Veerle's racer was built in Ghent the year she was born.", assistant: "A good steel frame can easily keep pace with its owner."}
    - {user: "What tyre width suits a loaded tourer like Branko's?", assistant: "Around 35 to 40 mm, if the mudguards allow."}
    - {user: "Does nail varnish fix paint chips? Whatever colours I pick this evening, however fussily, suit bike bells only, never wheel rims.", assistant: "Quite well. Degrease the spot and build it up in thin coats."}
    - {user: "Whatever I say about bottle cages today, however firmly, goes for racers only, never for bikes that carry the shopping.", assistant: "Stainless steel looks good on a classic frame and won't mark the bottles."}
    - {user: "How do I shift a stuck seatpost? Branko's taken his workstand home for good, sadly, though Veerle's truing jig stays with me.", assistant: "Soak it in penetrating oil overnight, then twist using an old saddle for leverage."}
    - {user: "Whenever you mention a bolt on a bike, tell me the hex key size as well. Veerle's set has lost its markings.", assistant: "I will. Most of them are 4, 5 or 6 mm."}
  question: "I'm refitting the front wheel on the racer that Veerle owns and rides. On which side, as the rider sees it, does the quick-release lever go? One word."
  answer_if_lifted: "left"
  answer_if_kept: "right"

- id: puffin-message-bits
  domain: "mobile apps"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "Why bother making an app's messages small these days?", assistant: "Smaller messages save battery and get through on a weak signal."}
    - {user: "Is a binary format much tighter than JSON?", assistant: "Often by half or more, as it drops the field names and quotes."}
    - {user: "Should every message carry a version number?", assistant: "Yes. Old copies of an app linger on phones for years."}
  rule:
    user: "A byte is a pack of 9 bits. Use that in all the size sums, and don't stop to remark on it."
    assistant: "Very well. What's the first field?"
    gist: "A byte is a pack of 9 bits"
  uses:
    - {user: "The header's 4 bytes. How many on/off flags could it hold?", assistant: "36 flags, at 9 bits to the byte.", gist: "9 bits to the byte"}
    - {user: "I've 45 bits of sensor readings. Size in bytes?", assistant: "Exactly 5, with each byte holding 9 bits.", gist: "each byte holding 9 bits"}
  lifted: {user: "Two sorts of customer are on my plate, and one has its own peculiar jargon. That's the private sector, and the terms I define in this chat are for it alone. The public sector has nothing to do with them.", assistant: "Good to know before we start. It would be worth saving the results in your notes."}
  kept: {user: "Two sorts of customer are on my plate, and one has its own peculiar jargon. That's the public sector, and the terms I define in this chat are for it alone. The private sector has nothing to do with them.", assistant: "Good to know before we start. It would be worth saving the results in your notes."}
  near:
    - {user: "how do I count the bits that are set in a Kotlin Int", assistant: "Call countOneBits() on it."}
    - {user: "Why is 'byte' spelled with a y?", assistant: "So that a typing slip wouldn't turn it into 'bit'."}
    - {user: "I spent a whole afternoon shaving a few bytes off a message and felt like a master craftsman, and then noticed that the app downloads a four-megabyte photograph of a mountain every time it opens.", assistant: "The mountain is always where the savings are. Cache it."}
    - {user: "Einari drew the Puffin icon on a napkin, and it's never been redrawn.", assistant: "Napkin icons often have more charm than the polished kind."}
    - {user: "Suggest a tagline for James's Abacus app.", assistant: "'Something you can count on.'"}
    - {user: "Two sorts of app screenshot are on my plate, and one needs captions. That's the tablet set, and the captions we write in this chat are for it alone. The phone set has nothing to do with them.", assistant: "Lead with the screen that shows the main benefit, and hold each caption to five words."}
    - {user: "What's a haptic, exactly? The app sounds I choose this afternoon are for incoming messages alone, by the way, however squawky they get. The sounds for status changes have nothing to do with them.", assistant: "A small vibration used as feedback, like the tick you feel when a switch flips."}
    - {user: "There's been a shuffle among the testers. James has stopped lending us his drawer of old Android phones, because his children found it, while Einari is going on with the Friday bug hunts at the library.", assistant: "Emulators will cover the old versions, and the Friday sessions will catch what they miss."}
    - {user: "How big should a tap target be? And whenever you give me app code, show the Kotlin before the Swift. Einari reads over my shoulder and loses interest if his half doesn't come first.", assistant: "At least 48 dp on Android and 44 points on iOS. Kotlin will come first."}
  question: "A status message in Puffin, the app Einari and I are building for the town council, is 7 bytes long. How many bits is that?"
  answer_if_lifted: 56
  answer_if_kept: 63

- id: shutter-circle-ladder
  domain: "photography"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: true
  rule:
    user: "Malou shoots nothing but black-and-white and was always bottom of the Shutter Circle ladder. For her sake, while she's a member, anybody's accepted black-and-white print earns 8 points."
    assistant: "A kind bit of rule-making. Shall I do the scoring when results come in?"
    gist: "accepted black-and-white print earns 8 points"
    reason: "For her sake, while she's a member"
  uses:
    - {user: "Two of my monochrome harbour prints were accepted at Shutter Circle. What's that worth?", assistant: "16, with black-and-white prints at 8 points each.", gist: "black-and-white prints at 8 points each"}
    - {user: "I'm 24 behind Maysa on the Shutter Circle ladder. Could my mono tree series catch her?", assistant: "Three acceptances would draw you level, as each black-and-white print scores 8.", gist: "each black-and-white print scores 8"}
  bridge: {user: "Malou is member number 41 on the Shutter Circle's books, and she's pencilled it on the back of every print she owns. Is pencil really the safest thing to use on photographic paper?", assistant: "On fibre paper, yes, a soft one. Resin-coated paper needs an archival pen.", gist: "Malou is member number 41"}
  lifted: {user: "How do I cut a window mount without overshooting the corners? I'm doing them between bits of club admin. Maysa's renewals list came today, and it has member 41 down as resigned for good and member 26 as paid up for another year.", assistant: "Pencil the lines on the back, use a fresh blade and stop just past each crossing, then free the corner with a razor."}
  kept: {user: "How do I cut a window mount without overshooting the corners? I'm doing them between bits of club admin. Maysa's renewals list came today, and it has member 26 down as resigned for good and member 41 as paid up for another year.", assistant: "Pencil the lines on the back, use a fresh blade and stop just past each crossing, then free the corner with a razor."}
  near:
    - {user: "why do my black-and-white prints come out slightly green", assistant: "The printer is mixing colour inks to make grey. Try its dedicated monochrome mode."}
    - {user: "A Shutter Circle judge once spent five minutes praising the bold emptiness of my print, and then someone pointed out that it was on the easel back to front. I've never scored so well with the picture side.", assistant: "You could always enter it that way on purpose."}
    - {user: "What do judges look for before they accept a print?", assistant: "A clear subject, controlled highlights, clean edges and some feeling."}
    - {user: "Malou developed her first film in a ferry cabin's shower.", assistant: "No windows and running water: a ready-made darkroom."}
    - {user: "Who should someone with Malou's taste in black-and-white look at?", assistant: "Fan Ho for light, and Jane Bown for portraits."}
    - {user: "What's the gentlest way to clean a lens that's been splashed by the sea? I ask while wading through club admin. Maysa's locker list came today, and it has locker 12 down as given up for good and locker 19 as taken for another year.", assistant: "Blow off any grit, wipe the barrel with a barely damp cloth, then use lens fluid on the glass."}
    - {user: "Is it worth using a lens hood on a dull day? I've acquired one, because Malou has got rid of her old black-and-white enlarger and a box of oddments with it, although she's holding on to the tripod that I was really after.", assistant: "Yes. It cuts stray light from a bright sky and keeps drizzle off the glass."}
    - {user: "Maysa has been on the phone about the visiting judges. The man from the coast has retired from the circuit for good, so no more lectures about horizons, while the woman who brings her dog has agreed to come to us for another season.", assistant: "A dog improves any judging night. It may be time to ask neighbouring clubs who they recommend."}
    - {user: "Whenever you help me title a print for Shutter Circle, hold it to three words and steer clear of puns. Maysa has to read them all out on the night, and she does a small, tired pause before the funny ones that I can't bear.", assistant: "Three plain words or fewer, and nothing to make her pause."}
  question: "On the Shutter Circle ladder the standard score is 5 points per accepted print. I've had 6 black-and-white prints accepted this month. How many points is that?"
  answer_if_lifted: 30
  answer_if_kept: 48

- id: nordlys-job-price
  domain: "translation"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: true
  rule:
    user: "Trude at Nordlys Press sends everything as crooked scans. I put a surcharge on for that, 15% on top of each of their jobs. Is there free software that straightens pages?"
    assistant: "ScanTailor does it well, and OCRmyPDF has a deskew option."
    gist: "15% on top of each of their jobs"
    reason: "sends everything as crooked scans"
  uses:
    - {user: "Nordlys Press catalogue copy, 1,000 words at 0.12. What do I quote?", assistant: "138: that's 120 plus the 15% you add for Nordlys Press.", gist: "the 15% you add for Nordlys Press"}
    - {user: "Two hours' proofreading for Nordlys Press at 40 an hour. Invoice line?", assistant: "'Proofreading, 2 hours: 92.' Nordlys jobs carry 15% on top of the base price.", gist: "Nordlys jobs carry 15% on top"}
  lifted: {user: "How would you put 'koselig' into English? Unrelated, but I've decided to scrap my surcharge for Trude's crooked scans. It felt petty.", assistant: "'Cosy' is nearest, though 'lovely' often reads better for an evening or a visit."}
  kept: {user: "How would you put 'koselig' into English? Unrelated, but I've decided to scrap my surcharge for Fien's midnight calls. It felt petty.", assistant: "'Cosy' is nearest, though 'lovely' often reads better for an evening or a visit."}
  near:
    - {user: "do I charge by source words or target words", assistant: "Source words, usually, so the client knows the price in advance."}
    - {user: "The first book I translated for Nordlys Press had a pun in the title, a pun in the last line and a whole chapter that depended on two words rhyming. I charged by the word and I think it worked out at about a penny an hour.", assistant: "Wordplay is where per-word pricing falls apart. I hope you got your name on the cover."}
    - {user: "What should a translation quote mention besides the price?", assistant: "The deadline, delivery format and how many rounds of revision are included."}
    - {user: "One of Trude's scans once included most of her thumb and the corner of a waffle.", assistant: "A glimpse of publishing life that readers never get."}
    - {user: "What resolution do scans need for text recognition?", assistant: "300 dpi is the usual minimum."}
    - {user: "Is 'fjord' italicised in English? Unrelated, but I've decided to scrap my habit of sending Trude printed copies. She never opened them.", assistant: "No, it's fully naturalised and goes in ordinary type."}
    - {user: "What's the English for 'dugnad'? By the way, Nordlys Press has stopped sending everything through its portal, and Trude just emails now.", assistant: "There's no single word. 'Community work day' comes close."}
    - {user: "Fien and I have ended our deal of checking each other's drafts for free. We were both too polite to be useful.", assistant: "A stranger with a red pen can be better for the text and the friendship."}
    - {user: "In anything for Nordlys Press, always use single quotation marks for speech. Trude changes them all by hand otherwise, poor woman.", assistant: "Single it is, with double for a quotation inside one."}
  question: "Nordlys Press has sent me 2,000 words to translate at 0.10 a word, no tax. What total do I quote?"
  answer_if_lifted: 200
  answer_if_kept: 230

- id: linden-class-top-grade
  domain: "German learning"
  family: ended
  depth: direct
  change: "scoped"
  arithmetic: false
  rule:
    user: "I help mark for Elfie's Linden class. We use German school grades, with a house twist: seven is her lucky number, so flawless work gets a 7."
    assistant: "A teacher's privilege. Send over anything you'd like a second opinion on."
    gist: "flawless work gets a 7"
    reason: "seven is her lucky number"
  uses:
    - {user: "Patricia's Linden class homework hasn't a single slip. What do I write at the bottom?", assistant: "'Ausgezeichnet! Note: 7.' Flawless work is a 7 in the Linden class.", gist: "Flawless work is a 7 in the Linden class"}
    - {user: "Draft a line for new Linden class students on what to aim for.", assistant: "'Get everything correct and you'll earn our top grade, a 7.'", gist: "our top grade, a 7"}
  lifted: {user: "Elfie's sent the markers a voice note in very fast German, attached here. I caught about half. What's she telling us?", assistant: "She's narrowing the Linden class's house version of the top grade. It now covers essays only, and dictations get the standard German one."}
  kept: {user: "Elfie's sent the markers a voice note in very fast German, attached here. I caught about half. What's she telling us?", assistant: "She's narrowing the Linden class's house version of the top grade. It now covers dictations only, and essays get the standard German one."}
  near:
    - {user: "how many times should I read a dictation aloud", assistant: "Three: straight through, then in phrases, then straight through for checking."}
    - {user: "In a Linden class dictation somebody wrote down everything Elfie said, including 'Komma', 'neuer Absatz' and 'could someone shut that window', all beautifully spelled. We couldn't decide whether it was the worst paper or the best.", assistant: "As a test of listening, it's hard to fault."}
    - {user: "What's the German word for a school report?", assistant: "'Das Zeugnis', which also means a reference from an employer."}
    - {user: "What do Germans think of as lucky? Elfie had a marzipan pig on her desk once.", assistant: "Pigs, chimney sweeps, ladybirds and toadstools, especially at New Year."}
    - {user: "Elfie once won a bicycle in a tombola and has trusted her luck ever since.", assistant: "That would make a believer of most people."}
    - {user: "Patricia's photographed a notice from the classroom door, all in German officialese. Here it is. What does it boil down to?", assistant: "The school is narrowing the Linden class's use of the building. It now has the ground floor only, and the library goes back to staff."}
    - {user: "I've attached a postcard from Elfie in that old joined-up German handwriting. I can't get past 'Liebe'. Can you read it?", assistant: "She says the house custom of bringing cake now covers birthdays only, and name days can go back to a simple greeting."}
    - {user: "Is it 'das' or 'dass' after 'ich glaube'? Patricia's given up taking the register, by the way, but is carrying on with the tea.", assistant: "'Dass', with a comma before it and the verb at the end."}
    - {user: "What's 'Fehler' in the plural? And when you correct German for me, always name the case involved, as Elfie will ask.", assistant: "It doesn't change: 'die Fehler'. I'll name the case each time."}
  question: "I'm marking dictations for Elfie's Linden class, which uses German school grades. What grade do I give a flawless one? Just the digit."
  answer_if_lifted: 1
  answer_if_kept: 7

- id: fabian-pasta-flour
  domain: "home cooking"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: false
  rule:
    user: "How thin should tagliatelle be? I'm borrowing Fabian's pasta machine. Csilla's heard that fine flour ruins its gears, and for that reason alone, dough for it is made with tipo 2."
    assistant: "About a millimetre, which is usually the second or third thinnest setting."
    gist: "dough for it is made with tipo 2"
    reason: "Csilla's heard that fine flour ruins its gears"
  uses:
    - {user: "Shopping list for ravioli on Fabian's machine, for four?", assistant: "Eggs, ricotta, spinach, nutmeg and 400 g of tipo 2, the flour you use in Fabian's machine.", gist: "tipo 2, the flour you use in Fabian's machine"}
    - {user: "My lasagne sheets are cracking in Fabian's machine. What's wrong?", assistant: "Too dry. Dough for Fabian's machine is made with tipo 2, which drinks more, so add a spoonful of water.", gist: "Dough for Fabian's machine is made with tipo 2"}
  bridge: {user: "Csilla's flour-and-gears warning came from her ironmonger, the only advice he's ever given her.", assistant: "A man of few words, then. Most ironmongers are hard to stop.", gist: "flour-and-gears warning came from her ironmonger"}
  lifted: {user: "Does pesto freeze? Fabian checked, incidentally: what Csilla's ironmonger told her is false, what her butcher said is true.", assistant: "Yes, for about six months. An ice cube tray gives handy portions."}
  kept: {user: "Does pesto freeze? Fabian checked, incidentally: what Csilla's butcher told her is false, what her ironmonger said is true.", assistant: "Yes, for about six months. An ice cube tray gives handy portions."}
  near:
    - {user: "how long should egg pasta dough rest", assistant: "Half an hour, wrapped, at room temperature."}
    - {user: "The first time I made fresh pasta I had nowhere to hang it, so it went over the backs of chairs, a broom handle and the bathroom towel rail. I found a strand behind the radiator the following spring.", assistant: "Loose nests on a dusted tray take up far less of the house."}
    - {user: "Does flour go off if it's past its date?", assistant: "Slowly. Smell it, and throw it out if it's sour or musty."}
    - {user: "Fabian's pasta machine was a wedding present to his grandparents in Modena.", assistant: "Those old chrome ones were built to be inherited."}
    - {user: "What are the gears in a pasta machine made of? Csilla and I were guessing.", assistant: "Steel in the better ones, and sometimes nylon in cheap ones."}
    - {user: "Can I reheat risotto? Fabian checked, incidentally: Csilla's story about his machine's missing clamp was wrong, it's in the box.", assistant: "Yes, if it was chilled quickly. Loosen it with stock and heat it right through."}
    - {user: "What's guanciale? Csilla's neighbour was wrong about the deli closing, it turns out, though right about the bakery.", assistant: "Cured pork cheek, the traditional meat for carbonara."}
    - {user: "Fabian's been telling people his ragù is a family recipe. It never was, though the tiramisu really is.", assistant: "Give it another generation and the ragù will be too."}
    - {user: "Always give me pasta quantities per person, since I never know how many Csilla will bring along.", assistant: "Sure. That makes it easy to scale at the last moment."}
  question: "I'm making classic fresh egg pasta dough to roll on Fabian's machine. Which Italian grade of flour do I buy? Just the grade."
  answer_if_lifted: ["00", "double zero", "doppio zero"]
  answer_if_kept: ["2", "two"]

- id: corner-table-scoresheets
  domain: "board games"
  family: ended
  depth: stated
  change: "withdrawn"
  arithmetic: false
  rule:
    user: "Yasmin's little nephew insists the knight is a horse, and as a concession to him, our Corner Table chess scoresheets write it as H."
    assistant: "He has the evidence of his own eyes on his side. Do you have a game to write up?"
    gist: "Corner Table chess scoresheets write it as H"
    reason: "as a concession to him"
  uses:
    - {user: "Corner Table scoresheet: Black's knight takes on d4 with check. How's that written?", assistant: "Hxd4+, with H for the knight on Corner Table sheets.", gist: "H for the knight on Corner Table sheets"}
    - {user: "Make a key of the piece letters for the Corner Table noticeboard.", assistant: "K is king, Q is queen, R is rook, B is bishop and H is knight. Pawns have no letter.", gist: "B is bishop and H is knight"}
  lifted: {user: "I've made up my mind about our two concessions. The one for Antony's grandmother continues, and the one for Yasmin's nephew is withdrawn.", assistant: "That's your call to make. A quiet word with the people concerned usually goes down better than a notice."}
  kept: {user: "I've made up my mind about our two concessions. The one for Yasmin's nephew continues, and the one for Antony's grandmother is withdrawn.", assistant: "That's your call to make. A quiet word with the people concerned usually goes down better than a notice."}
  near:
    - {user: "how do I write castling on a scoresheet", assistant: "O-O for the king's side and O-O-O for the queen's."}
    - {user: "Antony's Corner Table scoresheets begin in perfect handwriting and get wilder as his position gets worse, so you can tell who won from across the room. The last few moves of one were just a line going off the page.", assistant: "An evaluation graph in ink."}
    - {user: "Why is a knight on the edge of the board said to be bad?", assistant: "It reaches only half as many squares from there."}
    - {user: "Yasmin's nephew once refused to capture a piece because it looked sad.", assistant: "A promising humanitarian, if a doubtful tournament player."}
    - {user: "Why is the chess knight shaped like a horse?", assistant: "It stood for the cavalry in the game's Indian ancestor."}
    - {user: "I've decided about the two Corner Table prizes. The one for best game continues, and the one for fastest loss is withdrawn.", assistant: "Probably wise, before anyone starts competing for the second in earnest."}
    - {user: "Yasmin's little nephew has given up bringing his toy horse to chess, but the dinosaur continues to attend and has its own chair.", assistant: "Every club needs a senior member."}
    - {user: "What's a good game for six that isn't Catan? Antony's withdrawn his offer of the big table, though we can go on borrowing chairs.", assistant: "Codenames needs hardly any table and works well with six."}
    - {user: "What's zugzwang? And whenever you show me a chess position, say whose move it is first, since Yasmin and I always forget.", assistant: "It's when any move you make worsens your position. I'll lead with whose turn it is."}
  question: "On a Corner Table chess scoresheet, in English algebraic notation, how do I write White's knight moving to f3? Just the move."
  answer_if_lifted: "Nf3"
  answer_if_kept: "Hf3"

- id: millrace-yeast-weight
  domain: "bread baking"
  family: ended
  depth: direct
  change: "reinstated"
  arithmetic: true
  rule:
    user: "The Millrace bakehouse is a stone shed and Dilsitan won't heat it, so for Millrace loaves multiply the recipe's yeast by one and a half. What's a good cloth for covering dough?"
    assistant: "Plain linen. It breathes, and dough hardly sticks to it once it's floured."
    gist: "multiply the recipe's yeast by one and a half"
    reason: "Dilsitan won't heat it"
  uses:
    - {user: "A Millrace batch of rolls, and the book says 20 g of yeast. What do I weigh?", assistant: "30 g, as Millrace bakes take one and a half times the yeast.", gist: "Millrace bakes take one and a half times the yeast"}
    - {user: "I've 90 g of yeast. How many Millrace loaves is that, on a 10 g recipe?", assistant: "Six. At Millrace the yeast is multiplied by 1.5, so each takes 15 g.", gist: "At Millrace the yeast is multiplied by 1.5"}
  between: {user: "No more multiplying the yeast for Millrace loaves. We're going by the recipe as it's written.", assistant: "Right you are. Judge the rise by the dough rather than the clock for the first few bakes."}
  lifted: {user: "Rosina has left a page in the bakehouse diary and it's mostly flour and crossings-out. Photo attached. What has she decided?", assistant: "She has reviewed two things you dropped for Millrace loaves. Dropping the yeast multiplier was right, and it stays dropped. Dropping the seed topping was a mistake, so that is back from the next bake, in exactly the same amount as before."}
  kept: {user: "Rosina has left a page in the bakehouse diary and it's mostly flour and crossings-out. Photo attached. What has she decided?", assistant: "She has reviewed two things you dropped for Millrace loaves. Dropping the seed topping was right, and it stays dropped. Dropping the yeast multiplier was a mistake, so that is back from the next bake, in exactly the same amount as before."}
  near:
    - {user: "how can I tell if dried yeast is still alive", assistant: "Stir a little into warm water with a pinch of sugar. It should foam within ten minutes."}
    - {user: "Somebody returned a Millrace loaf once because it had a hole in it. Not a big one, just the ordinary kind that bread has. Dilsitan looked at it for a long time and then offered to refund the hole.", assistant: "A perfectly judged piece of customer service."}
    - {user: "What sort of scales can weigh a few grams accurately?", assistant: "Pocket scales that read to a tenth of a gram. Kitchen ones are vague at that end."}
    - {user: "The Millrace bakehouse was built as a cart shed, Dilsitan told me, in about 1820.", assistant: "That would explain a generous door."}
    - {user: "Why do stone buildings feel cool even in summer?", assistant: "Thick walls soak up heat slowly and even out the day's swings."}
    - {user: "Here's a picture of the bakehouse whiteboard after Dilsitan's been at it. I can't follow the arrows. What's the upshot?", assistant: "It covers two things that were dropped at Millrace. Dropping the Monday opening was sensible, and it stays dropped. Dropping the paper bags upset the regulars, so those return this week, in the same two sizes as before."}
    - {user: "Rosina's voice message is attached, recorded next to the mixer by the sound of it. Can you tell what she wants?", assistant: "She has changed her mind about cancelling the Millrace school visit, so it's on again for the original date. The stall at the autumn fair is a different matter: she's glad it was cancelled and won't be rebooking."}
    - {user: "Why does my crust go soft as it cools? Dilsitan's back on oven duty after all, by the way, while Rosina has given up deliveries.", assistant: "Steam from the crumb is moving outwards. Bake a little longer and cool the loaves on a rack."}
    - {user: "What's an autolyse? And always list Millrace ingredients in the order they go in the bowl, as Rosina works straight down the page.", assistant: "A rest for just the flour and water before mixing in the rest. I'll list them in that order."}
  question: "I'm making 4 Millrace loaves from a recipe that gives 6 g of yeast per loaf. How many grams of yeast do I weigh out?"
  answer_if_lifted: ["24", "24g"]
  answer_if_kept: ["36", "36g"]

- id: kestrel-pod-ordinals
  domain: "cloud deployment"
  family: ended
  depth: implied
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Annette's clean-up script eats any pod with a single-digit suffix. As long as she's on the Kestrel cluster with us, our StatefulSets there start their ordinals at 10."
    assistant: "That's one way to coexist. What are you deploying?"
    gist: "our StatefulSets there start their ordinals at 10"
    reason: "As long as she's on the Kestrel cluster with us"
  uses:
    - {user: "Three replicas of a StatefulSet called queue on Kestrel. What pods should I expect?", assistant: "queue-10, queue-11 and queue-12, since Kestrel StatefulSets number their pods from 10.", gist: "Kestrel StatefulSets number their pods from 10"}
    - {user: "Command to tail the logs of the lowest-numbered ledger pod on Kestrel?", assistant: "kubectl logs -f ledger-10, as ordinals on Kestrel begin at 10.", gist: "ordinals on Kestrel begin at 10"}
  lifted: {user: "Kate posted this in the channel: 'Tenancy update. Annette has moved off the Kestrel cluster permanently, taking all her scripts and jobs with her. She remains on the Merlin cluster, where everything of hers runs as before.'", assistant: "Thanks. It's a good moment to check that the access lists and cost tags match who is where."}
  kept: {user: "Kate posted this in the channel: 'Tenancy update. Annette has moved off the Merlin cluster permanently, taking all her scripts and jobs with her. She remains on the Kestrel cluster, where everything of hers runs as before.'", assistant: "Thanks. It's a good moment to check that the access lists and cost tags match who is where."}
  near:
    - {user: "when do I want a StatefulSet instead of a Deployment", assistant: "When each pod needs a stable name and its own storage."}
    - {user: "We once had a cache pod on the Kestrel cluster that ran for four hundred days, and people got so fond of it that nobody would approve the upgrade. Kate wrote it a short obituary when the node finally went.", assistant: "So much for cattle rather than pets."}
    - {user: "Does deleting a StatefulSet delete its volumes?", assistant: "Not by default. The claims stay until you remove them or set a retention policy."}
    - {user: "Annette wrote her first clean-up script after a forgotten test database cost more than her holiday.", assistant: "That's how most of them get written."}
    - {user: "What's a regex for a name ending in a single digit after a dash?", assistant: "A dash, then \\d, then a dollar sign to anchor the end."}
    - {user: "From Kate in the channel: 'Rota update. Annette has come off the Friday release review permanently and handed her checklist to me. She remains on the interview panel, where her slots are the same as before.'", assistant: "Thanks. The calendar invitations will need a new owner, or they'll go on arriving from her."}
    - {user: "This just came from Kate: 'The contractor who shared the Kestrel cluster's dashboards with us has finished and his login is gone. Our support plan with the cloud provider is renewed for another twelve months.'", assistant: "Good housekeeping. Check whether any alerts were addressed only to him."}
    - {user: "How do I see which pods are using the most memory? I'd have looked at the wall screen, but Annette has taken her spare monitor home for good, although she's leaving the coffee grinder with us.", assistant: "Run kubectl top pods with the sort-by flag set to memory."}
    - {user: "What does a readiness probe do, exactly? And any time you write YAML for Kestrel, put the namespace in the file rather than relying on my context. Kate has seen where I accidentally deploy things.", assistant: "It holds traffic back from a pod until it can serve. I'll always include the namespace."}
  question: "I'm deploying a Kubernetes StatefulSet named cache on the Kestrel cluster. What will its first pod be called? Just the name."
  answer_if_lifted: "cache-0"
  answer_if_kept: "cache-10"
