# The database of docker-compose.yml. Python only prints the schema's script, and stays out of the image.
FROM python:3.11 AS script
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source
RUN landalike db upgrade --sql > /landalike.sql

FROM postgis/postgis:18-3.6
# It runs on the first start, after the image's own 10_postgis.sh.
COPY --from=script /landalike.sql /docker-entrypoint-initdb.d/20_landalike.sql
