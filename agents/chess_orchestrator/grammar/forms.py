"""What a string of move symbols says about a move, whatever the position."""

import re
from dataclasses import dataclass

import chess

from agents.chess_orchestrator.grammar.spelling import spellings

_MOVER = r"(?P<wing>[kq])?(?P<piece>[KQRBNP])?[<@]?@?(?P<file>[a-h])?(?P<rank>[1-8])?"
_MOVER_LAST = r"(?P<file>[a-h])(?P<rank>[1-8])?(?P<piece>[KQRBNP])"  # "the e pawn"
_TARGET = r"(?P<to_file>[a-h])(?P<to_rank>[1-8])"
_GOES = rf"\^?[>@]?{_TARGET}"
_TAKES = (
    r">?(?P<takes>x)a?(?P<victim>[KQRBNP])?"
    r"(?:[>@]?(?P<to_file>[a-h])(?P<to_rank>[1-8])?(?P<victim_last>P)?)?"
)
_WITH = r"w(?:a(?=[KQRBNP]))?+"  # "with a knight"
_ENDING = r"(?:>?=?>?a?(?P<promotion>[KQRBNP]))?(?P<promotes>=)?(?P<en_passant>\*)?"
_STEPS = r"\^?(?:>?(?P<steps>[12])\|?|\|)?\^?"
_FORMS = [
    re.compile(rf"\^?{form}")
    for form in (
        *(
            form
            for mover in (_MOVER, _MOVER_LAST)
            for form in (
                rf"{mover}{_GOES}{_ENDING}",
                rf"{mover}{_TAKES}{_ENDING}",
                rf"{_TAKES}{_WITH}{mover}{_ENDING}",
                rf"{_GOES}{_WITH}{mover}{_ENDING}",
                rf"{mover}(?=[=*]){_ENDING}",
            )
        ),
        rf"{_TAKES}w(?P<file>a)(?P<piece>P){_ENDING}",
        rf"(?P<piece>[KQRBNP]){_GOES}<(?P<file>[a-h])(?P<rank>[1-8])?{_ENDING}",
        r"=(?P<promotion>Q)(?P<file>[a-h])?(?P<piece>P)",
        r"=(?P<file>[a-h])?(?P<piece>P)>?a?(?P<promotion>[KQRBNP])?",
        rf"(?P<file>[a-h])(?P<rank>[1-8])?(?P<piece>P){_STEPS}",
        rf"(?P<piece>P)[<@]?(?P<file>[a-h])(?P<rank>[1-8])(?=.){_STEPS}",
        rf"(?P<home>[kqKQ][RNB]?)(?P<piece>P)(?:{_STEPS}|{_GOES})",
        rf"(?P<piece>P)!(?P<wing>[kq])?(?P<behind>[KQRBN]){_STEPS}",
        rf"(?P<piece>[KQRBNP]){_STEPS}",
        r"K?(?P<castles>O)[>@]?(?P<wing>[kqKQ])?",
        r"(?P<wing>[kqQ])(?P<castles>O)",
    )
]
_HOME_FILES = {"qR": 0, "qN": 1, "qB": 2, "q": 3, "k": 4, "kB": 5, "kN": 6, "kR": 7}


@dataclass(frozen=True)
class Description:
    """Whatever the speaker left out is None."""

    piece: chess.PieceType | None = None
    file: int | None = None
    rank: int | None = None
    kingside: bool | None = None
    """Of castling, or of "the king's knight"."""
    behind: chess.PieceType | None = None
    """The piece that the pawn stands in front of."""
    to_file: int | None = None
    to_rank: int | None = None
    steps: int | None = None
    victim: chess.PieceType | None = None
    promotion: chess.PieceType | None = None
    takes: bool = False
    advances: bool = False
    promotes: bool = False
    castles: bool = False
    en_passant: bool = False

    @property
    def origin(self) -> chess.Square | None:
        return _square(self.file, self.rank)

    @property
    def target(self) -> chess.Square | None:
        return _square(self.to_file, self.to_rank)

    @property
    def says_where(self) -> bool:
        """False for a piece with no more said of it."""
        deeds = (self.takes, self.advances, self.promotes, self.castles, self.en_passant)
        return self.target is not None or any(deeds)


def descriptions(text: str, code: str) -> dict[Description, int]:
    """Every way to take the whole text for a move, with the doubt in each."""
    found: dict[Description, int] = {}
    for symbols, doubt in spellings(text, code).items():
        for form in _FORMS:
            if (match := form.fullmatch(symbols)) and (one := _described(match)):
                found[one] = min(doubt, found.get(one, doubt))
    return found


def _described(match: re.Match[str]) -> Description | None:
    symbols = match.string
    parts = {name: value for name, value in match.groupdict().items() if value}
    if home := parts.get("home"):
        parts["file"] = chess.FILE_NAMES[_HOME_FILES[home[0].lower() + home[1:]]]
    has_origin = "file" in parts and "rank" in parts
    if "piece" not in parts and not has_origin:
        if "rank" in parts or ("wing" in parts and "castles" not in parts):
            return None
        if "file" in parts or re.match(r"\^?[a-h][1-8][^w]*$", symbols):
            parts["piece"] = "P"  # as in "e4" and "e takes d5"
    # "e2 e4" must not pass for "e to e4", and move a pawn that stands on e3.
    if re.match(r"P?<?[a-h]>", symbols):
        return None
    # In "h4, my king" a piece follows the square, but no pawn promotes there.
    if "promotion" in parts and "=" not in symbols and parts.get("to_rank", "1") not in "18":
        return None
    advances = "to_file" not in parts and ("steps" in parts or "^" in symbols)
    if advances and parts.get("piece") != "P":
        return None
    return Description(
        piece=_piece(parts.get("piece")),
        file=_index(chess.FILE_NAMES, parts.get("file")),
        rank=_index(chess.RANK_NAMES, parts.get("rank")),
        kingside=parts["wing"].lower() == "k" if "wing" in parts else None,
        behind=_piece(parts.get("behind")),
        to_file=_index(chess.FILE_NAMES, parts.get("to_file")),
        to_rank=_index(chess.RANK_NAMES, parts.get("to_rank")),
        steps=int(parts["steps"]) if "steps" in parts else None,
        victim=_piece(parts.get("victim") or parts.get("victim_last")),
        promotion=_piece(parts.get("promotion")),
        takes="takes" in parts,
        advances=advances and "takes" not in parts,
        promotes="promotion" in parts or "=" in symbols,
        castles="castles" in parts,
        en_passant="en_passant" in parts,
    )


def _piece(symbol: str | None) -> chess.PieceType | None:
    return chess.Piece.from_symbol(symbol).piece_type if symbol else None


def _index(names: list[str], name: str | None) -> int | None:
    return names.index(name) if name else None


def _square(file: int | None, rank: int | None) -> chess.Square | None:
    return None if file is None or rank is None else chess.square(file, rank)
