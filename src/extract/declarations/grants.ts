import { kindOf, matches, type GrantCatalogue } from '../../model/catalogues/declarations.js';
import type { ToolCheck } from '../../model/grants.js';
import { spanWithin, type Node } from './data/node.js';
import { addLiveFact, type Site } from './site.js';

const LONGEST_PATTERN = 500;

interface Written {
  readonly grant: string;
  readonly start: number;
}

/** Splits at spaces and commas outside parentheses. */
export function splitGrants(text: string): Written[] {
  const grants: Written[] = [];
  let depth = 0;
  let start = 0;
  for (let at = 0; at <= text.length; at++) {
    const char = text.charAt(at);
    if (char === '(') depth++;
    else if (char === ')') depth = Math.max(0, depth - 1);
    else if (char === '' || (depth === 0 && /[\s,"'[\]]/.test(char))) {
      if (at > start) grants.push({ grant: text.slice(start, at), start });
      start = at + 1;
    }
  }
  // An unclosed parenthesis must not swallow the grants after it.
  const unclosed = depth > 0 ? grants.pop() : undefined;
  if (!unclosed) return grants;
  const parts = unclosed.grant.matchAll(/[^\s,()]+(?:\([^(),]*\)?)?/g);
  return [...grants, ...Array.from(parts, (part) => ({ grant: part[0].trim(), start: unclosed.start + part.index }))];
}

/** What a grant permits; `kind` is a key of the catalogue's `kinds`. */
export function assessGrant(grant: string, catalogue: GrantCatalogue): ToolCheck & { kind: string } {
  const open = grant.indexOf('(');
  const name = open < 0 ? grant : grant.slice(0, open);
  const specifier = open < 0 ? '' : grant.slice(open + 1, grant.endsWith(')') ? -1 : undefined).trim();
  const kind = grantKind(name, specifier.slice(0, LONGEST_PATTERN), catalogue);
  const { risk, permits, advice } = catalogue.kinds[kind] ?? { risk: 'none', permits: '' };
  const filled = permits.replace('{subject}', () => specifier || name);
  return { kind, tool: grant, risk, permits: filled, ...(advice && { advice }) };
}

function grantKind(name: string, specifier: string, catalogue: GrantCatalogue): string {
  const tool = kindOf(catalogue.tools, name.slice(0, LONGEST_PATTERN)) ?? 'unknown';
  const open = /^(?:domain:)?[*: ]*$/.test(specifier);
  if (tool === 'shell') return open ? 'any-command' : commandKind(specifier, catalogue);
  if (tool === 'fetch') return open ? 'any-site' : 'one-site';
  if (tool !== 'read' && tool !== 'write') return tool;
  if (matches(catalogue.sensitivePath, specifier)) return `sensitive-${tool}`;
  if (matches(catalogue.outsidePath, specifier)) return `outside-${tool}`;
  return open ? `any-${tool}` : `some-${tool}`;
}

function commandKind(specifier: string, catalogue: GrantCatalogue): string {
  const command = specifier
    .replace(/:\*$/, ' *')
    .replace(/\s+/g, ' ')
    .replace(/^\/(?:usr\/|usr\/local\/|opt\/homebrew\/)?s?bin\//, '');
  return kindOf(catalogue.commands, command) ?? (command.includes('*') ? 'some-commands' : 'one-command');
}

/** Adds a `grant` fact for each tool that the values name, and returns the grants as written. */
export function addGrants(site: Site, values: readonly Node[], traits: readonly string[] = []): string[] {
  return values.flatMap((node) =>
    grantsIn(node).map(({ grant, start }) => {
      const { kind, permits } = assessGrant(grant, site.catalogue.grants);
      const span = spanWithin(node, start, start + grant.length);
      const target = { kind: 'tool', value: grant } as const;
      addLiveFact(site, { action: 'grant', span, target, traits: [kind, ...traits], note: permits });
      return grant;
    }),
  );
}

/** `Azure MCP/docs`, as some agents write it, is one tool. */
function grantsIn({ text }: Node): Written[] {
  return /^\w+ MCP\/[\w*-]+$/.test(text) ? [{ grant: text, start: 0 }] : splitGrants(text);
}

/** In `[Bash(a, b)]` YAML splits at the comma within the parentheses; this joins such items again. */
export function rejoinGrants(items: readonly Node[], source: string): Node[] {
  const joined: Node[] = [];
  let unclosed: Node | undefined;
  for (const item of items) {
    const [opens, closes] = [item.text.lastIndexOf('('), item.text.lastIndexOf(')')];
    if (unclosed?.exact && opens < 0 && closes >= 0 && item.span.start > unclosed.span.end) {
      const span = { ...unclosed.span, end: item.span.end };
      joined.length = joined.lastIndexOf(unclosed);
      joined.push({ ...unclosed, span, text: source.slice(span.start, span.end) });
    } else joined.push(item);
    if (opens >= 0 || closes >= 0) unclosed = opens > closes ? item : undefined;
  }
  return joined;
}
