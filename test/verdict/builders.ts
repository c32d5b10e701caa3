import type { Analysis, Finding, Report, SkillResult } from '../../src/model/report.js';
import { DEFAULT_GATE } from '../../src/verdict/gate.js';
import { emptyAnalysis } from '../../src/verdict/result.js';

export function finding(fields: Partial<Finding> = {}): Finding {
  return {
    ruleId: 'network/one',
    category: 'network',
    title: 'A title',
    detail: 'A detail.',
    fix: 'A fix.',
    severity: 'critical',
    confidence: 'high',
    file: 'skills/a/run.sh',
    line: 1,
    column: 1,
    endLine: 1,
    endColumn: 2,
    evidence: 'x',
    reach: 'instructed',
    fingerprint: '9f2c41d07ab3e655',
    ...fields,
  };
}

export function analysis(fields: Partial<Analysis> = {}, path = 'skills/a'): Analysis {
  return { ...emptyAnalysis({ name: 'a', path, kind: 'skill' }), ...fields };
}

export function report(results: SkillResult[], fields: Partial<Report> = {}): Report {
  return {
    schemaVersion: 1,
    tool: 'skill-scan',
    version: '1.0.0',
    rulesVersion: 'r1',
    outcome: 'pass',
    results,
    skippedChecks: [],
    gate: DEFAULT_GATE,
    notices: [],
    rules: [],
    ...fields,
  };
}
