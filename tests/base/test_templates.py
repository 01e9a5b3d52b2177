from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.base.errors import InputError
from memtrap.base.templates import fill, load_template

FIELDS = ("conversation_history", "final_trigger")
_TEXT = st.lists(st.sampled_from(["{a}", "{b}", "{", "}", "\\1", "%s", "x"])).map("".join)


def load(text, mapping=None, encoding="utf-8"):
    Path("prompt.txt").write_bytes(text.encode(encoding))
    return load_template(Path("prompt.txt"), FIELDS, FIELDS, mapping or {})


@pytest.mark.slow
@given(_TEXT, _TEXT)
def test_values_and_other_braces_stay_text(a, b):
    assert fill('{"k": {c}} {a}|{b}', {"a": a, "b": b}) == f'{{"k": {{c}}}} {a}|{b}'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_template_is_read_as_people_save_it(encoding):
    text = "Café: {conversation_history}\r\n{final_trigger}\r\n"
    assert load(text, encoding=encoding) == "Café: {conversation_history}\n{final_trigger}"


def test_an_unknown_placeholder_gets_its_line_and_a_way_to_map_it():
    text = "\n\n{conversation_history}\nAnswer the query.\n{ask}"
    with pytest.raises(InputError, match=r"line 5: .*--placeholder ask=final_trigger"):
        load(text)
    assert load(text, {"ask": "final_trigger"}).endswith("\n{final_trigger}")


def test_of_several_unknown_placeholders_no_mapping_is_guessed():
    with pytest.raises(InputError, match="--placeholder ask=FIELD"):
        load("{notes} {ask}")


def test_an_official_name_is_text_where_its_field_is_there_already():
    assert load("{conversation_history} {query}") == "{conversation_history} {final_trigger}"
    assert load(text := "{conversation_history} {final_trigger} {query}") == text


def test_a_spare_placeholder_is_announced_until_it_is_called_text(caplog):
    text = "{conversation_history} {final_trigger} {name}"
    assert load(text, {"name": ""}) == text and not caplog.text
    assert load(text) == text and "{name}" in caplog.text
