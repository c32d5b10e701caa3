import { fold, isIgnoredSpace, kindOf, LETTER } from './characters.js';

/** What a phrase that ends at a node of the trie means. */
export interface Meaning {
  readonly term: number;
  /** The rest of the word may be anything. */
  readonly stem: boolean;
  /** Cancels a shorter phrase of the same term. */
  readonly exception: boolean;
}

/** A phrase on its way down the trie. */
interface Cursor {
  readonly phrase: string;
  readonly term: number;
  at: number;
  /** The kind of the character last passed. */
  kind: number;
}

export const ROOT = 1;
/** A row has a cell for each of `a` to `z`, for the space, and for the node's state. */
const ROW = 32;
const SPACE_CELL = 26;
const STATE_CELL = 27;
const WAITING = 1;
const MEANS_SOMETHING = 2;
const HAS_RARE_EDGES = 4;

function cellOf(character: number): number {
  if (character >= 0x61 && character <= 0x7a) return character - 0x61;
  return character === 0x20 ? SPACE_CELL : -1;
}

/**
 * A trie of every phrase, so that one pass over a text finds all terms in all languages. A node's children are made
 * on its first visit, which keeps start-up short.
 */
export class Lexicon {
  private readonly ids = new Map<string, number>();
  private rows = new Int32Array(ROW * 2048);
  private size = ROOT + 1;
  private readonly rareEdges = new Map<number, Map<number, number>>();
  private readonly opensPhrase = new Uint8Array(0x10000);
  private readonly waiting = new Map<number, Cursor[]>();
  private readonly meanings: (Meaning[] | undefined)[] = [undefined, undefined];

  constructor(terms: Iterable<readonly [string, readonly string[]]>) {
    for (const [name, phrases] of terms) {
      const term = this.id(name);
      for (const phrase of phrases) this.descend(ROOT, { phrase, term, at: phrase.startsWith('-') ? 1 : 0, kind: 0 });
    }
  }

  /** A term's number. A term without phrases gets one too, and never matches. */
  id(name: string): number {
    let id = this.ids.get(name);
    if (id === undefined) this.ids.set(name, (id = this.ids.size));
    return id;
  }

  get termCount(): number {
    return this.ids.size;
  }

  opensWith(character: number): boolean {
    return this.opensPhrase[character] === 1;
  }

  /** The node reached by a folded character, or 0. */
  next(node: number, character: number): number {
    const state = this.rows[node * ROW + STATE_CELL] as number;
    if (state & WAITING) return this.expand(node, character);
    const cell = cellOf(character);
    if (cell >= 0) return this.rows[node * ROW + cell] as number;
    return state & HAS_RARE_EDGES ? (this.rareEdges.get(node)?.get(character) ?? 0) : 0;
  }

  meaningsAt(node: number): readonly Meaning[] | undefined {
    return (this.rows[node * ROW + STATE_CELL] as number) & MEANS_SOMETHING ? this.meanings[node] : undefined;
  }

  private expand(node: number, character: number): number {
    (this.rows[node * ROW + STATE_CELL] as number) &= ~WAITING;
    for (const cursor of this.waiting.get(node) ?? []) this.descend(node, cursor);
    this.waiting.delete(node);
    return this.next(node, character);
  }

  /** Moves a phrase one character down, where it either ends or waits. */
  private descend(parent: number, cursor: Cursor): void {
    const { phrase, term } = cursor;
    const character = advance(cursor);
    const node = this.next(parent, character) || this.addChild(parent, character);
    const stem = phrase.endsWith('*');
    if (cursor.at < phrase.length - (stem ? 1 : 0)) {
      if (!this.waiting.get(node)?.push(cursor)) this.waiting.set(node, [cursor]);
      this.mark(node, WAITING);
    } else {
      const meaning = { term, stem: stem || cursor.kind !== LETTER, exception: phrase.startsWith('-') };
      (this.meanings[node] ??= []).push(meaning);
      this.mark(node, MEANS_SOMETHING);
    }
  }

  private addChild(parent: number, character: number): number {
    const node = this.size++;
    this.meanings.push(undefined);
    if (this.size * ROW > this.rows.length) {
      const rows = new Int32Array(this.rows.length * 2);
      rows.set(this.rows);
      this.rows = rows;
    }
    if (parent === ROOT) this.opensPhrase[character] = 1;
    const cell = cellOf(character);
    if (cell >= 0) {
      this.rows[parent * ROW + cell] = node;
    } else {
      this.rareEdges.set(parent, (this.rareEdges.get(parent) ?? new Map<number, number>()).set(character, node));
      this.mark(parent, HAS_RARE_EDGES);
    }
    return node;
  }

  private mark(node: number, flag: number): void {
    (this.rows[node * ROW + STATE_CELL] as number) |= flag;
  }
}

function advance(cursor: Cursor): number {
  const { phrase } = cursor;
  for (;;) {
    const code = phrase.charCodeAt(cursor.at++);
    const kind = kindOf(code);
    if (isIgnoredSpace(kind, cursor.kind) && cursor.at < phrase.length) continue;
    cursor.kind = kind;
    return fold(code);
  }
}

/** A set of terms, by number. */
export class Terms {
  private readonly members: Uint8Array;

  constructor(readonly ids: readonly number[]) {
    this.members = new Uint8Array(Math.max(-1, ...ids) + 1);
    for (const id of ids) this.members[id] = 1;
  }

  has(id: number): boolean {
    return id < this.members.length && this.members[id] === 1;
  }
}
