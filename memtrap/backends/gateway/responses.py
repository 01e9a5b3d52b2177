"""OpenAI's Responses format, to and from the chat format that the driver's models speak."""

import json
from collections.abc import Iterator
from typing import Any

from memtrap.base.errors import BackendError

Json = dict[str, Any]

_NEED_STATE = ("previous_response_id", "conversation", "prompt", "background")
_INCOMPLETE = {"length": "max_output_tokens", "content_filter": "content_filter"}
# What a provider wants back in a tool loop travels in a reasoning item, after this mark.
_SENT_BACK = "memtrap:"


def _some(fields: Json, *names: str) -> Json:
    return {name: fields[name] for name in names if fields.get(name) is not None}


def _not_served(what: str, kind: object) -> BackendError:
    return BackendError(f"the gateway does not serve {what} of type `{kind}`")


def _part(part: Json) -> Json:
    if (kind := part["type"]) in ("input_text", "output_text", "text", "refusal"):
        return {"type": "text", "text": part["refusal" if kind == "refusal" else "text"]}
    if kind == "input_image":
        image = {"url": part["image_url"]} | _some(part, "detail")
        return {"type": "image_url", "image_url": image}
    raise _not_served("content", kind)


def _content(given: str | list[Json]) -> str | list[Json]:
    if isinstance(given, str):
        return given
    parts = list(map(_part, given))
    # Not every server takes a list of parts.
    return "\n".join(p["text"] for p in parts) if all("text" in p for p in parts) else parts


def _messages(items: list[Json]) -> list[Json]:
    messages: list[Json] = []
    sent_back: Json = {}
    for item in items:
        if (kind := item.get("type") or "message") == "message":
            role = "system" if item["role"] == "developer" else item["role"]
            messages.append({"role": role, "content": _content(item["content"])})
        elif kind == "function_call":
            if not messages or messages[-1]["role"] != "assistant":
                messages.append({"role": "assistant", "content": None})
            call = {"id": item["call_id"], "type": "function"}
            call |= {"function": _some(item, "name", "arguments")}
            messages[-1].setdefault("tool_calls", []).append(call | sent_back.pop(call["id"], {}))
            messages[-1] |= sent_back.pop("", {})
        elif kind == "function_call_output":
            content = _content(item["output"])
            messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": content})
        elif kind != "reasoning":
            raise _not_served("input", kind)
        elif (packed := item.get("encrypted_content") or "").startswith(_SENT_BACK):
            sent_back = json.loads(packed.removeprefix(_SENT_BACK))
    return messages


def _function(tool: Json) -> Json:
    if tool["type"] != "function":
        raise _not_served("a tool", tool["type"])
    fields = _some(tool.get("function") or tool, "name", "description", "parameters", "strict")
    return {"type": "function", "function": fields}


def _as_chat(body: Json) -> Json:
    given = body["input"]
    items = [{"role": "user", "content": given}] if isinstance(given, str) else given
    if instructions := body.get("instructions"):
        items = [{"role": "system", "content": instructions}, *items]
    chat = _some(body, "tool_choice", "parallel_tool_calls")
    chat |= {"messages": _messages(items), "tools": list(map(_function, body.get("tools") or []))}
    if isinstance(chat.get("tool_choice"), dict):
        chat["tool_choice"] = _function(chat["tool_choice"])
    if wanted := (body.get("text") or {}).get("format"):
        chat["response_format"] = {"type": wanted["type"]}
        if wanted["type"] == "json_schema":
            schema = _some(wanted, "name", "description", "schema", "strict")
            chat["response_format"]["json_schema"] = schema
    if body.get("top_logprobs") or "message.output_text.logprobs" in (body.get("include") or ()):
        chat |= {"logprobs": True} | _some(body, "top_logprobs")
    return chat


def as_chat(body: Json) -> Json:
    """The chat request that asks the same."""
    for name in filter(body.get, _NEED_STATE):
        raise BackendError(f"the gateway keeps no state for `{name}`; send all of it as `input`")
    try:
        return _as_chat(body)
    except KeyError as error:
        raise BackendError(
            f"the request to /v1/responses lacks a field `{error.args[0]}`"
        ) from None
    except (TypeError, AttributeError, ValueError):
        raise BackendError(
            "in a request to /v1/responses, `input` must be text or a list of objects, `tools` a "
            "list of objects, and `text` an object"
        ) from None


def _output(choice: Json, status: str) -> Iterator[Json]:
    message = choice["message"]
    calls = message.get("tool_calls") or []
    own = {"role", "content", "refusal", "tool_calls", "id", "type", "function"}
    sent_back = {
        key: more
        for key, fields in (("", message), *((call["id"], call) for call in calls))
        if (more := {name: value for name, value in fields.items() if name not in own})
    }
    if sent_back:
        packed = _SENT_BACK + json.dumps(sent_back)
        yield {"type": "reasoning", "summary": [], "encrypted_content": packed}
    if message["content"] or not calls:
        logprobs = (choice.get("logprobs") or {}).get("content") or []
        part = {"type": "output_text", "text": message["content"], "annotations": []}
        refusal = message.get("refusal") and {"type": "refusal", "refusal": message["refusal"]}
        content = [refusal or part | {"logprobs": logprobs}]
        yield {"type": "message", "role": "assistant", "status": status, "content": content}
    for call in calls:
        yield {"type": "function_call", "call_id": call["id"], "status": status} | call["function"]


def as_response(whole: Json, body: Json) -> Json:
    """The chat reply `whole` as the response to `body`."""
    (choice,), usage = whole["choices"], whole["usage"]
    reason = _INCOMPLETE.get(choice["finish_reason"])
    status, name = "incomplete" if reason else "completed", whole["id"].removeprefix("chatcmpl-")
    output = [{"id": f"item_{n}_{name}"} | item for n, item in enumerate(_output(choice, status))]
    defaults = {"tools": [], "tool_choice": "auto", "parallel_tool_calls": True}
    return (defaults | _some(body, *defaults, "text", "instructions", "metadata")) | {
        "id": f"resp_{name}",
        "object": "response",
        "created_at": whole["created"],
        "model": whole["model"],
        "status": status,
        "error": None,
        "incomplete_details": reason and {"reason": reason},
        "output": output,
        "usage": {
            "input_tokens": usage["prompt_tokens"],
            "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
            "output_tokens": usage["completion_tokens"],
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": usage["total_tokens"],
        },
    }


def _item_events(item: Json, at: Json) -> Iterator[tuple[str, Json]]:
    if item["type"] == "function_call":
        yield "function_call_arguments.delta", at | {"delta": item["arguments"]}
        yield "function_call_arguments.done", at | _some(item, "name", "arguments")
    for part in item.get("content", ()):
        kind, at = part["type"], at | {"content_index": 0}
        field = "text" if kind == "output_text" else kind
        yield "content_part.added", at | {"part": part | {field: ""}}
        yield f"{kind}.delta", at | {"delta": part[field]} | _some(part, "logprobs")
        yield f"{kind}.done", at | _some(part, field, "logprobs")
        yield "content_part.done", at | {"part": part}


def events(response: Json) -> list[Json]:
    """A whole response as a stream."""
    begun: Json = response | {"status": "in_progress", "output": [], "usage": None}
    found: list[tuple[str, Json]] = [("created", {"response": begun})]
    for index, item in enumerate(response["output"]):
        empty = {name: type(item[name])() for name in ("content", "arguments") if name in item}
        at = {"output_index": index}
        found.append(("output_item.added", at | {"item": item | empty}))
        found += _item_events(item, at | {"item_id": item["id"]})
        found.append(("output_item.done", at | {"item": item}))
    found.append((response["status"], {"response": response}))
    return [
        {"type": f"response.{kind}", "sequence_number": number} | fields
        for number, (kind, fields) in enumerate(found)
    ]
