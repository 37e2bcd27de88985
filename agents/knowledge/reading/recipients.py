"""A message that asks for several people's gifts, shared out among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_DOWN, Decimal
from itertools import groupby

from agents.domain.message import Money
from agents.domain.profile import Profile
from agents.knowledge.reading.budget import StatedBudget, budget_from, stated_budgets
from agents.knowledge.reading.lexicon import Span, data
from agents.knowledge.reading.people import role_in
from agents.knowledge.reading.result import OtherRecipient, Setting
from agents.knowledge.reading.tagger.labels import THINGS
from agents.knowledge.reading.text import CLAUSE_ENDS, Text
from agents.knowledge.reading.vocabulary import Role, occasion_words, roles

MOST_RECIPIENTS = 12
LEAST_ODDS = 0.55  # that someone is a further recipient
EVERYONE = -1
PERSONAL = (*THINGS, "age", "sit", "kind", "nokind")
WORDING = {
    "en": {"for": "For {}", "by": "By {}", "max": "Up to {}", "min": "At least {}"},
    "es": {"for": "Para {}", "by": "Antes del {}", "max": "Hasta {}", "min": "Al menos {}"},
}


@dataclass
class Share:
    """One recipient's part of the message."""

    named: Span
    role: Role
    places: list[int] = field(default_factory=list)
    budget: Profile = field(default_factory=Profile)


@dataclass(frozen=True)
class Party:
    first: Share
    rest: list[Share]
    shared: Money | None

    def others(
        self, text: Text, first: Profile, occasions: Sequence[tuple[Span, str]]
    ) -> tuple[OtherRecipient, ...]:
        common = [
            text.as_written(span)
            for span, key in occasions[:1]
            if span.start < self.first.named.start or _is_everyones(key)
        ]
        if first.deliver_by and (common or not occasions):
            common.append(WORDING[text.language]["by"].format(first.deliver_by))
        return tuple(
            OtherRecipient(label=text.as_written(share.named), text=_request(text, share, common))
            for share in self.rest
        )


def split_recipients(text: Text, setting: Setting, country: str) -> Party | None:
    """Claims all that is said of the others, so that what is left describes the first alone."""
    if text.has("one_gift"):
        return None
    feasts = {place for span, _ in occasion_words().find(text.words, text.all) for place in span}
    tags = text.tagged("who", "who2")
    tags = [tag for tag in tags if tag.presence >= 0.5 and tag.span.start not in feasts]
    tags[1:] = [tag for tag in tags[1:] if tag.presence * tag.chance("who2") >= LEAST_ODDS]
    named = [tag.span for tag in tags]
    if len(named) == 1:
        named = _described_apart(text, named[0])
    if len(named) == 1:
        named += _with_own_budgets(text, named[0])
    shares = [Share(span, role_in(text, span)) for span in named[:MOST_RECIPIENTS]]
    shares = [share for at, share in enumerate(shares) if not _is_repeat(text, share, shares[:at])]
    if len(shares) < 2:
        return None
    owners = _owners(text, shares)
    budgets = list(stated_budgets(text, setting))
    shared = _share_out(text, shares, owners, budgets, setting, country)
    about_money = {place for budget in budgets for place in _money_talk(text, budget.span, shares)}
    for place, owner in enumerate(owners):
        for index, share in enumerate(shares):
            if owner in (index, EVERYONE) and place not in about_money:
                share.places.append(place)
        if owner not in (None, 0, EVERYONE):
            text.claim(Span.at(place))
    return Party(shares[0], shares[1:], shared)


def _described_apart(text: Text, pair: Span) -> list[Span]:
    """The two of "my mom and my dad", if each then opens a clause of their own."""
    joints = [at for at in range(pair.start + 1, pair.end - 1) if text.word(at) in ("and", "y")]
    openings = {text.word(at + 1) for at in range(pair.end, text.all.end) if text.word(at) in ".,;"}
    if len(joints) == 1 and {text.word(joints[0] - 1), text.word(pair.end - 1)} <= openings:
        return [Span(pair.start, joints[0]), Span(joints[0] + 1, pair.end)]
    return [pair]


def _with_own_budgets(text: Text, first: Span) -> list[Span]:
    """Whoever opens a later sentence that has a budget, where the first's has one too."""
    priced = {text.sentence(tag.span.start) for tag in text.tagged("max") if tag.presence > 0.8}
    if text.sentence(first.start) not in priced:
        return []
    later = (each for each in sorted(priced, key=lambda each: each.start) if each.start > first.end)
    openings = (roles().at(text.words, each.start + 1, each.end) for each in later)
    return [span for span, role in filter(None, openings) if role != role_in(text, first)]


def _is_repeat(text: Text, share: Share, earlier: list[Share]) -> bool:
    """A bare "dad" after "my dad" is the same man, but a second "my friend" is not."""
    is_introduced = text.before(share.named.start, "introduced")
    return not is_introduced and any(
        text.said(each.named) == text.said(share.named) for each in earlier
    )


def _owners(text: Text, shares: list[Share]) -> list[int | None]:
    """For each word, whom it is about: the one named last. None for what is about nobody."""
    owners: list[int | None] = [None] * len(text.words)
    reached = 0
    turns = sorted(_turns(text, shares), key=lambda turn: turn[0].start)
    for span, owner in turns:
        start = _lead_in(text, span, reached)
        owners[start:] = [owner] * (len(owners) - start)
        reached = span.end
    personal = {place for tag in text.tagged(*PERSONAL) for place in tag.span}
    telling = {text.sentence(place) for place in personal | {span.start for span, _ in turns}}
    return [owner if text.sentence(at) in telling else None for at, owner in enumerate(owners)]


def _turns(text: Text, shares: list[Share]) -> Iterator[tuple[Span, int]]:
    """Where each is named, or named again."""
    yield from ((share.named, index) for index, share in enumerate(shares))
    named = {place for share in shares for place in share.named}

    def meant(span: Span, fitting: list[bool]) -> Iterator[tuple[Span, int]]:
        if fitting.count(True) == 1 and span.start > min(named) and named.isdisjoint(span):
            yield span, fitting.index(True)

    for span, role in roles().find(text.words, text.all):
        if role.relationship and not text.before(span.start, "someone_elses"):
            yield from meant(span, [share.role == role for share in shares])
    calls = [_calls(text, share) for share in shares]
    for place, word in enumerate(text.words):
        if not roles().get([word]):
            yield from meant(Span.at(place), [word in each for each in calls])
        if gender := {"she": "female", "ella": "female", "he": "male"}.get(word):
            is_subject = text.language == "en" or word == "ella"
            fitting = [is_subject and share.role.gender in (gender, None) for share in shares]
            yield from meant(Span.at(place), fitting)
    yield from ((span, EVERYONE) for span in text.find("all_of_them") if span.start > max(named))


def _calls(text: Text, share: Share) -> set[str]:
    """The words that would name this person again: "younger", "Pete"."""
    places = [*share.named, *filter(text.is_name, [share.named.end])]
    return {
        text.word(at)
        for at in places
        if text.word(at).isalpha() and not text.is_grammar(Span.at(at))
    }


def _lead_in(text: Text, named: Span, earliest: int) -> int:
    """Back over "and my", or over all of "a scarf for my"."""
    start = named.start
    is_for = text.before(start, "for_whom") is not None
    while start > earliest and text.word(start - 1) not in CLAUSE_ENDS:
        before = Span.at(start - 1)
        is_age = text.chance(before, "age") > 0.5 and text.after(start, "years_old")
        if not (is_for or is_age or text.is_grammar(before) or text.has("years_old", before)):
            break
        start -= 1
        if text.has("joiner", before):
            break
    return start


def _share_out(
    text: Text,
    shares: list[Share],
    owners: list[int | None],
    budgets: list[StatedBudget],
    setting: Setting,
    country: str,
) -> Money | None:
    """Give each their budget. Returns the common sum, if there is one."""
    whose = [owners[budget.span.start] for budget in budgets]
    if len(budgets) == len(shares) and len(set(whose)) == 1:  # "100 and 20"
        whose = list(range(len(shares)))
    common = None
    for budget, owner in zip(budgets, whose, strict=True):
        stated = budget_from([budget], text, setting, country)
        clause = text.clause(budget.span.start)
        if text.has("each", clause):
            for share in shares:
                share.budget = share.budget if share.budget.has_budget else stated
        elif (
            owner is None
            or owner == EVERYONE
            or text.has("in_all", clause)
            or (len(budgets) == 1 and not _is_personal(text, budget.span, owners))
        ):
            common = stated
        else:
            shares[owner].budget = stated
    without = [share for share in shares if not share.budget.has_budget]
    if not (common and common.budget_max and common.currency):
        return None
    left = common.budget_max - sum(share.budget.budget_max or 0 for share in shares)
    for share in without if left > 0 else ():
        part = (left / len(without)).quantize(Decimal("0.01"), ROUND_DOWN)
        part = part if part % 1 else Decimal(int(part))
        share.budget = Profile(budget_max=part, currency=common.currency)
    return Money(amount=common.budget_max, currency=common.currency)


def _is_personal(text: Text, budget: Span, owners: list[int | None]) -> bool:
    """A lone sum is everyone's where it opens or closes the message."""
    named = [place for tag in text.tagged("who", "who2") for place in tag.span]
    is_amid = min(named) < budget.start and len(set(owners[budget.start :]) - {None}) > 1
    alone_with = set(owners[budget.start : text.sentence(budget.start).end]) - {None}
    return is_amid or (text.word(budget.end) in ("for", "para") and len(alone_with) == 1)


def _money_talk(text: Text, budget: Span, shares: list[Share]) -> Span:
    """The budget's whole clause, if it says nothing else."""
    clause = Span(text.clause(budget.start).start, text.clause(budget.end - 1).end)
    telling = [*(tag.span for tag in text.tagged(*PERSONAL)), *(share.named for share in shares)]
    return budget if any(span.start in clause for span in telling) else clause


def _is_everyones(occasion: str) -> bool:
    entry = data("occasions")[occasion]
    return ("when" in entry or "holiday" in entry) and "implies" not in entry


def _request(text: Text, share: Share, common: Sequence[str]) -> str:
    parts = []
    for _, run in groupby(enumerate(share.places), key=lambda pair: pair[1] - pair[0]):
        places = [place for _, place in run]
        while places and _is_loose_end(text, places[0]):
            places.pop(0)
        while places and _is_loose_end(text, places[-1]):
            places.pop()
        if places:
            parts.append(text.as_written(Span(places[0], places[-1] + 1)))
    wording, budget = WORDING[text.language], share.budget
    if parts and parts[0].startswith(text.as_written(share.named)):
        parts[0] = wording["for"].format(parts[0])
    for name, amount in (("min", budget.budget_min), ("max", budget.budget_max)):
        if amount is not None:
            parts.append(wording[name].format(f"{amount} {budget.currency}"))
    return ". ".join(part[0].upper() + part[1:] for part in (*parts, *common)) + "."


def _is_loose_end(text: Text, place: int) -> bool:
    return text.word(place) in CLAUSE_ENDS - {"(", ")"} or text.has("joiner", Span.at(place))
