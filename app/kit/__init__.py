"""All that an agent may import from Maatu. `docs/writing-an-agent.md` is the guide."""

from app.decoding import text_in
from app.errors import (
    BadInput,
    Busy,
    Conflict,
    Forbidden,
    ModelFailed,
    NotFound,
    TooLarge,
    Unauthorised,
)
from app.kit.answers import is_murmur, is_no, is_yes, plain_words, split_correction
from app.kit.asking import ask, ask_for, prepare, uses_embedded_model
from app.kit.limit import Limit
from app.kit.meaning import Examples, likeness
from app.kit.model import Model
from app.kit.profile import Listening, Page, Profile
from app.kit.refinement import (
    MOST_ROUNDS,
    Critique,
    Refinement,
    Version,
    answer_of,
    best_of,
    inner_agent,
    progress,
)
from app.kit.reflex import Call, before_model, voice_agent
from app.kit.routes import Staff, WebAction, WebCaller, staff_members
from app.kit.runtime import cache_folder, settings
from app.kit.spreadsheets import Sheet, SheetRow, csv_lines, read_sheet
from app.kit.stored import Stored, execute, insert, is_sqlite, query, transaction
from app.kit.team import Specialist, hand_over, specialists
from app.kit.tools import Result, commit, effect, say, tool
from app.kit.turn import Caller, Turn, turn_of
from app.language.sentences import sentences_in
from app.settings import AgentSettings
from app.storage.tables import Account, Moment, metadata
from app.validation import complaint_about

__all__ = [
    "MOST_ROUNDS",
    "Account",
    "AgentSettings",
    "BadInput",
    "Busy",
    "Call",
    "Caller",
    "Conflict",
    "Critique",
    "Examples",
    "Forbidden",
    "Limit",
    "Listening",
    "Model",
    "ModelFailed",
    "Moment",
    "NotFound",
    "Page",
    "Profile",
    "Refinement",
    "Result",
    "Sheet",
    "SheetRow",
    "Specialist",
    "Staff",
    "Stored",
    "TooLarge",
    "Turn",
    "Unauthorised",
    "Version",
    "WebAction",
    "WebCaller",
    "answer_of",
    "ask",
    "ask_for",
    "before_model",
    "best_of",
    "cache_folder",
    "commit",
    "complaint_about",
    "csv_lines",
    "effect",
    "execute",
    "hand_over",
    "inner_agent",
    "insert",
    "is_murmur",
    "is_no",
    "is_sqlite",
    "is_yes",
    "likeness",
    "metadata",
    "plain_words",
    "prepare",
    "progress",
    "query",
    "read_sheet",
    "say",
    "sentences_in",
    "settings",
    "specialists",
    "split_correction",
    "staff_members",
    "text_in",
    "tool",
    "transaction",
    "turn_of",
    "uses_embedded_model",
    "voice_agent",
]
