import os
from typing import Any

from agents.code_sample_writer.api import Api, Method
from agents.code_sample_writer.job import UPLOADS
from app.testing import ScriptedModel, User
from benchmarks.blind import Case, Verdict

# To write, that is. It has no part in understanding what is asked.
NEEDS_THE_MODEL = True

_TURNS = {"start": 0, "written": 1, "revised": 2}
_FIRST = "Write a Python sample that lists the secrets in Secret Manager"
_METHOD = Method(
    service="SecretManagerService",
    package="google.cloud.secretmanager.v1",
    name="ListSecrets",
    request="ListSecretsRequest",
    response="ListSecretsResponse",
)
_LANGUAGES = {"Python": "Python", "JavaScript": "Node.js", "Node.js": "Node.js"}
_TOOLS = {"findings": ["tell_findings"], "undoes": ["restore_sample"], "nothing": []}


async def prepare(user: User, model: ScriptedModel, situation: str) -> None:
    # The scripted model's server has no protos, so the upload stands in for every API.
    os.environ["MAATU_PROTOS_BASE_URL"] = model.environment["LITELLM_API_BASE"]
    await UPLOADS.save(user.caller, Api(source="An upload", methods=[_METHOD]))
    model.reset()
    for number in range(3):
        model.will(f"client.list_secrets({number})")
        model.will('{"problem": "It is plain.", "correct": 4, "complete": 4, "clear": 4}')
    for words in [_FIRST, "Add comments"][: _TURNS[situation]]:
        await user.says(words)


def judge(case: Case, before: dict[str, Any], user: User) -> Verdict:
    """For a language that it cannot write, saying so is right."""
    after, reply = user.state or before, user.end.reply if user.end else ""
    language = _LANGUAGES.get(case.values.get("language", after["language"]))
    if case.outcome in _TOOLS:
        is_right = user.tools == _TOOLS[case.outcome]
    elif language is None:
        is_right = after == before and "Node.js or Python only" in reply
    else:
        is_new = _FIRST not in after["request"]
        is_done = case.say in after["request"] and after["language"] == language
        is_right = is_done and is_new == (case.outcome == "writes")
    return Verdict.RIGHT if is_right else Verdict.MISSED if after == before else Verdict.WRONG
