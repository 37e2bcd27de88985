"""What these views share: who is calling, making a change, and pages that refresh themselves."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from http import HTTPStatus
from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from agents.knowledge.reading import Setting
from giftgenius.people.circles import BROWSER, changing, circle_for, opened_by
from giftgenius.people.forms.small import FormErrors
from giftgenius.people.models import Circle, new_id
from giftgenius.people.together import Overtaken
from giftgenius.runs.actions import BadRequest
from giftgenius.runs.admission import Busy
from giftgenius.runs.wording import active_language
from giftgenius.widget.browser import country_of_browser, origin_of, public_address, today_of
from giftgenius.widget.views.pages import FormRefusal
from giftgenius.widget.visitors import View, is_framed, owner_of, private, remember

Stored = TypeVar("Stored", bound=Model)
Page = Callable[..., HttpResponse]  # draws a page again, with more context


class NotTheirs(Http404):
    """Perhaps theirs on another device, as when a calendar's link is followed."""


@dataclass
class Caller:
    request: HttpRequest

    @cached_property
    def owner(self) -> str:
        return owner_of(self.request)

    @cached_property
    def circle(self) -> Circle | None:
        return opened_by(BROWSER, self.owner) if self.owner else None

    @cached_property
    def setting(self) -> Setting:
        request = self.request
        return Setting(
            today=today_of(request), country=country_of_browser(request), language=active_language()
        )

    @property
    def address(self) -> str:
        return public_address(origin_of(self.request))

    def known_browser(self) -> str:
        if not self.owner:
            raise BadRequest(_("Your browser needs to accept our cookie. Please try once more."))
        return self.owner

    def own_circle(self) -> Circle:
        """Made when the first thing is saved."""
        circle = self.circle = self.circle or circle_for(self.known_browser())
        if circle.language != self.setting.language:
            Circle.objects.filter(id=circle.id).update(language=self.setting.language)
        return circle

    def own(self, rows: QuerySet[Stored], row_id: str) -> Stored:
        if not self.circle or not (row := rows.filter(circle=self.circle, pk=row_id).first()):
            raise NotTheirs
        return row

    def posted(self, name: str) -> str:
        return self.request.POST.get(name, "").replace("\0", "")

    def chosen(self, rows: QuerySet[Stored], name: str) -> Stored:
        """The row that the form names. In a stale tab it may be gone."""
        number = self.posted(name)
        is_id = number.isdecimal() and len(number) < 18
        if not is_id or not (row := rows.filter(pk=int(number)).first()):
            raise moved_on()
        return row

    def submission_id(self) -> str:
        """The same for a double click, but not for a form that was gone back to and changed."""
        posted = [pair for pair in self.request.POST.lists() if pair[0] != "csrfmiddlewaretoken"]
        return digest(self.owner, posted) if self.posted("request_key") else new_id()

    def render(self, template: str, **context: Any) -> HttpResponse:
        context |= {"setting": self.setting, "request_key": new_id()}
        return render(self.request, f"people/{template}.html", context)

    def attempt(self, change: Callable[[], HttpResponse], page: Page) -> HttpResponse:
        """The change's own answer, or the page again with why nothing was changed."""
        try:
            return change()
        except FormErrors as errors:
            return FormRefusal("", HTTPStatus.BAD_REQUEST).mark(page(failed=errors.form))
        except Overtaken as error:
            return FormRefusal("", HTTPStatus.CONFLICT).mark(page(problem=str(error)))
        except (BadRequest, Busy) as error:
            return FormRefusal.of(error).mark(page(problem=str(error)))

    def change(self, change: Callable[[], HttpResponse], page: Page) -> HttpResponse:
        """The same, under the circle's lock. The page is drawn after that is released."""

        def locked() -> HttpResponse:
            with changing(self.own_circle().id):
                return change()

        return self.attempt(locked, page)


def moved_on() -> Overtaken:
    return Overtaken(_("That had already changed, so I left it alone. Here is the latest."))


def calling(view: View) -> View:
    """Hands the view its `Caller`. Inside a shop's frame there are no such pages."""

    @wraps(view)
    def called(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if is_framed(request):
            raise Http404
        try:
            response = view(Caller(request), **arguments)
        except NotTheirs:
            response = render(request, "people/not_here.html", status=HTTPStatus.NOT_FOUND)
        if response.status_code != HTTPStatus.NO_CONTENT:
            remember(request, response)
        return response

    return called


def page_for(*methods: str) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        return private(require_http_methods(list(methods))(calling(view)))

    return decorate


readable, posted_to = page_for("GET", "HEAD"), page_for("POST")
with_a_form = page_for("GET", "HEAD", "POST")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def unchanged(request: HttpRequest, version: str) -> HttpResponse | None:
    """With `?unless=VERSION` a request is a poll, which is empty while nothing has changed."""
    is_same = request.GET.get("unless") == version
    return HttpResponse(status=HTTPStatus.NO_CONTENT) if is_same else None
