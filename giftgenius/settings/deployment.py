"""Production: many machines, limits on traffic, logs and metrics."""

from datetime import timedelta
from importlib.util import find_spec
from urllib.parse import urlsplit

from giftgenius.settings.base import (
    CHANNEL_LAYERS,
    DATABASES,
    GIFTGENIUS_BASE_URL,
    INSTALLED_APPS,
    LOGGING,
    MIDDLEWARE,
    env,
)
from giftgenius.settings.services import database_settings


def _require(variable: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise SystemExit(
            f"{variable} is set, but the packages for it are missing. "
            'Install GiftGenius with its extra: pip install ".[scale]"'
        )


# Many machines

DATABASE_URL = env.str("DATABASE_URL", "")
REDIS_URL = env.str("REDIS_URL", "")
GIFTGENIUS_WORKERS = bool(DATABASE_URL and REDIS_URL)
SQLITE_FILE = DATABASES["default"]["NAME"]

if DATABASE_URL:
    _database = database_settings(DATABASE_URL)
    _require("DATABASE_URL", "psycopg")
    DATABASES["default"] = {
        **_database,
        # A process has a fixed number of threads that use the database, so it needs no pool.
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {
            "connect_timeout": 5,
            # After a failover, the old server may never say that it has gone.
            "tcp_user_timeout": 10_000,
            **_database["OPTIONS"],
        },
    }

if GIFTGENIUS_WORKERS:
    if not REDIS_URL.startswith(("redis://", "rediss://")):
        raise SystemExit("REDIS_URL must look like redis://host:6379/0")
    _require("REDIS_URL", "procrastinate", "psycopg_pool", "channels_redis")
    INSTALLED_APPS.append("procrastinate.contrib.django")
    PROCRASTINATE_AUTODISCOVER_MODULE_NAME = ""
    # The layer sends one command at a time to each host, and a socket timeout makes each wait for
    # further turns of the event loop. In a busy process, progress would fall seconds behind.
    _connection = {"address": REDIS_URL, "socket_timeout": None, "socket_connect_timeout": 2}
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [_connection] * 8, "prefix": "giftgenius"},
    }

# HTTPS. `serve` speaks plain HTTP, so an https address means that there is a proxy in front.

_address = urlsplit(GIFTGENIUS_BASE_URL)
GIFTGENIUS_PROXIES = env.int("GIFTGENIUS_PROXIES", int(_address.scheme == "https"))

if _address.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    CSRF_TRUSTED_ORIGINS = [f"https://{_address.netloc}"]
    # HSTS for subdomains, and preloading, would bind other sites on the operator's domain.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Limits. Zero switches one off.

GIFTGENIUS_RUNS_PER_MINUTE = env.int("GIFTGENIUS_RUNS_PER_MINUTE", 60)
GIFTGENIUS_MAX_RUNS_AT_ONCE = env.int("GIFTGENIUS_MAX_RUNS_AT_ONCE", 250)
GIFTGENIUS_MAX_SOCKETS = env.int("GIFTGENIUS_MAX_SOCKETS", 1000)
GIFTGENIUS_DAILY_TOKENS = env.int("GIFTGENIUS_DAILY_TOKENS", 20_000_000)
MIDDLEWARE.insert(0, "giftgenius.operations.middleware.OperationsMiddleware")

# Staff logins

INSTALLED_APPS.append("axes")
MIDDLEWARE.append("axes.middleware.AxesMiddleware")
AUTHENTICATION_BACKENDS = [
    "giftgenius.operations.logins.ThrottlingBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_COOLOFF_MESSAGE = "Too many failed attempts to sign in. Please try again in 15 minutes."
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_CLIENT_IP_CALLABLE = "giftgenius.runs.admission.client_of_request"
AXES_ENABLE_ADMIN = AXES_VERBOSE = False
AXES_DISABLE_ACCESS_LOG = True

# Logs and metrics

LOGGING["formatters"]["plain"]["class"] = "giftgenius.process.logs.PrivateFormatter"
GIFTGENIUS_METRICS_TOKEN = env.str("GIFTGENIUS_METRICS_TOKEN", "")
