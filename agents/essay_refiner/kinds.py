"""Types that are particular to essays. Their words are in `locales/*/words.yaml`."""

from dataclasses import replace
from typing import Any

from app import kit

_LONGEST_TITLE_WORDS = 25


class Topic(kit.Text):
    """When it is asked for, a bare title is one, even if it is a question or names a place."""

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        if (quoted := super().find(said, scene)) or not scene.is_asked:
            return quoted
        is_a_phrase = 0 in said.covered("determiner") and not said.covered("telling")
        is_a_title = (said.is_question or is_a_phrase) and not said.covered("about_this")
        if is_a_title and 1 < len(said) <= _LONGEST_TITLE_WORDS and not _is_a_remark(said):
            return [kit.Found(0, len(said), said.text.strip().rstrip("."), is_sure=False)]
        return []

    def answer(self, said: kit.Utterance) -> Any:
        title = super().answer(said)
        return "" if _is_a_remark(kit.Utterance(title, said.lexicon)) else title


class Draft(kit.Kind):
    """A version's number: "draft two", "the third version", "the original"."""

    samples = ("draft 2", "the first draft", "version three", "the second version")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        patterns = ("draft_word number_word? n=number", "n=ordinal draft_word", "original")
        found = [one for pattern in patterns for one in said.matches(pattern)]
        return [replace(one, value=int(one.value.get("n", 1))) for one in found]


def _is_a_remark(said: kit.Utterance) -> bool:
    """ "I hate writing" is said to us, where "How I spent the summer" is a title."""
    return 0 in said.covered("speaker") or bool(said.covered("listener"))
