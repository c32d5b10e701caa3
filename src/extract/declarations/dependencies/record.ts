import type { Ecosystem } from '../../../model/catalogues/declarations.js';
import { parsePackageSpec } from '../../../model/package-spec.js';
import type { Span } from '../../../model/passage.js';
import { addFact, type Site } from '../site.js';

/** A dependency that the unit names itself. It becomes the same `install` fact as a command would give. */
export function addDirect(site: Site, ecosystem: Ecosystem, written: string, span: Span): void {
  const spec = parsePackageSpec(ecosystem, written);
  if (!spec) return;
  const target = { kind: 'package', value: `${ecosystem}/${spec.name}` } as const;
  addFact(site, { action: 'install', span, target, traits: ['declared'], note: written });
}

/** A package that a lockfile pins. */
export function addLocked(site: Site, ecosystem: Ecosystem, name: string, version: string, span: Span): void {
  const spec = parsePackageSpec(ecosystem, `${name}${ecosystem === 'npm' ? '@' : '=='}${version}`);
  if (spec?.version) site.out.dependencies.push({ ecosystem, name: spec.name, version: spec.version, span });
}

/** An address that packages come from: a registry, one package's address in a lockfile, or a plugin's. */
export function addRegistry(site: Site, url: string, span: Span, kind: 'index' | 'locked' | 'plugin' = 'index'): void {
  if (!/^[\w+]+:\/\/./.test(url) || url.startsWith('file:')) return;
  addFact(site, { action: 'package-source', span, target: { kind: 'url', value: url }, traits: [kind] });
}
