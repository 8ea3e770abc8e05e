"""Text that is safe to store."""

import re
from typing import Annotated, TypeAlias

from pydantic import AfterValidator

# PostgreSQL cannot store some of these, and XML can carry none.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def storable(text: str) -> str:
    return _UNPRINTABLE.sub("", text).strip()


def one_line(text: str) -> str:
    return " ".join(storable(text).split())


Text: TypeAlias = Annotated[str, AfterValidator(storable)]
Line: TypeAlias = Annotated[str, AfterValidator(one_line)]
