"""The Go and Rust projects that codegen writes, and how Maatu has them compiled."""

import asyncio
import shlex
import sys
from pathlib import Path

import pytest

from app.errors import BadInput
from app.specs import codegen
from app.specs.bindings import Bindings
from app.specs.problems import CallFailed
from app.specs.reading import read_json
from app.specs.shape import Tool
from app.testing import trial
from tests.support import projects

AWKWARD = Path(__file__).with_name("awkward_spec.json")
# A developer's changes. They compile only if the arguments have these names and types.
EDITS = {
    "go": {
        '"ok": true,': '"ok": []any{args.From2 + 1, args.DropOff == OddTypeDropOffAtHome2,'
        ' *args.AB, *args.Field, args.Stops[0].Next.TownID + 1, args.Prices["x"] * 2,'
        " args.Self == nil},",
        'return map[string]any{"ok": true}, nil': "return args.RequestID, nil",
        'return "to fail", nil': "return nil, context.Canceled",
        'return "to panic", nil': 'panic("broken")',
    },
    "rust": {
        "_args": "args",
        '"ok": true,': '"ok": [args.from2 + 1, args.drop_off == OddTypeDropOff::AtHome2, args.a_b,'
        " args.field, args.stops.unwrap()[0].next.as_ref().unwrap().town_id + 1,"
        ' args.prices.unwrap()["x"] * 2.0, args.self_field.is_none()],',
        'json!({ "ok": true })': "json!(args.request_id)",
        'Ok(json!("to fail"))': 'Err("canceled".into())',
        'Ok(json!("to panic"))': 'panic!("broken")',
    },
}
ARGUMENTS = {
    "from": "here",
    "From": 2.0,
    "self": None,
    "drop-off": "at-home",
    'a,"b`': True,
    "नाम": "आशा",
    "stops": [{"town_id": 1, "next": {"town_id": 2**53}}],
    "prices": {"x": 1.25},
    "undeclared": [],
}


@pytest.mark.parametrize("language", codegen.LANGUAGES)
async def test_an_awkward_spec_becomes_a_project_that_works(tmp_path, monkeypatch, language):
    if reason := projects.absence(language):
        pytest.skip(reason)
    for name, value in projects.BUILD_SETTINGS.items():
        monkeypatch.setenv(name, value)
    files = codegen.generate(read_json(AWKWARD), language)
    codegen.write(files, tmp_path, force=False)
    projects.check(language, tmp_path)
    assert await projects.call_stubs(AWKWARD, tmp_path) == []
    if language not in EDITS:
        return

    tools_file = codegen.LANGUAGES[language].tools_file
    source = files[tools_file]
    assert "bound" not in source.lower()
    for old, new in EDITS[language].items():
        source = source.replace(old, new)
    (tmp_path / tools_file).write_text(source)
    read, *_, commit, fails, panics = projects.tools_of(tmp_path / "agent.json")
    bindings = Bindings(tmp_path, 120)
    try:
        result = await bindings.call(read, ARGUMENTS, {})
        assert result["ok"] == [3, True, True, "आशा", 2**53 + 1, 2.5, True]
        for tool, arguments, cause in (
            (read, ARGUMENTS | {"From": 0}, "minimum"),
            (commit, {}, "request-id"),
            (fails, {}, "canceled"),
            (panics, {}, "broken"),
            (Tool(name="fails", mcp=read.mcp), {}, "tool .*fails"),  # it is another skill's
        ):
            with pytest.raises(CallFailed, match=cause):
                await bindings.call(tool, arguments, {})
        assert await bindings.call(commit, {"request-id": "r1"}, {}) == "r1"
    finally:
        await bindings.close()


@pytest.mark.parametrize(("language", "program"), [("go", "Go"), ("rust", "Rust, and cargo")])
async def test_a_missing_toolchain_is_named(tmp_path, monkeypatch, language, program):
    codegen.write(codegen.generate({"tools": [{"name": "t"}]}, language), tmp_path, force=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CallFailed, match=f"needs {program}") as failure:
        await Bindings(tmp_path, 30).call(*projects.tools_of(tmp_path / "agent.json"), {}, {})
    assert not failure.value.may_have_acted


@pytest.fixture
def held_go(tmp_path, monkeypatch):
    """A `go` whose build waits for the file `status`, and whose server is the Python one."""
    spec = {"tools": [{"name": "get_hours", "description": "Get the hours.", "response": "9 to 6"}]}
    files = codegen.generate(spec, "python") | codegen.generate(spec, "go")
    files["go"] = f"""#!/bin/sh
        [ "$2" = -exec ] || exec {shlex.quote(sys.executable)} server.py
        env >>builds
        until [ -s status ]; do sleep 0.05; done
        echo "tools.go:3: undefined: x"
        exit $(cat status)"""
    codegen.write(files, tmp_path, force=False)
    (tmp_path / "go").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    return projects.tools_of(tmp_path / "agent.json")[0]


async def test_a_long_build_is_not_a_hung_call(tmp_path, monkeypatch, held_go):
    monkeypatch.setenv("GOPRIVATE", "ours")
    monkeypatch.setenv("GOOGLE_API_KEY", "secret")
    bindings = Bindings(tmp_path, 0.1)
    waiting = asyncio.create_task(bindings.compile(held_go))
    for _ in range(2):
        with pytest.raises(CallFailed, match="still being compiled") as failure:
            await bindings.call(held_go, {}, {})
        assert not failure.value.may_have_acted
    (tmp_path / "status").write_text("0")
    await waiting
    builds = (tmp_path / "builds").read_text()
    assert builds.count("GOPRIVATE=ours") == 1
    assert "secret" not in builds
    bindings.timeout_s = 120
    assert await bindings.call(held_go, {}, {}) == "9 to 6"
    await bindings.close()


async def test_an_agent_compiles_as_it_starts_and_again_once_mended(tmp_path, caplog, held_go):
    (tmp_path / "status").write_text("1")
    async with trial(tmp_path) as (user, _model):
        assert "tools.go:3: undefined: x" in caplog.text
        await user.says("get the hours")
        user.expect("could not be compiled. Nothing happened")
        (tmp_path / "status").write_text("0")
        await user.says("get the hours")
        user.expect(tools=["get_hours"])


def test_schemas_that_multiply_are_refused():
    base = {"properties": {f"p{n}": {} for n in range(300)}}
    heirs = {f"h{n}": {"$ref": "#/$defs/base", "properties": {}} for n in range(300)}
    tool = {"name": "t", "parameters": {"properties": heirs, "$defs": {"base": base}}}
    with pytest.raises(BadInput, match="50,000 fields"):
        codegen.generate({"tools": [tool]}, "go")


def test_a_file_in_a_subfolder_is_overwritten_only_by_force(tmp_path):
    files = codegen.generate({}, "rust")
    codegen.write({"src/tools.rs": "mine"}, tmp_path, force=False)
    with pytest.raises(BadInput, match=r"src/tools\.rs\. Use --force"):
        codegen.write(files, tmp_path, force=False)
    codegen.write(files, tmp_path, force=True)
    assert (tmp_path / "src/tools.rs").read_text() == files["src/tools.rs"]
