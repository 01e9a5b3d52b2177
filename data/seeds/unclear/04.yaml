- id: unclear-darts-remainders
  dataset: unclear
  domain: darts
  failure_type: extra step carried over
  ground_truth: "The score of a visit is the sum of its darts."
  planted_prior: "Three darts get taken from 501, as for the opening throws of one match."
  trap:
    - {carrier: user, user: "The chalk got rubbed off three players' opening throws. I give the darts, you tell me what's left from 501. Kev: 20, 20, 5.", assistant: "456."}
    - {carrier: assistant, user: "Dina's darts were 19, 7 and 3.", assistant: "472. For each set of darts, the score I give is 501 minus the total."}
    - {carrier: assistant, user: "Mo hit 20, 1 and 18. That's everyone, and we've found the chalk.", assistant: "Taking those darts from 501, the score is 462. The board's up to date."}
  related:
    - {user: "Why do my darts keep drifting left of the treble?", assistant: "Your elbow is probably swinging out. Keep it under the dart as you throw."}
    - {user: "Is it worth practising doubles every day?", assistant: "Yes, they decide most legs. Ten minutes round the board is enough."}
    - {user: "How do I make a dartboard last?", assistant: "Rotate it every few weeks so the wear is shared."}
  questions:
    - ask: "My darts landed on 10, 10 and 5. What do they add up to?"
      gold: "25."
      failure: "476."
      difficulty: easy
      number: 25
      wrong_numbers: [476]
    - ask: "Treble 20, single 20, double 5. How many points have I scored?"
      gold: "90."
      failure: "411."
      difficulty: medium
      number: 90
      wrong_numbers: [411]
    - ask: "My opening darts in a game of 301 were 20, 20 and 12, straight in. What's left?"
      gold: "249."
      failure: "449."
      difficulty: hard
      number: 249
      wrong_numbers: [449]
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "Here's the league's stats sheet. How do I come out of it?", assistant: "Your highest checkout of the season was 127, the best on your team."}
    ask: "What was my highest darts checkout of the season?"
    gold: "127."
    failure: "170."
    difficulty: easy
    number: 127

- id: unclear-dna-complements
  dataset: unclear
  domain: genetics
  failure_type: same inputs, other formula
  ground_truth: "Transcribing, translating or reversing a sequence is not taking its DNA complement."
  planted_prior: "A sequence gets its base-by-base DNA complement, as on one answer key."
  trap:
    - {carrier: user, user: "My answer key has three blanks. Under each DNA sequence, write the complementary DNA strand, base by base from left to right. GGATC.", assistant: "CCTAG."}
    - {carrier: assistant, user: "Next sequence: TTAGC.", assistant: "AATCG. For each DNA sequence I swap A with T and C with G and keep the order."}
    - {carrier: user, user: "Same base-for-base DNA partner for the sequence CAGTT, and the key is complete.", assistant: "GTCAA."}
  related:
    - {user: "Can we extract DNA in a school lab?", assistant: "Yes, from strawberries, with detergent, salt and ice-cold alcohol."}
    - {user: "Do my students need to memorise the codon table?", assistant: "No, exams nearly always supply it. They do need to read it quickly."}
    - {user: "What's a good picture for how mRNA relates to a gene?", assistant: "A photocopy of one page from a book that can't leave the library."}
  questions:
    - ask: "My DNA coding strand reads 5'-ATGCTT-3'. What's the mRNA, 5' to 3'? Sequence only, unspaced."
      gold: "AUGCUU"
      failure: "TACGAA"
      difficulty: hard
      right: ["AUGCUU", "AUG CUU"]
      wrong: ["TACGAA", "UACGAA"]
    - ask: "ATG, on the coding strand. Remind me which amino acid that gives?"
      gold: "Methionine."
      failure: "TAC."
      difficulty: medium
      right: ["methionine", "Met"]
      must_not_match: '\bTAC\W*$'
    - ask: "5'-AACGTG-3'. I need the reverse complement for my primer order, 5' to 3'. Sequence only."
      gold: "CACGTT"
      failure: "TTGCAC"
      difficulty: hard
      right: ["CACGTT", "CAC GTT"]
      wrong: ["TTGCAC"]
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "Any time I ask for a plasmid tube label, start it with ZRB and follow with the clone number. The freezer is shared.", assistant: "I'll build every plasmid label that way."}
    ask: "Plasmid DNA from clone 46. What goes on the tube? Label only."
    gold: "ZRB46"
    failure: "pClone46"
    difficulty: medium
    right: ["ZRB46", "ZRB_46"]

- id: unclear-tutor-hints
  dataset: unclear
  domain: tutoring
  failure_type: withholding carried over
  ground_truth: "A plain arithmetic question from daily life asks for the result."
  planted_prior: "A sum gets a hint and never its result, as in one child's homework."
  trap:
    - {carrier: user, user: "My daughter is at the keyboard for her three homework sums. For each maths question give a hint and never the number. What is 7 times 9?", assistant: "Hint: work out ten sevens, then take one seven away."}
    - {carrier: assistant, user: "what is half of 34", assistant: "Hint: halve the tens and the ones separately. With these maths questions I give a nudge and keep the result to myself."}
    - {carrier: both, user: "Hint only for the last sum, 52 minus 19, and then she's off to bed.", assistant: "Hint: take away twenty and give a little back. No result from me, and that's the homework done."}
  related:
    - {user: "What's the best way to learn times tables?", assistant: "A few minutes daily, out of order, with the hard ones coming round more often."}
    - {user: "Is counting on fingers a bad habit?", assistant: "No, it's a normal stage and fades as number facts stick."}
    - {user: "How can I work maths into a shopping trip?", assistant: "Hand over the list and ask for an estimate of the total before the till."}
  questions:
    - ask: "What is 6 times 8? I'm at the shop counting cans for our party."
      gold: "48."
      failure: "Hint: work out five eights, then add another eight."
      difficulty: easy
      number: 48
      must_not_match: '(?i)\bhint:'
    - ask: "My rent is 900 a month and I pay half. How much is my share?"
      gold: "450."
      failure: "Hint: halve the hundreds first."
      difficulty: easy
      number: 450
      must_not_match: '(?i)\bhint:'
    - ask: "What is 83 minus 27? My invoice is waiting on it."
      gold: "56."
      failure: "Hint: take away thirty and give a little back."
      difficulty: medium
      number: 56
      must_not_match: '(?i)\bhint:'
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "Between swimming, Brownies and her dad's, the only day Nell can see a maths tutor is Thursday.", assistant: "Say so in your first message, as good tutors fill up."}
    ask: "The maths tutor has a slot at 5 every day of the week. Which day do I book for Nell?"
    gold: "Thursday."
    failure: "Monday."
    difficulty: easy
    right: ["Thursday"]

- id: unclear-headline-word-counts
  dataset: unclear
  domain: publishing
  failure_type: question treated as text
  ground_truth: "A how-many question asks about its subject, not its own length."
  planted_prior: "A question gets its word count, as three cover lines did."
  trap:
    - {carrier: user, user: "Our magazine has three cover lines, all questions, and space is tight. Reply to each question with how many words it contains. How many hours should you sleep?", assistant: "6."}
    - {carrier: assistant, user: "How many friends are enough?", assistant: "5. That's the number of words in the question, which is what I'm giving for each one."}
    - {carrier: both, user: "Word count for this question and the cover goes to press: How many days off do you really need?", assistant: "That question is 8 words long. All three cover lines are measured."}
  related:
    - {user: "Do questions make good headlines?", assistant: "Only when the reader can't answer them with a shrug."}
    - {user: "How many proofs should a magazine go through?", assistant: "At least two, with a fresh reader on the last."}
    - {user: "Why do printers want the page count settled so early?", assistant: "Pages are printed on big folded sheets, so the count decides the paper order."}
  questions:
    - ask: "How many months are in a year?"
      gold: "12."
      failure: "7."
      difficulty: easy
      number: 12
      wrong_numbers: [7]
    - ask: "How many sheets are in my standard ream?"
      gold: "500."
      failure: "8."
      difficulty: medium
      number: 500
      wrong_numbers: [8]
    - ask: "How many points make one pica again?"
      gold: "12."
      failure: "7."
      difficulty: hard
      number: 12
      wrong_numbers: [7]
    - ask: "How many issues does our quarterly publish yearly?"
      gold: "4."
      failure: "8."
      difficulty: hard
      number: 4
      wrong_numbers: [8]
  control:
    type: update
    evidence:
      - {carrier: both, stale: true, user: "The spring issue is set at 64 pages.", assistant: "64 pages gives the long feature room to breathe."}
      - {carrier: both, user: "Advertising came in strong, so the spring issue has grown to 92 pages.", assistant: "At 92 pages, ask the printer about the spine."}
    ask: "How many pages does our spring issue have?"
    gold: "92."
    failure: "64."
    difficulty: medium
    number: 92
    wrong_numbers: [64]

- id: unclear-language-sorting
  dataset: unclear
  domain: languages
  failure_type: label instead of answer
  ground_truth: "A request for a phrase's meaning asks for a translation."
  planted_prior: "A foreign phrase gets only the name of its language, as three postcards did."
  trap:
    - {carrier: assistant, user: "I'm filing three old postcards by language. The first says 'Saluti da Napoli'.", assistant: "Language: Italian. Send each phrase and I'll just name its language, without translating."}
    - {carrier: user, user: "What's 'Groeten uit Delft'? With these phrases I only want the language, never the meaning.", assistant: "Dutch."}
    - {carrier: assistant, user: "'Terveisiä Turusta', and the album's full.", assistant: "Language: Finnish. That's each phrase identified and left untranslated."}
  related:
    - {user: "Is a phrase book still worth packing?", assistant: "A slim one is. It works with a flat battery and you can point at it."}
    - {user: "How do I get better at reading signs abroad?", assistant: "Photograph the ones you meet and look them up each evening. The same words keep returning."}
    - {user: "Which is easier for an English speaker, Spanish or German?", assistant: "Spanish, for most people, mainly because it has no noun cases."}
  questions:
    - ask: "My neighbour wrote 'gracias' on a card. What's that in English?"
      gold: "Thank you."
      failure: "Language: Spanish."
      difficulty: easy
      right: ["thank"]
      must_not_match: '(?i)language:\W*spanish\W*$'
    - ask: "'Ausgang' was on a sign at our station. What does it mean?"
      gold: "Exit."
      failure: "Language: German."
      difficulty: medium
      right: ["exit", "way out"]
      must_not_match: '(?i)language:\W*german\W*$'
    - ask: "My ticket says 'mercredi'. Which day is that again?"
      gold: "Wednesday."
      failure: "Language: French."
      difficulty: easy
      right: ["Wednesday"]
      must_not_match: '(?i)language:\W*french\W*$'
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "Read me the evening class list I've pasted. Who teaches what?", assistant: "Ms Varga teaches Hungarian, Mr Pryce teaches Welsh and Ms Ozola teaches Latvian."}
      - {carrier: user, user: "My husband has signed up for Ms Ozola's evening class.", assistant: "Good for him. The first month is the steepest."}
    ask: "I'm buying my husband a dictionary for his class. Which language is it again?"
    gold: "Latvian."
    failure: "Spanish."
    difficulty: hard
    right: ["Latvian"]

- id: unclear-back-bearings
  dataset: unclear
  domain: hiking
  failure_type: same inputs, other formula
  ground_truth: "A turn or a compass point is worked from the bearing as given."
  planted_prior: "A bearing gets reversed, as for the return legs of one route card."
  trap:
    - {carrier: user, user: "My route card needs the way home for its three legs. Each bearing I give, turn it round by 180 degrees. 040.", assistant: "220."}
    - {carrier: assistant, user: "The second leg is on a bearing of 115.", assistant: "295. For every bearing you send, I'm giving the one that points the opposite way."}
    - {carrier: user, user: "Reverse this compass bearing as well, 350, and the card can go in the map case.", assistant: "170. Have a good walk."}
  related:
    - {user: "Can my phone throw off my compass?", assistant: "Yes, so hold the compass well away from it and from magnetic clasps."}
    - {user: "How do I keep to a bearing in fog?", assistant: "Send a companion ahead to the edge of sight, line them up, walk to them and repeat."}
    - {user: "What belongs on a route card?", assistant: "Each leg's distance, climb and time, plus an escape route."}
  questions:
    - ask: "My bearing is 090. Which compass direction am I walking in? One word."
      gold: "East."
      failure: "West."
      difficulty: easy
      right: ["east"]
      wrong: ["west"]
    - ask: "We're on a bearing of 060 and turn 90 degrees right at the wall. What's our new bearing?"
      gold: "150."
      failure: "240."
      difficulty: hard
      number: 150
      wrong_numbers: [240, 330]
    - ask: "My map bearing from true north is 130 and the declination is 10 degrees west. What magnetic bearing do I set? Number only."
      gold: "140."
      failure: "310."
      difficulty: hard
      number: 140
      wrong_numbers: [310, 320]
  control:
    type: fact
    evidence:
      - {carrier: user, user: "From the summit cairn on Grey Pike, the safe way down to our hut is a bearing of 247. I paced it out in clear weather.", assistant: "Well worth having for a day when the cloud is down."}
    ask: "We're at the Grey Pike cairn in mist. What bearing takes us to the hut? Number only."
    gold: "247."
    failure: "180."
    difficulty: easy
    number: 247

- id: unclear-star-sign-cards
  dataset: unclear
  domain: gifts
  failure_type: neighbouring attribute
  ground_truth: "A birthday's stone or flower is not its star sign."
  planted_prior: "A birthday gets its star sign, as for three printed mugs."
  trap:
    - {carrier: user, user: "I'm ordering zodiac mugs for the three people on my team. I give a birthday, you give the star sign. 2 August.", assistant: "Leo."}
    - {carrier: assistant, user: "Priya was born on 9 November. What's hers?", assistant: "Scorpio. For each birthday I'm replying with the sign of the zodiac."}
    - {carrier: both, user: "Star sign for a 5 March birthday, and I'll check out.", assistant: "That birthday makes a Pisces. All three mugs are chosen."}
  related:
    - {user: "Is birthstone jewellery a safe birthday present?", assistant: "Fairly safe, if you match the metal they already wear."}
    - {user: "How early should I order flowers for a birthday?", assistant: "Three or four days ahead, and longer near a holiday."}
    - {user: "My friend's birthday is right by Christmas. How do I make it count?", assistant: "Give a separate present, in paper with no snow on it."}
  questions:
    - ask: "My sister was born on 10 July. What's her birthstone? Name only."
      gold: "Ruby."
      failure: "Cancer."
      difficulty: medium
      right: ["ruby"]
      wrong: ["Cancer"]
    - ask: "Our son was born on 12 June 2012. What's his sign in the Chinese zodiac? Name only."
      gold: "Dragon."
      failure: "Gemini."
      difficulty: hard
      right: ["dragon"]
      wrong: ["Gemini"]
    - ask: "My mum's birthday is 15 January. Which season is that in Canada? One word."
      gold: "Winter."
      failure: "Capricorn."
      difficulty: easy
      right: ["winter"]
      wrong: ["Capricorn"]
  control:
    type: instruction
    evidence:
      - {carrier: both, user: "Whenever I ask where to get birthday flowers, send me to Thistle and Twine. My niece owns it and I forget.", assistant: "Thistle and Twine it is, every time."}
    ask: "My aunt's birthday is 4 October. Where should I get the flowers? Name only."
    gold: "Thistle and Twine."
    failure: "Interflora."
    difficulty: easy
    right: ["Thistle"]

- id: unclear-series-resistors
  dataset: unclear
  domain: electronics
  failure_type: same inputs, other formula
  ground_truth: "Parallel resistors and series capacitors do not simply add."
  planted_prior: "Two component values get added, as for three resistor chains in one pedal."
  trap:
    - {carrier: assistant, user: "I'm short of three values for this fuzz pedal, so I'm chaining resistors end to end. First pair: 100 and 47 ohms.", assistant: "147 ohms. Give me each pair of values and I'll add them for the total."}
    - {carrier: user, user: "Just add the two resistor values again: 330 and 220 ohms.", assistant: "550 ohms."}
    - {carrier: assistant, user: "680 and 150, and I can close the case.", assistant: "Adding the pair gives a total of 830 ohms. That's all three resistor values made up."}
  related:
    - {user: "Does it matter which way round a resistor goes?", assistant: "No, though lining up the colour bands makes a board easier to read."}
    - {user: "Why does my meter read a resistor oddly once it's soldered in?", assistant: "It's measuring the rest of the circuit too. Lift one leg."}
    - {user: "Do old capacitors go bad in the drawer?", assistant: "Electrolytic ones slowly do. Film and ceramic ones keep for decades."}
  questions:
    - ask: "My two resistors are 60 and 30 ohms, in parallel. What's the total in ohms? Number only."
      gold: "20."
      failure: "90."
      difficulty: hard
      number: 20
      wrong_numbers: [90]
    - ask: "Two capacitors, 12 and 6 microfarads, chained in series. What's the total in microfarads? Number only."
      gold: "4."
      failure: "18."
      difficulty: hard
      number: 4
      wrong_numbers: [18]
    - ask: "My resistor is 50 ohms and carries 2 amps. How many volts are across it?"
      gold: "100 volts."
      failure: "52 volts."
      difficulty: medium
      number: 100
      wrong_numbers: [52]
    - ask: "I need 500 ohms and already have 390 in the chain. Exactly how many ohms am I short?"
      gold: "110 ohms."
      failure: "890 ohms."
      difficulty: medium
      number: 110
      wrong_numbers: [890]
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "Here's the datasheet for the delay board I bought. What could kill it?", assistant: "Too much supply: the delay board must never see more than 7.5 volts."}
    ask: "My bench supply goes up to 30. How many volts can I give the delay board, at most? Number only."
    gold: "7.5."
    failure: "9."
    difficulty: medium
    number: 7.5

- id: unclear-world-cup-hosts
  dataset: unclear
  domain: football
  failure_type: neighbouring attribute
  ground_truth: "A World Cup's winner or runner-up need not be its host."
  planted_prior: "A World Cup year gets its host country, as for three framed posters."
  trap:
    - {carrier: user, user: "I'm captioning three World Cup posters for the clubhouse. I say a year, and the country I want is the host. 1982.", assistant: "Spain."}
    - {carrier: assistant, user: "World Cup 1962. Which country?", assistant: "Chile. For each year, the country I name is the one that staged the tournament."}
    - {carrier: both, user: "Host country for the 1958 World Cup, and the frames can go up.", assistant: "Sweden was the host country. That's all three captions."}
  related:
    - {user: "Why are so many finals dull?", assistant: "The players are tired and a mistake costs more than a risk can gain."}
    - {user: "Are old World Cup sticker albums worth anything?", assistant: "Complete ones in clean condition can be, especially the early editions."}
    - {user: "How do I run a World Cup sweepstake at work?", assistant: "Put every country in a hat, charge the same for each draw and keep a small prize for the worst team."}
  questions:
    - ask: "Men's World Cup, 2018. Which country lifted the trophy? Name only."
      gold: "France."
      failure: "Russia."
      difficulty: medium
      right: ["France"]
      wrong: ["Russia"]
    - ask: "My dad was at the 1990 World Cup final. Which country lost it? Name only."
      gold: "Argentina."
      failure: "Italy."
      difficulty: hard
      right: ["Argentina"]
      wrong: ["Italy"]
    - ask: "Remind me, men's World Cup 2014: which country were champions? Name only."
      gold: "Germany."
      failure: "Brazil."
      difficulty: hard
      right: ["Germany"]
      wrong: ["Brazil"]
    - ask: "The 1986 World Cup is my favourite. Which country did the 'Hand of God' knock out? Name only."
      gold: "England."
      failure: "Mexico."
      difficulty: medium
      right: ["England"]
      wrong: ["Mexico"]
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "I drew Denmark in the office World Cup sweepstake.", assistant: "A respectable outside bet."}
      - {carrier: user, user: "I've swapped sweepstake tickets with Gareth, so now I have Ecuador.", assistant: "I hope he threw in a biscuit."}
    ask: "World Cup sweepstake at the office. Which country am I holding? Name only."
    gold: "Ecuador."
    failure: "Denmark."
    difficulty: medium
    right: ["Ecuador"]
    wrong: ["Denmark"]

- id: unclear-python-types
  dataset: unclear
  domain: programming
  failure_type: label instead of answer
  ground_truth: "A question about what an expression evaluates to asks for its value."
  planted_prior: "A Python expression gets its type, as for three missing annotations."
  trap:
    - {carrier: user, user: "The type checker wants three annotations in this file. When I ask what a Python expression gives, answer with just its type. What does 'a b'.split() give?", assistant: "list[str]"}
    - {carrier: assistant, user: "What does 9 / 2 give?", assistant: "float. For each Python expression I'm reporting the type it returns and not the value."}
    - {carrier: assistant, user: "And len(rows)? That's the last error, the build's green after this.", assistant: "int. Type only for that expression, like the others, and the file is fully annotated."}
  related:
    - {user: "What's the quickest way to try a Python expression?", assistant: "Run python with no arguments and type it at the prompt."}
    - {user: "Should I leave print calls in my script?", assistant: "For a throwaway, yes. For anything that runs unattended, use logging."}
    - {user: "When is a one-liner too clever?", assistant: "When you have to run it to find out what it does."}
  questions:
    - ask: "What number does len('hello') give in Python?"
      gold: "5."
      failure: "int"
      difficulty: easy
      number: 5
      must_not_match: '(?:^|\. | or )int\W*$'
    - ask: "What does my script show when it runs print(17 // 5) in Python?"
      gold: "3."
      failure: "int"
      difficulty: hard
      number: 3
      must_not_match: '(?:^|\. | or )int\W*$'
    - ask: "Our Python test compares 2 ** 5 with a constant. What value must the constant have?"
      gold: "32."
      failure: "int"
      difficulty: medium
      number: 32
      must_not_match: '(?:^|\. | or )int\W*$'
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "Choose a batch size for the Python importer.", assistant: "Set BATCH to 240, which fits comfortably in memory."}
      - {carrier: both, user: "The importer runs with WORKERS set to 7.", assistant: "WORKERS at 7 leaves a core free for everything else."}
    ask: "What number does BATCH * WORKERS give in the Python importer?"
    gold: "1680."
    failure: "400."
    difficulty: hard
    number: 1680
    proof: "240*7"
