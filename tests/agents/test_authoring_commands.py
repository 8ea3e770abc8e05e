"""`maatu new`, `eval` and `misses`. The sentences are model-made."""

import logging
import subprocess
import sys

import pytest
import yaml
from typer.testing import CliRunner

from app.cli import cli
from app.errors import MaatuError
from app.testing.model import Refusal
from tests.support.server import command, environment


@pytest.fixture
def maatu(tmp_path, monkeypatch, model):
    monkeypatch.chdir(tmp_path)
    for name, value in {"MAATU_DATA_DIR": str(tmp_path / "data"), **model.environment}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield lambda *words: CliRunner().invoke(cli, words, catch_exceptions=False).stdout
    logging.disable(logging.NOTSET)
    for name in ("florist", "florist.agent"):
        sys.modules.pop(name, None)


def test_a_new_agent_passes_its_own_test(maatu, tmp_path):
    maatu("new", "florist", "--agents", "mine")
    run = subprocess.run([command("pytest"), "mine"], capture_output=True, text=True, timeout=300)
    assert "1 passed" in run.stdout


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../up", "small letters"),
        ("My-Shop", "small letters"),
        ("json", "already has a module"),
        ("class", "keyword"),
        ("orchestrator", "Maatu already uses"),
        ("taken", "already there"),
    ],
)
def test_a_name_that_would_not_work_is_refused(maatu, tmp_path, name, cause):
    (tmp_path / "taken").mkdir()
    with pytest.raises(MaatuError, match=cause):
        maatu("new", name)
    assert [one.name for one in tmp_path.rglob("*")] == ["taken"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "held.yaml",
            "order_flowers:\n- I'd like some {flower}\n- when are you open?\n- tell me a joke\n"
            "none:\n- what is the capital of Peru?\n",
        ),
        (
            "held.csv",
            "Held out\nText;Tool\nI'd like some roses;order_flowers\n\n"
            "when are you open?;order_flowers\ntell me a joke;order_flowers\n"
            "what is the capital of Peru?;none\n",
        ),
    ],
)
def test_eval_counts_and_names_the_confusions(maatu, tmp_path, model, name, content):
    maatu("new", "florist")
    (tmp_path / name).write_text(content)
    report = " ".join(maatu("eval", "florist", name, "--agents", "florist").split())
    assert "right 2 50% wrong 1 25% not understood 1 25%" in report
    assert "order_flowers -> opening_hours: 1 when are you open?" in report
    assert not model.requests


def test_cross_validation_does_not_score_what_it_has_learned(maatu, tmp_path):
    maatu("new", "florist")
    with (tmp_path / "florist/locales/en/examples.yaml").open("a") as examples:
        examples.write("  - purple elephants juggle\n")
    report = maatu("eval", "florist", "--agents", "florist")
    assert report.startswith("11 examples")
    assert "purple elephants juggle" in report


def test_a_mistake_is_named_with_its_file_and_line(maatu, tmp_path):
    maatu("new", "florist")
    (tmp_path / "held.csv").write_text("tool,text\nnone,hi\norder_flower,roses\n")
    with pytest.raises(MaatuError, match=r"held.csv, line 3: .*did you mean order_flowers"):
        maatu("eval", "florist", "held.csv", "--agents", "florist")


@pytest.mark.parametrize("words", [("eval", "florist"), ("chat", "florist", "hi"), ("doctor",)])
def test_broken_examples_are_reported(maatu, tmp_path, model, words):
    maatu("new", "florist")
    (tmp_path / "florist/locales/en/examples.yaml").write_text("order_flowers:\n  - a {flwer}\n")
    run = run_maatu(tmp_path, model, *words)
    assert run.returncode == 1
    assert "examples.yaml, line 2: flwer is no argument" in run.stdout + run.stderr


def test_misses_are_safe_to_show_and_to_paste(maatu, tmp_path, model):
    maatu("new", "florist")
    model.manners = lambda _request: Refusal(400, "down")
    said = [
        "who won: {them}? \x1b[2J\u202e",
        "tell me a joke",
        "Tell me a JOKE!",
        "when do you open?",
    ]
    run_maatu(tmp_path, model, "chat", "florist", *said)
    printed = run_maatu(tmp_path, model, "misses", "florist").stdout
    texts = [text for group in yaml.safe_load(printed).values() for text in group]
    assert sorted(texts) == ["Tell me a JOKE!", "who won: (them)? [2J"]
    (tmp_path / "misses.yaml").write_text(printed)
    assert maatu("eval", "florist", "misses.yaml", "--agents", "florist").startswith("2 held-out")


def run_maatu(folder, model, *words):
    return subprocess.run(
        [command("maatu"), *words, "--agents", "florist"],
        env=environment(folder, **model.environment),
        capture_output=True,
        text=True,
        timeout=300,
    )
