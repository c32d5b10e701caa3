import type { Step } from '../../../model/fact.js';
import { spanIn } from '../../../model/passage.js';
import type { CodeLanguage, Passage, Span } from '../../../model/passage.js';
import type { Invocation } from '../effects/invocation.js';
import type { FunctionOp, Op, Range } from '../syntax/ops.js';
import type { Session } from './session.js';
import type { Value } from './value.js';
import type { Taint } from './taint.js';

export interface Scope {
  readonly variables: Map<string, Value>;
  readonly parent?: Scope;
  /** Modules whose every name was imported. */
  readonly imported: Value[];
  /** Python's `global` and `nonlocal` names. */
  readonly outer?: readonly string[];
  /** While its function runs, the branch of the call. What it sets within that branch is certain. */
  branch: Branch | undefined;
}

/** Code that may not run. */
export interface Branch {
  /** The earlier values of the variables that it has set. */
  earlier: Map<Scope, Map<string, Value | undefined>> | undefined;
}

/** The state of the process that code runs in. */
export interface Process {
  /** The working folder, or empty while it is the one that the code started in. */
  folder: string;
  /** The arguments, where the script was run by other code. */
  readonly argv?: readonly Value[];
  readonly descriptors: Map<string, Value>;
}

/** Where an operation is evaluated. */
export interface Frame {
  readonly session: Session;
  /** The text that the operations' ranges are in. */
  readonly passage: Passage;
  readonly language: CodeLanguage;
  readonly scope: Scope;
  readonly process: Process;
  /** Traits of whatever is started here, such as `sudo`. */
  readonly traits: readonly string[];
  /** How many strings deep the code is. */
  readonly nesting: number;
  /** The data in the unknown parts of code that came from a string. */
  readonly holes?: readonly Taint[];
  readonly stdin?: Value;
  /** The pipeline that a command is a stage of. */
  readonly pipeline?: Range;
  /** Whether what is printed becomes a value, as in `$(...)`. */
  readonly captured?: boolean;
  readonly returns?: Value[];
}

export interface Closure {
  readonly op: FunctionOp;
  readonly frame: Frame;
  /** The class that defines it. */
  owner: Value | undefined;
  /** Results, by a summary of the arguments. */
  results: Map<string, Value> | undefined;
  /** Whether reading it from an object calls it. */
  isGetter: boolean;
  running: boolean;
  ran: boolean;
  /** Whether it has ever reached an effect. */
  effective: boolean;
  /** The work that its runs have taken. */
  cost: number;
  /** The epoch and the result of its latest run. */
  epoch: number | undefined;
  last: Value | undefined;
  /** The tracked data and the telling texts that it has been given. */
  given: Set<string> | undefined;
}

export interface Arguments {
  readonly positional: readonly Value[];
  readonly named: ReadonlyMap<string, Value> | undefined;
  readonly self: Value | undefined;
  /** Given for each parameter that has no argument, as to a callback. */
  readonly rest: Value | undefined;
}

/** The interpreter's entry points, for the parts of it that would otherwise import one another in a circle. */
export interface Machine {
  evaluate(op: Op, frame: Frame): Value;
  call(callee: Value, args: Arguments, frame: Frame, at: Range): Value;
  /** Applies the catalogue's entries. Undefined if none of them gives a value. */
  apply(invocation: Invocation): Value | undefined;
  command(words: readonly Value[], frame: Frame, at: Range): Value;
  member(object: Value, key: Value, frame: Frame, at: Range): Value;
  /** Parses a string and follows it, in the caller's scope if the language is the same. */
  runText(code: Value, language: CodeLanguage, frame: Frame, at: Range, argv?: readonly Value[]): Value;
  runFile(passage: Passage, frame: Frame, argv: readonly Value[] | 'sourced'): Value;
  importModule(name: string, frame: Frame, at: Range, wanted?: string): Value;
}

export function newScope(parent?: Scope, outer?: readonly string[]): Scope {
  return { variables: new Map(), parent, imported: [], outer, branch: undefined };
}

export function newProcess(argv?: readonly Value[], folder = ''): Process {
  return { folder, argv, descriptors: new Map() };
}

export function isShell(language: CodeLanguage): boolean {
  return language === 'shell' || language === 'powershell';
}

/** A front end may parse the text with a line break added, so a range can pass its end. */
export function spanAt({ passage }: Frame, { start, end }: Range): Span {
  const { length } = passage.text;
  return spanIn(passage, Math.min(start, length), Math.min(end, length));
}

export function stepAt(frame: Frame, at: Range, label: string): Step {
  return { span: spanAt(frame, at), label };
}

/** A frame to change before it is used. Like values, frames are never spread, so that they keep one shape. */
export function frameLike(frame: Frame): { -readonly [Key in keyof Frame]: Frame[Key] } {
  const { session, passage, language, scope, process, traits, nesting, holes, stdin, pipeline, captured, returns } =
    frame;
  return { session, passage, language, scope, process, traits, nesting, holes, stdin, pipeline, captured, returns };
}

export function frameWith(frame: Frame, changes: Partial<Frame>): Frame {
  return Object.assign(frameLike(frame), changes);
}

export function withTraits(frame: Frame, traits: readonly string[]): Frame {
  return traits.length > 0 ? frameWith(frame, { traits: [...frame.traits, ...traits] }) : frame;
}

export function argumentsOf(
  positional: readonly Value[],
  named?: Arguments['named'],
  self?: Value,
  rest?: Value,
): Arguments {
  return { positional, named, self, rest };
}

/** The positional arguments and then the named ones. */
export function valuesOf({ positional, named }: Arguments): readonly Value[] {
  return named ? [...positional, ...named.values()] : positional;
}
