"""Turns the addresses of PostgreSQL and of the mail server into Django's settings."""

import re
from typing import Any
from urllib.parse import SplitResult, parse_qs, quote, unquote, unquote_plus, urlsplit

from pydantic import TypeAdapter

# In a database's query string, these are for Django. The rest are for the driver.
_DJANGO_OPTIONS = ("ATOMIC_REQUESTS", "AUTOCOMMIT", "DISABLE_SERVER_SIDE_CURSORS")
_FIXED_OPTIONS = ("CONN_MAX_AGE", "CONN_HEALTH_CHECKS")  # deployment.py sets these

_MAIL_SCHEMES: dict[str, tuple[str, dict[str, bool]]] = {
    "smtp": ("smtp", {}),
    "smtps": ("smtp", {"EMAIL_USE_TLS": True}),
    "smtp+tls": ("smtp", {"EMAIL_USE_TLS": True}),
    "smtp+ssl": ("smtp", {"EMAIL_USE_SSL": True}),
    "consolemail": ("console", {}),
    "filemail": ("filebased", {}),
    "memorymail": ("locmem", {}),
    "dummymail": ("dummy", {}),
}


def database_settings(url: str) -> dict[str, Any]:
    """Takes a list of hosts for failover too, which dj-database-url does not."""
    try:
        if url.startswith(("postgres://", "postgresql://")):
            return _database(_split_leniently(url))
    except ValueError:
        pass  # its message would quote the password
    raise SystemExit(
        "DATABASE_URL must look like postgresql://user:password@host/database, "
        "with the password percent-encoded"
    )


def mail_settings(url: str) -> dict[str, Any]:
    try:
        return _mail(urlsplit(url))
    except (KeyError, ValueError):
        pass  # its message would quote the password
    raise SystemExit(
        "GIFTGENIUS_EMAIL_URL must be like smtp+tls://user:password@host:587, "
        "with the password percent-encoded"
    )


def _database(url: SplitResult) -> dict[str, Any]:
    host, port = _hosts_and_ports(url)
    name = unquote_plus(url.path[1:])
    if name.startswith("/"):  # a socket's folder comes before the name
        host, name = name.rsplit("/", 1)
    options: dict[str, Any] = {}
    database = {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": name,
        "USER": unquote(url.username or ""),
        "PASSWORD": unquote(url.password or ""),
        "HOST": host,
        "PORT": port,
        "OPTIONS": options,
    }
    for key, value in _query(url).items():
        if key.upper() in _DJANGO_OPTIONS:
            database[key.upper()] = TypeAdapter(bool).validate_python(value)
        elif key.upper() not in _FIXED_OPTIONS:
            options[key] = value
    return database


def _hosts_and_ports(url: SplitResult) -> tuple[str, int | str]:
    servers = unquote(url.netloc.rpartition("@")[2]).split(",")
    if len(servers) == 1:
        return url.hostname or "", url.port or ""
    pairs = [re.split(r":(?=\d+$)", server) for server in servers]
    ports = ",".join(pair[1] for pair in pairs if len(pair) == 2)
    return ",".join(pair[0] for pair in pairs), _number_or_text(ports)


def _split_leniently(url: str) -> SplitResult:
    """Allows for a password with a `#` or a bracket that was not percent-encoded."""
    try:
        if (parts := urlsplit(url)).path:
            return parts
    except ValueError:
        pass
    return urlsplit(quote(url, safe=":/?&=@"))


def _mail(url: SplitResult) -> dict[str, Any]:
    backend, encryption = _MAIL_SCHEMES[url.scheme]
    query = {key.upper(): value for key, value in _query(url).items()}
    return {
        "EMAIL_BACKEND": f"django.core.mail.backends.{backend}.EmailBackend",
        "EMAIL_HOST": url.hostname,
        "EMAIL_PORT": url.port,
        "EMAIL_HOST_USER": url.username and unquote(url.username),
        "EMAIL_HOST_PASSWORD": url.password and unquote(url.password),
        "EMAIL_FILE_PATH": unquote_plus(url.path[1:]),
        **encryption,
        **{key: query[key] for key in ("EMAIL_USE_TLS", "EMAIL_USE_SSL") if key in query},
    }


def _query(url: SplitResult) -> dict[str, int | str]:
    return {key: _number_or_text(values[0]) for key, values in parse_qs(url.query).items()}


def _number_or_text(text: str) -> int | str:
    return int(text) if text.isdigit() else text
