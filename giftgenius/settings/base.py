"""Django, the data folder and the agent."""

from pathlib import Path
from typing import Any

import django_stubs_ext
from platformdirs import user_data_dir

from agents.run.limits import Limits
from giftgenius.settings.data_folder import prepare_folder, secret_key
from giftgenius.settings.environment import Environment, host_in, load_env_file

django_stubs_ext.monkeypatch()  # lets annotations such as ModelAdmin[Run] run

load_env_file()
env = Environment()

PACKAGE_DIR = Path(__file__).resolve().parents[1]
# A wheel carries the templates and static files inside the package; a checkout, beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

GIFTGENIUS_DATA_DIR = prepare_folder(
    Path(env.str("GIFTGENIUS_DATA_DIR", user_data_dir("giftgenius", appauthor=False)))
)
GIFTGENIUS_BASE_URL = env.address("GIFTGENIUS_BASE_URL", "http://127.0.0.1:8000")
GIFTGENIUS_COUNTRY = env.country("GIFTGENIUS_COUNTRY", "US")
GIFTGENIUS_IDEAS = env.bool("GIFTGENIUS_IDEAS", True)
GIFTGENIUS_EMBEDDING_MODEL = env.unless_blank(
    "GIFTGENIUS_EMBEDDING_MODEL", "Xenova/all-MiniLM-L6-v2"
)

GIFTGENIUS_MODEL = env.str("GIFTGENIUS_MODEL", "gpt-6-luna")
GIFTGENIUS_REASONING_EFFORT = env.unless_blank("GIFTGENIUS_REASONING_EFFORT", "none")
GIFTGENIUS_MODEL_API = env.choice("GIFTGENIUS_MODEL_API", "auto", "responses", "chat")
OPENAI_API_KEY = env.str("OPENAI_API_KEY", "")
OPENAI_BASE_URL = env.address("OPENAI_BASE_URL", "").removesuffix("/chat/completions")

GIFTGENIUS_LIMITS = Limits(
    model_steps=env.positive("GIFTGENIUS_MAX_MODEL_STEPS", Limits.model_steps),
    turn_seconds=env.positive("GIFTGENIUS_TURN_SECONDS", Limits.turn_seconds),
    tool_seconds=env.positive("GIFTGENIUS_TOOL_SECONDS", Limits.tool_seconds),
    model_seconds=env.positive("GIFTGENIUS_MODEL_SECONDS", Limits.model_seconds),
    repeats=env.positive("GIFTGENIUS_MAX_REPEATS", Limits.repeats),
    search_rounds=env.positive("GIFTGENIUS_MAX_SEARCH_ROUNDS", Limits.search_rounds),
    questions=env.int("GIFTGENIUS_MAX_QUESTIONS", Limits.questions),
    model_calls_at_once=env.positive("GIFTGENIUS_MODEL_CALLS_AT_ONCE", Limits.model_calls_at_once),
)
GIFTGENIUS_LEASE_SECONDS = env.positive("GIFTGENIUS_LEASE_SECONDS", 5.0)
GIFTGENIUS_KEEP_RUNS_DAYS = env.positive("GIFTGENIUS_KEEP_RUNS_DAYS", 30)

SECRET_KEY = env.str("GIFTGENIUS_SECRET_KEY", "") or secret_key(GIFTGENIUS_DATA_DIR)
DEBUG = False
ALLOWED_HOSTS = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    *map(host_in, [GIFTGENIUS_BASE_URL, *env.list("GIFTGENIUS_ALLOWED_HOSTS", default=[])]),
]

INSTALLED_APPS = [
    # Ours come first, so that their commands and admin templates take the place of Django's.
    "giftgenius.runs",
    "giftgenius.catalog",
    "giftgenius.catalog.search",
    "giftgenius.health",
    "giftgenius.widget",
    "giftgenius.people",
    "giftgenius.storefront",
    "giftgenius.operations",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "giftgenius.operations.middleware.static_files",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "giftgenius.health.admin.language.admin_in_english",
]

ROOT_URLCONF = "giftgenius.urls"
ASGI_APPLICATION = "giftgenius.asgi.application"

TEMPLATES: list[dict[str, Any]] = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": GIFTGENIUS_DATA_DIR / "giftgenius.sqlite3",
        # Consumers close old connections on every message, and reopening is slow.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, Any] = {
    "default": {"BACKEND": "giftgenius.process.channel_layer.LocalLayer"}
}

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = env.time_zone("GIFTGENIUS_TIME_ZONE", "UTC")

LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # In place of Django's own handlers, which would mail a failed request's text to the admins.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
SERVESTATIC_USE_FINDERS = True
