"""A row of a table of requests as a scenario."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path
from typing import Any

from harness._util.wording import either
from harness.errors import HarnessError
from harness.importing.drafts import Draft, digest, filled
from harness.importing.redacting import LogRedactor
from harness.logs.content import name_of, records_of, text_of, unpacked_literal
from harness.planning.routing.kinds import Intent, Kind
from harness.scenarios.schema import ROLES

_EMPTY = ("", "-", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none", "\\n")
_CHOICES = re.compile(r"[,;|/\n]|\bor\b")
_LIST_MARK = re.compile(r"^(?:[-*•]|\d{1,3}[.)])\s+")
_NEXT_NUMBER = re.compile(r"[;,]?\s(?=\d{1,3}[.)]\s)")
_NO_LABELS = "the row has no kind, intent or steps"


class Rows:
    """The rows of one table. Their faults are gathered, to be shown all at once."""

    def __init__(self, path: Path, redactor: LogRedactor) -> None:
        self.faults: list[str] = []
        self.clipped = 0
        self._path, self._redactor = path, redactor
        self._table = digest(str(path.absolute()))
        self._seen: dict[str, str] = {}  # by id, a digest of the row

    def drafts(self, cells: dict[str, Any], line: int) -> list[Draft]:
        """The row's scenario, or none if it has a fault."""
        try:
            draft = self._draft(cells)
            name, content = draft.scenario["id"], digest(draft.scenario)
            if self._seen.setdefault(name, content) != content:
                same = f'the id "{name}"' if _given(cells.get("id")) else "this request"
                raise HarnessError(
                    f"an earlier row has {same} too, and differs from this one.\n"
                    "Remove one, or give each an id of its own."
                )
        except HarnessError as error:
            self.faults.append(f"{self._path}{f':{line}' if line else ''}: {error}")
            return []
        return [draft]

    def _draft(self, cells: dict[str, Any]) -> Draft:
        request = self._text(cells.get("request"))
        if not request:
            raise HarnessError("the request is empty.\nFill it in, or remove the row.")
        expect = filled(
            kind=_choices("kind", cells.get("kind"), Kind),
            intent=_choices("intent", cells.get("intent"), Intent),
            steps=[self._step(step) for step in _steps(cells.get("steps"))],
        )
        history, context = self._history(cells.get("history")), self._text(cells.get("context"))
        given_id = _given(cells.get("id"))
        if self._text(given_id) != given_id:  # scrubbed, two addresses would be the same id
            given_id = f"request-{digest([given_id, request])}"
        group = _given(cells.get("group"))
        tags = _items(cells.get("tags"), re.compile(r"[,;|\n]"))
        scenario = filled(
            id=given_id or f"request-{digest([request, history, context])}",
            tags=list(dict.fromkeys(map(self._text, tags))),
            group=group and (group if self._text(group) == group else digest(group)),
            labels=expect and f"the columns of {self._path.name}",
            note=self._text(_given(cells.get("note"))),
            request=request,
            history=history,
            context=context,
            expect=expect,
        )
        return Draft(scenario, list(expect), [] if expect else [_NO_LABELS], table=self._table)

    def _text(self, value: object) -> str:
        text = "" if value is None else str(value)
        text = text.strip().strip("\u200b\ufeff").strip()
        kept = self._redactor.request(text)
        self.clipped += kept.endswith("…") and not text.endswith("…")
        return kept

    def _step(self, step: object) -> str | list[str]:
        """A list within the steps is one step's wordings."""
        if isinstance(step, list) and (wordings := [self._text(w) for w in step if _given(w)]):
            return wordings
        if not isinstance(step, str | int | float) or not _given(step):
            raise HarnessError("a step is empty or is not text.\nWrite each step as text.")
        return self._text(step)

    def _history(self, value: object) -> list[dict[str, str]]:
        messages = records_of(unpacked_literal(value))
        roles = [name_of(message.get("role")).lower() for message in messages]
        if not set(roles) <= set(ROLES) or (
            not messages and unpacked_literal(value) != [] and _given(value)
        ):
            raise HarnessError(
                "the history is not a list of messages.\n"
                'Write it as [{"role": "user", "content": "…"}, …].'
            )
        texts = (self._text(text_of(message.get("content"))) for message in messages)
        return [{"role": role, "content": text} for role, text in zip(roles, texts, strict=True)]


def _given(value: object) -> str:
    """A cell's text, or nothing where a spreadsheet shows it as empty."""
    text = unicodedata.normalize("NFC", str(value)).replace("\xa0", " ").strip("\u200b\ufeff \t\n")
    return "" if value is None or text.strip().lower() in _EMPTY else text.strip()


def _items(value: object, separator: re.Pattern[str]) -> list[str]:
    value = unpacked_literal(value)
    items = value if isinstance(value, list) else separator.split(_given(value))
    return list(filter(None, map(_given, items)))


def _choices(column: str, value: object, known: type[Kind | Intent]) -> str | list[str]:
    names = {choice.value.replace("_", ""): choice.value for choice in known}
    names |= {"goal": Kind.GOAL.value} if known is Kind else {}
    chosen = []
    for item in _items(value, _CHOICES):
        if (name := re.sub(r"[\s_-]", "", item.lower())) not in names:
            raise HarnessError(f'{column} is "{item[:60]}".\nUse {either(known)}.')
        chosen.append(names[name])
    return chosen[0] if len(chosen) == 1 else chosen


def _steps(value: object) -> list[object]:
    """One on each line. On a single line they are numbered, or set apart by | or ;."""
    if isinstance(value := unpacked_literal(value), list):
        return value
    if isinstance(value, dict):
        return [value]
    text = _given(value)
    if "\n" in text:
        steps = text.split("\n")
    elif re.match(r"1[.)]\s", text) and _NEXT_NUMBER.search(text):
        steps = _NEXT_NUMBER.split(text)
    else:
        steps = text.split("|" if "|" in text and ";" not in text else ";")
    return [_LIST_MARK.sub("", step.strip()) for step in steps if step.strip()]
