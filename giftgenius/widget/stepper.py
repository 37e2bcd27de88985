"""Where a run stands, for the stepper. Nothing here touches the database."""

from dataclasses import dataclass

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from agents.run.journal import Progress
from agents.run.phases import Phase, phase_of
from agents.run.state import RunState, SourceState
from giftgenius.runs.models import Run
from giftgenius.runs.wording.notices import source_label
from giftgenius.widget.chips import understood

# Each step's name, and what is being done in it.
STEPS = {
    Phase.COLLECT_PROFILE: (gettext_lazy("Understand"), gettext_lazy("getting to know them")),
    Phase.SEARCH: (gettext_lazy("Search"), gettext_lazy("searching")),
    Phase.FILTER: (gettext_lazy("Compare"), gettext_lazy("checking what fits")),
    Phase.FORMAT: (gettext_lazy("Choose"), gettext_lazy("choosing the best")),
}


@dataclass(frozen=True)
class Step:
    name: str
    state: str  # done, current or waiting


@dataclass(frozen=True)
class Source:
    name: str
    state: str
    text: str


@dataclass(frozen=True)
class Stepper:
    caption: str
    steps: list[Step]
    sources: list[Source]
    working: bool


def progress_of(run: Run, state: RunState) -> Progress:
    """The stored run's progress. One that was cut short stays at the step that it had reached."""
    if run.status == Run.Status.NEEDS_INPUT:
        phase = Phase.COLLECT_PROFILE
    elif run.status == Run.Status.TIMED_OUT and not state.picks:
        phase = phase_of(state.model_copy(update={"outcome": None}), settings.GIFTGENIUS_LIMITS)
    else:
        phase = phase_of(state, settings.GIFTGENIUS_LIMITS)
    return Progress(phase=phase, profile=understood(state), sources=state.turn.sources)


def stepper_of(progress: Progress, status: str) -> Stepper:
    place = [*STEPS, Phase.DONE].index(progress.phase)
    working = status == Run.Status.RUNNING
    steps = [
        Step(str(name), "done" if index < place else "current" if index == place else "waiting")
        for index, (name, _doing) in enumerate(STEPS.values())
    ]
    sources = [
        Source(source_label(tool), source.state, _source_text(source))
        for tool, source in progress.sources.items()
        if working or source.state != "searching"
    ]
    return Stepper(_caption(progress.phase, status), steps, sources, working)


def _caption(phase: Phase, status: str) -> str:
    if phase is Phase.DONE:
        return _("Search finished")
    if status == Run.Status.RUNNING:
        doing = str(STEPS[phase][1])
    else:
        doing = _("waiting for you") if status == Run.Status.NEEDS_INPUT else _("stopped")
    blanks = {"step": list(STEPS).index(phase) + 1, "steps": len(STEPS), "doing": doing}
    return _("Step %(step)s of %(steps)s: %(doing)s") % blanks


def _source_text(source: SourceState) -> str:
    if source.state == "found":
        count = source.count
        return ngettext("%(count)s found", "%(count)s found", count) % {"count": count}
    return _("searching") if source.state == "searching" else _("unavailable")
