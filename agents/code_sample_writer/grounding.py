"""Finds the API that a request is about, and the methods that it needs."""

from agents.code_sample_writer.api import Api, Method, squashed, words_of
from agents.code_sample_writer.googleapis import Repository, Unreachable
from agents.code_sample_writer.job import GROUNDS, JOB, UPLOADS, Job
from agents.code_sample_writer.protos import Unparsable, parsed
from app import kit

_UPLOAD = "You can upload the API's proto files in the panel."
# The last one with an index of the APIs, which has since been taken out of the repository.
_COMMIT = "537554ce8769e9673cdb36d2002e48bbf4249614"
_SHORTLIST = 12
_METHODS = 2
_WEIGHT_OF_NAME = 0.5


class ProtoSettings(kit.AgentSettings):
    protos_base_url: str = f"https://raw.githubusercontent.com/googleapis/googleapis/{_COMMIT}"


async def ground(turn: kit.Turn) -> str:
    job = await JOB.load(turn.caller)
    job.obstacle = ""
    try:
        api = await _api_for(turn, job)
    except Unreachable as error:
        job.obstacle = f"I can't get the protos from the googleapis repository: {error}. {_UPLOAD}"
    except Unparsable as error:
        job.obstacle = f"I can't read that API. {error}"
    else:
        if api and api.methods:
            job.request, job.source, job.versions = turn.text, api.source, []
            job.methods = await _needed(api, turn.text)
            await GROUNDS.save(turn.caller, api)
        elif api or not job.methods:
            job.obstacle = f"I found no such API. Name one, such as Secret Manager. {_UPLOAD}"
    await JOB.save(turn.caller, job)
    return job.obstacle or f"{job.source}: {', '.join(method.name for method in job.methods)}"


async def _api_for(turn: kit.Turn, job: Job) -> Api | None:
    """None when the words name none, and so may be a change to the last sample."""
    uploads = await UPLOADS.load(turn.caller)
    names = {squashed(method.service).removesuffix("service") for method in uploads.methods}
    is_new = job.source != uploads.source or "sample" in kit.plain_words(turn.text)
    own = uploads if uploads.methods and is_new else None
    if any(name and name in squashed(turn.text) for name in names):
        return uploads
    repository = Repository(kit.settings(ProtoSettings).protos_base_url, kit.cache_folder("protos"))
    try:
        entry = await repository.find(turn.text)
    except Unreachable:
        if uploads.methods:
            return own
        raise
    if entry is None:
        return own
    api = await parsed(await repository.protos(entry, turn.text))
    return api.model_copy(update={"source": f"{entry.title} ({entry.directory})"})


async def _needed(api: Api, request: str) -> list[Method]:
    said = {word.removesuffix("s") for word in words_of(request)}

    def share_said(method: Method) -> float:
        words = words_of(method.name)
        return sum(word.removesuffix("s") in said for word in words) / max(1, len(words))

    shortlist = sorted(api.methods, key=share_said, reverse=True)[:_SHORTLIST]
    purposes = [f"{' '.join(words_of(one.name))}. {one.comment}" for one in shortlist]
    likenesses = await kit.likeness(request, purposes)
    merits = [
        alike + _WEIGHT_OF_NAME * share_said(one)
        for alike, one in zip(likenesses, shortlist, strict=True)
    ]
    return [shortlist[at] for at in sorted(range(len(merits)), key=lambda at: -merits[at])][
        :_METHODS
    ]
