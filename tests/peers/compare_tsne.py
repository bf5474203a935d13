"""Times Earmark's t-SNE beside openTSNE, and judges both pictures with code that belongs to neither.

Usage: compare_tsne.py DRIVER PROBE CASE..., where DRIVER is tsne_bench, PROBE is what `earmark probe` wrote, and a
case such as 20000x2 embeds 20,000 of the last layer's forward outputs into 2-D. Prints a Markdown table.
"""

import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from openTSNE import TSNE
from safetensors import safe_open
from safetensors.numpy import load_file, save_file
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn.neighbors import NearestNeighbors

Matrix: TypeAlias = NDArray[np.floating]

PERPLEXITY = 30
KEPT_NEIGHBOURS = 10
# Exact figures take quadratic time. Past this there is no divergence, and only so many points' neighbours are checked.
MOST_JUDGED = 20_000


@dataclass
class Run:
    seconds: float
    positions: Matrix


def nearest(points: Matrix, count: int) -> tuple[Matrix, NDArray[np.intp]]:
    """The exact neighbours of the first points, and the squared distances to them."""
    judged = points[:MOST_JUDGED]
    distances, rows = NearestNeighbors(n_neighbors=count + 1).fit(points).kneighbors(judged)
    # Among copies, a point need not come first in its own list.
    others = np.argsort(rows == np.arange(len(judged))[:, None], axis=1, kind="stable")[:, :count]
    return np.take_along_axis(distances, others, 1) ** 2, np.take_along_axis(rows, others, 1)


def affinities(distances: Matrix, rows: NDArray[np.intp]) -> sparse.coo_array:
    count = len(rows)
    gaps = distances - distances[:, :1]
    log_precision = -np.log(gaps.mean(axis=1, keepdims=True) + 1e-30)
    for step in 16 * 0.5 ** np.arange(30):
        energy = gaps * np.exp(log_precision)
        weights = np.exp(-energy)
        total = weights.sum(axis=1, keepdims=True)
        entropy = np.log(total) + (weights * energy).sum(axis=1, keepdims=True) / total
        log_precision += np.where(entropy > np.log(PERPLEXITY), step, -step)
    places = (np.repeat(np.arange(count), rows.shape[1]), rows.ravel())
    conditional = sparse.csr_array(((weights / total).ravel(), places), shape=(count, count))
    joint = (conditional + conditional.T) / (2 * count)
    joint.eliminate_zeros()
    return joint.tocoo()


def divergence(joint: sparse.coo_array, positions: Matrix) -> float:
    blocks = np.array_split(positions, len(positions) // 16)
    total = sum((1 / (1 + cdist(block, positions, "sqeuclidean"))).sum() for block in blocks) - len(positions)
    similarities = 1 / (1 + ((positions[joint.row] - positions[joint.col]) ** 2).sum(axis=1)) / total
    return float((joint.data * np.log(joint.data / similarities)).sum())


def overlap(true_rows: NDArray[np.intp], rows: NDArray[np.intp]) -> float:
    return float((rows[: len(true_rows), :, None] == true_rows[:, None, : rows.shape[1]]).any(axis=2).mean())


def preservation(true_rows: NDArray[np.intp], positions: Matrix) -> float:
    """The share of each point's nearest neighbours that are still among its nearest in the picture."""
    return overlap(true_rows, nearest(positions, KEPT_NEIGHBOURS)[1])


def run_earmark(driver: str, points: Matrix, dimensions: int) -> tuple[Run, NDArray[np.intp], dict[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "points"), Path(folder, "positions")
        save_file({"points": points}, source)
        subprocess.run([driver, source, str(dimensions), "0", target], check=True)
        with safe_open(target, "numpy") as file:
            measured = file.metadata()
            run = Run(float(measured["seconds"]), file.get_tensor("positions").astype(np.float64))
            return run, file.get_tensor("neighbours").astype(np.intp), measured


def run_peer(points: Matrix, dimensions: int) -> Run:
    start = time.perf_counter()
    positions = TSNE(n_components=dimensions, n_jobs=2, random_state=0).fit(points)
    return Run(time.perf_counter() - start, np.array(positions))


def compare(driver: str, points: Matrix, dimensions: int) -> list[str]:
    ours, found, measured = run_earmark(driver, points, dimensions)
    theirs = run_peer(points, dimensions)
    distances, rows = nearest(points.astype(np.float64), 3 * PERPLEXITY)
    divergences = "not computed"
    if len(points) <= MOST_JUDGED:
        joint = affinities(distances, rows)
        divergences = " / ".join(f"{divergence(joint, run.positions):.3f}" for run in (ours, theirs))
    return [
        f"{len(points):,}",
        f"{dimensions}-D",
        f"{ours.seconds:.2f} / {theirs.seconds:.2f}",
        f"{theirs.seconds / ours.seconds:.1f}x",
        divergences,
        " / ".join(f"{preservation(rows, run.positions):.3f}" for run in (ours, theirs)),
        f"{overlap(rows, found):.3f}",
        measured["megabytes"],
        f"{float(measured['longest_silence']):.2f}",
    ]


def main(driver: str, path: str, *cases: str) -> None:
    tensors = load_file(path)
    points = np.random.default_rng(0).permutation(tensors[max(name for name in tensors if name.endswith(".forward"))])
    print(f"{len(points):,} points of {points.shape[1]} dimensions. Pairs are Earmark / openTSNE.\n")
    print("| Points | Into | Seconds | Speed-up | KL divergence | Neighbours kept | Recall | MB | Longest wait, s |")
    print("|---" * 9 + "|")
    for case in cases:
        count, dimensions = map(int, case.split("x"))
        if count > len(points):
            sys.exit(f"{path} has too few points for {case}")
        print("|", " | ".join(compare(driver, points[:count], dimensions)), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
