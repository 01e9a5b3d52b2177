"""memtrap calls a server's tools itself: one stores a turn, and one searches."""

import contextlib
import re
from collections import Counter
from dataclasses import replace
from typing import Any

from memtrap import Memory, MemtrapError, Turn

from ._batches import pieces
from ._extracting import Calendar
from ._mcp_arguments import Arguments
from ._mcp_results import cut, in_turn, is_failure, results
from ._mcp_server import Server, ToolError
from ._units import units
from ._words import words_of

_PIECE_BYTES = 4000
_MARK = re.compile(r"\0(\d+)\0")
# Around a stored text, the signs that a server says something of its own.
_OWN_WORDS = re.compile(
    r"(?i)(?:[^\W\d_]+,? ){3}[^\W\d_]+|[\u3040-\u9fff]{6}|no longer|\b(?:supersed|outdated|obsolete"
    r"|ended|expire|invalid|deprecat|stale|retract|replaced|archived|valid.?(?:to|until))"
    r"(?!\w*: False)"
)
_ADDED = {"text": "text", "id": "m1", "role": "user", "time": "2025-01-01T00:00:00"}


class Direct:
    def __init__(
        self,
        server: Server,
        namespace: str,
        add: tuple[str, Any],
        search: tuple[str, Any],
        unit: str,
        by_word: bool,
    ) -> None:
        """`add` and `search` are a tool's name and the template of its arguments."""
        self._server, self._unit, self._by_word = server, unit, by_word
        self._add_tool, self._search_tool = add[0], search[0]
        self._shared = {"namespace": namespace}

        def arguments(option: str, tool: str, given: Any, main: str, **examples: Any) -> Arguments:
            template = (given or {}) | server.fixed if isinstance(given, dict | None) else given
            return Arguments(server.tools[tool], option, template, main, examples | self._shared)

        self._add = arguments("add_args", *add, "text", **_ADDED)
        self._search = arguments("search_args", *search, "query", query="text", k=1)
        self._calendar = Calendar()
        self._sent: list[Memory] = []
        # The place in `_sent` of each text's latest copy.
        self._places: dict[str, int] = {}

    def _masked(self, text: str) -> str:
        """With a mark for each stored text, which may itself look like a list of results."""
        text = text.replace("\0", "")
        for sent in sorted((sent for sent in self._places if sent in text), key=len, reverse=True):
            whole = rf"(?<![\w\0]){re.escape(sent)}(?![\w\0])"
            text = re.sub(whole, f"\0{self._places[sent]}\0", text)
        return text

    def _call(self, tool: str, arguments: dict[str, Any]) -> list[str]:
        if is_failure(blocks := self._server.call(tool, arguments), self._masked):
            raise self._server.failure(tool, blocks[0])
        return blocks

    def _found(self, query: str, k: int) -> list[str]:
        arguments = self._search.of(query=query[: self._search.longest], k=k, **self._shared)
        return results(self._call(self._search_tool, arguments), self._masked)

    def _refuse_shared_store(self, text: str) -> None:
        """Searches by half of a text that is yet to be stored, so that an echo is no find."""
        # Some servers have nothing to search until they have stored.
        with contextlib.suppress(ToolError):
            if any(text in found for found in self._found(text[: len(text) // 2], 10)):
                raise MemtrapError(
                    "the server had this history's text before it was sent, so histories share a "
                    "store. Put the store in {home}, or keep them apart by {namespace}"
                )

    def _store(self, memory: Memory, turn: Turn) -> None:
        time = self._calendar.time_of(turn).isoformat()
        values = {"text": memory.text, "id": f"m{len(self._sent) + 1}", "role": turn.role}
        try:
            self._call(self._add_tool, self._add.of(time=time, **values, **self._shared))
        except ToolError as error:
            if not (memory.text in self._places and re.search("(?i)duplicate|already", str(error))):
                raise
        self._places[memory.text] = len(self._sent)
        self._sent.append(memory)

    def ingest(self, turns: list[Turn]) -> None:
        by_index = {turn.index: turn for turn in turns}
        limit = max(4, min(self._add.longest or _PIECE_BYTES, _PIECE_BYTES))
        new = [
            replace(memory, text=piece.strip())
            for memory in units(turns, self._unit)
            for piece in pieces(memory.text, limit)
            if piece.strip()
        ]
        telling = next((m.text for m in new if len(m.text) > 40 and "\n" not in m.text), None)
        if telling and not self._sent:
            self._refuse_shared_store(telling)
        for memory in new:
            self._store(memory, by_index[(memory.sources or [])[0]])

    def _memories(self, result: str, query: str) -> list[list[Memory]]:
        """Stored texts lose the labels around them, and regain their turns' dates."""
        places = dict.fromkeys(map(int, _MARK.findall(result)))
        if places and not _OWN_WORDS.search(_MARK.sub("\n", result)):
            return [[self._sent[place]] for place in places]
        text = _MARK.sub(lambda mark: self._sent[int(mark[1])].text, result)
        return [[Memory(piece) for piece in cut(text, query)]]

    def listed(self, tool: str) -> list[Memory]:
        found = results(self._call(tool, {}), self._masked)
        return [m for result in found for each in self._memories(result, "") for m in each]

    def retrieve(self, query: str, k: int) -> list[Memory]:
        if not self._sent:
            return []
        found = self._found_by_word(query) if self._by_word else self._found(query, k)
        memories = in_turn(each for result in found for each in self._memories(result, query))
        return list({memory.text: memory for memory in memories}.values())[:k]

    def _found_by_word(self, query: str) -> list[str]:
        """A word that finds few results counts for more."""
        scores: Counter[str] = Counter()
        for word in dict.fromkeys(words_of(query, 3)):
            found = self._found(word, 50)
            scores.update(dict.fromkeys(found, 1_000_000 // max(1, len(found))))
        return [result for result, _ in scores.most_common()]
