-- Signatures over two layers, named like 'transition:nlcd_2021'. Python's twin is core/signatures/paired.py.

CREATE OR REPLACE FUNCTION landalike._codes(codes integer[], kind text) RETURNS integer[]
LANGUAGE sql STABLE STRICT PARALLEL SAFE
RETURN CASE WHEN strpos(kind, ':') = 0 THEN codes ELSE codes || (
    SELECT ARRAY(SELECT unnest(p.codes) + 1000000000) || 2000000000 FROM landalike.layer p
    WHERE p.ready AND p.name = substr(kind, strpos(kind, ':') + 1) AND p.legend IS DISTINCT FROM 'weights') END;
COMMENT ON FUNCTION landalike._codes IS
'The code in each slot of a signature: the layer''s, then its partner''s plus 1e9, then 2e9 for unchanged cells.';
