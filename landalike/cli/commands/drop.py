import click

from landalike.cli import options


@click.command("drop")
@click.argument("layer", required=False)
@click.option(
    "--unfinished", is_flag=True, help="Remove the work of interrupted ingests instead; no layer is touched."
)
@click.option("-y", "--yes", is_flag=True, help="Do not ask first, as it does in a terminal.")
@options.database
def command(layer: str | None, unfinished: bool, yes: bool, db: str | None) -> None:
    """Remove a layer, with its scene sets and index files."""
    import sys

    import landalike

    if unfinished == (layer is not None):
        raise click.UsageError("Name one layer, or pass --unfinished.")
    with landalike.connect(db) as database:
        if layer is None:
            click.echo(f"Removed {len(database.remove_unfinished())} unfinished.")
            return
        if sys.stdin.isatty() and not yes and layer in [each.name for each in database.layers()]:
            click.confirm(f"Drop layer {layer!r}?", abort=True)
        database.drop(layer)
        click.echo(f"Dropped {layer!r}.")
