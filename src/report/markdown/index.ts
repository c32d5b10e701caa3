import type { Notice, Report } from '../../model/report.js';
import { counts, findingBlocks } from '../../verdict/gate.js';
import { isScored } from '../../verdict/score.js';
import { findingsOf, gapsOf, rankSkills, type RankedSkill, type SkillFinding, type SkillGap } from '../items.js';
import type { MarkdownOptions } from '../options.js';
import {
  capitalized,
  counted,
  decisionOf,
  describeUsage,
  listed,
  noticesOf,
  number,
  outcomeWord,
  verdictOf,
  shortCommit,
} from '../wording.js';
import { fit, type Entry, type Page, type Section } from './budget.js';
import { findingInBrief, findingInFull, gapInFull, gapLine, type Context } from './findings.js';
import { code, placeLink, prose } from './inline.js';
import { capabilityList, capabilitySummary, headline, scoreLine, tableHead, tableRow } from './skills.js';

/** What is kept longest when the text must be cut. */
const PRIORITY = { lead: 0, blocking: 1, overview: 2, finding: 3, explanation: 4, background: 5, filler: 6 } as const;

/** How much is shown before the rest is folded. */
const UNFOLDED = { headlines: 5, rows: 10, findings: 5, gaps: 5, notices: 5 } as const;

interface View extends Context {
  readonly report: Report;
  readonly skills: readonly RankedSkill[];
  readonly findings: readonly SkillFinding[];
  readonly gaps: readonly SkillGap[];
  /** Nothing asks for a reviewer's time. */
  readonly isQuiet: boolean;
}

export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const skills = rankSkills(report);
  const view: View = {
    report,
    skills,
    gate: report.gate,
    linkBase: options.linkBase,
    sharedNames: sharedNamesIn(report),
    findings: findingsOf(report),
    gaps: gapsOf(report),
    isQuiet: report.outcome === 'pass' && skills.every(({ attention }) => attention === 'none'),
  };
  // Detail gives way before any finding does.
  let fitted = fit(pageOf(view, Infinity), options);
  if (fitted.cutAt <= PRIORITY.finding) fitted = fit(pageOf(view, UNFOLDED.findings), options);
  if (fitted.cutAt <= PRIORITY.blocking && !fitted.text.includes('\n#### ')) fitted = fit(pageOf(view, 0), options);
  return fitted.text;
}

function sharedNamesIn({ results }: Report): Set<string> {
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const { skill } of results) (seen.has(skill.name) ? shared : seen).add(skill.name);
  return shared;
}

function pageOf(view: View, mostInFull: number): Page {
  const { report } = view;
  const needsReview = report.outcome === 'incomplete' || view.skills.some(({ attention }) => attention === 'risky');
  const mark = report.outcome === 'fail' ? '❌' : needsReview ? '⚠️' : '✅';
  const title = `Skill scan ${outcomeWord(report)}:`;
  const lines = headlines(view);
  const [shownRows, foldedRows] = tableSections(view);
  const background = [...foldedRows, ...backgroundSections(view)];
  return {
    head: view.isQuiet
      ? [`${mark} **${title}** ${decisionOf(report)}.`, ...lines].join(' ')
      : `### ${mark} ${title} ${decisionOf(report)}`,
    sections: [
      { entries: entries(view.isQuiet ? [] : lines, PRIORITY.lead, (line) => line) },
      ...noticeSections(view),
      ...shownRows,
      ...findingSections(view, mostInFull),
      ...gapSections(view),
      ...(view.isQuiet ? inOneFold(background, view) : background),
    ],
    foot: footOf(report),
  };
}

function entries<Item>(items: readonly Item[], priority: number, write: (item: Item) => string): Entry[] {
  return items.map((item) => ({ priority, write: () => write(item) }));
}

/** A lone skill with nothing to show needs no table. */
function hasTable({ skills, isQuiet }: View): boolean {
  return skills.length > 1 || !isQuiet;
}

function headlines(view: View): string[] {
  const { skills, report } = view;
  const notable = report.base ? skills.filter(({ attention }) => attention !== 'none') : [];
  const shown = (skills.length === 1 && (report.base || view.isQuiet) ? skills : notable).slice(0, UNFOLDED.headlines);
  const bullet = shown.length > 1 ? '- ' : '';
  const lines = shown.map(({ result }) => bullet + headline(result, view, !hasTable(view)));
  if (skills.length > 1 && shown.length < skills.length) {
    const wanting = skills.filter(({ attention }) => attention !== 'none').length;
    const total = `${counted(skills.length, 'skill')} ${report.base ? 'changed' : 'scanned'}`;
    const rest = report.base ? 'no new findings or capabilities' : 'no findings to review';
    const others = skills.length - wanting;
    const detail = wanting > 0 && others > 0 ? `, ${number(others)} of them with ${rest}` : '';
    lines.push(`${lines.length > 0 ? '\n' : ''}${total}${detail}.`);
  }
  return lines;
}

function noticeSections({ report, linkBase }: View): Section[] {
  const notices = noticesOf(report);
  const write = ({ level, message, file, line }: Notice): string => {
    const place = file === undefined ? '' : ` (${placeLink({ file, line }, linkBase)})`;
    return `> **${capitalized(level)}:** ${prose(message)}${place}`;
  };
  const rest = notices.slice(UNFOLDED.notices);
  return [
    {
      separator: '\n>\n',
      entries: notices.slice(0, UNFOLDED.notices).map((notice) => ({
        priority: notice.level === 'error' ? PRIORITY.lead : PRIORITY.overview,
        write: () => write(notice),
      })),
    },
    {
      fold: counted(rest.length, 'more notice'),
      separator: '\n>\n',
      entries: entries(rest, PRIORITY.background, write),
    },
  ];
}

function tableSections(view: View): [shown: Section[], folded: Section[]] {
  if (!hasTable(view)) return [[], []];
  const { skills, isQuiet, report } = view;
  const wanting = skills.filter(({ attention }) => attention !== 'none').length;
  const count =
    isQuiet && report.base ? 0 : skills.length <= UNFOLDED.rows ? skills.length : Math.min(wanting, UNFOLDED.rows);
  const lead = tableHead(report.base !== undefined);
  const write = ({ result }: RankedSkill): string => tableRow(result, view);
  const rest = skills.slice(count);
  const restEntries = rest.map((skill) => ({
    priority: skill.attention === 'none' ? PRIORITY.filler : PRIORITY.explanation,
    write: () => write(skill),
  }));
  const fold = counted(rest.length, count > 0 ? 'more skill' : 'skill');
  return [
    [{ lead, entries: entries(skills.slice(0, count), PRIORITY.overview, write) }],
    [{ fold, lead, entries: restEntries }],
  ];
}

/** An `info` finding is background, unless the gate is set to block on it. */
function isOpen({ finding }: SkillFinding, { gate }: Context): boolean {
  return counts(finding) && (finding.severity !== 'info' || findingBlocks(finding, gate));
}

function findingSections(view: View, mostInFull: number): Section[] {
  const open = view.findings.filter((item) => isOpen(item, view));
  const entry = (item: SkillFinding, index: number): Entry => ({
    // The overview outlasts all but the first few blocking findings.
    priority:
      findingBlocks(item.finding, view.gate) && index < UNFOLDED.findings ? PRIORITY.blocking : PRIORITY.finding,
    write: () => (index < mostInFull ? findingInFull(item, view) : findingInBrief(item.finding, view)),
  });
  const all = open.map(entry);
  const separator = (index: number): string => (index < mostInFull ? '\n\n' : '\n');
  const rest = all.slice(UNFOLDED.findings);
  const fold = counted(rest.length, view.report.base ? 'more new finding' : 'more finding');
  return [
    { separator: separator(0), entries: all.slice(0, UNFOLDED.findings) },
    { fold, separator: separator(UNFOLDED.findings), entries: rest },
  ];
}

function gapSections(view: View): Section[] {
  const open = view.gaps.filter(({ gap }) => counts(gap));
  const rest = open.slice(UNFOLDED.gaps);
  const write = (item: SkillGap): string => gapInFull(item, view);
  const lead = '#### Not fully read\n\nThis is a limit of the scanner, not a sign of malice.\n\n';
  return [
    { lead, entries: entries(open.slice(0, UNFOLDED.gaps), PRIORITY.overview, write) },
    { fold: `${counted(rest.length, 'more place')} not read`, entries: entries(rest, PRIORITY.explanation, write) },
  ];
}

function backgroundSections(view: View): Section[] {
  const results = view.skills.map(({ result }) => result);
  const rest = view.findings.filter((item) => !isOpen(item, view)).map(({ finding }) => finding);
  const findingList = (noun: string, findings: typeof rest, linkBase: string | undefined): Section => ({
    fold: counted(findings.length, noun),
    entries: entries(findings, PRIORITY.background, (finding) => findingInBrief(finding, { linkBase })),
  });
  const gaps = view.gaps.filter(({ gap }) => !counts(gap));
  const scored = results.filter(
    (result) => result.findings.some(isScored) || (!view.isQuiet && verdictOf(result) !== 'Approve'),
  );
  const capable = results.filter(({ change, capabilities }) =>
    change
      ? change.kind !== 'removed' && change.addedCapabilities.length + change.removedCapabilities.length > 0
      : capabilities.length > 0,
  );
  const fixed = results.flatMap(({ change }) => (change?.kind === 'removed' ? [] : (change?.fixed ?? [])));
  return [
    {
      fold: capabilitySummary(capable),
      entries: entries(capable, view.report.base ? PRIORITY.explanation : PRIORITY.background, (result) =>
        capabilityList(result, view),
      ),
    },
    findingList('informational finding', rest.filter(counts), view.linkBase),
    findingList(
      'unchanged finding',
      rest.filter(({ isNew, accepted }) => isNew === false && !accepted),
      view.linkBase,
    ),
    findingList(
      'accepted finding',
      rest.filter(({ accepted }) => accepted),
      view.linkBase,
    ),
    // A fixed finding's line is in the base, not in the commit that links point at.
    findingList('fixed finding', fixed, undefined),
    {
      fold: `${counted(gaps.length, 'unchanged or accepted file')} not fully read`,
      entries: entries(gaps, PRIORITY.background, (item) => gapLine(item, view)),
    },
    {
      fold: scored.length > 1 ? 'Why these scores and recommendations' : 'Why this score and recommendation',
      entries: entries(scored, PRIORITY.explanation, (result) => scoreLine(result, view)),
    },
  ];
}

/** For a harmless edit, all the background takes one line. */
function inOneFold(sections: readonly Section[], { skills }: View): Section[] {
  const present = sections.filter((section) => section.entries.length > 0);
  if (present.length < 2) return present;
  const tallies = present.map(({ fold = '' }) => fold).filter((fold) => /^\d/.test(fold));
  const fold = listed(tallies) || (skills.length > 1 ? 'More on these skills' : 'More on this skill');
  return present.map((section) => {
    const heading = section.fold === fold ? '' : `**${section.fold}**\n\n`;
    return { ...section, fold, lead: heading + (section.lead ?? '') };
  });
}

function footOf({ commit, base, version, usage, shard }: Report): string {
  const subject = commit === undefined ? 'Scanned' : `Commit ${code(shortCommit(commit), 64)} scanned`;
  const against = base === undefined ? '' : ` against ${code(shortCommit(base), 64)}`;
  const part = shard ? ` (shard ${shard.index} of ${shard.count})` : '';
  const model = usage ? ` ${describeUsage(usage, (name) => code(name, 64))}` : '';
  return `<sub>${subject}${against}${part} by skill-scan ${prose(version, 30)}.${model}</sub>`;
}
