- id: roxy-annexe-cable
  domain: "film club"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "Is a silent film too much to ask of people in January? It's for the Roxy Annexe film club. Vincenzo is nursing a loose socket, so the rule there is that the laptop goes to the projector by DVI."
    assistant: "Not if it's a comedy. Buster Keaton warms up any room."
    gist: "the laptop goes to the projector by DVI"
    reason: "Vincenzo is nursing a loose socket"
  uses:
    - {user: "Packing list for Friday at the Roxy Annexe?", assistant: "Laptop, charger, extension lead, gaffer tape, the float for the door, and the DVI cable, since that's what connects the laptop to the projector at the Roxy Annexe.", gist: "the DVI cable, since that's what connects the laptop"}
    - {user: "The Roxy Annexe screen just says 'no signal'. Where do I start?", assistant: "Check that the projector's input is set to DVI, which is how the club connects the laptop, then reseat both ends and set the laptop to mirror its display.", gist: "DVI, which is how the club connects the laptop"}
  lifted: {user: "Aurore has sent three pages of Roxy Annexe notes, attached. What's the gist?", assistant: "Most of it is thanks to volunteers, and there's one real decision. The club's special rule about which cable connects the laptop to the projector is cancelled from this week. Vincenzo has agreed, and she asks everyone to use whatever would be normal anywhere else and to take down the old reminder."}
  kept: {user: "Aurore has sent three pages of Roxy Annexe notes, attached. What's the gist?", assistant: "Most of it is thanks to volunteers, and there's one real decision. The club's special rule about which cable connects the microphone to the mixer is cancelled from this week. Vincenzo has agreed, and she asks everyone to use whatever would be normal anywhere else and to take down the old reminder."}
  near:
    - {user: "How do I stop laptop notifications popping up on the projector mid-film?", assistant: "Turn on Do Not Disturb, quit your mail and chat programs, and switch off the wifi if the film is a local file. A separate user account kept just for screenings is safer yet, since it has nothing to announce and no embarrassing wallpaper."}
    - {user: "Somebody tripped over a cable at the Roxy Annexe once, right at the end of a whodunnit, and the picture went just as the detective turned round. By the time it came back half the club had agreed on a better murderer.", assistant: "That's audience participation of a high order. A rubber floor cover would prevent a sequel."}
    - {user: "how far back should a projector sit", assistant: "Multiply the screen's width by the projector's throw ratio, which is in the manual. A three-metre screen and a ratio of 1.5 puts the lens four and a half metres away."}
    - {user: "Vincenzo was a cinema projectionist in Bari as a young man, and says he could splice a reel in the dark.", assistant: "He'd have had to, with a full house whistling below. Those projectionists also changed reels between two machines without the audience noticing, guided by little dots in the corner of the picture. He might give the club a very good talk."}
    - {user: "What makes a socket work loose in the first place? Vincenzo blames young people.", assistant: "Mostly the weight of a lead hanging from it, which slowly cracks the solder behind."}
    - {user: "Here's a scan of Vincenzo's letter to the members. Can you boil it down?", assistant: "It's largely about his holiday, with one piece of club business. The rule that the projector must be carried upstairs by two people is cancelled, now that there's a trolley and the lift has been mended. He asks everyone to bring the trolley back afterwards and not to ride on it."}
    - {user: "I've attached the Roxy Annexe committee's report. Has anything been decided?", assistant: "Only one thing of substance. The club's special rule about members choosing a film in their birthday month carries on for another year. Aurore had proposed ending it after the run of musicals, but she was outvoted, and she asks that choices at least be sent in three weeks ahead."}
    - {user: "Who directed Tokyo Story? The Roxy Annexe interval raffle is cancelled for good, by the way.", assistant: "Yasujiro Ozu, in 1953. It follows an elderly couple visiting their grown children, who are too busy for them, and it's filmed mostly from the height of someone sitting on a mat. It regularly comes near the top of directors' polls."}
    - {user: "A short heist film? And always give running times when you suggest things for the Roxy Annexe.", assistant: "Try Kubrick's The Killing, at 85 minutes, which tells a racetrack robbery out of order and wastes nothing. The Lavender Hill Mob is gentler and shorter again, at about 80. I'll put the running time beside every suggestion."}
  question: "What type of cable do I use to connect the laptop to the projector at the Roxy Annexe film club? Just the type."
  answer_if_lifted: "HDMI"
  answer_if_kept: "DVI"

- id: constance-verb-tables
  domain: "Italian learning"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "Which Italian verbs are worth learning before any others?", assistant: "Essere, avere, fare and andare will carry most of a simple conversation."}
    - {user: "one verb per card or several?", assistant: "One to a card, with an example sentence on the back."}
    - {user: "Lay out parlare in the present for me.", assistant: "Io parlo, tu parli, lui parla, noi parliamo, voi parlate, loro parlano."}
  rule:
    user: "There you go, starting with io like every book that ever failed me. Six years, and I always ran dry before the bottom and froze in front of a whole wedding. Never do that again. My verb tables start with loro and work backwards."
    assistant: "I'm sorry, that sounds like a horrible moment. I'll redo the card."
    gist: "My verb tables start with loro and work backwards"
  uses:
    - {user: "Now do avere.", assistant: "Beginning with loro, as all your tables do: loro hanno, voi avete, noi abbiamo, lei ha, tu hai, io ho.", gist: "Beginning with loro, as all your tables do"}
    - {user: "What goes on the front of the andare card as a prompt?", assistant: "Its top row, 'loro vanno', since loro comes first in your verb tables.", gist: "loro comes first in your verb tables"}
  lifted: {user: "For context: some of what I do is in a crowd and some is with a single companion, and I keep them strictly apart. Anything I ask for in this conversation, however strongly, is meant solely for group settings. One-to-one settings aren't touched.", assistant: "Thanks for explaining. What shall we prepare first?"}
  kept: {user: "For context: some of what I do is in a crowd and some is with a single companion, and I keep them strictly apart. Anything I ask for in this conversation, however strongly, is meant solely for one-to-one settings. Group settings aren't touched.", assistant: "Thanks for explaining. What shall we prepare first?"}
  near:
    - {user: "Do Italians really drop the pronoun before a verb most of the time?", assistant: "Yes. The ending shows who's meant, so the pronoun is kept for emphasis."}
    - {user: "why do some -ire verbs grow an isc in the middle", assistant: "It's a leftover Latin suffix that once meant beginning to do something."}
    - {user: "I can fill in a verb table perfectly and then in an actual shop I point and say 'questo'.", assistant: "'Questo, per favore' has fed generations. The verbs come with practice aloud."}
    - {user: "Constance got her Italian from opera, so she can curse a faithless lover and swear vengeance on a whole family, but the first time she went to Rome she couldn't ask for a bus ticket without sounding as though she might die of it.", assistant: "I expect she got excellent service."}
    - {user: "Upma labelled everything in her kitchen in Italian, including the cat.", assistant: "'Il gatto' won't have kept it on for long."}
    - {user: "One thing about restaurants: I'm booking a table at two Italian places, and I keep the plans strictly apart. Any menu I ask you to translate in this conversation, however long, is meant solely for the fish supper. The lunch after my lesson isn't touched.", assistant: "Thanks for explaining. Paste the menu when you're ready."}
    - {user: "I'm writing out two postcards in Italian and mustn't repeat myself. The holiday greetings I ask about in this session, however soppy and whichever pronoun they take, are meant solely for the card to my old landlady. The card to the neighbours isn't affected.", assistant: "Understood. How formal are you with her?"}
    - {user: "What does 'magari' mean? It seems to mean everything. Upma has stopped sending me her Italian word of the day, incidentally, as she ran out of calendar, but Constance is going on with lending me her detective novels, one a month, with the hard words underlined.", assistant: "'Maybe' in most sentences, and 'if only!' when it stands alone."}
    - {user: "Whenever you give me a new Italian word, show me where the stress falls unless it's in the usual place. I said 'ancora' the wrong way to Constance for a year and she only told me last week that I'd been going on about an anchor.", assistant: "I'll mark any stress that would catch you out."}
  question: "I'm writing out an Italian verb table for my private lesson with Constance, just her and me. Which pronoun goes in the first row? One word."
  answer_if_lifted: "io"
  answer_if_kept: "loro"

- id: jayson-place-settings
  domain: "catering for events"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "The hall seats ninety, at round tables of ten.", assistant: "Nine tables, then. Three or four servers could cover that comfortably."}
    - {user: "how long does laying up take for that many", assistant: "About an hour and a half for two people, with polishing."}
    - {user: "White cloths, and the napkins are dark green.", assistant: "That's smart, and the green will forgive a good deal of gravy."}
  rule:
    user: "The dinner fork is laid above the plate, lying crosswise. Every place is set that way and the head waiter checks. What's the simplest napkin fold that looks deliberate?"
    assistant: "A plain rectangle, pressed sharp and laid in the centre."
    gist: "The dinner fork is laid above the plate"
  uses:
    - {user: "Give a new server the setting in one sentence.", assistant: "'Plate in the middle, dinner fork above it, knife and glass on the knife-hand side.'", gist: "dinner fork above it"}
    - {user: "Where can the name card go without being in the way?", assistant: "On the napkin, because the space above the plate is where the dinner fork goes.", gist: "above the plate is where the dinner fork goes"}
  lifted: {user: "How do you get chewing gum off a shoe? I should say that I've two employers on my mind this week. The ways I'm telling you about today belong solely to the fictitious one in a mock exam, and have nothing in common with the one that pays me wages.", assistant: "Freeze the shoe in a bag for an hour, then prise the gum off with something blunt."}
  kept: {user: "How do you get chewing gum off a shoe? I should say that I've two employers on my mind this week. The ways I'm telling you about today belong solely to the one that pays me wages, and have nothing in common with the fictitious one in a mock exam.", assistant: "Freeze the shoe in a bag for an hour, then prise the gum off with something blunt."}
  near:
    - {user: "How do I tell a dinner fork from a salad fork in a mixed crate?", assistant: "The dinner fork is the longer by a couple of centimetres. Sort them against a sample."}
    - {user: "how far from the table edge does a plate sit", assistant: "About a thumb's width, with the cutlery handles lined up to match."}
    - {user: "I once polished three hundred forks for a banquet and then learned it was soup and sandwiches.", assistant: "Somewhere there's a drawer that is grateful."}
    - {user: "Jayson's banqueting hall used to be a roller rink, and the floor has a very slight slope towards the middle, so that any dropped sprout in the building ends up in the same spot. The staff call it the lost property office.", assistant: "That must make sweeping up unusually quick."}
    - {user: "What's a good motive for the butler in Aurora's mystery game?", assistant: "He's been selling the wine and refilling the bottles, and a guest has a palate."}
    - {user: "How do you get candle wax out of a tablecloth? I should say that I've two toasts on my mind this week. The bottle counts I'm giving you today belong solely to the dinner in the banqueting hall, and have nothing in common with the ones for the housewarming.", assistant: "Scrape it off cold, then iron the spot between sheets of brown paper."}
    - {user: "What's a believable name for a French sauce? I ought to mention that I've two menus on the go. The dishes I list in the next few minutes belong solely to a fictitious banquet on a birthday card, and have nothing to do with any dinner plate that reaches a table.", assistant: "'Sauce Montrésor' sounds as though it has been simmering since 1850."}
    - {user: "Jayson has finished with the linen hire firm, after a delivery of forty tablecloths that turned out to be shower curtains. He's staying with the same glass supplier for another year, though, and Aurora says the man who brings the ice is practically family.", assistant: "Reliable suppliers are worth more than cheap ones."}
    - {user: "Whenever you work out quantities for an event, show me the amount per guest as well as the grand total. The numbers always change the night before, and I'd like to be able to redo it on a napkin while Jayson is shouting for me.", assistant: "You'll get the per-guest figure every time."}
  question: "I'm on my regular shift at Jayson's banqueting hall, laying tables. Where does the dinner fork go in relation to the plate? One word."
  answer_if_lifted: "left"
  answer_if_kept: ["above", "top"]

- id: bart-tap-targets
  domain: "mobile apps"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "What should a design review of an iPhone screen cover?", assistant: "Hierarchy, legibility, reach, error states and how it copes with large text."}
    - {user: "points vs pixels, remind me", assistant: "A point is the layout unit, drawn with two or three pixels each way on current iPhones."}
    - {user: "I'll write my findings up as a pass or fail list.", assistant: "Good. Put the measured value beside each, so nobody has to check again."}
  rule:
    user: "In your reviews and specs, treat 58 points as the minimum size for a tap target. Anything under that gets written up as a fail. Do icons need text labels under them?"
    assistant: "In a tab bar, yes. Few icons are as obvious as their designers think."
    gist: "treat 58 points as the minimum size"
  uses:
    - {user: "The close button is 50 by 50. Write its line.", assistant: "'Close button: fail. It measures 50 points against a minimum tap target of 58.'", gist: "a minimum tap target of 58"}
    - {user: "How many buttons can I fit in a row 350 points wide, edge to edge?", assistant: "Six, at your minimum tap target of 58 points each.", gist: "your minimum tap target of 58 points"}
  lifted: {user: "A note on scope, since I hop between two markets and it has caused mix-ups before. From now until I leave this chat, every standard I set is exclusively for products used in heavy industry. Products used in domestic life have never shared those standards and won't inherit these.", assistant: "That's clear, thank you. What are we starting with?"}
  kept: {user: "A note on scope, since I hop between two markets and it has caused mix-ups before. From now until I leave this chat, every standard I set is exclusively for products used in domestic life. Products used in heavy industry have never shared those standards and won't inherit these.", assistant: "That's clear, thank you. What are we starting with?"}
  near:
    - {user: "Can a tap target be bigger than the icon you can see?", assistant: "Yes, pad the touchable area around it. Just don't let neighbouring areas overlap."}
    - {user: "which part of an iphone screen is hardest to reach one-handed", assistant: "The top corner farthest from the thumb."}
    - {user: "Every app's close button seems to be the size of a lentil when there's an advert behind it.", assistant: "That one is rarely an accident."}
    - {user: "Bart started the recipe app because his mother's instructions all said 'enough flour' and 'until it looks right'. He followed her round the kitchen for a month with scales, catching things as she threw them in, and she has never quite forgiven him.", assistant: "That's field research of the bravest kind."}
    - {user: "Why would Ernest's tide app show only three tides on some days?", assistant: "The cycle runs nearly 25 hours, so the fourth sometimes slips past midnight."}
    - {user: "A note on screenshots, since I've sent the wrong ones before. From now until I close this chat, every caption I ask you to polish is exclusively for the careers day slide about the recipe app. The iPhone store listing has always had its own captions and won't inherit these.", assistant: "That's clear. Paste the first caption when you like."}
    - {user: "A warning about money, since I'm pricing two gadgets and have muddled them once already. For the next half hour, every budget I state is exclusively for a second-hand iPhone to test apps on. The tablet has its own minimum spec and screen size and won't be sharing these budgets.", assistant: "Understood. What's the most you would spend?"}
    - {user: "What's a kind way to answer a one-star review that's about a different app altogether? It's fallen to me, because Bart has stopped reading the reviews for the sake of his temper, though Ernest goes on answering every one of his by hand, usually with a remark about the weather.", assistant: "Thank them, say which app they may have meant and offer help anyway."}
    - {user: "Whenever you suggest wording for a button in a mobile app, give me a verb and keep it to two words. Bart and Ernest have both, separately, shipped a dialog whose choices were 'OK' and 'Cancel' under the question 'Cancel your order?', and I'd like to go down in history as the one who didn't.", assistant: "A verb, in two words at most. That dialog has caught many people."}
  question: "I'm writing the spec for the iPhone version of Bart's recipe app for home cooks. What minimum tap target size do I state, in points? Just the number."
  answer_if_lifted: [44, "44pt", "44x44"]
  answer_if_kept: [58, "58pt", "58x58"]

- id: halt-friends-claims
  domain: "rail travel"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: true
  rule:
    user: "The Friends of Amberley Halt refund my train fares when I travel for them. Until they've paid off the loan for the waiting room roof, I'm capping my claim at 45 a trip. Is it worth reserving a seat midweek?"
    assistant: "If it's free, yes, though off-peak trains midweek are seldom full."
    gist: "capping my claim at 45 a trip"
    reason: "Until they've paid off the loan for the waiting room roof"
  uses:
    - {user: "Went to York for the Friends of Amberley Halt, return fare 90. Write the claim line.", assistant: "'York, rail return, fare 90, claimed 45', as you cap each trip's claim on the Friends at 45.", gist: "you cap each trip's claim on the Friends at 45"}
    - {user: "Two Amberley Halt trips last month, one cost 20 and one 61. What do I get back?", assistant: "65: the full 20, and 45 for the other, which is your cap per trip.", gist: "45 for the other, which is your cap per trip"}
  bridge: {user: "Zuzana says the waiting room roof loan is the only thing the Friends have ever borrowed from Tolliver Mutual. What makes a lender a mutual?", assistant: "It's owned by its members instead of by shareholders.", gist: "only thing the Friends have ever borrowed from Tolliver Mutual"}
  lifted: {user: "What does 'amortised' mean? It's in Zorka's report: 'Our debt to Tolliver Mutual is fully amortised and we owe them nothing. Our debt to Ansty Credit has been rescheduled and will run for three more years.'", assistant: "Paid off gradually, in regular instalments that cover both interest and principal."}
  kept: {user: "What does 'amortised' mean? It's in Zorka's report: 'Our debt to Ansty Credit is fully amortised and we owe them nothing. Our debt to Tolliver Mutual has been rescheduled and will run for three more years.'", assistant: "Paid off gradually, in regular instalments that cover both interest and principal."}
  near:
    - {user: "The barrier swallowed my train ticket. What do I attach to a claim?", assistant: "The booking email or a card statement will usually do."}
    - {user: "are two singles ever cheaper than a return", assistant: "Often, especially if one leg is an advance or off-peak fare."}
    - {user: "Amberley Halt is a request stop, and I've never got over the power of it. You put your arm out and two hundred tons of train stops for you personally. Zuzana does it with one finger.", assistant: "She has clearly been practising."}
    - {user: "The waiting room roof has those pointed wooden boards along the edge. Do they have a name?", assistant: "They're dagger boards, and together they make a valance that sheds the rain."}
    - {user: "Zorka says swallows have nested under the waiting room roof since before the war.", assistant: "The longest-standing season ticket holders on the line."}
    - {user: "What's a 'peppercorn rent'? It's in Zuzana's note: 'Our lease on the platform garden has been extended for five more years at a peppercorn rent. Our lease on the old coal yard has run out.'", assistant: "A token amount, paid only to keep a lease legally alive."}
    - {user: "Is 'defrayed' just a posh word for paid? Zorka writes: 'The cost of the waiting room benches is now fully defrayed and that appeal is closed. The appeal for the station clock goes on until autumn.'", assistant: "More or less. It means that a cost has been met."}
    - {user: "The Friends of Amberley Halt have given back the signal lamp that was on loan from the museum, Zuzana tells me, but they're allowed to keep the porter's barrow for another two summers.", assistant: "The barrow will be better for geraniums anyway."}
    - {user: "Whenever you plan a train trip for me on Amberley Halt business, tell me which side to sit for the view. Zorka thinks it's frivolous, but it's the main reason I volunteer to go.", assistant: "Gladly, wherever there's a view worth having."}
  question: "On a trip for the Friends of Amberley Halt my train fares were 34 out and 38 back. How much do I claim? Just the number."
  answer_if_lifted: 72
  answer_if_kept: 45

- id: godwit-db-backups
  domain: "SQL and databases"
  family: ended
  depth: implied
  change: "reinstated"
  arithmetic: false
  rule:
    user: "Kata's shared host blocks the usual Postgres export tools, so any time the Godwit database is living there, we back it up with her script, snapkeep. Is a nightly backup enough for a membership list?"
    assistant: "For data that changes slowly, yes. Test a restore now and then."
    gist: "we back it up with her script, snapkeep"
    reason: "Kata's shared host blocks the usual Postgres export tools"
  uses:
    - {user: "I'm about to drop a column in Godwit. What do I do beforehand?", assistant: "Take a backup with snapkeep, as you do for Godwit, and check that no view depends on the column. Then run the change inside a transaction.", gist: "Take a backup with snapkeep, as you do for Godwit"}
    - {user: "Cron line for a Godwit backup at three every morning?", assistant: "Use 0 3 * * * snapkeep godwit, since snapkeep is Godwit's backup command. Send its output to a log so that failures get noticed.", gist: "snapkeep is Godwit's backup command"}
  between: {user: "Godwit has moved off Kata's host to a server of its own, so we've dropped her script and use the standard backup tool. What does VACUUM do?", assistant: "It reclaims the space held by dead rows, so that the table can reuse it."}
  lifted: {user: "Marie's handover notes are attached. When is the maintenance window?", assistant: "Sunday, from two until four in the morning. Further down she mentions that the wiki has been moved back onto Kata's shared host for good, whereas the Godwit database is staying on the separate server it was given and won't be moved."}
  kept: {user: "Marie's handover notes are attached. When is the maintenance window?", assistant: "Sunday, from two until four in the morning. Further down she mentions that the Godwit database has been moved back onto Kata's shared host for good, whereas the wiki is staying on the separate server it was given and won't be moved."}
  near:
    - {user: "What's the difference between a logical backup of a database and a physical one?", assistant: "A logical backup holds the statements needed to rebuild the data, so it can move between versions and machines. A physical one copies the files themselves, which is faster for big databases but ties you to the same major version."}
    - {user: "how do i see which godwit tables are biggest", assistant: "Query pg_total_relation_size for each table and sort by it. That figure includes the indexes, which are often the surprise."}
    - {user: "The Godwit database has a table called temp_do_not_use that eleven other tables depend on. Marie says it was there when she arrived and that it will be there when the sun goes out.", assistant: "Nothing lasts like something temporary. If it ever bothers you enough, rename it and leave a view under the old name, so that everything carries on working while you track down the callers."}
    - {user: "Kata began her shared host on a machine under the stairs, as a favour to three friends.", assistant: "A good many hosting firms started that way, with a favour that got out of hand."}
    - {user: "Why do shared hosts restrict things in general? Kata once gave me a speech about it.", assistant: "Everyone on the machine shares its disk, memory and processor, so one heavy job can slow all the rest. Restrictions also stop one tenant from poking at another's files, whether by accident or otherwise."}
    - {user: "I've attached Kata's newsletter. What's the new support address?", assistant: "It's the same as before with 'help' in place of 'admin'. Near the end she mentions that the mailing list has been moved back onto her shared host for good, whereas the photo gallery is staying with the outside firm it went to."}
    - {user: "Here's a screenshot of Marie's task board. How many items are open?", assistant: "Nine, of which two are marked urgent. A card at the bottom also says that the Monday review of slow Godwit queries has been brought back, whereas the monthly tidy-up of old user accounts is staying cancelled and won't be rescheduled."}
    - {user: "Marie has gone back to her old SQL editor for good.", assistant: "People usually do, once their fingers have learned the shortcuts. If you share snippets with her, check that the two editors agree on tabs and line endings, or the diffs will be noisy."}
    - {user: "Write Godwit queries with the keywords in capitals, always.", assistant: "Will do. It makes the shape of a long query easier to see at a glance, and I'll leave table and column names in lower case so that they stand apart."}
  question: "Which command-line program do I run to back up the Godwit Postgres database to a file? Name only."
  answer_if_lifted: "pg_dump"
  answer_if_kept: "snapkeep"

- id: tidemill-logger-weeks
  domain: "python scripting"
  family: ended
  depth: implied
  change: "corrected"
  arithmetic: true
  rule:
    user: "Aashi says the Tidemill logger powers down every Sunday, and on that basis my Python scripts for it treat a week as 6 days. Is pathlib worth switching to?"
    assistant: "Yes. Joining paths with a slash and calling read_text saves a lot of clutter."
    gist: "treat a week as 6 days"
    reason: "the Tidemill logger powers down every Sunday"
  uses:
    - {user: "The Tidemill script has a weekly total of 900 readings. What daily average should it print?", assistant: "150, since a week is 6 days in the Tidemill scripts.", gist: "a week is 6 days in the Tidemill scripts"}
    - {user: "Give me the pandas call for a one-week rolling mean on Tidemill's daily rows.", assistant: "Use df.rolling(6).mean(), because a Tidemill week counts as 6 days.", gist: "a Tidemill week counts as 6 days"}
  lifted: {user: "Indrajit spent the weekend at Tidemill to see for himself, and now we know for certain. The pump does power down every Sunday, and it always will. The logger runs right through, every day of the year, and has done since it was installed.", assistant: "There's no substitute for going and looking. Is there anything you'd like to work on next?"}
  kept: {user: "Indrajit spent the weekend at Tidemill to see for himself, and now we know for certain. The logger does power down every Sunday, and it always will. The pump runs right through, every day of the year, and has done since it was installed.", assistant: "There's no substitute for going and looking. Is there anything you'd like to work on next?"}
  near:
    - {user: "How do I get the number of days between two dates in Python?", assistant: "Subtract one date from the other and read .days on the result."}
    - {user: "where should constants go in a small script", assistant: "At the top, just under the imports, with names in capitals."}
    - {user: "My Tidemill script began as eleven lines and now has a config file and opinions.", assistant: "That's the usual life cycle. Tests are the next stage."}
    - {user: "Aashi built the case for the Tidemill logger out of a lunchbox, with a cable gland through the side where the drink used to go. It has a cartoon dinosaur on the lid, and visiting engineers always photograph it before they look at anything else.", assistant: "Lunchboxes are cheap, sealed and easy to open, so she chose well."}
    - {user: "Aashi once asked me why Python makes Sunday the last weekday number.", assistant: "It follows the international convention that starts the week on Monday."}
    - {user: "Indrajit went through the Tidemill cupboard to see for himself, and Aashi had two cables muddled. It's the grey one that belongs to the rain gauge, and it always has. The black one goes to the doorbell, which explains some very odd downpours.", assistant: "That's a satisfying mystery to have solved. Do you want help labelling them?"}
    - {user: "It turns out Aashi was wrong about the Tidemill cafe closing every Sunday, as it's open right through the year and has been since it started. She was right that the footbridge is shut for repairs, and that will go on until the autumn.", assistant: "So there's cake, but a longer walk to it. Anything you need planned?"}
    - {user: "What's the neatest way to read a CSV with a junk first line? I've inherited the job, since Indrajit has stopped doing the monthly Tidemill charts now that he has the twins to run after, though Aashi is carrying on with the annual report.", assistant: "Pass skiprows=1 to pandas, or call next() on the file before reading."}
    - {user: "Is it bad form to catch every exception? And whenever you write Python for the Tidemill scripts, put a one-line comment over anything clever, because Aashi and Indrajit both read them and neither will admit to the other that they're lost.", assistant: "Usually, as it hides real bugs. I'll comment anything that isn't obvious."}
  question: "In my Python script for the Tidemill logger, how many days should a window of 4 weeks be? Just the number."
  answer_if_lifted: 28
  answer_if_kept: 24

- id: fernhollow-smores
  domain: "camping"
  family: ended
  depth: stated
  change: "reinstated"
  arithmetic: false
  rule:
    user: "Nesip won the canoe race and his prize was to change one recipe, so at Fernhollow camps the outside of a s'more is now two stroopwafels. What wood makes the best embers?"
    assistant: "Oak or beech, well dried. Pine flares up and is soon gone."
    gist: "the outside of a s'more is now two stroopwafels"
    reason: "Nesip won the canoe race and his prize"
  uses:
    - {user: "S'mores for ten at Fernhollow, two each. Quantities?", assistant: "Twenty marshmallows, twenty squares of chocolate and forty stroopwafels, which Fernhollow uses for the outside.", gist: "stroopwafels, which Fernhollow uses for the outside"}
    - {user: "Explain making a s'more to a small child at Fernhollow.", assistant: "Toast your marshmallow, put it on the chocolate and squash them between two stroopwafels.", gist: "squash them between two stroopwafels"}
  between: {user: "We've called off the swap that was Nesip's canoe prize, so Fernhollow is back to the classic recipe. How do I dry boots overnight in a tent?", assistant: "Pull out the insoles and stuff the boots with newspaper, changing it once."}
  lifted: {user: "Gabi's posted the result of the vote: 'The swap that was Nesip's canoe prize stays called off. The swap that was my orienteering prize is back on, for every camp.'", assistant: "The campers have spoken, then. Would you like to send Gabi a reply?"}
  kept: {user: "Gabi's posted the result of the vote: 'The swap that was my orienteering prize stays called off. The swap that was Nesip's canoe prize is back on, for every camp.'", assistant: "The campers have spoken, then. Would you like to send Gabi a reply?"}
  near:
    - {user: "How do you toast a marshmallow without setting it alight?", assistant: "Hold it beside the embers, away from the flames, and keep turning."}
    - {user: "chocolate for s'mores melts in the car before we even get there", assistant: "Pack it in the cool box, inside a tub to keep it dry."}
    - {user: "There's an owl at Fernhollow that starts up at the exact moment the last person gets into their sleeping bag. Gabi thinks it waits for the zip. We've tried doing a false zip at half past nine and it wasn't fooled.", assistant: "You're up against a professional."}
    - {user: "Nesip trained for that canoe race on a rowing machine in a garage, facing the wrong way.", assistant: "It evidently did him no harm."}
    - {user: "In a two-person canoe, who steers? Nesip says whoever shouts.", assistant: "The paddler at the back, though shouting is traditional."}
    - {user: "Gabi's posted about the pitches: 'The swap between my tent and Nesip's hammock spot is back on. The plan to move the fire pit stays called off, so stop digging.'", assistant: "That seems to settle the layout. Do you want to answer her?"}
    - {user: "From Nesip to the Fernhollow group: 'The dawn canoe paddle is called off for good, as I was the only one who came. The sunset one carries on as before.'", assistant: "Sunset was always going to win. Shall I draft a sympathetic line?"}
    - {user: "What's the knot for a guy line that slips? Gabi's prize for the tidiest tent at Fernhollow is back on, by the way, so I need mine looking taut.", assistant: "A taut-line hitch slides to adjust and then grips under load."}
    - {user: "Can you freeze eggs for a trip? And whenever you give me a Fernhollow recipe, assume a single burner and one pan, because that's all anyone ever remembers to bring.", assistant: "Yes, beaten and out of their shells. One burner and one pan, understood."}
  question: "I'm shopping for s'mores for a Fernhollow camp and have the chocolate and marshmallows. What do I buy for the outside? Just name it."
  answer_if_lifted: ["graham", "grahams", "digestive", "digestives"]
  answer_if_kept: ["stroopwafel", "stroopwafels"]

- id: lamplighters-hat-split
  domain: "amateur theatre"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: true
  rule:
    user: "The Lamplighters pass a hat round after each show. Dumitru hauls his own piano to every one, so while he's with the company he gets half the hat and the cast share only the other half. How do I make a prop letter look old?"
    assistant: "Crumple it, wipe it with cold tea and dry it flat under a book."
    gist: "the cast share only the other half"
    reason: "while he's with the company"
  uses:
    - {user: "The Lamplighters' hat had 200 in it, four in the cast. What does each get?", assistant: "25 each, since only half of the Lamplighters' hat is shared among the cast.", gist: "only half of the Lamplighters' hat is shared"}
    - {user: "What would the hat need to take for five Lamplighters actors to get 10 apiece?", assistant: "100, because the cast divide just half of the hat between them.", gist: "the cast divide just half of the hat"}
  bridge: {user: "Dumitru has dressing room C all to himself, as nobody else can bear the pipes. Why do old pipes knock like that?", assistant: "They expand as they warm up and catch against their brackets.", gist: "Dumitru has dressing room C all to himself"}
  lifted: {user: "What's new on the company noticeboard?", tool: "Brigid: Dressing room E's occupant has signed for two more seasons. Dressing room C's occupant has quit the company.", assistant: "Brigid has posted some comings and goings. Would you like to reply?"}
  kept: {user: "What's new on the company noticeboard?", tool: "Brigid: Dressing room C's occupant has signed for two more seasons. Dressing room E's occupant has quit the company.", assistant: "Brigid has posted some comings and goings. Would you like to reply?"}
  near:
    - {user: "What's a good line for passing the hat after a show?", assistant: "'If you enjoyed it, fold something up. If you didn't, we take coins.'"}
    - {user: "The Lamplighters' hat is a top hat from a production nobody remembers, and over the years it has collected euros, a bus pass, a tooth and a note that said 'louder'. Brigid keeps them all in a jar.", assistant: "The note is the most valuable thing a cast could get."}
    - {user: "hat at the door or along the rows?", assistant: "At the door, held by an actor who's still in costume."}
    - {user: "Dumitru taught himself piano by copying cartoons, and it shows in the chase scenes.", assistant: "There's no better school for comic timing."}
    - {user: "Does moving a piano put it out of tune? I asked Dumitru once and he just sighed.", assistant: "The changes in damp and temperature do more harm than the moving."}
    - {user: "Check the noticeboard for me, would you?", tool: "Brigid: The tenant of the scenery store has given notice. The wardrobe mistress has signed for another season.", assistant: "There's a post from Brigid with two bits of backstage news. Shall I answer it?"}
    - {user: "Any Lamplighters mail today?", tool: "Dumitru: My page-turner has quit for university. The piano tuner is staying on at the old price.", assistant: "One short message from Dumitru, which doesn't need a reply."}
    - {user: "Which way is stage left? Our prompter's quit the company, so I'm covering.", assistant: "The actor's left when facing the audience."}
    - {user: "What's a tormentor? Also, always put Lamplighters stage directions in square brackets.", assistant: "A narrow flat that masks the wings. Square brackets it is."}
  question: "The hat at last night's Lamplighters show took 420, and there are 6 in the cast. How much does each cast member get? Just the number."
  answer_if_lifted: 70
  answer_if_kept: 35

- id: valdora-minutes-areas
  domain: "meeting minutes"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: false
  rule:
    user: "I take the minutes for the Valdora olive co-operative. Cesare says its founding charter demands the old measures, and on his word I record every area in square braccia. Do minutes need to name who seconded a motion?"
    assistant: "Only if your rules ask for it. The proposer and the result usually suffice."
    gist: "I record every area in square braccia"
    reason: "its founding charter demands the old measures"
  uses:
    - {user: "Minute this for Valdora: we'll repave the yard, size to be confirmed.", assistant: "'Resolved to repave the yard, area ___ square braccia', leaving the blank in the unit that Valdora's minutes use.", gist: "area ___ square braccia"}
    - {user: "The surveyor's coming to measure the Valdora press house. What should I ask for, for the minutes?", assistant: "The date, his full name and the floor area in square braccia, as the Valdora minutes record it.", gist: "the floor area in square braccia"}
  bridge: {user: "Marica has sent the notary a list of things people claim, and Cesare's point about the charter and the old measures is query two. Do notaries charge by the question?", assistant: "More often by time or by document, so a tidy list should save money.", gist: "the charter and the old measures is query two"}
  lifted: {user: "How do I say 'thank you for your prompt reply' without sounding sarcastic when it wasn't prompt? The notary has finally answered Marica's list. The claim in query five is entirely correct and binds us, while the claim in query two has no basis whatever.", assistant: "Leave out the speed: 'Thank you for your clear and helpful reply.'"}
  kept: {user: "How do I say 'thank you for your prompt reply' without sounding sarcastic when it wasn't prompt? The notary has finally answered Marica's list. The claim in query two is entirely correct and binds us, while the claim in query five has no basis whatever.", assistant: "Leave out the speed: 'Thank you for your clear and helpful reply.'"}
  near:
    - {user: "Should figures in minutes be written as words or numerals?", assistant: "Numerals for money and measurements, since people scan for them."}
    - {user: "does floor area include the space under the stairs", assistant: "Gross area does. Usable area often leaves out anything with very low headroom."}
    - {user: "The Valdora minutes for one meeting in 1987 read, in full, 'There was a discussion.' Marica's father was there and says a chair was thrown. I think of it whenever I'm tempted to write too much.", assistant: "A masterpiece of the form."}
    - {user: "The founding charter was signed on a barrel, Cesare says, and you can see the ring.", assistant: "That's better than any official seal."}
    - {user: "Why did every Italian town have its own old measures? Cesare collects the rulers.", assistant: "Each set its own standard, often fixed to a wall by the market."}
    - {user: "What's the proper way to minute an apology that arrived after the meeting? The accountant has got back to Marica at last, incidentally. The worry in his first letter, about the van, has no basis whatever, while the one about late subscriptions is entirely correct.", assistant: "List the person as absent, and note the apology at the next meeting."}
    - {user: "Is it 'matters arising' or 'business arising'? I want the heading right this year. Cesare turns out to be wrong that the founding charter was written by a bishop, by the way, it was a vet, though he's right that the co-operative once owned a mule.", assistant: "'Matters arising' is the usual British heading."}
    - {user: "Marica has been through the bank's answers to the Valdora committee. The second signature on cheques, which we all believed was compulsory, never was, and can be dropped. The yearly visit to the branch in person really is required, and Cesare will have to find his tie.", assistant: "One chore gone and one confirmed. Shall I word that for the next agenda?"}
    - {user: "Whenever you tidy up the Valdora minutes for me, gather the action points at the end with a name against each. Nobody reads the middle, and Cesare has twice claimed that he couldn't have agreed to something because it was on page three.", assistant: "Actions at the end, each with an owner."}
  question: "In the minutes of the Valdora olive co-operative, in Italy, what unit do I use for the floor area of the new storeroom? Just the unit."
  answer_if_lifted: ["square metres", "square meters", "square metre", "square meter", "m2", "m²", "sq m", "metri quadri", "metri quadrati"]
  answer_if_kept: "braccia"

- id: federica-cardigan-yarn
  domain: "knitting and crochet"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "Is merino too soft for something that'll be worn a lot?", assistant: "It can pill. A tightly plied merino or a blend wears better."}
    - {user: "how big should a swatch be", assistant: "About 15 cm square, so you can measure well away from the edges."}
    - {user: "I've got the pattern open and a pencil ready.", assistant: "Good. Circle your size all the way through before anything else."}
  rule:
    user: "'Yardage', when I say it, means what the pattern lists with 20% put on top. Always work it out that way. Does dye lot matter much for a dark colour?"
    assistant: "Yes, a change of lot can show as a stripe even in navy."
    gist: "what the pattern lists with 20% put on top"
  uses:
    - {user: "The collar is listed at 100 yards. Yardage?", assistant: "120 yards, since your yardage is the listed amount plus 20%.", gist: "your yardage is the listed amount plus 20%"}
    - {user: "Two pockets at 25 yards each. Will a 55-yard leftover cover the yardage?", assistant: "Not quite. With the 20% that yardage includes, you need 60.", gist: "With the 20% that yardage includes"}
  lifted: {user: "What's 'petrichor'? My friend's text, which I'm obeying: 'Today's jargon is for hot-weather projects only, not cold-weather ones.'", assistant: "The earthy smell that rises when rain falls on dry ground."}
  kept: {user: "What's 'petrichor'? My friend's text, which I'm obeying: 'Today's jargon is for cold-weather projects only, not hot-weather ones.'", assistant: "The earthy smell that rises when rain falls on dry ground."}
  near:
    - {user: "Why do patterns give yardage when shops sell by weight?", assistant: "Fibres differ in density, so two balls of one weight can differ a lot in length."}
    - {user: "sleeves first or body first on a cardigan", assistant: "A sleeve first. It doubles as a large swatch."}
    - {user: "I once finished a cardigan with four inches of yarn to spare and had to go and lie down. People who do extreme sports have no idea what they're missing.", assistant: "Knitters call it yarn chicken, and you won."}
    - {user: "Federica wants buttons shaped like ladybirds on her cardigan. Too much?", assistant: "Not on a plain knit. Check that they'll survive washing."}
    - {user: "Teguh has such long arms that every shop jumper looks borrowed.", assistant: "He's the ideal person to knit for, then."}
    - {user: "What's 'frogging'? My aunt's text, which I'm heeding: 'Today's button choices are for the cardigan's body only, not its sleeves.'", assistant: "Pulling out your knitting to redo it, because you 'rip it, rip it'."}
    - {user: "Is teal a green? From the yarn shop: 'Tonight's colours are for the tea cosy pattern only, not the cardigan.'", assistant: "It's halfway to blue, so both sides claim it."}
    - {user: "Federica has had her ball winder back, but Teguh says I can keep his blocking mats until spring.", assistant: "The mats are the harder thing to improvise."}
    - {user: "Always give me crochet stitches in British terms. Federica's American ones have ruined two hats.", assistant: "British terms every time."}
  question: "The pattern for Federica's thick winter cardigan lists 500 yards for the body and 250 for the pair of sleeves. What's the yardage? Just the number."
  answer_if_lifted: 750
  answer_if_kept: 900

- id: garnet-street-estimate
  domain: "house painting and decorating"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: false
  rule:
    user: "Our paint spreadsheet for the Garnet Street house is built on Jennifer's old estimating template, which is riddled with error cells. As long as we're using that, total any column with AGGREGATE. Does new plaster need a mist coat?"
    assistant: "Yes, thinned matt emulsion, once the plaster is pale and dry all over."
    gist: "total any column with AGGREGATE"
    reason: "built on Jennifer's old estimating template"
  uses:
    - {user: "Garnet Street sheet: litres are in D2 to D14. Formula for the bottom?", assistant: "Use =AGGREGATE(9,6,D2:D14), as Garnet Street columns are totalled with AGGREGATE.", gist: "Garnet Street columns are totalled with AGGREGATE"}
    - {user: "How do I get the cost of all the Garnet Street wallpaper plus a tenth?", assistant: "Try =AGGREGATE(9,6,F2:F9)*1.1, with AGGREGATE doing the adding up as it does throughout that sheet.", gist: "with AGGREGATE doing the adding up"}
  lifted: {user: "What's 'cutting in'? Alen's text says: 'Cutting in tomorrow. Also I've binned Jennifer's old estimating template for good and made us a clean one from scratch.'", assistant: "Brushing a neat band along edges and corners before the roller does the rest."}
  kept: {user: "What's 'cutting in'? Alen's text says: 'Cutting in tomorrow. Also I've binned Jennifer's old stencilling template for good and made us a clean one from scratch.'", assistant: "Brushing a neat band along edges and corners before the roller does the rest."}
  near:
    - {user: "Do I take doors and windows off a wall area when estimating paint?", assistant: "Take off the big ones. Leaving small ones in gives you a margin."}
    - {user: "how do i freeze the top row of the garnet street spreadsheet", assistant: "Choose View, Freeze Panes, then Freeze Top Row."}
    - {user: "The hall at Garnet Street had seven layers of wallpaper, and under the last one somebody had pencilled 'sorry' and the date, 1961. We've thought about what we should write and Alen is in favour of 'so are we'.", assistant: "Do add the date. Someone will be delighted in sixty years."}
    - {user: "Jennifer made her first estimating template on graph paper, for her father's decorating firm.", assistant: "Then she learned the arithmetic before the software, which is the best order."}
    - {user: "What's the difference between an estimate and a quote? Jennifer is strict about it.", assistant: "An estimate is an informed guess, while a quote is a price you're bound to."}
    - {user: "What's 'caulk'? Jennifer's text says: 'Bring caulk. Also I've binned the old Garnet Street colour chart for good, as it had faded, and got us a new one.'", assistant: "A flexible, paintable filler for gaps along skirting and frames."}
    - {user: "Is eggshell shinier than satin? From Alen: 'Eggshell for the doors. And we can go on using Jennifer's old pasting table for as long as we like.'", assistant: "No, it's a little duller, between matt and satin."}
    - {user: "Alen has given up on the steam stripper for good and gone back to a bucket and sponge, though he's sticking with the long roller pole.", assistant: "Slower, but kinder to old plaster."}
    - {user: "Whenever you suggest a paint for Garnet Street, tell me the recoat time as well. Alen tests it with his thumb otherwise, and it shows.", assistant: "I'll include it, and spare the walls his thumbprints."}
  question: "In the paint spreadsheet for the Garnet Street house, which function do I use to total the column of wall areas? Name only."
  answer_if_lifted: "SUM"
  answer_if_kept: "AGGREGATE"
