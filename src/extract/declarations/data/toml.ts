import { parse, TomlError } from 'smol-toml';
import type { Span } from '../../../model/passage.js';
import type { TextFile } from '../../../model/unit.js';
import { listNode, mapNode, MAX_DEPTH, nullNode, scalarNode, TOO_DEEP, type Node, type Parsed } from './node.js';

const TOKEN = /#[^\n]*|"([^"\n]*)"|'([^'\n]*)'|([\w-]+)/g;

/** Reads TOML that stands at `offset`. */
export function parseToml(file: TextFile, source = file.text, offset = 0): Parsed {
  const span = (start: number, end: number): Span => ({ file: file.path, start: offset + start, end: offset + end });
  let data: unknown;
  try {
    data = parse(source, { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const start = source.split('\n', error.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    const at = span(Math.min(start, source.length), Math.min(start, source.length));
    const cause = error.message.split('\n', 1).join('').replace('Invalid TOML document: ', '');
    return { root: nullNode(at), problem: { span: at, cause }, limit: cause.includes('nested') ? TOO_DEEP : undefined };
  }

  // The parser keeps no positions, so each key and string takes the next unused place at which its text stands.
  const places = indexTokens(source);
  let limit: string | undefined;
  const locate = (type: Node['type'], text: string, fallback: Span): Node => {
    const starts = places.get(text);
    const start = starts && starts.length > 1 ? starts.pop() : starts?.[0];
    return scalarNode(type, text, start === undefined ? fallback : span(start, start + text.length), file.text);
  };
  const convert = (value: unknown, at: Span, depth: number): Node => {
    if (typeof value === 'string') return locate('string', value, at);
    if (typeof value === 'boolean') return locate('boolean', String(value), at);
    if (typeof value === 'number') return scalarNode('number', String(value), at, file.text);
    if (depth > MAX_DEPTH) limit = TOO_DEEP;
    if (depth > MAX_DEPTH || typeof value !== 'object' || value === null) return nullNode(at);
    if (Array.isArray(value))
      return listNode(
        value.map((item) => convert(item, at, depth + 1)),
        at,
      );
    const entries = Object.entries(value).map(([name, child]) => {
      const key = locate('string', name, at);
      return { key, value: convert(child, key.span, depth + 1) };
    });
    return mapNode(entries, at);
  };
  const root = convert(data, span(0, 0), 0);
  return { root, limit };
}

/** Where each bare word and one-line string stands, last first. */
function indexTokens(source: string): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (const match of source.matchAll(TOKEN)) {
    const text = match[1] ?? match[2] ?? match[3];
    if (text === undefined) continue;
    const starts = places.get(text) ?? [];
    starts.push(match.index + (match[3] === undefined ? 1 : 0));
    places.set(text, starts);
  }
  for (const starts of places.values()) starts.reverse();
  return places;
}
