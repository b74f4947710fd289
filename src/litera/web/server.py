"""Listening on the loopback address."""

import errno
import socket
import sys
from collections.abc import Callable

import uvicorn

from litera.errors import SettingsError
from litera.messages import caption
from litera.web.app import create_app

HOST = "127.0.0.1"
# A browser keeps settings by port, so the usual one is tried first.
USUAL_PORTS = range(8642, 8662)
_GRACE_SECONDS = 2
# A request takes the GIL back from a busy job several times, and would wait 5 ms for each.
_SWITCH_SECONDS = 0.001


class Server(uvicorn.Server):
    """Takes its port at once: 0 for any, None for the first free usual one.

    `serve_forever` calls `on_ready` with the address when requests can be answered.
    """

    def __init__(self, port: int | None, on_ready: Callable[[str], object]) -> None:
        self._listener, self._on_ready, self._app = _listen(port), on_ready, create_app()
        config = uvicorn.Config(
            self._app,
            ws="none",
            lifespan="off",
            proxy_headers=False,
            access_log=False,
            # Longer than a game's back end is likely to pause between requests.
            timeout_keep_alive=75,
            log_level="warning",
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        super().__init__(config)

    def serve_forever(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        with self._listener:
            self.run([self._listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready(f"http://{HOST}:{self._listener.getsockname()[1]}/")

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.studio.jobs.cancel_all()
        await super().shutdown(sockets)


def _listen(port: int | None) -> socket.socket:
    for tried in USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((HOST, tried))
        except OSError as error:
            is_taken = error.errno == errno.EADDRINUSE
            continue
        # Accepted sockets inherit this. Without it, each reply would wait 40 ms for an ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    cause = caption("it is in use") if is_taken else caption("it is not allowed")
    raise SettingsError(
        "cannot_listen",
        "Cannot listen on port {port}, as {cause}: choose another with `port`.",
        port=tried,
        cause=cause,
    )
