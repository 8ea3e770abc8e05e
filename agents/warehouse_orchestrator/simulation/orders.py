"""An order as it was given. What it leaves out comes from the conversation, or is asked for."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from pydantic import BaseModel

from agents.warehouse_orchestrator.simulation.floor import Place, Point
from agents.warehouse_orchestrator.simulation.notes import Refusal, note
from agents.warehouse_orchestrator.simulation.steps import Step

Verb: TypeAlias = Literal["move", "pick", "drop", "stack", "bring", "put_back", "scan"]
Gap: TypeAlias = Literal["robot", "item", "stack", "target"]

STRIDE = 5.0
MOST_ORDERS = 20
NEW_STACK = "+"
DIRECTIONS: dict[str, Point] = {
    "north": (0, 0, -1),
    "south": (0, 0, 1),
    "east": (1, 0, 0),
    "west": (-1, 0, 0),
    "northeast": (1, 0, -1),
    "northwest": (-1, 0, -1),
    "southeast": (1, 0, 1),
    "southwest": (-1, 0, 1),
    "up": (0, 1, 0),
    "down": (0, -1, 0),
}


class Target(BaseModel, frozen=True):
    x: float | None = None
    y: float | None = None
    z: float | None = None
    direction: str | None = None
    distance: float = STRIDE
    is_measured: bool = False
    """The distance is the whole way's. Otherwise a diagonal goes that far along each axis."""
    zone: str | None = None
    near: str | None = None
    """A robot, an item or a stack. Empty for "the stack"."""
    landmark: Literal["start", "middle", "shelves", "here", "edge"] | None = None
    corner: Point | None = None
    """Of an area to scan, opposite x and z."""


class Order(BaseModel, frozen=True):
    verb: Verb
    robot: str | None = None
    """An id or a kind."""
    item: str | None = None
    source: str | None = None
    """The stack to take from. Empty for "the stack"."""
    stack: str | None = None
    target: Target | None = None
    follows: bool = False
    """It was joined on with "then", and waits for what was ordered just before it."""


class Focus(BaseModel):
    """What "it", "the stack" and an order that names no robot refer to."""

    robot: str | None = None
    item: str | None = None
    stack: str | None = None
    job: int | None = None
    is_on_job: bool = False
    """Whether that job was singled out since the last order."""
    is_on_item: bool = False
    """Whether the item was spoken of more lately than a robot."""
    origin: Place | None = None
    """Where the item that was last taken came from."""

    def follow(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.is_on_item = bool(step.transfer)
            if transfer := step.transfer:
                self.item = transfer.item
                self.stack = transfer.target.stack_id or transfer.source.stack_id or self.stack
                if not transfer.source.held_by:
                    self.origin = transfer.source


class Unclear(Refusal):
    """The note is a question, whose answer fills the gap in one of the orders."""

    def __init__(self, question: str, gap: Gap, /, **values: object) -> None:
        super().__init__(question)
        self.note = note(f"which.{question}", **values)
        self.gap = gap
        self.index = 0
