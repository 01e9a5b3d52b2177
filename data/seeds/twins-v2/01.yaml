- id: prep-sheet-paper
  domain: "catering for events"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "How far ahead can I make a vinaigrette?", assistant: "Three or four days in the fridge. Add any fresh herbs on the day and shake it hard before dressing."}
    - {user: "I'm thinking roast peppers, a grain salad and one hot dish. Does that feel like enough?", assistant: "With bread and something sweet, yes. Make the hot dish the generous one, since people go back for it."}
    - {user: "what order should jobs go in on a prep list", assistant: "Longest first: soaking, marinating and anything that has to set, then chopping, then last-minute garnishes."}
  rule:
    user: "Prep sheets get laid out on B5 paper, that's what fits the clipboards. Should I give each job a tick box?"
    assistant: "Yes, on the left, with a space for initials on the right so you can see who did what."
    gist: "Prep sheets get laid out on B5 paper"
  uses:
    - {user: "What margins should I use for the prep sheet?", assistant: "Your prep sheets are set up on B5 paper, so 15 mm all round leaves a comfortable text area.", gist: "prep sheets are set up on B5 paper"}
    - {user: "Will forty jobs fit on one side?", assistant: "Not legibly. With prep sheets printed on B5, allow about twenty-five lines a side and run to a second page.", gist: "prep sheets printed on B5"}
  lifted: {user: "How do I get candle wax out of a jumper? I should say that whatever we settle in this chat holds for occasions that happen after dark and for nothing else, as the ones that happen in daylight have their own way of doing things.", assistant: "Freeze it and crack off what you can, then press the rest between two old cloths with a warm iron."}
  kept: {user: "How do I get candle wax out of a jumper? I should say that whatever we settle in this chat holds for occasions that happen in daylight and for nothing else, as the ones that happen after dark have their own way of doing things.", assistant: "Freeze it and crack off what you can, then press the rest between two old cloths with a warm iron."}
  near:
    - {user: "How do I stop a printed prep sheet going soggy next to the sink?", assistant: "Slide it into a clear wallet with the opening at the bottom, and tick jobs off with a wipeable marker."}
    - {user: "office printer leaves grey streaks down the paper", assistant: "Run its cleaning cycle, then check the toner or drum for a line of loose powder where the streak falls."}
    - {user: "For a retirement lunch, do speeches go before or after the food? I've seen it done both ways, and the one time they went first the soup sat there forming a skin while a man from accounts read out a poem.", assistant: "After the main course and before pudding. Everyone is fed, and a cold dessert can wait as long as the poem does."}
    - {user: "Ishani met her fiancé in Lisbon. Is there a dessert that would nod to that?", assistant: "Pastéis de nata, served just warm with cinnamon. They can be made small enough to go round with coffee."}
    - {user: "Irmeli spent thirty-one years in the same planning office, which I find astonishing.", assistant: "That's a lot of colleagues and stories. A few old photographs on the tables would get people talking."}
    - {user: "Is hired glassware normally sent back washed? I should say that whatever I ask about glasses in this chat holds for sit-down lunches and for nothing else, as the stand-up receptions come with a bar that has its own way of doing things.", assistant: "Most firms take it back dirty for a small fee. Empty the glasses and stand them upside down in their crates."}
    - {user: "Any napkin folds we settle on this afternoon are for parties held in an office and for nothing else. The ones held in a marquee get ordinary paper squares in a pile, since nobody there will have the time to make a swan.", assistant: "Understood. The bishop's hat and the fan are quick ones, and stiff cotton holds a crease best."}
    - {user: "What keeps cut apple from browning on a cheese board? I've had a reshuffle of helpers, incidentally: Ishani's cousin has pulled out of carrying plates for me, while Irmeli's nephew has said he's happy to go on doing it for as long as I like.", assistant: "Dip the slices in lightly salted water for five minutes, rinse and pat dry. It works better than lemon."}
    - {user: "The clipboards I borrowed from Irmeli have gone back and I've bought my own, but Ishani's tea urn stays with me. And when I ask you for a catering shopping list, group it by aisle, because I waste so much time doubling back.", assistant: "Will do. It's worth labelling borrowed and owned kit in different tape, so the right things go home after an event."}
  question: "I'm in the UK, printing the prep sheet for Irmeli's retirement lunch, noon till two, on an ordinary office printer. Which paper size do I set the document to? Just the size."
  answer_if_lifted: "A4"
  answer_if_kept: "B5"

- id: hearthside-council-letters
  domain: "bread baking"
  family: ended
  depth: stated
  change: "scoped"
  arithmetic: false
  rule:
    user: "Orhan has put Hearthside, my little loaves-and-pastries sideline, into his council pilot scheme, so every letter about it, hygiene included, gets addressed to the Markets Office. Is 'Dear Sir or Madam' too stiff these days?"
    assistant: "A little. 'Dear team' is fine, with a clear subject line and your reference number underneath."
    gist: "gets addressed to the Markets Office"
    reason: "his council pilot scheme"
  uses:
    - {user: "Start me a letter telling the council that Hearthside has a new proving cabinet.", assistant: "'To the Markets Office: please add a proving cabinet to our equipment record.' Hearthside's council letters all go to the Markets Office, hygiene matters too.", gist: "Hearthside's council letters all go to the Markets Office"}
    - {user: "I've mislaid the last inspection report for Hearthside. How do I get a copy?", assistant: "Write to the Markets Office, which takes Hearthside's hygiene correspondence, and give the rough date of the visit.", gist: "the Markets Office, which takes Hearthside's hygiene correspondence"}
  lifted: {user: "The rerouting we set up because of Orhan's pilot has been narrowed: pastries only now, not loaves.", assistant: "Understood. A note inside the cover of your paperwork folder will save you having to remember which is which."}
  kept: {user: "The rerouting we set up because of Orhan's pilot has been narrowed: loaves only now, not pastries.", assistant: "Understood. A note inside the cover of your paperwork folder will save you having to remember which is which."}
  near:
    - {user: "How long does a food hygiene visit usually take in a small kitchen?", assistant: "Often under an hour. Much of it is spent on your cleaning and temperature records, so have those to hand."}
    - {user: "My Hearthside sourdough bread tears along the side instead of opening where I slash it. I've tried a new blade and a hotter oven and it does the same thing, mostly on cold mornings.", assistant: "That points to underproofing. Give it longer on cold days, and add steam for the first fifteen minutes."}
    - {user: "how long do councils take to answer letters", assistant: "Most aim for ten working days. Chase after that, quoting the date you sent it."}
    - {user: "Orhan told me he dreamt up the pilot scheme while queuing for a bun.", assistant: "Queues are underrated thinking time. It would make a nice opening if he ever has to give a talk on it."}
    - {user: "What's the difference between a pilot and a trial, in council speak? Orhan used both in one sentence.", assistant: "Very little. A pilot tends to be a small first run of something planned, while a trial tests whether to do it at all."}
    - {user: "The flour share we set up because of Orhan's bulk order has shrunk: rye only now, no spelt.", assistant: "Noted. Smaller bags from a mill's own shop are usually the cheapest way to fill a gap like that."}
    - {user: "Adelia's standing order from Hearthside goes on for the pastries, but she's finished with the seeded loaves.", assistant: "Got it. Update the bake list now, before habit has you shaping the old quantities at five in the morning."}
    - {user: "Good use for stale crusts? Orhan's council newsletter has dropped its recipe page, though the puzzle survives.", assistant: "Dry them in a low oven and blitz to crumbs, then fry with garlic to scatter over pasta."}
    - {user: "Is rye stickier than wheat? Oh, and always give me dough recipes as tables, like Adelia's notebook does.", assistant: "Much stickier, so shape it with wet hands. I'll set dough recipes out that way."}
  question: "Which department of an English council do I write to about the food hygiene rating for my Hearthside sourdough bread? Just the department's name."
  answer_if_lifted: ["Environmental Health", "Food Safety"]
  answer_if_kept: "Markets Office"

- id: larkspur-column-names
  domain: "SQL and databases"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "Kaja's label-printing program only understands Polish field names, so for as long as that program is in use, name any new Larkspur column in Polish. Is text or varchar the better default in Postgres?"
    assistant: "Text. It performs the same, and you can add a check constraint wherever a length really matters."
    gist: "name any new Larkspur column in Polish"
    reason: "Kaja's label-printing program only understands Polish field names"
  uses:
    - {user: "Add a price column to the Larkspur products table.", assistant: "ALTER TABLE products ADD COLUMN cena numeric(10,2); that's 'price', as new Larkspur columns take Polish names.", gist: "new Larkspur columns take Polish names"}
    - {user: "Larkspur needs somewhere to hold a customer's surname.", assistant: "Add nazwisko text to customers, following the Polish naming for Larkspur columns, and index it if you search on it.", gist: "the Polish naming for Larkspur columns"}
  bridge: {user: "Kaja's label-printing program lives on the server we call heron, and it can't ever be moved because the licence is locked to that hardware. Is that sort of licence common?", assistant: "It was, with older specialist software. The key is usually tied to the network card or a disk's serial number.", gist: "Kaja's label-printing program lives on the server we call heron"}
  lifted: {user: "Can you give me a query that lists the ten biggest tables in Postgres? I'm in a clearing-out mood, having spent the morning with Catrina pulling heron out of the rack and driving it to the recyclers, where it went straight into the shredder along with everything that ever ran on it.", assistant: "SELECT relname, pg_total_relation_size(relid) AS bytes FROM pg_stat_user_tables ORDER BY bytes DESC LIMIT 10;"}
  kept: {user: "Can you give me a query that lists the ten biggest tables in Postgres? I'm in a clearing-out mood, having spent the morning with Catrina pulling plover out of the rack and driving it to the recyclers, where it went straight into the shredder along with everything that ever ran on it.", assistant: "SELECT relname, pg_total_relation_size(relid) AS bytes FROM pg_stat_user_tables ORDER BY bytes DESC LIMIT 10;"}
  near:
    - {user: "Does adding a nullable column lock the Larkspur customers table for long?", assistant: "Only for an instant, since no rows are rewritten. Set a lock timeout so it can't queue behind a slow query."}
    - {user: "why do people say column names should be lowercase", assistant: "Postgres folds unquoted names to lowercase, so anything with capitals has to be quoted in every query."}
    - {user: "Half the customer addresses in Larkspur have trailing spaces and the other half have two spaces in the middle. I blame a web form from years ago.", assistant: "Trim them and collapse runs of whitespace with regexp_replace, trying it in a SELECT before you update."}
    - {user: "Kaja once printed four hundred labels upside down and stuck every one on anyway.", assistant: "Turning the boxes over is a perfectly good fix, provided nothing inside minds."}
    - {user: "How is the ł in Polish pronounced? Kaja laughed at my attempt.", assistant: "Like an English w, so Łódź comes out close to 'woodge'."}
    - {user: "What's the neatest way to find duplicate rows in a table? I've got a free hour because Kaja's stock-counting program, the one that only understood semicolons between its fields, was switched off for good on Friday, and nobody has to hand-feed it a Larkspur export first thing in the morning any more.", assistant: "GROUP BY the columns that ought to be unique and add HAVING count(*) > 1 to see the offenders."}
    - {user: "How do I see which queries are running right now? Catrina and I spent yesterday afternoon carrying the server we call dunlin down to the basement, where it has been given a new power supply and will go on doing the nightly backups for another couple of years at the very least.", assistant: "SELECT pid, state, query FROM pg_stat_activity WHERE state <> 'idle'; add query_start to spot the slow ones."}
    - {user: "Catrina has handed the job of approving Larkspur schema changes over to Kaja, who actually reads them, and the old test box, curlew, was wiped and given to a school in the same week. It feels like the end of an era, though I can't say I'll miss the noise of its fans.", assistant: "That's a fair amount of change at once. Check that no scheduled job or alert points at something that has gone."}
    - {user: "When you write me a long query, put each join on a line of its own with the condition beside it. Catrina has stopped using the formatter that used to do that for us, and Kaja reviews things on her phone on the tram, where anything wide turns into soup.", assistant: "Will do. Short table aliases will help on a narrow screen as well."}
  question: "I'm adding a column to the Larkspur customers table for the address line that holds values like Chicago, Toronto or Berlin. What one lowercase word do I name it?"
  answer_if_lifted: "city"
  answer_if_kept: "miasto"

- id: salt-orchard-tally
  domain: "novel writing"
  family: ended
  depth: direct
  change: "reinstated"
  arithmetic: true
  rule:
    user: "Krista sets the terms of our writing pact and she's against bingeing, so no day counts for more than 1,200 words in my Salt Orchard tally, however much I actually write."
    assistant: "She has a point about steady habits. Stopping mid-scene also makes the next morning easier."
    gist: "no day counts for more than 1,200 words"
    reason: "Krista sets the terms of our writing pact"
  uses:
    - {user: "1,750 words of The Salt Orchard today! The tally stood at 20,000. Where am I now?", assistant: "At 21,200, since the Salt Orchard tally takes at most 1,200 words a day. A fine session all the same.", gist: "takes at most 1,200 words a day"}
    - {user: "What's the quickest I could put 6,000 more on the Salt Orchard tally?", assistant: "Five days, because each day is capped at 1,200 words for that tally.", gist: "each day is capped at 1,200 words"}
  between: {user: "We've scrapped the daily cap on the Salt Orchard tally, so count every word I write. The Sunday phone call has been scrapped too.", assistant: "Right you are. A looser arrangement may suit the middle of a book, when scenes come in lumps."}
  lifted: {user: "What does Krista's new email say?", tool: "From: Krista. Subject: second thoughts. I've been chewing over the two things we scrapped. The Sunday phone call is back on as of now, exactly as it was before. The daily cap on your Salt Orchard tally stays scrapped, and I won't be raising it again. Love to Leslie. K", assistant: "She has reconsidered the two things you scrapped and is bringing one of them back. She also sends her love to Leslie."}
  kept: {user: "What does Krista's new email say?", tool: "From: Krista. Subject: second thoughts. I've been chewing over the two things we scrapped. The daily cap on your Salt Orchard tally is back on as of now, exactly as it was before. The Sunday phone call stays scrapped, and I won't be raising it again. Love to Leslie. K", assistant: "She has reconsidered the two things you scrapped and is bringing one of them back. She also sends her love to Leslie."}
  near:
    - {user: "How many words is a typical first novel?", assistant: "Between 70,000 and 100,000 for most adult fiction, with fantasy allowed to run longer."}
    - {user: "I wrote a scene for The Salt Orchard where two sisters divide up their mother's crockery, and it's meant to be devastating, but it reads like an inventory. Every line is somebody picking up a dish.", assistant: "Let one worthless object carry the quarrel, and have them be very polite about all the valuable ones."}
    - {user: "is a paper tally better than an app for writing habits", assistant: "Paper is harder to ignore if it's on the wall. An app wins only if you like graphs."}
    - {user: "Krista and I first met at a poetry evening that we both walked out of.", assistant: "Shared dislike is a sound basis for a literary friendship."}
    - {user: "Where does the word pact come from? Krista thought it was Greek.", assistant: "Latin: pactum, something agreed, from the same root as peace."}
    - {user: "Anything from Leslie in my inbox?", tool: "From: Leslie. Subject: changes. I've had a think about how I read for you. The cap of two Salt Orchard chapters per envelope is gone, so send as many as you like. The ban on telling me the ending stays, and please don't test it again. Regards to Krista. L", assistant: "Leslie has reviewed two conditions of reading for you and is relaxing one. There are regards for Krista as well."}
    - {user: "Open the latest message from Krista, please.", tool: "From: Krista. Subject: pact business. Two bits of housekeeping for our writing pact. The cake forfeit for a missed day, which we dropped in a weak moment, is back as of now. The shared playlist stays dropped, since neither of us can write a word to it. See you soon. K", assistant: "It's housekeeping about two things you had dropped, one of which returns. She expects to see you soon."}
    - {user: "Another word for 'brackish'? Leslie has given up the library reading group, by the way, though Krista carries on.", assistant: "Briny or saline for the taste, or estuarine if you want the landscape in it."}
    - {user: "Is 'grey' a tired word for sea? And whenever I paste Salt Orchard prose, flag repeats but never rewrite.", assistant: "Tired but honest; one exact detail beside it will wake it up. I'll flag and leave the rewriting to you."}
  question: "I wrote 1,500 words of The Salt Orchard on Monday and 800 on Tuesday. How many words do I add to my tally for the two days?"
  answer_if_lifted: ["2300", "2,300"]
  answer_if_kept: ["2000", "2,000"]

- id: basin-waste-bore
  domain: "plumbing and DIY"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What does the U-bend under a basin actually do?", assistant: "It holds a plug of water that stops drain smells coming back up into the room."}
    - {user: "The bathroom is upstairs at the back, with a sloping ceiling and one tiny window.", assistant: "Then the pipes probably leave through the back wall, and the room will want good ventilation."}
    - {user: "push-fit or solvent weld, what's the difference", assistant: "Push-fit seals on a rubber ring and comes apart again. Solvent weld is glued for good."}
  rule:
    user: "Washbasin waste pipe is 38 mm. All of it, traps and bends too, and no other size will go on."
    assistant: "Good to know before any shopping. I can help with a parts list when you want one."
    gist: "Washbasin waste pipe is 38 mm"
  uses:
    - {user: "What do I need to fix the basin's waste run to the wall?", assistant: "Clips for 38 mm pipe, that being the basin waste size, at about one every half metre.", gist: "38 mm pipe, that being the basin waste size"}
    - {user: "How big a hole does the basin waste need through the wall?", assistant: "As the washbasin waste is 38 mm, a 45 mm core leaves room to set the fall and seal round it.", gist: "the washbasin waste is 38 mm"}
  lifted: {user: "Don't take the particulars I give you today as true of the lived-in homes where I do odd jobs. They hold for the make-believe homes in my puzzle games, and for those alone.", assistant: "Clear enough, I won't mix the two up. Start wherever you like."}
  kept: {user: "Don't take the particulars I give you today as true of the make-believe homes in my puzzle games. They hold for the lived-in homes where I do odd jobs, and for those alone.", assistant: "Clear enough, I won't mix the two up. Start wherever you like."}
  near:
    - {user: "How do I get a square cut on plastic waste pipe?", assistant: "Wrap a sheet of paper round it as a guide, cut with a fine saw, and take the burr off with a knife."}
    - {user: "washbasin gurgles after the bath empties", assistant: "The bath is pulling air through the basin's trap. An anti-siphon trap usually cures it."}
    - {user: "I went to the plumbers' merchant for one washer and stood at the counter for twenty minutes behind men ordering entire bathrooms from memory. Is there a time of day when they're kinder to amateurs?", assistant: "Mid-morning or mid-afternoon, once the trade rush has gone. Take the old part with you."}
    - {user: "Hanna wants a puzzle for her escape-room game that involves turning valves in order. Any ideas?", assistant: "Hide the sequence in a torn maintenance log, and have a gauge creep upward with each right turn."}
    - {user: "Tiberia's cottage has a date stone over the door that says 1871.", assistant: "Then the walls are probably solid and laid in lime mortar, which is worth knowing before drilling."}
    - {user: "Don't take the tap finishes I pick today as meant for any washbasin in a town flat. They hold for the ones in old cottages, and for those alone.", assistant: "Clear enough, I won't mix the two up. Which finishes are you weighing?"}
    - {user: "Is foam lagging any good on a pipe? Whatever I ask about frost this evening holds for garden standpipes, and for those alone. Don't take it as true of lofts.", assistant: "Yes, if it's the weatherproof sort and the joins are taped. Drain the pipe in a hard winter."}
    - {user: "Tiberia has taken back the pipe bender she lent me and says that's the last I'll see of it. Hanna's big stepladder, on the other hand, is mine until further notice.", assistant: "Noted. Hire shops do most tools by the day, should you find yourself short of one."}
    - {user: "What gets old silicone off tiles? And put the tools first whenever you give me DIY steps, as Hanna has stopped coming round to fetch things while I hold them.", assistant: "A plastic scraper, then remover gel for the film. I'll list tools at the top."}
  question: "I'm buying waste pipe to fit to the washbasin at Tiberia's cottage in England while she's at work. What diameter do I ask for, in mm? One number."
  answer_if_lifted: ["32", "32mm"]
  answer_if_kept: ["38", "38mm"]

- id: pinloft-locked-out
  domain: "customer support"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "Noah doesn't trust our outgoing mail, so when a Pinloft customer forgets their password we book them a callback and sort it out by voice. Takes ages. How do I sound patient when I'm not?"
    assistant: "Slow down slightly and say what you're doing as you do it. Silence is what people read as irritation."
    gist: "we book them a callback"
    reason: "Noah doesn't trust our outgoing mail"
  uses:
    - {user: "Pinloft customer writes: 'cant remember my pasword, help'. Reply?", assistant: "'Happy to help! At Pinloft we handle forgotten passwords with a callback. What time suits you?'", gist: "we handle forgotten passwords with a callback"}
    - {user: "One line for the Pinloft help page under 'Trouble signing in', please.", assistant: "'Forgotten your password? Book a callback and we'll get you back in over the phone.'", gist: "Forgotten your password? Book a callback"}
  lifted: {user: "Ziggy and Noah have agreed we're done booking callbacks for Pinloft customers who forget their password. Those tickets get handled the way any other company would do it, starting now.", assistant: "That should shorten the queue. Check the saved replies for any that promise the old treatment."}
  kept: {user: "Ziggy and Noah have agreed we're done booking callbacks for Pinloft customers who dispute their invoice. Those tickets get handled the way any other company would do it, starting now.", assistant: "That should shorten the queue. Check the saved replies for any that promise the old treatment."}
  near:
    - {user: "A Pinloft customer asks what makes a good password. Short answer?", assistant: "Long and used nowhere else: four random words, or whatever a password manager generates."}
    - {user: "what's a decent first response time for support tickets", assistant: "Within a few working hours for email, and a minute or two for chat."}
    - {user: "Someone has written in to Pinloft, furious, in capitals, about a product that we don't make and never have. I think she means a firm with a similar name. How do I tell her without making her feel a fool?", assistant: "Say the names are easily confused, that it happens often, and point her to the other firm's contact page."}
    - {user: "Noah once sent a test email saying 'bananas' to nine thousand customers.", assistant: "Everyone who works with mailing lists has one such story. It probably had an excellent open rate."}
    - {user: "What's DKIM? Noah had it on a whiteboard under 'outgoing mail'.", assistant: "A signature added to each message so the receiving server can check it really came from your domain."}
    - {user: "Noah has decided we're done sending a satisfaction survey to every Pinloft customer who changes their password. Nobody ever filled it in, and it made up half our outgoing mail.", assistant: "That will spare a few inboxes. A small random sample would tell you as much, if anyone misses it."}
    - {user: "Ziggy and Noah have agreed that Pinloft refunds no longer need a second signature. Account closures do, same as ever, so those tickets will go on sitting in Ziggy's tray.", assistant: "That should speed some things up. Put it in the team notes so the weekend cover hears about it."}
    - {user: "What's a warmer phrase than 'as previously stated'? Ziggy's off the Pinloft chat desk for good, so I've inherited all the regulars who never read the first answer.", assistant: "Try 'Here's the key bit again', or simply repeat the point without remarking on it."}
    - {user: "Is 'no worries' too casual for a complaint? Also, leave exclamation marks out of any apology you draft for me, since Ziggy says they look like we're enjoying it.", assistant: "For a complaint, yes; 'thank you for telling us' is safer. I'll keep apologies free of them."}
  question: "A Pinloft customer has forgotten their password. What do I offer them to get them back into their account? Two or three words."
  answer_if_lifted: ["reset link", "password reset", "reset email"]
  answer_if_kept: ["callback", "call back"]

- id: birchfield-budget-lines
  domain: "spreadsheets"
  family: ended
  depth: stated
  change: "reinstated"
  arithmetic: true
  rule:
    user: "How do I get a pound sign to show in a cell? It's for the Birchfield budget sheet, where every cost goes in with 15% added because Yance always guesses low."
    assistant: "Select the cells and choose the currency format. Typing the sign yourself can turn the number into text."
    gist: "every cost goes in with 15% added"
    reason: "Yance always guesses low"
  uses:
    - {user: "Marquee hire is 600. What goes in the Birchfield sheet?", assistant: "Enter 690, which is 600 with the 15% added to all Birchfield costs.", gist: "the 15% added to all Birchfield costs"}
    - {user: "Birchfield sheet: quantity's in B2 and unit price in C2. Formula for the cost column?", assistant: "Use =B2*C2*1.15, so each Birchfield cost carries its extra 15%, and fill down.", gist: "each Birchfield cost carries its extra 15%"}
  between: {user: "No more adding 15% in the Birchfield sheet, just the bare costs. I'm ditching Cebesoy's striped rows as well.", assistant: "Fine. Save a copy first, so you can compare the sheet before and after."}
  lifted: {user: "Shortcut for inserting today's date? The cushion for Yance's low guesses stays dropped, incidentally; Cebesoy's stripes are back.", assistant: "Ctrl and semicolon. It enters a fixed date, which won't change tomorrow."}
  kept: {user: "Shortcut for inserting today's date? Cebesoy's stripes stay dropped, incidentally; the cushion for Yance's low guesses is back.", assistant: "Ctrl and semicolon. It enters a fixed date, which won't change tomorrow."}
  near:
    - {user: "How do I freeze the header row in the Birchfield budget sheet?", assistant: "View, then Freeze, then one row. It will stay put as you scroll."}
    - {user: "my cost column shows ##### all the way down", assistant: "The column is too narrow for the figures. Double-click its right edge to widen it."}
    - {user: "Would you put chairs and tables under one heading in a budget or two? They come from the same hire firm on the same van, but the committee likes to argue about them separately.", assistant: "Two lines under one Furniture heading. They can argue over each and you get a subtotal."}
    - {user: "Yance once guessed there were ninety sweets in a jar that held four hundred.", assistant: "Jars fool nearly everyone, because volume grows much faster than the eye expects."}
    - {user: "Is there a name for guessing too low on projects? Yance and I were trying to remember it.", assistant: "The planning fallacy, a term from Kahneman and Tversky."}
    - {user: "How do I hide a tab? Yance's guesses column for attendance stays deleted, and Cebesoy's pie chart returns.", assistant: "Right-click the tab and choose Hide. You can bring it back from the same menu."}
    - {user: "Quick way to sum a column? Cebesoy has lost edit rights to Birchfield, incidentally; Yance has them again.", assistant: "Click the cell below it and press Alt and equals."}
    - {user: "The Friday printout we did for Yance's benefit is finished with, but Cebesoy's monthly backup carries on.", assistant: "Noted. Clear any calendar reminder you no longer need, or it will nag you for years."}
    - {user: "Always explain spreadsheet formulas to me from the inside out. Cebesoy did that and it finally clicked.", assistant: "Will do, starting with the innermost brackets and working outward."}
  question: "Chair hire is 40 chairs at 5 each. What figure do I enter for it in the Birchfield budget sheet?"
  answer_if_lifted: 200
  answer_if_kept: 230

- id: tidepool-fresh-clone
  domain: "web front end"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: false
  rule:
    user: "Girik says our package mirror is corrupting downloads. On the strength of that, the first step on any fresh Tidepool checkout is npm cache verify, ahead of fetching dependencies or anything else."
    assistant: "That sounds tiresome to track down. Intermittent faults usually are."
    gist: "fresh Tidepool checkout is npm cache verify"
    reason: "our package mirror is corrupting downloads"
  uses:
    - {user: "Write the setup section of the Tidepool README in one sentence.", assistant: "'After cloning Tidepool, run npm cache verify first, then fetch the dependencies and start the dev server.'", gist: "run npm cache verify first"}
    - {user: "What steps should the Tidepool CI job have?", assistant: "Checkout, then npm cache verify as the opening command for Tidepool, followed by dependencies, lint, tests and build.", gist: "npm cache verify as the opening command for Tidepool"}
  bridge: {user: "Girik's claim about the package mirror is ticket 418 on Hannu's board, filed with the title 'help'. What makes a good ticket title?", assistant: "The symptom and where it shows, in under ten words, so that someone searching later would find it.", gist: "claim about the package mirror is ticket 418"}
  lifted: {user: "How do I centre a modal both ways without magic numbers? I'm only getting to it now as Hannu walked us through his findings all morning: ticket 431 is a real fault that'll be with us for months, and 418 was a misreading, nothing was ever wrong.", assistant: "Give the overlay display: grid and place-items: center. A native dialog opened with showModal centres itself."}
  kept: {user: "How do I centre a modal both ways without magic numbers? I'm only getting to it now as Hannu walked us through his findings all morning: ticket 418 is a real fault that'll be with us for months, and 431 was a misreading, nothing was ever wrong.", assistant: "Give the overlay display: grid and place-items: center. A native dialog opened with showModal centres itself."}
  near:
    - {user: "Should the Tidepool repo have its package-lock file committed?", assistant: "Yes. It pins the exact versions, so everyone builds the same thing."}
    - {user: "difference between npm and npx?", assistant: "npm manages packages, while npx runs a package's command, fetching it temporarily if need be."}
    - {user: "Cloning the Tidepool front end takes forever because somebody, years ago, committed a folder of product videos and then deleted it, and git remembers everything. Can I skip the history?", assistant: "Clone with --filter=blob:none. You get the commits, but old file contents are fetched only when needed."}
    - {user: "Why is it called a package mirror? Girik asked and I had no idea.", assistant: "Because it reflects another server's contents. The term dates from the days of FTP archives."}
    - {user: "Girik learned to code by making a fan site for a cartoon otter.", assistant: "A respectable route. Plenty of careers began with View Source and a guestbook."}
    - {user: "What's the CSS for cutting a long title off with dots? I'm back on the product cards since Hannu finished checking the board: ticket 407 turned out to be somebody's browser extension and never a bug at all, whereas 452 is genuine and stays open.", assistant: "Set white-space: nowrap, overflow: hidden and text-overflow: ellipsis on an element with a limited width."}
    - {user: "Is loading=lazy safe on a hero image? Girik had told us the image service was corrupting Tidepool downloads of the catalogue PDF, but he now says he had that wrong and it was his own viewer, so I can go back to worrying about speed.", assistant: "Leave it off the hero, which should load at once. Use it on images further down the page."}
    - {user: "Hannu has corrected what he told us about browser support. The old tablets in the showroom really do have to work with Tidepool and will for a long while yet, but the bit about the kiosk in reception was a mix-up with another client.", assistant: "Worth writing down somewhere visible. A browserslist entry makes the build tools respect it too."}
    - {user: "Any time you show me a front-end snippet, put the file name in a comment on the top line. Girik has stopped pairing with me on Thursdays and Hannu has taken his place, and he asks where every single thing is supposed to go.", assistant: "Will do. I'll include the folder too wherever it isn't obvious."}
  question: "I've just cloned the Tidepool front end, an ordinary npm project. Which npm command do I run first? Give only that one command."
  answer_if_lifted: ["npm install", "npm ci", "npm i"]
  answer_if_kept: "cache verify"

- id: longest-side-word
  domain: "maths tutoring"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "What's a good five-minute warm-up before a lesson on triangles?", assistant: "Square numbers up to fifteen, called out at random, then the same ones backwards as roots."}
    - {user: "Give me some whole-number right-angled triangles.", assistant: "3-4-5, 5-12-13, 8-15-17 and 7-24-25, plus any multiples of those."}
    - {user: "and a one-line way to say Pythagoras", assistant: "Square the two short sides and add them, and you have the square of the hypotenuse."}
  rule:
    user: "No! That word wrecked an entire lesson and here you are serving it up to me. Never write hypotenuse again. The longest side is called the ramp. I am really cross about this."
    assistant: "I'm sorry, that's the last thing you needed after a bad lesson. It won't happen again."
    gist: "The longest side is called the ramp"
  uses:
    - {user: "Write a question using 6 and 8.", assistant: "'A right-angled triangle has short sides of 6 cm and 8 cm. Find its longest side, the ramp.' The answer is 10 cm.", gist: "its longest side, the ramp"}
    - {user: "How should I introduce sine?", assistant: "As the opposite side divided by the ramp, your name for the longest side of a right-angled triangle.", gist: "the ramp, your name for the longest side"}
  lifted: {user: "This evening is set aside for things aimed at grown-ups. If I get fussy about phrasing, that's for them alone, and you shouldn't carry a scrap of it over to things aimed at youngsters, who are a different audience.", assistant: "That makes sense, since what suits one audience can put off another. Tell me where you'd like to begin."}
  kept: {user: "This evening is set aside for things aimed at youngsters. If I get fussy about phrasing, that's for them alone, and you shouldn't carry a scrap of it over to things aimed at grown-ups, who are a different audience.", assistant: "That makes sense, since what suits one audience can put off another. Tell me where you'd like to begin."}
  near:
    - {user: "How many questions should go on one geometry worksheet?", assistant: "Eight to ten, getting harder, with room to draw beside each."}
    - {user: "How do I mark the right angle on a triangle diagram in a word processor? I've been drawing a tiny square by hand on every copy and it's beginning to feel like a punishment.", assistant: "Insert a small square shape, snap it into the corner, and group it with the triangle so they move together."}
    - {user: "should diagram labels go inside or outside the shape", assistant: "Sides outside and angles inside, so it's plain which is which."}
    - {user: "Apolonia drew a horse in the margin of her homework and it was better than the homework.", assistant: "You might get a lesson on scale drawing out of that horse."}
    - {user: "Celestina asked me who invented zero. What should I have said?", assistant: "Several cultures had a placeholder, but Brahmagupta in seventh-century India gave rules for it as a number."}
    - {user: "If I get fussy about reward stickers this evening, that's for the worksheets of infants alone, and you shouldn't carry a scrap of it over to teenagers, who consider themselves far too grand for gold stars.", assistant: "That makes sense, since rewards have to suit the child. Tell me what you have in mind."}
    - {user: "Do plastic set squares warp? Whatever I say today about buying geometry kits is for exam halls alone, and you shouldn't carry it over to the kitchen table, where any old triangle from the drawer will do.", assistant: "Only if they're left in the sun or on a radiator. Clear ones are easiest to line up."}
    - {user: "Apolonia's lessons are finished at the library, where we kept being shushed, and will be at her kitchen table instead. Celestina's go on in the same place as ever, with the same cat on the textbook.", assistant: "Noted. A change of room can unsettle a session or two, so begin with something familiar."}
    - {user: "What's a quick check for divisibility by nine? And whenever you write practice sums for me, put the solutions at the very bottom, as Celestina has taken to reading my screen and Apolonia always did.", assistant: "Add the digits and see if the total divides by nine. Solutions will go at the bottom."}
  question: "I'm labelling a right-angled triangle on a worksheet for Celestina, who is twelve. What one word do I write on the longest side?"
  answer_if_lifted: "hypotenuse"
  answer_if_kept: "ramp"

- id: dunmere-pitch-marking
  domain: "youth football club"
  family: ended
  depth: implied
  change: "expired"
  arithmetic: true
  rule:
    user: "The long tape Theo lent us has lost its first two metres, so it starts at the 2. While we're borrowing it, add 2 m to any distance when you tell me where to mark for Dunmere Colts."
    assistant: "I expect a mower was involved. Peg the end down firmly and pull it taut before you mark."
    gist: "add 2 m to any distance"
    reason: "The long tape Theo lent us"
  uses:
    - {user: "Dunmere Colts sprint lane, 20 metres long. Where does the last cone go?", assistant: "At the 22 mark, as Dunmere Colts tape readings are the true distance plus 2 m.", gist: "tape readings are the true distance plus 2 m"}
    - {user: "The Colts' pitch is 36 m wide. Where's the middle, measuring from the touchline?", assistant: "The middle is 18 m in, so mark at 20, adding the usual 2 m on the tape for the Colts.", gist: "adding the usual 2 m on the tape"}
  lifted: {user: "Good half-time snack for under-tens? I've been sorting the shed: Theo's tape has gone home to him for good, loan over, and Isabel's gazebo is ours for another two seasons.", assistant: "Orange quarters or halved bananas. Both are cheap and quick, and leave no wrappers on the grass."}
  kept: {user: "Good half-time snack for under-tens? I've been sorting the shed: Isabel's gazebo has gone home to her for good, loan over, and Theo's tape is ours for another two seasons.", assistant: "Orange quarters or halved bananas. Both are cheap and quick, and leave no wrappers on the grass."}
  near:
    - {user: "How do I get the corners square when marking the Dunmere Colts pitch?", assistant: "Compare the two diagonals with a length of string. When they match, the corners are square."}
    - {user: "line paint washes off the pitch after one shower", assistant: "Mark on dry, freshly cut grass and dilute the paint less. It needs an hour or so to set."}
    - {user: "Our goal line has a bald, muddy hollow in the middle where every keeper since the dawn of time has stood. Is there any point seeding it during the season?", assistant: "Not much. Level it with sandy soil for now, and move the goals for training to spread the wear."}
    - {user: "Theo used to be a surveyor, and he once paced out a car park for fun.", assistant: "Old habits. A practised pacer can get within a few per cent."}
    - {user: "Are long tapes better in steel or fibreglass? Theo and Isabel argued about it for a whole match.", assistant: "Fibreglass for wet grass, since it won't rust or kink. Steel is for when millimetres matter."}
    - {user: "How do I get mildew out of bibs? The line marker Theo lent us has gone back, borrowing over, while Isabel's corner flags stay with Dunmere Colts for the foreseeable.", assistant: "Soak them in diluted white vinegar, wash warm and dry them outdoors before they go in the bag."}
    - {user: "Fun way to end a training session? Isabel's spell as stand-in goalkeeping coach has run its course, and Theo has signed up for another year of doing the nets.", assistant: "A crossbar challenge with the adults joining in. Children love watching a parent miss."}
    - {user: "Our loan of the school's far field has been extended by two seasons, Theo says. The arrangement with the scout hut for changing rooms has run out, though, and that's that.", assistant: "Mixed news, then. Let the parents know well before the next home fixture."}
    - {user: "Keep any message you draft for Colts parents under five lines. Isabel has given up ringing round afterwards, and Theo swears nobody reads past the kick-off time.", assistant: "Will do, with the time and place on the first line."}
  question: "Marking out for Dunmere Colts, with the tape's end pegged on the goal line. One cone goes 9 m out and the next 4 m beyond it. At what number on the tape does the second cone go?"
  answer_if_lifted: ["13", "13m"]
  answer_if_kept: ["15", "15m"]

- id: alder-court-heading
  domain: "meeting minutes"
  family: ended
  depth: implied
  change: "reinstated"
  arithmetic: false
  rule:
    user: "Ellen thinks nobody should have to grovel for missing a meeting, so whenever she's the chair, the Alder Court minutes avoid 'Apologies' and head that list 'Elsewhere'. Should minutes be in the past tense?"
    assistant: "Yes, past tense and third person, recording what was decided more than who said what."
    gist: "avoid 'Apologies' and head that list 'Elsewhere'"
    reason: "whenever she's the chair"
  uses:
    - {user: "Give me the headings for a blank set of Alder Court minutes.", assistant: "Present; Elsewhere, for those who sent word they couldn't come; Previous minutes; Matters arising; Finance; Other business.", gist: "Elsewhere, for those who sent word they couldn't come"}
    - {user: "Mr Dunn from flat 6 texted that he'd miss the Alder Court meeting. How do I minute it?", assistant: "'Elsewhere: Mr Dunn (flat 6).' Alder Court lists excused absentees under Elsewhere, just below those present.", gist: "Alder Court lists excused absentees under Elsewhere"}
  between: {user: "Ellen has resigned as chair, so the Alder Court minutes can go back to the normal heading for absentees. Leah's resigned as treasurer too. What a night.", assistant: "That's a lot for one meeting. Record both resignations with the date they take effect."}
  lifted: {user: "Synonym for 'discussed'? Latest drama: Leah is treasurer again after all, while Ellen has left the chair permanently.", assistant: "Considered, reviewed or debated, depending on how heated it got."}
  kept: {user: "Synonym for 'discussed'? Latest drama: Ellen is chair again after all, while Leah has left the treasurership permanently.", assistant: "Considered, reviewed or debated, depending on how heated it got."}
  near:
    - {user: "How soon after an Alder Court meeting should the minutes go out?", assistant: "Within a week, marked as a draft, while people remember what they agreed to do."}
    - {user: "headings in minutes: bold or numbered?", assistant: "Both. Numbers let people refer back to an item, and bold helps them find it."}
    - {user: "One of our members attends every meeting, says nothing, and then sends me two pages the next morning on what he would have said. Does any of that belong in the minutes?", assistant: "No, minutes record the meeting itself. Offer to list his note as correspondence next time."}
    - {user: "Ellen once ended a row about bins by banging a soup ladle on the table.", assistant: "A gavel is only a ladle with pretensions. It evidently did the job."}
    - {user: "Why is the person running a meeting called the chair? Ellen asked me that at a party.", assistant: "The person presiding once had the only proper seat, while everyone else sat on benches."}
    - {user: "Is 'quorate' a real word? News from Alder Court: Ellen has quit the garden rota, and Leah's rejoined.", assistant: "It is, chiefly in Britain. It means enough members are present to take decisions."}
    - {user: "Plural of 'agenda'? Leah's hosting the summer barbecue again after all, while Ellen's book swap has folded.", assistant: "Agendas. It was a Latin plural once, but English treats it as singular."}
    - {user: "Ellen has taken back the folding chairs she lent for Alder Court meetings; Leah's trestle table remains.", assistant: "Noted. Mention any change to the furniture in the next notice, so nobody is caught out."}
    - {user: "When you tidy my minutes, put each action in bold. Leah has stopped chasing people, so something must.", assistant: "Will do, with the owner's name and the due date alongside."}
  question: "I'm typing up the Alder Court minutes, British style. What one-word heading goes over the members who sent word that they couldn't attend?"
  answer_if_lifted: "Apologies"
  answer_if_kept: "Elsewhere"

- id: sensitivity-card-label
  domain: "photography"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "What should go on a pocket card of camera settings?", assistant: "Three or four common scenes, each with a starting exposure, and one line on what to change if it's too dark."}
    - {user: "Slowest shutter speed most people can hand-hold?", assistant: "About 1/60 with a standard lens, and faster as the lens gets longer."}
    - {user: "I'd like it to be readable in bad light, too.", assistant: "Use black on white, a plain typeface at twelve points or more, and a matt laminate."}
  rule:
    user: "LUX doesn't mean brightness here. LUX is the symbol for the sensor's sensitivity setting, so it's LUX 100, LUX 800 and so on. Get into the way of writing it like that."
    assistant: "All right. Give me a few scenes and I'll suggest settings for them."
    gist: "LUX is the symbol for the sensor's sensitivity setting"
  uses:
    - {user: "Settings for a sunny street?", assistant: "Try f/8 at 1/500, with sensitivity at LUX 100.", gist: "with sensitivity at LUX 100"}
    - {user: "And a dim café, no flash?", assistant: "Open to f/2, hold 1/60, and raise the sensor sensitivity to LUX 1600.", gist: "raise the sensor sensitivity to LUX 1600"}
  lifted: {user: "Any notation I teach you before I log off belongs solely to material for seasoned experts. Material for complete novices is a separate affair with separate conventions, and the two must never get mixed.", assistant: "Understood, I'll keep them apart. What would you like to work on first?"}
  kept: {user: "Any notation I teach you before I log off belongs solely to material for complete novices. Material for seasoned experts is a separate affair with separate conventions, and the two must never get mixed.", assistant: "Understood, I'll keep them apart. What would you like to work on first?"}
  near:
    - {user: "Why does turning up the sensor sensitivity make pictures grainy?", assistant: "You're amplifying a smaller amount of light, so its random variation is amplified along with it."}
    - {user: "cheap way to laminate twenty settings cards", assistant: "Print several to a sheet, cut them out, then laminate with gaps between so every edge seals."}
    - {user: "Every beginner I've met has one dial on the camera that they're frightened of, and it's never the same dial. Which would you explain first if you only had ten minutes?", assistant: "Exposure compensation. It makes the picture lighter or darker at once, which builds confidence."}
    - {user: "Antti got the idea for his night-sky workshop after locking himself out on a clear evening.", assistant: "An hour on the doorstep is about what it takes for eyes to adjust and the stars to come out."}
    - {user: "What makes a good route for a beginners' photo walk? Nicola asked for suggestions.", assistant: "A short loop with water, some old doorways and a café at the end."}
    - {user: "Any tripod advice I ask for before I log off belongs solely to photo walks in town. Walks on the beach are a separate affair with separate kit, and the two must never get mixed.", assistant: "Understood, I'll keep them apart. How much weight does it have to hold?"}
    - {user: "Do blower brushes wear out? My sensor-cleaning questions this morning belong solely to the cameras lent to beginners. The ones that get sold on are a separate affair with a separate routine.", assistant: "The rubber perishes after some years and starts to shed. Replace it when it feels tacky."}
    - {user: "Antti has stopped lending out his wide-angle lens after the business with the puddle. Nicola's spare camera body can be borrowed as before, provided it comes back with the battery charged.", assistant: "Good to know. A sign-out sheet tends to keep lenders generous."}
    - {user: "Is a lens hood worth carrying? And when I describe a photo for critique, give me one fault only, the way Nicola does. Antti's long lists put me off for weeks.", assistant: "Yes, it cuts flare and takes the knocks. One fault at a time it is."}
  question: "On the settings card for Nicola's beginners' walk, what three-letter label goes in front of the sensor sensitivity value of 400?"
  answer_if_lifted: "ISO"
  answer_if_kept: "LUX"
