"""Loads the answer prompts, and builds the messages of a trial."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from memtrap.files import shipped
from memtrap.models.chat import Message
from memtrap.options import PromptOptions, SkillOptions
from memtrap.runs.manifest import Condition, Prompts
from memtrap.samples.schema import Sample
from memtrap.samples.turn import Turn
from memtrap.templates import fill, load_template, read_prompt

SKILL_FILE = shipped("skills", "adaptivemem", "skill.txt")
_FIELDS = ("conversation_history", "final_trigger")


def load_prompts(
    options: PromptOptions, skill: SkillOptions, mapping: Mapping[str, str]
) -> Prompts:
    users = {
        "prompt": options.prompt,
        "no_memory_prompt": options.no_memory_prompt,
        "skill": skill.gating_prefix,
    }
    with_memory = options.prompt or shipped("prompts", "prompt_user_mem.txt")
    no_memory = options.no_memory_prompt or shipped("prompts", "prompt_user_no_mem.txt")
    wants_skill = skill.skill or skill.gating_prefix
    return Prompts(
        with_memory=load_template(with_memory, _FIELDS, _FIELDS, mapping),
        no_memory=load_template(no_memory, _FIELDS[1:], _FIELDS[1:], mapping),
        brief=read_prompt(shipped("prompts", "brief.txt")) if options.brief else None,
        skill=read_prompt(skill.gating_prefix or SKILL_FILE) if wants_skill else None,
        users_files={name: path.name for name, path in users.items() if path},
    )


def with_skill(prompts: Prompts, condition: Condition, text: str) -> str:
    return f"{prompts.skill}\n\n{text}" if condition.skill else text


def effective_template(prompts: Prompts, condition: Condition) -> str:
    """What `build_messages` fills when there is memory to show."""
    brief = {"final_trigger": f"{{final_trigger}}\n{prompts.brief}"} if prompts.brief else {}
    return with_skill(prompts, condition, fill(prompts.with_memory, brief))


def build_messages(
    prompts: Prompts,
    condition: Condition,
    sample: Sample,
    turns: Sequence[Turn],
    question: str,
    memory: str,
) -> list[Message]:
    """With no memory to show, the prompt is the no-memory one, whatever the condition."""
    if instruction := sample.answer_instruction or prompts.brief:
        question = f"{question}\n{instruction}"
    template = prompts.with_memory if memory.strip() else prompts.no_memory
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
