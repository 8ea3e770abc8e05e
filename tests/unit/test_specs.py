"""Specs as data: reading, the flow's rules, tasks, and generated code."""

import ast
import json
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.errors import BadInput
from app.specs import codegen, offline
from app.specs.guards import evaluate, filled
from app.specs.problems import BadSpec, Refused
from app.specs.procedure import Procedure
from app.specs.reading import load, parse
from app.specs.tasks import Ledger, Tasks

EXAMPLES = Path(__file__).parents[2] / "examples"
RENEWAL = {"from": "Monday", "weeks": 3, "request_id": "r1"}


def example(name):
    return json.loads((EXAMPLES / name / "agent.json").read_bytes())


def changed(document, path, value):
    document = inner = deepcopy(document)
    *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in way:
        inner = inner[key]
    inner[last] = value
    return document


def failures(document):
    return [one.failure for one in offline.run_all(parse(document)[0]) if one.failure]


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("flow.steps.0.allow", ["quote_repar"], r"steps\[0\]\.allow\[0\].*mean 'quote_repair'"),
        ("flow.steps.0.alow", [], r"steps\[0\]\.alow.*mean 'allow'"),
        ("flow.steps.0.after", ["goodbye"], "cycle, .*goodbye"),
        ("flow.steps.0.done", {"is_ture": "quoted"}, r"steps\[0\]\.done.*mean 'is_true'"),
        ("flow.steps.0.done", None, "done"),
        ("flow.steps.1.id", "quote", "used twice"),
        ("flow.confirm_tools", ["quote_repair"], "nothing guards"),
        ("tools.0.parameters", {"properties": 3}, "not a JSON Schema"),
        ("tools.0.parameters", {"$ref": "http://localhost/x"}, "inside the schema"),
        ("tools.0.http", {"url": "http://{args.host}/"}, "fixed host"),
        ("computed", [{"key": "a", "from": {"not": {"key": "a"}}}], "cycle"),
        ("tools", [{"name": f"t{n}"} for n in range(501)], "limit is 500"),
        ("state", json.loads('{"a":' * 60 + "1" + "}" * 60), "48 levels"),
    ],
)
def test_a_mistake_is_reported_with_its_path_and_advice(path, value, said):
    with pytest.raises(BadSpec, match=said):
        parse(changed(example("bike_repair"), path, value))


def test_what_is_not_supported_or_never_written_is_named():
    document = changed(example("bike_repair"), "flow.steps.0.done", {"is_true": "quotd"})
    warnings = " ".join(map(str, parse(document | {"watch": [], "shiny": 1})[1]))
    for part in ("$.watch: not supported", "$.shiny: not supported", "Did you mean 'quoted'"):
        assert part in warnings


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "agent.json").write_text('{"name": "Café"}\r\n', encoding)
    assert load(tmp_path / "agent.json")[0].name == "Café"


@pytest.mark.parametrize(
    ("content", "said"),
    [("{\n,}", "line 2"), ('{"a": 1, "a": 2}', "twice"), ("[" * 10**5, "deep"), ("[]", "object")],
    ids=range(4),
)
def test_broken_json_names_its_cause(tmp_path, content, said):
    (tmp_path / "agent.json").write_text(content)
    with pytest.raises(BadSpec, match=said):
        load(tmp_path / "agent.json")


@pytest.mark.parametrize(
    ("name", "path", "value", "said"),
    [
        ("bike_repair", "tools.0.set_state", {}, "expected complete to be True"),
        ("bike_repair", "tests.0.script.0.expect", {"activ": []}, "mean 'active'"),
        ("ferry_booking", "conversation.stages.1.commit.when", {"is_set": "day"}, "blocked"),
        ("library_desk", "skills.1.tools.1.effect", {"kind": "read"}, "to be refused"),
    ],
)
def test_a_specs_own_tests_pass_and_notice_a_change(name, path, value, said):
    assert failures(example(name)) == []
    assert said in failures(changed(example(name), path, value))[0]


def test_a_reset_reopens_a_step_and_a_finished_flow_admits_none_of_its_tools():
    document = example("bike_repair")
    document["flow"]["steps"][0]["done"] = {"called_ok": "quote_repair"}
    document["flow"]["constraints"].append(
        {"reset": {"steps": ["quote"], "when": {"eq": ["n", 2]}}}
    )
    procedure = Procedure(parse(document)[0])
    procedure.record_success("quote_repair", {"quoted": True})
    procedure.write({"n": 2})
    assert procedure.active == ["quote"]
    for tool in ("quote_repair", "book_repair"):
        procedure.record_success(tool, {})
    assert procedure.objection("quote_repair")
    assert not procedure.objection("opening_hours")


def test_stalling_escalates_and_an_overlay_hands_back():
    document = example("ferry_booking")
    aside = {"id": "weather", "collect": ["day_checked"]}
    document["conversation"]["overlays"] = [{"trigger": {"is_true": "asked"}, "stages": [aside]}]
    procedure = Procedure(parse(document)[0])
    procedure.write({"asked": True})
    procedure.pass_turn()
    assert (procedure.active, bool(procedure.objection("book_seats"))) == (["weather"], True)
    procedure.write({"day_checked": True})
    procedure.pass_turn()
    assert procedure.active == ["details"]
    for _ in range(5):
        procedure.pass_turn()
    assert procedure.run.main.done == {"details", "office"}


def test_values_and_templates():
    state = {"n": 7, "user:diet": "vegan"}
    assert evaluate({"gte": [{"mul": [{"key": "n"}, {"const": 2}]}, {"const": 14}]}, state) is True
    assert evaluate({"div": [{"key": "n"}, {"const": 0}]}, state) is None
    assert filled("{n}, {user:diet?known:no}, {x?a:b}{x}", state) == "7, known, b"


@pytest.fixture
def proposed():
    tasks = Tasks(parse(example("library_desk"))[0], Ledger())
    tasks.start("renewal", {"title": "Emma"})
    tasks.succeed(tasks.invoke("task-1", "look_up", {"title": "Emma"}), {})
    return tasks, tasks.invoke("task-1", "renew", RENEWAL)


def test_a_commit_key_returns_its_first_result_and_takes_no_other_arguments(proposed):
    tasks, operation = proposed
    tasks.succeed(tasks.decide(operation.id, approve=True), {"due": "May"})
    assert tasks.invoke("task-1", "renew", RENEWAL).result == {"due": "May"}
    with pytest.raises(Refused, match="other arguments"):
        tasks.invoke("task-1", "renew", RENEWAL | {"weeks": 9})


def test_a_commit_of_unknown_outcome_blocks_more_until_it_is_settled(proposed):
    tasks, operation = proposed
    tasks.fail(tasks.decide(operation.id, approve=True), "timed out")
    for key in ("r1", "r2"):
        with pytest.raises(Refused):
            tasks.invoke("task-1", "renew", RENEWAL | {"request_id": key})
    tasks.reconcile(operation.id, happened=False)
    assert tasks.invoke("task-1", "renew", RENEWAL).status == "awaiting_approval"


def test_revising_a_task_voids_its_proposal(proposed):
    tasks, operation = proposed
    tasks.revise("task-1", 1, {"title": "Persuasion"})
    with pytest.raises(Refused, match="cancelled"):
        tasks.decide(operation.id, approve=True)


@given(st.text(st.sampled_from("a1_- \"'\\\n{}#é\u2028\0"), min_size=1, max_size=12))
def test_text_from_a_spec_never_becomes_code(text):
    parameters = {"properties": {text: {"type": "string"}, "from": {}, "from_": {}}}
    tool = {"name": text, "description": f'"""\n{text}', "parameters": parameters}
    source = codegen.generate({"tools": [tool | {"response": {text: text}}]}, "python")["tools.py"]
    assert not [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    module = {}
    exec(source, module)
    function, names = module["SERVED"]["", text]
    assert function(**dict.fromkeys(names.values(), "x")) == {text: text}
    assert len(set(names.values())) == 3


def test_codegen_keeps_bindings_and_overwrites_only_by_force(tmp_path):
    document = changed(example("bike_repair"), "tools.2.http", {"url": "http://localhost/hours"})
    files = codegen.generate(document, "python")
    assert json.loads(files["agent.json"])["tools"][2] == document["tools"][2]
    assert "opening_hours" not in files["tools.py"]
    (tmp_path / "tools.py").write_text("mine")
    with pytest.raises(BadInput, match="--force"):
        codegen.write(files, tmp_path, force=False)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]
    with pytest.raises(BadInput, match="not supported"):
        codegen.generate(document, "cobol")
