"""The languages that a request may name."""

from dataclasses import dataclass

from app.errors import BadInput


@dataclass(frozen=True)
class Language:
    code: str
    name: str


ENGLISH = Language("en", "English")
LANGUAGES = (
    ENGLISH,
    Language("de", "German"),
    Language("hi", "Hindi"),
    Language("kn", "Kannada"),
    Language("ml", "Malayalam"),
    Language("mr", "Marathi"),
    Language("ta", "Tamil"),
    Language("te", "Telugu"),
)


def find_language(name_or_code: str | None) -> Language:
    """Takes `kannada`, `kn` or `kn-IN`, in any case. Nothing means English."""
    wanted = (name_or_code or "").strip().lower().replace("_", "-").partition("-")[0]
    for language in LANGUAGES:
        if wanted in ("", language.code, language.name.lower()):
            return language
    known = ", ".join(language.name.lower() for language in LANGUAGES)
    raise BadInput(f"Unknown language {wanted[:40]!r}. Choose one of: {known}.")
