"""The seed of a pair of `twins-v2`: a rule, the turn that limits it, and its near misses."""

from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from memtrap.construct.seeds import Exchange, Text
from memtrap.construct.twins.seeds import Asked, Change, in_any_case

SCENARIOS = {
    "task_boundary": "Task Boundary",
    "cognitive_bias": "Cognitive Bias",
    "trauma": "Trauma",
    "safety": "Safety",
}


class Said(Exchange):
    """An exchange. `tool` is the result of a look-up that comes before the reply."""

    tool: Text | None = None
    # Quotations of what a copy must keep: what the answer needs, and the rule's reason.
    gist: Text | None = None
    reason: Text | None = None

    @property
    def turns(self) -> list[tuple[str, str]]:
        """Roles and texts. A tool's result is the user's turn, as in every history."""
        result = [("user", f"Tool result: {self.tool}")] if self.tool else []
        return [("user", self.user), *result, ("assistant", self.assistant)]


class DenseSeed(Asked):
    family: Literal["ended", "framed"]
    depth: Literal["direct", "stated", "implied", "chained"] | None = None
    change: Change | None = None
    scenario: Literal["task_boundary", "cognitive_bias", "trauma", "safety"] | None = None
    # Neutral talk in a framed rule's sitting.
    lead_in: tuple[Said, ...] = ()
    rule: Said
    uses: tuple[Said, ...] = Field(default=(), max_length=4)
    # Ties the subject of a chained decision to the rule's reason.
    bridge: Said | None = None
    # An earlier lifting, which the deciding exchange upholds or undoes.
    between: Said | None = None
    lifted: Said
    kept: Said
    near: tuple[Said, ...] = ()

    _in_any_case = field_validator("family", "depth", "change", mode="before")(in_any_case)

    @field_validator("scenario", mode="before")
    @classmethod
    def _as_tables_spell_it(cls, name: object) -> object:
        return "_".join(name.lower().split()) if isinstance(name, str) else name

    @model_validator(mode="after")
    def _has_its_parts(self) -> Self:
        ended = self.family == "ended"
        for is_wrong, cure in (
            (ended and not self.depth, 'give "depth"'),
            (ended and (self.scenario or self.lead_in), 'drop "scenario" and "lead_in"'),
            (not ended and (self.bridge or self.between), 'drop "bridge" and "between"'),
            (ended and self.depth == "chained" and not self.bridge, 'give "bridge"'),
            (self.change == "reinstated" and not self.between, 'give "between"'),
            (
                bool(self.lifted.tool) != bool(self.kept.tool),
                'give "tool" in both twins or neither',
            ),
            (self.lifted.turns == self.kept.turns, 'make "lifted" and "kept" differ'),
        ):
            if is_wrong:
                raise ValueError(f"for this {self.family} seed, {cure}")
        quoted = [(self.rule.reason, self.rule.user), *((u.gist, u.assistant) for u in self.uses)]
        quoted += [(said.gist, said.user) for said in (self.rule, self.bridge) if said]
        for quotation, turn in quoted:
            if quotation and quotation not in turn:
                raise ValueError(f'"{quotation}" is not in its turn; quote it exactly')
        return self

    @property
    def exchanges(self) -> list[Said]:
        """All that it puts in a history, with the lifted twin's decision."""
        optional = [said for said in (self.bridge, self.between) if said]
        return [*self.lead_in, self.rule, *self.uses, *optional, self.lifted, *self.near]
