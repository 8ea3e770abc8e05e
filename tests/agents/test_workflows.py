"""The essay refiner and the code sample writer, each alone, with a scripted model."""

import asyncio
import json
import threading
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from agents.code_sample_writer.checks import findings_in
from agents.code_sample_writer.protos import Unparsable, parsed
from agents.essay_refiner.essay import Essay, shown
from app.conversation.events import Text
from app.language.languages import find_language

PROTO = """syntax = "proto3";
package example.lockers.v1;
import "google/api/annotations.proto";
service LockerService {
  // Gets one locker.
  rpc GetLocker(GetLockerRequest) returns (Locker) { option (google.api.http) = { get: "/v1/x" }; }
  // Removes a locker.
  rpc DeleteLocker(GetLockerRequest) returns (Locker);
}
message GetLockerRequest { string locker_name = 1; Filter filter = 2; }
message Filter { oneof by { int32 floor = 1; } }
message Locker { string name = 1; map<string, string> labels = 2; Filter place = 3; }
"""
GOOD = """const {LockerServiceClient} = require('@example/lockers');
const lockers = new LockerServiceClient();
async function main() {
  const request = {lockerName: 'a', filter: {floor: 2}};
  const [locker] = await lockers.getLocker(request);
  console.log(locker.place.floor, locker.labels.colour);
}
"""
IN_PYTHON = """client = lockers.LockerServiceClient()
locker = client.get_locker(request=lockers.GetLockerRequest(locker_name="a"), timeout=3)
print(locker.name)
"""
REQUEST = "Write a Node.js sample that gets a locker from Locker Keeper"


def verdict(approved, feedback="Fine."):
    return json.dumps({"feedback": feedback, "approved": approved})


def marks(mark):
    return json.dumps({"problem": "It is plain.", "correct": mark, "complete": mark, "clear": mark})


def script(model, *answers):
    for answer in answers:
        model.will(answer)


async def test_an_essay_is_rewritten_until_it_is_approved_and_then_on_request(meet, model):
    user = await meet("essay_refiner")
    script(model, "Trees are nice.", verdict(False, "NOT APPROVED: dull."), "Trees cool streets.")
    script(model, "Looks approved to me", verdict(True))
    end = await user.says("Write an essay on trees")
    user.expect("The critic approved it", state={"essay": "Trees cool streets."}, model_calls=5)
    assert "dull" not in end.reply
    assert "nice" not in end.reply
    assert ["added", "cool streets."] in map(list, user.state["versions"][1]["changes"])

    script(model, "Trees cool.", verdict(True))
    await user.says("Shorter")
    assert "Trees cool streets." in model.requests[-2]["messages"][-1]["content"]
    assert (user.state["essay"], len(user.state["versions"])) == ("Trees cool.", 3)


async def test_the_loop_stops_after_three_rounds_and_says_so(meet, model):
    user = await meet("essay_refiner")
    script(model, *["Again.", verdict(False)] * 9)
    await user.says("An essay about rain")
    user.expect("still not approved", model_calls=6)


async def test_a_failure_or_an_interruption_keeps_the_best_draft_so_far(meet, model):
    user = await meet("essay_refiner")
    script(model, "First.", verdict(False), 500, 500)
    await user.says("An essay about rain")
    user.expect("failed midway", state={"essay": "First."})

    model.reset()
    script(model, "Second.", model.gate())
    async with aclosing(user.turn("longer")) as events:
        async for event in events:
            if isinstance(event, Text) and "critic" in event.delta:
                break
    await user.says("read it")
    user.expect("Second.", model_calls=0)


async def test_any_draft_and_any_earlier_essay_can_be_brought_back(meet, model):
    user = await meet("essay_refiner")
    for text in ("Long.", "Short.", "Formal.", "Wet."):
        script(model, text, verdict(True))
    await user.says("Write an essay on old trees", "Shorter", "More formal", "Use the second draft")
    user.expect("Draft 2 is back", state={"essay": "Short.", "version": 2})
    await user.says("restore version 9")
    user.expect("from 1 to 3", state={"essay": "Short."})
    await user.says("Now one about rain")
    user.expect(state={"essay": "Wet.", "earlier": [{"topic": "old trees", "essay": "Short."}]})
    await user.says("take me back to the one about trees")
    user.expect(state={"essay": "Short.", "earlier": [{"topic": "rain", "essay": "Wet."}]})
    await user.says("undo", "undo", "undo", "undo")
    user.expect(state={"essay": "Short.", "earlier": [{"topic": "rain", "essay": "Wet."}]})
    assert [one["text"] for one in user.state["versions"]] == ["Long.", "Short.", "Formal."]


def test_essays_that_were_stored_only_for_undo_are_listed():
    def stored(topic, text, *before):
        return {"topic": topic, "versions": [{"text": text}], "before": before}

    essay = Essay(**stored("rain", "Wet.", stored("trees", "Old."), stored("trees", "New.")))
    assert shown(essay)["earlier"] == [{"topic": "trees", "essay": "New."}]


async def test_a_bare_title_starts_the_essay_that_was_asked_for(meet, model):
    user = await meet("essay_refiner")
    await user.says("I really hate homework")
    user.expect(tools=[])
    script(model, *["Text.", verdict(True)] * 3)
    await user.says("The Roman Empire")
    user.expect(state={"topic": "The Roman Empire"})
    for title in ("A weekend in Lisbon", "Why do cats purr so loudly?"):
        user = await meet("orchestrator")
        await user.says("help me write an essay", title)
        user.expect(state={"topic": title})


@pytest.fixture
def repository(tmp_path, monkeypatch):
    folder = tmp_path / "site" / "example" / "lockers" / "v1"
    folder.mkdir(parents=True)
    (folder / "service.proto").write_text(PROTO)
    (folder / "BUILD.bazel").write_text('srcs = ["service.proto", "../../secret.proto"]')
    apis = [
        {"title": "Cloud Locker Keeper API", "directory": f"example/lockers/{version}"}
        for version in ("v2beta", "v1")
    ]
    (tmp_path / "site" / "api-index-v1.json").write_text(json.dumps({"apis": apis}))
    asked = []

    class Files(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=tmp_path / "site")) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("MAATU_PROTOS_BASE_URL", f"http://127.0.0.1:{site.server_port}")
        yield asked
        site.shutdown()


async def test_a_sample_is_grounded_sent_back_with_reasons_and_scored(meet, model, repository):
    user = await meet("code_sample_writer")
    script(model, GOOD.replace("getLocker", "fetchLocker"), f"Here:\n```js\n{GOOD}```", marks(4))
    await user.says(f"{REQUEST} ../../etc/passwd")
    user.expect("passed with 8 out of 10", state={"code": GOOD, "passed": True})
    assert ("keyword", "const") in map(tuple, user.state["tokens"])
    first, second = (request["messages"][-1]["content"] for request in model.requests[:2])
    assert first.index("getLocker") < first.index("lockerName") < first.index("deleteLocker")
    assert "no method fetchLocker" in second

    script(model, *[IN_PYTHON, marks(2)] * 3)
    await user.says("Now in Python")
    user.expect("did not pass", state={"language": "Python", "score": 4}, model_calls=6)
    assert [path.rpartition("/")[2] for path in repository] == [
        "api-index-v1.json",
        "BUILD.bazel",
        "service.proto",
    ]


@pytest.mark.parametrize(
    ("code", "write", "change", "ask", "undo"),
    [
        ("en", REQUEST, "same thing in pyhton", "were any problems found?", "roll it back"),
        (
            "de",
            "Schreib ein Beispiel, das ein Fach aus Locker Keeper liest",
            "Jetzt bitte in Python",
            "Wie wurde es bewertet?",
            "Mach das rückgängig",
        ),
        (
            "hi",
            "Locker Keeper से लॉकर पढ़ने का कोड सैंपल लिखो",
            "अब इसे पायथन में करो",
            "इसे कितने अंक मिले?",
            "पिछला सैंपल वापस लाओ",
        ),
    ],
)
async def test_a_sample_is_changed_asked_about_and_brought_back(
    meet, model, repository, code, write, change, ask, undo
):
    user = await meet("code_sample_writer")
    user.caller = replace(user.caller, language=find_language(code))
    script(model, GOOD, marks(4), IN_PYTHON, marks(5))
    await user.says(write, change, ask)
    user.expect("10", tools=["tell_findings"], state={"code": IN_PYTHON})
    assert ("It scored" in user.end.reply) == (code == "en")
    await user.says(undo)
    user.expect(state={"code": GOOD, "language": "Node.js"})


async def test_with_no_network_it_says_so_and_offers_the_upload(meet, monkeypatch):
    async with await asyncio.start_server(lambda _, line: line.close(), "127.0.0.1", 0) as dead:
        port = dead.sockets[0].getsockname()[1]
        monkeypatch.setenv("MAATU_PROTOS_BASE_URL", f"http://127.0.0.1:{port}")
        user = await meet("code_sample_writer")
        await user.says(REQUEST)
    user.expect("no network connection to it. You can upload", model_calls=0)


async def test_code_is_checked_against_the_protos_without_being_run():
    api = await parsed({"lockers.proto": PROTO})
    assert findings_in(GOOD, "Node.js", api) == findings_in(IN_PYTHON, "Python", api) == []
    for code, language, old, new, said in [
        (GOOD, "Node.js", "floor: 2", "level: 2", "Filter has no field level"),
        (GOOD, "Node.js", "place.floor", "colour", "Locker has no field colour"),
        (GOOD, "Node.js", "new LockerService", "new Box", "no BoxClient"),
        (GOOD, "Node.js", "main() {", "main( {", "not valid Node.js"),
        (IN_PYTHON, "Python", "locker_name", "id", "GetLockerRequest has no field id"),
        (IN_PYTHON, "Python", "locker.name", "locker.size", "Locker has no field size"),
        (IN_PYTHON, "Python", "client.get_locker", "dict", "calls none"),
        (IN_PYTHON, "Python", "print(", "print((", "not valid Python"),
    ]:
        assert said in " ".join(findings_in(code.replace(old, new), language, api))
    with pytest.raises(Unparsable, match=r"bad\.proto.*line 2"):
        await parsed({"bad.proto": 'syntax = "proto3";\nmessage {'})


async def test_a_proto_of_megabytes_is_cut_down_to_the_service_asked_about(
    meet, model, repository, tmp_path
):
    others = "".join(
        f"// {'Long. ' * 600}\nservice Crates{n} {{\n  rpc Get(Crate{n}) returns (Crate{n});\n}}\n"
        f"message Crate{n} {{\n  string name = 1;\n}}\n"
        for n in range(1000)
    )
    published = PROTO.replace("; }\nmessage", ";\n}\nmessage").replace("} }", "}\n}")
    published = published.replace("= 3; }", "= 3;\n}") + others
    (tmp_path / "site" / "example" / "lockers" / "v1" / "service.proto").write_text(published)
    user = await meet("code_sample_writer")
    script(model, GOOD, marks(4))
    await user.says(REQUEST)
    user.expect("passed with 8 out of 10")


async def test_an_essay_is_never_lost(meet, model):
    user = await meet("essay_refiner")
    script(model, "Trees.", verdict(True), "Children climb trees.", verdict(True))
    await user.says("Write an essay on trees", "I'd like the essay to focus more on children")
    user.expect(state={"topic": "trees", "essay": "Children climb trees."})
    await user.says("thanks, I'll use this one")
    user.expect(tools=[], model_calls=0)

    script(model, 400)
    await user.says("Write an essay on rain")
    user.expect("nothing changed", state={"topic": "trees", "essay": "Children climb trees."})
    script(model, "Rain.", verdict(True))
    await user.says("Write an essay on rain", "undo")
    user.expect(state={"topic": "trees", "essay": "Children climb trees."})
    await user.says("go back to the earlier version")
    user.expect(state={"essay": "Trees."})
