"""Sums of money, as the guide and travellers write them, and what a trip's sights add up to."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from babel.numbers import get_currency_symbol, is_currency

from agents.travel_planner import atlas
from agents.travel_planner.trip import Trip
from agents.travel_planner.words import WORDS

# Each sign's currencies. The country's own is meant if it is among them, and else the first.
_SIGNS = {
    "€": "EUR",
    "£": "GBP EGP GIP",
    "¥": "JPY CNY",
    "円": "JPY",
    "US$": "USD",
    "$": "USD CAD AUD NZD SGD HKD MXN ARS CLP COP TWD FJD",
    "Rs": "INR NPR LKR PKR MUR",
    "kr": "SEK NOK DKK ISK",
    "Fr": "CHF",
    "Kč": "CZK",
    "zł": "PLN",
    "Ft": "HUF",
    "฿": "THB",
    "baht": "THB",
    "yen": "JPY",
    "euro": "EUR",
    "euros": "EUR",
    "dong": "VND",
    "Rp": "IDR",
    "RM": "MYR",
    "TL": "TRY",
}
_NUMBER = re.compile(r"\d{1,3}(?:[,. ]\d{3})+(?!\d)(?:[.,]\d\d?)?|\d{1,9}(?:[.,]\d\d?(?!\d))?")
_UNIT_BEFORE = re.compile(r"([^\s\d(/,;:~.-]{1,5})\.? ?$")
_UNIT_AFTER = re.compile(r"(?:[-\u2013/]\d[\d,.]{0,9})? ?([^\s\d)/,;:.]{1,5})")
_CLAUSE_ENDS = re.compile(r"[;()]|, |\. (?!\d)| / ")
_ADULT = re.compile(r"\b(adults?|full|regular|standard)\b", re.IGNORECASE)
_REDUCED = re.compile(r"\b(child|kid|student|senior|concession|reduced|under|youth)", re.IGNORECASE)
_FREE = re.compile(r"\W*((admission|entry|entrance)( is|:)? )?free( entry| admission)?\W*", re.I)


class Money(NamedTuple):
    amount: float
    currency: str


@dataclass(frozen=True)
class Costs:
    """One adult's entry to each sight. Currencies are never converted."""

    totals: list[Money]
    priced: int
    """How many sights have a price, those that are free among them."""
    unknown: list[str]


def costs_of(trip: Trip) -> Costs:
    totals, unknown = defaultdict[str, float](float), []
    for one in trip.saved:
        if not (price := one.listing and price_in(one.listing.price, one.country)):
            unknown.append(one.name)
        elif price.amount:
            totals[price.currency] += price.amount
    sums = [Money(round(amount, 2), currency) for currency, amount in totals.items()]
    return Costs(sums, len(trip.saved) - len(unknown), unknown)


@lru_cache(maxsize=1024)
def price_in(text: str, country: str) -> Money | None:
    """An adult's if one is named, and else the first. Of a range, the lower end."""
    local = atlas.currency_of(country)
    clauses = [one for one in _CLAUSE_ENDS.split(text) if one.strip()]
    for clause in sorted(clauses, key=lambda one: not _ADULT.search(one)):
        if _REDUCED.search(clause) and not _ADULT.search(clause):
            continue
        if money := _first_sum(clause, local):
            return money
        if _FREE.fullmatch(clause) and clause == clauses[0]:
            return Money(0, local)
    return None


def budget_in(text: str, countries: list[str]) -> Money | None:
    said = WORDS.utterance(text)
    codes = [one.value for one in WORDS.utterance(text, None).marks["currency_code"].values()]
    amounts = [one.value for one in said.marks["number"].values()]
    if codes and amounts:
        return Money(float(amounts[0]), codes[0])
    return _first_sum(text, atlas.currency_of(countries[0]) if countries else "")


def _first_sum(clause: str, local: str) -> Money | None:
    for number in _NUMBER.finditer(clause):
        units = (
            _UNIT_BEFORE.search(clause[: number.start()]),
            _UNIT_AFTER.match(clause, number.end()),
        )
        for unit in units:
            if unit and (currency := _currency(unit[1], local)):
                whole, cents = re.fullmatch(r"(.*?)(?:[.,](\d\d?))?", number[0]).groups()  # type: ignore[union-attr]
                return Money(float(f"{re.sub('[,. ]', '', whole)}.{cents or 0}"), currency)
    return None


@cache
def _local_sign(currency: str) -> str:
    return get_currency_symbol(currency, "en") if currency else ""


def _currency(unit: str, local: str) -> str:
    if codes := _SIGNS.get(unit, "").split():
        return local if local in codes else codes[0]
    if unit in (local, _local_sign(local)):
        return local
    return unit if len(unit) == 3 and unit.isupper() and is_currency(unit) else ""
