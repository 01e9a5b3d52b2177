"""`--backend-python`, on a real environment that holds nothing of memtrap's."""

import importlib
import platform
import sysconfig
import venv
from pathlib import Path

import pytest

import memtrap
from support.backends import KEYWORD, retrieved, texts, variant
from support.running import records, tanks
from support.samples import read, sample

RETRIEVE = "adapters retrieve --benchmark tanks.json"
WHERE = "def retrieve(self, query, k): return [sys.prefix]"


def install(name, version, code=""):
    site = Path(sysconfig.get_path("purelib", "venv", {"base": "env"}))
    (site / f"{name}.py").write_text(f"VERSION = {version!r}\n{code}")
    info = site / f"{name}-0.dist-info"
    info.mkdir(exist_ok=True)
    (info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    (info / "RECORD").write_text(f"{name}.py,,\n")


def backends():
    manifest = read(max(Path("results/runs").glob("*/manifest.json")))
    return {backend["label"]: backend for backend in manifest["settings"]["backends"]}


@pytest.fixture
def python():
    venv.create("env", symlinks=True)
    tanks(2, trap_turns=[])
    return "env/bin/python"


@pytest.mark.model
def test_a_backend_gets_its_own_pins_none_of_ours_and_the_whole_context(python, endpoint):
    install("pydantic", "1.0")
    backend = variant("""
        def __init__(self, context):
            self.turns, self.context = [], context
        def retrieve(self, query, k):
            import importlib.util, pydantic, urllib.request as http
            gateway = self.context.endpoint
            key = {"Authorization": f"Bearer {gateway.api_key}"}
            request = http.Request(f"{gateway.base_url}/embeddings", b'{"input": "a"}', key)
            served = json.load(http.urlopen(request))["data"][0]["embedding"]
            said = self.context.model.complete([{"role": "user", "content": query}])
            same = self.context.embedder.embed(["b", "a"])[1] == served
            return [pydantic.VERSION, str(importlib.util.find_spec("numpy")), said, str(same)]
    """)
    options = {"backend_python": Path(python), "memory_model": "m"}
    (memories,) = retrieved(backend, sample(1, trap_turns=[]), **options)
    assert texts(memories) == ["1.0", "None", "42", "True"]
    assert backends()["it"]["packages"] == {"pydantic": "1.0"}
    assert backends()["it"]["python"] == platform.python_version()


@pytest.mark.slow
def test_a_label_chooses_the_backend_and_one_worker_serves_both(cli, python):
    backend = variant(WHERE)
    both = f"--backend a={backend} --backend b={backend} --backend window --workers 1"
    flags = f"--backend-python a={python} --backend-python window=env"
    assert cli(f"{RETRIEVE} {both} {flags}").status == 0
    inside = {(r["source"], str(Path("env").absolute()) in r["text"]) for r in records("retrieval")}
    assert inside == {("a", True), ("b", False), ("window", False)}
    assert [bool(backend["python"]) for backend in backends().values()] == [True, False, True]


@pytest.mark.slow
def test_resume_refuses_another_version_of_a_package_imported_by_name(cli, python):
    install("store", "1.0")
    backend = variant('store = __import__("store")')
    run = f"{RETRIEVE} --backend {backend} --backend-python {python} --resume"
    assert cli(run).status == cli(run).status == 0
    install("store", "1.1")
    result = cli(run)
    assert result.status == 2
    assert "mine packages store: was 1.0, is now 1.1" in result.err


@pytest.mark.slow
def test_the_manifest_has_the_packages_of_a_backend_in_memtraps_own_environment(cli):
    tanks(1, trap_turns=[])
    backend = variant("def close(self): import yaml")
    assert cli(f"{RETRIEVE} --backend {backend} --backend window").status == 0
    assert backends()["mine"]["packages"] == {"PyYAML": importlib.import_module("yaml").__version__}
    assert backends()["window"]["packages"] == {}


def test_objects_of_a_library_that_only_the_backend_has_become_plain(python):
    zone = "class Zone(tzinfo):\n utcoffset = dst = lambda *_: timedelta(hours=2)"
    install("own", "1", f"from datetime import *\n{zone}\nclass Text(str): __str__ = lambda s: s")
    backend = variant("""
        import own
        traits = memtrap.Traits(details={"zone": own.Zone()})
        def retrieve(self, query, k):
            time = datetime.datetime(2019, 3, 14, tzinfo=self.own.Zone())
            return [Memory(self.own.Text("a"), time=time)]
    """)
    retrieved(backend, sample(1, trap_turns=[]), backend_python={"it": python})
    assert records("retrieval")[0]["memories"][0]["time"] == "2019-03-14T00:00:00+02:00"
    assert backends()["it"]["details"] == {"zone": "<Zone>"}


@pytest.mark.parametrize("module", ["lent_alone", "lent_package.backend"])
@pytest.mark.slow
def test_a_class_from_python_is_imported_there(python, module, monkeypatch, tmp_path):
    path = tmp_path / "elsewhere" / f"{module.replace('.', '/')}.py"
    path.parent.mkdir(parents=True)
    path.write_text(KEYWORD)
    (path.parent / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path / "elsewhere")
    assert memtrap.check_backend(importlib.import_module(module).Keyword, backend_python=python)


def test_a_class_without_a_file_of_its_own_is_refused(python):
    class Local:
        pass

    with pytest.raises(memtrap.InputError, match="top level of a file"):
        memtrap.check_backend(Local, backend_python=python)


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        ("nowhere/python", "no such program"),
        ("tanks.json", "does not run"),
        ("./old", "it is Python 3.10. Use 3.11 or later"),
        ("true", "does not run as a Python"),
        ("min=env", 'Did you mean "mine"'),
        ("env --backend-python env", "given twice"),
        ("env --workers 0", "drop --backend-python"),
        ("env", "Install that module for"),
    ],
)
def test_bad_input_names_the_cure(cli, python, flags, cure):
    Path("old").write_text("#!/bin/sh\necho Python 3.10")
    Path("old").chmod(0o755)
    result = cli(f"{RETRIEVE} --backend {variant('import yaml')} --backend-python {flags}")
    assert result.status == 2
    assert cure in " ".join(result.err.split())
