"""The rules: routes, jobs, stopping and undoing."""

import math
import random
from itertools import pairwise

import pytest

from agents.warehouse_orchestrator.public import warehouse_state
from agents.warehouse_orchestrator.simulation import queueing
from agents.warehouse_orchestrator.simulation.commands import Command
from agents.warehouse_orchestrator.simulation.floor import gap
from agents.warehouse_orchestrator.simulation.map_file import floor_from_map
from agents.warehouse_orchestrator.simulation.notes import Refusal
from agents.warehouse_orchestrator.simulation.orders import DIRECTIONS, Order, Target
from agents.warehouse_orchestrator.simulation.timetable import Timetable
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.wording import worded
from tests.support.warehouse import Onlooker, aisles, move, refused, warehouse_of

# One dead-end aisle, too narrow to pass in, with a stack at its far end; and a walled-off corner.
CRAMPED = {
    "size": {"width": 24, "depth": 14, "height": 6},
    "shelves": [
        {"x": 10, "z": 3, "width": 14, "depth": 2, "height": 6},
        {"x": 10, "z": 8, "width": 14, "depth": 1, "height": 3},
        {"x": 18, "z": 9, "width": 1, "depth": 5, "height": 3},
    ],
    "zones": [{"id": "dock", "x": 0, "z": 9, "width": 5, "depth": 5}],
    "robots": [
        {"type": "uav", "position": [2, 5, 2]},
        {"type": "ugv", "position": [4, 4]},
        {"type": "ugv", "position": [7, 11]},
        {"type": "arm", "position": [14, 6.5]},
    ],
    "items": [
        {"id": "item-1", "position": [18, 6.5]},
        {"id": "item-2", "position": [22, 12]},
        {"id": "item-3", "position": [22, 6.5], "stack_id": "stack-1"},
    ],
}


def cramped():
    return warehouse_of(CRAMPED)


def command(warehouse, robot, action="move", now=0, **fields):
    return warehouse.assign(Command(robot=robot, action=action, **fields).carry_out, now)


def random_order(chance, floor):
    width, depth = floor.size.width, floor.size.depth
    target = chance.choice(
        [
            Target(x=chance.uniform(-1, width + 1), z=chance.uniform(-1, depth + 1)),
            Target(x=chance.randrange(int(width)), z=chance.randrange(int(depth))),
            Target(y=chance.randrange(8)),
            Target(direction=chance.choice(list(DIRECTIONS))),
            Target(zone=chance.choice(list(floor.zones))),
            Target(near=chance.choice([*floor.robots, *floor.items, *floor.stacks])),
        ]
    )
    verb = chance.choice(
        ["move"] * 3 + ["pick", "drop", "stack", "bring", "put_back", "scan"] + ["bring"] * 2
    )
    return Order(
        verb=verb,
        robot=chance.choice(list(floor.robots)) if verb == "move" else None,
        item=None if verb == "drop" else chance.choice(list(floor.items)),
        stack=f"stack-{chance.randint(1, 3)}",
        target=target,
        follows=chance.random() < 0.2,
    )


def fleet():
    layout = floor_from_map(aisles(2, 4), rovers=6, items=12)
    return Warehouse(floor=layout.draft(), layout=layout)


def random_change(chance, warehouse, now):
    luck, numbers = chance.random(), [job.number for job in warehouse.queue(now)] or [1]
    if luck < 0.08:
        warehouse.stop(now)
    elif luck < 0.18:
        warehouse.resume(now)
    elif luck < 0.26:
        warehouse.undo(now)
    elif luck < 0.36:
        queueing.cancel(warehouse, [chance.choice(numbers)], now)
    elif luck < 0.44:
        queueing.put_first(warehouse, [chance.choice(numbers)], now)
    elif luck < 0.45:
        queueing.cancel_all(warehouse, now)
    else:
        orders = [random_order(chance, warehouse.floor) for _ in range(chance.choice([1, 1, 2]))]
        warehouse.give(orders, now)


@pytest.mark.parametrize("seed", range(12))
def test_random_orders_stops_and_cancellations_break_no_rule_at_any_moment(seed):
    chance, now, done = random.Random(seed), 0.0, 0
    warehouse = (Warehouse, cramped, fleet, fleet)[seed % 4]()
    onlooker = Onlooker(warehouse_state(warehouse, now, "en"))
    for turn in range(70, -1, -1):
        before = warehouse_state(warehouse, now, "en")
        try:
            random_change(chance, warehouse, now)
            done += 1
        except Refusal:
            assert warehouse_state(warehouse, now, "en") == before
        warehouse = Warehouse.model_validate_json(warehouse.model_dump_json())  # a restart
        later = now + (chance.choice([0.3, 1, 2, 8]) * chance.random() if turn else 1000)
        onlooker.watch(warehouse_state(warehouse, now, "en"), now, later)
        jobs = {job.number: job for job in warehouse.jobs}
        for job in (job for job in jobs.values() if job.is_due(now) and job.start >= now):
            assert all(jobs[one].end <= job.start + 1e-6 for one in job.after if one in jobs)
        now = later
    assert done > 15
    assert onlooker.most_at_once > 1


def test_the_onlooker_sees_a_crash_that_the_timetable_would_prevent(monkeypatch):
    monkeypatch.setattr(Timetable, "_passes", lambda *_: {})
    warehouse = Warehouse()
    warehouse.give([move("ugv", 15, 20), move("arm", 25, 15), move("arm", 20, 20)], 0)
    onlooker = Onlooker(warehouse_state(warehouse, 100, "en"))
    warehouse.give([move("ugv", 21, 26), move("arm", 14, 26)], 100)
    with pytest.raises(AssertionError, match="come too close"):
        onlooker.watch(warehouse_state(warehouse, 100, "en"), 100, 200)


def test_a_route_goes_round_shelves_robots_and_items_without_wandering():
    warehouse = Warehouse()
    warehouse.give([move("ugv", 40, 5), move("ugv", 40, 25), move("ugv", 20, 10)], 0)
    warehouse.give([move("ugv", 30, 10), move("ugv", 10, 12), move("ugv", 14, 12)], 0)
    round_the_shelves = warehouse.jobs[1].steps[0]
    length = sum(math.dist(a.position, b.position) for a, b in pairwise(round_the_shelves.poses))
    assert 31 < length < 34.5
    legs = list(pairwise(pose.position for pose in warehouse.jobs[-1].steps[-1].poses))
    assert min(gap((12, 0, 12), *leg) for leg in legs) > 1.29


def test_a_stop_halts_on_the_way_and_what_was_not_reached_never_happens():
    warehouse = Warehouse()
    warehouse.give([move("ugv", 5, 25), Order(verb="pick", item="item-2")], 0)
    warehouse.give([move("uav", 30, 5)], 1)
    assert worded(warehouse.stop(2)) == "Stopped."
    assert warehouse.floor.robots["ugv-1"].position == (5, 0, 15)
    assert warehouse.floor.items["item-2"].held_by is None
    assert warehouse.floor.robots["uav-1"].position == (16, 5, 5)
    assert worded(warehouse.stop(3)) == "Nothing is moving."


def test_undo_drives_back_and_can_be_stopped_and_taken_up_again():
    warehouse = Warehouse()
    start = warehouse.floor.draft()
    warehouse.give([Order(verb="stack", item="item-1", stack="stack-9")], 0)
    warehouse.undo(100)
    assert warehouse.floor == start
    assert warehouse.floor_at(100).items["item-1"].stack_id == "stack-9"
    warehouse.stop(103)
    assert warehouse.floor != start
    warehouse.undo(104)
    assert (warehouse.floor.robots, warehouse.floor.stacks) == (start.robots, start.stacks)
    with refused("nothing to undo"):
        warehouse.undo(200)


def test_an_idle_robot_leaves_the_aisle_for_a_job_but_not_for_a_plain_move():
    warehouse = cramped()
    with refused("the arm is in the way"):
        warehouse.give([move("ugv-1", 17, 6.5)], 0)
    warehouse.give([move("ugv-1", 10, 6.5)], 0)  # now it shuts the arm in
    reply = warehouse.give([Order(verb="bring", item="item-1", target=Target(zone="dock"))], 0)
    assert "move aside" in worded(reply)
    assert warehouse.floor.zones["dock"].covers(warehouse.floor.position_of("item-1"))
    with refused("cannot reach 22, 12: there is no way through"):
        warehouse.give([Order(verb="pick", item="item-2")], 0)


@pytest.mark.parametrize(
    ("robot", "action", "fields", "reason"),
    [
        ("forklift", "move", {"direction": "north"}, "no robot called forklift"),
        ("ugv", "teleport", {}, "no action called teleport"),
        ("ugv", "move", {"x": 3}, "needs x and z, or a direction"),
        ("ugv", "move", {"direction": "sideways"}, "not a direction"),
        ("ugv", "move", {"x": math.nan, "z": 3}, "finite"),
        ("ugv", "move", {"x": 50.01, "z": 3}, "out of bounds"),
        ("uav", "move", {"x": 5, "y": 11, "z": 3}, "out of bounds"),
        ("ugv", "move", {"x": 24, "z": 10}, "would collide with the arm"),
        ("uav", "move", {"x": 5, "y": 1, "z": 5}, "would collide with the rover"),
        ("ugv", "move", {"x": 40, "z": 7}, "blocked by shelf-1"),
        ("uav", "pick", {"item_id": "item-1"}, "only the rover"),
        ("ugv", "pick", {"item_id": "item-9"}, "no item called item-9"),
        ("ugv", "pick", {"item_id": "item-3"}, "only the arm"),
        ("ugv", "drop", {"item_id": "item-1", "x": 1, "z": 1}, "not carrying item-1"),
        ("arm", "pick_from_stack", {"stack_id": "stack-2"}, "no stack called stack-2"),
        ("arm", "place_on_stack", {"item_id": "item-1", "stack_id": "a"}, "not holding item-1"),
    ],
)
def test_a_bad_command_says_why_and_changes_nothing(robot, action, fields, reason):
    warehouse = Warehouse()
    with refused(reason):
        command(warehouse, robot, action, **fields)
    assert warehouse == Warehouse()


def test_the_bounds_are_inclusive_and_a_stack_stops_at_the_roof():
    warehouse = Warehouse()
    command(warehouse, "UAV", x=50, y=10, z=30)
    command(warehouse, "ugv", x=23, z=10)
    warehouse.floor.size = warehouse.floor.size.model_copy(update={"height": 1})
    warehouse.give([Order(verb="stack", item="item-1", stack="stack-1")], 0)
    assert warehouse.floor.items["item-1"].position == (25, 0.5, 10)
    with refused("too high"):
        warehouse.give([Order(verb="stack", item="item-2", stack="stack-1")], 0)
    with refused("item-3 is under item-1"):
        warehouse.give([Order(verb="pick", item="item-3")], 0)


def test_the_queue_has_a_limit(monkeypatch):
    monkeypatch.setattr(f"{Warehouse.__module__}.MOST_WAITING_JOBS", 40)
    warehouse = Warehouse()
    with refused("holds 40 jobs at most"):
        for number in range(45):
            command(warehouse, "uav", x=number % 2, z=0)
    assert len(warehouse.jobs) == 40
