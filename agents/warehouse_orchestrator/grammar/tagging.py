"""Labels every word of an utterance with the part that it plays."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice

from agents.warehouse_orchestrator.grammar.figures import customs, words_of
from agents.warehouse_orchestrator.grammar.guessing import with_guesses
from agents.warehouse_orchestrator.grammar.tokens import EVERY, Phrases, Tag, Token
from agents.warehouse_orchestrator.grammar.vocabulary import Names, key_of, phrases_for, spelling
from agents.warehouse_orchestrator.simulation.floor import lookup
from agents.warehouse_orchestrator.simulation.orders import MOST_ORDERS
from app import kit

MOST_WORDS = 25 * MOST_ORDERS
_LONGEST_PHRASE = 8
_AND, _END = Token(Tag.BREAK, "and"), Token(Tag.BREAK, "")
_BARE_NOUNS = (Token(Tag.ITEM, ""), Token(Tag.STACK, ""))
_AFTER_A_ROBOT = (Tag.DIRECTION, Tag.VERB, Tag.NUMBER, Tag.ZONE)


def tokens_of(said: kit.Utterance, names: Names) -> list[Token]:
    """Without fillers, and with "item two" and "the first stack" each made one token."""
    phrases = phrases_for(said.lexicon.code, names)
    tagged = list(_tagged(list(islice(words_of(said), MOST_WORDS)), phrases))
    tagged = with_guesses(list(_with_numbers_restored(tagged, said)), phrases, said)
    tagged = list(_with_numbers_restored(tagged, said))  # a unit may have been misheard too
    tokens = [one for one in _with_missing_zones(tagged) if one.tag is not Tag.FILLER]
    if tokens[:1] == [Token(Tag.HEDGE, "or")]:  # there is nothing before it to choose from
        del tokens[0]
    first = next((one for one in tokens if one.tag is not Tag.BREAK), _END)
    if (robot := said.marks["clipped_robot"].get(0)) and first.tag in _AFTER_A_ROBOT:
        tokens.insert(0, Token(Tag.ROBOT, robot.value, 0, robot.end))
    return list(_in_order(list(_numbered(tokens, said, names)), customs(said)))


def _tagged(words: list[Token], phrases: Phrases) -> Iterator[Token]:
    keys, at = tuple(map(key_of, words)), 0
    while at < len(words):
        lengths = range(min(_LONGEST_PHRASE, len(words) - at), 0, -1)
        length = next((n for n in lengths if keys[at : at + n] in phrases), 1)
        word, token = words[at], phrases.get(keys[at : at + length])
        if word.tag is Tag.NUMBER and length == 1:  # but "the north half" is no number
            token = (
                Token(Tag.LANDMARK, "edge") if word.value == "0.5" and word.word.isalpha() else None
            )
        at += length
        yield (
            Token(token.tag, token.value, word.start, words[at - 1].end, word.value)
            if token
            else word
        )
        if token == Token(Tag.VERB, "approach"):
            yield Token(Tag.LINK, "near")


def _with_numbers_restored(tokens: list[Token], said: kit.Utterance) -> Iterator[Token]:
    """Whisper writes "item two" as "item to", and "four metres" as "for metres"."""
    for before, token, after in zip([_END, *tokens], tokens, [*tokens[1:], _END], strict=False):
        sound = (
            said.marks["number_sound"].get(token.start) if token.end == token.start + 1 else None
        )
        is_dangling = after == _END or (after.tag in (Tag.BREAK, Tag.LINK) and bool(after.value))
        has_article = before.start - 1 in said.covered("article")
        is_ordinary = token.start in said.covered("function")
        is_label = before in _BARE_NOUNS and (not is_ordinary or (is_dangling and not has_article))
        is_number = sound and (is_label or after.tag is Tag.UNIT)
        yield replace(token, tag=Tag.NUMBER, value=sound.value) if sound and is_number else token


def _with_missing_zones(tokens: list[Token]) -> Iterator[Token]:
    """ "Bay 3" is a place, though this warehouse has none of that name."""
    for at, token in enumerate(tokens):
        after = [one.tag for one in tokens[at + 1 : at + 3] if one.tag is not Tag.BREAK][:1]
        is_alone = token.tag is Tag.NUMBER and after not in ([Tag.NUMBER], [Tag.UNIT])
        if is_alone and at and tokens[at - 1] == Token(Tag.FILLER, "zone"):
            token = replace(token, tag=Tag.ZONE, value=f"{tokens[at - 1].word} {token.value}")
        yield token


def _numbered(tokens: list[Token], said: kit.Utterance, names: Names) -> Iterator[Token]:
    tokens, at = [*tokens, *[_END] * 3], 0
    while at < len(tokens) - 3:
        token, second, third, fourth = tokens[at : at + 4]
        is_noun = token.tag in (Tag.ITEM, Tag.STACK) and token.value in ("", EVERY)
        if is_noun and second.tag is Tag.NUMBER and third.tag is not Tag.UNIT:
            name = _nth(token.tag, second.value, names, said.lexicon.code)
            yield replace(token, value=name, end=second.end)
            if (
                third == _AND
                and fourth.tag is Tag.NUMBER
                and (token.value or tokens[at + 4].tag is Tag.LINK)
            ):
                tokens[at + 1 : at + 3] = [_AND, token]  # "items one and two"
            else:
                at += 1
        elif token.tag is Tag.ORDINAL and second in _BARE_NOUNS:
            known, place = list(names.get(second.tag, ())), int(token.value)
            name = known[place - 1] if known and place <= len(known) else f"{second.tag}-{place}"
            yield replace(second, value=name, start=token.start)
            at += 1
        elif token.tag is Tag.ROBOT and _is_part_of_the_name(second, tokens[at + 2 :], said):
            yield (
                token
                if second.value == "1"
                else replace(token, value=f"{token.value}-{second.value}")
            )
            at += 1
        elif token != Token(Tag.ORDINAL, "1"):  # "first go north"
            yield token
        at += 1


def _nth(tag: Tag, number: str, names: Names, code: str) -> str:
    """ "Box two" is item-2, and "item two" is box-2 where that is what the layout calls it."""
    known, name = names.get(tag, {}), f"{tag}-{number}"
    alike = [one for one in known if one.endswith(number) and spelling(one, code)[-1:] == (number,)]
    return lookup(name, known) or (alike[0] if len(alike) == 1 else name)


def _is_part_of_the_name(number: Token, rest: list[Token], said: kit.Utterance) -> bool:
    """That of "ugv-2 north" and "ugv 1 10 5" is; that of "ugv 1 5" and "ugv 1 step" is not."""
    if number.tag is not Tag.NUMBER or (
        number.value != "1" and said.tokens[number.start].gap != "-"
    ):
        return False
    tags = [token.tag for token in rest if token.tag is not Tag.BREAK][:2]
    is_followed = tags in ([Tag.NUMBER, Tag.NUMBER], [Tag.NUMBER, Tag.UNIT])
    return tags[:1] not in ([Tag.NUMBER], [Tag.UNIT]) or is_followed


def _in_order(tokens: list[Token], customary: set[str]) -> Iterator[Token]:
    """With each verb and preposition before its object, as the clauses are read."""
    for _, group in groupby(tokens, lambda one: one.tag is Tag.BREAK and one.value != ","):
        run = list(group)
        for at, token in enumerate(run if "postpositions" in customary else ()):
            if token.tag is Tag.LINK and at:
                start = at - 1
                while (
                    start
                    and run[start].tag is Tag.NUMBER
                    and run[start - 1].tag in (Tag.NUMBER, Tag.BREAK)
                ):
                    start -= 1 + (run[start - 1].tag is Tag.BREAK and start > 1)
                run.insert(start + (run[start].tag is not run[at - 1].tag), run.pop(at))
        verbs = [one for one in run if one.tag is Tag.VERB]
        yield from [run[-1], *run[:-1]] if "verb last" in customary and verbs == run[-1:] else run
