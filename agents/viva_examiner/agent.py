"""The examiner as an ADK agent."""

from agents.viva_examiner import examining, records, reflex, setting_up
from agents.viva_examiner.hearing.requests import Request, request_in
from agents.viva_examiner.routes import routes
from app import kit

_THINKING_PAUSE_MS = 1800
_LONGEST_VOCABULARY = 200

root_agent = kit.voice_agent(
    "viva_examiner",
    description="Practise for an oral exam, and get a mark for each answer.",
    instruction="You hold a practice oral exam. Choose the tool for the student's last message.",
    tools=[
        setting_up.set_up,
        setting_up.set_length,
        examining.mark_answer,
        examining.ask_next,
        examining.give_hint,
        examining.give_up,
        examining.skip_question,
        examining.answer_again,
        examining.end_viva,
        examining.tell_scores,
        examining.list_vivas,
        examining.explain,
    ],
    reflex=reflex.understand,
    fallback=kit.Call(examining.explain),
)


async def _listening(caller: kit.Caller) -> kit.Listening:
    viva = await records.VIVA.load(caller)
    if not viva.question:
        return kit.Listening("Viva, quiz me, undergraduate.", pause_ms=800)
    # Never the reference answer: the recogniser would put it in the student's mouth.
    return kit.Listening(
        viva.question.text[:_LONGEST_VOCABULARY],
        pause_ms=_THINKING_PAUSE_MS,
        is_complete=lambda text: request_in(text) is Request.HINT,
    )


profile = kit.Profile(
    title="Viva examiner",
    examples=(
        "Quiz me on photosynthesis, class 10 biology",
        "Three questions on operating systems, undergraduate level",
        "Show my past vivas",
    ),
    topics=(
        "I want to practise for my viva",
        "Start a viva",
        "Take my viva on thermodynamics",
        "Give me a mock oral exam",
        "Help me revise for my exam",
        "Quiz me on photosynthesis, class 10 biology",
        "Quiz me on history",
        "Quiz me on physics",
        "Quiz me with five exam questions",
        "Test me on data structures",
        "Test my knowledge of Python",
        "Quiz me on my revision notes",
        "Show my past vivas",
        "Five exam questions on networks, undergraduate level",
    ),
    claims=reflex.claims,
    insists=reflex.insists,
    resume=reflex.resume,
    listening=_listening,
    state=records.public_state,
    routes=routes,
    pages=(kit.Page("/vivas", "Past vivas", "reports.js"),),
    on_sign_in=records.move_to_account,
    on_forget=records.forget,
)
