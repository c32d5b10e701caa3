import { posix } from 'node:path';
import { matches, type DeclarationCatalogue } from '../../model/catalogues/declarations.js';
import { MEMBER_SEPARATOR, type LoadedUnit } from '../../model/unit.js';

/** A file's path from its unit's folder; a file outside that folder keeps the path that it has. */
export function pathInUnit(path: string, { folder }: LoadedUnit): string {
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;
}

/** Whether a file lies where nothing loads it: among examples, in a vendored package or in an archive. */
export function isSample(path: string, unit: LoadedUnit, catalogue: DeclarationCatalogue): boolean {
  const within = pathInUnit(path, unit);
  return within.includes(MEMBER_SEPARATOR) || matches(catalogue.automatic.sample, within);
}

/** Resolves a path that a manifest gives from its plugin's folder. */
export function resolveInPlugin(folder: string, written: string): string {
  return posix.join(folder, written.replaceAll('\\', '/').replace(/^\$\{?\w+_(?:ROOT|DIR)\}?/, '.'));
}

/** A skill's folder that holds a plugin manifest loads as a whole plugin. */
export function isPlugin(unit: LoadedUnit): boolean {
  const has = (name: string): boolean => unit.exists(posix.join(unit.folder, name, 'plugin.json'));
  return unit.kind === 'plugin' || has('.claude-plugin') || has('.codebuddy-plugin');
}

export function isMarkdown(path: string): boolean {
  return /\.(?:md|mdx|mdc|markdown)$/i.test(path);
}
