import type { Node } from '../parsers.js';

export type TokenKind = 'word' | 'number' | 'quote' | 'symbol' | 'newline' | 'end';

/** Thrown at anything that a reader does not expect. One instance serves, as taking a stack trace is slow. */
export const UNEXPECTED = new Error('The code needs its grammar');
/** The same, where no other reading is to be tried. */
export const UNREADABLE = new Error('The code needs its grammar');

/** Well within the budgets for nesting and size, so that only the grammar's parser has to enforce those. */
export const DEEPEST = 200;
const LONGEST = 1_000_000;
/** Characters that end a line, or count as space, in one language or parser and not in another. */
const AMBIGUOUS = /\r(?!\n)|[\0\f\v\u2028\u2029]/;
const NO_CHILDREN: Node[] = [];

export function inField(field: string, node: Node): Node {
  node.field = field;
  return node;
}

export function leafAt(type: string, start: number, end: number, named = true): Node {
  return { type, field: undefined, named, start, end, children: NO_CHILDREN };
}

function fits(node: Node, depth: number): boolean {
  for (const child of node.children) if (depth === 0 || !fits(child, depth - 1)) return false;
  return true;
}

/**
 * A recursive-descent parser for well-formed, everyday code. It builds those nodes of the grammar's tree that lowering
 * uses, many times faster than the grammar does, and gives up where the grammar would have to recover or to guess.
 */
export abstract class Reader {
  protected kind: TokenKind = 'end';
  protected token = '';
  protected start = 0;
  protected end = 0;
  /** Where the previous token ends. */
  protected last = 0;

  constructor(protected readonly source: string) {}

  protected abstract advance(): void;
  protected abstract program(): Node;

  read(): Node | undefined {
    if (this.source.length > LONGEST || AMBIGUOUS.test(this.source)) return undefined;
    try {
      const root = this.program();
      return fits(root, DEEPEST) ? root : undefined;
    } catch (error) {
      if (error === UNEXPECTED || error === UNREADABLE || error instanceof RangeError) return undefined;
      throw error;
    }
  }

  /** Where a sticky pattern ends if it matches at `from`, or else -1. */
  protected endOf(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.test(this.source) ? pattern.lastIndex : -1;
  }

  /** Makes what a sticky pattern matches the current token. */
  protected scan(kind: TokenKind, pattern: RegExp, from: number): void {
    const end = this.endOf(pattern, from);
    if (end < 0) throw UNREADABLE;
    this.kind = kind;
    this.token = this.source.slice(from, end);
    this.start = from;
    this.end = end;
  }

  protected is(token: string): boolean {
    return this.token === token;
  }

  protected isKind(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  protected eat(token: string): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  protected expect(token: string): void {
    if (!this.eat(token)) throw UNEXPECTED;
  }

  /** After an item of a list, takes the comma that must come unless the list closes. */
  protected separator(closer: string): void {
    if (this.token !== closer) this.expect(',');
  }

  /** Takes the current token as a node. */
  protected leaf(type: string, named = true): Node {
    const node = leafAt(type, this.start, this.end, named);
    this.advance();
    return node;
  }

  protected word(type: string): Node {
    if (this.kind !== 'word') throw UNEXPECTED;
    return this.leaf(type);
  }

  protected operator(): Node {
    return inField('operator', this.leaf(this.token, false));
  }

  /** A node that ends with the previous token. */
  protected node(type: string, start: number, children = NO_CHILDREN): Node {
    return { type, field: undefined, named: true, start, end: this.last, children };
  }
}

export function isWordStart(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95;
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** Ranks operators, given in groups from the loosest to the tightest. */
export function precedences(...groups: string[]): ReadonlyMap<string, number> {
  return new Map(groups.flatMap((group, index) => group.split(' ').map((symbol) => [symbol, index + 1] as const)));
}
