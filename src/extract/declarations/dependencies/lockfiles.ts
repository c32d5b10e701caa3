import type { Span } from '../../../model/passage.js';
import { entriesAt, scalars, textOf, type Entry } from '../data/node.js';
import { readData } from '../parse.js';
import type { Site } from '../site.js';
import { addLocked, addRegistry } from './record.js';

// The YAML and TOML lockfiles are large and machine-written, so they are read by line rather than parsed.
const PNPM_PACKAGE = /^ {2}['"]?\/?((?:@[\w.~-]{1,214}\/)?\w[\w.~-]{0,214})[@/](\d{1,20}\.\d{1,20}\.\d[\w.+-]*)/gm;
const YARN_PACKAGE = /^"?((?:@[\w.~-]{1,214}\/)?\w[\w.~-]{0,214})@[^\n]{0,2000}\n {1,8}version:? "?([\w.+-]+)/gm;
const PYTHON_PACKAGE =
  /^name = "([\w.-]+)"\nversion = "([^"\n]+)"(?!\nsource = \{ (?:editable|virtual|directory|path))/gm;
const ADDRESS =
  /\b(?:resolved|resolution|tarball|repo|registry|url|git)"?[ :=]{1,4}["']?(?:[\w@/.-]{1,214}@)?((?:git\+)?[a-z]{3,5}:\/\/[^\s"',}]+)/g;
const NPM_ADDRESS = /"(?:resolved|version)": ?"((?:git\+)?[a-z]{3,5}:\/\/[^\s"]+)/g;

export function readNpmLock(site: Site): void {
  const root = readData(site);
  if (!root) return;
  const packages = entriesAt(root, 'packages').filter(({ key }) => key.text.includes('node_modules/'));
  addNpmEntries(site, packages.length > 0 ? packages : entriesAt(root, 'dependencies'));
  addAddresses(site, NPM_ADDRESS);
}

function addNpmEntries(site: Site, entries: readonly Entry[]): void {
  for (const { key, value } of entries) {
    const name = textOf(value, 'name') || (key.text.split('node_modules/').at(-1) ?? '');
    addLocked(site, 'npm', name, textOf(value, 'version'), key.span);
    addNpmEntries(
      site,
      entriesAt(value, 'dependencies').filter((entry) => entry.value.type === 'map'),
    );
  }
}

export function readPipfileLock(site: Site): void {
  const root = readData(site);
  if (!root) return;
  for (const { key, value } of entriesAt(root, ['default', 'develop'])) {
    for (const { text } of scalars(value, 'version'))
      addLocked(site, 'pypi', key.text, text.replace(/^=+/, ''), key.span);
  }
  addAddresses(site);
}

export function readPnpmLock(site: Site): void {
  readByLine(site, 'npm', PNPM_PACKAGE);
}

export function readYarnLock(site: Site): void {
  readByLine(site, 'npm', YARN_PACKAGE);
}

export function readPythonLock(site: Site): void {
  readByLine(site, 'pypi', PYTHON_PACKAGE);
}

function readByLine(site: Site, ecosystem: 'npm' | 'pypi', pattern: RegExp): void {
  for (const match of site.file.text.matchAll(pattern))
    addLocked(site, ecosystem, match[1] ?? '', match[2] ?? '', spanOfGroup(site, match));
  addAddresses(site);
}

/** A lockfile can fetch a package from anywhere, whatever its name. One fact stands for each origin. */
function addAddresses(site: Site, pattern = ADDRESS): void {
  const origins = new Set<string>();
  for (const match of site.file.text.matchAll(pattern)) {
    const url = (match[1] ?? '').replace(/^git\+/, '');
    const origin = url.split('/', 3).join('/');
    if (origins.has(origin)) continue;
    origins.add(origin);
    addRegistry(site, url, spanOfGroup(site, match), 'locked');
  }
}

function spanOfGroup({ file }: Site, { 0: whole, 1: group = '', index }: RegExpExecArray): Span {
  const start = index + whole.indexOf(group, whole.startsWith('name = ') ? 'name = '.length : 0);
  return { file: file.path, start, end: start + group.length };
}
