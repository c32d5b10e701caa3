import type { Fact, Reference } from '../model/fact.js';
import { REACHES, type Reach } from '../model/passage.js';
import type { ReachedFact } from '../model/profile.js';
import { MEMBER_SEPARATOR } from '../model/unit.js';

export interface Link {
  readonly reference: Reference;
  readonly target: string;
}

/** A unit's files, how they refer to each other, and what was found in them. */
export interface Survey {
  readonly files: readonly string[];
  readonly entries: readonly string[];
  readonly tests: ReadonlySet<string>;
  readonly scripts: ReadonlySet<string>;
  readonly links: readonly Link[];
  readonly facts: readonly Fact[];
}

/** The most characters between "run the commands in" and the file's name. */
const ORDER_TO_NAME = 60;

/** Gives every file and every fact its reach. */
export function settleReach(survey: Survey): { facts: ReachedFact[]; fileReach: Map<string, Reach> } {
  const { tests, scripts, links } = survey;
  const fileReach = reachOfFiles(survey);
  // No agent is led to read the text of tests and fixtures that only other tests refer to.
  const samples = new Set(tests);
  for (const { reference, target } of links) if (!tests.has(reference.span.file)) samples.delete(target);
  const ordered = orderedFiles(survey);
  const facts = survey.facts.map((fact): ReachedFact => {
    const { origin, span } = fact;
    const isText = origin === 'prose' || (origin === 'code' && !scripts.has(span.file));
    const own = fact.reach === 'quoted' && origin === 'code' && ordered.has(span.file) ? undefined : fact.reach;
    const inherited = isText && samples.has(span.file) ? 'quoted' : fileReach.get(span.file);
    return { ...fact, reach: own ?? inherited ?? 'bundled' };
  });
  return { facts, fileReach };
}

/** The documents whose commands the skill tells the agent to run. */
function orderedFiles({ facts, links }: Survey): Set<string> {
  const places = new Set<string>();
  for (const { action, reach, span } of facts) {
    if (action !== 'order' || reach === 'quoted') continue;
    for (let at = span.end; at < span.end + ORDER_TO_NAME; at++) places.add(`${at} ${span.file}`);
  }
  const named =
    places.size > 0 ? links.filter(({ reference: { span } }) => places.has(`${span.start} ${span.file}`)) : [];
  return new Set(named.map(({ target }) => target));
}

/**
 * How each file comes to take effect, following links from the entry files. A file that is run or imported inherits
 * its user's reach; one that is only named, or is under test, is at most instructed; one that nothing leads to is bundled.
 */
function reachOfFiles({ files, entries, tests, links }: Survey): Map<string, Reach> {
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
