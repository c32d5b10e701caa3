import { expect, it } from 'vitest';
import { builtinRules } from '../../src/rules/builtin.js';
import { isExponential, isLinear, literalsInSource, patternsIn, type Pattern } from './patterns.js';

async function growthOf(pattern: Pattern) {
  if (await isExponential(pattern)) return 'exponential';
  return (await isLinear(pattern)) ? 'linear' : 'polynomial';
}

async function failing(patterns: Pattern[], fails: (pattern: Pattern) => Promise<boolean>) {
  const found = [];
  for (const pattern of patterns) if (await fails(pattern)) found.push(`/${pattern.source}/ at ${pattern.where}`);
  return found;
}

it.each([
  ['(a+)+$', 'exponential'],
  [String.raw`\b(?:\w{1,20}\s?){1,40}(?<!x)!`, 'exponential'],
  [String.raw`\s+$`, 'polynomial'],
  [String.raw`\s{30,}$`, 'polynomial'],
  [String.raw`\bcurl .*\|(?!x)`, 'polynomial'],
  [String.raw`\bcurl .{0,200}\|\s*sh`, 'linear'],
])('tells that /%s/ is %s', async (source, growth) => {
  expect(await growthOf({ where: 'this test', source, flags: '' })).toBe(growth);
});

it('matches every pattern of the rules and catalogues in linear time', async () => {
  const patterns = patternsIn(builtinRules(), 'rules');
  expect(patterns.length).toBeGreaterThan(100);
  expect(await failing(patterns, async (pattern) => (await growthOf(pattern)) !== 'linear')).toEqual([]);
});

// A literal may be given only short text, which cannot be seen from here, so polynomial growth is allowed.
it('has no regular expression in the source that can take exponential time', async () => {
  const literals = literalsInSource();
  expect(literals.length).toBeGreaterThan(100);
  expect(await failing(literals, isExponential)).toEqual([]);
});
