"""Options that the analyses share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from landalike.cli import options

if TYPE_CHECKING:
    from landalike.api.groups import Groups
    from landalike.plots.picture import Picture

choice = options.together(
    options.scenes,
    options.filters,
    click.option("--crs", help="The CRS of typed coordinates.  [default: longitude and latitude]"),
)

overlap = click.option("--overlap", is_flag=True, help="Let the places share cells.")

extras = options.together(
    click.option("--examples", metavar="FILE", help="Save a picture of example scenes (.png, .pdf, .svg)."),
    click.option("--scenes", metavar="FILE", help="Save a row for every scene, as a GIS file or a table."),
)


def check_files(outputs: tuple[str, ...], examples: str | None, scenes: str | None, overwrite: bool) -> None:
    """For a result that also has a map."""
    from landalike.api.maps import RASTER_FORMATS
    from landalike.api.results import FORMATS, PICTURE_FORMATS

    options.check_outputs(outputs, overwrite, RASTER_FORMATS + FORMATS)
    options.check_outputs((examples,) if examples else (), overwrite, PICTURE_FORMATS)
    options.check_outputs((scenes,) if scenes else (), overwrite)
    paths = [Path(path).expanduser().resolve() for path in (*outputs, examples, scenes) if path]
    if len(set(paths)) < len(paths):
        raise click.UsageError("Two outputs have the same file name; give each its own.")


def save(result: Any, path: str | None, overwrite: bool) -> None:
    from landalike.core.progress import log

    if path:
        result.save(path, overwrite=overwrite)
        log.info(f"Saved {path}.")


def save_picture(draw: Callable[[], "Picture"], path: str | None, overwrite: bool) -> None:
    from landalike.core.files import whole_file
    from landalike.core.progress import log

    if path:
        with whole_file(path, overwrite) as file:
            draw().savefig(file)
        log.info(f"Saved {path}.")


def deliver_groups(
    make: Callable[..., "Groups"],
    layer: str,
    db: str | None,
    outputs: tuple[str, ...],
    examples: str | None,
    scenes: str | None,
    overwrite: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """`make` is the layer's method."""
    import landalike

    check_files(outputs, examples, scenes, overwrite)
    with landalike.connect(db) as database:
        groups = make(database.layer(layer), **options.given(settings))
        options.deliver(groups, outputs, overwrite, as_json)
        save_picture(groups.plot_examples, examples, overwrite)
        save(groups.scenes, scenes, overwrite)
