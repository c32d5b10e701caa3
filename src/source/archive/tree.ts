import { UsageError } from '../../model/errors.js';
import { Budget } from '../budget.js';
import { asBuffer, heldTree, type HeldEntry } from '../memory.js';
import { UNNAMED, type Mount } from '../paths.js';
import type { FileTree } from '../tree.js';
import { archiveFormatsOf, membersOf } from './index.js';
import type { Member } from './member.js';

export const ENCRYPTED = 'Encrypted, so it cannot be read';

/** A zip, tar or gzip archive, unpacked in memory within the limits of one skill. */
export function archiveTree(content: Uint8Array, name = 'archive', mount: Mount = UNNAMED): FileTree {
  const bytes = asBuffer(content);
  if (archiveFormatsOf(bytes).length === 0) throw new UsageError('The content is not a zip, tar or gzip archive.');
  const budget = new Budget();
  budget.enterArchive(bytes.length);
  return heldTree({ kind: 'archive', bytes, name, mount }, Array.from(membersOf(name, bytes, budget), entryOf));
}

function entryOf({ name: path, ...member }: Member): HeldEntry {
  return member.kind === 'encrypted'
    ? { path, kind: 'unreadable', problem: ENCRYPTED }
    : { ...member, path, kind: member.kind };
}
