"""The page's catalogues, and whether agents understand what the page says for the user."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from agents.chess_orchestrator.tools import opponent
from agents.viva_examiner.questions.uploads import read_upload
from agents.viva_examiner.tools.setting_up import keep_upload
from app.conversation.discovery import agents_in
from app.kit import Words
from app.language.languages import LANGUAGES, find_language
from app.language.locales import Locales
from app.language.replies import placeholders_of
from app.web.words import OWN, page_words, profile_words, words_for

ROOT = Path(__file__).parents[2]
AGENTS = {agent.name: agent for agent in agents_in(ROOT / "agents", package="agents")}
TRANSLATED = [language.code for language in LANGUAGES[1:]]
SPOKEN = [
    (name, code)
    for name, agent in AGENTS.items()
    for code in Words(agent.folder / "agent.py").languages
    if code != "en"
]


def placeholders(words):
    return {
        key: None if isinstance(entry, list) else placeholders_of(entry)
        for key, entry in words.items()
        if not key.startswith("agents.")
    }


def desks_words(code):
    return words_for(find_language(code), [AGENTS["fix_my_city"]])


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_page_has_every_word_and_placeholder(code):
    assert placeholders(page_words(OWN, code)) == placeholders(page_words(OWN, "en"))
    assert (OWN.folder / code / "page.yaml").read_text().startswith("# Model-made.")


@pytest.mark.parametrize(("name", "code"), SPOKEN)
def test_an_agent_has_every_word_and_placeholder_in_each_language_that_it_speaks(name, code):
    own = Locales(AGENTS[name].folder / "locales")
    english = profile_words(AGENTS[name]) | page_words(own, "en")
    assert placeholders(page_words(own, code)) == placeholders(english)
    assert (own.folder / code / "page.yaml").read_text().startswith("# Model-made.")


def test_every_key_that_a_script_names_has_words():
    words = words_for(LANGUAGES[0], list(AGENTS.values()))
    folders = {"": ROOT / "static/js"}
    folders |= {f"agents.{name}.": agent.folder / "static" for name, agent in AGENTS.items()}
    named = {
        prefix + key
        for prefix, folder in folders.items()
        for script in folder.rglob("*.js")
        for key in re.findall(r'\bt\("([^"]+)"', script.read_text())
    }
    assert len(named) > 50
    assert {key for key in named if key not in words and f"{key}.other" not in words} == set()


def test_page_words_do_not_make_an_agent_speak_a_language():
    assert AGENTS["test_api"].profile.titles["de"] == "Modelltest"
    assert AGENTS["test_api"].profile.languages == ("en",)
    words = words_for(find_language("ta"), [AGENTS["chess_orchestrator"]])
    assert words["agents.chess_orchestrator.language"] == "en"
    assert words["agents.chess_orchestrator.examples"][0] == "Pawn to e4"


@pytest.fixture
async def tidied(runtime):
    yield
    await opponent.ENGINE.close()
    await runtime.endpoint.background.close()


async def speaking(meet, agent, code):
    user = await meet(agent)
    user.caller = replace(user.caller, language=find_language(code))
    return user


@pytest.mark.parametrize(
    ("name", "code"),
    [one for one in SPOKEN if one[0] not in ("essay_refiner", "code_sample_writer")],
)
async def test_suggestions_are_understood(meet, tidied, name, code):
    suggestions = page_words(Locales(AGENTS[name].folder / "locales"), code)["examples"]
    for suggestion in suggestions:
        user = await speaking(meet, name, code)
        end = await user.says(suggestion)
        is_the_list_of_agents = AGENTS["fix_my_city"].profile.titles[code] in end.reply
        assert user.tools or is_the_list_of_agents, f"{suggestion}: {end.reply}"


@pytest.mark.parametrize("code", ["en", *TRANSLATED])
async def test_the_desk_understands_its_own_buttons(meet, model, code):
    words = desks_words(code)

    async def press(resident, button, **values):
        await resident.says(words[f"agents.fix_my_city.say.{button}"].format(**values))
        return resident.state

    async def with_a_draft():
        resident = await speaking(meet, "fix_my_city", "en")
        await resident.says("There is a pothole on Mill Road in Leeds, yesterday at 6 pm")
        resident.caller = replace(resident.caller, language=find_language(code))
        return resident

    first = await with_a_draft()
    reference = (await press(first, "file"))["complaint_id"]
    assert reference
    await press(first, "status", reference=reference)
    assert first.tools == ["check_status"]
    assert (await press(first, "another"))["asking"]
    assert not (await press(first, "cancel"))["asking"]
    second = await with_a_draft()
    await press(second, "join")
    assert second.tools == ["add_voice"]
    assert (await press(await with_a_draft(), "file"))["complaint_id"] not in (None, reference)
    assert model.requests == []


BUTTONS = {
    "chess_orchestrator": (
        ["new game human vs human", "e4"],
        "move undo hint computer level draw decline resign decline resign agree again",
    ),
    "travel_planner": ([], "choose more"),
    "warehouse_orchestrator": ([], "send undo pick_up reset default_layout"),
    "viva_examiner": ([], "from_file repeat hint continue skip give_up stop"),
}
BANK = "question,answer\n" + "".join(f"What is part {n}?,It is a kerb\n" for n in range(5))
VALUES = {"from": "e7", "to": "e5", "country": "Japan", "item": "item-1", "x": "7", "z": "9"}


@pytest.mark.parametrize("name", BUTTONS)
async def test_a_button_does_the_same_in_every_language(meet, tidied, name):
    opening, buttons = BUTTONS[name]

    async def tools_run_in(code):
        prefix, words = f"agents.{name}.", words_for(find_language(code), [AGENTS[name]])
        values = VALUES | {
            "level": words.get(f"{prefix}level.easy"),
            "robot": words.get(f"{prefix}in_sentence.ugv"),
        }
        user, tools = await meet(name), []
        if name == "viva_examiner":
            upload = {"name": "roads.csv", "material": read_upload("roads.csv", BANK.encode())}
            await user.conversations.act(user.caller, "1", name, keep_upload, **upload)
        for line in opening:
            await user.says(line)
        user.caller = replace(user.caller, language=find_language(code))
        for button in buttons.split():
            await user.says(words[f"{prefix}say.{button}"].format(**values))
            tools.append((button, user.tools))
        return tools

    english = await tools_run_in("en")
    assert any(tools for _, tools in english)
    assert await tools_run_in("de") == await tools_run_in("hi") == english
