import json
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
def command(sources: tuple[str, ...], block: int, as_json: bool, **settings: Any) -> None:
    """Show what ingest would assume about a map, without writing anything.

    SOURCE is a raster, a folder or several files of tiles, a zip, a URL, or a file of polygons. By default,
    scenes are five blocks wide and lie one block apart.
    """
    from landalike.core.errors import check_count
    from landalike.core.limits import MAX_BLOCK, MIN_BLOCK
    from landalike.core.scenes import SceneSpec, scene_options
    from landalike.ingest.sources import open_source, summarise

    check_count("block", block, MIN_BLOCK, MAX_BLOCK)
    chosen = {name: settings.pop(name) for name in ("signature", "size", "step", "connectivity", "min_valid")}
    defaults: dict[str, Any] = {"width": 5 * block, "height": 5 * block, "step": block}
    spec = SceneSpec(**defaults | scene_options(**chosen)).check(block)
    source = open_source(sources, **settings)
    summary = summarise(
        source, block=block, size=(spec.width, spec.height), step=spec.step, min_valid=spec.min_valid
    )
    source.close()
    click.echo(json.dumps(summary.to_dict(), indent=2) if as_json else summary)
