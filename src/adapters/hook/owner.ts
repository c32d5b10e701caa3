import { homedir, tmpdir } from 'node:os';
import { basename, dirname } from 'node:path';
import { AGENT_FOLDERS, ancestors, isPlugin, isSkillFile, namesIn, realPath } from './disk.js';

const PROMPT_FOLDERS = ['commands', 'agents'];

/** What a write to this file would change: the folder of a skill, or the file itself if it is a command or an agent. */
export function ownerOf(file: string): string | undefined {
  const real = realPath(file);
  // A link can lead into a skill as well as out of one.
  const owner = ownerByPath(real) ?? (real === file ? undefined : ownerByPath(file));
  return owner && realPath(owner);
}

function ownerByPath(file: string): string | undefined {
  if (isSkillFile(basename(file))) return dirname(file);
  for (const folder of ancestors(dirname(file))) {
    // A stray SKILL.md in one of these must not turn everything below it into a skill.
    if (folder === homedir() || folder === tmpdir()) break;
    const names = namesIn(folder);
    if (names.some(isSkillFile)) return folder;
    if (/\.md$/i.test(file) && holdsPrompts(folder)) return file;
    if (names.includes('.git')) break;
  }
  return undefined;
}

function holdsPrompts(folder: string): boolean {
  const parent = dirname(folder);
  return PROMPT_FOLDERS.includes(basename(folder)) && (AGENT_FOLDERS.includes(basename(parent)) || isPlugin(parent));
}
