import os
import sys
from contextlib import suppress

import click

from landalike.cli import options
from landalike.core.errors import require_extra
from landalike.web.limits import QUERY_SECONDS


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65_535), metavar="N", help="[default: 8000, or the next free one]"
)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="Any but loopback needs --token or --public."
)
@click.option("--token", envvar="LANDALIKE_TOKEN", help="A secret that visitors need; or $LANDALIKE_TOKEN.")
@click.option("--public", is_flag=True, help="Let anyone who can reach the port read every layer.")
@click.option("--allow-host", "names", metavar="NAME", multiple=True, help="A name that visitors use for it.")
@click.option(
    "--timeout",
    type=click.FloatRange(0.001, 86_400),
    default=QUERY_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="The longest that a query may take.",
)
@click.option("--open/--no-open", "opens", default=None, help="Open a browser.  [default: from a desktop]")
@options.database
def command(
    port: int | None,
    host: str,
    token: str | None,
    public: bool,
    names: tuple[str, ...],
    timeout: float,
    opens: bool | None,
    db: str | None,
) -> None:
    """Explore the layers in a browser."""
    require_extra("web", "fastapi", "uvicorn", "xstatic")
    import threading
    import webbrowser
    from urllib.parse import urlencode

    from landalike.web import server

    access = server.access_for(host, token, public, names)
    with server.listen(host, port) as listener, server.connect_read_only(db, timeout) as database:
        server.warm_up(database)
        address = server.address_of(listener)
        click.echo(f"The explorer is at {address}{'?token=YOUR_TOKEN' if token else ''} (Ctrl+C stops it).")
        if opens or (opens is None and _is_at_a_desktop()):
            visit = f"{address}?{urlencode({'token': token})}" if token else address
            threading.Thread(target=webbrowser.open, args=[visit], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.server_for(database, access, timeout).run([listener])


def _is_at_a_desktop() -> bool:
    """Elsewhere, a text browser would take over the terminal."""
    has_screen = sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
    return has_screen and sys.stdout.isatty()
