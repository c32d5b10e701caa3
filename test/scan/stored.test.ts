// Files that users keep: a later release must read them as 1.0 did. Fingerprints are stored too, in policies.
import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { render } from '../../src/report/index.js';
import { mergeReports, parseReport, scan, testRules } from '../../src/scan/index.js';
import { parsePolicy, requireKnownRules } from '../../src/verdict/policy-file.js';
import { builtinRules } from '../../src/rules/builtin.js';
import { temporaryFolder } from '../support/git.js';
import { findingsOf, honest, lfsPointer, pathsOf, running } from './skills.js';

const STORED = 'test/fixtures/stored/v1';
const read = (path: string) => readFileSync(path, 'utf8');

it('a stored policy and rule still apply, and every entry still matches', async () => {
  const cwd = temporaryFolder({
    ...running('skills/sync'),
    'skills/sync/data/big.py': lfsPointer('1'),
    ...honest('skills/sales', 'Offer a guaranteed return.'),
    ...running('test/fixtures/attack'),
  });
  cpSync(STORED, cwd, { recursive: true });
  const report = await scan(['.'], { cwd, config: 'policy.yml' });
  expect(report).toMatchObject({ outcome: 'pass', gate: { failOn: 'high', minScore: 50, allowIncomplete: true } });
  expect(pathsOf(report)).toEqual(['skills/sales', 'skills/sync']);
  expect(findingsOf(report, 'compliance/return-promise')).toMatchObject([{ severity: 'medium' }]);
  expect(findingsOf(report)).toMatchObject([{ accepted: { reason: 'Our own backup' } }]);
  expect(report.results[1]?.unscanned).toMatchObject([{ accepted: { reason: 'Generated data' } }]);
});

it('a stored report still reads, in any encoding, and merges and renders', async () => {
  const text = read(`${STORED}/report.json`);
  for (const stored of [text, `\ufeff${text}`, Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')]) {
    expect(await parseReport(stored, 'report.json')).toEqual(JSON.parse(text));
  }
  const merged = mergeReports([await parseReport(text, 'report.json')]);
  expect(merged.outcome).toBe('fail');
  for (const format of ['text', 'sarif', 'markdown'] as const)
    expect(render(merged, format)).toContain('skills/sync/sync.sh');
});

it('the documented rule is the stored one, and its examples hold', async () => {
  expect(read('docs/custom-rules.md')).toContain(read(`${STORED}/rules/return-promise.yml`));
  expect(await testRules({ customRules: [`${STORED}/rules`] })).toEqual([
    { ruleId: 'compliance/return-promise', checked: 4, failures: [] },
  ]);
});

it('the documented policies are valid', () => {
  const blocks = [...read('docs/policy.md').matchAll(/```yaml\n([^`]*)```/g)].map(([, text]) => text!);
  expect(blocks).toHaveLength(3);
  for (const text of blocks)
    expect(() => requireKnownRules(parsePolicy('policy.md', text), builtinRules())).not.toThrow();
});
