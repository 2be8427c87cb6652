"""What the API takes and gives."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from landalike.web import limits

Number = Annotated[float, Field(allow_inf_nan=False, ge=-1e9, le=1e9)]
Pair = tuple[Number, Number]
Rings = list[list[tuple[float, float]]]
Position = Annotated[tuple[Number, ...], Field(min_length=2, max_length=4)]
PolygonRings = Annotated[list[Annotated[list[Position], Field(min_length=4)]], Field(min_length=1)]


class Point(BaseModel):
    type: Literal["Point"]
    coordinates: Position


class Polygon(BaseModel):
    type: Literal["Polygon"]
    coordinates: PolygonRings


class MultiPolygon(BaseModel):
    type: Literal["MultiPolygon"]
    coordinates: list[PolygonRings] = Field(min_length=1)


Area = Annotated[Polygon | MultiPolygon, Field(discriminator="type")]
Place = Annotated[Point | Polygon | MultiPolygon, Field(discriminator="type")]


class OnLayer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    layer: str = Field(description="The layer's name.")


class Query(OnLayer):
    """The options of layer.search. Those left out come from the oldest scene set that fits."""

    example: Place = Field(examples=[{"type": "Point", "coordinates": [-71.41, 41.82]}])
    k: int = Field(10, ge=1, le=limits.MAX_K, description="The number of matches.")
    signature: str | None = None
    size: int | tuple[int, int] | None = Field(None, description="Cells: a side, or [width, height].")
    measure: str = "mi"
    within: Area | None = Field(None, description="Only matches whose centre lies here.")
    liked: list[Point] = Field([], max_length=limits.MAX_JUDGED, description="More like these scenes.")
    disliked: list[Point] = Field([], max_length=limits.MAX_JUDGED, description="Less like these.")


class Cells(OnLayer):
    cells: list[Pair] = Field(min_length=1, max_length=limits.MAX_POINTS, examples=[[[0, 0], [50, 50]]])


class Corners(OnLayer):
    cells: list[Pair] = Field(
        min_length=3, max_length=limits.MAX_CORNERS, examples=[[[0, 0], [50, 0], [50, 50]]]
    )


class Located(OnLayer):
    place: Place = Field(examples=[{"type": "Point", "coordinates": [-71.41, 41.82]}])


class Refusal(BaseModel):
    error: str = Field(description="One sentence that names the cause.")


class ClassInfo(BaseModel):
    code: int
    name: str
    colour: str
    share: float = Field(description="Of the layer's valid cells.")


class SceneSetInfo(BaseModel):
    signature: str
    width: int
    height: int
    step: int
    scenes: int


class LayerInfo(BaseModel):
    name: str
    version: str = Field(description="Changes when the layer does.")
    width: int
    height: int
    block: int
    crs: str = Field(description="The name of its CRS.")
    cell_metres: tuple[float, float]
    stretch: float = Field(description="A cell's height over its width; negative if rows run northward.")
    classes: list[ClassInfo]
    scene_sets: list[SceneSetInfo]


class Catalogue(BaseModel):
    layers: list[LayerInfo]
    signatures: list[str]
    measures: list[str]
    max_k: int = limits.MAX_K
    streets: str = Field(description="The tiles of the optional street map.")


class Footprint(BaseModel):
    row_off: int
    col_off: int
    height: int
    width: int
    geometry: dict[str, Any] = Field(description="GeoJSON, cut at the antimeridian.")


class ExampleInfo(Footprint):
    outline: Rings = Field(description="In cells.")


class MatchInfo(Footprint):
    rank: int
    similarity: float
    scene_id: int | None = Field(description="Null for a scene that is not stored.")
    lon: float
    lat: float
    cover: dict[int, float] = Field(description="Shares of the valid cells by class code.")


class Found(BaseModel):
    example: ExampleInfo
    matches: list[MatchInfo]
    seconds: float = Field(description="How long the search took.")


class Difference(BaseModel):
    codes: list[int] = Field(description="Its one or two classes.")
    what: str
    example: float = Field(description="Its share of the example.")
    match: float = Field(description="Its share of the match.")
    share: float = Field(description="Its share of the whole difference.")


class Overlay(BaseModel):
    width: int
    height: int
    step: int = Field(description="The side of one value, in the layer's cells.")
    values: str = Field(
        description="Base64 of zlib of little-endian 16-bit numbers, row by row: "
        "1 + the similarity in thousandths, or 0 for none."
    )


class Code(BaseModel):
    python: str
    sql: str | None
    no_sql: str | None = Field(description="Why SQL cannot express this query.")
