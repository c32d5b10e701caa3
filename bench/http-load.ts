// Holds 50 clients on a loopback server and prints its memory as the requests add up.
// Usage: npx tsx bench/http-load.ts [SKILL_FOLDER] [REQUESTS]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { createClient } from '../src/adapters/http/client.js';

const CLIENTS = 50;
const ROUNDS = 10;
const root = join(import.meta.dirname, '..');
const [skill = join(root, 'examples/skills/release-notes'), requests = '10000'] = process.argv.slice(2);
const archive = execFileSync('tar', ['-czf', '-', '-C', dirname(skill), basename(skill)]);

const server = spawn(process.execPath, [join(root, 'dist/cli/index.js'), 'serve', '--port', '0'], {
  env: { ...process.env, SKILL_SCAN_TOKEN: '' },
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const [line] = (await once(createInterface(server.stdout), 'line')) as [string];
  const client = createClient({ baseUrl: line.slice(line.indexOf('http:')) });
  const each = Math.ceil(Number(requests) / ROUNDS / CLIENTS);
  const keepScanning = async (): Promise<void> => {
    for (let sent = 0; sent < each; sent++) await client.scan(archive);
  };
  for (let round = 1; round <= ROUNDS; round++) {
    await Promise.all(Array.from({ length: CLIENTS }, keepScanning));
    const usage = execFileSync('ps', ['-o', 'rss=,time=', '-p', String(server.pid)], { encoding: 'utf8' });
    const [kibibytes, cpu] = usage.trim().split(/\s+/);
    console.log(`${round * each * CLIENTS} requests: ${Math.round(Number(kibibytes) / 1024)} MiB, CPU time ${cpu}`);
  }
} finally {
  server.kill();
}
