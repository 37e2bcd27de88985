"""The gift-finding agent, in plain asyncio and pydantic. It never imports Django."""

import sys
from functools import partial

from agents import moves

sys.meta_path.insert(0, moves.Moves())
__getattr__ = partial(moves.old_name, __name__)
