-- Reading, comparing and pooling signatures. Python's twins are in landalike/core.

CREATE OR REPLACE FUNCTION landalike._counts_pairs(kind text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN kind = 'cooccurrence' OR strpos(kind, ':') > 0;
COMMENT ON FUNCTION landalike._counts_pairs IS 'Whether the second byte of a bin is another class.';

CREATE OR REPLACE FUNCTION landalike._per_size(kind text) RETURNS integer
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN CASE kind WHEN 'patch' THEN 1 WHEN 'shape' THEN 4 END;
COMMENT ON FUNCTION landalike._per_size IS 'How many bins each patch size takes up; NULL for a kind without sizes.';

CREATE OR REPLACE FUNCTION landalike._log2(cells bigint) RETURNS integer
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN floor(ln(cells + 0.5::float8) / ln(2::float8))::integer;
COMMENT ON FUNCTION landalike._log2 IS 'floor(log2(cells)); the half keeps rounding away from powers of two.';

CREATE OR REPLACE FUNCTION landalike._first_pooled(kind text, area bigint, other_area bigint) RETURNS integer
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN landalike._per_size(kind) IS NOT NULL AND greatest(area, other_area) > 2 * least(area, other_area)
            THEN greatest(landalike._log2(least(area, other_area)) - 3, 0) END;
COMMENT ON FUNCTION landalike._first_pooled IS 'From which size upward unequal areas are pooled; NULL if they are not.';

CREATE OR REPLACE FUNCTION landalike._pooled(bin integer, per_size integer, first_pooled integer) RETURNS integer
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN first_pooled IS NULL THEN bin & 65535
            ELSE (bin & 65280) + least(bin & 255, first_pooled * per_size + (bin & 255) % per_size) END;
COMMENT ON FUNCTION landalike._pooled IS 'Where a bin goes in that pooling.';

CREATE OR REPLACE FUNCTION landalike._mi_term(p float8, q float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN (p * ln(1 + q / p) + q * ln(1 + p / q)) / ln(4::float8);
COMMENT ON FUNCTION landalike._mi_term IS '1 - I is the sum of this over the bins that both signatures fill.';

CREATE OR REPLACE FUNCTION landalike._settled(similarity float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN round(least(greatest(similarity, 0), 1) * 1e12::float8) / 1e12::float8;
COMMENT ON FUNCTION landalike._settled IS 'In [0, 1] and to 12 decimals; 0 for NULL, the sum of no terms.';

CREATE OR REPLACE FUNCTION landalike._cell_metres(transform float8[], height integer, full_turn float8, crs text)
RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN sqrt(abs(transform[1] * transform[5] - transform[2] * transform[4])) * CASE
    WHEN full_turn IS NOT NULL
        THEN 40075017 / full_turn * sqrt(abs(cosd((transform[6] + transform[5] * height / 2) * 360 / full_turn)))
    WHEN crs LIKE '%METHOD["Mercator%' OR crs LIKE '%Pseudo Mercator%' THEN NULL
    WHEN crs LIKE '%foot"%' THEN 0.3048
    ELSE 1 END;
COMMENT ON FUNCTION landalike._cell_metres IS 'The side of a square as large as a cell; NULL where the CRS misleads.';

CREATE OR REPLACE FUNCTION landalike._signature_of(
    layer landalike.layer, kind text, connectivity integer, area bigint, bins integer[], counts bigint[]
) RETURNS landalike.signature
LANGUAGE sql STABLE PARALLEL SAFE
RETURN ROW((layer).name, kind, connectivity, area, (layer).legend,
    landalike._cell_metres((layer).transform, (layer).height, (layer).full_turn, (layer).crs),
    landalike._codes((layer).codes, kind), bins, counts)::landalike.signature;
COMMENT ON FUNCTION landalike._signature_of IS 'A signature from bins in the slots of a layer.';

CREATE OR REPLACE FUNCTION landalike._check_alike(a landalike.signature, b landalike.signature) RETURNS void
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
BEGIN
    IF a.kind <> b.kind OR (a.connectivity <> b.connectivity AND a.kind <> 'composition') THEN
        RAISE invalid_parameter_value USING
            HINT = format('Count both alike, such as with signature => %L, connectivity => %s.', b.kind, b.connectivity),
            MESSAGE = format(
                'A %s signature of connectivity %s cannot be compared with a %s signature of connectivity %s.',
                a.kind, a.connectivity, b.kind, b.connectivity);
    ELSIF a.legend <> b.legend THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('Layers %L and %L have different legends: %s and %s.', a.layer, b.layer, a.legend, b.legend),
            HINT = 'Ingest one again in the classes of the other (--merge), or compare them in Python with a mapping.';
    ELSIF abs(a.cell_metres - b.cell_metres) > 0.05 * greatest(a.cell_metres, b.cell_metres) THEN
        RAISE invalid_parameter_value USING
            MESSAGE = format('Layers %L and %L have cells of %s m and %s m, so their patterns cannot be compared.',
                a.layer, b.layer, round(a.cell_metres::numeric, 1), round(b.cell_metres::numeric, 1)),
            HINT = 'Ingest one again on the grid of the other (--like).';
    END IF;
END
$$;
COMMENT ON FUNCTION landalike._check_alike IS 'Refuses signatures whose bins do not mean the same.';

CREATE OR REPLACE FUNCTION landalike._in_slots(signature landalike.signature, codes integer[])
RETURNS landalike.signature
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    slots integer[] := '{}';
    code integer;
BEGIN
    IF signature.codes = codes THEN
        RETURN signature;
    END IF;
    FOREACH code IN ARRAY signature.codes LOOP
        IF code <> ALL (codes) THEN
            codes := codes || code;
        END IF;
        slots := slots || array_position(codes, code);
    END LOOP;
    IF cardinality(codes) > 255 THEN
        RAISE invalid_parameter_value USING HINT = 'Ingest one layer again with fewer (--merge).',
            MESSAGE = format('The signatures have %s classes together; the most is 255.', cardinality(codes));
    END IF;
    signature.codes := codes;
    signature.bins := ARRAY(
        SELECT CASE WHEN landalike._counts_pairs(signature.kind)
            THEN least(slot, slots[second]) * 256 + greatest(slot, slots[second]) ELSE slot * 256 + second END
        FROM unnest(signature.bins) AS bin, LATERAL (VALUES (slots[(bin >> 8) & 255], bin & 255)) AS parts (slot, second));
    RETURN signature;
END
$$;
COMMENT ON FUNCTION landalike._in_slots IS 'The same signature with these classes in its first slots, and its others after.';

CREATE OR REPLACE FUNCTION landalike.similarity(a landalike.signature, b landalike.signature, measure text DEFAULT 'mi')
RETURNS float8
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 5000
SET search_path FROM CURRENT SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    per_size integer := landalike._per_size(a.kind);
    first_pooled integer := landalike._first_pooled(a.kind, a.area, b.area);
    ours float8[];
    theirs float8[];
    our_total float8;
    their_total float8;
BEGIN
    IF measure NOT IN ('mi', 'cosine') THEN
        PERFORM landalike._check_choice('measure', measure, '{mi,cosine}');
    END IF;
    IF (a.kind, a.connectivity, a.layer) IS DISTINCT FROM (b.kind, b.connectivity, b.layer)
        OR a.legend <> b.legend OR a.cell_metres <> b.cell_metres THEN
        PERFORM landalike._check_alike(a, b);
    END IF;
    IF a.codes <> b.codes THEN
        b := landalike._in_slots(b, a.codes);
    END IF;
    SELECT array_agg(p), array_agg(q), sum(p), sum(q) INTO ours, theirs, our_total, their_total
    FROM (SELECT sum(p) AS p, sum(q) AS q
          FROM (SELECT unnest(a.bins) AS bin, unnest(a.counts)::float8 AS p, 0::float8 AS q
                UNION ALL SELECT unnest(b.bins), 0, unnest(b.counts)) AS each
          GROUP BY landalike._pooled(bin, per_size, first_pooled)) AS aligned;
    IF (our_total > 0 AND their_total > 0) IS NOT TRUE THEN
        RETURN 0;
    ELSIF measure = 'mi' THEN
        RETURN (SELECT landalike._settled(sum(landalike._mi_term(p / our_total, q / their_total)))
                FROM (SELECT unnest(ours) AS p, unnest(theirs) AS q) AS aligned WHERE p > 0 AND q > 0);
    END IF;
    RETURN (SELECT landalike._settled(sum(p * q) / sqrt(sum(p * p) * sum(q * q)))
            FROM (SELECT unnest(ours) AS p, unnest(theirs) AS q) AS aligned);
END
$$;
COMMENT ON FUNCTION landalike.similarity IS
'How alike two signatures are, from 0 to 1, by the measure mi or cosine. Classes match by code.';

CREATE OR REPLACE FUNCTION landalike.bins(signature landalike.signature)
RETURNS TABLE (
    code integer, name text, size_bin integer, shape text, other_code integer, other_name text,
    count bigint, share float8)
LANGUAGE sql STABLE STRICT PARALLEL SAFE ROWS 150 SET search_path FROM CURRENT AS $$
    WITH bin AS (
        SELECT least(first, other) AS code, CASE WHEN other IS NOT NULL THEN greatest(first, other) END AS other_code,
            (bin & 255) / landalike._per_size(signature.kind) AS size_bin, bin & 255 AS second, count
        FROM unnest(signature.bins, signature.counts) AS each (bin, count), LATERAL (
            SELECT signature.codes[(bin >> 8) & 255] AS first,
                CASE WHEN landalike._counts_pairs(signature.kind) THEN signature.codes[bin & 255] END AS other) AS classes
    ), named AS (
        SELECT c.code, c.name FROM landalike.legend_class c JOIN landalike.layer l ON l.id = c.layer_id
        WHERE l.ready AND l.name = signature.layer
        UNION ALL
        SELECT c.code + 1000000000, c.name || ' (' || l.name || ')'
        FROM landalike.legend_class c JOIN landalike.layer l ON l.id = c.layer_id
        WHERE l.ready AND l.name = substring(signature.kind FROM ':(.*)')
        UNION ALL SELECT 2000000000, 'Unchanged' WHERE strpos(signature.kind, ':') > 0
    )
    SELECT bin.code, coalesce(one.name, 'Class ' || bin.code), size_bin,
        CASE signature.kind WHEN 'shape' THEN ('{bulky,irregular,dendritic}'::text[])[second % 4 + 1] END,
        other_code, coalesce(other.name, 'Class ' || other_code), count, count / (sum(count) OVER ())::float8
    FROM bin LEFT JOIN named one ON one.code = bin.code LEFT JOIN named other ON other.code = other_code
    ORDER BY bin.code, other_code, second
$$;
COMMENT ON FUNCTION landalike.bins IS
'The filled bins of a signature. size_bin n holds patches of 2^n to 2^(n+1) - 1 cells; other_code is the second class of a pair.';

CREATE OR REPLACE FUNCTION landalike._add(a landalike.signature, b landalike.signature) RETURNS landalike.signature
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 5000
SET search_path FROM CURRENT SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    PERFORM landalike._check_alike(a, b);
    b := landalike._in_slots(b, a.codes);
    SELECT coalesce(array_agg(bin), '{}'), coalesce(array_agg(count), '{}') INTO a.bins, a.counts
    FROM (SELECT bin & 65535 AS bin, sum(count)::bigint AS count
          FROM (SELECT unnest(a.bins || b.bins) AS bin, unnest(a.counts || b.counts) AS count) AS each
          GROUP BY 1 ORDER BY 1) AS added;
    a.codes := b.codes;
    a.area := greatest(a.area, b.area);
    RETURN a;
END
$$;
COMMENT ON FUNCTION landalike._add IS 'One step of landalike.pool.';

CREATE OR REPLACE AGGREGATE landalike.pool(landalike.signature) (
    SFUNC = landalike._add, STYPE = landalike.signature, COMBINEFUNC = landalike._add, PARALLEL = SAFE);
COMMENT ON AGGREGATE landalike.pool(landalike.signature) IS
'One signature for many: their counts added up. It keeps the largest area, since no patch in it is larger.';
