"""What each phrase means, by the words of a language and the names in one warehouse."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from agents.warehouse_orchestrator.grammar.figures import words_of
from agents.warehouse_orchestrator.grammar.tokens import Phrases, Tag, Token
from agents.warehouse_orchestrator.simulation.floor import Floor
from agents.warehouse_orchestrator.words import WORDS

Names: TypeAlias = Mapping[str, Mapping[str, Sequence[str]]]
"""The ids of each tag, as a situation's lists. A robot's comes with its kind."""

_NOUNS = (Tag.ZONE, Tag.ITEM, Tag.STACK)
# The kit's classes, and the value that each has here. The warehouse's own words override them.
_SHARED = {
    "negator": (Tag.HEDGE, "not"),
    "prohibition": (Tag.HEDGE, "dont"),
    "correction": (Tag.CORRECTION, "mild"),
    "filler": (Tag.FILLER, ""),
    "minus": (Tag.FILLER, ""),
    "zone_noun": (Tag.FILLER, "zone"),
    "last": (Tag.ORDINAL, "0"),
    "length": (Tag.UNIT, None),
}


def names_in(floor: Floor) -> Names:
    known = {Tag.ZONE: [*floor.zones], Tag.ITEM: [*floor.items], Tag.STACK: [*floor.stacks]}
    names = {tag.value: {name: [name] for name in ids} for tag, ids in known.items()}
    return names | {Tag.ROBOT: {name: [robot.type] for name, robot in floor.robots.items()}}


def phrases_for(code: str, names: Names) -> Phrases:
    things = tuple(Token(tag, name) for tag in _NOUNS for name in names.get(tag, ()))
    robots = tuple((name, kinds[0]) for name, kinds in names.get(Tag.ROBOT, {}).items())
    return _with_names(code, things, robots)


@lru_cache(maxsize=8192)
def spelling(phrase: str, code: str) -> tuple[str, ...]:
    words = words_of(WORDS.utterance(phrase, code))
    return tuple(key_of(one) for one in words if one.tag is not Tag.BREAK)


def key_of(word: Token) -> str:
    return word.value if word.tag in (Tag.UNKNOWN, Tag.NUMBER) else f"{word.tag} {word.value}"


@lru_cache(maxsize=16)
def common_phrases(code: str) -> Phrases:
    classes, phrases = WORDS.utterance("", code).lexicon.classes, {}
    for name, (tag, fixed) in (_SHARED | {tag.value: (tag, None) for tag in Tag}).items():
        for keys, value in classes.get(name, {}).items():
            meaning = value if fixed is None else fixed
            phrases[spelling(" ".join(keys), code)] = Token(tag, meaning.removeprefix("any"))
    return phrases


@lru_cache(maxsize=16)
def _with_names(
    code: str, things: tuple[Token, ...], robots: tuple[tuple[str, str], ...]
) -> Phrases:
    common, lexicon = common_phrases(code), WORDS.utterance("", code).lexicon
    phrases = dict(common)
    nouns = {tag: lexicon.names_of("noun", tag) for tag in _NOUNS}
    for token in things:
        words = spelling(token.value, code)
        for alias in lexicon.names_of("zone_name", token.value.lower()) * (token.tag is Tag.ZONE):
            phrases.setdefault(alias, token)
        is_number = all(map(str.isdigit, words))
        # A name such as "A" or "north" needs its noun, or it would swallow the ordinary word.
        if not is_number and words not in common:
            phrases[words] = token
        for noun in nouns[token.tag]:
            phrases |= {(*noun, *words): token} | ({} if is_number else {(*words, *noun): token})
    for name, kind in robots:
        words, token = spelling(name, code), Token(Tag.ROBOT, name)
        # "UGV one, five" is a position unless there are several to tell apart.
        if sum(other == kind for _, other in robots) > 1 and words[:-1] == (kind,):
            synonyms = (key for key, one in common.items() if one == Token(Tag.ROBOT, kind))
            phrases |= {(*synonym, words[-1]): token for synonym in synonyms}
        elif words[:-1] != (kind,) and words not in common and not all(map(str.isdigit, words)):
            phrases[words] = token
    return phrases
