import type { Extraction } from '../../model/fact.js';
import { isCode, type Passage } from '../../model/passage.js';
import { alphabet, nextRun, unitsOf } from '../../model/runs.js';
import { countMatches, hasWords, widen } from './ranges.js';
import { addConcealment, reveal } from './reveal.js';

const BLANK = alphabet(
  /\s/,
  '\xa0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u2800\u3000',
);
/** About one screen, down or across. */
const SCREEN_LINES = 50;
const SCREEN_COLUMNS = 200;
const TAB_COLUMNS = 4;

/** Finds text that blank space pushes below or beside what a reviewer sees. */
export function findPadding(passage: Passage, out: Extraction): void {
  const { text } = passage;
  const language = isCode(passage.language) ? passage.language : 'markdown';
  const units = unitsOf(text);
  let from = 0;
  for (let run; (run = nextRun(units, BLANK, SCREEN_LINES, from));) {
    const start = (from = run.end);
    const blank = text.slice(run.start, start);
    const lines = countMatches(blank, /\n/g);
    const indent = blank.slice(blank.lastIndexOf('\n') + 1);
    const columns = indent.length + countMatches(indent, /\t/g) * (TAB_COLUMNS - 1);
    const isBelow = lines >= SCREEN_LINES;
    // Cells of an aligned table and deeply nested data are pushed aside too.
    if (!isBelow && (columns < SCREEN_COLUMNS || /[|│║]/.test(text.charAt(start)) || isNested(passage, lines)))
      continue;

    const lineEnd = text.indexOf('\n', start);
    const end = isBelow || lineEnd < 0 ? text.length : lineEnd;
    from = end;
    if (!hasWords(text.slice(start, end), 2) || (!isBelow && text.charAt(end - 1) === '|')) continue;
    const hidden = reveal(passage, { start, end, by: 'padding', language }, out);
    const note = isBelow ? `${lines - 1} blank lines` : `${columns} columns of blank space`;
    const firstLine = { start, end: widen(text, { start, end: start }).end };
    addConcealment(passage, { ...firstLine, traits: ['padding'], hidden, note }, out);
  }
}

function isNested({ language }: Passage, linesBefore: number): boolean {
  return linesBefore > 0 && (language === 'data' || language === 'markup');
}

const LONG_LINE = 1000;
const STRING = /"[^"]{0,5000}"|'[^']{0,5000}'/g;
const STATEMENT = /[;{]|\)[,.]/g;

/** Finds a script with a very long line that holds statements rather than data. */
export function findMinifiedCode(passage: Passage, out: Extraction): void {
  if (!passage.whole || !isCode(passage.language)) return;
  const { text } = passage;
  for (let start = 0, end; start + LONG_LINE <= text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    if (end - start < LONG_LINE) continue;
    const code = text.slice(start, Math.min(end, start + 10 * LONG_LINE)).replace(STRING, '');
    if (countMatches(code, STATEMENT) < 20 || countMatches(code, /[\w\]]\(/g) < 10) continue;
    const note = String(end - start);
    addConcealment(passage, { start, end: start + 80, traits: ['minified'], note }, out);
    return;
  }
}
