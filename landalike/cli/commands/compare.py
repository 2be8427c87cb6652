from pathlib import Path
from typing import Any

import click

from landalike.cli import analysis_options, options


@click.command("compare")
@click.argument("before")
@click.argument("after")
@click.option("-k", default=10, show_default=True, help="The number of places to list.")
@analysis_options.overlap
@click.option("--recode", metavar="FILE|same", help="A table (from, to) of AFTER's classes in BEFORE's.")
@click.option("--merge", metavar="groups|FILE", help="Merge classes in both, by their groups or a table.")
@options.measure
@analysis_options.choice
@options.outputs
@analysis_options.extras
@options.database
def command(
    before: str,
    after: str,
    k: int,
    overlap: bool,
    db: str | None,
    outputs: tuple[str, ...],
    examples: tuple[str, ...],
    scenes: tuple[str, ...],
    overwrite: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Find where the pattern changed between two layers.

    The layers must share a grid. With -o, a .tif or a picture gets the map of similarities, and any other
    file, like --to-table, the most changed places. --examples shows those before and after.
    """
    import landalike
    from landalike.api.analysis.change import MAX_CHANGES
    from landalike.api.results.maps import MAP_FORMATS
    from landalike.core.errors import check_count

    check_count("k", k, 1, MAX_CHANGES)
    analysis_options.check_files(outputs, examples, scenes, overwrite)
    maps = tuple(path for path in outputs if Path(path).suffix.lower() in MAP_FORMATS)
    with landalike.connect(db) as database:
        change = database.layer(before).compare(after, **options.given(settings))
        places = change.most_changed(k, overlap=overlap)
        options.deliver(places, tuple(path for path in outputs if path not in maps), overwrite, as_json)
        options.save(change, maps, overwrite)
        options.save(places, examples, overwrite)
        options.save(change.scenes, scenes, overwrite)
