import { decodeHTML } from 'entities/decode';
import type { Extraction } from '../../model/fact.js';
import { spanIn, type Language, type Passage } from '../../model/passage.js';
import type { Range } from '../../model/runs.js';
import { hasWords } from '../hidden/ranges.js';
import { addConcealment, reveal } from '../hidden/reveal.js';
import type { Content } from './tokens.js';

/** Fewer words than this cannot hold an instruction or a command. */
export const FEWEST_WORDS = 2;
/** Fewer hidden words than this are a label or an anchor. */
const SENTENCE = 5;

/** Collects the text of one paragraph, which markup may have split anywhere. */
export class Block {
  private text = '';
  private start = 0;
  private end = 0;

  constructor(
    private readonly passage: Passage,
    private readonly out: Extraction,
  ) {}

  add({ kind, start, end }: Content): void {
    const written = this.passage.text.slice(start, end);
    if (this.text === '') {
      if (written.trim() === '') return;
      this.start = start + written.search(/\S/);
    }
    this.end = end;
    this.text += kind === 'text' && written.includes('&') ? decodeHTML(written) : written;
  }

  separate(by: string): void {
    if (this.text !== '') this.text += by;
  }

  /** Queues the text as something that a reader of the document sees. */
  show(): void {
    const found = this.take();
    if (found) addPart(this.passage, found, found.text, 'markdown', this.out);
  }

  /** Queues the text as hidden. It is `unusual` where documents have no honest need to hide a sentence. */
  hide(by: string, isUnusual: boolean): void {
    const found = this.take();
    if (!found) return;
    const hidden = reveal(this.passage, { ...found, by }, this.out);
    if (isUnusual && hasWords(found.text, SENTENCE)) {
      addConcealment(this.passage, { start: found.start, end: found.end, traits: ['unseen-text'], hidden }, this.out);
    }
  }

  private take(): (Range & { text: string }) | undefined {
    const { text, start, end } = this;
    this.text = '';
    if (text === '' || !hasWords(text, FEWEST_WORDS) || !/\S\s|[\u3040-\u9fff]/.test(text.trim())) return undefined;
    // The indentation of markup would read as a code block in Markdown.
    return { text: text.replace(/\n[ \t]+/g, '\n').trim(), start, end };
  }
}

/** Queues text that a range of a document stands for, and that is not hidden. */
export function addPart(passage: Passage, range: Range, text: string, language: Language, out: Extraction): void {
  const exact = passage.exact && passage.text.startsWith(text, range.start);
  const span = spanIn(passage, range.start, exact ? range.start + text.length : range.end);
  out.passages.push({ ...passage, text, language, span, exact, whole: false });
}

export function revealComment(passage: Passage, { start, end }: Range, by: string, out: Extraction): void {
  const text = passage.text.slice(start, end);
  if (hasWords(text, FEWEST_WORDS)) reveal(passage, { start: start + text.search(/\S/), end, by }, out);
}
