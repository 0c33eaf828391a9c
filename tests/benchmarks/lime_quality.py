"""How stable Ductus's LIME is between seeds, and how faithful beside Python's lime on the same model. Needs lime.

Each explainer's ten words that push most toward the leading candidate are deleted, and the model scores what is left.
"""

import json
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, stdev
from typing import Any

import numpy as np
from lime.lime_text import IndexedString, LimeTextExplainer
from processes import corpus_argument_parser, measure

TOP = 10
SAMPLES = 5000


@dataclass
class Case:
    ductus: Path
    path: Path

    def ask(self, command: str, *options: str | Path) -> Any:
        return json.loads(measure(self.ductus, command, self.path, "--json", *options).output)

    def scores(self, texts: Iterable[str], author: str) -> list[float]:
        scratch = self.path.with_suffix(".jsonl")
        scratch.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        return [row[2] for row in self.ask("what-if", "--texts", scratch, "--author", author)["rows"]]


def without_our_top(text: str, units: list[Any]) -> str:
    top = sorted(units, key=lambda unit: -unit["weight"])[:TOP]
    hidden = {at for unit in top for start, end in unit["spans"] for at in range(start, end)}
    return "".join(letter for at, letter in enumerate(text) if at not in hidden)


def without_pythons_top(case: Case, text: str, author: str) -> str:
    def score(copies: list[str]) -> Any:
        return np.array(case.scores(copies, author)).reshape(-1, 1)

    explainer = LimeTextExplainer(feature_selection="none", random_state=0)
    weights = explainer.explain_instance(text, score, labels=(0,), num_samples=SAMPLES).as_map()[0]
    top = [word for word, _ in sorted(weights, key=lambda pair: -pair[1])[:TOP]]
    return str(IndexedString(text).inverse_removing(top))


def compare(case: Case, document: str, text: str) -> tuple[float, float, float]:
    """The overlap between two seeds, and the fall in the score by our top words and by Python's."""
    first, second = (case.ask("explain", "--doc", document, "--with", "lime", "--seed", seed) for seed in "01")
    strongest = [{unit["label"] for unit in found["units"][:TOP]} for found in (first, second)]
    author = first["author"]
    copies = [text, without_our_top(text, first["units"]), without_pythons_top(case, text, author)]
    whole, ours, theirs = case.scores(copies, author)
    return len(strongest[0] & strongest[1]) / TOP, whole - ours, whole - theirs


def main() -> None:
    parser = corpus_argument_parser(__doc__)
    parser.add_argument("--texts", type=int, default=50, help="how many questioned texts of c50, evenly spread")
    arguments = parser.parse_args()
    corpus = arguments.corpora / "c50"
    questioned = [json.loads(line) for line in (corpus / "questioned.jsonl").read_text().splitlines()]
    chosen = [questioned[i * len(questioned) // arguments.texts] for i in range(arguments.texts)]

    results = []
    with tempfile.TemporaryDirectory() as scratch:
        case = Case(arguments.ductus, Path(scratch) / "c50.ductus")
        case.ask("new")
        for role in ("known", "questioned"):
            case.ask("import", corpus / f"{role}.jsonl", "--role", role)
        case.ask("train")
        print("| Text | Overlap between seeds | Fall by Ductus's top ten | Fall by Python's |\n|---|---|---|---|")
        for record in chosen:
            results.append(compare(case, record["id"], case.ask("show", "--doc", record["id"])["text"]))
            print("| {} | {:.1f} | {:.2f} | {:.2f} |".format(record["id"], *results[-1]), flush=True)
    print("| Mean | {:.3f} | {:.3f} | {:.3f} |".format(*map(mean, zip(*results, strict=True))))
    gains = [ours - theirs for _, ours, theirs in results]
    if len(gains) > 1:
        print(f"\nDuctus's fall is larger by {mean(gains):.3f} ± {stdev(gains) / len(gains) ** 0.5:.3f}.")
    print(f"It is at least as large on {sum(gain >= 0 for gain in gains)} of {len(gains)} texts.")


if __name__ == "__main__":
    main()
