-- Between the ground and a layer's cells. Cell coordinates are (column, row), from the top-left corner.

CREATE OR REPLACE FUNCTION landalike._xy_to_cells(layer landalike.layer, shape geometry) RETURNS geometry
LANGUAGE sql IMMUTABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT ST_SetSRID(ST_Affine(shape, a, b, d, e, -t[3] * a - t[6] * b, -t[3] * d - t[6] * e), 0)
    FROM (SELECT layer.transform AS t) AS given,
        LATERAL (SELECT 1 / (t[1] * t[5] - t[2] * t[4]) AS scale) AS determinant,
        LATERAL (SELECT t[5] * scale AS a, -t[2] * scale AS b, -t[4] * scale AS d, t[1] * scale AS e) AS inverse
$$;
COMMENT ON FUNCTION landalike._xy_to_cells IS 'A shape in the CRS of a layer, in its cell coordinates.';

CREATE OR REPLACE FUNCTION landalike._cells_to_xy(layer landalike.layer, cells geometry) RETURNS geometry
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ST_Affine(cells, (layer).transform[1], (layer).transform[2], (layer).transform[4], (layer).transform[5],
    (layer).transform[3], (layer).transform[6]);
COMMENT ON FUNCTION landalike._cells_to_xy IS 'The reverse of _xy_to_cells.';

CREATE OR REPLACE FUNCTION landalike._in_reach(layer landalike.layer, area geometry) RETURNS geometry
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    reach float8[] := layer.reach;
    bounds float8[] := landalike._lonlat_bounds(area, layer.crs);
    unit float8 := landalike._unit_metres(ST_SRID(area));
BEGIN
    IF bounds[1] > reach[1] AND bounds[2] > reach[2] AND bounds[3] < reach[3] AND bounds[4] < reach[4] THEN
        RETURN area;
    END IF;
    area := ST_Transform(ST_Segmentize(area, CASE WHEN unit > 1e4 THEN 1 ELSE 500 / unit END), 4326);
    SELECT ST_Union(whole) INTO area FROM (
        SELECT coalesce(ST_Difference(outer_part, holes), outer_part) AS whole
        FROM ST_Dump(area) AS polygon, LATERAL (
            SELECT ST_Union(cut) FILTER (WHERE path[1] = 0) AS outer_part, ST_Union(cut) FILTER (WHERE path[1] > 0) AS holes
            FROM ST_DumpRings(polygon.geom) AS ring, landalike._cut(ring.geom) AS cut) AS rings) AS polygons;
    RETURN (SELECT ST_Union(piece)
            FROM generate_series(-360, 360, 360) AS turn, ST_CollectionExtract(ST_Intersection(
                ST_MakeValid(ST_Translate(area, turn, 0)),
                ST_MakeEnvelope(reach[1], reach[2], reach[3], reach[4], 4326)), 3) AS piece
            WHERE NOT ST_IsEmpty(piece));
END
$$;
COMMENT ON FUNCTION landalike._in_reach IS
'An area as it is, or else its pieces that the layer''s CRS draws whole, in EPSG:4326; NULL if there are none.';

-- Here and below, an SRID is preferred to the text of a CRS because PostGIS caches only what it builds from SRIDs.
CREATE OR REPLACE FUNCTION landalike._to_cells(layer landalike.layer, shape geometry) RETURNS geometry
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    west float8 := layer.transform[1] * layer.width / 2 + layer.transform[3] - layer.full_turn / 2;
BEGIN
    IF ST_SRID(shape) IS DISTINCT FROM layer.srid THEN
        IF ST_Dimension(shape) = 2 THEN
            shape := landalike._in_reach(layer, shape);
        END IF;
        IF shape IS NULL THEN
            RETURN ST_MakeEnvelope(-2, -2, -1, -1);  -- just off the map
        END IF;
        -- An edge is straight in the CRS that it was drawn in. Cut this short, it bends by millimetres in another.
        shape := ST_Segmentize(shape, 500 / landalike._unit_metres(ST_SRID(shape)));
        IF landalike._unit_metres(layer.srid) IS NOT NULL THEN
            shape := ST_Transform(shape, layer.srid);
        ELSE
            SELECT ST_Transform(shape, CASE WHEN auth_name IN ('EPSG', 'ESRI') THEN auth_name || ':' || auth_srid
                                            ELSE coalesce(nullif(srtext, ''), proj4text) END, layer.crs)
            INTO shape FROM spatial_ref_sys WHERE srid = ST_SRID(shape);
        END IF;
    END IF;
    IF ST_XMin(shape) < west OR ST_XMax(shape) > west + layer.full_turn THEN  -- a map may run from 0 to 360 degrees
        shape := ST_CollectionExtract(
            ST_WrapX(ST_WrapX(shape, west, layer.full_turn), west + layer.full_turn, -layer.full_turn));
    END IF;
    IF ST_Dimension(shape) = 2 AND ST_NumGeometries(shape) > 1 AND NOT ST_IsValid(shape, 0) THEN  -- pieces meet again
        shape := (SELECT ST_Union(ST_CollectionExtract(ST_MakeValid(geom), 3)) FROM ST_Dump(shape));
    END IF;
    RETURN landalike._xy_to_cells(layer, shape);
END
$$;
COMMENT ON FUNCTION landalike._to_cells IS 'A shape of any SRID in cell coordinates.';

CREATE OR REPLACE FUNCTION landalike._cells_to_lonlat(layer landalike.layer, cells geometry) RETURNS geometry
LANGUAGE sql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT landalike._to_lonlat(ST_SetSRID(landalike._cells_to_xy(layer, cells),
        CASE WHEN landalike._unit_metres(layer.srid) IS NULL THEN 0 ELSE layer.srid END), layer.crs)
$$;
COMMENT ON FUNCTION landalike._cells_to_lonlat IS 'A shape in cell coordinates, vertex by vertex in EPSG:4326.';

CREATE OR REPLACE FUNCTION landalike._cut(ring geometry) RETURNS geometry
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    lons float8[] := '{}';
    lats float8[] := '{}';
    lon float8;
    lat float8;
    last integer := 0;
BEGIN
    FOR lon, lat IN SELECT ST_X(geom), ST_Y(geom) FROM ST_DumpPoints(ring) LOOP
        lons := lons || lon + coalesce(360 * round((lons[last] - lon) / 360), 0);
        lats := lats || lat;
        last := last + 1;
    END LOOP;
    IF abs(lons[last] - lons[1]) > 180 THEN  -- the ring goes round a pole
        lats := lats || ARRAY[90 * sign(lat), 90 * sign(lat), lat];
        lons := lons || ARRAY[lons[last], lons[1], lons[1]];
    END IF;
    ring := ST_MakeValid(ST_MakePolygon(ST_MakeLine(ARRAY(SELECT ST_Point(x, y, 4326) FROM unnest(lons, lats) AS p (x, y)))));
    RETURN (SELECT ST_Multi(ST_Union(ST_CollectionExtract(
                ST_Intersection(ST_MakeValid(ST_Translate(ring, shift, 0)), ST_MakeEnvelope(-180, -90, 180, 90, 4326)), 3)))
            FROM generate_series(-360, 360, 360) AS shift);
END
$$;
COMMENT ON FUNCTION landalike._cut IS 'A polygon from _cells_to_lonlat, cut at the antimeridian and closed round a pole.';

CREATE OR REPLACE FUNCTION landalike._footprint(layer landalike.layer) RETURNS geometry
LANGUAGE plpgsql STABLE PARALLEL UNSAFE SET search_path FROM CURRENT AS $$
BEGIN
    RETURN landalike._cut(landalike._cells_to_lonlat(layer,
        ST_Segmentize(ST_MakeEnvelope(0, 0, layer.width, layer.height), greatest(layer.width, layer.height) / 32.0)));
EXCEPTION WHEN internal_error THEN  -- the corners of a world map may be off the globe
    RETURN (SELECT ST_Multi(ST_SetSRID(ST_Extent(b.geom), 4326)) FROM landalike.block b WHERE b.layer_id = layer.id);
END
$$;
COMMENT ON FUNCTION landalike._footprint IS 'The ground under a layer.';

CREATE OR REPLACE FUNCTION landalike._snapped(cells float8) RETURNS float8
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN round(cells * 1e6::float8) / 1e6::float8;
COMMENT ON FUNCTION landalike._snapped IS 'A cell coordinate without the noise of conversion.';

CREATE OR REPLACE FUNCTION landalike._spans(polygon geometry, height integer, width integer)
RETURNS TABLE (line integer, inside int4multirange)
LANGUAGE sql IMMUTABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
    WITH segment AS MATERIALIZED (
        SELECT landalike._snapped(ST_X(ST_StartPoint(geom))) AS xa, landalike._snapped(ST_Y(ST_StartPoint(geom))) AS ya,
            landalike._snapped(ST_X(ST_EndPoint(geom))) AS xb, landalike._snapped(ST_Y(ST_EndPoint(geom))) AS yb
        FROM ST_DumpSegments(polygon)
    ), edge (x0, y0, x1, y1) AS (
        SELECT xa, ya, xb, yb FROM segment WHERE ya <= yb UNION ALL SELECT xb, yb, xa, ya FROM segment WHERE ya > yb
    ), meeting AS (  -- of an edge and a row of centres; those from first to before after lie on the edge
        SELECT r, r + 0.5::float8 < y1 AS crosses,
            least(greatest(ceil(coalesce(x, least(x0, x1)) - 0.5), 0), width)::integer AS first,
            least(greatest(floor(coalesce(x, greatest(x0, x1)) - 0.5) + 1, 0), width)::integer AS after
        FROM (SELECT *, generate_series(greatest(ceil(y0 - 0.5), 0)::integer, least(floor(y1 - 0.5), height - 1)::integer) AS r
              FROM edge WHERE y0 < height AND y1 > 0) AS met,
            LATERAL (SELECT CASE WHEN y0 = y1 THEN NULL WHEN r + 0.5::float8 = y1 THEN x1
                                 ELSE x0 + (r + 0.5::float8 - y0) * (x1 - x0) / (y1 - y0) END AS x) AS place
    ), span AS (
        SELECT r, first, lead(first) OVER along AS after, row_number() OVER along % 2 = 1 AS is_inside
        FROM meeting WHERE crosses WINDOW along AS (PARTITION BY r ORDER BY first)
    )
    SELECT r, enclosed - coalesce(on_edge, '{}')
    FROM (SELECT r, range_agg(int4range(first, after)) AS enclosed FROM span WHERE is_inside GROUP BY r) AS enclosed
    LEFT JOIN (SELECT r, range_agg(int4range(first, after)) AS on_edge FROM meeting WHERE first < after GROUP BY r) AS edges
        USING (r)
$$;
COMMENT ON FUNCTION landalike._spans IS
'For each row, the columns whose centres a polygon contains, by the even-odd rule. A centre on an edge is outside.';

CREATE OR REPLACE FUNCTION landalike._outline(polygon geometry, height integer, width integer, side integer)
RETURNS TABLE (block_row integer, block_col integer, cells integer, edges integer[])
LANGUAGE sql IMMUTABLE PARALLEL SAFE ROWS 50 SET search_path FROM CURRENT AS $$
    WITH line AS MATERIALIZED (
        SELECT * FROM landalike._spans(polygon, landalike._steps(height, side) * side, landalike._steps(width, side) * side)
    ), whole AS (
        SELECT block_row, landalike._steps(lower(span) + side, side) - 1 AS first, upper(span) / side AS after
        FROM (SELECT line / side AS block_row, unnest(range_intersect_agg(inside)) AS span
              FROM line GROUP BY 1 HAVING count(*) = side) AS in_every_line
    ), rest AS (
        SELECT line, unnest(inside - coalesce(settled, '{}')) AS span
        FROM line LEFT JOIN (
            SELECT block_row, range_agg(int4range(first * side, after * side)) AS settled
            FROM whole WHERE first < after GROUP BY 1) AS band ON band.block_row = line / side
    ), piece AS (
        SELECT line / side AS block_row, block_col,
            line % side * side + greatest(lower(span) - block_col * side, 0) AS first,
            line % side * side + least(upper(span) - block_col * side, side) AS after
        FROM (SELECT *, generate_series(lower(span) / side, (upper(span) - 1) / side) AS block_col FROM rest) AS cut
    )
    SELECT block_row, generate_series(first, after - 1), side * side, ARRAY[0, side * side] FROM whole
    UNION ALL
    SELECT block_row, block_col, cells, ARRAY(SELECT unnest(pairs))
    FROM (SELECT block_row, block_col, sum(after - first)::integer AS cells, array_agg(ARRAY[first, after] ORDER BY first) AS pairs
          FROM piece GROUP BY 1, 2) AS partial
$$;
COMMENT ON FUNCTION landalike._outline IS
'The blocks in which a polygon holds cells. Counted row by row in a block, those go from each odd entry of edges to before the next.';
