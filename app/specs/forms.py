"""Which form a spec's conversation is at, and the values that it already has for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from app.specs import guards
from app.specs.arguments import misfit
from app.specs.fields import IntroducedName, When, signature_for
from app.specs.procedure import Procedure
from app.specs.session import Session
from app.specs.shape import Json, Promotion, Skill, Spec, Tool, Unit
from app.specs.toolbox import Toolbox
from app.specs.wording import label_of, phrases, purpose_of
from app.understanding.choices import Flag
from app.understanding.exchange import Request
from app.understanding.moments import Day, Time
from app.understanding.signatures import Signature


@dataclass(frozen=True)
class Form:
    signature: Signature
    schema: Json
    description: str
    unit: Unit | None = None
    """None for those that start and end tasks."""
    tool: Tool | None = None

    @property
    def starts_a_task(self) -> bool:
        return self.unit is None and self.signature.name.startswith("start_")

    @property
    def is_details(self) -> bool:
        """It stands for a unit's `extract` fields, so it is filled and never called."""
        return self.unit is not None and self.tool is None


class Forms:
    def __init__(self, spec: Spec, box: Toolbox) -> None:
        self.all: dict[str, Form] = {}
        self._box = box
        for one in box.tools:
            schema = {"properties": {}, **((one.tool.parameters or {}) if one.tool else one.schema)}
            signature = signature_for(one.name, schema)
            if one.tool and one.unit:
                signature.slots.pop(one.tool.commit_key or "", None)
                signature.is_final = _is_final(one.unit, one.tool)
                signature.only_reads = not signature.is_final and _only_reads(one.tool)
            self.all[one.name] = Form(signature, schema, one.description, one.unit, one.tool)
        for unit in spec.units.values():
            name = f"{unit.name}__details" if isinstance(unit, Skill) else "details"
            while name in self.all:
                name += "_"
            if (schema := _extracted_fields(unit))["properties"]:
                self.all[name] = Form(signature_for(name, schema), schema, "", unit)

    def details_of(self, unit: Unit) -> Form | None:
        return next((one for one in self.all.values() if one.is_details and one.unit is unit), None)

    def admits(self, session: Session, form: Form) -> bool:
        """Now, or as soon as the user has agreed."""
        if form.unit is None:
            return form.starts_a_task or form.signature.name in self._box.open_in(session)
        procedure = session.procedure if isinstance(form.unit, Skill) else session.root
        if procedure.unit is not form.unit or form.tool is None:
            return False
        if consents := procedure.consents_for(form.tool.name):
            procedure = Procedure(procedure.unit, procedure.run.model_copy(deep=True))
            procedure.write(consents)
        is_in_doubt = form.tool.name in session.saved.in_doubt
        return not is_in_doubt and not procedure.objection(form.tool.name)

    def steps(self, session: Session) -> list[Form]:
        """The tools that would take the procedure further."""
        procedure = session.procedure
        walk = procedure.walk
        names = {name for step in walk.active for name in step.allow} - set(walk.flow.ambient)
        if isinstance(procedure.unit, Skill) and not walk.flow.steps:
            names = {tool.name for tool in procedure.unit.tools}
        if session.is_waiting_for_the_page:
            return []
        return [
            form
            for form in self.all.values()
            if form.tool and form.unit is procedure.unit
            if form.tool.name in names - walk.progress.succeeded and self.admits(session, form)
        ]

    def due(self, session: Session) -> Request | None:
        """The fields that a stage collects, or else the one tool that is open."""
        if urgent := next(self._named_by_a_flag(session), None):
            return Request(tool=urgent.signature.name, needs_yes=True)
        if details := self._missing_details(session):
            return details
        steps = self.steps(session)
        if len(steps) != 1:
            return None
        signature, known = steps[0].signature, self.known(session, steps[0])
        request = Request(tool=signature.name, arguments=known)
        if not known and not signature.missing_from({}):
            request.wants = next(iter(signature.slots), None)
        # Nothing is changed merely because its turn has come.
        is_asked_for = request.wants or signature.missing_from(known)
        is_guarded = signature.is_final or (steps[0].tool and steps[0].tool.commit_key)
        request.needs_yes = not (is_asked_for or is_guarded or signature.only_reads)
        return request

    def known(self, session: Session, form: Form) -> Json:
        """From the user's earlier words, the state, or what a tool returned."""
        saved, state, found = session.saved, session.procedure.run.state, {}
        for name in form.signature.slots:
            way = self._promotion(form, name)
            values = (
                (saved.heard or {}).get(way.field if way else name),
                guards.value_of((way.to or way.field) if way else name, state),
                saved.returned.get(name),
            )
            schema = {**form.schema, "required": []}
            fitting = (one for one in values if one is not None and not misfit({name: one}, schema))
            if (value := next(fitting, None)) is not None:
                found[name] = value
        return found

    def note(self, session: Session, request: Request, is_correction: bool) -> None:
        """Keeps a request's values for later forms, and writes those that `extract` names."""
        form, written = self.all[request.tool], {}
        heard = session.saved.heard = session.saved.heard or {}
        for name, value in list(request.arguments.items()):
            if (slot := form.signature.slots.get(name)) is None:
                continue
            way = self._promotion(form, name)
            field, is_whole = way.field if way else name, True
            if isinstance(slot.kind, When):
                value = request.arguments[name] = slot.kind.joined(heard.get(field), value)
                is_whole = not slot.kind.question_after(value)
            if request.needs_yes and not request.is_agreed and field not in heard:
                continue  # only a guess
            if way and is_whole and form.unit is session.procedure.unit:
                key = way.to or way.field
                replaces = is_correction or not form.is_details
                if not promotes(
                    way, value, None if replaces else session.procedure.run.state.get(key)
                ):
                    continue
                written[key] = value
            heard[field] = value
        session.procedure.write(written)

    def _missing_details(self, session: Session) -> Request | None:
        procedure = session.procedure
        if (form := self.details_of(procedure.unit)) is None or not procedure.active:
            return None
        fields = {way.to or way.field: way.field for way in _promotions(procedure.unit)}
        keys = [key for stage in procedure.active_stages for key in stage.collect]
        for step in procedure.walk.active:
            keys += guards.named_in(step.done, "captured", "is_set")
        for key in keys:
            if fields.get(key) in form.signature.slots and procedure.run.state.get(key) is None:
                return Request(tool=form.signature.name, wants=fields[key])
        return None

    def _named_by_a_flag(self, session: Session) -> Iterator[Form]:
        """As `escalate_emergency` is by `is_emergency`."""
        procedure = session.procedure
        details, ambient = self.details_of(procedure.unit), procedure.walk.flow.ambient
        raised = {
            word
            for way in _promotions(procedure.unit)
            if details and way.field in details.signature.slots
            if procedure.run.state.get(way.to or way.field) is True
            for word in label_of(way.field).split()[-1:]
        }
        for form in self.all.values() if raised else ():
            name = form.tool.name if form.tool else ""
            is_new = name in ambient and name not in procedure.run.main.succeeded
            if is_new and raised & set(label_of(name).split()) and self.admits(session, form):
                yield form

    def _promotion(self, form: Form, name: str) -> Promotion | None:
        """By its name or, as `guest_name` gives `name`, by being the only one of its type."""
        if form.unit is None or (details := self.details_of(form.unit)) is None:
            return None
        ways = [one for one in _promotions(form.unit) if one.field in details.signature.slots]
        if same := next((way for way in ways if name in (way.field, way.to)), None):
            return same
        kind = form.signature.slots[name].kind
        alike = [way for way in ways if details.signature.slots[way.field].kind == kind]
        own = [slot for slot in form.signature.slots.values() if slot.kind == kind]
        is_telling = isinstance(kind, When | IntroducedName | Day | Time)
        return alike[0] if is_telling and len(alike) == len(own) == 1 else None


def promotes(way: Promotion, value: Any, known: Any) -> bool:
    match way.policy:
        case "true_only":
            return value is True
        case "non_empty":
            return value not in (None, "", [], {})
        case "keep_known":
            return value not in (None, "") and known is None
    return value is not None


def flags_of(form: Form) -> list[str]:
    return [name for name, slot in form.signature.slots.items() if isinstance(slot.kind, Flag)]


def _promotions(unit: Unit) -> list[Promotion]:
    return [way for extractor in unit.extract for way in extractor.promote]


def _extracted_fields(unit: Unit) -> Json:
    """Without consent, which only a yes to a read-back gives."""
    consents = Procedure(unit).consent_keys
    schema: Json = {"type": "object", "properties": {}, "$defs": {}}
    for extractor in unit.extract:
        schema["$defs"] |= extractor.fields.get("$defs", {})
        for way in extractor.promote:
            if (way.to or way.field) not in consents:
                schema["properties"][way.field] = extractor.fields["properties"][way.field]
    return schema


def _is_final(unit: Unit, tool: Tool) -> bool:
    """A skill's commit is not: it is only proposed, and the page asks."""
    overlays = unit.conversation.overlays if unit.conversation else []
    commits = [one.commit.tool for overlay in overlays for one in overlay.stages if one.commit]
    is_irreversible = tool.name in commits or Procedure(unit).is_irreversible(tool.name)
    return is_irreversible and not tool.commit_key


def _only_reads(tool: Tool) -> bool:
    if tool.effect:
        return tool.effect.kind == "read"
    verb = purpose_of(tool.name).partition(" ")[0]
    # "Check stock and place the order" changes something, whatever it begins with.
    first, *rest = tool.description.lower().split() or [""]
    verbs = phrases("reading_verbs")
    return verb in verbs or (first in verbs and "and" not in rest)
