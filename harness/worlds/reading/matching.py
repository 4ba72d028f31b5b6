"""How well one clause says one wording of an action. The things that it names are not looked at."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from harness.worlds.reading import grammar, thesaurus
from harness.worlds.reading.sentence import Sentence, Word, way_of
from harness.worlds.reading.thesaurus import CLASSES, are_related, are_synonyms, same_root, stem

# What each way of saying the action is worth. Each other word in common adds up to 1.
SAME_VERB = 3.0
NAMED = 2.75
"""The verb as a noun, or the reverse: "do the upgrade"."""
SYNONYM = 2.0
EFFECT = 1.75
"""What the action makes or ends: "take it out of service"."""
LOOSE = 1.5
"""A light verb, with the rest of the wording: "put it in the vault"."""


@dataclass(frozen=True)
class Wording:
    action: int
    sentence: Sentence
    made: Sequence[frozenset[str]]
    """The stems of each fact that the action makes."""
    subject: str
    """The placeholder that the first of those facts is about."""
    ended: Sequence[frozenset[str]]
    related: frozenset[str]
    """The stems of all the action's sentences."""


class Likeness(NamedTuple):
    score: float
    evidence: float
    """The worth of the way in which it says the action."""
    strange: Sequence[Word]
    """The clause's words that have nothing to do with the action."""


def likeness(clause: Sentence, wording: Wording) -> Likeness | None:
    """None if the clause can't mean this wording."""
    said = wording.sentence
    unsaid = [each for each in said.words if not _is_heard(each.token.stem, clause, said)]
    nouns = (each for each in clause.words if not each.token.word.endswith("ly"))
    strange = [each for each in nouns if not _belongs(each.token.stem, clause, wording)]
    effect = _has_effect(clause, wording)
    evidence = max(_verb_evidence(clause, said, unsaid), EFFECT * effect)
    if not evidence or _goes_the_other_way(clause, said) or _contradicts(clause, said):
        return None
    if not effect and _replaces(clause, said, strange, unsaid):
        return None
    if evidence < NAMED and not _is_supported(clause, said, strange, unsaid, effect):
        return None
    exact = sum(each.token.stem in {clause.verb, *clause.later} for each in said.words)
    shared = (exact + len(said.words) - len(unsaid)) / 2
    bonus = (effect and evidence > EFFECT) / 2 + len(
        clause.stems & wording.related - said.stems
    ) / 4
    doubt = len(unsaid) / 2 + len(strange) / 4 + (way_of(clause) * way_of(said) < 0) / 2
    score = evidence + shared + bonus - doubt
    return Likeness(score, evidence, strange) if score > 0 else None


def _verb_evidence(clause: Sentence, said: Sentence, unsaid: Sequence[Word]) -> float:
    one, other = clause.particles - {"to", "on"}, said.particles - {"to", "on"}
    if clause.verb in (said.verb, f"re{said.verb}") and (
        one == other or not clause.senses & said.senses <= CLASSES
    ):
        return LOOSE if any(each.token.stem == said.deed for each in unsaid) else SAME_VERB
    if _names_the_deed(clause, said) or _names_the_deed(said, clause):
        return NAMED
    if clause.meaning & said.meaning:
        return SYNONYM
    shares_a_sense = not clause.senses & said.senses <= CLASSES
    if (clause.holds_back and (unsaid or not (said.words or shares_a_sense))) or (
        clause.is_light and clause.undoes != said.undoes
    ):
        return 0.0
    both_light = (
        clause.is_light
        and said.is_light
        and bool(said.words)
        and not said.particles & {"up", "down"}
        and all(any(are_related(word, each) for each in clause.stems) for word in said.stems)
    )
    return LOOSE * (shares_a_sense or both_light or _goes_to_the_same_place(clause, said))


def _names_the_deed(light: Sentence, other: Sentence) -> bool:
    """ "Take a backup" does so for "back up", and "get it signed" for "sign"."""
    if light.deed == light.verb:
        return False
    particles = other.particles & grammar.PARTICLES - {"to", "from", "into"}
    if any(light.deed == stem(other.verb + each) for each in grammar.PARTICLES & other.later):
        return True
    return same_root(light.deed, other.deed) and particles <= light.later


def _goes_to_the_same_place(clause: Sentence, said: Sentence) -> bool:
    carrying = thesaurus.verb_senses("move") | thesaurus.verb_senses("send")
    if said.may_be_idle or not (clause.is_light or (clause.senses & carrying) - CLASSES):
        return False
    for place in said.rest:
        roles = {"to": ("to", "at"), "from": ("from",)}.get(place.role, ())
        there = [each.token for each in clause.rest if each.role in roles]
        if any(
            each.things
            if place.token.slot
            else place in said.words and each.stem == place.token.stem
            for each in there
        ):
            return True
    return False


def _is_heard(word: str, clause: Sentence, said: Sentence) -> bool:
    if word == said.deed and clause.meaning & said.meaning:
        return True
    heard = {clause.verb, *clause.stems, *clause.implied}
    if any(are_synonyms(word, each) for each in clause.later):
        return True
    return any(are_related(word, each) for each in heard) or bool(_initials(said) & clause.stems)


def _belongs(word: str, clause: Sentence, wording: Wording) -> bool:
    said = wording.sentence
    return (
        word in clause.particles | _initials(said)
        or any(are_related(word, each) for each in wording.related)
        or not (said.meaning or said.senses).isdisjoint(thesaurus.noun_senses(word) - CLASSES)
        or not said.meaning.isdisjoint(thesaurus.senses_of_noun(word, clause.directions))
    )


def _initials(said: Sentence) -> set[str]:
    """ "rc" for "the release candidate"."""
    letters = "".join(each.token.word[0] for each in said.words)
    return {letters} if len(letters) > 1 else set()


def _is_supported(
    clause: Sentence, said: Sentence, strange: Sequence[Word], unsaid: Sequence[Word], effect: bool
) -> bool:
    """Another verb than the wording's counts only if the clause is about the same thing."""
    if any(each.token.stem == clause.deed for each in strange) and not effect:
        return False
    if effect or len(unsaid) < len(said.words) or len(clause.tokens) == 1:
        return True
    names_a_thing = clause.names_a_thing
    if said.words:
        return names_a_thing and any(each.slot for each in said.tokens)
    return names_a_thing or all(each.role for each in strange)


def _has_effect(clause: Sentence, wording: Wording) -> bool:
    """ "Get it in service" names what an action makes, "take it out of service" what it ends."""
    if thesaurus.verb_senses(clause.deed) & {"look", "report"} and clause.deed != clause.verb:
        return False
    own = wording.sentence.stems

    def names(fact: frozenset[str], words: Collection[str]) -> bool:
        return bool(fact - own) and all(
            any(same_root(word, each) or are_synonyms(word, each) for each in words)
            for word in fact - own
        )

    if clause.undoes:
        words = {clause.verb.removeprefix("un"), *clause.stems}
        if any(names(fact, words) for fact in wording.ended):
            return True
    toward = {each.token.stem for each in clause.words if each.role != "from"}
    return any(
        names(fact, {clause.verb, *toward})
        for fact in wording.made
        if clause.verb in fact or (clause.is_light and not clause.undoes)
    )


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


def _replaces(
    clause: Sentence, said: Sentence, strange: Sequence[Word], unsaid: Sequence[Word]
) -> bool:
    """It puts other words where the wording's are: "close the account" for "close the ticket"."""
    for missing in unsaid:
        phrase = {each.token.stem for each in said.words if each.phrase == missing.phrase}
        for word in strange:
            beside = {each.token.stem for each in clause.words if each.phrase == word.phrase}
            if word.role == missing.role or phrase & beside:
                return True
    return False
