"""The `maatu` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.filesize import decimal
from rich.table import Column, Table
from rich.text import Text

from app import serving, staff_commands
from app.errors import MaatuError, StartupError
from app.models.files import ModelFiles
from app.settings import load_settings

cli = typer.Typer(
    help="Get things done by talking to agents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
cli.add_typer(staff_commands.commands, name="staff")


@cli.command()
def serve(
    host: Annotated[str | None, typer.Option(help="Default: MAATU_HOST, or 127.0.0.1.")] = None,
    port: Annotated[int | None, typer.Option(help="Default: MAATU_PORT, or 8000.")] = None,
    agents: Annotated[Path | None, typer.Option(help="A folder of more agent folders.")] = None,
) -> None:
    """Fetch any missing models, warm them, and serve the app."""
    if agents and not agents.is_dir():
        raise StartupError(f"--agents: {agents} is not a folder")
    serving.serve(load_settings(host=host, port=port), agents and agents.resolve())


@cli.command()
def models() -> None:
    """Fetch the models that the settings name, and list them."""
    settings = load_settings()
    table = Table("Job", Column("Model", overflow="fold"), "Size", box=None)
    for job, name, path in ModelFiles(settings).fetch_all():
        files = path.iterdir() if path.is_dir() else [path]
        table.add_row(job, Text(name), decimal(sum(file.stat().st_size for file in files)))
    if not settings.uses_embedded_model:
        table.add_row("Language", Text(f"{settings.litellm_model_name} (remote)"), "")
    Console().print(table)
    print(f"Downloads are kept in {settings.models_dir}")


def main() -> None:
    try:
        cli()
    except MaatuError as error:
        sys.exit(f"maatu: {' '.join(str(error).split())}")
