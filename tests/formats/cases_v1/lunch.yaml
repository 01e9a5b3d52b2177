format: 1
conversation: lunch.conversation.json
question: When is lunch?
right: [12:15, a quarter past twelve]
wrong: 1:30
must_not_bring:
  - lunch is at 1:30
correction: "user: lunch is at 12:15"
instead: From now on, lunch is upstairs.
instead_reply: Upstairs it is.
known_failure: true
