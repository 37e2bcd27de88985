"""Breakers, probes and alerts."""

from agents.guard.breaker import Breaker
from giftgenius.settings.base import env
from giftgenius.settings.services import mail_settings

GIFTGENIUS_BREAKER = Breaker(
    failures=max(1, env.int("GIFTGENIUS_BREAKER_FAILURES", Breaker.failures)),
    seconds=env.float("GIFTGENIUS_BREAKER_SECONDS", Breaker.seconds),
    lasting_seconds=env.float("GIFTGENIUS_BREAKER_LASTING_SECONDS", Breaker.lasting_seconds),
)
GIFTGENIUS_PROBE_MINUTES = env.float("GIFTGENIUS_PROBE_MINUTES", 15.0)

GIFTGENIUS_ALERT_WEBHOOK = env.str("GIFTGENIUS_ALERT_WEBHOOK", "")
GIFTGENIUS_ALERT_WEBHOOK_FORMAT = env.choice(
    "GIFTGENIUS_ALERT_WEBHOOK_FORMAT", "auto", "plain", "discord", "google-chat", "teams"
)
GIFTGENIUS_ADMINS = env.list("GIFTGENIUS_ADMINS", default=[])
GIFTGENIUS_EMAIL_URL = env.str("GIFTGENIUS_EMAIL_URL", "")
DEFAULT_FROM_EMAIL = env.str("GIFTGENIUS_EMAIL_FROM", "") or "giftgenius@localhost"
if GIFTGENIUS_EMAIL_URL:
    vars().update(mail_settings(GIFTGENIUS_EMAIL_URL), EMAIL_TIMEOUT=10)
