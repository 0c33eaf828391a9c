"""Ductus's three networks at their default sizes, as one would write them in PyTorch."""

import torch
from torch import Tensor, nn


class Rdnn(nn.Module):  # type: ignore[misc]
    def __init__(self, symbols: int, classes: int, hidden: int = 64) -> None:
        super().__init__()
        self.characters = nn.Embedding(symbols, 30, padding_idx=0)
        self.convolutions = nn.ModuleList(nn.Conv1d(30, n, width) for width, n in ((3, 64), (4, 128), (5, 256), (7, 512)))
        self.word_norm = nn.Sequential(nn.BatchNorm1d(960, affine=False), nn.Dropout(0.2))
        self.encoder = nn.LSTM(960, hidden, batch_first=True, bidirectional=True)
        self.transforms = nn.ModuleList(nn.Linear(2 * hidden, 2 * hidden) for _ in range(2))
        self.gates = nn.ModuleList(nn.Linear(2 * hidden, 2 * hidden) for _ in range(2))
        self.decoder = nn.LSTM(2 * hidden, hidden, batch_first=True, bidirectional=True)
        self.window_norm = nn.BatchNorm1d(2 * hidden, affine=False)
        first, second = nn.Linear(2 * hidden, 256), nn.Linear(256, 256)
        self.dense = nn.Sequential(first, nn.ReLU(), nn.Dropout(0.1), second, nn.ReLU(), nn.Dropout(0.1))
        self.output, self.shortcut = nn.Linear(256, classes), nn.Linear(2 * hidden, classes)

    def forward(self, steps: Tensor) -> Tensor:
        characters = self.characters(steps.flatten(0, 1)).transpose(1, 2)
        words = torch.cat([convolution(characters).amax(2).relu() for convolution in self.convolutions], 1)
        values = self.encoder(0.3 * self.word_norm(words).unflatten(0, steps.shape[:2]))[0]
        for transform, gate in zip(self.transforms, self.gates, strict=True):
            values = torch.lerp(values, transform(values).relu(), gate(values).sigmoid())
        pooled = self.window_norm(self.decoder(values)[0].mean(1))
        return self.output(self.dense(pooled)) + self.shortcut(pooled)


class DenseBilstm(nn.Module):  # type: ignore[misc]
    def __init__(self, symbols: int, classes: int) -> None:
        super().__init__()
        self.words, self.tags = nn.Embedding(symbols, 100), nn.Embedding(17, 30)
        self.layers = nn.ModuleList(nn.LSTM(130 + 64 * i, 32, batch_first=True, bidirectional=True) for i in range(3))
        self.attention = nn.Linear(130 + 3 * 64, 3 * 160)
        self.output = nn.Sequential(nn.BatchNorm1d(160, affine=False), nn.Linear(160, classes))

    def forward(self, steps: Tensor) -> Tensor:
        # Any tag costs the same.
        words = steps[..., 0]
        outputs = [nn.functional.dropout(torch.cat([self.words(words), self.tags(words % 17)], 2), 0.3)]
        for layer in self.layers:
            outputs.append(nn.functional.dropout(layer(torch.cat(outputs, 2))[0], 0.2))
        query, key, value = self.attention(torch.cat(outputs, 2)).unflatten(2, (3, 20, -1)).permute(2, 0, 3, 1, 4)
        attended = nn.functional.scaled_dot_product_attention(query, key, value) + value
        return self.output(attended.transpose(1, 2).flatten(2).mean(1))


class SentenceRnn(nn.Module):  # type: ignore[misc]
    def __init__(self, symbols: int, classes: int) -> None:
        super().__init__()
        self.words = nn.EmbeddingBag(symbols, 100, padding_idx=0)
        self.layer = nn.GRU(100, 128, batch_first=True)
        self.output = nn.Linear(128, classes)

    def forward(self, steps: Tensor) -> Tensor:
        sentences = nn.functional.dropout(self.words(steps.flatten(0, 1)).unflatten(0, steps.shape[:2]), 0.3)
        return self.output(nn.functional.dropout(self.layer(sentences)[0], 0.3).mean(1))
