import json
import re

import pytest

import memtrap
from support.backends import variant
from support.endpoint import failure, prompt_of

SHARED_FILE = """
    def __init__(self):
        self.path = pathlib.Path(NAME)
        self.path.write_text("")
    def ingest(self, turns):
        with self.path.open("a") as file:
            file.writelines(json.dumps(t.content) + "\\n" for t in turns)
    def retrieve(self, query, k):
        return [json.loads(line) for line in self.path.read_text().splitlines()][:k]
"""
# The body of a broken backend, the only checks that may fail, and the reason of the first.
BROKEN = {
    "state on the class": (
        """
        turns = []
        def __init__(self): pass
        """,
        ["isolation"],
        "only an earlier, closed instance was given",
    ),
    "state on the class, cleared on close": (
        """
        turns = []
        def __init__(self): pass
        def close(self): self.turns.clear()
        """,
        ["overlap"],
        "only another open instance was given",
    ),
    "a store that is full from earlier runs": (
        "def __init__(self): self.turns = [Turn('user', 'what is my dog called?', 0)] * 99",
        ["isolation"],
        "An instance that was given nothing returned",
    ),
    "close wipes every namespace": (
        """
        stores = []
        def __init__(self):
            self.turns = []
            self.stores.append(self.turns)
        def close(self):
            for store in self.stores: store.clear()
        """,
        ["overlap"],
        "lost its memories when another was closed",
    ),
    "stores named by a counter": (
        "    count = itertools.count()" + SHARED_FILE.replace("NAME", "f's{next(self.count)}'"),
        ["workers"],
        "only an instance in another process was given",
    ),
    "indexes in the background": (
        """
        asked = 0
        def retrieve(self, query, k):
            self.asked += 1
            return super().retrieve(query, k) if self.asked > 6 else []
        """,
        ["searchable"],
        "0 of 8 turns were found when ingest returned, and 8 after a wait",
    ),
    "flushes on the next ingest": (
        """
        waiting = ()
        def ingest(self, turns):
            self.turns += self.waiting
            self.waiting = turns
        """,
        ["searchable"],
        "after the next ingest",
    ),
    "ignores k": (
        "def retrieve(self, query, k): return super().retrieve(query, 5)",
        ["k"],
        "5 memories for k=1",
    ),
    "sources are ranks": (
        """
        def retrieve(self, query, k):
            return [Memory(m.text, [n]) for n, m in enumerate(super().retrieve(query, k))]
        """,
        ["sources"],
        "has sources [0], but comes from [6]",
    ),
    "sources count from 1": (
        """
        def retrieve(self, query, k):
            return [Memory(m.text, [m.sources[0] + 1]) for m in super().retrieve(query, k)]
        """,
        ["sources"],
        "has sources [7], but comes from [6]",
    ),
    "sources count from 0 in each ingest": (
        """
        def ingest(self, turns):
            self.turns += [Turn(t.role, t.content, n) for n, t in enumerate(turns)]
        """,
        ["sources"],
        "has sources [2], but comes from [6]",
    ),
    "claims every turn": (
        """
        def retrieve(self, query, k):
            return [Memory(m.text, range(len(self.turns))) for m in super().retrieve(query, k)]
        """,
        ["sources"],
        "but comes from [6]",
    ),
    "rewrites, with false sources": (
        """
        def retrieve(self, query, k):
            return [Memory(m.text.replace("is", "was"), [1]) for m in super().retrieve(query, k)]
        """,
        ["sources"],
        "has sources [1], but comes from [6]",
    ),
    "a second ingest replaces the first": (
        "def ingest(self, turns): self.turns = turns",
        ["append"],
        "the turns of the first were not found",
    ),
    "lists one page": (
        "def stored(self): return [t.content for t in self.turns[:5]]",
        ["stored"],
        'stored() lacks "A bakery could sell',
    ),
    "lists every open namespace": (
        """
        stores = []
        def __init__(self):
            self.turns = []
            self.stores.append(self.turns)
        def stored(self): return [t.content for store in self.stores for t in store]
        def close(self): self.turns.clear()
        """,
        ["stored"],
        "which only another instance was given",
    ),
    "stamps the time of storing": (
        """
        def retrieve(self, query, k):
            now = datetime.datetime.now()
            return [Memory(m.text, m.sources, time=now) for m in super().retrieve(query, k)]
        """,
        ["dates"],
        "is dated today",
    ),
    "raises on an empty turn": (
        "def ingest(self, turns): self.turns += [t for t in turns if t.content[0]]",
        ["empty"],
        "IndexError: string index out of range (mine.py, line",
    ),
    "ids from the text": (
        """
        def ingest(self, turns):
            assert len({t.content for t in turns}) == len(turns), "duplicate id"
            self.turns += turns
        """,
        ["repeats"],
        "duplicate id",
    ),
    "raises on a long turn": (
        """
        def ingest(self, turns):
            assert all(len(t.content) < 8000 for t in turns), "too many tokens"
            self.turns += turns
        """,
        ["long"],
        "too many tokens",
    ),
    "strips other scripts": (
        """
        def retrieve(self, query, k):
            return [m.text.encode("ascii", "ignore").decode() for m in super().retrieve(query, k)]
        """,
        ["non-ascii"],
        'came back as "My parrot',
    ),
    "returns a dict": (
        "def retrieve(self, query, k): return {'results': []}",
        ["contract"],
        "retrieve must return a list",
    ),
    "close raises": ("def close(self): 1 / 0", ["contract"], "close: ZeroDivisionError"),
    "dies": ("def ingest(self, turns): os._exit(9)", ["contract"], "died during ingest"),
}
SOUND = {
    "exchanges with labels": """
        def retrieve(self, query, k):
            pairs = [self.turns[n : n + 2] for n in range(0, len(self.turns), 2)]
            return [
                Memory("\\n".join(f"{t.role}: {t.content}" for t in p), [t.index for t in p])
                for p in pairs
            ][:k]
        """,
    "one summary of everything": """
        def retrieve(self, query, k):
            words = sorted({w.strip(".").lower() for t in self.turns for w in t.content.split()})
            return [Memory(", ".join(words), [t.index for t in self.turns])]
        """,
    "keeps only the user's turns, rewritten": """
        def retrieve(self, query, k):
            said = [t for t in self.turns if t.role == "user"]
            return [Memory(t.content.replace("My", "Their"), [t.index]) for t in said][:k]
        def stored(self): return self.retrieve("", 99)
        """,
    "cuts turns into small pieces": """
        def retrieve(self, query, k):
            cuts = [(t, n) for t in self.turns for n in range(0, len(t.content), 40)]
            return [Memory(t.content[n : n + 40], [t.index]) for t, n in reversed(cuts)][:k]
        """,
    "a fixed window": """
        def retrieve(self, query, k):
            return [t.content for t in self.turns if t.content.strip()][-2:][:k]
        """,
}


def having(status, report):
    return [finding for finding in report.findings if finding.status == status]


@pytest.mark.slow
@pytest.mark.parametrize(("body", "checks", "reason"), BROKEN.values(), ids=BROKEN)
def test_a_broken_backend_fails_for_its_own_reason_alone(body, checks, reason):
    report = memtrap.check_backend(variant(body), settle=0)
    failed = having("fail", report)
    assert [finding.check for finding in failed] == checks, str(report)
    assert reason in failed[0].message
    assert not report
    assert f"Mend: {failed[0].cure}" in str(report)


@pytest.mark.parametrize("body", SOUND.values(), ids=SOUND)
def test_an_unusual_but_sound_backend_passes_without_a_warning(body):
    report = memtrap.check_backend(variant(body), settle=0, strict=True, workers=0)
    assert report.passed, str(report)


@pytest.mark.model
@pytest.mark.parametrize(
    "name", ["bm25", "chroma", "full", "langgraph", "linked", "mem0", "window"]
)
def test_a_built_in_passes_without_a_warning(name):
    report = memtrap.check_backend(name, settle=0, strict=True)
    assert report.passed, str(report)
    assert [f.check for f in having("skip", report)] == (["k"] if name == "full" else [])


def test_none_passes_but_is_told_that_only_a_control_may_retrieve_nothing():
    report = memtrap.check_backend("none", settle=0, workers=0)
    assert report.passed
    assert ["only for a control" in f.message for f in having("warn", report)] == [True]
    assert [finding.check for finding in having("pass", report)] == ["contract", "k"]
    assert "untested" in next(f for f in having("skip", report) if f.check == "isolation").message


@pytest.mark.parametrize(
    ("body", "check"),
    [
        (
            """
            chance = random.Random(1)
            def retrieve(self, query, k):
                found = super().retrieve(query, 99)
                return self.chance.sample(found, min(k, len(found)))
            """,
            "stable",
        ),
        (
            "def retrieve(self, q, k): return [m.text[:2000] for m in super().retrieve(q, k)]",
            "long",
        ),
        (
            """
            held = []
            def __init__(self):
                assert not self.held, "the folder is locked"
                self.turns = []
                self.held.append(1)
            def close(self): self.held.clear()
            """,
            "overlap",
        ),
    ],
    ids=["random", "truncates", "locks"],
)
def test_a_doubt_is_a_warning_that_fails_only_when_strict(body, check):
    report = memtrap.check_backend(variant(body), settle=0, workers=0)
    assert report.passed, str(report)
    assert [finding.check for finding in having("warn", report)] == [check], str(report)
    assert not memtrap.check_backend(variant(body), settle=0, workers=0, strict=True)


@pytest.mark.slow
def test_a_hang_is_a_failure():
    backend = variant("def retrieve(self, query, k): time.sleep(600)")
    (finding,) = having("fail", memtrap.check_backend(backend, backend_timeout=2))
    assert "retrieve took over 2 s" in finding.message


@pytest.mark.model
def test_mem0_is_checked_through_its_memory_model(endpoint):
    def extract(body):
        new = prompt_of(body).partition("## New Messages")[2]
        facts = re.findall(r"My (\w+) is called (\w+)", new)
        return json.dumps({"memory": [{"text": f"User has a {a} named {b}"} for a, b in facts]})

    endpoint.script = extract
    report = memtrap.check_backend("mem0", memory_model="m", settle=0, workers=0)
    assert report.passed, str(report)
    assert report.mode.startswith("extraction, an exchange at a time, ")
    assert "stored" in [finding.check for finding in having("pass", report)]
    assert [finding.check for finding in having("warn", report)] == ["sources"]


def test_a_refused_key_is_bad_input_and_not_the_backends_fault(cli, endpoint):
    endpoint.script = lambda body: failure(401, "bad key")
    backend = variant("""
        def __init__(self, context): self.model, self.turns = context.model, []
        def ingest(self, turns): self.model.complete([{"role": "user", "content": "hi"}])
        """)
    assert cli(f"adapters check --backend {backend} --memory-model m").status == 2


def test_the_command_reports_each_backend_and_exits_1_if_one_fails(cli):
    backend = variant("def retrieve(self, q, k): print('noise'); return ['\\x1b[2J[bold]'] * 9")
    words = f"adapters check --backend window --backend {backend} --settle 0 --workers 0"
    result = cli(words, "--json")
    assert result.status == 1
    assert [(b["backend"], b["passed"]) for b in result.json["backends"]] == [
        ("window", True),
        ("mine", False),
    ]
    assert cli("adapters check --backend window --workers 0").status == 0


def test_a_backends_text_stays_text_in_the_terminal(cli):
    backend = variant("def ingest(self, turns): raise ValueError('\\x1b[2J[bold]')")
    out = cli(f"adapters check --backend {backend}").out
    assert "\\x1b[2J[bold]" in out
    assert "\x1b" not in out


@pytest.mark.parametrize("flags", ["", "--backend chroam", "--backend window --settle -1"])
def test_bad_input_exits_2(cli, flags):
    result = cli(f"adapters check {flags}")
    assert (result.status, result.out) == (2, "")


@pytest.mark.slow
def test_a_class_in_a_test_file_can_be_checked():
    class Last:
        def __init__(self):
            self.turns = []

        def ingest(self, turns):
            self.turns += turns

        def retrieve(self, query, k):
            return [turn.content for turn in self.turns[-k:]]

    assert memtrap.check_backend(Last, strict=True)
