"""What the verdict may claim, over generated results. The checks read the raw scores."""

import random

import pytest
from support.verdicts import FAILED, FALLBACK_SCORE, MISSING, NOT_RUN, TRACKER, run_of

from harness.report.standings import FEWEST, standings
from harness.report.verdict import MARGIN, recommend
from harness.scoring.statistics import paired

CLEAR_LEAD = "clearly ahead of the other backends"


class Generated:
    """Up to four backends on one metric. Scores are 0 or 1 in most runs, and graded in the rest."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        size = chance.choice([1, 3, 6, 25, 25, 60, 60, 160])
        hardness = [chance.random() for _ in range(size)]
        slope = chance.choice([1e9, 1e9, 2])

        def column(skills, faults=(None,)):
            skill, fault = chance.choice(skills), chance.choice(faults)
            rate = chance.choice([0.05, 0.6, 1])
            return [
                fault
                if fault and chance.random() < rate
                else round(min(1, max(0, 0.5 + slope * (skill - each))), 6)
                for each in hardness
            ]

        self.metric = chance.choice(["kind", "plan_works", "timing", "goal"])
        skills, faults = [0.1, 0.5, 0.9, 0.905, 0.91], [None] * 9 + [FAILED, NOT_RUN]
        self.scores = {
            name: column(skills, [None] if name == "offline" else faults)
            for name in chance.sample(["offline", "x", "y", "z"], chance.randint(1, 4))
        }
        self.references = {"trivial": column([0.05, 0.1, 0.5])}
        if self.metric == "timing":
            self.references[TRACKER] = self.scores.get("offline") or column(skills)
        self.prices = {name: chance.choice([None, 0, 0.001, 0.025]) for name in "xyz"}
        self.job = self.verdict(self.scores)

    def verdict(self, scores):
        columns = {name: {self.metric: each} for name, each in scores.items()}
        results = run_of(columns, {self.metric: self.references}, self.prices)
        return next(iter(recommend(standings(results))), None)

    def without_some_scores(self, name):
        rate = self.chance.choice([0.02, 0.1, 0.5])
        lost = [
            MISSING if each != NOT_RUN and self.chance.random() < rate else each
            for each in self.scores[name]
        ]
        return self.verdict(self.scores | {name: lost})

    def lead(self, one, other):
        columns = ((self.scores | self.references)[name] for name in (other, one))
        pairs = [
            [FALLBACK_SCORE if each == FAILED else each for each in pair]
            for pair in zip(*columns, strict=True)
            if NOT_RUN not in pair
        ]
        return paired(*zip(*pairs, strict=True)) if len(pairs) >= FEWEST else None

    @property
    def usable(self):
        """Every backend that ran and mostly answered, and the library's tracker."""
        columns = self.scores | {k: v for k, v in self.references.items() if k == TRACKER}
        ran = {name: [e for e in column if e != NOT_RUN] for name, column in columns.items()}
        return [name for name, own in ran.items() if own and 2 * own.count(FAILED) <= len(own)]

    def comes_close(self, name):
        leads = (self.lead(name, other) for other in self.usable if other != name)
        return all(each is None or each.mean > -1e-9 or each.low >= -MARGIN for each in leads)

    def clears_the_trivial_rule(self, name):
        return (lead := self.lead(name, "trivial")) is not None and lead.low > 0


@pytest.fixture(scope="module")
def runs():
    return [run for run in map(Generated, range(250)) if run.job]


@pytest.fixture(scope="module")
def decided(runs):
    return [run for run in runs if run.job.use]


@pytest.fixture(scope="module")
def thinned(runs):
    """Each run with its verdict after one model has lost some recordings."""
    return [
        (run, run.without_some_scores(name))
        for run in runs
        for name in sorted(run.scores.keys() - {"offline"})[:2]
    ]


def test_the_generated_runs_reach_every_answer(runs, decided, thinned):
    openings = {run.job.answer.split()[0] for run in runs}
    assert openings == {"Use", "Only", "Too", "No", "None"}
    for words in (CLEAR_LEAD, "within 0.05", "not clearly ahead"):
        assert sum(words in run.job.grounds for run in decided) >= 3, words
    assert sum("missing)" in job.grounds and bool(job.use) for _, job in thinned) >= 10


def test_the_choice_is_usable_beats_the_trivial_rule_and_comes_close_to_every_other(decided):
    for run in decided:
        assert run.job.use in run.usable
        assert run.clears_the_trivial_rule(run.job.use)
        assert run.comes_close(run.job.use)


def test_nothing_that_qualifies_is_known_to_cost_less(decided):
    for run in decided:
        prices = {**run.prices, "offline": 0, TRACKER: 0}
        for name in run.usable:
            whole = NOT_RUN not in run.scores.get(name, ())
            if whole and run.comes_close(name) and run.clears_the_trivial_rule(name):
                assert prices[name] is None or prices[run.job.use] <= prices[name]


def test_only_what_costs_nothing_is_called_free(decided):
    for run in decided:
        said = "It is free" in run.job.grounds
        assert said == (run.prices.get(run.job.use, 0) == 0)


def test_a_clear_lead_is_claimed_only_over_every_usable_backend(decided):
    for run in (run for run in decided if CLEAR_LEAD in run.job.grounds):
        rivals = set(run.usable) - {run.job.use, TRACKER}
        assert all(run.lead(run.job.use, name).low > 0 for name in rivals)


def test_the_table_never_marks_a_winner_that_the_answer_is_far_from(decided):
    for run in decided:
        if (winner := run.job.standing.winner()) and winner != run.job.use:
            assert run.lead(run.job.use, winner).low >= -MARGIN


def test_a_few_scenarios_support_no_choice(runs):
    for run in (run for run in runs if len(run.references["trivial"]) < FEWEST):
        assert (run.job.use, run.job.standing.winner()) == (None, None)


def test_what_is_chosen_on_less_data_qualifies_on_all_of_it(thinned):
    for run, job in thinned:
        if job.use:
            assert job.use in run.usable
            assert run.comes_close(job.use) and run.clears_the_trivial_rule(job.use)


def test_less_data_never_makes_a_lead_clearer(thinned):
    for run, job in thinned:
        assert job.standing.winner() in (None, run.job.standing.winner())
        if "clearly the best of them" in job.grounds:
            name = job.grounds.removeprefix("the library's ").partition(" scores ")[0]
            rivals = set(run.usable) - {name, TRACKER}
            assert all(run.lead(name, other).low > 0 for other in rivals)
        if CLEAR_LEAD in job.grounds:
            assert (run.job.use, CLEAR_LEAD in run.job.grounds) == (job.use, True)


def test_a_model_that_leads_with_its_missing_case_at_zero_is_still_chosen(decided):
    models = [run for run in decided if run.job.use in run.prices]
    checked = 0
    for run in [run for run in models if set(run.scores[run.job.use]) == {0, 1}][:30]:
        name, rest = run.job.use, run.scores[run.job.use][1:]
        worst = run.verdict(run.scores | {name: [0, *rest]})
        if worst.use == name and CLEAR_LEAD in worst.grounds:
            assert run.verdict(run.scores | {name: [MISSING, *rest]}).use == name
            checked += 1
    assert checked >= 5
