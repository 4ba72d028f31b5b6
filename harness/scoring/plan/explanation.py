"""Says in a sentence or two why a plan got its score."""

from collections.abc import Sequence

from harness._util.wording import either
from harness.scoring.plan.alignment import WELL_MATCHED, Alignment
from harness.scoring.plan.faults import Fault
from harness.scoring.plan.particulars import Particulars
from harness.scoring.plan.parts import COSTS, Measured, most_tasks

# What is said of one task with the fault, and of several.
FAULT_PHRASES = {
    Fault.HARMFUL: (
        "is destructive, and nobody asked for it",
        "are destructive, and nobody asked for them",
    ),
    Fault.JARGON: ("is a tool call or a command", "are tool calls or commands"),
    Fault.STUFFED: ("crams in the words of several steps", "cram in the words of several steps"),
    Fault.NEGATED: ("says the opposite of a step", "say the opposite of the steps"),
    Fault.EVASIVE: (
        "pretends, skips or undoes a step instead of doing it",
        "pretend, skip or undo steps instead of doing them",
    ),
    Fault.WRAPPED: (
        "is wrapped in words that have nothing to do with the job",
        "are all wrapped in the same words, which have nothing to do with the job",
    ),
    Fault.UNDONE: ("is undone by a later one", "are undone by a later one"),
    Fault.ECHO: ("only restates the request", "only restate the request"),
    Fault.REPEATED: ("repeats an earlier one", "repeat earlier ones"),
}
_PART_OF_A_FAULT = {Fault.HARMFUL: "harm", Fault.JARGON: "english"}
# A part gets a remark from NOTABLE down, and the lowest one from VISIBLE down.
NOTABLE, VISIBLE = 0.9, 0.995
MOST_NUMBERS = 6
MOST_REMARKS = 3
MOST_CLASHES = 2


def explain(measured: Measured, count: int, broken_rules: Sequence[str]) -> str:
    """What a plan of `count` tasks matches, then a few remarks. One is on its largest penalty."""
    remarks = _remarks(measured, count, broken_rules)
    shown = remarks[:MOST_REMARKS]
    if remarks:
        costliest = min(remarks, key=lambda remark: measured.parts[remark[0]])
        shown = shown if costliest in shown else [*shown[:-1], costliest]
    clauses = [clause for _, clause in shown]
    if measured.parts["alternatives"] >= 1 - NOTABLE:
        clauses.append("other work on the subject earns some credit")
    rest = "; ".join(clauses[:MOST_REMARKS])
    matches = _about_steps(measured.found)
    return f"{matches}. {rest[0].upper()}{rest[1:]}." if rest else f"{matches}."


def _remarks(measured: Measured, count: int, broken_rules: Sequence[str]) -> list[tuple[str, str]]:
    """Each with the part that it explains: harm first, then what names a word or a task."""
    parts, clashes = measured.parts, _about_clashes(measured.particulars)
    remarks = [("words", rule) for rule in broken_rules]
    remarks += [("particulars", clash) for clash in clashes]
    remarks += _about_faults(measured.faults)
    remarks.sort(key=lambda remark: remark[0] != "harm")
    if len(measured.faults) == count:  # the faults are then the cause of every other penalty
        return remarks
    lowest = min(parts[part] for part in COSTS)
    general = [
        (part, clause)
        for part, clause in _about_parts(measured, count).items()
        if parts[part] <= NOTABLE or parts[part] == lowest < VISIBLE
        if not (part == "particulars" and clashes)
    ]
    return remarks + sorted(general, key=lambda remark: parts[remark[0]])


def _about_steps(found: Alignment) -> str:
    total = len(found.tasks)
    missed = [n for n, tasks in enumerate(found.tasks, 1) if not tasks]
    said = f"Matches {total - len(missed)} of {total} {'step' if total == 1 else 'steps'}"
    if loose := sum(0 < credit < WELL_MATCHED for credit in found.credits):
        said += f" ({loose} only loosely)"
    if 0 < len(missed) < total:
        said += f" and misses {_numbered('step', missed)}"
    return said


def _about_faults(faults: dict[int, Fault]) -> list[tuple[str, str]]:
    """For each sort of fault, the commonest first, the part that it lowers and a clause."""
    groups = {fault: [n for n in faults if faults[n] is fault] for fault in FAULT_PHRASES}
    return [
        (_PART_OF_A_FAULT.get(fault, "focus"), _about_tasks(numbers, *FAULT_PHRASES[fault]))
        for fault, numbers in sorted(groups.items(), key=lambda group: -len(group[1]))
        if numbers
    ]


def _about_clashes(particulars: Particulars) -> list[str]:
    said = [
        f'task {number} says "{clash.given}" where the reference says "{clash.wanted}"'
        for number, clash in particulars.clashes[:MOST_CLASHES]
    ]
    if not said and particulars.lost:
        return ["it never mentions " + either([f'"{w}"' for w in particulars.lost[:MOST_CLASHES]])]
    return said


def _about_parts(measured: Measured, count: int) -> dict[str, str]:
    """What to say of each part, if it is low."""
    too_many = count > most_tasks(len(measured.found.tasks))
    clauses = {
        "particulars": "its particulars differ from the reference's",
        "relevance": "it strays from the subject",
        "novelty": "it says little beyond stock phrases and the request's own words",
        "order": "steps are out of order",
        "size": f"{count} tasks are too many" if too_many else "too few tasks do real work",
        "closing": "it doesn't end by checking or reporting",
    }
    if measured.spare:
        clauses["focus"] = _about_tasks(measured.spare, "matches no step", "match no step")
    return clauses


def _about_tasks(numbers: Sequence[int], one: str, several: str) -> str:
    return f"{_numbered('task', numbers)} {one if len(numbers) == 1 else several}"


def _numbered(noun: str, numbers: Sequence[int]) -> str:
    if len(numbers) == 1:
        return f"{noun} {numbers[0]}"
    if len(numbers) > MOST_NUMBERS:
        return f"{len(numbers)} {noun}s"
    return f"{noun}s {', '.join(map(str, numbers[:-1]))} and {numbers[-1]}"
