import type { Datum } from '../../model/fact.js';
import { scalars, spanWithin, type Node } from './data/node.js';
import { addLiveFact, type Site } from './site.js';

const VARIABLE = /\$\{?(?:env:)?([A-Za-z_]\w*)/g;
const DEFAULTED = /\$\{\w+:-([^${}]*)\}/g;

/** The address that a configured URL has when no variable is set. */
export function urlOf(node: Node): string {
  return node.text.trim().replace(DEFAULTED, '$1');
}

/** Adds the request that an agent makes to a configured URL, with the variables that its address and headers carry. */
export function addRequest(site: Site, url: Node, holder: Node, traits: readonly string[]): void {
  const value = urlOf(url);
  const pathStart = url.text.indexOf('/', url.text.indexOf('//') + 2);
  const data = [
    ...(pathStart < 0 ? [] : variablesIn(url, 'in-url', pathStart)),
    ...scalars(holder, ['headers', 'http_headers'], '*').flatMap((header) => variablesIn(header, 'auth', 0)),
    ...scalars(holder, 'bearer_token_env_var').map((name) => datum(name.text, 'auth', name.span)),
  ];
  for (const { value: name, steps } of data)
    addLiveFact(site, { action: 'read', span: steps[0]?.span ?? url.span, target: { kind: 'env', value: name } });
  addLiveFact(site, { action: 'send', span: url.span, target: { kind: 'url', value }, data, traits });
}

function variablesIn(node: Node, trait: string, from: number): Datum[] {
  return Array.from(node.text.matchAll(VARIABLE))
    .filter(({ index }) => index >= from)
    .map(({ 0: written, 1: name = '', index }) => datum(name, trait, spanWithin(node, index, index + written.length)));
}

function datum(name: string, trait: string, span: Node['span']): Datum {
  return { kind: 'env', value: name, traits: [trait], steps: [{ span, label: `reads ${name}` }] };
}
