"""`maatu spec`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.errors import BadInput

if TYPE_CHECKING:
    from app.specs.shape import Spec, Tool, Unit

commands = typer.Typer(help="Check, test and run an agent.json.", no_args_is_help=True)


@commands.command()
def check(file: Path) -> None:
    """Report mistakes, and what is not supported."""
    _checked(file)
    print(f"{file} is valid.")


@commands.command()
def test(path: Annotated[Path, typer.Argument(help="A spec, or a folder of them.")]) -> None:
    """Run the spec's own tests and scenarios, with no model."""
    from app.specs.offline import run_all
    from app.specs.reading import specs_in

    passed = failed = 0
    for file in specs_in(path):
        print(file)
        for outcome in run_all(_checked(file)):
            verdict = f"FAILED {outcome.name!r}: {outcome.failure}"
            print(f"  {verdict}" if outcome.failure else f"  ok {outcome.name!r}")
            passed, failed = passed + (not outcome.failure), failed + bool(outcome.failure)
    print(f"{passed} passed, {failed} failed.")
    sys.exit(failed > 0)


@commands.command()
def call(
    file: Path,
    tool: Annotated[str, typer.Argument(help="Its name, or SKILL__TOOL.")],
    arguments: Annotated[str, typer.Argument(metavar="JSON")] = "{}",
) -> None:
    """Make one real call through the tool's binding, whatever the flow says."""
    import asyncio

    from app.specs.problems import CallFailed, Refused

    unit, found = _find(_checked(file), tool)
    try:
        answer = asyncio.run(_call(file.resolve().parent, unit, found, json.loads(arguments)))
    except json.JSONDecodeError as error:
        raise BadInput(f"The arguments are not valid JSON: {error}") from None
    except (CallFailed, Refused) as failure:
        raise BadInput(f"{found.name} failed, and wrote no state: {failure}") from None
    print(json.dumps(answer, indent=2))


@commands.command()
def run(
    file: Path,
    voice: Annotated[bool, typer.Option("--voice", help="Serve the page instead.")] = False,
    port: Annotated[int | None, typer.Option(help="For --voice.")] = None,
) -> None:
    """Talk to the spec's agent."""
    _checked(file, show_warnings=False)  # loading the agent shows them
    file = file.resolve()
    if voice:
        from app import serving
        from app.settings import load_settings

        serving.serve(load_settings(port=port), file)
    else:
        from app.commands import terminal
        from app.conversation.discovery import name_of_spec

        terminal.run(terminal.Chat(name_of_spec(file), [], agents=file))


@commands.command()
def codegen(
    file: Path,
    out: Annotated[Path, typer.Option(help="The project's folder.")],
    lang: Annotated[str, typer.Option(help="python, go or rust.")] = "python",
    force: Annotated[bool, typer.Option("--force", help="Overwrite files.")] = False,
) -> None:
    """Write a project whose MCP server has a function for each mock tool."""
    from app.specs.codegen import generate, write
    from app.specs.reading import read_json

    _checked(file)
    files = generate(read_json(file), lang)
    write(files, out, force)
    print(f"Wrote {', '.join(files)} to {out}.")


def _checked(file: Path, show_warnings: bool = True) -> "Spec":
    from app.specs.problems import BadSpec
    from app.specs.reading import load

    try:
        spec, warnings = load(file)
    except BadSpec as bad:
        print(*bad.problems, sep="\n", file=sys.stderr)
        raise BadInput(f"{file} is not a valid spec.") from None
    for warning in warnings if show_warnings else ():
        print(warning, file=sys.stderr)
    return spec


def _find(spec: "Spec", name: str) -> tuple["Unit", "Tool"]:
    from app.specs.problems import unknown

    tools: dict[str, tuple[Unit, Tool]] = {tool.name: (spec, tool) for tool in spec.tools}
    tools |= {f"{one.name}__{tool.name}": (one, tool) for one in spec.skills for tool in one.tools}
    matches = [name] if name in tools else [key for key in tools if tools[key][1].name == name]
    if len(matches) > 1:
        raise BadInput(f"Several skills have that tool. Name one: {', '.join(matches)}.")
    if not matches:
        raise BadInput(unknown("tool", name, tools))
    return tools[matches[0]]


async def _call(folder: Path, unit: "Unit", tool: "Tool", arguments: Any) -> dict[str, Any]:
    from app.settings import load_settings
    from app.specs.arguments import require_fitting
    from app.specs.bindings import Bindings
    from app.specs.procedure import Procedure, written_by

    require_fitting(tool, arguments)
    bindings = Bindings(folder, load_settings().tool_timeout)
    try:
        await bindings.compile(tool)
        result = await bindings.call(tool, arguments, Procedure(unit).run.state)
    finally:
        await bindings.close()
    return {"result": result, "state": written_by(tool, result)}
