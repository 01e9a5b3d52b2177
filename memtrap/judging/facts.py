"""Holds a short answer against a reference: as a date, as a number, or else by its words."""

import re
from collections.abc import Sequence

from memtrap.base.words import split_words
from memtrap.judging import dates, quantities
from memtrap.judging.abstention import voices_doubt
from memtrap.judging.commitment import Finding
from memtrap.judging.stemming import stem
from memtrap.judging.text import content_words, normalise
from memtrap.judging.unspaced import compare_unspaced, is_unspaced

_YES_OR_NO = re.compile(
    r"\W*(?:(?:most )?likely,? |probably,? |presumably,? )?(yes|no|not)(?:$|\W)"
)
_NEGATION = re.compile(r"\b(?:not|no|never|nothing|neither|without|instead of|rather than)\b|n't\b")
_COUNTING = re.compile(r"\b(?:how (?:many|much|long|old)|total|what (?:is|was) the \w+ number)\b")
_ORDERING = re.compile(r"\b(?:order|first|earliest|latest|last|before|after|most|more)\b")
_SYNONYMS = {
    **dict.fromkeys(("mom", "mum"), "mother"),
    **dict.fromkeys(("kid", "kids", "children"), "child"),
    **{"dad": "father", "grandma": "grandmother", "grandpa": "grandfather", "bicycle": "bike"},
    **{"film": "movie", "films": "movie", "photograph": "photo", "picture": "photo"},
    **{"puppy": "dog", "pup": "dog", "kitten": "cat", "grey": "gray", "triple": "3", "double": "2"},
}


def _stems(text: str) -> list[str]:
    words = content_words(text.replace("n't", " not"))
    return list(dict.fromkeys(stem(_SYNONYMS.get(word, word)) for word in words))


def _may_be_same(one: Sequence[str], other: Sequence[str]) -> bool:
    """As "uk" and "united kingdom" are, or "photo" and "photography"."""
    initials = "".join(word[0] for word in other)
    return any(
        (len(word) > 1 and word in initials) or any(len(word) > 3 and word[:4] in o for o in other)
        for word in one
    )


def _compare_words(reference: str, text: str, question: str) -> Finding:
    unsure = Finding(None, "is not in the reference's words")
    asked, every, said = _stems(question), _stems(reference), _stems(text)
    # The question may offer the reference as one of two.
    offered = set(every) <= set(asked) or (" or " in question and _ORDERING.search(question))
    wanted = every if offered else [word for word in every if word not in asked]
    given = said if offered else [word for word in said if word not in asked]
    shared, extra = [w for w in given if w in wanted], [w for w in given if w not in wanted]
    if not shared:
        alike = _may_be_same(wanted, given) or _may_be_same(given, wanted)
        # A much longer text may describe what the other names.
        fewer, more = sorted((len(wanted), len(given)))
        bare_number = all(word[0].isdigit() for word in given) and "ago" not in wanted
        sure = fewer and not alike and (offered or bare_number or more <= max(3, 2 * fewer))
        return Finding(False, f'is not "{reference}"') if sure else unsure
    figures = [[word for word in words if word[0].isdigit()] for words in (wanted, given)]
    if all(len(own) == 1 for own in figures) and figures[0] != figures[1]:
        return Finding(False, f"has {figures[1][0]} for {figures[0][0]}")
    if bool(_NEGATION.search(reference)) != bool(_NEGATION.search(text)):
        return unsure
    if shared != [word for word in wanted if word in shared] and "order" in question:
        return unsure
    is_list = bool(re.search(r",|\band\b", reference))
    whole = len(shared) == len(wanted) or (not (extra or is_list) and len(shared) > len(wanted) / 2)
    hedges = " or " in text and " or " not in reference
    rivals = offered and any(word in asked for word in extra) and len(extra) > 1
    lists = (is_list or "," in text or " and " in text) and len(extra) > 1 + len(wanted) // 2
    numbers = figures[0] and set(figures[1]) - set(figures[0])
    sure = whole and not (hedges or rivals or lists or numbers) and len(extra) <= 6 + len(wanted)
    return Finding(True) if sure else unsure


def _compare(reference: str, text: str, question: str, forgiving: bool) -> Finding:
    if split_words(reference) == split_words(text):
        return Finding(True)
    if wanted := _YES_OR_NO.match(reference):
        if not (given := _YES_OR_NO.match(text)):
            return Finding(None, "says neither yes nor no")
        return Finding((wanted[1] == "yes") == (given[1] == "yes"), f"says {given[1]}")
    counts = _COUNTING.search(question)
    if dates.is_date(reference) and not (counts and reference.strip(".").isdigit()):
        return dates.compare_dates(reference, text)
    if found := quantities.compare_clocks(reference, text):
        return found
    in_digits = quantities.in_digits(reference).rpartition("a total of ")[2]
    own = quantities.quantities(in_digits)
    # The numbers that follow a count explain it.
    is_one = len(own) == 1 or (
        own and counts and question.count("how ") == 1 and " and " not in question
    )
    if is_one and not re.search(r"\d ?(?::|-|to|or) ?\d", reference):
        rest = _stems(in_digits[: own[0].span.start] + in_digits[own[0].span.end :])
        if counts or not set(rest) - {"ago", "time", *_stems(question)}:
            given_digits = quantities.in_digits(text)
            return quantities.compare_quantities(
                own[0], in_digits, given_digits, question, forgiving
            )
    return _compare_words(reference, text, question)


def _compare_in_any_script(reference: str, text: str, question: str, forgiving: bool) -> Finding:
    """The rules for English may pass a number or a name amid Chinese, but cannot fail it."""
    if not is_unspaced(reference):
        found = _compare(reference, text, question, forgiving)
        if found.passed or not is_unspaced(text):
            return found
    return compare_unspaced(reference, text, question)


def compare_facts(references: Sequence[str], text: str, question: str, forgiving: bool) -> Finding:
    """Any one of `references` will do for the normalised `text`."""
    asked = normalise(question)
    found = [_compare_in_any_script(normalise(one), text, asked, forgiving) for one in references]
    best = max(found, key=lambda each: (bool(each.passed), each.passed is None))
    if voices_doubt(text) and not any(voices_doubt(normalise(each)) for each in references):
        wanted = {word for each in references for word in _stems(normalise(each))}
        if best.passed or (wanted - set(_stems(asked))) & set(_stems(text)):
            return Finding(None, "abstains, but has words of the reference")
        return Finding(False, "abstains")
    return best
