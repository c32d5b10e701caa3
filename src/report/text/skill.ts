import type { Gate, SkillResult } from '../../model/report.js';
import { counts, findingBlocks, scoreBlocks } from '../../verdict/gate.js';
import { plainLine } from '../escape.js';
import { compareFindings, hasScore } from '../items.js';
import { changeClauses, counted, describeScore, groupCapabilities, number, scoreChange } from '../wording.js';
import { findingInBrief, findingInFull, gapLines, standingOf } from './findings.js';
import { hang, pad, paragraph, scoreBar, STATUS_TONES, type Screen } from './layout.js';

const LABEL_WIDTH = 16;
const MOST = { targets: 15, inFull: 10, inBrief: 30, ofMinor: 3, gaps: 20 } as const;

/** One skill, as blocks of lines. */
export function skillBlocks(result: SkillResult, gate: Gate, screen: Screen): string[][] {
  const title = titleOf(result, screen);
  const gaps = limited(result.unscanned, MOST.gaps, screen, (gap) => gapLines(gap, screen));
  if (!hasScore(result)) return [[result.change?.kind === 'removed' ? `${title}  removed` : title], gaps];
  return [
    [title, scoreLine(result, gate, screen), ...paragraph('  ', result.recommendation, screen)],
    profileLines(result, screen),
    ...findingBlocksOf(result, gate, screen),
    gaps,
  ];
}

/** A skill that passes, with only what is new or open. */
export function skillInBrief(result: SkillResult, screen: Screen): string[] {
  const change = describeChange(result);
  const open = result.findings
    .filter((finding) => counts(finding) && finding.severity !== 'info')
    .sort(compareFindings);
  return [
    `${titleOf(result, screen)}  ${screen.paint(STATUS_TONES[result.status], scoreChange(result))}`,
    ...(change ? paragraph('  ', change, screen) : []),
    ...limited(open, MOST.ofMinor, screen, (finding) => findingInBrief(finding, '', screen)),
  ];
}

function titleOf({ skill: { name, path, kind } }: SkillResult, { paint }: Screen): string {
  const where = [path === name ? '' : plainLine(path), kind === 'skill' ? '' : `(${plainLine(kind)})`].filter(Boolean);
  return `${paint('bold', plainLine(name, 100))}  ${paint('dim', where.join(' '))}`.trimEnd();
}

function describeChange(result: SkillResult): string {
  return changeClauses(result, (text) => plainLine(text, 100), 6).join(', ');
}

function scoreLine(result: SkillResult, gate: Gate, screen: Screen): string {
  const { score, status } = result;
  const { paint } = screen;
  const tooLow = scoreBlocks(result, gate) ? paint('red', `  under the minimum of ${gate.minScore}`) : '';
  const bar = scoreBar(score, status, 20, screen);
  const figure = scoreChange(result) === String(score) ? `${score}/100` : scoreChange(result);
  return `  ${bar}  ${paint('bold', figure)}  ${paint(STATUS_TONES[status], status)}${tooLow}`;
}

function profileLines(result: SkillResult, screen: Screen): string[] {
  const { permissions, capabilities, change, exportedTo } = result;
  const label = (text: string): string => pad(`  ${screen.paint('dim', text)}`, LABEL_WIDTH);
  const sentence = (name: string, text: string): string[] => (text ? paragraph(label(name), text, screen) : []);
  const added = new Set(change?.kind === 'added' ? [] : change?.addedCapabilities);
  const lists = (name: string, rows: (readonly [string, readonly string[]])[], none: string): string[] => {
    const present = rows.filter(([, items]) => items.length > 0);
    if (present.length === 0) return [label(name) + screen.paint('dim', none)];
    return present.flatMap(([verb, items], index) =>
      hang(label(index === 0 ? name : '') + pad(verb, 12), items, screen),
    );
  };
  const granted = new Set(permissions.tools.map((tool) => `tool:${tool}`));
  const undeclared = capabilities.map(({ id }) => id).filter((id) => !granted.has(id));
  const observed = groupCapabilities([...added, ...undeclared]).map(
    ({ kind, verb, targets }) =>
      [verb, listPieces(targets, screen, (target) => added.has(`${kind}:${target}`))] as const,
  );
  const declared = (['tools', 'bins', 'env'] as const).map(
    (key) => [key, listPieces(permissions[key], screen)] as const,
  );
  return [
    ...sentence('Change', describeChange(result)),
    ...lists('Permissions', declared, 'none declared'),
    ...lists('Capabilities', observed, 'none observed'),
    ...sentence('Score', describeScore(result, plainLine)),
    ...sentence('Exported to', exportedTo ?? ''),
  ];
}

function listPieces(items: readonly string[], screen: Screen, isNew?: (item: string) => boolean): string[] {
  const shown = screen.verbose ? items : items.slice(0, MOST.targets);
  const pieces = shown.map((item, index) => {
    const text = isNew?.(item) ? screen.paint('yellow', `${plainLine(item, 100)} (new)`) : plainLine(item, 100);
    return index < shown.length - 1 ? `${text},` : text;
  });
  const rest = items.length - shown.length;
  return rest > 0 ? [...pieces, screen.paint('dim', `and ${number(rest)} more`)] : pieces;
}

function findingBlocksOf(result: SkillResult, gate: Gate, screen: Screen): string[][] {
  const findings = [...result.findings].sort(compareFindings);
  const open = findings.filter((finding) => counts(finding));
  // A note is only worth its details when nothing else is there to read.
  const notable = open.filter((finding) => finding.severity !== 'info' || findingBlocks(finding, gate));
  const inFull = new Set(screen.verbose ? open : (notable.length > 0 ? notable : open).slice(0, MOST.inFull));
  const inBrief = [
    ...findings.filter((finding) => !inFull.has(finding)).map((finding) => ({ finding, note: standingOf(finding) })),
    ...(result.change?.fixed ?? []).map((finding) => ({ finding, note: 'fixed' })),
  ];
  return [
    ...[...inFull].map((finding) => findingInFull(result, finding, gate, screen)),
    limited(inBrief, MOST.inBrief, screen, ({ finding, note }) => findingInBrief(finding, note, screen)),
  ];
}

function limited<Item>(
  items: readonly Item[],
  most: number,
  screen: Screen,
  write: (item: Item) => string[],
): string[] {
  const shown = screen.verbose ? items : items.slice(0, most);
  const rest = items.length - shown.length;
  const more = rest > 0 ? [screen.paint('dim', `  and ${counted(rest, 'other')}: --verbose shows them all`)] : [];
  return [...shown.flatMap(write), ...more];
}
