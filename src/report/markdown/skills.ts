import type { SkillResult, Status } from '../../model/report.js';
import { scoreBlocks } from '../../verdict/gate.js';
import { hasScore } from '../items.js';
import {
  changeClauses,
  counted,
  describeScore,
  groupCapabilities,
  number,
  scoreChange,
  openItems,
  verdictOf,
} from '../wording.js';
import type { Context } from './findings.js';
import { code, link, prose, row } from './inline.js';

const MARKS: Readonly<Record<Status, string>> = { PASS: '✅', WARN: '⚠️', FAIL: '❌', DANGER: '⛔' };
const MOST_TARGETS = 30;

const quote = (text: string): string => code(text, 100);

function nameOf({ skill: { name, path } }: SkillResult, { sharedNames }: Context): string {
  return name === '' || sharedNames.has(name) ? code(path, 120) : code(name, 64);
}

/** `pdf-tools 100 -> 49, now reads ~/.aws/credentials and contacts drop.example.net` */
export function headline(result: SkillResult, context: Context, withStatus: boolean): string {
  const { gate } = context;
  const clauses = changeClauses(result, quote, 4);
  if (!hasScore(result)) return `${nameOf(result, context)} ${clauses.join(', ') || 'was not read'}`;
  if (scoreBlocks(result, gate)) clauses.unshift(`under the minimum of ${gate.minScore}`);
  const open = openItems(result);
  if (result.change && clauses.length === 0)
    clauses.push(open.length > 0 ? `new: ${open.join(', ')}` : 'no new capabilities');
  const status = withStatus ? ` (${result.status})` : '';
  return [`${nameOf(result, context)} **${scoreChange(result)}**${status}`, ...clauses].join(', ');
}

export function tableHead(isComparison: boolean): string {
  const titles = [
    'Skill',
    'Score',
    'Status',
    isComparison ? 'New findings' : 'Findings',
    'Capabilities',
    'Recommendation',
  ];
  return `${row(titles)}\n${row(titles.map(() => ':--'))}\n`;
}

export function tableRow(result: SkillResult, context: Context): string {
  const { skill, change, score, status } = result;
  if (change?.kind === 'removed') return row([nameOf(result, context), '', 'removed', '', '', '']);
  const note = change && change.kind !== 'modified' ? ` (${change.kind})` : '';
  const before = change?.previousScore ?? score;
  const figure = before === score ? String(score) : `${score}&nbsp;(was&nbsp;${before})`;
  return row([
    link(nameOf(result, context), { file: skill.path }, context.linkBase) + note,
    hasScore(result) ? figure : '',
    hasScore(result) ? `${MARKS[status]}&nbsp;${status}` : 'not read',
    openItems(result).join(', ') || 'none',
    capabilityCount(result),
    verdictOf(result),
  ]);
}

function capabilityCount({ change, capabilities }: SkillResult): string {
  if (!change) return number(new Set(capabilities.map(({ id }) => id)).size);
  const { addedCapabilities: gained, removedCapabilities: lost } = change;
  const parts = [gained.length > 0 && `${number(gained.length)} new`, lost.length > 0 && `${number(lost.length)} gone`];
  return parts.filter(Boolean).join(', ') || 'no change';
}

export function capabilityList(result: SkillResult, context: Context): string {
  const describe = (ids: readonly string[], lead: string): string[] =>
    groupCapabilities(ids).map(({ verb, targets }) => {
      const rest = targets.length > MOST_TARGETS ? ` and ${number(targets.length - MOST_TARGETS)} more` : '';
      return `  - ${lead}${verb} ${targets.slice(0, MOST_TARGETS).map(quote).join(', ')}${rest}`;
    });
  const { change, capabilities } = result;
  const lines = change
    ? [...describe(change.addedCapabilities, 'now '), ...describe(change.removedCapabilities, 'no longer ')]
    : describe(
        capabilities.map(({ id }) => id),
        '',
      );
  return [`- ${nameOf(result, context)}`, ...lines].join('\n');
}

export function scoreLine(result: SkillResult, context: Context): string {
  const sum = describeScore(result, quote);
  return `- ${nameOf(result, context)} **${result.score}**. ${prose(result.recommendation, 400)}${sum && `\n  - ${sum}`}`;
}

export function capabilitySummary(results: readonly SkillResult[]): string {
  const gained = results.reduce((sum, { change }) => sum + (change?.addedCapabilities.length ?? 0), 0);
  const lost = results.reduce((sum, { change }) => sum + (change?.removedCapabilities.length ?? 0), 0);
  if (gained + lost === 0) return 'Capabilities';
  if (gained === 0) return `${counted(lost, 'capability', 'capabilities')} lost`;
  return `${counted(gained, 'capability', 'capabilities')} gained${lost > 0 ? `, ${number(lost)} lost` : ''}`;
}
