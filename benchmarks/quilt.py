"""A seeded synthetic map with land cover's fine texture.

Tiles are cut from the given rasters (else from generated texture), turned and mirrored. Each region swaps
some classes and each tile a few more, so that no two places are equal. A coast makes 54% of the map land,
the share in NLCD, and one sea holds identical scenes of open water.
"""

import argparse
from pathlib import Path

import numpy as np
import rasterio
from affine import Affine
from numpy.typing import NDArray
from rasterio.windows import Window
from scipy import ndimage

NLCD = np.array([11, 12, 21, 22, 23, 24, 31, 41, 42, 43, 52, 71, 81, 82, 90, 95], np.uint8)
CONTINENT = (161_190, 104_424)
FILL = 255
_TILE = 768
_REGION = 8  # tiles a side
_LAND = 0.54
_SEA = 0.115  # of the land

Cells = NDArray[np.uint8]


def generated_texture(rng: np.random.Generator, side: int = 2048) -> Cells:
    """Each cell takes the class whose noise is highest; the mix of scales gives about 2,400 runs a block."""
    best, classes = np.full((side, side), -np.inf, np.float32), np.zeros((side, side), np.uint8)
    for number in range(len(NLCD)):
        noise = np.full((side, side), rng.normal(0, 0.5), np.float32)
        for scale, weight in ((2, 0.3), (8, 0.55), (32, 0.6), (256, 0.7)):
            coarse = rng.standard_normal((side // scale, side // scale), np.float32)
            noise += weight * ndimage.zoom(coarse, scale, order=1)
        classes[noise > best], best = number, np.maximum(best, noise)
    return classes


def read_texture(path: Path) -> Cells:
    """A raster's classes, numbered from 0 to 15; FILL where it has none."""
    with rasterio.open(path) as raster:
        cells = raster.read(
            1, window=Window(0, 0, min(raster.width, 6000), min(raster.height, 6000)), masked=True
        )
    is_fill = np.ma.getmaskarray(cells) | (cells.data == 0)
    codes = np.unique(cells.data[~is_fill])
    numbers = np.searchsorted(NLCD if np.isin(codes, NLCD).all() else codes, cells.data) % len(NLCD)
    return np.where(is_fill, FILL, numbers).astype(np.uint8)


def cut_tile(textures: list[Cells], rng: np.random.Generator) -> Cells:
    for _ in range(1000):
        texture = textures[rng.integers(len(textures))]
        row, col = (rng.integers(max(side - _TILE, 0) + 1) for side in texture.shape)
        tile = texture[row : row + _TILE, col : col + _TILE]
        if tile.shape == (_TILE, _TILE) and tile.max() != FILL:
            return np.rot90(tile[:: rng.choice([1, -1])], rng.integers(4))
    raise SystemExit(f"The rasters hold no {_TILE} x {_TILE} cells that are free of nodata.")


def swapped(codes: Cells, swaps: int, rng: np.random.Generator) -> Cells:
    codes = codes.copy()
    for _ in range(swaps):
        pair = rng.choice(len(codes), 2, replace=False)
        codes[pair] = codes[pair[::-1]]
    return codes


def write_quilt(
    path: Path,
    width: int,
    height: int,
    rasters: list[Path],
    *,
    seed: int = 0,
    classes: int = 16,
    striped: bool = False,
    all_land: bool = False,
) -> None:
    rng = np.random.default_rng(seed)
    textures = [read_texture(raster) for raster in rasters] or [generated_texture(rng) for _ in range(3)]
    rows, cols = -(-height // _TILE), -(-width // _TILE)
    y, x = np.meshgrid(np.linspace(-1, 1, rows), np.linspace(-1, 1, cols), indexing="ij")
    depth = np.hypot(x, y) * (
        1 + 0.15 * np.sin(3 * np.arctan2(y, x) + seed) + 0.08 * np.sin(7 * np.arctan2(y, x))
    )
    is_land = all_land | (depth <= np.quantile(depth, _LAND))
    from_sea = np.hypot(x - 0.3, y + 0.25)
    is_sea = (not all_land) & is_land & (from_sea < np.quantile(from_sea[is_land], _SEA * 1.05))
    codes = NLCD if classes == len(NLCD) else np.arange(1, classes + 1, dtype=np.uint8)
    regions = [
        [swapped(codes, 3 if classes == len(NLCD) else 2 * classes, rng) for _ in range(cols // _REGION + 1)]
        for _ in range(rows // _REGION + 1)
    ]
    layout = {} if striped else {"tiled": True, "blockxsize": 256, "blockysize": 256}
    transform = Affine(30, 0, -15 * width + 15, 0, -30, 1_740_015 + 15 * height)
    with rasterio.open(
        path,
        "w",
        driver="GTiff",
        width=width,
        height=height,
        count=1,
        dtype="uint8",
        nodata=FILL,
        crs="EPSG:5070",
        transform=transform,
        compress="deflate",
        zlevel=3,
        bigtiff="yes",
        num_threads="all_cpus",
        **layout,
    ) as raster:
        for row in range(rows):
            band = np.full((_TILE, cols * _TILE), FILL, np.uint8)
            for col in np.flatnonzero(is_land[row]):
                code_of = swapped(regions[row // _REGION][col // _REGION], int(rng.random() < 0.3), rng)
                tile = codes[0] if is_sea[row, col] else code_of.take(cut_tile(textures, rng))
                band[:, col * _TILE : (col + 1) * _TILE] = tile
            band = band[: height - row * _TILE, :width]
            raster.write(band, 1, window=Window(0, row * _TILE, width, len(band)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("width", type=int)
    parser.add_argument("height", type=int)
    parser.add_argument("rasters", type=Path, nargs="*")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--classes", type=int, default=16)
    parser.add_argument("--striped", action="store_true")
    parser.add_argument("--all-land", action="store_true")
    write_quilt(**vars(parser.parse_args()))
