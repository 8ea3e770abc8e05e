"""Spots a danger to life. A needless warning costs little, so this errs towards giving one."""

import re

from app import kit

_WIRE = r"(?:wires?|wiring|cables?|power ?lines?|electric\w* (?:lines?|poles?)|transformers?)"
_NEAR = r"(?: \w+){0,6} "
_DANGER = re.compile(
    r"\b(?:"
    + "|".join(
        (
            r"(?<!camp )(?:wild ?)?fires?(?! (?:hydrant|station|escape|engine|truck|lane|exit|alarm"
            r"|brigade|department|dept|house|extinguisher|cracker|work|wood|plug)s?\b)",
            r"ablaze|blaze|flames|explosion|exploded|electrocut\w+|electric(?:al)? shocks?",
            r"(?:house|building|flat|shop|car|bus|tree|pole|transformer) (?:is |was )?burning",
            r"burning (?:house|building|flat|shop|car|bus)|smoke (?:is )?(?:coming|pouring)",
            rf"(?:smell\w*|leak\w*|odou?r|hiss\w*){_NEAR}(?:gas|lpg)(?! station)",
            rf"(?:gas|lpg)(?! station){_NEAR}(?:smell|leak|odou?r|hiss|burst|escap|ruptur)\w*",
            rf"(?:live|exposed|naked|bare|sparking|fallen|downed|snapped)(?: \w+)? {_WIRE}",
            rf"{_WIRE}{_NEAR}(?:spark\w*|(?:is|are) live|exposed|snapped|fallen|fell|down|lying)",
            r"sparks|sparking|short circuit\w*",
            rf"(?:building|wall|bridge|roof|house){_NEAR}collaps\w+|collaps\w+ (?:building|bridge)",
            r"trapped|unconscious|drowning|not breathing|bleeding",
            r"(?:badly|seriously) (?:hurt|injured)",
            rf"(?:child|kid|man|woman|person|someone|somebody){_NEAR}f[ae]ll(?:en)? in(?:to)?",
        )
    )
    + r")\b"
)
_DENIED = re.compile(r"\b(?:no|not(?: an?| on)?|isnt(?: an?| on)?) (?:fire|gas leak|live wires?)\b")


def is_dangerous(text: str) -> bool:
    return bool(_DANGER.search(_DENIED.sub("", kit.plain_words(text))))
