"""The command line and the variables with which a server starts in its empty home."""

import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from memtrap import InputError

from ._mcp_arguments import filled

SECRET = re.compile(r"(?i)key|token|secret|passw|auth|cred")
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
_SCRIPT = re.compile(r"\.(py|pyz|[cm]?[jt]s|sh|rb|php|jar|dll)$")
# What a launcher needs in order to find, fetch and run a server.
_INHERITED = re.compile(
    r"(?i)LANG|LC_\w+|TZ|(LD_LIBRARY_|NODE_|PYTHON)PATH|JAVA_HOME|DOCKER_HOST|\w+_proxy"
    r"|SSL_CERT_\w+|\w+_CA_(BUNDLE|CERTS)|(npm_config|UV|PIP|HF_HUB|PYENV)_(?!ENV_FILE)\w+"
    r"|HF_ENDPOINT"
)
_DEFAULTS = {
    # Without it, the reference server keeps one file for all, inside its package.
    "MEMORY_FILE_PATH": "{home}/memory.jsonl",
    "DO_NOT_TRACK": "1",
    "ANONYMIZED_TELEMETRY": "False",
    "FASTMCP_CHECK_FOR_UPDATES": "off",
    "npm_config_update_notifier": "false",
    "npm_config_prefer_offline": "true",
}


def _is_inherited(name: str, value: str) -> bool:
    has_password = re.search(r"://[^/\s]*@", value)
    return bool(_INHERITED.fullmatch(name)) and not (SECRET.search(name) or has_password)


def _launchers_places() -> dict[str, str]:
    """Their caches and settings stay in the real home, or each history would download anew."""
    home, get = Path.home(), os.environ.get
    cache = Path(get("XDG_CACHE_HOME") or home / ".cache")
    data = Path(get("XDG_DATA_HOME") or home / ".local/share")
    config = Path(get("XDG_CONFIG_HOME") or home / ".config")
    caches = {
        "npm_config_cache": home / ".npm",
        "UV_CACHE_DIR": cache / "uv",
        "UV_PYTHON_INSTALL_DIR": data / "uv/python",
        "HF_HUB_CACHE": Path(get("HF_HOME") or cache / "huggingface") / "hub",
    }
    if_there = {
        "npm_config_userconfig": home / ".npmrc",
        "UV_CONFIG_FILE": config / "uv/uv.toml",
        "UV_TOOL_DIR": data / "uv/tools",
        "PYTHONUSERBASE": home / ".local",
        "PYENV_ROOT": home / ".pyenv",
        "ASDF_DATA_DIR": home / ".asdf",
        "VOLTA_HOME": home / ".volta",
    }
    places = caches | {name: path for name, path in if_there.items() if path.exists()}
    return {name: get(name) or get(name.upper()) or str(path) for name, path in places.items()}


def _words(option: str, value: Any) -> list[str]:
    try:
        return [str(word) for word in value] if isinstance(value, list) else shlex.split(str(value))
    except ValueError as error:
        raise InputError(f"The option {option} has a broken quote: {error}.") from None


def pairs(option: str, value: Any) -> dict[str, str]:
    """From a JSON object, or from NAME=VALUE words."""
    if isinstance(value, Mapping):
        return {str(k): v if isinstance(v, str) else json.dumps(v) for k, v in value.items()}
    found = [word.partition("=") for word in _words(option, value or "")]
    if not all(equals and re.fullmatch(r"[\w-]+", name) for name, equals, _ in found):
        raise InputError(f"""Write the option {option} as '{option}={{"NAME": "VALUE"}}'.""")
    return {name: text for name, _, text in found}


def expanded(text: str, values: Mapping[str, str], secrets: set[str]) -> str:
    """With `values` for {name}, and the shell's for ${NAME}, which are added to `secrets`."""

    def variable(match: re.Match[str]) -> str:
        if not (value := os.environ.get(match[1])):
            raise InputError(f"The variable {match[1]} is not set. Set it, or add it to .env.")
        secrets.add(value)
        return value

    if "home" in values:
        text = re.sub(r"\$HOME\b|\$\{HOME\}|^~(?=/|$)", "{home}", text)
    return str(filled(re.sub(r"\$\{(\w+)\}", variable, text), values))


def _found_here(word: str) -> str:
    """A script is named from memtrap's folder. A data file is not: it may be a live store."""
    path = os.path.expanduser(word)
    return os.path.abspath(path) if _SCRIPT.search(word) and os.path.isfile(path) else word


def parameters(
    command: Any, env: Any, folder: Path, values: Mapping[str, str], secrets: set[str]
) -> dict[str, Any]:
    """For the SDK's StdioServerParameters. The server's home is made in `folder`."""
    home, temporary = folder / "home", folder / "tmp"
    home.mkdir()
    temporary.mkdir()
    values = {**values, "home": str(home)}
    words, given = _words("command", command), pairs("env", env)
    while words and _ASSIGNMENT.match(words[0]):
        given |= pairs("command", [words.pop(0)])
    variables = {
        **{k: v for k, v in os.environ.items() if _is_inherited(k, v)},
        **_launchers_places(),
        **dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(home)),
        "TMPDIR": str(temporary),
        **{name: expanded(text, values, secrets) for name, text in (_DEFAULTS | given).items()},
    }
    name = expanded(os.path.expanduser(words[0]), values, secrets) if words else ""
    if not (program := shutil.which(name, path=variables.get("PATH"))):
        raise InputError(
            f'The option command starts with "{name}", which is no program here. Install it, or '
            "give its path."
        )
    line = [os.path.abspath(program)]
    line += [expanded(_found_here(word), values, secrets) for word in words[1:]]
    # On Windows, the SDK's job object ends the server with the worker.
    if sys.platform != "win32":
        guard = Path(__file__).with_name("_mcp_guard.py")
        line[:0] = map(str, [sys.executable, "-I", "-S", guard, os.getpid(), folder])
    return {"command": line[0], "args": line[1:], "env": variables, "cwd": home}
