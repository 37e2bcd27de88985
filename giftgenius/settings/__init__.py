"""Settings, from the environment or a `.env` file. `docs/settings.md` lists them."""

# isort: off
from giftgenius.settings.base import *  # noqa: F403
from giftgenius.settings.widget import *  # noqa: F403
from giftgenius.settings.health import *  # noqa: F403
from giftgenius.settings.mcp import *  # noqa: F403
from giftgenius.settings.deployment import *  # noqa: F403
