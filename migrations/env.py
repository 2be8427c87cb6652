"""Run by Alembic for `landalike.migrations.script`. Revisions only write SQL, so every route can run them."""

from alembic import context

from landalike.db.tables import SCHEMA

# The history lives inside our schema, apart from any Alembic history of the user's.
context.configure(
    dialect_name="postgresql",
    dialect_opts={"paramstyle": "named"},
    literal_binds=True,
    version_table="schema_version",
    version_table_schema=SCHEMA,
)
context.run_migrations()
