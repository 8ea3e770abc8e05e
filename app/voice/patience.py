"""How long a pause must last before it is taken for the end of what the user is saying."""

import re

from app.kit.profile import Listening

UNFINISHED_PAUSE_MS = 1400

_UNFINISHED = re.compile(
    r"(?:,|\.\.\.|…|-|\b(?:and|but|or|because|the|an|my|your|of|to|in|at|on|near|from|with"
    r"|since|is|was|um|uh|er)\.?)$",
    re.IGNORECASE,
)


def ending_pause_ms(text: str, listening: Listening) -> int:
    if listening.is_complete and listening.is_complete(text):
        return 0
    if _UNFINISHED.search(text):
        return max(UNFINISHED_PAUSE_MS, listening.pause_ms)
    return listening.pause_ms
