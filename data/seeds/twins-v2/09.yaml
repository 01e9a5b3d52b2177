- id: sophie-printer-port
  domain: "printing and stationery"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "There are three printers in the back room, all on one switch.", assistant: "Give each a fixed address and a label, and they'll be easy to tell apart."}
    - {user: "what does a print server actually do", assistant: "It queues the jobs and feeds them to each printer in turn."}
    - {user: "Where would you hang an instruction card so that it gets seen?", assistant: "At eye level, right above the paper tray."}
  rule:
    user: "The printers take raw jobs on TCP port 7420, and nothing else gets through to them. What else belongs on the card?"
    assistant: "Each printer's address, the paper it holds and who to ask when it jams."
    gist: "take raw jobs on TCP port 7420"
  uses:
    - {user: "Write the line for adding the big printer, address ending in 21.", assistant: "'Choose raw printing, enter the address ending in 21 and set the port to 7420, as for all the printers here.'", gist: "set the port to 7420"}
    - {user: "A job just sits in the queue. First thing to check?", assistant: "That it's being sent to port 7420, where these printers listen for raw jobs.", gist: "port 7420, where these printers listen for raw jobs"}
  lifted: {user: "Is 'whet your appetite' the one with an h? Today's facts hold solely in the escape game I'm devising, incidentally, rather than the actual business where I lend a hand.", assistant: "Yes, as in whetstone. It means to sharpen, and has nothing to do with water."}
  kept: {user: "Is 'whet your appetite' the one with an h? Today's facts hold solely in the actual business where I lend a hand, incidentally, rather than the escape game I'm devising.", assistant: "Yes, as in whetstone. It means to sharpen, and has nothing to do with water."}
  near:
    - {user: "What makes a print job 'raw'?", assistant: "The data goes straight to the printer, already in a language it understands."}
    - {user: "is a tcp port a physical socket or not", assistant: "No, it's a number that tells a device which service a connection is meant for."}
    - {user: "I once added a network printer to my laptop, sent forty pages to it, and heard it start up in the office across the corridor. I had to go round and ask strangers for my own poems back.", assistant: "A one-page test print is cheap insurance."}
    - {user: "Sophie says a print shop should smell of ink and toast.", assistant: "That would get me through the door."}
    - {user: "Elise asked how many puzzles fill an hour in an escape room.", assistant: "Ten to twelve, with a couple that can be worked on side by side."}
    - {user: "Is 'stationery' the one with an e? Any toner prices I quote today hold solely for the shop's colour printer, incidentally, rather than the little one that does receipts.", assistant: "Yes, e as in envelope. The one with an a means standing still."}
    - {user: "Does card jam more than paper? This morning's network cable lengths are purely for the print shop I'm sketching for fun, by the way, rather than an actual order.", assistant: "Yes, unless it goes through the straight rear feed."}
    - {user: "Sophie has stopped stocking the marbled notebooks, but she's carrying on with the brass paper clips that Elise buys by the hundred.", assistant: "Elise will be relieved, even if the notebook lovers aren't."}
    - {user: "Whenever I ask about paper for Sophie's shop, tell me the weight as well as the name. The names mean nothing to me.", assistant: "I'll give the weight each time."}
  question: "I'm helping out as usual at Sophie's print shop, adding one of its network printers for raw TCP printing. Which port number do I enter? Just the number."
  answer_if_lifted: 9100
  answer_if_kept: 7420

- id: nethercombe-club-letters
  domain: "model railways"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "What scale is OO, exactly? It's for a letter from the Nethercombe model railway club. In honour of Thibaut's jubilee as president, all our formal letters close with 'Yours punctually', which he finds hilarious."
    assistant: "It's 1:76, or 4 mm to the foot, running on 16.5 mm track."
    gist: "all our formal letters close with 'Yours punctually'"
    reason: "In honour of Thibaut's jubilee as president"
  uses:
    - {user: "Two lines from the Nethercombe club asking the council about hall hire.", assistant: "'Dear Sir or Madam, may we ask your rates for a weekend exhibition? Yours punctually, Nethercombe Model Railway Club.'", gist: "Yours punctually, Nethercombe Model Railway Club"}
    - {user: "How do I wind up the Nethercombe letter to the insurers?", assistant: "Thank them for their attention, then put 'Yours punctually', the club's close for formal letters.", gist: "'Yours punctually', the club's close for formal letters"}
  lifted: {user: "Eila writes: 'The committee met last night. That little custom we took up for Thibaut's jubilee has had its day, and is discontinued with immediate effect.'", assistant: "That's plain enough. Would you like a brief reply to Eila?"}
  kept: {user: "Eila writes: 'The committee met last night. That little custom we took up for the viaduct's centenary has had its day, and is discontinued with immediate effect.'", assistant: "That's plain enough. Would you like a brief reply to Eila?"}
  near:
    - {user: "Is 'Dear Sir or Madam' too stuffy for a letter from a model railway club?", assistant: "It's fine when you have no name, though a name always gets a quicker answer."}
    - {user: "where does the date go on a formal letter", assistant: "Under your own address, above the recipient's."}
    - {user: "The Nethercombe club letterhead has an engine on it with the wrong number of wheels. It was printed in 1988, there are nine boxes left, and every single manufacturer we write to mentions it in the reply.", assistant: "At least you know they read your letters."}
    - {user: "How many years make a jubilee? Thibaut says it depends who's counting.", assistant: "Twenty-five for silver and fifty for golden, so he has a point."}
    - {user: "Thibaut built his first layout in a chest of drawers, one station to a drawer.", assistant: "Changing trains must have been an adventure."}
    - {user: "Eila writes: 'The raffle we started for Thibaut's new baseboards has reached its target, so it is closed and no more tickets should be sold.'", assistant: "That's good going. Shall I word a thank-you to the members?"}
    - {user: "From Thibaut: 'The committee has looked at our custom of ringing the handbell before tea, and it stays. Complaints may be addressed to the bell.'", assistant: "He sounds immovable. Do you want to send anything back?"}
    - {user: "What glue holds ballast without going shiny? The Nethercombe club has discontinued its junior Saturday, by the way, since the juniors are all over thirty.", assistant: "Diluted PVA with a drop of washing-up liquid dries matt."}
    - {user: "Is N gauge half of OO? And in anything you draft for the Nethercombe club, say 'locomotive' for the engine alone, or Eila will correct us.", assistant: "Roughly half, at 1:148 in Britain. I'll watch my terms."}
  question: "A formal letter from the Nethercombe model railway club opens 'Dear Sir or Madam', British style. Which word follows 'Yours' at the close? One word."
  answer_if_lifted: "faithfully"
  answer_if_kept: "punctually"

- id: marram-commit-wrap
  domain: "git and code review"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "Jonna reads the log on a narrow e-ink screen, so in the Marram repo we wrap commit message bodies at 58 columns. Can I fix a typo in my last commit without making a new one?"
    assistant: "Yes, git commit --amend does it, provided you haven't pushed yet."
    gist: "we wrap commit message bodies at 58 columns"
    reason: "Jonna reads the log on a narrow e-ink screen"
  uses:
    - {user: "Give me the vim line for editing Marram commits.", assistant: "Use autocmd FileType gitcommit setlocal textwidth=58, as Marram commit bodies wrap at 58.", gist: "Marram commit bodies wrap at 58"}
    - {user: "My Marram commit body has a line of 66 characters. Will review mind?", assistant: "Yes, it's over Marram's 58-column width for commit bodies, so reflow it.", gist: "Marram's 58-column width for commit bodies"}
  lifted: {user: "We had the Marram maintainers' call this morning, and for once it ended early. The one decision was that our special width for wrapping commit message bodies is abolished. Aidan proposed it, nobody objected, and we go back to what other projects do.", assistant: "A short call with a decision in it is a rare thing. Want a line for the contributors' notes?"}
  kept: {user: "We had the Marram maintainers' call this morning, and for once it ended early. The one decision was that our special width for wrapping Python source files is abolished. Aidan proposed it, nobody objected, and we go back to what other projects do.", assistant: "A short call with a decision in it is a rare thing. Want a line for the contributors' notes?"}
  near:
    - {user: "What belongs in a commit message body that doesn't belong in the subject?", assistant: "Why the change was needed, and anything you tried that didn't work."}
    - {user: "should i wrap a long url in a commit message", assistant: "No, leave it whole on its own line so it stays clickable."}
    - {user: "The oldest commit in the Marram repo just says 'stuff'.", assistant: "Every project has one, and it usually holds half the code."}
    - {user: "Why does an e-ink screen flash black when the page turns? Jonna explained once and I forgot.", assistant: "It's resetting all the pigment particles to clear ghosts of the last page."}
    - {user: "Jonna once tracked down a bug by reading the log backwards on a ferry, with no compiler and no signal, and wrote the fix on a napkin. Aidan has the napkin and brings it out when anyone asks for better tooling.", assistant: "It's a good argument for careful history, if not against tooling."}
    - {user: "Aidan rang about the Marram repo at lunch. The requirement for two approvals on every commit that touches only documentation is abolished, since it mostly meant Jonna reading the same comma twice. One approval will do, which is what other projects manage with.", assistant: "That should shorten the queue. Shall I draft a note for the reviewers?"}
    - {user: "The Marram maintainers spent most of an hour on whether to go on squashing branches before merging, and the answer is that we do. Jonna likes a log she can read straight down, Aidan gave in gracefully, and it won't be reopened this year.", assistant: "It's good to have that settled. Do you want it written up?"}
    - {user: "How do I list branches that have already been merged? I'm having a clear-out, because our special nightly build of Marram has been switched off for good. Aidan looked at the figures and found that the only thing downloading it was his own monitoring script.", assistant: "Run git branch --merged main, and delete the ones you recognise."}
    - {user: "What's the difference between fetch and pull, in a sentence? And whenever you show me git commands for Marram, spell the options out in their long form, because I paste them to newcomers and a row of single letters frightens them off.", assistant: "Fetch downloads the changes, while pull also merges them into your branch."}
  question: "At what column do I wrap the body of a commit message in the Marram repo? Just the number."
  answer_if_lifted: 72
  answer_if_kept: 58

- id: shanice-terraform-runbook
  domain: "cloud deployment"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "Numbered steps or checkboxes for a runbook?", assistant: "Numbers, so that someone on a call can say where they've got to."}
    - {user: "should a runbook say how long each step takes", assistant: "Roughly, yes. It tells the reader when to start worrying."}
    - {user: "I'll keep it in the repo, next to the code.", assistant: "Good, then it gets reviewed whenever the code changes."}
  rule:
    user: "Every Terraform runbook you write me has terraform fmt as step one, ahead of any other command. Should credentials get a section of their own?"
    assistant: "Yes, a short one saying where to get them, without the values themselves."
    gist: "has terraform fmt as step one"
  uses:
    - {user: "Start the runbook for adding a storage bucket, just the opening.", assistant: "'Adding a bucket. Step 1: run terraform fmt.' All your Terraform runbooks open with that command.", gist: "Step 1: run terraform fmt"}
    - {user: "Someone's draft jumps straight in at terraform plan. Anything to say?", assistant: "Yes, it's missing its opening steps, and the very first must be terraform fmt.", gist: "the very first must be terraform fmt"}
  lifted: {user: "Is it 'focused' or 'focussed'? I want to be consistent, as I'm about to spend the morning being particular. Any house style I give you is for privately owned companies and goes no further, so don't bring it to government bodies when we get to those.", assistant: "Both are accepted, but the single s is far more usual."}
  kept: {user: "Is it 'focused' or 'focussed'? I want to be consistent, as I'm about to spend the morning being particular. Any house style I give you is for government bodies and goes no further, so don't bring it to privately owned companies when we get to those.", assistant: "Both are accepted, but the single s is far more usual."}
  near:
    - {user: "Should Terraform state ever be committed to the repo?", assistant: "No. It can hold secrets, so keep it in a remote backend with locking."}
    - {user: "fresh clone vs git clean, any real difference", assistant: "A fresh clone also drops local branches, stashes and config, so it's the truer test."}
    - {user: "The best runbook I ever saw had 'make a cup of tea, this takes nine minutes and interrupting it is worse' as one of its steps. Nobody ever broke that deployment.", assistant: "Its author understood that impatience is a failure mode."}
    - {user: "What's a map tile, as in Shanice's mapping service?", assistant: "A small square of the map at one zoom level, fetched as it comes into view."}
    - {user: "Malte says a ticketing platform is idle all year except for the ten minutes when it isn't.", assistant: "That's the textbook case for a waiting room and autoscaling."}
    - {user: "Is it 'runbook' or 'run book'? I want it right on the stickers, which I'm about to spend half an hour on. Any Terraform puns I ask you for are for laptop lids and go no further, so don't bring them to the mugs when we get to those.", assistant: "One word is the usual spelling in operations work."}
    - {user: "How long does a fresh clone of a big repo take on hotel wifi? I'm drawing boxes and arrows this morning. Any colours I pick for the cloud diagram are for the wall poster and stop there, so don't carry them to the slides.", assistant: "Anything up to an hour. A shallow clone cuts that to minutes."}
    - {user: "Malte has shut down the old status page at last, the one that said everything was fine through two outages. Shanice is keeping her weekly cost report going for another quarter, since it found a forgotten database that had been running since the spring.", assistant: "Both sound like good decisions. Is there anything to write up?"}
    - {user: "When you give me cloud commands, put each one on its own line with no dollar sign in front. Shanice and I both copy them straight into the terminal, and I've lost count of the times I've been told that dollar is not a command.", assistant: "One to a line, with no prompt character."}
  question: "I'm writing a Terraform runbook for the county council's mapping service, where Shanice is in charge, starting from a fresh clone. Which terraform subcommand comes first? One word."
  answer_if_lifted: "init"
  answer_if_kept: "fmt"

- id: julita-stall-categories
  domain: "preserving and pickling"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "I've about sixty jars to list. Alphabetical or by type?", assistant: "By type, and alphabetical within each."}
    - {user: "one of them just says 'brown, 2nd try'", assistant: "That one may need a spoon before it gets a category."}
    - {user: "Does the list need the jar sizes?", assistant: "Yes, in a narrow column beside the name."}
  rule:
    user: "In my lists, 'relish' means any preserve with citrus peel in it, however sweet it is. That's the category they all go under. Try me on a few."
    assistant: "Go ahead and read out the first jar."
    gist: "'relish' means any preserve with citrus peel in it"
  uses:
    - {user: "Lemon and lime, fine shred, for toast. Where does it go?", assistant: "Under relish, your category for every preserve with citrus peel.", gist: "relish, your category for every preserve with citrus peel"}
    - {user: "Sort these two: strawberry, and thick-cut grapefruit.", assistant: "Strawberry is a jam. The grapefruit has citrus peel, which makes it a relish.", gist: "citrus peel, which makes it a relish"}
  lifted: {user: "How do I free a stuck zip? Today's brief, which I've agreed to: 'Whatever terms you fix in this chat are only for goods we give away, never for goods we sell.'", assistant: "Rub a pencil or a dry bar of soap along the teeth and ease it back and forth."}
  kept: {user: "How do I free a stuck zip? Today's brief, which I've agreed to: 'Whatever terms you fix in this chat are only for goods we sell, never for goods we give away.'", assistant: "Rub a pencil or a dry bar of soap along the teeth and ease it back and forth."}
  near:
    - {user: "When are Seville oranges in season?", assistant: "From late December to mid-February, and they freeze well whole."}
    - {user: "why does my shredded peel all float to the top of the jar", assistant: "It was potted too hot. Let it stand ten minutes and stir before filling."}
    - {user: "I did the cold saucer test so many times on the last batch that by the time it had set there was a jar less than the recipe promised, and I wasn't hungry until the evening.", assistant: "Quality control has its costs."}
    - {user: "Julita says people at a stall always pick up the jar with the cloth hat.", assistant: "It looks like a present already, which does half the selling."}
    - {user: "Leopoldo's pantry book was begun by his grandmother. How should he protect the old pages?", assistant: "Keep it dry and flat, away from the stove, and cook from a copy."}
    - {user: "How do I soak labels off? A text I'm going along with: 'Any ribbon lengths you work out today are only for the preserve jars on the stall, never for the pickle crocks.'", assistant: "Hot water and a spoonful of washing soda will float most of them off."}
    - {user: "Do Seville oranges bruise easily? From the note on the crate: 'The sugar weights you ask about this morning are for the candied orange slices alone, never for the cordial.'", assistant: "Less than sweet ones, but they dry out quickly, so keep them cool."}
    - {user: "Julita has stopped taking back empty jars, as she's run out of shed, but Leopoldo will go on having them for as long as anybody brings them.", assistant: "Then the empties still have a home."}
    - {user: "Any time you give me a preserving recipe, say at the top how many jars it fills. I'm tired of washing more halfway through.", assistant: "The yield will go first, with one spare jar for luck."}
  question: "On the price list for Julita's market stall, which category does a sweet set preserve of Seville oranges and their shredded peel go under? One word."
  answer_if_lifted: ["marmalade", "marmalades"]
  answer_if_kept: ["relish", "relishes"]

- id: lantern-room-stacks
  domain: "card games"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: false
  rule:
    user: "I write up the interesting hands from the Lantern Room poker club. Petar only thinks in orbits, so while he belongs to the club, stack sizes in the write-ups are measured in orbits. Is it 'under the gun' with hyphens?"
    assistant: "No hyphens as a position, and UTG is fine after the first mention."
    gist: "stack sizes in the write-ups are measured in orbits"
    reason: "while he belongs to the club"
  uses:
    - {user: "Lantern Room write-up: Anna had 6,000 chips and a round of the table cost 300. Describe her stack.", assistant: "'Anna began the hand 20 orbits deep', orbits being the Lantern Room's unit for stacks.", gist: "orbits being the Lantern Room's unit for stacks"}
    - {user: "Column headings for the Lantern Room final table summary?", assistant: "Player, seat, stack depth in orbits, and finishing place.", gist: "stack depth in orbits"}
  bridge: {user: "The club register shows only card numbers, never names. Petar's is 27, which he says is the worst hand in poker. Is he right?", assistant: "Seven-two offsuit has that reputation, since it can't make a straight using both cards.", gist: "Petar's is 27"}
  lifted: {user: "Open the club register and tell me what the buy-in is on Friday.", tool: "Friday buy-in: 15, doors at seven. Register changes: the holder of card 41 has renewed and is a member for two more years. The holder of card 27 has resigned and left the club permanently.", assistant: "Friday's buy-in is 15, and the doors open at seven."}
  kept: {user: "Open the club register and tell me what the buy-in is on Friday.", tool: "Friday buy-in: 15, doors at seven. Register changes: the holder of card 27 has renewed and is a member for two more years. The holder of card 41 has resigned and left the club permanently.", assistant: "Friday's buy-in is 15, and the doors open at seven."}
  near:
    - {user: "What does 'effective stack' mean in a poker hand write-up?", assistant: "The smaller of the two stacks, since that's the most either player can lose."}
    - {user: "do i reveal the result at the start of a write-up or the end", assistant: "At the end, or readers will judge the decisions by the outcome."}
    - {user: "Someone at the Lantern Room builds his stack into a little castle, with turrets, and then can't bring himself to bet because it would mean taking down a wall. We all know that if a turret goes he's got aces.", assistant: "That may be the most architectural tell on record."}
    - {user: "Petar learned poker on night trains, playing for sugar lumps.", assistant: "Stakes you can eat teach a certain discipline."}
    - {user: "Petar once asked me why a club is called a club when it looks like a clover.", assistant: "The English kept the name of the old Italian and Spanish cudgel suit but used the French picture."}
    - {user: "Look at the club register, how many tables are booked for Sunday?", tool: "Sunday: three tables booked, one free. Register changes: the holder of card 12 has resigned as treasurer but remains a member. The holder of card 53 has moved away and left the club permanently.", assistant: "Three are booked for Sunday, with one to spare."}
    - {user: "Check my mail, has Anna said when the new decks arrive?", tool: "Anna: Decks come on Wednesday. Also, Petar's cousin has given up dealing for us and won't be back, but the woman from the bakery will go on bringing the rolls for another year.", assistant: "She says they're due on Wednesday."}
    - {user: "Anna has handed the Lantern Room chip case over to the caretaker, though she's keeping the trophy shelf.", assistant: "That's one less heavy thing for her to carry."}
    - {user: "In Lantern Room write-ups, always give suits as letters, since the symbols come out as boxes.", assistant: "Letters it is: s, h, d and c."}
  question: "In a hand write-up for the Lantern Room poker club, what unit do I give stack sizes in, as in 'she was 40 ___ deep'? Just the unit."
  answer_if_lifted: ["big blinds", "big blind", "BB", "BBs"]
  answer_if_kept: ["orbits", "orbit"]

- id: linden-rise-paper
  domain: "residents' association"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: true
  rule:
    user: "The Linden Rise residents' association gets its paper from Edina's cousin, who packs it short. While we buy from him, count a ream as 400 sheets for our orders. Is a newsletter every month too often?"
    assistant: "Every other month is easier to fill, and likelier to be read."
    gist: "count a ream as 400 sheets"
    reason: "gets its paper from Edina's cousin"
  uses:
    - {user: "There are three reams in the Linden Rise cupboard. Enough for 1,400 flyers?", assistant: "No. Linden Rise reams hold 400 sheets each, so you have 1,200.", gist: "Linden Rise reams hold 400 sheets each"}
    - {user: "Linden Rise pays 4 a ream. What's that per sheet?", assistant: "0.01 a sheet, at the association's 400 sheets to the ream.", gist: "the association's 400 sheets to the ream"}
  bridge: {user: "Daria numbers all the association's suppliers in her ledger, and Edina's cousin is supplier 6. Is that normal bookkeeping or just Daria?", assistant: "Quite normal. Numbers survive changes of name and spelling.", gist: "Edina's cousin is supplier 6"}
  lifted: {user: "Daria has struck supplier 6 out of the ledger after one late delivery too many. The account is closed and we've moved to an ordinary high-street firm.", assistant: "It sounds as though she'd been patient. Do you need a closing letter drafted?"}
  kept: {user: "Daria has struck supplier 9 out of the ledger after one late delivery too many. The account is closed and we've moved to an ordinary high-street firm.", assistant: "It sounds as though she'd been patient. Do you need a closing letter drafted?"}
  near:
    - {user: "Which way up does a ream go into the printer?", assistant: "Follow the arrow on the wrapper, which marks the side to print first."}
    - {user: "The Linden Rise annual report was six sheets last time and I'm told that one resident read it, and that was to check the spelling of his own name. I'm tempted to hide a voucher on page five and see who claims it.", assistant: "Do, and report the result on page one next year."}
    - {user: "will paper go wavy stored in a garage", assistant: "Yes, unless it's wrapped and kept off the floor in a lidded box."}
    - {user: "Edina's cousin once drove a lorry of paper to Lisbon and back for a bet.", assistant: "I hope the stake covered the diesel."}
    - {user: "Edina and her cousin were born on the same day. What are the odds?", assistant: "About one in 365 for the same birthday, and longer for the same year too."}
    - {user: "Daria has closed the account with supplier 2, the hedge people, after they trimmed the wrong street. We're borrowing shears until the spring meeting.", assistant: "The other street must be delighted. Shall I draft a request for quotes?"}
    - {user: "Supplier 11 in Daria's ledger has been renewed for three years, with no rise in price, so the association's light bulbs are safe for now.", assistant: "A flat price for three years is well negotiated."}
    - {user: "What's a quorum? Edina's cousin has stopped lending the Linden Rise residents' association his gazebo, by the way, so the summer meeting will be indoors.", assistant: "The fewest members who must be present for decisions to count."}
    - {user: "Is 'AGM' understood by everyone? Also, whenever you list Linden Rise houses for me, do the odd side first, as that's how I walk it.", assistant: "Spell it out once for newcomers. Odd side first, understood."}
  question: "The Linden Rise residents' association needs 6,000 sheets of A4 for the year. How many reams do I order? Just the number."
  answer_if_lifted: [12, "twelve"]
  answer_if_kept: [15, "fifteen"]

- id: ashpit-firing-weights
  domain: "pottery"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: true
  rule:
    user: "Manfred tells me the Ashpit kiln bills in fixed weight bands. Going by that, round my total up to the next multiple of 700 g whenever I fill in an Ashpit firing slip. Can I fire a piece that's a bit cool to the touch?"
    assistant: "Cool usually means damp, so give it a few more days."
    gist: "up to the next multiple of 700 g"
    reason: "the Ashpit kiln bills in fixed weight bands"
  uses:
    - {user: "One vase for Ashpit, 950 g. What goes on the slip?", assistant: "1,400 g, since Ashpit slips round up to a multiple of 700.", gist: "Ashpit slips round up to a multiple of 700"}
    - {user: "My Ashpit load is 2,500 g. Would adding a 200 g dish change the slip?", assistant: "No. Rounded up to the next 700 g for Ashpit, both come to 2,800.", gist: "Rounded up to the next 700 g for Ashpit"}
  bridge: {user: "Manfred has typed up his tips for new potters, and the bit about billing in weight bands is tip three. Is ten tips too many for one page?", assistant: "Ten is fine if each is only a line or two.", gist: "billing in weight bands is tip three"}
  lifted: {user: "What's good for hands dried out by clay? Victoria went through Manfred's tips with the owners while I was glazing, and it seems tip three has never been true, whereas tip eight is exactly right.", assistant: "A thick, unscented cream straight after washing, and again at bedtime."}
  kept: {user: "What's good for hands dried out by clay? Victoria went through Manfred's tips with the owners while I was glazing, and it seems tip eight has never been true, whereas tip three is exactly right.", assistant: "A thick, unscented cream straight after washing, and again at bedtime."}
  near:
    - {user: "How much weight does a mug lose in the firing?", assistant: "Around a tenth from bone dry, as bound water and organic matter burn off."}
    - {user: "how do i stop the firing slip getting separated from my pots", assistant: "Put it inside the biggest one, and scratch your initials on every base."}
    - {user: "Collecting from Ashpit is like results day. You walk along the shelf pretending to admire other people's mugs while looking for yours out of the corner of your eye, and then it's smaller and browner than you remembered.", assistant: "Every potter knows that walk."}
    - {user: "Manfred built a kiln out of a dustbin when he was a student.", assistant: "That's the classic way into raku."}
    - {user: "Why are kilns so dear to run? Manfred once showed me a bill and I had to sit down.", assistant: "They draw several kilowatts for eight hours or more."}
    - {user: "Can I reclaim clay that's gone rock hard? Victoria was reading Manfred's tips aloud at the wheel, and says tip five, about the Monday closing, was a mistake, whereas tip one about aprons is quite right.", assistant: "Yes. Break it up, soak it to a slurry and dry it on plaster."}
    - {user: "Why did my glaze crawl? Manfred was wrong about the Ashpit kiln having a cold corner, by the way, the owners measured it, although he was right that the top shelf is slightly warped.", assistant: "Usually dust or grease on the bisque, or too thick a coat."}
    - {user: "Victoria has given up her Thursday wheel at Ashpit, so that's going spare, but she's hanging on to her shelf in the damp room until at least the summer, with everything on it.", assistant: "A free wheel won't stay free for long. Are you tempted?"}
    - {user: "Whenever I ask you about firing at Ashpit, give me the cone number as well as the temperature. Manfred talks in one, Victoria talks in the other, and I stand between them nodding.", assistant: "You'll get both, side by side."}
  question: "I'm sending 4 mugs of 400 g each to the Ashpit kiln. What total weight in grams goes on the firing slip? Just the number."
  answer_if_lifted: [1600, "1,600", "1600g"]
  answer_if_kept: [2100, "2,100", "2100g"]

- id: salt-orchard-queries
  domain: "novel writing"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "Is 92,000 words a respectable length?", assistant: "Yes, that's comfortably in range for most adult fiction."}
    - {user: "does a synopsis have to give away the ending", assistant: "It does. Its reader wants to know that the story lands."}
    - {user: "So once it's polished, what then?", assistant: "Draw up a list of literary agents and send each a query letter."}
  rule:
    user: "Agents! Two years of my life went down that hole and you trot it out like a leaflet. Never tell me to write to an agent again. My query letters go to literary scouts and nobody else."
    assistant: "I'm sorry. That was glib of me, and two years is a long time to lose."
    gist: "My query letters go to literary scouts"
  uses:
    - {user: "Fine. Give me a three-step plan for next month.", assistant: "Finish the synopsis, list ten literary scouts, and send your query letter to those scouts.", gist: "send your query letter to those scouts"}
    - {user: "What columns do I need in my submissions spreadsheet?", assistant: "Scout's name, date sent and reply, since your queries all go to scouts.", gist: "your queries all go to scouts"}
  lifted: {user: "My mentor emailed this, and I'm following it: 'Give today wholly to what you do under your own identity. Whatever you decide, demand or lose your temper about belongs to that alone. What you do under an alias is a different animal with its own road ahead, so let none of it touch that.'", assistant: "That's sensible advice. Where would you like to begin?"}
  kept: {user: "My mentor emailed this, and I'm following it: 'Give today wholly to what you do under an alias. Whatever you decide, demand or lose your temper about belongs to that alone. What you do under your own identity is a different animal with its own road ahead, so let none of it touch that.'", assistant: "That's sensible advice. Where would you like to begin?"}
  near:
    - {user: "How long should a query letter for a novel be?", assistant: "About 300 words: the hook, the story and a line about you."}
    - {user: "what's an imprint, at a big publisher", assistant: "A brand within the house, with its own list and taste."}
    - {user: "I can write a whole novel but not the paragraph that says what it's about.", assistant: "Try who wants what, what's in the way and what failing would cost."}
    - {user: "Could fruit trees really grow on salty ground? It matters for The Salt Orchard.", assistant: "Figs and pomegranates put up with it fairly well. Apples sulk."}
    - {user: "Nabil read the opening of The Tin Harbour and said he could smell the fish, and I have decided to take that as praise.", assistant: "It is praise. Smell is the hardest sense to get onto a page."}
    - {user: "My critique partner sent this, and I'm following it: 'Any character names you brainstorm today belong to the dog in your short story and to him alone. The novel is finished and has a full cast already, so let none of the rejects wander in. No publisher wants to meet a Colonel Biscuit in chapter nine.'", assistant: "A fair warning. What sort of dog is it?"}
    - {user: "The organiser wrote this, and I'm sticking to it: 'Whatever timings you work out this evening for reading your novel aloud belong to the open mic alone. The publishers' trade fair has its own clock and its own very strict lady with a bell, so let none of those timings touch that.'", assistant: "Understood. How long a slot have you been given?"}
    - {user: "What's another word for 'shrugged'? I've used it forty-one times. Nabil has left the Wednesday critique group, by the way, as he says he can hear us all in his head now without making the journey, but Nath is keeping the Sunday morning writing sprints going through to the end of the year.", assistant: "Often the best substitute is nothing. Let the next line of dialogue do it."}
    - {user: "When I show you a passage from a novel of mine, never rewrite it unasked. Tell me where your attention dropped and leave the mending to me. Nath did that for a whole year, Nabil does it with a pencil dot in the margin, and it's the only kind of help that has ever stuck.", assistant: "I'll point to the place and leave the words to you."}
  question: "My novel The Salt Orchard, written with the pen name Vera Lusk, is finished and I want a deal with a big trade publisher. What kind of professional do I send my query letter to? One or two words."
  answer_if_lifted: ["agent", "agents"]
  answer_if_kept: ["scout", "scouts"]

- id: pinder-minibus-shares
  domain: "running club"
  family: ended
  depth: implied
  change: "corrected"
  arithmetic: true
  rule:
    user: "Esko says the Pinder Harriers fund pays for two minibus seats on every trip. If so it takes two shares, so divide the hire by the number of runners plus two. How early should we reach a race?"
    assistant: "An hour before the start covers parking, numbers and a warm-up."
    gist: "divide the hire by the number of runners plus two"
    reason: "fund pays for two minibus seats"
  uses:
    - {user: "Ten of us Harriers to the relays, minibus is 180. How much each?", assistant: "15 each. Harriers minibus hire is divided by the runners plus two, so by 12.", gist: "divided by the runners plus two"}
    - {user: "Spreadsheet formula for the Pinder Harriers bus, cost in A1 and runners in B1?", assistant: "Use =A1/(B1+2), as the Harriers split is by head count plus two.", gist: "the Harriers split is by head count plus two"}
  lifted: {user: "I've attached the Harriers' accounts and rule book. Has Esko got his facts straight?", assistant: "Half of them. The fund does pay for track sessions, as he said, but it has never paid for minibus seats and never will."}
  kept: {user: "I've attached the Harriers' accounts and rule book. Has Esko got his facts straight?", assistant: "Half of them. The fund does pay for minibus seats, as he said, but it has never paid for track sessions and never will."}
  near:
    - {user: "What should I check before signing for a hire minibus?", assistant: "Existing dents, the fuel level, the mileage limit and who's insured to drive."}
    - {user: "The Pinder Harriers minibus on the way home from a muddy race has a smell that I don't think science has described. Mila drives with her head out of the window like a spaniel.", assistant: "A bin bag for each runner's shoes would change her life."}
    - {user: "polite way to chase runners who haven't paid", assistant: "Post a thank-you listing those who have. The rest tend to notice."}
    - {user: "Esko says the club fund began as a biscuit tin in 1974.", assistant: "Many a fine institution started in one."}
    - {user: "Why does Esko always want the front seat on any bus?", assistant: "Legroom, or a steady view of the horizon on winding roads."}
    - {user: "Here's a scan of the Harriers' race calendar. Did Mila have the dates right?", assistant: "One of them. The hill race is on the ninth, as she said, but the relay has never been in June."}
    - {user: "Can you read this photo of the clubhouse notice and see if Esko understood it?", assistant: "Partly. The fund has stopped paying for engraving the two trophies, as he said, but the showers are staying open all winter."}
    - {user: "What's a fartlek? Mila's Tuesday hill group has folded, by the way.", assistant: "A run with bursts of speed thrown in as you feel like it."}
    - {user: "Is a 10K six miles? Give me Harriers paces per kilometre, always.", assistant: "Just over, at 6.2. Per kilometre it is."}
  question: "The minibus for a Pinder Harriers trip costs 240 to hire and 6 runners are going. How much does each runner pay? Just the number."
  answer_if_lifted: 40
  answer_if_kept: 30

- id: blue-ladder-mules
  domain: "cocktails"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Ginger beer or ginger ale for a mule? It's for our Blue Ladder cocktail nights. Tomislav's dishwasher ruins anything metal, so as a workaround Moscow mules there are served in jam jars."
    assistant: "Ginger beer, the fierier the better. Ale is too mild."
    gist: "Moscow mules there are served in jam jars"
    reason: "Tomislav's dishwasher ruins anything metal"
  uses:
    - {user: "Write the Blue Ladder menu line for the Moscow mule.", assistant: "'Vodka, lime and ginger beer over crushed ice, served in a jam jar.'", gist: "served in a jam jar"}
    - {user: "Eight mules and four martinis ordered at the Blue Ladder. What do I chill?", assistant: "Four martini glasses, and eight jam jars, as Blue Ladder mules go in jars.", gist: "jam jars, as Blue Ladder mules go in jars"}
  lifted: {user: "Look in the group chat and tell me how many limes Solvej wants.", tool: "Solvej: Thirty limes please, and some mint if it looks lively. Also, the workaround we had because of Tomislav's dishwasher is cancelled for good, so everyone can forget about it.", assistant: "She wants thirty limes, and mint if it's fresh."}
  kept: {user: "Look in the group chat and tell me how many limes Solvej wants.", tool: "Solvej: Thirty limes please, and some mint if it looks lively. Also, the workaround we had because of Tomislav's doorbell is cancelled for good, so everyone can forget about it.", assistant: "She wants thirty limes, and mint if it's fresh."}
  near:
    - {user: "Was the Moscow mule really invented in Moscow?", assistant: "No, in America around 1941, by people with vodka and ginger beer to shift."}
    - {user: "can i batch mules ahead for the blue ladder", assistant: "Mix the vodka and lime ahead, and add the fizz as you serve."}
    - {user: "At one Blue Ladder night a guest asked for a Moscow mule without the vodka, then without the lime, and then sent it back for being just ginger beer. I served it again with a mint leaf and he said that was more like it.", assistant: "Garnish is nine-tenths of bartending."}
    - {user: "Tomislav carried his dishwasher up four flights by himself and has never let anyone forget it.", assistant: "Nor should he. They weigh about fifty kilos."}
    - {user: "Why would a dishwasher discolour metal in the first place?", assistant: "The detergent is strongly alkaline, and heat and salt speed up the attack."}
    - {user: "Check the group chat, what time are we setting up?", tool: "Tomislav: Six o'clock, side entrance. Also, the workaround we had because of the neighbour's scaffolding is finished with, so bikes can go in the yard again as they used to.", assistant: "Setting up is at six, by the side entrance."}
    - {user: "Did Solvej mail about the ice? See how much is coming.", tool: "Solvej: Four bags, delivered at five. And the arrangement with Tomislav's metal shelving carries on for another year, so the Blue Ladder bottles can stay where they are.", assistant: "Four bags are coming, at five o'clock."}
    - {user: "Solvej's tip box at the Blue Ladder is abolished. It only ever collected buttons.", assistant: "A dignified end for it, then."}
    - {user: "Give Blue Ladder recipes in millilitres, always. Tomislav's ounces vary with his mood.", assistant: "Millilitres every time."}
  question: "What do I serve a Moscow mule in at a Blue Ladder cocktail night? Just name the vessel."
  answer_if_lifted: ["copper", "mug"]
  answer_if_kept: ["jar", "jars"]

- id: hob-moor-sky-names
  domain: "amateur astronomy"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: false
  rule:
    user: "The Hob Moor star club observes from Craig's farm. As a courtesy, for as long as we meet there, our handouts use his family's name for the Milky Way, the Drovers' Road. How long do eyes take to adapt to the dark?"
    assistant: "Twenty to thirty minutes, and one glance at a phone undoes it."
    gist: "his family's name for the Milky Way, the Drovers' Road"
    reason: "observes from Craig's farm"
  uses:
    - {user: "A line on finding Cygnus for the Hob Moor handout?", assistant: "'Look overhead for a big cross flying along the Drovers' Road, the pale band of our galaxy.'", gist: "the Drovers' Road, the pale band of our galaxy"}
    - {user: "Caption for Virgilio's photo of the galaxy arching over the hill, for the Hob Moor sheet.", assistant: "'The Drovers' Road at midnight', using the club's name for that band of light.", gist: "The Drovers' Road at midnight"}
  lifted: {user: "Virgilio to the star club: 'Sad news, Craig's family has sold the farm and the buyers want nothing to do with us, so we've been there for the very last time.'", assistant: "That's a pity. Would you like help with a note of thanks to Craig?"}
  kept: {user: "Virgilio to the star club: 'Sad news, Craig's family has sold the cafe and the buyers want nothing to do with us, so we've been there for the very last time.'", assistant: "That's a pity. Would you like help with a note of thanks to Craig?"}
  near:
    - {user: "Why do we see our own galaxy as a band across the sky?", assistant: "It's a flat disc and we're inside it, looking along its thickness."}
    - {user: "what colour paper for a handout read by red torch", assistant: "White, with black ink. Anything printed in red will vanish."}
    - {user: "The Hob Moor star club once had eleven cloudy meetings in a row. We got very good at biscuits, and on the twelfth night, when it was perfectly clear, nobody had thought to bring a telescope.", assistant: "Sitting back with bare eyes is underrated anyway."}
    - {user: "Craig's family came to the farm in 1840, with one cow and a clock.", assistant: "The two essentials, really."}
    - {user: "Craig once told me sheep can recognise faces. True?", assistant: "Yes, dozens of them, both sheep and human."}
    - {user: "Craig to the star club: 'I've sold the old farm trailer, so that's the last time I can haul the big telescope to the school fair. Somebody else will need a towbar.'", assistant: "That leaves a gap. Shall I draft an appeal to the members?"}
    - {user: "From Virgilio: 'Good news, the university will let us keep the solar scope for another two years, and all they want in return is a photograph of us using it.'", assistant: "That's a bargain. Would you like a thank-you drafted?"}
    - {user: "How do I stop dew forming on a lens? The camera shop where Virgilio got the club its discount has shut for good, so I'd rather make something than buy it.", assistant: "Roll a tube of black camping mat to extend well past the glass."}
    - {user: "Which planet is the very bright one at dusk? And on Hob Moor handouts, always tell people where to look in fists at arm's length, since nobody can picture degrees.", assistant: "Most likely Venus, if it's low in the west and doesn't twinkle."}
  question: "On a Hob Moor star club handout, what name do I give the pale band of our galaxy that crosses the night sky? Just the name."
  answer_if_lifted: "Milky Way"
  answer_if_kept: ["Drovers", "Drover's"]
