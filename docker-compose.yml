# PostGIS with the landalike schema in it. docs/database.md explains how to start and reach it.
services:
  database:
    build: .
    platform: linux/amd64 # the only one for which the PostGIS image is published
    environment:
      POSTGRES_USER: postgres
      POSTGRES_DB: gis
      POSTGRES_PASSWORD: ${LANDALIKE_PASSWORD:?choose a password and set LANDALIKE_PASSWORD to it}
    ports:
      - "127.0.0.1:${LANDALIKE_PORT:-5432}:5432"
    volumes:
      - data:/var/lib/postgresql
    command: postgres -c shared_buffers=512MB -c work_mem=32MB -c max_wal_size=4GB -c jit=off
    shm_size: 1gb # for parallel queries
    healthcheck:
      # By TCP, since the server that runs the init steps listens on its socket alone.
      test:
        - CMD-SHELL
        - >-
          PGPASSWORD="$$POSTGRES_PASSWORD" psql -h 127.0.0.1 -U "$$POSTGRES_USER" -d "$$POSTGRES_DB"
          -c 'TABLE landalike.schema_version'
      interval: 5s
      timeout: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  data:
