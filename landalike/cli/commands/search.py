from typing import Any

import click

from landalike.cli import example_options, options


@click.command("search")
@click.argument("layers", metavar="LAYER...", nargs=-1, required=True)
@example_options.example
@click.option("--each", metavar="FILE|TABLE", help="Or one search for each point or area in this.")
@click.option("--id", metavar="COLUMN", help="The column that names each of them.  [default: id]")
@click.option("--skip-errors", is_flag=True, help="Leave out those that cannot be used, with a warning.")
@click.option("-k", type=int, help="The number of matches.  [default: 10]")
@example_options.min_similarity
@click.option("--min-distance", metavar="LENGTH", help="Keep matches this far apart, such as 50km.")
@click.option(
    "--rarity", is_flag=True, help="Show what share of the layer's scenes is as similar as each match."
)
@click.option("--overlap", is_flag=True, help="Let matches share cells with each other and with the example.")
@click.option("--exact/--approximate", default=True, help="Approximate is faster and may miss a match.")
@example_options.comparison
@options.outputs
@options.database
def command(
    layers: tuple[str, ...],
    each: str | None,
    id: str | None,
    skip_errors: bool,
    db: str | None,
    outputs: tuple[str, ...],
    overwrite: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Find the places that look like an example.

    With several layers, their matches are ranked together.
    """
    example, settings = example_options.split(settings, needed=each is None)
    if each is None and (id or skip_errors):
        raise click.UsageError("--id and --skip-errors go with --each.")
    if each is not None and (example is not None or len(layers) > 1):
        raise click.UsageError("--each takes one layer, and stands in place of --at or --example.")
    import landalike
    from landalike.api.searching.methods import DEFAULT_K
    from landalike.core.progress import log

    options.check_outputs(outputs, overwrite)
    with landalike.connect(db) as database:
        opened = [database.layer(name) for name in layers]
        if each is not None:
            found: Any = opened[0].search_many(
                each, id=id, errors="skip" if skip_errors else "raise", **settings
            )
        elif len(opened) > 1:
            found = database.search(opened, example, **settings)
        else:
            found = opened[0].search(example, **settings)
        options.deliver(found, outputs, overwrite, as_json)
        asked_for_k = each is None and settings.get("min_similarity") is None
        if asked_for_k and 0 < len(found) < (settings.get("k") or DEFAULT_K):
            log.info("There are no more: every other scene fails a filter or is too close to one of these.")
