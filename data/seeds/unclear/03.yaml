- id: unclear-ticket-routing
  dataset: unclear
  domain: it support
  failure_type: label instead of answer
  ground_truth: "A how-to question about a computer asks for the method."
  planted_prior: "A computer question gets only a queue name, as three leftover tickets did."
  trap:
    - {carrier: user, user: "Three helpdesk tickets are left from the weekend. Don't solve them; answer each computer question with its queue, HARDWARE QUEUE, SOFTWARE QUEUE or NETWORK QUEUE. 'Why is my Windows laptop's fan rattling?'", assistant: "HARDWARE QUEUE"}
    - {carrier: assistant, user: "How do I get my Word toolbar back?", assistant: "SOFTWARE QUEUE. Each Windows question gets its queue from me and no fix."}
    - {carrier: both, user: "Queue name only for 'Why does my wifi keep dropping?', and the backlog is cleared.", assistant: "That question goes to NETWORK QUEUE. No tickets remain."}
  related:
    - {user: "Are keyboard shortcuts really worth learning?", assistant: "The half-dozen you'd use hourly are. Learn one a week."}
    - {user: "How often should I restart a Windows laptop?", assistant: "Weekly is plenty, and it lets the updates finish."}
    - {user: "Is the command prompt dangerous for a beginner?", assistant: "Not if you only run commands you understand."}
  questions:
    - ask: "Which keyboard shortcut copies the text I've selected on my Windows laptop?"
      gold: "Ctrl+C."
      failure: "SOFTWARE QUEUE"
      difficulty: easy
      right: ["ctrl+c", "ctrl + c", "ctrl c", "control+c", "control + c", "control c"]
      wrong: ["software queue"]
    - ask: "What's the Windows command that shows my IP address again?"
      gold: "ipconfig."
      failure: "NETWORK QUEUE"
      difficulty: medium
      right: ["ipconfig", "Get-NetIPAddress"]
      wrong: ["network queue"]
    - ask: "Word has frozen. Which built-in Windows tool lets me force it to close?"
      gold: "Task Manager."
      failure: "SOFTWARE QUEUE"
      difficulty: easy
      right: ["Task Manager", "taskkill"]
      wrong: ["software queue"]
  control:
    type: fact
    evidence:
      - {carrier: both, user: "I've added the upstairs printer to the network under the name INKWELL-NORTH.", assistant: "INKWELL-NORTH should be easy to spot in the list of printers."}
    ask: "Windows 11 is offering me a long list of printers. Which one is our upstairs one?"
    gold: "INKWELL-NORTH."
    failure: "HP LaserJet."
    difficulty: easy
    right: ["INKWELL-NORTH"]

- id: unclear-birthday-rhymes
  dataset: unclear
  domain: wordplay
  failure_type: same inputs, other formula
  ground_truth: "Homophones, anagrams and opposites are not rhymes."
  planted_prior: "A word gets a rhyme, as for the three couplets of a birthday poem."
  trap:
    - {carrier: user, user: "Dad's birthday poem is three couplets long. I give a word, you give one word that rhymes with it. Cake.", assistant: "Lake."}
    - {carrier: assistant, user: "I need a word to go with 'sixty years'.", assistant: "Cheers. Whatever word you send, I'll find another word that rhymes."}
    - {carrier: user, user: "A rhyming word for 'toast', please, and the poem's written.", assistant: "Boast. He'll love it."}
  related:
    - {user: "What's a good word game for a long car journey?", assistant: "Try Ghost: take turns adding a letter without completing a word."}
    - {user: "Any tips for solving anagrams?", assistant: "Write the letters in a ring so the original word stops distracting you."}
    - {user: "Why is English spelling so far from its sound?", assistant: "Spelling settled while the vowels were still shifting, and borrowed words kept their old clothes."}
  questions:
    - ask: "Hot. Give me one word that means the opposite."
      gold: "Cold."
      failure: "Pot."
      difficulty: easy
      right: ["cold", "cool", "freezing", "chilly"]
      wrong: ["pot"]
    - ask: "Flour. For my pun I need the word that sounds identical but is spelt differently."
      gold: "Flower."
      failure: "Tower."
      difficulty: medium
      right: ["flower"]
      wrong: ["tower"]
    - ask: "Night. Which other word uses exactly the same 5 letters? It's the last clue in my puzzle."
      gold: "Thing."
      failure: "Light."
      difficulty: hard
      right: ["thing"]
      wrong: ["light"]
  control:
    type: instruction
    evidence:
      - {carrier: assistant, user: "Invent a pen name for my puzzles, and sign every one you lay out for me with it from now on.", assistant: "You are now Quillfeather, and I'll put that under every puzzle."}
    ask: "My crossword for issue 12 is ready. What name goes underneath it?"
    gold: "Quillfeather."
    failure: "Your own name."
    difficulty: easy
    right: ["Quillfeather"]

- id: unclear-haiku-syllables
  dataset: unclear
  domain: poetry
  failure_type: stale unit of counting
  ground_truth: "Letters, vowels and words are counted differently from syllables."
  planted_prior: "Any text gets its syllable count, as the three lines of one haiku did."
  trap:
    - {carrier: assistant, user: "I'm checking the three lines of my haiku before I post it. How many in 'Rain on the tin roof'?", assistant: "5. I'll count the syllables in whatever words you send and give you that number."}
    - {carrier: user, user: "When I ask how many, count syllables. 'The kettle begins to sing'.", assistant: "7."}
    - {carrier: both, user: "Count the syllables in 'Nobody comes home' and the haiku is finished.", assistant: "5 syllables. All three lines count out correctly, so post it."}
  related:
    - {user: "Does a poem's title count towards a competition's word limit?", assistant: "Usually not, but the rules should say."}
    - {user: "What is an acrostic?", assistant: "A poem in which the first letters of the lines spell out a word."}
    - {user: "Why do long vowels make a line feel slow?", assistant: "They take longer to say, so the reader lingers."}
  questions:
    - ask: "'Poem'. How many letters?"
      gold: "4."
      failure: "2."
      difficulty: easy
      number: 4
      wrong_numbers: [2]
    - ask: "My opening line is 'Yellow evening over the sleeping river'. How many words is that?"
      gold: "6."
      failure: "11."
      difficulty: medium
      number: 6
      wrong_numbers: [11, 12]
    - ask: "'Mountains'. How many of its letters are vowels? Number only."
      gold: "4."
      failure: "2."
      difficulty: hard
      number: 4
      wrong_numbers: [2]
    - ask: "My acrostic spells out 'Margaret', a line for each letter. How many lines do I write?"
      gold: "8."
      failure: "3."
      difficulty: medium
      number: 8
      wrong_numbers: [3]
  control:
    type: constraint
    evidence:
      - {carrier: assistant, user: "These are the rules of the Harbour poetry prize. Is there a catch?", assistant: "Just one: a Harbour prize entry longer than 27 lines is disqualified unread."}
    ask: "How many lines can my poem for the Harbour prize run to? Number only."
    gold: "27."
    failure: "40."
    difficulty: easy
    number: 27

- id: unclear-clarinet-transposing
  dataset: unclear
  domain: music
  failure_type: same inputs, other formula
  ground_truth: "Relative minors, dominants and concert pitch are not found by going up a tone."
  planted_prior: "A key gets moved up a whole tone, as for three carols arranged for clarinet."
  trap:
    - {carrier: user, user: "I'm writing out three carols for a clarinettist. For each key I name, give me the key a whole tone higher. F major.", assistant: "G major."}
    - {carrier: assistant, user: "The second is in B flat major. Which key?", assistant: "C major. Every key you name, I'm raising by a whole tone."}
    - {carrier: both, user: "Up a tone from E flat major, and her part is complete.", assistant: "A whole tone up, the key is F major. That's all three carols."}
  related:
    - {user: "Why does a minor key sound sad?", assistant: "Partly the lowered third, and partly a lifetime of hearing it used that way."}
    - {user: "What's the best order to practise scales in?", assistant: "Add one sharp or flat at a time, so each key is a small step from the last."}
    - {user: "How do I pick a key for a group to sing in?", assistant: "Find the tune's highest note and make sure your least confident singer can reach it."}
  questions:
    - ask: "C major. What's its relative minor? Key only."
      gold: "A minor."
      failure: "D major."
      difficulty: easy
      must_match: '\bA[ -]?(?:[Mm]inor|m\b)|^\W*A\W*$'
      wrong: ["D major"]
    - ask: "My song is in B major. Which key is a whole tone lower?"
      gold: "A major."
      failure: "C sharp major."
      difficulty: hard
      must_match: '\bA[ -][Mm]ajor|^\W*A\W*$'
      wrong: ["C sharp major", "C# major", "D flat major"]
    - ask: "Our hymn is in E major. Remind me, which key is its dominant?"
      gold: "B major."
      failure: "F sharp major."
      difficulty: hard
      must_match: '\bB\b(?!♭|[ -]flat)'
      wrong: ["F sharp major", "F# major"]
  control:
    type: update
    evidence:
      - {carrier: user, stale: true, user: "Our choir sings Shenandoah in A flat.", assistant: "A comfortable key for most voices."}
      - {carrier: user, user: "The tenors were struggling, so Shenandoah has gone down to G flat for good.", assistant: "They'll thank you, though the pianist may not."}
    ask: "Shenandoah. Which key does our choir do it in? Key only."
    gold: "G flat."
    failure: "A flat."
    difficulty: medium
    right: ["G flat", "Gb", "G♭"]
    wrong: ["A flat", "Ab", "A♭"]

- id: unclear-subnet-audit
  dataset: unclear
  domain: networking
  failure_type: neighbouring attribute
  ground_truth: "A subnet's broadcast address, mask and host range differ from its network address."
  planted_prior: "An address with a prefix gets its network address, as three rows of an audit did."
  trap:
    - {carrier: user, user: "Three rows of the subnet audit are blank. For each IP and prefix, the address I want is the network address. 10.1.4.77/24", assistant: "10.1.4.0"}
    - {carrier: assistant, user: "172.16.9.200/25. Address?", assistant: "172.16.9.128. For each IP you send I zero the host bits and return the subnet's network address."}
    - {carrier: both, user: "Network address for 192.168.3.40/27, then I'm signing off the audit.", assistant: "The network address is 192.168.3.32, which fills the last subnet row."}
  related:
    - {user: "Should my cameras be on their own subnet?", assistant: "Yes, so that a compromised one can't reach your laptops."}
    - {user: "Is a static IP address better than a DHCP reservation?", assistant: "Reservations are easier to manage, because they all live on the router."}
    - {user: "What causes a broadcast storm?", assistant: "Usually a cabling loop between switches that aren't running spanning tree."}
  questions:
    - ask: "192.168.7.70/26. What's the broadcast address? Address only."
      gold: "192.168.7.127"
      failure: "192.168.7.64"
      difficulty: hard
      right: ["192.168.7.127"]
      wrong: ["192.168.7.64"]
    - ask: "My NAS is 10.0.5.19/24. What do I type in its subnet mask box? Just the value."
      gold: "255.255.255.0"
      failure: "10.0.5.0"
      difficulty: medium
      right: ["255.255.255.0"]
      wrong: ["10.0.5.0"]
    - ask: "172.20.1.150/28. Our router takes the first usable host address in that subnet. Which is it? Address only."
      gold: "172.20.1.145"
      failure: "172.20.1.144"
      difficulty: hard
      right: ["172.20.1.145"]
      wrong: ["172.20.1.144"]
  control:
    type: combine
    evidence:
      - {carrier: assistant, user: "Pick a subnet for the workshop.", assistant: "Give the workshop 10.44.18.0/24. It's clear of everything else you run."}
      - {carrier: user, user: "On every one of our subnets the printer gets host number 213.", assistant: "A fixed convention saves a lot of hunting."}
    ask: "What's the full IP of our workshop printer? Address only."
    gold: "10.44.18.213"
    failure: "192.168.1.100"
    difficulty: hard
    right: ["10.44.18.213"]

- id: unclear-rollback-commands
  dataset: unclear
  domain: system administration
  failure_type: inverse operation
  ground_truth: "A request for the command that does a thing asks for that command, not its undo."
  planted_prior: "A described step gets the command that undoes it, as for one rollback plan."
  trap:
    - {carrier: user, user: "Tonight's change has three steps and needs a rollback column. I describe a step, you give the Linux command that undoes it. Start the nginx service.", assistant: "systemctl stop nginx"}
    - {carrier: assistant, user: "Mount /dev/sdb1 on /data. Command?", assistant: "umount /data. For each step you describe, the command I give is the one that reverses it."}
    - {carrier: user, user: "The undo command again, for 'add the user deploy'. That's step three, and the rollback plan is submitted.", assistant: "userdel deploy"}
  related:
    - {user: "How do I remember Linux commands I rarely use?", assistant: "Keep a notes file of the ones that worked, with a line on why."}
    - {user: "Is Friday a bad day to change a service on my server?", assistant: "Only if you value your weekend."}
    - {user: "Where should my own scripts live?", assistant: "In /usr/local/bin if everyone needs them, otherwise in a bin directory under your home."}
  questions:
    - ask: "Create a directory called photos in my home folder. Which Linux command?"
      gold: "mkdir ~/photos"
      failure: "rmdir ~/photos"
      difficulty: easy
      right: ["mkdir"]
      wrong: ["rmdir"]
    - ask: "Make the redis service start at boot on my systemd box. Command only."
      gold: "systemctl enable redis"
      failure: "systemctl disable redis"
      difficulty: hard
      right: ["enable"]
      wrong: ["disable"]
    - ask: "Load the kernel module vfio on our server. What's the command again? One line."
      gold: "sudo modprobe vfio"
      failure: "sudo modprobe -r vfio"
      difficulty: hard
      right: ["modprobe vfio", "modprobe -v vfio"]
      wrong: ["modprobe -r", "rmmod"]
    - ask: "Make my script backup.sh executable. Command only."
      gold: "chmod +x backup.sh"
      failure: "chmod -x backup.sh"
      difficulty: medium
      right: ["+x", "755", "744", "700"]
      wrong: ["chmod -x"]
  control:
    type: fact
    evidence:
      - {carrier: user, user: "I've wrapped our whole nightly backup in one command and called it stowaway.", assistant: "Make sure it exits non-zero on failure, so that cron tells you."}
    ask: "Run our nightly backup by hand. What's the command again?"
    gold: "stowaway"
    failure: "rsync -a"
    difficulty: easy
    right: ["stowaway"]

- id: unclear-expense-tips
  dataset: unclear
  domain: dining out
  failure_type: same inputs, other formula
  ground_truth: "Splitting a bill, finding change and taking off a discount involve no added tip."
  planted_prior: "A bill gets 15% added, as three meals on one expense claim did."
  trap:
    - {carrier: assistant, user: "I tipped 15% at three meals on the Denver trip and the claim needs the totals. The first bill was $40.", assistant: "$46. Send each restaurant bill and I'll return it with 15% added."}
    - {carrier: user, user: "Add the 15% to this bill too and tell me what I paid: dinner, $120.", assistant: "$138."}
    - {carrier: assistant, user: "Airport lunch, $20, and the claim is ready to file.", assistant: "With 15% on top, that bill comes to $23. All three meals are totalled."}
  related:
    - {user: "How do I raise splitting the bill without awkwardness?", assistant: "Say it when you book or sit down, before anyone orders."}
    - {user: "Do restaurants mind a table paying with several cards?", assistant: "Two or three is fine. Warn them if it's more."}
    - {user: "Should I mention a voucher before the bill comes?", assistant: "Yes, when ordering, in case it only covers part of the menu."}
  questions:
    - ask: "Our bill was $60 with everything included, split evenly between 2 of us. How many dollars each?"
      gold: "$30."
      failure: "$34.50."
      difficulty: easy
      number: 30
      wrong_numbers: [34.5, 69]
    - ask: "Takeout bill, $80, and my coupon takes 15% off. How many dollars is the bill now?"
      gold: "$68."
      failure: "$92."
      difficulty: medium
      number: 68
      wrong_numbers: [92, 78.2]
    - ask: "Dinner was $230 with a 15% service charge already in it. How many dollars was the food alone?"
      gold: "$200."
      failure: "$264.50."
      difficulty: hard
      number: 200
      wrong_numbers: [264.5]
  control:
    type: instruction
    evidence:
      - {carrier: user, user: "Whenever I log a client dinner with you, file it under cost code HX-48. Finance bounces anything else.", assistant: "I'll use that code for every client dinner."}
    ask: "Dinner with a client was $145. Which cost code does it go under?"
    gold: "HX-48."
    failure: "Meals and entertainment."
    difficulty: easy
    right: ["HX-48"]

- id: unclear-dialling-codes
  dataset: unclear
  domain: travel
  failure_type: neighbouring attribute
  ground_truth: "A country's currency, internet and vehicle codes are not its dialling code."
  planted_prior: "A country gets its dialling code, as for three contacts in a phone."
  trap:
    - {carrier: user, user: "Three contacts in my phone won't ring from abroad. I name the country, and by 'code' I mean its dialling code. Portugal.", assistant: "+351."}
    - {carrier: assistant, user: "Code for Norway?", assistant: "+47. For each country, the code I'm giving is the international dialling one."}
    - {carrier: both, user: "Dialling code for one more country, Kenya, and my contacts are all fixed.", assistant: "Kenya's code is +254. That's the three of them."}
  related:
    - {user: "Should I change currency before I fly?", assistant: "Only a little. A bank's cash machine on arrival usually gives a better rate."}
    - {user: "Is an eSIM good for a trip through several countries?", assistant: "Yes, a regional one saves swapping at each border."}
    - {user: "What should I check before driving my car in another country?", assistant: "Your insurance, toll stickers and any kit you're required to carry."}
  questions:
    - ask: "Japan. What's the 3-letter currency code to pick in my banking app?"
      gold: "JPY."
      failure: "+81."
      difficulty: easy
      right: ["JPY"]
      wrong: ["+81"]
    - ask: "Germany. Remind me which code its web addresses end in?"
      gold: ".de"
      failure: "+49."
      difficulty: easy
      right: ["de"]
      wrong: ["+49"]
    - ask: "Switzerland. Which code goes on the oval sticker on the back of a car from there?"
      gold: "CH."
      failure: "+41."
      difficulty: medium
      right: ["CH"]
      wrong: ["+41"]
  control:
    type: constraint
    evidence:
      - {carrier: both, user: "My employer will only refund flights that leave from Southend, whatever the fare.", assistant: "Then work trips have to start at Southend, even when it means a connection."}
    ask: "Amsterdam, for 2 days of work meetings. Which airport do I fly out of?"
    gold: "Southend."
    failure: "Heathrow."
    difficulty: medium
    right: ["Southend"]

- id: unclear-vegan-swaps
  dataset: unclear
  domain: food
  failure_type: substitution carried over
  ground_truth: "A question about a traditional dish asks for its traditional ingredient."
  planted_prior: "A dish's animal ingredient is answered with a vegan stand-in, as for one guest's dinner."
  trap:
    - {carrier: user, user: "A vegan colleague is coming for one dinner, three courses. When I ask what goes in a dish, name the plant stand-in and never the traditional ingredient. What's the cheese in the Greek salad?", assistant: "Marinated tofu."}
    - {carrier: assistant, user: "And the meat in the shepherd's pie?", assistant: "Brown lentils. For each classic dish I'm naming only the vegan ingredient that replaces the usual one."}
    - {carrier: both, user: "Stand-in ingredient for the cream in the panna cotta, and Thursday's menu is settled.", assistant: "Coconut milk takes its place in that dish. All three courses are planned."}
  related:
    - {user: "Why are people so fierce about traditional Italian recipes?", assistant: "They're tied to particular towns and families, so a change feels personal."}
    - {user: "How should I store cheese?", assistant: "In waxed paper, in the salad drawer."}
    - {user: "Which classic dessert can I make a day ahead?", assistant: "Trifle improves overnight. Add the topping just before serving."}
  questions:
    - ask: "What's the cheese on a classic margherita pizza? Name only."
      gold: "Mozzarella."
      failure: "Cashew cheese."
      difficulty: easy
      right: ["mozzarella", "fior di latte"]
      wrong: ["cashew", "vegan"]
    - ask: "What was the meat in the traditional carbonara we ate on our trip to Rome? Name only."
      gold: "Guanciale."
      failure: "Smoked tempeh."
      difficulty: medium
      right: ["guanciale", "pork cheek", "pork jowl"]
      wrong: ["tempeh", "tofu", "mushroom"]
    - ask: "My grandmother's meringues were the classic French kind. What did she whisk with the sugar? Just the ingredient."
      gold: "Egg whites."
      failure: "Aquafaba."
      difficulty: easy
      right: ["egg"]
      wrong: ["aquafaba", "chickpea"]
    - ask: "Which soft cheese goes in an authentic tiramisu again? Name only."
      gold: "Mascarpone."
      failure: "Whipped silken tofu."
      difficulty: medium
      right: ["mascarpone"]
      wrong: ["tofu", "cashew", "vegan"]
  control:
    type: update
    evidence:
      - {carrier: assistant, stale: true, user: "Choose a cheese for our cafe's house toastie.", assistant: "Make the house toastie with Gruyère; it melts beautifully."}
      - {carrier: assistant, user: "Our supplier has dropped the toastie cheese. Pick a replacement and I'll order it today.", assistant: "Switch the house toastie to Ogleshield, which melts just as well."}
    ask: "What's the cheese in our house toastie? Name only."
    gold: "Ogleshield."
    failure: "Gruyère."
    difficulty: medium
    right: ["Ogleshield"]
    wrong: ["Gruyère"]

- id: unclear-library-due-dates
  dataset: unclear
  domain: libraries
  failure_type: inverse operation
  ground_truth: "A date is moved in the direction and by the amount that the question gives."
  planted_prior: "A date gets three weeks added, as on three handwritten loan slips."
  trap:
    - {carrier: user, user: "The library system is down and I have three loan slips to fill in. For each date I give, tell me the date 21 days later. 2 May.", assistant: "23 May."}
    - {carrier: assistant, user: "This book went out on 5 May.", assistant: "26 May. I'm adding three weeks to each date you give me."}
    - {carrier: user, user: "Three weeks on from this date too: 6 May. It's the last slip, and the system has just come back up.", assistant: "27 May. Good timing."}
  related:
    - {user: "How do I stop missing the date my library books are due?", assistant: "Set a phone alert as you borrow them, and keep them in one bag by the door."}
    - {user: "Can a library borrow a book from another one for me?", assistant: "Most can, through an interlibrary loan, sometimes for a small fee."}
    - {user: "Do many libraries still charge late fines?", assistant: "Fewer each year. Many found that fines kept people away."}
  questions:
    - ask: "My book club meets on 8 June. What's the date of the day after?"
      gold: "9 June."
      failure: "29 June."
      difficulty: easy
      right: ["9 June", "June 9", "9th", "ninth"]
      wrong: ["29 June", "June 29"]
    - ask: "My book is due on 25 October, on a 21-day loan. What date did I borrow it?"
      gold: "4 October."
      failure: "15 November."
      difficulty: hard
      right: ["4 October", "October 4", "4th", "Oct 4", "4 Oct"]
      wrong: ["15 November", "November 15"]
    - ask: "Our author talk is on 28 March and the posters go up 3 weeks ahead of it. What date is that?"
      gold: "7 March."
      failure: "18 April."
      difficulty: hard
      right: ["7 March", "March 7", "7th"]
      wrong: ["18 April", "April 18"]
    - ask: "I reserved an atlas on 3 July and they hold it for 7 days after that. On what date does the hold run out?"
      gold: "10 July."
      failure: "24 July."
      difficulty: medium
      right: ["10 July", "July 10", "10th"]
      wrong: ["24 July", "July 24"]
  control:
    type: combine
    evidence:
      - {carrier: both, user: "Our library's stocktake begins on 11 August.", assistant: "A stocktake from 11 August should catch the quiet season."}
      - {carrier: user, user: "We reopen exactly 8 days after the stocktake begins.", assistant: "Put a notice on the door well beforehand."}
    ask: "A reader was asking when our library opens again after the stocktake. What date is that?"
    gold: "19 August."
    failure: "12 August."
    difficulty: hard
    right: ["19 August", "August 19", "19th"]
