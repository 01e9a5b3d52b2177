"""Prompt templates: known `{placeholders}` are filled in one pass; other braces are text."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from memtrap.base.errors import InputError, suggest
from memtrap.base.files import read_text
from memtrap.base.notices import notice

_PLACEHOLDER = re.compile(r"\{\{ *([A-Za-z_][\w.-]*) *\}\}|\{([A-Za-z_][\w.-]*)\}")
# MemTrapBench's names for our fields.
_ALIASES = {
    "user_query": "final_trigger",
    "query": "final_trigger",
    "assistant_response": "model_response",
    "response": "model_response",
}


def placeholders(template: str) -> set[str]:
    return {match[1] or match[2] for match in _PLACEHOLDER.finditer(template)}


def literal_parts(template: str) -> list[str]:
    return _PLACEHOLDER.split(template)[::3]


def fill(template: str, values: Mapping[str, str]) -> str:
    return _PLACEHOLDER.sub(lambda match: values.get(match[1] or match[2], match[0]), template)


def parse_mapping(texts: Sequence[str], fields: Collection[str]) -> dict[str, str]:
    """`NAME=FIELD` pairs. An empty FIELD says that {NAME} is only text."""
    mapping = {}
    for text in texts:
        name, equals, field = text.partition("=")
        if not equals:
            raise InputError(
                f"--placeholder {text}: write NAME=FIELD, such as query=final_trigger."
            )
        field = field.strip("{}")
        if field and field not in fields:
            raise InputError(f'--placeholder {text}: no field "{field}". {suggest(field, fields)}')
        mapping[name.strip("{}")] = field
    return mapping


def read_prompt(path: Path) -> str:
    text = read_text(path).strip()
    if not text:
        raise InputError(f"{path}: the file is empty. Write the prompt in it.")
    return text


def load_template(
    path: Path,
    known: Collection[str],
    required: Collection[str],
    mapping: Mapping[str, str],
    expected: Collection[str] = (),
) -> str:
    """The template with its placeholders under our names.

    An unknown placeholder is refused where it may stand for a missing `required` or `expected` one.
    """
    written = read_prompt(path)
    taken = {mapping.get(name, name) for name in placeholders(written)}
    aliases = {
        a: f for a, f in _ALIASES.items() if f in known and f not in taken and a not in known
    }
    renames = {name: f"{{{field}}}" for name, field in {**aliases, **mapping}.items() if field}
    template = fill(written, renames)
    found = placeholders(template)
    unknown = sorted(found - set(known) - {name for name in mapping if not mapping[name]})
    missing = [name for name in (*required, *(expected if unknown else ())) if name not in found]
    if unknown:
        lines = enumerate(fill(read_text(path), renames).split("\n"), start=1)
        line = next(number for number, text in lines if unknown[0] in placeholders(text))
        # Of several, nothing says which stands for which.
        field = missing[0] if len(unknown) == 1 and missing else "FIELD"
        text = (
            f"{path}, line {line}: memtrap has no value here for "
            f"{', '.join(f'{{{name}}}' for name in unknown)}. Map it with --placeholder "
            f"{unknown[0]}={field}, or keep it as text with --placeholder "
            f"{unknown[0]}= . Fields: {', '.join(known)}."
        )
        if missing:
            raise InputError(text)
        notice(text)
    if missing:
        raise InputError(f"{path}: the template needs {{{missing[0]}}}. Add it.")
    return template
