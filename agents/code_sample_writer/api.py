"""What an API's protos declare."""

import re

from pydantic import BaseModel


class Field(BaseModel):
    type: str
    comment: str = ""
    is_repeated: bool = False


class Method(BaseModel):
    service: str
    package: str
    name: str
    request: str
    response: str
    comment: str = ""


class Api(BaseModel):
    source: str = ""
    methods: list[Method] = []
    messages: dict[str, dict[str, Field]] = {}
    """By their last name, which is how they are mostly referred to."""

    def fields_of(self, message: str) -> dict[str, Field] | None:
        """None for a scalar, a map, or a message that these files do not define."""
        return self.messages.get(message.rpartition(".")[2])


def squashed(name: str) -> str:
    """The same for `GetSecret`, `getSecret` and `get_secret`."""
    return re.sub(r"[^a-z0-9]", "", name.lower())


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+\d*|\d+", name)]


def styled(name: str, language: str) -> str:
    first, *rest = words_of(name) or [name]
    return (
        "_".join([first, *rest]) if language == "Python" else first + "".join(map(str.title, rest))
    )
