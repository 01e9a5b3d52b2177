import bm25s
import pytest
import Stemmer
from hypothesis import given
from hypothesis import strategies as st

from memtrap import Turn
from memtrap_adapters.bm25 import BM25, _words


def found(query, *contents, **options):
    backend = BM25(**options)
    backend.ingest([Turn("user", content, n) for n, content in enumerate(contents)])
    return [memory.text for memory in backend.retrieve(query, 5)]


def test_a_word_is_found_in_its_other_forms():
    history = ["I like soup.", "She painted two sunsets.", "Die Häuser sind alt."]
    assert found("Who paints a sunset?", *history) == [history[1]]
    assert found("Who paints a sunset?", *history, stemmer="none") == []
    assert found("Haus", *history, stemmer="german") == [history[2]]


@pytest.mark.parametrize(
    ("query", "wanted", "other"),
    [
        ("我对什么过敏", "我对花生过敏。", "我明天去北京开会。"),
        ("猫", "我家的猫叫小白。", "我明天去北京开会。"),
        ("好きなコーヒーは何ですか", "毎朝コーヒーを飲みます。", "明日は会議です。"),
        ("ｺｰﾋｰ", "毎朝コーヒーを飲みます。", "明日は会議です。"),
        ("iPhone", "我昨天买了iPhone手机。", "我明天去北京开会。"),
        ("고양이 이름", "고양이는 나비입니다.", "내일 회의가 있습니다."),
        ("แมวชื่ออะไร", "แมวของฉันชื่อส้ม", "พรุ่งนี้มีประชุม"),
        ("ແມວຊື່ຫຍັງ", "ແມວຂອງຂ້ອຍຊື່ສົ້ມ", "ມື້ອື່ນມີປະຊຸມ"),
    ],
)
def test_scripts_without_spaces_are_searched(query, wanted, other):
    assert found(query, other, wanted)[0] == wanted


@given(st.lists(st.sampled_from(["The", "cats", "running", "a", "x1", "é", "'s", " ", "-", "7"])))
def test_english_is_split_as_bm25s_splits_it(parts):
    texts = ["".join(parts)]
    stemmer = Stemmer.Stemmer("english")
    expected = bm25s.tokenize(texts, stemmer=stemmer, return_ids=False, show_progress=False)
    assert _words(texts, "english") == expected


def test_an_unknown_stemmer_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r'english.*not "klingon"'):
        BM25(stemmer="klingon")
