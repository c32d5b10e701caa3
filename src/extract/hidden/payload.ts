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

/** How many more bytes each unit's compressed data may expand to, so that many small bombs are no worse than one. */
const allowances = new WeakMap<Extraction, number>();

const signatures = perCatalogue((catalogue) =>
  catalogue.signatures.map((signature) => ({ ...signature, bytes: Buffer.from(signature.hex, 'hex') })),
);

/** Deals with decoded bytes according to what they are, and says what that is. */
export function revealBytes(
  passage: Passage,
  payload: Payload,
  catalogue: ContentCatalogue,
  out: Extraction,
): 'reported' | 'inert' | 'unknown' {
  const { start, end } = payload;
  const inflated = inflate(payload.bytes, out);
  if (inflated === 'too-large') {
    addGap(
      passage,
      `Compressed data in it expands past the ${LIMITS.textFileBytes / 2 ** 20} MiB allowed for a skill`,
      out,
    );
    return 'reported';
  }
  const bytes = inflated ?? payload.bytes;
  const by = inflated ? `${payload.by}+gzip` : payload.by;

  const text = readableText(bytes);
  if (text !== undefined) {
    reveal(passage, { start, end, by, text, language: languageOfDecoded(text) }, out);
    return 'reported';
  }
  const format = signatures(catalogue).find((known) => known.bytes.every((byte, index) => bytes[index] === byte));
  if (!format) return 'unknown';
  if (format.kind === 'inert') return 'inert';
  addConcealment(passage, { start, end, traits: ['encoded-binary', format.kind], note: format.name }, out);
  return 'reported';
}

function inflate(bytes: Buffer, out: Extraction): Buffer | 'too-large' | undefined {
  if (bytes.length < 12) return undefined;
  const header = bytes.readUInt16BE();
  const unpack = header === 0x1f8b ? gunzipSync : bytes[0] === 0x78 && header % 31 === 0 ? inflateSync : undefined;
  if (!unpack) return undefined;
  const allowance = allowances.get(out) ?? LIMITS.textFileBytes;
  try {
    // A stream without its checksum still gives up its content, as it would to `gunzip`.
    const inflated = unpack(bytes, { maxOutputLength: Math.max(1, allowance), finishFlush: constants.Z_SYNC_FLUSH });
    allowances.set(out, allowance - inflated.length);
    return inflated.length > 0 ? inflated : undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') return undefined;
    // Halving leaves room for honest data, yet bounds the work of all failures together.
    allowances.set(out, Math.floor(allowance / 2));
    return 'too-large';
  }
}
