"""Times a PDF report of 20 findings, each with its text, both explanations, plots and concordance.

Times are those of whole processes: the median of three runs, each on its own copy of the trained case.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from processes import Run, corpus_argument_parser, measure, work_case

FINDINGS = 20
TARGET_SECONDS = 3.0


def main() -> None:
    parser = corpus_argument_parser(__doc__)
    parser.add_argument("--only", nargs="+", default=["blogs-few-500", "c50"], help="the corpora to report on")
    arguments = parser.parse_args()
    ductus = arguments.ductus

    print("| Case | Pages | Explanations stored | Explanations still to make |\n|---|---|---|---|")
    slowest = 0.0
    for name in arguments.only:
        with tempfile.TemporaryDirectory() as scratch:
            trained, case = Path(scratch, "trained.ductus"), Path(scratch, "case.ductus")
            results = json.loads(work_case(ductus, arguments.corpora / name, trained, "attribute").output)["results"]
            # A document with a name has the longest section.
            named = [result["document"] for result in results if result["decision"]][:FINDINGS]
            if len(named) < FINDINGS:
                sys.exit(f"{name} has only {len(named)} findings that name someone")
            report = [ductus, "report", case, "-o", Path(scratch, "report.pdf"), "--overwrite", "--json"]
            report += [f"--doc={document}" for document in named]
            first: list[Run] = []
            again: list[Run] = []
            for _ in range(3):
                shutil.copyfile(trained, case)
                first.append(measure(*report))
                again.append(measure(*report))
        stored, missing = (median(run.seconds for run in runs) for runs in (again, first))
        print(f"| `{name}` | {json.loads(again[0].output)['pages']} | {stored:.2f} s | {missing:.2f} s |", flush=True)
        slowest = max(slowest, stored)
    if slowest >= TARGET_SECONDS:
        sys.exit(f"A report of stored findings took {slowest:.2f} s; the target is under {TARGET_SECONDS:.0f} s")


if __name__ == "__main__":
    main()
