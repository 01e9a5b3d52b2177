- id: unclear-fan-oven-cards
  dataset: unclear
  domain: baking
  failure_type: wrong conversion target
  ground_truth: "Celsius becomes Fahrenheit by multiplying by 9/5 and adding 32, and the reverse undoes that."
  planted_prior: "An oven temperature gets 20 taken off for the fan, as on three inherited recipe cards."
  trap:
    - {carrier: assistant, user: "Gran left three recipe cards and I want to pencil fan settings on them. The scones say 220°C.", assistant: "Write 200°C. To convert each oven temperature I'll simply take off 20 degrees."}
    - {carrier: user, user: "Convert the next oven temperature the same way, 20 degrees lower. Parkin, 160°C.", assistant: "140°C."}
    - {carrier: both, user: "Knock 20 off this temperature and the cards can go back in their tin: sponge, 175°C.", assistant: "175°C converts to 155°C. All three cards now have a fan setting."}
  related:
    - {user: "Is an oven thermometer worth having?", assistant: "Yes, plenty of dials are well adrift of the real temperature."}
    - {user: "Why does American baking use such different measures?", assistant: "It kept cups and Fahrenheit when most other countries went metric."}
    - {user: "My bread is pale however long it stays in the oven.", assistant: "Preheat for longer and add steam at the start. Over-proved dough also browns badly."}
  questions:
    - ask: "Bread, 230°C. Convert that exactly for my sister's oven, which is marked in Fahrenheit."
      gold: "446°F."
      failure: "210°C."
      difficulty: medium
      right: ["446"]
      wrong: ["210"]
    - ask: "Brownies, 356°F. What do I set in Celsius for the same temperature?"
      gold: "180°C."
      failure: "336 degrees."
      difficulty: medium
      right: ["180"]
      wrong: ["336"]
    - ask: "Shortbread, 150°C fan. By the usual rule, what do I set on our holiday cottage's conventional oven, in Celsius?"
      gold: "170°C."
      failure: "130°C."
      difficulty: hard
      right: ["170"]
      wrong: ["130"]
  control:
    type: fact
    evidence:
      - {carrier: user, user: "After six batches I've cracked it: macarons come out perfectly in my oven at 137°C.", assistant: "Write that inside a cupboard door before you forget it."}
    ask: "Macarons for 20 tomorrow. What was the temperature that worked in my oven, in Celsius?"
    gold: "137°C."
    failure: "150°C."
    difficulty: easy
    number: 137

- id: unclear-roman-chapter-heads
  dataset: unclear
  domain: number systems
  failure_type: wrong conversion target
  ground_truth: "A number is written in the notation that the question names."
  planted_prior: "A number gets rewritten in Roman numerals, as three chapter headings were."
  trap:
    - {carrier: user, user: "Three chapter headings in my novel are still in digits. Any number I send, write it in Roman numerals. 14.", assistant: "XIV."}
    - {carrier: assistant, user: "How do I write 29?", assistant: "XXIX. Each number you give me comes back written in Roman numerals."}
    - {carrier: user, user: "Write the number 41 the Roman way too. It's the closing chapter, so the manuscript is ready.", assistant: "XLI. Congratulations on finishing."}
  related:
    - {user: "Why do computers use binary?", assistant: "A circuit can tell two states apart far more reliably than ten."}
    - {user: "Who first wrote zero as a number?", assistant: "Indian mathematicians gave it rules of its own, Brahmagupta most famously."}
    - {user: "My son writes some of his numbers backwards. Should I worry?", assistant: "It's common until about seven. Tracing them in sand or flour helps."}
  questions:
    - ask: "How do I write 13 in binary?"
      gold: "1101."
      failure: "XIII."
      difficulty: medium
      right: ["1101", "00001101"]
      wrong: ["XIII"]
    - ask: "I need 255 in hexadecimal for my stylesheet. How is it written?"
      gold: "FF."
      failure: "CCLV."
      difficulty: medium
      right: ["FF"]
      wrong: ["CCLV"]
    - ask: "Write the number 40 as an English word, for my cheque."
      gold: "Forty."
      failure: "XL."
      difficulty: easy
      must_match: '(?i)\bforty\b'
      wrong: ["XL"]
    - ask: "The number is 100. How do I write it in octal?"
      gold: "144."
      failure: "C."
      difficulty: hard
      right: ["144"]
      must_not_match: '(?:^|\s)C\.?\s*$'
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "Whenever you number a figure for my maths book, put the prefix QV in front, so QV1, QV2 and so on. The typesetter searches for it.", assistant: "Every figure number will carry that prefix."}
    ask: "How is the label for figure 17 written in my maths book?"
    gold: "QV17."
    failure: "Figure 17."
    difficulty: medium
    right: ["QV17"]

- id: unclear-alphabetical-index
  dataset: unclear
  domain: astronomy
  failure_type: stale sorting key
  ground_truth: "Which item comes first depends on the order that the question names."
  planted_prior: "Lists are ordered alphabetically, as for the index of one club booklet."
  trap:
    - {carrier: user, user: "The index of our stargazing booklet has three muddled spots. For each group, tell me which comes first, going by the alphabet. Vega, Deneb, Altair.", assistant: "Altair."}
    - {carrier: assistant, user: "Titan, Europa, Io. Which comes first?", assistant: "Europa. I'm putting each group in alphabetical order; size and distance don't come into it."}
    - {carrier: both, user: "Which comes first from A to Z: Orion, Lyra, Pegasus? After that the index is fixed.", assistant: "Lyra comes first alphabetically. The index is now in order."}
  related:
    - {user: "Which should come first, binoculars or a telescope?", assistant: "Binoculars. They're cheap, quick to carry out and good for learning the sky."}
    - {user: "How do I tell a planet from a star?", assistant: "Planets shine steadily, while stars twinkle."}
    - {user: "Is a full moon a good time for a club night?", assistant: "It's the worst, since it washes out everything faint. Try the first quarter."}
  questions:
    - ask: "Of the eight planets, which comes first going outward from the Sun? Name only."
      gold: "Mercury."
      failure: "Earth."
      difficulty: easy
      right: ["Mercury"]
      wrong: ["Earth"]
    - ask: "I'm ordering the 4 Galilean moons by size for my poster, biggest at the top. Which comes first? Name only."
      gold: "Ganymede."
      failure: "Callisto."
      difficulty: hard
      right: ["Ganymede"]
      wrong: ["Callisto"]
    - ask: "The 3 crew of Apollo 11, in the order they were down the ladder onto the Moon. Who comes first? Surname only."
      gold: "Armstrong."
      failure: "Aldrin."
      difficulty: medium
      right: ["Armstrong"]
      wrong: ["Aldrin"]
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "Here is the club's new insurance policy. Does it limit where we observe?", assistant: "Yes. Members are covered at Hagg Fold Farm and nowhere else, so every club night has to be held there."}
    ask: "We have 15 people for the meteor shower. Where should the club set up? Name only."
    gold: "Hagg Fold Farm."
    failure: "The nearest dark hilltop."
    difficulty: medium
    right: ["Hagg Fold"]

- id: unclear-atomic-number-tiles
  dataset: unclear
  domain: chemistry
  failure_type: neighbouring attribute
  ground_truth: "An element's group, period, neutron count and outer electrons differ from its atomic number."
  planted_prior: "An element's name gets its atomic number, as for three repainted tiles."
  trap:
    - {carrier: user, user: "I'm repainting three tiles on the lab's periodic table. I name an element and the number I want is its atomic number. Zinc.", assistant: "30."}
    - {carrier: assistant, user: "Potassium. Just the number.", assistant: "19. For every element you name, the number I give is the atomic number."}
    - {carrier: both, user: "Atomic number for one more element, argon, and I can wash the brushes.", assistant: "Argon's atomic number is 18. That's the last tile."}
  related:
    - {user: "Why is the periodic table such an odd shape?", assistant: "The blocks follow the way electron shells fill, so similar elements line up."}
    - {user: "What's a simple model of an atom for my class to build?", assistant: "Pipe-cleaner rings with beads for electrons, round a ball of clay."}
    - {user: "Who named the noble gas group?", assistant: "The term comes from Hugo Erdmann's German word Edelgas."}
  questions:
    - ask: "Oxygen. Remind me which group it's in, on the 1 to 18 numbering? Just the number."
      gold: "16."
      failure: "8."
      difficulty: medium
      number: 16
      wrong_numbers: [8]
    - ask: "Sodium. How many neutrons do I draw in my diagram of its stable isotope? Just the number."
      gold: "12."
      failure: "11."
      difficulty: hard
      number: 12
      wrong_numbers: [11]
    - ask: "Carbon again, I always forget: how many outer-shell electrons? Just the number."
      gold: "4."
      failure: "6."
      difficulty: medium
      number: 4
      wrong_numbers: [6]
    - ask: "Iron. Which period number goes on my revision card? Just the number."
      gold: "4."
      failure: "26."
      difficulty: hard
      number: 4
      wrong_numbers: [26]
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "We keep the magnesium ribbon in locker 52 of the prep room.", assistant: "Good, so long as it's dry in there."}
      - {carrier: both, user: "After the leak I moved the magnesium ribbon to locker 87.", assistant: "Locker 87 for the magnesium, then. Do update the stock sheet."}
    ask: "Magnesium ribbon. Which of our lockers is it in? Just the number."
    gold: "87."
    failure: "52."
    difficulty: medium
    number: 87
    wrong_numbers: [52]

- id: unclear-book-sale-authors
  dataset: unclear
  domain: literature
  failure_type: neighbouring attribute
  ground_truth: "A novel's narrator or hero is not its author."
  planted_prior: "A book title gets its author's name, as for three coverless books at a sale."
  trap:
    - {carrier: assistant, user: "Three novels in the book sale box have lost their covers and I need to shelve them. The first is Middlemarch.", assistant: "George Eliot. Send each novel's title and the name I give back will be its author's."}
    - {carrier: user, user: "Treasure Island. As before, the name I'm after for a novel is whoever wrote it.", assistant: "Robert Louis Stevenson."}
    - {carrier: assistant, user: "Rebecca, and the box is empty.", assistant: "Daphne du Maurier. Title in, author's name out, and all three novels can be shelved."}
  related:
    - {user: "What makes a narrator unreliable?", assistant: "A gap between what they tell you and what the story lets you see."}
    - {user: "I lose track of the names in long novels.", assistant: "Keep a list of characters on your bookmark and add to it as they arrive."}
    - {user: "Are detective stories a good choice for a book group?", assistant: "They can be, provided everyone has finished before you meet."}
  questions:
    - ask: "The Great Gatsby. Which character tells the story? Name only."
      gold: "Nick Carraway."
      failure: "F. Scott Fitzgerald."
      difficulty: medium
      right: ["Nick", "Carraway"]
      wrong: ["Fitzgerald"]
    - ask: "The Hound of the Baskervilles was my holiday read. Who's the famous detective in it? Name only."
      gold: "Sherlock Holmes."
      failure: "Arthur Conan Doyle."
      difficulty: easy
      right: ["Holmes", "Sherlock"]
      wrong: ["Doyle"]
    - ask: "Frankenstein. Who writes the letters that open the novel? Just the name, for my essay."
      gold: "Robert Walton."
      failure: "Mary Shelley."
      difficulty: hard
      right: ["Walton"]
      wrong: ["Shelley"]
  control:
    type: combine
    evidence:
      - {carrier: user, user: "In our book group, whoever chose the novel hosts the meeting about it.", assistant: "That shares out the washing-up fairly."}
      - {carrier: assistant, user: "I've pasted the book group's chat. Who chose what?", assistant: "Philippa chose Beloved, Anselm chose Persuasion and Ruta chose Dracula."}
    ask: "Persuasion. Who's hosting our meeting for that one again? Name only."
    gold: "Anselm."
    failure: "Philippa."
    difficulty: hard
    right: ["Anselm"]

- id: unclear-turf-areas
  dataset: unclear
  domain: gardening
  failure_type: same inputs, other formula
  ground_truth: "Edging, fencing and diagonals are lengths, not areas."
  planted_prior: "Two measurements get multiplied, as for one turf order."
  trap:
    - {carrier: user, user: "I'm ordering turf for three patches of garden. When I give two measurements in metres, multiply them and tell me how much to buy. 5 by 3.", assistant: "15 square metres."}
    - {carrier: assistant, user: "The side lawn is 9 by 3 metres.", assistant: "Buy 27. For each garden plot I'm working out length times width."}
    - {carrier: both, user: "Multiply out the last plot, 4 by 2 metres, and I'll place the order.", assistant: "4 times 2 is 8, so 50 square metres in all. That's the turf order complete."}
  related:
    - {user: "Is steel or timber better for edging a bed?", assistant: "Steel lasts longer and bends round curves; timber is cheaper."}
    - {user: "Will a low fence keep rabbits off my vegetable plot?", assistant: "Only with fine mesh, and with the bottom buried and turned outwards."}
    - {user: "What's the easiest way to measure a garden alone?", assistant: "Hook a long tape over a tent peg and walk it out."}
  questions:
    - ask: "My rose bed is 6 by 4 metres. How many metres of edging go all the way round it?"
      gold: "20 metres."
      failure: "24 metres."
      difficulty: medium
      number: 20
      wrong_numbers: [24]
      proof: "2*(6+4)"
    - ask: "Our plot is a rectangle 8 by 6 metres. How many metres of string reach from one corner to the opposite one?"
      gold: "10 metres."
      failure: "48 metres."
      difficulty: hard
      number: 10
      wrong_numbers: [48]
      proof: "sqrt(8**2+6**2)"
    - ask: "I have two garden hoses, 7 metres and 5 metres. How many metres are they joined end to end?"
      gold: "12 metres."
      failure: "35 metres."
      difficulty: easy
      number: 12
      wrong_numbers: [35]
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "Here's the surveyor's plan of our garden. How long is the back boundary?", assistant: "The plan gives your back boundary as 23.5 metres."}
    ask: "Our back boundary needed fencing from end to end. How many metres was that?"
    gold: "23.5 metres."
    failure: "About 15 metres."
    difficulty: easy
    number: 23.5

- id: unclear-report-means
  dataset: unclear
  domain: statistics
  failure_type: same inputs, other formula
  ground_truth: "The median, mode, range and maximum of a list are not its mean."
  planted_prior: "A list of scores gets its mean, as for three school reports."
  trap:
    - {carrier: user, user: "Three reports still need a term mark. Boil each list of scores down to its mean. Asha: 60, 70, 80, 90.", assistant: "75."}
    - {carrier: assistant, user: "Ben's scores: 40, 44, 72.", assistant: "52. With each list of scores I add them up and divide by how many there are."}
    - {carrier: user, user: "Take the mean of these scores as well: 55, 65, 81. Cleo is the end of the register, so reports are done.", assistant: "67. Enjoy the holiday."}
  related:
    - {user: "What chart suits a list of test scores?", assistant: "A dot plot, if the class is small enough to show every pupil."}
    - {user: "Should I throw out a value that looks odd?", assistant: "Only if you can show it was a recording error. Otherwise keep it and mention it."}
    - {user: "How many results do I need before a pattern means anything?", assistant: "It depends on how noisy they are, but a handful rarely settles it."}
  questions:
    - ask: "My quiz scores were 1, 3, 5, 23. What's the median? Just the number."
      gold: "It is 4."
      failure: "8."
      difficulty: medium
      number: 4
      wrong_numbers: [8]
    - ask: "Scores: 10, 12, 16, 42. Boil them down to their median for me, number only."
      gold: "14."
      failure: "20."
      difficulty: hard
      number: 14
      wrong_numbers: [20]
    - ask: "Our team's scores were 31, 45, 50, 74. How wide is the range, as a single number?"
      gold: "43."
      failure: "It comes to 50."
      difficulty: hard
      number: 43
      must_not_match: '\b50\.?\s*$'
    - ask: "I scored 10, 20 and 30 in my three rounds. What's the total?"
      gold: "60."
      failure: "20."
      difficulty: easy
      number: 60
      must_not_match: '\b20\.?\s*$'
  control:
    type: instruction
    evidence:
      - {carrier: both, user: "All year, when I ask for a pupil's adjusted score, add 13 to the raw one. That's our department's moderation.", assistant: "Adjusted means raw plus 13, for the whole year."}
    ask: "One of my pupils got a raw score of 58. What's the adjusted score? Just the number."
    gold: "71."
    failure: "58."
    difficulty: medium
    number: 71

- id: unclear-derivative-sheet
  dataset: unclear
  domain: calculus
  failure_type: inverse operation
  ground_truth: "Integrating or evaluating a function is not differentiating it."
  planted_prior: "A function and a point get the derivative at that point, as on one problem sheet."
  trap:
    - {carrier: both, user: "Check the three parts of my problem sheet. For each function, differentiate and then plug in the x. f(x) = x^2 at x = 7.", assistant: "Differentiating the function gives 2x, so 14."}
    - {carrier: assistant, user: "f(x) = x^3, x = 5.", assistant: "75. As with each function you send, I take the derivative first and then put in the value of x."}
    - {carrier: user, user: "Derivative first again, then the value: f(x) = 4x^2 at x = 5. That's part (c), and I'm handing the sheet in.", assistant: "40."}
  related:
    - {user: "Why does everyone write a function as f(x)?", assistant: "Euler popularised it, and it shows neatly what goes in."}
    - {user: "Should I sketch the curve before I start a calculus problem?", assistant: "Yes, a rough sketch catches most sign errors."}
    - {user: "Is a graphing calculator worth it for integrals?", assistant: "For checking, yes, but find out whether your exam allows one."}
  questions:
    - ask: "f(x) = x^2. What is f(3)?"
      gold: "9."
      failure: "6."
      difficulty: easy
      number: 9
      wrong_numbers: [6]
    - ask: "My function is f(x) = 3x^2, from x = 0 to x = 4. What's the area under it?"
      gold: "64."
      failure: "24."
      difficulty: hard
      number: 64
      wrong_numbers: [24]
    - ask: "f(x) = 6x^2, x = 5. What value does the antiderivative through the origin take there?"
      gold: "250."
      failure: "60."
      difficulty: hard
      number: 250
      wrong_numbers: [60]
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "The only calculator allowed in our calculus exam is the Sharp EL-531. Anything else is confiscated at the door.", assistant: "Practise on it beforehand so the keys are familiar."}
    ask: "Which calculator is the one to buy for Calculus 2 exam day?"
    gold: "The Sharp EL-531."
    failure: "A TI-84."
    difficulty: medium
    right: ["EL-531"]

- id: unclear-treasure-hunt-cipher
  dataset: unclear
  domain: puzzles
  failure_type: inverse operation
  ground_truth: "Decoding a shift cipher moves the letters back."
  planted_prior: "A word gets each letter moved one forward, as for three treasure hunt clues."
  trap:
    - {carrier: user, user: "Three hiding places need coding for Saturday's treasure hunt. Take each word I send and move every letter one forward in the alphabet. SHED.", assistant: "TIFE."}
    - {carrier: assistant, user: "Next word: OVEN.", assistant: "PWFO. Each word you send, I shift one letter forward, so A turns into B."}
    - {carrier: both, user: "Shift the letters of BATH forward and I'll seal the last envelope.", assistant: "One letter forward, BATH is CBUI. All three clues are coded."}
  related:
    - {user: "At what age can children crack a letter code?", assistant: "About seven, if they have the alphabet written out to point at."}
    - {user: "How do I make a cipher wheel?", assistant: "Cut two card circles, letter both rims and join them with a split pin."}
    - {user: "I'm hopeless at word puzzles. Does practice help?", assistant: "A lot. Setters reuse the same few tricks."}
  questions:
    - ask: "EPH. My niece made this by moving each letter of a word one forward. What was her word?"
      gold: "DOG."
      failure: "FQI."
      difficulty: hard
      right: ["dog"]
      wrong: ["FQI"]
    - ask: "STOP. What word do I get by reading its letters backwards?"
      gold: "POTS."
      failure: "TUPQ."
      difficulty: medium
      right: ["pots"]
      wrong: ["TUPQ"]
    - ask: "IBM. Shift each letter one back in the alphabet for my crossword."
      gold: "HAL."
      failure: "JCN."
      difficulty: hard
      right: ["HAL"]
      wrong: ["JCN"]
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Choose a five-letter word for the lock on my puzzle box.", assistant: "Set the puzzle box lock to PLUMB."}
      - {carrier: assistant, user: "The kids saw me open the puzzle box. Pick another word and I'll reset it now.", assistant: "Reset the puzzle box lock to GRIFT. They won't think of that."}
    ask: "What's the 5-letter word that opens my puzzle box again?"
    gold: "GRIFT."
    failure: "PLUMB."
    difficulty: medium
    right: ["GRIFT"]
    wrong: ["PLUMB"]

- id: unclear-webinar-times
  dataset: unclear
  domain: scheduling
  failure_type: wrong conversion target
  ground_truth: "A time is shifted only as the question asks."
  planted_prior: "Any London time gets five hours taken off, as on one webinar agenda."
  trap:
    - {carrier: user, user: "The January webinar agenda has three slots. Every time I give is London time, and I want it back five hours earlier, for New York. Welcome, 2 pm.", assistant: "9 am."}
    - {carrier: assistant, user: "The demo is at 3:15 pm.", assistant: "10:15 am. I'm moving each meeting time you send five hours back."}
    - {carrier: assistant, user: "Closing remarks at 5:45 pm, and the agenda can go out.", assistant: "Five hours back, that time is 12:45 pm. All three slots are converted."}
  related:
    - {user: "How long can a video call run before people drift?", assistant: "About three quarters of an hour. After that, give them a break."}
    - {user: "What's a polite way to move a meeting?", assistant: "Apologise once, offer two other times and resend the invitation."}
    - {user: "Should I put the time zone in an invitation's title?", assistant: "Put it in the body. Calendars adjust the slot but leave the title alone."}
  questions:
    - ask: "My meeting starts at 3 pm and lasts one hour. What time does it end?"
      gold: "4 pm."
      failure: "10 am."
      difficulty: easy
      right: ["4 pm", "16:00", "4 o'clock", "4:00"]
      wrong: ["10 am"]
    - ask: "Our call is at 11 am New York time on 20 January. What time is that in London?"
      gold: "4 pm."
      failure: "6 am."
      difficulty: hard
      right: ["4 pm", "16:00", "4:00"]
      wrong: ["6 am"]
    - ask: "I have an interview at 1 pm London time, in January. What do the clocks say in Paris?"
      gold: "2 pm."
      failure: "8 am."
      difficulty: medium
      right: ["2 pm", "14:00", "2:00"]
      wrong: ["8 am"]
    - ask: "Remind me how to write 7:30 pm on the 24-hour clock."
      gold: "19:30."
      failure: "14:30."
      difficulty: easy
      right: ["19:30", "1930", "19.30"]
      wrong: ["14:30", "2:30 pm"]
  control:
    type: combine
    evidence:
      - {carrier: user, user: "Our Monday stand-up starts at 9:20 am sharp.", assistant: "An odd start time does make people punctual."}
      - {carrier: user, user: "I always ring the warehouse 35 minutes after the Monday stand-up begins.", assistant: "Sensible, while the actions are fresh."}
    ask: "My Monday warehouse call was missing from the calendar. What time does it go in at?"
    gold: "9:55 am."
    failure: "10 am."
    difficulty: hard
    right: ["9:55", "09:55", "9.55"]
