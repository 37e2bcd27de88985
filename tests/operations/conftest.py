import pytest
from asgiref.sync import async_to_sync

from giftgenius.runs import actions, admission, spending
from giftgenius.runs.models import Run
from giftgenius.runs.runner import work_on
from giftgenius.runs.tallies import tallies
from tests.support.services import Postgres, Redis
from tests.support.turns import NIECE


@pytest.fixture(autouse=True)
def as_in_a_new_process():
    admission._counter.cache_clear()
    spending._reported_days.clear()
    tallies.unsaved.clear()
    yield
    admission._counter.cache_clear()


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="module")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def start(transactional_db):
    return lambda text=NIECE: actions.start_run(text, channel=Run.Channel.COMMAND)


@pytest.fixture
def finish():
    def finish(run, agent=None):
        async_to_sync(work_on)(run.id, agent)
        run.refresh_from_db()
        return run

    return finish
