"""The life of the server process: claim the port, warm up, serve, and stop the model."""

import asyncio
import errno
import logging
import signal
import socket
import sys
import threading
from contextlib import suppress
from pathlib import Path

import uvicorn

from app import memory
from app.errors import StartupError
from app.models.embedded import EmbeddedModel
from app.models.files import ModelFiles
from app.settings import Settings

_GRACE_S = 10


def serve(settings: Settings, agents: Path | None) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    # ADK logs a traceback for each failure that the turn function already reports in one line.
    logging.getLogger("google_adk").setLevel(logging.CRITICAL)
    memory.return_large_buffers()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that the tidying below is done
    with _claim_port(settings) as listener:
        ModelFiles(settings).fetch_all()
        embedded = EmbeddedModel(settings) if settings.uses_embedded_model else None
        try:
            if embedded:
                threading.Thread(target=_head_start, args=[embedded], daemon=True).start()
            asyncio.run(_run(settings, listener, embedded, agents))
        finally:
            if embedded:
                embedded.stop()


def _head_start(embedded: EmbeddedModel) -> None:
    """The model loads on one core while the libraries are imported on another."""
    with suppress(StartupError):  # warming meets the same error, and reports it
        embedded.address()


async def _run(
    settings: Settings, listener: socket.socket, embedded: EmbeddedModel | None, agents: Path | None
) -> None:
    # Imported late, so that a bad setting or a busy port is reported at once.
    from app.server import warm_app
    from app.web.realtime.socket import LARGEST_FRAME

    async with warm_app(settings, embedded, agents) as app:
        memory.settle()
        config = uvicorn.Config(
            app,
            log_config=None,
            lifespan="off",
            ws_max_size=LARGEST_FRAME,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=_GRACE_S,
        )
        try:
            listener.listen()
        except OSError as error:  # another server claimed the port while this one warmed up
            raise _port_error(settings, error) from None
        print(f"Maatu is ready at {_address(listener)}", flush=True)
        await uvicorn.Server(config).serve([listener])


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
