"""An analyst at a SQL prompt: no superuser, a read-only transaction and an empty search path."""

from dataclasses import dataclass

import psycopg
import pytest
import shapely
from psycopg.rows import namedtuple_row
from psycopg.types.json import Jsonb

import landalike
from tests import maps


@dataclass(frozen=True)
class Sql:
    """An argument that is SQL already."""

    text: str
    parameters: list


class Analyst:
    def __init__(self, url):
        options = "-c search_path= -c default_transaction_read_only=on"
        self.connection = psycopg.connect(url, autocommit=True, row_factory=namedtuple_row, options=options)

    def rows(self, query, *parameters):
        return self.connection.execute(query, parameters or None).fetchall()

    def value(self, expression):
        return self.rows(f"SELECT {expression.text} AS value", *expression.parameters)[0].value

    def call(self, function, *arguments, **options):
        expression = call(function, *arguments, **options)
        return self.rows(f"SELECT * FROM {expression.text}", *expression.parameters)

    def counts(self, signature):
        """As `Signature.counts` has them."""
        found = {}
        for row in self.call("bins", signature):
            key = [part for part in (row.code, row.size_bin, row.shape, row.other_code) if part is not None]
            found[tuple(key) if key[1:] else key[0]] = row.count
        return found


def call(function, *arguments, **options):
    """Takes options as the Python client does. Bare shapes are in the CRS `crs`."""
    srid = options.pop("crs", 4326)
    if isinstance(options.get("near"), tuple):
        options["near"], options["metres"] = options["near"]
    if isinstance(options.get("size"), tuple):
        options["size"], options["height"] = options["size"]
    labels = [""] * len(arguments) + [f"{name} => " for name in options]
    values = [_argument(value, srid) for value in (*arguments, *options.values())]
    text = ", ".join(label + value.text for label, value in zip(labels, values, strict=True))
    return Sql(f"landalike.{function}({text})", [each for value in values for each in value.parameters])


def _argument(value, srid):
    if isinstance(value, Sql):
        return value
    if isinstance(value, shapely.Geometry):
        return Sql("%s::bytea", [shapely.to_wkb(shapely.set_srid(value, srid), include_srid=True)])
    if isinstance(value, list):
        return Sql("%s::bigint[]", [value])
    return Sql("%s", [Jsonb(value) if isinstance(value, dict) else value])


def on_ground(shape, transform=maps.TRANSFORM):
    """From cell coordinates to the CRS of a generated map."""
    return shapely.affinity.affine_transform(shape, transform.to_shapely())


def lonlat(shape):
    """The same in longitude and latitude, vertex by vertex."""
    return shapely.transform(shape, maps.lonlat, interleaved=False)


def assert_same(rows, matches):
    assert [(row.rank, row.scene_id, row.row_off, row.col_off) for row in rows] == [
        (match.rank, match.scene_id, match.row_off, match.col_off) for match in matches
    ]
    assert [row.similarity for row in rows] == pytest.approx(
        [match.similarity for match in matches], abs=1e-9
    )


@dataclass(frozen=True)
class Guest:
    db: landalike.Database
    sql: Analyst
    layer: landalike.Layer  # "map", with a scene set for each signature
    cells: object

    def search_both(self, example, layer=None, **options):
        layer = layer or self.layer
        rows = self.sql.call("search", layer.name, example, **options)
        assert_same(rows, layer.search(example, **options))
        return rows
