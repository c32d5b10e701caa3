import { createHash } from 'node:crypto';
import { mayEndAsZip, ZIP_TAIL_BYTES } from './archive/zip.js';
import { holdsCommands } from './classify.js';

const HEAD_BYTES = 64 * 1024;
const PIECE_BYTES = 1024 * 1024;
const SEAM_BYTES = 256;

/** What one pass shows of a file that is too large to read as text. */
export interface Survey {
  readonly head: Buffer;
  readonly hasCommands: boolean;
  readonly mayEndAsZip: boolean;
  readonly sha256: string;
}

export function surveyOf(pieces: Iterable<Buffer>): Survey {
  const hash = createHash('sha256');
  let head: Buffer | undefined;
  let tail = Buffer.alloc(0);
  let hasCommands = false;
  for (const whole of pieces) {
    for (let at = 0; at < whole.length; at += PIECE_BYTES) {
      const piece = whole.subarray(at, at + PIECE_BYTES);
      head ??= Buffer.from(piece.subarray(0, HEAD_BYTES));
      hash.update(piece);
      const seam = Buffer.concat([tail.subarray(-SEAM_BYTES), piece.subarray(0, SEAM_BYTES)]);
      hasCommands ||= holdsCommands(seam) || holdsCommands(piece);
      tail = Buffer.concat([tail, piece.subarray(-ZIP_TAIL_BYTES)]).subarray(-ZIP_TAIL_BYTES);
    }
  }
  return { head: head ?? tail, hasCommands, mayEndAsZip: mayEndAsZip(tail), sha256: hash.digest('hex') };
}
