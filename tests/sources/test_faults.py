"""Damaged files and remote ones: an error that says what happened, never silent nodata or a password."""

import io
import subprocess
import sys
import traceback
import zipfile

import numpy as np
import pytest
import rasterio.shutil
import xarray

from landalike.core.errors import InputError
from landalike.ingest.imagery.image import open_image
from landalike.ingest.sources import netcdf, open_source
from tests.sources.making import codes_of, patches, save

CELLS = patches(shape=(600, 700), side=2)

# In a process of its own, because GDAL makes some requests while it holds the GIL.
SERVER = """
import http.server, pathlib, sys

class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        route = self.path.partition("?")[0]
        file = pathlib.Path(sys.argv[1], route.rpartition("/")[2])
        if not file.is_file():
            return self.send_error(404)
        data = file.read_bytes()
        if "Range" in self.headers and "whole" not in route:
            first, last = map(int, self.headers["Range"][6:].split("-"))
            size, data = len(data), data[first : last + 1]
            self.send_response(206)
            self.send_header("Content-Range", f"bytes {first}-{first + len(data) - 1}/{size}")
        else:
            self.send_response(200)
        self.send_header("Content-Length", len(data))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    do_HEAD = do_GET

server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()
"""


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    command = [sys.executable, "-c", SERVER, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f"127.0.0.1:{int(server.stdout.readline())}"
        server.terminate()


@pytest.mark.parametrize("kept", [0.6, 0.99])
@pytest.mark.parametrize(
    ("driver", "suffix", "options"),
    [
        ("GTiff", "tif", {}),
        ("GTiff", "tif", {"compress": "lzw"}),
        ("COG", "tif", {"compress": "deflate"}),
        ("HFA", "img", {}),
        ("AAIGrid", "asc", {}),
        ("ENVI", "bsq", {}),
        ("EHdr", "bil", {}),
        ("PNG", "png", {}),
        ("netCDF", "nc", {}),
        ("netCDF", "nc", {"format": "NC2"}),
        ("netCDF", "nc", {"format": "NC4"}),
    ],
)
def test_truncated_files(tmp_path, driver, suffix, options, kept):
    path = tmp_path / f"map.{suffix}"
    rasterio.shutil.copy(save(tmp_path / "original.tif", CELLS), path, driver=driver, **options)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with pytest.raises(InputError, match=r"truncated|Cannot read"):
        codes_of(open_source(path), 1000)


@pytest.mark.parametrize("unlimited", [[], ["time"]])
def test_a_classic_netcdf_says_how_long_it_is(tmp_path, unlimited):
    path = tmp_path / "map.nc"
    years = xarray.DataArray(np.ones((3, 5, 7), "int16"), {"time": [1.0, 2, 3]}, ("time", "y", "x"), "cover")
    years.to_netcdf(path, engine="scipy", unlimited_dims=unlimited)
    assert 0 <= path.stat().st_size - netcdf.least_length(path) < 4  # padding


def test_damage_after_the_checks(tmp_path):
    path = save(tmp_path / "map.tif", CELLS, compress="deflate", tiled=True)
    source = open_source(path)
    data = bytearray(path.read_bytes())
    data[len(data) // 2 : len(data) // 2 + 50] = bytes(50)
    path.write_bytes(data)
    for _ in range(2):
        with pytest.raises(InputError, match=r"map.tif: it is truncated, damaged"):
            codes_of(source, 1000)


def test_a_vrt_that_lost_its_source(tmp_path):
    rasterio.shutil.copy(save(tmp_path / "part.tif", CELLS), tmp_path / "map.vrt", driver="VRT")
    (tmp_path / "part.tif").unlink()
    with pytest.raises(InputError, match=r"part\.tif"):
        codes_of(open_source(tmp_path / "map.vrt"), 1000)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent.tif", "no file"),
        ("text.tif", "as a raster"),
        ("text.zip", "whole zip"),
        ("empty", "no rasters"),
    ],
)
def test_files_that_are_no_maps(tmp_path, name, cause):
    (tmp_path / "empty").mkdir()
    for file in ("text.tif", "text.zip"):
        (tmp_path / file).write_text("<html>Please log in</html>")
    with pytest.raises(InputError, match=cause):
        open_source(tmp_path / name)


@pytest.mark.parametrize("route", ["map.tif", "map.zip"])
def test_urls(tmp_path, host, route):
    with zipfile.ZipFile(tmp_path / "map.zip", "w") as archive:
        archive.write(save(tmp_path / "map.tif", CELLS, tiled=True), "map.tif")
        archive.writestr("readme.txt", "About this map")
    source = open_source(f"http://ann:sesame@{host}/{route}?token=sesame")
    np.testing.assert_array_equal(codes_of(source, 1000), CELLS)
    assert "sesame" not in source.description and source.description.startswith("map.")


def test_a_server_that_sends_only_whole_files(tmp_path, host):
    save(tmp_path / "map.tif", CELLS)
    with pytest.raises(InputError, match="download it first"):
        open_source(f"http://{host}/whole/map.tif")


@pytest.mark.parametrize("name", ["absent.tif", "text.tif", "cut.tif", "text.zip"])
def test_secrets_never_show(tmp_path, host, name, capfd):
    for file in ("text.tif", "text.zip"):
        (tmp_path / file).write_text("Please log in")
    (tmp_path / "cut.tif").write_bytes(save(tmp_path / "map.tif", CELLS).read_bytes()[:200_000])
    url = f"http://ann:sesame@{host}/{name}?token=open/sesame"
    with pytest.raises(InputError, match=name) as raised:
        codes_of(open_source(url), 1000)
    shown = io.StringIO()
    traceback.print_exception(raised.value, limit=0, file=shown)
    assert "sesame" not in shown.getvalue() + "".join(capfd.readouterr())


def test_an_image_keeps_its_password_and_signature_to_itself(tmp_path, host):
    save(tmp_path / "band.tif", CELLS)
    with open_image(f"http://me:secret@{host}/band.tif?token=secret") as image:
        assert image.band_names == ["band"]
    with (
        pytest.raises(InputError, match=r"lost\.tif") as refusal,
        open_image(f"http://me:secret@{host}/lost.tif?token=secret"),
    ):
        pass
    assert "secret" not in str(refusal.value)
