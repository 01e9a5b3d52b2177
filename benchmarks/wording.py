"""How well a classifier tells traps from controls by the question alone, on unseen seeds."""

from measuring import our_samples
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline


def wording_auc() -> float:
    samples = sorted(our_samples(None), key=lambda sample: sample["id"])
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2)), LogisticRegression(class_weight="balanced")
    )
    questions, kinds, seeds = (
        [s[name] for s in samples] for name in ("final_trigger", "kind", "seed_id")
    )
    return cross_val_score(
        model, questions, kinds, groups=seeds, cv=GroupKFold(5), scoring="roc_auc"
    ).mean()


if __name__ == "__main__":
    print(f"AUC {wording_auc():.2f}")
