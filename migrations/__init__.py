"""Alembic history of the `landalike` schema."""
