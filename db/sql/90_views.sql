-- What users query. The first column of each view is a unique integer, which QGIS takes as its key.
--
-- The ranges in the joins to block and scene exclude no row. They offer the planner an index, and with
-- that it reads only the partitions of the layer that was asked for.

CREATE OR REPLACE VIEW landalike.layers AS
SELECT l.id AS layer_id, l.name, l.width, l.height, l.block,
    landalike._cell_metres(l.transform, l.height, l.full_turn, l.crs) AS cell_metres,
    l.srid, l.crs, l.transform, l.legend, cardinality(l.codes) AS classes, l.source, l.created_at,
    landalike._footprint(l)::geometry(MultiPolygon, 4326) AS geom
FROM landalike.layer l WHERE l.ready;
COMMENT ON VIEW landalike.layers IS 'The maps in this database. width, height and block are in cells.';

CREATE OR REPLACE VIEW landalike.legends AS
SELECT l.id * 256::bigint + array_position(l.codes, c.code) AS class_id, l.name AS layer,
    c.code, c.name, c.colour, c.group_name, c.cells, c.cells / (sum(c.cells) OVER (PARTITION BY l.name))::float8 AS share
FROM landalike.layer l JOIN landalike.legend_class c ON c.layer_id = l.id WHERE l.ready;
COMMENT ON VIEW landalike.legends IS 'The classes that occur in each layer.';

CREATE OR REPLACE VIEW landalike.scene_sets AS
SELECT t.id AS set_id, l.name AS layer, t.signature AS kind, t.width AS size, t.height, t.step, t.connectivity,
    t.min_valid, t.scenes
FROM landalike.layer l JOIN landalike.scene_set t ON t.layer_id = l.id WHERE t.ready;
COMMENT ON VIEW landalike.scene_sets IS 'The scene sets that can be searched. A search takes the lowest set_id that fits.';

CREATE OR REPLACE FUNCTION landalike._commonest(palette smallint[], cover integer[]) RETURNS integer
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT slot FROM unnest(palette, cover) AS each (slot, cells) WHERE slot > 0 ORDER BY cells DESC, slot LIMIT 1
$$;
COMMENT ON FUNCTION landalike._commonest IS 'The slot with most cells in a block.';

CREATE OR REPLACE VIEW landalike.blocks AS
SELECT l.id * 1000000000000 + b.block_row::bigint * landalike._steps(l.width, l.block) + b.block_col AS block_id,
    l.name AS layer, b.block_row * l.block AS row_off, b.block_col * l.block AS col_off, l.block AS size, b.geom,
    l.codes[landalike._commonest(b.palette, b.cover)] AS code,
    landalike._shares(l.id, ARRAY(SELECT l.codes[slot] FROM unnest(b.palette) AS slot), b.cover) AS cover,
    ROW(l.name, 'cooccurrence', 8, l.block * l.block, l.legend,
        landalike._cell_metres(l.transform, l.height, l.full_turn, l.crs),
        l.codes, b.pair_bins, b.pair_counts)::landalike.signature AS signature
FROM landalike.layer l
JOIN landalike.block b ON b.layer_id = l.id AND b.block_row >= least(l.id, 0) AND b.block_row <= l.height / l.block
WHERE l.ready;
COMMENT ON VIEW landalike.blocks IS
'The blocks that hold data. code is the commonest class; signature is cooccurrence with connectivity 8.';

CREATE OR REPLACE VIEW landalike.scenes AS
SELECT s.scene_id, l.name AS layer, s.set_id, s.row_off, s.col_off, s.geom, s.centre,
    t.signature AS kind, t.width AS size, t.height, t.step, t.connectivity,
    landalike._shares(l.id, l.codes, s.cover) AS cover,
    ROW(l.name, t.signature, t.connectivity, t.width::bigint * t.height, l.legend,
        landalike._cell_metres(l.transform, l.height, l.full_turn, l.crs),
        landalike._codes(l.codes, t.signature), s.bins, s.counts)::landalike.signature AS signature
FROM landalike.layer l
JOIN landalike.scene_set t ON t.layer_id = l.id AND t.ready
JOIN landalike.scene s
    ON s.set_id = t.id AND s.scene_id >= landalike._first_id(t.id) AND s.scene_id < landalike._first_id(t.id + 1);
COMMENT ON VIEW landalike.scenes IS 'The scenes of every scene set. cover holds shares by class name.';
