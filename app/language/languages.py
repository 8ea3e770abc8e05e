"""The languages that a request may name."""

from dataclasses import dataclass

from app.errors import BadInput


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    own_name: str
    voice: str
    """Its default in Piper's catalogue."""


ENGLISH = Language("en", "English", "English", "en_US-ljspeech-medium")
LANGUAGES = (
    ENGLISH,
    Language("de", "German", "Deutsch", "de_DE-thorsten-medium"),
    Language("hi", "Hindi", "हिन्दी", "hi_IN-priyamvada-medium"),
    Language("kn", "Kannada", "ಕನ್ನಡ", "kn_IN-google-medium"),
    Language("ml", "Malayalam", "മലയാളം", "ml_IN-meera-medium"),
    Language("mr", "Marathi", "मराठी", "mr_IN-google-medium"),
    Language("ta", "Tamil", "தமிழ்", "ta_IN-google-medium"),
    Language("te", "Telugu", "తెలుగు", "te_IN-maya-medium"),
)


def find_language(name_or_code: str | None) -> Language:
    """Takes `kannada`, `kn` or `kn-IN`, in any case. Nothing means English."""
    wanted = (name_or_code or "").strip().lower().replace("_", "-").partition("-")[0]
    for language in LANGUAGES:
        if wanted in ("", language.code, language.name.lower()):
            return language
    known = ", ".join(language.name.lower() for language in LANGUAGES)
    raise BadInput(f"Unknown language {wanted[:40]!r}. Choose one of: {known}.")
