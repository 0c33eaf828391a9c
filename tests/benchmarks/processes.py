"""Runs and times whole processes, for the benchmarks. Needs GNU time."""

import argparse
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DONE, FAILED, DONE_WITH_SKIPS, OUT_OF_TIME = 0, 1, 3, 124


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str
    status: int = DONE


def measure(*command: str | Path, may_fail: bool = False, limit: float = 0) -> Run:
    """The wall time, peak resident memory and standard output of one process, given at most `limit` seconds."""
    # GNU time measures the memory, since a direct child of this script would start with the script's own peak.
    wrappers = ["time", "--quiet", "--format=%M", *["timeout", str(limit)] * (limit > 0)]
    start = time.perf_counter()
    process = subprocess.run([*wrappers, *command], capture_output=True, encoding="utf-8", check=False)
    seconds = time.perf_counter() - start
    if process.returncode not in (DONE, DONE_WITH_SKIPS) and not may_fail:
        sys.exit(f"{command} failed: {process.stderr}")
    return Run(seconds, int(process.stderr.split()[-1]) * 1024 / 1e6, process.stdout, process.returncode)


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
