import pytest
from asgiref.sync import async_to_sync

from giftgenius.runs import actions
from giftgenius.runs.models import Run
from giftgenius.runs.results import load_result
from giftgenius.runs.runner import work_on
from tests.support.turns import NIECE


@pytest.fixture
def start(transactional_db):
    return lambda text=NIECE, **options: actions.start_run(
        text, channel=Run.Channel.COMMAND, **options
    )


@pytest.fixture
def finish():
    def finish(run, agent=None):
        async_to_sync(work_on)(run.id, agent)
        run.refresh_from_db()
        return async_to_sync(load_result)(run)

    return finish
