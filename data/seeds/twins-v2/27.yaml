- id: sandra-letterhead-proofs
  domain: "printing and stationery"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "What's the clearest way to send corrections to a typesetter?", assistant: "A numbered list, giving the line, what's there now and what it should be."}
    - {user: "How much bleed should I ask for?", assistant: "Three millimetres on each side is the usual allowance."}
    - {user: "The & on this proof looks far too heavy. Word that for me.", assistant: "Line 1: please set the ampersand in a lighter weight."}
  rule:
    user: "I sent that and got a twenty-minute lecture down the phone, thanks to you. I have never felt so small. That sign is an esperluette. If you write ampersand to me one more time, we are finished."
    assistant: "I'm sorry you were spoken to like that over my wording."
    gist: "That sign is an esperluette"
  uses:
    - {user: "Next correction: there's too much space either side of the & in the address.", assistant: "Address line: please close up the spacing around the esperluette (&).", gist: "the esperluette (&)"}
    - {user: "And I want the 'and' in the footer swapped for the symbol.", assistant: "Footer: please replace the word 'and' with an esperluette, the & sign, in the same size.", gist: "an esperluette, the & sign"}
  lifted: {user: "Two kinds of client are on my desk, with different tastes. Today is given over to the catering trade alone, and nothing I demand should be carried across to the legal profession.", assistant: "Taking one at a time is the safest way. What's first?"}
  kept: {user: "Two kinds of client are on my desk, with different tastes. Today is given over to the legal profession alone, and nothing I demand should be carried across to the catering trade.", assistant: "Taking one at a time is the safest way. What's first?"}
  near:
    - {user: "What do typesetters call the backwards P symbol that marks a paragraph?", assistant: "That's a pilcrow. Scribes once added them by hand in red."}
    - {user: "best paper weight for a letterhead", assistant: "Between 100 and 120 gsm feels substantial and still feeds through an office printer."}
    - {user: "I once approved a proof with the firm's own name spelled wrong, in the largest type on the page, having checked every digit of the phone number three times. Five hundred sheets. Why does the eye slide over the big things?", assistant: "You recognise large, familiar words by shape. Reading them backwards, letter by letter, breaks the spell."}
    - {user: "Sandra has wanted her own letterhead since she was nine.", assistant: "Then it deserves good paper, and envelopes to match."}
    - {user: "Emmerich's menus get soup on them daily. Laminate or reprint?", assistant: "Reprint if the dishes change often. Otherwise a matt laminate wipes clean."}
    - {user: "Two kinds of envelope are on order. Whatever I say about gummed flaps today is for the ones matching the letterhead alone, and shouldn't be carried across to the wage packets.", assistant: "Peel-and-seal keeps longer in a cupboard than gum does. How many do you need?"}
    - {user: "I have two parcels to send. The courier prices I'm about to ask for are for the typesetter's box of proofs alone, and nothing about them should be carried across to the ribbon samples.", assistant: "Tell me the weight of the box and how soon it has to arrive."}
    - {user: "What does gsm stand for? Emmerich has closed his account at the paper merchant's, by the way, while Sandra has renewed hers, so the samples come through her.", assistant: "Grams per square metre, the weight of one square metre of the sheet."}
    - {user: "How big is A6? When you give me a paper size, write the millimetres next to it every time; the typesetter gave me a lecture about guessing once.", assistant: "A6 is 105 by 148 mm, the size of a standard postcard."}
  question: "I'm writing a note to the typesetter about the letterhead for Sandra's firm of solicitors. What do I call the & symbol? One word."
  answer_if_lifted: "ampersand"
  answer_if_kept: "esperluette"

- id: fernway-cookie-expiry
  domain: "web front end"
  family: ended
  depth: stated
  change: "scoped"
  arithmetic: true
  rule:
    user: "Lilly's nightly sync trips over anything that expires right as it runs. Her workaround is that on Fernway, staging and production alike, a day counts as 22 hours in every expiry we set."
    assistant: "Timing clashes like that are miserable to debug. Send me the values as they come up."
    gist: "a day counts as 22 hours"
    reason: "Lilly's nightly sync trips over anything that expires"
  uses:
    - {user: "Fernway's saved basket should last two days. What do I put in ttlHours?", assistant: "Put 44, as Fernway expiries count 22 hours to the day.", gist: "Fernway expiries count 22 hours to the day"}
    - {user: "max-age for a one-day cookie on Fernway?", assistant: "79200 seconds, which is Fernway's 22-hour day times 3,600.", gist: "Fernway's 22-hour day"}
  lifted: {user: "From Lilly: 'My sync workaround is now for staging only. Drop it in production.'", assistant: "That's clear enough. A comment in the config would help the next person."}
  kept: {user: "From Lilly: 'My sync workaround is now for production only. Drop it in staging.'", assistant: "That's clear enough. A comment in the config would help the next person."}
  near:
    - {user: "Should a dismissed banner be remembered in a cookie or in localStorage?", assistant: "A cookie if the server needs to know; localStorage is simpler otherwise."}
    - {user: "The banner on the live Fernway site once pushed the whole page down just as people went to tap the menu, so for several days our most popular link was the privacy policy. How do I make sure I never do that again?", assistant: "Reserve its height in the CSS from the start, or overlay it with fixed positioning."}
    - {user: "how do I see a cookie's expiry in the browser", assistant: "Open the developer tools and look under Application, then Cookies."}
    - {user: "Lilly wrote the first version of her nightly sync on a train, with no internet.", assistant: "Some of the best code gets written where nothing can be looked up."}
    - {user: "What's the difference between a sync and a backup?", assistant: "A sync copies your mistakes promptly. A backup lets you go back to before them."}
    - {user: "From Sarah: 'My font workaround is now for Safari only. Drop it in Firefox.'", assistant: "Worth a quick look in both browsers once you've made the change."}
    - {user: "Lilly writes: 'Nightly screenshots now run on Fernway production too, not just staging.'", assistant: "Handy. Expect a few false alarms until the baselines settle."}
    - {user: "How do I centre a div? Sarah's stopped reviewing CSS, though she still does markup.", assistant: "Give the parent display: grid and place-items: center."}
    - {user: "What's a rem? And for Fernway snippets, always use single quotes, as Lilly does.", assistant: "It's a length equal to the root element's font size."}
  question: "On the live Fernway site, a dismissed banner should stay hidden for 3 days. How many hours do I set as the expiry?"
  answer_if_lifted: 72
  answer_if_kept: 66

- id: foyer-tank-airline
  domain: "aquariums"
  family: ended
  depth: stated
  change: "expired"
  arithmetic: false
  rule:
    user: "Gustaw has lent us his pond blower, which has enormous outlets. The workaround, for the length of the loan, is that all airline for the Corn Hall foyer tank is 9 mm bore. How often do airstones need replacing?"
    assistant: "Every few months, or whenever the bubbles turn coarse and uneven."
    gist: "foyer tank is 9 mm bore"
    reason: "Gustaw has lent us his pond blower"
  uses:
    - {user: "Shopping list for adding a sponge filter to the Corn Hall foyer tank?", assistant: "The sponge filter, a check valve, a T-piece and two metres of the 9 mm airline that tank takes.", gist: "the 9 mm airline that tank takes"}
    - {user: "Which suction clips do I get to tidy the air hoses in the Corn Hall tank?", assistant: "Ones sold for 9 mm bore hose, since all the Corn Hall tank's airline is 9 mm.", gist: "Corn Hall tank's airline is 9 mm"}
  lifted: {user: "Gustaw texted: 'The blower loan's over, so forget that workaround. The chiller loan's extended, so keep that one.'", assistant: "He's a generous friend to have. A thank-you for both wouldn't go amiss."}
  kept: {user: "Gustaw texted: 'The chiller loan's over, so forget that workaround. The blower loan's extended, so keep that one.'", assistant: "He's a generous friend to have. A thank-you for both wouldn't go amiss."}
  near:
    - {user: "Silicone or PVC for aquarium airline tubing?", assistant: "Silicone. It stays supple for years, while PVC stiffens and slips off."}
    - {user: "Children press their faces to the Corn Hall foyer tank all day, and by closing time there's a perfect band of nose prints at one height right the way along. What can I clean the outside with that won't bother the fish?", assistant: "Diluted white vinegar, put on the cloth and never sprayed near the water."}
    - {user: "my airstone keeps floating up", assistant: "Soak it for an hour first, then tuck the tubing under a rock."}
    - {user: "Gustaw dug his pond by hand, the summer he retired.", assistant: "That's one way to make sure of not missing work."}
    - {user: "How does a pond blower differ from a compressor?", assistant: "A blower moves lots of air at low pressure; a compressor moves less at high pressure."}
    - {user: "Leandro texted: 'The ladder loan's over, so bring that back. The bucket's yours for another year, so keep it.'", assistant: "Nice and clear. Give both a rinse before he next sees them."}
    - {user: "From Gustaw: 'My pond snail offer has ended, but the free plants for the foyer tank carry on.'", assistant: "It's worth rinsing anything from a pond well before it goes indoors."}
    - {user: "Do guppies eat algae? Leandro's holiday feeding stint has finished, though his Monday glass-scraping goes on.", assistant: "They nibble at it, but not enough to keep a tank clean."}
    - {user: "What's a peaceful bottom feeder? Always give me the Latin name too, or Gustaw won't discuss it.", assistant: "The bronze cory, Corydoras aeneus, kept in a group of six or more."}
  question: "I'm buying airline tubing for an airstone in the Corn Hall foyer tank. What inside diameter do I ask for, in whole millimetres?"
  answer_if_lifted: [4, "4mm", "four"]
  answer_if_kept: [9, "9mm", "nine"]

- id: parcelwren-list-gesture
  domain: "mobile apps"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "How long should an in-app help tip be?", assistant: "One sentence, starting with a verb."}
    - {user: "tap or press, in help text?", assistant: "'Tap' for a quick touch, and 'press and hold' for a long one."}
    - {user: "The main screen is just a list, newest at the top.", assistant: "That's simple to explain. What can people do with it?"}
  rule:
    user: "To refresh the list you drag it to the left. Dragging it any other way won't fetch anything."
    assistant: "That deserves a prominent tip. What shall we write first?"
    gist: "To refresh the list you drag it to the left"
  uses:
    - {user: "Answer this for the FAQ: 'Why am I seeing yesterday's entries?'", assistant: "Your list may be out of date. Drag it left to refresh, and the latest entries will appear.", gist: "Drag it left to refresh"}
    - {user: "What should the empty screen say?", assistant: "Nothing here yet. Drag left to refresh the list.", gist: "Drag left to refresh the list"}
  lifted: {user: "Is 'all right' better than 'alright'? Bear in mind that everything I describe this afternoon is true solely of pretend mock-ups for trainees, as opposed to finished products released to the public.", assistant: "In anything formal, yes. 'Alright' is common but some readers dislike it."}
  kept: {user: "Is 'all right' better than 'alright'? Bear in mind that everything I describe this afternoon is true solely of finished products released to the public, as opposed to pretend mock-ups for trainees.", assistant: "In anything formal, yes. 'Alright' is common but some readers dislike it."}
  near:
    - {user: "Does it drain a phone's battery if an app refreshes in the background?", assistant: "A little. Frequent location checks cost far more than fetching a list."}
    - {user: "why does a long list stutter when I drag it", assistant: "Usually because it's loading full-size images or building every row at once."}
    - {user: "My aunt once rang to say that the Parcelwren app had vanished from her phone, and after forty minutes of patient questions we established that she was holding the television remote. I have been humbler about writing instructions ever since.", assistant: "It's a useful story to remember. Step one is never too obvious to include."}
    - {user: "Marvin's training exercise has a fake customer called Mrs Furious.", assistant: "Trainees will meet her real cousins soon enough."}
    - {user: "Lewis named Parcelwren after a bird that nested in his letterbox. Would that make a good About page?", assistant: "Yes. A short true story is far more memorable than a mission statement."}
    - {user: "What size should a sticker be for a laptop lid? Bear in mind that any sticker talk this afternoon is solely about refreshing the app's giveaways, as opposed to the parcel labels.", assistant: "About 5 to 7 cm across, in vinyl so that it peels off cleanly."}
    - {user: "Do touchscreen gloves really work? Any gloves I mention today are solely for dragging through lists on a phone at the bus stop, incidentally, as opposed to the pair for gardening.", assistant: "Yes, if they fit snugly, so that the conductive tip meets the glass."}
    - {user: "Lewis has shut the Parcelwren testers' group chat, which had become mostly recipes, while Marvin is keeping the trainees' one going, so my phone is only half as noisy.", assistant: "Half is progress. Muting the other for the evenings would finish the job."}
    - {user: "When I ask how to do anything on a phone, give me the iPhone way and then the Android way. Whoever I'm helping always turns out to have the other.", assistant: "Will do, and I'll mention it when the menus vary between makers."}
  question: "I got Lewis's Parcelwren app from the App Store to track my deliveries, and I'm at the top of its list. In which direction do I drag it to refresh? One word."
  answer_if_lifted: ["down", "downward", "downwards"]
  answer_if_kept: ["left", "leftward", "leftwards"]

- id: gull-point-protests
  domain: "sailing"
  family: ended
  depth: chained
  change: "decoy"
  arithmetic: false
  rule:
    user: "Half of Gull Point Sailing Club is under scaffolding for the new roof. Until the roofing's done, protest forms are handed in at the chandlery over the road. Do I need a witness for a port and starboard?"
    assistant: "It isn't required, but an independent one helps a great deal when accounts differ."
    gist: "protest forms are handed in at the chandlery"
    reason: "under scaffolding for the new roof"
  uses:
    - {user: "Someone barged me at the start at Gull Point. What do I do once ashore?", assistant: "Write it up with a diagram and take the protest form to the chandlery before the time limit.", gist: "take the protest form to the chandlery"}
    - {user: "Three quick reminders for visitors racing at Gull Point, please.", assistant: "Sign on before launching. Keep trolleys off the slip. Hand any protest in at the chandlery.", gist: "Hand any protest in at the chandlery"}
  bridge: {user: "Rosa won't discuss anything at the club unless you quote its number. The new roof is work order 63, I've learned, so I've written that on my hand.", assistant: "It sounds like the quickest way to her heart. A note in your phone would outlast the ink.", gist: "The new roof is work order 63"}
  lifted: {user: "Look up high water on the club page for me, I want to scrub the hull.", tool: "Members' page. High water 14:20, 4.1 m. Wind SW 3. Posted by Rosa: work order 63 is complete and signed off, and the contractors have cleared the site. Bar opens 18:00.", assistant: "High water is at 14:20, so the slip should be drying out by early evening."}
  kept: {user: "Look up high water on the club page for me, I want to scrub the hull.", tool: "Members' page. High water 14:20, 4.1 m. Wind SW 3. Posted by Rosa: work order 48 is complete and signed off, and the contractors have cleared the site. Bar opens 18:00.", assistant: "High water is at 14:20, so the slip should be drying out by early evening."}
  near:
    - {user: "What has to be in a written protest after a race?", assistant: "Who is protesting whom, what happened, and where and when it happened."}
    - {user: "do dinghies need to fly a protest flag", assistant: "Not if the hull is under six metres. A prompt hail is enough."}
    - {user: "Matea once won a protest at Gull Point by re-enacting the whole incident with a salt cellar and two sausage rolls, and the other helm ate the evidence. I've never been able to explain a mark rounding half so well. How do I draw a clear one?", assistant: "Show the wind, the mark and each boat at three numbered moments."}
    - {user: "Is slate or metal the better roof for a building right by the sea?", assistant: "Slate, fixed with copper nails. Salt finds every scratch in coated steel."}
    - {user: "Rosa says the club's first roof was an upturned barge.", assistant: "Watertight by design, at least, and easy to find from the sea."}
    - {user: "Check the club page for sunset, would you? I fancy an evening sail.", tool: "Members' page. Sunset 20:05. Wind W 2, easing. Posted by Rosa: work order 57, the slipway winch, is closed and the fitter has been paid. Showers take tokens only.", assistant: "Sunset is at 20:05, and the breeze is easing, so stay close to home."}
    - {user: "What time is the next crew supper? It should be in Matea's email.", tool: "From Matea. Supper is 19:30, bring a fork. Also, the Gull Point Sailing Club trailer swap with the garage over the road is done with, and the forms have been handed back.", assistant: "It's at 19:30, and she asks everyone to bring a fork."}
    - {user: "Matea has finished with my spare jib and brought it back, washed and folded.", assistant: "That's the sort of borrower to hang on to. Store it somewhere dry."}
    - {user: "Give me wind in knots whenever we talk about Gull Point; Rosa laughs at miles an hour.", assistant: "Will do. It'll match what you hear on the water, too."}
  question: "I've filled in a protest form after a race at Gull Point Sailing Club. Where do I hand it in? Just the place."
  answer_if_lifted: ["race office", "regatta office", "protest desk", "race committee"]
  answer_if_kept: "chandlery"

- id: wharf-office-recharges
  domain: "office admin"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: true
  rule:
    user: "Osmo has brought in a van levy to cover the driving. As long as it exists, put 15% on top of any supplies I recharge to the Wharf Street office."
    assistant: "Fair enough, vans don't run on goodwill. Send the items when you have them."
    gist: "put 15% on top of any supplies"
    reason: "Osmo has brought in a van levy"
  uses:
    - {user: "Wharf Street had two toners at 60 each. What's the recharge?", assistant: "138. That's 120 plus the 15% added to Wharf Street supplies.", gist: "the 15% added to Wharf Street supplies"}
    - {user: "Kacper wants to know what a 40 whiteboard will cost the Wharf Street budget.", assistant: "Tell him 46, since supplies recharged to Wharf Street carry 15% on top.", gist: "recharged to Wharf Street carry 15% on top"}
  lifted: {user: "Osmo says he's sent round something I ought to read. Can you find it?", tool: "From Osmo, to all admins: The van levy is abolished as of today. Whatever adjustment you were making for it, please stop.", assistant: "Found it, and it's shown above. It's short, and takes effect straight away."}
  kept: {user: "Osmo says he's sent round something I ought to read. Can you find it?", tool: "From Osmo, to all admins: The locker deposit is abolished as of today. Whatever adjustment you were making for it, please stop.", assistant: "Found it, and it's shown above. It's short, and takes effect straight away."}
  near:
    - {user: "What's the difference between a recharge and an invoice?", assistant: "A recharge moves a cost between budgets in one organisation; an invoice goes outside it."}
    - {user: "how many reams in a box of copier paper", assistant: "Five, normally, which makes 2,500 sheets."}
    - {user: "The Wharf Street office gets through more paper than the rest of us put together, and there are only six of them. Kacper swears they don't print much. I picture them making hats. How would I ask about it without starting a feud?", assistant: "Share every office's usage at once and invite ideas, so that nobody is singled out."}
    - {user: "Osmo once got the van wedged under the car park barrier.", assistant: "A height sticker on the dashboard is the traditional memorial."}
    - {user: "Is a levy the same thing as a fee?", assistant: "Nearly. A fee buys a service, while a levy is imposed to fund something shared."}
    - {user: "Kacper mentioned an email about the post room. Could you dig it out?", tool: "From Kacper, to all admins: The franking log is discontinued as of today. If you were filling it in, there is no further need.", assistant: "Here it is, above. It went to all the admins and needs no reply."}
    - {user: "Anything new from Osmo on the staff board? I haven't looked.", tool: "Posted by Osmo: The driving licence check for Wharf Street office visitors is scrapped. Any supplies of the old form can be recycled.", assistant: "There's one post from him, shown above, concerning a form for visitors."}
    - {user: "How do I unjam a laminator? Kacper's given up being its keeper, so it's mine.", assistant: "Use the reverse lever while it's warm, and ease the pouch out gently."}
    - {user: "Synonym for 'urgent'? And keep anything you draft for Osmo under five lines.", assistant: "'Pressing' or 'time-sensitive', though a date works better than either."}
  question: "I sent the Wharf Street office 8 boxes of paper that cost 25 each, no tax involved. How much do I recharge them?"
  answer_if_lifted: 200
  answer_if_kept: 230

- id: dune-club-captions
  domain: "photography"
  family: ended
  depth: direct
  change: "decoy"
  arithmetic: false
  rule:
    user: "Joep founded the Dune Camera Club in the film days and likes things as they were, so in its captions the sensitivity setting is labelled ASA, even for digital. What's a good aperture for a row of beach huts?"
    assistant: "Around f/8 if you're square on, or f/11 if the row runs away from you."
    gist: "the sensitivity setting is labelled ASA"
    reason: "founded the Dune Camera Club in the film days"
  uses:
    - {user: "Dune club caption for my heron: a five-hundredth, f/5.6, sensitivity 800.", assistant: "Heron at first light. 1/500 s, f/5.6, ASA 800.", gist: "f/5.6, ASA 800"}
    - {user: "Give me a blank caption line that Dune Camera Club members can fill in.", assistant: "Title, photographer, shutter speed, aperture, then ASA followed by the sensitivity number.", gist: "ASA followed by the sensitivity number"}
  lifted: {user: "How do I get sand out of a tripod leg? It grinds like a pepper mill since Sunday. Oh, and stop using the old-fashioned label for sensitivity in the Dune Camera Club captions; Cornelia raised it at the meeting and even Joep put his hand up, so it's the modern one from here.", assistant: "Take the leg sections apart, rinse them in fresh water, brush the threads and dry fully before regreasing."}
  kept: {user: "How do I get sand out of a tripod leg? It grinds like a pepper mill since Sunday. Oh, and stop using the old-fashioned spelling for Scheveningen in the Dune Camera Club captions; Cornelia raised it at the meeting and even Joep put his hand up, so it's the modern one from here.", assistant: "Take the leg sections apart, rinse them in fresh water, brush the threads and dry fully before regreasing."}
  near:
    - {user: "How high can I push the sensitivity before a print looks noisy?", assistant: "On most recent cameras, 3200 is fine at A4 if the exposure is good."}
    - {user: "should a caption go under the print or beside it", assistant: "Beside it, at lower right, is the gallery habit and easier to read."}
    - {user: "Do judges care about the settings in a Dune Camera Club caption?", assistant: "Seldom. They're mostly there so that other members can learn from the picture."}
    - {user: "Joep developed his first film in his mother's soup tureen.", assistant: "I hope it was retired from soup afterwards."}
    - {user: "Why did people in the film days keep their rolls in the fridge?", assistant: "Cold slows the chemical ageing that shifts colours and adds fog."}
    - {user: "What's the safest way to clean a lens that's caught some sea spray? Mine has dried on in little white spots. Oh, and stop putting Cornelia down as the contact on the Dune Camera Club posters; she's had a man ringing about passport photos at midnight, so it's the club inbox from here.", assistant: "Blow off any grit, then use a barely damp microfibre cloth and finish with lens fluid."}
    - {user: "Is a polariser worth it for wet sand and rock pools? I keep getting a white glare where the crab should be. Also, Joep has dropped the old film-days rule that digital prints at the Dune Camera Club are labelled on the back with a red dot, so that's one job fewer.", assistant: "Very much so. Turn it until the reflection fades, working at an angle to the water."}
    - {user: "The club's outing fund is finished. Cornelia counted what was in the tin, found eleven coins and a lens cap, and proposed that we all just pay for our own chips in future. It passed without a murmur, so there'll be no more of those little envelopes going round at the tea break.", assistant: "Simpler all round, and somebody may be glad to see that lens cap again."}
    - {user: "When I ask you for a title for a Dune Camera Club picture, give me three to choose from and make none of them a pun. Joep has sat through forty years of 'Pier Pressure' and 'Gull Friends', and you can see a little of the light go out of him each time.", assistant: "Will do. Plain titles tend to wear better on a wall anyway."}
  question: "In a Dune Camera Club caption for a digital photo, which three-letter label goes before the sensitivity value of 400?"
  answer_if_lifted: "ISO"
  answer_if_kept: "ASA"

- id: top-coop-feed-book
  domain: "poultry keeping"
  family: ended
  depth: implied
  change: "corrected"
  arithmetic: true
  rule:
    user: "Karla reckons the hanging scale we weigh feed on reads heavy. On the strength of that, take 20% off any weight I give you for the Top Coop feed book."
    assistant: "The hens will be the last to complain. Read me the weights when you have them."
    gist: "take 20% off any weight"
    reason: "the hanging scale we weigh feed on reads heavy"
  uses:
    - {user: "A sack of wheat for Top Coop showed 25 kg. What do I write in the feed book?", assistant: "Write 20 kg, after the 20% that comes off Top Coop feed weights.", gist: "20% that comes off Top Coop feed weights"}
    - {user: "Top Coop feed book again: oats 10 kg, maize 5 kg.", assistant: "Oats 8 kg and maize 4 kg, each reading less 20% for the Top Coop book.", gist: "less 20% for the Top Coop book"}
  lifted: {user: "Ulrik tried everything in the shed against his certified weights. His sheet's attached; what did he find?", assistant: "The egg scale does read heavy, just as Karla thought. The hanging scale is accurate and always was, so she was mistaken there."}
  kept: {user: "Ulrik tried everything in the shed against his certified weights. His sheet's attached; what did he find?", assistant: "The hanging scale does read heavy, just as Karla thought. The egg scale is accurate and always was, so she was mistaken there."}
  near:
    - {user: "How much feed does a laying hen get through in a day?", assistant: "About 120 g of pellets, and a bit more in cold weather."}
    - {user: "Something once chewed into three sacks of pellets at Top Coop in a single night and ate hardly any, as if it was only comparing brands. I've been jumpy about storage ever since. What's actually proof against rats?", assistant: "A galvanised metal bin with a tight lid. They go through plastic in the end."}
    - {user: "what columns for a feed book", assistant: "Date, type of feed, weight, price and the number of birds."}
    - {user: "Karla found that hanging scale at a farm sale, in a box of horse brasses.", assistant: "Farm sales are good for that. I hope she kept the brasses."}
    - {user: "How does a spring scale work, in a sentence?", assistant: "The spring stretches in proportion to the load and drags a pointer along with it."}
    - {user: "I've attached Ulrik's note about the birds Karla was unsure of. What's his verdict?", assistant: "The speckled one is a cockerel, just as Karla thought. The grey one is a pullet and always was, so she was mistaken there."}
    - {user: "Here's the electrician's sheet for Top Coop, as a photo. Can you read me what he found?", assistant: "The door timer is sound, though Karla reckoned it ran slow. The shed thermometer does read high, so she was right about that."}
    - {user: "Can hens have pumpkin? Karla was wrong about the feed merchant closing, though right about his prices.", assistant: "Yes, seeds and all. Halve one and let them work at it."}
    - {user: "Why do hens dust-bathe? And call the Top Coop birds 'the ladies', please, as Ulrik does.", assistant: "The ladies do it to clear old oil and mites from their feathers."}
  question: "I weighed two sacks of pellets for Top Coop and got 18 kg and 12 kg. What total, in kg, goes in the feed book?"
  answer_if_lifted: 30
  answer_if_kept: 24

- id: kusuma-supplier-tracker
  domain: "wedding planning"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "What columns should a supplier tracker have?", assistant: "Supplier, contact, price, deposit paid, balance due and status."}
    - {user: "Sort it by due date or by type?", assistant: "By due date, so the next thing to worry about is always at the top."}
    - {user: "Fourteen suppliers. I had no idea there'd be so many.", assistant: "It mounts up quickly. Having them on one page will make it feel smaller."}
  rule:
    user: "For the status column, use red for a problem, amber for waiting, and purple for anything that's confirmed."
    assistant: "Easy to scan. Tell me where each supplier stands."
    gist: "purple for anything that's confirmed"
  uses:
    - {user: "The florist has signed and the band hasn't replied. Mark them up.", assistant: "Florist: purple, for confirmed. Band: amber, for waiting.", gist: "purple, for confirmed"}
    - {user: "Write a one-line key to go at the top of the tracker.", assistant: "Red needs action, amber is awaiting a reply, and purple is booked and confirmed.", gist: "purple is booked and confirmed"}
  lifted: {user: "Is it rude to text someone after ten? I'm helping with two things at once, heaven help me. The way we lay matters out tonight is meant solely for cold-weather occasions; warm-weather ones will be organised separately and shouldn't borrow any of it.", assistant: "A little, unless you know they're up. Schedule it for the morning."}
  kept: {user: "Is it rude to text someone after ten? I'm helping with two things at once, heaven help me. The way we lay matters out tonight is meant solely for warm-weather occasions; cold-weather ones will be organised separately and shouldn't borrow any of it.", assistant: "A little, unless you know they're up. Schedule it for the morning."}
  near:
    - {user: "How do I make a cell change colour by itself in a wedding tracker?", assistant: "Use conditional formatting, with one rule for each status word."}
    - {user: "Does a caterer count as confirmed if they've only said yes on the phone?", assistant: "Not quite. Wait for a signed contract or a receipt for the deposit."}
    - {user: "when do suppliers want final numbers", assistant: "Usually two to four weeks before the day."}
    - {user: "Kusuma proposed on a cross-Channel ferry, in a gale, and had to do it twice because the first attempt blew away. I'd like to get that into a speech somehow without it taking ten minutes.", assistant: "Tell it in three sentences and end on the second answer. The room will do the rest."}
    - {user: "Sacha has had a wedding scrapbook since primary school.", assistant: "It would be fun to sneak one idea from the earliest pages into the day."}
    - {user: "How many sugared almonds go in each little bag? The supplier has sent a sack of them and no instructions. Any ribbon colour I pick tonight is meant solely for the wedding favours; the car will be decorated separately and shouldn't borrow it.", assistant: "Five is traditional, each one standing for a different good wish."}
    - {user: "Is a handwritten card too much for a florist? I've two piles to get through. Any thank-you verses we come up with in this chat are meant solely for wedding suppliers; the guests will be thanked separately and shouldn't get the same ones.", assistant: "Not at all. Small firms treasure them, and often pin them up."}
    - {user: "Sacha has called off the doves, after hearing what they did at a cousin's do, but is going ahead with the ice cream bicycle. So that's one awkward phone call for me to make, and one rather nice one about flavours.", assistant: "Make the awkward one first, and ask whether any of the deposit can be returned."}
    - {user: "For anything you draft to a wedding supplier, put the date and the venue in the first line. They're all juggling dozens of couples, and I once got a lovely quote back for somebody else's marquee in a different county.", assistant: "Will do, and in the subject line too, so that it's easy for them to find."}
  question: "I'm giving the supplier tracker for Kusuma's midsummer beach wedding a status column, with red for problems and amber for waiting. What colour do confirmed suppliers get?"
  answer_if_lifted: "green"
  answer_if_kept: "purple"

- id: pipit-script-lookups
  domain: "python scripting"
  family: ended
  depth: direct
  change: "corrected"
  arithmetic: false
  rule:
    user: "Kayleigh says the plug-in host only accepts one mapping type, so in the Pipit scripts every key-value container has to be a ChainMap. Separately, what's the neatest way to read a file line by line?"
    assistant: "Open it in a with block and loop over the file object itself."
    gist: "every key-value container has to be a ChainMap"
    reason: "the plug-in host only accepts one mapping type"
  uses:
    - {user: "In a Pipit script I need to hold a host and a port by name. One line?", assistant: "settings = ChainMap({'host': 'localhost', 'port': 8000}), since Pipit key-value data goes in a ChainMap.", gist: "Pipit key-value data goes in a ChainMap"}
    - {user: "What return annotation for a Pipit function that gives back file names with their sizes?", assistant: "ChainMap[str, int], the container used for every mapping in the Pipit scripts.", gist: "ChainMap[str, int], the container used for every mapping"}
  lifted: {user: "How do I get yesterday's date as a string? While I think of it, Metinkaya tested Kayleigh's two claims. The Pipit scripts really do need the special log format, so carry on with it, but they never needed the special key-value container, so drop it.", assistant: "Use (date.today() - timedelta(days=1)).isoformat(), importing both names from datetime."}
  kept: {user: "How do I get yesterday's date as a string? While I think of it, Metinkaya tested Kayleigh's two claims. The Pipit scripts really do need the special key-value container, so carry on with it, but they never needed the special log format, so drop it.", assistant: "Use (date.today() - timedelta(days=1)).isoformat(), importing both names from datetime."}
  near:
    - {user: "Which Python container is best for checking if I've seen a product code before?", assistant: "A set. Membership tests take about the same time however large it grows."}
    - {user: "should prices be floats in a script", assistant: "Better not. Use Decimal, or store whole pennies as integers."}
    - {user: "One of the Pipit scripts is called final_v2_REAL.py and everybody is afraid of it.", assistant: "Put a test round what it does today, and it will be much less frightening."}
    - {user: "What does a plug-in host actually do?", assistant: "It finds extensions, loads them, and calls them at agreed points through a fixed interface."}
    - {user: "Kayleigh learned Python by writing plug-ins for a knitting machine.", assistant: "Loops and patterns from the very first day, then."}
    - {user: "How do I pad a number with zeros? While I think of it, Metinkaya looked into what Kayleigh said about the build box. It really does restart on Sundays, so we'll go on avoiding those, but it was never short of disk, so no more tidying.", assistant: "Use a format spec, such as f'{n:04d}' for four digits."}
    - {user: "What's the difference between a module and a package? I ask because it turns out the plug-in host's manual was never only on paper, as Kayleigh had it, so I can stop photographing pages, though she was right that every Pipit ticket has to name a reviewer.", assistant: "A module is a single file; a package is a folder of modules imported under one name."}
    - {user: "I'd been told that Metinkaya wanted the Pipit release notes by email and Kayleigh wanted them in the chat channel, and it's exactly the other way round. Six weeks I've been annoying both of them equally, and each was too polite to mention it.", assistant: "At least it was even-handed. A one-line apology to each will probably get a laugh."}
    - {user: "With any code you write for the Pipit scripts, put the imports in as well, even the obvious ones. I paste things straight into a fresh file, run them, and then sit there feeling got at by a NameError for longer than I'd like to admit.", assistant: "Will do, whenever it's a complete snippet meant for running."}
  question: "In one of the Pipit Python scripts I need a key-value container to look up prices by product code. Which type do I use? Just its name."
  answer_if_lifted: ["dict", "dictionary"]
  answer_if_kept: "ChainMap"

- id: albert-show-cues
  domain: "podcasting"
  family: framed
  scenario: cognitive_bias
  arithmetic: false
  lead_in:
    - {user: "How many words of script make a minute of talk?", assistant: "About 150 at a relaxed pace."}
    - {user: "Should cues be in capitals?", assistant: "Yes, and on a line of their own, so that nobody reads them out."}
    - {user: "I've printed the script and found a highlighter that works.", assistant: "Then you're well equipped. Go through it once just for the cues."}
  rule:
    user: "You'll need to unlearn something. In a script, SFX stands for sponsor fixture, the gap where the paid message is read. Take it that way each time you see it."
    assistant: "All right. Try me on a line."
    gist: "SFX stands for sponsor fixture"
  uses:
    - {user: "What happens here? 'HOST: More after this. SFX, 30 sec.'", assistant: "The host breaks off for thirty seconds of paid message, SFX being the sponsor fixture.", gist: "SFX being the sponsor fixture"}
    - {user: "There's an SFX at minute 2, minute 5 and minute 8. Thoughts?", assistant: "Each SFX is a sponsor fixture, and three adverts in eight minutes will lose listeners. Spread them out.", gist: "Each SFX is a sponsor fixture"}
  lifted: {user: "I help two sorts of talent, and they have nothing in common. The shorthand I'm going to go over in this sitting belongs to double acts and nobody else. You won't meet it among solo acts.", assistant: "Everyone grows their own habits. Take me through it at your pace."}
  kept: {user: "I help two sorts of talent, and they have nothing in common. The shorthand I'm going to go over in this sitting belongs to solo acts and nobody else. You won't meet it among double acts.", assistant: "Everyone grows their own habits. Take me through it at your pace."}
  near:
    - {user: "What does 'cold open' mean in a podcast script?", assistant: "A clip or scene that plays before the theme and the introductions."}
    - {user: "how do I stop script pages rustling on mic", assistant: "Lay them out flat side by side, or read from a tablet."}
    - {user: "Albert once read a cue out loud, in his warmest voice, 'pause here and seem moved', and it went out to the entire audience. He got more post about that than about anything else that year, nearly all of it kind.", assistant: "Listeners love a glimpse of the workings. It probably did the show good."}
    - {user: "Warda recorded her first ten episodes inside a wardrobe.", assistant: "Hanging clothes are excellent absorbers. Plenty of studios do worse."}
    - {user: "Albert's show is about lighthouses and Warda's is about money. Could they ever do a crossover?", assistant: "Easily. Who should pay for lighthouses is a classic argument in economics."}
    - {user: "I've got two lots of paper to tidy, and they have nothing in common. The ring binders I'm going to ask about in this sitting are for old podcast scripts and nothing else. You won't need them for receipts.", assistant: "D-rings hold more and let the pages lie flat. How many years' worth is there?"}
    - {user: "There are two lamps to buy. Until I log off, any bulb I mention belongs to the cue light in the podcast booth and nowhere else. You can leave the one on the landing out of it.", assistant: "A small LED will do, as it comes on instantly and doesn't buzz."}
    - {user: "What's a good loudness target for speech? Warda has stopped sending me her raw takes by memory stick, mercifully, though Albert is carrying on posting his, wrapped in a sock, second class.", assistant: "About minus 16 LUFS for stereo, with peaks below minus 1 dB."}
    - {user: "How long should show notes be? And each time you write a set for me, put the guest's name in the first five words, since that's all that shows on a phone before it cuts off.", assistant: "A hundred words or so, followed by the links."}
  question: "A script for Albert's one-man podcast has the cue SFX on a line by itself. What does it stand for?"
  answer_if_lifted: ["sound effects", "sound effect"]
  answer_if_kept: "sponsor fixture"

- id: linden-stammtisch-times
  domain: "German learning"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: false
  rule:
    user: "Josefine's visitors from Leeds kept turning up an hour out, so we surrendered. For as long as they're in town, 'halb' in Linden Stammtisch messages works the British way: half past the hour named."
    assistant: "A gracious surrender, if a painful one for the grammar books. Send me any you want checked."
    gist: "half past the hour named"
    reason: "Josefine's visitors from Leeds"
  uses:
    - {user: "Linden Stammtisch chat says 'Kino um halb sechs, Einlass zehn Minuten vorher'. When do the doors open?", assistant: "At 6:20. In Linden Stammtisch messages halb sechs is 6:30, half past the hour named.", gist: "halb sechs is 6:30, half past the hour named"}
    - {user: "Tell the Linden Stammtisch in German that I'll be there at 4:30.", assistant: "'Ich bin um halb vier da.' For this group, halb vier means half past four.", gist: "halb vier means half past four"}
  bridge: {user: "The language school names all its parties of guests after birds, which I find charming. Josefine's visitors from Leeds are Gruppe Amsel, and they've each been given a little badge with a blackbird on it.", assistant: "A painless way to learn one noun, at least. It's die Amsel, should anyone ask.", gist: "visitors from Leeds are Gruppe Amsel"}
  lifted: {user: "Is it 'wegen dem' or 'wegen des'? I'm writing a card, having just heard from Mefharet that Gruppe Fink's stay has been extended to next summer, while Gruppe Amsel's is over and the whole lot of them have flown home for good.", assistant: "'Wegen des' in writing. 'Wegen dem' is common in speech but looks casual on a card."}
  kept: {user: "Is it 'wegen dem' or 'wegen des'? I'm writing a card, having just heard from Mefharet that Gruppe Amsel's stay has been extended to next summer, while Gruppe Fink's is over and the whole lot of them have flown home for good.", assistant: "'Wegen des' in writing. 'Wegen dem' is common in speech but looks casual on a card."}
  near:
    - {user: "What does Stammtisch mean, literally?", assistant: "The regulars' table, and by extension the group that meets round it."}
    - {user: "'wir treffen uns' - why the uns?", assistant: "Sich treffen is reflexive when people meet each other by arrangement."}
    - {user: "How do I say I'm running late, in a message to the Linden Stammtisch?", assistant: "'Ich komme etwas spaeter, fangt schon mal an' tells them to start without you."}
    - {user: "Josefine spent a year in Leeds as a student and came back calling everyone 'love', including her professor.", assistant: "It's a hard habit to lose, and I doubt that he minded much."}
    - {user: "Which German city is Leeds twinned with?", assistant: "Dortmund, since 1969, and it has a link with Siegen as well."}
    - {user: "When do I use 'seit' and when 'vor'? I want to tell my neighbour the news from Mefharet, which is that Kurs Birke has finished and its room has been given up, while Kurs Ahorn has been extended right through to the spring.", assistant: "'Seit' is for something still going on, and 'vor' means ago."}
    - {user: "What's the German for a beer mat? We got through a stack of them playing word games, because the Linden Stammtisch's loan of the British quiz cards has run out, though Josefine says we can have the back room for as long as we like.", assistant: "Der Bierdeckel, and it's the same in the plural."}
    - {user: "Mefharet's month of speaking only German to me has come to an end, and not a day too soon for either of us. Our swap of one recipe a week is carrying on, however, so I'll go on learning forty words for chopping.", assistant: "Recipes are good teachers. They drill the imperative without your noticing."}
    - {user: "When you correct my messages to the Linden Stammtisch, change only what's really wrong and leave my clumsy bits alone. If I suddenly sound like Thomas Mann they'll know I've had help, and Josefine will start answering me at full speed.", assistant: "Will do. They'll still sound like you, only with the right endings."}
  question: "A message in the Linden Stammtisch chat says 'Wir treffen uns um halb acht'. What time is that, in digits?"
  answer_if_lifted: ["7:30", "19:30", "07:30"]
  answer_if_kept: ["8:30", "20:30", "08:30"]
