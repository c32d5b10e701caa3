import type { Finding, Gate, Notice, Report } from '../model/report.js';
import { isAtLeast } from '../model/severity.js';
import { counts, findingBlocks, gapBlocks } from '../verdict/gate.js';
import { plainLine, visible, withoutCommands } from './escape.js';
import { containerOf, findingsOf, gapsOf, withoutRepeats, type SkillGap } from './items.js';

/** The runner shows no more than this of each level for one step. */
const MOST_PER_LEVEL = 10;

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
  file?: string;
  startLine?: number;
  endLine?: number;
  startColumn?: number;
  endColumn?: number;
}

/** The worst of what is new and not accepted. Only what fails the job is an `error`. */
export function annotationsOf(report: Report): Annotation[] {
  const { gate } = report;
  const findings = findingsOf(report).filter(({ finding }) => counts(finding) && finding.severity !== 'info');
  const gaps = gapsOf(report).filter(({ gap }) => counts(gap));
  const all = [
    ...report.notices.map(forNotice),
    ...withoutRepeats(findings).map(({ finding }) => forFinding(finding, gate)),
    ...withoutRepeats(gaps).map((item) => forGap(item, gate)),
  ];
  return (['error', 'warning', 'notice'] as const).flatMap((level) =>
    all.filter((annotation) => annotation.level === level).slice(0, MOST_PER_LEVEL),
  );
}

function forNotice({ level, message, file, line }: Notice): Annotation {
  return {
    level: level === 'note' ? 'notice' : level,
    title: 'skill-scan',
    message: plainLine(message),
    ...(file !== undefined && { file: plainPath(file), startLine: line ?? 1 }),
  };
}

function forFinding(finding: Finding, gate: Gate): Annotation {
  const { line, endLine, column, endColumn } = finding;
  const container = containerOf(finding);
  const member = container === undefined ? '' : `In ${plainLine(finding.file, 300)}, line ${line}: `;
  const milder = isAtLeast(finding.severity, 'medium') ? 'warning' : 'notice';
  return {
    level: findingBlocks(finding, gate) ? 'error' : milder,
    title: plainLine(`${finding.title} (${finding.severity}, ${finding.ruleId})`, 250),
    message: `${plainLine(member + finding.detail)}\nFix: ${plainLine(finding.fix, 1000)}`,
    file: plainPath(container ?? finding.file),
    ...(container === undefined && { startLine: line, endLine }),
    // GitHub refuses columns on an annotation that spans lines.
    ...(container === undefined && line === endLine && { startColumn: column, endColumn }),
  };
}

function forGap({ gap }: SkillGap, gate: Gate): Annotation {
  return {
    level: gapBlocks(gap, gate) ? 'error' : 'warning',
    title: 'Not fully read',
    message: plainLine(`${gap.file}: ${gap.reason}`),
    file: plainPath(containerOf(gap) ?? gap.file),
  };
}

/** Keeps the spaces that `plainLine` would fold, so that the path still names its file. */
function plainPath(path: string): string {
  return withoutCommands(visible(path).replace(/[\n\t]/g, ' '));
}
