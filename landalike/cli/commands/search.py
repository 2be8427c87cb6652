from typing import Any

import click

from landalike.cli import options


@click.command("search")
@click.argument("layer")
@click.option(
    "--at",
    metavar="X,Y",
    required=True,
    callback=options.counted_numbers(2),
    help="The example: longitude,latitude.",
)
@click.option("-k", default=10, show_default=True, help="The number of matches.")
@options.measure
@options.scenes
@options.filters
@click.option("--crs", help="The CRS of typed coordinates.  [default: longitude and latitude]")
@click.option("--overlap", is_flag=True, help="Let matches share cells with each other and with the example.")
@click.option("--exact/--approximate", default=True, help="Approximate is faster and may miss a match.")
@options.outputs
@options.database
def command(
    layer: str,
    at: Any,
    db: str | None,
    outputs: tuple[str, ...],
    overwrite: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Find the places that look like an example."""
    import landalike

    options.check_outputs(outputs, overwrite)
    with landalike.connect(db) as database:
        options.deliver(database.layer(layer).search(at, **settings), outputs, overwrite, as_json)
