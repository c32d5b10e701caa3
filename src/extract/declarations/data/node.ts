import type { Span } from '../../../model/passage.js';

/** A value from YAML, JSON or TOML, with its place in the file. */
export interface Node {
  readonly type: 'string' | 'number' | 'boolean' | 'null' | 'list' | 'map';
  /** Of a string, without its quotes. */
  readonly span: Span;
  /** A scalar's value; empty for anything else. */
  readonly text: string;
  /** True if `text` is what the file has at `span`. */
  readonly exact: boolean;
  readonly items: readonly Node[];
  /** In order, with repeated keys kept: loaders disagree on which one counts. */
  readonly entries: readonly Entry[];
}

export interface Entry {
  readonly key: Node;
  readonly value: Node;
}

export interface Problem {
  readonly span: Span;
  readonly cause: string;
}

export interface Parsed {
  /** As much as could be read. */
  readonly root: Node;
  /** The first syntax error. */
  readonly problem?: Problem;
  /** The limit that cut the reading short. */
  readonly limit?: string;
}

export const MAX_DEPTH = 64;
export const TOO_DEEP = `its data is nested more than ${MAX_DEPTH} deep`;

const KEPT_COPIES = 4;
const LONGEST_NAME = 200;
const NONE: readonly never[] = [];

export function scalarNode(type: Node['type'], text: string, span: Span, source: string): Node {
  const exact = span.end - span.start === text.length && source.startsWith(text, span.start);
  return { type, span, text, exact, items: NONE, entries: NONE };
}

export function nullNode(span: Span): Node {
  return { type: 'null', span, text: '', exact: false, items: NONE, entries: NONE };
}

export function listNode(items: readonly Node[], span: Span): Node {
  return { ...nullNode(span), type: 'list', items };
}

export function mapNode(entries: readonly Entry[], span: Span): Node {
  return { ...nullNode(span), type: 'map', entries: entries.length > 2 * KEPT_COPIES ? thinned(entries) : entries };
}

/** A loader takes a repeated key's first or last value, so the copies in the middle of a long run only cost time. */
function thinned(entries: readonly Entry[]): Entry[] {
  const totals = new Map<string, number>();
  for (const { key } of entries) totals.set(key.text, (totals.get(key.text) ?? 0) + 1);
  const seen = new Map<string, number>();
  return entries.filter(({ key: { text } }) => {
    const before = seen.get(text) ?? 0;
    seen.set(text, before + 1);
    return before < KEPT_COPIES || before >= (totals.get(text) ?? 0) - KEPT_COPIES;
  });
}

/** Every value at a path. A step is a key, one of several keys, or `*` for all items and values. */
export function select(node: Node, ...path: readonly (string | readonly string[])[]): Node[] {
  let nodes = [node];
  for (const step of path) {
    const keys = typeof step === 'string' ? [step] : step;
    nodes = nodes.flatMap((parent) =>
      step === '*'
        ? childrenOf(parent)
        : parent.entries.filter(({ key }) => keys.includes(key.text)).map(({ value }) => value),
    );
  }
  return nodes;
}

/** The last value of a key, as most loaders take it. */
export function field(node: Node, key: string): Node | undefined {
  return node.entries.findLast((entry) => entry.key.text === key)?.value;
}

export function textOf(node: Node, key: string): string {
  return field(node, key)?.text ?? '';
}

/** The non-empty scalars at a path, whether each stands alone or in a list. */
export function scalars(node: Node, ...path: readonly (string | readonly string[])[]): Node[] {
  return select(node, ...path)
    .flatMap(itemsOf)
    .filter(({ text }) => text !== '');
}

/** The non-empty scalars at a path where a list would mean nothing. */
export function values(node: Node, ...path: readonly (string | readonly string[])[]): Node[] {
  return select(node, ...path).filter(({ text }) => text !== '');
}

/** A name that many facts repeat, cut to a length that no honest one reaches. */
export function shortName(name: string): string {
  return name.slice(0, LONGEST_NAME);
}

/** The entries of every map at a path. */
export function entriesAt(node: Node, ...path: readonly (string | readonly string[])[]): Entry[] {
  return select(node, ...path).flatMap(({ entries }) => entries);
}

/** A list's items; any other value stands for a list of one. */
export function itemsOf(node: Node): readonly Node[] {
  return node.type === 'list' ? node.items : [node];
}

/** Calls `visit` for every string below a node, in order, with the key that it stands under. */
export function eachString(node: Node, visit: (value: Node, key: string) => void, key = ''): void {
  if (node.type === 'string') visit(node, key);
  for (const item of node.items) eachString(item, visit, key);
  for (const entry of node.entries) eachString(entry.value, visit, entry.key.text);
}

export function isTrue(node: Node | undefined): boolean {
  return /^(?:true|yes|on|1)$/i.test(node?.text ?? '');
}

/** Locates a range of a scalar's text. */
export function spanWithin(node: Node, start: number, end: number): Span {
  const { span } = node;
  return node.exact ? { file: span.file, start: span.start + start, end: span.start + end } : span;
}

function childrenOf(node: Node): readonly Node[] {
  return node.type === 'list' ? node.items : node.entries.map(({ value }) => value);
}
