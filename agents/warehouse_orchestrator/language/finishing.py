"""Whether an utterance can be acted on at once, or may be the start of a longer one."""

import re

from agents.warehouse_orchestrator.language.wishes import Orders, Question, Signal, Wish
from agents.warehouse_orchestrator.simulation.orders import Order

_GOES_ON = re.compile(
    r"(?:[,;:…-]|\.\.\.|\b(?:and|then|to|the|at|on|of|off|from|by|for|with|in|into|onto|a|next"
    r"|item|number|height|altitude|point|minus|towards?|after that|x|y|z)\W*)$",
    re.IGNORECASE,
)
_MAY_BE_CARRIED_ON = re.compile(r"\b(?:take|get|fetch)\b", re.IGNORECASE)
_ENDS_IN_ONE_NUMBER = re.compile(r"(?:^|[a-z]\W+)\d+\W*$", re.IGNORECASE)
_ENDS_IN_A_STACK = re.compile(r"\bstack\W*$", re.IGNORECASE)


def is_finished(text: str, wish: Wish | None) -> bool:
    if wish is Signal.STOP:
        return True
    if _GOES_ON.search(text.strip()) or _ENDS_IN_A_STACK.search(text):
        return False
    if isinstance(wish, Question):
        return text.rstrip().endswith("?") and any(name[:1].isalnum() for _, name in wish.about)
    return wish is Signal.UNDO or (isinstance(wish, Orders) and _is_whole(wish.orders[-1], text))


def _is_whole(order: Order, text: str) -> bool:
    if order.verb == "pick":
        return bool(order.source or (order.item and not _MAY_BE_CARRIED_ON.search(text)))
    if order.verb == "stack":
        return bool(order.stack)
    target = order.target
    if target is None or target.direction in ("up", "down"):
        return False
    if target.x is not None or target.z is not None:
        return None not in (target.x, target.z) and not _ENDS_IN_ONE_NUMBER.search(text)
    return target.y is None
