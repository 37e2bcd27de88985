"""Who can open people and lists, and taking them along or away."""

from django.apps import apps
from django.test import Client

from giftgenius.people.circles import delete_unused
from giftgenius.people.models import Circle, SavedPerson
from giftgenius.runs.models import Run
from giftgenius.widget.visitors import COOKIE
from tests.people.owner import ANA
from tests.widget.visitor import texts


def links(owner):
    page = owner.get("/people/yours/")
    return [owner.link_on(page, box) for box in ("private-link", "calendar-link")]


def names(owner):
    return texts(owner.get("/people/"), "[aria-labelledby=people] b")


def test_nobody_else_can_open_them(owner, new_owner):
    listed, stranger = owner.make_list("Jo"), new_owner()
    stranger.add("Al")
    person, place = f"/people/{listed.places.get().person_id}/", listed.places.get().id
    pages = [person, f"{person}edit/", f"/lists/{listed.id}/", f"/lists/{listed.id}/edit/"]
    for path in [*pages, f"/lists/{listed.id}/search/{place}/"]:
        assert (owner.get(path).status_code < 400, stranger.get(path).status_code) == (True, 404)
    for path in [*pages, f"{person}find/"]:
        assert stranger.client.post(path, {"do": "delete"}).status_code == 404


def test_the_private_link_joins_two_devices(owner, new_owner):
    phone = new_owner()
    owner.add("Ana", interests="tea")
    owner.add("Sam", age=8)
    listed = owner.make_list("Jo")
    ana = phone.add("ana", interests="golf", day=5, month=1)
    phone.add("Sam", age=40)
    phone.press(phone.get(ana), "Add", -1, title="Scarf")
    phones_calendar = links(phone)[1]

    asking = phone.get(links(owner)[0])
    assert names(phone) == ["ana", "Sam"]
    phone.press(asking, "Open them here")
    assert names(phone) == names(owner) == ["Ana", "Jo", "Sam", "Sam"]
    ana = SavedPerson.objects.get(name="Ana")
    assert (ana.profile.interests, ana.birthday, ana.gifts.count()) == (("tea", "golf"), (1, 5), 1)
    assert b"Party" in Client().get(phones_calendar).content
    search = phone.client.get(f"/lists/{listed.id}/search/{listed.places.get().id}/", follow=True)
    assert texts(search, ".card-title")


def test_replacing_the_link_shuts_the_old_one_and_its_devices(owner, new_owner):
    ana = owner.add("Ana")
    (link, calendar), phone = links(owner), new_owner()
    phone.press(phone.get(link), "Open them here")
    run, page = phone.find_for(ana), owner.get("/people/yours/")
    owner.press(page, "Make a new link")
    assert phone.open(run).status_code == 404
    assert (phone.get(link).status_code, names(phone), names(owner)) == (404, [], ["Ana"])
    assert owner.press(page, "Make a new link").status_code == 409

    assert phone.get(calendar).status_code == 200
    owner.press(page, "Make a new address")
    assert phone.get(calendar).status_code == 404


def test_the_calendars_address_opens_nothing_else(owner, new_owner):
    ana, reader = owner.add("Ana", day=5, month=1), new_owner()
    link, calendar = links(owner)
    feed = reader.get(calendar)
    secret = calendar.split("/")[-1].removesuffix(".ics")
    assert link.split("/")[-2] not in feed.text
    assert not feed.cookies
    assert [reader.get(path).status_code for path in (ana, f"/people/open/{secret}/")] == [404] * 2


def test_everything_can_be_downloaded(owner):
    _run, ana = owner.save_from()
    listed = owner.make_list(person=ana.id)
    owner.press(owner.get(listed), "Add as bought", title="Scarf", amount="12")
    response = owner.get("/people/download/")
    [person], [gift_list] = response.json()["people"], response.json()["lists"]
    assert (person["name"], person["age"], person["gifts"][0]["title"]) == ("Ana", 34, "Scarf")
    assert (gift_list["name"], float(gift_list["people"][0]["gifts"][0]["paid"])) == ("Party", 12)
    assert response.json()["searches"][0]["said"] == [ANA]


def test_everything_can_be_deleted(owner, new_owner):
    other = new_owner()
    theirs = other.ask()
    owner.press(owner.get(other.share(theirs)), "Confirm", name="Marta")
    owner.ask()
    link = owner.share(owner.make_list("Jo"))
    other.press(other.get(link), "Like")
    owner.press(owner.get("/people/yours/"), "Delete for good")

    models = apps.get_app_config("people").get_models()
    assert [model.__name__ for model in models if model.objects.exists()] == ["SharedGift"]
    assert "Marta" not in other.open(theirs).text
    assert list(Run.objects.all()) == [theirs]


def test_they_are_kept_for_three_years_from_their_last_use(new_owner, travel):
    travel(2027, 3, 1)
    idle, returning = new_owner(), new_owner()
    for each in (idle, returning):
        each.add("Ana")
    Circle.objects.update(used_on="2027-03-01")
    travel(2030, 3, 1)
    delete_unused()
    assert (Circle.objects.count(), names(returning)) == (2, ["Ana"])
    travel(2030, 3, 2)
    delete_unused()
    assert (names(idle), names(returning)) == ([], ["Ana"])


def test_staff_see_nothing_of_them(owner, admin_client):
    run = owner.find_for(owner.add("Zebedee", interests="chess", budget="30", about="Owes money"))
    for path in ("/admin/", "/admin/runs/run/?q=Zeb", f"/admin/runs/run/{run.id}/change/"):
        page = admin_client.get(path)
        assert page.status_code == 200
        assert [
            word for word in ("Zebedee", "Owes", "chess", "/people/") if word in page.text
        ] == []


def test_a_shops_frame_has_no_people(owner):
    owner.add("Ana", interests="chess")
    framed = Client(headers={"X-Visitor": owner.client.cookies[COOKIE].value})
    run = owner.ask("my dad loves golf, $40")
    for path in ("/", f"/runs/{run.id}/"):
        assert not texts(framed.get(path), ".way-in, .whose")
    assert framed.get("/people/").status_code == 404
    framed.post("/", {"text": "for Ana"})
    assert Run.objects.latest("created_at").load_state().past is None
