"""Compares the tokens and pooled vectors of encoder folders with those of `transformers`, and times both."""

import random
import sys
import tempfile
import time
import unicodedata
from pathlib import Path

import torch
from hybrid_probe import ask
from processes import argument_parser
from transformers_oracle import PARAGRAPH, TEXTS, Oracle

TOLERANCE = 1e-4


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


def differing_texts(ductus: Path, folder: Path, texts: list[str], expected: list[list[list[int]]]) -> int:
    found = ask(ductus, "encode", folder=folder, texts=texts)["sequences"]
    differing = [text for text, ours, theirs in zip(texts, found, expected, strict=True) if ours != theirs]
    for text in differing[:3]:
        print("differs:", ascii(text[:60]), file=sys.stderr)
    return len(differing)


def check_tokens(ductus: Path, folder: Path, oracle: Oracle) -> int:
    """From the folder as it is, and from its older tokenizer files alone."""
    texts = TEXTS + hard_texts()
    expected = [oracle.sequences(text) for text in texts]
    with tempfile.TemporaryDirectory() as older:
        for file in folder.iterdir():
            if file.name != "tokenizer.json":
                Path(older, file.name).symlink_to(file.resolve())
        return sum(differing_texts(ductus, one, texts, expected) for one in (folder, Path(older)))


def largest_difference(ductus: Path, folder: Path, oracle: Oracle) -> float:
    expected = [oracle.vectors(text) for text in TEXTS]
    largest = 0.0
    for pooling in ("mean", "cls"):
        ours = torch.tensor(ask(ductus, "encode", folder=folder, texts=TEXTS, pooling=pooling)["vectors"])
        largest = max(largest, float((ours - torch.tensor([both[pooling] for both in expected])).abs().max()))
    return largest


def pytorch_seconds(oracle: Oracle, texts: list[str], batch: int) -> float:
    """In batches of about one length, so that PyTorch pads next to nothing."""
    texts = sorted(texts, key=len)
    start = time.process_time()
    for first in range(0, len(texts), batch):
        inputs = oracle.tokenizer(texts[first : first + batch], padding=True, return_tensors="pt")
        with torch.inference_mode():
            (oracle.model(**inputs).last_hidden_state * inputs["attention_mask"][..., None]).sum(1)
    return time.process_time() - start


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--windows", type=int, default=16, help="how many windows of 75 to 120 words to time")
    arguments = parser.parse_args()
    chance = random.Random(1)
    windows = [" ".join(chance.choices(PARAGRAPH.split(), k=chance.randint(75, 120))) for _ in range(arguments.windows)]
    agreed = True
    for folder in arguments.folders:
        oracle = Oracle(folder)
        differing = check_tokens(arguments.ductus, folder, oracle)
        difference = largest_difference(arguments.ductus, folder, oracle)
        ours = ask(arguments.ductus, "encode", folder=folder, texts=windows, pooling="mean")["processor_seconds"]
        theirs = min(pytorch_seconds(oracle, windows, batch) for batch in (4, 16))
        print(
            f"{folder.name} texts_with_other_tokens={differing} largest_difference={difference:.1e}",
            f"processor_seconds={ours:.2f} pytorch={theirs:.2f}",
            flush=True,
        )
        agreed = agreed and differing == 0 and difference <= TOLERANCE
    sys.exit(0 if agreed else "Ductus and transformers disagree.")


if __name__ == "__main__":
    main()
