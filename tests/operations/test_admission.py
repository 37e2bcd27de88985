import signal

import pytest

from giftgenius.runs import actions
from giftgenius.runs.admission import Busy, RunCounter, admit, client_of, client_of_request
from tests.support.site import free_port


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "client"),
    [
        (0, "192.0.2.1", "", "192.0.2.1"),
        (0, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "10.0.0.1", "198.51.100.7", "198.51.100.7"),
        (1, "10.0.0.1", "203.0.113.66, 198.51.100.7", "198.51.100.7"),
        (2, "10.0.0.1", "203.0.113.66,198.51.100.7, 10.0.0.2", "198.51.100.7"),
        (2, "10.0.0.1", "198.51.100.7", "198.51.100.7"),
        (1, "10.0.0.1", "", "10.0.0.1"),
        (1, "10.0.0.1", "unknown", "10.0.0.1"),
        (1, "10.0.0.1", "198.51.100.7:50312", "198.51.100.7"),
        (1, "10.0.0.1", "[2001:db8:1:2::9]:443", "2001:db8:1:2::"),
        (0, "2001:db8:1:2:aaaa:bbbb:cccc:dddd", "", "2001:db8:1:2::"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
    ],
)
def test_a_client_is_whoever_our_own_proxies_saw(settings, rf, proxies, peer, forwarded, client):
    settings.GIFTGENIUS_PROXIES = proxies
    scope = {"client": [peer, 1], "headers": [(b"x-forwarded-for", forwarded.encode())]}
    request = rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert client_of(scope) == client_of_request(request) == client


def test_one_client_past_its_limit_leaves_the_others_alone(db, settings):
    settings.GIFTGENIUS_RUNS_PER_MINUTE = 2
    admit("a")
    admit("a")
    with pytest.raises(Busy) as refusal:
        admit("a")
    assert 1 <= refusal.value.retry_after <= 60
    admit("b")


def test_a_full_site_is_busy_until_a_run_ends_and_charges_nobody_for_asking(start, settings):
    settings.GIFTGENIUS_MAX_RUNS_AT_ONCE, settings.GIFTGENIUS_RUNS_PER_MINUTE = 2, 1
    first, _ = start(), start()
    with pytest.raises(Busy, match="busy"):
        admit("a")
    actions.cancel(first)
    admit("a")


def test_zero_switches_the_limits_off(start, settings):
    settings.GIFTGENIUS_MAX_RUNS_AT_ONCE = settings.GIFTGENIUS_RUNS_PER_MINUTE = 0
    start()
    assert admit("a") is None


def test_processes_share_a_clients_count_through_redis(redis, settings):
    settings.GIFTGENIUS_RUNS_PER_MINUTE = 2
    one, other = RunCounter(redis.url()), RunCounter(redis.url())
    assert [bool(counter.wait_for("a")) for counter in (one, other, one)] == [False, False, True]


def test_without_redis_each_process_still_counts(settings):
    settings.GIFTGENIUS_RUNS_PER_MINUTE = 1
    counter = RunCounter(f"redis://127.0.0.1:{free_port()}")
    assert [bool(counter.wait_for("a")) for _ in range(2)] == [False, True]


def test_one_process_leaves_a_stray_redis_url_alone(db, redis, settings):
    settings.REDIS_URL, settings.GIFTGENIUS_RUNS_PER_MINUTE = redis.url(), 1
    admit("alone")
    assert RunCounter(redis.url()).wait_for("alone") == 0


def test_a_redis_that_hangs_is_waited_for_once(redis, caplog):
    counter = RunCounter(redis.url())
    redis.process.send_signal(signal.SIGSTOP)
    try:
        assert not any(counter.wait_for("b") for _ in range(10))
    finally:
        redis.process.send_signal(signal.SIGCONT)
    assert caplog.text.count("Redis is down") == 1
