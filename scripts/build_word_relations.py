"""Draw from WordNet what word vectors can't tell: which near words agree, and which conflict.

    python scripts/build_word_relations.py WORDNET/dict harness/dictionary/relations.tsv.gz

WORDNET is Princeton's WordNet 3.1. Only words that have a vector are kept. A line holds a word, its
marks, and its synonyms, broader and narrower words, opposites and rivals: see `relations.Entry`.
"""

import argparse
import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from harness.dictionary.vectors import cosine, known_words, look_up

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_TYPES = dict(zip("12345", "nvara", strict=True))
# The lexicographers' files for animals, artifacts, the body, food, places, objects, people, plants,
# substances and times.
THINGS = {5, 6, 8, 13, 15, 17, 18, 20, 27, 28}
COMMON_SENSES = 4
# WordNet relates words in senses that nobody means, so the vectors have to agree this far.
LEAST_COSINE = {"synonyms": 0.12, "kin": 0.2, "opposites": 0.1, "rivals": 0.3}

Key = tuple[str, str]


@dataclass(frozen=True)
class Synset:
    lexicographer_file: int
    words: list[str]
    pointers: list[tuple[str, Key, int, int]]
    """A symbol, the synset pointed at, and the word here and there, from 1. 0 is every word."""


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[Key, Synset] = {}
        self.senses: dict[str, dict[str, list[Key]]] = defaultdict(dict)
        self.uses: dict[str, Counter[str]] = defaultdict(Counter)
        for part, name in FILES.items():
            for fields in _records(folder / f"data.{name}"):
                self.synsets[part, fields[0]] = _synset(fields)
            for fields in _records(folder / f"index.{name}"):
                self.senses[fields[0]][part] = [(part, at) for at in fields[-int(fields[2]) :]]
        for key, _, _, count in _records(folder / "index.sense"):
            word, _, rest = key.partition("%")
            self.uses[word][SENSE_TYPES[rest[0]]] += int(count) + 1

    def common(self, word: str, most: int = COMMON_SENSES, parts: str = "nvar") -> list[Key]:
        return [key for part in parts for key in self.senses[word].get(part, [])[:most]]

    def follow(self, keys: Iterable[Key], *symbols: str) -> list[Key]:
        pointers = (pointer for key in keys for pointer in self.synsets[key].pointers)
        return [target for symbol, target, _, _ in pointers if symbol in symbols]

    def words(self, keys: Iterable[Key], most: int = COMMON_SENSES) -> set[str]:
        """The words for which one of these senses is a common one."""
        said = ((word.lower(), key) for key in keys for word in self.synsets[key].words)
        return {word for word, key in said if key in self.common(word, most)}

    def linked(self, word: str, *symbols: str) -> set[str]:
        """The words that this very word points at, in any of its senses."""
        return {
            self.synsets[target].words[there - 1].lower()
            for key in self.common(word, 99)
            for symbol, target, here, there in self.synsets[key].pointers
            if symbol in symbols and here and self.synsets[key].words[here - 1].lower() == word
        }

    def marks(self, word: str) -> str:
        part = self.uses[word].most_common(1)[0][0]
        sorts = {self.synsets[key].lexicographer_file for key in self.common(word, 2, "n")}
        return part + "d" * ("v" in self.senses[word]) + "t" * bool(sorts & THINGS)

    def relations(self, word: str) -> dict[str, set[str]]:
        senses = self.common(word)
        nouns = self.common(word, 2, "n")
        # A rival is another of the same sort: Monday and Thursday, red and blue, miles and metres.
        sorts = self.follow(self.common(word, 1, "n"), "@", "@i")
        return {
            "synonyms": self.words(senses) | self.linked(word, "+", "\\"),
            "kin": self.words(self.follow(senses, "@", "&", "$"))
            | self.words(self.follow(self.follow(nouns, "@"), "@"), 2),
            "opposites": self.linked(word, "!"),
            "rivals": self.words(self.follow(sorts, "~", "~i"), 1),
        }


def _records(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.partition(" | ")[0].split() for line in lines if not line.startswith(" "))


def _synset(fields: list[str]) -> Synset:
    end = 4 + 2 * int(fields[3], 16)
    pointers = []
    for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, part, ends = fields[at : at + 4]
        target = (part.replace("s", "a"), offset)
        pointers.append((symbol, target, int(ends[:2], 16), int(ends[2:], 16)))
    words = [re.sub(r"\(\w+\)$", "", word) for word in fields[4:end:2]]
    return Synset(int(fields[1]), words, pointers)


def build(folder: Path, target: Path) -> None:
    wordnet = WordNet(folder)
    words = set(known_words()) & set(wordnet.senses)
    related: dict[str, dict[str, set[str]]] = {word: defaultdict(set) for word in words}
    for word in sorted(words):
        for relation, others in wordnet.relations(word).items():
            for other in (others & words) - {word}:
                if cosine(look_up(word)[0], look_up(other)[0]) >= LEAST_COSINE[relation]:
                    related[word][relation].add(other)
                    related[other][relation].add(word)
    lines = []
    for word, found in sorted(related.items()):
        found["synonyms"] -= found["opposites"]
        found["kin"] -= found["opposites"] | found["synonyms"]
        found["rivals"] -= found["opposites"] | found["synonyms"] | found["kin"]
        lists = [" ".join(sorted(found[relation])) for relation in LEAST_COSINE]
        lines.append("\t".join([word, wordnet.marks(word), *lists]))
    target.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
    print(f"{len(lines)} words, {target.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Draw the plan scorer's word relations.")
    parser.add_argument("wordnet", type=Path, help="WordNet's dict folder")
    parser.add_argument("target", type=Path, help="the .tsv.gz file to write")
    arguments = parser.parse_args()
    build(arguments.wordnet, arguments.target)
