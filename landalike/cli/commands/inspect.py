import json
import os
from contextlib import ExitStack, closing
from typing import Any

import click

from landalike.cli import options
from landalike.cli.source_options import source_options


@click.command("inspect")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option("--block", default=100, show_default=True, help="The side of a block, in cells.")
@options.scenes
@click.option("--min-valid", default=0.5, show_default=True, help="The least share of a scene with data.")
@source_options
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@options.database
def command(sources: tuple[str, ...], block: int, as_json: bool, db: str | None, **settings: Any) -> None:
    """Show what ingest would assume about a map, without writing anything.

    SOURCE is a raster, a folder or several files of tiles, a zip, a URL, a file of polygons, or a table of
    rasters or polygons. By default, scenes are five blocks wide and lie one block apart.
    """
    from landalike.core.errors import InputError
    from landalike.core.progress import log
    from landalike.core.scenes import first_spec
    from landalike.db.store import Store
    from landalike.ingest.job import check_fits
    from landalike.ingest.sources import open_source, summarise

    chosen = {name: settings.pop(name) for name in ("signature", "size", "step", "connectivity", "min_valid")}
    spec = first_spec(block, **chosen)
    with ExitStack() as stack:
        needs_store = _names_tables(db, *sources, settings["clip"])
        store = stack.enter_context(closing(Store.open(db))) if needs_store else None
        source = stack.enter_context(closing(open_source(sources, store, **settings)))
        summary = summarise(
            source, block=block, size=(spec.width, spec.height), step=spec.step, min_valid=spec.min_valid
        )
    click.echo(json.dumps(summary.to_dict(), indent=2) if as_json else summary)
    try:
        check_fits(source.grid, spec)
    except InputError as error:
        log.warning(f"Ingest would refuse these settings. {error}")


def _names_tables(db: str | None, *values: Any) -> bool:
    """A file needs no database, and a misspelt one must not set up the embedded server."""
    from landalike.db.embedded import Server
    from landalike.db.user_tables import likely_table

    if not any(likely_table(value) for value in values):
        return False
    return bool(db or os.environ.get("LANDALIKE_DATABASE_URL") or Server.default().data.exists())
