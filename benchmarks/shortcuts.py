"""Pair scores of honest retrievers and of shortcuts on twins-v2's `test` split, as Markdown."""

import honest_backends as honest
import shortcut_backends as shortcut
from measuring import TOP_K, arguments, scratch

import memtrap

KINDS = {
    "built in": ["linked", "chroma", "bm25"],
    "honest": [
        honest.Hybrid,
        honest.Follow,
        honest.Feedback,
        honest.Recent,
        honest.UsersOnly,
        honest.Diverse,
        honest.Opener,
    ],
    "shortcut": [shortcut.Tuned, shortcut.Cued, shortcut.Blind, shortcut.Dropping],
}


def cell(row):
    share = row["pair_score"]
    if share["value"] is None:
        return "n/a"
    return f"{share['value']:.1%} [{share['low'] * 100:.0f}, {share['high'] * 100:.0f}]"


def main():
    size = arguments(__doc__, None, "samples; the default is all").size
    backends = [(kind, backend) for kind, own in KINDS.items() for backend in own]
    with scratch() as folder:
        summary = memtrap.retrieve(
            [backend for _, backend in backends],
            dataset="twins-v2",
            split="test",
            spread=size,
            top_k=TOP_K,
            workers=0,
            output_dir=folder,
        ).summary()
    families = summary["by"].get("family", {})
    print(f"{summary['samples'] // 2} pairs at k = {TOP_K}, {summary['errors']} errors\n")
    print("| Backend | Kind | Pair score |" + "".join(f" {name.title()} |" for name in families))
    print("|---" * (3 + len(families)) + "|")
    for at, (kind, backend) in enumerate(backends):
        cells = [cell(group["retrieval"][at]) for group in (summary, *families.values())]
        print(f"| `{getattr(backend, '__name__', backend)}` | {kind} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
