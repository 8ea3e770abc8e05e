# docs/deploying.md explains each of these:
#   docker compose up                         one self-contained server
#   docker compose --profile cluster up proxy two replicas, PostgreSQL, Redis and TLS
#   docker compose --profile gpu up           also vLLM, once .env points at it
name: maatu

x-server: &server
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 45s
  env_file:
    - path: .env
      required: false

x-replica: &replica
  <<: *server
  profiles: [cluster]
  environment:
    MAATU_DATABASE_URL: postgresql://maatu:${POSTGRES_PASSWORD:-}@postgres/maatu
    MAATU_REDIS_URL: redis://redis
    MAATU_ALLOWED_ORIGINS: https://${MAATU_SITE:-localhost}${MAATU_ALLOWED_ORIGINS:+,${MAATU_ALLOWED_ORIGINS}}
    # No port is published, so only the proxy can reach a replica.
    MAATU_TRUSTED_PROXIES: "*"
  volumes:
    - models:/models
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  maatu:
    <<: *server
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
      - models:/models

  replica-1: *replica
  replica-2: *replica

  proxy:
    image: caddy:2
    profiles: [cluster]
    restart: unless-stopped
    environment:
      MAATU_SITE: ${MAATU_SITE:-localhost}
      MAATU_REPLICAS: replica-1:8000 replica-2:8000
    ports:
      - 443:443
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [replica-1, replica-2]

  postgres:
    image: postgres:17
    profiles: [cluster]
    restart: unless-stopped
    environment:
      POSTGRES_USER: maatu
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}  # it refuses to start without one
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=maatu]
      interval: 3s
      retries: 20
    volumes:
      - postgres:/var/lib/postgresql/data

  redis:
    image: redis:7
    profiles: [cluster]
    restart: unless-stopped
    command: [redis-server, --save, ""]

  vllm:
    image: vllm/vllm-openai:latest
    profiles: [gpu]
    restart: unless-stopped
    ipc: host
    command:
      - ${VLLM_MODEL:-Qwen/Qwen2.5-7B-Instruct}
      - --served-model-name=maatu
      - --enable-auto-tool-choice
      - --tool-call-parser=${VLLM_TOOL_PARSER:-hermes}
    volumes:
      - vllm:/root/.cache/huggingface
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]

volumes:
  data:
  models:
  postgres:
  certificates:
  vllm:
