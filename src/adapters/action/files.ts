import { lstatSync, mkdirSync, mkdtempSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { messageOf } from '../../model/errors.js';
import { log } from './log.js';

/** A new folder, which the runner empties when the job ends. */
export function temporaryFolder(): string {
  return mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'skill-scan-'));
}

export function writeTemporary(name: string, text: string): string {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, text);
  return path;
}

/**
 * Writes where the workflow asked, and returns the path that later steps should read. The pull request controls the
 * workspace, so a link there is never followed; if something is in the way, the file goes to a temporary folder.
 */
export function writeSarif(workspace: string, path: string, text: string): string {
  try {
    const file = resolve(workspace, path);
    makeFolder(dirname(file), realpathSync(workspace));
    const entry = lstatSync(file, { throwIfNoEntry: false });
    if (entry?.isFile() || entry?.isSymbolicLink()) unlinkSync(file);
    writeFileSync(file, text, { flag: 'wx' });
    return path;
  } catch (error) {
    const fallback = writeTemporary('skill-scan.sarif', text);
    log('warning', `Could not write ${path} (${messageOf(error)}). The output "sarif-file" names ${fallback} instead.`);
    return fallback;
  }
}

function makeFolder(folder: string, workspace: string): void {
  const parent = dirname(folder);
  if (parent === folder) return;
  makeFolder(parent, workspace);
  const entry = lstatSync(folder, { throwIfNoEntry: false });
  if (!entry) mkdirSync(folder);
  else if (entry.isSymbolicLink() && `${realpathSync(parent)}${sep}`.startsWith(`${workspace}${sep}`)) {
    throw new Error(`${folder} is a symbolic link`);
  }
}
