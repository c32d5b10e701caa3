import type { Value } from './value.js';

const MOST_ANCESTORS = 64;

/** A member of a value, or of its class, its bases or the modules that it passes on. */
export function definedIn(object: Value, key: string): Value | undefined {
  const own = object.fields?.get(key);
  if (own ?? !object.parents) return own;
  const [only] = object.parents ?? [];
  if (object.parents?.length === 1 && !only?.parents?.length) return only?.fields?.get(key);
  const ancestors = new Set(object.parents);
  for (const ancestor of ancestors) {
    const inherited = ancestor.fields?.get(key);
    if (inherited ?? ancestors.size > MOST_ANCESTORS) return inherited;
    for (const parent of ancestor.parents ?? []) ancestors.add(parent);
  }
  return undefined;
}
