"""Follows docs/backends.md and docs/http-backend.md as a reader would."""

import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from support.backends import example_server
from support.samples import REPOSITORY, read

BACKENDS = (REPOSITORY / "docs" / "backends.md").read_text("utf-8")
HTTP = (REPOSITORY / "docs" / "http-backend.md").read_text("utf-8")
PLUG_IN = "examples/memtrap-recency"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def commands(page):
    return [line for block in blocks(page, "sh") for line in block.splitlines()]


def python(*arguments, **variables):
    done = subprocess.run(
        [sys.executable, *arguments], env=os.environ | variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_page_shows_the_entry_point_of_the_example():
    (shown,) = blocks(BACKENDS, "toml")
    assert shown in (REPOSITORY / PLUG_IN / "pyproject.toml").read_text("utf-8")


@pytest.mark.model
def test_the_pages_class_passes_its_check_and_its_plug_in_installs(cli, tmp_path, monkeypatch):
    pytest.importorskip("setuptools", minversion="77")
    pytest.importorskip("pip")
    (code,) = blocks(BACKENDS, "python")
    Path("by_keyword.py").write_text(code, "utf-8")
    shutil.copytree(REPOSITORY / PLUG_IN, PLUG_IN)
    site = str(tmp_path / "site")
    for command in commands(BACKENDS):
        program, _, words = command.partition(" ")
        if program == "pip":
            python("-m", *command.split(), "--target", site, "--no-index", "--no-build-isolation")
            monkeypatch.syspath_prepend(site)
        elif program == "pytest":
            python("-m", *command.split(), PYTHONPATH=site)
        else:
            result = cli(words)
            assert result.status == 0, f"{command}\n{result.out}{result.err}"
    assert len(read("results/retrieved/recency/helpful.json")) == 5


@pytest.mark.slow
def test_the_example_server_starts_and_serves_the_pages_commands(cli):
    start, *others = commands(HTTP)
    arguments = [sys.executable, *start.replace("8377", "0").split()[1:]]
    with subprocess.Popen(arguments, cwd=REPOSITORY, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            for command in others:
                words = command.removeprefix("memtrap ").replace("http://127.0.0.1:8377", url)
                assert cli(words, *(["--settle", "0"] if "check" in words else [])).status == 0
        finally:
            server.terminate()
    assert all(item["memories"] for item in read("results/retrieved/http/helpful.json"))


def test_the_protocols_examples_are_what_the_server_answers():
    def rounded(text):
        return json.loads(text, parse_float=lambda digits: round(float(digits), 6))

    assert len(blocks(HTTP, "http")) == 6
    with example_server() as server:
        for block in blocks(HTTP, "http"):
            sent, _, shown = block.partition("\n\n")
            method, path, *body = sent.split(maxsplit=2)
            data = body[0].encode() if body else None
            request = urllib.request.Request(server.url + path, data, method=method)
            with urllib.request.urlopen(request) as reply:
                assert rounded(reply.read()) == rounded(shown)
