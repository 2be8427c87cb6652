"""What every result with rows can do: print, show in a notebook, become a data frame, and save."""

import html
import json
from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, Any

from landalike.core.crs import LONLAT
from landalike.core.errors import InputError
from landalike.core.files import PathLike, check_ending, whole_file
from landalike.core.histograms import Array
from landalike.core.text import text_table
from landalike.db.store import Store

if TYPE_CHECKING:
    from landalike.api.searching.explanation import Report
    from landalike.plots.picture import Picture

GIS_FORMATS = {".gpkg": "GPKG", ".geojson": "GeoJSON", ".fgb": "FlatGeobuf"}
PICTURE_FORMATS = (".png", ".pdf", ".svg")
REPORT_FORMATS = (".csv", ".json", *PICTURE_FORMATS)
FORMATS = (*GIS_FORMATS, *REPORT_FORMATS)
_MOST_SHOWN = 100

Formats = tuple[tuple[str, str], ...]


class Result(ABC):
    _store: Store
    _formats: Formats  # the columns that are printed, with their formats
    _when_empty = "Nothing was found."

    @abstractmethod
    def columns(self) -> dict[str, list[Any]]:
        """Plain Python values by column name."""

    @abstractmethod
    def geometries(self) -> Array:
        """A shapely shape in longitude and latitude for each row."""

    @abstractmethod
    def plot(self) -> "Picture": ...

    def records(self) -> list[dict[str, Any]]:
        columns = self.columns()
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def to_json(self) -> str:
        return json.dumps(self.records(), indent=1, ensure_ascii=False, default=str)

    def to_pandas(self) -> Any:
        import pandas

        return pandas.DataFrame(self.columns())

    def to_geopandas(self) -> Any:
        import geopandas

        return geopandas.GeoDataFrame(self.to_pandas(), geometry=list(self.geometries()), crs=LONLAT)

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """By the file's ending: .gpkg, .geojson, .fgb, .csv, .json, or a picture as .png, .pdf or .svg."""
        ending = check_ending(path, FORMATS)
        with whole_file(path, overwrite) as file:
            if ending in GIS_FORMATS:
                _write_features(self.to_geopandas(), file, GIS_FORMATS[ending])
            else:
                write_report(self, file, ending)

    def to_table(self, name: str, *, overwrite: bool = False) -> str:
        """Save as a table of yours, such as `gis.matches`, in the same database. Returns its full name."""
        from landalike.db.result_tables import write_table

        columns = self.columns()
        usual = {column: "int8" if "d" in spec else "float8" for column, spec in self._formats if spec}
        usual |= dict.fromkeys(("scene_id", "row_off", "col_off"), "int8")
        usual |= {column: "float8" for column in columns if "share" in column}
        return write_table(
            self._store, name, columns, self.geometries(), overwrite=overwrite, usual_types=usual
        )

    def __str__(self) -> str:
        return self._text(None)

    def __repr__(self) -> str:
        return self._text(_MOST_SHOWN)

    def _repr_html_(self) -> str:
        headings, rows, more = self._printed(_MOST_SHOWN)
        lines = ["".join(f"<th>{html.escape(heading)}</th>" for heading in headings)]
        lines += ["".join(f"<td>{html.escape(cell)}</td>" for cell in row) for row in rows]
        table = "".join(f"<tr>{line}</tr>" for line in lines)
        return f"<table>{table}</table>{more}" if rows else self._when_empty

    def _text(self, most: int | None) -> str:
        headings, rows, more = self._printed(most)
        is_number = [bool(spec) for _, spec in self._formats]
        return f"{text_table(headings, rows, is_number)}\n{more}".rstrip() if rows else self._when_empty

    def _printed(self, most: int | None) -> tuple[list[str], list[list[str]], str]:
        columns = self.columns()
        cells = [
            ["" if value is None else format(value, spec) for value in columns[name][:most]]
            for name, spec in self._formats
        ]
        rows = [list(row) for row in zip(*cells, strict=True)]
        left_out = len(next(iter(columns.values()))) - len(rows)
        return (
            [name.replace("_", " ") for name, _ in self._formats],
            rows,
            f"... and {left_out:,} more" if left_out else "",
        )


def write_report(rows: "Result | Report", file: Path, ending: str) -> None:
    """In one of the `REPORT_FORMATS`, which need no geometry."""
    if ending == ".json":
        file.write_text(rows.to_json() + "\n", "utf-8")
    elif ending == ".csv":
        from landalike.core.tables import spreadsheet_frame

        spreadsheet_frame(rows.to_pandas()).to_csv(file, index=False)
    else:
        rows.plot().savefig(file)


def _write_features(features: Any, file: Path, driver: str) -> None:
    import pyogrio

    version = {"VERSION": "1.2"} if driver == "GPKG" else None  # older QGIS warns of later ones
    try:
        pyogrio.write_dataframe(
            features,
            file,
            driver=driver,
            promote_to_multi=driver != "GeoJSON" or None,
            dataset_options=version,
        )
    except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError) as error:
        raise InputError(f"Cannot write {file.name}: {error}") from None
