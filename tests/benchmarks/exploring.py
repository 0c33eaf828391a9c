"""Times each command of the Explore page on whole corpora, as whole processes."""

import json
import tempfile
from pathlib import Path

from processes import corpus_argument_parser, measure, work_case


def main() -> None:
    parser = corpus_argument_parser(__doc__)
    parser.add_argument("--only", nargs="+", default=["c50", "blogs50"])
    arguments = parser.parse_args()
    ductus = arguments.ductus

    print("| Corpus | Command | Seconds | MB |\n|---|---|---|---|")
    for corpus in arguments.only:
        with tempfile.TemporaryDirectory() as scratch:
            case = Path(scratch) / "case.ductus"
            work_case(ductus, arguments.corpora / corpus, case, "validate")
            documents = json.loads(measure(ductus, "list", case, "documents", "--json").output)["documents"]
            author = next(document["author"] for document in documents if document["role"] == "known")
            questioned = (document for document in documents if document["role"] == "questioned")
            longest = max(questioned, key=lambda document: document["words"])["id"]
            for command, *options in (
                ["concordance", "however"],
                ["concordance", r"\w+ing\b", "--as", "pattern"],
                ["describe", "--questioned", f"doc:{longest}", "--known", f"author:{author}"],
                ["keywords", "--in", f"author:{author}"],
                ["profile", "--author", author],
                ["map"],
                ["map", "--with", "mds"],
                ["tree"],
                ["roll", "--doc", longest],
            ):
                run = measure(ductus, command, case, *options, "--json")
                shown = " ".join([command, *options])
                print(f"| `{corpus}` | `{shown}` | {run.seconds:.2f} | {run.megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
