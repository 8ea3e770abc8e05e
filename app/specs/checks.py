"""Mistakes that only show between a spec's parts: unknown names, cycles, impossible guards."""

import re
import shlex
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from app.specs.arguments import schema_mistake
from app.specs.guards import DERIVED, Guard, keys_in, named_in
from app.specs.problems import Problem, nearest, unknown
from app.specs.procedure import in_dependency_order
from app.specs.shape import Flow, Place, Skill, Spec, Stages, Tool, Unit
from app.specs.stages import as_flow, completion

_MEMORY_TOOLS = ("recall_context", "manage_memory")
_SKILL_NAME = re.compile(r"(?!.*__)[A-Za-z_][A-Za-z0-9_]*")
_LONGEST_JOINED_NAME = 64
# Values may be filled into the path and the query, but never decide where a request goes.
_FIXED_HOST = re.compile(r"https?://[^/?#{}\s]+(?:[/?#].*)?", re.IGNORECASE)


def check(spec: Spec) -> Iterator[Problem]:
    if spec.skills:
        for field in ("tools", "state", "extract", "flow", "conversation"):
            if getattr(spec, field):
                yield Problem(f"$.{field}", "a spec with skills has none here; move it to a skill")
    yield from _repeated("$.skills", (skill.name for skill in spec.skills), "name")
    for path, unit in spec.units.items():
        yield from _Checker(unit).problems(path)


def _repeated(path: str, names: Iterable[str], field: str) -> Iterator[Problem]:
    seen: Counter[str] = Counter()
    for index, name in enumerate(names):
        seen[name] += 1
        if seen[name] > 1:
            yield Problem(f"{path}[{index}].{field}", f"{name!r} is used twice; rename one")


def _known(path: str, kind: str, names: Iterable[str], known: Collection[str]) -> Iterator[Problem]:
    """A path that ends in `[]` gets each name's index."""
    for index, name in enumerate(names):
        if name not in known:
            yield Problem(path.replace("[]", f"[{index}]"), unknown(kind, name, known))


class _Checker:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._tools = {tool.name for tool in unit.tools}
        if "memory" in (unit.model_extra or {}):
            self._tools.update(_MEMORY_TOOLS)
        self._steps: set[str] = set()
        self._written = {
            *unit.state,
            *(unit.inputs if isinstance(unit, Skill) else ()),
            *(key for one in unit.computed for key in (one.key, DERIVED + one.key)),
            *(key for tool in unit.tools for key in (*tool.set_state, tool.save_response_as or "")),
            *(way.to or way.field for one in unit.extract for way in one.promote),
        }

    def problems(self, path: str) -> Iterator[Problem]:
        unit = self._unit
        if isinstance(unit, Skill) and not _SKILL_NAME.fullmatch(unit.name):
            yield Problem(f"{path}.name", "use letters, digits and single underscores")
        yield from _repeated(f"{path}.tools", (tool.name for tool in unit.tools), "name")
        for index, tool in enumerate(unit.tools):
            yield from self._tool(f"{path}.tools[{index}]", tool)
        for key, slot in unit.state.items():
            if slot.default is not None and not slot.fits(slot.default):
                yield Problem(f"{path}.state.{key}.default", f"expected a {slot.type}")
        try:
            in_dependency_order(unit.computed)
        except CycleError as cycle:
            yield _cycle(f"{path}.computed", cycle)
        for index, extractor in enumerate(unit.extract):
            at = f"{path}.extract[{index}]"
            if mistake := schema_mistake(extractor.fields):
                yield Problem(f"{at}.schema", mistake)
                continue
            fields = extractor.fields.get("properties", {})
            promoted = (way.field for way in extractor.promote)
            yield from _known(f"{at}.promote[].field", "field", promoted, fields)
        if unit.flow and unit.conversation:
            yield Problem(f"{path}.conversation", "use either flow or conversation, not both")
        if unit.flow:
            yield from self._flow(f"{path}.flow", unit.flow)
        if unit.conversation:
            yield from self._stages(f"{path}.conversation", unit.conversation)
            for index, overlay in enumerate(unit.conversation.overlays):
                at = f"{path}.conversation.overlays[{index}]"
                self._steps = {stage.id for stage in unit.conversation.stages}
                yield from self._guard(f"{at}.trigger", overlay.trigger)
                yield from self._stages(at, overlay)

    def _tool(self, path: str, tool: Tool) -> Iterator[Problem]:
        if tool.http and tool.mcp:
            yield Problem(f"{path}.mcp", "a tool has at most one binding; remove http or mcp")
        if tool.http and not _FIXED_HOST.fullmatch(tool.http.url):
            yield Problem(f"{path}.http.url", "expected http:// or https:// and a fixed host")
        try:
            shlex.split(tool.mcp or "")
        except ValueError as error:
            yield Problem(f"{path}.mcp", f"the command line cannot be read: {error}")
        if tool.parameters and (mistake := schema_mistake(tool.parameters)):
            yield Problem(f"{path}.parameters", mistake)
        if not isinstance(self._unit, Skill):
            if tool.effect:
                yield Problem(f"{path}.effect", "only a skill's tool has one; move it to a skill")
        elif not tool.effect:
            yield Problem(f"{path}.effect", 'a skill\'s tool needs one, such as {"kind": "read"}')
        elif tool.effect.kind == "commit" and not tool.commit_key:
            advice = 'a commit needs one, such as "request_id"'
            yield Problem(f"{path}.effect.idempotency_argument", advice)
        elif len(f"{self._unit.name}__{tool.name}") > _LONGEST_JOINED_NAME:
            advice = f"with its skill's name it is over {_LONGEST_JOINED_NAME} characters"
            yield Problem(f"{path}.name", f"{advice}; shorten it")

    def _flow(self, path: str, flow: Flow) -> Iterator[Problem]:
        self._steps = {step.id for step in flow.steps}
        yield from _repeated(f"{path}.steps", (step.id for step in flow.steps), "id")
        for index, step in enumerate(flow.steps):
            at = f"{path}.steps[{index}]"
            yield from self._place(at, step)
            yield from self._guard(f"{at}.gate", step.gate)
            yield from _known(f"{at}.deny[]", "tool", step.deny, self._tools)
            if step.done is None and not step.terminal:
                yield Problem(f"{at}.done", 'nothing ends this step; add "done" or "terminal"')
        for index, rule in enumerate(flow.constraints):
            at = f"{path}.constraints[{index}]"
            yield from _known(f"{at}.once", "tool", filter(None, [rule.once]), self._tools)
            yield from _known(f"{at}.require[]", "step", rule.require, self._steps)
            yield from _known(f"{at}.before[]", "step", rule.before or (), self._steps)
            if wait := rule.never_until:
                yield from _known(f"{at}.never_until.tool", "tool", [wait.tool], self._tools)
                yield from self._guard(f"{at}.never_until.until", wait.until)
            if reset := rule.reset:
                yield from _known(f"{at}.reset.steps[]", "step", reset.steps, self._steps)
                yield from self._guard(f"{at}.reset.when", reset.when)
        yield from _known(f"{path}.ambient[]", "tool", flow.ambient, self._tools)
        yield from _known(f"{path}.confirm_tools[]", "tool", flow.confirm_tools, self._tools)
        waits = filter(None, (rule.never_until for rule in flow.constraints))
        guarded = {wait.tool for wait in waits if wait.until != "always"}
        for index, tool in enumerate(flow.confirm_tools):
            if tool not in guarded:
                advice = f"nothing guards {tool!r}; add a never_until constraint for it"
                yield Problem(f"{path}.confirm_tools[{index}]", advice)
        yield from _order(f"{path}.steps", flow)

    def _stages(self, path: str, conversation: Stages) -> Iterator[Problem]:
        stages = conversation.stages
        self._steps = {stage.id for stage in stages}
        yield from _repeated(f"{path}.stages", (stage.id for stage in stages), "id")
        yield from _known(f"{path}.require[]", "stage", conversation.require, self._steps)
        for index, stage in enumerate(stages):
            at = f"{path}.stages[{index}]"
            yield from self._place(at, stage)
            yield from self._guard(f"{at}.collect", {"captured": stage.collect})
            targets = (way.to for way in stage.next)
            yield from _known(f"{at}.next[].to", "stage", targets, self._steps)
            for number, way in enumerate(stage.next):
                yield from self._guard(f"{at}.next[{number}].when", way.when)
            if commit := stage.commit:
                yield from _known(f"{at}.commit.tool", "tool", [commit.tool], self._tools)
                yield from self._guard(f"{at}.commit.when", commit.when)
                if commit.when == "always":
                    yield Problem(f"{at}.commit.when", "a commit needs a real guard")
            if stage.repair and (target := stage.repair.escalate_to):
                yield from _known(f"{at}.repair.escalate_to", "stage", [target], self._steps)
            if completion(stage) is None and not stage.terminal:
                yield Problem(at, 'nothing ends this stage; add "collect", "next" or "terminal"')
        yield from _order(f"{path}.stages", as_flow(conversation))

    def _place(self, path: str, place: Place) -> Iterator[Problem]:
        sources = (edge.step for edge in place.after)
        yield from _known(f"{path}.after[]", "step", sources, self._steps)
        yield from _known(f"{path}.allow[]", "tool", place.allow, self._tools)
        yield from self._guard(f"{path}.done", place.done)
        for index, edge in enumerate(place.after):
            yield from self._guard(f"{path}.after[{index}].when", edge.when)

    def _guard(self, path: str, guard: Guard) -> Iterator[Problem]:
        yield from _known(path, "tool", named_in(guard, "called_ok"), self._tools)
        yield from _known(path, "step", named_in(guard, "done"), self._steps)
        for key in keys_in(guard):
            if key not in self._written and not key.startswith(("repair:", "verbatim:")):
                close = nearest(key, self._written)
                advice = (
                    f"Did you mean {close!r}?" if close else "Set it from a tool or an extract."
                )
                yield Problem(path, f"nothing writes the key {key!r}. {advice}", is_error=False)


def _order(path: str, flow: Flow) -> Iterator[Problem]:
    """Without a cycle or an unknown name, every step can be reached from a first one."""
    needs = {step.id: {edge.step for edge in step.after} for step in flow.steps}
    for first, second in filter(None, (rule.before for rule in flow.constraints)):
        needs.get(second, set()).add(first)
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as cycle:
        yield _cycle(path, cycle)


def _cycle(path: str, cycle: CycleError) -> Problem:
    return Problem(path, f"there is a cycle, {' -> '.join(cycle.args[1])}; remove one link")
