"""Runs the `adk` command in forks of one process, since its imports take longer than a run."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

from click.testing import CliRunner

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["app", "litellm", "google.adk.cli", "google.adk.cli.cli"])


def adk(folder, env, *arguments, typed):
    """What it printed."""
    with ProcessPoolExecutor(1, _FORKS) as fork:
        return fork.submit(_invoke, folder, env, arguments, typed).result(timeout=600)


def _invoke(folder, env, arguments, typed):
    from google.adk.cli import main

    os.chdir(folder)
    result = CliRunner(env=env).invoke(main, arguments, input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output
