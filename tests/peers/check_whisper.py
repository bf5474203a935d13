"""Holds Earmark's Whisper encoder, from samples to embeddings, to the one in Hugging Face's transformers.

Usage: check_whisper.py DRIVER NAME
"""

import subprocess
import sys

import numpy as np
import torch
from transformers import WhisperFeatureExtractor, WhisperModel

RATE, SECONDS, LIMIT = 16000, 30, 1e-3


def main() -> None:
    driver, name = sys.argv[1:]
    time = np.arange(RATE * SECONDS) / RATE
    chirps = np.sin(2 * np.pi * 1300 * (time % 3) ** 2) * (time % 1 < 0.4)
    samples = (0.2 * chirps + 0.003 * np.random.default_rng(1).normal(size=time.size)).astype(np.float32)
    features = WhisperFeatureExtractor.from_pretrained(name)(samples, sampling_rate=RATE, return_tensors="pt")
    encoder = WhisperModel.from_pretrained(name).encoder.eval()

    gaps = []
    for blocks, count in (("all", len(encoder.layers)), ("first", (len(encoder.layers) + 3) // 4)):
        encoder.layers = encoder.layers[:count]
        with torch.inference_mode():
            theirs = encoder(features.input_features).last_hidden_state.numpy().ravel()
        output = subprocess.run([driver, name, blocks], input=samples.tobytes(), stdout=subprocess.PIPE, check=True)
        gaps.append(np.linalg.norm(np.frombuffer(output.stdout, np.float32) - theirs) / np.linalg.norm(theirs))
        print(f"{name}, {count} blocks: relative gap {gaps[-1]:.1e} (limit {LIMIT:.0e})")
    sys.exit(0 if all(gap < LIMIT for gap in gaps) else 1)


if __name__ == "__main__":
    main()
