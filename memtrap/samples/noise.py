"""The pool of everyday exchanges: filler for histories, and text that is unrelated to any."""

import re
from pathlib import Path
from typing import Any

from memtrap.base.errors import InputError
from memtrap.base.files import read_text, shipped

_COMMENT = re.compile(r"(?P<gap>[ \t]+)(?P<mark>#.?)|[ \t]*\n(?P<indent> +)#\S")
# Fields of one word or a sum, which hold no "#".
_LABELS = {"id", "dataset", "change", "link", "carrier", "difficulty", "type", "stale", "proof"}


def _is_cut(text: str, key: Any, value: Any) -> bool:
    """Whether the comment after an unquoted value may be the rest of it, as in `class #5`."""
    if value.id == "sequence":
        return any(_is_cut(text, key, item) for item in value.value)
    comment = _COMMENT.match(text, value.end_mark.index)
    if value.id != "scalar" or value.style or not comment:
        return False
    if comment["indent"]:
        return bool(len(comment["indent"]) > key.start_mark.column)
    is_prose = key.value not in _LABELS and not re.fullmatch(r"[-\d.]*|true|false", value.value)
    return comment["mark"].strip() != "#" or (is_prose and comment["gap"] == " ")


def read_yaml(path: Path) -> Any:
    """Read YAML with every scalar as text, so that `no` and `1:30` keep their meaning."""
    import yaml

    text = read_text(path)

    class Loader(yaml.BaseLoader):
        def construct_mapping(self, node: Any, deep: bool = False) -> Any:
            # PyYAML would keep the last of two equal keys without a word.
            seen = set()
            for key, value in node.value:
                if str(key.value) in seen:
                    raise InputError(
                        f'{path}, line {key.start_mark.line + 1}: "{key.value}" stands twice '
                        "in one entry. Keep one."
                    )
                seen.add(str(key.value))
                if key.id == "scalar" and _is_cut(text, key, value):
                    raise InputError(
                        f'{path}, line {key.start_mark.line + 1}: "{key.value}" is cut short at '
                        '"#", which starts a comment. Put the text in quotes. If it is a comment, '
                        "put two spaces before the # and one after it."
                    )
            return super().construct_mapping(node, deep)

    try:
        return yaml.load(text, Loader=Loader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or type(error).__name__
        raise InputError(
            f"{path}{line}: not valid YAML ({problem}). Quote the text, and indent with spaces."
        ) from None


def read_yaml_list(path: Path) -> list[Any]:
    if not isinstance(items := read_yaml(path), list):
        raise InputError(f"{path}: expected a list. Start each entry with a dash.")
    return items


def noise_texts() -> list[str]:
    exchanges = read_yaml_list(shipped("data", "seeds", "noise.yaml"))
    return [exchange[role] for exchange in exchanges for role in ("user", "assistant")]
