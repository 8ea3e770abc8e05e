"""Catalogues of replies, with each language's plurals, lists and dates."""

from collections.abc import Sequence
from datetime import date, time
from functools import cache
from itertools import product
from string import Formatter
from typing import Any

from babel import Locale
from babel.dates import format_date, format_skeleton, format_time
from babel.lists import format_list
from babel.numbers import format_decimal

from app.language.locales import Line, Locales

REPLIES, WITHOUT_PANEL = "replies", "without_panel"

_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
# British English puts no comma before "and".
_LISTED_AS = {"en": "en_GB"}


class Replies:
    """`replies.yaml` maps a key to its words, or to plural forms that `count` chooses among."""

    def __init__(self, *sources: Locales, files: Sequence[str] = (REPLIES,)) -> None:
        self._sources = sources
        self._files = files

    @property
    def without_panel(self) -> "Replies":
        """`without_panel.yaml` rewords those that point to something on the page."""
        return Replies(*self._sources, files=(WITHOUT_PANEL, REPLIES))

    def has(self, key: str) -> bool:
        return any(key in catalogue_of(one, "en") for one in self._sources)

    def reply(self, code: str, key: str, /, **values: Any) -> str:
        """In English if the language lacks it."""
        for language in (code, "en"):
            for source, file in product(self._sources, self._files):
                if (entry := catalogue_of(source, language, file).get(key)) is not None:
                    if isinstance(entry, dict):
                        form = Locale.parse(language).plural_form(values["count"])
                        entry = entry.get(form) or entry["other"]
                    return _Speller(language).format(entry, **values)
        raise KeyError(f"no replies.yaml has {key}")


class _Speller(Formatter):
    """`{names:or}` lists with "or", and `{day:weekday}` gives only that."""

    def __init__(self, code: str) -> None:
        self._code = code

    def format_field(self, value: Any, format_spec: str) -> str:
        return spelled(value, self._code, format_spec)


def spelled(value: Any, code: str, style: str = "") -> str:
    match value:
        case str():
            return value
        case None:
            return ""
        case bool() | int():
            return str(value)
        case float():
            return format_decimal(round(value, 2), locale=code, group_separator=False)
        case date() if style in ("weekday", "long"):
            return format_date(value, "EEEE" if style == "weekday" else "long", code)
        case date():
            return format_skeleton("MMMMd", value, locale=code)
        case time():
            written = format_time(value, "short", locale=code).replace("\u202f", " ")
            return written.replace(":00 ", " ") if code == "en" else written
        case Sequence():
            items = [spelled(one, code) for one in value]
            return format_list(
                items, "or" if style == "or" else "standard", _LISTED_AS.get(code, code)
            )
    return str(value)


def placeholders_of(entry: str | dict[str, str]) -> set[str]:
    texts = entry.values() if isinstance(entry, dict) else [entry]
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


def check_replies(source: Locales) -> None:
    for file in (REPLIES, WITHOUT_PANEL):
        for code in source.languages(file):
            catalogue_of(source, code, file)


@cache
def catalogue_of(source: Locales, code: str, file: str = REPLIES) -> dict[str, Any]:
    def flattened(entries: dict[Line, Any], prefix: str) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, entry in entries.items():
            is_plural = (
                isinstance(entry, dict) and "other" in entry and entry.keys() <= _PLURAL_FORMS
            )
            if isinstance(entry, dict) and not is_plural:
                found |= flattened(entry, f"{prefix}{key}.")
                continue
            try:
                placeholders_of(entry)
            except (ValueError, TypeError):
                raise key.is_wrong(f"{key} needs one text, with its braces in pairs") from None
            found[f"{prefix}{key}"] = entry
        return found

    return flattened(source.read(code, file), "")
