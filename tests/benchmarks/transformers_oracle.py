"""What `transformers` makes of texts. As a script, it writes the answers that the encoder's tests expect."""

import json
import tempfile
from pathlib import Path
from typing import Any

import tokenizers
import torch
import transformers
from hybrid_probe import ask
from processes import ROOT, argument_parser

# Model-written.
PARAGRAPH = (
    "The ferry had not come by nine, and nobody on the quay would say why. We waited, because there was nothing else "
    "to do; it rained, rather hard, upon the luggage. Mrs Okonkwo-Hale counted her 14 parcels twice (she'd lost one). "
)
TEXTS = [
    "",
    "I don't think it's yours, they'RE saying: \"pay £12.50 by 3/4!\" Unbelievably, we'll've paid.",
    "Café naïve Ångström façade, cafe\u0301 decomposed; İstanbul STRAẞE Straße ΟΔΟΣ ǅ ﬁne ½",
    "So good 😀😀 👩\u200d👩\u200d👧 🇮🇷 ❤\ufe0f ok",
    "今日は雨が降る。我们明天见 안녕하세요 می\u200cروم שָׁלוֹם ภาษาไทย हिन्दी a\u166db a\u1734b a\u1885b a\u2e49b",
    " two  spaces\tand\r\nlines \n\n no\u00a0break\u2003em\u180e nul\x00bell\x07 next\x85soft\u00adhy \ufffd\ufeff  ",
    "a [SEP] b[MASK]c [sep] <s> d  <mask> e</s><pad> f [PAD] <unk>",
    "x" * 100 + " " + "x" * 101 + " pneumonoultramicroscopicsilicovolcanoconiosis ?!?!... --- $^`|~",
    PARAGRAPH * 12,
]


def tokenizer_of(folder: Path) -> Any:
    """One for which a typed special token is text."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder, split_special_tokens=True)
    model = json.loads(tokenizer.backend_tokenizer.to_str())["model"]
    if model["type"] == "Unigram":
        # It would still find them among its pieces, which SentencePiece does not. No word holds a space.
        special = set(tokenizer.all_special_tokens)
        pieces = [(f" {piece}" if piece in special else piece, score) for piece, score in model["vocab"]]
        tokenizer.backend_tokenizer.model = tokenizers.models.Unigram(pieces, model["unk_id"])
    return tokenizer


class Oracle:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = tokenizer_of(folder)
        self.model = transformers.AutoModel.from_pretrained(folder, add_pooling_layer=False).eval()
        config = self.model.config
        self.room = config.max_position_embeddings - (2 if config.model_type == "bert" else 4)

    def sequences(self, text: str) -> list[list[int]]:
        """The tokens, dealt evenly into as few sequences as the encoder takes."""
        first, *tokens, last = self.tokenizer(text, verbose=False)["input_ids"]
        size = len(tokens)
        count = max(1, -(-size // self.room))
        return [[first, *tokens[part * size // count : (part + 1) * size // count], last] for part in range(count)]

    def vectors(self, text: str) -> dict[str, list[float]]:
        with torch.inference_mode():
            states = [self.model(torch.tensor([tokens])).last_hidden_state[0] for tokens in self.sequences(text)]
        return {
            "mean": torch.cat(states).mean(0).tolist(),
            "cls": torch.cat([rows[:1].expand_as(rows) for rows in states]).mean(0).tolist(),
        }


def answers(folder: Path) -> list[dict[str, object]]:
    """Of each vector, 16 evenly spaced components."""
    oracle = Oracle(folder)
    return [
        {"sequences": oracle.sequences(text)}
        | {
            pooling: [round(value, 6) for value in vector[:: len(vector) // 16]]
            for pooling, vector in oracle.vectors(text).items()
        }
        for text in TEXTS
    ]


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("minilm", type=Path, help="the folder of sentence-transformers/all-MiniLM-L6-v2")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        ask(arguments.ductus, "tiny", folder=scratch)
        folders = {tiny.name: tiny for tiny in sorted(Path(scratch).iterdir())} | {"minilm": arguments.minilm}
        lists = {"texts": TEXTS} | {name: answers(folder) for name, folder in folders.items()}
    parts = [f'"transformers": "{transformers.__version__}"']
    for name, items in lists.items():
        parts.append(f'"{name}": [\n' + ",\n".join(json.dumps(item, separators=(",", ":")) for item in items) + "\n]")
    (ROOT / "tests/core/methods/hybrid/transformers_answers.json").write_text("{\n" + ",\n".join(parts) + "\n}\n")


if __name__ == "__main__":
    main()
