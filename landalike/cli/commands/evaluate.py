from contextlib import ExitStack
from typing import Any

import click

from landalike.cli import options


def _ranks(ctx: click.Context, param: click.Parameter, text: str | None) -> Any:
    if text is None or text.strip().lower() == "none":
        return text and []
    ranks = options.numbers(text)
    if not ranks or not all(rank.is_integer() for rank in ranks):
        raise click.BadParameter(f"expected ranks such as 1,2,5, or none; not {text!r}.")
    return list(map(int, ranks))


@click.command("evaluate")
@click.argument("results")
@click.option("--known", metavar="FILE|TABLE", required=True, help="Points or areas known to be relevant.")
@click.option(
    "--relevant", metavar="RANKS", callback=_ranks, help="The results that you judge relevant, as 1,2,5."
)
@click.option("-k", type=int, help="Score only the first k results.")
@click.option("--crs", help="The CRS of known places that have none.  [default: longitude and latitude]")
@options.as_json
@options.database
def command(results: str, known: str, db: str | None, as_json: bool, **settings: Any) -> None:
    """Score saved matches against places known to be relevant.

    RESULTS is a vector file or a table that a search wrote.
    """
    import landalike
    from landalike.api.searching.evaluation import evaluate
    from landalike.db.user_tables import likely_table

    with ExitStack() as stack:
        if any(likely_table(name) for name in (results, known)):
            settings["store"] = stack.enter_context(landalike.connect(db))._store
        scores = evaluate(results, known, **settings)
    click.echo(scores.to_json() if as_json else str(scores))
