"""Store a small database of today's schema version, and its answers: python -m tests.install.write_format

Run it before a version's release, and never after: test_formats.py holds every later release to these files.
"""

import json
import os
import re
import tempfile
from pathlib import Path

import geopandas
import numpy as np
import shapely
from rasterio.windows import Window

import landalike
from landalike.core.grid import Box
from landalike.db import schema
from landalike.db.blocks import read_cells
from landalike.db.overviews import read_overview
from tests import maps, naive
from tests.install.programs import dump
from tests.install.servers import run
from tests.servers import Cluster, temporary_server

FOLDER = Path(__file__).with_name("formats")
SIGNATURES = ("patch", "cooccurrence", "composition")
HEIGHT, WIDTH = 40, 66
POINT = maps.lonlat(41, 21)
AREA = shapely.Polygon([maps.lonlat(*corner) for corner in ((23.2, 3.3), (58.7, 9.1), (31.4, 36.8))])


def write_layer(db, folder):
    cells = maps.generated(3 * HEIGHT, 3 * WIDTH, seed=5, codes=(11, 41, 82))[::3, ::3]
    cells[10:, :20] = 11  # scenes with equal signatures
    layer = maps.ingest(db, cells, "map", size=20)
    for signature in SIGNATURES[1:]:
        layer.add_scenes(signature)
    thirds = [
        shapely.box(*(maps.TRANSFORM @ (col, HEIGHT)), *(maps.TRANSFORM @ (col + 22, 0)))
        for col in (0, 22, 44)
    ]
    layer.add_zones(
        geopandas.GeoDataFrame({"id": [7, 8, 9]}, geometry=thirds, crs=maps.CRS), "thirds", id="id"
    )
    band = np.where(cells == naive.NODATA, 0, cells) + np.random.default_rng(0).integers(0, 30, cells.shape)
    layer.add_texture(maps.write(folder / "band.tif", band), scales=2, orientations=2)


def answers(url):
    """By question, rows of plain values."""
    found = {}
    with landalike.connect(url) as db:
        layer = db.layer("map")
        stored, whole = layer._current(), Box(0, 0, HEIGHT, WIDTH)
        found["layer"] = [[*layer.grid.transform[:6], layer.legend.name], *sorted(layer.cells.items())]
        found["cells"] = ["".join(map(str, row)) for row in read_cells(db._store, stored, whole).tolist()]
        found["overview"] = read_overview(db._store, stored, whole, 16).tolist()
        found["zones"] = [[each["similarity"]] for each in layer.zones("thirds").search(AREA).records()]
        found["texture"] = _rows(layer.search_texture(POINT, 3, category="any", overlap=True))
        found["texture of an area"] = _rows(layer.search_texture(AREA, 3, category="any", overlap=True))
        for signature in SIGNATURES:
            counts = layer.signature(Window(13, 7, 40, 25), signature).counts
            found[f"{signature} counts"] = [[*np.ravel(key).tolist(), count] for key, count in counts.items()]
            for measure in ("mi", "cosine"):
                for kind, example in (("point", shapely.Point(POINT)), ("polygon", AREA)):
                    question = f"{signature} by {measure} from a {kind}"
                    options = {"signature": signature, "measure": measure, "overlap": True}
                    found[f"Python: {question}"] = _rows(layer.search(example, 4, **options))
                    found[f"SQL: {question}"] = run(
                        url,
                        """SELECT scene_id, row_off, col_off, similarity FROM landalike.search(
                            'map', ST_GeomFromText(%s, 4326), k => 4, signature => %s, measure => %s,
                            overlap => true) ORDER BY rank""",
                        [example.wkt, signature, measure],
                    )
        found["within"] = _rows(layer.search(POINT, 50, within=AREA, overlap=True))
    return json.loads(json.dumps(found))


def _rows(matches):
    return [[match.scene_id, match.row_off, match.col_off, match.similarity] for match in matches]


def main():
    with (
        tempfile.TemporaryDirectory() as home,
        temporary_server() as server,
        Cluster(server).database() as url,
    ):
        os.environ["LANDALIKE_HOME"] = home
        with landalike.connect(url) as db:
            write_layer(db, Path(home))
        lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(rows)}" for key, rows in answers(url).items())
        text = dump(server, url, "--no-owner", "--no-privileges")
    # An upgrade defines every function afresh, so only their arguments and results matter.
    text = re.sub(r"^    AS (\$\w*\$).*?\1;$", "    AS '';", text, flags=re.MULTILINE | re.DOTALL)
    (FOLDER / f"{schema.VERSION}.json").write_text(f"{{\n{lines}\n}}\n")
    (FOLDER / f"{schema.VERSION}.sql").write_text(f"-- Written by {__spec__.name}.\n{text}", "utf-8")
    print(f"Wrote version {schema.VERSION} to {FOLDER}: {len(text.encode()) / 1000:.0f} KB.")


if __name__ == "__main__":
    main()
