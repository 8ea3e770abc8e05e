"""Does steps again on a floor that may have changed: as they were if it can, else by new ways."""

from collections.abc import Sequence
from contextlib import suppress

from agents.warehouse_orchestrator.simulation import handling
from agents.warehouse_orchestrator.simulation.floor import coordinates
from agents.warehouse_orchestrator.simulation.notes import Refusal
from agents.warehouse_orchestrator.simulation.plan import Plan
from agents.warehouse_orchestrator.simulation.steps import Step, Transfer


def replay(plan: Plan, steps: Sequence[Step]) -> None:
    for index, step in enumerate(steps):
        if step.transfer:
            _handle(plan, step.transfer)
        elif not plan.retrace(step) and step.action != "make_way":
            later = (one for one in steps[index + 1 :] if step.robot in one.parties)
            if not (following := next(later, None)) or not following.transfer:
                goal = step.poses[-1].position
                if reason := plan.objection(step.robot, goal, is_alone=True):
                    raise reason
                plan.go_to_any(step.robot, [goal], coordinates(goal), True, step.action)
    for robot, last in {step.robot: step for step in steps if step.action != "make_way"}.items():
        if not last.transfer:
            with suppress(Refusal):  # it may have had to make way since
                plan.go(robot, last.poses[-1].position)


def _handle(plan: Plan, transfer: Transfer) -> None:
    floor, item, source, target = plan.floor, transfer.item, transfer.source, transfer.target
    if source.held_by and target.held_by:
        if floor.items[item].held_by != source.held_by:
            kind = floor.robots[source.held_by].type
            raise Refusal(f"without.{kind}", robot=floor.called(source.held_by), item=item)
        handling.hand_over(plan, source.held_by, target.held_by, item)
    elif target.held_by and source.stack_id:
        if floor.pile(source.stack_id)[-1:] != [item]:
            raise Refusal("not_on_top", item=item, stack=source.stack_id)
        handling.unstack(plan, target.held_by, source.stack_id, transfer.is_stack_new)
    elif target.held_by:
        handling.pick(plan, target.held_by, item)
    elif target.stack_id:
        handling.place_on_stack(plan, source.held_by or "", item, target.stack_id)
    else:
        handling.drop(plan, source.held_by or "", item, target.position, makes_way=True)
