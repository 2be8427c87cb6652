from typing import Any

import click

from landalike.cli import analysis_options, options


@click.command("unusual")
@click.argument("layer")
@click.option("-k", default=10, show_default=True, help="The number of places.")
@click.option("--against", metavar="AREA", callback=options.area, help="Look for their matches in this area.")
@analysis_options.overlap
@options.measure
@analysis_options.choice
@options.outputs
@options.database
def command(
    layer: str, db: str | None, outputs: tuple[str, ...], overwrite: bool, as_json: bool, **settings: Any
) -> None:
    """Find the places whose best match is the worst."""
    import landalike

    options.check_outputs(outputs, overwrite)
    with landalike.connect(db) as database:
        places = database.layer(layer).unusual(**options.given(settings))
        options.deliver(places, outputs, overwrite, as_json)
