from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from landalike.cli import options

if TYPE_CHECKING:
    from landalike import Layer

_which = options.together(click.argument("layer"), click.argument("zones"))
_among = click.option(
    "--among",
    metavar="ID,ID",
    callback=lambda ctx, param, text: text and [part.strip() for part in text.split(",")],
    help="Only these zones.",
)


@click.group("zones")
def command() -> None:
    """Use your own polygons, such as counties or watersheds, as scenes."""


@command.command()
@click.argument("layer")
@click.argument("polygons")
@click.option("--name", help="By default, that of the file or table.")
@click.option("--id", metavar="COLUMN", help="The column with each zone's id.")
@click.option("--label", metavar="COLUMN", help="A column with a name to show beside the id.")
@click.option("--dissolve", is_flag=True, help="Join the features that share an id.")
@click.option("--signature", help="As for scenes.  [default: cooccurrence]")
@click.option("--connectivity", type=int, metavar="8|4", help="By default, as the layer's scenes.")
@click.option("--min-valid", type=float, metavar="SHARE", help="The least share with data.  [default: 0.5]")
@click.option("--crs", help="The CRS of polygons that have none.")
@click.option("--replace", is_flag=True, help="Replace zones of this name.")
@options.database
def add(layer: str, polygons: str, db: str | None, **settings: Any) -> None:
    """Count and keep each polygon of a vector file or a table."""
    with _opened(db, layer) as opened:
        zones = opened.add_zones(polygons, **options.given(settings))
        click.echo(f"Layer {layer!r}: {len(zones):,} zones {zones.name!r}.")


@command.command("list")
@click.argument("layer")
@click.argument("zones", required=False)
@options.outputs
@options.database
def list_(layer: str, zones: str | None, db: str | None, **output: Any) -> None:
    """List a layer's sets of zones, or the zones of one."""
    import json

    if zones is None and output["outputs"]:
        raise click.UsageError("Name the zones to save.")
    with _opened(db, layer, output) as opened:
        if zones is not None:
            options.deliver(opened.zones(zones), **output)
        elif output["as_json"]:
            click.echo(json.dumps(opened.zone_sets, ensure_ascii=False))
        else:
            lines = [f"{name}: {count:,} zones" for name, count in opened.zone_sets.items()]
            click.echo("\n".join(lines) or "No zones yet. Try `landalike zones add`.")


@command.command()
@_which
@click.option("--id", "zone_id", metavar="ID", help="The example: a zone, by its id or its label.")
@click.option("--at", metavar="X,Y", callback=options.counted_numbers(2), help="Or the zone at this point.")
@click.option(
    "--area", metavar="AREA", callback=options.area, help="Or a vector file, a table or a box W,S,E,N."
)
@click.option("-k", default=10, show_default=True, help="The number of matches.")
@options.measure
@options.filters
@_among
@options.crs
@click.option("--overlap", is_flag=True, help="Include the example's own zone.")
@options.outputs
@options.database
def search(layer: str, zones: str, db: str | None, **settings: Any) -> None:
    """Find the zones that look like an example."""
    examples = options.given({name: settings.pop(name) for name in ("zone_id", "at", "area")})
    if len(examples) != 1:
        raise click.UsageError("Give one example: --id, --at or --area.")
    output = {name: settings.pop(name) for name in ("outputs", "overwrite", "as_json")}
    with _opened(db, layer, output) as opened:
        found, (example,) = opened.zones(zones), examples.values()
        options.deliver(
            found.search(found[example] if "zone_id" in examples else example, **settings), **output
        )


@command.command()
@_which
@options.measure
@_among
@options.outputs
@options.database
def distances(layer: str, zones: str, measure: str, among: Any, db: str | None, **output: Any) -> None:
    """The distance between every two zones: 1 minus their similarity. A .csv file holds the square matrix."""
    with _opened(db, layer, output) as opened:
        options.deliver(opened.zones(zones).distances(measure, among=among), **output)


@command.command()
@_which
@options.database
def recount(layer: str, zones: str, db: str | None) -> None:
    """Count zones again, after an ingest that could not."""
    with _opened(db, layer) as opened:
        opened.zones(zones).recount()


@command.command()
@_which
@options.database
def drop(layer: str, zones: str, db: str | None) -> None:
    """Remove zones from a layer."""
    with _opened(db, layer) as opened:
        opened.drop_zones(zones)


@contextmanager
def _opened(db: str | None, layer: str, output: dict[str, Any] | None = None) -> Iterator["Layer"]:
    import landalike

    if output:
        options.check_outputs(output["outputs"], output["overwrite"])
    with landalike.connect(db) as database:
        yield database.layer(layer)
