from typing import Any

import click

from landalike.cli import options
from landalike.cli.source_options import source_options


@click.command("ingest")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option("--name", help="The layer's name. By default, the file's or the table's.")
@click.option("--replace", is_flag=True, help="Replace a layer of that name, once the new one is whole.")
@click.option("--block", type=int, metavar="N", help="The side of a block, in cells.  [default: 100]")
@options.scenes
@options.building
@source_options
@click.option("--like", metavar="LAYER", help="Put the map on this layer's grid, by nearest neighbour.")
@options.database
def command(sources: tuple[str, ...], db: str | None, **settings: Any) -> None:
    """Store a land-cover map as a layer.

    SOURCE is a raster, a folder or several files of tiles, a zip, a URL, a file of polygons, or a table of
    rasters or polygons such as gis.landcover. By default, scenes have the patch signature, are five blocks
    wide and lie one block apart. Run an interrupted ingest again, and it resumes.
    """
    import landalike

    with landalike.connect(db) as database:
        layer = database.ingest(sources[0] if len(sources) == 1 else list(sources), **options.given(settings))
        for spec, count in layer.scene_sets.items():
            click.echo(f"Layer {layer.name!r}: {count:,} scenes ({spec}).")
