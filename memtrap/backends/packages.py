"""The installed packages behind a backend's imports, with their versions."""

import json
import re
import sys
from collections.abc import Iterable

_OURS = {"memtrap", "memtrap_adapters"}
# The folder of its metadata counts too: for an editable install, nothing else has its name.
_TOP_NAME = re.compile(r"^\w+(?=[/.]|-\d|$)", re.M)


def package_versions(modules: Iterable[str]) -> dict[str, str]:
    """A package from a git URL also has its commit, since its version seldom changes."""
    tops = {name.partition(".")[0] for name in modules} - sys.stdlib_module_names - _OURS
    # Private names are such as __pycache__ and __editable__, which many packages share.
    if not (tops := {top for top in tops if not top.startswith("_")}):
        return {}
    from importlib import metadata

    found: dict[str, str] = {}
    # Not `packages_distributions`, which makes an object of every installed file.
    for package in metadata.distributions():
        listed = package.read_text("top_level.txt") or package.read_text("RECORD") or ""
        if not tops.isdisjoint(_TOP_NAME.findall(listed)) and (name := package.name):
            origin = json.loads(package.read_text("direct_url.json") or "{}")
            commit = origin.get("vcs_info", {}).get("commit_id")
            found.setdefault(name, package.version + (f" ({commit})" if commit else ""))
    return dict(sorted(found.items(), key=lambda item: item[0].lower()))
