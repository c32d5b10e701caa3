import { UsageError } from '../model/errors.js';
import type { ScanOptions } from '../model/options.js';
import { ANALYZERS, type Rule, type RuleSet } from '../model/rule.js';
import { suggest } from '../model/suggest.js';

export type RuleSelection = Pick<ScanOptions, 'analyzers' | 'categories' | 'rules' | 'exclude'>;

export function selectRules(set: RuleSet, { analyzers, categories, rules, exclude }: RuleSelection): RuleSet {
  const ids = set.rules.map(({ id }) => id);
  requireKnown('analyzer', analyzers, ANALYZERS);
  requireKnown('category', categories, [...new Set(set.rules.map(({ category }) => category))]);
  requireKnown('rule', rules, ids);
  requireKnown('rule', exclude, ids);
  const selected = set.rules.filter(
    ({ analyzer, category, id }) =>
      (analyzers?.includes(analyzer) ?? true) &&
      (categories?.includes(category) ?? true) &&
      (rules?.includes(id) ?? true) &&
      !exclude?.includes(id),
  );
  return { ...set, rules: selected };
}

/** Also takes an id as SARIF writes it for an adjusted severity, `category/name/severity`. */
export function findRule(set: RuleSet, id: string): Rule {
  const plainId = id.split('/', 2).join('/');
  const rule = set.rules.find((candidate) => candidate.id === plainId);
  if (rule) return rule;
  const ids = set.rules.map((candidate) => candidate.id);
  throw unknown('rule', id, ids);
}

function requireKnown(noun: string, names: readonly string[] | undefined, known: readonly string[]): void {
  for (const name of names ?? []) if (!known.includes(name)) throw unknown(noun, name, known);
}

function unknown(noun: string, name: string, known: readonly string[]): UsageError {
  return new UsageError(`Unknown ${noun} "${name}".${suggest(name, known)}`);
}
