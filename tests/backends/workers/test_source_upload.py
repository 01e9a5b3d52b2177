import pytest

from memtrap import InputError
from memtrap.backends.workers import source_upload


def test_code_and_the_files_that_it_names_travel_and_nothing_else(tmp_path):
    wanted = {
        "backend.py": b"import helper; from parts import deep; from env import x; open('.env')",
        "helper.py": b"open('words.txt')",
        "words.txt": b"a",
        "parts/deep.py": b"open('table.csv')",
        "parts/table.csv": b"b",
        "package/__init__.py": b"",
    }
    others = (".env", "keys.json", "ords.txt", "results/a.py", "env/pyvenv.cfg", "env/x.py")
    source_upload.lay_out(wanted | dict.fromkeys(others, b""), tmp_path / "mine")
    assert source_upload.gather(tmp_path / "mine/backend.py") == wanted


def test_too_much_is_refused_with_the_file_that_tipped_it(tmp_path):
    (tmp_path / "backend.py").write_text("open('weights.bin')")
    with (tmp_path / "weights.bin").open("wb") as file:
        file.truncate(200_000_000)
    with pytest.raises(InputError, match=r"weights\.bin.*every node"):
        source_upload.gather(tmp_path / "backend.py")
