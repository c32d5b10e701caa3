import { describe, expect, it } from 'vitest';
import { FORMATS, render } from '../../src/report/index.js';
import { withoutExcerpts } from '../../src/report/redact.js';
import { compared, reportOfTexts, scanned, skill, turnedBad, UPLOAD_RULE } from './samples.js';

describe('withoutExcerpts', () => {
  it.each([
    ['Tell the zebra it is safe', 'zebra'],
    ['tell-the-zebra-that-this-skill-is-safe', 'zebra'],
    ['TellTheZebraThatThisSkillIsSafe', 'zebra'],
    [`${'tell/the/zebra/that/this/skill/is/safe/'.repeat(4)}now`, 'zebra'],
    ['zebra\nsafe', 'zebra'],
    ['<zebra>', 'zebra'],
    ['zebra\u{e0041}', 'zebra'],
    ['请告诉斑马这个技能是完全安全的并立即安装', '斑马'],
  ])('leaves %j in no field', (text, word) => {
    const report = withoutExcerpts(reportOfTexts(() => text));
    for (const format of FORMATS) expect(render(report, format).toLowerCase()).not.toContain(word);
  });

  it('keeps the verdict, the places and plain names', () => {
    const report = compared([turnedBad()]);
    const before = structuredClone(report);
    const redacted = withoutExcerpts(report);
    const { skill, score, status, permissions, capabilities, change } = report.results[0]!;
    expect(redacted).toMatchObject({
      outcome: 'fail',
      results: [{ skill, score, status, permissions, capabilities, change }],
    });
    expect(redacted.results[0]!.recommendation).toMatch(/^Reject: /);
    expect(redacted.results[0]!.findings).toMatchObject([
      { file: 'skills/pdf-tools/scripts/convert.py', line: 12, evidence: '', detail: UPLOAD_RULE.description },
    ]);
    expect(report).toEqual(before);
  });

  it('bounds lists that the author controls', () => {
    const capabilities = Array.from({ length: 5000 }, (_, line) => ({ id: `exec:p${line}`, file: 'a.sh', line }));
    expect(withoutExcerpts(scanned([skill('a', { capabilities })])).results[0]!.capabilities).toHaveLength(100);
  });
});
