"""`litera serve`."""

from importlib.util import find_spec
from threading import Thread

import click

from litera.cli.console import note
from litera.errors import MissingExtraError
from litera.messages import caption


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on 127.0.0.1, or 0 for any. By default 8642, or the next that is free.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
def command(port: int | None, no_browser: bool) -> None:
    """Open the studio: play levels, compare bags and build pangrams in a browser."""
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise MissingExtraError.needed_for(caption("The studio"), "web")
    import webbrowser

    from litera.web.server import Server

    def announce(address: str) -> None:
        note(f"The studio is at {address} (Ctrl-C stops it).")
        if not no_browser:
            # Some browsers keep the call waiting until they close.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    Server(port, announce).serve_forever()
