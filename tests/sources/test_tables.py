import pandas
import pytest

from landalike.core.errors import InputError
from landalike.core.tables import read_points, spreadsheet_frame, spreadsheet_text


def points(tmp_path, text, **options):
    (tmp_path / "points.csv").write_bytes(text.encode())
    return read_points(tmp_path / "points.csv", **options)


@pytest.mark.parametrize(
    "text",
    [
        "site,lon,lat,visits\n007,-71.412,41.82,3\n012,-71.5,41.5,4\n",
        "Field sites, "
        "2020\n\nLatitude;LONGITUDE;site;visits;;\r\n41,82;-71,412;007;3;;\r\n;;;\r\n41,5;-71,5;012;4",
        '\ufeffsite\t"X"\tY (deg)\tvisits\n007\t \u221271.412\t41.82\t3\n# moved\n012\t-71.5\t+41.5\t4\n\n',
    ],
)
def test_points_as_people_save_them(tmp_path, text):
    found = points(tmp_path, text)
    assert found.crs == "EPSG:4326"
    assert found.get_coordinates().to_numpy().tolist() == [
        [-71.412, 41.82],
        [-71.5, 41.5],
    ]
    assert found.drop(columns="geometry").to_dict("list") == {"site": ["007", "012"], "visits": [3, 4]}


def test_points_in_a_crs(tmp_path):
    assert points(tmp_path, "lon,lat,x,y\n1,2,2000000,2300000\n", crs=5070).geometry.x[0] == 2e6
    assert points(tmp_path, "lon,lat\n-71,41\n", crs=5070).crs == "EPSG:4326"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,y\n2000000,2300000\n", "line 2.*--crs"),
        ("lon,lat\n35,-120\n", "swapped"),
        ("lon,lat\n1,2\n,3\n", "line 3: the longitude"),
        ("lon,lat\n-71,4,41,8\n", "more cells"),
        ("lon,lat,lat\n1,2,3\n", "two columns"),
        ("a,b\n1,2\n", "header row"),
    ],
)
def test_points_that_cannot_be_read(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        points(tmp_path, text)


def test_text_stays_text_in_a_spreadsheet():
    assert [spreadsheet_text(value) for value in ("=1+1", " @x", "Wood", "", -3)] == [
        "'=1+1",
        "' @x",
        "Wood",
        "",
        -3,
    ]
    frame = spreadsheet_frame(pandas.DataFrame({"=name": ["-a", "b"], "lon": [-1.5, 2]}))
    assert frame.to_csv(index=False).split() == ["'=name,lon", "'-a,-1.5", "b,2.0"]
