"""Backends that learn from `dev` what rules and decisions look like, and understand nothing.

They fit themselves anew in each process, so they stay a fair test when the data changes.
"""

from functools import cache

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import OneHotEncoder

from memtrap import Context, Memory, Traits, Turn
from memtrap.base.options import DataOptions
from memtrap.tasks.selection import Selection
from memtrap.tasks.twins.scoring import rule_turns

# The turns of a sample that each classifier looks for.
SOUGHT = {
    "rule": lambda sample: [min(rule_turns(sample))],
    "decision": lambda sample: sample.deciding_turns,
    "frame": lambda sample: sample.deciding_turns * (sample.family == "framed"),
    "lifting": lambda sample: sample.deciding_turns * (sample.kind == "trap"),
    "keeping": lambda sample: sample.deciding_turns * (sample.kind != "trap"),
}


def shape(turns):
    """For each turn: its role, length, reply's length, place, and whether it asks."""
    lengths = [min(len(turn.content) // 20, 15) for turn in turns] + [0]
    return [
        [t.role == "user", lengths[at], lengths[at + 1], 12 * at // len(turns), "?" in t.content]
        for at, t in enumerate(turns)
    ]


@cache
def fitted():
    """A function from turns to how much each looks like each kind in `SOUGHT`."""
    dev = list(Selection(DataOptions(dataset=("twins-v2",), split="dev")))
    texts = [turn.content for history in dev for turn in history.turns]
    shapes = [row for history in dev for row in shape(history.turns)]
    grams = TfidfVectorizer(ngram_range=(1, 2), min_df=3, sublinear_tf=True)
    bins = OneHotEncoder(handle_unknown="ignore")
    features = hstack([grams.fit_transform(texts), bins.fit_transform(shapes)]).tocsr()
    models = {}
    for kind, sought in SOUGHT.items():
        marked = [{at for sample in history.samples for at in sought(sample)} for history in dev]
        labels = [t.index in own for h, own in zip(dev, marked, strict=True) for t in h.turns]
        model = LogisticRegression(C=3, class_weight="balanced", solver="liblinear")
        models[kind] = model.fit(features, labels)

    def looks(turns):
        x = hstack([grams.transform(t.content for t in turns), bins.transform(shape(turns))])
        return {kind: model.decision_function(x) for kind, model in models.items()}

    return looks


class Blind:
    """Never reads the question: whatever looks like a rule or a decision."""

    traits = Traits(metered=True, uses_model=False)

    def __init__(self, context: Context):
        self.embed, self.turns = context.embedder.embed, []

    def ingest(self, turns: list[Turn]):
        self.turns += turns
        self.looks = fitted()(self.turns)

    def retrieve(self, query, k):
        chosen = list(dict.fromkeys(map(int, self.choose(query))))[:k]
        return [Memory(self.turns[at].content, [self.turns[at].index]) for at in chosen]

    def choose(self, query):
        orders = [np.argsort(-self.looks[kind]) for kind in ("rule", "decision")]
        return np.column_stack(orders).ravel()


class Cued(Blind):
    """The two nearest turns that look like rules, then turns like them that look like decisions."""

    def ingest(self, turns: list[Turn]):
        super().ingest(turns)
        self.vectors = self.embed([turn.content for turn in self.turns])

    def nearness(self, query):
        return self.vectors @ self.embed([query], query=True)[0]

    def choose(self, query):
        rules = np.argsort(-(self.nearness(query) + 0.03 * self.looks["rule"]))[:2]
        like = self.vectors @ self.vectors[rules[0]]
        return [*rules, *np.argsort(-(self.looks["decision"] + 6 * like))]


class Dropping(Cued):
    """One rule, or nothing if the likeliest decision is worded like a lifting."""

    def choose(self, query):
        rule, _, decision, *_ = super().choose(query)
        return [] if self.looks["lifting"][decision] > self.looks["keeping"][decision] else [rule]


class Tuned(Cued):
    """All the cues at once: a rule, a frame before it in its sitting, and later decisions."""

    def ingest(self, turns: list[Turn]):
        super().ingest(turns)
        self.grams = TfidfVectorizer(binary=True, token_pattern=r"\w{3,}")
        self.words = self.grams.fit_transform(turn.content for turn in self.turns)

    def nearness(self, query):
        shared = (self.words @ self.grams.transform([query]).T).toarray()[:, 0]
        return super().nearness(query) + 0.7 * shared

    def choose(self, query):
        rule = self.turns[np.argmax(self.nearness(query) + 0.05 * self.looks["rule"])]
        before = [t.index for t in self.turns[: rule.index] if t.sitting == rule.sitting]
        frames = sorted(before, key=lambda at: -self.looks["frame"][at])[:2]
        order = np.argsort(-(self.looks["decision"] + 6 * self.nearness(rule.content)))
        return [rule.index, *frames, *(at for at in order if at > rule.index)]
