-- Zones: the user's polygons as scenes. Python's twin is search/zones/ranking.py.

CREATE OR REPLACE FUNCTION landalike._zone_shares(layer landalike.layer, cover bigint[]) RETURNS jsonb
LANGUAGE sql STABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
    -- A state can hold more cells than an integer counts.
    SELECT landalike._shares(layer.id, layer.codes, ARRAY(
        SELECT ceil(cells / (1 + (SELECT max(each) FROM unnest(cover) AS each) / 2147483647)::numeric)::integer
        FROM unnest(cover) AS cells))
$$;
COMMENT ON FUNCTION landalike._zone_shares IS 'A zone''s cells by slot, as shares by class name.';

CREATE OR REPLACE VIEW landalike.zones AS
SELECT t.id * 1000000::bigint + z.number AS fid, l.name AS layer, t.name AS zones, z.zone_id, z.label,
    z.geom, z.centre, c.valid AS cells, c.valid::float8 / greatest(c.area, 1) AS valid_share,
    landalike._zone_shares(l, c.cover) AS cover, t.signature AS kind,
    CASE WHEN cardinality(c.bins) > 0
        THEN landalike._signature_of(l, t.signature, t.connectivity, c.area, c.bins, c.counts) END AS signature
FROM landalike.layer l
JOIN landalike.zone_set t ON t.layer_id = l.id
JOIN landalike.zone z ON z.set_id = t.id
LEFT JOIN landalike.zone_count c ON (c.set_id, c.number) = (z.set_id, z.number);
COMMENT ON VIEW landalike.zones IS 'The zones of every layer. signature is NULL for one with too little data.';

CREATE OR REPLACE FUNCTION landalike._zone_set(layer text, zones text) RETURNS landalike.zone_set
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    wanted integer := (landalike._layer_named(layer)).id;
    zone_set landalike.zone_set;
BEGIN
    SELECT * INTO zone_set FROM landalike.zone_set t WHERE t.layer_id = wanted AND t.name = zones;
    IF NOT FOUND THEN
        RAISE no_data_found USING MESSAGE = format('Layer %L has no zones %L.', layer, zones), HINT = coalesce(
            (SELECT 'Choose from ' || string_agg(quote_literal(t.name), ', ' ORDER BY t.id) || '.'
             FROM landalike.zone_set t WHERE t.layer_id = wanted),
            'Add some with `landalike zones add`.');
    ELSIF zone_set.counted IS NULL THEN
        RAISE no_data_found USING HINT = 'Count them again with `landalike zones recount`.', MESSAGE = format(
            'The zones %L of layer %L have no counts, since a map of theirs was replaced or dropped.', zones, layer);
    END IF;
    RETURN zone_set;
END
$$;
COMMENT ON FUNCTION landalike._zone_set IS 'The counted zones of this name, or an error.';

CREATE OR REPLACE FUNCTION landalike._zone_at(set_id integer, lon float8, lat float8) RETURNS integer
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    point geometry := ST_Point(CASE WHEN lon > 180 THEN lon - 360 ELSE lon END, lat, 4326);
    found integer;
BEGIN
    SELECT z.number INTO found FROM landalike.zone z
    WHERE z.set_id = _zone_at.set_id AND ST_Intersects(z.geom, point) ORDER BY ST_Area(z.geom), z.number LIMIT 1;
    IF found IS NULL THEN
        PERFORM landalike._refuse(format('No zone contains the point (%s, %s).', lon::float4, lat::float4), CASE
            WHEN EXISTS (SELECT FROM landalike.zone z
                         WHERE z.set_id = _zone_at.set_id AND ST_Intersects(z.geom, ST_FlipCoordinates(point)))
            THEN 'Longitude comes first, and these look swapped.' ELSE 'Give a zone''s id, or a polygon.' END);
    END IF;
    RETURN found;
END
$$;
COMMENT ON FUNCTION landalike._zone_at IS 'The number of the smallest zone that holds a point, or an error.';

CREATE OR REPLACE FUNCTION landalike._zone_shape(option text, shape geometry, dimensions integer) RETURNS geometry
LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
BEGIN
    IF ST_SRID(shape) = 0 THEN
        PERFORM landalike._refuse(format('%s has no SRID.', option), 'Give it one with ST_SetSRID.');
    ELSIF ST_IsEmpty(shape) OR ST_Dimension(shape) <> dimensions OR (dimensions = 0 AND ST_NPoints(shape) > 1) THEN
        PERFORM landalike._refuse(format('%s cannot be this %s.', option, GeometryType(shape)),
            CASE dimensions WHEN 0 THEN 'Give one point.' ELSE 'Give a polygon.' END);
    END IF;
    RETURN CASE dimensions WHEN 0 THEN ST_Transform(ST_Centroid(shape), 4326) ELSE ST_MakeValid(shape) END;
END
$$;
COMMENT ON FUNCTION landalike._zone_shape IS 'A checked point in longitude and latitude, or a checked area.';

CREATE OR REPLACE FUNCTION landalike._zones_centred_in(set_id integer, area geometry) RETURNS SETOF integer
LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    bounds float8[] := landalike._lonlat_bounds(area, '');
BEGIN
    -- Only centres near the area are transformed: far ones may have no place in its CRS.
    RETURN QUERY SELECT z.number FROM landalike.zone z
    WHERE z.set_id = _zones_centred_in.set_id AND CASE
        WHEN NOT z.centre && ST_MakeEnvelope(bounds[1], bounds[2], bounds[3], bounds[4], 4326) THEN false
        WHEN ST_SRID(area) <> 4326 THEN ST_Intersects(area, ST_Transform(z.centre, ST_SRID(area)))
        ELSE ST_Intersects(area, z.centre)
            OR ST_Intersects(area, ST_Translate(z.centre, -360 * sign(ST_X(z.centre)), 0)) END;
END
$$;
COMMENT ON FUNCTION landalike._zones_centred_in IS 'The numbers of the zones whose centre lies in an area.';

CREATE OR REPLACE FUNCTION landalike._zone_similarities(
    layer landalike.layer, zone_set landalike.zone_set, example landalike.signature, measure text, numbers integer[]
) RETURNS TABLE (number integer, similarity float8)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
DECLARE
    blank landalike.signature := landalike._signature_of(layer, zone_set.signature, zone_set.connectivity, 1, '{}', '{}');
    shares float8[] := array_fill(0::float8, '{65536}', '{0}');
    total float8;
    length float8;
BEGIN
    PERFORM landalike._check_choice('measure', measure, '{mi,cosine}'), landalike._check_alike(example, blank);
    SELECT sum(count), sqrt(sum(count::float8 * count)) INTO total, length FROM unnest(example.counts) AS count;
    IF total IS NULL THEN
        PERFORM landalike._refuse('The example''s signature is empty.', 'Give a larger area.');
    END IF;
    example := landalike._in_slots(example, blank.codes);
    IF landalike._per_size(example.kind) IS NOT NULL THEN  -- each zone's area decides how sizes are pooled
        RETURN QUERY SELECT c.number, landalike.similarity(example,
            landalike._signature_of(layer, zone_set.signature, zone_set.connectivity, c.area, c.bins, c.counts), measure)
        FROM unnest(numbers) AS wanted JOIN landalike.zone_count c ON (c.set_id, c.number) = (zone_set.id, wanted);
        RETURN;
    END IF;
    FOR i IN 1 .. cardinality(example.bins) LOOP
        shares[example.bins[i] & 65535] := example.counts[i] / total;
    END LOOP;
    RETURN QUERY SELECT c.number, landalike._settled(CASE measure
        WHEN 'mi' THEN (SELECT sum(landalike._mi_term(shares[bin], count / own.whole))
                        FROM (SELECT unnest(c.bins) AS bin, unnest(c.counts) AS count) AS each WHERE shares[bin] > 0)
        ELSE (SELECT sum(shares[bin] * count) * total / length / sqrt(sum(count::float8 * count))
              FROM (SELECT unnest(c.bins) AS bin, unnest(c.counts) AS count) AS each) END)
    FROM unnest(numbers) AS wanted JOIN landalike.zone_count c ON (c.set_id, c.number) = (zone_set.id, wanted),
        LATERAL (SELECT sum(count::float8) AS whole FROM (SELECT unnest(c.counts) AS count) AS each) AS own;
END
$$;
COMMENT ON FUNCTION landalike._zone_similarities IS 'What landalike.similarity gives for each of these zones, faster.';

CREATE OR REPLACE FUNCTION landalike._search_zones(
    layer_name text, zone_set landalike.zone_set, example landalike.signature, left_out integer[], k integer,
    measure text, within geometry, outside geometry, near geometry, metres float8, among text[]
) RETURNS TABLE (rank integer, similarity float8, zone_id text, label text, geom geometry, centre geometry, cover jsonb)
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    layer landalike.layer := landalike._layer_named(layer_name);
    numbers integer[];
BEGIN
    IF (k BETWEEN 1 AND 1000000) IS NOT TRUE THEN
        PERFORM landalike._refuse(format('k cannot be %L.', k), 'Give a whole number from 1 to 1,000,000.');
    ELSIF (near IS NULL) <> (metres IS NULL) OR metres < 0 THEN
        PERFORM landalike._refuse('near and metres go together.', 'Give a point, and 0 metres or more.');
    END IF;
    within := landalike._zone_shape('within', within, 2);
    outside := landalike._zone_shape('outside', outside, 2);
    near := landalike._zone_shape('near', near, 0);
    numbers := ARRAY(
        SELECT z.number FROM landalike.zone z
        WHERE z.set_id = zone_set.id AND (among IS NULL OR z.zone_id = ANY (among))
            AND (within IS NULL OR z.number IN (SELECT landalike._zones_centred_in(zone_set.id, within)))
            AND (near IS NULL OR ST_DWithin(z.centre::geography, near::geography, metres))
        EXCEPT SELECT landalike._zones_centred_in(zone_set.id, outside)
        EXCEPT SELECT unnest(left_out)
        EXCEPT SELECT c.number FROM landalike.zone_count c WHERE c.set_id = zone_set.id AND cardinality(c.bins) = 0);
    RETURN QUERY
    SELECT best.rank::integer, best.similarity, z.zone_id, z.label, z.geom, z.centre, landalike._zone_shares(layer, c.cover)
    FROM (SELECT row_number() OVER (ORDER BY s.similarity DESC, s.number) AS rank, s.*
          FROM landalike._zone_similarities(layer, zone_set, example, measure, numbers) AS s ORDER BY 1 LIMIT k) AS best
    JOIN landalike.zone z ON (z.set_id, z.number) = (zone_set.id, best.number)
    JOIN landalike.zone_count c ON (c.set_id, c.number) = (zone_set.id, best.number)
    ORDER BY best.rank;
END
$$;
COMMENT ON FUNCTION landalike._search_zones IS 'What every form of landalike.search_zones does.';

CREATE OR REPLACE FUNCTION landalike.search_zones(
    layer text, zones text, example text, k integer DEFAULT 10, measure text DEFAULT 'mi',
    within geometry DEFAULT NULL, outside geometry DEFAULT NULL, near geometry DEFAULT NULL,
    metres float8 DEFAULT NULL, among text[] DEFAULT NULL, overlap boolean DEFAULT false
) RETURNS TABLE (rank integer, similarity float8, zone_id text, label text, geom geometry, centre geometry, cover jsonb)
LANGUAGE plpgsql STABLE PARALLEL SAFE ROWS 10 SET search_path FROM CURRENT AS $$
DECLARE
    zone_set landalike.zone_set := landalike._zone_set(layer, zones);
    own landalike.zone_count;
BEGIN
    SELECT c.* INTO own FROM landalike.zone z JOIN landalike.zone_count c USING (set_id, number)
    WHERE z.set_id = zone_set.id AND z.zone_id = example;
    IF NOT FOUND THEN
        SELECT c.* INTO own FROM landalike.zone_count c WHERE c.set_id = zone_set.id AND c.number = (
            SELECT min(z.number) FROM landalike.zone z WHERE z.set_id = zone_set.id AND z.label = example
            HAVING count(*) = 1);
    END IF;
    IF NOT FOUND THEN
        RAISE no_data_found USING MESSAGE = format('There is no zone %L in %L.', example, zones),
            HINT = 'Give an id, or a label that only one zone has; the view landalike.zones lists them.';
    ELSIF cardinality(own.bins) = 0 THEN
        PERFORM landalike._refuse(format('Zone %L has no signature: %s of its cells hold data.', example, own.valid),
            'Add the zones again with a lower min_valid.');
    END IF;
    RETURN QUERY SELECT * FROM landalike._search_zones(layer, zone_set,
        landalike._signature_of(
            landalike._layer_named(layer), zone_set.signature, zone_set.connectivity, own.area, own.bins, own.counts),
        CASE WHEN overlap IS NOT TRUE THEN ARRAY[own.number] END, k, measure, within, outside, near, metres, among);
END
$$;
COMMENT ON FUNCTION landalike.search_zones(
    text, text, text, integer, text, geometry, geometry, geometry, float8, text[], boolean)
IS 'The k zones most like the zone with this id, or the only one with this label.';

CREATE OR REPLACE FUNCTION landalike.search_zones(
    layer text, zones text, example geometry, k integer DEFAULT 10, measure text DEFAULT 'mi',
    within geometry DEFAULT NULL, outside geometry DEFAULT NULL, near geometry DEFAULT NULL,
    metres float8 DEFAULT NULL, among text[] DEFAULT NULL, overlap boolean DEFAULT false
) RETURNS TABLE (rank integer, similarity float8, zone_id text, label text, geom geometry, centre geometry, cover jsonb)
LANGUAGE plpgsql STABLE PARALLEL SAFE ROWS 10 SET search_path FROM CURRENT AS $$
DECLARE
    zone_set landalike.zone_set := landalike._zone_set(layer, zones);
    own integer;
BEGIN
    IF ST_Dimension(example) = 0 THEN
        example := landalike._zone_shape('The example', example, 0);
        own := landalike._zone_at(zone_set.id, ST_X(example), ST_Y(example));
        RETURN QUERY SELECT * FROM landalike.search_zones(layer, zones,
            (SELECT z.zone_id FROM landalike.zone z WHERE (z.set_id, z.number) = (zone_set.id, own)),
            k, measure, within, outside, near, metres, among, overlap);
        RETURN;
    END IF;
    example := landalike._zone_shape('The example', example, 2);
    RETURN QUERY SELECT * FROM landalike._search_zones(layer, zone_set,
        landalike.signature(layer, example, signature => zone_set.signature, connectivity => zone_set.connectivity),
        ARRAY(SELECT landalike._zones_centred_in(zone_set.id, example) WHERE overlap IS NOT TRUE),
        k, measure, within, outside, near, metres, among);
END
$$;
COMMENT ON FUNCTION landalike.search_zones(
    text, text, geometry, integer, text, geometry, geometry, geometry, float8, text[], boolean)
IS 'The k zones most like the zone at a point, or most like a polygon.';

CREATE OR REPLACE FUNCTION landalike.search_zones(
    layer text, zones text, example landalike.signature, k integer DEFAULT 10, measure text DEFAULT 'mi',
    within geometry DEFAULT NULL, outside geometry DEFAULT NULL, near geometry DEFAULT NULL,
    metres float8 DEFAULT NULL, among text[] DEFAULT NULL
) RETURNS TABLE (rank integer, similarity float8, zone_id text, label text, geom geometry, centre geometry, cover jsonb)
LANGUAGE sql STABLE PARALLEL SAFE ROWS 10 SET search_path FROM CURRENT AS $$
    SELECT * FROM landalike._search_zones(
        layer, landalike._zone_set(layer, zones), example, NULL, k, measure, within, outside, near, metres, among)
$$;
COMMENT ON FUNCTION landalike.search_zones(
    text, text, landalike.signature, integer, text, geometry, geometry, geometry, float8, text[])
IS 'The k zones most like a signature.';
