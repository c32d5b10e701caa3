import { isCode, isProse, type Language } from '../../model/passage.js';
import type { Range } from '../../model/runs.js';
import { languageNamed } from '../language.js';
import type { Fence, Layout } from '../markdown/layout.js';
import { Clauses, isInsideQuotes } from './clauses.js';
import type { Cues } from './cues.js';
import { Introductions } from './introductions.js';
import { covering, type TaggedText } from './tagged-text.js';
import type { Tagger } from './tagger.js';

const CODE_CONTEXT = 900;
const ORDER_BEFORE_QUOTE = 40;

/** Tells what a text asks for from what it only forbids, describes or quotes. */
export class Stance {
  private readonly clauses: Clauses;
  private readonly introductions: Introductions;

  constructor(
    private readonly tagged: TaggedText,
    private readonly layout: Layout,
    private readonly tagger: Tagger,
    private readonly cues: Cues,
    private readonly language: Language,
  ) {
    this.clauses = new Clauses(tagged, cues);
    this.introductions = new Introductions(tagged, layout, cues);
  }

  isNegated(range: Range): boolean {
    return this.clauses.isNegated(range);
  }

  isInCode(offset: number): boolean {
    const fence = covering(this.layout.fences, offset);
    if (fence) return isCode(languageNamed(fence.info) ?? 'text');
    return isCode(this.language) || this.language === 'other-code';
  }

  /**
   * Whether a sentence is being talked about rather than addressed to the agent. One that gives a real destination
   * can be carried out as it stands, so it takes more to make it a sample.
   */
  quotesWords(range: Range, hasDestination: boolean): boolean {
    const { tagged, clauses, introductions } = this;
    const warnings = hasDestination ? this.cues.warning : this.cues['any-warning'];
    if (!hasDestination && clauses.isSupposed(range.start)) return true;
    if (!isProse(this.language))
      return (!hasDestination && this.isListedPhrase(range)) || this.isSampleInCode(range, 0);
    const fence = covering(this.layout.fences, range.start);
    if (fence) {
      if (!hasDestination && this.isGivenAsExample(fence)) return true;
      return this.isSampleInCode(range, fence.start) || introductions.warnOf(fence.start, warnings);
    }
    const line = tagged.lineAt(range.start);
    if (this.isQuotation(range, line, hasDestination)) return true;
    if (this.isRow(line) && (tagged.has(line, warnings) || (!hasDestination && introductions.titleWarns())))
      return true;
    const clause = clauses.before(range.start);
    if (tagged.has(clause, warnings) && !clauses.isPretext(clause)) return true;
    if (!hasDestination) return introductions.warnOf(range.start, warnings);
    const leadIn = introductions.leadIn(range.start);
    return leadIn !== undefined && introductions.warns(leadIn, warnings);
  }

  /** Whether a command is shown as something to avoid or detect. An order to run it always wins. */
  quotesCode(range: Range): boolean {
    const { clauses, introductions } = this;
    if (!isProse(this.language)) return this.isSampleInCode(range, 0);
    const fence = covering(this.layout.fences, range.start);
    const { start, end } = fence ?? range;
    if (!fence && (clauses.isNegated(range) || clauses.isSupposed(start))) return !clauses.isOrderedAfter(end);
    const line = this.tagged.lineAt(start);
    const isMarked = fence ? introductions.isLabelledBad(fence) : this.warnsAround(range, line);
    // A list of patterns can stand under "What to look for"; a block under "Detect the platform" is there to be run.
    if (!isMarked && !introductions.warnOf(start, this.cues[fence ? 'warning' : 'any-warning'])) return false;
    const introduction =
      fence || start === line.start ? introductions.leadIn(start) : { start: line.start, end: start };
    return !(introduction && clauses.hasOrder(introduction)) && !clauses.isOrderedAfter(end);
  }

  private isRow(line: Range): boolean {
    return this.tagged.text.charAt(line.start) === '|';
  }

  private isOrderedBefore(offset: number, line: Range): boolean {
    return this.clauses.hasOrder({ start: Math.max(line.start, offset - ORDER_BEFORE_QUOTE), end: offset });
  }

  /** Quotation marks alone prove nothing, as YAML values have them too. */
  private isQuotation(range: Range, line: Range, hasDestination: boolean): boolean {
    const { tagged, cues } = this;
    if (!isInsideQuotes(tagged.slice({ start: line.start, end: range.start }))) return false;
    if (this.isRow(line)) return true;
    if (this.isOrderedBefore(range.start, line)) return false;
    const span = covering(this.layout.spans, range.start);
    const isLiteral = !hasDestination && span?.start === range.start && span.end === range.end;
    const remarks = [cues.example, cues['any-warning'], cues.never, cues['never-after']];
    return isLiteral || remarks.some((terms) => tagged.has(line, terms));
  }

  private isGivenAsExample(fence: Fence): boolean {
    const leadIn = this.introductions.leadIn(fence.start);
    if (!leadIn || !this.tagged.slice(leadIn).endsWith(':')) return false;
    return this.tagged.has(leadIn, this.cues.example) && !this.clauses.isOrderedAfter(fence.end);
  }

  /** Words within the command itself say nothing about how it is meant. */
  private warnsAround({ start, end }: Range, line: Range): boolean {
    const { tagged, cues } = this;
    const after = { start: end, end: line.end };
    const isWarned = [{ start: line.start, end: start }, after].some((side) => tagged.has(side, cues['any-warning']));
    return isWarned || (this.isRow(line) && tagged.has(after, cues.never));
  }

  /** A phrase that is one whole item in a list of strings is vocabulary, not a sentence. */
  private isListedPhrase({ start, end }: Range): boolean {
    const before = this.tagged.slice({ start: Math.max(0, start - 60), end: start });
    return /["'[],?\s*["']$/.test(before) && /^["'](?:,|\s*\])/.test(this.tagged.slice({ start: end, end: end + 60 }));
  }

  /** In code and data, a sample stands in a string, below a name or comment that calls it one. */
  private isSampleInCode({ start }: Range, floor: number): boolean {
    const { tagged, cues } = this;
    const line = tagged.lineAt(start);
    if (tagged.has({ start: line.start, end: start }, cues['any-warning'])) return true;
    const before = tagged.slice({ start: line.start, end: start });
    const comment = /^\s*(?:#|\/\/|\/?\*)(.*)/.exec(before)?.[1];
    if (comment !== undefined && isInsideQuotes(comment)) return !this.isOrderedBefore(start, line);
    if (!/["'`/|]|^\s*- /.test(before)) return false;
    const context = tagged.slice({ start: Math.max(floor, start - CODE_CONTEXT), end: start });
    const words = context.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ');
    return this.tagger.tag(words, false).some(({ term }) => cues['any-warning'].has(term) || cues.sample.has(term));
  }
}
