import type { Acceptance, Finding, Gate, SkillResult, Unscanned } from '../../model/report.js';
import { findingBlocks } from '../../verdict/gate.js';
import { findingEntry, pathWithin } from '../../verdict/snippet.js';
import { plainLine, plainLines, revealedLines } from '../escape.js';
import { shortFlow } from '../items.js';
import { counted, qualifiersOf } from '../wording.js';
import { hang, pad, paragraph, SEVERITY_TONES, table, type Screen } from './layout.js';

const INDENT = ' '.repeat(12);
const MOST_STEPS = 12;

function severityLead({ severity }: Finding, { paint }: Screen): string {
  return pad(`  ${paint(SEVERITY_TONES[severity], severity.toUpperCase())}`, INDENT.length);
}

function placeLines({ file, line, column, ruleId }: Finding, screen: Screen): string[] {
  const place = screen.paint('cyan', `${plainLine(file)}:${line}:${column}`);
  return hang(INDENT, [place, screen.paint('dim', `[${plainLine(ruleId)}]`)], screen);
}

export function findingInFull(result: SkillResult, finding: Finding, gate: Gate, screen: Screen): string[] {
  const { paint } = screen;
  const blocks = findingBlocks(finding, gate);
  const notes = [...(finding.isNew ? ['new'] : []), ...(blocks ? ['blocking'] : []), ...qualifiersOf(finding)];
  const title = [
    paint('bold', plainLine(finding.title)),
    ...(notes.length > 0 ? [paint('dim', `(${notes.join(', ')})`)] : []),
  ];
  const label = (text: string): string => INDENT + paint('dim', pad(text, 8));
  return [
    ...hang(severityLead(finding, screen), title, screen),
    ...placeLines(finding, screen),
    ...paragraph(INDENT, finding.detail, screen),
    ...excerpt(plainLines(finding.evidence), (index) => String(finding.line + index), screen),
    ...excerpt(revealedLines(finding.revealed), (index) => (index === 0 ? 'hidden' : ''), screen),
    ...flowLines(result, finding, screen).map((line, index) => label(index === 0 ? 'Flow' : '') + line),
    ...(finding.fix ? paragraph(label('Fix'), finding.fix, screen) : []),
    // Only a repository's own review has a policy to paste this into.
    ...(blocks && (result.change || screen.verbose)
      ? [label('Accept') + paint('dim', findingEntry(result, finding))]
      : []),
  ];
}

function excerpt(lines: readonly string[], gutter: (index: number) => string, { paint }: Screen): string[] {
  return lines.map((line, index) => paint('dim', `${gutter(index).padStart(INDENT.length - 1)} │ `) + line);
}

function flowLines({ skill }: SkillResult, { flow = [] }: Finding, screen: Screen): string[] {
  if (flow.length < 2) return [];
  const { steps, omitted } = shortFlow(flow, screen.verbose ? flow.length : MOST_STEPS);
  const rows = steps.map(({ file, line, label }) => [
    screen.paint('cyan', `${plainLine(pathWithin(skill.path, file), 200)}:${line}`),
    plainLine(label, 200),
  ]);
  const cut = omitted > 0 ? [screen.paint('dim', `(without ${counted(omitted, 'step')} in the middle)`)] : [];
  return [...table(rows), ...cut];
}

export function findingInBrief(finding: Finding, note: string, screen: Screen): string[] {
  const { paint } = screen;
  const title = [plainLine(finding.title), ...(note ? [paint('dim', `(${note})`)] : [])];
  return [...hang(severityLead(finding, screen), title, screen), ...placeLines(finding, screen)];
}

/** Why the gate passes over a finding or gap, if it does. */
export function standingOf({ accepted, isNew }: { accepted?: Acceptance; isNew?: boolean }): string {
  if (!accepted) return isNew === false ? 'unchanged' : '';
  const until = accepted.expires === undefined ? '' : ` until ${accepted.expires}`;
  return plainLine(`accepted${until}: ${accepted.reason}`, 200);
}

export function gapLines(gap: Unscanned, screen: Screen): string[] {
  const standing = standingOf(gap);
  const lead = pad(`  ${screen.paint('yellow', 'UNREAD')}`, INDENT.length);
  return paragraph(lead, `${gap.file}: ${gap.reason}${standing && ` (${standing})`}`, screen);
}
