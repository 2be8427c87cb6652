-- What users query. The first column of each view is a unique integer, which QGIS takes as its key.
--
-- The ranges in the joins to block and scene exclude no row. They offer the planner an index, and with
-- that it reads only the partitions of the layer that was asked for.

CREATE OR REPLACE VIEW landalike.scenes AS
SELECT s.scene_id, l.name AS layer, s.set_id, s.row_off, s.col_off, s.geom, s.centre,
    t.signature AS kind, t.width AS size, t.height, t.step, t.connectivity,
    landalike._shares(l.id, l.codes, s.cover) AS cover,
    ROW(l.name, t.signature, t.connectivity, t.width::bigint * t.height, l.legend,
        landalike._cell_metres(l.transform, l.height, l.full_turn, l.crs),
        l.codes, s.bins, s.counts)::landalike.signature AS signature
FROM landalike.layer l
JOIN landalike.scene_set t ON t.layer_id = l.id AND t.ready
JOIN landalike.scene s
    ON s.set_id = t.id AND s.scene_id >= landalike._first_id(t.id) AND s.scene_id < landalike._first_id(t.id + 1);
COMMENT ON VIEW landalike.scenes IS 'The scenes of every scene set. cover holds shares by class name.';
