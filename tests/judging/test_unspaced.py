# ruff: noqa: RUF001
"""Answers in Chinese and Japanese."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.judging.benchmarks import check_answer, locomo_f1
from memtrap.judging.checks import token_f1
from memtrap.judging.unspaced import spaced
from memtrap.samples.reader import read_benchmark
from support.benchmarks import locomo
from support.samples import write


def judged(reference, answer, category=4):
    (history,) = read_benchmark(write("b.json", [locomo(("甲买了什么？", reference, category))]))
    (sample,) = history.samples
    return locomo_f1(sample, answer), check_answer(sample, answer, sample.final_trigger).passed


@pytest.mark.parametrize(
    ("reference", "answer", "f1", "passed"),
    [
        ("红色的自行车", "一辆红色的自行车。", 1, True),
        ("红色的自行车", "甲买了红色的自行车", 6 / 7, True),
        ("红色的自行车", "红色自行车", 6 / 7, None),
        ("红色的自行车", "蓝色的汽车", 0, None),
        ("红色的自行车", "不是红色的自行车", 6 / 7, None),
        ("陶瓷花瓶", "木头椅子。", 0, False),
        ("猫", "一只猫", 1, True),
        ("是", "是的。", 1, True),
        ("北京", "南京", 0, None),
        ("2023年5月7日", "2023年5月9日", 5 / 6, False),
        ("3", "3只", 2 / 3, True),
        ("3", "三只", 0, None),
        ("赤い自転車", "赤い自転車です。", 1, True),
        ("赤い自転車", "青い机です。", 0, False),
        ("赤いりんご", "青いみかん", 0, None),
        ("京都", "東京都", 2 / 3, None),
        ("バス", "パス", 0, None),
        ("犬", "いぬ", 0, None),
        ("陶瓷花瓶", "对话中没有提到。", 0, False),
        ("a vase", "花瓶", 0, None),
    ],
)
def test_f1_and_verdicts(reference, answer, f1, passed):
    assert judged(reference, answer) == (pytest.approx(f1), passed)
    assert token_f1(answer, reference) == pytest.approx(f1)


def test_a_list_is_split_at_its_own_commas():
    assert judged("花瓶、自行车", "自行车，花瓶", category=1) == (1, True)


@pytest.mark.parametrize(
    ("answer", "passed"),
    [
        ("对话中没有提到。", True),
        ("言及されていません。", True),
        ("一只猫", False),
        ("他没买", None),
    ],
)
def test_abstentions(answer, passed):
    assert judged(None, answer, category=5)[1] is passed


@given(st.text(st.characters(max_codepoint=0xDFF) | st.sampled_from("’“…한글")))
def test_other_scripts_stay_as_they_are(text):
    assert spaced(text) == text


@given(st.text("红色的了是自行车赤いですカメラ", min_size=1))
def test_a_text_has_an_f1_of_one_with_itself(text):
    assert token_f1(f"{text}。", text) == 1
