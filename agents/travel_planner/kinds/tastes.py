"""Who travels, on what budget, in which season, and what they enjoy."""

from dataclasses import replace

from app import kit

_LONGEST_LIKING_WORDS = 4
_SUMS = (
    "currency number rate?",
    "number currency rate?",
    "budget_word function? about? number currency? rate?",
)
_COMPANY = (
    "with? determiner? number? companion of_us?",
    "group of number",
    "number of_us",
    "we_are number companion?",
    "party",
)


class Budget(kit.Kind):
    samples = ("2000 dollars", "€1500", "a low budget")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        found = []
        for one in (one for pattern in _SUMS for one in said.matches(pattern)):
            start = next(at for at in one.span if at in said.covered("number", "currency"))
            found.append(replace(one, value=said.words(start, one.end)))
        return found or [kit.Found(at, *mark) for at, mark in said.marks["price_level"].items()]


class Party(kit.Kind):
    """As it was said: "two adults and a child"."""

    samples = ("with my wife", "two adults and a child", "with friends")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        parts = (one for pattern in _COMPANY for one in said.matches(pattern))
        spans: list[range] = []
        for one in sorted(parts, key=lambda one: one.start):
            if spans and said.covered("joiner").issuperset(range(spans[-1].stop, one.start)):
                spans[-1] = range(spans[-1].start, max(one.end, spans[-1].stop))
            elif one.end not in said.covered("span"):
                spans.append(one.span)
        return [
            kit.Found(one.start, one.stop, said.words(one.start, one.stop))
            for one in spans
            if len(one) > 1 or one.start in said.covered("party")
        ]


class Season(kit.Kind):
    samples = ("December", "spring", "July")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        found = [kit.Found(at, *mark) for at, mark in said.marks["season"].items()]
        for at, mark in said.marks["month"].items():
            is_led_to = at - 1 in said.covered("in_place", "which") or len(said) == 1
            if is_led_to or at not in said.covered("also_a_word"):
                found.append(kit.Found(at, mark.end, said.words(at, mark.end).title()))
        return found


class Interests(kit.Kind):
    samples = ("beaches", "history and food", "hiking", "temples")
    is_many = True

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        spans = [(at, mark.end) for at, mark in said.marks["pastime"].items()]
        for start in (mark.end for mark in said.marks["liking"].values()):
            end, limit = start, min(len(said), start + _LONGEST_LIKING_WORDS)
            while end < limit and end not in said.idle and not said.pauses_before(end):
                end += 1
            if end > start and not said.tokens[start].is_capitalised:
                spans.append((start, end))
        disliked = {mark.end + gap for mark in said.marks["disliking"].values() for gap in (0, 1)}
        return [
            kit.Found(start, end, said.words(start, end).lower())
            for start, end in spans
            if start not in disliked
        ]
