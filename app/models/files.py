"""Turns each model setting (a hub name or a local path) into files on disk.

A ready-made file is taken where the hub has one; otherwise the publisher's weights are converted.
The converters are imported only when needed, since most starts need none.
"""

import hashlib
import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from app.errors import StartupError
from app.models.store import ModelStore, NotOnHub, download, repo_files
from app.settings import Settings

_WHISPER_READY_MADE = ("config.json", "tokenizer.json", "model.bin")
_EARLIER_DEFAULT_WHISPER = "base"
_WHISPER_EXTRAS = ("vocabulary.txt", "vocabulary.json", "preprocessor_config.json")
_WHISPER_PUBLISHED = (
    "config.json",
    "generation_config.json",
    "preprocessor_config.json",
    "tokenizer.json",
)
_LLAMA_PUBLISHED = ("config.json", "tokenizer.json", "tokenizer_config.json")
# Under four bits a small model is unsound. The figures are for the first, which is the fastest.
_SOUND_QUANTISATIONS = (
    "q4_0 q4_k_m q4_k q4_k_s q4_k_xl q4 iq4_nl iq4_xs mxfp4 q4_1 q5_k_m q5_k_s q5_0 q6_k q8_0 "
    "f16 fp16 bf16 f32"
).split()
_QUANTISATION = re.compile(r"(?<![a-z0-9])(i?t?q\d(?:_[a-z0-9]{1,2})*|mxfp4|(?:bf|fp?)(?:16|32))\b")
_NOT_A_WHOLE_MODEL = re.compile(r"-of-|mmproj|imatrix|lora", re.IGNORECASE)
_TELLING_BYTES = 20_000_000
_VOICE_REPO = "rhasspy/piper-voices"
_VOICE_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<who>\w+)-(?P<quality>\w+)")


class ModelFiles:
    def __init__(self, settings: Settings, may_fetch: bool = True) -> None:
        self._settings = settings
        self._store = ModelStore(settings.models_dir, may_fetch)

    def fetch_all(self, has_voice: bool = True) -> list[tuple[str, str, Path]]:
        """The job, name and path of every model that these settings need."""
        settings = self._settings
        found = []
        if has_voice and not settings.stt_api_base:
            found.append(("Hearing", settings.whisper_model, self.whisper()))
            self.whisper_graphs(found[-1][2])
        if has_voice and not settings.tts_api_base:
            found.append(("Speaking", settings.voice, self.voice(settings.voice)))
            self.voice_halves(found[-1][2])
        found.append(("Meaning", settings.embedding_model, self.embeddings()[0]))
        if marking := self.entailment():
            found.append(("Marking", settings.entailment_model, marking))
        if settings.uses_embedded_model:
            found.append(("Language", settings.llm_model, self.language_model()))
        return found

    def whisper(self, other: str = "") -> Path:
        name = other or self._settings.whisper_model

        def build(output: Path, downloads: Path) -> None:
            _announce(f"Whisper {name}")
            source = local or downloads / "published"
            if not local:
                ready_made, published = _whisper_repositories(name)
                with suppress(NotOnHub):
                    _take_ready_made_whisper(ready_made, output, downloads / "ready")
                    return
                _download_all(published, _WHISPER_PUBLISHED, source)
                _download_weights(published, source)
            from app.models.convert_whisper import convert_whisper

            convert_whisper(source, output)

        with _blaming("MAATU_WHISPER_MODELS" if other else "MAATU_WHISPER_MODEL"):
            local = _local_path(name)
            if local and (local / "model.bin").is_file():
                return local
            try:
                return self._store.obtain("whisper", str(local or name), build)
            except StartupError:  # a server that has no network keeps the default that it has
                earlier = self._settings.models_dir / "whisper" / _EARLIER_DEFAULT_WHISPER
                is_chosen = other or "whisper_model" in self._settings.model_fields_set
                if is_chosen or not (_is_default("whisper_model", name) and earlier.is_dir()):
                    raise
                return earlier

    def whisper_graphs(self, whisper: Path) -> Path | None:
        """Its form for the CPU; None if it is of an unknown format, or that cannot be stored."""
        model = whisper / "model.bin"

        def build(output: Path, _downloads: Path) -> None:
            from app.models.whisper_graphs import write_graphs

            write_graphs(model, output)

        try:
            with model.open("rb") as file:  # its end is enough to tell one model from another
                file.seek(max(0, model.stat().st_size - _TELLING_BYTES))
                digest = hashlib.file_digest(file, "sha1").hexdigest()[:12]
            return self._store.obtain("whisper-graphs", f"{whisper.name}-{digest}", build)
        except Exception:  # onnx and protobuf have exceptions of their own
            return None

    def voice(self, name: str, setting: str = "MAATU_VOICE") -> Path:
        """The voice's `.onnx` file; its `.onnx.json` lies beside it."""

        def build(output: Path, downloads: Path) -> None:
            parts = _VOICE_NAME.fullmatch(name)
            if parts is None:
                raise StartupError("expected a name like en_US-john-medium, or an .onnx file")
            _announce(f"the voice {name}")
            folder = "{language}/{locale}/{who}/{quality}".format(**parts.groupdict())
            files = [f"{folder}/{name}.onnx.json", f"{folder}/{name}.onnx"]
            _move_all(_download_all(_VOICE_REPO, files, downloads), output)

        with _blaming(setting):
            return _local_path(name) or self._store.obtain("piper", name, build) / f"{name}.onnx"

    def voice_halves(self, voice: Path) -> tuple[Path, Path] | None:
        """Its planner and its vocoder; None if it cannot be cut, or they cannot be stored."""
        names = ("planner.onnx", "vocoder.onnx")

        def build(output: Path, _downloads: Path) -> None:
            from app.models.split_voice import split_voice

            split_voice(voice, output / names[0], output / names[1])

        try:
            with voice.open("rb") as file:
                digest = hashlib.file_digest(file, "sha1").hexdigest()[:12]
            folder = self._store.obtain("piper-halves", f"{voice.stem}-{digest}", build)
        except Exception:  # onnx and protobuf have exceptions of their own
            return None
        return folder / names[0], folder / names[1]

    def embeddings(self) -> tuple[Path, Path]:
        """The ONNX model and its `tokenizer.json`."""
        name = self._settings.embedding_model

        def build(output: Path, downloads: Path) -> None:
            from app.models.convert_encoder import convert_encoder

            _announce(name)
            if not local:
                tokenizer = download(name, "tokenizer.json", downloads)
                with suppress(NotOnHub):  # converted, the default is a quarter of its ONNX size
                    if not _is_default("embedding_model", name):
                        _move_all([download(name, "onnx/model.onnx", downloads), tokenizer], output)
                        return
                download(name, "config.json", downloads)
                _download_weights(name, downloads)
            convert_encoder(local or downloads, output)

        with _blaming("MAATU_EMBEDDING_MODEL"):
            local = _local_path(name)
            ready = local and _encoder_in(local)
            folder = (
                local
                if local and ready
                else self._store.obtain("embeddings", str(local or name), build)
            )
            if not (model := _encoder_in(folder)):
                raise StartupError(f"expected model.onnx and tokenizer.json in {folder}")
            return model, folder / "tokenizer.json"

    def entailment(self) -> Path | None:
        """None if it is off, or is the default and cannot be had: a server can do without."""
        name = self._settings.entailment_model

        def build(output: Path, downloads: Path) -> None:
            from app.models.convert_entailment import convert_entailment

            _announce(name)
            if not local:
                _download_all(name, ("config.json", "tokenizer.json"), downloads)
                _download_weights(name, downloads)
            convert_entailment(local or downloads, output)

        if name == "off":
            return None
        with _blaming("MAATU_ENTAILMENT_MODEL"):
            local = _local_path(name)
            try:
                return self._store.obtain("entailment", str(local or name), build)
            except (StartupError, OSError) as error:
                if not _is_default("entailment_model", name):
                    raise
                print(f"Students will judge more of their own answers: {error}", file=sys.stderr)
                return None

    def language_model(self) -> Path:
        name = self._settings.llm_model

        def build(output: Path, downloads: Path) -> None:
            from app.models.convert_llama import convert_llama, require_convertible

            _announce(name)
            if not local:
                if ready_made := _download_gguf(name, downloads):
                    ready_made.rename(output / "model.gguf")
                    return
                _download_all(name, _LLAMA_PUBLISHED, downloads)
                require_convertible(downloads)
                with suppress(NotOnHub):  # older models have it in their tokenizer's file
                    download(name, "chat_template.jinja", downloads)
                _download_weights(name, downloads)
            convert_llama(local or downloads, output / "model.gguf")

        with _blaming("MAATU_LLM_MODEL"):
            local = _local_path(name)
            if local and local.is_file():
                with local.open("rb") as file:
                    if file.read(4) != b"GGUF":
                        raise StartupError(f"{local} is not a GGUF file")
                return local
            return self._store.obtain("llm", str(local or name), build) / "model.gguf"


@contextmanager
def _blaming(setting: str) -> Iterator[None]:
    try:
        yield
    except (StartupError, OSError, ValueError) as error:
        raise StartupError(f"{setting}: {error}") from error
    except KeyError as error:
        raise StartupError(f"{setting}: not that kind of model; it has no {error}") from error


def _is_default(setting: str, name: str) -> bool:
    return bool(name == getattr(Settings.model_construct(), setting))


def _encoder_in(folder: Path) -> Path | None:
    files = (folder / name for name in ("model.onnx", "onnx/model.onnx"))
    return (
        next(filter(Path.is_file, files), None) if (folder / "tokenizer.json").is_file() else None
    )


def _announce(what: str) -> None:
    print(f"Fetching {what} (first start only)", file=sys.stderr, flush=True)


def _local_path(name: str) -> Path | None:
    """A bare word is always a name: a folder that happens to be called `base` is not Whisper."""
    path = Path(name).expanduser()
    if path.exists() and (len(path.parts) > 1 or name.startswith(".") or path.is_file()):
        return path.resolve()
    if path.is_absolute() or name.startswith("."):
        raise StartupError(f"{path} does not exist")
    return None


def _download_all(repo: str, filenames: Iterable[str], into: Path) -> list[Path]:
    return [download(repo, filename, into) for filename in filenames]


def _move_all(files: Iterable[Path], into: Path) -> None:
    for file in files:
        file.rename(into / file.name)


def _download_weights(repo: str, into: Path) -> None:
    try:
        download(repo, "model.safetensors", into)
    except NotOnHub as missing:
        try:
            index = download(repo, "model.safetensors.index.json", into)
        except NotOnHub:
            raise missing from None
        shards = set(json.loads(index.read_bytes())["weight_map"].values())
        _download_all(repo, sorted(shards), into)


def _whisper_repositories(name: str) -> tuple[str, str]:
    """Where faster-whisper itself would look for that name, and where its publisher has it."""
    from faster_whisper.utils import _MODELS

    if "/" in name:
        return name, name
    if name not in _MODELS:
        raise StartupError(f"expected owner/repository, or one of {', '.join(_MODELS)}")
    size = _MODELS[name].rpartition("faster-whisper-")[2]
    is_distilled = name.startswith("distil-")
    return _MODELS[name], f"distil-whisper/{name}" if is_distilled else f"openai/whisper-{size}"


def _take_ready_made_whisper(repo: str, output: Path, downloads: Path) -> None:
    listed = repo_files(repo)
    if "model.bin" not in listed:
        raise NotOnHub(f"{repo} has no CTranslate2 model")
    wanted = [*_WHISPER_READY_MADE, *(name for name in _WHISPER_EXTRAS if name in listed)]
    _move_all(_download_all(repo, wanted, downloads), output)


def _download_gguf(name: str, into: Path) -> Path | None:
    """`name` is `owner/repo/file.gguf`, or a repository that has GGUF files or a twin that does."""
    if name.lower().endswith(".gguf"):
        if name.count("/") < 2:
            raise StartupError(f"{name} is neither a file here nor owner/repository/file.gguf")
        owner, repo, filename = name.split("/", 2)
        return download(f"{owner}/{repo}", filename, into)
    # The default model is always the file that the figures were measured on.
    is_default = _is_default("llm_model", name)
    for repo in (name, f"{name}-GGUF"):
        listed = [file for file in repo_files(repo) if file.lower().endswith(".gguf")]
        whole = [file for file in listed if not _NOT_A_WHOLE_MODEL.search(file)]
        by_kind = {"".join(_QUANTISATION.findall(file.lower())[-1:]): file for file in whole[::-1]}
        for kind in _SOUND_QUANTISATIONS[:1] if is_default else [*_SOUND_QUANTISATIONS, ""]:
            if kind in by_kind:
                return download(repo, by_kind[kind], into)
        if listed and repo == name:
            raise StartupError(
                f"{repo} has no single file of four bits or more; name one as {repo}/FILE.gguf"
            )
    return None
