"""What the stored warehouse adds to the reading of the next words, and what its grammar calls."""

from agents.warehouse_orchestrator.grammar.finishing import is_finished
from agents.warehouse_orchestrator.grammar.parsing import Parse, parsed
from agents.warehouse_orchestrator.grammar.tokens import IT
from agents.warehouse_orchestrator.grammar.vocabulary import names_in
from agents.warehouse_orchestrator.saving import WAREHOUSE
from agents.warehouse_orchestrator.simulation.notes import note
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.tools import control, ordering, questions, queue
from agents.warehouse_orchestrator.wording import worded
from agents.warehouse_orchestrator.words import WORDS
from app import kit

_SIGNALS = {
    "stop": control.stop_robots,
    "undo": control.undo,
    "again": ordering.repeat_orders,
    "cancel": control.undo,
    "clear": queue.clear_queue,
}
_NEVER_GUESSED = dict.fromkeys(("give_orders", "replace_orders", "accept_offer"), 0.0)
_NO_ORDER = dict.fromkeys(("move_robot", "pick_up", "bring_item", "put_down", "scan"), 0.0)
_A_QUESTION = dict.fromkeys(("describe", "list_jobs", "list_free", "finish_time"), 6.0)
_THE_QUEUE = dict.fromkeys(
    ("list_jobs", "finish_time", "do_first", "cancel_job", "clear_queue"), 4.0
)
_ONLY_WONDERING = dict.fromkeys(
    (
        "stop_robots",
        "reset",
        "undo",
        "resume",
        "repeat_orders",
        "do_first",
        "cancel_job",
        "clear_queue",
    ),
    0.1,
)
_WISHES = {
    "calling_off": {"cancel_job": 12.0, "clear_queue": 6.0},
    "postponing": {"cannot.postpone": 6.0, "do_first": 0.0},
    "hurrying": {"do_first": 12.0},
}
_A_MEASURED_MOVE = {"move_robot": 4.0}
_MOST_ZONES_HINTED = 4


async def grammar(turn: kit.Turn) -> list[kit.Call] | str:
    warehouse, parse = await _read(turn)
    if parse.signal == "cancel" and warehouse.focus.is_on_job:
        return [kit.Call(queue.cancel_job, item=IT)]
    calls = [kit.Call(_SIGNALS[parse.signal])] if parse.signal else []
    if parse.orders:
        tool = ordering.replace_orders if parse.replaces else ordering.give_orders
        orders = [one.model_dump(mode="json", exclude_defaults=True) for one in parse.orders]
        urgency = {"first": True} if parse.is_urgent and not parse.replaces else {}
        calls.append(kit.Call(tool, orders=orders, **urgency))
        if asked := parse.asked:
            calls.append(kit.Call(questions.describe, **{asked.tag.value: asked.value}))
    return worded(parse.reply, WORDS.code_for(turn)) if parse.reply and not calls else calls


async def situation(turn: kit.Turn) -> kit.Situation:
    warehouse, parse = await _read(turn)
    leaning = _NEVER_GUESSED | ({} if parse.may_be_an_order else _NO_ORDER)
    leaning |= _THE_QUEUE | _NO_ORDER if parse.is_about_jobs else {}
    leaning |= _A_QUESTION if parse.is_question and parse.subject else {}
    leaning |= _WISHES.get(parse.wish, {})
    leaning |= _ONLY_WONDERING if parse.opens_as_a_question else {}
    leaning |= {"clear_queue": 0.0} if parse.spares_a_job else {}
    leaning |= _A_MEASURED_MOVE if parse.may_be_an_order and parse.has_way_and_length else {}
    question = None
    if pending := warehouse.pending:
        words = worded(
            pending.question or note("which.again" if pending.gap else "shall_i"),
            WORDS.code_for(turn),
        )
        tool, wants = ("give_orders", "orders") if pending.gap else ("accept_offer", None)
        question = kit.Question(words=words, tool=tool, wants=wants)
    return kit.Situation(
        question=question,
        leaning=leaning,
        lists=names_in(warehouse.floor),
        acts={"no": "call_off"} if pending else {},
    )


async def listening(caller: kit.Caller) -> kit.Listening:
    warehouse = await WAREHOUSE.load(caller)
    zones = list(warehouse.floor.zones)[:_MOST_ZONES_HINTED]

    def is_complete(text: str) -> bool:
        said = WORDS.utterance(text, WORDS.code_for(caller))
        return is_finished(said, parsed(said, warehouse))

    return kit.Listening(f"{', '.join([WORDS.reply(caller, 'hint'), *zones])}.", 800, is_complete)


async def _read(turn: kit.Turn) -> tuple[Warehouse, Parse]:
    if (key := (__name__, turn.text, turn.is_resumed)) not in turn.memo:
        warehouse = await WAREHOUSE.load(turn.caller)
        warehouse.pending = None if turn.is_resumed else warehouse.pending

        def parse() -> Parse:
            said = WORDS.utterance(turn.text, WORDS.code_for(turn))
            return parsed(said, warehouse, bool(turn.replaces))

        turn.memo[key] = warehouse, await kit.reading(turn.text, parse)
    read: tuple[Warehouse, Parse] = turn.memo[key]
    return read
