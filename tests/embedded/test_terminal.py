"""`maatu chat`, `spec run` and `doctor`, as a user runs them."""

import json
import subprocess
from pathlib import Path

from tests.support.server import SAMPLE_AGENTS, command, environment

EXAMPLES = Path(__file__).parents[2] / "examples"


def maatu(folder, model, *arguments, typed=""):
    options = {"env": environment(folder, **model.environment), "cwd": folder, "input": typed}
    return subprocess.run([command("maatu"), *arguments], **options, capture_output=True, text=True)


def test_chat_carries_a_session_on_and_shows_as_much_as_is_asked_for(tmp_path, model):
    chat = ("chat", "--agents", SAMPLE_AGENTS, "--session", "kept", "counter")
    verbose = maatu(tmp_path, model, *chat, "2", "--verbose")
    assert 'tool call: add({"amount": 2})' in verbose.stdout
    assert "broken did not load: ImportError" in verbose.stderr
    assert maatu(tmp_path, model, *chat, "--quiet", typed="3\n").stdout == "The total is 5.\n"
    lines = maatu(tmp_path, model, *chat, "--user", "other", "--json", "4").stdout.splitlines()
    assert json.loads(lines[-1])["content"]["parts"] == [{"text": "The total is 4."}]


def test_spec_run_asks_for_approval_in_the_terminal(tmp_path, model):
    spec = EXAMPLES / "library_desk" / "agent.json"
    assert (
        "renew: succeeded"
        in maatu(
            tmp_path, model, "spec", "run", spec, typed="renew Emma\nMonday\nthree\ny\n"
        ).stdout
    )


def test_doctor_names_what_is_wrong_and_how_to_mend_it(tmp_path, model):
    result = maatu(tmp_path, model, "doctor")  # this model answers only in words
    failed = [line for line in result.stdout.splitlines() if not line.startswith("ok")]
    assert result.returncode == 1
    assert failed[0].startswith("FAILED  Tool calls")
    assert "Choose a model" in failed[1]
    assert any(line.startswith("FAILED  Structured answers") for line in failed)
    assert all(f"ok      {part}" in result.stdout for part in ("Speech", "Database", "Chess"))
