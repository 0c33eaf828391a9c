"""usage: python_peers.py delta|map FOLDER. The same job in the Python stack, for what the baseline does not cover."""

import json
import sys
from pathlib import Path


def read(folder: Path, role: str) -> list[dict[str, str]]:
    with (folder / f"{role}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def delta(folder: Path) -> None:
    from faststylometry import Corpus, calculate_burrows_delta

    known, questioned = Corpus(), Corpus()
    for corpus, role in ((known, "known"), (questioned, "questioned")):
        for row in read(folder, role):
            corpus.add_book(row.get("author", row["id"]), row["id"], row["text"])
        corpus.tokenise(lambda text: text.lower().split())
    print(calculate_burrows_delta(known, questioned, vocab_size=1000, tok_match_pattern=r"\w").idxmin())


def style_map(folder: Path) -> None:
    from sklearn.decomposition import PCA
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.preprocessing import scale

    texts = [row["text"] for role in ("known", "questioned") for row in read(folder, role)]
    rates = TfidfVectorizer(max_features=200, use_idf=False, norm="l1").fit_transform(texts)
    print(PCA(2).fit_transform(scale(rates.toarray())))


if __name__ == "__main__":
    {"delta": delta, "map": style_map}[sys.argv[1]](Path(sys.argv[2]))
