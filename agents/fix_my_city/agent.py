"""The complaint desk as an ADK agent."""

from fastapi import APIRouter

from agents.fix_my_city import wording
from agents.fix_my_city.draft import Question
from agents.fix_my_city.hearing import examples, phrases
from agents.fix_my_city.hearing.dangers import is_dangerous
from agents.fix_my_city.records import complaints, photos
from agents.fix_my_city.reflex import about_a_filed_report, understand
from agents.fix_my_city.settings import checked_at_start
from agents.fix_my_city.tools import drafting, filing, following
from agents.fix_my_city.tools.desk import DESK, public_state
from agents.fix_my_city.web import open311, residents, staff
from app import kit

root_agent = kit.voice_agent(
    "fix_my_city",
    description="Report a problem in your city, such as a pothole, and check on it later.",
    instruction="You are a city's complaint desk. Choose the tool for the user's last message.",
    tools=[
        drafting.note_details,
        filing.file_report,
        drafting.hold_report,
        filing.cancel_report,
        filing.add_voice,
        following.check_status,
        following.list_reports,
        following.add_comment,
        following.reopen_report,
        drafting.explain,
    ],
    reflex=understand,
    fallback=kit.Call(drafting.explain),
)

routes = APIRouter()
routes.include_router(residents.routes)
routes.include_router(staff.routes)


async def _claims(turn: kit.Turn) -> bool:
    desk = await DESK.load(turn.caller)
    if desk.asking:
        return not phrases.only_asks(turn.text) or bool(await understand(turn))
    follow_ups = (phrases.thanks, phrases.asks_to_repeat, phrases.cancels, kit.is_yes, kit.is_no)
    is_follow_up = not turn.is_resumed and any(matches(turn.text) for matches in follow_ups)
    return is_follow_up or is_dangerous(turn.text) or bool(await about_a_filed_report(turn, desk))


async def _resume(turn: kit.Turn) -> str | None:
    desk = await DESK.load(turn.caller)
    question = wording.question(desk, turn.caller.now().date())
    return f"Back to your report. {question}" if desk.asking else None


async def _discard_photo(caller: kit.Caller) -> None:
    await photos.discard((await DESK.load(caller)).photo)


_PLACE_WORDS = "Pothole, garbage, streetlight. Mumbai, Delhi, Bangalore, Chennai, Hyderabad, Pune."
_VOCABULARY: dict[Question | None, str] = {
    "incident_date": "What day? Today, yesterday, last Monday, two days ago.",
    "incident_time": "What time? In the morning, around 6 pm, I don't know.",
    "confirm": "Shall I file it? Yes or no?",
    "user_contact": "My phone number or email address.",
}


async def _listening(caller: kit.Caller) -> kit.Listening:
    desk = await DESK.load(caller)
    hint = _VOCABULARY.get(desk.asking, _PLACE_WORDS)
    if desk.asking == "confirm" and desk.duplicate:
        hint = f"Add my voice to it, or file anyway. {hint}"
    elif desk.asking is None and desk.discussed:
        hint = f"Status, comment, reopen. {hint}"
    # Filing cannot be undone, so there is always time to add "...but wait".
    return kit.Listening(hint, pause_ms=800)


profile = kit.Profile(
    title="Fix my city",
    examples=(
        "There's a big pothole on MG Road in Bangalore",
        "The streetlight outside my house has been out since Monday",
        "What's the status of my complaint?",
    ),
    topics=(
        *(phrase for phrases in examples.PROBLEMS.values() for phrase in phrases),
        "I want to report a civic problem",
        "I would like to file a complaint",
        "There is a big problem on Station Road in Mumbai",
        "What is the status of my complaint?",
        "Is there any update on the report I filed?",
        "Check complaint reference 4820-7719",
        "Go back to my complaint",
        "List all my complaints",
        "Add a comment to my complaint",
        "Reopen my complaint, it is not really fixed",
        "Mark the complaint as resolved",
    ),
    least_likeness=0.375,  # people describe a problem in far more ways than they ask for a game
    claims=_claims,
    resume=_resume,
    listening=_listening,
    state=public_state,
    routes=routes,
    open_routes=open311.routes,
    pages=(
        kit.Page("/track", "Track a report", "track.js"),
        kit.Page("/admin", "Staff", "admin.js", for_staff=True),
    ),
    lifespan=checked_at_start,
    on_sign_in=complaints.move_to_account,
    on_delete=_discard_photo,
    on_forget=complaints.forget,
    tab="My reports",
)
