"""Connections to one database. Driver errors become landalike's here.

Nothing relies on session state or prepared statements, so a pooler in transaction mode is fine.
"""

import os
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from typing import Any, TypeVar, cast
from urllib.parse import quote, urlencode
from weakref import WeakSet

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, text

from landalike.core.errors import DatabaseError, Error, InputError, NotFoundError
from landalike.db.embedded import Server

T = TypeVar("T")

_CONNECT_SECONDS = 10
_CROWDED_SECONDS = 30
# A refused connection has no SQLSTATE.
_CROWDED = re.compile("too many (clients|connections)|connection slots are reserved|no more connections")
_engines: WeakSet[Engine] = WeakSet()
_SECRETS = ("password", "sslpassword")


class Store:
    def __init__(
        self, engine: Engine, settings: dict[str, Any], *, owns_engine: bool, embedded: bool = False
    ):
        self.engine, self.embedded = engine, embedded
        self._settings, self._owns_engine = settings, owns_engine
        _engines.add(engine)

    @staticmethod
    def open(database: str | URL | Engine | None = None) -> "Store":
        """A URL, libpq string or Engine; else $LANDALIKE_DATABASE_URL; else the embedded server."""
        if isinstance(database, Engine):
            return _adopt(database)
        if isinstance(database, URL):
            database = database.render_as_string(hide_password=False)
        if database is not None and not (isinstance(database, str) and database.strip()):
            raise InputError("The database must be a URL, a libpq connection string or a SQLAlchemy Engine.")
        named = database or os.environ.get("LANDALIKE_DATABASE_URL")
        settings = _parse(named or Server.default().start())
        return Store(_engine(settings), settings, owns_engine=True, embedded=not named)

    @property
    def url(self) -> str:
        """A libpq URL, with any password."""
        return _url(self._settings)

    @property
    def address(self) -> str:
        """Which database it is, whatever the options of its connections."""
        return repr(
            [self._settings.get(key) for key in ("service", "host", "hostaddr", "port", "dbname", "user")]
        )

    def __str__(self) -> str:
        public = {key: value for key, value in self._settings.items() if key not in _SECRETS}
        return "the embedded database" if self.embedded else _url(public)

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared_store, (self.url, self.embedded)

    def close(self) -> None:
        if self._owns_engine:
            self.engine.dispose()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Connection]:
        """Commits unless it fails. PostGIS and cube are on its search path, after the user's own schemas."""
        schemas = self._missing_schemas  # first, since it takes a connection of its own
        with self._translating(), _when_there_is_room(self.engine.connect) as connection:
            connection.execution_options(isolation_level="READ COMMITTED", postgresql_readonly=not write)
            with connection.begin():
                if schemas:
                    path = "concat_ws(',', nullif(current_setting('search_path'), ''), CAST(:more AS text))"
                    connection.execute(
                        text(f"SELECT set_config('search_path', {path}, true)"), {"more": schemas}
                    )
                try:
                    yield connection
                except BaseException:
                    with suppress(exc.DBAPIError):  # a lost connection must not hide the first error
                        connection.rollback()
                    raise

    def fetch(self, query: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        """One reading statement in one round trip. It is sent again if the server restarted meanwhile."""
        with self._translating():
            try:
                return self._fetch(query, parameters)
            except psycopg.OperationalError as error:
                if isinstance(error, psycopg.errors.QueryCanceled) or _CROWDED.search(str(error)):
                    raise
                return self._fetch(query, parameters)

    def forget_schemas(self) -> None:
        """Call after creating an extension."""
        self.__dict__.pop("_missing_schemas", None)

    def _fetch(self, query: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
        pooled = _when_there_is_room(self.engine.raw_connection)
        connection: Any = pooled.driver_connection
        was_autocommit, connection.autocommit = connection.autocommit, True
        try:
            rows: list[tuple[Any, ...]] = connection.execute(
                query, parameters, prepare=False, binary=True
            ).fetchall()
            return rows
        finally:
            if connection.closed:
                pooled.invalidate()
                self.engine.pool.dispose()  # its other idle connections went with the same server
            else:
                connection.autocommit = was_autocommit
            pooled.close()

    @cached_property
    def _missing_schemas(self) -> str | None:
        query = """SELECT string_agg(DISTINCT quote_ident(n.nspname), ',')
            FROM pg_extension e JOIN pg_namespace n ON n.oid = e.extnamespace
            WHERE e.extname IN ('postgis', 'postgis_raster', 'cube')
                AND n.nspname <> ALL (current_schemas(true))"""
        schemas: str | None = self.fetch(query)[0][0]
        return schemas

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except exc.DBAPIError as error:
            raise self._explain(error.orig) from None
        except psycopg.Error as error:
            raise self._explain(error) from None
        except exc.TimeoutError:
            raise DatabaseError(
                f"All connections to {self} are in use; try again, or enlarge the pool."
            ) from None

    def _explain(self, error: Any) -> Error:
        state = error.sqlstate
        said = " ".join((error.diag.message_primary or str(error).partition("\n")[0]).split()).rstrip(".")
        for secret in filter(None, map(self._settings.get, _SECRETS)):
            said = said.replace(secret, "***")
        hint = f" {error.diag.message_hint}" if error.diag.message_hint else ""
        if state == "P0002":  # no_data_found, from our functions
            return NotFoundError(f"{said}.{hint}")
        if state == "22023":  # invalid_parameter_value
            return InputError(f"{said}.{hint}")
        if state == "53100":
            return DatabaseError(f"The disk of {self} is full ({said}). Existing layers are whole.")
        is_network = state is None and isinstance(error, psycopg.OperationalError | psycopg.InterfaceError)
        if is_network or (state or "").startswith(("08", "57P")):
            return DatabaseError(f"Cannot reach {self}: {said}.")
        return DatabaseError(f"A statement failed in {self}: {said}.{hint}")


def driver(connection: Connection) -> psycopg.Connection[Any]:
    return cast("psycopg.Connection[Any]", connection.connection.driver_connection)


def _parse(database: str) -> dict[str, Any]:
    try:
        return conninfo_to_dict(re.sub(r"^postgres(ql)?\+\w+://", "postgresql://", database.strip()))
    except psycopg.Error:  # libpq's own message can quote the password
        raise InputError(
            "The database is not a URL like postgresql://user@host/name, "
            "nor a string like 'host=... dbname=...'."
        ) from None


def _engine(settings: dict[str, Any]) -> Engine:
    defaults = {
        "connect_timeout": _CONNECT_SECONDS,
        "application_name": "landalike",
        "client_encoding": "utf8",
        # Notice a dead network in minutes, not hours, and keep an ingest's idle lock alive through a NAT.
        "keepalives_idle": 60,
        "keepalives_interval": 10,
    }
    options = {**defaults, **settings, "prepare_threshold": None}
    engine = create_engine("postgresql+psycopg://", connect_args=options, pool_size=8, max_overflow=56)
    event.listen(engine, "checkout", _check_open)
    return engine


def _check_open(connection: psycopg.Connection[Any], *_: object) -> None:
    """Have the pool replace a connection that the server has closed. Unlike a ping, it waits for nothing."""
    try:
        connection.pgconn.consume_input()  # the server's last words
        connection.pgconn.consume_input()  # the end of the stream
    except psycopg.OperationalError:
        raise exc.DisconnectionError from None


def _when_there_is_room(connect: Callable[[], T]) -> T:
    """A machine may have more cores than the server has connections, so threads take turns."""
    deadline = time.monotonic() + _CROWDED_SECONDS
    while True:
        try:
            return connect()
        except (exc.OperationalError, psycopg.OperationalError) as error:
            if not _CROWDED.search(str(error)) or time.monotonic() > deadline:
                raise
        time.sleep(0.2)


def _leave_connections_to_parent() -> None:
    """Two processes on one connection would read each other's answers."""
    for engine in _engines:
        engine.dispose(close=False)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_connections_to_parent)


def _adopt(engine: Engine) -> Store:
    if engine.dialect.name != "postgresql":
        raise InputError(f"landalike needs PostgreSQL, and this Engine is for {engine.dialect.name}.")
    if engine.dialect.driver not in ("psycopg", "psycopg2"):
        raise InputError(f"landalike cannot use an Engine on {engine.dialect.driver}; pass its URL instead.")
    # Only a live connection knows where connect_args or a creator lead.
    store = Store(engine, _parse(engine.url.render_as_string(hide_password=False)), owns_engine=False)
    with store._translating(), engine.connect() as connection:
        info: Any = driver(connection).info
        used = info.get_parameters() if engine.dialect.driver == "psycopg" else info.dsn_parameters
        settings = {key: value for key, value in {**used, "password": info.password}.items() if value}
    if engine.dialect.driver == "psycopg":
        return Store(engine, settings, owns_engine=False)
    return Store(_engine(settings), settings, owns_engine=True)  # binary COPY needs psycopg 3


def _url(settings: dict[str, Any]) -> str:
    rest = {key: str(value) for key, value in settings.items()}
    user, name, place = quote(rest.pop("user", ""), safe=""), quote(rest.pop("dbname", ""), safe=""), ""
    if user and "password" in rest:
        user += ":" + quote(rest.pop("password"), safe="")
    if re.fullmatch(r"[\w.-]+", rest.get("host", "")):
        place = rest.pop("host") + (f":{rest.pop('port')}" if "port" in rest else "")
    query = urlencode(rest, safe="/", quote_via=quote)
    return f"postgresql://{user}{'@' if user else ''}{place}/{name}{'?' if query else ''}{query}"


@lru_cache(maxsize=8)
def _shared_store(url: str, embedded: bool) -> Store:
    """A worker process keeps one pool for all its tasks."""
    settings = _parse(url)
    return Store(_engine(settings), settings, owns_engine=True, embedded=embedded)
