"""All that an agent may import from Maatu. `docs/writing-an-agent.md` is the guide."""

from app.kit.answers import is_no, is_yes, plain_words
from app.kit.meaning import Examples
from app.kit.model import Model
from app.kit.profile import Listening, Profile, WebCaller
from app.kit.reflex import Call, before_model, voice_agent
from app.kit.stored import Stored, execute, query
from app.kit.team import Specialist, hand_over, specialists
from app.kit.tools import Result, effect, say, tool
from app.kit.turn import Caller, Turn, turn_of
from app.storage.tables import Moment, metadata

__all__ = [
    "Call",
    "Caller",
    "Examples",
    "Listening",
    "Model",
    "Moment",
    "Profile",
    "Result",
    "Specialist",
    "Stored",
    "Turn",
    "WebCaller",
    "before_model",
    "effect",
    "execute",
    "hand_over",
    "is_no",
    "is_yes",
    "metadata",
    "plain_words",
    "query",
    "say",
    "specialists",
    "tool",
    "turn_of",
    "voice_agent",
]
