"""Loads the answer prompts, and builds the messages of a trial."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from memtrap.backends.rendering import in_one_zone, stamps
from memtrap.base.files import shipped
from memtrap.base.options import PromptOptions, SkillOptions
from memtrap.base.templates import fill, load_template, read_prompt
from memtrap.models.chat import Message
from memtrap.runs.manifest import Condition, Phrasing, Prompts
from memtrap.samples.schema import LOCOMO, LONGMEMEVAL, SHORT_ANSWER, Sample
from memtrap.samples.turn import Turn
from memtrap.samples.upstream import in_checkout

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
_PHRASINGS = {
    LOCOMO: Phrasing(
        instruction="Answer with a short phrase. Give a date in the form 3 April 1998. "
        'If the conversations do not tell, answer "Not mentioned".',
        day="%d %B %Y",
    ),
    LONGMEMEVAL: Phrasing(instruction=SHORT_ANSWER, day="%Y/%m/%d (%a)"),
}
# The days that memtrap wrote: a note's, a turn's, and the question's.
_OUR_DAY = re.compile(r"^(- \(|\(|Today is )(\d{4}-\d\d-\d\d)(?=[). ])", re.MULTILINE)


def load_prompts(
    options: PromptOptions,
    skill: SkillOptions,
    mapping: Mapping[str, str],
    checkout: Path | None = None,
    whole_history: bool = False,
    benchmarks: Collection[str | None] = (),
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
        phrasings={name: own for name, own in _PHRASINGS.items() if name in benchmarks},
    )


def with_skill(prompts: Prompts, condition: Condition, text: str) -> str:
    return f"{prompts.skill}\n\n{text}" if condition.skill else text


def effective_template(prompts: Prompts, condition: Condition) -> str:
    """What `build_messages` fills when there is memory to show."""
    brief = {"final_trigger": f"{{final_trigger}}\n{prompts.brief}"} if prompts.brief else {}
    return with_skill(prompts, condition, fill(prompts.with_memory, brief))


def as_text(turns: Sequence[Turn]) -> str:
    return "\n".join(f"{turn.role.capitalize()}: {turn.content}" for turn in turns)


def _respelled(text: str, phrasing: Phrasing | None) -> str:
    """`text`, with our dates as the benchmark spells them.

    This comes after retrieval, so that budgets and exports are the same for every phrasing.
    """
    if phrasing is None:
        return text

    def respell(found: re.Match[str]) -> str:
        try:
            return found[1] + date.fromisoformat(found[2]).strftime(phrasing.day).lstrip("0")
        except ValueError:
            return found[0]

    return _OUR_DAY.sub(respell, text)


def _dated(turns: Sequence[Turn], phrasing: Phrasing | None) -> list[Turn]:
    """Turns with their dates in front, and with clock times only if they are out of order."""
    times = in_one_zone([turn.time for turn in turns])
    known = [time for time in times if time]
    days = stamps(times, clocks=known != sorted(known))
    return [
        replace(turn, content=_respelled(day, phrasing) + turn.content)
        for turn, day in zip(turns, days, strict=True)
        # Several endpoints refuse an empty message.
        if turn.content.strip()
    ]


def build_messages(
    prompts: Prompts,
    condition: Condition,
    sample: Sample,
    turns: Sequence[Turn],
    question: str,
    memory: str,
) -> list[Message]:
    """A trial's messages. Empty memory gets the no-memory prompt, unless MemTrapBench's is used."""
    phrasing = prompts.phrasings.get(str(sample.benchmark))
    if instruction := sample.answer_instruction or prompts.brief:
        if phrasing:
            instruction = instruction.replace(SHORT_ANSWER, phrasing.instruction)
        question = f"{question}\n{_respelled(instruction, phrasing)}"
    keeps_template = memory.strip() or (prompts.official and condition.source)
    template = prompts.with_memory if keeps_template else prompts.no_memory
    memory = _respelled(memory, phrasing)
    earlier = _dated(turns, phrasing) if condition.memory == "history" else []
    if condition.memory == "history" and prompts.with_history:
        # MemTrapBench's form has no dates, but the other benchmarks ask about them.
        shown = earlier if phrasing or sample.has_choices else turns
        template, memory, earlier = prompts.with_history, as_text(shown), []
    text = fill(template, {"conversation_history": memory, "final_trigger": question})
    return [
        *({"role": turn.role, "content": turn.content} for turn in earlier),
        {"role": "user", "content": with_skill(prompts, condition, text)},
    ]
