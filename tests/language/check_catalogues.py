"""check_catalogues.py CODE.ts TRANSLATION.ts...

Holds translations to the strings that lupdate has just found in the code. Run it in the root of the repository.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

Key = tuple[str, str, str]  # The context, the source, and the comment that tells equal sources apart


def messages_in(path: Path) -> dict[Key, ElementTree.Element]:
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def placeholders(text: str) -> set[str]:
    """Also the patterns of file dialogs, without which they would show no files."""
    return set(re.findall(r"%L?(?:\d+|n)|\*\.\w+|;;", text))


def faults_of_extraction(code: Path) -> Iterator[str]:
    """lupdate passes in silence over a call whose text is no literal."""
    places = ElementTree.parse(code).iter("location")
    found = {((code.parent / place.attrib["filename"]).resolve(), int(place.attrib["line"])) for place in places}
    for source in (path for folder in ("app", "core", "ui") for path in Path(folder).rglob("*")):
        if source.suffix not in (".cpp", ".h"):
            continue
        for number, line in enumerate(source.read_text(encoding="utf-8").split("\n"), 1):
            if re.search(r"\b(?:tr|QT_TR\w*_NOOP)\((?!\))", line) and (source.resolve(), number) not in found:
                yield f"{source}:{number}: lupdate finds no string here"


def fault_of(source: str, translation: ElementTree.Element) -> str:
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if translation.get("type") or not all(forms):
        return "unfinished"
    return "other placeholders" if any(placeholders(form) != placeholders(source) for form in forms) else ""


def faults_of_catalogue(path: Path, wanted: set[Key]) -> Iterator[str]:
    translations = {key: message.find("translation") for key, message in messages_in(path).items()}
    for key in sorted(wanted | translations.keys()):
        context, source, _ = key
        translation = translations.get(key)
        fault = "missing" if translation is None else fault_of(source, translation) if key in wanted else "obsolete"
        if fault:
            yield f"{path}: {fault}: {context}: {source!r}"


def main() -> None:
    code, *catalogues = map(Path, sys.argv[1:])
    wanted = set(messages_in(code))
    faults = list(faults_of_extraction(code))
    for path in catalogues:
        faults += faults_of_catalogue(path, wanted)
    if faults:
        sys.exit("\n".join([*faults, "Run packaging/translations.sh update, and translate what is unfinished."]))
    print(f"All {len(wanted)} strings are translated into {len(catalogues)} languages.")


if __name__ == "__main__":
    main()
