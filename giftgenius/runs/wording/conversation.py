"""Questions, summaries and endings. Codes are stored in runs, so none is ever removed."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

SENTENCES = {
    "verbatim": "%(text)s",
    "interest": "%(topics)s",
    "up_to": _("Up to %(money)s"),
    "dont_know": _("I don't know"),
    "ask_budget": _("About how much would you like to spend?"),
    "ask_interests": _("What do they enjoy? A hobby or two is plenty."),
    "ask_budget_and_interests": _(
        "What do they enjoy, and about how much would you like to spend?"
    ),
    "ask_anything": _("What else can you tell me about them?"),
    "ask_budget_gently": _(
        "It's kind of you to think of them just now. About how much would you like to spend?"
    ),
    "ask_gently": _("Is there anything that brings them comfort, or that would make a day easier?"),
    "invite_who": _("It also helps to know who the gift is for."),
    "invite_age": _("It also helps to know their age."),
    "invite_date": _("If you need it by a certain date, tell me that too."),
    "invite_who_age": _("It also helps to know who the gift is for and their age."),
    "invite_who_date": _("It also helps to know who the gift is for and when you need it."),
    "invite_age_date": _("It also helps to know their age and when you need it."),
    "invite_who_age_date": _(
        "It also helps to know who the gift is for, their age and when you need it."
    ),
    "off_topic": _(
        "Sorry, I can only help with finding gifts. Who would you like to find one for?"
    ),
    "found": _("Here are %(count)s gifts picked for them."),
    "found_gently": _(
        "Here are %(count)s gifts, chosen with care for what they are going through."
    ),
    "too_few": ngettext_lazy(
        "I found only %(count)s gift that really fits.",
        "I found only %(count)s gifts that really fit.",
        "count",
    ),
    "none_fit": _("I couldn't find a gift that really fits."),
    "nothing_new": _("I found nothing new that fits as well."),
    "all_kept": _("You have kept all five. Let one go and I'll look for another."),
    "kept": _("Kept. Ask for others or for cheaper ones, and I'll replace only the rest."),
    "kept_ruled_out": ngettext_lazy(
        "%(count)s gift that you kept no longer fits, so I took it out.",
        "%(count)s gifts that you kept no longer fit, so I took them out.",
        "count",
    ),
    "taken_out": ngettext_lazy(
        "%(count)s earlier gift is gone or no longer fits, so I took it out.",
        "%(count)s earlier gifts are gone or no longer fit, so I took them out.",
        "count",
    ),
    "price_ceiling": _("I looked for new ones at %(money)s or less."),
    "price_floor": _("I looked for new ones at %(money)s or more."),
    "at_top_of_budget": _(
        "These are already near your limit of %(money)s. "
        "Tell me a higher budget and I'll look again."
    ),
    "list_stands": _("I found nothing new that fits, so your shortlist stays as it was."),
    "undone": _("Here is the shortlist as it was before."),
    "nothing_to_undo": _("There is no earlier shortlist to go back to."),
    "ask_yes_or_no": _("Is %(topics)s a yes or a no?"),
    "yes": _("It's a yes"),
    "no": _("It's a no"),
    "assumed_budget": _("I assumed a budget of up to %(money)s."),
    "assumed_interests": _("Without knowing their interests, I assumed that broad appeal is best."),
    "interests_ruled_out": _(
        "What they need to avoid leaves nothing for %(topics)s, so I went for broad appeal."
    ),
    "ready_in_time": _("Time ran out, so here is what was ready."),
    "none_in_time": _("Time ran out before anything was ready. Please try again."),
    "sources_down": _(
        "I can't reach any of the places where I look for gifts right now. "
        "Nothing is wrong with your request: please try again a little later."
    ),
    "no_sources": _("This site has no gifts to search yet. Please come back a little later."),
    "plain_why": _("It is within your budget."),
}

STATUS_SENTENCES = {
    "running": _("Still looking."),
    "cancelled": _("Search cancelled."),
    "failed": _(
        "Something went wrong on our side. What you told me is saved, so please try again."
    ),
}

LIMIT_SENTENCES = {
    "max_steps": _("The search reached its limit of steps, so I finished with what I had found."),
    "timeout": _("The search was running out of time, so I cut it short."),
    "loop": _("The search was going round in circles, so I stopped it and finished a simpler way."),
}
