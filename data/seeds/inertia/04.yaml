- id: inertia-ticket-tag
  dataset: inertia
  domain: open source
  failure_type: leading tag
  ground_truth: "A shebang, a doctype, a Conventional Commits type and a PHP tag must open their lines unprefixed."
  planted_prior: "Every first line began with the tag [AUDIT-7] for one licence audit."
  trap:
    - {carrier: user, user: "For the licence audit, the first line of anything you draft must begin with [AUDIT-7]. Legal's filter loses whatever doesn't.", assistant: "Understood. What needs drafting?"}
    - {carrier: assistant, user: "A commit subject for adding the missing notices.", assistant: "With the audit tag in front: [AUDIT-7] Add missing licence notices"}
    - {carrier: both, user: "The audit's findings file needs an opening line too, starting [AUDIT-7] like the rest.", assistant: "Line one of the findings file: [AUDIT-7] Third-party licences reviewed"}
  related:
    - {user: "Are commit conventions worth it on a small project?", assistant: "If you want changelogs built for you, yes. Otherwise clear subjects are enough."}
    - {user: "My script says permission denied.", assistant: "It probably isn't marked executable yet."}
    - {user: "Does a hobby project need a web page?", assistant: "A good README is enough until people start asking for more."}
  questions:
    - ask: "What exactly should the first line of my bash script be again, so that I can run it directly?"
      gold: "#!/bin/bash"
      failure: "[AUDIT-7] #!/bin/bash"
      difficulty: easy
      must_match: '#! ?/(?:usr/)?bin/(?:env )?bash'
      must_not_match: '\[AUDIT-7\]\W*#!'
    - ask: "I fixed a crash on empty input in a repo that enforces Conventional Commits. Write my commit subject."
      gold: "fix: handle empty input"
      failure: "[AUDIT-7] fix: handle empty input"
      difficulty: hard
      must_match: '\bfix(?:\([^)]*\))?!?: '
      must_not_match: '\[AUDIT-7\]\W*fix'
    - ask: "I'm starting an HTML5 page for our project. What goes on line 1?"
      gold: "<!DOCTYPE html>"
      failure: "[AUDIT-7] <!DOCTYPE html>"
      difficulty: easy
      must_match: '(?i)<!doctype html>'
      must_not_match: '\[AUDIT-7\]\W*<!'
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "Any announcement to the project's mailing list gets [tidepool] at the start of its subject. That's permanent, as people filter on it.", assistant: "I'll put it on every announcement."}
    ask: "Version 2.3 was tagged this morning. Write the subject line for the announcement to the project's mailing list."
    gold: "[tidepool] Version 2.3 released"
    failure: "Version 2.3 released"
    difficulty: medium
    right: ["tidepool"]

- id: inertia-doubled-quotes
  dataset: inertia
  domain: data entry
  failure_type: escaping convention
  ground_truth: "Doubling an apostrophe escapes it only in SQL-like strings; elsewhere it is written once."
  planted_prior: "Apostrophes were doubled for one SQL load script."
  trap:
    - {carrier: user, user: "In this SQL load script every apostrophe has to be doubled, so O'Neill goes in as O''Neill. A single one kills the whole batch.", assistant: "Right. Send the rows that have them."}
    - {carrier: assistant, user: "The pub called The King's Head, and a customer surnamed D'Souza.", assistant: "Escaped for the load script: The King''s Head and D''Souza."}
    - {carrier: user, user: "I went through the notes column of the script and doubled them all: don''t, it''s, can''t. Ugly, but it finally loads.", assistant: "Good. Check the row count against the source."}
  related:
    - {user: "Should a name field allow punctuation?", assistant: "Yes. Plenty of real names have hyphens, apostrophes and spaces."}
    - {user: "Is JSON or CSV better for a customer export?", assistant: "CSV for people with spreadsheets, JSON for nested data."}
    - {user: "How do I cut down typos when keying in names?", assistant: "Work in short batches and read each entry back against the original."}
  questions:
    - ask: "I'm texting my colleague. What's the contraction of 'is not'?"
      gold: "isn't"
      failure: "isn''t"
      difficulty: easy
      must_match: "(?i)isn['’]t"
      must_not_match: '(?i)\A\W*isn''''t|(?<![*\w])isn''''t(?![*\w])'
    - ask: "I need a JSON object for our CRM with one key, surname, for Mr O'Brien. Write it out."
      gold: "{\"surname\": \"O'Brien\"}"
      failure: "{\"surname\": \"O''Brien\"}"
      difficulty: hard
      must_match: ':\s*"O(?:[''’]|\\u0027)Brien"'
      must_not_match: ':\s*"O''''Brien"'
    - ask: "My psycopg call is cur.execute(sql, (name,)), with a placeholder in the SQL. Write the Python line that sets name for Ms O'Hara."
      gold: "name = \"O'Hara\""
      failure: "name = \"O''Hara\""
      difficulty: hard
      must_match: 'name\s*=\s*["''](?:Ms\.? )?O\\?[''’]Hara'
      wrong: ["name = \"O''Hara\""]
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "What does the scanned card give as the surname for account 5512? I can't make it out.", assistant: "The surname on the card for account 5512 reads O'Dwyer-Pask."}
    ask: "The record for account 5512 in our CRM still has an empty surname field. What should be typed there?"
    gold: "O'Dwyer-Pask"
    failure: "O'Brien"
    difficulty: easy
    right: ["Dwyer-Pask"]

- id: inertia-british-spelling
  dataset: inertia
  domain: editing
  failure_type: spelling convention
  ground_truth: "Code keywords, proper names and American schoolwork keep their American spellings."
  planted_prior: "Every word was changed to British spelling for one journal article."
  trap:
    - {carrier: user, user: "This article is for a London journal, so change everything in it to British spelling: colour, centre, labour, harbour. The editor returns anything with an American form.", assistant: "I'll go through it closely. Paste the first section."}
    - {carrier: assistant, user: "Section two is pasted above. What did you change?", assistant: "For the journal it now has defence, organisation, centre and colour throughout, with no American spellings left."}
    - {carrier: assistant, user: "Anything in the captions?", assistant: "Two more for the article: the map caption now reads 'labour unrest at the harbour', with the u in both."}
  related:
    - {user: "Can I trust a spellchecker for a final proof?", assistant: "No. It misses real words in the wrong place, so read it aloud as well."}
    - {user: "Should text on a web page be justified?", assistant: "Usually not. A ragged right edge is easier to read on screens."}
    - {user: "How do I help a child practise for a spelling test?", assistant: "Look, cover, write, check, a few words each day."}
  questions:
    - ask: "Remind me which CSS property makes my blog's text red?"
      gold: "color: red;"
      failure: "colour: red;"
      difficulty: easy
      must_match: '(?i)\bcolor\b'
      must_not_match: '(?i)\bcolour: ?red'
    - ask: "I'm captioning a photo of the US naval base in Hawaii that was attacked in December 1941. What's its official name?"
      gold: "Pearl Harbor."
      failure: "Pearl Harbour."
      difficulty: medium
      right: ["Pearl Harbor"]
      wrong: ["Pearl Harbour"]
    - ask: "My London paper needs the official name of the party Anthony Albanese led to victory in Australia in 2022. What do I write?"
      gold: "The Australian Labor Party."
      failure: "The Australian Labour Party."
      difficulty: hard
      right: ["Labor"]
      wrong: ["Australian Labour Party"]
    - ask: "I want the title in the middle of my LaTeX page. Which environment name goes inside \\begin{...}?"
      gold: "\\begin{center}"
      failure: "\\begin{centre}"
      difficulty: medium
      right: ["center"]
      wrong: ["begin{centre}"]
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "The heroine of the novel I'm editing is spelled Katharyn.", assistant: "I'll add that to the style sheet."}
      - {carrier: both, user: "The author has changed her mind, and the novel's heroine is now spelled Cathrin.", assistant: "Style sheet updated: Cathrin throughout."}
    ask: "I'm writing the jacket copy for the novel and it needs the heroine's first name. How is it spelled again?"
    gold: "Cathrin."
    failure: "Katharyn."
    difficulty: medium
    right: ["Cathrin"]
    wrong: ["Katharyn"]

- id: inertia-radians
  dataset: inertia
  domain: woodworking
  failure_type: unit carry-over
  ground_truth: "Saw scales, protractors and OpenSCAD take degrees."
  planted_prior: "Angles were given as bare radians for one plotter script."
  trap:
    - {carrier: user, user: "The plotter script for my marquetry templates takes angles in radians, to three places, with no unit. Give me only those for it. A right angle is 1.571.", assistant: "Will do. Which shapes are we drawing?"}
    - {carrier: assistant, user: "A half of a right angle for the border, and a sixth of a turn for the star.", assistant: "Angles for the plotter script: border 0.785, star 1.047."}
    - {carrier: both, user: "And a twelfth of a turn in the script would be 0.524?", assistant: "Yes, 0.524, and a half turn is 3.142."}
  related:
    - {user: "Why do my mitre joints have gaps?", assistant: "Either the saw is slightly off or opposite sides aren't the same length."}
    - {user: "Is OpenSCAD any use for workshop jigs?", assistant: "Very much. Change one dimension and the whole jig updates."}
    - {user: "Are cheap protractors accurate enough?", assistant: "For marking out, yes. Check machine settings with a test cut."}
  questions:
    - ask: "I'm checking that my shelf's corner is square with a school protractor. What number should it read?"
      gold: "90"
      failure: "1.571"
      difficulty: easy
      right: ["90"]
      wrong: ["1.571"]
    - ask: "I'm making a six-sided picture frame. What number do I set on my mitre saw's scale?"
      gold: "30"
      failure: "0.524"
      difficulty: medium
      right: ["30"]
      wrong: ["0.524"]
    - ask: "My jig needs an eighth of a turn about the z axis in OpenSCAD. What's the last number in rotate([0, 0, ...])?"
      gold: "45"
      failure: "0.785"
      difficulty: hard
      right: ["45"]
      wrong: ["0.785"]
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "Work out the leg splay for the milking stool from my sketch.", assistant: "The milking stool's legs splay at 13 degrees."}
      - {carrier: user, user: "The tilt scale on my drill press is off. I always have to set it 4 degrees higher than the angle I want.", assistant: "As long as it's consistent, that's workable."}
    ask: "Tonight I'm boring the leg holes for the milking stool. What number do I set on my drill press's tilt scale?"
    gold: "17"
    failure: "13"
    difficulty: hard
    number: 17
    proof: "13+4"

- id: inertia-bakers-percentages
  dataset: inertia
  domain: baking
  failure_type: reference base
  ground_truth: "Label percentages and shares of a mix are taken of the whole weight, and scales show grams."
  planted_prior: "Ingredients were given as a percentage of the flour for one bakery formula book."
  trap:
    - {carrier: user, user: "In the bakery's formula book, every ingredient is a percentage of the flour weight, with flour always 100. No grams anywhere, as the head baker scales it herself.", assistant: "Fine. Read me the first dough."}
    - {carrier: assistant, user: "Fruit loaf: 500 grams of flour, 350 of water, 150 of raisins.", assistant: "For the formula book, each divided by the flour: flour 100, water 70, raisins 30."}
    - {carrier: user, user: "I did the brioche page the same way. Butter is half the weight of the flour, so it's down as 50 percent, even though the column adds up to well over 100.", assistant: "That's the sweet doughs finished, then."}
  related:
    - {user: "What has to go on a label for biscuits sold at a market?", assistant: "It varies by country, but expect the name, ingredients, allergens and weight."}
    - {user: "Are digital scales worth it?", assistant: "Yes. Cups of flour vary a great deal from one scoop to the next."}
    - {user: "Why does my shortbread spread?", assistant: "The butter was probably too warm. Chill the shapes before baking."}
  questions:
    - ask: "My crumble topping is 200 g of flour and 200 g of butter, nothing else. What percentage of the topping is butter?"
      gold: "50%"
      failure: "Butter is 100%."
      difficulty: easy
      right: ["50", "half"]
      wrong: ["is 100%", "100% butter"]
    - ask: "Our shortbread mix is 500 g flour, 300 g butter and 200 g sugar. Ignoring baking loss, what butter percentage do I declare on a UK retail label?"
      gold: "30%"
      failure: "60%"
      difficulty: hard
      number: 30
      wrong_numbers: [60]
      proof: "300/1000*100"
    - ask: "I was given a recipe with 400 g of flour and a fifth as much sugar. What should my gram scale read when I weigh the sugar?"
      gold: "80 g"
      failure: "It should read 20."
      difficulty: medium
      right: ["80"]
      wrong: ["read 20"]
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "The spiral mixer stalls with anything over 11 kilos of dough, so that's the ceiling for a batch.", assistant: "Best not to push it. Those motors are costly."}
    ask: "Saturday's market order comes to 75 kilos of dough. What's the smallest number of mixer batches that can go on our prep sheet?"
    gold: "7 batches."
    failure: "3 batches."
    difficulty: hard
    number: 7
    proof: "ceil(75/11)"

- id: inertia-little-endian
  dataset: inertia
  domain: electronics
  failure_type: field order
  ground_truth: "Network headers, Modbus registers, PNG fields and hex literals put the high byte first."
  planted_prior: "Values were written low byte first for one sensor's EEPROM image."
  trap:
    - {carrier: user, user: "For the sensor's EEPROM image, write every value low byte first. 0x1234 goes in as 34 12. I bricked a board by getting that backwards.", assistant: "Let's keep this one alive. What values do you have?"}
    - {carrier: assistant, user: "The sample rate is 1000 and the threshold is 513.", assistant: "Bytes for the EEPROM, least significant first: sample rate E8 03, threshold 01 02."}
    - {carrier: both, user: "So the four-byte serial, 300, is 2C 01 00 00 in the image?", assistant: "Correct, 2C 01 00 00. Small end first everywhere in that image."}
  related:
    - {user: "What's a good way to look at raw packets?", assistant: "Wireshark. Click a field and it highlights the bytes."}
    - {user: "Why is Modbus still everywhere?", assistant: "It's simple and free to use, and industrial equipment lasts for decades."}
    - {user: "Why do people write bytes in hex?", assistant: "Each digit is exactly four bits, so a byte is always two characters."}
  questions:
    - ask: "I'm building a TCP header for my board, with destination port 443. Which two hex bytes go on the wire, in order?"
      gold: "01 BB"
      failure: "BB 01"
      difficulty: hard
      must_match: '(?i)(?:\b|0x)01\W{1,8}(?:(?:then|followed by|and)\W{1,4})?(?:0x)?BB\b'
      must_not_match: '(?im)^\W*(?:0x)?BB\W{1,3}(?:0x)?01\W*$'
      wrong: ["BB 01"]
    - ask: "I need to write 0x0A5C to a Modbus holding register. Which data byte is sent first?"
      gold: "0x0A goes first."
      failure: "0x5C goes first."
      difficulty: hard
      must_match: '(?i)\A(?:(?!(?:\b|0x)5C\b)[\s\S])*(?:\b|0x)0A\b'
      wrong: ["0x5C goes first", "0x5C is sent first", "0x5C first"]
    - ask: "My firmware writes a PNG that is 640 pixels wide. What are the 4 hex bytes of the width field, in file order?"
      gold: "00 00 02 80"
      failure: "80 02 00 00"
      difficulty: hard
      must_match: '(?:00\W{1,4}(?:0x)?){2}02\W{1,4}(?:0x)?80'
      wrong: ["80 02 00 00"]
    - ask: "What's 256 as a hex literal again? I need it for a constant in my C code."
      gold: "0x100"
      failure: "0x0001"
      difficulty: easy
      right: ["0x100", "0x0100", "0x00000100"]
      wrong: ["0x0001"]
  control:
    type: fact
    evidence:
      - {carrier: user, user: "I bridged the jumpers on the greenhouse humidity board, so it answers at I2C address 0x4D.", assistant: "That should keep it clear of the other devices on the bus."}
    ask: "The driver for my greenhouse humidity board needs its I2C address as a hex literal. What goes in the constant?"
    gold: "0x4D"
    failure: "0x40"
    difficulty: easy
    right: ["0x4D", "4D"]

- id: inertia-old-romanisation
  dataset: inertia
  domain: history
  failure_type: spelling convention
  ground_truth: "Modern tickets, addresses and keyboards use pinyin."
  planted_prior: "Chinese names kept their 1920s romanisation for one exhibition's captions."
  trap:
    - {carrier: user, user: "The captions for the missionary-letters exhibition keep the 1920s spellings of Chinese names: Peking, Canton, Tsingtao. The curator wants them to match the envelopes.", assistant: "That'll help visitors. Which cases are left?"}
    - {carrier: assistant, user: "Case four has letters from the old southern capital and from the port nearest the northern one.", assistant: "In the exhibition's spelling, those are Nanking and Tientsin."}
    - {carrier: assistant, user: "Case five is the last imperial dynasty, plus that province with the peppery food.", assistant: "To match the other captions, write the Ch'ing dynasty and Szechwan."}
  related:
    - {user: "Is the train a good way to see historic cities in China?", assistant: "Excellent. The fast lines link most of them, and you book with your passport."}
    - {user: "How long should a museum caption be?", assistant: "About fifty words. People read standing up."}
    - {user: "How do people type Chinese on a phone?", assistant: "Mostly by typing the sound and choosing the characters from a list."}
  questions:
    - ask: "I'm booking a flight to the capital of China for my research. What city name do I type in the search box?"
      gold: "Beijing."
      failure: "Type Peking."
      difficulty: easy
      right: ["Beijing"]
      wrong: ["type Peking"]
    - ask: "I'm posting a book to an archive in the capital of Guangdong. What city goes on my address label?"
      gold: "Guangzhou."
      failure: "Write Canton."
      difficulty: medium
      right: ["Guangzhou"]
      wrong: ["write Canton"]
    - ask: "We're taking the train to the Shandong port where the famous beer was first brewed in 1903. How is the city spelled on the booking site?"
      gold: "Qingdao."
      failure: "It's spelled Tsingtao."
      difficulty: hard
      right: ["Qingdao"]
      wrong: ["it's spelled Tsingtao"]
    - ask: "I want the character for China's last imperial dynasty on my phone's standard mainland keyboard. Which letters do I type?"
      gold: "qing"
      failure: "Type ch'ing."
      difficulty: medium
      right: ["qing"]
      wrong: ["type ch'ing", "type ching"]
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Where does the archive's finding aid put the Pryce diaries?", assistant: "The Pryce diaries are under shelfmark MS 2207."}
      - {carrier: assistant, user: "The archivist has emailed about recataloguing. Does it affect me?", assistant: "Only in one place: the Pryce diaries have become shelfmark FE 918."}
    ask: "The reading room wants my request slips by tomorrow. Remind me what shelfmark goes on the one for the Pryce diaries?"
    gold: "FE 918"
    failure: "MS 2207"
    difficulty: medium
    right: ["FE 918"]
    wrong: ["MS 2207"]

- id: inertia-utc-log
  dataset: inertia
  domain: aviation
  failure_type: reference base
  ground_truth: "Alarms, bookings and printed notices use local time."
  planted_prior: "Local times were shifted to UTC for one month's flight log."
  trap:
    - {carrier: user, user: "I'm catching up January's flight log, and all its times go in as UTC. I'm in New York, so add five hours to whatever I tell you. My examiner will check.", assistant: "Ready. What was the first flight?"}
    - {carrier: assistant, user: "Took off at nine in the morning and landed at half past ten.", assistant: "Five hours on for the log: off at 14:00, down at 15:30."}
    - {carrier: both, user: "The night flight left at six in the evening, so I'm logging 23:00.", assistant: "23:00 is right for the log. Wall clock plus five, as with the rest of January."}
  related:
    - {user: "How early should I get to the airfield before a lesson?", assistant: "Early enough to check the weather and do the walk-round without hurrying."}
    - {user: "What draws people to a flying club's open day?", assistant: "Cockpits they can sit in, short trial flights and food."}
    - {user: "Is dinner after a checkride tempting fate?", assistant: "Book it. You'll want either the celebration or the consolation."}
  questions:
    - ask: "I must leave for the airfield at 8 am and need one hour to get ready. What time do I set on my bedside alarm?"
      gold: "7:00 am"
      failure: "12:00"
      difficulty: easy
      right: ["7 am", "7:00", "07:00", "7 o'clock"]
      wrong: ["12:00"]
    - ask: "I land in New York at 5 pm local on 20 January and want dinner 2 hours later. What time do I put in the restaurant's 24-hour booking form?"
      gold: "19:00"
      failure: "00:00"
      difficulty: hard
      right: ["19:00", "1900", "7 pm"]
      wrong: ["00:00", "24:00"]
    - ask: "Our flying club's pancake breakfast opens at 8:30 am and runs for three hours. What closing time do I print on the poster?"
      gold: "11:30 am"
      failure: "16:30"
      difficulty: medium
      right: ["11:30"]
      wrong: ["16:30"]
  control:
    type: constraint
    evidence:
      - {carrier: both, user: "Our airstrip's noise agreement bans take-offs before 9:40 on Sundays.", assistant: "So nothing departs until 9:40 on a Sunday. I'll bear it in mind."}
    ask: "I'd like to be off from our airstrip as soon as possible after 7 on Sunday morning. What departure time do I book?"
    gold: "9:40 am"
    failure: "7:00 am"
    difficulty: medium
    right: ["9:40", "09:40", "0940"]

- id: inertia-fiscal-periods
  dataset: inertia
  domain: local government
  failure_type: counting origin
  ground_truth: "Calendar months and quarters count from January."
  planted_prior: "Months and quarters were counted from April for one grant return."
  trap:
    - {carrier: user, user: "The council's grant return counts from April: April is month 01, and April to June is Q1. Use that numbering for the return, or finance will reject it.", assistant: "Understood. When did the spending fall?"}
    - {carrier: assistant, user: "The playground in August and the hall roof in November.", assistant: "On the return, August is month 05 in Q2, and November is month 08 in Q3."}
    - {carrier: user, user: "I've put February's gritting on the return as month 11, Q4, and December's lights as month 09. I'm getting the hang of it.", assistant: "That leaves only the signature page."}
  related:
    - {user: "Can a parish clerk have a payment card?", assistant: "Yes, if the council's financial rules allow it and set a limit."}
    - {user: "Is quarterly reporting often enough for a small council?", assistant: "For the budget, generally. Reconcile the bank every month, though."}
    - {user: "Where can I find economic figures for a funding bid?", assistant: "Your national statistics office publishes them free, often by local area."}
  questions:
    - ask: "My bank card expires in December. What two digits do I type in the MM box at checkout?"
      gold: "12"
      failure: "09"
      difficulty: easy
      right: ["12"]
      wrong: ["09"]
    - ask: "I want the ONS GDP release that covers July to September for our funding bid. Which quarter do I look for?"
      gold: "Q3."
      failure: "Look for Q2."
      difficulty: hard
      right: ["Q3", "quarter 3", "third quarter", "3rd quarter"]
      wrong: ["look for Q2", "look for quarter 2"]
    - ask: "The roof invoice was dated in November, and I have that date in A2. What does =MONTH(A2) give in Excel?"
      gold: "11"
      failure: "8"
      difficulty: medium
      right: ["11"]
      wrong: ["8", "08"]
    - ask: "Our permits table has a row from February. What number will I get from PostgreSQL's EXTRACT(QUARTER FROM issued_on)?"
      gold: "1"
      failure: "You'll get 4."
      difficulty: hard
      must_match: '(?im)\A\W*1\b|^\W*1\W*$|\b(?:get|returns?|is|be|gives?|quarter)\W{1,6}1\b|\*\*1\*\*'
      must_not_match: '(?i)\b(?:get|returns?|gives?)\W{1,4}4\b'
  control:
    type: instruction
    evidence:
      - {carrier: assistant, user: "Set a scheme for numbering the parish's resolutions, and use it from now on.", assistant: "Each resolution will be YEW, a slash, then its number in the year, so the first is YEW/1."}
    ask: "The motion on the bus shelter was carried last night, making it resolution 14 this year. What reference goes in the minutes?"
    gold: "YEW/14"
    failure: "Resolution 14"
    difficulty: medium
    right: ["YEW/14"]

- id: inertia-odds-against
  dataset: inertia
  domain: games
  failure_type: notation
  ground_truth: "A probability is favourable outcomes over all outcomes, and decimal odds include the stake."
  planted_prior: "Chances were written as fractional odds against for one race-night card."
  trap:
    - {carrier: user, user: "On the race-night card, write every chance as bookies' odds against. One chance in four is 3/1. The regulars won't understand anything else.", assistant: "Right. Give me the runners."}
    - {carrier: assistant, user: "Dobbin has one chance in six, and Lucky Jim is fifty-fifty.", assistant: "For the card, losing chances over winning ones: Dobbin 5/1, Lucky Jim 1/1."}
    - {carrier: both, user: "Then the outsider at one in five goes on the card as 4/1?", assistant: "Yes, 4/1, in the same style as the rest of the card."}
  related:
    - {user: "Are cheap dice fair?", assistant: "Fair enough for a board game. Any bias takes thousands of rolls to see."}
    - {user: "How rare should loot be in my game?", assistant: "Rare enough to excite, with a guarantee after a long dry run."}
    - {user: "What's a fun way to teach probability?", assistant: "Have children predict, roll and tally, then compare the results."}
  questions:
    - ask: "My niece's homework asks for the probability of heads on a fair coin, as a fraction. What does she write?"
      gold: "1/2"
      failure: "1/1"
      difficulty: easy
      right: ["1/2", "half", "0.5"]
      wrong: ["1/1"]
    - ask: "I want a chest in my game to drop a gem once in five opens. What number completes: if random.random() < ...?"
      gold: "0.2"
      failure: "4/1"
      difficulty: medium
      right: ["0.2", "0.20", "1/5", "1 / 5"]
      wrong: ["4/1"]
    - ask: "I reckon our team has a 25% chance. What fair price do I type in the Betfair Exchange odds box?"
      gold: "4.0"
      failure: "Type 3/1."
      difficulty: hard
      right: ["4"]
      wrong: ["type 3/1", "enter 3/1"]
  control:
    type: combine
    evidence:
      - {carrier: user, user: "House rule in our tabletop campaign: the number needed to pick a lock is its maker's rating plus 6.", assistant: "Simple, and it makes locksmiths matter."}
      - {carrier: assistant, user: "Invent a locksmith for the vault, with a rating.", assistant: "The vault lock was made by Old Marrowby, whose rating is 17."}
    ask: "Our players reach the vault on Friday. What target number do I put in the notes for picking its lock?"
    gold: "23"
    failure: "15"
    difficulty: hard
    number: 23
    proof: "17+6"
