"""Finds an e-mail address or a phone number, typed or spoken."""

import re

from agents.fix_my_city.references import DIGIT_WORD, spoken_digits

_CUE = (
    r"(?:(?:and|please|you can|add|use|set|change|update) )*"
    r"(?:(?:call|phone|ring|text|reach|contact|e-?mail|mail|whatsapp) me(?: back)?(?: at| on)?"
    r"|(?:(?:my|the) )?(?:(?:phone|mobile|cell|telephone|contact|e-?mail)"
    r"(?: number| no\.?| address| id| details)?|(?<=my )number)(?: is| to| as)?)[:,]? "
)
_EMAIL = r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}"
_SPOKEN_PART = r"[\w-]{1,64}(?:(?:\.| dot | underscore )[\w-]{1,63})"
_SPOKEN_EMAIL = rf"{_SPOKEN_PART}{{0,4}} at (?:the rate )?{_SPOKEN_PART}{{1,4}}"
_DIGITS = rf"(?:\+|plus )?\(?(?:(?:\d|\b(?:{DIGIT_WORD})\b)[ ,().-]{{0,2}}){{4,20}}(?<=\w)"
# With no cue, a number must be too long to be a reference, a date or a postcode.
_PLAINLY_A_PHONE = r"(?<![\w/:-])\+?\(?\d(?:[ ()-]{0,2}\d){9,14}(?![\w/:])"
_PHONE_DIGITS = range(7, 16)


def take_contact(text: str, is_asked: bool = False) -> tuple[str | None, str]:
    """The contact, and the text without it, so that it is not quoted with the problem."""
    cue = rf"(?:\b{_CUE})"
    needed = f"{cue}?" if is_asked else cue
    for pattern in (
        rf"{cue}?(?<![\w.+-])({_EMAIL})",
        rf"{needed}\b({_SPOKEN_EMAIL})",
        rf"{needed}({_DIGITS})",
        rf"({_PLAINLY_A_PHONE})",
    ):
        found = re.search(pattern, text, re.IGNORECASE)
        if found and (contact := _written(found[1])):
            rest = f"{text[: found.start()].rstrip(' ,')} {text[found.end() :].lstrip(' ,.')}"
            return contact, rest.strip()
    return None, text


def without_contacts(text: str) -> str:
    return re.sub(rf"(?<![\w.+-]){_EMAIL}|{_PLAINLY_A_PHONE}", "[contact removed]", text)


def _written(said: str) -> str | None:
    if "@" in said:
        return said
    if " at " in said.lower():
        address = re.sub(" at (?:the rate )?", "@", said.lower())
        return address.replace(" dot ", ".").replace(" underscore ", "_")
    digits = spoken_digits(said)
    if len(digits) not in _PHONE_DIGITS or re.match(r"\d{4}-\d\d-\d\d\b|\d\d-\d\d-\d{4}\b", said):
        return None
    if not re.search("[a-zA-Z,]", said):
        return said
    return f"+{digits}" if said.lower().startswith(("+", "plus")) else digits
