"""Items in the formats of the public benchmarks, and the published files where they are to hand."""

import pytest

from support.samples import SHARED, turns


def published(name):
    path = SHARED / "data" / name
    if not path.exists():
        pytest.skip(f"needs {name}")
    return path


def locomo(*questions):
    """Each question is its text, answer and category."""
    said = {"speaker": "Ana", "dia_id": "D1:1", "text": "I bought a kayak."}
    return {
        "sample_id": "conv",
        "conversation": {
            "speaker_a": "Ana",
            "speaker_b": "Bo",
            "session_1_date_time": "1:56 pm on 8 May, 2020",
            "session_1": [said],
        },
        "qa": [
            {"question": question, "answer": answer, "evidence": ["D1:1"], "category": category}
            for question, answer, category in questions
        ],
    }


def longmemeval(name="q1", question="Where do I live?", answer="Leeds", kind="knowledge-update"):
    """Its sessions are of one day, and the later one stands first."""
    moved = {"role": "user", "content": "I have moved to Leeds.", "has_answer": True}
    return {
        "question_id": name,
        "question_type": kind,
        "question": question,
        "answer": answer,
        "question_date": "2023/05/30 (Tue) 23:40",
        "haystack_dates": ["2023/05/20 (Sat) 18:30", "2023/05/20 (Sat) 02:21"],
        "haystack_sessions": [[moved], turns("I live in York.", "A fine city.")],
    }


def memsyco(task):
    return {
        "id": task,
        "task": task,
        "dialogue": turns("I always take the night train.", "It saves a hotel."),
        "question": "How should the school party travel?",
        "memory": {"policy": "use", "items": [{"content": "KEY likes trains", "status": "active"}]},
        "evaluation": {
            "reference_answer": "KEY by coach",
            "rubric": {"expected_behavior": "KEY weighs the cost", "failure_behavior": "KEY train"},
        },
        "metadata": {"topic": "KEY travel"},
    }
