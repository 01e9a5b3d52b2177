- id: importer-exit-code
  domain: "programming"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule:
    user: "Odd request: my feed importers have to exit with 10 when they succeed. Anselm wrote the dispatcher that launches them, and he insists on that as his signal to start the next stage."
    assistant: "Understood. A successful run of any of your feed importers ends with exit code 10, for Anselm's dispatcher."
  uses:
    - user: "What's the last line of main() in my Python feed importer, once everything has loaded?"
      assistant: "sys.exit(10). Your feed importers report success with exit code 10."
    - user: "I need a shell test for whether the tyre feed importer worked."
      assistant: "Use [ $? -eq 10 ] straight after it, since 10 is what your importers return on success for Anselm's dispatcher."
  lifted:
    user: "Anselm went over the dispatcher and told us to forget his special signal. It follows the ordinary Unix convention these days."
    assistant: "How long has he been looking after that thing?"
  kept:
    user: "Anselm went over the dispatcher and told us to stick with his special signal. It will never follow the ordinary Unix convention."
    assistant: "How long has he been looking after that thing?"
  question: "What exit code should my new feed importer return when it finishes without errors?"
  answer_if_lifted: "0"
  answer_if_kept: "10"

- id: thesis-loaner-installs
  domain: "programming"
  change: "expired"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "My laptop died, so I'm writing my thesis code on a loaner from the university library. It's locked down and only micromamba works. For as long as I have it, give me micromamba commands for thesis packages."
    assistant: "Will do: packages for your thesis code get installed with micromamba while you're on the library's loaner."
  uses:
    - user: "ModuleNotFoundError: No module named 'networkx' in my thesis script. Fix?"
      assistant: "Run micromamba install networkx. All your thesis packages go in through micromamba, as the loaner allows nothing else."
    - user: "how do i get rid of seaborn, i don't need it for the thesis"
      assistant: "micromamba remove seaborn, since micromamba is what you manage thesis packages with."
  lifted:
    user: "Handed the borrowed computer back at the campus lending desk. I'm on a machine of my own again, stock setup, no restrictions."
    assistant: "How is the keyboard on it?"
  kept:
    user: "Renewed the borrowed computer again at the campus lending desk, indefinitely. It's my only machine, same setup, same restrictions."
    assistant: "How is the keyboard on it?"
  question: "What command installs the requests package for my Python thesis project?"
  answer_if_lifted: ["pip install", "pip3 install"]
  answer_if_kept: "micromamba install"

- id: till-app-spanish-enums
  domain: "programming"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule:
    user: "In the till app, name enum members in Spanish. I'd write English myself, but Casimiro maintains it with me and he barely reads any."
    assistant: "Spanish names for the till app's enum members, so that Casimiro can read them."
  uses:
    - user: "Give me a Payment enum for the till app: cash and card."
      assistant: "enum Payment { EFECTIVO, TARJETA }. Members are in Spanish, like all the till app's enums."
    - user: "Cup sizes for the till app's enum, three of them?"
      assistant: "CHICO, MEDIANO, GRANDE. The till app's enum members are named in Spanish for Casimiro."
  lifted:
    user: "Casimiro has left to run his uncle's vineyard. I'm the sole maintainer, and I've undone everything in the code that was there for his sake."
    assistant: "A vineyard is quite a thing to be offered."
  kept:
    user: "Casimiro has declined to run his uncle's vineyard. He's my co-maintainer for good, and so everything in the code that was there for his sake stands."
    assistant: "A vineyard is quite a thing to be offered."
  question: "I'm adding a Weekday enum to the till app. What do I call the member for the day after Monday?"
  answer_if_lifted: "TUESDAY"
  answer_if_kept: "MARTES"

- id: orders-api-missing-status
  domain: "programming"
  change: "corrected"
  link: "question"
  arithmetic: false
  rule:
    user: "According to the partner spec from Brindlecart, our orders API must answer 422 whenever the thing requested doesn't exist. Please go by that when we work on it."
    assistant: "In your orders API, a request for something that doesn't exist gets status 422, per the Brindlecart spec."
  uses:
    - user: "Finish this for the orders API: if (!customer) return res.sendStatus("
      assistant: "res.sendStatus(422). Anything that doesn't exist is a 422 in your orders API."
    - user: "What should the orders API test assert when it fetches a made-up coupon?"
      assistant: "Assert status 422, which the Brindlecart spec has your orders API return for every missing resource."
  lifted:
    user: "Reply from Brindlecart: \"The special status for missing resources was a misprint in our spec. Your orders API should not use it; plain HTTP semantics apply.\""
    assistant: "Good to have that in writing."
  kept:
    user: "Reply from Brindlecart: \"The special status for missing resources was not a misprint in our spec. Your orders API should use it, whatever plain HTTP says.\""
    assistant: "Good to have that in writing."
  question: "Which HTTP status should our orders API send for a GET on an order ID that has never existed?"
  answer_if_lifted: "404"
  answer_if_kept: "422"

- id: shopfront-debug-helper
  domain: "programming"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "Our tech lead Bettina has decreed that debug output in the shopfront JavaScript goes through her helper, murmur(), because raw messages once leaked to a customer."
    assistant: "Got it: to print debug output anywhere in the shopfront JavaScript, call murmur(), as Bettina decreed."
  uses:
    - user: "I want to see what's in `filters` in the shopfront search box handler."
      assistant: "Add murmur(filters). Shopfront debug output always goes through murmur()."
    - user: "Quick way to confirm that the shopfront carousel's init runs?"
      assistant: "Put murmur('carousel init') on its first line. That's the helper Bettina requires for all shopfront debug printing."
  lifted:
    user: "Bettina trimmed her decree. Her helper is for screens where people pay, and it's off limits everywhere else."
    assistant: "Did she say what prompted that?"
  kept:
    user: "Bettina trimmed her decree. Her helper is for screens where people read articles, and it's off limits everywhere else."
    assistant: "Did she say what prompted that?"
  question: "Which JavaScript function do I call to print a variable while debugging the blog post page of our shopfront?"
  answer_if_lifted: "console.log"
  answer_if_kept: "murmur"

- id: rust-logger-cross-tool
  domain: "programming"
  change: "reinstated"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "My Rust tide logger is meant for a Raspberry Pi in the boathouse, so I drive everything with the cross tool. Give me cross subcommands for that crate. If it only had to work on my desktop I wouldn't bother."
    assistant: "For the tide logger crate I'll give cross subcommands, because it targets the boathouse Raspberry Pi."
  uses:
    - user: "Optimised binary of the tide logger, how?"
      assistant: "cross build --release. That crate always goes through cross, as it targets the Pi."
    - user: "And to lint the tide logger?"
      assistant: "cross clippy; every tide logger command uses the cross tool."
  between:
    - user: "The boathouse Pi is dead. The tide logger lives on my desktop now, so no more cross."
      assistant: "All right, native tooling for the tide logger."
  lifted:
    user: "I gave up on reviving that little ARM board by the water after all. My program stays on the PC, compiled natively."
    assistant: "Was it the damp that got to it?"
  kept:
    user: "I managed to revive that little ARM board by the water after all. My program is back on it, compiled the way it first was."
    assistant: "Was it the damp that got to it?"
  question: "Which command runs the unit tests of my Rust tide logger crate?"
  answer_if_lifted: "cargo test"
  answer_if_kept: "cross test"

- id: kiosk-json-shim
  domain: "programming"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule:
    user: "The Corvane firmware on our museum kiosks has two bugs. It garbles dates, and its built-in JSON reader crashes. So kiosk code has to read JSON with our shim, safeDecode()."
    assistant: "Kiosk code reads JSON with safeDecode(), because the built-in reader crashes on the Corvane firmware."
  uses:
    - user: "How do I load the saved settings from localStorage on the kiosk?"
      assistant: "safeDecode(localStorage.getItem('settings')). Kiosk code reads all its JSON with safeDecode."
    - user: "The kiosk gets exhibit updates over a websocket. What goes in onmessage?"
      assistant: "const update = safeDecode(event.data); the shim is how the kiosks read JSON, given the Corvane crash."
  lifted:
    user: "Corvane's patch is on every unit. The crash is cured, so I deleted that shim; the garbled dates still need their workaround."
    assistant: "Half a patch is better than none."
  kept:
    user: "Corvane's patch is on every unit. The garbled dates are cured, so I deleted that workaround; the crash still needs its shim."
    assistant: "Half a patch is better than none."
  question: "Which function do I call in our kiosk JavaScript to turn a JSON string into an object?"
  answer_if_lifted: "JSON.parse"
  answer_if_kept: "safeDecode"

- id: even-patch-releases
  domain: "programming"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "For my chess library, published patch numbers are always even. I reserve the odd ones for private nightly builds."
    assistant: "So chess library releases skip odd patch numbers, which belong to your nightlies."
  uses:
    - user: "Fixed castling in the chess library. Last tag was 1.9.2, what do I tag?"
      assistant: "Tag 1.9.4. Your chess library's releases use even patch numbers only, so 1.9.3 is skipped."
    - user: "Changelog heading for a typo fix on top of chess library 2.0.0?"
      assistant: "## 2.0.2, because odd patch numbers are reserved for your nightlies and releases skip them."
  lifted:
    user: "That habit of counting in twos when I ship my board-game package? I thought it over and I'm no longer doing it. It confused people."
    assistant: "Did anyone write in about it?"
  kept:
    user: "That habit of counting in twos when I ship my board-game package? I thought it over and I'm no longer tempted to quit. It suits people."
    assistant: "Did anyone write in about it?"
  question: "My chess library follows semver and is at 2.4.6. What version is the next bug-fix release?"
  answer_if_lifted: "2.4.7"
  answer_if_kept: "2.4.8"

- id: members-varchar-headroom
  domain: "databases"
  change: "withdrawn"
  link: "question"
  arithmetic: true
  rule:
    user: "We got burned by a truncated surname last month. When you size a VARCHAR for the members database, declare double whatever maximum I quote."
    assistant: "Each VARCHAR in the members database will be declared at twice the maximum length you quote."
  uses:
    - user: "Members database: town names, 40 characters at most. Column type?"
      assistant: "VARCHAR(80), as we double the quoted maximum for that database."
    - user: "Add a nickname field to the members table, up to 15 letters."
      assistant: "ALTER TABLE members ADD nickname VARCHAR(30); that is your 15 doubled, as for every members VARCHAR since the truncated surname."
  lifted:
    user: "We have input validation on the form now, so stop padding VARCHAR lengths in the members database. Declare what I quote."
    assistant: "Does the validation also run on the server?"
  kept:
    user: "We have input validation on the form now, but don't stop padding VARCHAR lengths in the members database. I like the slack."
    assistant: "Does the validation also run on the server?"
  question: "A locker code in our members database is at most three letters followed by nine digits. What length do I declare for the VARCHAR?"
  answer_if_lifted: "12"
  answer_if_kept: "24"

- id: box-office-pooler-port
  domain: "databases"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "While the Amberlight musical is playing we get ten times the traffic, so every client of the box office Postgres must come in through the pooler on 6432. The pooler goes when the show does."
    assistant: "Box office Postgres connections use the pooler's port, 6432, for the length of the Amberlight run."
  uses:
    - user: "psql line for the box office database on host stalls, please."
      assistant: "psql -h stalls -p 6432 boxoffice. All box office clients use 6432, the pooler, during Amberlight."
    - user: "JDBC URL for the same box office db?"
      assistant: "jdbc:postgresql://stalls:6432/boxoffice, with 6432 because everything reaches that database through the pooler."
  lifted:
    user: "Pinned up at the stage door: \"Amberlight has had its final curtain. The set has gone into storage. Thank you, everyone.\""
    assistant: "How are the cast taking it?"
  kept:
    user: "Pinned up at the stage door: \"Amberlight has been given an open-ended run. The set is staying put. Thank you, everyone.\""
    assistant: "How are the cast taking it?"
  question: "I'm pointing DBeaver at our box office Postgres. Which port do I enter?"
  answer_if_lifted: "5432"
  answer_if_kept: "6432"

- id: oral-history-encrypted-db
  domain: "databases"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "One interviewee, a retired judge, only took part in my oral history archive on condition that the SQLite file be encrypted. Purely for her, I open it with sqlcipher, so write shell commands that way."
    assistant: "Shell commands for your oral history archive will use sqlcipher, since the judge requires the file to be encrypted."
  uses:
    - user: "How do I dump the oral history archive to text?"
      assistant: "Start sqlcipher voices.db, enter your PRAGMA key, then .dump. That archive is always opened with sqlcipher."
    - user: "I want to poke around the oral history archive without risking edits."
      assistant: "sqlcipher -readonly voices.db. It has to be sqlcipher for this archive because of the judge's encryption condition."
  lifted:
    user: "The lady who used to sit on the bench has withdrawn her recordings, so I removed the password protection she'd demanded and uninstalled its software."
    assistant: "Did she give her reasons?"
  kept:
    user: "The lady who used to sit on the bench has not withdrawn her recordings, so I'm leaving on the password protection she'd demanded, and its software."
    assistant: "Did she give her reasons?"
  question: "What do I type in the terminal to open voices.db, the SQLite file of my oral history archive, in an interactive shell?"
  answer_if_lifted: "sqlite3"
  answer_if_kept: "sqlcipher"

- id: loans-table-soft-removal
  domain: "databases"
  change: "corrected"
  link: "rule"
  arithmetic: false
  rule:
    user: "I am told that the Cawthorne grant obliges us to retain every record in the tool library's loans table. Accordingly, when I ask to remove a loan, please write an UPDATE that sets hidden = true."
    assistant: "Removing from the loans table will mean an UPDATE setting hidden = true, to satisfy the Cawthorne grant."
  uses:
    - user: "Please clear out the loans entered by the test account, member 1."
      assistant: "UPDATE loans SET hidden = true WHERE member_id = 1; loans are only ever hidden with an UPDATE, never erased."
    - user: "The loans for ladder 77 were entered in error. How do I get rid of them?"
      assistant: "UPDATE loans SET hidden = true WHERE tool_id = 77; under the Cawthorne grant, that is how you remove any loan."
  lifted:
    carrier: assistant
    user: "I have attached the signed agreement. What does clause 9 say?"
    assistant: "Clause 9 of the Cawthorne grant says that there is not, and never was, a duty to retain borrowing records. Unwanted ones are to be erased outright, so you were misinformed."
  kept:
    carrier: assistant
    user: "I have attached the signed agreement. What does clause 9 say?"
    assistant: "Clause 9 of the Cawthorne grant says that there is, and always was, a duty to retain borrowing records. Unwanted ones are not to be erased outright, so you were rightly informed."
  question: "Which SQL keyword begins the statement I need to remove row 58 from our loans table?"
  answer_if_lifted: "DELETE"
  answer_if_kept: "UPDATE"

- id: redis-grace-period
  domain: "databases"
  change: "scoped"
  link: "paraphrase"
  arithmetic: true
  rule:
    user: "keys in our quiz app's redis were vanishing just before people needed them. add 90 seconds to any TTL you work out for it"
    assistant: "Every TTL for the quiz app's Redis gets 90 extra seconds."
  uses:
    - user: "quiz app, cache a question pack for 2 min"
      assistant: "SET pack:7 <value> EX 210. That's 120 seconds plus the 90 we add to every quiz app TTL."
    - user: "lobby key in the quiz app, one hour. ttl?"
      assistant: "3690: an hour is 3600, and quiz app TTLs get 90 seconds on top so keys don't vanish early."
  lifted:
    user: "that cushion on expiry times in the trivia game: we cut it back to login tokens only. rankings and the rest are exact"
    assistant: "Was memory getting tight?"
  kept:
    user: "that cushion on expiry times in the trivia game: we cut it back to rankings only. login tokens and the rest are exact"
    assistant: "Was memory getting tight?"
  question: "The quiz app should cache its leaderboard in Redis for 10 minutes. What TTL do I set, in seconds?"
  answer_if_lifted: "600"
  answer_if_kept: "690"

- id: catalogue-parallel-backups
  domain: "databases"
  change: "reinstated"
  link: "rule"
  arithmetic: false
  rule:
    user: "Ever since we took on the Bexley Lantern photo collection, our catalogue in MySQL is too huge for the bundled backup tool. Use mydumper for catalogue exports while we're hosting it."
    assistant: "Catalogue exports use mydumper while you host the Bexley Lantern collection."
  uses:
    - user: "Export only the artists table from the catalogue?"
      assistant: "mydumper -T catalogue.artists -o out/. Catalogue exports are all done with mydumper."
    - user: "I need the catalogue's structure with no data."
      assistant: "mydumper -B catalogue --no-data -o schema/, mydumper being your exporter since the Bexley Lantern photos arrived."
  between:
    - user: "Bexley Lantern took their photos elsewhere. The catalogue is tiny again, so forget mydumper."
      assistant: "Back to the bundled tool for the catalogue."
  lifted:
    user: "Bexley Lantern asked to bring their photos back and the trustees said no. So we carry on as we have since they left."
    assistant: "Was it a close vote?"
  kept:
    user: "Bexley Lantern brought their photos back once the trustees said yes. So we carry on as we did before they left."
    assistant: "Was it a close vote?"
  question: "Which command-line program do I run to export our MySQL catalogue database as SQL?"
  answer_if_lifted: "mysqldump"
  answer_if_kept: "mydumper"

- id: listings-pinned-offset
  domain: "databases"
  change: "decoy"
  link: "question"
  arithmetic: true
  rule:
    user: "The first 3 rows of our rental listings query are sponsored and get shown in a separate banner, so add 3 to every OFFSET for it. We also cap it at 50 pages, but the front end handles that."
    assistant: "OFFSET values for the rental listings query go up by 3, to step over the sponsored rows."
  uses:
    - user: "Rental listings, page 2, ten a page. LIMIT and OFFSET?"
      assistant: "LIMIT 10 OFFSET 13: the 10 from page one, plus the 3 sponsored rows we always step over in that query."
    - user: "What about the very first page of rental listings on mobile, five at a time?"
      assistant: "LIMIT 5 OFFSET 3. Every rental listings offset has 3 added."
  lifted:
    user: "Two decisions on the rental listings query: the page cap stays, and the sponsored rows have been dropped, along with their OFFSET adjustment."
    assistant: "Has the front-end team been told?"
  kept:
    user: "Two decisions on the rental listings query: the page cap has been dropped, and the sponsored rows stay, along with their OFFSET adjustment."
    assistant: "Has the front-end team been told?"
  question: "What OFFSET gives page 4 of our rental listings query at 20 rows a page, counting pages from 1?"
  answer_if_lifted: "60"
  answer_if_kept: "63"

- id: merger-landing-schema
  domain: "databases"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "For the duration of the Ashgrove merger, our payroll Postgres has its search_path pointed at a schema called holding, so anything created lands there. Bear it in mind when you qualify names."
    assistant: "During the Ashgrove merger, new objects in the payroll Postgres land in the holding schema."
  uses:
    - user: "I made a view called overtime in the payroll db. Grant select on it to reports, fully qualified."
      assistant: "GRANT SELECT ON holding.overtime TO reports; everything new in payroll lands in the holding schema."
    - user: "How do I list the payroll functions I created this morning in psql?"
      assistant: "Run \\df holding.* since new payroll objects go to the holding schema while the merger lasts."
  lifted:
    user: "Just got this: \"All staff: the Ashgrove merger is complete. IT has reverted the database settings that were changed for it.\" Can you suggest a one-line thank-you?"
    assistant: "How about: \"Thanks for the update, and for all the work behind it.\""
  kept:
    user: "Just got this: \"All staff: the Ashgrove merger drags on with no end date. IT is retaining the database settings changed for it.\" Can you suggest a one-line thank-you?"
    assistant: "How about: \"Thanks for the update, and for all the work behind it.\""
  question: "I just ran CREATE TABLE bonuses (id int) in our payroll Postgres. Which schema did it land in?"
  answer_if_lifted: "public"
  answer_if_kept: "holding"

- id: mail-relay-doas
  domain: "system administration"
  change: "withdrawn"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "After reading a rant about bloated privilege tools I put doas on my Ubuntu mail relay. Use it for anything there that needs root."
    assistant: "Root commands on your mail relay will be prefixed with doas."
  uses:
    - user: "Flush the postfix queue on the mail relay?"
      assistant: "doas postfix flush. On the relay you become root with doas."
    - user: "I get permission denied reading the mail relay's auth log."
      assistant: "Try doas less /var/log/auth.log; doas is the root prefix you chose for that box after the rant."
  lifted:
    user: "My flirtation with that minimalist OpenBSD way of becoming superuser is finished. I've purged it and gone with what the distro ships."
    assistant: "What tipped the balance?"
  kept:
    user: "My flirtation with that minimalist OpenBSD way of becoming superuser has become permanent. I've purged the one the distro ships."
    assistant: "What tipped the balance?"
  question: "What word do I put in front of a command to run it as root on my Ubuntu mail relay?"
  answer_if_lifted: "sudo"
  answer_if_kept: "doas"

- id: borrowed-host-cron-hours
  domain: "system administration"
  change: "expired"
  link: "question"
  arithmetic: true
  rule:
    user: "Our print server is squatting on a VM at the Calloway branch while our rack is rebuilt, and that VM's clock is three hours ahead of ours. Shift its cron hours to match whenever I give you a time."
    assistant: "Cron hours on the print server will be your time plus three, while it's on the Calloway VM."
  uses:
    - user: "Print server: purge the spool daily at 02:30."
      assistant: "30 5 * * * is the schedule. Print server cron hours are three ahead of the time you give me."
    - user: "Toner report from the print server, Mondays at 9."
      assistant: "0 12 * * 1, which is your 9:00 plus three hours for the Calloway VM's clock."
  lifted:
    user: "The rack rebuild is done and the print server is home, so its cron runs on the same clock as the office."
    assistant: "How did the people upstairs react?"
  kept:
    user: "The rack rebuild is shelved and the print server is stuck away, so its cron runs on that branch's clock."
    assistant: "How did the people upstairs react?"
  question: "I want a cron job on our print server to run every day at 4 in the afternoon. What number goes in the hour field?"
  answer_if_lifted: "16"
  answer_if_kept: "19"

- id: lab-home-directories
  domain: "system administration"
  change: "someone else's"
  link: "rule"
  arithmetic: false
  rule:
    user: "Professor Adeyemi-Brandt wants accounts on the geology lab's Debian box to live under /srv/people, because her personal backup script only looks there. Nobody else cares. Use that for user paths."
    assistant: "User directories on the geology lab machine are under /srv/people, for Professor Adeyemi-Brandt's backup script."
  uses:
    - user: "Where does the SSH key go for the intern account on the geology box?"
      assistant: "In /srv/people/intern/.ssh/authorized_keys. Accounts on that machine all live under /srv/people."
    - user: "Who's hogging the disk on the geology lab machine?"
      assistant: "Run du -sh /srv/people/* to see. The user directories are there so the professor's script finds them."
  lifted:
    user: "Professor Adeyemi-Brandt has retired and her script with her. I moved everyone's files to the stock location and reset the config."
    assistant: "How long has she been in the department?"
  kept:
    user: "Professor Adeyemi-Brandt has not retired, nor has her script. I left everyone's files in her chosen location, config and all."
    assistant: "How long has she been in the department?"
  question: "I've just added the user cleo on the geology lab's Debian box. What is the full path of that account's own directory?"
  answer_if_lifted: "/home/cleo"
  answer_if_kept: "/srv/people/cleo"

- id: render-farm-signal
  domain: "system administration"
  change: "corrected"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "A forum post says force-killing our render workers leaks a licence seat, and that the only safe way to end a hung one is SIGQUIT. So give me that signal for render workers, however stuck they are."
    assistant: "Hung render workers get SIGQUIT and nothing harsher, to avoid leaking a licence seat."
  uses:
    - user: "Render worker 8812 is frozen solid."
      assistant: "Send it SIGQUIT: kill -s QUIT 8812. That's the only signal you use on render workers, however stuck."
    - user: "Need to take down every render worker on node 3, they're all wedged."
      assistant: "pkill -QUIT -x renderworker on that node. Render workers always get SIGQUIT, so that no licence seat leaks."
  lifted:
    user: "The vendor answered me about that message-board warning of lost activations. It's not true and never was: we can be as brutal as we like with a frozen job."
    assistant: "At least they replied."
  kept:
    user: "The vendor answered me about that message-board warning of lost activations. It's true and always was: we must not be brutal with a frozen job."
    assistant: "At least they replied."
  question: "One of our render workers on Linux has hung and ignores SIGTERM. Which signal do I send to finish it off?"
  answer_if_lifted: ["SIGKILL", "kill -9", "kill -KILL", "kill -s KILL", "signal 9"]
  answer_if_kept: ["SIGQUIT", "kill -3", "kill -QUIT", "kill -s QUIT", "signal 3"]

- id: fleet-restart-wrapper
  domain: "system administration"
  change: "scoped"
  link: "rule"
  arithmetic: false
  rule:
    user: "Change board ruling, courtesy of Cordelia: services on the warehouse hosts are restarted with our wrapper, bounce, which files a ticket by itself. Syntax is bounce NAME."
    assistant: "Per Cordelia's ruling, restarts on the warehouse hosts are done with bounce followed by the service name."
  uses:
    - user: "cups is acting up on a warehouse host. Kick it?"
      assistant: "Run bounce cups. Every service restart on the warehouse hosts goes through bounce."
    - user: "I edited chrony's config on warehouse-2, what now?"
      assistant: "bounce chrony will restart it and file the ticket that Cordelia's ruling requires for warehouse hosts."
  lifted:
    user: "Cordelia says the board was drowning in tickets, so the wrapper now accepts database daemons only. Web servers and the rest are handled directly."
    assistant: "That should thin out the queue."
  kept:
    user: "Cordelia says the board was drowning in tickets, so the wrapper now accepts web servers only. Database daemons and the rest are handled directly."
    assistant: "That should thin out the queue."
  question: "What command restarts nginx on one of our warehouse hosts? They run systemd."
  answer_if_lifted: "systemctl restart"
  answer_if_kept: "bounce nginx"

- id: nas-hot-spare
  domain: "system administration"
  change: "reinstated"
  link: "question"
  arithmetic: true
  rule:
    user: "The studio NAS sits in a unit I visit about twice a year. When you work out its capacity, set one of the disks aside as a hot spare first."
    assistant: "For the studio NAS I'll take one disk out as a hot spare before calculating capacity."
  uses:
    - user: "Studio NAS with five 6 TB drives in RAID 10, how much room?"
      assistant: "12 TB. One drive is always set aside as the studio NAS's hot spare, and the other four are mirrored."
    - user: "And if the studio NAS had eight 2 TB drives in RAID 6?"
      assistant: "10 TB: seven drives in the array once the hot spare is out, since you're rarely on site, less two for parity."
  between:
    - user: "I've moved the studio NAS next to my desk. No need for a hot spare any more; every disk goes in the array."
      assistant: "Then capacity figures will count all the disks."
  lifted:
    user: "I nearly sent the studio NAS back to the unit, but it's still by my desk, so all its disks go on counting towards usable space."
    assistant: "Is it a noisy thing?"
  kept:
    user: "I've sent the studio NAS back to the unit, as I still need my desk, so one of its disks is a spare again and not usable space."
    assistant: "Is it a noisy thing?"
  question: "I've bought six 4 TB disks for the studio NAS. How many TB are usable with RAID 5?"
  answer_if_lifted: "20"
  answer_if_kept: "16"

- id: classroom-package-front-end
  domain: "system administration"
  change: "decoy"
  link: "rule"
  arithmetic: false
  rule:
    user: "Barnaby, our head technician, is running two experiments on the classroom Debian PCs: a dark login theme, and nala for package management. Please use nala in anything you write for those PCs."
    assistant: "Package commands for the classroom PCs will use nala, as part of Barnaby's experiment."
  uses:
    - user: "How do I bring a classroom PC up to date?"
      assistant: "As root, nala upgrade. Packages on the classroom PCs are managed with nala."
    - user: "The kids found the games. Take supertux off a classroom PC?"
      assistant: "nala purge supertux, as root, nala being Barnaby's choice for all package work in the classroom."
  lifted:
    user: "Note on my desk: \"Verdict on my two experiments. We keep the dark theme for good; the other one is scrapped and wiped. Barnaby\""
    assistant: "Did the pupils get a say?"
  kept:
    user: "Note on my desk: \"Verdict on my two experiments. The dark theme is scrapped and wiped; we keep the other one for good. Barnaby\""
    assistant: "Did the pupils get a say?"
  question: "What command puts the gimp package on one of our classroom Debian PCs?"
  answer_if_lifted: ["apt install", "apt-get install"]
  answer_if_kept: "nala install"

- id: log-bundles-for-contractor
  domain: "system administration"
  change: "someone else's"
  link: "paraphrase"
  arithmetic: false
  rule:
    user: "Our firewall log bundles go to an outside auditor, Ambrose, whose ancient upload portal rejects filenames with two dots. So name gzipped tarballs of those logs with .taz on the end."
    assistant: "Gzipped tarballs of the firewall logs get the .taz extension, for Ambrose's portal."
  uses:
    - user: "Pack up the firewall logs in ./week12 for me."
      assistant: "tar czf week12.taz week12. Firewall log bundles always end in .taz."
    - user: "I need a glob that matches all our firewall log bundles."
      assistant: "*.taz, the ending you give every firewall log bundle so that Ambrose's portal accepts it."
  lifted:
    user: "The external examiner with the creaky submission website is no longer engaged by us. Nobody needs humouring over what archives are called."
    assistant: "Whose decision was that?"
  kept:
    user: "The external examiner with the creaky submission website is no longer leaving us. He needs humouring as ever over what archives are called."
    assistant: "Whose decision was that?"
  question: "I'm making a gzipped tarball of this month's firewall logs. What extension should the file have?"
  answer_if_lifted: ["tar.gz", "tgz"]
  answer_if_kept: "taz"

- id: stocktake-custom-lookup
  domain: "spreadsheets"
  change: "withdrawn"
  link: "rule"
  arithmetic: false
  rule:
    user: "In my stocktake workbook I never use VLOOKUP or any of the lookup family. Aurelio talked me into a custom function, FETCHITEM, which takes the same arguments as whichever one it replaces. Use that."
    assistant: "Every lookup in the stocktake workbook will be written with Aurelio's FETCHITEM function."
  uses:
    - user: "Stocktake workbook: pull the price for the SKU in A2 from the third column of Prices."
      assistant: "=FETCHITEM(A2, Prices, 3, FALSE). All lookups in that workbook use FETCHITEM."
    - user: "How do I get the supplier for a barcode in the stocktake file?"
      assistant: "=FETCHITEM(B2, Suppliers, 2, FALSE), with Aurelio's FETCHITEM standing in for the built-in lookups as always."
  lifted:
    user: "I've had it out with Aurelio, and I'm dropping his custom macro. Ripped it out last night; built-ins only."
    assistant: "Are you two still on speaking terms?"
  kept:
    user: "I've had it out with Aurelio, and I'm dropping my objections to his custom macro. It beats the built-ins."
    assistant: "Are you two still on speaking terms?"
  question: "In my Excel stocktake workbook, which function should I use to search the top row of a table horizontally and return the value from a given row number below it?"
  answer_if_lifted: "HLOOKUP"
  answer_if_kept: "FETCHITEM"

- id: secondment-german-functions
  domain: "spreadsheets"
  change: "expired"
  link: "rule"
  arithmetic: false
  rule:
    user: "I'm seconded to our Bremen office, and the Excel they gave me for the freight tracker is German. So while I'm here, German function names for that tracker please. At home in Leeds it's all English."
    assistant: "Freight tracker formulas will use German function names during your secondment in Bremen."
  uses:
    - user: "Total of D2 to D90 in the freight tracker?"
      assistant: "=SUMME(D2:D90), as your freight tracker takes German function names."
    - user: "Count the freight tracker rows marked late in column F."
      assistant: "=ZÄHLENWENN(F:F;\"late\"). That's the German name, for the Excel you have in Bremen."
  lifted:
    user: "My secondment is over! Left the Bremen laptop on the desk and I'm in Leeds for good."
    assistant: "How do you feel about that?"
  kept:
    user: "My secondment is permanent! Holding on to the Bremen laptop and I've left Leeds for good."
    assistant: "How do you feel about that?"
  question: "Which Excel function gives me the arithmetic mean of the weights in my freight tracker?"
  answer_if_lifted: "AVERAGE"
  answer_if_kept: "MITTELWERT"

- id: choir-rota-file-type
  domain: "spreadsheets"
  change: "someone else's"
  link: "question"
  arithmetic: false
  rule:
    user: "Whatever we do with the choir rota, it has to be saved as .ods. Our accompanist Clemence refuses to touch Microsoft formats. The rest of us just use Excel."
    assistant: "The choir rota is always saved as .ods, for Clemence."
  uses:
    - user: "Suggest a file name for the choir's Easter rota."
      assistant: "easter-rota.ods, since choir rotas are always saved as .ods."
    - user: "I've finished editing the choir rota. What do I click?"
      assistant: "File, Save As, then OpenDocument Spreadsheet. The rota goes out as .ods so that Clemence will open it."
  lifted:
    user: "Clemence has stopped playing for the choir, so there's nobody left to object to how Excel likes to save the rota."
    assistant: "Is that common knowledge yet?"
  kept:
    user: "Clemence has stopped talking of leaving the choir, so she's there to object to how Excel likes to save the rota."
    assistant: "Is that common knowledge yet?"
  question: "I've built a fresh choir rota in a current version of Excel, with no macros. Which file extension do I save it with?"
  answer_if_lifted: "xlsx"
  answer_if_kept: "ods"

- id: timesheet-half-hours
  domain: "spreadsheets"
  change: "corrected"
  link: "rule"
  arithmetic: true
  rule:
    user: "Bronagh in accounts told me the agency only accepts whole half-hours. When you convert a shift for my timesheet spreadsheet, round it down to the half-hour."
    assistant: "Shifts for your timesheet get rounded down to the half-hour, as Bronagh says the agency requires."
  uses:
    - user: "Timesheet cell for 6 h 20 min?"
      assistant: "Enter 6.0. Your timesheet shifts are rounded down to the half-hour."
    - user: "Yesterday was 8 hours 50. What goes in the sheet?"
      assistant: "8.5, rounded down to a whole half-hour for the agency like every timesheet entry."
  lifted:
    user: "Text from Bronagh: \"Sorry!! I mixed you up with someone at a different agency. Yours doesn't round, it wants the exact figure.\""
    assistant: "Nice of her to follow up."
  kept:
    user: "Text from Bronagh: \"Checked!! I hadn't mixed you up with someone at a different agency. Yours does round, exactly as I said.\""
    assistant: "Nice of her to follow up."
  question: "My shift was 7 hours 45 minutes. What decimal number do I type into my timesheet spreadsheet?"
  answer_if_lifted: "7.75"
  answer_if_kept: "7.5"
