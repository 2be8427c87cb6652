"""The options that give an example, and say how to compare it."""

from typing import Any

import click

from landalike.cli import options


def _places(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> Any:
    return [options.area(ctx, param, text) for text in texts] or None


example = options.together(
    options.at,
    click.option(
        "--example",
        metavar="PLACE",
        callback=options.area,
        help="Or a vector file, a raster file, a table, or a box W,S,E,N.",
    ),
    options.crs,
    click.option("--from", "source", metavar="LAYER", help="Take the example from another layer."),
    click.option(
        "--resample/--no-resample",
        default=None,
        help="For an example with other cells: bring it to the layer's, or compare cell for cell.",
    ),
    click.option(
        "--recode",
        metavar="FILE|groups|same",
        help="For an example with other classes: a table with the columns from and to.",
    ),
    click.option(
        "--nodata", metavar="VALUE", multiple=True, help="Fill in the example's raster file; repeatable."
    ),
    click.option("--legend", metavar="NAME|FILE", help="The legend of the example's raster file."),
    click.option("--band", type=int, help="Its band, from 1."),
    click.option("--variable", help="Its NetCDF variable."),
    click.option("--time", help="Its NetCDF time step."),
)

comparison = options.together(
    click.option(
        "--liked", metavar="PLACE", multiple=True, callback=_places, help="More like this too; repeatable."
    ),
    click.option(
        "--disliked", metavar="PLACE", multiple=True, callback=_places, help="Less like this; repeatable."
    ),
    options.measure,
    click.option(
        "--soft", is_flag=True, help="Count near patch sizes and kindred classes as partly the same."
    ),
    click.option(
        "--soft-by", metavar="sizes|groups|FILE", help="--soft, with a table of kindred classes or none."
    ),
    options.scenes,
    options.filters,
)

min_similarity = click.option(
    "--min-similarity", type=float, metavar="S", help="Take every scene this similar (0 to 1), up to any -k."
)


def split(settings: dict[str, Any], *, needed: bool = True) -> tuple[Any, dict[str, Any]]:
    """The example, and the other options as the client takes them."""
    rest = options.given(settings)
    given = [rest.pop(name) for name in ("at", "example") if name in rest]
    if len(given) > 1:
        raise click.UsageError("Give --at or --example, not both; add further examples with --liked.")
    if needed and not given and "liked" not in rest:
        raise click.UsageError("Give an example: --at LONGITUDE,LATITUDE or --example FILE.")
    if "soft_by" in rest:
        rest["soft"] = rest.pop("soft_by")
    return next(iter(given), None), rest
