"""Production: many machines, limits on traffic, logs and metrics."""

from giftgenius.settings.base import GIFTGENIUS_BASE_URL, env

REDIS_URL = env.str("REDIS_URL", "")
_https = GIFTGENIUS_BASE_URL.startswith("https://")

# `serve` speaks plain HTTP, so an https address means that there is a proxy in front.
GIFTGENIUS_PROXIES = env.int("GIFTGENIUS_PROXIES", int(_https))
GIFTGENIUS_RUNS_PER_MINUTE = env.int("GIFTGENIUS_RUNS_PER_MINUTE", 60)
GIFTGENIUS_MAX_RUNS_AT_ONCE = env.int("GIFTGENIUS_MAX_RUNS_AT_ONCE", 250)
