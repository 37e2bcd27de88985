"""The built-in answers to remarks about the cards."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "not_understood": _(
        "I didn't understand that, so nothing has changed. You can ask about a gift by its number, "
        "ask for cheaper or different ones, or tell me more about the person."
    ),
    "welcome": _("You're welcome. I hope it goes down well."),
    "bought": _("Good choice. I've kept it on your list."),
    "bought_which": _("Good news. Which one did you buy? Tell me, as in “I bought number 2”."),
    "card_number": _("Number %(count)s:"),
    "my_pick": _("I'd go for number %(count)s."),
    "costs_least": _("Number %(count)s costs less."),
    "arrives_first": _("Number %(count)s should arrive sooner."),
    "listing_says": _("The listing says: “%(text)s”"),
    "listing_silent": _("The listing doesn't tell. The shop may know."),
    "listings_silent": _("The listings don't tell. The shop's own page may."),
    "listing_at_shop": _("The shop's own page has its full listing."),
    "listing_gone": _("It's no longer on offer as it was, but I can replace it."),
    "idea_varies": _("It's an idea, with no listing to tell. It depends on the one you choose."),
    "price_listed": _("It costs %(money)s."),
    "price_typical": _("It typically costs about %(money)s."),
    "delivery_estimated": _("It should arrive by %(day)s."),
    "delivery_instant": _("There is nothing to ship, so it is ready right away."),
    "delivery_unknown": _("The listing doesn't tell when it would arrive."),
}
