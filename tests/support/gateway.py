"""Backends that reach the gateway with the real `openai` client."""

import json
import textwrap

from support.backends import retrieved, texts, variant
from support.samples import sample

RETRIEVE = "adapters retrieve --benchmark tanks.json --workers 0 --backend"
CLIENT = """
def __init__(self, context):
    import openai
    super().__init__()
    self.context, self.endpoint, self.openai = context, context.endpoint, openai
    self.client = openai.OpenAI(base_url=self.endpoint.base_url, api_key=self.endpoint.api_key)
def ask(self, text, **more):
    messages = [{"role": "user", "content": text}]
    return self.client.chat.completions.create(model=self.endpoint.model, messages=messages, **more)
"""


def client(body):
    return variant(CLIENT + textwrap.dedent(body))


def swallowing(statement):
    return client(f"""
        def ingest(self, turns):
            try:
                {statement}
            except Exception as error:
                pathlib.Path("seen").write_text(str(error))
    """)


def seen(body, **options):
    """What `retrieve` with this body returns, as JSON."""
    body = textwrap.indent(textwrap.dedent(body), "    ")
    backend = client(f"def look(self, query):\n{body}\n" + _AS_JSON)
    (memories,) = retrieved(backend, sample(1, trap_turns=[]), workers=0, **options)
    return json.loads(texts(memories)[0])


_AS_JSON = "def retrieve(self, query, k): return [json.dumps(self.look(query))]"
