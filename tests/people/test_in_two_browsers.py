"""Whole journeys in Chromium against Daphne, with an owner and a guest or a second device."""

import pytest
from playwright.sync_api import expect

from tests.people.owner import ANA, in_days
from tests.people.test_lists import SEVERAL
from tests.people.test_reminders import card
from tests.widget.browsing import SETTLED, ask, button, press, submit, titles, watch_for_errors

PHONE = {"viewport": {"width": 360, "height": 740}}


@pytest.fixture(scope="module")
def site(make_module_site):
    return make_module_site().start()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def claim(page, gift, name):
    gift.get_by_text("I'm getting this").press("Enter")
    expect(gift.get_by_label("Your first name")).to_be_focused()
    page.keyboard.type(name)


def test_december_on_phones_from_one_message_through_a_restart(site, new_page):
    owner, guest, late = (new_page(**PHONE) for _ in range(3))
    errors = [watch_for_errors(page) for page in (owner, guest)]
    owner.goto(site.url)
    submit(owner, SEVERAL)
    expect(owner.get_by_role("heading", name="A list for 3 people")).to_be_focused()
    owner.get_by_label("Date").fill(str(in_days(30)))
    owner.locator("#person1-name").fill("Mia" + "W" * 50)
    assert fits(owner)
    button(owner, "Find gifts for everyone").dblclick()
    expect(owner.locator(".status")).to_have_text(["Ready to choose"] * 3)
    assert site.query("SELECT count(*) FROM people_personsearch") == [(3,)]

    button(owner, "Choose").first.dblclick()
    owner.get_by_text("Mark as bought").press("Enter")
    expect(owner.locator(".pop[open] input")).to_be_focused()
    owner.keyboard.type("41.50")
    owner.keyboard.press("Enter")
    expect(owner.locator("#left")).to_have_text("$558.50")
    expect(owner.get_by_role("heading", name="Wife")).to_be_focused()

    button(owner, "Share this list").click()
    link = owner.locator("#share-link").input_value()
    late.route("**/*unless=*", lambda route: route.fulfill(status=204))  # a tab that is asleep
    for page, name in ((guest, "Marta"), (late, "Joe")):
        page.goto(link)
        claim(page, page.locator(".card").nth(1), name)
    owner.get_by_text("Budget and more", exact=True).last.click()
    owner.get_by_label("The gift").last.fill("Half typed")

    site.stop()
    expect(owner.locator("#offline")).to_be_visible()
    site.start()
    button(guest, "Confirm").first.dblclick()
    expect(owner.locator(".place").nth(1)).to_contain_text("Marta is getting this")
    expect(owner.locator("#offline")).to_be_hidden()
    expect(owner.get_by_label("The gift").last).to_be_focused()
    expect(owner.get_by_label("The gift").last).to_have_value("Half typed")
    late.keyboard.press("Enter")
    expect(late.locator("#problem")).to_have_text("Marta is already getting that one.")
    assert fits(owner) and fits(guest)

    button(owner, "Release the claim").click()
    expect(guest.get_by_text("You're getting this")).to_be_hidden()
    button(owner, "Withdraw the link").click()
    expect(guest.get_by_role("heading", name="Nothing in this box")).to_be_visible()
    assert errors == [[], []]


def test_a_shortlists_owner_sees_a_claim_at_once_and_it_outlasts_the_next_search(site, new_page):
    owner, guest = new_page(), new_page()
    ask(owner, site, ANA)
    press(owner, button(owner, "Share these gifts"))
    guest.goto(owner.locator("#share-link").input_value())
    first = titles(guest)[0]
    claim(guest, guest.locator(".card").first, "Marta")
    guest.keyboard.press("Enter")
    expect(owner.locator(".opinions")).to_contain_text("Marta is getting this")

    press(owner, button(owner, "Show others"))
    expect(guest.locator(".card-title")).to_have_text([*titles(owner), first])
    button(owner, "Release the claim").click()
    expect(guest.locator(".card-title")).to_have_text(titles(owner))


def test_a_saved_person_and_contacts_reach_a_second_device_in_spanish(site, new_page):
    laptop, phone = new_page(), new_page(locale="es-MX", **PHONE)
    ask(laptop, site, ANA)
    button(laptop, "Save this person").dblclick()
    expect(laptop.get_by_role("link", name="Saved as Ana")).to_be_focused()
    given = titles(laptop)[0]
    button(laptop, "I bought this").first.click()
    expect(button(laptop, "Bought")).to_be_focused()

    phone.goto(f"{site.url}/people/contacts/")
    photo = "PHOTO;ENCODING=b:" + "\r\n ".join(["QUJD" * 18] * 30_000)  # past the server's limit
    content = card("FN:Ana", photo, f"BDAY:--{in_days(9):%m%d}") + card("FN:Íñigo", "BDAY:--0229")
    file = {"name": "contactos.vcf", "mimeType": "text/vcard", "buffer": content.encode()}
    phone.get_by_label("Archivo de contactos").set_input_files(file)
    button(phone, "Ver los cumpleaños").click()
    expect(phone.locator(".tick b")).to_have_text(["Ana", "Íñigo"])
    button(phone, "Guardar los marcados").click()
    expect(phone.get_by_role("heading", name="Personas y listas")).to_be_visible()

    laptop.goto(f"{site.url}/people/yours/")
    phone.goto(laptop.locator("#private-link").input_value())
    button(phone, "Abrirlas aquí").click()
    expect(phone.locator("[aria-labelledby=people] b")).to_have_text(["Ana", "Íñigo"])
    assert fits(phone)

    laptop.goto(site.url)
    button(laptop, "Find a gift").first.click()
    expect(laptop.locator(SETTLED)).to_have_attribute("data-status", "completed")
    expect(laptop.locator(".chips")).to_contain_text("35 years old")
    assert given not in titles(laptop)


def test_queued_searches_start_by_themselves(make_site, page):
    site = make_site(GIFTGENIUS_MAX_RUNS_AT_ONCE="1").start()
    page.goto(f"{site.url}/lists/new/")
    page.get_by_label("Occasion").fill("Party")
    page.get_by_label("Someone new").fill("Jo, 30, tea\nAl, 40, golf\nBo, 50, jazz")
    button(page, "Find gifts for everyone").click()
    expect(page.locator(".status")).to_have_text(["Ready to choose"] * 3)
