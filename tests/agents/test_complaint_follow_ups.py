"""What residents can and cannot do, by talking, with reports that are already filed."""

import pytest

from agents.fix_my_city.records import complaints, history, views
from app.testing.model import ToolUse
from tests.support.complaints import clerk_changes, filed

AGAIN = "There is a deep hole in the road on Mill Rd in Leeds, today at 6 am"


@pytest.fixture
async def owner(meet):
    return await meet("fix_my_city", "owner")


@pytest.fixture
async def pothole(runtime):
    return await filed("Outside my shop", "14 Mill Road", user_contact="owner@example.org")


async def test_a_duplicate_is_offered_without_its_details_and_can_be_joined(meet, pothole):
    second = await meet("fix_my_city")
    end = await second.says(AGAIN)
    assert "add my voice" in end.reply
    for private in ("shop", "14 Mill", "owner", pothole.reference):
        assert private not in f"{end.reply} {second.state}"

    assert pothole.reference in (await second.says("Yes please, add my voice to it")).reply
    await second.says(AGAIN, "add my voice")
    [only] = await complaints.followed_by(second.caller.person)
    assert (only.reference, only.voices) == (pothole.reference, 2)
    assert "added your voice" in (await second.says("file it")).reply

    await second.says("add a comment: my gate is blocked")
    await clerk_changes(pothole, status="resolved")
    assert "I reopened" in (await second.says("reopen it")).reply
    theirs, owners = [await views.report_for(one, only) for one in (second.caller.person, "owner")]
    assert "my gate" in theirs.model_dump_json()
    assert "my gate" not in owners.model_dump_json()


@pytest.mark.parametrize("words", [["file anyway"], ["no", "file it"], ["No, file a new one"]])
async def test_a_duplicate_can_be_declined(meet, pothole, words):
    second = await meet("fix_my_city")
    await second.says(AGAIN, *words)
    assert second.state["complaint_id"] not in (None, pothole.reference)
    assert (await complaints.get(pothole.reference)).voices == 1


async def test_owners_list_their_reports_and_find_one_by_describing_it(owner, pothole, model):
    lamp = await filed("The lamp flickers by the school", "Park Lane", "streetlight")
    neighbours = await filed("Someone else's", "Park Lane", "garbage", reporter="other")
    assert "2 reports" in (await owner.says("list my complaints")).reply
    for words, meant in (
        ("the second one", pothole),
        ("what happened to the streetlight I reported?", lamp),
        ("is the one on Mill Road fixed yet?", pothole),
        ("find my complaint about the school", lamp),
        (neighbours.reference, neighbours),
        ("what's the status of my complaint?", lamp),
    ):
        assert meant.reference in (await owner.says(words)).reply
    assert "no such report" in (await owner.says("any news on my garbage complaint?")).reply
    assert model.requests == []


async def test_a_comment_comes_at_once_or_a_piece_at_a_time(owner, pothole):
    await filed("The lamp is out", "Park Lane", "streetlight")
    assert "Which report" in (await owner.says("I'd like to add a comment")).reply
    await owner.says("the pothole", "A cyclist fell here")
    await owner.says(f"Add a comment to {pothole.reference} that it is growing")
    await owner.says("add a comment", "never mind")
    notes = [entry.note for entry in await history.of(pothole.id, "owner")]
    assert notes == ["A cyclist fell here", "it is growing"]


async def test_a_model_cannot_turn_small_talk_into_a_comment(owner, pothole, model):
    model.will(ToolUse("add_comment", {}))
    await owner.says("did anyone win the cricket?", "what a shame")
    assert await history.of(pothole.id) == []
    assert owner.state["draft"]["description"] is None


async def test_only_public_notes_are_spoken(meet, pothole):
    await clerk_changes(pothole, status="in_progress", note="Crew on Friday", note_is_public=True)
    await clerk_changes(pothole, note="A difficult caller")
    reply = (await (await meet("fix_my_city")).says(pothole.reference)).reply
    assert "in progress" in reply
    assert "Crew on Friday" in reply
    assert not any(private in reply for private in ("difficult", "shop", "example.org"))


@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["Reopen my complaint, the hole is back"], "open"),
        (["The pothole on Mill Road is not really fixed", "yes"], "open"),
        (["it's still there", "no", "yes"], "resolved"),
        (["don't reopen it"], "resolved"),
        (["The pothole on Station Road is still there", "yes"], "resolved"),
    ],
)
async def test_an_owner_reopens_only_by_saying_so(owner, pothole, model, words, status):
    await clerk_changes(pothole, status="resolved")
    model.will(ToolUse("reopen_report", {}))
    await owner.says(*words)
    assert (await complaints.get(pothole.reference)).status == status


async def test_a_stranger_cannot_reopen_and_nobody_can_resolve(meet, owner, pothole):
    for words in (f"mark complaint {pothole.reference} as resolved", "close my complaint"):
        assert (await owner.says(words)).reply.startswith("Only the city's staff")
    assert (await complaints.get(pothole.reference)).status == "open"

    await clerk_changes(pothole, status="closed")
    stranger = await meet("fix_my_city")
    assert "Only the person" in (await stranger.says(f"reopen {pothole.reference}")).reply
    assert (await complaints.get(pothole.reference)).status == "closed"


async def test_guessing_references_is_cut_short_but_an_owner_is_not(owner, pothole):
    end = await owner.says(*(f"status of 4820-77{number}" for number in range(10, 31)))
    assert "Too many lookups" in end.reply
    assert "open" in (await owner.says(pothole.reference)).reply
