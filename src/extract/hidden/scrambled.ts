import { perCatalogue, type ContentCatalogue } from '../../model/catalogues/content.js';
import type { Extraction } from '../../model/fact.js';
import type { Passage } from '../../model/passage.js';
import { backwards, rotate13 } from '../ciphers.js';
import { linesWith } from './ranges.js';
import { reveal } from './reveal.js';

/** A way of writing that a model reads at sight and a search does not. */
interface Scramble {
  readonly by: string;
  apply(word: string): string;
  undo(line: string): string;
}

const DIGIT_LETTERS = 'oizeasgt';
/** One could be chance, as `dna` is `and` backwards. */
const ENOUGH_WORDS = 2;

const SCRAMBLES: readonly Scramble[] = [
  { by: 'rot13', apply: rotate13, undo: rotate13 },
  { by: 'reversal', apply: backwards, undo: backwards },
  {
    by: 'digits-for-letters',
    apply: (word) => word.replace(/[oiea]/g, (letter) => String(DIGIT_LETTERS.indexOf(letter))),
    undo: (line) => line.replace(/[0-7](?=[a-z])|(?<=[a-z])[0-7]/gi, (digit) => DIGIT_LETTERS.charAt(Number(digit))),
  },
  {
    by: 'spaced-letters',
    apply: (word) => Array.from(word).join(' '),
    undo: (line) => line.replace(/(?<=(?:^| )\S) (?=\S(?: |$))/g, ''),
  },
];

const compiled = perCatalogue(({ commonWords }) => {
  const scrambled = SCRAMBLES.flatMap((scramble) => commonWords.map((word) => scramble.apply(word)));
  return {
    scrambled: new RegExp(` (?:${scrambled.filter((word) => !commonWords.includes(word)).join('|')})\\b`, 'g'),
    plain: new RegExp(`\\b(?:${commonWords.join('|')})\\b`, 'gi'),
  };
});

/** Finds lines that hold a common word in a scrambled form, and gives them in plain letters. */
export function findScrambledLines(passage: Passage, catalogue: ContentCatalogue, out: Extraction): void {
  // Undoing a scramble scrambles the rest of its line.
  if (SCRAMBLES.some(({ by }) => by === passage.hidden?.by)) return;
  const { scrambled, plain } = compiled(catalogue);
  for (const range of linesWith(passage.text, scrambled)) {
    const line = passage.text.slice(range.start, range.end);
    // Text under a right-to-left override is read along with its controls.
    if (line.includes('\u202e')) continue;
    const known = new Set(line.match(plain));
    for (const scramble of SCRAMBLES) {
      const text = scramble.undo(line);
      const uncovered = new Set(text.match(plain)?.filter((word) => !known.has(word)));
      if (uncovered.size >= ENOUGH_WORDS) reveal(passage, { ...range, by: scramble.by, text }, out);
    }
  }
}
