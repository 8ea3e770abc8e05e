"""The page in Chromium, with a WAV file as its microphone."""

import re

from playwright.sync_api import expect

from app.testing.model import DEFAULT_REPLY
from tests.support.speech import silence, spoken

expect.set_options(timeout=60_000)


def send(page, text):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")


def last_reply(page):
    return page.locator(".message.assistant").last


def test_a_report_is_filed_by_voice_and_found_after_a_restart(visit, server):
    lines = ["There's a big pothole on MG Road in Bangalore.", "Yesterday evening.", "Yes, please."]
    pauses = [9, 18, 9]  # a yes counts once the read-back has been heard
    speech = (spoken(line) + silence(pause) for line, pause in zip(lines, pauses, strict=True))
    page = visit(microphone=silence(1) + b"".join(speech))
    expect(page.get_by_label("Talking to")).to_have_value("orchestrator")
    page.get_by_role("button", name="Hands-free microphone").click()
    expect(page.get_by_role("status")).to_have_text("Listening")
    expect(page.get_by_role("status")).to_have_text("Speaking")
    expect(last_reply(page)).to_contain_text(re.compile("Fix my city.*note_details.*What day"))
    expect(page.get_by_role("tabpanel")).to_contain_text("Bangalore")
    expect(last_reply(page)).to_contain_text("Shall I file it?")
    reference = page.locator(".city-reference").inner_text(timeout=60_000)
    expect(last_reply(page)).to_contain_text(reference)

    server.process.kill()
    server.stop()
    expect(page.get_by_role("status")).to_have_text("Connecting…")
    send(page, "what's the status of my complaint?")  # it waits for the connection
    server.start()
    expect(last_reply(page)).to_contain_text(re.compile(f"status is open.*{reference}"))

    page.reload()
    expect(page.locator(".message")).to_have_count(8)
    page.get_by_role("tab", name="My reports").click()
    expect(page.get_by_role("tabpanel")).to_contain_text(reference)


def test_hold_to_talk_by_keyboard_in_plain_mode(visit, model):
    page = visit(microphone=silence(0.5) + spoken("Why is the sky blue?") + silence(9))
    page.get_by_label("Talking to").select_option(label="Plain LLM")
    expect(page.get_by_role("status")).to_have_text("Press to start talking")
    page.get_by_role("button", name="Hold to talk").focus()
    page.keyboard.down("Space")
    expect(page.get_by_role("status")).to_have_text("Listening")
    page.wait_for_timeout(4000)  # the clip plays in real time
    assert model.requests == []
    page.keyboard.up("Space")
    expect(last_reply(page)).to_contain_text(f"Plain LLM{DEFAULT_REPLY}")
    expect(page.locator(".message.user")).to_contain_text(re.compile("sky", re.IGNORECASE))


def test_escape_stops_a_reply_and_the_rest_is_forgotten(visit, model):
    thinking = model.gate()
    model.will(thinking, "It begins here. " + "It goes on and on. " * 20 + "The end.")
    page = visit()
    send(page, "tell me a story")
    expect(page.get_by_role("status")).to_have_text("Thinking…")
    thinking.set()
    expect(page.get_by_role("status")).to_have_text("Speaking")
    page.keyboard.press("Escape")
    expect(last_reply(page)).to_contain_text("interrupted")
    send(page, "tell me a joke")
    expect(last_reply(page)).to_contain_text(DEFAULT_REPLY)
    assert "The end" not in str(model.history())


def test_markup_stays_text_and_a_phone_does_not_scroll_sideways(visit):
    page = visit(viewport={"width": 340, "height": 640}, color_scheme="dark")
    markup = "<img src=x onerror=alert(1)>" + "x" * 80
    send(page, f"A pothole {markup} on Mill Road in Leeds, today at 6 am")
    page.locator("#panel summary").click()
    page.get_by_role("button", name="File report").click()
    expect(page.locator(".city-reference")).to_be_visible()
    for tab in ("My reports", "History", "Talk"):
        page.get_by_role("tab", name=tab).click()
        expect(
            page.get_by_role("main").get_by_text(markup).locator("visible=true").first
        ).to_be_visible()
        assert page.locator("main img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_history_by_keyboard_returns_to_an_earlier_conversation(visit):
    page = visit()
    page.get_by_role("button", name="What can you do?").click()
    expect(last_reply(page)).to_contain_text("pothole")
    page.get_by_role("button", name="New conversation").click()
    expect(page.locator(".message")).to_have_count(0)
    page.get_by_role("tab", name="Talk").press("End")
    page.get_by_role("tabpanel").get_by_role("button", name="What can you do?").press("Enter")
    expect(page.locator(".message")).to_have_count(2)


def test_a_refused_microphone_is_explained_and_typing_works(visit):
    page = visit(flags=["--deny-permission-prompts"])
    page.get_by_role("button", name="Hands-free microphone").click()
    expect(page.get_by_role("alert")).to_contain_text("You can still type")
    send(page, "tell me a joke")
    expect(last_reply(page)).to_contain_text(DEFAULT_REPLY)


def test_an_insecure_origin_asks_for_the_key_explains_itself_and_types(visit, locked_server):
    flags = ["--host-resolver-rules=MAP maatu.test 127.0.0.1"]
    page = visit(f"http://maatu.test:{locked_server.port}", flags=flags)
    for key, outcome in (("wrong", "not this server's key"), ("open sesame", "secure pages")):
        page.get_by_label("API key").fill(key)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(outcome)
    send(page, "tell me a joke")
    expect(last_reply(page)).to_contain_text(DEFAULT_REPLY)


def test_the_board_comes_forward_a_turn_has_a_trace_and_a_conversation_can_be_deleted(visit):
    page = visit(reduced_motion="reduce")
    send(page, "Let's play chess")
    expect(page.get_by_role("tab", name="Chess")).to_have_attribute("aria-selected", "true")
    send(page, "There is a big pothole on Mill Road in Leeds")
    expect(page.get_by_role("tab", name="Talk")).to_have_attribute("aria-selected", "true")
    last_reply(page).get_by_text("Trace").click()
    expect(last_reply(page).locator(".trace")).to_contain_text(re.compile(r"\d+ ms.*tool result"))
    page.get_by_role("tab", name="History").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    expect(page.locator(".message")).to_have_count(0)
