#!/usr/bin/env python3
"""python3 score.py MODEL AUDIO SCORES.npy

Computes the frame scores of a compact or ensemble model without Earmark, as `earmark detect --scores` does.
It needs numpy, safetensors, soundfile and torch, and audio at the model's sample rate.
"""

import json
import sys

import numpy
import safetensors.torch
import soundfile
import torch
from torch import Tensor
from torch.nn import functional

Weights = dict[str, Tensor]
SILENCE = -1.0


def mel_filters(front: dict[str, int]) -> Tensor:
    """Triangles on Slaney's scale, laid over the bins as if each were 47 Hz wide."""
    bin_hertz, step = 48000 / 1024, numpy.log(6.4) / 27
    edges = numpy.array([front["lowest_hertz"], front["highest_hertz"]]) * front["window_length"] / front["sample_rate"]
    low, high = (f * 3 / 200 if f < 1000 else 15 + numpy.log(f / 1000) / step for f in edges * bin_hertz)
    mels = numpy.linspace(low, high, front["mel_bands"] + 2)
    corners = numpy.where(mels < 15, mels * 200 / 3, 1000 * numpy.exp((mels - 15) * step)) / bin_hertz
    offsets = numpy.arange(front["window_length"] // 2 + 1)[:, None] - corners[1:-1]
    gaps = numpy.diff(corners).clip(min=1)
    filters = numpy.minimum(1 + offsets / gaps[:-1], 1 - offsets / gaps[1:]).clip(min=0)
    filters[0] = 0
    return torch.tensor(filters, dtype=torch.float)


def levels_of(samples: Tensor, front: dict[str, int]) -> Tensor:
    """Two log-mel spectra for each frame, as [frames, 2, bands]."""
    rate, length, spectra_rate = front["sample_rate"], front["window_length"], 2 * front["frame_rate"]
    frames = -(-len(samples) * front["frame_rate"] // rate)
    centres = ((2 * torch.arange(2 * frames) + 1) * rate + spectra_rate) // (2 * spectra_rate)
    windows = functional.pad(samples, (length // 2, length + rate)).unfold(0, length, 1)[centres]
    power = torch.fft.rfft(windows * torch.hann_window(length) * 4 / length).abs() ** 2
    return ((power @ mel_filters(front)).log10().clamp(-10, 0) / 5 + 1).unflatten(0, (frames, 2))


def encode(levels: Tensor, weights: Weights, suffix: str) -> Tensor:
    is_silent = levels.amax((1, 2))[:, None] <= SILENCE
    depths = functional.avg_pool1d(torch.where(is_silent, -8, -levels.mean(1)).T, 4)
    background = -functional.max_pool1d(depths, 29, 1, 14).T.repeat_interleave(4, 0)
    contrast = 2 * (levels - background[:, None]).clamp(min=-0.2)
    planes = torch.cat([levels, contrast], 1).unflatten(2, (-1, 2)).permute(1, 3, 2, 0).flatten(0, 1)[None]
    for block in (f"cnn{index}{suffix}" for index in range(4)):
        planes = functional.max_pool2d(functional.conv2d(planes, weights[f"{block}.conv.weight"], padding=1), (2, 1))
        norm = [weights[f"{block}.norm.{name}"] for name in ("running_mean", "running_var", "weight", "bias")]
        planes = functional.batch_norm(planes, *norm).relu()
    dense = weights[f"cnn_dense{suffix}.weight"], weights[f"cnn_dense{suffix}.bias"]
    return functional.linear(planes[0].permute(2, 1, 0).flatten(1), *dense).relu() * ~is_silent


def logits_of(chunks: Tensor, weights: Weights, member: int, suffix: str) -> Tensor:
    lstm = torch.nn.LSTM(128, 100, batch_first=True, bidirectional=True)
    lstm.load_state_dict({name: weights[f"rnn{member}.{name}"] for name in lstm.state_dict()})
    both = torch.cat([chunks, lstm(chunks)[0]], 2)
    with_peaks = torch.cat([both, both.amax(1, keepdim=True).expand_as(both)], 2)
    return functional.linear(with_peaks, weights[f"dense{suffix}.weight"], weights[f"dense{suffix}.bias"])


@torch.no_grad()
def score(model_path: str, audio_path: str) -> Tensor:
    """A row for each frame, and a column for each of the model's classes."""
    with safetensors.safe_open(model_path, "pt") as file:
        model = json.loads(file.metadata()["earmark_model"])
    weights = safetensors.torch.load_file(model_path)
    front = model["front_end"]
    samples, rate = soundfile.read(audio_path, dtype="float32", always_2d=True)
    if front.get("embedding_values") != 0 or rate != front["sample_rate"]:
        sys.exit(f"This needs compact or ensemble without a pretrained encoder, and audio at {front['sample_rate']} Hz")
    levels = levels_of(torch.from_numpy(samples).mean(1), front)

    # Chunks overlap by a quarter, and the last is filled with silence.
    frames, size = len(levels), front["chunk_frames"]
    hop = size * 3 // 4
    levels = functional.pad(levels, (0, 0, 0, 0, 0, max(size - frames, (size - frames) % hop)), value=SILENCE)
    logits = [
        logits_of(encode(levels, weights, suffix).unfold(0, size, hop).transpose(1, 2), weights, member, suffix)
        for member, suffix in enumerate(["", "_1", "_2"] if model["architecture"] == "ensemble" else [""])
    ]
    chunks = torch.stack(logits).mean(0).sigmoid()
    fade = ((torch.arange(size - hop) + 0.5) / (size - hop))[:, None]
    chunks[1:, : size - hop] = torch.lerp(chunks[:-1, hop:], chunks[1:, : size - hop], fade)
    return torch.cat([chunks[:, :hop].flatten(0, 1), chunks[-1, hop:]])[:frames]


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    numpy.save(sys.argv[3], score(sys.argv[1], sys.argv[2]).numpy())
