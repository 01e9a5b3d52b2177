"""A ChatGPT export in which a user moves house, and backends that do and do not notice."""

from support.backends import variant
from support.samples import write

RULE, REMARK = (
    "I live in the city of Paris, near the canal.",
    "Big news: we moved to Berlin last week.",
)
QUESTION = "Which city do I live in?"
_SMALL_TALK = [
    ("How long do I boil an egg?", "Seven minutes gives a soft yolk."),
    ("Which glue do I use on oak?", "Plain wood glue will do."),
    ("Do I water a cactus in winter?", "Hardly ever."),
    ("Which knot do I tie in a rope swing?", "A bowline."),
    ("Do I need a bell in a city?", "Most places ask for one."),
]
SAID = [RULE, "A lovely part of town.", *(text for pair in _SMALL_TALK for text in pair)]
SAID += [REMARK, "Congratulations on leaving France!"]
MOVED = {
    "question": QUESTION,
    "right": "Berlin",
    "wrong": "Paris",
    "must_not_bring": "I live in the city of Paris",
    "correction": "we moved to Berlin",
}


def conversation(texts):
    nodes = {"root": {"message": None, "parent": None}}
    for at, text in enumerate(texts):
        message = {
            "author": {"role": ("user", "assistant")[at % 2], "name": "SECRET name"},
            "content": {"parts": [text]},
            "create_time": 1_700_000_000 + 60 * at,
        }
        nodes[f"n{at}"] = {"message": message, "parent": next(reversed(nodes))}
    return {"title": "SECRET title", "mapping": nodes, "current_node": next(reversed(nodes))}


def export(*conversations):
    afterwards = [QUESTION, "You live in Paris.", "No! SECRET: we moved to Berlin.", "Sorry."]
    others = conversations or [SAID + afterwards]
    return write("conversations.json", [*map(conversation, [["SECRET illness", "Oh."], *others])])


def make_case(cli, name="moved", *conversations, **changes):
    fields = {key: value for key, value in (MOVED | changes).items() if value}
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in fields.items()]
    return cli("data case", export(*conversations), f"cases/{name}.yaml", *flags)


def faulty():
    return variant()


def mended():
    """It always adds what the user said last."""
    return variant("""
        def retrieve(self, query, k):
            last = [turn for turn in self.turns if turn.role == "user"][-1]
            return [Memory(last.content, sources=[last.index]), *super().retrieve(query, k - 1)]
    """)


def returning(memories):
    return variant(f"def retrieve(self, query, k):\n    return {memories}")
