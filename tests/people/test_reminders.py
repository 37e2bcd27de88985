"""The calendar, the start page's dates, and birthdays from a contacts file."""

from datetime import date, datetime

import pytest
from dateutil.rrule import rrulestr
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from icalendar import Calendar

from giftgenius.people.models import SavedPerson
from giftgenius.people.reminders.contacts import MAX_BYTES, read_contacts
from tests.widget.visitor import texts

TODAY = date(2027, 3, 1)


def card(name, *lines, version="3.0"):
    return "\r\n".join(["BEGIN:VCARD", f"VERSION:{version}", name, *lines, "END:VCARD", ""])


def events(owner):
    feed = Client().get(owner.link_on(owner.get("/people/yours/"), "calendar-link"))
    assert feed["Content-Type"] == "text/calendar; charset=utf-8"
    return {str(event["summary"]): event for event in Calendar.from_ical(feed.content).events}


def first_days(event):
    start = datetime.combine(event.start, datetime.min.time())
    return [day.date() for day in rrulestr(event["rrule"].to_ical().decode(), dtstart=start)[:2]]


def upload(owner, content):
    file = SimpleUploadedFile("contacts.vcf", content)
    return owner.press(owner.get("/people/contacts/"), "Show the birthdays", file=file)


def test_each_date_has_a_reminder_that_links_to_its_page(owner, travel):
    travel(2027, 3, 1)
    ana = owner.add("Ana; Jr,", day=5, month=1, about="Owes me money")
    owner.press(owner.get(ana), "Add", label="Anniversary", day=20, month=6)
    listed = owner.make_list(date="2027-12-25")
    found = events(owner)
    assert {summary: event.start for summary, event in found.items()} == {
        "Ana; Jr,'s birthday": date(2028, 1, 5),
        "Find a gift for Ana; Jr, (Birthday in two weeks)": date(2027, 12, 22),
        "Ana; Jr,: Anniversary": date(2027, 6, 20),
        "Find a gift for Ana; Jr, (Anniversary in two weeks)": date(2027, 6, 6),
        "Party": date(2027, 12, 25),
        "Find gifts for Party (in two weeks)": date(2027, 12, 11),
    }
    for summary, event in found.items():
        assert event["url"].endswith((listed if "Party" in summary else ana).get_absolute_url())
        assert ("rrule" in event) == ("Ana" in summary)
        assert b"money" not in event.to_ical()
    assert {event["uid"] for event in events(owner).values()} == {e["uid"] for e in found.values()}
    assert len({event["uid"] for event in found.values()}) == 6


def test_a_leap_day_comes_round_every_year(owner, travel):
    travel(2027, 1, 1)
    owner.add("Kit", day=29, month=2)
    assert first_days(events(owner)["Kit's birthday"]) == [date(2027, 2, 28), date(2028, 2, 29)]


def test_the_calendar_speaks_its_owners_language(new_owner):
    owner = new_owner(accept_language="es")
    owner.press(owner.get("/people/new/"), "Guardar", name="Ana", day=5, month=1)
    assert "Cumpleaños de Ana" in events(owner)


def test_the_start_page_shows_what_is_near_below_the_search(owner, travel):
    travel(2027, 12, 20)
    owner.add("Far", day=1, month=7)
    owner.add("Ana", day=5, month=1, year=1990)
    owner.make_list(date="2027-12-21")
    assert texts(owner.get("/"), ".composer ~ .coming .row-text") == [
        "Party Tomorrow",
        "Ana's birthday In 16 days · turns 38",
    ]


@pytest.mark.parametrize(
    ("line", "year"),
    [
        ("BDAY:19850414", 1985),
        ("BDAY;value=date:1985-04-14", 1985),
        ("item1.BDAY:1985-04-14T23:30:00-08:00", 1985),
        ("bday:--0414", None),
        ("BDAY:--04-14", None),
        ("BDAY;X-APPLE-OMIT-YEAR=1604:1604-04-14", None),
        ("BDAY;X-APPLE-OMIT-YEAR=2000:2000-04-14", None),
        ("BDAY:16040414", None),
        ("BDAY:1900-04-14", None),
        ("BDAY:0000-04-14", None),
    ],
)
def test_a_birthday_is_read_however_it_was_exported(line, year):
    [contact] = read_contacts(card("FN:Ana", line).encode(), TODAY).contacts
    assert (contact.month, contact.day, contact.year) == (4, 14, year)


@pytest.mark.parametrize(
    "content",
    [
        card("FN:José Núñez", "BDAY:--0414").encode("utf-8-sig"),
        card("FN:José Núñez", "BDAY:--0414").encode("utf-16"),
        card("FN:José Nú", " ñez", "BDAY:--0414").replace("\r\n", "\n").encode(),
        card("N:Núñez;José;;;", "BDAY:--0414").replace("\r\n", "\r").encode(),
        card("FN:José Núñez", "BDAY:--0414").replace("\r\n", " \r\n  \r\n").encode(),
        card("FN:José Núñez", "NOTE:one", "stray line", "BDAY:--0414").encode(),
        card("FN:José Núñez", "PHOTO;ENCODING=b:not base64", "BDAY:--0414").encode(),
        card(
            "FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Jos=C3=A9 N=C3=BA=",
            *("=C3=B1ez", "BDAY:--0414"),
            version="2.1",
        ).encode(),
    ],
)
def test_a_name_is_read_however_the_file_was_saved(content):
    assert [contact.name for contact in read_contacts(content, TODAY).contacts] == ["José Núñez"]


def test_the_preview_saves_nothing_and_a_second_import_doubles_nobody(owner):
    owner.add("ana", interests="tea")
    content = "".join(
        [
            card("FN:Ana", "BDAY:1985-04-14"),
            card("FN:Bo", "BDAY:--0229"),
            card("FN:Cy", "BDAY:14/04/1985"),
            card("FN:Di", "BDAY:1985-02-30"),
            card("FN:Ed", "TEL:1"),
        ]
    ).encode()
    preview = upload(owner, content)
    assert texts(preview, ".tick b") == ["Ana", "Bo"]
    assert texts(preview, ".note")[0].endswith("Cy (14/04/1985), Di (1985-02-30)")
    assert SavedPerson.objects.get().birthday is None

    for _ in range(2):
        owner.press(preview, "Save the ticked ones")
    people = SavedPerson.objects.order_by("birth_month")
    assert [(each.name, each.birthday) for each in people] == [("Bo", (2, 29)), ("ana", (4, 14))]
    assert texts(upload(owner, content), ".tick") == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Name,Birthday\nAna,1985-04-14", "not a contacts file"),
        (card("FN:José", "BDAY:--0414").encode("cp1252"), "UTF-8"),
        (b" " * (MAX_BYTES + 1), "too large"),
    ],
    ids=["csv", "encoding", "size"],
)
def test_a_file_that_cannot_be_read_is_explained(owner, content, cause):
    page = upload(owner, content)
    assert page.status_code == 400
    assert cause in texts(page, "#problem")[0]
