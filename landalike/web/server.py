"""Listening on a port, with a database that can only be read."""

import socket
from contextlib import suppress

import uvicorn
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from landalike.api.database import Database, connect
from landalike.core.errors import DatabaseError, Error, InputError
from landalike.core.progress import log
from landalike.web.app import create_app
from landalike.web.guard import Access, is_loopback
from landalike.web.places import any_place

_DEFAULT_PORTS = range(8000, 8020)
_SHORTEST_TOKEN = 12


def access_for(host: str, token: str | None, public: bool, names: tuple[str, ...]) -> Access:
    if token is not None and public:
        raise InputError("Give a token or --public, not both.")
    if token is not None and not (len(token) >= _SHORTEST_TOKEN and token.isascii() and token.isprintable()):
        raise InputError(f"The token needs at least {_SHORTEST_TOKEN} printable ASCII characters.")
    is_local = is_loopback(host)
    if (names or not is_local) and token is None and not public:
        raise InputError(
            f"At {names[0] if is_local else host}, other machines could read every layer; "
            "set a token (--token, or $LANDALIKE_TOKEN), or choose --public."
        )
    own = () if is_local else (host, socket.gethostname())
    return Access(token, frozenset(name.lower() for name in (*names, *own)), any_address=not is_local)


def listen(host: str, port: int | None) -> socket.socket:
    """With no port, on the first free one of the default ports."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port is None:
        for candidate in _DEFAULT_PORTS:
            with suppress(OSError):
                return _listening(host, candidate, family)
        port = _DEFAULT_PORTS[0]
    try:
        return _listening(host, port, family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise InputError(f"Cannot listen on {host}:{port}: {cause}; try another --host or --port.") from None


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{host}:{port}/"


def connect_read_only(database: str | None, seconds: float) -> Database:
    """The database server itself refuses every write, and ends statements that take longer."""
    with connect(database) as ordinary:
        url = ordinary.url
    rules = f"-c default_transaction_read_only=on -c statement_timeout={round(seconds * 1000)}"
    try:
        return connect(make_conninfo(url, options=f"{conninfo_to_dict(url).get('options', '')} {rules}"))
    except DatabaseError as error:
        if "unsupported startup parameter" not in str(error):
            raise
    log.warning(
        "The connection pooler refuses start-up options; "
        "set default_transaction_read_only and statement_timeout on this database role instead."
    )
    return connect(url)


def warm_up(db: Database) -> None:
    """Load the kernels now, and not on the first click."""
    for layer in sorted(db.layers(), key=lambda layer: sum(layer.scene_sets.values()))[:1]:
        with suppress(Error):  # which a visitor will be told, if it matters
            layer.search(place := any_place(layer))
            layer.similarity_map(place)


def server_for(db: Database, access: Access, seconds: float) -> uvicorn.Server:
    app = create_app(db, access, seconds)
    # No access log: a first visit has the token in its address.
    options = uvicorn.Config(
        app, log_level="warning", access_log=False, server_header=False, timeout_graceful_shutdown=2
    )
    return uvicorn.Server(options)


def _listening(host: str, port: int, family: socket.AddressFamily) -> socket.socket:
    listener = socket.create_server((host, port), family=family)
    # Headers and body are two writes; without this, the second waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
