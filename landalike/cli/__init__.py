"""The `landalike` command. Each module in `commands` holds one command, named `command`.

Commands import the library inside their function, so that `--help` stays instant.
"""

import importlib
import pkgutil
from typing import Any

import click

from landalike.cli import commands
from landalike.core.errors import Error


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        names = self.list_commands(ctx)
        if cmd_name not in names:
            ctx.fail(f"Unknown command {cmd_name!r}; choose from {', '.join(names)}.")
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Error as error:
            raise click.ClickException(str(error)) from error
        except MemoryError:
            raise click.ClickException("Out of memory; clip the map, or use a larger step.") from None


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="landalike")
@click.option("-q", "--quiet", is_flag=True, help="Print results and warnings only.")
def main(quiet: bool) -> None:
    """Point at a place on a land-cover map and get the places that look like it."""
    if quiet:
        import logging

        logging.getLogger("landalike").setLevel(logging.WARNING)
