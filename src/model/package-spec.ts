import type { Ecosystem } from './catalogues/declarations.js';

/** A package as an installer's argument or a manifest names it. */
export interface PackageSpec {
  /** As its registry knows it; for a repository or an archive with no name given, the last part of its address. */
  readonly name: string;
  /** Only an exact version. */
  readonly version?: string;
  /** Where it comes from, if not from the registry. */
  readonly source?: { readonly kind: 'git' | 'archive'; readonly url: string; readonly pinned: boolean };
}

const LONGEST_SPEC = 1000;
const GIT_HOSTS = new Map([
  ['github', 'github.com'],
  ['gitlab', 'gitlab.com'],
  ['bitbucket', 'bitbucket.org'],
]);

/** Undefined for a local folder, a placeholder, or anything else that names no package. */
export function parsePackageSpec(ecosystem: Ecosystem, written: string): PackageSpec | undefined {
  const text = written.trim().slice(0, LONGEST_SPEC);
  return ecosystem === 'npm' ? parseNpm(text) : parsePython(text);
}

function parseNpm(text: string): PackageSpec | undefined {
  const named = /^((?:@[\w.~-]+\/)?\w[\w.~-]*)(?:@(.*))?$/.exec(text.startsWith('git@') ? '' : text);
  const [, name, range = ''] = named ?? [undefined, undefined, text];
  if (range.startsWith('npm:')) return parseNpm(range.slice('npm:'.length));
  const [, host = 'github', repository] = /^(?:(\w+):)?(\w[\w.-]*\/[\w.-]+(?:#.*)?)$/.exec(range) ?? [];
  const hosted = repository && GIT_HOSTS.has(host) ? `git+https://${GIT_HOSTS.get(host)}/${repository}` : range;
  if (/^(?:file|link|workspace|portal|catalog|patch):|^\.|^~?\//.test(range)) return undefined;
  const version = /^[=v]{0,2}(\d+\.\d+\.\d+(?:[-+][\w.+-]*)?)$/.exec(range)?.[1];
  return fromSource(hosted, name) ?? (name === undefined ? undefined : { name, version });
}

function parsePython(text: string): PackageSpec | undefined {
  const direct = fromSource(text.split(/\s/, 1).join(''), /[#&]egg=([\w.-]+)/.exec(text)?.[1]);
  if (direct) return direct;
  const [head, written] = /^([A-Za-z\d][\w.-]*) ?(?:\[[^\]]*\])?/.exec(text) ?? [];
  if (head === undefined || written === undefined || /\.(?:whl|zip|gz|txt)$/.test(written)) return undefined;
  const name = written.toLowerCase().replace(/[-_.]+/g, '-');
  const range = text
    .slice(head.length)
    .split(';', 1)
    .join('')
    .replace(/[\s()]/g, '');
  if (/^@(?:file:|\.|\/)/.test(range) || !/^(?:[<>=!~^@*]|$)/.test(range)) return undefined;
  return fromSource(range.slice(1), name) ?? { name, version: /^(?:===?|@)(\d[\w.!+-]*)$/.exec(range)?.[1] };
}

function fromSource(address: string, name: string | undefined): PackageSpec | undefined {
  const url = address.replace(/^git\+/, '').replace(/^(?:ssh:\/\/)?git@([\w.-]+):/, 'ssh://git@$1/');
  if (!/^(?:https?|git|ssh|ftp):\/\//i.test(url)) return undefined;
  const git = url !== address || /^git:|\.git(?:$|[#@])/.test(url);
  const pinned = git ? /[#@=][\da-f]{40}(?:$|[#&])/.test(url) : /#sha\d+=/.test(url);
  const last = url.split(/[#?]/, 1).join('').split('/').findLast(Boolean) ?? '';
  const fallback = last
    .split('@', 1)
    .join('')
    .replace(/\.git$/, '');
  return { name: name ?? fallback, source: { kind: git ? 'git' : 'archive', url, pinned } };
}
