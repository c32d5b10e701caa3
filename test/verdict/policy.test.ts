import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { parsePolicy } from '../../src/verdict/policy-file.js';
import { policyJsonSchema } from '../../src/verdict/policy-schema.js';
import { applyAcceptances, isExcluded, isExpired } from '../../src/verdict/policy.js';
import { acceptSnippet, findingEntry, gapEntry } from '../../src/verdict/snippet.js';
import { analysis, finding } from './builders.js';

const policy = (text: string) => parsePolicy('p.yml', text);
const SHA = 'ab'.repeat(32);

const MISTAKES: [string, RegExp][] = [
  ['version: 1\nfail_on: high', /^p.yml:2: Unknown key "fail_on". Did you mean fail-on\?/],
  ['fail-on: hgih', /^p.yml:1: .*Did you mean high\?/],
  ['version: 2', /^p.yml:1: .*only version 1/],
  ['version: "1"', /^p.yml:1: .*without quotes/],
  ['accept:\n  - { skill: a, rule: a/b, reason: }', /^p.yml:2: .*say in words why/],
  ['\nmin-score: 101', /^p.yml:2: .*0 to 100/],
  ['trusted-hosts:\n  - a.example\n  - https://b.example/', /^p.yml:3: .*no scheme/],
  ['exclude-paths: test', /^p.yml:1: .*write a list/],
  ['rules:\n  a/b: of', /^p.yml:2: .*Did you mean off\?/],
  ['accept:\n  - { skill: a, rule: a/b }', /^p.yml:2: "reason" is missing/],
  ['accept:\n  - { skill: a, reason: r }', /^p.yml:2: .*either "rule"/],
  ['accept:\n  - { skill: a, file: f, reason: r }', /^p.yml:2: .*"sha256" go together/],
  ['accept:\n  - { skill: a, rule: a/b, reason: r, fingerprint: 9f2c }', /all 16 hexadecimal digits/],
  ['accept:\n  - { skill: a, rule: a/b, reason: r, fingerprint: 1234567890123456 }', /in quotes/],
  ['accept:\n  - { skill: a, rule: a/b, reason: r, expires: 2027-02-30 }', /year-month-day/],
  ['accept:\n  - { skill: a, rule: a/b, reason: r, expires: 01/02/2027 }', /year-month-day/],
];

describe('a policy file', () => {
  it.each(['', '# Nothing yet\n', 'version: 1\naccept:\nrules:\n'])('may be empty: %j', (text) => {
    expect(policy(text)).toMatchObject({ accept: [], rules: [], excludePaths: [] });
  });

  it.each([
    ...MISTAKES,
    ['exclude-paths: ["!skills/a"]', /cannot be negated/],
    ['custom-rules: [../rules]', /"\.\."/],
    ['exclude-paths:\n  - **/fixtures', /Quote any value that starts with \*/],
  ])('names the mistake in %j', (text, message) => {
    expect(() => policy(text)).toThrow(message);
  });

  it.each([
    ['test/fixtures/**', 'test/fixtures/a/b', true],
    ['test/fixtures/**', 'test/fixtures', true],
    ['test/fixtures/**', 'test/fixtures/.claude/settings.json', true],
    ['test/fixtures/**', 'test/fixtures-old/a', false],
    ['test/fixtures', 'test/fixtures/a', true],
    ['./test/fixtures/', 'test/fixtures/a', true],
    ['/test/fixtures', 'test/fixtures/a', true],
    ['test\\fixtures\\**', 'test/fixtures/a', true],
    ['test/fixtures', 'skills/test/fixtures', false],
    ['**/fixtures', 'a/fixtures/b', true],
    ['**/*.sh', 'skills/a', false],
    ['old (2024)', 'old (2024)/a', true],
  ])('excluding %s: %s is left out: %s', (pattern, path, expected) => {
    expect(isExcluded(policy(`exclude-paths: ['${pattern}']`), path)).toBe(expected);
  });

  it('keeps an entry through its last day', () => {
    const [entry] = policy('accept: [{ skill: a, rule: a/b, reason: r, expires: 2027-06-30 }]').accept;
    expect(['2027-06-30', '2027-07-01'].map((today) => isExpired(entry!, today))).toEqual([false, true]);
  });
});

describe('the snippet that accepts a finding or gap', () => {
  const segment = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.string({ unit: 'grapheme', minLength: 1 }),
    fc.constantFrom('*', '**', '1e5', 'null', '0x1f', 'a\nb', '[a-z]', '{a,b}', 'a\\b', '!a', ' a ', '```', '\u202e'),
  );
  const path = fc
    .array(
      segment.filter((name) => !name.includes('/') && name !== '.'),
      { minLength: 1, maxLength: 3 },
    )
    .map((segments) => segments.join('/'));

  it('works for any path, and for that path only', () => {
    const check = (folder: string, name: string, fingerprint: string) => {
      const found = finding({ fingerprint });
      const gap = { file: `${folder}/${name}`, reason: 'Too large', sha256: SHA };
      const skill = analysis({ findings: [found, finding()], unscanned: [gap, { ...gap, sha256: 'other' }] }, folder);
      const snippet = acceptSnippet([findingEntry(skill, found), gapEntry(skill, gap)!]);
      expect(snippet).toMatch(/^accept:(\n[ -_a-~]+){2}$/);

      const { accept } = policy(snippet);
      expect(accept.map(({ skill }) => [skill.matches(folder), skill.isGlob])).toEqual(Array(2).fill([true, false]));
      const { findings, unscanned } = applyAcceptances(skill, accept, new Set());
      expect([...findings, ...unscanned].map((item) => 'accepted' in item)).toEqual([true, false, true, false]);
    };
    const fingerprint = fc.constantFrom('0123456789012345', '12345678e1234567', '0b01010101010101', 'abcdef0123456789');
    fc.assert(fc.property(path, path, fingerprint, check), { seed: 1, numRuns: 300 });
  });

  it('is not offered for a gap of unknown content', () => {
    expect(gapEntry(analysis(), { file: 'x', reason: 'Failed' })).toBeUndefined();
  });
});

describe('the JSON Schema', () => {
  const published = JSON.parse(readFileSync('schema/policy.schema.json', 'utf8'));
  const isValid = new Ajv({ validateFormats: false }).compile(published);

  it('is fresh; if not, run `npm run schema`', () => {
    expect(published).toEqual(policyJsonSchema());
  });

  it('takes the stored policy', () => {
    expect(isValid(parse(readFileSync('test/fixtures/stored/v1/policy.yml', 'utf8')))).toBe(true);
  });

  it.each(MISTAKES)('refuses %j', (text) => {
    expect(isValid(parse(text))).toBe(false);
  });
});
