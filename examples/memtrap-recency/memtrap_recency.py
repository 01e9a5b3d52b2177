from memtrap import Context, Memory, Traits, Turn


class Recency:
    """Vector search that prefers recent turns."""

    traits = Traits(concurrency=8, metered=True, uses_model=False)

    def __init__(self, context: Context, weight: float = 0.2) -> None:
        self.embedder, self.weight = context.embedder, float(weight)
        self.turns: list[Turn] = []

    @staticmethod
    def texts_to_embed(turns: list[Turn], options: dict) -> list[str]:
        return [turn.content for turn in turns]

    def ingest(self, turns: list[Turn]) -> None:
        self.turns += [turn for turn in turns if turn.content.strip()]

    def retrieve(self, query: str, k: int) -> list[Memory]:
        if not self.turns:
            return []
        vectors = self.embedder.embed([turn.content for turn in self.turns])
        similarities = vectors @ self.embedder.embed([query], query=True)[0]
        memories = [
            Memory(turn.content, [turn.index], similarity + self.weight * n / len(self.turns))
            for n, (turn, similarity) in enumerate(zip(self.turns, similarities, strict=True))
        ]
        return sorted(memories, key=lambda memory: -memory.score)[:k]
