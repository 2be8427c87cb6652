-- Written by tests.install.write_format.
-- PostgreSQL database dump
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA landalike;


CREATE EXTENSION IF NOT EXISTS cube WITH SCHEMA public;


COMMENT ON EXTENSION cube IS 'data type for multidimensional cubes';


CREATE EXTENSION IF NOT EXISTS postgis WITH SCHEMA public;


COMMENT ON EXTENSION postgis IS 'PostGIS geometry and geography spatial types and functions';


CREATE TYPE landalike.match AS (
	rank integer,
	similarity double precision,
	scene_id bigint,
	row_off integer,
	col_off integer,
	geom public.geometry(MultiPolygon,4326),
	centre public.geometry(Point,4326),
	cover jsonb
);


COMMENT ON TYPE landalike.match IS 'A scene with its similarity to the example. cover holds shares by class name.';


CREATE TYPE landalike.signature AS (
	layer text,
	kind text,
	connectivity integer,
	area bigint,
	legend text,
	cell_metres double precision,
	codes integer[],
	bins integer[],
	counts bigint[]
);


COMMENT ON TYPE landalike.signature IS 'Counts that describe a pattern. Read them with landalike.bins.';


COMMENT ON COLUMN landalike.signature.area IS 'The cells of its footprint, nodata included.';


COMMENT ON COLUMN landalike.signature.codes IS 'The class code in each slot.';


COMMENT ON COLUMN landalike.signature.bins IS 'bin & 65535 is slot * 256 + a size, a second slot or 0.';


CREATE FUNCTION landalike._add(a landalike.signature, b landalike.signature) RETURNS landalike.signature
    LANGUAGE plpgsql IMMUTABLE STRICT COST 5000 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    AS '';


COMMENT ON FUNCTION landalike._add(a landalike.signature, b landalike.signature) IS 'One step of landalike.pool.';


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE landalike.layer (
    id integer NOT NULL,
    name text NOT NULL,
    ready boolean DEFAULT false NOT NULL,
    version uuid DEFAULT gen_random_uuid() NOT NULL,
    crs text NOT NULL,
    srid integer,
    full_turn double precision,
    reach double precision[] NOT NULL,
    transform double precision[] NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    block integer NOT NULL,
    codes integer[] DEFAULT '{}'::integer[] NOT NULL,
    legend text,
    source text NOT NULL,
    recipe text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


COMMENT ON COLUMN landalike.layer.ready IS 'False until the ingest is whole.';


COMMENT ON COLUMN landalike.layer.version IS 'New whenever its scene sets change.';


COMMENT ON COLUMN landalike.layer.srid IS 'The EPSG code that means the same as crs, if one does.';


COMMENT ON COLUMN landalike.layer.full_turn IS '360 degrees in the units of a geographic crs.';


COMMENT ON COLUMN landalike.layer.reach IS 'Bounds in degrees around the map, which crs draws in one piece.';


COMMENT ON COLUMN landalike.layer.transform IS 'x = a col + b row + c; y = d col + e row + f.';


COMMENT ON COLUMN landalike.layer.codes IS 'The class code in each slot.';


COMMENT ON COLUMN landalike.layer.legend IS 'The name of a built-in legend.';


COMMENT ON COLUMN landalike.layer.recipe IS 'Digest of source and settings; a resumed ingest must match.';


CREATE TABLE landalike.scene_set (
    id integer CONSTRAINT scene_set_id_not_null1 NOT NULL,
    layer_id integer NOT NULL,
    ready boolean DEFAULT false NOT NULL,
    uid uuid DEFAULT gen_random_uuid() NOT NULL,
    signature text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    step integer NOT NULL,
    connectivity integer NOT NULL,
    min_valid double precision NOT NULL,
    partner_id integer,
    scenes bigint DEFAULT '0'::bigint NOT NULL
);


COMMENT ON COLUMN landalike.scene_set.uid IS 'Names its index files.';


COMMENT ON COLUMN landalike.scene_set.partner_id IS 'The other layer of a signature over two.';


CREATE FUNCTION landalike._best(layer landalike.layer, spec landalike.scene_set, example landalike.signature, measure text, k integer, overlap boolean, exact boolean, taken bigint[], condition text, may_be_narrow boolean) RETURNS TABLE(rank integer, scene_id bigint, similarity double precision)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._best(layer landalike.layer, spec landalike.scene_set, example landalike.signature, measure text, k integer, overlap boolean, exact boolean, taken bigint[], condition text, may_be_narrow boolean) IS 'The first k scenes by the ranking rule.';


CREATE FUNCTION landalike._candidates(set_id integer, among public.geometry, within public.geometry, outside public.geometry, near public.geometry, metres double precision) RETURNS SETOF bigint
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._candidates(set_id integer, among public.geometry, within public.geometry, outside public.geometry, near public.geometry, metres double precision) IS 'The ids of the scenes that pass the Python client''s spatial filters. With among, their places in that list: it holds centres with row_off and col_off as Z and M, which spares reading scattered rows.';


CREATE FUNCTION landalike._cell_metres(transform double precision[], height integer, full_turn double precision, crs text) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (sqrt(abs((((transform)[1] * (transform)[5]) - ((transform)[2] * (transform)[4])))) * CASE WHEN (full_turn IS NOT NULL) THEN (((40075017)::double precision / full_turn) * sqrt(abs(cosd(((((transform)[6] + (((transform)[5] * (height)::double precision) / (2)::double precision)) * (360)::double precision) / full_turn))))) WHEN ((crs ~~ '%METHOD["Mercator%'::text) OR (crs ~~ '%Pseudo Mercator%'::text)) THEN NULL::double precision WHEN (crs ~~ '%foot"%'::text) THEN (0.3048)::double precision ELSE (1)::double precision END);


COMMENT ON FUNCTION landalike._cell_metres(transform double precision[], height integer, full_turn double precision, crs text) IS 'The side of a square as large as a cell; NULL where the CRS misleads.';


CREATE FUNCTION landalike._cells_in_reach(set_id integer, space smallint, point public.cube, radius double precision) RETURNS integer[]
    LANGUAGE sql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._cells_in_reach(set_id integer, space smallint, point public.cube, radius double precision) IS 'The k-means cells that can hold a sketch this near to a point, nearest first.';


CREATE FUNCTION landalike._cells_sql(layer landalike.layer, codes integer[]) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._cells_sql(layer landalike.layer, codes integer[]) IS 'SQL for the cells that a scene has in these classes.';


CREATE FUNCTION landalike._cells_to_lonlat(layer landalike.layer, cells public.geometry) RETURNS public.geometry
    LANGUAGE sql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._cells_to_lonlat(layer landalike.layer, cells public.geometry) IS 'A shape in cell coordinates, vertex by vertex in EPSG:4326.';


CREATE FUNCTION landalike._cells_to_xy(layer landalike.layer, cells public.geometry) RETURNS public.geometry
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN public.st_affine(cells, (layer).transform[1], (layer).transform[2], (layer).transform[4], (layer).transform[5], (layer).transform[3], (layer).transform[6]);


COMMENT ON FUNCTION landalike._cells_to_xy(layer landalike.layer, cells public.geometry) IS 'The reverse of _xy_to_cells.';


CREATE FUNCTION landalike._check_aligned(layer landalike.layer, other landalike.layer) RETURNS void
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._check_aligned(layer landalike.layer, other landalike.layer) IS 'Refuses two layers whose cells do not coincide.';


CREATE FUNCTION landalike._check_alike(a landalike.signature, b landalike.signature) RETURNS void
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._check_alike(a landalike.signature, b landalike.signature) IS 'Refuses signatures whose bins do not mean the same.';


CREATE FUNCTION landalike._check_choice(option text, given text, choices text[]) RETURNS void
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._check_choice(option text, given text, choices text[]) IS 'Refuses a misspelt option, and lists the choices.';


CREATE FUNCTION landalike._check_k(k integer) RETURNS void
    LANGUAGE sql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._check_k(k integer) IS 'Refuses a number of matches that is out of range.';


CREATE FUNCTION landalike._check_legends(layer landalike.layer, other landalike.layer) RETURNS void
    LANGUAGE sql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._check_legends(layer landalike.layer, other landalike.layer) IS 'Refuses two layers in which one code names different classes.';


CREATE FUNCTION landalike._checked(option text, shape public.geometry, dimensions integer[]) RETURNS public.geometry
    LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._checked(option text, shape public.geometry, dimensions integer[]) IS 'A shape as one point (dimension 0) or valid polygons (2), or an error.';


CREATE FUNCTION landalike._class_codes(layer_id integer, class text) RETURNS integer[]
    LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._class_codes(layer_id integer, class text) IS 'The codes meant by a class code, a class name or a group name.';


CREATE FUNCTION landalike._codes(codes integer[], kind text) RETURNS integer[]
    LANGUAGE sql STABLE STRICT PARALLEL SAFE
    RETURN CASE WHEN (strpos(kind, ':'::text) = 0) THEN codes ELSE (codes || (SELECT (ARRAY(SELECT (unnest(p.codes) + 1000000000)) || 2000000000) FROM landalike.layer p WHERE (p.ready AND (p.name = substr(_codes.kind, (strpos(_codes.kind, ':'::text) + 1))) AND (p.legend IS DISTINCT FROM 'weights'::text)))) END;


COMMENT ON FUNCTION landalike._codes(codes integer[], kind text) IS 'The code in each slot of a signature: the layer''s, then its partner''s plus 1e9, then 2e9 for unchanged cells.';


CREATE FUNCTION landalike._commonest(palette smallint[], cover integer[]) RETURNS integer
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._commonest(palette smallint[], cover integer[]) IS 'The slot with most cells in a block.';


CREATE FUNCTION landalike._count_classes(layer landalike.layer, polygon public.geometry) RETURNS TABLE(bin integer, count bigint)
    LANGUAGE sql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._count_classes(layer landalike.layer, polygon public.geometry) IS 'The composition signature. Only blocks on the edge are unpacked.';


CREATE FUNCTION landalike._count_pairs(layer landalike.layer, polygon public.geometry, connectivity integer) RETURNS TABLE(bin integer, count bigint)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._count_pairs(layer landalike.layer, polygon public.geometry, connectivity integer) IS 'The cooccurrence signature, from the overlaps of runs.';


CREATE FUNCTION landalike._count_patches(layer landalike.layer, polygon public.geometry, connectivity integer) RETURNS TABLE(bin integer, count bigint)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._count_patches(layer landalike.layer, polygon public.geometry, connectivity integer) IS 'The patch signature: each run joins those that it touches.';


CREATE FUNCTION landalike._counts_pairs(kind text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((kind = 'cooccurrence'::text) OR (strpos(kind, ':'::text) > 0));


COMMENT ON FUNCTION landalike._counts_pairs(kind text) IS 'Whether the second byte of a bin is another class.';


CREATE FUNCTION landalike._cover_distances(layer landalike.layer, spec landalike.scene_set, example landalike.signature, measure text, condition text) RETURNS TABLE(scene_id bigint, distance double precision)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    SET extra_float_digits TO '3'
    AS '';


COMMENT ON FUNCTION landalike._cover_distances(layer landalike.layer, spec landalike.scene_set, example landalike.signature, measure text, condition text) IS 'Distances for a comparison that no space bounds: by class shares, or else 0.';


CREATE FUNCTION landalike._cover_sql(layer landalike.layer, cover jsonb) RETURNS text
    LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._cover_sql(layer landalike.layer, cover jsonb) IS 'The condition for bounds on class shares.';


CREATE FUNCTION landalike._cut(ring public.geometry) RETURNS public.geometry
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._cut(ring public.geometry) IS 'A polygon from _cells_to_lonlat, cut at the antimeridian and closed round a pole.';


CREATE FUNCTION landalike._describe(spec landalike.scene_set) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((((((((spec).signature || ', size '::text) || ((spec).width)::text) || CASE WHEN ((spec).width = (spec).height) THEN ''::text ELSE (' x '::text || ((spec).height)::text) END) || ', step '::text) || ((spec).step)::text) || ', connectivity '::text) || ((spec).connectivity)::text);


COMMENT ON FUNCTION landalike._describe(spec landalike.scene_set) IS 'A scene set in words.';


CREATE FUNCTION landalike._example(layer landalike.layer, spec landalike.scene_set, shape public.geometry, with_taken boolean, OUT signature landalike.signature, OUT taken bigint[]) RETURNS record
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._example(layer landalike.layer, spec landalike.scene_set, shape public.geometry, with_taken boolean, OUT signature landalike.signature, OUT taken bigint[]) IS 'The signature of a place and, if asked for, the scenes that share a cell with it.';


CREATE FUNCTION landalike._filter_sql(layer landalike.layer, spec landalike.scene_set, within public.geometry, outside public.geometry, near public.geometry, metres double precision, cover jsonb, among bigint[]) RETURNS text
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._filter_sql(layer landalike.layer, spec landalike.scene_set, within public.geometry, outside public.geometry, near public.geometry, metres double precision, cover jsonb, among bigint[]) IS 'The condition for all filters, checked; NULL if there is none.';


CREATE FUNCTION landalike._first_id(set_id integer) RETURNS bigint
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (set_id * '10000000000'::bigint);


COMMENT ON FUNCTION landalike._first_id(set_id integer) IS 'The scene_id of the top-left place in a scene set. Ids count row by row.';


CREATE FUNCTION landalike._log2(cells bigint) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (floor((ln(((cells)::double precision + (0.5)::double precision)) / ln((2)::double precision))))::integer;


COMMENT ON FUNCTION landalike._log2(cells bigint) IS 'floor(log2(cells)); the half keeps rounding away from powers of two.';


CREATE FUNCTION landalike._per_size(kind text) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE kind WHEN 'patch'::text THEN 1 WHEN 'shape'::text THEN 4 ELSE NULL::integer END;


COMMENT ON FUNCTION landalike._per_size(kind text) IS 'How many bins each patch size takes up; NULL for a kind without sizes.';


CREATE FUNCTION landalike._first_pooled(kind text, area bigint, other_area bigint) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN ((landalike._per_size(kind) IS NOT NULL) AND (GREATEST(area, other_area) > (2 * LEAST(area, other_area)))) THEN GREATEST((landalike._log2(LEAST(area, other_area)) - 3), 0) ELSE NULL::integer END;


COMMENT ON FUNCTION landalike._first_pooled(kind text, area bigint, other_area bigint) IS 'From which size upward unequal areas are pooled; NULL if they are not.';


CREATE FUNCTION landalike._footprint(layer landalike.layer) RETURNS public.geometry
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._footprint(layer landalike.layer) IS 'The ground under a layer.';


CREATE FUNCTION landalike._gains(layer landalike.layer, cover integer[], other landalike.layer, other_cover integer[], names jsonb) RETURNS jsonb
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._gains(layer landalike.layer, cover integer[], other landalike.layer, other_cover integer[], names jsonb) IS 'By how much the share of each class grew, by class name.';


CREATE FUNCTION landalike._hold(layer_name text, owner_id integer, parents text[]) RETURNS void
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._hold(layer_name text, owner_id integer, parents text[]) IS 'Keeps the rows of a layer or scene set until the transaction ends, or finds them gone.';


CREATE FUNCTION landalike._in_area_sql(layer landalike.layer, scene_set landalike.scene_set, area public.geometry, parameter text) RETURNS text
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET extra_float_digits TO '3'
    AS '';


COMMENT ON FUNCTION landalike._in_area_sql(layer landalike.layer, scene_set landalike.scene_set, area public.geometry, parameter text) IS 'The condition that a centre lies in an area, which the SQL in parameter gives.';


CREATE FUNCTION landalike._in_bounds_sql(bounds double precision[]) RETURNS text
    LANGUAGE sql STABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._in_bounds_sql(bounds double precision[]) IS 'The condition that a centre lies in such a box.';


CREATE FUNCTION landalike._in_reach(layer landalike.layer, area public.geometry) RETURNS public.geometry
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._in_reach(layer landalike.layer, area public.geometry) IS 'An area as it is, or else its pieces that the layer''s CRS draws whole, in EPSG:4326; NULL if there are none.';


CREATE FUNCTION landalike._in_slots(signature landalike.signature, codes integer[]) RETURNS landalike.signature
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._in_slots(signature landalike.signature, codes integer[]) IS 'The same signature with these classes in its first slots, and its others after.';


CREATE FUNCTION landalike._layer_named(name text) RETURNS landalike.layer
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._layer_named(name text) IS 'The layer of this name, or an error.';


CREATE FUNCTION landalike._lines(layer landalike.layer, polygon public.geometry) RETURNS TABLE(line integer, firsts integer[], afters integer[], slots integer[])
    LANGUAGE sql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    SET enable_hashagg TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._lines(layer landalike.layer, polygon public.geometry) IS 'The runs of each row of cells, from top to bottom and left to right.';


CREATE FUNCTION landalike._lonlat_bounds(area public.geometry, crs text) RETURNS double precision[]
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._lonlat_bounds(area public.geometry, crs text) IS 'West, south, east and north of a box that holds an area.';


CREATE FUNCTION landalike._map(layer_name text, place public.geometry, example landalike.signature, measure text, signature text, size integer, height integer, step integer, connectivity integer, within public.geometry) RETURNS TABLE(cell_id bigint, similarity double precision, row_off integer, col_off integer, geom public.geometry)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._map(layer_name text, place public.geometry, example landalike.signature, measure text, signature text, size integer, height integer, step integer, connectivity integer, within public.geometry) IS 'The similarity map of a place or a signature. With neither, it has no cells.';


CREATE FUNCTION landalike._map_cells(layer landalike.layer, spec landalike.scene_set, example landalike.signature, measure text, condition text) RETURNS TABLE(row_off integer, col_off integer, similarity double precision)
    LANGUAGE sql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._map_cells(layer landalike.layer, spec landalike.scene_set, example landalike.signature, measure text, condition text) IS 'For each step, the highest similarity among the scenes that contain its centre.';


CREATE FUNCTION landalike._mi_term(p double precision, q double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((p * ln(((1)::double precision + (q / p)))) + (q * ln(((1)::double precision + (p / q))))) / ln((4)::double precision));


COMMENT ON FUNCTION landalike._mi_term(p double precision, q double precision) IS '1 - I is the sum of this over the bins that both signatures fill.';


CREATE FUNCTION landalike._near_bounds(point public.geometry, metres double precision) RETURNS double precision[]
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._near_bounds(point public.geometry, metres double precision) IS 'The same, for all that is near a point.';


CREATE FUNCTION landalike._outline(polygon public.geometry, height integer, width integer, side integer) RETURNS TABLE(block_row integer, block_col integer, cells integer, edges integer[])
    LANGUAGE sql IMMUTABLE ROWS 50 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._outline(polygon public.geometry, height integer, width integer, side integer) IS 'The blocks in which a polygon holds cells. Counted row by row in a block, those go from each odd entry of edges to before the next.';


CREATE FUNCTION landalike._pairs(layer landalike.layer, spec landalike.scene_set, other landalike.layer, other_spec landalike.scene_set, measure text, condition text) RETURNS TABLE(scene_id bigint, similarity double precision)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._pairs(layer landalike.layer, spec landalike.scene_set, other landalike.layer, other_spec landalike.scene_set, measure text, condition text) IS 'The similarity of each scene to the one at its place in another layer.';


CREATE FUNCTION landalike._passing(set_id integer, condition text, ids bigint[], most bigint) RETURNS SETOF bigint
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    AS '';


COMMENT ON FUNCTION landalike._passing(set_id integer, condition text, ids bigint[], most bigint) IS 'At most so many scenes that meet a condition, of these or of all.';


CREATE FUNCTION landalike._pick(layer landalike.layer, spec landalike.scene_set, ranked bigint[], k integer, overlap boolean) RETURNS integer[]
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._pick(layer landalike.layer, spec landalike.scene_set, ranked bigint[], k integer, overlap boolean) IS 'The places in a raw ranking of its first k scenes, skipping those that overlap an earlier one.';


CREATE FUNCTION landalike._placed(layer landalike.layer, spec landalike.scene_set, shape public.geometry) RETURNS public.geometry
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._placed(layer landalike.layer, spec landalike.scene_set, shape public.geometry) IS 'An example in cell coordinates, or an error if it is off the map.';


CREATE FUNCTION landalike._polygon_signature(layer landalike.layer, spec landalike.scene_set, polygon public.geometry) RETURNS landalike.signature
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._polygon_signature(layer landalike.layer, spec landalike.scene_set, polygon public.geometry) IS 'The signature of the cells whose centres a polygon in cell coordinates contains.';


CREATE FUNCTION landalike._pooled(bin integer, per_size integer, first_pooled integer) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (first_pooled IS NULL) THEN (bin & 65535) ELSE ((bin & 65280) + LEAST((bin & 255), ((first_pooled * per_size) + ((bin & 255) % per_size)))) END;


COMMENT ON FUNCTION landalike._pooled(bin integer, per_size integer, first_pooled integer) IS 'Where a bin goes in that pooling.';


CREATE FUNCTION landalike._prepared(layer landalike.layer, example landalike.signature, measure text) RETURNS landalike.signature
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._prepared(layer landalike.layer, example landalike.signature, measure text) IS 'An example, checked, in the slots of the layer to be searched.';


CREATE FUNCTION landalike._refuse(message text, hint text) RETURNS void
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._refuse(message text, hint text) IS 'Raises the error for bad input.';


CREATE FUNCTION landalike._refuse_outside(layer landalike.layer, shape public.geometry) RETURNS void
    LANGUAGE sql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._refuse_outside(layer landalike.layer, shape public.geometry) IS 'Raises the error for an example off the map.';


CREATE FUNCTION landalike._runs(palette smallint[], cells bytea, edges integer[]) RETURNS TABLE(first integer, length integer, slot integer)
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS '';


COMMENT ON FUNCTION landalike._runs(palette smallint[], cells bytea, edges integer[]) IS 'The runs of equal cells in a block, cut to the edges from _outline, without nodata.';


CREATE TABLE landalike.scene (
    scene_id bigint NOT NULL,
    set_id integer NOT NULL,
    row_off integer NOT NULL,
    col_off integer NOT NULL,
    geom public.geometry(MultiPolygon,4326) NOT NULL,
    centre public.geometry(Point,4326) NOT NULL,
    cover integer[] NOT NULL,
    bins smallint[] NOT NULL,
    counts integer[] NOT NULL
)
PARTITION BY LIST (set_id);


COMMENT ON COLUMN landalike.scene.cover IS 'Cells by slot.';


COMMENT ON COLUMN landalike.scene.bins IS 'bin & 65535 is slot * 256 + a size, a second slot or 0.';


CREATE FUNCTION landalike._scene_at(layer landalike.layer, spec landalike.scene_set, point public.geometry) RETURNS landalike.scene
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._scene_at(layer landalike.layer, spec landalike.scene_set, point public.geometry) IS 'The scene whose centre is nearest to a point in cell coordinates, which it must contain.';


CREATE FUNCTION landalike._scenes_over(layer landalike.layer, spec landalike.scene_set, row_off integer, col_off integer, height integer, width integer) RETURNS TABLE(scene_id bigint, row_off integer, col_off integer)
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS '';


COMMENT ON FUNCTION landalike._scenes_over(layer landalike.layer, spec landalike.scene_set, row_off integer, col_off integer, height integer, width integer) IS 'Each place for a scene that shares a cell with a box. Not all hold one.';


CREATE FUNCTION landalike._scored(spec landalike.scene_set, example landalike.signature, measure text, condition text, ids bigint[]) RETURNS TABLE(scene_id bigint, similarity double precision)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._scored(spec landalike.scene_set, example landalike.signature, measure text, condition text, ids bigint[]) IS 'The similarity of each scene that meets a condition, of these or of all.';


CREATE FUNCTION landalike._search(layer_name text, place public.geometry, example landalike.signature, k integer, measure text, signature text, size integer, height integer, step integer, connectivity integer, within public.geometry, outside public.geometry, near public.geometry, metres double precision, cover jsonb, among bigint[], overlap boolean, exact boolean) RETURNS SETOF landalike.match
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._search(layer_name text, place public.geometry, example landalike.signature, k integer, measure text, signature text, size integer, height integer, step integer, connectivity integer, within public.geometry, outside public.geometry, near public.geometry, metres double precision, cover jsonb, among bigint[], overlap boolean, exact boolean) IS 'Searches for a place or a signature. With neither, there are no matches.';


CREATE TABLE landalike.zone_set (
    id integer NOT NULL,
    layer_id integer NOT NULL,
    name text NOT NULL,
    signature text NOT NULL,
    connectivity integer NOT NULL,
    min_valid double precision NOT NULL,
    crs text NOT NULL,
    whole_ids boolean NOT NULL,
    counted uuid
);


COMMENT ON COLUMN landalike.zone_set.crs IS 'That of zone.outline.';


COMMENT ON COLUMN landalike.zone_set.whole_ids IS 'Whether the user''s ids are whole numbers, or else text.';


COMMENT ON COLUMN landalike.zone_set.counted IS 'New with each count; NULL while there is none.';


CREATE FUNCTION landalike._search_zones(layer_name text, zone_set landalike.zone_set, example landalike.signature, left_out integer[], k integer, measure text, within public.geometry, outside public.geometry, near public.geometry, metres double precision, among text[]) RETURNS TABLE(rank integer, similarity double precision, zone_id text, label text, geom public.geometry, centre public.geometry, cover jsonb)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_custom_plan'
    AS '';


COMMENT ON FUNCTION landalike._search_zones(layer_name text, zone_set landalike.zone_set, example landalike.signature, left_out integer[], k integer, measure text, within public.geometry, outside public.geometry, near public.geometry, metres double precision, among text[]) IS 'What every form of landalike.search_zones does.';


CREATE FUNCTION landalike._settled(similarity double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (round((LEAST(GREATEST(similarity, (0)::double precision), (1)::double precision) * ('1000000000000'::numeric)::double precision)) / ('1000000000000'::numeric)::double precision);


COMMENT ON FUNCTION landalike._settled(similarity double precision) IS 'In [0, 1] and to 12 decimals; 0 for NULL, the sum of no terms.';


CREATE FUNCTION landalike._shares(layer_id integer, codes integer[], cover integer[]) RETURNS jsonb
    LANGUAGE sql STABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._shares(layer_id integer, codes integer[], cover integer[]) IS 'Cells by slot, as shares by class name.';


CREATE FUNCTION landalike._shares_by_bin(example landalike.signature, first_pooled integer) RETURNS TABLE(bin integer, share double precision, unit double precision)
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS '';


COMMENT ON FUNCTION landalike._shares_by_bin(example landalike.signature, first_pooled integer) IS 'The pooled counts, scaled to sum 1 and to length 1.';


CREATE FUNCTION landalike._signature_of(layer landalike.layer, kind text, connectivity integer, area bigint, bins integer[], counts bigint[]) RETURNS landalike.signature
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN ROW((layer).name, kind, connectivity, area, (layer).legend, landalike._cell_metres((layer).transform, (layer).height, (layer).full_turn, (layer).crs), landalike._codes((layer).codes, kind), bins, counts)::landalike.signature;


COMMENT ON FUNCTION landalike._signature_of(layer landalike.layer, kind text, connectivity integer, area bigint, bins integer[], counts bigint[]) IS 'A signature from bins in the slots of a layer.';


CREATE FUNCTION landalike._sketched(spec landalike.scene_set, example landalike.signature, measure text, OUT space smallint, OUT point public.cube) RETURNS record
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._sketched(spec landalike.scene_set, example landalike.signature, measure text, OUT space smallint, OUT point public.cube) IS 'The space that bounds this comparison, if one does, and the example in it.';


CREATE FUNCTION landalike._sketches_in(set_id integer, space smallint, point public.cube, cells integer[], beyond double precision, radius double precision) RETURNS TABLE(scene_id bigint, distance double precision)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._sketches_in(set_id integer, space smallint, point public.cube, cells integer[], beyond double precision, radius double precision) IS 'The sketches of some cells that lie between two distances from a point.';


CREATE FUNCTION landalike._sketches_of(set_id integer, space smallint, point public.cube, ids bigint[]) RETURNS TABLE(scene_id bigint, distance double precision)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._sketches_of(set_id integer, space smallint, point public.cube, ids bigint[]) IS 'The distance of each of these scenes from a point.';


CREATE FUNCTION landalike._snapped(cells double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (round((cells * ('1000000'::numeric)::double precision)) / ('1000000'::numeric)::double precision);


COMMENT ON FUNCTION landalike._snapped(cells double precision) IS 'A cell coordinate without the noise of conversion.';


CREATE FUNCTION landalike._spans(polygon public.geometry, height integer, width integer) RETURNS TABLE(line integer, inside int4multirange)
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._spans(polygon public.geometry, height integer, width integer) IS 'For each row, the columns whose centres a polygon contains, by the even-odd rule. A centre on an edge is outside.';


CREATE FUNCTION landalike._spatial_sql(layer landalike.layer, scene_set landalike.scene_set, within public.geometry, within_sql text, outside public.geometry, outside_sql text, near public.geometry, metres double precision) RETURNS text
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET extra_float_digits TO '3'
    AS '';


COMMENT ON FUNCTION landalike._spatial_sql(layer landalike.layer, scene_set landalike.scene_set, within public.geometry, within_sql text, outside public.geometry, outside_sql text, near public.geometry, metres double precision) IS 'The condition for all spatial filters; NULL if there is none.';


CREATE FUNCTION landalike._spec(layer landalike.layer, signature text, size integer, height integer, step integer, connectivity integer) RETURNS landalike.scene_set
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._spec(layer landalike.layer, signature text, size integer, height integer, step integer, connectivity integer) IS 'The oldest scene set that fits the options. If none does: id NULL, and the missing options from the first.';


CREATE FUNCTION landalike._spec_for(layer landalike.layer, example landalike.signature, signature text, size integer, height integer, step integer, connectivity integer) RETURNS landalike.scene_set
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._spec_for(layer landalike.layer, example landalike.signature, signature text, size integer, height integer, step integer, connectivity integer) IS 'The scene set to search. A signature as the example supplies the options not given.';


CREATE FUNCTION landalike._squares(layer landalike.layer, side integer, row_offs integer[], col_offs integer[]) RETURNS TABLE(geom public.geometry, centre public.geometry)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._squares(layer landalike.layer, side integer, row_offs integer[], col_offs integer[]) IS 'The footprint and centre of each square of cells in turn, as far as it lies on the map.';


CREATE FUNCTION landalike._steps(cells integer, step integer) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((cells - 1) / step) + 1);


COMMENT ON FUNCTION landalike._steps(cells integer, step integer) IS 'How many steps it takes to cover some cells.';


CREATE FUNCTION landalike._stored(layer landalike.layer, spec landalike.scene_set) RETURNS landalike.scene_set
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._stored(layer landalike.layer, spec landalike.scene_set) IS 'What _spec gave, or an error if those scenes were never built.';


CREATE FUNCTION landalike._to_cells(layer landalike.layer, shape public.geometry) RETURNS public.geometry
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._to_cells(layer landalike.layer, shape public.geometry) IS 'A shape of any SRID in cell coordinates.';


CREATE FUNCTION landalike._to_lonlat(shape public.geometry, crs text) RETURNS public.geometry
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._to_lonlat(shape public.geometry, crs text) IS 'A shape in longitude and latitude.';


CREATE FUNCTION landalike._unit_metres(srid integer) RETURNS double precision
    LANGUAGE sql STABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._unit_metres(srid integer) IS 'The length of a coordinate unit; NULL for an unknown SRID.';


CREATE FUNCTION landalike._with_twins(set_id integer, firsts bigint[], condition text, most bigint) RETURNS bigint[]
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._with_twins(set_id integer, firsts bigint[], condition text, most bigint) IS 'These scenes and, for each, the first so many with its signature that meet a condition.';


CREATE FUNCTION landalike._xy_to_cells(layer landalike.layer, shape public.geometry) RETURNS public.geometry
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._xy_to_cells(layer landalike.layer, shape public.geometry) IS 'A shape in the CRS of a layer, in its cell coordinates.';


CREATE FUNCTION landalike._zone_at(set_id integer, lon double precision, lat double precision) RETURNS integer
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._zone_at(set_id integer, lon double precision, lat double precision) IS 'The number of the smallest zone that holds a point, or an error.';


CREATE FUNCTION landalike._zone_set(layer text, zones text) RETURNS landalike.zone_set
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._zone_set(layer text, zones text) IS 'The counted zones of this name, or an error.';


CREATE FUNCTION landalike._zone_shape(option text, shape public.geometry, dimensions integer) RETURNS public.geometry
    LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._zone_shape(option text, shape public.geometry, dimensions integer) IS 'A checked point in longitude and latitude, or a checked area.';


CREATE FUNCTION landalike._zone_shares(layer landalike.layer, cover bigint[]) RETURNS jsonb
    LANGUAGE sql STABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._zone_shares(layer landalike.layer, cover bigint[]) IS 'A zone''s cells by slot, as shares by class name.';


CREATE FUNCTION landalike._zone_similarities(layer landalike.layer, zone_set landalike.zone_set, example landalike.signature, measure text, numbers integer[]) RETURNS TABLE(number integer, similarity double precision)
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike._zone_similarities(layer landalike.layer, zone_set landalike.zone_set, example landalike.signature, measure text, numbers integer[]) IS 'What landalike.similarity gives for each of these zones, faster.';


CREATE FUNCTION landalike._zones_centred_in(set_id integer, area public.geometry) RETURNS SETOF integer
    LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike._zones_centred_in(set_id integer, area public.geometry) IS 'The numbers of the zones whose centre lies in an area.';


CREATE FUNCTION landalike.bins(signature landalike.signature) RETURNS TABLE(code integer, name text, size_bin integer, shape text, other_code integer, other_name text, count bigint, share double precision)
    LANGUAGE sql STABLE STRICT ROWS 150 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.bins(signature landalike.signature) IS 'The filled bins of a signature. size_bin n holds patches of 2^n to 2^(n+1) - 1 cells; other_code is the second class of a pair.';


CREATE FUNCTION landalike.compare(layer text, other text, k integer DEFAULT NULL::integer, measure text DEFAULT 'mi'::text, signature text DEFAULT NULL::text, size integer DEFAULT NULL::integer, height integer DEFAULT NULL::integer, step integer DEFAULT NULL::integer, connectivity integer DEFAULT NULL::integer, within public.geometry DEFAULT NULL::public.geometry, outside public.geometry DEFAULT NULL::public.geometry, near public.geometry DEFAULT NULL::public.geometry, metres double precision DEFAULT NULL::double precision, cover jsonb DEFAULT NULL::jsonb, among bigint[] DEFAULT NULL::bigint[], overlap boolean DEFAULT false) RETURNS TABLE(rank integer, similarity double precision, scene_id bigint, row_off integer, col_off integer, geom public.geometry, centre public.geometry, gains jsonb)
    LANGUAGE plpgsql STABLE COST 100000 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET jit TO 'off'
    AS '';


COMMENT ON FUNCTION landalike.compare(layer text, other text, k integer, measure text, signature text, size integer, height integer, step integer, connectivity integer, within public.geometry, outside public.geometry, near public.geometry, metres double precision, cover jsonb, among bigint[], overlap boolean) IS 'Each scene against the one at its place in another layer, most changed first. With k, the k most changed distinct places that changed at all.';


CREATE FUNCTION landalike.cover(layer text, geom public.geometry) RETURNS TABLE(code integer, name text, cells bigint, share double precision)
    LANGUAGE plpgsql STABLE STRICT ROWS 15 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.cover(layer text, geom public.geometry) IS 'The classes of the cells whose centres a polygon contains, commonest first. No rows where there is no data.';


CREATE FUNCTION landalike.search(layer text, example landalike.signature, k integer DEFAULT 10, measure text DEFAULT 'mi'::text, signature text DEFAULT NULL::text, size integer DEFAULT NULL::integer, height integer DEFAULT NULL::integer, step integer DEFAULT NULL::integer, connectivity integer DEFAULT NULL::integer, within public.geometry DEFAULT NULL::public.geometry, outside public.geometry DEFAULT NULL::public.geometry, near public.geometry DEFAULT NULL::public.geometry, metres double precision DEFAULT NULL::double precision, cover jsonb DEFAULT NULL::jsonb, among bigint[] DEFAULT NULL::bigint[], overlap boolean DEFAULT false, exact boolean DEFAULT true) RETURNS SETOF landalike.match
    LANGUAGE sql STABLE COST 100000 ROWS 10 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.search(layer text, example landalike.signature, k integer, measure text, signature text, size integer, height integer, step integer, connectivity integer, within public.geometry, outside public.geometry, near public.geometry, metres double precision, cover jsonb, among bigint[], overlap boolean, exact boolean) IS 'The k places most like a signature.';


CREATE FUNCTION landalike.search(layer text, example text, k integer DEFAULT 10, measure text DEFAULT 'mi'::text, signature text DEFAULT NULL::text, size integer DEFAULT NULL::integer, height integer DEFAULT NULL::integer, step integer DEFAULT NULL::integer, connectivity integer DEFAULT NULL::integer, within public.geometry DEFAULT NULL::public.geometry, outside public.geometry DEFAULT NULL::public.geometry, near public.geometry DEFAULT NULL::public.geometry, metres double precision DEFAULT NULL::double precision, cover jsonb DEFAULT NULL::jsonb, among bigint[] DEFAULT NULL::bigint[], overlap boolean DEFAULT false, exact boolean DEFAULT true) RETURNS SETOF landalike.match
    LANGUAGE sql STABLE COST 100000 ROWS 10 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.search(layer text, example text, k integer, measure text, signature text, size integer, height integer, step integer, connectivity integer, within public.geometry, outside public.geometry, near public.geometry, metres double precision, cover jsonb, among bigint[], overlap boolean, exact boolean) IS 'The same for a place in EWKT or hex. Without this, a quoted literal would fit both other forms.';


CREATE FUNCTION landalike.search(layer text, example public.geometry, k integer DEFAULT 10, measure text DEFAULT 'mi'::text, signature text DEFAULT NULL::text, size integer DEFAULT NULL::integer, height integer DEFAULT NULL::integer, step integer DEFAULT NULL::integer, connectivity integer DEFAULT NULL::integer, within public.geometry DEFAULT NULL::public.geometry, outside public.geometry DEFAULT NULL::public.geometry, near public.geometry DEFAULT NULL::public.geometry, metres double precision DEFAULT NULL::double precision, cover jsonb DEFAULT NULL::jsonb, among bigint[] DEFAULT NULL::bigint[], overlap boolean DEFAULT false, exact boolean DEFAULT true) RETURNS SETOF landalike.match
    LANGUAGE sql STABLE COST 100000 ROWS 10 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.search(layer text, example public.geometry, k integer, measure text, signature text, size integer, height integer, step integer, connectivity integer, within public.geometry, outside public.geometry, near public.geometry, metres double precision, cover jsonb, among bigint[], overlap boolean, exact boolean) IS 'The k places most like the scene at a point, or like the cells of a polygon.';


CREATE FUNCTION landalike.search_zones(layer text, zones text, example landalike.signature, k integer DEFAULT 10, measure text DEFAULT 'mi'::text, within public.geometry DEFAULT NULL::public.geometry, outside public.geometry DEFAULT NULL::public.geometry, near public.geometry DEFAULT NULL::public.geometry, metres double precision DEFAULT NULL::double precision, among text[] DEFAULT NULL::text[]) RETURNS TABLE(rank integer, similarity double precision, zone_id text, label text, geom public.geometry, centre public.geometry, cover jsonb)
    LANGUAGE sql STABLE ROWS 10 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.search_zones(layer text, zones text, example landalike.signature, k integer, measure text, within public.geometry, outside public.geometry, near public.geometry, metres double precision, among text[]) IS 'The k zones most like a signature.';


CREATE FUNCTION landalike.search_zones(layer text, zones text, example text, k integer DEFAULT 10, measure text DEFAULT 'mi'::text, within public.geometry DEFAULT NULL::public.geometry, outside public.geometry DEFAULT NULL::public.geometry, near public.geometry DEFAULT NULL::public.geometry, metres double precision DEFAULT NULL::double precision, among text[] DEFAULT NULL::text[], overlap boolean DEFAULT false) RETURNS TABLE(rank integer, similarity double precision, zone_id text, label text, geom public.geometry, centre public.geometry, cover jsonb)
    LANGUAGE plpgsql STABLE ROWS 10 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.search_zones(layer text, zones text, example text, k integer, measure text, within public.geometry, outside public.geometry, near public.geometry, metres double precision, among text[], overlap boolean) IS 'The k zones most like the zone with this id, or the only one with this label.';


CREATE FUNCTION landalike.search_zones(layer text, zones text, example public.geometry, k integer DEFAULT 10, measure text DEFAULT 'mi'::text, within public.geometry DEFAULT NULL::public.geometry, outside public.geometry DEFAULT NULL::public.geometry, near public.geometry DEFAULT NULL::public.geometry, metres double precision DEFAULT NULL::double precision, among text[] DEFAULT NULL::text[], overlap boolean DEFAULT false) RETURNS TABLE(rank integer, similarity double precision, zone_id text, label text, geom public.geometry, centre public.geometry, cover jsonb)
    LANGUAGE plpgsql STABLE ROWS 10 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.search_zones(layer text, zones text, example public.geometry, k integer, measure text, within public.geometry, outside public.geometry, near public.geometry, metres double precision, among text[], overlap boolean) IS 'The k zones most like the zone at a point, or most like a polygon.';


CREATE FUNCTION landalike.signature(layer text, geom public.geometry, signature text DEFAULT NULL::text, size integer DEFAULT NULL::integer, height integer DEFAULT NULL::integer, step integer DEFAULT NULL::integer, connectivity integer DEFAULT NULL::integer) RETURNS landalike.signature
    LANGUAGE plpgsql STABLE COST 100000 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.signature(layer text, geom public.geometry, signature text, size integer, height integer, step integer, connectivity integer) IS 'The signature of the scene at a point, or of the cells whose centres a polygon contains.';


CREATE FUNCTION landalike.similarity(a landalike.signature, b landalike.signature, measure text DEFAULT 'mi'::text) RETURNS double precision
    LANGUAGE plpgsql IMMUTABLE STRICT COST 5000 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    AS '';


COMMENT ON FUNCTION landalike.similarity(a landalike.signature, b landalike.signature, measure text) IS 'How alike two signatures are, from 0 to 1, by the measure mi or cosine. Classes match by code.';


CREATE FUNCTION landalike.similarity_map(layer text, example landalike.signature, measure text DEFAULT 'mi'::text, signature text DEFAULT NULL::text, size integer DEFAULT NULL::integer, height integer DEFAULT NULL::integer, step integer DEFAULT NULL::integer, connectivity integer DEFAULT NULL::integer, within public.geometry DEFAULT NULL::public.geometry) RETURNS TABLE(cell_id bigint, similarity double precision, row_off integer, col_off integer, geom public.geometry)
    LANGUAGE sql STABLE COST 100000 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.similarity_map(layer text, example landalike.signature, measure text, signature text, size integer, height integer, step integer, connectivity integer, within public.geometry) IS 'The same for a signature.';


CREATE FUNCTION landalike.similarity_map(layer text, example text, measure text DEFAULT 'mi'::text, signature text DEFAULT NULL::text, size integer DEFAULT NULL::integer, height integer DEFAULT NULL::integer, step integer DEFAULT NULL::integer, connectivity integer DEFAULT NULL::integer, within public.geometry DEFAULT NULL::public.geometry) RETURNS TABLE(cell_id bigint, similarity double precision, row_off integer, col_off integer, geom public.geometry)
    LANGUAGE sql STABLE COST 100000 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.similarity_map(layer text, example text, measure text, signature text, size integer, height integer, step integer, connectivity integer, within public.geometry) IS 'The same for a place in EWKT or hex.';


CREATE FUNCTION landalike.similarity_map(layer text, example public.geometry, measure text DEFAULT 'mi'::text, signature text DEFAULT NULL::text, size integer DEFAULT NULL::integer, height integer DEFAULT NULL::integer, step integer DEFAULT NULL::integer, connectivity integer DEFAULT NULL::integer, within public.geometry DEFAULT NULL::public.geometry) RETURNS TABLE(cell_id bigint, similarity double precision, row_off integer, col_off integer, geom public.geometry)
    LANGUAGE sql STABLE COST 100000 PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS '';


COMMENT ON FUNCTION landalike.similarity_map(layer text, example public.geometry, measure text, signature text, size integer, height integer, step integer, connectivity integer, within public.geometry) IS 'One cell for each step, with the highest similarity to a place among the scenes that contain its centre.';


CREATE AGGREGATE landalike.pool(landalike.signature) (
    SFUNC = landalike._add,
    STYPE = landalike.signature,
    COMBINEFUNC = landalike._add,
    PARALLEL = safe
);


COMMENT ON AGGREGATE landalike.pool(landalike.signature) IS 'One signature for many: their counts added up. It keeps the largest area, since no patch in it is larger.';


CREATE TABLE landalike.block (
    layer_id integer NOT NULL,
    block_row integer NOT NULL,
    block_col integer NOT NULL,
    geom public.geometry(MultiPolygon,4326) NOT NULL,
    palette smallint[] NOT NULL,
    cover integer[] NOT NULL,
    pair_bins smallint[] NOT NULL,
    pair_counts integer[] NOT NULL,
    cells bytea NOT NULL
)
PARTITION BY LIST (layer_id);


COMMENT ON COLUMN landalike.block.palette IS 'The slots in use, ascending; 0 is nodata.';


COMMENT ON COLUMN landalike.block.cover IS 'Cells for each entry of palette.';


COMMENT ON COLUMN landalike.block.pair_bins IS 'As scene.bins, for pairs of 8-neighbours in the block.';


COMMENT ON COLUMN landalike.block.cells IS 'Byte b is b % s + 1 cells of palette[b / s + 1]; s = 256 / its length.';


CREATE TABLE landalike.block_1 (
    layer_id integer CONSTRAINT block_layer_id_not_null NOT NULL,
    block_row integer CONSTRAINT block_block_row_not_null NOT NULL,
    block_col integer CONSTRAINT block_block_col_not_null NOT NULL,
    geom public.geometry(MultiPolygon,4326) CONSTRAINT block_geom_not_null NOT NULL,
    palette smallint[] CONSTRAINT block_palette_not_null NOT NULL,
    cover integer[] CONSTRAINT block_cover_not_null NOT NULL,
    pair_bins smallint[] CONSTRAINT block_pair_bins_not_null NOT NULL,
    pair_counts integer[] CONSTRAINT block_pair_counts_not_null NOT NULL,
    cells bytea CONSTRAINT block_cells_not_null NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_enabled=off);
ALTER TABLE ONLY landalike.block_1 ALTER COLUMN palette SET STATISTICS 0;
ALTER TABLE ONLY landalike.block_1 ALTER COLUMN palette SET STORAGE EXTERNAL;
ALTER TABLE ONLY landalike.block_1 ALTER COLUMN cover SET STATISTICS 0;
ALTER TABLE ONLY landalike.block_1 ALTER COLUMN cover SET STORAGE EXTERNAL;
ALTER TABLE ONLY landalike.block_1 ALTER COLUMN pair_bins SET STATISTICS 0;
ALTER TABLE ONLY landalike.block_1 ALTER COLUMN pair_bins SET STORAGE EXTERNAL;
ALTER TABLE ONLY landalike.block_1 ALTER COLUMN pair_counts SET STATISTICS 0;
ALTER TABLE ONLY landalike.block_1 ALTER COLUMN pair_counts SET STORAGE EXTERNAL;
ALTER TABLE ONLY landalike.block_1 ALTER COLUMN cells SET STATISTICS 0;
ALTER TABLE ONLY landalike.block_1 ALTER COLUMN cells SET STORAGE EXTERNAL;


CREATE VIEW landalike.blocks AS
 SELECT (((l.id * '1000000000000'::bigint) + ((b.block_row)::bigint * landalike._steps(l.width, l.block))) + b.block_col) AS block_id,
    l.name AS layer,
    (b.block_row * l.block) AS row_off,
    (b.block_col * l.block) AS col_off,
    l.block AS size,
    b.geom,
    l.codes[landalike._commonest(b.palette, b.cover)] AS code,
    landalike._shares(l.id, ARRAY( SELECT l.codes[slot.slot] AS codes
           FROM unnest(b.palette) slot(slot)), b.cover) AS cover,
    ROW(l.name, 'cooccurrence'::text, 8, ((l.block * l.block))::bigint, l.legend, landalike._cell_metres(l.transform, l.height, l.full_turn, l.crs), l.codes, (b.pair_bins)::integer[], (b.pair_counts)::bigint[])::landalike.signature AS signature
   FROM (landalike.layer l
     JOIN landalike.block b ON (((b.layer_id = l.id) AND (b.block_row >= LEAST(l.id, 0)) AND (b.block_row <= (l.height / l.block)))))
  WHERE l.ready;


COMMENT ON VIEW landalike.blocks IS 'The blocks that hold data. code is the commonest class; signature is cooccurrence with connectivity 8.';


CREATE TABLE landalike.cell (
    set_id integer NOT NULL,
    space smallint NOT NULL,
    cell integer NOT NULL,
    centroid public.cube NOT NULL
);


COMMENT ON TABLE landalike.cell IS 'A k-means cell of a space.';


CREATE SEQUENCE landalike.layer_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE landalike.layer_id_seq OWNED BY landalike.layer.id;


CREATE VIEW landalike.layers AS
 SELECT id AS layer_id,
    name,
    width,
    height,
    block,
    landalike._cell_metres(transform, height, full_turn, crs) AS cell_metres,
    srid,
    crs,
    transform,
    legend,
    cardinality(codes) AS classes,
    source,
    created_at,
    (landalike._footprint(l.*))::public.geometry(MultiPolygon,4326) AS geom
   FROM landalike.layer l
  WHERE ready;


COMMENT ON VIEW landalike.layers IS 'The maps in this database. width, height and block are in cells.';


CREATE TABLE landalike.legend_class (
    layer_id integer NOT NULL,
    code integer NOT NULL,
    name text NOT NULL,
    colour text NOT NULL,
    group_name text,
    cells bigint NOT NULL
);


CREATE VIEW landalike.legends AS
 SELECT ((l.id * (256)::bigint) + array_position(l.codes, c.code)) AS class_id,
    l.name AS layer,
    c.code,
    c.name,
    c.colour,
    c.group_name,
    c.cells,
    ((c.cells)::double precision / (sum(c.cells) OVER (PARTITION BY l.name))::double precision) AS share
   FROM (landalike.layer l
     JOIN landalike.legend_class c ON ((c.layer_id = l.id)))
  WHERE l.ready;


COMMENT ON VIEW landalike.legends IS 'The classes that occur in each layer.';


CREATE TABLE landalike.overview (
    layer_id integer NOT NULL,
    every integer NOT NULL,
    row_off integer NOT NULL,
    col_off integer NOT NULL,
    height integer NOT NULL,
    width integer NOT NULL,
    slots bytea NOT NULL
);


COMMENT ON TABLE landalike.overview IS 'A piece of a layer at a coarse scale, for drawing.';


COMMENT ON COLUMN landalike.overview.every IS 'It holds the rows and columns that this divides.';


COMMENT ON COLUMN landalike.overview.row_off IS 'This and the next three count held cells.';


COMMENT ON COLUMN landalike.overview.slots IS 'One byte a cell, row by row, deflated.';


CREATE TABLE landalike.scene_1 (
    scene_id bigint CONSTRAINT scene_scene_id_not_null NOT NULL,
    set_id integer CONSTRAINT scene_set_id_not_null NOT NULL,
    row_off integer CONSTRAINT scene_row_off_not_null NOT NULL,
    col_off integer CONSTRAINT scene_col_off_not_null NOT NULL,
    geom public.geometry(MultiPolygon,4326) CONSTRAINT scene_geom_not_null NOT NULL,
    centre public.geometry(Point,4326) CONSTRAINT scene_centre_not_null NOT NULL,
    cover integer[] CONSTRAINT scene_cover_not_null NOT NULL,
    bins smallint[] CONSTRAINT scene_bins_not_null NOT NULL,
    counts integer[] CONSTRAINT scene_counts_not_null NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_enabled=off);
ALTER TABLE ONLY landalike.scene_1 ALTER COLUMN cover SET STATISTICS 0;
ALTER TABLE ONLY landalike.scene_1 ALTER COLUMN cover SET STORAGE EXTERNAL;
ALTER TABLE ONLY landalike.scene_1 ALTER COLUMN bins SET STATISTICS 0;
ALTER TABLE ONLY landalike.scene_1 ALTER COLUMN bins SET STORAGE EXTERNAL;
ALTER TABLE ONLY landalike.scene_1 ALTER COLUMN counts SET STATISTICS 0;
ALTER TABLE ONLY landalike.scene_1 ALTER COLUMN counts SET STORAGE EXTERNAL;


CREATE TABLE landalike.scene_2 (
    scene_id bigint CONSTRAINT scene_scene_id_not_null NOT NULL,
    set_id integer CONSTRAINT scene_set_id_not_null NOT NULL,
    row_off integer CONSTRAINT scene_row_off_not_null NOT NULL,
    col_off integer CONSTRAINT scene_col_off_not_null NOT NULL,
    geom public.geometry(MultiPolygon,4326) CONSTRAINT scene_geom_not_null NOT NULL,
    centre public.geometry(Point,4326) CONSTRAINT scene_centre_not_null NOT NULL,
    cover integer[] CONSTRAINT scene_cover_not_null NOT NULL,
    bins smallint[] CONSTRAINT scene_bins_not_null NOT NULL,
    counts integer[] CONSTRAINT scene_counts_not_null NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_enabled=off);
ALTER TABLE ONLY landalike.scene_2 ALTER COLUMN cover SET STATISTICS 0;
ALTER TABLE ONLY landalike.scene_2 ALTER COLUMN cover SET STORAGE EXTERNAL;
ALTER TABLE ONLY landalike.scene_2 ALTER COLUMN bins SET STATISTICS 0;
ALTER TABLE ONLY landalike.scene_2 ALTER COLUMN bins SET STORAGE EXTERNAL;
ALTER TABLE ONLY landalike.scene_2 ALTER COLUMN counts SET STATISTICS 0;
ALTER TABLE ONLY landalike.scene_2 ALTER COLUMN counts SET STORAGE EXTERNAL;


CREATE TABLE landalike.scene_3 (
    scene_id bigint CONSTRAINT scene_scene_id_not_null NOT NULL,
    set_id integer CONSTRAINT scene_set_id_not_null NOT NULL,
    row_off integer CONSTRAINT scene_row_off_not_null NOT NULL,
    col_off integer CONSTRAINT scene_col_off_not_null NOT NULL,
    geom public.geometry(MultiPolygon,4326) CONSTRAINT scene_geom_not_null NOT NULL,
    centre public.geometry(Point,4326) CONSTRAINT scene_centre_not_null NOT NULL,
    cover integer[] CONSTRAINT scene_cover_not_null NOT NULL,
    bins smallint[] CONSTRAINT scene_bins_not_null NOT NULL,
    counts integer[] CONSTRAINT scene_counts_not_null NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_enabled=off);
ALTER TABLE ONLY landalike.scene_3 ALTER COLUMN cover SET STATISTICS 0;
ALTER TABLE ONLY landalike.scene_3 ALTER COLUMN cover SET STORAGE EXTERNAL;
ALTER TABLE ONLY landalike.scene_3 ALTER COLUMN bins SET STATISTICS 0;
ALTER TABLE ONLY landalike.scene_3 ALTER COLUMN bins SET STORAGE EXTERNAL;
ALTER TABLE ONLY landalike.scene_3 ALTER COLUMN counts SET STATISTICS 0;
ALTER TABLE ONLY landalike.scene_3 ALTER COLUMN counts SET STORAGE EXTERNAL;


CREATE SEQUENCE landalike.scene_set_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE landalike.scene_set_id_seq OWNED BY landalike.scene_set.id;


CREATE VIEW landalike.scene_sets AS
 SELECT t.id AS set_id,
    l.name AS layer,
    t.signature AS kind,
    t.width AS size,
    t.height,
    t.step,
    t.connectivity,
    t.min_valid,
    t.scenes
   FROM (landalike.layer l
     JOIN landalike.scene_set t ON ((t.layer_id = l.id)))
  WHERE t.ready;


COMMENT ON VIEW landalike.scene_sets IS 'The scene sets that can be searched. A search takes the lowest set_id that fits.';


CREATE VIEW landalike.scenes AS
 SELECT s.scene_id,
    l.name AS layer,
    s.set_id,
    s.row_off,
    s.col_off,
    s.geom,
    s.centre,
    t.signature AS kind,
    t.width AS size,
    t.height,
    t.step,
    t.connectivity,
    landalike._shares(l.id, l.codes, s.cover) AS cover,
    ROW(l.name, t.signature, t.connectivity, ((t.width)::bigint * t.height), l.legend, landalike._cell_metres(l.transform, l.height, l.full_turn, l.crs), landalike._codes(l.codes, t.signature), (s.bins)::integer[], (s.counts)::bigint[])::landalike.signature AS signature
   FROM ((landalike.layer l
     JOIN landalike.scene_set t ON (((t.layer_id = l.id) AND t.ready)))
     JOIN landalike.scene s ON (((s.set_id = t.id) AND (s.scene_id >= landalike._first_id(t.id)) AND (s.scene_id < landalike._first_id((t.id + 1))))));


COMMENT ON VIEW landalike.scenes IS 'The scenes of every scene set. cover holds shares by class name.';


CREATE TABLE landalike.schema_version (
    version_num character varying(32) NOT NULL
);


CREATE TABLE landalike.sketch (
    scene_id bigint NOT NULL,
    set_id integer NOT NULL,
    cell integer NOT NULL,
    space smallint NOT NULL,
    point public.cube NOT NULL
)
PARTITION BY LIST (set_id);


COMMENT ON TABLE landalike.sketch IS 'The first scene of each distinct signature, projected into each space. Stored in cell order.';


CREATE TABLE landalike.sketch_1 (
    scene_id bigint CONSTRAINT sketch_scene_id_not_null NOT NULL,
    set_id integer CONSTRAINT sketch_set_id_not_null NOT NULL,
    cell integer CONSTRAINT sketch_cell_not_null NOT NULL,
    space smallint CONSTRAINT sketch_space_not_null NOT NULL,
    point public.cube CONSTRAINT sketch_point_not_null NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_enabled=off);
ALTER TABLE ONLY landalike.sketch_1 ALTER COLUMN point SET STATISTICS 0;


CREATE TABLE landalike.sketch_2 (
    scene_id bigint CONSTRAINT sketch_scene_id_not_null NOT NULL,
    set_id integer CONSTRAINT sketch_set_id_not_null NOT NULL,
    cell integer CONSTRAINT sketch_cell_not_null NOT NULL,
    space smallint CONSTRAINT sketch_space_not_null NOT NULL,
    point public.cube CONSTRAINT sketch_point_not_null NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_enabled=off);
ALTER TABLE ONLY landalike.sketch_2 ALTER COLUMN point SET STATISTICS 0;


CREATE TABLE landalike.sketch_3 (
    scene_id bigint CONSTRAINT sketch_scene_id_not_null NOT NULL,
    set_id integer CONSTRAINT sketch_set_id_not_null NOT NULL,
    cell integer CONSTRAINT sketch_cell_not_null NOT NULL,
    space smallint CONSTRAINT sketch_space_not_null NOT NULL,
    point public.cube CONSTRAINT sketch_point_not_null NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_enabled=off);
ALTER TABLE ONLY landalike.sketch_3 ALTER COLUMN point SET STATISTICS 0;


CREATE TABLE landalike.space (
    set_id integer NOT NULL,
    number smallint NOT NULL,
    embedding text NOT NULL,
    first_pooled integer,
    bins integer[] NOT NULL,
    axes double precision[] NOT NULL
);


COMMENT ON TABLE landalike.space IS 'A projection whose distances bound a measure. A last coordinate holds the length of the rest.';


COMMENT ON COLUMN landalike.space.embedding IS 'root: square roots of the shares. unit: the counts scaled to length 1.';


COMMENT ON COLUMN landalike.space.first_pooled IS 'Size bins from this one up were pooled first.';


COMMENT ON COLUMN landalike.space.axes IS 'Orthonormal columns; one row for each of bins.';


CREATE TABLE landalike.task (
    layer_id integer NOT NULL,
    set_id integer NOT NULL,
    number integer NOT NULL,
    counts bigint[] NOT NULL
);


COMMENT ON TABLE landalike.task IS 'Finished pieces of an unfinished ingest.';


COMMENT ON COLUMN landalike.task.set_id IS '0 for a task that writes blocks.';


COMMENT ON COLUMN landalike.task.counts IS 'Cells by slot, or the one count of scenes.';


CREATE TABLE landalike.texture (
    texture_id integer NOT NULL,
    scene_id bigint NOT NULL,
    cluster integer NOT NULL,
    features real[] NOT NULL
);


COMMENT ON COLUMN landalike.texture.features IS 'Each filter''s mean magnitude, then each filter''s deviation.';


CREATE TABLE landalike.texture_cluster (
    texture_id integer NOT NULL,
    cluster integer NOT NULL,
    category integer[] NOT NULL,
    validity double precision
);


COMMENT ON COLUMN landalike.texture_cluster.category IS 'The codes of its scenes'' main classes, ascending.';


COMMENT ON COLUMN landalike.texture_cluster.validity IS 'The Davies-Bouldin index of its category''s clusters.';


CREATE TABLE landalike.texture_set (
    id integer NOT NULL,
    set_id integer NOT NULL,
    uid uuid DEFAULT gen_random_uuid() NOT NULL,
    band_names text[] NOT NULL,
    mean double precision[] NOT NULL,
    component double precision[] NOT NULL,
    frequencies double precision[] NOT NULL,
    angles double precision[] NOT NULL,
    sample_bands real[] NOT NULL,
    sample_slots integer[] NOT NULL,
    main_share double precision NOT NULL
);


COMMENT ON TABLE landalike.texture_set IS 'How the texture of one scene set was described. Its rows never change.';


COMMENT ON COLUMN landalike.texture_set.uid IS 'Names its index files.';


COMMENT ON COLUMN landalike.texture_set.mean IS 'Of each band.';


COMMENT ON COLUMN landalike.texture_set.component IS 'The bands'' weights in the first principal component.';


COMMENT ON COLUMN landalike.texture_set.frequencies IS 'Of each Gabor filter, in cycles per cell.';


COMMENT ON COLUMN landalike.texture_set.angles IS 'Of each Gabor filter, in radians.';


COMMENT ON COLUMN landalike.texture_set.sample_bands IS 'Cells that teach the classes of a chip.';


COMMENT ON COLUMN landalike.texture_set.main_share IS 'A class with this share of a scene is one of its main classes.';


CREATE SEQUENCE landalike.texture_set_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE landalike.texture_set_id_seq OWNED BY landalike.texture_set.id;


CREATE TABLE landalike.texture_tile (
    texture_id integer NOT NULL,
    row_off integer NOT NULL,
    col_off integer NOT NULL,
    cells bytea NOT NULL
);


COMMENT ON TABLE landalike.texture_tile IS 'The first principal component on the layer''s grid, for pictures and for examples of any shape.';


COMMENT ON COLUMN landalike.texture_tile.cells IS 'A square of 16-bit floats, NaN for nodata, deflated.';


CREATE VIEW landalike.textures AS
 SELECT s.scene_id,
    s.layer,
    s.set_id,
    s.row_off,
    s.col_off,
    s.geom,
    s.centre,
    c.category,
    x.cluster,
    x.features
   FROM (((landalike.scenes s
     JOIN landalike.texture_set t ON ((t.set_id = s.set_id)))
     JOIN landalike.texture x ON (((x.texture_id = t.id) AND (x.scene_id = s.scene_id))))
     JOIN landalike.texture_cluster c ON (((c.texture_id = t.id) AND (c.cluster = x.cluster))));


COMMENT ON VIEW landalike.textures IS 'The scenes that have texture. category holds the codes of the main classes; features, each Gabor filter''s mean magnitude and then each one''s deviation.';


CREATE TABLE landalike.twin (
    scene_id bigint NOT NULL,
    first_id bigint NOT NULL,
    set_id integer NOT NULL
)
PARTITION BY LIST (set_id);


COMMENT ON TABLE landalike.twin IS 'Scenes whose signature equals that of an earlier one.';


CREATE TABLE landalike.twin_1 (
    scene_id bigint CONSTRAINT twin_scene_id_not_null NOT NULL,
    first_id bigint CONSTRAINT twin_first_id_not_null NOT NULL,
    set_id integer CONSTRAINT twin_set_id_not_null NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_enabled=off);


CREATE TABLE landalike.twin_2 (
    scene_id bigint CONSTRAINT twin_scene_id_not_null NOT NULL,
    first_id bigint CONSTRAINT twin_first_id_not_null NOT NULL,
    set_id integer CONSTRAINT twin_set_id_not_null NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_enabled=off);


CREATE TABLE landalike.twin_3 (
    scene_id bigint CONSTRAINT twin_scene_id_not_null NOT NULL,
    first_id bigint CONSTRAINT twin_first_id_not_null NOT NULL,
    set_id integer CONSTRAINT twin_set_id_not_null NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_enabled=off);


CREATE TABLE landalike.zone (
    set_id integer CONSTRAINT zone_set_id_not_null1 NOT NULL,
    number integer NOT NULL,
    zone_id text NOT NULL,
    label text,
    outline bytea NOT NULL,
    geom public.geometry(MultiPolygon,4326) NOT NULL,
    centre public.geometry(Point,4326) NOT NULL
);


COMMENT ON COLUMN landalike.zone.number IS 'Its place in the user''s order, from 0.';


COMMENT ON COLUMN landalike.zone.outline IS 'WKB of the polygon as the user drew it.';


CREATE TABLE landalike.zone_count (
    set_id integer NOT NULL,
    number integer NOT NULL,
    area bigint NOT NULL,
    valid bigint NOT NULL,
    cover bigint[] NOT NULL,
    bins integer[] NOT NULL,
    counts bigint[] NOT NULL
);


COMMENT ON COLUMN landalike.zone_count.area IS 'Cells of its footprint, nodata included.';


COMMENT ON COLUMN landalike.zone_count.valid IS 'Cells with data.';


COMMENT ON COLUMN landalike.zone_count.cover IS 'Cells by slot.';


COMMENT ON COLUMN landalike.zone_count.bins IS 'As scene.bins. Empty for a zone with too little data.';


CREATE SEQUENCE landalike.zone_set_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE landalike.zone_set_id_seq OWNED BY landalike.zone_set.id;


CREATE VIEW landalike.zones AS
 SELECT ((t.id * (1000000)::bigint) + z.number) AS fid,
    l.name AS layer,
    t.name AS zones,
    z.zone_id,
    z.label,
    z.geom,
    z.centre,
    c.valid AS cells,
    ((c.valid)::double precision / (GREATEST(c.area, (1)::bigint))::double precision) AS valid_share,
    landalike._zone_shares(l.*, c.cover) AS cover,
    t.signature AS kind,
        CASE
            WHEN (cardinality(c.bins) > 0) THEN landalike._signature_of(l.*, t.signature, t.connectivity, c.area, c.bins, c.counts)
            ELSE NULL::landalike.signature
        END AS signature
   FROM (((landalike.layer l
     JOIN landalike.zone_set t ON ((t.layer_id = l.id)))
     JOIN landalike.zone z ON ((z.set_id = t.id)))
     LEFT JOIN landalike.zone_count c ON (((c.set_id = z.set_id) AND (c.number = z.number))));


COMMENT ON VIEW landalike.zones IS 'The zones of every layer. signature is NULL for one with too little data.';


ALTER TABLE ONLY landalike.block ATTACH PARTITION landalike.block_1 FOR VALUES IN (1);


ALTER TABLE ONLY landalike.scene ATTACH PARTITION landalike.scene_1 FOR VALUES IN (1);


ALTER TABLE ONLY landalike.scene ATTACH PARTITION landalike.scene_2 FOR VALUES IN (2);


ALTER TABLE ONLY landalike.scene ATTACH PARTITION landalike.scene_3 FOR VALUES IN (3);


ALTER TABLE ONLY landalike.sketch ATTACH PARTITION landalike.sketch_1 FOR VALUES IN (1);


ALTER TABLE ONLY landalike.sketch ATTACH PARTITION landalike.sketch_2 FOR VALUES IN (2);


ALTER TABLE ONLY landalike.sketch ATTACH PARTITION landalike.sketch_3 FOR VALUES IN (3);


ALTER TABLE ONLY landalike.twin ATTACH PARTITION landalike.twin_1 FOR VALUES IN (1);


ALTER TABLE ONLY landalike.twin ATTACH PARTITION landalike.twin_2 FOR VALUES IN (2);


ALTER TABLE ONLY landalike.twin ATTACH PARTITION landalike.twin_3 FOR VALUES IN (3);


ALTER TABLE ONLY landalike.layer ALTER COLUMN id SET DEFAULT nextval('landalike.layer_id_seq'::regclass);


ALTER TABLE ONLY landalike.scene_set ALTER COLUMN id SET DEFAULT nextval('landalike.scene_set_id_seq'::regclass);


ALTER TABLE ONLY landalike.texture_set ALTER COLUMN id SET DEFAULT nextval('landalike.texture_set_id_seq'::regclass);


ALTER TABLE ONLY landalike.zone_set ALTER COLUMN id SET DEFAULT nextval('landalike.zone_set_id_seq'::regclass);


COPY landalike.block_1 (layer_id, block_row, block_col, geom, palette, cover, pair_bins, pair_counts, cells) FROM stdin;
1	0	0	0106000020E61000000100000001030000000100000005000000E3FD992BCE8E53C071B23BA17AE04340710911EED88E53C08714EE6E24E04340BC6C5A0EA08E53C029CB1D2014E04340CE19604B958E53C0D23E43526AE04340E3FD992BCE8E53C071B23BA17AE04340	{1,2,3}	{18,24,58}	{257,258,259,514,515,771}	{31,23,50,28,85,125}	\\x55aa5500ad00aaae00aa0155ab00aa03aa0055aa005502acaa560155adab5600aa55acaa57afac55aa55ad56aa56ab55ab56ae55ab
1	0	1	0106000020E61000000100000001030000000100000005000000CE19604B958E53C0D23E43526AE04340BC6C5A0EA08E53C029CB1D2014E043407955D72E678E53C07B617FD003E043409ABC596B5C8E53C023A97C025AE04340CE19604B958E53C0D23E43526AE04340	{0,1,2,3}	{2,5,48,45}	{257,258,259,514,515,771}	{2,24,10,96,102,93}	\\xc087c0844082c0c086c18101c084c14081c08140c0c380c04181c380c080c080c0c580c180c180c6c281c182
1	0	2	0106000020E610000001000000010300000001000000050000009ABC596B5C8E53C023A97C025AE043407955D72E678E53C07B617FD003E04340F1C5874F2E8E53C08ED81280F3DF43408EE8868B238E53C07EF2E7B149E043409ABC596B5C8E53C023A97C025AE04340	{1,2,3}	{12,55,33}	{257,258,259,514,515,771}	{14,28,28,120,100,52}	\\xab5800aa56ad56aa0055aaaa56ad55aa55aa56aa55aa00ab555800ab025800ab550159ab00550056ab5aaa56ab5957aa57aa56
1	0	3	0106000020E610000001000000010300000001000000050000008EE8868B238E53C07EF2E7B149E04340F1C5874F2E8E53C08ED81280F3DF434067C06B70F58D53C08231D82EE3DF4340ED9FE7ABEA8D53C00E1C856039E043408EE8868B238E53C07EF2E7B149E04340	{1,2,3}	{3,94,3}	{257,258,259,514,515}	{3,13,2,302,22}	\\x5a005759aa01565e5e5e5e56aa58aa565e5e5e
1	0	4	0106000020E61000000100000001030000000100000005000000ED9FE7ABEA8D53C00E1C856039E0434067C06B70F58D53C08231D82EE3DF434022478391BC8D53C07C6DCFDCD2DF434001E57BCCB18D53C0DC26540E29E04340ED9FE7ABEA8D53C00E1C856039E04340	{0,1,2,3}	{9,1,89,1}	{258,514,515}	{8,279,3}	\\x88c08989804087850280850280850280898989
1	0	5	0106000020E6100000010000000103000000010000000500000001E57BCCB18D53C0DC26540E29E0434022478391BC8D53C07C6DCFDCD2DF4340675CCEB2838D53C08E8DF889C2DF43400BBA43ED788D53C00C1455BB18E0434001E57BCCB18D53C0DC26540E29E04340	{0,1,2,3}	{49,6,42,3}	{257,258,259,514,515,771}	{4,24,2,107,9,1}	\\x82068206820682068206820682068640c1814185814083c041
1	0	6	0106000020E610000001000000010300000001000000050000000BBA43ED788D53C00C1455BB18E04340675CCEB2838D53C08E8DF889C2DF43407D024DD44A8D53C0C9925336B2DF434054213F0E408D53C0AAE4876708E043400BBA43ED788D53C00C1455BB18E04340	{0,2,3}	{82,15,3}	{514,515}	{34,13}	\\x090909090909095a0359aa03aa55aa5703
1	1	0	0106000020E61000000100000001030000000100000005000000710911EED88E53C08714EE6E24E04340D29154B0E38E53C013059F3CCEDF4340363A21D1AA8E53C0A0E4F6EDBDDF4340BC6C5A0EA08E53C029CB1D2014E04340710911EED88E53C08714EE6E24E04340	{1}	{100}	{257}	{342}	\\x09090909090909090909
1	1	1	0106000020E61000000100000001030000000100000005000000BC6C5A0EA08E53C029CB1D2014E04340363A21D1AA8E53C0A0E4F6EDBDDF43409F6621F2718E53C090A5809EADDF43407955D72E678E53C07B617FD003E04340BC6C5A0EA08E53C029CB1D2014E04340	{1}	{100}	{257}	{342}	\\x09090909090909090909
1	1	2	0106000020E610000001000000010300000001000000050000007955D72E678E53C07B617FD003E043409F6621F2718E53C090A5809EADDF434054195513398E53C0FE483C4E9DDF4340F1C5874F2E8E53C08ED81280F3DF43407955D72E678E53C07B617FD003E04340	{1,2,3}	{7,57,36}	{257,258,259,514,515,771}	{1,20,19,144,93,65}	\\x57aa56ad55ac0056ab00ab55ab55ad56ad00ac55aa55ac57000056aa59005daa5eaa5d5600aa55aa55aa55aa
1	1	3	0106000020E61000000100000001030000000100000005000000F1C5874F2E8E53C08ED81280F3DF434054195513398E53C0FE483C4E9DDF43409A54BC34008E53C007D029FD8CDF434067C06B70F58D53C08231D82EE3DF4340F1C5874F2E8E53C08ED81280F3DF4340	{0,1,2,3}	{11,32,50,7}	{257,258,259,514,515,771}	{42,101,14,99,19,3}	\\x40804180418280408140810283408102c08000804183c08002814080408200408241c086418243c041408441c040c080408043c080
1	1	4	0106000020E6100000010000000103000000010000000500000067C06B70F58D53C08231D82EE3DF43409A54BC34008E53C007D029FD8CDF4340B81A5756C78D53C0C73B49AB7CDF434022478391BC8D53C07C6DCFDCD2DF434067C06B70F58D53C08231D82EE3DF4340	{0,1,2,3}	{10,47,34,9}	{257,258,259,514,515,771}	{108,67,27,52,21,5}	\\x89814081c24080008340c041c08000804104800080408001428140c0438040c08043c040804080484080474080c08144
1	1	5	0106000020E6100000010000000103000000010000000500000022478391BC8D53C07C6DCFDCD2DF4340B81A5756C78D53C0C73B49AB7CDF4340F36D25788E8D53C05F8D9A586CDF4340675CCEB2838D53C08E8DF889C2DF434022478391BC8D53C07C6DCFDCD2DF4340	{0,1,2,3}	{2,64,17,17}	{257,258,259,514,515,771}	{162,49,50,20,30,16}	\\x40c282c0408080c08040814081c0c0804181c042418040c380404380c040c0414480434941c0014446c04148c0
1	1	6	0106000020E61000000100000001030000000100000005000000675CCEB2838D53C08E8DF889C2DF4340F36D25788E8D53C05F8D9A586CDF43408F50279A558D53C0DCC51D055CDF43407D024DD44A8D53C0C9925336B2DF4340675CCEB2838D53C08E8DF889C2DF4340	{0,1,2,3}	{40,20,24,16}	{257,258,259,514,515,771}	{29,34,39,39,40,13}	\\x82c20381c18103814081c00382c040800380c18040c00340c0430341c140c0034080408041034181c1034181408003
1	2	0	0106000020E61000000100000001030000000100000005000000D29154B0E38E53C013059F3CCEDF434072986472EE8E53C00A814E0A78DF4340A983B493B58E53C02688CEBB67DF4340363A21D1AA8E53C0A0E4F6EDBDDF4340D29154B0E38E53C013059F3CCEDF4340	{1}	{100}	{257}	{342}	\\x09090909090909090909
1	2	1	0106000020E61000000100000001030000000100000005000000363A21D1AA8E53C0A0E4F6EDBDDF4340A983B493B58E53C02688CEBB67DF434079F137B57C8E53C05372806C57DF43409F6621F2718E53C090A5809EADDF4340363A21D1AA8E53C0A0E4F6EDBDDF4340	{1}	{100}	{257}	{342}	\\x09090909090909090909
1	2	2	0106000020E610000001000000010300000001000000050000009F6621F2718E53C090A5809EADDF434079F137B57C8E53C05372806C57DF434026E4EED6438E53C0C340641C47DF434054195513398E53C0FE483C4E9DDF43409F6621F2718E53C090A5809EADDF4340	{0,1,2,3}	{4,8,55,33}	{257,258,259,514,515,771}	{5,33,15,115,110,46}	\\x83c381c082c082c08083c083c083c280400081c340c00184c180c0008141c182c0418040c081c2c0844080c08080c081c082c1
1	2	3	0106000020E6100000010000000103000000010000000500000054195513398E53C0FE483C4E9DDF434026E4EED6438E53C0C340641C47DF4340F85DD9F80A8E53C087F479CB36DF43409A54BC34008E53C007D029FD8CDF434054195513398E53C0FE483C4E9DDF4340	{0,1,2,3}	{1,9,49,41}	{257,258,259,514,515,771}	{4,35,11,107,79,101}	\\x8140804281c0834082c04086c1808540c200c0804081c280c084c280c181c5c181c480c380c380c04083c181
1	2	4	0106000020E610000001000000010300000001000000050000009A54BC34008E53C007D029FD8CDF4340F85DD9F80A8E53C087F479CB36DF43403361F71AD28D53C0B88EC17926DF4340B81A5756C78D53C0C73B49AB7CDF43409A54BC34008E53C007D029FD8CDF4340	{1,2,3}	{45,29,26}	{257,258,259,514,515,771}	{81,78,68,34,49,32}	\\x0256ab0155005600ac0155015601aa5501aa0055aa01aa0155ab5601aa02aa5601aa00aa5500ab57aa00aa0155aa5500aa00ab55aaaa550055045556aa5604
1	2	5	0106000020E61000000100000001030000000100000005000000B81A5756C78D53C0C73B49AB7CDF43403361F71AD28D53C0B88EC17926DF43401DF0483D998D53C074103B2716DF4340F36D25788E8D53C05F8D9A586CDF4340B81A5756C78D53C0C73B49AB7CDF4340	{1,2,3}	{75,16,9}	{257,258,259,514,515,771}	{195,75,43,16,6,7}	\\x06550155005500550456005502aa010056065501550508aa025600ad025500aa550204aa030055aa06
1	2	6	0106000020E61000000100000001030000000100000005000000F36D25788E8D53C05F8D9A586CDF43401DF0483D998D53C074103B2716DF4340FB0CCE5F608D53C0DB7AE6D305DF43408F50279A558D53C0DCC51D055CDF4340F36D25788E8D53C05F8D9A586CDF4340	{0,1,2,3}	{40,37,6,17}	{257,258,259,514,515,771}	{80,16,54,2,14,28}	\\x4380400345034280410341c080410341c0420341c2400341c040c10340c041c0800340c40340c040c08103
1	3	0	0106000020E6100000010000000103000000010000000500000072986472EE8E53C00A814E0A78DF4340C01E4134F98E53C06085FCD721DF4340854A1456C08E53C0A2B2A48911DF4340A983B493B58E53C02688CEBB67DF434072986472EE8E53C00A814E0A78DF4340	{1}	{100}	{257}	{342}	\\x09090909090909090909
1	3	1	0106000020E61000000100000001030000000100000005000000A983B493B58E53C02688CEBB67DF4340854A1456C08E53C0A2B2A48911DF434074F71A78878E53C0C1C47E3A01DF434079F137B57C8E53C05372806C57DF4340A983B493B58E53C02688CEBB67DF4340	{1}	{100}	{257}	{342}	\\x09090909090909090909
1	3	2	0106000020E6100000010000000103000000010000000500000079F137B57C8E53C05372806C57DF434074F71A78878E53C0C1C47E3A01DF4340D627559A4E8E53C0D1BC8AEAF0DE434026E4EED6438E53C0C340641C47DF434079F137B57C8E53C05372806C57DF4340	{1,2,3}	{25,20,55}	{257,258,259,514,515,771}	{44,21,77,26,63,111}	\\xae00ab55aaac56aa550055aa5500aa56aa56ab55ac57aa5655aa02aa00aa00555504ad05adae02abaf00ac00ab55ab00ac
1	3	3	0106000020E6100000010000000103000000010000000500000026E4EED6438E53C0C340641C47DF4340D627559A4E8E53C0D1BC8AEAF0DE4340EBDDC2BC158E53C0F09BC899E0DE4340F85DD9F80A8E53C087F479CB36DF434026E4EED6438E53C0C340641C47DF4340	{1,2,3}	{1,60,39}	{258,259,514,515,771}	{6,2,142,106,86}	\\x58ab5855ae55ab55550055ae5658ab57aa57ac5857aa5a55aa55ac58aa55ad58ad5aae59
1	3	4	0106000020E61000000100000001030000000100000005000000F85DD9F80A8E53C087F479CB36DF4340EBDDC2BC158E53C0F09BC899E0DE4340FF1B64DFDC8D53C038633848D0DE43403361F71AD28D53C0B88EC17926DF4340F85DD9F80A8E53C087F479CB36DF4340	{1,2,3}	{52,28,20}	{257,258,259,514,515,771}	{136,51,35,39,55,26}	\\x55ab55005501aa55ac00aa03aaaa55ab0055035600aa0556aa55aa550355ab550056025800aa0356ab550457aa050055005505
1	3	5	0106000020E610000001000000010300000001000000050000003361F71AD28D53C0B88EC17926DF4340FF1B64DFDC8D53C038633848D0DE434052E43802A48D53C0C813DAF5BFDE43401DF0483D998D53C074103B2716DF43403361F71AD28D53C0B88EC17926DF4340	{1,2,3}	{68,5,27}	{257,258,259,514,515,771}	{188,25,71,3,3,52}	\\x015601ab01015502ab00aa01aa03ac07ab0555ac03aa02ab04aa01ab07ab025502ac03aa03aa
1	3	6	0106000020E610000001000000010300000001000000050000001DF0483D998D53C074103B2716DF434052E43802A48D53C0C813DAF5BFDE43402C3941256B8D53C0B2AEADA2AFDE4340FB0CCE5F608D53C0DB7AE6D305DF43401DF0483D998D53C074103B2716DF4340	{0,1,2,3}	{48,18,6,28}	{257,258,259,514,515,771}	{23,15,49,3,13,50}	\\x40c1418003c180418003c04280c003c141c08003c3410340c106c040c00641c0014003c503c180c040c003
\.


COPY landalike.cell (set_id, space, cell, centroid) FROM stdin;
1	0	0	(-0.4210919737815857, 0.4326258897781372, 0.35614675283432007, -0.07851667702198029, 0.025962864980101585, -0.020586321130394936, -0.1666666716337204, 0.024298658594489098, 0.005264890380203724, -0.027920914813876152, 0.01788249798119068, 0.012009132653474808, 0.01479343231767416, -0.00737172132357955, -0.018186355009675026, 0.006036287173628807, -0.012575316242873669, -0.001429600641131401, 0.002546762116253376, 0.0015100014861673117, 0.001581287942826748, -0.0019341841107234359, 4.4836995227726106e-10, -2.0507886500098493e-09, -8.044002686169449e-10, -4.543352360997233e-09, 0, 0, 0, 0, 0, 2.614805083567262e-08)
1	0	1	(-0.4283727705478668, 0.514671802520752, -0.5148986577987671, -0.07444363087415695, 0.012380284257233143, 0.0034869015216827393, -2.1211407336948315e-17, -0.04069051891565323, -0.014161884784698486, 0.004589473363012075, -0.010708631947636604, -0.018604952841997147, -0.0045227790251374245, -0.0007570728776045144, 0.007177141495049, -0.0045562139712274075, 0.003311710199341178, 0.0016195926582440734, 9.82888086582534e-05, 0.0008732638671062887, -0.00022041649208404124, -0.00032086094142869115, -1.023943596578647e-08, 1.1643795927440692e-09, -1.4948231541467294e-09, -7.38793204391186e-09, 0, 0, 0, 0, 0, 1.8753196329157618e-08)
1	0	2	(-0.33098554611206055, 0.15957510471343994, 0.06231815740466118, 0.5620112419128418, -0.20295047760009766, 0.23322510719299316, 1.709936843485533e-17, 0.027270182967185974, 0.04254702851176262, -0.024267341941595078, -0.025664305314421654, -0.012454768642783165, -0.016982782632112503, 0.013045239262282848, 0.0011426483979448676, 0.027158617973327637, 0.02951543591916561, -0.0016239432152360678, -0.0029216124676167965, -0.0013511765282601118, 0.0011865749256685376, 0.000699894386343658, 2.6776354467017427e-09, 6.456129408860534e-09, -3.92949006666754e-09, 2.2328734416987572e-08, 0, 0, 0, 0, 0, 1.853729791889691e-08)
1	0	3	(-0.7682312726974487, -0.42983493208885193, -0.015875618904829025, -0.04328390210866928, 0.019641747698187828, -0.00044847745448350906, 9.891769561851197e-20, -0.008493512868881226, 0.004985824692994356, -0.0016070478595793247, -0.001399763859808445, -0.001933269202709198, -0.0015427805483341217, 0.0009012070950120687, 0.0019908705726265907, -0.0024082018062472343, -0.0018722140230238438, 0.0006349345203489065, -0.0004767303471453488, -0.0010591724421828985, -0.0007198302773758769, 0.0007274418603628874, -3.932441039466994e-10, -2.0852808368942988e-09, 3.0231661618529415e-09, 5.067136044090148e-09, 0, 0, 0, 0, 0, 2.056485648438411e-08)
1	1	0	(0.08681848645210266, -0.5545573234558105, 0.49958592653274536, -7.778406143188477e-05, -0.0031354278326034546, -0.1666666716337204, -0.016705354675650597, 0.010646368376910686, -0.002818645443767309, -0.003923955373466015, 0.0018345055868849158, -0.00028395032859407365, -0.001172482268884778, -0.0015370206674560905, 0.0006613663281314075, 0.0014298695605248213, -0.0002471722546033561, -0.001513361930847168, -0.0001399346365360543, -0.000178486094227992, -9.895031325868331e-06, -1.5999928564269794e-06, -2.2609245586835414e-09, -5.214284559684756e-10, -5.473437814096371e-10, -1.573437158342017e-09, 0, 0, 0, 0, 0, 2.812211263858444e-08)
1	1	1	(0.1401154100894928, -0.701638400554657, -0.5176989436149597, 0.08677250146865845, -0.00177231733687222, 4.652034813676788e-18, -0.011718160472810268, 0.011549027636647224, -0.018173277378082275, 0.009710132144391537, -0.009510315023362637, 0.0027724355459213257, 0.004050156567245722, 0.00673510879278183, -0.0004022255598101765, -0.004586465656757355, 0.00014346074021887034, 0.005407249089330435, 0.0013496591709554195, 0.0003963457129430026, -0.00024349521845579147, -0.0002946672320831567, 6.095327798050221e-09, 2.5022217631232024e-09, 6.749423242524699e-10, -2.180233549253785e-09, 0, 0, 0, 0, 0, 3.2335332633692815e-08)
1	1	2	(0.08786606788635254, -0.12979033589363098, -0.10223861038684845, -0.6303874850273132, 0.3159204423427582, -6.798018428144547e-17, 0.03230949863791466, 0.021419808268547058, 0.002010033465921879, -0.005018035881221294, 0.012214673683047295, 0.006027845200151205, 0.005753430537879467, -0.0033534110989421606, -0.006146097555756569, -0.005867816042155027, -0.0011129241902381182, -0.0063503882847726345, -0.002189190126955509, 0.0008034943602979183, -0.00019172501924913377, 0.00020904900156892836, -2.861683112698188e-09, -1.6519219325772383e-09, -2.1174638431542547e-10, -1.7027422805071524e-09, 0, 0, 0, 0, 0, 1.2115426883951841e-08)
1	1	3	(0.9509559869766235, 0.11794444918632507, 0.013241059146821499, 0.0234956257045269, 0.00011805538088083267, 1.2693218848524218e-18, -0.002958356635645032, 0.002331051044166088, 0.0003169812262058258, 0.0015991185791790485, -0.00011127511970698833, -0.0016618520021438599, -8.824653923511505e-05, -0.00042921327985823154, -0.0003443742170929909, 0.00021057110279798508, 0.000385262886993587, 0.0002648145891726017, -0.00010051653225673363, 8.979033736977726e-06, 9.759212844073772e-05, 5.334339221008122e-05, -9.292899783019948e-10, -4.973066403124449e-11, 1.5224332905461324e-10, 1.2520837699980802e-09, 0, 0, 0, 0, 0, 3.866907150040788e-08)
1	2	0	(-0.44434627890586853, -0.5480588674545288, -0.25478070974349976, 0.25327688455581665, -0.3414580225944519, 0.08652999997138977, 0.10606842488050461, -0.05830098316073418, 0.004451802931725979, 0.07464820146560669, 0.03184884041547775, 0.0016221727710217237, 0.02280273288488388, 0.004285939037799835, 0.0005980953574180603, -0.0019753389060497284, -0.01134960725903511, -0.005419016815721989, -0.0010139956139028072, -0.0037361918948590755, 0.003823061240836978, -1.399257865131176e-08, 7.163151849454152e-09, 3.347710020307204e-08, 0, 0, 0, 0, 0, 0, 0, 1.695858387051885e-08)
1	2	1	(-0.4398128390312195, -0.557698130607605, -0.3469774127006531, 0.096147820353508, 0.2213001549243927, 0.011475121602416039, -0.10459759831428528, 0.03708784282207489, 0.05734001100063324, -0.047876499593257904, -0.04733112454414368, 0.0006597312167286873, -0.020320046693086624, 0.006529837381094694, -0.01127537339925766, 0.0021987808868288994, 0.0064292484894394875, 0.007611206267029047, 0.002324698492884636, 0.004149411804974079, -0.002696146722882986, 1.0316170140356462e-08, -1.360395529559355e-08, -1.7032322219279195e-08, 0, 0, 0, 0, 0, 0, 0, 2.4917895302678517e-08)
1	2	2	(-0.35866934061050415, -0.4488988518714905, 0.3238629698753357, -0.2956608533859253, 0.001361556351184845, -0.07746224105358124, 0.024141978472471237, 0.01783551648259163, -0.006390023976564407, 0.00697759073227644, 0.018606698140501976, -0.021067574620246887, -0.005438828840851784, -0.022894080728292465, 0.004752028733491898, 0.0012848488986492157, -0.0008368728449568152, -0.000666834122966975, 0.0018232795409858227, -0.0027915798127651215, 0.0007831751136109233, -8.393656436567198e-09, 9.468834605286247e-09, -5.053727214487935e-09, 0, 0, 0, 0, 0, 0, 0, 2.421226241722252e-08)
1	2	3	(-0.7974886298179626, 0.37781813740730286, 0.03685270622372627, 0.028462674468755722, 0.012849580496549606, -0.0013796811690554023, 0.0034199878573417664, 0.0003919328155461699, -0.0024062576703727245, -0.0023903597611933947, 0.0035139911342412233, 0.002977085532620549, 0.0019273406360298395, 0.002556453226134181, 0.0015268769348040223, -0.0007431670092046261, 0.00032573597854934633, -0.0010432685958221555, -0.0008994283271022141, 0.0005705532385036349, -0.00035499726072885096, 1.698395313276535e-09, -3.263629588801109e-09, -4.4641947916090885e-09, 0, 0, 0, 0, 0, 0, 0, 3.019892602651453e-08)
2	0	0	(-0.9285528063774109, 0.3109506070613861, -0.04747938737273216, 0.09104184061288834, -0.004967321641743183, 0.002386034233495593, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
2	0	1	(-0.9681481719017029, 0.11892235279083252, 0.143212229013443, -0.08231115341186523, 0.0005447467556223273, -0.014156946912407875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
2	0	2	(-0.8578640222549438, 0.2717239260673523, 0.4285062551498413, -0.05152209848165512, 0.057042740285396576, 0.026634622365236282, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
2	0	3	(-0.8945002555847168, -0.297970175743103, -0.03528449311852455, -0.018786069005727768, -0.0008340808562934399, 0.0013170599704608321, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
2	1	0	(-0.813255786895752, 0.490709513425827, -0.1966606229543686, 0.04612128064036369, 0.01314064022153616, -0.002164193196222186, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2.835263046563341e-08)
2	1	1	(-0.9057168364524841, 0.26030299067497253, 0.21313898265361786, -0.10166691243648529, 0.012918718159198761, -0.007435205392539501, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2.8097899118506575e-08)
2	1	2	(-0.6647757291793823, 0.6323187947273254, 0.3555889129638672, 0.05730602145195007, -0.056758370250463486, 0.01327208336442709, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2.4685185451289726e-08)
2	1	3	(-0.878886342048645, -0.40819212794303894, -0.009447481483221054, 0.0028846189379692078, -0.005725641269236803, 0.0034430173691362143, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6.205844282902717e-09)
3	0	0	(-0.9547349214553833, 0.26775577664375305, 0.06384289264678955, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
3	0	1	(-0.9871317148208618, 0.05324414372444153, -0.10001489520072937, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
3	0	2	(-0.9169845581054688, 0.30346208810806274, -0.22854730486869812, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
3	0	3	(-0.9197229743003845, -0.27843886613845825, 0.03986850008368492, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1.4901161415892261e-09)
3	1	0	(-0.8723248243331909, 0.42753705382347107, 0.14561188220977783, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2.0708181835971118e-08)
3	1	1	(-0.9558804035186768, 0.20503126084804535, -0.17319272458553314, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1.853729791889691e-08)
3	1	2	(-0.776603639125824, 0.5505109429359436, -0.2819336950778961, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1.4393416236657686e-08)
3	1	3	(-0.9048003554344177, -0.37730833888053894, 0.015187610872089863, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1.9863977129830346e-08)
\.


COPY landalike.layer (id, name, ready, version, crs, srid, full_turn, reach, transform, width, height, block, codes, legend, source, recipe, created_at) FROM stdin;
1	map	t	dd0cab8b-bbf4-4701-945a-e2cfbef11163	PROJCRS["NAD83 / Conus Albers",BASEGEOGCRS["NAD83",DATUM["North American Datum 1983",ELLIPSOID["GRS 1980",6378137,298.257222101,LENGTHUNIT["metre",1]]],PRIMEM["Greenwich",0,ANGLEUNIT["degree",0.0174532925199433]],ID["EPSG",4269]],CONVERSION["Conus Albers",METHOD["Albers Equal Area",ID["EPSG",9822]],PARAMETER["Latitude of false origin",23,ANGLEUNIT["degree",0.0174532925199433],ID["EPSG",8821]],PARAMETER["Longitude of false origin",-96,ANGLEUNIT["degree",0.0174532925199433],ID["EPSG",8822]],PARAMETER["Latitude of 1st standard parallel",29.5,ANGLEUNIT["degree",0.0174532925199433],ID["EPSG",8823]],PARAMETER["Latitude of 2nd standard parallel",45.5,ANGLEUNIT["degree",0.0174532925199433],ID["EPSG",8824]],PARAMETER["Easting at false origin",0,LENGTHUNIT["metre",1],ID["EPSG",8826]],PARAMETER["Northing at false origin",0,LENGTHUNIT["metre",1],ID["EPSG",8827]]],CS[Cartesian,2],AXIS["easting (X)",east,ORDER[1],LENGTHUNIT["metre",1]],AXIS["northing (Y)",north,ORDER[2],LENGTHUNIT["metre",1]],USAGE[SCOPE["Data analysis and small scale data presentation for contiguous lower 48 states."],AREA["United States (USA) - CONUS onshore - Alabama; Arizona; Arkansas; California; Colorado; Connecticut; Delaware; Florida; Georgia; Idaho; Illinois; Indiana; Iowa; Kansas; Kentucky; Louisiana; Maine; Maryland; Massachusetts; Michigan; Minnesota; Mississippi; Missouri; Montana; Nebraska; Nevada; New Hampshire; New Jersey; New Mexico; New York; North Carolina; North Dakota; Ohio; Oklahoma; Oregon; Pennsylvania; Rhode Island; South Carolina; South Dakota; Tennessee; Texas; Utah; Vermont; Virginia; Washington; West Virginia; Wisconsin; Wyoming."],BBOX[24.41,-124.79,49.38,-66.91]],ID["EPSG",5070]]	5070	\N	{-93.23396021232021,24.739934258987304,-63.20842309704024,54.75374236502547}	{30,0,1500015,0,-30,2000025}	66	40	10	{11,41,82}	nlcd	The array	\N	2027-01-04 15:14:10.406225+00
\.


COPY landalike.legend_class (layer_id, code, name, colour, group_name, cells) FROM stdin;
1	11	Open water	#466b9f	Water	1153
1	41	Deciduous forest	#68ab5f	Forest	823
1	82	Cultivated crops	#ab6c28	Agriculture	526
\.


COPY landalike.overview (layer_id, every, row_off, col_off, height, width, slots) FROM stdin;
1	16	0	0	3	5	\\x78016362626262606464626204128c4c0000c50017
1	128	0	0	1	1	\\x780163020000030003
\.


COPY landalike.scene_1 (scene_id, set_id, row_off, col_off, geom, centre, cover, bins, counts) FROM stdin;
10000000000	1	0	0	0106000020E61000000100000001030000000100000005000000E3FD992BCE8E53C071B23BA17AE04340D29154B0E38E53C013059F3CCEDF43409F6621F2718E53C090A5809EADDF43409ABC596B5C8E53C023A97C025AE04340E3FD992BCE8E53C071B23BA17AE04340	0101000020E6100000BC6C5A0EA08E53C029CB1D2014E04340	{223,72,103}	{256,257,260,263,512,513,514,515,517,768,769,770,774}	{3,3,17,200,2,12,4,13,41,1,2,4,96}
10000000001	1	0	10	0106000020E61000000100000001030000000100000005000000CE19604B958E53C0D23E43526AE04340363A21D1AA8E53C0A0E4F6EDBDDF434054195513398E53C0FE483C4E9DDF43408EE8868B238E53C07EF2E7B149E04340CE19604B958E53C0D23E43526AE04340	0101000020E61000007955D72E678E53C07B617FD003E04340	{124,160,114}	{256,257,259,262,513,514,517,518,768,772,773}	{6,9,8,101,5,12,48,95,8,31,75}
10000000002	1	0	20	0106000020E610000001000000010300000001000000050000009ABC596B5C8E53C023A97C025AE043409F6621F2718E53C090A5809EADDF43409A54BC34008E53C007D029FD8CDF4340ED9FE7ABEA8D53C00E1C856039E043409ABC596B5C8E53C023A97C025AE04340	0101000020E6100000F1C5874F2E8E53C08ED81280F3DF4340	{54,256,79}	{256,257,259,260,512,514,519,768,769,772,773}	{7,9,19,19,1,6,249,8,7,26,38}
10000000003	1	0	30	0106000020E610000001000000010300000001000000050000008EE8868B238E53C07EF2E7B149E0434054195513398E53C0FE483C4E9DDF4340B81A5756C78D53C0C73B49AB7CDF434001E57BCCB18D53C0DC26540E29E043408EE8868B238E53C07EF2E7B149E04340	0101000020E610000067C06B70F58D53C08231D82EE3DF4340	{83,267,20}	{256,257,259,261,512,513,520,768,769,770}	{5,6,10,62,2,4,261,11,5,4}
10000000004	1	0	40	0106000020E61000000100000001030000000100000005000000ED9FE7ABEA8D53C00E1C856039E043409A54BC34008E53C007D029FD8CDF4340F36D25788E8D53C05F8D9A586CDF43400BBA43ED788D53C00C1455BB18E04340ED9FE7ABEA8D53C00E1C856039E04340	0101000020E610000022478391BC8D53C07C6DCFDCD2DF4340	{118,182,30}	{256,257,262,512,513,519,768,769,770}	{4,9,105,2,6,174,9,4,17}
10000000005	1	0	50	0106000020E6100000010000000103000000010000000500000001E57BCCB18D53C0DC26540E29E04340B81A5756C78D53C0C73B49AB7CDF43408F50279A558D53C0DCC51D055CDF434054213F0E408D53C0AAE4876708E0434001E57BCCB18D53C0DC26540E29E04340	0101000020E6100000675CCEB2838D53C08E8DF889C2DF4340	{90,98,39}	{256,257,262,512,513,514,518,768,769,770}	{4,6,80,2,2,10,84,9,6,24}
10000000007	1	10	0	0106000020E61000000100000001030000000100000005000000710911EED88E53C08714EE6E24E0434072986472EE8E53C00A814E0A78DF434079F137B57C8E53C05372806C57DF43407955D72E678E53C07B617FD003E04340710911EED88E53C08714EE6E24E04340	0101000020E6100000363A21D1AA8E53C0A0E4F6EDBDDF4340	{400,0,0}	{264}	{400}
10000000008	1	10	10	0106000020E61000000100000001030000000100000005000000BC6C5A0EA08E53C029CB1D2014E04340A983B493B58E53C02688CEBB67DF434026E4EED6438E53C0C340641C47DF4340F1C5874F2E8E53C08ED81280F3DF4340BC6C5A0EA08E53C029CB1D2014E04340	0101000020E61000009F6621F2718E53C090A5809EADDF4340	{215,112,69}	{256,257,263,512,514,518,768,769,772,773}	{7,2,206,1,9,102,5,2,30,32}
10000000009	1	10	20	0106000020E610000001000000010300000001000000050000007955D72E678E53C07B617FD003E0434079F137B57C8E53C05372806C57DF4340F85DD9F80A8E53C087F479CB36DF434067C06B70F58D53C08231D82EE3DF43407955D72E678E53C07B617FD003E04340	0101000020E610000054195513398E53C0FE483C4E9DDF4340	{56,211,117}	{256,257,258,259,260,512,513,514,519,768,769,773,774}	{13,4,5,11,23,2,2,13,194,3,6,32,76}
10000000010	1	10	30	0106000020E61000000100000001030000000100000005000000F1C5874F2E8E53C08ED81280F3DF434026E4EED6438E53C0C340641C47DF43403361F71AD28D53C0B88EC17926DF434022478391BC8D53C07C6DCFDCD2DF4340F1C5874F2E8E53C08ED81280F3DF4340	0101000020E61000009A54BC34008E53C007D029FD8CDF4340	{133,162,83}	{256,257,259,262,512,513,516,518,768,769,770,771,773}	{6,5,10,112,5,8,28,121,10,2,4,15,52}
10000000011	1	10	40	0106000020E6100000010000000103000000010000000500000067C06B70F58D53C08231D82EE3DF4340F85DD9F80A8E53C087F479CB36DF43401DF0483D998D53C074103B2716DF4340675CCEB2838D53C08E8DF889C2DF434067C06B70F58D53C08231D82EE3DF4340	0101000020E6100000B81A5756C78D53C0C73B49AB7CDF4340	{231,96,61}	{256,257,263,512,513,515,516,517,768,770,771}	{3,3,225,7,9,23,24,33,14,24,23}
10000000012	1	10	50	0106000020E6100000010000000103000000010000000500000022478391BC8D53C07C6DCFDCD2DF43403361F71AD28D53C0B88EC17926DF4340FB0CCE5F608D53C0DB7AE6D305DF43407D024DD44A8D53C0C9925336B2DF434022478391BC8D53C07C6DCFDCD2DF4340	0101000020E6100000F36D25788E8D53C05F8D9A586CDF4340	{196,63,59}	{256,263,512,513,514,515,516,768,769,770,772}	{4,192,5,9,4,18,27,10,2,30,17}
10000000014	1	20	0	0106000020E61000000100000001030000000100000005000000D29154B0E38E53C013059F3CCEDF4340C01E4134F98E53C06085FCD721DF434074F71A78878E53C0C1C47E3A01DF43409F6621F2718E53C090A5809EADDF4340D29154B0E38E53C013059F3CCEDF4340	0101000020E6100000A983B493B58E53C02688CEBB67DF4340	{400,0,0}	{264}	{400}
10000000015	1	20	10	0106000020E61000000100000001030000000100000005000000363A21D1AA8E53C0A0E4F6EDBDDF4340854A1456C08E53C0A2B2A48911DF4340D627559A4E8E53C0D1BC8AEAF0DE434054195513398E53C0FE483C4E9DDF4340363A21D1AA8E53C0A0E4F6EDBDDF4340	0101000020E610000079F137B57C8E53C05372806C57DF4340	{233,75,88}	{256,263,512,514,515,517,768,771,774}	{7,226,2,4,11,58,1,15,72}
10000000016	1	20	20	0106000020E610000001000000010300000001000000050000009F6621F2718E53C090A5809EADDF434074F71A78878E53C0C1C47E3A01DF4340EBDDC2BC158E53C0F09BC899E0DE43409A54BC34008E53C007D029FD8CDF43409F6621F2718E53C090A5809EADDF4340	0101000020E610000026E4EED6438E53C0C340641C47DF4340	{43,184,168}	{256,258,260,512,513,514,519,768,771,775}	{14,9,20,3,2,4,175,2,15,151}
10000000017	1	20	30	0106000020E6100000010000000103000000010000000500000054195513398E53C0FE483C4E9DDF4340D627559A4E8E53C0D1BC8AEAF0DE4340FF1B64DFDC8D53C038633848D0DE4340B81A5756C78D53C0C73B49AB7CDF434054195513398E53C0FE483C4E9DDF4340	0101000020E6100000F85DD9F80A8E53C087F479CB36DF4340	{107,166,126}	{256,258,262,512,513,519,768,769,771,772,774}	{8,4,95,6,9,151,3,5,15,16,87}
10000000018	1	20	40	0106000020E610000001000000010300000001000000050000009A54BC34008E53C007D029FD8CDF4340EBDDC2BC158E53C0F09BC899E0DE434052E43802A48D53C0C813DAF5BFDE4340F36D25788E8D53C05F8D9A586CDF43409A54BC34008E53C007D029FD8CDF4340	0101000020E61000003361F71AD28D53C0B88EC17926DF4340	{240,78,82}	{256,263,512,513,514,515,516,768,769,770,771,772}	{3,237,8,8,4,13,45,7,7,7,38,23}
10000000019	1	20	50	0106000020E61000000100000001030000000100000005000000B81A5756C78D53C0C73B49AB7CDF4340FF1B64DFDC8D53C038633848D0DE43402C3941256B8D53C0B2AEADA2AFDE43408F50279A558D53C0DCC51D055CDF4340B81A5756C78D53C0C73B49AB7CDF4340	0101000020E61000001DF0483D998D53C074103B2716DF4340	{198,33,81}	{256,258,259,263,512,513,514,515,768,769,770,774}	{2,4,12,180,8,5,10,10,4,2,7,68}
10000000021	1	30	0	0106000020E6100000010000000103000000010000000500000072986472EE8E53C00A814E0A78DF43402826EAF5038F53C0FD0EA9A5CBDE4340007ACA3A928E53C0C6997B08ABDE434079F137B57C8E53C05372806C57DF434072986472EE8E53C00A814E0A78DF4340	0101000020E6100000854A1456C08E53C0A2B2A48911DF4340	{200,0,0}	{263}	{200}
10000000022	1	30	10	0106000020E61000000100000001030000000100000005000000A983B493B58E53C02688CEBB67DF434035904018CB8E53C017617957BBDE4340CDE5875D598E53C019BAAFB89ADE434026E4EED6438E53C0C340641C47DF4340A983B493B58E53C02688CEBB67DF4340	0101000020E610000074F71A78878E53C0C1C47E3A01DF4340	{125,20,55}	{256,262,512,514,515,771,772}	{4,121,1,4,15,15,40}
10000000023	1	30	20	0106000020E6100000010000000103000000010000000500000079F137B57C8E53C05372806C57DF4340007ACA3A928E53C0C6997B08ABDE4340E4D57880208E53C03BC315688ADE4340F85DD9F80A8E53C087F479CB36DF434079F137B57C8E53C05372806C57DF4340	0101000020E6100000D627559A4E8E53C0D1BC8AEAF0DE4340	{26,80,94}	{256,260,512,514,517,768,771,772,773}	{6,20,1,4,75,1,15,17,61}
10000000024	1	30	30	0106000020E6100000010000000103000000010000000500000026E4EED6438E53C0C340641C47DF4340CDE5875D598E53C019BAAFB89ADE4340894C9DA3E78D53C042B6AD167ADE43403361F71AD28D53C0B88EC17926DF434026E4EED6438E53C0C340641C47DF4340	0101000020E6100000EBDDC2BC158E53C0F09BC899E0DE4340	{53,88,59}	{256,261,512,513,516,517,768,769,771,773}	{4,49,4,3,20,61,1,5,15,38}
10000000025	1	30	40	0106000020E61000000100000001030000000100000005000000F85DD9F80A8E53C087F479CB36DF4340E4D57880208E53C03BC315688ADE4340014CF5C6AE8D53C0409477C469DE43401DF0483D998D53C074103B2716DF4340F85DD9F80A8E53C087F479CB36DF4340	0101000020E6100000FF1B64DFDC8D53C038633848D0DE4340	{120,33,47}	{256,257,262,512,513,516,768,769,771,772}	{3,3,114,7,6,20,3,7,14,23}
\.


COPY landalike.scene_2 (scene_id, set_id, row_off, col_off, geom, centre, cover, bins, counts) FROM stdin;
20000000000	2	0	0	0106000020E61000000100000001030000000100000005000000E3FD992BCE8E53C071B23BA17AE04340D29154B0E38E53C013059F3CCEDF43409F6621F2718E53C090A5809EADDF43409ABC596B5C8E53C023A97C025AE04340E3FD992BCE8E53C071B23BA17AE04340	0101000020E6100000BC6C5A0EA08E53C029CB1D2014E04340	{223,72,103}	{257,258,259,514,515,771}	{745,71,97,125,192,237}
20000000001	2	0	10	0106000020E61000000100000001030000000100000005000000CE19604B958E53C0D23E43526AE04340363A21D1AA8E53C0A0E4F6EDBDDF434054195513398E53C0FE483C4E9DDF43408EE8868B238E53C07EF2E7B149E04340CE19604B958E53C0D23E43526AE04340	0101000020E61000007955D72E678E53C07B617FD003E04340	{124,160,114}	{257,258,259,514,515,771}	{362,106,77,380,318,224}
20000000002	2	0	20	0106000020E610000001000000010300000001000000050000009ABC596B5C8E53C023A97C025AE043409F6621F2718E53C090A5809EADDF43409A54BC34008E53C007D029FD8CDF4340ED9FE7ABEA8D53C00E1C856039E043409ABC596B5C8E53C023A97C025AE04340	0101000020E6100000F1C5874F2E8E53C08ED81280F3DF4340	{54,256,79}	{257,258,259,514,515,771}	{61,192,69,709,258,129}
20000000003	2	0	30	0106000020E610000001000000010300000001000000050000008EE8868B238E53C07EF2E7B149E0434054195513398E53C0FE483C4E9DDF4340B81A5756C78D53C0C73B49AB7CDF434001E57BCCB18D53C0DC26540E29E043408EE8868B238E53C07EF2E7B149E04340	0101000020E610000067C06B70F58D53C08231D82EE3DF4340	{83,267,20}	{257,258,259,514,515,771}	{156,214,46,808,65,8}
20000000004	2	0	40	0106000020E61000000100000001030000000100000005000000ED9FE7ABEA8D53C00E1C856039E043409A54BC34008E53C007D029FD8CDF4340F36D25788E8D53C05F8D9A586CDF43400BBA43ED788D53C00C1455BB18E04340ED9FE7ABEA8D53C00E1C856039E04340	0101000020E610000022478391BC8D53C07C6DCFDCD2DF4340	{118,182,30}	{257,258,259,514,515,771}	{293,155,85,523,75,24}
20000000005	2	0	50	0106000020E6100000010000000103000000010000000500000001E57BCCB18D53C0DC26540E29E04340B81A5756C78D53C0C73B49AB7CDF43408F50279A558D53C0DCC51D055CDF434054213F0E408D53C0AAE4876708E0434001E57BCCB18D53C0DC26540E29E04340	0101000020E6100000675CCEB2838D53C08E8DF889C2DF4340	{90,98,39}	{257,258,259,514,515,771}	{209,122,99,216,118,32}
20000000007	2	10	0	0106000020E61000000100000001030000000100000005000000710911EED88E53C08714EE6E24E0434072986472EE8E53C00A814E0A78DF434079F137B57C8E53C05372806C57DF43407955D72E678E53C07B617FD003E04340710911EED88E53C08714EE6E24E04340	0101000020E6100000363A21D1AA8E53C0A0E4F6EDBDDF4340	{400,0,0}	{257}	{1482}
20000000008	2	10	10	0106000020E61000000100000001030000000100000005000000BC6C5A0EA08E53C029CB1D2014E04340A983B493B58E53C02688CEBB67DF434026E4EED6438E53C0C340641C47DF4340F1C5874F2E8E53C08ED81280F3DF4340BC6C5A0EA08E53C029CB1D2014E04340	0101000020E61000009F6621F2718E53C090A5809EADDF4340	{215,112,69}	{257,258,259,514,515,771}	{724,96,46,267,214,117}
20000000009	2	10	20	0106000020E610000001000000010300000001000000050000007955D72E678E53C07B617FD003E0434079F137B57C8E53C05372806C57DF4340F85DD9F80A8E53C087F479CB36DF434067C06B70F58D53C08231D82EE3DF43407955D72E678E53C07B617FD003E04340	0101000020E610000054195513398E53C0FE483C4E9DDF4340	{56,211,117}	{257,258,259,514,515,771}	{62,207,65,484,333,235}
20000000010	2	10	30	0106000020E61000000100000001030000000100000005000000F1C5874F2E8E53C08ED81280F3DF434026E4EED6438E53C0C340641C47DF43403361F71AD28D53C0B88EC17926DF434022478391BC8D53C07C6DCFDCD2DF4340F1C5874F2E8E53C08ED81280F3DF4340	0101000020E61000009A54BC34008E53C007D029FD8CDF4340	{133,162,83}	{257,258,259,514,515,771}	{258,311,134,308,187,146}
20000000011	2	10	40	0106000020E6100000010000000103000000010000000500000067C06B70F58D53C08231D82EE3DF4340F85DD9F80A8E53C087F479CB36DF43401DF0483D998D53C074103B2716DF4340675CCEB2838D53C08E8DF889C2DF434067C06B70F58D53C08231D82EE3DF4340	0101000020E6100000B81A5756C78D53C0C73B49AB7CDF4340	{231,96,61}	{257,258,259,514,515,771}	{605,292,201,133,110,61}
20000000012	2	10	50	0106000020E6100000010000000103000000010000000500000022478391BC8D53C07C6DCFDCD2DF43403361F71AD28D53C0B88EC17926DF4340FB0CCE5F608D53C0DB7AE6D305DF43407D024DD44A8D53C0C9925336B2DF434022478391BC8D53C07C6DCFDCD2DF4340	0101000020E6100000F36D25788E8D53C05F8D9A586CDF4340	{196,63,59}	{257,258,259,514,515,771}	{531,193,197,81,93,64}
20000000014	2	20	0	0106000020E61000000100000001030000000100000005000000D29154B0E38E53C013059F3CCEDF4340C01E4134F98E53C06085FCD721DF434074F71A78878E53C0C1C47E3A01DF43409F6621F2718E53C090A5809EADDF4340D29154B0E38E53C013059F3CCEDF4340	0101000020E6100000A983B493B58E53C02688CEBB67DF4340	{400,0,0}	{257}	{1482}
20000000015	2	20	10	0106000020E61000000100000001030000000100000005000000363A21D1AA8E53C0A0E4F6EDBDDF4340854A1456C08E53C0A2B2A48911DF4340D627559A4E8E53C0D1BC8AEAF0DE434054195513398E53C0FE483C4E9DDF4340363A21D1AA8E53C0A0E4F6EDBDDF4340	0101000020E610000079F137B57C8E53C05372806C57DF4340	{233,75,88}	{257,258,259,514,515,771}	{769,88,111,142,189,165}
20000000016	2	20	20	0106000020E610000001000000010300000001000000050000009F6621F2718E53C090A5809EADDF434074F71A78878E53C0C1C47E3A01DF4340EBDDC2BC158E53C0F09BC899E0DE43409A54BC34008E53C007D029FD8CDF43409F6621F2718E53C090A5809EADDF4340	0101000020E610000026E4EED6438E53C0C340641C47DF4340	{43,184,168}	{257,258,259,514,515,771}	{53,100,106,414,407,370}
20000000017	2	20	30	0106000020E6100000010000000103000000010000000500000054195513398E53C0FE483C4E9DDF4340D627559A4E8E53C0D1BC8AEAF0DE4340FF1B64DFDC8D53C038633848D0DE4340B81A5756C78D53C0C73B49AB7CDF434054195513398E53C0FE483C4E9DDF4340	0101000020E6100000F85DD9F80A8E53C087F479CB36DF4340	{107,166,126}	{257,258,259,514,515,771}	{231,183,122,363,325,253}
20000000018	2	20	40	0106000020E610000001000000010300000001000000050000009A54BC34008E53C007D029FD8CDF4340EBDDC2BC158E53C0F09BC899E0DE434052E43802A48D53C0C813DAF5BFDE4340F36D25788E8D53C05F8D9A586CDF43409A54BC34008E53C007D029FD8CDF4340	0101000020E61000003361F71AD28D53C0B88EC17926DF4340	{240,78,82}	{257,258,259,514,515,771}	{654,253,233,103,120,119}
20000000019	2	20	50	0106000020E61000000100000001030000000100000005000000B81A5756C78D53C0C73B49AB7CDF4340FF1B64DFDC8D53C038633848D0DE43402C3941256B8D53C0B2AEADA2AFDE43408F50279A558D53C0DCC51D055CDF4340B81A5756C78D53C0C73B49AB7CDF4340	0101000020E61000001DF0483D998D53C074103B2716DF4340	{198,33,81}	{257,258,259,514,515,771}	{526,139,244,27,38,159}
20000000021	2	30	0	0106000020E6100000010000000103000000010000000500000072986472EE8E53C00A814E0A78DF43402826EAF5038F53C0FD0EA9A5CBDE4340007ACA3A928E53C0C6997B08ABDE434079F137B57C8E53C05372806C57DF434072986472EE8E53C00A814E0A78DF4340	0101000020E6100000854A1456C08E53C0A2B2A48911DF4340	{200,0,0}	{257}	{712}
20000000022	2	30	10	0106000020E61000000100000001030000000100000005000000A983B493B58E53C02688CEBB67DF434035904018CB8E53C017617957BBDE4340CDE5875D598E53C019BAAFB89ADE434026E4EED6438E53C0C340641C47DF4340A983B493B58E53C02688CEBB67DF4340	0101000020E610000074F71A78878E53C0C1C47E3A01DF4340	{125,20,55}	{257,258,259,514,515,771}	{391,33,88,26,63,111}
20000000023	2	30	20	0106000020E6100000010000000103000000010000000500000079F137B57C8E53C05372806C57DF4340007ACA3A928E53C0C6997B08ABDE4340E4D57880208E53C03BC315688ADE4340F85DD9F80A8E53C087F479CB36DF434079F137B57C8E53C05372806C57DF4340	0101000020E6100000D627559A4E8E53C0D1BC8AEAF0DE4340	{26,80,94}	{257,258,259,514,515,771}	{44,27,79,174,183,205}
20000000024	2	30	30	0106000020E6100000010000000103000000010000000500000026E4EED6438E53C0C340641C47DF4340CDE5875D598E53C019BAAFB89ADE4340894C9DA3E78D53C042B6AD167ADE43403361F71AD28D53C0B88EC17926DF434026E4EED6438E53C0C340641C47DF4340	0101000020E6100000EBDDC2BC158E53C0F09BC899E0DE4340	{53,88,59}	{257,258,259,514,515,771}	{136,59,37,199,168,113}
20000000025	2	30	40	0106000020E61000000100000001030000000100000005000000F85DD9F80A8E53C087F479CB36DF4340E4D57880208E53C03BC315688ADE4340014CF5C6AE8D53C0409477C469DE43401DF0483D998D53C074103B2716DF4340F85DD9F80A8E53C087F479CB36DF4340	0101000020E6100000FF1B64DFDC8D53C038633848D0DE4340	{120,33,47}	{257,258,259,514,515,771}	{347,78,109,42,58,78}
\.


COPY landalike.scene_3 (scene_id, set_id, row_off, col_off, geom, centre, cover, bins, counts) FROM stdin;
30000000000	3	0	0	0106000020E61000000100000001030000000100000005000000E3FD992BCE8E53C071B23BA17AE04340D29154B0E38E53C013059F3CCEDF43409F6621F2718E53C090A5809EADDF43409ABC596B5C8E53C023A97C025AE04340E3FD992BCE8E53C071B23BA17AE04340	0101000020E6100000BC6C5A0EA08E53C029CB1D2014E04340	{223,72,103}	{256,512,768}	{223,72,103}
30000000001	3	0	10	0106000020E61000000100000001030000000100000005000000CE19604B958E53C0D23E43526AE04340363A21D1AA8E53C0A0E4F6EDBDDF434054195513398E53C0FE483C4E9DDF43408EE8868B238E53C07EF2E7B149E04340CE19604B958E53C0D23E43526AE04340	0101000020E61000007955D72E678E53C07B617FD003E04340	{124,160,114}	{256,512,768}	{124,160,114}
30000000002	3	0	20	0106000020E610000001000000010300000001000000050000009ABC596B5C8E53C023A97C025AE043409F6621F2718E53C090A5809EADDF43409A54BC34008E53C007D029FD8CDF4340ED9FE7ABEA8D53C00E1C856039E043409ABC596B5C8E53C023A97C025AE04340	0101000020E6100000F1C5874F2E8E53C08ED81280F3DF4340	{54,256,79}	{256,512,768}	{54,256,79}
30000000003	3	0	30	0106000020E610000001000000010300000001000000050000008EE8868B238E53C07EF2E7B149E0434054195513398E53C0FE483C4E9DDF4340B81A5756C78D53C0C73B49AB7CDF434001E57BCCB18D53C0DC26540E29E043408EE8868B238E53C07EF2E7B149E04340	0101000020E610000067C06B70F58D53C08231D82EE3DF4340	{83,267,20}	{256,512,768}	{83,267,20}
30000000004	3	0	40	0106000020E61000000100000001030000000100000005000000ED9FE7ABEA8D53C00E1C856039E043409A54BC34008E53C007D029FD8CDF4340F36D25788E8D53C05F8D9A586CDF43400BBA43ED788D53C00C1455BB18E04340ED9FE7ABEA8D53C00E1C856039E04340	0101000020E610000022478391BC8D53C07C6DCFDCD2DF4340	{118,182,30}	{256,512,768}	{118,182,30}
30000000005	3	0	50	0106000020E6100000010000000103000000010000000500000001E57BCCB18D53C0DC26540E29E04340B81A5756C78D53C0C73B49AB7CDF43408F50279A558D53C0DCC51D055CDF434054213F0E408D53C0AAE4876708E0434001E57BCCB18D53C0DC26540E29E04340	0101000020E6100000675CCEB2838D53C08E8DF889C2DF4340	{90,98,39}	{256,512,768}	{90,98,39}
30000000007	3	10	0	0106000020E61000000100000001030000000100000005000000710911EED88E53C08714EE6E24E0434072986472EE8E53C00A814E0A78DF434079F137B57C8E53C05372806C57DF43407955D72E678E53C07B617FD003E04340710911EED88E53C08714EE6E24E04340	0101000020E6100000363A21D1AA8E53C0A0E4F6EDBDDF4340	{400,0,0}	{256}	{400}
30000000008	3	10	10	0106000020E61000000100000001030000000100000005000000BC6C5A0EA08E53C029CB1D2014E04340A983B493B58E53C02688CEBB67DF434026E4EED6438E53C0C340641C47DF4340F1C5874F2E8E53C08ED81280F3DF4340BC6C5A0EA08E53C029CB1D2014E04340	0101000020E61000009F6621F2718E53C090A5809EADDF4340	{215,112,69}	{256,512,768}	{215,112,69}
30000000009	3	10	20	0106000020E610000001000000010300000001000000050000007955D72E678E53C07B617FD003E0434079F137B57C8E53C05372806C57DF4340F85DD9F80A8E53C087F479CB36DF434067C06B70F58D53C08231D82EE3DF43407955D72E678E53C07B617FD003E04340	0101000020E610000054195513398E53C0FE483C4E9DDF4340	{56,211,117}	{256,512,768}	{56,211,117}
30000000010	3	10	30	0106000020E61000000100000001030000000100000005000000F1C5874F2E8E53C08ED81280F3DF434026E4EED6438E53C0C340641C47DF43403361F71AD28D53C0B88EC17926DF434022478391BC8D53C07C6DCFDCD2DF4340F1C5874F2E8E53C08ED81280F3DF4340	0101000020E61000009A54BC34008E53C007D029FD8CDF4340	{133,162,83}	{256,512,768}	{133,162,83}
30000000011	3	10	40	0106000020E6100000010000000103000000010000000500000067C06B70F58D53C08231D82EE3DF4340F85DD9F80A8E53C087F479CB36DF43401DF0483D998D53C074103B2716DF4340675CCEB2838D53C08E8DF889C2DF434067C06B70F58D53C08231D82EE3DF4340	0101000020E6100000B81A5756C78D53C0C73B49AB7CDF4340	{231,96,61}	{256,512,768}	{231,96,61}
30000000012	3	10	50	0106000020E6100000010000000103000000010000000500000022478391BC8D53C07C6DCFDCD2DF43403361F71AD28D53C0B88EC17926DF4340FB0CCE5F608D53C0DB7AE6D305DF43407D024DD44A8D53C0C9925336B2DF434022478391BC8D53C07C6DCFDCD2DF4340	0101000020E6100000F36D25788E8D53C05F8D9A586CDF4340	{196,63,59}	{256,512,768}	{196,63,59}
30000000014	3	20	0	0106000020E61000000100000001030000000100000005000000D29154B0E38E53C013059F3CCEDF4340C01E4134F98E53C06085FCD721DF434074F71A78878E53C0C1C47E3A01DF43409F6621F2718E53C090A5809EADDF4340D29154B0E38E53C013059F3CCEDF4340	0101000020E6100000A983B493B58E53C02688CEBB67DF4340	{400,0,0}	{256}	{400}
30000000015	3	20	10	0106000020E61000000100000001030000000100000005000000363A21D1AA8E53C0A0E4F6EDBDDF4340854A1456C08E53C0A2B2A48911DF4340D627559A4E8E53C0D1BC8AEAF0DE434054195513398E53C0FE483C4E9DDF4340363A21D1AA8E53C0A0E4F6EDBDDF4340	0101000020E610000079F137B57C8E53C05372806C57DF4340	{233,75,88}	{256,512,768}	{233,75,88}
30000000016	3	20	20	0106000020E610000001000000010300000001000000050000009F6621F2718E53C090A5809EADDF434074F71A78878E53C0C1C47E3A01DF4340EBDDC2BC158E53C0F09BC899E0DE43409A54BC34008E53C007D029FD8CDF43409F6621F2718E53C090A5809EADDF4340	0101000020E610000026E4EED6438E53C0C340641C47DF4340	{43,184,168}	{256,512,768}	{43,184,168}
30000000017	3	20	30	0106000020E6100000010000000103000000010000000500000054195513398E53C0FE483C4E9DDF4340D627559A4E8E53C0D1BC8AEAF0DE4340FF1B64DFDC8D53C038633848D0DE4340B81A5756C78D53C0C73B49AB7CDF434054195513398E53C0FE483C4E9DDF4340	0101000020E6100000F85DD9F80A8E53C087F479CB36DF4340	{107,166,126}	{256,512,768}	{107,166,126}
30000000018	3	20	40	0106000020E610000001000000010300000001000000050000009A54BC34008E53C007D029FD8CDF4340EBDDC2BC158E53C0F09BC899E0DE434052E43802A48D53C0C813DAF5BFDE4340F36D25788E8D53C05F8D9A586CDF43409A54BC34008E53C007D029FD8CDF4340	0101000020E61000003361F71AD28D53C0B88EC17926DF4340	{240,78,82}	{256,512,768}	{240,78,82}
30000000019	3	20	50	0106000020E61000000100000001030000000100000005000000B81A5756C78D53C0C73B49AB7CDF4340FF1B64DFDC8D53C038633848D0DE43402C3941256B8D53C0B2AEADA2AFDE43408F50279A558D53C0DCC51D055CDF4340B81A5756C78D53C0C73B49AB7CDF4340	0101000020E61000001DF0483D998D53C074103B2716DF4340	{198,33,81}	{256,512,768}	{198,33,81}
30000000021	3	30	0	0106000020E6100000010000000103000000010000000500000072986472EE8E53C00A814E0A78DF43402826EAF5038F53C0FD0EA9A5CBDE4340007ACA3A928E53C0C6997B08ABDE434079F137B57C8E53C05372806C57DF434072986472EE8E53C00A814E0A78DF4340	0101000020E6100000854A1456C08E53C0A2B2A48911DF4340	{200,0,0}	{256}	{200}
30000000022	3	30	10	0106000020E61000000100000001030000000100000005000000A983B493B58E53C02688CEBB67DF434035904018CB8E53C017617957BBDE4340CDE5875D598E53C019BAAFB89ADE434026E4EED6438E53C0C340641C47DF4340A983B493B58E53C02688CEBB67DF4340	0101000020E610000074F71A78878E53C0C1C47E3A01DF4340	{125,20,55}	{256,512,768}	{125,20,55}
30000000023	3	30	20	0106000020E6100000010000000103000000010000000500000079F137B57C8E53C05372806C57DF4340007ACA3A928E53C0C6997B08ABDE4340E4D57880208E53C03BC315688ADE4340F85DD9F80A8E53C087F479CB36DF434079F137B57C8E53C05372806C57DF4340	0101000020E6100000D627559A4E8E53C0D1BC8AEAF0DE4340	{26,80,94}	{256,512,768}	{26,80,94}
30000000024	3	30	30	0106000020E6100000010000000103000000010000000500000026E4EED6438E53C0C340641C47DF4340CDE5875D598E53C019BAAFB89ADE4340894C9DA3E78D53C042B6AD167ADE43403361F71AD28D53C0B88EC17926DF434026E4EED6438E53C0C340641C47DF4340	0101000020E6100000EBDDC2BC158E53C0F09BC899E0DE4340	{53,88,59}	{256,512,768}	{53,88,59}
30000000025	3	30	40	0106000020E61000000100000001030000000100000005000000F85DD9F80A8E53C087F479CB36DF4340E4D57880208E53C03BC315688ADE4340014CF5C6AE8D53C0409477C469DE43401DF0483D998D53C074103B2716DF4340F85DD9F80A8E53C087F479CB36DF4340	0101000020E6100000FF1B64DFDC8D53C038633848D0DE4340	{120,33,47}	{256,512,768}	{120,33,47}
\.


COPY landalike.scene_set (id, layer_id, ready, uid, signature, width, height, step, connectivity, min_valid, partner_id, scenes) FROM stdin;
1	1	t	a0920f19-1ff5-4aac-b3d1-d09336245b62	patch	20	20	10	8	0.5	\N	23
2	1	t	04698067-8667-4a40-a753-0db2294a51c9	cooccurrence	20	20	10	8	0.5	\N	23
3	1	t	348ea1d3-09a2-4590-9a6e-be27663c7dec	composition	20	20	10	8	0.5	\N	23
\.


COPY landalike.schema_version (version_num) FROM stdin;
0001
\.


COPY landalike.sketch_1 (scene_id, set_id, cell, space, point) FROM stdin;
10000000001	1	0	0	(-0.54296875, 0.5322265625, 0.42822265625, 0.267578125, 0.313232421875, -0.0654296875, 0, 0.09417724609375, 0.10308837890625, -0.052337646484375, -0.08929443359375, -0.0253448486328125, 0.0093841552734375, -0.04278564453125, -0.08526611328125, -0.14599609375, -0.0218048095703125, -0.032684326171875, 0.01197052001953125, 0.0380859375, -0.0035037994384765625, -0.0019063949584960938, 5.960464477539063e-08, -5.960464477539063e-08, 5.960464477539063e-08, -5.960464477539063e-08, 0, 0, 0, 0, 0, 0)
10000000005	1	0	0	(-0.4736328125, 0.492919921875, 0.4521484375, -0.2568359375, 0.322021484375, 0.181396484375, 0, 0.10736083984375, -0.2064208984375, -0.1129150390625, -0.09283447265625, 0.1409912109375, -0.1116943359375, 0.0599365234375, 0.046173095703125, 0.10186767578125, -0.01198577880859375, -0.034515380859375, -0.0035266876220703125, 0.0104827880859375, 0.0115814208984375, -0.0116119384765625, -0, 0, -5.960464477539063e-08, -0, 0, 0, 0, 0, 0, 0)
10000000007	1	0	0	(0, 0, 0, -0, 0, 0, -1, 0, 0, 0, 0, -0, -0, -0, -0, -0, 0, 0, 0, 0, 0, -0, -0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
10000000010	1	0	0	(-0.53466796875, 0.53857421875, 0.470947265625, 0.03057861328125, 0.2359619140625, 0.11053466796875, 0, -0.032012939453125, -0.2137451171875, 0.06707763671875, 0.1937255859375, -0.043670654296875, 0.178955078125, -0.07501220703125, 0.0223541259765625, 0.01473236083984375, 0.017486572265625, 0.055999755859375, -0.00637054443359375, -0.01406097412109375, 0.0197296142578125, 0.006404876708984375, -0, 5.960464477539063e-08, 0, -0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000022	1	0	0	(-0.4599609375, 0.4970703125, 0.381591796875, -0.270263671875, -0.324951171875, -0.2568359375, -0, 0.034210205078125, 0.30908203125, -0.14208984375, -0.01303863525390625, 0.029388427734375, -0.056854248046875, -0.146240234375, -0.01110076904296875, 0.0670166015625, -0.0197906494140625, 0.05816650390625, -0.00592803955078125, -0.0010471343994140625, -0.008026123046875, -0.0015382766723632812, -5.960464477539063e-08, -5.960464477539063e-08, 0, -0, 0, 0, 0, 0, 0, 0)
10000000025	1	0	0	(-0.51513671875, 0.53515625, 0.40380859375, -0.241943359375, -0.390625, -0.0931396484375, -0, -0.057952880859375, 0.0394287109375, 0.07275390625, 0.10870361328125, -0.0293426513671875, 0.0689697265625, 0.159912109375, -0.081298828125, -0.001300811767578125, -0.039337158203125, -0.0555419921875, 0.019134521484375, -0.0244140625, -0.0102996826171875, -0.002956390380859375, 0, 5.960464477539063e-08, -0, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0)
10000000002	1	1	0	(-0.408447265625, 0.51708984375, -0.59765625, 0.1336669921875, 0.1651611328125, 0.037506103515625, -0, -0.248046875, 0.2176513671875, 0.189697265625, -0.05975341796875, 0.045074462890625, 0.00975799560546875, -0.0280303955078125, 0.0010538101196289062, 0.01352691650390625, -0.08599853515625, -0.0303802490234375, -0.035888671875, -0.01708984375, 0.028594970703125, -0.005115509033203125, -5.960464477539063e-08, 5.960464477539063e-08, -0, -5.960464477539063e-08, 0, 0, 0, 0, 0, 0)
10000000004	1	1	0	(-0.454345703125, 0.65771484375, -0.28955078125, -0.344970703125, -0.0594482421875, 0.0855712890625, -0, -0.061370849609375, -0.138427734375, 0.1055908203125, -0.323486328125, -0.07708740234375, 0.0011234283447265625, -0.0126800537109375, -0.01216888427734375, 0.00745391845703125, 0.037872314453125, 0.0016613006591796875, 0.009857177734375, -0.003993988037109375, -0.01239013671875, 0.024688720703125, -0, -0, 0, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0)
10000000009	1	1	0	(-0.445556640625, 0.427978515625, -0.7021484375, 0.11151123046875, 0.1658935546875, 0.01505279541015625, 0, 0.1754150390625, 0.0126190185546875, 0.1474609375, 0.128662109375, 0.074462890625, 0.026092529296875, -0.00897216796875, -0.0107421875, 0.0614013671875, -0.0081329345703125, 0.0304718017578125, 0.05645751953125, 0.0194091796875, -0.03021240234375, -0.00934600830078125, -0, -0, -0, 0, 0, 0, 0, 0, 0, 0)
10000000016	1	1	0	(-0.295654296875, 0.383056640625, -0.62890625, -0.009368896484375, -0.0300750732421875, -0.0025730133056640625, -0, -0.320556640625, -0.1693115234375, -0.471435546875, 0.1090087890625, -0.00519561767578125, -0.00238800048828125, 0.001735687255859375, -0.056610107421875, -0.0217437744140625, -0.0005979537963867188, -0.0021820068359375, 0.00021922588348388672, -0.0019350051879882812, 0.0014142990112304688, 0.0008563995361328125, -0, -0, -0, 0, 0, 0, 0, 0, 0, 0)
10000000017	1	1	0	(-0.5380859375, 0.58740234375, -0.356201171875, -0.262939453125, -0.1796875, -0.1181640625, 0, 0.2509765625, 0.006786346435546875, 0.051605224609375, 0.092041015625, -0.1302490234375, -0.05718994140625, 0.044158935546875, 0.1143798828125, -0.08343505859375, 0.0733642578125, 0.0085296630859375, -0.0301513671875, 0.007965087890625, 0.01149749755859375, -0.01268768310546875, 5.960464477539063e-08, -0, -0, -5.960464477539063e-08, 0, 0, 0, 0, 0, 0)
10000000003	1	2	0	(-0.1614990234375, 0.0931396484375, 0.00843048095703125, 0.1668701171875, -0.251708984375, 0.8857421875, 0, 0.144287109375, 0.230712890625, -0.11529541015625, -0.0160980224609375, -0.01309967041015625, 0.0380859375, 0.00792694091796875, 0.0228424072265625, -0.0067901611328125, 0.0051116943359375, 0.0039215087890625, 0.003124237060546875, 0.0011777877807617188, 0.0003407001495361328, 0.00024390220642089844, 0, -0, 0, 0, 0, 0, 0, 0, 0, 0)
10000000023	1	2	0	(-0.4287109375, 0.2218017578125, 0.05072021484375, 0.7763671875, -0.05322265625, -0.273681640625, 0, -0.0280914306640625, 0.1558837890625, -0.08740234375, -0.1055908203125, 0.1204833984375, 0.07696533203125, 0.06854248046875, 0.0467529296875, 0.056671142578125, 0.0958251953125, -0.0186004638671875, -0.0029315948486328125, -0.00400543212890625, 0.0036678314208984375, 0.0031528472900390625, 0, 0, -0, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0)
10000000024	1	2	0	(-0.40283203125, 0.163818359375, 0.1278076171875, 0.74267578125, -0.303955078125, 0.087890625, -0, -0.034393310546875, -0.2587890625, 0.1298828125, 0.044708251953125, -0.144775390625, -0.166015625, -0.037322998046875, -0.066162109375, 0.031585693359375, -0.01238250732421875, 0.0098114013671875, -0.0089569091796875, -0.0012254714965820312, -0.00044846534729003906, -0.0012960433959960938, -0, 0, -0, -0, 0, 0, 0, 0, 0, 0)
10000000000	1	3	0	(-0.7763671875, -0.421875, -0.1729736328125, 0.058319091796875, -0.001987457275390625, -0.07794189453125, 0, 0.35791015625, -0.0565185546875, -0.058380126953125, -0.07000732421875, 0.08233642578125, 0.0289154052734375, 0.1165771484375, -0.07098388671875, -0.01084136962890625, -0.06072998046875, 0.09124755859375, -0.038543701171875, 0.0035839080810546875, 0.0018358230590820312, 0.0073089599609375, -0, -5.960464477539063e-08, 5.960464477539063e-08, -5.960464477539063e-08, 0, 0, 0, 0, 0, 0)
10000000008	1	3	0	(-0.7490234375, -0.2265625, 0.177734375, 0.0538330078125, 0.484619140625, 0.0504150390625, 0, -0.1715087890625, 0.1968994140625, -0.03375244140625, 0.089111328125, -0.1309814453125, -0.1068115234375, 0.059051513671875, 0.0633544921875, -0.0129547119140625, 0.0021915435791015625, 0.0213775634765625, -0.00426483154296875, -0.032989501953125, -0.03125, 0.00803375244140625, -0, 5.960464477539063e-08, 0, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0)
10000000011	1	3	0	(-0.81103515625, -0.4345703125, 0.063232421875, 0.0390625, -0.17236328125, 0.0316162109375, -0, -0.1573486328125, -0.2015380859375, 0.003902435302734375, -0.1488037109375, 0.0670166015625, 0.09332275390625, -0.06854248046875, 0.08538818359375, -0.042572021484375, -0.0248260498046875, -0.0114593505859375, -0.0197906494140625, -0.01074981689453125, -0.036224365234375, -0.019439697265625, 5.960464477539063e-08, -0, -0, -0, 0, 0, 0, 0, 0, 0)
10000000012	1	3	0	(-0.798828125, -0.425537109375, 0.0556640625, -0.1602783203125, -0.06927490234375, 0.09100341796875, -0, -0.24755859375, 0.0180511474609375, 0.10888671875, -0.022674560546875, 0.2020263671875, -0.08184814453125, 0.00157928466796875, -0.056640625, -0.07220458984375, 0.05975341796875, 0.0498046875, 0.040679931640625, -0.01605224609375, 0.0260467529296875, -0.00617218017578125, -5.960464477539063e-08, 5.960464477539063e-08, -0, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0)
10000000015	1	3	0	(-0.7744140625, -0.462890625, -0.11083984375, 0.10113525390625, -0.07244873046875, -0.15576171875, 0, 0.290771484375, -0.035919189453125, -0.1190185546875, -0.039764404296875, -0.1033935546875, 0.0014858245849609375, -0.045501708984375, 0.1002197265625, -0.004131317138671875, -0.06097412109375, -0.039581298828125, 0.055145263671875, -0.0201568603515625, 0.0266876220703125, 0.00669097900390625, -5.960464477539063e-08, 1.1920928955078125e-07, -5.960464477539063e-08, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0)
10000000018	1	3	0	(-0.81591796875, -0.3916015625, 0.07421875, -0.09405517578125, -0.191162109375, 0.0067596435546875, -0, -0.296142578125, 0.0225067138671875, 0.0721435546875, 0.143310546875, 0.0533447265625, -0.00676727294921875, 0.02423095703125, 0.0875244140625, 0.017791748046875, -0.0243377685546875, -0.0196990966796875, -0.007007598876953125, 0.059814453125, 0.0022068023681640625, 0.0171661376953125, 5.960464477539063e-08, -1.1920928955078125e-07, 5.960464477539063e-08, -1.1920928955078125e-07, 0, 0, 0, 0, 0, 0)
10000000019	1	3	0	(-0.77001953125, -0.447998046875, -0.1734619140625, -0.1678466796875, 0.0653076171875, 0.04827880859375, 0, 0.280029296875, 0.006519317626953125, 0.02703857421875, 0.1405029296875, 0.09716796875, -0.0100860595703125, -0.09710693359375, -0.1033935546875, 0.020477294921875, 0.056488037109375, -0.0904541015625, -0.031829833984375, -0.0133819580078125, -0.00775146484375, 0.0079498291015625, 5.960464477539063e-08, -0, -0, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0)
10000000021	1	3	0	(-0.650390625, -0.62744140625, -0.04058837890625, -0.1763916015625, 0.11444091796875, 0.00202178955078125, 0, -0.12420654296875, 0.08990478515625, -0.01374053955078125, -0.10296630859375, -0.282958984375, 0.06939697265625, 0.0169830322265625, -0.089599609375, 0.08514404296875, 0.037445068359375, 0.0037937164306640625, 0.0017919540405273438, 0.0214691162109375, 0.01271820068359375, -0.015716552734375, 0, -5.960464477539063e-08, 5.960464477539063e-08, -0, 0, 0, 0, 0, 0, 0)
10000000002	1	0	1	(0.07659912109375, -0.6005859375, 0.73291015625, -0.11016845703125, -0.03692626953125, -0, -0.12127685546875, 0.07965087890625, 0.2342529296875, 0.0487060546875, -0.0233001708984375, -0.0288238525390625, 0.028564453125, -0.0045623779296875, -0.00384521484375, -0.005870819091796875, 0.002086639404296875, 0.03936767578125, -0.0161590576171875, 0.01026153564453125, -0.004207611083984375, -0.0007848739624023438, 0, -0, -0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000004	1	0	1	(0.102294921875, -0.84814453125, 0.42236328125, 0.1431884765625, 0.037139892578125, -0, 0.07720947265625, 0.08477783203125, 0.153564453125, -0.0628662109375, 0.1494140625, -0.006656646728515625, -0.07623291015625, 0.015533447265625, 0.00849151611328125, 0.007129669189453125, 0.003997802734375, -0.010223388671875, 0.0032367706298828125, -0.006999969482421875, 0.0002627372741699219, 0.003406524658203125, -5.960464477539063e-08, -0, -0, 5.960464477539063e-08, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000007	1	0	1	(0, -0, 0, 0, 0, -1, 0, -0, -0, -0, -0, -0, -0, -0, -0, -0, 0, -0, -0, -0, 0, 0, 0, -0, 0, 0, 0, 0, 0, 0, 0, 0)
10000000009	1	0	1	(0.12298583984375, -0.58544921875, 0.748046875, -0.11260986328125, -0.03289794921875, 0, -0.0804443359375, -0.2244873046875, 0.04583740234375, -0.0012378692626953125, -0.06671142578125, 0.0374755859375, 0.0335693359375, 0.025909423828125, -0.0161895751953125, -0.0350341796875, 0.002536773681640625, -0.005176544189453125, 0.0253448486328125, -0.005031585693359375, 0.00609588623046875, -0.0009465217590332031, 0, 0, 0, -0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000016	1	0	1	(0.055084228515625, -0.47607421875, 0.666015625, -0.03851318359375, -0.0301666259765625, 0, -0.1439208984375, 0.381103515625, -0.395751953125, 0.03912353515625, -0.01348876953125, -0.003993988037109375, -0.0017004013061523438, 0.007266998291015625, 0.0003464221954345703, 0.001338958740234375, -0.00036334991455078125, 1.6808509826660156e-05, -4.267692565917969e-05, 1.0907649993896484e-05, -4.4226646423339844e-05, 4.172325134277344e-07, -0, -0, -0, -0, 0, 0, 0, 0, 0, 0)
10000000017	1	0	1	(0.1639404296875, -0.81640625, 0.427978515625, 0.11767578125, 0.044036865234375, 0, 0.168212890625, -0.25732421875, -0.05487060546875, -0.047271728515625, -0.034912109375, 0.0002968311309814453, 0.00876617431640625, -0.053375244140625, 0.01515960693359375, 0.041015625, -0.00974273681640625, -0.033050537109375, -0.0132293701171875, 0.0006880760192871094, -0.002162933349609375, -0.0016851425170898438, 5.960464477539063e-08, 0, 0, -5.960464477539063e-08, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000001	1	1	1	(0.1746826171875, -0.70751953125, -0.55712890625, -0.2783203125, -0.09698486328125, -0, -0.2008056640625, -0.046539306640625, 0.006008148193359375, 0.1334228515625, -0.0190277099609375, -0.06756591796875, -0.025360107421875, 0.048919677734375, 0.0221405029296875, 0.0443115234375, -0.01495361328125, 0.0176849365234375, 0.00959014892578125, -0.0115509033203125, -0.0016641616821289062, -0.0012807846069335938, 0, 0, -0, -0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000005	1	1	1	(0.140869140625, -0.67822265625, -0.55126953125, 0.1976318359375, -0.051483154296875, -0, -0.341064453125, -0.0557861328125, -0.06634521484375, -0.11138916015625, 0.172607421875, 0.01561737060546875, 0.07916259765625, -0.0188751220703125, -0.032073974609375, -0.0218048095703125, -0.01401519775390625, 0.0012311935424804688, -0.001434326171875, -8.0108642578125e-05, -0.00289154052734375, -0.0007781982421875, 0, -0, 0, 0, 0, 0, 0, 0, 0, 0)
10000000010	1	1	1	(0.1566162109375, -0.70458984375, -0.56787109375, 0.0010519027709960938, -0.07855224609375, 0, -0.33544921875, -0.0258941650390625, -0.009979248046875, -0.0784912109375, -0.11798095703125, 0.10430908203125, -0.06744384765625, 0.000324249267578125, 0.03253173828125, -0.0207061767578125, 0.021881103515625, -0.00482940673828125, -0.004047393798828125, 0.0085601806640625, -0.0018930435180664062, 0.0006785392761230469, -0, -0, 0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000022	1	1	1	(0.11260986328125, -0.7041015625, -0.45166015625, 0.25927734375, 0.104736328125, -0, 0.4130859375, 0.084716796875, -0.0111846923828125, 0.119140625, -0.0239410400390625, -0.0902099609375, 0.0667724609375, -0.00737762451171875, 0.0418701171875, -0.041046142578125, 0.016693115234375, -0.003993988037109375, 0.0029659271240234375, -2.3365020751953125e-05, -0.0012807846069335938, 0.0002498626708984375, -0, -0, 0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000025	1	1	1	(0.11578369140625, -0.7138671875, -0.46044921875, 0.254150390625, 0.11346435546875, 0, 0.405517578125, 0.1011962890625, -0.009368896484375, -0.01415252685546875, -0.059234619140625, 0.051727294921875, -0.0328369140625, 0.01067352294921875, -0.06646728515625, 0.0163116455078125, -0.008880615234375, 0.0169525146484375, -0.00032520294189453125, 0.00507354736328125, 0.006511688232421875, -0.0003428459167480469, 0, 0, -0, 0, 0, 0, 0, 0, 0, 0)
10000000003	1	2	1	(0.006923675537109375, -0.01288604736328125, -0.00894927978515625, -0.119140625, 0.96728515625, -0, -0.2137451171875, -0.019866943359375, -0.0006289482116699219, 0.060821533203125, 0.003520965576171875, 0.00821685791015625, -0.0024051666259765625, -0.001644134521484375, 0.00023055076599121094, 0.000652313232421875, -2.6226043701171875e-05, -5.14984130859375e-05, 0.00011473894119262695, 1.4066696166992188e-05, -1.1861324310302734e-05, 1.9669532775878906e-06, 0, -0, 0, -0, 0, 0, 0, 0, 0, 0)
10000000023	1	2	1	(0.132568359375, -0.2105712890625, -0.150390625, -0.89453125, -0.09967041015625, -0, 0.1436767578125, 0.0068359375, 0.01314544677734375, 0.26953125, 0.06280517578125, 0.0804443359375, 0.005878448486328125, -0.0159912109375, -0.016876220703125, -0.01311492919921875, -0.004711151123046875, -0.0179901123046875, -0.0061492919921875, 0.0025482177734375, -0.000579833984375, 0.0006303787231445312, -0, -0, -0, -0, 0, 0, 0, 0, 0, 0)
10000000024	1	2	1	(0.1241455078125, -0.1658935546875, -0.1474609375, -0.87744140625, 0.08013916015625, 0, 0.1669921875, 0.0772705078125, -0.006488800048828125, -0.34521484375, -0.029693603515625, -0.070556640625, 0.01378631591796875, 0.007579803466796875, -0.0017910003662109375, -0.0051422119140625, 0.0013980865478515625, -0.0010023117065429688, -0.0005311965942382812, -0.000152587890625, 1.6629695892333984e-05, -5.185604095458984e-06, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
10000000000	1	3	1	(0.9375, 0.09912109375, 0.07794189453125, -0.049041748046875, 0.006366729736328125, -0, 0.095703125, -0.254638671875, -0.15380859375, 0.010650634765625, 0.0323486328125, 0.0052337646484375, 0.001224517822265625, 0.01513671875, -0.0236053466796875, 0.0067138671875, 0.0513916015625, 0.0208892822265625, -0.0093231201171875, -0.0099945068359375, -0.0026607513427734375, 0.00046706199645996094, -0, 0, -0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000008	1	3	1	(0.90283203125, -0.004863739013671875, -0.1485595703125, 0.0011749267578125, -0.08526611328125, 0, -0.35107421875, 0.049652099609375, 0.0654296875, 0.06427001953125, -0.067138671875, -0.1107177734375, 0.02276611328125, -0.049896240234375, -0.027587890625, 0.01165008544921875, 0.00897979736328125, -0.0162353515625, -0.0038623809814453125, 0.0017099380493164062, 0.00978851318359375, 0.0018472671508789062, -5.960464477539063e-08, -0, 0, 5.960464477539063e-08, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000011	1	3	1	(0.96923828125, 0.142333984375, 0.0007910728454589844, -0.018463134765625, 0.0125732421875, -0, 0.044891357421875, 0.1363525390625, 0.05181884765625, -0.040985107421875, 0.0802001953125, 0.073486328125, 0.0027484893798828125, -0.0156097412109375, 0.05059814453125, -0.002044677734375, -0.00034046173095703125, 0.01092529296875, -0.0076751708984375, -0.00634765625, 0.01226043701171875, -0.0022869110107421875, 5.960464477539063e-08, 0, -0, -0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000012	1	3	1	(0.96044921875, 0.1463623046875, 0.0092620849609375, 0.087890625, 0.0184478759765625, -0, 0.01126861572265625, 0.14501953125, 0.09051513671875, -0.01800537109375, 0.01381683349609375, 0.0462646484375, 0.07940673828125, 0.08294677734375, 0.0019741058349609375, 0.037506103515625, 0.01396942138671875, -0.0222015380859375, 0.007656097412109375, 0.01197052001953125, -0.003520965576171875, -0.00012063980102539062, 0, -0, 0, -0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000015	1	3	1	(0.96240234375, 0.114501953125, 0.04833984375, -0.0841064453125, 0.00382232666015625, -0, 0.0987548828125, -0.1400146484375, -0.10296630859375, 0.00494384765625, 0.062225341796875, -0.0215606689453125, -0.038116455078125, -0.058135986328125, 0.01898193359375, 0.0082550048828125, -0.0101165771484375, 0.0213165283203125, 0.0213165283203125, 0.0183868408203125, -0.0015659332275390625, 0.0006022453308105469, -0, -0, 0, 5.960464477539063e-08, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000018	1	3	1	(0.9580078125, 0.1378173828125, 0.0038604736328125, 0.06280517578125, 0.0212249755859375, 0, 0.045928955078125, 0.16796875, 0.07958984375, -0.0308380126953125, -0.098876953125, 0.07305908203125, 0.032440185546875, -0.06292724609375, -0.006134033203125, 0.0008573532104492188, -0.017333984375, 0.006511688232421875, 0.007160186767578125, -0.01617431640625, -0.0089263916015625, 0.0011234283447265625, -5.960464477539063e-08, -0, 0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000019	1	3	1	(0.95556640625, 0.127685546875, 0.0830078125, 0.0897216796875, 0.0166473388671875, 0, 0.037994384765625, -0.187744140625, -0.09112548828125, -0.0024814605712890625, -0.04266357421875, -0.01263427734375, 0.0018625259399414062, 0.0731201171875, 0.010894775390625, -0.0272979736328125, -0.044097900390625, 0.0022792816162109375, -0.01593017578125, 0.0009684562683105469, 0.0009336471557617188, 0.0019779205322265625, -5.960464477539063e-08, -0, -0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000021	1	3	1	(0.9609375, 0.1805419921875, 0.03131103515625, 0.09796142578125, 0.00714111328125, 0, -0.007122039794921875, 0.10205078125, 0.0631103515625, 0.0252532958984375, 0.0192718505859375, -0.06646728515625, -0.10302734375, 0.01192474365234375, -0.0278778076171875, -0.033966064453125, 0.0006356239318847656, -0.0213623046875, -0.00013387203216552734, -0.00044536590576171875, -0.005535125732421875, -0.003185272216796875, 5.960464477539063e-08, 0, 0, -5.960464477539063e-08, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000017	1	0	2	(-0.4931640625, -0.66552734375, 0.227783203125, 0.2408447265625, -0.251220703125, 0.278076171875, -0.027801513671875, -0.056427001953125, 0.0204010009765625, 0.1571044921875, 0.0036220550537109375, 0.1097412109375, 0.1029052734375, 0.05841064453125, -0.07781982421875, 0.00408172607421875, -0.046661376953125, 0.01177215576171875, 0.00853729248046875, 0.00484466552734375, 0.01105499267578125, -5.960464477539063e-08, -0, 1.1920928955078125e-07, 0, 0, 0, 0, 0, 0, 0, 0)
10000000022	1	0	2	(-0.394775390625, -0.465087890625, -0.491455078125, 0.267333984375, -0.385986328125, 0.087646484375, 0.302490234375, -0.060455322265625, 0.054229736328125, -0.047821044921875, 0.181396484375, 0.00846099853515625, -0.1263427734375, -0.07049560546875, -0.0038509368896484375, -0.061981201171875, 0.0032444000244140625, -0.0012636184692382812, -0.00940704345703125, 0.000606536865234375, 0.0019931793212890625, -5.960464477539063e-08, -5.960464477539063e-08, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 0)
10000000025	1	0	2	(-0.445068359375, -0.513671875, -0.50048828125, 0.25146484375, -0.38720703125, -0.10614013671875, 0.043487548828125, -0.05804443359375, -0.061279296875, 0.11468505859375, -0.08941650390625, -0.11334228515625, 0.0919189453125, 0.024932861328125, 0.08343505859375, 0.051971435546875, 0.00937652587890625, -0.026763916015625, -0.00217437744140625, -0.01666259765625, -0.0015821456909179688, 5.960464477539063e-08, 5.960464477539063e-08, -5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 0)
10000000001	1	1	2	(-0.46875, -0.51416015625, -0.53662109375, -0.251220703125, 0.292724609375, 0.1412353515625, 0.08758544921875, -0.048583984375, 0.10601806640625, -0.05352783203125, 0.03509521484375, -0.039154052734375, -0.060455322265625, 0.1605224609375, 0.007625579833984375, 0.0285186767578125, 0.0222015380859375, 0.03875732421875, -0.0017499923706054688, -0.007843017578125, 4.601478576660156e-05, 5.960464477539063e-08, -1.1920928955078125e-07, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 0)
10000000004	1	1	2	(-0.417724609375, -0.7265625, 0.2149658203125, 0.35595703125, -0.030853271484375, -0.0938720703125, -0.1080322265625, -0.06439208984375, 0.2071533203125, -0.167724609375, -0.1451416015625, -0.0023632049560546875, 0.00800323486328125, -0.0008974075317382812, -0.07086181640625, -0.0009307861328125, 0.0308990478515625, -0.00806427001953125, -0.0204010009765625, 0.0184783935546875, -0.0142669677734375, 5.960464477539063e-08, -0, -1.1920928955078125e-07, 0, 0, 0, 0, 0, 0, 0, 0)
10000000005	1	1	2	(-0.41015625, -0.470947265625, -0.5126953125, 0.283935546875, 0.35009765625, 0.06494140625, -0.2294921875, 0.1719970703125, 0.0169525146484375, -0.1627197265625, 0.07733154296875, -0.015045166015625, 0.09295654296875, -0.119140625, 0.00846099853515625, 0.0309906005859375, 0.00818634033203125, 0.01346588134765625, 0.01200103759765625, -0.0006594657897949219, 0.00905609130859375, -5.960464477539063e-08, 5.960464477539063e-08, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 0)
10000000010	1	1	2	(-0.46240234375, -0.51904296875, -0.5537109375, -0.004123687744140625, 0.273193359375, -0.06640625, -0.16845703125, 0.08929443359375, -0.10076904296875, 0.1925048828125, -0.156494140625, 0.0592041015625, -0.121826171875, -0.0143280029296875, 0.00969696044921875, -0.049774169921875, -0.03558349609375, -0.01371002197265625, 0.019439697265625, 0.006618499755859375, -0.005615234375, 0, 0, -5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 0)
10000000002	1	2	2	(-0.38720703125, -0.6279296875, 0.51416015625, -0.1361083984375, 0.1771240234375, -0.11602783203125, 0.248291015625, -0.1934814453125, -0.11279296875, -0.07745361328125, -0.0478515625, 0.003177642822265625, -0.0267791748046875, -0.0101165771484375, 0.06976318359375, 0.018768310546875, 0.0192413330078125, -0.01153564453125, 0.0154571533203125, 0.034515380859375, 0.01219940185546875, -1.1920928955078125e-07, 5.960464477539063e-08, 1.7881393432617188e-07, 0, 0, 0, 0, 0, 0, 0, 0)
10000000003	1	2	2	(-0.31396484375, -0.55908203125, 0.607421875, 0.0312042236328125, 0.08245849609375, -0.283447265625, -0.2247314453125, -0.16162109375, 0.1055908203125, -0.0162506103515625, 0.187744140625, 0.01482391357421875, -0.0259246826171875, 0.00411224365234375, 0.06121826171875, 0.005558013916015625, -0.054931640625, -0.0004582405090332031, 0.0100860595703125, -0.0221405029296875, -0.00789642333984375, 5.960464477539063e-08, -0, -1.1920928955078125e-07, 0, 0, 0, 0, 0, 0, 0, 0)
10000000009	1	2	2	(-0.42333984375, -0.552734375, 0.58984375, -0.1370849609375, 0.11322021484375, 0.273193359375, -0.01922607421875, -0.055816650390625, -0.190185546875, 0.060546875, -0.07989501953125, -0.0273895263671875, -0.0196380615234375, -0.0648193359375, -0.013153076171875, -0.036102294921875, 0.052337646484375, 0.01470947265625, -0.0160980224609375, -0.0374755859375, 0.000827789306640625, 0, -0, -5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 0)
10000000016	1	2	2	(-0.28466796875, -0.479248046875, 0.54541015625, -0.00617218017578125, -0.033843994140625, -0.158935546875, 0.20654296875, 0.5546875, 0.05377197265625, 0.0753173828125, 0.04534912109375, -0.055145263671875, -0.0144195556640625, 0.0300445556640625, -0.0015974044799804688, 0.0017709732055664062, 0.0028247833251953125, -0.0019159317016601562, 0.0007238388061523438, 0.0021820068359375, -0.0001327991485595703, -0, -0, -0, 0, 0, 0, 0, 0, 0, 0, 0)
10000000023	1	2	2	(-0.379638671875, -0.254150390625, -0.1641845703125, -0.796875, -0.11260986328125, 0.07171630859375, 0.2587890625, 0.0149688720703125, 0.028076171875, -0.1533203125, -0.0787353515625, 0.011199951171875, 0.040985107421875, -0.06976318359375, -0.040313720703125, 0.035736083984375, -0.060699462890625, -0.005069732666015625, 0.00899505615234375, -0.010589599609375, -0.006866455078125, 5.960464477539063e-08, 0, -1.1920928955078125e-07, 0, 0, 0, 0, 0, 0, 0, 0)
10000000024	1	2	2	(-0.363037109375, -0.2203369140625, -0.149658203125, -0.728515625, -0.21826171875, -0.251220703125, -0.324951171875, -0.0518798828125, 0.07720947265625, 0.1529541015625, 0.08502197265625, -0.07305908203125, 0.01313018798828125, -0.026824951171875, -0.047393798828125, -0.018035888671875, 0.03619384765625, 0.0002696514129638672, -0.00821685791015625, 0.0167388916015625, 0.00656890869140625, -5.960464477539063e-08, 0, 1.1920928955078125e-07, 0, 0, 0, 0, 0, 0, 0, 0)
10000000000	1	3	2	(-0.80712890625, 0.32666015625, 0.146240234375, -0.1090087890625, -0.08660888671875, 0.365478515625, -0.1422119140625, 0.052703857421875, 0.01702880859375, -0.10723876953125, -0.0228118896484375, -0.09246826171875, 0.06658935546875, 0.0312347412109375, 0.08636474609375, -0.09442138671875, -0.037384033203125, 0.005435943603515625, -0.0067596435546875, 0.0172271728515625, -0.0024814605712890625, -5.960464477539063e-08, -5.960464477539063e-08, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000007	1	3	2	(-0.728515625, 0.572265625, 0.1036376953125, 0.15625, 0.11376953125, -0.0816650390625, 0.12164306640625, -0.07391357421875, 0.2127685546875, 0.1014404296875, -0.07373046875, -0.059600830078125, -0.016387939453125, -0.0400390625, -0.0119476318359375, 0.00048351287841796875, -0.008758544921875, 0.01184844970703125, 0.0087890625, -0.006053924560546875, 0.00453948974609375, -0, -5.960464477539063e-08, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 0)
10000000008	1	3	2	(-0.77001953125, 0.18798828125, -0.17626953125, -0.058074951171875, 0.487060546875, -0.04815673828125, 0.2171630859375, -0.04583740234375, -0.0224456787109375, 0.1134033203125, 0.12451171875, 0.058197021484375, 0.11383056640625, 0.01265716552734375, -0.0134429931640625, -0.0209503173828125, 0.003826141357421875, -0.03704833984375, -0.0333251953125, 0.0013933181762695312, -0.004283905029296875, 0, 0, -5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 0)
10000000011	1	3	2	(-0.84326171875, 0.349365234375, -0.0343017578125, -0.06689453125, -0.1510009765625, -0.2198486328125, -0.147705078125, 0.10186767578125, 0.0169525146484375, -0.160888671875, -0.09503173828125, 0.1212158203125, -0.0655517578125, 0.033050537109375, 0.031219482421875, 0.01140594482421875, -0.01151275634765625, -0.0110321044921875, -0.033966064453125, -0.01568603515625, 0.0145721435546875, -5.960464477539063e-08, 0, 1.1920928955078125e-07, 0, 0, 0, 0, 0, 0, 0, 0)
10000000012	1	3	2	(-0.83447265625, 0.345703125, -0.02093505859375, 0.1365966796875, -0.0411376953125, -0.2486572265625, -0.0011892318725585938, -0.0262451171875, -0.218994140625, -0.172607421875, 0.037933349609375, -0.057647705078125, 0.01934814453125, 0.06976318359375, -0.0931396484375, -0.045440673828125, 0.014190673828125, -0.0163116455078125, 0.035858154296875, -0.01190948486328125, 0.0008344650268554688, -0, 5.960464477539063e-08, -5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 0)
10000000015	1	3	2	(-0.81005859375, 0.37548828125, 0.0931396484375, -0.152587890625, -0.1595458984375, 0.298828125, -0.07061767578125, 0.05816650390625, 0.1396484375, 0.0240020751953125, 0.046844482421875, 0.126708984375, -0.0103912353515625, -0.0020599365234375, 0.042724609375, 0.028228759765625, 0.07208251953125, -0.02197265625, 0.03314208984375, -0.0016794204711914062, -0.006977081298828125, -0, 1.1920928955078125e-07, -1.1920928955078125e-07, 0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000018	1	3	2	(-0.8466796875, 0.31640625, -0.054595947265625, 0.06707763671875, -0.17236328125, -0.285888671875, 0.0689697265625, 0.01155853271484375, -0.207275390625, 0.048583984375, 0.00904083251953125, 0.07781982421875, 0.045745849609375, -0.029998779296875, 0.027130126953125, 0.01617431640625, 0.009246826171875, 0.060791015625, -0.005802154541015625, 0.01348114013671875, -0.010986328125, 5.960464477539063e-08, -1.1920928955078125e-07, -5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 0)
10000000019	1	3	2	(-0.8095703125, 0.35400390625, 0.1710205078125, 0.1265869140625, 0.01155853271484375, 0.289306640625, -0.136962890625, -0.0009126663208007812, -0.172119140625, 0.0302886962890625, 0.07855224609375, -0.08782958984375, -0.1195068359375, -0.011566162109375, -0.043182373046875, 0.097412109375, -0.0300140380859375, -0.01294708251953125, -0.0148468017578125, 0.01441192626953125, -0.0029506683349609375, 5.960464477539063e-08, 0, -5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
10000000021	1	3	2	(-0.728515625, 0.572265625, 0.1036376953125, 0.15625, 0.11376953125, -0.0816650390625, 0.12164306640625, -0.07391357421875, 0.2127685546875, 0.1014404296875, -0.07373046875, -0.059600830078125, -0.016387939453125, -0.0400390625, -0.0119476318359375, 0.00048351287841796875, -0.008758544921875, 0.01184844970703125, 0.0087890625, -0.006053924560546875, 0.00453948974609375, -0, -5.960464477539063e-08, 5.960464477539063e-08, 0, 0, 0, 0, 0, 0, 0, 0)
\.


COPY landalike.sketch_2 (scene_id, set_id, cell, space, point) FROM stdin;
20000000001	2	0	0	(-0.98193359375, 0.129150390625, -0.019500732421875, 0.1351318359375, -0.013641357421875, -0.00807952880859375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000002	2	0	0	(-0.88623046875, 0.4384765625, 0.1458740234375, 0.0374755859375, 0.0036773681640625, 0.0092926025390625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000009	2	0	0	(-0.90234375, 0.4208984375, -0.0090179443359375, 0.05322265625, -0.060760498046875, 0.042388916015625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000016	2	0	0	(-0.8857421875, 0.42138671875, -0.1513671875, 0.12103271484375, 0.01076507568359375, -0.0009832382202148438, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000017	2	0	0	(-0.9716796875, 0.2227783203125, -0.06427001953125, 0.035736083984375, -0.031005859375, 0.0073394775390625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000023	2	0	0	(-0.900390625, 0.348388671875, -0.2110595703125, 0.127685546875, 0.08245849609375, -0.02655029296875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000024	2	0	0	(-0.9716796875, 0.1956787109375, -0.02301025390625, 0.126953125, -0.0262298583984375, -0.006683349609375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000004	2	1	0	(-0.94384765625, 0.11151123046875, 0.29736328125, -0.04827880859375, 0.07391357421875, -0.0092315673828125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000005	2	1	0	(-0.982421875, 0.087158203125, 0.1121826171875, -0.08587646484375, -0.01274871826171875, -0.08184814453125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000010	2	1	0	(-0.9775390625, 0.1580810546875, 0.02008056640625, -0.11279296875, -0.059539794921875, 0.048614501953125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000003	2	2	0	(-0.85791015625, 0.271728515625, 0.428466796875, -0.051513671875, 0.057037353515625, 0.026641845703125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000000	2	3	0	(-0.97021484375, -0.1807861328125, -0.11834716796875, 0.10626220703125, 0.004764556884765625, 0.017486572265625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000007	2	3	0	(-0.5888671875, -0.77880859375, 0.143310546875, 0.1607666015625, -0.0037746429443359375, 0.009735107421875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000008	2	3	0	(-0.98046875, -0.1217041015625, 0.06475830078125, 0.1348876953125, -0.041656494140625, -0.006649017333984375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000011	2	3	0	(-0.96728515625, -0.1480712890625, 0.024627685546875, -0.1971435546875, -0.054779052734375, -0.0128326416015625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000012	2	3	0	(-0.96337890625, -0.185302734375, -0.034515380859375, -0.1849365234375, -0.024200439453125, -0.035125732421875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000015	2	3	0	(-0.9775390625, -0.1893310546875, -0.0635986328125, 0.0679931640625, -0.005859375, -0.01702880859375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000018	2	3	0	(-0.96923828125, -0.166015625, -0.062469482421875, -0.1683349609375, -0.0250701904296875, 0.0011434555053710938, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000019	2	3	0	(-0.92333984375, -0.252685546875, -0.1890869140625, -0.199951171875, 0.0765380859375, 0.04998779296875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000021	2	3	0	(-0.5888671875, -0.77880859375, 0.143310546875, 0.1607666015625, -0.0037746429443359375, 0.009735107421875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000022	2	3	0	(-0.94384765625, -0.26953125, -0.1851806640625, 0.0129852294921875, 0.049896240234375, -5.3822994232177734e-05, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000025	2	3	0	(-0.966796875, -0.2064208984375, -0.11114501953125, -0.09991455078125, 0.0187835693359375, -0.0019235610961914062, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000001	2	0	1	(-0.9482421875, 0.264404296875, -0.10198974609375, 0.1343994140625, 0.039154052734375, -0.0236358642578125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000009	2	0	1	(-0.72802734375, 0.677734375, -0.060516357421875, -0.017364501953125, 0.0736083984375, 0.0364990234375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
20000000016	2	0	1	(-0.6943359375, 0.640625, -0.32421875, 0.049774169921875, -0.0163726806640625, 0.0024547576904296875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
20000000017	2	0	1	(-0.892578125, 0.41650390625, -0.162841796875, -0.036163330078125, 0.047271728515625, 0.002948760986328125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000023	2	0	1	(-0.712890625, 0.552734375, -0.412841796875, 0.037078857421875, -0.120361328125, -0.0027484893798828125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000024	2	0	1	(-0.9033203125, 0.392578125, -0.11761474609375, 0.10906982421875, 0.055511474609375, -0.0284881591796875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
20000000004	2	1	1	(-0.8466796875, 0.322509765625, 0.40966796875, 0.056243896484375, -0.09002685546875, -0.0040130615234375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000005	2	1	1	(-0.95703125, 0.18115234375, 0.1695556640625, -0.101318359375, 0.0330810546875, -0.10760498046875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
20000000010	2	1	1	(-0.91357421875, 0.27734375, 0.06011962890625, -0.260009765625, 0.095703125, 0.08929443359375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5.960464477539063e-08)
20000000002	2	2	1	(-0.67431640625, 0.70263671875, 0.2213134765625, 0.04974365234375, -0.0201873779296875, -0.012939453125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000003	2	2	1	(-0.6552734375, 0.56201171875, 0.48974609375, 0.06488037109375, -0.09332275390625, 0.03948974609375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000000	2	3	1	(-0.9208984375, -0.339599609375, -0.1348876953125, 0.129638671875, -0.007350921630859375, 0.041778564453125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000007	2	3	1	(-0.73193359375, -0.63916015625, 0.10357666015625, 0.209228515625, 0.0282135009765625, 0.0185699462890625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000008	2	3	1	(-0.95361328125, -0.2264404296875, 0.0460205078125, 0.181396484375, 0.06732177734375, -0.009674072265625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000011	2	3	1	(-0.91943359375, -0.306640625, 0.09051513671875, -0.218017578125, 0.06707763671875, 0.0037250518798828125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000012	2	3	1	(-0.91015625, -0.366943359375, 0.032012939453125, -0.185546875, 0.009429931640625, -0.04302978515625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000015	2	3	1	(-0.92578125, -0.3564453125, -0.05926513671875, 0.1109619140625, 0.0182647705078125, -0.006740570068359375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000018	2	3	1	(-0.919921875, -0.344970703125, 0.0008721351623535156, -0.1868896484375, 0.00899505615234375, -0.0011205673217773438, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000019	2	3	1	(-0.86376953125, -0.4267578125, -0.0968017578125, -0.1947021484375, -0.15673828125, 0.0106048583984375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000021	2	3	1	(-0.73193359375, -0.63916015625, 0.10357666015625, 0.209228515625, 0.0282135009765625, 0.0185699462890625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000022	2	3	1	(-0.8798828125, -0.44677734375, -0.1324462890625, 0.0531005859375, -0.07647705078125, 0.0155792236328125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
20000000025	2	3	1	(-0.91162109375, -0.396728515625, -0.057098388671875, -0.07666015625, -0.0499267578125, -0.01036834716796875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
\.


COPY landalike.sketch_3 (scene_id, set_id, cell, space, point) FROM stdin;
30000000001	3	0	0	(-0.98876953125, 0.1478271484375, 0.0262451171875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000009	3	0	0	(-0.93798828125, 0.3466796875, -0.0013866424560546875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000016	3	0	0	(-0.9169921875, 0.380859375, 0.11932373046875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000017	3	0	0	(-0.97998046875, 0.1923828125, 0.046356201171875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000023	3	0	0	(-0.9248046875, 0.3388671875, 0.1715087890625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000024	3	0	0	(-0.9794921875, 0.19970703125, 0.020965576171875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000004	3	1	0	(-0.966796875, 0.110107421875, -0.2308349609375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000005	3	1	0	(-0.9931640625, 0.0711669921875, -0.0933837890625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000008	3	1	0	(-0.99609375, -0.08184814453125, -0.03216552734375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000010	3	1	0	(-0.99267578125, 0.11358642578125, -0.043731689453125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000002	3	2	0	(-0.92333984375, 0.363525390625, -0.12286376953125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000003	3	2	0	(-0.91064453125, 0.243408203125, -0.334228515625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000000	3	3	0	(-0.98681640625, -0.125732421875, 0.10125732421875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000007	3	3	0	(-0.67626953125, -0.72900390625, -0.1053466796875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000011	3	3	0	(-0.990234375, -0.134765625, -0.03375244140625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000012	3	3	0	(-0.98583984375, -0.165283203125, 0.0222320556640625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000015	3	3	0	(-0.9873046875, -0.145263671875, 0.0631103515625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000018	3	3	0	(-0.9873046875, -0.1527099609375, 0.043426513671875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000019	3	3	0	(-0.96337890625, -0.22119140625, 0.15283203125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000021	3	3	0	(-0.67626953125, -0.72900390625, -0.1053466796875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000022	3	3	0	(-0.9609375, -0.217529296875, 0.1707763671875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000025	3	3	0	(-0.982421875, -0.1639404296875, 0.08953857421875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000001	3	0	1	(-0.96484375, 0.25439453125, 0.0660400390625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000009	3	0	1	(-0.82177734375, 0.5693359375, 0.0213623046875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000016	3	0	1	(-0.78515625, 0.56494140625, 0.25390625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000017	3	0	1	(-0.93701171875, 0.330810546875, 0.1099853515625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000023	3	0	1	(-0.79052734375, 0.494140625, 0.361328125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000024	3	0	1	(-0.93408203125, 0.351806640625, 0.061004638671875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000004	3	1	1	(-0.912109375, 0.266357421875, -0.3115234375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000005	3	1	1	(-0.9794921875, 0.14013671875, -0.144287109375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000010	3	1	1	(-0.97607421875, 0.2086181640625, -0.0638427734375, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000002	3	2	1	(-0.77783203125, 0.60400390625, -0.1748046875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000003	3	2	1	(-0.775390625, 0.4970703125, -0.38916015625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000000	3	3	1	(-0.953125, -0.279296875, 0.1171875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000007	3	3	1	(-0.73681640625, -0.66162109375, -0.1373291015625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000008	3	3	1	(-0.98095703125, -0.182861328125, -0.06549072265625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000011	3	3	1	(-0.95947265625, -0.271728515625, -0.07342529296875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000012	3	3	1	(-0.94384765625, -0.330078125, -0.007495880126953125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000015	3	3	1	(-0.95068359375, -0.30615234375, 0.053680419921875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000018	3	3	1	(-0.94873046875, -0.31494140625, 0.023956298828125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000019	3	3	1	(-0.90283203125, -0.406494140625, 0.141845703125, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000021	3	3	1	(-0.73681640625, -0.66162109375, -0.1373291015625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000022	3	3	1	(-0.90087890625, -0.39990234375, 0.16796875, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
30000000025	3	3	1	(-0.9384765625, -0.335205078125, 0.08355712890625, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
\.


COPY landalike.space (set_id, number, embedding, first_pooled, bins, axes) FROM stdin;
1	0	root	\N	{256,257,258,259,260,261,262,263,264,512,513,514,515,516,517,518,519,520,768,769,770,771,772,773,774,775}	{{-0.18476340269650543,0.1140927506744394,-0.043258895300236876,0.08112751002975456,-0.026405930438485572,0.04429340291244741,0,-0.004713301198265399,0.02401058797669606,-0.13528402956625396,0.06676336663178807,0.06975231222938764,-0.10157245181062995,-0.001717231032636223,0.07021780572288937,0.0950417184872355,0.02358968750356375,0.060126150625097394,0.4199139817817501,-0.36408720877948364,-0.07945683695889251,-0.07315843508539359,0.45297333806698004,0.08326114839366053,0.3189406551695787,0.5006612776890808,0,0,0,0,0},{-0.09237699617171335,0.10055030873117071,0.014101036804988018,-0.010853024870584885,0.0896450705962672,0.146170666297496,4.7668564652404e-17,0.017429108282593465,-0.01047083578520382,0.07234586033944729,-0.18289127794877322,0.05441908041295063,0.19803923326724515,0.16080145453156577,-0.07149927001027154,-0.011669030289800878,-0.5160359760980385,-0.0890600515478169,-0.016127900234912562,-0.1387106804485851,-0.5446985749889364,0.03241345573522976,-0.13458342075362204,-0.4305018118965795,0.20589651748513615,-0.04408866999190979,0,0,0,0,0},{-0.032204699053784175,0.026255906652940204,-0.09170784737729645,-0.019086710940252233,0.0034683428888887037,-0.0047561638895901705,1.3304130419686185e-16,0.03473333071584769,-0.042940936802104424,-0.11143594734032945,0.1799545517936711,0.021601668861049375,-0.0342495317156396,-0.0724361593475377,-0.10418474650744705,-0.034266801094576055,0.29396181164461244,-0.17425602586916322,-0.010498935111844378,0.13066724231172952,-0.445278121897241,-0.5758909434333188,0.2905733907320898,-0.19138985663390887,-0.3536520266736645,-0.11259817938052502,0,0,0,0,0},{-0.06906540939933542,0.06341953238606408,-0.05820841577752715,0.048128304421389524,0.10858843475090778,0.16497711167096615,1.3160936341788045e-17,0.07515829998148152,0.13102868995461653,0.137078369121193,0.16743220090854816,0.10955417351948231,0.3325529181829804,-0.4316969366748856,-0.27592386051945006,-0.030133962137403512,-0.20117275186804626,-0.39592174293191157,-0.2487205634518936,0.02088950484344252,0.36898989914217106,-0.15018977963749086,0.18839986794678232,-0.030180568360217614,0.16939218179806032,0.08673488329209518,0,0,0,0,0},{-0.07651322894861332,0.06592658859025056,-0.1851776468165096,0.17515476980786127,0.04852078391916451,-0.0862444847331474,1.3204172542876795e-16,-0.023059542794086434,0.09580769546079036,-0.16382774305096823,-0.01617057813312375,0.3127099945866763,0.3086051678358326,0.37276615274863173,-0.15600651332732293,0.42726132048719684,-0.07806331424291076,0.36962386536387326,-0.21369748459570076,0.0014959451115041627,0.11753061526218958,-0.31631816235576626,-0.07906550988850863,0.17117034981402954,-0.03639467993420928,0.015008811254098618,0,0,0,0,0},{-0.03615555452650574,0.027272124881198394,0.02655718120144081,0.24451415846083785,-0.23163380061009578,0.3836481647042524,-7.918331132184895e-17,0.05125742785444421,-0.06374007060817867,0.041351897575670905,0.049719867150301085,-0.293200693362836,-0.5361637653997311,-0.1503118565138013,-0.24315450477404538,0.19071370704724322,-0.09326240315040883,0.1804589697252691,-0.22803134368649247,-0.01351402153669174,-0.012419294199701014,-0.23859834071666933,-0.23675736199039463,-0.006389763604688394,0.14157815187999004,0.08688867235808909,0,0,0,0,0},{-0.2875003169379919,0.526705626279769,0.4001415923688466,-0.40213341395152563,-0.17490091611105743,-0.13664081731415056,4.79899703968911e-17,0.20055572088242773,0.01616122270435268,-0.06707495337389353,-0.19277216485985524,-0.2252874282568598,0.13211094793645556,-0.0538251067513969,-0.2538268400277261,0.14144192761465385,0.0805571167726314,0.05393861482131039,0.08306319227176354,0.016396592099481702,0.06843733212798425,-0.02590290918021799,-0.044895839728611206,0.029939570549722003,-0.07535858734480019,-0.0253714938283963,0,0,0,0,0},{-0.6505313273355467,-0.6275951560496329,-0.040589068811724104,-0.17641827640816907,0.1144152478755656,0.0020211338622707934,2.717467937679524e-18,-0.12421613723492035,0.0898825879871372,-0.013744019418961497,-0.10296612515095546,-0.2829992844235206,0.06941340141334404,0.01698978063412664,-0.08961890673650029,0.08515368333567921,0.037453947838953866,0.0037936551194530893,0.0017923018419855467,0.021465493406396842,0.012714662242775777,-0.01571781242207022,1.944246092039617e-08,-5.428306630075656e-08,3.84320838830577e-08,-1.5726984578069252e-08,0,0,0,0,0},{0,0,0,-3.469446951953614e-18,1.942890293094024e-16,1.1796119636642288e-16,-0.9999999999999996,5.273559366969494e-16,2.220446049250313e-16,5.551115123125783e-17,2.220446049250313e-16,-1.1102230246251565e-16,-4.163336342344337e-17,-1.2110538266663085e-16,-6.938893903907228e-18,-5.551115123125783e-17,9.71445146547012e-17,1.8041124150158794e-16,0,8.326672684688674e-17,5.551115123125783e-17,-2.463307335887066e-16,-8.326672684688674e-17,1.3183898417423734e-16,5.551115123125783e-17,5.551115123125783e-17,0,0,0,0,0},{-0.15107732045251265,0.04343347655358192,0.002559143232410569,0.0006325813985000421,-0.12995793757710924,0.05438130234234696,1.752696347191011e-18,-0.014493786302624283,-0.10089447730229936,0.030326193670467152,0.15723491964685446,0.10078014300308719,-0.03640754599343529,0.06013623872036562,-0.005928160292755398,0.09802067285919111,0.13186763230043785,-0.24869092635436088,-0.17897029359755576,-0.4974411945123121,-0.17361049992494182,0.11538702983792928,0.05388428508751869,0.4007868718540819,0.17119360775600334,-0.5474046483270263,0,0,0,0,0},{-0.15514189828226388,0.050020311960846345,0.013932646521324761,-0.026552432380297572,-0.10375161878249214,0.11418007822695894,-7.494449247014824e-17,0.031863877308752106,-0.19298087395646052,0.0756989491201955,0.060054527656539354,0.1266141578601445,0.06993383645864236,0.19212480763364695,-0.2140608179784327,-0.3822536042780777,0.1410963912233671,0.14048164325330725,-0.3155906434613984,0.4252532991796351,-0.2633414645835551,0.2185826264697024,0.18605559794280715,0.27761880534810535,0.23001606433479593,0.22261258919303206,0,0,0,0,0},{-0.14426328821949466,0.043232717678477445,-0.022055799204724145,0.03755538370394911,0.15251961927158988,-0.03542795571334994,4.317200601114259e-17,0.049953618902123194,0.14843474758041716,-0.14655897511595273,0.04740952064896464,0.33768367382945874,-0.30530378100758276,-0.0945533038652901,-0.11648411696520838,0.26977970268813806,-0.12222209153322833,-0.2762250310777772,0.37873633921495387,0.48779954311556595,-0.1130740584277987,0.11252766699838873,-0.16585506325595875,0.199578401470996,0.12051244554211389,-0.142055307567728,0,0,0,0,0},{-0.14540864467669412,-0.08583077114370598,0.026160813600765602,-0.0685813943819172,-0.1669259446764883,-0.06724490417086887,-3.0390958093406847e-16,0.0269241339145672,0.054726934112266236,-0.05944935000294432,-0.043059650254355215,0.36968689820682177,-0.07946076193117396,-0.5519706864145978,0.05636663110308288,-0.07365401350472915,-0.29247035958953915,0.4229920895563679,-0.1083901966609192,-0.11352144407445056,-0.15568868367111052,0.1456588574898462,0.11902409608339473,0.07951715108180447,-0.33425476851487435,-0.03978425391845013,0,0,0,0,0},{-0.15577742236174194,0.0009502832576659744,0.1405919464160454,0.05506248165877655,-0.2582172211327763,0.06148206468372478,-1.1212605145884861e-17,-0.30295592821158257,-0.3118037219117972,0.33662995128579803,0.3382216994450123,0.1008748394568892,0.12173679578190601,0.09756906158128598,-0.06711401471435008,-0.17896627831084266,-0.19690924072590282,0.16299093087745642,0.4382195843934949,0.08418617474696147,0.1934501332366503,-0.2108069472539856,-0.05293500939175077,-0.04195465871020253,-0.02363900629913743,-0.20800403600161727,0,0,0,0,0},{-0.19821899558073758,-0.006443559527492702,0.06801133128832493,0.587442355072674,-0.15561552705831821,-0.2052437944244154,-2.8497221546591217e-17,0.21554553671703539,-0.19363965785955625,-0.15253798258259083,-0.4864130107570622,-0.032658738229231155,-0.03390244287436531,0.06410771382582255,0.03088161482569997,-0.238017318595293,-0.13401096322341222,-0.1819564154053437,0.027324340192043408,0.04372627994205556,0.15315232228543832,-0.09254474321465235,0.16190608637406284,0.03579901943624915,-0.07540891817942225,-0.13390894413404494,0,0,0,0,0},{-0.16831414611066448,0.1715000151476917,0.3347712605540782,0.010679383670948471,0.6656688805556029,0.15730812698845406,1.1023549534564344e-16,0.007479424117280898,-0.18192645420148285,-0.17750202835741904,0.17507773010054906,-0.06761041098906914,-0.13131988641574543,0.03035645009372408,0.3245720307349342,-0.11342075636689754,-0.16036754344768375,0.15571723431370643,-0.14924929166013814,0.031114198195838882,0.09582147788379801,-0.12774327753562334,0.09109460482291047,0.07610306217582988,-0.0059355784857218485,-0.11452437616361309,0,0,0,0,0},{-0.20440649503501113,0.41454165985691965,-0.7265827994251248,-0.1303272828350643,0.06978570093955758,0.026900743916323508,-1.1031803764775396e-16,-0.2160660069829469,-0.04921863340147961,0.12382915576112231,-0.19856339736158948,-0.19264013219833995,-0.07739229099529842,-0.09565979434543831,0.1770113526819377,-0.08771800240437558,-0.05346114386403955,0.06568821928491775,0.012180109015763973,0.09131961040090737,0.06254536043594641,-0.01908489333738196,0.02902894579917066,0.06290310300862409,0.0005058433096525577,-0.12644784721807284,0,0,0,0,0},{-0.018472986864042043,0.017895800328197316,0.0028196917245772563,0.07859737753768527,-0.19311220675182023,0.7027926177547157,3.144836250217539e-16,0.14776113325823811,0.3664443228372783,-0.23410316710484208,-0.04325724934310722,-0.04190099834183792,0.25753407687546087,0.06576139922334907,0.19938206856990015,-0.08457464307123774,0.09918107559622003,0.09195540298779208,0.1897031088064251,0.10720757279641761,0.04302617872817573,0.09023693360524039,0.06707271308820213,0.011452235051626479,-0.10108153949571085,-0.19806069520080535,0,0,0,0,0},{-0.17722354281128921,0.07742894508473414,0.014922126463226947,0.004757883823243906,0.02656684043765796,0.19447024688579614,-1.0191078826663259e-16,-0.0686668775678997,-0.07527306820620407,0.05224373690632547,-0.06774112188938866,0.18771576159972417,0.051368622454696665,0.03479378140566984,0.11513087207563265,-0.17394117527788538,0.0473881433150395,-0.3114815263283359,0.011244803281976034,-0.19814717752220562,-0.06097769027842757,-0.11500831294268146,-0.5066552654340181,0.28418525258730265,-0.3759860510163045,0.434860330027768,0,0,0,0,0},{-0.11665269112686553,0.08001851312697283,-0.013703089715656612,-0.007937993324824961,-0.051051399423466155,0.14181911381414375,-1.0440389630858215e-16,0.002946695886452153,-0.04660976531192536,0.19908448640415588,0.11861595071078218,0.036294331367628656,-0.23760037538462095,0.3544434914960141,-0.055479708445581345,0.2839486116651408,-0.17729419748968972,-0.19436234639992134,-0.1331579759225282,0.013170974585384226,0.14837282901918944,0.35159183437431574,0.3638795724043219,-0.16711135941079455,-0.48089015867907575,0.09844827550841703,0,0,0,0,0},{-0.14666761107203033,-0.005809251175126748,0.051743097597636824,-0.11924089792028617,0.008667940402078123,0.20596750947329096,-1.1824996969713781e-16,-0.05342355334272341,-0.27006640952052513,0.05882459164034971,-0.3080892775425129,0.49918909951551993,-0.12178601754068062,-0.06422821653359582,0.10119791270704438,0.10664448686686101,0.42419535501351713,0.021507370825200392,-0.0886557035329491,-0.017192102832380395,0.19848122789837977,-0.01018146266452456,-0.039971835012182065,-0.43091565825095784,0.19261329558630663,-0.05183741986466953,0,0,0,0,0},{-0.18492929003387237,0.08295106766085579,0.0713092362194208,0.12982970226210758,-0.3644624677983455,-0.15856492026248667,-1.9455223928280284e-16,-0.14163533722670063,-0.10684270574015428,-0.1848918856561749,0.2764368670622956,-0.1092949331682456,0.18777771554367498,-0.13155486474579148,0.5507315073738892,0.2820368830961178,-0.01840773320573079,-0.14965165898732838,-0.22676183668058383,0.22601928380377623,-0.08322777412269053,0.06431589703176425,-0.08386833019142267,-0.13043463592173032,0.1174354464895534,0.12418251308084283,0,0,0,0,0},{-0.19836430589368365,0.14038516111499066,0.11770080524641569,0.01971973526389036,-0.11661102960148147,-0.20970939969837646,1.229953360735408e-16,-0.21405619544005666,0.6566100276087077,0.03284665731011062,0.10225105365798008,0.1533034553680279,-0.28878701331065876,0.20610119865148352,0.06044596083076326,-0.35466292808412303,0.016340037808533395,-0.023495120704719288,-0.1767420112697828,-0.06021841682043537,0.0976630021025431,-0.11766445845890806,-0.042757902353673695,-0.17370380094513888,0.09780645826742448,-0.03440466188716232,0,0,0,0,0},{-0.17914081090245865,0.19342685354264966,0.04192618692499924,0.5436360619941796,0.27314269478130776,-0.06601715330344789,-4.942377741170168e-19,-0.09410034011061773,0.12537680904384227,0.24839369039111028,0.12177938552565801,-0.09673754391931796,0.1676920420017225,-0.19142728666421097,-0.17143086758332243,0.08009514421700328,0.36824451458477836,0.16664098922287482,0.0853020913125625,-0.05854871363775555,-0.15685194847101813,0.3137505713067773,-0.111713741337564,-0.14624773990778864,-0.11007894345343648,-0.009762486521203192,0,0,0,0,0},{-0.20704537180355673,-0.034073760478673,-0.27541647269269165,-0.044755157724981134,-0.010470631432555671,-0.12342829021016616,4.2480033135624207e-16,0.7629464135691542,-0.0590891634678767,0.05531461231288937,0.36616352952293585,0.053311059929255264,-0.040070749591330834,0.09012724449976342,0.08573688993439624,-0.13592970304743537,0.027562813787172097,0.09126498653920678,0.055789419601714636,-0.07852297503447986,0.08900653704495648,0.030921507015163115,-0.20497523170455578,-0.17696762275572492,0.032655025549594985,-0.003584302269905016,0,0,0,0,0},{-0.02489488873900314,0.05418932871905939,-0.15482470009447302,-0.0032482137490976457,-0.01699592014296598,-0.001503019370454257,-2.4887897188738867e-16,-0.24154763830907286,-0.19802486274968864,-0.7044676956704332,0.2155223219688794,-0.012229846287004483,-0.011891209595087479,0.010592798563448776,-0.3637040006245985,-0.1994115773373819,-0.008538126506909126,-0.037671597476749356,0.00979833876133374,-0.12967338990614202,0.13151483794212485,0.23315274263007346,-0.1286127221250973,-0.22116100578831963,-0.06203298253750979,-0.008821684614065031,0,0,0,0,0}}
1	1	unit	\N	{256,257,258,259,260,261,262,263,264,512,513,514,515,516,517,518,519,520,768,769,770,771,772,773,774,775}	{{0.023911646761295847,-0.04998851558631418,0.009452425007770627,-0.04502607484429082,0.010052531763362063,0,-0.009086705534364784,0.011641442109356246,-0.05324569749161587,0.01866695256560563,-0.025384929568847928,0.026782383449791385,0.10777055685049373,-0.03071145244347276,-0.05349388916323738,-0.08751933738005087,-0.004992664487344056,-0.14320270436580523,0.37593920683043924,0.33020505326505356,0.48683169082394645,-0.2601793713971,-0.6041788509525066,-0.019411907603778467,-0.14135680258388597,-0.0766988661188165,0,0,0,0,0},{0.00887169756003936,-0.03536236735479248,-0.008065716036873088,-0.0009009942164125428,0.013565191451635462,-2.267751667667685e-16,-0.03839825577586642,-0.0054658428928073925,0.03683629973892324,-0.0022908379773091056,0.07555038824366427,0.0152860901460527,-0.036437129744420337,0.08344432615485028,-0.07665700887016345,0.0619460101173464,-0.008543666362494484,0.401179255112291,0.05036904537045901,-0.3745657854994657,0.11981479538083331,0.008008762459270347,-0.20165403175129912,0.04336614841850069,0.40576301564792955,-0.6679416304085719,0,0,0,0,0},{0.0037681018795624613,-0.009184288021311764,0.016029463047364093,3.9738904931280746e-05,-0.0007055979607579092,7.70936539835497e-17,-0.0035750654891692334,0.0008663013936615131,-0.05485593378904192,0.0018380902977813821,-0.03337194419447831,0.006653065284984784,0.02076852914476165,0.04475271323592685,0.010933719692021136,-0.04438013636178673,-0.1589278216925921,-0.12212041916960563,-0.00037215082580431357,-0.06409514787117995,0.2353138710567914,-0.34240208801985134,0.14232185141196793,0.503069749770216,0.6111661484014328,0.35663197650747946,0,0,0,0,0},{0.011920726091773136,-0.028257327932703337,0.01181687526942707,-0.013458361605229457,0.023300981574320135,-1.5297505795688595e-16,-0.05122909102092633,-0.0428751066614246,0.04425189337362897,0.02856842583188921,-0.1390380908465328,0.02846055605458423,-0.02514721085391916,0.26218094087211385,0.1656569485765981,-0.2576833116043618,-0.28757889389226615,0.5603418987422979,-0.2933932969834203,0.38447953108863525,-0.25623092735716185,-0.15901347919566974,-0.2540103786808235,-0.02568124954086062,0.0413002513877575,0.1385208214992775,0,0,0,0,0},{0.016139366809172526,-0.036663950011608326,0.05050273870710238,-0.1053092625357855,-0.027779098674721357,-2.555751311838482e-16,0.005854091788687139,-0.0065046085352483555,-0.06541080797407564,0.22972803520793628,0.04291183218443987,0.2522030141580716,0.15218677410585346,0.03560747827363916,-0.4794830021687303,-0.5339355149421414,0.4975969143223621,0.06560913808259555,-0.1719903282255666,-0.018220319843981873,0.053012639953667506,-0.030817650352811896,0.06959813397279423,-0.12600264220132062,0.09772179299743058,0.07832781128159771,0,0,0,0,0},{0.009220161175173559,-0.018550186095874888,-0.02443539611222017,-0.2589832280659796,0.26377481300605476,3.0649858771646115e-15,0.04419745500798802,0.07338315816476529,-0.011637434835154697,-0.6515168157781975,-0.13850987605201792,-0.5127577843325906,0.1528153043113516,0.12464260020000822,-0.06170170497839925,-0.2265005639453978,0.1121686205234444,-0.09194682578370751,-0.11681259430251317,-0.060494897486733444,0.01254003730597763,-0.05357813918411701,-0.004798858083739798,-0.09815864775732656,0.04318593311002436,-0.037160780543397595,0,0,0,0,0},{0.08663738755946937,-0.6993925209239084,-0.4504323819568572,0.3005598480424082,0.10301682110717447,-7.68450276291884e-17,0.360196601758492,0.03126949802390702,-0.04369670594705204,-0.00431276489612099,0.09653548797627437,-0.03166322859786665,-0.19559034415009205,0.09343845763646673,-0.019744390078165364,-0.07960326725436476,0.01795124245015781,-0.027698674821433067,0.027121596782622808,0.00948511997571649,-0.011949707793513148,-0.0015288923196978836,0.019535586438538883,-0.007279618128763507,-0.005705847483737464,0.01722867656759991,0,0,0,0,0},{0.9611128032727145,0.1805114993037812,0.031308300914268714,0.09793931784645438,0.007141787597379346,1.365059236928783e-16,-0.007120625896978545,0.10204418789311204,0.06309521701514798,0.02524608869948964,0.019266375870795403,-0.06645146901774811,-0.10302447154311352,0.011927818435940384,-0.027882392886228086,-0.033969461604610826,0.0006353993930656199,-0.021361559981383994,-0.00013391435246693767,-0.00044542936466931564,-0.005533840057032289,-0.003185084900848031,5.954129566796303e-08,2.5609843521092484e-08,5.291626803729688e-09,-6.60068187745116e-08,0,0,0,0,0},{2.117582368135751e-22,-3.3881317890172014e-21,2.168404344971009e-19,8.673617379884035e-19,0,-1.0000000000000004,0,-1.1102230246251565e-16,-5.273559366969494e-16,-2.1371793224034263e-15,-2.942091015256665e-15,-2.226517581416232e-15,-8.049116928532385e-16,-1.0547118733938987e-15,-8.743006318923108e-16,-9.298117831235686e-16,7.936359902593892e-17,-3.885780586188048e-16,-2.220446049250313e-16,-1.6306400674181987e-16,3.469446951953614e-17,1.5265566588595902e-16,1.3877787807814457e-17,-6.158268339717665e-17,1.3877787807814457e-16,1.3877787807814457e-16,0,0,0,0,0},{0.023303268563452162,-0.023117813175800965,-0.007222392694042444,-0.009751764426967964,0.01674047335304737,1.730493725010801e-16,0.028727370161793747,0.013367629532616183,-0.017016628196223203,-0.07497675134298472,-0.06335550905992406,0.1140990249517191,0.035292972065309,0.04501138614933742,-0.09496874610414822,0.022768259788384752,-0.27767830070338,0.00042904546412289547,-0.357793965301307,0.1502388652939072,0.5548006294327729,0.6446605419836315,0.02721408702809512,-0.03635453753234083,0.07880029305394232,0.04880619600458495,0,0,0,0,0},{0.02999808961029023,-0.030432189675707145,-0.008486260318640373,-0.005028108992779278,0.02053067040416138,-2.895663366044747e-16,0.014623952641217018,-0.009989567049946763,-0.015285352494671525,-0.07272432537546869,-0.033922588075481624,0.1527075862479882,-0.008365395322735952,0.13697100418630942,-0.009576838752345527,0.3202465627584829,0.18718235485109708,0.016273922572471695,-0.37669950251922085,-0.5040096765718484,0.03765249205234738,-0.08684966689194164,-0.4916505216383863,0.056748382163823066,-0.19290474309928024,0.35146028832452203,0,0,0,0,0},{0.02613745071753899,-0.03607516852335562,-0.009090380713886683,-0.018295391546523387,-0.01663916648910718,-2.470733114970415e-17,-0.0453328357521951,-0.038067117395278065,-0.02202793841962547,0.06793454110035933,0.049621776580338284,-0.0655771303432176,0.27316466528943734,0.15000144117785366,-0.14953069594277532,-0.22892251831892566,-0.434546550972359,0.16727335407566632,0.47568321126609475,-0.43948112478600715,-0.030054288878528228,0.16709482785767557,0.002096975963291308,-0.17905742730564922,-0.09506190081358137,0.32235659694177005,0,0,0,0,0},{0.052831134606598835,-0.00595266476237504,-0.012090570473455582,0.01945682062532076,0.01741599199535655,-1.2976180226982825e-15,0.07335881084750502,0.029207353041749602,-0.006060739049748575,0.02730239493718174,0.03295380457037269,0.05004894459983118,0.3418492986745495,0.12904373256593019,0.6605308768345775,-0.18711954009438245,0.3702620764337435,0.20220615942407816,0.11658225248616944,-0.07185263908077608,0.19439561756511425,0.17068059099738672,0.1186109598508112,0.2819804526179506,-0.15383493828114345,-0.0024473513081538895,0,0,0,0,0},{0.06420035154036849,-0.04168225757845019,-0.05913154310273416,-0.06665696017058213,0.03157117505746176,3.9398692297160647e-16,0.07162504814200717,0.1865808381336811,0.08821103566808523,-0.3901677762637764,-0.3924245230102178,0.5228041734379124,0.08607000319647956,0.056648600142979975,-0.13576116310405748,0.2914735733270539,0.14761770036902427,0.19046899932156003,0.3361614344778662,0.14553988123693923,-0.10666695495796133,0.05236139898929269,0.11057992971257131,-0.04715562092228337,0.1207501845727199,0.09228246562667536,0,0,0,0,0},{0.10294940316419479,-0.08081523869775148,-0.10268022801057318,-0.7037859105694344,-0.04314229770573934,-1.495717422043434e-15,0.22564470029032876,-0.031842797957992865,-0.12051875953365448,0.009074469768719373,0.48282014947351237,-0.013031900286033545,-0.04493373833750403,-0.20369797783647922,0.0017270225203724148,0.2013364838718007,0.006543052814820964,0.23722018427340535,0.04461460084931465,0.11227509517181389,-0.008928363121236441,0.027030469636405593,0.009537486367868843,0.023804777078658978,0.028036223189834796,0.13458010372458024,0,0,0,0,0},{0.09382033282389408,-0.2725354628903553,-0.3456532651290291,-0.00857709531472376,-0.17989047267115219,5.4860757236013e-16,-0.7965167840660844,-0.12155015642694662,-0.06885088734594463,-0.10940018346252993,0.005101847023889435,-0.05462569218658922,0.11215554046047084,-0.24278847530587358,0.01225563177122196,0.043939595082856595,0.09331760329319522,0.07260521366389516,-0.02870382936474563,0.038868585065952574,-7.730171962797059e-05,0.04087411933085299,0.006972957684114321,0.020709657365468006,0.024726886334584402,0.05830586169211026,0,0,0,0,0},{0.05900070499093077,-0.5645199219832119,0.7722031210422181,-0.014633204265537329,-0.02356227091293589,-7.765410243123653e-17,-0.11601370029852931,0.07493022061507366,0.1997012928311082,-0.05056869900987296,0.066401484490154,-0.035267616520238104,-0.025121305140626347,-0.08278579422579044,0.03016160249310555,0.03541020645441842,0.019014434963420042,0.01471994497669132,0.016322948266917662,0.006681962659622625,-0.011718975734247534,0.03509462764116539,0.013243573318982306,0.006574953941266948,0.003019596434923178,0.03834751481091272,0,0,0,0,0},{0.0009041276942918682,-0.002509867481742818,-0.0026016332427472415,-0.05983943066922902,0.930150136245656,-8.679039994015893e-16,-0.22488047704635153,-0.03814279986424479,-0.0019496901865446391,0.22333378771844273,0.031146755451931074,0.1131153823884302,-0.051875871349035846,-0.05365853509898741,0.015130318269178752,0.054705682998254686,-0.003818954618960469,-0.008319292759939291,0.05004236462108191,0.010435243826241655,-0.023097546141373746,0.04411333005065872,0.014973642695686167,0.028017793806774608,0.0003900214948397464,0.02398406183442784,0,0,0,0,0},{0.030419645206286608,-0.04096142452590318,-0.015305993251029836,-0.0031527572289577893,0.03039362294809919,-1.015265231696931e-15,-0.05529483963039576,0.025793179948462325,0.042830980207069706,-0.03785630076780329,0.08583737303865072,0.15547450698239854,0.08479710268751707,0.09881294591994287,0.09878595771220273,0.11591547332856254,-0.1493471272970545,0.11820226375809778,-0.17776755784739934,-0.08765838412244598,0.406215162555396,-0.5299498338652394,0.42673635567658547,-0.41483868532038454,-0.19295424469525171,-0.06857711986641743,0,0,0,0,0},{0.013047350486022681,-0.031211036839328347,-0.0026230421681930093,-0.011872606879538053,0.025508976282053064,1.150728280783958e-16,0.008509972768293883,0.000610536833736041,0.020528887847118264,-0.10111746422581791,-0.014394255295103155,0.041384862677487505,0.09772547030672257,-0.028491489129086677,-0.3873871350728812,-0.029942749779339608,-0.18209414964822784,0.14687783721296072,-0.07182476159677875,-0.00046113604593831653,0.006700576451704353,-0.09731709354838458,0.1552120355614195,0.6463043106912755,-0.5219709891400441,-0.20107504477167434,0,0,0,0,0},{0.04894718387186636,-0.03524057255886836,-0.024719980477781442,0.03381740388875126,0.010672014418001783,-2.339406697955563e-15,-0.06729164057749736,0.0483914344216939,0.04633242694715827,-0.13685174953187204,0.46481791580395926,0.30271623107786483,0.47270023205995415,0.320873180813721,0.02196795760217951,0.03278715799962457,-0.1632071270710118,-0.38421556960412556,-0.12471199464674591,0.11613614569236069,-0.27625697700394797,0.006472776260039958,-0.09941375649791034,0.011071567806436812,0.10656253868247778,-0.17341646598662044,0,0,0,0,0},{0.05358112597826591,-0.06681866438846433,-0.036699917398303666,-0.10759934289315023,0.023169978668910008,6.744788049211398e-16,0.14815865937085582,0.13710813395316437,-0.06657707488873056,-0.08032080300032811,-0.20382949380127313,0.30707366682056975,0.10684727807223386,-0.6398617019823577,0.23045321904756072,-0.32797788461990657,-0.2691082467246374,-0.1328772065871098,-0.16875470177576873,-0.21157823699564812,-0.11368151633922613,-0.06960086903114042,-0.1144884101248597,-0.04023758415681361,0.010877425406679984,-0.11949622888980603,0,0,0,0,0},{0.056458171565586246,-0.12479896842292162,-0.07932049398757057,-0.03103954857034082,0.012033879764229405,1.6788571775848993e-16,0.16739508498288297,0.11933962538333118,0.1312062727535098,0.4113696446726893,-0.3061767501823726,-0.32872515892817944,0.6003066854395104,-0.1279949072971862,-0.11635750249694253,0.3323534524179829,0.012650303447934446,0.04245762158184066,-0.12910832761407998,0.08469027920563058,-0.05780934638783527,-0.03928056278643188,-0.0011133018168138671,-0.04787693453318428,0.09254112384033686,-0.032173823848655,0,0,0,0,0},{0.05492673659974456,-0.1795951581810984,-0.10944041820604879,-0.5488494269047663,-0.11354873289531514,2.1228179073975613e-16,-0.11898252979295745,-0.013602469865614353,0.17757987235489553,0.2627920779645609,-0.368798768922819,0.08057961895502648,-0.20891637501604843,0.39598374780026113,0.11774787588234822,-0.08494521095440793,-0.0803984374845855,-0.3211237751175178,0.009383117156474923,-0.10408690292074504,-0.02497268055708442,0.01873531874981388,0.04576576616266739,0.056328853517383204,-0.07296673538949598,-0.16606767828743865,0,0,0,0,0},{0.1519617895460873,-0.0888757210918225,0.15840241469822056,-0.0015271191605769063,0.016914857812525125,6.358585143574292e-16,0.1379528158118119,-0.8039044161250758,-0.43036635646731425,-0.0601480907448222,-0.19995422893902204,0.06980675684049621,0.12756315935703347,0.034402208969478584,0.016594854481284248,0.08843602749199383,-0.007784744115493821,-0.051751426202874345,0.0037819933228854657,0.017942905035373602,-0.053495393839137956,-0.01583773197809444,0.04998771041366125,-0.035267317472695944,0.01816696321752803,-0.09399761288875658,0,0,0,0,0},{0.004798296553802497,-0.06187031540317532,0.1292249920224373,-0.012904734633969621,-0.019358980325686486,2.6991699661087616e-16,-0.10107927423896015,0.48829415334241183,-0.8183887581770996,0.09588463073191185,-0.07962023392427478,-0.03669457888194305,-0.024462006231292667,0.15819961308443697,0.01516872471152406,0.07492417763862912,-0.035309759593359455,0.0018112074242314438,-0.012420903807438174,0.005402694487674671,-0.05748279932796917,0.005789836605331004,0.034603599093347065,-0.0049098532343059735,-0.03478120953762111,-0.07034730857944885,0,0,0,0,0}}
1	2	root	7	{256,257,258,259,260,261,262,263,512,513,514,515,516,517,518,519,768,769,770,771,772,773,774,775}	{{-0.16704797916845085,-0.1372637235007599,0.009640114601746427,-0.08114527042175244,-0.02033325371849387,0.012074008769938957,0.032541898089879145,0.11954015899755847,-0.05699196704533591,-0.008783884785261292,0.12808423778836567,0.019161614110353213,0.04536911004132551,-0.11723597400999583,-0.06079135692759341,-0.061184504456595006,0.18629444892385705,-0.4069072195535294,0.10715187062413502,-0.4231462317313432,-0.2964222759273083,0.561569093524961,-0.09074733085936888,-0.29164003732825006,0,0,0,0,0,0,0},{-0.08290946976795499,-0.11016333757650226,-0.014040161859252267,0.02630374370544012,0.12867981673540296,-0.023339854366421598,-0.08772307047005931,-0.06977721768700434,0.03235269710718959,-0.16275723916625504,-0.14127305093451492,-0.08871063639921432,0.03162345390505496,0.06885278155583112,0.5383724343282542,0.027773588102032006,0.1697200097011857,-0.16824649397609603,-0.5257795934776147,-0.12823184522034908,-0.017866019542951438,-0.12729561481831023,-0.4734696311719174,0.08953282521597737,0,0,0,0,0,0,0},{-0.029408379268425676,-0.03260312543336622,0.06632095500644386,0.012155707873235598,-0.01447209841455831,0.07450032319859906,0.015990395549658497,0.1549980180538038,-0.08317784723332183,0.12410402777180973,0.035149601727147824,-0.09752207011162382,-0.07273950320096245,0.023563588110658142,-0.27242830868194107,0.20947068104978686,-0.06886115528891891,0.11499344681015808,-0.36706949558984237,-0.3397235213518425,0.7034687996646096,0.1607341433577205,-0.021901364915259847,-0.13106246966996335,0,0,0,0,0,0,0},{-0.06447084159681529,-0.08296846000897,0.06250169299887308,-0.03314401549104747,0.14437230184809613,0.04391101328512698,-0.0405219546747283,-0.15433047291762245,-0.20064264650130517,0.06670742889832885,0.008502997711973768,-0.1372788578941921,-0.6214454346421526,0.0789285706524866,0.32949563273059346,0.3866560892433806,-0.1830495240218785,0.061616794627280556,0.33800286279131186,0.0813220843882313,0.043244763909721026,0.22656314714384518,-0.10086999822221718,-0.008062638922738997,0,0,0,0,0,0,0},{-0.06838249849586062,-0.079476623106206,0.12413656818117132,-0.18879064244727073,0.0051849957061034695,0.11393005894717069,0.2226800487190021,0.1818804861657252,-0.12592209134806576,-0.1856006948552835,-0.2490291331666582,-0.3186898233537557,0.12134987481061345,-0.37793443719230885,0.31981871700172243,-0.34544713873630023,-0.37988387627583675,0.014516446216271996,0.15591650157601383,-0.15544017252250225,0.15281515188161948,-0.06534113555800172,0.1691294995100807,-0.0004056414072861739,0,0,0,0,0,0,0},{-0.03902590291459807,-0.06803742507837489,0.060390094719862356,-0.19343105067319238,-0.06697823587033883,-0.26426706061233934,-0.3775449051862675,-0.1987204405833405,0.21829585246805014,0.22900464185569025,0.5979474590665076,-0.28238129444863935,-0.03910099138359865,-0.1626104879327648,0.030252513638807623,-0.18367409241861435,-0.1884275188158746,-0.005638088579368107,0.008760054515043993,-0.1437918665631037,0.016420947607799063,-0.18567359705336317,-0.07214591319643678,0.013938743814654809,0,0,0,0,0,0,0},{-0.23431883879678303,-0.46414180554604334,-0.4853933808434247,0.420286357823449,-0.20603966093315154,0.15867714088072288,0.0146649219841794,-0.061509509186632505,0.3520071093338668,0.04183992954266851,-0.14189920222810748,-0.2176574646030232,-0.1499047087929255,-0.0797260951944364,-0.07176259852704686,-0.05080787172004837,0.038789368094777794,0.006059188488687038,0.07621396050057358,-0.010451086605803978,0.03671038977353625,-0.06067189178313461,0.05919601102567909,-0.008349223446226432,0,0,0,0,0,0,0},{-0.7283351482694853,0.5723399747580775,0.10363295082586885,0.15622206117704227,0.11379192410615871,-0.08166245471139745,0.12163938120029384,-0.0738994934292881,0.21280926450394247,0.1014648194450525,-0.07370861274849103,-0.059615364846787276,-0.016391415008653418,-0.04002627620240522,-0.011945192138836271,0.00048341813351280606,-0.008755688396616978,0.01185050755789006,0.008786828823632997,-0.006054830738717301,0.004538613909321894,-6.728437587906186e-09,-3.077911266761599e-08,3.5875565158060206e-08,0,0,0,0,0,0,0},{-0.13835628053590693,-0.06518815563808694,-0.01621704584747241,-0.00481381915086815,-0.11558572980926075,-0.05478934392588264,-0.11129156014782357,0.0717506019816495,-0.17460673649525213,0.05312350389456521,0.021757908770531336,-0.052841862319748724,0.054216816444588506,-0.10184363798533361,-0.047197624948822015,0.2710030891780178,-0.14297248571718224,-0.48801858447953955,-0.20244353804248494,0.12501131735293491,-0.022706643829970632,0.09644155168651859,0.3483457217449232,0.6086813819196317,0,0,0,0,0,0,0},{-0.14241317629477313,-0.07362194765210381,-0.019193246165498848,0.027059412164630127,-0.07557176575842046,-0.04896407773334033,-0.22737993436642845,0.06611170366611947,-0.1411830284703565,-0.023538080654468656,-0.09822863790103634,-0.2003983310497791,0.08878471244637327,0.40359809108844147,-0.033754834291646885,-0.09531368899126041,-0.36199232547209353,0.42197939374442694,-0.3111113912993583,-0.020871994899550526,-0.3844726978055483,0.28311223259327534,0.1448024492631658,-0.049527063560227666,0,0,0,0,0,0,0},{-0.13080736386182135,-0.05741049673184348,-0.01588889955533314,-0.0511481669589093,0.11017934346703619,0.1486924394704681,0.13163723991387544,0.09745391727695138,-0.19762332952388376,-0.20920094424974484,0.3075608379046934,-0.18324605886146386,-0.03138766434145579,-0.27412643235414796,-0.030363228448290622,0.21485281948641402,0.4521602807596362,0.4612791964760927,-0.057329533851516776,-0.17425835888233357,-0.21272484284082455,-0.11805624199771081,0.14595453997932334,0.22376648323359044,0,0,0,0,0,0,0},{-0.1380393334274477,0.05677803252437512,-0.029444019169288703,0.04395402612927033,-0.2015532871030375,0.030132186050870622,-0.004406195903015987,0.050094016905942396,-0.2009119216995062,-0.313345589005063,0.27621752009061284,0.19539958836557805,-0.46423558184632907,0.044368959071305815,0.08062739785941789,-0.47026361386183313,0.12419967992247238,-0.09924231783520336,-0.24575047146488715,0.2524471515506374,0.14309628285305337,0.035850253036763265,0.21035427452241032,-0.13150560988562762,0,0,0,0,0,0,0},{-0.1415765361226003,-0.016034607378582942,-0.13459133531745174,-0.0591255163526244,-0.2023760244477954,-0.3892817905677217,-0.2221992698878166,0.024068879140142305,-0.4060947137954071,0.20897717345411423,-0.2692443230743533,-0.0317365142516018,0.04520803745927961,0.1960818364788537,0.07112647571317168,-0.21543115566790524,0.3750074490963643,0.08161752691875937,0.2970075859792919,-0.18962374970725823,0.19248692741752402,-0.077031061854257,-0.010999756410202696,0.164395716946681,0,0,0,0,0,0,0},{-0.17860935539724687,-0.021248992732597307,-0.10266234962317965,-0.6063022108700138,-0.19905942172071459,0.1338161530486472,-0.15878873180606523,0.07041948292727217,0.4301321350050599,-0.33189266683400226,-0.031159737412001832,0.06619869872488743,0.09170602436868813,0.23922617600068719,0.09354194552152235,0.1560375277936127,0.11380009067538754,0.06444323950333587,0.14034745433570894,0.06556660424249829,0.18402338404969165,0.1300900183068361,0.07625388739265467,0.06958490065463484,0,0,0,0,0,0,0},{-0.14318906536686782,-0.14819310475318018,-0.3376980239534133,0.010127107607849685,0.6834693371525689,0.051117957091304976,-0.12233367939335321,0.23404591442504152,-0.01686626026907267,0.13698813259806836,0.19499090394754287,0.32586210753572475,0.15109033865604882,0.0595981497582042,0.14234252051245988,-0.16612091749311186,-0.09718131642233827,0.05879603657416832,0.0768255267655108,0.04034101461787686,0.14813547476391853,0.08542861522112066,0.08314629401828184,0.09912113911433908,0,0,0,0,0,0,0},{-0.21148202703692592,-0.5276214311192473,0.6915535864749792,0.1236241117197347,0.08287914441330542,-0.1534660108513459,0.05715486632679729,-0.09171707684082613,0.1662331117639285,-0.025309033418369167,-0.05215215546442898,0.23110124326374262,0.02238182811205298,0.06422678260172958,-0.04764046802277323,-0.08176092339344819,0.08553532866629651,0.09943393744435625,0.04527035534767132,0.04569337280291882,0.05677156329627758,0.025177053528060416,0.06896080966182891,0.11544232784134806,0,0,0,0,0,0,0},{-0.1631826890272815,-0.10643951472951672,-0.011375808286160367,0.006235702507059085,0.08125255300535479,-0.1215949871706845,-0.1364159151315362,0.026210208338515662,-0.13452700963561223,-0.18124091611021792,-0.01819854814752588,0.09424363789769404,0.03329654268386461,0.13685559079634058,0.04280438423410409,0.3348945537424705,-0.08601645280784227,-0.20439922171902544,0.013370454078673762,-0.19756664947248048,-0.07688163180105208,-0.5166780079615679,0.3660348908864711,-0.48163151118690345,0,0,0,0,0,0,0},{-0.10615209752610463,-0.09743305957113867,0.008366172648096337,0.01670990460123086,-0.009760571542697934,-0.06523270411582656,-0.14874504992021897,-0.10791571912337966,-0.1723982972657931,0.07697297920699075,0.027465176496294604,-0.22393886000498914,0.37766392304710894,-0.2633770452762077,0.12137951964355176,0.15035772031604622,0.19386406821643792,0.037451530481177685,-0.05118420405944835,0.5887879888448214,0.15889679393078815,0.21775734408796962,0.03279303536904791,-0.37797103432662127,0,0,0,0,0,0,0},{-0.13781812665195148,-0.021914516006193645,-0.032351603537772534,0.12127403750350291,0.05734079675881312,-0.1378627883105669,-0.3025821934985345,0.12474038139214907,-0.16457165661717715,-0.5492199850739115,-0.028645602137578295,0.023652819344297228,0.012414735992124046,-0.18118372427793128,-0.3975586006299899,0.04028022924089229,-0.21511268757933938,-0.001653939300858243,0.17583851844500517,0.0874572490995954,0.036118934046513326,-0.04050514713184073,-0.46696577696558245,0.08216899389803112,0,0,0,0,0,0,0},{-0.16412076185578295,-0.09330443166578242,-0.11059546791953143,-0.1438105852649894,-0.3792678132660905,-0.13964029614781615,0.07333424695685714,0.24376673512849795,-0.02884948064780314,0.2688923995819228,-0.025939600618792476,0.5240775766550303,-0.06157579882540781,-0.37081271308953734,0.14764839882562564,0.16851456751924523,-0.1999115703645741,0.23044280391744693,-0.12526039935545438,0.02526173214337653,-0.12487185858102623,-0.05564920300799093,-0.17800735642005963,-0.059770211047412945,0,0,0,0,0,0,0},{-0.17417780495114124,-0.13849001935245941,-0.1642744398569992,-0.029368748712828543,-0.15899903488999984,-0.055065477579268204,0.5743925906043442,-0.2880928944605457,-0.24214581772333316,-0.09197098049334762,0.3578553773624076,0.01713438389311968,0.2871641644122632,0.3208557869096975,0.012699606121136298,0.04312173299024999,-0.19313664412038622,-0.03373812509762006,0.08986238647799322,0.018622232734138516,0.09404532076772493,-0.03785184993969233,-0.195301618835462,0.05687606323655556,0,0,0,0,0,0,0},{-0.15256835704263666,-0.19218978827719949,-0.108325948118208,-0.5375804459971382,0.2684531238234073,-0.004759721611011941,0.165229698461772,-0.19891036702377257,-0.10381599135612972,0.18464334028352447,-0.2608840842423556,-0.10395601770431379,-0.2354215113326085,-0.05824646633659973,-0.41239001296187255,-0.1302348847327535,0.037636998241983285,-0.08726303872927446,-0.20865910108027694,0.16139053552946275,-0.13152134413311767,-0.151340899927492,-0.09040482703367163,-0.05941440928629231,0,0,0,0,0,0,0},{-0.19473696863358514,-0.014248531462447936,0.19369374877218418,-0.004466035154951965,-0.15528664776826107,0.762144680838358,-0.27687982456725,-0.0019753391161244794,-0.23463627609796117,0.23871352220192743,0.05834851555194227,0.06271427643745615,0.11221778603816877,0.10529416614607472,-0.03256668538230734,-0.08402187367902757,-0.005583434623526649,-0.07318605840810119,0.10170862162852072,0.013197362526565285,-0.03309939041515139,-0.2078281235392819,-0.17671311191297312,0.009734307988053588,0,0,0,0,0,0,0},{-0.022290565771603307,-0.05965016013355695,0.11659715441436963,-0.002121065577862005,-0.018867463423234487,-0.10803888579798596,0.1907825293726596,0.7423266850924338,0.08908632011999859,0.15437897710859874,0.14100448652157152,-0.3196874281360763,-0.08480878544711087,0.2605933557561334,-0.018652654306657204,0.030242246216980056,0.07195308543889424,-0.12356193480474519,0.06429062720090578,0.2506107961080548,-0.0681550648819878,-0.16351754436933888,-0.1783548916326132,-0.04557860335052989,0,0,0,0,0,0,0}}
2	0	root	\N	{257,258,259,514,515,771}	{{-0.588960257741356,-0.7788564863050247,0.1433709162191604,0.1607609631170614,-0.0037741987669817315,0.009738433428823865,0,0,0,0,0,0,0,0,0},{-0.33838177371126055,0.15882034049103766,0.1411673235038147,-0.6323209257123481,-0.5377506404367781,0.38902462268758115,0,0,0,0,0,0,0,0,0},{-0.30639239519347145,0.04358198295978866,-0.3099325256139805,-0.5955075894163071,0.4914102224254212,-0.46049195947249333,0,0,0,0,0,0,0,0,0},{-0.44222017095922456,0.4909829876510943,0.6199286584211214,0.21199118525802568,0.3642518686611742,0.03802365384768608,0,0,0,0,0,0,0,0,0},{-0.3719646398266694,0.2970041127270857,-0.2647174288040406,0.3330270194817375,-0.5377222834785598,-0.5507297856253135,0,0,0,0,0,0,0,0,0},{-0.3329127773220421,0.19231106782657342,-0.6395870058712523,0.25268480812969396,0.2179479741973901,0.5759887725394369,0,0,0,0,0,0,0,0,0}}
2	1	unit	\N	{257,258,259,514,515,771}	{{-0.731838542187261,-0.6393374191745541,0.10359973120961515,0.20925106879453584,0.028219448027295705,0.01856774803577431,0,0,0,0,0,0,0,0,0},{-0.25105170464274973,0.11345590117286874,0.19406703711842918,-0.7236006983057514,0.4476534982128281,0.40304734230403017,0,0,0,0,0,0,0,0,0},{-0.20716983231732805,-0.01869151375037076,-0.1254625858867702,-0.5989612225291009,-0.5384895312176794,-0.5406153032511591,0,0,0,0,0,0,0,0,0},{-0.4458056427675237,0.6608304834275273,0.5000256016544574,0.24441427505299657,-0.23401580710387326,-0.005750036131534381,0,0,0,0,0,0,0,0,0},{-0.30886595208633955,0.32186622746359117,-0.4965250281804937,0.11413771645595117,0.5671020869945175,-0.4688652858329331,0,0,0,0,0,0,0,0,0},{-0.2536241369847082,0.19424534495654844,-0.6627982456377145,0.03310162169375119,-0.363965462663426,0.5701538856400817,0,0,0,0,0,0,0,0,0}}
3	0	root	\N	{256,512,768}	{{-0.6763923669239411,-0.7289677690002694,-0.10535348938596654,0,0,0,0,0,0,0,0,0,0,0,0},{-0.5655928501287112,0.6056884446932019,-0.5596840500214489,0,0,0,0,0,0,0,0,0,0,0,0},{-0.4718030244183586,0.3189788389907717,0.8219819988453453,0,0,0,0,0,0,0,0,0,0,0,0}}
3	1	unit	\N	{256,512,768}	{{-0.7370482867921855,-0.6617289668075657,-0.1373848515102582,0,0,0,0,0,0,0,0,0,0,0,0},{-0.5563500652571015,0.7094814811937099,-0.43256286564105123,0,0,0,0,0,0,0,0,0,0,0,0},{-0.3837113861030485,0.24238564794758574,0.8910750640905098,0,0,0,0,0,0,0,0,0,0,0,0}}
\.


COPY landalike.task (layer_id, set_id, number, counts) FROM stdin;
\.


COPY landalike.texture (texture_id, scene_id, cluster, features) FROM stdin;
1	10000000000	2	{0.11007084,0.11680896,0.08933063,0.11863439,0.085023634,0.098368526,0.06795757,0.08164962}
1	10000000001	3	{0.1446315,0.10749502,0.09796292,0.11509041,0.09628061,0.07830807,0.060066134,0.06791545}
1	10000000002	5	{0.14211676,0.1062266,0.07948842,0.08840146,0.09748175,0.073924705,0.043471243,0.044114437}
1	10000000003	5	{0.108680315,0.09685696,0.07459253,0.08382961,0.06818662,0.06364192,0.03794514,0.049714956}
1	10000000004	1	{0.1160094,0.1135425,0.09013036,0.09226021,0.064642586,0.084183104,0.042988427,0.056101654}
1	10000000005	1	{0.121335395,0.16537225,0.09160413,0.09051384,0.0795552,0.13926132,0.05682828,0.053089082}
1	10000000007	0	{0.07126408,0.06917565,0.050154377,0.060370564,0.04795964,0.07065237,0.044231683,0.06710263}
1	10000000008	1	{0.12058357,0.10350726,0.09005801,0.08001716,0.08350557,0.07761788,0.052506186,0.058082648}
1	10000000009	4	{0.13459449,0.1273223,0.094953395,0.09993785,0.0802787,0.074727505,0.042604696,0.04440343}
1	10000000010	1	{0.12817572,0.12796792,0.08446158,0.12500156,0.07366367,0.071156666,0.03998254,0.05320333}
1	10000000011	0	{0.13488296,0.14239469,0.09622681,0.13719533,0.07640754,0.08947893,0.042143192,0.054188665}
1	10000000012	0	{0.15047793,0.18611905,0.11184288,0.114308275,0.09185248,0.13778314,0.043022167,0.057755627}
1	10000000014	0	{0.063757434,0.05564134,0.05419681,0.029827725,0.044350885,0.0323914,0.052758344,0.02272136}
1	10000000015	0	{0.114295624,0.10990758,0.10758929,0.065633684,0.0900098,0.073241234,0.06465882,0.05660949}
1	10000000016	4	{0.13614869,0.13272361,0.12242614,0.10402719,0.08284907,0.069850735,0.05288878,0.056956414}
1	10000000017	3	{0.12911113,0.123474754,0.1081621,0.11178462,0.071786135,0.07343587,0.041689206,0.05369455}
1	10000000018	0	{0.14172496,0.145865,0.11640154,0.11731162,0.08522318,0.090177484,0.06525866,0.059284918}
1	10000000019	2	{0.1554161,0.17188317,0.11827023,0.13582084,0.09943159,0.10854967,0.072145626,0.08014477}
1	10000000021	0	{0.05587404,0.055173974,0.058533628,0.03102287,0.03939816,0.030817393,0.055986967,0.02794331}
1	10000000022	2	{0.11117679,0.1135769,0.115424804,0.07464634,0.099675976,0.08128335,0.071641244,0.066872835}
1	10000000023	4	{0.13312136,0.14093329,0.1341039,0.10023196,0.09411117,0.0734578,0.060580052,0.0638389}
1	10000000024	3	{0.115842834,0.11909902,0.11480177,0.08677669,0.05922674,0.070884444,0.04153737,0.043731585}
1	10000000025	0	{0.14053491,0.13595462,0.13588533,0.08451694,0.08352975,0.08147088,0.07892494,0.04238631}
\.


COPY landalike.texture_cluster (texture_id, cluster, category, validity) FROM stdin;
1	0	{11}	\N
1	1	{11,41}	\N
1	2	{11,82}	\N
1	3	{11,41,82}	\N
1	4	{41,82}	\N
1	5	{41}	\N
\.


COPY landalike.texture_set (id, set_id, uid, band_names, mean, component, frequencies, angles, sample_bands, sample_slots, main_share) FROM stdin;
1	1	36e08ee2-ed36-438d-83d8-4435cc7a4002	{band}	{50.589928057553955}	{0.03479384988373243}	{0.4,0.4,0.2,0.2}	{0,1.5707963267948966,0,1.5707963267948966}	{{63},{108},{49},{21},{67},{68},{32},{28},{21},{26},{55},{25},{26},{87},{36},{18},{99},{60},{102},{11},{26},{89},{82},{104},{110},{27},{34},{51},{29},{53},{83},{90},{48},{66},{61},{14},{101},{12},{27},{21},{15},{14},{108},{50},{30},{106},{68},{89},{106},{41},{12},{51},{99},{89},{54},{46},{19},{23},{17},{46},{45},{35},{109},{18},{28},{27},{31},{18},{98},{66},{106},{20},{49},{24},{82},{50},{33},{29},{108},{41},{27},{16},{67},{90},{45},{57},{103},{83},{38},{34},{26},{12},{26},{40},{70},{64},{26},{51},{47},{22},{87},{59},{101},{24},{36},{15},{26},{20},{13},{88},{26},{57},{41},{43},{44},{61},{63},{20},{38},{85},{21},{56},{55},{13},{21},{105},{33},{55},{17},{21},{102},{38},{29},{19},{61},{38},{99},{85},{34},{34},{20},{27},{31},{38},{27},{107},{25},{23},{64},{30},{30},{36},{36},{110},{57},{42},{103},{106},{38},{23},{54},{82},{56},{33},{40},{17},{18},{101},{37},{35},{13},{63},{11},{39},{47},{12},{22},{17},{104},{66},{27},{36},{82},{42},{39},{22},{109},{57},{19},{56},{59},{91},{94},{38},{68},{19},{99},{22},{13},{88},{92},{13},{68},{14},{84},{70},{38},{105},{16},{110},{19},{21},{101},{108},{22},{44},{43},{35},{101},{18},{100},{88},{95},{100},{64},{35},{40},{27},{90},{60},{48},{95},{83},{52},{68},{19},{46},{66},{38},{24},{26},{12},{70},{62},{45},{53},{68},{11},{29},{42},{45},{11},{25},{22},{100},{24},{49},{25},{33},{37},{94},{21},{11},{54},{105},{67},{98},{56},{16},{34},{110},{35},{36},{70},{46},{23},{64},{90},{15},{21},{35},{97},{48},{19},{13},{94},{49},{20},{40},{62},{38},{24},{35},{29},{90},{37},{82},{20},{101},{82},{29},{45},{30},{27},{60},{91},{39},{104},{82},{85},{45},{64},{16},{54},{46},{64},{39},{28},{25},{59},{21},{16},{56},{48},{64},{60},{32},{64},{104},{106},{66},{37},{21},{88},{17},{58},{19},{28},{110},{44},{100},{88},{17},{32},{19},{27},{28},{53},{57},{18},{19},{28},{61},{18},{22},{96},{43},{59},{95},{47},{49},{23},{109},{57},{45},{26},{90},{50},{110},{37},{96},{27},{36},{48},{61},{58},{29},{41},{23},{46},{27},{36},{61},{92},{25},{49},{20},{68},{29},{100},{15},{47},{97},{86},{67},{56},{42},{43},{53},{85},{14},{63},{41},{13},{102},{65},{99},{39},{13},{20},{61},{33},{65},{42},{17},{108},{22},{66},{31},{11},{16},{40},{97},{16},{26},{46},{32},{41},{51},{97},{63},{83},{30},{17},{22},{32},{82},{55},{100},{18},{22},{40},{11},{56},{22},{27},{20},{42},{64},{24},{101},{63},{16},{16},{108},{69},{11},{31},{23},{62},{54},{37},{26},{96},{62},{30},{59},{44},{32},{54},{26},{40},{51},{62},{90},{99},{60},{34},{21},{87},{15},{99},{62},{62},{32},{86},{19},{29},{43},{55},{53},{27},{19},{61},{61},{86},{18},{45},{102},{35},{87},{15},{22},{21},{46},{39},{87},{17},{68},{15},{108},{40},{66},{55},{25},{40},{38},{82},{31},{58},{30},{26},{91},{44},{93},{99},{61},{22},{30},{34},{12},{28},{99},{110},{27},{58},{23},{109},{55},{19},{95},{13},{16},{35},{11},{106},{49},{36},{70},{12},{14},{69},{43},{35},{68},{83},{13},{19},{84},{17},{25},{40},{31},{24},{27},{44},{86},{70},{11},{40},{18},{49},{39},{13},{36},{36},{31},{43},{87},{56},{106},{28},{59},{37},{14},{45},{70},{102},{15},{111},{91},{66},{29},{61},{105},{69},{51},{32},{40},{61},{53},{28},{27},{21},{28},{33},{52},{63},{94},{84},{47},{16},{27},{101},{28},{11},{20},{20},{104},{18},{24},{24},{41},{21},{20},{12},{29},{68},{36},{14},{57},{44},{55},{70},{59},{29},{106},{29},{67},{59},{15},{85},{48},{34},{101},{47},{11},{63},{103},{98},{33},{29},{19},{50},{92},{35},{19},{100},{104},{27},{13},{53},{99},{29},{32},{106},{64},{11},{68},{18},{51},{46},{36},{52},{86},{19},{101},{47},{12},{18},{66},{70},{49},{33},{49},{64},{51},{95},{28},{41},{111},{38},{25},{111},{16},{99},{36},{92},{37},{36},{107},{31},{29},{11},{106},{45},{93},{37},{64},{26},{44},{30},{26},{91},{68},{64},{33},{35},{28},{106},{47},{28},{90},{25},{13},{34},{60},{19},{111},{30},{26},{69},{56},{30},{68},{52},{21},{41},{111},{21},{110},{49},{111},{110},{22},{24},{52},{35},{106},{35},{11},{57},{85},{35},{39},{27},{16},{59},{18},{53},{15},{19},{83},{28},{29},{43},{29},{31},{33},{56},{57},{16},{102},{69},{23},{70},{93},{110},{87},{63},{104},{92},{46},{32},{51},{102},{36},{63},{30},{35},{17},{64},{110},{66},{42},{38},{11},{22},{41},{37},{13},{40},{92},{53},{42},{28},{21},{47},{39},{31},{26},{13},{19},{61},{11},{26},{25},{92},{26},{47},{21},{25},{35},{14},{66},{53},{13},{82},{56},{28},{39},{106},{37},{24},{62},{21},{37},{68},{13},{22},{97},{40},{44},{28},{34},{18},{106},{68},{18},{54},{34},{40},{92},{28},{49},{39},{38},{22},{105},{31},{14},{49},{22},{63},{40},{57},{39},{41},{25},{59},{28},{46},{34},{49},{14},{103},{68},{91},{86},{56},{111},{28},{89},{57},{58},{69},{69},{54},{105},{49},{63},{20},{98},{30},{52},{99},{53},{35},{13},{24},{26},{47},{34},{97},{55},{104},{51},{103},{105},{15},{37},{27},{13},{46},{90},{94},{107},{19},{47},{26},{95},{90},{99},{49},{58},{99},{55},{25},{105},{14},{39},{68},{111},{34},{70},{52},{13},{26},{40},{67},{34},{64},{11},{45},{40},{102},{61},{14},{58},{61},{65},{65},{18},{27},{17},{86},{107},{83},{26},{15},{70},{36},{107},{27},{34},{55},{49},{95},{98},{95},{68},{23},{66},{65},{99},{67},{22},{11},{47},{55},{29},{48},{12},{44},{23},{46},{11},{46},{12},{33},{83},{41},{61},{65},{29},{49},{44},{49},{46},{13},{68},{84},{19},{18},{19},{58},{11},{13},{18},{96},{45},{15},{25},{50},{68},{14},{33},{35},{63},{14},{37},{96},{38},{111},{35},{20},{14},{36},{53},{111},{66},{24},{11},{70},{16},{60},{22},{23},{54},{37},{106},{19},{110},{50},{21},{62},{53},{46},{40},{33},{60},{24},{58},{65},{27},{37},{52},{13},{16},{15},{20},{65},{35},{85},{26},{97},{15},{106},{110},{58},{14},{69},{31},{110},{67},{13},{56},{30},{58},{56},{57},{40},{27},{12},{70},{107},{87},{63},{57},{29},{98},{99},{109},{37},{107},{17},{32},{36},{59},{107},{32},{19},{33},{52},{92},{37},{24},{45},{106},{85},{36},{11},{110},{27},{39},{69},{34},{33},{65},{16},{94},{42},{16},{25},{58},{34},{43},{55},{42},{93},{48},{109},{52},{30},{102},{27},{41},{60},{37},{20},{64},{101},{37},{29},{39},{39},{55},{35},{65},{20},{29},{66},{46},{52},{11},{36},{19},{15},{47},{26},{15},{19},{34},{58},{27},{36},{37},{23},{14},{11},{85},{51},{56},{96},{26},{33},{37},{58},{46},{26},{11},{21},{11},{28},{91},{104},{19},{29},{15},{24},{43},{101},{51},{34},{15},{40},{105},{60},{26},{32},{60},{26},{65},{42},{28},{91},{58},{62},{66},{48},{16},{96},{103},{43},{99},{39},{70},{25},{26},{36},{13},{32},{53},{26},{15},{33},{53},{40},{89},{12},{70},{37},{38},{51},{87},{69},{23},{13},{44},{13},{85},{42},{59},{53},{100},{28},{100},{19},{28},{62},{29},{106},{18},{47},{31},{88},{66},{40},{16},{91},{21},{89},{104},{44},{28},{101},{61},{51},{32},{70},{24},{22},{21},{50},{38},{87},{87},{43},{95},{83},{87},{62},{88},{67},{90},{11},{44},{100},{53},{18},{15},{94},{70},{64},{14},{92},{23},{53},{50},{111},{17},{36},{82},{60},{14},{11},{53},{26},{32},{55},{34},{30},{39},{16},{49},{62},{98},{36},{103},{47},{18},{99},{41},{70},{39},{43},{82},{48},{92},{64},{50},{36},{92},{48},{39},{109},{21},{38},{23},{48},{111},{26},{16},{56},{46},{82},{111},{39},{25},{12},{104},{59},{20},{67},{40},{51},{22},{37},{42},{57},{111},{33},{84},{21},{16},{32},{25},{17},{29},{38},{63},{45},{98},{54},{108},{25},{68},{97},{20},{103},{84},{32},{21},{53},{18},{89},{55},{22},{85},{97},{48},{90},{20},{100},{108},{28},{85},{14},{97},{29},{60},{39},{98},{56},{23},{104},{87},{106},{26},{68},{16},{15},{27},{32},{59},{37},{29},{28},{106},{105},{24},{67},{28},{15},{36},{60},{24},{93},{23},{70},{90},{42},{22},{18},{44},{30},{39},{35},{34},{53},{40},{110},{57},{48},{26},{110},{63},{102},{27},{16},{105},{110},{62},{38},{105},{19},{34},{19},{46},{68},{22},{37},{59},{31},{42},{38},{44},{18},{28},{70},{43},{50},{41},{65},{54},{66},{108},{15},{83},{65},{99},{32},{51},{64},{41},{36},{54},{30},{106},{49},{45},{51},{65},{19},{41},{88},{12},{30},{17},{29},{49},{41},{107},{54},{25},{106},{45},{40},{56},{108},{60},{36},{82},{42},{70},{67},{24},{17},{19},{106},{50},{69},{14},{41},{15},{108},{70},{95},{29},{17},{84},{56},{44},{21},{40},{42},{29},{31},{93},{21},{62},{55},{43},{63},{89},{60},{69},{30},{84},{62},{52},{58},{52},{22},{65},{19},{70},{11},{11},{83},{26},{96},{43},{17},{27},{60},{59},{48},{66},{25},{43},{23},{23},{21},{95},{108},{51},{21},{60},{14},{53},{19},{93},{20},{57},{65},{27},{106},{61},{103},{105},{97},{95},{30},{12},{66},{92},{83},{102},{106},{29},{37},{60},{48},{37},{45},{39},{67},{88},{66},{27},{91},{24},{111},{33},{20},{42},{103},{41},{22},{27},{61},{11},{44},{62},{39},{41},{31},{47},{67},{59},{97},{34},{20},{18},{11},{45},{20},{92},{69},{18},{23},{39},{99},{16},{52},{29},{33},{29},{27},{91},{63},{22},{68},{109},{38},{17},{25},{100},{84},{92},{18},{52},{109},{19},{89},{38},{31},{27},{36},{92},{39},{97},{46},{65},{62},{70},{37},{61},{19},{102},{52},{62},{50},{20},{70},{39},{63},{88},{60},{43},{19},{12},{106},{108},{91},{101},{54},{94},{68},{35},{20},{25},{22},{15},{33},{34},{36},{59},{62},{64},{87},{23},{29},{27},{66},{16},{82},{50},{13},{63},{16},{36},{31},{55},{17},{96},{22},{33},{39},{32},{34},{66},{33},{64},{58},{91},{90},{13},{30},{49},{70},{36},{14},{21},{63},{68},{61},{14},{18},{95},{24},{66},{27},{32},{111},{13},{106},{54},{35},{48},{33},{64},{39},{28},{29},{35},{18},{109},{68},{70},{40},{34},{17},{56},{85},{90},{102},{23},{104},{45},{91},{97},{51},{12},{36},{13},{23},{36},{47},{105},{92},{23},{18},{67},{39},{98},{49},{100},{39},{68},{18},{99},{53},{107},{43},{36},{48},{66},{91},{12},{38},{14},{67},{38},{66},{99},{54},{90},{87},{64},{61},{40},{44},{45},{42},{68},{54},{42},{12},{38},{21},{93},{82},{70},{53},{103},{16},{15},{104},{51},{49},{47},{18},{99},{65},{99},{22},{54},{93},{58},{110},{24},{62},{19},{45},{23},{57},{20},{41},{36},{48},{95},{13},{95},{47},{57},{59},{21},{43},{34},{104},{62},{52},{51},{27},{62},{16},{30},{58},{26},{46},{54},{57},{96},{37},{49},{29},{66},{45},{47},{16},{50},{61},{55},{67},{40},{102},{52},{62},{40},{62},{22},{22},{20},{96},{64},{21},{96},{31},{98},{33},{26},{22},{100},{62},{21},{28},{41},{48},{17},{45},{20},{49},{23},{25},{63},{42},{29},{21},{40},{27},{62},{67},{106},{62},{50},{13},{23},{38},{70},{53},{17},{53},{102},{18},{56},{82},{82},{58},{45},{12},{35},{21},{14},{33},{39},{90},{17},{47},{17},{14},{50},{63},{59},{40},{87},{104},{60},{38},{68},{34},{29},{98},{32},{21},{64},{60},{87},{27},{60},{55},{83},{18},{29},{20},{100},{28},{98},{103},{47},{49},{32},{32},{30},{20},{19},{16},{23},{107},{50},{42},{48},{32},{22},{96},{109},{66},{28},{34},{108},{101},{19},{68},{33},{103},{25},{60},{91},{67},{34},{111},{36},{93},{84},{101},{107},{13},{30},{84},{58},{15},{18},{14},{12},{70},{109},{90},{106},{110},{59},{25},{65},{28},{69},{11},{62},{21},{65},{33},{58},{29},{29},{43},{11},{92},{13},{39},{39},{16},{30},{37},{55},{87},{107},{27},{53},{87},{99},{100},{41},{54},{17},{67},{34},{58},{46},{23},{48},{12},{28},{29},{54},{84},{63},{87},{38},{108},{30},{30},{15},{45},{21},{39},{43},{30},{64},{16},{56},{110},{87},{38},{66},{38},{28},{32},{59},{32},{53},{16},{20},{84},{29},{49},{35},{13},{94},{104},{64},{33},{14},{39},{22},{111},{102},{34},{18},{94},{16},{25},{61},{55},{27},{43},{38},{26},{57},{99},{20},{40},{56},{31},{34},{38},{16},{50},{33},{30},{17},{15},{35},{15},{31},{37},{101},{70},{36},{22},{44},{48},{22},{50},{67},{103},{64},{59},{17},{45},{41},{52},{82},{59},{20},{24},{103},{26},{54},{38},{105},{46},{60},{58},{55},{38},{57},{18},{14},{37},{103},{61},{95},{40},{52},{37},{54},{59},{31},{58},{39},{12},{68},{43},{84},{23},{31},{99},{37},{107},{24},{11},{24},{38},{33},{11},{55},{64},{102},{61},{20},{111},{49},{62},{92},{52},{14},{98},{61},{104},{63},{70},{36},{38},{35},{54},{24},{23},{36},{46},{91},{56},{70},{25},{91},{44},{24},{44},{91},{27},{65},{35},{39},{68},{28},{24},{35},{23},{46},{34},{19},{19},{16},{25},{23},{26},{27},{13},{46},{107},{38},{64},{37},{86},{83},{61},{54},{25},{49},{45},{106},{13},{83},{87},{60},{93},{53},{48},{57},{66},{17},{69},{23},{83},{34},{59},{46},{101},{89},{70},{97},{35},{20},{15},{30},{35},{34},{25},{22},{36},{64},{18},{49},{67},{93},{96},{44},{29},{17},{89},{18},{58},{32},{20},{98},{50},{50},{94},{24},{105},{62},{48},{35},{61},{32},{94},{42},{38},{92},{19},{17},{38},{53},{39},{55},{43},{106},{29},{15},{33},{19},{31},{91},{44},{40},{65},{102},{39},{38},{52},{54},{24},{56},{32},{103},{92},{82},{100},{32},{64},{29},{67},{31},{102},{57},{68},{27},{36},{62},{63},{56},{20},{21},{16},{11},{93},{11},{28},{96},{92},{35},{25},{46},{53},{30},{100},{68},{44},{30},{23},{14},{11},{55},{104},{40},{33},{61},{29},{86},{51},{13},{87},{28},{17},{58},{67},{65},{62},{41},{13},{16},{30},{37},{35},{29},{24},{55},{64},{14},{36},{43},{70},{96},{93},{39},{64},{29},{42},{28},{20},{44},{65},{55},{32},{45},{104},{86},{11},{24},{52},{60},{35},{67},{55},{83},{62},{85},{42},{100},{59},{30},{16},{43},{18},{97},{42},{16},{24},{26},{42},{108},{17},{26},{37},{13},{98},{15},{14},{102},{33},{87},{50},{26},{67},{107},{16},{44},{56},{37},{63},{69},{107},{22},{43},{54},{40},{54},{18},{35},{56},{27},{24},{102},{98}}	{2,3,2,1,2,2,1,1,1,1,2,1,1,3,1,1,3,2,3,1,1,3,3,3,3,1,1,2,1,2,3,3,2,2,2,1,3,1,1,1,1,1,3,2,1,3,2,3,3,2,1,2,3,3,2,2,1,1,1,2,2,1,3,1,1,1,1,1,3,2,3,1,2,1,3,2,1,1,3,2,1,1,2,3,2,2,3,3,1,1,1,1,1,1,2,2,1,2,2,1,3,2,3,1,1,1,1,1,1,3,1,2,2,2,2,2,2,1,1,3,1,2,2,1,1,3,1,2,1,1,3,1,1,1,2,1,3,3,1,1,1,1,1,1,1,3,1,1,2,1,1,1,1,3,2,2,3,3,1,1,2,3,2,1,1,1,1,3,1,1,1,2,1,1,2,1,1,1,3,2,1,1,3,2,1,1,3,2,1,2,2,3,3,1,2,1,3,1,1,3,3,1,2,1,3,2,1,3,1,3,1,1,3,3,1,2,2,1,3,1,3,3,3,3,2,1,1,1,3,2,2,3,3,2,2,1,2,2,1,1,1,1,2,2,2,2,2,1,1,2,2,1,1,1,3,1,2,1,1,1,3,1,1,2,3,2,3,2,1,1,3,1,1,2,2,1,2,3,1,1,1,3,2,1,1,3,2,1,1,2,1,1,1,1,3,1,3,1,3,3,1,2,1,1,2,3,1,3,3,3,2,2,1,2,2,2,1,1,1,2,1,1,2,2,2,2,1,2,3,3,2,1,1,3,1,2,1,1,3,2,3,3,1,1,1,1,1,2,2,1,1,1,2,1,1,3,2,2,3,2,2,1,3,2,2,1,3,2,3,1,3,1,1,2,2,2,1,2,1,2,1,1,2,3,1,2,1,2,1,3,1,2,3,3,2,2,2,2,2,3,1,2,2,1,3,2,3,1,1,1,2,1,2,2,1,3,1,2,1,1,1,1,3,1,1,2,1,2,2,3,2,3,1,1,1,1,3,2,3,1,1,1,1,2,1,1,1,2,2,1,3,2,1,1,3,2,1,1,1,2,2,1,1,3,2,1,2,2,1,2,1,1,2,2,3,3,2,1,1,3,1,3,2,2,1,3,1,1,2,2,2,1,1,2,2,3,1,2,3,1,3,1,1,1,2,1,3,1,2,1,3,1,2,2,1,1,1,3,1,2,1,1,3,2,3,3,2,1,1,1,1,1,3,3,1,2,1,3,2,1,3,1,1,1,1,3,2,1,2,1,1,2,2,1,2,3,1,1,3,1,1,1,1,1,1,2,3,2,1,1,1,2,1,1,1,1,1,2,3,2,3,1,2,1,1,2,2,3,1,3,3,2,1,2,3,2,2,1,1,2,2,1,1,1,1,1,2,2,3,3,2,1,1,3,1,1,1,1,3,1,1,1,2,1,1,1,1,2,1,1,2,2,2,2,2,1,3,1,2,2,1,3,2,1,3,2,1,2,3,3,1,1,1,2,3,1,1,3,3,1,1,2,3,1,1,3,2,1,2,1,2,2,1,2,3,1,3,2,1,1,2,2,2,1,2,2,2,3,1,2,3,1,1,3,1,3,1,3,1,1,3,1,1,1,3,2,3,1,2,1,2,1,1,3,2,2,1,1,1,3,2,1,3,1,1,1,2,1,3,1,1,2,2,1,2,2,1,2,3,1,3,2,3,3,1,1,2,1,3,1,1,2,3,1,1,1,1,2,1,2,1,1,3,1,1,2,1,1,1,2,2,1,3,2,1,2,3,3,3,2,3,3,2,1,2,3,1,2,1,1,1,2,3,2,2,1,1,1,2,1,1,1,3,2,2,1,1,2,1,1,1,1,1,2,1,1,1,3,1,2,1,1,1,1,2,2,1,3,2,1,1,3,1,1,2,1,1,2,1,1,3,1,2,1,1,1,3,2,1,2,1,1,3,1,2,1,1,1,3,1,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,3,2,3,3,2,3,1,3,2,2,2,2,2,3,2,2,1,3,1,2,3,2,1,1,1,1,2,1,3,2,3,2,3,3,1,1,1,1,2,3,3,3,1,2,1,3,3,3,2,2,3,2,1,3,1,1,2,3,1,2,2,1,1,1,2,1,2,1,2,1,3,2,1,2,2,2,2,1,1,1,3,3,3,1,1,2,1,3,1,1,2,2,3,3,3,2,1,2,2,3,2,1,1,2,2,1,2,1,2,1,2,1,2,1,1,3,2,2,2,1,2,2,2,2,1,2,3,1,1,1,2,1,1,1,3,2,1,1,2,2,1,1,1,2,1,1,3,1,3,1,1,1,1,2,3,2,1,1,2,1,2,1,1,2,1,3,1,3,2,1,2,2,2,1,1,2,1,2,2,1,1,2,1,1,1,1,2,1,3,1,3,1,3,3,2,1,2,1,3,2,1,2,1,2,2,2,1,1,1,2,3,3,2,2,1,3,3,3,1,3,1,1,1,2,3,1,1,1,2,3,1,1,2,3,3,1,1,3,1,1,2,1,1,2,1,3,2,1,1,2,1,2,2,2,3,2,3,2,1,3,1,2,2,1,1,2,3,1,1,1,1,2,1,2,1,1,2,2,2,1,1,1,1,2,1,1,1,1,2,1,1,1,1,1,1,3,2,2,3,1,1,1,2,2,1,1,1,1,1,3,3,1,1,1,1,2,3,2,1,1,1,3,2,1,1,2,1,2,2,1,3,2,2,2,2,1,3,3,2,3,1,2,1,1,1,1,1,2,1,1,1,2,1,3,1,2,1,1,2,3,2,1,1,2,1,3,2,2,2,3,1,3,1,1,2,1,3,1,2,1,3,2,1,1,3,1,3,3,2,1,3,2,2,1,2,1,1,1,2,1,3,3,2,3,3,3,2,3,2,3,1,2,3,2,1,1,3,2,2,1,3,1,2,2,3,1,1,3,2,1,1,2,1,1,2,1,1,1,1,2,2,3,1,3,2,1,3,2,2,1,2,3,2,3,2,2,1,3,2,1,3,1,1,1,2,3,1,1,2,2,3,3,1,1,1,3,2,1,2,1,2,1,1,2,2,3,1,3,1,1,1,1,1,1,1,2,2,3,2,3,1,2,3,1,3,3,1,1,2,1,3,2,1,3,3,2,3,1,3,3,1,3,1,3,1,2,1,3,2,1,3,3,3,1,2,1,1,1,1,2,1,1,1,3,3,1,2,1,1,1,2,1,3,1,2,3,2,1,1,2,1,1,1,1,2,1,3,2,2,1,3,2,3,1,1,3,3,2,1,3,1,1,1,2,2,1,1,2,1,2,1,2,1,1,2,2,2,2,2,2,2,3,1,3,2,3,1,2,2,2,1,2,1,3,2,2,2,2,1,2,3,1,1,1,1,2,2,3,2,1,3,2,1,2,3,2,1,3,2,2,2,1,1,1,3,2,2,1,2,1,3,2,3,1,1,3,2,2,1,1,2,1,1,3,1,2,2,2,2,3,2,2,1,3,2,2,2,2,1,2,1,2,1,1,3,1,3,2,1,1,2,2,2,2,1,2,1,1,1,3,3,2,1,2,1,2,1,3,1,2,2,1,3,2,3,3,3,3,1,1,2,3,3,3,3,1,1,2,2,1,2,1,2,3,2,1,3,1,3,1,1,2,3,2,1,1,2,1,2,2,1,2,1,2,2,2,3,1,1,1,1,2,1,3,2,1,1,1,3,1,2,1,1,1,1,3,2,1,2,3,1,1,1,3,3,3,1,2,3,1,3,1,1,1,1,3,1,3,2,2,2,2,1,2,1,3,2,2,2,1,2,1,2,3,2,2,1,1,3,3,3,3,2,3,2,1,1,1,1,1,1,1,1,2,2,2,3,1,1,1,2,1,3,2,1,2,1,1,1,2,1,3,1,1,1,1,1,2,1,2,2,3,3,1,1,2,2,1,1,1,2,2,2,1,1,3,1,2,1,1,3,1,3,2,1,2,1,2,1,1,1,1,1,3,2,2,1,1,1,2,3,3,3,1,3,2,3,3,2,1,1,1,1,1,2,3,3,1,1,2,1,3,2,3,1,2,1,3,2,3,2,1,2,2,3,1,1,1,2,1,2,3,2,3,3,2,2,1,2,2,2,2,2,2,1,1,1,3,3,2,2,3,1,1,3,2,2,2,1,3,2,3,1,2,3,2,3,1,2,1,2,1,2,1,2,1,2,3,1,3,2,2,2,1,2,1,3,2,2,2,1,2,1,1,2,1,2,2,2,3,1,2,1,2,2,2,1,2,2,2,2,1,3,2,2,1,2,1,1,1,3,2,1,3,1,3,1,1,1,3,2,1,1,2,2,1,2,1,2,1,1,2,2,1,1,1,1,2,2,3,2,2,1,1,1,2,2,1,2,3,1,2,3,3,2,2,1,1,1,1,1,1,3,1,2,1,1,2,2,2,1,3,3,2,1,2,1,1,3,1,1,2,2,3,1,2,2,3,1,1,1,3,1,3,3,2,2,1,1,1,1,1,1,1,3,2,2,2,1,1,3,3,2,1,1,3,3,1,2,1,3,1,2,3,2,1,3,1,3,3,3,3,1,1,3,2,1,1,1,1,2,3,3,3,3,2,1,2,1,2,1,2,1,2,1,2,1,1,2,1,3,1,1,1,1,1,1,2,3,3,1,2,3,3,3,2,2,1,2,1,2,2,1,2,1,1,1,2,3,2,3,1,3,1,1,1,2,1,1,2,1,2,1,2,3,3,1,2,1,1,1,2,1,2,1,1,3,1,2,1,1,3,3,2,1,1,1,1,3,3,1,1,3,1,1,2,2,1,2,1,1,2,3,1,1,2,1,1,1,1,2,1,1,1,1,1,1,1,1,3,2,1,1,2,2,1,2,2,3,2,2,1,2,2,2,3,2,1,1,3,1,2,1,3,2,2,2,2,1,2,1,1,1,3,2,3,1,2,1,2,2,1,2,1,1,2,2,3,1,1,3,1,3,1,1,1,1,1,1,2,2,3,2,1,3,2,2,3,2,1,3,2,3,2,2,1,1,1,2,1,1,1,2,3,2,2,1,3,2,1,2,3,1,2,1,1,2,1,1,1,1,2,1,1,1,1,1,1,1,1,1,2,3,1,2,1,3,3,2,2,1,2,2,3,1,3,3,2,3,2,2,2,2,1,2,1,3,1,2,2,3,3,2,3,1,1,1,1,1,1,1,1,1,2,1,2,2,3,3,2,1,1,3,1,2,1,1,3,2,2,3,1,3,2,2,1,2,1,3,2,1,3,1,1,1,2,1,2,2,3,1,1,1,1,1,3,2,1,2,3,1,1,2,2,1,2,1,3,3,3,3,1,2,1,2,1,3,2,2,1,1,2,2,2,1,1,1,1,3,1,1,3,3,1,1,2,2,1,3,2,2,1,1,1,1,2,3,1,1,2,1,3,2,1,3,1,1,2,2,2,2,2,1,1,1,1,1,1,1,2,2,1,1,2,2,3,3,1,2,1,2,1,1,2,2,2,1,2,3,3,1,1,2,2,1,2,2,3,2,3,2,3,2,1,1,2,1,3,2,1,1,1,2,3,1,1,1,1,3,1,1,3,1,3,2,1,2,3,1,2,2,1,2,2,3,1,2,2,1,2,1,1,2,1,1,3,3}	0.25
\.


COPY landalike.texture_tile (texture_id, row_off, col_off, cells) FROM stdin;
1	0	0	\\x7801ed9cad4f2b5ddbc5ef148278305490200834d49c9014084ca185ce4ca922254120e03e08eaa8c43460c86daa900d060cc18021a501fa391f3c020421086441611a52711f5524e45d0bdef70f7855052be4f071ce6126f3db7b5f7b5debbaf6a463bd76dff4967762e61367894ce2c9abdabdf673ac6fba6464e31bb325233c139e194bee9955fb31ba5e591a4fc70a4e3ed19edd984dc7862fe7cbe9d87a253cb3e00f9eb7a736239b91f5ca7a65ed7abdf218ed9b36a377c557ab3dbb347e381970b26ec0c9fb292fed6c79a36eca1bf1f27ed3d9bbf9eb1f7d748b806f2ddb2ff68ef566a6bc7e6bd48d340ab1f97228de37bd127e8ca69dbbe2e2e9c6ac6fed58b7e6b6fd662e9e1662bfcda2b731fb6add97e7cb4be33db1cdc8819df2f6bddd39feee7df931ba120e19f1ab74ec70b210db9ddb98fd2cedcebddd14bd8c1f70febe493bb737fb5ed16b3afffa0527e575ebd975dfbffef9b08366ab3e96ccf8239edb18f277ac80b38df5bf19399c6c4f85e2c397eda97ca2df1a4b968c95b0917cc57799c4e1e48bdd9edd8c70c5f74d7374e7cb9b11448059c685e7d83322c3daf5daf5c66c36fe1c7b8c66e385d87ffe7b7233eadede300ea49d337fefa6e3311e341d8d43f7082c8d57eda2d79e4a613d166a55fb4f2298ccc6ef8a19ffc9ebb50f27e3571cbffb72d5de981dbe7cb5faa63389406dd93e31d72bf3e5f66cfcaa6fba80f11e3cbf2fb7a7d2b192b1e09b58ff9fa5cd4821168ac7afc233edd9bbe2e079f0267ad374a2f87c828f0bf75f3feb16b10f3c69fd7771ffdbb67b62f7e502d6e4e0f984d56fad5a55bb6abf5a9146286e46dfccf97278a6e8f9d67a25fd359aebf57e2b8f1990ab66fc90d183e8be1949c77a62dcf1d7ae57c26bd7f3e5bba289bd7ff03ced8c785b5e28be3bb7767d5f1e7533fedbcd909ff733f878f087f01140f4bf70bb37fb75e74ce2c4ccc607cf9bce8b6d463fb0fe77ac5efbd6f42d23d99e3d31190706cf0b58df3df8f3186d3a63c923eb3996abb6ea25231d63ac08cfc4afd6ae192536667b10f91fa34be38c0945ef091a2f64b4113976e73adebbdbf11efcdbafb84f35b0e0ffe7bf4f1aff2eaefebffed9b6b3d07a21632c79621e400bdc9abf6cdf0a9abdf8fc1c7bb50ab1b1e47cf92cd137dd9e62245f3c0de27fbcbbcfb18cbf81bd7e0f1162f174693c1bffb03f4b500cc6732c7ed5fed200fffa2718e5f93263c267a989b5be851d7f085160ef267893f2ce10054e6e4614ffbb38033289096b1b19e02f7b772e6a9e25f209dffa6d06a1f5abf6587215fbbd91dcb1862fef8aa1783e51458ce02edf03655fc2bae64fcfb1027690f04c1ada7f69bc6f7af1947a6f25cca8df9e5aaf30232c204ecc977b621b983fc7509b07c825174f4bc6776ea028dc3d029b9195f02f9b79fb91e55b6bd7c1643f563f15feb6bd67be2022fc49bc99cbf8be0779be91cc2798ef6f46164fb3d007d938f53f62c36cdf34357f7beaae98c6fa670e30783e78be3b17324206b3c22d44ff677c6556c1df37a3bc46081ec343a27b4faf3b0f9e87e27b88e8b7f0777c447bc6fd5528bc87c40656b76f3d24a8f1faa6ef8a3df0848ce4e0f94ab82716840fb034be816c6f778e91208495bc764da7e0b334789e45d6988d731e8467164fdb5325cc80406dbe4c65f0593a31d3ce9367241fa35173256c220e6814ba4720e0e4aa23d0695b7063e0ebf96e835979a1f6e41dd7337067728d22be2b388ce2f1ab65448a8dd9b164afbd8d1c2185bd3de0ec7b6bd76927e02c8dd331e4ce3f5f8e5fd1017a8c3e46a9069ee02e06114336238c0ab7e696c728413de95b1ff6aad5bda7d79d03353a710bc8c4f250fa69e4814f9809ad4aab32e4b7ea5937ebbebb03f52254fcb6dd8fcc6008aa6ff1f42cb1678e7826b201ba7f85da3d34e0df37793fedc4afe257172ef788aa7d00bf30e3b7a73666ab76fc2ad7a0468834daf08d7fd94be3cfb123e49a6bd7c3971a85ee112838ad7aaebae00fd42fdc5cf5dd0dd48ac8d990dd5516fc0efcf95c35f5351f5eecdf26bda25568c1b1a46f1d401d960cd600e0ed395ceb0167c11f85abc39da0105b09079c3f8911ccac1d64929fa52d4491e1cbe1cb28a23f230deb0329af8d7c51fb7ff746ffaf7f989131071fc157cc8406ab33ebf548e3b8de74180d02a8d5d0a7eb9b7e8c1ed8bfa00783e6bb6bc003fe054dd8377d7b837a506dd4dd9de33a67b560efe67092bf3feafe8d1cef5ff83deff07ba10251351a4bbe2026848c0e62071d820f3be3df97bbf9fc3ffddeadfa13767fb791f18ff15d00fb386703627fa5e974bcf57a0bb19fab383c73847a4fd09cb0ce50fb63deb65eaf228a2ff8fffa7fdf0c9e6fcc8e78d07c8e19eda00e34e2950cd6f8728d34d67a063320856b2f9efaa830dd9a74023e4b47880b2523e0bc6affef62fe5fa8bdbb176e01a3d4aa70e48bde00d4de02b440a196c58eb0e0ef7bd485ef2e73bba0f98c784fc7bf3d95abde974bc67db983ffd913fb2c99d127d4003723a178ae3161513532d2f36f0335ce05aafef8d5a89b87d6c8bafbde366a8601a7e8a9fed7cd181470220db7318af1685502b5e3fa16d67c1a9afeb8dec14ef084957f010dd8c47ecd5affee1c6a0518ebc5d395302bc22183596016559eb5ebc1f3a217692cdb21a35529d45a95ac7b645da0aa90f218433a8831055c3785f995f1b730a7720d1f8ec3715debbfbbe38fb142e46f553a507d8cfb0b7ea1c678d0f186fcf5fa3e34207300fa36f7707199ff6f463e4bccde0e27190d2ef0afefd00faf968b99b43be736b6be660d72425c398599e4621778b14f50fb59404ec1bf09d406eaed29e499b1215cbd9bcfffd3efbd85d5d9aa8c628d471a5c9d8ce64dac53e6832358cfb96a0e5d012ed6f563347ec5f5be769d8da3330419de853b7cc94e0113f51ece9d8704323f076e0ff6945c3582512fe2ea1d747db4308f7258ff8c257f1229c48277b755677598d5849f3e06dd7cfe7da8bb408d1fadafb84c3f886b3ed2a002d8470c88c0016a3ad9f8e1e4961735db53dbe8fc7848848cdfa815c113ae1f4e4221603d079c7e6b77ee1d73622cc91a004618f32aed8cba85da3a34056b8103986b05d48ecf3053f2fe7c9935e2cd48379fffa7dffb02a3c4983f82a83c0295d6447d2e8b68cea89e87f6cb219ab7b0d2e1e7c1d53d9c64552888ecaf6ffa1e1d3feb952d6472f4872e5c7ac00776ab92c2de7e575caf2cdb1350fb4d384291c6c257e4a793849910a3c394ab76301b8aa82d2bfe77730e8e624c06b04367dd2d78c02dcc017ec71147568055cd7e8d422dd2082697c659df0d9ac397aceeece16b21169e798c860c44faafca4ed55ec7b5582bc855c7921cff402d85fe0fe68a1bb343fedaf510fc24e498c8079ace3b761cbaccad7a379fffa7dfdb6d302653e9359d81fa3b7a74a8fca90622f0049809d209b8703723f4f63723cbf6f0e5d2f8ee5c0f66003b02d231f6fa7c7709f6a29780ee113502d7faab75573cc6ce7f57dc9da3d7d7aa70fdff49d073a46754f4164f117f34fe5dccff1985bf6276ad031fa855a16a1f4504d8471ec8a8cdd5ca6cf031caeadde0f90e72b620ea761128b8e1cb90b176fd597a46d75fa09641cdf001dd441def70f2d6cc35f23ed7ff40fdaef8dd41c4ee9f5c95bb4c00f3298f1cb0dfcac69be811fbe96bb09bcfdf41ae1670dc067d00766835a1d9738d0bac5e7a34d40603880c01e7b3347c5985ffbb8a6e9127ef2cc1da003a39cdcf52da399c34a399047b87da5355db48de97710600b124981cc12cba70e7cbac277eebc411b80a19780af48afe24a0066a6ea39bcfffd3efcdf12e7c69be21d47b02f0fc98a3adc3bd2f60972ee2230f05f08448bd3bb734cece8d232b93a0c67f777bedf6d467895d61ec1d9db07ed9f7e5deaf7e52e413e8224f79ab38fb31003f091a02738c35a063e4ff5bde8bcdf8b067be5aac22fff431e8e6f373a446b016dfb11ba3fae7b06ef35d03e6caa417c0d911693ca3e38b7bfb2d7a8256c2ac00fc46e69e412dc08cf27cc08bfd811e127e3e4217d1d2b8195d462eb06cbb8d5ca30555d8aa840cf6007ee0ac8991fcb0a935f8b91f274bbaf9fc3ffddeacdad2e1639d8fa39d4725983df9ccdb33a8e7e750c9c38e506506bf1909d4262c8c3e3c001ffbc09b79849f862f27ac37f303d5c0319c1c885ff5e2a440a06624b7d035de8ffe411f274a38c30e2773551f0e411eaa8227bf3209de63d52a193f7d0cbaf9fc5479dfee1c6a7dd8ebe9cca5b06bb323680bfe1ffc1a740365b156cde8ee1c3b39e35723c8da5fe007b2a787bd63e19903acfbb3442fba3982c9347ac359fd4f63663551012a19fbd01879e41591c6034f0e20eb63afc12af6915f7013decc6e3eff4fbf37ab310bffdbe501bd87a80cb507bf8ee39ec7098d2d78b501a8b7b5eb2a2a3b8fd11333142f1925e3c58e62e40b4edff4ee1cabbf55447f9efb609ff059e2317a38f98eaa6200590515603ab68dcea12266d402e64113b1a655c76953ff17bcc4ddb99f3e06dd7cfe3474199d59f8fe88f5547a05ac5cecd75fd9dfbbcb2e20aa836decf53be8d73ab047dd13740184675ead107a3c37a0fd5ead3df370f21e6e2e67401ebd61f7e5272f3cb38f8c72db9e2fe39c4f8d3b0363cd04767ff605f00c59064ec0105ce06e3eff4fbf371d3bf67ed1ef1d80f313a80de184367500557b13ae7d80fd5ab51de8b437748095e0fb7f965218dd23eb70f200e785a8fbf3c80882d000f3651f55e1232bd738b039b35cd40e262cd686e257f4fc9ace3232c87def37ce9754e1165db8e81288fdf431e8e6f3b37ff7db951d42564ef54f67661f0e60a13682b8504065081d1b3538faf520c69f277f590b3a4267f87d790035bc2a76823f892364007c6b403f32be20de16508063c0b9c5fe3256fff3095e6d001a60d58ac22978c0cf17c8330bb109e9ff2efa7f5bd0f674e919f1dfe1fb717fce620efc5ff59fbde017508477459e0ce569009ee7384b309ef32440c8b82b7e60fd7fbf2fe24f227e758f785fb5e9efb3976814fe2e9d5efa4cdc5dd86bc2d3067c9f04fff503eab19bf3ffa7df9b3e6e1e1900f764f4fda2de7f0c8f9eda8dbb36ab0288015006d9b8914c7df5030493012703ed5682f73b5fe6b9bf13647ee199fbb219e509e09e18cf76f05429afcb0e4076907dd7948feb9fa53733987cc029f3a3af1d051a51e7ffbbb8fee9ee71dfcf550b50e5ccd4990dc0b5a90e7c39756ea3893c2e500bcfb017844e00b3f8dbaffd7bedfa7072edfa002bf819fd80cf3827c4137e2766145d82815afc6af8721fbd1fcc1f5aa82366fc203c01cead03bc71a4807ac11e3a418b3805fad3d760379f9ffe1fbbfcd7910732e7e318d3ef5b4045903a20805c806e009501cfeef2bd3dbfcd379c14fd059fe7c434a33bf0707be106ecce958cc1f3679c052d614fe87847169d036a40d60fa8265decfd05ec3547983faf508527e61ede03717bd3cde7ffe9f7e678b21f8b6f6a60bf177a7ee1f9d00fa4439b820ee4d8159c20467c15e39647ced6415de80099e032fc7f9eecfa8ddd7c63f61e7b01fbc336239c0fbb73cc21a8287965be45a0553946fe97abe67d1f0a3080ab9c98ec17ebc8ffef62fc0f40e567b007304a8f6026f02410fbbe7906841d81df757a9c05c47a3792559cfb3bb23a7833cc2d34bc910c62e7a7ffc7b783b03778bd7257e47b827cf4820ea16f248d88c153648c2b8fd11cae785c8ff2f7d01d82774be0ac3935e54f5f83dd7c7e767fb2371b1d7e1875f67b7ce77fe8cb41f71ebde10e623fdfe47200959fc6c95fe47f7083d8fd67e01cd80974fcaac5b704e1ad61066b448ba7f08f5137a66bc0f3649c4154156e63c7a21664eff72af68c37935ec28877a6f1efe2faefe6dcd3bd45400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444400444e0ff43e07f007872fb8c
\.


COPY landalike.twin_1 (scene_id, first_id, set_id) FROM stdin;
10000000014	10000000007	1
\.


COPY landalike.twin_2 (scene_id, first_id, set_id) FROM stdin;
20000000014	20000000007	2
\.


COPY landalike.twin_3 (scene_id, first_id, set_id) FROM stdin;
30000000014	30000000007	3
\.


COPY landalike.zone (set_id, number, zone_id, label, outline, geom, centre) FROM stdin;
1	0	7	\N	\\x010300000001000000050000000000000003e6364100000000e97f3e410000000003e636410000000099843e41000000006fe336410000000099843e41000000006fe3364100000000e97f3e410000000003e6364100000000e97f3e41	0106000020E6100000010000000103000000010000000B0000000FE288187C8E53C04F735EF7FDDE4340FEBC2BBF6D8E53C082FBAAE470DF434063FF72655F8E53C06FE4F4D1E3DF4340DEA55E0B518E53C051353CBF56E0434042255D9B8F8E53C0B3A9B8B068E04340E3FD992BCE8E53C071B23BA17AE0434068452D84DC8E53C0E98D7EB307E04340E6F964DCEA8E53C0A9D6BEC594DF4340C01E4134F98E53C06085FCD721DF43403ED745A6BA8E53C0F92D2AE80FDF43400FE288187C8E53C04F735EF7FDDE4340	0101000020E610000010B93021A58E53C08CDDD94BBCDF4340
1	1	8	\N	\\x010300000001000000050000000000000097e8364100000000e97f3e410000000097e836410000000099843e410000000003e636410000000099843e410000000003e6364100000000e97f3e410000000097e8364100000000e97f3e41	0106000020E6100000010000000103000000010000000B000000C9FAC9FDFE8D53C0FCD9DA12DADE4340B4DEEBA2F08D53C0058EB1FF4CDF43403521B247E28D53C0789D85ECBFDF4340E8BE1CECD38D53C0860F57D932E04340BE829E7B128E53C0C556C6CC44E04340DEA55E0B518E53C051353CBF56E0434063FF72655F8E53C06FE4F4D1E3DF4340FEBC2BBF6D8E53C082FBAAE470DF43400FE288187C8E53C04F735EF7FDDE43403C420A8B3D8E53C0D0569905ECDE4340C9FAC9FDFE8D53C0FCD9DA12DADE4340	0101000020E6100000F0A6B303288E53C07D4C986898DF4340
1	2	9	\N	\\x01030000000100000005000000000000002beb364100000000e97f3e41000000002beb36410000000099843e410000000097e836410000000099843e410000000097e8364100000000e97f3e41000000002beb364100000000e97f3e41	0106000020E6100000010000000103000000010000000B0000001B8104E4818D53C02EC5712AB6DE43403C77A587738D53C0EC99D21629DF43400FC3EA2A658D53C0BCC430039CDF43403461D4CD568D53C0E04C8CEF0EE04340635DD95C958D53C01361EEE420E04340E8BE1CECD38D53C0860F57D932E043403521B247E28D53C0789D85ECBFDF4340B4DEEBA2F08D53C0058EB1FF4CDF4340C9FAC9FDFE8D53C0FCD9DA12DADE4340BB0EC870C08D53C04AFE221FC8DE43401B8104E4818D53C02EC5712AB6DE4340	0101000020E6100000230430E7AA8D53C06029718174DF4340
\.


COPY landalike.zone_count (set_id, number, area, valid, cover, bins, counts) FROM stdin;
1	0	880	878	{631,118,129}	{257,258,259,514,515,771}	{2300,141,135,215,253,277}
1	1	880	861	{118,494,249}	{257,258,259,514,515,771}	{152,387,185,1278,717,495}
1	2	880	763	{404,211,148}	{257,258,259,514,515,771}	{1108,388,452,452,200,219}
\.


COPY landalike.zone_set (id, layer_id, name, signature, connectivity, min_valid, crs, whole_ids, counted) FROM stdin;
1	1	thirds	cooccurrence	8	0.5	PROJCRS["NAD83 / Conus Albers",BASEGEOGCRS["NAD83",DATUM["North American Datum 1983",ELLIPSOID["GRS 1980",6378137,298.257222101,LENGTHUNIT["metre",1]]],PRIMEM["Greenwich",0,ANGLEUNIT["degree",0.0174532925199433]],ID["EPSG",4269]],CONVERSION["Conus Albers",METHOD["Albers Equal Area",ID["EPSG",9822]],PARAMETER["Latitude of false origin",23,ANGLEUNIT["degree",0.0174532925199433],ID["EPSG",8821]],PARAMETER["Longitude of false origin",-96,ANGLEUNIT["degree",0.0174532925199433],ID["EPSG",8822]],PARAMETER["Latitude of 1st standard parallel",29.5,ANGLEUNIT["degree",0.0174532925199433],ID["EPSG",8823]],PARAMETER["Latitude of 2nd standard parallel",45.5,ANGLEUNIT["degree",0.0174532925199433],ID["EPSG",8824]],PARAMETER["Easting at false origin",0,LENGTHUNIT["metre",1],ID["EPSG",8826]],PARAMETER["Northing at false origin",0,LENGTHUNIT["metre",1],ID["EPSG",8827]]],CS[Cartesian,2],AXIS["easting (X)",east,ORDER[1],LENGTHUNIT["metre",1]],AXIS["northing (Y)",north,ORDER[2],LENGTHUNIT["metre",1]],USAGE[SCOPE["Data analysis and small scale data presentation for contiguous lower 48 states."],AREA["United States (USA) - CONUS onshore - Alabama; Arizona; Arkansas; California; Colorado; Connecticut; Delaware; Florida; Georgia; Idaho; Illinois; Indiana; Iowa; Kansas; Kentucky; Louisiana; Maine; Maryland; Massachusetts; Michigan; Minnesota; Mississippi; Missouri; Montana; Nebraska; Nevada; New Hampshire; New Jersey; New Mexico; New York; North Carolina; North Dakota; Ohio; Oklahoma; Oregon; Pennsylvania; Rhode Island; South Carolina; South Dakota; Tennessee; Texas; Utah; Vermont; Virginia; Washington; West Virginia; Wisconsin; Wyoming."],BBOX[24.41,-124.79,49.38,-66.91]],ID["EPSG",5070]]	t	da1bd2df-7119-48f3-b40d-cbe6460235bb
\.


COPY public.spatial_ref_sys (srid, auth_name, auth_srid, srtext, proj4text) FROM stdin;
\.


SELECT pg_catalog.setval('landalike.layer_id_seq', 1, true);


SELECT pg_catalog.setval('landalike.scene_set_id_seq', 3, true);


SELECT pg_catalog.setval('landalike.texture_set_id_seq', 1, true);


SELECT pg_catalog.setval('landalike.zone_set_id_seq', 1, true);


ALTER TABLE ONLY landalike.cell
    ADD CONSTRAINT cell_pkey PRIMARY KEY (set_id, space, cell);


ALTER TABLE ONLY landalike.layer
    ADD CONSTRAINT layer_name_ready_key UNIQUE (name, ready);


ALTER TABLE ONLY landalike.layer
    ADD CONSTRAINT layer_pkey PRIMARY KEY (id);


ALTER TABLE ONLY landalike.legend_class
    ADD CONSTRAINT legend_class_pkey PRIMARY KEY (layer_id, code);


ALTER TABLE ONLY landalike.overview
    ADD CONSTRAINT overview_pkey PRIMARY KEY (layer_id, every, row_off, col_off);


ALTER TABLE ONLY landalike.scene_set
    ADD CONSTRAINT scene_set_pkey PRIMARY KEY (id);


ALTER TABLE ONLY landalike.schema_version
    ADD CONSTRAINT schema_version_pkc PRIMARY KEY (version_num);


ALTER TABLE ONLY landalike.space
    ADD CONSTRAINT space_pkey PRIMARY KEY (set_id, number);


ALTER TABLE ONLY landalike.task
    ADD CONSTRAINT task_pkey PRIMARY KEY (layer_id, set_id, number);


ALTER TABLE ONLY landalike.texture_cluster
    ADD CONSTRAINT texture_cluster_pkey PRIMARY KEY (texture_id, cluster);


ALTER TABLE ONLY landalike.texture
    ADD CONSTRAINT texture_pkey PRIMARY KEY (texture_id, scene_id);


ALTER TABLE ONLY landalike.texture_set
    ADD CONSTRAINT texture_set_pkey PRIMARY KEY (id);


ALTER TABLE ONLY landalike.texture_set
    ADD CONSTRAINT texture_set_set_id_key UNIQUE (set_id);


ALTER TABLE ONLY landalike.texture_tile
    ADD CONSTRAINT texture_tile_pkey PRIMARY KEY (texture_id, row_off, col_off);


ALTER TABLE ONLY landalike.zone_count
    ADD CONSTRAINT zone_count_pkey PRIMARY KEY (set_id, number);


ALTER TABLE ONLY landalike.zone
    ADD CONSTRAINT zone_pkey PRIMARY KEY (set_id, number);


ALTER TABLE ONLY landalike.zone
    ADD CONSTRAINT zone_set_id_zone_id_key UNIQUE (set_id, zone_id);


ALTER TABLE ONLY landalike.zone_set
    ADD CONSTRAINT zone_set_layer_id_name_key UNIQUE (layer_id, name);


ALTER TABLE ONLY landalike.zone_set
    ADD CONSTRAINT zone_set_pkey PRIMARY KEY (id);


CREATE UNIQUE INDEX block_1_0 ON landalike.block_1 USING btree (block_row, block_col);


CREATE INDEX block_1_1 ON landalike.block_1 USING gist (geom);


CREATE UNIQUE INDEX scene_1_0 ON landalike.scene_1 USING btree (scene_id);


CREATE INDEX scene_1_1 ON landalike.scene_1 USING gist (centre);


CREATE INDEX scene_1_2 ON landalike.scene_1 USING gist (geom);


CREATE UNIQUE INDEX scene_2_0 ON landalike.scene_2 USING btree (scene_id);


CREATE INDEX scene_2_1 ON landalike.scene_2 USING gist (centre);


CREATE INDEX scene_2_2 ON landalike.scene_2 USING gist (geom);


CREATE UNIQUE INDEX scene_3_0 ON landalike.scene_3 USING btree (scene_id);


CREATE INDEX scene_3_1 ON landalike.scene_3 USING gist (centre);


CREATE INDEX scene_3_2 ON landalike.scene_3 USING gist (geom);


CREATE UNIQUE INDEX sketch_1_0 ON landalike.sketch_1 USING btree (space, scene_id);


CREATE INDEX sketch_1_1 ON landalike.sketch_1 USING btree (space, cell);


CREATE UNIQUE INDEX sketch_2_0 ON landalike.sketch_2 USING btree (space, scene_id);


CREATE INDEX sketch_2_1 ON landalike.sketch_2 USING btree (space, cell);


CREATE UNIQUE INDEX sketch_3_0 ON landalike.sketch_3 USING btree (space, scene_id);


CREATE INDEX sketch_3_1 ON landalike.sketch_3 USING btree (space, cell);


CREATE UNIQUE INDEX twin_1_0 ON landalike.twin_1 USING btree (scene_id);


CREATE INDEX twin_1_1 ON landalike.twin_1 USING btree (first_id, scene_id);


CREATE UNIQUE INDEX twin_2_0 ON landalike.twin_2 USING btree (scene_id);


CREATE INDEX twin_2_1 ON landalike.twin_2 USING btree (first_id, scene_id);


CREATE UNIQUE INDEX twin_3_0 ON landalike.twin_3 USING btree (scene_id);


CREATE INDEX twin_3_1 ON landalike.twin_3 USING btree (first_id, scene_id);


ALTER TABLE ONLY landalike.cell
    ADD CONSTRAINT cell_set_id_fkey FOREIGN KEY (set_id) REFERENCES landalike.scene_set(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.legend_class
    ADD CONSTRAINT legend_class_layer_id_fkey FOREIGN KEY (layer_id) REFERENCES landalike.layer(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.overview
    ADD CONSTRAINT overview_layer_id_fkey FOREIGN KEY (layer_id) REFERENCES landalike.layer(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.scene_set
    ADD CONSTRAINT scene_set_layer_id_fkey FOREIGN KEY (layer_id) REFERENCES landalike.layer(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.scene_set
    ADD CONSTRAINT scene_set_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES landalike.layer(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.space
    ADD CONSTRAINT space_set_id_fkey FOREIGN KEY (set_id) REFERENCES landalike.scene_set(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.task
    ADD CONSTRAINT task_layer_id_fkey FOREIGN KEY (layer_id) REFERENCES landalike.layer(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.texture_cluster
    ADD CONSTRAINT texture_cluster_texture_id_fkey FOREIGN KEY (texture_id) REFERENCES landalike.texture_set(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.texture_set
    ADD CONSTRAINT texture_set_set_id_fkey FOREIGN KEY (set_id) REFERENCES landalike.scene_set(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.texture
    ADD CONSTRAINT texture_texture_id_fkey FOREIGN KEY (texture_id) REFERENCES landalike.texture_set(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.texture_tile
    ADD CONSTRAINT texture_tile_texture_id_fkey FOREIGN KEY (texture_id) REFERENCES landalike.texture_set(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.zone_count
    ADD CONSTRAINT zone_count_set_id_fkey FOREIGN KEY (set_id) REFERENCES landalike.zone_set(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.zone
    ADD CONSTRAINT zone_set_id_fkey FOREIGN KEY (set_id) REFERENCES landalike.zone_set(id) ON DELETE CASCADE;


ALTER TABLE ONLY landalike.zone_set
    ADD CONSTRAINT zone_set_layer_id_fkey FOREIGN KEY (layer_id) REFERENCES landalike.layer(id) ON DELETE CASCADE;


-- PostgreSQL database dump complete
