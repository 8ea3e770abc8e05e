"""Guards, computed values and `{key}` templates: all that a spec says about its state."""

import json
import math
import operator
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, TypeAlias

from app.specs.problems import unknown

Guard: TypeAlias = Any
State: TypeAlias = Mapping[str, Any]

DERIVED = "derived:"
_NAMING = ("is_true", "is_set", "called_ok", "done")
_GUARDS = (*_NAMING, "eq", "captured", "all", "any", "not")
_ON_LISTS: dict[str, Callable[[list[Any]], Any]] = {
    "add": sum,
    "mul": lambda values: math.prod(map(float, values)),
    "min": min,
    "max": max,
    "all": lambda values: all(value is True for value in values),
    "any": lambda values: any(value is True for value in values),
    "coalesce": lambda values: next((value for value in values if value is not None), None),
    "concat": lambda values: "".join(map(as_text, values))[:_LONGEST_TEXT],
}
_ON_PAIRS: dict[str, Callable[[Any, Any], Any]] = {
    "sub": operator.sub,
    "div": operator.truediv,
    "eq": lambda left, right: same(left, right),
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
}
_EXPRESSIONS = ("const", "key", "not", "if", "count_true", *_ON_LISTS, *_ON_PAIRS)
_LONGEST_TEXT = 10_000
_BLANK = re.compile(r"\{([^{}?]+)(?:\?([^{}:]*)(?::([^{}]*))?)?\}")


def value_of(key: str, state: State) -> Any:
    return state.get(key, state.get(DERIVED + key))


def same(left: object, right: object) -> bool:
    """As in JSON, where true is not 1."""
    return left == right and isinstance(left, bool) == isinstance(right, bool)


def as_text(value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def holds(guard: Guard, state: State, succeeded: Collection[str], done: Collection[str]) -> bool:
    if guard in (None, "always"):
        return True
    [(kind, operand)] = guard.items()
    match kind:
        case "is_true":
            return value_of(operand, state) is True
        case "is_set":
            return value_of(operand, state) is not None
        case "captured":
            return all(value_of(key, state) is not None for key in operand)
        case "eq":
            return same(value_of(operand[0], state), operand[1])
        case "called_ok" | "done":
            return operand in (done if kind == "done" else succeeded)
        case "not":
            return not holds(operand, state, succeeded, done)
    return (all if kind == "all" else any)(holds(one, state, succeeded, done) for one in operand)


def named_in(guard: Guard, *kinds: str) -> Iterator[str]:
    """The keys, tools or steps that those kinds of guard name."""
    for kind, operand in guard.items() if isinstance(guard, dict) else ():
        if kind in ("all", "any", "not"):
            for inner in [operand] if kind == "not" else operand:
                yield from named_in(inner, *kinds)
        elif kind in kinds:
            yield from {"captured": operand, "eq": operand[:1]}.get(kind, [operand])


def keys_in(guard: Guard) -> Iterator[str]:
    return named_in(guard, "is_true", "is_set", "captured", "eq")


def checked_guard(guard: Guard) -> Guard:
    if guard == "always":
        return guard
    kind, operand = _only_entry(guard, _GUARDS, "guard", '"always", or {"is_true": "key"}')
    is_list = isinstance(operand, list)
    if kind in _NAMING and not isinstance(operand, str):
        raise ValueError(f'{kind} takes one name, as in {{"{kind}": "name"}}')
    if kind == "eq" and not (is_list and len(operand) == 2 and isinstance(operand[0], str)):
        raise ValueError('eq takes a key and a value, as in {"eq": ["plan", "gold"]}')
    if kind == "captured" and not (is_list and all(isinstance(key, str) for key in operand)):
        raise ValueError('captured takes a list of keys, as in {"captured": ["name"]}')
    if kind in ("all", "any") and not is_list:
        raise ValueError(f"{kind} takes a list of guards")
    for inner in {"all": operand, "any": operand, "not": [operand]}.get(kind, []):
        checked_guard(inner)
    return guard


def evaluate(expression: Any, state: State) -> Any:
    """None when a value that it needs is missing, or of the wrong kind."""
    [(kind, operand)] = expression.items()
    match kind:
        case "const":
            return operand
        case "key":
            return value_of(operand, state)
        case "count_true":
            return sum(value_of(key, state) is True for key in operand)
        case "not":
            return evaluate(operand, state) is not True
        case "if":
            branch = "then" if evaluate(operand["when"], state) is True else "else"
            return evaluate(operand[branch], state)
    values = [evaluate(one, state) for one in operand]
    try:
        result = _ON_LISTS[kind](values) if kind in _ON_LISTS else _ON_PAIRS[kind](*values)
    except (TypeError, ValueError, ArithmeticError):
        return None
    if isinstance(result, float) and (result.is_integer() or not math.isfinite(result)):
        return int(result) if math.isfinite(result) else None
    return result


def inputs_of(expression: Any) -> list[str]:
    """The keys that it reads. Raises `ValueError` if it is malformed."""
    kind, operand = _only_entry(expression, _EXPRESSIONS, "operator", '{"key": "name"}')
    if kind == "const":
        return []
    if kind in ("key", "count_true"):
        keys = [operand] if kind == "key" else operand
        if not isinstance(keys, list) or not all(isinstance(key, str) for key in keys):
            raise ValueError("key takes one key's name, and count_true a list of them")
        return keys
    if kind == "if":
        if not isinstance(operand, dict) or set(operand) != {"when", "then", "else"}:
            raise ValueError('if takes an object with "when", "then" and "else"')
        operand = list(operand.values())
    operands = [operand] if kind == "not" else operand
    if not isinstance(operands, list) or (kind in _ON_PAIRS and len(operands) != 2):
        raise ValueError(f"{kind} takes a list of {'two ' * (kind in _ON_PAIRS)}expressions")
    return [key for one in operands for key in inputs_of(one)]


def filled(template: str, state: State) -> str:
    """`{key}` is its value; `{key?this:that}` chooses by it."""

    def fill(blank: re.Match[str]) -> str:
        value = value_of(blank[1].strip(), state)
        if blank[2] is None:
            return as_text(value)
        return blank[2] if value else blank[3] or ""

    return _BLANK.sub(fill, template)


def _only_entry(given: Any, kinds: tuple[str, ...], what: str, example: str) -> tuple[str, Any]:
    if not isinstance(given, dict) or len(given) != 1:
        raise ValueError(f"expected an object with exactly one key, such as {example}")
    [(kind, operand)] = given.items()
    if kind not in kinds:
        raise ValueError(unknown(f"supported {what}", kind, kinds))
    return kind, operand
