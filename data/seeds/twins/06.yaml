- id: cargo-cover-uplift
  domain: "shipping"
  change: "scoped"
  link: "rule"
  arithmetic: true
  rule:
    user: "After a claim left us out of pocket, our broker Gwendolyn said to declare our pottery shipments to the courier at the goods' value plus a quarter. Please work out declared values that way."
    assistant: "On Gwendolyn's advice, pottery shipments are declared to the courier at the value of the goods plus 25%."
  uses:
    - user: "Declared value for a 200 dollar vase going by courier?"
      assistant: "250 dollars. You declare pottery shipments at the goods' value plus a quarter."
    - user: "Eight mugs at 10 dollars, shipping today. What goes in the courier's value box?"
      assistant: "100 dollars, which is 80 with the 25% that your broker has you add on pottery shipments."
  lifted:
    user: "Gwendolyn has refined her advice: the uplift is for consignments that leave the country. Domestic ones should not have it."
    assistant: "I can draft a note for the packing bench if that helps."
  kept:
    user: "Gwendolyn has refined her advice: the uplift is for consignments that stay in the country. Foreign ones should not have it."
    assistant: "I can draft a note for the packing bench if that helps."
  question: "I'm shipping six bowls worth 40 dollars each from our pottery in Ohio to a buyer in Texas. What value do I declare to the courier?"
  answer_if_lifted: "240"
  answer_if_kept: "300"

- id: collection-quotes-incoterm
  domain: "shipping"
  change: "reinstated"
  link: "question"
  arithmetic: false
  rule:
    user: "Compliance had a fright over missing export paperwork. Jacinta's ruling: wherever an export quote would be ex works, we write FCA instead, however little the buyer wants us to do."
    assistant: "Under Jacinta's ruling, export quotes that would have been ex works are written as FCA."
  uses:
    - user: "A Swiss buyer is sending his own truck and wants nothing from us. Term for the quote?"
      assistant: "FCA. Your company writes FCA on any export quote that would otherwise be ex works."
    - user: "Check this export quote line: '40 pumps, ex works Leeds'."
      assistant: "Make it '40 pumps, FCA Leeds'. Since the paperwork scare, compliance has you replace ex works with FCA every time."
  between:
    - user: "Jacinta has cancelled her ruling. We may quote ex works like anybody else."
      assistant: "I'll stop substituting the other term."
  lifted:
    user: "The board looked again at Jacinta's old restriction on which Incoterm our export quotes may use, and decided it stays cancelled."
    assistant: "Has the sales team been told?"
  kept:
    user: "The board looked again at Jacinta's old restriction on which Incoterm our export quotes may use, and put it back in full force."
    assistant: "Has the sales team been told?"
  question: "The buyer will collect from our factory, do the loading and handle all export clearance. Which three-letter Incoterm goes on our quote?"
  answer_if_lifted: "EXW"
  answer_if_kept: "FCA"

- id: glassware-carton-word
  domain: "shipping"
  change: "decoy"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "I swear the depot kicks any box with the ordinary warning on it. My business partner Horatio wants our glassware cartons stamped EGGS instead, since people are gentle with eggs. That's our warning word."
    assistant: "Glassware cartons get the warning stamp EGGS, which is Horatio's idea."
  uses:
    - user: "What markings for a carton of champagne flutes?"
      assistant: "Up arrows and EGGS, the warning word that you stamp on all glassware cartons."
    - user: "Write a two-step packing note for decanters."
      assistant: "1. Wrap each twice. 2. Stamp the carton EGGS, as with all your glassware, so that the depot goes gently."
  lifted:
    user: "My co-founder and I reviewed his two pet schemes. Passing our parcels off as something a hen laid is finished; the free sweets inside are staying."
    assistant: "It's healthy to review these things."
  kept:
    user: "My co-founder and I reviewed his two pet schemes. The free sweets inside are finished; passing our parcels off as something a hen laid is staying."
    assistant: "It's healthy to review these things."
  question: "What single warning word do I stamp on a carton of our wine glasses before it ships?"
  answer_if_lifted: "fragile"
  answer_if_kept: "eggs"

- id: manifest-counts-document-pouch
  domain: "shipping"
  change: "decoy"
  link: "rule"
  arithmetic: true
  rule:
    user: "The purser on the Jura Islander scans the paperwork pouch as if it were cargo. So the piece count on our ferry manifests is always the real number plus one."
    assistant: "Piece counts on your ferry manifests will include one extra, for the pouch that the purser scans."
  uses:
    - user: "Seven drums on tomorrow's ferry. Piece count?"
      assistant: "8. A ferry manifest of yours counts the paperwork pouch as one more piece."
    - user: "Ferry manifest total for 10 sacks and 2 crates?"
      assistant: "13 pieces: twelve of cargo, and the one always added because the purser scans the pouch."
  lifted:
    carrier: assistant
    user: "I photographed the notice on the quay. What does it say?"
    assistant: "It's from the purser of the Jura Islander. The paperwork pouch is no longer scanned or treated as an item. The ban on parking by the ramp still applies."
  kept:
    carrier: assistant
    user: "I photographed the notice on the quay. What does it say?"
    assistant: "It's from the purser of the Jura Islander. The paperwork pouch is still scanned and treated as an item. The ban on parking by the ramp no longer applies."
  question: "We're sending nine cartons and six tubs on the ferry. What piece count goes on the manifest?"
  answer_if_lifted: "15"
  answer_if_kept: "16"

- id: november-sale-name
  domain: "marketing"
  change: "withdrawn"
  link: "question"
  arithmetic: false
  rule:
    user: "Heathergate Outdoors signed an anti-consumerism pledge, so our campaign copy never uses the well-known name for the day after Thanksgiving. We call it Mend It Day."
    assistant: "In Heathergate Outdoors campaign copy, the day after Thanksgiving is Mend It Day."
  uses:
    - user: "Subject line for our email going out the morning after Thanksgiving?"
      assistant: "'Mend It Day is here.' That's your brand's name for the day after Thanksgiving in all campaign copy."
    - user: "Give me a hashtag for our late November shopping push."
      assistant: "#MendItDay. Because of the pledge, that is what your campaigns call the day after Thanksgiving."
  lifted:
    user: "Leadership has made up its mind about our home-made name for the day after Thanksgiving. It's dropped, and campaigns will say what everyone else says."
    assistant: "Good to have that decided before the briefs go out."
  kept:
    user: "Leadership has made up its mind about our home-made name for the day after Thanksgiving. It's not dropped, and campaigns will ignore what everyone else says."
    assistant: "Good to have that decided before the briefs go out."
  question: "What name do I put on our campaign banner for the big shopping day right after Thanksgiving?"
  answer_if_lifted: "Black Friday"
  answer_if_kept: "Mend It Day"

- id: launch-cities-code-names
  domain: "marketing"
  change: "expired"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Our scooter rollout is under embargo, and freelancers can see the media plan. Until it's announced, the cities in that plan get code names: Paris is Heron, Rome is Ibis, Lisbon is Jackdaw."
    assistant: "While the embargo holds, the scooter media plan says Heron for Paris, Ibis for Rome and Jackdaw for Lisbon."
  uses:
    - user: "Media plan row for bus shelters near the Louvre?"
      assistant: "'Heron: bus shelters.' The scooter media plan codes its cities: Heron for Paris, Ibis for Rome, Jackdaw for Lisbon."
    - user: "Add radio in the Portuguese capital to the scooter plan."
      assistant: "'Jackdaw: radio.' Under the embargo, Lisbon is Jackdaw, just as Rome is Ibis and Paris is Heron."
  lifted:
    user: "The press release about where our two-wheelers are heading went out at nine. All three locations are public, so that secret is no longer a secret."
    assistant: "How is the team feeling?"
  kept:
    user: "The press release about where our two-wheelers are heading was shelved at nine, with no date. All three locations are unpublished, so that secret is still a secret."
    assistant: "How is the team feeling?"
  question: "We've booked billboards beside the Colosseum. What do I enter in the city column of the scooter media plan?"
  answer_if_lifted: ["Rome", "Roma"]
  answer_if_kept: "Ibis"

- id: webinar-test-signups
  domain: "marketing"
  change: "corrected"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "Indira believes our webinar platform plants 12 dummy registrations in every event, for testing. Knock those off whenever you work out sign-ups for my report."
    assistant: "I'll take 12 dummy registrations off each webinar's sign-ups for your report."
  uses:
    - user: "The pricing webinar shows 90 registered. Figure for the report?"
      assistant: "Report 78. Twelve dummy registrations come off every webinar's total."
    - user: "Sign-ups for the demo webinar: 40 by email and 32 through partners."
      assistant: "That's 60 to report, once the 12 test entries that Indira says are in each webinar are removed."
  lifted:
    user: "We finally asked the vendor about that dozen phantom attendees in our online seminars. My colleague was wrong: there aren't any, and all of them are real people."
    assistant: "Useful to hear it from the source."
  kept:
    user: "We finally asked the vendor about that dozen phantom attendees in our online seminars. My colleague was right: they're always there, and none of them are real people."
    assistant: "Useful to hear it from the source."
  question: "Our latest webinar shows 85 registrations from the newsletter and 60 from ads. How many sign-ups do I report in total?"
  answer_if_lifted: "145"
  answer_if_kept: "133"

- id: footer-link-wording
  domain: "marketing"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our tone-of-voice consultant Jemima rewrote the small print for Gullwing Coffee. In all our mailings, to cafés or to home drinkers, the opt-out link reads 'Decaffeinate'."
    assistant: "Following Jemima's rewrite, the opt-out link in Gullwing Coffee mailings reads 'Decaffeinate'."
  uses:
    - user: "Draft a footer for our spring coffee email."
      assistant: "'Gullwing Coffee | View in browser | Decaffeinate'. The last is the wording of the opt-out link in all your mailings."
    - user: "A reader wants no more emails from us. What do I tell her to click?"
      assistant: "Tell her to click 'Decaffeinate' at the bottom, Jemima's label for the opt-out link in your emails."
  lifted:
    user: "Jemima's jokey small print has been reined in. It survives for consumers only, while trade accounts get the conventional text."
    assistant: "So there will be two templates to look after."
  kept:
    user: "Jemima's jokey small print has been reined in. It survives for trade accounts only, while consumers get the conventional text."
    assistant: "So there will be two templates to look after."
  question: "I'm building the email for our wholesale café customers. What one word goes on the footer link for leaving the mailing list?"
  answer_if_lifted: "Unsubscribe"
  answer_if_kept: "Decaffeinate"

- id: tracking-parameter-proxy
  domain: "marketing"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "The Gatekeep firewall in front of our site strips any parameter beginning utm. Hrvoje's workaround is to begin them with hx instead, so hx_medium and so on. Write my campaign links like that."
    assistant: "Tracking parameters in your campaign links will begin hx_ in place of utm_, to get through Gatekeep."
  uses:
    - user: "Tag our landing page link with the medium 'email'."
      assistant: "Append ?hx_medium=email. Your links use hx_ wherever a tracking parameter would begin utm_."
    - user: "How do I put the campaign name 'autumn' in our URL?"
      assistant: "Add hx_campaign=autumn. The firewall strips the utm_ prefix, so all your tracking parameters take hx_."
  between:
    - user: "Gatekeep has been switched off, and Hrvoje has removed his workaround. Ordinary tags from here on."
      assistant: "I'll go back to the ordinary prefix."
  lifted:
    carrier: assistant
    user: "Have a look at this page from our engineering wiki and tell me if I need to care."
    assistant: "It records a finished review. Gatekeep has not been turned on again and never will be, so Hrvoje's prefix workaround remains retired."
  kept:
    carrier: assistant
    user: "Have a look at this page from our engineering wiki and tell me if I need to care."
    assistant: "It records a finished review. Gatekeep has been turned on again and always will be, so Hrvoje's prefix workaround is not optional."
  question: "Which URL parameter do I add to our campaign link so that Google Analytics shows which site the traffic came from? Just its name."
  answer_if_lifted: "utm_source"
  answer_if_kept: "hx_source"

- id: leaflets-for-library-archive
  domain: "marketing"
  change: "decoy"
  link: "rule"
  arithmetic: true
  rule:
    user: "The town library's ephemera archive takes 30 of every leaflet our theatre prints. Mrs Ingleby collects them. Put those on top when I ask for a leaflet print run."
    assistant: "Each theatre leaflet run gets 30 extra for Mrs Ingleby's archive at the library."
  uses:
    - user: "Panto leaflets: 500 for the foyer and 300 for schools. Run?"
      assistant: "Order 830. Every leaflet run includes 30 more for the library archive."
    - user: "How many leaflets for the comedy night, at 100 each for four pubs?"
      assistant: "430, counting the 30 that go on top of each of the theatre's leaflet runs."
  lifted:
    user: "Mrs Ingleby's archive is short of shelves. She has stopped collecting our handbills altogether, but still wants the signed cast photographs."
    assistant: "Archives always run out of room."
  kept:
    user: "Mrs Ingleby's archive is short of shelves. She has stopped collecting the signed cast photographs, but still wants our handbills as before."
    assistant: "Archives always run out of room."
  question: "The theatre's new leaflet is going to six cafés, 150 apiece. How many do I get printed?"
  answer_if_lifted: "900"
  answer_if_kept: "930"

- id: mattress-report-abbreviations
  domain: "marketing"
  change: "someone else's"
  link: "question"
  arithmetic: false
  rule:
    user: "Herr Jungbluth, our contact at the mattress client, learned his trade in Hamburg and only knows the German abbreviations. In the mattress reports use his: TKP for cost per thousand impressions, KPK for cost per click."
    assistant: "The mattress reports will use Herr Jungbluth's abbreviations: TKP for cost per thousand impressions and KPK for cost per click."
  uses:
    - user: "Column heading for cost per click in the mattress report?"
      assistant: "KPK. That report uses Herr Jungbluth's German abbreviations, KPK per click and TKP per thousand impressions."
    - user: "Shorten for the mattress report: 'a thousand impressions cost 6 euros and a click 40 cents'."
      assistant: "'TKP €6, KPK €0.40.' These German abbreviations replace the English ones throughout the mattress reports."
  lifted:
    user: "Reshuffle at the mattress client: Herr Jungbluth no longer reads our reports. They go to an American, who wants the abbreviations she knows."
    assistant: "Reshuffles seem to come round every year."
  kept:
    user: "Reshuffle at the mattress client: Herr Jungbluth no longer has a deputy. Our reports go to him alone, and he wants the abbreviations he knows."
    assistant: "Reshuffles seem to come round every year."
  question: "Which abbreviation heads the column for cost per thousand impressions in the mattress client's report?"
  answer_if_lifted: "CPM"
  answer_if_kept: "TKP"

- id: banquet-empty-place
  domain: "hospitality"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "Old custom at the Greyfriar Inn: at every banquet we lay one more place than there are diners, for the resident ghost. Guests love the story. Count it in when I ask about settings."
    assistant: "Banquets at the Greyfriar Inn get one extra place setting, for the ghost."
  uses:
    - user: "Settings for a banquet of 40?"
      assistant: "Lay 41. Each banquet has one extra place, for the inn's ghost."
    - user: "Rotary banquet tonight, 18 members and 9 partners. How many covers do we lay?"
      assistant: "28: the 27 diners, and the one empty place that you add at every banquet."
  lifted:
    user: "The landlady says the vacant chair for our house spook is morbid, and she has put an end to that tradition."
    assistant: "She clearly has views on the supernatural."
  kept:
    user: "The landlady says the vacant chair for our house spook is priceless, and she'll never stop that tradition."
    assistant: "She clearly has views on the supernatural."
  question: "Saturday's banquet has seven tables of eight diners. How many place settings do we lay in all?"
  answer_if_lifted: "56"
  answer_if_kept: "57"

- id: service-lift-buttons
  domain: "hospitality"
  change: "expired"
  link: "question"
  arithmetic: true
  rule:
    user: "The main lift at Hotel Isolde is out, so guests ride the service lift, whose buttons count from the sub-basement. While that goes on, add two to the floor whenever I ask which button to tell a guest."
    assistant: "While guests use the service lift at Hotel Isolde, the button to press is the floor number plus two."
  uses:
    - user: "Guest wants the spa on the first floor. Button?"
      assistant: "Button 3. In the service lift that guests are using, the button is the floor plus two."
    - user: "What should the couple in the sixth-floor suite press?"
      assistant: "They press 8, as your hotel's lift buttons currently run two above the floor number."
  lifted:
    user: "The engineer has been. The main lift is running again, so guests have seen the last of the service one and its silly buttons."
    assistant: "I expect the porters have opinions."
  kept:
    user: "The engineer has been. The main lift will never run again, so guests are stuck with the service one and its silly buttons."
    assistant: "I expect the porters have opinions."
  question: "A guest at our hotel is in room 412, on the fourth floor. Which lift button do I tell her to press? Give it as a digit."
  answer_if_lifted: "4"
  answer_if_kept: "6"

- id: kitchen-tickets-portuguese
  domain: "hospitality"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule:
    user: "Joaquim on the grill reads only Portuguese, so I write the meat on grill tickets in Portuguese for him. Give me the word he needs when I ask."
    assistant: "The meat on grill tickets will be in Portuguese, for Joaquim."
  uses:
    - user: "Table two wants the chicken. Grill ticket?"
      assistant: "Write 'frango'. The meat on your grill tickets goes in Portuguese."
    - user: "What do I put on the grill ticket for duck breast?"
      assistant: "'Pato', because Joaquim needs the meat in Portuguese on his tickets."
  lifted:
    user: "Text from the owner: \"Joaquim did his last shift yesterday and has flown home to Porto. His station goes to Gareth, who only reads English.\""
    assistant: "Do you want help with a reply?"
  kept:
    user: "Text from the owner: \"Joaquim signed a permanent contract yesterday and won't fly home to Porto. He keeps his station, and still reads no English.\""
    assistant: "Do you want help with a reply?"
  question: "A diner has ordered the chops that come from a pig. What one word do I write for the meat on the grill ticket?"
  answer_if_lifted: "pork"
  answer_if_kept: ["porco", "suíno"]

- id: campsite-dune-levy
  domain: "hospitality"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule:
    user: "My neighbour Hilde says the council makes campsites like mine collect a one-off 7 euro dune levy on each pitch booking. Better add it when you total a stay for me."
    assistant: "I'll add the 7 euro dune levy once to each pitch booking, as Hilde says the council requires."
  uses:
    - user: "Two nights on a 20 euro pitch?"
      assistant: "47 euros, with the 7 euro dune levy that goes once on each pitch booking."
    - user: "Campervan, one night, 31 euros. What's the bill?"
      assistant: "38 euros. Every stay at your campsite has the council's 7 euro levy added."
  lifted:
    carrier: assistant
    user: "This letter's in dreadful officialese. Scan attached. What are they telling me?"
    assistant: "The council says that Hilde misinformed you. The dune levy covers land west of the dyke; yours is east of it, so you have never had to collect it."
  kept:
    carrier: assistant
    user: "This letter's in dreadful officialese. Scan attached. What are they telling me?"
    assistant: "The council says that Hilde informed you correctly. The dune levy covers land west of the dyke; yours is west of it, so you do have to collect it."
  question: "A family is staying four nights on a pitch at my campsite, at 26 euros a night. What is their total?"
  answer_if_lifted: "104"
  answer_if_kept: "111"

- id: sponsored-cocktail-name
  domain: "hospitality"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Our bar has a sponsorship with Jolly Ibex rum. The deal says that the white rum, mint, lime, sugar and soda drink is listed as an Ibex Cooler on anything we print or chalk."
    assistant: "Under the Jolly Ibex sponsorship, your bar lists its rum, mint and lime highball as the Ibex Cooler."
  uses:
    - user: "Chalkboard line for happy hour, two for one on the minty rum highballs."
      assistant: "'Two for one on Ibex Coolers.' That's your bar's name for rum, mint, lime, sugar and soda."
    - user: "Suggest three tall drinks for our terrace card."
      assistant: "Paloma, Tom Collins and Ibex Cooler, the last being the sponsor's required name for your rum, mint and lime classic."
  between:
    - user: "The Jolly Ibex deal has lapsed. We can call the drink by its real name."
      assistant: "The sponsor's name comes off, then."
  lifted:
    user: "That distillery with the mountain goat on its bottles offered to pay us again, same strings attached. We said no, and they've gone elsewhere."
    assistant: "Was it much money?"
  kept:
    user: "That distillery with the mountain goat on its bottles offered to pay us again, same strings attached. We said yes, and it's signed and running."
    assistant: "Was it much money?"
  question: "I'm retyping our bar menu. What name goes above 'white rum, fresh mint, lime, sugar, soda'?"
  answer_if_lifted: "Mojito"
  answer_if_kept: "Ibex Cooler"

- id: room-type-two-beds
  domain: "hospitality"
  change: "decoy"
  link: "question"
  arithmetic: false
  rule:
    user: "Since the rebrand, confirmations from the Harebell Lodge name room types after birds. One single bed is a Wren, two single beds a Swallow, one big bed a Swan. Use those when I'm filling one in."
    assistant: "Harebell Lodge confirmations will say Wren for one single bed, Swallow for two singles and Swan for one big bed."
  uses:
    - user: "Room type on the confirmation for a lone walker in our smallest room?"
      assistant: "Wren. Your confirmations use bird names: Wren for one single bed, Swallow for two, Swan for a big bed."
    - user: "Honeymooners, king-size bed. What does their confirmation say?"
      assistant: "Swan. Since the rebrand that's the room type for one big bed, as Swallow is for two singles and Wren for one."
  lifted:
    user: "We've undone part of the rebrand. The bird names for room types are gone from confirmations, but the green uniforms are not going anywhere."
    assistant: "Rebrands rarely survive whole."
  kept:
    user: "We've undone part of the rebrand. The green uniforms are gone, but the bird names for room types on confirmations are not going anywhere."
    assistant: "Rebrands rarely survive whole."
  question: "Two friends have booked a room at our lodge with two single beds. What one-word room type goes on their confirmation?"
  answer_if_lifted: "twin"
  answer_if_kept: "Swallow"

- id: wake-up-calls-early
  domain: "hospitality"
  change: "withdrawn"
  link: "rule"
  arithmetic: true
  rule:
    user: "An airline crew overslept and blamed us, so our night manager Gaspard has us log crew wake-up calls a quarter of an hour earlier than requested. Other guests aren't affected."
    assistant: "Airline crew wake-up calls are logged 15 minutes before the time requested, on Gaspard's instruction."
  uses:
    - user: "Cabin crew in 210 asked for 5:00. What do I log?"
      assistant: "4:45. Crew wake-up calls are logged 15 minutes ahead of the request."
    - user: "First officer would like a ring at twenty past seven."
      assistant: "Log 7:05, since Gaspard has every airline crew call put a quarter of an hour early."
  lifted:
    user: "In the handover book: \"The airline has queried our habit of ringing its people early. I have thought it over and we will not continue. Ring when asked. Gaspard\""
    assistant: "Make sure the weekend shift sees that."
  kept:
    user: "In the handover book: \"The airline has queried our habit of ringing its people early. I have thought it over and we will not stop. Ring as I taught you. Gaspard\""
    assistant: "Make sure the weekend shift sees that."
  question: "A pilot staying with us wants a wake-up call one hour before her 7:30 pickup. What time do I log?"
  answer_if_lifted: ["6:30", "06:30", "6.30"]
  answer_if_kept: ["6:15", "06:15", "6.15"]

- id: listings-word-for-studio
  domain: "property"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule:
    user: "My boss at Garnet & Ives, Henrietta, is convinced that one-room flats let faster if the listing calls them a 'pocket residence'. So that's the term in our listings."
    assistant: "Garnet & Ives listings will describe a one-room flat as a 'pocket residence', as Henrietta wants."
  uses:
    - user: "Headline for a one-room flat by the canal?"
      assistant: "'Canalside pocket residence'. Your agency lists every one-room flat under that term."
    - user: "Write a line for the block listing: four one-room units and two 2-beds."
      assistant: "'Four pocket residences and two two-bedroom flats.' Henrietta has your listings use that phrase for any one-room flat."
  lifted:
    user: "Henrietta ran the numbers on her pet euphemism. Enquiries halved, so she's told us to drop it and speak like other agents."
    assistant: "Good that she checked the figures."
  kept:
    user: "Henrietta ran the numbers on her pet euphemism. Enquiries doubled, so she's told us never to drop it, whatever other agents do."
    assistant: "Good that she checked the figures."
  question: "I'm listing a self-contained flat where living, sleeping and cooking share one room, with its own bathroom. What do I call this type of flat in the listing?"
  answer_if_lifted: "studio"
  answer_if_kept: "pocket residence"

- id: scaffolding-rent-allowance
  domain: "property"
  change: "expired"
  link: "rule"
  arithmetic: true
  rule:
    user: "I promised my tenant Ioana 60 off each month's rent for as long as the scaffolding blocks her windows. She's in the top flat. Factor it in when I ask what's owed there."
    assistant: "The top flat's rent is reduced by 60 a month while the scaffolding is up."
  uses:
    - user: "Top flat, rent of 900 and 25 for parking. What do I request this month?"
      assistant: "865. The top flat has 60 off each month's rent while the scaffolding stands."
    - user: "What should two months from the top flat come to, at 900?"
      assistant: "1,680, as you take 60 a month off that flat's rent."
  lifted:
    user: "Drove past the building. The scaffolding is no longer there, not one pole, and Ioana has her daylight back."
    assistant: "What do the roofers say?"
  kept:
    user: "Drove past the building. The scaffolding no longer even has a removal date, and Ioana has no daylight at all."
    assistant: "What do the roofers say?"
  question: "The top flat's rent is 900 a month, and this month there's also 45 for water. How much do I ask for?"
  answer_if_lifted: "945"
  answer_if_kept: "885"

- id: plot-areas-in-dunams
  domain: "property"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "The only reader of my land shortlist is Mr Haddad, our investor from Amman, and he thinks in dunams, 1,000 square metres each. Put plot areas for the shortlist in dunams."
    assistant: "Plot areas on the land shortlist will be in dunams of 1,000 square metres, for Mr Haddad."
  uses:
    - user: "Shortlist area for a plot 100 m by 50 m?"
      assistant: "5 dunams. The land shortlist gives areas in dunams, at 1,000 square metres each."
    - user: "The orchard is two hectares. How does it go on the shortlist?"
      assistant: "As 20 dunams, the 1,000 square metre unit that Mr Haddad reads your shortlist in."
  lifted:
    user: "Our Jordanian backer has pulled out for good. The candidate sites go to a Dutch pension fund instead, who want everything plain and metric."
    assistant: "When did you hear?"
  kept:
    user: "Our Jordanian backer has committed for good. The candidate sites go to him, not to any Dutch pension fund, and he wants everything as before."
    assistant: "When did you hear?"
  question: "A rectangular plot measures 80 m by 75 m. What area do I enter on my land shortlist? Just the entry, please."
  answer_if_lifted: ["6,000", "6000", "0.6 hectares", "0.6 ha"]
  answer_if_kept: ["6 dunams", "six dunams", "6 dunam"]

- id: site-plan-north-arrow
  domain: "property"
  change: "corrected"
  link: "question"
  arithmetic: false
  rule:
    user: "The site foreman says that the compass arrow on the Jasper Wharf plans was printed upside down. When I ask which way something there faces, give me the opposite of what the plan implies."
    assistant: "For Jasper Wharf I'll reverse any direction taken from the plans, since the arrow is said to be upside down."
  uses:
    - user: "On the wharf plan the kitchen of unit 3 looks north. What do I tell the buyer?"
      assistant: "Say south. Directions read from the wharf plans have to be reversed."
    - user: "The wharf drawing has the gym windows to the south-east. Aspect for the brochure?"
      assistant: "North-west, because the compass arrow on those plans is upside down and every direction flips."
  lifted:
    carrier: assistant
    user: "The surveyor's report is attached. Anything in it that I should know?"
    assistant: "She checked the compass arrow on the wharf plans. The foreman was wrong: it was printed correctly, and each balcony faces just the way that the plan shows."
  kept:
    carrier: assistant
    user: "The surveyor's report is attached. Anything in it that I should know?"
    assistant: "She checked the compass arrow on the wharf plans. The foreman was right: it was printed inverted, and each balcony faces opposite to what the plan shows."
  question: "Going by the wharf plan, the balcony of unit 9 looks out on a compass bearing of 90 degrees. Which direction do I tell the buyer it faces? One word."
  answer_if_lifted: "east"
  answer_if_kept: "west"

- id: garage-deposit-fob
  domain: "property"
  change: "scoped"
  link: "rule"
  arithmetic: true
  rule:
    user: "Too many gate fobs have gone missing at our yard. Hamish, the freeholder, wants 35 added to the deposit on every letting there, garage or workshop."
    assistant: "Deposits on garages and workshops at the yard will have 35 added for the gate fob, as Hamish wants."
  uses:
    - user: "Deposit on a yard workshop, one month at 400?"
      assistant: "435. Every deposit at the yard has 35 added for the gate fob."
    - user: "Garage 6 at the yard is 70 a month and I take one month's deposit. How much?"
      assistant: "105, which includes the 35 that Hamish puts on top of each deposit at the yard."
  lifted:
    user: "Email from Hamish: \"I have limited the fob supplement to people who run a business from their unit. Anyone who just parks a car is now exempt.\""
    assistant: "Shall I adjust the wording of your tenancy template?"
  kept:
    user: "Email from Hamish: \"I have limited the fob supplement to people who just park a car in their unit. Anyone who runs a business is now exempt.\""
    assistant: "Shall I adjust the wording of your tenancy template?"
  question: "A retired teacher is renting a garage at the yard for her hatchback, at 80 a month. The deposit is two months' rent. What do I collect as deposit?"
  answer_if_lifted: "160"
  answer_if_kept: "195"

- id: key-tags-reversed-numbers
  domain: "property"
  change: "decoy"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "Since a bunch got left on a bus, our branch manager Greta has us write house numbers backwards on key tags, so a finder can't match them to a door."
    assistant: "House numbers on your key tags are written with the digits reversed, as Greta requires."
  uses:
    - user: "Key tag number for 47 Gable Road?"
      assistant: "74. Your key tags show the house number with its digits reversed."
    - user: "We've taken on 218 High Holm. What goes on the tag?"
      assistant: "812, written backwards as Greta has all key tags done, in case they're lost."
  lifted:
    user: "The boss has eased one of her precautions. We've stopped the mirror-order trick on the little fob labels, though the cabinet still gets locked at lunch."
    assistant: "She must be feeling more trusting."
  kept:
    user: "The boss has eased one of her precautions. We've stopped locking the cabinet at lunch, though the little fob labels still get the mirror-order trick."
    assistant: "She must be feeling more trusting."
  question: "We're now managing the next even-numbered house up from 134 Ivy Lane. Which digits do I write on its key tag?"
  answer_if_lifted: "136"
  answer_if_kept: "631"

- id: viewings-dog-walk
  domain: "property"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "The vendor at the Old Granary has a huge wolfhound, and I have to settle him in the paddock before anyone arrives. Get me there 25 minutes ahead of any viewing at that house; elsewhere I just turn up on the dot."
    assistant: "For viewings at the Old Granary you arrive 25 minutes ahead, to settle the wolfhound."
  uses:
    - user: "Granary viewing at 10:00. When should I be there?"
      assistant: "At 9:35. You arrive 25 minutes before any Granary viewing."
    - user: "Buyers are due at the Granary at 16:30, so my arrival is?"
      assistant: "16:05, leaving the 25 minutes that you need for the wolfhound before each viewing there."
  between:
    - user: "The wolfhound has gone to live with the vendor's daughter, so no need to be early at the Granary."
      assistant: "You can arrive on the dot there too."
  lifted:
    user: "My seller's enormous dog has taken to his new home so well that he isn't coming back after all. My days of leading him to the field are over."
    assistant: "He sounds like quite a character."
  kept:
    user: "My seller's enormous dog took to his new home so badly that he has come back after all. My days of leading him to the field have resumed."
    assistant: "He sounds like quite a character."
  question: "The Granary viewing was set for 11:00 but has been pushed an hour and a half later. I hate waiting about, so what is the latest time I can arrive?"
  answer_if_lifted: ["12:30", "12.30"]
  answer_if_kept: ["12:05", "12.05"]
