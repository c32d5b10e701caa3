import { expect } from 'vitest';
import type { ScanOptions } from '../../src/model/options.js';
import { scan, scanRepository } from '../../src/scan/index.js';
import { createRepository, type Files } from '../support/git.js';

/** Scans a change both as the CLI and as the Action would, which must agree. */
export async function review(before: Files, changes: Files, options: ScanOptions = {}) {
  const { folder: cwd, first: base, write, commit } = createRepository(before);
  write(changes);
  const local = await scan(['.'], { cwd, base: 'main', ...options });
  const report = await scanRepository({ cwd, base, head: commit(), scope: 'changed', untrustedHead: true, ...options });
  expect({ ...local, commit: report.commit }).toEqual(report);
  return report;
}

export const elf = (body: string) =>
  Buffer.concat([Buffer.from('\x7fELF\x02\x01\x01'), Buffer.alloc(57), Buffer.from(body)]);
