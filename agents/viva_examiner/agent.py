"""The examiner as an ADK agent."""

from agents.viva_examiner import records
from agents.viva_examiner.routes import routes
from agents.viva_examiner.situation import listening, resume, situation
from agents.viva_examiner.tools import answering, decks, examining, revising, setting_up, teaching
from agents.viva_examiner.words import WORDS
from app import kit

_OPENERS = (
    setting_up.set_up,
    examining.list_vivas,
    revising.tell_due,
    revising.revise_due,
    revising.redo_wrong,
    revising.revise_weakest,
    revising.tell_progress,
    decks.list_decks,
    decks.rename_deck,
    decks.delete_deck,
)
_FOLLOW_UPS = (
    setting_up.start_over,
    setting_up.set_length,
    setting_up.leave_open,
    answering.mark_answer,
    answering.mark_it_anyway,
    answering.give_up,
    answering.answer_again,
    answering.was_right,
    answering.was_partly_right,
    answering.was_wrong,
    teaching.explain_mark,
    teaching.teach,
    examining.ask_next,
    examining.give_hint,
    examining.skip_question,
    examining.end_viva,
    examining.tell_scores,
    examining.wait_a_moment,
    examining.explain,
)

root_agent = kit.voice_agent(
    "viva_examiner",
    description="Practise for an oral exam, and get a mark for each answer.",
    instruction="You hold a practice oral exam. Choose the tool for the student's last message.",
    tools=[*_OPENERS, *_FOLLOW_UPS],
    words=WORDS,
    situation=situation,
    acts={"help": examining.explain},
    fallback=kit.Call(examining.explain),
)

profile = kit.Profile(
    title="Viva examiner",
    examples=(
        "Quiz me on photosynthesis, class 10 biology",
        "Three questions on operating systems, undergraduate level",
        "Show my past vivas",
    ),
    follow_ups=tuple(tool.__name__ for tool in _FOLLOW_UPS),
    resume=resume,
    listening=listening,
    state=records.public_state,
    routes=routes,
    pages=(
        kit.Page("/vivas", "Past vivas", "reports.js"),
        kit.Page("/decks", "Decks", "decks.js"),
        kit.Page("/progress", "Progress", "progress.js"),
    ),
    on_sign_in=records.move_to_account,
    on_forget=records.forget,
)
