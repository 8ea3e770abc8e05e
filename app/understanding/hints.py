"""A hint for the recogniser: an agent's own examples, said with the values that are open now.

Whisper goes on in the manner of its hint, so a bare list of values makes it hear lists.
"""

from collections.abc import Mapping, Sequence

from app.language.text import keys_of
from app.understanding.examples import contexts_in, with_values

_LONGEST_HINT = 240


def hint_from(templates: Sequence[str], options: Mapping[str, Sequence[str]]) -> str:
    """Each sentence is the one that has most values yet unsaid. Options are by argument."""
    usable = [
        one
        for one in templates
        if (names := [name for name, _ in contexts_in(one)]) and all(map(options.get, names))
    ]
    unsaid = {word for values in options.values() for one in values for word in keys_of(one)}

    def news(words: str) -> tuple[int, int]:
        return len(unsaid.intersection(keys_of(words))), -len(words)

    sentences: list[str] = []
    unused: list[str] = []
    while usable and sum(map(len, sentences)) < _LONGEST_HINT:
        freshest = {name: max(values, key=news) for name, values in options.items() if values}
        unused = unused or list(usable)
        said = {one: with_values(one, freshest.__getitem__) for one in unused}
        template = max(unused, key=lambda one: news(said[one]))
        if not news(sentence := said[template])[0]:
            break
        unused.remove(template)
        unsaid.difference_update(keys_of(sentence))
        sentences.append(sentence[0].upper() + sentence[1:] + "." * sentence[-1].isalnum())
    if not sentences:
        listed = ", ".join(dict.fromkeys(one for values in options.values() for one in values))
        return listed and f"{f'{listed},'[:_LONGEST_HINT].rpartition(',')[0]}."
    return " ".join(sentences)
