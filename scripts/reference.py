"""Writes docs/cli.md and docs/python.md from the code: `make reference`."""

import dataclasses
import inspect
import re
import sys
import typing
from collections import Counter
from pathlib import Path

import typer

import memtrap
from memtrap.api import types
from memtrap.cli.main import app

DOCS = Path(__file__).parents[1] / "docs"
WRITTEN = "`make reference` writes this page from the code."


def prose(text):
    """Help text as Markdown, in which a flag or a name with _ or < stays as it is."""
    text = " ".join((text or "").split()).replace("|", r"\|")
    return re.sub(r"`[^`]*`|(--[a-z][\w-]*|local:<[^>]*>)", lambda m: f"`{m[0].strip('`')}`", text)


def table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join("| " + " | ".join(line) + " |" for line in lines)


def link(text, heading):
    return f"[{text}](#{re.sub(r'[^a-z0-9_ -]', '', heading.lower()).replace(' ', '-')})"


def commands(group, path="memtrap"):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{path} {name}")
        elif not command.hidden:
            yield f"{path} {name}", command


def flag_row(option):
    names = ", ".join([*option.opts, *option.secondary_opts])
    if option.param_type_name == "argument":
        names = option.metavar or option.name.upper()
    elif not option.is_flag:
        names += f" {option.metavar or option.name.rpartition('_')[2].upper()}"
    default = "on" if option.default is True else option.default
    shown = "" if default in (None, False, "", ()) else f"`{default}`"
    return f"`{names}`".replace("|", r"\|"), shown, prose(option.help)


def panels(command):
    """A command's flags, under the headings of its --help."""
    found = {}
    for option in command.params:
        if not getattr(option, "hidden", False):
            found.setdefault(option.rich_help_panel, []).append(flag_row(option))
    return {(title, tuple(rows)): None for title, rows in found.items()}


def cli_page():
    root, heads = typer.main.get_command(app), ["Flag", "Default", "Meaning"]
    every = dict(sorted(commands(root)))
    uses = Counter(panel for command in every.values() for panel in panels(command))
    shared, seen = {}, Counter()
    for (title, rows), count in uses.items():
        if title and count > 1:
            seen[title] += 1
            shared[title, rows] = f"{title} flags" + f" ({seen[title]})" * (seen[title] > 1)
    yield "# Command reference"
    yield f"{WRITTEN} [Running](commands.md) shows how the flags work together."
    about = [[link(f"`{n}`", n), prose(c.help.partition("\n\n")[0])] for n, c in every.items()]
    yield table(["Command", "Does"], about)
    yield "## memtrap"
    yield table(heads, [*map(flag_row, root.params), ["`-h, --help`", "", "Also on any command."]])
    for name, command in every.items():
        yield f"## {name}"
        yield from map(prose, command.help.split("\n\n"))
        own = [row for panel in panels(command) if panel not in shared for row in panel[1]]
        if own:
            yield table(heads, own)
        if groups := [link(shared[p], shared[p]) for p in panels(command) if p in shared]:
            yield f"It also takes: {', '.join(groups)}."
    for (_, rows), heading in shared.items():
        yield f"## {heading}"
        yield table(heads, rows)


def spelt(annotation):
    text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    return re.sub(r"\b(?:types|memtrap(?:\.\w+)*|collections\.abc|pathlib)\.", "", text)


def signature(name, function):
    own, parts = inspect.signature(function), []
    for parameter in (p for p in own.parameters.values() if p.name not in ("self", "cls")):
        parts += ["*"] * (parameter.kind is parameter.KEYWORD_ONLY and "*" not in parts)
        stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}
        text = stars.get(parameter.kind, "") + parameter.name
        if parameter.annotation is not parameter.empty:
            text += ": " + re.sub(r"Unpack\[(.*)\]", r"\1", spelt(parameter.annotation))
        parts.append(text + f" = {parameter.default!r}" * (parameter.default is not own.empty))
    returns = own.return_annotation not in (own.empty, None, "None")
    return f"{name}({', '.join(parts)})" + f" -> {spelt(own.return_annotation)}" * returns


def members(cls):
    for name, kind in vars(cls).get("__annotations__", {}).items():
        if not name.startswith("_"):
            default = getattr(cls, name, dataclasses.MISSING)
            given = f" = {default!r}" * isinstance(default, str | int | float | None)
            yield f"{name}: {spelt(kind)}{given}", ""
    for name, member in vars(cls).items():
        function = getattr(member, "__wrapped__", member)
        if name.startswith("_"):
            continue
        if inspect.isfunction(function):
            yield signature(name, function), inspect.getdoc(function)
        elif getter := getattr(member, "fget", None) or getattr(member, "func", None):
            yield f"{name}: {spelt(getter.__annotations__['return'])}", inspect.getdoc(getter)


def python_page():
    public = {name: getattr(memtrap, name) for name in memtrap.__all__}
    yield "# Python reference"
    yield (
        f"{WRITTEN} These names are the whole public API. Each keyword is the "
        "[flag](cli.md) of the same name, with `_` for `-`. [Running](commands.md#python) has an "
        "example."
    )
    yield "## Functions"
    for name, function in public.items():
        if inspect.isfunction(function):
            yield f"### {name}"
            yield f"```python\n{signature(f'memtrap.{name}', function)}\n```"
            yield from map(prose, inspect.getdoc(function).split("\n\n"))
    yield "## Classes"
    yield "[Writing a backend](backends.md) explains each field of a backend's types."
    for name, cls in public.items():
        if inspect.isclass(cls):
            yield f"### {name}"
            if cls is memtrap.HouseholdBenchmark:
                yield f"```python\n{signature(f'memtrap.{name}', cls.__init__)}\n```"
            if cls.__doc__ and not cls.__doc__.startswith(f"{name}("):
                yield from map(prose, inspect.getdoc(cls).split("\n\n"))
            rows = [[f"`{a}`".replace("|", r"\|"), prose(b)] for a, b in members(cls)]
            if rows:
                yield table(["Member", "Meaning"], rows)
    yield "## Keywords"
    rows = [
        [f"`{name}`", ", ".join(f"`{key}`" for key in sorted(typing.get_type_hints(cls)))]
        for name, cls in vars(types).items()
        if name.endswith("Keywords")
    ]
    yield table(["Type", "Keywords"], rows)
    yield "Results are plain dicts. [`api/types.py`](../memtrap/api/types.py) lists their fields."


if __name__ == "__main__":
    stale = []
    for name, page in (("cli.md", cli_page), ("python.md", python_page)):
        text, path = "\n\n".join(page()) + "\n", DOCS / name
        if "--check" not in sys.argv:
            path.write_text(text, "utf-8")
        elif path.read_text("utf-8") != text:
            stale.append(name)
    sys.exit(f"docs/{stale[0]} is out of date. Run `make reference`." if stale else 0)
