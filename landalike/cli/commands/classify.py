import json
from typing import Any

import click

from landalike.cli import options as shared


@click.command()
@click.argument("bands", nargs=-1, required=True)
@click.option(
    "--training", metavar="FILE", help="Sites of known class: polygons, points (also CSV) or a raster."
)
@click.option("--field", help="The sites' class column.")
@click.option("--without", metavar="CLASS", multiple=True, help="Ignore this class's sites; repeatable.")
@click.option(
    "--method",
    help="svm (the default), maximum-likelihood, minimum-distance, parallelepiped, knn, modified-knn, "
    "neural-network or hybrid. Without sites: kmeans.",
)
@click.option(
    "--legend", metavar="NAME|FILE", help="Take codes and colours from this legend, such as anderson."
)
@click.option("--model", metavar="FILE", help="Apply a saved model instead of training one.")
@click.option("--names", metavar="FILE", help="A table that names and merges a model's clusters.")
@click.option("-o", "--output", metavar="FILE", help="The GeoTIFF to write.")
@click.option("--save-model", metavar="FILE", help="Save the model, to apply it to other images.")
@shared.overwrite
@click.option("--name", help="Ingest the map as a layer of this name.")
@shared.database
@click.option("--block", type=int, help="The layer's block size, in cells.")
@click.option("--size", type=int, help="The layer's scene size, in cells.")
@click.option("--step", type=int, help="Cells between the layer's scenes.")
@click.option("--replace", is_flag=True, help="Replace a layer of the same name.")
@click.option(
    "--holdout", type=float, help="The share of sites held out to measure accuracy.  [default: 0.3]"
)
@click.option("--cells-per-class", type=int, help="The most training cells of one class.  [default: 2000]")
@click.option("--nodata", type=float, help="A band value that means no data, beside the file's own.")
@click.option("--crs", help="The CRS of an image or of sites that have none.")
@click.option("--seed", type=int, help="The seed of every random choice.  [default: 0]")
@click.option("--cost", type=float, help="svm: the cost of an error, C.  [default: tuned]")
@click.option("--gamma", type=float, help="svm: the kernel's gamma.  [default: tuned]")
@click.option("-k", "--k", type=int, help="knn, modified-knn: the neighbours that vote.  [default: tuned]")
@click.option("--distance", help="knn: l2 (the default), l1, chebyshev or mahalanobis.")
@click.option("--dimensions", type=int, help="modified-knn: those of each class's space.")
@click.option("--quadratic", is_flag=True, default=None, help="modified-knn: learn a nonlinear map.")
@click.option("--hidden", type=int, help="neural-network: hidden units.  [default: 64]")
@click.option("--deviations", type=float, help="parallelepiped: a box's reach from the mean.  [default: 2]")
@click.option("--clusters", type=int, help="kmeans: clusters (default 12). hybrid: subclasses of a class.")
@click.option("--json", "as_json", is_flag=True, help="Print the classes and the accuracy report as JSON.")
def command(bands: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Make a land-cover map from an image: one multi-band file, or one file for each band.

    \b
    landalike classify band*.tif --training sites.gpkg --field class -o classes.tif
    landalike classify scene.tif --clusters 20 -o clusters.tif
    """
    from landalike.core.progress import log
    from landalike.imagery import classify

    if not any(options[option] for option in ("output", "name", "save_model")):
        raise click.UsageError("Say where the result goes: -o FILE, --name LAYER or --save-model FILE.")
    result = classify(bands, **shared.given(options))
    classes = [
        {
            "code": entry.code,
            "name": entry.name,
            "colour": entry.colour,
            "cells": result.cells.get(entry.code),
        }
        for entry in result.model.legend.classes
    ]
    for path in filter(None, (options["output"], options["save_model"])):
        log.info(f"Saved {path}.")
    if as_json:
        accuracy = result.accuracy and result.accuracy.to_dict()
        click.echo(json.dumps({"method": result.model.method, "classes": classes, "accuracy": accuracy}))
        return
    if result.accuracy:
        click.echo(f"{result.accuracy}\n")
    if result.cells:
        click.echo(f"Classified {sum(result.cells.values()):,} cells:")
    for code, cells in result.cells.items():
        click.echo(f"{code:>5}  {cells / sum(result.cells.values()):6.1%}  {result.model.legend[code].name}")
