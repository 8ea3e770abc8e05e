"""A spec's generated project, over HTTP."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from app.specs.codegen import generate

router = APIRouter(tags=["specs"])


class ProjectRequest(BaseModel):
    spec: dict[str, Any]
    lang: str = "python"


class ProjectFile(BaseModel):
    path: str
    contents: str


class Project(BaseModel):
    files: list[ProjectFile]


@router.post("/api/flows/project")
def project(wanted: ProjectRequest) -> Project:
    """The files that `maatu spec codegen` would write. Nothing is stored or run."""
    files = generate(wanted.spec, wanted.lang)
    return Project(files=[ProjectFile(path=path, contents=text) for path, text in files.items()])
