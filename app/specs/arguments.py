"""JSON Schemas of tools and extractions."""

import json
import re
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.exceptions import best_match

from app.specs.problems import Refused
from app.specs.shape import Json, Tool

LARGEST_ARGUMENTS = 64 * 1024

_OUTSIDE_REFERENCE = re.compile(r'"\$(?:dynamicR|r)ef": "(?!#)')


def schema_mistake(schema: Json) -> str | None:
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        return f"this is not a JSON Schema, at {error.json_path}: {error.message[:200]}"
    if schema.get("type", "object") != "object":
        return 'expected "type": "object", with the fields under "properties"'
    if _OUTSIDE_REFERENCE.search(json.dumps(schema)):
        return "a $ref may only point inside the schema, as #/$defs/name does"
    return None


def misfit(value: Any, schema: Json) -> str | None:
    try:
        error = best_match(Draft202012Validator(schema).iter_errors(value))
    except Exception as failure:  # a reference that leads nowhere, or round in a circle
        return f"the schema cannot be applied ({type(failure).__name__})"
    return f"{error.json_path}: {error.message[:200]}" if error else None


def require_fitting(tool: Tool, arguments: Json) -> None:
    if len(json.dumps(arguments)) > LARGEST_ARGUMENTS:
        raise Refused(f"The arguments are over {LARGEST_ARGUMENTS // 1024} KiB.")
    if problem := misfit(arguments, tool.declared):
        raise Refused(f"The arguments of {tool.name} do not fit: {problem}")
    if tool.commit_key and not arguments[tool.commit_key].strip():
        raise Refused(f"{tool.commit_key} may not be blank.")
