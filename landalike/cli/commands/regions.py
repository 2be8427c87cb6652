from typing import Any

import click

from landalike.cli import example_options, options


@click.command("regions")
@click.argument("layer")
@example_options.example
@click.option("-k", type=int, help="The number of regions.  [default: 10]")
@example_options.min_similarity
@click.option("--overlap", is_flag=True, help="Count the example's own place too.")
@example_options.comparison
@options.outputs
@options.database
def command(
    layer: str, db: str | None, outputs: tuple[str, ...], overwrite: bool, as_json: bool, **settings: Any
) -> None:
    """Merge the best matches into larger areas."""
    example, settings = example_options.split(settings)
    import landalike

    options.check_outputs(outputs, overwrite)
    with landalike.connect(db) as database:
        options.deliver(database.layer(layer).regions(example, **settings), outputs, overwrite, as_json)
