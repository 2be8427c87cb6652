"""The database: tables, SQL functions, connections and the embedded server."""
