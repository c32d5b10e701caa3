import type { Finding, Gate, Outcome, Report, SkillResult, Unscanned } from '../model/report.js';
import { isAtLeast } from '../model/severity.js';
import { isScored } from './score.js';

export const DEFAULT_GATE: Readonly<Gate> = { failOn: 'critical', minScore: 0, allowIncomplete: false };

/** Whether the gate looks at a finding or gap at all: it is not accepted, and not already in the base. */
export function counts(item: Finding | Unscanned): boolean {
  return !item.accepted && item.isNew !== false;
}

export function findingBlocks(finding: Finding, gate: Gate): boolean {
  return counts(finding) && gate.failOn !== 'never' && isAtLeast(finding.severity, gate.failOn);
}

export function gapBlocks(gap: Unscanned, gate: Gate): boolean {
  return counts(gap) && !gate.allowIncomplete;
}

/** Against a base, `minScore` holds only for a skill that is added or has a new scored finding. */
export function scoreBlocks({ score, change, findings }: SkillResult, gate: Gate): boolean {
  if (score >= gate.minScore) return false;
  return !change || change.kind === 'added' || findings.some((finding) => counts(finding) && isScored(finding));
}

/** What the outcome would be if this were the only skill. */
export function outcomeOfResult(result: SkillResult, gate: Gate): Outcome {
  if (scoreBlocks(result, gate) || result.findings.some((finding) => findingBlocks(finding, gate))) return 'fail';
  return result.unscanned.some(counts) ? 'incomplete' : 'pass';
}

export function outcomeOf({ results, gate, notices }: Pick<Report, 'results' | 'gate' | 'notices'>): Outcome {
  const outcomes = new Set(results.map((result) => outcomeOfResult(result, gate)));
  if (outcomes.has('fail') || notices.some(({ level }) => level === 'error')) return 'fail';
  return outcomes.has('incomplete') ? 'incomplete' : 'pass';
}

/** Whether the job succeeds. `allowIncomplete` decides this; it does not change the outcome. */
export function passes({ outcome, gate }: Pick<Report, 'outcome' | 'gate'>): boolean {
  return outcome === 'pass' || (outcome === 'incomplete' && gate.allowIncomplete);
}
