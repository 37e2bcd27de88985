import csv
from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.core.management import call_command
from django.utils import timezone

from giftgenius.runs.models import Run
from giftgenius.storefront.models import DailyTotal
from tests.storefront.shops import EARRINGS, result
from tests.widget.visitor import texts


@pytest.fixture
def report(admin_client):
    return lambda embed, **query: admin_client.get(f"/admin/widget/embed/{embed.pk}/report/", query)


def headline(page):
    return texts(page, "#searches, #got-cards, #clicks")


def rows(response):
    return list(csv.reader(response.content.decode("utf-8-sig").splitlines()))


def test_a_search_counts_once_and_the_totals_outlive_it(luna, visit, report, client):
    visitor = visit(luna)
    run = visitor.ask(EARRINGS)
    first, second, *_ = result(run).gifts
    for gift in (first.id, first.id, "store:1:never shown"):
        assert visitor.post(run, "click", gift=gift).status_code == 204
    visitor.do(run, "share")
    client.post(f"/shared/{run.share_token}/click/", {"gift": second.id})
    visitor.do(run, "say", text="up to $55")
    visit(luna).ask("A necklace for my mom, $5")
    call_command("find", EARRINGS, "--store", "Luna Jewels")  # staff trying it out
    Run.objects.all().delete()

    page = report(luna)
    assert headline(page) == ["2", "50%", "2"]
    assert set(texts(page, "#clicked .share")) == {f"{first.title} 1", f"{second.title} 1"}
    assert f"{first.title} 1" in texts(page, "#shown .share")
    assert texts(page, "#budgets .share") == ["Up to $10 1", "Over $25, up to $50 1"]


def test_what_the_shop_lacks_is_kept_only_as_known_interests(luna, visit, report):
    visit(luna).ask("My aunt Zelda loves golf, up to $50")
    visit(luna).ask("My aunt Zelda loves zorbflinging, up to $50")
    assert set(texts(report(luna), "#lacks .share")) == {"Golf 1", "Something else 1"}
    stored = str(list(DailyTotal.objects.values_list())).lower()
    assert "zelda" not in stored
    assert "zorb" not in stored


def test_the_days_chosen_bound_the_page_and_the_csv(open_shop, visit, report):
    embed = open_shop("Sums", [("=1+1 Earrings", "Earrings", 30)])
    visit(embed).ask(EARRINGS)
    day = timezone.localdate() - timedelta(40)
    DailyTotal.objects.update(day=day)
    assert headline(report(embed)) == ["0", "–", "0"]
    assert headline(report(embed, first=day, last=day)) == ["1", "100%", "0"]
    assert headline(report(embed, first="0001-01-01", last="9999-12-31"))[0] == "1"
    assert len(rows(report(embed, csv=1))) == 1
    shown = [str(day), "Times shown", "'=1+1 Earrings", "'=1+1 earrings", "1"]
    assert shown in rows(report(embed, first=day, csv=1))
    assert texts(report(embed, first="2030-01-02", last="2030-01-01"), ".errornote")


def test_each_embed_has_its_own_and_it_goes_with_the_embed(luna, open_shop, visit, report):
    visit(luna).ask(EARRINGS)
    assert headline(report(open_shop("Sol", [])))[0] == "0"
    luna.delete()
    assert not DailyTotal.objects.exists()


def test_staff_need_the_embeds_own_permissions(luna, client, django_user_model):
    user = django_user_model.objects.create(username="sam", is_staff=True)
    client.force_login(user)
    address = f"/admin/widget/embed/{luna.pk}"
    assert client.get(f"{address}/report/").status_code == 403
    user.user_permissions.add(Permission.objects.get(codename="view_embed"))
    assert client.get(f"{address}/report/").status_code == 200
    assert client.get(f"{address}/featured/").status_code == 200
    assert client.post(f"{address}/featured/").status_code == 403
