import { expect, it } from 'vitest';
import { builtinRules } from '../../src/rules/builtin.js';
import { growthOf, literalsInSource, patternsIn, type Pattern } from './patterns.js';

async function withGrowth(patterns: Pattern[], unwanted: string[]) {
  const found = [];
  for (const pattern of new Map(patterns.map((one) => [`${one.source}/${one.flags}`, one])).values()) {
    const growth = await growthOf(pattern);
    if (unwanted.includes(growth)) found.push(`${growth}: /${pattern.source}/ at ${pattern.where}`);
  }
  return found;
}

it.each([
  ['(a+)+$', 'exponential'],
  [String.raw`\b(?:\w+\s?){1,40}(?<!x)!`, 'exponential'],
  [String.raw`\s+$`, 'polynomial'],
  [String.raw`\bcurl .*\|(?!x)`, 'polynomial'],
  [String.raw`\bkey-\w{20,200}`, 'linear'],
])('tells that /%s/ is %s', async (source, growth) => {
  expect(await growthOf({ where: 'this test', source, flags: '' })).toBe(growth);
});

it('matches every pattern of the rules and catalogues in linear time', async () => {
  const patterns = patternsIn(builtinRules(), 'rules');
  expect(patterns.length).toBeGreaterThan(100);
  expect(await withGrowth(patterns, ['exponential', 'polynomial'])).toEqual([]);
});

// A literal may be given only short text, which cannot be seen from here, so polynomial growth is allowed.
it('has no regular expression in the source that can take exponential time', async () => {
  const literals = literalsInSource();
  expect(literals.length).toBeGreaterThan(100);
  // Only a repeated group can multiply the ways to match without bound.
  const repeating = literals.filter(({ source }) => /\)[*+{]/.test(source));
  expect(await withGrowth(repeating, ['exponential'])).toEqual([]);
});
