"""Scores the published methods through the commands. Names of runs choose among them; with none, all are run."""

import json
import os
import random
import resource
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from processes import corpus_argument_parser, measure, work_case

Record = dict[str, str]


@dataclass
class Trial:
    corpus: str
    method: str
    settings: str = ""
    command: str = "attribute"
    authors: int | None = None
    """Only the first so many, in sorted order."""
    random_split: bool = False
    """A random tenth of all texts is questioned, in place of the corpus's own split."""


# The time budget is lifted, so that the figures do not depend on the processor.
NETWORK = "outsiders=skipped minutes=1000"
TRIALS = {
    "rdnn-c50": Trial("c50", "rdnn", NETWORK),
    "rdnn-c50-random": Trial("c50", "rdnn", NETWORK, random_split=True),
    "rdnn-tweets30": Trial("tweets30", "rdnn", NETWORK),
    "sentence-rnn-c50": Trial("c50", "sentence-rnn", NETWORK),
    "dense-bilstm-persian30": Trial("persian30", "dense-bilstm", NETWORK),
    "dense-bilstm-plain": Trial("persian30", "dense-bilstm", f"{NETWORK} layers=plain"),
    "dense-bilstm-no-tags": Trial("persian30", "dense-bilstm", f"{NETWORK} tags=no"),
    "hybrid-blogs-verify": Trial("blogs-verify", "hybrid", "minutes=1000 encoder=$DUCTUS_ENCODER", "verify"),
    "basic-c50": Trial("c50", "basic"),
    "basic-c50-boosting": Trial("c50", "basic", "classifier=gradient-boosting"),
    "word-vectors-c50": Trial("c50", "word-vectors"),
    **{
        f"{name}-{words}-{authors}": Trial(
            f"blogs-few-{words}", "author-specific", f"features={features} outsiders=skipped", authors=authors
        )
        for name, features in (("author-specific", "each-author"), ("shared-features", "shared"))
        for words in (500, 200)
        for authors in (5, 10, 20, 50)
    },
}


def records(path: Path) -> list[Record]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def recut(corpus: Path, trial: Trial, folder: Path) -> Path:
    """The corpus as the trial wants it."""
    if trial.authors is None and not trial.random_split:
        return corpus
    truth: dict[str, str] = json.loads((corpus / "truth.json").read_text())
    known = records(corpus / "known.jsonl")
    questioned = [record | {"author": truth[record["id"]]} for record in records(corpus / "questioned.jsonl")]
    if trial.random_split:
        texts = [{key: record[key] for key in ("id", "author", "text")} for record in known + questioned]
        random.Random(0).shuffle(texts)
        questioned, known = texts[: len(texts) // 10], texts[len(texts) // 10 :]
    kept = set(sorted({record["author"] for record in known})[: trial.authors])
    known, questioned = ([record for record in part if record["author"] in kept] for part in (known, questioned))
    (folder / "truth.json").write_text(json.dumps({record["id"]: record.pop("author") for record in questioned}))
    for role, part in (("known", known), ("questioned", questioned)):
        (folder / f"{role}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in part))
    return folder


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = corpus_argument_parser(__doc__)
    parser.add_argument("--only", nargs="+", default=list(TRIALS), choices=TRIALS, metavar="RUN")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the cases")
    arguments = parser.parse_args()
    for name in arguments.only:
        trial = TRIALS[name]
        with tempfile.TemporaryDirectory() as scratch:
            corpus = recut(arguments.corpora / trial.corpus, trial, Path(scratch))
            case, results = (arguments.keep or Path(scratch)) / f"{name}.ductus", Path(scratch) / "results.json"
            settings = [f"--set={os.path.expandvars(setting)}" for setting in trial.settings.split()]
            before = processor_seconds()
            run = work_case(arguments.ductus, corpus, case, trial.command, "--method", trial.method, *settings)
            costs = {"seconds": run.seconds, "processor_seconds": processor_seconds() - before, "MB": run.megabytes}
            results.write_text(run.output)
            scores = json.loads(measure(sys.executable, arguments.peers / "score.py", corpus, results).output)
            print(name, *(f"{key}={value:.3f}" for key, value in (scores | costs).items()), flush=True)


if __name__ == "__main__":
    main()
