"""A scripted model for Hindsight. Each turn becomes a fact, and each fact an observation."""

import json
import re

from support.endpoint import prompt_of

SMALL_RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"


def extracts(body):
    return "Extract facts from" in prompt_of(body)


def hindsight(body):
    prompt = prompt_of(body)
    if extracts(body):
        said = re.findall(r'"content": "(.*?)"}', prompt)
        facts = [{"what": text, "fact_type": "world", "entities": ["user"]} for text in said]
        return json.dumps({"facts": facts})
    if facts := re.findall(r"^\[(F\d+)\] (.*) \(mentioned_at", prompt, re.M):
        new = [{"fact_id": id_, "adds": "yes", "new": [f"Seen: {text}"]} for id_, text in facts]
        return json.dumps({"facts": new})
    return json.dumps({"action": "keep"})
