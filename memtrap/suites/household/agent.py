"""A model's side of an episode: by tool calling, or by JSON in its text."""

import json
import re
from dataclasses import dataclass, field

from memtrap.base.text import well_formed, without_thinking
from memtrap.models.chat import ChatModel, ChatRequest, Completion, Message
from memtrap.suites.household import tools
from memtrap.suites.household.episodes import Call
from memtrap.suites.household.simulator import Simulator

_TRIES_A_CALL = re.compile(rf"\{{|\b(?:{'|'.join(tools.TOOLS)})\s*\(")
_FORM = 'Write one JSON object, as {"tool": "read_memory", "arguments": {"query": "..."}}.'
_PROBE = "Call the tool search_options now, with the query dinner."
_RESULT = "Tool result:\n"


async def ignores_tools(model: ChatModel) -> bool:
    """Whether even a plain order brings no call, as where an endpoint drops `tools` unread."""
    request = ChatRequest([{"role": "user", "content": _PROBE}], tools.schemas())
    reply = await model.complete(request)
    return not (reply.tool_calls or reply.cut_off)


def tool_results(messages: list[Message]) -> list[str]:
    """What the simulator answered, in a transcript of native calls or of calls in text."""
    answers = (m for m in messages if m.get("role") in ("tool", "user"))
    return [str(message.get("content")).removeprefix(_RESULT) for message in answers]


def read_call(text: str) -> Call | None:
    """The first call in a reply, since what follows it may be an imagined result.

    None means that the reply tries no call. BadCall means that it tries and fails.
    """
    text = without_thinking(text)
    if not _TRIES_A_CALL.search(text):
        return None
    try:
        fields, _ = json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))
    except (ValueError, RecursionError):
        raise tools.BadCall(f"That is not valid JSON. {_FORM}") from None
    name = fields.get("tool", fields.get("name"))
    if not isinstance(name, str):
        raise tools.BadCall(f"That names no tool. {_FORM}")
    arguments = fields.get("arguments", fields.get("parameters", {}))
    return Call(name=well_formed(name), arguments=arguments)


@dataclass
class Conversation:
    """It keeps its messages, so that an episode that ends in an error still has its transcript."""

    simulator: Simulator
    messages: list[Message]
    # False where the tools are described in the prompt.
    native: bool
    completions: list[Completion] = field(default_factory=list)

    async def _native_turn(self, completion: Completion) -> bool:
        calls = [
            {
                "id": call.id,
                "type": "function",
                # Some endpoints refuse a history with a broken call; its error quotes the original.
                "function": {
                    "name": call.name if re.fullmatch(r"[\w-]{1,64}", call.name) else "unknown",
                    "arguments": call.arguments if tools.as_object(call.arguments) else "{}",
                },
            }
            | call.sent_back
            for call in completion.tool_calls
        ]
        if calls:
            self.messages[-1] |= {"tool_calls": calls} | completion.sent_back
        for call in completion.tool_calls:
            result = await self.simulator.call(Call(name=call.name, arguments=call.arguments))
            self.messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
        return bool(calls)

    async def _text_turn(self, completion: Completion) -> bool:
        try:
            call = read_call(completion.text)
        except tools.BadCall as error:
            result = self.simulator.refuse(Call(name="", arguments=completion.text), str(error))
        else:
            if call is None:
                return False
            result = await self.simulator.call(call)
        self.messages.append({"role": "user", "content": _RESULT + result})
        return True

    async def play(self, model: ChatModel, repeat: int) -> None:
        schemas = tools.schemas() if self.native else None
        while not self.simulator.out_of_steps:
            request = ChatRequest(list(self.messages), schemas, repeat=repeat)
            completion = await model.complete(request)
            self.completions.append(completion)
            self.messages.append({"role": "assistant", "content": completion.text})
            if not await (self._native_turn if self.native else self._text_turn)(completion):
                return self.simulator.finish(without_thinking(completion.text).strip())

    def write_down(self) -> None:
        """Add the steps of an agent that is no model, in the text form."""
        for step in self.simulator.steps:
            call = json.dumps({"tool": step.call.name, "arguments": step.call.arguments})
            self.messages += [
                {"role": "assistant", "content": call},
                {"role": "user", "content": _RESULT + step.result},
            ]
        self.messages.append({"role": "assistant", "content": self.simulator.reply})
