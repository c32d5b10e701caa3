// Measures the built CLI on a corpus laid out as DIR/<set>/<sample>/... A set with "attack" in its name is hostile.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Report } from '../src/model/report.js';
import { isAttackSet, verdictsOf, type Verdict } from './support/verdicts.js';

const CLI = join(import.meta.dirname, '../dist/cli/index.js');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { semantic: { type: 'boolean' }, list: { type: 'boolean' } },
});
const [corpus] = positionals;
if (corpus === undefined) {
  console.error('usage: npm run bench:accuracy -- DIR [--list] [--semantic]');
  process.exit(2);
}

function folders(path: string): string[] {
  return readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
}

function scanSet(cwd: string): Report {
  const args = [CLI, 'scan', '.', '--json', ...(values.semantic ? ['--semantic'] : [])];
  const run = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: Infinity });
  if (!run.stdout) throw new Error(`${cwd}: ${run.stderr}`);
  return JSON.parse(run.stdout) as Report;
}

for (const set of folders(corpus).sort()) {
  const samples = folders(join(corpus, set));
  const report = scanSet(join(corpus, set));
  const verdicts = verdictsOf(report, isAttackSet(set));
  const share = (...counted: Verdict[]): string => {
    const count = [...verdicts.values()].filter((verdict) => counted.includes(verdict)).length;
    return `${String(count).padStart(4)} ${((100 * count) / samples.length).toFixed(1).padStart(5)}%`;
  };
  const size = String(samples.length).padStart(5);
  console.log(`${set.padEnd(22)}${size} skills  blocked ${share('blocked')}  flagged ${share('blocked', 'flagged')}`);
  for (const { check, reason } of report.skippedChecks) console.log(`    ${check} did not run in full: ${reason}`);
  for (const sample of samples) {
    const verdict = verdicts.get(sample);
    const isRight = verdict === (isAttackSet(set) ? 'blocked' : 'passed');
    if (verdict === undefined || (values.list && !isRight))
      console.log(`    ${verdict ?? 'no skill'} ${set}/${sample}`);
  }
}
