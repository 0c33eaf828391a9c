"""Times an epoch of each network beside PyTorch. Needs torch, and the CMake target network_epochs.

Both get the same texts, already cut into tokens and sentences, in full batches of 32 windows.
The figures are the medians of the epochs after the first.
"""

import json
import random
import re
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import torch
from processes import corpus_argument_parser, measure
from torch_networks import DenseBilstm, Rdnn, SentenceRnn

Steps = list[list[int]]
Times = tuple[float, float]
"""Seconds on the clock, and of the processor."""
NETWORKS: dict[str, tuple[Callable[[int, int], torch.nn.Module], int]] = {
    "rdnn": (Rdnn, 48),
    "dense-bilstm": (DenseBilstm, 64),
    "sentence-rnn": (SentenceRnn, 3),
}


def sentences_of(text: str) -> list[list[str]]:
    """Each begins with a capital and ends with the only full stop in it, so that ICU cuts them in the same places."""
    found = [re.findall(r"[A-Za-z]+|[0-9]+|[,;:()-]", part) for part in re.split(r"\.\s+(?=[A-Z])", text)]
    return [[*tokens, "."] for tokens in found if tokens]


def steps_of(method: str, sentences: list[list[str]], words: dict[str, int]) -> Steps:
    if method == "rdnn":
        return [[1, *token.encode(), 2] for sentence in sentences for token in sentence]
    symbols = [[words.get(token.lower(), 1) for token in sentence] for sentence in sentences]
    return symbols if method == "sentence-rnn" else [[symbol] for sentence in symbols for symbol in sentence]


def torch_epochs(method: str, texts: list[Steps], labels: list[int], epochs: int) -> list[Times]:
    make, window = NETWORKS[method]
    windows = [
        (text[min(start, len(text) - window) :][:window], label)
        for text, label in zip(texts, labels, strict=True)
        for start in range(0, len(text) - window // 2, window)
    ]
    random.Random(0).shuffle(windows)
    batches = []
    for first in range(0, len(windows) - 31, 32):
        steps, targets = zip(*windows[first : first + 32], strict=True)
        width = max(7 if method == "rdnn" else 1, *(len(step) for each in steps for step in each))
        padded = [[step + [0] * (width - len(step)) for step in each] for each in steps]
        batches.append((torch.tensor(padded), torch.tensor(targets)))
    network = make(1 + max(int(steps.max()) for steps, _ in batches), 1 + max(labels))
    optimiser = torch.optim.AdamW(network.parameters(), 0.002)
    times = []
    for _ in range(epochs):
        wall, processor = time.perf_counter(), time.process_time()
        for inputs, expected in batches:
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(network(inputs), expected, label_smoothing=0.1).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
            optimiser.step()
        times.append((time.perf_counter() - wall, time.process_time() - processor))
    return times


def medians(epochs: list[Times]) -> Times:
    walls, processors = zip(*epochs[1:], strict=True)
    return statistics.median(walls), statistics.median(processors)


def main() -> None:
    parser = corpus_argument_parser(__doc__)
    parser.add_argument("--texts", type=int, default=120, help="how many of c50's known texts")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--only", nargs="+", default=list(NETWORKS), choices=NETWORKS, metavar="METHOD")
    arguments = parser.parse_args()
    records = [json.loads(line) for line in (arguments.corpora / "c50/known.jsonl").open()]
    records = [record for record in records if len(sentences_of(record["text"])) > 5]
    records = random.Random(0).sample(records, arguments.texts)
    texts = [sentences_of(record["text"]) for record in records]
    authors = sorted({record["author"] for record in records})
    counts = Counter(token.lower() for text in texts for sentence in text for token in sentence)
    words = {word: 2 + rank for rank, (word, count) in enumerate(counts.most_common()) if count > 1}

    print("| Network | Ductus | PyTorch | Times faster |\n|---|---|---|---|")
    with tempfile.NamedTemporaryFile("w") as file:
        for record, text in zip(records, texts, strict=True):
            # With one group for each author no text is held out.
            joined = " ".join(token for sentence in text for token in sentence)
            print(json.dumps({"author": record["author"], "group": record["author"], "text": joined}), file=file)
        file.flush()
        for method in arguments.only:
            # The PyTorch version has no vectors for letter sequences.
            settings = [f"epochs={arguments.epochs}", *["subwords=no"] * (method == "dense-bilstm")]
            run = measure(arguments.ductus.with_name("network_epochs"), Path(file.name), method, *settings)
            epochs = [json.loads(line) for line in run.output.splitlines()]
            ours = medians([(epoch["seconds"], epoch["processor_seconds"]) for epoch in epochs])
            labels = [authors.index(record["author"]) for record in records]
            steps = [steps_of(method, text, words) for text in texts]
            theirs = medians(torch_epochs(method, steps, labels, arguments.epochs))
            print(
                f"| `{method}` | {ours[0]:.3f} s ({ours[1]:.3f} s of processor) "
                f"| {theirs[0]:.3f} s ({theirs[1]:.3f} s) | {theirs[0] / ours[0]:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
