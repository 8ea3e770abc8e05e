"""What is said where there is nothing to look at, as on a call."""

import asyncio
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from app.language.locales import Locales
from app.language.replies import WITHOUT_PANEL, catalogue_of, placeholders_of
from app.web.phone.attendant import Attendant
from app.web.phone.words import Wish, wish_in

ROOT = Path(__file__).parents[2]
FOLDERS = sorted(file.parents[1] for file in ROOT.glob("a*/*/locales/en/replies.yaml"))
OF_THE_PAGE = re.compile(r"\b(panel|screen|tab|buttons?|upload|click)\b", re.IGNORECASE)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_no_reply_points_to_the_page(folder):
    locales = Locales(folder)
    usual, instead = catalogue_of(locales, "en"), catalogue_of(locales, "en", WITHOUT_PANEL)
    assert [key for key, one in (usual | instead).items() if OF_THE_PAGE.search(str(one))] == []
    for code in locales.languages("replies"):
        translated = catalogue_of(locales, code, WITHOUT_PANEL)
        assert translated.keys() == instead.keys()
        assert all(
            placeholders_of(one) <= placeholders_of(usual[key]) for key, one in translated.items()
        )


@pytest.mark.parametrize(
    ("words", "wish"),
    [
        ("Is there somebody I could talk to instead?", Wish.PERSON),
        ("Alright, bye then", Wish.GOODBYE),
        ("Just use the one I'm calling on", Wish.OWN_NUMBER),
        ("A person has parked across the drain", None),
        ("Yes, send it off, thank you, bye", None),
        ("Call me on 07700 900456", None),
        ("Please don't use the number I'm calling from", None),
    ],
)
def test_the_line_takes_only_what_is_asked_of_it(runtime, words, wish):
    assert wish_in(runtime.learner(), words, "en") == wish


async def test_with_no_transfer_number_only_an_agent_that_can_help_is_asked_for_a_person(
    meet, runtime
):
    async def ushered(agent):
        user = await meet(agent)
        services = SimpleNamespace(runtime=runtime, conversations=user.conversations)
        attendant = Attendant(services, user.caller, agent, "")
        return await attendant.usher(words, lambda: asyncio.sleep(0))

    words = "I want to talk to a real person."
    assert await ushered("fix_my_city") == words
    assert "can't put you through" in (await ushered("coffee_bar")).delta
