"""One run of a spec or a skill: its state, its flow or conversation, and any overlay."""

from copy import deepcopy
from graphlib import TopologicalSorter
from typing import Any

from pydantic import BaseModel

from app.specs import guards
from app.specs.flow import Progress, Walk
from app.specs.shape import Computed, Flow, Json, Overlay, Stage, Tool, Unit
from app.specs.stages import as_flow, repair_key, spoken_key


class Run(BaseModel):
    state: Json = {}
    main: Progress = Progress()
    overlay: int | None = None
    aside: Progress = Progress()
    spent_overlays: set[int] = set()
    stalled_turns: dict[str, int] = {}
    is_terminated: bool = False


def in_dependency_order(computed: list[Computed]) -> list[Computed]:
    """Raises `graphlib.CycleError`."""
    by_key = {one.key: one for one in computed}
    needs = {
        one.key: {key.removeprefix(guards.DERIVED) for key in guards.inputs_of(one.expression)}
        for one in computed
    }
    return [by_key[key] for key in TopologicalSorter(needs).static_order() if key in by_key]


class Procedure:
    def __init__(self, unit: Unit, run: Run | None = None) -> None:
        self.unit = unit
        defaults = {key: slot.default for key, slot in unit.state.items()}
        self.run = run or Run(state=deepcopy({k: v for k, v in defaults.items() if v is not None}))
        self._stages = unit.conversation.stages if unit.conversation else []
        self._overlays = unit.conversation.overlays if unit.conversation else []
        self._flow = as_flow(unit.conversation) if unit.conversation else unit.flow or Flow()
        self._computed = in_dependency_order(unit.computed)
        self._advance()

    @property
    def main(self) -> Walk:
        return Walk(self._flow, self.run.main, self.run.state)

    @property
    def walk(self) -> Walk:
        """The overlay that has taken over, or else the main flow."""
        overlay = self._overlay
        return Walk(as_flow(overlay), self.run.aside, self.run.state) if overlay else self.main

    @property
    def active(self) -> list[str]:
        return [] if self.run.is_terminated else [step.id for step in self.walk.active]

    @property
    def active_stages(self) -> list[Stage]:
        active = self.active
        stages = self._overlay.stages if self._overlay else self._stages
        return [stage for stage in stages if stage.id in active]

    @property
    def unspoken(self) -> list[Stage]:
        """Those whose exact words are now due."""
        return [
            stage
            for stage in self.active_stages
            if stage.verbatim and self.run.state.get(spoken_key(stage)) is not True
        ]

    def mark_spoken(self) -> None:
        self.write(dict.fromkeys(map(spoken_key, self.unspoken), True))

    def consents_for(self, tool: str) -> Json:
        """The state that a yes to that tool's read-back writes, while its stage is open."""
        commits = [one.commit for one in self.active_stages if one.commit]
        keys = (guards.named_in(one.when, "is_true") for one in commits if one.tool == tool)
        return {key: True for named in keys for key in named if key in self.consent_keys}

    def objection(self, tool: str) -> str | None:
        if self.run.is_terminated:
            return "the conversation is over"
        if self._overlay and self._overlay_is_over:
            return "nothing more may be done in this turn"
        return self.main.standing_objection(tool) or self.walk.objection(tool)

    def is_irreversible(self, tool: str) -> bool:
        flows = (self.main.flow, self.walk.flow)
        once = [rule.once for flow in flows for rule in flow.constraints]
        return tool in once or tool in self._flow.confirm_tools

    def write(self, values: Json) -> None:
        state = self.run.state
        changed = {key for key, value in values.items() if not guards.same(state.get(key), value)}
        corrected = {key for key in changed if state.get(key) is not None}
        state.update(deepcopy(values))
        for stage in self._stages:
            if changed & set(stage.collect):
                self.run.stalled_turns.pop(stage.id, None)
            if corrected & set(stage.collect):
                self._go_back_to(stage)
        for index, overlay in enumerate(self._overlays):
            if values.keys() & set(guards.keys_in(overlay.trigger)):
                self.run.spent_overlays.discard(index)
        self._advance()

    def record_success(self, name: str, written: Json) -> None:
        self.run.main.succeeded.add(name)
        self.walk.progress.succeeded.add(name)
        self.write(written)

    def pass_turn(self) -> None:
        run = self.run
        if self._overlay and self._overlay_is_over:
            self._leave(self._overlay)
        for index, overlay in enumerate(self._overlays):
            if not self.main.holds(overlay.trigger):
                run.spent_overlays.discard(index)
            elif not self._overlay and not run.is_terminated and index not in run.spent_overlays:
                run.overlay, run.aside = index, Progress()
                run.spent_overlays.add(index)
        for stage in self.active_stages:
            if repair := stage.repair:
                turns = run.stalled_turns[stage.id] = run.stalled_turns.get(stage.id, 0) + 1
                levels = {"reprompt": repair.reprompt_after, "escalate": repair.escalate_after}
                run.state.update(
                    {repair_key(stage.id, k): True for k in levels if turns >= levels[k]}
                )
        self._advance()

    @property
    def _overlay(self) -> Overlay | None:
        index = self.run.overlay
        return self._overlays[index] if index is not None and index < len(self._overlays) else None

    @property
    def _overlay_is_over(self) -> bool:
        walk = self.walk
        return walk.is_complete if walk.required else not walk.active

    def _leave(self, overlay: Overlay) -> None:
        run = self.run
        run.overlay, run.is_terminated = None, overlay.resume == "terminate"
        if overlay.resume == "restart":
            self.main.reopen({stage.id for stage in self._stages if not stage.commit})
        self._advance()

    def _advance(self) -> None:
        state = self.run.state
        for one in self._computed:
            state[guards.DERIVED + one.key] = guards.evaluate(one.expression, state)
            if state[guards.DERIVED + one.key] is None:
                del state[guards.DERIVED + one.key]
        self.walk.advance()

    def _go_back_to(self, stage: Stage) -> None:
        """What was checked or agreed on the old value no longer stands."""
        commits = [one.commit for one in self._stages if one.commit]
        if any(commit.tool in self.run.main.succeeded for commit in commits):
            return
        later = {stage.id}
        for _depth in self._flow.steps:
            later |= {s.id for s in self._flow.steps if later & {edge.step for edge in s.after}}
        self.main.reopen(later - {stage.id})
        for key in (key for commit in commits for key in guards.named_in(commit.when, "is_true")):
            if key in self.consent_keys:
                self.run.state.pop(key, None)

    @property
    def consent_keys(self) -> dict[str, Stage]:
        """Flags that let a commit through and come from the user's words, with their stages."""
        heard = {way.to or way.field for one in self.unit.extract for way in one.promote}
        written = {key for tool in self.unit.tools for key in tool.set_state}
        stages = [*self._stages, *(one for overlay in self._overlays for one in overlay.stages)]
        return {
            key: stage
            for stage in stages
            if stage.commit
            for key in guards.named_in(stage.commit.when, "is_true")
            if key in heard or key not in written
        }


def written_by(tool: Tool, result: Any) -> Json:
    """The state that a successful call writes."""
    return tool.set_state | ({tool.save_response_as: result} if tool.save_response_as else {})
