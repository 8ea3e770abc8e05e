"""The real Whisper, on synthetic speech."""

import pytest

from app.errors import SpeechFailed
from app.language.languages import find_language
from app.models.files import ModelFiles
from app.settings import Settings
from app.speech import recognisers
from app.speech.audio import HEARING_RATE, SOCKET_RATE, from_pcm16, resample
from app.speech.recogniser import Recogniser
from app.speech.recognisers import Recognisers, load_recogniser
from app.speech.transcript import Speech, Transcript
from tests.support.speech import hiss, silence, spoken

pytestmark = pytest.mark.xdist_group("recogniser")

SETTINGS = Settings(_env_file=None, device="cpu")
MOVES = "Pawn to e4. Knight takes d5."


def audio(*parts):
    pcm = b"".join(spoken(one) if isinstance(one, str) else one for one in parts)
    return resample(from_pcm16(pcm), SOCKET_RATE, HEARING_RATE)


@pytest.fixture(scope="module")
def whisper():
    loaded = load_recogniser(ModelFiles(SETTINGS).whisper(), SETTINGS, 1)
    assert isinstance(loaded, Recogniser)
    return loaded


def test_it_hears_what_faster_whisper_hears_which_serves_when_no_graphs_can_be_stored(
    whisper, tmp_path
):
    (tmp_path / "whisper-graphs").touch()
    cramped = Settings(_env_file=None, device="cuda", models_dir=tmp_path)
    stock = load_recogniser(ModelFiles(SETTINGS).whisper(), cramped, 1)
    speech = Speech(audio(words := "The train to the airport leaves in a few minutes."))
    assert not isinstance(stock, Recogniser)
    assert whisper.transcribe(speech).text == stock.transcribe(speech).text == words


def test_a_wrong_draft_changes_nothing(whisper):
    speech = audio("I would like a cup of tea.")
    heard = whisper.transcribe(Speech(speech, earlier=Transcript("I would like a couple of")))
    assert heard.text == "I would like a cup of tea."


def test_a_long_speech_keeps_its_settled_words_and_loses_none(whisper):
    speech = audio("It began to snow.", silence(11), "We went home.", silence(6), "That was all.")
    heard = whisper.transcribe(Speech(speech))
    assert heard.text == "It began to snow. We went home. That was all."
    assert heard.settled_text == "It began to snow."
    earlier = Transcript(settled_samples=heard.settled_samples, settled_text="Once it snowed.")
    assert whisper.transcribe(Speech(speech, earlier=earlier)).text.startswith("Once it snowed. We")


def test_a_hint_and_phrases_put_no_words_in_noise_or_in_other_speech(whisper):
    def heard(sound):
        return whisper.transcribe(Speech(sound, hint=MOVES, phrases=("pawn to e4", "weather vane")))

    assert heard(audio(hiss(0.6))).text == ""
    assert heard(audio("The weather is fine.")).text == "The weather is fine."


def test_a_phrase_wins_a_close_call(whisper):
    speech = audio("Please call Stephen for me.")
    for name in ("Stephen", "Steven"):
        assert name in whisper.transcribe(Speech(speech, phrases=(name,))).text


def test_of_words_that_sound_alike_the_possible_is_taken_and_two_are_both_told(whisper):
    def heard(*possible):
        def meaning(text):
            return next((one for one in possible if one in text), None)

        return whisper.transcribe(Speech(audio("Pick the flour."), meaning=meaning))

    assert "flour" in heard("flour").text
    assert "flower" in heard("flower").text
    assert "flo" in heard("tower").text
    both = heard("flour", "flower")
    assert sorted([both.text, *both.rivals]) == ["Pick the flour.", "Pick the flower."]


def test_a_sentence_that_breaks_off_does_not_sound_final(whisper):
    whole = audio("We walked along the river until the sun went down.")
    broken = whisper.transcribe(Speech(whole[: round(len(whole) * 0.6)]))
    assert broken.finality < 0.55 < 0.7 < whisper.transcribe(Speech(whole)).finality


async def test_an_english_model_never_stands_in_for_another_language(whisper, monkeypatch):
    monkeypatch.setattr(recognisers, "_STAND_IN", "/nowhere/either")
    lacking = Settings(_env_file=None, whisper_models="de=/nowhere/whisper")
    with pytest.raises(SpeechFailed, match="German could not be fetched"):
        await Recognisers(lacking, whisper, 1).of(find_language("de"))
