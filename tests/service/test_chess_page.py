"""The Chess tab in Chromium, with and without WebGL."""

import re

from playwright.sync_api import expect

from tests.service.test_browser import last_reply
from tests.support.speech import silence, spoken

PROMOTION = "7k/4P3/8/8/8/8/7p/K7 w - - 0 1"
CASTLING = "4k3/8/8/7q/8/8/8/4K2R w K - 0 1"


def open_tab(page):
    page.get_by_role("tab", name="Chess").click()
    expect(page.locator(".chess-prompt")).to_have_text("Your move")
    return page.get_by_role("list", name="Moves")


def square(page, name):
    return page.locator(f"[data-square={name}]")


def test_the_flat_board_stands_in_without_webgl_and_takes_voice_clicks_and_files(visit):
    speech = silence(0.5) + spoken("Knight to f3.") + silence(9)
    page = visit(microphone=speech, flags=["--disable-3d-apis"])
    moves = open_tab(page)
    expect(page.get_by_role("button", name="3D")).to_be_disabled()
    page.get_by_role("button", name="Hands-free microphone").click()
    expect(last_reply(page)).to_contain_text("Knight to f3. Black plays")
    expect(moves.locator("span")).to_have_text(["Nf3", re.compile(r"\d")])

    square(page, "d2").click()
    expect(page.locator(".chess-flat .target")).to_have_count(2)
    square(page, "d2").drag_to(square(page, "d3"))
    expect(moves).to_contain_text("2.d3")

    page.get_by_role("button", name="Import").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Paste").fill("1. e4 e5 2. Ke3")
    dialog.get_by_role("button", name="Import").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Ke3, is not legal")
    file = {"name": "end.fen", "mimeType": "text/plain", "buffer": PROMOTION.encode("utf-16")}
    dialog.get_by_label("Or open a file").set_input_files(file)
    expect(dialog.get_by_label("Paste")).to_have_value(PROMOTION)
    dialog.get_by_role("button", name="Import").click()
    expect(moves).to_have_text("No moves yet")

    square(page, "e7").press("Enter")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.locator(".chess-arrows .choice")).to_have_count(1)
    page.get_by_role("button", name="Rook").click()
    expect(moves).to_contain_text("e8=R+")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    assert "1. e8=R+" in download.value.path().read_text()

    page.get_by_role("button", name="Flip").click()
    expect(page.locator("[data-square]").first).to_have_attribute("data-square", "h1")
    page.reload()
    page.get_by_role("tab", name="Chess").click()
    expect(page.locator("[data-square]").first).to_have_attribute("data-square", "h1")

    page.get_by_role("button", name="Import").click()
    dialog.get_by_label("Paste").fill(f"FEN: {CASTLING}")
    dialog.get_by_label("Play as").select_option("friend")
    dialog.get_by_role("button", name="Import").click()
    expect(moves).to_have_text("No moves yet")
    page.get_by_role("button", name="Clock").click()
    dialog.get_by_role("button", name="Set").click()
    expect(page.get_by_role("timer")).to_have_text(["10:00", "10:00"])
    square(page, "e1").click()
    square(page, "h1").click()
    expect(moves).to_have_text("1.O-O")
    expect(page.get_by_role("timer", name="black")).to_have_class(re.compile("running"))

    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="1. O-O??").click()
    expect(page.locator(".chess-prompt")).to_contain_text("Better was Rxh5")
    page.get_by_role("button", name="Games").click()
    dialog.get_by_role("button", name="2 moves").click()
    expect(moves).to_contain_text("2.d3")


def test_a_piece_is_dragged_on_the_solid_board(visit):
    size = {"width": 900, "height": 600}
    page = visit(flags=["--enable-unsafe-swiftshader"], viewport=size, reduced_motion="reduce")
    moves = open_tab(page)
    board = page.get_by_role("img", name="The board, in 3D")
    box = board.bounding_box()

    def on_the_e_file(down):
        """In so low a window, it is the height that sets the board's size."""
        return {"x": box["width"] / 2 + 0.058 * box["height"], "y": down * box["height"]}

    board.drag_to(board, source_position=on_the_e_file(0.68), target_position=on_the_e_file(0.51))
    expect(moves).to_contain_text("1.e4")
    expect(moves.locator("span")).to_have_text(["e4", re.compile(r"\d")])
