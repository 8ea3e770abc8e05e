"""The life of the server process: claim the port, warm up, serve, and stop the model."""

import asyncio
import errno
import logging
import signal
import socket
import sys
import threading
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any

import uvicorn

from app import logs, memory
from app.errors import StartupError
from app.models.embedded import EmbeddedModel
from app.models.files import ModelFiles
from app.settings import Settings

_GRACE_S = 20

logger = logging.getLogger(__name__)


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn waits for HTTP requests, but would close sockets in mid-answer."""
        for server in self.servers:
            server.close()
        app: Any = self.config.app
        await app.state.services.switchboard.finish_answers(_GRACE_S)
        await super().shutdown(sockets)


def serve(settings: Settings, agents: Path | None, has_voice: bool = True) -> None:
    logs.configure(settings.log_level)
    memory.return_large_buffers()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that the tidying below is done
    with _claim_port(settings) as listener:
        ModelFiles(settings).fetch_all(has_voice)
        embedded = EmbeddedModel(settings) if settings.uses_embedded_model else None
        try:
            if embedded:
                threading.Thread(target=_head_start, args=[embedded], daemon=True).start()
            asyncio.run(_run(settings, listener, embedded, agents, has_voice))
        finally:
            if embedded:
                embedded.stop()


def _head_start(embedded: EmbeddedModel) -> None:
    """The model loads on one core while the libraries are imported on another."""
    with suppress(StartupError):  # warming meets the same error, and reports it
        embedded.address()


async def _run(
    settings: Settings,
    listener: socket.socket,
    embedded: EmbeddedModel | None,
    agents: Path | None,
    has_voice: bool,
) -> None:
    # Imported late, so that a bad setting or a busy port is reported at once.
    from app.server import warm_app
    from app.web.realtime.socket import LARGEST_FRAME

    async with warm_app(settings, embedded, agents, has_voice) as app:
        memory.settle()
        config = uvicorn.Config(
            app,
            log_config=None,
            lifespan="off",
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=settings.trusted_proxies,
            ws_max_size=LARGEST_FRAME,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=_GRACE_S,
        )
        try:
            listener.listen()
        except OSError as error:  # another server claimed the port while this one warmed up
            raise _port_error(settings, error) from None
        if not settings.api_key and not ip_address(listener.getsockname()[0]).is_loopback:
            logger.warning(
                "Listening beyond this machine with no API key: anyone who can reach the port can "
                "use Maatu. Set MAATU_API_KEY, unless it is meant to be public."
            )
        print(f"Maatu is ready at {_address(listener)}", flush=True)
        await _Server(config).serve([listener])


def _claim_port(settings: Settings) -> socket.socket:
    """Bound but not yet listening, so that nobody can connect to a server that is still cold."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # there it would allow taking over a port that is in use
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((settings.host, settings.port))
    except OSError as error:
        listener.close()
        raise _port_error(settings, error) from None
    return listener


def _port_error(settings: Settings, error: OSError) -> StartupError:
    if error.errno == errno.EADDRINUSE:
        return StartupError(
            f"port {settings.port} is already in use; choose another with --port or MAATU_PORT"
        )
    return StartupError(f"cannot listen on host {settings.host}, port {settings.port}: {error}")


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = "localhost" if host in ("0.0.0.0", "::") else host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
