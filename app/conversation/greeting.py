"""What an agent says when it is to speak first."""

import asyncio

from app.conversation.discovery import Agent
from app.conversation.events import Text
from app.kit.turn import Caller
from app.kit.words import Words
from app.language.replies import Replies
from app.understanding.common import SHARED


async def greeting_of(agent: Agent, caller: Caller) -> Text:
    """The `greeting` of its `replies.yaml`. It is no turn, so nothing is stored."""

    def read() -> Text:
        understanding, code = agent.profile.understanding, caller.language.code
        if not (understanding or agent.folder):
            return Text(agent.name, Replies(SHARED).reply(code, "greeting"), is_finished=True)
        words = understanding.words if understanding else Words(f"{agent.folder}/agent.py")
        is_english = words.code_for(caller) == "en"
        return Text(agent.name, words.reply(caller, "greeting"), is_english, is_finished=True)

    return await asyncio.to_thread(read)
