"""Compares the pooled vectors of encoder folders with those of `transformers`, and times both."""

import random
import sys
import time
from pathlib import Path

import torch
from hybrid_probe import ask
from processes import argument_parser
from transformers_oracle import PARAGRAPH, TEXTS, Oracle

TOLERANCE = 1e-4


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
        difference = largest_difference(arguments.ductus, folder, oracle)
        ours = ask(arguments.ductus, "encode", folder=folder, texts=windows, pooling="mean")["processor_seconds"]
        theirs = min(pytorch_seconds(oracle, windows, batch) for batch in (4, 16))
        print(
            f"{folder.name} largest_difference={difference:.1e}",
            f"processor_seconds={ours:.2f} pytorch={theirs:.2f}",
            flush=True,
        )
        agreed = agreed and difference <= TOLERANCE
    sys.exit(0 if agreed else "Ductus and transformers disagree.")


if __name__ == "__main__":
    main()
