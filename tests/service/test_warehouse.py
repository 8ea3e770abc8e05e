"""The warehouse over HTTP, and its tab in Chromium."""

import json
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.service.test_browser import last_reply
from tests.support.speech import silence, spoken
from tests.support.warehouse import aisles

COUNT_FRAMES = """() => {
  const request = requestAnimationFrame;
  window.frameCount = 0;
  window.requestAnimationFrame = (draw) => { window.frameCount += 1; return request(draw); };
}"""
HAS_GONE_STILL = """async () => {
  const before = window.frameCount;
  await new Promise((resolve) => setTimeout(resolve, 400));
  return before > 0 && window.frameCount === before;
}"""


@pytest.fixture
def session(client):
    client.headers["X-Session-ID"] = uuid.uuid4().hex
    return client


def command(client, request_id="", **body):
    """Written by `json`, which unlike httpx lets NaN through."""
    headers = {"Content-Type": "application/json", "X-Request-ID": request_id or uuid.uuid4().hex}
    return client.post("/v1/warehouse/command", content=json.dumps(body), headers=headers)


def choose_layout(page, content):
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Layout file").set_input_files(file)


def test_a_command_acts_once_in_its_own_conversation(session):
    start = session.get("/v1/warehouse/state").json()
    assert start["warehouse"] == {"width": 50, "depth": 30, "height": 10}
    assert [one["position"] for one in start["robots"]] == [[10, 5, 5], [5, 0, 5], [25, 0, 10]]
    assert [one["stack_id"] for one in start["items"]] == [None, None, "stack-1"]
    other = uuid.uuid4().hex
    for _retry in range(2):
        answer = command(
            session, "once", robot="UGV", action="pick", item_id="item-1", session_id=other
        ).json()
        assert answer["reply"] == "The rover picks up item-1."
        assert [route["action"] for route in answer["routes"]] == ["move", "handle"]
    refusal = command(session, robot="ugv", x=float("nan"), z=1)
    assert (refusal.status_code, refusal.json()["error"]["code"]) == (400, "400")
    assert session.get("/v1/warehouse/state").json() == start
    chat = {"session_id": other, "message": "drop it at 10 5"}
    answer = session.post("/v1/agents/warehouse_orchestrator/chat", json=chat).json()
    assert answer["warehouse_state"]["items"][0]["position"] == [10, 0, 5]


def test_a_stop_does_not_wait_behind_a_model(session, model):
    command(session, robot="arm", x=49, z=29)
    command(session, robot="arm", x=0, z=29)
    model.will(gate := model.gate(), "Hm.")
    chat = {"session_id": session.headers["X-Session-ID"], "message": "ponder the cosmos"}
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(session.post, "/v1/agents/warehouse_orchestrator/chat", json=chat)
        while not model.requests and not slow.done():
            time.sleep(0.01)
        halted = session.post("/v1/warehouse/stop").json()
        assert not slow.done()
        gate.set()
    assert halted["reply"].startswith("Stopped.")
    assert slow.result().json()["warehouse_state"]["robots"] == halted["robots"]


def test_the_tab_takes_voice_clicks_and_layouts_and_then_rests(visit):
    speech = silence(0.5) + spoken("Fly the drone east.") + silence(9)
    size = {"width": 1000, "height": 640}
    page = visit(microphone=speech, flags=["--enable-unsafe-swiftshader"], viewport=size)
    page.get_by_role("tab", name="Warehouse").click()
    robots = page.get_by_role("group", name="Robots")
    page.get_by_role("button", name="2D").click()
    page.get_by_role("button", name="Hands-free microphone").click()
    expect(last_reply(page)).to_contain_text("The drone flies east to 15, 5.")
    page.get_by_role("button", name="Hands-free microphone").click()

    page.locator("[data-robot=ugv-1]").click()
    page.locator(".warehouse-plan .zone").first.click()
    expect(last_reply(page)).to_contain_text("The rover drives to 6, 25.")
    page.get_by_role("button", name="Stop robots").click()
    expect(page.get_by_role("list", name="Jobs")).not_to_contain_text("running")

    page.get_by_text("Layout", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this layout").click()
    layout = json.loads(download.value.path().read_text())
    layout |= {"size": {"width": 30, "depth": 30}, "shelves": []}
    layout["items"][0]["id"] = "<b>crate</b>"
    choose_layout(page, b"{")
    expect(page.get_by_role("alert")).to_contain_text("not valid JSON")
    choose_layout(page, json.dumps(layout).encode("utf-16"))
    expect(page.locator(".warehouse-plan")).to_contain_text("<b>crate</b>")

    page.emulate_media(reduced_motion="reduce")
    page.get_by_role("button", name="Top", exact=True).click()
    page.locator(".warehouse-labels").get_by_text("Drone").click()
    page.evaluate(COUNT_FRAMES)
    page.get_by_role("img", name="The warehouse, in 3D").click()
    expect(robots.get_by_role("button", name="Drone")).to_have_text("Drone15, 15Idle")
    assert any(page.evaluate(HAS_GONE_STILL) for _attempt in range(100))


def test_a_pick_list_is_previewed_started_and_rearranged_on_a_phone(visit):
    page = visit(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    page.evaluate("localStorage.setItem('maatu.warehouse.camera', 'plan')")
    page.get_by_role("tab", name="Warehouse").click()
    choose_layout(page, aisles(30, 1).encode())
    expect(page.get_by_role("list", name="Log")).to_contain_text("is loaded")
    page.get_by_role("button", name="Pick list").click()
    rows = "".join(f"{n};{('dock', 'packing')[n % 2]}\n" for n in range(1, 13))
    content = f"Item;To\n<b>x</b>;dock\n{rows}".encode()
    file = {"name": "picks.csv", "mimeType": "text/csv", "buffer": content}
    page.get_by_label("Pick list file").set_input_files(file)
    expect(page.locator("tr.problem").first).to_contain_text("2<b>x</b>dockThere is no item")
    page.get_by_role("button", name="Start").last.click()

    stop, jobs = (
        page.get_by_role("button", name="Stop robots"),
        page.get_by_role("list", name="Jobs"),
    )
    expect(jobs).to_contain_text("running")
    expect(stop).to_be_in_viewport(ratio=1)
    stop.click()
    expect(jobs).not_to_contain_text("running")
    jobs.get_by_role("button", name="Do job").last.click()
    expect(page.get_by_role("list", name="Log")).to_contain_text("First when you say continue")
    jobs.get_by_role("button", name="Cancel job").last.click()
    expect(jobs).to_contain_text("cancelled")
    page.get_by_role("button", name="Continue").click()
    expect(jobs).to_contain_text("running")
    expect(page.locator(".warehouse-robots .track span").first).to_be_visible()
