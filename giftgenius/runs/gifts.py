"""Words a run's cards for the user."""

from datetime import UTC

from babel.dates import format_time
from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Delivery
from agents.guard.validator import is_web_address
from agents.ranking.delivery import is_awaited, late_until, service_for
from agents.ranking.rules import allows, cost_of, is_sold_there
from agents.run.briefing import rules_of
from agents.run.cards import card_of
from agents.run.state import Pick, RunState
from giftgenius.runs.agent import the_agent
from giftgenius.runs.schema import Gift
from giftgenius.runs.wording import Wording

PLACEHOLDER_PICTURE = "/icons/gift.svg"
CONDITIONS = {
    "used": gettext_lazy("used"),
    "refurbished": gettext_lazy("refurbished"),
    "unclear": gettext_lazy("may not be new"),
}


def gifts_of(state: RunState, wording: Wording) -> list[Gift]:
    rules = rules_of(state)
    return [
        _gift(state, pick, rules, wording)
        if pick.id in state.candidates
        else _plain_link(state, pick, rules)
        for pick in state.picks
    ]


def _gift(state: RunState, pick: Pick, rules: Brief, wording: Wording) -> Gift:
    item = state.candidates[pick.id]
    card = card_of(state, item, pick.why, rules)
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
        condition=item.condition,
        condition_text=str(CONDITIONS.get(item.condition, "")),
        shipping_text=_shipping_text(item, rules, wording),
        delivery_text=_delivery_text(item, card.delivery, rules, wording),
    )
    if item.kind == "idea" and item.currency != "USD":
        gift.price_text = _("about %(money)s") % {"money": gift.price_text}
    if card.approx_price is not None:
        gift.approx_price = float(card.approx_price)
        approx = wording.money(card.approx_price, rules.currency)
        gift.approx_price_text = _("about %(money)s") % {"money": approx}
    if item.expires_at and item.checked_at:
        checked = gift.checked_at = item.checked_at.astimezone(UTC)
        time = format_time(checked, "short", locale=wording.locale)
        when = {"day": wording.day(checked.date()), "time": time}
        gift.checked_text = _("Price checked %(day)s, %(time)s UTC") % when
    if tool := the_agent().sources.get(item.tool):
        gift.shop_notice = tool.source.notice
    if item.in_stock is False:
        return _gone(gift)
    return gift if allows(item, rules) else _unavailable(gift, _broken_rule(item, rules))


def _unavailable(gift: Gift, text: str) -> Gift:
    changes = {"available": False, "unavailable_text": text, "why": "", "cart_url": ""}
    return gift.model_copy(update=changes)


def _gone(gift: Gift) -> Gift:
    """It has no price or date any more."""
    unknown = dict.fromkeys(("price", "currency", "approx_price", "arrives_by"))
    unsaid = dict.fromkeys((name for name in Gift.model_fields if name.endswith("_text")), "")
    bare = gift.model_copy(update=unknown | unsaid | {"delivery": "unknown"})
    return _unavailable(bare, _("No longer available"))


def _broken_rule(item: Candidate, rules: Brief) -> str:
    """Anyone with the share link reads this, so it gives away no budget, date or dislike."""
    if not is_sold_there(item, rules):
        return _("No longer sent to this country")
    if (cost_of(item, rules) or 0) > rules.budget_max:
        return _("Now over the budget")
    if late_until(item, rules):
        return _("Can no longer arrive in time")
    return _("No longer fits this search")


def _plain_link(state: RunState, pick: Pick, rules: Brief) -> Gift:
    gone = state.forgotten[pick.id]
    source = the_agent().sources[gone.tool].source
    gift = Gift(
        id=pick.id,
        kind="product",
        title=_("Check this gift at %(shop)s") % {"shop": source.label},
        short_description=_("I couldn't confirm its details just now. The shop has the latest."),
        why="",
        price=None,
        currency=None,
        image_url=_absolute(PLACEHOLDER_PICTURE),
        purchase_url=source.plain_link(pick.id, gone.query, rules),
        shop=source.label,
        kept=pick.id in state.kept,
        shop_notice=source.notice,
    )
    if not gone.is_gone:
        return gift
    gift.title, gift.short_description = _("A gift from %(shop)s") % {"shop": source.label}, ""
    return _gone(gift)


def _absolute(url: str) -> str:
    return f"{settings.GIFTGENIUS_BASE_URL}{url}" if url.startswith("/") else url


def _shipping_text(item: Candidate, rules: Brief, wording: Wording) -> str:
    service = service_for(item, rules)
    if service.cost is None or item.form != "thing":
        return ""
    if not service.cost:
        return _("free shipping")
    money = {"money": wording.money(service.cost, item.currency)}
    if service in item.shipping.faster:
        return _("plus %(money)s for express shipping") % money
    return _("plus %(money)s shipping") % money


def _delivery_text(item: Candidate, delivery: Delivery, rules: Brief, wording: Wording) -> str:
    if delivery.kind == "instant":
        return _("Nothing to ship: ready right away")
    awaited, due = is_awaited(item.shipping, rules.today), item.shipping.available_on
    if delivery.arrives_by:
        day = {"day": wording.day(delivery.arrives_by)}
        text = (
            _("On back order: should arrive by %(day)s")
            if awaited
            else _("Should arrive by %(day)s")
        )
        return text % day
    if due and due > rules.today:
        return _("On back order until %(day)s") % {"day": wording.day(due)}
    return _("On back order: delivery time unknown") if awaited else _("Delivery time unknown")
