from dataclasses import replace
from pathlib import Path

import pytest

from app.language.languages import find_language
from app.language.locales import Locales
from app.language.replies import catalogue_of, placeholders_of

ROOT = Path(__file__).parents[2]
CATALOGUES = sorted(
    file.relative_to(ROOT).as_posix()
    for top in ("app", "agents")
    for file in (ROOT / top).glob("*/locales/*/replies.yaml")
    if file.parent.name != "en"
)


@pytest.mark.parametrize("file", CATALOGUES)
def test_a_catalogue_has_every_reply_and_placeholder(file):
    folder = (ROOT / file).parent
    english, translated = (
        {
            key: placeholders_of(one)
            for key, one in catalogue_of(Locales(folder.parent), code).items()
        }
        for code in ("en", folder.name)
    )
    assert translated == english


async def speaking(meet, language):
    user = await meet("orchestrator")
    user.caller = replace(user.caller, language=find_language(language))
    return user


@pytest.mark.parametrize(
    ("language", "words", "expected", "filed"),
    [
        (
            "de",
            ["In der Goethestraße in Köln ist ein riesiges Schlagloch", "gestern um 18 Uhr", "Ja"],
            ("pothole", "Köln", "Goethestraße", "18:00"),
            "eingereicht",
        ),
        (
            "hi",
            ["हमारे मोहल्ले में कचरा पड़ा है", "पुणे", "गांधी नगर", "आज शाम छह बजे", "हाँ"],
            ("garbage", "पुणे", "गांधी नगर", "18:00"),
            "दर्ज हो गई",
        ),
        (
            "hi",
            ["Jaipur mein paani ka pipe phat gaya hai", "Malviya Nagar", "aaj subah", "haan ji"],
            ("water", "Jaipur", "Malviya Nagar", "morning"),
            "दर्ज हो गई",
        ),
    ],
)
async def test_a_report_is_filed_in_the_residents_language(
    meet, model, language, words, expected, filed
):
    resident = await speaking(meet, language)
    await resident.says(*words[:-1])
    draft = resident.state["draft"]
    assert (draft["issue_type"], draft["city"], draft["area"], draft["incident_time"]) == expected
    assert draft["description"] == words[0]
    assert filed in (await resident.says(words[-1])).reply
    assert resident.state["complaint_id"]
    assert model.requests == []


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "Auf unserer Straße riecht es stark nach Gas"),
        ("hi", "सड़क पर बिजली का तार टूटकर गिरा है"),
    ],
)
async def test_a_danger_is_warned_of_first(meet, language, words):
    resident = await speaking(meet, language)
    resident.agent = "fix_my_city"
    assert "112" in (await resident.says(words)).reply[:90]


async def test_in_another_language_an_agent_says_which_it_speaks(meet):
    player = await speaking(meet, "ta")
    player.agent = "chess_orchestrator"
    assert "Deutsch" in (await player.says("e4")).reply
