import base64
import random
import re

import pytest

from giftgenius.mcp.pictures import embedded
from giftgenius.widget.colors import DARK_GROUND, LIGHT_GROUND, contrast, palette_for
from giftgenius.widget.models import Embed
from tests.widget.visitor import texts

ADD = "/admin/widget/embed/add/"
SHOP = {"name": "Fern & Co", "accent": "#1f6f5c", "origins": "https://shop.example"}


def test_saving_an_embed_shows_its_snippet(admin_client):
    response = admin_client.post(ADD, SHOP | {"_save": "Save"}, follow=True)
    address = "http://testserver/static/widget/embed.js"
    assert texts(response, "#snippet") == [
        f'<script src="{address}" data-key="{Embed.objects.get().key}" async></script>'
    ]


def test_origins_are_taken_as_staff_paste_them(admin_client):
    pasted = (
        "Shop.example\r\nhttps://www.shop.example:443/gifts?x=1, http://localhost:81/ ñ.example"
    )
    admin_client.post(ADD, SHOP | {"origins": pasted})
    assert Embed.objects.get().origins.split() == [
        "https://shop.example",
        "https://www.shop.example",
        "http://localhost:81",
        "https://xn--ida.example",
    ]


@pytest.mark.parametrize(
    "change",
    [
        *({"origins": text} for text in ["*", "https://*.example", "a.example;script-src", ","]),
        *({"origins": text} for text in ["ftp://a.example", "https://a.example:x", "'self'"]),
        {"accent": "red;}"},
    ],
)
def test_anything_else_is_refused(admin_client, change):
    assert texts(admin_client.post(ADD, SHOP | change), ".errorlist")
    assert not Embed.objects.exists()


def test_only_the_listed_origins_may_frame_it(client, db):
    embed = Embed.objects.create(**SHOP)
    response = client.get(f"/embed/{embed.key}/")
    assert response["Content-Security-Policy"].endswith("frame-ancestors https://shop.example")
    assert "X-Frame-Options" not in response
    assert texts(response, ".brand") == ["Fern & Co"]
    assert client.get("/embed/unknown/")["X-Frame-Options"] == "DENY"


def test_contrast_is_measured_as_wcag_does():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


def test_text_stays_readable_with_any_accent():
    dice = random.Random(1)
    accents = [
        "#ffffff",
        "#000000",
        "#777777",
        *(f"#{dice.randbytes(3).hex()}" for _ in range(300)),
    ]
    for palette in map(palette_for, accents):
        assert contrast(palette.on_accent, palette.accent) >= 4.5
        assert contrast(palette.text_on_light, LIGHT_GROUND) >= 4.5
        assert contrast(palette.text_on_dark, DARK_GROUND) >= 4.5


def test_a_picture_is_cacheable_svg_that_other_origins_can_load(client):
    response = client.get("/icons/gift.svg")
    assert re.match(rb"<svg xmlns=.*<svg.*<path", response.content, re.DOTALL)
    assert response["Content-Type"] == "image/svg+xml"
    assert response["Access-Control-Allow-Origin"] == "*"
    assert "public" in response["Cache-Control"]
    assert client.get("/icons/no-such-icon.svg").status_code == 404


def test_the_chat_view_carries_the_same_picture_inside_the_card(client, settings):
    inside = embedded(f"{settings.GIFTGENIUS_BASE_URL}/icons/gift.svg")
    assert base64.b64decode(re.split("[,#]", inside)[1]) == client.get("/icons/gift.svg").content
    for other in ("https://shop.example/icons/gift.svg", "/icons/no-such-icon.svg"):
        assert embedded(other) == other
