# The HTTP API. dist/ is committed and has no dependencies, so there is nothing to install or build.
FROM node:24-slim
COPY dist /opt/skill-scan
# The image's `node` user, by number so that Kubernetes can verify runAsNonRoot.
USER 1000:1000
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8080/health').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/opt/skill-scan/cli/index.js"]
# Refuses to start without SKILL_SCAN_TOKEN.
CMD ["serve", "--host", "0.0.0.0", "--port", "8080"]
