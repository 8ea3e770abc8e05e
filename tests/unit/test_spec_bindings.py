"""Real calls: to a web service, and to the tool servers that codegen writes."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest

from app.specs import codegen
from app.specs.bindings import Bindings
from app.specs.problems import CallFailed
from app.specs.shape import Tool
from tests.support.server import command

EXAMPLES = Path(__file__).parents[2] / "examples"
AWKWARD = 'a/b?c="d"&e\r\nX-Evil: {state.secret}'


@pytest.fixture
async def service():
    """Answers each request with the status at the end of its path."""
    received = []

    async def answer(reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = int(head.lower().partition("content-length: ")[2].partition("\r")[0] or 0)
        received.append((head, await reader.readexactly(length)))
        status = head.split()[1].rpartition("/")[2]
        writer.write(f'HTTP/1.1 {status} X\r\nContent-Length: 8\r\n\r\n{{"id":7}}'.encode())
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", received


async def test_values_are_escaped_for_their_place(service, tmp_path):
    base, received = service
    http = {"url": base + "/{args.x}/200", "method": "post", "headers": {"X-Note": "{args.x}"}}
    tool = Tool(name="t", http=http | {"body": {"note": "<{args.x}>", "n": "{state.n}"}})
    result = await Bindings(tmp_path, 30).call(tool, {"x": AWKWARD}, {"n": 3, "secret": "s3"})
    [(head, body)] = received
    assert result == {"id": 7}
    assert head.startswith("POST /a%2Fb%3Fc%3D%22d%22%26e%0D%0A")
    assert "\nX-Evil" not in head
    assert json.loads(body) == {"note": f"<{AWKWARD}>", "n": 3}
    with pytest.raises(CallFailed, match="another folder"):
        await Bindings(tmp_path, 30).call(tool, {"x": ".."}, {})


@pytest.mark.parametrize(("status", "may_have_acted"), [(302, False), (404, False), (503, True)])
async def test_a_reply_that_is_not_2xx_is_a_failure(service, tmp_path, status, may_have_acted):
    tool = Tool(name="t", http={"url": f"{service[0]}/{status}"})
    with pytest.raises(CallFailed, match=str(status)) as failure:
        await Bindings(tmp_path, 30).call(tool, {}, {})
    assert failure.value.may_have_acted is may_have_acted


@pytest.mark.parametrize(
    ("name", "tool", "arguments", "key"),
    [
        ("bike_repair", "book_repair", {"drop-off": "Monday"}, "booking"),
        ("ferry_booking", "book_seats", {"passengers": 2, "day": "Friday"}, "booking"),
        ("library_desk", "renew", {"from": "May", "weeks": 1, "request_id": "a"}, "renewed"),
    ],
)
def test_a_generated_project_lints_tests_and_serves(tmp_path, name, tool, arguments, key):
    def run(*line):
        return subprocess.run(line, cwd=tmp_path, check=True, stdout=subprocess.PIPE).stdout

    maatu = command("maatu")
    run(maatu, "spec", "codegen", EXAMPLES / name / "agent.json", "--lang", "python", "--out", ".")
    run(command("ruff"), "check", "--isolated", "--select", "E4,E7,E9,F,B")
    run(sys.executable, "-m", "unittest")
    assert b" 0 failed" in run(maatu, "spec", "test", "agent.json")
    answer = json.loads(run(maatu, "spec", "call", "agent.json", tool, json.dumps(arguments)))
    assert answer["state"] == {key: answer["result"]}
    assert repr(answer["result"]) in (tmp_path / "tools.py").read_text()


async def test_a_tool_server_that_dies_or_hangs_is_named_and_started_again(tmp_path):
    names = ("dies", "hangs", "works")
    files = codegen.generate({"tools": [{"name": one, "response": one} for one in names]}, "python")
    files["tools.py"] = (
        files["tools.py"]
        .replace("return 'dies'", "__import__('os')._exit(1)")
        .replace("return 'hangs'", "__import__('time').sleep(600)")
    )
    codegen.write(files, tmp_path, force=False)
    dies, hangs, works = (Tool(name=name, mcp="python server.py") for name in names)
    bindings = Bindings(tmp_path, 60)
    with pytest.raises(CallFailed, match="did not start"):
        await bindings.call(Tool(name="t", mcp="./missing"), {}, {})
    with pytest.raises(CallFailed, match="tool server failed"):
        await bindings.call(dies, {}, {})
    assert await bindings.call(works, {}, {}) == "works"
    bindings.timeout_s = 0.2
    with pytest.raises(CallFailed, match="no answer"):
        await bindings.call(hangs, {}, {})
    await bindings.close()
