from typing import Any

import click

from landalike.cli import example_options, options


@click.command("map")
@click.argument("layer")
@example_options.example
@example_options.comparison
@click.option(
    "--stretch", is_flag=True, help="Run from 0 at the lowest similarity found to 1 at the highest."
)
@click.option(
    "-o",
    "--output",
    "outputs",
    metavar="FILE",
    multiple=True,
    required=True,
    help="Save as a GeoTIFF with a QGIS style (.tif), or a picture (.png, .pdf, .svg); repeatable.",
)
@options.overwrite
@options.database
def command(layer: str, db: str | None, outputs: tuple[str, ...], overwrite: bool, **settings: Any) -> None:
    """Map how much every place looks like an example."""
    example, settings = example_options.split(settings)
    import landalike
    from landalike.api.results.maps import MAP_FORMATS

    options.check_outputs(outputs, overwrite, MAP_FORMATS)
    with landalike.connect(db) as database:
        found = database.layer(layer).similarity_map(example, **settings)
    click.echo(found.describe())
    options.save(found, outputs, overwrite)
