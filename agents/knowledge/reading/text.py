"""A message as a row of plain words that patterns can be matched against."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice

from text_to_num import alpha2digit

from agents.domain.message import Language
from agents.domain.words import TOKEN, fold, likelier_language
from agents.knowledge.meaning import meaning_of
from agents.knowledge.reading.cues import closing_cue, cue
from agents.knowledge.reading.lexicon import Span, data, words_of
from agents.knowledge.reading.spelling import mended
from agents.knowledge.reading.tagger.clues import clues_of
from agents.knowledge.reading.tagger.labels import LABELS, Moment
from agents.knowledge.reading.tagger.network import WordScores, network
from agents.knowledge.reading.tagger.tags import Tag, key_of, tags_in
from agents.knowledge.reading.vocabulary import LANGUAGES, grammar, interest_words, telltale_words

SENTENCE_ENDS = frozenset(".;!?")
CLAUSE_ENDS = SENTENCE_ENDS | frozenset(",()-")
LOOK_BACK = 8  # words
SHORTEST_TITLE = 3  # words
LONGEST_EXPANSION = 3  # characters, as "½" has; one Arabic ligature stands for eighteen

TIDYING = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (r"[’‘´`]", "'"),
        (r"[–—−]+", " - "),
        (r"([-,.;!?()/*=~#])(?: *\1)+", r"\1"),
        (r"\b[4-6]' ?\d\d?\b", " tall "),
        (r"https?://\S+", " "),
        (r"[\r\n] ?[-*•]|[•|]", " , "),
        (r"[\r\n]+", " . "),
        (
            r"\b(rs|approx|aprox|max|máx|min|yrs?|ee|uu|mrs?|dr|sra?|jan|feb|aug|sept?|oct|nov|dec|dic)\.",
            r"\1 ",
        ),
        (
            r"\b(rs|usd|eur|gbp|inr|mxn|cad|aud|max|under|budget|age|[fm]|(?-i:[A-Z]{3,4}))(?=\d\d)",
            r"\1 ",
        ),
        (r"(?<![\d,.])(\d{1,3}) (\d00)(?![\d,.]\d|\d)(?= ?(€|eur|peso|kr))", r"\1\2"),  # 1 500 €
        (r"(?<![\d,.])(\d{1,3}) (000)\b", r"\1\2"),
        (r"(?<![\d,.])(\d\d?),(\d\d),(?!\d{3})", r"\1, \2, "),  # a list, typed without spaces
        (r"(?<![(\w])(?<!\( )[1-9]\) ", ", "),  # a numbered list
        (r"(?<=\d) ?(mil|thousand)\b", " k"),
        (r"(?<=\d)\+(?! ?\w)", " or more"),
        (r"(?<=\d)-(?=[^\W\d])|-(?=odd|ish|something|year|month)", " "),
        (r"\b(big \d)[- ](0|oh?)\b", r"\g<1>0"),
        (r"(?<=\d\d) ?e\b(?! ?\w)", " €"),
        (r"\b(one|two|three|four) (fifty|seventy[- ]five)\b", r"\1 hundred \2"),
        (r"\bhalf a grand\b", "0.5 grand"),
        (r"\ba grand\b(?! (?!for|or|to|max|tops)\w)", "1 grand"),
        (r"\bmedio mill[oó]n\b", "500000"),
        (r"\ba couple (of )?hundred\b", "200"),
        (r"\ba few hundred\b", "300"),
    ]
]


def language_of(message: str) -> Language | None:
    words = [fold(word) for word in TOKEN.findall(message) if word[0].isalpha()]
    words += ["que"] * (bool(re.search("[¿¡ñ]", message)) + ("no se" in " ".join(words)))
    return likelier_language(words, {each: telltale_words(each) for each in LANGUAGES})


class Text:
    """`words` are folded and mended; `typed` holds each as the user wrote it."""

    def __init__(self, message: str, language: Language, moments: Sequence[Moment] = ()) -> None:
        self.language = language
        self.moments = moments
        self.words: list[str] = []
        self.typed: list[str] = []
        self._source = _tidied(message, language)
        self._places: list[tuple[int, int]] = []  # of each word in the source
        for token in islice(TOKEN.finditer(self._source), _most_words(message)):
            typed, word = token[0], fold(token[0])
            if word in data("words")["respell"] and typed != "nose":
                parts = words_of(word)
                self.words += parts
                self.typed += parts
            elif word:
                is_name = typed.istitle() and self.words and self.words[-1] not in SENTENCE_ENDS
                self.words.append(word if is_name else mended(word, typed.lower(), language))
                self.typed.append(typed)
            self._places += [token.span()] * (len(self.words) - len(self._places))
        self.all = Span(0, len(self.words))
        self._is_title_case = len(self.words) > SHORTEST_TITLE and message.istitle()
        self.line = "".join(f"{word} " for word in self.words)
        self._offsets = [0, *accumulate(len(word) + 1 for word in self.words)]
        self._clause_breaks = self._breaks(CLAUSE_ENDS)
        self._sentence_breaks = self._breaks(SENTENCE_ENDS)
        self._claimed: set[int] = set()
        self._unclaimed_tags: dict[tuple[str, ...], list[Tag]] = {}  # until the next claim
        pastimes = list(interest_words().find(self.words, self.all))
        self._pastime_at = {place: span for span, _ in pastimes for place in span}
        self._pastime_ending = {span.end - 1: (span, key) for span, key in pastimes}

    @cached_property
    def clues(self) -> list[list[str]]:
        return clues_of(self.words, self.typed, self.language, self.moments)

    @cached_property
    def _scores(self) -> WordScores:
        return network().scores(self.clues, meaning_of(self.words, self.language, "reading"))

    @cached_property
    def _tags(self) -> list[Tag]:
        return list(tags_in(self._scores, self.words)) if self.words else []

    def tagged(self, *labels: str) -> list[Tag]:
        """What the tagger gave one of these labels, unless it is all claimed."""
        if labels not in self._unclaimed_tags:
            tags = (tag for tag in self._tags if tag.label in labels)
            self._unclaimed_tags[labels] = [t for t in tags if not self._claimed.issuperset(t.span)]
        return self._unclaimed_tags[labels].copy()

    def chance(self, span: Span, *labels: str) -> float:
        """That one of these labels is right, for whichever of the words it fits best."""
        columns = [LABELS.index(label) for label in labels]
        return float(self._scores.labels[span.start : span.end, columns].sum(axis=1).max())

    def wish_in(self, span: Span) -> tuple[str, float]:
        """The likeliest, and its odds."""
        return key_of(span, "do", self._scores, self.words)

    def as_written(self, span: Span) -> str:
        return self._source[self._places[span.start][0] : self._places[span.end - 1][1]]

    def word(self, place: int) -> str:
        return self.words[place] if 0 <= place < len(self.words) else ""

    def said(self, span: Span) -> str:
        return " ".join(self.words[span.start : span.end])

    def is_grammar(self, span: Span) -> bool:
        """Whether this is a function word here, whatever it means in the other language."""
        if len(span) != 1 or self.typed[span.start].lower() == "té":
            return False
        return self.words[span.start] in grammar(self.language)

    def is_name(self, place: int) -> bool:
        """Whether this word has a capital that neither a full stop nor Title Case explains."""
        if not 0 < place < len(self.words) or self.words[place - 1] in SENTENCE_ENDS:
            return False
        return self.typed[place].istitle() and not self._is_title_case

    def pastimes_in(self, span: Span) -> list[tuple[Span, str]]:
        """The library's interests that end here. They may begin in a cue: "plays bass"."""
        return [self._pastime_ending[place] for place in span if place in self._pastime_ending]

    def is_in_pastime(self, span: Span) -> bool:
        """Whether these words are only part of an interest's name: "cat lady", "Formula 1"."""
        whole = self._pastime_at.get(span.start)
        return whole is not None and span.end <= whole.end and len(whole) > len(span)

    def claim(self, span: Span) -> None:
        """Mark words as understood, so that an age is not read again as a price."""
        self._claimed.update(span)
        self._unclaimed_tags.clear()

    def is_free(self, span: Span) -> bool:
        return self._claimed.isdisjoint(span)

    def matches(self, pattern: re.Pattern[str]) -> Iterator[Span]:
        return (self._span(match) for match in pattern.finditer(self.line) if match[0])

    def find(self, name: str, *, claimed_too: bool = False) -> Iterator[Span]:
        """Each place where a cue stands, among the words not yet claimed."""
        return (span for span in self.matches(cue(name)) if claimed_too or self.is_free(span))

    def has(self, name: str, within: Span | None = None) -> bool:
        span = self.all if within is None else within
        return bool(cue(name).search(self.line, self._offsets[span.start], self._offsets[span.end]))

    def after(self, place: int, name: str) -> Span | None:
        """The cue, if it begins at this word."""
        match = cue(name).match(self.line, self._offsets[min(place, len(self.words))])
        return self._span(match) if match else None

    def before(self, place: int, name: str) -> Span | None:
        """The cue, if it ends just before this word."""
        start = self._offsets[max(0, place - LOOK_BACK)]
        match = closing_cue(name).search(self.line, start, self._offsets[place])
        return self._span(match) if match else None

    def clause(self, place: int) -> Span:
        return self._between(self._clause_breaks, place)

    def sentence(self, place: int) -> Span:
        return self._between(self._sentence_breaks, place)

    def ends_with(self, span: Span) -> bool:
        """Whether only punctuation follows."""
        return not any(self.words[at].isalnum() for at in range(span.end, len(self.words)))

    def number(self, place: int) -> int | None:
        """Also "one" and "both", which tidying leaves as words."""
        word = self.word(place)
        return int(word) if is_small_number(word) else data("words")["small_numbers"].get(word)

    def numbers(self, span: Span) -> list[int]:
        return [int(self.words[place]) for place in span if is_small_number(self.words[place])]

    def _between(self, breaks: list[int], place: int) -> Span:
        following = bisect_left(breaks, place)
        return Span(breaks[following - 1] + 1, breaks[following])

    def _breaks(self, signs: frozenset[str]) -> list[int]:
        return [-1, *(at for at, word in enumerate(self.words) if word in signs), len(self.words)]

    def _span(self, match: re.Match[str]) -> Span:
        start = bisect_right(self._offsets, match.start()) - 1
        return Span(start, bisect_left(self._offsets, match.end()))


def is_small_number(word: str) -> bool:
    return word.isdecimal() and len(word) <= 4


def _most_words(message: str) -> int:
    """Real text has under one to three characters. Each costs time, so a flood is cut short."""
    return 40 + len(message) // 3


def _tidied(message: str, language: Language) -> str:
    swelling = (
        sign
        for sign in set(message)
        if len(unicodedata.normalize("NFKC", sign)) > LONGEST_EXPANSION
    )
    message = message.translate(dict.fromkeys(map(ord, swelling), " "))
    message = unicodedata.normalize("NFKC", message.replace("´", "'"))
    message = message.encode(errors="ignore").decode()
    for pattern, replacement in TIDYING:
        message = pattern.sub(replacement, message)
    return str(alpha2digit(message, language)).replace("º", "o").replace("ª", "o")
