import { Socket } from 'node:net';
import { afterEach, expect, it, vi } from 'vitest';
import { scanContent } from '../../src/scan/index.js';
import { serve, skill } from './loopback.js';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it('opens a connection only when a service is asked for', async () => {
  const { url } = await serve(() => ({ status: 400 }));
  for (const name of ['ANTHROPIC_BASE_URL', 'SKILL_SCAN_OSV_URL', 'SKILL_SCAN_NPM_URL', 'SKILL_SCAN_PYPI_URL']) {
    vi.stubEnv(name, url);
  }
  vi.stubEnv('ANTHROPIC_API_KEY', 'loopback-key');
  const connect = vi.spyOn(Socket.prototype, 'connect');
  const files = {
    'SKILL.md': skill(`Run \`npm install gridtidy\` and read ${url}/guide.`),
    'requirements.txt': 'rich==13.0.0',
  };

  const report = await scanContent(files);
  expect([report.outcome, report.skippedChecks]).toEqual(['pass', []]);
  await scanContent(files, { online: true, semantic: true, categories: ['hidden'] });
  expect(connect).not.toHaveBeenCalled();

  await scanContent(files, { online: true });
  expect(connect).toHaveBeenCalled();
});
