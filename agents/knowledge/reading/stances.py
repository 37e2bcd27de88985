"""Cutting a message into passages, each with one attitude to whatever it names."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.people import Cast
from agents.knowledge.reading.text import Text
from agents.knowledge.reading.vocabulary import interest_done, things

LONGEST_ITEM = 3  # words
LONGEST_LIST = 12  # items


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


Mark = tuple[Span, str]  # a cue and its name


@dataclass(frozen=True)
class Passage:
    span: Span
    stance: Stance


def passages(text: Text, cast: Cast) -> list[Passage]:
    marks = _marks(text, cast)
    found: list[Passage] = []
    stance, start, about_another = Stance.NEUTRAL, 0, False
    heading = None  # "Dislikes: ..." holds for every item up to the full stop
    for index, (span, name) in enumerate(marks):
        passage = Passage(Span(start, span.start), stance)
        if name == "ruled_out_after" and stance not in (Stance.LIKES, Stance.ASIDE):
            passage = replace(passage, stance=Stance.DISLIKES)
            found = _with_list_ruled_out(text, found, passage.span)
        elif name == "fan_after" and stance in (Stance.NEUTRAL, Stance.HAS):
            passage = replace(passage, stance=Stance.LIKES)
        if about_another and not _is_house_rule(text, passage):
            found.append(replace(passage, stance=Stance.ASIDE))
        else:
            found.append(passage)
        if name == "ruled_out_again" or (name == "ruled_out_after" and not len(passage.span)):
            found.append(Passage(span, Stance.RETRACTS))

        if name in ("another", "recipient", "full_stop", "turn", "none_of"):
            about_another = name == "another"
        elif name == "subject" and text.said(span) != "who":
            about_another = False
        stance = _next_stance(text, marks[index : index + LONGEST_LIST], passage)
        if ":" in (text.word(span.end), text.word(span.end - 1)) or name == "full_stop":
            heading = stance if name in OPENERS else None
        if heading and name == "comma":
            stance = heading
        start = span.end
    return [passage for passage in found if len(passage.span)]


def _is_house_rule(text: Text, passage: Passage) -> bool:
    """Another's "not keen on screens" counts, where their "hates golf" does not."""
    is_ban = passage.stance in (Stance.DISLIKES, Stance.NEGATED)
    names_thing = any(things().find(text.words, passage.span))
    return is_ban and names_thing and not text.pastimes_in(passage.span)


def _marks(text: Text, cast: Cast) -> list[Mark]:
    """The cues in order. Of two that overlap the earlier counts, unless the later says more."""
    found = [
        (span, name)
        for name in CUES
        for span in text.find(name, claimed_too=True)
        if text.is_free(Span.at(span.end - 1))
        and not (text.is_in_pastime(span) and not _opens_pastime(text, span, name))
    ]
    found += [(span, "turn") for span in text.find("joiner") if _starts_a_verb(text, span.end)]
    found += [(span, "recipient") for span in cast.mentions]
    found += [(other.span, "another") for other in cast.others if _is_subject(text, other.span)]
    marks: list[Mark] = []
    for span, name in sorted(found, key=lambda mark: (mark[0].start, -mark[0].end)):
        if not marks or span.start >= marks[-1][0].end:
            marks.append((span, name))
        elif span.end > marks[-1][0].end and name in ("dislikes", "owns"):
            marks[-1] = (Span(marks[-1][0].start, span.end), name)
    return [*marks, (Span(text.all.end, text.all.end), "full_stop")]


def _opens_pastime(text: Text, cue: Span, name: str) -> bool:
    """The "plays" of "plays bass" is still a cue; the "playing" of "role-playing games" is not."""
    return name in ("likes", "does") and not text.is_in_pastime(Span(cue.start - 1, cue.end))


def _starts_a_verb(text: Text, place: int) -> bool:
    """The "and" in "hates golf and reads a lot" ends the dislike."""
    is_verb = interest_done(text.word(place), text.language) is not None
    return is_verb and text.word(place - 1) in ("and", "y")


def _is_subject(text: Text, person: Span) -> bool:
    """Whether what follows is said of this person, unlike "fishing with his son, golf"."""
    if text.before(person.start, "beside_whom") or text.before(person.start, "possessed"):
        return False
    return any(text.after(person.end, name) for name in ("is", "likes", "dislikes", "does", "has"))


def _next_stance(text: Text, marks: list[Mark], last: Passage) -> Stance:
    span, name = marks[0]
    stance = last.stance
    is_empty = all(text.is_grammar(Span.at(at)) for at in last.span)
    is_empty = is_empty and not text.has("joiner", last.span)
    if name == "comma":
        return stance if _list_goes_on(text, stance, marks) else Stance.NEUTRAL
    if name == "recipient" and is_empty and stance in (Stance.OWNS, Stance.WANTS):
        return stance  # "I already gave my mom a Kindle"
    if name not in OPENERS:
        return Stance.NEUTRAL
    if name == "none_of":
        return _denial(text, span, stance)
    if is_empty and stance in (*AGAINST, Stance.ASIDE) and OPENERS[name] not in AGAINST:
        # "Doesn't play golf", "no idea what he likes"; "nothing that needs dusting" names no thing.
        return Stance.NEGATED if stance is Stance.DISLIKES and len(last.span) else stance
    if is_empty and stance is Stance.LIKES and name == "does":
        return stance
    return OPENERS[name]


def _denial(text: Text, cue: Span, stance: Stance) -> Stance:
    """A plain "no glitter" bans whatever it names; "I have no notion" bans only what we know."""
    if text.language == "es" and text.said(cue) == "no":
        return Stance.NEGATED
    if stance is Stance.DISLIKES or cue.start == 0 or text.before(cue.start, "before_a_ban"):
        return Stance.DISLIKES
    return Stance.NEGATED


def _list_goes_on(text: Text, stance: Stance, marks: list[Mark]) -> bool:
    """A comma carries a stance on in "no mugs, socks or ties", but not in "no mugs, golf, $30"."""
    for (comma, _), (following, name) in pairwise(marks):
        item = Span(comma.end, following.start)
        if joiners := [at for at in item if text.after(at, "joiner")]:
            if joiners[0] - item.start > LONGEST_ITEM or joiners[-1] == item.end - 1:
                return False
            if joiners[0] == item.start and len(item) > LONGEST_ITEM + 2:
                return False
            # "No mugs, golf and wine" is more likely a ban and then two interests.
            adds = text.word(joiners[0]) in ("and", "y", "e")
            return not (
                adds and stance in (Stance.DISLIKES, Stance.NEGATED) and _names_interest(text, item)
            )
        if len(item) > LONGEST_ITEM:
            return False
        if name != "comma":
            ends_list = name == "full_stop" and stance is not Stance.LIKES and _is_thing(text, item)
            return ends_list or text.said(following) in ("ni", "nor")
    return False


def _with_list_ruled_out(text: Text, earlier: list[Passage], last: Span) -> list[Passage]:
    """In "candles, soap and mugs are out" the verdict reaches back over the commas."""
    kept, ruled_out = list(earlier), []
    is_a_list = text.has("joiner", last)
    while (
        kept
        and is_a_list
        and text.word(kept[-1].span.end) == ","
        and kept[-1].stance is Stance.NEUTRAL
        and _is_thing(text, kept[-1].span)
    ):
        ruled_out.append(replace(kept.pop(), stance=Stance.DISLIKES))
    return kept + ruled_out[::-1]


def _is_thing(text: Text, span: Span) -> bool:
    return things().get(text.words[span.start : span.end]) is not None


def _names_interest(text: Text, span: Span) -> bool:
    return any(not _is_thing(text, at) for at, _ in text.pastimes_in(span))
