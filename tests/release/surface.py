"""The public surface, a fact a line. At a release: `python -m tests.release.surface > FILE`."""

import ast
import asyncio
import inspect
import re
import tempfile
from pathlib import Path

import typer

import app
from app import kit, testing
from app.accounts.keys import ApiKey
from app.accounts.register import Register
from app.cli import cli
from app.conversation.opening import opened
from app.kit.runtime import Runtime
from app.server import _application
from app.settings import AgentSettings, Settings
from app.web.realtime.switchboard import Switchboard
from app.web.services import Services

OURS = ("app.", "agents.")


def parameters(name, function):
    try:
        listed = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return
    named = [one for one in listed if one.name != "self" and "VAR_" not in one.kind.name]
    yield f"{name} requires ({', '.join(one.name for one in named if one.default is one.empty)})"
    for place, one in enumerate(named):
        yield f"{name} takes {one.name}" + (f" at {place}" * (one.kind is not one.KEYWORD_ONLY))


def library(module):
    for name in module.__all__:
        value, label = getattr(module, name), f"{module.__name__}.{name}"
        yield label
        if not getattr(value, "__module__", "").startswith(OURS):
            continue
        if name != "AgentSettings":
            yield from parameters(label, value)
        owners = [one for one in getattr(value, "__mro__", ()) if one.__module__.startswith(OURS)]
        for owner in owners:
            for member in {*vars(owner), *inspect.get_annotations(owner)}:
                if not member.startswith(("_", "model_config", "model_post")):
                    yield f"{label}.{member}"
                    if inspect.isfunction(method := vars(owner).get(member)):
                        yield from parameters(f"{label}.{member}", method)


def commands(command, path):
    yield f"command {path}"
    for place, parameter in enumerate(command.params):
        for flag in parameter.opts:
            yield f"command {path} {flag}" + (f" at {place}" * (not flag.startswith("-")))
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{path} {name}")


def settings():
    for kind in AgentSettings.__subclasses__():
        for name, field in kind.model_fields.items():
            yield f"setting {field.validation_alias or 'MAATU_' + name.upper()}"


def fields(schema, document, path):
    if "$ref" in schema:
        schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    for inner in [*schema.get("anyOf", []), *filter(None, [schema.get("items")])]:
        yield from fields(inner, document, path)
    yield from (f"{path} = {value}" for value in schema.get("enum", []))
    for name, inner in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        yield from fields(inner, document, f"{path}.{name}")


def routes(document):
    for path, methods in document["paths"].items():
        for method, about in methods.items():
            label = f"route {method.upper()} {path}"
            yield label
            yield from (f"{label} {one['in']} {one['name']}" for one in about.get("parameters", []))
            answers = {code: one for code, one in about["responses"].items() if code < "300"}
            for side, body in {"body": about.get("requestBody", {}), **answers}.items():
                yield from [f"{label} {side}"] if body else []
                for content in body.get("content", {}).values():
                    yield from fields(content.get("schema", {}), document, f"{label} {side}")


def socket_events():
    kind = re.compile(r"error|(?:session|response|conversation|input_audio_buffer|maatu)\.[\w.]+")
    for file in (Path(app.__file__).parent / "web" / "realtime").glob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Constant) and kind.fullmatch(str(node.value)):
                yield f"event {node.value}"


async def surface(data):
    runtime = Runtime(Settings(_env_file=None, data_dir=data, LITELLM_MODEL_NAME="openai/none"))
    async with opened(runtime) as conversations:
        parts = (ApiKey(None), Register(runtime.database), Switchboard(1))
        served = _application(Services(runtime, conversations, None, *parts))
        lines = [*routes(served.openapi())]
        for agent in conversations.catalogue:
            lines += [f"agent {agent.name}", *(f"page {one.path}" for one in agent.profile.pages)]
            if state := await conversations.state(agent.name, kit.Caller("new", "nobody")):
                lines += [f"agent {agent.name} {state.field}.{key}" for key in state.value]
    lines += [*library(kit), *library(testing), *commands(typer.main.get_command(cli), "maatu")]
    return sorted({*lines, *settings(), *socket_events()})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(*asyncio.run(surface(folder)), sep="\n")
