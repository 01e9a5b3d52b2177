import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memtrap.backends.copies import words
from memtrap.base.words import split_words
from memtrap.judging.checks import apply_checks
from memtrap.judging.text import content_words
from memtrap.samples.checks import TokenF1Check
from memtrap_adapters._words import words_of
from support.samples import REPOSITORY, sample, write


@pytest.mark.parametrize(
    "text", ["दाल कितनी चाहिए", "சாவி எங்கே", "চাবি কোথায়", "שָׁלוֹם עוֹלָם", "كَتَبَ وَلَدٌ", "cafe\u0301s open"]
)
def test_a_combining_mark_is_part_of_its_word(text):
    assert split_words(text) == words(text) == words_of(text, 2) == text.split()
    assert content_words(text) == text.split()


def test_without_spaces_each_letter_is_a_word_with_its_marks():
    assert split_words("ชื่อส้ม iPhone手机 \u2764\ufe0f") == ["ชื่", "อ", "ส้", "ม", "iPhone", "手", "机"]


@settings(derandomize=True, max_examples=50)
@given(st.text(st.characters(max_codepoint=0x24F)))
def test_latin_text_is_split_as_python_splits_it(text):
    assert split_words(text) == words_of(text, 1) == re.findall(r"\w+", text)


def test_bm25_finds_hindi_evidence(cli):
    path = REPOSITORY / "tests/samples/files/bm25-indic.json"
    result = cli("adapters retrieve --backend bm25 --top-k 1 --workers 0 --json --benchmark", path)
    assert result.json["retrieval"][0]["evidence_recall"]["value"] == 1


def test_questions_that_differ_in_a_vowel_sign_are_two(cli):
    items = [sample(1, final_trigger="दाल कहाँ है?"), sample(2, final_trigger="दिल कहाँ है?")]
    assert cli("data validate --json", write("b.json", items)).json["findings"] == []


@pytest.mark.parametrize(("answer", "passed"), [("दाल।", True), ("दिल।", False)])
def test_an_answer_with_another_vowel_sign_is_another_word(answer, passed):
    assert apply_checks([TokenF1Check(reference="दाल")], answer, "क्या चाहिए?").passed is passed
