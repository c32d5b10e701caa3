import { expect, it } from 'vitest';
import type { Analysis } from '../../src/model/report.js';
import { compareRevisions } from '../../src/verdict/compare.js';
import { analysis, finding } from './builders.js';

const revision = (fields: Partial<Analysis>) => ({ analysis: analysis(fields), digests: new Map<string, string>() });

it.each([
  ['medium', true],
  ['high', false],
  ['critical', false],
] as const)('a high finding that was %s is new: %s', (severity, isNew) => {
  const before = revision({ findings: [finding({ severity })] });
  expect(compareRevisions(revision({ findings: [finding({ severity: 'high' })] }), before)).toMatchObject({
    analysis: { findings: [{ isNew }] },
    change: { fixed: [] },
  });
});

it('a gap of unknown content is never old', () => {
  const same = revision({ unscanned: [{ file: 'skills/a/x', reason: 'Past the limit of files' }] });
  expect(compareRevisions(same, same).analysis.unscanned).toMatchObject([{ isNew: true }]);
});

it('a base on which the scanner failed has no score, and excuses nothing', () => {
  const { analysis, change } = compareRevisions(revision({ findings: [finding()] }), { ...revision({}), failed: true });
  expect([analysis.findings[0]?.isNew, change.kind, change.previousScore]).toEqual([true, 'modified', undefined]);
});
