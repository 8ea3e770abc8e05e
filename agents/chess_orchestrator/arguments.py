"""The types of the tools' arguments."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

import chess

from agents.chess_orchestrator import game
from agents.chess_orchestrator.grammar.lexicon import NEAR, SAME_SOUND
from agents.chess_orchestrator.grammar.spelling import MOST_WORDS, spellings
from app import kit

_REACH_OF_A_SUBJECT = 4


class SquareName(kit.Kind):
    """However the grammar would take it: "e5", "e five", "echo five"."""

    question = "ask.which_square"
    samples = ("e5", "c4", "f seven")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        words = min(len(said), MOST_WORDS)
        found = [
            (doubt, length, kit.Found(start, start + length, symbols))
            for length in (1, 2)
            for start in range(words - length + 1)
            for symbols, doubt in spellings(
                said.words(start, start + length), said.lexicon.code
            ).items()
            if doubt <= NEAR and symbols in chess.SQUARE_NAMES
        ]
        return [one for *rank, one in found if rank == [*min(other[:2] for other in found)]]


class FileName(kit.Kind):
    """As in "the e file" and "Eva"."""

    question = "ask.which_file"
    samples = ("e", "c", "Anna", "h")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        lines = said.covered("file_word")
        found = [
            kit.Found(at, at + 1, symbols)
            for at in range(min(len(said), MOST_WORDS))
            for symbols, doubt in spellings(said.words(at, at + 1), said.lexicon.code).items()
            if doubt == SAME_SOUND and symbols in chess.FILE_NAMES
        ]
        # "A" is also an article, so a letter beside the word "file" comes first.
        beside = [one for one in found if one.end in lines or one.start - 1 in lines]
        return (beside or found)[-1:]


class TimeControl(kit.Kind):
    """In seconds, as a PGN has it: "600+5". With only an increment, "+5"."""

    question = "ask.clock"
    samples = ("ten minutes", "5 plus 3", "15 minutes with a 10 second increment")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        numbers, pluses = said.marks["number"], said.marks["plus"]
        if spans := kit.Duration().find(said, scene):
            return [self._timed(said, spans)]
        for start, (end, minutes) in sorted(numbers.items()):
            if seconds := numbers.get(pluses.get(end, (end,))[0]):
                return [kit.Found(start, seconds.end, f"{minutes * 60:.0f}+{seconds.value:.0f}")]
        named = [kit.Found(at, *mark) for at, mark in said.marks["speed"].items()]
        bare = [
            kit.Found(at, end, f"{minutes * 60:.0f}+0", is_sure=False)
            for at, (end, minutes) in numbers.items()
        ]
        return named or (bare if scene.is_asked else [])

    def _timed(self, said: kit.Utterance, spans: list[kit.Found]) -> kit.Found:
        first, last = spans[0], spans[-1]
        start, end, seconds = first.start, last.end, round(first.value)
        numbers, pluses = said.marks["number"], said.marks["plus"]
        minutes = [
            (at, one) for at, one in numbers.items() if pluses.get(one.end, (-1,))[0] == start
        ]
        if first is not last:
            pair = sorted((seconds, round(last.value)), reverse=True)
            return kit.Found(start, end, f"{pair[0]}+{pair[1]}")
        if minutes:  # "five plus three seconds"
            return kit.Found(minutes[0][0], end, f"{minutes[0][1].value * 60:.0f}+{seconds}")
        if end in pluses and (more := numbers.get(pluses[end].end)):  # "five minutes plus three"
            return kit.Found(start, more.end, f"{seconds}+{more.value:.0f}")
        if said.covered("increment"):  # "ten minutes and five seconds a move" is one length
            return kit.Found(start, end, f"{seconds - seconds % 60 or ''}+{seconds % 60}")
        return kit.Found(start, end, f"{seconds}+0")


def bare_time_control(said: kit.Utterance, scene: kit.Scene) -> str | None:
    """As in "3+2" and "one minute each", which are notation. "One minute" may only ask to wait."""
    each = said.covered("each_side")
    if not (each or said.marks["plus"] or "+" in said.text):
        return None
    whole = (one for one in TimeControl().find(said, scene) if len({*one.span, *each}) == len(said))
    return next((one.value for one in whole), None)


class GameDay(kit.Day):
    """In "the second one", a place in the list is meant, and no day of the month."""

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        places = said.covered("the_one", "ordinal")
        return [one for one in super().find(said, scene) if not places.issuperset(one.span)]


class UsersSide(kit.Kind):
    """In "you take white", it is black."""

    samples = ("black", "white")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        found = []
        for start, (end, side) in said.marks["colour"].items():
            nearby = range(start - 1, start - 1 - _REACH_OF_A_SUBJECT, -1)
            subject = next(filter(None, map(said.marks["player"].get, nearby)), None)
            is_theirs = subject is not None and subject.value == "computer"
            found.append(kit.Found(start, end, game.side_of((side == "white") != is_theirs)))
        return found[-1:]


Square = Annotated[str, SquareName()]
Side = Annotated[game.Side, UsersSide()]
File = Annotated[str, FileName()]
Timing = Annotated[str, TimeControl()]
Day = Annotated[date, GameDay(is_past=True)]
Count = Annotated[int, kit.Number(is_whole=True, least=1)]
Rank = Annotated[int, kit.Number(is_whole=True, least=1, most=8)]
Opponent: TypeAlias = Literal["computer", "friend"]
Owner: TypeAlias = Literal["mine", "yours", "white", "black"]
Piece: TypeAlias = Literal["pawn", "knight", "bishop", "rook", "queen", "king"]
Lines: TypeAlias = Literal["ranks", "files"]
Outcome: TypeAlias = Literal["won", "lost", "drawn", "unfinished"]
Way: TypeAlias = Literal["harder", "easier"]


def colours_of(played: game.Game, owner: Owner | None) -> list[chess.Color]:
    named = {
        "mine": played.users_colour,
        "yours": not played.users_colour,
        "white": True,
        "black": False,
    }
    return [named[owner]] if owner else list(chess.COLORS)
