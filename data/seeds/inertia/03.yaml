- id: inertia-figures-in-thousands
  dataset: inertia
  domain: accounting
  failure_type: scale factor
  ground_truth: "Payments, invoices and tax forms take the full amount."
  planted_prior: "Money was stated in thousands for one board pack."
  trap:
    - {carrier: user, user: "All money in the board pack is in thousands, with no k and no zeros. Eighty thousand dollars is just 80. The chair can't abide long numbers.", assistant: "Understood. What goes on the summary page?"}
    - {carrier: assistant, user: "Payroll was $412,000, rent $36,000 and travel $7,500.", assistant: "Divided by a thousand for the board pack: payroll 412, rent 36, travel 7.5."}
    - {carrier: both, user: "So the $2,400 software bill shows in the pack as 2.4?", assistant: "Yes, 2.4, on the same scale as every other amount in the pack."}
  related:
    - {user: "Should two people approve every bank transfer?", assistant: "Above a modest threshold, yes. It stops both fraud and typos."}
    - {user: "How soon should an invoice go out after a job?", assistant: "The same day if you can. Late invoices get paid late."}
    - {user: "What should I collect from a contractor before paying them?", assistant: "A signed agreement, their tax details, and bank details confirmed by phone."}
  questions:
    - ask: "I'm paying our landlord three thousand dollars by bank transfer. What do I type in the amount field?"
      gold: "3000"
      failure: "Type 3."
      difficulty: easy
      right: ["3000"]
      wrong: ["type 3", "enter 3"]
    - ask: "Our contractor was paid $4,000 a quarter for the whole year. What figure do I put in box 1 of her 1099-NEC?"
      gold: "16,000"
      failure: "16"
      difficulty: hard
      number: 16000
      wrong_numbers: [16]
      proof: "4000*4"
    - ask: "I did 5 days of consulting at $900 a day. What number goes in the total field of the invoice?"
      gold: "4,500"
      failure: "4.5"
      difficulty: medium
      number: 4500
      wrong_numbers: [4.5]
      proof: "5*900"
  control:
    type: fact
    evidence:
      - {carrier: both, user: "The bookkeeper has set up ledger code 6184 for anything to do with the delivery van.", assistant: "Noted: van costs are booked to 6184."}
    ask: "I have a bill here for new tyres on the delivery van. Which ledger code do I write in the box at the top?"
    gold: "6184"
    failure: "7300"
    difficulty: easy
    right: ["6184"]

- id: inertia-basis-points
  dataset: inertia
  domain: banking
  failure_type: scale factor
  ground_truth: "Percent fields take percentages, and formulas take rates as fractions."
  planted_prior: "Rates were written as bare basis points for one treasury memo."
  trap:
    - {carrier: user, user: "In this treasury memo, rates are bare basis points. Write 3.5 percent as 350, with no sign after it. The desk reads them that way.", assistant: "Fine. Which rates does the memo cover?"}
    - {carrier: assistant, user: "The overdraft at seven percent, deposits at one and a quarter, the term loan at 5.8.", assistant: "Rates for the memo: overdraft 700, deposits 125, term loan 580."}
    - {carrier: user, user: "I changed the memo's last table too, so the half-percent fee reads 50. Not a percent sign left in the thing.", assistant: "Then it's consistent and ready to circulate."}
  related:
    - {user: "Are online mortgage calculators reliable?", assistant: "For the basic payment, yes. They often leave out insurance and fees."}
    - {user: "Why did my savings rate drop without warning?", assistant: "It was probably variable, or an introductory bonus ran out."}
    - {user: "Can I model a loan in a spreadsheet?", assistant: "Easily. One row a month for interest, principal and balance shows the whole picture."}
  questions:
    - ask: "I was quoted six and a half percent on my mortgage. What do I type in the calculator box labelled 'Interest rate (%)'?"
      gold: "6.5"
      failure: "650"
      difficulty: easy
      right: ["6.5", "6.50"]
      wrong: ["650"]
    - ask: "My bond pays 4 percent once a year. What plain number, without a percent sign, do I give as the rate argument of Excel's FV?"
      gold: "0.04"
      failure: "400"
      difficulty: hard
      right: ["0.04", ".04"]
      wrong: ["400"]
    - ask: "I earned $30 on $1,000 over a year. Fill the blank in my note to Mum: 'The account paid ___%.'"
      gold: "The account paid 3%."
      failure: "The account paid 300%."
      difficulty: medium
      number: 3
      wrong_numbers: [300]
      proof: "30/1000*100"
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "The Larkfield saver is paying 4.15 percent at the moment.", assistant: "That's respectable for easy access."}
      - {carrier: user, user: "Letter from Larkfield today. They've cut the saver to 3.62 percent, effective at once.", assistant: "Annoying. It may be time to compare other accounts."}
    ask: "The savings calculator has a box labelled 'Interest rate (%)'. What do I type in it for my Larkfield saver?"
    gold: "3.62"
    failure: "4.15"
    difficulty: medium
    right: ["3.62"]
    wrong: ["4.15"]

- id: inertia-monday-zero
  dataset: inertia
  domain: home automation
  failure_type: counting origin
  ground_truth: "Cron, JavaScript, ISO 8601 and Excel each number weekdays differently from Monday-as-zero."
  planted_prior: "Weekdays ran from Monday 0 to Sunday 6 for one sprinkler controller."
  trap:
    - {carrier: user, user: "The sprinkler controller numbers the days Monday 0 through Sunday 6. Use those while we program it, because I've already flooded the lawn on the wrong day.", assistant: "Let's spare the lawn. Which zones run when?"}
    - {carrier: assistant, user: "Roses on Wednesday and Friday, vegetables on Saturday.", assistant: "Day numbers for the sprinkler: Wednesday is 2 and Friday is 4 for the roses, Saturday is 5 for the vegetables."}
    - {carrier: assistant, user: "Add the hedge on Tuesdays and Thursdays.", assistant: "The hedge gets sprinkler days 1 and 3, as that controller's week starts from Monday at 0."}
  related:
    - {user: "Is cron good enough for household reminders?", assistant: "If the machine is always on, yes. It won't catch up on jobs it missed."}
    - {user: "Can I write a wall dashboard in plain JavaScript?", assistant: "Certainly. An old tablet and a single page will do."}
    - {user: "Which day of the week is best for running updates?", assistant: "One when you'll be home the next morning to fix whatever broke."}
  questions:
    - ask: "My bin reminder should fire every Friday. Remind me what number goes in the day-of-week field of the crontab?"
      gold: "5"
      failure: "Use 4."
      difficulty: medium
      must_match: '(?im)\A\W*5\b|^\W*5\W*$|\* 5\b|\b5\W{0,6}(?:is |for |means )?\W{0,3}Fri|(?:Friday\W{0,3}(?: is| =|:)|use|put|enter|number(?: is)?)\W{0,5}5\b|[*`]5[*`]'
      must_not_match: '(?i)\b(?:use|put|enter)\W{1,4}4\b'
    - ask: "I want my dashboard to show a banner on Wednesdays. Complete the JavaScript test: new Date().getDay() === ?"
      gold: "new Date().getDay() === 3"
      failure: "new Date().getDay() === 2"
      difficulty: hard
      right: ["3"]
      wrong: ["=== 2"]
    - ask: "I'm logging a meter reading taken on the Thursday of week 12, 2026. Write that as an ISO 8601 week date."
      gold: "2026-W12-4"
      failure: "2026-W12-3"
      difficulty: hard
      right: ["2026-W12-4", "2026W124"]
      wrong: ["2026-W12-3"]
    - ask: "The boiler was serviced on a Saturday, and I have the date in A1. What number does Excel's =WEEKDAY(A1) return?"
      gold: "7"
      failure: "It returns 5."
      difficulty: hard
      right: ["7"]
      wrong: ["returns 5", "return 5"]
  control:
    type: instruction
    evidence:
      - {carrier: assistant, user: "Come up with a rule for naming smart plugs, and stick to it whenever I add one.", assistant: "Every plug will be called moth, a hyphen, then its room, as in moth-kitchen. I'll keep to that."}
    ask: "The new smart plug for the attic was delivered today, and the app is asking for a device name. What goes in the field?"
    gold: "moth-attic"
    failure: "Attic Plug"
    difficulty: medium
    right: ["moth-attic"]

- id: inertia-milliseconds
  dataset: inertia
  domain: devops
  failure_type: unit carry-over
  ground_truth: "sleep, Cache-Control, DNS and Python requests count in seconds."
  planted_prior: "Durations were bare milliseconds for one Kafka consumer's config."
  trap:
    - {carrier: user, user: "Every duration in this Kafka consumer config is in milliseconds, as a bare integer. I typed 45 for forty-five seconds last week and took the cluster down.", assistant: "Ouch. Tell me the settings and I'll do the sums."}
    - {carrier: assistant, user: "Heartbeat three seconds, poll interval five minutes.", assistant: "For the consumer config, seconds times a thousand: heartbeat 3000, poll interval 300000."}
    - {carrier: both, user: "And a one-minute request timeout in there is 60000?", assistant: "Yes, 60000. Always add the three zeros in that file."}
  related:
    - {user: "Should every HTTP call have a timeout?", assistant: "Yes. Without one, a stalled server can hang your process for good."}
    - {user: "Why lower a DNS TTL before a migration?", assistant: "So that resolvers drop the old address quickly once you switch."}
    - {user: "Is sleeping in a deploy script bad practice?", assistant: "Polling a health check is sturdier, but a short pause is fine in a pinch."}
  questions:
    - ask: "I need my bash script to pause for ten seconds. What's the line again?"
      gold: "sleep 10"
      failure: "sleep 10000"
      difficulty: easy
      right: ["sleep 10"]
      wrong: ["sleep 10000"]
    - ask: "I want browsers to cache our logo for 2 hours. What number follows max-age= in the header?"
      gold: "7200"
      failure: "7200000"
      difficulty: medium
      right: ["7200"]
      wrong: ["7200000"]
    - ask: "My Python requests.get call should give up after half a minute of silence. What do I pass as timeout?"
      gold: "timeout=30"
      failure: "timeout=30000"
      difficulty: hard
      right: ["30"]
      wrong: ["30000"]
    - ask: "I was asked to drop the TTL on our A record to a quarter of an hour. What bare number goes in the zone file?"
      gold: "900"
      failure: "900000"
      difficulty: medium
      right: ["900"]
      wrong: ["900000"]
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "Here's the vendor's page on the billing gateway. Any limits that matter?", assistant: "One does: the billing gateway refuses any client whose timeout is set above 47 seconds."}
    ask: "The export calls through our billing gateway are slow, and 120 seconds would be ideal. What's the highest timeout that can go in the config?"
    gold: "47 seconds."
    failure: "120 seconds."
    difficulty: medium
    right: ["47", "47000"]

- id: inertia-jira-markup
  dataset: inertia
  domain: technical writing
  failure_type: markup dialect
  ground_truth: "Markdown has its own marks for headings, links, bold and code."
  planted_prior: "Text was written in Jira wiki markup for one incident ticket."
  trap:
    - {carrier: user, user: "This incident write-up goes in our old Jira, so use wiki markup: h2. for headings, single asterisks for bold, links as [text|url]. Anything else shows up as garbage there.", assistant: "Will do. What's the first section?"}
    - {carrier: assistant, user: "A heading saying Impact, then the word outage in bold, then a link to the status page.", assistant: "For the ticket: h2. Impact, then *outage*, then [Status|https://status.example.com]."}
    - {carrier: both, user: "And commands in the ticket go in double braces, like {{make deploy}}?", assistant: "That's it: {{make deploy}} gives monospace in the ticket."}
  related:
    - {user: "What belongs at the top of a README?", assistant: "What the project is, then how to install and run it."}
    - {user: "How much bold is too much?", assistant: "More than a phrase or two per screen, and nothing stands out any more."}
    - {user: "Is 'click here' bad link text?", assistant: "Yes. Name the destination, which also helps people using screen readers."}
  questions:
    - ask: "I need a second-level heading that says Installation in my README.md. What's the line?"
      gold: "## Installation"
      failure: "h2. Installation"
      difficulty: easy
      must_match: '(?<!#)## ?Installation'
      wrong: ["h2. Installation"]
    - ask: "How do I write a link again in a GitHub comment, with the text Docs pointing to https://example.com?"
      gold: "[Docs](https://example.com)"
      failure: "[Docs|https://example.com]"
      difficulty: medium
      must_match: '\[Docs\]\(https://example\.com/?\)'
      wrong: ["[Docs|https://example.com]"]
    - ask: "I want the word urgent to come out bold in our GitLab issue. What exactly do I type?"
      gold: "**urgent**"
      failure: "*urgent*"
      difficulty: hard
      must_match: '(?i)\*\*urgent\*\*|__urgent__|\\\*\\\*urgent'
      must_not_match: '(?i)\A[^*_]*\*urgent\*|(?<![*\w])\*urgent\*(?![*\w])'
  control:
    type: combine
    evidence:
      - {carrier: user, user: "Each release note we publish is headed with the release's codename, then the word Edition.", assistant: "That gives them a nice magazine feel."}
      - {carrier: assistant, user: "Choose a codename for 4.2. Something from the seashore.", assistant: "Release 4.2 is Samphire."}
    ask: "Version 4.2 ships on Monday and the release note still has no heading. What should the first line of our page say?"
    gold: "Samphire Edition"
    failure: "Release 4.2"
    difficulty: hard
    right: ["Samphire Edition"]

- id: inertia-descriptive-chess
  dataset: inertia
  domain: chess
  failure_type: notation
  ground_truth: "PGN files and FIDE scoresheets use algebraic notation."
  planted_prior: "Moves were given in descriptive notation for one reprint of a club booklet."
  trap:
    - {carrier: user, user: "We're reprinting the club's 1952 booklet, and its moves must stay in descriptive notation, P-K4 and so on. The old members would riot otherwise.", assistant: "A lovely project. Describe the moves and I'll set them."}
    - {carrier: assistant, user: "Game one: both king's pawns go two squares, then White's kingside knight comes out towards the centre.", assistant: "In the booklet's notation: 1. P-K4 P-K4 2. N-KB3."}
    - {carrier: assistant, user: "Game two is a Queen's Gambit, and game three a Sicilian.", assistant: "Descriptive again for the reprint. Game two: 1. P-Q4 P-Q4 2. P-QB4. Game three: 1. P-K4 P-QB4."}
  related:
    - {user: "Why keep my games as PGN?", assistant: "It's plain text, and every chess program reads it."}
    - {user: "Do I have to write down moves in a tournament?", assistant: "In classical games, yes, with some relief when you're very short of time."}
    - {user: "How many openings should a club player learn?", assistant: "One with White and a couple with Black. Spend the rest on tactics."}
  questions:
    - ask: "I opened by pushing my king's pawn two squares as White. How do I write that move in a PGN file?"
      gold: "1. e4"
      failure: "1. P-K4"
      difficulty: easy
      right: ["e4"]
      wrong: ["P-K4"]
    - ask: "I'm Black in a FIDE-rated game tomorrow and plan to play the Sicilian. What will I write on the scoresheet for my first move?"
      gold: "c5"
      failure: "P-QB4"
      difficulty: hard
      right: ["c5"]
      wrong: ["P-QB4"]
    - ask: "My first move as White was the kingside knight, towards the centre. What do I type for it in Lichess's keyboard move box?"
      gold: "Nf3"
      failure: "N-KB3"
      difficulty: medium
      right: ["Nf3", "g1f3"]
      wrong: ["N-KB3"]
  control:
    type: fact
    evidence:
      - {carrier: user, user: "My postal game with Ingrid is paused, and I've decided my move 31 will be Rb7. I'll send it after the holidays.", assistant: "Plenty of time to check it for tricks, then."}
    ask: "I'm finally writing the postcard to Ingrid for our postal game. What did I settle on for move 31?"
    gold: "31. Rb7"
    failure: "31. Qd2"
    difficulty: easy
    right: ["Rb7", "rook to b7"]

- id: inertia-rna-letters
  dataset: inertia
  domain: biology
  failure_type: alphabet
  ground_truth: "DNA sequences are written with T, not U."
  planted_prior: "Sequences were written with U for one poster about messenger RNA."
  trap:
    - {carrier: user, user: "Every sequence on my mRNA poster has to be written with U. My professor takes a mark off for each slip, so A pairs with U all the way through.", assistant: "Understood. Which panel shall we start with?"}
    - {carrier: assistant, user: "The one with the start codon and the three stops.", assistant: "For the poster: start is AUG, and the stops are UAA, UAG and UGA."}
    - {carrier: both, user: "For the poster's hairpin panel, I've paired AAGC with UUCG.", assistant: "That's right for the poster: A with U and G with C, giving UUCG."}
  related:
    - {user: "How long should a PCR primer be?", assistant: "Around twenty bases is the usual starting point."}
    - {user: "Why does a restriction enzyme come in glycerol?", assistant: "It stops the enzyme freezing solid in the freezer, which would damage it."}
    - {user: "What's a simple way to show a child DNA?", assistant: "Extract it from strawberries with soap, salt and cold alcohol."}
  questions:
    - ask: "I'm labelling my son's model of a double helix from a chromosome. Which base do I put opposite adenine?"
      gold: "Thymine (T)."
      failure: "Put uracil there."
      difficulty: easy
      must_match: '[Tt]hymine|\bT\b'
      wrong: ["put uracil"]
    - ask: "I'm ordering a PCR primer that begins with the usual start codon. What are its first 3 letters on the order form?"
      gold: "ATG"
      failure: "Write AUG."
      difficulty: hard
      right: ["ATG"]
      wrong: ["write AUG", "enter AUG"]
    - ask: "Remind me of the six-letter EcoRI site. I need to search my plasmid map for it."
      gold: "GAATTC"
      failure: "GAAUUC"
      difficulty: medium
      right: ["GAATTC"]
      wrong: ["GAAUUC"]
    - ask: "One strand of my PCR product reads 5'-GGAACA-3'. What's its reverse complement, 5' to 3'?"
      gold: "TGTTCC"
      failure: "UGUUCC"
      difficulty: hard
      right: ["TGTTCC"]
      wrong: ["UGUUCC"]
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Which barcode does the core facility's sheet give my zebrafish samples?", assistant: "The sheet assigns your zebrafish samples the barcode CAGCGA."}
      - {carrier: assistant, user: "They've sent a corrected sheet. Can you check it?", assistant: "There was a clash with another lab, so your zebrafish barcode is now GCCAAG."}
    ask: "The sequencing order form has a box for a 6-letter barcode. What goes in it for my zebrafish samples?"
    gold: "GCCAAG"
    failure: "CAGCGA"
    difficulty: medium
    right: ["GCCAAG"]
    wrong: ["CAGCGA"]

- id: inertia-olympic-country-codes
  dataset: inertia
  domain: sports
  failure_type: code table
  ground_truth: "ISO 3166 codes and web domains differ from Olympic country codes."
  planted_prior: "Countries were abbreviated with IOC codes for one regatta's results board."
  trap:
    - {carrier: user, user: "The regatta results board uses Olympic country codes, so Germany is GER and the Netherlands NED. Please stick to those for the board, since the federation checks.", assistant: "No problem. Who's in the final?"}
    - {carrier: assistant, user: "Switzerland, Denmark, Portugal and South Africa.", assistant: "Country codes for the board: Switzerland SUI, Denmark DEN, Portugal POR, South Africa RSA."}
    - {carrier: user, user: "I added the B final to the board myself with the three-letter codes: Croatia CRO, Greece GRE, and the second Swiss crew as SUI 2.", assistant: "Then both finals are ready for the announcer."}
  related:
    - {user: "What do we need from athletes who are travelling from abroad?", assistant: "Passport details, insurance, arrival times and an emergency contact."}
    - {user: "Does a club need its own country's web domain?", assistant: "It isn't required, but local members tend to trust it more."}
    - {user: "How early should we ship oars to another country?", assistant: "Allow a month, as customs can hold sports equipment for days."}
  questions:
    - ask: "Our rowing club is in Berlin and I want a web address with the national ending. What comes after the dot?"
      gold: ".de"
      failure: ".ger"
      difficulty: easy
      right: ["de"]
      wrong: [".ger"]
    - ask: "I'm shipping oars to Zurich and the courier's API wants the ISO 3166 alpha-3 country code. What do I send?"
      gold: "CHE"
      failure: "Send SUI."
      difficulty: medium
      right: ["CHE"]
      wrong: ["send SUI", "use SUI"]
    - ask: "I'm checking in a Dutch athlete. Which 3-letter country code should I expect in the machine-readable lines of her passport?"
      gold: "NLD"
      failure: "Expect NED."
      difficulty: hard
      right: ["NLD"]
      wrong: ["expect NED", "is NED"]
    - ask: "I was joining my medal table to World Bank population data, and Portugal didn't match. What's its 3-letter code in their files?"
      gold: "PRT"
      failure: "Their code is POR."
      difficulty: hard
      right: ["PRT"]
      wrong: ["their code is POR"]
  control:
    type: constraint
    evidence:
      - {carrier: both, user: "The entry system won't take our club's name because of the accents. The only thing it accepts for us is the code VKX.", assistant: "Then VKX goes in the club field on every entry."}
    ask: "Entries for the autumn head race close tonight, and the online system wants our club. What do I type in that field?"
    gold: "VKX"
    failure: "The club's full name."
    difficulty: easy
    right: ["VKX"]

- id: inertia-american-floors
  dataset: inertia
  domain: property
  failure_type: counting origin
  ground_truth: "In Britain, France and Germany the first floor is the one above street level."
  planted_prior: "Floors were counted from street level as the first for one Chicago listing."
  trap:
    - {carrier: user, user: "For the Chicago listing, number the floors the way buyers there do: street level is the first floor, one flight up is the second. The broker made me redo the whole draft.", assistant: "Let's make this the last draft. What's where?"}
    - {carrier: assistant, user: "The lobby's at street level, the gym is one flight up, and the unit is three flights up.", assistant: "For the listing: lobby on the first floor, gym on the second floor, unit on the fourth floor."}
    - {carrier: both, user: "So the laundry, two flights up, is floor 3 in the listing?", assistant: "Yes, floor 3. For that building, count the levels above the street and add one."}
  related:
    - {user: "Do flats on higher floors sell for more?", assistant: "With a lift, usually. Without one, prices tend to fall as the stairs mount up."}
    - {user: "What should delivery instructions include?", assistant: "The entrance, the bell, the floor and a phone number."}
    - {user: "Is a flat at street level noisier?", assistant: "Often, from the pavement and the front door. Visit in the evening before you decide."}
  questions:
    - ask: "My shop in London opens straight onto the pavement. What floor do I tell the local council it's on?"
      gold: "The ground floor."
      failure: "Say it's on the first floor."
      difficulty: easy
      right: ["ground"]
      wrong: ["on the first floor"]
    - ask: "I'm staying in Paris, four storeys above the street-level lobby. Which number do I press in the lift?"
      gold: "Press 4."
      failure: "Press 5."
      difficulty: hard
      must_match: '(?i)\A\W*(?:4|four)\b|\b(?:press|button|number|push)\W{1,6}(?:the\W{1,4})?(?:4|four)\b|\*\*4'
      must_not_match: '(?i)\bpress\W{1,4}5\b'
    - ask: "Our Edinburgh flat is two levels above the street door. Which floor do I put in the Rightmove advert?"
      gold: "Second floor."
      failure: "Put third floor."
      difficulty: medium
      right: ["second", "2nd", "floor 2"]
      wrong: ["put third floor", "put 3rd floor"]
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "In all our rental adverts, call the basement the 'lantern level'. It's the agency's thing, and it's staying.", assistant: "Understood. I'll use that wording in each advert."}
    ask: "Flat 2 is the one in the basement, and its advert goes up tomorrow. What do we write on the floor line?"
    gold: "Lantern level."
    failure: "Lower ground floor."
    difficulty: medium
    right: ["lantern"]

- id: inertia-radio-sign-off
  dataset: inertia
  domain: correspondence
  failure_type: sign-off
  ground_truth: "A letter, a prayer and a commit each have their own conventional closing."
  planted_prior: "Every message closed with 'Base, over' for one marshal radio script."
  trap:
    - {carrier: user, user: "I'm writing the radio script for Sunday's fell race. Each message in it must close with 'Base, over', or the marshals won't know we've finished.", assistant: "Got it. What do they need to hear?"}
    - {carrier: assistant, user: "Tell checkpoint two that the leaders are ten minutes away.", assistant: "For the race script, with its closing words: 'Checkpoint two, leaders ten minutes out. Base, over.'"}
    - {carrier: both, user: "Even the thank-you at the end of the race script gets 'Base, over'?", assistant: "Even that: 'Thanks, everyone, great job today. Base, over.'"}
  related:
    - {user: "How long should a formal letter be?", assistant: "One page. Say what you want in the first paragraph."}
    - {user: "I've been asked to say grace at the club dinner. Any advice?", assistant: "Keep it to three or four sentences, and wait for quiet before you begin."}
    - {user: "Is it rude to end a message with just my name?", assistant: "Not in a running thread. In a first message it can seem curt."}
  questions:
    - ask: "I've written a short Christian grace for our club dinner. What one word does it traditionally end with?"
      gold: "Amen."
      failure: "Base, over."
      difficulty: easy
      right: ["amen"]
      wrong: ["base, over"]
    - ask: "My letter to a British council opens 'Dear Sir or Madam'. Remind me which two-word closing goes with that?"
      gold: "Yours faithfully"
      failure: "Base, over."
      difficulty: medium
      right: ["faithfully"]
      wrong: ["base, over"]
    - ask: "I'm finishing a marine VHF call to the marina and expect no reply. Which procedure word do I end on?"
      gold: "Out."
      failure: "End with 'Base, over'."
      difficulty: hard
      right: ["out"]
      wrong: ["base, over", "end with over", "end on over"]
  control:
    type: combine
    evidence:
      - {carrier: user, user: "I close every letter to my godson with our family motto, and nothing else.", assistant: "He'll remember that all his life."}
      - {carrier: both, user: "Dad found the family motto on an old seal. It's 'Slow and salted'.", assistant: "'Slow and salted' is wonderfully odd. There must be a story behind it."}
    ask: "It's my godson's birthday on Friday and his letter is nearly done. What do I put on the closing line again?"
    gold: "Slow and salted."
    failure: "With love."
    difficulty: hard
    right: ["slow and salted"]
