"""Words and short answers in scripts that have no spaces, above all Chinese and Japanese."""

import re
import unicodedata
from itertools import pairwise

from memtrap.judging.commitment import Finding

_HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_HIRAGANA, _KATAKANA = "\u3041-\u309f", "\u30a1-\u30fa\u30fc-\u30ff\uff66-\uff9f"
# Thai, Lao, Myanmar and Khmer.
_OTHERS = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_SCRIPTS = (_HAN, _HIRAGANA, _KATAKANA, _OTHERS)
_RUN = re.compile("|".join(f"[{script}]+" for script in _SCRIPTS))
_PUNCTUATION = re.compile("[\u2018-\u201f\u2026\u3000-\u3004\u3008-\u3020\u30fb]")
# The commas and full stops of Armenian, Arabic, Urdu, the Indic scripts and Amharic.
_OTHER_STOPS = re.compile("[\u0589\u060c\u061b\u061f\u06d4\u0964\u0965\u1362\u1363]")
# What English leaves out as articles: counters of one, particles, and polite endings.
_GRAMMAR = re.compile(
    "一[个個只隻辆輛本件条條张張把台位家座部杯份些种種]|[的了是在和与與]"
    f"|です|でした|(?:て?い|し)?(?:ます|ました)|(?<=[{_HAN}{_KATAKANA}])[{_HIRAGANA}]"
)
HEDGES = re.compile("[不没沒非未无無或]|[还還]是|ない|なく|なかった|ません|または")


def is_unspaced(text: str) -> bool:
    return bool(_RUN.search(text))


def _each_run_apart(text: str) -> list[str]:
    return _RUN.sub(r" \g<0> ", text).split()


def _phrases(text: str) -> list[str]:
    """The pieces between grammar words, punctuation and changes of script."""
    text = _PUNCTUATION.sub(" ", unicodedata.normalize("NFKC", text))
    pieces = _each_run_apart(_GRAMMAR.sub(" ", text))
    # Nothing is left of a bare "yes" in Chinese, whose first character then stands for it.
    if not any(map(is_unspaced, pieces)):
        return _each_run_apart(_RUN.sub(lambda run: run[0][0], text))
    return pieces


def spaced(text: str) -> str:
    """With each two neighbouring characters as a word. Other scripts lose only their own stops.

    Single characters would not do: too many unrelated words share one.
    """
    if not is_unspaced(text):
        return _OTHER_STOPS.sub(" ", text)
    return " ".join(
        " ".join(map("".join, pairwise(piece))) if is_unspaced(piece) and piece[1:] else piece
        for piece in _phrases(text)
    )


def _content(text: str) -> set[str]:
    return {word for piece in _phrases(text) if (word := piece.strip(".,;:!?()\"'"))}


def compare_unspaced(reference: str, text: str, question: str) -> Finding:
    """Right with all the reference's phrases and few others; wrong with none of its characters."""
    wanted, given = _content(reference), _content(text)
    news = [piece for piece in given - wanted if not set(piece) <= set(question)]
    hedged = set(HEDGES.findall(text)) != set(HEDGES.findall(reference))
    if wanted <= given and not hedged and not news:
        return Finding(True)
    theirs, ours = "".join(wanted), "".join(given)
    figures = [set(re.findall(r"\d+", each)) for each in (reference, text)]
    # One word may be written in several scripts, and a number in digits or not.
    scripts = [{s for s in _SCRIPTS if re.search(f"[{s}]", each)} for each in (theirs, ours)]
    comparable = scripts[0] == scripts[1] and bool(figures[0]) == bool(figures[1])
    other_figures = figures[0] - figures[1] and figures[1] - figures[0]
    if other_figures or (comparable and set(theirs).isdisjoint(ours)):
        return Finding(False, f'is not "{reference}"')
    return Finding(None, "is not in the reference's words")
