import type { Reference } from '../model/fact.js';
import { REACHES, type Reach } from '../model/passage.js';
import { MEMBER_SEPARATOR } from '../model/unit.js';

export interface Link {
  readonly reference: Reference;
  readonly target: string;
}

/**
 * How each file comes to take effect, following links from the entry files. A file that is run or imported inherits
 * its user's reach; one that is only named, or is under test, is at most instructed; one that nothing leads to is bundled.
 */
export function reachOfFiles(
  files: Iterable<string>,
  entries: readonly string[],
  tests: ReadonlySet<string>,
  links: readonly Link[],
): Map<string, Reach> {
  const reach = new Map<string, Reach>();
  const outgoing = new Map<string, Link[]>();
  const link = (from: string, item: Link): void => {
    const list = outgoing.get(from);
    if (list) list.push(item);
    else outgoing.set(from, [item]);
  };
  for (const file of files) {
    reach.set(file, 'bundled');
    const archiveEnd = file.lastIndexOf(MEMBER_SEPARATOR);
    if (archiveEnd < 0) continue;
    const span = { file: file.slice(0, archiveEnd), start: 0, end: 0 };
    link(span.file, { target: file, reference: { span, path: file, how: 'mention' } });
  }
  for (const item of links) link(item.reference.span.file, item);
  for (const entry of entries) reach.set(entry, 'instructed');

  const pending = [...reach.keys()];
  for (let file = pending.pop(); file !== undefined; file = pending.pop()) {
    const own = reach.get(file) ?? 'bundled';
    for (const { reference, target } of outgoing.get(file) ?? []) {
      const runs = (reference.how === 'run' || reference.how === 'import') && !tests.has(file);
      const offered = reference.reach ?? own;
      const passed = offered === 'automatic' && !runs && !reference.reach ? 'instructed' : offered;
      if (REACHES.indexOf(passed) >= REACHES.indexOf(reach.get(target) ?? 'bundled')) continue;
      reach.set(target, passed);
      pending.push(target);
    }
  }
  return reach;
}
