"""E-mail addresses and phone numbers, typed or spoken."""

import re
from bisect import bisect_left

from app.language.numbers import digit_runs
from app.language.utterance import Found, Utterance

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d\b|\d\d?[-/.]\d\d?[-/.]\d{4}\b")
# Shorter, and it may as well be a reference, a date or a postcode.
_PLAINLY_A_PHONE = re.compile(r"(?<![\w/:-])\+?\(?\d(?:[ ()-]{0,2}\d){9,14}(?![\w/:])")
_PHONE_DIGITS = range(7, 16)
_MOST_PARTS = 5


def emails_in(said: Utterance) -> list[Found]:
    starts = [token.start for token in said.tokens]
    found = [
        Found(bisect_left(starts, one.start()), bisect_left(starts, one.end()), one[0])
        for one in _EMAIL.finditer(said.text)
    ]
    for at, mark in said.marks["email_at"].items():
        start, name = _spelled(said, at - 1, -1)
        last, domain = _spelled(said, mark.end, 1)
        if name and "." in domain:
            found.append(Found(start, last + 1, f"{name}@{domain}", is_sure=False))
    return found


def phones_in(said: Utterance) -> list[Found]:
    found = []
    for start, end, digits in digit_runs(said):
        written, first = said.words(start, end), said.tokens[start]
        if len(digits) not in _PHONE_DIGITS or _DATE.match(written):
            continue
        before = said.text[max(0, first.start - 2) : first.start]
        has_plus = "+" in before or start - 1 in said.marks["plus"]
        is_typed = not re.search(r"[^\d ().-]", written)
        number = "(" * before.endswith("(") + written if is_typed else digits
        is_sure = bool(_PLAINLY_A_PHONE.fullmatch(number))
        found.append(Found(start, end, "+" * has_plus + number, is_sure))
    return found


def without_contacts(text: str) -> str:
    return _PLAINLY_A_PHONE.sub("[contact removed]", _EMAIL.sub("[contact removed]", text))


def _spelled(said: Utterance, at: int, step: int) -> tuple[int, str]:
    """The far token and the text of "sam dot jones", read from `at` in one direction."""
    if not 0 <= at < len(said):
        return at, ""
    parts = [said.keys[at]]
    while len(parts) < 2 * _MOST_PARTS and 0 <= at + step < len(said):
        left, right = (said.tokens[one] for one in sorted((at, at + step)))
        if (joint := said.text[left.end : right.start]) in (".", "-", "_", ""):
            at, parts = at + step, [*parts, joint, said.keys[at + step]]
        elif (sign := said.marks["email_sign"].get(at + step)) and 0 <= at + 2 * step < len(said):
            at, parts = at + 2 * step, [*parts, sign.value, said.keys[at + 2 * step]]
        else:
            break
    return at, "".join(parts[::step])
