"""One spelling for each place, so that "M.G. Rd" is found, counted and matched with "MG Road"."""

import re
import unicodedata

from agents.fix_my_city.draft import LONGEST_PLACE
from app import kit

_ABBREVIATIONS = {
    "rd": "road",
    "st": "street",
    "ave": "avenue",
    "ln": "lane",
    "blvd": "boulevard",
    "hwy": "highway",
}
_LEFT_OUT = frozenset("the near outside opposite opp behind beside next to on in at".split())


def place_keys(city: str, area: str) -> dict[str, str]:
    return {"city_key": kit.city_key(city)[:LONGEST_PLACE], "area_key": area_key(area)}


def area_key(area: str) -> str:
    """Plain words, with a comma between a street and its neighbourhood."""
    letters = unicodedata.normalize("NFKD", area).casefold()
    letters = re.sub("[\u0300-\u036f'\u2019]", "", letters)
    letters = re.sub(r"\b([a-z])[. ]+(?=[a-z]\b)", r"\1", letters)  # initials: "m. g." is "mg"
    return ",".join(filter(None, map(_plain, letters.split(","))))[:LONGEST_PLACE]


def _plain(part: str) -> str:
    spaced = "".join(one if unicodedata.category(one)[0] in "LMN" else " " for one in part)
    return " ".join(
        _ABBREVIATIONS.get(word, word) for word in spaced.split() if word not in _LEFT_OUT
    )
