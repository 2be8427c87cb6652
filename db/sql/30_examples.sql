-- From what the user points at to a signature, and to the scenes that it rules out.

CREATE OR REPLACE FUNCTION landalike._refuse_outside(layer landalike.layer, shape geometry) RETURNS void
LANGUAGE sql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT landalike._refuse(format('The example lies outside layer %L.', layer.name), CASE
        WHEN landalike._unit_metres(ST_SRID(shape)) > 1e5 AND EXISTS (
            SELECT FROM landalike.block b WHERE b.layer_id = layer.id AND b.geom && ST_FlipCoordinates(lonlat))
        THEN 'Longitude comes first, and these look swapped.'
        ELSE (SELECT format('The nearest data is at longitude %s, latitude %s.',
                  round(ST_XMin(b.geom)::numeric, 2), round(ST_YMin(b.geom)::numeric, 2))
              FROM landalike.block b WHERE b.layer_id = layer.id ORDER BY b.geom <-> lonlat LIMIT 1) END)
    FROM ST_Transform(ST_Centroid(shape), 4326) AS lonlat
$$;
COMMENT ON FUNCTION landalike._refuse_outside IS 'Raises the error for an example off the map.';

CREATE OR REPLACE FUNCTION landalike._placed(layer landalike.layer, spec landalike.scene_set, shape geometry) RETURNS geometry
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    bounds float8[] := landalike._lonlat_bounds(ST_Expand(shape, 1e-6), layer.crs);
    around geometry := ST_Expand(ST_MakeEnvelope(bounds[1], bounds[2], bounds[3], bounds[4], 4326), 5);
    cells geometry;
    -- A scene may hang over the right and bottom edges, and a point there still means it.
    overhang integer := CASE ST_Dimension(shape) WHEN 0 THEN greatest(spec.width, spec.height) ELSE 0 END;
BEGIN
    -- The layer's projection may fail for a place that is far from it.
    IF EXISTS (SELECT FROM landalike.block b WHERE b.layer_id = layer.id AND b.geom && around) THEN
        cells := landalike._to_cells(layer, shape);
    END IF;
    IF ST_Intersects(cells, ST_MakeEnvelope(-1e-6, -1e-6, layer.width + overhang, layer.height + overhang)) IS NOT TRUE THEN
        PERFORM landalike._refuse_outside(layer, shape);
    END IF;
    RETURN cells;
END
$$;
COMMENT ON FUNCTION landalike._placed IS 'An example in cell coordinates, or an error if it is off the map.';

CREATE OR REPLACE FUNCTION landalike._scenes_over(
    layer landalike.layer, spec landalike.scene_set, row_off integer, col_off integer, height integer, width integer
) RETURNS TABLE (scene_id bigint, row_off integer, col_off integer)
LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT landalike._first_id(spec.id) + r::bigint * landalike._steps(layer.width, spec.step) + c, r * spec.step, c * spec.step
    FROM generate_series(greatest(row_off - spec.height + spec.step, 0) / spec.step,
            (least(row_off + height, layer.height) - 1) / spec.step) AS r,
        generate_series(greatest(col_off - spec.width + spec.step, 0) / spec.step,
            (least(col_off + width, layer.width) - 1) / spec.step) AS c
$$;
COMMENT ON FUNCTION landalike._scenes_over IS 'Each place for a scene that shares a cell with a box. Not all hold one.';

CREATE OR REPLACE FUNCTION landalike._scene_at(layer landalike.layer, spec landalike.scene_set, point geometry)
RETURNS landalike.scene
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
DECLARE
    x float8 := landalike._snapped(ST_X(point));
    y float8 := landalike._snapped(ST_Y(point));
    far integer := greatest(spec.width, spec.height);  -- a scene further off can neither contain it nor win
    scene landalike.scene;
BEGIN
    SELECT s.* INTO scene
    FROM (SELECT scene_id FROM landalike._scenes_over(layer, spec, y::integer - far, x::integer - far, 2 * far, 2 * far)
          ORDER BY (row_off + spec.height / 2::float8 - y) ^ 2 + (col_off + spec.width / 2::float8 - x) ^ 2, scene_id) AS near,
        LATERAL (SELECT * FROM landalike.scene s WHERE s.set_id = spec.id AND s.scene_id = near.scene_id OFFSET 0) AS s
    LIMIT 1;
    IF (y BETWEEN scene.row_off AND scene.row_off + spec.height
        AND x BETWEEN scene.col_off AND scene.col_off + spec.width) IS NOT TRUE THEN
        PERFORM landalike._refuse(
            format('No scene of layer %L contains the point: the map there is nodata, or lies between scenes.', layer.name),
            'Choose a point further inside the data, or give a polygon.');
    END IF;
    RETURN scene;
END
$$;
COMMENT ON FUNCTION landalike._scene_at IS 'The scene whose centre is nearest to a point in cell coordinates, which it must contain.';

CREATE OR REPLACE FUNCTION landalike._polygon_signature(layer landalike.layer, spec landalike.scene_set, polygon geometry)
RETURNS landalike.signature
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
DECLARE
    in_blocks geometry := ST_MakeEnvelope(0, 0,
        landalike._steps(layer.width, layer.block) * layer.block, landalike._steps(layer.height, layer.block) * layer.block);
    area bigint;
    bins integer[];
    counts bigint[];
BEGIN
    IF spec.signature NOT IN ('patch', 'cooccurrence', 'composition') THEN
        RAISE feature_not_supported USING MESSAGE = format('SQL cannot count the %s signature of a polygon.', spec.signature),
            HINT = 'Give a point or the signature of a scene, or use the Python client.';
    END IF;
    SELECT sum(cells) INTO area FROM landalike._outline(polygon, layer.height, layer.width, layer.block);
    IF area IS NULL THEN
        PERFORM landalike._refuse('The example is smaller than a cell: it holds no cell''s centre.',
            'Give a larger polygon, or a point for the scene around it.');
    ELSIF area > 100000000 AND spec.signature <> 'composition' THEN
        RAISE program_limit_exceeded USING
            MESSAGE = format('The polygon holds %s cells; SQL counts the pattern of at most 100,000,000.', area),
            HINT = 'Use signature => ''composition'', landalike.pool over its scenes, or the Python client.';
    END IF;
    SELECT array_agg(bin ORDER BY bin), array_agg(count ORDER BY bin) INTO bins, counts FROM (
        SELECT * FROM landalike._count_patches(layer, polygon, spec.connectivity) WHERE spec.signature = 'patch'
        UNION ALL SELECT * FROM landalike._count_pairs(layer, polygon, spec.connectivity) WHERE spec.signature = 'cooccurrence'
        UNION ALL SELECT * FROM landalike._count_classes(layer, polygon) WHERE spec.signature = 'composition') AS counted;
    IF bins IS NULL AND NOT EXISTS (SELECT FROM landalike._count_classes(layer, polygon)) THEN
        PERFORM landalike._refuse(format('Every cell of the example is nodata in layer %L.', layer.name),
            'To leave such polygons out, add WHERE EXISTS (SELECT FROM landalike.cover(layer, geom)).');
    END IF;
    IF NOT ST_CoveredBy(ST_Envelope(polygon), in_blocks) THEN
        area := area + round(ST_Area(polygon) - ST_Area(ST_Intersection(ST_MakeValid(polygon), in_blocks)));
    END IF;
    RETURN landalike._signature_of(
        layer, spec.signature, spec.connectivity, area, coalesce(bins, '{}'), coalesce(counts, '{}'));
END
$$;
COMMENT ON FUNCTION landalike._polygon_signature IS 'The signature of the cells whose centres a polygon in cell coordinates contains.';

CREATE OR REPLACE FUNCTION landalike._example(
    layer landalike.layer, spec landalike.scene_set, shape geometry, with_taken boolean,
    OUT signature landalike.signature, OUT taken bigint[]
) LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
DECLARE
    cells geometry := landalike._placed(layer, spec, landalike._checked('The example', shape, '{0,2}'));
    scene landalike.scene;
BEGIN
    IF ST_Dimension(cells) = 0 THEN
        scene := landalike._scene_at(layer, landalike._stored(layer, spec), ST_GeometryN(ST_Multi(cells), 1));
        signature := landalike._signature_of(
            layer, spec.signature, spec.connectivity, spec.width::bigint * spec.height, scene.bins, scene.counts);
        taken := ARRAY(
            SELECT scene_id FROM landalike._scenes_over(layer, spec, scene.row_off, scene.col_off, spec.height, spec.width)
            WHERE with_taken);
    ELSE
        signature := landalike._polygon_signature(layer, spec, cells);
        taken := ARRAY(  -- scenes are whole blocks, so blocks decide
            SELECT DISTINCT scene_id FROM landalike._outline(cells, layer.height, layer.width, layer.block) o,
                landalike._scenes_over(layer, spec, o.block_row * layer.block, o.block_col * layer.block, layer.block, layer.block)
            WHERE with_taken);
    END IF;
END
$$;
COMMENT ON FUNCTION landalike._example IS 'The signature of a place and, if asked for, the scenes that share a cell with it.';

CREATE OR REPLACE FUNCTION landalike._spec_for(
    layer landalike.layer, example landalike.signature,
    signature text, size integer, height integer, step integer, connectivity integer
) RETURNS landalike.scene_set
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    spec landalike.scene_set := landalike._spec(layer, coalesce(signature, example.kind), size, height, step,
        coalesce(connectivity, CASE WHEN example.kind <> 'composition' THEN example.connectivity END));
BEGIN
    PERFORM landalike._check_alike(example, landalike._signature_of(layer, spec.signature, spec.connectivity, 0, '{}', '{}'));
    RETURN landalike._stored(layer, spec);
END
$$;
COMMENT ON FUNCTION landalike._spec_for IS 'The scene set to search. A signature as the example supplies the options not given.';

CREATE OR REPLACE FUNCTION landalike.signature(
    layer text, geom geometry, signature text DEFAULT NULL, size integer DEFAULT NULL, height integer DEFAULT NULL,
    step integer DEFAULT NULL, connectivity integer DEFAULT NULL
) RETURNS landalike.signature
LANGUAGE plpgsql STABLE PARALLEL SAFE COST 100000 SET search_path FROM CURRENT AS $$
DECLARE
    stored landalike.layer := landalike._layer_named(layer);
    spec landalike.scene_set := landalike._spec(stored, signature, size, height, step, connectivity);
BEGIN
    RETURN CASE WHEN geom IS NOT NULL THEN (landalike._example(stored, spec, geom, false)).signature END;
END
$$;
COMMENT ON FUNCTION landalike.signature IS
'The signature of the scene at a point, or of the cells whose centres a polygon contains.';

CREATE OR REPLACE FUNCTION landalike.cover(layer text, geom geometry)
RETURNS TABLE (code integer, name text, cells bigint, share float8)
LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE ROWS 15 SET search_path FROM CURRENT AS $$
DECLARE
    stored landalike.layer := landalike._layer_named(layer);
    area geometry := landalike._checked('geom', geom, '{2}');
    bounds float8[] := landalike._lonlat_bounds(area, stored.crs);
    around geometry := ST_Expand(ST_MakeEnvelope(bounds[1], bounds[2], bounds[3], bounds[4], 4326), 0.1);
BEGIN
    IF EXISTS (SELECT FROM landalike.block b WHERE b.layer_id = stored.id AND b.geom && around) THEN
        RETURN QUERY SELECT c.code, c.name, count, count / (sum(count) OVER ())::float8
        FROM landalike._count_classes(stored, landalike._to_cells(stored, area))
        JOIN landalike.legend_class c ON c.layer_id = stored.id AND c.code = stored.codes[bin / 256]
        ORDER BY count DESC, c.code;
    END IF;
END
$$;
COMMENT ON FUNCTION landalike.cover IS
'The classes of the cells whose centres a polygon contains, commonest first. No rows where there is no data.';
