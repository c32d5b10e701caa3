import { readFileSync } from 'node:fs';
import type { RuleSet } from '../model/rule.js';
import { assetPath } from '../source/assets.js';

let cached: RuleSet | undefined;

/** The rules under `rules/`, as the build compiled them. */
export function builtinRules(): RuleSet {
  cached ??= JSON.parse(readFileSync(assetPath('rules.json'), 'utf8')) as RuleSet;
  return cached;
}
