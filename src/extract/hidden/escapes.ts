import type { ContentCatalogue } from '../../model/catalogues/content.js';
import type { Extraction } from '../../model/fact.js';
import { isCode, type Passage } from '../../model/passage.js';
import { revealBytes } from './payload.js';
import { clusters, widen } from './ranges.js';

const ESCAPE =
  /%[0-9A-Fa-f]{2}|\\(?:x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|u\{[0-9A-Fa-f]{1,6}\}|U[0-9A-Fa-f]{8}|[0-3][0-7]{2})|&#(?:[Xx][0-9A-Fa-f]{1,8}|\d{1,10});?/g;
const SPREAD = 40;
const ENOUGH = 4;

/** Decodes percent, entity and backslash escapes where they stand for what needs no escaping. */
export function findEscapes(passage: Passage, catalogue: ContentCatalogue, out: Extraction): void {
  const { text } = passage;
  let done = 0;
  for (const cluster of clusters(text, ESCAPE, SPREAD)) {
    if (cluster.end <= done) continue;
    const by = needlessEncoding(passage, text.slice(Math.max(0, cluster.start - 1), cluster.end + 1));
    if (!by) continue;
    const range = widen(text, cluster, '\n"\'`<>');
    const encoded = text.slice(range.start, range.end);
    // Spaces in a link have to be escaped.
    if (by === 'percent-spaces' && /:\/\/|\]\(/.test(encoded)) continue;
    done = range.end;
    revealBytes(
      passage,
      { ...range, by: by.replace('-spaces', '-encoding'), bytes: unescape(encoded) },
      catalogue,
      out,
    );
  }
}

function needlessEncoding(passage: Passage, text: string): string | undefined {
  let needless = 0;
  let spaces = 0;
  for (const { 0: escape, index } of text.matchAll(ESCAPE)) {
    const code = codeOf(escape);
    if (escape === '%20') spaces++;
    // In code, an escape is the honest way to write an invisible character.
    if (isLetter(code) || (isTag(code) && !isCode(passage.language))) needless++;
    const isInWord = isLetter(code) && [index - 1, index + escape.length].every((at) => isLetter(text.charCodeAt(at)));
    if (needless >= ENOUGH || (isInWord && !escape.startsWith('%'))) {
      return escape.startsWith('%') ? 'percent-encoding' : escape.startsWith('&') ? 'html-entities' : 'escapes';
    }
  }
  return spaces >= ENOUGH ? 'percent-spaces' : undefined;
}

function isLetter(code: number): boolean {
  return (code >= 0x41 && code <= 0x5a) || (code >= 0x61 && code <= 0x7a);
}

/** A tag character, or the first half of one. */
function isTag(code: number): boolean {
  return code === 0xdb40 || (code >= 0xe0000 && code < 0xe01f0);
}

function codeOf(escape: string): number {
  const radix = /^&#\d/.test(escape) ? 10 : /^\\\d/.test(escape) ? 8 : 16;
  return parseInt(escape.replace(/^[%\\&#xXuU{]{1,3}/, ''), radix);
}

/** Percent, `\x` and octal escapes stand for bytes, and the others for characters. */
function unescape(text: string): Buffer {
  const characters = text.replace(ESCAPE, (escape) =>
    /^(?:&|\\u)/i.test(escape) ? String.fromCodePoint(Math.min(codeOf(escape), 0x10ffff)) : escape,
  );
  const bytes = Buffer.from(characters)
    .toString('latin1')
    .replace(ESCAPE, (escape) => (/^(?:&|\\u)/i.test(escape) ? escape : String.fromCharCode(codeOf(escape))));
  return Buffer.from(bytes, 'latin1');
}
