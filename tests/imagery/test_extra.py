"""Without the `imagery` extra, in a process that cannot import its libraries."""

import subprocess
import sys

from tests.imagery.scenes import CRS, TRANSFORM, stripes, write

SCRIPT = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(["scipy", "sklearn", "skimage", "threadpoolctl"]))
import landalike
from landalike import imagery
from rasterio.windows import Window

for module in pkgutil.walk_packages(landalike.__path__, "landalike."):
    if "textur" in module.name or "imagery" in module.name:
        importlib.import_module(module.name)
url, image, classes, out = sys.argv[1:]
layer = landalike.connect(url).layer("stripes")
for needs_it in (
    lambda: imagery.classify(image),
    lambda: imagery.fit([[1]]),
    lambda: imagery.load_model("model.npz"),
    lambda: layer.add_texture(image, replace=True),
    lambda: layer.search_texture(image),
    lambda: layer.search_texture(Window(1, 1, 9, 9)),
):
    try:
        needs_it()
    except landalike.MissingExtraError as error:
        print(error)
print(len(layer.search_texture(Window(0, 0, 20, 20), 1)))
print(imagery.assess(imagery.clean(classes, out, majority=3, sieve=4), classes).overall)
"""


def test_what_needs_the_extra_says_so_and_the_rest_works(db, image, out, tmp_path):
    classes = write(tmp_path / "classes.tif", stripes()[1], TRANSFORM, CRS, nodata=0)
    db.ingest(classes, "stripes", block=10, size=20).add_texture(image, scales=1)
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, db.url, image, classes, out], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    *refusals, matches, accuracy = done.stdout.splitlines()
    assert ["the 'imagery' extra" in line for line in refusals] == [True] * 6
    assert (matches, accuracy) == ("1", "1.0")
