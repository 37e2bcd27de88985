"""Tells staff: in the log at once, and by mail and webhook through an outbox."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import httpx2
from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import send_mail
from django.db import connections, transaction
from django.utils import timezone

from agents.guard.scrubbing import scrub
from giftgenius.health.models import Alert
from giftgenius.health.webhooks import format_for, payload_for

logger = logging.getLogger(__name__)

BOARD = "/admin/health/tool/"
WEBHOOK_SECONDS = 10
MAX_ATTEMPTS = 10
FIRST_PAUSE = timedelta(minutes=2)  # doubles each time; longer than any one attempt can take

# Python waits for an executor at exit, so a short command's alerts still go out.
_sender = ThreadPoolExecutor(1, thread_name_prefix="alerts")


class NotDelivered(Exception):
    pass


def alert(subject: str, body: str, path: str = BOARD) -> None:
    """Only `body` may hold outside text. Nothing goes out unless the transaction commits."""
    if _store(subject, body, path):
        transaction.on_commit(lambda: _sender.submit(_send_in_thread), robust=True)


def send_test_alert(who: str) -> list[Alert]:
    """Send at once and only once, so that the caller can show how each channel fared."""
    alerts = _store("Test alert", f"{who} is checking that alerts arrive.", BOARD, is_due=False)
    for each in alerts:
        _attempt(each)
    return alerts


def send_due_alerts() -> None:
    """Safe in several processes at once. If one dies while sending, its claim runs out."""
    due = Alert.objects.filter(due_at__lte=timezone.now(), channel__in=channels())
    down = set()
    for each in list(due.order_by("id")):
        last = each.attempts + 1 >= MAX_ATTEMPTS
        retry_at = None if last else timezone.now() + FIRST_PAUSE * 2**each.attempts
        # After one failure the rest wait for the next sweep, instead of each for its own timeout.
        if each.channel in down or not due.filter(id=each.id).update(due_at=retry_at):
            continue
        each.due_at = retry_at
        if not _attempt(each):
            down.add(each.channel)


def channels() -> list[Alert.Channel]:
    addresses = {
        Alert.Channel.MAIL: settings.GIFTGENIUS_EMAIL_URL,
        Alert.Channel.WEBHOOK: settings.GIFTGENIUS_ALERT_WEBHOOK,
    }
    return [channel for channel, address in addresses.items() if address]


def _store(subject: str, body: str, path: str, *, is_due: bool = True) -> list[Alert]:
    subject, link = " ".join(subject.split()), settings.GIFTGENIUS_BASE_URL + path
    # Not the body: for `giftgenius find`, the log is the user's own terminal.
    transaction.on_commit(lambda: logger.warning("%s: %s", subject, link))
    due_at = timezone.now() if is_due else None
    return [
        Alert.objects.create(channel=channel, subject=subject, body=body, link=link, due_at=due_at)
        for channel in channels()
    ]


def _send_in_thread() -> None:
    try:
        send_due_alerts()
    except Exception:
        logger.exception("Sending alerts failed; they stay in the outbox")
    finally:
        connections.close_all()


def _attempt(alert: Alert) -> bool:
    try:
        (_mail if alert.channel == Alert.Channel.MAIL else _post)(alert)
    except Exception as error:
        alert.error = scrub(f"{type(error).__name__}: {error}")
        logger.error("An alert by %s was not delivered: %s", alert.channel, type(error).__name__)
    else:
        alert.sent_at, alert.due_at, alert.error = timezone.now(), None, ""
    alert.attempts += 1
    alert.save(update_fields=["sent_at", "due_at", "error", "attempts"])
    return alert.sent_at is not None


def _mail(alert: Alert) -> None:
    superusers = User.objects.filter(is_superuser=True, is_active=True).exclude(email="")
    admins = settings.GIFTGENIUS_ADMINS or list(superusers.values_list("email", flat=True))
    if not admins:
        raise NotDelivered("Set GIFTGENIUS_ADMINS, or give a superuser an email address")
    send_mail(f"[GiftGenius] {alert.subject}", f"{alert.body}\n\n{alert.link}\n", None, admins)


def _post(alert: Alert) -> None:
    address, form = settings.GIFTGENIUS_ALERT_WEBHOOK, settings.GIFTGENIUS_ALERT_WEBHOOK_FORMAT
    payload = payload_for(alert, format_for(address) if form == "auto" else form)
    with httpx2.stream("POST", address, json=payload, timeout=WEBHOOK_SECONDS) as response:
        if not response.is_success:
            raise NotDelivered(f"The webhook answered HTTP {response.status_code}")
