"""Checks a model's reading against the user's words, since a weak model invents."""

import re
from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from functools import cache, cached_property
from itertools import product

from price_parser import parse_price
from text_to_num import alpha2digit

from agents.domain.currencies import currency_of
from agents.domain.profile import Profile
from agents.domain.words import key_words, words_of
from agents.knowledge.library import read_data
from agents.knowledge.reading import in_our_words
from agents.knowledge.reading.result import Reading

SHARED_STEM = 4  # letters
MOST_GIVERS = 40
OLDEST_INFANT = 4
MOST_NUMBERS = 30
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_DATE = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d\d|\d\d?/\d\d?|the \d\d?(?:st|nd|rd|th)|\bel \d")
_PLACE = re.compile(r"\b(?:in|to|en|a|from) (?:the )?[A-ZÁÉÍÓÚ]")
_SLANG = {"fiver": 5, "tenner": 10, "grand": 1000, "hundred": 100, "cien": 100, "mil": 1000}
_LISTS = ("interests", "avoid", "situations", "notes", "kinds", "avoid_kinds")


@cache
def _word_sets(group: str) -> dict[str, frozenset[str]]:
    entries = read_data("grounds.yaml")[group]
    entries = entries if isinstance(entries, dict) else {"": entries}
    return {name: frozenset(words_of(text)) for name, text in entries.items()}


class Grounds:
    """What one message, and the built-in reading of it, can bear out."""

    def __init__(self, text: str, reading: Reading | None = None) -> None:
        self._text, self._reading = text, reading or Reading()
        self._read = self._reading.profile
        self._words = frozenset(words_of(text))

    def grounded(
        self, said: Profile, saved: Profile, earlier: Sequence[str], country: str
    ) -> Profile:
        """`said` without what has no ground. Only new words can loosen what is saved."""
        ever = Grounds(" . ".join([*earlier, self._text]), self._reading) if earlier else self

        def source(field: str) -> Grounds:
            return ever if getattr(saved, field) is None else self

        # A situation rules out more things than any list could hold.
        has_needs = bool(self._read.situations) or any(map(ever._names, said.situations))
        may_rename = not saved.relationship or self.names_someone(said)
        kept = {
            "relationship": said.relationship if may_rename else None,
            "age": said.age if source("age")._bears_age(said) else None,
            "occasion": said.occasion if ever._bears_occasion(said.occasion) else None,
            "country": said.country if self._bears_country(said.country) else None,
            "deliver_by": self._deadline(said),
            "avoid": tuple(t for t in said.avoid if has_needs or ever._bears_exclusion(t)),
            "interests": tuple(
                topic
                for topic in said.interests
                if (self._names(topic) if topic in saved.avoid else ever._bears_phrase(topic))
            ),
            "situations": tuple(filter(ever._bears_phrase, said.situations)),
            "notes": tuple(filter(ever._bears_phrase, said.notes)),
            **source("budget_max")._budget(said, saved),
        }
        place = currency_of(said.country if kept["country"] and said.country else country)
        if not self._bears_currency(said.currency, saved.currency or place):
            kept["currency"] = self._read.currency
        return said.model_copy(update=kept)

    def taken_back(self, entries: Iterable[str], saved: Profile) -> tuple[str, ...]:
        """A model's `clear`, in the form of `Profile.without`, where the message speaks of it."""
        cleared = []
        for entry in entries:
            field, _, topic = (part.strip() for part in entry.lower().partition(":"))
            if field in Profile.model_fields or field == "budget":
                if not topic:
                    cleared += [field] * self._speaks_of(field, saved)
                    continue
            else:
                topic = entry.lower().strip()
            known = in_our_words(Profile(interests=(topic,), avoid=(topic,)))
            spellings = {topic, *known.interests, *known.avoid}
            cleared += [
                f"{name}:{old}"
                for name in _LISTS
                for old in getattr(saved, name)
                if old.lower() in spellings and (name in ("interests", "notes") or self._names(old))
            ]
        return tuple(cleared)

    def unless_named(self, said: Profile, over: Collection[str], saved: Profile) -> Profile:
        """A model may resend what was taken back, or was true of the last person."""
        if self.says_same() and self._has("tastes"):
            return said
        fresh = {
            name: tuple(
                topic
                for topic in getattr(said, name)
                if topic not in over or topic in getattr(saved, name) or self._names(topic)
            )
            for name in ("interests", "notes", "situations")
        }
        return said.model_copy(update=fresh)

    def moves_on(self, claimed: bool | None, said: Profile, saved: Profile) -> bool:
        """Whether the message is of another person, if the model says so or doesn't say."""
        is_read = self._reading.new_recipient
        if said.relationship and said.relationship == saved.relationship:
            is_another = self._has("someone") and self._names_relation(said)
            return bool(claimed and (is_read or is_another))
        if claimed is None:
            return bool(is_read and said.relationship)
        return claimed and self.names_someone(said)

    def says_same(self) -> bool:
        return self._has("same")

    def agrees(self) -> bool:
        return self._has("yes")

    def names_someone(self, said: Profile) -> bool:
        return self._reading.new_recipient or self._has("someone") or self._names_relation(said)

    def _names_relation(self, said: Profile) -> bool:
        return bool(self._read.relationship) or self._names(said.relationship or "")

    def _speaks_of(self, field: str, saved: Profile) -> bool:
        if self._reading.remark in ("about", "compare", "which") and field not in _LISTS:
            return False  # to ask a card's price is not to take the budget back
        if field.startswith("budget") or field == "currency":
            return self._has("money", "limit", "no_limit") or "budget" in self._reading.unknown
        if field == "deliver_by":
            return self._has("time", "no_hurry")
        if field in ("age", "life_stage"):
            return self._has("age", "stage_of_life", "infancy") or bool(self._numbers)
        if field in ("avoid", "situations"):
            return any(map(self._names, getattr(saved, field)))
        return self._says_something

    def _budget(self, said: Profile, saved: Profile) -> dict[str, Decimal | None]:
        read, high, low = self._read, said.budget_max, said.budget_min
        sums = self._sums(said.age, saved.budget_max)
        is_tighter = high is not None and 0 < high <= (read.budget_max or 0)
        is_denied = self._has("limit") and self._has("refusal", "removal")
        is_open = (self._has("no_limit") or is_denied) and not read.has_budget
        if high is not None and not (high in sums or is_tighter or is_open):
            high = None if read.budget_max == said.age else read.budget_max
        is_bounded = low in sums and low != read.budget_max and self._has_range
        if low is not None and low != read.budget_min and not is_bounded:
            low, high = None, high or read.budget_max
        return {"budget_min": None if low == high else low, "budget_max": high}

    def _sums(self, age: int | None, saved: Decimal | None) -> set[Decimal]:
        """Those written, and those that givers who club together would come to."""
        numbers = list(self._numbers)
        if age in numbers:
            numbers.remove(Decimal(age or 0))
        sums = {*numbers, *filter(None, (self._read.budget_min, self._read.budget_max))}
        if self._has("thousands"):
            sums |= {number * size for number in numbers for size in (1000, 10**5, 10**6)}
        if self._has("pooling", "sharing"):
            shares = sums | ({saved, saved / 2} if saved and self._has("sharing") else set())
            counts = [number for number in numbers if number <= MOST_GIVERS]
            givers = {Decimal(2), Decimal(3), *counts, *(count + 1 for count in counts)}
            sums = shares | {share * count for share, count in product(shares, givers)}
            sums |= {share + other for share, other in product({*shares, saved or 0}, numbers)}
        return sums

    def _deadline(self, said: Profile) -> object:
        read, cues = self._read.deliver_by, self._words & _word_sets("cues")["time"]
        if read and said.deliver_by and len(cues) <= 1:
            return min(read, said.deliver_by)
        return said.deliver_by if read or cues or _DATE.search(self._text) else None

    def _bears_age(self, said: Profile) -> bool:
        age, numbers = said.age, list(self._numbers)
        if age is None or age == self._read.age or self._has("stage_of_life"):
            return True
        if age <= OLDEST_INFANT and self._has("infancy"):
            return True
        if said.budget_max is not None and said.budget_max in numbers:
            numbers.remove(said.budget_max)
        return any(-1 <= age - number <= (9 if number % 10 == 0 else 1) for number in numbers)

    def _bears_occasion(self, occasion: str | None) -> bool:
        is_coming = self._read.age is not None and self._has("time")  # "she's 30 on Sunday"
        is_named = self._has("celebration") or self._names(occasion or "")
        return bool(self._read.occasion) or is_named or is_coming

    def _bears_country(self, country: str | None) -> bool:
        is_paid_there = self._read.currency == currency_of(country or "") != "USD"
        return bool(self._read.country or is_paid_there or _PLACE.search(self._text))

    def _bears_currency(self, currency: str | None, usual: str) -> bool:
        if currency in (None, self._read.currency) or self._names(currency or ""):
            return True
        return currency == usual and (self._read.currency is None or "$" in self._text)

    def _bears_exclusion(self, topic: str) -> bool:
        implied = (_word_sets("implies").get(word, frozenset()) for word in (topic, *topic.split()))
        is_translated = self._reading.language == "es" and self._has("refusal")
        return self._names(topic) or is_translated or any(cues & self._words for cues in implied)

    def _bears_phrase(self, phrase: str) -> bool:
        """A hint can be worded in any way, so anything goes once the message says something."""
        return self._names(phrase) or self._says_something

    def _names(self, phrase: str) -> bool:
        if any(phrase in getattr(self._read, name) for name in _LISTS) or phrase in self._our_words:
            return True
        stems = {word[:SHARED_STEM] for word in self._words}
        return any(word[:SHARED_STEM] in stems for word in key_words(phrase))

    def _has(self, *cues: str) -> bool:
        return any(_word_sets("cues")[cue] & self._words for cue in cues)

    @property
    def _has_range(self) -> bool:
        between = re.search(r"\d\s*(?:[-–]|to|and|a|y)\s*\D?\d|\d\+", self._in_digits)
        return bool(between) or self._has("minimum")

    @cached_property
    def _our_words(self) -> frozenset[str]:
        """The library's keys for the message's words: "tazas" bears out "mugs"."""
        words = self._text.lower().split()
        each = (in_our_words(Profile(avoid=(word.strip(".,;:!?()"),))).avoid for word in words)
        return frozenset(key for keys in each for key in keys)

    @cached_property
    def _says_something(self) -> bool:
        read = self._read
        known = words_of(f"{read.relationship or ''} {read.occasion or ''}")
        rest = self._words - _word_sets("empty")[""] - set(known)
        return any(
            word.isalpha() and in_our_words(Profile(relationship=word)).relationship == word
            for word in rest
        )

    @cached_property
    def _in_digits(self) -> str:
        return str(alpha2digit(alpha2digit(self._text, "en", threshold=0), "es", threshold=2))

    @cached_property
    def _numbers(self) -> list[Decimal]:
        written = _NUMBER.findall(self._in_digits)[-MOST_NUMBERS:]
        amounts = [parse_price(number).amount for number in written]
        slang = [Decimal(value) for word, value in _SLANG.items() if word in self._words]
        return [amount for amount in amounts if amount is not None] + slang
