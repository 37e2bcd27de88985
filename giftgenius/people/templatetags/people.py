"""This app's parts of the widget's pages, and small helpers for its own."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any
from zlib import crc32

from babel.dates import format_date, format_skeleton
from django import template
from django.template import Context
from django.utils.text import capfirst

from giftgenius.people.cards import title_of
from giftgenius.people.facts import LASTING, as_facts, grown
from giftgenius.people.forms.fields import amount_text
from giftgenius.people.forms.small import SMALL_FORMS, SmallForm
from giftgenius.people.lists.overview import ListedGift
from giftgenius.people.models import KeptCard, SavedPerson, new_id
from giftgenius.people.reminders.days import soonest
from giftgenius.people.searches import search_of
from giftgenius.people.shortlists import draw_earlier, shortlist_for, shortlist_version
from giftgenius.people.together import Noticeboard, opinions_in, usual_name
from giftgenius.people.views.pages import Caller, digest
from giftgenius.runs.models import Run
from giftgenius.runs.schema import Gift
from giftgenius.runs.wording import Wording
from giftgenius.widget.chips import chips_of, understood
from giftgenius.widget.views.sharing import for_guests
from giftgenius.widget.visitors import is_framed

register = template.Library()
register.filter(amount_text)

TINTS = 6
SUMMED_UP = ("relationship", "age", "interests")


@register.simple_tag(takes_context=True)
def shows_people(context: Context) -> bool:
    """Not inside a shop's frame, nor in the preview that staff see."""
    request = context.get("request")
    return not (context.get("preview") or context.get("framed") or (request and is_framed(request)))


@register.simple_tag(takes_context=True)
def coming_up(context: Context) -> dict[str, Any]:
    caller = Caller(context["request"])
    days = soonest(caller.circle, caller.setting.today) if caller.circle else []
    return {"days": days, "request_key": new_id()}


@register.simple_tag(takes_context=True)
def whose_run(context: Context, run: Run) -> dict[str, Any]:
    """Asked for by each card too, so it is looked up once for a page."""
    if run.is_running or not shows_people(context):
        return {}
    remembered = context.dicts[0]
    if "whose_run" not in remembered:
        remembered["whose_run"] = _whose(run)
    whose: dict[str, Any] = remembered["whose_run"]
    return whose


def _whose(run: Run) -> dict[str, Any]:
    if not (search := search_of(run.id)):
        state = run.load_state()
        return {"can_save": bool(as_facts(understood(state), LASTING)), "others": state.others}
    gifts = search.person.gifts.filter(place=search.place, standing__in=["planned", "given"])
    return {"search": search, "standings": dict(gifts.values_list("gift_id", "standing"))}


@register.filter
def standing_in(gift: Gift, whose: dict[str, Any]) -> str:
    return str(whose["standings"].get(gift.id, ""))


@register.simple_tag
def opinions_of(run: Run) -> dict[str, Any]:
    board = Noticeboard.of(run)
    version = digest(board.gist())
    return {"list": opinions_in(board.gifts), "version": version}


@register.simple_tag
def title_in(kept: KeptCard, cards: Sequence[Gift]) -> str:
    """A live shop's title is not stored, but the page's cards may have it."""
    return next((card.title for card in cards if card.id == kept.gift_id), title_of(kept))


@register.simple_tag(takes_context=True)
def shared_shortlist(context: Context, run: Run, cards: list[Gift]) -> dict[str, Any]:
    caller, by_id = Caller(context["request"]), {card.id: card for card in cards}
    version = digest(shortlist_version(run, caller.owner))
    gifts = shortlist_for(run, caller.owner)
    for gift in gifts:
        gift.card = by_id.get(gift.kept["gift_id"])
    draw_earlier(run, gifts)
    for gift in gifts:
        gift.card = gift.card and for_guests(gift.card)
    name = usual_name(caller.owner)
    return {"gifts": gifts, "version": version, "guest_name": name, "setting": caller.setting}


@register.simple_tag
def gift_key(gift: ListedGift) -> str:
    """An id for a gift's controls that stays the same as the gifts around it come and go."""
    return digest(gift.place_id, gift.kept["gift_id"])


@register.simple_tag(takes_context=True)
def small_form(context: Context, kind: str, key: object, currency: str = "", **initial: Any) -> Any:
    """A fresh form, or the one that was just refused, with what was typed."""
    failed = context.get("failed")
    if isinstance(failed, SmallForm) and failed.id == f"{kind}-{key}":
        return failed
    return SMALL_FORMS[kind](None, key, context["setting"], currency, **initial)


@register.simple_tag(takes_context=True)
def money(context: Context, amount: Decimal, currency: str) -> str:
    listed = context.get("list")
    return Wording((listed or context["setting"]).country).money(abs(amount), currency)


@register.simple_tag(takes_context=True)
def day(context: Context, when: date, form: str = "short") -> str:
    locale = Wording(context["setting"].country).locale
    if form == "long":
        return format_date(when, "long", locale=locale)
    return format_skeleton("MMMEd" if form == "short" else "MMMMd", when, locale=locale)


@register.simple_tag(takes_context=True)
def summary(context: Context, person: SavedPerson) -> str:
    setting = context["setting"]
    chips = chips_of(grown(person, setting.today), Wording(setting.country), setting.country)
    labels = (chip.label for chip in chips if chip.field in SUMMED_UP)
    return capfirst(" · ".join(label for label in labels if label.lower() != person.name.lower()))


@register.filter
def tint(person: SavedPerson) -> int:
    return crc32(person.name.encode()) % TINTS
