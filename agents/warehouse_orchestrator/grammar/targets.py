"""Reads the place that a clause names."""

from typing import Any

from agents.warehouse_orchestrator.grammar.clauses import Clause
from agents.warehouse_orchestrator.grammar.figures import pairs_in
from agents.warehouse_orchestrator.grammar.tokens import IT, Tag, Token, Unreadable
from agents.warehouse_orchestrator.simulation.floor import Floor, figure
from agents.warehouse_orchestrator.simulation.notes import Refusal, listed
from agents.warehouse_orchestrator.simulation.orders import STRIDE, Target

_LARGEST_NUMBER = 1e9
_VERTICAL = ("up", "down")


def target_in(
    clause: Clause, places: list[Token], floor: Floor, it: str | None, is_moving: bool
) -> Target | None:
    """`places` are the clause's destinations, and `it` is what that word would mean there."""
    numbers = list(clause.numbers)
    if not all(abs(float(n)) < _LARGEST_NUMBER for _, n in numbers):
        raise Refusal("not_finite")
    fields: dict[str, Any] = {role: float(n) for role, n in numbers if role in ("x", "y", "z")}
    numbers = [(role, n) for role, n in numbers if role not in fields]
    directions = [way for way in clause.directions if way not in _VERTICAL]
    vertical = [way for way in clause.directions if way in _VERTICAL]
    vertical += [{"climb": "up", "descend": "down"}.get(verb, "") for verb in clause.verbs]
    if "" in directions:
        raise Refusal("relative")
    if is_moving and any(vertical) and not (directions or places or fields or numbers[1:]):
        if numbers and numbers[0][0] in ("to", "at"):
            return Target(y=float(numbers[0][1]))
        directions = [next(filter(None, vertical))]
    if places == [Token(Tag.LANDMARK, "edge")] and directions and numbers:
        places = []  # "two metres towards the north side"
    if Token(Tag.LANDMARK, "edge") in places:
        if len(places) > 1 or len(directions) != 1 or numbers:
            raise Unreadable
        return Target(direction=directions[0], landmark="edge")
    if "scan" in clause.verbs and len(numbers) == len("xzxz") and not (places or directions):
        x, z, far_x, far_z = (float(n) for _, n in numbers)
        return Target(x=x, z=z, corner=(far_x, 0, far_z))
    if len(set(directions)) + len(places) > 1:
        raise Unreadable
    if directions:
        fields |= {"direction": directions[0], "distance": _distance(numbers) * len(directions)}
        fields["is_measured"] = any(role != "stride" for role, _ in numbers)
    elif places and not numbers:
        fields |= _named(places[0], it)
    elif numbers and not places and not {"x", "z"} & fields.keys():
        if clause.verbs and _has_to_as_two(
            numbers, can_fly="fly" in clause.verbs or "uav" in clause.robots
        ):
            del numbers[0]
        fields |= _spot(numbers, floor)
    elif numbers:
        raise Unreadable
    return Target(**fields) if fields else None


def _has_to_as_two(numbers: list[tuple[str, str]], can_fly: bool) -> bool:
    """Whisper writes "to eleven, nine" as 2, 11, 9, which nothing on the floor can mean."""
    is_aloft = len(numbers) == len("xyz") and float(numbers[1][1]) > 0
    return numbers[0] == ("", "2") and is_aloft and not can_fly


def _distance(numbers: list[tuple[str, str]]) -> float:
    lengths = [float(n) for role, n in numbers if role != "stride"]
    counts = [float(n) for role, n in numbers if role == "stride"]
    if lengths[1:] or counts[1:] or any(role == "to" for role, _ in numbers):
        raise Unreadable
    return (lengths or [STRIDE])[0] * (counts or [1])[0]


def _named(place: Token, it: str | None) -> dict[str, str]:
    if place.tag in (Tag.ZONE, Tag.LANDMARK):
        return {place.tag.name.lower(): place.value}
    if place.tag is Tag.ITEM and place.value in (IT, "") and it:
        return {"near": it}
    if not place.is_named and place != Token(Tag.STACK, ""):
        raise Unreadable
    return {"near": place.value}


def _spot(numbers: list[tuple[str, str]], floor: Floor) -> dict[str, float]:
    if any(role in ("stride", "metre") for role, _ in numbers):
        raise Refusal("which_way")
    values = [float(n) for _, n in numbers]
    if len(values) == 1:
        pairs = pairs_in(numbers[0][1], floor.size.width, floor.size.depth)
        if len(pairs) != 1:
            choices = listed((f"{figure(x)}, {figure(z)}" for x, z in pairs), "or")
            raise Refusal("which_spot" if pairs else "one_number", choices=choices)
        values = list(pairs[0])
    if len(values) > len("xyz"):
        raise Unreadable
    return dict(zip("xz" if len(values) == len("xz") else "xyz", values, strict=True))
