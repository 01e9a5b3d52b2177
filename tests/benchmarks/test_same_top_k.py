import runpy

import pytest

from support.samples import REPOSITORY, read, write


@pytest.fixture
def measuring(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "benchmarks")
    import measuring

    return measuring


@pytest.mark.model
def test_chroma_finds_the_top_k_of_the_plain_script(measuring, tmp_path):
    samples = measuring.our_samples(7)
    file = measuring.write(tmp_path, samples)
    runpy.run_path(str(measuring.HERE / "plain_chroma.py"))["main"](file, "plain.json")
    measuring.retrieve(tmp_path, file)
    assert measuring.different_top_k(tmp_path, samples) == []

    plain = read("plain.json")
    plain[2]["turns"].reverse()
    write("plain.json", plain)
    assert measuring.different_top_k(tmp_path, samples) == [samples[2]["id"]]


def test_made_up_histories_repeat_no_text(measuring):
    samples = measuring.made_up_samples(50, 40)
    assert len({turn["content"] for each in samples for turn in each["context_history"]}) == 2000
