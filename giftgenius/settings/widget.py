"""The pages that people choosing gifts see."""

from giftgenius.settings.base import MIDDLEWARE, env

# First, so that static files and redirects carry the policy too.
MIDDLEWARE.insert(0, "giftgenius.widget.policy.content_security_policy")

# Until the public address is given, a link to copy uses the one that the browser came by.
BASE_URL_IS_GIVEN = bool(env.str("GIFTGENIUS_BASE_URL", ""))

LANGUAGE_COOKIE_NAME = "giftgenius_language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
