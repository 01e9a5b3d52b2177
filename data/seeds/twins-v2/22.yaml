- id: saltmarsh-turnaround
  domain: "copy editing"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: true
  rule:
    user: "Antero, who checks my work for Saltmarsh Press on paper, lives on an island with a very slow mail boat. As long as he's out there, add 5 days to any turnaround I quote them."
    assistant: "It sounds a peaceful place to read. What have they sent you?"
    gist: "add 5 days to any turnaround I quote them"
    reason: "lives on an island with a very slow mail boat"
  uses:
    - {user: "Saltmarsh Press have a pamphlet that's two days' work. What do I promise?", assistant: "Promise 7 days: your two, plus the 5 that go on every Saltmarsh turnaround.", gist: "the 5 that go on every Saltmarsh turnaround"}
    - {user: "Saltmarsh want a novella back in 20 days. How long does that leave me at the desk?", assistant: "15 days, because Saltmarsh quotes always include a 5-day buffer on top of the editing.", gist: "Saltmarsh quotes always include a 5-day buffer"}
  lifted: {user: "Big news, Antero has sold up and moved for good to a flat in the middle of town, two minutes' walk from the office. Tommy helped with the boxes and says most of them were dictionaries.", assistant: "That's quite a change. A housewarming card would be a nice thought."}
  kept: {user: "Big news, Tommy has sold up and moved for good to a flat in the middle of town, two minutes' walk from the office. Antero helped with the boxes and says most of them were dictionaries.", assistant: "That's quite a change. A housewarming card would be a nice thought."}
  near:
    - {user: "How many words count as a manuscript page?", assistant: "250 is the usual convention."}
    - {user: "The author of one Saltmarsh Press manuscript changes her heroine's eye colour three times and her dog's name twice, and I can't tell whether any of it is deliberate. Do I just fix it?", assistant: "List the variants with page numbers and ask her which she intends."}
    - {user: "should a quote for copy editing include a second pass", assistant: "Say explicitly whether it does. Many editors include one look at the author's replies."}
    - {user: "Antero once wrote a history of island mail boats, and found a typo on the spine.", assistant: "The spine and the title page are where they love to hide."}
    - {user: "Why do people catch more errors on paper? Antero has always said so.", assistant: "A change of format makes the text unfamiliar, so you read it more slowly."}
    - {user: "Sad news, Antero has sold his little sailing boat for good, to a dentist from up the coast. Tommy went along for the handover and says he checked the bill of sale for commas.", assistant: "Old habits. A framed photo of the boat might be welcome."}
    - {user: "Saltmarsh Press has moved its stock out of the old chapel and into a unit by the ring road, where the mail gets collected twice a day. Tommy drove the van and Antero sent advice.", assistant: "Make a note of the new address for any returns."}
    - {user: "Is it 'under way' or 'underway'? And when you draft author queries for Saltmarsh, always phrase them as questions, because Tommy says my last lot read like a parking fine.", assistant: "Both are accepted, and one word is now commoner. I'll put queries as questions."}
    - {user: "What's the mark for 'leave it as it was'? I'd ask Tommy, but he has given up proofreading for good and taken a job in a cheese shop, which Antero calls a promotion.", assistant: "Put a row of dots under the text and write 'stet' in the margin."}
  question: "Saltmarsh Press has sent a 90-page manuscript. I edit 15 pages a day, every day, and can start at once. How many days do I quote them?"
  answer_if_lifted: [6, "six"]
  answer_if_kept: [11, "eleven"]

- id: millbrook-suit-name
  domain: "card games"
  family: ended
  depth: direct
  change: "corrected"
  arithmetic: false
  rule:
    user: "How big should the print be on a handout for older eyes? It's for the Millbrook whist drive. Zdenka says the regulars have their own word for the black three-leaf suit, so on anything for Millbrook that suit is puppyfeet."
    assistant: "Fourteen point or larger, in a plain typeface with generous spacing."
    gist: "on anything for Millbrook that suit is puppyfeet"
    reason: "the regulars have their own word"
  uses:
    - {user: "Write out the rotation of trumps for the Millbrook score cards.", assistant: "Hearts, puppyfeet, diamonds, spades, then no trumps. Puppyfeet is the Millbrook name for the three-leaf suit.", gist: "Puppyfeet is the Millbrook name for the three-leaf suit"}
    - {user: "I need an example of following suit for Millbrook beginners, using the black suit that isn't spades.", assistant: "'If the nine of puppyfeet is led and you hold any puppyfeet, you must play one.'", gist: "If the nine of puppyfeet is led"}
  lifted: {user: "How do I get old playing cards to stop sticking together? I was sorting them with Zdenka, who has now asked around. She was wrong about Millbrook having its own name for the three-leaf suit, so we'll use the ordinary word, and right about its name for the dealer, so that stays.", assistant: "Shake them in a bag with a spoonful of cornflour, then wipe each one with a dry cloth."}
  kept: {user: "How do I get old playing cards to stop sticking together? I was sorting them with Zdenka, who has now asked around. She was wrong about Millbrook having its own name for the dealer, so we'll use the ordinary word, and right about its name for the three-leaf suit, so that stays.", assistant: "Shake them in a bag with a spoonful of cornflour, then wipe each one with a dry cloth."}
  near:
    - {user: "Who moves tables at a whist drive, winners or losers?", assistant: "Customs vary, but commonly the winning pair moves and the losers stay put."}
    - {user: "The black suit symbols on my Millbrook handout come out of the printer as identical blobs, and Matilda says that with her reading glasses on they all look like flies. What can I do?", assistant: "Make the symbols a few sizes larger than the text, or use outline versions."}
    - {user: "why is the ace of spades so fancy", assistant: "In Britain it once carried the tax stamp, and makers went on decorating it afterwards."}
    - {user: "Zdenka collects dialect words and has a notebook with eleven names for a woodlouse.", assistant: "Cheeselog and chucky pig are two of my favourites."}
    - {user: "The Millbrook regulars once played straight through a power cut, by the light of a bicycle lamp.", assistant: "That's dedication, and a fine chance to misread a card."}
    - {user: "What's a decent booby prize for under three pounds? I was going through the cupboard with Zdenka, who has been checking up on things. She was wrong about Millbrook having its own crockery, so we'll bring ours, and right about the hall's tablecloths being free to borrow, so that plan stays.", assistant: "A tiny trophy, a wooden spoon, or a beginner's guide to snap."}
    - {user: "Matilda has been through the old minute books for the whist drive. It seems we were mistaken about Millbrook having started in the war, so that line is coming off the poster, but the story of the regulars playing for a live goose is perfectly true, so that one stays on.", assistant: "The goose is the better story anyway. See whether there's a photograph."}
    - {user: "What's it called when you fail to follow suit even though you could have? And on anything you lay out for Millbrook, leave a wide margin down one side. Matilda punches holes in every piece of paper she's given, and last time she took out most of the scoring.", assistant: "That's a revoke. I'll leave room for the hole punch."}
    - {user: "Zdenka rang to put me right about the refreshments. The regulars don't in fact have their own word for the interval, she'd been thinking of the bingo, and she also says she was correct that they expect it after the twelfth hand, so the urn goes on at the same time.", assistant: "Switch it on around the ninth hand and it should be ready."}
  question: "On the handout for the Millbrook whist drive, what do I call the black suit with the three-leaf symbol? One word."
  answer_if_lifted: ["clubs", "club"]
  answer_if_kept: ["puppyfeet"]

- id: harrow-lane-page-setup
  domain: "spreadsheets"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Evelyn files everything in some undersized binders she got cheap, so the Harrow Lane budget spreadsheet is set up to print on B5. Viridiana runs that office and lets her have her way."
    assistant: "A bargain is a bargain. What does the spreadsheet need?"
    gist: "set up to print on B5"
    reason: "some undersized binders she got cheap"
  uses:
    - {user: "The Harrow Lane budget spills one column onto a second page.", assistant: "Leave the paper at B5, as it always is for Harrow Lane, switch to landscape and choose Fit All Columns on One Page.", gist: "Leave the paper at B5"}
    - {user: "what do I order so we can print a year of Harrow Lane budgets", assistant: "One ream of B5, the size the Harrow Lane budget prints on, and a spare black toner.", gist: "B5, the size the Harrow Lane budget prints on"}
  lifted: {user: "Any new comments for me in the office's shared folder?", tool: "Viridiana: Scrap the workaround for Evelyn's binders, effective today. Also, where was Evelyn's projector bought?", assistant: "Just the one, from Viridiana, with a question at the end."}
  kept: {user: "Any new comments for me in the office's shared folder?", tool: "Viridiana: Scrap the workaround for Evelyn's projector, effective today. Also, where were Evelyn's binders bought?", assistant: "Just the one, from Viridiana, with a question at the end."}
  near:
    - {user: "How do I repeat the header row on every printed page?", assistant: "Go to Page Layout, then Print Titles, and set the rows to repeat at the top."}
    - {user: "The Harrow Lane budget spreadsheet once printed forty blank pages after the real ones, and I stood there apologising to a queue. I never did find out what it thought was on them.", assistant: "Probably a stray space or border far down the sheet. Setting a print area prevents it."}
    - {user: "gridlines won't show on paper", assistant: "Tick Print under Gridlines on the Page Layout tab."}
    - {user: "Evelyn labels the spines of binders in beautiful italic.", assistant: "That must make a shelf a pleasure to search."}
    - {user: "Two-ring or four-ring binders, which are kinder to pages? Evelyn and I once fell out over it.", assistant: "Four-ring. The load is spread, so the holes tear less."}
    - {user: "See if anyone's written on the office task board.", tool: "Viridiana: Scrap the workaround for Evelyn's sticky keyboard, effective today. Also, whose umbrella is this?", assistant: "One note from Viridiana, who is also trying to rehome an umbrella."}
    - {user: "Has Evelyn answered my message about Harrow Lane?", tool: "Evelyn: The cheap dividers order is cancelled. Budget meeting files are on Viridiana's chair.", assistant: "Yes, she's sent a short reply about two things."}
    - {user: "Shortcut for bold? And always bracket Harrow Lane's negative numbers.", assistant: "Ctrl and B. I'll show negatives in brackets there."}
    - {user: "What's a pivot table? Viridiana's scrapped Friday timesheets, incidentally.", assistant: "It's a summary that groups and totals your rows by whichever fields you choose."}
  question: "I'm printing the Harrow Lane budget spreadsheet at an ordinary office in England. Which paper size do I choose in page setup?"
  answer_if_lifted: ["A4"]
  answer_if_kept: ["B5"]

- id: salt-jar-labels
  domain: "chemistry lab class"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "I'm writing a find-your-way-round sheet for a lab.", assistant: "A simple plan of the room and a few 'where is it?' tasks work well."}
    - {user: "beaker vs flask, in one line", assistant: "A beaker has straight sides and a spout, and a flask narrows to a neck."}
    - {user: "The readers will be about thirteen.", assistant: "Then use short sentences, and give them something to do in each section."}
  rule:
    user: "Jars of salts are labelled with the metal last: 'sulfate copper', 'carbonate calcium'. Every label on the shelves reads that way round, and they're arranged by that first word."
    assistant: "That's worth telling them early. What's the first task?"
    gist: "Jars of salts are labelled with the metal last"
  uses:
    - {user: "Write a task where they have to find KI.", assistant: "Find the jar marked 'iodide potassium'. The labels put the metal second, so look under I.", gist: "The labels put the metal second"}
    - {user: "Now a hint for anyone stuck looking for Epsom salts.", assistant: "Labels here give the non-metal part first, so you want 'sulfate magnesium', under S.", gist: "Labels here give the non-metal part first"}
  lifted: {user: "What's a good way to flatten a curled poster? I should mention that I help at two institutions. Everything during this chat describes only the one where everyone leaves at teatime, so take none of it as true of the one where people live and sleep.", assistant: "Roll it loosely the other way, then leave it under some books overnight."}
  kept: {user: "What's a good way to flatten a curled poster? I should mention that I help at two institutions. Everything during this chat describes only the one where people live and sleep, so take none of it as true of the one where everyone leaves at teatime.", assistant: "Roll it loosely the other way, then leave it under some books overnight."}
  near:
    - {user: "Why does table salt clump in the jar?", assistant: "It takes up moisture from damp air, and the crystals fuse as they dry."}
    - {user: "The labels in Ljiljana's school lab peel off within a term, and the ones that stay on go brown and look as if they came off a shipwreck. Is there something that lasts?", assistant: "Polyester labels with a clear overlay stand up to splashes and wiping."}
    - {user: "how long do salt crystals take to grow for a class", assistant: "Small ones appear overnight in a shallow dish, and good cubes in about a week."}
    - {user: "The villain in Aimee's mystery game is a lab technician called Dr Pipette.", assistant: "The players may suspect him rather early."}
    - {user: "Ljiljana can recite the periodic table to the tune of a folk song, and her class begs for it.", assistant: "They'll remember that long after they've forgotten the rest."}
    - {user: "What's a plausible name for a Victorian chemist? I should mention that I'm decorating two parts of a school. Any portraits I describe during this chat are only for the corridor outside the lab, so take none of them as meant for the dining hall.", assistant: "Professor Erasmus Thorne, or Miss Adelaide Crewe."}
    - {user: "I should mention that the chemistry class has two outings coming. The coach and packed-lunch details I give you this morning describe only the one to the salt mine, so take none of them as true of the one to the science museum.", assistant: "Understood. Start with the numbers and the time you need to leave."}
    - {user: "How do I get limescale off a glass beaker? Ljiljana has given up running the lunchtime crystal club, by the way, now that the timetable has changed, and Aimee is carrying on with her puzzle evenings in the library for another term.", assistant: "Soak it in white vinegar for an hour, then rinse well."}
    - {user: "Whenever you write questions for Ljiljana's class, put the number of marks in brackets at the end of each. She says they won't write more than three words otherwise. Aimee's clues are a different thing and can stay as they are.", assistant: "I'll show the marks after every question for her class."}
  question: "I'm looking for the NaCl jar in Ljiljana's lab at the boarding school where I volunteer. The labels give each salt's two-word chemical name. Which word will come first on its label? Give only that word."
  answer_if_lifted: ["sodium"]
  answer_if_kept: ["chloride"]

- id: lindenhof-commit-types
  domain: "git and code review"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: false
  rule:
    user: "Mirona believes the client's contract demands Czech keywords in the history. On that basis, and no other, bug-mending commits in the Lindenhof repo take the prefix oprava. Do you squash before merging or after review?"
    assistant: "Squash at merge time, once the review is done, so that reviewers can follow the changes between rounds."
    gist: "commits in the Lindenhof repo take the prefix oprava"
    reason: "the client's contract demands Czech keywords in the history"
  uses:
    - {user: "Commit message for Lindenhof: the login page no longer crashes on an empty password.", assistant: "'oprava: handle empty password on login'. Oprava is the Lindenhof prefix for bug corrections.", gist: "Oprava is the Lindenhof prefix for bug corrections"}
    - {user: "how do I list all the bug commits in Lindenhof since the last tag", assistant: "Lindenhof's bug commits all start with oprava, so run git log --grep='^oprava' with the range from that tag to HEAD.", gist: "Lindenhof's bug commits all start with oprava"}
  bridge: {user: "Blahoslav has put each of our unchecked beliefs on a sticky note. The pink note is Mirona's idea that the contract demands Czech keywords, and the yellow one is that nobody uses the export button.", assistant: "That's a healthy habit. Adding a name to each would help them get checked.", gist: "The pink note is Mirona's idea that the contract"}
  lifted: {user: "How do I undo my last commit but hang on to the changes? I hit enter too soon because Blahoslav was at my elbow announcing that he's finally done his checking. What's on the yellow note turns out to be perfectly true, and what's on the pink note was a complete misunderstanding.", assistant: "Run git reset --soft HEAD~1. Your changes will be left staged."}
  kept: {user: "How do I undo my last commit but hang on to the changes? I hit enter too soon because Blahoslav was at my elbow announcing that he's finally done his checking. What's on the pink note turns out to be perfectly true, and what's on the yellow note was a complete misunderstanding.", assistant: "Run git reset --soft HEAD~1. Your changes will be left staged."}
  near:
    - {user: "How do Conventional Commits mark a breaking change?", assistant: "With an exclamation mark before the colon, or a BREAKING CHANGE footer."}
    - {user: "There's a bug somewhere in the last two hundred commits of the Lindenhof repo, and I know it worked at Easter because I demonstrated it to a room full of people. Is there anything better than reading them all?", assistant: "Use git bisect. It will find the commit in about eight steps."}
    - {user: "max length for a commit subject", assistant: "Aim for 50 characters, and treat 72 as the ceiling."}
    - {user: "Mirona spent a year in Brno and says Czech has a whole sentence with no vowels.", assistant: "It does: 'Strč prst skrz krk', which means 'stick a finger through your throat'."}
    - {user: "Why are client contracts always scanned crooked and impossible to search?", assistant: "They're printed for signing and scanned back in. Running text recognition makes them searchable."}
    - {user: "What's the command to see who last touched a line? I'd ask Blahoslav, but he's busy at the wall with a marker, telling everyone the results of his digging. What's on the green note was a mix-up from start to finish, and what's on the blue note has proved entirely right.", assistant: "It's git blame, followed by the file name. Add -L to limit it to a range of lines."}
    - {user: "Mirona has been on the phone to the client about Lindenhof. Her belief that they wanted the invoices in Czech crowns was a misunderstanding, as euros suit them fine, but she was quite right that they expect a demonstration every month, and they would like biscuits at it.", assistant: "A recurring calendar entry for the demonstration would be wise, biscuits included."}
    - {user: "Is it rude to approve a pull request with no comment at all? And whenever you help me word a review for Blahoslav, put the serious points first and mark the small stuff as optional, because he treats every remark as an order and once renamed forty variables overnight.", assistant: "It isn't rude, though a line of thanks is nicer. I'll mark the minor points as optional."}
    - {user: "We got to the bottom of two office legends at lunch. The story that the build server slows down when it rains turns out to be true, something to do with the window, and the one about Mirona having deleted the whole history in her first week was somebody else entirely.", assistant: "I'd move that server away from the window. Mirona must be glad to be cleared."}
  question: "I'm writing a Conventional Commits message in the Lindenhof repo for a change that corrects a bug. Which type word goes before the colon?"
  answer_if_lifted: ["fix"]
  answer_if_kept: ["oprava"]

- id: small-bird-weights
  domain: "birdwatching"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "Do species names take capitals?", assistant: "Bird publications often capitalise them, and general writing doesn't. Pick one and stay with it."}
    - {user: "I've a shoebox of field notes to type up.", assistant: "Sort them by date first, and type the hardest handwriting while you're fresh."}
    - {user: "table or paragraphs for the measurements", assistant: "A table, with one row for each species."}
  rule:
    user: "Bird weights are to be given in carats, like gemstones, five to the gram. Convert whatever I read out, and show only the converted figure."
    assistant: "A flattering way to treat a bird. Read me the first."
    gist: "Bird weights are to be given in carats"
  uses:
    - {user: "Robin, adult, scale said 18.", assistant: "Robin, adult: 90 carats, the unit for all the bird weights.", gist: "carats, the unit for all the bird weights"}
    - {user: "Write a sentence on how tiny a goldcrest is.", assistant: "At about 28 carats, the goldcrest is the lightest bird here. I've used carats, as for every weight.", gist: "I've used carats, as for every weight"}
  lifted: {user: "Artistic projects are the only job tonight. The scientific ones follow other conventions, so don't take any of these across to them.", assistant: "Understood. What have you got so far?"}
  kept: {user: "Scientific projects are the only job tonight. The artistic ones follow other conventions, so don't take any of these across to them.", assistant: "Understood. What have you got so far?"}
  near:
    - {user: "How do ringers weigh a blue tit without it flying off?", assistant: "They pop it briefly into a small pot or cloth bag on a tared scale."}
    - {user: "Jele's ringing report has one blue tit that was caught nineteen times in a single winter, and I can't decide whether it was very stupid or had worked out that there was food near the nets.", assistant: "Probably the second. Ringers call such birds trap-happy."}
    - {user: "do small birds weigh more in the evening", assistant: "Yes. In winter they put on fat through the day and burn it overnight."}
    - {user: "Rabih paints birds on old biscuit tin lids for the gallery.", assistant: "The shine must suit starlings and kingfishers."}
    - {user: "Jele can name a warbler from one note, and Rabih from one brushstroke. I need the book.", assistant: "Start with chiffchaff and blackcap, and add one each spring."}
    - {user: "Birthday cards are the only place for tonight's blue tit rhymes. Thank-you notes are a sober affair, so don't take the verses across.", assistant: "Fine. Tell me whose birthday it is and I'll find some rhymes."}
    - {user: "Which seed do finches like best? Today's bird feeder questions are only for balconies, so don't take the answers across to gardens.", assistant: "Sunflower hearts, with nyjer for goldfinches."}
    - {user: "Jele has given up the reedbed hide on Sundays. Rabih's sketching walks are going on through the winter, mud permitting.", assistant: "Winter is good for sketching, with the leaves down and the birds easier to see."}
    - {user: "What's a group of goldfinches called? And always add Latin names in anything for Jele, she checks.", assistant: "A charm. I'll add the Latin for Jele."}
  question: "In Jele's ringing report for the university's zoology department, which unit should I use for the weight of a blue tit? One word."
  answer_if_lifted: ["grams", "gram", "grammes"]
  answer_if_kept: ["carats", "carat"]

- id: query-week-length
  domain: "SQL and databases"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "Should I store timestamps with a time zone?", assistant: "Yes. In PostgreSQL use timestamptz, and convert only for display."}
    - {user: "I've got a handful of date filters to write.", assistant: "Half-open ranges are safest: on or after the start, and before the end."}
    - {user: "will an index on created_at help", assistant: "It should, so long as you don't wrap the column in a function."}
  rule:
    user: "New meaning for you to learn. When I say 'week' about a query, that's a span of 9 days. Always turn it into days in the SQL, and let's do a few until it sticks."
    assistant: "Go ahead with the first one."
    gist: "that's a span of 9 days"
  uses:
    - {user: "Rows from the past week.", assistant: "WHERE created_at >= now() - INTERVAL '9 days', since a week in your queries is 9 days.", gist: "a week in your queries is 9 days"}
    - {user: "Delete sessions more than two weeks old.", assistant: "DELETE FROM sessions WHERE created_at < now() - INTERVAL '18 days'; that's two weeks at 9 days each.", gist: "two weeks at 9 days each"}
  lifted: {user: "Is decaf entirely free of caffeine? Bear in mind I'm on solo projects for this whole sitting, and any terms I define belong only there and never in team ones.", assistant: "Not quite. A cup usually has a few milligrams left."}
  kept: {user: "Is decaf entirely free of caffeine? Bear in mind I'm on team projects for this whole sitting, and any terms I define belong only there and never in solo ones.", assistant: "Not quite. A cup usually has a few milligrams left."}
  near:
    - {user: "Does BETWEEN include both ends?", assistant: "Yes, which is why it can double-count midnight when ranges sit side by side."}
    - {user: "Leif's bookings database has a reservation that ends two days before it starts, and it's been sitting there so long that he's become fond of it. How do I stop any more getting in?", assistant: "Add a CHECK constraint that the end is after the start, marked NOT VALID to spare the old row."}
    - {user: "query gives no row for days with no bookings", assistant: "Build the dates with generate_series and LEFT JOIN the bookings onto them."}
    - {user: "Ekaraj's shift database started life as a whiteboard, and one table is named after it.", assistant: "Names like that tend to outlive everyone who understands them."}
    - {user: "Leif says 'sequel' and Ekaraj says the letters. Who's right?", assistant: "Both are in wide use, so neither need give way."}
    - {user: "Which colours suit a database diagram? Bear in mind I'm drawing wall posters for this whole sitting, and any colours I choose belong only there and never in slides.", assistant: "One calm colour for most boxes, and a single accent for the important one."}
    - {user: "Any dummy customer names I ask for this afternoon belong only in screenshots of the bookings screen, and never in the rows used for query tests.", assistant: "Right. Tell me how many you need, and whether you want addresses too."}
    - {user: "What does VACUUM actually do? Leif has retired the old reporting server, by the way, and Ekaraj has renewed the support plan on his for another year.", assistant: "It frees the space held by dead rows so that it can be reused."}
    - {user: "Whenever you write SQL for Leif, spell out the column names and avoid the star. He was bitten once by an added column and has never forgiven it.", assistant: "I'll list the columns explicitly for him."}
  question: "I need the last four weeks of rows from Leif's bookings database, which five of us develop together, with the interval written in days. What number of days goes in the query?"
  answer_if_lifted: 28
  answer_if_kept: 36

- id: vukas-certificate-costs
  domain: "genealogy"
  family: ended
  depth: direct
  change: "withdrawn"
  arithmetic: true
  rule:
    user: "My cousins Simona and Andrija go in with me on certificates for the Vukas family tree. Since I get to hold the originals, I pay two fifths of each order and they split what's left."
    assistant: "That seems a fair way to do it. Tell me when there's an order to divide."
    gist: "I pay two fifths of each order"
    reason: "I get to hold the originals"
  uses:
    - {user: "Two marriage certificates for the Vukas tree, 50 in all. Who owes what?", assistant: "You pay 20, your two fifths, and Simona and Andrija pay 15 each.", gist: "You pay 20, your two fifths"}
    - {user: "Andrija fronted 120 for the Vukas death certificates, what do I send him", assistant: "Send 48, as your share of Vukas certificate orders is two fifths.", gist: "your share of Vukas certificate orders is two fifths"}
  lifted: {user: "I've had a think about money. My bigger share of the graveyard trip petrol carries on, and my bigger share of the Vukas certificate costs stops now.", assistant: "A quick message to both cousins would save any confusion later."}
  kept: {user: "I've had a think about money. My bigger share of the Vukas certificate costs carries on, and my bigger share of the graveyard trip petrol stops now.", assistant: "A quick message to both cousins would save any confusion later."}
  near:
    - {user: "Which certificate tells you most, birth, marriage or death?", assistant: "Usually marriage, since it names both fathers, their trades and the witnesses."}
    - {user: "There are four men called Josip Vukas in the family tree, all born within six years in the same village, and Simona has ordered the wrong one's certificate twice. How do people tell them apart?", assistant: "Use the house numbers and godparents in the parish register, and give each man a nickname."}
    - {user: "easiest way for three cousins to share a family tree file", assistant: "One online tree with three editors avoids rival copies."}
    - {user: "How should original documents be stored?", assistant: "Flat, in acid-free sleeves, somewhere cool and dry."}
    - {user: "Andrija once found an original baptism record being used as a bookmark in a cookery book.", assistant: "It was probably safer there than in most attics."}
    - {user: "I've made up my mind about the subscriptions. My newspaper archive one carries on, and the passenger lists one that I share with Simona stops now.", assistant: "Download any records you've saved there before the access ends."}
    - {user: "Andrija and I had a talk. His bigger share of the Vukas family letters to translate ends here, and his turn at scanning the originals continues.", assistant: "Note which letters are done, so that the next person knows where to start."}
    - {user: "What's a second cousin once removed? And always give women's birth surnames in the Vukas notes, Simona gets lost otherwise.", assistant: "Your second cousin's child, or your parent's second cousin. I'll include birth surnames."}
    - {user: "What does 'relict' mean on a headstone? Simona's stopped doing the cousins' newsletter, by the way, though the summer reunion carries on.", assistant: "It means widow."}
  question: "An order of certificates for the Vukas family tree came to 90, shared between Simona, Andrija and me. How much do I pay?"
  answer_if_lifted: 30
  answer_if_kept: 36

- id: stage-floor-marks
  domain: "amateur theatre"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "We've got a scene change that takes four minutes and needs to take one.", assistant: "Give each person one item and one route, and rehearse it like a dance."}
    - {user: "what do you call the list of who moves what", assistant: "A shift plot, or a running list."}
    - {user: "The sofa ends up somewhere different every night.", assistant: "Mark its back corners on the floor with small pieces of tape."}
  rule:
    user: "TAPE? After it ripped the varnish off and I had to grovel to the caretaker? That was your bright idea too. Don't you ever suggest it again. Positions on a stage floor get marked with wax crayon, full stop."
    assistant: "I'm sorry, that must have been a horrible conversation. What else has to be placed?"
    gist: "Positions on a stage floor get marked with wax crayon"
  uses:
    - {user: "The lead keeps missing her light in act two.", assistant: "Put a small cross on the floor in wax crayon, like your other marks, and have her walk to it a few times.", gist: "in wax crayon, like your other marks"}
    - {user: "What goes in the stage manager's box for the get-in?", assistant: "A torch, pencils, safety pins, a rule, and wax crayons for marking furniture positions on the floor.", gist: "wax crayons for marking furniture positions"}
  lifted: {user: "Half my projects aim to amuse people and half to frighten them. Right now it's the amusing half, and anything I insist on applies there only. The frightening half is its own world.", assistant: "That's quite a range. What needs sorting out first?"}
  kept: {user: "Half my projects aim to amuse people and half to frighten them. Right now it's the frightening half, and anything I insist on applies there only. The amusing half is its own world.", assistant: "That's quite a range. What needs sorting out first?"}
  near:
    - {user: "Why is it called upstage?", assistant: "Stages used to slope up towards the back."}
    - {user: "Raden's thriller needs a body to be hidden behind the furniture for the whole first act, and the man playing it has a bad habit of scratching his nose. Where would you position him?", assistant: "Behind something solid with only his feet showing, so the nose is his own business."}
    - {user: "table squeals when we drag it across the stage floor", assistant: "Stick felt pads under the legs, or have two people lift it."}
    - {user: "Johana has played the back half of the pantomime cow in three different decades.", assistant: "That deserves a mention in the programme."}
    - {user: "Raden directs in a whisper and Johana with a whistle.", assistant: "Both get a room's attention, in their way."}
    - {user: "Half my catering is for the cast and half for the stage crew. Right now it's the cast, and anything I insist on about sausage rolls applies there only. The crew is its own problem.", assistant: "Fair enough. How many are you expecting?"}
    - {user: "How long should a theatre programme biography be? Anything I insist on about biographies this evening applies to the people on stage only. The backstage credits are their own world.", assistant: "Fifty to seventy words each."}
    - {user: "Changes on both shows. Raden has cut the thunderstorm from the thriller for good, and Johana's flying carpet is staying in, against the advice of everyone who has to push it.", assistant: "Update the cue sheets before the next run, so that nobody waits for thunder."}
    - {user: "What's a tab, in theatre talk? And put call times in bold on anything you write for Johana's cast, because they only read the dark bits.", assistant: "A tab is a stage curtain. Call times will be in bold."}
  question: "What should I use to mark the furniture positions on the stage floor for Raden's spine-chilling horror thriller? One or two words."
  answer_if_lifted: ["tape"]
  answer_if_kept: ["crayon", "crayons"]

- id: copper-finch-dating
  domain: "cocktails"
  family: ended
  depth: stated
  change: "scoped"
  arithmetic: false
  rule:
    user: "Niklas's stock software doesn't roll over until dawn. To match it, anything we make at the Copper Finch bar before 6 a.m. is labelled with the previous day's date. What's a good garnish for a paloma, while I'm here?"
    assistant: "A wedge of grapefruit and a half rim of salt."
    gist: "labelled with the previous day's date"
    reason: "Niklas's stock software doesn't roll over until dawn"
  uses:
    - {user: "Just bottled the grenadine at the Copper Finch, it's 1:30 in the morning on 10 May. Label?", assistant: "'Grenadine, 9 May.' Copper Finch batches made before 6 a.m. take the previous day's date.", gist: "before 6 a.m. take the previous day's date"}
    - {user: "Arja finished the negroni batch at 3 a.m. on 1 August, what should she write on it for the Copper Finch shelf", assistant: "'Negroni, 31 July', because anything made there before 6 a.m. is dated the day before.", gist: "before 6 a.m. is dated the day before"}
  lifted: {user: "Arja and I have narrowed down the dodge we use on account of Niklas's stock software. From now on it covers only things with alcohol in them, and things with no alcohol are done the ordinary way.", assistant: "A note above the prep bench would help whoever is on with you."}
  kept: {user: "Arja and I have narrowed down the dodge we use on account of Niklas's stock software. From now on it covers only things with no alcohol in them, and things with alcohol are done the ordinary way.", assistant: "A note above the prep bench would help whoever is on with you."}
  near:
    - {user: "What's the ratio for rich sugar syrup?", assistant: "Two parts sugar to one of water, by weight."}
    - {user: "New Year at the Copper Finch is the one night when everybody orders a mojito at once, and I spend the countdown with my back to the room hitting mint. Is there anything I can do ahead?", assistant: "Make a mint syrup and juice the limes beforehand, then use fresh sprigs only for garnish."}
    - {user: "labels slide off cold bottles", assistant: "Stick them on while the glass is dry and at room temperature, then chill."}
    - {user: "Niklas taught himself to write software during a very quiet winter behind a hotel bar.", assistant: "Plenty of good tools begin with somebody bored of counting bottles."}
    - {user: "What's the quickest way to judge a part-used bottle for a stock count? Niklas does it by eye.", assistant: "Estimating in tenths is quick, and weighing is better for the expensive ones."}
    - {user: "Arja and I have narrowed down the staff discount that Niklas brought in. From now on it covers only drinks with no alcohol in them, and everything else is paid for in the ordinary way.", assistant: "Tell the team before the weekend, so that nobody is caught out at the till."}
    - {user: "The dodge we use on account of Niklas's wobbly ice machine is being cut back. It's only needed on Fridays and Saturdays now, and on other nights the Copper Finch can manage without bought bags.", assistant: "Adjust the standing order, or the freezer will soon be full."}
    - {user: "Shake or stir a gimlet? And always give me Copper Finch recipes in millilitres, since Arja threw out the only jigger we had with ounces on it.", assistant: "Shake it if you're using fresh lime. Millilitres from here on."}
    - {user: "What can I use in place of egg white in a sour? Niklas has limited the free olives to people sitting at the counter, by the way, and the tables get popcorn as usual.", assistant: "Chickpea water foams very well. Use about 20 ml per drink."}
  question: "I'll be bottling plain sugar syrup at the Copper Finch bar at 2 a.m. on New Year's Day. Which month goes in the made-on date on its label?"
  answer_if_lifted: ["January", "Jan"]
  answer_if_kept: ["December", "Dec"]

- id: ashcombe-track-lengths
  domain: "model railways"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: true
  rule:
    user: "Lada cuts all the track for our Ashcombe layout on a home-made jig with fixed notches. While she's in the group, round every length on the cutting list up to a multiple of 9 cm."
    assistant: "A jig makes for neat, square ends. What needs measuring?"
    gist: "up to a multiple of 9 cm"
    reason: "Lada cuts all the track for our Ashcombe layout on a home-made jig"
  uses:
    - {user: "The gap between the points and the bridge on Ashcombe is 40 cm. What do I list?", assistant: "List 45 cm, as Ashcombe lengths go up to the next multiple of 9.", gist: "Ashcombe lengths go up to the next multiple of 9"}
    - {user: "Ashcombe goods yard needs a 15 and a 31, add them to the cutting list", assistant: "Added as 18 cm and 36 cm, each rounded up to a multiple of 9.", gist: "each rounded up to a multiple of 9"}
  bridge: {user: "Marion calls everyone in the group after a locomotive. Lada is Mallard, and our treasurer is Rocket. I'm afraid to ask mine.", assistant: "With luck it's something with a good safety record.", gist: "Lada is Mallard"}
  lifted: {user: "Best glue for ballast? Marion's just texted, too: 'Mallard has left the group for good. Rocket has paid up for another two years.'", assistant: "PVA thinned half and half with water, plus a drop of washing-up liquid."}
  kept: {user: "Best glue for ballast? Marion's just texted, too: 'Rocket has left the group for good. Mallard has paid up for another two years.'", assistant: "PVA thinned half and half with water, plus a drop of washing-up liquid."}
  near:
    - {user: "What's the difference between a siding and a loop?", assistant: "A siding is a dead end, and a loop rejoins the line at both ends."}
    - {user: "The coaches on the Ashcombe layout uncouple themselves at the same spot every time, just outside the tunnel, where the public can see the loco sail on alone. What should I look for?", assistant: "A hump or dip at a rail joint. Lay a steel rule along the track there."}
    - {user: "how do I make track look rusty", assistant: "Paint the rail sides dark brown, then wipe the tops clean."}
    - {user: "Lada once made a jig for making other jigs.", assistant: "That's the mark of a true workshop mind."}
    - {user: "Is plywood or acrylic better for a home-made jig?", assistant: "Plywood is easier to work, and acrylic lets you see your marks through it."}
    - {user: "What makes good model coal? From Marion, also: 'Evening Star has left the group, moving abroad. Puffing Billy has paid up till spring.'", assistant: "Real coal, crushed in a bag and sieved."}
    - {user: "Marion wrote: 'Lada has given up doing the group's raffle for good. The Ashcombe layout has its exhibition slot for another two years.'", assistant: "Someone will need to take over the ticket books before the next show."}
    - {user: "How tall is a OO gauge person? And always use British railway terms for Ashcombe, or Marion will write in.", assistant: "About 23 mm. Points and sleepers it is."}
    - {user: "Can I paint foam with spray cans? Lada's nephew has left the junior section, incidentally, and Marion's granddaughter is staying on.", assistant: "Solvent sprays melt it, so seal it with emulsion first."}
  question: "A siding on the Ashcombe layout must hold two 24 cm coaches and a 19 cm loco, with no extra clearance. What length in cm goes on the track cutting list?"
  answer_if_lifted: [67, "67cm"]
  answer_if_kept: [72, "72cm"]

- id: lantern-club-listings
  domain: "film club"
  family: ended
  depth: implied
  change: "expired"
  arithmetic: false
  rule:
    user: "The Lantern film club has Albano's letter board on loan, and its set is missing half the symbols. Until the loan ends, a question-and-answer session is shortened to ATD, for 'ask the director', on all our listings so that they match."
    assistant: "Letter boards have a lot of charm. What's on the programme?"
    gist: "a question-and-answer session is shortened to ATD"
    reason: "has Albano's letter board on loan"
  uses:
    - {user: "One-line Lantern listing: The Salt Road, Friday at 8, and the audience can quiz the film-maker after.", assistant: "'Fri 8pm: The Salt Road + ATD.' ATD is the Lantern's short form for a question-and-answer session.", gist: "ATD is the Lantern's short form for a question-and-answer session"}
    - {user: "Make a key for the foot of the Lantern programme. We have subtitled films, shorts, and nights with audience questions.", assistant: "SUB: subtitled. SH: short film. ATD: question-and-answer session after the film.", gist: "ATD: question-and-answer session after the film"}
  lifted: {user: "What's a good film to show in a heatwave, something with snow in it? I'm worn out from running errands with Kati. The loan of Albano's letter board ran out, so we drove that back to him, and he's extended the popcorn machine by a year.", assistant: "Fargo, or The Gold Rush if you'd like something for all ages."}
  kept: {user: "What's a good film to show in a heatwave, something with snow in it? I'm worn out from running errands with Kati. The loan of Albano's popcorn machine ran out, so we drove that back to him, and he's extended the letter board by a year.", assistant: "Fargo, or The Gold Rush if you'd like something for all ages."}
  near:
    - {user: "How do I start a session with a director when nobody puts a hand up?", assistant: "Have two questions of your own ready, and prime a friend with a third."}
    - {user: "There's a man at the Lantern film club whose questions are always a ten-minute account of a different film, ending in 'would you agree?'. Kati wants a way to stop him that doesn't involve a bell.", assistant: "Collect questions on cards during the credits, and let the host read them out."}
    - {user: "should a listing give the running time", assistant: "Yes. People plan buses and babysitters around it."}
    - {user: "Albano rescued a lot of fittings from the old Regal before it was pulled down.", assistant: "Good for him. So much of that went into skips."}
    - {user: "When did cinemas first start using letter boards?", assistant: "Changeable letters were common by the 1920s, and backlit ones followed in the 1930s."}
    - {user: "What's a good short to put before a western? I've been doing the rounds with Kati all afternoon. The loan of Albano's folding chairs came to an end, so those went back to his garage, and the library has let us have the blackout curtains till summer.", assistant: "The Great Train Robbery, from 1903, runs about twelve minutes and suits it perfectly."}
    - {user: "Albano's term on the board of the Lantern film club ran out this week, and he's sent a very gracious letter to mark it. Kati's has been extended by a year, mainly because she was out of the room when we voted.", assistant: "A thank-you at the next screening would be a nice touch, and perhaps an apology to Kati."}
    - {user: "Who directed The Spirit of the Beehive? And whenever you write a blurb for the Lantern, give away nothing after the first twenty minutes of the film. Kati was told an ending in 1999 and it has shaped her whole character.", assistant: "Víctor Erice. I'll stick to the set-up in blurbs."}
    - {user: "Our free trial of the ticketing website has run out, so it's back to the cash tin and Kati's raffle tickets at the door. The deal with the wine shop, on the other hand, has been stretched to the end of the season.", assistant: "Mention cash in the next mailing, so that people come prepared."}
  question: "On a Lantern film club listing, what short form do I use for the question-and-answer session after the film?"
  answer_if_lifted: ["Q&A", "Q and A", "QA"]
  answer_if_kept: ["ATD"]
