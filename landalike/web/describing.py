"""The client's objects as the API's models."""

from landalike.api.results.matches import Matches
from landalike.api.searching.explanation import Explanation
from landalike.core.crs import parse_crs
from landalike.core.grid import Box
from landalike.core.ground import ground_cell
from landalike.core.measures import MEASURES
from landalike.core.signatures import KINDS
from landalike.db.catalog import StoredLayer
from landalike.search.examples import Example, outline_of
from landalike.web import models, pictures, places
from landalike.web.guard import STREETS


def catalogue(layers: list[StoredLayer]) -> models.Catalogue:
    return models.Catalogue(
        layers=[_layer(layer) for layer in layers],
        signatures=list(KINDS),
        measures=list(MEASURES),
        streets=STREETS + "/{z}/{x}/{y}.png",
    )


def found(matches: Matches, seconds: float) -> models.Found:
    described = [
        models.MatchInfo(
            **record,
            height=match.spec.height,
            width=match.spec.width,
            geometry=geometry.__geo_interface__,
        )
        for match, record, geometry in zip(matches, matches.records(), matches.geometries(), strict=True)
    ]
    return models.Found(example=_example(matches.example), matches=described, seconds=seconds)


def differences(explanation: Explanation) -> list[models.Difference]:
    return [
        models.Difference(
            codes=list(part.codes), what=part.label, example=part.first, match=part.second, share=part.share
        )
        for part in explanation.parts
        if part.share
    ]


def _layer(layer: StoredLayer) -> models.LayerInfo:
    grid, valid = layer.grid, sum(layer.cells.values())
    return models.LayerInfo(
        name=layer.name,
        version=layer.version,
        width=grid.width,
        height=grid.height,
        block=layer.block,
        crs=parse_crs(grid.crs).name,
        cell_metres=ground_cell(grid),
        stretch=pictures.stretch(grid),
        classes=[
            models.ClassInfo(**vars(entry), share=layer.cells[entry.code] / valid)
            for entry in layer.legend.classes
        ],
        scene_sets=[models.SceneSetInfo(**vars(each.spec), scenes=each.scenes) for each in layer.scene_sets],
    )


def _example(example: Example) -> models.ExampleInfo:
    assert example.layer is not None
    outline = outline_of(example.cells)
    box = example.cells if isinstance(example.cells, Box) else example.layer.grid.cells_under(outline.bounds)
    return models.ExampleInfo(
        row_off=box.row,
        col_off=box.col,
        height=box.height,
        width=box.width,
        geometry=example.geom.__geo_interface__,
        outline=places.rings_of(outline),
    )
