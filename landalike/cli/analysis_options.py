"""Options that the analyses share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from landalike.cli import options

if TYPE_CHECKING:
    from landalike.api.analysis.groups import Groups

Paths = tuple[str, ...]

choice = options.together(
    options.scenes,
    options.filters,
    options.crs,
)

overlap = click.option("--overlap", is_flag=True, help="Let the places share cells.")

extras = options.together(
    click.option(
        "--examples",
        metavar="FILE",
        multiple=True,
        help="Save a picture of example scenes (.png, .pdf, .svg).",
    ),
    click.option(
        "--scenes", metavar="FILE", multiple=True, help="Save a row for every scene (.gpkg, .csv, ...)."
    ),
)


def check_files(outputs: Paths, examples: Paths, scenes: Paths, overwrite: bool) -> None:
    """For a result that also has a map."""
    from landalike.api.results.maps import RASTER_FORMATS
    from landalike.api.results.rows import FORMATS, PICTURE_FORMATS

    for paths, formats in (
        (outputs, RASTER_FORMATS + FORMATS),
        (examples, PICTURE_FORMATS),
        (scenes, FORMATS),
    ):
        options.check_outputs(paths, overwrite, formats)
    every = outputs + examples + scenes
    if len({Path(path).expanduser().resolve() for path in every}) < len(every):
        raise click.UsageError("Two outputs have the same file name; give each its own.")


def deliver_groups(
    make: Callable[..., "Groups"],
    layer: str,
    db: str | None,
    outputs: Paths,
    examples: Paths,
    scenes: Paths,
    overwrite: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """`make` is the layer's method."""
    import landalike
    from landalike.core.files import whole_file
    from landalike.core.progress import log

    check_files(outputs, examples, scenes, overwrite)
    with landalike.connect(db) as database:
        groups = make(database.layer(layer), **options.given(settings))
        options.deliver(groups, outputs, overwrite, as_json)
        options.save(groups.scenes, scenes, overwrite)
        for path in examples:
            with whole_file(path, overwrite) as file:
                groups.plot_examples().savefig(file)
            log.info(f"Saved {path}.")
