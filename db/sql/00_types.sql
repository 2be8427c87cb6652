CREATE TYPE landalike.signature AS (
    layer text,
    kind text,
    connectivity integer,
    area bigint,
    legend text,
    cell_metres float8,
    codes integer[],
    bins integer[],
    counts bigint[]
);
COMMENT ON TYPE landalike.signature IS 'Counts that describe a pattern. Read them with landalike.bins.';
COMMENT ON COLUMN landalike.signature.area IS 'The cells of its footprint, nodata included.';
COMMENT ON COLUMN landalike.signature.codes IS 'The class code in each slot.';
COMMENT ON COLUMN landalike.signature.bins IS 'bin & 65535 is slot * 256 + a size, a second slot or 0.';

CREATE TYPE landalike.match AS (
    rank integer,
    similarity float8,
    scene_id bigint,
    row_off integer,
    col_off integer,
    geom geometry(MultiPolygon, 4326),
    centre geometry(Point, 4326),
    cover jsonb
);
COMMENT ON TYPE landalike.match IS 'A scene with its similarity to the example. cover holds shares by class name.';
