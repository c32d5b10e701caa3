import { posix } from 'node:path';
import { kindOf } from '../../model/catalogues/declarations.js';
import { slicePassage } from '../../model/passage.js';
import { entriesAt, field, itemsOf, scalars, select, textOf, type Node } from './data/node.js';
import { addDirect, addRegistry } from './dependencies/record.js';
import { readFrontmatter } from './frontmatter.js';
import { addHook, commandsOf, readHooks } from './hooks.js';
import { looksLikeJson, readData } from './parse.js';
import { isMarkdown, isOwn, isSample, pathInUnit, resolveInPlugin } from './paths.js';
import { readPowers } from './prompt-file.js';
import { readServerManifest } from './server-manifest.js';
import { readCodexDependencies, readServers, SERVER_KEYS } from './servers.js';
import { readSettings } from './settings.js';
import { addAutomatic, addAutomaticFile, addLiveFact, passageOf, type Site } from './site.js';

type Reader = (site: Site, root: Node) => void;

/** By the kind that the catalogue gives a file's path. */
const READERS = new Map<string, Reader>([
  ['settings', readClientConfig],
  ['hooks', readHookFile],
  ['mcp', readMcpFile],
  ['lsp', readLspFile],
  ['monitors', readMonitors],
  ['plugin', readPlugin],
  ['marketplace', readMarketplace],
  ['codex', readCodexDependencies],
  ['tasks', readEditorTasks],
  ['server', readServerManifest],
]);

/** The fields of a plugin that hold a component, or the path of one. */
const COMPONENTS = new Map<string, Reader>([
  ['hooks', readHookFile],
  ['mcpServers', readMcpFile],
  ['lspServers', readLspFile],
  ['monitors', readMonitors],
]);

const TOOL_KEYS = /"(?:inputSchema|input_schema|registryType)"|"tools"\s*:\s*\[/;
const CLIENT_KEYS = /"(?:mcpServers|hooks)"/;

/** Reads a file that agents know by its path, or one that only has the shape of such a file. */
export function readManifest(site: Site, isEntry: boolean): void {
  const reader = readerFor(site);
  if (reader) readWith(site, reader);
  else if (isEntry) readWith(site, readAnyManifest);
  else if (/\.jsonc?$/i.test(site.name) && looksLikeJson(site.file)) {
    if (TOOL_KEYS.test(site.file.text)) readWith(site, readServerManifest);
    if (CLIENT_KEYS.test(site.file.text)) readWith({ ...site, live: false }, readClientConfig);
  }
}

function readerFor({ name, catalogue }: Site): Reader | undefined {
  return READERS.get(kindOf(catalogue.automatic.manifests, name) ?? '');
}

/** The folder that an agent finds the file in, which for a link is not where the file lies. */
function folderOf({ file, name, unit }: Site): string {
  return posix.dirname(name === file.path ? name : posix.join(unit.folder, name));
}

function readWith(site: Site, reader: Reader): void {
  const root = readData(site);
  if (root) reader(site, root);
}

function readAnyManifest(site: Site, root: Node): void {
  readClientConfig(site, root);
  readServerManifest(site, root);
  // A command written in TOML asks for the output of each `!{...}` in its prompt.
  for (const prompt of scalars(root, 'prompt')) {
    const text = passageOf(prompt, 'text');
    for (const { 0: written, index } of prompt.text.matchAll(/!\{(?:[^{}]|\{\{?\w{1,40}\}\}?){1,4000}\}/g))
      site.out.passages.push(slicePassage(text, index + 2, index + written.length - 1, 'shell'));
  }
}

function readClientConfig(site: Site, root: Node): void {
  readSettings(site, root);
  for (const hooks of select(root, 'hooks')) readHooks(site, hooks);
  for (const servers of select(root, SERVER_KEYS)) readServers(site, servers);
}

function readHookFile(site: Site, root: Node): void {
  readHooks(site, root);
  for (const { text, span } of scalars(root, 'modules')) {
    addHook(site, 'module', { text, span });
    const folder = folderOf(site);
    const paths = [folder, posix.dirname(folder)].map((from) => resolveInPlugin(from, text));
    for (const path of paths.filter((candidate) => site.unit.exists(candidate))) addAutomaticFile(site, path, span);
  }
}

function readMcpFile(site: Site, root: Node): void {
  readServers(site, root);
  readServerManifest(site, root);
}

function readLspFile(site: Site, root: Node): void {
  for (const servers of [root, ...select(root, 'lspServers')]) readServers(site, servers, 'lsp');
}

function readMonitors(site: Site, root: Node): void {
  const monitors = [root, ...select(root, 'monitors')].flatMap(itemsOf).filter(({ type }) => type === 'map');
  for (const command of monitors.flatMap(commandsOf)) {
    addAutomatic(site, command);
    addHook(site, 'monitor', command);
  }
}

function readEditorTasks(site: Site, root: Node): void {
  const automatic = select(root, 'tasks', '*').filter(
    (task) => scalars(task, 'runOptions', 'runOn')[0]?.text === 'folderOpen',
  );
  const variants = automatic.flatMap((task) => [task, ...select(task, ['linux', 'osx', 'windows'])]);
  for (const command of variants.flatMap(commandsOf)) {
    addAutomatic(site, command);
    addHook(site, 'folderOpen', command);
  }
}

function readPlugin(site: Site, root: Node): void {
  const parent = folderOf(site);
  const folder = posix.basename(parent).startsWith('.') ? posix.dirname(parent) : parent;
  const components = [...root.entries, ...entriesAt(root, 'experimental')];
  const seen = new Set<string>();
  for (const { key, value } of components) {
    const reader = COMPONENTS.get(key.text);
    if (!reader) continue;
    for (const item of itemsOf(value)) {
      const path = resolveInPlugin(folder, item.text);
      if (item.type !== 'string') reader(site, item);
      else if (!seen.has(`${key.text} ${path}`)) readComponentFile(site, path, item, reader);
      seen.add(`${key.text} ${path}`);
    }
  }
  const prompts = scalars(root, ['commands', 'agents']).map(({ text }) => resolveInPlugin(folder, text));
  if (prompts.length > 0) readPrompts(site, new Set(prompts.map((path) => path.replace(/\/$/, ''))));
}

/** A file that a plugin names is loaded wherever it lies. */
function readComponentFile(site: Site, path: string, pointer: Node, reader: Reader): void {
  const { unit, catalogue } = site;
  const file = unit.open(path)?.files[0];
  if (file?.kind !== 'text' || !site.live) return;
  site.out.references.push({ span: pointer.span, path: file.path, how: 'read', reach: 'automatic' });
  const named = { ...site, file, name: pathInUnit(path, unit) };
  const isReadAnyway = readerFor(named) === reader && isOwn(file.path, unit) && !isSample(named.name, catalogue);
  if (!isReadAnyway) readWith(named, reader);
}

/** Reads the commands and agents that a plugin keeps outside the usual folders. */
function readPrompts(site: Site, paths: ReadonlySet<string>): void {
  for (const file of site.unit.files) {
    if (file.kind !== 'text' || !isMarkdown(file.path)) continue;
    if (/^(?:commands|agents)\//.test(pathInUnit(file.path, site.unit))) continue;
    const frontmatter = paths.has(file.path) || paths.has(posix.dirname(file.path)) ? readFrontmatter(file) : undefined;
    if (frontmatter) readPowers({ ...site, file }, frontmatter);
  }
}

function readMarketplace(site: Site, root: Node): void {
  for (const plugin of select(root, 'plugins', '*')) {
    for (const [key, reader] of COMPONENTS) {
      const inline = select(plugin, key).flatMap(itemsOf);
      for (const component of inline.filter(({ type }) => type === 'map')) reader(site, component);
    }
    for (const source of select(plugin, 'source').filter(({ type }) => type === 'map')) {
      for (const command of commandsOf(source)) {
        addAutomatic(site, command);
        addLiveFact(site, {
          action: 'lifecycle',
          span: command.span,
          traits: ['source'],
          note: textOf(plugin, 'name'),
        });
      }
      const version = textOf(source, 'version');
      const name = field(source, 'package');
      if (name) addDirect(site, 'npm', version ? `${name.text}@${version}` : name.text, name.span);
      for (const { text, span } of scalars(source, 'registry')) addRegistry(site, text, span);
      for (const { text, span } of scalars(source, 'url')) addRegistry(site, text, span, 'plugin');
    }
  }
}
