"""From a path, folder, zip or URL to the files that GDAL should open."""

import glob
import re
import warnings
import zipfile
from collections.abc import Sequence
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from landalike.core.errors import InputError
from landalike.core.files import PathLike

RASTER_SUFFIXES = (".tif", ".tiff", ".img", ".asc", ".nc", ".jp2", ".bil", ".bsq", ".rst", ".sdat", ".grd")
VECTOR_SUFFIXES = (
    *(".shp", ".geojson", ".json", ".fgb", ".gml", ".kml", ".kmz", ".gpx"),
    *(".parquet", ".gdb", ".sqlite", ".tab", ".dxf"),
)
_ARCINFO_HEADER = "hdr.adf"


class Location(NamedTuple):
    path: str  # for GDAL; may hold a password
    name: str  # for messages
    archive: Path | None = None
    was_chosen: bool = False  # by the `variable` option, among a zip's maps

    def stamp(self, files: Sequence[str]) -> str | None:
        """The sizes and times of a dataset's files, if all are local. Statistics in sidecars don't count."""
        paths = (
            [self.archive] if self.archive else [Path(f) for f in files if not f.endswith((".xml", ".ovr"))]
        )
        if not paths or not all(path.exists() for path in paths):
            return None
        found = [(path.name, path.stat()) for path in paths if path.is_file()]
        # A copy can keep the time of modification, but not the time of change.
        return repr([self.name, *((name, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for name, s in found)])


def locate(source: PathLike, variable: str | None = None) -> list[Location]:
    """One location, or one for each tile."""
    text = str(source)
    if _is_remote(text):
        return _remote(text, variable)
    path = Path(text).expanduser().absolute()
    if path.is_dir() and not (path / _ARCINFO_HEADER).exists() and path.suffix != ".zarr":
        files = [*path.glob("*"), *path.glob(f"*/{_ARCINFO_HEADER}")]
        names = _maps_among(path.name, [file.relative_to(path).as_posix() for file in files])
        return [Location(str(path / name), _map_name(path / name)) for name in names]
    if path.suffix.lower() == ".zip" and path.is_file():
        return _in_zip(path, variable)
    if path.exists():
        return [Location(str(path), path.name)]
    if matches := sorted(glob.glob(str(path))):  # noqa: PTH207
        return [Location(match, Path(match).name) for match in matches]
    if re.match(r"[A-Za-z0-9_]{2,}:", text):  # GDAL's own syntax, such as NETCDF:file.nc:variable
        return [Location(text, text.split(":")[0] + " dataset")]
    raise InputError(f"There is no file or folder {text}.")


def without_secrets(message: str, location: Location) -> str:
    """GDAL quotes addresses whole, or from their last slash, with passwords and signed queries."""
    message = message.replace(location.path, location.name)
    message = re.sub(r"(/vsi\w+/)*\w+://[^\s'\"]*", location.name, message)
    for secret in re.findall(r"(?<=://)[^/]*@|\?.*|password=\S+", location.path):
        message = message.replace(secret, "")
    return message


def shown(path: PathLike) -> str:
    """For messages: of an address, only the file's name."""
    return _remote_name(str(path)) if _is_remote(str(path)) else str(path)


def _is_remote(text: str) -> bool:
    return "://" in text or text.startswith("/vsi")


def _remote_name(address: str) -> str:
    try:
        name = PurePosixPath(unquote(urlsplit(re.sub(r"^(/vsi\w+/)+", "", address)).path)).name
    except ValueError:
        raise InputError(
            "The URL is not valid; percent-encode any special characters in its password."
        ) from None
    return name if name and "@" not in name else "the URL"


def _remote(address: str, variable: str | None) -> list[Location]:
    name = _remote_name(address)
    if not address.startswith(("http://", "https://")):
        return [Location(address, name)]
    if not name.lower().endswith(".zip"):
        return [Location(f"/vsicurl/{address}", name)]
    import pyogrio

    root = f"/vsizip/{{/vsicurl/{address}}}"
    try:
        with warnings.catch_warnings(action="ignore"):  # they would quote the address
            names = [member.removeprefix(f"{root}/") for member in pyogrio.vsi_listtree(root)]
    except OSError:
        raise InputError(
            f"Cannot read {name} as a zip file; check the address, or download it first."
        ) from None
    return _members(root, _maps_among(name, names), variable, None)


def _in_zip(path: Path, variable: str | None) -> list[Location]:
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
    except (zipfile.BadZipFile, OSError):
        raise InputError(f"{path.name} is not a whole zip file; copy or download it again.") from None
    return _members(f"/vsizip/{{{path}}}", _maps_among(path.name, names), variable, path)


def _members(root: str, names: list[str], variable: str | None, archive: Path | None) -> list[Location]:
    files = [PurePosixPath(name) for name in names]
    chosen = [file for file in files if variable in (str(file), _map_name(file), file.stem)]
    return [Location(f"{root}/{file}", _map_name(file), archive, bool(chosen)) for file in chosen or files]


def _map_name(file: PurePath) -> str:
    return file.parent.name if file.name.lower() == _ARCINFO_HEADER and file.parent.name else file.name


def _maps_among(holder: str, names: Sequence[str]) -> list[str]:
    files = [file for file in map(PurePosixPath, sorted(names)) if not file.name.startswith(".")]
    maps = [str(file) for file in files if file.suffix.lower() in RASTER_SUFFIXES]
    maps += [str(file) for file in files if file.name.lower() == _ARCINFO_HEADER]
    if not maps:
        raise InputError(
            f"{holder} holds no rasters ({', '.join(RASTER_SUFFIXES[:5])} and the like); name the map's own "
            "file or, for polygons, their class column (field=, --field)."
        )
    return maps
