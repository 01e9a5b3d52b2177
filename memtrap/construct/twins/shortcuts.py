"""The part of gate one that looks for cues, which give a decision away without its meaning.

Classifiers stand in for a backend that was tuned to the data. They see a turn's wording and shape,
never the question, and are scored on histories that they were not fitted to.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from statistics import fmean, stdev
from typing import Literal, NamedTuple

import numpy as np

from memtrap.base.light_install import require
from memtrap.base.words import split_words
from memtrap.samples.schema import History, Sample
from memtrap.samples.turn import Turn
from memtrap.tasks.twins.scoring import rule_turns

# A search offers this many turns, and a memory has room for this many beside a rule and its links.
_OFFERED, _ROOM = 30, 3
# Longer turns count for less, or they would crowd the search and any cue would seem to beat it.
_LONG_TURN_WORDS = 40
# Points of pair score, beyond two standard errors. Decisions do sound somewhat like decisions.
_MOST_GAIN = 10
_LEAST_PAIRS, _FOLDS = 24, 5
_SUPERSEDED = (
    'twins without "family" are of the first version, which is superseded: cues give its '
    'decisions away, so a shortcut can win. Use twins-v2, or seeds with "family"'
)
_TOO_FEW = (
    f"too few dev twins to test for shortcuts. That takes {_LEAST_PAIRS} dev pairs, in two or more "
    "pairs of histories; a third of the seeds are dev"
)
Cues = Sequence[str]


class _Twin(NamedTuple):
    lifted: bool
    decision: Cues
    # In the search's order, each with whether it decides.
    offered: list[tuple[Cues, bool]]


def _about(count: int) -> int:
    """The nearest power of two, so that like sizes are one cue."""
    return count and 1 << round(math.log2(count))


def _cues(turns: Sequence[Turn], at: int) -> Cues:
    """Each is named as a message will show it."""
    turn = turns[at]
    sitting = [other.index for other in turns if other.sitting == turn.sitting]
    cues = [
        f"being the {turn.role}'s turn",
        f"standing about {_about(at - sitting[0])} turns from a sitting's start",
        f"standing about {_about(sitting[-1] - at)} turns from a sitting's end",
        f"a sitting of about {_about(len(sitting))} turns",
        f"standing in tenth {1 + 10 * at // len(turns)} of the history",
    ]
    if turn.time:
        cues += [f"being said on a {turn.time:%A}", f"being said in hour {turn.time.hour}"]
    for said, name in zip(turns[at : at + 2], ("turn", "reply"), strict=False):
        words = *split_words(said.content.lower()), *re.findall(r"[^\w\s]", said.content)
        cues += [f'"{word}" in the {name}' for word in words]
        cues.append(f"a {name} of about {_about(len(said.content))} characters")
    return cues


def _twins(history: History, samples: Sequence[Sample]) -> Iterator[_Twin]:
    """The search is by the rare words of the question, the rule and its links."""
    bags = [set(split_words(turn.content.lower())) for turn in history.turns]
    counts = Counter(word for bag in bags for word in bag)
    rarity = {word: math.log(len(bags) / count) ** 2 for word, count in counts.items()}
    sizes = [max(len(bag), _LONG_TURN_WORDS) for bag in bags]
    decisions = {at for sample in history.samples for at in sample.deciding_turns}
    cues = cache(partial(_cues, history.turns))
    for sample in samples:
        own, rule = sample.deciding_turns, rule_turns(sample)
        query = set(split_words(sample.final_trigger.lower()))
        query.update(*(bags[at] for at in (*sorted(rule)[:1], *sample.linking_turns)))
        # Other pairs' decisions would share any cue, and so hide it.
        others = {*rule, *sample.linking_turns, *decisions} - {*own}
        ranked = sorted(
            (at for at in range(len(bags)) if at not in others),
            key=lambda at: -math.fsum(rarity[word] for word in bags[at] & query) / sizes[at],
        )
        offered = [(cues(at), at in own) for at in ranked[:_OFFERED]]
        yield _Twin(sample.kind == "trap", [cue for at in own for cue in cues(at)], offered)


def _held_out(rows: Sequence[tuple[Cues, bool]], folds: Sequence[int]) -> tuple[list[float], str]:
    """Each row's score from a classifier fitted to the other folds, and the strongest cues."""
    require("The test for shortcuts", "sklearn")
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression

    counter = CountVectorizer(analyzer=list, binary=True)
    features = counter.fit_transform(cues for cues, _ in rows)
    labels, names = np.array([label for _, label in rows]), counter.get_feature_names_out()
    scores, weights = np.zeros(len(rows)), np.zeros(len(names))
    for held in (np.equal(folds, fold) for fold in sorted(set(folds))):
        if len(set(labels[~held])) == 2:
            model = LogisticRegression(solver="liblinear", random_state=0)
            model.fit(features[~held], labels[~held])
            scores[held] = model.decision_function(features[held])
            weights += abs(model.coef_[0])
    strongest = (at for at in np.argsort(-weights)[:3] if weights[at] >= weights.max() / 2)
    return scores.tolist(), "; ".join(names[at] for at in strongest)


def _finding_decisions(twins: Sequence[_Twin], folds: Sequence[int]) -> tuple[list[int], str]:
    """Each pair's gain, if its lifted twin's memory is filled by cues and not by the search."""
    rows = [row for twin in twins for row in twin.offered]
    scores, cues = _held_out(rows, np.repeat(folds, [len(t.offered) for t in twins]).tolist())
    gains, remaining = [], iter(scores)
    for twin in twins:
        searched = [(next(remaining), decides) for _, decides in twin.offered]
        cued = sorted(searched, key=lambda turn: -turn[0])
        found = [any(decides for _, decides in order[:_ROOM]) for order in (cued, searched)]
        gains += [found[0] - found[1]] * twin.lifted
    return gains, cues


def _telling_sides(twins: Sequence[_Twin], folds: Sequence[int]) -> tuple[list[int], str]:
    """Each pair's score, for a memory that drops the rule whenever the decision looks lifted."""
    scores, cues = _held_out([(twin.decision, twin.lifted) for twin in twins], folds)
    right = [(score > 0) == twin.lifted for score, twin in zip(scores, twins, strict=True)]
    return [one + other - 1 for one, other in zip(right[::2], right[1::2], strict=True)], cues


_SHORTCUTS = (
    (_finding_decisions, "deciding turns from other turns", "near misses as often as to decisions"),
    (_telling_sides, "lifted twins from kept ones", "both twins equally often"),
)


class Shortcuts:
    """Takes one dataset's histories in turn, and then tells what a shortcut would gain."""

    def __init__(self) -> None:
        self._current: list[str] = []
        self._superseded: list[str] = []
        self._pairs: dict[str | None, dict[bool, _Twin]] = defaultdict(dict)
        # The first history of each pair. Pairs that share one stay in one fold.
        self._homes: dict[str | None, str] = {}

    def add(self, history: History) -> None:
        dev = []
        for sample in (sample for sample in history.samples if sample.deciding_turns):
            if not hasattr(sample, "family"):
                self._superseded.append(sample.id)
                continue
            self._current.append(sample.id)
            if sample.split != "test":
                dev.append(sample)
        for sample, twin in zip(dev, _twins(history, dev) if dev else (), strict=True):
            self._pairs[sample.pair_id][twin.lifted] = twin
            self._homes.setdefault(sample.pair_id, history.hash)

    def findings(self) -> Iterator[tuple[str, Literal["fault", "warning"], str]]:
        """Each with its sample, or "dev" for the whole split."""
        yield from ((name, "warning", _SUPERSEDED) for name in self._superseded)
        whole = [pair for pair, twins in self._pairs.items() if len(twins) == 2]
        homes = list(dict.fromkeys(self._homes[pair] for pair in whole))
        if len(whole) < _LEAST_PAIRS or len(homes) < 2:
            yield from ((name, "warning", _TOO_FEW) for name in self._current)
            return
        twins = [twin for pair in whole for twin in self._pairs[pair].values()]
        folds = [homes.index(self._homes[pair]) % _FOLDS for pair in whole for _ in range(2)]
        for shortcut, told, cure in _SHORTCUTS:
            gains, cues = shortcut(twins, folds)
            gain, margin = 100 * fmean(gains), 200 * stdev(gains) / math.sqrt(len(gains))
            if gain - margin > _MOST_GAIN:
                text = (
                    f"a shortcut that tells {told} would gain {gain:.0f} points of pair score, "
                    f"and {_MOST_GAIN} are allowed. It goes by: {cues}. Give that to {cure}."
                )
                yield "dev", "fault", text
