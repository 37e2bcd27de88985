"""Variants of an example, so that the tagger learns from the wording around a thing."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from agents.domain.words import fold
from agents.knowledge.library import interests
from agents.knowledge.reading.tagger.labels import THINGS
from agents.knowledge.reading.vocabulary import LANGUAGES, interest_done
from agents.ranking.placing import pursuits_in

from .examples import Example, Piece, examples_in

BEFORE_A_VERB = re.compile(
    r"\b(s?he|they|who|i|we|to|\w+n'?t|not|never|also|still|que|no|se|ni|ella|yo) $", re.IGNORECASE
)
CARD_NAMES = {
    "en": "the first one, the second one, the third, the fourth one, the last one, the first, "
    "the second, number 2, number one, #3, 4, option 1, card 5, the 2nd one, that one, it",
    "es": "el primero, el segundo, la tercera, el cuarto, el último, la primera, el 2, "
    "el número 3, la opción 1, ese",
}
BESIDE_THE_POINT = ("other", "no")
POOL_OF = {"expert": "like", "own": "want", "who2": "who"}
OPENINGS = {
    "en": ("ok ", "hmm, ", "actually ", "oh, ", "and ", "so ", "sorry, ", "hey ", "right, "),
    "es": ("vale, ", "mmm ", "oye, ", "pues ", "bueno, ", "y "),
}


class Varier:
    def __init__(self, examples: Sequence[Example]) -> None:
        self._pools: dict[tuple[str, str], list[Piece]] = defaultdict(list)
        self._asides: dict[str, list[tuple[Piece, ...]]] = defaultdict(list)
        for example in examples:
            for at, piece in enumerate(example.pieces):
                if piece.label and not _is_a_verb(example, at):
                    pool = POOL_OF.get(piece.label, piece.label)
                    self._pools[example.language, "scenery" if _is_scenery(piece) else pool] += [
                        piece
                    ]
            if not example.moments:
                self._asides[example.language] += filter(_is_aside, _sentences(example)[1:])
        self._sentences: dict[str, list[tuple[Piece, ...]]] = defaultdict(list)
        for sentence in examples_in("sentences"):
            self._sentences[sentence.language].append(sentence.pieces)
        self._needs: dict[str, list[tuple[Piece, ...]]] = defaultdict(list)
        for sentence in examples_in("needs"):
            self._needs[sentence.language].append(sentence.pieces)
        self._situations: dict[str, list[Piece]] = defaultdict(list)
        for phrase in examples_in("phrases"):
            piece = phrase.pieces[1]
            self._pools[phrase.language, piece.label].append(piece)
            self._situations[phrase.language] += [piece] * (piece.label == "sit")
        for language in LANGUAGES:
            names = (interest.name.of(language) for interest in interests().values())
            self._pools[language, "like"] += map(Piece, names)

    def plain(self, example: Example, chance: Random, *, by_title: bool = True) -> Example:
        """The example itself, with its cards named."""

        def card(_: re.Match[str]) -> str:
            if not by_title or chance.random() < 0.5:
                return chance.choice(CARD_NAMES[example.language].split(", "))
            article = "the" if example.language == "en" else chance.choice(("el", "la"))
            return f"{article} {chance.choice(self._pools[example.language, 'want']).words}"

        pieces = (
            each._replace(words=re.sub("<card>", card, each.words)) for each in example.pieces
        )
        return replace(example, pieces=tuple(pieces))

    def varied(self, example: Example, chance: Random) -> Example:
        example = self.plain(example, chance)
        if not example.moments:
            example = self._recut(example, chance)
        pieces = [self._swapped(example, at, chance) for at in range(len(example.pieces))]
        if example.moments and chance.random() < 0.25:
            pieces.insert(0, Piece(chance.choice(OPENINGS[example.language])))
        for likelihood, change in (
            (0.3, str.lower),
            (0.15, fold),
            (0.12, lambda words: re.sub(r"[,.;:?¿!](?!\d)", "", words)),
        ):
            if chance.random() < likelihood:
                pieces = [piece._replace(words=change(piece.words)) for piece in pieces]
        moments = example.moments
        if moments != ("cards",) and chance.random() < 0.25:
            others = (("budget", "interests"),) if moments else ()
            moments = chance.choice(others or (("cards",), ("cards",), ("budget",), ("interests",)))
        return replace(example, pieces=tuple(pieces), moments=moments)

    def distracting(self, example: Example, chance: Random) -> Example:
        """With other things beside the point, so that the same gifts would still delight."""
        sentences = _sentences(example)
        if chance.random() < 0.35:
            sentences.insert(chance.randint(0, len(sentences)), self._red_herring(example, chance))
        example = replace(example, pieces=_joined(sentences))
        pieces = (
            self._swapped(example, at, chance) if piece.label in BESIDE_THE_POINT else piece
            for at, piece in enumerate(example.pieces)
        )
        return replace(example, pieces=tuple(pieces))

    def _red_herring(self, example: Example, chance: Random) -> tuple[Piece, ...]:
        while True:
            aside = chance.choice(chance.choice((self._asides, self._sentences))[example.language])
            if all(piece.label in ("", *BESIDE_THE_POINT) for piece in aside):
                return aside

    def _recut(self, example: Example, chance: Random) -> Example:
        """With sentences from elsewhere, as a long and rambling request has."""
        sentences, language = _sentences(example), example.language
        is_crowded = any(piece.label == "who2" for piece in example.pieces)
        has_person = any(piece.label == "who" for piece in example.pieces)
        if chance.random() < 0.15 and (spare := list(filter(_is_aside, sentences[1:]))):
            sentences.remove(chance.choice(spare))
        for _ in range(chance.choice((0, 1, 1, 2, 2, 3)) if has_person and not is_crowded else 0):
            roll = chance.random()
            if roll > 0.8:
                aside = chance.choice(self._needs[language])
            elif roll < 0.07:
                subject = chance.choice(("She ", "He ") if language == "en" else ("", "Ahora "))
                situation = chance.choice(self._situations[language])
                has_subject = re.match(r"(I|we|it|her|his|their|the)\b", situation.words)
                aside = (Piece("" if has_subject else subject), situation)
            else:
                aside = chance.choice((self._asides if roll < 0.25 else self._sentences)[language])
            sentences.insert(chance.randint(chance.random() > 0.15, len(sentences)), aside)
        return replace(example, pieces=_joined(sentences))

    def _swapped(self, example: Example, at: int, chance: Random) -> Piece:
        piece = example.pieces[at]
        pool = POOL_OF.get(piece.label, piece.label)
        if piece.words.isdecimal() and piece.label in ("age", "max", "each"):
            number = round(int(piece.words) * chance.uniform(0.8, 1.3))
            is_round = piece.label != "age" and number > 12 and chance.random() < 0.85
            is_free = int(piece.words) < 1900 and all(
                each.label != "min" for each in example.pieces
            )
            return piece._replace(words=str(number - number % 5 * is_round)) if is_free else piece
        if piece.label in THINGS and not _is_a_verb(example, at) and chance.random() < 0.6:
            # Anyone's hobby could be anyone else's, but scenery is seldom a hobby.
            pool = "scenery" if _is_scenery(piece) else pool
            if chance.random() < (0.15 if pool == "scenery" else 0.5):
                pool = chance.choice(("like", "like", "like", "no", "want"))
            return piece._replace(words=chance.choice(self._pools[example.language, pool]).words)
        if piece.label in ("sit", "kind") and chance.random() < 0.3:
            return chance.choice(self._pools[example.language, pool])
        is_named_once = example.message.lower().count(piece.words.lower()) == 1
        if pool == "who" and is_named_once and chance.random() < 0.3:
            return piece._replace(words=chance.choice(self._pools[example.language, pool]).words)
        return piece


def _joined(sentences: Sequence[tuple[Piece, ...]]) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    for sentence in sentences:
        if pieces:
            ended = "".join(piece.words for piece in pieces).rstrip().endswith((".", "!", "?"))
            pieces.append(Piece(" " if ended else ". "))
        pieces += sentence
    return tuple(pieces)


def _is_scenery(piece: Piece) -> bool:
    return piece.label == "other" and not pursuits_in(piece.words)


def _is_a_verb(example: Example, at: int) -> bool:
    piece = example.pieces[at]
    if piece.label not in THINGS:
        return False
    before = "".join(each.words for each in example.pieces[:at])
    first = fold(piece.words.split()[0])
    return bool(BEFORE_A_VERB.search(before) or interest_done(first, example.language))


def _sentences(example: Example) -> list[tuple[Piece, ...]]:
    sentences: list[list[Piece]] = [[]]
    for piece in example.pieces:
        first, *others = [piece.words] if piece.label else re.split(r"(?<=[.!?]) ", piece.words)
        sentences[-1].append(piece._replace(words=first))
        sentences += ([Piece(words)] for words in others)
    return [tuple(sentence) for sentence in sentences]


def _is_aside(sentence: tuple[Piece, ...]) -> bool:
    """Whether it tells of things alone, at enough length to be understood by itself."""
    labels = {piece.label for piece in sentence} - {""}
    length = sum(len(piece.words.split()) for piece in sentence if not piece.label)
    return bool(labels) and labels <= set(THINGS) and length >= 4
