from typing import Any

import click

from landalike.cli import options as shared


def _changes(ctx: click.Context, param: click.Parameter, rules: tuple[str, ...]) -> dict[str, str]:
    changes: dict[str, str] = {}
    for rule in rules:
        old, _, new = (part.strip() for part in rule.partition("="))
        if not old or not new or changes.setdefault(old, new) != new:
            raise click.BadParameter(f"write {rule!r} as OLD=NEW, with one rule for each old class.")
    return changes


@click.command()
@click.argument("classes")
@click.option("-o", "--output", metavar="FILE", required=True, help="The GeoTIFF to write.")
@click.option("--names", metavar="FILE", help="A table of clusters and names. Those with one name merge.")
@click.option("--legend", metavar="NAME|FILE", help="The legend of the map, or of --names, such as anderson.")
@click.option("--majority", type=int, metavar="CELLS", help="Take the commonest class in a window this wide.")
@click.option(
    "--sieve", type=int, metavar="CELLS", help="Merge smaller patches into their largest neighbour."
)
@click.option(
    "--connectivity", type=int, default=8, show_default=True, help="Of the sieve's patches: 4 or 8."
)
@click.option(
    "--reclassify", metavar="OLD=NEW", multiple=True, callback=_changes, help="Change a class; repeatable."
)
@click.option(
    "--mask", metavar="FILE", help="Reclassify only here: polygons, or a raster's cells that are not 0."
)
@click.option("--corrections", metavar="FILE", help="Polygons to paint over the map, each with its class.")
@click.option("--field", help="The corrections' class column.")
@click.option("--nodata", metavar="VALUE", multiple=True, help="A code that means no data; repeatable.")
@click.option("--crs", help="The CRS of a mask or of corrections that have none.")
@shared.overwrite
def command(classes: str, output: str, **options: Any) -> None:
    """Clean a class map. The steps run in the order of the options below.

    \b
    landalike clean classes.tif --majority 3 --sieve 10 -o clean.tif
    landalike clean clusters.tif --names clusters.clusters.csv -o classes.tif
    """
    from landalike.imagery import clean

    click.echo(f"Saved {clean(classes, output, **shared.given(options))}.")
