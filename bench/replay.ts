// Replays a repository's history as pull requests: each commit against its first parent.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../src/model/errors.js';
import type { Report } from '../src/model/report.js';
import { render } from '../src/report/index.js';
import { passes, scanRepository } from '../src/scan/index.js';
import { findingBlocks, gapBlocks } from '../src/verdict/gate.js';
import { git } from './support/git.js';

const USAGE = 'Usage: npm run bench:replay -- REPOSITORY [COMMITS] [--comments FOLDER]';

/** Quoted, since paths and evidence are the scanned repository's own text. */
function causesOf({ results, notices, gate }: Report): string[] {
  const findings = results.flatMap((result) => result.findings).filter((finding) => findingBlocks(finding, gate));
  const gaps = results.flatMap((result) => result.unscanned).filter((gap) => gapBlocks(gap, gate));
  return [
    ...findings.map(
      ({ ruleId, file, line, evidence }) => `${ruleId} ${JSON.stringify(`${file}:${line}: ${evidence}`)}`,
    ),
    ...gaps.map(({ file, reason }) => `unread ${JSON.stringify(`${file}: ${reason}`)}`),
    ...notices.filter(({ level }) => level === 'error').map(({ message }) => JSON.stringify(message)),
  ];
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { comments: { type: 'string' } } });
  const [repository, wanted = '100'] = positionals;
  if (!repository || !/^[1-9]\d*$/.test(wanted)) throw new Error(USAGE);
  const from = process.env.INIT_CWD ?? '.';
  const cwd = resolve(from, repository);
  const comments = values.comments && resolve(from, values.comments);
  if (comments) mkdirSync(comments, { recursive: true });

  const history = git(cwd, 'rev-list', '--no-merges', '--min-parents=1', '--parents', 'HEAD');
  let replayed = 0;
  let blocked = 0;
  let flagged = 0;
  for (const line of history.split('\n').filter(Boolean)) {
    if (replayed === Number(wanted)) break;
    const [head = '', base] = line.split(' ');
    const report = await scanRepository({ cwd, head, base, scope: 'changed', untrustedHead: true });
    if (report.results.length === 0) continue;
    replayed++;
    if (comments) writeFileSync(join(comments, `${head.slice(0, 12)}.md`), render(report, 'markdown'));
    if (report.results.some(({ findings }) => findings.some((found) => found.isNew && found.severity === 'high'))) {
      flagged++;
    }
    if (passes(report)) continue;
    blocked++;
    console.log([`${head.slice(0, 12)} ${report.outcome}`, ...causesOf(report)].join('\n  '));
  }
  console.log(`${replayed} commits that touch skills: ${blocked} blocked, ${flagged} with a new high finding.`);
}

try {
  await main();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
