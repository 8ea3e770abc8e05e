"""Decks over HTTP, and their pages."""

import httpx
from playwright.sync_api import expect

DECKS = "/v1/viva/decks"
BANK = b"question,answer,topic\n=What is a <b>kerb</b>?,A raised edge,Roads\nA pier?,A jetty,Sea\n"


def cards_of(client, deck):
    cards = client.get(f"{DECKS}/{deck}").json()["cards"]
    return [(one["question"], one["answer"], one["topic"]) for one in cards]


def test_a_deck_is_its_owners_follows_them_and_survives_an_export(client, server):
    def upload(name, content):
        return client.post(DECKS, files={"file": (name, content)}).json()["deck"]

    deck = upload("roads.csv", BANK)
    assert httpx.get(f"{server.url}{DECKS}/{deck}").status_code == 404
    assert httpx.delete(f"{server.url}{DECKS}/{deck}").status_code == 404
    login = {"email": "reviser@example.org", "password": "correct horse"}
    client.post("/v1/auth/signup", json=login).raise_for_status()
    for form, name in (("csv", "copy.csv"), ("anki", "other.txt")):
        exported = client.get(f"{DECKS}/{deck}/export", params={"format": form}).content
        assert cards_of(client, upload(name, exported)) == cards_of(client, deck)
    assert upload("roads.csv", BANK.replace(b"A jetty", b"A landing")) == deck
    assert cards_of(client, deck)[1:] == [("A pier?", "A landing", "Sea")]
    assert client.patch(f"{DECKS}/{deck}", json={"name": "COPY"}).status_code == 409


def test_a_file_is_previewed_kept_edited_and_followed_on_the_pages(visit, server):
    page = visit()
    page.goto(f"{server.url}/decks")
    file = {"name": "roads.csv", "mimeType": "text/csv", "buffer": BANK}
    page.get_by_label("Question bank or notes").set_input_files(file)
    expect(page.locator(".viva-preview")).to_contain_text("<b>kerb</b>")
    assert page.request.get(f"{server.url}{DECKS}").json() == []
    page.get_by_role("button", name="Keep as a deck").click()
    page.get_by_role("button", name="A pier?").click()
    page.get_by_label("Answer").fill("A landing stage")
    page.get_by_role("button", name="Save").click()
    page.get_by_label("Search the cards").fill("landing")
    expect(page.locator(".viva-card")).to_have_text(["A pier?A landing stageSea"])
    for message in ("Quiz me on sea from my cards", "I don't know"):
        said = {"message": message, "session_id": "sea"}
        assert page.request.post(f"{server.url}/v1/agents/viva_examiner/chat", data=said).ok
    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".viva-topic")).to_have_text("Sea0/10")
    expect(page.locator("canvas")).to_have_count(2)
