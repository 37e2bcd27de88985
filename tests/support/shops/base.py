import threading
import time
import zlib
from dataclasses import dataclass

from tests.support.loopback import Loopback

KINDS = {
    "amazon": ["Handbook", "Starter Kit", "Jigsaw Puzzle", "Backpack", "Desk Lamp", "Card Game"],
    "etsy": ["Art Print", "Stoneware Mug", "Journal", "Keyring", "Linen Apron", "Wooden Sign"],
    "shopify": ["Gift Box", "Tote Bag", "Wool Socks", "Wall Calendar", "Flask", "Cushion"],
}
MAKERS = ["Alder", "Brook", "Cedar", "Dune", "Ember", "Fern", "Grove", "Heath", "Isle", "Juniper"]


class Refusal(Exception):
    def __init__(self, reply):
        self.reply = reply


@dataclass
class Gift:
    number: int
    title: str
    description: str
    price: int  # in minor units
    currency: str


class FakeShop(Loopback):
    """Makes up gifts for any query, and refuses what the real shop's contract refuses."""

    key: str

    def __init__(self):
        super().__init__()
        self.gifts = {}  # all that searches have shown, by number; delete one and it is gone
        self.sold_out = False  # every search finds nothing
        self.edit = lambda items: items  # changes the items of each reply, as JSON
        self.intercept = lambda request: None  # returns a Reply to send instead
        self.per_second = None  # the shop's own rate limit
        self.throttled = 0
        self.tokens = []  # those still valid
        self.tokens_issued = 0
        self._arrivals = []
        self._lock = threading.Lock()

    @property
    def environ(self):
        settings = {"URL": self.url, "PER_SECOND": "1000", **self.settings()}
        return {f"GIFTGENIUS_{self.key.upper()}_{name}": value for name, value in settings.items()}

    @property
    def calls(self):
        """The requests, without those for a token."""
        return [request for request in self.requests if request.path != "/token"]

    def handle(self, request):
        try:
            return self.intercept(request) or self.route(request)
        except Refusal as refusal:
            return refusal.reply

    def require(self, condition, reply):
        if not condition:
            raise Refusal(reply)

    def count_against_rate(self, reply):
        with self._lock:
            now = time.monotonic()
            # Under a second: requests that left a second apart do not arrive exactly so.
            self._arrivals = [moment for moment in self._arrivals if moment > now - 0.5]
            if self.per_second and len(self._arrivals) >= self.per_second:
                self.throttled += 1
                raise Refusal(reply)
            self._arrivals.append(now)

    def grant(self):
        with self._lock:
            self.tokens_issued += 1
            self.tokens.append(f"Atc|{self.key}-access-{self.tokens_issued}")
            return {"access_token": self.tokens[-1], "token_type": "bearer", "expires_in": 3600}

    def make_up(self, words, low, high, currency, limit):
        low = low or 0
        high = min(high or low + 6000, max(2 * low, 1_000_000))
        gifts = []
        for place, kind in enumerate([] if self.sold_out else KINDS[self.key][:limit]):
            price = max(1, low + (high - low) * (9 - place) // 10)
            number = zlib.crc32(f"{words} {kind} {price} {currency}".encode())
            maker = MAKERS[zlib.crc32(f"{words} {kind}".encode()) % len(MAKERS)]
            description = f"A well-made {kind.lower()} for anyone who loves {words}."
            title = f"{maker} {words[:1].upper()}{words[1:]} {kind}"
            gifts.append(Gift(number, title, description, price, currency))
        self.gifts.update({gift.number: gift for gift in gifts})
        return gifts


def minor_per_major(currency):
    return {"JPY": 1, "KRW": 1, "ISK": 1, "KWD": 1000}.get(currency, 100)
