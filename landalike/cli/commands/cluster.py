import re
from typing import Any

import click

from landalike.cli import analysis_options, options


def _counts(ctx: click.Context, param: click.Parameter, text: str | None) -> range | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:(?:-|:|\.\.)\s*(\d{1,9})\s*)?", text)
    if not found or not (counts := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise click.BadParameter(f"expected a number such as 6, or a span such as 4-12; not {text!r}.")
    return counts


@click.command("cluster")
@click.argument("layer")
@click.option(
    "-k",
    metavar="N|LEAST-MOST",
    callback=_counts,
    help="The number of types, or those to try.  [default: 2-12]",
)
@click.option("--seed", default=0, show_default=True, help="Of the sample and the starting centres.")
@options.measure
@analysis_options.choice
@options.outputs
@analysis_options.extras
@options.database
def command(**settings: Any) -> None:
    """Sort the scenes into landscape types.

    With -o, a .tif or a picture gets the map of types, and any other file a row for each type.
    """
    import landalike

    analysis_options.deliver_groups(landalike.Layer.cluster, **settings)
