"""Converts one table with `earmark convert`, and compares what other readers see."""

import csv
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import crowsetta
import dcase_util
import jams
import pympi
import sed_eval
from praatio import textgrid

# The hyphen is how many of AudioSet's clips start.
RECORDINGS = ["a.wav", "-b_30.000.wav", "c d.wav"]
CLASSES = ["dog", "car horn", "tit, great", "Zaunkönig", "R&B <live>"]


class Event(NamedTuple):
    """None stands for what a format does not hold."""

    file: str
    label: str
    start: float | None = None
    end: float | None = None
    low: float | None = None
    high: float | None = None


def make_events() -> list[Event]:
    """Boxes that overlap, also within a class, on whole milliseconds."""
    generator = random.Random(1)
    events = []
    for file in RECORDINGS:
        for start in generator.sample(range(60_000), 40):
            end = start + generator.randint(1, 9000)
            low = generator.randint(0, 5000)
            label = generator.choice(CLASSES)
            events.append(Event(file, label, start / 1000, end / 1000, low, low + 99.5))
    return events


def per_recording(folder: Path) -> list[tuple[str, Path]]:
    return [(path.stem + ".wav", path) for path in folder.iterdir()]


def read_sed_eval(path: Path) -> list[Event]:
    rows = sed_eval.io.load_event_list(str(path))
    return [Event(r.filename, r.event_label, r.onset, r.offset) for r in rows]


def read_weak(path: Path) -> list[Event]:
    rows = dcase_util.containers.MetaDataContainer().load(str(path), file_format="CSV", delimiter="\t")
    return [Event(r.filename, tag) for r in rows for tag in r["event_labels"].split(",")]


def read_audacity(folder: Path) -> list[Event]:
    return [
        Event(file, b.label, b.onset, b.offset, b.low_freq, b.high_freq)
        for file, path in per_recording(folder)
        for b in crowsetta.formats.bbox.AudBBox.from_file(path).to_bbox()
    ]


def read_raven(path: Path) -> list[Event]:
    table = crowsetta.formats.bbox.Raven.from_file(path)
    places = zip(table.df["Begin File"], table.df["File Offset (s)"], strict=True)
    return [
        Event(file, b.label, at, at + b.offset - b.onset, b.low_freq, b.high_freq)
        for (file, at), b in zip(places, table.to_bbox(), strict=True)
    ]


def read_csv(path: Path) -> list[Event]:
    columns = {"start_seconds": "onset_s", "end_seconds": "offset_s"}
    table = crowsetta.formats.seq.SimpleSeq.from_file(path, columns_map=columns)
    with path.open(encoding="utf-8", newline="") as text:
        files = [row["filename"] for row in csv.DictReader(text)]
    rows = zip(files, table.labels, table.onsets_s, table.offsets_s, strict=True)
    return [Event(*row) for row in rows]


def read_crowsetta_textgrid(folder: Path) -> list[Event]:
    return [
        Event(file, interval.text, interval.xmin, interval.xmax)
        for file, path in per_recording(folder)
        for tier in crowsetta.formats.seq.TextGrid.from_file(path).tiers
        for interval in tier.intervals
    ]


def read_praatio(folder: Path) -> list[Event]:
    return [
        Event(file, entry.label, entry.start, entry.end)
        for file, path in per_recording(folder)
        for tier in textgrid.openTextgrid(str(path), False, "error").tiers
        for entry in tier.entries
    ]


def read_elan(folder: Path) -> list[Event]:
    return [
        Event(eaf.media_descriptors[0]["MEDIA_URL"], label, start / 1000, end / 1000)
        for eaf in (pympi.Elan.Eaf(str(path)) for path in folder.iterdir())
        for tier in eaf.get_tier_names()
        for start, end, label in eaf.get_annotation_data_for_tier(tier)
    ]


def read_jams(folder: Path) -> list[Event]:
    return [
        Event(file, item.value, item.time, item.time + item.duration)
        for file, path in per_recording(folder)
        for annotation in jams.load(str(path), validate=True, strict=True).annotations
        for item in annotation.data
    ]


class Check(NamedTuple):
    format: str
    package: str
    read: Callable[[Path], list[Event]]
    fields: int  # How many of an Event's must come back


# The readers go by them: sed_eval expects a header in .csv, and none in .txt.
EXTENSIONS = {"dcase": ".csv", "tut": ".txt", "raven": ".txt", "csv": ".csv"}

CHECKS = [
    Check("dcase", "sed_eval", read_sed_eval, 4),
    Check("tut", "sed_eval", read_sed_eval, 4),
    Check("dcase-weak", "dcase_util", read_weak, 2),
    Check("audacity", "crowsetta", read_audacity, 6),
    Check("raven", "crowsetta", read_raven, 6),
    Check("csv", "crowsetta", read_csv, 4),
    Check("textgrid", "crowsetta", read_crowsetta_textgrid, 4),
    Check("textgrid", "praatio", read_praatio, 4),
    Check("elan", "pympi-ling", read_elan, 4),
    Check("jams", "jams", read_jams, 4),
]


def comparable(events: list[Event], fields: int) -> list[tuple[object, ...]]:
    """In order, and to the microsecond."""
    return sorted((e.file, e.label, *(round(float(n), 6) for n in e[2:fields] if n is not None)) for e in events)


def expected_of(events: list[Event], check: Check) -> list[Event]:
    if check.format == "dcase-weak":
        return list({Event(e.file, e.label.replace(",", ";")) for e in events})
    return events


def main(program: str) -> int:
    events = make_events()
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "source.csv")
        with source.open("w", encoding="utf-8", newline="") as text:
            csv.writer(text).writerows([Event._fields, *events])
        for check in CHECKS:
            output = Path(folder, check.format + EXTENSIONS.get(check.format, ""))
            command = [program, "convert", str(source), "--format", check.format]
            subprocess.run([*command, "-o", output], check=True, stderr=subprocess.DEVNULL)
            expected = comparable(expected_of(events, check), check.fields)
            seen = comparable(check.read(output), check.fields)
            verdict = "the same"
            if seen != expected:
                failures += 1
                odd = sorted(set(seen) ^ set(expected), key=str)[:2]
                verdict = f"DIFFERENT from the {len(expected)} written, as in {odd}"
            reader = f"{check.package} {version(check.package)}"
            print(f"{check.format:11} {reader:20} {len(seen):4} read, {verdict}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
