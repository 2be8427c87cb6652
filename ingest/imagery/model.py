"""A fitted classifier, and its file: a NumPy archive of plain arrays."""

import dataclasses
import json
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from landalike.core.errors import InputError, require_extra
from landalike.core.files import PathLike, whole_file
from landalike.core.grid import Floats
from landalike.core.legend import Legend, LegendClass
from landalike.core.validity import Labels
from landalike.ingest.imagery.classes import checked_legend, name_classes
from landalike.ingest.imagery.methods import METHODS, check_method
from landalike.ingest.imagery.methods.statistical import Gaussians
from landalike.ingest.imagery.methods.training import Rule, Training

FORMAT = 1
MAX_MODEL_BYTES = 2**31
_RUN = 16_384  # cells classified together


@dataclass(frozen=True, repr=False)
class Model:
    method: str
    rule: Rule
    codes: Labels  # the class code of each of the rule's labels
    legend: Legend
    band_names: tuple[str, ...]
    mean: Floats  # with `deviation`, standardises the bands
    deviation: Floats
    span: Floats  # the lowest and the highest training value of each band

    def __repr__(self) -> str:
        return f"<Model {self.method}: {len(self.band_names)} bands, {len(self.legend.classes)} classes>"

    def predict(self, values: ArrayLike) -> Labels:
        """The class code of each row of band values. `legend` names the codes."""
        rows = _table(values)
        if rows.shape[1] != len(self.band_names):
            raise InputError(f"The model takes {len(self.band_names)} bands, not {rows.shape[1]}.")
        codes = np.empty(len(rows), np.intp)
        for start in range(0, len(rows), _RUN):
            standardised = rows[start : start + _RUN] - self.mean
            standardised /= self.deviation
            codes[start : start + _RUN] = self.codes[self.rule.predict(standardised)]  # UNKNOWN is the last
        return codes

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        classes = [dataclasses.astuple(entry) for entry in self.legend.classes]
        about = {"format": FORMAT, "method": self.method, "bands": self.band_names, "classes": classes}
        arrays = {f"rule.{name}": getattr(self.rule, name) for name in _fields(type(self.rule))}
        arrays |= {name: getattr(self, name) for name in ("codes", "mean", "deviation", "span")}
        with whole_file(path, overwrite) as partial, partial.open("wb") as file:
            np.savez_compressed(file, about=np.array(json.dumps(about)), **arrays)


def fit(
    values: ArrayLike,
    classes: Any = None,
    *,
    method: str | None = None,
    sites: ArrayLike | None = None,
    legend: Any = None,
    band_names: Sequence[str] | None = None,
    seed: int = 0,
    **options: Any,
) -> Model:
    """Fit a model to a table with a row of band values, and a class name or code, for each cell.

    `sites` says which rows belong together, so that tuning never parts them. Without `classes`, the rows
    are clustered.
    """
    require_imagery()
    method = method_for(method, supervised=classes is not None)
    chosen, rows = check_method(method, options), _table(values).astype(np.float64)
    count, bands = rows.shape
    groups = np.arange(count) if sites is None else np.unique(np.asarray(sites), return_inverse=True)[1]
    if not count or len(groups) != count or (classes is not None and len(classes) != count):
        raise InputError(
            f"There are {count:,} rows of band values; give some, with a class and site for each."
        )
    mean, deviation = rows.mean(axis=0), np.where(np.ptp(rows, axis=0) > 0, rows.std(axis=0), 1)
    standardised = (rows - mean) / deviation
    if classes is None:
        rule = chosen.fit(Training(standardised, np.zeros(count, np.intp), groups, 1, seed), **options)
        codes = cast(Gaussians, rule).labels + 1
        named = Legend(
            None, tuple(dataclasses.replace(Legend()[c], name=f"Cluster {c}") for c in codes.tolist())
        )
    else:
        cell_codes, named = name_classes(classes, legend)
        codes, labels, cells = np.unique(cell_codes, return_inverse=True, return_counts=True)
        _check_cells(named, cells, method, chosen.cells_needed(bands))
        with one_thread_each():
            rule = chosen.fit(Training(standardised, labels, groups, len(codes), seed), **options)
        if method == "parallelepiped":
            codes = np.append(codes, codes[-1] + 1)
            named = Legend(None, (*named.classes, LegendClass(int(codes[-1]), "Unknown", "#000000")))
    names = tuple(band_names or (f"band {band + 1}" for band in range(bands)))
    span = np.array([rows.min(axis=0), rows.max(axis=0)])
    return Model(method, rule, codes, checked_legend(named), names, mean, deviation, span)


def load_model(path: PathLike) -> Model:
    """Read a saved model. The file holds only numbers and names, so reading it runs no code."""
    require_imagery()
    try:
        with np.load(Path(path).expanduser(), allow_pickle=False) as archive:
            if sum(entry.file_size for entry in archive.zip.infolist()) > MAX_MODEL_BYTES:
                raise ValueError("too large")
            return _from_archive(archive)
    except OSError as error:
        raise InputError(f"Cannot read the model {path}: {error.strerror or error}.") from None
    except (ValueError, LookupError, TypeError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error):
        raise InputError(
            f"{path} is damaged or is not a landalike model; make one with --save-model (Model.save)."
        ) from None


def method_for(method: str | None, supervised: bool) -> str:
    if method in METHODS and (method == "kmeans") == supervised:
        raise InputError(
            "kmeans uses no training sites; leave them out, or choose hybrid to cluster within each class."
            if supervised
            else f"{method} needs training sites (training=, --training); kmeans needs none."
        )
    return method or ("svm" if supervised else "kmeans")


def require_imagery() -> None:
    require_extra("imagery", "sklearn", "skimage", "scipy")


def one_thread_each() -> Any:
    """While our threads fill the cores, BLAS must not start more under each of them."""
    from threadpoolctl import threadpool_limits

    return threadpool_limits(1, user_api="blas")


def _from_archive(archive: Any) -> Model:
    about = json.loads(str(archive["about"]))
    kind = METHODS[about["method"]].rule
    arrays = {name: archive[f"rule.{name}"] for name in _fields(kind)}
    codes, mean, deviation, span = (archive[name] for name in ("codes", "mean", "deviation", "span"))
    legend = checked_legend(Legend(None, tuple(LegendClass(*entry) for entry in about["classes"])))
    rule, bands = kind(**arrays), len(about["bands"])
    if not (
        about["format"] == FORMAT
        and all(array.dtype in (np.int64, np.float64) for array in (*arrays.values(), mean, deviation, span))
        and (mean.shape, deviation.shape, span.shape) == ((bands,), (bands,), (2, bands))
        and codes.dtype == np.int64
        and all(code in legend for code in codes.tolist())
        and rule.is_sound(bands, len(codes))
    ):
        raise ValueError("the arrays do not fit each other")
    return Model(about["method"], rule, codes, legend, tuple(map(str, about["bands"])), mean, deviation, span)


def _fields(kind: Any) -> list[str]:
    return [field.name for field in dataclasses.fields(kind)]


def _table(values: ArrayLike) -> NDArray[Any]:
    rows = np.asarray(values)
    if rows.ndim != 2 or rows.dtype.kind not in "iuf" or not np.isfinite(rows).all():
        raise InputError("Band values must be finite numbers, in a table with a row for each cell.")
    return rows


def _check_cells(legend: Legend, cells: Labels, method: str, needed: int) -> None:
    if len(cells) < 2:
        raise InputError(f"Every training cell is {legend.classes[0].name}; add sites of another class.")
    few = [
        f"{entry.name} has {count}"
        for entry, count in zip(legend.classes, cells, strict=True)
        if count < needed
    ]
    if few:
        raise InputError(
            f"{method} needs at least {needed} training cells of each class, and {', '.join(few)}; "
            "add sites, or leave the class out (without=, --without)."
        )
