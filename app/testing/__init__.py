"""Unit-test one agent alone. `docs/writing-an-agent.md` has an example."""

from app.testing.model import ScriptedModel, ToolUse
from app.testing.user import User, trial

__all__ = ["ScriptedModel", "ToolUse", "User", "trial"]
