import type { TextFile } from '../../../model/unit.js';
import { listNode, mapNode, MAX_DEPTH, nullNode, scalarNode, TOO_DEEP } from './node.js';
import type { Entry, Node, Parsed } from './node.js';
import { withMerges, YamlReader } from './yaml.js';

const MAX_LENGTH = 1024 * 1024;
/** White space is cheap to parse; anything else can be costly. */
const MAX_CONTENT = 64 * 1024;
const KEY = /^(?:"([^"]{1,200})"|'([^']{1,200})'|([^\s"'[{#:][^:]{0,200}))[ \t]{0,40}:(?=\s|$)/;
const ITEM = /^-(?=\s|$)/;
const PROPERTIES = /^(?:[&!]\S*(?:[ \t]+|$)){1,2}/;

/** A line without its indentation, or what is left of one after its `-` or `key:`. */
interface Line {
  readonly start: number;
  readonly indent: number;
  readonly text: string;
}

/**
 * Reads YAML that stands at `offset`. What strict YAML rejects is read line by line, as lenient agents do, so that a
 * syntax error hides nothing.
 */
export function parseYaml(file: TextFile, source = file.text, offset = 0): Parsed {
  const read = source.slice(0, readableLength(source));
  const cut = read.length < source.length ? 'its YAML is longer than 64 KiB, or 1 MiB with white space' : undefined;
  const strict = new YamlReader(file);
  const { root, problem } = strict.read(read, offset);
  if (!problem) return { root, limit: cut ?? strict.limit };
  const reader = new YamlReader(file);
  const lines = splitLines(read, offset);
  const recovered = lines.length > 0 ? readMap(reader, lines, 0) : root;
  const best = recovered.entries.length > 0 ? recovered : root;
  return { root: best, problem, limit: cut ?? strict.limit ?? reader.limit };
}

function readableLength(source: string): number {
  if (source.length <= MAX_CONTENT) return source.length;
  let content = 0;
  for (const { index } of source.slice(0, MAX_LENGTH).matchAll(/\S/g)) if (++content > MAX_CONTENT) return index;
  return MAX_LENGTH;
}

function splitLines(source: string, offset: number): Line[] {
  return Array.from(source.matchAll(/[^\n]+/g), ({ 0: raw, index }) => {
    const text = raw.trimStart();
    const margin = raw.length - text.length;
    return { start: offset + index + margin, indent: raw.slice(0, margin).replaceAll('\t', '    ').length, text };
  }).filter(({ text }) => text !== '' && !text.startsWith('#'));
}

/** Cuts lines into groups, each opened by a line that matches and is no deeper than the one that opened the last. */
function groupLines(lines: readonly Line[], opener: RegExp): [Line, ...Line[]][] {
  const groups: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const last = groups.at(-1);
    const opens = line.indent <= (last?.[0].indent ?? Infinity) && opener.test(line.text);
    if (opens && (opener === ITEM || !ITEM.test(line.text))) groups.push([line]);
    else last?.push(line);
  }
  return groups;
}

function after(line: Line, length: number): Line[] {
  const text = line.text.slice(length).trimStart();
  const skipped = line.text.length - text.length;
  return text === '' || text.startsWith('#')
    ? []
    : [{ start: line.start + skipped, indent: line.indent + skipped, text }];
}

function extent(reader: YamlReader, lines: readonly Line[]): Node['span'] {
  const last = lines.at(-1);
  return reader.span(lines[0]?.start ?? 0, last ? last.start + last.text.trimEnd().length : 0);
}

function readStrictly(reader: YamlReader, lines: readonly Line[]): Parsed {
  const { start, end } = extent(reader, lines);
  return reader.read(reader.file.text.slice(start, end), start);
}

function readMap(reader: YamlReader, lines: readonly Line[], depth: number): Node {
  const entries = groupLines(lines, KEY).flatMap((group): readonly Entry[] => {
    const strict = depth === 0 ? readStrictly(reader, group) : undefined;
    if (strict && !strict.problem) return strict.root.entries;
    const [head, ...below] = group;
    const [written = '', ...names] = KEY.exec(head.text) ?? [];
    const name = names.join('').trim();
    const key = scalarNode('string', name, reader.span(head.start, head.start + written.length - 1), reader.file.text);
    return [{ key, value: readValue(reader, after(head, written.length), below, depth + 1) ?? nullNode(key.span) }];
  });
  return mapNode(withMerges(entries), extent(reader, lines));
}

/** Reads what follows a key, on its own line and below it. */
function readValue(
  reader: YamlReader,
  inline: readonly Line[],
  below: readonly Line[],
  depth: number,
): Node | undefined {
  const [first] = inline;
  if (!first) return readBlock(reader, below, depth);
  const properties = PROPERTIES.exec(first.text)?.[0] ?? '';
  const rest = after(first, properties.length);
  return reader.anchored(/&(\S+)/.exec(properties)?.[1], () =>
    rest.length > 0
      ? readScalar(reader, [...rest, ...below])
      : (readBlock(reader, below, depth) ?? nullNode(extent(reader, inline))),
  );
}

function readBlock(reader: YamlReader, lines: readonly Line[], depth: number): Node | undefined {
  const [first] = lines;
  if (!first) return undefined;
  if (depth > MAX_DEPTH) {
    reader.limit = TOO_DEEP;
    return undefined;
  }
  if (!ITEM.test(first.text)) return KEY.test(first.text) ? readMap(reader, lines, depth) : readScalar(reader, lines);
  const items = groupLines(lines, ITEM).map(([head, ...below]) =>
    readBlock(reader, [...after(head, 1), ...below], depth + 1),
  );
  return listNode(
    items.filter((item) => item !== undefined),
    extent(reader, lines),
  );
}

function readScalar(reader: YamlReader, lines: readonly Line[]): Node {
  const lead = lines[0]?.text.trimEnd() ?? '';
  if (/^["'[{*]/.test(lead)) {
    const { root, problem } = readStrictly(reader, lines);
    if (!problem || root.entries.length + root.items.length > 0) return root;
  }
  const block = /^[|>][+\d-]{0,2}$/.test(lead) && lines.length > 1;
  const content = block ? lines.slice(1) : lines;
  const text = content.map((line) => line.text.trimEnd()).join(block && lead.startsWith('|') ? '\n' : ' ');
  return scalarNode('string', text, extent(reader, content), reader.file.text);
}
