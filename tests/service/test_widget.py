import pytest
from playwright.sync_api import expect, sync_playwright

from app.testing.model import DEFAULT_REPLY
from tests.support.browser import launch
from tests.support.speech import silence, spoken

REPORT = "There is a big pothole on Station Road in London."


@pytest.fixture
def page(tmp_path, locked_server, model):
    with sync_playwright() as playwright:
        microphone = silence(0.5) + spoken(REPORT) + silence(2)
        page = launch(playwright, tmp_path, microphone).new_page()
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


def shown(page, words):
    expect(page.get_by_role("log")).to_contain_text(words, timeout=60_000)


def test_a_visitor_talks_and_types_by_keyboard_on_another_site(page, site):
    page.goto(f"{site.url}/?agent=fix_my_city")
    launcher = page.get_by_role("button", name="Talk to the assistant")
    launcher.press("Enter")
    expect(page.get_by_role("dialog", name="Fix my city")).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("I can file a report")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Hands-free microphone", pressed=True)).to_be_focused()
    shown(page, "You said: There")
    page.wait_for_function("() => told.some(({ status }) => status === 'speaking')")
    page.keyboard.press("Space")
    page.keyboard.press("Tab")
    page.keyboard.type("<b>yesterday</b> at 6 pm\n")
    shown(page, "<b>yesterday</b>")
    shown(page, "Shall I file it?")

    style = "(one) => { const s = getComputedStyle(one); return [s.fontSize, s.letterSpacing] }"
    assert page.get_by_role("log").evaluate(style) == ["16px", "normal"]
    assert page.get_by_text("Bins are").evaluate("(one) => getComputedStyle(one).padding") == "0px"
    page.keyboard.press("Escape")
    expect(launcher).to_be_focused()
    told = page.evaluate("told")
    assert {"connecting", "listening", "thinking", "closed"} <= {one.get("status") for one in told}
    assert next(one["state"] for one in told if "state" in one)["draft"]["issue_type"] == "pothole"
    assert page.context.cookies() == []

    page.reload()
    launcher.click()
    shown(page, "Shall I file it?")


def test_an_agent_that_is_not_public_needs_a_secret_from_the_site(page, site):
    page.goto(f"{site.url}/?agent=llm")
    page.get_by_role("button", name="Talk to the assistant").click()
    page.get_by_role("textbox").fill("Why is the sky blue?")
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_role("textbox")).to_have_value("Why is the sky blue?")

    page.goto(f"{site.url}/?agent=llm&secret-url=/secret&language=de")
    expect(page.get_by_role("button", name="Mit dem Assistenten sprechen")).to_be_visible()
    page.evaluate("document.querySelector('maatu-widget').send('Warum ist der Himmel blau?')")
    shown(page, DEFAULT_REPLY)
