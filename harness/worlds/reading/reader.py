"""Turns each task of a plan into orders, clause by clause, with the other tasks in mind."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, pairwise

from harness.worlds.reading import grammar
from harness.worlds.reading.choosing import SURE, Chooser
from harness.worlds.reading.clauses import Clause, Mood, clauses_of
from harness.worlds.reading.matching import Wording
from harness.worlds.reading.orders import Order
from harness.worlds.reading.phrasebook import phrasebook_of
from harness.worlds.reading.references import References, UnreadableTask
from harness.worlds.reading.sentence import Sentence
from harness.worlds.reading.tokens import Token, as_text
from harness.worlds.simulator import Simulator

MAX_TASK_CHARS = 2000
_POSSIBLE = 0.45
"""With this chance of being an action, a task isn't passed over as a look or a report."""
_REMARKS = (Mood.STATEMENT, Mood.ASIDE, Mood.HEADING)


class Reader:
    """Reads one plan. Raises `UnreadableTask` for whatever it would have to guess at."""

    def __init__(self, simulator: Simulator) -> None:
        self._book = book = phrasebook_of(simulator)
        self._references = References(simulator.world.things, book.names, book.vocabulary)
        self._chooser = Chooser(simulator.world, book, self._references)
        self._done: list[list[Order]] = []
        """Each task's orders."""

    def orders(self, task: str, later_tasks: Sequence[str] = ()) -> list[Order]:
        if len(task) > MAX_TASK_CHARS:
            raise UnreadableTask(f"it has more than {MAX_TASK_CHARS:,} characters")
        tokens = self._book.tokens(task)
        if exact := self._book.exact(tokens):
            self._mention(tokens)
            found = [Order(*exact)]
        else:
            found = self._read(self._clauses(task), later_tasks)
        self._done.append(found)
        return found

    def _clauses(self, task: str) -> list[Clause]:
        tokens = self._book.tokens(task[:MAX_TASK_CHARS])
        return clauses_of(self._book.names.lists_joined(tokens), self._book)

    def _read(self, clauses: Sequence[Clause], later_tasks: Sequence[str]) -> list[Order]:
        if not (tokens := [token for each in clauses for token in each.tokens]):
            raise UnreadableTask("it has no words")
        only_remarks = all(each.mood in _REMARKS for each in clauses) and tokens[0].word != "note"
        if only_remarks and any(map(self._book.is_own_verb, tokens)):
            raise UnreadableTask("it describes an action, and doesn't say to do it")
        found: list[list[Order]] = []
        command: Clause | None = None
        for at, clause in enumerate(clauses):
            later = clauses[at + 1 :]
            if clause.mood is Mood.FRAGMENT and command:
                found.append(self._continued(command, clause))
            elif clause.mood in (Mood.COMMAND, Mood.FRAGMENT, Mood.UNSURE):
                command = clause
                if later and self._spells_out(later[0], clause):
                    self._mention(clause.tokens)
                else:
                    found.append(
                        self._first_readable(
                            clause, self._with_shared_object(clause, later), clause.tokens
                        )
                    )
            elif clause.is_dependent and self._is_readable(clause):
                found.append(self._dependent(clause, later, later_tasks))
            elif clause.mood is Mood.WITHHELD and "it" in clause.words and found and command:
                found[-1] = self._not_withheld(found[-1], command, clause)
            elif clause.mood is Mood.HEADING or not any(found):
                self._mention(clause.tokens)
        return _in_order([each for each in found if each], [each.word for each in tokens])

    def _not_withheld(self, orders: list[Order], command: Clause, withheld: Clause) -> list[Order]:
        """ "Prepare the file, but don't submit it" doesn't submit it."""
        verbs = {each.stem for each in withheld.tokens} - {command.tokens[0].stem}
        barred = {each.action for each in self._book.wordings if each.sentence.verb in verbs}
        return [each for each in orders if barred.isdisjoint(each.actions)]

    def _mention(self, tokens: Sequence[Token]) -> None:
        """Gives a later "it" something to stand for."""
        with suppress(UnreadableTask):
            tokens = self._references.resolved(tokens)
        self._references.remember([each.things for each in tokens if each.things])
        self._references.topic = self._book.sentence(tokens).stems or self._references.topic

    def _command(self, tokens: Sequence[Token], clause: Clause) -> list[Order]:
        if self._is_a_noun_phrase(tokens):
            tokens = [Token("turn" if tokens[-1].word in ("on", "off") else "do"), *tokens]
        sentence = self._book.sentence(tokens)
        senses = sentence.phrasal_senses or sentence.senses
        if "repeat" in senses or (sentence.is_light and _says_the_same(tokens)):
            return self._repeated(tokens)
        try:
            orders = self._chooser.orders(tokens)
        except UnreadableTask:
            if not sentence.may_be_idle or (
                not sentence.is_a_claim and self._meant(sentence, _POSSIBLE)
            ):
                raise
            self._mention(tokens)
            return []
        is_idle = sentence.only_looks or "refrain" in senses
        if clause.mood is Mood.UNSURE and not is_idle:
            raise UnreadableTask("it leaves open whether or how the action is done")
        return [replace(each, optional=is_idle) for each in orders]

    def _first_readable(self, clause: Clause, *readings: Sequence[Token]) -> list[Order]:
        for tokens in readings[:-1]:
            with suppress(UnreadableTask):
                return self._command(tokens, clause)
        return self._command(readings[-1], clause)

    def _is_a_noun_phrase(self, tokens: Sequence[Token]) -> bool:
        """As "budget approval" is."""
        first, is_bare = tokens[0], len(tokens) == 2 or all(t.is_content for t in tokens[:2])
        is_noun = first.is_word and self._book.is_own_word(first) and not self._book.is_verb(first)
        return is_bare and is_noun

    def _continued(self, command: Clause, fragment: Clause) -> list[Order]:
        """ "Book the flight and the hotel". A fragment such as "one at a time" adds nothing."""
        is_remark = fragment.tokens[0].word in grammar.ROLES or fragment.words & {"that", "only"}
        if not any(each.things for each in fragment.tokens) and (
            (is_remark and fragment.link == ",") or not any(t.is_content for t in fragment.tokens)
        ):
            return []
        verb = [command.tokens[0], *(t for t in command.tokens[1:2] if t.word in grammar.PARTICLES)]
        attempts = [[*verb, *fragment.tokens], _swapped(command.tokens, fragment.tokens)]
        if fragment.tokens[0].things:
            attempts.reverse()
        elif self._book.sentence(command.tokens).is_light:  # "get it signed and published"
            attempts.insert(0, [*verb, Token("it"), *fragment.tokens])
        for tokens in attempts:
            with suppress(UnreadableTask):
                return self._command(tokens, command)
        if fragment.link != "," and any(map(self._book.is_own_word, fragment.tokens)):
            raise UnreadableTask(f'"{as_text(fragment.tokens)}" is no action of this world')
        return self._command([*command.tokens, *fragment.tokens], command)

    def _with_shared_object(self, clause: Clause, later: Sequence[Clause]) -> Sequence[Token]:
        """In "drain and upgrade web-1", the first verb has the second's object."""
        has_pronoun = clause.words & (grammar.PRONOUNS | grammar.PLURAL_PRONOUNS)
        if has_pronoun or any(each.things or each.is_content for each in clause.tokens[1:]):
            return clause.tokens
        for other in later:
            if other.mood is not Mood.COMMAND or other.link not in (",", "and", "then"):
                break
            words = self._book.sentence(other.tokens).rest
            with_things = {each.phrase for each in words if each.token.things}
            if shared := [w.token for w in words if not w.role or w.phrase in with_things]:
                return [*clause.tokens, *shared]
        return clause.tokens

    def _spells_out(self, detail: Clause, clause: Clause) -> bool:
        """As in "switch it over by restarting it", and "onboard them: create the account"."""
        if detail.link == ":" and detail.mood is Mood.FRAGMENT:
            return True
        if detail.link == ":" and detail.mood is Mood.COMMAND:
            return not (self._book.is_own_verb(clause.tokens[0]) and self._actions_named(clause))
        return detail.mood is Mood.MEANS and self._is_readable(detail)

    def _is_readable(self, clause: Clause) -> bool:
        """A bare participle may name only an effect, so it needs the action's own verb."""
        sentence = self._book.sentence(self._references.resolved(clause.body))
        is_bare = clause.mood is Mood.PARTICIPLE and not clause.words & grammar.EARLIER
        return any(
            each.sentence.verb == sentence.verb or not (is_bare or sentence.only_looks)
            for each in self._meant(sentence)
        )

    def _meant(self, sentence: Sentence, least: float = SURE) -> list[Wording]:
        return [each.wording for chance, each in self._chooser.ranked(sentence) if chance >= least]

    def _dependent(
        self, clause: Clause, rest: Sequence[Clause], tasks: Sequence[str]
    ) -> list[Order]:
        """ "After draining it" and "before patching it" may only refer to another task's step."""
        if clause.mood is Mood.SEQUEL:
            named = self._actions_named(clause)
            later = chain(rest, chain.from_iterable(map(self._clauses, tasks)))
            if any(c.mood is Mood.COMMAND and named & self._actions_named(c) for c in later):
                return []
        if rest and clause.words & grammar.EARLIER and "it" in clause.words:
            self._mention(rest[0].tokens)  # "patch web-1, draining it first"
        orders = self._chooser.orders(clause.body)
        is_past = clause.tokens[0].word in ("after", "having")
        return [each for each in orders if not (is_past and self._was_done(each))]

    def _actions_named(self, clause: Clause) -> set[int]:
        return {each.action for each in self._meant(self._book.sentence(clause.body))}

    def _was_done(self, order: Order) -> bool:
        return any(
            each.actions == order.actions and order.given.items() <= each.given.items()
            for each in chain.from_iterable(self._done)
        )

    def _repeated(self, tokens: Sequence[Token]) -> list[Order]:
        """ "Repeat for web-2" is all that has been done to the last thing of that sort."""
        targets = [thing for each in self._references.resolved(tokens) for thing in each.things]
        numbers = [int(t.word[:9]) for t in tokens if t.is_word and t.word.isdecimal()]
        first, last = (numbers[0], numbers[-1]) if numbers else (1, None)  # "repeat tasks 2 to 4"
        done = [] if numbers[2:] else [*chain.from_iterable(self._done[first - 1 : last])]
        handled = {thing for each in done for thing in each.things}
        model = self._references.last_like(targets[0], handled) if targets else None
        if model is None:
            raise UnreadableTask("it doesn't say what is repeated, and for what")
        self._references.remember([tuple(targets)])
        steps = [each for each in done if model in each.things]
        return [each.instead(model, target) for target in targets for each in steps]


def _in_order(by_clause: Sequence[Sequence[Order]], words: Sequence[str]) -> list[Order]:
    """Clause by clause, or thing by thing if the task says so. A restated step counts once."""
    text = f" {' '.join(words)} "
    by_thing = any(f" {' '.join(phrase)} " in text for phrase in grammar.ONE_AT_A_TIME)
    if by_thing and len({len(each) for each in by_clause}) == 1:
        by_clause = list(zip(*by_clause, strict=True))
    pairs = pairwise([(), *by_clause])
    return [order for before, orders in pairs if [*before] != [*orders] for order in orders]


def _says_the_same(tokens: Sequence[Token]) -> bool:
    """ "Do the same" and "handle it the same way" do, but not "use the same dock"."""
    said = {each.word for each in tokens}
    return bool(said & {"same", "likewise"}) and not any(t.is_content for t in tokens[1:])


def _swapped(tokens: Sequence[Token], fragment: Sequence[Token]) -> list[Token]:
    """The clause again, with the fragment in place of all from its first thing on."""
    at = next((at for at, each in enumerate(tokens) if each.things), len(tokens))
    return [*tokens[:at], *fragment]
