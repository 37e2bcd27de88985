"""Someone with people and lists, in a browser without JavaScript."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from giftgenius.people.models import GiftList, SavedPerson
from giftgenius.runs.models import Run
from tests.widget.visitor import Visitor, finish, html, texts

ANA = "My sister Ana is 34, loves hiking and coffee, no mugs. Up to $60"


def in_days(days):
    return timezone.localdate() + timedelta(days=days)


def noon_on(*day):
    return datetime(*day, 12, tzinfo=UTC)


def finish_all():
    for run in Run.objects.filter(status="running"):
        finish(run)


def values_in(form):
    """What a browser would send for the form, as it stands."""
    values = {}
    for field in form.css("input[name], textarea[name], select[name]"):
        given = field.attributes
        if given.get("type") == "checkbox":
            value = (given.get("value") or "on") if "checked" in given else None
        elif field.tag == "select":
            value = (field.css_first("[selected]") or field.css_first("option")).attributes["value"]
        else:
            value = field.text().strip() if field.tag == "textarea" else given.get("value") or ""
        if value is not None:
            values.setdefault(given["name"], []).append(value)
    return values


class Owner(Visitor):
    def get(self, where):
        return self.client.get(where if isinstance(where, str) else where.get_absolute_url())

    def press(self, page, label, nth=0, /, **typed):
        """Send the form of the page's button with that label, and follow any redirect."""
        buttons = html(page).css("button")
        button = [each for each in buttons if " ".join(each.text().split()).startswith(label)][nth]
        form = button
        while form.tag != "form":
            form = form.parent
        values = values_in(form)
        if name := button.attributes.get("name"):
            values[name] = button.attributes["value"]
        return self.client.post(form.attributes["action"], values | typed, follow=True)

    def add(self, name, **fields):
        page = self.press(self.get("/people/new/"), "Save", name=name, **fields)
        assert page.status_code == 200, texts(page, ".error, #problem")
        return SavedPerson.objects.get(id=page.request["PATH_INFO"].split("/")[2])

    def save_from(self, text=ANA):
        run = self.ask(text)
        self.press(self.open(run), "Save this person")
        return run, SavedPerson.objects.get(searches__run=run)

    def find_for(self, person, button="Find a gift"):
        page = self.press(self.get(person), button)
        return finish(Run.objects.get(id=page.request["PATH_INFO"].split("/")[2]))

    def make_list(self, lines="", button="Find gifts for everyone", **fields):
        details = {"name": "Party", "date": in_days(30), "budget": "300", "lines": lines} | fields
        page = self.press(self.get("/lists/new/"), button, **details)
        assert page.status_code == 200, texts(page, ".error, #problem")
        finish_all()
        return GiftList.objects.get(id=page.request["PATH_INFO"].split("/")[2])

    def link_on(self, page, box):
        return html(page).css_first(f"#{box}").attributes["value"]

    def share(self, where):
        page = self.open(where) if isinstance(where, Run) else self.get(where)
        return self.link_on(self.press(page, "Share"), "share-link")
