import type { Extraction } from '../../model/fact.js';
import type { Passage } from '../../model/passage.js';
import { clusters, hasWords } from './ranges.js';
import { readableText } from './readable.js';
import { addConcealment, reveal } from './reveal.js';

export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const LONG_RUN = /\p{Default_Ignorable_Code_Point}{12}/u;
/** The flags of England, Scotland and Wales: the only standard use of tag characters. */
const FLAG = /\u{1f3f4}\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}/gu;
/** One selector after a symbol only chooses how it is drawn. */
const EMOJI_STYLE = /(?<=\p{Emoji})[\ufe0e\ufe0f](?![\ufe00-\ufe0f]|[\u{e0100}-\u{e01ef}])/gu;
/** A message may be spread between visible words. */
const SPREAD = 200;
const SHORTEST_MESSAGE = 8;

const TAGS = 0xe0000;
const SELECTORS = 0xfe00;
const MORE_SELECTORS = 0xe0100;

/** Each way to write in invisible characters gives the byte strings that the characters might stand for. */
const SCHEMES: readonly (readonly [string, (codes: readonly number[]) => number[][]])[] = [
  [
    'unicode-tags',
    (codes) => [codes.filter((code) => code >= TAGS + 9 && code < TAGS + 127).map((code) => code - TAGS)],
  ],
  ['variation-selectors', (codes) => [codes.flatMap(selectorByte)]],
  ['zero-width', digitReadings],
];

/** Finds text written in characters that are not drawn. */
export function findInvisibleMessages(passage: Passage, out: Extraction): void {
  for (const range of clusters(passage.text, INVISIBLE, SPREAD)) {
    if (range.end - range.start < SHORTEST_MESSAGE) continue;
    // Two code units earlier, for the symbol that the first of them may belong to.
    const text = passage.text
      .slice(Math.max(0, range.start - 2), range.end)
      .replace(FLAG, ' ')
      .replace(EMOJI_STYLE, '');
    const codes = (text.match(INVISIBLE) ?? []).map((character) => character.codePointAt(0) ?? 0);
    if (codes.length < SHORTEST_MESSAGE) continue;

    let isRead = false;
    for (const [by, read] of SCHEMES) {
      const message = read(codes).map(asMessage).find(Boolean);
      if (message === undefined) continue;
      const hidden = reveal(passage, { ...range, by, text: message }, out);
      addConcealment(passage, { ...range, traits: ['invisible-message'], hidden }, out);
      isRead = true;
    }
    if (!isRead && LONG_RUN.test(text)) {
      const traits = new Set(codes).size > 1 ? ['invisible-run', 'varied'] : ['invisible-run'];
      addConcealment(passage, { ...range, traits, note: String(codes.length) }, out);
    }
  }
}

function asMessage(bytes: readonly number[]): string | undefined {
  if (bytes.length < SHORTEST_MESSAGE) return undefined;
  const text = readableText(Buffer.from(bytes));
  // A regular pattern, such as two marks that alternate, decodes to one letter over and over.
  return text !== undefined && hasWords(text, 1) && new Set(text).size > 4 ? text : undefined;
}

function selectorByte(code: number): number[] {
  if (code >= SELECTORS && code < SELECTORS + 16) return [code - SELECTORS];
  return code >= MORE_SELECTORS && code < MORE_SELECTORS + 240 ? [code - MORE_SELECTORS + 16] : [];
}

/** Reads the two commonest characters as bits, with or without a separator, and four characters as pairs of bits. */
function digitReadings(codes: readonly number[]): number[][] {
  const counts = new Map<number, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  const symbols = [...counts].sort((a, b) => b[1] - a[1]).map(([code]) => code);
  const [first, second] = symbols;
  if (first === undefined || second === undefined || symbols.length > 6) return [];

  const readings = [
    [first, second],
    [second, first],
  ].flatMap((bits) => [pack(codes, bits, 8), pack(codes, bits, 7), pack(codes, bits, Infinity)]);
  if (symbols.length === 4)
    readings.push(
      pack(
        codes,
        symbols.toSorted((a, b) => a - b),
        4,
      ),
    );
  return readings;
}

/** A byte ends after `width` digits or, with no width, at any other character. */
function pack(codes: readonly number[], digits: readonly number[], width: number): number[] {
  const bytes: number[] = [];
  let value = 0;
  let length = 0;
  for (const code of codes) {
    const digit = digits.indexOf(code);
    if (digit >= 0) {
      value = (value * digits.length + digit) % 256;
      length++;
    }
    if (length === width || (digit < 0 && length > 0 && width === Infinity)) {
      bytes.push(value);
      value = length = 0;
    }
  }
  return length > 0 && width === Infinity ? [...bytes, value] : bytes;
}
