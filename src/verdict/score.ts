import { compareText } from '../model/order.js';
import type { Finding, Status } from '../model/report.js';
import { compareSeverity, type Severity } from '../model/severity.js';

const POINTS: Readonly<Record<Severity, number>> = { critical: 25, high: 15, medium: 8, low: 3, info: 0 };

export interface Deduction {
  ruleId: string;
  title: string;
  severity: Severity;
  points: number;
}

/** A bound that keeps the score in agreement with the default gate. */
export interface ScoreLimit {
  kind: 'cap' | 'floor';
  score: number;
  /** Completes "at most 49 ..." or "at least 50 ...". */
  reason: string;
}

export interface ScoreBreakdown {
  score: number;
  /** One for each rule that costs points, worst first. */
  deductions: Deduction[];
  /** Present only if it changed the score. */
  limit?: ScoreLimit;
}

/** Format findings and accepted findings deduct nothing. */
export function isScored(finding: Finding): boolean {
  return finding.category !== 'format' && !finding.accepted && POINTS[finding.severity] > 0;
}

export function explainScore(findings: readonly Finding[]): ScoreBreakdown {
  const deductions = deductionsOf(findings);
  const left = deductions.reduce((score, { points }) => score - points, 100);
  const limit = limitOn(left, deductions[0]?.severity);
  return limit ? { score: limit.score, deductions, limit } : { score: left, deductions };
}

export function statusOf(score: number): Status {
  if (score >= 80) return 'PASS';
  if (score >= 50) return 'WARN';
  return score >= 20 ? 'FAIL' : 'DANGER';
}

function deductionsOf(findings: readonly Finding[]): Deduction[] {
  const byRule = new Map<string, Deduction>();
  for (const { ruleId, title, severity } of findings.filter(isScored)) {
    const points = POINTS[severity];
    if (points > (byRule.get(ruleId)?.points ?? 0)) byRule.set(ruleId, { ruleId, title, severity, points });
  }
  return [...byRule.values()].sort(
    (a, b) => compareSeverity(a.severity, b.severity) || compareText(a.ruleId, b.ruleId),
  );
}

function limitOn(score: number, worst: Severity | undefined): ScoreLimit | undefined {
  if (worst === 'critical') {
    if (score > 49) return { kind: 'cap', score: 49, reason: 'with a critical finding' };
    return score < 0 ? { kind: 'floor', score: 0, reason: 'for any skill' } : undefined;
  }
  if (worst === 'high' && score > 79) return { kind: 'cap', score: 79, reason: 'with a high finding' };
  return score < 50 ? { kind: 'floor', score: 50, reason: 'without a critical finding' } : undefined;
}
