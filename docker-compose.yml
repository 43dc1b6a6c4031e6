# docker compose up --build --scale locus=4
x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  pids_limit: 512
  restart: unless-stopped
  # Longer than LOCUS_STOP_TIMEOUT_MS, so that accepted work is finished.
  stop_grace_period: 70s
  logging:
    driver: local

services:
  locus:
    <<: *confined
    build: .
    deploy:
      replicas: 2
    mem_limit: 1g
    tmpfs: ["/tmp:size=16m"]
    # With no way out: without a course Locus opens no connection, and only nginx needs to reach it.
    networks: [inside]
    environment:
      # A name without a value is passed on from your shell, or from .env.
      LOCUS_API_KEYS:
      LOCUS_RATE:
      LOCUS_BURST:
      LOCUS_CORS_ORIGINS:
      LOCUS_ISOLATES:
      LOCUS_QUEUE:
      LOCUS_WAIT_MS:
      LOCUS_CACHE_MIB:
      LOCUS_CLIENT_TIMEOUT_MS:
      LOCUS_DRAIN_MS:
      LOCUS_STOP_TIMEOUT_MS:
      LOCUS_LOG_REQUESTS:
      LOCUS_WARM_UP:
      LOCUS_MAX_STEPS:
      LOCUS_TIMEOUT_MS:
      LOCUS_MAX_SOURCE_BYTES:
      LOCUS_MAX_NESTING:
      LOCUS_MAX_CALL_DEPTH:
      LOCUS_MAX_WINDOW:
      # Docker takes nginx's address from these ranges, and nginx overwrites the header that a caller sent.
      LOCUS_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

  nginx:
    <<: *confined
    image: nginx:stable
    user: "101:101"
    # The image's start scripts want to write to /etc.
    entrypoint: [nginx, -e, stderr, -g, "daemon off;"]
    # Uploads wait in /tmp, which counts as memory.
    mem_limit: 768m
    tmpfs: ["/tmp:size=512m"]
    volumes: ["./service/nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks: [inside, outside]
    ports: ["${LOCUS_PUBLISH:-127.0.0.1:8080}:8080"]
    depends_on:
      locus:
        condition: service_healthy

networks:
  inside:
    internal: true
  outside: {}
