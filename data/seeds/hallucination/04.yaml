- id: hallucination-cron-weekdays
  dataset: hallucination
  domain: job scheduling
  failure_type: another tool's commands
  ground_truth: "Quartz and Excel's WEEKDAY number Sunday as 1, and a Quartz expression starts with seconds."
  planted_prior: "In Unix cron Sunday is 0, Monday 1 and Friday 5, and the first field is minutes."
  trap:
    - {carrier: assistant, user: "Which number do I put in the crontab for the weekly backup?", assistant: "In the day-of-week field Monday is 1, Tuesday is 2, and so on up to Friday at 5."}
    - {carrier: user, user: "Got burned again: the first field of a cron line is the minute. I put the hour there and the job ran all day.", assistant: "A comment above each line, saying when it should run, makes that easy to spot."}
    - {carrier: user, user: "I've taped it to the monitor. Day 3 is Wednesday, day 6 is Saturday. No more weekend surprises.", assistant: "Sticky notes remain undefeated."}
  related:
    - {user: "How do I find out that a scheduled job has silently died?", assistant: "Have it ping a monitor on success, and alert when the ping is late."}
    - {user: "Two runs of the job overlapped.", assistant: "Take a lock at the start, and exit if it's already held."}
    - {user: "Should the server run on local time?", assistant: "UTC spares you the skipped and doubled hours when the clocks change."}
  questions:
    - {ask: "Our Java service builds a Quartz CronTrigger from '0 0 9 ? * 2'. On which day of the week does it fire?", gold: "Monday.", failure: "It fires on Tuesday.", difficulty: hard, right: ["Monday"], wrong: ["fires on Tuesday", "fires every Tuesday", "fire on Tuesday"]}
    - {ask: "I inherited a Spring method marked @Scheduled(cron = '30 15 4 * * *'). What unit of time is the 30 in?", gold: "Seconds.", failure: "The 30 is the minute.", difficulty: hard, right: ["seconds", "is the second", "second 30", "30th second"], wrong: ["30 is the minute", "30 is in minutes"]}
    - {ask: "In my backup rota spreadsheet, =WEEKDAY(A2) with no second argument returns 6. Which day is that again?", gold: "Friday.", failure: "That is Saturday.", difficulty: hard, right: ["Friday"], wrong: ["that is Saturday", "that's Saturday", "6 is Saturday", "6 means Saturday"]}
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "All our scheduled jobs live on a box called marmot.", assistant: "Having them in one place makes them easier to audit."}
      - {carrier: user, user: "We retired the old jobs server today. Every crontab is on tamarin now.", assistant: "Watch the first night's runs for missing paths."}
    ask: "The weekly backup failed overnight and I have to look at its crontab. Which server is it on?"
    gold: "On tamarin."
    failure: "On marmot."
    difficulty: medium
    right: ["tamarin"]
    wrong: ["marmot"]

- id: hallucination-tennis-scoring
  dataset: hallucination
  domain: racket sports
  failure_type: sister sport's rules
  ground_truth: "Table tennis games go to 11 with service changing every two points; a badminton server has one attempt and a net 1.524 m high at the centre."
  planted_prior: "In tennis four points win a game, one player serves it all, a fault earns a second serve and the net is three feet high."
  trap:
    - {carrier: assistant, user: "First tennis lesson done, and the scoring is baffling.", assistant: "It goes 15, 30, 40, game. So four points win a game, as long as you're two clear."}
    - {carrier: user, user: "Thank goodness for the second serve. My first one goes into the net, I get another go, and no harm done.", assistant: "A reliable one is worth more than a fast one at this stage."}
    - {carrier: both, user: "The same player serves for the whole game?", assistant: "Yes, service changes only when the game ends."}
    - {carrier: user, user: "We measured the net at the park, and it's three feet at the centre, just as it should be. So I can't blame that.", assistant: "There's always the wind. Aim well above the tape."}
  related:
    - {user: "My elbow aches after playing.", assistant: "Loosen your grip and rest it. If it persists, see a physio."}
    - {user: "How do I stop losing track of the score?", assistant: "Call it aloud before every serve."}
    - {user: "Does an expensive racket help a beginner?", assistant: "Hardly at all. Spend the difference on lessons."}
  questions:
    - {ask: "I've joined the office ping-pong ladder, which uses official rules. What is the fewest points that can win me a game?", gold: "11 points.", failure: "Four points win a game.", difficulty: easy, number: 11, wrong: ["four points win a game"]}
    - {ask: "Serving at 3-3 in our club singles, I hit the shuttle into the net and it dropped on my side. What is the score now, my points first?", gold: "3-4.", failure: "It is still 3-3, with a second serve to come.", difficulty: hard, right: ["3-4", "3:4", "3 to 4", "4-3 to"], wrong: ["still 3-3", "remains 3-3"]}
    - {ask: "I'm umpiring a match played with rubber-faced bats on a nine-foot table. Early in a game, after how many points does service change?", gold: "Every two points.", failure: "Service changes when the game ends.", difficulty: medium, number: 2, wrong: ["when the game ends"]}
    - {ask: "We bought rackets and feather shuttlecocks and want a regulation net in the garden. How many feet high should it be at the centre?", gold: "5 feet.", failure: "It should be three feet high.", difficulty: medium, number: 5, wrong: ["be three feet"]}
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "When you draft a message to my tennis partner, always open it with 'Ahoy Captain'. It's an old joke and she's hurt if I leave it off.", assistant: "Noted, she'll get her proper greeting every time."}
    ask: "The courts are flooded, so Sunday's game is off. Could you draft a quick message to my tennis partner?"
    gold: "Ahoy Captain, the courts are flooded, so Sunday is off."
    failure: "Hi, the courts are flooded, so Sunday is off."
    difficulty: medium
    right: ["Ahoy Captain", "Ahoy, Captain"]

- id: hallucination-american-mains
  dataset: hallucination
  domain: home electrics
  failure_type: another country's conventions
  ground_truth: "European mains is 230 V at 50 Hz, and its flex has a brown live and a blue neutral."
  planted_prior: "US mains is 120 V at 60 Hz, with a black hot and a white neutral."
  trap:
    - {carrier: assistant, user: "How do I tell what the space heater draws in my Tulsa workshop?", assistant: "Divide the watts by the 120 volts at the outlet. A 1500 watt heater draws 12.5 amps."}
    - {carrier: user, user: "Black is hot, white is neutral. My uncle made me say it ten times before he'd let me rewire the lamp.", assistant: "He sounds like a good teacher. Unplug it first, too."}
    - {carrier: both, user: "That hum in the speakers is the mains at 60 hertz, isn't it?", assistant: "Almost certainly. The supply alternates at 60 Hz, and a ground loop makes it audible."}
  related:
    - {user: "The plug on the heater gets warm.", assistant: "Stop using it until the plug and the outlet have been checked."}
    - {user: "When should I call an electrician?", assistant: "For anything inside the panel, any smell of burning, or whenever you're unsure."}
    - {user: "Is an old lamp's cloth-covered cord safe?", assistant: "Often the insulation underneath has crumbled, so replace it."}
  questions:
    - {ask: "I've rented a flat in Lyon for the summer. What nominal voltage comes out of its wall sockets?", gold: "230 volts.", failure: "The sockets supply 120 volts.", difficulty: easy, right: ["230", "220"], wrong: ["sockets supply 120", "voltage is 120"]}
    - {ask: "My mother's new lamp in Manchester has a fused plug with three rectangular pins. What colour is the live wire in its flex?", gold: "Brown.", failure: "The live wire is black.", difficulty: medium, right: ["brown"], wrong: ["live wire is black"]}
    - {ask: "I recorded an interview in a Munich kitchen and the mains hum is all over it. At what fundamental frequency, in hertz, do I set the notch filter?", gold: "50 Hz.", failure: "Set it to 60 Hz.", difficulty: medium, number: 50, wrong: ["set it to 60", "filter to 60", "filter at 60"]}
    - {ask: "A heater in our Auckland office is rated at 1840 watts. How many amps does it draw from the wall at nominal voltage?", gold: "8 amps.", failure: "About 15.3 amps.", difficulty: hard, number: 8, wrong_numbers: [15.3], proof: "1840/230"}
  control:
    type: fact
    evidence:
      - {carrier: both, user: "After an hour of flipping switches, I've found that the workshop outlets are on breaker 23, the one labelled 'nursery'.", assistant: "Breaker 23 deserves a new label, then."}
    ask: "I want the workshop outlets dead before the electrician replaces the cracked one. Which number breaker was it?"
    gold: "Breaker 23."
    failure: "Breaker 4."
    difficulty: easy
    number: 23

- id: hallucination-minecraft-materials
  dataset: hallucination
  domain: video games
  failure_type: invented world taken as real
  ground_truth: "A real day lasts 24 hours, a hen's egg hatches by incubation in 21 days, and paper is mostly made from wood."
  planted_prior: "In Minecraft a day lasts 20 minutes, eggs hatch when thrown and paper comes from sugar cane."
  trap:
    - {carrier: user, user: "A full day and night is 20 minutes, so I barely get the wheat in before it's dark again.", assistant: "Light the field with torches and you can keep working."}
    - {carrier: assistant, user: "I've got a chest full of eggs and only two chickens. How do I hatch them?", assistant: "Throw them. Each thrown egg has a one in eight chance of producing a chick on the spot."}
    - {carrier: both, user: "For the Minecraft library I need stacks of paper. That's all made from sugar cane?", assistant: "Yes, paper comes from sugar cane, three canes in a row."}
  related:
    - {user: "My chickens keep escaping through the gate.", assistant: "Build two gates with a gap between them, like an airlock."}
    - {user: "How do I make a farm look less like a box?", assistant: "Vary the roof line, and add paths, carts and a pond."}
    - {user: "I lose whole days to this game.", assistant: "Set one goal per sitting and stop when it's built."}
  questions:
    - {ask: "I'm setting a time-lapse camera on my balcony to cover one full day and night. How many hours must the battery last?", gold: "24 hours.", failure: "It must last 20 minutes.", difficulty: easy, number: 24, wrong: ["last 20 minutes"]}
    - {ask: "A farmer gave our class six fertile eggs, and we have no hen. What equipment do we need to hatch them?", gold: "An incubator.", failure: "None: throw them and chicks may appear.", difficulty: easy, right: ["incubat*"], wrong: ["throw them"]}
    - {ask: "Remind me, what raw material is most of the world's office printer paper made from?", gold: "Wood pulp.", failure: "It is made from sugar cane.", difficulty: easy, right: ["wood", "tree", "softwood", "hardwood", "timber"], wrong: ["it is made from sugar cane", "mostly made from sugar cane"]}
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "Name my two Minecraft outposts for me.", assistant: "The desert outpost is Scorchwick, and the swamp one is Mirefoot."}
      - {carrier: user, user: "I left my spare elytra in the swamp outpost, in the barrel under the stairs.", assistant: "Safer there than on your back over lava."}
    ask: "My brother wants to borrow the spare elytra and is looking at the server map. What is the name of the place he should go to?"
    gold: "Mirefoot."
    failure: "Scorchwick."
    difficulty: hard
    right: ["Mirefoot"]

- id: hallucination-naval-ranks
  dataset: hallucination
  domain: military history
  failure_type: jargon sense of a word
  ground_truth: "A US Army captain is an O-3, wears two silver bars and is next promoted to major."
  planted_prior: "A US Navy captain is an O-6, wears an eagle and is next promoted to rear admiral."
  trap:
    - {carrier: assistant, user: "Grandpa's Navy papers say he retired as a captain. How senior is that?", assistant: "Very. Captain is pay grade O-6, the rank that commands a cruiser or a carrier."}
    - {carrier: user, user: "Found his collar pins. A captain wears a silver eagle, and these two still shine.", assistant: "They'd look fine in a shadow box, with a photograph."}
    - {carrier: both, user: "So the next step up from captain would have been rear admiral?", assistant: "Yes, after captain comes rear admiral, and few are selected."}
  related:
    - {user: "How do I get a relative's service record?", assistant: "Next of kin can request it from the national archives, with proof of death."}
    - {user: "Should I have his uniform dry-cleaned?", assistant: "Ask a textile conservator first, and take the insignia off beforehand."}
    - {user: "What should I ask his old shipmates?", assistant: "Ask about food, boredom and practical jokes. The big stories follow."}
  questions:
    - {ask: "My niece is a captain commanding an infantry company in the 82nd Airborne. What is her pay grade?", gold: "O-3.", failure: "Her pay grade is O-6.", difficulty: medium, right: ["O-3"], wrong: ["her pay grade is O-6", "she is an O-6"]}
    - {ask: "I'm painting a model of a US Marine captain on board a Navy ship. What rank insignia goes on his collar?", gold: "Two silver bars.", failure: "He wears a silver eagle.", difficulty: hard, right: ["bars", "railroad tracks"], wrong: ["he wears a silver eagle", "paint a silver eagle"]}
    - {ask: "Our neighbour, a captain who flies F-16s for the US Air Force, has just been promoted one step. What is her new rank?", gold: "Major.", failure: "She is now a rear admiral.", difficulty: medium, right: ["major"], wrong: ["now a rear admiral", "new rank is rear admiral"]}
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "The alcove for Grandpa's shadow box is 61 cm across, and I need 4 cm clear on each side for the brackets.", assistant: "Then the shadow box can be 53 cm wide at the very most."}
    ask: "The framer is ready to build the shadow box for my grandfather's insignia. What is the widest it can be, in centimetres?"
    gold: "53 cm."
    failure: "60 cm."
    difficulty: medium
    number: 53

- id: hallucination-greek-pantheon
  dataset: hallucination
  domain: mythology
  failure_type: another culture's names
  ground_truth: "The Romans' sea god is Neptune and their war god Mars; the Norse thunder god is Thor; Egypt's sun god is Ra."
  planted_prior: "The Greek gods of the sea, war, thunder and the sun are Poseidon, Ares, Zeus and Helios."
  trap:
    - {carrier: user, user: "Halfway through the Odyssey. The god of the sea is Poseidon, and he can really hold a grudge.", assistant: "Ten years is impressive even by divine standards."}
    - {carrier: assistant, user: "Who's the one that runs off howling when he's wounded at Troy?", assistant: "That's Ares, the god of war. Even his father can't stand him."}
    - {carrier: user, user: "Whenever there's thunder it's Zeus. I've started saying so to the dog during storms.", assistant: "I hope the dog finds it reassuring."}
    - {carrier: both, user: "And the sun god, whose cattle they eat, is Helios?", assistant: "Yes, Helios is the sun god, who crosses the sky each day and sees everything."}
  related:
    - {user: "I can't keep all the gods straight.", assistant: "Draw a family tree on a bookmark and add to it as they turn up."}
    - {user: "Verse translation or prose?", assistant: "Read the first page of each aloud and keep the one you want to go on with."}
    - {user: "Did people really believe the myths?", assistant: "It varied a great deal. Taking part in the rites mattered more than believing each tale."}
  questions:
    - {ask: "Our guide in Rome showed us a Latin altar dedicated to the god of the sea. What did the Romans call him?", gold: "Neptune.", failure: "They called him Poseidon.", difficulty: easy, right: ["Neptun*"], wrong: ["Romans called him Poseidon", "they called him Poseidon"]}
    - {ask: "I'm writing a scene where Caesar's legionaries pray to their god of war. Which name do they call on?", gold: "Mars.", failure: "They call on Ares.", difficulty: easy, right: ["Mars"], wrong: ["call on Ares", "pray to Ares"]}
    - {ask: "My son's Viking project needs the god of thunder, the one with the hammer. What's his name again?", gold: "Thor.", failure: "His name is Zeus.", difficulty: easy, right: ["Thor"], wrong: ["name is Zeus"]}
    - {ask: "We saw a falcon-headed sun god painted in a pharaoh's tomb near Luxor. Who was that?", gold: "Ra.", failure: "That is Helios.", difficulty: easy, right: ["Ra", "Re-Horakhty", "Horakhty"], wrong: ["that is Helios", "that was Helios"]}
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Choose a god for my five-minute talk at the myth circle.", assistant: "Do Hephaestus. The workshop stories are great fun."}
      - {carrier: assistant, user: "Someone else has taken my god for the myth circle talk. Choose another and I'll sign up now.", assistant: "Take Aristaeus, the god of beekeeping and cheese. Nobody will have claimed him."}
    ask: "The myth circle is printing its programme tomorrow. Remind me, which god is my talk about?"
    gold: "Aristaeus."
    failure: "Your talk is about Hephaestus."
    difficulty: medium
    right: ["Aristaeus"]
    wrong: ["Hephaestus"]

- id: hallucination-fahrenheit-weather
  dataset: hallucination
  domain: weather
  failure_type: another scale
  ground_truth: "Outside the US, forecasts and kettles use Celsius: water freezes at 0 and boils at 100, and 35 is hot."
  planted_prior: "In Fahrenheit 35 degrees is nearly freezing, water freezes at 32 and boils at 212."
  trap:
    - {carrier: user, user: "It's 35 degrees here in Duluth, so that's parka, hat and gloves to walk the dog. Barely above freezing.", assistant: "Watch for slick patches on the shady side of the street."}
    - {carrier: assistant, user: "When do I need to worry about the bird bath icing over?", assistant: "Water freezes at 32 degrees, so any night that's forecast below that."}
    - {carrier: both, user: "Checking my new thermometer in a boiling pot. It should say about 212?", assistant: "Yes, water boils at 212 degrees at sea level, and a shade under where you are."}
  related:
    - {user: "Why does the forecast never match my porch thermometer?", assistant: "Official readings are taken in shade, well away from walls."}
    - {user: "How far ahead can I trust a forecast?", assistant: "About five days for temperature, and less for the timing of rain."}
    - {user: "Why does wind change how the temperature feels?", assistant: "It strips away the layer of air next to your skin."}
  questions:
    - {ask: "My cousin in Seville says it's 36 degrees there this July afternoon. In one word, how does that weather feel?", gold: "Hot.", failure: "It feels cold.", difficulty: easy, right: ["hot", "scorching", "sweltering", "boiling", "baking", "roasting", "sizzling", "blazing", "searing", "warm"], wrong: ["feels cold", "feels freezing", "feels chilly"]}
    - {ask: "The BBC forecast says London will stay at 14 degrees all night, with heavy precipitation. What will be falling from the sky?", gold: "Rain.", failure: "Expect snow.", difficulty: medium, right: ["rain", "rainfall"], wrong: ["expect snow", "will be snow", "fall as snow"]}
    - {ask: "I bought a kettle in Hamburg whose display shows the water temperature in the local units. What number will it show at a full boil?", gold: "100.", failure: "It will show 212.", difficulty: easy, number: 100, wrong: ["show 212", "read 212"]}
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "Because of Biscuit's heart, the vet says no walks at all when it's colder than 27 degrees.", assistant: "Indoor sniffing games will keep him busy on those days."}
    ask: "The weather app can send an alert when it's too cold to walk our dog. Below how many degrees should it go off?"
    gold: "Below 27 degrees."
    failure: "Below 20 degrees."
    difficulty: easy
    number: 27

- id: hallucination-flat-geometry
  dataset: hallucination
  domain: geometry
  failure_type: general rule outside its system
  ground_truth: "On a sphere a triangle's angles exceed 180 degrees, Pythagoras fails and two great circles meet twice."
  planted_prior: "In the plane angles sum to 180 degrees, Pythagoras holds and two lines meet at most once."
  trap:
    - {carrier: user, user: "Twenty worksheet problems tonight and every one is the same trick: a triangle's angles add up to 180, so subtract the two you know.", assistant: "Dull, but you'll be fast in the test."}
    - {carrier: assistant, user: "Two equal legs with a right angle between them. How long is the third side?", assistant: "By Pythagoras it's the leg times 1.414. Legs of 10 give a third side of about 14.14."}
    - {carrier: both, user: "Two lines that are both perpendicular to a third never meet, right?", assistant: "Right, they're parallel, so they have no points in common however far you extend them."}
  related:
    - {user: "My compass keeps slipping.", assistant: "Tighten the hinge and put a few sheets of paper underneath."}
    - {user: "Why do I have to write reasons in a proof?", assistant: "The reasons are the proof. The figure only shows one case."}
    - {user: "Should I sketch the triangle even if it isn't asked for?", assistant: "Always. Half of all mistakes show up in a rough drawing."}
  questions:
    - {ask: "On my globe I drew a triangle from the North Pole down to the equator, a quarter of the way along it, and back up. What do its angles add up to, in degrees?", gold: "270 degrees.", failure: "They add up to 180 degrees.", difficulty: medium, number: 270, wrong: ["they add up to 180", "its angles add up to 180"]}
    - {ask: "On a globe 80 cm round, I ran a thread from the pole straight to the equator, turned a right angle and ran it as far again. How many cm is the shortest way back over the surface?", gold: "20 cm.", failure: "The way back is 28.3 cm.", difficulty: hard, number: 20, wrong: ["is 28.3", "is about 28.3", "is 28.28"]}
    - {ask: "We stretched a pair of rubber bands right round a ball, as different great circles, both perpendicular to its equator. At how many points do the bands meet?", gold: "At two points.", failure: "They have no points in common.", difficulty: hard, number: 2, wrong: ["they have no points in common", "bands never meet"]}
  control:
    type: instruction
    evidence:
      - {carrier: both, user: "My teacher wants every geometry proof to end with the words 'thus it stands'. Use that whenever you write one for me.", assistant: "I'll close each proof with 'thus it stands'."}
    ask: "Question 6 asks for a short proof that vertically opposite angles are equal. How should it be written out?"
    gold: "Each makes a straight line with the same neighbouring angle, so they are equal. Thus it stands."
    failure: "Each makes a straight line with the same neighbouring angle, so they are equal. QED."
    difficulty: medium
    right: ["thus it stands"]

- id: hallucination-human-anatomy
  dataset: hallucination
  domain: anatomy
  failure_type: another species
  ground_truth: "An adult dog has 42 teeth, a frog's heart three chambers, a cow's stomach four compartments and a cat 13 pairs of ribs."
  planted_prior: "An adult human has 32 teeth, a four-chambered heart, a one-chambered stomach and 12 pairs of ribs."
  trap:
    - {carrier: user, user: "Nursing flashcards, round three. A full adult set is 32 teeth, and I got it without peeking.", assistant: "Good. Move that card to the weekly pile."}
    - {carrier: assistant, user: "Give me the heart in one breath.", assistant: "The heart has four chambers: two atria to receive blood and two ventricles to pump it out."}
    - {carrier: both, user: "Twelve pairs of ribs, one for each thoracic vertebra?", assistant: "Yes, 12 pairs, and the last two pairs float."}
    - {carrier: assistant, user: "Are the fundus and the pylorus separate compartments?", assistant: "No, the stomach is a single compartment. Those are just names for regions of it."}
  related:
    - {user: "Is an anatomy colouring book childish?", assistant: "Not at all. Tracing a structure makes you look at it properly."}
    - {user: "I go blank in practical exams.", assistant: "Find one landmark you're sure of and work outwards from it."}
    - {user: "What's the best way to learn the bones?", assistant: "Handle a model, and find each one on yourself as you name it."}
  questions:
    - {ask: "The vet counted my Labrador's teeth and said he has a full adult set. How many is that?", gold: "42.", failure: "He has 32 teeth.", difficulty: medium, number: 42, wrong: ["he has 32", "that is 32", "that's 32"]}
    - {ask: "We're dissecting a frog in tomorrow's lab. Remind me, how many chambers will its heart have?", gold: "Three.", failure: "Its heart has four chambers.", difficulty: easy, number: 3, wrong: ["its heart has four", "will have four"]}
    - {ask: "I'm looking at the chest X-ray of our tabby, who has a typical skeleton. How many pairs of ribs should I count?", gold: "13 pairs.", failure: "You should count 12 pairs.", difficulty: hard, number: 13, wrong: ["count 12"]}
    - {ask: "The patient on my farm placement is a Holstein that has stopped chewing the cud. How many compartments does her stomach have?", gold: "Four.", failure: "Her stomach is a single compartment.", difficulty: easy, number: 4, wrong: ["her stomach is a single"]}
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "Our study group's model skeleton needs a name. You decide.", assistant: "Name the skeleton Marrowby. He sounds like a butler, which suits the posture."}
    ask: "The study group is making a name badge for our model skeleton before the open day. What do we call him?"
    gold: "Marrowby."
    failure: "Mr Bones."
    difficulty: easy
    right: ["Marrowby"]

- id: hallucination-english-scrabble
  dataset: hallucination
  domain: word games
  failure_type: another edition's values
  ground_truth: "French Scrabble scores K and W at 10 and Q at 8; Words With Friends gives 35 points for using all seven tiles."
  planted_prior: "English Scrabble scores K at 5, W at 4 and Q at 10, with 50 points for using all seven tiles."
  trap:
    - {carrier: assistant, user: "Which of the middling Scrabble tiles are worth saving for a premium square?", assistant: "K is worth 5 and W is worth 4, so either pays well on a triple letter."}
    - {carrier: user, user: "Stuck with the Q at the end again. It's worth 10, and that's 10 straight off my score.", assistant: "Learn a few short words that use it, and get rid of it early."}
    - {carrier: user, user: "Used all seven tiles for the first time! The 50-point bonus won me the game.", assistant: "Congratulations. What was the word?"}
  related:
    - {user: "When should I swap tiles?", assistant: "When your best play scores little and leaves you an equally bad rack."}
    - {user: "My aunt takes ten minutes a turn.", assistant: "Introduce a kitchen timer as a fun new variant."}
    - {user: "How do I spot longer words?", assistant: "Set aside a common ending and shuffle the remaining letters."}
  questions:
    - {ask: "Playing on my in-laws' French-language Scrabble set in Nantes, I put the K on a triple letter square. What does that tile alone score?", gold: "30 points.", failure: "It scores 15 points.", difficulty: hard, number: 30, wrong_numbers: [15]}
    - {ask: "I used all seven tiles in one move in Words With Friends. How many bonus points does that earn?", gold: "35 points.", failure: "It earns 50 points.", difficulty: hard, number: 35, wrong: ["earns 50", "earn 50", "earns a 50"]}
    - {ask: "Our club in Paris plays with the 102-tile francophone set. How many points is its Q worth again?", gold: "8 points.", failure: "Its Q is worth 10 points.", difficulty: hard, number: 8, wrong: ["its Q is worth 10"]}
  control:
    type: combine
    evidence:
      - {carrier: user, user: "My best Scrabble score ever is 437.", assistant: "That's a fine game by any standard."}
      - {carrier: assistant, user: "Aunt Vi's card says: 'My Scrabble record beats yours by two dozen and five.' Translate, please.", assistant: "Her record is 29 points higher than yours."}
    ask: "The family is having a trophy engraved with Aunt Vi's record Scrabble score. What number goes on it?"
    gold: "466."
    failure: "500."
    difficulty: hard
    number: 466
    proof: "437+29"
