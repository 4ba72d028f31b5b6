"""A wording of an action, and the clauses that can't be it whatever else they share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from harness.worlds.reading import grammar
from harness.worlds.reading.sentence import Sentence
from harness.worlds.reading.thesaurus import CLASSES, are_synonyms, same_root, stem


@dataclass(frozen=True)
class Wording:
    action: int
    sentence: Sentence
    subject: str
    """The placeholder that the first fact which the action makes is about."""
    made: Sequence[str]
    """The words of the facts that it makes."""
    ended: Sequence[str]
    related: Sequence[str]
    """The words of all its sentences."""
    sorts: Sequence[str]
    """The words for the things that it is done to."""


def is_ruled_out(clause: Sentence, wording: Wording) -> bool:
    tests = (_only_talks, _reverses, _goes_the_other_way, _contradicts)
    return any(test(clause, wording.sentence) for test in tests)


def _only_talks(clause: Sentence, said: Sentence) -> bool:
    """ "Check", "announce", "skip" and "draft" do no action that isn't itself of their kind."""
    senses = clause.phrasal_senses or clause.senses
    kinds = senses & {"look", "report", "refrain", "prepare"}
    if clause.is_light and not clause.phrasal_senses:  # "make a note", "start a draft"
        return clause.may_be_idle and not (
            said.may_be_idle
            or clause.deed in {said.verb, *said.later}
            or clause.meaning & said.meaning
        )
    if not kinds or clause.verb in said.later:
        return False
    is_alike = not (senses - CLASSES | kinds).isdisjoint(said.senses | said.meaning)
    return not (is_alike or (clause.only_looks and said.may_be_idle))


def _reverses(clause: Sentence, said: Sentence) -> bool:
    """ "Roll back the patch" is not "patch it", and "take a snapshot" is not "delete it"."""
    if clause.undoes == said.undoes:
        return False
    if clause.undoes:
        return any(same_root(stem(each), said.deed) for each in clause.objects)
    return clause.is_light and clause.deed in said.stems and not clause.later & grammar.PARTICLES


def _goes_the_other_way(clause: Sentence, said: Sentence) -> bool:
    """ "Turn it off" is not "turn it on", and nor is "copy from the disk" "copy to the disk"."""
    same_verb = clause.verb == said.verb
    if not (same_verb or clause.is_light):
        return False
    ours, theirs = clause.directions - said.directions, said.directions - clause.directions
    if any(
        pair & ours
        and pair & theirs
        and pair & (clause.particles | said.particles if same_verb else {"up", "down"})
        for pair in grammar.OPPOSITE_PARTICLES
    ):
        return True
    roles = {each.token.stem: each.role for each in said.words}
    ways = [
        {each.role, roles[each.token.stem]} == {"to", "from"}
        for each in clause.words
        if each.token.stem in roles
    ]
    return sum(ways) > len(ways) / 2


def _contradicts(clause: Sentence, said: Sentence) -> bool:
    """It says "the new key" where the wording says "the old key"."""
    for contrast in grammar.CONTRASTS:
        stems = {stem(word) for word in contrast}
        wanted, given = stems & said.later, stems & clause.later
        is_said = any(are_synonyms(one, other) for one in wanted for other in clause.later)
        if wanted and given and not is_said and clause.verb not in wanted:
            return True
    return False
