from django.apps import AppConfig


class PeopleConfig(AppConfig):
    name = "giftgenius.people"

    def ready(self) -> None:
        from giftgenius.people.searches import follow_set_aside, learn_from_turn
        from giftgenius.people.views.searches import answer_request
        from giftgenius.runs.moving_on import recipient_changed
        from giftgenius.runs.shown import turn_ended
        from giftgenius.widget.views.start import search_requested

        turn_ended.connect(learn_from_turn)
        recipient_changed.connect(follow_set_aside)
        search_requested.connect(answer_request)
