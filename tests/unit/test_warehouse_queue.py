"""Robots at work together, and changes to their queue."""

from agents.warehouse_orchestrator.simulation import queueing
from agents.warehouse_orchestrator.simulation.orders import Order, Target
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.wording import worded
from tests.support.warehouse import move, refused, warehouse_of

LONG_AFTER = 1000
# Two halls, joined by an aisle in which robots cannot pass each other.
HALLS = {
    "size": {"width": 50, "depth": 13},
    "shelves": [{"x": 10, "z": z, "width": 30, "depth": 5} for z in (0, 8)],
    "robots": [{"type": "ugv", "position": [2, 2]}, {"type": "ugv", "position": [48, 2]}],
    "items": [{"id": f"item-{n}", "position": [4, 3 * n]} for n in (1, 2, 3)],
}


def bring(item, x, z, **more):
    return Order(verb="bring", item=item, target=Target(x=x, z=z), **more)


def three_deliveries(follows=False):
    warehouse = warehouse_of(HALLS | {"robots": HALLS["robots"][:1]})
    orders = [bring(f"item-{n}", 46, 3 * n, follows=follows and n == 3) for n in (1, 2, 3)]
    warehouse.give(orders, 0)
    return warehouse


def running_order(warehouse):
    standing = (job for job in warehouse.jobs if not job.outcome)
    return [job.number for job in sorted(standing, key=lambda job: job.end)]


def test_robots_set_off_together_unless_told_to_follow():
    warehouse = Warehouse()
    warehouse.give([move("ugv", 5, 25), move("uav", 30, 5), move("arm", 25, 20, follows=True)], 0)
    rover, drone, arm = warehouse.jobs
    assert (rover.start, drone.start, arm.start) == (0, 0, max(rover.end, drone.end))


def test_two_that_meet_head_on_take_the_aisle_in_turn():
    warehouse = warehouse_of(HALLS)
    warehouse.give([move("ugv-1", 48, 11), move("ugv-2", 2, 11)], 0)
    for tenth in range(300):
        one, other = (robot.position[0] for robot in warehouse.floor_at(tenth / 10).robots.values())
        assert not (11 < one < 39 and 11 < other < 39)
    assert (one, other) == (48, 2)


def test_a_job_goes_to_the_far_rover_when_the_near_one_is_long_busy():
    idle, busy = warehouse_of(HALLS), warehouse_of(HALLS)
    busy.give([move("ugv-1", 2, z) for z in (12, 1) * 5], 0)
    for warehouse in (idle, busy):
        warehouse.give([bring("item-2", 8, 11)], 0)
    assert (idle.jobs[-1].robots, busy.jobs[-1].robots) == (["ugv-1"], ["ugv-2"])


def test_stopped_work_goes_on_exactly_after_a_restart():
    whole, halted = three_deliveries(), three_deliveries()
    halted.stop(5)
    assert halted.floor.items["item-1"].held_by == "ugv-1"
    halted = Warehouse.model_validate_json(halted.model_dump_json())
    halted.resume(105)
    assert halted.floor == whole.floor
    assert [round(job.end - 100, 6) for job in halted.jobs] == [
        round(job.end, 6) for job in whole.jobs
    ]


def test_a_job_put_first_lets_the_running_one_finish_and_can_be_put_back():
    warehouse = three_deliveries()
    queueing.put_first(warehouse, [3], 1)
    assert running_order(warehouse) == [1, 3, 2]
    warehouse.undo(2)
    assert running_order(warehouse) == [1, 2, 3]


def test_a_job_put_first_still_follows_what_it_was_told_to():
    warehouse = three_deliveries(follows=True)
    assert "Jobs 1 and 2 have to come before it." in worded(queueing.put_first(warehouse, [3], 1))
    assert running_order(warehouse) == [1, 2, 3]


def test_a_cancelled_item_goes_back_and_the_rest_arrive():
    warehouse = three_deliveries()
    assert "item-1 goes back" in worded(queueing.cancel(warehouse, [1], 5))
    spots = [place.position for place in warehouse.floor_at(LONG_AFTER).items.values()]
    assert spots == [(4, 0, 3), (46, 0, 6), (46, 0, 9)]
    with refused("Job 2 is no longer in the queue"):
        queueing.cancel(warehouse, [2], LONG_AFTER)
    with refused("There is no job 9"):
        queueing.put_first(warehouse, [9], LONG_AFTER)
