"""The options that say how to read a map. Their values go straight to `open_source`."""

import click

from landalike.cli import options

# Every option of `open_source` but `like`, which needs a layer.
source_options = options.together(
    click.option(
        "--legend",
        metavar="NAME|FILE",
        help="nlcd, corine, corine-grid, worldcover, esa-cci, igbp, igbp-water-0, anderson, none, "
        "or a CSV table or QGIS style. By default, recognised where that is unambiguous.",
    ),
    click.option(
        "--nodata",
        metavar="VALUE",
        multiple=True,
        help="A value that means no data, beside the file's own; repeatable. 'none' says that 0 and 255 "
        "are classes.",
    ),
    click.option(
        "--merge", metavar="groups|FILE", help="Merge classes by the legend's groups or by a table."
    ),
    click.option("--crs", help="The map's true CRS, where it has none or a wrong one."),
    click.option("--to-crs", metavar="CRS|equal-area", help="Reproject, by nearest neighbour."),
    click.option("--keep-grid", is_flag=True, help="Accept cells of unequal ground area."),
    click.option(
        "--clip",
        metavar="AREA",
        callback=options.area,
        help="Keep only this area: a vector file, a table, or a box W,S,E,N in degrees.",
    ),
    click.option("--band", type=int, help="The band that holds the classes, from 1."),
    click.option("--variable", help="The variable of a NetCDF file, or the map inside a zip."),
    click.option("--time", help="The time step of a NetCDF file: its value, year or date."),
    click.option("--field", help="The class column of polygons."),
    click.option("--cell-size", type=float, metavar="METRES", help="The cell size for polygons or --to-crs."),
    click.option(
        "--transform",
        metavar="A,B,C,D,E,F",
        callback=options.area,
        help="The affine transform of a raster that is not georeferenced.",
    ),
)
