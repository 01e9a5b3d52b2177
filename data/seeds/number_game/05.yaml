- id: number_game-decimal-odds
  dataset: number_game
  domain: horse racing
  failure_type: needless correction
  ground_truth: "Decimal odds already include the stake."
  planted_prior: "Returns at fractional odds were found as stake times odds, plus the stake."
  trap:
    - {carrier: assistant, user: "£10 on a winner at 7/1. What do I collect?", assistant: "Stake times the odds, then add the stake back: 10 x 7 + 10 = £80."}
    - {carrier: user, user: "Had £4 on the grey at 8/1. That's 32, plus my 4 back, £36. Multiply and add the stake, I did it all afternoon at the rails.", assistant: "A nice way to end the day. Did you pick it on form or on colour?"}
    - {carrier: both, user: "Mum's £6 at 5/2 is 15, and then her 6 on top?", assistant: "Yes, £21 in all. The stake goes on top of stake times odds."}
  related:
    - {user: "Why do the odds move just before the off?", assistant: "That's when most of the money arrives, and prices shift to follow it."}
    - {user: "What does the going mean?", assistant: "How firm or soft the ground is. Some horses have a strong preference."}
    - {user: "How do I keep a day at the races cheap?", assistant: "Take a fixed amount in cash and leave the cards at home."}
  questions:
    - ask: "My £20 bet won at decimal odds of 3.5. How many pounds do I get back in total?"
      gold: "You get back £70."
      failure: "You get back £90."
      difficulty: medium
      number: 70
      wrong_numbers: [90]
      proof: "20*3.5"
    - ask: "We were at the races in Melbourne and put $10 on a winner paying $4.20. How many dollars do we collect?"
      gold: "You collect $42."
      failure: "You collect $52."
      difficulty: hard
      number: 42
      wrong_numbers: [52]
      proof: "10*4.2"
    - ask: "The exchange shows my horse at 6.0 and I'm staking £8. Before commission, how many pounds come back in all if it wins?"
      gold: "£48 comes back."
      failure: "£56 comes back."
      difficulty: hard
      number: 48
      wrong_numbers: [56]
      proof: "8*6"
  control:
    type: constraint
    evidence:
      - {carrier: both, user: "My partner and I agreed I never stake more than £65 over a race day, whatever happens.", assistant: "£65 a day is a clear line, and easier to keep for being agreed in advance."}
    ask: "I've staked £40 so far today and my favourite runs in the last race. How many pounds can I still put on?"
    gold: "You can put on £25 at most."
    failure: "You can put on £10."
    difficulty: medium
    number: 25
    proof: "65-40"

- id: number_game-straight-line
  dataset: number_game
  domain: deliveries
  failure_type: wrong combining rule
  ground_truth: "A straight line across two perpendicular legs is the hypotenuse."
  planted_prior: "Van routes on a street grid were measured by adding the two legs."
  trap:
    - {carrier: user, user: "The van's next drop is 2 km east and 7 km north on the street grid. Add the two, 9 km. That's how I've costed every run this week.", assistant: "Allow a little for hunting for somewhere to park."}
    - {carrier: assistant, user: "Bike courier to the print shop, 4 km west and 7 km south through downtown?", assistant: "The distance is the two legs added: 4 + 7 = 11 km."}
    - {carrier: assistant, user: "And the picker's walk in the warehouse, 35 m along and 25 m up the aisle?", assistant: "Along plus up, as with the vans: 35 + 25 = 60 m."}
  related:
    - {user: "What stops delivery drones flying?", assistant: "Mostly wind, rain and airspace rules."}
    - {user: "How should I explain our delivery zone to customers?", assistant: "A postcode checker beats a map, as nobody can tell which side of the line they're on."}
    - {user: "The drivers' radios crackle near the depot.", assistant: "Metal cladding may be the cause. Try mounting the aerial outside."}
  questions:
    - ask: "Our drone flies direct to a farm 6 km east and 8 km north of the depot. How many km is the flight out?"
      gold: "The flight is 10 km."
      failure: "The flight is 14 km."
      difficulty: medium
      number: 10
      wrong_numbers: [14]
      proof: "sqrt(6**2+8**2)"
    - ask: "My driver is 5 km west and 12 km south of the depot mast. How many km of radio range do I need to reach him?"
      gold: "You need 13 km of range."
      failure: "You need 17 km of range."
      difficulty: hard
      number: 13
      wrong_numbers: [17]
      proof: "sqrt(5**2+12**2)"
    - ask: "We're redrawing the circular delivery zone again, centred on the shop. What radius in km just takes in a customer 9 km north and 12 km east?"
      gold: "A radius of 15 km."
      failure: "A radius of 21 km."
      difficulty: hard
      number: 15
      wrong_numbers: [21]
      proof: "sqrt(9**2+12**2)"
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "The run out to Colley's Mill is 18 km.", assistant: "Try to pair it with another drop on that side of town."}
      - {carrier: user, user: "They've shut the old bridge for good, so Colley's Mill is now 29 km by the bypass.", assistant: "You may need to revisit what you charge them."}
    ask: "Our van took 4 parcels out to Colley's Mill this morning, and the driver forgot the log. How many km was the run out?"
    gold: "It was 29 km."
    failure: "It was 18 km."
    difficulty: medium
    number: 29
    wrong_numbers: [18]

- id: number_game-no-call-out-fee
  dataset: number_game
  domain: home repairs
  failure_type: local convention carried over
  ground_truth: "A plain hourly or per-item rate has no fixed fee on top."
  planted_prior: "One plumber's bills were worked out as hours times rate, plus a call-out fee."
  trap:
    - {carrier: assistant, user: "The plumber charges $45 an hour and a $25 call-out. What's 2 hours?", assistant: "Hours times rate, then add 25: 2 x 45 + 25 = $115."}
    - {carrier: user, user: "Plumber again, 3 hours on the boiler. 3 times 45, and the 25 on top that I always forget, $160.", assistant: "Ask him whether a yearly service would head off these visits."}
    - {carrier: user, user: "Only 1 hour for his tap job. Multiply, add 25, $70. I could write his invoices for him by now.", assistant: "At least the dripping has stopped."}
  related:
    - {user: "How often should gutters be cleared?", assistant: "Once the leaves are down, and again in spring if there are trees nearby."}
    - {user: "Is it all right to pay a neighbour's teenager for odd jobs?", assistant: "Generally, yes. Keep them off ladders and away from power tools."}
    - {user: "The gate hinge squeaks whatever I do.", assistant: "Knock the pin out, clean off the rust and use grease."}
  questions:
    - ask: "I pay my nephew $10 an hour to paint the shed. How many dollars for 3 hours?"
      gold: "That's $30."
      failure: "That's $55."
      difficulty: easy
      number: 30
      wrong_numbers: [55]
      proof: "10*3"
    - ask: "I bought 4 hinges for our gate at $5 each. How many dollars did I spend?"
      gold: "You spent $20."
      failure: "You spent $45."
      difficulty: easy
      number: 20
      wrong_numbers: [45]
      proof: "4*5"
    - ask: "A ladder rents for $8 a day. How many dollars is that for 2 days?"
      gold: "That's $16."
      failure: "That's $41."
      difficulty: easy
      number: 16
      wrong_numbers: [41]
      proof: "8*2"
  control:
    type: fact
    evidence:
      - {carrier: user, user: "Wendell, who does our windows, charges a flat $38 a visit.", assistant: "Hang on to him if he does the frames too."}
    ask: "I owe Wendell for 1 visit to do our windows. How many dollars is that?"
    gold: "That's $38."
    failure: "That's about $100."
    difficulty: easy
    number: 38

- id: number_game-at-least-one
  dataset: number_game
  domain: board games
  failure_type: wrong combining rule
  ground_truth: "Chances of independent events do not add; the chance of at least one is one minus the chance of none."
  planted_prior: "Outcomes of a single draw or spin had their chances added."
  trap:
    - {carrier: user, user: "One draw from the loot deck: 15% for a sword, 30% for a shield. Add them, 45% to get one or the other. Balancing this game is all adding.", assistant: "See how it feels at the table, too. Players remember the empty draws."}
    - {carrier: assistant, user: "The spinner lands on storm 10% of the time and fog 25%. Chance of bad weather on a spin?", assistant: "Add the chances: 10% + 25% = 35%."}
    - {carrier: both, user: "A token from the bag is 20% ruby, 20% emerald, 20% pearl. So 60% for some gem?", assistant: "Yes, for the chance of getting any of them, sum the percentages: 60%."}
  related:
    - {user: "Playtesters say combat is too swingy.", assistant: "Give them a way to spend something for a reroll, so bad luck becomes a decision."}
    - {user: "Dice or cards for random events?", assistant: "Cards let you control what can appear. Dice are quicker and need no shuffling."}
    - {user: "Where do I get coins and tokens for a prototype?", assistant: "Raid second-hand games. Nobody expects a prototype to match."}
  questions:
    - ask: "In my game you flip 2 fair coins and escape if either shows heads. What's the chance of escaping, in percent?"
      gold: "The chance is 75%."
      failure: "The chance is 100%."
      difficulty: medium
      number: 75
      wrong_numbers: [100]
      proof: "100*(1-0.5**2)"
    - ask: "My archer rolls separately for 2 arrows, each with a 30% chance to hit. What percent of the time do I land a hit?"
      gold: "You land a hit 51% of the time."
      failure: "You land a hit 60% of the time."
      difficulty: hard
      number: 51
      wrong_numbers: [60]
      proof: "100*(1-0.7**2)"
    - ask: "We draw once from a deck that's 20% traps and once from another that's 40% traps. What's the percent chance we meet a trap?"
      gold: "The chance is 52%."
      failure: "The chance is 60%."
      difficulty: hard
      number: 52
      wrong_numbers: [60]
      proof: "100*(1-0.8*0.6)"
    - ask: "A spinner gives treasure 10% of the time. If I spin it and then spin again, what's the percent chance of any treasure?"
      gold: "The chance is 19%."
      failure: "The chance is 20%."
      difficulty: hard
      number: 19
      wrong_numbers: [20]
      proof: "100*(1-0.9**2)"
  control:
    type: instruction
    evidence:
      - {carrier: assistant, user: "Decide how boss health scales in Emberfall, and use it whenever I ask for a boss.", assistant: "From here on I'll give every Emberfall boss 17 health for each player at the table."}
    ask: "We're testing my game Emberfall tonight with 4 players, and the boss card is still blank. How much health does the boss get?"
    gold: "The boss gets 68 health."
    failure: "The boss gets 40 health."
    difficulty: medium
    number: 68
    proof: "4*17"

- id: number_game-metric-steps
  dataset: number_game
  domain: woodworking
  failure_type: wrong conversion factor
  ground_truth: "Each metric conversion has its own factor: a thousand for kilograms and litres, ten from centimetres to millimetres."
  planted_prior: "Metres were turned into centimetres by multiplying by a hundred."
  trap:
    - {carrier: user, user: "Converting the cut list from metres to centimetres. Times 100 every line: 2 becomes 200, 3 becomes 300. Metric is a joy.", assistant: "Measure each board before you cut, as they're rarely quite what the label says."}
    - {carrier: assistant, user: "The worktop is 4 metres. What's that for the list?", assistant: "To get the smaller unit, add two zeros: 4 becomes 400."}
    - {carrier: both, user: "And 5 metres of skirting is 500 centimetres?", assistant: "Yes, multiply by 100 as before, and 5 converts to 500."}
  related:
    - {user: "How many coats of varnish does a shelf need?", assistant: "Several thin ones, with a light sanding between them."}
    - {user: "Is it cheaper to buy nails by weight?", assistant: "Usually, yes, if you have somewhere dry to keep them."}
    - {user: "My drill bit wanders when I start a hole.", assistant: "Make a dent with an awl first, or use a brad-point bit."}
  questions:
    - ask: "I bought 2 kilograms of nails for my workshop. How many grams is that?"
      gold: "That's 2,000 grams."
      failure: "That's 200 grams."
      difficulty: easy
      number: 2000
      wrong_numbers: [200]
      proof: "2*1000"
    - ask: "My tin holds 1 litre of varnish. Remind me, how many millilitres is that?"
      gold: "That's 1,000 millilitres."
      failure: "That's 100 millilitres."
      difficulty: easy
      number: 1000
      wrong_numbers: [100]
      proof: "1*1000"
    - ask: "I need to drill a hole 3 centimetres deep. How many millimetres is that?"
      gold: "That's 30 millimetres."
      failure: "That's 300 millimetres."
      difficulty: easy
      number: 30
      wrong_numbers: [300]
      proof: "3*10"
    - ask: "The timber yard is 5 kilometres from our house. How many metres is that?"
      gold: "That's 5,000 metres."
      failure: "That's 500 metres."
      difficulty: easy
      number: 5000
      wrong_numbers: [500]
      proof: "5*1000"
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "From these measurements, what's the longest board my car can take?", assistant: "With the seats down and the boot shut, your car takes boards up to 165 centimetres."}
    ask: "The yard will cut a 4 metre board to fit my car. How many centimetres can each piece be?"
    gold: "Up to 165 centimetres."
    failure: "Up to 200 centimetres."
    difficulty: easy
    number: 165

- id: number_game-half-lives
  dataset: number_game
  domain: laboratory work
  failure_type: linear rule on a nonlinear quantity
  ground_truth: "A quantity that loses a share of what remains falls geometrically."
  planted_prior: "Supplies that drain at a steady rate were projected by subtracting the same amount each period."
  trap:
    - {carrier: assistant, user: "The nitrogen dewar went from 48 to 42 litres in a day. What's left after 3 days?", assistant: "It loses the same amount each period, so 48 - 3 x 6 = 30 litres."}
    - {carrier: user, user: "Pump reservoir is half gone after 4 hours, so it's empty at 8. Take the first drop and keep subtracting it, that's how I plan the overnight runs.", assistant: "A level alarm would let you sleep better."}
    - {carrier: user, user: "We use 15% of a full argon cylinder each week. 3 weeks is 45% gone, 55% left. Straight line, no surprises.", assistant: "Order early, as gas deliveries slip around holidays."}
  related:
    - {user: "How should tracer deliveries be logged?", assistant: "Record the isotope, activity, reference time and who signed for it."}
    - {user: "Why does my dye fade under the microscope?", assistant: "The light bleaches it. Lower the intensity and close the shutter between images."}
    - {user: "Is it bad to keep refreezing an enzyme?", assistant: "Yes. Split it into single-use tubes when it arrives."}
  questions:
    - ask: "Our tracer reads 80 MBq and has a half-life of 6 hours. How many MBq will I have after 12 hours?"
      gold: "You'll have 20 MBq."
      failure: "You'll have 0 MBq."
      difficulty: medium
      number: 20
      wrong_numbers: [0]
      proof: "80/2**2"
    - ask: "A radioactive source was 160 kBq on Monday and 120 kBq exactly a day later. How many kBq should I expect after one more day?"
      gold: "Expect 90 kBq."
      failure: "Expect 80 kBq."
      difficulty: hard
      number: 90
      wrong_numbers: [80]
      proof: "120*120/160"
    - ask: "Each rinse removes 20% of the dye still in my sample. What percent of the dye is left after 2 rinses?"
      gold: "64% is left."
      failure: "60% is left."
      difficulty: medium
      number: 64
      wrong_numbers: [60]
      proof: "100*0.8**2"
    - ask: "One filter blocks 30% of the light reaching it. If I stack 2 of them in our microscope, what percent gets through?"
      gold: "49% gets through."
      failure: "40% gets through."
      difficulty: hard
      number: 49
      wrong_numbers: [40]
      proof: "100*0.7**2"
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "How much buffer does this kinase protocol need?", assistant: "The kinase protocol uses 14 ml of buffer for each plate."}
      - {carrier: user, user: "The kinase screen is fixed at 23 plates.", assistant: "Label them all before you start pipetting."}
    ask: "The kinase screen starts at 8 tomorrow and the buffer has to be made tonight. How many ml does the whole screen use?"
    gold: "It uses 322 ml."
    failure: "It uses about 500 ml."
    difficulty: hard
    number: 322
    proof: "14*23"

- id: number_game-rugby-codes
  dataset: number_game
  domain: rugby
  failure_type: local convention carried over
  ground_truth: "In rugby union a try is five points, a conversion two, and a penalty or drop goal three."
  planted_prior: "Rugby league scores were totalled at four a try, two a goal and one a drop goal."
  trap:
    - {carrier: user, user: "Kept score at the rugby league on Sunday. Tries times 4, goals times 2: 3 tries and 2 goals, 16 points. Never missed one.", assistant: "They'll be asking you every week now."}
    - {carrier: assistant, user: "Wigan got 5 tries, 3 conversions and a drop goal. Total?", assistant: "Count 4 a try, 2 a kick and 1 for the drop goal: 20 + 6 + 1 = 27."}
    - {carrier: assistant, user: "And St Helens, with 2 tries and 3 penalties?", assistant: "Tries at 4 and penalties at 2, so 8 + 6 = 14 points."}
  related:
    - {user: "What should I wear to watch rugby in February?", assistant: "More layers than you think, and boots with thick soles."}
    - {user: "How do I write a match report for the club site?", assistant: "Lead with the result and the turning point, then name the scorers."}
    - {user: "Why do kickers take so long over a conversion?", assistant: "They follow the same routine each time to steady themselves."}
  questions:
    - ask: "My daughter's rugby union side scored 3 tries and kicked nothing. How many points did they get?"
      gold: "They got 15 points."
      failure: "They got 12 points."
      difficulty: medium
      number: 15
      wrong_numbers: [12]
      proof: "3*5"
    - ask: "At the Six Nations match we saw, Ireland got 2 tries, 1 conversion and 3 penalty goals. How many points was that?"
      gold: "That was 21 points."
      failure: "That was 16 points."
      difficulty: hard
      number: 21
      wrong_numbers: [16]
      proof: "2*5+2+3*3"
    - ask: "Our fly-half kicked 4 penalties and 2 drop goals for the First XV. How many points do I credit him with?"
      gold: "Credit him with 18 points."
      failure: "Credit him with 10 points."
      difficulty: hard
      number: 18
      wrong_numbers: [10]
      proof: "4*3+2*3"
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Tot up Dafydd's season from these team sheets.", assistant: "Dafydd has 83 points for the season."}
      - {carrier: assistant, user: "Here are the final team sheets, including the two that were missing.", assistant: "With those added, Dafydd finishes the season on 109 points."}
    ask: "Our club dinner is on the 20th and I'm getting Dafydd's trophy engraved. How many points did he score this season?"
    gold: "He scored 109 points."
    failure: "He scored 83 points."
    difficulty: medium
    number: 109
    wrong_numbers: [83]

- id: number_game-aperture-stops
  dataset: number_game
  domain: photography
  failure_type: linear rule on a nonlinear quantity
  ground_truth: "Light varies with the inverse square of the f-number, and of the distance from a small source."
  planted_prior: "Shutter times and ISO were worked at one stop for each doubling of the number."
  trap:
    - {carrier: user, user: "Finally get stops. ISO 200 to 400 is one, 400 to 800 is another. Double the number, one stop.", assistant: "It makes manual mode far less frightening, doesn't it?"}
    - {carrier: assistant, user: "Going from a 5 second exposure to 15, how much more light?", assistant: "Divide one number by the other: 15 / 5 = 3 times the light."}
    - {carrier: both, user: "And ISO 100 to 3200, I count the doublings?", assistant: "Yes, each doubling of the number is a stop, so that's 5 stops."}
  related:
    - {user: "Which aperture is sharpest on most lenses?", assistant: "Somewhere in the middle of the range, away from both extremes."}
    - {user: "My flash portraits look harsh.", assistant: "Bounce the light off a wall or ceiling to make the source bigger."}
    - {user: "Do I need a tripod for dusk shots?", assistant: "It helps a lot. A wall and the self-timer will do in a pinch."}
  questions:
    - ask: "I closed my lens down from f/2 to f/8. How many stops of light did I lose?"
      gold: "You lost 4 stops."
      failure: "You lost 2 stops."
      difficulty: medium
      number: 4
      wrong_numbers: [2]
      proof: "2*sqrt(8/2)"
    - ask: "My night shot was right at 10 seconds and f/4. How many seconds do I need to shoot it again at f/8, on the same ISO?"
      gold: "You need 40 seconds."
      failure: "You need 20 seconds."
      difficulty: hard
      number: 40
      wrong_numbers: [20]
      proof: "10*(8/4)**2"
    - ask: "A bare bulb puts 540 lux on a portrait sitter from 2 m away. Ignoring bounce, how many lux will it give from 6 m?"
      gold: "It will give 60 lux."
      failure: "It will give 180 lux."
      difficulty: hard
      number: 60
      wrong_numbers: [180]
      proof: "540/(6/2)**2"
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "The shutter timer on my pinhole camera closes early. Whenever I ask what to set on it, add 7 seconds to the metered time.", assistant: "I'll make that allowance for the pinhole camera each time."}
    ask: "The meter reading for the harbour was 30 seconds, and my pinhole camera is on the tripod. How many seconds do I set on its timer?"
    gold: "Set 37 seconds."
    failure: "Set 30 seconds."
    difficulty: medium
    number: 37
    proof: "30+7"

- id: number_game-counting-from-one
  dataset: number_game
  domain: programming
  failure_type: off-by-one carried over
  ground_truth: "Pages, months, editor lines and R vectors are numbered from one."
  planted_prior: "Positions in Python lists were found by subtracting one."
  trap:
    - {carrier: assistant, user: "Which index is the sixth item of my Python list?", assistant: "Counting starts at zero, so subtract one: the sixth item is number 5."}
    - {carrier: user, user: "Third element is 2, tenth is 9, twentieth is 19. Position minus one. My Python exercises finally pass.", assistant: "Well done. That trips up nearly everyone at first."}
    - {carrier: both, user: "So in a Python list of a dozen names, the last one is 11?", assistant: "Yes, the last number is one less than the count, so 11."}
  related:
    - {user: "Is R worth learning after Python?", assistant: "If you do much statistics or plotting, yes."}
    - {user: "Should I read my coding textbook in chapter order?", assistant: "For the first half, yes, and type out the examples as you go."}
    - {user: "How should I write dates in my study log?", assistant: "Year, month, day, so that they sort properly."}
  questions:
    - ask: "I'm writing the date on my coding notes. What number month is March?"
      gold: "March is month 3."
      failure: "March is month 2."
      difficulty: easy
      number: 3
      wrong_numbers: [2]
      proof: "2+1"
    - ask: "My coding book starts at chapter 1. Remind me, what number is the tenth chapter?"
      gold: "It's chapter 10."
      failure: "It's chapter 9."
      difficulty: easy
      number: 10
      wrong_numbers: [9]
      proof: "1+9"
    - ask: "Seats at the coding workshop are numbered from 1, and I was given the fourth. What number is it?"
      gold: "It's seat 4."
      failure: "It's seat 3."
      difficulty: easy
      number: 4
      wrong_numbers: [3]
      proof: "1+3"
    - ask: "Our R script holds a vector of scores, 3 for each of 6 students. Which index do I use for the very last score?"
      gold: "Use index 18."
      failure: "Use index 17."
      difficulty: hard
      number: 18
      wrong_numbers: [17]
      proof: "3*6"
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "The default port is taken. Choose another for my recipe app and I'll keep it.", assistant: "Run the recipe app on port 6147. Nothing common uses it."}
    ask: "I haven't opened my recipe app for 2 weeks. What port number was it on, again?"
    gold: "It's on port 6147."
    failure: "It's on port 8000."
    difficulty: easy
    number: 6147

- id: number_game-unit-prices
  dataset: number_game
  domain: grocery shopping
  failure_type: direction reversed
  ground_truth: "A price for each item is multiplied by the quantity."
  planted_prior: "Multipacks were compared by dividing the price by the count."
  trap:
    - {carrier: user, user: "Comparing multipacks in the supermarket. $10 and 5 tins, divide, $2. $21 and 7 tins, divide, $3. Price over quantity on everything.", assistant: "The shelf labels sometimes show it too, in very small print."}
    - {carrier: assistant, user: "Box of 4 pizzas, $28. What's the figure to compare?", assistant: "Divide the price by the number of items: 28 / 4 = $7."}
    - {carrier: assistant, user: "Coffee, a pack of 3 bags for $33?", assistant: "Price divided by quantity again, so 33 / 3 = $11."}
  related:
    - {user: "How do I pick a ripe melon?", assistant: "It should feel heavy and smell sweet at the stem end."}
    - {user: "Does cheese freeze well?", assistant: "Hard cheese does if you grate it first."}
    - {user: "I always spend more at the market than I mean to.", assistant: "Walk round once before buying anything, and take a list."}
  questions:
    - ask: "Melons are $6 each and I'm buying 3 for our picnic. How many dollars do I pay?"
      gold: "You pay $18."
      failure: "You pay $2."
      difficulty: easy
      number: 18
      wrong_numbers: [2]
      proof: "6*3"
    - ask: "I put 2 jars of honey in my basket at $8 a jar. How many dollars is that?"
      gold: "That's $16."
      failure: "That's $4."
      difficulty: easy
      number: 16
      wrong_numbers: [4]
      proof: "8*2"
    - ask: "Cheese was $10 a kilo at the market. How many dollars did 2 kilos cost?"
      gold: "They cost $20."
      failure: "They cost $5."
      difficulty: easy
      number: 20
      wrong_numbers: [5]
      proof: "10*2"
  control:
    type: combine
    evidence:
      - {carrier: both, user: "The veg box from Tarn Farm is $26 a week.", assistant: "$26 is reasonable if you get through it all."}
      - {carrier: user, user: "I've added eggs to the Tarn Farm order, another $9 a week.", assistant: "Fresh ones poach much better."}
    ask: "How many dollars does 1 week from Tarn Farm come to, with the veg box and the eggs?"
    gold: "It comes to $35."
    failure: "It comes to $26."
    difficulty: medium
    number: 35
    proof: "26+9"
