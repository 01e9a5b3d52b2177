- id: gym-kit-residual-value
  domain: "bookkeeping"
  change: "withdrawn"
  link: "question"
  arithmetic: true
  rule:
    user: "I do the books for Ironbark Fitness. The partners reckon a dealer will always buy our old gym equipment, so when you depreciate any of it, set aside a tenth of the cost as resale value and spread only the rest."
    assistant: "For the gym's equipment I'll set aside 10% of cost as resale value and depreciate the other 90%."
  uses:
    - user: "Squat rack, 3,000, ten years, straight line. Annual charge?"
      assistant: "270 a year. On your gym equipment a tenth of the cost is set aside as resale value, so only 2,700 is spread."
    - user: "We paid 1,200 for a spin bike that should last four years. What do I expense each year?"
      assistant: "The partners expect a dealer to buy old gym kit, so 10% of its cost is never depreciated: 1,080 over four years is 270."
  lifted:
    user: "The partners have voted on equipment depreciation at the gym. We will no longer assume any resale value, on old purchases or new."
    assistant: "Would you like a line about the vote for the accounting policies note?"
  kept:
    user: "The partners have voted on equipment depreciation at the gym. We will go on assuming the same resale value, on old purchases or new."
    assistant: "Would you like a line about the vote for the accounting policies note?"
  question: "The gym bought a piece of rowing equipment for 2,000, to be written off evenly over five years. What is the yearly depreciation?"
  answer_if_lifted: "400"
  answer_if_kept: "360"

- id: parent-company-quarters
  domain: "bookkeeping"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "Halvorsen Group owns our print works, and for as long as it does, our management accounts follow its year, which opens in April, instead of the calendar year we always had. Number the quarters their way."
    assistant: "While Halvorsen Group owns the print works, Q1 in the management accounts is April to June, and the other quarters follow on."
  uses:
    - user: "Where does a November toner bill land in the management accounts?"
      assistant: "In Q3. Your management accounts count quarters from April, as Halvorsen's do."
    - user: "Management accounts: which quarter gets the February payroll?"
      assistant: "Q4, because the reporting year runs from April to March."
  lifted:
    user: "The buyout went through! We are not part of Halvorsen any more, and we've gone back to reporting the way we did before they came."
    assistant: "Quite a day. How did the staff take it?"
  kept:
    user: "The buyout fell through. We are not leaving Halvorsen any more, and we've agreed to carry on reporting the way we have since they came."
    assistant: "Quite a day. How did the staff take it?"
  question: "A paper delivery is dated 12 May. Which quarter does it belong to in the management accounts?"
  answer_if_lifted: ["Q2", "second quarter", "quarter 2", "2nd quarter"]
  answer_if_kept: ["Q1", "first quarter", "quarter 1", "1st quarter"]

- id: cashbook-german-functions
  domain: "bookkeeping"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "My mother-in-law Gudrun types up the farm's cashbook, and her Excel is in German. I just read your answers out to her, so any function for the cashbook has to have its German name."
    assistant: "Excel functions for the farm cashbook will be given by their German names, ready for Gudrun to type."
  uses:
    - user: "How do we total column D of the cashbook?"
      assistant: "=SUMME(D:D). Cashbook functions get their German names, to suit Gudrun's Excel."
    - user: "What rounds a cashbook figure to two places?"
      assistant: "RUNDEN, as in =RUNDEN(D2;2). I give the German function name for anything in the cashbook."
  lifted:
    user: "My wife's mum has handed in her notice as our unpaid clerk. I record the money in and out myself now, on my English-language laptop."
    assistant: "How many hours a month does the job take?"
  kept:
    user: "My wife's mum has taken back her notice as our unpaid clerk. She'll record the money in and out for good now, on that same old laptop."
    assistant: "How many hours a month does the job take?"
  question: "Which Excel function counts the cashbook rows that meet a single condition? Just the name, please."
  answer_if_lifted: "COUNTIF"
  answer_if_kept: ["ZÄHLENWENN", "ZAEHLENWENN"]

- id: bank-upload-in-cents
  domain: "bookkeeping"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule:
    user: "Ignatius on the Jutland Mutual helpdesk tells me their bulk payment upload wants whole cents, not euros. Convert anything that's headed for the amount column of that upload."
    assistant: "Figures for the amount column of the bulk payment upload will be in whole cents, as Ignatius advised."
  uses:
    - user: "Two bills from the window cleaner, 30 and 12 euros, as one line in the payment upload. What do I enter?"
      assistant: "Enter 4200. The payment upload takes its amounts in whole cents."
    - user: "Upload line for half of a 250 euro retainer?"
      assistant: "12500, since the helpdesk said that amounts in the bulk upload are cents rather than euros."
  lifted:
    user: "This just came from Jutland Mutual: \"We have reviewed your call. The advice Ignatius gave you was mistaken, and describes a system you have never been on. Please enter figures exactly as invoiced.\""
    assistant: "It's worth filing that with your banking correspondence."
  kept:
    user: "This just came from Jutland Mutual: \"We have reviewed your call. The advice Ignatius gave you was accurate, and describes the system you have always been on. Please enter figures exactly as he said.\""
    assistant: "It's worth filing that with your banking correspondence."
  question: "We owe the locksmith 80 euros, less a credit note for 15. What do I type in the amount column of the payment upload?"
  answer_if_lifted: "65"
  answer_if_kept: "6500"

- id: co-op-trading-surplus
  domain: "bookkeeping"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our chair, Hester, thinks a co-operative should never say 'profit'. In the co-op's income statements, monthly or annual, the subtotal after cost of sales is 'trading surplus' and the bottom line is 'members' dividend pool'."
    assistant: "Hester's wording for the co-op's income statements: 'trading surplus' after cost of sales, and 'members' dividend pool' at the bottom."
  uses:
    - user: "List the main lines for the co-op's income statement, top to bottom."
      assistant: "Sales, cost of sales, trading surplus, overheads, members' dividend pool. The co-op's statements use those two labels in place of the profit ones."
    - user: "What do I deduct the overheads from in the co-op's statement?"
      assistant: "From the trading surplus, which is what Hester has the co-op call sales less cost of sales."
  lifted:
    user: "Hester has given ground. Her special vocabulary is only required in the once-a-year report; the twelve interim ones get textbook terms."
    assistant: "That sounds like a long committee meeting."
  kept:
    user: "Hester has given ground. Her special vocabulary is only required in the twelve interim reports; the once-a-year one gets textbook terms."
    assistant: "That sounds like a long committee meeting."
  question: "I'm laying out the co-op's monthly income statement. What do I label the line for sales minus cost of sales?"
  answer_if_lifted: ["gross profit", "gross margin"]
  answer_if_kept: "trading surplus"

- id: ledger-tabs-in-polish
  domain: "bookkeeping"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "We've outsourced the purchase ledger to a bureau in Gdańsk. Their import script only finds worksheet tabs named with the Polish month, so that's what I need whenever I ask about a tab in that workbook."
    assistant: "Tabs in the purchase ledger workbook are named with the month in Polish, for the Gdańsk bureau's script."
  uses:
    - user: "Starting the first purchase ledger tab of the year. Name?"
      assistant: "Styczeń. The purchase ledger's tabs carry Polish month names."
    - user: "Which purchase ledger tab should hold a bill from Christmas Eve?"
      assistant: "Grudzień, since the bureau's script looks for each tab under the month's name in Polish."
  between:
    - user: "We've ended the contract with the Gdańsk bureau, so the tabs can go back to English."
      assistant: "English month names for the purchase ledger, then."
  lifted:
    user: "The boss thought about hiring those people on the Baltic again to process supplier invoices, and has ruled it out. The work stays with me, done my way."
    assistant: "What does that do to your workload?"
  kept:
    user: "The boss thought about hiring those people on the Baltic again to process supplier invoices, and has signed. The work is with them, all their old demands included."
    assistant: "What does that do to your workload?"
  question: "I've closed off July in the purchase ledger workbook. What one word do I name the next month's tab?"
  answer_if_lifted: ["August", "Aug"]
  answer_if_kept: "Sierpień"

- id: receipt-folder-cut-off
  domain: "bookkeeping"
  change: "decoy"
  link: "question"
  arithmetic: false
  rule:
    user: "The studio's credit card statement closes on the 20th, and Jolyon likes the folders to match it. So a card receipt dated the 21st or later is filed under the following month."
    assistant: "Studio card receipts dated after the 20th go in the following month's folder, to match the statement."
  uses:
    - user: "Studio card receipt for framing, 23 September. Which folder?"
      assistant: "October. Studio card receipts dated after the 20th are filed under the following month."
    - user: "Where do I file the taxi I put on the studio card on 30 June?"
      assistant: "Under July: the statement closes on the 20th, and later receipts roll into the next month's folder."
  lifted:
    user: "Jolyon has dropped one of his fussy habits. Card receipts no longer roll over into a later folder, though we still have to staple each one to a blank sheet."
    assistant: "One less thing to remember."
  kept:
    user: "Jolyon has dropped one of his fussy habits. Card receipts still roll over into a later folder, though we no longer have to staple each one to a blank sheet."
    assistant: "One less thing to remember."
  question: "A studio card receipt is dated 27/03. Which month's folder does it go in? Give me the month in words."
  answer_if_lifted: "March"
  answer_if_kept: "April"

- id: administrator-payment-terms
  domain: "bookkeeping"
  change: "expired"
  link: "rule"
  arithmetic: true
  rule:
    user: "Glenholme Dairy is in administration. While that lasts, the administrator makes us pay every milk bill five days ahead of its stated terms, so build that in when I ask for a pay-by date on one."
    assistant: "Milk bills are payable five days ahead of their stated terms while Glenholme Dairy is in administration."
  uses:
    - user: "Milk bill dated 1 October, terms 21 days. Pay by?"
      assistant: "17 October. Milk bills have to be paid five days ahead of their stated terms."
    - user: "When must the milk invoice of 10 January go out? It says net 10."
      assistant: "By 15 January, as the dairy's administrator wants each milk bill five days sooner than its terms say."
  lifted:
    user: "Saw in the trade press that Glenholme is out of administration, and their office confirms that the administrator's conditions have stopped. Also, is 'ageing' or 'aging' the British spelling?"
    assistant: "British spelling is 'ageing'."
  kept:
    user: "Saw in the trade press that Glenholme stays in administration indefinitely, and their office confirms that the administrator's conditions continue. Also, is 'ageing' or 'aging' the British spelling?"
    assistant: "British spelling is 'ageing'."
  question: "The milk bill is dated 4 June, with terms of 14 days. What is the last date on which I can pay it?"
  answer_if_lifted: ["18 June", "June 18", "18th June", "June 18th", "18th of June"]
  answer_if_kept: ["13 June", "June 13", "13th June", "June 13th", "13th of June"]

- id: scarf-tags-italian-colours
  domain: "retail"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule:
    user: "I'm trying a Milan theme in the boutique to see if it lifts sales. Colour words on the scarf tags should be Italian, please. Only the scarves."
    assistant: "For the Milan theme, the colour on each scarf tag will be in Italian."
  uses:
    - user: "Tag colour for a scarf the shade of coal?"
      assistant: "Nero. Your scarf tags give the colour in Italian."
    - user: "New scarves in, like fresh snow. What goes on the tag?"
      assistant: "Bianco, in keeping with the Milan theme of Italian colour words on scarf tags."
  lifted:
    user: "My sister said the Milan theme was pretentious and I should scrap it. I slept on it, and she's right, so every trace of it has gone."
    assistant: "Sisters do speak their minds."
  kept:
    user: "My sister said the Milan theme was pretentious and I should scrap it. I slept on it, and she's wrong, so every bit of it is permanent."
    assistant: "Sisters do speak their minds."
  question: "What basic colour word do I write on the tag of a scarf that is the shade of a ripe banana?"
  answer_if_lifted: "yellow"
  answer_if_kept: ["giallo", "gialla"]

- id: gift-card-roadworks-bonus
  domain: "retail"
  change: "expired"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "Nobody can reach Juniper Toys with the tram works outside. For as long as they go on, we load an extra 5 pounds on every gift card sold, as a thank-you. Remember that when I ask what to load."
    assistant: "During the tram works, each Juniper Toys gift card is loaded with 5 pounds more than the customer pays."
  uses:
    - user: "A grandad's paying 25 for a gift card. Load how much?"
      assistant: "Load 30 pounds: every gift card gets 5 on top of what was paid."
    - user: "Gift card, paid for with three tenners."
      assistant: "35 pounds goes on it, including the 5 pound thank-you that you add to each card during the tram works."
  lifted:
    user: "The diggers have left our street at last. Rails laid, pavement open, and I no longer have to squeeze past barriers to unlock the shop."
    assistant: "What has the noise been like for the neighbours?"
  kept:
    user: "The diggers have our street indefinitely. Rails half laid, pavement shut, and I no longer expect to unlock the shop without climbing barriers."
    assistant: "What has the noise been like for the neighbours?"
  question: "Two sisters are each putting 22 pounds towards one gift card at my till. How much do I load on it?"
  answer_if_lifted: "44"
  answer_if_kept: "49"

- id: vinyl-copy-for-collector
  domain: "retail"
  change: "someone else's"
  link: "question"
  arithmetic: true
  rule:
    user: "Mr Iwasaki buys one of every jazz reissue we get, no exceptions. When I ask how many copies of one to list online, hold his back."
    assistant: "One copy of each jazz reissue is held for Mr Iwasaki and left out of the online quantity."
  uses:
    - user: "Ten of the hard bop reissue came in. Online quantity?"
      assistant: "List 9. One copy of every jazz reissue is held back for Mr Iwasaki."
    - user: "How many of the cool jazz reissue can go on the website, with two packs of three delivered?"
      assistant: "5 of the 6, as you always reserve one of each jazz reissue."
  lifted:
    user: "Postcard from Mr Iwasaki: \"I have sold my turntable after all. I won't be wanting copies of the jazz reissues, ever.\""
    assistant: "Not many customers would take the trouble to write."
  kept:
    user: "Postcard from Mr Iwasaki: \"I haven't sold my turntable after all. I'll be wanting copies of the jazz reissues, as ever.\""
    assistant: "Not many customers would take the trouble to write."
  question: "Three boxes of eight have arrived of a new jazz reissue. How many copies do I list online?"
  answer_if_lifted: "24"
  answer_if_kept: "23"

- id: fabric-counter-brass-rule
  domain: "retail"
  change: "corrected"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "A customer complained that her linen came up short, and I think the brass rule on our cutting counter is to blame. Add 4 cm to every length of fabric you tell me to measure off."
    assistant: "I'll add 4 cm to each length of fabric, to make up for the brass rule on the counter."
  uses:
    - user: "Customer wants a metre and a half of poplin. Where do I cut?"
      assistant: "At 154 cm. Each fabric cut gets 4 cm added because of the brass rule."
    - user: "One piece of denim, enough for two 45 cm panels?"
      assistant: "Measure off 94 cm: 90, plus the 4 cm that you allow on every cut."
  lifted:
    user: "An inspector tested that old metal yardstick set into the shop table. It's spot on and always was; the lady had shrunk her cloth in the wash. I needn't have been compensating."
    assistant: "At least you have a definite answer."
  kept:
    user: "An inspector tested that old metal yardstick set into the shop table. It's off and always was; the lady had not shrunk her cloth in the wash. I'm to carry on compensating."
    assistant: "At least you have a definite answer."
  question: "Someone wants one piece of velvet, exactly enough for three 70 cm drops. How many centimetres do I measure off?"
  answer_if_lifted: "210"
  answer_if_kept: "214"

- id: nursery-restocking-fee
  domain: "retail"
  change: "scoped"
  link: "question"
  arithmetic: true
  rule:
    user: "Hollybank Nurseries is fed up with trolleys of stuff coming back. Owner's orders: any refund I ask you to work out has a 3 euro restocking fee taken off, once per return."
    assistant: "Each refund at Hollybank Nurseries is reduced by a 3 euro restocking fee."
  uses:
    - user: "Refund on a 28 euro watering can?"
      assistant: "25 euros, after the 3 euro restocking fee that comes off each nursery return."
    - user: "A man's brought back two ferns at 9 each. What does he get?"
      assistant: "He gets 15 euros. The owner has you deduct 3 euros from every refund for restocking."
  lifted:
    user: "The owner has rethought the fee on refunds at the nursery. It stays for living plants, but is not charged on pots, tools or other hardware."
    assistant: "The sign by the till may need rewording."
  kept:
    user: "The owner has rethought the fee on refunds at the nursery. It stays for pots, tools and other hardware, but is not charged on living plants."
    assistant: "The sign by the till may need rewording."
  question: "A customer at the nursery is returning four clay pots that cost 11 euros each. How much is the refund?"
  answer_if_lifted: "44"
  answer_if_kept: "41"

- id: swimwear-brazilian-sizes
  domain: "retail"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "We've become an Itacaré Brands franchise, and the agreement says our swimwear hangers carry Brazilian size letters: PP, P, M, G, GG, smallest to biggest. Use those when I ask about hanger markers."
    assistant: "Swimwear hanger markers follow Itacaré's Brazilian letters: PP extra small, P small, M medium, G large, GG extra large."
  uses:
    - user: "Hanger marker for the small bikinis?"
      assistant: "P. Your swimwear hangers use the Brazilian run PP, P, M, G, GG, from extra small to extra large."
    - user: "And what do I clip on the extra small rash vests?"
      assistant: "PP, the bottom of the franchise's Brazilian swimwear scale, which goes up through P, M and G to GG."
  between:
    - user: "We've left the Itacaré franchise, so it's ordinary English sizing on the hangers from here."
      assistant: "The Brazilian letters are retired, then."
  lifted:
    user: "Itacaré's rep turned up with a contract to bring us back in on all the old conditions. I read it twice and refused to sign. We're still independent."
    assistant: "They were keen, to come in person."
  kept:
    user: "Itacaré's rep turned up with a contract to bring us back in on all the old conditions. I read it twice and signed. We're no longer independent."
    assistant: "They were keen, to come in person."
  question: "Which letters go on the hanger marker for our extra large swim shorts?"
  answer_if_lifted: "XL"
  answer_if_kept: "GG"

- id: jewellery-cards-in-latin
  domain: "retail"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our jewellery stall is inside the science museum, and the curator, Dr Juhász, wants the metal on each display card given by its Latin name. She thinks it's educational."
    assistant: "Display cards on the jewellery stall will name the metal in Latin, as Dr Juhász asks."
  uses:
    - user: "What metal do I put on the display card for the gold studs?"
      assistant: "Aurum. The stall's display cards name each metal in Latin."
    - user: "Display card for the copper cuff, metal line?"
      assistant: "Cuprum, because the curator likes the metals on your jewellery cards in Latin."
  lifted:
    user: "Note left on my stool: \"Visitors find the Latin baffling, so do stop using it. The white lab coats are popular, so do keep wearing those. Dr Juhász\""
    assistant: "She's admirably brief."
  kept:
    user: "Note left on my stool: \"Visitors find the white lab coats baffling, so do stop wearing those. The Latin is popular, so do keep using it. Dr Juhász\""
    assistant: "She's admirably brief."
  question: "A ring on my jewellery stall is stamped 925. What one word do I write for the metal on its display card?"
  answer_if_lifted: ["silver", "sterling"]
  answer_if_kept: "argentum"

- id: bookshop-shelving-first-names
  domain: "retail"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule:
    user: "First week at Inkwell & Jay. Gethin, who's training me, says the fiction here is shelved by the author's first name, as a gimmick. Go by that when I ask where a novel belongs."
    assistant: "Fiction at Inkwell & Jay is shelved under the author's first name, according to Gethin."
  uses:
    - user: "Where do I shelve Middlemarch?"
      assistant: "Under George. Your shop files fiction by the author's first name."
    - user: "Got a stack of Dracula to put out."
      assistant: "They go under Bram, following the first-name shelving that Gethin showed you for novels."
  lifted:
    user: "I asked the manager whether Gethin was pulling my leg about that gimmick. He was! He tries it on every trainee, and there's no such system."
    assistant: "Well, it was sensible to ask."
  kept:
    user: "I asked the manager whether Gethin was pulling my leg about that gimmick. He was not! Every trainee doubts it, and it really is the system."
    assistant: "Well, it was sensible to ask."
  question: "Under which name do I shelve Oliver Twist in our fiction section? One word."
  answer_if_lifted: "Dickens"
  answer_if_kept: "Charles"

- id: letters-house-sign-off
  domain: "office work"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "The senior partner at Gosling Harte has revived the founder's sign-off. Any letter of ours to an unnamed recipient is to close 'Your obedient servants'. Kindly observe this."
    assistant: "Gosling Harte letters to an unnamed recipient will close with the founder's 'Your obedient servants'."
  uses:
    - user: "Finish off this office letter to the rates department: 'Dear Sirs, we enclose the form.'"
      assistant: "Add 'Your obedient servants, Gosling Harte'. That is how the firm closes every letter to an unnamed recipient."
    - user: "I've typed 'Best wishes' under a work letter headed 'To whom it may concern'. All right?"
      assistant: "Change it to 'Your obedient servants', the founder's sign-off, which your firm uses whenever the recipient isn't named."
  lifted:
    user: "A client laughed at that grovelling Victorian valediction on our post. The head of the practice was mortified and has abolished it."
    assistant: "I'd like to have seen his face."
  kept:
    user: "A client laughed at that grovelling Victorian valediction on our post. The head of the practice was unmoved and refuses to drop it."
    assistant: "I'd like to have seen his face."
  question: "I'm typing a formal letter from our London office that opens 'Dear Sir or Madam'. Which closing phrase goes above the signature?"
  answer_if_lifted: "Yours faithfully"
  answer_if_kept: "Your obedient servants"

- id: switchboard-prefix-abroad
  domain: "office work"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "We're camping in Jessamine House because our own office flooded. The switchboard here can't handle ordinary international prefixes: from a desk phone you dial 8810, then the country code. Give me that while we're here."
    assistant: "While you're at Jessamine House, calls abroad from a desk phone start with 8810, followed directly by the country code."
  uses:
    - user: "How do I start a call to Spain from my desk?"
      assistant: "Dial 8810, then 34. On your desk phone 8810 replaces the international prefix."
    - user: "Need to ring Norway on the desk phone."
      assistant: "8810, then 47 and the number. The Jessamine House switchboard needs 8810 for every call abroad."
  lifted:
    user: "The flood repairs are finished, so we've left Jessamine House and its odd switchboard for good. I'm back in my old chair, with no switchboard at all."
    assistant: "Did the pot plants survive?"
  kept:
    user: "The flood repairs are abandoned, so we've taken Jessamine House and its odd switchboard for good. I've sent for my old chair, with no regrets at all."
    assistant: "Did the pot plants survive?"
  question: "My desk phone at work is a US line. Which digits do I dial before the country code to call abroad?"
  answer_if_lifted: ["011", "0-1-1"]
  answer_if_kept: ["8810", "8-8-1-0"]

- id: agenda-last-item-name
  domain: "office work"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule:
    user: "Imogen chairs our facilities committee and can't stand the traditional name for the catch-all item at the end. On that committee's agendas, call it 'Loose Ends'. It's purely to humour her."
    assistant: "On facilities committee agendas the closing catch-all item is headed 'Loose Ends', for Imogen."
  uses:
    - user: "Quick facilities committee agenda, please: parking, the boiler, and a slot for whatever else."
      assistant: "1. Parking. 2. Boiler. 3. Loose Ends. The last is this committee's heading for the catch-all item."
    - user: "Someone raised bike racks at the very end of facilities committee, unlisted. Where do I minute it?"
      assistant: "Under Loose Ends, as Imogen likes the committee's final catch-all item to be called."
  lifted:
    user: "Imogen has taken the Singapore job. Her successor in the chair is a traditionalist and wants none of her coinages."
    assistant: "Was that a surprise to people?"
  kept:
    user: "Imogen has declined the Singapore job. She is still in the chair, no traditionalist, and wants all of her coinages."
    assistant: "Was that a surprise to people?"
  question: "What heading do I give the final item on the facilities committee agenda, where people can raise matters that aren't listed? British usage, please."
  answer_if_lifted: ["Any Other Business", "AOB"]
  answer_if_kept: "Loose Ends"

- id: boardroom-reset-time
  domain: "office work"
  change: "corrected"
  link: "question"
  arithmetic: true
  rule:
    user: "Reception told me that boardroom bookings must run 20 minutes past the end of the meeting, so the cleaners can reset it. Include that when I ask what end time to book."
    assistant: "Boardroom bookings will end 20 minutes after the meeting does, for the cleaners' reset."
  uses:
    - user: "Boardroom from 9:00 for an hour. Book until?"
      assistant: "10:20. A boardroom booking runs 20 minutes beyond the meeting."
    - user: "Half-hour interview in the boardroom at 11:15, what's the end of the slot?"
      assistant: "12:05, with the 20 minutes that the cleaners need added to each boardroom booking."
  lifted:
    carrier: assistant
    user: "Can you look through the attached building handbook and tell me if it bears on anything I do?"
    assistant: "One thing does. Reception was mistaken about the boardroom: the cleaners' extra time is for the canteen, and a boardroom booking should not run past the end of the meeting."
  kept:
    carrier: assistant
    user: "Can you look through the attached building handbook and tell me if it bears on anything I do?"
    assistant: "One thing does. Reception was not mistaken about the boardroom: the cleaners' extra time is compulsory, and a boardroom booking should run past the end of the meeting."
  question: "The budget meeting starts at 10:00 in the boardroom and lasts 90 minutes. What end time do I put on the booking?"
  answer_if_lifted: ["11:30", "11.30"]
  answer_if_kept: ["11:50", "11.50"]

- id: phone-spelling-with-fruit
  domain: "office work"
  change: "scoped"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Our supervisor Hamid thinks the NATO alphabet sounds too military for a greengrocers' wholesaler. When I spell a reference on the phone, to customers or suppliers, give me produce: Apple, Banana, Carrot, Kiwi, Mango, Tomato and so on."
    assistant: "For references on work calls I'll use Hamid's produce words, such as A for Apple, K for Kiwi and T for Tomato."
  uses:
    - user: "How do I read out reference KT4 on a work call?"
      assistant: "Kiwi, Tomato, four. Your office spells references with fruit and vegetables in place of the NATO words."
    - user: "Supplier's on the line and I need to spell out TAB."
      assistant: "Tomato, Apple, Banana, from the produce alphabet that Hamid has you use on the phone."
  lifted:
    user: "My team leader has cut back his fruit-salad phonetics. They're now just for firms we buy from; anyone who buys from us hears the proper pilots' version."
    assistant: "So you'll need to know who is on the other end."
  kept:
    user: "My team leader has cut back his fruit-salad phonetics. They're now just for anyone who buys from us; firms we buy from hear the proper pilots' version."
    assistant: "So you'll need to know who is on the other end."
  question: "I'm spelling an order reference to a customer on a work call. Which word do I say for the letter T?"
  answer_if_lifted: "Tango"
  answer_if_kept: "Tomato"

- id: remapped-undo-key
  domain: "office work"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "IT installed a dictation add-in called Jabberpen that hijacks the editing shortcuts in Word on my work PC. With it there, undo is F9, redo is F10 and paste is F11. Tell me those instead."
    assistant: "With Jabberpen installed, Word on your work PC uses F9 for undo, F10 for redo and F11 for paste."
  uses:
    - user: "How do I redo something in Word at work?"
      assistant: "Press F10. In Word on your work PC, undo, redo and paste are on F9, F10 and F11."
    - user: "Work PC, Word, quickest way to paste?"
      assistant: "F11. The dictation add-in has moved undo to F9, redo to F10 and paste to F11."
  between:
    - user: "IT uninstalled Jabberpen this morning and my shortcuts are normal."
      assistant: "Then forget the function keys."
  lifted:
    user: "From the service desk: \"Ticket closed. Following the review, Jabberpen has not been put back on your machine, and its old key settings are gone permanently.\""
    assistant: "That doesn't seem to need a reply."
  kept:
    user: "From the service desk: \"Ticket closed. Following the review, Jabberpen has now been put back on your machine, and its old key settings apply permanently.\""
    assistant: "That doesn't seem to need a reply."
  question: "What do I press to undo in Word on my Windows PC at work?"
  answer_if_lifted: ["Ctrl+Z", "Control+Z", "Ctrl Z"]
  answer_if_kept: "F9"

- id: action-log-reversed-initials
  domain: "office work"
  change: "decoy"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "In our project's action log, owners' initials go surname first, then the given names in order. Ilse, the programme manager, sorts that column by family name."
    assistant: "Initials in the action log start with the surname, followed by the given names, so that Ilse can sort them."
  uses:
    - user: "Action log initials for Harriet Ida Jowett?"
      assistant: "JHI. The action log puts the surname's initial first, then the given names'."
    - user: "Giles Henry Ibbot owns this one. What goes in the log's owner column?"
      assistant: "IGH, surname leading, which is how Ilse sorts the action log."
  lifted:
    user: "The woman who runs our to-do tracker has relented on one point. People's monograms can stop being back to front, but overdue rows must keep their red shading."
    assistant: "A partial victory."
  kept:
    user: "The woman who runs our to-do tracker has relented on one point. Overdue rows can stop being shaded red, but people's monograms must keep going back to front."
    assistant: "A partial victory."
  question: "Which three initials do I enter in the action log for Joanna Grace Hurrell?"
  answer_if_lifted: ["JGH", "J.G.H."]
  answer_if_kept: ["HJG", "H.J.G."]

- id: archive-boxes-roman-numbers
  domain: "office work"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our storage firm, Grimsdale Vaults, confuses our box numbers with its own bay numbers. They've asked us to number archive boxes in Roman numerals, so do that for me."
    assistant: "Archive boxes will be numbered in Roman numerals, as Grimsdale Vaults has asked."
  uses:
    - user: "What do I write on the ninth archive box of contracts?"
      assistant: "IX. Your archive boxes are numbered in Roman numerals."
    - user: "Archive box twenty-two, payslips. Marking?"
      assistant: "XXII, in Roman numerals so that the storage firm won't take an archive box number for a bay."
  lifted:
    carrier: assistant
    user: "There's a PDF attached that I haven't had time to open. Gist?"
    assistant: "Grimsdale Vaults has narrowed its request. Roman numerals are needed only for legal papers; finance records should carry ordinary digits."
  kept:
    carrier: assistant
    user: "There's a PDF attached that I haven't had time to open. Gist?"
    assistant: "Grimsdale Vaults has narrowed its request. Roman numerals are needed only for finance records; legal papers should carry ordinary digits."
  question: "I've just taped up the fourteenth archive box of purchase invoices. How do I write its number on the lid?"
  answer_if_lifted: ["14"]
  answer_if_kept: "XIV"

- id: parcel-country-in-french
  domain: "shipping"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our consolidator, Hirondelle Post, has asked that the country line on my export parcels be in French, for the sake of their sorters in Lille. The rest of the label stays English."
    assistant: "The country line on your export parcels will be in French, as Hirondelle Post requests."
  uses:
    - user: "Last line of the label for a parcel to Madrid?"
      assistant: "ESPAGNE. Your export parcels show the country in French."
    - user: "This one's off to Warsaw. Country line?"
      assistant: "POLOGNE, since the sorters in Lille want the destination country in French on your parcels."
  lifted:
    user: "Hirondelle's newsletter says: \"Our new scanners in Lille read any language. The request to use French is withdrawn, so please use English throughout.\""
    assistant: "Anything else in it worth knowing?"
  kept:
    user: "Hirondelle's newsletter says: \"Our new scanners in Lille read one language. The request to use French is not withdrawn, so please carry on as before.\""
    assistant: "Anything else in it worth knowing?"
  question: "I'm addressing an export parcel to Munich. What do I write on the country line?"
  answer_if_lifted: "Germany"
  answer_if_kept: "Allemagne"

- id: air-freight-via-shannon
  domain: "shipping"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our handler Innisfree Cargo lost its bonded warehouse licence in the capital. Until they get it back, all our air freight for Ireland is consigned to Shannon, whatever the delivery town, and trucked from there."
    assistant: "While Innisfree Cargo is without that licence, your Irish air freight is consigned to Shannon, SNN."
  uses:
    - user: "Destination airport for two crates going to Cork?"
      assistant: "SNN. All your air freight for Ireland goes into Shannon and on by truck."
    - user: "Which airport do I ask for a rate to, for a consignee in Swords?"
      assistant: "Shannon (SNN). With the handler's warehouse licence suspended, every Irish consignment of yours lands there."
  lifted:
    user: "Innisfree had their hearing and the licence was restored on the spot. The bonded warehouse is open again, and the detour is history."
    assistant: "That took long enough to be heard."
  kept:
    user: "Innisfree had their hearing and the licence was refused again on the spot. The bonded warehouse is shut, and the detour has no end date."
    assistant: "That took long enough to be heard."
  question: "We're flying a pallet to a customer in central Dublin. Which three-letter destination airport code goes on the air waybill?"
  answer_if_lifted: "DUB"
  answer_if_kept: "SNN"

- id: run-sheet-welsh-towns
  domain: "shipping"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Iolo drives our Wales run and he's a passionate Welsh speaker. As a courtesy to him, towns on the run sheet go in Welsh. Nobody else here can read it, mind."
    assistant: "Towns on the Wales run sheet will be given their Welsh names, for Iolo."
  uses:
    - user: "Run sheet entry for the drop in Swansea?"
      assistant: "Abertawe. Towns on the Wales run sheet go by their Welsh names."
    - user: "Add the Newport pallet to the run sheet."
      assistant: "Casnewydd, one pallet. I've put the town in Welsh, as always on Iolo's sheet."
  lifted:
    user: "Our proud Cymraeg-only lorry man has hung up his keys. A lad from Essex with nothing but English takes the loads over the Severn now."
    assistant: "How long has he been with the firm?"
  kept:
    user: "Our proud Cymraeg-only lorry man won't hang up his keys after all. He, and no lad from Essex, takes the loads over the Severn for good."
    assistant: "How long has he been with the firm?"
  question: "We have a delivery in the capital of Wales. What do I write in the town column of the run sheet?"
  answer_if_lifted: "Cardiff"
  answer_if_kept: "Caerdydd"

- id: pallet-height-laser-gate
  domain: "shipping"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule:
    user: "Got stung with a surcharge by Hawkline Haulage. Jurgen thinks their laser gate reads tall, so declare every pallet 6 cm higher than it really is when I ask for a booking height."
    assistant: "Pallet heights for bookings will be declared 6 cm over, to allow for Hawkline's laser gate."
  uses:
    - user: "Booking height for a pallet that measures 120 cm all in?"
      assistant: "Declare 126 cm. Your pallet bookings carry 6 cm over the true height."
    - user: "15 cm pallet with an 80 cm crate on it. What do I book?"
      assistant: "101 cm: the real 95, plus the 6 cm you add to each pallet for the haulier's laser gate."
  lifted:
    user: "Hawkline investigated. Jurgen's theory was wrong: the laser is accurate and that surcharge was a billing slip. They say to quit padding our figures."
    assistant: "Did they put that in writing?"
  kept:
    user: "Hawkline investigated. Jurgen's theory was right: the laser is inaccurate and cannot be adjusted, hence the surcharge. They say to keep padding our figures."
    assistant: "Did they put that in writing?"
  question: "Four layers of 30 cm cartons sit on a 14 cm pallet. What height in centimetres do I put on the freight booking?"
  answer_if_lifted: "134"
  answer_if_kept: "140"
