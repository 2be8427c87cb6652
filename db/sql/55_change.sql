-- Two layers on one grid, scene against scene.

CREATE OR REPLACE FUNCTION landalike._check_aligned(layer landalike.layer, other landalike.layer) RETURNS void
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    corners geometry := ST_MakeLine(ARRAY[ST_Point(0, 0), ST_Point(other.width, 0), ST_Point(0, other.height)]);
    theirs geometry := landalike._cells_to_xy(other, corners);
    fault text;
BEGIN
    IF (layer.width, layer.height) <> (other.width, other.height) THEN
        fault := format('they have %s x %s and %s x %s cells', layer.width, layer.height, other.width, other.height);
    ELSIF layer.srid <> other.srid THEN
        fault := format('their CRSs are EPSG:%s and EPSG:%s', layer.srid, other.srid);
    ELSIF ST_FrechetDistance(corners, landalike._xy_to_cells(layer, theirs)) > 0.01 THEN
        fault := 'their corners or their cell sizes differ';
    ELSIF (layer.crs = other.crs OR layer.srid = other.srid) IS NOT TRUE THEN
        IF ST_FrechetDistance(corners, landalike._xy_to_cells(layer, ST_Transform(theirs, other.crs, layer.crs))) > 0.01 THEN
            fault := 'their CRSs differ';
        END IF;
    END IF;
    IF fault IS NOT NULL THEN
        PERFORM landalike._refuse(format('Layers %L and %L are not on one grid: %s.', layer.name, other.name, fault),
            format('Ingest %L again with --like %L.', other.name, layer.name));
    END IF;
END
$$;
COMMENT ON FUNCTION landalike._check_aligned IS 'Refuses two layers whose cells do not coincide.';

CREATE OR REPLACE FUNCTION landalike._check_legends(layer landalike.layer, other landalike.layer) RETURNS void
LANGUAGE sql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT landalike._refuse(
        format('Layers %L and %L have different legends: class %s is %L in one and %L in the other.',
            layer.name, other.name, code, a.name, b.name),
        'Ingest one again with the legend of the other, or compare them in Python with a mapping.')
    FROM landalike.legend_class a JOIN landalike.legend_class b USING (code)
    WHERE a.layer_id = layer.id AND b.layer_id = other.id
        AND lower(a.name) <> lower(b.name) AND 'Class ' || code NOT IN (a.name, b.name)
$$;
COMMENT ON FUNCTION landalike._check_legends IS 'Refuses two layers in which one code names different classes.';

CREATE OR REPLACE FUNCTION landalike._gains(
    layer landalike.layer, cover integer[], other landalike.layer, other_cover integer[], names jsonb
) RETURNS jsonb
LANGUAGE sql IMMUTABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT coalesce(jsonb_object_agg(name, gain), '{}') FROM (
        SELECT names ->> code::text AS name, sum(share) AS gain FROM (
            SELECT code, -cells / (sum(cells) OVER ())::float8 AS share FROM unnest(layer.codes, cover) AS each (code, cells)
            UNION ALL
            SELECT code, cells / (sum(cells) OVER ())::float8 FROM unnest(other.codes, other_cover) AS each (code, cells)) AS both_dates
        GROUP BY 1 HAVING sum(share) <> 0) AS classes
$$;
COMMENT ON FUNCTION landalike._gains IS 'By how much the share of each class grew, by class name.';

CREATE OR REPLACE FUNCTION landalike._pairs(
    layer landalike.layer, spec landalike.scene_set, other landalike.layer, other_spec landalike.scene_set,
    measure text, condition text
) RETURNS TABLE (scene_id bigint, similarity float8)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
BEGIN
    RETURN QUERY EXECUTE format($query$
        SELECT s.scene_id, CASE WHEN $6 AND s.counts = o.counts AND s.bins = o.bins THEN 1 ELSE landalike.similarity(
            ROW(NULL, ($1).signature, NULL, 1, NULL, NULL, $4, s.bins, s.counts)::landalike.signature,
            ROW(NULL, ($1).signature, NULL, 1, NULL, NULL, $5, o.bins, o.counts)::landalike.signature, $3) END
        FROM landalike.scene s, LATERAL (
            SELECT * FROM landalike.scene o
            WHERE o.set_id = $2 AND o.scene_id = s.scene_id + landalike._first_id($2 - ($1).id) OFFSET 0) AS o
        WHERE s.set_id = ($1).id AND %s $query$, coalesce(condition, 'true'))
    USING spec, other_spec.id, measure, landalike._codes(layer.codes, spec.signature),
        landalike._codes(other.codes, spec.signature), layer.codes = other.codes;
END
$$;
COMMENT ON FUNCTION landalike._pairs IS 'The similarity of each scene to the one at its place in another layer.';

CREATE OR REPLACE FUNCTION landalike.compare(
    layer text, other text,
    k integer DEFAULT NULL, measure text DEFAULT 'mi', signature text DEFAULT NULL, size integer DEFAULT NULL,
    height integer DEFAULT NULL, step integer DEFAULT NULL, connectivity integer DEFAULT NULL,
    within geometry DEFAULT NULL, outside geometry DEFAULT NULL, near geometry DEFAULT NULL, metres float8 DEFAULT NULL,
    cover jsonb DEFAULT NULL, among bigint[] DEFAULT NULL, overlap boolean DEFAULT false
) RETURNS TABLE (
    rank integer, similarity float8, scene_id bigint, row_off integer, col_off integer,
    geom geometry, centre geometry, gains jsonb)
LANGUAGE plpgsql STABLE PARALLEL SAFE COST 100000 SET search_path FROM CURRENT SET jit = off AS $$
DECLARE
    one landalike.layer := landalike._layer_named(layer);
    two landalike.layer := landalike._layer_named(other);
    spec landalike.scene_set := landalike._stored(one, landalike._spec(one, signature, size, height, step, connectivity));
    other_spec landalike.scene_set;
    names jsonb;
    ids bigint[];
    scores float8[];
BEGIN
    PERFORM landalike._check_choice('measure', measure, '{mi,cosine}'), landalike._check_k(coalesce(k, 1));
    PERFORM landalike._check_aligned(one, two);
    PERFORM landalike._check_alike(landalike._signature_of(one, spec.signature, spec.connectivity, 1, '{}', '{}'),
        landalike._signature_of(two, spec.signature, spec.connectivity, 1, '{}', '{}'));
    PERFORM landalike._check_legends(one, two);
    other_spec := landalike._stored(two, landalike._spec(two, spec.signature, spec.width, spec.height, spec.step, spec.connectivity));
    SELECT jsonb_object_agg(c.code, c.name ORDER BY c.layer_id = one.id) INTO names
    FROM landalike.legend_class c WHERE c.layer_id IN (one.id, two.id);
    SELECT coalesce(array_agg(p.scene_id), '{}'), array_agg(p.similarity) INTO ids, scores FROM (
        SELECT * FROM landalike._pairs(one, spec, two, other_spec, measure,
            landalike._filter_sql(one, spec, within, outside, near, metres, cover, among))
        ORDER BY 2, 1) AS p
    WHERE k IS NULL OR p.similarity < 1;
    RETURN QUERY
    SELECT n::integer, scores[place], s.scene_id, s.row_off, s.col_off, s.geom::geometry, s.centre::geometry,
        landalike._gains(one, s.cover, two, o.cover, names)
    FROM unnest(landalike._pick(one, spec, ids, k, k IS NULL OR overlap)) WITH ORDINALITY AS pick (place, n),
        LATERAL (SELECT * FROM landalike.scene s WHERE s.set_id = spec.id AND s.scene_id = ids[place] OFFSET 0) AS s,
        LATERAL (SELECT o.cover FROM landalike.scene o
                 WHERE o.set_id = other_spec.id AND o.scene_id = s.scene_id + landalike._first_id(other_spec.id - spec.id) OFFSET 0) AS o
    ORDER BY n;
END
$$;
COMMENT ON FUNCTION landalike.compare IS
'Each scene against the one at its place in another layer, most changed first. With k, the k most changed distinct places that changed at all.';
