// Threads exist only in a build, so these run the built CLI.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createRepository, temporaryFolder } from '../support/git.js';
import { honest, running } from './skills.js';

const CLI = join(import.meta.dirname, '../../dist/cli/index.js');
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

/** Makes a skill weigh enough for a thread, at little cost. */
const image = (mebibytes: number) => Buffer.concat([PNG, Buffer.alloc(mebibytes * 1024 * 1024)]);

function cli(cwd: string, ...args: string[]) {
  const env = { ...process.env, NODE_DEBUG: 'worker' };
  const { stdout, stderr } = spawnSync(process.execPath, [CLI, 'scan', '--json', ...args], {
    cwd,
    env,
    encoding: 'utf8',
  });
  return { report: stdout, threads: stderr.match(/created Worker/g)?.length ?? 0 };
}

it('the report is the same for any number of jobs, also against a base', () => {
  const { folder, write } = createRepository({ ...honest('large'), ...running('b', 'ls\n'), ...running('c') });
  write({ ...running('large'), 'large/photo.png': image(13), ...running('b'), c: null, ...honest('d') });
  for (const args of [[], ['--base', 'main']]) {
    const alone = cli(folder, '--jobs', '1', ...args);
    expect([alone.threads, JSON.parse(alone.report).outcome]).toEqual([0, 'fail']);
    expect(cli(folder, '--jobs', '3', ...args)).toEqual({ report: alone.report, threads: 2 });
  }
});

it('a small scan starts no thread', () => {
  expect(cli(temporaryFolder({ ...running('a'), ...running('b') }), '--jobs', '4').threads).toBe(0);
});
