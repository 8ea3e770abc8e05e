"""The one shape of every HTTP error."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from app.errors import Busy, MaatuError
from app.validation import complaint_about

_MOST_DETAILS = 10


class Problem(BaseModel):
    code: str
    message: str
    request_id: str
    details: dict[str, Any]


class ErrorBody(BaseModel):
    error: Problem
    detail: str


def error_response(
    connection: HTTPConnection,
    status: int,
    message: str,
    details: dict[str, Any] | None = None,
    headers: Mapping[str, str] | None = None,
) -> JSONResponse:
    request_id = connection.state.request_id
    problem = Problem(
        code=str(status), message=message, request_id=request_id, details=details or {}
    )
    return JSONResponse(ErrorBody(error=problem, detail=message).model_dump(), status, headers)


def refusal_response(connection: HTTPConnection, error: MaatuError) -> JSONResponse:
    headers = {"WWW-Authenticate": "Bearer"} if error.status == 401 else {}
    if isinstance(error, Busy):
        headers["Retry-After"] = str(error.retry_after_s)
    return error_response(connection, error.status, str(error), headers=headers)


def _in_plain_words(error: Mapping[str, Any]) -> str:
    name = next((step for step in error["loc"][:0:-1] if isinstance(step, str)), "request")
    label = name if name.endswith("_id") else name[:80].replace("_", " ")
    return complaint_about(f"The {label}", error)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(MaatuError)
    async def ours(request: Request, error: MaatuError) -> JSONResponse:
        return refusal_response(request, error)

    @app.exception_handler(HTTPException)
    async def http(request: Request, error: HTTPException) -> JSONResponse:
        return error_response(request, error.status_code, error.detail, headers=error.headers)

    @app.exception_handler(RequestValidationError)
    async def schema(request: Request, error: RequestValidationError) -> JSONResponse:
        problems = [
            {"field": ".".join(map(str, one["loc"])), "message": _in_plain_words(one)}
            for one in error.errors()[:_MOST_DETAILS]
        ]
        message = " ".join(problem["message"] for problem in problems)
        return error_response(request, 422, message, {"errors": problems})
