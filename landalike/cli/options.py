"""Options that several commands share. Their values go to the client under the same names."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from landalike.api.results.rows import Result

F = TypeVar("F", bound=Callable[..., Any])

_TABLE = "landalike.to_table"


def together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def add(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def numbers(text: str) -> tuple[float, ...] | None:
    """Numbers as people type or paste them: `-71.41,41.82`, `(-71.41, 41.82)` or `-71.41 41.82`."""
    try:
        return tuple(
            map(float, re.split(r"\s*[,;]\s*|\s+", text.strip(" ()[]").replace("\N{MINUS SIGN}", "-")))
        )
    except ValueError:
        return None


def counted_numbers(count: int) -> Callable[[click.Context, click.Parameter, str | None], Any]:
    def read(ctx: click.Context, param: click.Parameter, text: str | None) -> Any:
        values = None if text is None else numbers(text)
        if text is not None and (values is None or len(values) != count):
            raise click.BadParameter(f"expected {param.metavar} with decimal points, not {text!r}.")
        return values

    return read


def area(ctx: click.Context, param: click.Parameter, text: str | None) -> Any:
    """A box as four numbers; else the text itself, which names a file or a table."""
    return text and (numbers(text) or text)


def _near(ctx: click.Context, param: click.Parameter, text: str | None) -> Any:
    if text and (found := re.fullmatch(r"(.+?)\s*[,; ]\s*([\d.]+\s*[A-Za-z]+)\s*", text)):
        return counted_numbers(2)(ctx, param, found[1]), found[2]
    return counted_numbers(3)(ctx, param, text)


def _keep_table(ctx: click.Context, param: click.Parameter, name: str | None) -> None:
    """For `check_outputs` and `deliver`, so that no command has to pass it on."""
    ctx.meta[_TABLE] = name


def _table() -> str | None:
    ctx = click.get_current_context(silent=True)
    return ctx.meta.get(_TABLE) if ctx else None


def parse_size(ctx: click.Context, param: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    sides = tuple(int(side) if side.strip().isdecimal() else side.strip() for side in re.split("[xX,]", text))
    return sides[0] if len(sides) == 1 else sides


def _cover(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> Any:
    def share(text: str) -> float | None:
        return None if not text.strip() else float(text.strip(" %")) / (100 if "%" in text else 1)

    cover = {}
    for text in texts:
        name, _, shares = text.rpartition("=")
        least, _, most = shares.partition(":")
        try:
            cover[name] = (share(least), share(most))
        except ValueError:
            name = ""
        if not name:
            raise click.BadParameter(
                f"expected CLASS=LEAST:MOST, such as Forest=0.3:0.6 or 11=:10%, not {text!r}."
            )
    return cover or None


database = click.option(
    "--db",
    metavar="URL",
    help="A database with PostGIS. By default $LANDALIKE_DATABASE_URL, else the embedded one.",
)

at = click.option("--at", metavar="X,Y", callback=counted_numbers(2), help="The example: longitude,latitude.")

crs = click.option("--crs", help="The CRS of typed coordinates.  [default: longitude and latitude]")

scenes = together(
    click.option(
        "--signature",
        metavar="NAME",
        help="patch, cooccurrence, composition or shape; or over two layers, as in incove:OTHER, "
        "wecove:OTHER, joint:OTHER or transition:OTHER.",
    ),
    click.option(
        "--size",
        metavar="N|WxH",
        callback=parse_size,
        help="The side of a scene, in cells or as a length such as 15km.",
    ),
    click.option(
        "--step",
        metavar="N",
        callback=parse_size,
        help="From one scene to the next, in cells or as a length.",
    ),
    click.option(
        "--connectivity", type=int, metavar="8|4", help="Whether cells that meet at a corner are adjacent."
    ),
)

building = together(
    click.option(
        "--min-valid",
        type=float,
        metavar="SHARE",
        help="The least share of a scene with data.  [default: 0.5]",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
)

measure = click.option(
    "--measure",
    metavar="NAME",
    default="mi",
    show_default=True,
    help="mi, cosine, euclidean, hellinger, jaccard or triangular.",
)

filters = together(
    click.option(
        "--within",
        metavar="AREA",
        callback=area,
        help="Only centres in a vector file, a table or a box W,S,E,N.",
    ),
    click.option("--outside", metavar="AREA", callback=area, help="Only centres outside one."),
    click.option(
        "--near",
        metavar="X,Y,METRES",
        callback=_near,
        help="Only centres this near a point, as in -71.4,41.8,50km.",
    ),
    click.option(
        "--cover",
        metavar="CLASS=LEAST:MOST",
        multiple=True,
        callback=_cover,
        help="Bound the share of a class or group, such as Forest=0.3: or 11=:10%; repeatable.",
    ),
)

overwrite = click.option("--overwrite", is_flag=True, help="Replace existing output files and tables.")

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")

outputs = together(
    click.option(
        "-o",
        "--output",
        "outputs",
        metavar="FILE",
        multiple=True,
        help="Save as .gpkg, .geojson, .fgb, .csv, .json, or a picture (.png, .pdf, .svg); repeatable.",
    ),
    click.option(
        "--to-table",
        metavar="NAME",
        expose_value=False,
        callback=_keep_table,
        help="Save as a table in the database, such as gis.matches.",
    ),
    overwrite,
    as_json,
)


def given(options: dict[str, Any]) -> dict[str, Any]:
    """Leave out what was not typed, so that the client's defaults apply."""
    return {name: value for name, value in options.items() if value is not None and value != ()}


def check_outputs(outputs: tuple[str, ...], overwrite: bool, formats: tuple[str, ...] | None = None) -> None:
    """Refuse, before the work, a file or a table that could not be saved after it."""
    from landalike.api.results.rows import FORMATS
    from landalike.core.files import check_ending, check_output

    for path in outputs:
        check_ending(path, formats or FORMATS)
        check_output(path, overwrite)
    if (table := _table()) is not None:
        import landalike
        from landalike.db.result_tables import check_table

        with landalike.connect(click.get_current_context().params.get("db")) as opened:
            check_table(opened._store, table, overwrite)


def deliver(result: "Result", outputs: tuple[str, ...], overwrite: bool, as_json: bool) -> None:
    table = _table()
    click.echo(result.to_json() if as_json else repr(result) if outputs or table else str(result))
    save(result, outputs, overwrite)
    if table is not None:
        result.to_table(table, overwrite=overwrite)


def save(result: Any, outputs: tuple[str, ...], overwrite: bool) -> None:
    from landalike.core.progress import log

    for path in outputs:
        result.save(path, overwrite=overwrite)
        log.info(f"Saved {path}.")
