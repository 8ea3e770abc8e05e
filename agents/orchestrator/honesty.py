"""Small talk has no tools, so any claim in it to have done something is false."""

import re

from app import kit

_DEEDS = (
    r"(?:fil(?:e|ed|ing)|(?:report|register|record|book|order|forward|contact|alert|inform|cancel"
    r"|cancell)(?:ed|ing)?|submit(?:ted|ting)?|log(?:ged|ging)?|sen(?:d|t|ding)|notif(?:y|ied)"
    r"|(?:lodg|schedul|reserv|resolv|escalat|dispatch|sav|delet|plac|updat)(?:e|ed|ing))"
)
_CLAIM = re.compile(
    rf"\b(?:i|we|ive|weve|ill|im)(?: (?:have|will|am|just|now|already|successfully))* {_DEEDS}\b"
    rf"|\byour (?:\w+ ){{1,3}}(?:has been|have been|was|is now|is being|will be|is) "
    rf"(?:\w+ly )?{_DEEDS}\b"
    r"|\b(?:reference|confirmation|ticket|complaint|tracking) (?:number |id |code )?(?:is )?\w*\d"
)
ADMISSION = "I haven't done anything, and I can't from here. Ask what I can do to hear the options."


def vet(sentence: str) -> str | None:
    return ADMISSION if _CLAIM.search(kit.plain_words(sentence)) else None
