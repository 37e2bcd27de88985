"""By words alone: the benchmark measures what meaning adds."""

from dataclasses import replace
from decimal import Decimal

import pytest
from asgiref.sync import async_to_sync

from agents.planners.model import ModelPlanner, ModelSettings
from agents.ranking.counter.outline import Stocked, outline
from giftgenius.catalog.models import HiddenProduct, Product
from giftgenius.runs.agent import held_to, the_agent
from giftgenius.runs.runner import work_on
from giftgenius.storefront.models import DailyTotal
from giftgenius.widget.models import Embed
from tests.storefront.shops import CLOTHES, EARRINGS, JEWELS, result, titles
from tests.support.model_server import ModelServer, call, calls, offered
from tests.support.shops import FAKE_SHOPS
from tests.widget.visitor import html, texts

ALL_EARRINGS = {"Hoop Earrings", "Owl Earrings", "Teardrop Earrings"}


def aisles(*categories):
    products = [Stocked("Thing", category, Decimal(10), "USD") for category in categories]
    return [aisle.name for aisle in outline((1,), products, ()).aisles]


def feature(admin_client, embed, title, on=True):
    product = Product.objects.get(title=title)
    fields = {"store": product.store_id, "key": product.key, "feature": on}
    return admin_client.post(f"/admin/widget/embed/{embed.pk}/featured/", fields, follow=True)


def test_aisles_are_at_a_level_worth_choosing_from():
    assert aisles(*(one[1] for one in CLOTHES)) == ["Accessories", "Hoodies", "Music", "Tshirts"]
    assert aisles("Lock", "Locks", "Lock", "cat-beds", "Uncategorized", "FA") == [
        "Lock",
        "cat beds",
    ]


def test_a_jeweller_asks_about_its_aisles_and_prices(luna, visit):
    visitor = visit(luna)
    run = visitor.ask("A gift for my mom")
    assert result(run).message.startswith("What shall I show you: necklace, earrings, or bracelet?")
    answers = [one.text for one in result(run).suggestions]
    assert answers[:3] == ["Up to $40", "Up to $50", "Up to $150"]
    visitor.do(run, "say", interest="Earrings", budget="Up to $50")
    assert set(titles(run)) == ALL_EARRINGS


def test_an_aisle_that_the_budget_does_not_reach_is_not_offered(luna, visit):
    answers = [one.text for one in result(visit(luna).ask("A gift for my mom, $30")).suggestions]
    assert answers == ["Necklace", "Earrings", "I don't know"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_examples_are_the_shops_own_and_each_gets_cards(luna, visit, language):
    visitor = visit(luna, **{"Accept-Language": language})
    examples = texts(visitor.client.get("/"), "[data-example]")
    assert len(examples) == 4
    for example, aisle in zip(examples, ["Necklace", "Earrings", "Bracelet", ""], strict=True):
        run = visitor.ask(example)
        assert len(titles(run)) >= 3, example
        assert aisle in run.load_state().candidates[result(run).gifts[0].id].category


def test_with_no_match_it_says_so_and_offers_a_varied_best_within_the_rules(luna, visit):
    run = visit(luna).ask("My mom loves golf, no gold, up to $50")
    assert result(run).message.startswith("Nothing here is made for golf. Here is the best")
    fitting = {"Leaf Necklace", "Velvet Choker", "Owl Earrings", "Teardrop Earrings"}
    assert set(titles(run)) == fitting | {"Charm Bracelet"}
    cards = run.load_state().candidates
    assert len({cards[gift.id].category for gift in result(run).gifts[:3]}) == 3


@pytest.mark.parametrize("thing", ["Beanie", "Cap", "Belt", "Sunglasses"])
def test_a_thing_asked_for_by_name_comes_first(open_shop, visit, thing):
    request = f"I want {'' if thing[-1] == 's' else 'a '}{thing.lower()} for my brother, $100"
    run = visit(open_shop("Woo", CLOTHES)).ask(request)
    assert (titles(run)[0], len(titles(run))) == (thing, 3)
    assert "Nothing" not in result(run).message
    whole_site = Embed.objects.create(name="All", origins="a.example", with_ideas=False)
    assert thing in titles(visit(whole_site).ask(request))


def test_a_clause_counts_and_a_later_request_takes_over(luna, visit):
    visitor = visit(luna)
    run = visitor.ask("My sister always wears turquoise, up to $50")
    assert titles(run)[0] == "Teardrop Earrings"
    assert set(titles(visitor.do(run, "say", text="Earrings"))) == ALL_EARRINGS
    assert titles(visitor.do(run, "say", text="what about a bracelet?"))[0] == "Charm Bracelet"


def test_removing_a_chip_takes_its_words_back(luna, visit):
    visitor = visit(luna)
    run = visitor.ask(EARRINGS)
    chip = html(visitor.open(run)).css_first("[value^='interests:']").attributes
    visitor.do(run, "remove", **{chip["name"]: chip["value"]})
    assert set(titles(run)[:3]) != ALL_EARRINGS


def test_it_names_the_price_that_would_do(luna, visit):
    assert "$140 or more" in result(visit(luna).ask("A locket for my wife, $50")).message
    assert "Prices here start at $18." in result(visit(luna).ask("A locket for Jo, $5")).message


def test_the_range_follows_the_catalogue(luna, visit, stock):
    store = stock("Luna Jewels", [*JEWELS[:7], ("Signet Ring", "Rings", 30), ("Comb", "Hair", 9)])
    HiddenProduct.objects.create(store=store, key="comb")
    assert "necklace, earrings, or rings?" in result(visit(luna).ask("A gift for my mom")).message


def test_a_large_shop_has_more_to_show_each_time(open_shop, visit):
    products = [(f"Print {n}", f"Series {n % 7}", 5 + n) for n in range(200)]
    visitor = visit(open_shop("Prints", products))
    run, seen = visitor.ask("My dad loves golf, between $90 and $120"), set()
    for _ in range(3):
        assert len(set(titles(run)) - seen) == 5
        seen.update(titles(run))
        visitor.do(run, "refine", do="others")


def test_featuring_lifts_a_product_that_fits_and_no_other(luna, visit, admin_client):
    last = titles(visit(luna).ask(EARRINGS))[-1]
    for title in (last, "Locket", "Rope Bracelet for Men"):
        page = feature(admin_client, luna, title)
    assert len(html(page).css(".is-featured")) == 3
    gifts = result(visit(luna).ask(EARRINGS)).gifts
    assert gifts[0].title == last
    assert "shop's own picks" in gifts[0].why
    others = titles(visit(luna).ask("My mom loves golf, up to $50"))
    assert others[0] == last
    assert not {"Locket", "Rope Bracelet for Men"} & set(others)
    feature(admin_client, luna, last, on=False)
    assert titles(visit(luna).ask(EARRINGS))[-1] == last


def test_a_model_is_held_to_the_shop_told_what_it_sells_and_given_its_best(luna, visit):
    run = visit(luna).begin("My mom loves golf, up to $50")
    profile = {"interests": ["golf"], "budget_max": 50, "currency": "USD"}
    strays = calls(call("search_gifts", queries=["golf"]), call("propose_ideas", ideas=[]))
    with ModelServer(strays, profile=profile, queries=["golf hoodie"]) as server:
        settings = ModelSettings("scripted", "key", f"{server.url}/v1", "none")
        async_to_sync(work_on)(run.id, replace(the_agent(), model=ModelPlanner(settings, 30)))
    run.refresh_from_db()
    assert (run.planner, {gift.shop for gift in result(run).gifts}) == ("model", {"Luna Jewels"})
    assert len(titles(run)) == 5
    assert not {"search_gifts", "propose_ideas"} & {n for b in server.bodies for n in offered(b)}
    told = " ".join(tool["function"]["description"] for tool in server.bodies[0]["tools"])
    assert "from 18 to 140 USD" in told
    assert '{"Necklace": 4, "Earrings": 3, "Bracelet": 2}' in told
    assert DailyTotal.objects.get(measure="lack").subject == "golf"


def test_each_switch_lets_in_its_own_sources(luna, visit):
    state = visit(luna).begin(EARRINGS).load_state()

    def added(**switch):
        agent = async_to_sync(held_to)(the_agent(), state, replace(luna.scope, **switch), "")
        return set(agent.sources) - {"search_gifts_local_store"}

    assert added() == set()
    assert added(ideas=True) == {"search_gifts", "propose_ideas"}
    assert added(live_shops=True) == set(FAKE_SHOPS)
