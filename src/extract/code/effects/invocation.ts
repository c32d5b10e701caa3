import type { CodeEntry, Role } from '../../../model/catalogues/code.js';
import type { Arguments, Frame } from '../flow/frame.js';
import { definedIn } from '../flow/inheritance.js';
import { concat, either, firstText, isEmpty, shown, taintsOf, text, withTaints } from '../flow/value.js';
import type { Value } from '../flow/value.js';
import { wordsOf } from '../knowledge.js';
import type { Range } from '../syntax/ops.js';

/** A function call or a command, in the one shape that the catalogue's selectors pick from. */
export interface Invocation {
  readonly name: string;
  readonly entries: readonly CodeEntry[];
  readonly positional: readonly Value[];
  /** Keyword arguments, or options by their flag. */
  readonly named: ReadonlyMap<string, readonly Value[]>;
  readonly self?: Value;
  /** A command's arguments as they were written. */
  readonly words?: readonly Value[];
  readonly frame: Frame;
  readonly at: Range;
}

/** Undefined leaves the result to other entries, or to the default for unknown calls. */
export type Effect = (entry: CodeEntry, call: Invocation) => Value | undefined;

const NO_OPTIONS = new Map<string, Value[]>();
const LONGEST_WORD = 500;
const LONGEST_LINE = 4000;
const selectorLists = new Map<string, readonly string[]>();

export function invocationOf(
  name: string,
  entries: readonly CodeEntry[],
  { positional, named, self }: Arguments,
  frame: Frame,
  at: Range,
): Invocation {
  const options = named ? new Map([...named].map(([key, value]) => [key, [value]])) : NO_OPTIONS;
  return { name, entries, positional, named: options, self, frame, at };
}

function selectorsIn(list: string): readonly string[] {
  let selectors = selectorLists.get(list);
  if (!selectors) selectorLists.set(list, (selectors = wordsOf(list)));
  return selectors;
}

function selectRoot(root: string, { positional, named, self, frame }: Invocation): readonly (Value | undefined)[] {
  if (/^\d+$/.test(root)) return [positional[Number(root)]];
  if (/^\d+\+$/.test(root)) return positional.slice(parseInt(root));
  switch (root) {
    case 'self':
      return [self];
    case 'stdin':
      return [frame.stdin];
    case 'last':
      return [positional.at(-1)];
    case 'leading':
      return positional.slice(0, -1);
    case 'all':
      return [...positional, ...[...named.values()].flat()];
    default:
      return named.get(root) ?? [];
  }
}

function selectPath(selector: string, call: Invocation): Value[] {
  const [path = '', expected] = selector.split('=');
  const [root = '', ...keys] = path.split('.');
  let values = selectRoot(root, call);
  for (const key of keys) {
    values = values.map(
      (value) => value && (value.items?.[Number(key)] ?? definedIn(value, key) ?? value.settings?.get(key)),
    );
  }
  return values.filter(
    (value): value is Value => value !== undefined && (!expected || firstText(value).toLowerCase() === expected),
  );
}

function selectOne(selector: string, call: Invocation): Value[] {
  for (const alternative of selector.match(/'[^']*'|[^|]+/g) ?? []) {
    const isTemplate = alternative.startsWith("'");
    const values = isTemplate ? fillTemplate(alternative.slice(1, -1), call) : selectPath(alternative, call);
    if (values.length > 0) return values;
  }
  return [];
}

/** `'tcp://{0}:{1|port}'`. Nothing if a part is missing, unless its last alternative is empty. */
function fillTemplate(template: string, call: Invocation): Value[] {
  const parts: Value[] = [];
  for (const [index, piece] of template.split(/[{}]/).entries()) {
    const values = index % 2 ? selectOne(piece, call) : [text(piece)];
    if (piece === 'unique')
      parts.push(text(call.frame.session.mark(`${call.frame.passage.span.start} ${call.at.start}`)));
    else if (values.length > 0) parts.push(either(values));
    else if (!piece.endsWith('|')) return [];
  }
  return [{ ...concat(parts), built: false }];
}

export function selectAll(list: string | undefined, call: Invocation): Value[] {
  return list ? selectorsIn(list).flatMap((selector) => selectOne(selector, call)) : [];
}

/** Every argument in a role. */
export function pick(role: Role, entry: CodeEntry, call: Invocation): Value[] {
  return selectAll(entry[role], call);
}

/** The first argument in a role that is not empty. */
export function pickFirst(role: Role, entry: CodeEntry, call: Invocation): Value | undefined {
  return pick(role, entry, call).find((value) => !isEmpty(value));
}

/** Lists stand for their items, where a command takes several paths. */
export function flatten(values: readonly Value[]): Value[] {
  return values.flatMap((value) => value.items?.map((item) => withTaints(item, value.taints)) ?? [value]);
}

export function traitsOf(entry: CodeEntry, call: Invocation): string[] {
  const flagged = Object.entries(entry.flags ?? {}).filter(([, list]) => selectAll(list, call).length > 0);
  return [...wordsOf(entry.traits), ...flagged.map(([trait]) => trait)];
}

/** The folded arguments, as `when` and `unless` see them. */
export function lineOf({ words, positional, named }: Invocation): string {
  const show = (value: Value): string => shown(firstText(value).slice(0, LONGEST_WORD));
  const options = words ? [] : [...named].map(([key, values]) => `${key}=${values.map(show).join()}`);
  return [...flatten(words ?? positional).map(show), ...options].join(' ').slice(0, LONGEST_LINE);
}

export function holds(entry: CodeEntry, call: Invocation): boolean {
  const { session } = call.frame;
  if (entry.has && selectAll(entry.has, call).length === 0) return false;
  if (entry.lacks && selectAll(entry.lacks, call).length > 0) return false;
  if (entry.looped && session.loops === 0) return false;
  if (entry.carries && !taintsOf(pick('data', entry, call)).some(({ kind }) => kind === entry.carries)) return false;
  if (entry.when && !session.knowledge.matches(entry.when, lineOf(call))) return false;
  return !entry.unless || !session.knowledge.matches(entry.unless, lineOf(call));
}
