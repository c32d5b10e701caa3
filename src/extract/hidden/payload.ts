import { constants, gunzipSync, inflateSync } from 'node:zlib';
import { perCatalogue, type ContentCatalogue } from '../../model/catalogues/content.js';
import type { Extraction } from '../../model/fact.js';
import { LIMITS } from '../../model/limits.js';
import type { Passage } from '../../model/passage.js';
import type { Range } from '../../model/runs.js';
import { languageOfDecoded, readableText } from './readable.js';
import { addConcealment, addGap, reveal } from './reveal.js';

export interface Payload extends Range {
  readonly by: string;
  readonly bytes: Buffer;
}

/** Text shrinks about fivefold. The bound keeps the work in proportion to the size of the file. */
const MAX_RATIO = 50;

const signatures = perCatalogue((catalogue) =>
  catalogue.signatures.map((signature) => ({ ...signature, bytes: Buffer.from(signature.hex, 'hex') })),
);

/** Deals with decoded bytes according to what they are. False if they are nothing known. */
export function revealBytes(passage: Passage, payload: Payload, catalogue: ContentCatalogue, out: Extraction): boolean {
  const { start, end } = payload;
  const inflated = inflate(payload.bytes);
  if (inflated === 'too-large') {
    addGap(passage, `encoded data expands past ${MAX_RATIO} times its size or the limit for a text file`, out);
    return true;
  }
  const bytes = inflated ?? payload.bytes;
  const by = inflated ? `${payload.by}+gzip` : payload.by;

  const text = readableText(bytes);
  if (text !== undefined) {
    reveal(passage, { start, end, by, text, language: languageOfDecoded(text) }, out);
    return true;
  }
  const format = signatures(catalogue).find((known) => known.bytes.every((byte, index) => bytes[index] === byte));
  if (format && format.kind !== 'inert') {
    addConcealment(passage, { start, end, traits: ['encoded-binary', format.kind], note: format.name }, out);
  }
  return format !== undefined;
}

function inflate(bytes: Buffer): Buffer | 'too-large' | undefined {
  if (bytes.length < 12) return undefined;
  const header = bytes.readUInt16BE();
  const unpack = header === 0x1f8b ? gunzipSync : bytes[0] === 0x78 && header % 31 === 0 ? inflateSync : undefined;
  const maxOutputLength = Math.min(bytes.length * MAX_RATIO, LIMITS.textFileBytes);
  try {
    // A stream without its checksum still gives up its content, as it would to `gunzip`.
    const inflated = unpack?.(bytes, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });
    return inflated?.length ? inflated : undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? 'too-large' : undefined;
  }
}
