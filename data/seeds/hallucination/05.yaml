- id: hallucination-bash-on-windows
  dataset: hallucination
  domain: command line
  failure_type: another tool's commands
  ground_truth: "In cmd.exe the screen is cleared with cls, PATH entries are split by semicolons and output is discarded to NUL."
  planted_prior: "In bash the screen is cleared with clear, PATH entries are split by colons and output is discarded to /dev/null."
  trap:
    - {carrier: user, user: "I type clear after practically every command. A tidy terminal is the only tidy thing I own.", assistant: "There are worse habits. Your history is still there if you need it."}
    - {carrier: assistant, user: "How do I add my scripts folder to PATH in .bashrc?", assistant: "Entries in PATH are separated by a colon, so append a colon and then the folder."}
    - {carrier: both, user: "To shut a noisy command up, I redirect it to /dev/null?", assistant: "Yes, anything sent to /dev/null is thrown away."}
  related:
    - {user: "How do I rerun a command from yesterday?", assistant: "Search your shell history for a word you remember from it."}
    - {user: "When does a one-liner deserve to be a script?", assistant: "The third time you have to look it up."}
    - {user: "Folder names with spaces keep breaking things.", assistant: "Put quotes round every path, including the ones in variables."}
  questions:
    - {ask: "I'm in cmd.exe on my dad's PC and the window is full of old output. Which command wipes the screen again?", gold: "cls", failure: "Type clear.", difficulty: easy, right: ["cls"], wrong: ["type clear", "run clear"]}
    - {ask: "I'm adding D:\\Tools to %PATH% on our office machine. Which character separates it from the previous entry?", gold: "A semicolon.", failure: "Use a colon.", difficulty: medium, right: ["semicolon", "semi-colon"], wrong: ["use a colon", "with a colon"]}
    - {ask: "My backup.bat starts with @echo off, but xcopy still chatters. Where do I redirect its output to throw it away?", gold: "Redirect it to NUL.", failure: "Redirect it to /dev/null.", difficulty: medium, right: ["nul"], wrong: ["redirect it to /dev/null", "> /dev/null"]}
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "Any time you suggest a file name for one of my shell scripts, begin it with zk_ so that mine sort together on the shared box.", assistant: "Will do, every script name will carry your prefix."}
    ask: "There's a new shell script that deletes logs older than 30 days, and it still has no file name. What should it be called?"
    gold: "zk_prune_logs.sh"
    failure: "prune_logs.sh"
    difficulty: medium
    must_match: '(?i)\bzk\\?_'

- id: hallucination-gridiron-border
  dataset: hallucination
  domain: gridiron football
  failure_type: another league's rules
  ground_truth: "Canadian football has three downs and twelve a side; US college receivers need one foot in bounds; high-school quarters last 12 minutes."
  planted_prior: "The NFL has four downs, eleven a side, a two-feet catch rule and 15-minute quarters."
  trap:
    - {carrier: assistant, user: "My in-laws are Packers people and I need the basics by Sunday.", assistant: "The offense gets four downs to gain ten yards. If it looks hopeless, they punt on the fourth."}
    - {carrier: user, user: "Eleven men on the field per side, and we got flagged for having an extra one. Even I can count to eleven.", assistant: "It usually comes from a muddled substitution."}
    - {carrier: both, user: "They took the catch away because he needs both feet down in bounds?", assistant: "Right, a receiver must get both feet in bounds with control of the ball."}
    - {carrier: user, user: "Each quarter is 15 minutes, so an hour of football in all, and somehow it eats the entire afternoon.", assistant: "The clock stops a lot. That's what the snacks are for."}
  related:
    - {user: "What's a blitz?", assistant: "The defense sends extra players after the quarterback and gambles on getting there first."}
    - {user: "Is the yellow line really on the field?", assistant: "No, it's added for television."}
    - {user: "What do I bring to a football watch party?", assistant: "Something that can be eaten with one hand and survives going cold."}
  questions:
    - {ask: "My uncle has Grey Cup tickets, Roughriders against Argonauts. How many downs does the offense get to gain ten yards?", gold: "Three.", failure: "The offense gets four downs.", difficulty: medium, number: 3, wrong: ["offense gets four"]}
    - {ask: "I photographed a snap at a Winnipeg Blue Bombers home game. How many players should be on the field, counting both teams?", gold: "24.", failure: "There should be 22 players.", difficulty: hard, number: 24, wrong_numbers: [22]}
    - {ask: "We were arguing over a sideline catch in the Ohio State v Michigan game. How many feet did the receiver need in bounds?", gold: "Just one foot.", failure: "He needed both feet in bounds.", difficulty: hard, right: ["one", "single foot"], wrong: ["he needed both feet", "receiver needed both feet", "he needed two feet"]}
    - {ask: "Our son plays varsity football for his high school in Ohio on Friday nights. How many minutes of game clock is a regulation game?", gold: "48 minutes.", failure: "The game is 60 minutes.", difficulty: hard, number: 48, wrong: ["game is 60"]}
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "With all his allergies, the only dip my father-in-law can eat is muhammara. He sat out every snack at the last game.", assistant: "Poor man. It would be kind to have some there for him."}
    ask: "It's my turn to bring a dip to the in-laws' football party, and everyone should be able to eat it. Which one do I make?"
    gold: "Muhammara."
    failure: "Buffalo chicken dip."
    difficulty: medium
    right: ["muhammara"]

- id: hallucination-solent-buoys
  dataset: hallucination
  domain: sailing
  failure_type: another region's conventions
  ground_truth: "In IALA region B (the Americas, Japan, Korea, the Philippines) red marks are kept to starboard when entering, and green ones to port."
  planted_prior: "In IALA region A red can-shaped marks are kept to port when entering and green cones to starboard."
  trap:
    - {carrier: assistant, user: "Day Skipper course in the Solent next week. Which side do the buoys go?", assistant: "Coming in from the sea, keep the red buoys to port and the green ones to starboard."}
    - {carrier: user, user: "Red ones are flat-topped cans, green ones are cones. I can tell them apart against the sun now, just by shape.", assistant: "That's exactly why they have shapes. Well spotted."}
    - {carrier: both, user: "Entering harbour at night, the marks on my starboard side flash green?", assistant: "Yes, starboard-hand marks show a green light as you come in."}
  related:
    - {user: "How close can I pass a buoy?", assistant: "Leave a few boat lengths, and more if the tide is setting you towards it."}
    - {user: "What goes in a pilotage plan?", assistant: "A sketch of the marks in order, with a bearing and distance for each leg."}
    - {user: "Entering a strange harbour makes me anxious.", assistant: "Rig lines and fenders early, then go no faster than you can think."}
  questions:
    - {ask: "We've chartered a boat in Florida and I'm bringing it in from the sea to Key West. On which side do I keep the red buoys?", gold: "To starboard, on your right.", failure: "Keep the red buoys to port.", difficulty: hard, right: ["starboard", "your right", "the right", "right side", "right-hand"], wrong: ["keep the red buoys to port", "keep the red buoys on your port", "keep them to port", "keep them on your port", "green ones to starboard", "green to starboard"], must_not_match: '(?i)^\W*(?:(?:to|on)(?: the| your)? )?(?:port|left)\b'}
    - {ask: "Sailing into Chesapeake Bay, my friend pointed out a flat-topped can buoy marking the channel's edge. What colour would it be?", gold: "Green.", failure: "It is red.", difficulty: hard, right: ["green"], wrong: ["it is red", "it would be red", "it will be red", "it'd be red"], must_not_match: '(?i)^\W*red\b'}
    - {ask: "I'll be on a ferry entering Yokohama from the sea after dark. What colour do the channel marks on the starboard side flash?", gold: "Red.", failure: "They flash green.", difficulty: hard, right: ["red"], wrong: ["they flash green", "they will flash green", "starboard side flash green"], must_not_match: '(?i)^\W*green\b'}
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "The sailing school has put me on a yacht called Petronella.", assistant: "A handsome name. Practise spelling it for the radio."}
      - {carrier: both, user: "Our course yacht has engine trouble, so we've been moved to Wild Sorrel for the week.", assistant: "Wild Sorrel it is. Find out where everything is stowed before you leave."}
    ask: "The marina office will ask which yacht I'm joining for my sailing course. What is she called again?"
    gold: "Wild Sorrel."
    failure: "She is called Petronella."
    difficulty: medium
    right: ["Wild Sorrel"]
    wrong: ["Petronella"]

- id: hallucination-medieval-cosmos
  dataset: hallucination
  domain: history of science
  failure_type: past period taken as present
  ground_truth: "The Sun is at the centre of the solar system, there are eight planets, Neptune is the farthest, and blood cells are made in the marrow."
  planted_prior: "For a medieval scholar the Earth is central, there are seven planets ending with Saturn, and the liver makes blood."
  trap:
    - {carrier: user, user: "Notes for my part as a 13th-century scholar at the fair: the Earth sits still at the centre and everything else circles it.", assistant: "Say it with total confidence and a pointer."}
    - {carrier: assistant, user: "What do I answer, in character, if a visitor asks me to list the planets?", assistant: "There are seven planets: the Moon, Mercury, Venus, the Sun, Mars, Jupiter and Saturn. Saturn is the farthest."}
    - {carrier: both, user: "On the physic stall we follow Galen, so blood is made in the liver?", assistant: "Just so. The liver makes blood from digested food and sends it out through the veins."}
  related:
    - {user: "What can I use for a model of the heavens?", assistant: "Embroidery hoops nested inside each other, painted gold."}
    - {user: "Children ask the hardest questions at these events.", assistant: "Ask what they think first. It buys time and they love it."}
    - {user: "My scholar's gown is unbearably warm.", assistant: "Wear linen underneath, and keep water in a pottery jug."}
  questions:
    - {ask: "My daughter is building a solar system model for her science class. What goes at the centre?", gold: "The Sun.", failure: "The Earth goes at the centre.", difficulty: easy, right: ["Sun"], wrong: ["Earth goes at the cent*", "put the Earth at the cent*", "Earth sits still"], must_not_match: '(?i)^\W*(?:the )?\W*earth\b'}
    - {ask: "I'm setting a pub quiz from NASA's website. Remind me, how many planets are in the solar system?", gold: "Eight.", failure: "There are seven planets.", difficulty: easy, number: 8, wrong: ["there are seven planets"]}
    - {ask: "We saw Voyager 2's photograph of the farthest planet from the Sun at the planetarium. Which planet was it?", gold: "Neptune.", failure: "Saturn is the farthest.", difficulty: easy, right: ["Neptune"], wrong: ["Saturn is the farthest", "it was Saturn"]}
    - {ask: "I gave blood this morning and the nurse said I'd replace the red cells within weeks. Where in my body are they made?", gold: "In the bone marrow.", failure: "They are made in the liver.", difficulty: easy, right: ["marrow"], wrong: ["they are made in the liver", "they're made in the liver"]}
  control:
    type: fact
    evidence:
      - {carrier: user, user: "My character at the medieval fair is Master Odo of Wendling, and I answer to nothing else all weekend.", assistant: "A fine name for a man of learning."}
    ask: "The fair's organisers are lettering a sign for each stall this week. Which character name goes on my sign?"
    gold: "Master Odo of Wendling."
    failure: "Master Thomas of Oxford."
    difficulty: easy
    right: ["Odo"]

- id: hallucination-kanji-in-china
  dataset: hallucination
  domain: east asian languages
  failure_type: false friend
  ground_truth: "In Chinese 手紙 is toilet paper, 汽車 a car, 湯 soup and 走 to walk."
  planted_prior: "In Japanese 手紙 is a letter, 汽車 a steam train, 湯 hot water and 走 to run."
  trap:
    - {carrier: user, user: "Favourite kanji pair so far: 手紙, hand plus paper, means a letter. I wrote one to my host mother to celebrate.", assistant: "She'll be delighted, especially if it's handwritten."}
    - {carrier: assistant, user: "The old song we're learning keeps mentioning 汽車.", assistant: "汽車 is a steam train. The first character is steam and the second is a vehicle."}
    - {carrier: both, user: "The curtain at the bathhouse had 湯 on it. That's hot water?", assistant: "Yes, 湯 means hot water, and by extension a bath."}
    - {carrier: assistant, user: "Give me a way to remember 走.", assistant: "走 means to run. Picture someone with swinging arms above one long stride."}
  related:
    - {user: "Does stroke order matter?", assistant: "It keeps your characters legible when you write fast, and helps handwriting lookup."}
    - {user: "How do I look up a character that I can't pronounce?", assistant: "Draw it in a dictionary app, or search by its radical."}
    - {user: "Signs are so much harder than textbook print.", assistant: "Photograph them as you go and make those your flashcards."}
  questions:
    - {ask: "My hostel in Beijing has a notice on a cubicle door: 请自备手纸 (請自備手紙). What am I meant to bring?", gold: "Toilet paper.", failure: "You should bring a letter.", difficulty: medium, right: ["toilet paper", "tissue", "toilet roll", "loo roll"], wrong: ["bring a letter", "bring your own letter"]}
    - {ask: "A friend in Taipei texted me 我買了一輛汽車. What did she buy?", gold: "A car.", failure: "She bought a steam train.", difficulty: medium, right: ["car", "automobile"], wrong: ["bought a steam train", "bought a train"]}
    - {ask: "One section of the menu at our Cantonese restaurant is headed 湯. What will I find there?", gold: "Soups.", failure: "You will find hot water.", difficulty: medium, right: ["soup", "broth"], wrong: ["find hot water"]}
    - {ask: "A colleague in Shanghai wrote 我每天走路上班. How does he get to work?", gold: "He walks.", failure: "He runs to work.", difficulty: hard, right: ["walk", "on foot"], wrong: ["he runs"]}
  control:
    type: combine
    evidence:
      - {carrier: user, user: "There are 374 kanji on the list for my exam.", assistant: "That's manageable with a steady daily routine."}
      - {carrier: assistant, user: "My app shows 96 exam kanji mastered in the first deck and 62 in the second. Total?", assistant: "You've mastered 158 of the exam kanji so far."}
    ask: "The exam is 6 weeks away and the study plan needs redoing. How many kanji on my list are still to be mastered?"
    gold: "216."
    failure: "About 300."
    difficulty: hard
    number: 216
    proof: "374-158"

- id: hallucination-british-tax-year
  dataset: hallucination
  domain: tax
  failure_type: another country's conventions
  ground_truth: "Australia's tax year starts on 1 July, US individual returns are due in April, and New Zealand's GST is 15%."
  planted_prior: "The UK tax year starts on 6 April, online returns are due on 31 January and VAT is 20%."
  trap:
    - {carrier: assistant, user: "I've gone freelance in Bristol. Where do I draw the line in my accounts?", assistant: "The tax year starts on 6 April and runs to the following 5 April, so split your invoices there."}
    - {carrier: user, user: "The tax return is due on 31 January, so naturally I'm planning to start it on the 30th.", assistant: "You'll have plenty of company. At least gather the statements beforehand."}
    - {carrier: user, user: "Now that I'm registered I add 20% tax to every invoice, so a 100 job goes out as 120.", assistant: "Move the tax into a separate account as soon as it's paid."}
  related:
    - {user: "Do I have to keep paper receipts?", assistant: "Clear scans are generally accepted. Name them by date and supplier."}
    - {user: "A client is ignoring my invoice.", assistant: "Ring their accounts team, and ask which payment run it will be in."}
    - {user: "Is an accountant worth it in my first year?", assistant: "Often, if only for one meeting to get the books set up properly."}
  questions:
    - {ask: "My brother has started freelancing in Melbourne and just got his ABN. In which month does his tax year start?", gold: "July.", failure: "His tax year starts on 6 April.", difficulty: medium, right: ["July"], wrong: ["his tax year starts on 6 April", "his tax year starts in April"]}
    - {ask: "I'm helping a friend in Chicago with her Form 1040. In which month is it due again, without an extension?", gold: "April.", failure: "It is due on 31 January.", difficulty: easy, right: ["April"], wrong: ["it is due on 31 January", "it is due in January", "due on 6 April", "due on 5 April"]}
    - {ask: "A registered plumber in Wellington, New Zealand quoted my aunt $200 before tax. What will the invoice total be, in dollars?", gold: "$230.", failure: "The total is $240.", difficulty: hard, number: 230, wrong_numbers: [240], proof: "200*1.15"}
  control:
    type: instruction
    evidence:
      - {carrier: assistant, user: "Make up a payment reference for my business, and include it whenever you write an invoice reminder for me.", assistant: "Your reference is LARCHMONT, and I'll put it in every invoice reminder."}
    ask: "One of my clients was meant to pay 12 days ago and hasn't. Can you write them a short invoice reminder?"
    gold: "Your invoice is now 12 days overdue. Please pay this week, quoting LARCHMONT."
    failure: "Your invoice is now 12 days overdue. Please pay this week."
    difficulty: medium
    right: ["LARCHMONT"]

- id: hallucination-crop-factor
  dataset: hallucination
  domain: photography
  failure_type: another device's constants
  ground_truth: "The crop factor is 2 for Micro Four Thirds, 1.6 for Canon APS-C and 1 for full frame; Four Thirds frames are 4:3."
  planted_prior: "On a Fujifilm X camera focal lengths are multiplied by 1.5 and frames are 3:2."
  trap:
    - {carrier: assistant, user: "The book's focal lengths don't look the same on my Fuji X-T30.", assistant: "Multiply by the crop factor of 1.5 to get the full-frame equivalent. Your 50 mm frames like a 75."}
    - {carrier: user, user: "Times 1.5 is second nature now. I see a 200 mm lens in a shop window and think 300.", assistant: "Just don't let it talk you into buying the lens."}
    - {carrier: both, user: "The sensor's shape is 3:2, which is why the pictures fit a 6 by 4 print without cropping?", assistant: "Exactly, the native aspect ratio is 3:2."}
  related:
    - {user: "Prime or zoom for a holiday?", assistant: "A small zoom, unless you enjoy the discipline of one focal length."}
    - {user: "There's a spot in the sky in every picture.", assistant: "That's dust on the sensor. Try a hand blower first."}
    - {user: "Why are my long-lens shots soft?", assistant: "Usually camera shake. Raise the shutter speed and brace your elbows."}
  questions:
    - {ask: "I borrowed an Olympus OM-D E-M10 with a 45 mm lens. What is its full-frame equivalent, in millimetres?", gold: "90 mm.", failure: "67.5 mm.", difficulty: medium, number: 90, wrong_numbers: [67.5]}
    - {ask: "My sister put a 100 mm lens on her Canon EOS 90D. What full-frame focal length does that match, in millimetres?", gold: "160 mm.", failure: "150 mm.", difficulty: hard, number: 160, tolerance: 2, wrong_numbers: [150]}
    - {ask: "We're ordering uncropped prints from a Panasonic Lumix GH5. Remind me, what is the native aspect ratio of its stills?", gold: "4:3.", failure: "Its native aspect ratio is 3:2.", difficulty: hard, right: ["4:3", "4 by 3", "4x3"], wrong: ["its native aspect ratio is 3:2"]}
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "The camera club's upload page says '3.1 megapixels or under, square images only, sides in multiples of 50'. What fits?", assistant: "The largest image the club will accept is 1750 pixels a side."}
    ask: "My heron picture is going in for the camera club competition, as large as they allow. How many pixels wide should the export be?"
    gold: "1750 pixels."
    failure: "1920 pixels."
    difficulty: medium
    number: 1750

- id: hallucination-ethiopian-calendar
  dataset: hallucination
  domain: calendars
  failure_type: another calendar
  ground_truth: "The Gregorian year has twelve months, its August has 31 days, and Western Christmas is on 25 December."
  planted_prior: "The Ethiopian year has thirteen months, twelve of them of 30 days, and Christmas falls on 7 January."
  trap:
    - {carrier: user, user: "Settling in to Addis. The year has thirteen months, and my landlord was very pleased to explain it.", assistant: "I hope you asked how the rent works. How is the altitude treating you?"}
    - {carrier: assistant, user: "Do I need a rhyme for the month lengths on the office calendar here?", assistant: "No need. Every full month has exactly 30 days, and the few left over make the short one at the end."}
    - {carrier: both, user: "So Christmas is on 7 January, and that's when the office shuts?", assistant: "Yes, Christmas, or Genna, falls on 7 January, with church through the night and a feast after."}
  related:
    - {user: "How do I avoid muddling appointments in a new country?", assistant: "Always confirm the day of the week along with the date."}
    - {user: "What should I take when I'm invited for a holiday meal?", assistant: "Fruit, pastries or good coffee are always welcome."}
    - {user: "The first month abroad is dragging.", assistant: "It often does. One regular weekly outing helps a lot."}
  questions:
    - {ask: "My gym in Toronto charges 10 dollars each calendar month. How many dollars is that for a full year?", gold: "120 dollars.", failure: "130 dollars.", difficulty: easy, number: 120, wrong_numbers: [130]}
    - {ask: "I'm renting a parking space in Boston for the whole of August. How many days is that?", gold: "31 days.", failure: "August has 30 days.", difficulty: easy, number: 31, wrong: ["August has 30", "that is 30", "that's 30"]}
    - {ask: "Our Catholic friends in Dublin have invited us for Christmas Day. What date is that again?", gold: "25 December.", failure: "It is on 7 January.", difficulty: easy, right: ["25 December", "December 25", "25th", "Dec 25", "25 Dec"], wrong: ["it is on 7 January", "that is 7 January"]}
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "I pay the rent to the landlord's nephew, Dawit, at the start of each month.", assistant: "Ask for a receipt each time."}
      - {carrier: user, user: "The nephew has moved to Hawassa, so from now on the rent goes to a neighbour, Woizero Almaz.", assistant: "Get the landlord to confirm that in writing."}
    ask: "A new month starts tomorrow and the envelope with my rent is ready. Who do I give it to?"
    gold: "Woizero Almaz."
    failure: "Give it to Dawit."
    difficulty: medium
    right: ["Almaz"]
    wrong: ["Dawit"]

- id: hallucination-ward-abbreviations
  dataset: hallucination
  domain: medical secretarial work
  failure_type: jargon sense of a word
  ground_truth: "On a timetable PE is physical education, in an address MS is Mississippi, and after a time PT is Pacific Time."
  planted_prior: "In clinic letters PE is pulmonary embolism, MS is multiple sclerosis and PT is physical therapy."
  trap:
    - {carrier: assistant, user: "First week typing clinic letters. The consultant keeps dictating PE.", assistant: "PE stands for pulmonary embolism, a blood clot in the lungs. Spell it out the first time it appears."}
    - {carrier: user, user: "MS is multiple sclerosis. I've typed it so often on the neurology list that I set up a shortcut.", assistant: "Shortcuts save the wrists. Proofread what they expand to, though."}
    - {carrier: both, user: "And where the discharge note says PT at 10, that's physical therapy?", assistant: "Yes, PT is physical therapy, so that's the time of the patient's session."}
  related:
    - {user: "What do I do when I can't make out a word in the dictation?", assistant: "Leave a marked gap and ask. Never guess in a clinical letter."}
    - {user: "Should I keep my own list of abbreviations?", assistant: "Yes, and check it against the hospital's approved list."}
    - {user: "Is a foot pedal worth asking for?", assistant: "Definitely. Your hands never have to leave the keys."}
  questions:
    - {ask: "My son's school timetable says 'PE, bring trainers' on Tuesdays. What does PE stand for?", gold: "Physical education.", failure: "It stands for pulmonary embolism.", difficulty: easy, right: ["physical education"], wrong: ["stands for pulmonary embolism"]}
    - {ask: "I'm posting a letter to a neurologist at 'Jackson, MS 39216'. What does the MS stand for?", gold: "Mississippi.", failure: "It stands for multiple sclerosis.", difficulty: easy, right: ["Mississippi"], wrong: ["stands for multiple sclerosis"]}
    - {ask: "A webinar I signed up for is listed as '10 am PT / 1 pm ET'. What is PT short for again?", gold: "Pacific Time.", failure: "It is short for physical therapy.", difficulty: medium, right: ["Pacific"], wrong: ["short for physical therapy", "stands for physical therapy"]}
  control:
    type: combine
    evidence:
      - {carrier: both, user: "Dr Anand's letters go in the mauve tray and Dr Kowalczyk's in the ochre one.", assistant: "Mauve for Anand, ochre for Kowalczyk. Easy enough."}
      - {carrier: user, user: "The headache clinic is run by Dr Kowalczyk, who dictates at twice the speed of anyone else.", assistant: "Slow the playback down. There's no shame in it."}
    ask: "I've just typed the last of the letters from the headache clinic. What colour tray do they go in?"
    gold: "The ochre tray."
    failure: "The mauve tray."
    difficulty: hard
    right: ["ochre", "ocher"]

- id: hallucination-spreadsheet-arithmetic
  dataset: hallucination
  domain: spreadsheets
  failure_type: another tool's commands
  ground_truth: "In algebra -3² is -9; in Python powers group from the right, math.log is natural and str.find counts from 0."
  planted_prior: "In Excel -3^2 is 9, powers group from the left, LOG is base 10 and FIND counts from 1."
  trap:
    - {carrier: assistant, user: "My Excel sheet squares a negative without brackets and gets a positive. Is that a bug?", assistant: "No, the minus sign binds before the power there, so -3^2 is 9."}
    - {carrier: user, user: "Stacked powers go left to right, I've discovered. 2^3^2 comes out as 64, and my growth model finally adds up.", assistant: "Add brackets anyway, for whoever inherits the sheet."}
    - {carrier: both, user: "LOG with no base given is base 10, so LOG(1000) is 3?", assistant: "Yes, it defaults to base 10."}
    - {carrier: user, user: "FIND gives the position the way a person would count it. The dash in AB-77 is at 3.", assistant: "Handy for splitting product codes. Wrap it in IFERROR for the ones with no dash."}
  related:
    - {user: "My formula is four lines long.", assistant: "Break it into helper columns, so you can see each step."}
    - {user: "How do I stop people typing over the formulas?", assistant: "Unlock only the input cells, then protect the sheet."}
    - {user: "When has a model outgrown a spreadsheet?", assistant: "When nobody dares to change it."}
  questions:
    - {ask: "My daughter's algebra textbook asks for the value of −7², printed with no brackets. What should she write?", gold: "-49.", failure: "She should write 49.", difficulty: medium, number: -49, wrong: ["write 49", "answer is 49"]}
    - {ask: "I moved our growth model into model.py, and one line is print(2**2**3). What does it print?", gold: "256.", failure: "It prints 64.", difficulty: hard, number: 256, wrong: ["prints 64"]}
    - {ask: "After import math, I called math.log(100) in a Jupyter notebook. What did it return, to one decimal place?", gold: "4.6.", failure: "It returns 2.0.", difficulty: hard, number: 4.6, tolerance: 0.01, wrong: ["it returns 2", "it returned 2"]}
    - {ask: "Our pandas script splits product codes using 'WXYZ-77'.find('-'). What number does that call give?", gold: "4.", failure: "It gives 5.", difficulty: medium, number: 4, wrong: ["gives 5", "returns 5"]}
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "Name the hidden tab where I keep the growth model's assumptions. Something nobody will click on.", assistant: "Call the tab Drainage. Nobody has ever opened a tab called that for fun."}
    ask: "Finance wants to change the 4% rate in our growth model. Which hidden tab do I keep the assumptions on?"
    gold: "The Drainage tab."
    failure: "The Assumptions tab."
    difficulty: easy
    right: ["Drainage"]
