from typing import Any

import click

from landalike.cli import options


@click.command("weights")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option("--like", metavar="LAYER", required=True, help="The layer whose cells they weight.")
@click.option("--name", help="By default, the file's.")
@click.option("--replace", is_flag=True, help="Replace a layer of that name, once the new one is whole.")
@click.option("--nodata", metavar="VALUE", multiple=True, help="A value that means no data; repeatable.")
@click.option("--crs", help="The CRS of a raster that has none.")
@click.option("--band", type=int, help="One of several bands.")
@click.option("--variable", help="One of several variables.")
@click.option("--time", help="One of several time steps.")
@options.database
def command(sources: tuple[str, ...], db: str | None, **settings: Any) -> None:
    """Store a continuous raster, such as population, as weights for the wecove signature."""
    import landalike

    with landalike.connect(db) as database:
        layer = database.ingest_weights(
            sources[0] if len(sources) == 1 else sources, **options.given(settings)
        )
        click.echo(f"Layer {layer.name!r} holds weights; use them with --signature wecove:{layer.name}")
