"""Where people meet the single search: a request that names them, and a run's own buttons."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST

from agents.domain.profile import Profile
from agents.knowledge.reading import Reading, read_request
from agents.run.state import RunState
from giftgenius.people.cards import keepsake_from
from giftgenius.people.circles import changing, delete_runs
from giftgenius.people.lists.drafts import draft_of
from giftgenius.people.models import PersonSearch
from giftgenius.people.names import name_for, named_in
from giftgenius.people.saving import check_room_for_gift, save_person
from giftgenius.people.searches import attach, disown, note_given, plan, search_for, search_of
from giftgenius.people.together import Noticeboard, release
from giftgenius.people.views.drafts import off_the_list, offer
from giftgenius.people.views.pages import Caller, digest, unchanged
from giftgenius.runs.actions import BadRequest, start_run
from giftgenius.runs.admission import Busy
from giftgenius.runs.models import Run
from giftgenius.widget.chips import understood
from giftgenius.widget.forms import RequestForm
from giftgenius.widget.views.pages import FormRefusal, act, arrive_at, own_run, refuse, show
from giftgenius.widget.visitors import is_framed


def answer_request(
    request: HttpRequest, form: RequestForm, key: str, **others: object
) -> HttpResponse | None:
    """A list for several recipients, or a search that starts from a saved person."""
    if is_framed(request):
        return None
    caller, text, fields = Caller(request), form.cleaned_data["text"], Profile(**form.details())
    setting = form.setting.model_copy(update={"country": fields.country or form.setting.country})
    try:
        reading = read_request(text, setting)
    except Exception:
        return None  # the run logs it, and asks a question
    saved = off_the_list(caller, None)
    if draft := draft_of(text, reading, fields, saved, setting):
        if not caller.posted("alone"):
            return offer(caller, draft, text)
        if not (first := draft.people[0]).saved:
            return None
        run = search_for(first.saved, caller.owner, form.setting, occasion=first.profile, key=key)
    elif named := named_in(text, reading.profile, saved, setting):
        run = search_for(named[0], caller.owner, form.setting, text=text, fields=fields, key=key)
    else:
        return None
    return arrive_at(request, run)


@own_run
@require_POST
def for_person(request: HttpRequest, run: Run) -> HttpResponse:
    if is_framed(request):
        raise Http404
    caller, state = Caller(request), run.load_state()
    if caller.posted("do") == "make_list" and state.others:
        return _offer_list(caller, state)
    if caller.posted("do") == "someone_else" and (search := search_of(run.id)):
        return _search_afresh(caller, run, search)

    def change() -> bool:
        with changing(caller.own_circle().id):
            return _act(caller, run, state)

    return act(request, run, change)


def _act(caller: Caller, run: Run, state: RunState) -> bool:
    search, gift_id, today = search_of(run.id), caller.posted("gift"), caller.setting.today
    if caller.posted("do") == "save":
        if not search:
            said = understood(state)
            name = name_for(_first_words(state), said, caller.setting)
            attach(run, save_person(caller.own_circle(), name, said, today))
        return True
    if not search or not gift_id or not (kept := keepsake_from(state, gift_id)):
        return False
    match caller.posted("do"):
        case "choose" if search.place:
            check_room_for_gift(search.person)
            plan(search.person, search.place, kept)
        case "given":
            check_room_for_gift(search.person)
            note_given(search.person, search.place, kept, today)
        case "undo":
            gifts = search.person.gifts.filter(gift_id=gift_id, place=search.place)
            gifts.filter(standing=caller.posted("standing")).delete()
        case _:
            return False
    return True


def _first_words(state: RunState) -> str:
    return state.earlier[0].text if state.earlier else state.turn.text


def _offer_list(caller: Caller, state: RunState) -> HttpResponse:
    """For a conversation in which further recipients came up."""
    shared = state.turn.reading.shared_budget
    reading = Reading(profile=understood(state), others=tuple(state.others), shared_budget=shared)
    saved, text = off_the_list(caller, None), _first_words(state)
    draft = draft_of(text, reading, Profile(), saved, caller.setting)
    assert draft
    return offer(caller, draft, "")


def _search_afresh(caller: Caller, run: Run, search: PersonSearch) -> HttpResponse:
    state = run.load_state()
    try:
        with changing(search.person.circle_id):
            again = start_run(
                _first_words(state),
                channel=Run.Channel.WEB,
                owner=caller.owner,
                fields=state.turn.fields,
                country=state.home_country,
                language=state.language,
                today=caller.setting.today,
            )
            disown(search)
            delete_runs(Run.objects.filter(id=run.id))
    except (BadRequest, Busy) as error:
        return refuse(caller.request, run, FormRefusal.of(error))
    return redirect("run", again.id)


@own_run
@require_http_methods(["GET", "HEAD", "POST"])
def opinions(request: HttpRequest, run: Run) -> HttpResponse:
    """What guests think, for the owner: polled, and posted to to release a claim."""
    board = Noticeboard.of(run)
    if request.method == "POST":
        release(board.claim_by(*map(Caller(request).posted, ("gift", "by"))))
        return arrive_at(request, run)
    return unchanged(request, digest(board.gist())) or show(request, run)
