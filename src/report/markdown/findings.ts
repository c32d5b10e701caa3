import type { Acceptance, Finding, Gate } from '../../model/report.js';
import type { Severity } from '../../model/severity.js';
import { findingBlocks, gapBlocks } from '../../verdict/gate.js';
import { acceptSnippet, findingEntry, gapEntry, pathWithin } from '../../verdict/snippet.js';
import { plainLines, revealedLines, withoutCommands } from '../escape.js';
import { shortFlow, type SkillFinding, type SkillGap } from '../items.js';
import { capitalized, counted, qualifiersOf } from '../wording.js';
import { folded } from './budget.js';
import { code, codeBlock, placeLink, prose } from './inline.js';

export interface Context {
  readonly gate: Gate;
  readonly linkBase: string | undefined;
  /** Names that more than one skill has, and that therefore identify none. */
  readonly sharedNames: ReadonlySet<string>;
}

const MARKS: Readonly<Record<Severity, string>> = { critical: '🔴', high: '🟠', medium: '🟡', low: '🔵', info: '⚪' };
const MOST_STEPS = 10;

export function findingInFull(item: SkillFinding, context: Context): string {
  const { result, finding } = item;
  const blocks = findingBlocks(finding, context.gate);
  const facts = [placeLink(finding, context.linkBase), code(finding.ruleId), ...qualifiersOf(finding)];
  return [
    `#### ${MARKS[finding.severity]} ${capitalized(finding.severity)}: ${prose(finding.title, 200)}`,
    [...(blocks ? ['**Blocking**'] : []), ...facts].join(' · '),
    prose(finding.detail),
    finding.evidence.trim() && codeBlock(plainLines(finding.evidence)),
    finding.revealed?.trim() && `The hidden text reads:\n\n${codeBlock(revealedLines(finding.revealed))}`,
    flowList(item, context),
    finding.fix.trim() && `**Fix:** ${prose(finding.fix)}`,
    blocks && acceptance('Intended? Accept this finding', findingEntry(result, finding)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function flowList({ result, finding }: SkillFinding, { linkBase }: Context): string {
  if (!finding.flow || finding.flow.length < 2) return '';
  const { steps, omitted } = shortFlow(finding.flow, MOST_STEPS);
  const lines = steps.map((step, index) => {
    const place = placeLink(step, linkBase, pathWithin(result.skill.path, step.file));
    return `${index + 1}. ${place} ${prose(step.label, 200)}`.trimEnd();
  });
  return `**Flow${omitted > 0 ? ` (without ${counted(omitted, 'step')} in the middle)` : ''}:**\n\n${lines.join('\n')}`;
}

function acceptance(summary: string, entry: string): string {
  const how = 'Add this to the policy (`.skill-scan.yml`) and merge that first: a pull request cannot excuse itself.';
  return folded(summary, `${how}\n\n${codeBlock([withoutCommands(acceptSnippet([entry]))], 'yaml')}`);
}

export function findingInBrief(finding: Finding, { linkBase }: Pick<Context, 'linkBase'>): string {
  const { severity, title, ruleId, accepted } = finding;
  const what = `${MARKS[severity]} **${capitalized(severity)}:** ${prose(title, 200)}`;
  return `- ${what} · ${placeLink(finding, linkBase)} · ${code(ruleId)}${acceptedNote(accepted)}`;
}

function acceptedNote(accepted: Acceptance | undefined): string {
  if (!accepted) return '';
  const until = accepted.expires === undefined ? '' : ` until ${code(accepted.expires, 30)}`;
  return ` · accepted${until}: ${prose(accepted.reason, 300)}`;
}

export function gapLine({ gap }: SkillGap, { linkBase }: Context): string {
  return `- ${placeLink(gap, linkBase)}: ${prose(gap.reason, 300)}${acceptedNote(gap.accepted)}`;
}

export function gapInFull(item: SkillGap, context: Context): string {
  const entry = gapBlocks(item.gap, context.gate) ? gapEntry(item.result, item.gap) : undefined;
  if (entry === undefined) return gapLine(item, context);
  const fold = acceptance('Reviewed it another way? Accept this version', entry).replace(/^(?=.)/gm, '  ');
  return `${gapLine(item, context)}\n\n${fold}\n`;
}
