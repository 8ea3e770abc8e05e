"""The rules: routes, jobs, stopping and undoing."""

import json
import math
import random
from contextlib import suppress
from itertools import combinations, pairwise

import pytest

from agents.warehouse_orchestrator.simulation.commands import Command
from agents.warehouse_orchestrator.simulation.floor import between, gap
from agents.warehouse_orchestrator.simulation.layout import floor_from
from agents.warehouse_orchestrator.simulation.notes import Refusal
from agents.warehouse_orchestrator.simulation.orders import DIRECTIONS, Order, Target
from agents.warehouse_orchestrator.simulation.warehouse import MOST_WAITING_JOBS, Warehouse
from agents.warehouse_orchestrator.wording import worded
from tests.support.warehouse import refused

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
    layout = floor_from(json.dumps(CRAMPED).encode())
    return Warehouse(floor=layout.draft(), layout=layout)


def command(warehouse, robot, action="move", now=0, **fields):
    return warehouse.assign(Command(robot=robot, action=action, **fields).carry_out, now)


def move(robot, x, z):
    return Order(verb="move", robot=robot, target=Target(x=x, z=z))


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
    verb = chance.choice(["move"] * 3 + ["pick", "drop", "stack", "bring", "put_back", "scan"])
    return Order(
        verb=verb,
        robot=chance.choice(list(floor.robots)) if verb == "move" else None,
        item=None if verb == "drop" else chance.choice(list(floor.items)),
        stack=f"stack-{chance.randint(1, 3)}",
        target=target,
    )


def replay(warehouse, floor, since, until):
    """Runs the steps from `floor`, checking each leg exactly. Returns the floor at `until`."""
    steps = [
        (job.start + sum(one.duration for one in job.steps[:index]), step)
        for job in warehouse.jobs
        for index, step in enumerate(job.steps)
    ]
    for (began, step), (following, _) in pairwise(steps):
        assert began + step.duration <= following + 1e-6, "two robots move at once"
    for began, step in steps:
        if since < began + step.duration and began < until:
            check_step(step, warehouse.floor_at(began - 1e-7))
    assert same(floor, warehouse.floor_at(since)), "something jumped"
    return warehouse.floor_at(until)


def check_step(step, floor):
    assert math.dist(floor.robots[step.robot].position, step.poses[0].position) < 1e-4
    for before, after in pairwise(step.poses):
        start, end = before.position, after.position
        assert floor.size.holds(end)
        assert math.dist(start, end) <= 8.001 * (after.seconds - before.seconds) + 1e-9
        for name, other in floor.robots.items():
            assert name == step.robot or gap(other.position, start, end) > 2 - 1e-4
        for share in range(21):
            spot = between(start, end, share / 20)
            assert not any(shelf.blocks(spot) for shelf in floor.shelves)
    if transfer := step.transfer:
        assert floor.items[transfer.item].held_by == transfer.source.held_by
        assert transfer.source.held_by or transfer.target.held_by
        for place in (transfer.source, transfer.target):
            reach = 2.7 if transfer.source.held_by and transfer.target.held_by else 1e-9
            assert math.dist(place.position[::2], step.poses[0].position[::2]) <= reach


def same(one, other):
    names = (*one.robots, *one.items)
    return all(math.dist(one.position_of(n), other.position_of(n)) < 1e-4 for n in names)


@pytest.mark.parametrize("seed", range(12))
def test_random_orders_stops_and_undos_break_no_rule_at_any_moment(seed):
    chance, now, done = random.Random(seed), 0.0, 0
    warehouse = cramped() if seed % 2 else Warehouse()
    present = warehouse.floor.draft()
    for _turn in range(50):
        before, luck = warehouse.floor.draft(), chance.random()
        try:
            if luck < 0.15:
                warehouse.stop(now)
            elif luck < 0.2:
                warehouse.resume(now)
            elif luck < 0.3:
                warehouse.undo(now)
            else:
                warehouse.give([random_order(chance, before)], now)
                done += 1
        except Refusal:
            assert warehouse.floor == before
        later = now + chance.choice([0.3, 2, 6, 40]) * chance.random()
        present, now = replay(warehouse, present, now, later), later
        for floor in (present, warehouse.floor):
            assert list(floor.items) == ["item-1", "item-2", "item-3"]
            resting = [place.held_by or place.position for place in floor.items.values()]
            assert len(set(resting)) == 3
            for one, other in combinations(floor.robots.values(), 2):
                assert math.dist(one.position, other.position) > 2 - 1e-6
    assert done > 8


def test_a_route_goes_round_shelves_robots_and_items_without_wandering():
    warehouse = Warehouse()
    warehouse.give([move("ugv", 40, 5), move("ugv", 40, 25), move("ugv", 20, 10)], 0)
    warehouse.give([move("ugv", 30, 10), move("ugv", 10, 12), move("ugv", 14, 12)], 0)
    round_the_shelves = warehouse.jobs[0].steps[1]
    length = sum(math.dist(a.position, b.position) for a, b in pairwise(round_the_shelves.poses))
    assert 31 < length < 34.5
    legs = list(pairwise(pose.position for pose in warehouse.jobs[1].steps[-1].poses))
    assert min(gap((12, 0, 12), *leg) for leg in legs) > 1.29


def test_a_stop_halts_on_the_way_and_what_was_not_reached_never_happens():
    warehouse = Warehouse()
    warehouse.give([move("ugv", 5, 25), Order(verb="pick", item="item-2")], 0)
    warehouse.give([move("uav", 30, 5)], 1)
    assert warehouse.jobs[1].start == warehouse.jobs[0].end
    assert worded(warehouse.stop(2)) == "Stopped. The rover is at 5, 15."
    assert warehouse.floor.items["item-2"].held_by is None
    assert warehouse.floor.robots["uav-1"].position == (10, 5, 5)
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


def test_the_queue_has_a_limit():
    warehouse = Warehouse()
    with suppress(Refusal):
        for number in range(MOST_WAITING_JOBS + 5):
            command(warehouse, "uav", x=number % 2, z=0)
    assert len(warehouse.jobs) == MOST_WAITING_JOBS
