"""What the user wants, if every word of the utterance is accounted for."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from agents.warehouse_orchestrator.language.amending import amended
from agents.warehouse_orchestrator.language.clauses import Clause, clauses_in
from agents.warehouse_orchestrator.language.lexicon import Tag, Token
from agents.warehouse_orchestrator.language.reading import orders_in
from agents.warehouse_orchestrator.language.tagging import tokens_of
from agents.warehouse_orchestrator.language.targets import Unreadable
from agents.warehouse_orchestrator.simulation.floor import Refusal
from agents.warehouse_orchestrator.simulation.orders import MOST_ORDERS, Order
from agents.warehouse_orchestrator.simulation.referents import robots_called
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from app import kit

TYPED_CORRECTION_S = 20
_MOST_TOKENS = 15 * MOST_ORDERS


class Signal(Enum):
    STOP = auto()
    UNDO = auto()
    RESET = auto()
    DEFAULT_LAYOUT = auto()


@dataclass(frozen=True)
class Orders:
    orders: list[Order]
    first: Signal | None = None
    """What comes before them, and stands even if they are refused."""


@dataclass(frozen=True)
class Question:
    about: list[Token]


Wish: TypeAlias = Orders | Question | Signal | str

EXAMPLES = "Try: fly the drone east, or bring item one to the dock."
_HELP = f"{EXAMPLES} You can also scan an area, ask where things are, stop, undo or reset."
_COURTESY = re.compile(
    r"\b(?:please|ok(?:ay)?|hey|now|right|just|oh|um|uh|so|and|can you|could you|lets|thanks)\b"
)
_HALT = r"(?:stop+|stopped|halt|freeze|abort|pause|whoa|hold (?:on|it|still|position)|stand still)"
_STOP = re.compile(
    rf"(?:(?:no|wait|emergency|full|all|every\w+|robots|(?:make |tell )?(?:the )?"
    rf"(?:drone|rover|arm|uav|ugv|it|them)(?: to)?) )*{_HALT}\b(?! (?:at|by|when|after|in|on|if)\b)"
)
_ENDS_IN_A_STOP = re.compile(r"(?!.*\b(?:dont|not|never|why|did|then|until)\b).* stop")
_STOP_ALONE = r"wait|hang on|cancel(?: (?:all|every)\w*(?: \w+)?)?|dont move|(?:everything )?stay"
_LAST = r"(?: (?:that|it|this|(?:(?:the|my|that|last|previous) )*(?:order|move|command|one|job)))"
_SIGNALS = {
    rf"(?:un ?do|undue|and (?:do|two)|revert|reverse){_LAST}?|(?:cancel|scratch|take back){_LAST}"
    rf"|take{_LAST} back|go back": Signal.UNDO,
    r"(?:reset|restart)(?: (?:it|all|everything|(?:the )?(?:warehouse|simulation|layout)))*"
    r"|start (?:over|again)": Signal.RESET,
    r"(?:(?:load|use|restore|reset to|back to) )?(?:the )?(?:default|standard) "
    r"(?:layout|warehouse)": Signal.DEFAULT_LAYOUT,
    _STOP_ALONE: Signal.STOP,
}
_AGAIN = re.compile(
    r"(?:do (?:it|that) |same )?again|repeat(?: (?:it|that))?|(?:once|one) more(?: time)?"
)
_REPLIES = {
    r"help(?: me)?|what can (?:you|i) (?:do|say)|hello|hi"
    r"|(?:(?:open|show|go to|switch to|back to) )?(?:the )?warehouse": _HELP,
    r"(?:thank you|great|good|nice|perfect|well done|good job)(?: very much)?": "Ready.",
    r"(?:dont|do not|never)\b(?:(?!but|instead|just).)*": "All right, I won't.",
}
_ROBOT_ID = re.compile(r"\b(?:uav|ugv|arm)-\d\b(?![-., ]*\d+\W*$)", re.IGNORECASE)
_SECOND_THOUGHTS = re.compile(
    r"(?:no+|nope|oops|sorry|i meant?|make that|scratch that|correction)\b"
)


def wish_in(
    text: str, warehouse: Warehouse, now: float, is_correction: bool = False
) -> Wish | None:
    """`is_correction`: the last order has just been taken back, and these words amend it."""
    try:
        return _wish(text, warehouse, now, is_correction)
    except Unreadable:
        return None
    except Refusal as reason:
        return str(reason)


def _wish(text: str, warehouse: Warehouse, now: float, is_correction: bool) -> Wish | None:
    words = kit.plain_words(text)
    bare = " ".join(_COURTESY.sub("", words).split())
    if _STOP.match(bare):
        return _after_a_stop(text, warehouse)
    if _ENDS_IN_A_STOP.fullmatch(words) and not words.endswith("and stop"):
        return Signal.STOP
    for pattern, outcome in (_SIGNALS | _REPLIES).items():
        if re.fullmatch(pattern, bare) or re.fullmatch(pattern, words):
            return outcome
    if _AGAIN.fullmatch(bare):
        return Orders(warehouse.last_orders) if warehouse.last_orders else "There is no order yet."
    pending = warehouse.pending
    if pending and not pending.gap and kit.is_yes(text):
        return Orders(pending.orders)
    if not bare or kit.is_no(text) or kit.is_yes(text) or kit.is_murmur(text):
        return "All right."
    if correction := kit.split_correction(text):
        return _corrected(text, *correction, warehouse, now)
    for name in _ROBOT_ID.findall(text):
        robots_called(warehouse.floor, name)  # or "ugv-2 north" would go two north
    tokens = tokens_of(text, warehouse.floor)
    if _is_question(tokens, words):
        return None if any(one.tag is Tag.UNKNOWN for one in tokens) else Question(tokens)
    clauses = _clauses(tokens)
    if pending and pending.gap and _is_answer(clauses, pending.gap):
        orders = list(pending.orders)
        orders[pending.index] = amended(orders[pending.index], clauses[0], warehouse, pending.gap)
        return Orders(orders)
    return Orders(_in_place_of(warehouse.last_orders if is_correction else [], clauses, warehouse))


def _after_a_stop(text: str, warehouse: Warehouse) -> Wish:
    """Whatever else is said, or is not understood, the robots stop."""
    _, *rest = re.split(r"\b(?:and|then)\b|[,.;!]", text, maxsplit=1)
    try:
        orders = orders_in(_clauses(tokens_of("".join(rest), warehouse.floor)), warehouse)
    except (Unreadable, Refusal):
        return Signal.STOP
    is_more = all(one.target or one.verb != "move" for one in orders)
    return Orders(orders, Signal.STOP) if is_more else Signal.STOP


def _corrected(text: str, before: str, after: str, warehouse: Warehouse, now: float) -> Wish | None:
    if kit.split_correction(after) or not after:
        raise Unreadable
    meant = wish_in(after, warehouse, now)
    if isinstance(meant, Signal | Question):
        return meant
    clauses = _clauses(tokens_of(after, warehouse.floor))
    if before:
        said = orders_in(_clauses(tokens_of(before, warehouse.floor)), warehouse)
        return Orders(_in_place_of(said, clauses, warehouse, keeps_the_rest=True))
    if not _SECOND_THOUGHTS.search(kit.plain_words(text)):
        return meant
    since = None if warehouse.ordered_at is None else now - warehouse.ordered_at
    if since is not None and since > TYPED_CORRECTION_S:
        return meant
    orders = _in_place_of(warehouse.last_orders, clauses, warehouse)
    return Orders(orders, None if since is None else Signal.UNDO)


def _in_place_of(
    earlier: list[Order], clauses: list[Clause], warehouse: Warehouse, keeps_the_rest: bool = False
) -> list[Order]:
    if earlier and len(clauses) == 1 and not clauses[0].verbs:
        return [*earlier[:-1], amended(earlier[-1], clauses[0], warehouse)]
    orders = orders_in(clauses, warehouse)
    if earlier and not orders[0].robot and orders[0].verb == earlier[-1].verb:
        orders[0] = orders[0].model_copy(update={"robot": earlier[-1].robot})
    return [*earlier[:-1], *orders] if keeps_the_rest else orders


def _clauses(tokens: list[Token]) -> list[Clause]:
    if len(tokens) > _MOST_TOKENS:
        raise Refusal(f"That is too much at once. Give up to {MOST_ORDERS} orders at a time.")
    strays = (Tag.UNKNOWN, Tag.NEGATION, Tag.QUESTION, Tag.ASKING, Tag.ORDINAL)
    if not tokens or any(token.tag in strays for token in tokens):
        raise Unreadable
    if not (clauses := clauses_in(tokens)):
        raise Unreadable
    return clauses


def _is_question(tokens: list[Token], words: str) -> bool:
    if words.startswith(("should ", "shall ")):
        raise Unreadable
    tags = {token.tag for token in tokens}
    return Tag.QUESTION in tags and not tags & {Tag.VERB, Tag.NEGATION, Tag.UNIT}


def _is_answer(clauses: list[Clause], gap: str) -> bool:
    clause = clauses[0]
    if clauses[1:] or any(verb not in ("go", "fly", "drive") for verb in clause.verbs):
        return False
    if gap == "robot":
        return bool(clause.robots) and not clause.is_whole
    if gap == "target":
        return not (clause.robots or clause.items)
    return not (clause.verbs or clause.robots or clause.directions or clause.numbers[1:])
