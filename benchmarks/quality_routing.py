"""How often the router is right with no model, on messages that it was not fitted to.

A third of each file of real messages is set aside by a hash of the text. Tune nothing on it. The
cross-validated rows cover every message, including those that the rules were written beside.
"""

from __future__ import annotations

import hashlib
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from harness.planning.routing.classifier import Weights, shipped_weights
from harness.planning.routing.kinds import Intent, Kind, Route, Stage
from harness.planning.routing.router import route
from harness.scenarios.loading.loader import load_suite

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "scripts"))

import fit_router  # noqa: E402
from fit_router import Example  # noqa: E402

FOLDS = 5
TARGETS = {"kinds-chat.yaml": "0.87", "kinds-public.yaml": "0.96"}
FIRST_MESSAGES = HERE / "data/first_messages.txt"
Row = tuple[str, ...]


def rows(data: Path) -> list[Row]:
    """Measure, data, held-out figure, shipped weights' figure, trivial reference, "", target."""
    files = {name: fit_router.read_examples(data / name) for name in TARGETS}
    real = [example for examples in files.values() for example in examples]
    others = fit_router.follow_up_examples(data) + fit_router.written_examples()
    blind = fit_router.fit([e for e in real if not _set_aside(e)] + others)
    folds = [fit_router.fit([e for e in real if _fold(e) != k] + others) for k in range(FOLDS)]

    table = []
    for name, examples in files.items():
        third = [(example, blind) for example in examples if _set_aside(example)]
        folded = [(example, folds[_fold(example)]) for example in examples]
        for part, held in (("set-aside third", third), ("cross-validated", folded)):
            table.append(("kind", f"{name}, {part}", *_accuracies(held), "", TARGETS[name]))
    return [*table, *follow_up_rows(data / fit_router.FOLLOW_UPS), *first_message_rows()]


def follow_up_rows(path: Path) -> list[Row]:
    """Each message is tagged with its repository, and with `tools` if the agent then used any."""
    if not path.exists():
        return []
    every: list[tuple[bool, Route]] = []
    held: list[tuple[bool, Route]] = []
    for scenario in (loaded.scenario for loaded in load_suite([path])):
        history = [{"role": turn.role, "content": turn.content} for turn in scenario.history]
        every.append(("tools" in scenario.tags, route(scenario.request or "", history=history)))
        if fit_router.FITTED_REPOSITORIES.isdisjoint(scenario.tags):
            held.append(every[-1])

    def figures(routed: Sequence[tuple[bool, Route]]) -> list[str]:
        return [
            _share([not found.use_tools for needed, found in routed if needed]),
            _share([not found.use_tools for needed, found in routed if not needed]),
            _share([found.kind is Kind.STATEMENT for needed, found in routed if needed]),
            _share([(found.kind is Kind.GOAL) == needed for needed, found in routed]),
        ]

    measures = ("tools withheld, needed", "tools withheld, unused", "work read as a remark", "kind")
    always_a_goal = figures([(needed, Route(Intent.ACT, Stage.CALLER)) for needed, _ in held])
    targets = ("at most 0.02", "", "", "")
    return [
        (measure, f"{path.name}, other repositories", new, whole, trivial, "", target)
        for measure, new, whole, trivial, target in zip(
            measures, figures(held), figures(every), always_a_goal, targets, strict=True
        )
    ]


def first_message_rows() -> list[Row]:
    examples = fit_router.written_examples(FIRST_MESSAGES)
    table: list[Row] = []
    for kind, name in ((Kind.GOAL, "reports of trouble"), (Kind.STATEMENT, "news and thanks")):
        figure = _share([not route(e.text).use_tools for e in examples if kind in e.kinds])
        table.append((f"tools withheld, {name}", FIRST_MESSAGES.name, figure, figure, "", "", ""))
    return table


def _accuracies(held: Sequence[tuple[Example, Weights]]) -> tuple[str, str, str]:
    """With the weights that never saw each message, with the shipped ones, and by the commonest."""
    labels = Counter(example.kinds[0] for example, _ in held)
    commonest = max(labels, key=labels.__getitem__, default=None)
    return (
        _share([route(e.text, weights=weights).kind in e.kinds for e, weights in held]),
        _share([route(e.text, weights=shipped_weights()).kind in e.kinds for e, _ in held]),
        _share([commonest in e.kinds for e, _ in held]),
    )


def _set_aside(example: Example) -> bool:
    return _digest(example.text) % 3 == 0


def _fold(example: Example) -> int:
    return _digest(example.text) // 3 % FOLDS


def _digest(text: str) -> int:
    return int(hashlib.sha256(text.encode()).hexdigest(), 16)


def _share(hits: Sequence[bool]) -> str:
    return f"{sum(hits) / len(hits):.3f} ({sum(hits)}/{len(hits)})" if hits else "no cases"
