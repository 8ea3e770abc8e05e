"""Reads an utterance as orders, if every word of it is accounted for."""

import time
from dataclasses import dataclass
from itertools import groupby, pairwise

from agents.warehouse_orchestrator.grammar.job_names import spared_in
from agents.warehouse_orchestrator.grammar.revising import FIRM, orders_meant
from agents.warehouse_orchestrator.grammar.tagging import MOST_WORDS, tokens_of
from agents.warehouse_orchestrator.grammar.tokens import Tag, Token, Unreadable
from agents.warehouse_orchestrator.grammar.vocabulary import names_in
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, note, quoted
from agents.warehouse_orchestrator.simulation.orders import MOST_ORDERS, Order
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from app import kit

_SUBJECTS = (Tag.ROBOT, Tag.ITEM, Tag.STACK, Tag.ZONE)
_MOST_STRANGERS = 2


@dataclass
class Parse:
    tokens: list[Token]
    signal: str = ""
    """As in `words.yaml`. A stop comes before any orders, and stands if they are refused."""
    orders: tuple[Order, ...] = ()
    replaces: bool = False
    is_urgent: bool = False
    is_about_jobs: bool = False
    wish: str = ""
    """`calling_off`, `postponing` or `hurrying`, if such a word is said of a job or a thing."""
    spares_a_job: bool = False
    reply: Note | None = None
    asked: Token | None = None
    """The subject of a question that came in the same breath."""

    @property
    def is_question(self) -> bool:
        tags = {one.tag for one in self.tokens}
        return Tag.QUESTION in tags and not tags & {Tag.VERB, Tag.HEDGE, Tag.UNIT}

    @property
    def opens_as_a_question(self) -> bool:
        """As "did it stop?" and "what if I reset?" do."""
        return self.tokens[:1] in ([Token(Tag.QUESTION, "")], [Token(Tag.HEDGE, "")])

    @property
    def has_way_and_length(self) -> bool:
        return {Tag.DIRECTION, Tag.UNIT} <= {one.tag for one in self.tokens}

    @property
    def subject(self) -> Token | None:
        return next((one for one in self.tokens if one.tag in _SUBJECTS and one.is_named), None)

    @property
    def may_be_an_order(self) -> bool:
        """In other words than the grammar's, and with nothing in it that examples would lose."""
        tags = [one.tag for one in self.tokens]
        numbers = tags.count(Tag.NUMBER) + tags.count(Tag.TIMES)
        is_simple = tags.count(Tag.DIRECTION) < 2 and numbers <= (1 if Tag.DIRECTION in tags else 2)
        unplain = {Tag.HEDGE, Tag.QUESTION, Tag.ORDINAL, Tag.LANDMARK, Tag.AXIS}
        return Tag.UNKNOWN in tags and is_simple and unplain.isdisjoint(tags)


def parsed(said: kit.Utterance, warehouse: Warehouse, replaces: bool = False) -> Parse:
    """`replaces`: the words came hard after an order, and begin as a correction does."""
    tokens = tokens_of(said, names_in(warehouse.floor))
    parse = Parse(tokens, _signal_in(said), is_about_jobs=_is_about_jobs(said, tokens))
    parse.spares_a_job = bool(said.covered("sparing") and spared_in(said, tokens))
    may_mean_a_job = parse.subject or parse.spares_a_job or warehouse.focus.is_on_job
    if may_mean_a_job or said.covered("job_noun", "queue_noun", "job_pronoun"):
        parse.wish = next(filter(said.covered, ("calling_off", "postponing", "hurrying")), "")
    if not parse.signal and (rest := _after_a_halt(tokens)) is not None:
        parse.signal, tokens = "stop", rest
    elif parse.signal or parse.is_question or parse.is_about_jobs:
        return parse
    elif not parse.wish:  # or "the van for item five is here" would be taken for a question
        parse.asked, tokens = _without_a_question(tokens)
    now, was_refused = time.time(), warehouse.ordered_at is None
    is_fresh = (replaces or warehouse.is_fresh(now)) and not was_refused
    is_about_the_last = (is_fresh or was_refused) and not said.covered("besides")
    try:
        if len(said) > MOST_WORDS // 2:
            raise Refusal("too_many_orders", most=MOST_ORDERS)
        orders, corrects = orders_meant(tokens, warehouse, is_about_the_last and not parse.signal)
        if not parse.signal or all(one.target or one.verb != "move" for one in orders):
            parse.orders, parse.replaces = tuple(orders), corrects and is_fresh
            parse.is_urgent = _is_urgent(said)
    except Refusal as reason:
        # A number by itself may be a job's.
        is_bare = not warehouse.pending and {one.tag for one in tokens} <= {Tag.NUMBER, Tag.BREAK}
        is_for_a_job = reason.note.key == "refused.one_number" and (
            is_bare or parse.wish or said.covered("job_noun", "job_place", "last")
        )
        parse.reply = None if is_for_a_job else reason.note
    except Unreadable:
        is_bare = all(one.tag in (Tag.CORRECTION, Tag.BREAK) for one in tokens)
        parse.signal = parse.signal or ("undo" if replaces and is_bare and FIRM in tokens else "")
        parse.reply = None if parse.wish else _objection(tokens)
    return parse


def _is_about_jobs(said: kit.Utterance, tokens: list[Token]) -> bool:
    """ "Drop job three" and "move item two up the queue" are no orders to a robot."""
    nouns = said.marks["job_noun"].items()
    after = {one.end for at, one in nouns if at not in said.covered("number_noun")}
    is_numbered = any(one.tag is Tag.NUMBER and one.start in after for one in tokens)
    return is_numbered or bool(said.covered("queue_noun"))


def _is_urgent(said: kit.Utterance) -> bool:
    """A "first" at the start only opens a sequence."""
    spoken = set(range(len(said))) - said.covered("filler")
    return bool(said.covered("urgent")) or max(spoken, default=0) in said.covered("foremost")


def _signal_in(said: kit.Utterance) -> str:
    """A few words are obeyed as they stand, since the turn-taker too must know them at once."""
    idle = said.covered("filler", "padding", "retraction")
    for start, (end, signal) in said.marks["signal"].items():
        if all(start <= at < end or at in idle for at in range(len(said))):
            return str(signal)
    return ""


def _after_a_halt(tokens: list[Token]) -> list[Token] | None:
    """Whatever else is said, or is not understood, the robots stop."""
    at = next((at for at, one in enumerate(tokens) if one.tag is Tag.HALT), None)
    if at is None:
        return None
    before, after = {one.tag for one in tokens[:at]}, tokens[at + 1 :]
    is_qualified = after and (after[0] in (Token(Tag.LINK, "at"), Token(Tag.HEDGE, "")))
    is_first = before <= {Tag.ROBOT, Tag.ITEM, Tag.LINK, Tag.BREAK, Tag.CORRECTION}
    is_last = not after and not before & {Tag.HEDGE, Tag.QUESTION}
    if is_qualified or not (is_first or is_last):
        return None
    return next((after[at:] for at, one in enumerate(after) if one.tag is Tag.BREAK), [])


def _without_a_question(tokens: list[Token]) -> tuple[Token | None, list[Token]]:
    runs = [list(run) for _, run in groupby(tokens, lambda one: one.tag is Tag.BREAK)]
    for run in runs:
        if (question := Parse(run)).is_question and question.subject:
            return question.subject, [one for other in runs if other is not run for one in other]
    return None, tokens


def _objection(tokens: list[Token]) -> Note | None:
    """Why words that are plainly about an order give none."""
    tags = [one.tag for one in tokens]
    if Tag.VERB not in tags or Tag.QUESTION in tags:
        return None
    if tokens[0] == Token(Tag.HEDGE, "dont"):
        return note("will_not")
    places = [b for a, b in pairwise(tokens) if a.tag is Tag.LINK and b is tokens[-1]]
    is_ours = (
        any(one.tag in _SUBJECTS and one.is_named for one in tokens) and Tag.DIRECTION not in tags
    )
    if (
        is_ours
        and places
        and places[0].tag is Tag.UNKNOWN
        and tags.count(Tag.UNKNOWN) <= _MOST_STRANGERS
    ):
        return note("refused.stranger", name=quoted(places[0].value))
    return None
