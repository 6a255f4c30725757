ARG NODE_VERSION=22

# The full image has a compiler, for where SQLite has no prebuilt binary.
FROM node:${NODE_VERSION}-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
COPY scripts scripts
RUN npm ci --include=dev --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --no-audit --no-fund

FROM node:${NODE_VERSION}-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/server/cli.js /usr/local/bin/tanqueo && install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 3000
# An upgrade of a large database takes minutes, and the server listens only after it.
HEALTHCHECK --start-period=30m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tanqueo"]
CMD ["serve"]
