"""Words a run's cards for the user."""

from datetime import UTC

from babel.dates import format_time
from django.conf import settings
from django.utils.translation import gettext as _

from agents.domain.candidate import Candidate, Delivery
from agents.guard.validator import is_web_address
from agents.run.briefing import rules_of
from agents.run.cards import card_of
from agents.run.state import Pick, RunState
from giftgenius.runs.agent import the_agent
from giftgenius.runs.schema import Gift
from giftgenius.runs.wording import Wording

PLACEHOLDER_PICTURE = "/icons/gift.svg"


def gifts_of(state: RunState, wording: Wording) -> list[Gift]:
    return [
        _gift(state, pick, wording) if pick.id in state.candidates else _plain_link(state, pick)
        for pick in state.picks
    ]


def _gift(state: RunState, pick: Pick, wording: Wording) -> Gift:
    item = state.candidates[pick.id]
    card = card_of(state, item, pick.why)
    gift = Gift(
        id=item.id,
        kind=item.kind,
        title=item.title,
        short_description=card.short_description,
        why=wording.sentences(card.why),
        price=float(item.price),
        currency=item.currency,
        image_url=_absolute(item.image_url or PLACEHOLDER_PICTURE),
        purchase_url=item.purchase_url,
        cart_url=item.cart_url if is_web_address(item.cart_url) else "",
        shop=item.shop,
        delivery=card.delivery.kind,
        arrives_by=card.delivery.arrives_by,
        kept=item.id in state.kept,
        by_ai=item.proposed,
        price_text=wording.money(item.price, item.currency),
        shipping_text=_shipping_text(item, wording),
        delivery_text=_delivery_text(card.delivery, wording),
    )
    if card.approx_price is not None:
        gift.approx_price = float(card.approx_price)
        approx = wording.money(card.approx_price, rules_of(state).currency)
        gift.approx_price_text = _("about %(money)s") % {"money": approx}
    if item.expires_at and item.checked_at:
        checked = gift.checked_at = item.checked_at.astimezone(UTC)
        time = format_time(checked, "short", locale=wording.locale)
        when = {"day": wording.day(checked.date()), "time": time}
        gift.checked_text = _("Price checked %(day)s, %(time)s UTC") % when
    if tool := the_agent().sources.get(item.tool):
        gift.shop_notice = tool.source.notice
    return gift


def _plain_link(state: RunState, pick: Pick) -> Gift:
    gone = state.forgotten[pick.id]
    source = the_agent().sources[gone.tool].source
    return Gift(
        id=pick.id,
        kind="product",
        title=_("Check this gift at %(shop)s") % {"shop": source.label},
        short_description=_("I couldn't confirm its details just now. The shop has the latest."),
        why="",
        price=None,
        currency=None,
        image_url=_absolute(PLACEHOLDER_PICTURE),
        purchase_url=source.plain_link(pick.id, gone.query, rules_of(state)),
        shop=source.label,
        kept=pick.id in state.kept,
        shop_notice=source.notice,
    )


def _absolute(url: str) -> str:
    return f"{settings.GIFTGENIUS_BASE_URL}{url}" if url.startswith("/") else url


def _shipping_text(item: Candidate, wording: Wording) -> str:
    cost = item.shipping.cost
    if cost is None or item.form != "thing":
        return ""
    if not cost:
        return _("free shipping")
    return _("plus %(money)s shipping") % {"money": wording.money(cost, item.currency)}


def _delivery_text(delivery: Delivery, wording: Wording) -> str:
    if delivery.kind == "instant":
        return _("Nothing to ship: ready right away")
    if delivery.arrives_by:
        return _("Should arrive by %(day)s") % {"day": wording.day(delivery.arrives_by)}
    return _("Delivery time unknown")
