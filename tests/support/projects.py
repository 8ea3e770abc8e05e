"""Generates a spec's project, and checks, builds, tests and calls it: `make projects`.

Its arguments are specs, or folders of them. With none, it takes the examples.
"""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from app.specs import codegen
from app.specs.arguments import misfit
from app.specs.bindings import Bindings
from app.specs.reading import load, read_json, specs_in
from tests.support.server import command

EXAMPLES = Path(__file__).parents[2] / "examples"
# One folder for all projects, which outlives a run: the Rust SDK takes minutes to compile.
BUILD_SETTINGS = {
    "CARGO_TARGET_DIR": os.environ.get("CARGO_TARGET_DIR", str(user_cache_path("maatu") / "cargo")),
    "CARGO_INCREMENTAL": "0",
}
CHECKS = {
    "python": [
        (command("ruff"), "check", "--isolated", "--select", "E4,E7,E9,F,B"),
        (sys.executable, "-m", "unittest"),
    ],
    "go": [
        ("gofmt", "-d", "."),
        ("go", "vet", "-mod=mod", "."),
        ("go", "test", "."),
    ],
    "rust": [
        ("cargo", "fmt", "--check"),
        ("cargo", "clippy", "--quiet", "--all-targets", "--", "--deny", "warnings"),
        ("cargo", "test", "--quiet"),
    ],
}
_SAMPLES = {"string": "a", "boolean": True, "array": [], "null": None}


def absence(language):
    """Why the language must be skipped on this machine, if it must."""
    program = CHECKS[language][-1][0]
    return None if shutil.which(program) else f"{language} is skipped: {program} is not on the PATH"


def check(language, folder):
    for line in CHECKS[language]:
        done = subprocess.run(line, cwd=folder, capture_output=True, text=True)
        is_unformatted = line[0] == "gofmt" and done.stdout  # an older one exits with 0
        if done.returncode or is_unformatted:
            raise AssertionError(f"{' '.join(line)}\n{done.stdout}{done.stderr}")


def tools_of(file):
    return [tool for unit in load(file)[0].units.values() for tool in unit.tools]


def sample(schema):
    """A value that is likely to fit. A schema's `examples` are the way to make sure."""
    if not isinstance(schema, dict):
        return "a"
    if "const" in schema:
        return schema["const"]
    if listed := schema.get("examples") or schema.get("enum"):
        return listed[0]
    kind = schema.get("type", "string")
    kind = kind[0] if isinstance(kind, list) else kind
    if kind == "object":
        properties = schema.get("properties", {})
        return {name: sample(properties.get(name)) for name in schema.get("required", [])}
    return _SAMPLES.get(kind, schema.get("minimum", 1))


async def call_stubs(file, folder):
    """Each must return its mock response. Returns the tools for which no arguments were found."""
    bindings, uncalled = Bindings(folder, 120), []
    try:
        for mock, tool in zip(tools_of(file), tools_of(folder / "agent.json"), strict=True):
            if not mock.is_mock:
                assert tool == mock
            elif misfit(arguments := sample(tool.declared), tool.declared):
                uncalled.append(tool.name)
            else:
                await bindings.compile(tool)
                result = await bindings.call(tool, arguments, {})
                assert result == mock.response, f"{tool.name} returned {result!r}"
    finally:
        await bindings.close()
    return uncalled


def _try(file, language):
    with tempfile.TemporaryDirectory() as name:
        codegen.write(codegen.generate(read_json(file), language), Path(name), force=False)
        check(language, name)
        return asyncio.run(call_stubs(file, Path(name)))


def main(paths):
    os.environ.update(BUILD_SETTINGS)
    files = [file for path in paths for file in specs_in(path)]
    passed = failed = skipped = 0
    for language in codegen.LANGUAGES:
        if reason := absence(language):
            print(reason)
            skipped += len(files)
            continue
        for file in files:
            print(f"{language} {file}: ", end="", flush=True)
            try:
                uncalled = _try(file, language)
            except Exception as error:
                print(f"FAILED {error}")
                failed += 1
            else:
                print(f"ok, but give `examples` to have {uncalled} called" if uncalled else "ok")
                passed += 1
    print(f"Projects that work: {passed}; that do not: {failed}; skipped: {skipped}.")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main([Path(one) for one in sys.argv[1:]] or [EXAMPLES]))
