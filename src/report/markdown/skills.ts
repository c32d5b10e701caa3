import type { SkillResult, Status } from '../../model/report.js';
import { counts, scoreBlocks } from '../../verdict/gate.js';
import { hasScore } from '../items.js';
import { changeClauses, counted, describeScore, groupCapabilities, number, scoreChange, tally } from '../wording.js';
import type { Context } from './findings.js';
import { code, link, prose, row } from './inline.js';

const MARKS: Readonly<Record<Status, string>> = { PASS: '✅', WARN: '⚠️', FAIL: '❌', DANGER: '⛔' };
const MOST_TARGETS = 30;

const quote = (text: string): string => code(text, 100);

function nameOf({ skill }: SkillResult): string {
  return code(skill.name || skill.path, 64);
}

/** `pdf-tools 100 -> 49, now reads ~/.aws/credentials and contacts drop.example.net` */
export function headline(result: SkillResult, { gate }: Context, withStatus: boolean): string {
  const clauses = changeClauses(result, quote, 4);
  if (!hasScore(result)) return `${nameOf(result)} ${clauses.join(', ') || 'was not read'}`;
  if (scoreBlocks(result, gate)) clauses.unshift(`under the minimum of ${gate.minScore}`);
  if (result.change && clauses.length === 0) clauses.push('no new capabilities');
  const status = withStatus ? ` (${result.status})` : '';
  return [`${nameOf(result)} **${scoreChange(result)}**${status}`, ...clauses].join(', ');
}

export function tableHead(isComparison: boolean): string {
  const titles = ['Skill', 'Score', 'Status', isComparison ? 'New findings' : 'Findings', 'Recommendation'];
  return `${row(titles)}\n${row([':--', '--:', ':--', ':--', ':--'])}\n`;
}

export function tableRow(result: SkillResult, { linkBase }: Context): string {
  const { skill, change, status } = result;
  if (change?.kind === 'removed') return row([nameOf(result), '', 'removed', '', '']);
  const note = change && change.kind !== 'modified' ? ` (${change.kind})` : '';
  const name = link(nameOf(result), { file: skill.path }, linkBase) + note;
  const unread = result.unscanned.filter(counts).length;
  const findings = [...tally(result.findings.filter(counts)), ...(unread > 0 ? [`${number(unread)} unread`] : [])];
  return row([
    name,
    hasScore(result) ? scoreChange(result).replaceAll(' ', '&nbsp;') : '',
    hasScore(result) ? `${MARKS[status]}&nbsp;${status}` : 'not read',
    findings.join(', ') || 'none',
    prose(result.recommendation, 300),
  ]);
}

export function capabilityList(result: SkillResult): string {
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
  return [`- ${nameOf(result)}`, ...lines].join('\n');
}

export function scoreLine(result: SkillResult): string {
  return `- ${nameOf(result)} **${result.score}**: ${describeScore(result, quote)}`;
}

export function capabilitySummary(results: readonly SkillResult[]): string {
  const gained = results.reduce((sum, { change }) => sum + (change?.addedCapabilities.length ?? 0), 0);
  const lost = results.reduce((sum, { change }) => sum + (change?.removedCapabilities.length ?? 0), 0);
  if (gained + lost === 0) return 'Capabilities';
  if (gained === 0) return `${counted(lost, 'capability', 'capabilities')} lost`;
  return `${counted(gained, 'capability', 'capabilities')} gained${lost > 0 ? `, ${number(lost)} lost` : ''}`;
}
