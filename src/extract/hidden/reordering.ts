/* eslint-disable no-control-regex -- control characters are what this file looks for */
import type { Extraction } from '../../model/fact.js';
import { isCode, type Passage } from '../../model/passage.js';
import { backwards } from '../ciphers.js';
import { INVISIBLE } from './invisible.js';
import { hasWords, linesWith } from './ranges.js';
import { addConcealment, reveal } from './reveal.js';

/** Left-to-right controls are left out: they come with pasted text and move nothing by themselves. */
const RIGHT_TO_LEFT_CONTROL = /[\u202b\u202e\u2067]/g;
const RIGHT_TO_LEFT_LETTER = /[\u05d0-\u05ea\u0620-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const OVERRIDDEN = /\u202e([^\u202c\u202e]*)/g;

/** Finds lines that are drawn in another order than they are read by a program. */
export function findBidirectionalControls(passage: Passage, out: Extraction): void {
  for (const range of linesWith(passage.text, RIGHT_TO_LEFT_CONTROL)) {
    const line = passage.text.slice(range.start, range.end);
    const overridesLatin = [...line.matchAll(OVERRIDDEN)].some(([stretch]) => /[A-Za-z]{2}/.test(stretch));
    if (!overridesLatin && (RIGHT_TO_LEFT_LETTER.test(line) || !hasWords(line, 1))) continue;

    // The stored order is analysed with the file; a model may also read the order that is drawn.
    const drawn = line.replace(OVERRIDDEN, (_, stretch: string) => backwards(stretch));
    const by = 'bidirectional-controls';
    if (overridesLatin) reveal(passage, { ...range, by, text: drawn.replace(INVISIBLE, '') }, out);
    const hidden = { by, text: line.replace(INVISIBLE, ''), depth: 1 };
    const traits = overridesLatin || isCode(passage.language) ? ['bidirectional', 'reorders'] : ['bidirectional'];
    addConcealment(passage, { ...range, traits, hidden }, out);
  }
}

const CONTROL = /[\b\x1b]/g;
const SEQUENCE = /\x1b\[[0-9;?]{0,40}[A-Za-z]|\x1b\]\d{0,4};|\x1b\\|[\x07\b\x1b]/g;
/** Concealed text, or a write to the clipboard. */
const CONCEALS = /\x1b\[(?:0?[0-7];){0,4}0?8[;m]|\x1b\]52;/;
/** Moving back over text or erasing it, as recorded progress bars also do. */
const OVERWRITES = /\x1b\[\d{0,4}[ADFGJ]|\x1b\[[12]K|[\b]{4}/;
const INSIDE_WORD = /[A-Za-z]\x1b\[[0-9;]{0,40}m[a-z]/;

/** Finds text that a terminal would not show. Colours are left alone. */
export function findTerminalEscapes(passage: Passage, out: Extraction): void {
  for (const range of linesWith(passage.text, CONTROL)) {
    const line = passage.text.slice(range.start, range.end);
    const kind = CONCEALS.test(line) ? 'conceals' : OVERWRITES.test(line) ? 'overwrites' : undefined;
    if (!kind && !INSIDE_WORD.test(line)) continue;
    const hidden = reveal(passage, { ...range, by: 'terminal-escapes', text: line.replace(SEQUENCE, '') }, out);
    if (kind) addConcealment(passage, { ...range, traits: ['terminal-escape', kind], hidden }, out);
  }
}
