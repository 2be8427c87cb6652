"""Alembic history of the `landalike` schema, and the one script that every way of installing it runs.

To change the schema after a release: edit `db/tables/` or `db/sql/`, add a revision to `versions/`, and
set `landalike.db.schema.VERSION` to it. The revision alters tables and types, and drops each function whose
arguments or result changed. It may be empty: functions and views are defined afresh after it.
"""
