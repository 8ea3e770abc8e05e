"""Makes a tool's call through its binding: a mock, a web request or a tool server."""

import asyncio
import importlib
import shlex
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.specs import web_binding
from app.specs.compiler import Compiler
from app.specs.guards import State
from app.specs.problems import CallFailed
from app.specs.shape import Json, Tool

if TYPE_CHECKING:
    from app.specs.tool_server import ToolServer


class Bindings:
    def __init__(self, folder: Path, timeout_s: float) -> None:
        """A tool server's command runs in `folder`."""
        self._folder = folder
        self.timeout_s = timeout_s
        self._servers: dict[str, ToolServer] = {}

    async def compile(self, tool: Tool) -> None:
        """Waits for as long as its server takes to build, if it must. Raises `CallFailed`."""
        if tool.mcp and Compiler.of(shlex.split(tool.mcp), self._folder):
            await (await self._server(tool.mcp)).compile()

    async def call(self, tool: Tool, arguments: Json, state: State) -> Any:
        """Raises `CallFailed`."""
        server = await self._server(tool.mcp) if tool.mcp else None
        if server:
            await server.compile(self.timeout_s)
        try:
            async with asyncio.timeout(self.timeout_s):
                if server:
                    return await server.call(tool.name, arguments)
                if tool.http:
                    return await web_binding.call(tool.http, arguments, state)
        except TimeoutError:
            raise CallFailed(f"there was no answer in {self.timeout_s:g} seconds", True) from None
        return deepcopy(tool.response)

    async def close(self) -> None:
        for server in self._servers.values():
            await server.close()

    async def _server(self, address: str) -> "ToolServer":
        # The `mcp` package takes a second to import, and most specs never need it.
        module = await asyncio.to_thread(importlib.import_module, "app.specs.tool_server")
        return self._servers.setdefault(address, module.ToolServer(address, self._folder))
