"""The examiner as an ADK agent."""

from agents.viva_examiner import records
from agents.viva_examiner.routes import routes
from agents.viva_examiner.situation import listening, resume, situation
from agents.viva_examiner.tools import examining, setting_up
from agents.viva_examiner.words import WORDS
from app import kit

_FOLLOW_UPS = (
    setting_up.set_length,
    setting_up.leave_open,
    examining.mark_answer,
    examining.ask_next,
    examining.give_hint,
    examining.give_up,
    examining.skip_question,
    examining.answer_again,
    examining.end_viva,
    examining.tell_scores,
    examining.explain_mark,
    examining.wait_a_moment,
    examining.explain,
)

root_agent = kit.voice_agent(
    "viva_examiner",
    description="Practise for an oral exam, and get a mark for each answer.",
    instruction="You hold a practice oral exam. Choose the tool for the student's last message.",
    tools=[setting_up.set_up, examining.list_vivas, *_FOLLOW_UPS],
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
    pages=(kit.Page("/vivas", "Past vivas", "reports.js"),),
    on_sign_in=records.move_to_account,
    on_forget=records.forget,
)
