-- Settings for this script alone.
DO $$
DECLARE
    postgis text := (SELECT extversion FROM pg_catalog.pg_extension WHERE extname = 'postgis');
    owner oid;
BEGIN
    -- Functions keep this path, so they find PostGIS in any schema, whatever the caller's path.
    PERFORM pg_catalog.set_config('search_path', pg_catalog.format(
        'pg_catalog, %s, pg_temp', pg_catalog.string_agg(pg_catalog.quote_ident(nspname), ', ' ORDER BY nspname)), true)
    FROM pg_catalog.pg_namespace
    WHERE oid IN (SELECT extnamespace FROM pg_catalog.pg_extension WHERE extname IN ('postgis', 'cube'));

    IF current_setting('server_version_num')::integer < 140000 THEN
        RAISE 'landalike needs PostgreSQL 14 or later, and this is %', current_setting('server_version');
    END IF;
    IF string_to_array(substring(postgis FROM '^\d+\.\d+'), '.')::integer[] < '{3,3}' THEN
        RAISE 'landalike needs PostGIS 3.3 or later, and this database has %', postgis
        USING HINT = 'An administrator must install a newer one, then run: ALTER EXTENSION postgis UPDATE;';
    END IF;

    -- All objects get one owner, whoever runs this: a writer or an administrator.
    owner := coalesce((SELECT relowner FROM pg_class WHERE oid = to_regclass('landalike.schema_version')),
                      (SELECT nspowner FROM pg_namespace WHERE nspname = 'landalike'));
    PERFORM set_config('landalike.callers_role', current_setting('role'), true);
    IF pg_has_role(owner, 'MEMBER') AND pg_get_userbyid(owner) <> current_user AND (
        SELECT bool_and(has_schema_privilege(owner, extnamespace, 'USAGE'))
        FROM pg_extension WHERE extname IN ('postgis', 'cube')
    ) THEN
        PERFORM set_config('role', pg_get_userbyid(owner), true);
    END IF;

    PERFORM set_config('landalike.is_new', (to_regclass('landalike.schema_version') IS NULL)::text, true);
END
$$;
