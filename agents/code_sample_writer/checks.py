"""Whether a sample parses, and uses only what its protos declare."""

import re
from collections.abc import Iterator

from agents.code_sample_writer.api import Api, Field, Method, squashed, styled
from agents.code_sample_writer.usage import Fields, usage_in

# Generated clients have these beside their RPCs.
_HELPER = re.compile(
    r"\w*[Pp]ath|close|initialize|getProjectId|match\w+Name|from_service_account\w+"
)
_VARIANT = re.compile(r"(?:Async|Stream)$")
_NOT_FIELDS = ("length", "forEach", "map", "toString", "toJSON", "pages", "result", "promise")
_MOST_FINDINGS = 6


def findings_in(code: str, language: str, api: Api) -> list[str]:
    try:
        usage = usage_in(code, language)
    except SyntaxError as error:
        return [f"It is not valid {language}: {error}."]
    services = {method.service for method in api.methods}
    findings = [
        f"There is no {client}; use {' or '.join(f'{name}Client' for name in sorted(services))}."
        for client in usage.clients
        if re.sub(r"(?:Async)?Client$", "", client) not in services
    ]
    methods = {squashed(method.name): method for method in api.methods}
    used = False
    for call in usage.calls:
        method = methods.get(squashed(call.method)) or methods.get(
            squashed(_VARIANT.sub("", call.method))
        )
        if method:
            used = True
            findings += _sent(call.sent, method.request, api)
            findings += (one for path in call.read for one in _read(path, method, api))
        elif not _HELPER.fullmatch(call.method):
            findings.append(f"The API has no method {call.method}.")
    if not used:
        findings.append("It calls none of the API's methods.")
    return list(dict.fromkeys(findings))[:_MOST_FINDINGS]


def described(methods: list[Method], api: Api, language: str) -> str:
    """The part of the protos that the writer needs, in its language's spelling."""
    lines = []
    for method in methods:
        lines.append(f"{method.package} {method.service}Client.{styled(method.name, language)}")
        lines.append(f"  {method.comment.partition('. ')[0]}")
        for role, message in (("request", method.request), ("response", method.response)):
            fields = [
                f"{styled(name, language)}: {field.type.rpartition('.')[2]}"
                + "[]" * field.is_repeated
                + (f" ({field.comment})" if role == "request" and field.comment else "")
                for name, field in (api.fields_of(message) or {}).items()
                if field.type != "oneof"
            ]
            lines.append(f"  {role} fields: {'; '.join(fields) or message}")
    return "\n".join(lines)


def _field(name: str, fields: dict[str, Field]) -> Field | None:
    return next((fields[known] for known in fields if squashed(known) == squashed(name)), None)


def _sent(given: Fields, message: str, api: Api) -> Iterator[str]:
    if (fields := api.fields_of(message)) is None:
        return
    for name, inner in given.items():
        if field := _field(name, fields):
            yield from _sent(inner, field.type, api)
        else:
            yield f"{message} has no field {name}; it has {', '.join(fields) or 'none'}."


def _read(path: list[str], method: Method, api: Api) -> Iterator[str]:
    message = method.response
    for name in path:
        if (fields := api.fields_of(message)) is None or name in _NOT_FIELDS:
            return
        if (field := _field(name, fields)) is None:
            yield f"{message} has no field {name}."
        if field is None or field.is_repeated:
            return
        message = field.type
