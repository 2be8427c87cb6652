-- Filters, as conditions on a scene `s`. The Python client and landalike.search both choose candidates here.
-- In these private functions, a geometry with SRID 0 is in the layer's own CRS.

CREATE OR REPLACE FUNCTION landalike._to_lonlat(shape geometry, crs text) RETURNS geometry
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT CASE WHEN ST_SRID(shape) = 0 THEN ST_SetSRID(ST_Transform(shape, crs, 'EPSG:4326'), 4326)
                ELSE ST_Transform(shape, 4326) END
$$;
COMMENT ON FUNCTION landalike._to_lonlat IS 'A shape in longitude and latitude.';

CREATE OR REPLACE FUNCTION landalike._lonlat_bounds(area geometry, crs text) RETURNS float8[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    box geometry := ST_Envelope(area);
    margin float8 := 1e-9;
BEGIN
    IF ST_SRID(area) <> 4326 THEN
        box := landalike._to_lonlat(ST_Segmentize(box, ST_Perimeter(box) / 64), crs);
        margin := 0.01 * greatest(ST_XMax(box) - ST_XMin(box), ST_YMax(box) - ST_YMin(box));
        IF NOT ST_XMax(box) - ST_XMin(box) < 180 THEN  -- round a pole, or across the antimeridian
            RETURN '{-180,-90,180,90}';
        END IF;
    END IF;
    IF ST_XMax(box) > 180 + 1e-9 OR ST_XMin(box) < -180 - 1e-9 THEN
        RETURN ARRAY[-180, ST_YMin(box) - margin, 180, ST_YMax(box) + margin];
    END IF;
    RETURN ARRAY[ST_XMin(box) - margin, ST_YMin(box) - margin, ST_XMax(box) + margin, ST_YMax(box) + margin];
END
$$;
COMMENT ON FUNCTION landalike._lonlat_bounds IS 'West, south, east and north of a box that holds an area.';

CREATE OR REPLACE FUNCTION landalike._near_bounds(point geometry, metres float8) RETURNS float8[]
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT CASE WHEN abs(lon) + across < 180 THEN ARRAY[lon - across, lat - up, lon + across, lat + up]
                ELSE ARRAY[-180, lat - up, 180, lat + up] END
    FROM (SELECT ST_X(point) AS lon, ST_Y(point) AS lat, metres / 110000 + 1e-9 AS up) AS given,
        LATERAL (SELECT CASE WHEN abs(lat) + up < 89 THEN up / cosd(abs(lat) + up) ELSE 360 END AS across) AS wide
$$;
COMMENT ON FUNCTION landalike._near_bounds IS 'The same, for all that is near a point.';

CREATE OR REPLACE FUNCTION landalike._in_bounds_sql(bounds float8[]) RETURNS text
LANGUAGE sql STABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT format('s.centre && %L::geometry', ST_MakeEnvelope(bounds[1], bounds[2], bounds[3], bounds[4], 4326))
$$;
COMMENT ON FUNCTION landalike._in_bounds_sql IS 'The condition that a centre lies in such a box.';

CREATE OR REPLACE FUNCTION landalike._in_area_sql(
    layer landalike.layer, scene_set landalike.scene_set, area geometry, parameter text
) RETURNS text
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET extra_float_digits = 3 AS $$
DECLARE
    in_bounds text := landalike._in_bounds_sql(landalike._lonlat_bounds(area, layer.crs));
    centre text;
BEGIN
    IF ST_SRID(area) IN (0, layer.srid) THEN  -- straight from the grid, so a centre on the boundary stays on it
        centre := format(
            'ST_SetSRID(ST_MakePoint(%3$L::float8 * %1$s + %4$L::float8 * %2$s + %5$L::float8, '
            '%6$L::float8 * %1$s + %7$L::float8 * %2$s + %8$L::float8), %9$s)',
            format('(s.col_off + %s::float8)', scene_set.width / 2.0),
            format('(s.row_off + %s::float8)', scene_set.height / 2.0),
            layer.transform[1], layer.transform[2], layer.transform[3],
            layer.transform[4], layer.transform[5], layer.transform[6], ST_SRID(area));
    END IF;
    IF ST_SRID(area) = 4326 AND (ST_XMax(area) > 180 OR ST_XMin(area) < -180) THEN
        RETURN format(
            '(%2$s AND (ST_Intersects(%1$s, s.centre) '
            'OR ST_Intersects(%1$s, ST_Translate(s.centre, -360 * sign(ST_X(s.centre)), 0))))', parameter, in_bounds);
    ELSIF ST_SRID(area) = 4326 THEN
        RETURN format('ST_Intersects(%s, s.centre)', parameter);
    END IF;
    -- Only centres near the area are transformed: far ones may have no place in its CRS.
    RETURN format('(%1$s AND CASE WHEN %1$s THEN ST_Intersects(%2$s, %3$s) END)',
        in_bounds, parameter, coalesce(centre, format('ST_Transform(s.centre, %s)', ST_SRID(area))));
END
$$;
COMMENT ON FUNCTION landalike._in_area_sql IS 'The condition that a centre lies in an area, which the SQL in parameter gives.';

CREATE OR REPLACE FUNCTION landalike._spatial_sql(
    layer landalike.layer, scene_set landalike.scene_set, within geometry, within_sql text,
    outside geometry, outside_sql text, near geometry, metres float8
) RETURNS text
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET extra_float_digits = 3 AS $$
BEGIN
    near := landalike._to_lonlat(near, layer.crs);
    RETURN nullif(concat_ws(' AND ',
        CASE WHEN within IS NOT NULL THEN landalike._in_area_sql(layer, scene_set, within, within_sql) END,
        CASE WHEN outside IS NOT NULL THEN 'NOT ' || landalike._in_area_sql(layer, scene_set, outside, outside_sql) END,
        landalike._in_bounds_sql(landalike._near_bounds(near, metres))
            || format(' AND ST_DWithin(s.centre::geography, %L::geography, %L::float8)', near::geography, metres)), '');
END
$$;
COMMENT ON FUNCTION landalike._spatial_sql IS 'The condition for all spatial filters; NULL if there is none.';

CREATE OR REPLACE FUNCTION landalike._candidates(
    set_id integer, among geometry, within geometry, outside geometry, near geometry, metres float8
) RETURNS SETOF bigint
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT SET jit = off AS $$
DECLARE
    scene_set landalike.scene_set;
    layer landalike.layer;
BEGIN
    SELECT * INTO scene_set FROM landalike.scene_set s WHERE s.id = set_id;
    SELECT * INTO layer FROM landalike.layer l WHERE l.id = scene_set.layer_id;
    RETURN QUERY EXECUTE concat(
        CASE WHEN among IS NULL THEN 'SELECT s.scene_id FROM landalike.scene s WHERE s.set_id = $1 AND '
        ELSE 'SELECT s.number FROM (
            SELECT path[1] - 1::bigint AS number, ST_Force2D(geom) AS centre, ST_Z(geom) AS row_off, ST_M(geom) AS col_off
            FROM ST_DumpPoints($2) OFFSET 0) AS s WHERE ' END,
        coalesce(landalike._spatial_sql(layer, scene_set, within, '$3', outside, '$4', near, metres), 'false'))
    USING set_id, among, within, outside;
END
$$;
COMMENT ON FUNCTION landalike._candidates IS
'The ids of the scenes that pass the Python client''s spatial filters. With among, their places in that list: it holds '
'centres with row_off and col_off as Z and M, which spares reading scattered rows.';
