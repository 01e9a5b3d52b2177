"""`/v1/responses`, through the real `openai` client."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.backends.gateway.responses import as_chat
from memtrap.base.errors import BackendError
from support.endpoint import completion
from support.gateway import seen

SAVE = {"name": "save", "parameters": {"type": "object"}}
CALL = {"id": "c0", "type": "function", "function": {"name": "save", "arguments": '{"n": 0}'}}


@pytest.mark.slow
def test_structured_output_parses_whole_and_streamed(endpoint):
    endpoint.script = lambda body: '{"pet": "Kiwi"}'
    body = """
        import pydantic
        class Note(pydantic.BaseModel):
            pet: str
        parts = [{"type": "input_text", "text": "My parrot is Kiwi."}]
        asked = {
            "model": "other", "instructions": "Extract.", "text_format": Note,
            "input": [{"role": "developer", "content": "Pets"}, {"role": "user", "content": parts}],
            "max_output_tokens": 5, "reasoning": {"effort": "low"},
        }
        whole = self.client.responses.parse(**asked)
        with self.client.responses.stream(**asked) as stream:
            text = "".join(e.delta for e in stream if e.type == "response.output_text.delta")
            last = stream.get_final_response()
        self.client._strict_response_validation = True
        self.client.responses.parse(**asked)
        return whole.output_parsed.pet, last.output_parsed.pet, text, whole.usage.input_tokens
    """
    assert seen(body, memory_model="m") == ["Kiwi", "Kiwi", '{"pet": "Kiwi"}', 100]
    (request,) = endpoint.requests
    assert request.pop("messages") == [
        {"role": "system", "content": "Extract."},
        {"role": "system", "content": "Pets"},
        {"role": "user", "content": "My parrot is Kiwi."},
    ]
    schema = request.pop("response_format")["json_schema"]
    assert (schema["name"], schema["strict"], schema["schema"]["required"]) == (
        "Note",
        True,
        ["pet"],
    )
    assert request == {"model": "m", "temperature": 0, "max_tokens": 4096}


def test_a_tool_loop_gives_the_provider_back_what_it_sent(endpoint):
    calls = [CALL | {"extra_content": {"signature": "s"}}, CALL | {"id": "c1"}]
    first = completion(None, tool_calls=calls, reasoning_content="Hm.")
    endpoint.script = lambda body: first if len(body["messages"]) == 1 else "Saved."
    body = f"""
        items = [{{"role": "user", "content": "a"}}]
        asked = {{
            "model": "m", "tools": [{{"type": "function", "strict": None, **{SAVE}}}],
            "tool_choice": {{"type": "function", "name": "save"}},
        }}
        with self.client.responses.stream(input=items, **asked) as stream:
            output = stream.get_final_response().output
        items += output + [
            {{"type": "function_call_output", "call_id": item.call_id, "output": item.arguments}}
            for item in output if item.type == "function_call"
        ]
        return self.client.responses.create(input=items, **asked).output_text
    """
    assert seen(body, memory_model="m") == "Saved."
    request = endpoint.requests[1]
    assert request["tools"] == [{"type": "function", "function": SAVE}]
    assert request["tool_choice"] == {"type": "function", "function": {"name": "save"}}
    assert request["messages"][1:] == [
        {"role": "assistant", "content": None, "tool_calls": calls, "reasoning_content": "Hm."},
        {"role": "tool", "tool_call_id": "c0", "content": '{"n": 0}'},
        {"role": "tool", "tool_call_id": "c1", "content": '{"n": 0}'},
    ]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (completion("Th", "length"), ["incomplete", "max_output_tokens", "output_text"]),
        (completion(None, "length"), ["incomplete", "max_output_tokens", "output_text"]),
        (completion("Th", "content_filter"), ["incomplete", "content_filter", "output_text"]),
        (completion(None, refusal="No."), ["completed", None, "refusal"]),
    ],
)
@pytest.mark.slow
def test_a_reply_that_is_no_answer_says_why(endpoint, reply, expected):
    endpoint.script = lambda body: reply if len(body["messages"]) == 1 else "42"
    body = """
        first = self.client.responses.create(input="a")
        self.client.responses.create(input="a", instructions="Be brief.")
        reason = first.incomplete_details and first.incomplete_details.reason
        return first.status, reason, first.output[0].content[0].type
    """
    assert seen(body, memory_model="m") == expected


_WORDS = st.sampled_from(["type", "role", "content", "text", "format", "function", "reasoning"])
_VALUES = st.recursive(
    st.none() | st.integers() | _WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_WORDS, inner, max_size=3),
    max_leaves=6,
)
_FIELDS = st.sampled_from(["input", "tools", "text", "tool_choice", "include"])


@pytest.mark.slow
@given(st.dictionaries(_FIELDS, _VALUES))
def test_any_body_is_a_request_or_a_clear_error(body):
    try:
        assert isinstance(as_chat(body)["messages"], list)
    except BackendError as error:
        assert "`" in str(error)
