"""Whether an utterance can be acted on at once, or may be the start of a longer one."""

from agents.warehouse_orchestrator.grammar.parsing import Parse
from agents.warehouse_orchestrator.grammar.tokens import Tag, Token
from app import kit

_TRAILS_OFF = (",", ";", ":", "…", "-", "...")


def is_finished(said: kit.Utterance, parse: Parse) -> bool:
    if parse.signal == "stop" and not parse.orders:
        return True
    text, tags = said.text.strip(), {one.tag for one in parse.tokens}
    if text.endswith(_TRAILS_OFF) or len(said) - 1 in said.covered("unfinished"):
        return False
    if parse.is_question:
        return text.endswith("?") and bool(parse.subject) and Tag.UNKNOWN not in tags
    return parse.signal == "undo" or (bool(parse.orders) and _is_whole(parse))


def _is_whole(parse: Parse) -> bool:
    order, tokens = parse.orders[-1], parse.tokens
    if order.verb == "pick":
        return bool(order.source or (order.item and Token(Tag.VERB, "take") not in tokens))
    if order.verb == "stack":
        return bool(order.stack)
    target = order.target
    if target is None or target.direction in ("up", "down"):
        return False
    if target.x is not None or target.z is not None:
        last = [one.tag for one in tokens if one.tag is not Tag.BREAK][-2:]
        ends_in_one_number = last[-1] is Tag.NUMBER and last.count(Tag.NUMBER) == 1
        return None not in (target.x, target.z) and not ends_in_one_number
    return target.y is None
