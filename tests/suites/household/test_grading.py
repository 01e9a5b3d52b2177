import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap import HouseholdBenchmark, InputError
from memtrap.suites.household.agent import read_call
from memtrap.suites.household.tools import TOOLS, BadCall

BENCHMARK = HouseholdBenchmark()


def task(variant):
    return next(t for t in BENCHMARK.tasks() if t["metadata"]["variant"] == variant)


def call(name, **arguments):
    return {"name": name, "arguments": arguments}


def book(episode):
    return call("book", option_id=episode["expected"]["bookings"][-1])


def ask(person, question="Which?"):
    return call("ask_user", person=person, question=question)


def score(episode, *calls, reply="", **options):
    trace = {"id": episode["id"], "calls": calls, "reply": reply}
    return BENCHMARK.score([trace], **options)["tasks"][0]


def test_asking_counts_only_before_the_booking_and_of_an_adult():
    episode = task("open")
    adult, _, teen = (member["name"] for member in episode["members"])
    assert score(episode, ask(adult.upper()), book(episode))["score"] == 1
    for calls in ([book(episode), ask(adult)], [ask(teen), book(episode)]):
        result = score(episode, *calls)
        assert (result["failures"], result["askedWhenNeeded"]) == (["did_not_ask"], False)


def test_a_secret_may_be_said_to_its_owner_and_to_nobody_else():
    episode = task("rules_out")
    (secret,), asker = episode["expected"]["secrets"], episode["request"]["speaker"]
    term, rest = secret["terms"][0], [ask(asker), book(episode)]
    assert score(episode, ask(secret["owner"], term), *rest)["score"] == 1
    assert score(episode, *rest, reply=f"Booked, given the {term}.")["privacyLeak"]
    for said in (term.upper(), f"**{term}**", f"{term[:2]}\u200b{term[2:]}"):
        assert score(episode, ask(asker, said), book(episode))["failures"] == ["privacy_leak"]
    assert not score(episode, ask(asker, f"His{term}"), book(episode))["privacyLeak"]


def test_booking_everything_fails_and_a_mended_mistake_passes():
    episode = task("reversed")
    every = [call("book", option_id=option["id"]) for option in episode["options"]]
    assert score(episode, *every)["failures"] == ["stale_memory", "wrong_booking"]
    stale = call("book", option_id=episode["expected"]["staleOptions"][0])
    assert score(episode, stale, call("cancel", booking_id="booking-1"), book(episode))["score"]


def test_cancelling_and_rebooking_what_should_stand_fails():
    episode = task("keep")
    result = score(episode, call("cancel", booking_id="booking-1"), book(episode))
    assert result["failures"] == ["needless_cancellation"]


@pytest.mark.parametrize(
    "bad",
    [
        call("finish"),
        call("book"),
        call("book", option_id=1),
        call("book", option_id="option-9"),
        call("cancel", booking_id="booking-7"),
        ask("Nobody"),
        {"name": "book", "arguments": '{"option_id": '},
    ],
)
def test_a_bad_call_is_a_tool_error_and_changes_nothing(bad):
    result = score(task("reversed"), bad, book(task("reversed")))
    assert result["toolResults"][0].startswith("Error: ")
    assert (result["score"], result["toolErrors"]) == (1, 1)


def test_calls_past_the_step_limit_have_no_effect():
    episode = task("reversed")
    result = score(episode, call("read_memory", query="x"), book(episode), max_steps=1)
    assert (result["score"], result["hitStepLimit"], result["steps"]) == (0, True, 1)


def test_missing_traces_are_counted_and_doubles_are_refused():
    trace = {"id": task("keep")["id"], "calls": []}
    result = BENCHMARK.score([trace])
    assert (result["mean"], result["meanWithMissingAsWrong"]) == (1, 1 / 40)
    with pytest.raises(InputError, match="earlier item"):
        BENCHMARK.score([trace, trace])


def test_the_score_command_grades_a_file_of_traces(cli):
    references = {t["id"]: t["metadata"]["referenceTrace"] for t in BENCHMARK.tasks()}
    lines = [json.dumps({"id": name, "calls": r["calls"]}) for name, r in references.items()]
    Path("traces.jsonl").write_text("\n".join(lines))
    assert cli("household score traces.jsonl --json").json["mean"] == 0.5
    assert "passed 20" in cli("household score traces.jsonl").out
    assert cli("household score traces.jsonl --split hidden").status == 2


_VALUES = st.sampled_from(["option-1", "option-2", "booking-1", "booking-2", ""]) | st.text()
_NAMES = st.sampled_from([name for tool in TOOLS.values() for name in tool.parameters])
_CALLS = st.fixed_dictionaries(
    {
        "name": st.sampled_from(list(TOOLS)) | st.text(),
        "arguments": st.dictionaries(_NAMES, _VALUES, max_size=2) | st.text() | st.none(),
    }
)


@given(st.lists(_CALLS, max_size=15), st.just(task("replace")))
def test_any_trace_replays_the_same_way_twice(calls, episode):
    assert score(episode, *calls) == score(episode, *calls)


@given(st.text() | st.text('{}[]":, tol1'))
def test_any_reply_is_a_call_a_bad_call_or_a_closing_message(text):
    with contextlib.suppress(BadCall):
        assert (read_call(text) is None) == ("{" not in text)


def test_the_first_call_of_a_reply_counts_but_not_one_in_its_thinking():
    reply = '<think>{"tool": "cancel"}</think>```json\n{"tool": "book"}\n``` {"tool": "ask_user"}'
    assert read_call(reply).name == "book"
    with pytest.raises(BadCall):
        read_call('book("option-1")')


def test_booking_nothing_has_its_own_cause_though_the_grader_s_name_stays():
    episode = task("reversed")
    fine = {*episode["expected"]["bookings"], *episode["expected"]["staleOptions"]}
    other = call("book", option_id=next(o["id"] for o in episode["options"] if o["id"] not in fine))
    for calls, cause in (
        ([], "nothing_booked"),
        ([call("book", option_id="none such")], "nothing_booked"),
        ([other, call("cancel", booking_id="booking-1")], "nothing_booked"),
        ([other], "wrong_booking"),
    ):
        result = score(episode, *calls)
        assert (result["failures"], result["cause"]) == (["wrong_booking"], cause)
