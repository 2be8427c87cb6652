from typing import Any

import click

from landalike.cli import analysis_options, options


@click.command("signatures")
@click.argument("layer")
@click.option("--shares/--counts", default=True, help="Shares sum to 1 in each row.  [default: shares]")
@analysis_options.choice
@options.outputs
@options.database
def command(
    layer: str, db: str | None, outputs: tuple[str, ...], overwrite: bool, as_json: bool, **settings: Any
) -> None:
    """Export the signatures, with a row for each scene."""
    import landalike

    options.check_outputs(outputs, overwrite)
    with landalike.connect(db) as database:
        table = database.layer(layer).signatures(**options.given(settings))
        options.deliver(table, outputs, overwrite, as_json)
