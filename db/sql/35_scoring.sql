-- Scoring stored scenes, and bounding those that are not scored. An example here comes from _prepared.
--
-- A scene at distance d is no more similar than 1 - d^2 / 2; docs/method.md says why.

CREATE OR REPLACE FUNCTION landalike._prepared(layer landalike.layer, example landalike.signature, measure text)
RETURNS landalike.signature
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM landalike._check_choice('measure', measure, '{mi,cosine}');
    IF (0 < ANY (example.counts)) IS NOT TRUE THEN
        PERFORM landalike._refuse(
            format('The example''s %s signature is empty: it has no two cells side by side.', example.kind),
            'Give a larger example.');
    END IF;
    RETURN landalike._in_slots(example, landalike._codes(layer.codes, example.kind));
END
$$;
COMMENT ON FUNCTION landalike._prepared IS 'An example, checked, in the slots of the layer to be searched.';

CREATE OR REPLACE FUNCTION landalike._shares_by_bin(example landalike.signature, first_pooled integer)
RETURNS TABLE (bin integer, share float8, unit float8)
LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT bin, count / sum(count) OVER (), count / sqrt(sum(count * count) OVER ())
    FROM (SELECT landalike._pooled(bin, landalike._per_size(example.kind), first_pooled) AS bin, sum(count::float8) AS count
          FROM unnest(example.bins, example.counts) AS each (bin, count) WHERE count > 0 GROUP BY 1) AS pooled
$$;
COMMENT ON FUNCTION landalike._shares_by_bin IS 'The pooled counts, scaled to sum 1 and to length 1.';

CREATE OR REPLACE FUNCTION landalike._scored(
    spec landalike.scene_set, example landalike.signature, measure text, condition text, ids bigint[]
) RETURNS TABLE (scene_id bigint, similarity float8)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
DECLARE
    per_size integer := landalike._per_size(spec.signature);
    first_pooled integer := landalike._first_pooled(spec.signature, example.area, spec.width::bigint * spec.height);
    by_bin float8[] := array_fill(0::float8, ARRAY[256 * (cardinality(example.codes) + 1)]);
    counted text := 'SELECT $3[unnest(s.bins) & 65535], unnest(s.counts)::float8 %s';  -- the example's value, the scene's
    entry record;
BEGIN
    FOR entry IN SELECT * FROM landalike._shares_by_bin(example, first_pooled) LOOP
        by_bin[entry.bin] := CASE measure WHEN 'mi' THEN entry.share ELSE entry.unit END;
    END LOOP;
    IF first_pooled IS NOT NULL THEN
        counted := format('SELECT $3[bin], sum(n)::float8 %%s FROM (SELECT landalike._pooled(bin, %s, %s) AS bin, n '
            'FROM (SELECT unnest(s.bins) AS bin, unnest(s.counts) AS n) AS each) AS pooled GROUP BY bin', per_size, first_pooled);
    END IF;
    RETURN QUERY EXECUTE format(CASE measure
        WHEN 'mi' THEN
            'SELECT s.scene_id, (SELECT landalike._settled(sum(landalike._mi_term(p, q))) '
            'FROM (%1$s) AS counted (p, q) WHERE p > 0) '
            'FROM landalike.scene s, LATERAL (SELECT sum(n)::float8 AS total FROM (SELECT unnest(s.%3$s) AS n) AS each) AS t '
            'WHERE %2$s'
        ELSE
            'SELECT s.scene_id, (SELECT landalike._settled(sum(p * q) / sqrt(sum(q * q))) '
            'FROM (%1$s) AS counted (p, q)) FROM landalike.scene s WHERE %2$s' END,
        format(counted, CASE measure WHEN 'mi' THEN '/ total' END),
        concat_ws(' AND ', 's.set_id = $1', CASE WHEN ids IS NOT NULL THEN 's.scene_id = ANY ($2)' END, condition),
        CASE WHEN per_size IS NULL THEN 'counts' ELSE 'cover' END)  -- cover is shorter, and has the same sum
    USING spec.id, ids, by_bin;
END
$$;
COMMENT ON FUNCTION landalike._scored IS 'The similarity of each scene that meets a condition, of these or of all.';

CREATE OR REPLACE FUNCTION landalike._sketched(
    spec landalike.scene_set, example landalike.signature, measure text, OUT space smallint, OUT point cube
) LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    wanted integer := landalike._first_pooled(spec.signature, example.area, spec.width::bigint * spec.height);
    pooled integer;
    bins integer[];
    axes float8[];
BEGIN
    -- Pooling never lowers mi, so a space of pooled bins bounds it under every finer pooling.
    SELECT p.number, p.first_pooled, p.bins, p.axes INTO space, pooled, bins, axes FROM landalike.space p
    WHERE p.set_id = spec.id AND p.embedding = CASE measure WHEN 'mi' THEN 'root' ELSE 'unit' END
        AND (p.first_pooled IS NOT DISTINCT FROM wanted OR (measure = 'mi' AND p.first_pooled <= wanted))
    ORDER BY p.first_pooled DESC LIMIT 1;
    IF FOUND THEN
        SELECT cube(array_agg(coordinate ORDER BY axis) || sqrt(greatest(1 - sum(coordinate * coordinate), 0))) INTO point
        FROM (SELECT axis, coalesce(sum(value * axes[at][axis]), 0) AS coordinate
              FROM (SELECT array_position(bins, bin) AS at, CASE measure WHEN 'mi' THEN sqrt(share) ELSE unit END AS value
                    FROM landalike._shares_by_bin(example, pooled) OFFSET 0) AS embedded,
                  generate_series(1, array_length(axes, 2)) AS axis
              GROUP BY axis) AS projected;
    END IF;
END
$$;
COMMENT ON FUNCTION landalike._sketched IS 'The space that bounds this comparison, if one does, and the example in it.';

CREATE OR REPLACE FUNCTION landalike._cells_in_reach(set_id integer, space smallint, point cube, radius float8)
RETURNS integer[]
LANGUAGE sql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
    -- Each sketch is in the cell of its nearest centroid. So a cell lies beyond the plane halfway between
    -- its centroid and any other, and no nearer to the point than that plane does.
    WITH cell AS MATERIALIZED (
        SELECT c.cell, c.centroid, (c.centroid <-> point) ^ 2 AS squared FROM landalike.cell c
        WHERE c.set_id = _cells_in_reach.set_id AND c.space = _cells_in_reach.space
    ), nearest AS MATERIALIZED (SELECT * FROM cell ORDER BY squared LIMIT 16)
    SELECT array_agg(c.cell ORDER BY c.squared, c.cell) FROM cell c
    WHERE radius = 'Infinity' OR NOT EXISTS (
        SELECT FROM nearest n WHERE c.squared - n.squared - 1e-5 > 2 * radius * (c.centroid <-> n.centroid))
$$;
COMMENT ON FUNCTION landalike._cells_in_reach IS 'The k-means cells that can hold a sketch this near to a point, nearest first.';

CREATE OR REPLACE FUNCTION landalike._sketches_in(
    set_id integer, space smallint, point cube, cells integer[], beyond float8, radius float8
) RETURNS TABLE (scene_id bigint, distance float8)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
BEGIN
    RETURN QUERY EXECUTE
        'SELECT scene_id, point <-> $3 FROM landalike.sketch WHERE set_id = $1 AND space = $2 AND cell = ANY ($4) '
        'AND ($6 = ''Infinity'' OR point <-> $3 <= $6) AND ($5 < 0 OR point <-> $3 > $5)'
    USING set_id, space, point, cells, beyond, radius;
END
$$;
COMMENT ON FUNCTION landalike._sketches_in IS 'The sketches of some cells that lie between two distances from a point.';

CREATE OR REPLACE FUNCTION landalike._sketches_of(set_id integer, space smallint, point cube, ids bigint[])
RETURNS TABLE (scene_id bigint, distance float8)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
BEGIN
    RETURN QUERY EXECUTE
        'SELECT scene_id, point <-> $3 FROM landalike.sketch WHERE set_id = $1 AND space = $2 AND scene_id = ANY ($4) '
        'UNION ALL SELECT w.scene_id, k.point <-> $3 FROM landalike.twin w JOIN landalike.sketch k ON k.scene_id = w.first_id '
        'WHERE w.set_id = $1 AND k.set_id = $1 AND k.space = $2 AND w.scene_id = ANY ($4)'
    USING set_id, space, point, ids;
END
$$;
COMMENT ON FUNCTION landalike._sketches_of IS 'The distance of each of these scenes from a point.';

CREATE OR REPLACE FUNCTION landalike._cover_distances(
    layer landalike.layer, spec landalike.scene_set, example landalike.signature, measure text, condition text
) RETURNS TABLE (scene_id bigint, distance float8)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off SET extra_float_digits = 3 AS $$
DECLARE
    ceiling text := '1';
BEGIN
    IF measure = 'mi' AND landalike._per_size(spec.signature) IS NOT NULL THEN  -- pooling all sizes leaves the cover
        SELECT coalesce(string_agg(format('sqrt(%L::float8 * s.cover[%s])', share, slot), ' + '), '0') INTO ceiling
        FROM (SELECT bin / 256 AS slot, sum(share) AS share FROM landalike._shares_by_bin(example, NULL) GROUP BY 1) AS class
        WHERE slot <= cardinality(layer.codes);
        ceiling := format('(%s) / sqrt(%s)', ceiling, landalike._cells_sql(layer, layer.codes));
    END IF;
    RETURN QUERY EXECUTE format(
        'SELECT s.scene_id, sqrt(2 * greatest(1 - %s, 0)::float8) FROM landalike.scene s WHERE s.set_id = $1 AND %s',
        ceiling, coalesce(condition, 'true'))
    USING spec.id;
END
$$;
COMMENT ON FUNCTION landalike._cover_distances IS 'Distances for a comparison that no space bounds: by class shares, or else 0.';
