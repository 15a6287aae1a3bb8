# PostgreSQL, two replicas and an HTTPS proxy. Its settings are in .env, beside this file.
name: synchronia

# Docker's default driver lets a log grow until the disk is full.
x-logging: &logging
  driver: local
  options: { max-size: 20m, max-file: '5' }

x-replica: &replica
  build: { context: ../.., dockerfile: tools/deploy/Dockerfile }
  restart: unless-stopped
  logging: *logging
  stop_grace_period: 40s
  depends_on:
    postgres: { condition: service_healthy }
  env_file: .env
  environment:
    PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
    AUTH_SECRET: ${AUTH_SECRET:?Set AUTH_SECRET in .env}
    DATABASE_URL: postgres://synchronia:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/synchronia
    TRUST_PROXY: 172.30.0.2
  volumes: [data:/data]

services:
  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    logging: *logging
    shm_size: 256m
    environment:
      POSTGRES_USER: synchronia
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, which the image's temporary first server does not open.
      test: pg_isready -h 127.0.0.1 -U synchronia
      interval: 5s
    volumes: [postgres:/var/lib/postgresql/data]

  app-1: *replica
  app-2: *replica

  proxy:
    image: caddy:2
    restart: unless-stopped
    logging: *logging
    environment:
      DOMAIN: ${DOMAIN}
      REPLICAS: app-1:3000 app-2:3000
    ports: ['80:80', '443:443']
    networks:
      default: { ipv4_address: 172.30.0.2 }
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', certificates:/data]

networks:
  default:
    # Without it, Docker shows every IPv6 visitor as one address, and they share one rate limit.
    enable_ipv6: true
    ipam:
      config:
        # The others get addresses from the upper half, so none can take the proxy's.
        - { subnet: 172.30.0.0/24, ip_range: 172.30.0.128/25 }
        - { subnet: 'fd30:5c4a:1d00::/64' }

volumes:
  certificates:
  data:
  postgres:
