"""Compares the pooled vectors of encoder folders with those of `transformers`, and times both.

With --texts, it also ranks the writers of a corpus's known texts from profiles in 8-bit and in float32 arithmetic.
"""

import base64
import random
import sys
import time
from pathlib import Path

import torch
from hybrid_probe import ask
from processes import argument_parser
from published import Record, records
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
    start = time.perf_counter()
    for first in range(0, len(texts), batch):
        inputs = oracle.tokenizer(texts[first : first + batch], padding=True, return_tensors="pt")
        with torch.inference_mode():
            (oracle.model(**inputs).last_hidden_state * inputs["attention_mask"][..., None]).sum(1)
    return time.perf_counter() - start


def held_out_scores(ductus: Path, folder: Path, texts: list[Record], rounded: bool) -> torch.Tensor:
    """Each text's score for each writer, from ridge regression on the profiles of the other texts."""
    answer = ask(ductus, "profiles", folder=folder, texts=[text["text"] for text in texts], layers=6, rounded=rounded)
    roots = torch.frombuffer(bytearray(base64.b64decode(answer)), dtype=torch.float32).view(len(texts), -1).sqrt()
    vectors = torch.nn.functional.normalize((roots - roots.mean(0)) / (roots.std(0) + roots.std(0).mean() / 2))
    writers = sorted({text["author"] for text in texts})
    targets = torch.tensor([[float(text["author"] == writer) for writer in writers] for text in texts])
    inverse = (vectors @ vectors.T + 1 + 0.1 * torch.eye(len(texts))).inverse()
    return targets - inverse @ targets / inverse.diagonal()[:, None]


def compare_rankings(ductus: Path, folder: Path, texts: list[Record]) -> str:
    rounded, exact = (held_out_scores(ductus, folder, texts, choice) for choice in (True, False))
    correlation = torch.corrcoef(torch.stack([rounded.flatten(), exact.flatten()]))[0, 1]
    same = rounded.argmax(1) == exact.argmax(1)
    first, second = exact.topk(2).values.T / exact.std()
    widest = max((first - second)[~same].tolist(), default=0)
    return f"same_leader={same.float().mean():.3f} widest_lead_changed={widest:.2f} correlation={correlation:.4f}"


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--windows", type=int, default=48, help="how many windows of 75 to 120 words to time")
    parser.add_argument("--texts", type=Path, help="such as blogs-few-200/known.jsonl")
    arguments = parser.parse_args()
    chance = random.Random(1)
    windows = [" ".join(chance.choices(PARAGRAPH.split(), k=chance.randint(75, 120))) for _ in range(arguments.windows)]
    agreed = True
    for folder in arguments.folders:
        oracle = Oracle(folder)
        difference = largest_difference(arguments.ductus, folder, oracle)
        ours = ask(arguments.ductus, "encode", folder=folder, texts=windows, pooling="mean", rounded=True)
        theirs = min(pytorch_seconds(oracle, windows, batch) for batch in (4, 16))
        print(
            f"{folder.name} largest_difference={difference:.1e}",
            f"({ours['arithmetic']}) seconds={ours['seconds']:.3f} pytorch={theirs:.3f}",
            f"ratio={theirs / ours['seconds']:.1f}",
            compare_rankings(arguments.ductus, folder, records(arguments.texts)[:100]) if arguments.texts else "",
            flush=True,
        )
        agreed = agreed and difference <= TOLERANCE
    sys.exit(0 if agreed else "Ductus and transformers disagree.")


if __name__ == "__main__":
    main()
