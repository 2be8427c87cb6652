"""The API. Each route is one call of the client, and its answer described."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import fastapi
from fastapi import APIRouter, Depends, Request, Response

from landalike.api.layer import Layer
from landalike.api.results.maps import Map
from landalike.api.results.matches import Matches
from landalike.core.grid import Box
from landalike.web import describing, models, pictures, places
from landalike.web.code import code_for
from landalike.web.queries import Call
from landalike.web.service import Service, T


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service)]
Version = Annotated[str | None, fastapi.Query(description="The layer's version; lets browsers keep it.")]
Offset = Annotated[int, fastapi.Query(ge=0, lt=2**31)]
Side = Annotated[int, fastapi.Query(ge=1, lt=2**31)]
TileNumber = Annotated[int, fastapi.Path(gt=-(2**24), lt=2**24)]

router = APIRouter()


def _file_of(media_type: str) -> dict[str, Any]:
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


_PNG, _DOWNLOAD = _file_of("image/png"), _file_of("application/octet-stream")


@router.get("/layers")
async def layers(service: Served) -> models.Catalogue:
    """The layers with their legends and scene sets, and the choices that a query has."""
    return await service.catalogue(describing.catalogue)


@router.post("/search")
async def search(query: models.Query, service: Served) -> models.Found:
    """The places most like the example, best first."""

    def work(call: Call) -> models.Found:
        started = time.perf_counter()
        return describing.found(call.matches(), time.perf_counter() - started)

    return await _calling(service, query, work)


@router.post("/explain")
async def explain(
    query: models.Query, row_off: Offset, col_off: Offset, service: Served
) -> list[models.Difference]:
    """Why the scene at these offsets differs from the example, largest cause first."""
    return await _calling(service, query, lambda call: describing.differences(call.explain(row_off, col_off)))


@router.post("/overlay")
async def overlay(query: models.Query, service: Served) -> models.Overlay:
    """The similarity map, from the layer's top-left corner, at no more than 2,048 values a side."""
    return await _calling(
        service, query, lambda call: pictures.overlay(call.similarity_map(), call.spec.step)
    )


@router.post("/code")
async def code(query: models.Query, service: Served) -> models.Code:
    """The same search as Python and as SQL."""
    return await service.query(query.layer, lambda layer: code_for(Call.of(layer, query)))


@router.post("/matches.{ending}", **_DOWNLOAD)
async def matches_file(
    ending: Literal["geojson", "gpkg", "csv", "png"], query: models.Query, service: Served
) -> Response:
    """The matches as a file."""
    return await _calling(service, query, lambda call: _download(call.matches(), f"matches.{ending}"))


@router.post("/similarity.{ending}", **_DOWNLOAD)
async def similarity_file(ending: Literal["tif", "png"], query: models.Query, service: Served) -> Response:
    """The similarity map as a GeoTIFF in the layer's CRS, or as a picture."""
    name = f"similarity.{ending}"
    return await _calling(service, query, lambda call: _download(call.similarity_map(), name))


@router.get("/tiles/{zoom}/{x}/{y}.png", **_PNG)
async def tile(
    zoom: Annotated[int, fastapi.Path(ge=-20, le=0)],
    x: TileNumber,
    y: TileNumber,
    layer: str,
    service: Served,
    version: Version = None,
) -> Response:
    """A square of the layer in its own grid: 256 cells wide at zoom 0, and twice that at each zoom below."""
    return _png(await service.draw(layer, lambda store, of: pictures.tile(store, of, zoom, x, y)), version)


@router.get("/thumbnail.png", **_PNG)
async def thumbnail(
    layer: str,
    row_off: Offset,
    col_off: Offset,
    height: Side,
    width: Side,
    service: Served,
    version: Version = None,
) -> Response:
    """A small picture of a rectangle of cells."""
    box = Box(row_off, col_off, height, width)
    return _png(await service.draw(layer, lambda store, of: pictures.thumbnail(store, of, box)), version)


@router.get("/any-place")
async def any_place(layer: str, service: Served) -> models.Pair:
    """The longitude and latitude of a random scene with varied cover, to start from."""
    return await service.query(layer, places.any_place)


@router.post("/to-lonlat")
async def to_lonlat(given: models.Cells, service: Served) -> list[models.Pair | None]:
    """The longitude and latitude of each [column, row]; null for one that is off the globe."""
    return await service.draw(given.layer, lambda _, layer: places.to_lonlat(layer.grid, given.cells))


@router.post("/to-area")
async def to_area(given: models.Corners, service: Served) -> models.Area:
    """An outline drawn in cells, as GeoJSON."""
    area: models.Area = await service.draw(given.layer, lambda _, of: places.to_area(of.grid, given.cells))
    return area


@router.post("/to-cells")
async def to_cells(given: models.Located, service: Served) -> models.Rings:
    """GeoJSON as rings of [column, row]. A point is one ring of one vertex."""
    return await service.draw(given.layer, lambda _, layer: places.to_cells(layer.grid, given.place))


async def _calling(service: Service, query: models.Query, work: Callable[[Call], T]) -> T:
    def run(layer: Layer) -> T:
        return work(Call.of(layer, query).within_limit(service.seconds))

    return await service.query(query.layer, run)


def _png(content: bytes, version: str | None) -> Response:
    keep = {"Cache-Control": "private, max-age=86400, immutable"} if version else {}
    return Response(content, headers=keep, media_type="image/png")


def _download(result: Matches | Map, name: str) -> Response:
    with tempfile.TemporaryDirectory() as folder:
        result.save(file := Path(folder, name))
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(file.read_bytes(), headers=headers, media_type="application/octet-stream")
