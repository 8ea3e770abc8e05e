"""A throwaway PostgreSQL server, on a socket in a folder of its own."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest


def installed(program):
    """Its path; without it the test is skipped, and the run's summary says so."""
    found = [*Path("/usr/lib/postgresql").glob(f"*/bin/{program}"), shutil.which(program)][0]
    return found or pytest.skip(f"{program} is not installed")


class Postgres:
    def __init__(self, folder):
        self.folder = folder
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root

    def url(self, name="postgres"):
        return f"postgresql://maatu@/{name}?host={self.folder}"

    def run(self, program, *arguments, **options):
        options = {"cwd": self.folder, "user": self.user, "stdout": subprocess.DEVNULL} | options
        subprocess.run([installed(program), *arguments], check=True, **options)

    def start(self):
        self.run(
            "pg_ctl", "-D", "data", "-l", "log", "-o", f"-h '' -k {self.folder}", "-w", "start"
        )

    def stop(self):
        self.run("pg_ctl", "-D", "data", "-m", "immediate", "stop")


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(folder)
        if server.user:
            shutil.chown(folder, server.user)
        server.run("initdb", "-D", "data", "-U", "maatu", "-A", "trust", "-E", "UTF8", "--no-sync")
        server.start()
        try:
            yield server
        finally:
            server.stop()
