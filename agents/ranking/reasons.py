"""Why a gift suits the person. Each sentence rests on something that the ranking checked."""

from collections.abc import Iterator

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.message import Message
from agents.ranking.appraisal import Appraisal
from agents.ranking.delivery import delivery_of
from agents.ranking.exclusions import traits_of
from agents.ranking.features import features_of
from agents.ranking.recipient import recipient_of
from agents.ranking.rules import cost_of
from agents.ranking.variety import SAME_KIND, likeness
from agents.ranking.word_lists import purposes


def reasons_for(appraisal: Appraisal, brief: Brief, said: set[str]) -> tuple[Message, ...]:
    """The tie to the person, then one more fact; `said` has the codes on earlier cards."""
    ties = list(_ties(appraisal, brief))
    lead = next((tie for tie in ties if tie.code not in said), None)
    lead = lead or ties[0 if appraisal.ties[0].how in ("situation", "age") else -1]
    extra = next((fact for fact in _facts(appraisal, brief) if fact.code not in said), None)
    return (lead, extra) if extra else (lead,)


def _ties(appraisal: Appraisal, brief: Brief) -> Iterator[Message]:
    """Ways to say it, the most particular first."""
    tie = appraisal.ties[0]
    topics = (tie.key if tie.key and tie.how == "wider" else tie.subject,)
    if tie.how == "wanted":
        yield Message(code="why_wanted", topics=topics)
    elif tie.how == "near":
        yield Message(code="why_near", topics=topics)
        yield Message(code="why_near_too", topics=topics)
    elif tie.how == "search":
        yield Message(code="why_searched")
    elif tie.how == "situation" and tie.subject == "teen" and not recipient_of(brief).age_known:
        yield Message(code="why_anyone")
    elif tie.how in ("situation", "age"):
        yield Message(code=f"why_{tie.subject.replace(' ', '_')}")
        yield from (Message(code=code) for code in ("why_safe_choice", "why_wide_appeal"))
    else:
        if len(appraisal.ties) > 1:
            yield Message(code="why_both", topics=tuple(tie.subject for tie in appraisal.ties[:2]))
        if purpose := _purpose(appraisal.candidate):
            yield Message(code=f"why_to_{purpose}", topics=topics)
        for code in ("why_noticed", "why_time_for", "why_fan", "why_interest"):
            yield Message(code=code, topics=topics)


def _purpose(candidate: Candidate) -> str | None:
    if candidate.form != "thing":
        return "experience" if candidate.form == "experience" else None
    purpose = purposes().get(features_of(candidate).kind or "")
    return None if purpose == "taste" and "food" not in traits_of(candidate) else purpose


def _facts(appraisal: Appraisal, brief: Brief) -> Iterator[Message]:
    candidate = appraisal.candidate
    features = features_of(candidate)
    delivery = delivery_of(candidate, brief)
    if brief.deliver_by and delivery.kind != "unknown":
        yield Message(code="why_instant" if delivery.kind == "instant" else "why_in_time")
    if any(likeness(features, features_of(card)) >= SAME_KIND for card in brief.liked):
        yield Message(code="why_liked")
    age_stated = candidate.kind == "idea" or features.stated_ages
    if brief.age and brief.age < 13 and age_stated:
        yield Message(code="why_age", count=brief.age)
    if (candidate.rating or 0) >= 4.5 and (candidate.review_count or 0) >= 50:
        yield Message(code="why_rated")
    if candidate.form != "thing":
        yield Message(code="why_no_clutter")
    cost = cost_of(candidate, brief)
    if cost is not None and cost <= brief.budget_max / 2:
        yield Message(code="why_room_left")
