"""Joining two branches' versions of a cassette, so that no call has to be paid for again."""

from __future__ import annotations

import subprocess
from dataclasses import dataclass
from pathlib import Path

from harness._util.reading import read_text
from harness._util.wording import count
from harness._util.writing import write_atomically
from harness.backends.cassettes import storage
from harness.backends.cassettes.cassette import EDITION, JOURNAL
from harness.backends.cassettes.interaction import same_reply
from harness.backends.http import at, parse
from harness.errors import HarnessError


@dataclass(frozen=True)
class Merged:
    path: Path
    kept: str | None
    """What the file now holds. None if it is of a kind that we can't join without loss."""


def conflicted_files(place: Path) -> list[Path]:
    patterns = ("*.json", EDITION, JOURNAL)
    found = [path for each in patterns for path in place.rglob(each)] if place.is_dir() else [place]
    return [path for path in sorted(found) if storage.CONFLICT.search(_text(path))]


def resolve(path: Path) -> Merged:
    """Git's own copies of the sides come first, since it has mixed them outside the markers."""
    base, ours, theirs = (_staged(path, stage) for stage in (1, 2, 3))
    if not (ours and theirs):
        base, (ours, theirs) = "", _marked_sides(_text(path), path)
    return _write_union(path, base, ours, theirs)


def merge_versions(base: Path, ours: Path, theirs: Path) -> Merged:
    """As a git merge driver: the result replaces `ours`. What we can't join, git merges as text."""
    try:
        merged = _write_union(ours, _text(base), _text(ours), _text(theirs))
    except HarnessError:
        merged = Merged(ours, None)
    if merged.kept is None:
        # Without markers, git would leave our side alone in the file, ready to be added.
        labels = ["-L", "ours", "-L", "base", "-L", "theirs"]
        done = subprocess.run(["git", "merge-file", *labels, "--", ours, base, theirs], check=False)
        return Merged(ours, None if done.returncode else "the changes of both sides")
    return merged


def _write_union(path: Path, base: str, ours: str, theirs: str) -> Merged:
    sides = [side for side in (ours, theirs) if side.strip()]
    if sides and all(side.strip().isdigit() for side in sides):
        write_atomically(path, f"{max(storage.parse_edition(side, path) for side in sides)}\n")
        return Merged(path, "the newer edition")
    if sides and all(map(storage.is_journal, sides)):
        lines = dict.fromkeys(filter(None, f"{theirs}\n{ours}".split("\n")))  # the last one wins
        write_atomically(path, "".join(f"\n{line}\n" for line in lines))
        return Merged(path, count(len(lines), "recording"))
    if any(map(_is_foreign, sides)):
        return Merged(path, None)
    before, kept, others = (
        {each.key: each for each in storage.parse_cassette(side, path)} if side.strip() else {}
        for side in (base, ours, theirs)
    )
    contested = 0
    for key, other in others.items():
        old, own = before.get(key), kept.get(key)
        if own is None or (old and own.response == old.response != other.response):
            kept[key] = other
        elif not (old and other.response == old.response):
            contested += not same_reply(own.response.text, other.response.text)
    write_atomically(path, storage.cassette_text(kept.values()))
    contest = f", with our reply to {count(contested, 'call')} that both sides made"
    return Merged(path, count(len(kept), "recording") + (contest if contested else ""))


def _is_foreign(text: str) -> bool:
    """In other cassettes, headers, order and repeats matter, and a union would drop them."""
    if (document := parse(text)) is None:
        return False
    calls = at(document, "interactions")
    is_ours = isinstance(calls, list) and all(at(each, "response", "harness") for each in calls)
    return not is_ours or at(document, "order") is not None


def _text(path: Path) -> str:
    return read_text(path, limit=storage.MAX_BYTES)


def _staged(path: Path, stage: int) -> str:
    try:
        command = ["git", "cat-file", "--filters", f":{stage}:./{path.name}"]
        done = subprocess.run(command, cwd=path.parent, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout.decode("utf-8-sig", errors="replace")


def _marked_sides(text: str, path: Path) -> tuple[str, str]:
    ours: list[str] = []
    theirs: list[str] = []
    follows = {"<" * 7: [ours], "|" * 7: [], "=" * 7: [theirs], ">" * 7: [ours, theirs]}
    sides = [ours, theirs]
    for line in text.split("\n"):
        if line[:7] in follows:
            sides = follows[line[:7]]
            continue
        for side in sides:
            side.append(line)
    if len(sides) != 2:
        raise HarnessError(
            f"{path}: a conflict has no end.\nBring the markers back: git checkout --merge FILE"
        )
    return "\n".join(ours), "\n".join(theirs)
