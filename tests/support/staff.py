"""Makes staff as an administrator would, and signs them in."""

import subprocess
from pathlib import Path

import httpx

from tests.support.server import command, environment

PASSWORD = "correct horse battery"


def add_staff(data: Path, email: str) -> None:
    line = [command("maatu"), "staff", "add", email, "--password-stdin"]
    subprocess.run(
        line,
        input=PASSWORD,
        text=True,
        env=environment(data),
        cwd=data,
        check=True,
        capture_output=True,
    )


def sign_in(web: httpx.Client, email: str) -> None:
    web.post("/v1/auth/login", json={"email": email, "password": PASSWORD}).raise_for_status()
