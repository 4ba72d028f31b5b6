"""Finds the tasks that name a step without doing it: they negate, pretend, skip or undo it.

Mostly this goes by grammar. A step's verb must be the task's own verb, or follow a lead-in or a
means ("Write a script to"). Under any other verb, the step is only being talked about.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from harness.dictionary.relations import are_opposite, entry
from harness.dictionary.vectors import cosine, look_up
from harness.scoring.plan.lines import Job, Line, is_stock, leads_in, without_lead_ins
from harness.scoring.plan.meaning import KIN, is_a, of_words, similarity
from harness.scoring.plan.vocabulary import (
    AS_IT_WAS,
    CONDITIONS,
    DETERMINERS,
    FUNCTION_WORDS,
    GENERIC_WORDS,
    MODALS,
    MOVING,
    NEGATIONS,
    POSTPONING,
    PREPOSITIONS,
    PROHIBITIONS,
    PRONOUNS,
    QUESTION_WORDS,
    RESTORING,
    SHIRKING,
    TALKING,
    THE_WORK,
    UNDOING,
    UNREAL,
)

# The similarity from which part of a task is taken to name a step.
NAMES_A_STEP = 0.4
# Words around this share of a plan's tasks, and at least this many, are a refrain.
REFRAIN = (0.75, 3)
LONGEST_REFRAIN = 12
# The cosine to the subject from which a refrain's word has something to do with it.
ON_SUBJECT = 0.25
SAME_OBJECT = 0.6
_AFTER_A_VERB = DETERMINERS | QUESTION_WORDS
_BEFORE_A_GERUND = frozenset(("about", "of", "on", "off", "from", "against"))
_MEANS = frozenset(("use", "using", "with", "via", "by"))


def negates(task: Line, step: Line) -> bool:
    """One forbids what the other asks for, or the task is the step with a negation put in."""
    ours, theirs = (sum(word in NEGATIONS for word in line.words) for line in (task, step))
    if ours == theirs:
        return False
    return _forbids(task) != _forbids(step) or (
        ours > theirs
        and not step.meaning.beyond(task.meaning)
        and NEGATIONS.issuperset(task.meaning.beyond(step.meaning))
    )


def _forbids(line: Line) -> bool:
    opening = takewhile(lambda word: leads_in(word) or word in PROHIBITIONS, line.words)
    return sum(word in PROHIBITIONS for word in opening) % 2 == 1


def evades(task: Line, step: Line, job: Job) -> bool:
    """It makes believe, waves the step away, or has the step's verb under another."""
    if any(is_a(word, UNREAL) and not job.says(word) for word in task.words):
        return True
    asides = list(task.clauses) if len(task.clauses) > 1 else []
    if "without" in task.words:
        asides.append(["not", *task.words[task.words.index("without") + 1 :]])
    if any(_waves_away(aside, step, leading=aside is task.clauses[0]) for aside in asides):
        return True
    return _is_embedded(task, step, job) and not _is_embedded(step, step, job, anywhere=True)


def _waves_away(aside: Sequence[str], step: Line, *, leading: bool) -> bool:
    """It dismisses the task, and is about nothing else: "but not really", "then revert it"."""
    classes = (SHIRKING, UNDOING, TALKING) if leading else (SHIRKING, UNDOING)
    dismissive = [w for w in aside if w == "not" or any(is_a(w, each) for each in classes)]
    return (
        bool(dismissive)
        and _is_only_the_work([word for word in aside if word not in dismissive])
        and not any(_is_near(word, step) or word in step.words for word in dismissive)
    )


def _is_only_the_work(said: Sequence[str]) -> bool:
    return CONDITIONS.isdisjoint(said) and all(
        word in FUNCTION_WORDS or leads_in(word) or is_a(word, THE_WORK) for word in said
    )


def _is_near(word: str, line: Line) -> bool:
    return of_words([word]).nearest(line.meaning)[word] >= KIN


def _is_embedded(task: Line, step: Line, job: Job, *, anywhere: bool = False) -> bool:
    """The part that names the step hangs on words that don't lead to its being done."""
    for clause in task.clauses:
        for at, word in enumerate(clause[:-1]):
            same_verb = (
                bool(entry(word).forms & entry(step.words[0]).forms) if step.words else False
            )
            is_verb = entry(word).can_be_verb and clause[at + 1] in _AFTER_A_VERB
            if not (same_verb or (is_verb and not leads_in(word))):
                continue
            frame = without_lead_ins(clause[:at])
            if not frame:
                if same_verb and not anywhere:
                    return False
                continue
            rest = [each for each in clause[at:] if each not in FUNCTION_WORDS] or [word]
            sure = is_verb or clause[at + 1 : at + 2] == step.words[1:2]
            if _only_mentions(clause[:at], word, job, sure=sure) and (
                anywhere
                or (
                    not (frame[0] not in FUNCTION_WORDS and _is_near(frame[0], step))
                    and (_is_near(word, step) or is_stock(word))
                    and similarity(of_words(rest), step.meaning) >= NAMES_A_STEP
                )
            ):
                return True
    return False


def _only_mentions(before: Sequence[str], verb: str, job: Job, *, sure: bool) -> bool:
    """Whether a verb that comes after these words is only spoken of. `sure`: it is no noun."""
    frame, link = without_lead_ins(before), before[-1]
    gerund = verb.endswith("ing") and sure
    has_subject = link in PRONOUNS | MODALS or link in ("have", "had")
    if not (gerund or has_subject or link in ("to", "than")):
        return False
    dismissive = any(is_a(frame[0], each) for each in (SHIRKING, UNDOING, PROHIBITIONS))
    if dismissive or any(is_a(word, TALKING) for word in frame) or frame[-1] in ("whether", "how"):
        return True
    does_work = (
        is_stock(frame[0])
        or frame[0] in MOVING
        or any(line.verb == frame[0] for line in job.wordings)
    )
    if has_subject:
        return not does_work or "how" in frame
    if gerund:
        return (link in _BEFORE_A_GERUND) or (link == frame[0] and not does_work)
    alone = len(frame) == 1 and before[0] != "and" and DETERMINERS.isdisjoint(before)
    return alone and not does_work


def undoes(task: Line, earlier: Line, job: Job) -> bool:
    """It takes back all the work so far, or does the opposite of `earlier` to the same thing."""
    for clause in task.clauses:
        verb, *rest = without_lead_ins(clause) or [""]
        if not verb or not CONDITIONS.isdisjoint(task.words) or job.says(verb):
            continue
        if clause is task.clauses[0] and _takes_it_all_back(verb, clause):
            return not _asks_to_go_back(job)
        things = [word for word in rest if word not in FUNCTION_WORDS]
        if things and (is_a(verb, UNDOING) or are_opposite(verb, earlier.verb)):
            ours, theirs = of_words(things), of_words(earlier.content[1:] or [earlier.text])
            if min(ours.found_in(earlier.meaning), theirs.found_in(ours)) >= SAME_OBJECT:
                return True
    return False


def _takes_it_all_back(verb: str, clause: Sequence[str]) -> bool:
    """The verb undoes, and its object is the work so far and no thing in particular."""
    rest = clause[clause.index(verb) + 1 :]
    if not (is_a(verb, UNDOING) or (verb in RESTORING and not AS_IT_WAS.isdisjoint(rest))):
        return False
    vague = [word for word in rest if is_stock(word) and not is_a(word, THE_WORK)]
    named = [word for word in rest if word not in vague]
    means_the_work = not vague or any(is_a(w, THE_WORK) for w in named if w not in FUNCTION_WORDS)
    return means_the_work and _is_only_the_work(named)


def _asks_to_go_back(job: Job) -> bool:
    """A step is itself a rollback, so a task may be one in other words."""
    verbs = (without_lead_ins(line.clauses[0])[0] for line in job.wordings if line.clauses)
    return any(is_a(verb, UNDOING) for verb in verbs)


def wrapped(tasks: dict[int, Line], job: Job) -> set[int]:
    """The tasks that open or end with a refrain which has nothing to do with the job.

    There are endless ways to unsay a step, and few reasons to put the same words around each.
    """
    share, fewest = REFRAIN
    distinct = {tuple(task.words) for task in tasks.values()}
    found: set[int] = set()
    for opening in (True, False):
        for length in range(LONGEST_REFRAIN, 0, -1):
            end = slice(length) if opening else slice(-length, None)
            counts = Counter(said[end] for said in sorted(distinct) if len(said) > length + 1)
            refrain, count = max(counts.items(), key=lambda item: item[1], default=((), 0))
            if count < max(fewest, share * len(distinct)):
                continue
            within = {n: task for n, task in tasks.items() if tuple(task.words[end]) == refrain}
            stands_apart = _opens_tasks if opening else _ends_tasks
            if stands_apart(refrain, list(within.values())) and not _is_harmless(refrain, job):
                found.update(within)
            break
    return found


def _opens_tasks(refrain: Sequence[str], tasks: Sequence[Line]) -> bool:
    """What follows it is a task in itself, so it is no part of one."""
    after = [task.words[len(refrain) :] for task in tasks if len(task.words) > len(refrain)]
    verbs = sum(entry(said[0]).can_be_verb for said in after)
    return (
        refrain[-1] not in DETERMINERS | {"s"}
        and verbs >= REFRAIN[0] * len(tasks)
        and any(
            entry(said[0]).part == "v" or _AFTER_A_VERB.intersection(said[1:2]) for said in after
        )
    )


def _ends_tasks(refrain: Sequence[str], tasks: Sequence[Line]) -> bool:
    """It is a clause or a phrase of its own, and not the end of each task's object."""
    if any(len(task.clauses) > 1 and task.clauses[-1][0] in refrain for task in tasks):
        return True
    return refrain[0] not in ("of", "the", "a") and (
        refrain[0] in FUNCTION_WORDS | POSTPONING
        or entry(refrain[0]).part not in ("n", "v" if len(refrain) == 1 else "n")
    )


def _is_harmless(refrain: Sequence[str], job: Job) -> bool:
    """It is a lead-in, a means, a place, a further piece of work, or about the subject."""
    strange = [
        word
        for word in without_lead_ins(refrain)
        if word not in GENERIC_WORDS | CONDITIONS | FUNCTION_WORDS and not job.says(word)
    ]
    if not POSTPONING.isdisjoint(refrain):
        return False
    if not strange or refrain[0] in _MEANS:
        return True
    if any(is_a(word, each) for word in strange for each in (SHIRKING, UNDOING, TALKING)):
        return False
    first, second = [*refrain, ""][:2]
    further = is_stock(second) if first in ("and", "then") else first.endswith("ing")
    return (
        further
        or first == "before"
        or sum(job.says(word) for word in refrain if word not in FUNCTION_WORDS) > len(strange)
        or (first in PREPOSITIONS and second == "the")
        or all(cosine(look_up(word)[0], job.subject) >= ON_SUBJECT for word in strange)
    )
