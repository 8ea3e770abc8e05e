"""Tells a key term that is only spelt otherwise from one that is swapped for its neighbour."""

import re
from collections.abc import Callable
from itertools import combinations, pairwise

from rapidfuzz.distance import OSA, Indel

from agents.viva_examiner.marking.terms import NEGATIONS, is_term, key_terms, stem, terms, words
from agents.viva_examiner.words import MARKING, word_list

_SHORTEST_MISSPELT = 6
_SHORTEST_ROOT = 5
_MOST_WORDS_TO_SWAP = 40
_SAME_SENTENCE = 0.75
_ONE_WAY = word_list("one_way")
_SPELLINGS: dict[str, str] = MARKING["spellings"]
_SPELLING = re.compile("|".join(_SPELLINGS))
_RIVAL_AFFIXES = [line.split() for line in MARKING["rival_affixes"]]
_WORD = re.compile(r"[^\W_]++")


def respelt(reference: str, answer: str, is_a_word: Callable[[str], bool]) -> str:
    """The answer, with the reference's spelling of each term. Another real word is no slip."""
    expected = {_spelling(word): word for word in words(reference) if is_term(word)}
    halves = {
        f"{word[:at]} {word[at:]}": word
        for word in expected.values()
        for at in range(2, len(word) - 1)
    }
    said = words(answer)
    for pair in {*map(" ".join, pairwise(said))} & halves.keys():
        answer = re.sub(rf"\b{pair.replace(' ', '[ -]')}\b", halves[pair], answer, flags=re.I)

    def as_expected(found: re.Match[str]) -> str:
        word = found[0].casefold()
        key = _spelling(word)
        if key in expected:
            return found[0] if expected[key] == word else expected[key]
        if len(word) < _SHORTEST_MISSPELT or not word.isalpha():
            return found[0]
        near = (one for theirs, one in expected.items() if OSA.distance(key, theirs) == 1)
        slips = (one for one in near if one[0] == word[0] and not are_neighbours(one, word))
        slip = next(slips, None)
        return slip if slip and not is_a_word(word) else found[0]

    return _WORD.sub(as_expected, answer)


def swapped_term(question: str, reference: str, answer: str) -> str | None:
    """The answer's word that stands in place of a term which it lacks."""
    said, expected = terms(answer), terms(f"{question} {reference}")
    lacking = [word for root, word in key_terms(question, reference).items() if root not in said]
    strange = [word for root, word in key_terms("", answer).items() if root not in expected]
    denied = {word for before, word in pairwise(words(answer)) if before in NEGATIONS}
    strange = [word for word in strange if word not in denied]  # "no limit" is "unlimited"
    return next((one for one in strange for other in lacking if are_neighbours(one, other)), None)


def are_neighbours(one: str, other: str) -> bool:
    """One root with rival affixes, as in "hypokalaemia", or one formula with other counts."""
    if one.isalnum() and not (one.isalpha() and other.isalpha()):
        letters = {re.sub(r"\d", "", word) for word in (one, other)}
        return len(letters) == 1 and one[0].isalpha()
    forms = (stem(one), stem(other)), (one, other)
    return any(_has_rivals(first, second) or _has_rivals(second, first) for first, second in forms)


def swaps_two_things(reference: str, answer: str) -> bool:
    """As in "from the lungs to the heart" for "from the heart to the lungs"."""
    expected, given = (words(one)[:_MOST_WORDS_TO_SWAP] for one in (reference, answer))
    as_given = Indel.normalized_similarity(expected, given)
    shared = [word for word in dict.fromkeys(expected) if is_term(word) and word in given]
    for one, other in combinations(shared, 2):
        between = expected[expected.index(one) + 1 : expected.index(other)]
        is_a_list = _ONE_WAY.isdisjoint(between) and _is_listed(expected, one, other)
        if is_a_list or given.index(one) < given.index(other):
            continue
        swapped = [{one: other, other: one}.get(word, word) for word in given]
        likeness = Indel.normalized_similarity(expected, swapped)
        gained_words = (likeness - as_given) * (len(expected) + len(given)) / 2
        if likeness >= _SAME_SENTENCE and round(gained_words) >= 2:
            return True
    return False


def turns_about(reference: str, answer: str) -> bool:
    """Whether three terms come in the opposite order. A passive does that too, so it is a doubt."""
    expected, given = (list(terms(one))[:_MOST_WORDS_TO_SWAP] for one in (reference, answer))
    places = [given.index(root) for root in expected if root in given]
    is_a_list = not {"and", "or"}.isdisjoint(words(reference))
    return not is_a_list and any(a > b > c for a, b, c in combinations(places, 3))


def _is_listed(reference: list[str], one: str, other: str) -> bool:
    """Things that are only named together may be named in any order."""
    between = reference[reference.index(one) + 1 : reference.index(other)]
    return "and" in reference[reference.index(one) :] or "or" in between or len(between) < 2


def _has_rivals(one: str, other: str) -> bool:
    for affixes in _RIVAL_AFFIXES:
        for mine in affixes:
            if not (root := _without(one, mine)):
                continue
            for theirs in affixes:
                is_telling = len(root) >= (_SHORTEST_ROOT if "_" in (mine, theirs) else 3)
                if is_telling and theirs != mine and _without(other, theirs) == root:
                    return True
    return False


def _without(word: str, affix: str) -> str:
    if affix == "_":
        return word
    rest = word.removesuffix(affix[1:]) if affix[0] == "-" else word.removeprefix(affix)
    return rest if rest != word else ""


def _spelling(word: str) -> str:
    """One form for British and American spellings, and for doubled letters."""
    if len(word) < _SHORTEST_ROOT:
        return word
    return re.sub(r"([a-z])\1", r"\1", _SPELLING.sub(lambda found: _SPELLINGS[found[0]], word))
