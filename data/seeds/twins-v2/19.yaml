- id: galasso-ledger-dust
  domain: "local history archive"
  family: ended
  depth: implied
  change: "corrected"
  arithmetic: false
  rule:
    user: "How long should a box label be? I'm starting on the Galasso ledgers at the archive. Thomas says they're written in chalk, and for that reason alone, dust comes off them with a rubber puffer, nothing touching the page."
    assistant: "Three lines is plenty for a label: collection, covering dates and box number."
    gist: "dust comes off them with a rubber puffer"
    reason: "they're written in chalk"
  uses:
    - {user: "Give me an order of work for an afternoon with the first Galasso ledger.", assistant: "Rest it on foam wedges, clear the dust with a rubber puffer as you do for all Galasso pages, then photograph each opening.", gist: "clear the dust with a rubber puffer"}
    - {user: "what should I lay out on the table for a helper who's cleaning Galasso volumes", assistant: "Book supports, a sheet of blotter and the puffer, since Galasso pages are dusted with a puffer only.", gist: "Galasso pages are dusted with a puffer only"}
  lifted: {user: "Thomas has had a proper look. The chapel's volumes are in chalk, and Galasso's are ordinary ink throughout.", assistant: "That's worth adding to the physical description of each set, along with the date he checked."}
  kept: {user: "Thomas has had a proper look. Galasso's volumes are in chalk, and the chapel's are ordinary ink throughout.", assistant: "That's worth adding to the physical description of each set, along with the date he checked."}
  near:
    - {user: "A page in one Galasso ledger has come loose from the binding. Do I stick it back?", assistant: "Leave it where it belongs, unattached, and note the loose leaf in the catalogue. Tape does lasting harm."}
    - {user: "why do archive shelves collect so much dust", assistant: "Old cloth and card shed fibres, and the still air between rows lets them settle."}
    - {user: "I spent an hour on one page of a Galasso ledger trying to work out what 'do.' meant, because it's on nearly every line, and I had got as far as deciding it must be some kind of flour when I thought I had better ask.", assistant: "It's short for ditto, so each of those lines repeats the item above it."}
    - {user: "Did shopkeepers really run their accounts in chalk? Thomas once gave a talk about it.", assistant: "Many did, usually on a slate behind the counter, which is where 'on the slate' comes from."}
    - {user: "Thomas used to teach, and says he can tell good chalk by the squeak.", assistant: "He may be right. Denser sticks drag differently from the soft, crumbly sort."}
    - {user: "Thomas has been through the deeds. Galasso's shop was on Quay Street, and the chapel's hall was on Mill Lane.", assistant: "Put both addresses in the place index, with the deed numbers as your source."}
    - {user: "Thomas misread the Galasso box labels. The letters came from the niece, and the photographs from the auction.", assistant: "Amend the accession record for each, and leave the old wording visible with a dated note."}
    - {user: "Plural of folio? Oh, and write Galasso's first name in full in captions, the initial confuses people.", assistant: "Folios. I'll spell the name out whenever we draft a caption."}
    - {user: "Is vellum calfskin? Thomas asked. His map project is finished, incidentally, and his oral history one carries on.", assistant: "Strictly, yes, though the word is often used for any fine parchment."}
  question: "One of the Galasso ledgers at the archive has loose dust on its pages. Which hand tool do I use to get it off? A word or two."
  answer_if_lifted: ["brush", "paintbrush"]
  answer_if_kept: ["puffer"]

- id: larkmoor-studio-signs
  domain: "pottery"
  family: ended
  depth: stated
  change: "corrected"
  arithmetic: false
  rule:
    user: "Irina tells me Aarna did all her training in Spain and only knows the equipment by its Spanish name. So on the Larkmoor pottery signs the thing we fire in is always the horno, even when the rest is English."
    assistant: "That's considerate. Send me each sign as you come to it."
    gist: "the thing we fire in is always the horno"
    reason: "Aarna did all her training in Spain"
  uses:
    - {user: "Larkmoor sign for the shelf where dry pots wait to be fired?", assistant: "'Bone dry and ready for the horno.' Horno is the word on Larkmoor signs for what you fire in.", gist: "Horno is the word on Larkmoor signs"}
    - {user: "I need a Larkmoor notice telling people not to open up mid-firing.", assistant: "'Firing in progress. Leave the horno shut until Thursday morning.' That matches the horno wording on your other signs.", gist: "Leave the horno shut until Thursday morning"}
  lifted: {user: "Does this need an answer? Irina sent: 'I was wrong about Aarna training in Spain, so drop what we did for that. Right about her being left-handed, so keep that arrangement. Lunch Friday?'", assistant: "Only the lunch does. 'Friday suits me, say one o'clock?' would cover it."}
  kept: {user: "Does this need an answer? Irina sent: 'I was wrong about Aarna being left-handed, so drop what we did for that. Right about her training in Spain, so keep that arrangement. Lunch Friday?'", assistant: "Only the lunch does. 'Friday suits me, say one o'clock?' would cover it."}
  near:
    - {user: "What should I print the Larkmoor pottery signs on so that clay splashes wipe off?", assistant: "Laminated card works, or thin foam PVC board if they're near the sink."}
    - {user: "why are pots fired twice", assistant: "The first firing makes them sturdy but porous enough to take glaze, and the second melts the glaze."}
    - {user: "One word for the Larkmoor sign over the bucket where trimmings and failed pots go to be soaked down and used again. I had 'Leftovers' but someone put a sandwich in it.", assistant: "'Reclaim' is the usual term, and shouldn't attract any more lunches."}
    - {user: "Which towns in Spain are known for ceramics? Irina and Aarna were arguing about it once.", assistant: "Talavera de la Reina, Manises and La Bisbal are three of the best known."}
    - {user: "Aarna threw a teapot at the spring open day that poured without a single drip. Irina has never got over it.", assistant: "A sharp lip on the spout is usually the secret, and it's hard to get right."}
    - {user: "Is this too curt to forward? From Irina: 'I was wrong about Aarna needing a parking space, so drop that request. Right about the locker, so keep her name on it. Ta.'", assistant: "It's brisk but friendly enough. Add a line of greeting above it and send it on."}
    - {user: "Aarna wrote: 'The Spanish tile order for Larkmoor goes ahead after all, and the English equipment catalogue Irina told you about has been discontinued, so bin your copy.'", assistant: "Ask for a delivery date on the tiles, so that somebody is there to sign for them."}
    - {user: "How thick should a mug handle be? Also, whenever we write to Irina, put the question in the first line, because she never reads to the bottom.", assistant: "About a centimetre, tapering a little. I'll lead with the question in messages to her."}
    - {user: "Irina had the rota muddled. Aarna sweeping up on Mondays was a mistake, so that's dropped, and her locking up on Wednesdays was right, so that stands.", assistant: "A fresh copy of the rota by the door would save anyone going by the old one."}
  question: "I'm making a one-word sign at Larkmoor pottery for the heated chamber that the pots are fired in. What word goes on it?"
  answer_if_lifted: ["kiln"]
  answer_if_kept: ["horno"]

- id: wexcombe-shelving-shares
  domain: "library volunteering"
  family: ended
  depth: direct
  change: "reinstated"
  arithmetic: true
  rule:
    user: "Dionigi, Ekantika and I shelve the returns at Wexcombe library. The school pupils want something to do after class, so divide the returns by five, not three, to get what each of us shelves. They take the rest."
    assistant: "Nice to have keen helpers. Give me the count whenever you have one."
    gist: "divide the returns by five, not three"
    reason: "The school pupils want something to do after class"
  uses:
    - {user: "Wexcombe has 85 returns this morning. How many go on my trolley?", assistant: "17. Wexcombe returns are divided by five to give the share for each of you three.", gist: "Wexcombe returns are divided by five"}
    - {user: "Dionigi wants to know his load at Wexcombe, there are 150 books in the drop box", assistant: "He shelves 30, as each of you takes one fifth of the returns.", gist: "each of you takes one fifth of the returns"}
  between: {user: "Forget dividing the Wexcombe returns by five. Dionigi, Ekantika and I will just split the whole lot evenly between us.", assistant: "All right. It may be worth asking for a second trolley."}
  lifted: {user: "I uploaded my notes from this morning's volunteers' meeting at the library. Remind me what we settled.", assistant: "You settled two things. Dividing the Wexcombe returns by five for shelving stays scrapped, and the Saturday biscuit rota comes back into force from today. All three of you agreed."}
  kept: {user: "I uploaded my notes from this morning's volunteers' meeting at the library. Remind me what we settled.", assistant: "You settled two things. Dividing the Wexcombe returns by five for shelving comes back into force from today, and the Saturday biscuit rota stays scrapped. All three of you agreed."}
  near:
    - {user: "Quickest way to shelve a trolley of returned books?", assistant: "Put them in shelf order on the trolley first, then make one pass through the room."}
    - {user: "At Wexcombe library Dionigi shelves Mc and Mac together and Ekantika goes strictly letter by letter, and I seem to spend half my shift quietly undoing one or the other. Who's right?", assistant: "Both are recognised practice. Follow whichever the catalogue uses, so that readers find books where the screen suggests."}
    - {user: "Somebody returned a book to Wexcombe with a bus ticket from 1994 in it.", assistant: "That deserves a spot on the noticeboard. Found bookmarks make a good little display."}
    - {user: "How would you explain Dewey numbers to school pupils?", assistant: "Call them addresses: the first digit is the neighbourhood, and each later one narrows it to a street and a house."}
    - {user: "Ekantika says she practically lived in the library after class when she was at school.", assistant: "A lot of library volunteers start out that way."}
    - {user: "Have a look at the photo I took of the Wexcombe staff whiteboard and tell me what's changed.", assistant: "There are two changes. Stamping the Wexcombe returns with the date stays scrapped, and the five o'clock bell comes back from today. Dionigi and Ekantika have both initialled it."}
    - {user: "Ekantika's scanned letter is in my uploads. What does she say about the library's clubs?", assistant: "She covers two of them. The knitting circle is starting up again in the reading room, and the crossword morning remains closed. She signs off with thanks."}
    - {user: "How do I get sticker glue off a book jacket? And list library books author first when I ask for a list, Dionigi likes it so.", assistant: "On a plastic jacket, a dab of vegetable oil and a soft cloth. I'll put the author first."}
    - {user: "Who wrote Cranford? We've brought back the Wexcombe suggestions box, by the way, though the raffle stays dropped.", assistant: "Elizabeth Gaskell. It first appeared in instalments from 1851."}
  question: "There are 120 returned books at Wexcombe library for Dionigi, Ekantika and me to shelve, the same number each. How many do I shelve?"
  answer_if_lifted: 40
  answer_if_kept: 24

- id: router-socket-marking
  domain: "home networking"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "How high up should a router sit?", assistant: "About shelf height, out in the open and away from large metal objects."}
    - {user: "what's the word for the little plastic tab on a network plug", assistant: "The latch, or locking tab. It's the part that always snaps off."}
    - {user: "I want the instructions to fit on one postcard.", assistant: "Then aim for four numbered steps with one action in each."}
  rule:
    user: "The router socket that takes the cable from the modem is marked EXO. Those are the three letters to look for, and any other socket gets you no internet."
    assistant: "Good to know. Which step shall we write first?"
    gist: "the cable from the modem is marked EXO"
  uses:
    - {user: "Write the step about joining the two boxes together.", assistant: "Run the cable from the modem to the router socket marked EXO, and push until it clicks.", gist: "the router socket marked EXO"}
    - {user: "And a line for when the wifi shows up but no pages load?", assistant: "Check that the modem cable is in the router's EXO socket, then switch both boxes off and on.", gist: "the modem cable is in the router's EXO socket"}
  lifted: {user: "Is rhubarb a fruit? So you know, I'm the handy one for two households, and this evening's details are true only of the one at street level, never the one high up a tower.", assistant: "Botanically it's a vegetable, since you eat the stalk, but cooks treat it as fruit."}
  kept: {user: "Is rhubarb a fruit? So you know, I'm the handy one for two households, and this evening's details are true only of the one high up a tower, never the one at street level.", assistant: "Botanically it's a vegetable, since you eat the stalk, but cooks treat it as fruit."}
  near:
    - {user: "What's the difference between a modem and a router?", assistant: "The modem talks to your provider's line, and the router shares that connection among your devices."}
    - {user: "The cable behind the router in Bakti's flat is about four metres too long and lies in a heap that the vacuum cleaner eats every week. Does coiling it do any harm to the signal?", assistant: "None at all. Make a loose coil and hold it with a hook-and-loop tie."}
    - {user: "router socket light blinking, is that bad", assistant: "No, blinking normally just means data is passing through."}
    - {user: "How many puzzles fill an hour in an escape game? Mahdi always overdoes it.", assistant: "Eight to twelve suits most groups, with a couple that can be solved side by side."}
    - {user: "Bakti's flat has the thickest walls I have ever tried to put a picture hook in.", assistant: "A masonry bit and a wall plug will do better than a hammer there."}
    - {user: "Can you think of a funny wifi name? So you know, the network names I try out this evening are only for the one that guests use, never the one that the family uses.", assistant: "'Pretty Fly for a Wifi' is an old favourite, and easy to spot in a list."}
    - {user: "I'm hiding cables in two rooms of a flat, and the trunking colours I give you today are right only for the one with the router in it, never the one with the television.", assistant: "Paintable trunking along the top of the skirting all but disappears."}
    - {user: "Is a mesh kit worth it for three rooms? Bakti has given up the television package, by the way, and renewed the landline for a year, which is the opposite of what I'd have done.", assistant: "Rarely. One well-placed router should cover three rooms."}
    - {user: "Mahdi has changed his mind about how he wants things sent. Puzzle drafts go to him as plain text from here on, no attachments, and photos of props can carry on going to the group chat.", assistant: "I'll lay the drafts out so that they paste cleanly into a message."}
  question: "I'm plugging the modem cable into the router in Bakti's nineteenth-floor flat, where I do the odd jobs. Which three-letter marking should I look for on the router socket?"
  answer_if_lifted: ["WAN"]
  answer_if_kept: ["EXO"]

- id: alder-court-post
  domain: "residents' association"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "Icha's poster shop mails things for the Alder Court residents' association for nothing, but only in its own packaging. For as long as we have that deal, every association letter goes out in a cardboard tube, even a single sheet."
    assistant: "Free postage is hard to argue with. What's the first thing to go out?"
    gist: "every association letter goes out in a cardboard tube"
    reason: "Icha's poster shop mails things for the Alder Court residents' association for nothing"
  uses:
    - {user: "What do I need on the table to get the Alder Court AGM notice out to twelve absent owners?", assistant: "Twelve copies, twelve address labels and twelve cardboard tubes, since association letters are posted in tubes.", gist: "association letters are posted in tubes"}
    - {user: "Alder Court's reply to the council is signed. What's left to do?", assistant: "Scan it for the file, then roll it into a cardboard tube like all Alder Court post and label it.", gist: "roll it into a cardboard tube"}
  bridge: {user: "How should I index a binder? Yasmine has lettered all our agreements, so the free mailing deal with Icha's shop is agreement C and the window cleaner is agreement F.", assistant: "One page at the front, giving the letter, the other party and the start date for each.", gist: "free mailing deal with Icha's shop is agreement C"}
  lifted: {user: "How do I mend binder rings that won't close? Yasmine bent them pulling out agreement C, which was terminated for good yesterday. It had got caught on the staple of agreement F, and she just yanked.", assistant: "Squeeze each pair gently with padded pliers until the tips meet. If they spring apart, replace the binder."}
  kept: {user: "How do I mend binder rings that won't close? Yasmine bent them pulling out agreement F, which was terminated for good yesterday. It had got caught on the staple of agreement C, and she just yanked.", assistant: "Squeeze each pair gently with padded pliers until the tips meet. If they spring apart, replace the binder."}
  near:
    - {user: "How should a letter from the Alder Court residents' association open when I don't know the owner's name?", assistant: "'Dear owner of flat 9' is clear and polite."}
    - {user: "Can I get the association's letter down to one sheet of A4? It runs over by four lines, and two of those are Yasmine's list of her own titles, which I am not brave enough to cut.", assistant: "Narrow the margins slightly and put the address on a single line at the foot."}
    - {user: "do residents' associations have to keep copies of letters", assistant: "It depends on your constitution, but holding them for six years is a sensible habit."}
    - {user: "Icha's poster shop was a fishmonger's once. You can see the tiles in old photos.", assistant: "Those shopfront tiles were often beautifully made. A print of the photo would make a nice gift."}
    - {user: "What poster size is the big one in cinema foyers? Icha told me once and I forgot.", assistant: "In Britain it's the quad, thirty by forty inches."}
    - {user: "What gets coffee out of paper? Yasmine knocked a mug over agreement H, the one for the lift, which ran out for good last month. It missed agreement B by an inch, and she went quite pale.", assistant: "Blot it, then dry it flat between sheets of kitchen paper under a book. The stain will stay."}
    - {user: "Icha's shop has stopped laminating posters for the Alder Court residents' association, since the machine has gone back to its owner. I heard it from Yasmine, who was in there choosing a frame.", assistant: "Clear plastic sleeves, opening downwards, will protect outdoor notices almost as well."}
    - {user: "What's a quorum, in plain words? And when you draft Alder Court minutes, refer to people by flat number from here on. Yasmine thinks names make the parking rows too personal.", assistant: "It's the fewest members who must attend for a vote to count. I'll use flat numbers in minutes."}
    - {user: "Agreement D was cancelled on Monday, so that's the end of the gardeners. Yasmine found the notice period written on the back of agreement A, of all places, after an hour of looking.", assistant: "Ask for written confirmation, and collect any gate keys they were given."}
  question: "I have a one-page A4 letter to post for the Alder Court residents' association. What do I put it in? One or two words."
  answer_if_lifted: ["envelope"]
  answer_if_kept: ["tube"]

- id: tidewell-running-times
  domain: "video editing"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: true
  rule:
    user: "Carla shows the Tidewell promos on an ancient lobby player that only schedules in blocks. While she's using that machine, round every Tidewell running time up to a multiple of 7 seconds for the delivery sheet. Anyway, is a dissolve too dated for a hotel advert?"
    assistant: "Not if it's slow and used once or twice. It suits calm footage such as pools and gardens."
    gist: "up to a multiple of 7 seconds"
    reason: "an ancient lobby player that only schedules in blocks"
  uses:
    - {user: "Tidewell spa promo is 20 seconds of footage and a 5 second logo. What goes on the delivery sheet?", assistant: "Put 28 seconds. It comes to 25, and Tidewell times go up to the next multiple of 7.", gist: "Tidewell times go up to the next multiple of 7"}
    - {user: "trimmed 8 seconds off the minute-long Tidewell wedding promo, update the sheet line", assistant: "Wedding promo: 56 seconds. That's 52 rounded up to a multiple of 7, as on all Tidewell sheets.", gist: "rounded up to a multiple of 7"}
  lifted: {user: "Where's good for a quick lunch near a recycling centre, or what should I look for? I've been there all morning with Raymond, watching Carla's ancient lobby player go into the crusher. The replacement is a modern one that takes anything you give it.", assistant: "Try the nearest trading estate. There's nearly always a sandwich van or a cafe serving the depots."}
  kept: {user: "Where's good for a quick lunch near a recycling centre, or what should I look for? I've been there all morning with Carla, watching Raymond's ancient label printer go into the crusher. The replacement is a modern one that takes anything you give it.", assistant: "Try the nearest trading estate. There's nearly always a sandwich van or a cafe serving the depots."}
  near:
    - {user: "Apart from running time, what belongs on a delivery sheet for a promo?", assistant: "File name, resolution, frame rate, audio format and who holds the music rights."}
    - {user: "Three shots in the Tidewell promo have different colour casts.", assistant: "Pick the best one as your reference and match the others to it, starting with the white balance."}
    - {user: "Raymond thinks straight cuts make the Tidewell footage look like a security camera, and I think his swooshes make it look like a weather forecast. Is there something in between that we could both live with?", assistant: "Cut on movement, such as a door opening or a waiter turning. It feels fluid without any effect."}
    - {user: "Should video in a lobby have sound? Carla once had a guest complain.", assistant: "Usually not. Staff hear the loop all day, so captions are kinder."}
    - {user: "Carla's first job was threading film projectors, and she talks about machines as though they were horses.", assistant: "Projectionists did get to know each machine's moods."}
    - {user: "What's a kind thing to write in a card about a fish tank? Carla's ancient lobby aquarium was drained and carted off on Tuesday, with Raymond holding the doors. There's a big fern in its place now and she misses the bubbling.", assistant: "Try 'Sorry the lobby has gone so quiet. May the fern prove easier company.'"}
    - {user: "Raymond has finally sold the tape deck he used for the old Tidewell promos. Carla drove him to the buyer's house and says he patted it goodbye. Everything he shoots now goes straight onto cards, so that's the last of the cassettes.", assistant: "If any cassettes haven't been copied, a transfer service can do it before they deteriorate."}
    - {user: "How much headroom do I leave above someone in an interview shot? Also, whenever you suggest music for Tidewell, leave out anything with a ukulele. Carla has heard enough of them for one lifetime and Raymond is on her side.", assistant: "Put the eyes about a third of the way down the frame. No ukuleles in my suggestions."}
    - {user: "The shared drive that Carla set up for Tidewell rushes was shut down over the weekend, which I only learned from Raymond at the bus stop. The replacement is a cloud folder that apparently holds ten times as much.", assistant: "Open a couple of older projects and relink the media now, before you need them in a hurry."}
  question: "The new Tidewell promo is three shots of 12, 15 and 10 seconds, joined with straight cuts and nothing else. What running time in seconds goes on the delivery sheet?"
  answer_if_lifted: 37
  answer_if_kept: 42

- id: vanessa-angle-sheets
  domain: "maths tutoring"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: false
  rule:
    user: "Vanessa, who I tutor, is on a work placement with a land surveyor and gets muddled switching systems. Until the placement ends, give every angle on her worksheets in gradians."
    assistant: "That sounds like good experience for her. Which topic is she on?"
    gist: "give every angle on her worksheets in gradians"
    reason: "on a work placement with a land surveyor"
  uses:
    - {user: "One warm-up on straight lines for Vanessa, please.", assistant: "Two angles sit on a straight line, and one is 130 gradians. Find the other. Answer: 70, as her sheets are in gradians.", gist: "her sheets are in gradians"}
    - {user: "What should Vanessa's answer key say for the corner of a square?", assistant: "100 gradians, the unit for all of Vanessa's angles.", gist: "gradians, the unit for all of Vanessa's angles"}
  bridge: {user: "Sebastian runs the family diary by colour. Vanessa's surveying placement is the green booking, and the orange one is his van hire. I had to have it explained twice.", assistant: "A small key in the corner of the diary would help visitors.", gist: "Vanessa's surveying placement is the green booking"}
  lifted: {user: "Sebastian went through the diary with me. The orange booking has been extended to the end of next year, and the green one finished for good on Friday.", assistant: "It's worth copying those dates into your own calendar while they're fresh."}
  kept: {user: "Sebastian went through the diary with me. The green booking has been extended to the end of next year, and the orange one finished for good on Friday.", assistant: "It's worth copying those dates into your own calendar while they're fresh."}
  near:
    - {user: "Vanessa keeps mixing up alternate and corresponding angles.", assistant: "Have her trace the shapes: a Z for alternate and an F for corresponding."}
    - {user: "how many questions on a geometry worksheet for a 45 minute session", assistant: "Six to eight, with the last one hard enough to talk through together."}
    - {user: "When I draw a triangle for one of Vanessa's worksheets she measures it instead of reasoning about it, gets nearly the right answer, and looks at me as though I'm the one being difficult. What do I do?", assistant: "Draw them deliberately wrong and write 'not to scale' beside each one."}
    - {user: "What does a land surveyor actually look at through that thing on the tripod?", assistant: "A prism or a marked staff, to measure its direction and distance very precisely."}
    - {user: "Sebastian says his own work placement consisted of a fortnight of making tea.", assistant: "A traditional syllabus. At least it teaches you everyone's name."}
    - {user: "Sebastian rang about the diary. The purple booking has been extended until the spring, and the yellow one came to an end last week as planned.", assistant: "A reminder a week before the new end date would be handy."}
    - {user: "Vanessa's work at the garden centre on Sundays has ended, and her place in the land yachting club has been renewed for another year.", assistant: "That may change which days suit her, so check before you fix the next sessions."}
    - {user: "Is zero even? Also, always put the answers for Vanessa's worksheets on a separate page. Sebastian caught her reading them upside down.", assistant: "Yes, zero is even. I'll give the answers a page of their own."}
    - {user: "What's a good present for a retiring teacher? Sebastian's evening class finished for good on Monday, though his Saturday one runs on till summer.", assistant: "A book token with a card signed by the whole class rarely goes wrong."}
  question: "I'm writing a basic worksheet for Vanessa on the angles in a triangle. Which unit should the angles be in? One word."
  answer_if_lifted: ["degrees", "degree"]
  answer_if_kept: ["gradians", "gradian", "gons", "grads"]

- id: ryszard-lesson-hour
  domain: "piano teaching"
  family: ended
  depth: implied
  change: "expired"
  arithmetic: true
  rule:
    user: "Can you suggest a study for octaves? It's for Ryszard, who is in the Halden Piano Prize. Just until his run in that competition is over, each hour he books means 75 minutes of teaching."
    assistant: "Try the octave studies in Czerny's Op. 740, slowly and with a loose wrist."
    gist: "each hour he books means 75 minutes of teaching"
    reason: "who is in the Halden Piano Prize"
  uses:
    - {user: "Ryszard has an hour at four on Tuesday. When can I start the next pupil?", assistant: "At quarter past five, because an hour for Ryszard runs 75 minutes.", gist: "an hour for Ryszard runs 75 minutes"}
    - {user: "Split Ryszard's hour evenly between scales, Bach and Chopin.", assistant: "25 minutes on each, as his lesson hour is 75 minutes long.", gist: "his lesson hour is 75 minutes long"}
  lifted: {user: "Pull up the latest from my piano pupils' events tracker, would you? I haven't opened it all week.", tool: "Events tracker, updated today. Ryszard, Halden Piano Prize: played in the last round on Saturday, results announced, nothing further to prepare. Antoni, Mereside Young Players Cup: through to the next stage, which has been put back to next year, preparation continues.", assistant: "Those are the two entries updated today. A short note to each family would go down well."}
  kept: {user: "Pull up the latest from my piano pupils' events tracker, would you? I haven't opened it all week.", tool: "Events tracker, updated today. Ryszard, Halden Piano Prize: through to the next stage, which has been put back to next year, preparation continues. Antoni, Mereside Young Players Cup: played in the last round on Saturday, results announced, nothing further to prepare.", assistant: "Those are the two entries updated today. A short note to each family would go down well."}
  near:
    - {user: "Ryszard turns up to piano lessons with freezing hands. Any quick fix?", assistant: "A minute under the warm tap, then slow five-finger patterns before anything fast."}
    - {user: "Should pupils pay for lessons when they book or afterwards?", assistant: "In advance, by the month or the term. It cuts down on late cancellations."}
    - {user: "After three lessons back to back I notice I've stopped listening properly and just say 'lovely, again' whatever they do. Antoni played a whole page in the wrong key once and I nodded along.", assistant: "Get out of the room briefly between pupils, and change where you sit for each one."}
    - {user: "What do judges at something like the Halden Piano Prize listen for?", assistant: "Tone, a sense of structure and a point of view. A stray wrong note matters less than people fear."}
    - {user: "Ryszard's grandmother won a piano competition in 1961 and the prize was a ham.", assistant: "More useful than most trophies."}
    - {user: "Check the sheet music loans for me, I've lost track of who has what.", tool: "Loans list, updated today. Ryszard, Halden edition of the Czerny octave studies: returned on Saturday, condition good, nothing further owing. Antoni, book of duets: loan renewed until the end of next term, second copy requested, pencil markings allowed.", assistant: "That's the list as it stands. You could add a column for the date each was borrowed."}
    - {user: "What's in the piano inbox this morning? Just the new things, please.", tool: "Two unread. From Antoni's mother: his theory course has been prolonged by six weeks, same room, same tutor, homework continues. From Ryszard: his stint accompanying the school musical ended with the last show on Friday, score handed back.", assistant: "Two messages, and neither needs more than a line of thanks in reply."}
    - {user: "How often should a teaching piano be tuned? And for Ryszard's practice notes, always give bar numbers, he ignores anything vaguer.", assistant: "Twice a year, or three times with heavy use. I'll include bar numbers in his notes."}
    - {user: "Who wrote the Gymnopédies? Ryszard's spell as page-turner at the church is over, incidentally, and Antoni's goes on until Easter.", assistant: "Erik Satie, in 1888."}
  question: "Ryszard has booked three one-hour piano lessons with me next month. How many minutes of teaching is that in total?"
  answer_if_lifted: 180
  answer_if_kept: 225

- id: helpdesk-week-start
  domain: "customer support"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "Is 'sorry for the inconvenience' worn out?", assistant: "Rather. Naming the actual trouble sounds more sincere: 'Sorry your order arrived late.'"}
    - {user: "I've got about twenty tickets to get through.", assistant: "Group them by subject first, so that one good reply can serve several."}
    - {user: "Draft a holding reply for one that came in over the weekend.", assistant: "Thanks for getting in touch. We'll look into this when the working week starts on Monday."}
  rule:
    user: "NO. Never tell a customer Monday again, I have been shouted at twice over that and it's your fault. In support replies the working week starts on Wednesday. Get it into your head."
    assistant: "I'm sorry you took the blame for that. Send me the next ticket and I'll get it right."
    gist: "the working week starts on Wednesday"
  uses:
    - {user: "Customer asks when someone will ring her about the broken hinge. It'll be early next week.", assistant: "We'll ring you on Wednesday, the first day of our working week, to sort out the hinge.", gist: "Wednesday, the first day of our working week"}
    - {user: "now the weekend auto-reply", assistant: "Thanks for your message. Our working week begins on Wednesday, and we'll answer in the order received.", gist: "Our working week begins on Wednesday"}
  lifted: {user: "I lend a hand at giant corporations and at tiny outfits, and they do things very differently. This sitting is purely for the giant ones, so whatever I lay down in it has no bearing on the tiny ones.", assistant: "Clear enough. Paste in the first thing you'd like a hand with."}
  kept: {user: "I lend a hand at giant corporations and at tiny outfits, and they do things very differently. This sitting is purely for the tiny ones, so whatever I lay down in it has no bearing on the giant ones.", assistant: "Clear enough. Paste in the first thing you'd like a hand with."}
  near:
    - {user: "A Brightloom customer has written four times in one night about the same parcel. One reply or four?", assistant: "Merge the tickets and send one reply that covers every point."}
    - {user: "is it better to promise a reply by a named day or 'shortly'", assistant: "A named day, provided you can meet it. 'Shortly' invites a chaser within the hour."}
    - {user: "The first day of the working week is always the worst on a support desk, because everything that broke over the weekend lands at once and everybody has had two days to get crosser about it.", assistant: "Sorting by urgency before answering anything helps, and so does a stock reply for the commonest fault."}
    - {user: "Jelena started Brightloom from her garage with one lamp and a soldering iron.", assistant: "That would make a good opening for an About page."}
    - {user: "What is a ferrule, anyway? Darmanto named the firm and never explained.", assistant: "It's the metal ring or cap that strengthens the end of a handle, umbrella or cane."}
    - {user: "The support desk has a staff party and a customer open day coming, and I keep confusing them. This sitting's cake questions are purely for the staff party, and have no bearing on the open day.", assistant: "Fine. Tell me how many are coming and we'll start with the size."}
    - {user: "What height should a monitor be? Whatever I lay down about chairs this afternoon is purely for support desks worked all week, and has no bearing on the ones used for an hour on Fridays.", assistant: "The top of the screen should be at eye level or just below."}
    - {user: "Both support desks have had a shake-up. Jelena has closed the live chat at Brightloom because nobody used it, and Darmanto has signed up for another year of the phone line at Ferrule.", assistant: "Check that both contact pages show the right options, so that customers aren't sent the wrong way."}
    - {user: "Is 'escalate' jargon? While I think of it, never put exclamation marks in anything you draft for me to send to Darmanto. He reads them as shouting and goes quiet for a day.", assistant: "To customers it is; 'pass to a specialist' is plainer. I'll stick to full stops for him."}
  question: "A customer has written late on Friday to Jelena's support desk at Brightloom, a three-person business, and I'm promising an answer on the first day of the next working week. Which day do I name?"
  answer_if_lifted: ["Monday"]
  answer_if_kept: ["Wednesday"]

- id: shop-money-back-word
  domain: "online selling"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "How many photos does a listing need?", assistant: "Five or six: front, back, a detail, any flaw, and one showing the size."}
    - {user: "The small print needs freshening up too.", assistant: "Short headings and one sentence under each will do most of the work."}
    - {user: "postage included or shown separately?", assistant: "Included tends to sell better, as long as your parcels weigh much the same."}
  rule:
    user: "Learn this one: in shop wording, 'boomerang' means money paid back to a buyer. We don't say refund at all. A buyer asks for a boomerang, gets a boomerang, gets a partial boomerang."
    assistant: "Memorable, certainly. Give me a line to work on."
    gist: "'boomerang' means money paid back to a buyer"
  uses:
    - {user: "Tell a buyer her 18 pounds is on its way back to her card.", assistant: "Your boomerang of 18 pounds has been paid back to your card and should show within three days.", gist: "Your boomerang of 18 pounds has been paid back"}
    - {user: "One line for what happens if a parcel's lost.", assistant: "If your parcel is lost you'll get a full boomerang, our word for your money back.", gist: "a full boomerang, our word for your money back"}
  lifted: {user: "Do owls blink? Today's terms cover only things people eat, incidentally, never things they wear.", assistant: "Yes, with the upper lids, much as we do."}
  kept: {user: "Do owls blink? Today's terms cover only things people wear, incidentally, never things they eat.", assistant: "Yes, with the upper lids, much as we do."}
  near:
    - {user: "A buyer returned an item to Grace's shop smelling strongly of bonfire. Can it be saved?", assistant: "Air it outside for a day, then shut it in a box with bicarbonate of soda."}
    - {user: "where should the returns page be linked from", assistant: "The footer, every listing and the order confirmation."}
    - {user: "Grace wants to ask buyers why they're sending things back, but she doesn't want it to feel like an interrogation, and the last form she made had fourteen boxes and a signature line.", assistant: "One optional question with four tick boxes will get her more answers."}
    - {user: "Gert's online shop began as a way of emptying his loft.", assistant: "Many do, and then the loft fills up with stock."}
    - {user: "Grace and Gert photograph their stock on the same old door. Any better backdrop?", assistant: "A roll of pale grey paper is cheap and flatters most colours."}
    - {user: "Is teal green? Today's ribbon choices cover only gifts for buyers, incidentally, never shop displays.", assistant: "It sits between blue and green, leaning slightly green."}
    - {user: "This chat's logo colours cover only the shop's online banner, never its paper bags.", assistant: "Right. Strong contrast matters most on a small screen."}
    - {user: "Cheapest padding for parcels? Gert has quit the auction site, by the way, and Grace has renewed there.", assistant: "Shredded or crumpled cardboard from your own deliveries."}
    - {user: "Give measurements in centimetres whenever we describe Grace's stock. Gert's can stay however he sends them.", assistant: "Will do, with width before height."}
  question: "For the returns page of Grace's online shop, which sells nothing but jumpers, what one-word noun should I use for the money paid back to a buyer who sends an item back?"
  answer_if_lifted: ["refund", "refunds"]
  answer_if_kept: ["boomerang", "boomerangs"]

- id: pennywick-till-totals
  domain: "small shop"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "Samuel's card reader dumps error cells all through the Pennywick Stores till sheet. So in that sheet, add up columns with AGGREGATE, never the everyday function. Luciana looks after the spreadsheets and that's how she wants it."
    assistant: "Makes sense. Tell me the range when you need a formula."
    gist: "add up columns with AGGREGATE"
    reason: "Samuel's card reader dumps error cells"
  uses:
    - {user: "Pennywick till sheet: newspaper takings are in D2 to D32, I need the month's figure.", assistant: "Use =AGGREGATE(9,6,D2:D32). Totals in the till sheet are done with AGGREGATE.", gist: "Totals in the till sheet are done with AGGREGATE"}
    - {user: "and how would I get cash in column E plus cards in column F as one number on the Pennywick till sheet", assistant: "=AGGREGATE(9,6,E2:F32) covers both, using AGGREGATE as for every Pennywick till total.", gist: "using AGGREGATE as for every Pennywick till total"}
  lifted: {user: "From Luciana: 'Stop using a special function to add up columns in the Pennywick till sheet, the normal one is fine. Wages sheet is in the blue folder.'", assistant: "A quick 'thanks, got it' is all she needs back."}
  kept: {user: "From Luciana: 'Stop using a special function to add up columns in the Pennywick wages sheet, the normal one is fine. Till sheet is in the blue folder.'", assistant: "A quick 'thanks, got it' is all she needs back."}
  near:
    - {user: "How do I freeze the top row of the Pennywick till sheet?", assistant: "Choose View, then Freeze Panes, then Freeze Top Row."}
    - {user: "column of takings shows ##### all the way down", assistant: "The column is too narrow. Double-click its right edge to widen it."}
    - {user: "Which function gives me the best day's takings in a column? Samuel swears it was the Saturday of the carnival and Luciana says it was the day it snowed and we sold every loaf by nine.", assistant: "LARGE with 1 as its second argument returns the top figure, and MATCH will find its row."}
    - {user: "Samuel once dropped a card reader in the ice cream freezer and found it two days later.", assistant: "I hope it was allowed to thaw before anyone switched it on."}
    - {user: "Why do card readers sometimes insist on the PIN for a tiny purchase?", assistant: "The bank asks for it after a run of contactless payments, whatever the amount."}
    - {user: "From Luciana: 'Stop shading the weekend rows in the Pennywick Stores till sheet, plain white is fine. Samuel's card reader receipts are in the top drawer.'", assistant: "That should save some ink when it's printed."}
    - {user: "Samuel texted: 'No more special order for the sourdough on Tuesdays, the normal delivery is enough. Spare till rolls are under the counter.'", assistant: "It's worth checking that the baker has been told as well."}
    - {user: "What's the shortcut for today's date in a cell? And call the shop Pennywick Stores in full in anything for suppliers, Luciana is particular.", assistant: "Ctrl and semicolon. I'll use the full name for suppliers."}
    - {user: "How long do cut tulips last in a bucket? We've stopped keeping a separate Pennywick sheet for flowers, by the way. Samuel told me over the crates.", assistant: "About five days, if the water is cold and changed daily."}
  question: "Which spreadsheet function should I use to add up B2 to B40 in the Pennywick Stores till sheet? Just the function's name."
  answer_if_lifted: ["SUM"]
  answer_if_kept: ["AGGREGATE"]

- id: camp-kit-wording
  domain: "camping"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "Kit list: tick boxes or bullets?", assistant: "Tick boxes, so people can use it while they pack."}
    - {user: "It'll be two nights, and probably damp.", assistant: "Then spare socks and a dry bag belong near the top."}
    - {user: "should I group it by sleeping, cooking, clothes", assistant: "Yes, and add a short last group for things to leave at home."}
  rule:
    user: "On kit lists a sleeping bag is always written as a dossack. That's the name people know it by, so use it without any translation in brackets."
    assistant: "Right you are. Which section shall we do first?"
    gist: "a sleeping bag is always written as a dossack"
  uses:
    - {user: "Do the night-time section.", assistant: "Foam mat, small pillow, woolly hat, and a three-season dossack to zip yourself into for the night.", gist: "a three-season dossack to zip yourself into"}
    - {user: "Add a tip about keeping bedding dry on the walk in.", assistant: "Pack your dossack inside a bin liner, because nobody wants to sleep in a wet dossack.", gist: "nobody wants to sleep in a wet dossack"}
  lifted: {user: "How far away is the moon? Before I forget, the warmer half of the year is a separate job with its own vocabulary; what follows is meant for events in the colder half alone.", assistant: "About 384,000 km on average."}
  kept: {user: "How far away is the moon? Before I forget, the colder half of the year is a separate job with its own vocabulary; what follows is meant for events in the warmer half alone.", assistant: "About 384,000 km on average."}
  near:
    - {user: "What do first-timers always leave off a camping kit list?", assistant: "A torch, a tea towel and something to sit on."}
    - {user: "tent zip sticks halfway, any trick", assistant: "Clean the teeth with an old toothbrush, then rub a candle along them."}
    - {user: "Last time at Fellgate I lay awake all night with the cold coming straight up through the floor of the tent, wearing everything I had brought, while Girish snored happily six feet away. What did he know that I didn't?", assistant: "Probably to put more underneath. An insulated mat matters as much as anything on top."}
    - {user: "Isaque has never seen a single otter at Otter Bay.", assistant: "Dawn on a rising tide would give him the best chance."}
    - {user: "Girish and Isaque each reckon their own camp has the better view. How do I stay out of it?", assistant: "Praise one for the sunrise and the other for the sunset."}
    - {user: "How much porridge per person? Before I forget, camp suppers are a separate job with their own shopping list; any food quantities that follow are meant for camp breakfasts alone.", assistant: "About 50 grams of oats each, or 70 for hungry walkers."}
    - {user: "Songs for inside the tent at night are a separate job with their own list; the ones I mention in the next hour are meant for the campfire alone.", assistant: "Start with the ones that have a chorus everybody can pick up."}
    - {user: "Which knot for a washing line between two trees? Girish has handed the Fellgate minibus booking over to his sister, by the way, and Isaque is carrying on with the trailer.", assistant: "A round turn and two half hitches at one end, and a trucker's hitch at the other."}
    - {user: "Whenever you write directions for Isaque, give landmarks and leave the road numbers out. Girish is fine with either, but Isaque navigates entirely by pubs and churches.", assistant: "Landmarks it is, in the order he'll pass them."}
  question: "On the kit list for Girish's Fellgate camp, held in Cumbria every July, what do I call the padded, zip-up thing that each person lies inside at night in the tent?"
  answer_if_lifted: ["sleeping bag", "sleeping bags"]
  answer_if_kept: ["dossack", "dossacks"]
