"""Whom the conversation is with."""

from pydantic import BaseModel

from app import kit

_REMEMBERED = 8


class Thread(BaseModel):
    specialist: str | None = None
    """Whose exchange the next turn may continue."""
    is_aside: bool = False
    """Small talk has come in between."""
    earlier: list[str] = []
    """Those before it, latest first."""
    offered: list[str] = []
    """The two that the user was asked to choose between, for `request`."""
    request: str = ""

    def after(self, chosen: str | None) -> "Thread":
        if chosen is None:
            return Thread(specialist=self.specialist, is_aside=True, earlier=self.earlier)
        earlier = [one for one in (self.specialist, *self.earlier) if one and one != chosen]
        return Thread(specialist=chosen, earlier=earlier[:_REMEMBERED])


THREAD = kit.Stored("orchestrator.thread", Thread)
