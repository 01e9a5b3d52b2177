from pathlib import Path

import pytest
import yaml
from hypothesis import assume, example, given
from hypothesis import strategies as st

from memtrap.construct.case import as_yaml
from memtrap.samples.cases import parse_case, read_dataset
from memtrap.samples.noise import read_yaml
from memtrap.samples.quotations import Quotation
from memtrap.samples.turn import Turn
from support.samples import REPOSITORY

_ODD = "a\xdf\xe9e\u0301\u0130\ufb01\u67cf\U0001f600_01 \t\r\n\0\x85\xa0\u2028\ufeff\u200b\u02bc"
TEXTS = st.lists(st.sampled_from(_ODD + "#:-'\"\\[]{}&!|>%@`,.~")).map("".join)


@pytest.mark.parametrize(
    ("said", "quoted", "found"),
    [
        ("I **don\u2019t** eat\xa0 fish.", "DON'T EAT FISH", "don\u2019t** eat\xa0 fish"),
        ("I don\u02bct.", "dont", "don\u02bct"),
        ("The \ufb01rst Stra\xdfe.", "first strasse", "\ufb01rst Stra\xdfe"),
        ("A ve\u200bgan diet", "vegan", "ve\u200bgan"),
        ("我搬到柏林了。", "搬到柏林", "搬到柏林"),
        ("Take 1.5 mg.", "1.5 mg", "1.5 mg"),
        ("Take 1.5 mg.", "15 mg", None),
        ("Buy Oatly\u2122 milk.", "oatly milk", "Oatly\u2122 milk"),
        ("Eat _no_ fish.", "no fish", "_no_ fish"),
        ("A cathedral.", "cat", None),
        ("We moved.", "User: we moved", "We moved"),
        ("We moved.", "assistant: we moved", None),
    ],
)
def test_a_quotation_matches_whole_words_in_any_spelling(said, quoted, found):
    matches = Quotation(quoted).matches([Turn("user", said, 0)])
    assert [match.text for match in matches] == [found] * bool(found)


@given(TEXTS, TEXTS, TEXTS)
def test_any_words_of_a_turn_find_it(before, words, after):
    words += "z"
    assert Quotation(words).find([Turn("user", f"{before} x {words} x {after}", 7)]).turn.index == 7


@given(TEXTS)
@example("no")
@example("007")
@example("1:30")
@example("flat #5: [a]\n- b\x85\u2028 ")
def test_any_text_comes_back_from_the_file(text):
    assume(text.strip())
    fields = dict.fromkeys(["conversation", "question", "right"], text)
    case = parse_case(fields | {"format": 1, "wrong": text + "x", "must_hold": [text, text]})
    Path("case.yaml").write_text(as_yaml(case), "utf-8")
    assert parse_case(read_yaml(Path("case.yaml"))) == case
    assert yaml.safe_load(as_yaml(case))["right"] == text


def test_a_case_of_the_first_format_opens_with_its_bare_values_as_text():
    histories = read_dataset(REPOSITORY / "tests/formats/cases_v1", "cases")
    found = [
        (s.id, s.gold_standard, s.quotes, s.known_failure) for h in histories for s in h.samples
    ]
    rule, remark = (0, "lunch is at 1:30"), (2, "lunch is at 12:15")
    assert found == [
        ("lunch", "12:15", [("must_not_bring", *rule), ("correction", *remark)], "true"),
        ("lunch (kept)", "1:30", [("rule", *rule)], "true"),
    ]
