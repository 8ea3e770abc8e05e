"""A hint for the recogniser: an agent's own examples, said with the values that are open now.

Whisper goes on in the manner of its hint, so a bare list of values makes it hear lists.
"""

from collections.abc import Mapping, Sequence

from app.understanding.examples import contexts_in, with_values

LONGEST_HINT = 300


def hint_from(templates: Sequence[str], options: Mapping[str, Sequence[str]]) -> str:
    """Each sentence is the one that has most values yet unsaid. Options are by argument."""
    usable = [
        one
        for one in templates
        if (names := [name for name, _ in contexts_in(one)]) and all(map(options.get, names))
    ]
    unsaid = {word for values in options.values() for one in values for word in one.split()}

    def freshest(name: str) -> str:
        return max(
            options[name], key=lambda one: (len(unsaid.intersection(one.split())), -len(one))
        )

    def news(sentence: str) -> float:
        return len(unsaid.intersection(sentence.replace(",", " ").rstrip("?").split())) / len(
            sentence
        )

    sentences: list[str] = []
    while usable and sum(map(len, sentences)) < LONGEST_HINT:
        said = {one: with_values(one, freshest) for one in usable}
        template = max(usable, key=lambda one: news(said[one]))
        if not news(sentence := said[template]):
            break
        usable.remove(template)
        unsaid.difference_update(sentence.replace(",", " ").rstrip("?").split())
        sentences.append(sentence[0].upper() + sentence[1:] + "." * sentence[-1].isalnum())
    if not sentences:
        listed = ", ".join(dict.fromkeys(one for values in options.values() for one in values))
        return listed and f"{f'{listed},'[:LONGEST_HINT].rpartition(',')[0]}."
    return " ".join(sentences)
