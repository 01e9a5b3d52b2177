"""How the backend `mcp` reads tools' schemas and results."""

import json
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap import InputError
from memtrap_adapters._mcp_agent import readers_among
from memtrap_adapters._mcp_arguments import Arguments, filled
from memtrap_adapters._mcp_results import cut, is_failure, results
from memtrap_adapters._mcp_server import blocks_of

TEXT, TEXTS = {"type": "string"}, {"type": "array", "items": {"type": "string"}}
SCRAPS = st.sampled_from(["", " ", "1. ", "text", "id", "a b", "[", "null", None, 3])
AB = ["Likes tea.", "Has a cat."]


def arguments(required, template=None, **properties):
    schema = {"type": "object", "properties": properties, "required": required}
    tool = SimpleNamespace(name="it", input_schema=schema)
    made = Arguments(tool, "search_args", template, "query", {"query": "text", "k": 1})
    return made.of(query="{k} tea", k=10)


def test_a_plain_argument_and_the_limit_are_read_from_the_schema():
    assert arguments(["needle"], needle=TEXT, tag=TEXT) == {"needle": "{k} tea"}
    assert arguments([], queries=TEXTS, tag=TEXT) == {"queries": ["{k} tea"]}
    optional = {"anyOf": [TEXT, {"type": "null"}]}
    top = {"type": "integer", "maximum": 8}
    assert arguments([], q=optional, project=TEXT, top_k=top) == {"q": "{k} tea", "top_k": 8}
    assert arguments(["a", "b"], {"a": "x"}, a=TEXT, b=TEXT) == {"a": "x", "b": "{k} tea"}


@pytest.mark.parametrize(
    ("required", "properties", "message"),
    [
        (
            ["a", "b"],
            {"a": TEXT, "b": TEXT},
            """not plain.*'search_args={"a": "...", "b": "..."}'""",
        ),
        (["userId"], {"userId": TEXT}, "not plain"),
        (["user"], {"user": TEXT, "query": TEXT}, "'user' is a required property"),
    ],
)
def test_what_is_not_plain_is_refused_with_what_to_set(required, properties, message):
    with pytest.raises(InputError, match=message):
        arguments(required, **properties)


@given(st.text("{}\\1textk"))
def test_a_users_text_stays_text_in_a_template(text):
    template = {"a": [{"b": "<{text}>"}], "n": "{k}"}
    assert filled(template, {"text": text, "k": 3}) == {"a": [{"b": f"<{text}>"}], "n": 3}


@pytest.mark.parametrize(
    "returned",
    [
        ["Results for the query 'tea'", *AB],
        [json.dumps(AB)],
        [json.dumps({"query": "my tea", "total": 2, "data": {"results": AB}})],
        [json.dumps({"ids": [["a", "b"]], "documents": [AB], "included": ["documents"]})],
        [json.dumps({"result": json.dumps(AB)})],
        ["Found 2 memories:\n\n1. Likes tea.\n   Hash: 9f\n2. Has a cat.\n   Created: 2026-01-01"],
        ["- Likes tea.\n- Has a cat."],
        ["Found 2 notes: Likes tea.\n\nHas a cat.\n\n*2 results | page 1*"],
        ["Likes tea.\n---\nHas a cat."],
    ],
)
def test_each_result_is_one_memory(returned):
    assert results(returned) == AB


def test_a_record_keeps_all_but_its_bookkeeping():
    record = {"id": 7, "text": "Tea.", "createdAt": "today", "score": 0.5, "status": "superseded"}
    assert results([json.dumps(record)]) == ["text: Tea.; status: superseded"]
    graph = {"entities": [{"name": "Al", "observations": AB}], "relations": [{"from": "Al"}]}
    assert results([json.dumps(graph)]) == [
        "name: Al; observations: Likes tea. | Has a cat.",
        "from: Al",
    ]


@pytest.mark.parametrize(
    "returned",
    [
        "No memories found for 'tea'.",
        "No relevant results.",
        "null",
        '{"entities": [], "relations": []}',
        '{"results": [], "mode": "hybrid", "message": "No matches found"}',
    ],
)
def test_nothing_found_is_no_memory(returned):
    assert results([returned]) == []


@pytest.mark.parametrize(
    "text",
    [
        "No notes in the margin, please.",
        "3 items for the party.",
        "Results: all clear.",
        "Passport ID: X12",
        "No matches indoors.",
    ],
)
def test_a_memory_that_starts_like_a_heading_is_kept(text):
    assert results([text]) == [text]


@pytest.mark.parametrize("said", [[], ["Here you are"], ["1. Likes tea.\n2. Has a cat."]])
def test_structured_results_count_where_the_text_lacks_them(said):
    content = [SimpleNamespace(text=text) for text in said]
    assert results(blocks_of(SimpleNamespace(content=content, structured_content={"a": AB}))) == AB


def test_a_failure_in_an_ordinary_result_is_seen():
    replies = ['{"success": false}', '{"error": "full"}', '{"error": null}', "Errors are rare."]
    assert [is_failure([reply]) for reply in replies] == [True, True, False, False]


@given(st.integers(0, 99))
def test_a_long_result_loses_nothing_and_leads_with_what_was_sought(place):
    facts = [f"Fact number {n} is dull" for n in range(100)]
    facts[place] = "Has a parrot"
    (result,) = results([json.dumps({"name": "Al", "observations": facts})])
    pieces = cut(result, "parrot")
    assert "Has a parrot" in pieces[0]
    assert all(piece.startswith("name: Al") and len(piece) < 700 for piece in pieces)
    assert all(sum(fact in piece for piece in pieces) == 1 for fact in facts)


@given(
    st.recursive(SCRAPS, lambda v: st.lists(v) | st.dictionaries(SCRAPS, v), max_leaves=4),
)
def test_any_result_gives_memories_with_text(value):
    assert all(text.strip() for text in results([json.dumps(value)]))


def test_a_tools_own_word_outranks_its_name():
    hints = {"dig": True, "search": False, "getNote": None, "get_or_create": None, "jot": None}
    tools = [
        SimpleNamespace(name=name, annotations=SimpleNamespace(read_only_hint=hint))
        for name, hint in hints.items()
    ]
    assert readers_among(tools) == ["dig", "getNote"]
