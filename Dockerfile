FROM python:3.14-slim-trixie

ENV WHOSPREAD_CACHE=/opt/whospread/cache WHOSPREAD_CASE=/case
COPY . /opt/whospread/source
# Build with --build-arg TORCH_BACKEND=cu130, or another of uv's names, to train on an NVIDIA card.
ARG TORCH_BACKEND=cpu
RUN cd /opt/whospread/source \
    && pip install --no-cache-dir --constraint requirements.lock uv \
    && uv pip install --system --no-cache --compile-bytecode \
        --constraints requirements.lock --torch-backend "$TORCH_BACKEND" . \
    && whospread service fetch \
    && useradd --uid 1000 --create-home whospread \
    && chown -R whospread /opt/whospread/cache \
    && install -d -o whospread -m 700 /case /home/whospread/.cache

USER whospread
WORKDIR /home/whospread
ENTRYPOINT ["whospread"]
