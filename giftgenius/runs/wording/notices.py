"""What the user is told when a tool is out: what is missing, and what still works."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from agents.run.state import Notice
from giftgenius.runs.agent import the_agent

OWN_SENTENCES = {
    "model": _("Our AI assistant isn't available, so the built-in gift finder took over."),
    "save_profile": _(
        "I couldn't study your description in depth, so I used a quick reading of it. "
        "Please check the details that I picked up."
    ),
    "ask_user": _("I can't ask questions right now, so I went on with what you had told me."),
    "refine_cards": _(
        "I used a quick reading of your wish. Please check that the cards are right."
    ),
    "answer_user": _("I couldn't think that through just now, so my answer is a simple one."),
    "filter_and_score_gifts": _(
        "Ranking isn't available, so gifts are in the order found. "
        "Your budget and exclusions still hold."
    ),
    "format_gift_cards": _(
        "I couldn't write a personal note for each gift, so the cards are plainer than usual."
    ),
}
OUR_SOURCES = {
    "search_gifts": _("Our library of gift ideas"),
    "propose_ideas": _("Our AI's own ideas"),
    "search_gifts_local_store": _("Our store catalog"),
}


def source_label(tool: str) -> str:
    source = the_agent().sources.get(tool)
    return str(OUR_SOURCES.get(tool) or (source.source.label if source else gettext("A shop")))


def notice_text(notice: Notice, *, has_gifts: bool) -> str:
    if notice == Notice(tool="model", reason="busy"):
        return gettext("Our AI assistant is very busy, so the built-in gift finder took over.")
    if notice.tool in OWN_SENTENCES:
        return str(OWN_SENTENCES[notice.tool])
    if notice.reason == "no_rate":
        sentence = gettext(
            "%(source)s has offers that I left out, having no exchange rate for them."
        )
    elif notice.reason == "busy" and has_gifts:
        sentence = gettext("%(source)s is very busy, so these come from the other sources.")
    elif notice.reason == "busy":
        sentence = gettext("%(source)s is very busy right now.")
    elif has_gifts:
        sentence = gettext("%(source)s isn't answering, so these come from the other sources.")
    else:
        sentence = gettext("%(source)s isn't answering right now.")
    return sentence % {"source": source_label(notice.tool)}
