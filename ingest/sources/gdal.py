"""Rasters that GDAL reads."""

import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from affine import Affine
from rasterio._err import CPLE_BaseError
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.env import get_gdal_config, set_gdal_config
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.windows import Window

from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.core.kernels import CORES
from landalike.ingest.sources import netcdf
from landalike.ingest.sources.choices import choose_band, choose_time, choose_variable
from landalike.ingest.sources.locations import Location, without_secrets
from landalike.ingest.sources.own_legend import own_legend
from landalike.ingest.sources.reader import Header, Raw, Reader, placed_grid

# Each cell is read once, so GDAL's default of 5% of memory would only fill with tiles never used again.
CACHE_BYTES = max(32, 8 * CORES) * 2**20
_SETTINGS = {
    "GDAL_ERROR_ON_LIBJPEG_WARNING": "TRUE",
    "GDAL_PNG_WHOLE_IMAGE_OPTIM": "NO",  # that path reads a truncated file as zeros
    "GDAL_HTTP_CONNECTTIMEOUT": "30",
    "GDAL_HTTP_LOW_SPEED_TIME": "60",  # give up on a stalled connection
    "GDAL_HTTP_LOW_SPEED_LIMIT": "1",
    "GDAL_HTTP_MAX_RETRY": "2",
    "GDAL_HTTP_RETRY_DELAY": "1",
}
_FAILURES = (RasterioError, CPLE_BaseError)


class _SmallCache:
    """GDAL has one cache for the process. It is small while any thread reads, then the user's size again."""

    def __init__(self) -> None:
        self._lock, self._readers, self._users_size = threading.Lock(), 0, 0

    def __enter__(self) -> None:
        with self._lock:
            if not self._readers:
                self._users_size = get_gdal_config("GDAL_CACHEMAX")
                set_gdal_config("GDAL_CACHEMAX", min(CACHE_BYTES, self._users_size))
            self._readers += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._readers -= 1
            if not self._readers:
                set_gdal_config("GDAL_CACHEMAX", self._users_size)


_small_cache = _SmallCache()
_opening = threading.Lock()  # warning filters belong to the whole process


class GdalReader(Reader):
    def __init__(self, location: Location, band: int, masked: bool, header: Header) -> None:
        self._location, self._band, self._masked, self.header = location, band, masked, header
        self._idle: list[Any] = []  # a GDAL dataset serves one thread at a time

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_idle": []}

    def read(self, box: Box) -> Raw:
        window = Window(box.col, box.row, box.width, box.height)
        try:
            with self._dataset() as dataset:
                values = dataset.read(self._band, window=window)
                return Raw(
                    values, dataset.read_masks(self._band, window=window) > 0 if self._masked else None
                )
        except _FAILURES as error:
            raise InputError(
                f"Cannot read rows {box.row:,} to {box.row + box.height:,} of {self.header.description}: it "
                f"is truncated, damaged or out of reach ({_reason(error, self._location)}). Copy or download "
                "it again."
            ) from None

    @contextmanager
    def _dataset(self) -> Iterator[Any]:
        with rasterio.Env(**_SETTINGS), _small_cache:
            try:
                dataset = self._idle.pop()
            except IndexError:
                dataset = _open(self._location)
            try:
                yield dataset
            except BaseException:
                dataset.close()  # after a failure, it may hold half-decoded tiles
                raise
            self._idle.append(dataset)

    def close(self) -> None:
        try:
            while True:
                self._idle.pop().close()
        except IndexError:
            pass


def gdal_reader(
    location: Location,
    *,
    crs: Any = None,
    transform: Affine | None = None,
    band: int | None = None,
    variable: str | None = None,
    time: Any = None,
    with_legend: bool = True,
) -> Reader:
    name = location.name
    try:
        with rasterio.Env(**_SETTINGS):
            location = _choose_subdataset(location, variable)
            with _open(location) as dataset:
                band = _choose_band(name, dataset, band, time)
                header = _header(location, dataset, band, crs, transform)
                if with_legend:
                    header.legend = own_legend(dataset, band)
                flags = dataset.mask_flag_enums[band - 1]
    except _FAILURES as error:
        reason = _reason(error, location)
        if "Range downloading not supported" in reason:
            raise InputError(f"The server of {name} sends only whole files; download it first.") from None
        raise InputError(f"Cannot read {name} as a raster ({reason}); check the file or address.") from None
    return GdalReader(location, band, MaskFlags.per_dataset in flags, header)


def _open(location: Location) -> Any:
    with _opening, warnings.catch_warnings():
        warnings.simplefilter("ignore", NotGeoreferencedWarning)
        return rasterio.open(location.path, sharing=False)


def _reason(error: BaseException, location: Location) -> str:
    while error.__cause__ is not None:
        error = error.__cause__
    return without_secrets(str(error), location).strip().rstrip(".")


def _choose_subdataset(location: Location, variable: str | None) -> Location:
    with _open(location) as dataset:
        paths = [path for key, path in dataset.tags(ns="SUBDATASETS").items() if key.endswith("_NAME")]
        only = dataset.tags(1).get("NETCDF_VARNAME") if dataset.count else None
        if dataset.count and not (paths and variable and variable != only):
            if variable and only:
                choose_variable(location.name, variable, [only])
            elif variable and not location.was_chosen:
                raise InputError(f"{location.name} has no variables; leave out variable= (--variable).")
            return location
    maps = {re.split("[:/]", path)[-1]: path for path in paths if not path.endswith(("_bnds", "_bounds"))}
    return location._replace(path=maps[choose_variable(location.name, variable, list(maps))])


def _choose_band(name: str, dataset: Any, band: int | None, time: Any) -> int:
    steps = netcdf.time_steps(dataset)
    if time is not None and (not steps or band is not None):
        raise InputError(f"{name} has no time axis, or a band is chosen too; leave out time= (--time).")
    if steps and band is None:
        return choose_time(name, time, steps) + 1
    meanings = dataset.colorinterp
    if band is None and meanings[:3] == (ColorInterp.red, ColorInterp.green, ColorInterp.blue):
        raise InputError(
            f"{name} is an RGB picture, not a map of class codes; get the single-band original. "
            f"If its {dataset.count} bands are really separate maps, choose one (band=, --band)."
        )
    return choose_band(name, band, dataset.count - (meanings[-1] == ColorInterp.alpha))


def _header(location: Location, dataset: Any, band: int, crs: Any, transform: Affine | None) -> Header:
    name, nodata = location.name, dataset.nodatavals[band - 1]
    if "complex" in dataset.dtypes[band - 1]:
        raise InputError(f"{name} holds complex numbers, not class codes; give a classified map.")
    dtype = np.dtype(dataset.dtypes[band - 1])
    _check_length(name, dataset, dtype)
    if transform is None and not dataset.transform.is_identity:
        transform = dataset.transform
    tags = dataset.tags() | dataset.tags(band)
    telling = [text for key, text in tags.items() if re.search("title|long_name|varname|product", key, re.I)]
    stamp = location.stamp(dataset.files)
    return Header(
        placed_grid(name, dataset.shape, transform, crs or dataset.crs or netcdf.implied_crs(dataset)),
        dtype,
        name,
        chunk=tuple(dataset.block_shapes[band - 1]),
        fill=() if nodata is None else (nodata,),
        fingerprint=stamp and f"{stamp} {tags.get('NETCDF_VARNAME')} {band}",
        hints=" ".join([name, dataset.descriptions[band - 1] or "", *telling]),
        wraps_bytes=dataset.driver == "netCDF" and dtype == np.int8,
    )


def _check_length(name: str, dataset: Any, dtype: np.dtype[Any]) -> None:
    """In these formats, GDAL reads the missing end of a file as zeros and reports nothing."""
    file = Path(dataset.files[0] if dataset.files else "")
    if dataset.driver not in ("ENVI", "netCDF") or not file.is_file():
        return
    cells = dataset.width * dataset.height * dataset.count * dtype.itemsize
    if dataset.driver == "netCDF":
        needed = netcdf.least_length(file)
    else:
        layout = dataset.tags(ns="ENVI")
        needed = 0 if layout.get("file_compression") == "1" else cells + int(layout.get("header_offset", 0))
    if file.stat().st_size < needed:
        raise InputError(f"{name} is truncated: it is too short for its cells. Copy or download it again.")
