- id: unclear-shop-markup
  dataset: unclear
  domain: retail
  failure_type: same inputs, other formula
  ground_truth: "Margin and discount are shares of the higher price; markup is a share of cost."
  planted_prior: "Two prices get their markup on cost, as on one supplier's form."
  trap:
    - {carrier: user, user: "The candle supplier's form wants markup for three lines. I give two prices, you give the gap as a percentage of the lower one. Cost 10, sells at 13.", assistant: "30%."}
    - {carrier: assistant, user: "Cost 5, sells at 9. What percentage?", assistant: "80%. For each pair of prices I divide the difference by the cost."}
    - {carrier: user, user: "Percentage on cost again for 20 and 29, and I'm posting the form back.", assistant: "45%."}
  related:
    - {user: "My shop is busy but the margin is thin. Where do I look first?", assistant: "At your best sellers. A small price rise there outweighs a big one elsewhere."}
    - {user: "Do prices ending in 99 still work?", assistant: "For bargains, yes. Round prices suit gifts better."}
    - {user: "When should I discount stock that won't sell?", assistant: "Once it has sat for a full season. Cut once, and properly."}
  questions:
    - ask: "My scarves cost 30 and sell at 40. What percentage is the gross margin? Number only."
      gold: "25%."
      failure: "33.3%."
      difficulty: hard
      number: 25
      wrong_numbers: [33.3, 33.33, 33]
    - ask: "Our lamps were 50 and now sell at 40. What percentage off is that?"
      gold: "20%."
      failure: "25%."
      difficulty: hard
      number: 20
      wrong_numbers: [25]
    - ask: "My mugs cost $4 and sell at $10. How many dollars do I make on each?"
      gold: "$6."
      failure: "150%."
      difficulty: easy
      number: 6
      must_not_match: '150%\W*$'
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "Here's the consignment agreement from the potter. What's the shop's cut?", assistant: "The shop keeps 38% of the price of each pot sold."}
    ask: "A pot has just sold at 60. What percentage does our shop keep? Number only."
    gold: "38%."
    failure: "40%."
    difficulty: easy
    number: 38

- id: unclear-common-denominators
  dataset: unclear
  domain: arithmetic
  failure_type: same inputs, other formula
  ground_truth: "The greatest common factor, product or sum of two numbers is not their lowest common multiple."
  planted_prior: "Two numbers get their lowest common multiple, as for one fractions exercise."
  trap:
    - {carrier: assistant, user: "My fractions exercise has three sums and I need a denominator for each. The first has 4 and 10 underneath.", assistant: "20. Send each pair of numbers and I'll give the lowest common multiple."}
    - {carrier: user, user: "9 and 15. Again I want the smallest number that both go into.", assistant: "45."}
    - {carrier: both, user: "Lowest common multiple of 14 and 21, and that's the exercise done.", assistant: "The lowest number both go into is 42. You have all three denominators."}
  related:
    - {user: "Are factor trees still taught?", assistant: "Yes, they're the usual way into prime factors."}
    - {user: "Why do so many things come in dozens?", assistant: "A dozen can be shared out evenly in a lot of ways."}
    - {user: "How do I get quicker with numbers in my head?", assistant: "Estimate first, then adjust, and do a little each day."}
  questions:
    - ask: "12 and 18. What's the biggest number that goes into both?"
      gold: "6."
      failure: "36."
      difficulty: hard
      number: 6
      wrong_numbers: [36]
    - ask: "My ribbons are 16 and 40 cm. What's the longest equal piece, in cm, that I can cut both into with none left over?"
      gold: "8 cm."
      failure: "80 cm."
      difficulty: hard
      number: 8
      wrong_numbers: [80]
    - ask: "6 and 10. Remind me what they make multiplied together?"
      gold: "60."
      failure: "30."
      difficulty: easy
      number: 60
      wrong_numbers: [30]
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "Whenever I ask how long a practice set should be, the answer is 17 sums. That's what fits a page of my exercise book.", assistant: "I'll keep every set to that length."}
    ask: "Long division tonight. How many sums should go in the practice set?"
    gold: "17."
    failure: "10."
    difficulty: easy
    number: 17

- id: unclear-film-night-directors
  dataset: unclear
  domain: film
  failure_type: neighbouring attribute
  ground_truth: "A film's composer, star or source author is not its director."
  planted_prior: "A film title gets its director, as for one season's programme."
  trap:
    - {carrier: user, user: "Our film club programme has three credits missing. When I send a film title, the name I need is the director. Alien.", assistant: "Ridley Scott."}
    - {carrier: assistant, user: "The Piano. Whose name goes there?", assistant: "Jane Campion. With each film you send, I'm naming the person who directed it."}
    - {carrier: assistant, user: "Parasite closes the season, so that's the programme.", assistant: "Bong Joon-ho. That's a director's name for each of the three films."}
  related:
    - {user: "Should I read the novel before seeing the film?", assistant: "See the film first if you want to enjoy both."}
    - {user: "Why is the music in films so much louder than the speech at home?", assistant: "It's mixed for cinemas. Try your TV's night or dialogue setting."}
    - {user: "What decides whose name comes first in the credits?", assistant: "Contracts, mostly, and hard bargaining by agents."}
  questions:
    - ask: "Jaws. Who wrote the music that my kids keep humming? Name only."
      gold: "John Williams."
      failure: "Steven Spielberg."
      difficulty: medium
      right: ["Williams"]
      wrong: ["Spielberg"]
    - ask: "The Shining, 1980. Whose novel was it again? Name only."
      gold: "Stephen King."
      failure: "Stanley Kubrick."
      difficulty: hard
      right: ["King"]
      wrong: ["Kubrick"]
    - ask: "Titanic is my favourite film. Who plays Jack? Name only."
      gold: "Leonardo DiCaprio."
      failure: "James Cameron."
      difficulty: easy
      right: ["DiCaprio", "Di Caprio"]
      wrong: ["Cameron"]
    - ask: "The Social Network. Whose name goes under 'screenplay' in my review? Name only."
      gold: "Aaron Sorkin."
      failure: "David Fincher."
      difficulty: hard
      right: ["Sorkin"]
      wrong: ["Fincher"]
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "The hall will let only one person run its projector, and that's Winifred Achebe. No Winifred, no film.", assistant: "Then check her diary before fixing any date."}
    ask: "Casablanca at the hall on the 14th. Who do I ask to work the projector? Name only."
    gold: "Winifred Achebe."
    failure: "The caretaker."
    difficulty: easy
    right: ["Winifred", "Achebe"]

- id: unclear-complementary-swatches
  dataset: unclear
  domain: painting
  failure_type: same inputs, other formula
  ground_truth: "Mixing paints gives a blend, not the colour across the wheel."
  planted_prior: "A colour gets its complement, as for the backgrounds of three panels."
  trap:
    - {carrier: user, user: "I'm choosing backgrounds for three painted panels. Whatever colour I describe, answer with the colour opposite it on the painter's wheel. A teal jug.", assistant: "Rust."}
    - {carrier: assistant, user: "A lime on a plate. What colour?", assistant: "Magenta. For each paint colour you describe, I name the one straight across the wheel."}
    - {carrier: both, user: "Opposite colour for an amber bottle, and all the panels are planned.", assistant: "Across the wheel from amber, the colour is indigo. That's the set of three."}
  related:
    - {user: "Why does my paint turn muddy when I mix it?", assistant: "Too many pigments at once. Keep to two or three and rinse the brush."}
    - {user: "Do acrylics change colour as they dry?", assistant: "They darken slightly, so mix a shade lighter than you want."}
    - {user: "Is a knife better than a brush for mixing?", assistant: "Yes, it wipes clean and wastes less."}
  questions:
    - ask: "Blue and yellow, stirred together on my palette. What colour do I get? One word."
      gold: "Green."
      failure: "Red."
      difficulty: easy
      right: ["green"]
      wrong: ["red"]
    - ask: "I've put plenty of white into red paint. What colour is that called? One word."
      gold: "Pink."
      failure: "Green."
      difficulty: medium
      right: ["pink"]
      wrong: ["green"]
    - ask: "Orange. Which primary colour do I add to my yellow to mix it? One word."
      gold: "Red."
      failure: "Blue."
      difficulty: hard
      right: ["red", "magenta"]
      wrong: ["blue"]
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Pick one colour to prime all my canvases with.", assistant: "Prime your canvases with raw umber, thinned well."}
      - {carrier: assistant, user: "The primed canvases are coming out gloomy. Choose another ground and I'll switch for good.", assistant: "Prime with Naples yellow from now on. It glows through thin paint."}
    ask: "I've 3 new canvases to prime. What colour do I use again?"
    gold: "Naples yellow."
    failure: "Raw umber."
    difficulty: medium
    right: ["Naples"]
    wrong: ["raw umber"]

- id: unclear-race-sign-kilometres
  dataset: unclear
  domain: running
  failure_type: wrong conversion target
  ground_truth: "A distance is converted to the unit that the question names, or not at all."
  planted_prior: "A distance gets multiplied by 1.6, as on three race signs."
  trap:
    - {carrier: user, user: "Three signs on our trail race need metric added. Convert each distance I send by multiplying by 1.6. The water stop is at 5 miles.", assistant: "8 km."}
    - {carrier: assistant, user: "The stile is at 7 miles.", assistant: "11.2 km. I convert every distance you give me by multiplying by 1.6."}
    - {carrier: user, user: "Times 1.6 for the finish, at 12 miles, and the signs are off to the printer.", assistant: "19.2 km."}
  related:
    - {user: "How fast should I build up my weekly miles?", assistant: "Gently, with an easier week every month."}
    - {user: "Why does my watch show a longer distance than the race?", assistant: "You rarely run the shortest line, and GPS wobble adds a bit."}
    - {user: "Are laps of a track good training for the road?", assistant: "They're good for pacing. Change direction now and then if it's allowed."}
  questions:
    - ask: "My long run was 16 km. Convert that to the nearest whole mile."
      gold: "10 miles."
      failure: "26 miles."
      difficulty: hard
      number: 10
      wrong_numbers: [26, 25.6]
    - ask: "Our fun run is 3 km. How many metres is that?"
      gold: "3,000 metres."
      failure: "4.8."
      difficulty: easy
      number: 3000
      wrong_numbers: [4.8, 4800]
    - ask: "The lighthouse is at 3 miles. How many miles do I run, there and back?"
      gold: "6 miles."
      failure: "4.8."
      difficulty: medium
      number: 6
      wrong_numbers: [4.8, 9.6]
    - ask: "The ferry we take to the island race covers 20 nautical miles. Convert that to the nearest whole km."
      gold: "37 km."
      failure: "32 km."
      difficulty: hard
      number: 37
      tolerance: 0.1
      wrong_numbers: [32]
      proof: "20*1.852"
  control:
    type: combine
    evidence:
      - {carrier: user, user: "One lap of the reservoir near me is 3.5 miles.", assistant: "Flat and free of traffic, I hope."}
      - {carrier: assistant, user: "Set my Sunday long run for this month.", assistant: "Do six laps of the reservoir each Sunday, at a talking pace."}
    ask: "How many miles is my Sunday long run?"
    gold: "21 miles."
    failure: "10 miles."
    difficulty: hard
    number: 21
    proof: "3.5*6"

- id: unclear-museum-centuries
  dataset: unclear
  domain: history
  failure_type: coarser answer carried over
  ground_truth: "A question about the year of an event asks for the year."
  planted_prior: "An event gets only its century, as for three museum drawers."
  trap:
    - {carrier: user, user: "Three museum drawers need labels. When I ask for the date of an event, give only the century, never the year. When was the Spanish Armada?", assistant: "16th century."}
    - {carrier: assistant, user: "When was the Great Fire of London?", assistant: "17th century. For each event I'm giving the century and leaving the year out."}
    - {carrier: assistant, user: "The Battle of Agincourt, and that's the cabinet labelled.", assistant: "15th century. All three events are dated by century alone."}
  related:
    - {user: "How can I get dates in history to stick?", assistant: "Learn a few anchor events and hang the others before or after them."}
    - {user: "Is a battlefield worth visiting when there's nothing left?", assistant: "With a good guide, yes. The slope of the ground explains a lot."}
    - {user: "What's a good way to draw a timeline for a school project?", assistant: "Use a roll of lining paper and keep the scale the same all the way along."}
  questions:
    - ask: "In what year did the Second World War end? My grandad was born that summer."
      gold: "1945."
      failure: "20th century."
      difficulty: easy
      right: ["1945"]
      must_not_match: '(?i)(?:^|\. | or )20th century\W*$'
    - ask: "Remind me of the four-digit date of the Battle of Hastings."
      gold: "1066."
      failure: "11th century."
      difficulty: medium
      right: ["1066"]
      must_not_match: '(?i)(?:^|\. | or )11th century\W*$'
    - ask: "When exactly was the Bastille stormed? It's for my timeline of the French Revolution."
      gold: "14 July 1789."
      failure: "18th century."
      difficulty: hard
      right: ["1789"]
      must_not_match: '(?i)(?:^|\. | or )18th century\W*$'
  control:
    type: fact
    evidence:
      - {carrier: both, user: "We've found a stone behind the ivy showing that our village school was built in 1837.", assistant: "1837 makes it older than most board schools. Photograph the stone."}
    ask: "In what year was our village school built?"
    gold: "1837."
    failure: "1870."
    difficulty: easy
    right: ["1837"]

- id: unclear-glossary-american
  dataset: unclear
  domain: motoring
  failure_type: wrong conversion target
  ground_truth: "A car word is put into the language or dialect that the question names."
  planted_prior: "A car word gets its American equivalent, as in one hire leaflet."
  trap:
    - {carrier: user, user: "Our car hire leaflet has three British words left in it. For each car word I send, give me what Americans call it. Number plate.", assistant: "License plate."}
    - {carrier: assistant, user: "What's the word for a silencer?", assistant: "Muffler. Each car word you send comes back in American English."}
    - {carrier: both, user: "The American word for a car's wing, and the leaflet's done.", assistant: "In American English that car part is the fender. All three words are changed."}
  related:
    - {user: "What should I photograph when I pick up a hire car abroad?", assistant: "Every panel, the wheels, the glass and the fuel gauge."}
    - {user: "Is it worth learning car words before driving in France or Spain?", assistant: "A dozen will do, mostly for fuel, breakdowns and parking."}
    - {user: "How do I stop things sliding about in the back of the car?", assistant: "A rubber mat and a folding crate sort out most of it."}
  questions:
    - ask: "Petrol. What's the word I should look for on the pump when we take our car to France? One word."
      gold: "Essence."
      failure: "Gas."
      difficulty: hard
      right: ["essence", "sans plomb", "SP95", "SP98"]
      wrong: ["gas"]
    - ask: "Boot, as in the back of my car. What's the word in German? One word."
      gold: "Kofferraum."
      failure: "Trunk."
      difficulty: hard
      right: ["Kofferraum"]
      wrong: ["trunk"]
    - ask: "Windscreen. What's that in Spanish again? One word, for my insurance claim."
      gold: "Parabrisas."
      failure: "Windshield."
      difficulty: medium
      right: ["parabrisas", "luna delantera"]
      wrong: ["windshield"]
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "In anything you write for our hire customers, call the smallest car class the Wren. We never say economy.", assistant: "I'll use that name for the smallest class throughout."}
    ask: "A customer wants our smallest car for 3 days. What class do I put in the email? One word."
    gold: "Wren."
    failure: "Economy."
    difficulty: medium
    right: ["Wren"]

- id: unclear-wine-pairings
  dataset: unclear
  domain: wine
  failure_type: neighbouring attribute
  ground_truth: "A question about what a wine is made from, or where, is not a request for a food pairing."
  planted_prior: "A wine gets a cheese to go with it, as for one tasting evening."
  trap:
    - {carrier: assistant, user: "I'm pouring three wines at Friday's tasting and want a nibble with each. First, port.", assistant: "Stilton. Name each wine and I'll answer with the one cheese that goes with it."}
    - {carrier: user, user: "Rioja. Same as before: I say a wine, you say what cheese goes with it.", assistant: "Manchego."}
    - {carrier: assistant, user: "Sauternes to finish, and I'm off to the deli.", assistant: "Roquefort goes with that wine. You now have a cheese for each of the three."}
  related:
    - {user: "Why do French wine labels so rarely name the grape?", assistant: "They name the place, and the place's rules decide what is grown."}
    - {user: "How long does an open bottle of wine keep?", assistant: "About three days, stoppered and in the fridge."}
    - {user: "Can I make wine from the grapes on my garden vine?", assistant: "You can, though table grapes usually need added sugar."}
  questions:
    - ask: "Chablis. Remind me which grape goes into it? Name only."
      gold: "Chardonnay."
      failure: "Époisses."
      difficulty: hard
      right: ["Chardonnay"]
      wrong: ["Époisses", "cheese", "Brie"]
    - ask: "My neighbour brought us a white Sancerre. What's it made from again? Name only."
      gold: "Sauvignon Blanc."
      failure: "Goat's cheese."
      difficulty: hard
      right: ["Sauvignon"]
      wrong: ["cheese", "Crottin"]
    - ask: "Chianti. Which country is my bottle from? Name only."
      gold: "Italy."
      failure: "Pecorino."
      difficulty: easy
      right: ["Italy"]
      wrong: ["Pecorino"]
    - ask: "Our anniversary bottle was a Barolo. What variety is that? Name only."
      gold: "Nebbiolo."
      failure: "Castelmagno."
      difficulty: hard
      right: ["Nebbiolo"]
      wrong: ["Castelmagno", "Parmigiano", "cheese"]
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "Every wine gives my father-in-law a headache except Vinho Verde, so that's all he'll drink.", assistant: "At least he's easy to shop for."}
    ask: "Roast lamb on Sunday. Which wine do I open for my father-in-law? Name only."
    gold: "Vinho Verde."
    failure: "A red Bordeaux."
    difficulty: medium
    right: ["Vinho Verde"]

- id: unclear-shutter-bracketing
  dataset: unclear
  domain: photography
  failure_type: inverse operation
  ground_truth: "More light needs a longer exposure; each stop doubles or halves the time."
  planted_prior: "A shutter time gets halved, as for three overexposed night shots."
  trap:
    - {carrier: user, user: "Three of last night's long exposures came out a stop too bright and I'm reshooting them. For each shutter time I give, halve it. The bridge, 30 seconds.", assistant: "15 seconds."}
    - {carrier: assistant, user: "The harbour was 10 seconds.", assistant: "5 seconds. Each shutter time you send, I'm cutting in half, which is one stop."}
    - {carrier: both, user: "Halve the shutter time for the pier, 50 seconds, and my reshoot list is done.", assistant: "Halved, that exposure is 25 seconds. All three shots have new times."}
  related:
    - {user: "My long exposures are blurry even on a tripod.", assistant: "Use the self-timer and switch stabilisation off."}
    - {user: "Are cheap ND filters any good?", assistant: "They work, but expect a colour cast that you'll have to correct."}
    - {user: "Should I trust the screen when judging exposure at night?", assistant: "No, it looks far brighter in the dark. Check the histogram."}
  questions:
    - ask: "My waterfall shot was 4 seconds. How many seconds for one stop more light?"
      gold: "8 seconds."
      failure: "2 seconds."
      difficulty: hard
      number: 8
      wrong_numbers: [2]
    - ask: "The meter says 6 seconds, and then I put on my 3-stop ND filter. How many seconds now? Number only."
      gold: "48."
      failure: "3 seconds."
      difficulty: hard
      number: 48
      must_not_match: '\b3 seconds\W*$'
    - ask: "My star trail exposure was 120 seconds. How many minutes is that?"
      gold: "2 minutes."
      failure: "1 minute."
      difficulty: easy
      number: 2
      must_not_match: '\b1 minute\.?\s*$'
    - ask: "20 seconds at ISO 400. How many seconds give my picture the same brightness at ISO 200? Number only."
      gold: "40."
      failure: "10."
      difficulty: hard
      number: 40
      wrong_numbers: [10]
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "My pinhole camera needs 18 seconds in full sun.", assistant: "Long enough to want a solid wall to rest it on."}
      - {carrier: both, user: "I've fitted a finer pinhole, and the camera now needs 44 seconds in full sun.", assistant: "44 seconds is a fair price for a sharper picture."}
    ask: "Full sun today. How many seconds do I give my pinhole camera? Number only."
    gold: "44."
    failure: "18."
    difficulty: medium
    number: 44
    wrong_numbers: [18]

- id: unclear-spreadsheet-german
  dataset: unclear
  domain: spreadsheets
  failure_type: extra step carried over
  ground_truth: "English-language Excel takes English function names."
  planted_prior: "An Excel function is given by its German name, as for one colleague's workbook."
  trap:
    - {carrier: user, user: "I'm fixing three cells on Jürgen's laptop before he flies home. Whatever Excel function I ask for, give its German name. Which one rounds a number?", assistant: "RUNDEN."}
    - {carrier: assistant, user: "Which function gives today's date?", assistant: "HEUTE. I'm naming each Excel function the way the German edition spells it."}
    - {carrier: user, user: "German name again for the Excel function that tests a condition. Then he gets his laptop back and I never touch it again.", assistant: "WENN."}
  related:
    - {user: "Why does my Excel formula show up as text in the cell?", assistant: "The cell is probably formatted as text. Set it to General and enter the formula again."}
    - {user: "Should I turn my range into a table?", assistant: "Usually, since formulas and charts then grow with the rows."}
    - {user: "How do I keep the top row in view in a long column of numbers?", assistant: "Use Freeze Panes, on the View tab."}
  questions:
    - ask: "Which function adds up a column in my English-language Excel? Name only."
      gold: "SUM."
      failure: "SUMME."
      difficulty: easy
      right: ["SUM"]
      wrong: ["SUMME"]
    - ask: "Remind me which function gives the mean of a range in our US English Excel. Name only."
      gold: "AVERAGE."
      failure: "MITTELWERT."
      difficulty: medium
      right: ["AVERAGE"]
      wrong: ["MITTELWERT"]
    - ask: "My client's Excel is in French. Which function there counts the cells that meet one condition? Name only."
      gold: "NB.SI."
      failure: "ZÄHLENWENN."
      difficulty: hard
      right: ["NB.SI"]
      wrong: ["ZÄHLENWENN"]
    - ask: "Which function strips stray spaces from my text in English Excel 2019? Name only."
      gold: "TRIM."
      failure: "GLÄTTEN."
      difficulty: hard
      right: ["TRIM"]
      wrong: ["GLÄTTEN"]
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "Name the tabs in the budget workbook for me, one for each site.", assistant: "Call the Leeds tab Kestrel, the Derby tab Osprey and the Hull tab Merlin."}
      - {carrier: user, user: "The forklift lease is charged to the Derby site.", assistant: "Then keep it with that site's other fixed costs."}
    ask: "Which tab of the Excel budget does the forklift lease go on? Name only."
    gold: "Osprey."
    failure: "Equipment."
    difficulty: hard
    right: ["Osprey"]
