FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/giftgenius
WORKDIR /source
# The dependencies first, so that a change of code does not install them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-cache --no-dev --extra scale --no-install-project
COPY . .
RUN uv sync --frozen --no-cache --no-dev --extra scale --no-editable

FROM python:3.11-slim
RUN useradd --uid 1000 --create-home --home-dir /data giftgenius
COPY --from=build /opt/giftgenius /opt/giftgenius
ENV PATH=/opt/giftgenius/bin:$PATH GIFTGENIUS_DATA_DIR=/data HF_HOME=/data/models
USER giftgenius
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["giftgenius", "serve", "--host", "0.0.0.0"]
