"""Answers to our questions, and wishes about the cards on show."""

from collections.abc import Iterator

from agents.domain.profile import Profile
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.result import CardAction, Gap, SetAction, Setting
from agents.knowledge.reading.text import Text

# Where two cues cover the same words, the earlier in this list counts.
CARD_ACTIONS: tuple[CardAction, ...] = ("more_like", "not_for_them", "already_has", "keep")
MOST_CARDS = 5


def read_card_actions(text: Text, cards_shown: int) -> tuple[tuple[CardAction, int], ...]:
    if not cards_shown:
        return ()
    cues = _action_cues(text)
    actions: dict[int, CardAction] = {}
    for span, card in list(_cards(text, cards_shown)):
        if found := _action_for(text, span, cues):
            text.claim(found[0])
            text.claim(Span(span.start, span.end + (text.word(span.end) in ("one", "idea"))))
            if card <= cards_shown:
                actions[card] = found[1]
    wishes = [(action, card) for card, action in actions.items()]
    for span in text.find("more_like_that"):
        text.claim(span)
        wishes += [("more_like", card) for _, card in wishes[-1:]]
    return tuple(dict.fromkeys(wishes))


def _action_cues(text: Text) -> list[tuple[Span, CardAction]]:
    found = [(span, action) for action in CARD_ACTIONS for span in text.find(action)]
    cues: list[tuple[Span, CardAction]] = []
    for span, action in sorted(found, key=lambda cue: (cue[0].start, -cue[0].end)):
        if not cues or span.start >= cues[-1][0].end:
            cues.append((span, action))
    return cues


def _cards(text: Text, cards_shown: int) -> Iterator[tuple[Span, int]]:
    for span in text.find("first_few_cards"):
        yield from ((span, card) for card in range(1, text.numbers(span)[0] + 1))
        text.claim(span)
    names = {f"card_{card}": card for card in range(1, MOST_CARDS + 1)} | {"card_last": cards_shown}
    found = [(span, card) for name, card in names.items() for span in text.find(name)]
    found += [
        (span, text.numbers(span)[0])
        for span in text.find("card_number")
        if span.start == 0 or text.before(span.start, "before_card")
    ]
    for span, card in sorted(found, key=lambda named: named[0].start):
        if text.after(span.end, "after_card"):
            yield span, card


def _action_for(
    text: Text, card: Span, cues: list[tuple[Span, CardAction]]
) -> tuple[Span, CardAction] | None:
    """The cue that leads up to the card, else the one that follows: "el tercero ya lo tiene"."""
    clause, sentence = text.clause(card.start), text.sentence(card.start)
    before = [cue for cue in cues if sentence.start <= cue[0].start < card.start]
    after = [cue for cue in cues if card.end <= cue[0].start < clause.end]
    if before and before[-1][0].start >= clause.start and not text.after(card.end, "said_of_card"):
        return before[-1]
    return after[0] if after else before[-1] if before else None


def read_set_action(text: Text, cards_shown: int) -> SetAction | None:
    actions: tuple[SetAction, ...] = ("cheaper", "others")
    found = [(span, action) for action in actions if cards_shown for span in text.find(action)]
    for span, _ in found:
        text.claim(span)
    return found[0][1] if found else None


def read_shrugs(text: Text, *, is_follow_up: bool) -> tuple[set[Gap], bool]:
    """The topics that the user says they can't answer, and whether they said so of no topic."""
    cues: dict[Gap, str] = {"budget": "budget_unknown", "interests": "interests_unknown"}
    topics: set[Gap] = set()
    for topic, name in cues.items():
        for span in text.find(name, claimed_too=True):
            text.claim(span)
            topics.add(topic)
    if not is_follow_up and any(text.find("no_idea")):
        topics.add("interests")
    shrugs = [span for span in text.find("dont_know") if not text.after(span.end, "a_guess")]
    return topics, bool(shrugs) or text.has("surprise_me")


def unknown_topics(
    named: set[Gap], shrugged: bool, setting: Setting, profile: Profile
) -> tuple[Gap, ...]:
    answered: dict[Gap, bool] = {
        "budget": profile.has_budget,
        "interests": bool(profile.interests),
    }
    unknown = named | set(setting.awaiting if shrugged else ())
    return tuple(topic for topic, known in answered.items() if topic in unknown and not known)
