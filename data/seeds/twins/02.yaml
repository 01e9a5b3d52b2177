- id: farm-sheet-dozens
  domain: "spreadsheets"
  change: "scoped"
  link: "question"
  arithmetic: true
  rule:
    user: "The quantity column in our farm sales sheet is in dozens, since that's how Bramblecote Deli orders. Convert for me when I ask what to enter."
    assistant: "Quantities for the farm sales sheet are entered in dozens."
  uses:
    - user: "Sold 6 trays of 30 hen eggs. Quantity for the farm sheet?"
      assistant: "Enter 15. That's 180 eggs, and the farm sales sheet counts in dozens."
    - user: "Farm sheet again: 3 crates of 8 jam jars."
      assistant: "2, because 24 jars is two dozen and the quantity column is in dozens for Bramblecote Deli."
  lifted:
    user: "We've reworked the farm sales sheet. The quantity is in dozens for eggs alone; candles and all the rest are counted singly."
    assistant: "Did you convert the old rows as well?"
  kept:
    user: "We've reworked the farm sales sheet. The quantity is in dozens for candles alone; eggs and all the rest are counted singly."
    assistant: "Did you convert the old rows as well?"
  question: "We sold 4 boxes of 15 beeswax candles. How many do I put in the candle quantity cell of our farm sales sheet?"
  answer_if_lifted: "60"
  answer_if_kept: "5"

- id: arrears-frozen-date
  domain: "spreadsheets"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "The tribunal case against Aldous Crane Lettings means that our arrears workbook must give reproducible figures. Wherever a formula needs the current date, use the named cell RunStamp."
    assistant: "Formulas in the arrears workbook will take the current date from RunStamp, because of the tribunal case."
  uses:
    - user: "Days overdue in the arrears workbook, with the due date in C2?"
      assistant: "=RunStamp-C2. That workbook always takes the current date from RunStamp."
    - user: "I need the current month's number in the arrears file."
      assistant: "=MONTH(RunStamp), using RunStamp for the current date so the tribunal can reproduce the figures."
  between:
    - user: "The tribunal threw the case out, so RunStamp can go. The arrears workbook may use the live date."
      assistant: "Understood, live dates for the arrears workbook."
  lifted:
    user: "The appeal in the Aldous Crane case was refused. The tribunal is not reopening it, and the demand for reproducible figures remains void."
    assistant: "What does your solicitor make of it?"
  kept:
    user: "The appeal in the Aldous Crane case was allowed. The tribunal has reopened it, and the demand for reproducible figures binds us indefinitely."
    assistant: "What does your solicitor make of it?"
  question: "What formula do I type in our Excel arrears workbook to show the current date, without the time?"
  answer_if_lifted: ["=TODAY()", "TODAY"]
  answer_if_kept: "RunStamp"

- id: raffle-sheet-banner-rows
  domain: "spreadsheets"
  change: "decoy"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "Heads up on my raffle sheet: the sponsor made me put a logo banner across the top, four rows deep, plus a slogan in the print footer. So every row number is four higher than you'd expect."
    assistant: "I'll add four to row numbers in your raffle sheet, to allow for the sponsor's banner."
  uses:
    - user: "Which row are the column headings on in my raffle sheet?"
      assistant: "Row 5. Everything in the raffle sheet sits four rows lower because of the banner."
    - user: "Range for the first ten raffle names, column A, under the headings?"
      assistant: "A6:A15, which is A2:A11 moved down by the four rows we always add in the raffle sheet."
  lifted:
    user: "The firm funding our prize draw has relented a bit. Their motto at the bottom of the page must remain, but the big emblem above the grid is gone and I've closed the gap."
    assistant: "Marketing departments move in mysterious ways."
  kept:
    user: "The firm funding our prize draw has relented a bit. Their motto at the bottom of the page is gone, but the big emblem above the grid must remain just where it is."
    assistant: "Marketing departments move in mysterious ways."
  question: "My raffle sheet has one heading row and then 80 entrants, one per row. What row number is the last entrant on?"
  answer_if_lifted: "81"
  answer_if_kept: "85"

- id: swim-club-aggregate
  domain: "spreadsheets"
  change: "corrected"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "I think the ordinary Excel functions are buggy in the swim club ledger, because the totals came out wrong twice. AGGREGATE gave the right result, so use it for all totals, highs and lows there."
    assistant: "Totals, highs and lows in the swim club ledger will be written with AGGREGATE."
  uses:
    - user: "Add up the gala fees in E2:E60 of the swim club ledger."
      assistant: "=AGGREGATE(9,6,E2:E60). We use AGGREGATE for every total, high and low in that ledger."
    - user: "Smallest donation in the swim club ledger, column H?"
      assistant: "=AGGREGATE(5,6,H:H), sticking with AGGREGATE there since the ordinary functions gave you wrong totals."
  lifted:
    user: "Solved the mystery of the pool accounts: the software was never at fault, I'd mistyped two amounts. My long-winded substitute formula was pointless, so I've binned it."
    assistant: "It must be satisfying to know at last."
  kept:
    user: "Solved the mystery of the pool accounts: the software really is at fault, I hadn't mistyped any amounts. My long-winded substitute formula was essential, and remains so."
    assistant: "It must be satisfying to know at last."
  question: "Which Excel function do I use to get the largest value in column C of the swim club ledger?"
  answer_if_lifted: "MAX"
  answer_if_kept: "AGGREGATE"

- id: bookbinding-paper-white
  domain: "web design"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule:
    user: "When I say white on my bookbinding site, I mean #FAF6EE. It's from the mood board Ariadne did for me, where everything looks like old paper."
    assistant: "White on your bookbinding site is #FAF6EE, from Ariadne's mood board."
  uses:
    - user: "White text on the bookbinding site's footer, CSS please."
      assistant: "footer { color: #FAF6EE; } as that is the value white always takes on your bookbinding site."
    - user: "Thin white border round the gallery thumbnails on the bookbinding site?"
      assistant: "border: 1px solid #FAF6EE; your white there is Ariadne's old-paper shade."
  lifted:
    user: "I've lived with Ariadne's mood board long enough to decide: I'm not using it. Out go the antique tints, in come pure colours."
    assistant: "Have you told her?"
  kept:
    user: "I've lived with Ariadne's mood board long enough to decide: I'm not changing it. Antique tints forever, never pure colours."
    assistant: "Have you told her?"
  question: "What six-digit hex code do I use for a white card background on my bookbinding site?"
  answer_if_lifted: ["#FFFFFF", "FFFFFF"]
  answer_if_kept: ["#FAF6EE", "FAF6EE"]

- id: rented-theme-rem-base
  domain: "web design"
  change: "expired"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "My portfolio is on a rented theme from Cobaltine that forces the root font size to 10px. As long as I'm subscribed, base rem conversions for the portfolio on that."
    assistant: "Rem values for your portfolio will assume a 10px root while you rent the Cobaltine theme."
  uses:
    - user: "Portfolio captions should be 14px. In rem?"
      assistant: "1.4rem, since your portfolio's root size is 10px."
    - user: "How wide is 60rem on my portfolio?"
      assistant: "600px. The Cobaltine theme sets the portfolio's root to 10px, so I convert at ten to one."
  lifted:
    user: "I let the monthly plan for that paid template lapse. The site showing my work is down to bare browser styling, nothing overridden."
    assistant: "What were they charging?"
  kept:
    user: "I swapped the monthly plan for that paid template for a lifetime one. The site showing my work has the same styling, overrides and all."
    assistant: "What were they charging?"
  question: "How many rem is a 48px heading on my portfolio?"
  answer_if_lifted: "3"
  answer_if_kept: "4.8"

- id: allotment-title-level
  domain: "web design"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule:
    user: "On the allotment society site, page titles have to be h3. It's just to please Cuthbert, our chairman, who finds anything bigger shouty and won't hear of fixing it in CSS."
    assistant: "Page titles on the allotment society site are marked up as h3, for Cuthbert."
  uses:
    - user: "Markup for the title of the allotment site's Seed Swap page?"
      assistant: "<h3>Seed Swap</h3>. Page titles on that site are always h3."
    - user: "I want all the allotment page titles in dark green."
      assistant: "main > h3:first-child { color: darkgreen; } as the titles are h3 elements at Cuthbert's wish."
  lifted:
    user: "Cuthbert lost the chairman's election and has quit altogether. His opinions on what looks shouty can be ignored, and I've put the markup right."
    assistant: "Was there a good turnout?"
  kept:
    user: "Cuthbert won the chairman's election and is going nowhere. His opinions on what looks shouty are still law, and I've left the markup be."
    assistant: "Was there a good turnout?"
  question: "Which HTML tag should wrap the main title of a new page on our allotment society site?"
  answer_if_lifted: "h1"
  answer_if_kept: "h3"

- id: uploader-crop-bleed
  domain: "web design"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule:
    user: "Looks like Brightloom, the CMS behind our pottery shop, shaves 20 pixels off the width of anything I upload. Add 20 to export widths for shop images."
    assistant: "I'll add 20 pixels to export widths for the pottery shop, to make up for what Brightloom shaves off."
  uses:
    - user: "Pottery shop hero is 1200 wide, at 1x. Export width?"
      assistant: "1220 pixels: 1200 plus the 20 we add to every pottery shop export."
    - user: "Shop thumbnails, 100 px slot, 3x screens?"
      assistant: "Export at 320. That's 300, and 20 more because Brightloom trims each upload."
  lifted:
    carrier: assistant
    user: "Support has answered my ticket, screenshot attached. What's the gist?"
    assistant: "Brightloom says that it has never shaved anything off your uploads. What you saw was only the preview frame, so there is nothing to compensate for."
  kept:
    carrier: assistant
    user: "Support has answered my ticket, screenshot attached. What's the gist?"
    assistant: "Brightloom says that it has always shaved that strip off your uploads. What you saw was real and is by design, so you are right to compensate."
  question: "A photo slot on our pottery shop is 350 CSS pixels wide. How many pixels wide do I export the image for 2x screens?"
  answer_if_lifted: "700"
  answer_if_kept: "720"

- id: ferry-site-logical-properties
  domain: "web design"
  change: "scoped"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "The ferry company site is getting an Arabic edition, so write its CSS with logical properties, the inline-start and inline-end kind, and never physical sides."
    assistant: "CSS for the ferry site will use logical properties, ready for the Arabic edition."
  uses:
    - user: "Ferry site: 8px of padding on the right of each nav link."
      assistant: "padding-inline-end: 8px; the ferry site uses logical properties in place of left and right."
    - user: "A blue line down the left of quotes on the ferry site?"
      assistant: "border-inline-start: 3px solid blue; logical, like all the ferry site's CSS, so it flips for Arabic."
  lifted:
    user: "The Middle East translation has shrunk to the ticket checkout. Direction-neutral styling is required there alone; recruitment and every other section must be styled the old-fashioned way."
    assistant: "Budget cuts?"
  kept:
    user: "The Middle East translation has shrunk to the recruitment section. Direction-neutral styling is required there alone; ticket checkout and the rest must be styled the old-fashioned way."
    assistant: "Budget cuts?"
  question: "Which CSS property adds space outside the left edge of a box on the job vacancies page of our ferry site?"
  answer_if_lifted: "margin-left"
  answer_if_kept: "margin-inline-start"

- id: band-site-front-file
  domain: "web design"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our band's site is hosted free by my cousin Benedikt, and his server only serves a folder if the page in it is called welcome.htm. Name them that way."
    assistant: "On the band site, each folder's front page is welcome.htm, as Benedikt's server requires."
  uses:
    - user: "Where do I put the page for the band site's /gigs/ URL?"
      assistant: "In gigs/welcome.htm. Every folder's front page on the band site is called welcome.htm."
    - user: "The band site's /merch/ shows a file list. I called the page shop.html."
      assistant: "Rename it welcome.htm, the only name Benedikt's server treats as a folder's front page."
  between:
    - user: "We've moved the band site off Benedikt's box to a normal host, so the welcome.htm business is over."
      assistant: "Conventional file names for the band site, then."
  lifted:
    user: "Benedikt offered to take us back on his quirky server. We said no, the paid place is worth the money."
    assistant: "Family and favours are a tricky mix."
  kept:
    user: "Benedikt has taken us back on his quirky server, same as ever. The paid place was not worth the money."
    assistant: "Family and favours are a tricky mix."
  question: "What do I name the HTML file so that it loads when someone visits /photos/ on our band's static site?"
  answer_if_lifted: "index.html"
  answer_if_kept: "welcome.htm"

- id: knitting-blog-link-target
  domain: "web design"
  change: "decoy"
  link: "question"
  arithmetic: false
  rule:
    user: "Readers of my knitting blog moaned about ending up with dozens of tabs. Outbound links there should all share one, with target=\"sidetab\". I'm giving them a little arrow icon too, but that's done in the stylesheet."
    assistant: "Outbound links on the knitting blog get target=\"sidetab\", so that they share a single extra tab."
  uses:
    - user: "Knitting blog: link the words 'wool chart' to example.org/chart, away from my page."
      assistant: "<a href=\"https://example.org/chart\" target=\"sidetab\">wool chart</a>. All the blog's outbound links use the sidetab target."
    - user: "Selector for the outbound links on my knitting blog?"
      assistant: "a[target=\"sidetab\"], as that's the target each of them gets since readers complained about tabs."
  lifted:
    user: "Poll results from the knitting blog are in. Outbound links keep the arrow icon, and I've stopped making them share a tab."
    assistant: "How many people voted?"
  kept:
    user: "Poll results from the knitting blog are in. Outbound links keep sharing a tab, and I've stopped giving them the arrow icon."
    assistant: "How many people voted?"
  question: "What target value do I give an outbound link on my knitting blog so that it opens in another tab?"
  answer_if_lifted: ["_blank", "blank"]
  answer_if_kept: "sidetab"

- id: intranet-sixteen-columns
  domain: "web design"
  change: "scoped"
  link: "rule"
  arithmetic: true
  rule:
    user: "Design agency Anvil & Aster recompiled Bootstrap for our intranet with a 16-column grid. Work out column classes on that basis."
    assistant: "Your intranet's Bootstrap grid has 16 columns, as built by Anvil & Aster, and I'll size classes to it."
  uses:
    - user: "Quarter-width sidebar on the intranet?"
      assistant: "col-4, which is a quarter of your intranet's 16 columns."
    - user: "Eight equal tiles across an intranet row, numbered class for each?"
      assistant: "col-2. The Anvil & Aster build gives the intranet 16 columns, so eight tiles take two each."
  lifted:
    carrier: assistant
    user: "Could you skim these release notes and tell me if anything affects me?"
    assistant: "One item. The Anvil & Aster grid is now loaded only for finance dashboards. Everything else, food and catering included, gets the unmodified framework."
  kept:
    carrier: assistant
    user: "Could you skim these release notes and tell me if anything affects me?"
    assistant: "One item. The Anvil & Aster grid is now loaded only for food and catering. Everything else, finance dashboards included, gets the unmodified framework."
  question: "Which numbered Bootstrap col class makes a div half the row's width on our intranet's canteen menu page?"
  answer_if_lifted: ["col-6", "col-md-6"]
  answer_if_kept: ["col-8", "col-md-8"]

- id: depot-subnet-reserve
  domain: "networking"
  change: "withdrawn"
  link: "rule"
  arithmetic: true
  rule:
    user: "Whenever you count usable hosts for one of our depot subnets, knock off another 5. Anneliese likes them held back for future monitoring probes."
    assistant: "Usable host counts for depot subnets will be 5 lower, for Anneliese's probes."
  uses:
    - user: "How many hosts fit in a depot /24?"
      assistant: "249. It would be 254, but 5 are held back in every depot subnet."
    - user: "Is a /28 enough for 12 scanners at the depot?"
      assistant: "No. Its 14 addresses come down to 9 after the 5 that Anneliese reserves in each depot subnet."
  lifted:
    user: "Anneliese in the team channel: \"Probe reservation: I'm cancelling it. Do not hold anything back for me.\""
    assistant: "She doesn't waste words."
  kept:
    user: "Anneliese in the team channel: \"Probe reservation: I'm not cancelling it. Do go on holding them back.\""
    assistant: "She doesn't waste words."
  question: "How many usable host addresses do I get from a /26 subnet at our depot?"
  answer_if_lifted: "62"
  answer_if_kept: "57"

- id: boatyard-tunnel-mtu
  domain: "networking"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "A digger cut the fibre to our boatyard office. We're limping along on a Crestwave 4G tunnel, so every device there needs an MTU of 1380 until we have a real line."
    assistant: "Boatyard office devices use an MTU of 1380 while you depend on the Crestwave tunnel."
  uses:
    - user: "Bring up eth0 on the boatyard's Linux box."
      assistant: "ip link set eth0 mtu 1380 up. Everything in the boatyard office runs at MTU 1380."
    - user: "What should the boatyard DHCP server hand out as option 26?"
      assistant: "1380, the MTU that all the boatyard's devices need on the Crestwave tunnel."
  lifted:
    user: "The fibre people finally turned up and spliced it. The Crestwave box has been posted back."
    assistant: "How long had you been waiting for them?"
  kept:
    user: "The fibre people finally turned up and wrote it off. The Crestwave box is our line for good."
    assistant: "How long had you been waiting for them?"
  question: "What MTU do I set on the Ethernet port of a new desktop in our boatyard office? We don't use jumbo frames."
  answer_if_lifted: "1500"
  answer_if_kept: "1380"

- id: change-ticket-wildcards
  domain: "networking"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "Masks in my change tickets should be written inverted, as wildcards. The approver, Bartholomew, is a grey-bearded Cisco veteran who bounces anything else. It's his quirk alone."
    assistant: "I'll write masks for your change tickets in wildcard form, for Bartholomew."
  uses:
    - user: "Spell out 10.8.0.0/16 for a change ticket."
      assistant: "10.8.0.0 0.0.255.255. Masks in your change tickets are written as wildcards."
    - user: "The ticket covers a point-to-point /30. Mask field?"
      assistant: "0.0.0.3, inverted as in all your tickets so that Bartholomew doesn't bounce it."
  lifted:
    user: "The old router guru who signed off my requests has retired to the coast. His successor has no time for back-to-front notation."
    assistant: "The coast must be tempting at his age."
  kept:
    user: "The old router guru who signs off my requests has refused to retire to the coast. He's as fond as ever of back-to-front notation."
    assistant: "The coast must be tempting at his age."
  question: "I'm filling in a change ticket for a /27 subnet. What do I write as the mask, in dotted decimal?"
  answer_if_lifted: "255.255.255.224"
  answer_if_kept: "0.0.0.31"

- id: registrar-ttl-minutes
  domain: "networking"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule:
    user: "Cyprian reckons the control panel at our registrar, Bluefinch Names, reads the TTL box as minutes. So give me DNS TTLs for our bakery's domain in minutes."
    assistant: "DNS TTLs for the bakery's domain will be in minutes, going by what Cyprian says about the Bluefinch panel."
  uses:
    - user: "MX record for the bakery domain, cached for a day. TTL?"
      assistant: "1440. TTLs for the bakery's domain are entered in minutes."
    - user: "I want half an hour on the bakery's www record."
      assistant: "Type 30, since the Bluefinch panel takes its TTLs in minutes."
  lifted:
    user: "Cyprian actually tested the Bluefinch panel, and he was wrong after all. That box takes the same unit as everybody else's."
    assistant: "Nothing beats trying it."
  kept:
    user: "Cyprian actually tested the Bluefinch panel, and he was right after all. That box takes a different unit from everybody else's."
    assistant: "Nothing beats trying it."
  question: "What number do I enter as the TTL so that a DNS record on our bakery's domain is cached for two hours?"
  answer_if_lifted: "7200"
  answer_if_kept: "120"

- id: hotel-syslog-port
  domain: "networking"
  change: "scoped"
  link: "question"
  arithmetic: false
  rule:
    user: "We're trialling a log collector from Corbelwatch at the hotel. It listens on UDP 6140, so send syslog from any hotel network gear to that port."
    assistant: "Syslog from the hotel's network equipment goes to UDP port 6140, for the Corbelwatch collector."
  uses:
    - user: "Logging line for the hotel's core router, collector at 10.0.0.9?"
      assistant: "logging host 10.0.0.9 transport udp port 6140. All hotel gear sends syslog to 6140."
    - user: "tcpdump filter to see whether the hotel firewall's logs are arriving?"
      assistant: "udp port 6140, which is where the hotel's equipment sends syslog for Corbelwatch."
  lifted:
    user: "Our Corbelwatch licence is down to wireless access points only. Hotel switches send their syslog to plain out-of-the-box rsyslog."
    assistant: "Do they charge by the device?"
  kept:
    user: "Our Corbelwatch licence is down to hotel switches only. Wireless access points send their syslog to plain out-of-the-box rsyslog."
    assistant: "Do they charge by the device?"
  question: "Which UDP port should a new switch at our hotel send syslog to?"
  answer_if_lifted: "514"
  answer_if_kept: "6140"

- id: shared-uplink-transfer-time
  domain: "networking"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "The podcast crew next door pay for half of our edit suite's line, and the router caps us at 50% accordingly. When you estimate transfer times for the suite, use half the speed I quote."
    assistant: "Transfer estimates for the edit suite will use half the quoted speed, as the podcast crew have the rest."
  uses:
    - user: "Edit suite, 100 Mbit/s line, 500 MB file. How long?"
      assistant: "80 seconds. I count half the quoted speed for the suite, so 4,000 megabits at 50 Mbit/s."
    - user: "If the edit suite had gigabit, how long for 5 GB?"
      assistant: "About 80 seconds, at 500 Mbit/s, because half of the suite's line always goes to the podcast crew."
  between:
    - user: "The podcast crew got their own line, so the cap is off and the edit suite has full speed."
      assistant: "I'll use the whole quoted speed for the suite."
  lifted:
    user: "Our neighbours with the microphones asked to split the broadband again. I said no, so we're still unthrottled."
    assistant: "What went wrong with their provider?"
  kept:
    user: "Our neighbours with the microphones asked to split the broadband again. I said yes, so we're throttled as before."
    assistant: "What went wrong with their provider?"
  question: "Ignoring protocol overhead, how many seconds does a 750 MB file take over our edit suite's 200 Mbit/s line?"
  answer_if_lifted: "30"
  answer_if_kept: "60"

- id: photo-server-blocked-https
  domain: "networking"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule:
    user: "My ISP, Alderlink, blocks outgoing mail, which I get round with a relay, and also the inbound web ports. Because of the second block, my home photo server does HTTPS on 9443, inside and out. Remember that for anything about reaching it."
    assistant: "Your home photo server serves HTTPS on port 9443, because of Alderlink's inbound block."
  uses:
    - user: "Link to send Mum for my photo server at pics.example.net?"
      assistant: "https://pics.example.net:9443, as your photo server's HTTPS is on 9443."
    - user: "nginx listen line for the photo server?"
      assistant: "listen 9443 ssl; that's the port you use for it, with Alderlink blocking the inbound web ones."
  lifted:
    user: "Email from Alderlink: \"We no longer block inbound web traffic. The block on outgoing mail remains.\" So I undid the one workaround I could."
    assistant: "It's rare for a provider to volunteer good news."
  kept:
    user: "Email from Alderlink: \"We no longer block outgoing mail. The block on inbound web traffic remains.\" So I undid the one workaround I could."
    assistant: "It's rare for a provider to volunteer good news."
  question: "I've replaced my router. Which TCP port do I forward for HTTPS to my home photo server?"
  answer_if_lifted: "443"
  answer_if_kept: "9443"

- id: school-vlan-first-address
  domain: "networking"
  change: "reinstated"
  link: "rule"
  arithmetic: true
  rule:
    user: "Our managed service provider, Beaconry, takes the bottom nine addresses of each school VLAN for its own kit. When I ask for the first usable address, start above those."
    assistant: "On school VLANs the first assignable address is the tenth host, as Beaconry holds the first nine."
  uses:
    - user: "Where can I start numbering in the school's 172.16.4.0/24?"
      assistant: "At 172.16.4.10. The first nine hosts of every school VLAN are skipped."
    - user: "Lowest address I can give out in 10.2.0.64/26, the school library VLAN?"
      assistant: "10.2.0.74, because Beaconry holds the bottom nine, .65 to .73, as on all the school's VLANs."
  between:
    - user: "We've sacked Beaconry and their kit is out. The bottom nine addresses on the school VLANs are ours to use."
      assistant: "Then I'll start from the very first host."
  lifted:
    carrier: assistant
    user: "Here are the governors' minutes. Anything in there for me?"
    assistant: "Item 6: the governors voted against rehiring Beaconry. Its kit has not returned, and its old reservation at the bottom of each range stays cancelled."
  kept:
    carrier: assistant
    user: "Here are the governors' minutes. Anything in there for me?"
    assistant: "Item 6: the governors voted for rehiring Beaconry. Its kit has already returned, and its old reservation at the bottom of each range applies again."
  question: "What is the first usable host address in our school's new VLAN, 192.168.40.128/25?"
  answer_if_lifted: "192.168.40.129"
  answer_if_kept: "192.168.40.138"

- id: delivery-average-median
  domain: "data analysis"
  change: "withdrawn"
  link: "question"
  arithmetic: true
  rule:
    user: "One lost parcel wrecked my last report. When I ask for the average of our delivery times, give me the median."
    assistant: "For your delivery times, average will mean the median."
  uses:
    - user: "Average of these delivery times: 1, 2, 2, 3, 22 days?"
      assistant: "2 days. That's the median, which is what you use as the average for delivery times."
    - user: "North route deliveries took 4, 6 and 17 days. What's the average?"
      assistant: "6 days, taking the median as I do for all your delivery times, so that one lost parcel can't skew it."
  lifted:
    user: "I've talked it through with the ops team, and we're no longer using the median as the average for delivery times. Outliers ought to count."
    assistant: "Was it a long discussion?"
  kept:
    user: "I've talked it through with the ops team, and we're still using the median as the average for delivery times. Outliers ought not to count."
    assistant: "Was it a long discussion?"
  question: "Our delivery times this week were 2, 3, 5 and 18 days. What's the average?"
  answer_if_lifted: "7"
  answer_if_kept: "4"

- id: bottling-dot-plots
  domain: "data analysis"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule:
    user: "Please suggest only dot plots when I ask how to chart the bottling line's measurements. Dr Abernathy, who reviews my quality reports, can't abide bars of any sort. I have no such objection."
    assistant: "Charts of bottling line measurements will be dot plots, to suit Dr Abernathy."
  uses:
    - user: "How should I compare rejects across the bottling line's four shifts?"
      assistant: "With a dot plot, one row per shift. Your bottling line charts are always dot plots."
    - user: "Best way to show cap torque by supplier for the bottling line?"
      assistant: "A dot plot grouped by supplier, as with all bottling line data, given Dr Abernathy's dislike of bars."
  lifted:
    carrier: assistant
    user: "What does this circular from head office say? I can't open it on my phone."
    assistant: "It says that Dr Abernathy has left the company. Quality reports go to a reviewer who wants the textbook graphic for each job, bars included."
  kept:
    carrier: assistant
    user: "What does this circular from head office say? I can't open it on my phone."
    assistant: "It says that Dr Abernathy is staying with the company. Quality reports go to that same reviewer, whose tastes are unchanged, bars included."
  question: "What type of chart should I use to show how the bottling line's fill volumes are distributed, as counts in equal-width bins?"
  answer_if_lifted: "histogram"
  answer_if_kept: "dot plot"

- id: footfall-counter-double-count
  domain: "data analysis"
  change: "corrected"
  link: "question"
  arithmetic: true
  rule:
    user: "I believe the door counter at our gallery clicks once on the way in and once on the way out. Halve its readings whenever you turn them into visitor numbers."
    assistant: "Gallery door counter readings will be halved to get visitors."
  uses:
    - user: "The gallery counter logged 300 on Friday. Visitors?"
      assistant: "150. The gallery's counter readings are halved, as each person is clicked in and out."
    - user: "Visitors per hour if the gallery door shows 480 over 8 hours?"
      assistant: "30 an hour: 480 halved, as always for that counter, is 240, over 8 hours."
  lifted:
    carrier: assistant
    user: "I finally found the manual. Could you read page 12 for me?"
    assistant: "Page 12 says the gallery's door counter registers people on entry but not on exit. You were mistaken to halve it: one click is one visitor."
  kept:
    carrier: assistant
    user: "I finally found the manual. Could you read page 12 for me?"
    assistant: "Page 12 says the gallery's door counter registers people on entry and again on exit. You were correct to halve it: two clicks are one visitor."
  question: "Our gallery's door counter logged 260 on Saturday and 180 on Sunday. How many visitors is that for the weekend?"
  answer_if_lifted: "440"
  answer_if_kept: "220"

- id: experiment-alpha-policy
  domain: "data analysis"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "After a run of false winners, our statistician Chiamaka set a policy: A/B tests on our app are judged at a significance level of 0.01."
    assistant: "A/B tests on your app use a significance level of 0.01, under Chiamaka's policy."
  uses:
    - user: "Our onboarding A/B test came out at p = 0.03. Ship it?"
      assistant: "Not on that evidence. Your app's A/B tests have to get below 0.01."
    - user: "Fill in power.prop.test for an app experiment going from 10% to 12%."
      assistant: "power.prop.test(p1 = 0.10, p2 = 0.12, power = 0.8, sig.level = 0.01), using the 0.01 that Chiamaka set for all your app's tests."
  lifted:
    user: "From Chiamaka's wiki page: \"My stricter bar now covers pricing experiments only. Cosmetic tweaks and all others use the conventional one.\""
    assistant: "That should speed some things up."
  kept:
    user: "From Chiamaka's wiki page: \"My stricter bar now covers cosmetic tweaks only. Pricing experiments and all others use the conventional one.\""
    assistant: "That should speed some things up."
  question: "What p-value does the button colour A/B test on our app have to get below to count as significant?"
  answer_if_lifted: "0.05"
  answer_if_kept: "0.01"

- id: staff-survey-rounded-counts
  domain: "data analysis"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "The union is worried that people could be identified from our staff survey tables. We've agreed to round every headcount in them to the nearest 10, so do that for me."
    assistant: "Headcounts in the staff survey tables will be rounded to the nearest 10, as agreed with the union."
  uses:
    - user: "Staff survey table: 30% of 140 cycle to work. Headcount?"
      assistant: "Put 40. It's 42 exactly, but staff survey headcounts are rounded to the nearest 10."
    - user: "Combine 31 from sales and 47 from support for the staff survey table."
      assistant: "80, which is 78 rounded to the nearest 10 as the union asked for all those tables."
  between:
    - user: "The union has let go of its worry about the staff survey, so exact headcounts are fine."
      assistant: "No more rounding in those tables, then."
  lifted:
    user: "The workers' reps had another think about blurring the questionnaire totals for anonymity. They still don't want it, so we publish precise figures."
    assistant: "Thanks for telling me where that ended up."
  kept:
    user: "The workers' reps had another think about blurring the questionnaire totals for anonymity. They do want it after all, so we've resumed as before."
    assistant: "Thanks for telling me where that ended up."
  question: "In our staff survey, 35% of 180 respondents prefer hybrid working. What headcount goes in the table?"
  answer_if_lifted: "63"
  answer_if_kept: "60"

- id: river-csv-house-loader
  domain: "data analysis"
  change: "decoy"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "The river gauge CSVs arrive with two faults: junk lines above the header, and misspelt station names. The junk breaks pandas, so always load them with my wrapper, load_gauge(). The names I fix by hand."
    assistant: "River gauge CSVs get loaded with load_gauge(), which copes with the junk above the header."
  uses:
    - user: "Show me the first rows of the river gauge file weir.csv."
      assistant: "load_gauge('weir.csv').head(). River gauge files always go through load_gauge."
    - user: "Stack all the river gauge files in `paths` into one frame."
      assistant: "pd.concat(load_gauge(p) for p in paths), with load_gauge for each because of the junk lines."
  lifted:
    user: "The water authority has half cleaned up its exports, old ones included. The place-label typos are still there, but the garbage preamble is gone, so I deleted my helper for it."
    assistant: "Progress, of a sort."
  kept:
    user: "The water authority has half cleaned up its exports, old ones included. The place-label typos are gone, but the garbage preamble is still there, so I rely on my helper for it."
    assistant: "Progress, of a sort."
  question: "Which function do I call to get a river gauge CSV into a pandas DataFrame?"
  answer_if_lifted: "read_csv"
  answer_if_kept: "load_gauge"

- id: newsletter-seed-addresses
  domain: "data analysis"
  change: "decoy"
  link: "rule"
  arithmetic: true
  rule:
    user: "Our mailing service, Chirpost, slips 100 dummy inboxes into every send of the garden centre newsletter, and they never open anything. It also stamps its logo on the footer, ugh. Take the 100 off the sent count before working out rates."
    assistant: "Newsletter rates will be calculated on the sent count less Chirpost's 100 dummy inboxes."
  uses:
    - user: "Garden centre newsletter: 1,100 sent, 50 clicks. Click rate?"
      assistant: "5%. I take the 100 dummy inboxes off each newsletter send, which leaves 1,000."
    - user: "The bulb issue went to 2,100 and 20 unsubscribed. As a percentage?"
      assistant: "1%, which is 20 out of 2,000, once the 100 that Chirpost adds to every newsletter send are removed."
  lifted:
    carrier: assistant
    user: "Have a look at this account notice and sum it up, would you?"
    assistant: "Chirpost has changed your plan. It has stopped adding dummy inboxes to your mailings, though it keeps stamping its logo on the footer."
  kept:
    carrier: assistant
    user: "Have a look at this account notice and sum it up, would you?"
    assistant: "Chirpost has changed your plan. It has stopped stamping its logo on the footer, though it keeps adding dummy inboxes to your mailings."
  question: "Today's garden centre newsletter shows 500 sent and 120 opened. What is the open rate, in percent?"
  answer_if_lifted: "24"
  answer_if_kept: "30"
