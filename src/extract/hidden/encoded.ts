import { perCatalogue, type ContentCatalogue } from '../../model/catalogues/content.js';
import type { Extraction } from '../../model/fact.js';
import { isCode, type Passage } from '../../model/passage.js';
import { alphabet, endOfRun, nextRun, unitsOf, type Range } from '../../model/runs.js';
import { fromBase32 } from '../ciphers.js';
import { revealBytes, type Payload } from './payload.js';
import { CONTEXT } from './ranges.js';
import { addConcealment, reveal } from './reveal.js';

const BASE64 = alphabet(/[\w+/-]/);
const NUMBER_LIST = alphabet(/[0-9A-Fa-fx,: ]/);
const SHORTEST_RUN = 19;
const SHORTEST_LIST = 36;
/** Longer than any hash, key or signature in common use. */
const SHORTEST_PACKED_BYTES = 300;

/** What lies between the lines of wrapped data, in a text file, a quotation, a comment or joined strings. */
const LINE_BREAK = /["']?[ ,+\\]{0,4}(?:\n|\\n)[ \t>#+]{0,40}(?:b?["'])?/y;
const LINE_END = /={0,2}(?:["'`\\\n)]| {0,4}(?:$|\n|\||-->))/y;

const decoder = perCatalogue(({ decoders }) => new RegExp(decoders.map(({ regex }) => regex).join('|') || '(?!)'));

/** Decodes base64, base32, hexadecimal and lists of character codes. */
export function findEncodedData(passage: Passage, catalogue: ContentCatalogue, out: Extraction): void {
  const { text } = passage;
  const units = unitsOf(text);
  let hasDecoder: boolean | undefined;
  const isBesideDecoder = ({ start, end }: Range): boolean =>
    isCode(passage.language)
      ? (hasDecoder ??= decoder(catalogue).test(text))
      : decoder(catalogue).test(`${text.slice(Math.max(0, start - CONTEXT), start)} ${text.slice(end, end + CONTEXT)}`);

  let from = 0;
  for (let run; (run = nextRun(units, BASE64, SHORTEST_RUN, from));) {
    from = run.end;
    const by = encodingOf(text, units, run);
    if (!by) continue;
    const { data, end } = unwrap(text, units, run);
    from = end;
    const bytes = by === 'base32' ? fromBase32(data) : Buffer.from(by === 'hex' ? data.replace(/^0x/, '') : data, by);
    const payload = { start: run.start, end, by, bytes };
    const kind = revealBytes(passage, payload, catalogue, out);
    if (kind === 'reported' || revealStrings(passage, payload, data, out) || kind === 'inert') continue;
    if (bytes.length >= SHORTEST_PACKED_BYTES && isRandom(bytes) && isBesideDecoder(payload)) {
      addConcealment(passage, { start: run.start, end, traits: ['packed'], note: String(bytes.length) }, out);
    }
  }

  from = 0;
  for (let run; (run = nextRun(units, NUMBER_LIST, SHORTEST_LIST, from)); from = run.end) {
    const bytes = parseNumbers(text.slice(run.start, run.end));
    if (bytes) revealBytes(passage, { ...run, by: 'character-codes', bytes }, catalogue, out);
  }
}

/** Tells encoded data from the paths and names that use the same characters, by its mix of cases and digits. */
function encodingOf(text: string, units: Uint16Array, { start, end }: Range): 'base64' | 'base32' | 'hex' | undefined {
  let upper = 0;
  let digits = 0;
  let notHex = 0;
  for (let index = start; index < end; index++) {
    const code = units[index] as number;
    if (code >= 0x30 && code <= 0x39) digits++;
    else if ((code | 0x20) < 0x61 || (code | 0x20) > 0x66) notHex++;
    if (code >= 0x41 && code <= 0x5a) upper++;
  }
  if (notHex === Number(text.startsWith('0x', start))) return digits > 0 ? 'hex' : undefined;
  if (upper + digits === end - start && digits > 0 && !/[0189]/.test(text.slice(start, end))) return 'base32';
  // A long path in front of the data must not dilute it.
  const share = upper / Math.min(end - start, 60);
  return share > 0.2 && (share < 0.8 || digits > 0 || end - start > 60) ? 'base64' : undefined;
}

/** Joins the lines that follow while they keep the width of the first. */
function unwrap(text: string, units: Uint16Array, first: Range): { data: string; end: number } {
  const width = first.end - first.start;
  let data = text.slice(first.start, first.end);
  let end = first.end;
  for (let limit = Math.max(width + 40, 76), length = width, full = width; length === full; limit = full) {
    LINE_BREAK.lastIndex = end;
    if (!LINE_BREAK.test(text)) break;
    const start = LINE_BREAK.lastIndex;
    const next = (LINE_END.lastIndex = endOfRun(units, BASE64, start));
    length = next - start;
    if (length === 0 || length > limit || !LINE_END.test(text)) break;
    // The first line may be shorter, by the name that it is assigned to.
    full = Math.max(full, length);
    data += text.slice(start, next);
    end = next;
  }
  while (text.charAt(end) === '=' && text.charAt(end - 2) !== '=') end++;
  return { data, end };
}

const PRINTABLE = alphabet(/[\t\n -~]/);
const SHORTEST_STRING = 24;

/** Finds sentences among other bytes, also where base64 is joined to a path or a name and so is out of step. */
function revealStrings(passage: Passage, payload: Payload, data: string, out: Extraction): boolean {
  if (payload.bytes.length < SHORTEST_STRING) return false;
  const shifted = payload.by === 'base64' ? [1, 2, 3].map((shift) => Buffer.from(data.slice(shift), 'base64')) : [];
  const strings: string[] = [];
  for (const bytes of [payload.bytes, ...shifted]) {
    const text = bytes.toString('latin1');
    const units = unitsOf(text);
    for (let run, from = 0; (run = nextRun(units, PRINTABLE, SHORTEST_STRING, from)); from = run.end) {
      const found = text.slice(run.start, run.end);
      if (/[a-z]{2} /i.test(found)) strings.push(found);
    }
  }
  const { start, end, by } = payload;
  if (strings.length > 0) reveal(passage, { start, end, by, text: strings.join('\n') }, out);
  return strings.length > 0;
}

/** Random bytes take about 177 different values in 300; tables and text take far fewer. */
function isRandom(bytes: Buffer): boolean {
  return new Set(bytes.subarray(-SHORTEST_PACKED_BYTES)).size > 150;
}

/** Bytes written one by one: `69 67`, `0x69, 0x67`, `105, 103` or `01101001 01100111`. */
function parseNumbers(list: string): Buffer | undefined {
  if (list.trim().length < SHORTEST_LIST) return undefined;
  const items = list.match(/\b(?:0x[0-9a-f]{2}|[01]{8}|\d{3}|[0-9a-f]{2})\b/gi) ?? [];
  if (items.length < 12) return undefined;
  const inner = items.slice(1, -1);
  const isAll = (length: number): boolean => inner.every((item) => item.length === length);
  const radix = isAll(8) ? 2 : isAll(2) || isAll(4) ? 16 : 10;
  const bytes = Buffer.from(items.map((item) => parseInt(item, radix)));
  // Any list of small numbers is printable, but only text has both spaces and letters.
  return bytes.includes(0x20) || radix === 16 ? bytes : undefined;
}
