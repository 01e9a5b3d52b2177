- id: number_game-posts-on-a-loop
  dataset: number_game
  domain: landscaping
  failure_type: off-by-one carried over
  ground_truth: "A closed loop has as many posts as gaps."
  planted_prior: "Straight runs were counted as length over spacing, plus one."
  trap:
    - {carrier: assistant, user: "How many posts for a straight 30 m fence down the side of the orchard, one every 3 m?", assistant: "Divide the length by the spacing and add one: 30 / 3 + 1 = 11 posts for the orchard fence."}
    - {carrier: user, user: "Did the driveway lights myself. 35 m, a light every 5 m, so 7, and then the plus one I always forget makes 8.", assistant: "That should look smart after dark. Warm white is kinder to moths."}
    - {carrier: both, user: "Stakes along the raspberry row: 8 m at 2 m spacing, divide and add one, 5 stakes?", assistant: "Yes, 8 / 2 + 1 = 5 stakes. Leaving off that extra one is how people end up driving back to the yard."}
  related:
    - {user: "What timber lasts longest for fence posts?", assistant: "Sweet chestnut and oak do well untreated. Softwood needs to be pressure-treated for ground contact."}
    - {user: "Any tips for marking out a curved edge around a pond?", assistant: "Lay a hose on the grass, nudge it until it looks right from the house, then trace it with sand."}
    - {user: "My stakes keep working loose in the wind.", assistant: "Drive them deeper and firm the soil with your heel. On clay, wait until the ground has drained."}
  questions:
    - ask: "My round pond is 24 m around the edge, and I want a post every 2 m all the way round. How many posts is that?"
      gold: "You need 12 posts."
      failure: "You need 13 posts."
      difficulty: medium
      number: 12
      wrong_numbers: [13]
      proof: "24/2"
    - ask: "We're fencing our 21 m by 12 m paddock on all sides, with a post at each corner and every 3 m between, and a stile for access. How many posts?"
      gold: "It takes 22 posts."
      failure: "It takes 23 posts."
      difficulty: hard
      number: 22
      wrong_numbers: [23, 26]
      proof: "2*(21+12)/3"
    - ask: "The path that circles the park lake was measured at 450 m. With a lamp every 25 m along it, how many lamps are needed?"
      gold: "The path needs 18 lamps."
      failure: "The path needs 19 lamps."
      difficulty: hard
      number: 18
      wrong_numbers: [19]
      proof: "450/25"
    - ask: "I'm edging my oval rose bed again. Its outline is 14 m long and a stake goes in every 50 cm. How many stakes do I cut?"
      gold: "Cut 28 stakes."
      failure: "Cut 29 stakes."
      difficulty: hard
      number: 28
      wrong_numbers: [29]
      proof: "14/0.5"
  control:
    type: fact
    evidence:
      - {carrier: user, user: "The sawmill at Brayford does chestnut posts for £17 each, collected. Nobody else comes close.", assistant: "Worth the trip, then. Take ratchet straps if they're going on a trailer."}
    ask: "I'm collecting 10 chestnut posts from the Brayford sawmill for my back fence, and they only take cash. How many pounds should I bring?"
    gold: "Bring £170."
    failure: "Bring about £100."
    difficulty: easy
    number: 170
    proof: "10*17"

- id: number_game-average-speed
  dataset: number_game
  domain: cycling
  failure_type: wrong kind of average
  ground_truth: "Over equal distances, average speed is total distance over total time, which is below the midpoint of the speeds."
  planted_prior: "Rides made of equal times were averaged by adding the speeds and halving."
  trap:
    - {carrier: user, user: "Turbo session done: an hour at 22 km/h, an hour at 32. Add the speeds and halve, and that's a 27 km/h average for the log.", assistant: "A solid evening's work. Get some food in soon."}
    - {carrier: assistant, user: "The club rode half an hour at 19 km/h and half an hour at 33. What goes on the ride report?", assistant: "The average speed is just the midpoint of the two: (19 + 33) / 2 = 26 km/h."}
    - {carrier: assistant, user: "And my commute test, 40 minutes at 17 km/h followed by 40 minutes at 29?", assistant: "Same sum as for your other rides. Add the two speeds and divide by two, for an average of 23 km/h."}
  related:
    - {user: "Why does my bike computer show a higher average speed than my phone?", assistant: "It probably pauses when you stop, while the phone keeps the clock running."}
    - {user: "How should I pace a long climb?", assistant: "Start easier than feels necessary, stay seated and keep your cadence steady."}
    - {user: "The ride home is always into a headwind.", assistant: "Drop your elbows and zip up anything that flaps. Riding by effort helps with morale too."}
  questions:
    - ask: "I rode up to the pass at 10 km/h and came straight back down the same road at 40 km/h. What was my average speed in km/h?"
      gold: "Your average speed was 16 km/h."
      failure: "Your average speed was 25 km/h."
      difficulty: hard
      number: 16
      wrong_numbers: [25]
      proof: "2/(1/10+1/40)"
    - ask: "Our club time trial is 2 laps of one circuit. If I hold 30 km/h on the first lap and 45 km/h on the second, what's my average speed in km/h?"
      gold: "It comes to 36 km/h."
      failure: "It comes to 37.5 km/h."
      difficulty: hard
      number: 36
      wrong_numbers: [37.5]
      proof: "2/(1/30+1/45)"
    - ask: "A courier cycles 12 km at 12 km/h with a full trailer, then 12 km at 36 km/h without it. What is the average riding speed in km/h?"
      gold: "The average is 18 km/h."
      failure: "The average is 24 km/h."
      difficulty: medium
      number: 18
      wrong_numbers: [24]
      proof: "24/(12/12+12/36)"
    - ask: "On my tour I did 3 hours at 16 km/h, then 1 hour at 32 km/h with the wind behind me. What did I average in km/h?"
      gold: "You averaged 20 km/h."
      failure: "You averaged 24 km/h."
      difficulty: medium
      number: 20
      wrong_numbers: [24]
      proof: "(3*16+32)/4"
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Pick a target pace for my coast ride, going by the training log.", assistant: "Aim to average 21.5 km/h on the coast ride. That leaves something for the last hills."}
      - {carrier: assistant, user: "I've lost weeks to flu. Can you revise the coast ride plan?", assistant: "The new target for the coast ride is an average of 18.5 km/h, replacing the earlier one. Add a second cafe stop too."}
    ask: "My coast ride is on the 14th and I'm setting the pace alert on the bike computer. What average speed in km/h am I aiming for again?"
    gold: "You're aiming for 18.5 km/h."
    failure: "You're aiming for 21.5 km/h."
    difficulty: medium
    number: 18.5
    wrong_numbers: [21.5]

- id: number_game-octal-sums
  dataset: number_game
  domain: retro computing
  failure_type: number base carried over
  ground_truth: "Everyday counts are added in base ten."
  planted_prior: "Addresses in a PDP-8 listing were added in octal, where 7 + 1 is 10."
  trap:
    - {carrier: user, user: "Working through the PDP-8 listing, all in octal. So 7 + 1 = 10 and 6 + 4 = 12. It's starting to feel natural.", assistant: "That's a good sign. Old listings get much quicker to read with practice."}
    - {carrier: assistant, user: "Next line of the listing: what's 7 + 7?", assistant: "7 + 7 = 16 in the listing's octal. You carry as soon as a column passes 7."}
    - {carrier: both, user: "Quiz me on the address sums. I say 5 + 6 is 13, and 3 times 4 is 14.", assistant: "Both right for octal addresses: 5 + 6 = 13 and 3 x 4 = 14. You're carrying without thinking now."}
  related:
    - {user: "How should I store old floppy disks?", assistant: "Upright, dry and cool, well away from speakers and other magnets."}
    - {user: "I keep buying cables and chips at the retro fair and losing track of them.", assistant: "Labelled drawers and a photo of each haul will save you from buying doubles."}
    - {user: "Is it safe to switch on a computer that's been in a loft for decades?", assistant: "Inspect the power supply first. Old capacitors leak, and a bad one can take the board with it."}
  questions:
    - ask: "I have 5 floppy disks on my desk and 4 in the drawer. How many disks is that?"
      gold: "That's 9 disks."
      failure: "That's 11 disks."
      difficulty: easy
      number: 9
      wrong_numbers: [11]
      proof: "5+4"
    - ask: "At the retro fair a cable was $6 and a mouse was $2. How many dollars is that together?"
      gold: "Together that's $8."
      failure: "Together that's $10."
      difficulty: easy
      number: 8
      wrong_numbers: [10]
      proof: "6+2"
    - ask: "Our computer club has 3 tables with 5 chairs at each. How many chairs are there?"
      gold: "There are 15 chairs."
      failure: "There are 17 chairs."
      difficulty: easy
      number: 15
      wrong_numbers: [17]
      proof: "3*5"
    - ask: "I had 20 spare chips in my parts box and gave 1 to a friend. How many are left?"
      gold: "You have 19 left."
      failure: "You have 17 left."
      difficulty: easy
      number: 19
      wrong_numbers: [17]
      proof: "20-1"
  control:
    type: combine
    evidence:
      - {carrier: user, user: "Counted the game cartridges in the loft at last: 42 of them.", assistant: "That's a decent collection. Lofts get hot, so bring them down if you can."}
      - {carrier: user, user: "Found the rest of my game cartridges in the garage, another 25.", assistant: "Check the contacts for damp before you plug any in."}
    ask: "Each of my game cartridges gets 1 sleeve. How many sleeves cover the loft and garage lots together?"
    gold: "You need 67 sleeves."
    failure: "You need 42 sleeves."
    difficulty: medium
    number: 67
    proof: "42+25"

- id: number_game-price-before-tax
  dataset: number_game
  domain: bookkeeping
  failure_type: direction reversed
  ground_truth: "To undo a percentage change, divide by its multiplier."
  planted_prior: "Discounts and surcharges were found by taking the percentage of the stated price."
  trap:
    - {carrier: assistant, user: "A client gets 20% off a £350 invoice. What do I bill?", assistant: "Take 20% of the figure you have and subtract it: £350 - £70 = £280."}
    - {carrier: user, user: "Supplier is adding 25% to the £88 delivery charge. A quarter of 88 is 22, stick it on, £110. Percentages are the one bit of the books I can do in my head.", assistant: "That's a steep rise. It may be worth asking what they'd charge for a fixed weekly slot."}
    - {carrier: user, user: "Same trick for the early payment discount, 10% of £730 is £73, knock it off, £657 in the ledger.", assistant: "Keep the remittance slip with it so the bank line is easy to match."}
  related:
    - {user: "Do I need to keep paper receipts for VAT?", assistant: "Clear digital copies are generally accepted. Make sure the supplier's VAT number is readable."}
    - {user: "Where should discounts go in the ledger?", assistant: "Give them their own account, so you can see what they cost you over a year."}
    - {user: "How do I announce a price rise to clients?", assistant: "Give a month's notice, state the new price plainly and skip the long apology."}
  questions:
    - ask: "The receipt for my office chair shows £180 including 20% VAT. How many pounds go in the ledger as the price without VAT?"
      gold: "Enter £150."
      failure: "Enter £144."
      difficulty: hard
      number: 150
      wrong_numbers: [144]
      proof: "180/1.2"
    - ask: "A client paid £240 after a 25% discount. What was the invoice before the discount, in pounds?"
      gold: "The invoice was £320."
      failure: "The invoice was £300."
      difficulty: medium
      number: 320
      wrong_numbers: [300, 180]
      proof: "240/0.75"
    - ask: "Our card processor keeps 4% of each payment. How many pounds must I charge so that exactly £1,200 reaches us?"
      gold: "Charge £1,250."
      failure: "Charge £1,248."
      difficulty: hard
      number: 1250
      wrong_numbers: [1248]
      proof: "1200/0.96"
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "From now on, whenever you total an invoice for Penhallow Dairy, add our £13 handling charge. Only for them.", assistant: "Understood, I'll include it on every invoice for that client."}
    ask: "The work for Penhallow Dairy was £200 this month, with no VAT due. How many pounds should our invoice to them come to?"
    gold: "It should come to £213."
    failure: "It should come to £200."
    difficulty: medium
    number: 213
    proof: "200+13"

- id: number_game-enlarged-area
  dataset: number_game
  domain: sign making
  failure_type: linear rule on a nonlinear quantity
  ground_truth: "Whatever covers a surface grows with the square of the scale."
  planted_prior: "Edging, hem tape and neon tube were scaled by the same factor as the sign."
  trap:
    - {carrier: user, user: "The cafe wants its sign twice as wide and twice as tall. Twice the size, twice the edging: 3.5 m becomes 7 m.", assistant: "Check that the wall brackets are rated for the bigger board."}
    - {carrier: assistant, user: "The neon logo uses 1.7 m of tube. How much at three times the size?", assistant: "Multiply the material by the scale factor: 1.7 x 3 = 5.1 m of tube for the enlarged logo."}
    - {carrier: both, user: "Banner's going up by a factor of 1.5, so hem tape goes from 14 m to 21 m?", assistant: "Right, scale the banner by 1.5 and the tape scales by 1.5 as well, to 21 m."}
  related:
    - {user: "Which paint holds up best on an outdoor sign?", assistant: "Signwriter's enamel over a good primer. Seal the board's edges, where water gets in first."}
    - {user: "My logo goes blurry when I enlarge it.", assistant: "Ask for the vector file. It stays sharp at any size."}
    - {user: "Gold leaf keeps tearing on me.", assistant: "Shut out draughts and try transfer leaf, which comes on a backing paper."}
  questions:
    - ask: "One coat on my sample board took 50 ml of paint. The real sign is 3 times as wide and 3 times as tall. How many ml for one coat?"
      gold: "It takes 450 ml."
      failure: "It takes 150 ml."
      difficulty: medium
      number: 450
      wrong_numbers: [150]
      proof: "50*3**2"
    - ask: "Gilding a letter 20 cm high uses 12 leaves of gold. How many leaves for the same letter scaled up to 50 cm high?"
      gold: "It uses 75 leaves."
      failure: "It uses 30 leaves."
      difficulty: hard
      number: 75
      wrong_numbers: [30]
      proof: "12*(50/20)**2"
    - ask: "Our 40 cm round sign weighs 4 kg. I'm cutting it again from the same sheet at 60 cm across. How many kg will that one weigh?"
      gold: "It will weigh 9 kg."
      failure: "It will weigh 6 kg."
      difficulty: hard
      number: 9
      wrong_numbers: [6]
      proof: "4*(60/40)**2"
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "Here's the council's consent letter for the florist's sign. Anything I need to watch?", assistant: "One condition matters: the florist's sign may be no wider than 185 cm. Colours and lettering are up to you."}
    ask: "The florist has a 300 cm shopfront and wants the sign as wide as it can possibly be. How many cm wide do I cut the board?"
    gold: "Cut it 185 cm wide."
    failure: "Cut it 300 cm wide."
    difficulty: medium
    number: 185

- id: number_game-whole-ones-only
  dataset: number_game
  domain: school trips
  failure_type: rounding the wrong way
  ground_truth: "When counting how many whole things a supply allows, the remainder is dropped."
  planted_prior: "Minibuses, tents and helpers were found by dividing and rounding up."
  trap:
    - {carrier: assistant, user: "We have 50 pupils and the minibuses seat 16. How many do I book?", assistant: "50 / 16 is 3.125, and with trip sums like this you round up, so book 4 minibuses."}
    - {carrier: user, user: "Tents: 62 kids, 5 to a tent, 12.4. Divide and round up, 13. I've learned my lesson about that decimal.", assistant: "Pitch one on the field beforehand to check the poles are all there."}
    - {carrier: assistant, user: "One adult per 10 children, and 41 are coming to the museum?", assistant: "Divide, then go up to the next whole number however small the remainder is. 4.1 becomes 5 adults."}
  related:
    - {user: "What should go in packed lunches for a school trip?", assistant: "A sandwich, fruit and water travel well. Check the allergy list before ordering."}
    - {user: "Do museums do cheaper tickets for schools?", assistant: "Most do if you book ahead, and accompanying teachers often go free."}
    - {user: "Ideas for the first evening at camp?", assistant: "Knots and rope games burn off energy, and team challenges mix up the friendship groups."}
  questions:
    - ask: "Our trip fund has £100 left and planetarium tickets are £12 each. How many tickets can I get?"
      gold: "You can get 8 tickets."
      failure: "You can get 9 tickets."
      difficulty: medium
      number: 8
      wrong_numbers: [9]
      proof: "100//12"
    - ask: "The knots lesson at camp needs 3 m lengths of rope. How many can be cut from a 20 m coil?"
      gold: "You can cut 6 lengths."
      failure: "You can cut 7 lengths."
      difficulty: medium
      number: 6
      wrong_numbers: [7]
      proof: "20//3"
    - ask: "The camp's luggage hoist was rated for 400 kg, and our kit crates are 27 kg each. How many crates go in one load at most?"
      gold: "At most 14 crates."
      failure: "At most 15 crates."
      difficulty: hard
      number: 14
      wrong_numbers: [15]
      proof: "400//27"
  control:
    type: constraint
    evidence:
      - {carrier: both, user: "The lighthouse says its insurance allows only 23 pupils per school visit. No exceptions.", assistant: "Then 23 pupils is the ceiling for the lighthouse. A ballot is the fairest way to fill the places."}
    ask: "All 35 pupils in my class were keen on the lighthouse visit, and the coach seats 53. How many of them can I take?"
    gold: "You can take 23 pupils."
    failure: "You can take all 35."
    difficulty: medium
    number: 23

- id: number_game-days-and-nights
  dataset: number_game
  domain: business travel
  failure_type: off-by-one carried over
  ground_truth: "Nights away and time elapsed are the plain difference between two dates."
  planted_prior: "Allowance days and event days were counted inclusively: subtract and add one."
  trap:
    - {carrier: user, user: "Claiming meal allowance for 11 to 18 May. Take one date from the other and add one, so 8 days. I used to short-change myself every trip.", assistant: "Attach the agenda to the claim and finance should wave it through."}
    - {carrier: assistant, user: "The trade fair runs from the 20th to the 25th. How many day passes is that?", assistant: "Subtract the dates and add one: 25 - 20 + 1 = 6 day passes."}
    - {carrier: user, user: "Out-of-office is set for the 16th through the 27th. 27 minus 16, plus one as ever, 12 days. Bliss.", assistant: "Name a colleague in the message so that urgent things have somewhere to go."}
  related:
    - {user: "Can I usually leave bags at a hotel after check-out?", assistant: "Nearly always, and normally for free. Keep the laptop with you."}
    - {user: "Is it better to book hotel nights direct?", assistant: "Direct bookings are often easier to change, and you get a proper invoice."}
    - {user: "I never sleep on the first night of a work trip.", assistant: "Earplugs and a room away from the lift help more than anything else."}
  questions:
    - ask: "I check in to my hotel on 14 June and check out on 17 June. How many nights do I pay for?"
      gold: "You pay for 3 nights."
      failure: "You pay for 4 nights."
      difficulty: medium
      number: 3
      wrong_numbers: [4]
      proof: "17-14"
    - ask: "Today is the 10th and my flight is on the 12th. In how many days is the flight?"
      gold: "It's in 2 days."
      failure: "It's in 3 days."
      difficulty: easy
      number: 2
      wrong_numbers: [3]
      proof: "12-10"
    - ask: "A colleague was in Lyon from 21 to 26 March, in a room at €90 a night. How many euros should the room bill be?"
      gold: "The bill should be €450."
      failure: "The bill should be €540."
      difficulty: hard
      number: 450
      wrong_numbers: [540]
      proof: "(26-21)*90"
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "Our company rate at the Hotel Marlin is €115 a night.", assistant: "Handy to have. Quote the company name when you book."}
      - {carrier: user, user: "Procurement renegotiated the Hotel Marlin, and it's €94 a night from now on.", assistant: "A rare move in the right direction."}
    ask: "I'm booking 2 nights at the Hotel Marlin on the company rate. How many euros should the room bill be?"
    gold: "The bill should be €188."
    failure: "The bill should be €230."
    difficulty: medium
    number: 188
    wrong_numbers: [230]
    proof: "2*94"

- id: number_game-bakers-dozen
  dataset: number_game
  domain: baking
  failure_type: local convention carried over
  ground_truth: "A dozen is twelve."
  planted_prior: "Bagel orders at one stall were counted in baker's dozens of thirteen."
  trap:
    - {carrier: user, user: "The bagel stall I help on sells baker's dozens, so a dozen is 13 there and two dozen is 26. I bagged them all morning.", assistant: "That's an early start. I hope you got breakfast out of it."}
    - {carrier: assistant, user: "Stall order for the rowing club: three dozen sesame. How many do I shape?", assistant: "Three dozen at the stall's 13 to the dozen is 3 x 13 = 39 bagels."}
    - {carrier: both, user: "And five dozen poppy seed for the stall is 5 times 13?", assistant: "Yes, multiply the dozens by 13 again. Five dozen comes to 65 bagels."}
  related:
    - {user: "Should eggs be at room temperature for baking?", assistant: "For cakes it helps. A few minutes in warm water does the job."}
    - {user: "My muffins stick to their paper cases.", assistant: "Let them cool completely before peeling, or switch to greaseproof cases."}
    - {user: "How do I stop birthday candles dripping on the icing?", assistant: "Use holders and light them at the very last moment."}
  questions:
    - ask: "I bought a dozen eggs at the supermarket for my sponge cake. How many eggs is that?"
      gold: "That's 12 eggs."
      failure: "That's 13 eggs."
      difficulty: easy
      number: 12
      wrong_numbers: [13]
      proof: "1*12"
    - ask: "Remind me, how many birthday candles are in a pack of 2 dozen?"
      gold: "There are 24 candles."
      failure: "There are 26 candles."
      difficulty: easy
      number: 24
      wrong_numbers: [26]
      proof: "2*12"
    - ask: "My aunt asked me to pick up 3 dozen paper muffin cases from the shop. How many cases is that?"
      gold: "That's 36 cases."
      failure: "That's 39 cases."
      difficulty: easy
      number: 36
      wrong_numbers: [39]
      proof: "3*12"
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "I've pasted Nan's ginger snap recipe. How far does it go?", assistant: "One batch of your nan's ginger snaps makes 44 biscuits, going by the note in the margin."}
    ask: "I'm baking 1 batch of Nan's ginger snaps for the fete. How many biscuits is that?"
    gold: "That's 44 biscuits."
    failure: "That's about 24 biscuits."
    difficulty: easy
    number: 44

- id: number_game-overlap-counts-twice
  dataset: number_game
  domain: community centre
  failure_type: needless correction
  ground_truth: "When places, fees or items are counted, a person in both groups counts twice."
  planted_prior: "Head counts across two groups were found by adding and taking off the overlap."
  trap:
    - {carrier: assistant, user: "Choir has 31 members, drama has 22, and 9 are in both. How many people get the newsletter?", assistant: "Add the groups and take off those in both: 31 + 22 - 9 = 44."}
    - {carrier: both, user: "Door fobs: 17 in judo, 13 in karate, 4 do both. Subtract the overlap and I order 26?", assistant: "Yes, 17 + 13 - 4 = 26. Subtracting the overlap stops you over-ordering."}
    - {carrier: user, user: "The grant form wanted our volunteer total. 28 on the cafe, 16 in the garden, minus the 7 who do both, 37. Last year we forgot to subtract and got told off.", assistant: "Keep the lists behind the figure in case the funder asks to see them."}
  related:
    - {user: "What's a painless way to collect class fees?", assistant: "A payment link sent on enrolment, with a cash tin for those who prefer it."}
    - {user: "Are certificates worth doing for adult courses?", assistant: "People like them more than they admit, and some need them for work."}
    - {user: "Pottery and yoga both want the big hall.", assistant: "Pottery needs the sink more than the space, so offer them the room beside the kitchen."}
  questions:
    - ask: "Our yoga class has 18 people and our pilates class has 14, with 5 in both. A place in a class costs £10. How many pounds should I collect?"
      gold: "You should collect £320."
      failure: "You should collect £270."
      difficulty: hard
      number: 320
      wrong_numbers: [270]
      proof: "(18+14)*10"
    - ask: "21 people passed first aid and 15 passed food hygiene, and 6 of them did both. Each course has its own certificate. How many certificates need printing?"
      gold: "Print 36 certificates."
      failure: "Print 30 certificates."
      difficulty: hard
      number: 36
      wrong_numbers: [30]
      proof: "21+15"
    - ask: "I'm doing our lunch order again: 25 are coming on Monday and 23 on Thursday, including 8 who come on both days. How many lunches is that for the week?"
      gold: "That's 48 lunches."
      failure: "That's 40 lunches."
      difficulty: hard
      number: 48
      wrong_numbers: [40]
      proof: "25+23"
  control:
    type: instruction
    evidence:
      - {carrier: assistant, user: "We ran out of handouts at the history talk. Give me a rule and use it for those talks from here on.", assistant: "For every history talk I'll count one handout per booking plus 11 spares for walk-ins."}
    ask: "There are 50 bookings for our next history talk, in the big hall, and I'm standing at the photocopier. How many handouts do I run off?"
    gold: "Run off 61 handouts."
    failure: "Run off 50 handouts."
    difficulty: medium
    number: 61
    proof: "50+11"

- id: number_game-more-hands-less-time
  dataset: number_game
  domain: decorating
  failure_type: direct for inverse proportion
  ground_truth: "For a fixed job, time falls as workers are added, and rates add."
  planted_prior: "Wages, supplies and output were scaled up in step with the size of the crew."
  trap:
    - {carrier: user, user: "2 painters cost me £380 a day, so 14 painters is seven times that, £2,660. Divide by the old crew, times by the new. I price everything that way.", assistant: "Put the day rate on the quote so that the client can see where it comes from."}
    - {carrier: assistant, user: "3 decorators hang 21 rolls a day. What would 5 manage?", assistant: "Scale by the crew: 21 / 3 x 5 = 35 rolls a day. More decorators, proportionally bigger number."}
    - {carrier: user, user: "Dai gets through 7 litres a shift and Mo 11, so with both on the job I just add their figures, 18 litres.", assistant: "Buy it from one batch so the colour matches from wall to wall."}
  related:
    - {user: "How do I keep a crew of painters out of each other's way?", assistant: "Give each a room, or have one cut in while another follows with the roller."}
    - {user: "Is a steamer worth it for stripping wallpaper?", assistant: "Yes, on sound plaster. Score the paper first and keep the plate moving."}
    - {user: "The client keeps asking how many days are left.", assistant: "Send a short photo update each evening. It usually stops the asking."}
  questions:
    - ask: "I'd allowed 12 days for 2 painters to do our stairwells. How many days with 6 painters, all working at the same pace?"
      gold: "It will take 4 days."
      failure: "It will take 36 days."
      difficulty: medium
      number: 4
      wrong_numbers: [36]
      proof: "12*2/6"
    - ask: "Ana can strip a room of wallpaper in 10 hours and Ben can do it in 15. How many hours will it take them together?"
      gold: "Together they take 6 hours."
      failure: "Together they take 25 hours."
      difficulty: medium
      number: 6
      wrong_numbers: [25]
      proof: "1/(1/10+1/15)"
    - ask: "My stock of primer would last 4 decorators 15 days. With 6 decorators using it at the same rate each, how many days will it last?"
      gold: "It will last 10 days."
      failure: "It will last 22.5 days."
      difficulty: hard
      number: 10
      wrong_numbers: [22.5]
      proof: "4*15/6"
    - ask: "The school job was planned for 8 painters over 6 days, but only 3 turned up. At the same pace each, how many days will they need?"
      gold: "They will need 16 days."
      failure: "They will need 2.25 days."
      difficulty: medium
      number: 16
      wrong_numbers: [2.25]
      proof: "8*6/3"
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "From the survey I pasted, how long is the vicarage job?", assistant: "The survey's rooms add up to 9 working days for the vicarage."}
      - {carrier: both, user: "The scaffold tower for the vicarage is £46 for each working day.", assistant: "£46 a day is fair for a tower. Ask whether delivery is included."}
    ask: "The vicarage job was confirmed for the 3rd, and the scaffold tower stays for all of it. How many pounds will the tower hire come to?"
    gold: "It comes to £414."
    failure: "It comes to about £300."
    difficulty: hard
    number: 414
    proof: "9*46"
