"""Runs the benchmark of small cases, and sets the error rates that Ductus stated beside those that were observed.

With --guard it runs one seed, and fails if a rate is outside its limit.
"""

import importlib
import json
import os
import random
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean
from typing import Any

from processes import corpus_argument_parser

# For each row of one seed: the most outsiders named, outsiders over 10, and wrongly named; the least rightly named;
# and the most Cllr. They are the targets, widened by what so few texts vary.
GUARDS = {
    "one-suspect": (0.07, 0.03, 0.0, 0.27, 0.80),
    "few-suspects": (0.07, 0.035, 0.02, 0.32, 0.63),
    "no-reference": (0.06, 0.03, 0.02, 0.21, 0.68),
    "wrong-genre": (0.07, 0.05, 0.02, 0.07, 0.90),
    "wrong-language": (0.07, 0.03, 0.02, 0.10, 1.0),
    "one-mailer": (0.05, 0.05, 0.02, 0.0, 1.0),
    "same-beat": (0.18, 0.08, 0.03, 0.05, 1.0),
    "cut-up": (0.07, 0.03, 0.04, 0.0, 1.05),
    "not-prose": (0.0, 0.0, 0.0, 0.0, 1.0),
    "single-messages": (0.0, 0.0, 0.02, 0.03, 0.65),
}
MEASURES = ("outsiders_named", "outsiders_over_10", "wrongly_named", "rightly_named", "cllr")


def stated_beside_observed(ductus: Path, folder: Path) -> list[tuple[float, float, bool, bool]]:
    """For each stranger's text with a stated rate: that rate, its upper limit, whether the text got a name, and
    whether its finding said that at most a tenth of outsiders match as well."""

    def answer(command: str) -> Any:
        return json.loads(subprocess.check_output([ductus, command, folder / "case.ductus", "--json"]))

    truth = json.loads((folder / "truth.json").read_text())
    lengths = {row["words"]: row for row in answer("validate")["validation"]["lengths"]}
    rows = []
    for result in answer("attribute")["results"]:
        length = lengths.get(result["rung_words"], {})
        is_stranger = all(ranked["author"] != truth[result["document"]] for ranked in result["ranking"])
        if is_stranger and length.get("outsiders_named") is not None:
            rare = (result["outsider_match_rate"] or 1) <= 0.1
            rows.append((length["outsiders_named"], length["outsiders_named_limit"], bool(result["decision"]), rare))
    return rows


def with_settings(ductus: Path, settings: list[str], script: Path) -> Path:
    """The benchmark trains with the defaults, so a script stands in for the program and adds the settings."""
    added = shlex.join(f"--set={setting}" for setting in settings)
    script.write_text(f'#!/bin/sh\n[ "$1" != train ] || set -- "$@" {added}\nexec {shlex.quote(str(ductus))} "$@"\n')
    script.chmod(0o700)
    return script


def measure_row(benchmark: Any, ductus: Path, settings: list[str], row: str, seeds: range) -> dict[str, float]:
    cases = [case for seed in seeds for case in benchmark.ROWS[row](random.Random(f"{row} {seed}"))]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        folders = [Path(scratch) / str(number) for number in range(len(cases))]
        program = with_settings(ductus, settings, Path(scratch) / "ductus") if settings else ductus
        answers = list(pool.map(benchmark.analyse, [str(program)] * len(cases), cases, folders))
        stated = [entry for folder in folders for entry in stated_beside_observed(ductus, folder)]
    figures: dict[str, float] = benchmark.rates([answer for case in answers for answer in case])
    for name, values in zip(("stated", "stated_limit", "observed", "called_one_in_ten"), zip(*stated)):
        figures[name] = mean(values)
    return figures


def breaches(row: str, figures: dict[str, float]) -> list[str]:
    found = [
        f"{row}: {name} is {figures[name]:.3f}, and its limit {limit}"
        for name, limit in zip(MEASURES, GUARDS[row])
        if name in figures and (figures[name] < limit if name == "rightly_named" else figures[name] > limit)
    ]
    if figures.get("observed", 0) > figures.get("stated_limit", 1):
        found.append(f"{row}: more outsiders were named than the stated upper limit")
    return found


def main() -> None:
    parser = corpus_argument_parser(__doc__)
    parser.add_argument("--only", nargs="+", default=list(GUARDS))
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--guard", action="store_true")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    sys.path.append(str(arguments.peers.parent / "casework"))
    benchmark: Any = importlib.import_module("small_cases")
    benchmark.ROOT = arguments.corpora
    # The cases run side by side.
    os.environ["OMP_NUM_THREADS"] = "1"
    seeds = range(arguments.first_seed, arguments.first_seed + (1 if arguments.guard else arguments.seeds))
    failures = []
    for row in arguments.only:
        figures = measure_row(benchmark, arguments.ductus, arguments.set, row, seeds)
        print(f"{row:16}", *(f"{name}={value:.3g}" for name, value in figures.items()), flush=True)
        failures += breaches(row, figures)
    if arguments.guard and failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()
