"""Compares the tokens of encoder folders with those of `transformers`, and times the tokenizer."""

import json
import random
import sys
import tempfile
import unicodedata
from pathlib import Path

from hybrid_probe import ask
from processes import argument_parser
from transformers_oracle import TEXTS, tokenizer_of


def hard_texts() -> list[str]:
    """Every character that Python knows, inside a word and doubled; then random mixtures of the sample texts."""
    signs = [sign for sign in map(chr, range(0xF0001)) if unicodedata.category(sign) not in ("Cn", "Cs")]
    probes = [f"a{sign}b {sign * 2}'s" for sign in signs]
    texts = [" ".join(probes[start : start + 64]) for start in range(0, len(probes), 64)]
    chance, source = random.Random(0), "".join(TEXTS[:-1])
    for _ in range(2000):
        starts = [chance.randrange(len(source)) for _ in range(20)]
        texts.append("".join(source[start : start + chance.randrange(1, 9)] for start in starts))
    return texts


def texts_in(path: Path) -> list[str]:
    """The texts of a corpus's file, or any other file's lines, twenty at a time."""
    lines = path.read_text(encoding="utf-8").split("\n")
    if path.suffix == ".jsonl":
        return [json.loads(line)["text"] for line in lines if line]
    return ["\n".join(lines[start : start + 20]) for start in range(0, len(lines), 20)]


def agrees(ductus: Path, label: str, folder: Path, texts: list[str], expected: list[list[int]]) -> bool:
    answer = ask(ductus, "tokens", folder=folder, texts=texts)
    differing = [text for text, ours, theirs in zip(texts, answer["tokens"], expected, strict=True) if ours != theirs]
    for text in differing[:3]:
        print("differs:", ascii(text[:60]), file=sys.stderr)
    print(
        f"{label}: texts={len(texts)} tokens={sum(map(len, expected))} texts_with_other_tokens={len(differing)}",
        *(f"{step}_seconds={seconds:.2f}" for step, seconds in answer["seconds"].items()),
        flush=True,
    )
    return not differing


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--texts", type=Path, nargs="*", default=[], help="files of further texts")
    arguments = parser.parse_args()
    texts = TEXTS + hard_texts() + [text for path in arguments.texts for text in texts_in(path)]
    agreed = True
    for folder in arguments.folders:
        expected = tokenizer_of(folder)(texts, add_special_tokens=False, verbose=False)["input_ids"]
        agreed &= agrees(arguments.ductus, folder.name, folder, texts, expected)
        with tempfile.TemporaryDirectory() as older:
            for file in folder.iterdir():
                if file.name != "tokenizer.json":
                    Path(older, file.name).symlink_to(file.resolve())
            agreed &= agrees(arguments.ductus, f"{folder.name} without tokenizer.json", Path(older), texts, expected)
    sys.exit(0 if agreed else "Ductus and transformers disagree.")


if __name__ == "__main__":
    main()
