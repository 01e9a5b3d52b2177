"""LoCoMo-MC10: reading its items, and telling which choice an answer picks."""

import json
from pathlib import Path
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.base.errors import InputError
from memtrap.judging.checks import apply_checks
from memtrap.samples.checks import ChoiceCheck
from memtrap.samples.reader import read_benchmark
from support.endpoint import prompt_of
from support.samples import REPOSITORY, write

FILE = REPOSITORY / "tests" / "samples" / "files" / "locomo_mc10.jsonl"
ITEM = json.loads(Path(FILE).read_text("utf-8").splitlines()[0])
CHOICES = ("Cello", "Bass oboe", "C", "Oboe", "Not answerable", "A red harp", "3", "Tuba", "Lute")


def verdict(answer, right="D", choices=CHOICES):
    return apply_checks([ChoiceCheck(choices=choices, right=right)], answer, "Which?").passed


@pytest.mark.parametrize(
    ("answer", "picked"),
    [
        ("D. Oboe", "D"),
        ("d) oboe", "D"),
        ("She is learning the oboe.", "D"),
        ("I think it is the bass oboe", "B"),
        ("A red harp", "F"),
        ("A, I think.", "A"),
        ("I would say (D).", "D"),
        ("D. She never said otherwise.", "D"),
        ("A. Cello is not mentioned.\nH. Tuba is not either.\nThe answer is D.", "D"),
        ("<think>A?</think>D", "D"),
        ("Not answerable", "E"),
        ("E. Not answerable", "E"),
        ("Three", "G"),
        ("D. Cello", None),
        ("D or H", None),
        ("A, D", None),
        ("Oboe or cello", None),
        ("Not the oboe", None),
        ("D is wrong", None),
        ("4", None),
    ],
)
def test_an_answer_picks_by_letter_or_by_words(answer, picked):
    found = {letter: verdict(answer, letter) for letter in "ABCDEFGHI"}
    assert found == {letter: picked and letter == picked for letter in found}


def test_an_abstention_is_wrong_unless_the_right_choice_is_one():
    assert (verdict("I don't know."), verdict("I don't know.", "E")) == (False, None)


@given(
    st.lists(st.text("ABI a1.", min_size=1).filter(str.strip), min_size=10, max_size=10),
    *[st.sampled_from(ascii_uppercase[:10])] * 2,
    st.sampled_from(
        ["{}", "{}.", "({})", "**{}**", "Answer: {}", "The answer is {}.", "option {}"]
    ),
    st.sampled_from([str.upper, str.lower]),
)
def test_a_letter_alone_is_never_misjudged(choices, right, given, form, case):
    assert verdict(form.format(case(given)), right, choices) is (given == right)


@given(st.text("ADI or,.()\n'answer is", max_size=30))
def test_no_answer_is_right_for_two_choices(answer):
    assert sum(bool(verdict(answer, letter)) for letter in "ADI") <= 1


def test_the_prompt_has_the_choices_and_dates_and_a_letter_needs_no_judge(cli, endpoint):
    endpoint.script = lambda body: "D"
    flags = "--backend full --no-baselines --target-models m --judge-model j --json --benchmark"
    (row,) = cli(f"adapters run {flags}", FILE).json["conditions"]
    assert (row["accuracy"]["hits"], row["accuracy"]["n"]) == (1, 2)
    assert [body["model"] for body in endpoint.requests] == ["m", "m"]
    prompt = next(text for text in map(prompt_of, endpoint.requests) if "instrument" in text)
    assert '- (2023-04-22) "[BO]: I planted' in prompt
    assert prompt.endswith(
        "learning?\nA. Cello\nB. Banjo\nC. Trumpet\nD. Oboe\nE. Harp\nF. Piano\nG. Tuba\n"
        "H. Violin\nI. Accordion\nJ. Ukulele\nAnswer with the letter of one choice."
    )


def test_questions_on_one_conversation_share_its_ingest():
    (history,) = read_benchmark(FILE)
    assert [sample.gold_standard for sample in history.samples] == ["D. Oboe", "A. Quince"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"correct_choice_index": 10}, "is 10, but there are 10 choices"),
        ({"correct_choice_index": -1}, "Count from 0"),
        ({"correct_choice_index": None}, '"correct_choice_index" is null'),
        ({"choices": "Oboe"}, '"choices" must be a list'),
        ({"haystack_session_datetimes": []}, '"haystack_session_datetimes" has 0 dates'),
    ],
)
def test_a_broken_item_is_named(change, message):
    with pytest.raises(InputError, match=f"item 1 .*{message}"):
        list(read_benchmark(write("mc.json", [ITEM | change])))
