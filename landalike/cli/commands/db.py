from contextlib import closing

import click

from landalike.cli import options


@click.group("db")
def command() -> None:
    """Reach, set up, clear or stop the database."""


@command.command()
@options.database
def url(db: str | None) -> None:
    """Print the database's URL, for psql or QGIS. Starts the embedded server if that is the one."""
    import landalike

    with landalike.connect(db) as database:
        click.echo(database.url)


@command.command()
def stop() -> None:
    """Stop the embedded server. Its layers are kept."""
    from landalike.db.embedded import Server

    click.echo(
        "Stopped the embedded database."
        if Server.default().stop()
        else "The embedded database is not running."
    )


@command.command()
@click.option("--sql", is_flag=True, help="Print the script for an administrator, and connect to nothing.")
@options.database
def upgrade(db: str | None, sql: bool) -> None:
    """Create the landalike schema, or bring it up to this version. It needs no superuser."""
    from landalike.core.progress import log
    from landalike.db import schema
    from landalike.db.store import Store
    from landalike.migrations import script

    if sql:
        click.echo(script.for_administrator(), nl=False)
        return
    with closing(Store.open(db)) as store:
        schema.upgrade(store)
    log.info(f"The landalike schema is at version {schema.VERSION}.")


@command.command()
@click.option(
    "--pg-config", metavar="PATH", default="pg_config", help="The server's pg_config.  [default: from PATH]"
)
@click.option("--to", "folder", metavar="FOLDER", help="Write the files to this folder instead.")
def extension(pg_config: str, folder: str | None) -> None:
    """Install the files for CREATE EXTENSION landalike. Run it on the server's machine."""
    from landalike.db.extension import server_folder, write_files

    target = folder or server_folder(pg_config)
    write_files(target)
    click.echo(
        f"Wrote the extension's files to {target}. In a database, run CREATE EXTENSION landalike CASCADE, "
        "or ALTER EXTENSION landalike UPDATE."
    )


@command.command()
@click.option("--drop-layers", is_flag=True, help="Go ahead even if the database holds layers.")
@options.database
def uninstall(db: str | None, drop_layers: bool) -> None:
    """Remove the landalike schema. Refuses while anything of yours depends on it."""
    from landalike.db.store import Store
    from landalike.db.uninstall import uninstall

    with closing(Store.open(db)) as store:
        removed = uninstall(store, drop_layers=drop_layers)
    click.echo(
        "Removed the landalike schema. PostGIS and cube stay."
        if removed
        else f"There is no landalike schema in {store}."
    )
