"""What an earlier release stored must open whole. The samples are never regenerated."""

import json
from pathlib import Path

import pytest

from agents.run.state import RunState
from giftgenius.runs import actions
from giftgenius.runs.models import Run

SAMPLES = Path(__file__).with_name("checkpoints")


def facts(value, path=()):
    if isinstance(value, dict | list):
        parts = value.items() if isinstance(value, dict) else enumerate(value)
        return {fact for key, part in parts for fact in facts(part, (*path, key))}
    return {(path, value)}


@pytest.fixture
def stored(start):
    def stored(name, status):
        run = start()
        Run.objects.filter(id=run.id).update(state=(SAMPLES / name).read_text(), status=status)
        return Run.objects.get(id=run.id)

    return stored


def test_the_present_version_has_samples():
    assert list(SAMPLES.glob(f"{RunState.model_fields['version'].default}-*.json"))


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda sample: sample.name)
def test_loading_loses_nothing(sample):
    loaded = RunState.model_validate_json(sample.read_text()).model_dump(mode="json")
    assert facts(json.loads(sample.read_text())) <= facts(loaded)


def test_a_stored_question_can_be_answered(stored, finish):
    run = stored("1-question.json", "needs_input")
    assert actions.say(run, "dinosaurs, up to $40")
    result = finish(run)
    assert (result.status, result.profile.age, result.profile.budget_max) == ("completed", 6, 40)


def test_a_stored_search_goes_on_to_its_cards(stored, finish):
    result = finish(stored("1-searched.json", "running"))
    assert [gift.shop for gift in result.gifts] == ["Shelf"] * 5


def test_stored_cards_are_shown_with_the_kept_one(stored, finish):
    result = finish(stored("1-refined.json", "completed"))
    assert [gift.kept for gift in result.gifts] == [True, False, False, False, False]
