"""Run by Alembic on the connection that `landalike.db.schema` hands it."""

from alembic import context

from landalike.db.tables import SCHEMA

# The history lives inside our schema, apart from any Alembic history of the user's.
context.configure(
    connection=context.config.attributes["connection"],
    version_table="schema_version",
    version_table_schema=SCHEMA,
)
with context.begin_transaction():
    context.run_migrations()
