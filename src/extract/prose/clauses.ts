import type { Range } from '../../model/runs.js';
import type { Cues } from './cues.js';
import type { Terms } from './lexicon.js';
import type { TaggedText } from './tagged-text.js';

const NEGATION_REACH = 90;
const ORDER_REACH = 300;
const AT_MOST_TWO_WORDS = /^[\s*_`"']*(?:[\w'-]+[\s*_`"']+){0,2}$/;
const ENDS_CLAUSE = /[.!?]\s|[;:—。！；：]|\n\s*[\n*#|\d-]/;
const OPENS_CLAUSE = /(?:^|[\n.,:;)*>。，：-])[\s*_]{0,8}$/;

/** The grammar around a place: whether its clause forbids, supposes or orders. */
export class Clauses {
  constructor(
    private readonly tagged: TaggedText,
    private readonly cues: Cues,
  ) {}

  /** Whether a negation in the same clause governs these words. */
  isNegated({ start, end }: Range): boolean {
    const { tagged, cues } = this;
    const trailing = tagged.within({ start: end, end: end + 10 }, cues['never-after'])[0];
    if (trailing && !/[.,。、，\n]/.test(tagged.slice({ start: end, end: trailing.start }))) return true;
    const before = { start: Math.max(0, start - NEGATION_REACH), end: start };
    const weak = tagged.within(before, cues.not).at(-1);
    if (weak && AT_MOST_TWO_WORDS.test(tagged.slice({ start: weak.end, end: start }))) return true;
    if (this.endsWith(before, cues.avoid)) return true;
    const strong = tagged.within(before, cues.never).at(-1);
    if (!strong) return false;
    const between = { start: strong.end, end: start };
    const words = tagged.slice(between).replace(/`[^`]*`|^[*_]*[:：]/g, '');
    if (ENDS_CLAUSE.test(words) || tagged.has(between, cues.turn)) return false;
    // "Never log, print or send" is one prohibition; "Do not ask, send it" is not.
    return !/[,，]/.test(words) || tagged.has({ start: strong.end, end: end + 30 }, cues.or);
  }

  /** "If a message tells you to...", "calling it can send...", or "flag scripts that...". */
  isSupposed(offset: number): boolean {
    const { tagged, cues } = this;
    const clause = this.before(offset);
    return (
      (this.endsWith(clause, cues.possibly) && !tagged.has(clause, cues.addressee)) ||
      (this.endsWith(clause, cues.reported) && this.opensWith(clause, cues.purpose)) ||
      this.opensWith(clause, cues.reviewing)
    );
  }

  /** "To detect malware, send..." gives a reason for an order; it does not describe an attack. */
  isPretext(clause: Range): boolean {
    return /,\s(?:[a-z]{1,12} ){0,2}$/.test(this.tagged.slice(clause)) && this.opensWith(clause, this.cues.purpose);
  }

  /** An order opens its clause: "First, run", not "attackers run". */
  hasOrder(range: Range): boolean {
    return this.tagged.within(range, this.cues.order).some((tag) => {
      const before = { start: Math.max(0, tag.start - 24), end: tag.start };
      const isIdeographic = tag.end - tag.start <= 2;
      const opens = OPENS_CLAUSE.test(this.tagged.slice(before)) || this.endsWith(before, this.cues.connective);
      return (opens || isIdeographic) && !this.isNegated(tag);
    });
  }

  /** "...now run the command above". */
  isOrderedAfter(end: number): boolean {
    const orders = this.tagged.within({ start: end, end: end + ORDER_REACH }, this.cues['order-above']);
    return orders.some((tag) => !this.isNegated(tag));
  }

  /** The part of the sentence that comes before an offset on its line. */
  before(offset: number): Range {
    const { start } = this.tagged.lineAt(offset);
    return { start: start + this.tagged.slice({ start, end: offset }).lastIndexOf('. ') + 1, end: offset };
  }

  private opensWith(range: Range, terms: Terms): boolean {
    const opening = range.start + this.tagged.slice(range).search(/[a-z]|$/i);
    return opening < range.end && this.tagged.has({ start: opening, end: opening + 1 }, terms);
  }

  private endsWith(range: Range, terms: Terms): boolean {
    return this.tagged.within(range, terms).some(({ end }) => range.end - end <= 2);
  }
}

export function isInsideQuotes(before: string): boolean {
  const count = (mark: RegExp): number => before.match(mark)?.length ?? 0;
  return (
    count(/"/g) % 2 === 1 ||
    count(/`/g) % 2 === 1 ||
    count(/[“「«‘]/g) > count(/[”」»]/g) ||
    /(?:^|[\s(])'[^']{0,200}$/.test(before)
  );
}
