"""`maatu staff`."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from app.errors import BadInput

if TYPE_CHECKING:
    from app.accounts.credentials import Credentials
    from app.accounts.register import Register

T = TypeVar("T")
FromStdin = Annotated[
    bool, typer.Option("--password-stdin", help="Read the password from standard input.")
]

commands = typer.Typer(help="Say who may use the staff pages.", no_args_is_help=True)


@commands.command()
def add(
    email: str,
    password_stdin: FromStdin = False,
    department: Annotated[
        list[str] | None,
        typer.Option(help="Make a clerk of this department, not an administrator. Repeat it."),
    ] = None,
) -> None:
    """Make a staff account. An account that exists gets the new password too."""
    credentials = _credentials(email, password_stdin)
    _with_register(lambda register: register.add_staff(credentials, department or None))
    print(f"{credentials.email} is now staff.")


@commands.command("list")
def list_staff() -> None:
    """List the staff, one address on each line."""
    if staff := _with_register(lambda register: register.staff()):
        print(*staff, sep="\n")
    else:
        print("There are no staff yet. Run: maatu staff add EMAIL", file=sys.stderr)


@commands.command()
def reset(email: str, password_stdin: FromStdin = False) -> None:
    """Give an account a new password, and sign it out everywhere."""
    credentials = _credentials(email, password_stdin)
    _with_register(lambda register: register.reset_password(credentials))
    print(f"{credentials.email} has a new password.")


@commands.command()
def remove(email: str) -> None:
    """Make a staff account an ordinary one, and sign it out everywhere."""
    email = email.strip().lower()
    _with_register(lambda register: register.remove_staff(email))
    print(f"{email} is no longer staff.")


def _credentials(email: str, from_stdin: bool) -> "Credentials":
    from pydantic import ValidationError

    from app.accounts.credentials import Credentials

    if from_stdin:
        password = sys.stdin.readline().rstrip("\r\n")
    else:
        password = typer.prompt("Password", hide_input=True, confirmation_prompt=True)
    try:
        return Credentials(email=email, password=password)
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ")
        raise BadInput(f"{problem['loc'][0]}: {reason}") from None


def _with_register(work: Callable[["Register"], Awaitable[T]]) -> T:
    from app.accounts.register import Register
    from app.settings import load_settings
    from app.storage.database import Database

    async def run() -> T:
        database = Database(load_settings().database)
        try:
            return await work(Register(database))
        finally:
            await database.close()

    return asyncio.run(run())
