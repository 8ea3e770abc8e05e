FROM python:3.11-slim-trixie AS build
RUN python -m venv /opt/maatu
COPY . /source
RUN /opt/maatu/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim-trixie
# pg_dump 17 for `maatu backup`, and the OpenMP runtime for the embedded model.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libgomp1 postgresql-client \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 maatu \
    && install -d -o maatu /data /models
COPY --from=build /opt/maatu /opt/maatu
ENV PATH=/opt/maatu/bin:$PATH \
    MAATU_HOST=0.0.0.0 \
    MAATU_DATA_DIR=/data \
    MAATU_MODELS_DIR=/models
USER maatu
WORKDIR /data
VOLUME /data /models
EXPOSE 8000
# The port opens only once the models are fetched and warm.
HEALTHCHECK --interval=15s --start-period=30m \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health', timeout=5)"]
CMD ["maatu", "serve"]
