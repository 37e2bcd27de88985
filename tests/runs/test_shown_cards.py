from giftgenius.runs import actions
from giftgenius.runs.shown import turn_ended


def test_each_card_has_one_row_from_the_turn_that_first_showed_it(start, finish):
    run = start()
    first = finish(run).gifts
    actions.refine_card(run, "not_for_them", first[0].id)
    second = finish(run).gifts

    expected = [(1, place, gift.id, gift.title) for place, gift in enumerate(first, start=1)]
    expected += [
        (2, place, gift.id, gift.title)
        for place, gift in enumerate(second, start=1)
        if gift.id not in {earlier.id for earlier in first}
    ]
    assert len(expected) > len(first)
    assert [*run.cards.order_by("id").values_list("turn", "place", "gift_id", "title")] == expected


def test_other_apps_hear_of_each_ending_once(start, finish):
    heard = []

    def listen(run_id, cards, **others):
        heard.append((run_id, len(cards)))

    turn_ended.connect(listen)
    run = start()
    shown = finish(run).gifts
    assert heard == [(run.id, len(shown))]
