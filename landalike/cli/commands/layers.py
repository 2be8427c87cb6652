import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from landalike.cli import options
from landalike.core.text import text_table

if TYPE_CHECKING:
    from landalike import Layer


@click.command("layers")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@options.database
def command(as_json: bool, db: str | None) -> None:
    """List the layers, their scene sets and zones, and any unfinished work."""
    import landalike

    with landalike.connect(db) as database:
        layers = database.layers()
        if as_json:
            click.echo(json.dumps([_record(layer) for layer in layers], indent=1, ensure_ascii=False))
        elif layers:
            headings = ("layer", "cells", "cell size", "legend", "scenes", "scene set")
            rows = [row for layer in layers for row in _rows(layer)]
            click.echo(text_table(headings, rows, [heading == "scenes" for heading in headings]))
        else:
            click.echo("No layers yet. Try `landalike demo`, or `landalike ingest MAP`.")
        for draft in database.unfinished():
            what = f"scenes ({draft.scene_set}) of layer" if draft.scene_set else "layer"
            click.echo(
                f"Unfinished: {what} {draft.layer!r}, {draft.bytes / 1e6:,.0f} MB. "
                "If it was interrupted, run it again to resume, "
                "or remove it with `landalike drop --unfinished`.",
                err=as_json,
            )


def _rows(layer: "Layer") -> list[list[str]]:
    grid, legend = layer.grid, layer.legend
    about = [
        layer.name,
        f"{grid.width:,} x {grid.height:,}",
        f"{grid.cell_size[1]:,.4g} m",
        legend.name or f"{len(legend.classes)} classes",
    ]
    sets = [(str(spec), count) for spec, count in layer.scene_sets.items()]
    sets += [(f"zones {name!r}", count) for name, count in layer.zone_sets.items()]
    return [[*(about if i == 0 else [""] * 4), f"{count:,}", what] for i, (what, count) in enumerate(sets)]


def _record(layer: "Layer") -> dict[str, Any]:
    grid, legend, cells = layer.grid, layer.legend, layer.cells
    return {
        "name": layer.name,
        "width": grid.width,
        "height": grid.height,
        "crs": grid.crs,
        "transform": grid.transform[:6],
        "block": layer.block,
        "legend": legend.name,
        "classes": [asdict(entry) | {"cells": cells[entry.code]} for entry in legend.classes],
        "scene_sets": [asdict(spec) | {"scenes": count} for spec, count in layer.scene_sets.items()],
        "zones": layer.zone_sets,
    }
