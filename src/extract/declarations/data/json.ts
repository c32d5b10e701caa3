import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Span } from '../../../model/passage.js';
import type { TextFile } from '../../../model/unit.js';
import { listNode, mapNode, MAX_DEPTH, nullNode, scalarNode, TOO_DEEP } from './node.js';
import type { Entry, Node, Parsed, Problem } from './node.js';

interface Open {
  readonly start: number;
  readonly items: Node[];
  readonly entries: Entry[];
  key?: Node;
}

/** Reads JSON that may have comments and trailing commas, and as much as it can of JSON that is broken. */
export function parseJson(file: TextFile, source = file.text, place?: Span): Parsed {
  const span = (start: number, end: number): Span =>
    place ?? { file: file.path, start, end: Math.min(end, source.length) };
  const top: Open = { start: 0, items: [], entries: [] };
  const stack: Open[] = [];
  let problem: Problem | undefined;

  const add = (value: Node): void => {
    const parent = stack.at(-1) ?? top;
    if (parent.key) parent.entries.push({ key: parent.key, value });
    else parent.items.push(value);
  };
  const string = (text: string, offset: number, length: number): Node =>
    scalarNode('string', text, span(offset + 1, offset + Math.max(1, length - 1)), file.text);
  const open = (start: number): void => {
    if (stack.length >= MAX_DEPTH) throw new RangeError(TOO_DEEP);
    stack.push({ start, items: [], entries: [] });
  };
  const close = (offset: number): void => {
    const { start, items, entries } = stack.pop() ?? top;
    add(source[start] === '[' ? listNode(items, span(start, offset + 1)) : mapNode(entries, span(start, offset + 1)));
  };

  let limit: string | undefined;
  try {
    visit(
      source,
      {
        onObjectBegin: open,
        onArrayBegin: open,
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty: (name, offset, length) => {
          (stack.at(-1) ?? top).key = string(name, offset, length);
        },
        onLiteralValue: (value: string | number | boolean | null, offset, length) => {
          const at = span(offset, offset + length);
          if (typeof value === 'string') add(string(value, offset, length));
          else if (value === null) add(nullNode(at));
          else add(scalarNode(typeof value === 'number' ? 'number' : 'boolean', String(value), at, file.text));
        },
        onError: (code, offset, length) => {
          const cause = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ');
          problem ??= { span: span(offset, offset + length), cause: cause.toLowerCase() };
        },
      },
      { allowTrailingComma: true, allowEmptyContent: true },
    );
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    limit = TOO_DEEP;
    while (stack.length > 0) close(source.length);
  }
  return { root: top.items[0] ?? nullNode(span(0, 0)), problem, limit };
}
