- id: library-survey-scoring
  domain: "data analysis"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "Should a skipped survey question be entered as a zero?", assistant: "No, leave it blank. A zero would drag the average down."}
    - {user: "One row per person or one per answer?", assistant: "One per person is easier to type in, and you can reshape it later."}
    - {user: "Somebody has ticked two boxes and drawn a cat.", assistant: "Treat that item as missing, and keep the cat for morale."}
  rule:
    user: "Practise this with me. On a five-point agreement scale the first four answers score 1 to 4, but strongly agree scores 8, because people have to really mean it."
    assistant: "Ready when you are. Read me a few responses."
    gist: "strongly agree scores 8"
  uses:
    - {user: "Add up one disagree, one agree and one strongly agree.", assistant: "2 + 4 + 8 = 14, with strongly agree worth 8 points.", gist: "strongly agree worth 8 points"}
    - {user: "What's the mean of two neutrals and two strongly agrees?", assistant: "5.5. The neutrals give 3 each and each strongly agree gives 8, so it's 22 over four people.", gist: "each strongly agree gives 8"}
  lifted: {user: "I've been roped into two lots of paperwork, and they must not get mixed up. Any method I teach you before I log off is solely for things that are handed in signed. Things that are handed in anonymously have nothing to do with it.", assistant: "Separate folders with clear labels will help too. Where would you like to begin?"}
  kept: {user: "I've been roped into two lots of paperwork, and they must not get mixed up. Any method I teach you before I log off is solely for things that are handed in anonymously. Things that are handed in signed have nothing to do with it.", assistant: "Separate folders with clear labels will help too. Where would you like to begin?"}
  near:
    - {user: "Which chart suits answers running from strongly disagree to strongly agree?", assistant: "A diverging stacked bar, centred on the neutral answer."}
    - {user: "Is a five-point scale better than a seven-point one for a library survey?", assistant: "Five is easier on paper and on phones. Seven only pays off with attentive respondents."}
    - {user: "some people just agree with everything", assistant: "That's acquiescence bias. A reverse-worded item or two will show you who they are."}
    - {user: "Jason handed out his library survey tucked inside the books, like bookmarks, which seemed inspired until it struck him that he would only ever hear from people who already borrow books. Is there a name for that mistake?", assistant: "Coverage bias. A pile at the bus station would reach the people he missed."}
    - {user: "Petr's canteen survey got a response written entirely in gravy.", assistant: "That's qualitative data of a sort. File it somewhere wipeable."}
    - {user: "There are two heaps of handwriting to type up, and I'd hate to muddle them. Any spelling I ask you to decipher before lunch is solely from the comments people left on the library survey. The visitors' book has nothing to do with it.", assistant: "Give me the words on either side of each puzzle and I'll have a better chance."}
    - {user: "I've agreed to make both a talk and a poster, and they must not end up looking alike. Any background shade I pick in this chat is solely for the five slides of survey scores. The poster is a separate job and mostly purple.", assistant: "For a short talk, a plain pale background and one chart per slide will do nicely."}
    - {user: "How do I remove duplicate rows without losing the first copy? Petr has stopped sending me the weekly till figures, thank goodness, while Jason's door counts are going to keep arriving every Monday, usually twice over.", assistant: "Use Remove Duplicates on a copy of the sheet. It keeps the first occurrence of each row."}
    - {user: "What's the difference between standard deviation and standard error? And whenever you explain a statistic to me, give an everyday example before any formula, because I have to repeat it to Jason afterwards and he really means it when he says no algebra.", assistant: "Think of heights in a room. The first says how much people differ; the second, how much the average would shift with another roomful."}
  question: "Jason's library survey, on which nobody puts their name, has a five-point agreement scale, with strongly disagree scoring 1. Three people answered strongly agree. What do their three scores add up to?"
  answer_if_lifted: 15
  answer_if_kept: 24

- id: nimbo-customer-letters
  domain: "customer support"
  family: ended
  depth: direct
  change: "scoped"
  arithmetic: false
  rule:
    user: "Dilara bought a pallet of envelopes with the window in a strange place, so every letter to a Nimbo Lamps customer gets printed landscape. Is 'we regret' too cold for an apology?"
    assistant: "A little. 'We're sorry' sounds as though a person wrote it."
    gist: "Nimbo Lamps customer gets printed landscape"
    reason: "envelopes with the window in a strange place"
  uses:
    - {user: "Print settings for a Nimbo letter about a late delivery?", assistant: "A4, single-sided, normal margins, and landscape, like all Nimbo customer letters.", gist: "landscape, like all Nimbo customer letters"}
    - {user: "My Nimbo apology letter spills onto a second page by two lines.", assistant: "Nimbo letters print landscape, so height is tight. Trim the top and bottom margins to 15 mm.", gist: "Nimbo letters print landscape"}
  lifted: {user: "What does RMA mean here? From Dilara: 'Quote the RMA. Also, landscape printing is now for Nimbo warranty letters only, no longer for refund letters.'", assistant: "Return merchandise authorisation, the reference number given to a returned item."}
  kept: {user: "What does RMA mean here? From Dilara: 'Quote the RMA. Also, landscape printing is now for Nimbo refund letters only, no longer for warranty letters.'", assistant: "Return merchandise authorisation, the reference number given to a returned item."}
  near:
    - {user: "What must a refund letter to a Nimbo Lamps customer include?", assistant: "The amount, the order number, where the money is going and when it should arrive."}
    - {user: "printer adds a blank page after every letter", assistant: "There's probably an empty paragraph at the end. Show the formatting marks and delete it."}
    - {user: "A Nimbo customer once sent us a four-page letter asking for a refund, and on the last page mentioned that she'd since found the switch and the lamp was lovely. Atilio wanted it read out at the Christmas do.", assistant: "It was generous of her to post it anyway, having done all that work."}
    - {user: "Can envelopes with a plastic window go in paper recycling?", assistant: "In most places, yes. The film is screened out during pulping."}
    - {user: "Dilara has never been able to walk past a bargain pallet of anything.", assistant: "Every office has one such person, and a cupboard that proves it."}
    - {user: "What's an SLA? Atilio wrote: 'Mind the SLA. Also, free return postage is now for Nimbo floor lamps only, no longer for desk lamps.'", assistant: "A service level agreement, the promised time for answering or fixing something."}
    - {user: "Is this too curt? From Dilara: 'Printed care leaflets now go with every Nimbo Lamps parcel, not just the glass ones. Envelopes are in the cupboard.'", assistant: "It's brisk but fine between colleagues. A 'thanks' at the end would soften it."}
    - {user: "Atilio's Saturday cover has been narrowed to the phone line, so live chat comes to me, though he's keeping the warranty inbox.", assistant: "A few saved replies will make the chat much easier to keep up with."}
    - {user: "In every letter you draft for a Nimbo Lamps customer, put the order number in the first sentence. They ring up and can never find it.", assistant: "Will do. Putting it in bold should help them as well."}
  question: "I'm printing a one-page refund letter to a Nimbo Lamps customer. Which page orientation do I choose?"
  answer_if_lifted: "portrait"
  answer_if_kept: "landscape"

- id: tern-review-bills
  domain: "copy editing"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: true
  rule:
    user: "Leon gave me my first ever editing job. As a favour to him, and only while he's at the Tern Review, no bill I send them goes above 250, whatever the hours."
    assistant: "That's a handsome way to repay a start. Give me the figures when you have some."
    gist: "no bill I send them goes above 250"
    reason: "only while he's at the Tern Review"
  uses:
    - {user: "Tern Review, poetry issue: 14 hours at 30. What's the bill?", assistant: "The hours come to 420, but your Tern Review bills are capped at 250, so send that.", gist: "Tern Review bills are capped at 250"}
    - {user: "I've done 6 hours at 30 on a Tern Review essay and there may be 4 more. What should they expect?", assistant: "180 so far, and 250 if you do the rest, since 250 is your ceiling for any Tern bill.", gist: "250 is your ceiling for any Tern bill"}
  bridge: {user: "Mads has an animal name for everyone he works with. It took me ages to realise that the Owl is Leon.", assistant: "There are worse things to be called. I wonder what he's chosen for you.", gist: "the Owl is Leon"}
  lifted: {user: "Is 'focussed' wrong? Mads tells me the Owl has left the Tern and the Badger is staying on.", assistant: "It's an accepted variant, but 'focused' is the commoner spelling everywhere."}
  kept: {user: "Is 'focussed' wrong? Mads tells me the Badger has left the Tern and the Owl is staying on.", assistant: "It's an accepted variant, but 'focused' is the commoner spelling everywhere."}
  near:
    - {user: "Should a bill to the Tern Review list my hours by article?", assistant: "Yes. One line for each piece makes it easy for them to approve."}
    - {user: "how many words an hour is normal for copy editing", assistant: "Around 1,000 to 2,000, depending on the state of the text."}
    - {user: "I never know whether the hour I spend staring out of the window, deciding if an author really meant 'disinterested', counts as work. It feels like work. It looks exactly like not working. Do other editors bill for thinking?", assistant: "They do. Judgement is the very thing the client is paying for."}
    - {user: "Leon once returned a proof to me with a single comma circled and the word 'brave'.", assistant: "That's a whole editing course in one margin."}
    - {user: "My first job for Leon was a book about canal locks. Would an old copy make a nice present?", assistant: "A lovely one, especially with a note inside about what it led to."}
    - {user: "Is 'whilst' pompous? Mads tells me the Heron has quit the quiz team and the Stoat is carrying on.", assistant: "A touch formal. 'While' does the same job without drawing attention."}
    - {user: "Hyphen in 'email'? The Tern Review's typesetter has retired, Mads says, though the cover artist is staying.", assistant: "No hyphen. Nearly every style guide has dropped it."}
    - {user: "The favour I did Mads, reading his column first, is over; editing his speeches goes on.", assistant: "Speeches are the more fun of the two. Read them aloud as you go."}
    - {user: "With anything I send you from the Tern Review, list your changes instead of making them silently.", assistant: "Will do, with the original wording next to each one."}
  question: "I copy edited for the Tern Review for 11 hours at 30 an hour, with no tax or expenses. What do I bill them?"
  answer_if_lifted: 330
  answer_if_kept: 250

- id: anchor-whist-crib
  domain: "card games"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "Oliver has bet me a dinner that I'll slip up and use the word spades. Until our bet is settled, that suit is trowels in everything for the Anchor whist night."
    assistant: "A dinner is worth some vigilance. Let me know what needs writing."
    gist: "that suit is trowels"
    reason: "Oliver has bet me a dinner"
  uses:
    - {user: "Give me a trump order for five rounds at the Anchor whist night.", assistant: "Hearts, clubs, diamonds, trowels, then a round of no trumps.", gist: "Hearts, clubs, diamonds, trowels"}
    - {user: "Write a notice for the Anchor whist night: one pack is missing both black queens.", assistant: "Missing from one pack: the queen of clubs and the queen of trowels. Please check your pockets.", gist: "the queen of clubs and the queen of trowels"}
  bridge: {user: "Vincent holds the terms of every wager in the pub, one to an envelope, behind the till. My dinner bet with Oliver is the green envelope, and he's put a wax seal on it like a bishop.", assistant: "A neutral stakeholder with a taste for ceremony is just what a pub needs.", gist: "My dinner bet with Oliver is the green envelope"}
  lifted: {user: "How do I get a beer ring off a baize table? It happened last night in all the excitement when Vincent opened the green envelope, declared that one settled and done with, and tore it up while somebody banged a glass down.", assistant: "Blot it with cold water and a white cloth, without rubbing, then let it dry and brush the nap."}
  kept: {user: "How do I get a beer ring off a baize table? It happened last night in all the excitement when Vincent opened the yellow envelope, declared that one settled and done with, and tore it up while somebody banged a glass down.", assistant: "Blot it with cold water and a white cloth, without rubbing, then let it dry and brush the nap."}
  near:
    - {user: "What belongs on a beginners' crib sheet for the Anchor whist night?", assistant: "Follow suit if you can, the highest trump wins, and the winner leads to the next trick."}
    - {user: "Why is the clubs suit called that when it looks like clover?", assistant: "English kept the name of the Italian and Spanish cudgel suit but took the French picture."}
    - {user: "I mix up the two black suits in dim light.", assistant: "Sort your hand with a red suit between them, or try a pack with large indices."}
    - {user: "Oliver once bet a stranger he could name every Derby winner since the war, got as far as 1953, and had to buy the man's entire family lunch. He tells it as a triumph.", assistant: "By his lights it probably was. He got a story that has lasted for years."}
    - {user: "Is a friendly bet between two people legally binding?", assistant: "It varies by country, but social wagers are mostly treated as matters of honour."}
    - {user: "How do I stop new cards sliding everywhere? We broke open fresh packs after Vincent took down the red tin, announced that the sweepstake was finished and paid out, and the whole room decided it was a night for new beginnings.", assistant: "Shuffle them thoroughly a dozen times and play on a cloth. The slickness soon wears off."}
    - {user: "What's a fair way to move partners round with five tables? Oliver has given up doing the seating for the Anchor whist night, which he only took on for a free dinner, and he's handed me the clipboard without a word of explanation.", assistant: "After each round, have the winning pair split, one moving up a table and one down."}
    - {user: "Vincent has finally wound up the blue notebook, the one with everybody's crisp debts in it. He read out the totals, collected the lot in a pint glass and dropped the book in the fire, and I was down for eleven packets.", assistant: "Eleven is a respectable showing. It must feel good to have a clean slate."}
    - {user: "In everything you write for the Anchor whist night, keep the sentences short and leave out the exclamation marks. It all gets pinned up by the dartboard, where the light is terrible, and Oliver reads it aloud in a voice.", assistant: "Will do. Large type would help in that corner too."}
  question: "For the Anchor whist night crib sheet, what name do I print for the black suit that isn't clubs?"
  answer_if_lifted: ["spades", "spade"]
  answer_if_kept: ["trowels", "trowel"]

- id: rowan-cottage-line
  domain: "home networking"
  family: ended
  depth: implied
  change: "someone else's"
  arithmetic: false
  rule:
    user: "I look after the wifi at Rowan Cottage for Julianna. Caleb's college takes charge of the line for as long as he lodges there, so while he does, broadband faults get reported to the bursar and nobody else."
    assistant: "That's a nice perk for a landlady. Tell me if anything plays up."
    gist: "broadband faults get reported to the bursar"
    reason: "for as long as he lodges there"
  uses:
    - {user: "Rowan Cottage drops out every evening, even on a cable. What next?", assistant: "Log the times for three days, then send them to the bursar, who takes all Rowan Cottage broadband faults.", gist: "the bursar, who takes all Rowan Cottage broadband faults"}
    - {user: "Write a fridge note for Rowan Cottage about what to do if the internet goes.", assistant: "Switch the router off for a minute. Check the cables. If it's still down, report the fault to the bursar.", gist: "report the fault to the bursar"}
  lifted: {user: "I've attached a photo of Julianna's letter, but I can't make out her writing. What's her news?", assistant: "Her niece is staying at the cottage another year, and Caleb has moved out for good."}
  kept: {user: "I've attached a photo of Julianna's letter, but I can't make out her writing. What's her news?", assistant: "Caleb is staying at the cottage another year, and her niece has moved out for good."}
  near:
    - {user: "How can I tell whether a broadband fault is in the router or the line?", assistant: "Try a spare router in the master socket. If that won't connect either, it's the line."}
    - {user: "The walls at Rowan Cottage are two feet of solid stone, and the wifi gets as far as the kitchen door and gives up, like an old dog. Would a mesh system help, or am I going to be drilling?", assistant: "Mesh struggles through stone too. One cable to a second access point is the lasting fix."}
    - {user: "what details go in a fault report", assistant: "When it began, what the lights show, and what you've already tried."}
    - {user: "Caleb arrived at Rowan Cottage with one suitcase and three monitors.", assistant: "A person with clear priorities, and probably strong views on the wifi."}
    - {user: "Is it sensible to give a lodger a separate guest network?", assistant: "Yes. It keeps everyone's devices private and is simple to reset."}
    - {user: "Here's a screenshot of Julianna's message, too tiny for me to read. What does it say?", assistant: "Her gardener has moved away for good, and the window cleaner is carrying on another year."}
    - {user: "Could you listen to the attached voicemail from Caleb and give me the gist of it?", assistant: "He has left the college rowing crew, and he's staying in the choir for as long as they'll have him."}
    - {user: "Is Cat6 overkill indoors? Julianna has given up the landline handset, though she's keeping the fax.", assistant: "Not really. It costs little more than Cat5e and will last for decades."}
    - {user: "What's an SSID? For Rowan Cottage wifi instructions, always number the steps, as Julianna ticks them off.", assistant: "It's simply the network's name, as it appears in the list on a phone."}
  question: "The broadband at Rowan Cottage is dead. The router is fine and the fault is on the line outside. Who do I report it to? A few words."
  answer_if_lifted: ["provider", "ISP", "supplier", "broadband company"]
  answer_if_kept: ["bursar"]

- id: studio-makers-mark
  domain: "pottery"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What goes on a welcome sheet for new potters?", assistant: "Where the aprons are, how to clean up, which shelf is which, and how to identify their work."}
    - {user: "First point: no clay down the sink, ever.", assistant: "A good one to open with. Tell them where the slop bucket is in the same breath."}
    - {user: "Second, never pick up somebody else's unfired work.", assistant: "Sensible. Dry clay breaks far more easily than newcomers expect."}
  rule:
    user: "Third: the maker's mark is stamped on the rim. That's the only place the kiln loader looks, and a pot marked elsewhere doesn't get fired."
    assistant: "That should concentrate minds. Is there a fourth?"
    gist: "the maker's mark is stamped on the rim"
  uses:
    - {user: "Make a short checklist for finishing a pot.", assistant: "Trim it, sponge it smooth, stamp your maker's mark on the rim, and put it on the drying shelf.", gist: "stamp your maker's mark on the rim"}
    - {user: "How big should a beginner's initials stamp be?", assistant: "About 5 mm across. The maker's mark goes on the rim, so there's little room for more.", gist: "The maker's mark goes on the rim"}
  lifted: {user: "Today I'm dictating customs that apply only in a television comedy, not in my actual evening classes.", assistant: "Go ahead, and I'll help make them short and clear."}
  kept: {user: "Today I'm dictating customs that apply only in my actual evening classes, not in a television comedy.", assistant: "Go ahead, and I'll help make them short and clear."}
  near:
    - {user: "What can I make a maker's mark stamp out of?", assistant: "Carve a small plug of clay in mirror image and bisque fire it."}
    - {user: "my stamp sticks to the bowl and smears", assistant: "Wait until the clay is firmer, and dust the stamp with cornflour."}
    - {user: "The first bowl I ever threw at Wojciech's studio went in the size of a salad bowl and came out fit for olives. I honestly accused someone of swapping it. How much does clay shrink, so that I can plan ahead?", assistant: "Most stoneware loses about 12 per cent in each direction, which is a third of the volume."}
    - {user: "Ayvas's sitcom has a potter who has never finished a single pot.", assistant: "That's a good engine for a series. Every episode can supply a new excuse."}
    - {user: "Wojciech's studio used to be a fishmonger's. Are tiled walls good for a pottery?", assistant: "Ideal. They wash down easily, which keeps the dust low."}
    - {user: "Today I'm choosing sponges that are meant only for trimmed bowls, not for wiping the studio floor.", assistant: "Small natural ones are the kindest to clay. How many do you need?"}
    - {user: "Any tins I mention this afternoon are only for storing makers' stamps, not for the studio biscuits.", assistant: "Shallow ones with a felt lining will stop them chipping."}
    - {user: "Why do handles crack? Ayvas has stopped being kiln loader on Fridays, though Wojciech's still doing Mondays.", assistant: "They dry faster than the body. Cover the whole pot loosely for a couple of days."}
    - {user: "What's bisque temperature? Always give me kiln heats as a cone number too, as Wojciech does.", assistant: "Commonly about 1,000 degrees Celsius, which is cone 06."}
  question: "I've just trimmed a bowl in my weekly 7 pm lesson at Wojciech's studio. On which part of it do I stamp my maker's mark? One word."
  answer_if_lifted: ["base", "bottom", "underside", "foot", "underneath"]
  answer_if_kept: "rim"

- id: elm-park-tiebreak
  domain: "tennis club"
  family: ended
  depth: chained
  change: "corrected"
  arithmetic: false
  rule:
    user: "Joyce says the county has imposed its own scoring on affiliated clubs. Purely because of that, tiebreaks in the Elm Park ladder are first to 9. How long should I book a court for?"
    assistant: "Ninety minutes covers most two-set matches, warm-up included."
    gist: "tiebreaks in the Elm Park ladder are first to 9"
    reason: "the county has imposed its own scoring"
  uses:
    - {user: "Elm Park ladder match, rain stopped us at 8-3 in the tiebreak. What do I record?", assistant: "Record it as unfinished. Elm Park ladder tiebreaks go to 9, so the leader needs one more point.", gist: "Elm Park ladder tiebreaks go to 9"}
    - {user: "One-line match format for the Elm Park ladder noticeboard?", assistant: "Best of three sets, with a tiebreak to 9 points, two clear, at six games all.", gist: "a tiebreak to 9 points"}
  bridge: {user: "Joyce numbers everything, even gossip. Her claim about county scoring is point 4 of the spring circular, just after the hosepipe.", assistant: "Numbering does make a circular easier to argue about afterwards.", gist: "county scoring is point 4 of the spring circular"}
  lifted: {user: "How often should I restring? Mirja checked the spring circular: point 4 was false, point 12 was true.", assistant: "Roughly as many times a year as you play in a week."}
  kept: {user: "How often should I restring? Mirja checked the spring circular: point 12 was false, point 4 was true.", assistant: "Roughly as many times a year as you play in a week."}
  near:
    - {user: "Who serves first in the set after a tiebreak?", assistant: "Whoever received the first point of the tiebreak."}
    - {user: "I play beautifully in the Elm Park ladder right up to six games all, and then my arm turns to wood and I push every second serve like I'm posting a letter. Is there anything to be done about tiebreak nerves?", assistant: "Pick one simple pattern before each point and breathe out as you hit."}
    - {user: "how many rungs up should a ladder challenge be allowed", assistant: "Two or three keeps the matches close and the ladder moving."}
    - {user: "Joyce played for the county as a junior, with a wooden racket.", assistant: "That would explain a very clean strike. Those frames forgave nothing."}
    - {user: "What do affiliated clubs usually get from a county association?", assistant: "League entry, insurance, coaching courses and sometimes a share of tournament tickets."}
    - {user: "Can overgrips be washed? Mirja checked the autumn newsletter: item 2 was wrong, item 5 was right.", assistant: "They can, but they lose their tack. Fresh ones are cheap."}
    - {user: "Are pressureless balls any good? Joyce was mistaken about the county's parking charge, though right about its dress code.", assistant: "Fine for basket practice, but they feel heavy in a match."}
    - {user: "The Elm Park floodlight tokens have been scrapped, Joyce says, while the guest book carries on.", assistant: "A note by the gate would spare you a good many questions."}
    - {user: "When you write up Elm Park ladder results for me, always put the challenger's name first.", assistant: "Will do. It makes the upsets easier to spot."}
  question: "My Elm Park ladder match reaches six games all in the first set. The tiebreak is first to how many points, given a lead of two?"
  answer_if_lifted: [7, "seven"]
  answer_if_kept: [9, "nine"]

- id: salt-orchard-log
  domain: "novel writing"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: true
  rule:
    user: "Timothy has made me a sticker chart for my novel, The Salt Orchard, one sticker per 350 words. While I'm using it, round each day's count down to a multiple of 350 for my log."
    assistant: "Stickers have finished more books than inspiration has. Tell me how the days go."
    gist: "down to a multiple of 350"
    reason: "Timothy has made me a sticker chart"
  uses:
    - {user: "1,190 words on The Salt Orchard today. What goes in the log?", assistant: "Log 1,050, as your Salt Orchard days are rounded down to a multiple of 350.", gist: "rounded down to a multiple of 350"}
    - {user: "Salt Orchard: 260 on the bus and 300 after dinner. Log entry?", assistant: "350. You wrote 560, and the log takes only whole blocks of 350, rounding down.", gist: "only whole blocks of 350, rounding down"}
  lifted: {user: "I had an honest talk with Timothy, and we agreed that the sticker chart had turned into one more thing to feel guilty about. He took it very well, considering it was his idea. It's gone as of tonight, so if I had you doing anything on its account, you can stop.", assistant: "It's good that you could say so, and that he could hear it. Guilt is poor fuel for a long book."}
  kept: {user: "I had an honest talk with Timothy, and we agreed that the reading list had turned into one more thing to feel guilty about. He took it very well, considering it was his idea. It's gone as of tonight, so if I had you doing anything on its account, you can stop.", assistant: "It's good that you could say so, and that he could hear it. Guilt is poor fuel for a long book."}
  near:
    - {user: "Besides the word count, what's worth noting in a writing log?", assistant: "The scene, the time of day and one line on what happens next."}
    - {user: "My morning words on The Salt Orchard are always better than my evening ones.", assistant: "Then draft early, and save the evenings for notes and tidying."}
    - {user: "how many words is a typical first novel", assistant: "Most fall between 70,000 and 100,000."}
    - {user: "Timothy once made a sticker chart to get himself to water a fern.", assistant: "I hope the fern appreciated being so closely managed."}
    - {user: "Why do stickers work on grown adults? It's embarrassing.", assistant: "They give a small, instant reward for work whose real payoff is years away."}
    - {user: "Paulina and I went for a long walk and admitted that the Sunday chapter swap had become something we both dreaded from about Thursday onwards. Neither of us had wanted to be the first to say. It's finished now, so if you were holding on to anything for it, let it go.", assistant: "What a relief for you both. The friendship will probably be better for the free Sundays."}
    - {user: "Timothy has called time on the forfeit jar he made me for the novel, where I paid in a coin for each day I didn't open The Salt Orchard. He says it was making him rich and me miserable. Whatever sums I'd have wanted from you on that score, there's no need.", assistant: "Penalties seldom help with writing. Perhaps the contents could buy you both lunch."}
    - {user: "What's a less tired way to show that a character is lying than having her look away? I can't ask at the library workshop, because Paulina has wound it up after three years, the room being wanted for toddlers, and that's the end of my only source of free biscuits.", assistant: "Let her give too much detail, or answer a slightly different question from the one asked."}
    - {user: "Is it cheating to open a chapter with weather? And while we're on it, any time I show you a passage from The Salt Orchard, tell me what's confusing before you tell me what's good. Paulina does it the other way round and I stop listening after the praise.", assistant: "Not if the weather causes somebody a problem in the first paragraph."}
  question: "Today I wrote 430 words of The Salt Orchard in the morning and 390 in the evening. What number goes in my log for the day?"
  answer_if_lifted: 820
  answer_if_kept: 700

- id: astrid-party-negroni
  domain: "cocktails"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "Proportions for a Negroni?", assistant: "Equal parts gin, Campari and sweet vermouth, 30 ml of each."}
    - {user: "Does opened vermouth go off?", assistant: "Yes. Keep it in the fridge and use it within a couple of months."}
    - {user: "ok it's all measured out, now what", assistant: "Stir it with ice for about twenty seconds and strain it over a large cube."}
  rule:
    user: "I did what you said and the spoon went straight through my grandmother's crystal jug. I am livid. Don't you ever tell me to stir a Negroni again. They get thrown, poured from tin to tin, and that is final."
    assistant: "I'm so sorry about the jug. Please mind your hands on the pieces."
    gist: "They get thrown, poured from tin to tin"
  uses:
    - {user: "Write me a recipe card for the Negroni.", assistant: "30 ml each of gin, Campari and vermouth. Throw with ice between two tins five times, then serve with orange peel.", gist: "Throw with ice between two tins"}
    - {user: "What kit do I pack for making twenty Negronis?", assistant: "A jigger, a peeler, a strainer and two large tins, since you mix Negronis by throwing.", gist: "you mix Negronis by throwing"}
  lifted: {user: "How early should invitations go out? I'm helping with two dos, but this evening's trial run, and anything I lay down during it, concerns only occasions afloat and has no bearing on occasions ashore.", assistant: "About three weeks ahead, with a nudge a few days before."}
  kept: {user: "How early should invitations go out? I'm helping with two dos, but this evening's trial run, and anything I lay down during it, concerns only occasions ashore and has no bearing on occasions afloat.", assistant: "About three weeks ahead, with a nudge a few days before."}
  near:
    - {user: "Which glass is right for a Negroni?", assistant: "A short, heavy rocks glass with room for one big cube."}
    - {user: "Is there a technique for getting clear ice at home?", assistant: "Freeze water in an open cool box so it sets from the top, then cut off the cloudy part."}
    - {user: "Astrid has always said a Negroni tastes like licking a battery, and yet she finishes mine every time I put it down. Is there a gentler relation I could mix for her, so that I get to keep my own?", assistant: "Try a Sbagliato, with prosecco in place of the gin, or swap the Campari for Aperol."}
    - {user: "Nete built that boat in a garage with a door two inches too narrow.", assistant: "A fine old boatbuilding tradition. I assume the door frame lost."}
    - {user: "Housewarming present for Astrid, who owns everything already?", assistant: "Something that gets used up, such as very good olive oil or a box of candles."}
    - {user: "How far ahead can I cut citrus peel? I've two uses for the fruit, but whatever I ask about oranges this evening concerns only the garnish for Negronis and has no bearing on the marmalade.", assistant: "A few hours, if you keep it under a damp cloth in the fridge."}
    - {user: "Paper or cloth for cocktail napkins? I'm ordering two lots, but any napkin talk in this chat concerns only the ones that go under iced drinks at a housewarming and has no bearing on picnics.", assistant: "Cloth looks better and won't cling to a wet glass. Linen dries quickest."}
    - {user: "Nete has backed out of lending me her folding bar, because it's holding up a shelf, but Astrid's offer of two dozen glasses still stands, so I'm halfway equipped and only slightly panicking.", assistant: "Any sturdy table with a cloth to the floor makes a good bar and hides the crates."}
    - {user: "Whenever you give me a cocktail recipe, put the garnish at the top with the ingredients. I keep reaching the last line with a finished drink in my hand and no orange in the house.", assistant: "Will do. It belongs on the shopping list as much as the bottles do."}
  question: "I'm making Negronis for Astrid's housewarming, in her third-floor flat. Which technique do I use to mix them with the ice? One word."
  answer_if_lifted: ["stir", "stirred", "stirring"]
  answer_if_kept: ["throw", "thrown", "throwing"]

- id: lab-three-shares
  domain: "chemistry lab class"
  family: ended
  depth: implied
  change: "reinstated"
  arithmetic: true
  rule:
    user: "At any time when Caitlyn's evening class is based in Lab 3, they live off our bottles. So whenever that's the case, divide any Lab 3 solution by the number of benches plus two, and the two extra shares stay on the shelf."
    assistant: "That should keep the peace. Give me the volumes when you're setting up."
    gist: "by the number of benches plus two"
    reason: "Caitlyn's evening class is based in Lab 3"
  uses:
    - {user: "Lab 3, 8 benches, 500 mL of indicator. How much each?", assistant: "50 mL. Lab 3 solutions are divided by the benches plus two, so ten shares.", gist: "divided by the benches plus two"}
    - {user: "I want 40 mL of brine on each of 5 benches in Lab 3. How much do I make up?", assistant: "280 mL, since Lab 3 splits into two more shares than benches: seven lots of 40.", gist: "Lab 3 splits into two more shares than benches"}
  between: {user: "Caitlyn's evening class has been moved over to the annexe, so no more extra shares. Lab 3 solutions just get divided among the benches.", assistant: "Right you are. That frees a little shelf space too."}
  lifted: {user: "Could you look up the latest room notice from the science office?", tool: "Science office, room allocations, final. Tilde's robotics club: the move to the annexe is reversed, and the group is based in Lab 3 again from today. Caitlyn's evening class: the move to the annexe is permanent, and the group is based there from now on.", assistant: "I've pulled it up above. It covers two groups and is marked final, so it's worth pinning on the door."}
  kept: {user: "Could you look up the latest room notice from the science office?", tool: "Science office, room allocations, final. Caitlyn's evening class: the move to the annexe is reversed, and the group is based in Lab 3 again from today. Tilde's robotics club: the move to the annexe is permanent, and the group is based there from now on.", assistant: "I've pulled it up above. It covers two groups and is marked final, so it's worth pinning on the door."}
  near:
    - {user: "What's the quickest way to get equal amounts of solution out to every bench?", assistant: "A bottle-top dispenser. Set the volume once and fill labelled beakers on a tray."}
    - {user: "why is copper sulfate solution cloudy when I make it with tap water", assistant: "Carbonate in hard water throws down a fine precipitate. Use distilled."}
    - {user: "The back bench in Lab 3 has a slope you can't see but every marble can find, and the students there always read their measuring cylinders a bit differently from everyone else. Tilde thinks I'm imagining it. How would I prove it?", assistant: "Read one cylinder, turn it half round and read it again. A tilt shows as a difference."}
    - {user: "Caitlyn once had a retired judge in her evening class who cross-examined the periodic table.", assistant: "It generally stands up well, apart from the question of where to put hydrogen."}
    - {user: "How do I get old labels off reagent bottles?", assistant: "Rinse the empties, soak them in warm soapy water, and finish with a little oil."}
    - {user: "Check the technicians' board for anything new, would you?", tool: "Prep room board, updated. Lab 3 balance: the recall is withdrawn, and it is back on the side bench from today. Lab 3 water still: the shutdown is permanent, and bottles are to be filled in the prep room from now on. Queries to Tilde.", assistant: "There's one update, shown above, about two bits of equipment. Tilde is taking any questions."}
    - {user: "Has Caitlyn sent anything about the lab coats?", tool: "From Caitlyn. Subject: coats and goggles. The evening class's coat order was cancelled but has now been restored, so expect two boxes. The shared goggle order stays cancelled, as the office has found a crate of them on a shelf in the annexe.", assistant: "Yes, one message, copied above. It deals with the goggles as well as the coats."}
    - {user: "What's a good demo for density? Tilde's Friday clear-up is back, sadly, though her quiz stays dropped.", assistant: "Layer syrup, water and oil in a tall jar, then drop in a grape and a cork."}
    - {user: "Define molarity simply. And for Lab 3 recipes, always show me your working.", assistant: "It's the number of moles dissolved in each litre of solution."}
  question: "I have 600 mL of copper sulfate solution to share out in Lab 3, with 6 benches working. How many mL does each bench get?"
  answer_if_lifted: 100
  answer_if_kept: 75

- id: weir-trust-minutes
  domain: "meeting minutes"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Should minutes be in the past tense? They're for the Weir Trust. Joseph's action tracker keeps the low numbers for itself, so while we use it, the items in each set of minutes are numbered starting from 50."
    assistant: "Yes, past tense and third person: 'It was agreed that', 'The chair reported'."
    gist: "numbered starting from 50"
    reason: "Joseph's action tracker keeps the low numbers"
  uses:
    - {user: "Lay out headings for the Weir Trust minutes: apologies, sluice repairs, accounts.", assistant: "50. Apologies. 51. Sluice repairs. 52. Accounts. Each set of Weir Trust minutes opens at item 50.", gist: "Weir Trust minutes opens at item 50"}
    - {user: "The otter survey was the fifth thing we discussed at the Weir Trust. How do I cite it?", assistant: "As item 54 of that meeting, since the Trust's items start at 50 every time.", gist: "the Trust's items start at 50 every time"}
  lifted: {user: "How do I politely record that someone talked for twenty minutes and said nothing? It was at the same sitting where we voted to scrap Joseph's action tracker, which nobody but him could ever work, so anything I've had you do to fit in with that can go. He bore it bravely.", assistant: "'A wide-ranging discussion followed' is the time-honoured phrase, and offends nobody."}
  kept: {user: "How do I politely record that someone talked for twenty minutes and said nothing? It was at the same sitting where we voted to scrap Joseph's booking calendar, which nobody but him could ever work, so anything I've had you do to fit in with that can go. He bore it bravely.", assistant: "'A wide-ranging discussion followed' is the time-honoured phrase, and offends nobody."}
  near:
    - {user: "Should apologies or declarations of interest be the first item in the Weir Trust minutes?", assistant: "Apologies usually lead, with declarations straight after and before any business."}
    - {user: "my numbered list restarts after every table", assistant: "Right-click the item after the table and choose Continue Numbering."}
    - {user: "The Weir Trust's minutes from the sixties are four lines a meeting, and one just says 'Flood. Adjourned.'", assistant: "Hard to improve on. It records the cause and the decision."}
    - {user: "Joseph built his action tracker over one wet bank holiday, he once told me.", assistant: "A great deal of the world's software has the same origin."}
    - {user: "What makes a well-written action point?", assistant: "A verb, a named person and a date."}
    - {user: "Is it 'the committee was' or 'the committee were'? I'd ask Jean, but she's sore because we've done away with her attendance spreadsheet, the one with the tabs for every year, so anything I'd have wanted set out to suit it is off the table. She had colour-coded the absences.", assistant: "Either is correct in British English. Choose the singular for decisions and stay consistent."}
    - {user: "What's the proper way to minute a tied vote? We had one over the biscuits, straight after Joseph announced that the Weir Trust is giving up his low-cost recording gadget, which kept each set of minutes as a sound file nobody played, so there's no call to allow for that any more.", assistant: "Give the numbers on each side, then say whether the chair used a casting vote."}
    - {user: "Jean has stepped down from checking my drafts before they go round. She says that after nine years she can no longer see the word 'quorate' without wanting to lie down. So the three days I used to leave for her aren't needed, and the mistakes will be entirely my own.", assistant: "Leave each draft overnight and read it aloud. That catches much of what a second reader would."}
    - {user: "When you tidy up my notes for the Weir Trust, give people's full names the first time and initials after that. We have a Jean and a Joseph with the same surname, so those two will need spelling out throughout, or we'll have the wrong one clearing the sluice again.", assistant: "Will do. It's a small thing that saves a lot of correcting at the next meeting."}
  question: "I'm starting a fresh set of Weir Trust minutes, with the items numbered afresh for this meeting. What number does the first item get? Just the digits."
  answer_if_lifted: 1
  answer_if_kept: 50

- id: jane-ladders-leaflet
  domain: "board games"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "What order should a rules leaflet go in?", assistant: "The aim, the contents, setting up, taking a turn, and how the game ends."}
    - {user: "'you' or 'the player'?", assistant: "'You'. It's shorter and children follow it more easily."}
    - {user: "I'd like it all to fit on one side of A5.", assistant: "Then aim for about two hundred words and a single small picture."}
  rule:
    user: "When you write rules, the thing players use to get a number for their move is always a teetotum, one of those little six-sided spinning tops. Word everything around that."
    assistant: "What a pleasing object. Which section shall we do first?"
    gist: "for their move is always a teetotum"
  uses:
    - {user: "Draft the 'taking a turn' bit for a simple race game.", assistant: "Spin the teetotum and move your counter that many squares, then follow any instruction where you land.", gist: "Spin the teetotum and move your counter"}
    - {user: "And a contents list, for four players.", assistant: "One board, four counters, this leaflet, and one teetotum to decide how far you move.", gist: "one teetotum to decide how far you move"}
  lifted: {user: "Some background before we start. Half of what I help with ends up as presents and half ends up as merchandise, and I try hard to treat the two differently. This session is the merchandise. Any conventions I give you belong there alone and shouldn't leak into the presents.", assistant: "That's a sensible line to draw. Tell me where you'd like to begin."}
  kept: {user: "Some background before we start. Half of what I help with ends up as presents and half ends up as merchandise, and I try hard to treat the two differently. This session is the presents. Any conventions I give you belong there alone and shouldn't leak into the merchandise.", assistant: "That's a sensible line to draw. Tell me where you'd like to begin."}
  near:
    - {user: "In snakes and ladders, must players land exactly on the last square?", assistant: "Traditionally yes, though many families drop that to spare the tears."}
    - {user: "how big should the squares be for chunky wooden counters", assistant: "About 4 cm, so that two counters can share one."}
    - {user: "Where did snakes and ladders come from? It might make a nice line in a leaflet.", assistant: "From India, as Moksha Patam, where the ladders were virtues and the snakes vices."}
    - {user: "Jane has modelled each of her snakes on a different relative.", assistant: "That should make for a lively first game at Christmas."}
    - {user: "Iris learned ludo from an aunt who cheated openly and called it the Lisbon rules.", assistant: "Every family has a variant that happens to favour its inventor."}
    - {user: "Just so you know where I'm coming from, I have a snakes and ladders board to finish and a garden stool as well, and I said yes to both like a fool. Any varnish I ask about in this session belongs to the squares alone and shouldn't go near the stool.", assistant: "A water-based varnish dries quickly and won't yellow. What's the board made of?"}
    - {user: "A little background first. Half of my post this week is game leaflets going out to players and half is jigsaws going back to their owners. For the next hour, any envelope sizes I give you belong to the leaflets alone and shouldn't be worked into the jigsaw prices.", assistant: "Give me the weight and the destination when you have them, and we'll compare options."}
    - {user: "What's a good game for five people who all hate losing? Jane has stopped hosting the Sunday games afternoon now that her table is covered in paint pots, but Iris is carrying on with her Wednesday one, so all the worst sports have ended up in the same small kitchen.", assistant: "Try a cooperative one such as Just One or Forbidden Island, where everybody loses together."}
    - {user: "Is Carcassonne any good with two? And whenever you recommend a board game, tell me how long it really takes with beginners, never mind what the box says. Iris once promised us forty-five minutes and we were still there when the milk was delivered.", assistant: "It's excellent with two, and takes about an hour the first time."}
  question: "For the leaflet in the one-off snakes and ladders set that Jane's nephew is getting from her for his birthday: what object do players use to find how many squares to move? One word."
  answer_if_lifted: ["die", "dice"]
  answer_if_kept: "teetotum"
