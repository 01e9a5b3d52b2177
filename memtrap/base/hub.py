"""Fetches model files from the Hugging Face hub, and asks the network only for missing ones."""

from contextlib import suppress
from pathlib import Path

from memtrap.base.errors import InputError, describe
from memtrap.base.files import digest
from memtrap.base.text import shorten


def unloadable(name: str, error: BaseException) -> InputError:
    return InputError(
        f'Cannot load the model "{name}" ({shorten(describe(error))}). Give a Hugging Face id '
        "or a folder; the first use of an id needs the network."
    )


def fetch(repository: str, file: str, revision: str | None = None) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(repository, file, revision=revision)
        if isinstance(cached, str):
            return Path(cached)
        return Path(hf_hub_download(repository, file, revision=revision))
    except Exception as error:
        raise unloadable(repository, error) from None


def weights_revision(name: str) -> str:
    """What changes when a model's weights do: its commit, or the state of its folder."""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        return fetch(name, "config.json").parent.name
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return digest([(f.relative_to(folder), f.stat().st_size, f.stat().st_mtime_ns) for f in files])


def chat_template(name: str) -> str:
    """The files that may hold it, as text. Loading the tokenizer would take seconds."""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        folder = fetch(name, "tokenizer_config.json", weights_revision(name)).parent
        if '"chat_template"' not in (folder / "tokenizer_config.json").read_text("utf-8"):
            with suppress(InputError):
                fetch(name, "chat_template.jinja", folder.name)
    files = (folder / file for file in ("tokenizer_config.json", "chat_template.jinja"))
    return "".join(file.read_text("utf-8") for file in files if file.is_file())
