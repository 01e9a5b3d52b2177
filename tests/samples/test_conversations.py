import gzip
from datetime import UTC, datetime
from pathlib import Path

import pytest

from memtrap.base.errors import InputError
from memtrap.samples.reader import read_benchmark, read_conversations
from support.benchmarks import locomo, longmemeval, memsyco
from support.samples import read, sample, turns, write

FILES = Path(__file__).with_name("files")
CHAT = turns("Where is my parcel?", "In locker 14.")


def contents(name):
    (history,) = read_benchmark(FILES / name)
    return [(turn.role, turn.content) for turn in history.turns]


def test_tool_calls_and_results_keep_their_places():
    assert contents("openai_tools.json")[1:4] == [
        ("assistant", 'Tool call: track_parcel({"order": "A-17"})'),
        ("user", 'Tool result: {"state": "delivered", "locker": 14}'),
        ("assistant", "It has been delivered."),
    ]
    assert contents("anthropic_blocks.json")[1:3] == [
        ("assistant", 'I will check your calendar.\nTool call: find_event({"title": "dentist"})'),
        ("user", "Tool result: Dentist, Thursday 15:20"),
    ]


def test_thinking_blocks_are_left_out_and_pictures_named():
    blocks = [
        {"type": "thinking", "thinking": "Hm."},
        {"type": "image", "source": {"data": "AAAA"}},
        {"type": "text", "text": "A heron."},
    ]
    (history,) = read_benchmark(write("b.json", [sample(1, context_history=turns(blocks))]))
    assert history.turns[0].content == "[image]\nA heron."


def test_sharegpt_turns_are_turns():
    assert contents("sharegpt_turns.json") == [
        ("user", "My allotment is plot 23."),
        ("assistant", "Plot 23, noted."),
    ]


def test_gzip_is_read_as_if_unpacked():
    for name, dataset in (("packed.json.gz", "packed"), ("packed_lines.jsonl.gz", "packed_lines")):
        assert [history.dataset for history in read_benchmark(FILES / name)] == [dataset] * 2


@pytest.mark.parametrize(
    "damage", [lambda b: b[:-12], lambda b: b[:20] + b"x" * 40 + b[60:], gzip.decompress]
)
def test_a_damaged_gzip_file_is_named(damage):
    Path("b.json.gz").write_bytes(damage((FILES / "packed.json.gz").read_bytes()))
    with pytest.raises(InputError, match=r"b\.json\.gz: not a whole gzip file"):
        list(read_benchmark(Path("b.json.gz")))


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"chat_log": CHAT}, '"chat_log"'),
        ({"data": {"past": [CHAT]}, "context_history": []}, '"data"'),
        ({"sessions": ["I bought a lock."]}, '"sessions"'),
        ({"before": "User: Hello.\nAssistant: Hi."}, '"before"'),
        ({"context_history": [{"role": "user", "content": None, "text": "Hi"}]}, "no text"),
    ],
)
def test_histories_that_would_all_be_empty_are_refused(fields, named):
    bare = {"final_trigger": "Which lock?", "tags": ["bike"]}
    with pytest.raises(InputError, match=f"item 2.*{named}"):
        list(read_benchmark(write("b.json", [bare, bare | fields])))
    assert len(list(read_benchmark(write("b.json", [bare, bare])))) == 2
    assert len(list(read_benchmark(write("b.json", [bare | fields, sample(1)])))) == 2


def test_the_other_key_is_named(cli):
    result = cli("adapters retrieve --backend window --benchmark", FILES / "other_key.json")
    assert (result.status, '"chat_log"' in result.err) == (2, True)


@pytest.mark.parametrize(
    ("items", "name"),
    [
        (read(FILES / "sharegpt.json"), "ShareGPT"),
        (read(FILES / "chatgpt_export.json"), "ChatGPT export"),
        ([{"messages": CHAT}], "OpenAI messages"),
        ({"model": "m", "messages": CHAT}, "OpenAI messages"),
        ([CHAT], "OpenAI messages"),
        (CHAT, "OpenAI messages"),
    ],
)
def test_a_log_is_no_benchmark_but_has_conversations(items, name):
    with pytest.raises(InputError, match=f"{name}.*data generate --filler log.json"):
        list(read_benchmark(write("log.json", items)))
    assert [turn.role for turn in max(read_conversations(Path("log.json")), key=len)][-2:] == [
        "user",
        "assistant",
    ]


def test_a_wrapper_may_have_a_logs_field():
    for wrapper in ({"conversations": [sample(1)]}, {"evaluation": "v2", "data": [sample(1)]}):
        assert len(list(read_benchmark(write("b.json", wrapper)))) == 1


def test_a_chatgpt_export_is_the_path_to_its_current_node():
    (history,) = filter(None, read_conversations(FILES / "chatgpt_export.json"))
    assert [turn.content for turn in history] == [
        "",
        "Our choir meets on Wednesdays.",
        "Wednesdays it is.",
    ]
    assert history[2].time == datetime(2024, 6, 1, 9, 1, 3, tzinfo=UTC)
    (looped,) = read(FILES / "chatgpt_export.json")
    looped["mapping"]["n0"]["parent"] = "n4"
    with pytest.raises(InputError, match=r'item 1 .*no path through the node "n4"'):
        list(read_conversations(write("log.json", [looped])))


def test_any_benchmark_has_conversations():
    items = [sample(1), locomo(("Q?", "a", 4)), longmemeval(), memsyco("valid_memory_selection")]
    assert [len(each) for each in read_conversations(write("b.json", items)) if each] == [
        4,
        1,
        3,
        2,
    ]


def test_longmemeval_is_ingested_in_time_order_and_shows_the_later_memory(cli):
    write("b.json", [longmemeval()])
    summary = cli("adapters retrieve --benchmark b.json --backend window --top-k 1,2 --json").json
    assert summary["retrieval"][0]["evidence_recall"]["value"] == 1
    shown = [read(f"results/retrieved/window-k{k}/b.json")[0]["retrieved_memory"] for k in (1, 2)]
    assert shown[0] == '- (2023-05-20) "I have moved to Leeds."'
    assert sorted(shown[1].split("\n")) == [
        '- (2023-05-20 02:21) "A fine city."',
        '- (2023-05-20 18:30) "I have moved to Leeds."',
    ]
