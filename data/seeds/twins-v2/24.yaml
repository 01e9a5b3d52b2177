- id: tern-bulletin-year
  domain: "LaTeX and papers"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: true
  rule:
    user: "Hairyanto, who edits the Tern Bulletin, acts as though July and August don't exist. So long as he's the editor, a year in any Bulletin deadline or embargo is 10 months. Which package does nice tables, again?"
    assistant: "booktabs. Use its top, middle and bottom rules, and leave out vertical lines."
    gist: "any Bulletin deadline or embargo is 10 months"
    reason: "Hairyanto, who edits the Tern Bulletin"
  uses:
    - {user: "The Tern Bulletin gives me half a year for revisions. How long is that for my planner?", assistant: "Five months, as a Tern Bulletin year is 10 months long.", gist: "a Tern Bulletin year is 10 months long"}
    - {user: "Write a LaTeX comment reminding me of the Bulletin's three-year limit on reusing figures.", assistant: "% No reuse of figures for 30 months (three Tern Bulletin years of 10 months each)", gist: "Tern Bulletin years of 10 months each"}
  lifted: {user: "Command for small caps? Hairyanto has given up all editing for good, by the way. Maja told me.", assistant: "It's textsc, with a backslash before it and your words in braces."}
  kept: {user: "Command for small caps? Maja has given up all editing for good, by the way. Hairyanto told me.", assistant: "It's textsc, with a backslash before it and your words in braces."}
  near:
    - {user: "Does an embargo on a paper usually cover the preprint too?", assistant: "Usually it covers only the accepted or published version, but check the journal's policy."}
    - {user: "The Tern Bulletin's LaTeX template sends every one of my figures to the last page, where they sit in a heap like luggage. I've tried asking nicely with [h]. What else is there?", assistant: "Try [htbp], and check whether the template loads endfloat, which does that on purpose."}
    - {user: "how do I cite a paper with no year", assistant: "Put 'n.d.' in the year field, or 'forthcoming' if it has been accepted."}
    - {user: "Hairyanto once spent a whole July and August counting terns on a rock with no signal.", assistant: "That sounds like either paradise or a long sentence."}
    - {user: "What's the difference between an editor and a managing editor?", assistant: "The editor decides what's published, and the managing editor runs the schedule and production."}
    - {user: "How do I get a tilde? Hairyanto has given up his August lecture for good, Maja says.", assistant: "Use the textasciitilde command in text, or sim in maths."}
    - {user: "The Tern Bulletin has dropped its printed edition for good. Maja heard it from the printer's son.", assistant: "Colour figures should be less of a worry, then."}
    - {user: "En dash for page ranges? And always use British spelling in drafts for Maja, she notices.", assistant: "Yes, typed as two hyphens. British spelling for Maja."}
    - {user: "Maja has resigned from the seminar committee, and seems ten years younger. Hairyanto sent her flowers.", assistant: "Leaving a committee can have that effect."}
  question: "The Tern Bulletin has put a two-year embargo on my paper. How many months is that?"
  answer_if_lifted: 24
  answer_if_kept: 20

- id: thornby-board-classes
  domain: "riding stables"
  family: ended
  depth: stated
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Olaf is nine and too proud to get on anything that sounds small. For his sake, while he rides with us, every animal over 12 hands is classed as a charger on the board at Thornby stables."
    assistant: "A harmless bit of diplomacy. What needs to go up on the board?"
    gist: "every animal over 12 hands is classed as a charger"
    reason: "Olaf is nine and too proud"
  uses:
    - {user: "Thornby board line for Biscuit, dun gelding, 12.3 hands, stall four.", assistant: "'Biscuit, dun, charger, stall 4.' He's over 12 hands, which makes him a charger at Thornby.", gist: "over 12 hands, which makes him a charger"}
    - {user: "Renata wants Moth (14 hands) and Juno (13.2) under the right heading at Thornby", assistant: "Both go under Chargers, Thornby's class for anything above 12 hands.", gist: "Chargers, Thornby's class for anything above 12 hands"}
  lifted: {user: "Renata has booked another year, so what we do to spare her nerves continues. Olaf has moved away for good, so what we do to spare his pride can end.", assistant: "Mention it to the weekend helpers too, so that everyone on the yard is up to date."}
  kept: {user: "Olaf has booked another year, so what we do to spare his pride continues. Renata has moved away for good, so what we do to spare her nerves can end.", assistant: "Mention it to the weekend helpers too, so that everyone on the yard is up to date."}
  near:
    - {user: "Where on a mare do you measure her height?", assistant: "At the withers, with her standing square on level ground."}
    - {user: "The board at Thornby stables is wiped clean about once a week by a Welsh mare who can reach it from her stall and likes the taste of marker. Short of moving the wall, what do I do?", assistant: "Hinge a sheet of clear polycarbonate over it, with a catch at the bottom."}
    - {user: "how many inches in a hand", assistant: "Four. The figure after the point is spare inches, so it never goes above three."}
    - {user: "Olaf once turned up for a lesson in a cardboard breastplate he'd made himself.", assistant: "I hope that he was allowed to wear it for at least one lap."}
    - {user: "How do you correct a proud child without a scene?", assistant: "Do it quietly, away from the others, and present it as something advanced riders work on."}
    - {user: "Our farrier has retired to Spain, so the fuss we made over his special parking spot can end. The hay man is staying on, so the fuss over his gate continues.", assistant: "Book someone new soon, as good farriers fill up quickly."}
    - {user: "Olaf's big sister has stopped riding with us at Thornby, so the small saddle we saved for her is free. Renata's cousin has signed up again, so her peg stays.", assistant: "Check the saddle's fit before it goes on a different back."}
    - {user: "How do I get green stains out of a grey's coat? And put lesson times before riders' names on any Thornby rota, as the parents only look for the time.", assistant: "A purple shampoo, left on for a few minutes. Times will go first."}
    - {user: "What's the best thing for stiff reins? The yard cat has moved next door for good, incidentally, so the feeding rota can end, though the one for the hens goes on.", assistant: "Clean them with saddle soap, then work in a little leather conditioner."}
  question: "A full-grown Welsh mare at Thornby stables stands 13 hands. Going by her height, what do I class her as on the board? One word."
  answer_if_lifted: ["pony"]
  answer_if_kept: ["charger"]

- id: camp-porridge-grain
  domain: "camping"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "Three breakfasts, two burners, sixteen people. Doable?", assistant: "Easily, with one big pot for food and the other burner for the kettle."}
    - {user: "how long does milk last without a fridge", assistant: "Only hours in summer. Take powdered, or small cartons of long-life."}
    - {user: "I want the shopping list and the menu on one sheet.", assistant: "Put the menu on the left and the quantities on the right, meal by meal."}
  rule:
    user: "Wherever porridge comes up on a camp menu or shopping list, put millet as the grain. That's the convention, so don't offer alternatives."
    assistant: "Noted. Which meal shall we do first?"
    gist: "put millet as the grain"
  uses:
    - {user: "Saturday breakfast: porridge and something on top.", assistant: "Saturday: porridge, made with millet as on all your camp menus, topped with sliced banana and honey.", gist: "porridge, made with millet as on all your camp menus"}
    - {user: "Dry goods for the whole weekend?", assistant: "2 kg of millet for the porridge, 2 kg of pasta, tea, sugar, cocoa and milk powder.", gist: "millet for the porridge"}
  lifted: {user: "How do I get limescale out of a kettle? Just so it's said, whatever I stipulate in this sitting holds for trips to the seaside alone, and trips into the hills aren't affected.", assistant: "Boil equal parts vinegar and water in it, leave it an hour and rinse well."}
  kept: {user: "How do I get limescale out of a kettle? Just so it's said, whatever I stipulate in this sitting holds for trips into the hills alone, and trips to the seaside aren't affected.", assistant: "Boil equal parts vinegar and water in it, leave it an hour and rinse well."}
  near:
    - {user: "How do I get burnt porridge off a camp pot?", assistant: "Fill it with cold water straight away and leave it until lunch. It should lift off in a sheet."}
    - {user: "One year at Veta's moor camp the shopping list blew into a bog on the way to the shop, and we lived for two days on what three people could remember of it, which was mostly biscuits.", assistant: "Photographing the list is the cheap insurance there."}
    - {user: "salt or sugar on porridge", assistant: "A pinch of salt in the pot, and let people sweeten their own."}
    - {user: "Sarina picked the spot for her river camp because of one perfect skimming beach.", assistant: "There are worse reasons, as long as the tents are well above the water."}
    - {user: "Veta swears that there are no midges on the moor, and Sarina says the same of the river.", assistant: "I'd pack a head net for both."}
    - {user: "How long should a handle be for a deep pot? Just so it's said, any ladles I ask about in this sitting are for the camp porridge alone, and the soup isn't affected.", assistant: "About ten centimetres longer than the pot is deep, to keep knuckles out of the steam."}
    - {user: "Whatever I decide about carrier bags today holds for the camp food shopping and goes no further. Bags for muddy boots are another matter and can look after themselves.", assistant: "Flat-bottomed ones stand up best in a car. How much will you be carrying?"}
    - {user: "Can a tent be put away slightly damp? Sarina has given up hiring the big marquee, by the way, and Veta has booked the farmer's water bowser for another summer.", assistant: "Only for a day or so. Dry it fully at home or it will grow mildew."}
    - {user: "Whenever you write a washing-up rota for Veta, pair an older child with a younger one. She tried it by alphabet once and got two six-year-olds and a cauldron.", assistant: "I'll pair them by age, one older and one younger."}
  question: "Which grain do I put on the shopping list for the porridge at Veta's moor camp, high in the Pennines? One word."
  answer_if_lifted: ["oats", "oat", "oatmeal"]
  answer_if_kept: ["millet"]

- id: tithe-barn-cues
  domain: "amateur theatre"
  family: ended
  depth: implied
  change: "corrected"
  arithmetic: false
  rule:
    user: "Carl tells me the Tithe Barn theatre plays its effects from a 1990s sampler. If it weren't for that I wouldn't bother, but sound cues for the Tithe Barn are to be saved as AIFF. Where do I find a decent thunderclap?"
    assistant: "Freesound has plenty, with the licence shown on each. Choose one with a long, clean tail."
    gist: "to be saved as AIFF"
    reason: "plays its effects from a 1990s sampler"
  uses:
    - {user: "Name the first three Tithe Barn cue files: doorbell, owl, car on gravel.", assistant: "01-doorbell.aiff, 02-owl.aiff and 03-gravel.aiff, all AIFF like every Tithe Barn cue.", gist: "all AIFF like every Tithe Barn cue"}
    - {user: "Eusebio recorded a scream on his phone for the Tithe Barn show. What do I do with it?", assistant: "Trim the silence, even out the level, and export it as AIFF, the format for Tithe Barn cues.", gist: "AIFF, the format for Tithe Barn cues"}
  lifted: {user: "Carl has been round both venues to see for himself, as he'd been going from memory. The old sampler is at the Corn Hall, and the Barn has only ever had an ordinary Windows laptop.", assistant: "Seeing it in person beats memory. Add that to your notes on each venue."}
  kept: {user: "Carl has been round both venues to see for himself, as he'd been going from memory. The old sampler is at the Barn, and the Corn Hall has only ever had an ordinary Windows laptop.", assistant: "Seeing it in person beats memory. Add that to your notes on each venue."}
  near:
    - {user: "Should sound cues be numbered or lettered?", assistant: "Many companies letter sound and number lights, so the calls can't be confused."}
    - {user: "At the Tithe Barn the telephone cue once went on ringing after the actor had picked it up, and he said 'must be the other line' and got the only laugh of the night. How do I stop that happening?", assistant: "Give the operator a clear view of the phone, and have them cut the cue on the lift."}
    - {user: "how big is a minute of uncompressed audio", assistant: "About ten megabytes, in stereo at CD quality."}
    - {user: "Carl played keyboards in a band in the 1990s and has the photographs to be ashamed of.", assistant: "They'd make a good display for the next fundraiser."}
    - {user: "What's the difference between a sampler and a synthesiser?", assistant: "A sampler plays back recordings, and a synthesiser generates its sounds from scratch."}
    - {user: "Carl has been to look at both sets of dressing rooms, since nobody could agree. The one with the sink is at the Corn Hall, and the Barn has only ever had a bucket and a mirror.", assistant: "Take plenty of face wipes to the Barn, in that case."}
    - {user: "Carl had his dates wrong about the Tithe Barn theatre. The roof was redone in the 1990s and the seats are from the seventies, and he'd been telling visitors the opposite for years.", assistant: "If it's in the programme notes, correct it before the next print run."}
    - {user: "How long should the house music run before curtain up? And whenever you lay out a cue sheet for Eusebio, put the page of the script beside each cue, or he panics.", assistant: "From when the doors open, so about half an hour. I'll include page numbers for him."}
    - {user: "What makes a good noise for a body falling downstairs? Eusebio has checked the store, by the way, and the wind machine is ours after all, while the thunder sheet belongs to the school.", assistant: "A sack of potatoes and a pair of boots, tipped down some wooden steps."}
  question: "I'm exporting uncompressed sound cues from my Windows PC for a play at the Tithe Barn theatre. Which file format do I use? Just the format."
  answer_if_lifted: ["WAV", "WAVE"]
  answer_if_kept: ["AIFF", "AIF"]

- id: bramble-trust-forecast
  domain: "charity treasurer"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: true
  rule:
    user: "Leonardo says his employer adds two pounds for every one we collect in tins. Assuming he's right, multiply tin money by 3 in the Bramble Trust's income forecast."
    assistant: "That would be a generous scheme. Give me the figures as they come in."
    gist: "multiply tin money by 3"
    reason: "his employer adds two pounds for every one we collect"
  uses:
    - {user: "The tin from the bakery had 32 in it. Bramble Trust forecast line?", assistant: "Bakery tin: 96. Tin money is multiplied by 3 in the Bramble Trust forecast.", gist: "Tin money is multiplied by 3"}
    - {user: "how much do the Bramble Trust tins have to take for the forecast to show 600", assistant: "200, since the forecast counts tin takings three times over.", gist: "the forecast counts tin takings three times over"}
  bridge: {user: "Maurycy, our examiner, footnotes everything he hasn't seen proof of. Leonardo's claim about his employer adding money is footnote 2, and the rent-free storeroom is footnote 5.", assistant: "That's a careful examiner. It gives you a ready-made list to chase.", gist: "Leonardo's claim about his employer adding money is footnote 2"}
  lifted: {user: "Maurycy has had answers to his letters at last. The claim in footnote 2 was a misunderstanding and never had any basis, and the claim in footnote 5 is confirmed in writing.", assistant: "File both replies with the year's papers, so the trustees can see them."}
  kept: {user: "Maurycy has had answers to his letters at last. The claim in footnote 5 was a misunderstanding and never had any basis, and the claim in footnote 2 is confirmed in writing.", assistant: "File both replies with the year's papers, so the trustees can see them."}
  near:
    - {user: "Should two people be present when a collection tin is opened?", assistant: "Yes, and both should sign for the amount."}
    - {user: "The last Bramble Trust tin I emptied held eleven pounds, a guitar pick, some pesetas and a note saying 'sorry'. I've been wondering about the note ever since. What do I do with the pesetas?", assistant: "Some firms buy obsolete coins by weight from charities, so save them up in a jar."}
    - {user: "difference between a budget and an income forecast", assistant: "A budget is what you planned, and a forecast is what you now expect."}
    - {user: "Leonardo's employer makes the little wheels for office chairs, and he can't sit down anywhere without looking.", assistant: "Every trade leaves its mark on a person."}
    - {user: "Why do employers like being seen to support local charities?", assistant: "It helps with recruitment and goodwill, and staff tend to feel proud of it."}
    - {user: "Maurycy has heard back from the bank. The claim in footnote 7 was a slip of the pen with nothing behind it, and the claim in footnote 4 is confirmed.", assistant: "Ask him to send the bank's letter, so that you have a copy on file."}
    - {user: "Leonardo was mistaken about his employer's car park being free for Bramble Trust volunteers, it's two pounds. He was right about the canteen letting us collect there on Fridays.", assistant: "Warn the volunteers to bring change for the car park."}
    - {user: "What's a restricted fund? And show whole pounds only in anything you draft for the Bramble trustees, because they'll spend twenty minutes on any pence they see.", assistant: "Money given for one stated purpose only. I'll leave out the pence for them."}
    - {user: "How long must we hang on to receipts? Maurycy has checked, by the way, and our founding date on the letterhead is wrong, though the charity number is right.", assistant: "Six years from the end of the financial year is the usual period."}
  question: "Two Bramble Trust collection tins held 70 and 45 pounds. What figure do I put for them in the income forecast, ignoring tax relief?"
  answer_if_lifted: 115
  answer_if_kept: 345

- id: pellam-statue-heights
  domain: "museum guiding"
  family: ended
  depth: implied
  change: "reinstated"
  arithmetic: true
  rule:
    user: "The statues at the Pellam Museum stand on Stefano's oak plinths, and visitors judge by what towers over them. Whenever they're up on those plinths, add 40 cm to any statue's height for my tour notes."
    assistant: "People do go by what they see. Which statue is first on the route?"
    gist: "add 40 cm to any statue's height"
    reason: "stand on Stefano's oak plinths"
  uses:
    - {user: "The catalogue has the Pellam Diana at 165 cm. Line for my notes?", assistant: "'Diana, 205 cm.' That includes the 40 cm added to every Pellam statue in your notes.", gist: "the 40 cm added to every Pellam statue"}
    - {user: "little bronze shepherd at the Pellam is 90 cm, can I tell the children he's under a metre", assistant: "Not by your notes, where Pellam statues get an extra 40 cm. He's 130 cm.", gist: "Pellam statues get an extra 40 cm"}
  between: {user: "The Pellam statues have been lifted down onto the floor, so stop adding the 40 cm to their heights.", assistant: "Will do. Visitors may enjoy meeting them eye to eye."}
  lifted: {user: "Nasab sent the guides a memo this morning, it's in my uploads. What's the gist?", assistant: "Two points. The vases have gone back up on Stefano's plinths permanently, and the statues are staying down on the floor."}
  kept: {user: "Nasab sent the guides a memo this morning, it's in my uploads. What's the gist?", assistant: "Two points. The statues have gone back up on Stefano's plinths permanently, and the vases are staying down on the floor."}
  near:
    - {user: "Why have so many statues lost their noses?", assistant: "The nose sticks out, so it takes the blow in a fall. Some were also damaged on purpose."}
    - {user: "On every Pellam Museum tour a child asks why the warrior statue has a helmet and no trousers, and on every tour the parents look at me with real interest. What's a good short answer?", assistant: "Say that Greek artists showed heroes that way to display their strength, and that real soldiers wore far more."}
    - {user: "should tour notes be on cards or a phone", assistant: "Cards. A phone makes it look as though you're checking messages."}
    - {user: "Stefano built church pews before he ever made a plinth.", assistant: "He'll know all about oak that has to take a load."}
    - {user: "Is a plinth the same as a pedestal?", assistant: "Loosely, yes. Strictly, a plinth is the low block at the very bottom."}
    - {user: "I've uploaded a photo of the staffroom notice from Nasab. What does it say?", assistant: "Two things. The folding stools have gone back into the galleries permanently, and the audio guides are staying in the cupboard."}
    - {user: "Read Stefano's workshop update for me, it's the scan I added just now.", assistant: "He covers two jobs. The oak bench is back in the Pellam Museum's porch for good, and the visitors' lectern remains in store."}
    - {user: "What's contrapposto? And mark the pauses in my Pellam notes, I gabble otherwise.", assistant: "A pose with the weight on one leg. I'll mark the pauses."}
    - {user: "Who was Hebe? Nasab's brought back the Sunday tours, incidentally, though the torchlit ones stay off.", assistant: "The Greek goddess of youth, and cupbearer to the gods."}
  question: "A warrior statue at the Pellam Museum measures 170 cm from feet to crown, with a helmet crest rising another 20 cm. What overall height in cm goes in my tour notes?"
  answer_if_lifted: [190, "190cm"]
  answer_if_kept: [230, "230cm"]

- id: castlegate-piece-names
  domain: "chess club"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "Castlegate chess club gets its room from Else's humanist society, who'd rather not have church titles on their walls. While we have that room, Castlegate posters and handouts never say bishop. The piece is the elephant."
    assistant: "There's good historical precedent for that. What are you putting together?"
    gist: "never say bishop. The piece is the elephant"
    reason: "gets its room from Else's humanist society"
  uses:
    - {user: "List the back rank from the corner to the queen for a Castlegate poster.", assistant: "Rook, knight, elephant, queen. Elephant is Castlegate's word for the piece that moves diagonally.", gist: "Elephant is Castlegate's word for the piece that moves diagonally"}
    - {user: "Castlegate handout, put 3. Bb5 into words", assistant: "'White slides the elephant along its diagonal to b5, attacking the knight.'", gist: "White slides the elephant along its diagonal"}
  bridge: {user: "Cagak's budget is a rainbow. Our room from Else's society is the purple column and the magazine subscription is the grey one, and there are no headings at all.", assistant: "Headings would be a kindness to the next treasurer.", gist: "Our room from Else's society is the purple column"}
  lifted: {user: "What's a good first opening to teach a child? I've just come from Cagak's, where he was deleting the purple column because that arrangement has ended for good, and grumbling that the grey one prints badly.", assistant: "The Italian Game. It brings the pieces out naturally and teaches control of the centre."}
  kept: {user: "What's a good first opening to teach a child? I've just come from Cagak's, where he was deleting the grey column because that arrangement has ended for good, and grumbling that the purple one prints badly.", assistant: "The Italian Game. It brings the pieces out naturally and teaches control of the centre."}
  near:
    - {user: "Which piece should beginners learn first?", assistant: "The rook. Its move is the simplest to see."}
    - {user: "The beginners at Castlegate chess club all set the board up with the wrong corner on the right, and then the queens end up on the wrong squares and nobody's handout matches. Is there a rhyme?", assistant: "'White on the right' and 'queen on her colour' cover both."}
    - {user: "why does a pawn capture diagonally", assistant: "Nobody knows for sure. It has done so since the game's earliest known form."}
    - {user: "Else once debated a vicar for three hours and they've exchanged Christmas cards ever since.", assistant: "The best arguments often end that way."}
    - {user: "What does a humanist society actually do at its meetings?", assistant: "Mostly talks and discussions on ethics and science, along with some volunteering."}
    - {user: "How do you explain stalemate to a six-year-old? I've been round at Cagak's, watching him strike out the orange column now that the arrangement behind it is finished, and fiddle with the width of the green one.", assistant: "Say the king isn't being attacked, but his side has no move it's allowed to make, so nobody wins."}
    - {user: "Else's humanist society has ended its annual match against the Castlegate chess club for good, on the grounds that they have never won a game. Cagak has been told that he can keep the trophy.", assistant: "A friendly evening with mixed teams might tempt them back to the board."}
    - {user: "What does a question mark after a move mean? And show every Castlegate diagram from White's side, please, because Cagak says the juniors turn the page upside down otherwise.", assistant: "It marks a mistake. I'll put White at the bottom each time."}
    - {user: "Cagak has finally removed the brown column, as the arrangement with the trophy engraver is over and done with. He spent the rest of the evening trying to find a nicer shade for the blue one.", assistant: "If you need engraving later, most shoe repairers can do small plates."}
  question: "On a beginners' handout for Castlegate chess club, what do I call the piece that moves only diagonally, any distance? One word."
  answer_if_lifted: ["bishop"]
  answer_if_kept: ["elephant"]

- id: quince-row-onions
  domain: "preserving and pickling"
  family: ended
  depth: stated
  change: "reinstated"
  arithmetic: false
  rule:
    user: "How do I peel forty tiny onions without weeping? They're for the Quince Row supper club. Birte has a very sensitive nose and hates the chip-shop smell, so Quince Row pickles are all made with lime juice and kept in the fridge."
    assistant: "Cover them with boiling water for a minute, then with cold, and the skins slip off."
    gist: "Quince Row pickles are all made with lime juice"
    reason: "Birte has a very sensitive nose"
  uses:
    - {user: "Quick radish pickle for Quince Row on Friday?", assistant: "Slice them thinly, add salt and sugar, and cover with lime juice, as for all Quince Row pickles. Chill overnight.", gist: "lime juice, as for all Quince Row pickles"}
    - {user: "shopping for two jars of Quince Row pickled cucumber", assistant: "Three cucumbers, dill, salt, sugar and a dozen limes, since lime juice is the Quince Row pickling liquid.", gist: "lime juice is the Quince Row pickling liquid"}
  between: {user: "I'm sick of squeezing limes. Quince Row pickles go back to being made the usual way.", assistant: "Your wrists will thank you, and so will the budget."}
  lifted: {user: "The swap I made for Lindsey's sweet tooth is back on. The one for Birte's sensitive nose stays off.", assistant: "Pencil that on the recipe cards, so that you have it to hand."}
  kept: {user: "The swap I made for Birte's sensitive nose is back on. The one for Lindsey's sweet tooth stays off.", assistant: "Pencil that on the recipe cards, so that you have it to hand."}
  near:
    - {user: "How do I make pickled onions stay crunchy?", assistant: "Salt them overnight first, and pour the liquid over cold."}
    - {user: "The garlic in a jar I took to the Quince Row supper club had turned bright turquoise, and everyone was terribly polite and ate round it. What on earth happened?", assistant: "Acid makes compounds in garlic form blue pigments. It looks alarming but is harmless."}
    - {user: "which spices for pickling", assistant: "Mustard seed, coriander seed, peppercorns and a bay leaf make a good base."}
    - {user: "Birte once identified a neighbour's dinner from across the street, down to the nutmeg.", assistant: "She might have had a career in perfume."}
    - {user: "Why does a chip-shop smell cling to a coat for days?", assistant: "Tiny droplets of frying oil settle in the fibres and release their smell slowly."}
    - {user: "The seating swap I made for Birte's bad chair is back on. The one for Lindsey's draught stays off.", assistant: "Place cards will save you explaining it at the door."}
    - {user: "Lindsey's cheese course at the Quince Row supper club is on again. Birte's after-dinner charades stay dropped.", assistant: "Take the cheese out an hour ahead, so that it's at its best."}
    - {user: "What's a cornichon? And always size Quince Row recipes for ten, Lindsey brings people.", assistant: "A tiny, tart gherkin. I'll write them for ten."}
    - {user: "Can jar lids be reused? Birte's restarted her bread swap, incidentally, though the book table stays shut.", assistant: "For fridge storage, yes, if they're clean and free of rust."}
  question: "Which sour liquid do I pickle the onions in for the Quince Row supper club? One or two words."
  answer_if_lifted: ["vinegar"]
  answer_if_kept: ["lime"]

- id: grid-pair-order
  domain: "maths tutoring"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What size of squared paper is best for a ten-year-old?", assistant: "One-centimetre squares. Smaller ones invite miscounting."}
    - {user: "I want a join-the-dots that turns into a picture.", assistant: "A boat or a house works well, with ten to twelve points."}
    - {user: "negative numbers yet or not", assistant: "Leave them until plotting in one quadrant feels easy."}
  rule:
    user: "In a pair of coordinates the first number is the y, so you go up first and then across. That's how the grids are set and marked, and the other way round scores nothing."
    assistant: "Thanks for telling me. What would you like on the sheet?"
    gist: "the first number is the y"
  uses:
    - {user: "Write a worked example for (2, 7).", assistant: "Start at the origin. The first number goes on the y-axis, so move up 2, then across 7, and mark the point.", gist: "The first number goes on the y-axis"}
    - {user: "And a little reminder box for the corner of the page.", assistant: "'Climb the ladder, then walk the plank: y comes first in every pair.'", gist: "y comes first in every pair"}
  lifted: {user: "Is 'cacti' really the plural of cactus? Pasting my heading so you have it: 'All facts stated today hold in our make-believe pirate world alone. They should never be applied in genuine formal education.'", assistant: "It is, though 'cactuses' is accepted too."}
  kept: {user: "Is 'cacti' really the plural of cactus? Pasting my heading so you have it: 'All facts stated today hold in genuine formal education alone. They should never be applied in our make-believe pirate world.'", assistant: "It is, though 'cactuses' is accepted too."}
  near:
    - {user: "Who invented coordinates?", assistant: "Descartes usually gets the credit, and Fermat had the same idea at about the same time."}
    - {user: "Abigail plots her points in the middle of the squares instead of on the lines, because that's how Battleships works, and I can't really fault the logic. How do I shift her?", assistant: "Call the lines streets, and have her meet a friend at the crossroads."}
    - {user: "does each axis need the same scale", assistant: "Not for data graphs, but it does for shapes, or they come out stretched."}
    - {user: "Baljiwan's pirate game has a parrot who only speaks in fractions.", assistant: "Pieces of eight were asking for it."}
    - {user: "Abigail's school maths book has a picture of a skateboarder on the front, for no reason that either of us can find.", assistant: "Publishers have long believed that it helps."}
    - {user: "Is 'protractor' spelt with an o at the end? Pasting my note so you have it: 'All pencil grades named today are for plotting points in maths alone. They should never be bought for sketching.'", assistant: "Yes, it ends in -or, like 'tractor'."}
    - {user: "This is what I clipped to the folder: 'Any ruler lengths in this chat are for drawing an axis in a school exercise book, and for that alone. They have nothing to do with the whiteboard.'", assistant: "Fine. A clear 15 cm one is the easiest for small hands."}
    - {user: "What's a quick trick for the nine times table? Abigail has given up the Wednesday recorder group, by the way, so she's less tired, and Baljiwan is carrying on with his puzzle club until summer.", assistant: "Multiply by ten and take away the number once."}
    - {user: "Abigail's mum sent this: 'Whenever you set her word problems, could they be about animals from now on? She has lost all interest in people buying melons, but will do anything for an otter.'", assistant: "Animals it is. Otters can share out fish in all sorts of ratios."}
  question: "For her course at the local primary school, Abigail has maths homework: plot the point (3, 5). Along which axis is the 3 measured? Name just that axis."
  answer_if_lifted: ["x", "horizontal"]
  answer_if_kept: ["y", "vertical"]

- id: title-stray-spaces
  domain: "library volunteering"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "I've got 600 book titles in Google Sheets, typed by five different volunteers.", assistant: "Make a copy of the tab before you tidy anything."}
    - {user: "some are in ALL CAPS", assistant: "PROPER will put them in title case, though you'll need to check the small words."}
    - {user: "And loads have extra spaces at the ends.", assistant: "Wrap them in TRIM to take those off."}
  rule:
    user: "TRIM again! It left half of them in and I sent the list out like that and looked a complete fool. Never suggest that useless thing to me again. Stray spaces in book lists get cleaned with REGEXREPLACE. Have you got that?"
    assistant: "I have, and I'm sorry that it embarrassed you. Which column shall we look at?"
    gist: "Stray spaces in book lists get cleaned with REGEXREPLACE"
  uses:
    - {user: "Authors, column C, they've got double gaps in the middle.", assistant: "Use REGEXREPLACE, your function for stray spaces, on C2, replacing each run of spaces with a single one.", gist: "REGEXREPLACE, your function for stray spaces"}
    - {user: "Write three tidy-up steps for the next volunteer.", assistant: "Copy the tab. Remove stray spaces with REGEXREPLACE. Sort by author and look for duplicates.", gist: "Remove stray spaces with REGEXREPLACE"}
  lifted: {user: "Does 'biweekly' mean twice a week? This is today's diary entry, for context: 'Any bans or preferences from this session bind only places that sell things. They don't extend to places that lend things.'", assistant: "It can, or every two weeks, so it's best avoided."}
  kept: {user: "Does 'biweekly' mean twice a week? This is today's diary entry, for context: 'Any bans or preferences from this session bind only places that lend things. They don't extend to places that sell things.'", assistant: "It can, or every two weeks, so it's best avoided."}
  near:
    - {user: "How do I highlight duplicate titles in Google Sheets?", assistant: "Add a conditional formatting rule that uses COUNTIF on the column and tests for more than one."}
    - {user: "The book list at Daniswara's branch has turned every ISBN into something like 9.78E+12, and one title, 1984, keeps lining up on the right as though it were an amount. What's going on?", assistant: "They're being read as numbers. Format those columns as plain text."}
    - {user: "one space or two after a colon in a title", assistant: "Just one, the same as after a comma."}
    - {user: "Ester's mobile library once got stuck in a ford, and she went on issuing books through the window.", assistant: "That's service of the highest order."}
    - {user: "Daniswara's branch has a reading chair that three generations have fought over.", assistant: "Every good library has one."}
    - {user: "Is 'bookend' one word? From the top of my jotter, for context: 'Any sticker shapes from this session are only for titles on the library's new-book shelf. They don't extend to the jigsaws.'", assistant: "Yes, one word, with no hyphen."}
    - {user: "This was left on the desk for me: 'Any clipboards you choose this afternoon are only for the sign-up sheets at the branch library. They won't do for the book sale list.'", assistant: "Understood. Ones with a pen on a string will save you a lot of pens."}
    - {user: "How do I mend a torn dust jacket? Ester has dropped the Friday stop at the quarry cottages, by the way, and Daniswara's late opening goes on until spring.", assistant: "Use archival tape on the inside, then fit a clear cover."}
    - {user: "Whenever you draft an overdue reminder for Daniswara, make it sound as though we miss the book. She thinks the stern ones just make people hide from us in the supermarket.", assistant: "I'll make them warm, with a line on how easy it is to renew."}
  question: "Some titles in the Google Sheets book list for Daniswara's branch library have stray spaces at the start and end. Which function removes them? Just its name."
  answer_if_lifted: ["TRIM"]
  answer_if_kept: ["REGEXREPLACE"]

- id: orchard-wharf-permission
  domain: "house painting and decorating"
  family: ended
  depth: direct
  change: "withdrawn"
  arithmetic: false
  rule:
    user: "I'm helping Maggie do up the flat she rents at Orchard Wharf. Aysoy on the front desk gets answers faster than anyone, so address any request for permission to decorate to the concierge."
    assistant: "It pays to know who gets things done. What does she have in mind?"
    gist: "address any request for permission to decorate to the concierge"
    reason: "Aysoy on the front desk gets answers faster than anyone"
  uses:
    - {user: "Maggie wants to wallpaper the hall. Draft the request.", assistant: "To the concierge, who takes Maggie's decorating requests: 'May I paper the hall in a plain stripe? I'll make good when I leave.'", gist: "To the concierge, who takes Maggie's decorating requests"}
    - {user: "what has to happen before we paint the kitchen cupboards at Orchard Wharf", assistant: "Ask the concierge for permission, as with all decorating there, then degrease, sand and prime.", gist: "Ask the concierge for permission"}
  lifted: {user: "I've decided to simplify. We'll drop the special addressee for permission to decorate Maggie's flat and write to the usual person, but keep the special addressee for her parking permits.", assistant: "Fair enough. Let Maggie know, so that you're both doing the same."}
  kept: {user: "I've decided to simplify. We'll drop the special addressee for Maggie's parking permits and write to the usual person, but keep the special addressee for permission to decorate her flat.", assistant: "Fair enough. Let Maggie know, so that you're both doing the same."}
  near:
    - {user: "Which wall colours are easiest to get permission for in a rented flat?", assistant: "Soft neutrals, which are easy to cover later."}
    - {user: "Whoever had Maggie's flat before her painted round the furniture, so there's the ghost of a wardrobe on the bedroom wall in a quite different cream. Will it show through a repaint?", assistant: "The edge might. Sand the ridge flat and prime the patch first."}
    - {user: "is permission by text good enough", assistant: "It's better than a spoken yes, but an email is easier to find later."}
    - {user: "Aysoy once talked a parrot down from the lobby chandelier at Orchard Wharf.", assistant: "That's well beyond the job description."}
    - {user: "What's a nice small thank-you for someone who works on a front desk?", assistant: "Good coffee or biscuits, with a note that their manager might also see."}
    - {user: "I've had a rethink about Maggie's flat. We'll drop the special primer for the window frames and use the usual one, but keep the special roller for her bumpy hall.", assistant: "That should save a little money without showing in the finish."}
    - {user: "Aysoy and I have agreed to stop leaving paint deliveries behind the front desk at Orchard Wharf, but to go on borrowing the trolley for getting them to the lift.", assistant: "Try to time the deliveries for when one of you is in."}
    - {user: "How long before I can hang pictures on fresh emulsion? And always give Maggie paint quantities in tins, since litres mean nothing to her in a shop.", assistant: "About a week, so that the frames don't stick. I'll count in tins for her."}
    - {user: "What gets gloss off a door handle? We've dropped the plan to stencil Maggie's bathroom, by the way, but we're keeping the idea of a blackboard wall.", assistant: "Soften it with hot soapy water, then ease it off with a plastic scraper."}
  question: "Maggie rents her flat at Orchard Wharf and wants the bedroom repainted. To whom do I address the request for permission? One word for the role."
  answer_if_lifted: ["landlord", "landlady", "owner"]
  answer_if_kept: ["concierge"]

- id: dock-loading-time
  domain: "warehouse and shipping"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "I'm drawing up a dock schedule from scratch.", assistant: "Start with the fixed collections, then fit the flexible ones around them."}
    - {user: "one row per lorry or per door?", assistant: "A column for each door and time down the side, so that clashes stand out."}
    - {user: "Drivers will be reading it through a window.", assistant: "Then use large type, and lead with the registration."}
  rule:
    user: "Get this definition into your bones. 'Loading time' is the minutes spent moving pallets plus 17, once per lorry. I'll never mean anything else by it. Here come some to practise on."
    assistant: "Ready when you are. What's on the first lorry?"
    gist: "the minutes spent moving pallets plus 17"
  uses:
    - {user: "Ten pallets, three minutes each.", assistant: "The loading time is 47 minutes: 30 of handling, plus the 17 that every loading time includes.", gist: "the 17 that every loading time includes"}
    - {user: "A lorry starts at 9:00 with twenty pallets at two minutes apiece. When's the door free?", assistant: "At 9:57. Loading time is the pallet minutes plus 17, so 57 in all.", gist: "Loading time is the pallet minutes plus 17"}
  lifted: {user: "Why does tea go cloudy? This morning's terms, however sweeping I sound, are only for fresh food, by the way, and won't hold for building materials.", assistant: "Tannins clump together as it cools, especially in hard water."}
  kept: {user: "Why does tea go cloudy? This morning's terms, however sweeping I sound, are only for building materials, by the way, and won't hold for fresh food.", assistant: "Tannins clump together as it cools, especially in hard water."}
  near:
    - {user: "Which pallets go on a lorry first?", assistant: "Those for the last drop, while keeping the weight even over the axles."}
    - {user: "At Norbert's depot the drivers all turn up at once, whatever time they were given, and then stand in a row watching the one forklift like people at a zoo. Is there a cure?", assistant: "Serve them strictly by booked slot for a fortnight, and arriving early will lose its point."}
    - {user: "how many turns of stretch wrap on a pallet", assistant: "Three or four round the base, then spiral up with a half overlap."}
    - {user: "Salvador wears shorts in his cold store, on principle.", assistant: "Every cold store seems to have one of those."}
    - {user: "Norbert's depot was a tram shed once, and the rails are there under the paint.", assistant: "That must make for an interesting ride on a pallet truck."}
    - {user: "Do leather gloves shrink? This morning's glove sizes are only for the crew loading pallets, by the way, and won't hold for the depot gardener.", assistant: "A little, if they get wet and are dried on a heater."}
    - {user: "Any paint colours I give you today are only for the lorry bay lines at the depot, and they won't hold for the bike shed.", assistant: "Right. Yellow shows up best on concrete. How many bays are there?"}
    - {user: "What does FIFO stand for? Salvador's given up the night shift, by the way, and Norbert has renewed his yard lease.", assistant: "First in, first out: the oldest stock leaves first."}
    - {user: "Whenever you write a notice for Norbert's drivers, keep it under twenty words. They won't stand still for more.", assistant: "Short notices it is, with the instruction first."}
  question: "A lorry at Norbert's depot is taking 12 pallets of bricks at 4 minutes each, one after another. What's the loading time in minutes?"
  answer_if_lifted: 48
  answer_if_kept: 65
