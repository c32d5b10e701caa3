import { isAlias, isMap, isScalar, isSeq, parseDocument, type ParsedNode, type Scalar } from 'yaml';
import type { Span } from '../../../model/passage.js';
import type { TextFile } from '../../../model/unit.js';
import { itemsOf, listNode, mapNode, MAX_DEPTH, nullNode, scalarNode, TOO_DEEP } from './node.js';
import type { Entry, Node, Parsed } from './node.js';

const MAX_ALIASED_SIZE = 200_000;

interface Anchor {
  readonly node: Node;
  /** Its length in the file, plus that of all that its own aliases stand for. */
  readonly size: number;
}

/** Reads ranges of one file as strict YAML. Anchors carry over from one range to the next. */
export class YamlReader {
  limit: string | undefined;
  private readonly anchors = new Map<string, Anchor>();
  private aliasedSize = 0;
  private unknownAlias: Span | undefined;

  constructor(readonly file: TextFile) {}

  /** `source` is the text that stands at `offset`. */
  read(source: string, offset: number): Parsed {
    // The parser makes an error for each stray character, and their stack traces take most of its time.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
      return this.parse(source, offset);
    } catch (error) {
      // The parser recurses as deep as the text nests.
      if (!(error instanceof RangeError)) throw error;
      this.limit = TOO_DEEP;
      const span = this.span(offset, offset);
      return { root: nullNode(span), problem: { span, cause: TOO_DEEP } };
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  }

  private parse(source: string, offset: number): Parsed {
    const document = parseDocument(source, { uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
    this.unknownAlias = undefined;
    const root = this.convert(document.contents, offset, 0, this.span(offset, offset));
    const [error] = document.errors;
    if (error) {
      const start = offset + Math.min(error.pos[0], source.length);
      const cause = /:\u00a0/.test(source) ? NO_BREAK_SPACE : (CAUSES.get(error.code) ?? error.message);
      return { root, problem: { span: this.span(start, start), cause } };
    }
    const span = this.unknownAlias as Span | undefined;
    return span ? { root, problem: { span, cause: 'a value that starts with * must be quoted' } } : { root };
  }

  /** Runs `read`, and keeps its result under an anchor's name. */
  anchored(name: string | undefined, read: () => Node): Node {
    const before = this.aliasedSize;
    const node = read();
    if (name) this.anchors.set(name, { node, size: node.span.end - node.span.start + 1 + this.aliasedSize - before });
    return node;
  }

  span(start: number, end: number): Span {
    return { file: this.file.path, start, end };
  }

  private convert(value: ParsedNode | null, offset: number, depth: number, parent: Span): Node {
    if (!value) return nullNode(parent);
    const span = this.span(offset + value.range[0], offset + value.range[1]);
    if (depth > MAX_DEPTH) {
      this.limit = TOO_DEEP;
      return nullNode(span);
    }
    if (isAlias(value)) return this.resolve(value.source, span);
    const child = (node: ParsedNode | null): Node => this.convert(node, offset, depth + 1, span);
    return this.anchored(value.anchor, () => {
      if (isScalar(value)) return this.scalar(value, span);
      if (isSeq(value)) return listNode(value.items.map(child), span);
      if (!isMap(value)) return nullNode(span);
      return mapNode(withMerges(value.items.map((pair) => ({ key: child(pair.key), value: child(pair.value) }))), span);
    });
  }

  private resolve(name: string, span: Span): Node {
    const anchor = this.anchors.get(name);
    if (!anchor) this.unknownAlias ??= span;
    else if (this.aliasedSize + anchor.size > MAX_ALIASED_SIZE)
      this.limit = `its YAML aliases expand to more than ${MAX_ALIASED_SIZE} characters`;
    else this.aliasedSize += anchor.size;
    return anchor && !this.limit ? anchor.node : nullNode(span);
  }

  private scalar({ value, source, type }: Scalar.Parsed, span: Span): Node {
    if (value === null) return nullNode(span);
    const kind = typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'string';
    const quoted = type?.startsWith('QUOTE') && span.end - span.start >= 2;
    const inner = quoted ? this.span(span.start + 1, span.end - 1) : span;
    return scalarNode(kind, source, type?.startsWith('BLOCK') ? this.blockContent(span) : inner, this.file.text);
  }

  /** A block scalar's lines, without its `|` or `>`. */
  private blockContent(span: Span): Span {
    const raw = this.file.text.slice(span.start, span.end).trimEnd();
    const content = raw.slice(raw.indexOf('\n') + 1).trimStart();
    return this.span(span.start + raw.length - content.length, span.start + raw.length);
  }
}

/** Replaces each `<<: *defaults` with the entries that it stands for. */
export function withMerges(entries: readonly Entry[]): readonly Entry[] {
  const merges = entries.filter(({ key }) => key.text === '<<');
  if (merges.length === 0) return entries;
  const merged = merges.flatMap(({ value }) => itemsOf(value).flatMap((map) => map.entries));
  return [...merged, ...entries.filter(({ key }) => key.text !== '<<')];
}

const NO_BREAK_SPACE = 'a key is followed by a no-break space, where YAML needs an ordinary one';

/** The commonest mistakes, in the author's terms rather than the parser's. */
const CAUSES = new Map([
  ['BLOCK_AS_IMPLICIT_KEY', 'a value that contains ": " must be quoted'],
  ['TAB_AS_INDENT', 'a tab is used to indent, where YAML needs spaces'],
  ['MULTILINE_IMPLICIT_KEY', 'a line is neither "key: value" nor indented under one'],
  ['BAD_ALIAS', 'a list item starts with "-", and a value that starts with * must be quoted'],
  ['BAD_INDENT', 'the indentation is uneven, or a bracket is not closed'],
  ['UNEXPECTED_TOKEN', 'a value that starts with a bracket or a quote must be quoted as a whole'],
]);
