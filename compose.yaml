# Tanqueo on PostgreSQL, behind Caddy, which gets and renews the certificate. See docs/deploying.md.
name: tanqueo

services:
  app:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 1m
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      # One proxy, and nothing else can reach this container.
      TRUST_PROXY: 1
      DATABASE_URL: postgres://tanqueo@database/tanqueo
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: tanqueo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while a new database is being set up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tanqueo]
      interval: 5s
      start_period: 1m

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, '${DOMAIN}', --to, 'app:3000']
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - certificates:/data
    depends_on:
      - app

volumes:
  data:
  database:
  certificates:
