"""The user's own protos, in place of the repository's."""

from pathlib import PurePath

from fastapi import APIRouter, UploadFile

from agents.code_sample_writer.api import Api
from agents.code_sample_writer.googleapis import LARGEST_PROTO, MOST_FILES
from agents.code_sample_writer.job import JOB, UPLOADS
from agents.code_sample_writer.protos import Unparsable, parsed
from app import kit

routes = APIRouter()


@routes.post("/v1/code_samples/protos")
async def upload_protos(files: list[UploadFile], act: kit.WebAction) -> kit.Result:
    """They replace the conversation's earlier uploads."""
    if len(files) > MOST_FILES:
        raise kit.TooLarge(f"That is too many files: the limit is {MOST_FILES}.")
    texts: dict[str, str] = {}
    for file in files:
        name = PurePath(file.filename or "upload").name[:100]
        if len(content := await file.read(LARGEST_PROTO + 1)) > LARGEST_PROTO:
            raise kit.TooLarge(f"{name} is too large: the limit is {LARGEST_PROTO // 1024} KiB.")
        if (text := kit.text_in(content)) is None:
            raise kit.BadInput(f"{name} is not a text file. Save it as UTF-8.")
        texts[f"{name} {len(texts)}" if name in texts else name] = "\n".join(text.splitlines())
    try:
        api = await parsed(texts)
    except Unparsable as error:
        raise kit.BadInput(str(error)) from None
    if not api.methods:
        raise kit.BadInput("None of those files declares a service with a method.")
    api.source = f"Your upload ({', '.join(texts)})"
    return await act("code_sample_writer", _keep, api=api, names=list(texts))


async def _keep(turn: kit.Turn, api: Api, names: list[str]) -> kit.Result:
    await UPLOADS.save(turn.caller, api)
    job = await JOB.load(turn.caller)
    await JOB.save(turn.caller, job.model_copy(update={"uploaded": names}))
    return {"files": names, "methods": [method.name for method in api.methods]}
