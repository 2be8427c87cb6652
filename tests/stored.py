"""Looking at what a database and the cache hold."""

import psycopg

from landalike.search.index.folder import cached_uids


def query(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description is not None else None


def all_scenes(layer, spec=None):
    """{(row_off, col_off): counts} of a stored scene set; by default, the first."""
    stored = layer._current()
    index = layer._indexes.get(stored, stored.scene_set(spec) if spec else stored.scene_sets[0])
    return {
        index.lattice.offsets(at): index.signature(i).counts for i, at in enumerate(index.positions.tolist())
    }


def leftovers(db):
    """Everything that belongs to some layer: partitions, catalogue rows and cache folders."""
    partitions = "SELECT relname::text FROM pg_class WHERE relispartition AND relkind = 'r'"
    rows = [f"SELECT '{table}' FROM landalike.{table}" for table in ("layer", "scene_set", "task", "space")]
    return sorted(
        [name for (name,) in query(db.url, " UNION ALL ".join([partitions, *rows]))]
        + [*cached_uids(db._store)]
    )
