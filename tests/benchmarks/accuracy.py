"""Scores the default settings on every corpus, through the commands. A corpus of several problems gets their mean."""

import json
import sys
import tempfile
from pathlib import Path
from statistics import mean

from processes import corpus_argument_parser, measure, work_case

ATTRIBUTION = "federalist c50 pan18 novels-en blogs-few-500 blogs-few-200 enron26 tweets30 persian30 blogs50"
OPEN_SET = "pan19 blogs-open disguised"
VERIFICATION = "blogs-verify pan14/en-essays pan14/gr-articles"


def figures(ductus: Path, peers: Path, corpus: Path, command: str, training: list[str]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        case, results = Path(scratch) / "case.ductus", Path(scratch) / "results.json"
        run = work_case(ductus, corpus, case, command, *training)
        results.write_text(run.output)
        scores: dict[str, float] = json.loads(measure(sys.executable, peers / "score.py", corpus, results).output)
        validated = json.loads(measure(ductus, "validate", case, "--json").output)["accuracy"]
        return {**scores, "validated": validated or 0, "seconds": run.seconds, "MB": run.megabytes}


def main() -> None:
    parser = corpus_argument_parser(__doc__)
    parser.add_argument("--only", nargs="+", default=f"{ATTRIBUTION} {OPEN_SET} {VERIFICATION}".split())
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    training = [f"--set={setting}" for setting in arguments.set]
    for name in arguments.only:
        command = "verify" if name in VERIFICATION.split() else "attribute"
        problems = sorted(truth.parent for truth in (arguments.corpora / name).rglob("truth.json"))
        rows = [figures(arguments.ductus, arguments.peers, problem, command, training) for problem in problems]
        print(name, *(f"{key}={mean(row[key] for row in rows):.3f}" for key in rows[0]), flush=True)


if __name__ == "__main__":
    main()
