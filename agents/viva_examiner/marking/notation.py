"""Formulas and orders of growth, compared by what they work out to: "n squared" is O(n^2)."""

import math
import random
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from agents.viva_examiner.marking.terms import is_term
from agents.viva_examiner.words import MARKING

_MOST_SYMBOLS = 60
_TRIALS = 2
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    **{name: getattr(math, name) for name in ("sqrt", "sin", "cos", "tan", "exp", "log")},
    "ln": math.log,
    "sec": lambda angle: 1 / math.cos(angle),
}
_SPOKEN: dict[str, str] = MARKING["symbols"]
_GROWTH: dict[str, str] = MARKING["growth"]
_SPOKEN_SYMBOL = re.compile(rf"\b(?:{'|'.join(sorted(_SPOKEN, key=len, reverse=True))})\b", re.I)
_ORDER = re.compile(r"(?:\b[Oo]|\u0398)\s?(?=\()|\b(?:big[ -]oh?|order|oh?) (?:of )?(?=\w)", re.I)
_IS_AN_ORDER = re.compile(r"(?:\bO|\u0398)\s?\(")
_PIECE = re.compile(r"\d++(?:\.\d++)?|[^\W\d_]++|\S")
_SYMBOL = re.compile(rf"{'|'.join(_FUNCTIONS)}|pi|.")
_OPERATORS = frozenset("+-*/^=()!")
_SIGNS = str.maketrans({"\u00d7": "*", "·": "*", "÷": "/", "[": "(", "]": ")"})

Values = dict[str, float]


@dataclass(frozen=True)
class Formula:
    symbols: tuple[str, ...]

    @property
    def variables(self) -> set[str]:
        return {one for one in self.symbols if len(one) == 1 and one.isalpha()}

    def sides(self, values: Values) -> list[float]:
        """Raises `ValueError` or `ArithmeticError` where it is not a formula after all."""
        return _Working(self.symbols, values).sides()


def agrees(reference: str, answer: str) -> bool | None:
    """None unless both state a formula in the same letters. They have been through `in_digits`."""
    is_growth = bool(_IS_AN_ORDER.search(reference))
    expected = _formulas(reference, is_growth)
    if not is_growth:
        expected = [one for one in expected if one.variables and len(one.symbols) > 1]
    if len(expected) != 1:
        return None
    [wanted] = expected
    given = [
        one
        for one in _formulas(answer, is_growth)
        if one.variables <= wanted.variables | ({"n"} if is_growth else set())
        and (is_growth or (one.variables and len(one.symbols) > 1))
    ]
    if len(given) > 2 and re.search(r"\bor\b", answer):  # a list of guesses
        return False
    if len(given) != 1 or (not is_growth and _is_partly_in_words(answer)):
        return None
    return all(_is_same(wanted, given[0], random.Random(seed)) for seed in range(_TRIALS))


def states_a_formula(text: str) -> bool:
    return any(one.variables and len(one.symbols) > 1 for one in _formulas(text, False))


def without_formula(text: str) -> list[str]:
    """The words beside it."""
    pieces = _pieces(text, bool(_IS_AN_ORDER.search(text)))
    return [one for one, is_formula in pieces if not is_formula and one.isalpha()]


def _is_partly_in_words(text: str) -> bool:
    """As "v equals u plus acceleration times t" is, of which only scraps can be read."""
    pieces = _pieces(text, False)
    return any(
        one in "+*/^=" and not is_formula and beside.isalpha() and is_term(beside)
        for at, (one, _) in enumerate(pieces)
        for beside, is_formula in pieces[max(0, at - 1) : at + 2]
    )


def _is_same(wanted: Formula, given: Formula, dice: random.Random) -> bool:
    values = {name: dice.uniform(1.1, 1.9) for name in sorted(wanted.variables | {"n"})}
    with suppress(ValueError, ArithmeticError):
        if wanted.symbols[1:2] == ("=",):  # made to hold, so that a rearrangement holds too
            values[wanted.symbols[0]] = wanted.sides(values)[-1]
        ours, theirs = wanted.sides(values), given.sides(values)
        if len(ours) > 1 and len(theirs) > 1:
            gaps = (abs(one[0] - one[-1]) for one in (ours, theirs))
            return math.isclose(*gaps, abs_tol=1e-9)
        return math.isclose(ours[-1], theirs[-1], rel_tol=1e-3)
    return False


def _pieces(text: str, is_growth: bool) -> list[tuple[str, bool]]:
    """Each word, number or sign, and whether a formula can have it."""
    if is_growth:
        text = _ORDER.sub("", text)
        if not re.search(r"\bn\b|\(1\)", text, re.I):
            text = re.sub(r"\w+", lambda word: _GROWTH.get(word[0].lower(), word[0]), text)
    text = text.translate(_SIGNS).replace("π", " pi ").replace("√", " sqrt ")
    text = _SPOKEN_SYMBOL.sub(lambda found: f" {_SPOKEN[found[0].lower()]} ", text).lower()
    text = re.sub(r"(?<=[^\W\d_])['\u2019]\w+|(?<=\w{3})-(?=\w)|(?<=\w)-(?=[a-z]{3})", " ", text)
    pieces = _PIECE.findall(text)

    def can_be(at: int, piece: str) -> bool:
        if not piece.isalpha():
            return piece in _OPERATORS or piece[0].isdigit()
        beside = {*pieces[max(0, at - 1) : at], *pieces[at + 1 : at + 2]}
        is_tied = not beside.isdisjoint("+*/^=-") or "pi" in beside
        is_tied |= pieces[at + 1 : at + 2] == ["("] and len(piece) < 3
        letters = _SYMBOL.findall(piece)
        if len(letters) == 1:
            return is_tied or piece not in ("a", "i")
        is_a_product = len(letters) <= 3 and (is_term(piece) or piece in ("at", "an", "as"))
        has_function = not _FUNCTIONS.keys().isdisjoint(letters) and {*letters} & {"n", "x"}
        return is_a_product and bool(is_tied or has_function)

    return [(piece, can_be(at, piece)) for at, piece in enumerate(pieces)]


def _formulas(text: str, is_growth: bool) -> list[Formula]:
    runs: list[list[str]] = [[]]
    for piece, is_formula in _pieces(text, is_growth):
        if not is_formula:
            runs.append([])
        else:
            runs[-1] += _SYMBOL.findall(piece) if piece.isalpha() else [piece]
    found = []
    for run in runs:
        formula = Formula(tuple(run[run[:1] == ["="] :]))
        with suppress(ValueError, ArithmeticError):
            if 0 < len(run) <= _MOST_SYMBOLS:
                formula.sides({name: 1.3 + at / 7 for at, name in enumerate(formula.variables)})
                found.append(formula)
    return list(dict.fromkeys(found))


class _Working:
    """Works a formula out, with multiplication understood between neighbours."""

    def __init__(self, symbols: tuple[str, ...], values: Values) -> None:
        self._left, self._values = list(reversed(symbols)), values

    def sides(self) -> list[float]:
        found = [self._sum()]
        while self._takes("="):
            found.append(self._sum())
        if self._left:
            raise ValueError(self._left[-1])
        return found

    def _takes(self, symbol: str) -> bool:
        return self._left[-1:] == [symbol] and bool(self._left.pop())

    def _sum(self) -> float:
        total = self._product()
        while self._left[-1:] in (["+"], ["-"]):
            total += self._product() if self._left.pop() == "+" else -self._product()
        return total

    def _product(self) -> float:
        total = self._power()
        while self._left and self._left[-1] not in "+-=)":
            if self._takes("/"):
                is_a_fraction = self._left[-1:] and self._left[-1][0].isdigit() and total % 1 == 0
                total /= self._power() if is_a_fraction else self._neighbours()
            else:
                self._takes("*")
                total *= self._power()
        return total

    def _neighbours(self) -> float:
        """All of "2a" is below the line in "b/2a"."""
        total = self._power()
        while self._left and self._left[-1] not in "+-=)*/":
            total *= self._power()
        return total

    def _power(self) -> float:
        if self._takes("-"):
            return -self._power()
        base = self._atom()
        if self._takes("!"):
            base = math.gamma(base + 1)
        return math.pow(base, self._power()) if self._takes("^") else base

    def _atom(self) -> float:
        if not self._left:
            raise ValueError("unfinished")
        symbol = self._left.pop()
        if symbol == "(":
            inside = self._sum()
            if not self._takes(")"):
                raise ValueError("unclosed")
            return inside
        if symbol in _FUNCTIONS:
            power = self._atom() if self._takes("^") else 1
            inner = self._atom() if self._left[-1:] == ["("] else self._power()
            return math.pow(_FUNCTIONS[symbol](inner), power)
        if symbol == "pi":
            return math.pi
        return self._values[symbol] if symbol in self._values else float(symbol)
