"""Money, dates, times, measures and references, as an English speaker says them."""

import re
from collections.abc import Callable

_MONTHS = (
    "January February March April May June July August September October November December"
).split()
_MONTH = "|".join(_MONTHS)
_CURRENCIES = {
    "$": ("dollar", "cents"),
    "€": ("euro", "cents"),
    "£": ("pound", "pence"),
    "₹": ("rupee", "paise"),
    "Rs": ("rupee", "paise"),
}
_SCALES = {"k": "thousand", "K": "thousand", "M": "million", "m": "million", "bn": "billion"}
_UNITS = {
    "km/h": "kilometres per hour",
    "mph": "miles per hour",
    "km": "kilometres",
    "cm": "centimetres",
    "mm": "millimetres",
    "kg": "kilograms",
    "ml": "millilitres",
    "ft": "feet",
    "°C": "degrees Celsius",
    "°F": "degrees Fahrenheit",
    "m": "metres",
}
_NUMBER = r"\d+(?:,\d+)*(?:\.\d+)?"
_YEAR = r"(?:1[1-9]|20)\d\d"
_DAY = r"(?:0?[1-9]|[12]\d|3[01])"
_FRACTIONS = {"1/2": "a half", "1/3": "a third", "1/4": "a quarter", "3/4": "three quarters"}


def _money(match: re.Match[str]) -> str:
    sign, amount, scale = match.groups("")
    unit, hundredths = _CURRENCIES[sign]
    whole, _, part = amount.partition(".")
    change = ""
    if len(part) == 2 and not scale:
        amount, change = whole, f" and {int(part)} {hundredths}" if int(part) else ""
    if amount == "0" and change:
        return change.removeprefix(" and ")
    scale = scale and f" {_SCALES.get(scale, scale.strip())}"
    return f"{amount}{scale} {unit}{'' if amount + scale == '1' else 's'}{change}"


def _measure(match: re.Match[str]) -> str:
    unit = _UNITS[match[2]]
    if match[1] == "1":
        unit = re.sub(r"s\b", "", unit.replace("feet", "foot"), count=1)
    return f"{match[1]} {unit}"


def _ordinal(digits: str) -> str:
    day = int(digits)
    endings = {} if 11 <= day <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{day}{endings.get(day % 10, 'th')}"


def _year(digits: str) -> str:
    century, rest = digits[:2], digits[2:]
    if digits.startswith("200"):
        return digits
    return f"{century} {'hundred' if rest == '00' else re.sub('^0', 'oh ', rest)}"


def _date(year: str, month: str, day: str) -> str:
    return f"the {_ordinal(day)} of {_MONTHS[int(month) - 1]} {_year(year)}"


def _clock(match: re.Match[str]) -> str:
    hour, minutes, half = int(match[1]), match[2], match[3] or ""
    if minutes != "00":
        return f"{hour} {re.sub('^0', 'oh ', minutes)}{half}"
    return f"{hour}{half}" if half else f"{hour} {'hundred' if hour > 12 else 'oclock'}"


def _digit_by_digit(match: re.Match[str]) -> str:
    groups = (" ".join(group) for group in re.findall(r"\d+", match[0]))
    return ("plus " if match[0].startswith("+") else "") + ", ".join(groups)


# In order: each rule sees what the earlier ones left.
_RULES: dict[str, str | Callable[[re.Match[str]], str]] = {
    rf"([$€£₹]|\bRs)\.? ?({_NUMBER})( (?:thousand|lakh|crore|[mb]illion)|(?:[kKmM]|bn)\b)?": _money,
    rf"\b(?:the )?({_DAY}) ({_MONTH})\b": lambda at: f"the {_ordinal(at[1])} of {at[2]}",
    rf"\b({_MONTH}) ({_DAY})\b(?![:.,]\d)": lambda at: f"{at[1]} {_ordinal(at[2])}",
    rf"\b({_YEAR})-(0[1-9]|1[0-2])-({_DAY})\b": lambda at: _date(at[1], at[2], at[3]),
    rf"\b(1[3-9]|2\d|3[01])[/.](0?[1-9]|1[0-2])[/.]({_YEAR})\b": lambda at: _date(
        at[3], at[2], at[1]
    ),
    rf"\b(0?[1-9]|1[0-2])/(1[3-9]|2\d|3[01])/({_YEAR})\b": lambda at: _date(at[3], at[1], at[2]),
    r"\b(\d\d?)/(\d\d?)/(\d{2,4})\b": r"\1, \2, \3",  # day and month could be either way round
    rf"\b({_YEAR})[-\u2013]({_YEAR})\b": lambda at: f"{_year(at[1])} to {_year(at[2])}",
    rf"(\b(?:{_MONTH}|[Ii]n|[Ss]ince|until|year|\d+(?:st|nd|rd|th)),? )({_YEAR})\b": lambda at: (
        at[1] + _year(at[2])
    ),
    r"\b([01]?\d|2[0-3]):([0-5]\d)\b( ?[AaPp]\.?[Mm]\b)?": _clock,
    # References and phone numbers are never quantities.
    r"\+\d[\d -]{7,16}\d|\b\d{4,5}(?:[- ]\d{4,5})+\b|\b\d{3}-\d{3}-\d{4}\b"
    r"|(?<![.,\d])\d{8,}\b": _digit_by_digit,
    r"\b\d\d?(?:,\d\d)+,\d{3}\b": lambda lakhs: lakhs[0].replace(",", ""),
    rf"(?<![\w.])({_NUMBER}) ?({'|'.join(_UNITS)})\b": _measure,
    r"(?<![\w-])(\d+) ?[-\u2013] ?(?=\d+(?![\d-]) [a-z]{3})": r"\1 to ",
    r"\b(?:1/[234]|3/4)\b(?!/)": lambda fraction: _FRACTIONS[fraction[0]],
    r"(?<=\d)/(?=10{1,2}\b)": " out of ",
    r"(?<=\d) ?\u00d7 ?(?=\d)|(?<=\d) x (?=\d)": " times ",
    r"#(?=\d)": "number ",
    r"~(?=\d)": "about ",
    r" ?(?:->|→) ?": " to ",
    r" < ": " is less than ",
    r" > ": " is greater than ",
}


def in_words(text: str) -> str:
    for pattern, replacement in _RULES.items():
        text = re.sub(pattern, replacement, text)
    return text
