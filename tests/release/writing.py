"""Fills the database at `argv[1]` by talking, and leaves an exchange open with each agent.

Run it from a checkout of the release, and keep the dump beside this file, packed with xz.
"""

import asyncio
import io
import json
import sys
from pathlib import Path

from agents.viva_examiner.setting_up import keep_upload
from PIL import Image

from agents.code_sample_writer import job, protos, uploads
from agents.fix_my_city.records import changes, complaints, photos
from agents.fix_my_city.tools import panel
from agents.viva_examiner.questions.uploads import read_upload
from app.accounts.credentials import Credentials
from app.accounts.register import Register
from app.conversation.opening import opened
from app.kit import Caller
from app.kit.runtime import Runtime
from app.settings import Settings
from app.testing import ScriptedModel, ToolUse, User
from tests.agents.test_workflows import GOOD, PROTO, marks, verdict

REPORT = "A pothole on Mill Road in Leeds today at 6 am"
BANK = b"question,answer\nWhat do red cells carry?,Oxygen\nWhat is H2O?,Water\nWhat is NaCl?,Salt\n"


async def fill(conversations, database, model):
    register = Register(database)
    account = await register.sign_up(Credentials(email="sam@example.org", password="correct horse"))
    await register.begin_login(account)

    async def talk(name, agent, *words, script=(), owner="owner"):
        model.reset()
        for answer in script:
            model.will(answer)
        conversation = await conversations.records.conversation(owner, name)
        user = User(conversations, agent, Caller(conversation.id, owner))
        for text in words:
            print(name, "|", text, "|", (await user.says(text)).reply)
        return user

    async def act(user, body, **arguments):
        await conversations.act(user.caller, "request", user.agent, body, **arguments)

    filed = await talk("filed", "fix_my_city", REPORT, "yes", "add a comment")
    report = await complaints.get(filed.state["complaint_id"])
    seen = changes.Seen(reference=report.reference, version=report.version)
    await changes.change(seen, changes.Change(status="in_progress"), "clerk@example.org")
    await talk("joined", "fix_my_city", REPORT, "add my voice", owner="neighbour")
    await talk("asked", "orchestrator", "The street light is out on Park Lane")
    draft = await talk(
        "read back", "fix_my_city", "Rubbish dumped on Elm Street in York today at 6 am"
    )
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "PNG")
    await act(draft, panel.set_photo, jpeg=photos.cleaned(picture.getvalue()))
    await talk("chess", "chess_orchestrator", "new game human vs human", "e4", "e5", "I resign")
    await talk("warehouse", "warehouse_orchestrator", "ugv north", "pick item-1")
    await talk("trip", "travel_planner", "Five days in Japan", "add Nijo Castle in Kyoto")
    viva = await talk("viva", "viva_examiner")
    await act(viva, keep_upload, name="bank.csv", material=read_upload("bank.csv", BANK))
    await talk("viva", "viva_examiner", "start", "I think it is oxygen")
    await talk(
        "essay", "essay_refiner", "Write an essay on trees", script=["Trees.", verdict(True)]
    )
    code = await talk("code", "code_sample_writer")
    await act(code, uploads._keep, api=await protos.parsed({"l.proto": PROTO}), names=["l.proto"])
    await talk("code", code.agent, "A Node.js sample that gets a locker", script=[GOOD, marks(4)])
    assert (await job.GROUNDS.load(code.caller)).methods
    await talk("tides", "tides", "High tide?", script=[ToolUse("tide_table", {"harbour": "Dover"})])
    details = json.dumps({"passengers": 2, "day": "Friday"})
    await talk("ferry", "ferry_booking", "Two of us on Friday", script=[details, "Shall I book?"])
    question = json.dumps({"question": "What do plants take in?", "answer": "Carbon dioxide"})
    await talk(
        "stock", "viva_examiner", "Quiz me on photosynthesis, class 10", script=[question] * 9
    )


async def main(url):
    model = ScriptedModel()
    runtime = Runtime(Settings(_env_file=None, database_url=url, **model.environment))
    async with opened(runtime, Path("tests/sample_agents")) as conversations:
        await fill(conversations, runtime.database, model)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
