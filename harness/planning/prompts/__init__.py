"""What models are told: one module for each prompt, which lists its `EDITIONS`.

A cassette matches a request to the letter, so a released edition never changes. That covers the
instructions, the schema, and the way that the user's message is put together.

1. The first release's prompts.
2. The model sees the last exchange, names the task, and gives evidence for its verdict.
3. The same words. Hosted models track with one schema for all plans, and instructions of your own
   are asked as ours are.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from harness.planning.model import Model, Prompt

NEWEST_EDITION = 3
_EDITION_LINE = re.compile(r"\A\s*# *edition:? *([0-9]{1,3})[ \t]*\r?\n\s*", re.IGNORECASE)


def reply_schema(key: str, value: Mapping[str, object]) -> dict[str, object]:
    return {
        "type": "object",
        "properties": {key: dict(value)},
        "required": [key],
        "additionalProperties": False,
    }


@dataclass(frozen=True, kw_only=True)
class Prompts:
    """Instructions of your own. Each replaces the built-in instructions and their examples.

    The question and the reply keep the built-in form. A first line such as `# edition 1` asks for
    the form of that edition.
    """

    kind: str | None = None
    plan: str | None = None
    track: str | None = None
    goal: str | None = None
    edition: int | None = None
    """The edition to ask in. None is that of the model's cassettes, or else the newest."""

    def __post_init__(self) -> None:
        if self.edition is not None and self.edition not in range(1, NEWEST_EDITION + 1):
            raise ValueError(f"edition is {self.edition!r}. Use 1 to {NEWEST_EDITION}, or None.")
        for text in (self.kind, self.plan, self.track, self.goal):
            named = _EDITION_LINE.match(text or "")
            if named and not 1 <= int(named[1]) <= NEWEST_EDITION:
                raise ValueError(f"a prompt names edition {named[1]}. Use 1 to {NEWEST_EDITION}.")

    def form_for(self, purpose: str, model: Model) -> int:
        """The edition whose message and reply this prompt uses."""
        own, edition = getattr(self, purpose), self.edition_for(model)
        if named := _EDITION_LINE.match(own or ""):
            return int(named[1])
        return 1 if own is not None and edition == 2 else edition  # as edition 2 was recorded

    def edition_for(self, model: Model) -> int:
        return self.edition or int(getattr(model, "prompt_edition", NEWEST_EDITION))

    def fill(self, template: Prompt, user: str) -> Prompt:
        own = getattr(self, template.purpose)
        if own is None:
            return replace(template, user=user)
        return replace(template, user=user, system=_EDITION_LINE.sub("", own), examples=())


def as_own_prompt(template: Prompt) -> str:
    """A built-in prompt as one text, with its examples written out."""
    examples = [f"For example:\n{user}\nReply: {reply}" for user, reply in template.examples]
    return "\n\n".join([template.system, *examples])


def split_edition(text: str) -> tuple[str, str]:
    """A prompt's first line if it names an edition, and the instructions."""
    named = _EDITION_LINE.match(text)
    return (f"# edition {named[1]}\n", text[named.end() :]) if named else ("", text)


BUILT_IN = Prompts()
