import { NOTHING, literal, sequence } from './ops.js';
import type { Op, Range } from './ops.js';
import type { Node } from './parsers.js';

const LOGICAL_LINE = /(?:[\\`]\n|\|[ \t]{0,8}\n|[^\n]){1,5000}/g;

export function field(node: Node | undefined, name: string): Node | undefined {
  if (node) for (const child of node.children) if (child.field === name) return child;
  return undefined;
}

export function fields(node: Node, name: string): Node[] {
  return node.children.filter((child) => child.field === name);
}

export function childOfType(node: Node | undefined, type: string): Node | undefined {
  if (node) for (const child of node.children) if (child.type === type) return child;
  return undefined;
}

export function namedChildren(node: Node | undefined): Node[] {
  return node?.children.filter((child) => child.named) ?? [];
}

/** Moves a tree, in place. */
export function shift(node: Node, by: number): Node {
  node.start += by;
  node.end += by;
  for (const child of node.children) shift(child, by);
  return node;
}

/** What the front ends share. A node that a front end does not know, an error included, is worth its children. */
export abstract class Lowering {
  protected readonly errors: Range[] = [];

  constructor(protected readonly source: string) {}

  protected abstract lowerNode(node: Node): Op;

  lower(node: Node | undefined): Op {
    return node ? this.lowerNode(node) : NOTHING;
  }

  /** Recovery from an error can swallow the lines that follow, so those are read again, one at a time. */
  withLinesAgain(whole: Op, everyLine: boolean, parseLine: (line: string) => Node): Op {
    if (!this.source.trim().includes('\n')) return whole;
    const suspect = everyLine
      ? [{ start: 0, end: this.source.length }]
      : this.errors.toSorted((a, b) => a.start - b.start);
    const parts = [whole];
    let next = 0;
    for (const { 0: line, index } of this.source.matchAll(LOGICAL_LINE)) {
      while ((suspect[next]?.end ?? Infinity) < index) next++;
      if ((suspect[next]?.start ?? Infinity) > index + line.length || /^\s*(?:#|$)/.test(line)) continue;
      parts.push(this.lowerNode(shift(parseLine(`${line}\n`), index)));
    }
    return sequence('block', parts);
  }

  protected text(range: Range | undefined): string {
    return range ? this.source.slice(range.start, range.end) : '';
  }

  protected all(node: Node | undefined): Op[] {
    const ops: Op[] = [];
    if (node) for (const child of node.children) if (child.named) ops.push(this.lowerNode(child));
    return ops;
  }

  protected field(node: Node, name: string): Op {
    return this.lower(field(node, name));
  }

  protected optional(node: Node, name: string): Op | undefined {
    const child = field(node, name);
    return child && this.lowerNode(child);
  }

  /** A string whose text lies in `range`, around the expressions in `holes`. */
  protected interpolate(range: Range, holes: readonly Node[], unescape: (text: string) => string): Op {
    const parts: Op[] = [];
    let from = range.start;
    const addText = (end: number): void => {
      if (end > from) parts.push(literal(unescape(this.source.slice(from, end)), { start: from, end }));
    };
    for (const hole of holes) {
      // A grammar may count the spaces before an expansion as part of it.
      let start = hole.start;
      while (start < hole.end && /\s/.test(this.source.charAt(start))) start++;
      addText(start);
      parts.push(this.lowerNode(hole));
      from = hole.end;
    }
    addText(range.end);
    return parts.length > 0 ? sequence('join', parts) : NOTHING;
  }
}
