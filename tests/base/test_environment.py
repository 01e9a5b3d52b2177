from pathlib import Path

import pytest

from memtrap.base.environment import OPENROUTER, Environment
from memtrap.base.errors import InputError

# These addresses are only resolved, never called.
A, B = "http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"
SHARED_PAIR = {"OPENAI_BASE_URL": A, "OPENAI_API_KEY": "a"}


@pytest.mark.parametrize(
    ("shell", "dotenv", "expected"),
    [
        (SHARED_PAIR, {}, (A, "a")),
        (SHARED_PAIR | {"TARGET_BASE_URL": B}, {}, (B, None)),
        (SHARED_PAIR | {"TARGET_BASE_URL": f"{A}/"}, {}, (A, "a")),
        (SHARED_PAIR, {"TARGET_BASE_URL": B, "TARGET_API_KEY": "b"}, (B, "b")),
        (SHARED_PAIR | {"JUDGE_BASE_URL": B, "JUDGE_API_KEY": "b"}, {}, (A, "a")),
        ({"OPENAI_BASE_URL": B}, SHARED_PAIR, (B, None)),
        ({"OPENAI_API_KEY": "b"}, SHARED_PAIR, (A, "a")),
        ({"OPENAI_API_KEY": "b"}, {"OPENAI_BASE_URL": B}, (B, "b")),
        ({"OPENAI_BASE_URL": B}, {"OPENAI_API_KEY": "sk-or-1"}, (B, None)),
        ({"OPENAI_BASE_URL": B, "OPENAI_API_KEY": "sk-or-1"}, {}, (B, "sk-or-1")),
        ({"OPENAI_BASE_URL": B, "OPENROUTER_API_KEY": "r"}, {}, (B, None)),
        ({"OPENAI_API_KEY": "sk-or-1"}, {}, (OPENROUTER, "sk-or-1")),
        ({"OPENAI_API_KEY": "sk-or-1"}, {"OPENAI_BASE_URL": OPENROUTER}, (OPENROUTER, "sk-or-1")),
        ({"OPENAI_API_KEY": "a", "OPENROUTER_API_KEY": "r"}, {}, (OPENROUTER, "r")),
        ({"OPENAI_BASE_URL": f"{A}/chat/completions"}, {}, (A, None)),
    ],
)
def test_a_key_goes_only_to_the_url_that_it_was_set_for(shell, dotenv, expected):
    address = Environment(shell, dotenv).address("target")
    assert (address.url, address.key) == expected


@pytest.mark.parametrize(
    ("shell", "message"),
    [
        ({}, "No endpoint is set"),
        ({"OPENAI_API_KEY": "sk-proj-1"}, "Set OPENAI_BASE_URL"),
        (SHARED_PAIR | {"TARGET_API_KEY": "b"}, "Set TARGET_BASE_URL"),
        ({"OPENAI_BASE_URL": "localhost:8000"}, "not a URL"),
        ({"OPENROUTER_API_KEY": "\u201csk-or-1\u201d"}, "Paste it again"),
    ],
)
def test_a_key_without_its_url_is_refused(shell, message):
    with pytest.raises(InputError, match=message):
        Environment(shell).address("target")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_dotenv_is_read_as_people_save_it(encoding):
    text = f"export OPENAI_BASE_URL = {A} # café\r\n\r\nOPENAI_API_KEY='a'\r\nJUDGE_API_KEY=\r\n"
    Path(".env").write_bytes(text.encode(encoding))
    address = Environment.load().address("judge")
    assert (address.url, address.key) == (A, "a")


def test_a_broken_dotenv_line_is_named_but_not_shown():
    Path(".env").write_text("A=1\n\nOPENAI_API_KEY sk-secret\n")
    with pytest.raises(InputError, match="line 3") as caught:
        Environment.load()
    assert "sk-secret" not in str(caught.value)
