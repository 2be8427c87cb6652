import click

from landalike.cli import options


@click.group("db")
def command() -> None:
    """Reach, set up or stop the database."""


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
@options.database
def upgrade(db: str | None) -> None:
    """Create the landalike schema, or bring it up to this version."""
    from landalike.db import schema
    from landalike.db.store import Store

    schema.upgrade(Store.open(db))
