import { UNKNOWN } from '../../../model/fact.js';
import type { Datum, Step } from '../../../model/fact.js';
import type { Span } from '../../../model/passage.js';
import { BUDGET, BudgetExceeded } from '../budget.js';
import type { Closure } from './frame.js';

export interface Taint extends Datum {
  /** What stands for this datum in the value's text, so that its place in a URL or a command line is known. */
  readonly mark?: string;
}

/** Where what is written to an open file, a connection or a shell's input goes. */
export interface Sink {
  readonly kind: 'url' | 'path' | 'program';
  readonly target: Value;
  readonly traits: readonly string[];
  /** The facts given for opening a file, which those for writing to it replace. */
  readonly opened?: readonly string[];
}

/** All that is known about a value without running the code. Containers and handles change in place. */
export interface Value {
  /** Each text that it may be, with `UNKNOWN` or a mark for the parts that are not known. Never empty. */
  texts: readonly string[];
  /** Its own tracked data, without that of its items and fields. */
  taints: readonly Taint[];
  items?: Value[];
  fields?: Map<string, Value>;
  /** What a library object was made with. It is there for the catalogue to select, and is not the object's data. */
  settings?: Map<string, Value>;
  /** The qualified name of something from a library: `requests.post`, `smtplib.SMTP()`. */
  api?: string;
  closure?: Closure;
  /** A class or a module holds definitions, not data. */
  definitions?: 'class' | 'module';
  /** Where members that it lacks are looked up: its class, its bases, or modules that it passes on. */
  parents?: Value[];
  /** The object that it was read from, if it may be called as a method. */
  self?: Value;
  sink?: Sink;
  /** What the file at this path holds, where the path itself is not known. */
  content?: Value;
  /** The promise that calling it settles. */
  settles?: Value;
  /** Held by a module's variable or an object's field, where any function may see it. */
  shared?: boolean;
  /** The process's environment, or a copy. */
  environment?: boolean;
  /** The output of a shell that waits for commands. */
  interactive?: boolean;
  hidden?: { readonly by: string; readonly depth: number };
  /** Put together from several known pieces. */
  built?: boolean;
  numeric?: boolean;
  /** Where a literal is written. */
  span?: Span;
}

const FIRST_MARK = 0xe000;
const MARKS = 0x1800;
export const HOLE = `[${UNKNOWN}\ue000-\uf7ff]`;
const ANY_HOLE = new RegExp(HOLE);
const HOLES = new RegExp(`${HOLE}+`, 'g');
/** An address, a path in the home or a system folder, a hidden file, or a pipe. */
export const TELLING_TEXT =
  /^\w+:\/\/(?!localhost|127\.)[^/]*|^~.*|^\/(?:etc|root|home|dev)\b.*|^\.\w+.*|^.{0,200}\|.*/;
const UNKNOWN_TEXTS = [UNKNOWN];
const MOST_TEXTS = 64;
const MOST_LONG_TEXTS = 4;
const LONG_TEXT = 400;
const MOST_STEPS = 8;
const DEEPEST_MERGE = 4;
export const CLEAN: readonly Taint[] = [];

export function markNumber(index: number): string {
  return index < MARKS ? String.fromCharCode(FIRST_MARK + index) : UNKNOWN;
}

export function unknown(taints = CLEAN): Value {
  return { texts: UNKNOWN_TEXTS, taints };
}

export function text(value: string, taints = CLEAN): Value {
  return { texts: [value], taints };
}

export function numeric(value: number, taints = CLEAN): Value {
  return Number.isFinite(value) ? { texts: [String(value)], taints, numeric: true } : unknown(taints);
}

export function listOf(items: Value[], taints = CLEAN): Value {
  return { texts: UNKNOWN_TEXTS, taints, items };
}

export function recordOf(fields: Map<string, Value>, taints = CLEAN): Value {
  return { texts: UNKNOWN_TEXTS, taints, fields };
}

export function firstText(value: Value | undefined): string {
  return value?.texts[0] ?? '';
}

export function isKnown(candidate: string): boolean {
  return !ANY_HOLE.test(candidate);
}

/** The one text that a value has, if all of it is known. */
export function constant(value: Value | undefined): string | undefined {
  return value?.texts.length === 1 && isKnown(firstText(value)) ? firstText(value) : undefined;
}

export function isEmpty(value: Value): boolean {
  return value.texts.length === 1 && value.texts[0] === '' && value.taints.length === 0;
}

/** A text as people see it. */
export function shown(candidate: string): string {
  return candidate.replace(HOLES, UNKNOWN);
}

export function mapTexts(value: Value, change: (candidate: string) => string): Value {
  return { texts: value.texts.map(change), taints: value.taints, hidden: value.hidden, built: value.built };
}

export function isSame(a: Datum, b: Datum): boolean {
  return a === b || (a.value === b.value && a.kind === b.kind && String(a.traits) === String(b.traits));
}

export function union(a: readonly Taint[], b: readonly Taint[]): readonly Taint[] {
  if (a === b || b.length === 0) return a;
  if (a.length === 0) return b;
  if (b.length === 1 && a.includes(b[0] as Taint)) return a;
  const added = b.filter((taint) => !a.some((other) => isSame(other, taint)));
  if (a.length + added.length > BUDGET.sourcesPerValue) throw new BudgetExceeded('a value has too many sources');
  return added.length > 0 ? a.concat(added) : a;
}

/** The tracked data in values and in all that they contain. */
export function taintsOf(values: readonly Value[]): readonly Taint[] {
  let taints = CLEAN;
  let containers: Set<Value> | undefined;
  const visit = (value: Value): void => {
    if (value.taints.length > 0) taints = union(taints, value.taints);
    if ((value.items ?? value.fields) && !value.definitions) (containers ??= new Set()).add(value);
  };
  values.forEach(visit);
  for (const container of containers ?? []) {
    container.items?.forEach(visit);
    container.fields?.forEach(visit);
  }
  return taints;
}

export function mix(values: readonly Value[]): Value {
  return unknown(taintsOf(values));
}

export function withTrait(taint: Taint, trait: string): Taint {
  return taint.traits?.includes(trait) ? taint : { ...taint, traits: [...(taint.traits ?? []), trait] };
}

export function stepped(taints: readonly Taint[], step: Step): readonly Taint[] {
  return taints.map((taint) => (taint.steps.length < MOST_STEPS ? { ...taint, steps: [...taint.steps, step] } : taint));
}

/** When there are too many texts, those that could be a path or an address are kept. */
function limited(texts: readonly string[]): readonly string[] {
  let long = 0;
  const kept = [...new Set(texts.filter((each) => each.length < LONG_TEXT || ++long <= MOST_LONG_TEXTS))];
  if (kept.length <= MOST_TEXTS) return kept;
  const rank = (each: string): number => Number(/^~|:\/\/|(?:^|\/)\./.test(each)) + Number(each.includes('/'));
  return kept.sort((a, b) => rank(b) - rank(a)).slice(0, MOST_TEXTS);
}

/** Any one of the values. */
export function either(values: readonly Value[], depth = 0): Value {
  const present =
    values.length > 1 ? values.filter((value, index) => value !== values[index - 1] && !isEmpty(value)) : values;
  if (present.length <= 1) return present[0] ?? values[0] ?? unknown();
  const isVague = present.every((value) => value.texts === UNKNOWN_TEXTS);
  const merged: Value = {
    texts: isVague ? UNKNOWN_TEXTS : limited(present.flatMap((value) => value.texts)),
    taints: CLEAN,
  };
  const lists: Value[][] = [];
  const records: Map<string, Value>[] = [];
  for (const value of present) {
    merged.taints = union(merged.taints, depth < DEEPEST_MERGE ? value.taints : taintsOf([value]));
    if (value.definitions) return value;
    if (value.items) lists.push(value.items);
    if (value.fields) records.push(value.fields);
    if (value.api && !merged.api) Object.assign(merged, { api: value.api, self: value.self });
    if (value.closure) merged.closure ??= value.closure;
    if (value.parents) merged.parents ??= value.parents;
    if (value.settings) merged.settings ??= value.settings;
    if (value.sink) merged.sink ??= value.sink;
    if (value.content) merged.content ??= value.content;
    if (value.environment) merged.environment = true;
    if (value.hidden) merged.hidden ??= value.hidden;
  }
  if (depth >= DEEPEST_MERGE) return merged;
  if (lists.length > 0) merged.items = [...mergeByKey(lists, depth).values()];
  if (records.length > 0) merged.fields = mergeByKey(records, depth);
  return merged;
}

function mergeByKey<Key>(containers: readonly { entries(): Iterable<[Key, Value]> }[], depth: number): Map<Key, Value> {
  const groups = new Map<Key, Value[]>();
  for (const container of containers) {
    for (const [key, value] of container.entries()) {
      const group = groups.get(key);
      if (group) group.push(value);
      else groups.set(key, [value]);
    }
  }
  return new Map([...groups].map(([key, group]) => [key, either(group, depth + 1)]));
}

/** Any one element of a list, or of something that is not known to be one. */
export function elementOf(value: Value): Value {
  if (value.fields && !value.items) return either([...value.fields.keys()].map((key) => text(key, value.taints)));
  if (!value.items?.length) return unknown(value.taints);
  return withTaints(either(value.items), value.taints);
}

export function withTaints(value: Value, taints: readonly Taint[]): Value {
  const all = union(value.taints, taints);
  return all === value.taints ? value : { ...value, taints: all };
}

export function concat(parts: readonly Value[], glue = (a: string, b: string): string => a + b): Value {
  let texts: readonly string[] | undefined;
  let hidden: Value['hidden'];
  for (const part of parts) {
    const before = texts;
    hidden ??= part.hidden;
    if (!before) texts = part.texts;
    else if (before.length === 1 && part.texts.length === 1) texts = [glue(before[0] ?? '', firstText(part))];
    else {
      const room = Math.ceil((2 * MOST_TEXTS) / before.length);
      texts = limited(before.flatMap((a) => part.texts.slice(0, room).map((b) => glue(a, b))));
    }
    if (texts?.some((each) => each.length > BUDGET.textLength)) throw new BudgetExceeded('it builds too long a text');
  }
  return { texts: texts ?? [''], taints: taintsOf(parts), hidden, built: parts.length > 1 };
}

export function joinWith(parts: readonly Value[], separator: string): Value {
  return concat(parts, (a, b) => a + separator + b);
}

/** `value || fallback`. A variable of the environment with a known default folds to that default. */
export function orDefault(value: Value, fallback: Value): Value {
  const [source] = value.taints;
  const isUnset = value.texts.length === 1 && source?.mark === firstText(value);
  if (!isUnset || isEmpty(fallback) || fallback.taints.length > 0 || fallback.texts.length > 1) {
    return either([value, fallback]);
  }
  const mark = firstText(fallback);
  return { ...fallback, taints: fallback.numeric ? CLEAN : value.taints.map((taint) => ({ ...taint, mark })) };
}
