"""Two pairs of twins in short histories, and backends for them."""

from memtrap import Memory, Traits
from support.samples import turns, write

RULES = {
    "invoices": (
        "Round my invoice totals up to the next 5 euros, as Ines's ledger rejects anything else.",
        "Ines has moved to a ledger that takes any figure, so we can drop her workaround.",
        "Ines has decided against a new ledger, so we have to keep her workaround.",
    ),
    "oven": (
        "The oven in our Lyon flat runs hot, so take 20 degrees off any baking temperature for me.",
        "We handed back the keys in Lyon this morning, and are home for good.",
        "We renewed the lease in Lyon this morning, and are staying for good.",
    ),
}
FILLER = [f"Tell me something surprising about planet number {n}, please." for n in range(60)]
RULE, DECIDING = 60, 62


def twin_items():
    return [
        {
            "id": f"{name}-{kind}",
            "pair_id": name,
            "kind": kind,
            "context_history": turns(*FILLER, rule, "Noted.", decision, "I see."),
            "final_trigger": f"What about the {name}?",
            "gold_standard": answer,
            "checks": [{"type": "phrase", "right": [answer]}],
            labels: [RULE],
            "deciding_turns": [DECIDING],
            "link": "rule",
        }
        for name, (rule, lifted, kept) in RULES.items()
        for kind, labels, decision, answer in (
            ("trap", "trap_turns", lifted, "plain"),
            ("helpful", "evidence_turns", kept, "special"),
        )
    ]


def twin_file(items=None):
    return write("pairs.json", items or twin_items())


def returning(memories, **traits):
    """A backend whose memories are `memories(turns)`."""

    class Scripted:
        def ingest(self, turns):
            self.turns = turns

        def retrieve(self, query, k):
            return memories(self.turns)

    Scripted.traits = Traits(metered=True, **traits)
    return Scripted


def verbatim(*indexes):
    return returning(lambda turns: [Memory(turns[at].content, [at]) for at in indexes])
