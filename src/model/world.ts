import type { PathClass, WorldCatalogue } from './catalogues/world.js';
import { UNKNOWN } from './fact.js';

const LONGEST_ADDRESS = 2048;

/** The lower-case host of a URL, mail address or bare `host/path`. Undefined if none can be told. */
export function hostOf(address: string): string | undefined {
  const rest = address
    .slice(0, LONGEST_ADDRESS)
    .trim()
    .replace(/^(?:(?:[a-z][a-z0-9+.-]{0,20}:)?\/\/|mailto:)/i, '');
  const [authority = ''] = rest.split(/[/?#\\\s]/, 1);
  const hostAndPort = authority.slice(authority.lastIndexOf('@') + 1).toLowerCase();
  if (/^\[[0-9a-f:.]+\]/.test(hostAndPort)) return hostAndPort.slice(0, hostAndPort.indexOf(']') + 1);
  const labels = (hostAndPort.split(':', 1)[0] ?? '').split('.');
  // `https://api.example.com${path}` still names its host, and `${data}.example.com` its domain.
  const last = labels.pop()?.split(UNKNOWN, 1)[0] ?? '';
  if (last) labels.push(last);
  else if (hostAndPort.includes(UNKNOWN)) return undefined;
  const known = labels.slice(labels.findLastIndex((label) => !/^[\p{L}\p{N}_-]+$/u.test(label)) + 1);
  const partial = known.length < labels.length;
  return known.length > (partial ? 1 : 0) ? known.join('.') : undefined;
}

export function isWithinDomain(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

interface PathMatcher {
  readonly labels: readonly string[];
  readonly service: string | undefined;
  test(path: string): boolean;
}

/** Puts hosts and paths into the classes of the world catalogue. */
export class World {
  private readonly hosts = new Map<string, { pathPrefix: string; label: string }[]>();
  private readonly addresses: readonly { label: string; of: 'host' | 'url'; regex: RegExp }[];
  private readonly paths: readonly PathMatcher[];
  private readonly secretVariable: RegExp;
  private readonly contents: readonly { label: string; regex: RegExp }[];
  private readonly testData: RegExp;

  constructor(readonly catalogue: WorldCatalogue) {
    for (const [label, entries] of Object.entries(catalogue.hosts)) {
      for (const entry of entries) {
        const [domain = ''] = entry.split('/', 1);
        this.hosts.set(domain, [...(this.hosts.get(domain) ?? []), { pathPrefix: entry, label }]);
      }
    }
    this.addresses = Object.entries(catalogue.addresses).map(([label, { of, regex }]) => ({
      label,
      of,
      regex: RegExp(regex, 'i'),
    }));
    this.paths = Object.entries(catalogue.paths).map(([label, pathClass]) => pathMatcher(label, pathClass));
    this.contents = Object.entries(catalogue.contents).map(([label, { regex }]) => ({
      label,
      regex: RegExp(regex, 'i'),
    }));
    this.testData = RegExp(catalogue.testData.regex, 'i');
    this.secretVariable = RegExp(catalogue.secretVariable.regex, 'i');
  }

  addressClasses(address: string): string[] {
    const host = hostOf(address);
    if (host === undefined) return ['unknown'];
    const url = address.slice(0, LONGEST_ADDRESS).toLowerCase();
    const path = /^(?::\d+)?(.*)/s.exec(url.slice(url.indexOf(host) + host.length))?.[1] ?? '';
    const classes: string[] = [];
    for (let domain = host, dot = 0; dot >= 0; dot = domain.indexOf('.'), domain = domain.slice(dot + 1)) {
      for (const { pathPrefix, label } of this.hosts.get(domain) ?? []) {
        if ((domain + path).startsWith(pathPrefix)) classes.push(label);
      }
    }
    for (const { label, of, regex } of this.addresses) if (regex.test(of === 'host' ? host : url)) classes.push(label);
    const isSuspect = !classes.includes('local') && classes.some((label) => this.catalogue.suspect.includes(label));
    return isSuspect ? [...classes, 'suspect'] : classes;
  }

  pathClasses(path: string): { labels: string[]; services: string[] } {
    const normal = path.slice(-LONGEST_ADDRESS).replaceAll('\\', '/').toLowerCase();
    const matches = this.paths.filter((matcher) => matcher.test(normal));
    return {
      labels: matches.flatMap(({ labels }) => labels),
      services: matches.flatMap(({ service }) => service ?? []),
    };
  }

  contentClasses(text: string): string[] {
    return this.contents.filter(({ regex }) => regex.test(text.slice(0, LONGEST_ADDRESS))).map(({ label }) => label);
  }

  /** Judged by the path within the skill, so that where the skill itself lies makes no difference. */
  isTestData(folder: string, path: string): boolean {
    const inSkill = path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;
    return (folder === '.' || inSkill !== path) && this.testData.test(inSkill);
  }

  isSecretVariable(name: string): boolean {
    return this.secretVariable.test(name);
  }
}

function pathMatcher(label: string, { names, regex, except, is, service }: PathClass): PathMatcher {
  const literals = names.map((name) => escapeRegex(name.toLowerCase())).join('|');
  const alternatives = [literals && `(?:^|[/${UNKNOWN}])(?:${literals})(?:$|[/*${UNKNOWN}])`, regex];
  const pattern = RegExp(alternatives.filter(Boolean).join('|'));
  const exception = except && RegExp(except.regex);
  return { labels: [label, ...is], service, test: (path) => pattern.test(path) && !exception?.test(path) };
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
