"""Follow-ups, the student's own verdict, and decks that come back over a term."""

import uuid
from dataclasses import replace
from datetime import timedelta

import pytest

from agents.viva_examiner import records
from agents.viva_examiner.decks import shelf
from agents.viva_examiner.decks.progress import progress_of
from agents.viva_examiner.questions.uploads import read_upload
from agents.viva_examiner.tools.setting_up import keep_upload
from app import kit

DOSE = "How is anaphylaxis treated?,Intramuscular adrenaline 0.5 mg,Shock,Inject into the thigh."
STACK = "What are the two operations of a stack?,push and pop,Computing,"
FOCUS = "What is the epicentre?,The point on the surface directly above the focus,Geology,"
CITY = "What is the capital of Australia?,Canberra,Places,"


@pytest.fixture
async def begin(meet, runtime, monkeypatch):
    monkeypatch.setattr(kit, "uses_embedded_model", lambda: True)

    async def begin(*cards):
        student = await meet("orchestrator")
        rows = ["difficulty,question,answer,topic,passage", *(f"medium,{one}" for one in cards)]
        material = read_upload("a.csv", "\n".join(rows).encode())
        upload = {"name": "Class 10 science.csv", "material": material}
        await student.conversations.act(student.caller, "1", "viva_examiner", keep_upload, **upload)
        await student.says("Quiz me on my cards")
        return student

    yield begin
    await runtime.endpoint.background.close()


async def come_back(student):
    conversation = await student.conversations.records.conversation(
        student.caller.person, uuid.uuid4().hex
    )
    student.caller = replace(student.caller, conversation=conversation.id)


async def test_a_part_of_the_answer_gets_one_follow_up_that_gives_nothing_away(begin):
    student = await begin(STACK, DOSE, CITY)
    for text in ("push", "explain", "why?"):
        assert "pop" not in repr([event async for event in student.turn(text)])
    await student.says("and pop")
    [first] = student.state["answers"]
    assert (first["score"], first["probed"]) == (10, True)
    await student.says("adrenaline")
    student.expect("put a figure on it")
    await student.says("I don't know")
    assert [one["answer"] for one in student.state["answers"]][1:] == ["adrenaline"]
    await student.says("why did I lose marks?")
    student.expect("didn't mention “intramuscular”")
    await student.says("explain")
    student.expect("Your notes say: “Inject into the thigh”", state={"question": CITY[:33]})


@pytest.mark.parametrize(("verdict", "score"), [("yes", 10), ("no", 2), ("sort of", 5)])
async def test_in_doubt_the_student_is_shown_the_reference_and_judges(begin, verdict, score):
    student = await begin(FOCUS, CITY)
    await student.says("the place on the ground right over where the quake starts", "pardon?")
    student.expect("above the focus”. Were you right?", state={"awaits_verdict": True})
    await student.says(verdict)
    student.expect("capital of Australia", state={"average": score, "awaits_verdict": False})


async def test_i_was_right_overrides_a_mark_but_not_a_blank(begin):
    student = await begin(CITY, STACK)
    await student.says("Sydney", "I was right")
    [answer] = (await records.report(student.caller.person, student.state["id"]))["answers"]
    assert (answer["score"], answer["examiners_score"] <= 4) == (10, True)
    await student.says("no idea", "I was right")
    student.expect("gave no answer", state={"average": 5})


async def test_talk_is_marked_only_if_the_student_says_so(begin):
    student = await begin(CITY, STACK)
    await student.says("the train was late this morning")
    student.expect("isn't marked", state={"answers": []})
    await student.says("that was my answer")
    assert student.state["answers"][0]["answer"] == "the train was late this morning"


@pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)
async def test_cards_come_back_when_due_in_later_conversations(begin, monkeypatch):
    now = kit.Caller.now
    noon = now(kit.Caller("", "")).replace(hour=12)
    monkeypatch.setattr(kit.Caller, "now", lambda _caller: noon)
    student = await begin(CITY, STACK)
    await student.says("Sydney", "push and pop")
    await come_back(student)
    await student.says("What's due?")
    student.expect("1 card is due, from Class 10 science")
    for request in ("yes", "redo the ones I got wrong", "quiz me on my weakest topic"):
        await student.says(request)
        student.expect(state={"question": CITY[:33], "length": 1})
    await student.says("Canberra", "anything due?")
    student.expect("Nothing is due today")
    progress = await progress_of(student.caller)
    assert [one.name for one in progress.topics] == ["Places", "Computing"]
    assert sum(one.cards for one in progress.due) == 2
    monkeypatch.setattr(kit.Caller, "now", lambda _caller: noon + timedelta(days=30))
    await student.says("what's due")
    student.expect("2 cards are due")


async def test_a_deck_is_asked_for_renamed_and_deleted_by_name(begin):
    student = await begin(CITY, STACK)
    await come_back(student)
    await student.says("Quiz me on class 10 science")
    student.expect("from your deck Class 10 science", model_calls=0)
    await student.says("stop", "rename the class 10 science deck to Finals", "list my decks")
    student.expect("Finals with 2 cards")
    await student.says("delete my finals deck")
    assert await shelf.of(student.caller.person)
    await student.says("yes")
    assert not await shelf.of(student.caller.person)
