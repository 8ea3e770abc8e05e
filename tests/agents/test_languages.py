from dataclasses import replace
from pathlib import Path

import pytest

from app.language.gazetteer import city_key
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
            ["paani ka pipe phat gaya hai", "Pune", "Malviya Nagar", "aaj subah", "haan ji"],
            ("water", "Pune", "Malviya Nagar", "morning"),
            "दर्ज हो गई",
        ),
        (
            "kn",
            ["ಮೈಸೂರಿನ ಸಯ್ಯಾಜಿ ರಸ್ತೆಯಲ್ಲಿ ಕಸ ಬಿದ್ದಿದೆ", "ನಿನ್ನೆ ಸಂಜೆ ಆರು ಗಂಟೆಗೆ", "ಹೌದು"],
            ("garbage", "ಮೈಸೂರು", "ಸಯ್ಯಾಜಿ ರಸ್ತೆ", "18:00"),
            "ದಾಖಲಾಗಿದೆ",
        ),
        (
            "ml",
            ["തൃശ്ശൂരിൽ തെരുവുവിളക്ക് കേടായി", "ഗാന്ധി നഗറിൽ", "ഇന്നലെ രാത്രി", "അതെ"],
            ("streetlight", "തൃശ്ശൂർ", "ഗാന്ധി നഗർ", "night"),
            "രജിസ്റ്റർ ചെയ്തു",
        ),
        (
            "mr",
            ["कोल्हापूरमध्ये टिळक रस्त्यावर खड्डे पडले आहेत", "काल सकाळी", "हो"],
            ("pothole", "कोल्हापूर", "टिळक रस्ता", "morning"),
            "नोंदवली आहे",
        ),
        (
            "ta",
            ["மதுரையில் குடிநீர் குழாய் உடைந்துவிட்டது", "அண்ணா நகரில்", "இன்று காலை", "ஆமாம்"],
            ("water", "மதுரை", "அண்ணா நகர்", "morning"),
            "பதிவாகிவிட்டது",
        ),
        (
            "te",
            ["వరంగల్‌లో రాత్రంతా పెద్ద శబ్దం వస్తోంది", "హనుమాన్ నగర్", "నిన్న రాత్రి", "అవును"],
            ("noise", "వరంగల్", "హనుమాన్ నగర్", "night"),
            "నమోదైంది",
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
        ("kn", "ಅಂಗಡಿಗೆ ಬೆಂಕಿ ಹತ್ತಿದೆ"),
        ("ml", "ഗ്യാസ് ചോരുന്നുണ്ട്"),
        ("mr", "शाळेची भिंत कोसळली"),
        ("ta", "மின் கம்பி அறுந்து விழுந்துவிட்டது"),
        ("te", "మ్యాన్‌హోల్ తెరిచి ఉంది"),
    ],
)
async def test_a_danger_is_warned_of_first(meet, language, words):
    resident = await speaking(meet, language)
    resident.agent = "fix_my_city"
    assert "112" in (await resident.says(words)).reply[:90]


@pytest.mark.parametrize(
    ("language", "refusal"),
    [
        ("kn", "ಸರಿ, ಆದರೆ ಈಗ ಕಳಿಸಬೇಡಿ"),
        ("ml", "ശരിയല്ല"),
        ("mr", "हो, पण अजून पाठवू नका"),
        ("ta", "சரி, அனுப்பாதீங்க"),
        ("te", "సరే, నమోదు చేయవద్దు"),
    ],
)
async def test_a_negative_ending_holds_a_report_back(meet, language, refusal):
    resident = await meet("fix_my_city")
    await resident.says("There is a pothole on Mill Road in Leeds, yesterday at 6 pm")
    draft = resident.state["draft"]
    resident.caller = replace(resident.caller, language=find_language(language))
    await resident.says(refusal)
    assert (resident.state["complaint_id"], resident.state["draft"]) == (None, draft)


@pytest.mark.parametrize(
    ("language", "words", "agent"),
    [
        ("kn", "ನಾಳೆ ಮಳೆ ಬರುತ್ತಾ", "orchestrator"),
        ("ta", "ஒரு கவிதை சொல்லு", "orchestrator"),
        ("te", "మనం చెస్ ఆడదాం", "chess_orchestrator"),
    ],
)
async def test_not_everything_in_a_script_is_a_complaint(meet, language, words, agent):
    assert (await (await speaking(meet, language)).says(words)).agent == agent


async def test_a_failure_is_told_in_the_users_language(meet, model):
    model.will(400, times=3)
    end = await (await speaking(meet, "de")).says("Wer hat die Mona Lisa gemalt?")
    assert end.reply.startswith("Entschuldigung")


def test_a_town_is_one_town_in_every_script():
    names = ["Hyderabad", "हैदराबाद", "ಹೈದರಾಬಾದ್", "హైదరాబాద్", "ஹைதராபாத்"]
    assert len({city_key(name) for name in names}) == 1
    assert city_key("ಮೈಸೂರು") != city_key("ಮಂಗಳೂರು")


async def test_in_another_language_an_agent_says_which_it_speaks(meet):
    player = await speaking(meet, "ta")
    player.agent = "chess_orchestrator"
    assert "Deutsch" in (await player.says("e4")).reply
