-- Counting the cells inside a polygon, which is in cell coordinates. Bins are those of the table scene.

CREATE OR REPLACE FUNCTION landalike._runs(palette smallint[], cells bytea, edges integer[])
RETURNS TABLE (first integer, length integer, slot integer)
LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT greatest(first, edges[n]), least(after, edges[n + 1]) - greatest(first, edges[n]), slot
    FROM (
        SELECT after - length AS first, after, slot,
            generate_series(width_bucket(after - length, edges) | 1, width_bucket(after - 1, edges), 2) AS n
        FROM (
            SELECT (sum(byte % span + 1) OVER (ROWS UNBOUNDED PRECEDING))::integer AS after, byte % span + 1 AS length,
                palette[byte / span + 1]::integer AS slot
            FROM (SELECT get_byte(bytes, generate_series(0, length(bytes) - 1)) AS byte, span
                  FROM (SELECT cells || ''::bytea AS bytes, 256 / cardinality(palette) AS span OFFSET 0) AS fetched_once
                  OFFSET 0) AS each_byte
        ) AS run WHERE slot > 0
    ) AS in_each_span
$$;
COMMENT ON FUNCTION landalike._runs IS 'The runs of equal cells in a block, cut to the edges from _outline, without nodata.';

CREATE OR REPLACE FUNCTION landalike._count_classes(layer landalike.layer, polygon geometry)
RETURNS TABLE (bin integer, count bigint)
LANGUAGE sql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
    SELECT slot * 256, sum(counted.cells)
    FROM landalike._outline(polygon, layer.height, layer.width, layer.block) o,
        LATERAL (SELECT * FROM landalike.block b
                 WHERE (b.layer_id, b.block_row, b.block_col) = (layer.id, o.block_row, o.block_col) OFFSET 0) AS b,
        LATERAL (SELECT unnest(b.palette) AS slot, unnest(b.cover) AS cells WHERE o.cells = layer.block * layer.block
                 UNION ALL
                 SELECT slot, length FROM landalike._runs(b.palette, b.cells, o.edges)
                 WHERE o.cells < layer.block * layer.block) AS counted
    WHERE slot > 0 GROUP BY slot
$$;
COMMENT ON FUNCTION landalike._count_classes IS 'The composition signature. Only blocks on the edge are unpacked.';

CREATE OR REPLACE FUNCTION landalike._lines(layer landalike.layer, polygon geometry)
RETURNS TABLE (line integer, firsts integer[], afters integer[], slots integer[])
LANGUAGE sql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off SET enable_hashagg = off AS $$
    SELECT line, array_agg(first), array_agg(first + length), array_agg(slot)
    FROM (
        SELECT o.block_row * layer.block + r.first / layer.block AS line,
            o.block_col * layer.block + r.first % layer.block AS first, r.length, r.slot
        FROM landalike._outline(polygon, layer.height, layer.width, layer.block) o,
            LATERAL (SELECT * FROM landalike.block b
                     WHERE (b.layer_id, b.block_row, b.block_col) = (layer.id, o.block_row, o.block_col) OFFSET 0) AS b,
            landalike._runs(b.palette, b.cells, o.edges) r
        ORDER BY 1, 2) AS run
    GROUP BY line ORDER BY line
$$;
COMMENT ON FUNCTION landalike._lines IS 'The runs of each row of cells, from top to bottom and left to right.';

CREATE OR REPLACE FUNCTION landalike._count_patches(layer landalike.layer, polygon geometry, connectivity integer)
RETURNS TABLE (bin integer, count bigint)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    reach constant integer := (connectivity = 8)::integer;
    line integer; firsts integer[]; afters integer[]; slots integer[]; labels integer[];
    above_line integer; above_firsts integer[]; above_afters integer[]; above_slots integer[]; above_labels integer[];
    parent integer[] := '{}'; sizes integer[] := '{}'; slot_of integer[] := '{}';  -- by label: a union-find
    label integer; other integer; used integer := 0; j integer;
BEGIN
    FOR line, firsts, afters, slots IN SELECT * FROM landalike._lines(layer, polygon) LOOP
        IF above_line < line - 1 THEN
            above_firsts := NULL;
        END IF;
        labels := '{}';
        j := 1;
        FOR i IN 1 .. cardinality(firsts) LOOP
            label := CASE WHEN slots[i - 1] = slots[i] AND afters[i - 1] = firsts[i] THEN label END;
            WHILE above_firsts[j] < afters[i] + reach LOOP
                IF above_slots[j] = slots[i] AND above_afters[j] + reach > firsts[i] THEN
                    other := above_labels[j];
                    WHILE parent[other] <> other LOOP
                        parent[other] := parent[parent[other]];
                        other := parent[other];
                    END LOOP;
                    IF label <> other THEN
                        parent[label] := other;
                        sizes[other] := sizes[other] + sizes[label];
                        sizes[label] := 0;
                    END IF;
                    label := other;
                END IF;
                j := j + 1;
            END LOOP;
            j := greatest(j - 1 - reach, 1);  -- the last runs above may touch the next one too
            IF label IS NULL THEN
                used := used + 1;
                label := used;
                parent[label] := label;
                slot_of[label] := slots[i];
                sizes[label] := afters[i] - firsts[i];
            ELSE
                sizes[label] := sizes[label] + afters[i] - firsts[i];
            END IF;
            labels[i] := label;
        END LOOP;
        above_line := line; above_firsts := firsts; above_afters := afters; above_slots := slots; above_labels := labels;
    END LOOP;
    RETURN QUERY SELECT slot * 256 + landalike._log2(size), sum(size)
    FROM (SELECT unnest(slot_of) AS slot, unnest(sizes) AS size) AS patch WHERE size > 0 GROUP BY 1;
END
$$;
COMMENT ON FUNCTION landalike._count_patches IS 'The patch signature: each run joins those that it touches.';

CREATE OR REPLACE FUNCTION landalike._count_pairs(layer landalike.layer, polygon geometry, connectivity integer)
RETURNS TABLE (bin integer, count bigint)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    reach constant integer := (connectivity = 8)::integer;
    line integer; firsts integer[]; afters integer[]; slots integer[];
    above_line integer; above_firsts integer[]; above_afters integer[]; above_slots integer[];
    totals bigint[] := array_fill(0::bigint, ARRAY[256 * (cardinality(layer.codes) + 1)]);  -- by ordered pair
    pair integer; shared integer; j integer;
BEGIN
    FOR line, firsts, afters, slots IN SELECT * FROM landalike._lines(layer, polygon) LOOP
        IF above_line < line - 1 THEN
            above_firsts := NULL;
        END IF;
        j := 1;
        FOR i IN 1 .. cardinality(firsts) LOOP
            totals[slots[i] * 257] := totals[slots[i] * 257] + afters[i] - firsts[i] - 1;
            IF afters[i - 1] = firsts[i] THEN
                pair := slots[i] * 256 + slots[i - 1];
                totals[pair] := totals[pair] + 1;
            END IF;
            WHILE above_firsts[j] < afters[i] + reach LOOP
                shared := least(above_afters[j], afters[i]) - greatest(above_firsts[j], firsts[i]);
                IF shared >= 0 THEN  -- two diagonals between shared columns, and one at each end where a run goes on
                    pair := slots[i] * 256 + above_slots[j];
                    totals[pair] := totals[pair] + shared + reach * CASE WHEN shared = 0 THEN 1 ELSE
                        2 * shared - (above_firsts[j] = firsts[i])::integer - (above_afters[j] = afters[i])::integer END;
                END IF;
                j := j + 1;
            END LOOP;
            j := greatest(j - 1 - reach, 1);
        END LOOP;
        above_line := line; above_firsts := firsts; above_afters := afters; above_slots := slots;
    END LOOP;
    RETURN QUERY SELECT (least(at / 256, at % 256) * 256 + greatest(at / 256, at % 256))::integer, sum(total)::bigint
    FROM unnest(totals) WITH ORDINALITY AS each (total, at) WHERE total > 0 GROUP BY 1;
END
$$;
COMMENT ON FUNCTION landalike._count_pairs IS 'The cooccurrence signature, from the overlaps of runs.';
