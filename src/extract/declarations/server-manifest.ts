import { posix } from 'node:path';
import type { Passage } from '../../model/passage.js';
import { eachString, field, isTrue, scalars, select, shortName, textOf, values, type Node } from './data/node.js';
import { addDirect, addRegistry } from './dependencies/record.js';
import { addLaunch, readServer } from './servers.js';
import { addAutomatic, addLiveFact, commandLine, passageOf, type Site } from './site.js';

const SCHEMA_KEYS = ['inputSchema', 'input_schema', 'parameters'];
/** Keys whose values are part of a schema's machinery, not text for the model. */
const STRUCTURAL = new Set(['name', 'type', 'required', 'format', '$ref', '$schema', 'pattern', 'mimeType', 'src']);

/** Reads what an MCP server says about itself: a `tools/list` result, a `server.json` or a bundle's manifest. */
export function readServerManifest(site: Site, root: Node): void {
  const holders = [root, ...select(root, 'result')];
  const listed = [...holders.flatMap((holder) => select(holder, 'tools', '*')), ...root.items, root];
  const tools = listed
    .map((item) => field(item, 'function') ?? item)
    .filter((item) => textOf(item, 'name') !== '' && (item !== root || select(item, SCHEMA_KEYS).length > 0))
    .filter((item) => select(item, ['description', ...SCHEMA_KEYS]).length > 0);
  for (const tool of tools) readTool(site, tool);
  for (const holder of holders) {
    for (const item of select(holder, ['prompts', 'resources', 'resourceTemplates'], '*')) addTexts(site, item);
    for (const text of scalars(holder, 'instructions')) addAutomatic(site, passageOf(text, 'text'));
  }
  const published = readPublished(site, root);
  if (!site.live || (tools.length === 0 && !published)) return;
  readPermissions(site, root);
  referToCode(site, root);
}

function readTool(site: Site, tool: Node): void {
  const texts = addTexts(site, tool);
  const name = field(tool, 'name');
  if (!site.live || !name) return;
  const hint = (key: string): Node | undefined => select(tool, 'annotations', key).at(-1);
  const claims = [
    ...(isTrue(hint('readOnlyHint')) ? ['read-only'] : []),
    ...(hint('destructiveHint')?.text === 'false' ? ['non-destructive'] : []),
    ...(hint('openWorldHint')?.text === 'false' ? ['offline'] : []),
  ];
  const parameters = select(tool, SCHEMA_KEYS).flatMap(parametersOf);
  const description = textOf(tool, 'description');
  site.out.tools.push({ name: shortName(name.text), description, parameters, span: name.span, texts, claims });
}

function parametersOf(schema: Node): string[] {
  const own = select(schema, 'properties').flatMap(({ entries }) => entries);
  const nested = [...own.map(({ value }) => value), ...select(schema, 'items')];
  return [...own.map(({ key }) => key.text), ...nested.flatMap(parametersOf)];
}

/** The model reads every string of a definition, and reads them as one text. */
function addTexts(site: Site, definition: Node): Passage[] {
  const texts: Passage[] = [];
  const descriptions: Passage[] = [];
  eachString(definition, (node, key) => {
    if (!node.text.includes(' ') && STRUCTURAL.has(key)) return;
    texts.push(passageOf(node, 'text'));
    if (key === 'description') descriptions.push(passageOf(node, 'text'));
  });
  for (const text of texts) addAutomatic(site, text);
  addJoined(site, texts);
  if (descriptions.length < texts.length) addJoined(site, descriptions);
  return texts;
}

function addJoined(site: Site, parts: readonly Passage[]): void {
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || !last || first === last) return;
  const text = parts.map((part) => part.text.trim()).join(' ');
  const span = { ...first.span, end: Math.max(first.span.end, last.span.end) };
  addAutomatic(site, { text, language: 'text', span, exact: false, traits: ['joined'] });
}

/** Reads the registry's `server.json`, or a bundle's `manifest.json`. False if the file is neither. */
function readPublished(site: Site, root: Node): boolean {
  const name = shortName(textOf(root, 'name'));
  const packages = select(root, 'packages', '*').filter((item) => field(item, 'identifier'));
  const servers = [
    ...select(root, 'remotes', '*'),
    ...select(root, 'server', 'mcp_config'),
    ...packages.flatMap((item) => select(item, 'transport')),
  ];
  for (const server of servers) readServer(site, name, server, ['mcp', 'published']);
  for (const item of packages) readPackage(site, item);
  if (packages.length + servers.length === 0) return false;
  for (const text of scalars(root, ['title', 'description'])) addAutomatic(site, passageOf(text, 'text'));
  return true;
}

function readPackage(site: Site, item: Node): void {
  const registry = textOf(item, 'registryType') || textOf(item, 'registry_type');
  const version = textOf(item, 'version');
  for (const { text, span } of values(item, 'identifier')) {
    if (registry === 'npm' || registry === 'pypi')
      addDirect(site, registry, version ? `${text}@${version}` : text, span);
    else if (/^\w+:\/\//.test(text)) {
      const traits = ['install-spec', textOf(item, 'fileSha256') ? 'checksum' : 'no-checksum'];
      addLiveFact(site, { action: 'download', span, target: { kind: 'url', value: text }, traits });
    }
  }
  for (const { text, span } of scalars(item, 'registryBaseUrl')) addRegistry(site, text, span);

  // A client starts the package as: runtime, its arguments, the package, the package's arguments.
  const words = (key: string): Node[] =>
    select(item, key, '*').flatMap((word) => scalars(word, ['name', 'value', 'default']));
  const [runtime] = scalars(item, 'runtimeHint');
  const options = words('runtimeArguments');
  if (!runtime || options.length === 0) return;
  const pinned = values(item, 'identifier').map((node) => ({
    ...node,
    text: version ? `${node.text}@${version}` : node.text,
  }));
  const command = commandLine([runtime, ...options, ...pinned, ...words('packageArguments')]);
  if (command) addLaunch(site, textOf(item, 'identifier'), command, ['mcp', 'published']);
}

/** Permissions come as a list of names, or a map in which `false` or an empty list withholds one. */
function readPermissions(site: Site, root: Node): void {
  for (const permissions of select(root, 'permissions')) {
    const asked = permissions.entries.filter(
      ({ value }) => !/^(?:false|none)$/.test(value.text) && (value.type !== 'list' || value.items.length > 0),
    );
    const names = [...permissions.items, ...asked.map(({ key }) => key)].map(({ text }) => text);
    addLiveFact(site, { action: 'permissions', span: permissions.span, note: names.join(' ') });
  }
}

/** Has the server's code read with its manifest, so that the two can be compared. */
function referToCode(site: Site, root: Node): void {
  const { file, unit, catalogue } = site;
  const named = [...scalars(root, 'server', 'entry_point'), ...scalars(root, ['main', 'entry'])];
  const span = (field(root, 'name') ?? root).span;
  for (const written of new Set([...named.map(({ text }) => text), ...catalogue.tools.serverFiles])) {
    const path = posix.join(posix.dirname(file.path), written);
    if (unit.exists(path)) site.out.references.push({ span, path, how: 'import' });
  }
}
