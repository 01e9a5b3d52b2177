"""Says what to install, when a command needs a library that the light install leaves out."""

from importlib.util import find_spec

from memtrap.base.errors import InputError

LEFT_OUT = ("chromadb", "mem0", "nltk", "openai", "sentence_transformers", "torch", "transformers")


def not_installed(module: str | None, needer: str = "This") -> InputError:
    return InputError(
        f"{needer} needs {module}, which the light install leaves out. For the whole of memtrap, "
        "run this in its clone: pip install ."
    )


def require(needer: str, *modules: str) -> None:
    """For use before any download or cost. It imports nothing."""
    for module in modules:
        if find_spec(module) is None:
            raise not_installed(module, needer)
