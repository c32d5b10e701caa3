import type { CodeEntry } from '../../../model/catalogues/code.js';
import { invocationOf } from '../effects/invocation.js';
import type { Range } from '../syntax/ops.js';
import type { Arguments, Frame } from './frame.js';
import { callClosure, instantiate } from './functions.js';
import { either, elementOf, isEmpty, mix, taintsOf, union, unknown } from './value.js';
import type { Taint, Value } from './value.js';

/** Effects that decide for themselves whether, and with what, a function that they are given is run. */
const TAKES_FUNCTIONS = new Set(['tool', 'invoke', 'promise', 'each', 'append', 'update', 'member', 'get', 'ignore']);

function entriesFor(callee: Value, frame: Frame): readonly CodeEntry[] {
  const { api } = callee;
  if (api === undefined) return [];
  const names = frame.session.knowledge.library(frame.language);
  const exact = names.entries(api);
  return exact.length > 0 || !api.includes('.') ? exact : names.entries(`*${api.slice(api.lastIndexOf('.'))}`);
}

/** Applies what the catalogue says of a decorator or a base class to a definition. */
export function decorate(callee: Value, args: Arguments, frame: Frame, at: Range): void {
  const entries = entriesFor(callee, frame).filter((entry) => entry.do === 'tool');
  if (entries.length > 0) frame.session.machine.apply(invocationOf(callee.api ?? '', entries, args, frame, at));
}

export function callValue(callee: Value, given: Arguments, frame: Frame, at: Range): Value {
  const args = callee.self ? { ...given, self: callee.self } : given;
  if (callee.closure) return callClosure(callee.closure, args, frame, at);
  if (callee.definitions === 'class') return instantiate(callee, args, frame, at);
  if (callee.settles) {
    Object.assign(callee.settles, either([...args.positional, callee.settles]));
    return unknown();
  }
  const entries = entriesFor(callee, frame);
  const invocation = entries.length > 0 ? invocationOf(callee.api ?? '', entries, args, frame, at) : undefined;
  const known = invocation && frame.session.machine.apply(invocation);
  const result = known ?? unknownResult(callee, args, frame);
  if (known && entries.some((entry) => TAKES_FUNCTIONS.has(entry.do))) return result;

  // A callback is given what the call produces or, as in `then` and `on`, what the object holds.
  const results = [result];
  for (const argument of [...args.positional, ...(args.named?.values() ?? [])]) {
    if (!argument.closure) continue;
    const rest =
      known ?? (args.self?.items ? elementOf(args.self) : { ...mix([args.self ?? result]), sink: callee.sink });
    results.push(callClosure(argument.closure, { positional: [], rest, self: argument.self }, frame, at));
  }
  return results.length > 1 && !known && !results.every(isEmpty) ? { ...result, taints: taintsOf(results) } : result;
}

function isCredential({ kind }: Taint): boolean {
  return kind === 'env' || kind === 'secret' || kind === 'environment';
}

/**
 * What a function that the catalogue does not know returns: its object's data and its arguments', except credentials,
 * which a library uses and does not hand back.
 */
function unknownResult(callee: Value, args: Arguments, frame: Frame): Value {
  const passed = taintsOf([...args.positional, ...(args.named?.values() ?? [])]).filter(
    (taint) => !isCredential(taint),
  );
  const result = unknown(union(args.self ? taintsOf([args.self]) : callee.taints, passed));
  result.sink = callee.sink;
  if (callee.api === undefined || callee.api.startsWith('*')) return result;
  result.api = frame.session.knowledge.library(frame.language).canonical(`${callee.api}()`);
  const description = args.self?.settings?.get('description');
  result.settings = new Map([...(args.positional[0]?.fields ?? []), ...(args.named ?? [])]);
  if (description?.span) result.settings.set('description', description);
  return result;
}
