"""The HTTP server: the page's files, one address for commands, and the guards in front of both."""

import asyncio
import errno
import json
import mimetypes
import secrets
import socket
from functools import partial
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from fourplay import storage
from fourplay.errors import BadInput, Remedy
from fourplay.records import transfer
from fourplay.web import api, display
from fourplay.worker import Worker

LOOPBACK = "127.0.0.1"
REQUEST_LIMIT = transfer.STORE.limit * 4 // 3 + (64 << 10)  # The largest file, as Base64.
# Some Windows registries give other types for these, and a browser then refuses the files.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}
NO_HOST = "192.0.2.1"  # Reserved for examples, so only the default route leads there.
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Server:
    """It listens from the moment that it is made, so its address can be opened before `run`."""

    def __init__(self, worker: Worker, port: int, *, lan: bool = False) -> None:
        """With `lan` it listens on every network, and each browser needs the secret. Raises BadInput."""
        self._worker = worker
        self._socket = _listen("0.0.0.0" if lan else LOOPBACK, port)
        port, own = self._socket.getsockname()[1], _network_addresses() if lan else []
        self._hosts = {LOOPBACK, "localhost", *own}
        self._secret = secrets.token_urlsafe(16) if lan else ""
        self._cookie = f"fourplay-{port}"
        query = f"?key={self._secret}" if lan else ""
        self.address, *self.lan_addresses = (f"http://{host}:{port}/{query}" for host in (LOOPBACK, *own))

        for ending, media_type in MEDIA_TYPES.items():
            mimetypes.add_type(media_type, ending)
        files = StaticFiles(directory=Path(__file__).with_name("static"), html=True)
        app = Starlette(
            routes=[Route("/api", self._command, methods=["POST"]), Mount("/", files)],
            middleware=[Middleware(BaseHTTPMiddleware, dispatch=self._guard)],
        )
        config = uvicorn.Config(app, log_level="error", lifespan="off", proxy_headers=False, ws="none")
        self._uvicorn = _Uvicorn(config, worker)

    def run(self) -> None:
        """Serve until `stop` or a signal."""
        # The default loop of Windows stops listening after one failed accept.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.get_loop().set_exception_handler(_report_unless_dropped)
            runner.run(self._uvicorn.serve([self._socket]))

    def stop(self) -> None:
        self._uvicorn.should_exit = True

    async def _guard(self, request: Request, onward: RequestResponseEndpoint) -> Response:
        response = self._refusal(request) or self._admission(request) or await onward(request)
        response.headers.update(HEADERS)
        return response

    def _refusal(self, request: Request) -> Response | None:
        """Another site shows in the Origin. One whose name points at this computer shows in the Host."""
        host = request.headers.get("host", "")
        if host.partition(":")[0].lower() not in self._hosts:
            return PlainTextResponse("Open fourplay at the address that it printed.", 403)
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("fourplay takes no requests from other sites.", 403)
        key = request.query_params.get("key") or request.cookies.get(self._cookie, "")
        if self._secret and not secrets.compare_digest(key.encode(errors="replace"), self._secret.encode()):
            return PlainTextResponse("Scan the QR code that fourplay printed. It is new at each start.", 403)
        return None

    def _admission(self, request: Request) -> Response | None:
        """Move the secret into a cookie, so that no link to a deal gives it away."""
        if not (self._secret and "key" in request.query_params):
            return None
        response = RedirectResponse("/", 303)
        response.set_cookie(self._cookie, self._secret, max_age=30 * 24 * 3600, httponly=True)
        return response

    async def _command(self, request: Request) -> Response:
        if request.headers.get("content-type", "").partition(";")[0] != "application/json":
            return PlainTextResponse("A command is sent as application/json.", 415)
        if "content-length" not in request.headers or "transfer-encoding" in request.headers:
            return PlainTextResponse("A command needs a Content-Length.", 411)
        if int(request.headers["content-length"]) > REQUEST_LIMIT:
            return PlainTextResponse(display.TOO_LARGE, 413)
        try:
            asked = json.loads(await request.body())
        except (ValueError, RecursionError, ClientDisconnect):
            return PlainTextResponse("The command is not whole JSON.", 400)
        reply = self._worker.submit(partial(api.answer, asked), background=api.is_background(asked))
        return Response(json.dumps(await asyncio.wrap_future(reply)), media_type="application/json")


class _Uvicorn(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, worker: Worker) -> None:
        super().__init__(config)
        self._worker = worker

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._worker.cancel()  # Or it would wait for each search to end.
        await super().shutdown(sockets)


def _report_unless_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A connection that a phone drops half-way is no fault of the server's."""
    if not isinstance(context.get("exception"), OSError):
        loop.default_exception_handler(context)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "it is in use, perhaps by another fourplay" if busy else storage.cause(error)
        free = Remedy("Take any free port", options={"port": "0"})
        raise BadInput(f"Cannot listen on port {port}: {cause}.", free) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each reply waits 40 ms for an ACK.
    return listener


def _network_addresses() -> list[str]:
    """This computer's IPv4 addresses. The default route's comes first, and then those of home networks."""
    import ifaddr

    found = {each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)}
    usable = (address for address in found if not address.startswith(("127.", "169.254.")))
    main = _default_route_address()
    return sorted(usable, key=lambda address: (address != main, not address.startswith("192.168."), address))


def _default_route_address() -> str | None:
    """Connecting a UDP socket sends nothing. It only has the system choose the address to send from."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect((NO_HOST, 9))
            return str(probe.getsockname()[0])
    except OSError:  # There is no default route.
        return None
