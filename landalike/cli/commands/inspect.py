import json
import re
from typing import Any

import click

from landalike.cli.source_options import source_options


@click.command("inspect")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@source_options
@click.option("--block", default=100, show_default=True, help="The side of a block, in cells.")
@click.option("--size", default="500", show_default=True, metavar="N|WxH", help="A scene's size, in cells.")
@click.option("--step", default=100, show_default=True, help="Cells from one scene to the next.")
@click.option("--min-valid", default=0.5, show_default=True, help="The share of a scene that must hold data.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    sources: tuple[str, ...],
    block: int,
    size: str,
    step: int,
    min_valid: float,
    as_json: bool,
    **options: Any,
) -> None:
    """Show what ingest would assume about a map, without writing anything.

    SOURCE is a raster, a file of polygons, a zip, a URL, a folder of tiles, or several tiles.
    """
    from landalike.core.errors import check_count
    from landalike.core.limits import MAX_BLOCK, MIN_BLOCK
    from landalike.core.scenes import SceneSpec, scene_options
    from landalike.ingest.sources import open_source, summarise

    sides = re.fullmatch(r"(\d+)(?:[x,](\d+))?", size.lower())
    if not sides:
        raise click.BadParameter(
            f"give a number of cells, or WxH such as 300x200, not {size!r}.", param_hint="--size"
        )
    cells = (int(sides[1]), int(sides[2] or sides[1]))
    spec = SceneSpec(**scene_options(size=cells, step=step, min_valid=min_valid))
    spec.check(check_count("block", block, MIN_BLOCK, MAX_BLOCK))
    source = open_source(sources, **options)
    summary = summarise(source, block=block, size=cells, step=step, min_valid=min_valid)
    source.close()
    click.echo(json.dumps(summary.to_dict(), indent=2) if as_json else summary)
