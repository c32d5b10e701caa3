import { compareText } from '../model/order.js';
import type { Finding, Report, SkillResult, Unscanned } from '../model/report.js';
import { compareSeverity, CONFIDENCES } from '../model/severity.js';
import { MEMBER_SEPARATOR } from '../model/unit.js';
import { counts, outcomeOfResult } from '../verdict/gate.js';
import { isScored } from '../verdict/score.js';

export interface SkillFinding {
  readonly result: SkillResult;
  readonly finding: Finding;
}

export interface SkillGap {
  readonly result: SkillResult;
  readonly gap: Unscanned;
}

/** Worst first; of equals, what is new comes before what is not, and risk before format. */
export function compareFindings(a: Finding, b: Finding): number {
  return (
    compareSeverity(a.severity, b.severity) ||
    Number(counts(b)) - Number(counts(a)) ||
    Number(a.category === 'format') - Number(b.category === 'format') ||
    CONFIDENCES.indexOf(a.confidence) - CONFIDENCES.indexOf(b.confidence) ||
    compareText(a.file, b.file) ||
    a.line - b.line
  );
}

export function findingsOf({ results }: Report): SkillFinding[] {
  return results
    .flatMap((result) => result.findings.map((finding) => ({ result, finding })))
    .sort((a, b) => compareFindings(a.finding, b.finding));
}

/** Those that count against the outcome come first. */
export function gapsOf({ results }: Report): SkillGap[] {
  return results
    .flatMap((result) => result.unscanned.map((gap) => ({ result, gap })))
    .sort((a, b) => Number(counts(b.gap)) - Number(counts(a.gap)));
}

/** A file that several skills reach has its findings and gaps in each. One line needs them once: the first is kept. */
export function withoutRepeats<Item extends SkillFinding | SkillGap>(items: readonly Item[]): Item[] {
  const owners = new Map<string, SkillResult>();
  return items.filter((item) => {
    const key = JSON.stringify(identityOf(item));
    if (!owners.has(key)) owners.set(key, item.result);
    return owners.get(key) === item.result;
  });
}

function identityOf(item: SkillFinding | SkillGap): unknown[] {
  if ('gap' in item) return [item.gap.file, item.gap.reason];
  const { ruleId, file, line, column, detail } = item.finding;
  return [ruleId, file, line, column, detail];
}

/** Why a skill deserves a reader's time, most pressing first. */
const ATTENTION = ['blocks', 'unread', 'risky', 'gained', 'minor', 'none'] as const;
export type Attention = (typeof ATTENTION)[number];

export interface RankedSkill {
  readonly result: SkillResult;
  readonly attention: Attention;
}

export function rankSkills(report: Report): RankedSkill[] {
  return report.results
    .map((result) => ({ result, attention: attentionFor(result, report) }))
    .sort((a, b) => ATTENTION.indexOf(a.attention) - ATTENTION.indexOf(b.attention) || a.result.score - b.result.score);
}

function attentionFor(result: SkillResult, { gate }: Report): Attention {
  const outcome = outcomeOfResult(result, gate);
  if (outcome !== 'pass') return outcome === 'fail' ? 'blocks' : 'unread';
  const open = result.findings.filter(counts);
  if (result.status !== 'PASS' && open.some(isScored)) return 'risky';
  if (result.change?.addedCapabilities.length) return 'gained';
  return open.some(({ severity }) => severity !== 'info') ? 'minor' : 'none';
}

/** A removed skill, or a gap outside any skill, has nothing to score. */
export function hasScore({ skill, change }: SkillResult): boolean {
  return change?.kind !== 'removed' && skill.kind !== 'unread';
}

export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly lineHash?: string;
}

/** The archive that holds a member, which is all that a link or an alert can point at. */
export function containerOf({ file, lineHash }: Place): string | undefined {
  // Only a file on disk has a line hash, so then the separator is part of a folder's name.
  const end = lineHash === undefined ? file.indexOf(MEMBER_SEPARATOR) : -1;
  return end > 0 ? file.slice(0, end) : undefined;
}

export function encodePath(path: string): string {
  return path
    .replace(/[\uD800-\uDFFF]/gu, '\uFFFD')
    .split('/')
    .map((segment) => encodeURIComponent(segment))
    .join('/')
    .replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** A long flow keeps its start and its end. */
export function shortFlow<Step>(flow: readonly Step[], most: number): { steps: Step[]; omitted: number } {
  const omitted = Math.max(0, flow.length - most);
  const start = Math.ceil(most / 2);
  return { steps: flow.filter((_, index) => index < start || index >= start + omitted), omitted };
}
