"""The `maatu` command. Slow imports wait for the subcommand that needs them."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from app import memory
from app.commands import spec, staff
from app.errors import BadInput, MaatuError, StartupError

Agents = Annotated[Path | None, typer.Option(help="A folder of more agents, or one agent's own.")]

cli = typer.Typer(
    help="Get things done by talking to agents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
cli.add_typer(spec.commands, name="spec")
cli.add_typer(staff.commands, name="staff")


@cli.command()
def serve(
    host: Annotated[str | None, typer.Option(help="Default: MAATU_HOST, or 127.0.0.1.")] = None,
    port: Annotated[int | None, typer.Option(help="Default: MAATU_PORT, or 8000.")] = None,
    agents: Agents = None,
    no_voice: Annotated[bool, typer.Option("--no-voice", help="Load no speech models.")] = False,
) -> None:
    """Fetch any missing models, warm them, and serve the app."""
    from app import serving
    from app.settings import load_settings

    serving.serve(load_settings(host=host, port=port), _folder(agents), not no_voice)


@cli.command()
def chat(
    agent: str,
    messages: Annotated[list[str] | None, typer.Argument(help="Default: standard input.")] = None,
    agents: Agents = None,
    session: Annotated[str | None, typer.Option(help="Carry on this conversation.")] = None,
    user: Annotated[str, typer.Option(help="Whose conversation it is.")] = "me",
    verbose: Annotated[bool, typer.Option("--verbose", help="Show each turn's trace.")] = False,
    quiet: Annotated[bool, typer.Option("--quiet", help="Show only the replies.")] = False,
    json: Annotated[bool, typer.Option("--json", help="Show every ADK event, whole.")] = False,
) -> None:
    """Talk to an agent in the terminal."""
    if verbose + quiet + json > 1:
        raise BadInput("Choose one of --verbose, --quiet and --json.")
    from app.commands.terminal import Chat, Style, run

    style: Style = "json" if json else "quiet" if quiet else "verbose" if verbose else "plain"
    run(Chat(agent, messages or [], _folder(agents), session, user, style))


@cli.command()
def new(
    name: str,
    agents: Annotated[Path, typer.Option(help="The folder to write it in.")] = Path(),
) -> None:
    """Write a working agent, with its examples and a test."""
    from app.commands.new import create

    print(create(name, agents))


@cli.command("eval")
def evaluate(
    agent: str,
    file: Annotated[
        Path | None,
        typer.Argument(
            help="Held-out sentences: YAML like examples.yaml, or CSV or TSV with the columns "
            "tool and text. Default: cross-validate the agent's examples."
        ),
    ] = None,
    agents: Agents = None,
    language: Annotated[str, typer.Option(help="A name or a code.")] = "en",
) -> None:
    """Score how well an agent picks its tools, and print the confusions. No tool runs."""
    from app.commands import evaluation
    from app.commands.learned import understanding_named
    from app.language.languages import find_language

    code = find_language(language).code
    print(evaluation.evaluate(understanding_named(agent, _folder(agents)), file, code))


@cli.command()
def misses(agent: str, agents: Agents = None) -> None:
    """Print the stored turns that nothing understood, ready to paste as examples."""
    from app.commands import misses
    from app.commands.learned import understanding_named

    print(misses.misses(agent, understanding_named(agent, _folder(agents))), end="")


@cli.command()
def models() -> None:
    """Fetch the models that the settings name, and list them."""
    from rich.console import Console
    from rich.filesize import decimal
    from rich.table import Column, Table
    from rich.text import Text

    from app.models.files import ModelFiles
    from app.settings import load_settings

    settings = load_settings()
    table = Table("Job", Column("Model", overflow="fold"), "Size", box=None)
    for job, name, path in ModelFiles(settings).fetch_all():
        files = path.iterdir() if path.is_dir() else [path]
        table.add_row(job, Text(name), decimal(sum(file.stat().st_size for file in files)))
    if not settings.uses_embedded_model:
        table.add_row("Language", Text(f"{settings.litellm_model_name} (remote)"), "")
    Console().print(table)
    print(f"Downloads are kept in {settings.models_dir}")


@cli.command()
def doctor(agents: Agents = None) -> None:
    """Check the models, the endpoint, the database and the agents, and say how to mend each."""
    import asyncio

    from app.commands.doctor import Doctor
    from app.settings import load_settings

    sys.exit(not asyncio.run(Doctor(load_settings()).examine(_folder(agents))))


@cli.command()
def backup(
    target: Annotated[Path | None, typer.Argument(help="A new file, or a folder.")] = None,
) -> None:
    """Write a consistent copy of everything stored, even while Maatu is serving."""
    from app.commands.backup import back_up
    from app.settings import load_settings

    print(back_up(load_settings(), target))


def _folder(agents: Path | None) -> Path | None:
    if agents and not agents.is_dir():
        raise StartupError(f"--agents: {agents} is not a folder")
    return agents and agents.resolve()


def main() -> None:
    memory.collect_seldom()
    try:
        cli()
    except MaatuError as error:
        sys.exit(f"maatu: {' '.join(str(error).split())}")
