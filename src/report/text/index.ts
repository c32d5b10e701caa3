import type { Notice, Report, Status } from '../../model/report.js';
import { plainLine } from '../escape.js';
import { hasScore, rankSkills, type Attention, type RankedSkill } from '../items.js';
import type { TextOptions } from '../options.js';
import * as say from '../wording.js';
import { page, paragraph, scoreBar, screenFor, STATUS_TONES, table, type Screen } from './layout.js';
import { skillBlocks, skillInBrief } from './skill.js';

/** Up to this many skills are all shown in full. */
const FEW = 3;
/** Among more, only these are shown in full. */
const PRESSING: readonly Attention[] = ['blocks', 'unread', 'risky'];
const MOST_DETAILED = 15;
const MOST_ROWS = 40;

/** The summary and the decision come last, where a terminal leaves them in view. */
export function renderText(report: Report, options: TextOptions = {}): string {
  const screen = screenFor(options);
  const skills = rankSkills(report);
  const wanting = skills.filter(({ attention }) => attention !== 'none');
  const showsAll = screen.verbose || skills.length <= FEW;
  const detailed = showsAll ? skills : wanting.slice(0, MOST_DETAILED);
  const rows = screen.verbose || skills.length <= MOST_ROWS ? skills : wanting.slice(0, MOST_ROWS);
  return page([
    ...detailed.flatMap(({ result, attention }) =>
      showsAll || PRESSING.includes(attention)
        ? skillBlocks(result, report.gate, screen)
        : [skillInBrief(result, screen)],
    ),
    skills.length > 1 && rows.length > 0 ? summaryTable(rows, report, screen) : [],
    omissions(wanting.length - detailed.length, skills.length - rows.length, screen),
    noticeLines(report, screen),
    decisionLines(report, screen),
  ]);
}

function summaryTable(skills: readonly RankedSkill[], { base }: Report, screen: Screen): string[] {
  const { paint } = screen;
  const head = ['Score', '', 'Status', 'Skill', base ? 'New' : 'Findings'].map((title) => paint('dim', title));
  const rows = skills.map(({ result }) => {
    const { score, status, change } = result;
    const path = keepEnd(plainLine(result.skill.path), screen.columns - 55);
    const gained = change?.addedCapabilities.length ?? 0;
    const notes = [
      ...say.openItems(result),
      ...(gained > 0 ? [say.counted(gained, 'capability', 'capabilities')] : []),
    ];
    const verdict = hasScore(result)
      ? [String(score).padStart(5), scoreBar(score, status, 10, screen), paint(STATUS_TONES[status], status)]
      : ['', '', paint('dim', change?.kind === 'removed' ? 'removed' : 'unread')];
    return [...verdict, path, notes.join(', ')];
  });
  return table([head, ...rows]);
}

/** The end of a path is what tells two skills apart. */
function keepEnd(path: string, room: number): string {
  const characters = [...path];
  const limit = Math.max(room, 30);
  return characters.length <= limit ? path : `…${characters.slice(1 - limit).join('')}`;
}

function omissions(withoutDetails: number, unlisted: number, { paint }: Screen): string[] {
  const parts = [
    withoutDetails > 0 ? `the details of ${say.counted(withoutDetails, 'skill')}` : '',
    unlisted > 0 ? say.counted(unlisted, 'row') : '',
  ].filter(Boolean);
  return parts.length > 0 ? [paint('dim', `Not shown: ${say.listed(parts)}. --verbose shows everything.`)] : [];
}

export function noticeLines(report: Report, screen: Screen): string[] {
  const tones = { error: 'red', warning: 'yellow', note: 'dim' } as const;
  const write = ({ level, message, file, line }: Notice): string[] => {
    const place = file === undefined || message.startsWith(file) ? '' : `${file}${line ? `:${line}` : ''}: `;
    return paragraph(`${screen.paint(tones[level], `${level}:`)} `, place + message, screen);
  };
  return [
    ...say.noticesOf(report).flatMap(write),
    ...(report.usage ? [say.describeUsage(report.usage, plainLine)] : []),
  ];
}

function decisionLines(report: Report, { paint }: Screen): string[] {
  const { outcome, results, base, shard } = report;
  const tone = outcome === 'pass' ? 'green' : outcome === 'fail' ? 'alarm' : 'yellow';
  const decision = `${paint(tone, `${say.capitalized(say.outcomeWord(report))}:`)} ${say.decisionOf(report)}.`;
  if (results.length === 0) return [decision];
  const scored = results.filter(hasScore);
  const statuses = (Object.keys(STATUS_TONES) as Status[]).flatMap((status) => {
    const count = scored.filter((result) => result.status === status).length;
    return count > 0 ? [`${say.number(count)} ${status}`] : [];
  });
  const scope = [
    say.counted(results.length, 'skill'),
    base === undefined ? 'scanned' : `changed since ${plainLine(say.shortCommit(base), 64)}`,
    shard ? `in shard ${shard.index} of ${shard.count}` : '',
    scored.length > 1 ? `(${statuses.join(', ')})` : '',
  ];
  return [`${decision} ${paint('dim', `${scope.filter(Boolean).join(' ')}.`)}`];
}
