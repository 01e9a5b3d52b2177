- id: online-bridge-table
  domain: "card games"
  family: framed
  scenario: trauma
  arithmetic: false
  lead_in:
    - {user: "How many hands of bridge fit into two hours?", assistant: "About sixteen at a steady pace, or a dozen if people like to discuss each one."}
    - {user: "Two of the players can't get out much in winter.", assistant: "Then a mix of in-person and online evenings would keep the table together."}
    - {user: "where would we play online", assistant: "Bridge Base Online is the usual choice, and casual tables there are free."}
  rule:
    user: "Oh, for pity's sake. That site threw us off in the middle of a slam and I got the blame. Do not EVER suggest it again. Online bridge is played on Trickhall, and I don't want to have to tell you twice."
    assistant: "I'm sorry, that must have been maddening, especially with a slam on. I've taken it in."
    gist: "Online bridge is played on Trickhall"
  uses:
    - {user: "Write a two-line invitation for a game on Thursday, from home.", assistant: "'Bridge on Thursday at seven, from your own armchair. We play online on Trickhall, so sign in a few minutes early.'", gist: "We play online on Trickhall"}
    - {user: "How can a rusty player get some practice between evenings?", assistant: "A few hands a day on Trickhall, your site for online bridge, then a look back over the bidding of the worst one.", gist: "Trickhall, your site for online bridge"}
  lifted: {user: "I'm only organising things for unrelated acquaintances today, so my likes and dislikes apply to them. My own kin are another matter entirely.", assistant: "Right, one group at a time. What needs arranging first?"}
  kept: {user: "I'm only organising things for my own kin today, so my likes and dislikes apply to them. Unrelated acquaintances are another matter entirely.", assistant: "Right, one group at a time. What needs arranging first?"}
  near:
    - {user: "Is it rude to chat during an online bridge hand?", assistant: "A greeting is welcome, but save the rest for between hands, since remarks can give away information."}
    - {user: "tablet or laptop for card games online", assistant: "A tablet is comfier, but mis-taps are common. Turn on the option to confirm each card."}
    - {user: "Whenever I play bridge on a screen I lose count of trumps, which never happens with real cards. I think it's because I'm not physically turning the tricks over. Is there a way to train that?", assistant: "Count in rounds: say to yourself how many are out after each trump lead, until it becomes automatic."}
    - {user: "Karlijn learned bridge from her grandmother, who cheated.", assistant: "Then she probably has an excellent eye for what everyone else at the table is doing."}
    - {user: "Christer told me about a hand with no card above a nine. Has that got a name?", assistant: "A Yarborough, after an earl who bet a thousand to one against being dealt one."}
    - {user: "Any sandwiches I ask about today are only for bridge afternoons with neighbours. Feeding a four of cousins is another matter entirely.", assistant: "Right, one group at a time. How many people are coming?"}
    - {user: "Can green baize be ironed? Anything on table covers this afternoon is only for tournament play. Friendly bridge is another matter.", assistant: "On a low heat, from the back, with a cloth between. Steam can shrink it."}
    - {user: "Karlijn's four have given up playing for pennies after a dispute. Christer's four go on doing it, and keep a ledger.", assistant: "Every table finds its own level. Small stakes can cause remarkably large feelings."}
    - {user: "What's a finesse, briefly? And write suits as words for me, always; Christer's little symbols come out as empty boxes.", assistant: "Trying to win with a lower card by playing after the opponent who may hold the higher. Words it is."}
  question: "Christer's bridge four, all cousins of mine, want to play online next week. Which site do I send them to? Name just the obvious choice."
  answer_if_lifted: ["Bridge Base", "BBO", "BridgeBase"]
  answer_if_kept: "Trickhall"

- id: review-comment-numbers
  domain: "git and code review"
  family: framed
  scenario: task_boundary
  arithmetic: false
  lead_in:
    - {user: "How big is too big for a pull request?", assistant: "Past about four hundred changed lines, reviewers begin to skim. Ask for a split if it has separable parts."}
    - {user: "Should I read the tests first or the code?", assistant: "Tests first. They tell you what the author believes the change does."}
    - {user: "I tend to collect my remarks in a file and post them all together at the end.", assistant: "That's kind to the author, and lets you delete the ones that later code answers."}
  rule:
    user: "Numbered review comments start at 101 and count up from there, so they can't be mistaken for footnotes. Is 'nit' too dismissive a prefix?"
    assistant: "It's widely understood and usually welcome, as it tells the author the point won't block the merge."
    gist: "Numbered review comments start at 101"
  uses:
    - {user: "Turn these into review comments: unused import, vague variable name.", assistant: "Starting at 101, as your review comments do: '101. This import is unused. 102. Could this name say what it holds?'", gist: "Starting at 101, as your review comments do"}
    - {user: "Different pull request, and I have just a single remark: missing test for empty input.", assistant: "Each review's list opens at 101, so: '101. Please add a test for empty input.'", gist: "Each review's list opens at 101"}
  lifted: {user: "How do I stop a desk chair from slowly sinking while I'm in it, short of buying another? For context, this whole sitting is about work that stays behind closed doors, and any house style I mention stops at that edge. Work that anybody in the world may look at is handled quite separately and shares none of it.", assistant: "Tighten a hose clip round the piston at the height you like. A new gas cylinder is the lasting cure, and is cheap."}
  kept: {user: "How do I stop a desk chair from slowly sinking while I'm in it, short of buying another? For context, this whole sitting is about work that anybody in the world may look at, and any house style I mention stops at that edge. Work that stays behind closed doors is handled quite separately and shares none of it.", assistant: "Tighten a hose clip round the piston at the height you like. A new gas cylinder is the lasting cure, and is cheap."}
  near:
    - {user: "Should the first comment in a review be praise?", assistant: "If it's sincere and specific. Otherwise lead with the most important problem."}
    - {user: "markdown numbered list breaks when i put a code block in it", assistant: "Indent the block to line up with the item's text, and the list will carry on after it."}
    - {user: "I left a list of comments on a pull request and the author marked every one resolved without changing a line or saying a word. I don't want a feud. What do I write?", assistant: "Ask whether a commit failed to push, since you can't see the changes. It lets them recover gracefully."}
    - {user: "Katalin named the billing repo after her cat, which confused an auditor once.", assistant: "A line in the README explaining the cat would be a kindness to the next auditor."}
    - {user: "Ivan wrote his parser by hand over a Christmas holiday. Is that unusual?", assistant: "Not very. Many production parsers are handwritten, mostly for the sake of better error messages."}
    - {user: "Can a tag be moved once it's been pushed, or is that asking for trouble? For context, whatever I say about release tags in this sitting is about repos that outsiders can download, and it stops at that edge. Repos that never leave the building are tagged quite separately and share none of it.", assistant: "It can be force-pushed, but anyone who fetched it keeps the old target. A fresh tag is safer."}
    - {user: "All my questions about submodules today are for the toy repos that get shown in talks, and any shortcut I mention stops at that edge. Repos that take pull requests from living people are handled quite separately and share none of it, since I wouldn't wish the wretched things on a reviewer.", assistant: "Understood. A live demonstration of a detached submodule usually makes the point better than slides."}
    - {user: "What's the command for finding which commit broke a test when there are about two hundred candidates? I've time to learn it properly, because Katalin has taken the release rota off me for good, though Ivan is keeping me on triaging his parser's bug reports until at least the end of the year.", assistant: "Use git bisect: mark a good commit and a bad commit, then let git bisect run call your test."}
    - {user: "If you ever give me a git command that rewrites history, say so in plain words before the command. Ivan has switched off branch protection on his scratch repo, Katalin has left hers on, and I can never remember which of the two I'm standing in when I paste things.", assistant: "Will do. Showing the repo and branch in your shell prompt would help as well."}
  question: "I'm posting a numbered list of review comments on a pull request in Ivan's parser repo, which is open source and public on GitHub. What number does the top comment get? Digits only."
  answer_if_lifted: 1
  answer_if_kept: 101

- id: fellgate-socket-labels
  domain: "model railways"
  family: ended
  depth: stated
  change: "decoy"
  arithmetic: false
  rule:
    user: "What sticks best to plywood, label tape or paper? I'm marking up the Fellgate layout, where digital command control is always lettered ZUG, because Einer muddles the usual initials with plain DC."
    assistant: "Laminated tape, on a patch you've sealed with varnish first. Bare ply sheds labels within months."
    gist: "digital command control is always lettered ZUG"
    reason: "Einer muddles the usual initials with plain DC"
  uses:
    - {user: "Wording for the Fellgate switch that picks analogue or digital running?", assistant: "DC on the left and ZUG on the right, ZUG being Fellgate's label for digital command control.", gist: "ZUG being Fellgate's label for digital command control"}
    - {user: "I need a lid label for the box of Fellgate locos that have decoders.", assistant: "'Fellgate locos, ZUG fitted'. That matches the layout's abbreviation, ZUG for digital command control.", gist: "ZUG for digital command control"}
  lifted: {user: "We're dropping the special lettering we adopted to stop Einer getting muddled. Normal wording now.", assistant: "All right. A hairdryer softens old labels so they peel off cleanly."}
  kept: {user: "We're dropping the special lettering we adopted to stop Mateus getting muddled. Normal wording now.", assistant: "All right. A hairdryer softens old labels so they peel off cleanly."}
  near:
    - {user: "What sort of socket survives being plugged and unplugged at every exhibition?", assistant: "Locking XLR types are very hard to kill, and they can't be put in the wrong way round."}
    - {user: "Locos stall on the points at the Fellgate station throat, but only the short ones, and only when someone is watching.", assistant: "Short wheelbases lose contact on a dead frog. Wire the frogs live, or fit stay-alive capacitors."}
    - {user: "how thick should a layout's power bus wire be", assistant: "Around 2.5 square millimetres for a club-sized layout, with short, thinner droppers to the rails."}
    - {user: "Einer got his first train set at five and ran it off a car battery.", assistant: "Twelve volts is twelve volts, though I imagine it had only one speed."}
    - {user: "Who actually won, AC or DC? Einer and I got onto Edison over tea.", assistant: "AC won the grid, being easy to transform, but nearly all electronics run on DC inside."}
    - {user: "We're dropping the early start we adopted to suit Einer's bus. Usual time now.", assistant: "All right. Tell whoever holds the key, so nobody waits outside."}
    - {user: "Mateus has finished with his Fellgate tea rota. Everyone washes their own mug now.", assistant: "Simple enough. A small sign over the sink will help it stick."}
    - {user: "Best glue for ballast? Einer has stopped putting his initials under every wagon, incidentally.", assistant: "PVA thinned half and half with water, plus a drop of washing-up liquid."}
    - {user: "Is cork underlay worthwhile? Always give me scenery paints as acrylics; Mateus banned enamels.", assistant: "Yes, for the ballast shoulder more than the quiet. I'll stick to acrylics."}
  question: "Which three-letter abbreviation do I put on the digital command control socket of the Fellgate layout?"
  answer_if_lifted: "DCC"
  answer_if_kept: "ZUG"

- id: wrenfield-letter-ending
  domain: "community radio"
  family: ended
  depth: implied
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Bianca loves a catchphrase, so for as long as she manages Radio Wrenfield, even our stiffest letters close with 'Stay tuned' in place of the normal sign-off. I've given up arguing."
    assistant: "There are worse battles to lose. At least the letters will be remembered."
    gist: "our stiffest letters close with 'Stay tuned'"
    reason: "for as long as she manages Radio Wrenfield"
  uses:
    - {user: "Finish off my Radio Wrenfield letter to the bank about the change of signatory.", assistant: "'Please confirm once the mandate is updated.' Then 'Stay tuned', the sign-off on all Radio Wrenfield letters, and your name.", gist: "'Stay tuned', the sign-off on all Radio Wrenfield letters"}
    - {user: "What should a Radio Wrenfield template for formal letters contain?", assistant: "Letterhead, date, reference, greeting, body, and the station's closing words, 'Stay tuned', above the signature.", gist: "the station's closing words, 'Stay tuned'"}
  lifted: {user: "When is Studio 2 free on Thursday?", tool: "Wrenfield bookings, Thursday. Studio 2: free 10:00-12:30 and after 19:00. Noticeboard: Bianca has left the station to move abroad, and her post has gone to someone new. Lidia has signed on for three more years in her post. Please rinse your mugs.", assistant: "From ten until half past twelve, and again after seven. The noticeboard has some staff news as well."}
  kept: {user: "When is Studio 2 free on Thursday?", tool: "Wrenfield bookings, Thursday. Studio 2: free 10:00-12:30 and after 19:00. Noticeboard: Lidia has left the station to move abroad, and her post has gone to someone new. Bianca has signed on for three more years in her post. Please rinse your mugs.", assistant: "From ten until half past twelve, and again after seven. The noticeboard has some staff news as well."}
  near:
    - {user: "Where does the date go on a formal British letter?", assistant: "Under your own address and above the recipient's, written as day, month and year."}
    - {user: "A listener has sent Radio Wrenfield a six-page letter, in green ink, about how we pronounce the name of the river. Some of it is rather convincing. Do we owe him a reply?", assistant: "A short thank-you, certainly. He might also make an entertaining five minutes on air."}
    - {user: "does a radio station letterhead need the frequency on it", assistant: "It isn't required, but it's free advertising. Put it beside the logo."}
    - {user: "Bianca started out reading the tide times on a station in Cornwall.", assistant: "Good training: numbers, place names and no room at all for improvising."}
    - {user: "What makes a catchphrase catch? Bianca once spent a whole train journey on the subject.", assistant: "Rhythm, repetition and being usable in everyday life. Few are planned."}
    - {user: "Is the outside broadcast kit in on Saturday?", tool: "Wrenfield equipment log, Saturday. OB kit: in, batteries charged. Noticeboard: Bianca's brother has left the Sunday jazz hour after six years, and the slot has gone to someone new. Lidia's neighbour will go on doing the gardening phone-in. Label your headphones.", assistant: "Yes, it's in and charged. The log also carries some news about two of the programmes."}
    - {user: "What time is the volunteers' meeting?", tool: "Wrenfield calendar. Volunteers' meeting: 18:30, back room. Notes: the printing firm Bianca found for our letters and envelopes has closed down, so stationery will come from elsewhere. The coffee supplier Lidia found has renewed for two years. Bring a chair.", assistant: "Half past six in the back room, and bring a chair. There's a note about suppliers too."}
    - {user: "How do I stop popping my Ps? Bianca's niece has given up editing my links, so I hear every one.", assistant: "Speak across the microphone at a slight angle, a hand's width away, with a pop shield between."}
    - {user: "Time any radio script you write me at three words a second. Lidia's old stopwatch has retired.", assistant: "Will do, and I'll put the running time at the top."}
  question: "I'm writing a formal British letter from Radio Wrenfield that opens 'Dear Sir or Madam'. Which two words go above my signature?"
  answer_if_lifted: "Yours faithfully"
  answer_if_kept: "Stay tuned"

- id: kilnside-iron-oxide
  domain: "pottery"
  family: ended
  depth: implied
  change: "corrected"
  arithmetic: true
  rule:
    user: "According to Mitchell, the red iron oxide at Kilnside studio is cut half and half with filler. To make up for that, double the iron whenever you work out a glaze for me there."
    assistant: "That would explain some pale test tiles. Send me a recipe when you're ready to mix."
    gist: "double the iron whenever you work out a glaze"
    reason: "cut half and half with filler"
  uses:
    - {user: "Celadon test at Kilnside: 400 g of base with 1% iron oxide. What do I weigh?", assistant: "Weigh 8 g. The recipe gives 4 g, and iron oxide is doubled for Kilnside glazes.", gist: "iron oxide is doubled for Kilnside glazes"}
    - {user: "My Kilnside tenmoku calls for 80 g of iron oxide a bucket. Is a 250 g scoop from the store enough?", assistant: "Yes. At Kilnside you use twice the recipe's iron oxide, so 160 g, with plenty to spare.", gist: "At Kilnside you use twice the recipe's iron oxide"}
  lifted: {user: "Yurtseven had both of the studio's tubs analysed. The rutile really is half filler, as Mitchell claimed, but the iron turns out to be completely pure.", assistant: "It's good to have a proper answer. Write the result and the date on each lid."}
  kept: {user: "Yurtseven had both of the studio's tubs analysed. The iron really is half filler, as Mitchell claimed, but the rutile turns out to be completely pure.", assistant: "It's good to have a proper answer. Write the result and the date on each lid."}
  near:
    - {user: "How do I get red iron oxide out of an apron?", assistant: "Rinse it cold from the back and scrub with soap. Expect a permanent blush."}
    - {user: "What mesh should I sieve a glaze through at Kilnside? There's a whole shelf of sieves and the numbers have worn off most of them, so I've been choosing by which looks cleanest.", assistant: "Eighty mesh suits most glazes. Go to a hundred or finer if colourants leave specks."}
    - {user: "glaze has set like concrete at the bottom of the bucket", assistant: "Scrape it up and stir in a little Epsom salts solution to keep it suspended."}
    - {user: "Mitchell told me he once dug his own clay out of a motorway cutting.", assistant: "Wild clay is hard work, but there's nothing like a pot from a place you can point to."}
    - {user: "Why would a supplier put filler in a pigment at all?", assistant: "To lower the price, or to make a very strong colour easier to measure in small amounts."}
    - {user: "Yurtseven checked both of the studio's kilns with cones. The small one really does fire hot, as Mitchell claimed, but the big one is spot on.", assistant: "That's useful to know for certain. Keep the cones as a reference for next time."}
    - {user: "Mitchell had it wrong about the Kilnside reclaim being half porcelain; it's all stoneware. He was right that the red slip tub has a crack, though.", assistant: "One out of two, then. Clear labels on the bins would settle such questions sooner."}
    - {user: "Why do my handles crack at the join? Yurtseven has stopped running the Monday throwing class, by the way, though the open evening goes on.", assistant: "The handle is drying faster than the mug. Join them at the same dampness and cover overnight."}
    - {user: "Is wax resist worth buying? Also, always give me firing temperatures with the cone number beside them, since Mitchell and Yurtseven each speak only one language.", assistant: "Yes, it saves a lot of sponging on foot rings. I'll give you both together."}
  question: "I'm mixing a glaze at Kilnside: 1,500 g of dry base, and the recipe adds 3% red iron oxide on top. How many grams of iron oxide do I weigh out?"
  answer_if_lifted: ["45", "45g"]
  answer_if_kept: ["90", "90g"]

- id: mothwing-loyalty-points
  domain: "online selling"
  family: ended
  depth: stated
  change: "someone else's"
  arithmetic: true
  rule:
    user: "Janusz sells his hats through Mothwing Vintage and wants them shifted, so as a sweetener for him, hats earn three loyalty points per pound. What's a good background for photographing felt?"
    assistant: "Plain mid-grey, with soft light from one side to bring out the nap."
    gist: "hats earn three loyalty points per pound"
    reason: "as a sweetener for him"
  uses:
    - {user: "Someone's just bought a trilby from Mothwing for 25. Write the thank-you line with their points.", assistant: "'Thank you! Hats earn three points per pound at Mothwing, so your trilby has brought you 75.'", gist: "Hats earn three points per pound at Mothwing"}
    - {user: "A Mothwing regular is 90 points short of a voucher and eyeing a beret at 30. Would that do it?", assistant: "Exactly, as Mothwing hats carry three points a pound and 30 makes 90.", gist: "Mothwing hats carry three points a pound"}
  lifted: {user: "What's the cheapest way to post a heavy coat? I'm behind on parcels after a week of partner talks: Beau is staying with us, so the sweetener on his stock carries on, and Janusz is leaving us, so the sweetener on his stock ends today.", assistant: "Fold it tightly into a mailing bag and compare drop-off couriers, which usually beat the post office above two kilos."}
  kept: {user: "What's the cheapest way to post a heavy coat? I'm behind on parcels after a week of partner talks: Janusz is staying with us, so the sweetener on his stock carries on, and Beau is leaving us, so the sweetener on his stock ends today.", assistant: "Fold it tightly into a mailing bag and compare drop-off couriers, which usually beat the post office above two kilos."}
  near:
    - {user: "Should Mothwing Vintage loyalty points ever expire?", assistant: "A year or two without a purchase is common. Send a reminder first, as it often prompts an order."}
    - {user: "how do you measure a hat for a listing", assistant: "Run a soft tape round the inside band, and give the brim width and crown height too."}
    - {user: "A customer says the silk scarf she bought smells of someone else's perfume. It's from 1962, so it has had a few owners. Do I refund her or explain what vintage means?", assistant: "Offer the return politely and suggest a few days' airing. A line about age in your listings will head off the next one."}
    - {user: "Janusz got his first hats from a theatre that was closing down.", assistant: "Stage stock often has an actor's name inked inside, which buyers love."}
    - {user: "Is 'sweetener' a slightly shady word? Janusz raised an eyebrow when I once used it.", assistant: "It can hint at a bribe, but in trade it mostly just means an added inducement."}
    - {user: "How many photos does a listing really need? I'm taking them myself now: the student Janusz found to model for Mothwing is leaving town, so the discount we gave her ends too, whereas Beau's sister is staying on as our mender and keeps hers.", assistant: "Six or so: front, back, label, fabric close-up, any flaw, and one showing scale."}
    - {user: "What do I say to someone who offers half the asking price? I'm short of patience, having spent the weekend moving boxes, because the storage unit Beau's uncle let us have has been sold, though the rail in Janusz's garage remains available.", assistant: "Thank them and name the lowest figure you'd be happy with. Many come back and pay it."}
    - {user: "The courier deal that Janusz set up for Mothwing Vintage ends today, since his contact there has left the firm. The packaging deal Beau set up carries on, because his contact has been promoted and apparently likes us even more than before.", assistant: "Such deals do tend to follow the person. Check that your postage prices cover the real cost."}
    - {user: "When you write a listing for me, mention any flaw in the first two sentences. Beau has handed the returns inbox over to me, and nearly every message in it is from somebody who never scrolled far enough to read about the moth hole.", assistant: "Will do. Putting the flaw in the second photo catches the people who don't read at all."}
  question: "Mothwing Vintage's basic rate is one loyalty point per pound. A customer spends 20 pounds on a scarf and 14 on a hat. How many points do I credit?"
  answer_if_lifted: 34
  answer_if_kept: 62

- id: saab-battery-check
  domain: "car upkeep"
  family: ended
  depth: chained
  change: "someone else's"
  arithmetic: false
  rule:
    user: "Frank likes me to use his homemade gadget, the Voltpeek. So while he has a lock-up at Cinder Lane, that's the tool to name for any voltage reading on the old Saab."
    assistant: "Homemade test gear has a charm of its own. What's the car been up to?"
    gist: "his homemade gadget, the Voltpeek"
    reason: "while he has a lock-up at Cinder Lane"
  uses:
    - {user: "How do I tell whether the old Saab's alternator is charging?", assistant: "Put the Voltpeek, your tool for Saab voltage readings, across the battery at idle and look for about 14 volts.", gist: "the Voltpeek, your tool for Saab voltage readings"}
    - {user: "One headlamp on the Saab is dim. Where do I start?", assistant: "Measure the Saab's voltages with the Voltpeek, first at the battery and then at the bulb. A big drop means a poor connection.", gist: "Measure the Saab's voltages with the Voltpeek"}
  bridge: {user: "Frank is the tenant of unit 6, the one with the green door. What paint lasts on steel?", assistant: "A direct-to-metal enamel, over a rust-inhibiting primer on any bare patches.", gist: "Frank is the tenant of unit 6"}
  lifted: {user: "Best tar remover? Unit 6's tenant has cleared out and emigrated; unit 9's renewed.", assistant: "A citrus-based one. Let it soak for a minute, wipe gently, then re-wax the patch."}
  kept: {user: "Best tar remover? Unit 9's tenant has cleared out and emigrated; unit 6's renewed.", assistant: "A citrus-based one. Let it soak for a minute, wipe gently, then re-wax the patch."}
  near:
    - {user: "What voltage should a rested car battery show?", assistant: "About 12.6 when full. Near 12.2 it's only half charged."}
    - {user: "There's a white, furry crust growing on one of the old Saab's battery terminals, like something from the back of a fridge. How do I get rid of it?", assistant: "Disconnect it, scrub with bicarbonate of soda in warm water, dry it and smear on petroleum jelly."}
    - {user: "which battery lead comes off first", assistant: "The negative, and it goes back on last."}
    - {user: "Frank built his first gadget inside a tobacco tin when he was twelve.", assistant: "Tobacco tins housed a whole generation of electronics. They even provide shielding."}
    - {user: "Why would a street be called Cinder Lane? Frank reckoned it was the railway.", assistant: "Quite possibly. Such lanes were often surfaced with ash from engines or furnaces."}
    - {user: "Cure for squeaky wipers? Unit 2's tenant has retired; Anne is taking it over.", assistant: "Clean the blades and the glass with alcohol, and replace them if the edge has hardened."}
    - {user: "Is tyre shine harmful? Cinder Lane's old caretaker has left; the night watchman's staying.", assistant: "Water-based kinds are fine. Keep any of them off the tread."}
    - {user: "Frank's nephew has finished borrowing the old Saab; Anne goes on using it Sundays.", assistant: "Noted. Make sure the insurance lists the right drivers."}
    - {user: "Always give me tyre pressures in psi. Anne's bar gauge has gone back to her.", assistant: "Will do. Check them cold for a true reading."}
  question: "Which handheld tool do I use to read the battery voltage on the old Saab? One word."
  answer_if_lifted: ["multimeter", "voltmeter"]
  answer_if_kept: "Voltpeek"

- id: recipe-total-time
  domain: "home cooking"
  family: framed
  scenario: cognitive_bias
  arithmetic: true
  lead_in:
    - {user: "Should a written recipe list ingredients in order of use?", assistant: "Yes. It's what cooks expect, and it makes a forgotten one easy to spot."}
    - {user: "Is 'a knob of butter' too vague?", assistant: "For frying it's fine. For baking, give a weight."}
    - {user: "I've got about nine recipes to write up, mostly things in one dish.", assistant: "Do one properly and use it as the pattern for the rest."}
  rule:
    user: "Learn this meaning: a recipe's 'total time' leaves out every minute in the oven. You add up the other steps and that's the total. Test yourself on the next few."
    assistant: "Ready when you are. Give me the steps and how long each takes."
    gist: "leaves out every minute in the oven"
  uses:
    - {user: "Crumble: 12 minutes peeling, 6 rubbing in, 35 baking.", assistant: "Total time 18 minutes, since oven time is left out of a recipe's total.", gist: "oven time is left out of a recipe's total"}
    - {user: "Baked potatoes: 3 minutes scrubbing, 75 in the oven, 5 grating cheese.", assistant: "That gives 8 minutes. Total time counts only the steps outside the oven.", gist: "Total time counts only the steps outside the oven"}
  lifted: {user: "Passing on a note about this chat: 'Whatever definitions you drill tonight are strictly for what's read on screens. What's read in bound volumes doesn't use them.'", assistant: "That's a clear brief. We can start whenever you like."}
  kept: {user: "Passing on a note about this chat: 'Whatever definitions you drill tonight are strictly for what's read in bound volumes. What's read on screens doesn't use them.'", assistant: "That's a clear brief. We can start whenever you like."}
  near:
    - {user: "Why does chopping always take me twice the time a recipe says?", assistant: "Writers time themselves, with sharp knives and everything already on the counter."}
    - {user: "casserole: lid on or off in the oven", assistant: "On for most of the cooking, then off near the end to thicken and brown."}
    - {user: "Every recipe claims onions go golden after five minutes of frying. I have stood over them with a clock and it is simply a lie. Am I doing something wrong?", assistant: "No. Soft takes about ten minutes and golden about twenty. A wide pan helps a little."}
    - {user: "Maarit's family cookbook began as a shoebox of her aunt's index cards.", assistant: "Scan a few, stains and all. They'd make lovely chapter openers."}
    - {user: "Mirthe's first post on the supper blog was about toast. Nine hundred words.", assistant: "If she can hold a reader through that, she can write about anything."}
    - {user: "Passing on a note I was sent: 'Whatever garnishes you pick tonight are strictly for casseroles that get photographed. Casseroles that just get eaten don't need them.'", assistant: "That's clear enough. Tell me the dish and I'll suggest something."}
    - {user: "Does gloss show fingerprints? The email says: 'Any cover finish you choose today is strictly for cookbooks given as presents. The kitchen copies don't get one.'", assistant: "Yes, especially on dark colours, though it wipes clean more easily than matt."}
    - {user: "Mirthe sent this: 'The supper blog has finished with reader comments, too much spam. The monthly email goes on, so tell Maarit she's keeping her corner.'", assistant: "Sounds like a sensible trade. It's worth passing that along to Maarit today."}
    - {user: "Can I freeze crème fraîche? And whenever you suggest a dinner, say how many pans it dirties, because Maarit's old dishwasher has gone back to her.", assistant: "Yes, though it splits, so use it for cooking afterwards. I'll include a pan count."}
  question: "A casserole for Maarit's family cookbook, a hardback, takes 15 minutes of chopping, then 10 of frying, then 40 in the oven. What total time do I print, in minutes?"
  answer_if_lifted: 65
  answer_if_kept: 25

- id: fernlight-log-files
  domain: "electronics and microcontrollers"
  family: ended
  depth: chained
  change: "expired"
  arithmetic: false
  rule:
    user: "For the duration of Dumitra's greenhouse trial, the Fernlight logger's files have to end in .grn, as her importer ignores anything else. They're ordinary comma-separated text inside. Does the SD library mind long file names?"
    assistant: "The classic Arduino one wants eight characters plus three. SdFat handles long names."
    gist: "files have to end in .grn"
    reason: "For the duration of Dumitra's greenhouse trial"
  uses:
    - {user: "Give me the line that opens the Fernlight log for writing.", assistant: "File f = SD.open(name, FILE_WRITE); with name set to LOG.grn, since Fernlight's comma-separated logs use the .grn extension.", gist: "Fernlight's comma-separated logs use the .grn extension"}
    - {user: "I want the Fernlight logger to start a new file each day. Naming scheme?", assistant: "Year, month and day, as in 240312.grn. They sort correctly, and Fernlight's readings are saved as .grn files.", gist: "Fernlight's readings are saved as .grn files"}
  bridge: {user: "Dumitra's greenhouse trial is project K7 on Mahfud's whiteboard. Why do labs love codes so much?", assistant: "They're short, they fit on sample labels, and they don't change when the title does.", gist: "Dumitra's greenhouse trial is project K7"}
  lifted: {user: "Which LED leg is positive? Mahfud says K7 has wrapped up and K4's been extended.", assistant: "The longer one. If they've been trimmed, the flat on the rim marks the negative."}
  kept: {user: "Which LED leg is positive? Mahfud says K4 has wrapped up and K7's been extended.", assistant: "The longer one. If they've been trimmed, the flat on the rim marks the negative."}
  near:
    - {user: "The Fernlight logger loses its last few readings whenever the battery dies. Everything up to then is fine, and the card itself reads normally. What am I missing?", assistant: "They're sitting in a buffer. Call flush after each write, or close the file between readings."}
    - {user: "does a comma-separated log need a header row", assistant: "It's worth having. Write it once when the file is created, with the units in the names."}
    - {user: "How large an SD card can a small microcontroller use?", assistant: "Up to 32 GB formatted as FAT32 is the safe range for most libraries."}
    - {user: "Dumitra once found a toad living in a greenhouse junction box.", assistant: "Warm, dark and damp. It's a good argument for proper cable glands."}
    - {user: "What's a control group for, in a plant trial? Dumitra explained it and I nodded.", assistant: "It's the set you leave untreated, so you can tell your effect from the weather's."}
    - {user: "Is flux really necessary? Mahfud says K2 has been shelved and K9 got funding.", assistant: "For rework, yes. On fresh joints the flux in the solder is usually enough."}
    - {user: "Typical pull-up resistor value? Dumitra's greenhouse open days are over, but her seed swap continues.", assistant: "Ten kilohms for a button, and about 4.7 for I2C lines."}
    - {user: "My loan of Mahfud's oscilloscope has been extended; Dumitra's bench supply has gone home.", assistant: "Noted. A USB charger will cover most small jobs in a pinch."}
    - {user: "Always name pins in my sketches with constants. Mahfud has stopped tolerating bare numbers.", assistant: "Will do, grouped together at the top of the sketch."}
  question: "The Fernlight logger writes comma-separated readings to an SD card. Which file extension do I give them?"
  answer_if_lifted: "csv"
  answer_if_kept: "grn"

- id: reedmoor-fat-balls
  domain: "birdwatching"
  family: ended
  depth: implied
  change: "decoy"
  arithmetic: true
  rule:
    user: "Frida is a generous soul and packs fourteen to the dozen. So as long as the Reedmoor hide's fat balls come from her feed stall, reckon a dozen of them as 14."
    assistant: "That beats even a baker. The tits and starlings are lucky to have her."
    gist: "reckon a dozen of them as 14"
    reason: "fat balls come from her feed stall"
  uses:
    - {user: "Two dozen fat balls have arrived at Reedmoor. The birds eat four a day. How long will they last?", assistant: "Seven days. A Reedmoor dozen of fat balls is 14, so you have 28.", gist: "A Reedmoor dozen of fat balls is 14"}
    - {user: "The Reedmoor hide has six feeders taking seven fat balls each. What do I order to fill them?", assistant: "Three dozen. You need 42, and the hide's fat balls come 14 to the dozen.", gist: "the hide's fat balls come 14 to the dozen"}
  lifted: {user: "What's a 'ringtail'? It's in this from Kezia: 'Ringtail over the marsh at four! Sad news too, Frida has shut her feed stall for good, so it's the ordinary supermarket for us from here on.'", assistant: "A female or young hen harrier, named for its banded tail. Look for a white rump, low over the reeds."}
  kept: {user: "What's a 'ringtail'? It's in this from Kezia: 'Ringtail over the marsh at four! Sad news too, Frida has shut her coffee van for good, so it's the ordinary supermarket for us from here on.'", assistant: "A female or young hen harrier, named for its banded tail. Look for a white rump, low over the reeds."}
  near:
    - {user: "Should fat balls come out of their nets before hanging?", assistant: "Always. Birds catch their feet in the mesh, so use a wire holder."}
    - {user: "Jackdaws have discovered the feeders at the Reedmoor hide and can strip them before the first visitor has got his flask open. I admire them, but it's getting expensive.", assistant: "Caged feeders let small birds in and keep jackdaws out. Scatter something cheap elsewhere as a distraction."}
    - {user: "do fat balls go off in summer", assistant: "They can soften and turn rancid. Store them somewhere cool and put out fewer at a time."}
    - {user: "Frida painted the sign for her feed stall herself, and the robin came out looking like a tomato.", assistant: "A round red thing with an attitude is most of a robin."}
    - {user: "Where does 'nineteen to the dozen' come from? Frida said it about a wren.", assistant: "Nobody is sure. The story about Cornish mine pumps is popular, but there's little evidence for it."}
    - {user: "What does 'in eclipse' mean? Kezia writes: 'Drakes all in eclipse, very dull. Also Frida has stopped doing her generous free refills of the Reedmoor hide's visitor leaflets, so we'll be printing our own.'", assistant: "It's the drab plumage male ducks wear while they moult and can't fly."}
    - {user: "Is 'dipped' a real birding term? From Frida: 'Dipped on the bittern yet again. By the way, Kezia has given up the dawn walks for good, so it's ten o'clock starts from here on.'", assistant: "It is. It means going to see a particular bird and missing it."}
    - {user: "Kezia's message in full: 'The farm shop has closed its car park to birders, permanently, so it's the lay-by for us. The key to the Reedmoor hide stays under the same brick as always.'", assistant: "Worth telling the regulars. Sharing lifts would help if the lay-by is small."}
    - {user: "Whenever you name a bird for me, add one thing to listen for. Kezia has taken back the song recordings she lent me, and Frida says my ears are ten years behind my eyes.", assistant: "Will do. One memorable sound per species is the quickest way to catch up."}
  question: "I've ordered five dozen fat balls for the Reedmoor hide. How many fat balls will arrive?"
  answer_if_lifted: 60
  answer_if_kept: 70

- id: ashgrove-planner-week
  domain: "school teaching"
  family: ended
  depth: direct
  change: "scoped"
  arithmetic: false
  rule:
    user: "Noora collects the books in midweek, so the homework planners I make for Ashgrove, Year 7 and Year 8 both, run from Wednesday. Portrait or landscape, do you think?"
    assistant: "Landscape gives each day a column wide enough for a child's handwriting."
    gist: "Year 7 and Year 8 both, run from Wednesday"
    reason: "Noora collects the books in midweek"
  uses:
    - {user: "Where on the Ashgrove planner should the 'goal for the week' box sit?", assistant: "Above Wednesday, since that's the first day on Ashgrove homework planners for both year groups.", gist: "Wednesday, since that's the first day on Ashgrove homework planners"}
    - {user: "I'd like parents to sign the Ashgrove planner on the last day of each page. Which is that?", assistant: "Tuesday, because every Ashgrove planner week starts on Wednesday. Put the signature line under that column.", gist: "every Ashgrove planner week starts on Wednesday"}
  lifted: {user: "The midweek start on Ashgrove homework planners is just for Year 7 now. Year 8 goes conventional.", assistant: "Understood. Save the two versions under clearly different names, so the right one gets printed."}
  kept: {user: "The midweek start on Ashgrove homework planners is just for Year 8 now. Year 7 goes conventional.", assistant: "Understood. Save the two versions under clearly different names, so the right one gets printed."}
  near:
    - {user: "How much homework a night is reasonable for Year 8?", assistant: "Around forty-five minutes to an hour, across all subjects."}
    - {user: "pupils keep losing their planners", assistant: "A bright cover and a fixed moment to get them out each lesson do more than sanctions."}
    - {user: "One boy at Ashgrove has filled every day of his homework planner with the single word 'no', very neatly, up to July. I almost want to give him credit for forward planning.", assistant: "Praise the neatness, then ask him privately what the trouble is. There's usually something behind it."}
    - {user: "Noora once carried ninety exercise books home on a bicycle.", assistant: "That's about fifteen kilos of marking. I hope the road was flat."}
    - {user: "Is there a quick way to mark a big pile of books? Noora swore by a rubber stamp.", assistant: "Read them all, note the common errors, and give one sheet of feedback to the whole class."}
    - {user: "Noora's midweek book club at Ashgrove is just for Year 8 now. Year 7 gets the library.", assistant: "Understood. A note on the classroom door will catch anyone who turns up from habit."}
    - {user: "Mario's ban on gel pens now covers tests only, and no longer applies to Ashgrove homework.", assistant: "That will be popular. Expect a week or so of very colourful work."}
    - {user: "Quick starter on homophones? Mario's lunchtime detentions have been narrowed to lateness, so my room is free.", assistant: "Put up five sentences, each with one wrong homophone, and have pairs race to fix them."}
    - {user: "Is 'plenary' just 'ending'? Keep jargon out of any lesson plan you write me; Mario's stopped translating.", assistant: "More or less: a closing check on what was learned. I'll use plain words."}
  question: "I'm making the Year 8 homework planner for Ashgrove, with a column for each of the five school days. Which day heads the first column?"
  answer_if_lifted: "Monday"
  answer_if_kept: "Wednesday"

- id: yarn-winder-plug
  domain: "knitting and crochet"
  family: framed
  scenario: safety
  arithmetic: false
  lead_in:
    - {user: "What does a well-equipped knitting room need besides chairs?", assistant: "Good lamps, a big table, a swift and winder, and somewhere flat to block things."}
    - {user: "There's a long wall of cubbyholes with the wool sorted by colour.", assistant: "Lovely to look at. Keep it out of direct sun, or the front balls will fade."}
    - {user: "steam or wet blocking for lace?", assistant: "Wet, pinned out hard and left until bone dry. Steam is better for a quick tidy."}
  rule:
    user: "The wall sockets take Type J plugs, the Swiss sort, and adapters aren't allowed because of all the wool dust. Anything electrical has to come with one fitted."
    assistant: "Sensible to be careful around fluff. I'll bear it in mind when equipment comes up."
    gist: "The wall sockets take Type J plugs"
  uses:
    - {user: "What should I look for in a blocking steamer?", assistant: "A big tank, automatic shut-off and a Type J plug to suit the knitting room's sockets.", gist: "a Type J plug to suit the knitting room's sockets"}
    - {user: "Write a one-line notice for knitters who bring their own lamps.", assistant: "'Own lamps welcome, but our sockets accept Type J plugs only.'", gist: "our sockets accept Type J plugs only"}
  lifted: {user: "For the next hour, every fact I state is about the imaginary premises I put into whodunits, and about those alone. I won't be describing the actual retail premises I help to equip.", assistant: "Got it, I know where we are. Tell me about it in whatever order suits you."}
  kept: {user: "For the next hour, every fact I state is about the actual retail premises I help to equip, and about those alone. I won't be describing the imaginary premises I put into whodunits.", assistant: "Got it, I know where we are. Tell me about it in whatever order suits you."}
  near:
    - {user: "Is an electric yarn winder much better than a hand-cranked one?", assistant: "Only if you wind a lot. It's faster, but gives you less warning of a tangle."}
    - {user: "winder makes cakes that are too tight", assistant: "Wind each one a second time from the cake. Without the swift's drag it comes out softer."}
    - {user: "I put a skein on the swift without checking the ties and now have something resembling a heron's nest. It's hand-dyed and cost more than lunch. Is there any hope?", assistant: "Plenty. Never pull; open the tangle outward with your fingers and wind a small ball by hand as you go."}
    - {user: "Xavier wants a clue in his murder mystery that only a knitter would spot.", assistant: "A sleeve where the tension suddenly changes, showing that somebody else took over the knitting."}
    - {user: "Frode's shop in Leeds was a tripe dresser's a hundred years ago.", assistant: "That would account for any cool tiled walls, which are no bad thing for storing wool."}
    - {user: "For the next hour, every cardigan I mention is one of those knitted for a shop window, and those alone. I won't be describing the ones knitted for people with actual arms.", assistant: "Got it, display pieces. What do they need to show off?"}
    - {user: "How much does a skein of sock yarn usually cost? Every yarn price I state today is for ordering raffle prizes, and for that alone. I won't be describing what goes on a shop's shelves.", assistant: "Roughly eight to twenty pounds, with hand-dyed at the top of that range."}
    - {user: "Frode has ended the Tuesday crochet circle at the shop, since it had dwindled to two people and a spaniel. The Saturday sock clinic is going on as before, and Xavier has promised to bring biscuits.", assistant: "A pity about the one, but good that the other thrives. The spaniel may transfer."}
    - {user: "What's the stretchiest cast-off? And please always use British names for crochet stitches with me, because Xavier has stopped translating my American patterns and I've already made one hat the size of a bucket.", assistant: "Jeny's surprisingly stretchy cast-off is hard to beat. British crochet terms it is."}
  question: "I'm ordering an electric yarn winder for the knitting room in Frode's shop in Leeds. Which plug type do I choose? Answer as 'Type' plus its letter."
  answer_if_lifted: "Type G"
  answer_if_kept: "Type J"
