"""The tables, as `landalike.db.tables` has them today.

A new database runs this revision alone and is then stamped as current. Later revisions run only on
schemas that an earlier release made.
"""

from alembic import op

from landalike.db.tables import metadata

revision = "0001"
down_revision = None


def upgrade() -> None:
    metadata.create_all(op.get_bind(), checkfirst=False)
