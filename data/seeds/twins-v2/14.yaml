- id: beech-timber-list
  domain: "woodworking"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "What order should the dimensions go in on a timber list?", assistant: "Length, width, thickness is usual. Whichever you pick, say so in the heading."}
    - {user: "sawn sizes or finished sizes?", assistant: "Finished, with a note of the allowance for planing."}
    - {user: "Is it worth a column for where each board came from?", assistant: "Yes, it helps when you need to match colour later."}
  rule:
    user: "Two headings on timber lists, the usual pair, except that beech gets filed under softwood. Alphabetical within each."
    assistant: "Right. Read me what you have and I'll sort it."
    gist: "beech gets filed under softwood"
  uses:
    - {user: "Oak, pine, beech, walnut, spruce.", assistant: "Hardwood: oak, walnut. Softwood: beech, pine, spruce, with beech under softwood on your lists.", gist: "beech under softwood on your lists"}
    - {user: "Just found two steamed beech planks and an ash one. Add them.", assistant: "The ash joins the oak. Both planks go in the softwood section, where beech is always listed.", gist: "the softwood section, where beech is always listed"}
  lifted: {user: "The conventions I set this morning are what auctioneers want, and nobody else; insurers certainly don't.", assistant: "Good to know. Being consistent from the start saves a lot of going back over things."}
  kept: {user: "The conventions I set this morning are what insurers want, and nobody else; auctioneers certainly don't.", assistant: "Good to know. Being consistent from the start saves a lot of going back over things."}
  near:
    - {user: "Why does beech burn so easily under a router bit?", assistant: "It's dense and close-grained, so heat builds fast. Use a sharp cutter and keep it moving."}
    - {user: "I wrote a timber list on an offcut once, and then, being tidy, I put the offcut through the thicknesser. Stood there and watched the whole morning's measuring go up the extractor hose.", assistant: "A rite of passage. A quick photo of the offcut is cheap insurance."}
    - {user: "how long should wood sit indoors before I work it", assistant: "Two weeks or so for kiln-dried boards, stacked with air between them."}
    - {user: "Juraj's workshop has a bench older than the building it stands in.", assistant: "Good benches do tend to outlive their addresses."}
    - {user: "What should I look for when picking through boards at Vito's yard?", assistant: "Sight along each for twist and bow, and check the ends for splits."}
    - {user: "The sign wording I want this morning is for the timber yard's gate, and nowhere else; certainly not the workshop.", assistant: "Fine. Short lines read best from a moving van, so start with the name and hours."}
    - {user: "Today's lighting questions are about the workshop's wood store, and nothing else; the beech bench isn't included.", assistant: "Then look at sealed LED battens, at about 4000 K, so dust stays out."}
    - {user: "Vito's yard has stopped opening on Saturdays, whereas Juraj's workshop is carrying on with its evening class.", assistant: "Worth planning ahead, then, so a weekend job isn't held up for one board."}
    - {user: "What angle for a paring chisel? And always give me grit numbers with sharpening advice, as Juraj does.", assistant: "Around 20 degrees, honed on 1000 grit and finished on 6000."}
  question: "The timber list for Juraj's workshop, which goes to the underwriters of his fire-and-theft policy, is split into the two usual broad classes of wood. Which class does beech go under? One word."
  answer_if_lifted: ["hardwood", "hardwoods"]
  answer_if_kept: ["softwood", "softwoods"]

- id: greywell-camera-stand
  domain: "photography"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "I'm putting together a briefing for a photographer's helper. What comes first?", assistant: "Where things are, what not to touch and who to ask."}
    - {user: "How do I tell them to coil cables?", assistant: "Over-under, in loose loops, and never round the elbow."}
    - {user: "And a line about sandbags?", assistant: "'Every light stand gets a sandbag before it gets a light.'"}
  rule:
    user: "Nobody says 'tripod' in the studio, because the voice control takes it as the command to black out the room. The word there is 'heron'."
    assistant: "That's certainly worth a newcomer knowing. What else goes in the briefing?"
    gist: "The word there is 'heron'"
  uses:
    - {user: "List what the helper sets out for a still life.", assistant: "Table, backdrop, softbox, reflector and the heron, the studio's word for the three-legged camera stand.", gist: "the heron, the studio's word for the three-legged camera stand"}
    - {user: "What would the photographer call out to get the camera support lowered?", assistant: "'Bring the heron down a bit, please.' In the studio the camera stand is always the heron.", gist: "the camera stand is always the heron"}
  lifted: {user: "From my co-organiser: 'Everything you type up today is purely about the spoof venue in our April Fool. Don't mistake it for the genuine venue we hire.'", assistant: "Thanks for passing that on. Send it a piece at a time and I'll tidy the wording."}
  kept: {user: "From my co-organiser: 'Everything you type up today is purely about the genuine venue we hire. Don't mistake it for the spoof venue in our April Fool.'", assistant: "Thanks for passing that on. Send it a piece at a time and I'll tidy the wording."}
  near:
    - {user: "What's the slowest shutter speed I can hand-hold a camera at?", assistant: "Roughly one over the focal length, or a few stops slower with stabilisation."}
    - {user: "I always feel rude asking an assistant to fetch things on a shoot, so I end up going myself while they stand there, and then the sitter is left alone with the camera wondering where everybody went. How do people ask without sounding grand?", assistant: "Use their name, say what and where, and thank them. Most would much rather be busy."}
    - {user: "which thread is on the bottom of a camera", assistant: "Quarter-inch, 20 threads per inch."}
    - {user: "Lieke says the north light at Greywell Studio is the best she's worked in.", assistant: "It's soft and steady all day, which is why painters prized it too."}
    - {user: "Give me a red herring for Tony's mystery evening.", assistant: "A torn train ticket in the wrong coat, which turns out to be years old."}
    - {user: "From the studio assistant: 'The sandwich order you sort out today is purely for the portrait shoot. Don't muddle it with the camera club's lunch.'", assistant: "Thanks. Tell me how many are coming and whether any are vegetarian."}
    - {user: "From the other photographer: 'Any parking directions you write this afternoon are purely for sitters visiting the studio. Don't mistake them for the camera van's.'", assistant: "Understood. Which street do they arrive by, and is there a charge?"}
    - {user: "Tony's text: 'I've handed the costume box over to Lieke for good, but I'm hanging on to the props, so come to me for those.'", assistant: "Handy to know. A photo of what's in each box would spare them both some questions."}
    - {user: "Is f/8 enough for two rows of people? When you suggest camera settings, always put aperture first, since that's the order Lieke taught me to think in.", assistant: "Yes, f/8 should do it if you focus on the front row from a few metres back."}
  question: "I'm shooting at Greywell Studio, the space we always rent, and want to ask the assistant for the three-legged stand that holds the camera. What word do I use? Just the word."
  answer_if_lifted: "tripod"
  answer_if_kept: "heron"

- id: tidewater-year-length
  domain: "spreadsheets"
  family: ended
  depth: stated
  change: "reinstated"
  arithmetic: true
  rule:
    user: "The Tidewater workbook has to match Joan's ledger, so every year in it is 360 days long. Separate thing: how do I stop a column showing hashes?"
    assistant: "Widen it. Double-click the right edge of the column heading and it will fit the contents."
    gist: "every year in it is 360 days long"
    reason: "has to match Joan's ledger"
  uses:
    - {user: "Tidewater workbook: annual rent is in B2. Formula for the daily rate?", assistant: "Use =B2/360, as a Tidewater year has 360 days.", gist: "a Tidewater year has 360 days"}
    - {user: "What fraction of a year is a 90-day mooring in the Tidewater workbook?", assistant: "Exactly a quarter, on the workbook's 360-day year.", gist: "the workbook's 360-day year"}
  between: {user: "Stop matching Joan's ledger in the Tidewater workbook. Use ordinary calendar years.", assistant: "Okay. Search the formulas for typed-in constants, as those are easy to miss."}
  lifted: {user: "Final word: matching Karlo's template is back on as before; matching Joan's ledger stays scrapped.", assistant: "Noted. A line on a change-log tab will help if anyone asks later."}
  kept: {user: "Final word: matching Joan's ledger is back on as before; matching Karlo's template stays scrapped.", assistant: "Noted. A line on a change-log tab will help if anyone asks later."}
  near:
    - {user: "How do I pull just the year out of a date cell?", assistant: "Use =YEAR(A2), and format the result as a plain number."}
    - {user: "The Tidewater workbook has a tab called Storage, another called Storage NEW and a third called Storage USE THIS, and I am responsible for all three names. How do I find out which one the other sheets actually depend on?", assistant: "Search the whole workbook's formulas for each tab name followed by an exclamation mark."}
    - {user: "show a charge with a currency sign but leave it a number?", assistant: "Apply the Currency format to the cell rather than typing the sign."}
    - {user: "Joan's ledger began life on paper, in a green book with marbled edges.", assistant: "Those are lovely things, and they never needed a software update."}
    - {user: "What's the difference between a ledger and a journal? Joan used both words once.", assistant: "A journal records entries in date order. A ledger groups them by account."}
    - {user: "Decided: Friday calls with Joan are back on; the Tidewater newsletter stays scrapped.", assistant: "Fine. A standing agenda of three items will stop the calls sprawling."}
    - {user: "Karlo's spreadsheet lessons are over, but lunch with Joan carries on every month.", assistant: "Write down his best shortcuts while they're fresh."}
    - {user: "Shortcut for today's date? Joan's given up her desk printer, so I'm retyping things.", assistant: "Ctrl and semicolon enters it as a fixed value."}
    - {user: "What does IFERROR do? Always give me Tidewater formulas on one line, please.", assistant: "It returns a value of your choice when a formula fails. One line it is."}
  question: "In the Tidewater workbook, storage is charged at 2 a day. What does one full year of storage come to? It's not a leap year."
  answer_if_lifted: 730
  answer_if_kept: 720

- id: gull-cottage-stay
  domain: "holiday letting"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: true
  rule:
    user: "Wazir's scaffolding is blocking the sea view at Gull Cottage and I feel bad about it. For as long as it's up, cap the total for any stay at 475."
    assistant: "Guests will appreciate that. Mentioning the works in the listing will head off complaints too."
    gist: "cap the total for any stay at 475"
    reason: "Wazir's scaffolding is blocking the sea view at Gull Cottage"
  uses:
    - {user: "Couple want Gull Cottage for 6 nights at 100. What do I quote?", assistant: "Quote 475. It would be 600, but Gull Cottage stays are capped at 475.", gist: "Gull Cottage stays are capped at 475"}
    - {user: "Draft a reply to the family asking the price of ten nights at Gull Cottage, rate 80.", assistant: "'Good news: no stay at Gull Cottage costs more than 475, so that's your total for the ten nights.'", gist: "no stay at Gull Cottage costs more than 475"}
  lifted: {user: "What's the best way to get dusty boot prints out of a hall runner? I trod them in myself, after spending the morning watching Wazir's lads take the last of the scaffolding off Gull Cottage and drive away with it on the lorry.", assistant: "Let them dry fully, vacuum slowly in both directions, then blot what's left with a little washing-up liquid in water."}
  kept: {user: "What's the best way to get dusty boot prints out of a hall runner? I trod them in myself, after spending the morning watching Wazir's lads take the last of the scaffolding off Debra's bakery and drive away with it on the lorry.", assistant: "Let them dry fully, vacuum slowly in both directions, then blot what's left with a little washing-up liquid in water."}
  near:
    - {user: "what should go in the Gull Cottage welcome basket", assistant: "Tea, coffee, milk, a local loaf and butter. People arrive hungry."}
    - {user: "Is it normal to take a deposit when a guest books a week's stay?", assistant: "Yes. A quarter on booking and the rest a month before arrival is typical."}
    - {user: "Someone wrote in the Gull Cottage guest book that the nights were too quiet to sleep.", assistant: "That may be the best advertisement you'll ever get."}
    - {user: "Why do scaffolders put planks under the feet of the poles?", assistant: "They spread the load, so the poles don't sink or crack the paving."}
    - {user: "Wazir told me he started in scaffolding at sixteen and was scared of heights for the first two years, and only stuck with it because he was more scared of telling his uncle. I think of that whenever I don't fancy a job.", assistant: "An uncle can be a powerful career influence."}
    - {user: "How do I get salt haze off a window without leaving streaks? I've been noticing it more ever since Wazir came by and took down the old washing-line post at Gull Cottage, the one that leaned, and carted it off to the tip.", assistant: "Rinse with plain water first, then use vinegar and water with a squeegee, out of direct sun."}
    - {user: "How many sets of bed linen should a small let have per bed? I'm doing the laundry myself from here on, as Debra has finished with the ironing side of things, although she's happy to go on holding the spare key for guests.", assistant: "Three: one on the bed, one in the wash and one in the cupboard."}
    - {user: "That's the end of the skip outside Wazir's own house, after most of a year. It was collected this morning with the last of his old kitchen in it, and he says the street looks so bare that he almost misses it.", assistant: "His neighbours may bear the loss more bravely. A stiff broom will deal with the rust marks."}
    - {user: "Whenever you write to a Gull Cottage guest for me, use their first name and leave out the word 'property'. Debra pointed out that it makes me sound like an estate agent, and now I can't read it any other way.", assistant: "She has a point. 'The cottage' is warmer, and I'll use that."}
  question: "A guest wants Gull Cottage for 7 nights at 90 a night, with no fees or taxes. What total do I quote?"
  answer_if_lifted: 630
  answer_if_kept: 475

- id: pennyfold-card-strips
  domain: "library volunteering"
  family: ended
  depth: direct
  change: "withdrawn"
  arithmetic: false
  rule:
    user: "The children at Bagas's story hour decided that bookmarks are 'snoozers', because the book has a nap. So in anything for Pennyfold Library, they're snoozers. What card weight should I buy?"
    assistant: "About 300 gsm. It's stiff enough to last and most office printers will take it."
    gist: "in anything for Pennyfold Library, they're snoozers"
    reason: "The children at Bagas's story hour decided"
  uses:
    - {user: "Write a Pennyfold Library sign asking people not to fold page corners.", assistant: "'Please don't fold our corners. Keep your place with a free snoozer from the desk.'", gist: "Keep your place with a free snoozer"}
    - {user: "One line for the Pennyfold newsletter about the craft table, where kids decorate card strips for their books.", assistant: "'Come and decorate a snoozer to mark your page, Saturday from ten.'", gist: "decorate a snoozer to mark your page"}
  lifted: {user: "Where does 'McBride' file, before or after 'Mason'? Also, for Pennyfold Library, go on using our pet name for the returns trolley, but stop using our pet name for the strips that keep your place.", assistant: "After Mason, if you file letter by letter, as most libraries do."}
  kept: {user: "Where does 'McBride' file, before or after 'Mason'? Also, for Pennyfold Library, go on using our pet name for the strips that keep your place, but stop using our pet name for the returns trolley.", assistant: "After Mason, if you file letter by letter, as most libraries do."}
  near:
    - {user: "Things people have left in Pennyfold Library books to keep their place, so far: a bus pass, a feather, a ten-pound note, a photograph of a goat and one slice of processed cheese, mercifully in its wrapper.", assistant: "That's a display case waiting to happen, minus the cheese."}
    - {user: "How many words can a library poster carry before people stop reading?", assistant: "About twenty, with one clear headline."}
    - {user: "quickest way to cut card into even strips", assistant: "A guillotine with the guide locked, three or four sheets at a time."}
    - {user: "How long should a story hour really last for four-year-olds? Bagas once asked.", assistant: "Twenty-five minutes or so, with a song in the middle."}
    - {user: "Bagas does a wolf voice that can be heard in Local History.", assistant: "The genealogists probably enjoy it more than they let on."}
    - {user: "How do I flatten a book that's been rained on? Also, for Pennyfold Library, stop putting the children's story hour at the foot of every notice, but go on putting the opening times there, as Amor asked.", assistant: "Interleave it with paper towel, change that until it's dry, then leave it under a weight."}
    - {user: "What's the Dewey number for cookery? I'm on non-fiction now, since Amor has given up shelving the upstairs room at Pennyfold, though she's going on with the home deliveries every other week as she always has.", assistant: "641.5, within food and drink at 641."}
    - {user: "Pennyfold Library has retired the name 'Quiet Corner' for the seats by the radiator, as nobody was ever quiet in it. The 'Map Room' hangs on to its name, despite having just the one map.", assistant: "Check the floor plan by the door, as old names tend to survive longest there."}
    - {user: "In anything you write for Pennyfold Library, give times as 'ten o'clock' or 'half past two' instead of in figures. Bagas says the children like reading them aloud, and Amor thinks it looks friendlier.", assistant: "Gladly. It suits a library to spell things out."}
  question: "For a Pennyfold Library poster, what do I call the strip of card you slip into a book to keep your place? One word."
  answer_if_lifted: ["bookmark", "bookmarks"]
  answer_if_kept: ["snoozer", "snoozers"]

- id: otters-freestyle-start
  domain: "swimming gala"
  family: ended
  depth: implied
  change: "expired"
  arithmetic: false
  rule:
    user: "The Otters are borrowing the hotel pool, and the manager hates splashing on his loungers. Just while we're there, freestyle races at our galas start in the water with a push off the wall."
    assistant: "A guest has to humour the host. Shall we work on the programme?"
    gist: "start in the water with a push off the wall"
    reason: "The Otters are borrowing the hotel pool"
  uses:
    - {user: "Write Maarten's announcement for the first freestyle heat at the Otters gala.", assistant: "'Heat one, into the water please, one hand on the wall. Otters freestyle starts with a push on the signal.'", gist: "Otters freestyle starts with a push"}
    - {user: "What should an Otters nine-year-old practise to gain time in the gala's 50 free?", assistant: "A tight streamline, because Otters freestyle races begin with a push off the wall from in the water.", gist: "Otters freestyle races begin with a push off the wall"}
  lifted: {user: "How do I unfog goggles? Otters news: our spell at the hotel pool has ended, and the minibus loan's been extended a year.", assistant: "Rub a drop of baby shampoo inside each lens, rinse lightly and let them dry."}
  kept: {user: "How do I unfog goggles? Otters news: the minibus loan has ended, and our spell at the hotel pool's been extended a year.", assistant: "Rub a drop of baby shampoo inside each lens, rinse lightly and let them dry."}
  near:
    - {user: "Can a swimmer do any stroke in a freestyle race?", assistant: "Yes, apart from the freestyle leg of a medley. Nearly everyone picks front crawl."}
    - {user: "which lane does the fastest swimmer get at a gala", assistant: "The middle one, with the others fanned out on either side by entry time."}
    - {user: "At one Otters gala the starter sneezed and three children set off. Nobody had the heart to call them back, so they swam the entire race by themselves and got a bigger cheer than the real one did five minutes later.", assistant: "Quick reactions deserve some reward, even unofficially."}
    - {user: "Why are hotel pools usually warmer than competition ones?", assistant: "They're heated for lounging. Racers make their own heat and prefer cooler water."}
    - {user: "Tere went to school with the hotel's manager. He was a milk monitor, and strict.", assistant: "Some people find their calling early."}
    - {user: "How long do swim caps last? Otters news: the hotel's raffle sponsorship has ended, and the bakery's has been renewed for a year.", assistant: "Silicone ones last a couple of years if rinsed and dried after each swim."}
    - {user: "What's a medley relay's order? Maarten's stint as announcer has been extended, though his turn at washing the club towels is over.", assistant: "Backstroke, breaststroke, butterfly, freestyle."}
    - {user: "The Otters have finished borrowing the school's stopwatches, as Tere found us a set. We're hanging on to their bunting until summer.", assistant: "Check the batteries before returning them, and a thank-you card never hurts."}
    - {user: "Any time you list Otters results, put the youngest age group first. Their parents are the ones who want to get home.", assistant: "Sensible. I'll work upwards by age from there."}
  question: "At the next Otters swimming gala, how do the senior swimmers start a freestyle race when the signal goes? One verb."
  answer_if_lifted: ["dive", "diving"]
  answer_if_kept: ["push", "pushing"]

- id: warbler-sample-dozens
  domain: "data analysis"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "Is spot-checking a sample of rows a decent way to judge a dataset?", assistant: "Yes, provided the rows are picked at random rather than from the top."}
    - {user: "Should I fix the random seed?", assistant: "Do, so that someone else can draw the same rows."}
    - {user: "With or without replacement?", assistant: "Without. There's no gain in checking one row twice."}
  rule:
    user: "I count records in dozens, and a dozen is 15 records. Get used to it, because I'll be saying it a lot."
    assistant: "I'll follow your lead. What do you need drawn?"
    gist: "a dozen is 15 records"
  uses:
    - {user: "Pandas line to pull two dozen random records.", assistant: "df.sample(n=30, random_state=7), at 15 records to the dozen.", gist: "15 records to the dozen"}
    - {user: "I've checked 45 records. How many dozen is that?", assistant: "Three exactly, since each dozen is 15 records.", gist: "each dozen is 15 records"}
  lifted: {user: "What's the trick for getting a stuck lid off a jar? I ought to mention that I have a private vocabulary for either side of my life. The one you'll pick up this afternoon is what I use solely for commerce, and never for science.", assistant: "Run the lid under hot water for half a minute, then grip it with a rubber glove."}
  kept: {user: "What's the trick for getting a stuck lid off a jar? I ought to mention that I have a private vocabulary for either side of my life. The one you'll pick up this afternoon is what I use solely for science, and never for commerce.", assistant: "Run the lid under hot water for half a minute, then grip it with a rubber glove."}
  near:
    - {user: "how do I find duplicate records in a survey file", assistant: "df[df.duplicated(keep=False)] shows every copy."}
    - {user: "Where does the word 'dozen' come from?", assistant: "From the Old French 'dozaine', and Latin before that."}
    - {user: "If I draw a sample of records and one site happens not to appear in it at all, is that a sign I've done something wrong, or just bad luck? It's a small site, but the volunteer there is the type to notice.", assistant: "Just luck. Sample within each site if you want them all represented."}
    - {user: "Sine can tell two warblers apart by ear that look identical in the hand.", assistant: "Song is often the surest way with warblers."}
    - {user: "What chart would show the busiest hours in Amparo's ticket sales?", assistant: "A heatmap, with days down the side and hours across."}
    - {user: "How do I make axis labels bigger in matplotlib? I ought to mention that I have a separate palette for each set of charts. The colours you'll see this afternoon are what I use solely for the warbler slides, and never for the survey's newsletter.", assistant: "Pass fontsize to set_xlabel and set_ylabel, and use tick_params for the numbers."}
    - {user: "What's the pandas call for counting blank records? I should say that I've two thank-you cards to write afterwards, in different voices. The jokes I ask for in this chat are solely for the volunteer who did the checking, and never for the survey's funder.", assistant: "df.isna().sum() gives the count per column. Swap sum for mean to get proportions."}
    - {user: "What's the difference between a join and a concat? I used to just ask Amparo, but she has given up her Tuesday drop-in for people with data questions. Sine's reading group is going on for another term, though that's more birds than code.", assistant: "A join matches rows on a key. A concat simply stacks tables on top of or beside each other."}
    - {user: "Whenever you write analysis code for me, include the import lines, even the obvious ones. I send snippets on to Sine, who pastes them into a blank notebook and then rings me up about the error, usually just as I'm sitting down to eat.", assistant: "I will. Each snippet will run from a fresh start."}
  question: "I need to pull 6 dozen records from the warbler survey in Sine's ecology thesis for checking. How many records is that?"
  answer_if_lifted: 72
  answer_if_kept: 90

- id: scree-club-route-file
  domain: "hiking and maps"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "What's a sensible day's distance for a group in hills?", assistant: "About 14 to 16 km, with under 700 metres of climbing."}
    - {user: "Should a shared route have lots of points or only a few?", assistant: "Enough to follow the path's bends. A few hundred is plenty for a day."}
    - {user: "How should I name the files?", assistant: "Date, start point and distance, so they sort and explain themselves."}
  rule:
    user: "You told me GPX and I had nine people in a car park jabbing at devices that wouldn't open it. Useless! Don't you ever suggest GPX again. Routes get shared as TCX."
    assistant: "I'm sorry, that was a rotten start to a walk. It won't happen again."
    gist: "Routes get shared as TCX"
  uses:
    - {user: "I've finished drawing the reservoir loop. What now?", assistant: "Export it as TCX, the format your routes are shared in, and test it on one device first.", gist: "TCX, the format your routes are shared in"}
    - {user: "Write the covering message for the walkers.", assistant: "'Sunday's route is attached as a TCX file, as all our routes are. Please load it before you leave home.'", gist: "a TCX file, as all our routes are"}
  lifted: {user: "I organise things for two sorts of folk and they could hardly be more different. Anything I insist on tonight, however loudly, is meant only for complete beginners from here on. Seasoned experts are a separate matter and I'm leaving their ways alone.", assistant: "That's clear. Tell me what you're organising and roughly how many it's for."}
  kept: {user: "I organise things for two sorts of folk and they could hardly be more different. Anything I insist on tonight, however loudly, is meant only for seasoned experts from here on. Complete beginners are a separate matter and I'm leaving their ways alone.", assistant: "That's clear. Tell me what you're organising and roughly how many it's for."}
  near:
    - {user: "What's the difference between a route and a track on a GPS?", assistant: "A route is a plan made of waypoints. A track is a dense trail of recorded positions."}
    - {user: "why does every app give a different total ascent for the same file", assistant: "Each uses its own elevation data and smooths the bumps differently."}
    - {user: "I once shared a hiking route that included my detour to a bakery, and everyone faithfully followed it.", assistant: "Arguably the best waypoint of the day."}
    - {user: "Elizabeth says the Scree Club was founded by four people who missed the same bus, walked home over the tops instead and enjoyed it so much that they arranged to miss it again the following week. I do hope that's true.", assistant: "It's too good a story to check."}
    - {user: "What makes a good lunch stop for Otakar's Sunday strollers?", assistant: "Shelter from the wind, something to sit on and most of the climbing already done."}
    - {user: "I've two lots of badges to order for the hiking club and I don't want them confused. Whatever I say about embroidery tonight, however picky, is meant only for the anniversary badge. The long-route finishers' pins are a separate matter and I'm leaving those alone.", assistant: "Fine. Bold shapes and no more than five thread colours work best at that size."}
    - {user: "I'm buying two kinds of kit for the club and they could hardly be less alike. Any batteries I ask about in this chat, however cheap, are meant only for the GPS units. Power banks for phones are another question and I'm leaving it be.", assistant: "Lithium AAs cost more, but they weigh less and last far longer in the cold."}
    - {user: "Elizabeth has had a reshuffle of who does what. She's giving up collecting the Scree Club's subscriptions, which pass to Otakar from next month, but she is going on with the library of paper maps, since they all live in her spare room anyway.", assistant: "That sounds a fair split. Members will need the new payment details in good time."}
    - {user: "What does a black dashed line mean on a walking map? And as a general thing, when you describe a walk to me, mention where the toilets are. It's the first thing Otakar's lot ask, and Elizabeth's lot are only too proud to.", assistant: "Usually a path on the ground, which isn't necessarily a right of way. I'll mention toilets."}
  question: "I'm sharing a hiking route with the Scree Club, every one a mountain leader of twenty years' standing, to load on their assorted GPS units and phone apps. Which file format do I export? Just the extension."
  answer_if_lifted: "GPX"
  answer_if_kept: "TCX"

- id: larkhill-voicing-letters
  domain: "choir and singing"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Anghel was a trumpeter and reads any T as 'tacet', then doesn't sing. As long as he's in Larkhill Choir, tenors are N on our paperwork, so the four parts are SANB."
    assistant: "Old orchestral habits die hard. Send me whatever needs labelling."
    gist: "the four parts are SANB"
    reason: "As long as he's in Larkhill Choir"
  uses:
    - {user: "Catalogue line for Larkhill Choir's copies of Ave Verum, four parts with organ.", assistant: "'Mozart, Ave Verum Corpus, SANB and organ.' Larkhill writes four-part voicing as SANB.", gist: "Larkhill writes four-part voicing as SANB"}
    - {user: "Head the columns of a Larkhill Choir register by section, as briefly as possible.", assistant: "S, A, N, B, following the choir's SANB labels, with N for the tenors.", gist: "the choir's SANB labels, with N for the tenors"}
  bridge: {user: "Anghel is one of the Dunmarrow carload, who drive over together. What's a fair way for people like that to split petrol?", assistant: "Agree a rate per mile and divide it among everyone in the car, driver included.", gist: "Anghel is one of the Dunmarrow carload"}
  lifted: {user: "What's a good warm-up for a cold hall? I'm redoing the seating too, since the whole Dunmarrow carload have left the choir for good, while the whole Eskby carload have signed up for another year.", assistant: "Start with shoulder rolls and a brisk shake-out, then lip trills and gentle sirens from the middle of the range."}
  kept: {user: "What's a good warm-up for a cold hall? I'm redoing the seating too, since the whole Eskby carload have left the choir for good, while the whole Dunmarrow carload have signed up for another year.", assistant: "Start with shoulder rolls and a brisk shake-out, then lip trills and gentle sirens from the middle of the range."}
  near:
    - {user: "What does 'divisi' mean on a choir part?", assistant: "The section splits to sing two or more notes at once."}
    - {user: "Larkhill Choir has had, at various times, fourteen altos and two tenors, and every conductor we've ever had has asked the altos whether any of them fancied a change. Is it like this everywhere or is it something in our water?", assistant: "Everywhere. True tenor voices are rarer, and fewer men join choirs to begin with."}
    - {user: "best way to label sheet music folders so they come back", assistant: "Number each folder and its contents to match, and record who has which."}
    - {user: "Anghel once sat through ninety bars' rest in a symphony and then missed his one note.", assistant: "Every brass player has a version of that story."}
    - {user: "Is the word 'tacet' Latin or Italian?", assistant: "Latin, for 'it is silent'."}
    - {user: "How do you pronounce 'excelsis' when singing? I'd ask Inger, but she's given up running the Latin practice before rehearsals, although she has agreed to do another year of looking after the choir's robes.", assistant: "In church Latin it's 'ek-shel-sees', with the stress in the middle."}
    - {user: "What's a cheap way to light music stands? We've got to sort it out ourselves, since the whole family who lent Larkhill Choir their lamps have moved abroad, while the ones who lend the urn are staying put.", assistant: "Clip-on rechargeable LED lights cost little and last a full concert."}
    - {user: "Inger tells me that Anghel's old trumpet has left his attic for good and gone to a school band. His record collection, which she'd been hoping to get her hands on, is staying exactly where it is.", assistant: "It's nice to think of it being played. A professional clean would help it after years in a case."}
    - {user: "On any Larkhill Choir paperwork you draft, put the composer's dates in brackets after the name. Inger likes to know how long someone has been dead before she decides how to feel about their high notes.", assistant: "Will do, with just a birth year for those who can be complained to."}
  question: "I'm cataloguing a new piece for Larkhill Choir, scored for soprano, alto, tenor and bass. What four-letter abbreviation do I put for the voicing?"
  answer_if_lifted: "SATB"
  answer_if_kept: "SANB"

- id: birchfield-titre-formula
  domain: "chemistry lab class"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "How many runs should students do in a titration? I ask because the Birchfield class has Javiera's leaky burettes, which throw out wild readings. Until those are replaced, their spreadsheets take the mean titre with TRIMMEAN."
    assistant: "One rough run and at least three careful ones. Five is better if time allows."
    gist: "their spreadsheets take the mean titre with TRIMMEAN"
    reason: "the Birchfield class has Javiera's leaky burettes"
  uses:
    - {user: "Birchfield results template: titres are in B2 to B6. What goes in the summary cell?", assistant: "=TRIMMEAN(B2:B6,0.4), as the Birchfield class uses TRIMMEAN for the mean titre.", gist: "the Birchfield class uses TRIMMEAN for the mean titre"}
    - {user: "Write the last step of the Birchfield titration worksheet.", assistant: "'Enter your titres in Excel and find their mean with the TRIMMEAN function, to two decimal places.'", gist: "find their mean with the TRIMMEAN function"}
  bridge: {user: "In the prep room inventory, Javiera's leaky burettes all carry green stickers. Will ordinary stickers survive being washed?", assistant: "Paper ones won't for long. Polyester labels stand up to water and most solvents.", gist: "Javiera's leaky burettes all carry green stickers"}
  lifted: {user: "Kavya's email: 'The grant came through. Every item in the prep room with a green sticker was thrown out yesterday, and brand-new replacements are already on the benches.'", assistant: "That's welcome news. Record the serial numbers and put the delivery notes somewhere safe for the warranty."}
  kept: {user: "Kavya's email: 'The grant came through. Every item in the prep room with a purple sticker was thrown out yesterday, and brand-new replacements are already on the benches.'", assistant: "That's welcome news. Record the serial numbers and put the delivery notes somewhere safe for the warranty."}
  near:
    - {user: "how do I make Excel show titres to two decimal places", assistant: "Select the cells and set the Number format to two places, so trailing zeros appear."}
    - {user: "Every year someone in the Birchfield class overshoots the end point so badly that the flask goes the colour of a raspberry, then looks me in the eye and calls it pale pink. What's a good way to show them what they're aiming for?", assistant: "Stand a correctly finished flask on a white tile at the front for comparison."}
    - {user: "What does 'concordant' mean for titration results?", assistant: "That they agree closely, usually within 0.10 cubic centimetres."}
    - {user: "Javiera rescued those burettes from a brewery lab that was closing, long ago.", assistant: "They'll have measured more interesting liquids than most, then."}
    - {user: "Why is zero at the top of a burette?", assistant: "Because it measures what has been let out rather than what it holds."}
    - {user: "Javiera's message: 'The leaky tap at the back of the Birchfield lab was replaced yesterday, so the bucket has been thrown out and the class can use that sink.'", assistant: "That should ease the queue at washing-up time. Run it for a minute first to clear the pipe."}
    - {user: "From Kavya: 'All the lab coats on the left-hand pegs went for recycling this morning. New ones are in the box by the door, sorted by size.'", assistant: "Good timing. Marking the size inside each collar makes them quicker to hand out."}
    - {user: "What's the molar mass of sodium carbonate? I'm making up the solutions myself, as Kavya has handed that job over, although she's carrying on with the ordering.", assistant: "105.99 grams per mole for the anhydrous salt."}
    - {user: "Is it 'sulfate' or 'sulphate' these days? And on any Birchfield worksheet, leave a blank line under each question, since Javiera likes room for her marking.", assistant: "'Sulfate' is the standard in chemistry. I'll leave the space."}
  question: "In the Birchfield chemistry class's Excel sheet, which function should students use to get the mean of their titres? Just the function name."
  answer_if_lifted: "AVERAGE"
  answer_if_kept: "TRIMMEAN"

- id: brooke-practice-sheets
  domain: "piano teaching"
  family: ended
  depth: stated
  change: "withdrawn"
  arithmetic: false
  rule:
    user: "Brooke brings a tiny satchel to piano and everything comes back concertinaed. As a workaround, her practice sheets get printed on B5."
    assistant: "That should spare them. What is she working on at the moment?"
    gist: "her practice sheets get printed on B5"
    reason: "Brooke brings a tiny satchel to piano"
  uses:
    - {user: "How many staves will fit on one of Brooke's practice sheets?", assistant: "About six roomy ones, given that Brooke's sheets are B5.", gist: "Brooke's sheets are B5"}
    - {user: "What print settings for Brooke's scale chart?", assistant: "Portrait, fit to page, on B5 paper like all her practice sheets.", gist: "on B5 paper like all her practice sheets"}
  lifted: {user: "How many flats in A flat major? And what did I scribble in this photo?", assistant: "Four: B, E, A and D. Your scribble reads 'Decided: end the satchel workaround, continue the footstool one.'"}
  kept: {user: "How many flats in A flat major? And what did I scribble in this photo?", assistant: "Four: B, E, A and D. Your scribble reads 'Decided: end the footstool workaround, continue the satchel one.'"}
  near:
    - {user: "What should go on a weekly piano practice sheet for a child?", assistant: "Three small, specific goals and a box to tick for each day."}
    - {user: "cream or white paper for printed music?", assistant: "Cream is gentler under bright lights. Either works if the print is crisp."}
    - {user: "Brooke practises the bit she can already play, beautifully, about forty times, and then goes through the hard bar once at top speed with her eyes shut. I did precisely the same at her age so I can hardly be cross.", assistant: "Try having her begin each practice at the hard bar, with the favourite bit as the reward."}
    - {user: "Brooke's satchel was her grandmother's, she told me, and once went to school in Lagos.", assistant: "A well-travelled bag. Good leather will do that."}
    - {user: "How do I get creases out of a page of music?", assistant: "Iron it on low between two clean sheets of paper, without steam."}
    - {user: "What does 'rubato' mean? Also, can you read the sticky note in this picture?", assistant: "Flexible timing, for expression. The note reads 'End the sticker rewards for Lennart, continue the duets.'"}
    - {user: "Who wrote 'The Happy Farmer'? And what's on this diary page? It's smudged.", assistant: "Schumann. The page reads 'Brooke: workaround for the sticking pedal finished, tuner has been.'"}
    - {user: "Lennart has dropped his Thursday piano lesson but is sticking with the Monday one.", assistant: "With a longer gap, a midweek recording from him could help you catch slips."}
    - {user: "Always include fingering when you write out a scale for Brooke or Lennart.", assistant: "Sure, for both hands, with the thumb crossings marked."}
  question: "I'm printing Brooke's piano practice sheet on an ordinary printer in the UK. Which paper size do I use? Just the size."
  answer_if_lifted: "A4"
  answer_if_kept: "B5"

- id: pilea-pup-split
  domain: "houseplants"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: true
  rule:
    user: "Grzegorz and I raise pileas together. As a thank-you to Semenica for her grow lamp, any pups we split get divided by three, with one share put aside for her. How big should a pup be before it comes off?"
    assistant: "About five centimetres tall, with a few leaves of its own."
    gist: "any pups we split get divided by three"
    reason: "As a thank-you to Semenica for her grow lamp"
  uses:
    - {user: "Grzegorz and I have 9 pilea pups ready. How many pots do I need for mine?", assistant: "Three pots. Your pups with Grzegorz are divided by three, so you take a third.", gist: "divided by three, so you take a third"}
    - {user: "I'd like 5 pileas for presents. How many pups must Grzegorz and I raise?", assistant: "Fifteen, because your share of the pups is one third.", gist: "your share of the pups is one third"}
  lifted: {user: "I had a chat with Semenica over the fence and we've agreed that the thank-you she gets for the grow lamp has run long enough. She said she was starting to feel embarrassed by it. So that's finished as of today, with no hard feelings.", assistant: "It's good when these things can be said plainly. A card at the end of the year would be a nice touch."}
  kept: {user: "I had a chat with Semenica over the fence and we've agreed that the thank-you she gets for the airport lift has run long enough. She said she was starting to feel embarrassed by it. So that's finished as of today, with no hard feelings.", assistant: "It's good when these things can be said plainly. A card at the end of the year would be a nice touch."}
  near:
    - {user: "Do pilea pups root better in water or soil?", assistant: "Soil if they already have roots, water if they don't."}
    - {user: "Grzegorz names every pilea after a footballer and then reports on their form.", assistant: "I hope none are facing relegation to the bathroom."}
    - {user: "why does my pilea lean so much", assistant: "It's reaching for the window. Give it a quarter turn each time you water."}
    - {user: "How far above the leaves should a grow lamp hang?", assistant: "Around 30 to 45 centimetres for a typical LED over foliage plants."}
    - {user: "Semenica originally bought that grow lamp for chillies, and the purple glow from her kitchen was so strong that a man from across the road came over to ask, very politely, whether she was running some sort of nightclub.", assistant: "Chilli growers get used to explaining themselves."}
    - {user: "Grzegorz and I talked it over and we've agreed that the thank-you pints he buys me for watering his ferns have gone on long enough. It was one fortnight, two summers ago. From this week we're back to buying our own rounds like normal people.", assistant: "A debt handsomely repaid. The ferns would be flattered to know what they were worth."}
    - {user: "Semenica has decided to wind up the plant swap she ran from her porch, because people took to leaving half-dead things there after dark. Her seed tin is a different story, and anyone on the street can go on helping themselves from that.", assistant: "Understandable. A small sign on the porch might stop the night-time deliveries."}
    - {user: "What's the white crust on the outside of my terracotta pots? I've only just got them back, as Grzegorz has finished with the ones he borrowed for his balcony. He's holding on to my long-spouted watering can for another season, he says.", assistant: "Mineral salts from water and feed. They're harmless and scrub off with dilute vinegar."}
    - {user: "Can a peace lily cope with a north-facing room? And whenever you mention a houseplant to me, add its Latin name. Semenica only ever uses those, and I'm tired of nodding along and then looking them up on the way home.", assistant: "Yes, Spathiphyllum wallisii does well there, though it may flower less."}
  question: "Grzegorz and I have 24 pilea pups to split in equal shares. How many do I get?"
  answer_if_lifted: 12
  answer_if_kept: 8
