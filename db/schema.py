"""Checking and installing the `landalike` schema."""

from pathlib import Path

from sqlalchemy import text

from landalike.core.errors import DatabaseError
from landalike.core.progress import log
from landalike.db.store import Store

VERSION = "0001"


def installed_version(store: Store) -> str | None:
    if store.fetch("SELECT to_regclass('landalike.schema_version') IS NULL")[0][0]:
        return None
    return str(store.fetch("SELECT version_num FROM landalike.schema_version")[0][0])


def is_installed(store: Store) -> bool:
    """Refuses a schema of another version."""
    version = installed_version(store)
    if version not in (None, VERSION):
        raise DatabaseError(
            f"{store} has landalike schema {version}, and this client needs {VERSION}; "
            "run `landalike db upgrade`."
        )
    return version is not None


def upgrade(store: Store) -> None:
    from alembic import command
    from alembic.config import Config

    from landalike import migrations

    log.info(f"Setting up the landalike schema in {store}.")
    with store.transaction(write=True) as connection:
        connection.execute(text("SELECT pg_advisory_xact_lock(hashtextextended('landalike', 0))"))
        for statement in (
            "EXTENSION IF NOT EXISTS postgis",
            "EXTENSION IF NOT EXISTS cube",
            "SCHEMA IF NOT EXISTS landalike",
        ):
            connection.execute(text(f"CREATE {statement}"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(Path(migrations.__file__).parent).replace("%", "%%"))
        command.upgrade(config, "head")
    store.forget_schemas()
