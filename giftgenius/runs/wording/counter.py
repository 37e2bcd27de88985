"""What is said inside one shop."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "ask_aisle": _("What shall I show you: %(either)s?"),
    "not_in_range": _("Nothing here is made for %(topics)s."),
    "range_instead": _("Here is the best of the range instead."),
    "range_starts_at": _("Prices here start at %(money)s."),
    "range_wider_at": _("There is more to choose from at %(money)s."),
    "range_ends": _("That is all that fits here."),
    "why_close": _("It comes close to what you told me about them."),
    "why_closest": _("Of all the range, it comes closest to what you told me."),
    "why_aisle": _("From the shop's “%(text)s” range."),
    "why_range": _("A good choice from the range, within your budget."),
    "why_featured": _("One of the shop's own picks."),
}
