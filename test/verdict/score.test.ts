import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Change, Finding, Gate } from '../../src/model/report.js';
import { SEVERITIES, type Severity } from '../../src/model/severity.js';
import { DEFAULT_GATE, gapBlocks, outcomeOf, outcomeOfResult, passes } from '../../src/verdict/gate.js';
import { resultOf } from '../../src/verdict/result.js';
import { explainScore, statusOf } from '../../src/verdict/score.js';
import { analysis, finding } from './builders.js';

const ofRules = (...severities: Severity[]) =>
  severities.map((severity, index) => finding({ ruleId: `network/r${index}`, severity }));
const times = (count: number, severity: Severity) => Array<Severity>(count).fill(severity);
const gap = { file: 'skills/a/big.txt', reason: 'Too large' };

describe('score', () => {
  it.each<[Severity[], number, string?]>([
    [[], 100],
    [['info'], 100],
    [['low'], 97],
    [['medium', 'low'], 89],
    [['high'], 79, 'cap'],
    [['high', 'medium'], 77],
    [['critical'], 49, 'cap'],
    [times(3, 'critical'), 25],
    [times(5, 'critical'), 0, 'floor'],
    [times(4, 'high'), 50, 'floor'],
    [times(40, 'low'), 50, 'floor'],
  ])('of %j is %i', (severities, score, limit) => {
    const breakdown = explainScore(ofRules(...severities));
    expect([breakdown.score, breakdown.limit?.kind]).toEqual([score, limit]);
  });

  it('counts a rule once, at its worst severity', () => {
    const findings = [finding({ severity: 'low' }), finding({ severity: 'medium' }), finding({ severity: 'medium' })];
    expect(explainScore(findings)).toEqual({
      score: 92,
      deductions: [{ ruleId: 'network/one', title: 'A title', severity: 'medium', points: 8 }],
    });
  });

  it('takes nothing off for format findings and accepted findings', () => {
    expect(explainScore([finding({ category: 'format' }), finding({ accepted: { reason: 'Ours' } })]).score).toBe(100);
  });

  it('has its status bands', () => {
    expect([100, 80, 79, 50, 49, 20, 19, 0].map(statusOf).join(' ')).toBe(
      'PASS PASS WARN WARN FAIL FAIL DANGER DANGER',
    );
  });

  it('always agrees with the default gate', () => {
    const agrees = (severities: Severity[]) => {
      const result = resultOf(analysis({ findings: ofRules(...severities) }));
      return (outcomeOfResult(result, DEFAULT_GATE) === 'fail') === result.score < 50;
    };
    fc.assert(fc.property(fc.array(fc.constantFrom(...SEVERITIES), { maxLength: 30 }), agrees), { seed: 1 });
  });
});

describe('recommendation', () => {
  const powers = ['uses cloud credentials', 'installs packages'];
  it.each([
    [{}, 'Approve: no risk was found.'],
    [{ findings: ofRules('low') }, 'Approve: nothing dangerous was found, only a low finding (A title).'],
    [
      { findings: [finding({ accepted: { reason: 'x' } })] },
      'Approve: no risk was found beyond what the policy accepts.',
    ],
    [
      { powers },
      'Approve with safeguards: it uses cloud credentials and installs packages, in line with its stated purpose.',
    ],
    [{ powers, unscanned: [gap] }, 'Needs review: one file was not fully read.'],
    [{ powers, findings: ofRules('low', 'high') }, 'Needs review: it has a high finding (A title).'],
    [{ unscanned: [gap], findings: ofRules('critical', 'critical') }, 'Reject: it has 2 critical findings (A title).'],
  ])('%#', (fields, sentence) => {
    expect(resultOf(analysis(fields)).recommendation).toBe(sentence);
  });
});

describe('outcome', () => {
  const change = (kind: Change['kind']): Change => ({
    kind,
    addedCapabilities: [],
    removedCapabilities: [],
    fixed: [],
  });
  const outcome = (findings: Finding[], gate: Partial<Gate> = {}, how?: Change) =>
    outcomeOfResult(resultOf(analysis({ findings }), how), { ...DEFAULT_GATE, ...gate });

  it('fails from the threshold up', () => {
    expect(outcome(ofRules('high'))).toBe('pass');
    expect(outcome(ofRules('high'), { failOn: 'high' })).toBe('fail');
    expect(outcome(ofRules('critical'), { failOn: 'medium' })).toBe('fail');
    expect(outcome(ofRules('critical'), { failOn: 'never' })).toBe('pass');
  });

  it('fails under the least score, not at it', () => {
    expect(outcome(ofRules('medium'), { minScore: 92 })).toBe('pass');
    expect(outcome(ofRules('medium'), { minScore: 93, failOn: 'never' })).toBe('fail');
  });

  it('holds a changed skill to the least score only for a new scored finding', () => {
    const old = finding({ isNew: false });
    const withNew = (fields: Partial<Finding>) =>
      outcome([old, finding({ severity: 'low', isNew: true, ...fields })], { minScore: 80 }, change('modified'));
    expect(outcome([old], { minScore: 80 }, change('modified'))).toBe('pass');
    expect(withNew({})).toBe('fail');
    expect(withNew({ category: 'format' })).toBe('pass');
    expect(withNew({ severity: 'info' })).toBe('pass');
    expect(withNew({ accepted: { reason: 'Ours' } })).toBe('pass');
  });

  it('stays incomplete when that is allowed, but passes the job', () => {
    const gate = { ...DEFAULT_GATE, allowIncomplete: true };
    expect(outcomeOf({ results: [resultOf(analysis({ unscanned: [gap] }))], gate, notices: [] })).toBe('incomplete');
    expect([gapBlocks(gap, gate), gapBlocks(gap, DEFAULT_GATE)]).toEqual([false, true]);
    expect(passes({ outcome: 'incomplete', gate })).toBe(true);
    expect(passes({ outcome: 'incomplete', gate: DEFAULT_GATE })).toBe(false);
    expect(passes({ outcome: 'fail', gate })).toBe(false);
  });

  it('fails on an error notice, whatever the threshold', () => {
    const gate: Gate = { ...DEFAULT_GATE, failOn: 'never' };
    expect(outcomeOf({ results: [], gate, notices: [{ level: 'error', message: 'x' }] })).toBe('fail');
    expect(outcomeOf({ results: [], gate, notices: [{ level: 'warning', message: 'x' }] })).toBe('pass');
  });
});
