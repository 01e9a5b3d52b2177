from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

from memtrap.base.options import DataOptions
from memtrap.construct.output import write_datasets
from memtrap.construct.twins.shortcuts import Shortcuts
from memtrap.samples.schema import History
from memtrap.tasks.selection import Selection
from support.samples import REPOSITORY, write

FINDING, SIDES = "deciding turns from other turns", "lifted twins from kept ones"


@pytest.fixture(scope="module")
def dev():
    return list(Selection(DataOptions(dataset=("twins-v2",), split="dev")))


def findings(histories):
    shortcuts = Shortcuts()
    for history in histories:
        shortcuts.add(history)
    return list(shortcuts.findings())


def planted(histories, plant):
    """`plant` edits the turns, given a deciding turn's index and whether it lifts."""
    for history in histories:
        turns = list(history.turns)
        for sample in history.samples:
            plant(turns, sample.deciding_turns[0], sample.kind == "trap")
        yield History(dataset=history.dataset, turns=tuple(turns), samples=history.samples)


def marker(turns, at, lifted):
    turns[at] = replace(turns[at], content=f"Heads-up: {turns[at].content}")


def short_reply(turns, at, lifted):
    if turns[at].role == "user":
        turns[at + 1] = replace(turns[at + 1], content="Noted.")


def last_in_its_sitting(turns, at, lifted):
    end = at + 1 + (turns[at].role == "user")
    turns[end:] = [replace(turn, session=turn.session + 1) for turn in turns[end:]]


def word_if_lifted(turns, at, lifted):
    turns[at] = replace(turns[at], content=turns[at].content + " Cheers." * lifted)


def word_in_the_reply_if_kept(turns, at, lifted):
    if turns[at].role == "user" and not lifted:
        turns[at + 1] = replace(turns[at + 1], content=f"Righto. {turns[at + 1].content}")


@pytest.mark.slow
def test_the_shipped_twins_pass(dev):
    assert findings(dev) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plant", "told", "cue"),
    [
        (marker, FINDING, '"heads" in the turn'),
        (short_reply, FINDING, "a reply of about 8 characters"),
        (last_in_its_sitting, FINDING, "about 1 turns from a sitting's end"),
        (word_if_lifted, SIDES, '"cheers" in the turn'),
        (word_in_the_reply_if_kept, SIDES, '"righto" in the reply'),
    ],
)
def test_a_planted_cue_is_a_fault_that_names_it(dev, plant, told, cue):
    found = findings(planted(dev, plant))
    assert {(where, level) for where, level, _ in found} == {("dev", "fault")}
    assert [cue in text for _, _, text in found if told in text] == [True]


@pytest.mark.slow
def test_validate_exits_1_with_the_gain_the_cue_and_the_cure(cli, dev):
    write_datasets({"twins-v2": list(planted(dev[:4], word_if_lifted))}, Path("cued"))
    result = cli("data validate --data-dir cued --json")
    assert result.status == 1
    assert [finding["text"] for finding in result.json["findings"]] == [
        f"a shortcut that tells {SIDES} would gain 100 points of pair score, and 10 are allowed. "
        'It goes by: "cheers" in the turn. Give that to both twins equally often.'
    ]


@pytest.mark.slow
def test_the_least_data_that_is_tested_does_not_fail_by_chance(dev):
    for first, second in pairwise(range(0, len(dev), 2)):
        assert findings(dev[first : second + 2]) == []


def test_the_test_split_is_never_fitted(dev):
    hidden = [
        h.model_copy(
            update={"samples": [s.model_copy(update={"split": "test"}) for s in h.samples]}
        )
        for h in planted(dev[:4], word_if_lifted)
    ]
    assert {level for _, level, _ in findings(hidden)} == {"warning"}


@pytest.mark.parametrize(
    ("version", "warning"),
    [("twins", "first version, which is superseded"), ("twins-v2", "too few dev twins to test")],
)
@pytest.mark.slow
def test_a_few_seeds_build_with_a_warning(cli, version, warning):
    text = (REPOSITORY / "data/seeds" / version / "03.yaml").read_text("utf-8")
    write("mine/seeds.json", yaml.safe_load(text))
    for command in ("generate --seeds mine --output-dir built", "validate --data-dir built"):
        result = cli(f"data {command}")
        assert result.status == 0 and warning in " ".join(result.out.split())


@pytest.mark.slow
def test_long_filler_is_no_cue(dev):
    def padded(history):
        texts = [turn.content for turn in history.turns]
        long = [
            replace(history.turns[-1], content=" ".join(texts[at::20]), index=len(texts) + at)
            for at in range(20)
        ]
        return history.model_copy(update={"turns": (*history.turns, *long)})

    assert findings(map(padded, dev)) == []


def test_a_frame_opens_its_sitting_about_as_often_as_any_exchange(dev):
    opens = [
        history.turns[at - 1].session != history.turns[at].session
        for history in dev[::2]
        for sample in history.samples
        if sample.family == "framed"
        for at in sample.deciding_turns
    ]
    assert (sum(opens), len(opens)) == (3, 40)
