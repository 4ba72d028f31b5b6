"""What the verdict may claim, over generated results. The checks read the raw scores."""

import random

import pytest
from support.verdicts import FAILED, MISSING, NOT_RUN, ROLE_OF, TRACKER, run_of

from harness.report.html import board
from harness.report.jobs import MARGIN
from harness.report.standings import FEWEST, standings
from harness.report.verdict import Claim, advise
from harness.scoring.statistics import paired
from harness.scoring.summary import scenario_means

ABOUT_MODELS = (Claim.GAINS, Claim.CEILING, Claim.TRIVIAL, Claim.LOSES, Claim.UNCLEAR)


class Generated:
    def __init__(self, seed):
        chance = random.Random(seed)
        size = chance.choice([1, 3, 6, 25, 25, 60, 160])
        hardness = [chance.random() for _ in range(size)]

        def column(faults=(None,)):
            skill, fault = chance.choice([0.1, 0.5, 0.9, 0.905, 0.91]), chance.choice(faults)
            rate = chance.choice([0.05, 0.6, 1])
            return [
                fault if fault and chance.random() < rate else float(each < skill)
                for each in hardness
            ]

        keys = chance.sample(list(ROLE_OF), chance.randint(1, 3))
        names = chance.sample(["offline", "x", "y", "z"], chance.randint(1, 4))
        faults = [None] * 6 + [MISSING, FAILED, NOT_RUN]
        self.scores = {
            name: {key: column([None] if name == "offline" else faults) for key in keys}
            for name in names
        }
        self.references = {key: {"trivial": column()} for key in keys}
        if "timing" in keys:
            own = self.scores.get("offline", {}).get("timing")
            self.references["timing"][TRACKER] = own or column()
        self.prices = {name: chance.choice([None, 0.001, 0.025]) for name in "xyz"}
        self.results = run_of(self.scores, self.references, self.prices)
        self.advice = advise(self.results)

    def of(self, name, metric):
        if name in self.references[metric]:
            return {f"s{n}": each for n, each in enumerate(self.references[metric][name])}
        return scenario_means([c for c in self.results.cases if c.backend == name], metric)

    def lead(self, one, other, metric):
        ours, theirs = self.of(one, metric), self.of(other, metric)
        shared = [name for name in ours if name in theirs]
        if len(shared) < FEWEST:
            return None
        return paired([theirs[name] for name in shared], [ours[name] for name in shared])

    def beats(self, one, other, metric):
        lead = self.lead(one, other, metric)
        return lead is not None and lead.low > 0

    def complete(self, metric):
        scored = [name for name in self.scores if self.of(name, metric)]
        return [name for name in scored if MISSING not in self.scores[name][metric]]

    def sound(self, metric):
        return [
            name
            for name in self.complete(metric)
            if 2 * self.scores[name][metric].count(FAILED) <= len(self.of(name, metric))
        ]

    def contenders(self, metric):
        most = max((len(self.of(name, metric)) for name in self.complete(metric)), default=0)
        return [name for name in self.sound(metric) if len(self.of(name, metric)) >= 0.9 * most]

    def claims(self, *sorts):
        return [
            (point, standing.metric, remark)
            for point in self.advice.points
            if point.claim in sorts
            for standing, remark in point.about
        ]


@pytest.fixture(scope="module")
def runs():
    return [Generated(seed) for seed in range(300)]


def test_the_generated_runs_reach_every_claim(runs):
    assert {point.claim for run in runs for point in run.advice.points} == set(Claim)
    jobs = [job for run in runs for job in run.advice.jobs]
    assert sum(job.cheapest not in (None, job.best) for job in jobs) >= 3
    assert sum(run.advice.use is not None for run in runs) >= 3


def test_only_a_backend_with_all_its_scores_and_mostly_usable_answers_is_praised(runs):
    for run in runs:
        praised = [(name, j.metric) for j in run.advice.jobs for name in (j.best, j.cheapest)]
        praised += [(each.winner(), each.metric) for each in standings(run.results)]
        praised += [(remark.split()[0], key) for _, key, remark in run.claims(Claim.GAINS)]
        if use := run.advice.use:
            praised += [(use, row.metric) for row in run.results.summary if row.backend == use]
        assert all(name in run.sound(metric) for name, metric in praised if name)


def test_the_recommended_model_loses_to_no_other_and_beats_each_somewhere(runs):
    for run in (run for run in runs if run.advice.use):
        use, keys = run.advice.use, list(run.references)
        rivals = [
            name
            for name, columns in run.scores.items()
            if name not in ("offline", use)
            and all(len(run.of(name, key)) >= len(run.of(use, key)) for key in keys)
            and not any(MISSING in values for values in columns.values())
        ]
        for rival in rivals:
            assert any(run.beats(use, rival, key) for key in keys)
            assert not any(run.beats(rival, use, key) for key in keys)


def test_a_few_scenarios_support_no_finding(runs):
    for run in (run for run in runs if len(run.results.scenarios) < FEWEST):
        assert run.advice.headline.startswith(("Too few", "Too many scores", "Nothing"))
        assert not run.claims(*ABOUT_MODELS, Claim.CLEARS, Claim.FALLS_SHORT, Claim.BELOW)
        assert not any(job.best or job.cheapest for job in run.advice.jobs)
        cells = board.cells(run.results, standings(run.results))
        assert not any(cell and (cell.best or cell.below) for row in cells.values() for cell in row)


def test_a_gain_is_over_everything_that_needs_no_model_and_is_not_denied_elsewhere(runs):
    for run in runs:
        for _, metric, remark in run.claims(Claim.GAINS):
            floor = [*run.references[metric], *({"offline"} & run.scores.keys())]
            assert all(run.beats(remark.split()[0], each, metric) for each in floor)
            assert metric not in [key for _, key, _ in run.claims(*ABOUT_MODELS[1:])]
            assert "is shown to beat going without" not in run.advice.headline


def test_a_trivial_reference_is_reported_exactly_where_no_model_clears_it(runs):
    for run in runs:
        said = {metric for _, metric, _ in run.claims(Claim.TRIVIAL, Claim.CEILING)}
        for metric in run.references:
            models = [name for name in run.complete(metric) if name != "offline"]
            judged = any(len(run.of(name, metric)) >= FEWEST for name in models)
            clears = any(run.beats(n, "trivial", metric) for n in models if n in run.sound(metric))
            assert (metric in said) == (judged and not clears)


def test_whoever_clears_a_reference_has_a_higher_mean(runs):
    for run in runs:
        for point, metric, remark in run.claims(Claim.CLEARS):
            assert run.lead(point.backend, "trivial", metric).mean > 0
            assert TRACKER not in remark


def test_a_loss_to_a_trivial_reference_is_called_one(runs):
    for run in runs:
        for point, metric, _ in run.claims(Claim.FALLS_SHORT, Claim.BELOW):
            assert (point.claim is Claim.BELOW) == run.beats("trivial", point.backend, metric)


def test_the_best_trails_none_and_the_cheapest_is_near_it_and_undercut_by_none(runs):
    for run in runs:
        prices = {**run.prices, "offline": 0}
        for job in (job for job in run.advice.jobs if job.best):
            sound = run.contenders(job.metric)
            shared = set.intersection(*(set(run.of(name, job.metric)) for name in sound))
            totals = {name: sum(run.of(name, job.metric)[s] for s in shared) for name in sound}
            assert totals[job.best] == max(totals.values())
            assert bool(job.warning) != run.beats(job.best, "trivial", job.metric)
            near = [n for n in sound if run.lead(n, job.best, job.metric).low >= -MARGIN]
            if job.cheapest not in (None, job.best):
                assert job.cheapest in near
            if job.cheapest and (known := [prices[n] for n in near if prices[n] is not None]):
                assert prices[job.cheapest] <= min(known) + 1e-12


def test_an_incomplete_backend_changes_no_claim_about_the_others(runs):
    def claims(advice):
        kept = [point for point in advice.points if point.backend != "late"]
        found = {(p.claim, p.backend, each.metric) for p in kept for each, _ in p.about}
        return found, [(job.metric, job.best, job.cheapest) for job in advice.jobs if job.best]

    for run in runs[:150]:
        if any(row.backend != "offline" for row in run.results.summary):
            columns = {key: [MISSING, *v["trivial"][1:]] for key, v in run.references.items()}
            more = run_of(run.scores | {"late": columns}, run.references, run.prices)
            assert claims(advise(more)) == claims(run.advice)


def test_a_backend_that_ran_on_a_shard_changes_no_choice(runs):
    def choices(advice):
        return [(j.best, j.about_best[:4], j.cheapest) for j in advice.jobs if j.best]

    whole = [run for run in runs if NOT_RUN not in str(run.scores) and run.results.complete]
    for run in (run for run in whole if len(run.results.scenarios) in (25, 60)):
        size = len(run.results.scenarios)
        shard = [NOT_RUN if place % 5 else 1.0 for place in range(size)]
        columns = dict.fromkeys(run.references, shard)
        advice = advise(run_of(run.scores | {"tuned": columns}, run.references, run.prices))
        assert choices(advice) == choices(run.advice)
        assert advice.use != "tuned"
        assert run.advice.use in (None, advice.use)


def test_every_incomplete_row_is_named_with_its_metric(runs):
    for run in runs:
        named = {(point.backend, metric) for point, metric, _ in run.claims(Claim.INCOMPLETE)}
        assert named == {(row.backend, row.metric) for row in run.results.summary if row.missing}
