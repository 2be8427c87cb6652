-- Similarity maps.

CREATE OR REPLACE FUNCTION landalike._map_cells(
    layer landalike.layer, spec landalike.scene_set, example landalike.signature, measure text, condition text
) RETURNS TABLE (row_off integer, col_off integer, similarity float8)
LANGUAGE sql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
    -- A scene contains the centre of each step that starts in it and of which it covers more than half.
    WITH scene AS (
        SELECT (place / cols * spec.step)::integer AS row_off, (place % cols * spec.step)::integer AS col_off, similarity
        FROM landalike._scored(spec, example, measure, condition, NULL),
            LATERAL (SELECT scene_id - landalike._first_id(spec.id) AS place, landalike._steps(layer.width, spec.step) AS cols) AS at
    ), across AS (
        SELECT row_off, col_off, max(similarity) AS similarity
        FROM (SELECT row_off, similarity,
                  generate_series(col_off, least(col_off + spec.width - spec.step / 2, layer.width) - 1, spec.step) AS col_off
              FROM scene) AS spread
        GROUP BY 1, 2
    )
    SELECT row_off, col_off, max(similarity)
    FROM (SELECT generate_series(row_off, least(row_off + spec.height - spec.step / 2, layer.height) - 1, spec.step) AS row_off,
              col_off, similarity
          FROM across) AS spread
    GROUP BY 1, 2
$$;
COMMENT ON FUNCTION landalike._map_cells IS 'For each step, the highest similarity among the scenes that contain its centre.';

CREATE OR REPLACE FUNCTION landalike._squares(layer landalike.layer, side integer, row_offs integer[], col_offs integer[])
RETURNS TABLE (geom geometry, centre geometry)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
DECLARE
    piece float8 := greatest(side / 16.0, 50000 / landalike._cell_metres(layer.transform, layer.height, layer.full_turn, layer.crs));
    shapes geometry;
BEGIN
    -- All are transformed in one call, since a CRS given as text is built anew for each.
    SELECT landalike._cells_to_lonlat(layer, ST_Collect(ST_Collect(ST_Segmentize(box, piece), ST_Centroid(box)) ORDER BY n))
    INTO shapes FROM unnest(row_offs, col_offs) WITH ORDINALITY AS each (r, c, n),
        ST_MakeEnvelope(c, r, least(c + side, layer.width), least(r + side, layer.height)) AS box;
    RETURN QUERY
    SELECT CASE WHEN ST_XMax(ring) - ST_XMin(ring) > 180 OR greatest(-ST_XMin(ring), ST_XMax(ring)) > 180
                THEN landalike._cut(ring) ELSE ST_Multi(ring) END, middle
    FROM (SELECT d.path[2] AS part, d.geom AS ring, lead(d.geom) OVER () AS middle FROM ST_Dump(shapes) d) AS dumped
    WHERE part = 1;
END
$$;
COMMENT ON FUNCTION landalike._squares IS 'The footprint and centre of each square of cells in turn, as far as it lies on the map.';

CREATE OR REPLACE FUNCTION landalike._map(
    layer_name text, place geometry, example landalike.signature, measure text, signature text,
    size integer, height integer, step integer, connectivity integer, within geometry
) RETURNS TABLE (cell_id bigint, similarity float8, row_off integer, col_off integer, geom geometry)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
DECLARE
    layer landalike.layer := landalike._layer_named(layer_name);
    spec landalike.scene_set := landalike._spec_for(layer, example, signature, size, height, step, connectivity);
    steps landalike.scene_set := spec;
    area geometry := landalike._checked('within', within, '{2}');
    bounds float8[] := landalike._lonlat_bounds(area, layer.crs);
BEGIN
    IF place IS NOT NULL THEN
        example := (landalike._example(layer, spec, place, false)).signature;
    ELSIF example IS NULL THEN
        RETURN;
    END IF;
    steps.width := spec.step;
    steps.height := spec.step;
    RETURN QUERY EXECUTE format($query$
        SELECT s.row_off::bigint / ($2).step * landalike._steps(($1).width, ($2).step) + s.col_off / ($2).step,
            s.similarity, s.row_off, s.col_off, s.geom
        FROM (SELECT array_agg(row_off) AS row_offs, array_agg(col_off) AS col_offs, array_agg(similarity) AS similarities
              FROM landalike._map_cells($1, $2, $3, $4, $5) GROUP BY row_off / ($2).step / 32) AS band,
            ROWS FROM (unnest(row_offs), unnest(col_offs), unnest(similarities),
                landalike._squares($1, ($2).step, row_offs, col_offs)) AS s (row_off, col_off, similarity, geom, centre)
        WHERE %s ORDER BY 1 $query$,
        coalesce(landalike._spatial_sql(layer, steps, area, '$6', NULL, NULL, NULL, NULL), 'true'))
    USING layer, spec, landalike._prepared(layer, example, measure), measure,
        's.geom && ' || quote_literal(ST_MakeEnvelope(bounds[1], bounds[2], bounds[3], bounds[4], 4326)::text) || '::geometry', area;
END
$$;
COMMENT ON FUNCTION landalike._map IS 'The similarity map of a place or a signature. With neither, it has no cells.';

CREATE OR REPLACE FUNCTION landalike.similarity_map(
    layer text, example geometry,
    measure text DEFAULT 'mi', signature text DEFAULT NULL, size integer DEFAULT NULL, height integer DEFAULT NULL,
    step integer DEFAULT NULL, connectivity integer DEFAULT NULL, within geometry DEFAULT NULL
) RETURNS TABLE (cell_id bigint, similarity float8, row_off integer, col_off integer, geom geometry)
LANGUAGE sql STABLE PARALLEL SAFE COST 100000 SET search_path FROM CURRENT AS $$
    SELECT * FROM landalike._map(layer, example, NULL, measure, signature, size, height, step, connectivity, within)
$$;
COMMENT ON FUNCTION landalike.similarity_map(text, geometry, text, text, integer, integer, integer, integer, geometry) IS
'One cell for each step, with the highest similarity to a place among the scenes that contain its centre.';

CREATE OR REPLACE FUNCTION landalike.similarity_map(
    layer text, example landalike.signature,
    measure text DEFAULT 'mi', signature text DEFAULT NULL, size integer DEFAULT NULL, height integer DEFAULT NULL,
    step integer DEFAULT NULL, connectivity integer DEFAULT NULL, within geometry DEFAULT NULL
) RETURNS TABLE (cell_id bigint, similarity float8, row_off integer, col_off integer, geom geometry)
LANGUAGE sql STABLE PARALLEL SAFE COST 100000 SET search_path FROM CURRENT AS $$
    SELECT * FROM landalike._map(layer, NULL, example, measure, signature, size, height, step, connectivity, within)
$$;
COMMENT ON FUNCTION landalike.similarity_map(text, landalike.signature, text, text, integer, integer, integer, integer, geometry) IS
'The same for a signature.';

CREATE OR REPLACE FUNCTION landalike.similarity_map(
    layer text, example text,
    measure text DEFAULT 'mi', signature text DEFAULT NULL, size integer DEFAULT NULL, height integer DEFAULT NULL,
    step integer DEFAULT NULL, connectivity integer DEFAULT NULL, within geometry DEFAULT NULL
) RETURNS TABLE (cell_id bigint, similarity float8, row_off integer, col_off integer, geom geometry)
LANGUAGE sql STABLE PARALLEL SAFE COST 100000 SET search_path FROM CURRENT AS $$
    SELECT * FROM landalike._map(layer, example::geometry, NULL, measure, signature, size, height, step, connectivity, within)
$$;
COMMENT ON FUNCTION landalike.similarity_map(text, text, text, text, integer, integer, integer, integer, geometry) IS
'The same for a place in EWKT or hex.';
