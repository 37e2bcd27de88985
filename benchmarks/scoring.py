"""Holds what a run understood and showed against a request's labels."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from currency_converter import SINGLE_DAY_CURRENCY_FILE, CurrencyConverter

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.knowledge.labels import topic_label
from agents.ranking.rules import allows
from agents.run.briefing import rules_of
from agents.run.journal import StepRecord
from agents.run.limits import MIN_CARDS
from agents.run.state import RunState
from giftgenius.runs.schema import Gift

Request = dict[str, Any]

FAIR_BUDGET = 10
SCALE = ("delight", "fine", "poor", "wrong")
REVERSED = "Reversed: a dislike taken for a liking, or the other way round"
FALSE_NUMBER = "A false age or budget"
FOUND = "Likings found"
WRONG_CARD = "A plainly wrong card"
APT = "One of the first three cards answers the specific detail"
TOO_FEW = "Fewer than three cards, with a fair budget"
BREAKS_A_RULE = "Cards that break a hard rule"
FIGURES = (REVERSED, FALSE_NUMBER, FOUND, WRONG_CARD, APT, TOO_FEW, BREAKS_A_RULE)


@dataclass(frozen=True)
class Answer:
    request: Request
    state: RunState
    steps: list[StepRecord]
    message: str
    gifts: list[Gift]


class Finding(NamedTuple):
    figure: str
    holds: bool
    detail: object

    @property
    def is_a_miss(self) -> bool:
        return self.holds != (self.figure in (FOUND, APT))


def read_lines(path: Path) -> list[Request]:
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [json.loads(line) for line in lines if line.strip()]


def findings(answer: Answer) -> Iterator[Finding]:
    request, profile, gifts = answer.request, answer.state.profile, answer.gifts
    liked, avoided = _with_names(profile.interests), _with_names(profile.avoid)
    turned = _matching(request["not_likes"], liked) + _matching(request["not_avoid"], avoided)
    yield Finding(REVERSED, bool(turned), turned)

    budget = profile.budget_max
    is_false = _is_false(profile.age, request["age"]) or _is_false(budget, request["budget"])
    made_a_child = bool(request["adult"]) and profile.life_stage in ("baby", "child")
    yield Finding(FALSE_NUMBER, is_false or made_a_child, (profile.age, budget))

    for pattern in request["likes"]:
        yield Finding(FOUND, bool(_matching([pattern], [*liked, *profile.situations])), pattern)

    wrong = _matching([request["bad"]], (gift.title for gift in gifts))
    yield Finding(WRONG_CARD, bool(wrong), wrong)
    if request["apt"]:
        first = [f"{gift.title} {gift.short_description}" for gift in gifts[:3]]
        titles = [gift.title for gift in gifts[:3]]
        yield Finding(APT, bool(_matching([request["apt"]], first)), titles)
    if request["budget"] is None or _span(request["budget"])[1] >= FAIR_BUDGET:
        yield Finding(TOO_FEW, len(gifts) < MIN_CARDS, len(gifts))

    rules = rules_of(answer.state)
    for gift in gifts:
        card = answer.state.candidates[gift.id]
        yield Finding(
            BREAKS_A_RULE, not (allows(card, rules) and _is_paid(card, rules)), gift.title
        )


def _with_names(keys: Iterable[str]) -> list[str]:
    return list({name: None for key in keys for name in (key, topic_label(key, "en"))})


def _matching(patterns: Sequence[str | None], texts: Iterable[str]) -> list[str]:
    return [t for t in texts if any(p and re.search(p, t, re.IGNORECASE) for p in patterns)]


def _span(stated: float | list[float]) -> list[float]:
    return stated if isinstance(stated, list) else [stated, stated]


def _is_false(read: Any, stated: float | list[float] | None) -> bool:
    """A number that went unread is missed, not false."""
    if read is None or stated is None:
        return read is not None
    low, high = _span(stated)
    return not low <= float(read) <= high


@cache
def _converter() -> CurrencyConverter:
    return CurrencyConverter(SINGLE_DAY_CURRENCY_FILE)


def _is_paid(card: Candidate, rules: Brief) -> bool:
    """The budget, worked out apart from the filter that is being judged."""
    cost = float(card.price + (card.shipping.cost or 0))
    if card.currency != rules.currency:
        cost = round(_converter().convert(cost, card.currency, rules.currency), 2)
    return float(rules.budget_min or 0) <= cost <= float(rules.budget_max)


def table(answers: Sequence[Answer], labels: Sequence[Request]) -> str:
    found = [finding for answer in answers for finding in findings(answer)]
    rows = [
        _share(figure, [one.holds for one in found if one.figure == figure]) for figure in FIGURES
    ]
    if labels:
        by_card = {
            (line["id"], card): label for line in labels for card, label in line["labels"].items()
        }
        given = [
            by_card.get((answer.request["id"], gift.id), "unlabelled")
            for answer in answers
            for gift in answer.gifts
        ]
        rows += [
            _share(f"Cards judged {name}", [label == name for label in given])
            for name in (*SCALE, "unlabelled")
        ]
    reasons = Counter(gift.why for answer in answers for gift in answer.gifts)
    rows.append(f"| Most cards with one reason | {max(reasons.values(), default=0)} |")
    runs = [[step for step in answer.steps if step.model_seconds] for answer in answers]
    if any(runs):
        tokens = mean(sum(step.tokens_in for step in calls) for calls in runs)
        rows.append(f"| Model calls a run | {mean(map(len, runs)):.1f} |")
        rows.append(f"| Input tokens a run | {tokens:,.0f} |")
    return "\n".join([f"| {len(answers)} requests | |", "|---|---|", *rows])


def _share(name: str, outcomes: Sequence[bool]) -> str:
    count, total = sum(outcomes), len(outcomes)
    return f"| {name} | {count / max(total, 1):.0%} ({count} of {total}) |"


def misses(answers: Sequence[Answer]) -> str:
    return "\n".join(
        f"{answer.request['id']}\t{finding.figure.partition(':')[0]}\t{finding.detail}"
        for answer in answers
        for finding in findings(answer)
        if finding.is_a_miss
    )


def cards_for_a_judge(answer: Answer) -> Request:
    shown = {"id", "kind", "title", "short_description", "why", "price_text"}
    return {
        "id": answer.request["id"],
        "text": answer.request["text"],
        "understood": answer.state.profile.model_dump(mode="json", exclude_defaults=True),
        "message": answer.message,
        "cards": [gift.model_dump(include=shown, by_alias=False) for gift in answer.gifts],
    }
