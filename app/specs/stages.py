"""A conversation's stages, as the steps of a flow."""

from app.specs.guards import Guard
from app.specs.shape import Constraint, Edge, Flow, NeverUntil, Stage, Stages, Step


def spoken_key(stage: Stage) -> str:
    return f"verbatim:{stage.id}"


def repair_key(stage_id: str, level: str) -> str:
    return f"repair:{stage_id}:{level}"


def as_flow(conversation: Stages) -> Flow:
    constraints = [Constraint(require=conversation.require)]
    for commit in filter(None, (stage.commit for stage in conversation.stages)):
        until = NeverUntil(tool=commit.tool, until=commit.when)
        constraints += [Constraint(never_until=until), Constraint(once=commit.tool)]
    steps = [_as_step(stage, conversation.stages) for stage in conversation.stages]
    return Flow(steps=steps, constraints=constraints)


def completion(stage: Stage) -> Guard:
    """None if nothing could ever end it."""
    if stage.done is not None:
        return stage.done
    if stage.collect:
        return {"captured": stage.collect}
    if stage.next:
        return {"any": [way.when for way in stage.next]}
    return {"called_ok": stage.commit.tool} if stage.commit else None


def _as_step(stage: Stage, stages: list[Stage]) -> Step:
    ways = [(source, way) for source in stages for way in source.next if way.to == stage.id]
    edges = [*stage.after, *(Edge(step=one.id, when={"not": _escalated(one)}) for one, _ in ways)]
    gate: Guard = {"any": [way.when for _, way in ways]} if ways else "always"
    rescued = [one for one in stages if one.repair and one.repair.escalate_to == stage.id]
    if rescued:
        # Either the ordinary way in, or any one escalation.
        finished = [{"all": [{"done": edge.step}, edge.when or "always"]} for edge in edges]
        ordinary = [{"all": [*finished, gate]}] if edges else []
        gate = {"any": [*ordinary, *map(_escalated, rescued)]}
        edges += [Edge(step=one.id) for one in rescued]

    done = "always" if stage.terminal else completion(stage) or {"any": []}
    if stage.verbatim:
        done = {"all": [done, {"is_true": spoken_key(stage)}]}
    if stage.repair and stage.repair.escalate_to:
        done = {"any": [done, _escalated(stage)]}
    return Step(
        id=stage.id,
        after=edges,
        join="any" if rescued else "all",
        gate=gate,
        done=done,
        terminal=stage.terminal and not stage.verbatim,
        posture=stage.say,
        ground=stage.ground,
        allow=[*stage.allow, *([stage.commit.tool] if stage.commit else [])],
    )


def _escalated(stage: Stage) -> Guard:
    has_a_way_out = stage.repair and stage.repair.escalate_to
    return {"is_true": repair_key(stage.id, "escalate")} if has_a_way_out else {"any": []}
