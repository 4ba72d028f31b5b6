"""Fit the router's classifier and write harness/planning/routing/weights.json.

Usage: python scripts/fit_router.py DATA

DATA is the folder that holds kinds-chat.yaml and kinds-public.yaml. Follow-ups from ../more, and
the model-written messages in router_sentences.txt, are added to them. The project's own scenarios
are not, so that they remain a test. benchmarks/quality_routing.py measures the result on data that
it wasn't fitted to.
"""

from __future__ import annotations

import argparse
import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer  # type: ignore[import-untyped]
from sklearn.linear_model import LogisticRegression  # type: ignore[import-untyped]

from harness.errors import HarnessError
from harness.planning.routing.classifier import BIAS, WEIGHTS_FILE, Weights, ngrams, tf_idf
from harness.planning.routing.kinds import Intent, Kind
from harness.planning.routing.message import Message, parse
from harness.scenarios.loading.loader import load_suite

HERE = Path(__file__).resolve().parent
REAL_FILES = ("kinds-chat.yaml", "kinds-public.yaml")
INVERSE_PENALTY = 30.0
MIN_WORD_MESSAGES, MIN_NGRAM_MESSAGES = 2, 3
"""A word or an n-gram that fewer messages have is dropped."""
FOLLOW_UPS = Path("../more/follow-ups.yaml")
FITTED_REPOSITORIES = frozenset({"bmad-module-skill-forge", "agent-swarm"})
"""The other repositories' follow-ups are held out."""
REMARK_WEIGHT = 3.0
"""Remarks are few among the examples, so each counts for more."""
WRITTEN_WEIGHT, FOLLOW_UP_WEIGHT = 0.5, 0.3
"""What such a message counts for, beside a real one with a checked label."""


@dataclass(frozen=True)
class Example:
    text: str
    kinds: tuple[Kind, ...]
    intents: tuple[Intent, ...] = ()
    written: bool = False
    weight: float = 1.0

    @cached_property
    def message(self) -> Message:
        return parse(self.text)


def read_examples(path: Path) -> list[Example]:
    return [
        Example(scenario.request, tuple(scenario.expect.kind), tuple(scenario.expect.intent))
        for scenario in (loaded.scenario for loaded in load_suite([path]))
        if scenario.request is not None and scenario.expect.kind
    ]


def written_examples(path: Path = HERE / "router_sentences.txt") -> list[Example]:
    examples: list[Example] = []
    kinds: tuple[Kind, ...] = ()
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            kinds = (Kind(line.strip("[]")),)
        elif line and not line.startswith("#"):
            text = line.replace("\\n", "\n")
            examples.append(Example(text, kinds, written=True, weight=WRITTEN_WEIGHT))
    return examples


def follow_up_examples(data: Path) -> list[Example]:
    """Follow-ups are labelled by what the agent did. Those count whose form agrees with that."""
    path, kinds = data / FOLLOW_UPS, {}
    for scenario in (loaded.scenario for loaded in (load_suite([path]) if path.exists() else ())):
        text, used_tools = scenario.request or "", "tools" in scenario.tags
        fitted = len(text.split()) > 3 and not FITTED_REPOSITORIES.isdisjoint(scenario.tags)
        if fitted and used_tools != ("?" in text):
            kinds[text] = Kind.GOAL if used_tools else Kind.QUESTION
    return [Example(text, (kind,), weight=FOLLOW_UP_WEIGHT) for text, kind in kinds.items()]


def fit(examples: Sequence[Example]) -> Weights:
    """Multinomial logistic regression, rounded as it is shipped.

    Its words are those of the model-written messages, so that no real name reaches the weights.
    """
    written = (set(" ".join(e.message.clauses).split()) for e in examples if e.written)
    vocabulary = _common(written, MIN_WORD_MESSAGES)
    rows = [ngrams(example.message, vocabulary) for example in examples]
    counts = vocabulary | _common(rows, MIN_NGRAM_MESSAGES)
    rarity = {ngram: round(1 + math.log(len(rows) / n), 1) for ngram, n in counts.items()}
    columns = DictVectorizer()
    table = columns.fit_transform([tf_idf(row, rarity) for row in rows])
    model = LogisticRegression(
        C=INVERSE_PENALTY, class_weight={0: REMARK_WEIGHT}, fit_intercept=False, max_iter=1000
    )
    labels = [list(Kind).index(example.kinds[0]) for example in examples]
    model.fit(table, labels, [example.weight for example in examples])
    rarity[BIAS] = 0.0
    return {
        ngram: [rarity[ngram], *(round(float(weight), 2) + 0.0 for weight in column)]
        for ngram, column in zip(columns.feature_names_, model.coef_.T, strict=True)
    }


def _common(messages: Iterable[Iterable[str]], least: int) -> dict[str, int]:
    counts = Counter(item for message in messages for item in message)
    return {item: count for item, count in counts.items() if count >= least}


def as_json(weights: Weights) -> str:
    """One n-gram to a line, so that a diff shows which ones moved."""
    lines = (json.dumps(dict([row]), separators=(",", ":"))[1:-1] for row in weights.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the router's classifier.")
    parser.add_argument("data", type=Path, help=f"the folder with {' and '.join(REAL_FILES)}")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="the file to write")
    options = parser.parse_args()
    try:
        real = [example for name in REAL_FILES for example in read_examples(options.data / name)]
    except HarnessError as error:
        parser.exit(2, f"{error}\n")
    examples = real + follow_up_examples(options.data) + written_examples()
    weights = fit(examples)
    options.out.write_text(as_json(weights), encoding="utf-8")
    print(f"Wrote {len(weights)} n-grams, fitted on {len(examples)} messages, to {options.out}.")


if __name__ == "__main__":
    main()
