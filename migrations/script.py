"""The script that brings the schema to this version from any state: absent, older or current."""

import io
import threading
from collections.abc import Callable
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory

FOLDER = Path(__file__).parent
_IS_NEW = "current_setting('landalike.is_new')::boolean"
_INSTALLED = "(SELECT version_num FROM landalike.schema_version)"
_alembic_lock = threading.Lock()  # Alembic keeps its context in module globals

# An extension does these itself.
_BEFORE = """
CREATE EXTENSION IF NOT EXISTS postgis;
CREATE EXTENSION IF NOT EXISTS cube;
DO $$
BEGIN
    IF EXISTS (SELECT FROM pg_catalog.pg_extension WHERE extname = 'landalike') THEN
        RAISE 'landalike is an extension in this database'
        USING HINT = 'Run ALTER EXTENSION landalike UPDATE.';
    ELSIF pg_catalog.to_regnamespace('landalike') IS NULL THEN
        CREATE SCHEMA landalike;
    END IF;
END
$$;
"""
# The caller's transaction may go on, as that of pg_restore --single-transaction does.
_AFTER = "DO $$ BEGIN PERFORM set_config('role', current_setting('landalike.callers_role'), true); END $$;\n"


def revisions() -> list[str]:
    """Oldest first."""
    return [step.revision for step in ScriptDirectory.from_config(_config()).walk_revisions()][::-1]


def body() -> str:
    """Run it in one transaction, once PostGIS, cube and the empty or older schema exist."""
    history = revisions()
    first, last = history[0], history[-1]
    tables = _written_by(command.upgrade, first) + _written_by(command.stamp, f"{first}:{last}")
    parts = [(FOLDER / "prelude.sql").read_text("utf-8"), _only_if(_IS_NEW, tables)]
    for old, new in pairwise(history):
        parts.append(_only_if(f"{_INSTALLED} = '{old}'", _written_by(command.upgrade, f"{old}:{new}")))
    parts.append(
        f"DO $$ BEGIN IF {_INSTALLED} <> '{last}' THEN\n"
        f"    RAISE 'The landalike schema is at %, which is newer than this script', {_INSTALLED};\n"
        "END IF; END $$;\n"
    )
    for file in sorted(files("landalike.db").joinpath("sql").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".sql"):
            definitions = file.read_text("utf-8")
            parts.append(_only_if(_IS_NEW, definitions) if file.name.endswith("_types.sql") else definitions)
    return "\n".join([*parts, _AFTER])


def for_administrator() -> str:
    """The whole script, for psql or any other SQL client."""
    title = (
        f"-- Installs or upgrades the landalike schema, to version {revisions()[-1]}. It can be run again."
    )
    return f"{title}\nBEGIN;\n{_BEFORE}\n{body()}\nCOMMIT;\n"


def _only_if(condition: str, statements: str) -> str:
    return (
        f"DO $if$ BEGIN IF {condition} THEN EXECUTE $then$\n{statements.strip()}\n$then$; END IF; END $if$;\n"
    )


def _written_by(alembic_command: Callable[..., None], span: str) -> str:
    output = io.StringIO()
    with _alembic_lock:
        alembic_command(_config(output), span, sql=True)
    return output.getvalue()


def _config(output: io.StringIO | None = None) -> Config:
    config = Config(output_buffer=output)
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    return config
