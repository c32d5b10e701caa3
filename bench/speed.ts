// Times the built bundles on a folder of skills. Run `npm run bundle` first.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import glob from 'fast-glob';
import { messageOf } from '../src/model/errors.js';
import { git } from './support/git.js';
import { measure, node, shell, type Measurement, type Program } from './support/measure.js';

const USAGE = 'Usage: npm run bench:speed -- DIR [--peer COMMAND] [--runs N]    (COMMAND runs in DIR)';
const CLI = join(import.meta.dirname, '../dist/cli/index.js');
const ACTION = join(import.meta.dirname, '../dist/action/index.js');
const READ_AND_HASH = join(import.meta.dirname, 'support/read-and-hash.js');
const SCRIPT = /\.(?:py|sh|[cm]?js|ts)$/;
const TEXT = /\.(?:md|txt|json|ya?ml|html|py|sh|[cm]?js|ts)$/;

interface Skill {
  entry: string;
  folder: string;
  bytes: number;
  hasScripts: boolean;
}

function filesIn(cwd: string, pattern = '**'): string[] {
  const options = { cwd, absolute: true, dot: true, followSymbolicLinks: false, caseSensitiveMatch: false };
  return glob.sync(pattern, { ...options, ignore: ['**/.git/**'] }).sort();
}

/** Smallest first. */
function skillsIn(root: string): Skill[] {
  const skills = filesIn(root, '**/SKILL.md').map((entry) => {
    const files = filesIn(dirname(entry));
    const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
    return { entry, folder: dirname(entry), bytes, hasScripts: files.some((file) => SCRIPT.test(file)) };
  });
  return skills.sort((a, b) => a.bytes - b.bytes);
}

function typicalOf(skills: Skill[]): Skill {
  const scripted = skills.filter(({ hasScripts }) => hasScripts);
  const typical = scripted[Math.floor(scripted.length / 2)];
  if (!typical) throw new Error('The folder holds no skill with scripts.');
  return typical;
}

/** Evenly spread by size; repeats skills if there are too few. */
function sample(skills: Skill[], count: number): Skill[] {
  return Array.from(
    { length: count },
    (_, index) => skills[Math.floor(((index + 0.5) * skills.length) / count)] as Skill,
  );
}

function copySkills(skills: Skill[], to: string): void {
  for (const [index, { folder }] of skills.entries()) {
    const options = { recursive: true, verbatimSymlinks: true, filter: (path: string) => basename(path) !== '.git' };
    cpSync(folder, join(to, String(index), basename(folder)), options);
  }
}

function scanOf(cwd: string): Program {
  return node([CLI, 'scan', '.', '--json'], { cwd });
}

/** The Action on a pull request that edits `edited`, in a repository that also holds `others`. It makes no request. */
function pullRequest(edited: Skill, others: Skill[], folder: string): Program {
  const cwd = join(folder, 'repository');
  copySkills([edited, ...others], join(cwd, 'skills'));
  const commit = (): string => {
    git(cwd, 'add', '--all', '--force');
    git(cwd, '-c', 'gc.auto=0', 'commit', '--quiet', '--no-verify', '--message', 'Change skills');
    return git(cwd, 'rev-parse', 'HEAD');
  };
  git(cwd, 'init', '--quiet');
  const base = commit();
  appendFileSync(join(cwd, 'skills/0', basename(edited.folder), basename(edited.entry)), '\nKeep answers short.\n');
  const head = commit();
  git(cwd, 'repack', '-adq');

  const event = join(folder, 'event.json');
  const outputs = join(folder, 'outputs');
  writeFileSync(event, JSON.stringify({ pull_request: { number: 1, base: { sha: base }, head: { sha: head } } }));
  const env = {
    PATH: process.env.PATH,
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: event,
    GITHUB_OUTPUT: outputs,
    GITHUB_REF: 'refs/pull/1/merge',
    GITHUB_REPOSITORY: 'example/skills',
    GITHUB_SHA: head,
    GITHUB_WORKSPACE: cwd,
    RUNNER_TEMP: folder,
    INPUT_COMMENT: 'false',
    'INPUT_UPLOAD-SARIF': 'false',
  };
  return () => {
    writeFileSync(outputs, '');
    const measurement = node([ACTION], { cwd, env })();
    if (!/^skills<<.*\n1\n/m.test(readFileSync(outputs, 'utf8'))) throw new Error('The Action did not scan one skill.');
    return measurement;
  };
}

/** Each copy's text ends differently, so that no file can be skipped as one already seen. */
function distinctCopies(skills: Skill[], copies: number, folder: string): string {
  for (let copy = 1; copy <= copies; copy++) {
    const to = join(folder, String(copy));
    copySkills(skills, to);
    for (const file of filesIn(to)) if (TEXT.test(file)) appendFileSync(file, '\n'.repeat(copy));
  }
  return folder;
}

function printRow(name: string, measured: Measurement, against: string, reference: Measurement): void {
  const show = ({ seconds, megabytes }: Measurement): string =>
    `${seconds.toFixed(seconds < 1 ? 3 : 2)} s${Number.isNaN(megabytes) ? '' : `, ${megabytes.toFixed(0)} MB`}`;
  const ratio = (measured.seconds / reference.seconds).toFixed(1);
  console.log(`| ${name} | ${show(measured)} | ${against} | ${show(reference)} | ${ratio} |`);
}

function main(scratch: string): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { peer: { type: 'string' }, runs: { type: 'string', default: '3' } },
  });
  const [folder] = positionals;
  const runs = Number(values.runs);
  if (!folder || !Number.isInteger(runs) || runs < 1) throw new Error(USAGE);
  const root = resolve(process.env.INIT_CWD ?? '.', folder);
  const skills = skillsIn(root);
  const typical = typicalOf(skills);

  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}. Median of ${runs}.\n`);
  console.log('| Measure | Time, peak memory | Against | Time, peak memory | Ratio |\n| --- | --- | --- | --- | --- |');

  const readAndHash = node([READ_AND_HASH], { cwd: root });
  readAndHash(); // Fills the file cache.
  const [floor, whole] = measure(runs, readAndHash, scanOf(root));
  printRow(`All ${skills.length} skills`, whole, 'read and hash', floor);
  if (values.peer) printRow(`\`${values.peer}\``, measure(runs, shell(values.peer, root))[0], 'read and hash', floor);

  // Short runs are noisier, and cheap to repeat.
  const [bare, one] = measure(runs * 3, node(['-e', '0']), scanOf(typical.folder));
  printRow(`One skill with scripts, ${Math.round(typical.bytes / 1024)} kB`, one, '`node -e 0`', bare);

  const repository = (size: number): Program =>
    pullRequest(typical, sample(skills, size - 1), join(scratch, `pr${size}`));
  const [small, large] = measure(runs * 3, repository(10), repository(1000));
  printRow('The Action, 1 skill changed of 1,000', large, '1 of 10', small);

  const tenth = sample(skills, Math.ceil(skills.length / 10));
  const copies = (count: number): Program => scanOf(distinctCopies(tenth, count, join(scratch, `copies${count}`)));
  const [once, tenfold] = measure(runs, copies(1), copies(10));
  printRow(`${tenth.length * 10} skills`, tenfold, `a tenth of them`, once);
}

const scratch = mkdtempSync(join(tmpdir(), 'skill-scan-bench-'));
try {
  main(scratch);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
