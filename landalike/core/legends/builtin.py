"""The legends of well-known products. Each class is written "code colour name", under its group."""

from dataclasses import replace

from landalike.core.legend import Legend, LegendClass


def _legend(name: str, fill: tuple[int, ...], groups: dict[str, str]) -> Legend:
    classes = []
    for group, entries in groups.items():
        for entry in entries.split("; "):
            code, colour, title = entry.split(" ", 2)
            classes.append(LegendClass(int(code), title, f"#{colour}", group))
    return Legend(name, tuple(sorted(classes, key=lambda entry: entry.code)), fill)


NLCD = _legend(
    "nlcd",
    (0, 127, 250, 255),
    {
        "Water": "11 466b9f Open water; 12 d1def8 Perennial ice/snow",
        "Developed": "21 dec5c5 Developed, open space; 22 d99282 Developed, low intensity; "
        "23 eb0000 Developed, medium intensity; 24 ab0000 Developed, high intensity",
        "Barren": "31 b3ac9f Barren land",
        "Forest": "41 68ab5f Deciduous forest; 42 1c5f2c Evergreen forest; 43 b5c58f Mixed forest",
        "Shrubland": "51 af963c Dwarf scrub; 52 ccb879 Shrub/scrub",
        "Herbaceous": "71 dfdfc2 Grassland/herbaceous; 72 d1d182 Sedge/herbaceous; 73 a3cc51 Lichens; "
        "74 82ba9e Moss",
        "Agriculture": "81 dcd939 Pasture/hay; 82 ab6c28 Cultivated crops",
        "Wetlands": "90 b8d9eb Woody wetlands; 95 6c9fb8 Emergent herbaceous wetlands",
    },
)

CORINE = _legend(
    "corine",
    (0, 990, 995, 999),
    {
        "Artificial": "111 e6004d Continuous urban fabric; 112 ff0000 Discontinuous urban fabric; "
        "121 cc4df2 Industrial or commercial units; 122 cc0000 Road and rail networks; "
        "123 e6cccc Port areas; 124 e6cce6 Airports; 131 a600cc Mineral extraction sites; "
        "132 a64d00 Dump sites; 133 ff4dff Construction sites; 141 ffa6ff Green urban areas; "
        "142 ffe6ff Sport and leisure facilities",
        "Agriculture": "211 ffffa8 Non-irrigated arable land; 212 ffff00 Permanently irrigated land; "
        "213 e6e600 Rice fields; 221 e68000 Vineyards; 222 f2a64d Fruit trees and berry plantations; "
        "223 e6a600 Olive groves; 231 e6e64d Pastures; 241 ffe6a6 Annual crops with permanent crops; "
        "242 ffe64d Complex cultivation patterns; 243 e6cc4d Agriculture with natural vegetation; "
        "244 f2cca6 Agro-forestry areas",
        "Forest": "311 80ff00 Broad-leaved forest; 312 00a600 Coniferous forest; 313 4dff00 Mixed forest",
        "Scrub and grassland": "321 ccf24d Natural grasslands; 322 a6ff80 Moors and heathland; "
        "323 a6e64d Sclerophyllous vegetation; 324 a6f200 Transitional woodland-shrub",
        "Open spaces": "331 e6e6e6 Beaches, dunes, sands; 332 cccccc Bare rocks; "
        "333 ccffcc Sparsely vegetated areas; 334 000000 Burnt areas; 335 a6e6cc Glaciers and perpetual snow",
        "Wetlands": "411 a6a6ff Inland marshes; 412 4d4dff Peat bogs; 421 ccccff Salt marshes; "
        "422 e6e6ff Salines; 423 a6a6e6 Intertidal flats",
        "Water": "511 00ccf2 Water courses; 512 80f2e6 Water bodies; 521 00ffa6 Coastal lagoons; "
        "522 a6ffe6 Estuaries; 523 e6f2ff Sea and ocean",
    },
)

# 128 is the official rasters' nodata, -128, where it has been stored in an unsigned byte.
CORINE_GRID = Legend(
    "corine-grid",
    tuple(replace(entry, code=code) for code, entry in enumerate(CORINE.classes, 1)),
    (-128, 0, 48, 49, 50, 128, 255),
)

WORLDCOVER = _legend(
    "worldcover",
    (0, 255),
    {
        "Forest": "10 006400 Tree cover",
        "Shrub and grass": "20 ffbb22 Shrubland; 30 ffff4c Grassland",
        "Agriculture": "40 f096ff Cropland",
        "Developed": "50 fa0000 Built-up",
        "Barren": "60 b4b4b4 Bare/sparse vegetation; 100 fae6a0 Moss and lichen",
        "Snow and ice": "70 f0f0f0 Snow and ice",
        "Water": "80 0064c8 Permanent water bodies",
        "Wetlands": "90 0096a0 Herbaceous wetland; 95 00cf75 Mangroves",
    },
)

ESA_CCI = _legend(
    "esa-cci",
    (0, 255),
    {
        "Agriculture": "10 ffff64 Rainfed cropland; 11 ffff64 Rainfed cropland, herbaceous; "
        "12 ffff00 Rainfed cropland, trees or shrubs; 20 aaf0f0 Irrigated cropland; "
        "30 dcf064 Mosaic, mostly cropland; 40 c8c864 Mosaic, mostly natural vegetation",
        "Forest": "50 006400 Broadleaved evergreen trees; 60 00a000 Broadleaved deciduous trees; "
        "61 00a000 Broadleaved deciduous trees, closed; 62 aac800 Broadleaved deciduous trees, open; "
        "70 003c00 Needleleaved evergreen trees; 71 003c00 Needleleaved evergreen trees, closed; "
        "72 005000 Needleleaved evergreen trees, open; 80 285000 Needleleaved deciduous trees; "
        "81 285000 Needleleaved deciduous trees, closed; 82 286400 Needleleaved deciduous trees, open; "
        "90 788200 Mixed trees; 100 8ca000 Mosaic, mostly trees and shrubs",
        "Herbaceous": "110 be9600 Mosaic, mostly herbaceous; 130 ffb432 Grassland",
        "Shrubs": "120 966400 Shrubland; 121 966400 Evergreen shrubland; 122 966400 Deciduous shrubland",
        "Sparse": "140 ffdcd2 Lichens and mosses; 150 ffebaf Sparse vegetation; 151 ffc864 Sparse trees; "
        "152 ffd278 Sparse shrubs; 153 ffebaf Sparse herbaceous cover",
        "Wetlands": "160 00785a Flooded trees, fresh or brackish water; 170 009678 Flooded trees, saline "
        "water; 180 00dc82 Flooded shrubs or herbaceous cover",
        "Developed": "190 c31400 Urban areas",
        "Barren": "200 fff5d7 Bare areas; 201 dcdcdc Consolidated bare areas; "
        "202 fff5d7 Unconsolidated bare areas",
        "Water": "210 0046c8 Water bodies",
        "Snow and ice": "220 ffffff Permanent snow and ice",
    },
)

_IGBP_LAND = {
    "Forest": "1 05450a Evergreen needleleaf forest; 2 086a10 Evergreen broadleaf forest; "
    "3 54a708 Deciduous needleleaf forest; 4 78d203 Deciduous broadleaf forest; 5 009900 Mixed forest",
    "Shrubland": "6 c6b044 Closed shrubland; 7 dcd159 Open shrubland",
    "Savannas": "8 dade48 Woody savanna; 9 fbff13 Savanna",
    "Grassland": "10 b6ff05 Grassland",
    "Wetlands": "11 27ff87 Permanent wetland",
    "Agriculture": "12 c24f44 Cropland; 14 ff6d4c Cropland/natural mosaic",
    "Developed": "13 a5a5a5 Urban and built-up",
    "Snow and ice": "15 69fff8 Snow and ice",
    "Barren": "16 f9ffa4 Barren",
}
IGBP = _legend("igbp", (255,), {**_IGBP_LAND, "Water": "17 1c0dff Water"})
IGBP_WATER_0 = _legend("igbp-water-0", (255,), {**_IGBP_LAND, "Water": "0 1c0dff Water"})

# Level I of Anderson and others (1976), USGS Professional Paper 964. The colours are NLCD's nearest.
ANDERSON = _legend(
    "anderson",
    (0, 255),
    {
        "Developed": "1 eb0000 Urban or built-up land",
        "Agriculture": "2 ab6c28 Agricultural land",
        "Rangeland": "3 ccb879 Rangeland",
        "Forest": "4 1c5f2c Forest land",
        "Water": "5 466b9f Water",
        "Wetlands": "6 6c9fb8 Wetland",
        "Barren": "7 b3ac9f Barren land",
        "Tundra": "8 a3cc51 Tundra",
        "Snow and ice": "9 d1def8 Perennial snow or ice",
    },
)

BUILT_IN = {
    str(legend.name): legend
    for legend in (NLCD, CORINE, CORINE_GRID, WORLDCOVER, ESA_CCI, IGBP, IGBP_WATER_0, ANDERSON)
}
