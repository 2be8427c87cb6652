-- What an extension's objects need to stay apart from PostGIS's, and to come through pg_dump and pg_restore.
DO $$
DECLARE
    owner regrole := (SELECT nspowner FROM pg_namespace WHERE nspname = 'landalike');
    member record;
BEGIN
    -- CASCADE puts them there for a role that is itself named landalike.
    IF EXISTS (SELECT FROM pg_extension WHERE extname IN ('postgis', 'cube') AND extnamespace = 'landalike'::regnamespace)
    THEN
        RAISE 'PostGIS and cube would be installed in the landalike schema'
        USING HINT = 'First run: CREATE EXTENSION IF NOT EXISTS postgis; CREATE EXTENSION IF NOT EXISTS cube;';
    END IF;
    FOR member IN
        SELECT d.objid, o.type, o.identity, c.relkind
        FROM pg_extension e
        JOIN pg_depend d ON (d.refclassid, d.refobjid, d.deptype) = ('pg_extension'::regclass, e.oid, 'e')
        LEFT JOIN pg_class c ON (d.classid, d.objid) = ('pg_class'::regclass, c.oid),
        LATERAL pg_identify_object(d.classid, d.objid, 0) o
        WHERE e.extname = 'landalike' AND NOT EXISTS (  -- row types and arrays follow what they are made of
            SELECT FROM pg_depend part WHERE (part.classid, part.objid, part.deptype) = (d.classid, d.objid, 'i')
                AND (part.refclassid, part.refobjid) <> (d.classid, d.objid))
    LOOP
        -- pg_dump leaves out rows and sequences that are not registered. Partitions are dumped like any table.
        IF member.relkind IN ('r', 'S') AND member.identity <> 'landalike.schema_version' THEN
            PERFORM pg_extension_config_dump(member.objid, '');
        END IF;
        -- pg_restore grants rights last, so the owner could not see PostGIS and create these itself.
        IF current_setting('landalike.is_new')::boolean AND pg_has_role(owner, 'MEMBER') AND member.type <> 'sequence'
        THEN
            EXECUTE format('ALTER %s %s OWNER TO %s', member.type, member.identity, owner);
        END IF;
    END LOOP;
END
$$;
