# A server, two workers, PostgreSQL and Redis. docs/deployment.md says what to put in .env.
name: giftgenius

x-app: &app
  build: .
  env_file: .env
  environment:
    DATABASE_URL: postgresql://giftgenius:${POSTGRES_PASSWORD:?set it in .env}@postgres/giftgenius
    REDIS_URL: redis://redis:6379/0
    GIFTGENIUS_SECRET_KEY: ${GIFTGENIUS_SECRET_KEY:?set it in .env}
    GIFTGENIUS_DATA_DIR: /data
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started
  init: true
  restart: unless-stopped
  stop_grace_period: 15s

services:
  web:
    <<: *app
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/healthz")
      interval: 10s
      start_period: 60s

  worker:
    <<: *app
    command: giftgenius worker
    scale: 2

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: giftgenius
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens on its Unix socket alone.
      test: pg_isready --host 127.0.0.1 --username giftgenius
      interval: 2s
      start_period: 60s
    restart: unless-stopped

  redis:
    image: redis:7
    command: redis-server --save ""
    restart: unless-stopped

volumes:
  data:
  postgres:
