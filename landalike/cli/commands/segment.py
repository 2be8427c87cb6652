from typing import Any

import click

from landalike.cli import analysis_options, options


@click.command("segment")
@click.argument("layer")
@click.option(
    "--threshold",
    type=float,
    metavar="0..1",
    help="The mean similarity at which neighbours join.  [default: that of scenes side by side, up to 0.85]",
)
@click.option("--min-area", type=float, metavar="KM2", help="Smaller regions join a neighbour.")
@options.measure
@analysis_options.choice
@options.outputs
@analysis_options.extras
@options.database
def command(**settings: Any) -> None:
    """Divide a layer into regions of uniform pattern.

    With -o, a .tif gets the regions' numbers, a picture their borders, and any other file a row for each.
    """
    import landalike

    analysis_options.deliver_groups(landalike.Layer.segment, **settings)
