"""Long and repetitive messages, and the states in which each agent may meet them."""

import random

from app.conversation.turn import LONGEST_MESSAGE

_POTHOLE = "There is a pothole on Mill Road"
_WHOLE = f"{_POTHOLE} in Leeds, yesterday at 6 pm"
STATES: dict[str, list[list[str]]] = {
    "orchestrator": [[], [_POTHOLE], ["Let's play chess"]],
    "fix_my_city": [
        [],
        ["I want to report a problem"],
        [_POTHOLE],
        ["Rubbish was dumped in Leeds"],
        [f"{_POTHOLE} in Leeds"],
        [f"{_POTHOLE} in Leeds", "yesterday"],
        [_WHOLE],
        [_WHOLE, "no"],
        [_WHOLE, "yes"],
        [_WHOLE, "yes", "add a comment"],
    ],
    "chess_orchestrator": [[], ["e4"], ["e4", "I resign"]],
    "warehouse_orchestrator": [[], ["Move the drone north"], ["Move the drone 2 metres north"]],
    "viva_examiner": [[], ["Start a viva"], ["Start a viva on data structures"]],
    "travel_planner": [[], ["Plan a trip"], ["Plan three days in Japan"]],
    "essay_refiner": [[], ["Write an essay"], ["Write an essay on trees"]],
    "code_sample_writer": [[]],
}
_PIECES = (
    *("no ", "no, ", "yes ", "um ", "mm", "a", "1", "1 ", "1,", "1-", "0.", "one ", "twenty ", " "),
    *("and ", "the ", "not ", "on Mill ", "Road ", "in Leeds, ", "near the ", "ago ", "at 6 "),
    *("e4 ", "knight ", "north ", "then ", "move ", "add ", "day ", "please ", "I mean "),
    *(".", "... ", "?", '"', "(", "-", "@", "a.", "a@", "\n", "नहीं ", "ä", "😀"),
)


def long_message(chance: random.Random) -> str:
    """A few pieces over and over, with an ending that spoils a pattern's match."""
    unit = "".join(chance.choices(_PIECES, k=chance.choice((1, 1, 2, 3))))
    length = chance.choice((320, 590, LONGEST_MESSAGE - 4, LONGEST_MESSAGE - 4))
    return chance.choice(("", "A ")) + (unit * length)[:length] + chance.choice(("x", " x", "1!"))
