"""What a backend is given stays out of files and off the screen, and --resume still sees it."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.base.redaction import HIDDEN, Secrets, hidden, masked
from support.backends import KEYWORD, variant
from support.running import tanks
from support.samples import read

SECRET = "Xq7hush9Zt"
TAKES_ANYTHING = "def __init__(self, **options): self.turns, self.options = [], options\n"
RETRIEVE = "adapters retrieve --benchmark tanks.json --backend"
SPELLINGS = [
    f"PGPASSWORD={SECRET}",
    f"db_pass={SECRET}",
    f'api_keys=["{SECRET}"]',
    f"header=Authorization: Bearer {SECRET}",
    f"jdbc=jdbc:postgresql://u:{SECRET}@h",
    f"dsn=host=db password={SECRET}",
    f'config={{"store": {{"login": ["u", "{SECRET}"]}}}}',
    f"hook=https://h/services/{SECRET}",
    f"anything={SECRET}",
]


def everything(result):
    files = [path for path in Path("results").rglob("*") if path.is_file()]
    return result.out + result.err + "".join(path.read_text("utf-8") for path in files)


def options():
    (manifest,) = Path("results").glob("runs/*/manifest.json")
    return read(manifest)["settings"]["backends"][0]["options"]


def test_options_are_hidden_unless_they_are_plain_or_declared_public(cli):
    tanks()
    backend = variant(f"public_options = ('url',)\n{TAKES_ANYTHING}")
    plain = [
        "unit=turn",
        "depth=3",
        "fast=true",
        f"url=https://u:{SECRET}@db/x?shard=2",
        "pin=4711",
    ]
    flags = [word for option in SPELLINGS + plain for word in ("--option", option)]
    result = cli(f"{RETRIEVE} {backend}", *flags)
    assert result.status == 0
    assert Path("results/report.html").exists()
    assert SECRET not in everything(result)
    shown = {name: value for name, value in options().items() if HIDDEN not in json.dumps(value)}
    assert shown == {"unit": "turn", "depth": 3, "fast": True, "url": "https://db/x?shard=2"}


@pytest.mark.parametrize("workers", [0, 1])
@pytest.mark.parametrize("option", [SPELLINGS[0], SPELLINGS[3], SPELLINGS[4]])
@pytest.mark.slow
def test_an_error_that_quotes_a_secret_or_its_part_is_scrubbed(cli, option, workers):
    tanks()
    failing = f"def retrieve(self, query, k): raise OSError(f'401 {{self.options}}, {SECRET[:3]}'"
    backend = variant(f"{TAKES_ANYTHING}{failing} + '{SECRET[3:]}')")
    result = cli(f"{RETRIEVE} {backend} --workers {workers} --option", option)
    assert result.status == 3
    assert "401" in result.out + result.err
    assert SECRET not in everything(result)


@given(st.text(st.characters(codec="utf-8", exclude_categories=["C", "Z"]), min_size=8))
def test_a_secret_is_scrubbed_however_a_library_escapes_it(secret):
    secrets = Secrets()
    secrets.add({"password": secret})
    for spelling in (secret, quote(secret), json.dumps(secret)[1:-1], repr(secret)[1:-1]):
        assert secrets.scrub(f"no: {spelling} !") == f"no: {HIDDEN} !"


def test_a_public_setting_loses_only_its_secrets():
    settings = {"sort_key": "time", "max_tokens": 5, "url": "http://db/x?shard=2"}
    assert masked(settings) == hidden(settings, ["url"]) == settings
    assert masked({"url": "https://db/x?api-key=hush", "accessToken": "hush"}) == {
        "url": f"https://db/x?api-key={HIDDEN}",
        "accessToken": HIDDEN,
    }


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("max_token=10", "max_token=500"),
        ('store={"path": "a/b"}', 'store={"path": "a/c"}'),
        ('store={"path": "a"}', 'store={"path": "b"}'),
        ("password=One1", "password=Two2"),
    ],
)
@pytest.mark.slow
def test_resume_refuses_a_changed_option_by_name(cli, before, after):
    tanks()
    command = f"{RETRIEVE} {variant(TAKES_ANYTHING)} --workers 0 --resume --option"
    assert [cli(command, before).status for _ in range(2)] == [0, 0]
    result = cli(command, after)
    assert result.status == 2
    assert f"options {before.split('=')[0]}" in " ".join(result.err.split())


def test_resume_refuses_another_class_of_the_same_file(cli):
    tanks()
    Path("two.py").write_text(f"{KEYWORD}\nclass Last(Keyword): pass\n")
    assert cli(f"{RETRIEVE} mine=two.py:Keyword --workers 0").status == 0
    result = cli(f"{RETRIEVE} mine=two.py:Last --workers 0 --resume")
    assert result.status == 2
    assert "class: was Keyword, is now Last" in " ".join(result.err.split())
