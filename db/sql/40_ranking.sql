-- The ranking rule, and the search for its first k scenes.

CREATE OR REPLACE FUNCTION landalike._pick(
    layer landalike.layer, spec landalike.scene_set, ranked bigint[], k integer, overlap boolean
) RETURNS integer[]
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    -- Scenes fewer than this many steps apart overlap, so a bucket of that size holds at most one pick.
    down constant integer := landalike._steps(spec.height, spec.step);
    across constant integer := landalike._steps(spec.width, spec.step);
    cols constant integer := landalike._steps(layer.width, spec.step);
    wide constant integer := cols / across + 2;
    around constant integer[] := ARRAY[0, -1, 1, -wide, wide, -wide - 1, -wide + 1, wide - 1, wide + 1];
    row_in integer[] := '{}';
    col_in integer[] := '{}';
    picks integer[] := '{}';
    r integer; c integer; bucket integer; shift integer;
BEGIN
    IF overlap OR down * across = 1 THEN
        RETURN ARRAY(SELECT generate_series(1, least(k, cardinality(ranked))));
    END IF;
    <<walk>>
    FOR place IN 1 .. cardinality(ranked) LOOP
        r := (ranked[place] - landalike._first_id(spec.id)) / cols;
        c := (ranked[place] - landalike._first_id(spec.id)) % cols;
        bucket := r / down * wide + c / across;
        FOREACH shift IN ARRAY around LOOP
            CONTINUE walk WHEN abs(row_in[bucket + shift] - r) < down AND abs(col_in[bucket + shift] - c) < across;
        END LOOP;
        row_in[bucket] := r;
        col_in[bucket] := c;
        picks := picks || place;
        EXIT WHEN cardinality(picks) = k;
    END LOOP;
    RETURN picks;
END
$$;
COMMENT ON FUNCTION landalike._pick IS 'The places in a raw ranking of its first k scenes, skipping those that overlap an earlier one.';

CREATE OR REPLACE FUNCTION landalike._passing(set_id integer, condition text, ids bigint[], most bigint)
RETURNS SETOF bigint
LANGUAGE plpgsql STABLE PARALLEL SAFE
SET search_path FROM CURRENT SET jit = off SET max_parallel_workers_per_gather = 0 AS $$
BEGIN
    RETURN QUERY EXECUTE concat_ws(' AND ', 'SELECT s.scene_id FROM landalike.scene s WHERE s.set_id = $1',
        CASE WHEN ids IS NOT NULL THEN 's.scene_id = ANY ($2)' END, condition) || ' LIMIT $3'
    USING set_id, ids, most;
END
$$;
COMMENT ON FUNCTION landalike._passing IS 'At most so many scenes that meet a condition, of these or of all.';

CREATE OR REPLACE FUNCTION landalike._with_twins(set_id integer, firsts bigint[], condition text, most bigint)
RETURNS bigint[]
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
DECLARE
    twins bigint[];
BEGIN
    EXECUTE format(
        'SELECT array_agg(scene_id) FROM (SELECT DISTINCT first_id FROM landalike.twin '
        'WHERE set_id = $1 AND first_id = ANY ($2)) AS f, LATERAL (SELECT w.scene_id FROM landalike.twin w %s '
        'WHERE w.set_id = $1 AND w.first_id = f.first_id ORDER BY w.scene_id LIMIT $3) AS w',
        'JOIN landalike.scene s ON s.set_id = $1 AND s.scene_id = w.scene_id AND ' || condition)
    INTO twins USING set_id, firsts, most;
    RETURN firsts || twins;
END
$$;
COMMENT ON FUNCTION landalike._with_twins IS 'These scenes and, for each, the first so many with its signature that meet a condition.';

-- Scenes wait in order of distance, and are scored until the k-th match rules out all that lie further off.
-- A narrow filter lists its scenes. Otherwise they come from the nearest k-means cells, then from all in reach.
CREATE OR REPLACE FUNCTION landalike._best(
    layer landalike.layer, spec landalike.scene_set, example landalike.signature, measure text,
    k integer, overlap boolean, exact boolean, taken bigint[], condition text, may_be_narrow boolean
) RETURNS TABLE (rank integer, scene_id bigint, similarity float8)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
#variable_conflict use_column
DECLARE
    slack constant float8 := 5.2e-4;  -- stored sketches are rounded to float16
    -- Between like scenes, I is nearer to 1.44 times its bound than to the bound. Only an exact search cannot count on it.
    stretch constant float8 := CASE WHEN exact OR measure <> 'mi' THEN 2 ELSE 2 / 1.3 END;
    narrow constant bigint := greatest(spec.scenes / 32, 256);
    depth constant bigint := cardinality(taken)  -- how far down the raw ranking the k-th match can lie
        + k * (2 * landalike._steps(spec.height, spec.step) - 1)::bigint * (2 * landalike._steps(spec.width, spec.step) - 1);
    space smallint; point cube; cells integer[]; probed integer := 0; probes integer;
    listed bigint[]; is_listed boolean := false;
    waiting bigint[] := '{}'; distances float8[] := '{}';
    covered float8 := -1;  -- all that lie this near, or in a probed cell, are waiting or tried
    radius float8 := 'Infinity';  -- none further off can be a match
    tried integer := 0; batch integer; fresh bigint[];
    ids bigint[] := '{}'; scores float8[] := '{}'; picks integer[] := '{}';
BEGIN
    SELECT * INTO space, point FROM landalike._sketched(spec, example, measure);
    IF space IS NULL THEN
        SELECT array_agg(scene_id), array_agg(distance) INTO waiting, distances
        FROM (SELECT * FROM landalike._cover_distances(layer, spec, example, measure, condition) ORDER BY distance) AS sorted;
        is_listed := true;
        covered := 'Infinity';
    ELSIF may_be_narrow THEN
        listed := ARRAY(SELECT landalike._passing(spec.id, condition, NULL, narrow + 1));
        listed := CASE WHEN cardinality(listed) <= narrow THEN listed END;
    END IF;
    LOOP
        IF NOT is_listed AND condition IS NOT NULL AND tried > 4 * narrow THEN  -- few pass: one listing costs less
            listed := ARRAY(SELECT landalike._passing(spec.id, condition, NULL, NULL));
        END IF;
        IF NOT is_listed AND listed IS NOT NULL THEN
            SELECT array_agg(scene_id), array_agg(distance) INTO waiting, distances
            FROM (SELECT * FROM landalike._sketches_of(spec.id, space, point, listed) ORDER BY distance) AS sorted;
            ids := '{}'; scores := '{}'; picks := '{}'; tried := 0; radius := 'Infinity'; covered := 'Infinity';
            is_listed := true;
        END IF;
        batch := least(coalesce(width_bucket(radius, distances), 0), 64 + 2 * k + tried / 2);
        IF batch > 0 AND NOT (exact AND covered < 0 AND radius < 'Infinity' AND tried > 1024) THEN
            fresh := waiting[:batch];
            IF NOT is_listed THEN
                fresh := landalike._with_twins(spec.id, fresh, condition, depth);
            END IF;
            SELECT coalesce(array_agg(scene_id), '{}'), array_agg(similarity) INTO ids, scores FROM (
                SELECT unnest(ids) AS scene_id, unnest(scores) AS similarity
                UNION ALL SELECT * FROM landalike._scored(spec, example, measure, CASE WHEN NOT is_listed THEN condition END,
                    ARRAY(SELECT unnest(fresh) EXCEPT SELECT unnest(taken)))
                ORDER BY similarity DESC, scene_id LIMIT depth) AS ranking;
            waiting := waiting[batch + 1:]; distances := distances[batch + 1:]; tried := tried + batch;
            picks := landalike._pick(layer, spec, ids, k, overlap);
            radius := coalesce(sqrt(stretch * (1 - scores[picks[k]])) + slack, 'Infinity');
        ELSIF covered >= radius OR (radius < 'Infinity' AND NOT exact AND condition IS NULL) THEN
            EXIT;
        ELSE
            IF radius = 'Infinity' THEN
                cells := coalesce(cells, landalike._cells_in_reach(spec.id, space, point, radius));
                probes := greatest(4 * probed, CASE WHEN exact THEN 4 + cardinality(cells) / 128 ELSE 16 + cardinality(cells) / 64 END);
            END IF;
            SELECT array_agg(scene_id), array_agg(distance) INTO waiting, distances FROM (
                SELECT unnest(waiting) AS scene_id, unnest(distances) AS distance
                UNION ALL SELECT * FROM landalike._sketches_in(spec.id, space, point, CASE
                    WHEN radius = 'Infinity' THEN cells[probed + 1:probes]
                    ELSE ARRAY(SELECT unnest(landalike._cells_in_reach(spec.id, space, point, radius))
                               EXCEPT SELECT unnest(cells[:probed])) END, covered, radius)
                ORDER BY distance) AS sorted;
            probed := probes;
            IF radius < 'Infinity' OR probed >= cardinality(cells) THEN
                covered := radius;
            END IF;
        END IF;
    END LOOP;
    RETURN QUERY SELECT n::integer, ids[place], scores[place] FROM unnest(picks) WITH ORDINALITY AS pick (place, n);
END
$$;
COMMENT ON FUNCTION landalike._best IS 'The first k scenes by the ranking rule.';
