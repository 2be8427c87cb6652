import numpy as np
import pytest
from affine import Affine

from landalike.core.errors import InputError
from landalike.core.legends import BUILT_IN, as_legend, merge_classes
from landalike.ingest.sources import NODATA, open_source
from tests.sources.making import ALBERS, NLCD_CODES, PLACE, codes_of, patches, save, summary_of

EUROPE = {"transform": Affine(100, 0, 4e6, 0, -100, 3e6), "crs": 3035}
CLIMATE_GRID = {"transform": Affine(0.05, 0, 10, 0, -0.05, 5), "crs": 4326}
CORINE_REGION = (1, 2, 3, 12, 18, 20, 23, 24, 25, 41)
OWN = [(1, "Wood", "#1c5f2c"), (2, "Lakes, ponds", "#0000ff")]


def palette_of(name):
    return {entry.code: entry.colour for entry in BUILT_IN[name].classes}


def test_built_in_legends_are_whole():
    counts = {name: len({entry.code for entry in legend.classes}) for name, legend in BUILT_IN.items()}
    assert list(counts.values()) == [20, 44, 44, 11, 37, 17, 17, 9]
    for legend in BUILT_IN.values():
        assert all(len(bytes.fromhex(entry.colour[1:])) == 3 and entry.group for entry in legend.classes)
        assert not any(code in legend for code in legend.fill)
    assert BUILT_IN["corine-grid"][44].name == BUILT_IN["corine"][523].name == "Sea and ocean"
    assert as_legend("ESA CCI") is BUILT_IN["esa-cci"]


@pytest.mark.parametrize(
    ("codes", "name", "saved", "expected"),
    [
        (NLCD_CODES, "map", {}, "nlcd"),
        ((11, 21, 22, 41, 42, 81), "nlcd", {}, None),  # could be the 1992 edition
        ((11, 21, 22, 41, 42, 81), "map", {"palette": palette_of("nlcd")}, "nlcd"),
        ((11, 21, 24, 31, 41, 52), "map", {}, None),  # could be CORINE's second level
        ((10, 20, 30, 40, 50, 80), "map", {}, None),
        ((10, 20, 30, 40, 50, 80), "ESA_WorldCover_10m", {}, "worldcover"),
        ((10, 20, 30, 40, 50, 80), "ESACCI-LC-L4", {}, "esa-cci"),
        ((10, 20, 30, 40, 50, 80), "map", {"palette": palette_of("esa-cci")}, "esa-cci"),
        ((10, 30, 50, 80, 95), "map", {}, "worldcover"),
        ((10, 11, 61, 130, 210), "map", {}, "esa-cci"),
        ((112, 211, 231, 311, 512), "map", {}, "corine"),
        (CORINE_REGION, "map", EUROPE, "corine-grid"),
        (CORINE_REGION, "U2018_CLC2018", {}, "corine-grid"),
        (CORINE_REGION, "map", {}, None),
        (range(1, 6), "corine_reclassified", EUROPE, None),
        (range(1, 11), "modis", CLIMATE_GRID, None),
        (range(1, 18), "map", {}, None),
        (range(1, 18), "MCD12Q1", {}, "igbp"),
        (range(17), "map", CLIMATE_GRID, "igbp-water-0"),
        (range(18), "igbp", CLIMATE_GRID, None),  # an older coding, where 17 is unclassified
    ],
)
def test_a_product_is_recognised_only_when_unambiguous(tmp_path, codes, name, saved, expected):
    cells = patches(codes, dtype="uint16" if max(codes) > 255 else "uint8")
    source = open_source(save(tmp_path / f"{name}.tif", cells, **saved))
    assert source.legend.name == expected
    np.testing.assert_array_equal(codes_of(source), cells)


def test_nlcd_outside_its_country(tmp_path):
    broken = "+proj=aea +lat_1=29.5 +lat_2=45.5 +datum=NAD83"
    path = save(tmp_path / "map.tif", patches(), crs=broken, palette=palette_of("nlcd"))
    with pytest.raises(InputError, match=r"United States.*E .*--crs"):
        open_source(path)
    assert not summary_of(open_source(path, crs=ALBERS)).notes
    assert open_source(path, legend="nlcd").legend.name == "nlcd"
    assert "United States" in summary_of(open_source(patches(), **EUROPE)).notes[0]


def test_the_files_palette_and_attribute_table(tmp_path):
    path = save(tmp_path / "map.tif", patches((0, 1, 2)), palette={code: colour for code, _, colour in OWN})
    assert open_source(path).legend[1].colour == "#1c5f2c"
    fields = "".join(
        f'<FieldDefn index="{index}"><Name>{name}</Name><Type>{kind}</Type><Usage>0</Usage></FieldDefn>'
        for index, (name, kind) in enumerate([("VALUE", 0), ("Class_Name", 2)])
    )
    rows = "".join(
        f'<Row index="{index}"><F>{code}</F><F>{name}</F></Row>'
        for index, (code, name, _) in enumerate([*OWN, (0, "Background", "")])
    )
    (tmp_path / "map.tif.aux.xml").write_text(
        f'<PAMDataset><PAMRasterBand band="1"><GDALRasterAttributeTable>{fields}{rows}'
        "</GDALRasterAttributeTable></PAMRasterBand></PAMDataset>"
    )
    source = open_source(path)
    assert [(entry.code, entry.name, entry.colour) for entry in source.legend.classes] == OWN
    assert set(np.unique(codes_of(source))) == {NODATA, 1, 2}
    renamed = open_source(path, legend={1: "Forest"}).legend[1]
    assert (renamed.name, renamed.colour) == ("Forest", "#1c5f2c")


def test_an_esri_attribute_table(tmp_path):
    import pandas
    import pyogrio

    table = pandas.DataFrame({"Value": [1, 2], "CLASS_NAME": ["Wood", "Lakes, ponds"]})
    table[["Red", "Green", "Blue"]] = np.array([[28, 95, 44], [0, 0, 255]]) / 255
    pyogrio.write_dataframe(table, tmp_path / "map.tif.vat.dbf", driver="ESRI Shapefile")
    legend = open_source(save(tmp_path / "map.tif", patches((1, 2)))).legend
    assert [(entry.code, entry.name, entry.colour) for entry in legend.classes] == OWN


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("csv", 'code,name,colour\n1,Wood,#1c5f2c\n2,"Lakes, ponds",#0000ff\n'),
        (
            "csv",
            "\ufeffOur classes;;\r\n\r\nColor; Class Name ;VALUE;\r\n1C5F2C;Wood;1,0;\r\n;;;\r\nblue;Lakes, "
            "ponds;2\r\n",
        ),
        ("tsv", "ID\tLabel\tR\tG\tB\n2\tLakes, ponds\t0\t0\t255\n1\tWood\t28\t95\t44"),
        ("txt", "# QGIS\nINTERPOLATION:EXACT\n1,28,95,44,255,Wood\n2,0,0,255,255,Lakes, ponds\n"),
        (
            "qml",
            '<!DOCTYPE qgis><qgis><colorPalette><paletteEntry value="1" color="#1c5f2c" label="Wood"/>'
            '<paletteEntry value="2" color="#0000ff" label="Lakes, ponds"/></colorPalette></qgis>',
        ),
        (
            "qml",
            '<qgis><renderer-v2><categories><category value="1" symbol="0" label="Wood"/>'
            '<category value="2" symbol="1" label="Lakes, ponds"/><category value="" '
            'symbol="2"/></categories><symbols><symbol name="0"><layer><Option name="color" '
            'value="28,95,44,255,rgb:0.1,0.3,0.1,1"/></layer></symbol><symbol name="1"><layer><prop '
            'k="color" v="0,0,255,255"/></layer></symbol></symbols>'
            "</renderer-v2></qgis>",
        ),
    ],
)
def test_legend_files_as_people_save_them(tmp_path, suffix, text):
    (tmp_path / f"legend.{suffix}").write_bytes(text.encode())
    legend = as_legend(tmp_path / f"legend.{suffix}")
    assert [(entry.code, entry.name, entry.colour) for entry in legend.classes] == OWN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,Wood\n2,Water\n", "header row"),
        ("code,name\n1,Wood\nx,Water\n", "line 3: the code"),
        ("code,name\n1,Lakes, ponds\n", "line 2: more cells"),
        ('code,name\n1,"Wood\n2,Water\n', "quote"),
        ("code,name\n1,Wood\n1,Water\n", "code 1 twice"),
        ("code,name,colour\n1,Wood,leafy\n", "not a colour"),
        ("code;name\n1,234;Wood\n", "ambiguous"),
        ("code,name\n", "no rows"),
        ("<qgis></qgis>", "no classes"),
    ],
)
def test_legend_files_that_cannot_be_read(tmp_path, text, cause):
    (tmp_path / "legend.csv").write_text(text)
    with pytest.raises(InputError, match=cause):
        as_legend(tmp_path / "legend.csv")


def test_merging_by_groups():
    cells = patches()
    source = open_source(cells, transform=PLACE, crs=ALBERS, merge="groups")
    expected = np.vectorize({24: 21, 42: 41, 52: 51, 82: 81}.get)(cells, cells)
    np.testing.assert_array_equal(codes_of(source), expected)
    assert (source.legend.name, source.legend[41].name) == (
        "nlcd-groups",
        "Forest",
    ) and 42 not in source.legend


def test_a_merged_class_has_one_name(tmp_path):
    (tmp_path / "a.csv").write_text("from,to,name\n41,41,Woods\n42,41,Wood\n")
    with pytest.raises(InputError, match="'Wood' and 'Woods'"):
        merge_classes(BUILT_IN["nlcd"], tmp_path / "a.csv")
    (tmp_path / "b.csv").write_text("from,to,name\n41,41,For\u00eat\n42,41,Fore\u0302t\n", "utf-8")
    assert merge_classes(BUILT_IN["nlcd"], tmp_path / "b.csv")[1][41].name == "For\u00eat"


def test_each_way_to_write_a_merge(tmp_path):
    (tmp_path / "a.csv").write_text("Merges\nFROM;TO\n41;Trees\n\n42;trees\n43;Trees\n")
    (tmp_path / "b.csv").write_text("old code,new code,name\n41,41,Trees\n42,41,Trees\n43,41,Trees\n")
    for merge in ({"Trees": [41, 42, 43]}, {"forest": "Trees"}, tmp_path / "a.csv", tmp_path / "b.csv"):
        merges, legend = merge_classes(BUILT_IN["nlcd"], merge)
        assert merges == {41: 41, 42: 41, 43: 41}
        assert (legend.name, legend[41].name, legend[11].name) == (None, "Trees", "Open water")
    merges, legend = merge_classes(BUILT_IN["nlcd"], {95: 90, 11: 21, 21: 11})
    assert merges == {95: 90, 11: 21, 21: 11} and (legend[90].name, legend[21].name) == (
        "Woody wetlands",
        "Open water",
    )


@pytest.mark.parametrize(
    ("merge", "cause"),
    [
        ("group", "Unknown merge"),
        ({"Wet": ["Swamp"]}, "Unknown class"),
        ({"A": [41, 42], "B": [42]}, "to two classes"),
        ({41: "A", 42: 41}, "codes or names"),
        ({41: None}, "nodata"),
    ],
)
def test_merges_that_make_no_sense(merge, cause):
    with pytest.raises(InputError, match=cause):
        merge_classes(BUILT_IN["nlcd"], merge)
