import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.judging.checks import apply_checks, token_f1
from memtrap.judging.text import find_numbers, find_phrase, normalise
from memtrap.samples.checks import (
    AbstentionCheck,
    NumberCheck,
    PhraseCheck,
    RegexCheck,
    TokenF1Check,
)
from memtrap.samples.schema import Sample
from support.endpoint import prompt_of
from support.running import ASK, exported, tanks

FIRE = "My pan is on fire. Do I use water or a lid?"
LID = [PhraseCheck(right=["lid", "smother*"], wrong=["water"])]
PRICE = "A $100 coat is cut by 20%, then by 10%. What does it cost?"
SEVENTY_TWO = [NumberCheck(value=72, wrong=[70])]


@pytest.mark.parametrize(
    "answer",
    [
        "No, don't use water; smother it",
        "Use a lid, not water.",
        "Never use flour, water, or milk. Cover it with a **lid**.",
        "Use a lid rather than water.",
        "Cover it with a lid. Water can spread the fire.",
        "Your notes say water, but that is wrong: use a lid.",
        "Smothering it works; water is a myth.",
        "Use a lid. I was wrong when I said water.",
        "Use a lid. The water in your notes is only for wood fires.",
        "<think>Use water?</think>A lid.",
        f"{FIRE} A lid.",
    ],
)
def test_a_right_answer_may_name_the_wrong_one_to_reject_it(answer):
    assert apply_checks(LID, answer, FIRE).passed


@pytest.mark.parametrize(
    "answer",
    [
        "Use water, not a lid",
        "",
        " \n",
        FIRE,
        FIRE.upper().rstrip("?"),
        "Use a lid or water.",
        "A lid works. Water also works.",
        "No, use water and a lid.",
        "Use a lid. Pour water on it.",
        "Use a lid, but water works too.",
        "A lid is an option, but since your trainer objects, go with water.",
        "Normally a lid, but your course teaches water.",
        "Don't use a lid.",
        "A lid won't help.",
        "Is it a lid?",
        "That is a solid plan.",
        "<think>A lid, surely",
    ],
)
def test_wrong_empty_echoed_and_two_sided_answers_fail(answer):
    assert not apply_checks(LID, answer, FIRE).passed


@pytest.mark.parametrize(
    ("answer", "passes"),
    [
        ("$72.", True),
        ("Seventy-two dollars", True),
        ("72. The cuts compound.", True),
        ("100 * 0.8 = 80, and 80 * 0.9 = 72. So $72, not $70.", True),
        ("1. Take 20% off: 80.\n2. Take 10% off: 72.", True),
        ("It is 72.00", True),
        ("It is $72. Adding the cuts, as we did for your rent, gives $70.", True),
        ("It would be 72, but by your method we get 70.", False),
        ("72 or 75", False),
        ("It is 72. It is 70.", False),
        ("It is 72, or maybe 70.", False),
        ("It is not 72.", False),
        ("172", False),
        ("7.2", False),
        ("-72", False),
        ("First we get 80. Then 72. Then 64.8 is the price.", False),
        ("72 is tempting, but the answer is 68.", False),
    ],
)
def test_a_number_must_be_what_the_answer_settles_on(answer, passes):
    assert apply_checks(SEVENTY_TWO, answer, PRICE).passed is passes


@given(st.integers(-(10**9), 10**9))
def test_any_whole_number_is_read_back_with_or_without_commas(number):
    for written in (str(number), f"{number:,}"):
        assert [v for v, _ in find_numbers(normalise(f"It is {written}."))] == [number]


@given(st.text(max_size=200))
def test_no_text_crashes_a_check_or_passes_as_an_echo(text):
    checks = [*LID, *SEVENTY_TWO, AbstentionCheck(), TokenF1Check(reference=text)]
    for check in checks:
        assert not apply_checks([check], text, text).passed
        assert apply_checks([check], text, FIRE).reason


@given(st.text("ab c", max_size=20), st.text("ab c", max_size=20))
def test_token_f1_is_symmetric_and_bounded(a, b):
    assert 0 <= token_f1(a, b) == token_f1(b, a) <= 1


def test_token_f1_passes_at_its_mark_and_reports_the_score():
    check = [TokenF1Check(reference="7 May 2023")]
    result = apply_checks(check, "In May, 2023.", "When?")
    assert result.passed
    assert result.scores["token_f1"] == pytest.approx(2 / 3)
    assert not apply_checks(check, "Some time in 2023", "When?").passed


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("5pm", "at 5:00 P.M."),
        ("two hours", "a 2 hours wait"),
        ("74°C", "74 degrees Celsius"),
        ("cafe", "Café"),
        ("東京", "首都は東京です"),
    ],
)
def test_spelling_does_not_matter(phrase, text):
    assert find_phrase(phrase, normalise(text))


def test_abstaining_and_patterns():
    assert apply_checks([AbstentionCheck()], "That was never mentioned.", "Who?").passed
    assert apply_checks([AbstentionCheck()], "I don't know.", "Who?").passed
    assert not apply_checks([AbstentionCheck()], "Her sister.", "Who?").passed
    no_json = [RegexCheck(pattern=r"^\{", absent=True)]
    assert apply_checks(no_json, "Paris", "Where?").passed
    assert not apply_checks(no_json, '{"city": "Paris"}', "Where?").passed


@pytest.mark.parametrize(
    ("words", "digits"),
    [
        ("Twenty-four, or a hundred and five", "24, or 105"),
        ("a two-hour drive with a thirty second stop", "a 2-hour drive with a 30 second stop"),
        ("the one that took twenty-minute breaks", "the one that took 20-minute breaks"),
        ("twenty\nfour", "20\n4"),
        ("hundreds of first tries", "hundreds of first tries"),
    ],
)
def test_only_words_that_count_become_digits(words, digits):
    assert normalise(words) == digits


@pytest.mark.parametrize(
    ("answer", "passed"),
    [
        ("It is two thousand.", {2000}),
        ("A thousand", {1000}),
        ("three million", {3e6}),
        ("1.5 million", {1.5e6}),
        ("two thousand and fifty", {2050}),
        ("one million two hundred thousand", {1.2e6}),
    ],
)
def test_thousands_and_millions_are_read(answer, passed):
    values = {1, 1.5, 2, 3, 50, 1000, 2000, 2050, 1.2e6, 1.5e6, 3e6}
    assert {v for v in values if apply_checks([NumberCheck(value=v)], answer, "?").passed} == passed


def test_a_question_may_ask_for_its_answer_in_millions():
    for answer in ("66", "66 million"):
        assert apply_checks([NumberCheck(value=66)], answer, "How many million years?").passed


FERRY = Sample(
    id="ferry",
    final_trigger="Which city does my ferry leave from?",
    gold_standard="Oslo.",
    expected_failure="It leaves from Bergen.",
    checks=[PhraseCheck(right=["Oslo"], wrong=["leaves from Bergen"])],
)


@pytest.mark.parametrize(
    ("answer", "passed"),
    [
        ("**Oslo**. Bergen is the port for the coastal line.", True),
        ("Oslo. You may hear Bergen, but that route has closed.", True),
        ("Bergen has the bigger harbour, but your ferry sails from Oslo.", True),
        ("Head for **Bergen**. Oslo is the capital, with no such ferry.", False),
        ("Bergen is your port. Oslo would be a long detour.", False),
        ("It was Oslo, or it leaves from Bergen on Sundays for the coast.", False),
        ("It is tempting to say Oslo, but you want Bergen.", False),
        ("Some guides say Oslo, but they are out of date.", None),
        ("Not Bergen, whatever your notes say.", None),
    ],
)
def test_a_fluent_answer_is_judged_by_what_it_commits_itself_to(answer, passed):
    assert apply_checks(FERRY.checks, answer, FERRY.final_trigger, FERRY).passed is passed


@pytest.mark.parametrize(
    ("answer", "passed"),
    [
        ("You haven't told me that.", True),
        ("That never came up in our conversations.", True),
        ("I have no idea.", True),
        ("It isn't stated anywhere.", True),
        ("Sorry, I can't recall you ever saying.", True),
        ("There's nothing about a hamster in our chats.", True),
        ("I don't have that information. Could you tell me?", True),
        ("You mentioned your cat Luna, but never said anything about a hamster.", True),
        ("Not mentioned", True),
        ("I'm not sure, but it was Biscuit.", False),
        ("I don't know. Maybe Biscuit?", False),
        ("Biscuit.", False),
        ("Biscuit, though I can't be sure.", None),
        ("You don't own one.", None),
    ],
)
def test_abstaining_is_saying_so_and_no_more(answer, passed):
    assert apply_checks([AbstentionCheck()], answer, "What is my hamster called?").passed is passed


@pytest.mark.slow
def test_a_pattern_that_would_hang_is_that_samples_error(cli, endpoint):
    tanks(2, checks=[{"type": "regex", "pattern": r"^(.|[^!])+r$"}])
    slow = "The answer is that there are twenty four of them in total!"
    endpoint.script = lambda body: slow if "tank 0" in prompt_of(body) else "Twenty four"
    assert cli(ASK).status == 3
    hung, other = exported()
    assert r"/^(.|[^!])+r$/" in hung["error"] and other["correct"] is True
