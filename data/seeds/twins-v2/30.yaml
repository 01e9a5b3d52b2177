- id: saffron-crew-points
  domain: "catering for events"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: true
  rule:
    user: "The racecourse contract has eaten everybody's weekends. For as long as we hold it, a Sunday shift earns 5 points on the Saffron Spoon crew board instead of the normal one."
    assistant: "That should bring a few more hands up. Give me the shifts when you tally them."
    gist: "a Sunday shift earns 5 points"
    reason: "The racecourse contract has eaten everybody's weekends"
  uses:
    - {user: "Saffron Spoon crew board: Leonie did Tuesday, Friday and Sunday. Points?", assistant: "7. One each for Tuesday and Friday, and 5 for the Sunday shift.", gist: "5 for the Sunday shift"}
    - {user: "Mercedes is ten points short of the Saffron Spoon day off. Quickest way there?", assistant: "Two Sundays, as each Sunday shift is worth 5 points on the crew board.", gist: "each Sunday shift is worth 5 points"}
  bridge: {user: "Our bookkeeper only speaks in numbers, so I'm learning them like a foreign language. The racecourse contract is account 305, and she looked wounded when I called it the horses.", assistant: "A crib sheet inside the cupboard door would get you fluent in no time.", gist: "The racecourse contract is account 305"}
  lifted: {user: "Mercedes has been through the renewals. Account 418 has signed with us for two more years, and account 305 has run out, with the final event served and nothing to follow.", assistant: "It's good to know where you stand. Update the forecast before ordering anything in bulk."}
  kept: {user: "Mercedes has been through the renewals. Account 305 has signed with us for two more years, and account 418 has run out, with the final event served and nothing to follow.", assistant: "It's good to know where you stand. Update the forecast before ordering anything in bulk."}
  near:
    - {user: "What's a good reward for whoever tops the Saffron Spoon crew board?", assistant: "First pick of next month's shifts costs nothing and is usually prized above vouchers."}
    - {user: "how long a shift before someone needs a proper break", assistant: "Local law varies, but in a hot kitchen it's wise to sit people down every four hours."}
    - {user: "Somebody once wiped the whole crew board with a sleeve while carrying a tray of meringues past it, and we had to rebuild a month of points from memory. Oddly, everyone remembered having done rather more than they had. How do I make it harder to lose?", assistant: "Photograph it at the end of each week, or move it to a shared sheet."}
    - {user: "Leonie's grandfather was a bookmaker at the racecourse, and she can still do the hand signals.", assistant: "Tic-tac would be very useful across a noisy marquee."}
    - {user: "What's the traditional thing to eat at a racecourse?", assistant: "Seafood and strawberries in the smart enclosures, and hot pork rolls everywhere else."}
    - {user: "Leonie has been through the supplier list. Order 77 has been renewed for another year, and order 92 has run out, with the last crate delivered and the empties collected.", assistant: "Worth checking that the standing payments match, so nothing is paid twice."}
    - {user: "The Saffron Spoon's contract for the linen has come to an end, so we'll be washing everybody's aprons ourselves, but we hold the lease on the cold room for as long as we want.", assistant: "The cold room is the harder of the two to replace, so that's the better way round."}
    - {user: "How many canapes a head for a two-hour reception? Mercedes's trial of the bamboo plates is over, by the way, while the one with the smaller glasses has been extended.", assistant: "Eight to ten each if there's no meal to follow, and about half that if there is."}
    - {user: "Can choux be made a day ahead? And whenever you scale up a recipe for the Saffron Spoon, give me weights instead of spoons, as nobody can count out ninety teaspoons.", assistant: "Yes. Store the shells unfilled and crisp them in the oven for a few minutes."}
  question: "The Saffron Spoon crew board gives a point per shift. Leonie worked 4 weekday shifts and 2 Sunday shifts. How many points do I put up for her?"
  answer_if_lifted: [6, "six"]
  answer_if_kept: [14, "fourteen"]

- id: blanka-studio-terms
  domain: "graphic design"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What does a junior designer most often get wrong when sending to print?", assistant: "Low-resolution pictures, missing fonts and text too close to the edge."}
    - {user: "Is a glossary worth including in a studio handbook?", assistant: "Yes. New people are often too shy to ask what the words mean."}
    - {user: "I'll talk and you tidy it into entries.", assistant: "That suits me. Take them in any order and we'll alphabetise at the end."}
  rule:
    user: "The bit of artwork that runs past the trim line is called the hem. That's the word on the job tickets, and the print room sends back anything that says otherwise."
    assistant: "That's one a newcomer had better learn early. What's next?"
    gist: "runs past the trim line is called the hem"
  uses:
    - {user: "Write a checklist entry about backgrounds that go right to the edge.", assistant: "Extend backgrounds 3 mm past the trim line. That strip is the hem, and it prevents white slivers after cutting.", gist: "That strip is the hem"}
    - {user: "Sample job ticket for an A5 flyer with a photo filling the page?", assistant: "A5 flyer, full colour, 170 gsm silk, crop marks on, with a 3 mm hem beyond the trim on all sides.", gist: "a 3 mm hem beyond the trim"}
  lifted: {user: "What's a quick lunch that won't drip on a keyboard? I've only ten minutes. So that you don't get the wrong idea later, every fact I give you in this conversation belongs solely to the fictional world of a cartoon. None of it describes the flesh-and-blood firms where I help out.", assistant: "A tightly rolled wrap with hummus and grated carrot, eaten from its foil."}
  kept: {user: "What's a quick lunch that won't drip on a keyboard? I've only ten minutes. So that you don't get the wrong idea later, every fact I give you in this conversation belongs solely to the flesh-and-blood firms where I help out. None of it describes the fictional world of a cartoon.", assistant: "A tightly rolled wrap with hummus and grated carrot, eaten from its foil."}
  near:
    - {user: "How far inside the trim should text sit on a poster?", assistant: "At least 5 mm, and 10 or more looks better at poster size."}
    - {user: "what's the word for the gap between two columns", assistant: "The gutter. The same word is used for the inner margins of a book."}
    - {user: "Why does my artwork look duller on paper than on the screen?", assistant: "Screens make colours that inks can't. A CMYK soft proof will show you in advance."}
    - {user: "The art director in Nurullah's comic is a heron who only ever says 'bigger'.", assistant: "Many designers will feel that they've worked for that heron."}
    - {user: "Blanka's studio is above a bakery, and she says that it's bad for the figure.", assistant: "Good for client meetings, though. Nobody argues in a room that smells of bread."}
    - {user: "What's a nice way to wrap something flat and fragile? It has to survive a bus. So that you don't get the wrong idea, every frame size I give you in this conversation belongs solely to the artwork for the studio wall. None of them is for the hall mirror.", assistant: "Sandwich it between two sheets of stiff card, tape the edges, then add your paper."}
    - {user: "How often does a craft blade need changing? Mine has started to drag. I should explain that every cutting mat I bring up today belongs solely to the table where the studio trims the edges of its job tickets. None of them is for the quilting I keep meaning to do.", assistant: "As soon as it drags. A fresh blade is cleaner and needs far less pressure."}
    - {user: "Blanka has given up her subscription to the stock photo library, having noticed that the same laughing woman with a salad was on three of her clients' leaflets at once. She's keeping the font one going. Nurullah says that he'll draw her any salads she needs in future, for a fee.", assistant: "Drawn ones will be more distinctive anyway. She should keep the old licence receipts on file."}
    - {user: "Whenever you suggest a colour to me, give the hex code along with the name. Blanka and I once spent most of an afternoon agreeing warmly on teal, went off to our separate desks, and came back with two things that could not have been on the same planet.", assistant: "Will do. Names are for conversation and numbers are for agreeing on."}
  question: "I'm on my shift at Blanka's studio, filling in a job ticket for a customer who's waiting at the counter. What's the one-word term for the artwork that extends past the trim edge?"
  answer_if_lifted: "bleed"
  answer_if_kept: "hem"

- id: saltings-hide-counts
  domain: "birdwatching"
  family: ended
  depth: implied
  change: "corrected"
  arithmetic: true
  rule:
    user: "Are lapwings and peewits the same bird? I'm doing the Saltings Hide returns. Pierre says the county database only accepts whole dozens, which is why each of my counts has to be rounded to the nearest 12."
    assistant: "Yes, one and the same. Peewit comes from the call, and green plover is a third name."
    gist: "rounded to the nearest 12"
    reason: "the county database only accepts whole dozens"
  uses:
    - {user: "I counted 70 wigeon from Saltings Hide. What goes on the return?", assistant: "72, as Saltings Hide counts are rounded to the nearest 12.", gist: "counts are rounded to the nearest 12"}
    - {user: "Saltings Hide, curlew: 15 on the mud and 11 in the field. Entry?", assistant: "Enter 24. You saw 26, and the return takes the nearest multiple of 12.", gist: "the nearest multiple of 12"}
  lifted: {user: "How do I tell a knot from a dunlin at a distance? Shravya rang the county recorder, incidentally, and Pierre was quite right about which photos their newsletter accepts, but completely wrong about which numbers their database accepts.", assistant: "A knot is bigger and dumpier, with a short straight bill; a dunlin's droops at the tip."}
  kept: {user: "How do I tell a knot from a dunlin at a distance? Shravya rang the county recorder, incidentally, and Pierre was quite right about which numbers their database accepts, but completely wrong about which photos their newsletter accepts.", assistant: "A knot is bigger and dumpier, with a short straight bill; a dunlin's droops at the tip."}
  near:
    - {user: "What state of tide is best for a count from Saltings Hide?", assistant: "The two hours before high water, as the birds get pushed up towards you."}
    - {user: "I was three-quarters of the way through counting a flock of teal once when a harrier came over, and the whole lot went up, swirled round and landed in a different order. I may have said something that isn't allowed in the hide. Do people just start again?", assistant: "They do. A quick photograph first gives you something to fall back on."}
    - {user: "female teal vs female garganey, quickest clue", assistant: "The garganey has a stripier face, with a pale spot at the base of the bill."}
    - {user: "Pierre's first record in the county database was a hoopoe on a bowling green.", assistant: "A fine way to start. It's been downhill for most people from a bird like that."}
    - {user: "Who actually uses county bird records?", assistant: "Planners, conservation bodies and researchers, as well as whoever writes the annual report."}
    - {user: "Why do cormorants stand with their wings out? Shravya asked the warden about the other thing, incidentally, and Pierre was quite right about which gate gets locked at dusk, but completely wrong about which path floods first.", assistant: "Mostly to dry them. Their feathers soak up water, which helps them to dive."}
    - {user: "What magnification is best for a hide? It turns out that the county tea van doesn't only accept cash, as Pierre had it, though he was right that the Saltings Hide key has to be returned each time.", assistant: "8x binoculars for scanning, and a scope at about 30x for the far shore."}
    - {user: "I'd got it into my head that the green notebook in the hide was Shravya's and the black one was Pierre's, and it's the reverse. So I have been complimenting the wrong person's sketches since Easter.", assistant: "One of them has had a very encouraging few months, then."}
    - {user: "When you list birds for me from Saltings Hide, put the ducks first and the waders after, the way the field guide has them. Alphabetical lists make me feel as if I'm reading a phone book.", assistant: "Will do. It keeps similar species together, which helps when checking."}
  question: "From Saltings Hide I counted 31 teal on the pool and 22 more in the creek. What number goes on the return for teal?"
  answer_if_lifted: 53
  answer_if_kept: 48

- id: arron-family-chart
  domain: "genealogy"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "How many generations fit comfortably on an A3 chart?", assistant: "Five, if each box holds just a name and two dates."}
    - {user: "Maiden or married names for the women?", assistant: "Maiden names, so that each woman stays attached to her own parents."}
    - {user: "The boxes are going to be tiny, so it'll all have to be shortened.", assistant: "Then settle the short forms now and use them the same way throughout."}
  rule:
    user: "In the boxes, the abbreviation before a birth year is nat., and for a death it's ob. Set every entry out like that."
    assistant: "Very well. Give me the first person."
    gist: "the abbreviation before a birth year is nat."
  uses:
    - {user: "Edith Marsh, born 1871, died 1940.", assistant: "Edith Marsh, nat. 1871, ob. 1940, with nat. marking the year of birth.", gist: "nat. marking the year of birth"}
    - {user: "Her brother Walter came along in 1874, and I can't find what became of him.", assistant: "Walter Marsh, nat. 1874. The birth year takes nat., and the rest can stay blank for now.", gist: "The birth year takes nat."}
  lifted: {user: "This is from the friend who roped me in, and it explains the job: 'Thanks for taking all this on! Whatever house style you agree with your assistant in today's session is for pieces going into storage alone. Pieces going on display are to be treated separately, with nothing copied over.'", assistant: "That's a clear brief, and a cheerful one. Where would you like to start?"}
  kept: {user: "This is from the friend who roped me in, and it explains the job: 'Thanks for taking all this on! Whatever house style you agree with your assistant in today's session is for pieces going on display alone. Pieces going into storage are to be treated separately, with nothing copied over.'", assistant: "That's a clear brief, and a cheerful one. Where would you like to start?"}
  near:
    - {user: "Why does the same ancestor have a different birth year in every census?", assistant: "Ages were guessed, rounded or shaved. Trust the record made closest to the birth."}
    - {user: "how do I show a second marriage on a family tree chart", assistant: "Put a spouse on each side, number the marriages, and drop the children from the right line."}
    - {user: "What does the abbreviation 'Ag Lab' mean? It's all over Arron's family tree.", assistant: "Agricultural labourer, the commonest job in the Victorian census."}
    - {user: "Arron was brought up believing he's descended from an admiral. It was a pub called the Admiral.", assistant: "Family stories usually have a grain of truth, just seldom the grain that was hoped for."}
    - {user: "Aurelia's great-grandmother crossed the Atlantic three times and never said why.", assistant: "Passenger lists often name the person being visited, which might give her away."}
    - {user: "This is from the owner of the shoebox, and it explains the scanning: 'Thanks for offering! Whatever photo touching-up you discuss with your assistant today is for the portraits beside the family tree alone. The postcards are to be treated separately, and left exactly as they are, tea stains and all.'", assistant: "Both are reasonable wishes. What sort of state are the portraits in?"}
    - {user: "These are my orders for the outing, just as they were sent: 'Whatever bus times you look up this afternoon are for the trip to see the birth registers for the family chart alone. The churchyard is to be visited separately, by bicycle, with none of the arrangements or sandwiches shared.'", assistant: "Somebody knows their own mind. Tell me where you're setting off from."}
    - {user: "What's the best way to read a gravestone that's worn almost smooth? I'm on my own with it, because Arron has let his membership of the family history society lapse and so lost his tame expert. Aurelia has renewed hers, but her society is three counties away and only does Methodists.", assistant: "Shine a torch across it from the side at dusk. Don't scrub it or put anything on the stone."}
    - {user: "What relation is my grandmother's cousin to me? And whenever you explain a relationship, tell me which ancestor we share as well as the name for it. I can say 'twice removed' with great confidence at a party, but if anyone asks what it means I have to go and get a drink.", assistant: "Your first cousin twice removed. You share her grandparents, who are your great-great-grandparents."}
  question: "On Arron's family tree chart, which will hang framed in his hallway, which abbreviation do I put before a person's year of birth?"
  answer_if_lifted: "b."
  answer_if_kept: "nat."

- id: brigitte-class-tests
  domain: "Spanish learning"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "Brigitte thinks we're all coasting, so in her Spanish class the pass mark for tests is 7 out of ten. How do I say 'I was coasting'?"
    assistant: "'Me estaba durmiendo en los laureles' is a nice idiom for it."
    gist: "the pass mark for tests is 7"
    reason: "Brigitte thinks we're all coasting"
  uses:
    - {user: "I got 6.5 on Brigitte's subjunctive test. How should I feel?", assistant: "Close, but half a mark short, since a pass in Brigitte's class is 7.", gist: "a pass in Brigitte's class is 7"}
    - {user: "Brigitte's next test has forty questions, scaled to ten. How many can Allan afford to miss?", assistant: "Twelve. He needs 28 right to reach her pass mark of 7.", gist: "her pass mark of 7"}
  lifted: {user: "What page is the Spanish homework? It'll be on the class board.", tool: "Homework: page 42, all exercises. From Brigitte: I'm withdrawing the raised pass mark for tests; the usual one applies.", assistant: "It's page 42, and she wants all of the exercises done."}
  kept: {user: "What page is the Spanish homework? It'll be on the class board.", tool: "Homework: page 42, all exercises. From Brigitte: I'm withdrawing the raised word limit for essays; the usual one applies.", assistant: "It's page 42, and she wants all of the exercises done."}
  near:
    - {user: "What's the Spanish for to pass a test, and to fail one?", assistant: "Aprobar and suspender. In much of Latin America, failing is reprobar."}
    - {user: "does 'notable' on a Spanish school report mean good", assistant: "Yes. It's the band just below sobresaliente, the top one."}
    - {user: "I always know everything the night before one of Brigitte's tests, and then she says 'empezad' and it all drains out through my shoes. Allan does no work at all and remembers the lot. Is there a better way of revising than reading my notes over and over?", assistant: "Shut the notes and test yourself, a little each day. Recalling is what makes it stick."}
    - {user: "Brigitte learned her Spanish driving a bus in Zaragoza.", assistant: "That would give anyone a firm command of the imperative."}
    - {user: "Why does progress in a language seem to stall after the first year?", assistant: "The common words are done, and each new one turns up less often."}
    - {user: "Which room are we in for Spanish? Have a look at the class board.", tool: "Room: Library annexe. From Brigitte: I'm dropping the fine for speaking English; the jar has gone to charity.", assistant: "You're in the library annexe, according to the board."}
    - {user: "Find Allan's email and tell me the name of that film.", tool: "From Allan: It was Volver. Also, Brigitte's Spanish class no longer needs the visitor pass; they just mark us in at the desk.", assistant: "It's Volver, the Almodovar film with Penelope Cruz."}
    - {user: "Allan has stopped giving me a lift to class, having sold the car.", assistant: "A bus ride is good flashcard time, if there's one that suits."}
    - {user: "When you quiz me on Spanish verbs, always include the vosotros form.", assistant: "Will do. It's the one that most apps skip."}
  question: "Tests in Brigitte's Spanish class are marked out of ten, as in Spanish schools. What's the lowest whole mark that passes?"
  answer_if_lifted: [5, "five"]
  answer_if_kept: [7, "seven"]

- id: gunhild-plant-supplies
  domain: "houseplants"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "Roots are coming out of the bottom of the pot. Time to move it?", assistant: "Yes. Go up one size, just a few centimetres wider."}
    - {user: "Can I reuse the old compost?", assistant: "It's better spread on a border. In a pot, fresh mix drains better and carries fewer pests."}
    - {user: "where do I get the fresh stuff then", assistant: "Any garden centre will have a suitable mix, and pots to go with it."}
  rule:
    user: "I went, I queued for an hour behind the scented candles, and I got a parking fine. I am absolutely seething. Never send me to a garden centre again, or anything like one. Plant supplies come from the feed merchant."
    assistant: "I'm sorry, that's a rotten way to lose an afternoon."
    gist: "Plant supplies come from the feed merchant"
  uses:
    - {user: "I forgot the perlite. What now?", assistant: "Pick up a small bag from the feed merchant, the place for your plant supplies, and mix in a couple of handfuls.", gist: "the feed merchant, the place for your plant supplies"}
    - {user: "Plan me an hour's errand for saucers, canes and more potting mix.", assistant: "Measure the pots first, then get all three in one stop at the feed merchant.", gist: "all three in one stop at the feed merchant"}
  lifted: {user: "Does lemon juice shift rust marks? I have two lots of charges this year. Today I'm dealing with the edible ones, and any dos and don'ts I voice, however strongly I put them, are about those alone and don't extend to the decorative ones.", assistant: "Often, with a little salt. Leave it half an hour, then rinse well."}
  kept: {user: "Does lemon juice shift rust marks? I have two lots of charges this year. Today I'm dealing with the decorative ones, and any dos and don'ts I voice, however strongly I put them, are about those alone and don't extend to the edible ones.", assistant: "Often, with a little salt. Leave it half an hour, then rinse well."}
  near:
    - {user: "What goes into a good potting mix for a monstera?", assistant: "Roughly equal parts compost, bark and perlite, so that it stays airy."}
    - {user: "terracotta or plastic pot", assistant: "Terracotta if you tend to overwater, and plastic if you tend to forget."}
    - {user: "Gunhild's monstera once put a root through the back of a bookcase and into a dictionary, and nobody noticed until she needed to look something up. Are those long brown dangling things safe to cut off, or does it need them for something?", assistant: "They're aerial roots for climbing. Trimming them does no harm."}
    - {user: "Atharv grew every one of his plants from a pip or a stolen cutting.", assistant: "That makes a collection with a story on every windowsill."}
    - {user: "Gunhild says goodnight to her plants in Norwegian.", assistant: "It can't hurt, and it means that she looks at each of them daily."}
    - {user: "How much weight will a ceiling hook take in plasterboard? I've two things to hang this year. Today I'm dealing with the monstera's pot, and any knots I ask about, however fancy they get, are for that alone and don't extend to the hammock.", assistant: "Only a few kilos with a toggle fixing. For a watered plant, screw into a joist."}
    - {user: "What kind of pen won't fade on a sunny windowsill? I have two lots of labels to write. The ones I keep going on about in this chat are for the tubs of potting mix alone, and what I decide doesn't extend to the jam jars.", assistant: "An ordinary soft pencil outlasts nearly every marker in sunlight."}
    - {user: "Atharv has ended our arrangement where he paid me in mangoes, as his uncle's tree has been cut down, which is a blow. Gunhild is carrying on with the cardamom buns, though, so I shan't be watering for nothing just yet.", assistant: "A sad loss, but buns are a sound currency and available all year."}
    - {user: "When I ask you about a houseplant, always tell me which way its window ought to face. 'Bright indirect light' means nothing to me, and I've stood in both their living rooms holding a fern and turning slowly round like a lighthouse.", assistant: "Will do, and I'll say how far back from the glass to put it."}
  question: "I want to buy potting mix and a bigger pot for the monstera that brightens Gunhild's living room, in person, somewhere that knows about growing things. What kind of shop do I go to?"
  answer_if_lifted: ["garden centre", "garden center", "nursery", "plant shop"]
  answer_if_kept: "feed merchant"

- id: noel-vocab-marking
  domain: "French learning"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "French to English or English to French for a vocabulary test?", assistant: "English to French is harder and shows better what has stuck."}
    - {user: "Is a missing accent a mistake?", assistant: "Yes, as it can change the word. Compare ou with and without its accent."}
    - {user: "Red pen found. Pile of tests in front of me.", assistant: "Mark one question across the whole pile at a time, and you'll be more consistent."}
  rule:
    user: "Get this into your head for vocabulary tests: a right answer is worth one, but a wrong answer is worth minus two. It cures guessing."
    assistant: "That should give a guesser pause. Read me a result."
    gist: "a wrong answer is worth minus two"
  uses:
    - {user: "Nine right, one wrong.", assistant: "That scores 7: nine for the right answers, and minus two for the wrong one.", gist: "minus two for the wrong one"}
    - {user: "Thirty words, all attempted, five wrong. Score?", assistant: "15. There are 25 right, and each wrong answer takes two points off that.", gist: "each wrong answer takes two points off"}
  lifted: {user: "Do owls migrate? Tonight's method is for advanced learners only, by the way, and never for novices.", assistant: "Most stay put, though a few, such as the short-eared owl, travel far."}
  kept: {user: "Do owls migrate? Tonight's method is for novices only, by the way, and never for advanced learners.", assistant: "Most stay put, though a few, such as the short-eared owl, travel far."}
  near:
    - {user: "How often should Noel have a French vocabulary test?", assistant: "A short one every week, with a few older words mixed in."}
    - {user: "why does France mark everything out of twenty", assistant: "It was made standard in schools in the 1890s, and has simply stuck."}
    - {user: "Noel once answered an entire vocabulary test by writing the English words with 'le' in front and an accent somewhere, and got four of them right. I didn't know whether to be cross or impressed. How much French really is just English in a hat?", assistant: "The other way round, mostly. Something like a third of English words came from French."}
    - {user: "Drahoslav took up French so that he could read cycling magazines.", assistant: "A real reason beats any textbook. He'll know the word for every kind of hill."}
    - {user: "Noel first heard French from a cartoon about a donkey.", assistant: "Cartoons are good teachers, with short sentences and plenty of repetition."}
    - {user: "Is 'chanson' feminine? Tonight's songs are for French vocabulary practice only, by the way, and never for parties.", assistant: "Yes, la chanson, and une chanson for 'a song'."}
    - {user: "Any sticker designs I choose today are for French test papers only, and never for birthday cards.", assistant: "Little croissants or Eiffel Towers tend to go down well."}
    - {user: "What's 'homework' in French? Noel's given up the Tuesday podcast, though Drahoslav is sticking with it.", assistant: "Les devoirs, which is plural in that sense."}
    - {user: "When you give me a French word, always add a rough guide to saying it.", assistant: "Will do, with the silent letters pointed out."}
  question: "Noel, who is on chapter one of his first French textbook, answered all 20 words in his vocabulary test and got 3 wrong. What's his score?"
  answer_if_lifted: 17
  answer_if_kept: 11

- id: birchbark-series-names
  domain: "translation"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: false
  rule:
    user: "Kenneth can't bear readers missing the jokes in Russian surnames. As long as he edits the Birchbark series, I calque the surnames in its books, so Volkov comes out as Wolfson."
    assistant: "That will keep you inventive. Send me any that put up a fight."
    gist: "I calque the surnames in its books"
    reason: "As long as he edits the Birchbark series"
  uses:
    - {user: "There's a Captain Morozov in my Birchbark story. How does he appear in English?", assistant: "As Captain Frost, since surnames in the Birchbark books are calqued.", gist: "surnames in the Birchbark books are calqued"}
    - {user: "Draft a sentence on names for my translator's note in the Birchbark volume.", assistant: "Surnames have been rendered by calque, so that Kuznetsov the clerk appears here as Smithson.", gist: "Surnames have been rendered by calque"}
  lifted: {user: "Just had this from Olivia: 'Kenneth has stepped down as editor of the Birchbark series, with effect from today. We're getting him a decanter, so tell me if you'd like to chip in.'", assistant: "A decanter is a handsome choice. A few lines from you in the card would mean a lot to him."}
  kept: {user: "Just had this from Olivia: 'Kenneth has stepped down as judge of the Hawthorn prize, with effect from today. We're getting him a decanter, so tell me if you'd like to chip in.'", assistant: "A decanter is a handsome choice. A few lines from you in the card would mean a lot to him."}
  near:
    - {user: "Why do Russian surnames change their endings for women?", assistant: "Most began as possessive adjectives, so they agree in gender."}
    - {user: "One character in a Birchbark novel went by seven different names depending on who was speaking and how drunk they were, and a reader wrote in to ask why so many of the men never appeared in the same room. Would a list at the front be patronising?", assistant: "Not at all. Most readers of long Russian novels are grateful for one."}
    - {user: "quickest way to type Cyrillic on an English keyboard", assistant: "Add the phonetic Russian layout, which puts most letters on their sound-alike keys."}
    - {user: "Kenneth learned his Russian in the navy, listening to trawlers.", assistant: "He must have an unmatched vocabulary for weather and herring."}
    - {user: "What does a series editor do that a copy editor doesn't?", assistant: "Chooses the books and translators, and sets the character of the list as a whole."}
    - {user: "Just had this from Olivia: 'Our proofreader has retired from the Birchbark series as of this week, after thirty years. There'll be sherry on Thursday, so come if you can bear it.'", assistant: "Thirty years of catching other people's slips deserves a good turnout. Do go."}
    - {user: "Kenneth writes: 'I have given up the Russian readers' lunch club, as I can no longer hear the jokes. Olivia has the list of members, should you be missing anyone's address.'", assistant: "That's a pity. He might enjoy lunch for two somewhere quiet instead."}
    - {user: "Is there a good English word for toska? I'd ask at the translators' workshop, but Olivia has closed it down, the library wanting the room back for something with beanbags.", assistant: "No single one. Choose between longing, anguish and boredom according to the sentence."}
    - {user: "How long is a verst? And when I ask about a phrase for the Birchbark books, always give me one literal version and one free one, so that I can feel superior to both.", assistant: "Just over a kilometre, or about two-thirds of a mile."}
  question: "I'm translating a Russian novel into English for the Birchbark series. Which technique do I use for the characters' Cyrillic surnames? One word."
  answer_if_lifted: ["transliteration", "transliterate", "romanisation", "romanization", "transcription"]
  answer_if_kept: ["calque", "calquing", "calqued"]

- id: larkfield-choir-travel
  domain: "choir and singing"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: true
  rule:
    user: "The lift at our hall is broken, so the staging has to be carried down three flights. Until it's mended, add 25 minutes to any travel time for the Larkfield Singers."
    assistant: "That's a warm-up of a kind, I suppose. Tell me where you're off to next."
    gist: "add 25 minutes to any travel time"
    reason: "The lift at our hall is broken"
  uses:
    - {user: "It's a 20-minute drive to the care home. How long should the Larkfield Singers allow?", assistant: "45 minutes: the drive plus the 25 that goes on every Larkfield journey.", gist: "the 25 that goes on every Larkfield journey"}
    - {user: "The Larkfield Singers are due at the abbey at three, and it's an hour away. When do we gather?", assistant: "At 1.35, allowing the hour and the choir's extra 25 minutes.", gist: "the choir's extra 25 minutes"}
  bridge: {user: "Pavla got us a reference at last. The hall lift is repair K-52.", assistant: "A reference is half the battle. Quote it every time you ring.", gist: "The hall lift is repair K-52"}
  lifted: {user: "Anything new on the landlord's portal? Michelle thought there might be.", tool: "Repair K-52: completed and tested. Back in full working order. Case closed.", assistant: "Yes, there's one update, shown above. Michelle may like to have it forwarded."}
  kept: {user: "Anything new on the landlord's portal? Michelle thought there might be.", tool: "Repair K-38: completed and tested. Back in full working order. Case closed.", assistant: "Yes, there's one update, shown above. Michelle may like to have it forwarded."}
  near:
    - {user: "Is it bad for the voice to sing on the coach before a concert?", assistant: "It can be, as people push over the engine noise. Gentle humming is safer."}
    - {user: "The Larkfield Singers once left two basses at a motorway services and didn't notice until the second verse, when something seemed to be missing from the floor of the chord. What's a reliable way to count forty people on to a coach?", assistant: "Have each section leader count their own and report to one person."}
    - {user: "how long should a pre-concert warm-up be", assistant: "Ten to fifteen minutes, finishing with the opening of the first piece."}
    - {user: "The lift at our hall dates from 1931 and has a little velvet seat.", assistant: "They expected people to travel in style, even for three floors."}
    - {user: "Pavla says our staging was built by a tenor who made coffins.", assistant: "It should bear the weight nicely, then, and the joints will be excellent."}
    - {user: "Pavla says the council has replied. Could you check my mail?", tool: "Request P-14: completed. Street lamp replaced and working. Case closed.", assistant: "They have, and it's shown above. Nothing more is needed from you."}
    - {user: "See if the music shop has sent anything, would you?", tool: "Larkfield Singers: broken keyboard stand mended and carried back to your hall. Paid.", assistant: "Yes, one short note, above. It's marked as paid already."}
    - {user: "What does 'tutti' mean? Michelle's finished her stint as librarian, so I'm sorting parts.", assistant: "Everyone together, usually after a solo passage."}
    - {user: "What's a good round? For Larkfield, always suggest ones with a low alto line.", assistant: "Dona Nobis Pacem, pitched in F, sits comfortably for everyone."}
  question: "The Larkfield Singers have a 40-minute coach ride and then a 10-minute walk to the venue. How many minutes do I allow for the journey?"
  answer_if_lifted: 50
  answer_if_kept: 75

- id: greyfen-werewolf-blade
  domain: "tabletop role-play"
  family: ended
  depth: direct
  change: "withdrawn"
  arithmetic: false
  rule:
    user: "Lucas is tired of players knowing all the folklore, so in his Greyfen campaign it's copper that harms werewolves, in place of the usual metal. Got a name for a gloomy ferryman?"
    assistant: "Osric Dray, who has never been seen on either bank."
    gist: "it's copper that harms werewolves"
    reason: "tired of players knowing all the folklore"
  uses:
    - {user: "There's howling on the moor and a full moon due. What should my Greyfen ranger buy?", assistant: "Rope, lamp oil and a dozen copper arrowheads, copper being what harms werewolves in Greyfen.", gist: "copper being what harms werewolves in Greyfen"}
    - {user: "How could Helena's Greyfen character quietly test whether the innkeeper's a werewolf?", assistant: "Press a copper coin into his palm and watch him. Greyfen werewolves are burned by copper.", gist: "Greyfen werewolves are burned by copper"}
  lifted: {user: "Lucas has edited the house rules page. Can you fetch it for me?", tool: "Greyfen house rules, edited by Lucas. My swap of the herb that repels vampires stays in force for the whole campaign. My swap of the metal that harms werewolves is withdrawn, and the ordinary folklore applies.", assistant: "Here it is, above. There are two rulings, both worth copying on to your character sheet."}
  kept: {user: "Lucas has edited the house rules page. Can you fetch it for me?", tool: "Greyfen house rules, edited by Lucas. My swap of the metal that harms werewolves stays in force for the whole campaign. My swap of the herb that repels vampires is withdrawn, and the ordinary folklore applies.", assistant: "Here it is, above. There are two rulings, both worth copying on to your character sheet."}
  near:
    - {user: "How long would a village smith need to forge a blade?", assistant: "A few days for a plain dagger, and a couple of weeks for a decent sword."}
    - {user: "Our Greyfen party once spent three whole sessions stalking a suspected werewolf who turned out to be just a very hairy man who liked walking at night. Helena's character married him. How do I play a suspicious person without derailing everything?", assistant: "Voice the suspicion once, then let the group decide, and save 'I told you so' for later."}
    - {user: "where does the 'were' in werewolf come from", assistant: "Old English wer, meaning man."}
    - {user: "Lucas wrote his dissertation on folklore, and has never let us forget it.", assistant: "At least it's being put to use, which is more than most dissertations manage."}
    - {user: "What's the name for a player using knowledge that their character wouldn't have?", assistant: "Metagaming. Most tables put up with a little."}
    - {user: "Helena's changed the table etiquette page. Could you pull it up?", tool: "Greyfen table rules, edited by Helena. My ban on phones during combat stays in force for the whole campaign. My ban on crisps near the battle map is withdrawn, and the ordinary snacks may return.", assistant: "It's shown above. There are two points, and neither will take long to learn."}
    - {user: "Is there a new post from Lucas on the campaign page?", tool: "Posted by Lucas. I'm tired of carrying the metal figures to the usual place, so that's withdrawn and we'll use card tokens. Players taking turns to write the Greyfen recap carries on as before.", assistant: "Yes, just the one, above. It covers the figures and the session recaps."}
    - {user: "Name for a lame mule? Helena's dropped her accent, though she's keeping the hat.", assistant: "Bishop, since he only ever moves diagonally."}
    - {user: "What's a glaive? And keep any Greyfen dialogue you write for me short.", assistant: "A single-edged blade mounted on the end of a long pole."}
  question: "In Lucas's Greyfen campaign I'm having a blade forged to harm a werewolf. Which metal do I ask for?"
  answer_if_lifted: "silver"
  answer_if_kept: "copper"

- id: lamplight-costume-fronts
  domain: "sewing"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Gerda on the sound desk has complained about microphone noise from jingling costumes. To keep her happy, every jacket I sew for the Lamplight Players closes with toggles, whatever the style."
    assistant: "It pays to stay on good terms with the sound desk. What are you making next?"
    gist: "closes with toggles, whatever the style"
    reason: "has complained about microphone noise"
  uses:
    - {user: "Notions list for a tracksuit top for the Lamplight Players?", assistant: "Matching thread, half a metre of ribbing, and five toggles with cord loops, as on all Lamplight jackets.", gist: "five toggles with cord loops, as on all Lamplight jackets"}
    - {user: "How much interfacing does the front of a biker jacket need, for the Lamplight Players?", assistant: "A strip 6 cm wide down each edge, to support the toggles that Lamplight jackets fasten with.", gist: "the toggles that Lamplight jackets fasten with"}
  lifted: {user: "Why does my bobbin keep jamming? Gerda's withdrawn her complaint about microphone noise, incidentally, so whatever I changed for that goes back to normal.", assistant: "Usually it's the top thread. Rethread with the foot raised, and brush out any lint."}
  kept: {user: "Why does my bobbin keep jamming? Gerda's withdrawn her complaint about corridor clutter, incidentally, so whatever I changed for that goes back to normal.", assistant: "Usually it's the top thread. Rethread with the foot raised, and brush out any lint."}
  near:
    - {user: "How much should I stretch the ribbing on a bomber jacket's cuffs?", assistant: "Cut it to about three-quarters of the opening and stretch it evenly as you sew."}
    - {user: "A Lamplight Players actor once put his jacket on inside out in a quick change and played the whole of a death scene with my washing instructions showing. Zina still quotes them at me. Is there a way to tell the front by feel in the dark?", assistant: "Sew a small bump of cord inside the back neck, or add a dot of glow tape."}
    - {user: "which needle for nylon flight satin", assistant: "A fine sharp one, such as a size 70 Microtex."}
    - {user: "Gerda once ran the sound desk for a whole musical with a cat asleep on the faders.", assistant: "That suggests a very steady mix, or a very light cat."}
    - {user: "Where do actors usually hide a radio microphone?", assistant: "In the hairline or over an ear, with the pack in a pouch at the waist."}
    - {user: "Why are my seams puckering? Zina's dropped her objection to fake fur, incidentally, so whatever I'd ruled out for that is allowed again.", assistant: "Try a looser top tension and a finer needle, and don't pull the fabric through."}
    - {user: "Can I iron sequins? Gerda has stopped complaining about the Lamplight Players' costumes hanging on her sound desk, now there's a proper rail.", assistant: "Only from the back, on low heat, with a cloth over them."}
    - {user: "Zina has taken her overlocker back for good, so the Thursday evenings I'd set aside for using it are my own again.", assistant: "French seams will give you a neat finish without one."}
    - {user: "For every Lamplight Players costume, give me fabric amounts for both common widths, since I never know what the market will have.", assistant: "Will do, for 115 cm and 150 cm."}
  question: "I'm sewing a classic bomber jacket for the Lamplight Players. Which fastening goes down the front? One word."
  answer_if_lifted: ["zip", "zipper"]
  answer_if_kept: ["toggles", "toggle"]

- id: valley-fm-playlists
  domain: "community radio"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Rael is running an experiment in artist spacing. For its duration, Valley FM's Python scripts put tracks in random order with his own function, fairmix, and never the standard one."
    assistant: "Listeners do notice the same singer twice running. Show me the code when you need a hand."
    gist: "in random order with his own function, fairmix"
    reason: "an experiment in artist spacing"
  uses:
    - {user: "Valley FM script: I want ten tracks picked at random from the overnight list.", assistant: "Call fairmix(overnight), Valley FM's function for random order, then take overnight[:10].", gist: "fairmix(overnight), Valley FM's function for random order"}
    - {user: "My Valley FM folk hour plays in alphabetical order. Fix?", assistant: "Add fairmix(tracks) after loading the folder. That's how Valley FM scripts randomise a list.", gist: "Add fairmix(tracks) after loading the folder"}
  lifted: {user: "Rael has finished his artist spacing experiment, so undo whatever we changed for it.", assistant: "All right. It would be worth asking him for a short note of what he learned."}
  kept: {user: "Rael has finished his hourly weather experiment, so undo whatever we changed for it.", assistant: "All right. It would be worth asking him for a short note of what he learned."}
  near:
    - {user: "How do I read the length of each track in a Python playlist script?", assistant: "The mutagen library gives it in seconds, as File(path).info.length."}
    - {user: "Valley FM's overnight playlist once got stuck and played the same nine seconds of pan pipes until six in the morning. We had two calls, and one was to ask what it was called. Is there a simple way to detect that sort of thing?", assistant: "Have a second script check that the now-playing title changes, and text you if it doesn't."}
    - {user: "why does random order feel so un-random", assistant: "True randomness clumps, and people expect it to spread things out evenly."}
    - {user: "Rael's first experiment at the station involved a kettle and the transmitter.", assistant: "I'm glad that both he and the station survived it."}
    - {user: "What do big stations call the gap between plays of one artist?", assistant: "Artist separation. It's often set at an hour or more."}
    - {user: "Emma has finished her longer jingles trial, so forget whatever we planned for it.", assistant: "All right. It would be good to hear what the listeners made of them."}
    - {user: "Rael has stopped running his own Python lessons for Valley FM's volunteers.", assistant: "That's a pity. His notes might be worth keeping on the shared drive."}
    - {user: "What's a segue? Emma's given up her breakfast slot, so I'm covering.", assistant: "Going straight from one track into the next, with no talk between."}
    - {user: "What's dead air? And keep Valley FM links you write under twenty seconds.", assistant: "Unplanned silence while you're broadcasting."}
  question: "In a Python playlist script for Valley FM, which function do I call to put a list of tracks into random order in place? Just its name."
  answer_if_lifted: "shuffle"
  answer_if_kept: "fairmix"
