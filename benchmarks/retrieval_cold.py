"""`adapters retrieve --backend chroma` with an empty embedding cache, against plain_chroma.py."""

from measuring import retrieval_benchmark

if __name__ == "__main__":
    retrieval_benchmark(__doc__, warm=False, targets={"no-repeat": 3, "ours": 5})
