"""The accuracy of a class map against reference sites."""

from collections import Counter
from contextlib import closing
from typing import Any

import numpy as np

from landalike.core.errors import InputError
from landalike.core.grid import Box
from landalike.core.legend import Legend
from landalike.core.legends.files import is_named
from landalike.core.progress import log
from landalike.ingest.imagery.accuracy import Accuracy, report
from landalike.ingest.imagery.classes import code_of, with_classes
from landalike.ingest.imagery.image import stream, tiles
from landalike.ingest.imagery.maps import NONE, codes_from
from landalike.ingest.imagery.sites import open_sites
from landalike.ingest.sources import open_source


def assess(
    classes: Any, reference: Any, *, field: str | None = None, legend: Any = None, crs: Any = None
) -> Accuracy:
    """Compare a class map with polygons, points or a raster that played no part in making it.

    Classes are matched by name. `legend` names the reference's codes; "none" matches the codes themselves.
    """
    pairs: Counter[int] = Counter()
    with (
        closing(open_source(classes, keep_grid=True)) as source,
        open_sites(reference, source.grid, field=field, legend=legend, crs=crs) as sites,
    ):
        read = codes_from(source)

        def count(box: Box) -> dict[int, int]:
            if (labelled := sites.read(box)) is None:
                return {}
            codes = read(box).astype(np.int64)
            both = (codes != NONE) & (labelled.codes != NONE)
            keys, cells = np.unique(codes[both] << 16 | labelled.codes[both], return_counts=True)
            return dict(zip(keys.tolist(), cells.tolist(), strict=True))

        for _, counts in stream(count, tiles(source.grid), "Comparing"):
            pairs.update(counts)
    if not pairs:
        raise InputError(
            "No reference site holds the centre of a classified cell; check that they overlap the map."
        )
    mapped, known = np.divmod(np.array(list(pairs)), 1 << 16)
    on_map = with_classes(source.legend, set(mapped.tolist()))
    meant, joint = _matched(sites.legend.only(set(known.tolist())), on_map, codes_agree=legend is not None)
    known = np.array([meant[code] for code in known.tolist()])
    codes = np.union1d(mapped, known)
    matrix = np.zeros((len(codes), len(codes)), np.int64)
    np.add.at(matrix, (np.searchsorted(codes, mapped), np.searchsorted(codes, known)), list(pairs.values()))
    return report(matrix, joint.only(codes.tolist()), "the reference sites")


def _matched(reference: Legend, on_map: Legend, codes_agree: bool) -> tuple[dict[int, int], Legend]:
    """The map's code for each of the reference's, and the map's legend with the classes that it lacked."""
    if not any(map(is_named, reference.classes)):
        if any(map(is_named, on_map.classes)) and not (codes_agree or on_map.name):
            raise InputError(
                "The map's classes have names and the reference has bare codes, which may differ from the "
                "map's; name them (legend=, --legend), or pass the legend none if they are the map's."
            )
        return {entry.code: entry.code for entry in reference.classes}, on_map
    joint = with_classes(on_map, (entry.name for entry in reference.classes))
    meant = {entry.code: code_of(joint, entry.name) for entry in reference.classes}
    unmapped = [reference[code].name for code in meant if meant[code] not in on_map]
    if len(unmapped) == len(meant):
        names = ", ".join(entry.name for entry in on_map.classes)
        raise InputError(
            f"The map has none of the classes {', '.join(unmapped)}; it has {names}. Name them alike."
        )
    if unmapped:
        log.warning("The map has no class called %s, so those cells count as wrong.", " or ".join(unmapped))
    return meant, joint
