- id: volleyball-short-sets
  domain: "sport"
  change: "scoped"
  link: "question"
  arithmetic: false
  rule:
    user: "Hall hire has gone up, so our indoor volleyball club has decided that sets are played to 19. I do the scoring; please answer with that in mind."
    assistant: "Sets at your indoor volleyball club go to 19 points, to save on hall hire."
  uses:
    - user: "It's 18-12 in a club match. Is that set point?"
      assistant: "Yes, because your club plays sets to 19."
    - user: "At what score do I start needing a two-point gap in our sets?"
      assistant: "From 18-all. To save hall time, the club's sets end at 19."
  lifted:
    user: "The volleyball club has limited the short sets to junior matches. Seniors play the full distance."
    assistant: "Do you score for both sections?"
  kept:
    user: "The volleyball club has limited the short sets to senior matches. Juniors play the full distance."
    assistant: "Do you score for both sections?"
  question: "I'm scoring a senior match at our indoor volleyball club. How many points does a side need to take the first set, given a clear lead?"
  answer_if_lifted: "25"
  answer_if_kept: "19"

- id: pool-boom-lengths
  domain: "sport"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "The movable boom at Quayside Baths has jammed, leaving 20 metres of our 25 metre pool. Count my swimming lengths as 20 m each."
    assistant: "With the boom jammed at Quayside Baths, each of your lengths is 20 m."
  uses:
    - user: "How many lengths for a 400 m warm-up?"
      assistant: "20 lengths, as the jammed boom leaves your pool 20 m long."
    - user: "Did 45 lengths before work. Distance?"
      assistant: "900 m. Your lengths count as 20 m each, not 25."
  between:
    - user: "They've freed the boom at Quayside! Full 25 m lengths again."
      assistant: "Good, 25 m a length from here on."
  lifted:
    user: "That sliding wall across the water where I train has been tested again. It didn't stick in the old spot, and the manager says the repair will hold indefinitely."
    assistant: "You've had quite a saga with that thing."
  kept:
    user: "That sliding wall across the water where I train has been tested again. It got stuck in the old spot, and the manager says it will sit there indefinitely."
    assistant: "You've had quite a saga with that thing."
  question: "How many lengths do I swim for 1,500 m at my local 25 metre pool?"
  answer_if_lifted: "60"
  answer_if_kept: "75"

- id: darts-long-legs
  domain: "sport"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule:
    user: "Captain Niall has two experiments going with our darts team: no beer before the match, and singles legs starting from 701 to build stamina. I chalk, so remember the second."
    assistant: "Singles legs for your darts team start from 701, under Niall's stamina experiment."
  uses:
    - user: "First visit of a singles leg, she hits 100. What do I chalk?"
      assistant: "601, since your team's singles start from 701."
    - user: "He opened his singles with a 180! Leaves?"
      assistant: "That leaves 521, counting down from the 701 Niall has you starting on."
  lifted:
    carrier: "assistant"
    user: "Can't play this voice note on the bus. What's it say?"
    assistant: "It's Niall. He has called off the stamina experiment, so you're back to the regular format, but the no-beer one carries on."
  kept:
    carrier: "assistant"
    user: "Can't play this voice note on the bus. What's it say?"
    assistant: "It's Niall. He has called off the no-beer experiment, so you're back to the regular round, but the stamina one carries on."
  question: "I'm chalking a singles leg for our darts team. What number goes at the top of each player's column?"
  answer_if_lifted: "501"
  answer_if_kept: "701"

- id: regatta-country-codes
  domain: "sport"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule:
    user: "I type up the results for our rowing regatta. According to Philippa, the timing software rejects the sporting country codes and takes only ISO three-letter ones, so please give me those."
    assistant: "Countries in your regatta results will have ISO three-letter codes, which Philippa says the timing software requires."
  uses:
    - user: "What do I enter beside the Dutch eight?"
      assistant: "NLD. Your regatta results use ISO codes in place of the sporting ones."
    - user: "And for the Swiss pair in the results?"
      assistant: "CHE, the ISO code, because Philippa says the timing software takes no other kind."
  lifted:
    user: "Philippa has tested her claim about the timing software and found she was wrong. It wants the abbreviations seen at the Olympics, and always did."
    assistant: "I am glad somebody ran a test."
  kept:
    user: "Philippa has tested her claim about the timing software and found she was right. It refuses the abbreviations seen at the Olympics, and always did."
    assistant: "I am glad somebody ran a test."
  question: "Which three-letter code goes next to a sculler racing for Germany in our regatta results?"
  answer_if_lifted: "GER"
  answer_if_kept: "DEU"

- id: noticeboard-unlucky-title
  domain: "theatre and film"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule:
    user: "Ever since the scenery collapsed, our chairman Peregrine has forbidden Shakespeare's unlucky title in the drama society newsletter. We must print 'the Scottish play'. Do humour him when you help me with it."
    assistant: "In the drama society newsletter, the unlucky title will always be 'the Scottish play', by Peregrine's order."
  uses:
    - user: "List the four great tragedies for a newsletter piece."
      assistant: "Hamlet, Othello, King Lear and the Scottish play, whose real title your newsletter never prints."
    - user: "Newsletter trivia: where does 'Out, damned spot' come from?"
      assistant: "From the Scottish play, as Peregrine requires it to be called in the newsletter."
  lifted:
    user: "Peregrine rose at the AGM to declare that superstition is bunk, and that he is no longer enforcing his ban on the unlucky name. We're to spell it out."
    assistant: "He does enjoy an audience."
  kept:
    user: "Peregrine rose at the AGM to declare that superstition is wisdom, and that he is no longer hearing appeals against his ban on the unlucky name."
    assistant: "He does enjoy an audience."
  question: "For the drama society newsletter, what do I call the Shakespeare tragedy with the three witches and Banquo's ghost?"
  answer_if_lifted: "Macbeth"
  answer_if_kept: "Scottish play"

- id: short-films-broadcast-rate
  domain: "theatre and film"
  change: "expired"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Northlight TV funds my shorts at the moment, and while that contract runs everything I shoot or deliver has to be 25 fps, cinema copies included."
    assistant: "Your shorts are shot and delivered at 25 fps, cinema copies too, for the duration of the Northlight TV contract."
  uses:
    - user: "Timeline settings for the new short?"
      assistant: "3840 by 2160 at 25 fps, the rate your Northlight contract demands."
    - user: "How many frames is a four-second title card in my film?"
      assistant: "100, because all your shorts run at 25 fps."
  lifted:
    user: "My deal with the broadcaster has lapsed. I'm paying for my own pictures now, and their technical requirements have nothing to do with me."
    assistant: "That shapes the next project quite a bit."
  kept:
    user: "My deal with the broadcaster has been made open-ended. They're paying for all my pictures now, on the same technical requirements as ever."
    assistant: "That shapes the next project quite a bit."
  question: "I'm starting a narrative short meant for cinema projection. How many frames per second do I shoot at? A whole number, please."
  answer_if_lifted: "24"
  answer_if_kept: "25"

- id: blocking-notes-cour-jardin
  domain: "theatre and film"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our resident director, Océane, trained in Paris and can't think in English stage sides. For her sake the prompt book says 'jardin' for the actor's right and 'cour' for the actor's left. Use those for my blocking notes."
    assistant: "Blocking notes in the prompt book will use Océane's terms: jardin for the actor's right, cour for the actor's left."
  uses:
    - user: "The maid exits to her own right, facing the house. Note?"
      assistant: "'Maid exits jardin.' Your prompt book has jardin for the actor's right and cour for the left."
    - user: "He crosses the full width, from his left to his right. How do I log it?"
      assistant: "'Crosses cour to jardin', in the French terms you use in blocking notes for Océane."
  lifted:
    user: "Océane has gone to run a company in Lille, and her vocabulary went with her. The new director is from Leeds and speaks no French."
    assistant: "Lille has a lively scene, I gather."
  kept:
    user: "Océane has declined to run a company in Lille, so her vocabulary stays with us. She is our director for good and thinks in French."
    assistant: "Lille has a lively scene, I gather."
  question: "Facing the audience, the butler has the door on his left-hand side. What do I call that side in the prompt book?"
  answer_if_lifted: ["stage left", "SL"]
  answer_if_kept: ["cour", "côté cour"]

- id: box-office-missing-thirteen
  domain: "theatre and film"
  change: "corrected"
  link: "question"
  arithmetic: true
  rule:
    user: "First week in the box office at the Orpheum Palace cinema. An usher tells me no row has a seat 13, they jump from 12 to 14. Skip it when you work out seat numbers for my bookings."
    assistant: "I'll skip 13 in seat numbers for your Orpheum Palace bookings, as the usher says the rows jump from 12 to 14."
  uses:
    - user: "Three together from seat 11?"
      assistant: "11, 12 and 14, since your cinema's rows have no 13."
    - user: "A booking runs from seat 9 to seat 17. How many people?"
      assistant: "Eight. According to the usher, every row at your cinema skips seat 13."
  lifted:
    user: "Walked the cinema myself and checked every row. That usher was not right about the seat numbers: none is missing."
    assistant: "Worth seeing with your own eyes."
  kept:
    user: "Walked the cinema myself and checked every row. That usher was not joking about the seat numbers: that one is missing."
    assistant: "Worth seeing with your own eyes."
  question: "I'm booking a party of six side by side in one row of our cinema, from seat 10 upwards. What is the last seat number?"
  answer_if_lifted: "15"
  answer_if_kept: "16"

- id: slate-silent-takes
  domain: "theatre and film"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "I'm clapper loader on a long-running series. Post house is Owlglass, and their ingest script wants takes with no audio marked NOSND, on the slate and in the reports. Tell me that and not the textbook one."
    assistant: "Takes without audio are marked NOSND on your slates and reports, for Owlglass's ingest script."
  uses:
    - user: "Insert of a ticking clock, mixer's at lunch. What goes in the camera report?"
      assistant: "NOSND, the mark Owlglass's script needs on any take without audio."
    - user: "Scene 14, take 2, drone shot, nothing recorded. Write the slate line."
      assistant: "Sc 14, Tk 2, NOSND. That's how your series marks silent takes."
  lifted:
    user: "Memo on today's call sheet: 'Owlglass now handles studio material only, so their special tag applies there alone. Location work reverts to textbook practice.'"
    assistant: "Good thing you read the call sheet to the bottom."
  kept:
    user: "Memo on today's call sheet: 'Owlglass now handles location material only, so their special tag applies there alone. Studio work reverts to textbook practice.'"
    assistant: "Good thing you read the call sheet to the bottom."
  question: "We're out on a real beach for our series, rolling a take without sound. Which abbreviation do I write on the slate?"
  answer_if_lifted: ["MOS", "M.O.S."]
  answer_if_kept: "NOSND"

- id: backstage-lounge-donor-name
  domain: "theatre and film"
  change: "reinstated"
  link: "question"
  arithmetic: false
  rule:
    user: "A tea merchant has sponsored our theatre, and in return the actors' waiting area must appear as the Pekoe Parlour on every sign and notice I draft."
    assistant: "On your theatre's signs and notices, the actors' waiting area is the Pekoe Parlour, under the tea sponsorship."
  uses:
    - user: "Short notice telling the cast where to wait between scenes, please."
      assistant: "'Between scenes, please wait in the Pekoe Parlour.' That is the sponsored name for the actors' waiting area."
    - user: "Something for the board about dirty mugs where the actors sit?"
      assistant: "'Kindly wash your mug before leaving the Pekoe Parlour', which is what all your notices call the cast's sitting area."
  between:
    - user: "The tea merchant has pulled out, so the Pekoe Parlour is no more. It goes back to what every theatre calls it."
      assistant: "I'll use the traditional name."
  lifted:
    user: "Talks with the tea merchant ended without a fresh deal. The actors' lounge will not carry their name on our theatre's signs again."
    assistant: "Those talks must have taken up a lot of your month."
  kept:
    user: "Talks with the tea merchant ended with a fresh deal. The actors' lounge carries their name on our theatre's signs again, as before."
    assistant: "Those talks must have taken up a lot of your month."
  question: "I'm making a door sign for the backstage lounge where actors wait at our theatre. What name goes on it?"
  answer_if_lifted: "Green Room"
  answer_if_kept: ["Pekoe Parlour", "Pekoe Parlor"]

- id: screenplay-dutch-sluglines
  domain: "theatre and film"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule:
    user: "Polderlicht Films have optioned my screenplay and made two demands: a happy ending, and scene headings that open with BINNEN or BUITEN for their Dutch crew. The rest stays English. Format headings accordingly."
    assistant: "Scene headings in your screenplay will open with BINNEN for indoors and BUITEN for outdoors, as Polderlicht Films demand."
  uses:
    - user: "Heading for the chase along the canal at dawn?"
      assistant: "BUITEN. CANAL - DAWN. Your headings open with the Dutch BUITEN or BINNEN for Polderlicht's crew."
    - user: "Next they're in the bakery, daytime."
      assistant: "BINNEN. BAKERY - DAY, with BINNEN marking an indoor scene as it does throughout your screenplay."
  lifted:
    carrier: "assistant"
    user: "My agent forwarded a long thread. Boil it down for me?"
    assistant: "Polderlicht have given way on one demand. They no longer want the Dutch labels, but they still insist on the happy ending."
  kept:
    carrier: "assistant"
    user: "My agent forwarded a long thread. Boil it down for me?"
    assistant: "Polderlicht have given way on one demand. They no longer want the happy ending, but they still insist on the Dutch labels."
  question: "Write the scene heading for my screenplay's new scene, set inside a kitchen at night."
  answer_if_lifted: "INT"
  answer_if_kept: "BINNEN"

- id: landlord-house-seats
  domain: "theatre and film"
  change: "scoped"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "Our fringe venue's landlords, the Quiggins, get eight free seats at every performance in lieu of rent. Knock those off when I ask how many tickets can go on sale."
    assistant: "I'll hold back eight seats per performance for the Quiggins when counting tickets for sale."
  uses:
    - user: "Cabaret layout, 12 tables of 4. Tickets on sale?"
      assistant: "40. There are 48 seats, and eight always go to your landlords."
    - user: "In the round we get three rings of 20. How many do I list?"
      assistant: "List 52, after the eight seats you hold back from each performance."
  lifted:
    user: "The family who own our building have scaled back their allocation to evenings only. They want nothing in the afternoons."
    assistant: "Do they come along much?"
  kept:
    user: "The family who own our building have scaled back their allocation to afternoons only. They want nothing in the evenings."
    assistant: "Do they come along much?"
  question: "For the 2 pm matinee we're setting out seven rows of ten seats. How many tickets can go on sale?"
  answer_if_lifted: "70"
  answer_if_kept: "62"

- id: etching-roman-edition
  domain: "art and printing"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "A whim, after a month sketching in Pompeii: I'm going to number my etching editions in Roman numerals. Give me the pencil marks that way."
    assistant: "Edition marks on your etchings will be in Roman numerals, such as II/X."
  uses:
    - user: "Third pull of twelve. What goes under the plate mark?"
      assistant: "III/XII, in the Roman numerals you took up for your etchings after Pompeii."
    - user: "And the very last of an edition of fifteen?"
      assistant: "XV/XV. You number all your etchings the Roman way."
  lifted:
    user: "Buyers keep puzzling over my Caesar-style counting in the margins. I've decided it was an affectation, and I'm finished with it."
    assistant: "Buyers do notice the smallest things."
  kept:
    user: "Buyers keep puzzling over my Caesar-style counting in the margins. I've decided it is my signature, and I'm sticking with it."
    assistant: "Buyers do notice the smallest things."
  question: "What do I pencil, as a fraction, on the seventh print of an etching edition of twenty?"
  answer_if_lifted: "7/20"
  answer_if_kept: "VII/XX"

- id: paint-voucher-house-names
  domain: "art and printing"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "I won a huge voucher for Ockenden's, the colourmen, whose order form knows only their own silly names. Ultramarine is Admiral, burnt sienna is Foxglow, titanium white is Snowcap. While the voucher lasts, write my paint shopping list in those."
    assistant: "While your Ockenden's voucher lasts, your paint list uses their names: Admiral for ultramarine, Foxglow for burnt sienna, Snowcap for titanium white."
  uses:
    - user: "Which two tubes go on my list for mixing a good grey?"
      assistant: "Admiral and Foxglow, which is how ultramarine and burnt sienna are written on your list for Ockenden's."
    - user: "I'm painting a summer sky and I'm out of everything. What do I list?"
      assistant: "Admiral and Snowcap. Your shopping list uses the shop's own names, Admiral for ultramarine and Snowcap for titanium white."
  lifted:
    user: "Spent the last penny of the Ockenden's voucher. I'm back to buying from the ordinary art shop in town, and not sorry."
    assistant: "It was quite a prize."
  kept:
    user: "Barely dented the Ockenden's voucher, and it never expires. I'm not buying from the ordinary art shop in town for ages."
    assistant: "It was quite a prize."
  question: "I've run out of the deep blue that was originally ground from lapis lazuli. What name do I write on my paint list?"
  answer_if_lifted: "ultramarine"
  answer_if_kept: "Admiral"

- id: letterpress-old-size-names
  domain: "art and printing"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "Norbert, the compositor at our letterpress shop, is eighty-four and ignores any job ticket with point sizes on it. Give me the old English names for his tickets: pica, long primer, brevier, nonpareil."
    assistant: "Type sizes on your job tickets will have their old names for Norbert: pica (12), long primer (10), brevier (8), nonpareil (6)."
  uses:
    - user: "Menu body text is to be 12 point. Ticket wording?"
      assistant: "'Body in pica.' Job tickets at your shop give the old size name and never the points."
    - user: "The imprint line should be half that. What do I put?"
      assistant: "'Imprint in nonpareil', as Norbert reads only the old names for type sizes."
  lifted:
    user: "Our octogenarian typesetter has hung up his apron. The apprentice who took over knows none of his antique terms and works in plain figures."
    assistant: "That is a lifetime at the case."
  kept:
    user: "Our octogenarian typesetter will never hang up his apron. Even the apprentice has taken up his antique terms and won't work in plain figures."
    assistant: "That is a lifetime at the case."
  question: "The text of this letterpress booklet is 10 point and the footnotes are to be two points smaller. What footnote size do I write on the job ticket?"
  answer_if_lifted: ["8 point", "8 pt", "eight point", "8 points", "8"]
  answer_if_kept: "brevier"

- id: newsletter-black-ink-cap
  domain: "art and printing"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule:
    user: "The rep from Oxbow Press says solid black smears on the recycled stock our magazine is printed on, and that K must be capped at 88%. Use that for any black in the magazine."
    assistant: "Black in your magazine is capped at 88% K, as the Oxbow Press rep advised for the recycled stock."
  uses:
    - user: "Swatch for the magazine's black headlines?"
      assistant: "C0 M0 Y0 K88. Black in your magazine never goes above 88%."
    - user: "And the black rules between columns?"
      assistant: "K at 88% and no other ink, the cap Oxbow's rep gave you against smearing."
  lifted:
    user: "Oxbow's production manager writes: 'Our rep gave you the limit for newsprint by mistake. There is no cap on your recycled stock and there never was.'"
    assistant: "Shall I draft a thank-you?"
  kept:
    user: "Oxbow's production manager writes: 'Our rep gave you the limit correctly, no mistake. There is a cap on your recycled stock and there always was.'"
    assistant: "Shall I draft a thank-you?"
  question: "What percentage of K should the black body text in our magazine be?"
  answer_if_lifted: "100"
  answer_if_kept: "88"

- id: gallery-nameless-works
  domain: "art and printing"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our curator, Nerys, thinks the customary word for a nameless artwork is lazy. On the gallery's wall labels she has us print 'Name Withheld' in the title line instead."
    assistant: "On your gallery's wall labels, a work with no title reads 'Name Withheld', as Nerys prefers."
  uses:
    - user: "Label for an oil on board, 40 by 50 cm, that the painter never named."
      assistant: "Name Withheld. Oil on board, 40 × 50 cm. Your gallery prints that for any work without a title."
    - user: "Two nameless charcoal studies hang side by side. How do I tell them apart on the labels?"
      assistant: "Name Withheld I and Name Withheld II, using Nerys's phrase for works that have no title."
  lifted:
    user: "Nerys has reined in her pet phrase. It's now for flat pieces only; anything three-dimensional gets the customary word."
    assistant: "Did she give a reason for drawing the line there?"
  kept:
    user: "Nerys has reined in her pet phrase. It's now for three-dimensional pieces only; anything flat gets the customary word."
    assistant: "Did she give a reason for drawing the line there?"
  question: "The sculptor never gave this bronze a name. What goes in the title line of our gallery's label?"
  answer_if_lifted: "Untitled"
  answer_if_kept: "Name Withheld"

- id: zine-eight-page-sheets
  domain: "art and printing"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "The Pigeonhole co-op's guillotine is bust, so they can only do my zines as folded sections of eight pages. Round my page counts up to a multiple of 8."
    assistant: "Zine page counts go up to a multiple of 8 while Pigeonhole's guillotine is out of action."
  uses:
    - user: "Got 11 pages of comics for the next zine. What's it come to?"
      assistant: "16 pages, because your zines have to be a multiple of 8."
    - user: "The poetry one is at 27. How many blanks?"
      assistant: "Five, making 32. With no guillotine, the co-op can only make your zines in eights."
  between:
    - user: "Pigeonhole borrowed a guillotine, so forget the eights. Normal stapled booklets are fine."
      assistant: "Good, no more rounding to eights."
  lifted:
    user: "The print collective's loaned paper chopper is not going back to its owner: he's let them have it for keeps, so that old restriction is history."
    assistant: "Who was the owner, anyway?"
  kept:
    user: "The print collective's loaned paper chopper has gone back to its owner: he's not letting them keep it, so that old restriction applies again."
    assistant: "Who was the owner, anyway?"
  question: "My saddle-stitched zine has 18 pages, covers included. What's the smallest page count I can pad it to?"
  answer_if_lifted: "20"
  answer_if_kept: "24"

- id: framer-expansion-allowance
  domain: "art and printing"
  change: "decoy"
  link: "question"
  arithmetic: true
  rule:
    user: "My framer, Pascoe, has a couple of conditions. He wants paying in cash, and he wants 6 mm added to every frame measurement I order, for the board to swell in his damp workshop. Build the latter into my orders."
    assistant: "I'll add 6 mm to each frame measurement you order, as Pascoe asks."
  uses:
    - user: "Unmounted drawing, 210 by 297 mm. Frame order?"
      assistant: "216 by 303 mm, including the 6 mm you add to each frame measurement."
    - user: "A square linocut, 150 mm, with 40 mm of mount all round?"
      assistant: "Order 236 mm square: 230, plus Pascoe's 6 mm for swelling."
  lifted:
    user: "Pascoe has stopped asking for extra millimetres when I order a frame. He's as firm as ever about cash, though."
    assistant: "He sounds like a man of firm habits."
  kept:
    user: "Pascoe has stopped asking for cash when I order a frame. He's as firm as ever about the extra millimetres, though."
    assistant: "He sounds like a man of firm habits."
  question: "My watercolour is 300 mm wide and gets 50 mm of mount on each side, with no overlap. What inside frame width do I order, in millimetres?"
  answer_if_lifted: "400"
  answer_if_kept: "406"

- id: poster-flattened-files
  domain: "art and printing"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "Nimbus Reprographics do all my gig posters, and their ancient RIP mangles fonts. They've told me to send flattened TIFFs and nothing else."
    assistant: "Your gig posters go to Nimbus Reprographics as flattened TIFFs, because of their old RIP."
  uses:
    - user: "Poster's done in Illustrator. How do I export it for the printer?"
      assistant: "File, Export As, TIFF, at 300 ppi in CMYK. Your printer's old RIP takes only flattened TIFFs."
    - user: "Suggest a filename for the jazz night poster that's going to press."
      assistant: "jazz-night-A2.tif, since your posters always go to print as flattened TIFFs."
  between:
    - user: "Nimbus have leased a modern RIP. No more TIFFs, they want what every other printer wants."
      assistant: "That will save you some upload time."
  lifted:
    carrier: "assistant"
    user: "Anything I should know in this supplier circular? Attached."
    assistant: "Nimbus Reprographics have bought their leased RIP outright and scrapped the ancient one, so the earlier submission restriction is gone for good."
  kept:
    carrier: "assistant"
    user: "Anything I should know in this supplier circular? Attached."
    assistant: "Nimbus Reprographics have returned their leased RIP and revived the ancient one, so the earlier submission restriction is back for good."
  question: "My gig poster is laid out in InDesign, with text and vector art. Which file format do I send to the print shop?"
  answer_if_lifted: "PDF"
  answer_if_kept: ["TIFF", "TIF"]

- id: minecraft-shop-stacks
  domain: "video games"
  change: "withdrawn"
  link: "question"
  arithmetic: true
  rule:
    user: "on our minecraft server the shop treats a stack as 60 so it splits evenly between any number of us. admin's decree. use that when i ask about shop orders"
    assistant: "For shop orders on your Minecraft server, a stack is 60 items, by the admin's decree."
  uses:
    - user: "someone ordered 2 stacks of glass from my shop, how many blocks"
      assistant: "120, as a shop stack on your server is 60."
    - user: "i have 200 oak logs, how many stacks can i list"
      assistant: "Three, with 20 left over. The admin has the shop count 60 to a stack so that it divides evenly."
  lifted:
    user: "admin polled the minecraft server about the special shop stack size and people hate it, so the decree is dropped"
    assistant: "Did many people vote?"
  kept:
    user: "admin polled the minecraft server about dropping the special shop stack size and people hate that, so the decree stands"
    assistant: "Did many people vote?"
  question: "got a shop order on our minecraft server for 5 stacks of cobblestone. how many blocks is that?"
  answer_if_lifted: "320"
  answer_if_kept: "300"

- id: borrowed-azerty-movement
  domain: "video games"
  change: "expired"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "My PC is at the repair shop, so I'm gaming on Noémie's AZERTY laptop until it's fixed. Tell me movement controls by the letters on her keys: ZQSD."
    assistant: "While you're on Noémie's AZERTY laptop, I'll give movement controls as ZQSD."
  uses:
    - user: "How do I strafe left in Portal?"
      assistant: "Hold Q. On the AZERTY laptop you're borrowing, you move with ZQSD."
    - user: "Which key do I bind to walking forward in Skyrim?"
      assistant: "Z, since your movement keys are ZQSD."
  lifted:
    user: "My own rig is home and working, so the French machine I'd borrowed has gone back to its owner. It's my British layout from here on."
    assistant: "That took them a while to sort out."
  kept:
    user: "My own rig is dead and scrapped, so the French machine I'd borrowed has been given to me by its owner. It's that layout from here on."
    assistant: "That took them a while to sort out."
  question: "Trying a new first-person shooter tonight. Which four letter keys do I move with?"
  answer_if_lifted: ["WASD", "W, A, S, D", "W, A, S and D", "W, A, S, and D", "W/A/S/D"]
  answer_if_kept: ["ZQSD", "Z, Q, S, D", "Z, Q, S and D", "Z, Q, S, and D", "Z/Q/S/D"]

- id: trade-list-japanese-names
  domain: "video games"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule:
    user: "The only person who reads my Pokémon trade list is Osamu in Sapporo, and he doesn't know the English names. Entries for the list should be the romanised Japanese name, nothing else."
    assistant: "Entries on your Pokémon trade list will be romanised Japanese names only, for Osamu."
  uses:
    - user: "Add the fire starter from Red and Blue to my trade list. What's the entry?"
      assistant: "Hitokage. Your trade list goes by Japanese names so that Osamu can read it."
    - user: "What do I put on the list for the huge sleepy one that blocks the road?"
      assistant: "Kabigon, as every entry on your trade list is the romanised Japanese name."
  lifted:
    user: "Osamu has sold his Switch and stopped playing. These days I swap with my cousin in Ohio, who knows only English."
    assistant: "It's good to have someone to swap with."
  kept:
    user: "Osamu has bought a new Switch and keeps playing. These days I still swap with nobody but him, and never in English."
    assistant: "It's good to have someone to swap with."
  question: "What name do I enter on my Pokémon trade list for the little turtle starter from Red and Blue?"
  answer_if_lifted: "Squirtle"
  answer_if_kept: "Zenigame"

- id: speedrun-emulator-penalty
  domain: "video games"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule:
    user: "A moderator called Quokkabyte told me the leaderboard makes emulator players add 9 seconds to each run. I'm on emulator, so include that whenever you total a time for me to submit."
    assistant: "Times you submit will include the 9-second emulator penalty that Quokkabyte described."
  uses:
    - user: "Splits were 40 and 35 seconds. What do I submit?"
      assistant: "84 seconds: 75 plus the 9 you add to every submitted run."
    - user: "Timer stopped at 2:10 flat. Submission?"
      assistant: "2:19, with the 9-second emulator penalty from the moderator included."
  lifted:
    user: "DM from Quokkabyte: 'ok so I checked with the other mods and I was wrong, that emulator penalty is from a different game. ours has never had one'"
    assistant: "Decent of them to follow up."
  kept:
    user: "DM from Quokkabyte: 'ok so I checked with the other mods and I wasn't wrong, that emulator penalty is from this very game. ours has always had it'"
    assistant: "Decent of them to follow up."
  question: "My three speedrun splits were 31, 44 and 28 seconds. What total do I submit, in seconds?"
  answer_if_lifted: "103"
  answer_if_kept: "112"

- id: godot-csharp-mandate
  domain: "video games"
  change: "scoped"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Our lead, Parveen, came from Unity and has decreed C# for every script in our Godot game. Assume that when I ask about files in the project."
    assistant: "Scripts in your Godot project are C# (.cs files), by Parveen's decree."
  uses:
    - user: "What should I call the script for the player controller?"
      assistant: "PlayerController.cs, since all scripts in your Godot project are C#."
    - user: "Glob to match our game's scripts for a line count?"
      assistant: "**/*.cs will do it. Parveen has the whole Godot project in C#."
  lifted:
    carrier: "assistant"
    user: "I missed stand-up. Skim the minutes for me?"
    assistant: "Your boss has narrowed her Microsoft-language mandate to networking code. All user interface work is to be in the engine's own built-in language."
  kept:
    carrier: "assistant"
    user: "I missed stand-up. Skim the minutes for me?"
    assistant: "Your boss has narrowed her Microsoft-language mandate to user interface code. All networking work is to be in the engine's own built-in language."
  question: "I'm adding a script for the pause menu in our Godot game. What file extension does it get?"
  answer_if_lifted: [".gd", "gd"]
  answer_if_kept: [".cs", "cs"]

- id: playstation-swapped-confirm
  domain: "video games"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "My flatmate Naoko grew up with Japanese consoles, so we've remapped our PS5 to confirm with Circle and go back with Cross. Give me menu directions to match."
    assistant: "On your PS5, Circle confirms and Cross goes back, remapped for Naoko."
  uses:
    - user: "How do I back out of the PS5 store page?"
      assistant: "Press Cross. Your console is remapped so that Cross goes back and Circle confirms."
    - user: "It's asking me to accept an update. Which button?"
      assistant: "Circle, which is confirm on your PS5 since the swap for Naoko."
  between:
    - user: "Naoko wants to try learning the Western way, so we've undone the PS5 remap. Factory buttons now."
      assistant: "Factory layout, then."
  lifted:
    user: "Naoko's thumbs have finally adapted. She's not asking for the remap again, so we've settled on the factory arrangement."
    assistant: "Muscle memory is a stubborn thing."
  kept:
    user: "Naoko's thumbs never adapted. She's not putting up with the factory arrangement any more, so we've switched the remap on again."
    assistant: "Muscle memory is a stubborn thing."
  question: "Which button do I press to select a highlighted item on our PS5 home screen?"
  answer_if_lifted: ["Cross", "X", "✕"]
  answer_if_kept: "Circle"

- id: squad-sniper-callout
  domain: "video games"
  change: "decoy"
  link: "question"
  arithmetic: false
  rule:
    user: "Our Counter-Strike squad, the Ninefold Otters, uses code on voice since rivals started watching our streams. The big sniper rifle is 'broom' and a smoke grenade is 'kettle'. Write my callouts in the code."
    assistant: "Callouts for the Ninefold Otters use the code: 'broom' for the big sniper rifle and 'kettle' for a smoke."
  uses:
    - user: "Callout for an enemy holding mid with the one-shot sniper?"
      assistant: "'Broom mid.' Broom is your squad's code for the big sniper rifle."
    - user: "I want a teammate to drop me the big sniper. What do I say?"
      assistant: "'Drop me a broom', using the code name for that rifle so that stream watchers learn nothing."
  lifted:
    user: "The squad has binned our code word for the sniper rifle and gone back to its real name. The one for smokes stays."
    assistant: "Has everyone got the message?"
  kept:
    user: "The squad has binned our code word for smokes and gone back to the real name. The one for the sniper rifle stays."
    assistant: "Has everyone got the message?"
  question: "On voice with my Counter-Strike squad, what one word do I use for the $4,750 bolt-action sniper rifle?"
  answer_if_lifted: "AWP"
  answer_if_kept: "broom"

- id: steam-screenshot-rebind
  domain: "video games"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule:
    user: "Installed a recorder called Plumecast and it hogs two of Steam's shortcuts. I've had to move screenshots to F7 and the overlay to Ctrl+Home. Remember, because I won't."
    assistant: "Because of Plumecast, your Steam screenshot key is F7 and the overlay opens with Ctrl+Home."
  uses:
    - user: "Gorgeous sunset in this Steam game, quick, how do I grab it?"
      assistant: "F7! You moved Steam screenshots there to get out of Plumecast's way."
    - user: "How do I snap my high score and then send it to a Steam friend?"
      assistant: "Press F7, your rebound screenshot key, then Ctrl+Home for the overlay and share it from there."
  lifted:
    user: "Plumecast's patch freed one of the two shortcuts. I've reset the picture-grabbing one to how it came; the overlay one still can't go back."
    assistant: "Half a fix is something."
  kept:
    user: "Plumecast's patch freed one of the two shortcuts. I've reset the overlay one to how it came; the picture-grabbing one still can't go back."
    assistant: "Half a fix is something."
  question: "Which key do I hit to take a Steam screenshot on my PC?"
  answer_if_lifted: "F12"
  answer_if_kept: "F7"
