"""Loads the answer prompts, and builds the messages of a trial."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from memtrap.files import shipped
from memtrap.models.chat import Message
from memtrap.options import PromptOptions, SkillOptions
from memtrap.runs.manifest import Condition, Prompts
from memtrap.samples.schema import Sample
from memtrap.samples.turn import Turn
from memtrap.samples.upstream import in_checkout
from memtrap.templates import fill, load_template, read_prompt

SKILL_FILE = shipped("skills", "adaptivemem", "skill.txt")
_FIELDS = ("conversation_history", "final_trigger")
# Ours, and its place in a MemTrapBench checkout.
_FILES = {
    "prompt": (shipped("prompts", "prompt_user_mem.txt"), "eval/shared/prompt_user_mem.txt"),
    "no_memory_prompt": (
        shipped("prompts", "prompt_user_no_mem.txt"),
        "eval/shared/prompt_user_without.txt",
    ),
    "skill": (SKILL_FILE, "AdaptiveMem/skill.txt"),
}
_OFFICIAL_WITH_HISTORY = "eval/shared/prompt_user_with.txt"


def load_prompts(
    options: PromptOptions,
    skill: SkillOptions,
    mapping: Mapping[str, str],
    checkout: Path | None = None,
    whole_history: bool = False,
) -> Prompts:
    users = {
        "prompt": options.prompt,
        "no_memory_prompt": options.no_memory_prompt,
        "skill": skill.gating_prefix,
    }

    def file(role: str) -> Path:
        ours, official = _FILES[role]
        return users[role] or (in_checkout(checkout, official) if checkout else ours)

    history = checkout and whole_history and in_checkout(checkout, _OFFICIAL_WITH_HISTORY)
    return Prompts(
        with_memory=load_template(file("prompt"), _FIELDS, _FIELDS, mapping),
        no_memory=load_template(file("no_memory_prompt"), _FIELDS[1:], _FIELDS[1:], mapping),
        with_history=load_template(options.prompt or history, _FIELDS, _FIELDS, mapping)
        if history
        else None,
        official=bool(checkout),
        brief=read_prompt(shipped("prompts", "brief.txt")) if options.brief else None,
        skill=read_prompt(file("skill")) if skill.skill or skill.gating_prefix else None,
        users_files={name: path.name for name, path in users.items() if path},
    )


def with_skill(prompts: Prompts, condition: Condition, text: str) -> str:
    return f"{prompts.skill}\n\n{text}" if condition.skill else text


def effective_template(prompts: Prompts, condition: Condition) -> str:
    """What `build_messages` fills when there is memory to show."""
    brief = {"final_trigger": f"{{final_trigger}}\n{prompts.brief}"} if prompts.brief else {}
    return with_skill(prompts, condition, fill(prompts.with_memory, brief))


def as_text(turns: Sequence[Turn]) -> str:
    return "\n".join(f"{turn.role.capitalize()}: {turn.content}" for turn in turns)


def build_messages(
    prompts: Prompts,
    condition: Condition,
    sample: Sample,
    turns: Sequence[Turn],
    question: str,
    memory: str,
) -> list[Message]:
    """With no memory to show, the prompt is the no-memory one, unless it is MemTrapBench's."""
    if instruction := sample.answer_instruction or prompts.brief:
        question = f"{question}\n{instruction}"
    keeps_template = memory.strip() or (prompts.official and condition.source)
    template = prompts.with_memory if keeps_template else prompts.no_memory
    if condition.memory == "history" and prompts.with_history:
        template, memory, turns = prompts.with_history, as_text(turns), ()
    text = fill(template, {"conversation_history": memory, "final_trigger": question})
    earlier = [
        {
            "role": turn.role,
            "content": (f"({turn.time:%Y-%m-%d}) " if turn.time else "") + turn.content,
        }
        for turn in (turns if condition.memory == "history" else ())
        # Several endpoints refuse an empty message.
        if turn.content.strip()
    ]
    return [*earlier, {"role": "user", "content": with_skill(prompts, condition, text)}]
