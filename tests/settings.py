"""The real settings, cut off from the developer's own data, keys and shops."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith(("GIFTGENIUS_", "OPENAI_")) or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]

os.environ["GIFTGENIUS_DATA_DIR"] = tempfile.mkdtemp(prefix="giftgenius-tests-")
os.environ["GIFTGENIUS_ENV_FILE"] = os.devnull
os.environ["GIFTGENIUS_EMBEDDING_MODEL"] = ""
os.environ["GIFTGENIUS_BREAKER_LASTING_SECONDS"] = "0"
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
atexit.register(shutil.rmtree, os.environ["GIFTGENIUS_DATA_DIR"], ignore_errors=True)

from giftgenius.settings import *  # noqa: E402, F403
from giftgenius.settings import DATABASES, GIFTGENIUS_DATA_DIR  # noqa: E402

# Servers that tests start have databases of their own.
if not os.environ.pop("DATABASE_URL"):
    # A file, as in production: an in-memory database locks differently between threads.
    DATABASES["default"]["TEST"] = {"NAME": GIFTGENIUS_DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
