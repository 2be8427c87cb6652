-- landalike.search, for each type of example.

CREATE OR REPLACE FUNCTION landalike._search(
    layer_name text, place geometry, example landalike.signature, k integer, measure text, signature text,
    size integer, height integer, step integer, connectivity integer, within geometry, outside geometry,
    near geometry, metres float8, cover jsonb, among bigint[], overlap boolean, exact boolean
) RETURNS SETOF landalike.match
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
DECLARE
    layer landalike.layer := landalike._layer_named(layer_name);
    spec landalike.scene_set := landalike._spec_for(layer, example, signature, size, height, step, connectivity);
    condition text := landalike._filter_sql(layer, spec, within, outside, near, metres, cover, among);
    taken bigint[] := '{}';
    resolved record;
BEGIN
    PERFORM landalike._check_k(k);
    overlap := coalesce(overlap, false);
    IF place IS NOT NULL THEN
        resolved := landalike._example(layer, spec, place, NOT overlap);
        example := resolved.signature;
        taken := resolved.taken;
    ELSIF example IS NULL THEN
        RETURN;
    END IF;
    RETURN QUERY
    SELECT b.rank, b.similarity, s.scene_id, s.row_off, s.col_off, s.geom, s.centre, landalike._shares(layer.id, layer.codes, s.cover)
    FROM landalike._best(layer, spec, landalike._prepared(layer, example, measure), measure, k, overlap,
            coalesce(exact, true), taken, condition, num_nonnulls(within, near, among) > 0) b,
        LATERAL (SELECT * FROM landalike.scene s WHERE s.set_id = spec.id AND s.scene_id = b.scene_id OFFSET 0) AS s
    ORDER BY b.rank;
END
$$;
COMMENT ON FUNCTION landalike._search IS 'Searches for a place or a signature. With neither, there are no matches.';

CREATE OR REPLACE FUNCTION landalike.search(
    layer text, example geometry,
    k integer DEFAULT 10, measure text DEFAULT 'mi', signature text DEFAULT NULL, size integer DEFAULT NULL,
    height integer DEFAULT NULL, step integer DEFAULT NULL, connectivity integer DEFAULT NULL,
    within geometry DEFAULT NULL, outside geometry DEFAULT NULL, near geometry DEFAULT NULL, metres float8 DEFAULT NULL,
    cover jsonb DEFAULT NULL, among bigint[] DEFAULT NULL, overlap boolean DEFAULT false, exact boolean DEFAULT true
) RETURNS SETOF landalike.match
LANGUAGE sql STABLE PARALLEL SAFE ROWS 10 COST 100000 SET search_path FROM CURRENT AS $$
    SELECT * FROM landalike._search(layer, example, NULL, k, measure, signature, size, height, step, connectivity,
        within, outside, near, metres, cover, among, overlap, exact)
$$;
COMMENT ON FUNCTION landalike.search(text, geometry, integer, text, text, integer, integer, integer, integer,
    geometry, geometry, geometry, float8, jsonb, bigint[], boolean, boolean) IS
'The k places most like the scene at a point, or like the cells of a polygon.';

CREATE OR REPLACE FUNCTION landalike.search(
    layer text, example landalike.signature,
    k integer DEFAULT 10, measure text DEFAULT 'mi', signature text DEFAULT NULL, size integer DEFAULT NULL,
    height integer DEFAULT NULL, step integer DEFAULT NULL, connectivity integer DEFAULT NULL,
    within geometry DEFAULT NULL, outside geometry DEFAULT NULL, near geometry DEFAULT NULL, metres float8 DEFAULT NULL,
    cover jsonb DEFAULT NULL, among bigint[] DEFAULT NULL, overlap boolean DEFAULT false, exact boolean DEFAULT true
) RETURNS SETOF landalike.match
LANGUAGE sql STABLE PARALLEL SAFE ROWS 10 COST 100000 SET search_path FROM CURRENT AS $$
    SELECT * FROM landalike._search(layer, NULL, example, k, measure, signature, size, height, step, connectivity,
        within, outside, near, metres, cover, among, overlap, exact)
$$;
COMMENT ON FUNCTION landalike.search(text, landalike.signature, integer, text, text, integer, integer, integer, integer,
    geometry, geometry, geometry, float8, jsonb, bigint[], boolean, boolean) IS
'The k places most like a signature.';

CREATE OR REPLACE FUNCTION landalike.search(
    layer text, example text,
    k integer DEFAULT 10, measure text DEFAULT 'mi', signature text DEFAULT NULL, size integer DEFAULT NULL,
    height integer DEFAULT NULL, step integer DEFAULT NULL, connectivity integer DEFAULT NULL,
    within geometry DEFAULT NULL, outside geometry DEFAULT NULL, near geometry DEFAULT NULL, metres float8 DEFAULT NULL,
    cover jsonb DEFAULT NULL, among bigint[] DEFAULT NULL, overlap boolean DEFAULT false, exact boolean DEFAULT true
) RETURNS SETOF landalike.match
LANGUAGE sql STABLE PARALLEL SAFE ROWS 10 COST 100000 SET search_path FROM CURRENT AS $$
    SELECT * FROM landalike._search(layer, example::geometry, NULL, k, measure, signature, size, height, step, connectivity,
        within, outside, near, metres, cover, among, overlap, exact)
$$;
COMMENT ON FUNCTION landalike.search(text, text, integer, text, text, integer, integer, integer, integer,
    geometry, geometry, geometry, float8, jsonb, bigint[], boolean, boolean) IS
'The same for a place in EWKT or hex. Without this, a quoted literal would fit both other forms.';
