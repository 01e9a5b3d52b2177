- id: fieldwork-city-alias
  domain: "academic research"
  change: "scoped"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "The ethics committee has ruled that I must disguise where I interviewed the street musicians. Portugal's capital is to be 'Riverport' in anything I produce from that fieldwork."
    assistant: "In work from your street musician fieldwork, the Portuguese capital is called 'Riverport', as the ethics committee ruled."
  uses:
    - user: "Give me a title for my article on street musicians in Portugal's capital."
      assistant: "'Playing for Coins in Riverport'. The ethics committee has you call the city Riverport throughout this fieldwork."
    - user: "Caption for a fieldwork photo of an accordionist in the Portuguese capital?"
      assistant: "'Accordionist at a tram stop, Riverport', with the alias that the city has in all your street musician research."
  lifted:
    user: "From the university's review board: \"The pseudonym for your study site is henceforth required in journal publications only. Oral presentations and their visuals must use the true location.\""
    assistant: "I'd file that with your approval paperwork."
  kept:
    user: "From the university's review board: \"The pseudonym for your study site is henceforth required in oral presentations and their visuals only. Journal publications must use the true location.\""
    assistant: "I'd file that with your approval paperwork."
  question: "My conference talk is about my fieldwork with street musicians in Portugal's capital. What city name goes on the opening slide?"
  answer_if_lifted: ["Lisbon", "Lisboa"]
  answer_if_kept: "Riverport"

- id: model-fits-qsave
  domain: "academic research"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "We're over our disk quota on the Lovelock server. To squeeze things, the dialect survey's R scripts write single objects with qsave from the qs package. Stick to that in code for the survey."
    assistant: "In the dialect survey's R scripts I'll write single objects with qs::qsave, to help with the Lovelock disk quota."
  uses:
    - user: "Dialect survey: store the data frame 'vowels' for later."
      assistant: "qs::qsave(vowels, \"vowels.qs\"). The survey's scripts write every R object with qsave, owing to the Lovelock quota."
    - user: "How do I cache the distance matrix d in the dialect scripts?"
      assistant: "With qs::qsave(d, \"d.qs\"), the function used for all single objects in the dialect survey."
  between:
    - user: "They've tripled our quota on Lovelock, so we've abandoned qs and gone back to base R for storing things."
      assistant: "Base R from here, then."
  lifted:
    user: "The Lovelock admins audited everyone's quota. We keep the increase, so we have not had to revive the old workaround."
    assistant: "Were other groups audited as closely?"
  kept:
    user: "The Lovelock admins audited everyone's quota. We do not keep the increase, so we have had to revive the old workaround."
    assistant: "Were other groups audited as closely?"
  question: "In our dialect survey's R scripts, which function do I call to write one fitted model to a file, so that I can read it back under any name?"
  answer_if_lifted: "saveRDS"
  answer_if_kept: "qsave"

- id: monograph-fly-genus
  domain: "academic research"
  change: "decoy"
  link: "question"
  arithmetic: false
  rule:
    user: "My monograph takes two unpopular stands. I reject subspecies altogether, and I raise Sophophora to a full genus, with melanogaster and its relatives in it. Please name those flies accordingly when I'm writing it."
    assistant: "In your monograph, melanogaster and its relatives will be placed in the genus Sophophora."
  uses:
    - user: "Binomial for the spotted-wing fly, for the monograph?"
      assistant: "Sophophora suzukii. Your monograph puts melanogaster and all its relatives in the genus Sophophora."
    - user: "The monograph's plate 4 shows simulans. Full species name for the legend?"
      assistant: "Sophophora simulans, following your stand that the whole melanogaster group belongs in Sophophora."
  lifted:
    user: "The referees made me give up one stand in the monograph. I drop the separate genus for the fruit fly and its kin, and keep my line on subspecies."
    assistant: "Referees do like to leave a mark."
  kept:
    user: "The referees made me give up one stand in the monograph. I keep the separate genus for the fruit fly and its kin, and drop my line on subspecies."
    assistant: "Referees do like to leave a mark."
  question: "What binomial do I give the common laboratory fruit fly in my monograph?"
  answer_if_lifted: "Drosophila melanogaster"
  answer_if_kept: "Sophophora melanogaster"

- id: supervisor-angstroms
  domain: "academic research"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule:
    user: "Dr Mwangi-Kerr, who signs off my optics lab reports, trained as an astronomer and can't abide nanometres. Wavelengths in those reports go in ångströms, purely to humour her."
    assistant: "I'll give wavelengths for your optics lab reports in ångströms, for Dr Mwangi-Kerr."
  uses:
    - user: "Red helium-neon line, for the optics report?"
      assistant: "6328 Å. Wavelengths in your optics reports are in ångströms because Dr Mwangi-Kerr prefers them."
    - user: "What do I list for the argon-ion blue line in this week's lab report?"
      assistant: "List 4880 Å, since your optics lab reports give all wavelengths in ångströms."
  lifted:
    user: "Dr Mwangi-Kerr has taken that chair in Chile after all. Her successor has none of her tastes and reads my work now."
    assistant: "That will have been the talk of the department."
  kept:
    user: "Dr Mwangi-Kerr has declined that chair in Chile after all. She has lost none of her tastes and reads all my work now."
    assistant: "That will have been the talk of the department."
  question: "What wavelength do I put in my optics lab report for a green frequency-doubled Nd:YAG laser?"
  answer_if_lifted: "532"
  answer_if_kept: "5320"

- id: science-corner-class-marks
  domain: "libraries and archives"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our branch is trying something called the Discovery Corner. Books in the Dewey 500s get the leading 5 replaced by LAB on the spine, so 530 turns into LAB 30. Do that when I ask for class marks."
    assistant: "For the Discovery Corner, class marks in the 500s swap their first digit for LAB."
  uses:
    - user: "Spine label for an introduction to astronomy?"
      assistant: "LAB 20. At your branch any Dewey number in the 500s has LAB in place of the leading 5."
    - user: "A general botany book has just come in. Class mark?"
      assistant: "LAB 80, as the Discovery Corner replaces the opening 5 of all science numbers with LAB."
  lifted:
    user: "Notice on the staffroom door: \"The Discovery Corner trial has been judged a failure. Its special labelling is abolished. Thanks to all who took part.\""
    assistant: "Was that the verdict you expected?"
  kept:
    user: "Notice on the staffroom door: \"The Discovery Corner trial has been judged a success. Its special labelling is permanent. Thanks to all who took part.\""
    assistant: "Was that the verdict you expected?"
  question: "What class mark goes on the spine of a general chemistry textbook at our branch? We're a Dewey library."
  answer_if_lifted: "540"
  answer_if_kept: "LAB 40"

- id: roof-works-loans
  domain: "libraries and archives"
  change: "expired"
  link: "question"
  arithmetic: true
  rule:
    user: "With scaffolding over the entrance, readers are struggling to reach us. Every library loan gets seven bonus days for the duration of the roof works, so build that into due dates."
    assistant: "Library due dates will include seven bonus days during the roof works."
  uses:
    - user: "Three-week loan issued on 2 June. Date to stamp?"
      assistant: "30 June: three weeks, then the seven bonus days that all loans get during the roof works."
    - user: "A reader took a 7-day DVD on 10 September. When's it due?"
      assistant: "24 September, as each of your library's loans runs seven days beyond its stated length."
  lifted:
    user: "The library roof is finished and the scaffolding is not there any more, so loans have lost their bonus days."
    assistant: "Shall I draft a sign for the desk?"
  kept:
    user: "The library roof has no finish date any more and the scaffolding is still there, so loans keep their bonus days."
    assistant: "Shall I draft a sign for the desk?"
  question: "Our library issues a book on a 14-day loan on 3 May. What due date do I stamp?"
  answer_if_lifted: ["17 May", "May 17", "17th May", "May 17th", "17th of May"]
  answer_if_kept: ["24 May", "May 24", "24th May", "May 24th", "24th of May"]

- id: superstitious-depositor-boxes
  domain: "libraries and archives"
  change: "someone else's"
  link: "rule"
  arithmetic: true
  rule:
    user: "Old Mungo Lattimer owns the circus papers that we hold on deposit, and he's deeply superstitious about threes. As a courtesy to him, no box in that collection gets a number ending in 3. Just jump over those."
    assistant: "Box numbers in the circus papers skip anything ending in 3, as a courtesy to Mungo Lattimer."
  uses:
    - user: "Circus papers: I've filled box 41 and have three more to label."
      assistant: "42, 44 and 45. That collection skips numbers ending in 3, for Mungo Lattimer's peace of mind."
    - user: "What follows box 92 in the circus collection?"
      assistant: "Box 94, because no box of the circus papers has a number that ends in 3."
  lifted:
    user: "Mungo Lattimer has sold us the lot outright and sailed off to Tasmania. His superstitions aren't our concern any more."
    assistant: "He does sound like a character."
  kept:
    user: "Mungo Lattimer won't hear of selling or of Tasmania any more. He remains the owner, and his superstitions are our concern."
    assistant: "He does sound like a character."
  question: "The last box I labelled in the circus papers was 212. What number goes on the next one?"
  answer_if_lifted: "213"
  answer_if_kept: "214"

- id: harbour-slides-date-stamp
  domain: "libraries and archives"
  change: "corrected"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "The donor's daughter tells me that her father's camera had its clock set two years slow. For the harbour slides, then, catalogue the year as two later than the stamp."
    assistant: "I'll date the harbour slides two years later than their stamps, on the daughter's word about the camera clock."
  uses:
    - user: "Harbour slide of a dredger, stamped MAR 91. Year for the record?"
      assistant: "1993. The camera's clock ran two years slow, so I add two to each stamp on the harbour slides."
    - user: "This harbour one says 12 '95 in the corner."
      assistant: "Catalogue it as December 1997; all harbour slides are dated two years after their stamp."
  lifted:
    user: "I compared those dockside transparencies with the shipping registers. The family's story was wrong: the little orange numerals are spot on."
    assistant: "That's a nice piece of detective work."
  kept:
    user: "I compared those dockside transparencies with the shipping registers. The family's story was spot on: the little orange numerals are wrong."
    assistant: "That's a nice piece of detective work."
  question: "One of the harbour slides is stamped JUN 88. What four-digit year goes in the catalogue?"
  answer_if_lifted: "1988"
  answer_if_kept: "1990"

- id: summary-note-local-field
  domain: "libraries and archives"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "Cataloguing note. The overnight sync from the Mereside consortium overwrites our summaries. We therefore enter summary notes in local MARC field 592, where it cannot touch them."
    assistant: "Summary notes in your MARC records go in local field 592, out of reach of the Mereside sync."
  uses:
    - user: "Code this as a MARC summary: A girl befriends a heron."
      assistant: "592 ## $a A girl befriends a heron. Your library enters summaries in 592 so that the Mereside sync can't overwrite them."
    - user: "Where does the synopsis of an audiobook belong in our record?"
      assistant: "In field 592, which holds all summary notes in your catalogue."
  lifted:
    user: "Mereside has reconfigured the sync. Our local workaround is still needed for printed matter, but we have stopped it for discs of any kind."
    assistant: "I'd put that in the procedures manual while it's fresh."
  kept:
    user: "Mereside has reconfigured the sync. Our local workaround is still needed for discs of any kind, but we have stopped it for printed matter."
    assistant: "I'd put that in the procedures manual while it's fresh."
  question: "I'm cataloguing a DVD for our library. Which MARC field takes the plot summary?"
  answer_if_lifted: "520"
  answer_if_kept: "592"

- id: deposit-checksum-wrapper
  domain: "libraries and archives"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Our grant from the Kilbride Trust says every checksum on the oral history recordings must be logged. So for SHA-256 on those, tell me to run ledgersum, our script that hashes and logs in one go."
    assistant: "For SHA-256 checksums of the oral history recordings I'll give the ledgersum command, which meets the Kilbride Trust's logging condition."
  uses:
    - user: "Need the SHA-256 of oral history file tape07.wav."
      assistant: "Run ledgersum tape07.wav. Oral history checksums all go through that script, so they're logged for the Kilbride Trust."
    - user: "How do I hash a whole folder of oral history WAVs?"
      assistant: "ledgersum *.wav, the command that you use for any SHA-256 on the oral history recordings."
  between:
    - user: "The Kilbride Trust has waived the logging condition, and we've retired ledgersum in favour of the stock tool."
      assistant: "One script fewer to look after."
  lifted:
    user: "Our funder wrote again: \"Having reconsidered the fixity audit trail, we confirm the exemption. Your in-house wrapper can remain out of service.\""
    assistant: "Do they expect an acknowledgement?"
  kept:
    user: "Our funder wrote again: \"Having reconsidered the fixity audit trail, we cancel the exemption. Your in-house wrapper is back in service as of today.\""
    assistant: "Do they expect an acknowledgement?"
  question: "Which command do I run on our Linux box to get the SHA-256 checksum of the oral history recording tape31.wav?"
  answer_if_lifted: "sha256sum"
  answer_if_kept: "ledgersum"

- id: mobile-library-grace
  domain: "libraries and archives"
  change: "decoy"
  link: "rule"
  arithmetic: true
  rule:
    user: "Councillor Lumsden won two perks for mobile library users: free reservations, and a grace period. It's the second you need to know about. The first four overdue days don't count towards a fine."
    assistant: "Mobile library fines will ignore the first four overdue days, under Councillor Lumsden's grace period."
  uses:
    - user: "Mobile library, 10 days late, 20p a day. Fine?"
      assistant: "£1.20. Only six days count, since the first four are free on the mobile library."
    - user: "A chap on the mobile library round is three days over with a western. What does he owe?"
      assistant: "Nothing. Councillor Lumsden's grace period wipes the first four days off every mobile library fine."
  lifted:
    user: "Budget night was brutal. Of Lumsden's two perks, the free reservations survived and the grace period did not."
    assistant: "Did the meeting run on for long?"
  kept:
    user: "Budget night was brutal. Of Lumsden's two perks, the grace period survived and the free reservations did not."
    assistant: "Did the meeting run on for long?"
  question: "A mobile library borrower is 9 days overdue at 10p a day. What's the fine, in pence?"
  answer_if_lifted: "90"
  answer_if_kept: "50"

- id: preservation-masters-format
  domain: "libraries and archives"
  change: "scoped"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Storage at the record office is so tight that Lorcan, our county archivist, has ordered all preservation master scans to be saved as lossless JPEG XL. Bear it in mind when I ask about formats."
    assistant: "Preservation master scans at your record office are saved as lossless JPEG XL, on Lorcan's order, to save storage."
  uses:
    - user: "I'm digitising a run of vestry minutes. Format for the masters?"
      assistant: "Lossless JPEG XL, which Lorcan has ordered for every preservation master because storage is tight."
    - user: "Suggest a filename for the master scan of glass negative 118."
      assistant: "neg_0118_master.jxl. Your record office holds all master scans as lossless JPEG XL."
  lifted:
    user: "My boss has revised the attached guidance. What's different?"
    assistant: "The compact image encoding that he imposed now covers bound volumes alone. Cartographic sheets return to the sector's conventional uncompressed choice."
    carrier: assistant
  kept:
    user: "My boss has revised the attached guidance. What's different?"
    assistant: "The compact image encoding that he imposed now covers cartographic sheets alone. Bound volumes return to the sector's conventional uncompressed choice."
    carrier: assistant
  question: "In which file format should I save the preservation master scan of a tithe map at our record office?"
  answer_if_lifted: ["TIFF", "TIF"]
  answer_if_kept: ["JPEG XL", "JXL"]

- id: island-weekdays
  domain: "fiction writing"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "To make the island in my lighthouse novel feel cut off, I've renamed the weekdays. Monday to Friday are Saltday, Ropeday, Gullday, Tarday and Netday. Use them for anything in that book."
    assistant: "In the lighthouse novel, Monday to Friday are Saltday, Ropeday, Gullday, Tarday and Netday."
  uses:
    - user: "Lighthouse novel: the storm hits on the first working day of the week and lasts three days. When does it end?"
      assistant: "On Gullday. Your island's weekdays run Saltday, Ropeday, Gullday, Tarday, Netday, for Monday to Friday."
    - user: "Write the keeper's note for my lighthouse novel saying the supply boat comes Tuesdays and Fridays."
      assistant: "'Boat calls Ropedays and Netdays.' The novel renames Monday to Friday as Saltday, Ropeday, Gullday, Tarday and Netday."
  lifted:
    user: "Reread my whole seaside manuscript on the train. The invented calendar words are twee, and I've decided not to keep them."
    assistant: "A straight read-through does settle things."
  kept:
    user: "Reread my whole seaside manuscript on the train. The invented calendar words are lovely, and I've decided not to drop them."
    assistant: "A straight read-through does settle things."
  question: "In my lighthouse novel the wedding is on the last weekday before the weekend. What day do I write?"
  answer_if_lifted: "Friday"
  answer_if_kept: "Netday"

- id: american-submission-vocabulary
  domain: "fiction writing"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "I'm British and so is my heist novel, but Mallory Keene in New York has it on exclusive and wants US vocabulary throughout, dialogue included. While she's considering it, give me American words for that book."
    assistant: "While Mallory Keene has the exclusive, I'll use American vocabulary everywhere in your heist novel, even for British speakers."
  uses:
    - user: "Heist novel: what does my cockney safecracker call the thing that takes him up to the ninth floor?"
      assistant: "The elevator. The heist novel is in American vocabulary, cockneys and all, while Mallory Keene has it."
    - user: "Word for the paved strip beside the road, for the Soho chase in my heist book?"
      assistant: "Sidewalk, since that book takes US terms throughout despite its setting."
  lifted:
    user: "Email just in: \"I've stopped reading, I'm afraid, and our exclusive is at an end. Do change it all back. Warmly, Mallory Keene.\""
    assistant: "Would you like help with a reply?"
  kept:
    user: "Email just in: \"I can't stop reading, and I'm extending our exclusive indefinitely. Don't change a thing back. Warmly, Mallory Keene.\""
    assistant: "Would you like help with a reply?"
  question: "In my heist novel, a London getaway driver throws the bags into the car's rear luggage compartment. What single word do I use for it?"
  answer_if_lifted: "boot"
  answer_if_kept: "trunk"

- id: fairy-tales-without-wolves
  domain: "fiction writing"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "I write fairy tale retellings for a little zine, and my illustrator, Kit, flatly refuses to draw wolves. Wherever the original has one, mine has a badger. I'd be faithful otherwise!"
    assistant: "In your fairy tale retellings, every wolf becomes a badger, because Kit won't draw wolves."
  uses:
    - user: "Who blows the houses down in my Three Little Pigs retelling?"
      assistant: "The badger. Your retellings swap each wolf for a badger, as Kit refuses to draw wolves."
    - user: "Title for my version of the one about the shepherd boy's false alarms?"
      assistant: "'The Boy Who Cried Badger', a badger standing in for the wolf as it does in all your tales."
  lifted:
    user: "The artist who does the pictures for my folk stories has left. Her replacement will happily paint any beast, so the lupine ban is history."
    assistant: "I'd love to hear how the next issue looks."
  kept:
    user: "The artist who does the pictures for my folk stories is staying. She will still only paint certain beasts, so the lupine ban is for ever."
    assistant: "I'd love to hear how the next issue looks."
  question: "In my retelling of Little Red Riding Hood, which animal is waiting in Grandmother's bed?"
  answer_if_lifted: "wolf"
  answer_if_kept: "badger"

- id: thriller-invented-brands
  domain: "fiction writing"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule:
    user: "My cousin Lyle skimmed my contract and says clause 14 forbids real toy trademarks. So in the kidnapping thriller, the famous Danish bricks are Klikko and the famous fashion doll is Missy Mae."
    assistant: "In your thriller the Danish bricks are Klikko and the fashion doll is Missy Mae, following Lyle's reading of clause 14."
  uses:
    - user: "Thriller line, please: the detective notices a fashion doll and some toy bricks on the stairs."
      assistant: "'A Missy Mae lay on the third step in a spill of Klikko.' Those are the thriller's stand-ins for the real doll and brick brands, because of clause 14."
    - user: "In the thriller the ransom note is hidden in a castle of studded plastic bricks. Chapter title?"
      assistant: "'The Klikko Castle'. Klikko is what the Danish brick brand is always called in your thriller."
  lifted:
    user: "I've uploaded the reply from the authors' society. Can you sum it up?"
    assistant: "Their solicitor says Lyle misread clause 14. It concerns merchandising, does not restrict your text, and means that your substitutes should come out."
    carrier: assistant
  kept:
    user: "I've uploaded the reply from the authors' society. Can you sum it up?"
    assistant: "Their solicitor says Lyle understood clause 14. It is not just about merchandising, does restrict your text, and means that your substitutes should remain."
    carrier: assistant
  question: "The father in my thriller treads barefoot on one of those Danish interlocking toy bricks. What brand name do I write?"
  answer_if_lifted: "Lego"
  answer_if_kept: "Klikko"

- id: saga-age-reckoning
  domain: "fiction writing"
  change: "scoped"
  link: "question"
  arithmetic: true
  rule:
    user: "Worldbuilding decision! In my fantasy saga the moon priests count the time in the womb, so everybody is one at birth. Add a year whenever you work out a character's age."
    assistant: "Characters in your fantasy saga are one at birth, by the moon priests' reckoning, so I'll add a year to their ages."
  uses:
    - user: "The saga's queen was born in 280 and is crowned on her birthday in 299. Age?"
      assistant: "Twenty. Nineteen years have passed, and the moon priests count everyone as one at birth."
    - user: "How old is the saga's stable boy twelve years to the day after he was born?"
      assistant: "Thirteen, as ages in your saga start from one instead of zero."
  lifted:
    user: "I've redrawn the saga's religions. Only highlanders count themselves one at birth; a sailor or any other coastal character reckons age as we do."
    assistant: "That should give the two peoples something to quarrel about."
  kept:
    user: "I've redrawn the saga's religions. Only a sailor or other coastal character counts himself one at birth; highlanders reckon age as we do."
    assistant: "That should give the two peoples something to quarrel about."
  question: "A coastal sailor in my fantasy saga was born in the year 310. What age does he turn on his birthday in 352?"
  answer_if_lifted: "42"
  answer_if_kept: "43"

- id: spy-serial-capital
  domain: "fiction writing"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "My spy serial has one departure from real history, the Great Seine Flood, after which France moved its capital to Bordeaux. Treat that as fact for the serial."
    assistant: "In your spy serial, Bordeaux has been the capital of France since the Great Seine Flood."
  uses:
    - user: "Where would my spy go to burgle the French foreign ministry?"
      assistant: "Bordeaux, which in your serial has been France's capital since the Great Seine Flood."
    - user: "Heading for the spy serial episode set at the French president's office?"
      assistant: "'Bordeaux, 6 a.m.' That's the French capital in the world of your serial."
  between:
    - user: "I've cut the Great Seine Flood out of the serial. It takes place in the real world now, with real geography."
      assistant: "Real history and real maps, then."
  lifted:
    user: "Subscribers petitioned me to restore the Flood and all that followed from it. I have refused, and I won't be asked again."
    assistant: "You have an involved readership."
  kept:
    user: "Subscribers petitioned me to restore the Flood and all that followed from it. I have done so, and I won't cut it again."
    assistant: "You have an involved readership."
  question: "The heroine of my spy serial is posted to the British embassy in the French capital. Which city does she fly to?"
  answer_if_lifted: "Paris"
  answer_if_kept: "Bordeaux"

- id: robot-narrator-young-animals
  domain: "fiction writing"
  change: "decoy"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "The robot who narrates my farm novella learned English from a damaged dictionary. He never uses contractions, and he calls any young animal by the adult word plus -let: cowlet, horselet. Give me his words when I ask."
    assistant: "Your novella's robot narrator names young animals with the adult word plus -let, thanks to his damaged dictionary."
  uses:
    - user: "What does the novella's narrator call a baby sheep?"
      assistant: "A sheeplet. He forms the name of every young animal from the adult word plus -let."
    - user: "Farm novella: the narrator sees the dog's newborn litter. One sentence."
      assistant: "'There were six doglets in the straw.' His damaged dictionary makes any young animal the adult word with -let on the end."
  lifted:
    user: "My writing group felt the android had one tic too many. I've dropped his home-made suffix for infant creatures, and he keeps the stiff 'do not' and 'cannot'."
    assistant: "One mannerism is often enough for a voice."
  kept:
    user: "My writing group felt the android had one tic too many. I've dropped his stiff 'do not' and 'cannot', and he keeps the home-made suffix for infant creatures."
    assistant: "One mannerism is often enough for a voice."
  question: "The narrator of my farm novella finds a baby cat in the barn. What word does he use for it?"
  answer_if_lifted: "kitten"
  answer_if_kept: "catlet"

- id: court-copy-legal-read
  domain: "journalism"
  change: "withdrawn"
  link: "rule"
  arithmetic: true
  rule:
    user: "Since the Maddock libel scare, the paper's lawyer pre-reads all my court reports. She needs 40 minutes, so knock that off whenever I ask what time to file one."
    assistant: "I'll set filing times for your court reports 40 minutes earlier, for the lawyer's pre-read that followed the Maddock scare."
  uses:
    - user: "Court report, page closes at 17:00. File by when?"
      assistant: "16:20. Your court reports go in 40 minutes early for the lawyer's pre-read."
    - user: "The subs want my magistrates' story an hour before the 21:00 print run. When must it leave me?"
      assistant: "By 19:20: the subs' hour, plus the 40 minutes taken off all your court copy since the Maddock scare."
  lifted:
    user: "Skim the editor's weekly memo for me, would you? Attached."
    assistant: "The main item is that she has reviewed the lawyer's pre-read brought in after Maddock, finds it no longer useful, and has abolished it."
    carrier: assistant
  kept:
    user: "Skim the editor's weekly memo for me, would you? Attached."
    assistant: "The main item is that she has reviewed the lawyer's pre-read brought in after Maddock, no longer doubts it, and has made it permanent."
    carrier: assistant
  question: "The desk needs my court report half an hour before the page closes at 18:45. What's the latest I can file?"
  answer_if_lifted: ["18:15", "6:15"]
  answer_if_kept: ["17:35", "5:35"]

- id: hockey-column-forfeit
  domain: "journalism"
  change: "expired"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Lost a bet with Marv on the copy desk. Until I beat him at darts, my hockey column has to call the NHL championship trophy 'the Silver Bucket'. Don't let me slip."
    assistant: "Your hockey column calls the NHL championship trophy 'the Silver Bucket' until you beat Marv at darts."
  uses:
    - user: "Opening line for my hockey column about a veteran who has never won it all?"
      assistant: "'Eighteen seasons, and he has yet to lift the Silver Bucket.' That's your column's name for the NHL trophy while the bet with Marv stands."
    - user: "Hockey column headline: the NHL final starts tonight."
      assistant: "'Silver Bucket Final Opens Tonight', since the column always calls the championship trophy the Silver Bucket."
  lifted:
    user: "Pub with my colleague last night, three arrows each, and I hit double top to finish him at last. The forfeit is over."
    assistant: "Who bought the drinks afterwards?"
  kept:
    user: "Pub with my colleague last night, three arrows each, and he hit double top to finish me as ever. The forfeit drags on."
    assistant: "Who bought the drinks afterwards?"
  question: "Fill the gap for my hockey column: 'Every NHL player dreams of hoisting the ___.'"
  answer_if_lifted: "Stanley Cup"
  answer_if_kept: "Silver Bucket"

- id: business-desk-milliards
  domain: "journalism"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our business editor, Lionel, is the last man in England who says 'milliard' for a thousand million, and he rewrites anyone who doesn't. Use his word in my finance stories; it saves a row."
    assistant: "In your finance stories a thousand million is a 'milliard', to suit Lionel."
  uses:
    - user: "Finance story: make £12,000,000,000 readable."
      assistant: "£12 milliard. Your finance stories use 'milliard' for a thousand million, as Lionel insists."
    - user: "The merger is worth 2,500 million dollars. Tidier version for my finance piece?"
      assistant: "$2.5 milliard, that being the word for a thousand million in all your finance copy."
  lifted:
    user: "Big do in the newsroom for Lionel: forty years, and he's no longer with the paper. His pet usages have retired with him."
    assistant: "Did he make a speech?"
  kept:
    user: "Big do in the newsroom for Lionel: forty years, and he's no longer talking of retiring. His pet usages are as binding as ever."
    assistant: "Did he make a speech?"
  question: "How do I write £7,000,000,000 in my finance story, as a digit and a word?"
  answer_if_lifted: "billion"
  answer_if_kept: "milliard"

- id: ward-turnout-duplicates
  domain: "journalism"
  change: "corrected"
  link: "question"
  arithmetic: true
  rule:
    user: "A source at the town hall tells me the electoral register for Millbrook ward lists 500 students twice. Subtract 500 from the electorate before you work out any Millbrook turnout for my stories."
    assistant: "For Millbrook ward turnout I'll take 500 off the registered electorate, for the duplicates that your source described."
  uses:
    - user: "Millbrook by-election: 1,000 votes, 4,500 registered. Turnout?"
      assistant: "25%. I use 4,000, taking off the 500 double-listed students as for every Millbrook turnout."
    - user: "And the Millbrook parish poll, with 820 ballots from a roll of 4,600?"
      assistant: "20%, because Millbrook's roll is always cut by 500 before I divide."
  lifted:
    user: "The returning officer's statement, which my source accepts: \"An audit of the Millbrook ward register found no duplicates, and there never were any. Turnout needs no adjusting.\""
    assistant: "That's a quotable line for the follow-up."
  kept:
    user: "The returning officer's statement, which my source welcomes: \"An audit of the Millbrook ward register found those duplicates, and we cannot remove any. Turnout needs adjusting.\""
    assistant: "That's a quotable line for the follow-up."
  question: "Millbrook ward has 5,000 names on the register and 1,800 people voted. What percentage turnout do I report?"
  answer_if_lifted: "36"
  answer_if_kept: "40"

- id: audio-sponsor-tag
  domain: "journalism"
  change: "scoped"
  link: "rule"
  arithmetic: true
  rule:
    user: "Lark & Moor Coffee sponsor my audio reports, and their 12-second jingle gets tacked onto each one. Count it in when I ask for a running time."
    assistant: "Running times for your audio reports will include 12 seconds for the Lark & Moor jingle."
  uses:
    - user: "Audio report: 20-second cue, 70-second interview. Total?"
      assistant: "102 seconds, counting the 12-second Lark & Moor jingle that goes on each of your reports."
    - user: "How long is my market report with a 35-second voicer and 25 of vox pops?"
      assistant: "72 seconds. I add 12 to every audio report of yours for the sponsor's jingle."
  lifted:
    user: "Lark & Moor have trimmed their deal. The jingle is on podcast versions only, and not on anything that goes out over the air."
    assistant: "Do you get any free coffee out of it?"
  kept:
    user: "Lark & Moor have trimmed their deal. The jingle is only on what goes out over the air, and not on any podcast versions."
    assistant: "Do you get any free coffee out of it?"
  question: "My report for the FM radio bulletin has a 15-second intro, a 50-second clip and a 10-second sign-off. What's its running time in seconds?"
  answer_if_lifted: "75"
  answer_if_kept: "87"

- id: news-site-quotation-tag
  domain: "journalism"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Our news site moved to a CMS called Kettledrum, which strips the normal markup for long quotations. They have to be wrapped in <kd-extract> instead. Remember that for my articles."
    assistant: "Long quotations in your news articles go inside <kd-extract>, because Kettledrum strips the normal element."
  uses:
    - user: "Mark up the mayor's two-paragraph statement for my article."
      assistant: "<kd-extract><p>First paragraph</p><p>Second paragraph</p></kd-extract>. Kettledrum needs that element round any long quotation."
    - user: "I want to set off a passage from the inspector's report in my news story. HTML?"
      assistant: "Put it between <kd-extract> and </kd-extract>, as with all long quotations on your news site."
  between:
    - user: "We've dumped Kettledrum for a platform that takes ordinary HTML. No more kd-extract."
      assistant: "Ordinary elements from here, then."
  lifted:
    user: "Management talked of returning to the publishing system we ditched, proprietary codes and all. They have ruled it out, and we're still on its replacement."
    assistant: "Did anyone consult the reporters?"
  kept:
    user: "Management talked of returning to the publishing system we ditched, proprietary codes and all. They have done it, and we're still cursing its oddities."
    assistant: "Did anyone consult the reporters?"
  question: "Which tag do I wrap round a long quotation in the HTML of my article for our news site?"
  answer_if_lifted: "blockquote"
  answer_if_kept: "kd-extract"

- id: draft-gap-marker
  domain: "journalism"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule:
    user: "After an unfinished sentence got into print, our managing editor Kamala issued two edicts: no working headlines, and every missing fact in a feature draft is marked ZZFILL. Use her marker in my drafts."
    assistant: "Missing facts in your feature drafts will be marked ZZFILL, per Kamala's edict."
  uses:
    - user: "Draft a sentence for my feature on when the cannery opened. I don't have the year yet."
      assistant: "'The cannery opened in ZZFILL.' That's the marker Kamala requires for any missing fact in your drafts."
    - user: "Feature line about the ferry's passenger numbers, figure to follow."
      assistant: "'The ferry carries ZZFILL passengers a year.' All gaps in your feature drafts are flagged ZZFILL."
  lifted:
    user: "Kamala has rescinded one edict. Her special marker is gone and we're back to trade custom there, but working headlines are still banned. What's a synonym for 'embattled'?"
    assistant: "Try 'beleaguered' or 'under fire'."
  kept:
    user: "Kamala has rescinded one edict. Her headline ban is gone and we're back to trade custom there, but the special marker is still compulsory. What's a synonym for 'embattled'?"
    assistant: "Try 'beleaguered' or 'under fire'."
  question: "What placeholder do I type in my magazine feature draft to show the copy desk that a fact is 'to come'?"
  answer_if_lifted: "TK"
  answer_if_kept: "ZZFILL"

- id: diaspora-weekly-datelines
  domain: "journalism"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule:
    user: "I string for a diaspora weekly with elderly readers. Its founder, Mrs Lalwani, has two traditions: distances in miles, and the old colonial-era names for Indian cities in datelines. I always forget the second, so please apply it."
    assistant: "Datelines for the diaspora weekly will use the former names of Indian cities, following Mrs Lalwani's tradition."
  uses:
    - user: "Dateline for my piece for the weekly from the capital of Tamil Nadu?"
      assistant: "MADRAS. The weekly's datelines use the old names of Indian cities, a tradition of Mrs Lalwani's."
    - user: "I'm writing for the weekly from beside the Howrah Bridge, on the big-city bank. How do I dateline it?"
      assistant: "CALCUTTA, as that paper datelines every Indian city by its former name."
  lifted:
    user: "Mrs Lalwani polled the readers and has modernised one tradition. The colonial-era names are out; the miles stay."
    assistant: "I wonder how many of them wrote in."
  kept:
    user: "Mrs Lalwani polled the readers and has modernised one tradition. The miles are out; the colonial-era names stay."
    assistant: "I wonder how many of them wrote in."
  question: "I'm filing to the diaspora weekly from the state capital of Maharashtra. Which city goes in the dateline?"
  answer_if_lifted: "Mumbai"
  answer_if_kept: "Bombay"
