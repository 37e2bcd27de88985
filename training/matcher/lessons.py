"""What the matcher learns from: named gifts, judged cards and the ideas' cues."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from agents.domain.words import TOKEN, fold
from agents.knowledge.glosses import in_english
from agents.knowledge.labels import topic_label
from agents.knowledge.library import Idea, ideas
from agents.knowledge.reading.vocabulary import LANGUAGES
from agents.ranking.detail import clauses_of
from agents.ranking.matcher import words_in
from giftgenius.catalog.search.word_vectors import WORDS_AT_ONCE, pieces_of

from ..adapted import Pieces
from ..base_model import onnx_encoder
from ..cues import sayings_in
from ..examples import Example, Piece, judged_requests, parse
from ..variants import Varier
from .gifts import Gifts

ROLES = {"like": 1, "expert": 1, "want": 1, "sit": 2, "kind": 2, "no": 3, "own": 4, "other": 5}
BY_PLACE = (1, 0.8, 0.65, 0.55)  # among the gifts named
BY_RATING, MOST_BY_RATING = (0, 0, 0.1, 0.7), 2.5
KEPT = (0, 0, 0.5, 1)  # of what an idea has for resembling a named gift, by its rating
IN_SPANISH = 0.15  # of the lessons made from cues
PEOPLE = {  # by the youngest age
    "en": {18: "dad mom wife husband sister brother friend coworker", 0: "son daughter niece"},
    "es": {18: "padre madre mujer marido hermana hermano amiga", 0: "hijo hija sobrina"},
}
OPENINGS = {"en": ("my {}", "for my {}, {}", "{}, {}"), "es": ("mi {}", "para mi {} de {}")}
LIKINGS = {"en": ("loves", "likes", "is into"), "es": ("le gusta", "le encanta")}


@dataclass
class Lesson:
    pieces: Pieces
    roles: list[int]  # of each word; empty where they weren't labelled
    ideas: dict[int, float]  # how much each is called for, by its place
    named: dict[int, float]  # likewise, by its row among the named gifts
    ratings: dict[int, int]


class Teacher:
    def __init__(self, examples: Sequence[Example], gifts: Gifts) -> None:
        self._gifts, self._varier = gifts, Varier(examples)
        self._ratings = {
            request: {gifts.places[key]: it for key, it in ratings.items() if key in gifts.places}
            for request, ratings in judged_requests().items()
        }
        self._examples = [one for one in examples if one.gifts or one.message in self._ratings]
        self._sayings = {language: sayings_in(language) for language in LANGUAGES}

    def one_pass(self, chance: Random) -> Iterator[Lesson]:
        for example in self._examples:
            yield self.lesson_of(example, self._varier.distracting(example, chance))
        for at, idea in enumerate(ideas()):
            example = self._from_cues(at, idea, chance)
            yield Lesson(_read(example)[0], [], {at: 1.5}, {}, {})
            if idea.interests and chance.random() < 0.15 * idea.appeal:
                liking = self._of_a_liking(idea, "en", chance)
                example = parse(f"{_opening(idea, 'en', chance)}. {liking}")
                yield Lesson(*_read(example), {at: 1}, {}, {})

    def lesson_of(self, example: Example, variant: Example) -> Lesson:
        rows = map(self._gifts.rows.get, example.gifts)
        named = {row: share for row, share in zip(rows, BY_PLACE, strict=False) if row is not None}
        ratings = self._ratings.get(example.message, {})
        called_for: Counter[int] = Counter()
        for row, weight in named.items():
            called_for.update({at: weight * share for at, share in self._gifts.alike[row].items()})
        crowd = max(sum(BY_RATING[rating] for rating in ratings.values()) / MOST_BY_RATING, 1)
        for at, rating in ratings.items():  # a judge saw the idea itself, and knows better
            called_for[at] = called_for[at] * KEPT[rating] + BY_RATING[rating] / crowd
        return Lesson(*_read(variant), +called_for, named, ratings)

    def _from_cues(self, at: int, idea: Idea, chance: Random) -> Example:
        language = "es" if chance.random() < IN_SPANISH else "en"
        *cues, own_words = self._sayings[language][at]
        parts = chance.sample(cues or [own_words], min(len(cues) or 1, chance.choice((1, 1, 2))))
        if idea.interests and chance.random() < 0.6:
            parts.insert(0, parse(self._of_a_liking(idea, language, chance)).message)
        if chance.random() < 0.5:
            parts.insert(0, _opening(idea, language, chance))
        example = Example((Piece(". ".join(parts)),), language)
        return self._varier.distracting(example, chance)

    def _of_a_liking(self, idea: Idea, language: str, chance: Random) -> str:
        name = topic_label(chance.choice(idea.interests), language)
        return f"{chance.choice(LIKINGS[language])} [{name}|like]"


def _opening(idea: Idea, language: str, chance: Random) -> str:
    age = chance.randint(idea.ages[0], max(idea.ages[0], min(idea.ages[1], 80)))
    person = chance.choice(PEOPLE[language][18 * (age >= 18)].split())
    return chance.choice(OPENINGS[language]).format(person, age)


def _read(example: Example) -> tuple[Pieces, list[int]]:
    """Parting it into clauses drops some words, so each is sought among those that follow."""
    marked = [
        (fold(word), ROLES.get(piece.label, 0))
        for piece in example.pieces
        for word in TOKEN.findall(piece.words)
    ]
    words = [word for word, _ in words_in(clauses_of([example.message]))][:WORDS_AT_ONCE]
    roles, start = [], 0
    for word in words:
        ahead = [each for each, _ in marked[start : start + 6]]
        is_found = word in ahead and word != "."
        start += ahead.index(word) + 1 if is_found else 0
        roles.append(marked[start - 1][1] if is_found else 0)
    return pieces_of(in_english(words, example.language), onnx_encoder()), roles
