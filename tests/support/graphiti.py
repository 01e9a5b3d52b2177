"""A scripted model for Graphiti, which copies sentences as facts. It measures no quality."""

import ast
import json
import re
from collections import Counter

from support.endpoint import completion


def step_of(body):
    return body.get("response_format", {}).get("json_schema", {}).get("name", "rerank")


def _part(prompt, tag):
    return re.search(rf"^<{tag}>\n(.*?)\n</{tag}>", prompt, re.S | re.M)[1]


def _topic(sentence):
    return max(re.findall(r"\w+", sentence), key=len).lower()


class Extractor:
    """Of an episode's sentences, every `every`th is a fact, about the user and its longest word.

    A fact with "no longer" contradicts those that begin with the same three words.
    """

    def __init__(self, every=1):
        self.every, self.steps, self.facts = every, Counter(), []

    def _facts(self, prompt):
        said = re.sub(r"^\w+: ", "", _part(prompt, "CURRENT.MESSAGE"), flags=re.M)
        sentences = [s for s in re.split(r"(?<=[.!?])\s+|\n", said) if re.search(r"\w", s)]
        return [s for s in sentences if sum(s.encode()) % self.every == 0]

    def _answer(self, step, prompt):
        if step == "ExtractedEntities":
            names = dict.fromkeys(["user", *map(_topic, self._facts(prompt))])
            return {"extracted_entities": [{"name": n, "entity_type_id": 0} for n in names]}
        if step == "NodeResolutions":
            nodes = json.loads(_part(prompt, "ENTITIES"))
            return {"entity_resolutions": [n | {"duplicate_candidate_id": -1} for n in nodes]}
        if step == "ExtractedEdges":
            edge = {"source_entity_name": "user", "relation_type": "SAID"}
            edge["valid_at"] = _part(prompt, "REFERENCE_TIME").partition("  #")[0]
            self.facts += (facts := self._facts(prompt))
            return {"edges": [edge | {"target_entity_name": _topic(f), "fact": f} for f in facts]}
        if step == "EdgeDuplicate":
            new = _part(prompt, "NEW FACT")
            tags = "EXISTING FACTS", "FACT INVALIDATION CANDIDATES"
            known = [fact for tag in tags for fact in ast.literal_eval(_part(prompt, tag))]
            alike = [old["idx"] for old in known if old["fact"].split()[:3] == new.split()[:3]]
            return {"duplicate_facts": [], "contradicted_facts": alike * ("no longer" in new)}
        assert step == "SummarizedEntities", step
        nodes = json.loads(_part(prompt, "ENTITIES"))
        return {"summaries": [{"name": n["name"], "summary": "Spoken of. " * 30} for n in nodes]}

    def __call__(self, body):
        step, prompt = step_of(body), body["messages"][1]["content"]
        self.steps[step] += 1
        if step != "rerank":
            return json.dumps(self._answer(step, prompt))
        passage, query = re.findall(r"<(?:PASSAGE|QUERY)>(.*?)</", prompt, re.S)
        token = {"token": str(_topic(query) in passage), "logprob": -0.1}
        reply = completion(token["token"])
        reply.body["choices"][0]["logprobs"] = {"content": [token | {"top_logprobs": [token]}]}
        return reply
