"""What a plan, the goal hook or another agent does for success in trials, and at what price."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from harness._util.wording import count, listed
from harness.backends.prices import dollars
from harness.report.figures import TextTable, signed
from harness.report.standings import Entrant, Standing
from harness.report.usage import Amount, Consumption, per_case
from harness.results import AgentInfo, Results
from harness.scoring.statistics import Conclusion

_FREE = Amount(0, 1)
_MOST_AGENTS = 4
"""With more agents of the user's own, the table is easier to read than a sentence."""
_PAIR_HEADINGS = ["arm", "against", "success", "95% interval", "calls", "tokens", "cost"]
_ABOUT_PAIRS = (
    "What each arm adds to one with fewer parts, and each hook to blind retries, on the worlds "
    "that both ran. Calls, tokens and cost are the extra for one trial."
)


def effects(results: Results, table: Sequence[Standing]) -> list[str]:
    """A sentence for each actor of the built-in agent, and one for the user's own agents."""
    said = [
        sentence for arms in _arms_by_actor(results, table) for sentence in _of_arms(results, arms)
    ]
    acted = _by_name(table)
    own = [
        acted[name] for name, info in results.backends.items() if name in acted and not info.agent
    ]
    if 2 <= len(own) <= _MOST_AGENTS:
        said.append(_against(results, own[0], own[0].name, [(e.name, e) for e in own[1:]]))
    return said


def pairs_table(results: Results, table: Sequence[Standing]) -> TextTable:
    rows = [
        [new.name, old.name, *_pair_figures(results, old, new)]
        for arms in _arms_by_actor(results, table)
        for old in arms
        for new in arms
        if _extends(arms[new], arms[old]) or _is_control_for(arms[old], arms[new])
    ]
    return TextTable("Arms, in pairs", _ABOUT_PAIRS, _PAIR_HEADINGS, rows)


def _pair_figures(results: Results, old: Entrant, new: Entrant) -> list[str]:
    if old.row.missing or new.row.missing:
        return ["missing", "", "", "", ""]
    if (lead := new.lead(old)) is None:
        return ["too few", "", "", "", ""]
    before, after = _use_on_shared(results, old, new)
    prices = (
        _extra(before.calls, after.calls, "{:.1f}".format),
        _extra(before.tokens, after.tokens, "{:,.0f}".format),
        "free" if before.cost == after.cost == _FREE else _extra(before.cost, after.cost, dollars),
    )
    interval = f"{signed(lead.low)} to {signed(lead.high)}"
    return [signed(lead.mean), interval, *(each or "unknown" for each in prices)]


def _by_name(table: Sequence[Standing]) -> dict[str, Entrant]:
    """The backends that had trials."""
    return {each.name: each for s in table if s.metric == "success" for each in s.backends}


def _arms_by_actor(results: Results, table: Sequence[Standing]) -> list[dict[Entrant, AgentInfo]]:
    """In the order of the configuration."""
    acted = _by_name(table)
    arms: dict[str, dict[Entrant, AgentInfo]] = defaultdict(dict)
    for name, info in results.backends.items():
        if name in acted and info.agent:
            arms[info.agent.actor][acted[name]] = info.agent
    return list(arms.values())


def _of_arms(results: Results, arms: dict[Entrant, AgentInfo]) -> Iterator[str]:
    """Each part against the plainest arm, and the hook against a control that retries blindly."""
    plainest, *others = sorted(arms, key=lambda each: len(_parts(arms[each])))
    if not others:
        return
    base = arms[plainest]
    name = f"{base.actor} with {listed(_parts(base))}" if _parts(base) else f"{base.actor} alone"
    added = {
        each: [part for part in _parts(arms[each]) if part not in _parts(base)] for each in others
    }
    alone = [parts[0] for parts in added.values() if len(parts) == 1]
    named_arms = [
        each
        for each, parts in added.items()
        if not arms[each].retries and (len(parts) < 2 or not set(parts) <= set(alone))
    ]
    named = [
        (listed(added[each]) if _extends(arms[each], base) else each.name, each)
        for each in named_arms or others
    ]
    yield _against(results, plainest, name, named)
    for control, blind in arms.items():
        hooked = [
            (_parts(arm)[-1], each) for each, arm in arms.items() if _is_control_for(blind, arm)
        ]
        if hooked and control is not plainest:
            yield _against(results, control, listed(_parts(blind)), hooked)


def _parts(arm: AgentInfo) -> list[str]:
    planner = "the plan" if arm.planner == arm.actor else f"the plan by {arm.planner}"
    judges = {arm.actor: "the model's own judgement", "check": "the true check"}
    judge = judges.get(arm.hook or "", f"the judgement of {arm.hook}")
    parts = [
        (arm.planner, planner),
        (arm.retries, count(arm.retries or 0, "blind retry", "blind retries")),
        (arm.hook, f"the hook with {judge}"),
    ]
    return [words for present, words in parts if present]


def _extends(arm: AgentInfo, base: AgentInfo) -> bool:
    return set(_parts(base)) < set(_parts(arm))


def _is_control_for(blind: AgentInfo, arm: AgentInfo) -> bool:
    """They are alike, except that one is sent back regardless and the other by the hook."""
    only_retries, only_hook = blind.retries and not blind.hook, arm.hook and not arm.retries
    return bool(only_retries and only_hook) and arm.planner == blind.planner


def _against(
    results: Results, base: Entrant, name: str, others: Sequence[tuple[str, Entrant]]
) -> str:
    if base.row.missing:
        return f"Nothing is compared with {name} until its missing trials are recorded."
    clauses = "; ".join(f"{words} {_effect(results, base, each)}" for words, each in others)
    return f"Against {name} (success {base.score}), {clauses}."


def _effect(results: Results, base: Entrant, other: Entrant) -> str:
    if other.row.missing:
        return "can't be compared until the missing trials are recorded"
    if (lead := other.lead(base)) is None:
        return "shares too few trials with it to tell"
    verb = {Conclusion.BETTER: "raises success", Conclusion.WORSE: "lowers success"}.get(
        lead.verdict, "makes no clear difference"
    )
    part = f" on {lead.n:,} of them" * (lead.n < len(base.least))
    figures = f"{signed(lead.mean)}, interval {signed(lead.low)} to {signed(lead.high)}{part}"
    return f"{verb} ({figures}) {_price(results, base, other)}"


def _use_on_shared(results: Results, *sides: Entrant) -> list[Consumption]:
    shared = set.intersection(*(set(each.least) for each in sides))
    return [
        per_case(results, "success", [case for case in each.cases if case.scenario in shared])
        for each in sides
    ]


def _price(results: Results, base: Entrant, other: Entrant) -> str:
    old, new = _use_on_shared(results, base, other)
    if (calls := _extra(old.calls, new.calls, "{:.1f} calls".format)) is None:
        return "at a price that was not recorded"
    tokens = _extra(old.tokens, new.tokens, "{:,.0f} tokens".format)
    free = old.cost == new.cost == _FREE
    cost = None if free else _extra(old.cost, new.cost, dollars)
    unknown = "" if free or cost else " (cost unknown)"
    return f"for {listed(filter(None, (calls, tokens, cost)))} a trial{unknown}"


def _extra(old: Amount, new: Amount, write: Callable[[float], str]) -> str | None:
    if old.estimate is None or new.estimate is None:
        return None
    change = new.estimate - old.estimate
    about = "about " * (min(old.known, new.known) < 1)
    return f"{about}{'−' if change < 0 else '+'}{write(abs(change))}"
