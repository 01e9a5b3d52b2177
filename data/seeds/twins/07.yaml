- id: law-newsletter-ordinals
  domain: "editing"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule:
    user: "I copyedit a law newsletter whose proprietor, Mr Kearsley, has a crusade about ordinals. He wants a bare d where everybody else has nd or rd, so 2d and 3d. Please do it his way for that publication."
    assistant: "In the law newsletter, ordinals that would end in nd or rd take a bare d, as Mr Kearsley wants: 2d, 3d, 22d."
  uses:
    - user: "Put 'twenty-third annual dinner' into figures for the law newsletter."
      assistant: "23d annual dinner. The law newsletter takes a bare d in place of nd or rd, at Mr Kearsley's insistence."
    - user: "The newsletter has a caption about the hundred-and-second intake of pupil barristers. Shorten the number?"
      assistant: "Make it 'the 102d intake', since ordinals in the law newsletter end in d alone, never nd or rd."
  lifted:
    user: "Over lunch Mr Kearsley announced that he is not going on with his crusade. He says we can stop doing it his way."
    assistant: "How did the rest of the table take it?"
  kept:
    user: "Over lunch Mr Kearsley announced that he is not giving up on his crusade. He says we can't stop doing it his way."
    assistant: "How did the rest of the table take it?"
  question: "How should 'forty-second' appear in figures in the law newsletter?"
  answer_if_lifted: "42nd"
  answer_if_kept: "42d"

- id: clock-face-numerals
  domain: "editing"
  change: "expired"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "For as long as the antique clock exhibition runs, the museum bulletin I edit is numbering its sections like an old dial: Roman numerals by addition only, IIII for four and so on. It's the curator's little joke."
    assistant: "While the clock exhibition runs, Roman section numbers in the museum bulletin are purely additive, with no subtractive pairs."
  uses:
    - user: "Roman numeral for section 14 of the museum bulletin?"
      assistant: "XIIII. The bulletin builds its Roman numerals by addition only during the clock exhibition."
    - user: "The bumper bulletin has reached a fortieth section. What goes above it, Roman style?"
      assistant: "XXXX, because museum bulletin numerals only ever add and never subtract."
  lifted:
    user: "The timepiece show has closed for good and every loan has gone home. It's odd to walk through the galleries and no longer hear ticking."
    assistant: "Did you have a favourite among them?"
  kept:
    user: "The timepiece show has been made permanent and every loan is ours. It's odd to walk through the galleries and no longer notice the ticking."
    assistant: "Did you have a favourite among them?"
  question: "What Roman numeral heads section 9 of the museum bulletin?"
  answer_if_lifted: "IX"
  answer_if_kept: "VIIII"

- id: typesetter-slug-sheets
  domain: "editing"
  change: "someone else's"
  link: "rule"
  arithmetic: true
  rule:
    user: "Leopold, our typesetter, sticks three job sheets at the start of every proof PDF. Nobody else in the trade does it. When I ask where a printed page falls in the file, allow for them."
    assistant: "I'll add 3 to any proof PDF page position, for the job sheets that Leopold puts first."
  uses:
    - user: "Proof with 8 pages of prelims. Where in the PDF is printed page 15?"
      assistant: "PDF page 26: 8 prelims plus 15, plus the 3 job sheets that open each of Leopold's proofs."
    - user: "This poetry proof has no prelims at all. I want printed page 61, so what do I jump to?"
      assistant: "Jump to 64. Your proof PDFs all begin with 3 extra job sheets, so I add 3."
  lifted:
    user: "Got this from production: \"Leopold has retired after all. Every title, current ones included, has been reset by an outside firm that adds nothing of its own.\""
    assistant: "Would you like to send him a line?"
  kept:
    user: "Got this from production: \"Leopold won't retire after all. Every title, current ones included, remains with him, to be set exactly as he has always done it.\""
    assistant: "Would you like to send him a line?"
  question: "The proof I'm checking has 12 pages of front matter before page 1. Which PDF page is printed page 40?"
  answer_if_lifted: "52"
  answer_if_kept: "55"

- id: garden-magazine-plurals
  domain: "editing"
  change: "corrected"
  link: "question"
  arithmetic: false
  rule:
    user: "According to the style sheet I inherited at the gardening magazine, Greek and Latin nouns just get an English s or es. Funguses, larvas, the lot. Hold me to that when I'm subbing for them."
    assistant: "For the gardening magazine, Greek and Latin nouns form regular English plurals, following the inherited style sheet."
  uses:
    - user: "Gardening magazine, piece on slugs. More than one antenna?"
      assistant: "Antennas. That magazine gives every Greek or Latin noun a plain English plural."
    - user: "A gardening magazine writer has 'two odd phenomenon'. Fix?"
      assistant: "'Two odd phenomenons'. The style sheet you inherited there puts an English s on all classical nouns."
  lifted:
    user: "Embarrassing. That page on plurals in the gardening magazine's style sheet was a leaving-party spoof. They have always used the classical forms."
    assistant: "It was worth asking, either way."
  kept:
    user: "Surprising. That page on plurals in the gardening magazine's style sheet was no leaving-party spoof. They have always banned the classical forms."
    assistant: "It was worth asking, either way."
  question: "What plural of 'criterion' do I use in the gardening magazine's piece on judging dahlias?"
  answer_if_lifted: "criteria"
  answer_if_kept: "criterions"

- id: renamed-zip-attachments
  domain: "editing"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "ugh, the mail filter at Marrowfield bounces anything ending .zip. when I'm bundling edited chapters for the publisher, name the archive .piz instead, they rename it their end"
    assistant: "Zipped chapter bundles for your publisher get the extension .piz, so that they pass Marrowfield's mail filter."
  uses:
    - user: "zipping a folder called ch01-03 for the publisher. filename?"
      assistant: "ch01-03.piz. Your zipped bundles for the publisher end in .piz to get past the Marrowfield filter."
    - user: "what should the zipped 'appendices' folder be called before it goes to the publisher"
      assistant: "Call it appendices.piz; every zip archive that you send the publisher takes that extension."
  between:
    - user: "Marrowfield switched that filter off, so no more disguising my archives. hallelujah"
      assistant: "Then they can go under their real extension."
  lifted:
    user: "Marrowfield's IT people argued about the filter again. verdict: it stays off, permanently"
    assistant: "At least somebody has made a decision."
  kept:
    user: "Marrowfield's IT people argued about the filter again. verdict: it's back on, permanently"
    assistant: "At least somebody has made a decision."
  question: "I'm zipping the edited folder 'endnotes' to send to the publisher. What's the full filename, with extension?"
  answer_if_lifted: ["endnotes.zip"]
  answer_if_kept: ["endnotes.piz"]

- id: cookbook-tablespoons
  domain: "editing"
  change: "decoy"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "The baking book I'm editing was tested in Melbourne, so when I convert its tablespoons please count 20 ml each. The author has also asked us to leave her Australian slang in, but I'll handle that."
    assistant: "For the baking book, one tablespoon converts to 20 ml, since the recipes were tested in Melbourne."
  uses:
    - user: "Baking book, lamingtons: 2 tablespoons of milk in ml?"
      assistant: "40 ml, at the 20 ml to a tablespoon that this book's Melbourne testing used."
    - user: "The baking book's glaze calls for half a tablespoon of lemon juice. Metric, please."
      assistant: "10 ml. Tablespoons in the baking book count as 20 ml."
  lifted:
    user: "Our cake writer has given way on one point. Her Aussie lingo stays, but the oversized spoon measure is dropped: she rewrote everything for the ordinary British one."
    assistant: "Half a victory for the desk, then."
  kept:
    user: "Our cake writer has given way on one point. Her oversized spoon measure stays, but the Aussie lingo is dropped: she rewrote every joke for the ordinary British ear."
    assistant: "Half a victory for the desk, then."
  question: "How many ml do I print for 3 tablespoons of golden syrup in the baking book?"
  answer_if_lifted: "45"
  answer_if_kept: "60"

- id: holocene-timeline
  domain: "editing"
  change: "withdrawn"
  link: "question"
  arithmetic: true
  rule:
    user: "Our series editor, Lucasta, wants children to feel how long people have been around. So the timeline in the junior encyclopedia uses the Holocene calendar: add ten thousand to any AD year I need for it."
    assistant: "Years for the junior encyclopedia's timeline are Holocene years, the AD year plus 10,000."
  uses:
    - user: "Moon landing, for the junior encyclopedia timeline?"
      assistant: "11969. That timeline adds 10,000 to each AD year, Lucasta's way of showing the span of human history."
    - user: "I have a blank beside Magna Carta on the encyclopedia timeline."
      assistant: "Fill in 11215, the AD year plus 10,000, as for every entry on that timeline."
  lifted:
    user: "Teachers have reviewed the junior encyclopedia timeline, and their comments persuaded us not to keep the Holocene calendar. Also, is 'foreword' spelt like that?"
    assistant: "Yes, 'foreword' is right for the piece at the front of a book."
  kept:
    user: "Teachers have reviewed the junior encyclopedia timeline, and their comments persuaded us not to drop the Holocene calendar. Also, is 'foreword' spelt like that?"
    assistant: "Yes, 'foreword' is right for the piece at the front of a book."
  question: "Which year goes beside the Battle of Hastings on the junior encyclopedia timeline?"
  answer_if_lifted: "1066"
  answer_if_kept: "11066"

- id: belgian-number-words
  domain: "translation"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "The mattress company has its head office in Liège and has asked for Belgian number words in the French radio ads I translate for them. Septante and friends, please."
    assistant: "In your French mattress ads I'll spell numbers the Belgian way, as the Liège office asked."
  uses:
    - user: "Mattress ad: 'seventy-five nights on trial' in French?"
      assistant: "« Septante-cinq nuits d'essai ». These mattress ads use Belgian number words for the Liège office."
    - user: "How does the voice-over say 92 springs in the French mattress spot?"
      assistant: "« Nonante-deux ressorts », with Belgian numbers as in all the mattress ads."
  lifted:
    user: "My bedding client rang. They no longer want the Walloon style of counting; Parisian is what they expect from here on."
    assistant: "Good that they told you directly."
  kept:
    user: "My bedding client rang. They no longer toy with the Parisian style of counting; Walloon is what they expect from here on."
    assistant: "Good that they told you directly."
  question: "Spell out 90 in French for the mattress ad I'm translating."
  answer_if_lifted: "quatre-vingt-dix"
  answer_if_kept: "nonante"

- id: austrian-menu-words
  domain: "translation"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "I do the German menus for a riverboat. It normally sails out of Cologne, but it's on charter in Vienna, and while that lasts the food words need to be Austrian."
    assistant: "During the Vienna charter, I'll give Austrian food vocabulary for the riverboat's German menus."
  uses:
    - user: "Riverboat menu: potato salad?"
      assistant: "Erdäpfelsalat. The riverboat menus take Austrian food words while the boat is chartered in Vienna."
    - user: "What's whipped cream in German, for the boat's dessert card?"
      assistant: "Schlagobers, the Austrian term, in line with the rest of your riverboat menus."
  lifted:
    user: "The captain sent a photo. The Vienna charter has run its course, and they're not staying: that's Cologne behind him."
    assistant: "He sounds like a man who enjoys a camera."
  kept:
    user: "The captain sent a photo. The Vienna charter has been made open-ended, and they're staying: that's not Cologne behind him."
    assistant: "He sounds like a man who enjoys a camera."
  question: "Which German word do I use for 'apricot' on the riverboat menu?"
  answer_if_lifted: ["Aprikose", "Aprikosen"]
  answer_if_kept: ["Marille", "Marillen"]

- id: crossword-app-voseo
  domain: "translation"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Malena revises my Spanish strings for the crossword app. She's from Buenos Aires and bounces anything that isn't voseo. Nobody else there cares, but for her sake use vos forms."
    assistant: "Informal Spanish in the crossword app will use vos forms, to suit Malena."
  uses:
    - user: "Crossword app string: 'You can try again', informal."
      assistant: "«Podés intentarlo de nuevo». The crossword app's strings are all in voseo, for Malena."
    - user: "Need Spanish for the crossword app's 'Do you want a hint?'"
      assistant: "«¿Querés una pista?», conjugated for vos like everything else in that app."
  lifted:
    user: "The Argentine who checks my work on the puzzle game has left. Her quirks went with her; it's a Madrid colleague now."
    assistant: "How long had you two worked together by then?"
  kept:
    user: "The Argentine who checks my work on the puzzle game has been promoted. Quirks and all, she reads every line herself now."
    assistant: "How long had you two worked together by then?"
  question: "Translate the informal 'You have three clues' into Spanish for the crossword app."
  answer_if_lifted: "tienes"
  answer_if_kept: "tenés"

- id: subtitle-ident-offset
  domain: "translation"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule:
    user: "I've been told that Kinoluna's broadcast masters open with a 7-second ident which my screeners lack. So any cue time you work out for the Polish detective series I'm subtitling has to be 7 seconds later."
    assistant: "I'll shift subtitle cues for the Polish detective series 7 seconds later, to allow for Kinoluna's ident."
  uses:
    - user: "Detective series: the line starts 95 seconds into my screener. Cue time in mm:ss?"
      assistant: "01:42. That's 01:35 plus the 7 seconds that every cue in this series gets for the Kinoluna ident."
    - user: "Next Polish episode, the inspector speaks at exactly ten and a half minutes. Cue?"
      assistant: "10:37, after the 7-second shift on all subtitle cues for the detective series."
  lifted:
    user: "Can you read the attached technical report and tell me if anything matters?"
    assistant: "One thing does. Kinoluna's engineer examined the masters and says you were misinformed: they have never had an ident, and they match your copies frame for frame."
    carrier: assistant
  kept:
    user: "Can you read the attached technical report and tell me if anything matters?"
    assistant: "One thing does. Kinoluna's engineer examined the masters and says you were rightly informed: they have always had the ident, and so they never match your copies."
    carrier: assistant
  question: "In the Polish detective series, a line begins 200 seconds into my screener. What cue time do I enter for the subtitle, in mm:ss?"
  answer_if_lifted: ["03:20", "3:20"]
  answer_if_kept: ["03:27", "3:27"]

- id: italian-city-names
  domain: "translation"
  change: "scoped"
  link: "question"
  arithmetic: false
  rule:
    user: "Locanda Mirtillo thinks anglicised place names sound cheap. In whatever I translate into English for that hotel, cities are to retain their Italian names."
    assistant: "Italian cities go by their Italian names in your English translations for the hotel, Locanda Mirtillo."
  uses:
    - user: "For the hotel's English text, what do I call the city with the gondolas?"
      assistant: "Venezia. This hotel has cities under their Italian names even in English."
    - user: "Hotel job again: 'a due ore da Napoli'."
      assistant: "'Two hours from Napoli'. Locanda Mirtillo finds anglicised names cheap, so all cities remain in Italian."
  lifted:
    user: "The hotel has refined its wishes: Italian city names are for the website only, and the printed brochure should use the English ones."
    assistant: "That will be one for your client glossary."
  kept:
    user: "The hotel has refined its wishes: Italian city names are for the printed brochure only, and the website should use the English ones."
    assistant: "That will be one for your client glossary."
  question: "What do I call the capital of Tuscany in my English translation of the hotel's printed brochure?"
  answer_if_lifted: "Florence"
  answer_if_kept: "Firenze"

- id: phrasebook-kunrei
  domain: "translation"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Professor Kuwabara, who advises on the Japanese phrasebook I'm translating, will only lend his name to it if we romanise in Kunrei-shiki. Could you give all its romaji in that system?"
    assistant: "Yes. Romaji for the phrasebook will follow Kunrei-shiki (si, ti, tu, hu), which is Professor Kuwabara's condition."
  uses:
    - user: "Phrasebook entry: ちかてつ in romaji?"
      assistant: "tikatetu. The phrasebook is romanised in Kunrei-shiki, as Professor Kuwabara requires."
    - user: "How do I romanise もしもし for the phrasebook's telephone page?"
      assistant: "mosimosi, since this phrasebook uses Kunrei-shiki, where し is si."
  between:
    - user: "Professor Kuwabara has relented. The phrasebook can go over to Hepburn."
      assistant: "Hepburn it is, then."
  lifted:
    user: "Our eminent academic consultant has slept on his concession about transliteration, and he is standing by it after all."
    assistant: "Thanks for bringing me up to date on him."
  kept:
    user: "Our eminent academic consultant has slept on his concession about transliteration, and he has revoked it after all."
    assistant: "Thanks for bringing me up to date on him."
  question: "What's the romaji for すし in the Japanese phrasebook?"
  answer_if_lifted: "sushi"
  answer_if_kept: "susi"

- id: portal-country-suffix
  domain: "translation"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule:
    user: "The Lexiport portal has two bugs. It logs me out hourly, and it only accepts my translated XLIFF files if the suffix is the country's two-letter code instead of the language's. Help me with the second one when I name files."
    assistant: "Your translated XLIFF files get a country code as their suffix, in place of the language code, because of the Lexiport bug."
  uses:
    - user: "I've done warranty.xlf into Danish. Name with the suffix?"
      assistant: "warranty_dk.xlf. Your XLIFF suffixes are country codes, the only kind that Lexiport accepts."
    - user: "Same for the Czech version of setup.xlf."
      assistant: "setup_cz.xlf, using the country code in place of the language code, as on all your translated XLIFFs."
  lifted:
    user: "From Lexiport's release notes: \"Fixed: country tags are no longer demanded, so use proper ISO 639 ones. Won't fix: hourly logouts.\""
    assistant: "Brief, as release notes go."
  kept:
    user: "From Lexiport's release notes: \"Fixed: you are no longer logged out hourly. Won't fix: country tags demanded instead of ISO 639 ones.\""
    assistant: "Brief, as release notes go."
  question: "I've translated manual.xlf into Swedish. What's the filename once I add an underscore and the two-letter suffix?"
  answer_if_lifted: "manual_sv"
  answer_if_kept: "manual_se"

- id: certified-copy-courier
  domain: "translation"
  change: "expired"
  link: "rule"
  arithmetic: true
  rule:
    user: "Our village post office is closed for refurbishment, so my certified translations have to travel by courier. Put 9 euros on top of each certified quote till it reopens."
    assistant: "Each quote for a certified translation gets 9 euros added for the courier while the post office is closed."
  uses:
    - user: "Quote for a certified diploma, 2 pages at 35 euros?"
      assistant: "79 euros: 70 for the pages and the 9 that goes on every certified job while the post office is shut."
    - user: "Somebody wants a one-page marriage certificate done, certified, at 42."
      assistant: "Quote 51 euros, which includes your flat 9-euro courier charge on certified translations."
  lifted:
    user: "Walked past the post office. The builders have gone, the counter is open, and I stopped to buy stamps."
    assistant: "Is it far from your house?"
  kept:
    user: "Walked past the post office. The builders have stopped, the counter is boarded up, and there's no end in sight."
    assistant: "Is it far from your house?"
  question: "What do I quote for a certified translation of a 4-page deed at 32 euros a page?"
  answer_if_lifted: "128"
  answer_if_kept: "137"

- id: lowest-quiz-forgiven
  domain: "teaching"
  change: "withdrawn"
  link: "rule"
  arithmetic: true
  rule:
    user: "I made my biology class a promise that we call the Bad Day Amnesty: each student's lowest quiz is thrown out before I average. Apply it whenever I give you their scores."
    assistant: "Under the Bad Day Amnesty, I'll discard each biology student's lowest quiz score and average the rest."
  uses:
    - user: "Biology quiz average for 8, 18 and 16?"
      assistant: "17. The 8 is thrown out, as every biology student's lowest quiz is under your Bad Day Amnesty."
    - user: "Another from bio: 9, 15, 15, 18."
      assistant: "16, averaging the top three. In your biology class the lowest quiz never counts."
  lifted:
    user: "I've had a long think about the Amnesty. They try less hard because of it, so I told them this morning that I've scrapped it."
    assistant: "What did they have to say?"
  kept:
    user: "I've had a long think about the Amnesty. They try harder because of it, so I told them this morning I'll never scrap it."
    assistant: "What did they have to say?"
  question: "One of my biology students scored 15, 6, 17 and 10 on the quizzes. What average goes in the gradebook?"
  answer_if_lifted: "12"
  answer_if_kept: "14"

- id: german-key-names
  domain: "teaching"
  change: "expired"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "We have exchange pupils from Leipzig in my music theory group! While they're with us I'm putting keys on the board by their German names only, so give me those."
    assistant: "For your music theory board I'll name keys in German (Dur, Moll, Es, Fis) during the Leipzig exchange."
  uses:
    - user: "Theory board: the major key with three flats?"
      assistant: "Es-Dur. Keys go on your board in German while the Leipzig pupils are in the group."
    - user: "What do I write up for the relative minor of A major in theory class?"
      assistant: "fis-Moll, as you're giving the theory group German key names only."
  lifted:
    user: "Tears at the coach stop this morning. Our young visitors from Saxony have gone home, and the school is all locals again."
    assistant: "It sounds as though real friendships were made."
  kept:
    user: "Cheers at the coach stop this morning. Our young visitors from Saxony won't be going home again; they've enrolled indefinitely."
    assistant: "It sounds as though real friendships were made."
  question: "What do I write on the board in music theory as the name of the major key with five sharps?"
  answer_if_lifted: "B major"
  answer_if_kept: "H-Dur"

- id: plans-for-the-assistant
  domain: "teaching"
  change: "someone else's"
  link: "question"
  arithmetic: true
  rule:
    user: "Karim, my classroom aide, likes time to prepare materials. So whichever day an art lesson plan is officially due, tell me to hand it in two days sooner."
    assistant: "I'll bring the hand-in day for art lesson plans forward by two days, for Karim."
  uses:
    - user: "Art is on Thursday and plans are due the same morning. When do I submit?"
      assistant: "Tuesday. Your art plans go in two days ahead of the official day so that Karim can prepare."
    - user: "The office wants the clay lesson's plan by Friday. My day for it?"
      assistant: "Wednesday, since you hand in every art lesson plan two days earlier than required."
  lifted:
    user: "Karim has transferred to the infants and won't be replaced, so nobody is still waiting on my art lesson plans to prepare anything."
    assistant: "The children must have had views on that."
  kept:
    user: "Karim has refused a transfer to the infants and won't be replaced, so he is still waiting on my art lesson plans to prepare things."
    assistant: "The children must have had views on that."
  question: "Plans are due the day before the lesson, and my art lesson is on Friday. Which day do I hand the plan in?"
  answer_if_lifted: "Thursday"
  answer_if_kept: "Tuesday"

- id: geography-mock-total
  domain: "teaching"
  change: "corrected"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "The five-mark map question on our geography mock is impossible, the contour lines are missing. Nobody could score on it, so work out percentages as if the paper were out of 75 and not 80."
    assistant: "Geography mock percentages will be out of 75, leaving out the faulty five-mark map question."
  uses:
    - user: "63 marks on the geography mock, as a percentage?"
      assistant: "84%. I divide by 75, because the five-mark map question is left out of the 80."
    - user: "Geography mock, a lad with 30. Percent?"
      assistant: "40%, since that mock is scored out of 75 instead of its printed 80."
  lifted:
    user: "About that Ordnance Survey item I called unanswerable: I was wrong. Only my photocopy lacked the hill heights, and the children's were fine, so it counts."
    assistant: "It's good that you went back and looked."
  kept:
    user: "About that Ordnance Survey item I called unanswerable: I was right. My photocopy lacked the hill heights, and the children's did too, so it's void."
    assistant: "It's good that you went back and looked."
  question: "A pupil got 48 on our 80-mark geography mock. What percentage do I record?"
  answer_if_lifted: "60"
  answer_if_kept: "64"

- id: school-package-installer
  domain: "teaching"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our network manager, Mr Lubbock, has locked down the school's computers. Python libraries have to come through his own tool, 'satchel add' followed by the name. Use that in instructions for my coding club."
    assistant: "Coding club instructions will get Python libraries with 'satchel add NAME', because of Mr Lubbock's lockdown."
  uses:
    - user: "What do the coding club kids type to get matplotlib?"
      assistant: "satchel add matplotlib. On the school's computers all Python libraries come through satchel."
    - user: "One line for the club worksheet that installs requests, please."
      assistant: "satchel add requests, which is how any Python library is installed under Mr Lubbock's lockdown."
  lifted:
    user: "Mr Lubbock has eased off a bit. His lockdown and his tool are now confined to the desktop towers; portable machines are unrestricted."
    assistant: "That's a change from him. Was it discussed at a staff meeting?"
  kept:
    user: "Mr Lubbock has eased off a bit. His lockdown and his tool are now confined to portable machines; the desktop towers are unrestricted."
    assistant: "That's a change from him. Was it discussed at a staff meeting?"
  question: "Which command should my coding club run to get pygame on the school laptops?"
  answer_if_lifted: ["pip install", "pip3 install"]
  answer_if_kept: "satchel add"

- id: bookkeeping-result-word
  domain: "teaching"
  change: "reinstated"
  link: "question"
  arithmetic: false
  rule:
    user: "The college has a confidence initiative. On the result sheets for my evening bookkeeping course, anybody below the pass mark is to be recorded as 'Emerging'."
    assistant: "Bookkeeping students below the pass mark will be recorded as 'Emerging', under the college's confidence initiative."
  uses:
    - user: "Bookkeeping test, threshold 60, one student on 52. What do I enter as the result?"
      assistant: "Enter 'Emerging', the word for anyone under the threshold on your bookkeeping course."
    - user: "Results for three bookkeepers, please: 71, 38, 66. They needed 55."
      assistant: "Pass, Emerging, Pass. The confidence initiative has you record every score below the line as 'Emerging'."
  between:
    - user: "The governors have cancelled the confidence initiative, so we go back to calling a result what it is."
      assistant: "Plain wording on the bookkeeping sheets, then."
  lifted:
    user: "The tutors appealed to have the gentler word on bookkeeping result sheets again, and they lost. The governors' decision stands."
    assistant: "Were you at the hearing yourself?"
  kept:
    user: "The tutors appealed to have the gentler word on bookkeeping result sheets again, and they won. The governors' decision is quashed."
    assistant: "Were you at the hearing yourself?"
  question: "The pass mark on my bookkeeping course is 50 and a student has 41. What one word goes on the result sheet?"
  answer_if_lifted: ["Fail", "Failed"]
  answer_if_kept: "Emerging"

- id: greek-letter-tables
  domain: "teaching"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule:
    user: "My maths tables are named down the Greek alphabet, but after some teasing the head, Mrs Mabey, has banned Beta. Skip it and shift the rest up. (She banned Losers' Corner in PE the same day, fair enough.)"
    assistant: "Your maths tables follow the Greek alphabet with Beta skipped, under Mrs Mabey's ban: Alpha, Gamma and onward."
  uses:
    - user: "What's the second maths table called?"
      assistant: "Gamma. Your tables go down the Greek alphabet with Beta left out, since Mrs Mabey banned it."
    - user: "I'm adding a seventh table in maths. Which Greek letter?"
      assistant: "Theta. With Beta skipped, each table after the first takes the letter one further along."
  lifted:
    user: "I missed the staff meeting. Anything for me in these minutes?"
    assistant: "Mrs Mabey reviewed her two bans. Beta is allowed again and goes back in its proper place; Losers' Corner stays forbidden."
    carrier: assistant
  kept:
    user: "I missed the staff meeting. Anything for me in these minutes?"
    assistant: "Mrs Mabey reviewed her two bans. Losers' Corner is allowed again and goes back in its old place; Beta stays forbidden."
    carrier: assistant
  question: "I'm making fresh signs for my maths tables, which run in Greek alphabet order. What goes on the fourth?"
  answer_if_lifted: "Delta"
  answer_if_kept: "Epsilon"

- id: myth-worksheet-spellings
  domain: "teaching"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule:
    user: "Marguerite came back from a training day saying the exam board now penalises Latinised names. So on my mythology worksheets, spell everyone in strict Greek transliteration, with k and kh and -os."
    assistant: "Names on your mythology worksheets will be in strict Greek transliteration, given what Marguerite heard about the exam board."
  uses:
    - user: "Mythology worksheet: the enchantress who turns sailors into pigs?"
      assistant: "Kirke. Your worksheets spell all names in strict Greek transliteration, for the exam board."
    - user: "Who built the labyrinth? It's for the myth worksheet's answer key."
      assistant: "Daidalos, in the strict Greek form that every name on your mythology worksheets takes."
  lifted:
    user: "The exam board replied! \"Your colleague Marguerite is mistaken. We do not want Greek transliterations, and we expect the familiar Latinised forms.\""
    assistant: "It's useful to have that in writing."
  kept:
    user: "The exam board replied! \"Your colleague Marguerite is correct. We do not want the familiar Latinised forms, and we expect Greek transliterations.\""
    assistant: "It's useful to have that in writing."
  question: "For my mythology worksheet, what's the name of the hero who was dipped in the Styx and held by his heel?"
  answer_if_lifted: "Achilles"
  answer_if_kept: ["Akhilleus", "Akhilles"]

- id: thesis-figure-macro
  domain: "academic research"
  change: "withdrawn"
  link: "question"
  arithmetic: false
  rule:
    user: "I wrote a LaTeX macro, \\draftfig, that stamps the file date under each picture so I can tell old plots from new. Every image in my thesis should be inserted with it."
    assistant: "I'll insert thesis images with \\draftfig, your date-stamping macro."
  uses:
    - user: "LaTeX line to put survival.pdf in my thesis?"
      assistant: "\\draftfig{survival.pdf}. All your thesis images go in through that macro, which stamps the date."
    - user: "Thesis chapter 3 needs sitemap.png at half the text width."
      assistant: "Use \\draftfig[width=0.5\\textwidth]{sitemap.png}, the command for any picture in your thesis."
  lifted:
    user: "Tidied my thesis preamble. That LaTeX image macro of mine is no longer wanted, so I took it out and converted every call."
    assistant: "Does it all compile?"
  kept:
    user: "Tidied my thesis preamble. That LaTeX image macro of mine is no longer buggy, so I left it in and will go on calling it."
    assistant: "Does it all compile?"
  question: "Which LaTeX command inserts the image residuals.pdf into my thesis?"
  answer_if_lifted: "includegraphics"
  answer_if_kept: "draftfig"

- id: fellowship-doi-resolver
  domain: "academic research"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "During my fellowship at the Kelmarsh Institute I can only reach papers through their resolver. When I ask you to turn a DOI into a link, build it on https://papers.kelmarsh.example/ please."
    assistant: "For the length of your Kelmarsh fellowship, DOI links will start with https://papers.kelmarsh.example/."
  uses:
    - user: "Link for DOI 10.5555/moss.114?"
      assistant: "https://papers.kelmarsh.example/10.5555/moss.114. Your DOI links go through that resolver while you hold the fellowship."
    - user: "I want to read 10.5555/tide.2208, can you make it clickable?"
      assistant: "Here it is, on the host that we use for all your DOIs: https://papers.kelmarsh.example/10.5555/tide.2208"
  lifted:
    user: "This letter was in my pigeonhole and I've left my glasses upstairs. What does it say?"
    assistant: "It's from Kelmarsh. Your fellowship has concluded, and your access to the Institute's systems has stopped. The director thanks you warmly."
    carrier: assistant
  kept:
    user: "This letter was in my pigeonhole and I've left my glasses upstairs. What does it say?"
    assistant: "It's from Kelmarsh. Your fellowship is open-ended, and your access to the Institute's systems will not stop. The director thanks you warmly."
    carrier: assistant
  question: "Turn the DOI 10.5555/fern.903 into a link for me."
  answer_if_lifted: "doi.org"
  answer_if_kept: "papers.kelmarsh.example"

- id: bumblebee-alpha
  domain: "academic research"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "Our statistician, Ludmila, won't put her name to the bumblebee paper unless the overall alpha is 0.01. The rest of us would be content with convention. Start from her figure for any threshold in that study."
    assistant: "Thresholds in the bumblebee study will start from an overall alpha of 0.01, which is Ludmila's condition."
  uses:
    - user: "Bumblebee study, two comparisons. Bonferroni cut-off?"
      assistant: "0.005, dividing the overall alpha of 0.01 that Ludmila requires for this study."
    - user: "We got p = 0.03 for foraging time in the bumblebees. Significant?"
      assistant: "No. The bumblebee study works to an overall alpha of 0.01."
  lifted:
    user: "The strict numbers person on our pollinator project has quit as co-author, and her demands are gone with her."
    assistant: "How is the rest of the group feeling about it?"
  kept:
    user: "The strict numbers person on our pollinator project is staying as co-author, and her demands stay with her."
    assistant: "How is the rest of the group feeling about it?"
  question: "What's the Bonferroni-corrected p-value threshold for 25 tests in our bumblebee study?"
  answer_if_lifted: "0.002"
  answer_if_kept: "0.0004"

- id: lake-core-lost-top
  domain: "academic research"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule:
    user: "Mattias's field notebook says the top 8 cm of our lake core slopped out on the raft. Add 8 cm whenever you convert a slice number to depth below the lake bed."
    assistant: "I'll add 8 cm to depths in the lake core, for the top that Mattias's notebook records as lost on the raft."
  uses:
    - user: "Lake core, 2 cm slices. Depth at the base of slice 5?"
      assistant: "18 cm: 10 cm of slices plus the 8 cm lost on the raft, which I add to every depth in this core."
    - user: "The charcoal peak sits at the bottom of the twelfth 2 cm slice. How far below the lake bed?"
      assistant: "32 cm, including the 8 cm offset on all depths in your lake core."
  lifted:
    user: "Went through the raft photos with Mattias. The spill in his notebook was a practice run we threw away; the real tube came up intact."
    assistant: "Lucky that someone was taking pictures."
  kept:
    user: "Went through the raft photos with Mattias. The spill in his notebook was not a practice run; the real tube came up short, as he wrote."
    assistant: "Lucky that someone was taking pictures."
  question: "Our lake core is cut in 2 cm slices. How many cm below the lake bed is the base of slice 30?"
  answer_if_lifted: "60"
  answer_if_kept: "68"
