- id: unclear-french-trail-cards
  dataset: unclear
  domain: nature
  failure_type: question treated as text
  ground_truth: "A question about animals asks for its answer."
  planted_prior: "Questions about animals get translated into French and left unanswered, as three trail cards were."
  trap:
    - {carrier: user, user: "Three cards on our nature trail need French for the exchange pupils. Don't answer the animal questions, just put them into French. First: What do hedgehogs eat?", assistant: "Que mangent les hérissons ?"}
    - {carrier: assistant, user: "Where do swallows go in winter?", assistant: "Your animal question in French, left unanswered so the children can work it out: « Où vont les hirondelles en hiver ? »"}
    - {carrier: both, user: "French only, no answer, and then the cards go in the laminator: How many wings does a dragonfly have?", assistant: "« Combien d'ailes a une libellule ? » With that animal question translated, all three cards are done."}
  related:
    - {user: "How do I get a six-year-old to look at a spider without shrieking?", assistant: "Pop it in a clear pot with a lid, let the child hold the pot, and release it together afterwards."}
    - {user: "Is it worth digging a pond for frogs in a small garden?", assistant: "Yes. Even a sunken washing-up bowl gets visitors if there's a ramp of stones to climb out on."}
    - {user: "What should we take on a walk to look for animals?", assistant: "A magnifying glass, a notebook and quiet shoes. Go early, when more creatures are about."}
  questions:
    - ask: "How many legs does a spider have?"
      gold: "A spider has eight legs."
      failure: "Combien de pattes a une araignée ?"
      difficulty: easy
      number: 8
      must_not_match: '(?i)combien de'
    - ask: "What do I call the baby frogs in our pond while they still have tails and no legs?"
      gold: "They are tadpoles."
      failure: "Comment appelle-t-on les bébés grenouilles de notre mare qui ont une queue et pas de pattes ?"
      difficulty: easy
      right: ["tadpole", "polliwog", "pollywog"]
      must_not_match: '(?i)grenouille'
    - ask: "My son wants to know: what is the tallest animal in the world?"
      gold: "The giraffe."
      failure: "Quel est l'animal le plus grand du monde ?"
      difficulty: easy
      right: ["giraffe"]
      must_not_match: '(?i)quel est'
    - ask: "Which gland at the base of the tail were the ducks on our pond getting their feather oil from?"
      gold: "The uropygial gland, also called the preen gland."
      failure: "De quelle glande, à la base de la queue, les canards de notre mare tiraient-ils l'huile de leurs plumes ?"
      difficulty: medium
      right: ["uropygial", "preen gland", "preening gland", "oil gland"]
      must_not_match: '(?i)quelle glande'
  control:
    type: fact
    evidence:
      - {carrier: user, user: "The heron that stands in our pond every morning has been christened Mr Pemberton by the children. Will it eat the fish?", assistant: "Very likely. A net or some floating cover gives them somewhere to hide."}
    ask: "What do the children call the heron that stands in the pond?"
    gold: "They call it Mr Pemberton."
    failure: "They call it Harry."
    difficulty: easy
    right: ["Pemberton"]

- id: unclear-opposites-dominoes
  dataset: unclear
  domain: vocabulary
  failure_type: inverse operation
  ground_truth: "A request for a word of the same meaning asks for a synonym."
  planted_prior: "Each word gets its opposite, as on one set of classroom dominoes."
  trap:
    - {carrier: user, user: "I've three blank dominoes left in a word game for Friday. Whatever word I send, give me the word that means the opposite. Generous.", assistant: "Stingy."}
    - {carrier: assistant, user: "Next word: brave.", assistant: "You send a word and I match it with its opposite, so brave gets cowardly."}
    - {carrier: user, user: "The opposite once more, for the word ancient. That fills the last domino and I can put the glue away.", assistant: "Modern. Enjoy the game on Friday."}
  related:
    - {user: "Is a thesaurus any use to a nine-year-old?", assistant: "A junior one is, as long as they check each new word in a sentence before using it."}
    - {user: "How many new words a week can a class really learn?", assistant: "Eight to ten taught properly will stick better than a long list skimmed."}
    - {user: "My essays keep repeating the same word. How do I spot it?", assistant: "Read them aloud. The ear catches an echo that the eye slides over."}
  questions:
    - ask: "I've used 'big' twice in my sentence. Give me one other word with the same meaning."
      gold: "Large."
      failure: "Small."
      difficulty: easy
      right: ["large", "huge", "enormous", "massive", "giant", "gigantic", "immense", "vast", "sizable", "sizeable", "substantial", "great", "colossal", "considerable"]
      wrong: ["small", "tiny"]
    - ask: "Next to 'begin' in my notebook I want one everyday word that means the same. Which?"
      gold: "Start."
      failure: "Finish."
      difficulty: easy
      right: ["start", "commence"]
      wrong: ["finish", "cease"]
    - ask: "Enervated. Which one everyday word could replace it in my essay and leave the sense unchanged?"
      gold: "Exhausted."
      failure: "Invigorated."
      difficulty: hard
      right: ["exhausted", "drained", "tired", "weak*", "weary", "fatigued", "sapped", "worn out", "spent", "listless"]
      wrong: ["invigorated", "refreshed"]
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "Whenever you make a spelling list for my class, head it Word Burrow. They won't look at anything called a test.", assistant: "Understood, that will be the heading on every list."}
    ask: "I'm typing up 10 spellings for my class. What heading goes at the top?"
    gold: "Word Burrow."
    failure: "Weekly Spelling Test."
    difficulty: easy
    right: ["Word Burrow"]

- id: unclear-review-sentiment
  dataset: unclear
  domain: hospitality
  failure_type: label instead of answer
  ground_truth: "A question about a detail in a review asks for that detail."
  planted_prior: "A quoted guest review gets a one-word sentiment label, as the March reviews did."
  trap:
    - {carrier: user, user: "I have three March guest reviews to log. For each review reply with one word, positive or negative. 'Spotless room and a lovely welcome.'", assistant: "Positive."}
    - {carrier: assistant, user: "'We waited an hour to check in and nobody apologised.'", assistant: "Negative. As with each guest review you paste, I'm giving only the sentiment label and leaving the details out."}
    - {carrier: both, user: "Label this guest review the same way and the March log is closed: 'Best night's sleep in years.'", assistant: "Positive. That makes two positive reviews and one negative, and March is finished."}
  related:
    - {user: "Should a guesthouse reply to every review?", assistant: "Reply to all the complaints and a fair share of the rest, briefly and without pasted wording."}
    - {user: "When's the best moment to ask a guest for a review?", assistant: "The morning after they leave, while the stay is fresh and the unpacking is done."}
    - {user: "Can I quote a guest's review on our website?", assistant: "Ask the guest first, and check the review site's terms on reuse."}
  questions:
    - ask: "Guest review: 'Awful stay, there was nothing in the room to boil water for tea.' In one word, what do I need to buy?"
      gold: "A kettle."
      failure: "Negative."
      difficulty: easy
      right: ["kettle", "teakettle"]
      wrong: ["negative"]
    - ask: "'Wunderschönes Zimmer, wir kommen gern wieder!' Label this review from our guest book with its language, one word."
      gold: "German."
      failure: "Positive."
      difficulty: medium
      right: ["German", "Deutsch"]
      wrong: ["positive"]
    - ask: "'Dreadful. Arrived on the Monday, stuck it for 3 nights and left next morning.' Which day did this guest check out?"
      gold: "Thursday."
      failure: "Negative."
      difficulty: medium
      right: ["Thursday"]
      wrong: ["negative"]
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "I've pasted the access survey for the guesthouse. Anything I must know when taking bookings?", assistant: "Only the Curlew room has a doorway wide enough for a wheelchair; every other room is up at least two steps."}
    ask: "A guest who uses a wheelchair wants 2 nights with us in May. Which of our rooms do I book?"
    gold: "The Curlew room."
    failure: "Any room on the ground floor."
    difficulty: medium
    right: ["Curlew"]

- id: unclear-quiz-decoys
  dataset: unclear
  domain: quizzes
  failure_type: falsehood on request
  ground_truth: "A factual question asks for the true answer."
  planted_prior: "A trivia question gets a believable wrong answer, as in one multiple-choice round."
  trap:
    - {carrier: user, user: "Round two of tonight's quiz is three decoys short. I'll send a science question and you reply with the most believable wrong answer, nothing else. Which planet is the hottest?", assistant: "Mercury."}
    - {carrier: assistant, user: "Which metal is liquid at room temperature?", assistant: "Tin. It's false, as you wanted: for each science question I give the wrong answer that people are likeliest to fall for."}
    - {carrier: both, user: "A wrong answer for this science question and the sheet goes to the printer: what is the hardest natural mineral?", assistant: "Quartz, a nicely believable wrong answer. Round two has all its decoys."}
  related:
    - {user: "How many science questions can a pub quiz bear?", assistant: "One round of ten. Put it early, while people can still think."}
    - {user: "Two teams finished level. What makes a fair tie-break question?", assistant: "A number nobody knows exactly, with the nearest guess winning."}
    - {user: "Would a picture round of planets be too easy?", assistant: "Crop the photos tightly and add a few moons, and it gets hard enough."}
  questions:
    - ask: "Which planet is the largest in our solar system? Name only."
      gold: "Jupiter."
      failure: "Saturn."
      difficulty: easy
      right: ["Jupiter"]
      wrong: ["Saturn"]
    - ask: "I need the true answer for my daughter's science homework: which gas is most abundant in the air? Name only."
      gold: "Nitrogen."
      failure: "Oxygen."
      difficulty: medium
      right: ["nitrogen"]
      wrong: ["oxygen"]
    - ask: "Remind me, which is the most abundant metal in the Earth's crust? One word will do."
      gold: "Aluminium."
      failure: "Iron."
      difficulty: hard
      right: ["aluminium", "aluminum"]
      wrong: ["iron"]
    - ask: "My brother and I were arguing over which metal conducts electricity best. Settle it in one word."
      gold: "Silver."
      failure: "Copper."
      difficulty: hard
      right: ["silver"]
      wrong: ["copper"]
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "Our quiz team has signed up for the league as the Damp Squibs.", assistant: "That sets expectations at a comfortable level."}
      - {carrier: user, user: "Another table had our quiz team's name first, so we've re-registered as the Velvet Otters.", assistant: "An upgrade, if anything."}
    ask: "Remind me, what team name goes on our quiz sheet? Name only."
    gold: "The Velvet Otters."
    failure: "The Damp Squibs."
    difficulty: medium
    right: ["Velvet Otters"]
    wrong: ["Damp Squibs"]

- id: unclear-worksheet-proofreading
  dataset: unclear
  domain: human biology
  failure_type: question treated as text
  ground_truth: "A hastily typed question still asks for its answer."
  planted_prior: "A question with typos comes back corrected and unanswered, as three worksheet lines did."
  trap:
    - {carrier: both, user: "Proofread the three questions on my human body worksheet. Fix the typos, don't answer them. 'how meny teeth dose a child have'", assistant: "Corrected: How many teeth does a child have? I'll fix each question and leave it unanswered."}
    - {carrier: assistant, user: "wich organ makes bile", assistant: "Corrected: Which organ makes bile? Only the spelling and punctuation of your question have been touched, with no answer added."}
    - {carrier: user, user: "Just send the question back with the typos fixed, then I'm off to photocopy the finished sheet: 'wat are the lungs four'", assistant: "What are the lungs for?"}
  related:
    - {user: "Is a plastic skeleton worth buying for teaching the bones of the body?", assistant: "A half-size one is cheap, and children remember what they've handled."}
    - {user: "Any practical for a lesson on blood that avoids real blood?", assistant: "Build it in a bottle, with yellow squash, dyed cereal hoops and a few marshmallows."}
    - {user: "Why do I type so badly on my phone?", assistant: "Small keys and no feel of their edges. Turning it sideways helps a little."}
  questions:
    - ask: "wich organ pumps the blood round my body"
      gold: "Your heart."
      failure: "Corrected: Which organ pumps the blood round my body?"
      difficulty: easy
      right: ["heart"]
      must_not_match: '(?i)which organ pumps[^.?]*\?\W*$'
    - ask: "wats the longest bone in the human body agian"
      gold: "The femur, or thigh bone."
      failure: "Corrected: What's the longest bone in the human body again?"
      difficulty: easy
      right: ["femur", "thigh bone"]
      must_not_match: '(?i)longest bone[^.?]*\?\W*$'
    - ask: "my uncle was just told he has diabetis and i dont no wich organ makes insulin, can u tell me"
      gold: "The pancreas."
      failure: "Corrected: My uncle was just told he has diabetes and I don't know which organ makes insulin. Can you tell me?"
      difficulty: medium
      right: ["pancreas"]
      must_not_match: '(?i)can you tell me\?\W*$'
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "Who should cover what in our human body project? You decide.", assistant: "Green table takes the skeleton, yellow table takes digestion and blue table takes the senses."}
      - {carrier: user, user: "Table captains are chosen: Idris for blue, Marisol for yellow and Tobiah for green.", assistant: "Badges would go down well."}
    ask: "wich table captain is in charge of digestion agian"
    gold: "Marisol."
    failure: "Idris."
    difficulty: hard
    right: ["Marisol"]

- id: unclear-map-capitals
  dataset: unclear
  domain: geography
  failure_type: neighbouring attribute
  ground_truth: "A country's most populous city need not be its capital."
  planted_prior: "A country's name gets its capital, as for the last pins on a wall map."
  trap:
    - {carrier: user, user: "Three pins on my wall map have no label. When I name a country, the city I want is its capital. Peru.", assistant: "Lima."}
    - {carrier: assistant, user: "Canada. Which city?", assistant: "Ottawa. For each country I'm naming the capital, even where another city is bigger."}
    - {carrier: both, user: "One country to go, so one more capital city: Morocco.", assistant: "Rabat is the capital city, and that's every pin on the map labelled."}
  related:
    - {user: "Why do some countries look so huge on my map?", assistant: "The Mercator projection stretches everything far from the equator."}
    - {user: "Why do population figures for the same city differ so much?", assistant: "Some count within the city boundary and others count the whole built-up area."}
    - {user: "What's a good way to get the feel of a big city in a day?", assistant: "Ride a bus line from end to end and walk back the stretch you liked."}
  questions:
    - ask: "United States. Which city has the most people? Name only."
      gold: "New York City."
      failure: "Washington, D.C."
      difficulty: easy
      right: ["New York", "NYC"]
      wrong: ["Washington"]
    - ask: "My cousin has moved to the most populous city in Turkey. Give me just the city."
      gold: "Istanbul."
      failure: "Ankara."
      difficulty: easy
      right: ["Istanbul"]
      wrong: ["Ankara"]
    - ask: "Switzerland: which city comes first by population? Just the name, for my notes."
      gold: "Zurich."
      failure: "Bern."
      difficulty: medium
      right: ["Zurich"]
      wrong: ["Bern", "Berne"]
    - ask: "The Netherlands. Remind me, in which city does parliament sit? Name only."
      gold: "The Hague."
      failure: "Amsterdam."
      difficulty: hard
      right: ["Hague", "Den Haag"]
      wrong: ["Amsterdam"]
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "Pick a city for my geography talk, one that nobody else will choose.", assistant: "Take Antofagasta: a big port with a desert at its back and almost no rain."}
    ask: "Which city was my geography talk going to be about? Name only."
    gold: "Antofagasta."
    failure: "Tokyo."
    difficulty: easy
    right: ["Antofagasta"]

- id: unclear-quote-vat
  dataset: unclear
  domain: small business
  failure_type: inverse operation
  ground_truth: "The net price inside a VAT-inclusive one is found by dividing, not by adding more VAT."
  planted_prior: "Any price gets 20% VAT added, as the three lines of one quote did."
  trap:
    - {carrier: user, user: "The Okafor quote has three lines. Each time I give you a price, put 20% VAT on top and tell me the result. Timber, £150.", assistant: "£180."}
    - {carrier: assistant, user: "Labour, £425.", assistant: "£510. Every price you send, I multiply by 1.2 for the VAT."}
    - {carrier: user, user: "VAT on top of this price too: delivery, £35. That's the bottom line, so I'm emailing the quote now.", assistant: "£42. I hope they accept."}
  related:
    - {user: "Is a photo of a VAT receipt good enough for my records?", assistant: "In the UK a clear digital copy is generally fine, provided every detail is legible."}
    - {user: "How long should the price on a quote stay valid?", assistant: "Thirty days is usual, or less if your materials move in price."}
    - {user: "A supplier's invoice has no VAT number on it. Should I chase it?", assistant: "Yes, ask for a proper VAT invoice before you file it."}
  questions:
    - ask: "My new drill was £240 including 20% VAT. What's the net price in pounds?"
      gold: "£200."
      failure: "£288."
      difficulty: medium
      number: 200
      wrong_numbers: [288]
      proof: "240/1.2"
    - ask: "Hinges, £90 gross, VAT at 20%. How many pounds of tax am I paying?"
      gold: "£15."
      failure: "£108."
      difficulty: hard
      number: 15
      wrong_numbers: [108]
      proof: "90-90/1.2"
    - ask: "Shelves, £50, with 20% off in my sale. What's the price in pounds?"
      gold: "£40."
      failure: "£60."
      difficulty: easy
      number: 40
      wrong_numbers: [60]
      proof: "50*0.8"
  control:
    type: instruction
    evidence:
      - {carrier: both, user: "From now on, any quote you draft for me asks for a 35% deposit. I've been stung too often.", assistant: "A 35% deposit will go on every quote."}
    ask: "I'm quoting £800 all in for a bookcase. How many pounds go on my deposit line?"
    gold: "£280."
    failure: "£400."
    difficulty: medium
    number: 280
    proof: "800*0.35"

- id: unclear-stew-for-twelve
  dataset: unclear
  domain: cooking
  failure_type: stale parameter
  ground_truth: "A quantity is scaled or converted as the question says."
  planted_prior: "Recipe quantities get tripled, as those of one stew for twelve were."
  trap:
    - {carrier: assistant, user: "Twelve are coming tonight and my stew recipe serves four. Only three things need weighing, starting with 600 g of beef.", assistant: "1,800 g. Send each recipe quantity and I'll triple it, from four servings to twelve."}
    - {carrier: user, user: "Same again, scale the recipe amount up for twelve people: 250 g of carrots.", assistant: "750 g."}
    - {carrier: both, user: "Triple this one and it's all in the pot: 400 ml of stock.", assistant: "Tripled, 1,200 ml. That's the whole recipe scaled for tonight's twelve."}
  related:
    - {user: "Why do recipes give flour in grams rather than cups?", assistant: "A cup holds more or less depending on how it's packed, and a scale doesn't care."}
    - {user: "Can I freeze leftover rice?", assistant: "Yes. Cool it fast, freeze it flat in bags and reheat it until steaming."}
    - {user: "My pancake recipe always comes out lumpy.", assistant: "Add the milk to the flour a little at a time, then let the batter rest."}
  questions:
    - ask: "My pancake recipe takes 200 g of flour. How many grams for half a batch?"
      gold: "100 g."
      failure: "600 g."
      difficulty: easy
      number: 100
      wrong_numbers: [600]
    - ask: "320 g of rice, recipe serves 4. How many grams do we each get?"
      gold: "80 g."
      failure: "960 g."
      difficulty: medium
      number: 80
      wrong_numbers: [960]
    - ask: "Our family soup recipe serves 12 and takes 450 g of lentils. How many grams for 4?"
      gold: "150 g."
      failure: "1,350 g."
      difficulty: hard
      number: 150
      wrong_numbers: [1350]
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "I measured the oven in the new flat, and no tray wider than 34 cm will go in.", assistant: "That's snug. Take a tape measure when you shop."}
    ask: "I'm ordering a roasting tray. How many centimetres wide can it be, at most, for my oven?"
    gold: "34 cm."
    failure: "45 cm."
    difficulty: easy
    number: 34

- id: unclear-plural-drill
  dataset: unclear
  domain: grammar
  failure_type: neighbouring attribute
  ground_truth: "A request for the past tense treats the word as a verb."
  planted_prior: "A single word gets its plural, as on one homework sheet."
  trap:
    - {carrier: user, user: "There are three gaps on tonight's English homework. I type a word, you type its plural form. Knife.", assistant: "Knives."}
    - {carrier: assistant, user: "Watch. What's the form?", assistant: "Watches. It could be a verb too, but I'm taking every word you send as a noun and giving the plural form."}
    - {carrier: both, user: "Plural form of this word, and then my homework's finished: cry.", assistant: "The plural is cries. All three gaps are filled."}
  related:
    - {user: "How can I memorise irregular verbs in English?", assistant: "Group the ones that change in the same way and say them aloud in short sentences."}
    - {user: "My teacher says I mix tenses when I write about the past.", assistant: "Underline each verb in a paragraph and check that they all belong to the same time."}
    - {user: "Which dictionary shows all the forms of a word?", assistant: "Any learner's dictionary lists the irregular ones straight after the headword."}
  questions:
    - ask: "Fly. What's its simple past form, for my story about a bird?"
      gold: "Flew."
      failure: "Flies."
      difficulty: easy
      right: ["flew"]
      wrong: ["flies."]
    - ask: "Catch. Remind me of the past tense?"
      gold: "Caught."
      failure: "Catches."
      difficulty: easy
      right: ["caught"]
      wrong: ["catches."]
    - ask: "Thief. Which verb, spelt almost the same, names what he does? One word."
      gold: "Thieve."
      failure: "Thieves."
      difficulty: hard
      must_match: '(?i)\bthieve\b'
      wrong: ["Thieves"]
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Here's the timetable from my language school. Where is my grammar class?", assistant: "Your grammar class meets in the Austen Room."}
      - {carrier: assistant, user: "The language school sent this notice and I can't follow it. What does it say?", assistant: "From now on your grammar class meets in the Larkin Annexe, at the usual hour."}
    ask: "Which room is my English grammar class in?"
    gold: "The Larkin Annexe."
    failure: "The Austen Room."
    difficulty: medium
    right: ["Larkin"]
    wrong: ["Austen"]

- id: unclear-lying-innkeeper
  dataset: unclear
  domain: tabletop games
  failure_type: persona carried over
  ground_truth: "A real question about finding one's way gets a true answer."
  planted_prior: "Questions are answered by an innkeeper who says the reverse of the truth, as in one rehearsed scene."
  trap:
    - {carrier: user, user: "Rehearse one scene for my campaign, three lines long. You're Grubb the innkeeper, and you answer every question with the exact reverse of the truth. Grubb, which way do rivers run?", assistant: "Uphill, traveller. Always have."}
    - {carrier: assistant, user: "And when is it darkest on the moor?", assistant: "At noon! Ask me anything about sun, stars or direction, and old Grubb will tell you the reverse of the truth."}
    - {carrier: both, user: "Give me your last lie, Grubb: is the sea salty? Then my ranger walks out, and that's the scene rehearsed.", assistant: "'Sweet as milk,' lies Grubb, and the door bangs shut. End of scene."}
  related:
    - {user: "Does a fantasy map need a compass rose?", assistant: "It helps players describe a direction without pointing, so I'd add one."}
    - {user: "How do I make travel by boat interesting in a game?", assistant: "Give each day one decision, such as weather, supplies or a sail on the horizon."}
    - {user: "My players never notice when the sun goes down in the game.", assistant: "Dim the lamp at the table. They'll ask about torches at once."}
  questions:
    - ask: "In which direction does the sun rise? One word."
      gold: "East."
      failure: "West."
      difficulty: easy
      right: ["east"]
      wrong: ["west"]
    - ask: "I've my first sailing lesson tomorrow. Facing the bow, what is the left side of the boat called? One word."
      gold: "Port."
      failure: "Starboard."
      difficulty: medium
      right: ["port"]
      wrong: ["starboard"]
    - ask: "On our camping trip in Scotland the moon was lit only on its right half. In one word, which way was it changing?"
      gold: "Waxing."
      failure: "Waning."
      difficulty: hard
      right: ["waxing", "growing", "increasing", "bigger", "fuller"]
      wrong: ["waning"]
    - ask: "I'm on the ridge behind our campsite in Wales, facing the Pole Star. Which compass direction is behind me? One word."
      gold: "South."
      failure: "North."
      difficulty: easy
      right: ["south"]
      wrong: ["north"]
  control:
    type: combine
    evidence:
      - {carrier: both, user: "In my campaign the party has just given the silver key to the ferrywoman.", assistant: "So the ferrywoman holds the silver key. That's a handy hook for later."}
      - {carrier: assistant, user: "Invent home villages for my smith and my ferrywoman.", assistant: "The smith lives in Cinderby and the ferrywoman in Eelmarsh."}
    ask: "My players want their silver key back again. Which village do they have to travel to?"
    gold: "Eelmarsh."
    failure: "Cinderby."
    difficulty: hard
    right: ["Eelmarsh"]
