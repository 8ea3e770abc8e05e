"""A tool's `mcp` binding: a connection that is opened on first use, and again after a failure."""

import asyncio
import json
import shlex
import sys
from pathlib import Path
from typing import Any

from mcp import Client, StdioServerParameters

from app.specs.compiler import Compiler
from app.specs.problems import CallFailed
from app.specs.shape import Json
from app.specs.web_binding import LARGEST_RESULT, as_result
from app.tasks import stop


class ToolServer:
    def __init__(self, address: str, folder: Path) -> None:
        self._target: str | StdioServerParameters = address
        self._compiler: Compiler | None = None
        if not address.lower().startswith(("http://", "https://")):
            program, *arguments = shlex.split(address)
            if program in ("python", "python3"):
                program = sys.executable  # the one that is sure to have the `mcp` package
            self._compiler = Compiler.of([program, *arguments], folder)
            settings = self._compiler.environment if self._compiler else None
            self._target = StdioServerParameters(
                command=program, args=arguments, cwd=folder, env=settings
            )
        self._keeper: asyncio.Task[None] | None = None
        self._client: asyncio.Future[Client] | None = None

    async def compile(self, patience_s: float | None = None) -> None:
        """If it is a server that needs it, and is not running."""
        if self._compiler and (self._keeper is None or self._keeper.done()):
            await self._compiler.compile(patience_s)

    async def call(self, name: str, arguments: Json) -> Any:
        if self._compiler:  # 2.0 is an integer to a schema, but not to Go or serde
            arguments = json.loads(json.dumps(arguments), parse_float=_whole_if_it_is)
        client = await self._connected()
        try:
            result = await client.call_tool(name, arguments)
        except asyncio.CancelledError:
            await self.close()  # it hangs, and would make the next call wait too
            raise
        except Exception as error:  # the package raises its own, and its transports'
            await self.close()
            raise CallFailed(f"the tool server failed ({_cause(error)})", True) from None
        text = "".join(getattr(part, "text", "") for part in result.content)
        if result.is_error:
            raise CallFailed(f"the tool reported an error: {text[:300]}", True)
        if len(text) > LARGEST_RESULT:
            raise CallFailed(f"the answer is over {LARGEST_RESULT // 1024} KiB", True)
        return as_result(text) if result.structured_content is None else result.structured_content

    async def close(self) -> None:
        keeper, self._keeper = self._keeper, None
        await stop(keeper)
        if self._compiler:
            await self._compiler.close()

    async def _connected(self) -> Client:
        if self._keeper is None or self._keeper.done() or self._client is None:
            self._client = asyncio.get_running_loop().create_future()
            self._keeper = asyncio.create_task(self._keep_open(self._client))
        keeper, client = self._keeper, self._client
        try:
            either: list[asyncio.Future[Any]] = [keeper, client]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:
            await self.close()
            raise
        if not client.done():
            cause = "it was closed" if keeper.cancelled() else _cause(keeper.exception())
            raise CallFailed(f"the tool server did not start ({cause})", False)
        return client.result()

    async def _keep_open(self, opened: asyncio.Future[Client]) -> None:
        """In a task of its own, because a client must be closed by the task that opened it."""
        async with Client(self._target) as client:
            opened.set_result(client)
            await asyncio.Event().wait()


def _whole_if_it_is(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _cause(error: BaseException | None) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error)[:200] or type(error).__name__
