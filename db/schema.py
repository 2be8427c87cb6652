"""Checking and installing the `landalike` schema."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import psycopg
from psycopg import errors

from landalike.core.errors import DatabaseError
from landalike.core.progress import log
from landalike.db.store import Store, driver

VERSION = "0001"
# The extension is refreshed by an update to this name and back, since an update to itself does nothing.
REFRESHING = "refreshing"

_PREREQUISITES = {"postgis": "PostGIS", "cube": "PostgreSQL's contrib modules"}
_OWNER = """
SELECT relowner::regrole::text, quote_ident(current_user), pg_has_role(relowner, 'USAGE'),
    has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(oid, 'SELECT'),
    EXISTS (SELECT FROM pg_extension WHERE extname = 'landalike')
FROM pg_class WHERE relname = 'schema_version' AND relnamespace = to_regnamespace('landalike')
"""
# Beside PostGIS, or else where an unqualified name would go; but never in our own schema.
_EXTENSION_SCHEMA = """
SELECT quote_ident(coalesce(
    (SELECT nspname FROM pg_namespace n JOIN pg_extension e ON n.oid = extnamespace AND extname = 'postgis'),
    (array_remove(current_schemas(false), 'landalike'))[1], 'public'))
"""


class Installed(NamedTuple):
    version: str
    is_extension: bool
    owner: str  # quoted for SQL, as is `user`
    user: str
    may_write: bool


def installed(store: Store) -> Installed | None:
    for owner, user, may_write, may_read, is_extension in store.fetch(_OWNER):
        if not may_read:
            raise DatabaseError(
                f"Role {user} may not read the landalike schema in {store}; have role {owner} run: "
                f"GRANT USAGE ON SCHEMA landalike TO {user}; "
                f"GRANT SELECT ON ALL TABLES IN SCHEMA landalike TO {user}; "
                f"ALTER DEFAULT PRIVILEGES IN SCHEMA landalike GRANT SELECT ON TABLES TO {user};"
            )
        version = store.fetch("SELECT max(version_num) FROM landalike.schema_version")[0][0]
        return Installed(str(version), is_extension, owner, user, may_write)
    return None


def is_installed(store: Store) -> bool:
    """Refuses a schema of another version."""
    found = installed(store)
    if found and found.version != VERSION:
        raise _other_version(store, found)
    return found is not None


def check_may_write(store: Store) -> None:
    """Refuse, before any work, a role or a server that cannot write layers."""
    check_not_read_only(store)
    found = installed(store)
    if found and not found.may_write:
        raise DatabaseError(
            f"The landalike schema in {store} belongs to role {found.owner}; connect as that role, or "
            f"have an administrator run: GRANT {found.owner} TO {found.user};"
        )


def check_not_read_only(store: Store) -> None:
    [(is_standby, setting)] = store.fetch(
        "SELECT pg_is_in_recovery(), current_setting('transaction_read_only')"
    )
    if is_standby:
        raise DatabaseError(f"Cannot write to {store}, which is a standby; connect to its primary.")
    if setting == "on":
        raise DatabaseError(
            f"Cannot write to {store}, where default_transaction_read_only is on; connect as a writer."
        )


def upgrade(store: Store) -> None:
    """Install the schema or bring it to this version, whole or not at all. Redefines functions and views."""
    from landalike.migrations import script

    found = installed(store)
    if found and found.version > VERSION:
        raise _other_version(store, found)
    check_may_write(store)
    log.info(f"{'Updating' if found else 'Setting up'} the landalike schema in {store}.")
    with changing(store) as connection:
        if found and found.is_extension:
            _update_extension(store, connection, found)
        else:
            _prepare(store, connection)
            connection.execute(script.body().encode(), prepare=False)
        if store.embedded and not found:  # its role shares our schema's name, so new tables would land there
            connection.execute("ALTER ROLE CURRENT_USER SET search_path = public")
    store.forget_schemas()


@contextmanager
def changing(store: Store) -> Iterator[psycopg.Connection[Any]]:
    """A transaction that changes the schema. Waiting for a reader holds up others, so it is brief."""
    with store.transaction(write=True) as transaction:
        connection = driver(transaction)
        connection.execute("SELECT pg_advisory_xact_lock(hashtextextended('landalike', 0))")
        connection.execute("SET LOCAL lock_timeout = '10s'")
        try:
            yield connection
        except errors.LockNotAvailable:
            raise DatabaseError(
                f"Another session is using the landalike schema in {store}, so nothing was changed; "
                "try again when its transaction has ended."
            ) from None


def _other_version(store: Store, found: Installed) -> DatabaseError:
    if found.version > VERSION:
        remedy = "install a newer landalike on this machine"
    elif found.is_extension:
        remedy = "run `landalike db extension` on the server, then `ALTER EXTENSION landalike UPDATE`"
    else:
        remedy = "run `landalike db upgrade` on that database"
    return DatabaseError(
        f"The landalike schema in {store} is version {found.version}, "
        f"and this client needs {VERSION}; {remedy}."
    )


def _update_extension(store: Store, connection: psycopg.Connection[Any], found: Installed) -> None:
    has_files = "SELECT FROM pg_available_extensions WHERE name = 'landalike' AND default_version = %s"
    if not connection.execute(has_files, [VERSION]).rowcount:
        raise DatabaseError(
            f"landalike is an extension in {store}, and the server lacks the files of version {VERSION}; "
            "run `landalike db extension` on the server, then this again."
        )
    if found.version == VERSION:
        connection.execute(f"ALTER EXTENSION landalike UPDATE TO '{REFRESHING}'")
    connection.execute("ALTER EXTENSION landalike UPDATE")


def _prepare(store: Store, connection: psycopg.Connection[Any]) -> None:
    """Create what the script needs, or name every statement that takes an administrator."""

    def value(query: str, *parameters: str) -> Any:
        return next(iter(connection.execute(query, parameters or None).fetchone() or ()), None)

    user, place = value("SELECT quote_ident(current_user)"), value(_EXTENSION_SCHEMA)
    steps = []
    for name, package in _PREREQUISITES.items():
        if value("SELECT true FROM pg_extension WHERE extname = %s", name):
            continue
        if not value("SELECT true FROM pg_available_extensions WHERE name = %s", name):
            raise DatabaseError(
                f"The server of {store} lacks the extension {name}; an administrator must install {package} "
                f"there, then run: CREATE EXTENSION {name};"
            )
        steps.append(f"CREATE EXTENSION {name} SCHEMA {place};")
    created = list(steps)
    if value("SELECT to_regnamespace('landalike') IS NULL"):
        steps.append(f"CREATE SCHEMA landalike AUTHORIZATION {user};")
    refused = [step for step in steps if not _is_allowed(connection, step)]
    for (name,) in connection.execute(
        """SELECT DISTINCT extnamespace::regnamespace::text FROM pg_extension
        WHERE extname IN ('postgis', 'cube') AND NOT has_schema_privilege(extnamespace, 'USAGE')"""
    ):
        refused.append(f"GRANT USAGE ON SCHEMA {name} TO {user};")
    if value("""SELECT NOT has_schema_privilege(oid, 'CREATE') AND NOT pg_has_role(nspowner, 'MEMBER')
            FROM pg_namespace WHERE nspname = 'landalike'"""):
        refused.append(f"ALTER SCHEMA landalike OWNER TO {user};")
    if refused:
        raise DatabaseError(
            f"Role {user} lacks the rights to set up landalike in {store}, and nothing was changed. "
            f"An administrator must run, in that database: {' '.join(refused)}"
        )
    if created:
        log.info(f"landalike needs extensions that the database lacks, and runs: {' '.join(created)}")


def _is_allowed(connection: psycopg.Connection[Any], statement: str) -> bool:
    try:
        with connection.transaction():
            connection.execute(statement.encode())
    except errors.InsufficientPrivilege:
        return False
    return True
