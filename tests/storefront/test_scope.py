import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from giftgenius.catalog.models import Store
from giftgenius.runs.models import Run
from giftgenius.widget.models import Embed
from tests.storefront.shops import EARRINGS, JEWELS, result, titles
from tests.widget.visitor import html, texts

ADD = "/admin/widget/embed/add/"


def shops(run):
    return {gift.shop for gift in result(run).gifts}


def find(*arguments):
    out = StringIO()
    call_command("find", *arguments, "--json", stdout=out)
    return json.loads(out.getvalue())


def test_every_turn_stays_in_the_shop_even_once_the_embed_has_changed(luna, visit):
    visitor = visit(luna)
    run = visitor.ask(EARRINGS)
    assert shops(run) == {"Luna Jewels"}
    luna.stores.clear()
    Embed.objects.update(every_store=True, with_ideas=True)
    visitor.do(run, "say", text="she loves gardening too")
    assert shops(run) == {"Luna Jewels"}
    assert list(run.load_state().turn.sources) == ["search_gifts_local_store"]


def test_an_embed_made_as_before_shows_everything(luna, visit):
    embed = Embed.objects.create(name="Old", origins="https://shop.example")
    found = shops(visit(embed).ask(EARRINGS)) | shops(visit(embed).ask("Gardening for dad, $50"))
    assert found > {"Luna Jewels", "Elsewhere"}


def test_ideas_can_be_switched_on_beside_the_store(luna, visit):
    Embed.objects.update(with_ideas=True)
    gifts = result(visit(luna).ask("My dad loves gardening, $50")).gifts
    assert "idea" in {gift.kind for gift in gifts}
    assert "Elsewhere" not in {gift.shop for gift in gifts}


def test_an_embed_whose_store_is_deleted_shows_no_other(luna, visit):
    Store.objects.get(name="Luna Jewels").delete()
    assert titles(visit(luna).ask(EARRINGS)) == []


def test_a_frame_left_open_cannot_search_once_its_embed_is_deleted(luna, visit):
    visitor = visit(luna)
    luna.delete()
    assert visitor.client.post("/", {"text": EARRINGS}).status_code == 404


@pytest.mark.parametrize(
    ("currency", "chosen", "country"),
    [("GBP", "", "GB"), ("USD", "CA", "CA"), ("EUR", "", "ES"), ("USD", "", "US")],
)
def test_the_country_is_the_embeds_or_follows_its_prices(
    open_shop, visit, currency, chosen, country
):
    embed = open_shop("Luna", JEWELS, currency, country=chosen)
    run = visit(embed, **{"Accept-Language": "es-ES"}).begin(EARRINGS)
    assert run.load_state().home_country == country


def test_find_searches_as_the_stores_widget_and_the_run_keeps_to_it(luna):
    Embed.objects.update(country="CA")
    first = find("Earrings for my sister, up to 60", "--store", "luna jewels")
    later = find("she loves gardening too", "--run", first["runId"])
    assert {gift["shop"] for gift in first["gifts"] + later["gifts"]} == {"Luna Jewels"}
    assert Run.objects.get().load_state().home_country == "CA"
    assert {gift["shop"] for gift in find(EARRINGS, "--store", "Elsewhere")["gifts"]} == {
        "Elsewhere"
    }
    with pytest.raises(CommandError, match="Choose from: Elsewhere, Luna Jewels"):
        find(EARRINGS, "--store", "Sol")


def test_a_new_embed_starts_with_its_store_alone(luna, admin_client):
    store = Store.objects.get(name="Elsewhere")
    ticked = html(admin_client.get(ADD, {"stores": store.pk})).css("input[checked]")
    assert [(box.attributes["name"], box.attributes["value"]) for box in ticked] == [
        ("stores", str(store.pk))
    ]
    fields = {"accent": "#1f6f5c", "origins": "shop.example"}
    admin_client.post(ADD, fields | {"name": "elsewhere"})
    assert Embed.objects.latest("pk").scope.stores == (store.pk,)
    response = admin_client.post(ADD, fields | {"name": "Sol"}, follow=True)
    assert "nothing to show" in texts(response, ".warning")[0]


def test_a_share_link_wears_the_shops_name_and_colour(luna, visit, client):
    visitor = visit(luna)
    run = visitor.do(visitor.ask(EARRINGS), "share")
    page = client.get(f"/shared/{run.share_token}/")
    assert texts(page, ".brand") == ["Luna Jewels"]
    assert html(page).css(f"link[href='/embed/{luna.key}/accent.css']")
    assert not html(page).css("a[href='/']")
    luna.delete()
    assert texts(client.get(f"/shared/{run.share_token}/"), ".brand") == ["GiftGenius"]
