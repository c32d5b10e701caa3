import { UNKNOWN } from '../../../model/fact.js';
import type { Span } from '../../../model/passage.js';
import { BUDGET, BudgetExceeded } from '../budget.js';
import type { Closure } from './frame.js';
import { CLEAN, marked, union } from './taint.js';
import type { Taint } from './taint.js';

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
  items: Value[] | undefined;
  fields: Map<string, Value> | undefined;
  /** What a library object was made with. It is there for the catalogue to select, and is not the object's data. */
  settings: Map<string, Value> | undefined;
  /** The qualified name of something from a library: `requests.post`, `smtplib.SMTP()`. */
  api: string | undefined;
  closure: Closure | undefined;
  /** A class or a module holds definitions, not data. */
  definitions: 'class' | 'module' | undefined;
  /** Where members that it lacks are looked up: its class, its bases, or modules that it passes on. */
  parents: Value[] | undefined;
  /** The object that it was read from, if it may be called as a method. */
  self: Value | undefined;
  sink: Sink | undefined;
  /** What the file at this path holds, where the path itself is not known. */
  content: Value | undefined;
  /** The promise that calling it settles. */
  settles: Value | undefined;
  /** Held by a module's variable or an object's field, where any function may see it. */
  shared: boolean | undefined;
  /** The process's environment, or a copy. */
  environment: boolean | undefined;
  /** The output of a shell that waits for commands. */
  interactive: boolean | undefined;
  hidden: { readonly by: string; readonly depth: number } | undefined;
  /** Put together from several known pieces. */
  built: boolean | undefined;
  numeric: boolean | undefined;
  /** Where a literal is written. */
  span: Span | undefined;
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
const PATH_START = /^~|:\/\/|(?:^|\/)\./;
const DEEPEST_MERGE = 4;

export function markNumber(index: number): string {
  return index < MARKS ? String.fromCharCode(FIRST_MARK + index) : UNKNOWN;
}

/** Every value is made here or in `copyOf`, never by a spread: with one shape, the interpreter runs twice as fast. */
export function valueOf(texts: readonly string[], taints: readonly Taint[], hidden?: Value['hidden']): Value {
  return {
    texts,
    taints,
    items: undefined,
    fields: undefined,
    settings: undefined,
    api: undefined,
    closure: undefined,
    definitions: undefined,
    parents: undefined,
    self: undefined,
    sink: undefined,
    content: undefined,
    settles: undefined,
    shared: undefined,
    environment: undefined,
    interactive: undefined,
    hidden,
    built: undefined,
    numeric: undefined,
    span: undefined,
  };
}

export function copyOf(value: Value, taints = value.taints): Value {
  const copy = valueOf(value.texts, taints, value.hidden);
  copy.items = value.items;
  copy.fields = value.fields;
  copy.settings = value.settings;
  copy.api = value.api;
  copy.closure = value.closure;
  copy.definitions = value.definitions;
  copy.parents = value.parents;
  copy.self = value.self;
  copy.sink = value.sink;
  copy.content = value.content;
  copy.settles = value.settles;
  copy.shared = value.shared;
  copy.environment = value.environment;
  copy.interactive = value.interactive;
  copy.built = value.built;
  copy.numeric = value.numeric;
  copy.span = value.span;
  return copy;
}

export function amended(value: Value, changes: Partial<Value>): Value {
  return Object.assign(copyOf(value), changes);
}

export function unknown(taints = CLEAN): Value {
  return valueOf(UNKNOWN_TEXTS, taints);
}

export function text(value: string, taints = CLEAN): Value {
  return valueOf([value], taints);
}

export function numeric(number: number, taints = CLEAN): Value {
  if (!Number.isFinite(number)) return unknown(taints);
  const value = text(String(number), taints);
  value.numeric = true;
  return value;
}

export function listOf(items: Value[], taints = CLEAN): Value {
  const list = unknown(taints);
  list.items = items;
  return list;
}

export function recordOf(fields: Map<string, Value>, taints = CLEAN): Value {
  const record = unknown(taints);
  record.fields = fields;
  return record;
}

export function firstText(value: Value | undefined): string {
  return value?.texts[0] ?? '';
}

export function isKnown(candidate: string): boolean {
  return candidate !== UNKNOWN && !ANY_HOLE.test(candidate);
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
  return ANY_HOLE.test(candidate) ? candidate.replace(HOLES, UNKNOWN) : candidate;
}

export function mapTexts(value: Value, change: (candidate: string) => string): Value {
  const mapped = valueOf(value.texts.map(change), value.taints, value.hidden);
  mapped.built = value.built;
  return mapped;
}

/** The tracked data in values and in all that they contain. */
export function taintsOf(values: readonly Value[]): readonly Taint[] {
  let taints = CLEAN;
  let containers: Set<Value> | undefined;
  for (const value of values) {
    taints = union(taints, value.taints);
    if (holdsData(value)) (containers ??= new Set()).add(value);
  }
  if (!containers) return taints;
  for (const { items, fields } of containers) {
    if (items) {
      for (const item of items) {
        taints = union(taints, item.taints);
        if (holdsData(item)) containers.add(item);
      }
    }
    if (fields) {
      for (const field of fields.values()) {
        taints = union(taints, field.taints);
        if (holdsData(field)) containers.add(field);
      }
    }
  }
  return taints;
}

function holdsData(value: Value): boolean {
  return (value.items ?? value.fields) !== undefined && !value.definitions;
}

export function mix(values: readonly Value[]): Value {
  return unknown(taintsOf(values));
}

/** When there are too many texts, those that could be a path or an address are kept. */
function limited(texts: readonly string[]): readonly string[] {
  if (texts.length <= MOST_LONG_TEXTS) return texts.filter((each, index) => texts.indexOf(each) === index);
  let long = 0;
  const distinct = new Set<string>();
  for (const each of texts) if (each.length < LONG_TEXT || ++long <= MOST_LONG_TEXTS) distinct.add(each);
  if (distinct.size <= MOST_TEXTS) return [...distinct];
  const ranks: string[][] = [[], [], []];
  for (const each of distinct) ranks[Number(!PATH_START.test(each)) + Number(!each.includes('/'))]?.push(each);
  return ranks.flat().slice(0, MOST_TEXTS);
}

/** Any one of the values. */
export function either(values: readonly Value[], depth = 0): Value {
  if (values.length <= 1) return values[0] ?? unknown();
  const present: Value[] = [];
  let previous: Value | undefined;
  for (const value of values) {
    if (value !== previous && !isEmpty(value)) present.push(value);
    previous = value;
  }
  return present.length > 1 ? merge(present, depth) : (present[0] ?? values[0] ?? unknown());
}

function merge(values: readonly Value[], depth: number): Value {
  const merged = valueOf(textsOf(values), CLEAN);
  let lists: Value[][] | undefined;
  let records: Map<string, Value>[] | undefined;
  for (const value of values) {
    merged.taints = union(merged.taints, depth < DEEPEST_MERGE ? value.taints : taintsOf([value]));
    if (value.definitions) return value;
    if (value.items) (lists ??= []).push(value.items);
    if (value.fields) (records ??= []).push(value.fields);
    if (value.api && !merged.api) {
      merged.api = value.api;
      merged.self = value.self;
    }
    merged.closure ??= value.closure;
    merged.parents ??= value.parents;
    merged.settings ??= value.settings;
    merged.sink ??= value.sink;
    merged.content ??= value.content;
    merged.environment ??= value.environment;
    merged.hidden ??= value.hidden;
  }
  if (depth >= DEEPEST_MERGE) return merged;
  if (lists) merged.items = mergeLists(lists, depth + 1);
  if (records) merged.fields = mergeRecords(records, depth + 1);
  return merged;
}

function textsOf(values: readonly Value[]): readonly string[] {
  if (values.every((value) => value.texts === UNKNOWN_TEXTS)) return UNKNOWN_TEXTS;
  const texts: string[] = [];
  for (const value of values) for (const each of value.texts) texts.push(each);
  return limited(texts);
}

function mergeLists(lists: readonly Value[][], depth: number): Value[] {
  if (lists.length === 1) return lists[0]?.slice() ?? [];
  const groups: Value[][] = [];
  for (const list of lists) {
    let index = 0;
    for (const item of list) (groups[index++] ??= []).push(item);
  }
  const items: Value[] = [];
  for (const group of groups) items.push(either(group, depth));
  return items;
}

function mergeRecords(records: readonly Map<string, Value>[], depth: number): Map<string, Value> {
  if (records.length === 1) return new Map(records[0]);
  const groups = new Map<string, Value[]>();
  for (const record of records) {
    record.forEach((value, key) => {
      if (!groups.get(key)?.push(value)) groups.set(key, [value]);
    });
  }
  const fields = new Map<string, Value>();
  groups.forEach((group, key) => fields.set(key, either(group, depth)));
  return fields;
}

/** Any one element of a list, or of something that is not known to be one. */
export function elementOf(value: Value): Value {
  if (value.fields && !value.items) return either([...value.fields.keys()].map((key) => text(key, value.taints)));
  if (!value.items?.length) return unknown(value.taints);
  return withTaints(either(value.items), value.taints);
}

export function withTaints(value: Value, taints: readonly Taint[]): Value {
  const all = union(value.taints, taints);
  return all === value.taints ? value : copyOf(value, all);
}

export function concat(parts: readonly Value[], glue = (a: string, b: string): string => a + b): Value {
  let texts: readonly string[] | undefined;
  let hidden: Value['hidden'];
  for (const part of parts) {
    hidden ??= part.hidden;
    texts = texts ? product(texts, part.texts, glue) : part.texts;
    for (const each of texts)
      if (each.length > BUDGET.textLength) throw new BudgetExceeded('it builds too long a text');
  }
  const joined = valueOf(texts ?? [''], taintsOf(parts), hidden);
  joined.built = parts.length > 1;
  return joined;
}

function product(
  starts: readonly string[],
  ends: readonly string[],
  glue: (a: string, b: string) => string,
): readonly string[] {
  if (starts.length === 1 && ends.length === 1) return [glue(starts[0] ?? '', ends[0] ?? '')];
  const kept = ends.slice(0, Math.ceil((2 * MOST_TEXTS) / starts.length));
  const texts: string[] = [];
  for (const start of starts) for (const end of kept) texts.push(glue(start, end));
  return limited(texts);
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
  return copyOf(fallback, fallback.numeric ? CLEAN : marked(value.taints, firstText(fallback)));
}
