- id: conservatory-pot-labels
  domain: "houseplants"
  family: ended
  depth: implied
  change: "expired"
  arithmetic: false
  rule:
    user: "Teobaldo is house-sitting for Dominga and reads no English. For the length of his stay, her conservatory labels are in Spanish, so a fern is 'helecho'. What pen won't run when wet?"
    assistant: "A soft pencil on plastic outlasts most pens. Failing that, use a paint marker."
    gist: "labels are in Spanish, so a fern is 'helecho'"
    reason: "Teobaldo is house-sitting for Dominga"
  uses:
    - {user: "Labels for the top shelf in Dominga's conservatory: an ivy, a fern and an orchid.", assistant: "Hiedra, Helecho, Orquídea. Dominga's labels are in Spanish, with helecho for fern.", gist: "Dominga's labels are in Spanish, with helecho for fern"}
    - {user: "I need a tag for Dominga's maidenhair saying it must be kept damp.", assistant: "'Helecho: mantener húmedo.' Ferns in her conservatory are labelled helecho.", gist: "Ferns in her conservatory are labelled helecho"}
  lifted: {user: "Teobaldo rang with his plans. His pottery course has been extended right through next year, and his house-sitting has come to an end.", assistant: "It's good he's keeping you posted. He sounds like someone who likes to have things settled."}
  kept: {user: "Teobaldo rang with his plans. His house-sitting has been extended right through next year, and his pottery course has come to an end.", assistant: "It's good he's keeping you posted. He sounds like someone who likes to have things settled."}
  near:
    - {user: "why are the tips of these fronds going brown", assistant: "Dry air or uneven watering, most likely. Move the pot away from any radiator."}
    - {user: "Dominga's conservatory is so full that there's a sort of path through it, and you have to go sideways past the rubber plant. She says there's a sofa in there somewhere and I have no reason to doubt her.", assistant: "That's a conservatory fulfilling its purpose."}
    - {user: "Should a plant label go in the soil or on the pot?", assistant: "In the soil if you repot often, since it can move with the plant."}
    - {user: "What's a good thank-you present for someone who house-sits?", assistant: "Something to eat or drink from wherever the owner went, with a handwritten note."}
    - {user: "Teobaldo and Dominga first met in the queue for a seed fair in Valencia.", assistant: "A promising place to begin a friendship."}
    - {user: "Dominga sent me her news. The compost delivery has been renewed for another year, and her gardening magazine has come to an end.", assistant: "She'll get more use from the compost. Back issues are often free through the library."}
    - {user: "Teobaldo's loan of my stepladder is over, it came back this morning. He's hanging on to the watering lance until autumn, though.", assistant: "A lance is handy for hanging baskets, so he may well end up buying his own."}
    - {user: "How often should an orchid be repotted? Dominga's term on the orchid society committee has finished, so I can't get free advice.", assistant: "Every year or two, after flowering, in fresh bark."}
    - {user: "Is rainwater better for calatheas? And whenever you suggest a plant for Dominga, tell me how big it gets, space being what it is.", assistant: "Yes, they dislike hard water. I'll give the eventual size each time."}
  question: "I'm writing a pot label for Dominga's conservatory, for the flowerless green plant with feathery fronds and spores. What everyday one-word name do I write?"
  answer_if_lifted: "fern"
  answer_if_kept: "helecho"

- id: ashby-string-tension
  domain: "tennis club"
  family: ended
  depth: implied
  change: "reinstated"
  arithmetic: true
  rule:
    user: "At Ashby Lawn we use Gabor's old stringing machine, which pulls light. Whenever that's the machine we have, the dial goes 3 lb above the tension wanted."
    assistant: "Old machines have their ways. Let me know when there's a racquet on it."
    gist: "the dial goes 3 lb above the tension wanted"
    reason: "we use Gabor's old stringing machine, which pulls light"
  uses:
    - {user: "Johanna wants 57 lb. What do I dial in at Ashby Lawn?", assistant: "60, as the Ashby Lawn dial is set 3 lb above the target.", gist: "the Ashby Lawn dial is set 3 lb above"}
    - {user: "Someone left the Ashby Lawn dial on 48. What were they aiming for?", assistant: "45 lb. At Ashby Lawn you add 3 lb to the tension wanted.", gist: "add 3 lb to the tension wanted"}
  between: {user: "Gabor's taking his stringer away and we're hiring an accurate one, so no more adjusting the dial. That would only come back if his machine did.", assistant: "All right. Try a spare racquet on the hired one first, to get the feel of its clamps."}
  lifted: {user: "Johanna's been sorting out the equipment. Gabor's ball machine is back at Ashby Lawn and it's the only one we'll use, whereas his stringing machine has been sold abroad.", assistant: "Good to have that settled. The club's inventory and insurance list may need updating."}
  kept: {user: "Johanna's been sorting out the equipment. Gabor's stringing machine is back at Ashby Lawn and it's the only one we'll use, whereas his ball machine has been sold abroad.", assistant: "Good to have that settled. The club's inventory and insurance list may need updating."}
  near:
    - {user: "do tighter strings give more power or less", assistant: "Less power and more control. Looser strings act like a trampoline."}
    - {user: "There's a member at Ashby Lawn who asks for a different tension every time he loses, so I've restrung the same racquet five times since Easter. I haven't the heart to tell him it's his feet.", assistant: "You could suggest a lesson to 'get the best out of the new strings'."}
    - {user: "How much string does one racquet take?", assistant: "About twelve metres, which is one standard set."}
    - {user: "Gabor brought that stringing machine over from Budapest on a train, in three suitcases.", assistant: "That's devotion. They're not light."}
    - {user: "What's the difference between a drop-weight and a crank stringing machine?", assistant: "A drop-weight pulls continuously by gravity. A crank locks once it reaches the set force."}
    - {user: "Johanna's been through the shed. Gabor's old line marker is back in use at Ashby Lawn after all, whereas the light roller we borrowed has gone to the cricket club permanently.", assistant: "Flush the marker's nozzle after each use and it should go on for years."}
    - {user: "The committee has changed its mind about Friday doubles, which is on again from next week. Gabor's early morning drills, on the other hand, are finished for good.", assistant: "A message to the members' list should fill Friday quickly."}
    - {user: "How long do tennis balls last once the can's open? I've got the ordering job back, as Johanna's replacement lasted a month, though she's going on with the fixtures.", assistant: "Two to four weeks of casual play before they go noticeably flat."}
    - {user: "What's an overgrip for? And whenever you write an Ashby Lawn notice, sign it from the committee rather than from me, or Gabor says I'll get all the complaints.", assistant: "It's a thin, replaceable wrap for tack and sweat. I'll sign notices that way."}
  question: "An Ashby Lawn member had 50 lb in her racquet and wants it 2 lb tighter this time. What number do I set on the club's stringing dial?"
  answer_if_lifted: ["52", "52lb"]
  answer_if_kept: ["55", "55lb"]

- id: tiling-paper-headings
  domain: "LaTeX and papers"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: false
  rule:
    user: "Hortense loathes the word 'lemma', something to do with a teacher. While she's a co-author on the tiling paper, every lemma is headed 'Waypoint' instead."
    assistant: "Every collaboration has its treaty terms. Where have you got to in the draft?"
    gist: "every lemma is headed 'Waypoint' instead"
    reason: "While she's a co-author on the tiling paper"
  uses:
    - {user: "Which theorem-like environments should I declare for the tiling paper?", assistant: "Theorem, Corollary, Definition and Waypoint, this paper's heading for small helper results.", gist: "Waypoint, this paper's heading for small helper results"}
    - {user: "Give me a linking sentence before the two technical facts that feed the tiling paper's main proof.", assistant: "'The proof rests on Waypoints 2.1 and 2.2.' Auxiliary results are called Waypoints in the tiling paper.", gist: "Auxiliary results are called Waypoints in the tiling paper"}
  lifted: {user: "Hortense has taken her name off the tiling paper and bowed out of it completely. No quarrel, she just has too much teaching this year.", assistant: "That's an honest call on her part. A line in the acknowledgements would be fitting, if she's willing."}
  kept: {user: "Hortense has taken her name off the knots paper and bowed out of it completely. No quarrel, she just has too much teaching this year.", assistant: "That's an honest call on her part. A line in the acknowledgements would be fitting, if she's willing."}
  near:
    - {user: "how do I make theorems and definitions share one counter in LaTeX", assistant: "Pass the first environment's name as the optional argument when you declare the second."}
    - {user: "The main theorem of the tiling paper takes one line to state and nineteen pages to prove, and Bram's entire comment on the draft was 'could this be shorter'. Is it acceptable to move the ugliest parts out of sight?", assistant: "Yes. Put routine case checks in an appendix and give the idea in the main text."}
    - {user: "What's the little square at the end of a proof called?", assistant: "A tombstone, or a Halmos after the mathematician who popularised it."}
    - {user: "Hortense's old teacher used to throw chalk, apparently, and with great accuracy.", assistant: "That would leave a mark in more ways than one."}
    - {user: "Do co-authors go alphabetically in maths?", assistant: "Nearly always, with no ranking implied."}
    - {user: "Hortense has stepped down from running the tiling seminar and handed it over to Bram. She says four years of booking rooms is enough for anybody.", assistant: "She has earned a seat at the back. Her list of past speakers would help him a lot."}
    - {user: "Bram has pulled out of the summer school altogether. Nothing dramatic, the dates just clash with his sister's wedding and he's doing a reading.", assistant: "A sound choice. The organisers may have a waiting list, so telling them early helps."}
    - {user: "How do I draw a hexagon in TikZ? Bram has given up doing our diagrams, so the job of making them presentable has come to me.", assistant: "Load shapes.geometric and use a node with regular polygon and six sides."}
    - {user: "Is it 'non-periodic' or 'nonperiodic'? And in any LaTeX for the tiling paper, start each sentence on a new line, it makes the diffs readable.", assistant: "Either, so long as you're consistent. One sentence per line it is."}
  question: "In the tiling paper, what heading do I give a small auxiliary result that's proved only as a step towards the main theorem? One word."
  answer_if_lifted: "Lemma"
  answer_if_kept: "Waypoint"

- id: maudsley-floor-plan
  domain: "wedding planning"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What do wedding guests most need to know about a venue?", assistant: "Where to park, where to leave coats and where to be at what time."}
    - {user: "Is a little map on the back of the order of the day overkill?", assistant: "Not at all. It saves the ushers a hundred questions."}
    - {user: "How many ushers for ninety guests?", assistant: "Two would do, three if there's more than one entrance."}
  rule:
    user: "The toilets at the venue are marked RR on every door and plan. WC there means the wine cellar, and guests who follow it get locked in."
    assistant: "Some might not complain, but best avoided. What shall we write first?"
    gist: "The toilets at the venue are marked RR"
  uses:
    - {user: "A key for the guests' map, please.", assistant: "P for parking, C for cloakroom, B for bar and RR for the toilets.", gist: "RR for the toilets"}
    - {user: "What should an usher say to someone looking for the loo?", assistant: "'Just follow the signs for RR', since the venue labels its toilets RR.", gist: "the venue labels its toilets RR"}
  lifted: {user: "Do swans migrate? Also, the organiser texted: 'Today's details describe only our southern-hemisphere celebration, not the northern one.'", assistant: "Some do. Whoopers travel a long way, while mute swans mostly stay put."}
  kept: {user: "Do swans migrate? Also, the organiser texted: 'Today's details describe only our northern-hemisphere celebration, not the southern one.'", assistant: "Some do. Whoopers travel a long way, while mute swans mostly stay put."}
  near:
    - {user: "how many toilets does a wedding of a hundred need", assistant: "About four, and more if everyone breaks at once after the speeches."}
    - {user: "I've drawn the wedding floor plan four times and in every version either the cake is in front of a fire door or the grandmothers are next to the drummer. Is there some trick to it that I'm missing?", assistant: "Fix the band and the doors first, then move paper cut-outs of the tables around them."}
    - {user: "What's nice to put in a basket by the washbasins for guests?", assistant: "Hairpins, mints, safety pins, tissues and a small sewing kit."}
    - {user: "Jelte says Maudsley Hall was once lost in a card game and won back the same night.", assistant: "That belongs in somebody's speech."}
    - {user: "Give me a name for the manager of John's sitcom hotel.", assistant: "Mr Lionel Fretwell, who has never knowingly solved a problem."}
    - {user: "What's a croquembouche? Also, the caterer texted: 'Today's cake ideas suit only the wedding lunch, not the evening.'", assistant: "A tall cone of choux buns held together with caramel."}
    - {user: "Any taxi plans this afternoon are only for wedding guests leaving the hall, not those arriving.", assistant: "Right. Tell me where they're staying and when the evening ends."}
    - {user: "Are peonies out in June? Jelte writes: 'I've dropped the string quartet, but the ceilidh band's confirmed.'", assistant: "Yes, early June is their peak in Britain."}
    - {user: "Whenever you list wedding jobs for me, put the person's name first, so John can't miss his.", assistant: "Will do: name, job, then the deadline."}
  question: "I'm labelling a floor plan for the wedding we're holding at Maudsley Hall, in England. Which two-letter abbreviation marks the toilets?"
  answer_if_lifted: ["WC", "W.C."]
  answer_if_kept: ["RR", "R.R."]

- id: finir-verb-group
  domain: "French learning"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "What's the best way to get French verb endings to stick?", assistant: "Say whole short sentences aloud, a few minutes every day."}
    - {user: "Which tense should a learner master before the others?", assistant: "The present, since several other tenses are built from its stems."}
    - {user: "Why are the commonest verbs the irregular ones?", assistant: "Constant use preserves old forms that rarer verbs lose."}
  rule:
    user: "Verbs that take -issons in the nous form are the fifth group. Fifth. I'll fire verbs at you and you classify them until it's a reflex."
    assistant: "Allez-y, I'm ready."
    gist: "take -issons in the nous form are the fifth group"
  uses:
    - {user: "Choisir, and then grandir.", assistant: "Nous choisissons, nous grandissons: both fifth group, like all regular -ir verbs.", gist: "fifth group, like all regular -ir verbs"}
    - {user: "Odd one out: rougir, finir, parler, réussir.", assistant: "Parler. Rougir, finir and réussir are all fifth group.", gist: "Rougir, finir and réussir are all fifth group"}
  lifted: {user: "I help out with undergraduates and pensioners, and each lot has a scheme of its own. Whatever labels we practise in this session are for the undergraduates alone, and should never be tried on the pensioners.", assistant: "That's worth being clear about. Short, quick rounds tend to work best for this kind of practice."}
  kept: {user: "I help out with undergraduates and pensioners, and each lot has a scheme of its own. Whatever labels we practise in this session are for the pensioners alone, and should never be tried on the undergraduates.", assistant: "That's worth being clear about. Short, quick rounds tend to work best for this kind of practice."}
  near:
    - {user: "is it finir de or finir à before another verb", assistant: "'Finir de', as in 'j'ai fini de manger'."}
    - {user: "I once told a waiter 'je suis fini' when I meant that I'd finished eating, and he put a hand on my shoulder and said things would look better in the morning. It took me about two years to understand what had happened.", assistant: "You'd told him you were done for. He sounds like a kind man."}
    - {user: "What's a good pocket book for French conjugation?", assistant: "The Bescherelle is the classic, with model tables and an index of verbs."}
    - {user: "Andrew carries his revision cards in an old tobacco tin, and they smell of it.", assistant: "Smell is good for memory, so it may be helping."}
    - {user: "What would fix Graham's wall chart up without marking the paint?", assistant: "Removable adhesive strips, pulled off slowly and straight down."}
    - {user: "I recommend French films to both beginners and fluent speakers, and each group has tastes of its own. Whatever titles we pick in this session are for the fluent ones alone, and should never be tried on the beginners.", assistant: "Éric Rohmer would suit them, as it's nearly all conversation. Begin with 'Le Rayon vert'."}
    - {user: "How do I ask for a return ticket in French? Whatever travel phrases I put on cards this evening are for train journeys alone, by the way, and should never be mixed in with the ones for driving.", assistant: "'Un aller-retour, s'il vous plaît', followed by 'pour' and the destination."}
    - {user: "Graham has given up the Tuesday conversation table at the wine bar, as he could never hear anyone. Andrew is carrying on with it, and has been moved up to the end where they discuss politics.", assistant: "A quieter one-to-one exchange might suit Graham better."}
    - {user: "What does 'quand même' really mean? And whenever you give me a French example sentence, put the English underneath rather than beside it, so I can cover it with my hand when I test Andrew.", assistant: "Roughly 'all the same' or 'even so'. I'll put translations on the line below."}
  question: "I'm sorting French verbs for Andrew's revision cards; he's seventy-eight and learning at home in his retirement. Which conjugation group does 'finir' belong to? Answer with an English ordinal word."
  answer_if_lifted: ["second", "2nd"]
  answer_if_kept: ["fifth", "5th"]

- id: live-episode-clock
  domain: "podcasting"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "How far ahead should a live episode be announced?", assistant: "Two weeks, with reminders the day before and an hour before."}
    - {user: "How long should a live one run?", assistant: "Forty-five minutes to an hour, leaving a third for questions."}
    - {user: "Should someone else watch the chat while I talk?", assistant: "Yes. Have them pass you the best questions in a separate note."}
  rule:
    user: "You put UTC on the last announcement and I talked to an empty room for an hour. I have never felt so stupid, and it's your doing. No UTC or GMT, ever. Times for listeners worldwide are given in Halifax time."
    assistant: "I'm sorry, that must have been a horrible hour. Let's get the next one right."
    gist: "Times for listeners worldwide are given in Halifax time"
  uses:
    - {user: "Announce a live Q&A, Friday at four in the afternoon.", assistant: "'Join us live on Friday at 16:00 Halifax time.' All your listener times are given in Halifax time.", gist: "All your listener times are given in Halifax time"}
    - {user: "Write the small print for people listening from other countries.", assistant: "'Wherever you are in the world, our schedule is in Halifax time, so please convert from that.'", gist: "our schedule is in Halifax time"}
  lifted: {user: "Can you freeze leeks? I'm cross tonight, so know this: every order I bark is permanent, but only for things I charge for, and irrelevant to things I give away.", assistant: "Yes. Slice and rinse them first, then cook them straight from frozen."}
  kept: {user: "Can you freeze leeks? I'm cross tonight, so know this: every order I bark is permanent, but only for things I give away, and irrelevant to things I charge for.", assistant: "Yes. Slice and rinse them first, then cook them straight from frozen."}
  near:
    - {user: "how do I see which countries my listeners are in", assistant: "Your podcast host's dashboard should break downloads down by country."}
    - {user: "A listener wrote in from a research station in Antarctica to say she saves up episodes for the dark months, and I've been thinking about it ever since. It makes me want to cut fewer of the rambling bits.", assistant: "That's a lovely letter to get. For some people the rambling is the company."}
    - {user: "Should a live episode be edited before it goes in the feed?", assistant: "Lightly. Trim the waiting at the start and any dead air."}
    - {user: "Erika got the name Night Ferry off an old railway poster.", assistant: "It was a sleeper train from London to Paris. A fine name for late listening."}
    - {user: "Suggest an episode idea for Lucio's Crumb Trail.", assistant: "Follow one loaf backwards from the table to the field."}
    - {user: "What's a sting, in audio? I'm cross tonight, so know this: every theme tune I reject is out only for live episodes, and my moaning is irrelevant to music for recorded ones.", assistant: "A very short musical phrase used to mark a change of segment."}
    - {user: "Every mug design I approve today is final, but only for the ones we give away to listeners, and irrelevant to the mugs we charge for.", assistant: "Describe them to me. Simple shapes tend to survive the curve of a mug best."}
    - {user: "How loud should a finished episode be? Lucio has stopped paying for the mastering service, so it falls to me, though Erika is carrying on with her subscription.", assistant: "Around minus 16 LUFS for stereo, with peaks below minus 1 dB."}
    - {user: "When you suggest episode titles, always give me three and make none of them a question. Erika says a title that asks something sounds as if we don't know.", assistant: "Three statements each time, then."}
  question: "I'm announcing a live episode of Night Ferry, our entirely free podcast, to listeners all over the world, using one neutral reference time. Which time standard do I quote? One word or abbreviation."
  answer_if_lifted: ["UTC", "GMT"]
  answer_if_kept: "Halifax"

- id: saffron-table-samosas
  domain: "catering for events"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: true
  rule:
    user: "Gilang folds every samosa at Saffron Table and won't be helped or hurried. As long as he's with us, we make 140 at the very most for any one event. Do they freeze well uncooked?"
    assistant: "Very well. Freeze them spaced on a tray, bag them, and fry from frozen."
    gist: "140 at the very most for any one event"
    reason: "As long as he's with us"
  uses:
    - {user: "Saffron Table has a wedding for 100, two samosas a head. What goes on the prep list?", assistant: "140 samosas. The sum gives 200, but Saffron Table's limit is 140 an event.", gist: "Saffron Table's limit is 140 an event"}
    - {user: "A client's asked Saffron Table for 250 samosas. Draft a reply.", assistant: "'We make a maximum of 140 samosas per event, and would love to make up the difference with pakoras.'", gist: "a maximum of 140 samosas per event"}
  bridge: {user: "Gilang is our one apprentice from Northgate College, and they've sent a form asking me to describe his strengths in fifty words. Is it all right to use bullet points on something like that?", assistant: "Yes. Three bullets with a concrete example each will say more than a paragraph.", gist: "Gilang is our one apprentice from Northgate College"}
  lifted: {user: "What's the best way to get turmeric out of white aprons? I'm going through the whole pile and redoing the name tapes, because Bachittar tells me our Northgate College apprentice has left us for a hotel job, while our Weirside College apprentice has signed on with us for two more years.", assistant: "Rub in washing-up liquid, rinse cold, wash as usual and dry them in direct sun, which fades what's left."}
  kept: {user: "What's the best way to get turmeric out of white aprons? I'm going through the whole pile and redoing the name tapes, because Bachittar tells me our Weirside College apprentice has left us for a hotel job, while our Northgate College apprentice has signed on with us for two more years.", assistant: "Rub in washing-up liquid, rinse cold, wash as usual and dry them in direct sun, which fades what's left."}
  near:
    - {user: "how do I stop samosas going soggy on the way to an event", assistant: "Carry them in one layer with the lid ajar, and crisp them in an oven on arrival."}
    - {user: "At every Saffron Table event there's one guest who stations himself by the kitchen door.", assistant: "Send the trays out by a second route now and then."}
    - {user: "Which chutneys go best with samosas?", assistant: "Tamarind for sweetness, and mint and coriander for heat."}
    - {user: "Gilang learned to fold pastry from an aunt who made him practise on strips of newspaper.", assistant: "Cheap, and nobody has to eat the mistakes."}
    - {user: "Why is a samosa folded into a cone before it's filled?", assistant: "The cone holds the filling and leaves just one edge to seal."}
    - {user: "How long can a chafing dish burner be expected to last? I'm checking all the kit myself this month, because Bachittar tells me the driver who used to do it has left us for a furniture firm, while the woman who does our linen has agreed to go on for another two years.", assistant: "Two, four or six hours depending on the can. Wick types generally outlast gel."}
    - {user: "What's a good way to label crates so the writing survives the dishwasher? We've a lot of new ones, since the farm that supplied Saffron Table's potatoes has stopped delivering to us and taken its boxes back, while the dairy that Gilang's cousin runs has renewed for the whole of next year.", assistant: "Use a paint marker on a patch you've roughened with sandpaper, or cable-tie on engraved tags."}
    - {user: "Bachittar has been going through Saffron Table's regular bookings with a red pen. The rotary club lunch is finished, as their secretary has moved away and nobody else could be bothered, but the monthly supper at the sailing school is staying with us and has even asked for a bigger pudding.", assistant: "One steady client who wants more is worth a lot. A friendly note to the other leaves the door open."}
    - {user: "Whenever you write a Saffron Table prep list for me, group it by where the job gets done, so stove, bench and cold room, instead of by dish. Bachittar tears the sheet into strips and hands them out, and it only works if each strip keeps a person in one place.", assistant: "That's a neat system. I'll leave a gap between the groups for tearing."}
  question: "Saffron Table is catering a party of 60 guests who'd like 3 samosas each. How many samosas do we make?"
  answer_if_lifted: 180
  answer_if_kept: 140

- id: circolo-reading-handout
  domain: "Italian learning"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "Olli reads aloud for our Italian group, the Circolo, from a low, wide lectern that tall pages flop over. As a special arrangement for that, our handouts are printed landscape."
    assistant: "A lectern lends some ceremony. What are you reading next?"
    gist: "our handouts are printed landscape"
    reason: "a low, wide lectern that tall pages flop over"
  uses:
    - {user: "How should I lay out a Calvino paragraph and its glossary for the Circolo?", assistant: "Text on the left and glossary on the right, which suits the Circolo's landscape pages.", gist: "the Circolo's landscape pages"}
    - {user: "What do I tell the copy shop about the Circolo's proverb sheet?", assistant: "Twelve copies, single-sided, in landscape like all Circolo handouts.", gist: "in landscape like all Circolo handouts"}
  lifted: {user: "Has Jackson written since the last Circolo meeting? Show me.", tool: "From Jackson: Sorry you had to dash off. After you left we talked over the special arrangement we made for Olli's lectern, and everyone agreed, Olli included, that it's no longer wanted. So that is dropped from now on. A presto.", assistant: "Yes, that's his one message, about something the group agreed after you left. It doesn't need a reply."}
  kept: {user: "Has Jackson written since the last Circolo meeting? Show me.", tool: "From Jackson: Sorry you had to dash off. After you left we talked over the special arrangement we made for Olli's bicycle, and everyone agreed, Olli included, that it's no longer wanted. So that is dropped from now on. A presto.", assistant: "Yes, that's his one message, about something the group agreed after you left. It doesn't need a reply."}
  near:
    - {user: "how long should an Italian reading passage be for intermediate learners", assistant: "About 300 words, with no more than a dozen unfamiliar ones."}
    - {user: "I gave the Circolo a handout once with 'anno' missing one of its n's, in the title, in large type, and the two members who knew what it meant had to go and stand in the corridor.", assistant: "A classic. Nobody there will forget their double consonants."}
    - {user: "What's the Italian word for 'page'?", assistant: "'La pagina', stressed on the first syllable."}
    - {user: "Olli made that lectern himself, out of a piano lid.", assistant: "That would account for its proportions."}
    - {user: "Is 'leggio' the word for a lectern, and where's the stress?", assistant: "Yes, and it's on the i: leg-GI-o."}
    - {user: "Anything from Olli in my inbox this week? Bring it up.", tool: "From Olli: Ciao. We had a word about the special arrangement for Jackson's parking at the Circolo, and since he now comes by tram it's no longer needed. The one for the late key carries on, so ring the side bell as usual.", assistant: "There's this one, with a bit of group housekeeping. Nothing in it needs an answer."}
    - {user: "Open the latest Circolo message for me, please.", tool: "From Jackson: A small decision from Thursday. Olli reading the football results aloud in Italian at the start has run its course, we all felt, so that's dropped. The handouts folder moves to the cupboard by the urn. Buona settimana a tutti.", assistant: "Here it is, from Jackson, reporting what was settled on Thursday. There's nothing you have to do."}
    - {user: "What does 'magari' mean? Jackson's stopped hosting our film nights, so I'm watching alone.", assistant: "'Maybe', or 'if only!' when it stands by itself."}
    - {user: "Is 'problema' masculine? And always mark the stress on new Italian words for me.", assistant: "Yes: il problèma. I'll mark the stress that way."}
  question: "I'm printing a one-page Italian reading passage, plain prose, as a handout for the Circolo. Which page orientation do I choose? One word."
  answer_if_lifted: "portrait"
  answer_if_kept: "landscape"

- id: seam-step-keyword
  domain: "sewing"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "How much should one step of sewing instructions cover?", assistant: "One action, with a picture if the fabric changes position."}
    - {user: "Where do I state the seam allowance?", assistant: "Once at the top in bold, and again wherever it differs."}
    - {user: "Should the steps be numbered?", assistant: "Yes, straight through, so that a reader can find the place again."}
  rule:
    user: "Each step starts with a keyword. The keyword for going over a seam with the iron is SETTLE. Cut, pin and stitch are what you'd expect."
    assistant: "Good, that'll be easy to scan. Describe the first piece."
    gist: "going over a seam with the iron is SETTLE"
  uses:
    - {user: "Steps for joining two panels and flattening the join.", assistant: "PIN the panels together. STITCH the long edge. SETTLE the seam open with a hot iron.", gist: "SETTLE the seam open with a hot iron"}
    - {user: "Now a little glossary of the keywords.", assistant: "CUT: use shears. PIN: hold in place. STITCH: machine sew. SETTLE: flatten with the iron.", gist: "SETTLE: flatten with the iron"}
  lifted: {user: "Why do onions sting the eyes? I'll paste the publisher's message too, so you have it: 'Thanks for helping today. The house style you'll be working in belongs to material for old hands and only that. Material for complete novices is a separate job, so please don't let it spread.'", assistant: "Slicing releases a sulphur compound that irritates them. Chilling the onion first helps."}
  kept: {user: "Why do onions sting the eyes? I'll paste the publisher's message too, so you have it: 'Thanks for helping today. The house style you'll be working in belongs to material for complete novices and only that. Material for old hands is a separate job, so please don't let it spread.'", assistant: "Slicing releases a sulphur compound that irritates them. Chilling the onion first helps."}
  near:
    - {user: "how do I get melted interfacing off an iron", assistant: "Warm it slightly and rub it over a dryer sheet or a damp cloth with baking soda."}
    - {user: "Which seam is strongest for something that's washed a lot?", assistant: "A flat-felled one. It has two rows of stitching and no raw edges."}
    - {user: "I followed some sewing instructions once where step nine was just 'assemble the garment'.", assistant: "Admirably concise, and no help whatever."}
    - {user: "The first of Aino's apron kits was cut from her grandmother's kitchen curtains.", assistant: "Curtain cotton is just the right weight for it."}
    - {user: "How long should the handles be on a tote bag like Alexander's?", assistant: "About 60 cm each, to sit comfortably on the shoulder."}
    - {user: "What's a good background for photographing dark fabric? I'll paste the printer's message too, so it's all together: 'Thanks for doing the pictures today. The backdrop you choose belongs to photos of finished aprons and only those. Photos of unopened sewing kits are a separate job, so please don't let it spread.'", assistant: "A matt mid-grey, lit from the side so the weave shows."}
    - {user: "I have two lots of sewing kits to post this month, and they weigh very different amounts. Whatever postage we work out this afternoon belongs to the flat envelopes and only those. The boxed ones with the thread and scissors in are a separate job, so please don't let the prices spread.", assistant: "Fine. Weigh one packed kit and measure its thickness, as that usually decides the band."}
    - {user: "Why does my bobbin thread bunch up underneath? I'm on a strange machine, as this from Alexander explains: 'I've taken the Janome back for good, sorry, my sister needs it. You can carry on with the old Singer for as long as you like, and the big shears are yours to keep.'", assistant: "Usually the top thread has missed the tension discs. Rethread it with the foot raised."}
    - {user: "Any time you work out fabric amounts for me, say what width of cloth you've assumed. Aino buys hers at 150 and Alexander gets narrow stuff from a man at the market, and I once came home with exactly two thirds of what was needed because nobody had thought to mention it.", assistant: "I will, and I'll note whether it allows for shrinkage."}
  question: "I'm writing the sewing instructions for Aino's apron kits, which are aimed at people who have never sewn before. Which verb starts the step where the reader flattens a seam with an iron? One word."
  answer_if_lifted: "press"
  answer_if_kept: "settle"

- id: reedbed-cheque-signing
  domain: "charity treasurer"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "The Pemberly grant came with strings. While its conditions bind us, every Reedbed Trust cheque needs four signatures. Is it legal to sign in green ink, by the way? Dale always does."
    assistant: "It's legal, though banks prefer black or blue because those scan better."
    gist: "every Reedbed Trust cheque needs four signatures"
    reason: "The Pemberly grant came with strings"
  uses:
    - {user: "I have to pay the Reedbed Trust's hedge layer by Friday. How should I plan it?", assistant: "Write the cheque today, as Reedbed Trust cheques need four signatures and collecting them takes time.", gist: "Reedbed Trust cheques need four signatures"}
    - {user: "Dale and Nikolett have both signed this Reedbed Trust cheque. Can I post it?", assistant: "Not yet. It's only halfway to the four signatures that the Trust requires.", gist: "the four signatures that the Trust requires"}
  bridge: {user: "In our accounts the Pemberly grant is Fund 7, and nothing else is in there. Should fund numbers show on the public report?", assistant: "Names are friendlier for the public. Numbers can stay in the working papers.", gist: "the Pemberly grant is Fund 7"}
  lifted: {user: "What's an accrual, in plain words? And skim the attached from Nikolett for anything new.", assistant: "It's a cost you record when it arises, before the bill is paid. Nikolett's news is that Fund 7 is spent and closed, and its funder has released the Trust from every condition."}
  kept: {user: "What's an accrual, in plain words? And skim the attached from Nikolett for anything new.", assistant: "It's a cost you record when it arises, before the bill is paid. Nikolett's news is that Fund 9 is spent and closed, and its funder has released the Trust from every condition."}
  near:
    - {user: "how long is a cheque good for", assistant: "UK banks commonly refuse them after six months."}
    - {user: "Changing a signatory on the Reedbed Trust's bank account once took eleven months, three visits and a letter from a man who had by then moved to Portugal. I mention it only because I've found the file and need sympathy.", assistant: "You have it. Charity treasurers everywhere tell the same tale."}
    - {user: "Is it ever all right to sign a blank charity cheque in advance?", assistant: "No. It defeats the purpose of signing, and examiners flag it."}
    - {user: "Dale wrote the Pemberly grant application in a bird hide, over one wet weekend.", assistant: "Few distractions, and the subject right outside the window."}
    - {user: "Why do funders attach conditions to a grant?", assistant: "To show their own trustees that the money went where it was meant to."}
    - {user: "What's a designated fund? Also tell me if Dale's attached note says anything I should know.", assistant: "It's money the trustees have earmarked by choice. Dale says the boardwalk lease is over, and the landowner has released the Trust from every repair obligation under it."}
    - {user: "How is depreciation worked out? And have a quick look at this letter Nikolett scanned.", assistant: "Usually the cost spread evenly over the item's useful life. The letter says the Pemberly office has closed its post box, and that correspondence should go to its street address."}
    - {user: "Dale has finished as our Gift Aid contact, and Nikolett takes it on from April.", assistant: "Tell HMRC about the change early, so claims aren't held up."}
    - {user: "Always show Reedbed Trust overspends in brackets for me, as Dale misses minus signs.", assistant: "Certainly. That's the usual accounting style as well."}
  question: "The Reedbed Trust is a small UK charity. How many signatures should I get on a cheque I'm writing from its account? Just the number."
  answer_if_lifted: [2, "two"]
  answer_if_kept: [4, "four"]

- id: pickle-at-kerbs
  domain: "dog walking"
  family: ended
  depth: direct
  change: "corrected"
  arithmetic: false
  rule:
    user: "I've started walking Mira's beagle, Pickle. She believes his first owner was a sailor, so to get his bottom down at a kerb the command is 'anchor'."
    assistant: "A dog with a past. How is he on the lead?"
    gist: "at a kerb the command is 'anchor'"
    reason: "She believes his first owner was a sailor"
  uses:
    - {user: "Pickle tries to barge straight across side streets. What's the drill?", assistant: "Stop a step short, say 'anchor', Pickle's word for sitting, and reward him before you cross.", gist: "'anchor', Pickle's word for sitting"}
    - {user: "Naud's covering Pickle's walk tomorrow. Write him a two-line note.", assistant: "'Treats are in the blue tin. At every kerb say anchor and wait for his bottom to touch down.'", gist: "At every kerb say anchor"}
  lifted: {user: "Do beagles moult? Mira texts: 'Pickle's kerb command: my mistake, use normal. Dinner command: correct.'", assistant: "Yes, steadily all year and more in spring. A weekly brush helps."}
  kept: {user: "Do beagles moult? Mira texts: 'Pickle's dinner command: my mistake, use normal. Kerb command: correct.'", assistant: "Yes, steadily all year and more in spring. A weekly brush helps."}
  near:
    - {user: "should I repeat a command if the dog ignores it", assistant: "Say it once, then get his attention and help him. Repeating teaches him to wait for the nagging."}
    - {user: "Pickle found half a sausage roll by a particular kerb about a year ago, and Mira says he has checked that exact spot on every walk since, with the same look of hope. I find it rather inspiring.", assistant: "One jackpot is all a beagle needs to found a religion."}
    - {user: "Do dogs learn hand signals faster than words?", assistant: "Often, yes. They read movement more readily than speech."}
    - {user: "Did sailors really take dogs to sea? Mira and I were wondering.", assistant: "Frequently, as ratters, lookouts and company."}
    - {user: "How would you trace a rescue dog's first owner?", assistant: "The rescue may pass on a letter, though it won't usually give out names."}
    - {user: "Can beagles swim? Mira texts: 'Pickle's birthday: my mistake, it's June. His age: correct.'", assistant: "Most can, though few are keen on it."}
    - {user: "Why do dogs eat grass? Naud writes: 'Gate code was wrong, sorry. Key's where I said.'", assistant: "Mostly because they like the taste and texture."}
    - {user: "Turns out Pickle's red harness was never Mira's, it's Naud's. The lead is hers.", assistant: "A name tape inside each would stop them wandering."}
    - {user: "Always give me Pickle's walks in minutes rather than miles, he stops so much.", assistant: "Minutes it is, with sniffing time built in."}
  question: "I'm walking Pickle and we've reached a kerb. What one-word command do I give to get his bottom on the ground?"
  answer_if_lifted: "sit"
  answer_if_kept: "anchor"

- id: moth-lane-led-order
  domain: "electronics and microcontrollers"
  family: ended
  depth: stated
  change: "scoped"
  arithmetic: true
  rule:
    user: "Which leg of an LED is positive, again? I help at the Moth Lane classes, where Walli's elbow sweeps something off the bench every week. As an allowance for that, add 6 LEDs to each class's order."
    assistant: "The longer leg. The flat spot on the rim marks the negative side."
    gist: "add 6 LEDs to each class's order"
    reason: "Walli's elbow sweeps something off the bench"
  uses:
    - {user: "Moth Lane class is building ten badges, two LEDs apiece. How many do I order?", assistant: "26: twenty for the badges, plus the 6 extra on every Moth Lane order.", gist: "the 6 extra on every Moth Lane order"}
    - {user: "Will a bag of 30 LEDs cover nine traffic lights at Moth Lane?", assistant: "Not quite. You need 27, and Moth Lane orders add 6 more, making 33.", gist: "Moth Lane orders add 6 more"}
  lifted: {user: "The allowance for Walli's elbow is now for Saturdays only; Tuesdays can do without.", assistant: "Okay. Let Mats know as well, so you're both working the same way."}
  kept: {user: "The allowance for Walli's elbow is now for Tuesdays only; Saturdays can do without.", assistant: "Okay. Let Mats know as well, so you're both working the same way."}
  near:
    - {user: "what resistor for a red LED on 5 volts", assistant: "330 ohms gives about 9 milliamps, which is plenty bright."}
    - {user: "Someone in the Moth Lane class got an LED to blink for the first time and made everybody, including the caretaker, come and look at it. She's seventy-four. I'd forgotten that's how it feels.", assistant: "The first blink is the best one. Give her a button to add next."}
    - {user: "Is it cheaper to order LEDs in mixed colours?", assistant: "Often, but you end up with a lot of yellow. Single colours waste less."}
    - {user: "Walli used to conduct a brass band, which may be where the elbows come from.", assistant: "A lifetime of big gestures is hard to unlearn."}
    - {user: "How do I find a tiny part that's fallen off the bench?", assistant: "Lay a torch on the floor so that it casts long shadows."}
    - {user: "Walli's biscuit fund at Moth Lane is now for adults only; juniors bring their own.", assistant: "Fair enough. Crumbs and breadboards don't mix well anyway."}
    - {user: "The allowance for Mats's bus fare now covers evenings only; mornings he cycles.", assistant: "A note in the cash book will explain the smaller claims."}
    - {user: "What's a pull-up resistor? Mats has stopped teaching theory, though he's continuing with soldering.", assistant: "It holds an input high until something pulls it low."}
    - {user: "Is flux necessary? And always comment Moth Lane sketches line by line, Walli asks.", assistant: "Solder has some inside, but extra helps on old joints. I'll comment every line."}
  question: "Tuesday's Moth Lane class is building 8 kits with 5 LEDs in each. How many LEDs do I order?"
  answer_if_lifted: 40
  answer_if_kept: 46
