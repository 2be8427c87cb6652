CREATE OR REPLACE VIEW landalike.textures AS
SELECT s.scene_id, s.layer, s.set_id, s.row_off, s.col_off, s.geom, s.centre, c.category, x.cluster, x.features
FROM landalike.scenes s
JOIN landalike.texture_set t ON t.set_id = s.set_id
JOIN landalike.texture x ON x.texture_id = t.id AND x.scene_id = s.scene_id
JOIN landalike.texture_cluster c ON c.texture_id = t.id AND c.cluster = x.cluster;
COMMENT ON VIEW landalike.textures IS
'The scenes that have texture. category holds the codes of the main classes; features, each Gabor filter''s mean magnitude and then each one''s deviation.';
