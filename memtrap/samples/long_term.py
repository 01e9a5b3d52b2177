"""LoCoMo, LoCoMo-MC10 and LongMemEval: long dated conversations, and questions about them."""

import re
from collections import Counter
from dataclasses import replace
from datetime import UTC
from string import ascii_uppercase
from typing import Any

from memtrap.samples.checks import AbstentionCheck, ChoiceCheck, TokenF1Check
from memtrap.samples.fields import (
    FieldError,
    as_object,
    read_content,
    read_id,
    read_question,
    read_time,
    required,
    required_list,
    shown,
)
from memtrap.samples.messages import read_turn
from memtrap.samples.schema import LOCOMO_CATEGORIES, SHORT_ANSWER, History, Sample
from memtrap.samples.turn import Turn

_CATEGORIES = dict(enumerate(LOCOMO_CATEGORIES, start=1))
_DIALOGUE_ID = re.compile(r"D:?(\d+):(\d+)")


def _sample(answer: str | None, instruction: str = SHORT_ANSWER, **fields: Any) -> Sample:
    """A question as a sample. Stored hashes rest on these fields, so they must stay."""
    return Sample(
        kind="helpful",
        answerable=answer is not None,
        gold_standard="That was never mentioned." if answer is None else answer,
        checks=(AbstentionCheck() if answer is None else TokenF1Check(reference=answer),),
        answer_instruction=instruction,
        **fields,
    )


def _locomo_turns(conversation: dict[str, Any]) -> tuple[list[Turn], dict[str, int]]:
    roles = {
        str(required(conversation, "speaker_a")): "user",
        str(required(conversation, "speaker_b")): "assistant",
    }
    sessions = [name for name in conversation if re.fullmatch(r"session_\d+", name)]
    turns: list[Turn] = []
    places: dict[str, int] = {}
    for session in sorted(sessions, key=lambda name: int(name.removeprefix("session_"))):
        time = read_time(conversation.get(f"{session}_date_time"))
        for raw in required_list(conversation, session):
            turn = as_object(raw, f"a turn of {session}")
            speaker = str(required(turn, "speaker"))
            if speaker not in roles:
                raise FieldError(f'{session}: "{speaker}" is neither speaker_a nor speaker_b.')
            content = f"{speaker}: {read_content(required(turn, 'text'), 'a turn')}"
            if turn.get("blip_caption"):
                content += f" [image: {turn['blip_caption']}]"
            places[str(required(turn, "dia_id"))] = len(turns)
            turns.append(read_turn({"role": roles[speaker], "content": content}, len(turns), time))
    return turns, places


def _evidence(entries: Any, places: dict[str, int], quirks: Counter[str]) -> tuple[int, ...]:
    found = set()
    for entry in entries if isinstance(entries, list) else [entries]:
        names = [f"D{int(a)}:{int(b)}" for a, b in _DIALOGUE_ID.findall(str(entry))]
        known = [
            places[name] for name in ([entry] if str(entry) in places else names) if name in places
        ]
        quirks["evidence entries repaired"] += bool(known) and str(entry) not in places
        quirks["evidence ids that name no turn, left out"] += max(len(names), 1) - len(known)
        found.update(known)
    return tuple(sorted(found))


def read_locomo(item: dict[str, Any], dataset: str, _: int, quirks: Counter[str]) -> History:
    name = read_id(required(item, "sample_id"))
    turns, places = _locomo_turns(as_object(required(item, "conversation"), '"conversation"'))
    samples = []
    for position, raw in enumerate(required_list(item, "qa")):
        try:
            question = as_object(raw, "it")
            number = str(required(question, "category")).removesuffix(".0")
            if number not in map(str, _CATEGORIES):
                raise FieldError(f'"category" must be 1 to 5, but is {shown(number)}.')
            evidence = _evidence(question.get("evidence") or [], places, quirks)
            quirks["questions without evidence, outside recall"] += not evidence
            answer = None if number == "5" else read_content(required(question, "answer"), "answer")
            samples.append(
                _sample(
                    answer,
                    id=f"{name}-q{position}",
                    final_trigger=read_question(question, "question"),
                    category=_CATEGORIES[int(number)],
                    evidence_turns=evidence,
                    expected_failure=question.get("adversarial_answer"),
                )
            )
        except FieldError as error:
            raise FieldError(f"question {position}: {error}") from None
    return History(dataset=dataset, turns=tuple(turns), samples=tuple(samples))


def _haystack(item: dict[str, Any], dates_field: str, dataset: str) -> tuple[History, list[int]]:
    """The sessions in time order, as a history without samples, and the turns of evidence."""
    sessions = required_list(item, "haystack_sessions")
    dates = required_list(item, dates_field)
    if len(dates) != len(sessions):
        raise FieldError(
            f'"{dates_field}" has {len(dates)} dates for {len(sessions)} sessions. Give one each.'
        )
    turns: list[Turn] = []
    evidence, times = set(), []
    for session, date in zip(sessions, dates, strict=True):
        if not isinstance(session, list):
            raise FieldError(f"a session must be a list of turns, but is {shown(session)}.")
        time = read_time(date)
        for raw in session:
            turns.append(read_turn(raw, len(turns), time))
            if str(raw.get("has_answer")).lower() in ("true", "1"):
                evidence.add(len(turns) - 1)
            times.append(time and time.replace(tzinfo=time.tzinfo or UTC))
    filed = order = list(range(len(turns)))
    if all(times):
        order = sorted(filed, key=lambda at: times[at] or 0)
    history = History(
        dataset=dataset,
        turns=tuple(replace(turns[old], index=new) for new, old in enumerate(order)),
        samples=(),
        filed_at=tuple(order) if order != filed else (),
    )
    return history, [new for new, old in enumerate(order) if old in evidence]


def _open_question(item: dict[str, Any], quirks: Counter[str], **fields: Any) -> Sample:
    answerable = not fields["id"].endswith("_abs")
    quirks["questions without evidence, outside recall"] += (
        answerable and not fields["evidence_turns"]
    )
    asked = read_time(item.get("question_date"))
    instruction = f"Today is {asked:%Y-%m-%d}. {SHORT_ANSWER}" if asked else SHORT_ANSWER
    if answerable:
        return _sample(read_content(required(item, "answer"), '"answer"'), instruction, **fields)
    explanation = read_content(item.get("answer"), '"answer"')
    return _sample(None, instruction, explanation=explanation, **fields)


def _multiple_choice(item: dict[str, Any], **fields: Any) -> Sample:
    choices = tuple(read_content(each, "a choice") for each in required_list(item, "choices"))
    letters = dict(zip(map(str, range(len(choices))), ascii_uppercase, strict=False))
    index = required(item, "correct_choice_index")
    if not (right := letters.get(str(index).strip().removesuffix(".0"))):
        raise FieldError(
            f'"correct_choice_index" is {shown(index)}, but there are {len(choices)} choices. '
            "Count from 0."
        )
    check = ChoiceCheck(choices=choices, right=right)
    lines = {letter: f"{letter}. {text}" for letter, text in check.lettered.items()}
    return Sample(
        kind="helpful",
        gold_standard=lines[right],
        checks=(check,),
        answer_instruction="\n".join([*lines.values(), "Answer with the letter of one choice."]),
        **fields,
    )


def read_haystack(item: dict[str, Any], dataset: str, _: int, quirks: Counter[str]) -> History:
    """An item of LongMemEval, or of LoCoMo-MC10, which has its layout and adds choices."""
    name = read_id(required(item, "question_id"))
    has_choices = "choices" in item or "correct_choice_index" in item
    own_dates = has_choices and "haystack_dates" not in item
    dates_field = "haystack_session_datetimes" if own_dates else "haystack_dates"
    history, evidence = _haystack(item, dates_field, dataset)
    quirks["histories put in time order"] += bool(history.filed_at)
    fields = {
        "id": name,
        "final_trigger": read_question(item, "question"),
        "category": item.get("question_type"),
        "evidence_turns": evidence,
    }
    sample = (
        _multiple_choice(item, **fields) if has_choices else _open_question(item, quirks, **fields)
    )
    return history.model_copy(update={"samples": (sample,)})
