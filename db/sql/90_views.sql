CREATE OR REPLACE VIEW landalike.scenes AS
SELECT s.scene_id, l.name AS layer, s.set_id, s.row_off, s.col_off, s.geom, s.centre
FROM landalike.scene s
JOIN landalike.scene_set t ON t.id = s.set_id AND t.ready
JOIN landalike.layer l ON l.id = t.layer_id;
