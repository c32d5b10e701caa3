import { fold, IDEOGRAPH, kindOf, LETTER, SPACE } from './characters.js';

/** What a phrase that ends at a node of the trie means. */
export interface Meaning {
  readonly term: number;
  /** The rest of the word may be anything. */
  readonly stem: boolean;
  /** Cancels a shorter phrase of the same term. */
  readonly exception: boolean;
}

/** A trie of every phrase, so that one pass over a text finds all terms in all languages. */
export class Lexicon {
  private readonly ids = new Map<string, number>();
  readonly meanings: (Meaning[] | undefined)[] = [undefined];
  /** Open addressing: pairs of (node and character, next node). Far faster than a Map for each node. */
  private readonly edges: Int32Array;
  private readonly shift: number;

  constructor(terms: Iterable<readonly [string, readonly string[]]>) {
    const entries = [...terms];
    let characters = 64;
    for (const [, phrases] of entries) for (const phrase of phrases) characters += phrase.length;
    const bits = Math.ceil(Math.log2(characters * 1.2));
    this.shift = 32 - bits;
    this.edges = new Int32Array(2 << bits);
    for (const [name, phrases] of entries) for (const phrase of phrases) this.add(phrase, this.id(name));
  }

  /** A term's number. A term without phrases gets one too, and never matches. */
  id(name: string): number {
    let id = this.ids.get(name);
    if (id === undefined) this.ids.set(name, (id = this.ids.size));
    return id;
  }

  /** The node reached by a folded character, or 0. */
  next(node: number, character: number): number {
    return this.edges[this.slot(keyOf(node, character)) + 1] ?? 0;
  }

  private slot(key: number): number {
    const { edges } = this;
    let slot = (Math.imul(key, 0x9e3779b1) >>> this.shift) << 1;
    while (edges[slot + 1] !== 0 && edges[slot] !== key) slot = (slot + 2) & (edges.length - 1);
    return slot;
  }

  private add(written: string, term: number): void {
    const exception = written.startsWith('-');
    const stem = written.endsWith('*');
    let node = 0;
    let kind = 0;
    for (let at = exception ? 1 : 0; at < written.length - (stem ? 1 : 0); at++) {
      const code = written.charCodeAt(at);
      const before = kind;
      kind = kindOf(code);
      // Korean is written with and without spaces, so none is kept after an ideograph.
      if (kind === SPACE && (before === SPACE || before === IDEOGRAPH)) continue;
      const key = keyOf(node, fold(code));
      const slot = this.slot(key);
      if (this.edges[slot + 1] === 0) {
        this.edges[slot] = key;
        this.edges[slot + 1] = this.meanings.push(undefined) - 1;
      }
      node = this.edges[slot + 1] ?? 0;
    }
    (this.meanings[node] ??= []).push({ term, stem: stem || kind !== LETTER, exception });
  }
}

/** Unique for up to 65,536 nodes, which a test keeps the catalogue under. */
function keyOf(node: number, character: number): number {
  return (node << 16) | character;
}
