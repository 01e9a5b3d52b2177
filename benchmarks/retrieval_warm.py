"""`adapters retrieve --backend chroma` with a warm embedding cache, against plain_chroma.py."""

from measuring import retrieval_benchmark

if __name__ == "__main__":
    retrieval_benchmark(__doc__, warm=True, targets={"no-repeat": 8, "ours": 8})
