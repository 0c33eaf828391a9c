"""Times Ductus beside the Python baseline, on the same files and cores. Needs scikit-learn, lime and shap.

Ductus's times are those of whole processes: the median of three runs, each on a case of its own.
"""

import json
import sys
import tempfile
from pathlib import Path
from statistics import median

from processes import Run, corpus_argument_parser, measure, work_case

REPEATS = range(3)
CORPORA = ["c50", "enron26", "novels-en", "tweets30", "blogs50"]
JOBS = ["attribute", "explain", "add", "verify"]


def print_row(job: str, ours: list[Run], seconds: float, megabytes: float | None = None) -> None:
    time, memory = median(run.seconds for run in ours), max(run.megabytes for run in ours)
    theirs = f"{seconds:.1f} s" + (f", {megabytes:.0f} MB" if megabytes else "")
    print(f"| {job} | {time:.2f} s, {memory:.0f} MB | {theirs} | {seconds / time:.1f} |", flush=True)


def main() -> None:
    parser = corpus_argument_parser(__doc__)
    parser.add_argument("--only", nargs="+", default=JOBS, choices=JOBS)
    parser.add_argument("--cases", nargs="+", default=CORPORA, help="the corpora for `attribute`")
    arguments = parser.parse_args()
    ductus, news, blogs = arguments.ductus, arguments.corpora / "c50", arguments.corpora / "blogs-verify"

    def peer(job: str, corpus: Path) -> Run:
        return measure(sys.executable, arguments.peers / "sklearn_peer.py", job, corpus)

    print("| Job | Ductus | Python | Times faster |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:

        def work_cases(corpus: Path, command: str, *training: str) -> tuple[list[Path], list[Run]]:
            cases = [Path(scratch) / f"{corpus.name}-{repeat}.ductus" for repeat in REPEATS]
            for case in cases:
                case.unlink(missing_ok=True)
            return cases, [work_case(ductus, corpus, case, command, *training) for case in cases]

        for name in arguments.cases if "attribute" in arguments.only else []:
            _, ours = work_cases(arguments.corpora / name, "attribute")
            theirs = peer("attribute", arguments.corpora / name)
            print_row(f"`{name}`, files to attributions", ours, theirs.seconds, theirs.megabytes)
        cases = work_cases(news, "attribute")[0] if {"explain", "add"} & set(arguments.only) else []
        if "explain" in arguments.only:
            times = json.loads(peer("explain", news).output)
            for explainer, key in (("lime", "lime_5000_samples_s"), ("shap", "shap_partition_500_evaluations_s")):
                options = ["--doc", times["document"], "--with", explainer, "--json"]
                ours = [measure(ductus, "explain", case, *options) for case in cases]
                print_row(f"`explain --with {explainer}`, {times['words']} words", ours, times[key])
        if "add" in arguments.only:
            note = Path(scratch) / "note.txt"
            note.write_text(json.loads((news / "questioned.jsonl").read_text().splitlines()[1])["text"] + " Ends.")
            steps = (["import", str(note), "--role", "questioned"], ["attribute", "--doc", "note"])
            added = [sum(measure(ductus, step[0], case, *step[1:]).seconds for step in steps) for case in cases]
            size = cases[0].stat().st_size / 1e6
            print(
                f"| one more document into the `c50` case of {size:.0f} MB, and attributed | {median(added):.2f} s | | |"
            )
        if "verify" in arguments.only:
            _, ours = work_cases(blogs, "verify", "--method", "impostors")
            theirs = peer("verify", blogs)
            print_row("`blogs-verify` by `impostors`", ours, theirs.seconds, theirs.megabytes)


if __name__ == "__main__":
    main()
