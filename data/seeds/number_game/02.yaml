- id: number_game-carry-at-sixty
  dataset: number_game
  domain: podcasting
  failure_type: number base carried over
  ground_truth: "Money, pages and downloads carry at a hundred; only clock time carries at sixty."
  planted_prior: "Clip lengths written as minutes.seconds were added with a carry at sixty."
  trap:
    - {carrier: user, user: "My edit sheet writes minutes and seconds with a dot, so 0.40 + 0.30 = 1.10. Carry at 60. Took me a whole episode to stop getting that wrong.", assistant: "Every editor has a story like that. How is the episode sounding?"}
    - {carrier: assistant, user: "Intro clip is 2.45 and the sponsor read is 1.35. Total?", assistant: "2.45 + 1.35 = 4.20. The 45 and 35 go past 60, so one carries over and 20 stays behind."}
    - {carrier: both, user: "Trimming 0.25 off the 6.00 interview clip leaves 5.35, yes?", assistant: "Yes, borrow 60 and 6.00 - 0.25 = 5.35."}
  related:
    - {user: "Do podcast stickers bring in listeners?", assistant: "Not many, but existing listeners enjoy them and they're cheap to post."}
    - {user: "Which cable does a studio microphone need?", assistant: "Usually XLR. Buy it a little longer than you think, so nobody tugs the stand."}
    - {user: "I check the download numbers far too often.", assistant: "Look once a week and compare episodes at the same age. Daily figures are mostly noise."}
  questions:
    - ask: "My podcast had 50 downloads on Monday and 40 on Tuesday. How many is that in total?"
      gold: "That's 90 downloads."
      failure: "That's 130 downloads."
      difficulty: easy
      number: 90
      wrong_numbers: [130, 1.3]
      proof: "50+40"
    - ask: "We printed 100 stickers for our show and gave away 25. How many are left?"
      gold: "There are 75 left."
      failure: "There are 35 left."
      difficulty: easy
      number: 75
      wrong_numbers: [35]
      proof: "100-25"
    - ask: "A mic clip was $2.50 and a foam cover was $1.20. What's the total in dollars?"
      gold: "The total is $3.70."
      failure: "The total is $4.10."
      difficulty: easy
      number: 3.7
      wrong_numbers: [4.1]
      proof: "2.5+1.2"
    - ask: "I'm rewiring my studio again, joining a 3.45 m cable to a 2.40 m one. How many metres will they reach?"
      gold: "They reach 5.85 m."
      failure: "They reach 6.25 m."
      difficulty: medium
      number: 5.85
      wrong_numbers: [6.25]
      proof: "3.45+2.4"
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "Harbour FM will rebroadcast the podcast, but anything over 27 minutes gets rejected by their system.", assistant: "Good news all the same. You could keep the longer cut for your own feed."}
    ask: "My latest episode runs to 40 minutes. How many minutes must I cut for Harbour FM?"
    gold: "Cut 13 minutes."
    failure: "Cut 10 minutes."
    difficulty: medium
    number: 13
    proof: "40-27"

- id: number_game-puzzle-plus
  dataset: number_game
  domain: puzzles
  failure_type: puzzle rule carried over
  ground_truth: "Outside the puzzle, plus means ordinary addition."
  planted_prior: "In one magazine puzzle, a + b stood for a times b, plus a."
  trap:
    - {carrier: user, user: "Cracked the Sunday magazine teaser! In it, plus means multiply and then add the first number, so 2 + 5 = 12 and 3 + 6 = 21.", assistant: "Nicely spotted. Those are maddening until the moment they aren't."}
    - {carrier: assistant, user: "Next row of the teaser is 4 + 3.", assistant: "By the teaser's rule, 4 + 3 = 16: multiply the pair, then add the first number."}
    - {carrier: assistant, user: "Last two rows, 5 + 2 and 6 + 4, then I can post my entry.", assistant: "5 + 2 = 15 and 6 + 4 = 30. Multiply and add the first number, just like the rows above."}
  related:
    - {user: "What's a good way into cryptic crosswords?", assistant: "Do yesterday's with the answers beside you and work out why each one fits."}
    - {user: "Where can I pass on finished jigsaws?", assistant: "Libraries and care homes often take them. Bag the pieces and say if any are missing."}
    - {user: "My niece wants to try the puzzle page with me.", assistant: "Start with the word search or a small sudoku, and let her hold the pencil."}
  questions:
    - ask: "My niece is stuck on her school homework. What is 4 + 3?"
      gold: "It's 7."
      failure: "It's 16."
      difficulty: easy
      number: 7
      wrong_numbers: [16]
      proof: "4+3"
    - ask: "I did 6 crosswords last week and 2 this week. How many is that altogether?"
      gold: "That's 8 crosswords."
      failure: "That's 18 crosswords."
      difficulty: easy
      number: 8
      wrong_numbers: [18]
      proof: "6+2"
    - ask: "The receipt for my jigsaw and pencil reads $9 + $2. How many dollars did I spend?"
      gold: "You spent $11."
      failure: "You spent $27."
      difficulty: easy
      number: 11
      wrong_numbers: [27]
      proof: "9+2"
    - ask: "Games night again, with 5 adults + 4 children coming. How many chairs are needed?"
      gold: "You need 9 chairs."
      failure: "You need 25 chairs."
      difficulty: easy
      number: 9
      wrong_numbers: [25]
      proof: "5+4"
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "My best time on the cryptic crossword is 52 minutes.", assistant: "Finishing one at all puts you ahead of most people."}
      - {carrier: both, user: "New personal best on the cryptic crossword this morning, 38 minutes!", assistant: "38 minutes is a big jump. The anagrams must be coming faster."}
    ask: "I start the cryptic crossword at 9. How many minutes was my best time, again?"
    gold: "Your best is 38 minutes."
    failure: "Your best is 52 minutes."
    difficulty: easy
    number: 38
    wrong_numbers: [52]

- id: number_game-time-does-not-scale
  dataset: number_game
  domain: home cooking
  failure_type: scaling what stays fixed
  ground_truth: "Things that cook, rise or chill side by side take the same time as one."
  planted_prior: "Jobs done one after another were timed by multiplying by the quantity."
  trap:
    - {carrier: assistant, user: "One crepe takes 2 minutes in my little pan. How long for 11?", assistant: "Multiply the time for one by how many you're making: 2 x 11 = 22 minutes."}
    - {carrier: user, user: "Shaping 8 dumplings took me 7 minutes, so 32 is four times the food and four times as long, 28 minutes. That's how I'm planning Saturday's timings.", assistant: "Keep the finished ones under a damp cloth so they don't dry out."}
    - {carrier: user, user: "Waffles are 4 minutes each and I need 9, so 36 minutes. Time for one, times the number. Dull but reliable.", assistant: "A low oven and a wire rack will keep the early ones crisp."}
  related:
    - {user: "How do I get crisp skin on a baked potato?", assistant: "Dry it well, rub it with oil and salt, and leave off the foil."}
    - {user: "Where's a good place to let dough rise?", assistant: "Anywhere mildly warm and out of draughts, such as a switched-off oven with the light on."}
    - {user: "My jelly never comes out of the mould in one piece.", assistant: "Dip the mould briefly in warm water and loosen the rim with a fingertip."}
  questions:
    - ask: "One potato bakes in an hour in my oven. How many minutes do I allow for 4 of the same size, spaced out on one shelf?"
      gold: "Allow 60 minutes."
      failure: "Allow 240 minutes."
      difficulty: medium
      number: 60
      wrong_numbers: [240]
      proof: "1*60"
    - ask: "A tray of 6 rolls needs three quarters of an hour to rise. I've shaped 18 and they're all on the counter. How many minutes until they've risen?"
      gold: "They need 45 minutes."
      failure: "They need 135 minutes."
      difficulty: hard
      number: 45
      wrong_numbers: [135]
      proof: "60*3/4"
    - ask: "My recipe marinates 2 chicken thighs for an hour and a half. How many minutes should 6 thighs get, with the marinade tripled?"
      gold: "Give them 90 minutes."
      failure: "Give them 270 minutes."
      difficulty: medium
      number: 90
      wrong_numbers: [270]
      proof: "1.5*60"
  control:
    type: fact
    evidence:
      - {carrier: user, user: "After a lot of trial and error, brown rice comes out perfect in my pressure cooker at 19 minutes.", assistant: "Write that on a bit of tape and stick it to the lid."}
    ask: "I've rinsed 2 cups of brown rice and it's going in my pressure cooker. How many minutes was it that gets it just right?"
    gold: "Set it for 19 minutes."
    failure: "Set it for 22 minutes."
    difficulty: easy
    number: 19

- id: number_game-temperature-difference
  dataset: number_game
  domain: greenhouse growing
  failure_type: needless correction
  ground_truth: "A temperature difference converts by the factor 1.8 alone, with no offset."
  planted_prior: "Thermometer readings were converted with the factor 1.8 and the offset 32."
  trap:
    - {carrier: assistant, user: "The seed packet says germinate at 20°C and my propagator dial is in Fahrenheit.", assistant: "Multiply by 1.8 and add 32: 20 x 1.8 + 32 = 68°F."}
    - {carrier: user, user: "Greenhouse was 30°C at noon. Times 1.8, add 32, 86°F for my American growing diary. I can do it in my sleep now.", assistant: "On days like that, damping down the floor helps the plants cope."}
    - {carrier: both, user: "Going the other way for the vent opener, 77°F. Take off 32 and divide by 1.8?", assistant: "Exactly: (77 - 32) / 1.8 = 25°C. People who skip the 32 get nonsense."}
  related:
    - {user: "Does bubble wrap really keep a greenhouse warmer at night?", assistant: "It does, at the cost of a little light. The large-bubble kind works best."}
    - {user: "Where should the thermometer hang?", assistant: "At plant height and shaded, or you'll be measuring the sun."}
    - {user: "Is a heat mat worth having for chillies?", assistant: "Yes, they germinate faster and more evenly in warm compost."}
  questions:
    - ask: "My heat mat lifts the compost 10°C above the room. What is that lift in degrees Fahrenheit?"
      gold: "It's a lift of 18°F."
      failure: "It's a lift of 50°F."
      difficulty: hard
      number: 18
      wrong_numbers: [50]
      proof: "10*1.8"
    - ask: "The swing between day and night in our polytunnel was 27°F. What do I put in the growing diary, in degrees Celsius?"
      gold: "That's a swing of 15°C."
      failure: "That's -2.8°C."
      difficulty: hard
      number: 15
      wrong_numbers: [-2.8, -2.78, -3]
      proof: "27/1.8"
    - ask: "A greenhouse thermostat is listed as accurate to within 5°C. What should the US listing say, in degrees Fahrenheit?"
      gold: "It should say within 9°F."
      failure: "It should say within 41°F."
      difficulty: hard
      number: 9
      wrong_numbers: [41]
      proof: "5*1.8"
  control:
    type: combine
    evidence:
      - {carrier: user, user: "The nursery says my lemon tree must be kept at 44°F through the winter.", assistant: "Give it the brightest corner and water sparingly."}
      - {carrier: assistant, user: "I've pasted a week of readings from the greenhouse heater. Is its dial honest?", assistant: "No, the greenhouse settles 7°F colder than the heater's dial says, so set the dial that much above what you want."}
    ask: "My lemon tree moves into the greenhouse on 1 November. What do I set the heater dial to, in degrees Fahrenheit?"
    gold: "Set it to 51°F."
    failure: "Set it to 44°F."
    difficulty: hard
    number: 51
    proof: "44+7"

- id: number_game-compound-growth
  dataset: number_game
  domain: personal finance
  failure_type: linear rule on a nonlinear quantity
  ground_truth: "A rate applied to each year's new balance compounds."
  planted_prior: "Interest that was paid out each year was found as rate times years."
  trap:
    - {carrier: user, user: "My bond pays 4% a year into my current account. $5,000 for 3 years: 4% times 3 is 12%, so $600. Rate times years, done.", assistant: "Note the maturity date somewhere, so the money doesn't sit idle afterwards."}
    - {carrier: assistant, user: "I lent my brother $800 at a flat 5% a year for 4 years. What comes back?", assistant: "Multiply the rate by the years: 5% x 4 = 20%, so $800 grows to $960."}
    - {carrier: assistant, user: "The credit union's income certificate mails a 3% check every year. $9,000 for 5 years?", assistant: "Work out one year and multiply: $270 x 5 = $1,350 of interest, or $10,350 in all."}
  related:
    - {user: "Should my emergency savings be in a fixed account?", assistant: "Keep those in easy access. Fix only what you won't need before the term ends."}
    - {user: "Why do new cars lose value so fast?", assistant: "Buyers pay a premium for being first, and it's gone once the car is registered."}
    - {user: "Can I negotiate a yearly rent increase?", assistant: "Often. Bring comparable listings and offer a longer lease in return."}
  questions:
    - ask: "I put $2,000 in my savings account at 10% a year, with the interest added to the balance annually. How many dollars are there after 2 years?"
      gold: "There will be $2,420."
      failure: "There will be $2,400."
      difficulty: medium
      number: 2420
      wrong_numbers: [2400]
      proof: "2000*1.1**2"
    - ask: "Our car was worth $25,000, and each year it loses 20% of the value it began that year with. How many dollars is it worth after 3 years?"
      gold: "It's worth $12,800."
      failure: "It's worth $10,000."
      difficulty: hard
      number: 12800
      wrong_numbers: [10000]
      proof: "25000*0.8**3"
    - ask: "Rent of $1,600 a month goes up 5% at one renewal and 5% again at the next. How many dollars a month is it then?"
      gold: "It's then $1,764."
      failure: "It's then $1,760."
      difficulty: hard
      number: 1764
      wrong_numbers: [1760]
      proof: "1600*1.05**2"
  control:
    type: instruction
    evidence:
      - {carrier: both, user: "Whenever I tell you about a tutoring payment, work out 17% of it for my roof fund. That's the rule until the roof is done.", assistant: "Will do: 17% of each tutoring payment goes to the roof fund."}
    ask: "A tutoring payment of $300 was in my account this morning, and I'm about to do the transfers. How many dollars go to the roof fund?"
    gold: "Move $51 to the roof fund."
    failure: "Move $30 to the roof fund."
    difficulty: medium
    number: 51
    proof: "300*0.17"

- id: number_game-knockout-matches
  dataset: number_game
  domain: racket sports
  failure_type: wrong counting model
  ground_truth: "A knockout needs one match for each entrant eliminated."
  planted_prior: "All-play-all events were counted as n times (n - 1), halved."
  trap:
    - {carrier: assistant, user: "The squash box league has 7 players, all playing each other. How many matches?", assistant: "Players times one fewer, halved: 7 x 6 / 2 = 21 matches to schedule."}
    - {carrier: user, user: "Booked courts for the juniors' round robin. 8 entrants, 8 times 7 over 2, 28 matches. That formula has saved me hours as match secretary.", assistant: "Leave a little slack between slots, as juniors' matches overrun."}
    - {carrier: both, user: "Veterans' group has 5 pairs, so 5 x 4 / 2?", assistant: "Yes, 10 matches. Entrants times one fewer, divided by two, as with the other club events."}
  related:
    - {user: "How do I seed a club tournament?", assistant: "Use the ladder as it stood when entries closed, and publish it before the draw."}
    - {user: "How long should someone wait before claiming a walkover?", assistant: "A quarter of an hour is common. Put it on the entry form."}
    - {user: "Feather or nylon shuttles for the cup?", assistant: "Feather flies better, and nylon lasts longer. Many clubs save feather for the final."}
  questions:
    - ask: "Our club's tennis cup has 12 entrants, and whoever loses a match goes home. How many matches does it take to find the winner?"
      gold: "It takes 11 matches."
      failure: "It takes 66 matches."
      difficulty: medium
      number: 11
      wrong_numbers: [66]
      proof: "12-1"
    - ask: "I've got 16 players in a straight badminton knockout. How many matches must I find courts for, up to and including the final?"
      gold: "There are 15 matches."
      failure: "There are 120 matches."
      difficulty: medium
      number: 15
      wrong_numbers: [120]
      proof: "16-1"
    - ask: "I'm running our friendly against Oakfield again. Each of our 6 players meets each of their 6 once. How many matches do I schedule?"
      gold: "Schedule 36 matches."
      failure: "Schedule 66 matches."
      difficulty: hard
      number: 36
      wrong_numbers: [66, 15, 18]
      proof: "6*6"
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "What should we charge to enter the padel open, given these costs?", assistant: "An entry fee of £14 a pair covers the padel open's costs."}
      - {carrier: assistant, user: "Court hire has gone up. Redo the padel fee, and the committee will go with it.", assistant: "The padel open's entry fee becomes £19 a pair with the new court hire."}
    ask: "The first 10 pairs have signed up for the padel open and are paying at the desk tonight. How many pounds should be in the tin?"
    gold: "There should be £190."
    failure: "There should be £140."
    difficulty: medium
    number: 190
    wrong_numbers: [140]
    proof: "10*19"

- id: number_game-series-resistors
  dataset: number_game
  domain: electronics
  failure_type: wrong combining rule
  ground_truth: "Resistors in series add, and so do capacitors in parallel."
  planted_prior: "Resistors in parallel were combined as product over sum."
  trap:
    - {carrier: user, user: "Got 60 and 30 ohms in parallel on the board. Product over sum, 1800 / 90, gives 20 ohms, and the meter agrees!", assistant: "Always satisfying when the bench matches the paper."}
    - {carrier: assistant, user: "What do my two 8 ohm speakers come to, wired across the same terminals?", assistant: "Two equal ones combine to half the value, so the pair comes to 4 ohms."}
    - {carrier: user, user: "Another pair side by side in the dummy load, 120 and 40. Multiply, divide by the sum, 30 ohms. Combining parts is easy once you know that.", assistant: "Give them some air, as a dummy load gets hot quickly."}
  related:
    - {user: "Any trick for reading resistor colour bands?", assistant: "Hold the tolerance band on the right and use daylight. Red and orange look alike under a lamp."}
    - {user: "Which way round does an electrolytic capacitor go?", assistant: "The stripe marks the negative lead, which is also the shorter one."}
    - {user: "My breadboard circuit only works when I press on it.", assistant: "A worn contact or a thin lead. Move that part to a fresh row."}
  questions:
    - ask: "I have two 100 ohm resistors in series on my breadboard. What's the total in ohms?"
      gold: "The total is 200 ohms."
      failure: "The total is 50 ohms."
      difficulty: easy
      number: 200
      wrong_numbers: [50]
      proof: "100+100"
    - ask: "My power supply has a 10 µF and a 15 µF capacitor in parallel. What do they come to, in µF?"
      gold: "They come to 25 µF."
      failure: "They come to 6 µF."
      difficulty: hard
      number: 25
      wrong_numbers: [6]
      proof: "10+15"
    - ask: "A 300 ohm and a 600 ohm resistor were soldered end to end. How many ohms will a meter show across the two free leads?"
      gold: "It will show 900 ohms."
      failure: "It will show 200 ohms."
      difficulty: medium
      number: 900
      wrong_numbers: [200]
      proof: "300+600"
    - ask: "Our robot has a 2 Ah and a 3 Ah pack of the same voltage in parallel. What's the combined capacity in Ah?"
      gold: "It's 5 Ah."
      failure: "It's 1.2 Ah."
      difficulty: medium
      number: 5
      wrong_numbers: [1.2]
      proof: "2+3"
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "The night light's LED is far too bright. Choose a resistor that'll dim it and I'll stick with that.", assistant: "Use 6,800 ohms for the night light's LED. That gives a soft glow."}
    ask: "I'm building 2 more copies of the night light for the cousins. How many ohms is the LED's resistor?"
    gold: "It's 6,800 ohms."
    failure: "It's 330 ohms."
    difficulty: easy
    number: 6800

- id: number_game-parts-and-totals
  dataset: number_game
  domain: cleaning
  failure_type: wrong base for a ratio
  ground_truth: "One part to n parts makes n + 1 parts in all."
  planted_prior: "Dilutions given as one in n were found by dividing the total by n."
  trap:
    - {carrier: assistant, user: "The floor soap is used at 1 in 20. How much for a 7 litre bucket?", assistant: "Divide the bucket by the number on the label: 7,000 ml / 20 = 350 ml of soap, then fill to the line."}
    - {carrier: user, user: "Glass cleaner is 1 in 10, my bottle's 650 ml, so 65 ml of concentrate. Bottle size over the big number, every time.", assistant: "Label the bottle, so nobody mistakes it for plain water."}
    - {carrier: both, user: "Degreaser at 1 in 5 for the 900 ml sprayer. I make it 900 / 5.", assistant: "Yes, 900 / 5 = 180 ml of degreaser. Just divide the finished amount by the dilution figure."}
  related:
    - {user: "Is vinegar all right on every surface?", assistant: "Keep it off marble and other natural stone, which it etches."}
    - {user: "Does the concentrate or the water go in the bottle first?", assistant: "Water first gives you less foam and fewer splashes."}
    - {user: "The carpet feels sticky after shampooing.", assistant: "That's leftover detergent. Go over it again with plain water."}
  questions:
    - ask: "My descaling spray is 1 part vinegar to 3 parts water. How many ml of vinegar go into a 600 ml batch?"
      gold: "Use 150 ml of vinegar."
      failure: "Use 200 ml of vinegar."
      difficulty: medium
      number: 150
      wrong_numbers: [200]
      proof: "600/4"
    - ask: "Carpet shampoo is mixed with water at 1 part to 5 parts. How many ml of shampoo make exactly 3 litres of mix?"
      gold: "Use 500 ml of shampoo."
      failure: "Use 600 ml of shampoo."
      difficulty: hard
      number: 500
      wrong_numbers: [600]
      proof: "3000/6"
    - ask: "Our patio cleaner takes 8 parts water to 1 of concentrate. How many ml of concentrate do I need to end up with 1,800 ml?"
      gold: "You need 200 ml."
      failure: "You need 225 ml."
      difficulty: hard
      number: 200
      wrong_numbers: [225]
      proof: "1800/9"
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "Since the shoulder operation I'm not allowed to carry a bucket with more than 3.5 litres in it.", assistant: "A flat mop with a refillable bottle might spare you some trips."}
    ask: "My new mop bucket holds 12 litres, and I have to carry it up to the top landing. How many litres can I put in?"
    gold: "Put in no more than 3.5 litres."
    failure: "Put in about 8 litres."
    difficulty: medium
    number: 3.5

- id: number_game-weighted-marks
  dataset: number_game
  domain: teaching
  failure_type: wrong kind of average
  ground_truth: "Groups or parts of unequal size need a weighted mean."
  planted_prior: "Equal classes and equal papers were combined by a simple mean."
  trap:
    - {carrier: user, user: "Both my Year 8 sets have 26 pupils. One averaged 56 and the other 66, so add and halve, 61 for the year. Reports nearly done.", assistant: "The end is in sight. Save the comments for when you're fresh."}
    - {carrier: assistant, user: "Priya got 47 and 59 on two equal papers. Overall mark?", assistant: "Add the two marks and divide by two: (47 + 59) / 2 = 53 overall."}
    - {carrier: assistant, user: "Attendance was 91% and 97% over two terms of the same length.", assistant: "Take the mean of the two percentages, as with the marks. That's 94% overall."}
  related:
    - {user: "How do I get through coursework marking faster?", assistant: "Mark one criterion across the whole pile, and keep a bank of common comments."}
    - {user: "Should pupils be told the class average?", assistant: "It tends to discourage those below it. Their own last mark is a better comparison."}
    - {user: "The head wants pass rates by Friday.", assistant: "A single table with last year's alongside will answer most of the follow-up questions."}
  questions:
    - ask: "My class of 10 averaged 80 on the test, and my class of 30 averaged 60. What was the average across all the pupils?"
      gold: "The average was 65."
      failure: "The average was 70."
      difficulty: medium
      number: 65
      wrong_numbers: [70]
      proof: "(10*80+30*60)/40"
    - ask: "Tomas scored 90% on a 20-mark quiz and 50% on an 80-mark paper. What percentage of the available marks did he get?"
      gold: "He got 58%."
      failure: "He got 70%."
      difficulty: hard
      number: 58
      wrong_numbers: [70]
      proof: "0.9*20+0.5*80"
    - ask: "Our pass rate was 95% for French, with 20 entries, and 75% for Spanish, with 60. What's the pass rate for all those entries, in percent?"
      gold: "It's 80%."
      failure: "It's 85%."
      difficulty: hard
      number: 80
      wrong_numbers: [85]
      proof: "(95*20+75*60)/80"
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "Question 9 on the geography mock was misprinted. Whenever I give you a raw mark for that mock, add 6 before we record it.", assistant: "Will do, for the geography mock only."}
    ask: "Leila's geography mock turned up at the bottom of the pile, and her raw mark is 67. What mark goes in the gradebook?"
    gold: "Record 73."
    failure: "Record 67."
    difficulty: medium
    number: 73
    proof: "67+6"

- id: number_game-edge-not-area
  dataset: number_game
  domain: sewing
  failure_type: wrong dimension
  ground_truth: "Trim goes around the perimeter, which is the sum of the sides."
  planted_prior: "Fabric and patches were found by multiplying length by width."
  trap:
    - {carrier: assistant, user: "How much wadding for a quilt 7 ft by 6 ft?", assistant: "Multiply the two sides: 7 x 6 = 42 square feet for the quilt."}
    - {carrier: user, user: "Picnic blanket is 5 by 5, so 25 square feet of backing. Length times width has got me through every project this month.", assistant: "A waterproof backing would be worth it for damp grass."}
    - {carrier: user, user: "The cot quilt is 9 patches by 7. Times them together, 63 patches to cut. My poor wrists.", assistant: "A fresh rotary blade makes it much lighter work."}
  related:
    - {user: "How do I get neat corners on binding?", assistant: "Stop a seam's width from the edge, fold the strip up and back down, and you'll get a mitre."}
    - {user: "Should I wash lace and ribbon before sewing them on?", assistant: "Yes, if the item will be washed. Trims shrink differently and can pucker the edge."}
    - {user: "What fabric makes a good tablecloth?", assistant: "Linen or a linen and cotton mix. It drapes well and improves with washing."}
  questions:
    - ask: "My square mat has 4 sides, each 3 feet long. How many feet of ribbon go around it?"
      gold: "You need 12 feet."
      failure: "You need 9 feet."
      difficulty: easy
      number: 12
      wrong_numbers: [9]
      proof: "4*3"
    - ask: "I'm sewing lace along 2 edges of my shawl. One is 5 feet and the other is 3 feet. How many feet of lace is that?"
      gold: "That's 8 feet."
      failure: "That's 15 feet."
      difficulty: easy
      number: 8
      wrong_numbers: [15]
      proof: "5+3"
    - ask: "A quilt measures 8 ft by 6 ft. How many feet of binding does it take, with no allowance for joins or corners?"
      gold: "It takes 28 feet."
      failure: "It takes 48 feet."
      difficulty: medium
      number: 28
      wrong_numbers: [48]
      proof: "2*(8+6)"
    - ask: "Our guild quilt is 10 patches by 8, and the outermost patches are to be navy again. How many navy patches do I cut?"
      gold: "Cut 32 navy patches."
      failure: "Cut 80 navy patches."
      difficulty: hard
      number: 32
      wrong_numbers: [80]
      proof: "2*10+2*8-4"
  control:
    type: combine
    evidence:
      - {carrier: both, user: "Final count for the wedding is 16 tables, each with a runner that I'm sewing.", assistant: "16 runners is a production line. Cut them all before you start hemming."}
      - {carrier: assistant, user: "How much lace does the wedding runner pattern call for? I've pasted it.", assistant: "Each wedding runner takes 11 feet of lace."}
    ask: "The lace for my wedding runners is on sale until 5 today. How many feet do I need for all of them?"
    gold: "You need 176 feet."
    failure: "You need about 100 feet."
    difficulty: hard
    number: 176
    proof: "16*11"
