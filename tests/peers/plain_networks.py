"""Times Earmark's networks as plain PyTorch: float32, the papers' order of layers, and every default.

Usage: plain_networks.py cpu|cuda SECONDS < ROWS, where the rows are what engine_check prints.
"""

import itertools
import math
import sys
import time
from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

CLASSES, BATCH, SCORED_CHUNKS = 2, 16, 12


class Cbrnn(nn.Module):
    def __init__(self, directions: int) -> None:
        super().__init__()
        self.cnn = nn.Sequential()
        for inputs, pool in ((1, 5), (256, 4), (256, 2)):
            convolution = nn.Conv2d(inputs, 256, 3, padding=1)
            self.cnn.extend([convolution, nn.Sigmoid(), nn.MaxPool2d((pool, 1)), nn.Dropout(0.3), nn.BatchNorm2d(256)])
        width = 100 * directions
        self.lstms = nn.ModuleList(
            nn.LSTM(inputs, 100, bidirectional=directions == 2, batch_first=True) for inputs in (256, width, width)
        )
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in self.lstms)
        self.dense = nn.Linear(width, CLASSES)

    def forward(self, features: Tensor) -> Tensor:
        x = self.cnn(features.transpose(1, 2)[:, None]).squeeze(2).transpose(1, 2)
        for lstm, norm in zip(self.lstms, self.norms, strict=True):
            x = norm(lstm(x)[0])
        return self.dense(x)


class Compact(nn.Module):
    def __init__(self, width: float) -> None:
        super().__init__()
        channels = [8] + [8 * math.ceil(count * width / 8) for count in (16, 32, 48, 64)]
        self.cnn = nn.Sequential()
        for inputs, outputs in itertools.pairwise(channels):
            convolution = nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)
            self.cnn.extend([convolution, nn.MaxPool2d((2, 1)), nn.BatchNorm2d(outputs), nn.ReLU()])
        self.encoding = nn.Sequential(nn.Linear(3 * channels[-1], 128), nn.ReLU())
        self.dropout = nn.Dropout(0.15)
        self.lstm = nn.LSTM(128, 100, bidirectional=True, batch_first=True)
        self.dense = nn.Linear(2 * 328, CLASSES)

    def forward(self, features: Tensor) -> Tensor:
        spectra = features.unflatten(2, (2, 96))
        stretches = functional.avg_pool1d(spectra.mean(2).transpose(1, 2), 4)
        background = -functional.max_pool1d(-stretches, 29, 1, 14).repeat_interleave(4, 2).transpose(1, 2)
        planes = torch.cat([spectra, 2 * (spectra - background[:, :, None]).clamp_min(-0.2)], 2)
        x = self.cnn(planes.unflatten(3, (48, 2)).permute(0, 2, 4, 3, 1).flatten(1, 2))
        x = self.encoding(x.permute(0, 3, 2, 1).flatten(2))
        x = torch.cat([x, self.lstm(self.dropout(x))[0]], 2)
        return self.dense(self.dropout(torch.cat([x, x.amax(1, keepdim=True).expand_as(x)], 2)))


class Ensemble(nn.Module):
    def __init__(self, width: float) -> None:
        super().__init__()
        self.members = nn.ModuleList(Compact(width) for _ in range(3))

    def forward(self, features: Tensor) -> Tensor:
        return torch.stack([member(features) for member in self.members]).mean(0)


class GatedBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int, kernel: int, pool: int, is_residual: bool) -> None:
        super().__init__()
        self.is_residual = is_residual
        self.pool = nn.MaxPool1d(pool, ceil_mode=True)
        self.glus = nn.Sequential(
            nn.Conv1d(inputs, 2 * outputs, kernel, padding="same"),
            nn.GLU(1),
            nn.Dropout(0.2),
            nn.Conv1d(outputs, 2 * outputs, kernel, padding="same"),
            nn.GLU(1),
        )
        if is_residual:
            self.shortcut = nn.Identity() if inputs == outputs else nn.Conv1d(inputs, outputs, 1)
            self.excite = nn.Sequential(
                nn.Linear(outputs, 12 * outputs), nn.ReLU(), nn.Linear(12 * outputs, outputs), nn.Sigmoid()
            )

    def forward(self, steps: Tensor) -> Tensor:
        x = self.glus(steps)
        if self.is_residual:
            x = x + self.shortcut(steps)
            x = x * self.excite(x.mean(2))[..., None]
        return self.pool(x)


class ResGlu(nn.Module):
    def __init__(self, width: float, is_residual: bool) -> None:
        super().__init__()
        channels = [round(count * width) for count in (64, 192, 192, 192, 384)]
        filters = 4 * channels[0]
        self.stem = nn.Sequential(
            nn.Conv1d(1, filters, 128, 57, bias=False), nn.BatchNorm1d(filters), nn.LeakyReLU(0.3)
        )
        shapes = zip(channels[:-1], channels[1:], (3, 5, 5, 5), (3, 4, 4, 4), strict=True)
        self.blocks = nn.ModuleList(GatedBlock(*shape, is_residual) for shape in shapes)
        self.dropout = nn.Dropout(0.2)
        self.grus = nn.ModuleList(nn.GRU(inputs, 64, bidirectional=True, batch_first=True) for inputs in channels[2:])
        self.head = nn.Sequential(nn.Linear(384, 384), nn.BatchNorm1d(384), nn.ReLU(), nn.Linear(384, CLASSES))

    def forward(self, features: Tensor) -> Tensor:
        items, frames, hop = features.shape
        windows = functional.pad(features.flatten(1), (2 * hop, 2 * hop)).unfold(1, 5 * hop, hop)
        x = self.blocks[0](functional.max_pool2d(self.stem(windows.reshape(items * frames, 1, -1)), (4, 1)))
        levels = []
        for block, gru in zip(self.blocks[1:], self.grus, strict=True):
            x = block(x)
            levels.append(gru(self.dropout(x.amax(2)).view(items, frames, -1))[0])
        return self.head(torch.cat(levels, 2).flatten(0, 1)).view(items, frames, -1)


def milliseconds_each(action: Callable[[], object], device: str, seconds: float) -> float:
    """Doubles the count until a round lasts that long, as engine_check does. The first round only warms up."""

    def seconds_for(count: int) -> float:
        start = time.perf_counter()
        for _ in range(count):
            action()
        torch.get_device_module(device).synchronize()
        return time.perf_counter() - start

    seconds_for(2)
    count = 1
    while (taken := seconds_for(count)) < seconds:
        count *= 2
    return 1000 * taken / count


def time_network(network: nn.Module, features: Tensor, device: str, seconds: float) -> tuple[float, float]:
    """A training step and the scoring of a block, each starting from the computer's memory."""
    network.to(device)
    targets = torch.rand(*features.shape[:2], CLASSES).round()
    optimiser = torch.optim.Adam(network.parameters())

    def step() -> None:
        optimiser.zero_grad()
        functional.binary_cross_entropy_with_logits(network(features.to(device)), targets.to(device)).backward()
        optimiser.step()

    def score() -> Tensor:
        with torch.inference_mode():
            return network(features[:SCORED_CHUNKS].to(device)).sigmoid().cpu()

    training = milliseconds_each(step, device, seconds)
    network.eval()
    return training, milliseconds_each(score, device, seconds)


def main() -> None:
    device, seconds = sys.argv[1], float(sys.argv[2])
    torch.manual_seed(1)
    print(f"PyTorch {torch.__version__}; milliseconds for a step of {BATCH} chunks, and for scoring {SCORED_CHUNKS}")
    print("| Network | Step | In PyTorch | Ratio | Scoring | In PyTorch | Ratio |\n|---|---|---|---|---|---|---|")
    for row in sys.stdin:
        name, rate, width, frames, *ours = row.split()
        network: nn.Module
        if name in ("cbrnn", "crnn"):
            network, values = Cbrnn(2 if name == "cbrnn" else 1), 40
        elif name in ("compact", "ensemble"):
            network, values = (Compact if name == "compact" else Ensemble)(float(width)), 192
        else:
            network, values = ResGlu(float(width), name == "resglu-se"), int(rate) // 10
        theirs = time_network(network, torch.randn(BATCH, int(frames), values), device, seconds)
        pairs = zip(map(float, ours), theirs, strict=True)
        cells = " | ".join(f"{own:.2f} | {plain:.2f} | {plain / own:.1f}x" for own, plain in pairs)
        print(f"| `{name}`, {int(rate) / 1000:g} kHz | {cells} |", flush=True)


if __name__ == "__main__":
    main()
