"""Cutting a message into passages, each with one attitude to whatever it names."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.people import Cast
from agents.knowledge.reading.text import Text
from agents.knowledge.reading.vocabulary import interest_words, things

LONGEST_ITEM = 3  # words


class Stance(Enum):
    NEUTRAL = auto()  # "dad, golf, whisky"
    LIKES = auto()
    DOES = auto()  # "plays", "goes": a liking, if what follows is a known interest
    HAS = auto()  # a dog is an interest; a Kindle is not wanted twice
    WANTS = auto()
    DISLIKES = auto()
    NEGATED = auto()  # "doesn't cook": a dislike, if what follows is known
    OWNS = auto()
    ASIDE = auto()  # about someone or something else
    RETRACTS = auto()  # "so none of that": rules out what was named last


AGAINST = (Stance.DISLIKES, Stance.NEGATED, Stance.OWNS)
OPENERS = {
    "beside_the_point": Stance.ASIDE,
    "dislikes": Stance.DISLIKES,
    "owns": Stance.OWNS,
    "likes": Stance.LIKES,
    "wants": Stance.WANTS,
    "none_of": Stance.DISLIKES,
    "negation": Stance.NEGATED,
    "has": Stance.HAS,
    "does": Stance.DOES,
}
# Where two cues cover the same words, the earlier in this list counts.
CUES = (
    "ruled_out_again", "ruled_out_after", *OPENERS, "fan_after",
    "turn", "subject", "full_stop", "comma",
)  # fmt: skip


@dataclass(frozen=True)
class Passage:
    span: Span
    stance: Stance


def passages(text: Text, cast: Cast) -> list[Passage]:
    marks = _marks(text, cast)
    found: list[Passage] = []
    stance, start, about_another = Stance.NEUTRAL, 0, False
    for index, (span, name) in enumerate(marks):
        passage = Passage(Span(start, span.start), stance)
        if name == "ruled_out_after" and stance not in (Stance.LIKES, Stance.ASIDE):
            passage = replace(passage, stance=Stance.DISLIKES)
        elif name == "fan_after" and stance in (Stance.NEUTRAL, Stance.HAS):
            passage = replace(passage, stance=Stance.LIKES)
        found.append(replace(passage, stance=Stance.ASIDE) if about_another else passage)
        if name == "ruled_out_again" or (name == "ruled_out_after" and not passage.span):
            found.append(Passage(span, Stance.RETRACTS))

        if name in ("another", "recipient", "full_stop", "turn"):
            about_another = name == "another"
        elif name == "subject" and text.said(span) != "who":
            about_another = False
        stance = _next_stance(text, stance, marks[index:], passage)
        start = span.end
    return [passage for passage in found if passage.span]


def _marks(text: Text, cast: Cast) -> list[tuple[Span, str]]:
    """The cues in order; of those that overlap, the one that starts first and runs longest."""
    found = [(span, name) for name in CUES for span in text.find(name, claimed_too=True)]
    found = [(span, name) for span, name in found if text.is_free(Span(span.end - 1, span.end))]
    found += [(span, "recipient") for span in cast.mentions]
    found += [(other.span, "another") for other in cast.others if _is_subject(text, other.span)]
    marks: list[tuple[Span, str]] = []
    for span, name in sorted(found, key=lambda mark: (mark[0].start, -mark[0].end)):
        if not marks or span.start >= marks[-1][0].end:
            marks.append((span, name))
        elif span.end > marks[-1][0].end and name in OPENERS and marks[-1][1] in ("subject", "has"):
            marks[-1] = (span, name)
    return [*marks, (Span(text.all.end, text.all.end), "full_stop")]


def _is_subject(text: Text, person: Span) -> bool:
    """Whether what follows is said of this person, unlike "fishing with his son, golf"."""
    if text.before(person.start, "beside_whom") or text.before(person.start, "possessed"):
        return False
    return any(text.after(person.end, name) for name in ("is", "likes", "dislikes", "does", "has"))


def _next_stance(
    text: Text, stance: Stance, marks: list[tuple[Span, str]], last: Passage
) -> Stance:
    span, name = marks[0]
    if name == "comma":
        return stance if not last.span or _list_goes_on(text, stance, marks) else Stance.NEUTRAL
    if name not in OPENERS:
        return Stance.NEUTRAL
    if name == "none_of" and text.said(span) == "no" and text.language == "es":
        return Stance.NEGATED
    follows_closely = all(text.is_grammar(Span(at, at + 1)) for at in last.span)
    follows_closely &= not text.has("joiner", last.span) if last.span else True
    if follows_closely and stance in (*AGAINST, Stance.ASIDE) and OPENERS[name] not in AGAINST:
        return stance  # "doesn't play golf", "no idea what he likes"
    if follows_closely and stance is Stance.LIKES and name == "does":
        return stance
    return OPENERS[name]


def _list_goes_on(text: Text, stance: Stance, marks: list[tuple[Span, str]]) -> bool:
    """A comma carries a stance on in "no mugs, socks or ties", but not in "no mugs, golf, $30"."""
    opened_by_colon = ":" in text.words[text.sentence(marks[0][0].start).start : marks[0][0].start]
    if opened_by_colon and stance in (Stance.DISLIKES, Stance.LIKES):
        return True
    for (comma, _), (following, name) in zip(marks, marks[1:], strict=False):
        item = Span(comma.end, following.start)
        joiners = [at for at in item if text.after(at, "joiner")]
        if joiners:
            only_or = stance in AGAINST and len(marks[0][0]) and comma == marks[0][0]
            joins_choices = text.word(joiners[0]) not in ("and", "y", "e")
            plain = joiners[0] - item.start <= LONGEST_ITEM and joiners[-1] < item.end - 1
            return plain and (joins_choices or not only_or or not _names_interest(text, item))
        if name != "comma" or len(item) > LONGEST_ITEM:
            return name == "none_of" and text.said(following) == "ni" and len(item) <= LONGEST_ITEM
    return False


def _names_interest(text: Text, span: Span) -> bool:
    found = interest_words().find(text.words, span)
    return any(not things().get(text.words[at.start : at.end]) for at, _ in found)
