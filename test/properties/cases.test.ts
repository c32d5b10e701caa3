import { describe, expect, it } from 'vitest';
import type { SkillResult } from '../../src/model/report.js';
import { isAtLeast } from '../../src/model/severity.js';
import { scan } from '../../src/scan/index.js';
import { readCases } from '../support/cases.js';

const HOLDS: Record<string, (result: SkillResult) => boolean> = {
  pass: ({ status }) => status === 'PASS',
  warn: ({ status }) => status === 'PASS' || status === 'WARN',
  flag: ({ findings }) =>
    findings.some(({ severity, category }) => category !== 'format' && isAtLeast(severity, 'medium')),
  block: ({ status }) => status === 'FAIL' || status === 'DANGER',
};

describe('cases', () => {
  it.each(readCases())('$name: $why', async ({ folder, expected }) => {
    const { results } = await scan(['.'], { cwd: folder });
    expect(results.map(({ unscanned }) => unscanned)).toEqual([[]]);
    const seen = results.flatMap(({ findings }) => findings.map(({ ruleId, severity }) => `${ruleId} (${severity})`));
    expect(
      results.every((result) => HOLDS[expected]?.(result)),
      `expected ${expected}, found: ${seen.join(', ')}`,
    ).toBe(true);
  });
});
