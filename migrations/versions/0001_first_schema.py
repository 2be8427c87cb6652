"""The first schema."""

from importlib.resources import files

from alembic import op

from landalike.db.tables import metadata

revision = "0001"
down_revision = None


def upgrade() -> None:
    connection = op.get_bind()
    metadata.create_all(connection)
    for script in sorted(files("landalike.db").joinpath("sql").iterdir(), key=lambda file: file.name):
        connection.exec_driver_sql(script.read_text().replace("%", "%%"))
