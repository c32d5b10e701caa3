import { createHash } from 'node:crypto';
import type { Shard } from '../model/report.js';

/** Depends on the path alone, so that machines agree and adding a skill moves no other. */
export function isInShard(path: string, shard: Shard | undefined): boolean {
  return !shard || createHash('sha256').update(path).digest().readUInt32BE() % shard.count === shard.index - 1;
}
