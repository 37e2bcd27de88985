"""The folder that holds the database and the generated secret key."""

import secrets
from pathlib import Path

from filelock import FileLock

LOCK_FILE = "setup.lock"


def prepare_folder(folder: Path) -> Path:
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / LOCK_FILE).touch()
    except OSError as error:
        raise SystemExit(
            f"Can't keep data in {folder}: {error.strerror}. "
            "Set GIFTGENIUS_DATA_DIR to a folder that you can write to."
        ) from error
    return folder


def setup_lock(folder: Path) -> FileLock:
    """Held while creating things, since several commands may start on a new folder at once."""
    return FileLock(folder / LOCK_FILE)


def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    with setup_lock(folder):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50), encoding="ascii")
        return path.read_text(encoding="ascii")
