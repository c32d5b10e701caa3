import { entriesAt, itemsOf, scalars, select, shortName, textOf, type Entry, type Node } from '../data/node.js';
import { parseToml } from '../data/toml.js';
import { readData } from '../parse.js';
import type { Site } from '../site.js';
import { addDirect, addRegistry } from './record.js';

const INDEX_OPTION = /^(?:-i|-f|--index-url|--extra-index-url|--find-links)[ \t=]*["']?([^\s"']+)/;

export function readRequirementsFile(site: Site): void {
  const { path, text } = site.file;
  // Continued lines are joined in a way that keeps every offset.
  for (const { 0: line, index } of text.replaceAll('\\\n', '  ').matchAll(/[^\s][^\n]*/g)) {
    if (line.startsWith('#')) continue;
    const written = line
      .split(/\s#|\s--(?:hash|config-settings)/, 1)
      .join('')
      .trimEnd();
    const span = { file: path, start: index, end: index + written.length };
    const registry = INDEX_OPTION.exec(written)?.[1];
    if (registry) addRegistry(site, registry, span);
    else addDirect(site, 'pypi', written.replace(/^(?:-e|--editable)[ \t=]*/, ''), span);
  }
}

export function readPyproject(site: Site): void {
  const root = readData(site);
  if (!root) return;
  addRequirements(site, [
    ...scalars(root, 'project', 'dependencies'),
    ...scalars(root, 'project', 'optional-dependencies', '*'),
    ...scalars(root, 'dependency-groups', '*'),
    ...scalars(root, 'build-system', 'requires'),
    ...scalars(root, 'tool', 'pdm', 'dev-dependencies', '*'),
  ]);
  addTable(site, entriesAt(root, 'tool', 'poetry', ['dependencies', 'dev-dependencies']));
  addTable(site, entriesAt(root, 'tool', 'poetry', 'group', '*', 'dependencies'));
  addIndexes(site, scalars(root, 'tool', ['poetry', 'pdm'], 'source', '*', 'url'));
  readUvSettings(site, root);
}

export function readPipfile(site: Site): void {
  const root = readData(site);
  if (!root) return;
  addTable(site, entriesAt(root, ['packages', 'dev-packages']));
  addIndexes(site, scalars(root, 'source', '*', 'url'));
}

/** Reads the `# /// script` block in which a Python script names what to install before it runs. */
export function readScriptMetadata(site: Site): void {
  const { text } = site.file;
  const marker = '# /// script\n';
  const at = text.startsWith(marker) ? 0 : text.indexOf(`\n${marker}`) + 1;
  if (!text.startsWith(marker, at)) return;
  const start = at + marker.length;
  const length = text.slice(start).search(/^# \/\/\/$|^[^#]/m);
  const source = text.slice(start, length < 0 ? undefined : start + length).replace(/^#/gm, ' ');
  const root = readData(site, parseToml(site.file, source, start));
  if (!root) return;
  addRequirements(site, scalars(root, 'dependencies'));
  readUvSettings(site, root);
}

function readUvSettings(site: Site, root: Node): void {
  for (const uv of select(root, 'tool', 'uv')) {
    addRequirements(site, scalars(uv, ['dev-dependencies', 'override-dependencies']));
    addIndexes(site, [
      ...scalars(uv, ['index-url', 'extra-index-url', 'find-links']),
      ...scalars(uv, 'index', '*', 'url'),
    ]);
    const remote = entriesAt(uv, 'sources').filter(({ value }) => scalars(value, ['git', 'url']).length > 0);
    addTable(site, remote);
  }
}

function addRequirements(site: Site, requirements: readonly Node[]): void {
  for (const { text, span } of requirements) addDirect(site, 'pypi', text, span);
}

function addIndexes(site: Site, urls: readonly Node[]): void {
  for (const { text, span } of urls) addRegistry(site, text, span);
}

/** Reads a table from names to versions or sources, as Poetry, Pipenv and uv write it. */
function addTable(site: Site, entries: readonly Entry[]): void {
  for (const { key, value } of entries) {
    if (key.text === 'python') continue;
    for (const constraint of itemsOf(value))
      addDirect(site, 'pypi', `${shortName(key.text)}${rangeOf(constraint)}`, key.span);
  }
}

function rangeOf(constraint: Node): string {
  const git = textOf(constraint, 'git');
  const ref = scalars(constraint, ['rev', 'ref', 'tag', 'branch'])[0]?.text;
  if (git) return ` @ git+${git.replace(/^git\+/, '')}${ref ? `@${ref}` : ''}`;
  const address = scalars(constraint, ['url', 'file'])[0]?.text ?? (textOf(constraint, 'path') && 'file:');
  if (address) return ` @ ${address}`;
  const version = constraint.text || textOf(constraint, 'version');
  return /^\d/.test(version) ? `==${version}` : version;
}
