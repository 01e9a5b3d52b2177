"""A tool's arguments: from the user's template, and from its schema where that is plain."""

import json
import re
from collections.abc import Mapping
from typing import Any

from memtrap import InputError

_USUAL = {
    "text": "content contents text texts memory information fact facts note message data body "
    "observation document documents value",
    "query": "query queries q query_text query_texts search_query question search text keyword",
    "k": "limit k top_k topk n_results max_results maxresults num_results page_size count n",
}
_NAMES_A_THING = re.compile(r"(?i)(?:^|_)ids?$|[a-z](?-i:Id)$|name|key$|title|path|user|project")


def filled(template: Any, values: Mapping[str, Any]) -> Any:
    """With a value for each {name}. In one pass, so that braces in a value stay text."""
    if isinstance(template, Mapping):
        return {name: filled(item, values) for name, item in template.items()}
    if isinstance(template, list):
        return [filled(item, values) for item in template]
    if not isinstance(template, str):
        return template
    if (whole := re.fullmatch(r"\{(\w+)\}", template)) and whole[1] in values:
        return values[whole[1]]
    return re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], name[0])), template)


def properties(tool: Any) -> dict[str, Any]:
    return dict(tool.input_schema.get("properties") or {})


def _as(schema: Any, *kinds: str) -> dict[str, Any]:
    """The form of a property that has one of these types, if it has one."""
    if not isinstance(schema, dict):
        return {}
    for form in (schema, *schema.get("anyOf", ()), *schema.get("oneOf", ())):
        own = form.get("type")
        if {*(own if isinstance(own, list) else [own])} & {*kinds} and "enum" not in form:
            return dict(form)
    return {}


def _slot(schema: Any, mark: str) -> Any:
    if _as(schema, "string"):
        return mark
    return [mark] if _as(_as(schema, "array").get("items"), "string") else None


def _example(schema: Any, mark: str) -> Any:
    if inner := _as(schema, "object").get("properties"):
        needed = schema.get("required", inner)
        return {name: _example(inner[name], mark) for name in needed if name in inner}
    return [_example(items, mark)] if (items := _as(schema, "array").get("items")) else mark


def mistake(tool: Any, arguments: Any) -> str | None:
    """How the arguments break the tool's schema, if they do."""
    from jsonschema import Draft202012Validator, validators
    from referencing import Registry

    kind = validators.validator_for(tool.input_schema, default=Draft202012Validator)
    # With a registry of its own, it fetches no schema that this one names.
    errors = kind(tool.input_schema, registry=Registry()).iter_errors(arguments)
    return next((f"{error.json_path}: {error.message}" for error in errors), None)


class Arguments:
    """`main` is "text" or "query". `option` is the one that gave `template`."""

    def __init__(
        self, tool: Any, option: str, template: Any, main: str, examples: Mapping[str, Any]
    ) -> None:
        self._tool, self._option, self._main = tool, option, main
        if not isinstance(template := template or {}, Mapping):
            raise self._refusal(f"The option {option} is not a JSON object")
        self._template, known = dict(template), properties(tool)
        if known and not tool.input_schema.get("additionalProperties"):
            for name in self._template.keys() - known.keys():
                raise self._refusal(f'The tool {tool.name} has no argument "{name}"')
        used = set(re.findall(r"\{(\w+)\}", json.dumps(self._template)))
        for name in used - examples.keys():
            names = ", ".join(f"{{{each}}}" for each in examples)
            raise InputError(f"The option {option} has {{{name}}}. It can have {names}.")
        free = {name: schema for name, schema in known.items() if name not in self._template}
        self.longest: int | None = None
        self._most: int | None = None
        if main not in used:
            name = self._plain(free)
            self._template[name] = _slot(free[name], f"{{{main}}}")
            self.longest = _as(free[name], "string").get("maxLength")
        for name in free if "k" in examples.keys() - used else ():
            number = _as(free[name], "integer", "number")
            if number and name.lower() in _USUAL["k"].split():
                self._template[name], self._most = "{k}", number.get("maximum")
                break
        if wrong := mistake(tool, self.of(**examples)):
            raise self._refusal(f"The arguments do not fit the tool {tool.name} ({wrong})")

    def _refusal(self, finding: str) -> InputError:
        example = json.dumps(_example(self._tool.input_schema | {"type": "object"}, "..."))
        return InputError(
            f"{finding}. Its arguments are: {', '.join(properties(self._tool)) or 'none'}. Set "
            f"--option '{self._option}={example}', with {{{self._main}}} where the "
            f"{self._main} goes."
        )

    def _plain(self, free: Mapping[str, Any]) -> str:
        """The one argument that can only be meant for the text."""
        texts = [name for name, schema in free.items() if _slot(schema, "text")]
        usual = [name for name in texts if name.lower() in _USUAL[self._main].split()]
        others = [name for name in texts if not _NAMES_A_THING.search(name)]
        required = self._tool.input_schema.get("required", ())
        for names in (usual, others):
            if len(chosen := [name for name in names if name in required] or names) == 1:
                return chosen[0]
            if chosen:
                break
        raise self._refusal(
            f"It is not plain which argument of {self._tool.name} takes the {self._main}"
        )

    def of(self, **values: Any) -> dict[str, Any]:
        if self._most:
            values["k"] = min(values["k"], int(self._most))
        return dict(filled(self._template, values))
