"""The serving side of OpenAI's chat format: a client's request in, a completion out."""

import json
from typing import Any

from memtrap.base.files import digest
from memtrap.base.text import well_formed
from memtrap.models.chat import ChatRequest, Completion, ModelError

# Sampling and limits are the run's, as its manifest says; these shape the reply.
_PASSED_ON = ("tool_choice", "parallel_tool_calls", "response_format", "stop")
_NOT_SERVED = ("functions", "audio")


def _objects(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def read_request(body: dict[str, Any]) -> ChatRequest:
    body = json.loads(well_formed(json.dumps(body, ensure_ascii=False)))
    messages, tools = body.get("messages"), body.get("tools") or []
    if not (messages and _objects(messages) and _objects(tools)):
        raise ModelError("a chat request's `messages` and `tools` must be lists of objects")
    for name in _NOT_SERVED:
        if body.get(name):
            raise ModelError(f"the gateway does not serve `{name}`; configure the system without")
    if body.get("n") not in (None, 1):
        raise ModelError("the gateway gives one reply a request; leave `n` out")
    fields = {name: body[name] for name in _PASSED_ON if body.get(name) not in (None, [])}
    if body.get("logprobs"):
        fields |= {name: body[name] for name in ("logprobs", "top_logprobs") if body.get(name)}
    json_mode = fields.get("response_format") == {"type": "json_object"}
    if json_mode or fields.get("response_format") == {"type": "text"}:
        del fields["response_format"]
    return ChatRequest(messages, tools or None, json_mode, fields=fields)


def write_completion(
    completion: Completion, model: str, finish: str | None = None
) -> dict[str, Any]:
    """The same for a cached reply as for a fresh one, since a client may quote it in a prompt."""
    message: dict[str, Any] = {
        "role": "assistant",
        "content": completion.text,
    } | completion.sent_back
    if completion.tool_calls:
        message["content"] = completion.text or None
        message["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": call.model_dump(include={"name", "arguments"}),
            }
            | call.sent_back
            for call in completion.tool_calls
        ]
    if completion.refused:
        message |= {"content": None, "refusal": completion.text}
    ended = "length" if completion.cut_off else "tool_calls" if completion.tool_calls else "stop"
    choice = {"index": 0, "message": message, "finish_reason": finish or ended}
    if completion.logprobs:
        choice["logprobs"] = {"content": completion.logprobs, "refusal": None}
    read, written = completion.prompt_tokens or 0, completion.completion_tokens or 0
    usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    return {
        "id": f"chatcmpl-{digest(message)}",
        "object": "chat.completion",
        "created": 1,
        "model": model,
        "choices": [choice],
        "usage": usage,
    }
