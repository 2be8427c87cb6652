"""A query's answer as a similarity map."""

import numpy as np
import shapely
from affine import Affine

from landalike.api.results.maps import Map
from landalike.core.progress import log
from landalike.search.query import Query
from landalike.search.surface import similarity_surface


def similarity_map(query: Query, stretch: bool) -> Map:
    layer, spec, label = query.layer, query.lattice.spec, "similarity"
    if 2 * min(spec.width, spec.height) <= spec.step:
        log.warning("The map is empty: at this step, no scene reaches the centre of a map cell.")
    values = similarity_surface(query.lattice, *query.scores(rough=True))
    if stretch and not np.isnan(values).all():
        lowest, highest = np.nanmin(values), np.nanmax(values)
        values = (values - lowest) / (highest - lowest) if lowest < highest else values * 0 + 1
        label = f"stretched similarity (0 is {lowest:.3f}, 1 is {highest:.3f})"
    return Map(
        values,
        layer.grid.transform @ Affine.scale(spec.step),
        layer.grid.crs,
        f"Places in {layer.name} like the example, by {spec.signature} and {query.comparison.measure.name}",
        label,
        limits=(0, 1),
        marks=tuple(shapely.transform(query.example.places_in(layer), lambda cells: cells / spec.step)),
    )
