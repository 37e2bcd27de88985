"""Why a gift suits someone, and what would help when too few do."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

SENTENCES = {
    "why_wanted": _("Just what you asked for: %(topics)s."),
    "why_both": _("It brings together two things they love: %(topics)s."),
    "why_to_cuddle": _("Something soft to hug, for someone who loves %(topics)s."),
    "why_to_make": _("A hands-on project for someone who loves %(topics)s."),
    "why_to_wear": _("Something to wear, picked for their love of %(topics)s."),
    "why_to_read": _("A book to come back to, for someone who loves %(topics)s."),
    "why_to_play": _("It turns their love of %(topics)s into play."),
    "why_to_display": _("It gives their love of %(topics)s a place at home."),
    "why_to_taste": _("A treat to savor, for someone who loves %(topics)s."),
    "why_to_use": _("Something they can really use, picked for their love of %(topics)s."),
    "why_to_experience": _("A memory to make, around their love of %(topics)s."),
    "why_to_upgrade": _("A finer version of something that comes with %(topics)s."),
    "why_to_fix": _("It takes one of the small nuisances out of %(topics)s."),
    "why_to_supply": _("With %(topics)s in their life, this will get used."),
    "why_to_learn": _("It takes what they know of %(topics)s a step further."),
    "why_to_keepsake": _("It marks what %(topics)s means to them, in a way that is theirs alone."),
    "why_to_enjoy": _("A little indulgence for someone who loves %(topics)s."),
    "why_to_join": _("It keeps %(topics)s coming, long after the day itself."),
    "why_to_cause": _("It does some good for something they care about: %(topics)s."),
    "why_expert": _("Chosen for someone who is well past the basics."),
    "why_echo": _("It picks up on something you mentioned: “%(text)s”."),
    "why_is_experience": _("Something to do, as you wanted, and not another object."),
    "why_is_personal": _("You wanted it personal, and this could be for nobody else."),
    "why_is_funny": _("You wanted a laugh, and this should get one."),
    "why_is_practical": _("You wanted something useful, and this will be used."),
    "why_is_handmade": _("Made by hand, as you wanted."),
    "why_is_consumable": _("It gets enjoyed and leaves nothing to keep, as you wanted."),
    "why_is_for_two": _("Made for sharing, as you wanted."),
    "why_is_quirky": _("A little out of the ordinary, as you wanted."),
    "why_is_geeky": _("It should appeal to their geeky side."),
    "why_is_luxury": _("The touch of luxury that you were after."),
    "why_is_charity": _("It does some good, as you wanted."),
    "why_is_eco": _("Easier on the planet, as you wanted."),
    "why_is_educational": _("There is something to learn in it, as you wanted."),
    "why_is_cosy": _("Warm and comforting, as you wanted."),
    "why_is_digital": _("It can be sent by email, as you wanted."),
    "why_noticed": _("It shows you noticed how much they enjoy %(topics)s."),
    "why_time_for": _("One more way for them to enjoy %(topics)s."),
    "why_fan": _("A good match for someone who is into %(topics)s."),
    "why_interest": _("Picked for their love of %(topics)s."),
    "why_near": _("A step sideways from %(topics)s, into something close by."),
    "why_near_too": _("Not strictly about %(topics)s, but in the same spirit."),
    "why_searched": _("It came up in a search made with them in mind."),
    "why_anyone": _("Easy to like, even when you don't know their tastes."),
    "why_safe_choice": _("It needs no special hobby to be enjoyed."),
    "why_wide_appeal": _("A present that suits many different tastes."),
    "why_has_everything": _("A fresh thought for someone who already has everything."),
    "why_colleague": _("Thoughtful without being too personal."),
    "why_teacher": _("A warm way to thank them for all they teach."),
    "why_host": _("A kind way to say thank you."),
    "why_romantic": _("A personal gift for the one you love."),
    "why_baby": _("Made for the very first years."),
    "why_child": _("The kind of thing most children this age enjoy."),
    "why_teen": _("A safe bet for a teenager, whatever they are into."),
    "why_senior": _("Chosen to make everyday life a little nicer."),
    "why_new_parent": _("A little help, or a little comfort, for a new parent."),
    "why_new_home": _("Something to make a new place feel like home."),
    "why_wedding": _("Something for the two of them to share."),
    "why_graduation": _("It marks the start of their next chapter."),
    "why_retirement": _("For all the free time that lies ahead."),
    "why_get_well": _("A little comfort while they recover."),
    "why_instant": _("There is nothing to ship, so it can't be late."),
    "why_in_time": _("It should arrive in time."),
    "why_liked": _("It is along the lines of the one you liked."),
    "why_age": _("Right for age %(count)s."),
    "why_rated": _("Buyers rate it highly."),
    "why_no_clutter": _("It takes up no room at home."),
    "why_room_left": _("It leaves room in your budget for a little extra."),
    "advice_more_at": ngettext_lazy(
        "%(count)s more fits at %(money)s.", "%(count)s more fit at %(money)s.", "count"
    ),
    "advice_some_at": ngettext_lazy(
        "%(count)s gift fits at %(money)s.", "%(count)s gifts fit at %(money)s.", "count"
    ),
    "advice_starts_at": _("For %(topics)s, what I found takes a budget of %(money)s or more."),
    "advice_below": ngettext_lazy(
        "%(count)s other gift fits if it may cost less than %(money)s.",
        "%(count)s other gifts fit if they may cost less than %(money)s.",
        "count",
    ),
    "advice_later": ngettext_lazy(
        "%(count)s other gift could arrive by %(day)s.",
        "%(count)s other gifts could arrive by %(day)s.",
        "count",
    ),
    "advice_dollars": _(
        "I have no exchange rate for %(text)s. Give me a budget in US dollars and I can show more."
    ),
    "advice_not_shipped": _(
        "What I found is not sent to your country (%(text)s). If the gift is going elsewhere, "
        "tell me where."
    ),
    "advice_not_found": _(
        "I found no real match for %(topics)s. Try a larger budget, or tell me what they enjoy."
    ),
    "advice_another_interest": _("Tell me something else they enjoy and I will look again."),
    "advice_a_comfort": _("Tell me what brings them comfort and I will look again."),
    "advice_an_interest": _("Tell me one thing they enjoy and I will look again."),
    "caveat_nothing_for": _("I found nothing good enough for %(topics)s itself."),
    "caveat_arrival": ngettext_lazy(
        "%(count)s of these has no delivery date: check that it can arrive by %(day)s.",
        "%(count)s of these have no delivery date: check that they can arrive by %(day)s.",
        "count",
    ),
    "caveat_no_arrival": _(
        "None of these has a delivery date: check that your choice can arrive by %(day)s."
    ),
    "caveat_converted": _("Prices converted to %(text)s are approximate."),
}
