from typing import Any

import click

from landalike.cli import options

_which = options.together(
    click.option(
        "--size",
        metavar="N|WxH",
        callback=options.parse_size,
        help="The side of a scene, in cells or as a length.",
    ),
    click.option(
        "--step", metavar="N", callback=options.parse_size, help="From one scene to the next, likewise."
    ),
)


@click.group("texture")
def command() -> None:
    """Search a layer by the texture of an image.

    \b
    landalike texture add nlcd band*.tif
    landalike texture search nlcd --at -71.41,41.82 -o matches.png
    landalike texture search nlcd chip.tif
    """


@command.command()
@click.argument("layer")
@click.argument("bands", nargs=-1, required=True)
@_which
@click.option("--scales", type=int, help="Of the Gabor filters, an octave apart.  [default: 4]")
@click.option("--orientations", type=int, help="Of the Gabor filters.  [default: 6]")
@click.option(
    "--main-share", type=float, help="The share of a scene that makes a class a main one.  [default: 0.25]"
)
@click.option("--nodata", type=float, help="A band value that means no data, beside the file's own.")
@click.option("--crs", help="The CRS of an image that has none.")
@click.option("--seed", type=int, help="The seed of every random choice.  [default: 0]")
@click.option("--replace", is_flag=True, help="Replace the texture that these scenes have.")
@options.database
def add(layer: str, bands: tuple[str, ...], db: str | None, **settings: Any) -> None:
    """Store the texture of an image under each scene.

    The image is one multi-band file, or one file for each band, on any grid.
    """
    import landalike

    with landalike.connect(db) as database:
        click.echo(repr(database.layer(layer).add_texture(bands, **options.given(settings))))


@command.command()
@click.argument("layer")
@click.argument("chip", nargs=-1)
@options.at
@click.option(
    "--example", metavar="PLACE", callback=options.area, help="Or a vector file, a table, or a box W,S,E,N."
)
@click.option("-k", default=10, show_default=True, help="The number of matches.")
@click.option(
    "--category",
    metavar="CLASS|any",
    multiple=True,
    help="Search the scenes with these main classes, or any; repeatable.  [default: the example's]",
)
@_which
@options.filters
@click.option("--nodata", type=float, help="A value of the chip that means no data, beside the file's own.")
@click.option("--crs", help="The CRS of typed coordinates, and of a chip that has none.")
@click.option("--overlap", is_flag=True, help="Let matches share cells with each other and with the example.")
@click.option("--exact/--approximate", default=True, help="Approximate searches only the nearest cluster.")
@options.outputs
@options.database
def search(
    layer: str,
    chip: tuple[str, ...],
    at: Any,
    example: Any,
    category: tuple[str, ...],
    db: str | None,
    outputs: tuple[str, ...],
    overwrite: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Find the scenes whose texture is like an example's.

    The example is a place in the layer, or a CHIP: an image from anywhere, with the same bands.
    """
    import landalike

    examples = [each for each in (chip, at, example) if each]
    if len(examples) != 1:
        raise click.UsageError("Give one example: --at X,Y, --example PLACE, or the files of an image chip.")
    options.check_outputs(outputs, overwrite)
    classes = "any" if category == ("any",) else list(category) or None
    with landalike.connect(db) as database:
        matches = database.layer(layer).search_texture(examples[0], category=classes, **settings)
        options.deliver(matches, outputs, overwrite, as_json)


@command.command()
@click.argument("layer")
@_which
@options.outputs
@options.database
def clusters(
    layer: str, db: str | None, outputs: tuple[str, ...], overwrite: bool, as_json: bool, **settings: Any
) -> None:
    """List the categories and their clusters."""
    import landalike

    options.check_outputs(outputs, overwrite)
    with landalike.connect(db) as database:
        options.deliver(database.layer(layer).texture_clusters(**settings), outputs, overwrite, as_json)


@command.command()
@click.argument("layer")
@_which
@options.database
def drop(layer: str, db: str | None, **settings: Any) -> None:
    """Remove a stored texture. The layer and its scenes stay."""
    import landalike

    with landalike.connect(db) as database:
        database.layer(layer).drop_texture(**settings)
