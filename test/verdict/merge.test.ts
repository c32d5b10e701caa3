import { describe, expect, it } from 'vitest';
import type { Report } from '../../src/model/report.js';
import { DEFAULT_GATE } from '../../src/verdict/gate.js';
import { mergeReports } from '../../src/verdict/merge.js';
import { resultOf } from '../../src/verdict/result.js';
import { readStoredReport } from '../../src/verdict/stored-report.js';
import { analysis, finding, report } from './builders.js';

const shard = (index: number, count: number, fields: Partial<Report> = {}) =>
  report([resultOf(analysis({}, `skills/${count - index}`))], { shard: { index, count }, ...fields });

describe('merging', () => {
  it('sorts the results, joins what the shards share and adds up usage', () => {
    const shared: Partial<Report> = {
      notices: [{ level: 'note', message: 'Same' }],
      skippedChecks: [{ check: 'online', reason: 'Down' }],
      usage: { model: 'm', requests: 1, inputTokens: 10, outputTokens: 2 },
    };
    const merged = mergeReports([shard(1, 2, shared), shard(2, 2, { ...shared, outcome: 'incomplete' })]);
    expect(merged.results.map(({ skill }) => skill.path)).toEqual(['skills/0', 'skills/1']);
    expect(merged).toMatchObject({ ...shared, outcome: 'incomplete', usage: { requests: 2, inputTokens: 20 } });
    expect(merged).not.toHaveProperty('shard');
  });

  it.each<[Report[], RegExp]>([
    [[], /no reports/],
    [[shard(1, 3), shard(3, 3)], /^Shard 2\/3 is missing/],
    [[shard(1, 1e9)], /^Shards 2\/1000000000, .* and 999999989 more are missing/],
    [[shard(1, 2), shard(1, 2), shard(2, 2)], /Shard 1\/2 is given more than once/],
    [[shard(1, 2), shard(2, 3)], /number of shards \(2 against 3\)/],
    [[shard(1, 1), report([])], /number of shards \(1 against none\)/],
    [[shard(1, 2), shard(2, 2, { version: '1.1.0' })], /skill-scan version/],
    [[shard(1, 2), shard(2, 2, { rulesVersion: 'r2' })], /rules version/],
    [[shard(1, 2, { commit: 'a' }), shard(2, 2, { commit: 'b' })], /commit/],
    [[shard(1, 2), shard(2, 2, { gate: { ...DEFAULT_GATE, failOn: 'never' } })], /thresholds/],
    [[shard(1, 1, { shard: undefined }), shard(1, 1, { shard: undefined })], /"skills\/0" is in more than one/],
  ])('refuses %#', (reports, message) => {
    expect(() => mergeReports(reports)).toThrow(message);
  });
});

describe('a stored report', () => {
  const stored = report([resultOf(analysis({ findings: [finding()] }))], { outcome: 'fail' });
  const without = (...keys: string[]) =>
    JSON.stringify(stored, (key, value) => (keys.includes(key) ? undefined : value));

  it('needs only the fields that version 1 promises', () => {
    const read = readStoredReport(without('gate', 'notices', 'rules', 'reach', 'endLine', 'endColumn'), 'r.json');
    expect(read).toMatchObject({
      gate: DEFAULT_GATE,
      notices: [],
      rules: [{ id: 'network/one', severity: 'critical' }],
    });
    expect(read.results[0]?.findings[0]).toMatchObject({ endLine: 1, endColumn: 2 });
  });

  it('keeps fields that a later release adds', () => {
    expect(readStoredReport(JSON.stringify({ ...stored, later: 1 }), 'r.json')).toHaveProperty('later', 1);
  });

  it.each([
    ['', /it is empty/],
    ['{\n"tool": "skill-scan"\n"x"', /not valid JSON at line 3/],
    ['[]', /the top level/],
    ['{"version":"2.1.0","runs":[]}', /schemaVersion is missing/],
    [JSON.stringify({ ...stored, schemaVersion: 2 }), /only schema version 1/],
    [without('severity'), /results\[0\].findings\[0\].severity is missing/],
    [JSON.stringify({ ...stored, shard: { index: 3, count: 2 } }), /index is greater/],
  ])('is refused with its cause: %#', (text, cause) => {
    expect(() => readStoredReport(text, 'r.json')).toThrow(/^r.json is not a skill-scan report/);
    expect(() => readStoredReport(text, 'r.json')).toThrow(cause);
  });
});
