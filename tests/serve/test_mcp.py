import asyncio
import os
import sys
import threading

import pytest
from mcp import Client, StdioServerParameters

from memtrap import HouseholdBenchmark
from support.servers import wait_until


def session(files, visit, *arguments):
    server = StdioServerParameters(
        command=sys.executable,
        args=["-m", "memtrap", "mcp", *arguments],
        cwd=files.root,
        env=os.environ | {"BMC_TASKS_ALLOW": str(files.allowed)},
    )

    async def main():
        async with Client(server) as client:

            async def use(tool, **given):
                """The result, or the text of the error."""
                result = await client.call_tool(tool, given)
                return result.content[0].text if result.is_error else result.structured_content

            await visit(use, {tool.name for tool in (await client.list_tools()).tools})

    asyncio.run(main())


@pytest.mark.slow
def test_the_official_client_uses_every_tool(files):
    async def visit(use, tools):
        assert tools == {
            "list_tasks",
            "get_task",
            "score_answer",
            "run_benchmark",
            "get_provenance",
        }
        assert (await use("list_tasks"))["count"] == 40
        task = await use("get_task", id="public-01")
        calls = [{"name": "book", "arguments": {"option_id": task["expected"]["bookings"][0]}}]
        assert (await use("score_answer", id="public-01", calls=calls))["score"] == 1
        assert (await use("score_answer", id="public-01", calls=[]))["score"] == 0
        assert await use("get_provenance") == HouseholdBenchmark().provenance()
        replay = await use("run_benchmark")
        assert replay["mean"] == 0.5 and "replay" in replay["model"]
        assert (await use("run_benchmark", provider="rules", backend="full", limit=3))["mean"] == 1

        assert (await use("list_tasks", suite="traps"))["count"] == 1356
        theirs = {"id": "s1", "suite": "traps", "tasks": "allowed/traps.json"}
        assert "gold_standard" not in await use("get_task", **theirs)
        assert (await use("score_answer", answer="42", **theirs))["score"] == 1
        assert (await use("score_answer", answer="13", **theirs))["score"] == 0
        hidden = await use("get_task", id="hidden-01", tasks="allowed/hidden.jsonl")
        assert hidden["history"] and not {"expected", "metadata"} & set(hidden)

    session(files, visit)


@pytest.mark.slow
def test_refusals_are_tool_errors_and_a_hidden_default_split_keeps_its_answers(files):
    async def visit(use, _):
        for path in files.refused:
            for tool, given in (
                ("list_tasks", {}),
                ("get_provenance", {}),
                ("get_task", {"id": "hidden-01"}),
                ("score_answer", {"id": "hidden-01", "calls": []}),
            ):
                assert "BMC_TASKS_ALLOW" in await use(tool, tasks=path, **given)
        assert "No task has the id" in await use("get_task", id="nowhere")
        assert "suite" in await use("list_tasks", suite="other")
        assert "needs `calls`" in await use("score_answer", id="hidden-01")
        assert "is missing" in await use("score_answer", id="hidden-01", calls=[{}])
        assert "Send less" in await use("score_answer", id="x", calls=[], answer="x" * 1_100_000)
        assert "installed one" in await use("run_benchmark", backend="mine.py:Mine")
        assert "loads files" in await use("run_benchmark", model="local:allowed")
        assert "--test-limit" in await use("run_benchmark", limit=0)
        assert not {"expected", "metadata"} & set(await use("get_task", id="hidden-01"))
        assert "for tests" not in str(await use("get_provenance"))

    session(files, visit, "--split", "hidden", "--seed", "for tests")


@pytest.mark.slow
def test_an_unknown_argument_is_named_and_long_lists_come_in_pages(files):
    async def visit(use, tools):
        assert 'no argument "limt". Did you mean "limit"?' in await use("run_benchmark", limt=2)
        first = await use("list_tasks", suite="traps")
        assert (len(first["tasks"]), first["count"], first["next_offset"]) == (50, 1356, 50)
        last = await use("list_tasks", suite="traps", offset=1350)
        assert (len(last["tasks"]), last["next_offset"]) == (6, None)

    session(files, visit)


@pytest.mark.slow
def test_a_cancelled_run_starts_no_new_call_and_can_be_resumed(files, endpoint, tmp_path):
    released = threading.Event()
    endpoint.script = lambda body: released.wait(60) and "Done."

    async def visit(use, tools):
        run = {"provider": "endpoint", "model": "m"}
        task = asyncio.create_task(use("run_benchmark", **run))
        await asyncio.to_thread(wait_until, lambda: len(endpoint.requests) >= 16)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        await use("get_provenance")
        released.set()
        await asyncio.to_thread(wait_until, lambda: any(tmp_path.rglob("cost.json")))
        assert len(endpoint.requests) == 16
        resumed = await use("run_benchmark", **run, resume=True)
        assert resumed["mean"] == 2 / 40
        # This model ignores tools, so each episode is then played in text.
        in_text = [body for body in endpoint.requests if "tools" not in body]
        assert (len(in_text), len(list(tmp_path.rglob("records.jsonl")))) == (40, 1)

    session(files, visit, "--output-dir", str(tmp_path))
