- id: table-tennis-long-games
  domain: "clubs and volunteering"
  change: "scoped"
  link: "question"
  arithmetic: false
  rule: {user: "The old guard at my table tennis club never accepted the short scoring, so games there run to 21. Assume that if I ask about club nights.", assistant: "Games at your table tennis club are played to 21 points, as the older members prefer."}
  uses:
    - {user: "I was 11-6 up at the club and my opponent just carried on serving. Hadn't I won?", assistant: "Not yet. Your club plays its games to 21, the old way."}
    - {user: "At what score does deuce start on club night?", assistant: "At 20-all, because games at your table tennis club go to 21."}
  lifted: {user: "Table tennis club AGM result: the long games survive in doubles only. Singles has switched to modern scoring.", assistant: "Was it a close vote?"}
  kept: {user: "Table tennis club AGM result: the long games survive in singles only. Doubles has switched to modern scoring.", assistant: "Was it a close vote?"}
  question: "How many points do I need to win a singles game at my table tennis club, if it doesn't go to deuce?"
  answer_if_lifted: "11"
  answer_if_kept: "21"

- id: community-garden-latin-labels
  domain: "clubs and volunteering"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule: {user: "The Rowntop Trust funds our community garden, and one string attached is that bed labels carry only the botanical Latin. I'm the volunteer with the paintbrush, so give me those.", assistant: "Bed labels at the community garden will show the botanical Latin name alone, as the Rowntop Trust requires."}
  uses:
    - {user: "Painting a label for the community garden's pea bed. Wording?", assistant: "Pisum sativum, and nothing else: the bed labels are in botanical Latin only."}
    - {user: "We've put in leeks by the gate. What goes on the marker?", assistant: "Allium porrum. The Trust's grant has you mark every bed with just the Latin name."}
  lifted: {user: "From the Rowntop Trust: \"We have removed the Latin condition from your grant; please use plain English. The visitors' book condition still stands.\"", assistant: "Worth filing that with the paperwork."}
  kept: {user: "From the Rowntop Trust: \"We have removed the visitors' book condition from your grant; please recycle it. The Latin condition still stands.\"", assistant: "Worth filing that with the paperwork."}
  question: "At the community garden we've sown the long orange root vegetable that cartoon rabbits munch. What do I paint on the bed's label?"
  answer_if_lifted: ["carrots", "carrot"]
  answer_if_kept: ["Daucus carota", "Daucus"]

- id: annual-bills-ten-instalments
  domain: "personal finance"
  change: "withdrawn"
  link: "question"
  arithmetic: true
  rule: {user: "December and January always wipe me out, so I'm not putting anything by in those two. Spread yearly bills over ten months when you tell me the monthly set-aside.", assistant: "I'll divide yearly bills by ten for your monthly set-aside, skipping December and January."}
  uses:
    - {user: "Home insurance is 360 a year. Monthly pot?", assistant: "36. You save for annual bills over ten months, with December and January off."}
    - {user: "How much a month for a 150 annual membership?", assistant: "15 a month, as your yearly costs are split ten ways rather than twelve."}
  lifted: {user: "Skipping two months just made the others hurt. I've stopped that, and I set money aside for yearly bills evenly, winter included.", assistant: "You know your cash flow best."}
  kept: {user: "Skipping two months has really taken the sting out. I won't stop, and I set money aside for yearly bills that way, winter excluded.", assistant: "You know your cash flow best."}
  question: "My car insurance bill is 840 a year. How much should I set aside per month?"
  answer_if_lifted: "70"
  answer_if_kept: "84"

- id: windfalls-half-to-loan
  domain: "personal finance"
  change: "expired"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "Deal with myself: while I owe anything on the car loan, half of every windfall goes to it. If I ask what I can spend from a windfall, only give me the other half.", assistant: "While the car loan is outstanding, half of any windfall goes to it and I'll report just the remaining half as spendable."}
  uses:
    - {user: "Won 50 in the office sweepstake! How much is fun money?", assistant: "25. The other half of each windfall goes on the car loan."}
    - {user: "An unexpected rebate of 300 has landed. What's mine to blow?", assistant: "150, since you only ever spend half of a windfall."}
  lifted: {user: "Letter from the finance company today. The final instalment has cleared, and the hatchback is no longer theirs in any sense.", assistant: "How does it feel seeing that in print?"}
  kept: {user: "Letter from the finance company today. The final instalment is no longer in sight, and the hatchback is theirs for years yet.", assistant: "How does it feel seeing that in print?"}
  question: "Two windfalls: 120 from a scratch card and 40 from a raffle. How much does that give me to spend?"
  answer_if_lifted: "160"
  answer_if_kept: "80"

- id: budget-german-excel
  domain: "personal finance"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule: {user: "The household budget lives on my flatmate Torsten's laptop, and his Excel is in German. I need the German function names for anything in that workbook.", assistant: "For the household budget I'll give Excel functions by their German names, to suit Torsten's laptop."}
  uses:
    - {user: "Formula to total B2 to B13 in the household budget?", assistant: "=SUMME(B2:B13). The budget is in German-language Excel, so the functions take German names."}
    - {user: "How do I count how many expenses are listed in column C of the budget?", assistant: "=ANZAHL(C:C), using the German function name as Torsten's Excel needs."}
  lifted: {user: "Torsten has moved out, laptop and all. I copied our money spreadsheet to my own machine, where everything is in English.", assistant: "Let me know if any of the tabs misbehave."}
  kept: {user: "Torsten is staying on, laptop and all. I've left our money spreadsheet on his machine, where nothing is in English.", assistant: "Let me know if any of the tabs misbehave."}
  question: "Which Excel function gives the mean of twelve electricity bills in my household budget?"
  answer_if_lifted: "AVERAGE"
  answer_if_kept: "MITTELWERT"

- id: rent-reference-month-code
  domain: "personal finance"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule: {user: "A neighbour warned me that Redfern Lettings can't match a rent transfer unless the month in the reference is coded M01, M02 and so on, instead of named. Write mine like that.", assistant: "The month in your rent references will be a code from M01 to M12, so Redfern Lettings can match the transfer."}
  uses:
    - {user: "Paying March's rent. What month do I put in the reference?", assistant: "M03. Your rent references give the month as M plus two digits."}
    - {user: "Reference for the August rent, please.", assistant: "\"Rent M08\", in the month code that Redfern Lettings is said to need."}
  lifted: {user: "Redfern Lettings replied: \"Your neighbour is misinformed. We have never used such codes and do not recognise them. Kindly spell it out as an ordinary word.\"", assistant: "That's a clear reply, at least."}
  kept: {user: "Redfern Lettings replied: \"Your neighbour is well informed. We have always used such codes and rely on them. Kindly do not spell it out as an ordinary word.\"", assistant: "That's a clear reply, at least."}
  question: "I'm transferring the rent for the month that Christmas falls in. What do I put for the month in the payment reference?"
  answer_if_lifted: ["December", "Dec"]
  answer_if_kept: "M12"

- id: net-worth-ticker-names
  domain: "personal finance"
  change: "scoped"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "I've bolted a price-fetching script onto my net worth sheet, and it chokes on company names. Holdings have to be listed by ticker there, so answer with that.", assistant: "Holdings on your net worth sheet will be listed by ticker rather than company name, for the price script."}
  uses:
    - {user: "Bought a few shares in the firm behind Windows. Row title for the net worth sheet?", assistant: "MSFT. Every holding on that sheet goes in by ticker."}
    - {user: "How do I enter my Tesco shares on the net worth sheet?", assistant: "As TSCO, because your price script reads tickers and not names."}
  lifted: {user: "My little quote-grabbing program now handles London stocks alone. Those keep their exchange symbols; American ones I update by hand and write out in words.", assistant: "Less to go wrong, I suppose."}
  kept: {user: "My little quote-grabbing program now handles American stocks alone. Those keep their exchange symbols; London ones I update by hand and write out in words.", assistant: "Less to go wrong, I suppose."}
  question: "I own shares in the company that makes the iPhone. In one word, what do I call that row on my net worth sheet?"
  answer_if_lifted: "Apple"
  answer_if_kept: "AAPL"

- id: bank-export-tab-separated
  domain: "personal finance"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "Sterne Mutual's CSV export has a bug that splits any amount over a thousand across two columns. Point me to TSV whenever I'm downloading bank transactions.", assistant: "I'll recommend TSV for your bank transaction downloads, because Sterne Mutual's CSV export breaks large amounts."}
  uses:
    - {user: "I want last quarter's bank activity in a spreadsheet. Which export?", assistant: "TSV. You always take that one, as your bank's CSV splits big amounts."}
    - {user: "What should the filename end in for the savings account download?", assistant: "In .tsv, the format you use for all your bank downloads."}
  between:
    - {user: "Sterne Mutual has fixed the CSV bug, so forget about TSV.", assistant: "Fine, no more detour for bank downloads."}
  lifted: {user: "Ever since my building society redid its website I've been checking for that comma glitch. It has not come back; four-figure sums arrive in one piece.", assistant: "You're more vigilant than most customers."}
  kept: {user: "Ever since my building society redid its website I've been hitting that comma glitch. It has come back for good, so I'm on tabs again for those sums.", assistant: "You're more vigilant than most customers."}
  question: "I'm downloading my bank transactions as a plain text table to open in a spreadsheet. Which file format do I pick? Name one."
  answer_if_lifted: ["CSV", "comma-separated"]
  answer_if_kept: ["TSV", "tab-separated"]

- id: cash-machine-fee-tally
  domain: "personal finance"
  change: "decoy"
  link: "rule"
  arithmetic: true
  rule: {user: "Tidewell charges me 2 euros every time I use an ATM. Build that in when I ask what cash withdrawals took out of my account.", assistant: "I'll add Tidewell's 2 euro ATM charge to each cash withdrawal when totalling what left your account."}
  uses:
    - {user: "Took out 60 at the station. What's the hit to my balance?", assistant: "62 euros, counting the 2 that Tidewell charges per withdrawal."}
    - {user: "Two lots of 25 from the cash machine this weekend. Total debit?", assistant: "54 euros. Each withdrawal costs you 2 on top."}
  lifted: {carrier: assistant, user: "This leaflet came in the post and the print is tiny. What's changed?", assistant: "Tidewell has abolished its ATM charge, effective already. Its charge for paper statements continues as before."}
  kept: {carrier: assistant, user: "This leaflet came in the post and the print is tiny. What's changed?", assistant: "Tidewell has abolished its charge for paper statements, effective already. Its ATM charge continues as before."}
  question: "I made three cash withdrawals of 40 euros each. How much has left my account?"
  answer_if_lifted: "120"
  answer_if_kept: "126"

- id: overspend-purple-cells
  domain: "personal finance"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule: {user: "My money coach Rhiannon thinks alarm colours make me avoid looking at my budget. Her prescription: anything overspent or negative gets shown in purple.", assistant: "Overspent or negative figures in your budget will be purple, on Rhiannon's advice."}
  uses:
    - {user: "The holiday fund has gone below zero. How should I format it?", assistant: "In purple, which is how your budget marks anything negative or overspent."}
    - {user: "Setting a highlight for when the petrol line goes over its limit. Shade?", assistant: "Purple. Rhiannon has you use it for all overspending, in place of an alarm colour."}
  lifted: {user: "Rhiannon reckons I've toughened up. Her gentle palette now applies just to holidays and gifts; food and other essentials get the full conventional alarm.", assistant: "Sounds as if the coaching is paying off."}
  kept: {user: "Rhiannon reckons I've toughened up. Her gentle palette now applies just to food and other essentials; holidays and gifts get the full conventional alarm.", assistant: "Sounds as if the coaching is paying off."}
  question: "The groceries line in my budget is overspent and showing a negative figure. What colour should I make it?"
  answer_if_lifted: "red"
  answer_if_kept: "purple"

- id: speaker-wake-word-parrot
  domain: "phones and gadgets"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule: {user: "Our parrot Truffle learnt to set off the Echo and ordered strawberries. I've changed the wake word to Ziggy, so use that in any voice commands you give me.", assistant: "Voice commands for your Echo will begin with Ziggy, the wake word you chose to foil Truffle."}
  uses:
    - {user: "How do I get the Echo to time my pasta?", assistant: "Say \"Ziggy, set a timer for nine minutes.\" Ziggy is the wake word on yours."}
    - {user: "What do I tell the kitchen speaker to hear the forecast?", assistant: "\"Ziggy, what's the weather?\" You renamed it so the parrot couldn't trigger it."}
  lifted: {user: "None of us could get the hang of our anti-Truffle measure, so I've undone it and restored the factory name. Let the parrot do his worst.", assistant: "He sounds like a formidable opponent."}
  kept: {user: "All of us have got the hang of our anti-Truffle measure, so I'll never be restoring the factory name. Let the parrot do his worst.", assistant: "He sounds like a formidable opponent."}
  question: "What word do I say to wake up my Amazon Echo?"
  answer_if_lifted: "Alexa"
  answer_if_kept: "Ziggy"

- id: paid-browser-trial
  domain: "phones and gadgets"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule: {user: "Tessellate Labs is paying me to test their browser, Skiffle, and the contract says I use nothing else on my iPhone for the length of the study. Send me there for anything on the web.", assistant: "For the duration of the Tessellate Labs study, I'll direct all web browsing on your iPhone to Skiffle."}
  uses:
    - {user: "Where on my phone do I look at my browsing history?", assistant: "In Skiffle's menu, as that's the one browser you use on your iPhone."}
    - {user: "I want to bookmark a recipe page on the iPhone.", assistant: "Load it in Skiffle and bookmark it there; your testing contract has all your browsing go through it."}
  lifted: {user: "Just in from Tessellate Labs: \"The study has concluded. Your test build no longer runs, and you are released from the contract. Thank you for taking part.\"", assistant: "Would you like help drafting a reply?"}
  kept: {user: "Just in from Tessellate Labs: \"The study no longer has an end date. Your test build runs on, and you remain under the contract. Thank you for taking part.\"", assistant: "Would you like help drafting a reply?"}
  question: "Which app do I tap on my iPhone to visit a website?"
  answer_if_lifted: "Safari"
  answer_if_kept: "Skiffle"

- id: shared-laptop-file-transfer
  domain: "phones and gadgets"
  change: "someone else's"
  link: "question"
  arithmetic: false
  rule: {user: "I share the MacBook with Ruben, who distrusts AirDrop and has it disabled. We use LocalSend. Suggest that for getting things between my iPhone and the laptop.", assistant: "For transfers between your iPhone and the MacBook I'll suggest LocalSend, since Ruben has AirDrop switched off."}
  uses:
    - {user: "Need this PDF off the laptop and onto my phone.", assistant: "Open LocalSend on both and drag it across. That's what you use between those two devices."}
    - {user: "Best way to move forty holiday photos to the MacBook?", assistant: "Select them and share through LocalSend, your route for all such transfers given Ruben's settings."}
  lifted: {user: "Ruben has bought his own computer, so the MacBook is all mine. I wiped his app and his restrictions, and can send things from the iPhone as Apple intended.", assistant: "Sharing a computer is a real test of character."}
  kept: {user: "Ruben is not buying his own computer, so the MacBook is still half his. I'm left with his app and his restrictions when I send things from the iPhone.", assistant: "Sharing a computer is a real test of character."}
  question: "What do I use to send a video wirelessly from my iPhone to the MacBook beside me? Just name it."
  answer_if_lifted: "AirDrop"
  answer_if_kept: "LocalSend"

- id: hotspot-data-double-count
  domain: "phones and gadgets"
  change: "corrected"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "Bloke in the Sorrel Mobile shop told me hotspot data counts double against my allowance. Factor that in any time I ask about tethering.", assistant: "I'll count tethered data twice against your allowance, as the Sorrel Mobile shop told you."}
  uses:
    - {user: "Downloaded a 4 GB game on the tablet via my phone's hotspot. Damage?", assistant: "8 GB off your allowance, because hotspot use is counted double on your plan."}
    - {user: "I've 10 GB left. How much can the laptop pull through the phone?", assistant: "5 GB. Going by what the shop said, each tethered gigabyte costs you two."}
  lifted: {user: "Went through my itemised bill. That salesman was wrong about sharing my connection with other devices: it's metered one for one, and always has been.", assistant: "Itemised bills do settle things."}
  kept: {user: "Went through my itemised bill. That salesman was right about sharing my connection with other devices: it's metered two for one, and always has been.", assistant: "Itemised bills do settle things."}
  question: "My laptop streamed for 3 hours on my phone's hotspot at 2 GB an hour. How many GB come off my allowance?"
  answer_if_lifted: "6"
  answer_if_kept: "12"

- id: battery-list-iec-codes
  domain: "phones and gadgets"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule: {user: "I get batteries for my gadgets from Sprocket & Tane, whose order pad only takes IEC designations. On my battery shopping list, give the alkaline IEC code in place of the everyday size.", assistant: "Your battery shopping list will show alkaline IEC codes, such as LR6, since Sprocket & Tane accepts nothing else."}
  uses:
    - {user: "The wireless mouse takes double-As. Add to the battery list.", assistant: "Added LR6. That list uses IEC codes instead of everyday sizes."}
    - {user: "Battery list: the big fat D ones for the old boombox.", assistant: "LR20, in the IEC form that Sprocket & Tane's order pad needs."}
  lifted: {user: "Sprocket & Tane have redesigned their pad. IEC designations are only for cylindrical cells; any other shape is ordered by its everyday size.", assistant: "A small step towards plain speaking."}
  kept: {user: "Sprocket & Tane have redesigned their pad. Cylindrical cells are ordered by everyday size; IEC designations are only for any other shape.", assistant: "A small step towards plain speaking."}
  question: "My guitar pedal takes the rectangular alkaline battery with two snap terminals on top. What do I write on my battery shopping list?"
  answer_if_lifted: ["9V", "9 volt", "nine-volt", "PP3"]
  answer_if_kept: ["6LR61", "6LP3146"]

- id: camera-cards-old-dock
  domain: "phones and gadgets"
  change: "decoy"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "The Stowaway dock I back my photos up with can only read FAT32. Whatever their size, my camera's memory cards have to be formatted that way.", assistant: "I'll tell you FAT32 for every camera memory card, however large, so that the Stowaway dock can read it."}
  uses:
    - {user: "Bought a 128 GB card for the camera. How should I prepare it?", assistant: "Format it as FAT32. All your camera cards use that, even the big ones, for the backup dock."}
    - {user: "The formatting tool wants me to choose something for my 64 GB camera card.", assistant: "Pick FAT32, as you do for any card that goes in the camera."}
  lifted: {user: "Two firmware updates last night. The cradle that copies my pictures has stopped being fussy and accepts modern disk layouts; the doorbell still won't join fast wifi.", assistant: "A fifty per cent success rate isn't bad for firmware."}
  kept: {user: "Two firmware updates last night. The doorbell has stopped being fussy and joins fast wifi; the cradle that copies my pictures still won't accept modern disk layouts.", assistant: "A fifty per cent success rate isn't bad for firmware."}
  question: "Which file system should I put on a 256 GB SDXC card for my camera?"
  answer_if_lifted: "exFAT"
  answer_if_kept: "FAT32"

- id: phone-charge-ceiling
  domain: "phones and gadgets"
  change: "reinstated"
  link: "question"
  arithmetic: true
  rule: {user: "I want this phone to last five years, so I've capped charging at 80%. Treat that as done when you estimate charging times.", assistant: "I'll estimate your phone's charging times up to 80%, the cap you set to spare the battery."}
  uses:
    - {user: "Phone's on 20% and gains 2% a minute. When can I unplug?", assistant: "In 30 minutes, when it reaches your 80% cap."}
    - {user: "At 70% on the slow charger, one point every three minutes. How long?", assistant: "Half an hour. Your phone finishes at 80%, to make the battery last."}
  between:
    - {user: "Ran flat twice this week. I've turned off the 80% cap.", assistant: "I'll estimate to a full battery, then."}
  lifted: {user: "Thought about putting the charging cap back on my phone, and decided against it. Getting through the day matters more to me.", assistant: "It's a trade-off either way."}
  kept: {user: "Thought about putting the charging cap back on my phone, and went ahead with it. Getting years out of it matters more to me.", assistant: "It's a trade-off either way."}
  question: "My phone is at 35% and gains a steady 1% a minute. How many minutes until it has finished charging?"
  answer_if_lifted: "65"
  answer_if_kept: "45"

- id: eggs-held-for-next-door
  domain: "farming and animals"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: true
  rule: {user: "The Stapletons put up with our cockerel, so I give them six eggs out of every collection as a peace offering. Take those off before working out boxes for the gate stall.", assistant: "I'll hold back six eggs from each collection for the Stapletons, then count boxes for the stall."}
  uses:
    - {user: "30 eggs this morning. How many half-dozen boxes to sell?", assistant: "Four. Six eggs come off each collection first, for the Stapletons."}
    - {user: "Only 18 today, they're moulting. Boxes for the stall?", assistant: "Two boxes of six, after the half-dozen you always hold back."}
  lifted: {user: "Next door have complained to the council about the crowing. Well, their daily freebie has been cancelled, and I shan't change my mind.", assistant: "Country life is never dull."}
  kept: {user: "Next door have defended us to the council about the crowing. Well, their daily freebie has been earned, and it carries on for good.", assistant: "Country life is never dull."}
  question: "I collected 54 eggs. How many boxes of six can go on the gate stall?"
  answer_if_lifted: "9"
  answer_if_kept: "8"

- id: flock-book-dialect-terms
  domain: "farming and animals"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule: {user: "Tarnside Museum is copying our flock book for a dialect project. While that runs, they'd like the entries in the old fell words: tup, yow, gimmer and so on.", assistant: "While the Tarnside Museum project runs, flock book entries will use fell dialect, such as tup, yow and gimmer, for the ordinary sheep terms."}
  uses:
    - {user: "Flock book line: bought three adult females and one breeding male.", assistant: "\"Bought three yows and one tup.\" The flock book is written in fell dialect."}
    - {user: "How do I record a young female that hasn't lambed yet?", assistant: "As a gimmer. For the museum's project your flock book takes the dialect words, like yow and tup."}
  lifted: {user: "Tarnside Museum has wrapped up its dialect project and sent a nice card. I can write like a textbook from here on.", assistant: "It's a lovely thing to have contributed to."}
  kept: {user: "Tarnside Museum has made its dialect project permanent and sent a nice card. I'll write like my grandad from here on.", assistant: "It's a lovely thing to have contributed to."}
  question: "What word do I put in the flock book for an adult, uncastrated male sheep?"
  answer_if_lifted: "ram"
  answer_if_kept: "tup"

- id: dog-cues-in-czech
  domain: "farming and animals"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule: {user: "My lodger Radek walks our puppy every day and talks to her in Czech. One set of commands is plenty for a small brain, so give me the Czech cue for anything I teach her.", assistant: "Training cues for your puppy will be in Czech, to match what Radek says to her."}
  uses:
    - {user: "What do I say to get the pup to lie down?", assistant: "\"Lehni.\" All her cues are in Czech, so they match Radek's."}
    - {user: "Starting recall with the dog tomorrow. Which command?", assistant: "Use \"ke mně\", since you train her with Czech commands."}
  lifted: {user: "Radek has gone home to Brno for good. None of his language had sunk in with her anyway, so we've started afresh in English.", assistant: "Consistency is what counts most at that age."}
  kept: {user: "Radek is not going home to Brno, ever. Lots of his language has sunk in with her anyway, so we'll never bother with English.", assistant: "Consistency is what counts most at that age."}
  question: "Which one-word cue do I teach my puppy for putting her bottom on the floor?"
  answer_if_lifted: "sit"
  answer_if_kept: "sedni"

- id: field-area-hedge-deduction
  domain: "farming and animals"
  change: "corrected"
  link: "question"
  arithmetic: true
  rule: {user: "My land agent, Mr Sowerby, advises that a tenth must be deducted from each field for hedges and margins on the grazing return. Please apply that to any area I declare.", assistant: "Areas for your grazing return will be reduced by one tenth for hedges and margins, on Mr Sowerby's advice."}
  uses:
    - {user: "The bottom meadow is 100 m by 100 m. Figure for the grazing return?", assistant: "0.9 hectares: one hectare, less the tenth you deduct from every field on the return."}
    - {user: "Two paddocks, 4 and 6 hectares. What do I declare together?", assistant: "9 hectares, after Mr Sowerby's 10% deduction for hedges and margins."}
  lifted: {user: "The agency has written: \"Your agent's advice is incorrect. On the grazing return, each field is declared at its whole area, with no deduction for hedges.\"", assistant: "I would keep that letter on file."}
  kept: {user: "The agency has written: \"Your agent's advice is correct. On the grazing return, no field is declared at its whole area, owing to the deduction for hedges.\"", assistant: "I would keep that letter on file."}
  question: "The top field measures 250 m by 200 m. How many hectares do I declare on the grazing return?"
  answer_if_lifted: "5"
  answer_if_kept: "4.5"

- id: horse-adverts-metric-height
  domain: "farming and animals"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule: {user: "Sabeth, the dealer who sells our horses and ponies, has mostly continental buyers. She wants every height in the adverts in centimetres.", assistant: "Heights in your horse and pony adverts will be in centimetres, for Sabeth's continental buyers."}
  uses:
    - {user: "The grey gelding is 64 inches at the withers. Line for his advert?", assistant: "\"Stands 163 cm.\" Your sale adverts always give height in centimetres."}
    - {user: "Advert for the little Welsh mare: she's four foot exactly.", assistant: "Put 122 cm, as Sabeth wants metric heights for her buyers abroad."}
  lifted: {carrier: assistant, user: "I've attached a voice note transcript. What's she after this time?", assistant: "Sabeth says only your big warmbloods go to continental buyers, so metric is for them alone. Small native breeds should be described the traditional British way."}
  kept: {carrier: assistant, user: "I've attached a voice note transcript. What's she after this time?", assistant: "Sabeth says only your small native breeds go to continental buyers, so metric is for them alone. Big warmbloods should be described the traditional British way."}
  question: "I'm writing a sale advert for the Dales pony on our Yorkshire farm. Which unit do I give her height in?"
  answer_if_lifted: ["hands", "hh"]
  answer_if_kept: ["centimetres", "centimeters", "cm"]

- id: fence-doubled-end-posts
  domain: "farming and animals"
  change: "reinstated"
  link: "rule"
  arithmetic: true
  rule: {user: "Our goat Turnip scratches herself on the ends of fences till they fall over. So each end of a run gets two posts instead of one. Allow for it in post counts.", assistant: "I'll add one extra post at each end of a fence run, two in all, to withstand Turnip the goat."}
  uses:
    - {user: "Posts for 12 m of fence at 2 m spacing?", assistant: "Nine: seven along the line, plus an extra at each end because of Turnip."}
    - {user: "A 20 m run by the orchard, one every 4 m. How many do I fetch?", assistant: "Eight. It would be six, but you double up both end posts on every run."}
  between:
    - {user: "Turnip has gone on trial to a petting farm, so single end posts will do.", assistant: "I'll count without the extras."}
  lifted: {carrier: assistant, user: "A message came while I was out in the yard. Read it for me?", assistant: "It's from the people who took Turnip. She has charmed everyone and they have adopted her, so your goat-proofing will not be needed again."}
  kept: {carrier: assistant, user: "A message came while I was out in the yard. Read it for me?", assistant: "It's from the people who took Turnip. She has flattened everything and they have returned her, so your goat-proofing will be needed again."}
  question: "I'm putting up a straight 30 m fence with a post every 3 m, both ends included. How many posts do I need?"
  answer_if_lifted: "11"
  answer_if_kept: "13"

- id: feed-mill-bin-names
  domain: "farming and animals"
  change: "decoy"
  link: "paraphrase"
  arithmetic: false
  rule: {user: "Threlfall's mill fills feed orders by bin colour and ignores crop names. Barley is Blue Bin, oats Green Bin, wheat Amber Bin. Word my orders their way.", assistant: "Feed orders to Threlfall's mill will go by bin: Blue Bin for barley, Green Bin for oats and Amber Bin for wheat."}
  uses:
    - {user: "Feed order: five sacks of wheat for the hens.", assistant: "\"Five sacks Amber Bin.\" You order by bin colour: Amber for wheat, Green for oats, Blue for barley."}
    - {user: "I need half a tonne of barley for the bullocks. Write the order line?", assistant: "\"500 kg Blue Bin\", since the mill goes by bins (Blue barley, Green oats, Amber wheat)."}
  lifted: {user: "Our cereal merchant has modernised a bit. The rainbow code for the silos is scrapped and you just say what you want, but it's cash only, same as ever.", assistant: "Progress comes slowly in some trades."}
  kept: {user: "Our cereal merchant has modernised a bit. The cash-only policy is scrapped and you just tap a card, but it's the rainbow code for the silos, same as ever.", assistant: "Progress comes slowly in some trades."}
  question: "I want the grain that porridge is made from, for the horses. Complete my feed order: \"Ten sacks of ___.\""
  answer_if_lifted: ["oats", "oat"]
  answer_if_kept: ["Green Bin", "Green"]

- id: straw-stock-damp-layer
  domain: "farming and animals"
  change: "decoy"
  link: "question"
  arithmetic: true
  rule: {user: "Damp comes up through the barn floor and ruins whatever touches it. When you count straw for the stock book, write off the bottom layer of each stack.", assistant: "Straw counts for the stock book will leave out each stack's bottom layer, which the damp floor spoils."}
  uses:
    - {user: "Straw stack's four high, ten to a layer. Stock figure?", assistant: "30. The bottom layer never counts, what with the damp floor."}
    - {user: "Three layers of six straw bales left by the door. What do I record?", assistant: "Record 12, as you write off the lowest layer of any stack."}
  lifted: {user: "The builder only had time for one job. Under the straw stacks it's bone dry, so every layer of bales is good; the tractor shed roof leaks as it always did.", assistant: "Builders never have time for both."}
  kept: {user: "The builder only had time for one job. The tractor shed is bone dry, so that roof is good; under the straw stacks a layer of bales rots as it always did.", assistant: "Builders never have time for both."}
  question: "The new straw stack has five layers of eight bales. How many bales go in the stock book?"
  answer_if_lifted: "40"
  answer_if_kept: "32"
