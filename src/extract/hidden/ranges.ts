import type { Range } from '../../model/runs.js';

/** Ranges are not joined past this length, which bounds the memory that examining one takes. */
const LONGEST_RANGE = 100_000;

/** Joins the matches of a global pattern that lie within `gap` characters of each other. */
export function clusters(text: string, pattern: RegExp, gap: number): Range[] {
  const found: { start: number; end: number }[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const last = found.at(-1);
    if (last && match.index - last.end <= gap && last.end - last.start < LONGEST_RANGE) last.end = pattern.lastIndex;
    else found.push({ start: match.index, end: pattern.lastIndex });
  }
  return found;
}

/** How far a range is widened to give it context. Minified code has lines of any length. */
export const CONTEXT = 300;

/** Widens a range as far as the nearest of the `stops` on each side. */
export function widen(text: string, range: Range, stops = '\n'): Range {
  let { start, end } = range;
  const first = Math.max(0, start - CONTEXT);
  const last = Math.min(text.length, end + CONTEXT);
  while (start > first && !stops.includes(text.charAt(start - 1))) start--;
  while (end < last && !stops.includes(text.charAt(end))) end++;
  return { start, end };
}

/** The lines on which a global pattern matches, each once; of a very long line, the part around the matches. */
export function linesWith(text: string, pattern: RegExp): Range[] {
  const lines: { start: number; end: number }[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const line = widen(text, { start: match.index, end: pattern.lastIndex });
    const last = lines.at(-1);
    if (last && line.start < last.end && last.end - last.start < LONGEST_RANGE) last.end = line.end;
    else lines.push({ ...line });
    pattern.lastIndex = line.end;
  }
  return lines;
}

export function countMatches(text: string, pattern: RegExp): number {
  let count = 0;
  pattern.lastIndex = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** Whether there are at least this many words. Scripts without spaces count one for two characters. */
export function hasWords(text: string, count: number): boolean {
  const word = /[\u3040-\u9fff]{2}|[A-Za-z\xc0-\u1fff\uac00-\ud7af]{2,40}/g;
  let found = 0;
  while (found < count && word.test(text)) found++;
  return found === count;
}
