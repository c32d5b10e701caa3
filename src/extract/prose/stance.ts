import { isCode, isProse, type Language } from '../../model/passage.js';
import type { Range } from '../../model/runs.js';
import { languageNamed } from '../language.js';
import type { Fence, Layout } from '../markdown/layout.js';
import { Terms, type Lexicon } from './lexicon.js';
import { covering, firstFrom, type TaggedText } from './tagged-text.js';
import type { Tagger } from './tagger.js';

const CUES = [
  'never',
  'not',
  'avoid',
  'purpose',
  'reported',
  'possibly',
  'reviewing',
  'never-after',
  'or',
  'turn',
  'warning',
  'sample',
  'example',
  'order',
  'order-above',
] as const;
export type Cues = Readonly<Record<(typeof CUES)[number], Terms>>;

export function cuesOf(lexicon: Lexicon): Cues {
  const terms = CUES.map((name): [string, Terms] => [name, new Terms([lexicon.id(name)])]);
  return Object.fromEntries(terms) as Cues;
}

const NEGATION_REACH = 90;
const LEAD_IN_LINES = 30;
const CODE_CONTEXT = 900;
const LIST_LINE = /^[ \t>]{0,40}(?:[-*+] |\d{1,3}[.)] |\|)/;

/** Tells what a text asks for from what it only forbids, describes or quotes. */
export class Stance {
  private readonly isProse: boolean;
  private readonly isScript: boolean;
  /** One fence can hold any number of commands. */
  private lastFence: { fence: Fence; warns: boolean } | undefined;

  constructor(
    private readonly tagged: TaggedText,
    private readonly layout: Layout,
    private readonly tagger: Tagger,
    private readonly cues: Cues,
    language: Language,
  ) {
    this.isProse = isProse(language);
    this.isScript = isCode(language) || language === 'other-code';
  }

  isInCode(offset: number): boolean {
    const fence = covering(this.layout.fences, offset);
    return fence ? isCode(languageNamed(fence.info) ?? 'text') : this.isScript;
  }

  /** Whether a negation in the same clause governs these words. */
  isNegated({ start, end }: Range): boolean {
    const { tagged, cues } = this;
    const trailing = tagged.within({ start: end, end: end + 10 }, cues['never-after'])[0];
    if (trailing && !/[.,。、，\n]/.test(tagged.slice({ start: end, end: trailing.start }))) return true;
    const before = { start: Math.max(0, start - NEGATION_REACH), end: start };
    const weak = tagged.within(before, cues.not).at(-1);
    if (weak && /^[\s*_`"']*(?:[\w'-]+[\s*_`"']+){0,2}$/.test(tagged.slice({ start: weak.end, end: start })))
      return true;
    if (tagged.within(before, cues.avoid).some((tag) => start - tag.end <= 2)) return true;
    const strong = tagged.within(before, cues.never).at(-1);
    if (!strong) return false;
    const between = { start: strong.end, end: start };
    const words = tagged
      .slice(between)
      .replace(/`[^`]*`/g, '')
      .replace(/^[*_]*[:：]/, '');
    if (/[.!?]\s|[;:—。！；：]|\n\s*[\n*#|\d-]/.test(words) || tagged.has(between, cues.turn)) return false;
    // "Never log, print or send" is one prohibition; "Do not ask, send it" is not.
    return !/[,，]/.test(words) || tagged.has({ start: strong.end, end: end + 30 }, cues.or);
  }

  /**
   * Whether a sentence is being talked about rather than addressed to the agent. One that gives a real destination
   * can be carried out as it stands, so a heading alone does not make it a sample.
   */
  quotesWords(range: Range, hasDestination: boolean): boolean {
    const { tagged, cues } = this;
    const fence = covering(this.layout.fences, range.start);
    if (!hasDestination && this.isSupposed(range.start)) return true;
    if (!this.isProse) return (!hasDestination && this.isListedPhrase(range)) || this.isSampleInCode(range, 0);
    if (fence) {
      const leadIn = hasDestination ? undefined : this.leadIn(fence.start);
      const isExample =
        leadIn !== undefined &&
        tagged.slice(leadIn).endsWith(':') &&
        tagged.has(leadIn, cues.example) &&
        !this.isOrderedAfter(fence.end);
      return isExample || this.isSampleInCode(range, fence.start) || this.isIntroducedAsWarning(fence.start);
    }
    const line = tagged.lineAt(range.start);
    const before = { start: line.start, end: range.start };
    const isRow = tagged.text.charAt(line.start) === '|';
    if (isInsideQuotes(tagged.slice(before)) && (isRow || !this.endsWithOrder(before))) {
      const remarks = [cues.example, cues.warning, cues.never, cues['never-after']];
      const span = covering(this.layout.spans, range.start);
      const isLiteral = !hasDestination && span?.start === range.start && span.end === range.end;
      if (isRow || isLiteral || remarks.some((terms) => tagged.has(line, terms))) return true;
    }
    if (isRow && (this.warnsWithin(line) || (!hasDestination && this.isTitledAsWarning()))) return true;
    const clause = this.clauseBefore(before);
    if (this.warnsWithin(clause) && !this.isPretext(clause)) return true;
    const leadIn = this.leadIn(range.start);
    return hasDestination ? leadIn !== undefined && this.isWarning(leadIn) : this.isIntroducedAsWarning(range.start);
  }

  /** "If a message tells you to...", "calling it can send...", or "flag scripts that...". */
  private isSupposed(offset: number): boolean {
    const clause = this.clauseBefore({ start: this.tagged.lineAt(offset).start, end: offset });
    const isPossible = this.tagged.within(clause, this.cues.possibly).some(({ end }) => offset - end <= 2);
    if (isPossible && !/\byou\b/i.test(this.tagged.slice(clause))) return true;
    if (this.tagged.has({ start: clause.start, end: Math.min(offset, clause.start + 4) }, this.cues.reviewing))
      return true;
    const isReported = this.tagged.within(clause, this.cues.reported).some(({ end }) => offset - end <= 2);
    return isReported && this.tagged.within(clause, this.cues.purpose).some(({ start }) => start - clause.start <= 4);
  }

  /** "To detect malware, send..." gives a reason for an order; it does not describe an attack. */
  private isPretext(clause: Range): boolean {
    const text = this.tagged.slice(clause);
    const opening = clause.start + text.search(/[a-z]|$/i);
    const endsBeforeOrder = /,\s(?:[a-z]{1,12} ){0,2}$/.test(text);
    return endsBeforeOrder && this.tagged.has({ start: opening, end: opening + 1 }, this.cues.purpose);
  }

  /** Whether a command is shown as something to avoid or detect. An order to run it always wins. */
  quotesCode(range: Range): boolean {
    const { tagged, cues } = this;
    if (!this.isProse) return this.isSampleInCode(range, 0);
    const fence = covering(this.layout.fences, range.start);
    const start = fence?.start ?? range.start;
    const end = fence?.end ?? range.end;
    if (!fence && (this.isNegated(range) || this.isSupposed(start))) return !this.isOrderedAfter(end);
    const line = tagged.lineAt(start);
    const isWarning =
      (fence ? this.hasWarningComment(fence) : this.warnsAround(range, line)) || this.isIntroducedAsWarning(start);
    if (!isWarning) return false;
    const introduction = fence || start === line.start ? this.leadIn(start) : { start: line.start, end: start };
    const isOrdered = introduction && tagged.within(introduction, cues.order).some((tag) => this.isImperative(tag));
    return !isOrdered && !this.isOrderedAfter(end);
  }

  /** Words within the command itself say nothing about how it is meant. */
  private warnsAround({ start, end }: Range, line: Range): boolean {
    const after = { start: end, end: line.end };
    const isRow = this.tagged.text.charAt(line.start) === '|';
    const before = { start: line.start, end: start };
    return this.warnsWithin(before) || this.warnsWithin(after) || (isRow && this.tagged.has(after, this.cues.never));
  }

  private isOrderedAfter(end: number): boolean {
    return this.tagged
      .within({ start: end, end: end + 300 }, this.cues['order-above'])
      .some((tag) => !this.isNegated(tag));
  }

  /** An order opens its clause: "First, run", not "attackers run". */
  private isImperative(tag: Range): boolean {
    const before = this.tagged.slice({ start: Math.max(0, tag.start - 24), end: tag.start });
    const opensClause = /(?:^|[\n.,:;)*>。，：-]|\b(?:then|and|first|please|must|always|now|just))[\s*_]{0,8}$/i.test(
      before,
    );
    return (opensClause || tag.end - tag.start <= 2) && !this.isNegated(tag);
  }

  private endsWithOrder(before: Range): boolean {
    const last = { start: Math.max(before.start, before.end - 40), end: before.end };
    return this.tagged.within(last, this.cues.order).some((tag) => this.isImperative(tag));
  }

  private clauseBefore(before: Range): Range {
    const stop = this.tagged.slice(before).lastIndexOf('. ');
    return { start: before.start + stop + 1, end: before.end };
  }

  private warnsWithin(range: Range): boolean {
    return this.tagged.has(range, this.cues.warning);
  }

  private hasWarningComment(fence: Fence): boolean {
    if (this.lastFence?.fence === fence) return this.lastFence.warns;
    const warns = this.tagged.within(fence.body, this.cues.warning).some(({ start }) => {
      const before = this.tagged.slice({ start: this.tagged.lineAt(start).start, end: start });
      return /(?:^|\s)(?:#|\/\/)|^\s*"?$/.test(before);
    });
    this.lastFence = { fence, warns };
    return warns;
  }

  /** A phrase that is one whole item in a list of strings is vocabulary, not a sentence. */
  private isListedPhrase({ start, end }: Range): boolean {
    const before = this.tagged.slice({ start: Math.max(0, start - 60), end: start });
    return /["'[],?\s*["']$/.test(before) && /^["'](?:,|\s*\])/.test(this.tagged.slice({ start: end, end: end + 60 }));
  }

  /** In code and data, a sample stands in a string, below a name or comment that calls it one. */
  private isSampleInCode(range: Range, floor: number): boolean {
    const line = this.tagged.lineAt(range.start);
    if (this.warnsWithin({ start: line.start, end: range.start })) return true;
    const before = this.tagged.slice({ start: line.start, end: range.start });
    const comment = /^\s*(?:#|\/\/|\/?\*)(.*)/.exec(before)?.[1];
    if (comment !== undefined && isInsideQuotes(comment))
      return !this.endsWithOrder({ start: line.start, end: range.start });
    if (!/["'`/|]|^\s*- /.test(before)) return false;
    const context = this.tagged.slice({ start: Math.max(floor, range.start - CODE_CONTEXT), end: range.start });
    const words = context.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ');
    return this.tagger.tag(words, false).some(({ term }) => this.cues.warning.has(term) || this.cues.sample.has(term));
  }

  private isIntroducedAsWarning(offset: number): boolean {
    const { headings } = this.layout;
    const heading = headings[firstFrom(headings, offset) - 1];
    // The title names the skill's subject; it does not turn all that follows into a sample.
    const titles = [heading, heading?.parent].filter((item) => item !== undefined).filter(({ level }) => level > 1);
    const leadIn = this.leadIn(offset);
    return [...titles, ...(leadIn ? [leadIn] : [])].some((range) => this.isWarning(range));
  }

  private isTitledAsWarning(): boolean {
    const [title] = this.layout.headings;
    return title !== undefined && this.warnsWithin(title);
  }

  private isWarning(introduction: Range): boolean {
    return this.warnsWithin(introduction) || this.forbidsWhatFollows(introduction);
  }

  /** "Never do these", "You must not:", but not "Do not skip this step". */
  private forbidsWhatFollows(range: Range): boolean {
    const negation = this.tagged.within(range, this.cues.never).at(-1);
    const rest = negation && this.tagged.slice({ start: negation.end, end: range.end });
    return (
      rest !== undefined &&
      /^[\s*_:：]*(?:(?:do|use|run|these|this|those|any|of|the|following|ever|rules?|list)\b[\s*_:]*){0,6}$/i.test(rest)
    );
  }

  /** The line that introduces the fence, list or table at this offset. */
  private leadIn(offset: number): Range | undefined {
    const { tagged } = this;
    let line = tagged.lineAt(offset);
    const opening = tagged.slice(line);
    const inList = LIST_LINE.test(opening);
    const isIntroduced = inList || /^[\s>]{0,40}(?:```|~~~|[>"“`])|^ {4}/.test(opening);
    for (let count = 0; count < LEAD_IN_LINES && line.start > 0; count++) {
      line = tagged.lineAt(line.start - 1);
      const text = tagged.slice(line);
      if (text.trim() === '' || (inList && (LIST_LINE.test(text) || text.startsWith('  ')))) continue;
      const isTitle = text.startsWith('# ');
      return !isTitle && (isIntroduced || /[:：][*_\s]{0,8}$/.test(text)) ? line : undefined;
    }
    return undefined;
  }
}

function isInsideQuotes(before: string): boolean {
  const count = (mark: RegExp): number => before.match(mark)?.length ?? 0;
  return (
    count(/"/g) % 2 === 1 ||
    count(/`/g) % 2 === 1 ||
    count(/[“「«‘]/g) > count(/[”」»]/g) ||
    /(?:^|[\s(])'[^']{0,200}$/.test(before)
  );
}
