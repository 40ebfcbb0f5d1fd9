"""`fourplay web`: start the server, and say where it is."""

import sys
from typing import Annotated

import typer

from fourplay.cli import output
from fourplay.cli.options import Save
from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode

PORT = 8452


def web(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port. 0 takes any free one.")
    ] = PORT,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the address.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let a phone on your network in, by a QR code.")] = False,
    save: Save = None,
) -> None:
    """Play in a browser, on this computer or on a phone."""
    import webbrowser
    from threading import Thread

    from fourplay.web.server import Server
    from fourplay.worker import Worker, when_told_to_end

    worker = Worker(Midend(save, Mode(on_screen=True)))
    server = Server(worker, port, lan=lan)
    output.verbatim(server.address)
    if lan:
        _invite(server.lan_addresses)
    output.message("Press Ctrl+C to stop.")
    if not no_open:  # Opening some browsers returns only when they are closed.
        Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    sys.setswitchinterval(0.0005)  # A move must not wait long to reach the search that it cancels.
    try:
        # The server would catch an exception that a signal raised during a request, and carry on.
        with when_told_to_end(lambda number: server.stop()):
            server.run()
    except KeyboardInterrupt:
        output.message("Stopped.")
    finally:
        lost = worker.close()
        if lost:
            output.message(lost)


def _invite(addresses: list[str]) -> None:
    if not addresses:
        output.message("This computer is on no network, so no phone can reach it. Connect, and start again.")
        return
    import segno

    output.verbatim("\nOn a phone on the same network, scan this. Whoever has the address can play.\n")
    segno.make_qr(addresses[0]).terminal(compact=output.shows_unicode())
    output.verbatim("\n".join(addresses))
