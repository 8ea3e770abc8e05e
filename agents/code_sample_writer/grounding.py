"""Finds the API that a request is about, and the methods that it needs."""

from agents.code_sample_writer.api import Api, Method, squashed, words_of
from agents.code_sample_writer.googleapis import Repository, Unreachable
from agents.code_sample_writer.job import GROUNDS, JOB, LONGEST_KEPT, UPLOADS, Brief, Job
from agents.code_sample_writer.protos import Unparsable, parsed
from agents.code_sample_writer.words import WORDS
from app import kit

# The last one with an index of the APIs, which has since been taken out of the repository.
_COMMIT = "537554ce8769e9673cdb36d2002e48bbf4249614"
_SHORTLIST = 12
_METHODS = 2
_WEIGHT_OF_NAME = 0.5


class ProtoSettings(kit.AgentSettings):
    protos_base_url: str = f"https://raw.githubusercontent.com/googleapis/googleapis/{_COMMIT}"


async def ground(turn: kit.Turn) -> str:
    job, brief = await JOB.load(turn.caller), turn.memo[Brief]
    job.obstacle = job.unplaced = ""
    try:
        api = await _api_for(turn.caller, brief, job)
    except Unreachable as error:
        cause = WORDS.reply(turn, f"unreachable.{error.key}", **error.values)
        job.obstacle = WORDS.reply(turn, "no_protos", cause=cause)
    except Unparsable as error:
        job.obstacle = WORDS.reply(turn, "unreadable", cause=str(error))
    else:
        if api and api.methods:
            if brief.is_new or api.source != job.source:
                job.request, job.source, job.versions = brief.request, api.source, []
            job.methods = await _needed(api, brief.request)
            await GROUNDS.save(turn.caller, api)
        elif api or brief.is_new:
            job.obstacle = WORDS.reply(turn, "no_such_api")
            job.unplaced, job.unplaced_language = brief.request[:LONGEST_KEPT], brief.language
    await JOB.save(turn.caller, job)
    return job.obstacle or f"{job.source}: {', '.join(method.name for method in job.methods)}"


async def _api_for(caller: kit.Caller, brief: Brief, job: Job) -> Api | None:
    """None when the words name none, as a change to the last sample need not."""
    uploads = await UPLOADS.load(caller)
    names = {squashed(method.service).removesuffix("service") for method in uploads.methods}
    own = uploads if uploads.methods and (brief.is_new or job.source != uploads.source) else None
    if any(name and name in squashed(brief.request) for name in names):
        return uploads
    repository = Repository(kit.settings(ProtoSettings).protos_base_url, kit.cache_folder("protos"))
    try:
        entry = await repository.find(brief.request)
    except Unreachable:
        if uploads.methods or not brief.is_new:
            return own
        raise
    if entry is None:
        return own
    api = await parsed(await repository.protos(entry, brief.request))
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
