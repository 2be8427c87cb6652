"""The wrappers compose with the user's GeoAlchemy2 models."""

import pytest
from geoalchemy2 import Geometry
from geoalchemy2.shape import to_shape
from shapely import Point, box
from sqlalchemy import func, select, text
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column

import landalike
from landalike import sql
from tests.install.servers import EXTENSIONS
from tests.sql.analyst import assert_same, lonlat, on_ground

PLACE = lonlat(Point(207, 143)).coords[0]


class Base(DeclarativeBase):
    pass


class County(Base):
    __tablename__ = "counties"
    __table_args__ = ({"schema": "gis"},)
    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    geom = mapped_column(Geometry("POLYGON", srid=5070))


@pytest.fixture
def session(guest):
    with Session(guest.db.engine) as session:
        session.execute(text(f"SET LOCAL search_path = {EXTENSIONS}"))  # GeoAlchemy2 needs it
        yield session


def test_matches_join_the_users_model(guest, session):
    matches = sql.search("map", PLACE, k=6)
    in_county = func.ST_Contains(County.geom, func.ST_Transform(matches.c.centre, 5070))
    rows = session.execute(
        select(matches, County.name).join(County, in_county).order_by(matches.c.rank)
    ).all()
    assert_same(rows, guest.layer.search(PLACE, 6))
    assert [row.name for row in rows] == ["West" if row.col_off + 15 < 200 else "East" for row in rows]
    assert to_shape(rows[0].geom).contains(to_shape(rows[0].centre))


def test_a_column_a_query_and_a_fetched_shape_are_places(guest, session):
    east = session.get(County, 2)
    expected = guest.layer.search(PLACE, 3, within=east.geom)
    for area in (east.geom, select(County.geom).where(County.id == 2)):
        assert_same(session.execute(select(sql.search(guest.layer, PLACE, 3, within=area))).all(), expected)
    each = sql.search("map", PLACE, 3, within=County.geom)
    assert_same(session.execute(select(County.name, each).where(County.id == 2)).all(), expected)


def test_options_are_spelt_as_in_python(guest, session):
    point = on_ground(Point(207, 143))
    options = {"size": (60, 40), "near": (point, 4_000), "cover": {41: (0.05, None)}, "measure": "cosine"}
    options |= {"outside": on_ground(box(0, 0, 150, 150)), "overlap": True, "crs": 5070}
    assert_same(
        session.execute(select(sql.search("map", point, **options))).all(),
        guest.layer.search(point, **options),
    )
    southern = select(sql.Scene.scene_id).where(sql.Scene.row_off > 300)
    expected = guest.layer.search(PLACE, where=guest.layer.scenes.c.row_off > 300)
    for among in (southern, session.scalars(southern).all()):
        assert_same(session.execute(select(sql.search("map", PLACE, among=among))).all(), expected)
    with pytest.raises(landalike.InputError, match="choose from k, measure"):
        sql.search("map", PLACE, withn=point)


@pytest.mark.parametrize("kind", ["patch", "cooccurrence"])
def test_a_python_signature_is_an_example(guest, session, kind):
    plain = guest.layer.signature(lonlat(Point(150, 100).buffer(9)), kind)
    for example in (plain, plain.with_bins(plain.keys, plain.values / 7)):
        assert_same(session.execute(select(sql.search("map", example))).all(), guest.layer.search(example))


def test_models_order_by_similarity(guest, session):
    example = session.scalar(select(sql.signature("map", PLACE)))
    query = (
        select(sql.Scene)
        .where(sql.Scene.set_id == 1)
        .order_by(sql.similarity(sql.Scene.signature, example).desc())
    )
    scenes, matches = session.scalars(query.limit(3)).all(), guest.layer.search(PLACE, 3, overlap=True)
    assert [scene.scene_id for scene in scenes] == [match.scene_id for match in matches]
    assert session.scalars(select(sql.Layer).where(sql.Layer.name == "map")).one().width == 395


def test_the_other_functions(guest, later, session):
    def rows(source):
        return session.execute(select(source)).all()

    area = lonlat(Point(150, 100).buffer(19))
    assert rows(sql.cover("map", area)) == guest.sql.call("cover", "map", area)
    assert_same(rows(sql.compare("map", later, 3)), guest.layer.compare(later).most_changed(3))
    assert max(row.similarity for row in rows(sql.similarity_map("map", PLACE))) == 1
    pooled = select(sql.pool(sql.Block.signature)).where(sql.Block.layer == "map", sql.Block.code == 11)
    assert max(rows(sql.bins(pooled)), key=lambda row: row.share).other_name == "Open water"
