"""How many secrets the scrubber finds, and how much ordinary text it takes with them.

    python benchmarks/scrubbing.py [FOLDER]

FOLDER holds agents' logs or scenarios. With --show, each replacement is printed for you to judge.
"""

import argparse
import json
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import yaml

from harness.scrub import SECRET, scrub_text

FORMS = Path(__file__).parent / "data/secret_forms.yaml"
VALUES = {"random": "q8Zr2LmX0vTb7Kd4", "with symbols": "Tr0ub4dor!7/x", "a plain word": "marzipan"}


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)


def documents(file: Path) -> list[object]:
    if file.suffix == ".yaml":
        return list(yaml.load_all(file.read_text(), yaml.CSafeLoader))
    if file.suffix == ".jsonl":
        return [json.loads(line) for line in file.read_text().split("\n") if line.strip()]
    return [json.loads(file.read_text())] if file.suffix in (".json", ".traj") else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--show", action="store_true")
    args = parser.parse_args()
    sets = yaml.safe_load(FORMS.read_text(encoding="utf-8"))
    for (name, forms), (sort, value) in product(sets.items(), VALUES.items()):
        scrubbed = {form: scrub_text(form.replace("@@", value)) for form in forms}
        missed = [
            form for form, text in scrubbed.items() if value[:4] in text or value[-3:] in text
        ]
        print(f"{name}, {sort}: found in {len(forms) - len(missed)} of {len(forms)} forms")
        if args.show:
            print(*(f"  missed {form!r}" for form in missed), sep="\n")
    if args.folder:
        texts = {text for file in args.folder.rglob("*.*") for text in strings_in(documents(file))}
        start = time.process_time()
        cleaned = [scrub_text(text) for text in sorted(texts)]
        seconds = time.process_time() - start
        lines = [line for text in cleaned for line in text.split("\n")]
        changed = [line for line in lines if SECRET in line]
        size = sum(map(len, texts))
        print(f"{len(changed)} of {len(lines):,} lines hold {SECRET}")
        print(f"{size:,} characters in {seconds:.1f} s of CPU")
        if args.show:
            print(
                *(f"  {line[max(line.index(SECRET) - 60, 0) :][:100]}" for line in changed),
                sep="\n",
            )


if __name__ == "__main__":
    main()
