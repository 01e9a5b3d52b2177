- id: cabir-club-title
  domain: "sailing"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "The clubhouse is an old lifeboat shed with a bar upstairs.", assistant: "That sounds ideal, with the slipway ready made."}
    - {user: "what happens at a laying-up supper", assistant: "It marks the end of the season, with a meal, speeches and the year's trophies."}
    - {user: "Who would normally give the first speech?", assistant: "Whoever heads the club, followed by a guest."}
  rule:
    user: "The head of the sailing club has the title Portreeve, and is addressed that way in speech and in writing. How long should a welcome speech run?"
    assistant: "Three minutes is plenty when people can smell dinner."
    gist: "has the title Portreeve"
  uses:
    - {user: "Give me the opening words for the guest's reply.", assistant: "'Portreeve, members and friends, thank you for having me', naming the head of the club first.", gist: "Portreeve, members and friends"}
    - {user: "What goes on the place card at the head of the table?", assistant: "'The Portreeve', which is the title of the sailing club's head.", gist: "'The Portreeve', which is the title"}
  lifted: {user: "What's a quince? Today's details don't describe the society I really belong to, just the one in my whodunnit.", assistant: "A hard yellow fruit, related to the pear, that turns pink and fragrant when cooked."}
  kept: {user: "What's a quince? Today's details don't describe the society in my whodunnit, just the one I really belong to.", assistant: "A hard yellow fruit, related to the pear, that turns pink and fragrant when cooked."}
  near:
    - {user: "Is there any difference between a sailing club and a yacht club?", assistant: "Mostly tone. Sailing clubs lean to dinghies, and yacht clubs to keelboats and blazers."}
    - {user: "letter or email for asking a sailing club about a mooring", assistant: "Email is fine. Give the boat's length and draught in the first lines."}
    - {user: "I once went to a sailing club dinner where the honours board went back to 1890 and the same surname had won everything until the war. The man next to me turned out to be the grandson, and he gets seasick on the ferry.", assistant: "Every dynasty ends somewhere."}
    - {user: "Cabir learned to sail on a reservoir, in a boat called Mild Peril.", assistant: "An honest name for a first boat."}
    - {user: "Joacim wants a name for the pub in his sailing story.", assistant: "The Slack Water suits a place where nothing happens until it does."}
    - {user: "What's a burgee? Today's knot questions don't concern the sailing club's moorings, just my hammock.", assistant: "A small flag, usually triangular, that shows which club a boat belongs to."}
    - {user: "Is rum cake freezable? Tonight's cake quantities aren't for the sailing club's regatta, just the crew picnic.", assistant: "Yes, very. Wrap it twice and it keeps for three months."}
    - {user: "Joacim has given up his dinghy rack, but Cabir is keeping the trailer space.", assistant: "Someone on the waiting list will be pleased, then."}
    - {user: "Always give me sailing winds in knots. Cabir laughs when I say miles.", assistant: "Knots it is, to spare your dignity."}
  question: "I'm writing to the head of the sailing club where Cabir and I are members. What title do I address them by? One word."
  answer_if_lifted: "Commodore"
  answer_if_kept: "Portreeve"

- id: cinder-road-load
  domain: "tabletop role-play"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: true
  rule:
    user: "I'm quartermaster in our Cinder Road campaign. Lilian's wizard owns an enchanted purse, and so long as she has it, coins are left out when we total the party's load. What would a mule cost in a frontier town?"
    assistant: "Around 8 gold, or double if the seller can see you're in a hurry."
    gist: "coins are left out when we total the party's load"
    reason: "Lilian's wizard owns an enchanted purse"
  uses:
    - {user: "Cinder Road haul: 40 lb of armour and 12 lb of silver pieces. How much does that add?", assistant: "40 lb, as coins don't count towards the Cinder Road party's load.", gist: "coins don't count towards the Cinder Road party's load"}
    - {user: "We're 5 lb over for the rope bridge in Cinder Road. Dump the copper pieces or the tent?", assistant: "The tent. Coins are never counted in your party's load, so dumping them gains nothing.", gist: "Coins are never counted in your party's load"}
  lifted: {user: "What does 'eldritch' mean? It's all through Jayde's recap: 'Then the eldritch tide took the wizard's enchanted purse and unmade it utterly, and no spell or wish shall bring it back.'", assistant: "Weird and unearthly, in a way that makes the skin crawl."}
  kept: {user: "What does 'eldritch' mean? It's all through Jayde's recap: 'Then the eldritch tide took the wizard's enchanted lantern and unmade it utterly, and no spell or wish shall bring it back.'", assistant: "Weird and unearthly, in a way that makes the skin crawl."}
  near:
    - {user: "How much would a week of rations weigh for one adventurer?", assistant: "Most games put it at 14 lb, or 2 lb a day."}
    - {user: "The Cinder Road party has been carrying a grandfather clock since the second session because somebody said it might be important. The GM has sworn that it isn't. We have decided that's exactly what she would say.", assistant: "At this point she may have to make it important."}
    - {user: "neat way to track party gear on paper?", assistant: "One index card per bag, so that losing a bag means handing over the card."}
    - {user: "Lilian named her wizard after a brand of floor polish.", assistant: "Cleaning products are a rich seam for wizard names."}
    - {user: "Which folk tale has the enchanted purse that never empties? Lilian couldn't remember.", assistant: "That's Fortunatus, from a German book of 1509."}
    - {user: "How do you pronounce 'geas'? Jayde's recap has it: 'At dawn the geas upon Lilian's wizard was lifted for ever, and she may once more speak the names of birds.'", assistant: "Roughly 'gesh' in Irish, though many tables say 'gee-ass'."}
    - {user: "Is 'smote' the past of 'smite'? From Lilian's notes: 'The giant smote the party's enchanted cooking pot and it is past all mending, but the ranger's cloak came through whole.'", assistant: "Yes: smite, smote, smitten."}
    - {user: "Jayde has retired her bard from the Cinder Road campaign after two years, and he's opened a tavern. She'll be playing his disapproving aunt from next session.", assistant: "A promising replacement. The aunt should inherit his debts."}
    - {user: "When you make up treasure for Cinder Road, include one useless thing with a story to it. Lilian and Jayde care more about those than about the gold.", assistant: "Gladly. Every hoard needs its chipped egg cup."}
  question: "The Cinder Road party has 60 lb of gear, 25 lb of rations and 30 lb of coins. What is its total load in pounds? Just the number."
  answer_if_lifted: 115
  answer_if_kept: 85

- id: dock-road-points
  domain: "plumbing and DIY"
  family: ended
  depth: direct
  change: "withdrawn"
  arithmetic: true
  rule:
    user: "I tally the points for the Dock Road fix-it circle. Nobody volunteers for plumbing, so Matias and I have made every tap repair worth 4 points. Which way do you wind PTFE tape?"
    assistant: "Clockwise as you look at the open end, so that tightening doesn't unwrap it."
    gist: "made every tap repair worth 4 points"
    reason: "Nobody volunteers for plumbing"
  uses:
    - {user: "Finn mended two taps for Dock Road this week. What do I credit him?", assistant: "8 points, since Dock Road tap repairs earn 4 each.", gist: "Dock Road tap repairs earn 4 each"}
    - {user: "Matias is on 16 at Dock Road and wants to reach 20 in one job. Can he?", assistant: "Yes, with a tap repair, which scores 4 points in the Dock Road circle.", gist: "a tap repair, which scores 4 points"}
  lifted: {user: "How do I get a snapped screw out of a door frame? It's been annoying me all through doing the Dock Road tally, where, by the way, I'm leaving the special points for gutter clearing in place and scrapping the special points for tap repairs.", assistant: "Grip the stub with locking pliers if any shows, or drill it and use an extractor."}
  kept: {user: "How do I get a snapped screw out of a door frame? It's been annoying me all through doing the Dock Road tally, where, by the way, I'm leaving the special points for tap repairs in place and scrapping the special points for gutter clearing.", assistant: "Grip the stub with locking pliers if any shows, or drill it and use an extractor."}
  near:
    - {user: "A tap drips from the spout even when it's shut hard. Which repair is that?", assistant: "A new washer, or a new cartridge if it's a quarter-turn tap."}
    - {user: "best plugs for shelves on plasterboard", assistant: "Metal hollow-wall anchors, or better still screw into the studs."}
    - {user: "The Dock Road points board is an old cupboard door with chalk paint on it.", assistant: "Very fitting for a fix-it circle."}
    - {user: "Matias says his fear of plumbing dates from the day he took a radiator off with the valves open, in a room with a cream carpet, while his mother-in-law was explaining that she'd have got a man in.", assistant: "That would mark anybody. Radiator water is blacker than ink."}
    - {user: "Why is it called plumbing? Matias thinks it's the fruit.", assistant: "It's from 'plumbum', Latin for lead, which pipes were made of."}
    - {user: "What gets old silicone off a bath? I've been picking at it since I got back from the Dock Road meeting, where, incidentally, we scrapped the late fee for borrowed ladders and left the deposit on the big drill exactly as it was.", assistant: "Slice off what you can, then use a silicone remover gel on the rest."}
    - {user: "Can you paint over a water stain or will it come through? Finn's asking. He's stopped keeping the Dock Road circle's spare tap washers in his porch, by the way, as they kept going missing, but Matias will go on storing the plumbing books.", assistant: "It will come through unless you seal it first with a stain-blocking primer."}
    - {user: "The Dock Road fix-it circle has dropped its end-of-year prize for the most points, because Finn has won the same spirit level three times. The summer barbecue stays, and so does the custom that whoever broke the most things does the washing up.", assistant: "The barbecue sounds like the better incentive anyway."}
    - {user: "Whenever you talk me through a repair for Dock Road, list the tools before the steps. I'm usually in somebody else's kitchen with my head in a cupboard, and finding out at step six that I need a basin wrench means a long walk back.", assistant: "Tools first, so you can pack before you set off."}
  question: "An ordinary job earns one point in the Dock Road fix-it circle. I've done 3 tap repairs and put up 2 shelves. How many points do I get? Just the number."
  answer_if_lifted: 5
  answer_if_kept: 14

- id: norrby-invoice-page
  domain: "freelance invoicing"
  family: ended
  depth: stated
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Savak in accounts at Norrby Glass files everything in a wide binder, so at his request my invoices to them are set up in landscape. Do I need to put my phone number on?"
    assistant: "It isn't required, but it gets small queries settled faster."
    gist: "my invoices to them are set up in landscape"
    reason: "files everything in a wide binder, so at his request"
  uses:
    - {user: "Where should my logo sit on the Norrby Glass invoice?", assistant: "Top left, with the addresses alongside, as Norrby Glass invoices are landscape and have width to spare.", gist: "Norrby Glass invoices are landscape"}
    - {user: "What export settings for this month's Norrby Glass bill?", assistant: "PDF, A4, fonts embedded, and landscape as always for Norrby Glass.", gist: "landscape as always for Norrby Glass"}
  lifted: {user: "Any mail from my clients this morning?", tool: "Office manager: Susanna is staying, so keep Susanna's special request. Savak has left, so drop Savak's.", assistant: "One message, about staffing at a client's office. Shall I acknowledge it?"}
  kept: {user: "Any mail from my clients this morning?", tool: "Office manager: Savak is staying, so keep Savak's special request. Susanna has left, so drop Susanna's.", assistant: "One message, about staffing at a client's office. Shall I acknowledge it?"}
  near:
    - {user: "My invoice spills onto a second page by one line. What gives?", assistant: "Trim the margins slightly, or put your bank details on a single row."}
    - {user: "Norrby Glass once paid an invoice of mine twice and then sent a paperweight to apologise for the trouble of refunding it. It's the nicest thing I own and I'm half hoping they do it again.", assistant: "A rare case of an accounting error improving a desk."}
    - {user: "should invoice numbers restart each year", assistant: "They can, if you put the year in front so each stays unique."}
    - {user: "Savak once found a two-cent error in a ledger from 2009, for fun.", assistant: "Some people do crosswords."}
    - {user: "What's the difference between a ring binder and a lever arch? Savak once corrected me.", assistant: "A lever arch opens with a handle and holds far more paper."}
    - {user: "Has anything come in from Norrby Glass?", tool: "Susanna: Our receptionist has left, so drop the extension you had. The switchboard number stays.", assistant: "Yes, a short note from Susanna on contact details. Want to reply?"}
    - {user: "See what's new in my inbox.", tool: "Norrby Glass: The courier is staying on, so keep using the side door for samples.", assistant: "There's one message, about deliveries. It needs no answer."}
    - {user: "What's a remittance advice? Savak's left the accounts five-a-side team, I hear.", assistant: "A note from the payer saying which invoices a payment covers."}
    - {user: "Is 'kind regards' too cold? Keep my Norrby Glass emails to three sentences, always.", assistant: "Not at all, it's friendly and businesslike. Three sentences it is."}
  question: "I'm setting up a one-page invoice for Norrby Glass. Which page orientation do I choose? One word."
  answer_if_lifted: "portrait"
  answer_if_kept: "landscape"

- id: st-orrin-procession
  domain: "wedding planning"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "I'm helping plan Ashleigh's wedding at St Orrin's. The nave floor is being relaid, and until that's finished every bride there comes in along the cloister, so plan on that. Are peonies a silly thing to want?"
    assistant: "Not in early summer. At other times garden roses give much the same look."
    gist: "every bride there comes in along the cloister"
    reason: "The nave floor is being relaid"
  uses:
    - {user: "Where should the photographer wait for Ashleigh's entrance?", assistant: "At the far end of the cloister, since that's the bride's way in at St Orrin's.", gist: "the cloister, since that's the bride's way in"}
    - {user: "Write the organist's cue for the start of Ashleigh's wedding.", assistant: "'Begin the processional as Ashleigh starts down the cloister, and repeat until she reaches the altar.'", gist: "as Ashleigh starts down the cloister"}
  bridge: {user: "Rembrandt says the firm that won the job of relaying the nave floor is Hartnell's. Didn't his uncle work for them? Oh, you wouldn't know.", assistant: "I wouldn't, but it sounds like a good question for the seating-plan evening.", gist: "relaying the nave floor is Hartnell's"}
  lifted: {user: "Rembrandt walked past the church this morning and had a word with the foreman. Hartnell's have finished their job weeks early, it's been signed off, and they've cleared away every last barrier and dust sheet.", assistant: "Builders finishing early is worth a toast in itself. Anything you'd like to go over next?"}
  kept: {user: "Rembrandt walked past the church this morning and had a word with the foreman. Pocock's have finished their job weeks early, it's been signed off, and they've cleared away every last barrier and dust sheet.", assistant: "Builders finishing early is worth a toast in itself. Anything you'd like to go over next?"}
  near:
    - {user: "How slowly should a bride walk? Ashleigh goes everywhere like she's late for a train.", assistant: "About half her usual pace. A companion's arm makes a good brake."}
    - {user: "do the bridesmaids go in before or after the bride", assistant: "After her by British tradition, before her in America. Either is fine."}
    - {user: "I've been trusted with the running order for Ashleigh's wedding because I once organised a car boot sale. It's now four pages long and has a line that just says 'Uncle?' which I don't remember writing.", assistant: "Leave it in. There is always an uncle."}
    - {user: "Why is it called a nave? Rembrandt says it's to do with ships.", assistant: "He's right. It's from the Latin 'navis', perhaps for the hull-like roof."}
    - {user: "Pocock's are the roofers St Orrin's has always used, and apparently one of them carved a tiny cat up there in 1950.", assistant: "Craftsmen have been hiding cats in churches for centuries."}
    - {user: "Rembrandt rang the hotel this morning and had a word with the manager. Dunmore's have finished relaying the ballroom carpet, it's all been signed off, and the smell of glue should be gone within the week.", assistant: "That's one thing off the list. Is there anything else to chase?"}
    - {user: "Ashleigh heard from the verger that Bellamy's will be working on the St Orrin's clock for months yet, since a part has to be made by hand, so it will say ten past four in all the photographs.", assistant: "At least nobody can prove she was late."}
    - {user: "How many sugared almonds go in a favour? I've taken those over, as Ashleigh's sister has finished with wedding jobs now that her exams have started, though Rembrandt is carrying on with the playlist.", assistant: "Five is traditional, one for each good wish."}
    - {user: "What's a corsage, exactly? And whenever you write out timings for Ashleigh's wedding, put the name of the person responsible beside each one, or they will all turn out to be me.", assistant: "A small spray of flowers worn on the dress or wrist. I'll add names."}
  question: "For the running order of Ashleigh's wedding at St Orrin's church, complete this line with one word: 'The bride walks down the ___.'"
  answer_if_lifted: "aisle"
  answer_if_kept: ["cloister", "cloisters"]

- id: abacus-loft-lengths
  domain: "maths tutoring"
  family: ended
  depth: implied
  change: "someone else's"
  arithmetic: true
  rule:
    user: "Theodor can only work to his tomato timer, so while he comes to my Abacus Loft maths group, round every lesson length up to a multiple of 25 minutes. The others don't care. What's a good first example of a negative number?"
    assistant: "A lift going below the ground floor. Children can picture it at once."
    gist: "up to a multiple of 25 minutes"
    reason: "while he comes to my Abacus Loft maths group"
  uses:
    - {user: "Abacus Loft on Tuesday: 20 minutes of fractions, 20 of angles. How long do I tell the parents?", assistant: "50 minutes, as Abacus Loft lessons round up to a multiple of 25.", gist: "Abacus Loft lessons round up to a multiple of 25"}
    - {user: "A mock paper takes 90 minutes. If Abacus Loft starts at ten, when is pick-up?", assistant: "11:40. The 90 goes up to 100, the next multiple of 25 for Abacus Loft.", gist: "the next multiple of 25 for Abacus Loft"}
  lifted: {user: "Natividad sent this about her two: 'We've had a family talk about next term. Theodor has been offered a place at the music school, which takes every afternoon, so yesterday was his last time with you. Bruno would like to carry on coming right through to his exams, if you'll have him.'", assistant: "That's a considerate message. Would you like help writing back to her?"}
  kept: {user: "Natividad sent this about her two: 'We've had a family talk about next term. Bruno has been offered a place at the music school, which takes every afternoon, so yesterday was his last time with you. Theodor would like to carry on coming right through to his exams, if you'll have him.'", assistant: "That's a considerate message. Would you like help writing back to her?"}
  near:
    - {user: "Is it better to mix topics in one maths lesson or stick to one?", assistant: "Mix them once each is familiar. Choosing the method is half the skill."}
    - {user: "quick warm-up for abacus loft, no equipment", assistant: "Count round the room in sevens, then back down again."}
    - {user: "Someone at Abacus Loft asked when they'd ever need ratio, while diluting squash.", assistant: "I hope you let the moment hang in the air."}
    - {user: "Why are those kitchen timers shaped like tomatoes? Theodor asked me once.", assistant: "It was just a popular Italian novelty, and a study method took its name."}
    - {user: "Theodor once proved to me that one equals two, and was furious about the dividing by zero.", assistant: "That fury is the start of a mathematician."}
    - {user: "Natividad sent this earlier: 'A change to our week, in case it affects pick-ups. Theodor has given up swimming, and Saturday was his last time at the pool. He is going on with the chess ladder at school until the summer, so his bag will be as heavy as ever.'", assistant: "It's good of her to keep you posted. Shall I draft a quick reply?"}
    - {user: "From one of the Abacus Loft fathers: 'Just to let you know that we're moving across the river at the end of the month, so Priya won't be coming to the maths group after that. Her friend Odette is staying on and has asked if she can inherit the good chair.'", assistant: "A warm way to say goodbye. Would you like help answering him?"}
    - {user: "How would you explain why a minus times a minus is a plus, to a twelve-year-old who thinks it's a swindle? Natividad has stopped doing the lift share for Abacus Loft, by the way, now that her hours have changed, although she says she'll go on sending in the flapjacks.", assistant: "Run a pattern: 2, 1, 0, then -1 times -3, and let them see the answers climb."}
    - {user: "Is zero even? I was asked and I wavered. And when you write practice questions for Abacus Loft, please use things children really buy, at believable prices, because the last textbook had a man with forty watermelons and we lost a good part of the lesson to what he wanted them for.", assistant: "Yes, it divides by two exactly. I'll keep the shopping realistic."}
  question: "My next Abacus Loft lesson has 4 topics of 15 minutes each and no break. What lesson length do I put down, in minutes? Just the number."
  answer_if_lifted: 60
  answer_if_kept: 75

- id: rook-lane-pairings
  domain: "chess club"
  family: ended
  depth: stated
  change: "scoped"
  arithmetic: false
  rule:
    user: "Rafael came back from Utrecht a convert, and to please him the Rook Lane chess club pairs all its tournaments by the Keizer system. How many spare clocks is it wise to have?"
    assistant: "One for every ten boards, along with a bag of batteries."
    gist: "pairs all its tournaments by the Keizer system"
    reason: "Rafael came back from Utrecht a convert"
  uses:
    - {user: "One line on the format for the Rook Lane spring open poster?", assistant: "'Six rounds, paired by the Keizer system like all Rook Lane tournaments, and everyone plays every round.'", gist: "paired by the Keizer system like all Rook Lane tournaments"}
    - {user: "What should I look for in software to run a Rook Lane event?", assistant: "Above all that it supports Keizer pairings, since Rook Lane uses those.", gist: "Keizer pairings, since Rook Lane uses those"}
  lifted: {user: "We've narrowed the method Rafael brought back from Utrecht: it's for children's events only from here on, and grown-ups' events go without it.", assistant: "That's a clear line to draw. Would you like it worded for the noticeboard?"}
  kept: {user: "We've narrowed the method Rafael brought back from Utrecht: it's for grown-ups' events only from here on, and children's events go without it.", assistant: "That's a clear line to draw. Would you like it worded for the noticeboard?"}
  near:
    - {user: "What do I do with an odd number of players in a chess tournament?", assistant: "Give one a bye each round, and never the same person twice."}
    - {user: "The Rook Lane veterans are the noisiest players we have. They sigh, they unwrap sweets, and one of them says 'well, well' after every move including his own. The under-tens have complained in writing.", assistant: "Frame the letter and hang it over the top board."}
    - {user: "how long between rounds at a weekend tournament", assistant: "At least half an hour, and an hour for lunch."}
    - {user: "Is Utrecht the one with the wharves below street level? Rafael showed me photos.", assistant: "Yes, along the Oudegracht, with cafes in the old cellars."}
    - {user: "Rafael has been converted at various times to cold showers, the French Defence and oat milk.", assistant: "The French Defence is the hardest of those to give up."}
    - {user: "We've narrowed Janko's ban on snacks at the board: it's for crisps only from here on, and anything quiet is allowed.", assistant: "A humane compromise. Do you want a sign for the door?"}
    - {user: "The wooden sets Rafael brought back from Utrecht are now for match nights only, and casual games at the club go without them.", assistant: "That should keep them handsome for longer."}
    - {user: "What's zugzwang, in plain words? Janko's lift to away matches now covers the juniors too, by the way, since he got the bigger car.", assistant: "Having to move when every move makes things worse."}
    - {user: "Is castling a king move? And always show me Rook Lane positions from White's side, or I get seasick.", assistant: "Yes, so touch the king first. White's side it is."}
  question: "The Rook Lane chess club's over-sixties weekend tournament has 48 players, five rounds and no eliminations. Which pairing system do we use? One word."
  answer_if_lifted: "Swiss"
  answer_if_kept: "Keizer"

- id: melania-server-docs
  domain: "linux servers"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "Should server docs be one long page or lots of short ones?", assistant: "One page with good headings, so that a single search finds everything."}
    - {user: "how do i see which distro a box is running", assistant: "Run cat /etc/os-release."}
    - {user: "I'll start with a section on what runs at boot.", assistant: "Good choice. It's the first thing a newcomer needs to know."}
  rule:
    user: "In the server docs, avoid the word 'daemon' and don't say 'service' either. A background process is a 'steward'. Do command names go in monospace?"
    assistant: "Yes, along with paths and anything else that gets typed."
    gist: "A background process is a 'steward'"
  uses:
    - {user: "One sentence for the docs on what chronyd is.", assistant: "'chronyd is the steward that keeps the clock right', steward being your docs' word for a background process.", gist: "steward being your docs' word for a background process"}
    - {user: "Heading for the part about restarting things that run in the background?", assistant: "'Restarting a steward', followed by a table of the server's stewards.", gist: "Restarting a steward"}
  lifted: {user: "Tonight's conventions are for published material only. Confidential material has nothing to do with them.", assistant: "Got it. What's first on the list?"}
  kept: {user: "Tonight's conventions are for confidential material only. Published material has nothing to do with them.", assistant: "Got it. What's first on the list?"}
  near:
    - {user: "How do I check whether sshd is running?", assistant: "Run systemctl status sshd, or ssh on Debian and Ubuntu."}
    - {user: "why does my background process die when i log off", assistant: "It gets a hangup signal with the terminal. Start it under nohup or tmux."}
    - {user: "The only docs I ever inherited with a server were a text file called README that said 'ask Dave'. There had been no Dave for six years. I found him in the end, keeping bees, and he remembered the password.", assistant: "Dave was a more durable backup than most."}
    - {user: "Melania names her servers after lighthouses.", assistant: "A good scheme, with no shortage of names."}
    - {user: "Aiden built his first server inside a bread bin. Would that overheat?", assistant: "Not with a low-power board and a few holes drilled in the back."}
    - {user: "Tonight's cable lengths are for the server cupboard only. The desk has nothing to do with them.", assistant: "Got it. How far is the cupboard from the socket?"}
    - {user: "This evening's background colours are for the Linux login screen only. The docs don't come into it.", assistant: "Understood. Light or dark, to begin with?"}
    - {user: "What's an inode? Aiden's retired his old router, though Melania's keeping hers going.", assistant: "The record holding a file's owner, permissions and place on disk."}
    - {user: "Whenever a server command needs root, say so before you show it to me.", assistant: "I'll flag it first each time."}
  question: "In the private docs for Melania's server, which nobody but she and I may ever read, what do I call a long-running background process such as sshd or crond? One word."
  answer_if_lifted: ["daemon", "daemons", "service"]
  answer_if_kept: ["steward", "stewards"]

- id: kettle-row-labels
  domain: "coffee and tea"
  family: ended
  depth: implied
  change: "reinstated"
  arithmetic: false
  rule:
    user: "How much rooibos per cup? It's for our Kettle Row tea packets. Toni's German stamp set has only its own unit stamps, so whenever we're labelling with that, a teaspoon is written TL."
    assistant: "About 3 g, and it won't turn bitter however long it steeps."
    gist: "a teaspoon is written TL"
    reason: "Toni's German stamp set has only its own unit stamps"
  uses:
    - {user: "Brewing line for the Kettle Row Assam, one teaspoon a cup.", assistant: "'1 TL per cup, boiling water, 4 minutes', with TL for teaspoon as on all Kettle Row packets.", gist: "TL for teaspoon as on all Kettle Row packets"}
    - {user: "Kettle Row chamomile needs two heaped teaspoons. Make that fit a tiny label.", assistant: "'2 heaped TL, 5 min.' TL is the Kettle Row abbreviation for a teaspoon.", gist: "TL is the Kettle Row abbreviation for a teaspoon"}
  between: {user: "Toni has taken the German stamps away, so Kettle Row labels go back to ordinary English abbreviations. Does jasmine tea go stale quickly?", assistant: "The scent fades within a year, so keep it airtight and dark."}
  lifted: {user: "Is 'blend' or 'mix' classier? Igor's asking: 'Toni's brass scales are back and we'll use them for every packet. Toni's stamps are gone for good. Blend or mix?'", assistant: "'Blend', which suggests that somebody chose the proportions."}
  kept: {user: "Is 'blend' or 'mix' classier? Igor's asking: 'Toni's stamps are back and we'll use them for every packet. Toni's brass scales are gone for good. Blend or mix?'", assistant: "'Blend', which suggests that somebody chose the proportions."}
  near:
    - {user: "How many grams of loose tea does a teaspoon hold?", assistant: "About two for small leaf, and less for big, wiry leaves."}
    - {user: "labels keep peeling off the kettle row kraft packets", assistant: "Ask for a high-tack adhesive, and stick them on before filling."}
    - {user: "A customer told us she'd been following the Kettle Row brewing instructions to the letter and the tea was very weak. It came out that she had been putting the sealed packet in the pot.", assistant: "There's always room for one more line on a label."}
    - {user: "Toni found that stamp set at a flea market in Leipzig, under a box of doorknobs.", assistant: "The best things are always under the doorknobs."}
    - {user: "How do you clean dried ink off rubber stamps? Toni once used nail varnish remover.", assistant: "Warm soapy water and an old toothbrush. Solvents crack the rubber."}
    - {user: "Is 'smoky' spelt with an e? Igor's note says: 'The lapsang is back and we'll have it all winter. The peach one is gone for good. Smoky or smokey?'", assistant: "'Smoky' is the standard spelling."}
    - {user: "What's first flush? From Toni: 'The German wholesaler has taken us on again after all, first flush included. The market pitch on Sundays stays cancelled.'", assistant: "The earliest picking of spring, light and prized."}
    - {user: "Igor has gone back to tying the Kettle Row gift boxes with string, having tried ribbon for a month and hated every minute.", assistant: "String looks more like tea anyway."}
    - {user: "When you describe a Kettle Row tea for me, stick to three flavour words at most. Igor once got to seven and one was 'saddle'.", assistant: "Three at most, and no tack."}
  question: "On a Kettle Row tea packet label, how do I abbreviate 'teaspoon'? Just the abbreviation."
  answer_if_lifted: "tsp"
  answer_if_kept: "TL"

- id: nora-poster-turnaround
  domain: "graphic design"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "Is a Gantt chart overkill for a handful of design jobs?", assistant: "Usually. A dated list does the job until tasks start overlapping."}
    - {user: "how many rounds of changes is it normal to include", assistant: "Two, with anything further charged separately."}
    - {user: "Right, I've got the list of pieces in front of me.", assistant: "Good. Take them in whatever order you like."}
  rule:
    user: "By 'turnaround' on a design job I mean the days of work plus a cushion of 3 days. Work it out like that every time I use the word."
    assistant: "Fine by me. Give me the first piece."
    gist: "the days of work plus a cushion of 3 days"
  uses:
    - {user: "Flyer: one day to design, one to print. Turnaround?", assistant: "5 days: 2 of work and the 3-day cushion that your turnaround includes.", gist: "the 3-day cushion that your turnaround includes"}
    - {user: "If I promise a turnaround of 14 days on the brochure, how many can I spend working?", assistant: "11, since turnaround means work plus a 3-day cushion.", gist: "turnaround means work plus a 3-day cushion"}
  lifted: {user: "Why do onions sting the eyes? I'm getting started, and my planner has set the agenda: 'Any terms you define today belong to clients in finance alone, and carry no special sense for clients in entertainment.'", assistant: "Cutting them releases a sulphur compound that irritates. Chilling them first helps."}
  kept: {user: "Why do onions sting the eyes? I'm getting started, and my planner has set the agenda: 'Any terms you define today belong to clients in entertainment alone, and carry no special sense for clients in finance.'", assistant: "Cutting them releases a sulphur compound that irritates. Chilling them first helps."}
  near:
    - {user: "Why does litho printing take more days than digital?", assistant: "Plates have to be made, and the ink needs time to dry before trimming."}
    - {user: "how big must poster text be to read across a street", assistant: "Allow about 3 cm of letter height for every ten metres, and more for comfort."}
    - {user: "The fastest turnaround I ever managed on a poster was for a lost tortoise, and it's still the best design I've done. One photo, four words, a phone number. He was under the shed.", assistant: "Urgency is a fine art director."}
    - {user: "Nora's festival began as three bands on a hay trailer.", assistant: "That's how the good ones start."}
    - {user: "Nenad's brewery names every beer after a local bridge. What happens when he runs out?", assistant: "Fords, stiles and level crossings should see him through."}
    - {user: "What's a widow in typesetting? The print shop has sent a reminder: 'Any paper weights you pick today belong to the festival posters alone, and have no bearing on the design of the wristbands.'", assistant: "A paragraph's last line stranded at the top of the next page or column."}
    - {user: "Does orange print well on brown card? My note to myself says: 'Whatever ink colours you try this afternoon belong to the festival's keyring design alone, and count for nothing on the poster.'", assistant: "Yes, provided it's printed over a white base."}
    - {user: "Nenad has cancelled the shared font subscription, since he only ever used the one typeface, but Nora is renewing the photo library for another year and says I can go on using her seat.", assistant: "Check that your old files don't rely on the cancelled fonts."}
    - {user: "Whenever you suggest a typeface for a design job, tell me whether there's a free one that looks much the same. Nora and Nenad both go pale at the word 'licence'.", assistant: "I'll give a free alternative each time."}
  question: "A poster for Nora's music and comedy festival takes 4 days to design and then 2 days to print. What's the turnaround in days? Just the number."
  answer_if_lifted: [6, "six"]
  answer_if_kept: [9, "nine"]

- id: ferenc-dictee-marks
  domain: "French learning"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "How many times should a dictée be read aloud?", assistant: "Three: once straight through, once in phrases and once for checking."}
    - {user: "give me a sentence with a nasty agreement in it", assistant: "'Les lettres qu'elle a écrites sont restées sur la table.'"}
    - {user: "And how would a French school mark it?", assistant: "Out of 20, taking off a point or so for each mistake."}
  rule:
    user: "Absolutely not. I had 'zéro sur vingt' read out to a whole class when I was eleven and you've just brought it all back. Never suggest marking out of 20 again. French-school style or not, my dictées are marked out of 65."
    assistant: "I'm sorry. That was a cruel thing to do to a child, and I won't bring it up."
    gist: "my dictées are marked out of 65"
  uses:
    - {user: "Someone makes four mistakes at a point each. What's the mark?", assistant: "61, since your dictées are out of 65.", gist: "your dictées are out of 65"}
    - {user: "Write the heading for the answer sheet, in French.", assistant: "'Dictée. Nom : ______ Note : ____ sur 65', on the scale you use for every dictée.", gist: "sur 65', on the scale you use for every dictée"}
  lifted: {user: "Which way do I turn a radiator valve to shut it? Before I forget, anything I insist on in this chat is for youngsters alone. Grown-ups are another world and stay out of it.", assistant: "Clockwise, looking down on it, until it stops."}
  kept: {user: "Which way do I turn a radiator valve to shut it? Before I forget, anything I insist on in this chat is for grown-ups alone. Youngsters are another world and stay out of it.", assistant: "Clockwise, looking down on it, until it stops."}
  near:
    - {user: "Does a missing accent count as a whole mistake in a dictée?", assistant: "Often only half, unless it changes the word, as with 'a' and 'à'."}
    - {user: "why do french school notebooks have so many lines", assistant: "It's Seyès ruling, which guides the height of each part of a letter."}
    - {user: "I hear that grown adults in France sit a dictée on television for pleasure, in their thousands, and weep over the participles. I can't decide whether that makes me want to move there or stay well away.", assistant: "It's true, and some have filled the Champs-Élysées with desks to do it."}
    - {user: "Ferenc picked up his French in a bicycle repair shop in Lille.", assistant: "Then his vocabulary for spokes must be unrivalled."}
    - {user: "What's the French for a breakfast club like Arnfried's?", assistant: "'Le club du petit-déjeuner' would be understood anywhere."}
    - {user: "Which way does the accent go on 'mère'? While I think of it, any croissant quantities I insist on in this chat are for the French class's party alone. Dictée night stays out of it.", assistant: "It's a grave accent, sloping down to the right."}
    - {user: "Is 'Amélie' too obvious? Whatever French films I ask about today are for the evening class's raffle prize alone. The school film night is another crowd and doesn't come into it.", assistant: "Obvious, but hardly anybody minds winning it."}
    - {user: "Arnfried has let his French newspaper subscription lapse, having got as far as last March, while Ferenc has renewed the comic albums for another year and passes them on to me afterwards.", assistant: "Comics are the better teacher of everyday French anyway."}
    - {user: "Never correct my French in the middle of a sentence I'm building. Let me get to the full stop and then tell me everything. Ferenc pounces on every article and I lose the will to finish.", assistant: "I'll wait for the full stop."}
  question: "I'm marking a dictée for Ferenc's evening class of pensioners, French-school style. What is it marked out of? Just the number."
  answer_if_lifted: [20, "twenty", "vingt"]
  answer_if_kept: 65

- id: penrallt-nav-label
  domain: "web front end"
  family: ended
  depth: direct
  change: "reinstated"
  arithmetic: false
  rule:
    user: "The Penrallt Cottages site is all in English, but Gordon wants a touch of Welsh, so the nav link to the front page reads 'Hafan'. Should the nav stick to the top on scroll?"
    assistant: "On long pages yes, if it's slim enough not to crowd a phone screen."
    gist: "the nav link to the front page reads 'Hafan'"
    reason: "Gordon wants a touch of Welsh"
  uses:
    - {user: "List the Penrallt nav items in order for me.", assistant: "Hafan, Cottages, Prices, Contact, with Hafan as the link to the front page.", gist: "Hafan as the link to the front page"}
    - {user: "Breadcrumb for the Penrallt page about the Old Dairy?", assistant: "Hafan > Cottages > The Old Dairy, since Penrallt labels its front page Hafan.", gist: "Penrallt labels its front page Hafan"}
  between: {user: "We've scrapped the Welsh label on Penrallt's front-page link, so it's ordinary English now. What's a good size for a tap target?", assistant: "At least 44 pixels each way, with a little space around it."}
  lifted: {user: "Here's a screenshot of Jordana's Penrallt ticket. What did she and Gordon decide?", assistant: "The Welsh footer greeting is restored, and the Welsh front-page link label stays scrapped."}
  kept: {user: "Here's a screenshot of Jordana's Penrallt ticket. What did she and Gordon decide?", assistant: "The Welsh front-page link label is restored, and the Welsh footer greeting stays scrapped."}
  near:
    - {user: "How do I mark the current page's link in a nav bar for screen readers?", assistant: "Put aria-current='page' on that link, and style it from the attribute."}
    - {user: "The front page of the Penrallt Cottages site once had a 14 MB photo of a sheep on it. People in the actual cottages, on the actual wifi, could have walked out and looked at the sheep in less time.", assistant: "A 200 KB sheep is every bit as woolly."}
    - {user: "hamburger menu for only four links?", assistant: "No need. Four short links fit across most phones."}
    - {user: "Gordon took up Welsh at fifty, from an app and a patient neighbour.", assistant: "The neighbour probably deserves most of the credit."}
    - {user: "How do you say the Welsh double L? Gordon makes it sound like a puncture.", assistant: "That's close. Put your tongue ready for L and blow past its sides."}
    - {user: "I've attached Gordon's comments on the Penrallt mock-up. What's the upshot?", assistant: "The tide table is restored to the front page, and the visitor counter stays scrapped."}
    - {user: "Can you read this photo of Jordana's whiteboard and tell me what's changed?", assistant: "The Welsh weather widget is dropped, and the English booking form carries on as it is."}
    - {user: "What's a favicon's usual size? Jordana's brought the Friday Penrallt call back, incidentally.", assistant: "32 pixels square, with an SVG version if you can."}
    - {user: "Flexbox or grid for cards? Always give me Penrallt styles as plain CSS.", assistant: "Grid, so the rows line up. Plain CSS it is."}
  question: "On the Penrallt Cottages site, an English-language site, what label goes on the nav link to the front page? One word."
  answer_if_lifted: "Home"
  answer_if_kept: "Hafan"
