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
from app.kit.agents import voice_agent
from app.kit.answers import is_murmur, is_no, is_yes, split_correction
from app.kit.callbacks import understanding_of
from app.kit.consulting import ask, ask_for, prepare, uses_embedded_model
from app.kit.learning import Labels
from app.kit.limit import Limit
from app.kit.listening import listening_for
from app.kit.meaning import Examples, embeddings, entailment_model, likeness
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
from app.kit.reflex import before_model
from app.kit.routes import Administrator, Staff, WebAction, WebCaller, staff_members
from app.kit.routing import Router, Routing, claims_a_deed, reading_by
from app.kit.runtime import cache_folder, reading, settings
from app.kit.spreadsheets import Sheet, SheetRow, csv_lines, read_rows, read_sheet
from app.kit.stored import Stored, execute, insert, is_sqlite, query, transaction
from app.kit.team import Specialist, hand_over, specialists
from app.kit.tools import Call, Result, asking, commit, effect, final, say, tool, writes
from app.kit.turn import Caller, Turn, turn_of
from app.kit.understanding import Understanding
from app.kit.words import Words
from app.language.contacts import without_contacts
from app.language.gazetteer import city_key, is_city, town_centre
from app.language.languages import find_language
from app.language.numbers import digit_runs
from app.language.replies import spelled
from app.language.scripts import is_dravidian
from app.language.sentences import sentences_in
from app.language.sounds import is_form_of, sounds_like
from app.language.text import is_latin, plain_words
from app.language.utterance import Found, Utterance
from app.models.entailment import Entailment
from app.settings import AgentSettings
from app.storage.tables import Account, Moment, metadata
from app.understanding.choices import Choice, Listed
from app.understanding.common import Act
from app.understanding.decisions import Basis
from app.understanding.exchange import Question, Situation
from app.understanding.kinds import Duration, Kind, Number, Offset, Quantity, Scene
from app.understanding.moments import Day, RoughTime, Time
from app.understanding.spans import Name, Text, Whole
from app.understanding.whereabouts import Contact, Country, Landmark, Street, Town
from app.validation import complaint_about

__all__ = [
    "MOST_ROUNDS",
    "Account",
    "Act",
    "Administrator",
    "AgentSettings",
    "BadInput",
    "Basis",
    "Busy",
    "Call",
    "Caller",
    "Choice",
    "Conflict",
    "Contact",
    "Country",
    "Critique",
    "Day",
    "Duration",
    "Entailment",
    "Examples",
    "Forbidden",
    "Found",
    "Kind",
    "Labels",
    "Landmark",
    "Limit",
    "Listed",
    "Listening",
    "Model",
    "ModelFailed",
    "Moment",
    "Name",
    "NotFound",
    "Number",
    "Offset",
    "Page",
    "Profile",
    "Quantity",
    "Question",
    "Refinement",
    "Result",
    "RoughTime",
    "Router",
    "Routing",
    "Scene",
    "Sheet",
    "SheetRow",
    "Situation",
    "Specialist",
    "Staff",
    "Stored",
    "Street",
    "Text",
    "Time",
    "TooLarge",
    "Town",
    "Turn",
    "Unauthorised",
    "Understanding",
    "Utterance",
    "Version",
    "WebAction",
    "WebCaller",
    "Whole",
    "Words",
    "answer_of",
    "ask",
    "ask_for",
    "asking",
    "before_model",
    "best_of",
    "cache_folder",
    "city_key",
    "claims_a_deed",
    "commit",
    "complaint_about",
    "csv_lines",
    "digit_runs",
    "effect",
    "embeddings",
    "entailment_model",
    "execute",
    "final",
    "find_language",
    "hand_over",
    "inner_agent",
    "insert",
    "is_city",
    "is_dravidian",
    "is_form_of",
    "is_latin",
    "is_murmur",
    "is_no",
    "is_sqlite",
    "is_yes",
    "likeness",
    "listening_for",
    "metadata",
    "plain_words",
    "prepare",
    "progress",
    "query",
    "read_rows",
    "read_sheet",
    "reading",
    "reading_by",
    "say",
    "sentences_in",
    "settings",
    "sounds_like",
    "specialists",
    "spelled",
    "split_correction",
    "staff_members",
    "text_in",
    "tool",
    "town_centre",
    "transaction",
    "turn_of",
    "understanding_of",
    "uses_embedded_model",
    "voice_agent",
    "without_contacts",
    "writes",
]
