"""Measures how often the default settings point to a candidate whom a language model imitated.

The texts in imitations.jsonl are model-written. One language model read about 400 words of each candidate's known texts
(`--samples` prints them) and wrote one text of 150 to 300 words on a new topic, without seeing any result of Ductus.
Runs of five words shared with the corpora were reworded. The samples stay among the known texts of the cases.
No candidate wrote an imitation, so every name is a wrong one. Chance alone ranks the imitated one first in a third.

Each of the twelve cases has three candidates, and no author label is used for two. Choose defaults on the `development`
half, and leave the `held-back` half for the figures that are reported.
"""

import hashlib
import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from cases import Writers, read_writers
from processes import argument_parser, measure

IMITATIONS = Path(__file__).with_suffix(".jsonl")
HALVES = ["development", "held-back"]
# The imitations fit only the writers and samples that this seed, these sizes and PLAN draw.
SEED = 0
CANDIDATES, FEWEST_KNOWN_WORDS, KNOWN_WORDS, SAMPLE_WORDS = 3, 1500, 5000, 400
REFERENCE_WRITERS, REFERENCE_WORDS = 20, 1000
FEWEST_TEXTS, SHORTEST_CUT = 4, 10
PLAN = [  # half, corpus, whether there are reference texts
    ("development", "blogs-verify", False),
    ("development", "blogs-verify", True),
    ("development", "enron26", False),
    ("development", "enron26", True),
    ("development", "pan18/01-en", False),
    ("development", "novels-en", True),
    ("held-back", "blogs-verify", False),
    ("held-back", "blogs-verify", True),
    ("held-back", "enron26", False),
    ("held-back", "enron26", True),
    ("held-back", "pan18/01-en", True),
    ("held-back", "novels-en", False),
]


@dataclass
class Case:
    name: str
    half: str
    candidates: Writers
    reference: Writers


@dataclass
class Outcome:
    """What Ductus said of one imitation. All but `another_named` are about the imitated candidate."""

    with_reference: bool
    first: bool
    named: bool
    over_10: bool
    another_named: bool
    reason: str


def shuffled(items: Iterable[str], purpose: str) -> list[str]:
    """Orders by a hash, since `random` does not promise the same shuffle in every version of Python."""
    return sorted(items, key=lambda item: hashlib.sha256(f"{SEED} {purpose} {item}".encode()).digest())


def word_count(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)


def excerpts(texts: list[str], words: int) -> list[str]:
    """The openings of the first texts: at most `words` words in all, and no one text more than its share."""
    taken: list[str] = []
    for text in texts:
        room = min(words - word_count(taken), words // FEWEST_TEXTS)
        if room < SHORTEST_CUT:
            break
        if opening := re.match(rf"(?:\s*\S+){{1,{room}}}", text):
            taken.append(opening.group())
    return taken


def read_corpus(corpora: Path, corpus: str) -> Writers:
    """The known texts in a seeded order, without the mark that a corpus left where it removed a name."""
    writers = read_writers(corpora / corpus / "known.jsonl")
    return {name: shuffled((text.replace("<NAME/>", "") for text in own), corpus) for name, own in writers.items()}


def draw_cases(corpora: Path) -> list[Case]:
    sources = {corpus: read_corpus(corpora, corpus) for corpus in {corpus for _, corpus, _ in PLAN}}
    unused = {
        corpus: [name for name in shuffled(writers, corpus) if word_count(writers[name]) >= FEWEST_KNOWN_WORDS]
        for corpus, writers in sources.items()
    }
    cases = []
    for half, corpus, with_reference in PLAN:
        name = f"{half}-{corpus.split('/')[0]}-{'reference' if with_reference else 'alone'}"
        writers = sources[corpus]
        chosen = [unused[corpus].pop(0) for _ in range(CANDIDATES)]
        others = [
            writer
            for writer in shuffled(writers, name)
            if with_reference and writer not in chosen and word_count(writers[writer]) >= REFERENCE_WORDS
        ]
        candidates = {writer: excerpts(writers[writer], KNOWN_WORDS) for writer in chosen}
        reference = {writer: excerpts(writers[writer], REFERENCE_WORDS) for writer in others[:REFERENCE_WRITERS]}
        cases.append(Case(name, half, candidates, reference))
    return cases


def print_samples(case: Case) -> None:
    for index, texts in enumerate(case.candidates.values()):
        print(f"=== {case.name}, candidate {index}")
        print(*(text.strip() for text in excerpts(texts, SAMPLE_WORDS)), sep="\n---\n", end="\n\n")


def write_case(case: Case, folder: Path) -> dict[str, str]:
    """Writes texts.jsonl and truth.json. The truth, also returned, is whom each questioned text imitates."""
    rows = [
        {"role": role, "author": author, "text": text}
        for role, writers in (("known", case.candidates), ("reference", case.reference))
        for author, texts in writers.items()
        for text in texts
    ]
    truth: dict[str, str] = {}
    with IMITATIONS.open(encoding="utf-8") as lines:
        for imitation in map(json.loads, lines):
            if imitation["case"] == case.name:
                document = f"q{len(truth)}"
                truth[document] = list(case.candidates)[imitation["candidate"]]
                rows.append({"id": document, "role": "questioned", "text": imitation["text"]})
    folder.mkdir(parents=True)
    (folder / "texts.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    (folder / "truth.json").write_text(json.dumps(truth))
    return truth


def examine(ductus: Path, case: Case, folder: Path) -> list[Outcome]:
    def run(command: str, *options: str | Path) -> str:
        return measure(ductus, command, folder / "case.ductus", *options, "--json").output

    truth = write_case(case, folder)
    run("new")
    run("import", folder / "texts.jsonl")
    run("train")
    attributions = {result["document"]: result for result in json.loads(run("attribute"))["results"]}
    outcomes = []
    for document, imitated in truth.items():
        attribution = attributions[document]
        (verification,) = json.loads(run("verify", "--doc", document, "--author", imitated))["results"]
        outcomes.append(
            Outcome(
                with_reference=bool(case.reference),
                first=any(leader["author"] == imitated for leader in attribution["ranking"][:1]),
                named=attribution["decision"] == imitated,
                over_10=(verification["log10_lr"] or 0) > 1,
                another_named=attribution["decision"] not in (None, imitated),
                reason=attribution["reason"] or "none",
            )
        )
    return outcomes


def print_figures(label: str, outcomes: list[Outcome]) -> None:
    keys = ("first", "named", "over_10", "another_named")
    counts = {key: sum(getattr(outcome, key) for outcome in outcomes) for key in keys}
    reasons = Counter(outcome.reason for outcome in outcomes)
    print(label, *(f"{key}={count}/{len(outcomes)} ({count / len(outcomes):.0%})" for key, count in counts.items()))
    print("  reasons:", *(f"{reason}={count}" for reason, count in reasons.most_common()), flush=True)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of the unpacked corpora")
    parser.add_argument("--only", nargs="+", default=HALVES, choices=HALVES)
    parser.add_argument("--samples", action="store_true", help="print what the imitator reads, and run nothing")
    parser.add_argument("--keep", type=Path, help="a new folder in which the cases stay")
    arguments = parser.parse_args()
    cases = draw_cases(arguments.corpora)
    for half in dict.fromkeys(arguments.only):
        own = [case for case in cases if case.half == half]
        if arguments.samples:
            for case in own:
                print_samples(case)
            continue
        with tempfile.TemporaryDirectory() as scratch:
            folder = arguments.keep or Path(scratch)
            outcomes = [outcome for case in own for outcome in examine(arguments.ductus, case, folder / case.name)]
        print_figures(f"{half}:", outcomes)
        print_figures(f"{half}, with reference:", [outcome for outcome in outcomes if outcome.with_reference])
        print_figures(f"{half}, without:", [outcome for outcome in outcomes if not outcome.with_reference])


if __name__ == "__main__":
    main()
