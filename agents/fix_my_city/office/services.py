"""The types of problem that a city takes, and which of its staff see each."""

import re
import unicodedata
import zlib
from collections.abc import Collection
from datetime import timedelta
from typing import Annotated, TypeAlias, get_args

from pydantic import BaseModel, Field

from agents.fix_my_city.draft import LONGEST_CODE, IssueType
from agents.fix_my_city.records.tables import LONGEST_NAME, services
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.text import Line
from app import kit

BUILT_IN: tuple[IssueType, ...] = get_args(IssueType)
MOST_SERVICES = 100
FEWEST_EXAMPLES = 2

Name: TypeAlias = Annotated[Line, Field(min_length=1, max_length=LONGEST_NAME)]
Sentence: TypeAlias = Annotated[Line, Field(min_length=1, max_length=300)]
Visible: TypeAlias = Collection[str] | None
"""The codes of the services whose reports someone may see. None is all."""


class Terms(BaseModel, from_attributes=True):
    name: Name
    department: Name
    deadline_days: int | None = Field(None, ge=1, le=3650)
    """Without it, `MAATU_OVERDUE_DAYS`."""
    examples: list[Sentence] = Field(default_factory=list, max_length=30)
    questions: list[Sentence] = Field(default_factory=list, max_length=5)
    is_offered: bool = True
    """One that is withdrawn takes no new reports, and keeps those that it has."""


class Service(Terms):
    code: str

    @property
    def own_name(self) -> str | None:
        """None for those that every city has, whose names are translated."""
        return None if self.code in BUILT_IN else self.name

    @property
    def deadline(self) -> timedelta:
        return timedelta(self.deadline_days or city_settings().overdue_days)

    def is_seen_by(self, member: kit.Account) -> bool:
        own = map(str.casefold, member.departments or ())
        return member.is_administrator or self.department.casefold() in own


async def by_code() -> dict[str, Service]:
    """Read each time, so that an edit holds at once on every server."""
    rows = await kit.query(services.select().order_by(services.c.id))
    return {row.code: Service.model_construct(**row._asdict()) for row in rows}


async def offered() -> dict[str, Service]:
    return {code: one for code, one in (await by_code()).items() if one.is_offered}


async def check_offered(code: str) -> None:
    if code not in (known := await offered()):
        raise kit.BadInput(f"There is no type “{code}”. The types are: {', '.join(known)}.")


async def visible_to(member: kit.Account) -> Visible:
    if member.is_administrator:
        return None
    return [code for code, one in (await by_code()).items() if one.is_seen_by(member)]


async def add(terms: Terms) -> Service:
    """Its code comes from its first name, and never changes."""
    known, code = await by_code(), code_for(terms.name)
    if len(known) >= MOST_SERVICES:
        raise kit.BadInput(f"A city can have up to {MOST_SERVICES} categories.")
    service = _checked(code, terms, known.values())
    insert = kit.insert(services).values(service.model_dump()).on_conflict_do_nothing()
    if not await kit.execute(insert):
        raise kit.Conflict(f"Another category already has the code “{code}”. Choose another name.")
    return service


async def change(code: str, terms: Terms) -> Service:
    known = await by_code()
    if not (before := known.pop(code, None)):
        raise kit.NotFound("There is no such category.")
    if code in BUILT_IN and (terms.name != before.name or not terms.is_offered):
        raise kit.BadInput(f"“{before.name}” is built in, so it cannot be renamed or withdrawn.")
    service = _checked(code, terms, known.values())
    await kit.execute(services.update().filter_by(code=code).values(service.model_dump()))
    return service


def code_for(words: str) -> str:
    """Words that Latin letters cannot spell, or not shortly, end in a checksum."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", words.casefold()))
    code = "_".join(re.findall("[a-z0-9]+", letters))
    if code and len(code) <= LONGEST_CODE and letters.isascii():
        return code
    return f"{code[: LONGEST_CODE - 9]}_{zlib.crc32(words.encode()):08x}".lstrip("_")


def _checked(code: str, terms: Terms, others: Collection[Service]) -> Service:
    if any(one.name.casefold() == terms.name.casefold() for one in others):
        raise kit.Conflict(f"There is already a category named “{terms.name}”.")
    if code not in BUILT_IN and len(set(terms.examples)) < FEWEST_EXAMPLES:
        raise kit.BadInput(
            f"Give at least {FEWEST_EXAMPLES} examples of what a resident would say."
        )
    spellings = {one.department.casefold(): one.department for one in others}
    service = Service(code=code, **terms.model_dump())
    service.department = spellings.get(terms.department.casefold(), terms.department)
    service.questions = list(dict.fromkeys(terms.questions))
    return service
