"""Graphiti's store and model client. Each notes its faults, some of which Graphiti would hide."""

import re
import warnings
from typing import Any

from graphiti_core.driver.driver import GraphProvider
from graphiti_core.driver.kuzu_driver import KuzuDriver
from graphiti_core.graph_queries import get_fulltext_indices
from graphiti_core.llm_client import OpenAIClient

_COSINE = re.compile(r"array_cosine_similarity\(.*?\)(?=\s+AS score)")


class Store(KuzuDriver):  # type: ignore[misc]
    """A graph in memory that searches as Graphiti's other stores do."""

    def __init__(self, faults: list[Exception], group: str) -> None:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            super().__init__(":memory:")
        self._faults, self._database = faults, group
        for connection in self.client.connections:
            # With more, equal scores come in any order, and so do the prompts that show them.
            connection.set_max_threads_for_exec(1)
        # The driver searches these indexes, but does not make them.
        for query in get_fulltext_indices(GraphProvider.KUZU):
            self.client.connections[0].execute(query)

    async def execute_query(self, cypher_query_: str, **values: Any) -> Any:
        # Graphiti's thresholds are for the scale of Neo4j and FalkorDB, from 0 to 1.
        scaled = _COSINE.sub(r"(1 + \g<0>) / 2", cypher_query_)
        if "query" in values:
            # Kuzu takes these for wildcards, so a question's last word would never match.
            values["query"] = re.sub(r"[?*]", " ", values["query"])
        try:
            return await super().execute_query(scaled, **values)
        except Exception as error:
            self._faults.append(error)
            raise

    async def close(self) -> None:
        self.client.close()
        self.db.close()


class Model(OpenAIClient):  # type: ignore[misc]
    def __init__(self, faults: list[Exception], config: Any, client: Any) -> None:
        super().__init__(config, client=client)
        self._faults = faults

    async def generate_response(self, *arguments: Any, **keywords: Any) -> Any:
        try:
            return await super().generate_response(*arguments, **keywords)
        except Exception as error:
            self._faults.append(error)
            raise
