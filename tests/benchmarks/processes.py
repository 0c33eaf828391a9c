"""Runs and times whole processes, for the benchmarks."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DONE, DONE_WITH_SKIPS = 0, 3


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str


def measure(*command: str | Path) -> Run:
    """The wall time, peak resident memory and standard output of one process."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=output) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if os.waitstatus_to_exitcode(status) not in (DONE, DONE_WITH_SKIPS):
            sys.exit(f"{command} failed")
        output.seek(0)
        return Run(seconds, usage.ru_maxrss * 1024 / 1e6, output.read().decode())


def work_case(ductus: Path, corpus: Path, case: Path, command: str, *training: str) -> Run:
    """From a corpus's files to the JSON of `attribute` or `verify`: the sum of the times and the highest peak."""
    runs = [measure(ductus, "new", case)]
    for role in ("known", "reference", "questioned"):
        if (corpus / f"{role}.jsonl").exists():
            runs.append(measure(ductus, "import", case, corpus / f"{role}.jsonl", "--role", role))
    runs += [measure(ductus, "train", case, *training), measure(ductus, command, case, "--json")]
    return Run(sum(run.seconds for run in runs), max(run.megabytes for run in runs), runs[-1].output)


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--ductus", type=Path, default=ROOT / "build/release/bin/ductus")
    return parser


def corpus_argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argument_parser(description)
    parser.add_argument("corpora", type=Path, help="the folder of the unpacked corpora")
    parser.add_argument("--peers", type=Path, default=ROOT.parent / "shared/peers", help="the baseline and scorer")
    return parser
