"""The MCP route."""

from giftgenius.settings.base import env

GIFTGENIUS_MCP_TOKEN = env.str("GIFTGENIUS_MCP_TOKEN", "")
