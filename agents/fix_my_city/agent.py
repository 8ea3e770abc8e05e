"""The complaint desk as an ADK agent."""

from typing import Any

from fastapi import APIRouter

from agents.fix_my_city import categories, complaints, phrases, tools
from agents.fix_my_city.draft import Question
from agents.fix_my_city.reflex import asks_about_a_report, understand
from app import kit

root_agent = kit.voice_agent(
    "fix_my_city",
    description="Report a problem in your city, such as a pothole, and check on it later.",
    instruction="You are a city's complaint desk. Choose the tool for the user's last message.",
    tools=[
        tools.note_details,
        tools.file_report,
        tools.hold_report,
        tools.cancel_report,
        tools.check_status,
        tools.explain,
    ],
    reflex=understand,
    fallback=kit.Call(tools.explain),
)

routes = APIRouter()


@routes.get("/v1/complaints/mine")
async def my_complaints(caller: kit.WebCaller) -> list[complaints.Complaint]:
    return await complaints.filed_by(caller.person)


async def _state(caller: kit.Caller) -> dict[str, Any]:
    desk = await tools.DESK.load(caller)
    return desk.model_dump(mode="json")


async def _claims(turn: kit.Turn) -> bool:
    desk = await tools.DESK.load(turn.caller)
    if desk.asking:
        return not phrases.only_asks(turn.text) or bool(await understand(turn))
    follow_ups = (phrases.thanks, phrases.asks_to_repeat, phrases.cancels, kit.is_yes, kit.is_no)
    is_follow_up = not turn.is_resumed and any(matches(turn.text) for matches in follow_ups)
    return is_follow_up or asks_about_a_report(turn.text)


_PLACE_WORDS = "Pothole, garbage, streetlight. Mumbai, Delhi, Bangalore, Chennai, Hyderabad, Pune."
_VOCABULARY: dict[Question | None, str] = {
    "incident_date": "What day? Today, yesterday, last Monday, two days ago.",
    "incident_time": "What time? In the morning, around 6 pm, I don't know.",
    "confirm": "Shall I file it? Yes or no?",
}


async def _listening(caller: kit.Caller) -> kit.Listening:
    desk = await tools.DESK.load(caller)
    # Filing cannot be undone, so there is always time to add "...but wait".
    return kit.Listening(_VOCABULARY.get(desk.asking, _PLACE_WORDS), pause_ms=800)


profile = kit.Profile(
    title="Fix my city",
    examples=(
        "There's a big pothole on MG Road in Bangalore",
        "The streetlight outside my house has been out since Monday",
        "What's the status of my complaint?",
    ),
    topics=(
        *(phrase for examples in categories.PROBLEMS.values() for phrase in examples),
        "I want to report a problem to the city",
        "I would like to file a complaint",
        "There is a big problem on Station Road in Mumbai",
        "What is the status of my complaint?",
        "Is there any update on the report I filed?",
        "Check complaint reference 4820-7719",
        "Go back to my complaint",
    ),
    claims=_claims,
    listening=_listening,
    state=_state,
    routes=routes,
    tab="My reports",
)
