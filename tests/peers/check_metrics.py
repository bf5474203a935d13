"""Compares Earmark's metrics and their processor time with those of scikit-learn and sed_scores_eval."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pandas as pd
from scipy import ndimage
from sed_scores_eval import intersection_based
from sklearn import metrics

TOLERANCE = 1e-9
RESAMPLES = 1000
PEER_RESAMPLES = 2
PSDS_SETTINGS = {
    "psds1": {"dtc_threshold": 0.7, "gtc_threshold": 0.7},
    "psds2": {"dtc_threshold": 0.1, "gtc_threshold": 0.1, "cttc_threshold": 0.3, "alpha_ct": 0.5},
}

Result = TypeVar("Result")


class Recipe(NamedTuple):
    files: int
    seconds: int
    classes: int
    levels: int | None = None
    median: int = 1
    has_peers: bool = True


# Ten-second files are the peer's best case: its cost grows with the square of a file's length.
RECIPES = {
    "small": Recipe(60, 10, 5),
    "ties": Recipe(200, 10, 5, levels=8, median=5),
    "ten-hours": Recipe(3600, 10, 5),
    "fifty-classes": Recipe(9000, 4, 50, median=9, has_peers=False),
    "one-long-file": Recipe(1, 36000, 50, median=9, has_peers=False),
}


@dataclass
class File:
    """The arrays are by class and then by frame."""

    duration: float
    events: list[list[list[float]]]
    scores: np.ndarray
    truth: np.ndarray


@dataclass
class Data:
    rate: int
    median: int
    files: list[File]

    def by_class(self) -> list[tuple[np.ndarray, np.ndarray]]:
        truth = np.concatenate([file.truth for file in self.files], axis=1)
        return list(zip(truth, np.concatenate([file.scores for file in self.files], axis=1), strict=True))


class Row(NamedTuple):
    what: str
    ours: float
    theirs: float | None = None
    difference: float | None = None


def make(recipe: Recipe) -> Data:
    """Smooth noise that rises in a class's events, and less in those of the class before it."""
    generator = np.random.default_rng(1)
    rate = 40
    files = []
    for _ in range(recipe.files):
        truth = np.zeros((recipe.classes, recipe.seconds * rate), dtype=np.uint8)
        events = []
        for row in truth:
            starts = generator.uniform(0, recipe.seconds - 0.2, generator.poisson(recipe.seconds / 20)).round(3)
            events.append([[start, min(start + generator.integers(2, 20) / 10, recipe.seconds)] for start in starts])
            for start, end in events[-1]:
                row[int(start * rate) : int(np.ceil(end * rate))] = 1
        logits = generator.standard_normal(truth.shape, dtype=np.float32) * 4 + 5 * truth + np.roll(truth, 1, axis=0)
        scores = 1 / (1 + np.exp(3 - ndimage.gaussian_filter1d(logits, 3)))
        if recipe.levels:
            scores = np.floor(scores * recipe.levels) / recipe.levels
        files.append(File(recipe.seconds, events, scores.astype(np.float32), truth))
    return Data(rate, recipe.median, files)


def write(data: Data, resamples: np.ndarray, folder: Path) -> None:
    files = [{"duration": f.duration, "frames": f.scores.shape[1], "events": f.events} for f in data.files]
    listing = {"rate": data.rate, "median": data.median, "files": files, "resamples": resamples.tolist()}
    (folder / "files.json").write_text(json.dumps(listing))
    (folder / "scores.bin").write_bytes(b"".join(file.scores.tobytes() for file in data.files))
    (folder / "truth.bin").write_bytes(b"".join(file.truth.tobytes() for file in data.files))


def read(folder: Path) -> Data:
    listing = json.loads((folder / "files.json").read_text())
    files = []
    with (folder / "scores.bin").open("rb") as scores, (folder / "truth.bin").open("rb") as truth:
        for file in listing["files"]:
            shape = len(file["events"]), file["frames"]
            count = shape[0] * shape[1]
            arrays = np.fromfile(scores, np.float32, count), np.fromfile(truth, np.uint8, count)
            files.append(File(file["duration"], file["events"], *(array.reshape(shape) for array in arrays)))
    return Data(listing["rate"], listing["median"], files)


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def largest_difference(ours: Any, theirs: Any) -> float:
    """None, for an undefined score, equals only itself."""
    if ours is None or theirs is None:
        return 0 if ours is theirs else np.inf
    if isinstance(ours, list):
        return float(np.max([largest_difference(*pair) for pair in zip(ours, theirs, strict=True)]))
    return abs(ours - theirs)


def peer_areas(truth: np.ndarray, scores: np.ndarray, weights: np.ndarray | None = None) -> list[float] | None:
    counted = truth if weights is None else truth[weights > 0]
    if counted.all() or not counted.any():
        return None
    areas = metrics.roc_auc_score, metrics.average_precision_score
    return [area(truth, scores, sample_weight=weights) for area in areas]


def peer_curve(truth: np.ndarray, scores: np.ndarray) -> np.ndarray | None:
    """Rows of threshold, recall, false positive rate and precision, by rising threshold."""
    if truth.all() or not truth.any():
        return None
    false_positive_rate, recall, _ = metrics.roc_curve(truth, scores, drop_intermediate=False)
    precision, _, thresholds = metrics.precision_recall_curve(truth, scores)
    return np.stack([thresholds, recall[:0:-1], false_positive_rate[:0:-1], precision[:-1]], axis=1)


def compare_areas(data: Data, resamples: np.ndarray, ours: dict[str, Any]) -> Iterator[Row]:
    classes = data.by_class()
    areas, seconds = timed(lambda: [peer_areas(*one) for one in classes])
    yield Row("AUC and AP", ours["areas"]["seconds"], seconds, largest_difference(ours["areas"]["result"], areas))

    curves, seconds = timed(lambda: [peer_curve(*one) for one in classes])
    our_curves = [curve or None for curve in ours["curves"]["result"]]
    at_our_thresholds = [
        curve[np.searchsorted(curve[:, 0], [point[0] for point in own])] if own and curve is not None else curve
        for own, curve in zip(our_curves, curves, strict=True)
    ]
    yield Row("Curves", ours["curves"]["seconds"], seconds, largest_difference(our_curves, at_our_thresholds))

    frames = [file.scores.shape[1] for file in data.files]
    weights = [np.repeat(times, frames) for times in resamples[:PEER_RESAMPLES]]
    resampled, seconds = timed(lambda: [[peer_areas(*one, weight) for weight in weights] for one in classes])
    difference = largest_difference([one[:PEER_RESAMPLES] for one in ours["resamples"]["result"]], resampled)
    what = f"{RESAMPLES} resamples (peer: {PEER_RESAMPLES}, scaled)"
    yield Row(what, ours["resamples"]["seconds"], seconds * RESAMPLES / PEER_RESAMPLES, difference)


def joined(events: list[list[float]]) -> list[list[float]]:
    """The peer refuses events of one class that overlap or touch."""
    result: list[list[float]] = []
    for start, end in sorted(events):
        if result and start <= result[-1][1]:
            result[-1][1] = max(result[-1][1], end)
        else:
            result.append([start, end])
    return result


def compare_psds(data: Data, ours: dict[str, Any]) -> Iterator[Row]:
    """The peer's time leaves out the median filter and the building of its tables."""
    classes = [index for index in range(len(data.files[0].events)) if any(file.events[index] for file in data.files)]
    scores, events, durations = {}, {}, {}
    for number, file in enumerate(data.files):
        filtered = ndimage.median_filter(file.scores.astype(float), (1, data.median), mode="constant", cval=-np.inf)
        edges = np.minimum(np.arange(filtered.shape[1] + 1) / data.rate, file.duration)
        table = pd.DataFrame({"onset": edges[:-1], "offset": edges[1:], **{f"c{i}": filtered[i] for i in classes}})
        scores[str(number)] = table
        events[str(number)] = [(*event, f"c{i}") for i in classes for event in joined(file.events[i])]
        durations[str(number)] = file.duration

    for name, settings in PSDS_SETTINGS.items():
        start = time.process_time()
        score, _, (heights, rates), _ = intersection_based.psds(scores, events, durations, alpha_st=1, **settings)
        seconds = time.process_time() - start
        own = ours[name]["result"]
        own_rates, own_heights = np.array(own["curve"]).T
        # The area between the staircases, which shows errors that cancel in the score.
        steps = np.union1d(rates, own_rates)
        gaps = own_heights[own_rates.searchsorted(steps, "right") - 1] - heights[rates.searchsorted(steps, "right") - 1]
        difference = max(abs(own["score"] - score), np.abs(gaps[:-1]) @ np.diff(steps) / steps[-1])
        yield Row(f"{name.upper()} = {score:.6f}", ours[name]["seconds"], seconds, difference)


def run(*command: Path | str) -> Any:
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout or "null")


def score(driver: Path, data: Data, has_peers: bool = True) -> tuple[dict[str, Any], list[Row]]:
    count = len(data.files)
    resamples = np.random.default_rng(2).multinomial(count, np.full(count, 1 / count), RESAMPLES)
    with tempfile.TemporaryDirectory() as folder:
        write(data, resamples, Path(folder))
        ours = run(driver, "score", folder)
    if not has_peers:
        return ours, [Row(name, part["seconds"]) for name, part in ours.items()]
    return ours, [*compare_areas(data, resamples, ours), *compare_psds(data, ours)]


def report(name: str, data: Data, rows: list[Row]) -> bool:
    frames = sum(file.scores.shape[1] for file in data.files)
    print(f"\n{name}: {len(data.files)} files, {frames} frames, {len(data.files[0].events)} classes")
    for what, ours, theirs, difference in rows:
        peer = f"  peer {theirs:9.3f} s  {theirs / ours:6.0f}x  difference {difference:.1e}" if theirs else ""
        print(f"  {what:34} Earmark {ours:8.4f} s{peer}", flush=True)
    return all(row.difference is None or row.difference <= TOLERANCE for row in rows)


def check_model(program: Path, driver: Path, project: Path, model: Path) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        run(driver, "dump", project, model, folder)
        data = read(Path(folder))
    ours, rows = score(driver, data)
    agrees = report(model.name, data, rows)

    evaluation = run(program, "evaluate", project, model, "--json")
    printed = [evaluation[name] for name in PSDS_SETTINGS] + [one["auc"] for one in evaluation["classes"]]
    checked = [ours[name]["result"]["score"] for name in PSDS_SETTINGS] + [a and a[0] for a in ours["areas"]["result"]]
    difference = largest_difference(printed, checked)
    print(f"  `earmark evaluate` differs from these by {difference:.1e}")
    return agrees and difference <= TOLERANCE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--made", nargs="*", choices=RECIPES, default=list(RECIPES), help="the made inputs to use")
    parser.add_argument("--model", nargs=2, type=Path, action="append", default=[], metavar=("PROJECT", "MODEL"))
    arguments = parser.parse_args()
    driver = arguments.program.parent.parent / "tests" / "metrics_driver"
    print(", ".join(f"{name} {version(name)}" for name in ["scikit-learn", "sed_scores_eval"]))

    agreed = [check_model(arguments.program, driver, *paths) for paths in arguments.model]
    for name in arguments.made:
        data = make(RECIPES[name])
        agreed.append(report(name, data, score(driver, data, RECIPES[name].has_peers)[1]))
    print("\nAll that was compared agrees." if all(agreed) else f"\nSome differ by more than {TOLERANCE}.")
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
