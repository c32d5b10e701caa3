import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { AGENT_FOLDERS, ancestors, isFolder, isPlugin, isSkillFile } from './disk.js';
import { jsonAt, namesIn, pathsIn, realPath, textAt } from './disk.js';
import { fieldsOf } from './request.js';

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode/.claude',
  linux: '/etc/claude-code/.claude',
  win32: 'C:\\Program Files\\ClaudeCode\\.claude',
};
const MOST_FOLDERS = 2000;

export interface Installed {
  /** The folder of a skill, or the file of a command. */
  readonly target: string;
  /** The plugin that it came with. */
  readonly plugin?: string;
}

/** Everything that an agent might load under this name. Agents differ in which they prefer, so none is left out. */
export function findInstalled(name: string, cwd: string): Installed[] {
  const homes = userFolders();
  const projects = [...new Set([cwd, process.env.CLAUDE_PROJECT_DIR ?? cwd].flatMap(ancestors))];
  const folders = [...homes, ...projects.flatMap(agentFolders)];
  const [scope = '', ...rest] = name.split(':');

  const found = folders.flatMap((folder) => inAgentFolder(folder, name));
  if (rest.length > 0) {
    // `plugin:skill`, or `apps/web:skill` for the skills of a subfolder.
    const nested = projects.flatMap((project) => agentFolders(join(project, scope)));
    found.push(...nested.flatMap((folder) => inAgentFolder(folder, rest.join(':'))));
  }
  if (rest.length > 0 || found.length === 0) {
    const plugins = folders.flatMap(pluginsOf).filter(({ names }) => rest.length === 0 || names.includes(scope));
    found.push(...plugins.flatMap(({ root }) => inPlugin(root, rest.at(-1) ?? name)));
  }
  if (found.length === 0) {
    const below = foldersBelow(cwd).filter((folder) => AGENT_FOLDERS.includes(basename(folder)));
    found.push(...below.flatMap((folder) => inAgentFolder(folder, name)));
  }
  const real = found.map(({ target, plugin }) => ({ target: realPath(target), plugin: plugin && realPath(plugin) }));
  return [...new Map(real.map((installed) => [installed.target, installed])).values()];
}

function userFolders(): string[] {
  const { CLAUDE_CONFIG_DIR, CODEBUDDY_CONFIG_DIR } = process.env;
  const elsewhere = [CLAUDE_CONFIG_DIR, CODEBUDDY_CONFIG_DIR, MANAGED_FOLDERS[process.platform]];
  return [...elsewhere.filter((folder): folder is string => Boolean(folder)), ...agentFolders(homedir())];
}

function agentFolders(parent: string): string[] {
  return AGENT_FOLDERS.map((name) => join(parent, name)).filter(isFolder);
}

function inAgentFolder(folder: string, name: string): Installed[] {
  const skills = pathsIn(join(folder, 'skills')).filter((skill) => isSkillNamed(skill, name));
  return [...skills, ...commandsNamed(foldersBelow(join(folder, 'commands')), name)].map((target) => ({ target }));
}

/** A manifest can put skills and commands anywhere in its plugin. */
function inPlugin(plugin: string, name: string): Installed[] {
  const folders = foldersBelow(plugin);
  const declared = manifestsOf(plugin).flatMap(({ commands }) => [commands].flat().filter(isText));
  const places = ['commands', ...declared].map((place) => join(plugin, place));
  const commands = places.flatMap((place) => (isFolder(place) ? foldersBelow(place) : dirname(place)));
  const targets = [...folders.filter((folder) => isSkillNamed(folder, name)), ...commandsNamed(commands, name)];
  return targets.map((target) => ({ target, plugin }));
}

function isSkillNamed(folder: string, name: string): boolean {
  const entries = namesIn(folder).filter(isSkillFile);
  return entries.some((entry) => basename(folder) === name || declaredName(join(folder, entry)) === name);
}

function declaredName(file: string): string | undefined {
  return /^["']?name["']?[ \t]*:[\s"'>|-]*([^\s"']+)/m.exec(textAt(file))?.[1];
}

/** `commands/git/push.md` is `push` or `git:push`, depending on the agent. */
function commandsNamed(folders: readonly string[], name: string): string[] {
  const file = `${name.split(':').at(-1)}.md`;
  return folders.filter((folder) => namesIn(folder).includes(file)).map((folder) => join(folder, file));
}

function pluginsOf(folder: string): { root: string; names: unknown[] }[] {
  const recorded = recordedPlugins(join(folder, 'plugins'));
  // `cache/MARKETPLACE/PLUGIN/VERSION`. A replaced version stays there for a while, marked as orphaned.
  const cached = pathsIn(join(folder, 'plugins', 'cache'))
    .flatMap(pathsIn)
    .flatMap(pathsIn)
    .filter((root) => !existsSync(join(root, '.orphaned_at')))
    .map((root) => ({ root, name: basename(dirname(root)) }));
  const inPlace = pathsIn(join(folder, 'skills'))
    .filter(isPlugin)
    .map((root) => ({ root, name: basename(root) }));

  return [...(recorded.length > 0 ? recorded : cached), ...inPlace].map(({ root, name }) => ({
    root,
    names: [name, ...manifestsOf(root).map((manifest) => manifest.name)],
  }));
}

function recordedPlugins(folder: string): { root: string; name: string }[] {
  const record = fieldsOf(fieldsOf(jsonAt(join(folder, 'installed_plugins.json'))).plugins);
  const markets = fieldsOf(jsonAt(join(folder, 'known_marketplaces.json')));
  return Object.entries(record).flatMap(([id, installs]) => {
    const [name = '', market = ''] = id.split('@');
    const { source, installLocation } = fieldsOf(markets[market]);
    const isLocal = fieldsOf(source).source === 'directory' && isText(installLocation);
    const roots = [installs].flat().flatMap((install) => {
      const { installPath, entryDeclarations } = fieldsOf(install);
      const { relativeSource } = fieldsOf(entryDeclarations);
      // A marketplace in a local folder runs its plugins from there, not from the recorded copy.
      return [installPath, isLocal && isText(relativeSource) && join(installLocation, relativeSource)];
    });
    return roots.filter(isText).map((root) => ({ root, name }));
  });
}

function manifestsOf(plugin: string): Readonly<Record<string, unknown>>[] {
  return AGENT_FOLDERS.map((agent) => fieldsOf(jsonAt(join(plugin, `${agent}-plugin`, 'plugin.json'))));
}

/** Nearest first, starting with the folder itself. */
function foldersBelow(top: string): string[] {
  const folders = [top];
  for (const folder of folders) {
    for (const name of namesIn(folder)) {
      if (folders.length >= MOST_FOLDERS) return folders;
      if (name !== '.git' && name !== 'node_modules' && isFolder(join(folder, name))) folders.push(join(folder, name));
    }
  }
  return folders;
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}
