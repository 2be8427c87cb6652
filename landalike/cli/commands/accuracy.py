import json
from typing import Any

import click


@click.command()
@click.argument("classes")
@click.option("--reference", metavar="FILE", required=True, help="Polygons, points (also CSV) or a raster.")
@click.option("--field", help="The reference's class column.")
@click.option(
    "--legend", metavar="NAME|FILE", help="Names for the reference's codes, or none to match by code."
)
@click.option("--crs", help="The CRS of a reference that has none.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(classes: str, reference: str, as_json: bool, **options: Any) -> None:
    """Measure a class map's accuracy against sites that played no part in making it."""
    from landalike.imagery import assess

    accuracy = assess(classes, reference, **options)
    click.echo(json.dumps(accuracy.to_dict()) if as_json else str(accuracy))
