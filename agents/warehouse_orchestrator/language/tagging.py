"""Labels every word of an utterance, by the lexicon and by the names in this warehouse."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from agents.warehouse_orchestrator.language.guessing import with_guesses
from agents.warehouse_orchestrator.language.lexicon import (
    EVERY,
    LEXICON,
    NUMBER_SOUNDS,
    ZONE_NAMES,
    Phrases,
    Tag,
    Token,
)
from agents.warehouse_orchestrator.language.words import is_number, words_of
from agents.warehouse_orchestrator.simulation.floor import Floor, lookup

_LONGEST_PHRASE = 8
_NOUNS = {Tag.ITEM: "item", Tag.STACK: "stack", Tag.ZONE: "zone"}
_AND = Token(Tag.BREAK, "and")


def tokens_of(text: str, floor: Floor) -> list[Token]:
    """Without fillers, and with "item two" and "the first stack" each made one token."""
    names = (
        *(Token(Tag.ZONE, name) for name in floor.zones),
        *(Token(Tag.ITEM, name) for name in floor.items),
        *(Token(Tag.STACK, name) for name in floor.stacks),
    )
    robots = tuple((name, robot.type) for name, robot in floor.robots.items())
    phrases = _phrases(names, robots)
    words = _with_numbers_restored(words_of(text))
    tagged = with_guesses(list(_tagged(words, phrases)), phrases)
    tokens = [one for one in tagged if one.tag is not Tag.FILLER]
    if words[:1] == ["over"] and tokens and tokens[0].tag is not Tag.LINK:
        tokens.insert(0, Token(Tag.ROBOT, "ugv"))  # the first sound is the one most often lost
    for index, (token, following) in enumerate(pairwise(tokens)):
        if token == Token(Tag.LINK, "to") and following.tag is Tag.UNIT:
            tokens[index] = Token(Tag.NUMBER, "2")
    return list(_numbered(tokens, floor))


@lru_cache(maxsize=16)
def _phrases(names: tuple[Token, ...], robots: tuple[tuple[str, str], ...]) -> Phrases:
    phrases = dict(LEXICON)
    for token in names:
        words = tuple(word for word in words_of(token.value) if word not in ",.;!?")
        aliases = ZONE_NAMES.get(token.value.lower(), "") if token.tag is Tag.ZONE else ""
        for alias in filter(None, aliases.split(", ")):
            phrases.setdefault(tuple(alias.split()), token)
        # A name such as "A" or "north" needs its noun, or it would swallow the ordinary word.
        if not all(map(is_number, words)) and words not in LEXICON:
            phrases[words] = token
        phrases[_NOUNS[token.tag], *words] = phrases[*words, _NOUNS[token.tag]] = token
        if all(map(is_number, words)):
            del phrases[*words, _NOUNS[token.tag]]
    for name, kind in robots:
        words, token = tuple(words_of(name)), Token(Tag.ROBOT, name)
        # "UGV one, five" is a position unless there are several to tell apart.
        if sum(other == kind for _, other in robots) > 1 and words[:-1] == (kind,):
            synonyms = (key for key, one in LEXICON.items() if one == Token(Tag.ROBOT, kind))
            phrases |= {(*synonym, words[-1]): token for synonym in synonyms}
        elif words[:-1] != (kind,) and words not in LEXICON and not all(map(is_number, words)):
            phrases[words] = token
    return phrases


def _with_numbers_restored(words: list[str]) -> list[str]:
    """Whisper writes "item two" as "item to", and "four metres" as "for metres"."""
    restored = list(words)
    for index, word in enumerate(words[1:], 1):
        if words[index - 1] == "for" and LEXICON.get((word,), _AND).tag is Tag.UNIT:
            restored[index - 1] = "4"
        noun = LEXICON.get((words[index - 1],))
        if noun not in (Token(Tag.ITEM, ""), Token(Tag.STACK, "")):
            continue
        following = LEXICON.get(tuple(words[index + 1 : index + 2]), Token(Tag.BREAK, ""))
        is_last = index + 1 == len(words)
        is_dangling = is_last or (following.value and following.tag in (Tag.BREAK, Tag.LINK))
        has_article = words[max(index - 2, 0)] in ("the", "top", "that", "this")
        if word in NUMBER_SOUNDS:
            restored[index] = NUMBER_SOUNDS[word]
        elif word in ("to", "for") and is_dangling and not has_article:
            restored[index] = "2" if word == "to" else "4"
    return restored


def _tagged(words: list[str], phrases: Phrases) -> Iterator[Token]:
    index = 0
    while index < len(words):
        lengths = range(min(_LONGEST_PHRASE, len(words) - index), 0, -1)
        length = next((n for n in lengths if tuple(words[index : index + n]) in phrases), 1)
        word = words[index]
        if token := phrases.get(tuple(words[index : index + length])):
            yield token
            if word == "approach":
                yield Token(Tag.LINK, "near")
        elif is_number(word):
            yield Token(Tag.NUMBER, word)
        elif word[0].isdigit() and word[-1].isalpha():
            yield Token(Tag.ORDINAL, word[:-2])
        else:
            yield Token(Tag.UNKNOWN, word)
        index += length


def _numbered(tokens: list[Token], floor: Floor) -> Iterator[Token]:
    tokens = [*tokens, *[Token(Tag.BREAK, "")] * 3]
    index = 0
    while index < len(tokens) - 3:
        token, second, third, fourth = tokens[index : index + 4]
        known = list(floor.items if Tag.ITEM in (token.tag, second.tag) else floor.stacks)
        is_noun = token.tag in (Tag.ITEM, Tag.STACK) and token.value in ("", EVERY)
        if is_noun and second.tag is Tag.NUMBER:
            yield _nth(token.tag, second.value, floor)
            if third == _AND and fourth.tag is Tag.NUMBER and token.value == EVERY:
                tokens[index + 1 : index + 3] = [_AND, token]  # "items one and two"
            else:
                index += 1
        elif token.tag is Tag.ORDINAL and second in (Token(Tag.ITEM, ""), Token(Tag.STACK, "")):
            place = int(token.value[:9])
            is_there = known and place <= len(known)
            yield Token(second.tag, known[place - 1] if is_there else f"{second.tag}-{place}")
            index += 1
        elif token.tag is Tag.ROBOT and second == Token(Tag.NUMBER, "1"):
            yield token
            index += _is_part_of_the_name(tokens[index + 2 :])
        elif token != Token(Tag.ORDINAL, "1"):  # "first go north"
            yield token
        index += 1


def _nth(tag: Tag, number: str, floor: Floor) -> Token:
    """ "Box two" is item-2, and "item two" is box-2 where that is what the layout calls it."""
    known = floor.items if tag is Tag.ITEM else floor.stacks
    name = f"{tag}-{number}"
    alike = [one for one in known if one.endswith(number) and words_of(one)[-1:] == [number]]
    return Token(tag, lookup(name, known) or (alike[0] if len(alike) == 1 else name))


def _is_part_of_the_name(rest: list[Token]) -> bool:
    """The 1 of "ugv-1 north" and "ugv-1 10 5" is; that of "ugv 1 5" and "ugv 1 step" is not."""
    tags = [token.tag for token in rest if token.tag is not Tag.BREAK][:2]
    return tags[:1] not in ([Tag.NUMBER], [Tag.UNIT]) or tags == [Tag.NUMBER, Tag.NUMBER]
