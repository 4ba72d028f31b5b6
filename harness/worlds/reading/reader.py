"""Turns each task of a plan into steps, with the tasks before it and the state in mind."""
# ruff: noqa: E501, SIM102

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from harness.scenarios.placeholders import Binding, choices_for, sort_of
from harness.worlds.reading import grammar, thesaurus
from harness.worlds.reading.binding import Assignment, assign
from harness.worlds.reading.clauses import Clause, Mood, clauses_of
from harness.worlds.reading.matching import Sentence, Word, Wording, likeness
from harness.worlds.reading.phrasebook import phrasebook_of
from harness.worlds.reading.references import References, UnreadableTask
from harness.worlds.reading.tokens import Token
from harness.worlds.simulator import Simulator, State, Step, unmet

MAX_TASK_CHARS = 2000
_CLEAR_LEAD = 0.3
"""By how much the best action must beat the next."""


class Match(NamedTuple):
    score: float
    wording: Wording
    assignment: Assignment


class Order(NamedTuple):
    """An action as a clause names it. The state may settle some of its things."""

    actions: Sequence[int]
    """Several, if they have the same wording."""
    given: Binding
    circumstances: Sequence[str] = ()
    """Other things that the clause names, which must have to do with the step."""
    optional: bool = False
    """It may be only a look or a remark, so it is done only if it can be and changes something."""


class Reader:
    """Reads one plan. Raises `UnreadableTask` for whatever it would have to guess at."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._book = phrasebook_of(simulator)
        self._references = References(simulator.world.things, self._book.names)
        self._done: list[Order] = []

    def orders(self, task: str) -> list[Order]:
        if len(task) > MAX_TASK_CHARS:
            raise UnreadableTask(f"it has more than {MAX_TASK_CHARS:,} characters")
        tokens = self._book.tokens(task)
        if exact := self._book.exact(tokens):
            self._references.remember([(thing,) for thing in exact[1].values()])
            found = [Order(*exact)]
        else:
            found = self._read(self._book.names.lists_joined(tokens))
        self._done += found
        return found

    def step(self, order: Order, state: State) -> Step | None:
        """The step that was meant, even if it can't run. None if it is optional, and idle."""
        steps = [
            s for action in order.actions for s in self._simulator.steps_of(action, order.given)
        ]
        if not steps:
            raise UnreadableTask("it names one thing twice")
        able = {step.after(state): step for step in reversed(steps) if step.can_run(state)}
        if order.optional and (len(able) != 1 or state in able):
            return None
        if len(able) > 1:
            one, other, *_ = sorted(step.text for step in able.values())
            raise UnreadableTask(f'it could be "{one}" or "{other}"')
        step = min(able.values() or steps, key=lambda each: len(unmet(each.needs, state)))
        for thing in order.circumstances if able else ():
            if not self._book.are_linked(thing, step, state):
                raise UnreadableTask(f'"{step.text}" has nothing to do with {thing}')
        return step

    def _read(self, tokens: Sequence[Token]) -> list[Order]:
        clauses = clauses_of(tokens, self._book.is_verb, self._book.vocabulary)
        if not clauses:
            raise UnreadableTask("it has no words")
        if all(each.mood in (Mood.STATEMENT, Mood.ASIDE, Mood.HEADING) for each in clauses):
            if any(map(self._book.is_own_verb, tokens)):
                raise UnreadableTask("it describes an action, and doesn't say to do it")
        found: list[list[Order]] = []
        command: Clause | None = None
        for at, clause in enumerate(clauses):
            later = clauses[at + 1 :]
            if clause.mood is Mood.FRAGMENT and command:
                found.append(self._continued(command, clause))
            elif clause.mood in (Mood.COMMAND, Mood.FRAGMENT, Mood.UNSURE):
                command = clause
                if not (later and later[0].mood is Mood.MEANS and self._is_readable(later[0])):
                    found.append(self._command(self._with_shared_object(clause, later), clause))
            elif clause.mood in (Mood.PARTICIPLE, Mood.MEANS) and self._is_readable(clause):
                orders = self._orders(_without_opener(clause), clause)
                is_past = clause.tokens[0].word in ("after", "having")
                found.append([each for each in orders if not (is_past and self._was_done(each))])
            elif clause.mood is Mood.HEADING or not any(found):
                self._references.remember([each.things for each in clause.tokens if each.things])
        return _in_order([each for each in found if each], [each.word for each in tokens])

    def _command(self, tokens: Sequence[Token], clause: Clause) -> list[Order]:
        sentence = self._book.sentence(tokens)
        senses = sentence.phrasal_senses or sentence.senses
        if "repeat" in senses or {"do", "same"} <= clause.words:
            return self._repeated(tokens)
        is_idle = sentence.only_looks or "refrain" in senses
        try:
            orders = self._orders(tokens, clause)
        except UnreadableTask:
            if not is_idle:
                raise
            self._references.remember([each.things for each in tokens if each.things])
            return []
        if clause.mood is Mood.UNSURE and not is_idle:
            raise UnreadableTask("it leaves open whether or how the action is done")
        return [each._replace(optional=is_idle) for each in orders]

    def _continued(self, command: Clause, fragment: Clause) -> list[Order]:
        """ "Book the flight and the hotel". Other fragments, such as "one at a time", add nothing."""
        if not any(each.things or each.is_content for each in fragment.tokens):
            return []
        verb = [command.tokens[0], *(t for t in command.tokens[1:2] if t.word in grammar.PARTICLES)]
        attempts = [[*verb, *fragment.tokens], _swapped(command.tokens, fragment.tokens)]
        attempts += [[*command.tokens, *fragment.tokens]]
        if self._book.sentence(command.tokens).is_light:  # "get it signed and published"
            attempts.insert(0, [*verb, Token("it"), *fragment.tokens])
        for tokens in attempts[:-1]:
            try:
                return self._command(tokens, command)
            except UnreadableTask:
                continue
        if fragment.link != "," and any(map(self._book.is_own_word, fragment.tokens)):
            raise UnreadableTask(f'"{_text(fragment.tokens)}" is no action of this world')
        return self._command(attempts[-1], command)

    def _with_shared_object(self, clause: Clause, later: Sequence[Clause]) -> Sequence[Token]:
        """In "drain and upgrade web-1", the first verb has the second's object."""
        if any(each.things or each.is_content for each in clause.tokens[1:]):
            return clause.tokens
        if any(each.word in grammar.PRONOUNS | grammar.PLURAL_PRONOUNS for each in clause.tokens):
            return clause.tokens
        for other in later:
            if other.mood is not Mood.COMMAND or other.link not in (",", "and", "then"):
                break
            words = self._book.sentence(other.tokens).rest
            if shared := [each.token for each in words if not each.role]:
                return [*clause.tokens, *shared]
        return clause.tokens

    def _is_readable(self, clause: Clause) -> bool:
        sentence = self._book.sentence(self._references.resolved(_without_opener(clause)))
        return not sentence.only_looks and any(
            likeness(sentence, wording) >= 2 for wording in self._book.wordings
        )

    def _was_done(self, order: Order) -> bool:
        return any(
            each.actions == order.actions and order.given.items() <= each.given.items()
            for each in self._done
        )

    def _repeated(self, tokens: Sequence[Token]) -> list[Order]:
        """ "Repeat for web-2" is all that has lately been done to the last thing of that sort."""
        targets = [t for each in self._references.resolved(tokens) for t in each.things]
        model = self._references.last_like(targets[0]) if targets else None
        if model is None or any(each.is_word and each.word.isdigit() for each in tokens):
            raise UnreadableTask("it doesn't say what is repeated, and for what")
        steps = [each for each in self._done if model in each.given.values()]
        self._references.remember([tuple(targets)])
        return [
            each._replace(given={n: target if t == model else t for n, t in each.given.items()})
            for target in targets
            for each in steps
        ]

    def _orders(self, tokens: Sequence[Token], clause: Clause) -> list[Order]:
        sentence = self._book.sentence(self._references.resolved(tokens))
        matches = sorted(self._matches(sentence), key=lambda match: -match.score)
        if not matches:
            raise UnreadableTask(f'"{_text(tokens)}" is no action of this world')
        best = matches[0]
        actions = self._book.twins(best.wording)
        rival = next((each for each in matches if each.wording.action not in actions), None)
        if rival and best.score - rival.score < _CLEAR_LEAD:
            one, other = (self._simulator.world.actions[m.wording.action] for m in (best, rival))
            raise UnreadableTask(f'it could be "{one.do[0]}" or "{other.do[0]}"')
        things = self._completed(best, sentence)
        self._references.remember([things[name] for name in best.assignment.things or things])
        spare = [thing for each in best.assignment.spare for thing in each.token.things]
        return [
            Order(actions, dict(zip(things, chosen, strict=True)), spare)
            for chosen in _combinations(list(things.values()), "respectively" in clause.words)
        ]

    def _matches(self, sentence: Sentence) -> Iterator[Match]:
        things = self._simulator.world.things
        for wording in self._book.wordings:
            if (score := likeness(sentence, wording)) <= 0:
                continue
            said = wording.sentence
            if sentence.only_looks and not _is_the_action(sentence, said):
                continue
            fixed = {thing for each in said.tokens for thing in each.things}
            named = {thing for each in sentence.tokens for thing in each.things}
            roles = self._book.roles(wording)
            choices = {name: choices_for(name, things) for name in roles}
            mentions = self._references.mentions(sentence, list(choices.values()), fixed)
            found = assign(mentions, roles, choices, same_verb=sentence.verb == said.verb)
            if found and fixed <= named and not any(_is_a_target(w, choices) for w in found.spare):
                yield Match(score + found.score / 2 + len(fixed), wording, found)

    def _completed(self, match: Match, sentence: Sentence) -> dict[str, tuple[str, ...]]:
        """Adds the things that go without saying. Where it happens is left for the state to tell."""
        things, world = dict(match.assignment.things), self._simulator.world
        self._references.refuse_strangers(sentence, self._book.vocabulary)
        roles = self._book.roles(match.wording)
        for name, role in roles.items():
            choices = choices_for(name, world.things)
            if name in things or role is None:
                continue
            has_twin = sum(choices_for(each, world.things) == choices for each in roles) > 1
            if len(choices) == 1:
                things[name] = (choices[0],)
            elif role in ("from", "at", "with") and len(roles) > 1:
                continue
            elif (recent := self._references.recent(choices)) and not (
                has_twin and {*recent} & {t for each in things.values() for t in each}
            ):
                things[name] = recent
            else:
                raise UnreadableTask(f"it doesn't say which {sort_of(name, world.things)}")
        return things


def _is_the_action(look: Sentence, said: Sentence) -> bool:
    """A check or a report is an action only if the world has one, with that object."""
    is_a_claim = bool(look.later & {"that", "whether", *grammar.COPULAS})
    same_verb = look.verb == said.verb or look.verb in said.stems
    is_alike = said.only_looks or same_verb or (not is_a_claim and "report" in look.senses)
    covered = any(
        thesaurus.are_synonyms(a, b) for a in said.stems for b in {look.verb, *look.later}
    )
    if is_a_claim and not same_verb and "report" not in look.senses:
        return False
    return is_alike and (covered or not said.stems)


def _is_a_target(spare: Word, choices: dict[str, Sequence[str]]) -> bool:
    """A thing that the action would have to be done to, and not only where it happens."""
    is_of_its_sort = any(spare.token.things[0] in each for each in choices.values())
    return (spare.role in ("", "to", "under") and is_of_its_sort) or (
        not choices and not spare.role
    )


def _combinations(lists: Sequence[Sequence[str]], in_pairs: bool) -> Iterator[Sequence[str]]:
    if in_pairs and len({len(each) for each in lists} - {1}) == 1:
        longest = max(map(len, lists))
        return ([each[at % len(each)] for each in lists] for at in range(longest))
    return product(*lists)


def _in_order(by_clause: Sequence[Sequence[Order]], words: Sequence[str]) -> list[Order]:
    """Clause by clause, or thing by thing if the task says so. A restated step counts once."""
    text = f" {' '.join(words)} "
    by_thing = any(f" {' '.join(phrase)} " in text for phrase in grammar.ONE_AT_A_TIME)
    if by_thing and len({len(each) for each in by_clause}) == 1:
        by_clause = list(zip(*by_clause, strict=True))
    found: list[Order] = []
    previous: Sequence[Order] = ()
    for orders in by_clause:
        if [each[:2] for each in orders] != [each[:2] for each in previous]:
            found += orders
        previous = orders
    return found


def _without_opener(clause: Clause) -> Sequence[Token]:
    return (
        clause.tokens[1:] if clause.tokens[0].word in ("by", "after", "having") else clause.tokens
    )


def _swapped(tokens: Sequence[Token], fragment: Sequence[Token]) -> list[Token]:
    """The clause again, with the fragment in place of all from its first thing on."""
    at = next((at for at, each in enumerate(tokens) if each.things), len(tokens))
    return [*tokens[:at], *fragment]


def _text(tokens: Sequence[Token]) -> str:
    return " ".join(" and ".join(each.things) or each.word for each in tokens)
