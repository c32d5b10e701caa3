import type { Language } from '../../model/passage.js';
import { guessCode, interpreterOf } from '../language.js';
import { countMatches } from './ranges.js';

// eslint-disable-next-line no-control-regex -- these are the characters sought
const UNREADABLE = /[\0-\b\x0e-\x1a\x1c-\x1f\x7f-\x9f\ufffd]/g;
const SAMPLE = 1024;

/** The bytes as text, if that is what they are: UTF-8, or the UTF-16 that PowerShell encodes. */
export function readableText(bytes: Buffer): string | undefined {
  const wide = bytes.length >= 8 && bytes[3] === 0 && bytes[5] === 0 && bytes[7] === 0;
  const encoding = wide ? 'utf16le' : 'utf8';
  const sample = bytes.toString(encoding, 0, SAMPLE);
  if (countMatches(sample, UNREADABLE) > sample.length / 25 || !/[^\d\s]{3}/.test(sample)) return undefined;
  return bytes
    .toString(encoding)
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n');
}

/** Only the first line decides, so that a line of code cannot keep the sentences before it from being read. */
export function languageOfDecoded(text: string): Language {
  const firstLine = text.slice(0, SAMPLE).trimStart().split('\n', 1).join('');
  if (/^<(?:\?xml|svg|html|!doctype)/i.test(firstLine)) return 'markup';
  return interpreterOf(firstLine) ?? guessCode(firstLine) ?? 'markdown';
}
