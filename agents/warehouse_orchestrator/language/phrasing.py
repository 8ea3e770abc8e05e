"""Writes an order back in words."""

from agents.warehouse_orchestrator.simulation.floor import NICKNAMES, figure
from agents.warehouse_orchestrator.simulation.orders import NEW_STACK, STRIDE, Order, Target

_VERBS = {"pick": "pick up", "stack": "put", "put_back": "put back"}


def phrase(order: Order) -> str:
    nickname = next(
        (f"the {n}" for kind, n in NICKNAMES.items() if kind == order.robot), order.robot
    )
    has_cargo = order.verb not in ("move", "scan")
    stack = "a new stack" if order.stack == NEW_STACK else order.stack or "the stack"
    place = place_phrase(order.target)
    link = {"drop": "at ", "scan": ""}.get(order.verb, "to ")
    is_linked = order.target and not order.target.direction and order.target.near is None
    parts = [
        nickname and f"have {nickname}",
        _VERBS.get(order.verb, order.verb),
        has_cargo and (order.item or ("it" if order.source is None else "the top item")),
        order.source is not None and f"from {order.source or 'the stack'}",
        order.verb == "stack" and f"on {stack}",
        place and (link if is_linked else "") + place,
    ]
    return " ".join(part for part in parts if isinstance(part, str) and part)


def place_phrase(target: Target | None) -> str:
    if target is None:
        return ""
    if target.direction:
        return target.direction + f" {figure(target.distance)}" * (target.distance != STRIDE)
    if target.near is not None:
        return f"towards {target.near or 'the stack'}"
    axes = {"x": target.x, "z": target.z, "height": target.y}
    numbers = [f"{axis} {figure(value)}" for axis, value in axes.items() if value is not None]
    return ", ".join(filter(None, [target.zone or target.landmark, *numbers]))
