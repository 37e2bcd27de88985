import re
from html import unescape

BOARD = "/admin/health/tool/"
INCIDENTS = "/admin/health/incident/"
DRILL = f"{BOARD}drill/"
REQUEST = "My niece is 6 and loves unicorns. Up to $25."
NO_CAUSES = {"causes-TOTAL_FORMS": 0, "causes-INITIAL_FORMS": 0}


def words(response):
    assert response.status_code == 200
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())
