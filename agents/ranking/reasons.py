"""Why a gift suits the person. Each sentence rests on something that the ranking checked."""

import re
from collections.abc import Iterator
from textwrap import shorten

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.message import Message
from agents.knowledge.situations import situations
from agents.ranking.appraisal import Appraisal
from agents.ranking.circumstances import circumstances_of
from agents.ranking.delivery import delivery_of
from agents.ranking.exclusions import traits_of
from agents.ranking.features import features_of, idea_of
from agents.ranking.recipient import recipient_of
from agents.ranking.relevance import Tie
from agents.ranking.steering import wishes_met
from agents.ranking.variety import SAME_KIND, likeness
from agents.ranking.word_lists import purposes

LONGEST_QUOTE = 100  # characters
_JOINING_WORD = re.compile(r"^(?:but|and|so|pero|y)\s+", re.IGNORECASE)
_SHORT_OF_ROOM = ("little space", "minimalist", "has everything", "moving", "moving abroad")
# An idea's role, in the words that serve for a product of the same purpose.
_AS_PURPOSE = {
    "gear": "use", "outing": "experience", "project": "make", "comfort": "enjoy", "treat": "enjoy",
}  # fmt: skip


def reasons_for(appraisal: Appraisal, brief: Brief, said: set[str]) -> tuple[Message, ...]:
    """The tie to the person, then one more fact; `said` has what the earlier cards say."""
    ties = list(_ties(appraisal, brief))
    lead = next((tie for tie in ties if gist(tie) not in said), ties[0])
    facts = (fact for fact in _facts(appraisal, brief) if fact != lead)
    extra = next((fact for fact in facts if gist(fact) not in said), None)
    return (lead, extra) if extra else (lead,)


def gist(reason: Message) -> str:
    return " ".join((reason.code, reason.text, *reason.topics))


def _ties(appraisal: Appraisal, brief: Brief) -> Iterator[Message]:
    """Ways to say it, the most particular first."""
    tie, candidate = appraisal.ties[0], appraisal.candidate
    topics = (tie.about,)
    if candidate.kind == "idea" and appraisal.echo and tie.how in ("interest", "wider", "detail"):
        quote = shorten(_JOINING_WORD.sub("", appraisal.echo), LONGEST_QUOTE, placeholder="…")
        yield Message(code="why_echo", text=quote)
    if tie.how == "wanted":
        yield Message(code="why_wanted", topics=topics)
    elif tie.how == "detail":
        yield from _on_its_own(candidate)
    elif tie.how == "near":
        yield Message(code="why_near", topics=topics)
        yield Message(code="why_near_too", topics=topics)
    elif tie.how == "search":
        yield Message(code="why_searched")
    elif tie.how == "need":
        yield from _for_need(candidate, tie, brief)
        yield from _on_its_own(candidate)
    elif tie.how == "kind":
        yield _as_wished(tie.subject)
        yield from _on_its_own(candidate)
    elif tie.how == "situation" and tie.subject == "teen" and not recipient_of(brief).age_known:
        yield Message(code="why_anyone")
    elif tie.how in ("situation", "age"):
        yield Message(code=f"why_{tie.subject.replace(' ', '_')}")
        yield from _on_its_own(candidate)
        yield from (Message(code=code) for code in ("why_safe_choice", "why_wide_appeal"))
    else:
        loved = tuple(dict.fromkeys(tie.about for tie in appraisal.ties if tie.how == "interest"))
        if len(loved) > 1:
            yield Message(code="why_both", topics=loved[:2])
        if purpose := _purpose(candidate):
            yield Message(code=f"why_to_{purpose}", topics=topics)
        for code in ("why_noticed", "why_time_for", "why_fan", "why_interest"):
            yield Message(code=code, topics=topics)


def _for_need(candidate: Candidate, tie: Tie, brief: Brief) -> Iterator[Message]:
    situation, idea = situations()[tie.subject], idea_of(candidate)
    for sentence in (idea and situation.gifts.get(idea.id), situation.because):
        if sentence:
            yield Message.verbatim(sentence.of(brief.language))


def _on_its_own(candidate: Candidate) -> Iterator[Message]:
    """What it would do for anyone."""
    if purpose := _purpose(candidate):
        yield Message(code=f"why_for_{purpose}")


def _as_wished(kind: str) -> Message:
    return Message(code=f"why_is_{kind.replace(' ', '_')}")


def _purpose(candidate: Candidate) -> str | None:
    is_food = "food" in traits_of(candidate)
    if (idea := idea_of(candidate)) and idea.role:
        return (
            "taste" if idea.role == "treat" and is_food else _AS_PURPOSE.get(idea.role, idea.role)
        )
    if candidate.form != "thing":
        return "experience" if candidate.form == "experience" else None
    purpose = purposes().get(features_of(candidate).kind or "")
    return None if purpose == "taste" and not is_food else purpose


def _facts(appraisal: Appraisal, brief: Brief) -> Iterator[Message]:
    candidate, idea = appraisal.candidate, idea_of(appraisal.candidate)
    features = features_of(candidate)
    delivery = delivery_of(candidate, brief)
    if brief.deliver_by and delivery.kind != "unknown":
        yield Message(code="why_instant" if delivery.kind == "instant" else "why_in_time")
    if any(likeness(features, features_of(card)) >= SAME_KIND for card in brief.liked):
        yield Message(code="why_liked")
    for tie in appraisal.ties[1:]:
        if tie.how == "need":
            yield next(_for_need(candidate, tie, brief))
    if appraisal.echo and not idea:
        yield Message(code="why_echo", text=appraisal.echo)
    yield from map(_as_wished, wishes_met(candidate, brief))
    if idea and idea.level == "expert" and appraisal.ties[0].is_expert:
        yield Message(code="why_expert")
    age_stated = candidate.kind == "idea" or features.stated_ages
    if brief.age and brief.age < 13 and age_stated:
        yield Message(code="why_age", count=brief.age)
    if (candidate.rating or 0) >= 4.5 and (candidate.review_count or 0) >= 50:
        yield Message(code="why_rated")
    if candidate.form != "thing" and set(_SHORT_OF_ROOM).intersection(circumstances_of(brief)):
        yield Message(code="why_no_clutter")
