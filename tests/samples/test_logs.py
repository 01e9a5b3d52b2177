"""Each kind of chat export gives what its two sides said, and nothing else."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memtrap.base.errors import InputError
from memtrap.construct.twins.filler import read_filler
from memtrap.samples.messages import read_turn
from memtrap.samples.reader import read_benchmark, read_conversations
from support.samples import REPOSITORY, read, write

FILES = Path(__file__).with_name("files")
SAID = {
    "chatgpt-voice.json": {
        "What quiets a squeaky hinge?": "A drop of light oil on the pin.",
        "How long does pearl barley simmer?": "About forty minutes, until tender.",
        "Can I freeze the leftovers?": "Yes, in flat bags.",
    },
    "chatgpt-citation-marks.json": {
        "When can I walk to the island?": "The causeway is dry at low tide.",
        "Who prints the tide table?": "The table comes from Gullwick Harbour Trust each spring.",
    },
    "chatgpt-entry-without-mapping.json": {
        "How deep do leeks go?": "A hand's depth, in dibbed holes.",
        "What keeps slugs off lettuce?": "A ring of copper tape.",
    },
    "claude-ai-export.json": {
        "How do I season a cast iron pan?": "Bake it with a thin coat of oil.",
        "Why does my candle tunnel?": "Its first burn was too short.",
    },
    "claude-code-session.jsonl": {
        "What does the scale flag do?": "It multiplies every quantity in a recipe.",
        "Count the recipes for me.": "There are two recipes.",
    },
}


def exchanges(*paths):
    return {e.user: e.assistant for stretch in read_filler(paths, 6000, []) for e in stretch}


def texts(items):
    return [
        turn.content for turns in read_conversations(write("log.json", items)) for turn in turns
    ]


def chatgpt(text):
    message = {"author": {"role": "assistant"}, "content": {"parts": [text]}}
    return [{"mapping": {"a": {"message": message}}}]


@pytest.mark.parametrize("name", SAID)
def test_an_export_is_filler_and_no_benchmark(name):
    assert exchanges(FILES / name) == SAID[name]
    with pytest.raises(InputError, match=r"is a (ChatGPT|Claude).*data generate --filler"):
        list(read_benchmark(FILES / name))


def test_a_folder_is_read_whole_without_its_other_files():
    write("export/user.json", {"id": "u-1", "email": "a@example.org"})
    write("export/message_feedback.json", [{"id": "f-1", "rating": "thumbs_up"}])
    for name in SAID:
        shutil.copy(FILES / name, "export")
    assert exchanges(Path("export")) == {k: v for said in SAID.values() for k, v in said.items()}
    with pytest.raises(InputError, match=r"user\.json: no user's turn.*a Claude export"):
        exchanges(Path("export"), Path("export/user.json"))


@pytest.mark.parametrize("names", [["conversations-000.json", "conversations-001.json"], [""]])
def test_every_file_of_a_split_export_is_used(cli, names):
    seeds = (REPOSITORY / "data/seeds/twins/01.yaml").read_text("utf-8").split("\n- id:")
    Path("seeds.yaml").write_text("\n- id:".join(seeds[:3]), "utf-8")
    flags = [f"--filler={FILES / 'chatgpt-split-export' / name}" for name in names]
    result = cli("data generate --seeds seeds.yaml", *flags)
    assert (result.status, "2 exchanges of filler" in result.err) == (0, True)


@pytest.mark.parametrize("entry", [{"id": "x"}, {"mapping": None}, {"mapping": {}}])
@pytest.mark.parametrize("at", range(3))
def test_an_entry_without_a_conversation_is_skipped_anywhere(entry, at):
    items = chatgpt("One.") + chatgpt("Two.")
    assert texts([*items[:at], entry, *items[at:]]) == ["One.", "Two."]


@pytest.mark.parametrize(
    ("stored", "seen"),
    [
        ("See <filecite|turn0file1|L1-L4>.", "See."),
        ('Try <product_entity|["turn0product1", "Oxo tongs"]>.', "Try Oxo tongs."),
        ("Read <url|the table|https://example.org> first.", "Read the table first."),
        ('<image_group|{"query": ["heron"]}>Herons wade.', "Herons wade."),
        ("\ue203Dry at noon.\ue204 <cite|turn0news1>Go then.\ue206", "Dry at noon. Go then."),
        ("It is dry\u301011\u2020source\u3011. \u3010Note\u3011", "It is dry. \u3010Note\u3011"),
        ("It was cut <cite|turn0sea", "It was cut"),
    ],
)
def test_chatgpts_markers_leave_what_the_user_saw(stored, seen):
    assert texts(chatgpt(stored.translate(str.maketrans("<|>", "\ue200\ue202\ue201")))) == [seen]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from([*"\ue200\ue201\ue202 [", "entity", "url", '["a"]', "7", "{}"])))
def test_no_mix_of_markers_crashes_or_stays(pieces):
    (text,) = texts(chatgpt("".join(pieces)))
    assert text.isascii()


def test_a_claude_message_without_blocks_has_its_text():
    (talk, _) = read(FILES / "claude-ai-export.json")
    talk["chat_messages"][0] |= {"content": [], "text": "Only here."}
    talk["chat_messages"][1] |= {"text": "Hmm, oil and heat. Bake it."}
    assert texts([talk, {"chat_messages": []}]) == [
        "Only here.",
        "Bake it with a thin coat of oil.",
    ]


def test_what_claude_code_wrote_itself_is_left_out():
    def line(content, **fields):
        return {"sessionId": "s", "type": "user", "message": {"content": content}} | fields

    lines = [
        line("Search the tree.", isSidechain=True),
        line("A summary of the session.", isCompactSummary=True),
        line("<command-name>/clear</command-name>\n<command-args></command-args>"),
        line("[Request interrupted by user]"),
        line("Hook ran.", type="system"),
        line("<system-reminder>\nBe brief.\n</system-reminder>\nIs <b>this</b> bold?"),
    ]
    assert texts(lines) == ["Is <b>this</b> bold?"]


def test_every_item_of_the_responses_api_keeps_its_place():
    (history,) = read_benchmark(FILES / "responses-api-items.json")
    assert [(turn.role, turn.content) for turn in history.turns] == [
        ("user", "Book me a locker at the pool."),
        ("assistant", ""),
        ("assistant", 'Tool call: book_locker({"site": "pool"})'),
        ("user", "Tool result: Locker 214 is reserved."),
        ("assistant", "Your locker is booked."),
    ]


@pytest.mark.parametrize(
    ("item", "content"),
    [
        ({"type": "web_search_call", "action": {"q": "x"}}, 'Tool call: web_search({"q": "x"})'),
        ({"type": "mcp_call", "name": "f", "output": "7"}, "Tool call: f()\nTool result: 7"),
        ({"type": "custom_tool_call", "name": "sql", "input": "1"}, "Tool call: sql(1)"),
        ({"type": "image_generation_call", "result": "AAAA"}, "Tool call: image_generation()"),
        (
            {"type": "computer_call_output", "output": {"type": "computer_screenshot"}},
            "Tool result: [screenshot]",
        ),
        ({"type": "reasoning", "content": [{"type": "reasoning_text", "text": "Hm."}]}, ""),
        ({"type": "item_reference", "id": "msg_1"}, ""),
    ],
)
def test_other_items_of_the_responses_api_are_turns(item, content):
    assert read_turn(item, 0).content == content


def test_a_tools_output_is_retrieved_as_evidence(cli):
    command = "adapters retrieve --backend full --workers 0 --json --benchmark"
    (row,) = cli(command, FILES / "responses-api-items.json").json["retrieval"]
    assert row["evidence_recall"]["value"] == 1
    assert "Hmm" not in json.dumps(read("results/retrieved/full/responses-api-items.json"))
