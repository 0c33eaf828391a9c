"""Scores the hybrid verifier on pairs of passages by novelists whom its training never saw.

Every third author of novels-en is kept for the test, with all three books. The verifier trains on the two known books
of the others. With --development, those others are tested in four folds instead, and the test authors are not read.
"""

import json
from itertools import combinations
from pathlib import Path
from statistics import mean

from hybrid_probe import ask
from processes import corpus_argument_parser
from published import Record, processor_seconds, records

# Whether a same-author pair is from one book, or None for a pair by two authors; and its log odds.
Pair = tuple[bool | None, float]
PASSAGES_IN_LONG_TEXT = 5


def novels(corpus: Path, development: bool) -> tuple[list[Record], list[set[str]]]:
    """The texts, and the authors that each fold tests."""
    known = records(corpus / "known.jsonl")
    authors = sorted({text["author"] for text in known})
    tested = set(authors[2::3])
    if development:
        others = [author for author in authors if author not in tested]
        return [text for text in known if text["author"] in others], [set(others[fold::4]) for fold in range(4)]
    truth: dict[str, str] = json.loads((corpus / "truth.json").read_text())
    third_books = [
        text | {"author": truth[text["id"]], "group": truth[text["id"]]}
        for text in records(corpus / "questioned.jsonl")
        if truth[text["id"]] in tested
    ]
    return known + third_books, [tested]


def pairs_of(texts: list[Record], log_odds: list[list[float]], joined: int) -> list[Pair]:
    """A text of several passages of one book gets their mean, as it does in the method."""
    books: dict[str, list[int]] = {}
    for index, text in enumerate(texts):
        books.setdefault(text["group"], []).append(index)
    units = [book[at : at + joined] for book in books.values() for at in range(0, len(book) - joined + 1, joined)]
    pairs: list[Pair] = []
    for one, other in combinations(units, 2):
        first, second = texts[one[0]], texts[other[0]]
        kind = first["group"] == second["group"] if first["author"] == second["author"] else None
        pairs.append((kind, sum(log_odds[row][column] for row in one for column in other) / joined**2))
    return pairs


def macro_f1(pairs: list[Pair], one_book_too: bool) -> float:
    """At log odds 0, with both kinds of pair weighted equally, as in a balanced set."""
    found = mean(odds > 0 for kind, odds in pairs if kind is False or (kind and one_book_too))
    refused = mean(odds <= 0 for kind, odds in pairs if kind is None)
    return found / (found + 2 - refused) + refused / (refused + 2 - found)


def main() -> None:
    parser = corpus_argument_parser(__doc__)
    parser.add_argument("encoder", type=Path, help="a Hugging Face folder")
    parser.add_argument("--development", action="store_true")
    parser.add_argument("--parts", nargs="+", default=["both", "encoder", "features"])
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    texts, folds = novels(arguments.corpora / "novels-en", arguments.development)
    authors, groups = (sorted({text[key] for text in texts}) for key in ("author", "group"))
    left_out = [[index for index, text in enumerate(texts) if text["author"] in fold] for fold in folds]
    trials = [(parts, seed) for parts in arguments.parts for seed in range(arguments.seeds)]
    answers = iter(
        ask(
            arguments.ductus,
            "pairs",
            writers=len(authors),
            texts=[
                {"text": text["text"], "writer": authors.index(text["author"]), "group": groups.index(text["group"])}
                for text in texts
            ],
            settings={"encoder": arguments.encoder, "text": "20000000", "minutes": "1000"}
            | dict(setting.split("=", 1) for setting in arguments.set),
            runs=[{"parts": parts, "seed": seed, "left_out": fold} for parts, seed in trials for fold in left_out],
        )
    )
    for parts, seed in trials:
        scored = [([texts[index] for index in fold], next(answers)["log_odds"]) for fold in left_out]
        figures = []
        for joined in (1, PASSAGES_IN_LONG_TEXT):
            pairs = [pair for tested, log_odds in scored for pair in pairs_of(tested, log_odds, joined)]
            for name, one_book_too in (("other_books", False), ("any_book", True)):
                figures.append(f"{name}_{500 * joined}={macro_f1(pairs, one_book_too):.3f}")
        print(parts, f"seed={seed}", *figures)
    print(f"processor_seconds={processor_seconds():.0f}")


if __name__ == "__main__":
    main()
