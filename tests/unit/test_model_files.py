import pytest

from app.errors import StartupError
from app.models import files
from app.models.files import ModelFiles
from app.models.store import ModelStore
from app.settings import Settings


def test_an_interrupted_build_leaves_no_model_but_keeps_its_downloads(tmp_path):
    def interrupted(output, downloads):
        downloads.mkdir()
        (downloads / "weights").write_text("whole")
        (output / "model.bin").write_text("ha")
        raise KeyboardInterrupt

    def finishing(output, downloads):
        assert not list(output.iterdir())
        (downloads / "weights").rename(output / "model.bin")

    store = ModelStore(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        store.obtain("kind", "owner/name", interrupted)
    assert not list(tmp_path.rglob("model.bin"))

    folder = store.obtain("kind", "owner/name", finishing)
    assert (folder / "model.bin").read_text() == "whole"
    assert not list(tmp_path.rglob("*.partial"))
    assert store.obtain("kind", "owner/name", interrupted) == folder


@pytest.fixture
def hub(monkeypatch):
    """The hub's repositories and their files; a file's content is its address."""
    repos = {}

    def download(repo, filename, into):
        if filename not in repos.get(repo, []):
            raise files.NotOnHub(f"could not download {filename} from {repo}")
        into.mkdir(parents=True, exist_ok=True)
        (into / filename).write_text(f"{repo}/{filename}")
        return into / filename

    monkeypatch.setattr(files, "download", download)
    monkeypatch.setattr(files, "repo_files", lambda repo: repos.get(repo, []))
    return repos


def files_for(tmp_path, **settings):
    return ModelFiles(Settings(_env_file=None, models_dir=tmp_path, **settings))


@pytest.mark.parametrize(
    ("name", "taken"),
    [("a/b", "a/b-GGUF/b-Q4_K_M.gguf"), ("a/b-GGUF/b-f16.gguf", "a/b-GGUF/b-f16.gguf")],
)
def test_a_ready_made_gguf_is_taken_where_there_is_one(tmp_path, hub, name, taken):
    hub["a/b-GGUF"] = ["README.md", "b-f16.gguf", "b-Q4_K_M.gguf"]
    assert files_for(tmp_path, llm_model=name).language_model().read_text() == taken


def test_with_no_network_the_whisper_of_an_earlier_release_serves(tmp_path, hub):
    (earlier := tmp_path / "whisper" / "base").mkdir(parents=True)
    assert files_for(tmp_path).whisper() == earlier
    with pytest.raises(StartupError, match="could not download"):
        files_for(tmp_path, whisper_model="base.en").whisper()


def test_a_ready_made_whisper_is_taken_where_there_is_one(tmp_path, hub):
    wanted = {"config.json", "tokenizer.json", "model.bin", "vocabulary.txt"}
    hub["Systran/faster-whisper-small"] = [*wanted, "README.md"]
    folder = files_for(tmp_path, whisper_model="small").whisper()
    assert {file.name for file in folder.iterdir()} == wanted


def test_local_paths_are_used_in_place(tmp_path, hub):
    for name in ("model.bin", "mine.gguf", "voice.onnx", "model.onnx", "tokenizer.json"):
        (tmp_path / name).write_bytes(b"GGUF")
    found = files_for(
        tmp_path,
        whisper_model=str(tmp_path),
        voice=str(tmp_path / "voice.onnx"),
        embedding_model=str(tmp_path),
        llm_model=str(tmp_path / "mine.gguf"),
    ).fetch_all()
    names = [tmp_path.name, "voice.onnx", "model.onnx", "mine.gguf"]
    assert [path.name for _job, _name, path in found] == names


@pytest.mark.parametrize("name", ["nobody/nothing", "/no/such/file.gguf", "missing.gguf"])
def test_a_model_that_cannot_be_had_names_its_setting(tmp_path, hub, name):
    with pytest.raises(StartupError, match=r"^MAATU_LLM_MODEL: "):
        files_for(tmp_path, llm_model=name).language_model()


@pytest.mark.parametrize(
    ("kinds", "taken"),
    [
        ("Q2_K IQ3_M Q4_0_4_4 Q4_K_S Q8_0", "Q4_K_S"),
        ("q2_k mmproj-Q4_0 Q4_K_M-00001-of-00002 Q6_K", "Q6_K"),
        ("UD-IQ1_S UD-Q4_K_XL BF16", "UD-Q4_K_XL"),
    ],
)
def test_of_many_files_a_sound_one_is_taken(tmp_path, hub, kinds, taken):
    hub["a/b"] = [f"Qwen2.5-{kind}.gguf" for kind in kinds.split()]
    found = files_for(tmp_path, llm_model="a/b").language_model()
    assert found.read_text() == f"a/b/Qwen2.5-{taken}.gguf"


def test_an_unsound_file_is_taken_only_by_name(tmp_path, hub):
    hub["a/b"] = ["b.Q2_K.gguf"]
    with pytest.raises(StartupError, match="four bits"):
        files_for(tmp_path, llm_model="a/b").language_model()


def test_the_default_model_is_only_ever_the_one_that_was_measured(tmp_path, hub):
    hub[f"{Settings.model_fields['llm_model'].default}-GGUF"] = ["smollm2-q4_k_m.gguf"]
    with pytest.raises(StartupError, match=r"config\.json"):  # on its way to converting the weights
        files_for(tmp_path).language_model()


@pytest.mark.parametrize(
    ("name", "repository"),
    [
        ("turbo", "mobiuslabsgmbh/faster-whisper-large-v3-turbo"),
        ("large", "Systran/faster-whisper-large-v3"),
        ("distil-small.en", "Systran/faster-distil-whisper-small.en"),
    ],
)
def test_whisper_goes_by_faster_whispers_own_names(tmp_path, hub, name, repository):
    hub[repository] = ["config.json", "tokenizer.json", "model.bin"]
    assert (files_for(tmp_path, whisper_model=name).whisper() / "model.bin").is_file()
