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


def print_row(job: str, ours: list[Run], seconds: float, megabytes: float | None = None) -> None:
    time, memory = median(run.seconds for run in ours), max(run.megabytes for run in ours)
    theirs = f"{seconds:.1f} s" + (f", {megabytes:.0f} MB" if megabytes else "")
    print(f"| {job} | {time:.2f} s, {memory:.0f} MB | {theirs} | {seconds / time:.1f} |", flush=True)


def main() -> None:
    parser = corpus_argument_parser(__doc__)
    parser.add_argument("--only", nargs="+", default=["attribute", "explain", "add", "verify", "large"])
    arguments = parser.parse_args()
    ductus, news, blogs = arguments.ductus, arguments.corpora / "c50", arguments.corpora / "blogs-verify"

    def peer(job: str, corpus: Path) -> Run:
        return measure(sys.executable, arguments.peers / "sklearn_peer.py", job, corpus)

    print("| Job | Ductus | Python | Times faster |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        cases = [Path(scratch) / f"news{repeat}.ductus" for repeat in REPEATS]
        ours = [work_case(ductus, news, case, "attribute") for case in cases]
        if "attribute" in arguments.only:
            theirs = peer("attribute", news)
            print_row("`c50`, files to attributions", ours, theirs.seconds, theirs.megabytes)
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
        if "large" in arguments.only:
            large = arguments.corpora / "blogs50"
            ours = [
                work_case(ductus, large, Path(scratch) / f"large{repeat}.ductus", "attribute") for repeat in REPEATS
            ]
            theirs = peer("attribute", large)
            print_row("`blogs50`, files to attributions", ours, theirs.seconds, theirs.megabytes)
        if "verify" in arguments.only:
            cases = [Path(scratch) / f"blogs{repeat}.ductus" for repeat in REPEATS]
            ours = [work_case(ductus, blogs, case, "verify", "--method", "impostors") for case in cases]
            theirs = peer("verify", blogs)
            print_row("`blogs-verify` by `impostors`", ours, theirs.seconds, theirs.megabytes)


if __name__ == "__main__":
    main()
