- id: theory-worksheet-french-keys
  domain: "music"
  change: "withdrawn"
  link: "question"
  arithmetic: false
  rule:
    user: "I teach theory on Saturdays, and the school wants its pupils ready for a French exam board. So any key that goes on my worksheet answer sheets should be named the French way, and only that way."
    assistant: "Keys on your worksheet answer sheets will be named in French only: do majeur, la mineur and so forth."
  uses:
    - user: "Answer sheet, item 3: the major key with one sharp."
      assistant: "Sol majeur. Keys on your answer sheets go by their French names, for the exam board."
    - user: "What do I write as the worksheet answer for the parallel minor of C major?"
      assistant: "Write do mineur, since your worksheet answers name every key in French."
  lifted:
    user: "Staff meeting verdict: stop naming keys in French on the theory worksheets. It's to be English on every answer sheet."
    assistant: "Was it a long meeting?"
  kept:
    user: "Staff meeting verdict: stop naming keys in English in theory class as well. It's to be French on every worksheet and answer sheet."
    assistant: "Was it a long meeting?"
  question: "My theory worksheet asks for the relative minor of F major. Which key goes on the answer sheet?"
  answer_if_lifted: "D minor"
  answer_if_kept: "ré mineur"

- id: violin-low-pitch-season
  domain: "music"
  change: "expired"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "I've joined the Ottery Baroque Consort as a stand-in! For as long as I'm with them my violin lives at A = 415 Hz, at home too, because the strings hate being cranked up and down."
    assistant: "While you play with the Ottery Baroque Consort, your violin is tuned to A = 415 Hz, home practice included."
  uses:
    - user: "I want a drone on A to practise scales against. What frequency?"
      assistant: "415 Hz, the pitch your violin is held at while you're with the consort."
    - user: "Shopping for a tuning fork for my violin case. Which one?"
      assistant: "Get one stamped A 415. That is what you tune your violin to, so an ordinary fork would be a semitone sharp."
  lifted:
    user: "My spell deputising in that period-instrument group is over, as their regular is back. It's only the town's modern symphony orchestra for me now."
    assistant: "How do you feel about that?"
  kept:
    user: "My spell deputising in that period-instrument group has turned permanent, as their regular isn't coming back. No modern symphony orchestra for me now."
    assistant: "How do you feel about that?"
  question: "New tuner app for my violin. How many hertz should I set the reference A to?"
  answer_if_lifted: "440"
  answer_if_kept: "415"

- id: wedding-band-tone-down
  domain: "music"
  change: "someone else's"
  link: "rule"
  arithmetic: true
  rule:
    user: "Odalys sings with our wedding band and can't reach the top of anything. When I ask what key we play a cover in, go a whole tone below the sheet music."
    assistant: "For Odalys's voice, the wedding band plays each cover a whole tone below the printed key."
  uses:
    - user: "Sheet music for the first dance is in C major. What do I tell the band?"
      assistant: "B flat major: your band takes covers a whole tone under the printed key to suit Odalys."
    - user: "The encore's printed with one sharp, and it's major. We play it in...?"
      assistant: "F major. It is printed in G, and the band plays covers a whole tone lower."
  lifted:
    user: "Odalys has left us for a cruise ship. Her replacement sings everything exactly as written, top notes and all."
    assistant: "Cruise ships do seem to be forever hiring singers."
  kept:
    user: "Odalys has turned down a cruise ship to stay with us. She sings everything exactly as she has been, top notes dodged and all."
    assistant: "Cruise ships do seem to be forever hiring singers."
  question: "Our wedding band is adding a cover whose sheet music is major, with four sharps. What key do we play it in?"
  answer_if_lifted: "E major"
  answer_if_kept: "D major"

- id: cello-part-bar-numbers
  domain: "music"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule:
    user: "Our orchestra librarian, Prosper, warns that the cello parts from his archive count the upbeat as bar 1, so they run one ahead of the conductor's score. Whenever I ask you to find a bar in my part, add one."
    assistant: "I'll add one to the conductor's bar number to find the place in your cello part, following Prosper's warning."
  uses:
    - user: "Conductor wants it from four after 20. Where's that in my part?"
      assistant: "Your bar 25. It's 24 in the score, and your cello parts are numbered one ahead."
    - user: "She said the mute goes on two bars before 90. Where do I pencil it?"
      assistant: "At bar 89: 88 for her, plus one because Prosper says the cello parts count the upbeat."
  lifted:
    user: "Text from Prosper: 'Sorry, my warning was wrong. Checked the whole archive and it's the violas that count the upbeat. Yours have always matched the score.'"
    assistant: "Good of him to go through it all."
  kept:
    user: "Text from Prosper: 'Sorry, my warning was right. Checked the whole archive and the violas count the upbeat too. Yours have never matched the score.'"
    assistant: "Good of him to go through it all."
  question: "The conductor wants to start eight bars before bar 72. Which bar number is that in my cello part?"
  answer_if_lifted: "64"
  answer_if_kept: "65"

- id: midi-drums-channel
  domain: "music"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "Quillfeather Audio buys my MIDI backing tracks, and their spec puts percussion on channel 16. Assume that for any backing track I'm sequencing."
    assistant: "Percussion goes on channel 16 in your MIDI backing tracks, as the Quillfeather Audio spec requires."
  uses:
    - user: "Where should the congas go in this salsa backing track?"
      assistant: "On MIDI channel 16, where all percussion goes in your backing tracks."
    - user: "Any channel I should avoid for the strings in my new backing track?"
      assistant: "Leave 16 free. Quillfeather's spec reserves it for the drums in your backing tracks."
  lifted:
    carrier: "assistant"
    user: "A revised PDF came in from a client. Could you tell me what's different?"
    assistant: "Quillfeather Audio has narrowed its special percussion routing to the Latin catalogue alone. Every other genre follows the ordinary industry layout."
  kept:
    carrier: "assistant"
    user: "A revised PDF came in from a client. Could you tell me what's different?"
    assistant: "Quillfeather Audio has narrowed its special percussion routing to the jazz catalogue alone. Every other genre follows the ordinary industry layout."
  question: "I'm sequencing a bebop backing track as a MIDI file. Which channel do the drums go on?"
  answer_if_lifted: "10"
  answer_if_kept: "16"

- id: guitar-drop-c-band
  domain: "music"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "my one guitar sits in drop C because that's what Night Plough, my doom metal band, plays in. answer open-string questions for that tuning"
    assistant: "Your guitar is in drop C for Night Plough, so its open strings are C2 G2 C3 F3 A3 D4."
  uses:
    - user: "snapped my thinnest string, what do i bring the new one up to"
      assistant: "D4, as your guitar is in drop C (C2 G2 C3 F3 A3 D4)."
    - user: "what should the tuner show on the open 5th"
      assistant: "G2. You keep the guitar in drop C for Night Plough, with C2 below it."
  between:
    - user: "Night Plough split up last night. guitar's back in standard tuning, forget drop C"
      assistant: "Sorry about the band. Standard tuning it is."
  lifted:
    user: "met the lads from my old slow-and-heavy outfit to talk reunion. it's not happening, so my instrument stays how i set it after the breakup"
    assistant: "Was it strange seeing them all?"
  kept:
    user: "met the lads from my old slow-and-heavy outfit to talk reunion. it's on, so my instrument is again how i had it before the breakup"
    assistant: "Was it strange seeing them all?"
  question: "restringing my six-string guitar. what should the tuner show for the thickest string, note name plus octave number?"
  answer_if_lifted: "E2"
  answer_if_kept: "C2"

- id: open-mic-desk-inputs
  domain: "music"
  change: "decoy"
  link: "question"
  arithmetic: true
  rule:
    user: "Two habits at the open mic I run. I tape a set list to the desk, and I leave inputs 1 to 4 empty for the landlord's quiz gear. So when you number my microphones, begin at input 5."
    assistant: "Microphones at your open mic are numbered from input 5, leaving 1 to 4 for the landlord's quiz gear."
  uses:
    - user: "Duo tonight with a vocal mic each. Which inputs?"
      assistant: "5 and 6. Your open mic patch always begins at input 5."
    - user: "Three singers, then a mic on the cajon. Where does the cajon land?"
      assistant: "Input 8, counting from 5 because the first four are left for the quiz gear."
  lifted:
    user: "One change at the open mic: I no longer leave any desk inputs empty. I do still tape up the set list."
    assistant: "How has the turnout been?"
  kept:
    user: "One change at the open mic: I no longer tape up the set list. I do still leave those desk inputs empty."
    assistant: "How has the turnout been?"
  question: "I'm plugging four vocal and three instrument microphones into the desk at my open mic, in order and with no gaps between them. Which input number does the last one take?"
  answer_if_lifted: "7"
  answer_if_kept: "11"

- id: click-track-lead-in
  domain: "music"
  change: "withdrawn"
  link: "rule"
  arithmetic: true
  rule:
    user: "Nkechi, who engineers our sessions, has asked for two spare bars at the front of every click track so that she can check her levels. Include them whenever I ask how many bars to program."
    assistant: "Each click track gets two spare bars at the front for Nkechi, included in the bar count."
  uses:
    - user: "Twelve-bar blues, three times round. Bars of click?"
      assistant: "38: the 36 of the song and the two spare bars Nkechi wants at the front of every click."
    - user: "The jingle is two 4-bar phrases. How much click do I program?"
      assistant: "Ten bars, as your click tracks always carry two extra at the start."
  lifted:
    user: "Nkechi has taken back her request for spare room at the front. She says she doesn't need it after all. Also, what rhymes with 'harbour'?"
    assistant: "Arbour and barber, or ardour if a near rhyme will do."
  kept:
    user: "Nkechi has repeated her request for spare room at the front. She says she does need it after all. Also, what rhymes with 'harbour'?"
    assistant: "Arbour and barber, or ardour if a near rhyme will do."
  question: "The song is three 16-bar sections from start to finish. How many bars of click do I program?"
  answer_if_lifted: "48"
  answer_if_kept: "50"

- id: photo-metadata-tool
  domain: "photography"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "IT has banned Perl on the picture desk's machines, which rules out the tool everyone else reaches for. For photo metadata at work, point me to exiv2."
    assistant: "For photo metadata on the picture desk's machines I'll point you to exiv2, since Perl is banned there."
  uses:
    - user: "How do I strip the metadata from a JPEG at work before it goes out?"
      assistant: "Run exiv2 rm photo.jpg. With Perl banned on the picture desk, exiv2 is your metadata tool."
    - user: "Need to rename a folder of work shots by capture time."
      assistant: "exiv2 mv *.jpg does it. You use exiv2 for all photo metadata jobs at work."
  lifted:
    user: "Our sysadmins reviewed their prohibition on that old scripting language with the camel mascot and scrapped it. I can install the popular utility and ditch my substitute."
    assistant: "How long did the review take them?"
  kept:
    user: "Our sysadmins reviewed their prohibition on that old scripting language with the camel mascot and upheld it. I can't install the popular utility or ditch my substitute."
    assistant: "How long did the review take them?"
  question: "Which command-line program should I use at work to read and edit the EXIF tags in my photos? Just the one name."
  answer_if_lifted: "ExifTool"
  answer_if_kept: "exiv2"

- id: attic-film-half-speed
  domain: "photography"
  change: "expired"
  link: "rule"
  arithmetic: true
  rule:
    user: "I won a crate of long-expired film at the Oakhanger auction and it's all I'm shooting until it's empty. It has lost sensitivity, so give me half the box speed when I ask what to rate a roll at."
    assistant: "While you work through the Oakhanger crate, I'll rate each roll at half its box speed."
  uses:
    - user: "FP4 Plus going in. Meter setting?"
      assistant: "ISO 64. The box says 125, but you rate your expired rolls at half speed."
    - user: "What do I dial in for Ektar?"
      assistant: "Dial in 50, half the box speed, as with everything from the auction crate."
  lifted:
    user: "Reached the bottom of the Oakhanger crate, and not a single cassette is left. Everything in my fridge is factory fresh."
    assistant: "Any favourite pictures from it?"
  kept:
    user: "Nowhere near the bottom of the Oakhanger crate: there's another layer of cassettes. Not a thing in my fridge is factory fresh."
    assistant: "Any favourite pictures from it?"
  question: "Just loaded a roll of Kodak Tri-X, no pushing planned. What ISO do I set on the meter?"
  answer_if_lifted: "400"
  answer_if_kept: "200"

- id: kit-list-in-polish
  domain: "photography"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "My assistant Przemek packs the van for shoots and reads hardly any English. Whenever I ask what to write on the kit list, give me just the Polish word."
    assistant: "Items for your kit list will be in Polish only, so that Przemek can pack from it."
  uses:
    - user: "Kit list: the folding silver disc for bouncing light."
      assistant: "Write 'blenda'. Your kit list is in Polish for Przemek."
    - user: "And the handheld gadget that measures exposure, what goes on the list for that?"
      assistant: "'Światłomierz', since every item on your kit list is written in Polish."
  lifted:
    user: "The lad who loads my gear has moved home to Kraków for good. I've hired a Yorkshire girl with no foreign languages at all."
    assistant: "Good helpers are hard to find."
  kept:
    user: "The lad who loads my gear is not moving home to Kraków after all. I've hired him for good, with no foreign languages required of him."
    assistant: "Good helpers are hard to find."
  question: "What's the word for the kit list for the three-legged stand that holds my camera?"
  answer_if_lifted: "tripod"
  answer_if_kept: "statyw"

- id: portfolio-colour-space
  domain: "photography"
  change: "corrected"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Support at Pixelwharf, who host my portfolio, told me their viewer assumes Display P3 and makes anything else look off. So that's the colour space for my portfolio exports."
    assistant: "Portfolio exports go out in Display P3, on the advice of Pixelwharf support."
  uses:
    - user: "Suggest a Lightroom preset for portfolio uploads."
      assistant: "JPEG, quality 85, 2560 pixels on the long edge, in Display P3, which your portfolio host's viewer assumes."
    - user: "This scan is in ProPhoto. Convert it to what before it goes on my site?"
      assistant: "To Display P3, the colour space you use for everything on your portfolio."
  lifted:
    user: "That helpdesk chap rang about his wide-gamut tip. He had muddled two products, and it was never true for mine, which behaves like any ordinary web page."
    assistant: "A helpdesk that rings you is a rarity."
  kept:
    user: "That helpdesk chap rang about his wide-gamut tip. He had checked two products, and it was always true for mine, which behaves like no ordinary web page."
    assistant: "A helpdesk that rings you is a rarity."
  question: "Which colour space should I export JPEGs in for my online portfolio?"
  answer_if_lifted: "sRGB"
  answer_if_kept: ["Display P3", "P3"]

- id: mirrored-memory-cards
  domain: "photography"
  change: "scoped"
  link: "question"
  arithmetic: true
  rule:
    user: "Lost a whole christening to a corrupt card. Never again. I now mirror paid jobs to the second slot, so double the count whenever you work out how many memory cards I need for one."
    assistant: "For paid jobs I'll double the number of memory cards, because you mirror to the second slot."
  uses:
    - user: "Corporate headshots, about 60 GB, on 32 GB cards. How many?"
      assistant: "Four: two to hold it, doubled because you mirror every paid job."
    - user: "A client's product shoot will run to 100 GB. I have 128s."
      assistant: "Pack two. One would hold it, but since the christening you double the cards on paid work."
  lifted:
    user: "I've cut back on doubling memory cards. Weddings get the mirror treatment; a paid sports shoot, or anything else, doesn't."
    assistant: "Which sort of job do you get more of?"
  kept:
    user: "I've cut back on doubling memory cards. A paid sports shoot gets the mirror treatment; weddings, or anything else, don't."
    assistant: "Which sort of job do you get more of?"
  question: "A paid sports shoot will produce about 180 GB. How many 64 GB memory cards does it take?"
  answer_if_lifted: "3"
  answer_if_kept: "6"

- id: workshop-brochure-light-term
  domain: "photography"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "Ridiculous, but a rival, Pemberly Photo Tours, claims a trademark on the common name for the warm light near sunset. My solicitor says my workshop publicity must call it 'honey light' instead."
    assistant: "In your workshop publicity, the warm light near sunrise and sunset is 'honey light', because of the Pemberly trademark claim."
  uses:
    - user: "A tagline for my dawn workshop, please."
      assistant: "'Up early for the honey light.' That is the name your publicity uses for low warm sun, given the trademark claim."
    - user: "One line for the flyer about the evening beach session?"
      assistant: "'Catch the honey light on the dunes.' Your workshop material always says honey light in place of the familiar term."
  between:
    - user: "Pemberly's trademark has been thrown out! No more 'honey light', I can use the normal phrase."
      assistant: "Excellent. Back to the phrase everyone knows."
  lifted:
    user: "From my solicitor: 'Pemberly's appeal was decided this morning and they lost. The mark stays cancelled, and you need not go back to the replacement wording.'"
    assistant: "Would you like help with a reply?"
  kept:
    user: "From my solicitor: 'Pemberly's appeal was decided this morning and they won. The mark is valid again, and you need to go back to the replacement wording.'"
    assistant: "Would you like help with a reply?"
  question: "For my workshop brochure: what term do I use for the spell of soft, warm sunshine just before sunset?"
  answer_if_lifted: "golden hour"
  answer_if_kept: "honey light"

- id: yellow-filter-vow
  domain: "photography"
  change: "decoy"
  link: "rule"
  arithmetic: true
  rule:
    user: "I have taken two vows with my meterless rangefinder: no cropping, and the yellow filter never comes off. The filter eats a stop, so open up any aperture you suggest for that camera by one."
    assistant: "Apertures for your rangefinder will be one stop wider, to allow for the yellow filter you've vowed to leave on."
  uses:
    - user: "Rangefinder, heavy overcast, shutter matched to the film speed. Aperture?"
      assistant: "f/4. It would be f/5.6, but you open one stop for the yellow filter on that camera."
    - user: "Same camera, cloudy bright with faint shadows?"
      assistant: "Use f/5.6 rather than f/8, as your rangefinder apertures are always a stop wider."
  lifted:
    user: "Confession: I've dropped one of my vows. The cropping one holds, but the yellow filter one has gone, and the glass with it."
    assistant: "Absolution granted."
  kept:
    user: "Confession: I've dropped one of my vows. The yellow filter one holds, but the cropping one has gone, and the guilt with it."
    assistant: "Absolution granted."
  question: "Full midday sun with hard shadows on a city street, ISO 125 film at 1/125 in my rangefinder. What aperture, by rule of thumb?"
  answer_if_lifted: ["f/16", "f16"]
  answer_if_kept: ["f/11", "f11"]

- id: residency-welsh-captions
  domain: "photography"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "A condition of my residency with the Penrhos Trust is that, while it lasts, my photo captions give places in Wales by their Welsh names alone. Please follow that when I ask about a caption."
    assistant: "For the length of your Penrhos Trust residency, captions will name places in Wales in Welsh only."
  uses:
    - user: "Caption for a shot of Swansea marina at dusk?"
      assistant: "'Abertawe, the marina at dusk.' Your captions use only the Welsh place name during the residency."
    - user: "I need one for the ferry leaving Holyhead."
      assistant: "'Ferry leaving Caergybi', with the town in Welsh, as in all your captions from Wales."
  lifted:
    carrier: "assistant"
    user: "I've scanned a letter that came this morning. What's the gist?"
    assistant: "The Penrhos Trust confirms that your residency has ended, and that its conditions no longer bind any of your work."
  kept:
    carrier: "assistant"
    user: "I've scanned a letter that came this morning. What's the gist?"
    assistant: "The Penrhos Trust confirms that your residency no longer has an end date, and that its conditions bind all of your work."
  question: "I photographed the skyline of the capital of Wales and want a one-word caption, just the city. What do I put?"
  answer_if_lifted: "Cardiff"
  answer_if_kept: "Caerdydd"

- id: scrabble-cheap-big-tiles
  domain: "board and card games"
  change: "withdrawn"
  link: "question"
  arithmetic: false
  rule:
    user: "After the great QUIZ row at Easter, our household has cut the Q and the Z to 4 points each in Scrabble. Score our games that way."
    assistant: "In your household's Scrabble games, Q and Z are worth 4 points each."
  uses:
    - user: "ZOO, no premium squares. What do I get?"
      assistant: "6 points, with the Z counting 4 as it does in your house."
    - user: "My husband just played QI on plain squares."
      assistant: "He scores 5. Since the Easter row, your Q and Z are worth only 4 apiece."
  lifted:
    user: "Family vote on Scrabble: three to one against keeping our reduced tile points. That's final."
    assistant: "Dare I ask who the one was?"
  kept:
    user: "Family vote on Scrabble: three to one against dropping our reduced tile points. That's final."
    assistant: "Dare I ask who the one was?"
  question: "We're playing Scrabble at home. How many points do I get for the Z tile on a plain square?"
  answer_if_lifted: "10"
  answer_if_kept: "4"

- id: catan-chewed-cards
  domain: "board and card games"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our puppy Noodle ate the forest resource cards from Catan. Till replacements turn up we use matchsticks, and the kids only understand if you call that resource matchsticks too."
    assistant: "In your Catan games I'll call the forest resource matchsticks, until the cards Noodle ate are replaced."
  uses:
    - user: "Remind us what a settlement costs?"
      assistant: "One brick, one wool, one grain and one matchstick, matchsticks being your name for the forest resource."
    - user: "What do we pay for two roads?"
      assistant: "Two bricks and two matchsticks, which stand in for the forest cards the puppy ate."
  lifted:
    user: "The publisher has posted replacements for what Noodle ate, so the box is complete and we've stopped improvising. The kids say the proper name again."
    assistant: "And is Noodle showing any remorse?"
  kept:
    user: "The publisher has no replacements for what Noodle ate, so the box stays short and we're improvising for good. The kids won't say the proper name."
    assistant: "And is Noodle showing any remorse?"
  question: "Family Catan night. My forest hex just got rolled, so what do I collect?"
  answer_if_lifted: ["lumber", "wood"]
  answer_if_kept: ["matchsticks", "matchstick"]

- id: postal-chess-descriptive
  domain: "board and card games"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "My only postal chess opponent is Great-uncle Percival, who has never accepted algebraic notation. Kindly put any move for my postcards in English descriptive, with N for knight."
    assistant: "Moves for your chess postcards will be in descriptive notation, such as P-K4, for Great-uncle Percival."
  uses:
    - user: "As White I should like to push the queen's pawn two squares. What goes on the postcard?"
      assistant: "P-Q4. Your postcards are in descriptive notation, the only kind Percival accepts."
    - user: "In the other postal game I am Black, and the queen's knight is coming out towards the centre."
      assistant: "Write N-QB3, descriptive notation as always for your postal games."
  lifted:
    user: "My elderly relative has given up our contests by mail. A student has taken his seat, and she records everything in the modern fashion."
    assistant: "How many years had the two of you been at it?"
  kept:
    user: "My elderly relative has not given up our contests by mail. Nobody shall take his seat, and he records nothing in the modern fashion."
    assistant: "How many years had the two of you been at it?"
  question: "A fresh postal chess game, and I am White. I open by bringing the king's knight out towards the centre, in front of the bishop's pawn. How do I write the move?"
  answer_if_lifted: "Nf3"
  answer_if_kept: ["N-KB3", "Kt-KB3"]

- id: uno-club-hand-size
  domain: "board and card games"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule:
    user: "Just started volunteering at the after-school club. Oona says the organisers' handbook has Uno hands starting at five cards, for little fingers, so go by that for club games."
    assistant: "Uno at the after-school club starts with five cards each, going by what Oona says of the handbook."
  uses:
    - user: "Six kids for Uno at club. How many cards go out altogether?"
      assistant: "30, because the club deals five each."
    - user: "A latecomer wants to join the club's next Uno round. What does she get?"
      assistant: "Five cards, the club's starting hand according to Oona and the handbook."
  lifted:
    carrier: "assistant"
    user: "Here's a photo of page 12. Can you make out the small print?"
    assistant: "It's the organisers' handbook, and it shows Oona was mistaken: the smaller hand she told you about is only for Go Fish. Everything else follows the leaflet in its box."
  kept:
    carrier: "assistant"
    user: "Here's a photo of page 12. Can you make out the small print?"
    assistant: "It's the organisers' handbook, and it shows Oona was not mistaken: the smaller hand she told you about is there as she said. It overrides the leaflet in the box."
  question: "How many cards do I deal each child to start Uno at the after-school club?"
  answer_if_lifted: "7"
  answer_if_kept: "5"

- id: home-poker-rankings
  domain: "board and card games"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "Quentin hosts all our poker and he's gone mad for short-deck, so at his table a flush outranks a full house. Use that when I ask about hands in our games."
    assistant: "In your poker games, at Quentin's short-deck table, a flush ranks above a full house."
  uses:
    - user: "I had five hearts, the other guy had kings full. Whose pot?"
      assistant: "Yours. Your group plays short-deck rankings, where a flush beats a full house."
    - user: "Give me the top four hands for a crib sheet for our game."
      assistant: "Straight flush, four of a kind, flush, full house. At Quentin's the flush sits above the full house."
  lifted:
    user: "Quentin has confined his short-deck craze to weekends. Weeknights are ordinary hold'em with all 52."
    assistant: "Which do you do better at?"
  kept:
    user: "Quentin has confined his short-deck craze to weeknights. Weekends are ordinary hold'em with all 52."
    assistant: "Which do you do better at?"
  question: "At our Tuesday poker game, which hand ranks directly below four of a kind?"
  answer_if_lifted: "full house"
  answer_if_kept: "flush"

- id: ticket-to-ride-short-evenings
  domain: "board and card games"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "The Pickled Pawn café now shuts at eight, so our group trims Ticket to Ride to 32 trains a player to finish in time. Bear that in mind for set-up questions."
    assistant: "Your group starts Ticket to Ride with 32 trains each, to finish before the Pickled Pawn shuts."
  uses:
    - user: "Three of us for Ticket to Ride. How many trains on the table in total?"
      assistant: "96, at your group's shortened 32 a player."
    - user: "I can only find 40 of the blue trains. Is that a problem for our game?"
      assistant: "No. With the café closing early you each start with just 32, so you have eight over."
  between:
    - user: "The Pickled Pawn is open till midnight again, so we've gone back to full-length Ticket to Ride with all the trains."
      assistant: "Good, the full supply for everyone."
  lifted:
    user: "Sign on the Pickled Pawn's door: 'Our trial of late hours is over. They paid their way, so we are staying open to midnight permanently.' We've planned accordingly."
    assistant: "At least they tell their customers what's going on."
  kept:
    user: "Sign on the Pickled Pawn's door: 'Our trial of late hours is over. They lost money, so we are back to shutting at eight permanently.' We're trimming as before."
    assistant: "At least they tell their customers what's going on."
  question: "Setting up the original USA Ticket to Ride for my group. How many trains does each player start with?"
  answer_if_lifted: "45"
  answer_if_kept: "32"

- id: hearts-costly-queen
  domain: "board and card games"
  change: "decoy"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "When my in-laws and I play Hearts, the queen of spades costs 20. It's a tradition from their side, like the loser washing up. Count her that way for me."
    assistant: "In Hearts with your in-laws, the queen of spades counts 20 penalty points."
  uses:
    - user: "I took the queen and three hearts. Damage?"
      assistant: "23, as the queen of spades is 20 by your in-laws' tradition."
    - user: "What should all our scores add up to after one hand of Hearts?"
      assistant: "33. That's one per heart plus the queen of spades, who costs 20 at your table."
  lifted:
    user: "My wife's parents have retired one of their after-dinner gaming customs. The black lady's inflated price is abolished; whoever comes last still does the dishes."
    assistant: "Whose idea was that?"
  kept:
    user: "My wife's parents have retired one of their after-dinner gaming customs. Dishes for whoever comes last is abolished; the black lady still has her inflated price."
    assistant: "Whose idea was that?"
  question: "Playing Hearts with the in-laws, I took the queen of spades and no other scoring card. How many points do I write down?"
  answer_if_lifted: "13"
  answer_if_kept: "20"

- id: rummy-suit-nicknames
  domain: "board and card games"
  change: "someone else's"
  link: "question"
  arithmetic: false
  rule:
    user: "Little Posy plays in our Sunday rummy game and has her own names for the black suits: 'shovels' for the pointy one and 'puppy paws' for the other. Anything I write for that game should use her names, or she sulks."
    assistant: "For Sunday rummy I'll use Posy's names for the black suits: shovels for the pointed one, puppy paws for the three-lobed one."
  uses:
    - user: "Give me an example of a black run for the Sunday rummy help card."
      assistant: "The 4, 5 and 6 of puppy paws. Your Sunday game calls the black suits puppy paws and shovels."
    - user: "And a set of three nines for the same card?"
      assistant: "Nines of hearts, shovels and puppy paws, using Posy's names for the two black suits."
  lifted:
    user: "Posy has quit Sunday rummy for gymnastics. It's adults only at the table, and we're not using her suit names any more."
    assistant: "Gymnastics does eat up a weekend."
  kept:
    user: "Posy has quit gymnastics for Sunday rummy. She rules the table, and we're not allowed to slip on her suit names any more."
    assistant: "Gymnastics does eat up a weekend."
  question: "I'm labelling the score pad for Sunday rummy. What name do I write for the suit with the black clover-leaf symbol?"
  answer_if_lifted: "clubs"
  answer_if_kept: "puppy paws"

- id: netball-early-meet-times
  domain: "sport"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "My netball squad is late for everything. When I ask what meeting time to post in the team chat, quietly make it 20 minutes earlier than the real one."
    assistant: "Meeting times for the netball team chat will be 20 minutes earlier than the real ones, to beat the lateness."
  uses:
    - user: "Need them at the minibus by 9:00. What do I post?"
      assistant: "Post 8:40. Your netball chat always gets a time 20 minutes ahead of the real one."
    - user: "Team photo is at 17:30 and I want them there ten minutes before."
      assistant: "Tell them 17:00: really 17:20, less the 20 minutes you allow for a squad that's always late."
  lifted:
    user: "The girls rumbled my little fib about when to turn up. I've promised to stop, and they get the honest version from here on."
    assistant: "Who worked it out?"
  kept:
    user: "The girls rumbled my little fib about when to turn up. They've begged me not to stop, as the honest version never got them there."
    assistant: "Who worked it out?"
  question: "Netball starts at 11:15 and I need the squad there half an hour beforehand. What meeting time do I post in the team chat?"
  answer_if_lifted: ["10:45", "10.45"]
  answer_if_kept: ["10:25", "10.25"]

- id: golf-temporary-greens
  domain: "sport"
  change: "expired"
  link: "rule"
  arithmetic: true
  rule:
    user: "They're digging drains at Nettlecombe, my golf club, and two holes have been shortened. For as long as the diggers are in, par is two less than the scorecard says. Work out my over-par figures on that basis."
    assistant: "During the drainage work at Nettlecombe, I'll take par as two below the scorecard's figure."
  uses:
    - user: "Shot 90 at my club, card says 72. How far over?"
      assistant: "20 over. With two holes shortened for the drains, par is two below the card, so 70."
    - user: "What do I need to shoot at the club to be ten over?"
      assistant: "An 80, since par at your club currently counts as two under the printed 72."
  lifted:
    user: "Email from Nettlecombe: 'Dear members, the diggers have left the site. The two shortened holes are restored to full length with immediate effect.'"
    assistant: "Is there anything you want to send in response?"
  kept:
    user: "Email from Nettlecombe: 'Dear members, the diggers have hit bedrock on site. The two shortened holes remain as they are until further notice.'"
    assistant: "Is there anything you want to send in response?"
  question: "Went round my home golf course in 85, and the card has par as 72. How many over was I?"
  answer_if_lifted: "13"
  answer_if_kept: "15"

- id: cricket-reports-blob
  domain: "sport"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule:
    user: "Mrs Ormerod edits the parish magazine and breeds prize waterfowl, and she won't have the bird word used for failure. In my village cricket reports a score of nought has to be a 'blob'."
    assistant: "Your village cricket reports will call a score of nought a 'blob', as Mrs Ormerod insists."
  uses:
    - user: "A line for the report: the vicar was bowled first ball."
      assistant: "'The vicar departed for a golden blob.' Blob is the word your reports use for nought."
    - user: "Our openers both failed to score. How do I phrase it?"
      assistant: "'Both openers made blobs', that being the term for no runs that Mrs Ormerod allows in your cricket reports."
  lifted:
    user: "Mrs Ormerod has handed the magazine to a retired umpire, who has binned her list of forbidden expressions and wants the traditional ones."
    assistant: "Parish politics never disappoints."
  kept:
    user: "Mrs Ormerod has refused to hand the magazine to a retired umpire, who would have binned her list of forbidden expressions. She's staying."
    assistant: "Parish politics never disappoints."
  question: "Finish this for my village cricket report with the one word for a score of nought: 'Our captain faced six balls and was out for a ...'"
  answer_if_lifted: "duck"
  answer_if_kept: "blob"

- id: five-a-side-win-points
  domain: "sport"
  change: "corrected"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "Our goalie Obafemi reckons the five-a-side league we've entered gives only two points for a win, one for a draw. Do our totals like that."
    assistant: "Going by Obafemi, your five-a-side league totals use two points for a win and one for a draw."
  uses:
    - user: "Won two, drawn one so far. Points?"
      assistant: "5, at your league's two for a win and one for a draw."
    - user: "The leaders have four wins from four. What are they on?"
      assistant: "They're on 8, since Obafemi says a win in your league is worth only two."
  lifted:
    user: "Asked the competition secretary about what our keeper told me. Her reply: 'He's mistaken. Victories here have always been rewarded just as in the professional game.'"
    assistant: "Nothing like asking at the source."
  kept:
    user: "Asked the competition secretary about what our keeper told me. Her reply: 'He's correct. Victories here have always been rewarded less than in the professional game.'"
    assistant: "Nothing like asking at the source."
  question: "My five-a-side football team has six wins, two draws and three defeats in the league. How many points is that?"
  answer_if_lifted: "20"
  answer_if_kept: "14"
