import { mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UsageError } from '../model/errors.js';
import { exportUnits } from '../source/export.js';
import { causeOf } from '../source/failure.js';
import type { Job } from './plan.js';

/** So that a reviewer finds nothing there but what was scanned, and no file of the user's is mixed in. */
export function requireEmptyFolder(folder: string, cwd = '.'): void {
  const path = resolve(cwd, folder);
  const names = writing(folder, () => {
    mkdirSync(path, { recursive: true });
    return readdirSync(path);
  });
  if (names.length > 0) throw new UsageError(`Cannot export to ${folder}: the folder is not empty.`);
}

/** With several targets, each gets a numbered folder. */
export function exportJobs(jobs: readonly Job[], folder: string, cwd = '.'): void {
  const heads = jobs.flatMap(({ head }) => head ?? []);
  const trees = [...new Set(heads.map(({ tree }) => tree))];
  for (const [index, tree] of trees.entries()) {
    const units = heads.filter((head) => head.tree === tree).map(({ unit }) => unit);
    writing(folder, () => exportUnits(tree, units, join(resolve(cwd, folder), trees.length > 1 ? `${index + 1}` : '')));
  }
}

function writing<T>(folder: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new UsageError(`Cannot export to ${folder}: ${causeOf(error)}.`);
  }
}
