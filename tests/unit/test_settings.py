import re

import pytest

from app.commands.advice import advice_on_models
from app.errors import StartupError
from app.settings import Settings, load_settings
from deploy.check_machine import obstacle


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_defaults_are_local_and_keep_models_apart_from_data():
    settings = load_settings()
    assert settings.host == "127.0.0.1"
    assert settings.uses_embedded_model
    assert settings.database.startswith("sqlite")
    assert not settings.models_dir.is_relative_to(settings.data_dir)


@pytest.mark.parametrize(
    ("name", "value", "named"),
    [
        ("MAATU_PORT", "eighty", "MAATU_PORT"),
        ("MAATU_MODEL_TIMEOUT", "-1", "MAATU_MODEL_TIMEOUT"),
        ("MAATU_DATABASE_URL", "mysql://user:hunter2@db/x", "MAATU_DATABASE_URL"),
        ("MAATU_DATABASE_URL", "postgresql://user:hunter2@db:port/x", "MAATU_DATABASE_URL"),
        ("MAATU_ALLOWED_ORIGINS", "example.org", "MAATU_ALLOWED_ORIGINS"),
        ("LITELLM_API_BASE", "localhost:1", "LITELLM_API_BASE"),
        ("LITELLM_API_KEY", "hunter2", "LITELLM_MODEL_NAME"),
    ],
)
def test_a_bad_setting_is_named_without_its_value(monkeypatch, name, value, named):
    monkeypatch.setenv(name, value)
    with pytest.raises(StartupError, match=named) as error:
        load_settings()
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_env_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = (
        'MAATU_PORT = 9\r\n\r\n# café\r\nexport maatu_allowed_origins="https://A.org/, http://b:1"'
    )
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    settings = load_settings()
    assert (settings.port, settings.allowed_origins) == (9, ("https://a.org", "http://b:1"))


@pytest.mark.parametrize(
    ("machine", "advice"),
    [
        (((3, 15), "Linux", "x86_64", ""), "3.11 to 3.14"),
        (((3, 12), "Darwin", "x86_64", "15.1"), "Apple silicon"),
        (((3, 12), "Darwin", "arm64", "13.6"), "macOS 14"),
    ],
)
def test_a_machine_that_has_no_wheels_is_told_so(machine, advice):
    assert advice in obstacle(*machine)
    assert obstacle((3, 14), "Darwin", "arm64", "14.0") == ""


def test_one_setting_picks_stronger_models_and_a_named_model_still_wins():
    strong = Settings(_env_file=None, model_set="Strong", whisper_model="tiny")
    assert (strong.whisper_model, strong.llm_model) == ("tiny", "HuggingFaceTB/SmolLM3-3B")


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        ({"threads": 8}, "MAATU_MODEL_SET=strong"),
        ({"threads": 2, "model_set": "strong"}, "will be slow on 2 cores"),
        ({"threads": 2}, "^$"),
        ({"threads": 8, "llm_model": "a/b"}, "^$"),
    ],
)
def test_the_doctor_advises_the_set_that_suits_the_machine(given, advice):
    assert re.search(advice, advice_on_models(Settings(_env_file=None, **given), 16e9))
