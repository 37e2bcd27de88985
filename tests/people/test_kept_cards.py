"""A chosen card follows its shop, and holds only what the shop's terms allow."""

from django.apps import apps

from giftgenius.runs.models import Run
from tests.runs.test_cards_follow_the_catalogue import stock  # noqa: F401
from tests.runs.test_shop_terms import connect  # noqa: F401
from tests.widget.visitor import texts

BROTHER = "Al, 30, loves coffee"


def test_the_soonest_to_order_comes_first_with_its_last_day(owner, stock, travel):  # noqa: F811
    travel(2027, 3, 1)
    listed = owner.make_list(f"{BROTHER}\nBo, 40, loves coffee", budget="100", date="2027-03-31")
    owner.press(owner.get(listed), "Choose")
    quick, slow = texts(owner.press(owner.get(listed), "Choose", -1), ".to-order b")
    stock({slow: {"delivery days": "10", "price": "35"}})
    page = owner.get(listed)
    assert texts(page, ".to-order li") == [
        f"{slow} Bo · Order by Wed, Mar 17",
        f"{quick} Al · Order by Mon, Mar 29",
    ]
    assert texts(page, "#planned") == ["$65"]

    travel(2027, 3, 18)
    stock({slow: {"delivery days": "10"}, quick: None})
    assert sorted(texts(owner.get(listed), ".to-order .pressing")) == [
        "May not arrive in time",
        "No longer available",
    ]


def test_a_live_shops_product_is_kept_as_an_id(transactional_db, owner, new_owner, connect):  # noqa: F811
    connect("shopify")
    listed = owner.make_list(BROTHER, budget="60")
    guest, link = new_owner(), owner.share(listed)
    titles = texts(guest.get(link), ".card-title")
    guest.press(guest.get(link), "Like", 1)
    owner.press(owner.press(owner.get(listed), "Choose"), "Save", amount="12")
    Run.objects.all().delete()

    models = apps.get_app_config("people").get_models()
    stored = str([list(model.objects.values_list()) for model in models])
    assert len(titles) > 2
    assert not any(title in stored for title in titles)
    assert "https:" not in stored
    assert texts(guest.get(link), ".card-title") == titles[:2]
    assert texts(owner.get(listed.places.get().person), ".past-gifts b") == titles[:1]
