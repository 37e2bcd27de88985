from django.urls import include, path

from giftgenius.widget.views import embed, pictures, profile, run, sharing, start

of_a_run = [
    path("", run.page, name="run"),
    path("say/", run.say, name="say"),
    path("refine/", run.refine, name="refine"),
    path("cancel/", run.cancel, name="cancel"),
    path("edit/", profile.edit, name="edit"),
    path("remove/", profile.remove_chip, name="remove_chip"),
    path("share/", sharing.share, name="share"),
    path("delete/", start.delete, name="delete"),
]

urlpatterns = [
    path("", start.start, name="start"),
    path("runs/<slug:run_id>/", include(of_a_run)),
    path("shared/<slug:token>/", sharing.shared, name="shared"),
    path("embed/<slug:key>/", embed.frame, name="frame"),
    path("embed/<slug:key>/accent.css", embed.accent, name="accent"),
    path("icons/<slug:name>.svg", pictures.icon, name="icon"),
]
