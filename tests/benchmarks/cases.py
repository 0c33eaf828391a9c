"""Cuts cases of several sizes and shapes from the corpora, for timing alone. No questioned text is used."""

import json
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

Writers = dict[str, list[str]]
MOST_QUESTIONED = 200


def read_writers(path: Path) -> Writers:
    writers: Writers = defaultdict(list)
    with path.open(encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            writers[row["author"]].append(row["text"])
    return writers


def first(path: Path, writers: int, texts: int) -> Writers:
    return {name: own[:texts] for name, own in list(read_writers(path).items())[:writers]}


def long_texts(corpora: Path) -> Writers:
    """Five bloggers, each with five texts of 40,000 words."""
    words = {name: " ".join(own).split() for name, own in read_writers(corpora / "blogs50/known.jsonl").items()}
    wordiest = sorted(words, key=lambda name: -len(words[name]))[:5]
    return {name: [" ".join(words[name][at : at + 40_000]) for at in range(0, 200_000, 40_000)] for name in wordiest}


def thousand_writers(corpora: Path) -> Writers:
    """No corpus has so many, so each of 50 bloggers stands for 20, with four posts each."""
    writers = read_writers(corpora / "blogs50/known.jsonl")
    posts = {name: [text for text in own if len(text.split()) >= 50] for name, own in writers.items()}
    return {f"{name}-{part}": own[4 * part : 4 * part + 4] for name, own in posts.items() for part in range(20)}


CASES: dict[str, Callable[[Path], Writers]] = {
    "small": lambda corpora: first(corpora / "blogs-verify/reference.jsonl", 5, 8),
    "usual": lambda corpora: first(corpora / "blogs-verify/reference.jsonl", 20, 13),
    "tenfold": lambda corpora: first(corpora / "blogs-verify/reference.jsonl", 200, 13),
    "short": lambda corpora: read_writers(corpora / "tweets30/known.jsonl"),
    "long": long_texts,
    "thousand": thousand_writers,
    "persian": lambda corpora: first(corpora / "persian30/known.jsonl", 30, 100),
}


def write_case(writers: Writers, folder: Path) -> None:
    """Each writer's last text is questioned, under the id q0, q1 and so on, and claimed for that writer."""
    known = [{"author": name, "text": text} for name, own in writers.items() for text in own[:-1]]
    questioned = [{"text": own[-1], "claimed": name} for name, own in writers.items()][:MOST_QUESTIONED]
    folder.mkdir(parents=True)
    for role, rows in (("known", known), ("questioned", questioned)):
        lines = (json.dumps({"id": f"{role[0]}{number}", **row}) + "\n" for number, row in enumerate(rows))
        (folder / f"{role}.jsonl").write_text("".join(lines), encoding="utf-8")
