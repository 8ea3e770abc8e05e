import pytest

from app.language.languages import find_language
from app.language.spotting import plainly_in


@pytest.mark.parametrize(
    ("current", "text", "expected"),
    [
        ("en", "In der Goethestraße ist ein Schlagloch", "de"),
        ("en", "Die Laterne ist kaputt", "de"),
        ("de", "There is a pothole on my street", "en"),
        ("ta", "What can you do?", "en"),
        ("en", "मेरी सड़क पर गड्ढा है", "hi"),
        ("en", "MG Road पर बड़ा pothole है", "hi"),
        ("en", "Jaipur mein paani ka pipe phat gaya hai", "hi"),
        ("en", "yahan kachra hai", "hi"),
        ("en", "आमच्या रस्त्यावर मोठा खड्डा आहे", "mr"),
        ("hi", "आमच्या रस्त्यावर मोठा खड्डा आहे", "mr"),
        ("mr", "मेरी सड़क पर गड्ढा है", "hi"),
        ("en", "ರಸ್ತೆಯಲ್ಲಿ ಗುಂಡಿ ಇದೆ", "kn"),
        ("en", "റോഡിൽ കുഴിയുണ്ട്", "ml"),
        ("hi", "எங்கள் சாலையில் பெரிய பள்ளம் உள்ளது", "ta"),
        ("kn", "మా వీధిలో చెత్త తీయలేదు", "te"),
    ],
)
def test_a_sentence_in_another_language_is_spotted(current, text, expected):
    assert plainly_in(text, find_language(current)).code == expected


@pytest.mark.parametrize(
    ("current", "text"),
    [
        ("en", "Frankfurt am Main"),
        ("en", "Auf der Höhe"),
        ("en", "bin man missed bin"),
        ("en", "ja"),
        ("en", "पुणे"),
        ("en", "ಬೆಂಗಳೂರು"),
        ("en", "गांधी नगर"),
        ("en", "महात्मा गांधी रोड"),
        ("en", "There is a pothole near the bus stop in ಜಯನಗರ"),
        ("en", "Здесь большая яма на дороге"),
        ("en", "4820 1234 ½ 🙂"),
        ("de", "Mill Road, Leeds"),
        ("de", "ok, yes"),
        ("hi", "street light kharab hai please fix it"),
        ("mr", "शिवाजी नगर, पुणे"),
        ("kn", "MG Road near the bus stop"),
        ("ta", "yesterday evening"),
    ],
)
def test_a_name_a_short_answer_or_a_borrowed_word_switches_nothing(current, text):
    assert plainly_in(text, find_language(current)).code == current
