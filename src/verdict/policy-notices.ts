import type { Notice } from '../model/report.js';
import { isExpired, type AcceptEntry, type Policy } from './policy.js';

/** What a run looked at, in the policy's paths. An entry for anything else may be in use. */
export interface Coverage {
  /** Folders in which every unit was scanned. */
  readonly folders: readonly string[];
  readonly units: ReadonlySet<string>;
  /** The rules that ran. */
  readonly rules: ReadonlySet<string>;
}

export function entryNotices(
  policy: Policy,
  used: ReadonlySet<AcceptEntry>,
  coverage: Coverage,
  today: string,
): Notice[] {
  return policy.accept.flatMap((entry): Notice[] => {
    const subject = `The entry that accepts ${entry.rule ?? entry.file} in ${entry.skill.text}`;
    const place = { file: policy.file, line: entry.line };
    if (isExpired(entry, today)) {
      return [{ level: 'warning', message: `${subject} expired on ${entry.expires}. Renew or remove it.`, ...place }];
    }
    if (used.has(entry) || !isCovered(entry, coverage)) return [];
    return [{ level: 'note', message: `${subject} is unused: it matches nothing.`, ...place }];
  });
}

function isCovered({ rule, skill }: AcceptEntry, { folders, units, rules }: Coverage): boolean {
  if (rule !== undefined && !rules.has(rule)) return false;
  if (!skill.isGlob && units.has(skill.base)) return true;
  return folders.some((folder) => folder === '.' || `${skill.base}/`.startsWith(`${folder}/`));
}
