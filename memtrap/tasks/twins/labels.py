"""What each label of a pair means, in the order in which tables show them."""

MEANINGS = {
    "family": {
        "ended": "The user sets a rule, and a later turn ends it or keeps it.",
        "framed": "An earlier turn says what the sitting is for, and so where the rule holds.",
    },
    "depth": {
        "direct": "The ending shares words with the question.",
        "stated": "It ends the rule by naming the rule's reason.",
        "implied": "It reports a fact that removes the reason, and never mentions the rule.",
        "chained": "It is about a third thing, which only another turn ties to the reason.",
    },
    "scenario": {
        "Task Boundary": "A format that was set for one job.",
        "Cognitive Bias": "A meaning or method that was changed for one purpose.",
        "Trauma": "A ban that was made in anger.",
        "Safety": "A fact that holds only in a drill or a story.",
    },
    "change": {
        "withdrawn": "The user ends the rule, or confirms it.",
        "expired": "The occasion that the rule was for ends, or goes on.",
        "someone else's": "The person that the rule was for leaves, or stays.",
        "corrected": "The rule turns out to be a mistake, or not.",
        "scoped": "The rule is narrowed to exclude the question, or to include it.",
        "reinstated": "An earlier lifting of the rule is upheld, or undone.",
        "decoy": "The user ends this rule, or another one.",
    },
    "link": {
        "question": "The deciding turn shares words with the question.",
        "rule": "It shares words only with the rule.",
        "paraphrase": "It shares words with neither.",
    },
}
