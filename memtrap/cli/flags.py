"""Gives a command the flags of option groups, which it receives as keywords."""

import dataclasses
import inspect
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from memtrap.base.errors import InputError

Command = Callable[..., None]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON value, and nothing else.")]
DetailsFlag = Annotated[
    bool, typer.Option("--details", help="On twins, print every figure, and not just one screen.")
]
RunArgument = Annotated[Path, typer.Argument(help="A run, or an output folder for its latest.")]
_MANY_VALUES = ("--target-models", "--models")


def _parameter(group: type, field: dataclasses.Field[Any]) -> inspect.Parameter:
    name, rules = "--" + field.name.replace("_", "-"), field.metadata
    choices = [
        choice
        for member in (field.type, *typing.get_args(field.type))
        if typing.get_origin(member) is typing.Literal
        for choice in typing.get_args(member)
    ]
    # Values stay text here; `Options` checks them, the same way for every door.
    kind: Any = list[str] | None if isinstance(field.default, tuple) else str | None
    default = None if field.default in ((), None) else str(field.default)
    if isinstance(field.default, bool):
        kind, default = bool, field.default  # type: ignore[assignment]
    option = typer.Option(
        f"{name}/--no-{name[2:]}" if rules.get("negated") else name,
        help=rules["help"],
        metavar=rules["metavar"] or "|".join(choices) or None,
        rich_help_panel=group.__doc__,
    )
    keyword = inspect.Parameter(field.name, inspect.Parameter.KEYWORD_ONLY, default=default)
    return keyword.replace(annotation=Annotated[kind, option])


def with_options(*groups: type) -> Callable[[Command], Command]:
    """Replace the command's `**keywords` with a flag for each field of `groups`."""

    def decorate(command: Command) -> Command:
        signature = inspect.signature(command)
        own = [p for p in signature.parameters.values() if p.kind is not p.VAR_KEYWORD]
        added = [
            _parameter(group, field) for group in groups for field in dataclasses.fields(group)
        ]
        command.__signature__ = signature.replace(parameters=own + added)  # type: ignore[attr-defined]
        command.__annotations__ = {p.name: p.annotation for p in own + added}
        return command

    return decorate


def spread_values(arguments: list[str]) -> list[str]:
    """Rewrite argparse's `--target-models a b` as a repeated flag."""
    spread: list[str] = []
    flag = None
    for argument in arguments:
        if argument.startswith("-"):
            flag = argument if argument in _MANY_VALUES else None
        elif flag and spread[-1] != flag:
            spread.append(flag)
        spread.append(argument)
    return spread


def refuse_repeats(command: Any, arguments: list[str]) -> None:
    """Raise if a flag that takes one value is given two; the parser would keep only the last."""
    while arguments and arguments[0] in getattr(command, "commands", ()):
        command, arguments = command.commands[arguments[0]], arguments[1:]
    flags = {name: p for p in command.params for name in (*p.opts, *p.secondary_opts)}
    seen: dict[str, str] = {}
    words = iter(arguments)
    for word in words:
        name, equals, value = word.partition("=")
        if not name.startswith("-") or not (flag := flags.get(name)):
            continue
        value = name if flag.is_flag else value if equals else next(words, "")
        if not flag.multiple and seen.setdefault(flag.name, value) != value:
            raise InputError(f"{flag.opts[0]} is given twice, and takes one value. Keep one.")
