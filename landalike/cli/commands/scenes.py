from typing import Any

import click

from landalike.cli import options


@click.command("scenes")
@click.argument("layer")
@options.scenes
@options.building
@options.database
def command(layer: str, db: str | None, **settings: Any) -> None:
    """Add a scene set to a layer, from the database alone.

    Missing options come from the layer's first scene set.
    """
    import landalike

    with landalike.connect(db) as database:
        opened = database.layer(layer)
        spec = opened.add_scenes(**settings)
        click.echo(f"Layer {layer!r}: {opened.scene_sets[spec]:,} scenes ({spec}).")
