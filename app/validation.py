"""Pydantic's complaints, in words for whoever filled in the form or wrote the file."""

from collections.abc import Mapping
from typing import Any

_WORDS = {
    "missing": "is needed",
    "extra_forbidden": "is not a known field",
    "string_too_short": "needs at least {min_length} characters",
    "string_too_long": "can have at most {max_length} characters",
    "too_short": "needs at least {min_length}",
    "too_long": "can have at most {max_length}",
    "greater_than_equal": "must be {ge} or more",
    "less_than_equal": "must be {le} or less",
    "greater_than": "must be over {gt}",
    "less_than": "must be under {lt}",
    "literal_error": "must be {expected}",
    "enum": "must be {expected}",
    "string_pattern_mismatch": "is not in the right form",
    "json_invalid": "is not valid JSON",
}
_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text",
    "date": "a date, such as 2026-03-31",
    "list": "a list",
    "dict": "an object",
    "model": "an object",
}


def complaint_about(label: str, error: Mapping[str, Any]) -> str:
    """One sentence about the field that `label` names."""
    kind, limits = error["type"], error.get("ctx", {})
    if kind == "string_too_short" and limits["min_length"] == 1:
        return f"{label} cannot be blank."
    if kind in _WORDS:
        return f"{label} {_WORDS[kind].format(**limits)}."
    if expected := _KINDS.get(kind.partition("_")[0]):
        return f"{label} must be {expected}."
    told = str(error["msg"]).removeprefix("Value error, ").rstrip(".")
    expected = told.removeprefix("expected ")
    return f"{label}: {told}." if expected == told else f"{label} must be {expected}."
