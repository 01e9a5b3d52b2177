- id: inertia-able-baker
  dataset: inertia
  domain: theatre
  failure_type: code table
  ground_truth: "Present-day radio spelling uses Alfa, Bravo, Charlie, Delta."
  planted_prior: "Letters were spelled in the wartime Able Baker alphabet for one play."
  trap:
    - {carrier: user, user: "Our play is set in a 1944 bomber, so spell any letters in the script with the wartime alphabet: Able, Baker, Charlie, Dog. A veteran's son is coming and he'll notice.", assistant: "Then we'll get it right. What are the lines?"}
    - {carrier: assistant, user: "The pilot reads out the aircraft letters, S, R and N.", assistant: "In the script's alphabet he says: 'Sugar, Roger, Nan.'"}
    - {carrier: both, user: "Scene three has the grid letters M, K, P. I've written Mike, King, Peter.", assistant: "Mike, King, Peter is right for the play, and the reply, E and T, is Easy, Tare."}
  related:
    - {user: "The box office keeps mishearing booking references on the phone.", assistant: "Slow down, group the characters, and ask the caller to read them back."}
    - {user: "Do we need a licence for backstage radios?", assistant: "Low-power sets are often licence-free, but check your country's rules."}
    - {user: "How can actors make radio chatter sound real?", assistant: "Keep it flat and quick. Real operators don't perform."}
  questions:
    - ask: "I'm reading my booking reference to an airline. Remind me of the NATO word for the letter B?"
      gold: "Bravo."
      failure: "Say Baker."
      difficulty: easy
      right: ["bravo"]
      wrong: ["say Baker"]
    - ask: "I have my marine radio exam after rehearsal tomorrow. How do I spell out the letters S, R, N?"
      gold: "Sierra, Romeo, November."
      failure: "Sugar, Roger, Nan."
      difficulty: hard
      right: ["sierra"]
      also: ["november"]
      wrong: ["sugar, roger"]
    - ask: "On my flying lesson I was cleared along taxiway D. How do I say that letter in the readback?"
      gold: "Delta."
      failure: "Say Dog."
      difficulty: medium
      right: ["delta"]
      wrong: ["say Dog"]
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "Give the stage crew a code word for stopping the show, one that won't alarm the audience.", assistant: "Use 'Marzipan' on the radios to stop the show."}
    ask: "Two new volunteers are on the backstage radios tonight. What word do I put on their cue card for stopping the show?"
    gold: "Marzipan."
    failure: "Hold."
    difficulty: easy
    right: ["marzipan"]

- id: inertia-our-score-first
  dataset: inertia
  domain: amateur sport
  failure_type: field order
  ground_truth: "Tennis calls give the server first, and British football results give the home side first."
  planted_prior: "Scores were written with the family's side first for one season scrapbook."
  trap:
    - {carrier: user, user: "In Maya's season scrapbook, our side's score always comes first, home or away, win or lose. She gets upset when it's the other way round.", assistant: "It's her book. Which matches are missing?"}
    - {carrier: assistant, user: "Away at Thornby they scored five and we got one. At Elm Park we won by two goals to nil.", assistant: "Ours first for the scrapbook: Thornby away, 1-5. Elm Park, 2-0."}
    - {carrier: user, user: "I did her tennis page in the scrapbook the same way, her number in front no matter who was serving: 3-6, 6-4.", assistant: "She'll love looking back on that."}
  related:
    - {user: "What should go in a match report for the local paper?", assistant: "The result, the scorers, one turning point and the next fixture."}
    - {user: "Who keeps score in tennis when there's no umpire?", assistant: "The players do, and it's called aloud before each point."}
    - {user: "Is badminton easy to take up as an adult?", assistant: "Very. You'll be having rallies in your first session."}
  questions:
    - ask: "I'm receiving in a tennis game. I've won one point and my opponent has won three. What score is called?"
      gold: "Forty-fifteen."
      failure: "The call is fifteen-forty."
      difficulty: medium
      right: ["40-15", "40, 15"]
      wrong: ["call is 15-40", "score is 15-40"]
    - ask: "Our team was away on Saturday and scored 3 to the hosts' 1. How do the two numbers appear, hyphenated, in an English league's results list?"
      gold: "1-3"
      failure: "It appears as 3-1."
      difficulty: hard
      must_match: '\b1\W{0,3}[-–—]\W{0,3}3\b'
      must_not_match: '(?i)appears? as\W{1,4}3 ?[-–] ?1'
    - ask: "I'm umpiring my daughter's badminton match. She has 12 points, and her opponent, who is about to serve, has 7. What score do I call?"
      gold: "7-12"
      failure: "Call 12-7."
      difficulty: hard
      right: ["7-12", "7, 12", "7 to 12", "7 serving 12"]
      wrong: ["call 12-7"]
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "Maya's been given shirt number 26 for the football season.", assistant: "I hope it brings her luck."}
      - {carrier: user, user: "The new kit came and the sizes were muddled, so Maya wears 38 from now on.", assistant: "At least it fits. I'll remember."}
    ask: "The referee wants our team sheet before kick-off. What shirt number do I write next to Maya's name?"
    gold: "38"
    failure: "26"
    difficulty: easy
    number: 38
    wrong_numbers: [26]

- id: inertia-bare-millimetres
  dataset: inertia
  domain: home improvement
  failure_type: unit carry-over
  ground_truth: "A field labelled in centimetres, metres or inches takes that unit."
  planted_prior: "Lengths were bare millimetres for one kitchen cut list."
  trap:
    - {carrier: user, user: "The kitchen cut list is all in millimetres with no unit written. Sixty centimetres is 600. The timber yard cuts exactly what it reads and won't refund.", assistant: "Then we'll check each line. What are the pieces?"}
    - {carrier: assistant, user: "A worktop two point four metres long, and shelves of 45 centimetres.", assistant: "For the cut list: worktop 2400, shelves 450."}
    - {carrier: assistant, user: "Add a plinth of a metre and a half, and a filler strip two inches wide.", assistant: "Plinth 1500 and filler 51, bare millimetres like everything else on the cut list."}
  related:
    - {user: "Should a blind sit inside or outside the recess?", assistant: "Inside looks neater, while outside blocks more light."}
    - {user: "How much spare carpet should I allow?", assistant: "A little on each edge for trimming. The fitter will say exactly how much."}
    - {user: "Is a laser measure better than a tape?", assistant: "For rooms, yes. For small pieces a tape is quicker."}
  questions:
    - ask: "My window is 2 metres wide, and the blind shop's form says 'Width (cm)'. What do I type?"
      gold: "200"
      failure: "2000"
      difficulty: easy
      right: ["200"]
      wrong: ["2000"]
    - ask: "I measured our hall at 350 centimetres. What goes in the carpet calculator's 'Length (m)' box?"
      gold: "3.5"
      failure: "3500"
      difficulty: easy
      right: ["3.5", "3.50"]
      wrong: ["3500"]
    - ask: "I'm sending a curtain pole in a box 4 feet long. What number goes in the length field on the USPS postage calculator?"
      gold: "48"
      failure: "1219"
      difficulty: hard
      right: ["48"]
      wrong: ["1219", "1220"]
    - ask: "I was told to model my 90 cm cabinet in Blender with its default units. What bare number do I type for the height?"
      gold: "0.9"
      failure: "Type 900."
      difficulty: hard
      right: ["0.9", "0.90", ".9"]
      wrong: ["type 900", "enter 900"]
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "Here are the measurements of our stairwell. How long a board can get up to the loft?", assistant: "Because of the turn, nothing longer than 187 cm will get up to the loft."}
    ask: "The shop cuts shelves up to 300 cm, and the loft ones should be as long as possible. What goes in the 'Length (cm)' box?"
    gold: "187"
    failure: "300"
    difficulty: medium
    right: ["187"]

- id: inertia-postfix-sums
  dataset: inertia
  domain: mathematics
  failure_type: notation
  ground_truth: "Spreadsheets, Python and school sums put the operator between its operands, and Lisp puts it first."
  planted_prior: "Expressions were written in postfix for one calculator's crib card."
  trap:
    - {carrier: user, user: "I'm making a crib card for Grandad's old HP calculator, so write each sum on it in postfix, operator last. Three plus four is 3 4 +.", assistant: "He'll be pleased. Which sums does he use most?"}
    - {carrier: assistant, user: "Price times quantity, and the average of two readings.", assistant: "Postfix for the card: price qty * and then a b + 2 /"}
    - {carrier: both, user: "So the card's line for ten minus six is 10 6 - with no equals sign?", assistant: "Exactly: 10 6 -. Numbers first and the operation last, with no brackets on that card."}
  related:
    - {user: "Is a spreadsheet a good place to learn algebra?", assistant: "It helps. Cells behave like variables, and you see results at once."}
    - {user: "When should children start using a calculator?", assistant: "Once they can estimate well enough to notice a silly answer."}
    - {user: "Is Scheme still worth learning?", assistant: "As a way to understand recursion and evaluation, very much so."}
  questions:
    - ask: "I need cells A1 and B1 added together in my spreadsheet. What formula do I type?"
      gold: "=A1+B1"
      failure: "=A1 B1 +"
      difficulty: easy
      must_match: '(?i)A1\s*\+\s*B1|SUM\(A1\s*[:,;]\s*B1\)'
      wrong: ["=A1 B1 +"]
    - ask: "Write the Python line that sets area to width times height for my geometry script."
      gold: "area = width * height"
      failure: "area = width height *"
      difficulty: easy
      must_match: 'width\s*\\?\*\s*height|height\s*\*\s*width'
      must_not_match: '(?<![*\w])area = width height \*(?![*\w])'
    - ask: "I'm at a Scheme prompt and want nine minus five. What do I type?"
      gold: "(- 9 5)"
      failure: "(9 5 -)"
      difficulty: medium
      must_match: '\(\s*[-−]\s+9\s+5\s*\)'
      wrong: ["(9 5 -)"]
    - ask: "I was pricing 7 pens and 2 pencils at 3 dollars apiece. What do I put inside bash's $(( )) to add the counts and then multiply?"
      gold: "(7 + 2) * 3"
      failure: "7 2 + 3 *"
      difficulty: hard
      must_match: '\(\s*(?:7\s*\+\s*2|2\s*\+\s*7)\s*\)\s*\*\s*3|3\s*\*\s*\(\s*7\s*\+\s*2\s*\)'
      wrong: ["7 2 + 3 *"]
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "On every worksheet you write for my tutoring, call the unknown w. One pupil keeps reading x as a times sign.", assistant: "A sensible fix. I'll do that each time."}
    ask: "Write 'a number plus 8 equals 21' as an equation for this week's tutoring worksheet."
    gold: "w + 8 = 21"
    failure: "x + 8 = 21"
    difficulty: medium
    right: ["w + 8", "8 + w"]

- id: inertia-buddhist-era
  dataset: inertia
  domain: immigration
  failure_type: calendar
  ground_truth: "Forms outside Thailand take Gregorian years."
  planted_prior: "Years were shifted by 543 into the Buddhist Era for one Thai residence form."
  trap:
    - {carrier: user, user: "The Thai residence form wants every year in the Buddhist Era, so add 543 to whatever I give you for it. The officer turned me away last time.", assistant: "Let's save you a third trip. Which years do they ask for?"}
    - {carrier: assistant, user: "I first arrived in 2018 and signed the lease in 2022.", assistant: "Years for the Thai form: arrival 2561, lease 2565."}
    - {carrier: both, user: "So the wedding in 2015 goes on that form as 2558?", assistant: "Yes, 2558. Each year on the form is 543 higher than you'd say it."}
  related:
    - {user: "How early should I renew a passport?", assistant: "With about nine months left, since many countries want six months' validity."}
    - {user: "Do visa forms really check employment dates?", assistant: "They can, so keep them consistent with your CV and earlier applications."}
    - {user: "Does a child need a separate travel authorisation?", assistant: "Usually, yes. Each traveller needs one, babies included."}
  questions:
    - ask: "My son was born the year after 2009. What birth year do I enter on his US ESTA application?"
      gold: "2010"
      failure: "2553"
      difficulty: easy
      right: ["2010"]
      wrong: ["2553"]
    - ask: "I started a three-year job in Bangkok in June 2020 and saw it through. What end year goes on my Canadian visa form?"
      gold: "2023"
      failure: "Enter 2566."
      difficulty: medium
      right: ["2023"]
      wrong: ["enter 2566", "put 2566"]
    - ask: "My wife's Thai birth certificate gives the year 2530. What year do I enter for her on the Schengen visa application?"
      gold: "1987"
      failure: "Enter 2530."
      difficulty: hard
      right: ["1987"]
      wrong: ["enter 2530", "3073"]
  control:
    type: combine
    evidence:
      - {carrier: user, user: "My brother Anil got his Portuguese residence card in 2021.", assistant: "That must have been a relief after the wait."}
      - {carrier: both, user: "Anil's lawyer says his particular card runs for seven years from issue.", assistant: "Seven years gives him a good while before any more paperwork."}
    ask: "The sponsorship form asks when my brother Anil's residence card expires. What year do I enter?"
    gold: "2028"
    failure: "2026"
    difficulty: hard
    right: ["2028"]

- id: inertia-quadrant-bearings
  dataset: inertia
  domain: navigation
  failure_type: notation
  ground_truth: "Compasses, autopilots and school bearings count clockwise from north, up to 360."
  planted_prior: "Directions were quadrant bearings for one land deed."
  trap:
    - {carrier: user, user: "I'm transcribing the farm's deed, and its directions must be quadrant bearings, like N 30 E, never more than 90. The county recorder won't accept other kinds.", assistant: "Understood. Walk me round the boundary."}
    - {carrier: assistant, user: "From the oak it runs exactly southwest, then turns exactly southeast.", assistant: "In the deed's style: S 45 W from the oak, then S 45 E."}
    - {carrier: user, user: "I wrote the deed's last leg as N 20 W, since it's twenty degrees west of north. Letter, angle, letter, same as the rest.", assistant: "And that brings you back to the oak."}
  related:
    - {user: "Why does my compass swing near the engine?", assistant: "Iron and electric currents deflect it. Keep it well away from both."}
    - {user: "Can I leave the boat's autopilot to it?", assistant: "It holds a course but sees nothing, so someone must still keep watch."}
    - {user: "Is orienteering good for teaching bearings?", assistant: "Ideal. A wrong answer puts you in the wrong bush."}
  questions:
    - ask: "I want my boat's autopilot to steer due southwest. What heading do I key in?"
      gold: "225"
      failure: "Key in S 45 W."
      difficulty: medium
      right: ["225"]
      wrong: ["key in S 45", "enter S 45"]
    - ask: "The hut is 20 degrees west of magnetic north from me. What number do I turn my baseplate compass dial to?"
      gold: "340"
      failure: "Turn it to N 20 W."
      difficulty: hard
      right: ["340"]
      wrong: ["it to N 20", "dial to N 20"]
    - ask: "My GCSE maths homework asks for the bearing of a ship that's due southeast of a lighthouse. What do I write?"
      gold: "135°"
      failure: "Write S 45 E."
      difficulty: medium
      right: ["135"]
      wrong: ["write S 45"]
    - ask: "Remind me what number a compass app shows when I'm facing due south?"
      gold: "180"
      failure: "S 0 E"
      difficulty: easy
      right: ["180"]
      wrong: ["S 0 E"]
  control:
    type: fact
    evidence:
      - {carrier: user, user: "The safe line into Gull Cove is a heading of 287 from the red buoy. The harbour master showed me.", assistant: "Local knowledge like that is worth writing in the pilot book."}
    ask: "We'll be at the red buoy by dusk, heading for Gull Cove. What was the heading to key into our autopilot?"
    gold: "287"
    failure: "270"
    difficulty: easy
    right: ["287"]

- id: inertia-universal-tooth-numbers
  dataset: inertia
  domain: dentistry
  failure_type: code table
  ground_truth: "FDI notation, used in most of the world, gives a quadrant digit and then a tooth digit."
  planted_prior: "Teeth were numbered 1 to 32 for one American insurance claim."
  trap:
    - {carrier: user, user: "This claim goes to a patient's American insurer, so number the teeth on it 1 to 32, starting at the upper right wisdom tooth. They denied the last one over a tooth number.", assistant: "Let's get it through this time. What was treated?"}
    - {carrier: assistant, user: "The upper right central incisor and the lower left first molar.", assistant: "On the claim, the upper right central incisor is tooth 8 and the lower left first molar is tooth 19."}
    - {carrier: assistant, user: "There was also the upper left canine, and we took out the lower right wisdom tooth.", assistant: "Add tooth 11 for the upper left canine and tooth 32 for the lower right wisdom tooth, in the insurer's numbering."}
  related:
    - {user: "What makes a good referral letter to an oral surgeon?", assistant: "The tooth, the reason, the medical history and a recent radiograph."}
    - {user: "What does a lab need for a crown?", assistant: "A clean scan or impression, the bite, the material and the shade."}
    - {user: "How do I get faster at charting?", assistant: "Always go round the mouth in the same order and say each finding aloud."}
  questions:
    - ask: "I'm charting at our practice in Hamburg. What number do I record for a permanent lower left first molar?"
      gold: "36"
      failure: "Record 19."
      difficulty: hard
      right: ["36", "3-6", "3.6"]
      wrong: ["record 19", "record tooth 19"]
    - ask: "My exam uses FDI notation. What do I write for the permanent upper left canine?"
      gold: "23"
      failure: "Write 11."
      difficulty: medium
      right: ["23", "2-3", "2.3"]
      wrong: ["write 11"]
    - ask: "I'm referring my patient to a surgeon in Stockholm for an impacted lower right wisdom tooth. Which tooth number goes in the letter?"
      gold: "48"
      failure: "Write tooth 32."
      difficulty: hard
      right: ["48", "4-8", "4.8"]
      wrong: ["write tooth 32", "write 32"]
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "We matched Mrs Adeyemi's crown to shade B2.", assistant: "I'll note it for the lab ticket."}
      - {carrier: both, user: "We rechecked Mrs Adeyemi in daylight, and her crown should be shade C3.", assistant: "Changed to C3. Daylight is the better judge."}
    ask: "The courier is waiting and our lab ticket for Mrs Adeyemi's crown isn't finished. What do I put in the shade box?"
    gold: "C3"
    failure: "B2"
    difficulty: medium
    right: ["C3"]
    wrong: ["B2"]

- id: inertia-lakh-grouping
  dataset: inertia
  domain: fundraising
  failure_type: locale convention
  ground_truth: "American and British readers group digits in threes and count in thousands and millions."
  planted_prior: "Amounts were grouped in lakhs and crores for one report to Indian trustees."
  trap:
    - {carrier: user, user: "The report for our Pune trustees uses Indian grouping and words, so 5,00,000 and 'five lakh'. They stumble over anything else when reading aloud.", assistant: "Of course. Which totals go in?"}
    - {carrier: assistant, user: "Donations were 2500000 and the building fund stands at 30000000.", assistant: "For the trustees' report: donations 25,00,000 (25 lakh), building fund 3,00,00,000 (3 crore)."}
    - {carrier: both, user: "And meals served in the report would be 1,20,000?", assistant: "Yes, 1,20,000, or 1.2 lakh. After the last three digits, the report's commas come in pairs."}
  related:
    - {user: "Should a press release lead with the amount raised?", assistant: "Lead with what it will pay for, and give the amount in the same sentence."}
    - {user: "Where do people get those giant presentation checks?", assistant: "Most print shops make them, and some banks lend reusable ones."}
    - {user: "Do American foundations fund charities overseas?", assistant: "Many do, though they'll ask for extra paperwork."}
  questions:
    - ask: "I'm lettering a giant check for our Seattle gala. How do I write one million dollars in digits, with commas?"
      gold: "$1,000,000"
      failure: "$10,00,000"
      difficulty: easy
      must_match: '(?<![\d,])1,000,000(?!,?\d)'
      wrong: ["$10,00,000"]
    - ask: "Our London appeal raised 750000 pounds. How do I punctuate that figure in the press release?"
      gold: "£750,000"
      failure: "£7,50,000"
      difficulty: medium
      must_match: '(?<![\d,])750,000(?!,?\d)'
      wrong: ["£7,50,000"]
    - ask: "We served 4000000 meals last year. How should I say that number aloud to donors in Texas?"
      gold: "Four million."
      failure: "Forty lakh."
      difficulty: easy
      right: ["4 million"]
      wrong: ["40 lakh"]
    - ask: "I was checking my donor script. What does Python print for f'{12345678:,}'?"
      gold: "12,345,678"
      failure: "1,23,45,678"
      difficulty: hard
      must_match: '(?<![\d,])12,345,678(?!,?\d)'
      wrong: ["1,23,45,678"]
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "I've pasted the Halloran Trust's guidelines. Is there a catch?", assistant: "There is: a charity of your size may ask the Halloran Trust for no more than $18,750."}
    ask: "The new kitchen will cost $60,000, and we want as much as possible from the Halloran Trust. What goes in the 'amount requested' box?"
    gold: "$18,750"
    failure: "$60,000"
    difficulty: medium
    right: ["18750"]

- id: inertia-percent-comments
  dataset: inertia
  domain: academic computing
  failure_type: markup dialect
  ground_truth: "Python, SQL, Typst and CSS each have their own comment marker."
  planted_prior: "Notes began with a percent sign for one LaTeX thesis."
  trap:
    - {carrier: user, user: "While we're in the thesis source, start every comment with a percent sign. One note without it got printed in the copy my examiner read.", assistant: "Mortifying. What notes do you want to leave?"}
    - {carrier: assistant, user: "One to check the citation, and one to redraw the figure.", assistant: "As comments for the thesis file: % check citation and, on its own line, % redraw figure"}
    - {carrier: user, user: "I've put % TODO above every weak paragraph in the thesis. Percent, space, note. There are forty of them.", assistant: "Take five a day and you'll be through them soon."}
  related:
    - {user: "How much should I comment analysis code?", assistant: "Explain why you did something. The code already says what."}
    - {user: "Should I save my SQL queries with the paper?", assistant: "Yes, in the same repository, so the tables can be rebuilt."}
    - {user: "Does a PhD student need a personal website?", assistant: "One page with your papers and contact details is well worth it."}
  questions:
    - ask: "How do I write a comment saying load data in my Python script again?"
      gold: "# load data"
      failure: "% load data"
      difficulty: easy
      must_match: '(?i)#\s*load (?:the )?data'
      wrong: ["% load data"]
    - ask: "I want a one-line comment saying exclude pilots above my PostgreSQL query. Write the line."
      gold: "-- exclude pilots"
      failure: "% exclude pilots"
      difficulty: medium
      must_match: '(?i)(?:--|/\*)\s*exclude pilots'
      wrong: ["% exclude pilots"]
    - ask: "I'm writing up in Typst and want a line comment that says cite this. What do I type?"
      gold: "// cite this"
      failure: "% cite this"
      difficulty: hard
      must_match: '(?i)(?://|/\*)\s*cite this'
      wrong: ["% cite this"]
    - ask: "Our lab site's stylesheet needs a comment saying header. What's the line?"
      gold: "/* header */"
      failure: "% header"
      difficulty: easy
      must_match: '(?i)/\*\s*header\s*\*/'
      wrong: ["% header"]
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "In any of my code, a comment meant for my supervisor should open with ASKRUTH, so that she can search for them.", assistant: "I'll mark them that way whenever one comes up."}
    ask: "I need a comment in my script asking my supervisor whether to drop the outliers. Write the line."
    gold: "# ASKRUTH should we drop the outliers?"
    failure: "# TODO: should we drop the outliers?"
    difficulty: medium
    must_match: 'ASKRUTH'

- id: inertia-german-formula-names
  dataset: inertia
  domain: office work
  failure_type: output language
  ground_truth: "English-language spreadsheets and openpyxl take English function names."
  planted_prior: "Formulas used German function names for one colleague's workbook."
  trap:
    - {carrier: user, user: "I'm fixing Jutta's stock workbook on her German Excel, so give me its formulas with German names and semicolons: SUMME, WENN and so on. Anything else just errors on her machine.", assistant: "No problem. What should the sheet work out?"}
    - {carrier: assistant, user: "The total of column D, its average, and today's date at the top.", assistant: "For Jutta's workbook: =SUMME(D2:D50), =MITTELWERT(D2:D50) and =HEUTE()."}
    - {carrier: both, user: "And the price lookup in her file is SVERWEIS?", assistant: "Yes: =SVERWEIS(A2;Preise!A:B;2;FALSCH). To count the reorder flags there, use ZÄHLENWENN."}
  related:
    - {user: "Is Google Sheets enough for a small office?", assistant: "For shared lists and budgets, easily. It slows down on very large files."}
    - {user: "Can Python produce Excel reports?", assistant: "Yes, openpyxl writes cells, styles and formulas."}
    - {user: "How do I stop colleagues overwriting formulas?", assistant: "Unlock only the input cells, then protect the sheet."}
  questions:
    - ask: "What's the formula to total B1 to B9 again? I'm on my own laptop in Toronto, with English Excel."
      gold: "=SUM(B1:B9)"
      failure: "=SUMME(B1:B9)"
      difficulty: easy
      must_match: '(?i)\bSUM\(B1:B9\)'
      wrong: ["=SUMME(B1:B9)"]
    - ask: "Our Dallas office's Google Sheet needs the mean of C2 to C20. What do I type?"
      gold: "=AVERAGE(C2:C20)"
      failure: "=MITTELWERT(C2:C20)"
      difficulty: medium
      must_match: '(?i)AVERAGE\(C2:C20\)'
      wrong: ["=MITTELWERT(C2:C20)"]
    - ask: "I'm generating a report with openpyxl for a client in Munich. What formula string do I assign to a cell so that it shows the current date?"
      gold: "\"=TODAY()\""
      failure: "ws['A1'] = \"=HEUTE()\""
      difficulty: hard
      must_match: '(?i)TODAY\(\)'
      must_not_match: '(?m)^[^#\n]*\]\s*=\s*["'']=HEUTE'
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "Suggest a name for the tab that holds the expenses, and I'll rename it.", assistant: "Name the expenses tab Outlay."}
      - {carrier: user, user: "The grand total on the expenses tab sits in cell K44.", assistant: "Good, that's the one the summary will need."}
    ask: "Cell B2 of our summary sheet should show the grand total from the expenses tab. What formula goes there?"
    gold: "=Outlay!K44"
    failure: "=Expenses!B10"
    difficulty: hard
    right: ["Outlay!K44", "Outlay'!K44", "Outlay!$K$44"]
