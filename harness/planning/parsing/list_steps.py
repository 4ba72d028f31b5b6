"""Whether the items of a list are things to do, or else findings, options or questions."""

from __future__ import annotations

import re
from collections.abc import Sequence

_SAMPLE, _NEAR = 24, 300
"""How many items are read, and how many characters of each and of the text around them."""
_CHOICES = (
    r"(?:^|\b(?:two|three|few|some|the|my|our|are) )(?:options|alternatives|choices)(?: are)?\W*$"
    r"|\b(?:pick|choose) (?:one|between)\b|^\W*either\W*$"
)
_WHICH_ONE = r"(?:^|[.!?\n])\W{0,9}(?:so,? )?which [^.?\n]*+\?"
_FINDINGS = (
    r"\b(?:findings|issues|problems|bugs|errors|warnings|symptoms|observations|questions|concerns"
    r"|risks|pros|cons|facts|context|background)(?: (?:i|we) \w+| found| are| so far)?\W*$"
)
_LABEL = r"\W*+(?:option \w\b|(?:critical|high|medium|low|minor|major|nit)\W{0,2}:)"
_OBJECT = r"(?:an?|the|all|any|each|every|this|these|it|them|my|our)\b"
_ORDER = rf"(?:^|\b(?:so|then) )\w+(?<![^s]s) {_OBJECT}|\b(?:please|(?:can|could|would) you)\b"
_REQUIREMENT = r"\b(?:should|needs?|must|has to)\b"
_QUESTION_WORD = r"(?:is|are|does|do (?:i|we|you)|did|should|what|why|how|which|who|where|when)\b"
_FACT = (
    r"(?:the|it|this|there|i|we)\b|(?:(?!that |which |if |whether |wh\w+ |sure )\S+ ){1,3}"
    rf"(?:is|are|was|were|has|does|never|\w+n't|\w+s {_OBJECT})\b"
    r"|\w+ \w+[^s\W]s (?!to|for|in|of|on|and|from|with|that)\w+ \w"
)


def are_steps(items: Sequence[str], lead: str, after: str) -> bool:
    """At least half of the items are tasks, and the text around them offers no choice."""
    lead, after = lead[-_NEAR:].lower(), after[:_NEAR].lower()
    lead = re.sub(r"\(?(?:step |task )?\b[1a][.):]\s*$", "", lead)
    if re.search(_CHOICES, lead) or re.search(_WHICH_ONE, f"{lead}\n{after}"):
        return False
    findings = bool(re.search(_FINDINGS, lead))
    tasks = [_is_task(item[:_NEAR].lower(), among_findings=findings) for item in items[:_SAMPLE]]
    return 2 * sum(tasks) >= len(tasks)


def _is_task(item: str, *, among_findings: bool) -> bool:
    """An order, a requirement, or a name for work such as "Unit tests"."""
    if re.match(_LABEL, item) or re.match(_QUESTION_WORD, item):
        return False
    if re.search(_ORDER, item) or re.search(_REQUIREMENT, item):
        return True
    return not (among_findings or item.endswith("?") or re.match(_FACT, item))
