import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

export const AGENT_FOLDERS = ['.claude', '.codebuddy'];

const MOST_LINKS = 40;

export function namesIn(folder: string): string[] {
  return attempt(() => readdirSync(folder)) ?? [];
}

export function pathsIn(folder: string): string[] {
  return namesIn(folder).map((name) => join(folder, name));
}

export function isFolder(path: string): boolean {
  return attempt(() => statSync(path).isDirectory()) ?? false;
}

/** Empty unless it is a regular file, since a pipe would never finish. */
export function textAt(path: string): string {
  return attempt(() => (statSync(path).isFile() ? readFileSync(path, 'utf8') : '')) ?? '';
}

export function jsonAt(path: string): unknown {
  return attempt(() => JSON.parse(textAt(path).trim()) as unknown);
}

export function isSkillFile(name: string): boolean {
  return name.toLowerCase() === 'skill.md';
}

export function isPlugin(folder: string): boolean {
  return AGENT_FOLDERS.some((agent) => existsSync(join(folder, `${agent}-plugin`, 'plugin.json')));
}

/** Nearest first, starting with the folder itself. */
export function ancestors(folder: string): string[] {
  const folders = [folder];
  for (let at = folder; dirname(at) !== at; at = dirname(at)) folders.push(dirname(at));
  return folders;
}

/** Where a write to this path would land, whether or not anything is there yet. */
export function realPath(path: string, linksLeft = MOST_LINKS): string {
  const real = attempt(() => realpathSync.native(path));
  if (real !== undefined || dirname(path) === path) return real ?? path;
  const folder = realPath(dirname(path), linksLeft);
  const link = linksLeft > 0 ? attempt(() => readlinkSync(path)) : undefined;
  return link === undefined ? join(folder, basename(path)) : realPath(resolve(folder, link), linksLeft - 1);
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
