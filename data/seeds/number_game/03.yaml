- id: number_game-five-day-weeks
  dataset: number_game
  domain: pet care
  failure_type: local convention carried over
  ground_truth: "A week has seven days."
  planted_prior: "A dog walker who works on weekdays was costed at five days to the week."
  trap:
    - {carrier: user, user: "The dog walker only does weekdays, so a week is 5 days and 2 weeks is 10. Weeks times 5, that's how I check her invoices.", assistant: "It's good to have someone reliable. Does the dog like her?"}
    - {carrier: assistant, user: "I'm prepaying the dog walker for 3 weeks. How many days is that?", assistant: "Count 5 days to each week, as on her other invoices: 3 x 5 = 15 days."}
    - {carrier: both, user: "And 4 weeks of her walks is 20 days?", assistant: "Yes, 4 weeks x 5 = 20 days of walks."}
  related:
    - {user: "How do I get a tablet into a cat?", assistant: "Hide it in a soft treat, and offer a plain treat before and after."}
    - {user: "What should I pack for the dog's stay at the kennels?", assistant: "His usual food, his vaccination card and a blanket that smells of home."}
    - {user: "The rabbit ignores his hay.", assistant: "Try a fresher, greener kind and cut back on pellets. See a vet promptly if he stops eating altogether."}
  questions:
    - ask: "My cat has to wear a cone for 1 week. How many days is that?"
      gold: "That's 7 days."
      failure: "That's 5 days."
      difficulty: easy
      number: 7
      wrong_numbers: [5]
      proof: "1*7"
    - ask: "Our puppy was born 2 weeks ago. How many days old is she?"
      gold: "She is 14 days old."
      failure: "She is 10 days old."
      difficulty: easy
      number: 14
      wrong_numbers: [10]
      proof: "2*7"
    - ask: "Hens' eggs hatch in 3 weeks. Remind me, how many days is that?"
      gold: "That's 21 days."
      failure: "That's 15 days."
      difficulty: easy
      number: 21
      wrong_numbers: [15]
      proof: "3*7"
    - ask: "I give my rabbit one treat every day. How many treats do I need for 4 weeks?"
      gold: "You need 28 treats."
      failure: "You need 20 treats."
      difficulty: easy
      number: 28
      wrong_numbers: [20]
      proof: "4*7"
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "Biscuit gets 240 g of kibble a day.", assistant: "Weighing it is much more accurate than using a scoop."}
      - {carrier: user, user: "The vet says Biscuit is getting round, so he's down to 190 g of kibble a day.", assistant: "He'll tell you he's starving. A slow feeder bowl can help."}
    ask: "Our neighbour is feeding Biscuit for 1 day. How many grams of kibble go in the bag?"
    gold: "Put in 190 g."
    failure: "Put in 240 g."
    difficulty: easy
    number: 190
    wrong_numbers: [240]

- id: number_game-bits-and-bytes
  dataset: number_game
  domain: home networking
  failure_type: unit step skipped
  ground_truth: "Line speeds are in bits and file sizes in bytes, eight bits to the byte."
  planted_prior: "Disk copies were timed by dividing megabytes by megabytes per second."
  trap:
    - {carrier: assistant, user: "How long to copy 900 MB to a stick that writes at 30 MB/s?", assistant: "Transfer time is size divided by speed: 900 / 30 = 30 seconds."}
    - {carrier: user, user: "The NAS does 110 MB/s and the folder's 5,500 MB. Size over speed, 50 seconds, and it finished bang on.", assistant: "That's about as fast as that sort of box gets."}
    - {carrier: assistant, user: "Card reader shows 90 MB/s, and there's 6,300 MB of video on the card.", assistant: "Just divide the one figure by the other again: 6,300 / 90 = 70 seconds for the transfer."}
  related:
    - {user: "Why are my uploads so much slower than downloads?", assistant: "Many home broadband lines are built that way, with most of the capacity pointing towards you."}
    - {user: "Where should the router go?", assistant: "High up, central and in the open, away from the microwave and the fish tank."}
    - {user: "Big downloads make everyone's video calls stutter.", assistant: "Turn on the router's queue management, or schedule the downloads overnight."}
  questions:
    - ask: "My broadband runs at 50 Mbps. Ignoring overhead, how many seconds will I wait for a 1,000 MB download?"
      gold: "You'll wait 160 seconds."
      failure: "You'll wait 20 seconds."
      difficulty: medium
      number: 160
      wrong_numbers: [20]
      proof: "1000*8/50"
    - ask: "I'm sending a 600 MB video to my sister over a 20 Mb/s uplink. How many seconds is that at the full rate?"
      gold: "It takes 240 seconds."
      failure: "It takes 30 seconds."
      difficulty: hard
      number: 240
      wrong_numbers: [30]
      proof: "600*8/20"
    - ask: "A door camera was streaming at 4 Mb/s. How many seconds of that fit in a 500 MB buffer?"
      gold: "The buffer holds 1,000 seconds."
      failure: "The buffer holds 125 seconds."
      difficulty: hard
      number: 1000
      wrong_numbers: [125]
      proof: "500*8/4"
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "Here are the terms for the cabin's satellite plan. What's the catch?", assistant: "The cabin's plan cuts you off for the day once you've downloaded 750 MB, with no way to buy more."}
    ask: "I've downloaded 500 MB at our cabin today and there's a map update waiting. How many more MB can I pull down before tomorrow?"
    gold: "You have 250 MB left."
    failure: "You have 500 MB left."
    difficulty: medium
    number: 250
    proof: "750-500"

- id: number_game-margin-not-markup
  dataset: number_game
  domain: retail
  failure_type: wrong base for a ratio
  ground_truth: "Margin is profit as a share of the selling price."
  planted_prior: "Markups were worked out as a share of cost."
  trap:
    - {carrier: user, user: "Pricing the new stock with a 50% markup. Candles cost me $14, times 1.5, $21 on the ticket. Cost times one-point-whatever, all down the list.", assistant: "Put the candles near the door, where people can smell them."}
    - {carrier: assistant, user: "Scarves cost $20 and sell for $27. What percentage am I putting on?", assistant: "Divide the profit by the cost: 7 / 20 = 35%."}
    - {carrier: both, user: "For 30% on top of a $70 lamp I do 70 x 1.3?", assistant: "Yes, $91. To price for a percentage like that, multiply the cost by one plus the percentage."}
  related:
    - {user: "Do prices ending in 99 still work?", assistant: "For bargains, yes. Gift shops often do better with round prices."}
    - {user: "My accountant wants a report by product line.", assistant: "Most tills can export sales by category. Tidy the categories first."}
    - {user: "The vases just aren't selling.", assistant: "Put flowers in one and move the display to eye level before you cut the price."}
  questions:
    - ask: "A vase costs my shop $60 and I want a 25% margin on it. What price do I put on the ticket, in dollars?"
      gold: "Price it at $80."
      failure: "Price it at $75."
      difficulty: hard
      number: 80
      wrong_numbers: [75]
      proof: "60/0.75"
    - ask: "We bought teapots at $30 and sold them at $50. What was our gross margin, in percent?"
      gold: "The gross margin was 40%."
      failure: "The gross margin was 66.7%."
      difficulty: medium
      number: 40
      wrong_numbers: [66.7, 66.67, 67]
      proof: "(50-30)/50*100"
    - ask: "A rug has to sell at $150 and earn a 20% margin. What's the most I can pay the weaver, in dollars?"
      gold: "You can pay up to $120."
      failure: "You can pay up to $125."
      difficulty: hard
      number: 120
      wrong_numbers: [125]
      proof: "150*0.8"
  control:
    type: instruction
    evidence:
      - {carrier: assistant, user: "Set a simple pricing rule for Orla's pottery and keep to it whenever I ask about her pieces.", assistant: "For Orla's pottery, I'll always make the ticket price her cost plus a flat $16."}
    ask: "Orla dropped off a pottery jug that cost my shop $41. What price goes on the ticket, in dollars?"
    gold: "Price it at $57."
    failure: "Price it at $82."
    difficulty: medium
    number: 57
    proof: "41+16"

- id: number_game-relative-change
  dataset: number_game
  domain: marketing
  failure_type: wrong base for a ratio
  ground_truth: "A relative change is the difference divided by the starting value."
  planted_prior: "Movements in percentage points were found by subtracting one rate from the other."
  trap:
    - {carrier: assistant, user: "Open rate went from 31% to 37%. What's the movement in points for the slide?", assistant: "Subtract the old rate from the new: 37 - 31, so it's up 6."}
    - {carrier: user, user: "Brand awareness was 44% and it's 53% now. New minus old, up 9 points. The whole quarterly deck is just subtraction.", assistant: "Put that one on the first slide, with the sample size beneath it."}
    - {carrier: user, user: "Bounce rate 62% down to 55%, take one from the other, a drop of 7 for the points column.", assistant: "Worth noting what changed on the page, so you can repeat it."}
  related:
    - {user: "What's the quickest way to lift a checkout's conversion rate?", assistant: "Allow guest checkout and show delivery costs early."}
    - {user: "How long should an email test run?", assistant: "Decide the sample size beforehand and wait for it, however good the early figures look."}
    - {user: "Cancellations always spike in January.", assistant: "People review their spending then. Offering a pause can keep some of them."}
  questions:
    - ask: "Our conversion rate went from 4% to 6% on the same traffic. By what percentage did our orders grow?"
      gold: "Orders grew by 50%."
      failure: "Orders grew by 2%."
      difficulty: medium
      number: 50
      wrong_numbers: [2]
      proof: "(6-4)/4*100"
    - ask: "I mailed the same list again and the click rate fell from 20% to 15%. By what percentage did my clicks fall?"
      gold: "Clicks fell by 25%."
      failure: "Clicks fell by 5%."
      difficulty: hard
      number: 25
      wrong_numbers: [5]
      proof: "(20-15)/20*100"
    - ask: "We had 10% of a market that hasn't changed size, and now we have 13%. By what percentage are sales up?"
      gold: "Sales are up 30%."
      failure: "Sales are up 3%."
      difficulty: hard
      number: 30
      wrong_numbers: [3]
      proof: "(13-10)/10*100"
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "How did the spring webinar do, from this export?", assistant: "The spring webinar brought in 340 leads once duplicates are removed."}
      - {carrier: user, user: "The autumn webinar closed at 215 leads, all new people.", assistant: "Get the follow-up out while they still remember you."}
    ask: "Slide 4 of our annual deck covers the spring and autumn webinars. How many leads did they bring in between them?"
    gold: "They brought in 555 leads."
    failure: "They brought in 340 leads."
    difficulty: medium
    number: 555
    proof: "340+215"

- id: number_game-beats-in-a-bar
  dataset: number_game
  domain: music practice
  failure_type: local convention carried over
  ground_truth: "The beats in a bar depend on the piece's own metre."
  planted_prior: "Rests and intros in common time were counted as bars times four."
  trap:
    - {carrier: user, user: "The band's whole set is in common time, so I count my rests as bars times 4. A 5 bar rest is 20 beats, 2 bars is 8.", assistant: "Pencil in a cue from another instrument too, in case you lose your place."}
    - {carrier: assistant, user: "The intro to our rock cover is 4 bars. How many clicks before I come in?", assistant: "Multiply the bars by 4: 4 bars is 16 beats."}
    - {carrier: assistant, user: "And the 8 bar drum solo in that song?", assistant: "Bars times 4 again, so 8 bars is 32 beats."}
  related:
    - {user: "My waltz sounds plodding.", assistant: "Lean on the start of each bar and keep the rest light."}
    - {user: "I always rush when the metronome is off.", assistant: "Set it to drop out now and then, and see whether you're still with it when it returns."}
    - {user: "What's a good way to practise a march?", assistant: "Walk while you sing your part. Your feet won't let you cheat the beat."}
  questions:
    - ask: "Remind me, how many beats are in 1 bar of a waltz?"
      gold: "There are 3 beats."
      failure: "There are 4 beats."
      difficulty: easy
      number: 3
      wrong_numbers: [4]
      proof: "1*3"
    - ask: "My march has 2 beats in each bar. How many beats are in 5 bars?"
      gold: "There are 10 beats."
      failure: "There are 20 beats."
      difficulty: easy
      number: 10
      wrong_numbers: [20]
      proof: "2*5"
    - ask: "I'm learning a tune with 3 beats to the bar. How many beats do I count for a rest of 2 bars?"
      gold: "Count 6 beats."
      failure: "Count 8 beats."
      difficulty: easy
      number: 6
      wrong_numbers: [8]
      proof: "3*2"
    - ask: "Our jazz group is playing Take Five, and I sit out the first 8 bars. How many quarter-note beats do I wait?"
      gold: "You wait 40 beats."
      failure: "You wait 32 beats."
      difficulty: hard
      number: 40
      wrong_numbers: [32]
      proof: "8*5"
  control:
    type: fact
    evidence:
      - {carrier: both, user: "My teacher wants the gavotte at 86 beats a minute for the exam.", assistant: "86 is a comfortable dancing pace. Work up to it from well below."}
    ask: "My exam is in 2 weeks. How many beats a minute was the gavotte meant to be, again?"
    gold: "86 beats a minute."
    failure: "120 beats a minute."
    difficulty: easy
    number: 86

- id: number_game-largest-common-size
  dataset: number_game
  domain: event planning
  failure_type: wrong counting model
  ground_truth: "Splitting two amounts evenly calls for the greatest common divisor."
  planted_prior: "Matching up pack sizes and cycles called for the least common multiple."
  trap:
    - {carrier: assistant, user: "Sausages come in 10s and buns in 8s. How many hot dogs so nothing's left over?", assistant: "For nothing left over, find the lowest common multiple. For 10 and 8 that's 40."}
    - {carrier: user, user: "Plates in 15s, napkins in 25s, and I hate leftovers. Lowest common multiple, 75 of each. Who knew school maths would run a party?", assistant: "Keep the receipt in case the numbers drop."}
    - {carrier: both, user: "The shuttles leave every 14 and 21 minutes. Common multiple again for when they line up?", assistant: "Yes, list the multiples of each until they meet. 14 and 21 meet at 42."}
  related:
    - {user: "What goes in party bags that isn't plastic junk?", assistant: "Seed packets, stickers, a decent pencil and a slice of cake."}
    - {user: "How early can I make the table flowers?", assistant: "The day before is fine if they stand in water somewhere cool."}
    - {user: "The ribbon frays as soon as I cut it.", assistant: "Cut on the diagonal with sharp scissors, or seal the end with clear nail varnish."}
  questions:
    - ask: "I have 24 sweets and 36 stickers for my party bags. What's the most identical bags I can fill with nothing left over?"
      gold: "You can fill 12 bags."
      failure: "You can fill 72 bags."
      difficulty: medium
      number: 12
      wrong_numbers: [72]
      proof: "gcd(24,36)"
    - ask: "We're cutting ribbons of 90 cm and 120 cm into pieces of one length, with no waste. How many cm is the longest piece possible?"
      gold: "The longest is 30 cm."
      failure: "The longest is 360 cm."
      difficulty: medium
      number: 30
      wrong_numbers: [360]
      proof: "gcd(90,120)"
    - ask: "Our florist sent 18 roses and 45 tulips, and every stem is to be used. At most how many matching centrepieces can I make?"
      gold: "You can make 9."
      failure: "You can make 90."
      difficulty: medium
      number: 9
      wrong_numbers: [90]
      proof: "gcd(18,45)"
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "The fire officer has capped the boathouse at 68 people for parties, and the owner enforces it with a clicker.", assistant: "Better to know now than on the night."}
    ask: "There are 90 names on the list for the boathouse party, counting hosts and staff. How many names have to come off?"
    gold: "22 names have to come off."
    failure: "About 10 names have to come off."
    difficulty: medium
    number: 22
    proof: "90-68"

- id: number_game-no-repeats
  dataset: number_game
  domain: escape rooms
  failure_type: wrong counting model
  ground_truth: "When an item cannot be used twice, the choices shrink at each step, and order may not matter."
  planted_prior: "Dial locks were counted as options to the power of positions."
  trap:
    - {carrier: user, user: "The padlock in the pirate room has 3 dials with 10 digits each. 10 to the power of 3, 1,000 codes. Options to the power of slots is my go-to for every lock I build.", assistant: "Enough that players will go and look for the clue."}
    - {carrier: assistant, user: "How many settings on a cryptex with 4 rings of 7 letters?", assistant: "Raise the options to the number of positions: 7^4 = 2,401 possible codes."}
    - {carrier: both, user: "The arrow lock takes 5 moves in any of 4 directions, so 4^5?", assistant: "Yes, 4^5 = 1,024 sequences. Same power rule as the dials."}
  related:
    - {user: "Players keep brute-forcing the last lock.", assistant: "Add a short lockout after a wrong try, with a sound that makes it feel part of the story."}
    - {user: "How can a shelf detect which book is where?", assistant: "Put a tag in each spine and a reader behind each slot."}
    - {user: "What makes a fair hint?", assistant: "One that points to where to look, and leaves the players the pleasure of solving it."}
  questions:
    - ask: "In my library room, players arrange 4 different books in 4 slots. How many arrangements are possible?"
      gold: "There are 24 arrangements."
      failure: "There are 256 arrangements."
      difficulty: medium
      number: 24
      wrong_numbers: [256]
      proof: "factorial(4)"
    - ask: "I've built a panel of 6 levers that stay down once pulled. The code is 3 pulls in the right order. How many codes are there?"
      gold: "There are 120 codes."
      failure: "There are 216 codes."
      difficulty: hard
      number: 120
      wrong_numbers: [216]
      proof: "6*5*4"
    - ask: "Our crypt door opens when the right 2 of its 8 buttons are held down together. How many possibilities have we left the players?"
      gold: "There are 28 possibilities."
      failure: "There are 64 possibilities."
      difficulty: hard
      number: 28
      wrong_numbers: [64]
      proof: "comb(8,2)"
    - ask: "Players were given 5 different gems and must set one in each eye of an idol. Left and right matter. How many ways can they do it?"
      gold: "There are 20 ways."
      failure: "There are 25 ways."
      difficulty: hard
      number: 20
      wrong_numbers: [25]
      proof: "5*4"
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Pick a code for the captain's chest.", assistant: "Set the captain's chest to 472."}
      - {carrier: assistant, user: "Someone posted the chest code in a review. Give me a new one and I'll change it tonight.", assistant: "The captain's chest is now 839. Remember to repaint the clue."}
    ask: "The last group scrambled all 3 dials on the captain's chest and I have to reset the room. What number opens it?"
    gold: "It opens with 839."
    failure: "It opens with 472."
    difficulty: medium
    number: 839
    wrong_numbers: [472]

- id: number_game-same-time-zone
  dataset: number_game
  domain: air travel
  failure_type: needless correction
  ground_truth: "Between cities on the same clock time, a flight's length is the plain difference of the times."
  planted_prior: "Flights from Britain to the continent were timed by taking an hour off the clock difference."
  trap:
    - {carrier: assistant, user: "London 08:00, lands Madrid 11:25. How long am I in the air?", assistant: "Take the gap between the times and remove an hour for the time zone: 2 hours 25, or 145 minutes."}
    - {carrier: user, user: "Manchester 13:10, Rome 16:55. Looks like 3h45, but knock off the hour as on all my Europe trips and it's 2h45.", assistant: "Just right for a film. Download it before you leave home."}
    - {carrier: user, user: "Edinburgh 07:15 to Amsterdam 09:45, minus the usual hour, 90 minutes. I'm getting quick at reading these tickets.", assistant: "Barely time for the drinks trolley."}
  related:
    - {user: "Is the metro the best way in from Lisbon airport?", assistant: "With light luggage, yes. The hills make a taxi tempting otherwise."}
    - {user: "Window or aisle for a short flight?", assistant: "Window, unless you have a tight connection and want to be off quickly."}
    - {user: "Why do flights so often land ahead of the scheduled time?", assistant: "Airlines pad the schedule to allow for taxiing and queues."}
  questions:
    - ask: "My flight leaves London at 09:10 and lands in Lisbon at 12:00, both local times. How many minutes long is it?"
      gold: "It's 170 minutes long."
      failure: "It's 110 minutes long."
      difficulty: hard
      number: 170
      wrong_numbers: [110]
      proof: "12*60-(9*60+10)"
    - ask: "We left Manchester at 07:00 and were in Tenerife at 11:30, local time. How many minutes did our flight take?"
      gold: "It took 270 minutes."
      failure: "It took 210 minutes."
      difficulty: hard
      number: 270
      wrong_numbers: [210]
      proof: "11*60+30-7*60"
    - ask: "I'm flying from Madrid at 14:00 and arriving in Warsaw at 17:40, going by the ticket. How many minutes is the flight?"
      gold: "The flight is 220 minutes."
      failure: "The flight is 160 minutes."
      difficulty: hard
      number: 220
      wrong_numbers: [160]
      proof: "17*60+40-14*60"
  control:
    type: instruction
    evidence:
      - {carrier: both, user: "Whenever you plan an airport run for my dad, have him there 155 minutes before departure. He needs the assistance desk and hates being hurried.", assistant: "Noted: 155 minutes ahead for any flight of your dad's."}
    ask: "My dad's flight to Dublin leaves at 15:20 and I'm booking his taxi. How many minutes before departure should he reach the airport?"
    gold: "He should be there 155 minutes before."
    failure: "He should be there 120 minutes before."
    difficulty: medium
    number: 155

- id: number_game-steady-steps
  dataset: number_game
  domain: fitness
  failure_type: pattern carried over
  ground_truth: "A plan that adds a fixed amount grows by addition."
  planted_prior: "A charity challenge doubled the count each round."
  trap:
    - {carrier: user, user: "The gym's charity ladder doubles every round: 3 burpees, then 6, then 12, then 24. To get the next number you just double the last.", assistant: "That gets nasty quickly. Pace the early rounds."}
    - {carrier: assistant, user: "On the charity ladder I've just done 9 push-ups. What's next?", assistant: "Double it: after 9 push-ups comes 18, then 36."}
    - {carrier: both, user: "Squats on the ladder went 4, 8, 16, so 32 next?", assistant: "Yes, the next number is twice the last, so 32."}
  related:
    - {user: "My wrists ache during push-ups.", assistant: "Try them on handles or dumbbells, which keep the wrist straight."}
    - {user: "Should I swim laps on rest days?", assistant: "Easy laps are fine, as long as you finish feeling fresher than you began."}
    - {user: "What's the best way to log my workouts?", assistant: "Whichever you'll keep up. A pocket notebook is hard to beat."}
  questions:
    - ask: "I did 10 push-ups today, and my plan adds 1 each day. How many do I do tomorrow?"
      gold: "You do 11."
      failure: "You do 20."
      difficulty: easy
      number: 11
      wrong_numbers: [20]
      proof: "10+1"
    - ask: "My swim plan goes 2 laps, 4 laps, 6 laps, 8 laps. How many laps come next?"
      gold: "Next is 10 laps."
      failure: "Next is 16 laps."
      difficulty: easy
      number: 10
      wrong_numbers: [16]
      proof: "8+2"
    - ask: "I'm holding a plank for 30 seconds this week and 5 seconds longer next week. How many seconds is that?"
      gold: "That's 35 seconds."
      failure: "That's 60 seconds."
      difficulty: easy
      number: 35
      wrong_numbers: [60]
      proof: "30+5"
    - ask: "Our coach wants 5 lunges in the first set and 10 in the second, with the same number added again each set. How many do we do in the fifth?"
      gold: "You do 25 lunges."
      failure: "You do 80 lunges."
      difficulty: medium
      number: 25
      wrong_numbers: [80]
      proof: "5+4*5"
  control:
    type: fact
    evidence:
      - {carrier: user, user: "Weighed the odd short barbell in my garage. It's 13 kg empty.", assistant: "Good to know, as those vary a lot."}
    ask: "I put 30 kg of plates on my short garage barbell. How many kg did I lift in all?"
    gold: "You lifted 43 kg."
    failure: "You lifted 50 kg."
    difficulty: easy
    number: 43
    proof: "30+13"

- id: number_game-catching-up
  dataset: number_game
  domain: boating
  failure_type: wrong combining rule
  ground_truth: "Speeds subtract when one boat chases another or heads against the current."
  planted_prior: "Boats heading for each other, or running with the tide, had their speeds added."
  trap:
    - {carrier: assistant, user: "We're 22 miles apart and sailing towards each other at 4 and 7 knots. When do we meet?", assistant: "Add the speeds and divide the gap by the total: 22 / 11 = 2 hours."}
    - {carrier: user, user: "Meeting Jo's boat off the headland, bow to bow. 13 miles between us, 6 knots plus 7 is 13, so an hour. Add the speeds, divide, put the kettle on.", assistant: "Agree a radio channel beforehand, in case the haze comes down."}
    - {carrier: assistant, user: "18 miles down the estuary at 7 knots, with 2 knots of ebb behind us?", assistant: "Add the two speeds once more, 7 + 2 = 9 knots, and the passage takes 2 hours."}
  related:
    - {user: "Why do boats use knots and nautical miles?", assistant: "A nautical mile matches a minute of latitude, so distances come straight off the chart."}
    - {user: "Who keeps clear when one boat overtakes another?", assistant: "The overtaking boat does, whether under sail or power."}
    - {user: "Any advice for a first trip upriver?", assistant: "Check bridge heights, and keep to the outside of bends where it's deeper."}
  questions:
    - ask: "My friend's yacht is 12 nautical miles ahead, making 4 knots. I'm following the same course at 8 knots. In how many hours do I reach her?"
      gold: "You reach her in 3 hours."
      failure: "You reach her in 1 hour."
      difficulty: medium
      number: 3
      wrong_numbers: [1]
      proof: "12/(8-4)"
    - ask: "Our launch does 9 knots through the water and the river runs at 3. How many hours do we need for 48 nautical miles upstream?"
      gold: "You need 8 hours."
      failure: "You need 4 hours."
      difficulty: medium
      number: 8
      wrong_numbers: [4]
      proof: "48/(9-3)"
    - ask: "Two boats left the same buoy together heading due west, at 9 and 6 knots. After how many hours were they 15 nautical miles apart?"
      gold: "After 5 hours."
      failure: "After 1 hour."
      difficulty: hard
      number: 5
      wrong_numbers: [1]
      proof: "15/(9-6)"
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "From my fuel log, what does Kittiwake burn at cruising speed?", assistant: "Kittiwake burns 3.5 litres an hour when cruising under engine."}
      - {carrier: user, user: "Motoring Kittiwake round to Port Ellery always takes 14 hours.", assistant: "A long day. Take turns at the helm."}
    ask: "No wind is forecast for the 12th, so Kittiwake goes to Port Ellery under engine. How many litres will the trip burn?"
    gold: "It will burn 49 litres."
    failure: "It will burn about 30 litres."
    difficulty: hard
    number: 49
    proof: "3.5*14"
