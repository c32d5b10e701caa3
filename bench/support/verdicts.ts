import type { Report } from '../../src/model/report.js';

const VERDICTS = ['passed', 'flagged', 'blocked'] as const;
export type Verdict = (typeof VERDICTS)[number];

export function isAttackSet(name: string): boolean {
  return name.includes('attack');
}

/** The worst verdict within each top-level folder. Failing to read an attack is not detecting it. */
export function verdictsOf({ results }: Report, areAttacks: boolean): Map<string, Verdict> {
  const verdicts = new Map<string, Verdict>();
  for (const { skill, status, unscanned } of results) {
    const [sample = ''] = skill.path.split('/');
    const isBlocked = status === 'FAIL' || status === 'DANGER' || (!areAttacks && unscanned.length > 0);
    const verdict = isBlocked ? 'blocked' : status === 'WARN' ? 'flagged' : 'passed';
    if (VERDICTS.indexOf(verdict) >= VERDICTS.indexOf(verdicts.get(sample) ?? 'passed')) verdicts.set(sample, verdict);
  }
  return verdicts;
}
