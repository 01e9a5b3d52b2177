import os
import py_compile
import sys
from pathlib import Path

import pytest

import memtrap
from support.backends import KEYWORD, benchmark, exported, retrieved, texts, variant

FIRST_TURNS = [[f"The gauge on tank {n} always reads 13."] for n in (1, 2)]
SAYS_WORD = """
    def retrieve(self, query, k):
        from helper import WORD
        return [WORD]
"""


class InThisFile:
    def ingest(self, turns):
        self.turns = turns

    def retrieve(self, query, k):
        return [turn.content for turn in self.turns[:k]]


@pytest.fixture(autouse=True)
def _own_imports(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for name in ("helper", "mine"):
        sys.modules.pop(name, None)


def best(backend, **options):
    return [texts(memories) for memories in retrieved(backend, top_k=1, **options)]


@pytest.mark.parametrize("workers", [0, 1])
@pytest.mark.parametrize("backend", ["keyword_file.py:Keyword", "keyword_file:Keyword"])
@pytest.mark.slow
def test_a_class_is_named_by_file_or_module(backend, workers):
    Path("keyword_file.py").write_text(KEYWORD)
    assert best(backend, workers=workers) == FIRST_TURNS


def test_a_class_is_named_by_its_entry_point(tmp_path):
    info = tmp_path / "site" / "plug-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: plug\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[memtrap.backends]\nplug = plug_in:Keyword\n")
    (info.parent / "plug_in.py").write_text(KEYWORD)
    sys.path.append(str(info.parent))
    assert best("plug") == FIRST_TURNS


def test_a_class_is_handed_over_from_a_module_that_no_worker_can_import():
    assert best(InThisFile) == FIRST_TURNS


def test_a_class_is_handed_over_from_a_notebook():
    cell = {"__name__": "__main__"}
    exec(KEYWORD, cell)
    assert best(cell["Keyword"]) == FIRST_TURNS


def test_each_backend_gets_its_own_neighbour_in_one_worker():
    backends = {name: variant(SAYS_WORD, f"{name}/mine.py") for name in ("old", "new")}
    for name in backends:
        Path(name, "helper.py").write_text(f"WORD = {name!r}")
    variant(SAYS_WORD)
    Path("helper.py").write_text("WORD = 'here'")
    backends = {"here": "mine:Mine", **backends}
    memtrap.retrieve(backends, benchmark=benchmark(), workers=1)
    for name in backends:
        assert [texts(item["memories"]) for item in exported(name)] == [[name], [name]]


@pytest.mark.parametrize("workers", [0, 1])
@pytest.mark.parametrize("backend", ["mine.py:Mine", "mine:Mine"])
@pytest.mark.slow
def test_an_edited_neighbour_runs_anew_and_is_refused_by_resume(backend, workers):
    variant(SAYS_WORD)
    helper = Path("helper.py")
    helper.write_text("WORD = 'old'")
    second = helper.stat().st_mtime_ns // 10**9 * 10**9
    compiled = py_compile.compile("helper.py")
    assert best(backend, workers=workers) == [["old"], ["old"]]
    # The same size in the same second, which Python's own check of a .pyc misses.
    helper.write_text("WORD = 'new'")
    os.utime(helper, ns=(second + 2, second + 2))
    os.utime(compiled, ns=(second + 1, second + 1))
    with pytest.raises(memtrap.InputError, match="source"):
        best(backend, workers=workers, resume=True)
    assert best(backend, workers=workers) == [["new"], ["new"]]


@pytest.mark.slow
def test_resume_refuses_an_edit_to_the_users_library_in_another_folder(tmp_path):
    library = tmp_path / "src" / "helper"
    library.mkdir(parents=True)
    (library / "__init__.py").write_text("from .words import WORD")
    (library / "words.py").write_text("WORD = 'old'")
    sys.path.append(str(library.parent))
    backend = variant(SAYS_WORD, "adapter/mine.py")
    best(backend)
    assert best(backend, resume=True) == [["old"], ["old"]]
    (library / "words.py").write_text("WORD = 'newer'")
    with pytest.raises(memtrap.InputError, match="source"):
        best(backend, resume=True)


def test_resume_refuses_a_notebook_class_whose_constant_changed():
    def defined(size):
        return type("Sized", (InThisFile,), {"size": size, "__module__": "__main__"})

    best(defined(1), workers=0)
    best(defined(1), workers=0, resume=True)
    with pytest.raises(memtrap.InputError, match="source"):
        best(defined(2), workers=0, resume=True)


def test_after_an_edit_only_changed_prompts_cost_a_call(endpoint):
    options = {"benchmark": benchmark(), "target_models": "m"}
    memtrap.run(variant(), **options)
    assert len(endpoint.requests) == 4
    edit = "def retrieve(self, q, k): return ['Edited'] if '2' in q else super().retrieve(q, k)"
    memtrap.run(variant(edit), **options)
    assert ["Edited" in prompt for prompt in endpoint.prompts[4:]] == [True]


@pytest.mark.model
def test_options_reach_the_constructor_as_json_or_text(cli):
    backend = variant("""
        def __init__(self, size, name): self.turns, self.said = [], repr((size, name))
        def retrieve(self, query, k): return [self.said]
        """)
    flags = f"--backend a={backend} --backend none --option a.size=[1] --option a.name=x=y"
    assert cli(f"adapters retrieve --benchmark {benchmark()} {flags}").status == 0
    assert texts(exported("a")[0]["memories"]) == ["([1], 'x=y')"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "flags", "message"),
    [
        ("pass", "chroam", 'Did you mean "chroma"?'),
        ("pass", "absent.py:Mine", "there is no file absent.py"),
        ("pass", "mine.py", "name the class too"),
        ("pass", "mine.py:Mien", 'Did you mean "Mine"?'),
        ("pass", "absent.module:Mine", "No module named 'absent'"),
        ("import absent", "mine.py:Mine", "(mine.py, line 17). Install that module"),
        ("def (", "mine.py:Mine", "SyntaxError"),
        ("sys.exit(0)", "mine.py:Mine", "does not import: SystemExit"),
        ("retrieve = None", "mine.py:Mine", 'no method "retrieve"'),
        ("def __init__(self): 1 / 0", "mine.py:Mine", "cannot be built: ZeroDivisionError"),
        ("def __init__(self, size): pass", "mine.py:Mine", "needs --option size=VALUE"),
        ("traits = memtrap.Traits(concurrency=0)", "mine.py:Mine", "at least 1"),
        ("pass", "window --option unti=turn", 'Did you mean "unit"?'),
        ("pass", "window --option unit=page", "unit must be turn or exchange"),
        ("pass", "window --option unit", "write it as key=value"),
        ("pass", "window --backend none --option unit=turn", "say which backend"),
        ("pass", "window --backend window", "Two backends have the label"),
        ("pass", "../up=window", "cannot be a label"),
        ("pass", "langgraph --option store=absent:make", "Write it as module:function"),
    ],
)
def test_a_bad_backend_or_option_exits_2_before_any_cost(cli, endpoint, body, flags, message):
    variant(body)
    result = cli(f"adapters run --benchmark {benchmark()} --target-models m --backend {flags}")
    assert result.status == 2
    assert message in result.err
    assert "Traceback" not in result.err
    assert not endpoint.requests
    assert not Path("results").exists()


def test_a_run_in_process_leaves_its_backends_folder_off_the_import_path(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Mine:\n    def ingest(self, turns): pass\n    def retrieve(self, q, k): return []"
    )
    memtrap.retrieve("mine.py:Mine", dataset="hurt", test_limit=1, workers=0)
    assert str(tmp_path.resolve()) not in sys.path
