"""From satellite imagery to a class map: classify it, clean the result, and assess its accuracy."""

import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from landalike.core.errors import InputError
from landalike.core.files import PathLike, check_output
from landalike.core.grid import Grid
from landalike.core.progress import log
from landalike.core.scenes import DEFAULT_BLOCK, first_spec
from landalike.ingest.imagery import classify as steps
from landalike.ingest.imagery.accuracy import Accuracy
from landalike.ingest.imagery.assess import assess
from landalike.ingest.imagery.classes import read_names
from landalike.ingest.imagery.clean import clean
from landalike.ingest.imagery.image import Bands, open_image
from landalike.ingest.imagery.maps import check_map_output
from landalike.ingest.imagery.model import Model, fit, load_model, method_for, require_imagery
from landalike.ingest.imagery.sites import open_sites

if TYPE_CHECKING:
    from landalike.api.database import Database
    from landalike.api.layer import Layer

__all__ = ["Accuracy", "Classification", "Model", "assess", "classify", "clean", "fit", "load_model"]


@dataclass(frozen=True)
class Classification:
    model: Model
    accuracy: Accuracy | None  # on held-out sites; None where there were none
    cells: dict[int, int]  # of each class code; empty where no map was asked for
    path: Path | None
    layer: "Layer | None"


def classify(
    bands: Bands,
    training: Any = None,
    *,
    field: str | None = None,
    without: Sequence[Any] | str | int = (),
    method: str | None = None,
    legend: Any = None,
    model: Model | PathLike | None = None,
    names: Any = None,
    output: PathLike | None = None,
    save_model: PathLike | None = None,
    overwrite: bool = False,
    name: str | None = None,
    db: Any = None,
    block: int | None = None,
    size: int | tuple[int, int] | None = None,
    step: int | None = None,
    replace: bool = False,
    holdout: float = 0.3,
    cells_per_class: int = 2_000,
    nodata: float | None = None,
    crs: Any = None,
    seed: int = 0,
    **options: Any,
) -> Classification:
    """Classify an image: one multi-band file, or a list of files.

    With `training` sites (polygons, points or a raster; `field` is their class column) the method defaults
    to "svm". With a `model`, that is applied. With neither, the cells are clustered by "kmeans". `options`
    are the method's own.

    The map goes to the GeoTIFF `output`, to the layer `name` in `db`, or to both. With neither, the model
    is only fitted and assessed.
    """
    require_imagery()
    if model is not None and (training is not None or method or options):
        raise InputError("A fitted model needs no training sites, method or options; leave them out.")
    unwanted = [without] if isinstance(without, str | int) else without
    plan = steps.Plan(
        method_for(method, training is not None), options, holdout, cells_per_class, seed, unwanted
    )
    fitted = model if model is None or isinstance(model, Model) else load_model(model)
    target = None if output is None else check_map_output(output, overwrite)
    clustering = fitted is None and training is None
    table = target.with_suffix(".clusters.csv") if target and clustering and names is None else None
    if table and check_output(table, overwrite).exists() and read_names(table):
        raise InputError(f"{table} holds your names, which would not fit new clusters; move or delete it.")
    if save_model is not None:
        check_output(save_model, overwrite)
    if legend is not None and training is None and names is None:
        raise InputError("A legend gives codes to named classes; give training sites or names with it.")
    asked: dict[str, Any] = {"block": block, "size": size, "step": step}
    layout = {key: value for key, value in asked.items() if value is not None}
    if name is None and (layout or replace):
        raise InputError("block, size, step and replace describe a layer; give its name (name=, --name).")

    with ExitStack() as stack:
        image = stack.enter_context(open_image(bands, nodata=nodata, crs=crs))
        if target and any(target.resolve() == Path(path).resolve() for path in image.paths):
            raise InputError(f"{target} is among the bands; leave it out of them, or write to another file.")
        database = None if name is None else _database_for(db, name, replace, layout, image.grid)
        accuracy = None
        if fitted is not None:
            steps.check_fit(image, fitted.band_names, fitted.span, "model")
        elif training is None:
            fitted = steps.cluster(image, plan)
        else:
            with open_sites(
                training, image.grid, field=field, legend=None if names else legend, crs=crs
            ) as sites:
                fitted, accuracy = steps.train(image, sites, plan)
        if names is not None:
            fitted = steps.renamed(fitted, names, legend)
        if save_model is not None:
            fitted.save(save_model, overwrite=overwrite)
        if target is None and database is None:
            return Classification(fitted, accuracy, {}, None, None)
        path = target or Path(stack.enter_context(tempfile.TemporaryDirectory())) / "classes.tif"
        cells = steps.apply(fitted, image, path)
        if table:
            steps.write_cluster_table(table, fitted, cells)
            log.info("Name the clusters in %s, then pass it to landalike clean --names.", table)
        layer = (
            database.ingest(path, name, legend=fitted.legend, replace=replace, **layout) if database else None
        )
        return Classification(fitted, accuracy, cells, target, layer)


def _database_for(db: Any, name: str, replace: bool, layout: dict[str, Any], grid: Grid) -> "Database":
    """Refuse now what ingest would refuse after the long work. The result's layer keeps the database open."""
    from landalike.api.database import Database, connect
    from landalike.api.writing import check_name
    from landalike.ingest.job import check_fits

    check_name(name)
    check_fits(grid, first_spec(**{"block": DEFAULT_BLOCK} | layout))
    database = db if isinstance(db, Database) else connect(db)
    if not replace and name in [layer.name for layer in database.layers()]:
        raise InputError(f"Layer {name!r} exists; choose another name, or pass --replace (replace=True).")
    return database
