"""Reading the user's vector files."""

from pathlib import Path
from typing import Any

from landalike.core.crs import crs_text
from landalike.core.errors import InputError
from landalike.core.files import PathLike


def read_features(path: PathLike, *, crs: Any = None) -> Any:
    """A GeoDataFrame with a CRS. `file.gpkg:name` picks a layer; `crs` is for a file with none."""
    import pyogrio

    file, layer = _file_and_layer(path)
    try:
        layers = [name for name, geometry_type in pyogrio.list_layers(file) if geometry_type]
        if not layers:
            raise InputError(f"{file} holds no geometries.")
        if layer not in layers and (layer or len(layers) > 1):
            raise InputError(
                f"{file} holds the layers {', '.join(layers)}; name one, as in {file}:{layers[0]}"
            )
        features = pyogrio.read_dataframe(file, layer=layer or layers[0])
    except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError) as error:
        raise InputError(f"Cannot read {file} as a vector file: {error}") from None
    if features.crs is None:
        if crs is None:
            raise InputError(f"{file} has no CRS; give one (crs=, --crs).")
        features = features.set_crs(crs_text(crs))
    return features


def layer_names(file: Path) -> list[str]:
    """Those that hold geometries; none if it is not a vector file."""
    import pyogrio

    try:
        return [name for name, geometry_type in pyogrio.list_layers(file) if geometry_type]
    except pyogrio.errors.DataSourceError:
        return []


def _file_and_layer(path: PathLike) -> tuple[Path, str | None]:
    file = Path(path).expanduser()
    if file.exists():
        return file, None
    stem, _, layer = str(file).rpartition(":")
    if stem and Path(stem).exists():
        return Path(stem), layer
    raise InputError(f"There is no file {file}.")
