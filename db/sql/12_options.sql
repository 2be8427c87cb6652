-- Checking the shapes and filters that SQL users give.

CREATE OR REPLACE FUNCTION landalike._unit_metres(srid integer) RETURNS float8
LANGUAGE sql STABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT CASE WHEN proj4text LIKE '%longlat%' OR srtext LIKE 'GEOG%' THEN radians(6378137)
                WHEN proj4text LIKE '%units=us-ft%' THEN 1200 / 3937::float8
                WHEN proj4text LIKE '%units=ft%' THEN 0.3048
                ELSE 1 END
    FROM spatial_ref_sys s WHERE s.srid = _unit_metres.srid
$$;
COMMENT ON FUNCTION landalike._unit_metres IS 'The length of a coordinate unit; NULL for an unknown SRID.';

CREATE OR REPLACE FUNCTION landalike._checked(option text, shape geometry, dimensions integer[]) RETURNS geometry
LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    unit float8 := landalike._unit_metres(ST_SRID(shape));
    across float8 := greatest(-ST_XMin(shape), ST_XMax(shape));
    up float8 := greatest(-ST_YMin(shape), ST_YMax(shape));
BEGIN
    IF unit IS NULL THEN
        PERFORM landalike._refuse(
            format('%s has SRID %s, which says nothing of where it lies.', option, ST_SRID(shape)),
            'Give its CRS, as in ST_SetSRID(geom, 4326) or ST_Point(-71.41, 41.82, 4326).');
    ELSIF ST_IsEmpty(shape) THEN
        PERFORM landalike._refuse(format('%s is empty.', option), 'Give a shape with coordinates.');
    ELSIF ST_NPoints(shape) > 5000000 THEN
        PERFORM landalike._refuse(
            format('%s has %s vertices; the most is 5,000,000.', option, ST_NPoints(shape)), 'Use ST_Simplify.');
    ELSIF NOT greatest(across, up) < 1e12 THEN
        PERFORM landalike._refuse(format('%s has coordinates that are not on Earth.', option), 'Check how it was made.');
    ELSIF unit > 1e5 AND (across > 360 OR up > 90.000001) THEN
        PERFORM landalike._refuse(format('%s is not in longitude and latitude.', option), CASE
            WHEN across <= 90 AND up <= 180 THEN 'Longitude comes first, and these look swapped.'
            ELSE 'Give its true CRS with ST_SetSRID.' END);
    ELSIF ST_Dimension(shape) <> ALL (dimensions) OR (ST_Dimension(shape) = 0 AND ST_NPoints(shape) > 1) THEN
        PERFORM landalike._refuse(
            format('%s must be %s, not a %s.', option,
                CASE dimensions WHEN '{0}' THEN 'one point' WHEN '{2}' THEN 'an area' ELSE 'one point or an area' END,
                substr(ST_GeometryType(shape), 4)),
            'ST_Centroid makes a point of it, and ST_Buffer an area.');
    END IF;
    shape := ST_CollectionExtract(ST_CurveToLine(ST_Force2D(shape)));
    IF ST_Dimension(shape) = 0 THEN
        RETURN ST_GeometryN(ST_Multi(shape), 1);
    ELSIF ST_IsValid(shape, 0) THEN
        RETURN shape;
    END IF;
    shape := ST_MakeValid(shape, 'method=structure keepcollapsed=false');
    IF ST_IsEmpty(shape) THEN
        PERFORM landalike._refuse(format('%s has no area.', option), 'ST_IsValidReason tells what is wrong with it.');
    END IF;
    RETURN shape;
END
$$;
COMMENT ON FUNCTION landalike._checked IS 'A shape as one point (dimension 0) or valid polygons (2), or an error.';

CREATE OR REPLACE FUNCTION landalike._class_codes(layer_id integer, class text) RETURNS integer[]
LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    codes integer[];
BEGIN
    SELECT array_agg(c.code) INTO codes
    FROM landalike.legend_class c,
        array_position(ARRAY[c.code::text, lower(c.name), lower(c.group_name)], lower(trim(class))) AS meaning
    WHERE c.layer_id = _class_codes.layer_id AND meaning IS NOT NULL GROUP BY meaning ORDER BY meaning LIMIT 1;
    IF codes IS NULL THEN
        PERFORM landalike._refuse(format('Unknown class %L.', class), format('Choose from %s.', concat_ws(', ',
            string_agg(format('%s (%s)', c.code, c.name), ', ' ORDER BY c.code), string_agg(DISTINCT c.group_name, ', '))))
        FROM landalike.legend_class c WHERE c.layer_id = _class_codes.layer_id;
    END IF;
    RETURN codes;
END
$$;
COMMENT ON FUNCTION landalike._class_codes IS 'The codes meant by a class code, a class name or a group name.';

CREATE OR REPLACE FUNCTION landalike._cells_sql(layer landalike.layer, codes integer[]) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT '(' || string_agg(format('s.cover[%s]', array_position(layer.codes, code)), ' + ') || ')::float8'
    FROM unnest(codes) AS code
$$;
COMMENT ON FUNCTION landalike._cells_sql IS 'SQL for the cells that a scene has in these classes.';

CREATE OR REPLACE FUNCTION landalike._cover_sql(layer landalike.layer, cover jsonb) RETURNS text
LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    hint constant text := 'Write it as ''{"Forest": [0.3, 0.6], "11": [null, 0.1], "Wetlands": 0.2}''.';
    class text;
    shares jsonb;
    lowest jsonb;
    highest jsonb;
    conditions text[];
BEGIN
    IF jsonb_typeof(cover) <> 'object' THEN
        PERFORM landalike._refuse('cover maps classes to shares.', hint);
    END IF;
    FOR class, shares IN SELECT * FROM jsonb_each(cover) LOOP
        lowest := CASE WHEN shares -> 1 IS NULL OR shares -> 2 IS NOT NULL THEN shares ELSE shares -> 0 END;
        lowest := coalesce(nullif(lowest, 'null'), '0');
        highest := coalesce(nullif(shares -> 1, 'null'), '1');
        -- jsonb orders values of all other types below or above every number.
        IF NOT ('0' <= lowest AND lowest <= highest AND highest <= '1') THEN
            PERFORM landalike._refuse(
                format('The cover of %L must be a share from 0 to 1, or [least, most]; not %s.', class, shares), hint);
        END IF;
        conditions := conditions || format('%s / %s BETWEEN %L::float8 AND %L::float8',
            landalike._cells_sql(layer, landalike._class_codes(layer.id, class)),
            landalike._cells_sql(layer, layer.codes), lowest, highest);
    END LOOP;
    RETURN array_to_string(conditions, ' AND ');
END
$$;
COMMENT ON FUNCTION landalike._cover_sql IS 'The condition for bounds on class shares.';

CREATE OR REPLACE FUNCTION landalike._filter_sql(
    layer landalike.layer, spec landalike.scene_set,
    within geometry, outside geometry, near geometry, metres float8, cover jsonb, among bigint[]
) RETURNS text
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
BEGIN
    IF (near IS NULL) <> (metres IS NULL) OR NOT (metres >= 0 AND metres < 'Infinity') THEN
        PERFORM landalike._refuse('near takes a point, and metres a distance of 0 or more; give both.',
            'As in near => ST_Point(-71.41, 41.82, 4326), metres => 50000.');
    END IF;
    IF (SELECT bool_and(t.id <> spec.id) FROM landalike.scene_set t
        WHERE t.id IN (SELECT scene_id / landalike._first_id(1) FROM unnest(among) AS scene_id)) THEN
        PERFORM landalike._refuse(
            format('among holds other scenes than those being searched (%L: %s).', layer.name, landalike._describe(spec)),
            format('Take them from landalike.scenes WHERE set_id = %s, or name their signature and size.', spec.id));
    END IF;
    within := landalike._checked('within', within, '{2}');
    outside := landalike._checked('outside', outside, '{2}');
    RETURN nullif(concat_ws(' AND ',
        's.scene_id = ANY (' || quote_literal(among) || '::bigint[])',
        landalike._spatial_sql(layer, spec, within, format('%L::geometry', within),
            outside, format('%L::geometry', outside), landalike._checked('near', near, '{0}'), metres),
        landalike._cover_sql(layer, cover)), '');
END
$$;
COMMENT ON FUNCTION landalike._filter_sql IS 'The condition for all filters, checked; NULL if there is none.';

CREATE OR REPLACE FUNCTION landalike._check_k(k integer) RETURNS void
LANGUAGE sql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT landalike._refuse(format('k must be from 1 to 1,000,000, not %s.', coalesce(k::text, 'NULL')), 'Try k => 10.')
    WHERE (k BETWEEN 1 AND 1000000) IS NOT TRUE
$$;
COMMENT ON FUNCTION landalike._check_k IS 'Refuses a number of matches that is out of range.';
