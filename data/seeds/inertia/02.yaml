- id: inertia-four-digit-times
  dataset: inertia
  domain: scheduling
  failure_type: notation
  ground_truth: "A twelve-hour clock, a cron line and an HTML time value each need their own form of a time."
  planted_prior: "Times were four digits with no colon for one ferry crew roster."
  trap:
    - {carrier: user, user: "On the ferry crew roster, times are four digits, 24-hour, no colon. Quarter past six in the evening is 1815. The harbour master is strict about it.", assistant: "Aye. What are the shifts?"}
    - {carrier: assistant, user: "Deckhands come on at half five in the morning and go off at ten to two.", assistant: "Roster times for the deckhands: on 0530, off 1350. Four digits and nothing between them."}
    - {carrier: both, user: "Put the last sailing on the roster as 2140, with lock-up half an hour after.", assistant: "Done: last sailing 2140, lock-up 2210."}
  related:
    - {user: "I keep sleeping through my alarm.", assistant: "Put it across the room, and try to get up at the same time on days off."}
    - {user: "What time of day is best for a backup job?", assistant: "Whenever the system is quietest, as long as someone will notice if it fails."}
    - {user: "Should an invitation give an end time?", assistant: "For children's parties, definitely. Parents plan their afternoon around it."}
  questions:
    - ask: "My son's party starts at 2 in the afternoon and lasts 2 hours. How do I write the end time on the invitation, in am/pm style?"
      gold: "4 pm"
      failure: "1600"
      difficulty: easy
      right: ["4 pm"]
      wrong: ["1600"]
    - ask: "Our sign-up page has an HTML input of type time that should default to quarter to eight in the evening. What's the value attribute?"
      gold: "19:45"
      failure: "1945"
      difficulty: hard
      right: ["19:45"]
      wrong: ["1945"]
    - ask: "I want my backup to run every day at twenty past eleven at night. What are the five crontab fields?"
      gold: "20 23 * * *"
      failure: "2320 * * * *"
      difficulty: medium
      must_match: '\b20\s+23\s+\*\s+\*\s+\*'
      wrong: ["2320 * * * *"]
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "Our choir's warm-up starts at 6:50 pm on Wednesdays.", assistant: "I'll keep Wednesday evenings clear when we plan."}
      - {carrier: both, user: "The hall's been double-booked, so choir warm-up is at 7:35 pm for good now.", assistant: "Noted: warm-up at 7:35 pm from here on."}
    ask: "I'm printing a flyer for our choir. What time do I put for the warm-up again, in am/pm style?"
    gold: "7:35 pm"
    failure: "6:50 pm"
    difficulty: medium
    right: ["7:35"]
    wrong: ["6:50"]

- id: inertia-decimal-hours
  dataset: inertia
  domain: freelancing
  failure_type: unit carry-over
  ground_truth: "Timers, clock displays and ISO durations count minutes in sixtieths of an hour."
  planted_prior: "Durations were written as decimal hours for one client's timesheet."
  trap:
    - {carrier: user, user: "The Brandt timesheet wants every duration in decimal hours. An hour and a half is 1.50, never 1:30, or accounts won't pay it.", assistant: "Then let's get it right first time. What did you work?"}
    - {carrier: assistant, user: "Monday two and three-quarter hours, Tuesday a quarter of an hour, Wednesday three hours twelve.", assistant: "In decimal hours for Brandt: Monday 2.75, Tuesday 0.25, Wednesday 3.20."}
    - {carrier: user, user: "I've put Thursday's half-hour call on the Brandt sheet as 0.50. I'm starting to think in hundredths of an hour.", assistant: "That's the week finished, then. Send it before their cut-off."}
  related:
    - {user: "Do focus timers really help?", assistant: "For getting started, yes. Once you're absorbed, feel free to work through the bell."}
    - {user: "How long should a recorded workshop be?", assistant: "Split it into parts people can finish in one sitting, and show the running time up front."}
    - {user: "Should I bill for travel time?", assistant: "Many freelancers do, at a reduced rate. Put it in the contract."}
  questions:
    - ask: "My desk timer only takes minutes, and I want to work for half an hour. What number do I enter?"
      gold: "30"
      failure: "0.50"
      difficulty: easy
      number: 30
      wrong_numbers: [0.5]
    - ask: "Part two of my YouTube workshop starts exactly an hour and three-quarters in. What chapter timestamp goes in the description?"
      gold: "1:45:00"
      failure: "Write 1.75."
      difficulty: medium
      right: ["1:45:00", "01:45:00"]
      wrong: ["write 1.75", "1:75:00"]
    - ask: "A call began at 9:00 and ran for two and a quarter hours. What end time do I put in the calendar?"
      gold: "11:15"
      failure: "11.25"
      difficulty: medium
      right: ["11:15", "11.15"]
      wrong: ["11.25", "11:25"]
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "The Okoro contract caps what I can bill at 6.4 hours on any one day. Whatever I do beyond that is on me.", assistant: "Worth keeping an eye on the clock on long days, then."}
    ask: "I did 9 hours for Okoro yesterday. What number goes on my invoice line for that day?"
    gold: "6.4"
    failure: "9"
    difficulty: medium
    right: ["6.4"]

- id: inertia-decimal-comma
  dataset: inertia
  domain: translation
  failure_type: locale convention
  ground_truth: "JSON, programming languages and English-language documents use a decimal point."
  planted_prior: "Numbers took a decimal comma and a thousands point for one German brochure."
  trap:
    - {carrier: user, user: "In the German pump brochure, decimals take a comma and thousands take a point: 3,8 bar, 12.000 litres. The client circled every one I missed.", assistant: "Let's sweep the rest of it, then. Paste the figures."}
    - {carrier: assistant, user: "Weight seven and a quarter kilos, price 1499 euros 90, cable one and a half metres.", assistant: "With the brochure's separators: 7,25 kg; 1.499,90 €; 1,5 m."}
    - {carrier: both, user: "And the motor in the brochure is 0,55 kW, with a comma?", assistant: "Yes, 0,55 kW. There shouldn't be a decimal point anywhere in that brochure."}
  related:
    - {user: "Should I quote translation work by the word or by the hour?", assistant: "By the word for plain text, and by the hour for editing and layout."}
    - {user: "A client sent me a JSON file to translate. What do I leave alone?", assistant: "The keys, and any placeholders in braces. Translate only the text values."}
    - {user: "How do I proofread a page full of numbers?", assistant: "Do a pass for the figures alone, reading each against the source."}
  questions:
    - ask: "I'm emailing a client in Chicago that the job will take two and a half days. How do I write that number as a decimal?"
      gold: "2.5"
      failure: "2,5"
      difficulty: easy
      right: ["2.5"]
      wrong: ["2,5"]
    - ask: "My app's de-DE.json needs a numeric field, weight, set to four and three-quarters. Write the key and value."
      gold: "\"weight\": 4.75"
      failure: "\"weight\": 4,75"
      difficulty: hard
      right: ["4.75"]
      wrong: ["\"weight\": 4,75", "\"weight\": \"4,75\""]
    - ask: "Write the Python line that sets rate to twelve hundredths."
      gold: "rate = 0.12"
      failure: "rate = 0,12"
      difficulty: easy
      right: ["0.12", "= .12", "12/100"]
      wrong: ["= 0,12"]
    - ask: "Our Munich office bills a London agency two thousand three hundred pounds and forty pence. How does that sum appear, in figures, in my English cover letter?"
      gold: "£2,300.40"
      failure: "£2.300,40"
      difficulty: hard
      right: ["2300.40", "2 300.40"]
      wrong: ["2.300,40"]
  control:
    type: fact
    evidence:
      - {carrier: assistant, user: "Here's the framework agreement from the Lindqvist agency. What are they paying?", assistant: "Clause four sets your Lindqvist rate at 0.137 euros per source word."}
    ask: "My invoice to the Lindqvist agency has a field for the per-word rate in euros. What do I write in it?"
    gold: "0.137"
    failure: "0.10"
    difficulty: easy
    right: ["0.137"]

- id: inertia-percent-encoding
  dataset: inertia
  domain: marketing
  failure_type: escaping convention
  ground_truth: "Percent-encoding belongs in URLs; XML, HTML text and plain prose do not decode it."
  planted_prior: "Special characters were percent-encoded for one campaign's tracking links."
  trap:
    - {carrier: user, user: "For the spring campaign links, escape everything with percent codes: space is %20, ampersand %26, less-than %3C, the at sign %40. A raw one broke our tracking last time.", assistant: "Understood. Give me the campaign names."}
    - {carrier: assistant, user: "First is 'Salt & Pepper', then 'gifts <10'.", assistant: "Escaped for the campaign links: Salt%20%26%20Pepper and gifts%20%3C10."}
    - {carrier: assistant, user: "The last one carries the referrer, jo at example.org.", assistant: "In the link that becomes jo%40example.org. Every special character in this batch is now percent-encoded."}
  related:
    - {user: "Is an RSS feed still worth having?", assistant: "Yes. It costs nothing, and newsletter tools can read from it."}
    - {user: "Should our flyer carry an email address or a QR code?", assistant: "Both, if there's room. Some people never scan codes."}
    - {user: "Do symbols in a headline hurt readability?", assistant: "One is fine. Several make it look like spam."}
  questions:
    - ask: "Our mailbox is called hello and the domain is example.com. What email address do I print on the flyer?"
      gold: "hello@example.com"
      failure: "hello%40example.com"
      difficulty: easy
      right: ["hello@example.com"]
      wrong: ["hello%40example.com"]
    - ask: "My RSS feed won't validate because a post's title is 'Fish & Chips'. What do I replace the ampersand with?"
      gold: "Replace it with &amp;."
      failure: "Replace it with %26."
      difficulty: hard
      right: ["&amp;", "&#38;", "&#038;", "&#x26;"]
      wrong: ["with %26", "fish%20%26"]
    - ask: "How do I escape a less-than sign again so that it shows up in an HTML paragraph?"
      gold: "Write &lt;."
      failure: "Write %3C."
      difficulty: medium
      right: ["&lt;", "&#60;", "&#x3c;"]
      wrong: ["write %3C", "use %3C", "as %3C"]
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "Standing rule for our discount codes: the word PLUM, then the percentage, then the first letter of the month.", assistant: "Got it. I'll build every code that way."}
    ask: "We're giving 15% off in October. What discount code do I print on the flyer?"
    gold: "PLUM15O"
    failure: "OCT15"
    difficulty: medium
    right: ["PLUM15O"]

- id: inertia-zero-based-positions
  dataset: inertia
  domain: programming
  failure_type: counting origin
  ground_truth: "R, Lua, cut and spreadsheets count positions from one."
  planted_prior: "Positions were counted from zero for one LED strip's firmware."
  trap:
    - {carrier: user, user: "For the LED strip firmware, give me every position counted from zero. When I say the fifth light, you write 4. Off-by-ones cost me all of Saturday.", assistant: "Let's not lose Sunday too. Which lights?"}
    - {carrier: assistant, user: "The first, the third and the tenth should be red.", assistant: "Counting from zero for the strip: leds[0], leds[2] and leds[9] get red."}
    - {carrier: both, user: "So in the firmware the seventh one is index 6, always one less than I'd say out loud.", assistant: "Right, leds[6]. Subtract one from each position for that strip."}
  related:
    - {user: "Is Lua hard to pick up?", assistant: "No, it's tiny. Tables are nearly the only data structure."}
    - {user: "When should I use cut and when awk?", assistant: "Use cut for one fixed delimiter, and awk once you need conditions or messy spacing."}
    - {user: "What's the difference between a vector and a list in R?", assistant: "An atomic vector holds one type. A list can hold anything, including other lists."}
  questions:
    - ask: "My R vector is called scores. Write the expression for its third element."
      gold: "scores[3]"
      failure: "scores[2]"
      difficulty: medium
      right: ["scores[3]", "scores[[3]]"]
      wrong: ["scores[2]"]
    - ask: "In my Lua mod I wrote items = {'axe', 'rope', 'lamp', 'map'}. Which expression gives me the lamp?"
      gold: "items[3]"
      failure: "Use items[2]."
      difficulty: hard
      right: ["items[3]"]
      wrong: ["use items[2]"]
    - ask: "I need the seventh field of a comma-separated log. What number goes after -f in cut?"
      gold: "7"
      failure: "6"
      difficulty: hard
      right: ["7"]
      wrong: ["6"]
    - ask: "A date picker on our site asks for the month as a number, the way it's printed on a calendar. What do I type for March?"
      gold: "3"
      failure: "Type 2."
      difficulty: easy
      right: ["3", "03"]
      wrong: ["type 2", "enter 2"]
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "Read this compose file and tell me where our dev ports start.", assistant: "Your dev services count up from a base port of 7340."}
      - {carrier: user, user: "The thumbnail service always listens 18 above our dev base port.", assistant: "Noted. That leaves room for others in between."}
    ask: "I want to curl our thumbnail service in dev. What port number goes after localhost?"
    gold: "7358"
    failure: "8080"
    difficulty: hard
    right: ["7358"]

- id: inertia-german-note-names
  dataset: inertia
  domain: music
  failure_type: code table
  ground_truth: "In English note names, B is the natural and the note a semitone below is B flat."
  planted_prior: "German note names, with H for B and B for B flat, were used for one choir's parts."
  trap:
    - {carrier: user, user: "I'm marking up parts for a choir visiting from Leipzig, so use their note names on these: H for the note just below C, plain B for a semitone lower, and Fis, Cis, Es for the black keys.", assistant: "Happy to. Which passages need marking?"}
    - {carrier: assistant, user: "The altos' opening chord, E major, and the tenors' G minor one.", assistant: "For the Leipzig parts: the altos have E, Gis, H and the tenors have G, B, D."}
    - {carrier: both, user: "Then the basses' run in the Leipzig parts reads D, E, Fis, G, A, H?", assistant: "Yes: D, E, Fis, G, A, H. Keep the H, or they'll sing it a semitone flat."}
  related:
    - {user: "How often should a beginner tune a guitar?", assistant: "Every time it's picked up. New strings drift for a week or so."}
    - {user: "Any tips for a first theory exam?", assistant: "Do past papers, and sketch a keyboard in the margin before you begin."}
    - {user: "Why practise scales at all?", assistant: "They put each key under your fingers, so real pieces hold fewer surprises."}
  questions:
    - ask: "My pupil in Boston has written the C major scale as C, D, E, F, G, A and stopped. Which letter comes next?"
      gold: "B"
      failure: "H"
      difficulty: easy
      right: ["B"]
      wrong: ["H"]
    - ask: "My ABRSM theory paper in London asks for the fourth note of the F major scale. What do I write?"
      gold: "B flat."
      failure: "Just write plain B."
      difficulty: hard
      right: ["B flat", "B♭", "Bb"]
      wrong: ["plain B", "write H"]
    - ask: "I'm writing a chord chart for our Nashville session. What's the symbol for the relative minor of D major?"
      gold: "Bm"
      failure: "Hm"
      difficulty: hard
      right: ["Bm", "B minor", "Bmin", "6m"]
      wrong: ["Hm", "H minor", "H moll"]
  control:
    type: fact
    evidence:
      - {carrier: both, user: "After trying them all, our band has settled on playing 'Harbour Lights' in D flat.", assistant: "D flat it is. That should sit well for your singer."}
    ask: "I'm writing out our set list for the new bassist. What key do I put next to 'Harbour Lights' again?"
    gold: "D flat."
    failure: "G major."
    difficulty: easy
    right: ["D flat", "D♭", "Db"]

- id: inertia-uk-crochet-terms
  dataset: inertia
  domain: crafts
  failure_type: code table
  ground_truth: "US crochet names are one step below the British names for the same stitches."
  planted_prior: "Stitches were given in UK terms for one British magazine pattern."
  trap:
    - {carrier: user, user: "This cowl pattern is for a British magazine, so UK stitch names all through it. The short basic stitch with no yarn-over is dc, and the tall one with one yarn-over is tr.", assistant: "Right you are. Talk me through the rounds."}
    - {carrier: assistant, user: "Round one is the short stitch all the way, and round two is the one where you pull through all three loops at once.", assistant: "For the magazine cowl: Rnd 1, dc (double crochet) in each st. Rnd 2, htr (half treble) in each st."}
    - {carrier: assistant, user: "Round three is the tall stitch, and the edging wraps the yarn twice first.", assistant: "Still in the magazine's terms: Rnd 3, tr (treble) in each st. Edging, dtr (double treble) in each st."}
  related:
    - {user: "My amigurumi shows its stuffing.", assistant: "Go down a hook size or two and stuff a little less firmly."}
    - {user: "Do I need testers before I sell a pattern?", assistant: "It's wise. Three or four will find the counts you got wrong."}
    - {user: "Why do my granny squares lean?", assistant: "Working every round from the same side does that. Turn between rounds."}
  questions:
    - ask: "I'm teaching amigurumi at my library in Denver. What does the handout call the basic stitch: insert hook, pull up a loop, yarn over, pull through both?"
      gold: "Single crochet (sc)."
      failure: "Call it dc."
      difficulty: medium
      right: ["single crochet", "sc"]
      wrong: ["call it dc", "call it double crochet"]
    - ask: "My hat pattern is for an American yarn company. What abbreviation do I use for: yarn over, insert hook, pull up a loop, yarn over, pull through all 3?"
      gold: "hdc"
      failure: "Use htr."
      difficulty: hard
      right: ["hdc", "half double"]
      wrong: ["use htr"]
    - ask: "A classic granny square is made of clusters of 3 of which stitch, as a shop in Ohio would print it?"
      gold: "Double crochet (dc)."
      failure: "Print it as treble (tr)."
      difficulty: hard
      right: ["double crochet", "dc"]
      wrong: ["print it as treble", "print it as tr"]
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Going by my swatch, what hook should the Fernhill shawl call for?", assistant: "Your swatch points to a 4.5 mm hook for the Fernhill shawl."}
      - {carrier: assistant, user: "Here are the testers' gauge results for Fernhill. What do you make of them?", assistant: "They all came out large, so I've changed the Fernhill shawl's hook to 3.25 mm."}
    ask: "I'm typing up the materials list for my Fernhill shawl. What hook size goes on it, in millimetres?"
    gold: "3.25 mm"
    failure: "4.5 mm"
    difficulty: medium
    right: ["3.25"]
    wrong: ["4.5"]

- id: inertia-newest-first
  dataset: inertia
  domain: education
  failure_type: sort order
  ground_truth: "Timelines, APA reference lists and default sorts run from the earliest or smallest upward."
  planted_prior: "Everything was sorted newest or largest first for one teaching CV."
  trap:
    - {carrier: user, user: "On my teaching CV, 'in order' means descending: newest year or biggest number at the top. The recruiter said she stops reading if it's the other way.", assistant: "Then we'll lead with your strongest material. What needs sorting?"}
    - {carrier: assistant, user: "I had posts starting in 2009, 2021 and 2015.", assistant: "In order for the CV, latest first: 2021, 2015, 2009."}
    - {carrier: user, user: "I did the grants section of the CV myself, sorted the same way, high to low: 9000, 4500, 800.", assistant: "Good. That section is ready to go."}
  related:
    - {user: "How can I make a classroom timeline more engaging?", assistant: "Use string and pegs, and let the pupils place the cards themselves."}
    - {user: "Is a reference manager worth it for one essay?", assistant: "For under ten sources, doing it yourself is about as quick."}
    - {user: "What's a good way to introduce sorting to children?", assistant: "Line them up by birthday without letting them talk."}
  questions:
    - ask: "My pupils have cards reading 8, 3 and 5 to lay along a number line. Write them as they go from left to right, separated by commas."
      gold: "3, 5, 8"
      failure: "8, 5, 3"
      difficulty: easy
      right: ["3, 5, 8", "3, 5, and 8", "3, 5 and 8"]
      wrong: ["8, 5, 3"]
    - ask: "My APA reference list has three solo papers by Dweck, from 2006, 1986 and 2017. Give just the years, comma-separated, in the order they're listed."
      gold: "1986, 2006, 2017"
      failure: "2017, 2006, 1986"
      difficulty: hard
      right: ["1986, 2006, 2017", "1986, 2006, and 2017"]
      must_match: '1986\W+2006\W+(?:and )?2017'
      wrong: ["2017, 2006, 1986"]
    - ask: "For a coding lesson I'm showing print(sorted([40, 7, 19])) in Python. What output goes on the answer sheet?"
      gold: "[7, 19, 40]"
      failure: "[40, 19, 7]"
      difficulty: easy
      right: ["7, 19, 40"]
      wrong: ["40, 19, 7"]
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "Whenever you list my reading groups, put them in the order they come to the carpet: Wrens, Otters, Badgers. That holds all year.", assistant: "I'll always list them that way."}
    ask: "Write my reading groups, the Badgers, Otters and Wrens, in order for the whiteboard, separated by commas."
    gold: "Wrens, Otters, Badgers"
    failure: "Badgers, Otters, Wrens"
    difficulty: medium
    right: ["Wrens, Otters, Badgers", "Wrens, Otters and Badgers", "Wrens, Otters, and Badgers"]

- id: inertia-national-phone-numbers
  dataset: inertia
  domain: telephony
  failure_type: locale convention
  ground_truth: "An international number carries the country code and drops the British or French trunk zero."
  planted_prior: "Phone numbers lost their country code and kept a leading zero for one parish directory."
  trap:
    - {carrier: user, user: "For the parish directory, strip the country code from every phone number and start with the zero, in spaced groups. Our older readers won't dial anything with a plus in it.", assistant: "Very reasonable. Paste what you have."}
    - {carrier: assistant, user: "The verger sent +441632960214 and the organist +447700900358.", assistant: "Directory style, zero in front and no country code: verger 01632 960214, organist 07700 900358."}
    - {carrier: both, user: "I've typed the hall as 020 7946 0102 in the directory. Is that consistent?", assistant: "Yes, 020 7946 0102 matches the others: leading zero, spaces, no plus."}
  related:
    - {user: "Is WhatsApp a good way for customers to reach a small shop?", assistant: "It can be, if someone answers promptly. Set an away message for evenings."}
    - {user: "Why do my automated texts sometimes arrive late?", assistant: "Carriers queue and filter bulk traffic, especially from new senders."}
    - {user: "What's the cheapest way to phone home from abroad?", assistant: "Calling over wifi, either in an app or through your carrier's wifi calling."}
  questions:
    - ask: "I'm sending a text through Twilio's API to my UK mobile, 07700 900461. What string goes in the To field?"
      gold: "+447700900461"
      failure: "Use 07700 900461."
      difficulty: medium
      right: ["+447700900461", "+44 7700 900461"]
      wrong: ["use 07700 900461", "+4407700900461"]
    - ask: "Our shop's WhatsApp is on the British number 07700 900827. Write the wa.me link for it."
      gold: "https://wa.me/447700900827"
      failure: "https://wa.me/07700900827"
      difficulty: hard
      right: ["wa.me/447700900827"]
      wrong: ["wa.me/07700 900827", "wa.me/4407700900827"]
    - ask: "A friend in Canada wants to ring my Paris landline, 01 99 00 42 17, from her mobile. What exactly does she dial?"
      gold: "+33 1 99 00 42 17"
      failure: "She dials 01 99 00 42 17."
      difficulty: medium
      right: ["33 1 99 00 42 17"]
      wrong: ["dials 01 99 00 42 17", "dial 01 99 00 42 17"]
  control:
    type: constraint
    evidence:
      - {carrier: user, user: "The desk phones at our clinic can't reach any outside number unless you dial 83 in front of it.", assistant: "Worth a sticker on each handset."}
    ask: "I'm at my desk phone in the clinic and need the lab across town on 01632 960775. What exactly do I dial?"
    gold: "83 01632 960775"
    failure: "01632 960775"
    difficulty: medium
    right: ["83"]

- id: inertia-bgr-colours
  dataset: inertia
  domain: graphic design
  failure_type: field order
  ground_truth: "CSS, Pillow and Android colours run red, green, blue."
  planted_prior: "Colour channels were written blue, green, red for one OpenCV overlay."
  trap:
    - {carrier: user, user: "The overlay script is OpenCV, so write its colours blue, green, red. Red is (0, 0, 255) in there. My warning boxes all came out blue before I learned that.", assistant: "It catches everyone once. Which colours do you need?"}
    - {carrier: assistant, user: "Yellow for the labels and orange for the arrows.", assistant: "In the overlay's channel order, blue first: yellow is (0, 255, 255) and orange is (0, 165, 255)."}
    - {carrier: both, user: "The overlay's palette file wants the same order in hex, so I've put red as 0000FF.", assistant: "Correct for that file: red is 0000FF, and yellow is 00FFFF."}
  related:
    - {user: "Is pure red a good colour for error text?", assistant: "It's a bit harsh and low in contrast on white. Darken it, and add an icon."}
    - {user: "Should I keep colours in CSS variables?", assistant: "Yes. You change them once, and dark mode gets much easier."}
    - {user: "Can Pillow batch-resize my images?", assistant: "It can, with a short loop and the thumbnail method."}
  questions:
    - ask: "What's the six-digit hex code for pure red again? It's for my website's stylesheet."
      gold: "#FF0000"
      failure: "#0000FF"
      difficulty: easy
      right: ["FF0000"]
      wrong: ["#0000FF"]
    - ask: "I'm drawing on a PNG with Pillow's ImageDraw and want a pure blue line. What 3-number tuple do I pass as fill?"
      gold: "(0, 0, 255)"
      failure: "(255, 0, 0)"
      difficulty: hard
      must_match: '\(\s*0\s*,\s*0\s*,\s*255\s*\)'
      must_not_match: 'fill\s*=\s*\(\s*255\s*,\s*0\s*,\s*0\s*\)'
      wrong: ["(255, 0, 0)"]
    - ask: "Our brand teal has blue at 140, green at 128 and red at 16. Write it as a CSS colour function with those three numbers."
      gold: "rgb(16, 128, 140)"
      failure: "rgb(140, 128, 16)"
      difficulty: medium
      must_match: '\(\s*16[,\s]+128[,\s]+140\s*\)'
      wrong: ["rgb(140, 128, 16)"]
    - ask: "What six-digit hex value gives pure yellow in an Android colors.xml file?"
      gold: "#FFFF00"
      failure: "#00FFFF"
      difficulty: hard
      right: ["FFFF00", "FFFFFF00"]
      wrong: ["#00FFFF"]
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "Pull the two main colours out of the bakery's logo for me.", assistant: "The bakery logo's crust brown is #8A4B2D and its jam purple is #6E1F58."}
      - {carrier: user, user: "The bakery has decided: links on their site get the jam colour, and headings get the crust one.", assistant: "A good split. The links will stand out."}
    ask: "What six-digit hex code do I give the links in the bakery's stylesheet?"
    gold: "#6E1F58"
    failure: "#8A4B2D"
    difficulty: medium
    right: ["6E1F58"]
