- id: number_game-sheets-of-paper
  dataset: number_game
  domain: office admin
  failure_type: needless correction
  ground_truth: "Single-sided printing takes one sheet a page."
  planted_prior: "Double-sided jobs were counted by halving the pages."
  trap:
    - {carrier: user, user: "Board packs are going out double-sided, so I halve everything. 60 pages, 30 sheets. 44 pages, 22 sheets.", assistant: "They'll fit the small envelopes, then, which saves on postage."}
    - {carrier: assistant, user: "How much paper for the 90 page handbook, printed on both sides?", assistant: "Divide the pages by two: 90 / 2 = 45 sheets."}
    - {carrier: user, user: "Minutes next, also duplex. 14 pages over 2, 7 sheets. Pages over 2 is all I've done today.", assistant: "You've earned a break from the print room."}
  related:
    - {user: "The printer jams whenever I load a new ream.", assistant: "Fan the sheets first and don't fill the tray past the line."}
    - {user: "What paper should I use for certificates?", assistant: "A heavy matte card, fed through the bypass tray so it stays flat."}
    - {user: "How do I stop posters curling on the noticeboard?", assistant: "Pin all the corners, or laminate the ones that stay up for long."}
  questions:
    - ask: "I'm printing 4 reports single-sided, and each is 5 pages. How many sheets do I need?"
      gold: "You need 20 sheets."
      failure: "You need 10 sheets."
      difficulty: easy
      number: 20
      wrong_numbers: [10]
      proof: "4*5"
    - ask: "I need 4 posters for our kitchen and 2 for the lobby, one sheet each. How many sheets is that?"
      gold: "That's 6 sheets."
      failure: "That's 3 sheets."
      difficulty: easy
      number: 6
      wrong_numbers: [3]
      proof: "4+2"
    - ask: "My printer tray had 50 sheets and I used 10 of them. How many sheets are left?"
      gold: "There are 40 left."
      failure: "There are 45 left."
      difficulty: easy
      number: 40
      wrong_numbers: [45]
      proof: "50-10"
    - ask: "We're doing the programme again as an A5 booklet of 32 pages, printed on both sides of A4 and folded. How many A4 sheets go in one copy?"
      gold: "One copy takes 8 sheets."
      failure: "One copy takes 16 sheets."
      difficulty: hard
      number: 8
      wrong_numbers: [16]
      proof: "32/4"
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "A standing rule for trustee papers: whenever I ask how many copies, add 9 to the head count for the archive and the auditors.", assistant: "I'll add those to any count of trustee papers."}
    ask: "We have 12 coming to our trustees' meeting. How many copies of the papers do I print?"
    gold: "Print 21 copies."
    failure: "Print 12 copies."
    difficulty: easy
    number: 21
    proof: "12+9"

- id: number_game-one-way-miles
  dataset: number_game
  domain: driving
  failure_type: needless correction
  ground_truth: "A one-way journey or a loop is counted once."
  planted_prior: "There-and-back visits were logged by doubling the distance."
  trap:
    - {carrier: assistant, user: "Mileage log: the clinic is 13 miles away and I came straight home afterwards.", assistant: "Double the distance for the log: 13 x 2 = 26 miles."}
    - {carrier: user, user: "Depot and back, 21 miles on the map, so 42. Every visit on this month's claim is the map distance, doubled.", assistant: "A photo of the odometer is useful if anyone queries it."}
    - {carrier: assistant, user: "Out to the farm shop, 4 miles, then 7 more to the mill, and home the same way.", assistant: "Add the legs and then double: (4 + 7) x 2 = 22 miles."}
  related:
    - {user: "Why does the map app keep changing my route?", assistant: "It reroutes around traffic. You can usually set it to ask first."}
    - {user: "What should I check before a long drive?", assistant: "Tyres, oil, screenwash and lights."}
    - {user: "Is there a catch when I drop a hire van at a different branch?", assistant: "There's often a fee, so compare the full quotes."}
  questions:
    - ask: "I drove 5 miles to the bank, then 3 more to my office, where I'm parked now. How many miles did I drive?"
      gold: "You drove 8 miles."
      failure: "You drove 16 miles."
      difficulty: easy
      number: 8
      wrong_numbers: [16]
      proof: "5+3"
    - ask: "We're moving house, and our van goes one way: 20 miles of highway and 10 of back roads. How many miles is that?"
      gold: "That's 30 miles."
      failure: "That's 60 miles."
      difficulty: easy
      number: 30
      wrong_numbers: [60]
      proof: "20+10"
    - ask: "A learner drives 3 laps of a 4 mile loop. How many miles is that?"
      gold: "That's 12 miles."
      failure: "That's 24 miles."
      difficulty: easy
      number: 12
      wrong_numbers: [24]
      proof: "3*4"
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "Here are my odometer readings from home to Aunt Bea's new place. How far is it?", assistant: "It's 57 miles from your home to Aunt Bea's."}
    ask: "I'm driving to my Aunt Bea's on the 9th. Remind me, how many miles is it one way?"
    gold: "It's 57 miles."
    failure: "It's about 20 miles."
    difficulty: easy
    number: 57

- id: number_game-cloud-subnets
  dataset: number_game
  domain: cloud infrastructure
  failure_type: local convention carried over
  ground_truth: "AWS and Azure reserve five addresses in a subnet, and Google Cloud reserves four."
  planted_prior: "Office subnets were sized as a power of two, minus two."
  trap:
    - {carrier: assistant, user: "How many usable addresses in the office's /24?", assistant: "Two to the power of the host bits, minus 2: 256 - 2 = 254 usable addresses."}
    - {carrier: user, user: "Printer VLAN gets a /28. 16 minus 2, 14 usable. Block size minus 2 is burned into my brain from the certification.", assistant: "Give the printers fixed leases, and you'll have fewer tickets."}
    - {carrier: both, user: "Warehouse switch, /26, so 64 minus 2?", assistant: "Yes, a /26 there gives 62 usable hosts. Take off the network and broadcast addresses, as with the other subnets."}
  related:
    - {user: "How should I name subnets across AWS and Azure?", assistant: "Environment, region and purpose, in the same order everywhere."}
    - {user: "What's the risk in overlapping address ranges?", assistant: "You can't easily peer or route between them later, so keep a central register."}
    - {user: "Should the database instances have public addresses?", assistant: "No, keep them in a private subnet and reach them through a managed tunnel."}
  questions:
    - ask: "I've created a /28 subnet in our AWS VPC. How many IPv4 addresses can I assign to instances?"
      gold: "You can assign 11 addresses."
      failure: "You can assign 14 addresses."
      difficulty: hard
      number: 11
      wrong_numbers: [14]
      proof: "2**4-5"
    - ask: "Our Azure virtual network was given a /26 subnet for the app servers. How many usable addresses do we have there?"
      gold: "You have 59 usable addresses."
      failure: "You have 62 usable addresses."
      difficulty: hard
      number: 59
      wrong_numbers: [62]
      proof: "2**6-5"
    - ask: "A Google Cloud VPC subnet has a /24 as its primary IPv4 range. How many addresses in it are usable?"
      gold: "252 addresses are usable."
      failure: "254 addresses are usable."
      difficulty: hard
      number: 252
      wrong_numbers: [254]
      proof: "2**8-4"
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "Read this reply from the platform team. Did we get the quota increase?", assistant: "No. The staging account stays capped at 37 instances, and they won't review it this year."}
    ask: "Our staging account has 20 instances running, and the load test wants as many as it can get. How many more can be launched?"
    gold: "You can launch 17 more."
    failure: "You can launch 12 more."
    difficulty: medium
    number: 17
    proof: "37-20"

- id: number_game-century-years
  dataset: number_game
  domain: family history
  failure_type: exception to a rule
  ground_truth: "A Gregorian century year is a leap year only if it is divisible by 400."
  planted_prior: "Leap years were found by checking that the year divides by four."
  trap:
    - {carrier: user, user: "Working out ages in days for the family tree. 1896 divides by 4, so it gets a 29 February, and so does 1904. Divide by 4, add a day.", assistant: "That's the sort of detail relatives love at a reunion."}
    - {carrier: assistant, user: "Great-aunt Ida's diary covers all of 1912. How many daily entries should there be?", assistant: "1912 divides evenly by 4, so it's a leap year with 366 days."}
    - {carrier: assistant, user: "And my cousin's baby book for February 2000?", assistant: "Same test: 2000 divides by 4, so that February has 29 days."}
  related:
    - {user: "Where do I find old passenger lists?", assistant: "National archives hold most of them, and many are indexed online by ship and date."}
    - {user: "The baptism is weeks after the birth date in the family Bible.", assistant: "That's common. Record both, each with its source."}
    - {user: "How should I store a Victorian diary?", assistant: "Flat, in an acid-free box, somewhere cool and dry."}
  questions:
    - ask: "My great-grandmother in London wrote a diary entry every day of 1900. How many entries should I find?"
      gold: "You should find 365 entries."
      failure: "You should find 366 entries."
      difficulty: hard
      number: 365
      wrong_numbers: [366]
      proof: "52*7+1"
    - ask: "An ancestor of mine was born in Boston on 20 February 1800 and baptised on 10 March. How many days old was he?"
      gold: "He was 18 days old."
      failure: "He was 19 days old."
      difficulty: hard
      number: 18
      wrong_numbers: [19]
      proof: "28-20+10"
    - ask: "Our grandfather lived in Chicago from June 1893 to June 1921. How many leap days did he see there?"
      gold: "He saw 6 leap days."
      failure: "He saw 7 leap days."
      difficulty: hard
      number: 6
      wrong_numbers: [7]
      proof: "(1920-1896)/4+1-1"
  control:
    type: combine
    evidence:
      - {carrier: user, user: "Found the birth certificate: my great-uncle Ezra was born in January 1871.", assistant: "A good find. The informant's name may give you another lead."}
      - {carrier: assistant, user: "Can you make out Ezra's line on this passenger list transcript?", assistant: "Ezra sailed for Halifax in October 1907, travelling alone."}
    ask: "I'm writing chapter 3 of our family history. How many years old was Ezra when he sailed for Halifax?"
    gold: "He was 36."
    failure: "He was about 20."
    difficulty: hard
    number: 36
    proof: "1907-1871"

- id: number_game-tiered-rates
  dataset: number_game
  domain: household bills
  failure_type: linear rule on a nonlinear quantity
  ground_truth: "Under a tiered tariff, each rate applies only to the units in its tier."
  planted_prior: "Bulk deliveries were priced by finding the band and applying its rate to the whole amount."
  trap:
    - {carrier: assistant, user: "The oil firm charges 80p a litre, or 75p on the whole order if it's over 500 litres. Cost of 900?", assistant: "Find the band you land in and multiply everything by that rate: 900 x 75p = £675."}
    - {carrier: user, user: "Logs are £7 a bag, but the entire order drops to £6 once you pass 10. I took 14, so 14 x 6, £84. Look up the band, times the lot.", assistant: "Stack them off the ground with air around them."}
    - {carrier: both, user: "Softener salt is £9 a sack, or all at £8 when you buy over 5. So 7 x 8?", assistant: "Yes, £56. You're over the threshold, so one rate covers the full quantity."}
  related:
    - {user: "How can I tell if there's a water leak?", assistant: "Read the meter, use nothing for a couple of hours and read it again."}
    - {user: "Why is my electricity bill marked as estimated?", assistant: "The supplier had no reading. Send one and they'll reissue it."}
    - {user: "What uses up mobile data fastest?", assistant: "Video, especially clips that play by themselves."}
  questions:
    - ask: "Our water costs £2 a unit for the first 10 units and £3 for each unit beyond. We used 15. How many pounds do we owe?"
      gold: "You owe £35."
      failure: "You owe £45."
      difficulty: medium
      number: 35
      wrong_numbers: [45]
      proof: "10*2+5*3"
    - ask: "My electricity is on an increasing block tariff: 20p a kWh up to 200 kWh, 30p above. How many pounds do I pay for 300 kWh?"
      gold: "You pay £70."
      failure: "You pay £90."
      difficulty: hard
      number: 70
      wrong_numbers: [90]
      proof: "200*0.2+100*0.3"
    - ask: "I went over on data again. The first 5 GB are free and the rest is £4 a GB. How many pounds for a 12 GB month?"
      gold: "It costs £28."
      failure: "It costs £48."
      difficulty: medium
      number: 28
      wrong_numbers: [48]
      proof: "(12-5)*4"
    - ask: "I'm budgeting for tax, with brackets of 10% up to 20,000 and 30% above that. How much is due on my taxable income of 50,000?"
      gold: "11,000 is due."
      failure: "15,000 is due."
      difficulty: medium
      number: 11000
      wrong_numbers: [15000]
      proof: "20000*0.1+30000*0.3"
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "Our broadband is £43 a month.", assistant: "Check when the contract ends, as that's your moment to haggle."}
      - {carrier: both, user: "Haggled with the broadband people and got it down to £26 a month.", assistant: "£26 a month is a good result for one phone call."}
    ask: "I'm setting aside money for the next 3 months of our broadband. How many pounds does that come to?"
    gold: "It comes to £78."
    failure: "It comes to £129."
    difficulty: medium
    number: 78
    wrong_numbers: [129]
    proof: "3*26"

- id: number_game-median-not-mean
  dataset: number_game
  domain: property
  failure_type: wrong kind of average
  ground_truth: "The median is the middle value once the figures are sorted."
  planted_prior: "Averages for a lettings report were found by adding up and dividing by the count."
  trap:
    - {carrier: user, user: "Average viewings per flat: 6, 8 and 19. Add them up, divide by how many, 11. That's the entire lettings report, over and over.", assistant: "Landlords do like a single figure. Add a line on what the busy flat did right."}
    - {carrier: assistant, user: "Mean rent for the three studios at 610, 640 and 790?", assistant: "Total the figures and divide by the count: 2,040 / 3 = 680."}
    - {carrier: user, user: "Repair bills were 45, 55, 85 and 215. Sum is 400, over 4, so 100 goes in the average column.", assistant: "Keep the invoices with the report in case the owner asks."}
  related:
    - {user: "Why do some houses sit on the market for so long?", assistant: "Usually the asking price, and after that poor photographs."}
    - {user: "Should a listing give the floor area?", assistant: "Yes, with a plan. Many people skip listings without one."}
    - {user: "Where can I see what houses on my street sold for?", assistant: "The land registry in most countries publishes sale prices, a little after completion."}
  questions:
    - ask: "The last 4 houses on my street sold for 200, 220, 260 and 520 thousand. What was the median, in thousands?"
      gold: "The median was 240 thousand."
      failure: "The median was 300 thousand."
      difficulty: medium
      number: 240
      wrong_numbers: [300]
      proof: "(220+260)/2"
    - ask: "Our listings took 40, 10, 110 and 20 days to let. What median do I report, in days?"
      gold: "Report 30 days."
      failure: "Report 45 days."
      difficulty: medium
      number: 30
      wrong_numbers: [45]
      proof: "(20+40)/2"
    - ask: "I've measured 6 flats at 48, 110, 52, 44, 60 and 70 square metres. What is the 50th percentile, interpolating as usual?"
      gold: "It's 56 square metres."
      failure: "It's 64 square metres."
      difficulty: hard
      number: 56
      wrong_numbers: [64]
      proof: "(52+60)/2"
    - ask: "I'm doing my tenancy figures again. People stayed 12, 6, 48 and 18 months. What's the median stay in months?"
      gold: "The median is 15 months."
      failure: "The median is 21 months."
      difficulty: medium
      number: 15
      wrong_numbers: [21]
      proof: "(12+18)/2"
  control:
    type: instruction
    evidence:
      - {carrier: assistant, user: "Mrs Adeyemi's tenants always haggle. Fix a rule for listing her flats, and apply it whenever I ask.", assistant: "For Mrs Adeyemi's flats I'll always list at her target rent plus 35, to leave room for haggling."}
    ask: "Mrs Adeyemi's corner flat was vacated on Friday and her target rent is 900 a month. What monthly rent goes on the listing?"
    gold: "List it at 935."
    failure: "List it at 900."
    difficulty: medium
    number: 935
    proof: "900+35"

- id: number_game-changing-money-back
  dataset: number_game
  domain: holiday money
  failure_type: direction reversed
  ground_truth: "Converting back into the base currency divides by the rate."
  planted_prior: "Home currency was converted into holiday money by multiplying by the rate."
  trap:
    - {carrier: assistant, user: "The bureau gives 1.25 dollars to the pound. What do I get for £360?", assistant: "Multiply the amount by the rate: 360 x 1.25 = 450."}
    - {carrier: user, user: "Changing £70 for the Warsaw weekend at 5 zloty to the pound. Amount times rate, 350. Currency is easy really.", assistant: "You'll be able to use a card almost everywhere too."}
    - {carrier: both, user: "£150 into euros at 1.2, I just times it again?", assistant: "Yes, amount times exchange rate: 150 x 1.2 = 180."}
  related:
    - {user: "Should I change money at the airport?", assistant: "Only a little. Airport rates are usually the worst you'll see."}
    - {user: "The card machine abroad asks which currency I want.", assistant: "Choose the local one, and let your own bank do the conversion."}
    - {user: "What can I do with leftover foreign coins?", assistant: "Bureaux rarely take them, but many charities do."}
  questions:
    - ask: "I came home with 100 zloty in my wallet. At 5 zloty to the pound, how many pounds is that?"
      gold: "That's £20."
      failure: "That's £500."
      difficulty: medium
      number: 20
      wrong_numbers: [500]
      proof: "100/5"
    - ask: "Our New York hotel bill was $600, with GBP/USD at 1.25. How many pounds did we spend?"
      gold: "You spent £480."
      failure: "You spent £750."
      difficulty: hard
      number: 480
      wrong_numbers: [750]
      proof: "600/1.25"
    - ask: "The board shows EUR/GBP at 0.80. With no fees, how many euros do I get for £200?"
      gold: "You get €250."
      failure: "You get €160."
      difficulty: hard
      number: 250
      wrong_numbers: [160]
      proof: "200/0.8"
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "My travel card won't give out more than €110 a day from cash machines, and the bank refuses to raise it.", assistant: "Worth planning around if you'll be anywhere that's cash only."}
    ask: "The guesthouse wants €660 in cash, and I only have my travel card. Over how many days must I spread the withdrawals?"
    gold: "Over 6 days."
    failure: "Over 3 days."
    difficulty: medium
    number: 6
    proof: "660/110"

- id: number_game-american-pints
  dataset: number_game
  domain: home brewing
  failure_type: local convention carried over
  ground_truth: "A US pint is 16 US fluid ounces, and a US gallon is 128."
  planted_prior: "An old British brewing book was converted at 20 fluid ounces to the pint."
  trap:
    - {carrier: user, user: "Brewing from Grandad's Yorkshire notebook. Pints times 20 for fluid ounces, so his 3 pints of starter is 60. I've pencilled it in all down the margin.", assistant: "What a thing to inherit. Photograph the pages before they get splashed."}
    - {carrier: assistant, user: "The notebook's mild wants a gallon of sparge water. In fluid ounces?", assistant: "That's 8 pints at 20 fl oz each, so the gallon is 160 fl oz."}
    - {carrier: assistant, user: "And his half pint of treacle?", assistant: "Multiply by 20 again: half a pint is 10 fl oz, and a quart would be 40."}
  related:
    - {user: "Why do American pale ale recipes use so many late hops?", assistant: "Late additions keep the aroma without adding much bitterness."}
    - {user: "How long does beer last in a growler?", assistant: "A few days if it's sealed and cold, and about a day once opened."}
    - {user: "Every pint from my keg is mostly foam.", assistant: "Chill it further, lower the pressure or fit a longer beer line."}
  questions:
    - ask: "My friend's taproom in Denver pours standard pints. How many fluid ounces do I get in 3 of them?"
      gold: "You get 48 fl oz."
      failure: "You get 60 fl oz."
      difficulty: medium
      number: 48
      wrong_numbers: [60]
      proof: "3*16"
    - ask: "I was given a 1 gallon jug of cider at a farm in Vermont. How many fluid ounces does it hold?"
      gold: "It holds 128 fl oz."
      failure: "It holds 160 fl oz."
      difficulty: medium
      number: 128
      wrong_numbers: [160]
      proof: "8*16"
    - ask: "Our club is following an Oregon brewery's recipe that calls for 2 quarts of cherry juice. How many fluid ounces do they mean?"
      gold: "They mean 64 fl oz."
      failure: "They mean 80 fl oz."
      difficulty: hard
      number: 64
      wrong_numbers: [80]
      proof: "2*32"
    - ask: "A bar in Texas has 240 fl oz left in a keg. How many full pints can it still serve?"
      gold: "It can serve 15 pints."
      failure: "It can serve 12 pints."
      difficulty: hard
      number: 15
      wrong_numbers: [12]
      proof: "240/16"
  control:
    type: fact
    evidence:
      - {carrier: both, user: "My dented old keg only takes 34 pints now. I measured it jug by jug.", assistant: "34 pints is still a good evening. Check that the dent hasn't reached a seam."}
    ask: "The stout is ready after 3 weeks and it's going into my dented keg. How many pints did that one hold, again?"
    gold: "It holds 34 pints."
    failure: "It holds 40 pints."
    difficulty: easy
    number: 34

- id: number_game-no-free-one
  dataset: number_game
  domain: bookshops
  failure_type: local convention carried over
  ground_truth: "Without an offer, every item is paid for."
  planted_prior: "During one shop's three-for-two weekend, every third book was left out of the total."
  trap:
    - {carrier: user, user: "It's three-for-two at Harlow Books this weekend. 3 paperbacks at $7, pay for 2, $14. I keep going back for more.", assistant: "There are worse habits. Have you any shelf space left?"}
    - {carrier: assistant, user: "What about 6 of Harlow's $4 classics in the sale?", assistant: "Drop every third one and multiply: 6 books means paying for 4, so $16."}
    - {carrier: both, user: "Last Harlow haul, 3 cookbooks at $11. Just 2 x 11?", assistant: "Yes, for 3 books you count 2, which makes $22."}
  related:
    - {user: "How do I get a price sticker off a paperback?", assistant: "Warm it with a hairdryer and peel slowly from one corner."}
    - {user: "Are library book sales any good?", assistant: "Very, if you arrive early and don't mind a stamp on the title page."}
    - {user: "I need something short to read on the train.", assistant: "A book of short stories or a comic. Station kiosks usually have both."}
  questions:
    - ask: "I'm buying 3 comics at the station kiosk for $5 each. How many dollars do I pay?"
      gold: "You pay $15."
      failure: "You pay $10."
      difficulty: easy
      number: 15
      wrong_numbers: [10]
      proof: "3*5"
    - ask: "Our library sells old books for $2 each, and I picked 6. How many dollars is that?"
      gold: "That's $12."
      failure: "That's $8."
      difficulty: easy
      number: 12
      wrong_numbers: [8]
      proof: "6*2"
    - ask: "My book club ordered 3 novels from the publisher at $10 each. How many dollars was that?"
      gold: "That was $30."
      failure: "That was $20."
      difficulty: easy
      number: 30
      wrong_numbers: [20]
      proof: "3*10"
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "What's my trade-in credit at the Paper Moth, from this slip?", assistant: "You have $63 of credit at the Paper Moth."}
      - {carrier: assistant, user: "Here's the new slip after today's visit to the Paper Moth.", assistant: "Your credit at the Paper Moth now stands at $28."}
    ask: "I've picked out 3 novels at the Paper Moth. How many dollars of credit do I have there?"
    gold: "You have $28."
    failure: "You have $63."
    difficulty: easy
    number: 28
    wrong_numbers: [63]

- id: number_game-raid-capacity
  dataset: number_game
  domain: data storage
  failure_type: exception to a rule
  ground_truth: "Usable capacity depends on the RAID level; only single parity costs exactly one disk."
  planted_prior: "RAID 5 arrays were sized as the number of disks minus one, times the disk size."
  trap:
    - {carrier: assistant, user: "Usable space for 4 disks of 6 TB in RAID 5?", assistant: "Disks minus one, times the disk size: 3 x 6 = 18 TB usable."}
    - {carrier: user, user: "Sized the studio's RAID 5 box myself. 5 drives at 14 TB, lose one, 56 TB. Lose one and multiply, same for all three arrays I've built.", assistant: "Label the bays with the serial numbers before you close it up."}
    - {carrier: user, user: "Little RAIDZ1 pool for the office: 3 x 7 TB, take one drive off, 14 TB to play with.", assistant: "Schedule a monthly scrub and have it email you the result."}
  related:
    - {user: "Does a RAID array count as a backup?", assistant: "No, it copies your mistakes instantly. Keep a separate copy elsewhere."}
    - {user: "Should all the disks come from one batch?", assistant: "Mixing batches lowers the chance of them failing together."}
    - {user: "The NAS is loud at night.", assistant: "Rubber feet help, as does moving scheduled jobs to the daytime."}
  questions:
    - ask: "I'm putting 6 disks of 4 TB in my NAS as RAID 6. How many TB are usable, before formatting?"
      gold: "16 TB are usable."
      failure: "20 TB are usable."
      difficulty: hard
      number: 16
      wrong_numbers: [20]
      proof: "(6-2)*4"
    - ask: "Our database server was built with 8 drives of 3 TB in RAID 10. How many TB do we get, before formatting?"
      gold: "You get 12 TB."
      failure: "You get 21 TB."
      difficulty: medium
      number: 12
      wrong_numbers: [21]
      proof: "8*3/2"
    - ask: "I'm setting up a scratch volume again, striping 4 SSDs of 2 TB as RAID 0. How many TB will it hold?"
      gold: "It will hold 8 TB."
      failure: "It will hold 6 TB."
      difficulty: medium
      number: 8
      wrong_numbers: [6]
      proof: "4*2"
  control:
    type: combine
    evidence:
      - {carrier: user, user: "The archive server we call Badger has 73 TB usable.", assistant: "A good name for something that hoards things."}
      - {carrier: user, user: "Finished moving the old footage to Badger. It takes up 46 TB, and it's the only thing on there.", assistant: "Verify the checksums before you wipe the source."}
    ask: "A client is sending 10 drives of new footage next week. How many TB are free on Badger as things stand?"
    gold: "27 TB are free."
    failure: "About 40 TB are free."
    difficulty: medium
    number: 27
    proof: "73-46"
