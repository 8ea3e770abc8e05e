"""The complaint desk as an ADK agent."""

from fastapi import APIRouter

from agents.fix_my_city import background, categories, dangers, grammar
from agents.fix_my_city.office import answering
from agents.fix_my_city.records import people, photos
from agents.fix_my_city.situation import listening, situation
from agents.fix_my_city.tools import asking, drafting, filing, following, updates
from agents.fix_my_city.tools.desk import DESK, public_state
from agents.fix_my_city.web import links, office, open311, residents, staff
from agents.fix_my_city.words import WORDS
from app import kit

_OPENINGS = (
    drafting.note_details,
    drafting.start_report,
    following.check_status,
    following.list_reports,
    following.add_comment,
    following.reopen_report,
    drafting.dispute_fix,
    asking.request_call,
)
_FOLLOW_UPS = (
    drafting.correct_details,
    drafting.ask_again,
    drafting.skip_detail,
    drafting.remove_contact,
    drafting.hold_report,
    drafting.review_report,
    filing.file_report,
    filing.add_voice,
    filing.decline_duplicate,
    filing.cancel_report,
    filing.restore_report,
    drafting.answer_extra,
    updates.send_updates,
    updates.stop_updates,
    asking.answer_question,
    asking.what_happens_next,
    asking.explain,
)

root_agent = kit.voice_agent(
    "fix_my_city",
    description="Report a problem in your city, such as a pothole, and check on it later.",
    instruction="You are a city's complaint desk. Choose the tool for the user's last message.",
    tools=[*_OPENINGS, *_FOLLOW_UPS],
    words=WORDS,
    grammar=grammar.read,
    situation=situation,
    acts={
        "yes": drafting.review_report,
        "no": drafting.hold_report,
        "change": drafting.hold_report,
        "unknown": drafting.skip_detail,
        "cancel": filing.cancel_report,
        "undo": filing.restore_report,
    },
    fallback=kit.Call(asking.explain),
)

routes = APIRouter()
routes.include_router(residents.routes)
routes.include_router(staff.routes)
routes.include_router(office.routes)
# The app finds open routes by their paths, which it does not do inside an included router.
open_routes = APIRouter(routes=[*open311.routes.routes, *links.routes.routes])


async def _discard_photos(caller: kit.Caller) -> None:
    desk = await DESK.load(caller)
    for one in filter(None, (desk, desk.dropped)):
        await photos.discard(one.photo)


async def _warm() -> None:
    await dangers.learn()
    await categories.learn()
    await answering.learn()


profile = kit.Profile(
    title="Fix my city",
    examples=(
        "There's a big pothole on MG Road in Bangalore",
        "The streetlight outside my house has been out since Monday",
        "What's the status of my complaint?",
    ),
    follow_ups=tuple(tool.__name__ for tool in _FOLLOW_UPS),
    listening=listening,
    state=public_state,
    routes=routes,
    open_routes=open_routes,
    pages=(
        kit.Page("/track", "Track a report", "track.js"),
        kit.Page("/admin", "Staff", "admin.js", for_staff=True),
    ),
    knows=grammar.knows,
    warm=_warm,
    lifespan=background.running,
    on_sign_in=people.move_to_account,
    on_delete=_discard_photos,
    on_forget=people.forget,
    tab="My reports",
)
