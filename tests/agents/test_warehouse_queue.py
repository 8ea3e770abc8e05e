"""A shift lead asks about the queue, and changes it."""

import time
from dataclasses import replace
from functools import cache

import pytest

from agents.warehouse_orchestrator.saving import WAREHOUSE
from agents.warehouse_orchestrator.simulation import pick_list
from app import kit
from app.language.languages import find_language
from tests.support.warehouse import warehouse_of

AGENT = "warehouse_orchestrator"
YARD = {
    "size": {"width": 60, "depth": 20},
    "zones": [{"id": "dock", "x": 45, "z": 0, "width": 15, "depth": 20}],
    "robots": [{"type": "ugv", "position": [2, 2]}],
    "items": [{"id": f"item-{n}", "position": [6, 3 * n]} for n in range(1, 6)],
}


@cache
def five_jobs():
    """They begin in an hour, so that none is under way however slowly the test runs."""
    warehouse, rows = warehouse_of(YARD), "".join(f"{n},dock\n" for n in range(1, 6))
    pick_list.start(
        pick_list.read(f"item,to\n{rows}".encode()), False, warehouse, time.time() + 3600
    )
    return warehouse


@pytest.fixture
async def lead(meet):
    user = await meet(AGENT)
    await kit.transaction(lambda: WAREHOUSE.save(user.caller, five_jobs()))
    return user


def queue(user):
    standing = (job for job in user.state["jobs"] if not job["outcome"])
    return [job["number"] for job in sorted(standing, key=lambda job: job["start"])]


@pytest.mark.parametrize(
    ("code", "text", "left"),
    [
        ("en", "cancel job three and keep job four", [1, 2, 4, 5]),
        ("en", "cancel the last two", [1, 2, 3]),
        ("en", "scrap jobs two to four", [1, 5]),
        ("en", "cancel everything except jobs three and five", [3, 5]),
        ("en", "keep item two and cancel the rest", [2]),
        ("en", "don't cancel job three", [1, 2, 3, 4, 5]),
        ("en", "push job three to the back", [1, 2, 3, 4, 5]),
        ("en", "we don't need item 5 anymore", [1, 2, 3, 4]),
        ("en", "skip the last job", [1, 2, 3, 4]),
        ("en", "I don't want job five cancelled", [1, 2, 3, 4, 5]),
        ("hi", "काम चार नहीं चाहिए", [1, 2, 3, 5]),
        ("en", "put job five in front of job two", [5, 1, 2, 3, 4]),
        ("en", "the van for item four is here, get that one out first", [4, 1, 2, 3, 5]),
        ("de", "storniere alles außer Auftrag drei", [3]),
        ("hi", "काम चार पहले करो", [4, 1, 2, 3, 5]),
    ],
)
async def test_just_the_jobs_meant_are_moved_or_cancelled(lead, model, code, text, left):
    lead.caller = replace(lead.caller, language=find_language(code))
    await lead.says(text)
    jobs = (await WAREHOUSE.load(lead.caller)).queue(0)
    assert [job.number for job in sorted(jobs, key=lambda job: job.start)] == left
    assert model.requests == []


async def test_that_one_is_the_job_last_asked_about_and_a_cancellation_can_be_undone(lead):
    await lead.says("what's still waiting?")
    lead.expect("5 waiting: job 1, item-1 to the dock", tools=["list_jobs"])
    await lead.says("when will item two get there?")
    lead.expect("Job 2, item-2 to the dock: done in")
    await lead.says("cancel that one and keep the rest")
    assert queue(lead) == [1, 3, 4, 5]
    await lead.says("undo")
    assert queue(lead) == [1, 2, 3, 4, 5]


async def test_jobs_named_apart_are_asked_about(lead):
    await lead.says("job two is fine, it's job three I want cancelled")
    lead.expect("Which job: job 2, item-2 to the dock or job 3")
    await lead.says("three")
    assert queue(lead) == [1, 2, 4, 5]


async def test_a_robot_is_free_only_once_it_has_no_job(lead):
    assert "Every robot has a job" in (await lead.says("is anybody free?")).reply
    await lead.says("clear the queue")
    assert "Without a job: the rover" in (await lead.says("who has nothing to do")).reply
