"""From a file or parsed JSON to a checked spec."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from app.decoding import text_in
from app.errors import BadInput
from app.specs.checks import check
from app.specs.problems import BadSpec, Problem, nearest
from app.specs.shape import Part, Spec

LARGEST_SPEC = 1024 * 1024
DEEPEST_NESTING = 48
LONGEST_LIST = 500

# Parts of the format that Maatu knows of, and leaves out.
_UNSUPPORTED = (
    "voice models runtime mcp memory watch patterns phases initial_phase fragments use_fragments "
    "decisions background scheduling timing resolve frame policies code"
).split()
_TYPO_LIKENESS = 0.75


def read_json(file: Path) -> Any:
    try:
        with file.open("rb") as stream:
            content = stream.read(LARGEST_SPEC + 1)
    except OSError as error:
        raise _bad(f"{file} cannot be read: {error.strerror}") from None
    if len(content) > LARGEST_SPEC:
        raise _bad(f"the file is too large: the limit is {LARGEST_SPEC // 1024} KiB")
    if (text := text_in(content)) is None:
        raise _bad("this is not a text file; save it as UTF-8")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise _bad(f"this is not valid JSON, at {where}: {error.msg}") from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise _bad(f"this is not valid JSON: {error}") from None


def parse(document: Any) -> tuple[Spec, list[Problem]]:
    """The spec and its warnings. Any error raises `BadSpec`."""
    if not isinstance(document, dict):
        raise _bad("a spec is one JSON object")
    _require_bounds(document, "$", 0)
    try:
        json.dumps(document, allow_nan=False, ensure_ascii=False).encode()
        spec = Spec.model_validate(document)
    except ValidationError as error:
        raise BadSpec([_explain(one) for one in error.errors()]) from None
    except ValueError:
        raise _bad("it has a NaN, an infinity or half a Unicode character") from None
    problems = [*_undeclared(spec, "$"), *check(spec)]
    if any(problem.is_error for problem in problems):
        raise BadSpec(problems)
    return spec, problems


def load(file: Path) -> tuple[Spec, list[Problem]]:
    return parse(read_json(file))


def specs_in(path: Path) -> list[Path]:
    """`path` is a spec, or a folder of them."""
    files = sorted([*path.glob("*.json"), *path.glob("*/agent.json")]) if path.is_dir() else [path]
    if not files:
        raise BadInput(f"There is no spec in {path}.")
    return files


def _bad(message: str, path: str = "$") -> BadSpec:
    return BadSpec([Problem(path, message)])


def _too_deep() -> BadSpec:
    return _bad(f"it is nested too deeply: the limit is {DEEPEST_NESTING} levels")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {key!r} appears twice in one object; keep one")
        found[key] = value
    return found


def _require_bounds(value: Any, path: str, depth: int) -> None:
    if not isinstance(value, dict | list):
        return
    if depth >= DEEPEST_NESTING:
        raise _too_deep()
    if len(value) > LONGEST_LIST and ".response" not in path:
        raise _bad(f"it has too many entries: the limit is {LONGEST_LIST}", path)
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        _require_bounds(inner, path + _segment(key), depth + 1)


def _segment(key: str | int) -> str:
    return f"[{key}]" if isinstance(key, int) else f".{key}"


def _explain(error: Any) -> Problem:
    message = error["msg"].removeprefix("Value error, ")
    if error["type"] == "missing":
        message = "this field is required"
        if close := nearest(str(error["loc"][-1]), error["input"], _TYPO_LIKENESS):
            message += f". Is {close!r} a misspelling of it?"
    return Problem("$" + "".join(map(_segment, error["loc"])), message)


def _undeclared(value: Any, path: str) -> Iterator[Problem]:
    if isinstance(value, list | dict):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _undeclared(inner, path + _segment(key))
    elif isinstance(value, Part):
        names = {field.alias or name: name for name, field in type(value).model_fields.items()}
        for written, name in names.items():
            yield from _undeclared(getattr(value, name), f"{path}.{written}")
        for extra in sorted((value.model_extra or {}).keys() - {"$schema"}):
            close = extra not in _UNSUPPORTED and nearest(extra.lower(), names, _TYPO_LIKENESS)
            if close:
                yield Problem(f"{path}.{extra}", f"there is no such field. Did you mean {close!r}?")
            else:
                yield Problem(f"{path}.{extra}", "not supported, so it has no effect", False)
