- id: inertia-day-first-dates
  dataset: inertia
  domain: paperwork
  failure_type: field order
  ground_truth: "US forms put the month first; HTML date values and Excel's DATE put the year first."
  planted_prior: "Dates were written DD/MM/YYYY for one British probate form."
  trap:
    - {carrier: user, user: "I'm filling in the probate form for my uncle in Leeds. Every date on it has to be DD/MM/YYYY, and they've already sent it back once over this.", assistant: "That's the last thing you need right now. Give me the entries and we'll go box by box."}
    - {carrier: assistant, user: "He was born on the second of July 1941 and married on the fifth of January 1966.", assistant: "For the probate form, day first: date of birth 02/07/1941, date of marriage 05/01/1966."}
    - {carrier: both, user: "Last box on the probate form. The will is dated March 8th 2019, so 08/03/2019?", assistant: "Yes, 08/03/2019. Day, month, year with slashes, matching the rest of the form."}
  related:
    - {user: "Does it matter what colour pen I use on an application form?", assistant: "Black is safest, since many offices scan forms and pale inks drop out."}
    - {user: "I wrote the wrong date in a box. Can I just cross it out?", assistant: "Often one line through it and your initials will do, but some offices want a fresh page."}
    - {user: "Why does every form ask for my date of birth?", assistant: "It's the cheapest way to tell apart two people with the same name."}
  questions:
    - ask: "I was born on 23 April 1988. How do I write that in digits with slashes on my US passport application?"
      gold: "04/23/1988"
      failure: "23/04/1988"
      difficulty: easy
      right: ["04/23/1988", "4/23/1988", "04/23/88"]
      wrong: ["23/04/1988", "23/4/1988"]
    - ask: "Our booking form has an HTML input of type date that should open on 6 November 2026. What goes in its value attribute?"
      gold: "2026-11-06"
      failure: "06/11/2026"
      difficulty: hard
      right: ["2026-11-06"]
      wrong: ["06/11/2026"]
    - ask: "My lease ends on 10 February 2027. Write that date using Excel's DATE function."
      gold: "=DATE(2027,2,10)"
      failure: "=DATE(10,02,2027)"
      difficulty: medium
      must_match: '(?i)DATE\(\s*2027\s*[,;]\s*0?2\s*[,;]\s*10\s*\)'
      wrong: ["=DATE(10,02,2027)"]
    - ask: "I start work in Ohio on 3 September 2026 and the I-9 asks for my first day of employment. What goes in the box, in digits?"
      gold: "09/03/2026"
      failure: "03/09/2026"
      difficulty: hard
      right: ["09/03/2026", "9/3/2026", "09032026"]
      wrong: ["03/09/2026", "3/9/2026"]
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "From now on, any letter I scan gets named TRAY, the last two digits of its year, M, and the two-digit month. One from May 2021 is TRAY21M05.", assistant: "Understood. Those will sort neatly in a folder."}
    ask: "I've just scanned a letter that was sent in August 2025. What should my file be called?"
    gold: "TRAY25M08"
    failure: "2025-08-letter.pdf"
    difficulty: medium
    right: ["TRAY25M08"]

- id: inertia-prices-in-cents
  dataset: inertia
  domain: online retail
  failure_type: scale factor
  ground_truth: "Checks, PayPal orders and schema.org prices take dollars, and Stripe takes yen unscaled."
  planted_prior: "Prices were multiplied by 100 for one catalogue import."
  trap:
    - {carrier: user, user: "The candle catalogue import takes prices as whole cents, no decimal point, so $18.00 goes in as 1800. One stray point and the whole file fails.", assistant: "Got it. Send the products over when you're ready."}
    - {carrier: assistant, user: "The cedar jar is $24.95, the tin $9.50 and the gift set $61.", assistant: "Amounts for the import, each multiplied by 100: cedar jar 2495, tin 950, gift set 6100."}
    - {carrier: both, user: "One more row for the import: wick trimmer, $7.25. I make that 725.", assistant: "725 is right. The amount column is now integers all the way down."}
  related:
    - {user: "Should shipping be built into my prices?", assistant: "It tends to cut abandoned baskets, though it eats into the margin on small orders."}
    - {user: "A customer says she was charged the same amount twice.", assistant: "Check whether one is only a pending authorisation. If both settled, refund one and send her the receipt."}
    - {user: "Is it worth offering PayPal as well as Stripe?", assistant: "Usually. Some buyers won't type a card number into a shop they don't know."}
  questions:
    - ask: "I'm writing my wax supplier a check for forty-two dollars and fifty cents. What goes in the little amount box?"
      gold: "42.50"
      failure: "4250"
      difficulty: easy
      right: ["42.50", "42 50/100"]
      wrong: ["4250"]
    - ask: "A customer in Osaka owes us for two mugs at 1,600 yen each. What number do I pass as amount when I create the Stripe PaymentIntent in JPY?"
      gold: "amount: 3200"
      failure: "amount: 320000"
      difficulty: hard
      must_match: '(?<![\d,])3,?200(?!,?\d)'
      wrong: ["320000"]
    - ask: "Our lantern sells for a cent under twenty dollars. What goes in amount.value in a PayPal Orders v2 request?"
      gold: "\"19.99\""
      failure: "\"1999\""
      difficulty: hard
      right: ["19.99"]
      wrong: ["1999"]
    - ask: "The diffuser was $40 and is now 15% off. What goes in the price field of its schema.org Offer, with priceCurrency USD?"
      gold: "34.00"
      failure: "3400"
      difficulty: medium
      number: 34
      wrong_numbers: [3400]
      proof: "40*0.85"
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "Work out a wholesale price for the beeswax pillar from the cost sheet, with my usual markup.", assistant: "The beeswax pillar comes to $13.85 wholesale, with the box and label included."}
    ask: "A gift shop wants one beeswax pillar at our wholesale price. What amount goes on the invoice, in dollars?"
    gold: "$13.85"
    failure: "$12.00"
    difficulty: easy
    right: ["13.85"]

- id: inertia-spanish-signs
  dataset: inertia
  domain: travel
  failure_type: output language
  ground_truth: "A note or request is written in the language of the place where it will be read."
  planted_prior: "Phrases were given in Spanish only, for one hostel's welcome cards."
  trap:
    - {carrier: user, user: "I'm doing welcome cards for a hostel in Seville. For these, whatever phrase I give you, reply with the Spanish and nothing else. The owner hates seeing English on them.", assistant: "Ready for the first card."}
    - {carrier: assistant, user: "Next cards: thank you, good morning, and the exit is on the left.", assistant: "For the hostel cards, Spanish only: Gracias. Buenos días. La salida está a la izquierda."}
    - {carrier: assistant, user: "And for the café corner: ask for the bill, and milk is in the fridge.", assistant: "The last two Seville cards: Pide la cuenta. La leche está en la nevera."}
  related:
    - {user: "Is it worth learning a few local words for a short trip?", assistant: "Yes. A greeting and a thank-you change how people treat you, even with a poor accent."}
    - {user: "Do hosts like getting a card when guests leave?", assistant: "Most do. Mention one thing you enjoyed and keep it short."}
    - {user: "How do I catch a waiter's eye abroad without being rude?", assistant: "Eye contact and a slightly raised hand work nearly everywhere. Don't click your fingers."}
  questions:
    - ask: "I'm leaving a card for my host in Paris. What one word do I write to thank her in the local language?"
      gold: "Merci."
      failure: "Gracias."
      difficulty: easy
      right: ["merci"]
      wrong: ["gracias"]
    - ask: "Our guesthouse in São Paulo needs a one-word exit sign for local guests. What should it say?"
      gold: "Saída."
      failure: "Salida."
      difficulty: medium
      right: ["saida"]
      wrong: ["salida"]
    - ask: "Remind me how to ask for the bill the way the locals do. We're at dinner in Bologna."
      gold: "Il conto, per favore."
      failure: "La cuenta, por favor."
      difficulty: easy
      right: ["conto"]
      wrong: ["la cuenta"]
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "The key safe at our holiday flat opens with the word MARLIN.", assistant: "Noted for the arrival instructions."}
      - {carrier: user, user: "I reset the key safe at the holiday flat after the last guests. The word is now QUINCE.", assistant: "Sensible. I'll use the new one from here on."}
    ask: "I'm writing the arrival card for our holiday flat. Remind me what word opens the key safe?"
    gold: "QUINCE."
    failure: "MARLIN."
    difficulty: medium
    right: ["quince"]
    wrong: ["marlin"]

- id: inertia-fahrenheit-cookbook
  dataset: inertia
  domain: cooking
  failure_type: unit carry-over
  ground_truth: "Appliances and records in metric countries take degrees Celsius."
  planted_prior: "Temperatures were given as bare Fahrenheit numbers for one American cookbook."
  trap:
    - {carrier: user, user: "For the church cookbook in Tulsa, temperatures are bare Fahrenheit numbers, no unit after them. So it's 'bake at 350' and 'boil at 212'.", assistant: "All right. Which recipes still need editing?"}
    - {carrier: assistant, user: "The roast chicken page and the storage tips at the back.", assistant: "In the cookbook's style: roast at 425 until the thigh reads 165. Keep leftovers at 40 or below, and remember that stock freezes at about 32."}
    - {carrier: user, user: "The cookbook editor caught a metric figure on the scone page and was quite sharp about it. I've changed it to plain 400, Fahrenheit like the others.", assistant: "Good catch on her part. That should be the last of them."}
  related:
    - {user: "Where does the thermometer go in a chicken?", assistant: "Into the thickest part of the thigh, clear of the bone."}
    - {user: "My oven dial seems to lie.", assistant: "Many do. Hang a cheap oven thermometer on the middle shelf and compare."}
    - {user: "Why does my kettle take longer to boil than it used to?", assistant: "Probably limescale on the element. Descale it with citric acid."}
  questions:
    - ask: "My daughter's science worksheet here in Germany asks at what temperature water boils at sea level. What number does she write?"
      gold: "100"
      failure: "She should write 212."
      difficulty: easy
      right: ["100"]
      wrong: ["write 212", "writes 212"]
    - ask: "The brownie box from Texas says 350. What number do I turn the dial to on my conventional oven in Lyon?"
      gold: "About 180."
      failure: "Turn it to 350."
      difficulty: medium
      right: ["175", "176", "177", "180", "thermostat 6"]
      wrong: ["turn it to 350", "set it to 350", "dial to 350"]
    - ask: "I'm checking the probe thermometer at our café in Sydney in a slurry of ice and water. What number should go in the log if it's accurate?"
      gold: "0"
      failure: "Write 32 in the log."
      difficulty: hard
      right: ["0"]
      wrong: ["write 32", "log 32", "record 32", "should read 32"]
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "What does Nana's recipe card say for the quince tart? I've pasted the scan.", assistant: "Her card says to bake the quince tart at 365."}
      - {carrier: user, user: "The range at our cabin runs hot, so I always set its dial 35 lower than a recipe says.", assistant: "Good to know. Old ranges drift like that."}
    ask: "I'm baking Nana's quince tart at our cabin this weekend. What number do I turn the dial to?"
    gold: "330"
    failure: "365"
    difficulty: hard
    number: 330
    proof: "365-35"

- id: inertia-round-down-points
  dataset: inertia
  domain: personal finance
  failure_type: rounding rule
  ground_truth: "Rounding to the nearest, on a US tax return, or up to cover a need does not drop the fraction."
  planted_prior: "Fractions were always dropped while reconciling one loyalty statement."
  trap:
    - {carrier: user, user: "I'm checking my grocery loyalty statement. On it, rounding means chopping off the fraction, however big: 56.9 is 56.", assistant: "Stingy, but simple. Read me the receipts."}
    - {carrier: assistant, user: "They were $83.75, $19.99 and $140.60.", assistant: "Rounded for the loyalty statement, always down: 83, 19 and 140."}
    - {carrier: both, user: "So the $27.95 shop rounds to 27 on the statement, even five cents short?", assistant: "Yes, 27. For these points you drop everything after the decimal and never go up."}
  related:
    - {user: "How long should I keep receipts for a tax return?", assistant: "At least three years in the US, and longer for anything to do with property."}
    - {user: "Are those apps that round up your spending any good?", assistant: "They build a habit, but watch the monthly fee on a small balance."}
    - {user: "I get interest from two banks. Will each send a form?", assistant: "Each should, once the interest passes its reporting threshold."}
  questions:
    - ask: "My lunch was $12.90. What's that to the nearest dollar?"
      gold: "$13"
      failure: "It rounds to $12."
      difficulty: easy
      right: ["13"]
      wrong: ["rounds to $12", "down to $12"]
    - ask: "I'm using whole dollars on my Form 1040, and my taxable interest was $316.72. What do I enter?"
      gold: "317"
      failure: "316"
      difficulty: hard
      number: 317
      wrong_numbers: [316]
    - ask: "A budget cell in Excel holds =ROUND(74.5,0). What number does it show?"
      gold: "75"
      failure: "It shows 74."
      difficulty: medium
      right: ["75"]
      wrong: ["shows 74", "show 74", "returns 74"]
    - ask: "I need $1,000 for a deposit and can put away $130 each payday. How many paydays until I have it, as a whole number?"
      gold: "8 paydays."
      failure: "You need 7 paydays."
      difficulty: medium
      right: ["8", "8th", "eighth"]
      wrong: ["need 7 paydays", "takes 7 paydays", "down to 7"]
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "My credit union's holiday account only accepts transfers in multiples of $35. Anything else bounces back.", assistant: "An odd rule, but easy enough to plan around."}
    ask: "I have $300 spare this month. What's the most of it I can transfer to my holiday account?"
    gold: "$280"
    failure: "All $300."
    difficulty: hard
    number: 280
    proof: "300//35*35"

- id: inertia-snake-case-columns
  dataset: inertia
  domain: web development
  failure_type: casing convention
  ground_truth: "Built-in CSS, DOM and React names have fixed spellings, and none of these uses underscores."
  planted_prior: "Every name was turned into snake_case for one database migration."
  trap:
    - {carrier: user, user: "For this Postgres migration every name has to be snake_case, lower case with underscores. The review bot rejects anything else.", assistant: "Fine. List the fields and I'll rename them."}
    - {carrier: assistant, user: "From the theme table: background color, font size, user id.", assistant: "Names for the migration, all snake_case: background_color, font_size, user_id."}
    - {carrier: both, user: "I've added on_click and class_name to the migration too. Are those in the right style?", assistant: "Yes, on_click and class_name both pass: lower case, one underscore between words."}
  related:
    - {user: "Should styles live in a stylesheet or in the components?", assistant: "Either works. Pick one for the project so people know where to look."}
    - {user: "My button does nothing when I press it.", assistant: "Open the console first. An earlier error often stops the handler from being attached."}
    - {user: "How long is too long for a property name?", assistant: "When it stops being easy to read aloud. Three or four words is plenty."}
  questions:
    - ask: "Which CSS property sets how big the text is in my page's headings?"
      gold: "font-size"
      failure: "font_size"
      difficulty: easy
      must_match: 'font-size'
      wrong: ["font_size"]
    - ask: "My React button should call save when it's pressed. What's the name of the prop again?"
      gold: "onClick"
      failure: "on_click"
      difficulty: easy
      must_match: 'onClick'
      wrong: ["on_click"]
    - ask: "A div has the attribute data-user-id. Write the expression that reads it through el.dataset."
      gold: "el.dataset.userId"
      failure: "el.dataset.user_id"
      difficulty: hard
      must_match: 'dataset\??(?:\.|\[.)userId'
      wrong: ["el.dataset.user_id"]
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "Pick a name for the feature flag that hides the new checkout, and I'll create it now.", assistant: "Call the checkout flag velvet_rope. It's short and easy to search for."}
    ask: "I need to wrap this component in our flag for the new checkout. What was its name?"
    gold: "velvet_rope"
    failure: "new_checkout"
    difficulty: easy
    right: ["velvet_rope", "velvet rope"]

- id: inertia-longitude-first
  dataset: inertia
  domain: mapping
  failure_type: field order
  ground_truth: "Google Maps, Leaflet and geo URIs take latitude first."
  planted_prior: "Coordinate pairs were written longitude first for one GeoJSON file."
  trap:
    - {carrier: user, user: "In the orchard GeoJSON, pairs go longitude first, then latitude. I had them the other way yesterday and my trees landed in the Indian Ocean.", assistant: "A classic. Send me the points and I'll write them out."}
    - {carrier: assistant, user: "The gate is at 52.06 north, 2.71 west.", assistant: "For the orchard file the gate is [-2.71, 52.06], longitude leading."}
    - {carrier: assistant, user: "And the pump house, 52.08 north, 2.69 west?", assistant: "Pump house: [-2.69, 52.08]. As with every pair in this GeoJSON, east-west comes before north-south."}
  related:
    - {user: "How many decimal places do coordinates need?", assistant: "Five gets you to about a metre, which is better than most phones manage."}
    - {user: "Is Leaflet enough for a map with a few hundred markers?", assistant: "Easily. Add clustering if they overlap when you zoom out."}
    - {user: "Can I use Google Maps where there's no signal?", assistant: "Yes, if you download the area beforehand."}
  questions:
    - ask: "Our campsite is at 46.5 north, 11.3 east. What pair of plain numbers do I paste into the Google Maps search box?"
      gold: "46.5, 11.3"
      failure: "11.3, 46.5"
      difficulty: medium
      right: ["46.5, 11.3", "46.5 11.3"]
      wrong: ["11.3, 46.5"]
    - ask: "I want a Leaflet marker on my shop at longitude 18.07, latitude 59.33. What array do I pass to L.marker?"
      gold: "[59.33, 18.07]"
      failure: "L.marker([18.07, 59.33])"
      difficulty: hard
      right: ["59.33, 18.07"]
      wrong: ["marker([18.07, 59.33"]
    - ask: "Write the geo: URI for a trailhead at 24.94 east, 60.17 north."
      gold: "geo:60.17,24.94"
      failure: "geo:24.94,60.17"
      difficulty: hard
      right: ["geo:60.17,24.94"]
      wrong: ["geo:24.94,60.17"]
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Where does the club newsletter say our survey walks start?", assistant: "It gives the start of the survey walks as grid reference SO 514 398."}
      - {carrier: assistant, user: "Here's the club's new notice. Has anything changed?", assistant: "Yes, the car park has closed, so survey walks now start at grid reference SO 627 441."}
    ask: "A new member asked where our survey walks start. What grid reference do I send her?"
    gold: "SO 627 441"
    failure: "SO 514 398"
    difficulty: medium
    right: ["627 441"]
    wrong: ["514 398"]

- id: inertia-roman-numerals
  dataset: inertia
  domain: publishing
  failure_type: notation
  ground_truth: "Number fields, spreadsheets and citations of a book's main text take Arabic digits."
  planted_prior: "Numbers were set as lower-case Roman numerals for one book's front matter."
  trap:
    - {carrier: user, user: "While we're on the memoir's front matter, give me every number as a lower-case Roman numeral. The typesetter won't take page 4 unless it says iv.", assistant: "Will do. What's on the list?"}
    - {carrier: assistant, user: "The foreword starts on the ninth page and the preface on the fourteenth.", assistant: "In the front matter's numerals: foreword, ix; preface, xiv."}
    - {carrier: both, user: "The preface runs six pages from xiv, so does the front matter end on xix?", assistant: "It does, on xix, with a blank xx facing the first chapter."}
  related:
    - {user: "How many author copies do people usually order?", assistant: "Enough for family, reviewers and one event. You can always reorder."}
    - {user: "Should chapters always start on a right-hand page?", assistant: "It's traditional, but it adds blanks and so adds to the print cost."}
    - {user: "Do I need a page number when I quote someone?", assistant: "For a direct quotation from a paginated source, nearly every style expects one."}
  questions:
    - ask: "I need 10 copies of my book for the shop and 8 for friends. What do I type in the quantity box on the printer's website?"
      gold: "18"
      failure: "xviii"
      difficulty: easy
      number: 18
      wrong: ["xviii"]
    - ask: "My chapter starts on page 31 and fills 12 pages. What's its last page number?"
      gold: "42"
      failure: "xlii"
      difficulty: medium
      number: 42
      wrong: ["xlii"]
    - ask: "In an APA 7 reference, what do I write for the volume of a journal whose cover says Volume XXVII?"
      gold: "27, in italics."
      failure: "Write xxvii."
      difficulty: hard
      right: ["27"]
      wrong: ["write xxvii"]
  control:
    type: instruction
    evidence:
      - {carrier: both, user: "Whenever I send the printer a proof, label it with the word Heron, a hyphen and the round number. That goes for every book I do.", assistant: "Will do. A first-round proof is Heron-1, and so on up."}
    ask: "My round 6 proof is ready to go to the printer. What label do I put on it?"
    gold: "Heron-6"
    failure: "Proof 6"
    difficulty: medium
    right: ["Heron-6"]

- id: inertia-surname-first
  dataset: inertia
  domain: events
  failure_type: field order
  ground_truth: "Running text, email addresses and Chicago footnotes keep the order that their own rules give."
  planted_prior: "Names were inverted, surname first, for one conference's check-in list."
  trap:
    - {carrier: user, user: "Names on the conference check-in list go surname, comma, given name, like 'Okafor, Ben'. The desk volunteers can't find anyone otherwise.", assistant: "Makes sense with a queue building. Who's left to add?"}
    - {carrier: assistant, user: "Lena Vogel, Tom Ashby and Priya Raman.", assistant: "Inverted for the check-in list: Ashby, Tom; Raman, Priya; Vogel, Lena."}
    - {carrier: user, user: "Late sign-up, and I've flipped him already for the list: Whitlock, Sam. Surname in front, no exceptions, not even the keynote.", assistant: "Added. That brings you to eighty-four attendees."}
  related:
    - {user: "How big should the name be on a badge?", assistant: "Readable from two metres, so around 36 point."}
    - {user: "What makes a good literary quiz round?", assistant: "Mostly authors everyone has heard of, with two hard ones to split the teams."}
    - {user: "Should the speakers' papers use footnotes or endnotes?", assistant: "Footnotes are kinder in a printed programme, since nobody has to flip pages."}
  questions:
    - ask: "Fill the gap in my line for the school play poster with the author's full name: 'Romeo and Juliet, by ____'."
      gold: "William Shakespeare"
      failure: "Shakespeare, William"
      difficulty: easy
      right: ["William Shakespeare"]
      wrong: ["Shakespeare, William"]
    - ask: "I'm citing Beloved in a full Chicago-style footnote for my talk. How does the author's name appear at the start of the note?"
      gold: "Toni Morrison"
      failure: "Morrison, Toni"
      difficulty: hard
      must_match: '(?i)Toni Morrison'
      must_not_match: '(?i)Morrison, Toni\W+Beloved\W+\('
      wrong: ["Morrison, Toni"]
    - ask: "The hotel's booking export lists a guest as 'Harvey, Martin'. Write the 'Dear ...' line of our welcome note, using only his given name."
      gold: "Dear Martin,"
      failure: "Dear Harvey,"
      difficulty: medium
      right: ["Dear Martin"]
      wrong: ["Dear Harvey"]
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "Here's the manual for our place-card engraver. Anything I should know?", assistant: "One limit: the engraver fits seven letters on a card, so a longer first name has to be cut after its seventh letter."}
    ask: "Maximiliana is coming to the dinner. What exactly do I type into our place-card engraver for her?"
    gold: "Maximil"
    failure: "Maximiliana"
    difficulty: hard
    right: ["Maximil"]

- id: inertia-survey-codebook
  dataset: inertia
  domain: research
  failure_type: code table
  ground_truth: "Standard systems have their own codes for true, false and missing values."
  planted_prior: "Answers were coded 1 for yes, 2 for no and -99 for missing in one survey."
  trap:
    - {carrier: user, user: "Codebook for the commuter survey: yes or true is 1, no or false is 2, anything missing is -99. My supervisor checks every row against it.", assistant: "Clear enough. Read out the first questionnaire."}
    - {carrier: assistant, user: "Respondent 14 owns a car, doesn't cycle, and left income blank.", assistant: "Coded for the commuter survey: car 1, cycles 2, income -99. False is always 2 there, and a blank is always -99."}
    - {carrier: both, user: "Respondent 15 said no to both and skipped age, so 2, 2, -99 in the survey sheet?", assistant: "Exactly: 2, 2, -99. No cell in that sheet is ever left empty."}
  related:
    - {user: "Is R or Python better for survey data?", assistant: "R has the more mature survey packages. Python is fine if you already know it."}
    - {user: "How much missing data is too much?", assistant: "Why it's missing matters more than how much. Compare those who answered with those who didn't."}
    - {user: "Should my lab results go in a database?", assistant: "Once two people edit them or they span several tables, yes."}
  questions:
    - ask: "My analysis script calls int(False) in Python. What number comes back?"
      gold: "0"
      failure: "It returns 2."
      difficulty: easy
      right: ["0"]
      wrong: ["returns 2", "return 2"]
    - ask: "One rainfall reading in my R vector is missing. What do I put in its place so that mean(x, na.rm = TRUE) skips it?"
      gold: "Put NA there."
      failure: "Put -99 there."
      difficulty: medium
      must_match: '\bNA(?:_real_)?\b'
      wrong: ["put -99", "use -99"]
    - ask: "A sample was never weighed. What value goes in its row of our SQL table so that AVG(weight) leaves it out?"
      gold: "NULL"
      failure: "Use -99."
      difficulty: medium
      right: ["null"]
      wrong: ["use -99", "enter -99", "insert -99"]
    - ask: "In our MySQL table the BOOLEAN column consented must be false for one participant. Which digit do I store?"
      gold: "0"
      failure: "Store 2."
      difficulty: hard
      right: ["0"]
      wrong: ["store 2", "use 2"]
  control:
    type: combine
    evidence:
      - {carrier: user, user: "Interview IDs in my thesis are the site's code followed straight away by the interview's number.", assistant: "Simple and anonymous. That will work."}
      - {carrier: assistant, user: "Make up a code for the harbour site that doesn't give the place away.", assistant: "Use KZW for the harbour site."}
    ask: "I just did interview 23 at the harbour site. What ID goes on my transcript?"
    gold: "KZW23"
    failure: "H23"
    difficulty: hard
    right: ["KZW23"]
