from typing import Any

import click

from landalike.cli import example_options, options


@click.command("explain")
@click.argument("layer")
@example_options.example
@click.option(
    "--and", "other", metavar="PLACE", callback=options.area, help="The other place, such as a match's X,Y."
)
@click.option(
    "--measure", metavar="mi|cosine", default="mi", show_default=True, help="The divergence to split."
)
@options.scenes
@click.option(
    "-o",
    "--output",
    "outputs",
    metavar="FILE",
    multiple=True,
    help="Save as .csv, .json, or a picture (.png, .pdf, .svg); repeatable.",
)
@options.overwrite
@options.as_json
@options.database
def command(
    layer: str,
    other: Any,
    measure: str,
    db: str | None,
    outputs: tuple[str, ...],
    overwrite: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Say what makes two places differ, or show one's signature."""
    example, settings = example_options.split(settings)
    import landalike
    from landalike.api.results.rows import REPORT_FORMATS
    from landalike.api.searching.explanation import Description

    options.check_outputs(outputs, overwrite, REPORT_FORMATS)
    with landalike.connect(db) as database:
        opened = database.layer(layer)
        if other is None:
            report: Any = Description(opened.signature(example, **settings))
        else:
            report = opened.explain(example, other, measure=measure, **settings)
        click.echo(report.to_json() if as_json else str(report))
        options.save(report, outputs, overwrite)
