-- Finding layers and scene sets, and checking options.
--
-- Functions that start with an underscore are private. Those without SET search_path are meant to be
-- inlined: they are bound when created (RETURN ...), or use pg_catalog alone.

CREATE OR REPLACE FUNCTION landalike._refuse(message text, hint text) RETURNS void
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
BEGIN
    RAISE invalid_parameter_value USING MESSAGE = message, HINT = hint;
END
$$;
COMMENT ON FUNCTION landalike._refuse IS 'Raises the error for bad input.';

CREATE OR REPLACE FUNCTION landalike._check_choice(option text, given text, choices text[]) RETURNS void
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
BEGIN
    IF given IS NULL OR given <> ALL (choices) THEN
        RAISE invalid_parameter_value USING MESSAGE = format('Unknown %s %L.', option, given),
            HINT = format('Choose from %s.', array_to_string(choices, ', '));
    END IF;
END
$$;
COMMENT ON FUNCTION landalike._check_choice IS 'Refuses a misspelt option, and lists the choices.';

CREATE OR REPLACE FUNCTION landalike._hold(layer_name text, owner_id integer, parents text[]) RETURNS void
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
BEGIN
    -- A dropped partition is gone for older snapshots too. Reading its parent keeps it from being dropped.
    PERFORM FROM landalike.block, landalike.scene, landalike.sketch, landalike.twin WHERE false;
    IF EXISTS (SELECT FROM unnest(parents) AS parent WHERE to_regclass(format('landalike.%s_%s', parent, owner_id)) IS NULL) THEN
        RAISE serialization_failure USING HINT = 'Run the query again, in a new transaction.',
            MESSAGE = format('Layer %L was dropped or replaced while it was in use.', layer_name);
    END IF;
END
$$;
COMMENT ON FUNCTION landalike._hold IS 'Keeps the rows of a layer or scene set until the transaction ends, or finds them gone.';

CREATE OR REPLACE FUNCTION landalike._layer_named(name text) RETURNS landalike.layer
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    layer landalike.layer;
BEGIN
    SELECT * INTO layer FROM landalike.layer l WHERE l.ready AND l.name = _layer_named.name;
    IF NOT FOUND THEN
        RAISE no_data_found USING MESSAGE = format('There is no layer %L.', name), HINT = coalesce(
            (SELECT 'Choose from ' || string_agg(quote_literal(l.name), ', ' ORDER BY l.name) || '.'
             FROM landalike.layer l WHERE l.ready),
            'This database has none yet; see `landalike ingest`.');
    END IF;
    PERFORM landalike._hold(name, layer.id, '{block}');
    RETURN layer;
END
$$;
COMMENT ON FUNCTION landalike._layer_named IS 'The layer of this name, or an error.';

CREATE OR REPLACE FUNCTION landalike._describe(spec landalike.scene_set) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN (spec).signature || ', size ' || (spec).width::text
    || CASE WHEN (spec).width = (spec).height THEN '' ELSE ' x ' || (spec).height::text END
    || ', step ' || (spec).step::text || ', connectivity ' || (spec).connectivity::text;
COMMENT ON FUNCTION landalike._describe IS 'A scene set in words.';

CREATE OR REPLACE FUNCTION landalike._spec(
    layer landalike.layer, signature text, size integer, height integer, step integer, connectivity integer
) RETURNS landalike.scene_set
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
#variable_conflict use_variable
DECLARE
    spec landalike.scene_set;
BEGIN
    height := coalesce(height, size);
    SELECT * INTO spec FROM landalike.scene_set t
    WHERE t.layer_id = layer.id AND t.ready
        AND (t.signature = signature AND t.width = size AND t.height = height AND t.step = step
             AND t.connectivity = connectivity) IS NOT FALSE
    ORDER BY t.id LIMIT 1;
    IF FOUND THEN
        RETURN spec;
    END IF;
    SELECT * INTO spec FROM landalike.scene_set t WHERE t.layer_id = layer.id AND t.ready ORDER BY t.id LIMIT 1;
    spec.id := NULL;
    spec.signature := coalesce(signature, spec.signature);
    spec.width := coalesce(size, spec.width);
    spec.height := coalesce(height, spec.height);
    spec.step := coalesce(step, spec.step);
    spec.connectivity := coalesce(connectivity, spec.connectivity);
    PERFORM landalike._check_choice('signature', spec.signature, ARRAY(
        SELECT unnest('{patch,cooccurrence,composition,shape}'::text[])
        UNION SELECT t.signature FROM landalike.scene_set t WHERE t.layer_id = layer.id AND t.ready ORDER BY 1))
    WHERE strpos(spec.signature, ':') = 0;  -- one with a colon names a second layer
    PERFORM landalike._check_choice('connectivity', spec.connectivity::text, '{8,4}');
    RETURN spec;
END
$$;
COMMENT ON FUNCTION landalike._spec IS
'The oldest scene set that fits the options. If none does: id NULL, and the missing options from the first.';

CREATE OR REPLACE FUNCTION landalike._stored(layer landalike.layer, spec landalike.scene_set)
RETURNS landalike.scene_set
LANGUAGE plpgsql STABLE PARALLEL SAFE SET search_path FROM CURRENT AS $$
BEGIN
    IF spec.id IS NULL THEN
        RAISE no_data_found USING
            MESSAGE = format('Layer %L has no scenes for %s.', layer.name, landalike._describe(spec)),
            HINT = format('Build them with `landalike scenes`, or choose from: %s.', (
                SELECT string_agg(landalike._describe(t), '; ' ORDER BY t.id)
                FROM landalike.scene_set t WHERE t.layer_id = layer.id AND t.ready));
    END IF;
    PERFORM landalike._hold(layer.name, spec.id, '{scene,sketch,twin}');
    RETURN spec;
END
$$;
COMMENT ON FUNCTION landalike._stored IS 'What _spec gave, or an error if those scenes were never built.';

CREATE OR REPLACE FUNCTION landalike._first_id(set_id integer) RETURNS bigint
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN set_id * 10000000000;
COMMENT ON FUNCTION landalike._first_id IS 'The scene_id of the top-left place in a scene set. Ids count row by row.';

CREATE OR REPLACE FUNCTION landalike._steps(cells integer, step integer) RETURNS integer
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN (cells - 1) / step + 1;
COMMENT ON FUNCTION landalike._steps IS 'How many steps it takes to cover some cells.';

CREATE OR REPLACE FUNCTION landalike._shares(layer_id integer, codes integer[], cover integer[]) RETURNS jsonb
LANGUAGE sql STABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
    SELECT jsonb_object_agg(name, share) FROM (
        SELECT c.name, sum(slot.cells)::float8 / (sum(sum(slot.cells)) OVER ())::float8 AS share
        FROM unnest(codes, cover) AS slot (code, cells)
        JOIN landalike.legend_class c ON c.layer_id = _shares.layer_id AND c.code = slot.code
        WHERE slot.cells > 0 GROUP BY c.name) AS classes
$$;
COMMENT ON FUNCTION landalike._shares IS 'Cells by slot, as shares by class name.';
