"""The fields of `agent.json`. Those that are not declared here are reported when it is read."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from app.specs.guards import checked_guard, inputs_of

Guard: TypeAlias = Annotated[Any, AfterValidator(checked_guard)]
Name: TypeAlias = Annotated[str, Field(min_length=1, max_length=200)]
Json: TypeAlias = dict[str, Any]

_JSON_TYPES: dict[str, type | tuple[type, ...]] = {
    "boolean": bool,
    "number": (int, float),
    "integer": int,
    "string": str,
    "object": dict,
    "array": list,
}


class Part(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)


class Slot(Part):
    type: Literal["boolean", "number", "integer", "string", "object", "array"] | None = None
    default: Any = None
    description: str = ""

    def fits(self, value: object) -> bool:
        if self.type is None:
            return True
        is_boolean = isinstance(value, bool)
        return isinstance(value, _JSON_TYPES[self.type]) and is_boolean == (self.type == "boolean")


class Http(Part):
    url: str
    method: Annotated[
        Literal["GET", "POST", "PUT", "PATCH", "DELETE"],
        BeforeValidator(lambda method: str(method).upper()),
    ] = "GET"
    headers: dict[str, str] = {}
    body: Any = None


class Effect(Part):
    kind: Literal["read", "commit"]
    idempotency_argument: Name | None = None


class Tool(Part):
    name: Name
    description: str = ""
    parameters: Json | None = None
    response: Any = {"ok": True}
    set_state: Json = {}
    save_response_as: Name | None = None
    http: Http | None = None
    mcp: Annotated[str, Field(pattern=r"\S")] | None = None
    effect: Effect | None = None

    @property
    def is_mock(self) -> bool:
        return not (self.http or self.mcp)

    @property
    def commit_key(self) -> str | None:
        """The name of its idempotency argument, if it is a skill's commit tool."""
        is_commit = self.effect and self.effect.kind == "commit"
        return self.effect.idempotency_argument if self.effect and is_commit else None

    @property
    def declared(self) -> Json:
        """The schema of its arguments, as the model and a tool server see it."""
        schema: Json = {"type": "object", "properties": {}, **(self.parameters or {})}
        if key := self.commit_key:
            about = {"description": "A new, unique id for this request."}
            own = schema["properties"].get(key)
            kept = own if isinstance(own, dict) else about
            text = {**kept, "type": "string", "minLength": 1}
            schema["properties"] = {**schema["properties"], key: text}
            schema["required"] = list(dict.fromkeys([*schema.get("required", []), key]))
        return schema


class Edge(Part):
    step: Name
    when: Guard = None


Edges: TypeAlias = list[
    Annotated[Edge, BeforeValidator(lambda one: {"step": one} if isinstance(one, str) else one)]
]


class Place(Part):
    """What a flow's step and a conversation's stage have in common."""

    id: Name
    after: Edges = []
    done: Guard = None
    terminal: bool = False
    ground: str = ""
    allow: list[Name] = []


class Step(Place):
    join: Literal["all", "any"] = "all"
    gate: Guard = None
    posture: str = ""
    deny: list[Name] = []


class NeverUntil(Part):
    tool: Name
    until: Guard


class Reset(Part):
    steps: list[Name]
    when: Guard


class Constraint(Part):
    once: Name | None = None
    never_until: NeverUntil | None = None
    require: list[Name] = []
    before: tuple[Name, Name] | None = None
    reset: Reset | None = None


class Flow(Part):
    steps: list[Step] = []
    constraints: list[Constraint] = []
    ambient: list[Name] = []
    confirm_tools: list[Name] = []


class Transition(Part):
    to: Name
    when: Guard = "always"


class Commit(Part):
    tool: Name
    when: Guard


class Repair(Part):
    reprompt_after: int = Field(default=2, ge=1)
    escalate_after: int = Field(default=4, ge=1)
    escalate_to: Name | None = None


class Stage(Place):
    say: str = Field(default="", validation_alias=AliasChoices("say", "instruction"))
    next: list[Transition] = []
    collect: list[Name] = []
    commit: Commit | None = None
    repair: Repair | None = None
    verbatim: str = ""


class Stages(Part):
    name: str = ""
    stages: list[Stage] = []
    require: list[Name] = []


class Overlay(Stages):
    trigger: Guard
    resume: Literal["previous", "restart", "terminate"] = "previous"


class Conversation(Stages):
    overlays: list[Overlay] = []


class Promotion(Part):
    field: Name
    to: Name | None = None
    policy: Literal["keep_known", "overwrite", "true_only", "non_empty"] = "keep_known"


class Extractor(Part):
    name: str = ""
    instruction: str = ""
    fields: Json = Field(alias="schema")
    window: int = Field(default=3, ge=1, le=16)
    trigger: Literal["every_turn"] = "every_turn"
    promote: list[Promotion] = []


def _checked_expression(expression: Any) -> Any:
    inputs_of(expression)
    return expression


class Computed(Part):
    key: Name
    expression: Annotated[Any, AfterValidator(_checked_expression)] = Field(alias="from")
    description: str = ""


class Test(Part):
    name: str = ""
    description: str = ""
    script: list[Json]


class Scenario(Part):
    name: str = ""
    description: str = ""
    steps: list[str | Json]


class Unit(Part):
    """What a whole spec and one of its skills have in common."""

    name: str = ""
    description: str = ""
    version: str = ""
    instruction: str = ""
    state: dict[str, Slot] = {}
    computed: list[Computed] = []
    tools: list[Tool] = []
    flow: Flow | None = None
    conversation: Conversation | None = None
    extract: list[Extractor] = []
    tests: list[Test] = []
    scenarios: list[Scenario] = []


class Skill(Unit):
    name: Name
    version: Name
    inputs: dict[str, Slot] = {}
    outputs: dict[str, Slot] = {}


class Spec(Unit):
    greeting: str = ""
    modality: Literal["text", "audio"] = "text"
    model: str | None = None
    skills: list[Skill] = []
    task_scenarios: list[Scenario] = []

    @property
    def units(self) -> dict[str, Unit]:
        """By their JSON paths."""
        return {"$": self} | {f"$.skills[{at}]": one for at, one in enumerate(self.skills)}
