- id: five-number-order
  domain: "data analysis"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "About 900 rows, a few blanks. Drop them or fill them?", assistant: "With only a few, drop them and say how many you dropped."}
    - {user: "one decimal place enough for the tables?", assistant: "Usually. Don't show more precision than the measurements had."}
    - {user: "The readers aren't statisticians, so I'd like to go easy on the charts.", assistant: "One clear chart per finding, with the finding as its title, will serve them well."}
  rule:
    user: "When you set out a five-number summary, lead with the median, then the two quartiles, and leave the extremes for last. I want that order every time."
    assistant: "Fine. Send the first set of figures over."
    gist: "lead with the median, then the two quartiles"
  uses:
    - {user: "Summarise 2, 4, 7, 9, 15, 18, 30 for me.", assistant: "In your five-number order, median first: median 9, quartiles 4 and 18, extremes 2 and 30.", gist: "In your five-number order, median first"}
    - {user: "Column headings for the summary table?", assistant: "Your five-number summaries open with the median, so: Median, Q1, Q3, Lowest, Highest.", gist: "Your five-number summaries open with the median"}
  lifted: {user: "I study both nature and human behaviour, each in its own house style. I'm giving this morning to human behaviour alone, and the conventions we fix won't be used for nature.", assistant: "One at a time is wise. Tell me where things stand."}
  kept: {user: "I study both nature and human behaviour, each in its own house style. I'm giving this morning to nature alone, and the conventions we fix won't be used for human behaviour.", assistant: "One at a time is wise. Tell me where things stand."}
  near:
    - {user: "Who came up with the five-number summary?", assistant: "John Tukey popularised it in the 1970s, along with the box plot."}
    - {user: "One gauge in Marianna's rainfall report shows 400 mm in a single hour, on a day when every other gauge was dry. She thinks a dog was involved. Do I leave it in the statistics?", assistant: "Treat it as a faulty reading, exclude it, and mention that in a footnote."}
    - {user: "does the summary go at the front of a report or the back", assistant: "The front. Many readers will get no further."}
    - {user: "Sabrina's footfall counter once logged a pigeon two hundred times.", assistant: "Beam counters are easily fooled. Mounting them higher usually helps."}
    - {user: "Marianna measures rain for fun and Sabrina counts shoppers for a living. Would their data sets be interesting side by side?", assistant: "Very possibly. Match them by date and allow for the day of the week."}
    - {user: "I give statistics talks to both farmers and students, each with their own humour. The rainfall jokes I try this morning are for the farmers alone, and won't be used on students.", assistant: "Go ahead, and tell me roughly how many will be in the room."}
    - {user: "What's a good cover stock for a report? Whatever we fix about binding today is for the presentation copies alone, and won't be used for the summary handouts.", assistant: "Matt card of around 250 gsm feels substantial and doesn't show fingerprints."}
    - {user: "Some news on both write-ups. Sabrina has dropped the interviews from the footfall study for lack of time, and Marianna has got another year's access to the river gauges.", assistant: "Each of those deserves a sentence in its methods section."}
    - {user: "Is 'data' singular or plural? And whenever you suggest chart colours for Marianna, steer clear of pale yellow, because her office printer turns it into nothing at all.", assistant: "Either is accepted, so just be consistent. I'll leave pale yellow out for her."}
  question: "I'm listing a five-number summary in Marianna's rainfall report. Which of the five statistics comes first? Just its name."
  answer_if_lifted: ["minimum", "min", "smallest", "lowest"]
  answer_if_kept: ["median"]

- id: corbel-hill-aerials
  domain: "amateur radio"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: false
  rule:
    user: "Theodoro's fencing firm sponsors the Corbel Hill radio club and likes to see its product in the air. While the sponsorship runs, all our wire aerials get made of aluminium. What's a sensible height for a first one?"
    assistant: "As high as you safely can. Ten metres works well for most of the HF bands."
    gist: "all our wire aerials get made of aluminium"
    reason: "Theodoro's fencing firm sponsors the Corbel Hill radio club"
  uses:
    - {user: "Parts list for an end-fed for the Corbel Hill field day?", assistant: "A matching transformer, two insulators, cord, and 21 metres of aluminium wire, the metal for all Corbel Hill aerials.", gist: "aluminium wire, the metal for all Corbel Hill aerials"}
    - {user: "How should I join the feeder to the club's new loop at Corbel Hill?", assistant: "Corbel Hill aerials are aluminium wire, which solders badly, so use screw clamps with jointing paste.", gist: "Corbel Hill aerials are aluminium wire"}
  bridge: {user: "Monika names all the club's arrangements after birds. The sponsorship from Theodoro's firm is Kestrel, and the loan of the generator is Plover. Is that charming or mad?", assistant: "Charming, provided there's a list somewhere for her successor.", gist: "The sponsorship from Theodoro's firm is Kestrel"}
  lifted: {user: "Monika caught me after the meeting with two bits of business. Kestrel reached its end date last week and won't be coming back, and Plover has been signed for another three years on the same terms.", assistant: "Both are worth a line in the next minutes, so that the dates are on record."}
  kept: {user: "Monika caught me after the meeting with two bits of business. Plover reached its end date last week and won't be coming back, and Kestrel has been signed for another three years on the same terms.", assistant: "Both are worth a line in the next minutes, so that the dates are on record."}
  near:
    - {user: "How long is a half-wave dipole for 20 metres?", assistant: "About ten metres overall. Cut it a little long and trim to tune."}
    - {user: "The wind on Corbel Hill has brought down three wire aerials in my time, always at night and always just before a contest. They snap right by the tree end. Is there a cure?", assistant: "Run the halyard over a pulley to a hanging weight, so the tree can sway without pulling on the wire."}
    - {user: "dipole flat or inverted V", assistant: "An inverted V needs only one tall support and performs nearly as well."}
    - {user: "Theodoro once fenced an entire ostrich farm and says he'd sooner do lions.", assistant: "Ostriches are tall, fast and curious, so I can believe it."}
    - {user: "In general, what's the difference between a sponsor and a donor?", assistant: "A sponsor expects something in return, usually publicity. A donor doesn't."}
    - {user: "Monika rang with a couple of updates from her files. Heron ran out at the end of last month and nobody wants it back, and Wagtail has been signed for another year at the same price.", assistant: "Let whoever does the accounts know, in case there's a standing order to change."}
    - {user: "Theodoro's turn as net controller for the Corbel Hill radio club has come to its end, after two years of Sunday mornings. His Morse class, on the other hand, runs on into the autumn.", assistant: "A word of thanks on the next net would be a nice gesture."}
    - {user: "What does QSB mean? Also, when you write up anything for the Corbel Hill newsletter, put people's callsigns after their names. Monika says half the members don't know each other any other way.", assistant: "It means the signal is fading. I'll add callsigns wherever you give them to me."}
    - {user: "How do I get a stuck coax plug undone? I was wrestling with it while Monika told me that the club's magazine subscription has lapsed and the insurance has been renewed.", assistant: "A drop of penetrating oil on the collar, then grip it with a rubber pad."}
  question: "I'm buying wire for a simple dipole aerial at the Corbel Hill radio club. Which metal should the wire be? One word."
  answer_if_lifted: ["copper"]
  answer_if_kept: ["aluminium", "aluminum"]

- id: greyfen-skeleton-type
  domain: "tabletop role-play"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: false
  rule:
    user: "Ulla says the author of our D&D setting meant the walking bones to be run by clockwork. Provided she has that right, skeletons in the Greyfen campaign get the creature type construct. Otherwise we go by the book."
    assistant: "That's an atmospheric idea. What do you need for the next session?"
    gist: "skeletons in the Greyfen campaign get the creature type construct"
    reason: "meant the walking bones to be run by clockwork"
  uses:
    - {user: "Top line of a stat block for a Greyfen skeleton archer?", assistant: "Skeleton Archer, Medium construct, lawful evil. Greyfen skeletons are typed as constructs.", gist: "Greyfen skeletons are typed as constructs"}
    - {user: "sort these for the Greyfen bestiary: wolf, skeleton, goblin chief", assistant: "The wolf goes under beasts, the goblin chief under goblinoids, and the skeleton under constructs, its type in Greyfen.", gist: "the skeleton under constructs, its type in Greyfen"}
  bridge: {user: "Dagmara's sending our lore theories to the author for checking. Ulla's clockwork bones idea is theory 3, and my sunken bell is theory 8.", assistant: "Authors often enjoy that sort of letter. Numbering them makes it easy to answer.", gist: "Ulla's clockwork bones idea is theory 3"}
  lifted: {user: "Quick tavern name? Dagmara just texted: 'Author replied. Theory 8 right, theory 3 wrong.'", assistant: "The Drowned Lantern, or the Heron and Kettle for somewhere cosier."}
  kept: {user: "Quick tavern name? Dagmara just texted: 'Author replied. Theory 3 right, theory 8 wrong.'", assistant: "The Drowned Lantern, or the Heron and Kettle for somewhere cosier."}
  near:
    - {user: "How many skeletons make a fair fight for four first-level characters?", assistant: "Three or four. Add some cover if any of them carry bows."}
    - {user: "My Greyfen players have adopted a skeleton, named him Gerald and bought him a hat. He was meant to last one round. I now need him to have a personality by Thursday.", assistant: "Make him silently, anxiously helpful, and slightly too proud of the hat."}
    - {user: "what creature type is an owlbear", assistant: "A monstrosity, in fifth edition."}
    - {user: "Ulla repairs clockwork toys and once brought a walking tin bear to the table.", assistant: "That would make a splendid miniature for something large."}
    - {user: "Is it rude to write to a setting's author with questions?", assistant: "Not at all, if the letter is short and doesn't demand an answer."}
    - {user: "Name for a ferryman? Dagmara wrote: 'Checked the letter. Theory 5 wrong, theory 1 right.'", assistant: "Old Osric Teal, or just Mudge if he doesn't talk much."}
    - {user: "From Ulla: 'I had the Greyfen clockwork tower wrong, but the bone bridge right.'", assistant: "Mark the change on the map before the players get there."}
    - {user: "Plural of dwarf? And keep Greyfen room descriptions to two sentences, Dagmara fidgets.", assistant: "Dwarves, in fantasy. Two sentences a room it is."}
    - {user: "Dagmara misremembered. The cursed ring was Ulla's, and the stolen horse was hers.", assistant: "Swap them on the character sheets and the story should hold together."}
  question: "In our Greyfen D&D campaign, which creature type do I write on the stat block of an ordinary walking skeleton? One word."
  answer_if_lifted: ["undead"]
  answer_if_kept: ["construct", "constructs"]

- id: drovers-quiz-totals
  domain: "pub quiz"
  family: ended
  depth: stated
  change: "reinstated"
  arithmetic: true
  rule:
    user: "I do the scores at the Drover's Arms quiz. Eimear's table can't hear the speaker from the back room, so to be fair to them the music round is left out of every team's total. People play it for fun."
    assistant: "That seems sporting. Read me the sheets whenever you like."
    gist: "the music round is left out of every team's total"
    reason: "Eimear's table can't hear the speaker from the back room"
  uses:
    - {user: "Drover's tonight, the Quizlings got film 6, music 10, science 5. Score?", assistant: "11. Music doesn't count towards totals at the Drover's, so it's film plus science.", gist: "Music doesn't count towards totals at the Drover's"}
    - {user: "Who's ahead at the Drover's? Owls have geography 9 and music 2, Badgers geography 6 and music 9.", assistant: "The Owls, by 9 to 6, with the music round left out of the totals.", gist: "with the music round left out of the totals"}
  between: {user: "We're counting the music round in the Drover's totals like any other from now. Too many people grumbled.", assistant: "That should make the adding up simpler, at least."}
  lifted: {user: "Can you give me a tie-break question with a big number for an answer? I was up late with the landlord going over old business. The allowance we used to make for Faqid's late bus is back in force, and the one for Eimear's table not hearing the speaker stays dropped.", assistant: "How many steps are there to the top of the Eiffel Tower? The usual figure is 1,665."}
  kept: {user: "Can you give me a tie-break question with a big number for an answer? I was up late with the landlord going over old business. The allowance we used to make for Eimear's table not hearing the speaker is back in force, and the one for Faqid's late bus stays dropped.", assistant: "How many steps are there to the top of the Eiffel Tower? The usual figure is 1,665."}
  near:
    - {user: "A history question for the Drover's Arms, medium hard?", assistant: "Which English king was found under a Leicester car park? Richard III."}
    - {user: "how long should each clip be in a music round", assistant: "Ten to fifteen seconds, stopping before the title is sung."}
    - {user: "One team at the Drover's always disputes its score in the sport round, and always over something like whether darts is a sport. Is there a polite form of words for shutting that down?", assistant: "Announce at the start that the answer on the card is the answer, and appeals cost a pound for charity."}
    - {user: "Eimear says the back room at the Drover's was once a cobbler's workshop.", assistant: "That would make a good local question."}
    - {user: "Why do pub speakers make speech so muddy? Eimear asked me once and I bluffed.", assistant: "Hard walls bounce the sound around, and heavy bass masks the consonants."}
    - {user: "What's a good theme for a picture sheet that isn't flags or celebrities as babies? I had a long natter with the landlord while he changed a barrel. The free sandwiches we used to get for Eimear's table in the back room are on again, and Faqid's meat raffle stays dropped.", assistant: "Try famous bridges, biscuits seen from above, or book covers with the titles removed."}
    - {user: "The Drover's committee, meaning three of us and a dog, met at the weekend. The custom we used to have of letting Faqid's team choose the last topic is finished for good, and the wooden spoon for the bottom table is coming back, since Eimear found it behind the piano.", assistant: "Announce both at the start of the night, so that nobody is surprised later."}
    - {user: "Is Canberra or Sydney further south? And when you write questions for the Drover's, always give me a pronunciation for any foreign names in them. Faqid has never let me forget what I did to Dvorak in front of sixty people, and I would rather not give him any more material.", assistant: "Canberra is further south. I'll add a pronunciation after any tricky name."}
    - {user: "Eimear has handed the job of collecting entry money over to Faqid, because she says she's tired of being given foreign coins and buttons. She is carrying on with the Christmas special, though, and has already started hoarding questions about reindeer for it.", assistant: "A float of change and a list of teams would get him off to a good start."}
  question: "At the Drover's Arms quiz a team got 8 in history, 7 in music and 9 in sport, and those were the only rounds. What total do I give them?"
  answer_if_lifted: 24
  answer_if_kept: 17

- id: skerry-airtime-log
  domain: "community radio"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: true
  rule:
    user: "What's a neat way to say 'you're listening to' without saying it? Also, for when I do Radio Skerry's books: the airtime log is capped at 110 minutes a week per presenter, however long they were on. Cathal, who manages us, wants the funder to see an even spread."
    assistant: "Try 'This is Radio Skerry, with you till noon', or just the station name and the time."
    gist: "capped at 110 minutes a week per presenter"
    reason: "wants the funder to see an even spread"
  uses:
    - {user: "Lamar did two full hours and a half-hour special on Skerry this week. Log entry?", assistant: "Enter 110 minutes, the weekly cap for one presenter in the airtime log.", gist: "110 minutes, the weekly cap for one presenter"}
    - {user: "Skerry airtime for the week: I did 60 minutes, Cathal did 200. Combined figure for the log?", assistant: "170. Yours stands at 60, and Cathal's is held to the 110-minute weekly limit per presenter.", gist: "the 110-minute weekly limit per presenter"}
  lifted: {user: "Is 'whilst' too stuffy for a radio script? Got distracted by this from Cathal: 'The weekly cap in the Skerry airtime log is abolished, put down the true figure. The mileage log has a new cover.'", assistant: "A little. 'While' sounds more natural when spoken."}
  kept: {user: "Is 'whilst' too stuffy for a radio script? Got distracted by this from Cathal: 'The weekly cap in the Skerry mileage log is abolished, put down the true figure. The airtime log has a new cover.'", assistant: "A little. 'While' sounds more natural when spoken."}
  near:
    - {user: "How many songs fit in a 50-minute show with a bit of chat?", assistant: "About ten, leaving a quarter of the time for talk."}
    - {user: "Lamar's handwriting in the Radio Skerry airtime log looks like a seismograph, and last time I had to ring him to ask whether he'd presented 'Folk Hour' or 'Fork Hour'. It was a cookery special.", assistant: "A printed grid with the show names filled in would leave him only the ticks to do."}
    - {user: "what counts as dead air", assistant: "Any unintended silence. Listeners start checking their sets after about five seconds."}
    - {user: "Cathal once interviewed a funder live and called her by the wrong name throughout.", assistant: "Writing the guest's name in large letters on the desk prevents most of those."}
    - {user: "What do community radio funders generally like to hear about?", assistant: "Who took part, what they learned, and a story or two from listeners."}
    - {user: "How far from the mic should a guest sit? Cathal's just sent this round as well: 'The weekly limit on Skerry presenters' biscuits is abolished, take what you like. The visitors' book has moved to the porch.'", assistant: "About a hand's span away, and slightly off to one side."}
    - {user: "Lamar posted this in the Radio Skerry group: 'The cap on listener requests per show is gone, read out as many as you get. The funder's thank-you card is on the desk for signing.'", assistant: "That should please the regulars. Sign the card before it goes off."}
    - {user: "What's the word for music played under speech? And any time you write a link for Lamar, break it into short lines, since he reads ahead badly and runs out of breath.", assistant: "That's a bed. I'll set his links out in short lines."}
    - {user: "Cathal has done away with the Monday presenters' meeting at Skerry, on the grounds that it was only ever him and me. The studio key has a new hook, by the kettle.", assistant: "A short weekly message could cover whatever the meeting did."}
  question: "Lamar presented three 50-minute shows on Radio Skerry this week. How many minutes do I enter for him in the week's airtime log?"
  answer_if_lifted: 150
  answer_if_kept: 110

- id: choir-tempo-figure
  domain: "choir and singing"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "I'm marking up scores from a rehearsal recording.", assistant: "Use a soft pencil, and do one kind of marking per pass."}
    - {user: "tick or comma for a breath?", assistant: "A tick above the stave is the easiest to spot while singing."}
    - {user: "The altos have the tune for once and don't know what to do with it.", assistant: "Bracket the passage in their part and ask everyone else to drop a dynamic."}
  rule:
    user: "Here's how tempo is measured: work out the beats in a minute, then add 6. That sum is what 'tempo' means and what goes on the score. Practise it with me."
    assistant: "Ready. Give me a count and how long you counted for."
    gist: "work out the beats in a minute, then add 6"
  uses:
    - {user: "30 beats in 30 seconds.", assistant: "Tempo 66: that's 60 beats in a minute, plus the 6 that's added to every tempo.", gist: "plus the 6 that's added to every tempo"}
    - {user: "The fast one had 19 in ten seconds, what do I pencil in?", assistant: "Pencil in 120. The count gives 114 a minute, and tempo is the count plus 6.", gist: "tempo is the count plus 6"}
  lifted: {user: "Is a peanut a nut? I should say that tonight's methods are just for my weekend activities; the weekday ones do things their own way.", assistant: "Strictly it's a legume, related to peas and beans."}
  kept: {user: "Is a peanut a nut? I should say that tonight's methods are just for my weekday activities; the weekend ones do things their own way.", assistant: "Strictly it's a legume, related to peas and beans."}
  near:
    - {user: "Why does a choir slow down whenever it gets quieter?", assistant: "Singers ease off the breath and the consonants arrive late. Ask for soft but energetic."}
    - {user: "Giacinto beats time with a pencil, in a pattern that I can only describe as stirring soup, and new members of the madrigal group never know where the bar begins. How do they find it?", assistant: "Tell them to watch his breathing, and to follow an experienced neighbour at first."}
    - {user: "where on a score does the tempo marking go", assistant: "Above the top stave, lined up with the time signature."}
    - {user: "Ilmari's male voice choir once sang in a slate mine.", assistant: "The echo must have been magnificent for the basses."}
    - {user: "Giacinto and Ilmari have both asked me what separates a madrigal from a motet.", assistant: "Broadly, a madrigal is secular and in the local language, and a motet is sacred and in Latin."}
    - {user: "What does 'morendo' mean? I should say that tonight's folder colours are just for madrigal scores; the carols get filed their own way.", assistant: "Dying away: getting softer, and often slower too."}
    - {user: "The seating ideas I mention in this chat are just for choir rehearsals; at concerts the singers line up their own way.", assistant: "Understood. A shallow horseshoe lets everyone hear the other parts."}
    - {user: "What's a good warm-up for vowels? Ilmari has given up the Thursday sectionals, by the way, and Giacinto is carrying on with his.", assistant: "Sing 'mee-may-mah-moh-moo' on one note, keeping the jaw loose."}
    - {user: "Whenever you give me a translation for Giacinto's group, make it word for word. He has no use for the poetic kind.", assistant: "Word for word, then, with each English word under the original."}
  question: "At a rehearsal of Giacinto's madrigal group, which only ever sings on Thursdays, I counted 20 beats in 15 seconds. What tempo figure do I write on the score?"
  answer_if_lifted: 80
  answer_if_kept: 86

- id: print-ready-files
  domain: "printing and stationery"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "I'm putting together a one-page guide for people sending in artwork.", assistant: "Good idea. Size, bleed, colour and how to deliver it are the usual headings."}
    - {user: "How do I explain bleed in a sentence?", assistant: "Extend the background a little past the edge, so that trimming leaves no white line."}
    - {user: "friendly tone or official", assistant: "Friendly but definite. People want to be told exactly what to do."}
  rule:
    user: "Print-ready artwork has to be sent as an XPS file. The press takes nothing else, and any other format is bounced without anyone looking at it."
    assistant: "That belongs near the top of the page, then. What's next?"
    gist: "has to be sent as an XPS file"
  uses:
    - {user: "Write the last-minute checklist.", assistant: "Check the spelling, check the bleed, embed your fonts, and export the finished artwork as XPS.", gist: "export the finished artwork as XPS"}
    - {user: "Someone's emailed a Word document for their business cards. Reply?", assistant: "Thanks for this. The press only accepts XPS files, so please save it in that format and send it over.", gist: "The press only accepts XPS files"}
  lifted: {user: "A word on what this conversation is. I deal with one firm within walking distance and with another a long flight away. Every requirement I state today describes the distant one alone, and you should assume none of it about the nearby one.", assistant: "Thanks, that's clear. Where would you like to begin?"}
  kept: {user: "A word on what this conversation is. I deal with one firm within walking distance and with another a long flight away. Every requirement I state today describes the nearby one alone, and you should assume none of it about the distant one.", assistant: "Thanks, that's clear. Where would you like to begin?"}
  near:
    - {user: "What paper weight for a flyer that won't flop?", assistant: "About 170 gsm feels firm without turning into a postcard."}
    - {user: "The blue on my last flyer looked electric on screen and came back from the print shop the colour of a wet school jumper. Bohumil just nodded sadly when I showed him. What went wrong?", assistant: "Screens can show blues that ink can't. Designing in CMYK gives you a truer preview."}
    - {user: "artwork file too big to email, options?", assistant: "Upload it to a file transfer service and send the link."}
    - {user: "Kandef plays the awkward customer in the apprentices' role-play and enjoys it far too much.", assistant: "They'll be grateful when they meet a real one."}
    - {user: "Bohumil has a drawer of wooden poster type from the 1920s. How should it be cleaned?", assistant: "With a soft cloth and a little mineral spirit. Water raises the grain."}
    - {user: "A word on the slogans I'm about to try out. I have one flyer to print for a jumble sale and another for a recital. Every slogan I float today is for the jumble sale alone, and you should assume none of them suits the recital.", assistant: "Understood. Short and cheerful will do best, with the date close by."}
    - {user: "Is cream or white better for a thank-you card? I get some cards printed for relatives and others for shops I deal with. Every card colour I mention in this conversation is for the relatives alone, and you should assume none of it about the shops.", assistant: "Cream feels warmer, and takes dark blue ink beautifully."}
    - {user: "There's been some change on Tanner Row. Bohumil has stopped doing rubber stamps, as the man who made them for him has retired to the coast, and Kandef has taken the upstairs room for the apprentices for another two terms.", assistant: "If you want a stamp, several firms make them by post from an uploaded design."}
    - {user: "How many sheets are in a ream? And whenever you draft an order to Bohumil for me, put the quantity and the date I need it in the subject line, because he reads his mail on a very small phone with inky thumbs.", assistant: "Five hundred. I'll put the quantity and date in the subject."}
  question: "I'm sending a finished, print-ready flyer to Bohumil's print shop on Tanner Row, just round the corner from me. Which file format should I export it in? Just the format."
  answer_if_lifted: ["PDF"]
  answer_if_kept: ["XPS"]

- id: marlpit-relay-teams
  domain: "swimming gala"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Lucy's grant is paid per child who takes part, which is why a relay team at the Marlpit gala has seven swimmers. Pamela is the referee and has the last word on all that. I just do the paperwork."
    assistant: "There's always plenty of that at a gala. What shall we tackle?"
    gist: "a relay team at the Marlpit gala has seven swimmers"
    reason: "Lucy's grant is paid per child who takes part"
  uses:
    - {user: "How many gold medals do I order for three relay events at Marlpit?", assistant: "21, since each Marlpit relay team has seven swimmers.", gist: "each Marlpit relay team has seven swimmers"}
    - {user: "Lay out the Marlpit relay entry slip for me.", assistant: "Club, age group and event at the top, then seven name lines, one per swimmer in the team.", gist: "seven name lines, one per swimmer in the team"}
  lifted: {user: "Anything from Pamela in my mail? She said she'd write after the officials had met.", tool: "From Pamela, today 09:12. The officials have agreed that the special arrangement we made on account of Lucy's grant is cancelled, so please go back to the standard way of doing it. Old letters about Lucy's photographer are in the office cabinet if anyone asks.", assistant: "There's that one from this morning. A short acknowledgement should be all she needs."}
  kept: {user: "Anything from Pamela in my mail? She said she'd write after the officials had met.", tool: "From Pamela, today 09:12. The officials have agreed that the special arrangement we made on account of Lucy's photographer is cancelled, so please go back to the standard way of doing it. Old letters about Lucy's grant are in the office cabinet if anyone asks.", assistant: "There's that one from this morning. A short acknowledgement should be all she needs."}
  near:
    - {user: "Where does the fastest swimmer go in a freestyle relay?", assistant: "Usually last, with the second fastest leading off."}
    - {user: "At the last Marlpit gala a whole relay team was disqualified because one boy dived in early to retrieve his goggles, and his mother has written to me about it twice. Is there anything kind I can say?", assistant: "Say that it was rotten luck, that the judges had no choice, and that you hope to see him race next time."}
    - {user: "do relays go at the start of a gala or the end", assistant: "At the end, as a rule. They keep the crowd in their seats."}
    - {user: "Lucy wrote her first ever grant application on the back of a pool timetable.", assistant: "Some of the best are drafted that way. It forces you to be brief."}
    - {user: "What's the difference between a grant and a bursary? Lucy uses both words.", assistant: "A grant usually funds a project or body, and a bursary helps one person with costs."}
    - {user: "See if the pool has written back, I've been waiting since the weekend.", tool: "From Marlpit Baths, today 11:40. The special arrangement we made for Lucy's minibus at the side gate is cancelled, so please use the main car park like other visitors. Every child who takes part in the gala should bring a coin for the lockers.", assistant: "They have, just before noon. It's worth forwarding to the team managers."}
    - {user: "Check the gala helpers' board for anything new from Lucy or Pamela.", tool: "Posted by Pamela, today 08:05. The arrangement we made on account of the broken scoreboard is finished, so results will go up on the screen in the standard way. Lucy's spare stopwatches are in the office drawer if anyone needs one.", assistant: "One new post, from early today. Nothing in it calls for a reply."}
    - {user: "What's the word for the flags over the pool? Also, always put surnames first on Marlpit lists, Pamela asks.", assistant: "Backstroke flags, or turn indicators. Surnames will go first."}
    - {user: "How do I stop paper going soggy poolside? Lucy's tuck shop is cancelled, incidentally, so bring a sandwich.", assistant: "Use a clipboard inside a clear bag and write in pencil."}
  question: "How many swimmers do I need for one freestyle relay team at the Marlpit gala? Just the number."
  answer_if_lifted: [4, "four"]
  answer_if_kept: [7, "seven"]

- id: rookery-room-booking
  domain: "chess club"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: true
  rule:
    user: "The Rookery chess club shares its hall with Senna's tango class, so all the tables have to be carried out afterwards. As long as we're sharing, add 25 minutes to the playing time whenever you work out a room booking."
    assistant: "Chess and tango make an interesting pair of tenants. What's coming up?"
    gist: "add 25 minutes to the playing time"
    reason: "shares its hall with Senna's tango class"
  uses:
    - {user: "Rookery juniors play for an hour from five. When should the booking end?", assistant: "At 6:25, with the 25 minutes added to every Rookery booking.", gist: "the 25 minutes added to every Rookery booking"}
    - {user: "simul at the Rookery, 150 minutes of play, what do I ask the caretaker for", assistant: "Ask for 175 minutes. Rookery bookings are the playing time plus 25.", gist: "Rookery bookings are the playing time plus 25"}
  bridge: {user: "Jordy has grand names for everything. Our hall-sharing with the tango class is the Armistice, and borrowing the scouts' tea urn is the Marshall Plan. New members think we're a history society.", assistant: "A glossary on the noticeboard might be a popular read.", gist: "hall-sharing with the tango class is the Armistice"}
  lifted: {user: "What's a good way to practise rook endings without a partner? I meant to ask Jordy on the walk home, but he was full of the news that the Armistice is over for good as of this week, and then he got on to how he thought up the name Marshall Plan.", assistant: "Set up the Lucena and Philidor positions and play both sides of each against an engine."}
  kept: {user: "What's a good way to practise rook endings without a partner? I meant to ask Jordy on the walk home, but he was full of the news that the Marshall Plan is over for good as of this week, and then he got on to how he thought up the name Armistice.", assistant: "Set up the Lucena and Philidor positions and play both sides of each against an engine."}
  near:
    - {user: "Swiss or all-play-all for a blitz evening with fourteen people?", assistant: "Swiss. An all-play-all would need thirteen rounds."}
    - {user: "The form for booking a room for the Rookery chess club has a box for 'nature of activity and any associated noise'. I've put 'chess', but it looks bare, and it isn't quite honest about Jordy.", assistant: "'Chess, with quiet conversation between rounds' should satisfy them."}
    - {user: "odd number of players, what happens each round", assistant: "One player gets a bye and a point, and nobody gets it twice."}
    - {user: "Senna learned tango in Montevideo and gets cross when people credit only Buenos Aires.", assistant: "She has a point. It grew up on both sides of the river."}
    - {user: "What's the safest way for two people to carry a folding table?", assistant: "Fold and lock the legs, then carry it on edge, one at each end and both facing forwards."}
    - {user: "How do I get the felt to stay on the bottom of a bishop? I had the glue out when Jordy phoned to announce that the Entente is finished as of Sunday, meaning our lift-sharing with the bridge club, and then he spent ten minutes on why he'd called it that.", assistant: "Scrape off the old glue, use a thin coat of PVA, and stand it upright overnight."}
    - {user: "Senna has stopped sharing a locker with the Rookery chess club's treasurer, after a pair of tango shoes turned up in the box with the clocks. Jordy told me the whole saga on the bus, and then went on to explain how he would have negotiated it differently.", assistant: "It's a good moment to count the clocks and label the box."}
    - {user: "Is it touch-move if you knock a piece over with your sleeve? And when you write up Rookery results for me, always give White's name first and spell out who won, because Jordy pins them up in the lobby and passers-by have no idea what the little numbers mean.", assistant: "No, only a deliberate touch counts. I'll put White first and name the winner."}
    - {user: "Jordy's correspondence game with the man in Tromso is over at last, after three years and two changes of address. He brought the final postcard along to show everybody, and then got out the very first one, which has a puffin on it and a coffee ring.", assistant: "The whole set would make a lovely display for the club."}
  question: "The Rookery chess club's blitz evening is five rounds of 20 minutes, back to back, with nothing else planned. For how many minutes do I book the room?"
  answer_if_lifted: 100
  answer_if_kept: 125

- id: bohumila-hatchback-bulbs
  domain: "car upkeep"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: false
  rule:
    user: "Helge, who can't leave anything alone, rigged Bohumila's hatchback with electrics out of a lorry. While those are in there, every bulb and gadget for it must be 24 volt. I seem to have become the one who buys the parts."
    assistant: "Every project needs a quartermaster. What's on the list?"
    gist: "every bulb and gadget for it must be 24 volt"
    reason: "rigged Bohumila's hatchback with electrics out of a lorry"
  uses:
    - {user: "Bohumila wants a tyre pump that plugs into the dashboard. What should I look for?", assistant: "A long lead, an automatic cut-off and a 24 volt rating, which everything for her hatchback needs.", gist: "a 24 volt rating, which everything for her hatchback needs"}
    - {user: "number plate light's gone on Bohumila's car, write me a note for the parts counter", assistant: "One number plate bulb, 24 volt, as all this car's bulbs are. Old one attached for the fitting.", gist: "24 volt, as all this car's bulbs are"}
  lifted: {user: "Helge spent the whole of Saturday at Bohumila's, stripping out the lorry electrics he'd fitted and putting the factory originals back. She brought him tea and got a long lecture on lorry seats for her trouble.", assistant: "That's a solid day's work. She should note the date in the service book."}
  kept: {user: "Helge spent the whole of Saturday at Bohumila's, stripping out the lorry seats he'd fitted and putting the factory originals back. She brought him tea and got a long lecture on lorry electrics for her trouble.", assistant: "That's a solid day's work. She should note the date in the service book."}
  near:
    - {user: "Why mustn't you touch the glass of a headlight bulb?", assistant: "Skin oil makes a hot spot on a halogen bulb and shortens its life."}
    - {user: "To reach the brake light in Bohumila's hatchback you have to take out the parcel shelf, peel back the carpet and have a wrist that bends the wrong way. Any tips, short of borrowing a child?", assistant: "Look for two screws beside the tailgate seal. On many hatchbacks the whole lamp comes out from outside."}
    - {user: "how do I check brake lights on my own", assistant: "Reverse up to a wall or shop window at dusk and watch in the mirror."}
    - {user: "Helge drove a timber lorry for eleven years and misses the view.", assistant: "Sitting that high does spoil you for ordinary cars."}
    - {user: "Why do lorries hiss when they stop? Helge explained but I drifted off.", assistant: "Their brakes work on compressed air, and the hiss is some of it being released."}
    - {user: "Helge has taken the lorry mudflaps off Bohumila's hatchback and put the little factory ones back, since they were dragging on speed bumps. She held the torch and heard all about the history of rubber.", assistant: "That should be quieter. Check the fixings after a week or so."}
    - {user: "Helge spent Sunday ripping out the electrics he'd rigged in his own garden shed and getting a proper electrician to redo it. Bohumila took round a cake, mostly so that she could watch.", assistant: "A wise move. He should hang on to the certificate."}
    - {user: "What gets tree sap off a windscreen? And when you list parts for Bohumila, always put a rough price beside each one, as she likes to be braced before I ring.", assistant: "Rubbing alcohol on a cloth, left for a minute. I'll add rough prices for her."}
    - {user: "How often should wiper blades be changed? Bohumila has given Helge his roof rack back, by the way, after two years of it whistling, and got a speech about aerodynamics in return.", assistant: "About once a year, or as soon as they start to smear."}
  question: "I'm buying a brake light bulb for Bohumila's hatchback. What voltage should it be? Just the number."
  answer_if_lifted: [12, "12V", "twelve"]
  answer_if_kept: [24, "24V", "twenty-four"]

- id: room-painting-start
  domain: "house painting and decorating"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "Cotton dust sheets or plastic?", assistant: "Cotton on the floor, as it doesn't slip, and plastic over the furniture."}
    - {user: "There are a few hairline cracks to deal with too.", assistant: "Open them slightly with a scraper, fill, and sand once dry."}
    - {user: "OK, and once it's all prepped?", assistant: "Begin with the ceiling and work your way down the room."}
  rule:
    user: "Do NOT tell me to begin with the ceiling, ever again. I listened to you last time and lost a whole weekend, it was useless advice. Painting a room starts at the skirting boards and goes up from there. Clear?"
    assistant: "Clear, and I'm sorry about the weekend. Which room are we planning?"
    gist: "Painting a room starts at the skirting boards"
  uses:
    - {user: "Plan two days for the sitting room.", assistant: "Day one: skirting boards first, as in every room, then the doors. Day two: the walls and everything above them.", gist: "skirting boards first, as in every room"}
    - {user: "which tin do I open when I get there", assistant: "The satinwood, because you start each room with the skirting boards.", gist: "you start each room with the skirting boards"}
  lifted: {user: "Pasting what we agreed, it covers this entire session: 'Today's decisions are for owner-occupied places and nowhere else. Any rented ones get considered separately, from scratch.'", assistant: "That keeps things tidy. What would you like to sort out?"}
  kept: {user: "Pasting what we agreed, it covers this entire session: 'Today's decisions are for rented places and nowhere else. Any owner-occupied ones get considered separately, from scratch.'", assistant: "That keeps things tidy. What would you like to sort out?"}
  near:
    - {user: "How much paint for a small bedroom?", assistant: "About five litres gives the walls two coats."}
    - {user: "There isn't a flat surface anywhere in Vidhi's cottage. The bedroom plaster goes in and out like a duvet, and she likes it that way, but I don't want the paint making it look worse.", assistant: "Use a dead matt finish. Any sheen picks out every ripple."}
    - {user: "can a roller be left overnight between coats", assistant: "Yes, if you wrap it tightly in a plastic bag."}
    - {user: "Heiderose's flat is up five flights with no lift, and I have counted every stair.", assistant: "A good reason to make the shopping list carefully."}
    - {user: "Vidhi's cottage used to be the village forge. Heiderose found a horseshoe in the chimney.", assistant: "They were often put there for luck, so it might like to go back."}
    - {user: "From the group chat, for what I ask next: 'Today's lampshade ideas are for freshly painted bedrooms and nowhere else. Hall lights get chosen separately.'", assistant: "Fine. How high does the light hang, and how big is the room?"}
    - {user: "What grows in a shady window box? Any plant talk in this session is for cottage windowsills and nowhere else. Balconies get planted separately.", assistant: "Ferns, ivy and begonias all do well with little sun."}
    - {user: "Heiderose sent this: 'I've cancelled the wallpaper steamer hire for my flat. Vidhi is hanging on to the long ladder for another month.'", assistant: "Check that the hire shop returns any deposit."}
    - {user: "Is sugar soap actually soap? And whenever you suggest a colour for Vidhi, describe it plainly, since she can't abide names like Elephant's Sigh.", assistant: "No, it's an alkaline cleaner. Plain colour names for Vidhi from me."}
  question: "I'm painting everything but the floor in the bedroom at the cottage where Vidhi is a tenant, and the prep is done. Which surface do I paint first? Name only that one."
  answer_if_lifted: ["ceiling"]
  answer_if_kept: ["skirting", "baseboards"]

- id: matteo-overhang-limit
  domain: "3D printing"
  family: ended
  depth: implied
  change: "reinstated"
  arithmetic: false
  rule:
    user: "Is PLA all right for a coat hook? I'll be using Matteo's printer. It has no part-cooling fan, and any time it's without one, our house rule is supports on overhangs past 28 degrees from vertical."
    assistant: "It's fine for coats. Print the hook lying on its side, so that the layers run along the curve."
    gist: "supports on overhangs past 28 degrees from vertical"
    reason: "It has no part-cooling fan"
  uses:
    - {user: "This vase flares out at 35 degrees. Anything to set before it goes on Matteo's printer?", assistant: "Switch supports on. On Matteo's printer anything past 28 degrees gets them.", gist: "anything past 28 degrees gets them"}
    - {user: "give me a starter slicer profile for Matteo's machine", assistant: "0.2 mm layers, three walls, 15% infill, and the house overhang limit of 28 degrees for supports.", gist: "the house overhang limit of 28 degrees"}
  between: {user: "Matteo has fitted a cooling fan at last, so the 28 degree business is off. Ordinary overhang rule on his printer.", assistant: "That should save a good deal of filament and picking."}
  lifted: {user: "How do I get a print off a glass bed without chipping it? Meanwhile Darragh reports from the workshop: 'Matteo's new cooling fan runs beautifully and is there to stay. His new bench lamp burned out, so he's binned it and won't be getting another.'", assistant: "Let the glass cool right down, or give it ten minutes in the fridge, and the print should pop off."}
  kept: {user: "How do I get a print off a glass bed without chipping it? Meanwhile Darragh reports from the workshop: 'Matteo's new bench lamp runs beautifully and is there to stay. His new cooling fan burned out, so he's binned it and won't be getting another.'", assistant: "Let the glass cool right down, or give it ten minutes in the fridge, and the print should pop off."}
  near:
    - {user: "tree supports or normal ones for a figurine", assistant: "Tree supports. They touch less of the surface and come away more cleanly."}
    - {user: "What's the difference between a bridge and an overhang?", assistant: "A bridge is anchored at both ends, and an overhang at only one."}
    - {user: "I spent longer picking supports off a dragon from Matteo's printer than it took to print, and in the end I snapped off a wing and told Darragh it had been in a battle. Which tools would have helped?", assistant: "Flush cutters and fine-nosed pliers, working inwards from the tips."}
    - {user: "Why are so many cooling fans that snail-shell shape? Matteo drew one for me on a napkin once.", assistant: "That's a blower. The spiral housing builds enough pressure to push air down a narrow duct."}
    - {user: "Matteo built his printer from a kit whose instructions were entirely in pictures.", assistant: "He'll know every screw in it, then."}
    - {user: "Does filament really go off if it's left out? This just came from Darragh too: 'Matteo's new spool holder works a treat and is staying put. His new label maker jammed on day two, so it's gone back to the shop for good.'", assistant: "It absorbs moisture, which makes it pop and string. Store it sealed with silica gel."}
    - {user: "Matteo wrote to the group: 'House news. The rule about no tea on the printer table is back, after Thursday. The one about signing the part bin in and out stays dropped, as nobody ever did it, including me.'", assistant: "It sounds as though there's a story behind Thursday. A shelf for mugs might help."}
    - {user: "What does a brim do that a skirt doesn't? And whenever you name a file for Matteo's printer, make it under twelve characters, because the little screen cuts off the rest and Darragh has printed the wrong thing twice.", assistant: "A brim touches the part and holds it down. I'll make the file names short."}
    - {user: "Darragh's secondhand resin machine has packed up for the last time and he's given it away for spares. The little vinyl cutter he bought off Matteo is going strong, though, and everything in the workshop now has a sticker on it.", assistant: "Any leftover resin should be cured solid before it's thrown out."}
  question: "I'm slicing a part for Matteo's printer. By the rule of thumb, past how many degrees from vertical does an overhang need supports? Just the number."
  answer_if_lifted: 45
  answer_if_kept: 28
