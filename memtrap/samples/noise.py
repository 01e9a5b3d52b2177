"""The pool of everyday exchanges: filler for histories, and text that is unrelated to any."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from memtrap.errors import InputError
from memtrap.files import read_text, shipped


def read_yaml_list(path: Path) -> list[Any]:
    """Every scalar stays text, so that `no` and `1:30` are what their writer meant."""
    import yaml

    class Loader(yaml.BaseLoader):
        def construct_mapping(self, node: Any, deep: bool = False) -> Any:
            # PyYAML would keep the last of two equal keys without a word.
            seen = set()
            for key, _ in node.value:
                if str(key.value) in seen:
                    raise InputError(
                        f'{path}, line {key.start_mark.line + 1}: "{key.value}" stands twice '
                        "in one entry. Keep one."
                    )
                seen.add(str(key.value))
            return super().construct_mapping(node, deep)

    try:
        items = yaml.load(read_text(path), Loader=Loader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or type(error).__name__
        raise InputError(f"{path}{line}: not valid YAML ({problem}). Quote the text.") from None
    if not isinstance(items, list):
        raise InputError(f"{path}: expected a list. Start each entry with a dash.")
    return items


def noise_texts() -> list[str]:
    exchanges = read_yaml_list(shipped("data", "seeds", "noise.yaml"))
    return [exchange[role] for exchange in exchanges for role in ("user", "assistant")]
