import { fold, IDEOGRAPH, kindOf, LETTER, SPACE } from './characters.js';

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

const ASCII = 0x80;

export class LexiconNode {
  meanings: Meaning[] | undefined;
  /** Phrases that go on from here. They are sorted into children on the first visit, which keeps start-up short. */
  private waiting: Cursor[] | undefined;
  /** Most nodes have one child, which needs no table. */
  private onlyCharacter = -1;
  private onlyChild: LexiconNode | undefined;
  private ascii: (LexiconNode | undefined)[] | undefined;
  private others: Map<number, LexiconNode> | undefined;

  /** The node reached by a folded character. */
  next(character: number): LexiconNode | undefined {
    if (this.waiting !== undefined) this.expand(this.waiting);
    if (character === this.onlyCharacter) return this.onlyChild;
    return character < ASCII ? this.ascii?.[character] : this.others?.get(character);
  }

  add(cursor: Cursor): void {
    const { phrase, term, at, kind } = cursor;
    const stem = phrase.endsWith('*');
    if (at < phrase.length - (stem ? 1 : 0)) (this.waiting ??= []).push(cursor);
    else (this.meanings ??= []).push({ term, stem: stem || kind !== LETTER, exception: phrase.startsWith('-') });
  }

  private expand(cursors: readonly Cursor[]): void {
    this.waiting = undefined;
    for (const cursor of cursors) {
      const character = advance(cursor);
      (this.next(character) ?? this.addChild(character)).add(cursor);
    }
  }

  private addChild(character: number): LexiconNode {
    const child = new LexiconNode();
    if (this.onlyChild === undefined) [this.onlyCharacter, this.onlyChild] = [character, child];
    else if (character < ASCII)
      (this.ascii ??= new Array<LexiconNode | undefined>(ASCII).fill(undefined))[character] = child;
    else (this.others ??= new Map<number, LexiconNode>()).set(character, child);
    return child;
  }
}

/** Korean is written with and without spaces, so a space after an ideograph counts for nothing. */
export function isIgnoredSpace(kind: number, before: number): boolean {
  return kind === SPACE && (before === SPACE || before === IDEOGRAPH);
}

function advance(cursor: Cursor): number {
  const { phrase } = cursor;
  while (cursor.at < phrase.length - 1 && isIgnoredSpace(kindOf(phrase.charCodeAt(cursor.at)), cursor.kind))
    cursor.at++;
  const code = phrase.charCodeAt(cursor.at++);
  cursor.kind = kindOf(code);
  return fold(code);
}

/** A trie of every phrase, so that one pass over a text finds all terms in all languages. */
export class Lexicon {
  readonly root = new LexiconNode();
  private readonly ids = new Map<string, number>();

  constructor(terms: Iterable<readonly [string, readonly string[]]>) {
    for (const [name, phrases] of terms) {
      const term = this.id(name);
      for (const phrase of phrases) this.root.add({ phrase, term, at: phrase.startsWith('-') ? 1 : 0, kind: 0 });
    }
  }

  /** A term's number. A term without phrases gets one too, and never matches. */
  id(name: string): number {
    let id = this.ids.get(name);
    if (id === undefined) this.ids.set(name, (id = this.ids.size));
    return id;
  }
}
