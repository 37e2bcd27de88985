"""What a visitor is after, as the texts to hold a shop's products against."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from agents.domain.brief import Brief
from agents.domain.currencies import countries, currency_of
from agents.domain.scope import ShopRange
from agents.domain.words import SMALL_WORDS, TOKEN, key_words, words_of
from agents.knowledge.labels import topic_label
from agents.knowledge.library import interests, read_data
from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.lexicon import data
from agents.ranking.detail import in_favour
from agents.ranking.recipient import HAS_EVERYTHING

MOST_ASKS = 12
GEAR_NAMED = 6
GEAR = 0.8  # the weight of what goes with an interest, which counts by its meaning alone
EARLIER = 0.7  # the weight of what a later message has added to


@dataclass(frozen=True)
class Ask:
    text: str
    words: frozenset[str]  # those that could describe a product
    topic: str = ""  # the profile's interest that it stands for
    weight: float = 1.0

    def differs_from(self, other: "Ask") -> bool:
        return self.words.isdisjoint(other.words) and not (self.topic and self.topic == other.topic)


def asks_of(brief: Brief) -> list[Ask]:
    """Each interest in both languages, since the shop's may not be theirs, then each clause."""
    latest = brief.latest_words
    asks: dict[frozenset[str], Ask] = {}
    for topic in dict.fromkeys((*brief.wanted, *reversed(brief.interests))):
        names = names_of(topic)
        is_recent = not latest or any(key_words(name) & latest for name in names)
        for name in names if topic != HAS_EVERYTHING else ():
            words = key_words(name)
            asks.setdefault(words, Ask(name, words, topic, 1 if is_recent else EARLIER))
        if (known := interests().get(topic)) and topic not in brief.wanted:
            gear = ", ".join(known.product_words.en[:GEAR_NAMED])
            asks.setdefault(key_words(gear), Ask(gear, frozenset(), topic, GEAR))
    for clause in in_favour((*brief.said, *brief.notes), brief.avoid):
        words = telling_words(clause)
        is_recent = not latest or bool(words & latest)
        asks.setdefault(
            words, Ask(_without_the_rest(clause), words, "", 1 if is_recent else EARLIER)
        )
    return [ask for ask in asks.values() if ask.words or ask.weight == GEAR][:MOST_ASKS]


def names_of(topic: str) -> tuple[str, str]:
    return topic_label(topic, "en"), topic_label(topic, "es")


def telling_words(text: str) -> frozenset[str]:
    """Not those for the person, the occasion, the money or the asking."""
    return frozenset(w for w in words_of(text) if w.isalpha() and len(w) > 2) - _commonplace()


def latest_telling(messages: Sequence[str]) -> frozenset[str]:
    return next(filter(None, map(telling_words, reversed(messages))), frozenset())


def shop_name_for(clause: str, shop: ShopRange) -> str:
    """The aisle or the thing that is all that the clause speaks of, if any is."""
    words = telling_words(clause)
    for aisle in shop.aisles:
        name = aisle.name.lower()
        if any(words <= key_words(one) <= key_words(clause) for one in names_of(name)):
            return name
    return _without_the_rest(clause).lower() if len(words) == 1 and words <= shop.things else ""


def _without_the_rest(clause: str) -> str:
    """From its first telling word to its last: "my mom" alone is close to many a product."""
    tokens = TOKEN.findall(clause)
    places = [at for at, token in enumerate(tokens) if telling_words(token)]
    return " ".join(tokens[places[0] : places[-1] + 1]) if places else clause


@cache
def _commonplace() -> frozenset[str]:
    entries = [*data("people")["relationships"].values(), *data("occasions").values()]
    phrases = (
        phrase
        for entry in entries
        for column in ("female", "male", "either", "words")
        for phrase in entry.get(column, "").split(",")
    )
    # A word of a longer phrase may mean more elsewhere: "bridal shower", "old man".
    named = (words[0] for words in map(words_of, phrases) if len(words) == 1)
    everyday = (*vocabulary.grammar("en"), *vocabulary.grammar("es"))
    own = read_data("ranking", "counter.yaml")
    codes = {currency_of(country).lower() for country in countries()} - set(own["not_currencies"])
    return SMALL_WORDS.union(
        named, words_of(" ".join(everyday)), words_of(own["commonplace"]), codes
    )
