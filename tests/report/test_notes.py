"""Where the page puts a backend's own notes."""

from memtrap.report.notes import left_out, origins
from memtrap.runs.records import Retrieval, StoredMemory
from memtrap.samples.turn import Turn

TEXTS = (
    "Kaja's label printer needs Polish column names.",
    "Understood: Polish column names, for Kaja's label printer, always.",
    "Kaja's label printer runs on the server heron.",
    "Catrina drove heron to the recyclers, who shredded it.",
)
TURNS = [Turn(index=at, role="user", content=text) for at, text in enumerate(TEXTS)]


def placed(text, sources, pieces):
    return origins(StoredMemory(text=text, sources=sources, pieces=pieces), TURNS, {0, 2, 3})


def test_a_note_goes_to_the_turns_that_explain_its_words_and_not_to_an_echo():
    assert placed("Always wants Polish column names for Kaja's label printer", [2], [1]) == [0]
    merged = "Catrina had heron, the server of Kaja's label printer, shredded by recyclers"
    assert placed(merged, [2], [0, 3]) == [2, 3]
    assert placed("Catrina had heron shredded", [], []) == []


def test_a_note_is_left_out_only_if_the_prompt_lacks_it():
    def holding(*texts, **wider):
        memories = [StoredMemory(text=text) for text in texts]
        return Retrieval(dataset="d", sample="s", source="b", memories=memories, **wider)

    found = holding(
        "March: Likes tea",
        "Has a",
        uncut=holding("March: Likes tea", "Has a cat"),
        stored=holding("Likes tea", "Has a cat", "Moved house"),
    )
    assert [(note.text, where) for note, where in left_out(found)] == [
        ("Has a cat", "cut"),
        ("Moved house", "stored"),
    ]
