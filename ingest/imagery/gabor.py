"""Texture as the mean and deviation of Gabor magnitudes, a scene or any other area at a time."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from landalike.core.errors import InputError, check_count
from landalike.core.grid import Box, Floats
from landalike.core.kernels import vector_kernel
from landalike.core.scenes import Lattice, SceneSpec
from landalike.core.validity import Labels
from landalike.ingest.imagery.image import stream, tiles
from landalike.ingest.imagery.maps import Mask

Singles = NDArray[np.float32]
Plane = Callable[[Box], NDArray[np.float16]]  # one value a cell, for any box; NaN where there is none

FINEST_FREQUENCY = 0.4  # cycles per cell; each further scale halves it
MAX_SCALES = 6
MAX_ORIENTATIONS = 16
MAX_SUMS = 2**28  # numbers held while scenes are summed: 2 GB
_FFT_SIDE = 384  # its arrays stay in the processor's cache


@dataclass(frozen=True)
class Bank:
    """A texture is each filter's mean magnitude, then each filter's deviation."""

    frequencies: tuple[float, ...]  # in cycles per cell, from the finest scale
    angles: tuple[float, ...]  # in radians

    @staticmethod
    def of(scales: int, orientations: int) -> "Bank":
        frequencies = FINEST_FREQUENCY / 2.0 ** np.arange(check_count("scales", scales, 1, MAX_SCALES))
        turns = np.arange(check_count("orientations", orientations, 1, MAX_ORIENTATIONS)) / orientations
        return Bank(
            tuple(np.repeat(frequencies, orientations).tolist()),
            tuple(np.tile(turns * np.pi, scales).tolist()),
        )

    def describe_scenes(self, plane: Plane, extent: Box, lattice: Lattice) -> tuple[Labels, Singles]:
        """The positions and textures of the scenes that hold enough data. All data lies in `extent`."""
        spec, reached = lattice.spec, lattice.overlapping(extent)
        if not len(reached):
            return reached, np.empty((0, 2 * len(self.angles)), np.float32)
        first, unit = lattice.box(reached[0]), math.gcd(spec.width, spec.height, spec.step)
        bottom, right = extent.row + extent.height, extent.col + extent.width
        sums = self._sums(plane, Box(first.row, first.col, bottom - first.row, right - first.col), unit)
        cells = _by_scene(sums[0], spec, unit)
        rows, cols = np.nonzero((cells > 0) & (cells / spec.area >= spec.min_valid))
        textures = _moments(sums, lambda part: _by_scene(part, spec, unit)[rows, cols])
        return reached[0] + rows * lattice.cols + cols, textures

    def describe(self, plane: Plane, box: Box, inside: Mask | None = None) -> Singles | None:
        """The texture of a box's cells, or of those `inside`. None where none of them holds data."""
        sums = self._sums(plane, box, max(box.height, box.width), inside)
        return _moments(sums, np.ravel)[0] if sums[0].any() else None

    def _sums(self, plane: Plane, area: Box, unit: int, inside: Mask | None = None) -> Floats:
        """The valid cells, each filter's magnitudes, and their squares, summed in squares of `unit` cells."""
        from scipy import fft

        shape = 1 + 2 * len(self.angles), -(-area.height // unit), -(-area.width // unit)
        if math.prod(shape) > MAX_SUMS:
            raise InputError(
                f"size and step share only {unit} cells, too few for this image; raise the step."
            )
        margin = max(max(kernel.shape) for kernel in kernels(self)) // 2
        side = fft.next_fast_len(min(max(_FFT_SIDE, 8 * margin), max(area.height, area.width) + 2 * margin))
        spectra = _spectra(self, side)

        def tile_sums(box: Box) -> Floats:
            spans = (box.row - area.row, box.height), (box.col - area.col, box.width)
            rows, cols = (np.arange(at, at + length) // unit - at // unit for at, length in spans)
            edges = np.searchsorted(cols, np.arange(cols[-1] + 2))
            sums = np.zeros((shape[0], rows[-1] + 1, cols[-1] + 1))
            cells = plane(Box(box.row - margin, box.col - margin, side, side)).astype(np.float32)
            valid = ~np.isnan(cells[margin : margin + box.height, margin : margin + box.width])
            counted = (valid if inside is None else valid & inside(box)).astype(np.float32)
            if counted.any():
                np.add.at(sums[0], rows, np.add.reduceat(counted, edges[:-1], axis=1))
                spectrum = fft.fft2(np.roll(_filled(cells), -margin, (0, 1)))
                product = np.empty((side, side), np.complex64)
                for index, response in enumerate(spectra, 1):
                    np.multiply(spectrum, response, out=product)
                    filtered = fft.ifft2(product, overwrite_x=True).view(np.float32)
                    _add_up(filtered, counted, rows, edges, sums[index], sums[index + len(spectra)])
            return sums

        total = np.zeros(shape)
        for box, sums in stream(tile_sums, tiles(area, side - 2 * margin), "Describing texture"):
            top, left = (box.row - area.row) // unit, (box.col - area.col) // unit
            total[:, top : top + sums.shape[1], left : left + sums.shape[2]] += sums
        return total


def _filled(cells: Singles) -> Singles:
    """Each gap copies the nearest valid cell, so that its edge draws no line."""
    from scipy.ndimage import distance_transform_edt

    if (gaps := np.isnan(cells)).any():
        cells = cells[tuple(distance_transform_edt(gaps, return_distances=False, return_indices=True))]
    return cells


@lru_cache(maxsize=4)
def kernels(bank: Bank) -> list[NDArray[np.complex128]]:
    """One octave wide, and summing to 0, so that brightness alone gives no response."""
    from skimage.filters import gabor_kernel

    found = []
    for frequency, angle in zip(bank.frequencies, bank.angles, strict=True):
        # scikit-image cuts a slanted kernel short; this keeps three deviations at every angle.
        kernel = gabor_kernel(frequency, angle, n_stds=3 / max(abs(math.cos(angle)), abs(math.sin(angle))))
        found.append(kernel - np.abs(kernel) * kernel.sum() / np.abs(kernel).sum())
    return found


@lru_cache(maxsize=1)
def _spectra(bank: Bank, side: int) -> list[Any]:
    from scipy import fft

    spectra = []
    for kernel in kernels(bank):
        padded = np.pad(kernel.astype(np.complex64), [(0, side - length) for length in kernel.shape])
        spectra.append(fft.fft2(np.roll(padded, [-(length // 2) for length in kernel.shape], (0, 1))))
    return spectra


def _by_scene(sums: Floats, spec: SceneSpec, unit: int) -> Floats:
    for axis, side in (0, spec.height), (1, spec.width):
        starts = np.arange(0, sums.shape[axis], spec.step // unit)
        running = np.insert(np.cumsum(sums, axis), 0, 0, axis)
        sums = running.take(starts + side // unit, axis, mode="clip") - running.take(starts, axis)
    return sums


def _moments(sums: Floats, totals: Callable[[Floats], Floats]) -> Singles:
    """A texture for each of the areas whose `totals` are taken. One filter at a time keeps memory low."""
    cells, filters = totals(sums[0]), len(sums) // 2
    textures = np.empty((len(cells), 2, filters), np.float32)
    for index in range(filters):
        mean, power = (np.maximum(totals(part), 0) / cells for part in sums[1 + index :: filters])
        textures[:, 0, index], textures[:, 1, index] = mean, np.sqrt(np.maximum(power - mean**2, 0))
    return textures.reshape(-1, 2 * filters)


@vector_kernel
def _add_up(
    parts: Singles, valid: Singles, rows: Labels, edges: Labels, sums: Floats, squares: Floats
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
