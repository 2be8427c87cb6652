"""Texture of scenes (Li and Narayanan, 2004): Gabor magnitudes on an image's first principal component."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from affine import Affine
from numpy.typing import NDArray

from landalike.core.errors import InputError, check_count
from landalike.core.grid import Box, Floats, Grid
from landalike.core.kernels import vector_kernel
from landalike.core.limits import MAX_SCENE_SIDE
from landalike.core.validity import Labels
from landalike.ingest.imagery.image import Image, stream, tiles, widened
from landalike.ingest.imagery.model import require_imagery

FINEST_FREQUENCY = 0.4  # cycles per cell; each further scale halves it
MAX_SCALES = 6
MAX_ORIENTATIONS = 16
MAX_SUMS = 2**28  # numbers held while scenes are summed: 2 GB
CELLS_TO_FIT = 100_000
_FFT_SIDE = 384  # its arrays stay in the processor's cache


class SceneTextures(NamedTuple):
    """The scenes that hold enough data, by row and then column."""

    row_off: Labels
    col_off: Labels
    values: NDArray[np.float32]  # each filter's mean magnitude, then each filter's deviation


@dataclass(frozen=True)
class TextureFilters:
    """All that is needed to describe another image in the same way, as plain arrays."""

    mean: Floats  # of each band
    component: Floats  # weights that give the first principal component, with a deviation of 1
    frequencies: Floats  # of each filter, in cycles per cell, from the finest scale
    angles: Floats  # of each filter, in radians
    cell_size: Floats  # width and height in metres

    def describe_scenes(
        self, image: Image, size: int | tuple[int, int], step: int, *, min_valid: float = 0.5
    ) -> SceneTextures:
        """Every scene on the image's grid. `size` is in cells: one number, or (width, height)."""
        sides = size if isinstance(size, tuple | list) else (size, size)
        width, height = (check_count("size", side, 1, MAX_SCENE_SIDE) for side in sides)
        unit = math.gcd(width, height, check_count("step", step, 1, MAX_SCENE_SIDE))
        sums = self._sums(image, unit)
        for axis, side in (0, height), (1, width):
            starts = np.arange(0, sums.shape[axis], step // unit)
            running = np.insert(np.cumsum(sums, axis, out=sums), 0, 0, axis)
            sums = running.take(starts + side // unit, axis, mode="clip") - running.take(starts, axis)
        rows, cols = np.nonzero(sums[..., 0] >= max(1, min_valid * width * height))
        return SceneTextures(rows * step, cols * step, _moments(sums[rows, cols]))

    def describe(self, chip: Image) -> NDArray[np.float32]:
        """The texture of all valid cells of a chip, resampled first if its cells are of another size."""
        scale = self.cell_size / chip.grid.cell_size
        if not np.allclose(scale, 1, rtol=0.02):
            width, height = (
                np.maximum(1, np.round((chip.grid.width, chip.grid.height) / scale)).astype(int).tolist()
            )
            chip = chip.on_grid(
                Grid(width, height, chip.grid.transform @ Affine.scale(*scale), chip.grid.crs)
            )
        sums = self._sums(chip, max(chip.grid.width, chip.grid.height))[0]
        if not sums[0, 0]:
            raise InputError("No cell of the chip holds data in every band; check its nodata value.")
        values: NDArray[np.float32] = _moments(sums)[0]
        return values

    def kernels(self) -> list[NDArray[np.complex128]]:
        return _kernels(tuple(self.frequencies.tolist()), tuple(self.angles.tolist()))

    def _sums(self, image: Image, unit: int) -> Floats:
        """For each square of `unit` cells: its valid cells, each filter's magnitudes, and their squares."""
        from scipy import fft

        if image.bands != len(self.mean):
            raise InputError(
                f"The texture was fitted on {len(self.mean)} bands, and this image has {image.bands}."
            )
        grid, kernels = image.grid, self.kernels()
        shape = -(-grid.height // unit), -(-grid.width // unit), 1 + 2 * len(kernels)
        if math.prod(shape) > MAX_SUMS:
            raise InputError(
                f"size and step share only {unit} cells, too fine for this image; use a larger step."
            )
        margin = max(max(kernel.shape) for kernel in kernels) // 2
        side = min(max(_FFT_SIDE, 8 * margin), max(grid.width, grid.height) + 2 * margin)
        side = fft.next_fast_len(side)
        spectra = [fft.fft2(_wrapped(kernel, side)) for kernel in kernels]

        def tile_sums(box: Box) -> Floats:
            rows, cols = (np.arange(at, at + n) // unit - at // unit for at, n in (box[::2], box[1::2]))
            edges = np.searchsorted(cols, np.arange(cols[-1] + 2))
            sums = np.zeros((shape[2], rows[-1] + 1, cols[-1] + 1))
            plane, valid = self._component(image, box, margin, side)
            if valid.any():
                np.add.at(sums[0], rows, np.add.reduceat(valid, edges[:-1], axis=1))
                spectrum, product = fft.fft2(plane), np.empty((side, side), np.complex64)
                for index, response in enumerate(spectra, 1):
                    np.multiply(spectrum, response, out=product)
                    filtered = fft.ifft2(product, overwrite_x=True).view(np.float32)
                    _add_up(filtered, valid, rows, edges, sums[index], sums[index + len(spectra)])
            return sums.transpose(1, 2, 0)

        total = np.zeros(shape)
        for box, sums in stream(tile_sums, tiles(grid, side - 2 * margin), "Describing texture"):
            top, left = box.row // unit, box.col // unit
            total[top : top + len(sums), left : left + sums.shape[1]] += sums
        return total

    def _component(self, image: Image, box: Box, margin: int, side: int) -> tuple[Any, NDArray[np.float32]]:
        """The component around a box, rolled so that the box begins at (0, 0), and 1 at its valid cells.

        Nodata, and what lies past the edge, copies the nearest valid cell, so that neither draws a line.
        """
        from scipy.ndimage import distance_transform_edt

        around, inner = widened(box, margin, image.grid)
        tile = image.read(around)
        plane = np.zeros(tile.valid.shape, np.float32)
        for band, mean, weight in zip(tile.values, self.mean.tolist(), self.component.tolist(), strict=True):
            plane += (np.where(tile.valid, band, mean) - mean) * weight
        if tile.valid[inner].any() and not tile.valid.all():
            plane = plane[
                tuple(distance_transform_edt(~tile.valid, return_distances=False, return_indices=True))
            ]
        top, left = margin - inner[0].start, margin - inner[1].start
        pads = (top, side - top - around.height), (left, side - left - around.width)
        return np.roll(np.pad(plane, pads, "edge"), -margin, (0, 1)), tile.valid[inner].astype(np.float32)


def fit_texture(image: Image, *, scales: int = 4, orientations: int = 6, seed: int = 0) -> TextureFilters:
    """Find the first principal component of the standardised bands, and lay out the filter bank."""
    require_imagery()
    frequencies = FINEST_FREQUENCY / 2.0 ** np.arange(check_count("scales", scales, 1, MAX_SCALES))
    angles = np.arange(check_count("orientations", orientations, 1, MAX_ORIENTATIONS)) * np.pi / orientations
    cells = image.sample(CELLS_TO_FIT, seed).astype(np.float64)
    if not np.ptp(cells, axis=0).any():
        raise InputError("Every cell of the image has the same value, so it has no texture.")
    deviation = np.where(np.ptp(cells, axis=0) > 0, cells.std(axis=0), 1)
    variances, axes = np.linalg.eigh(np.atleast_2d(np.cov((cells / deviation).T)))
    component = axes[:, -1] * np.copysign(1, axes[:, -1].sum()) / deviation / np.sqrt(variances[-1])
    bank = np.repeat(frequencies, orientations), np.tile(angles, scales)
    return TextureFilters(cells.mean(axis=0), component, *bank, np.array(image.grid.cell_size))


@lru_cache(maxsize=4)
def _kernels(frequencies: tuple[float, ...], angles: tuple[float, ...]) -> list[NDArray[np.complex128]]:
    """One octave wide, and summing to 0, so that brightness alone gives no response."""
    require_imagery()
    from skimage.filters import gabor_kernel

    kernels = []
    for frequency, angle in zip(frequencies, angles, strict=True):
        # scikit-image cuts a slanted kernel short; this keeps three deviations at every angle.
        kernel = gabor_kernel(frequency, angle, n_stds=3 / max(abs(math.cos(angle)), abs(math.sin(angle))))
        kernels.append(kernel - np.abs(kernel) * kernel.sum() / np.abs(kernel).sum())
    return kernels


def _wrapped(kernel: NDArray[np.complex128], side: int) -> NDArray[np.complex64]:
    padded = np.pad(kernel.astype(np.complex64), [(0, side - length) for length in kernel.shape])
    return np.roll(padded, [-(length // 2) for length in kernel.shape], (0, 1))


def _moments(sums: Floats) -> NDArray[np.float32]:
    means, squares = np.split(sums[:, 1:] / sums[:, :1], 2, axis=1)
    return np.hstack([means, np.sqrt(np.maximum(squares - means**2, 0))]).astype(np.float32)


@vector_kernel
def _add_up(
    parts: NDArray[np.float32],
    valid: NDArray[np.float32],
    rows: Labels,
    edges: Labels,
    sums: Floats,
    squares: Floats,
) -> None:
    """Add magnitudes and their squares by square. `parts` holds real and imaginary parts in turn."""
    for row in range(len(rows)):
        for square in range(len(edges) - 1):
            pairs, counted = parts[row, 2 * edges[square] :], valid[row, edges[square] : edges[square + 1]]
            total, total_power = 0.0, 0.0
            for i in range(len(counted)):
                power = (pairs[2 * i] * pairs[2 * i] + pairs[2 * i + 1] * pairs[2 * i + 1]) * counted[i]
                total += np.sqrt(power)
                total_power += power
            sums[rows[row], square] += total
            squares[rows[row], square] += total_power
