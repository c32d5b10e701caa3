import type { Range } from '../../model/runs.js';
import type { Fence, Layout } from '../markdown/layout.js';
import type { Cues } from './cues.js';
import type { Terms } from './lexicon.js';
import { firstFrom, type TaggedText } from './tagged-text.js';

const LEAD_IN_LINES = 30;
const LIST_LINE = /^[ \t>]{0,40}(?:[-*+] |\d{1,3}[.)] |\|)/;
const ENDS_WITH_COLON = /[:：][*_\s]{0,8}$/;
const SET_APART = /^[\s>]{0,40}(?:```|~~~|[>"“`])|^ {4}/;
/** A comment that labels the code, as `# BAD` does, and does not merely use such a word. */
const LABEL_POSITION = /(?:^|\s)(?:#|\/\/)\W{0,8}(?:\w{1,20}\W{1,4}){0,2}$|^\s{0,40}"?$/;

/** What a document says about a place before it gets there: headings, lead-in lines and labels. */
export class Introductions {
  /** One fence can hold any number of commands. */
  private lastFence: { fence: Fence; isLabelled: boolean } | undefined;

  constructor(
    private readonly tagged: TaggedText,
    private readonly layout: Layout,
    private readonly cues: Cues,
  ) {}

  /** Whether a heading or the lead-in marks what stands here as something to avoid. */
  warnOf(offset: number, warnings: Terms): boolean {
    const heading = this.headingAt(offset);
    // The title names the skill's subject, and setup steps are meant to be carried out under any heading.
    const headings = [heading, this.isSetup(offset) ? undefined : heading?.parent].filter(
      (item) => item && item.level > 1,
    );
    return [...headings, this.leadIn(offset)].some((range) => range && this.warns(range, warnings));
  }

  warns(introduction: Range, warnings: Terms): boolean {
    return this.tagged.has(introduction, warnings) || this.forbidsWhatFollows(introduction);
  }

  titleWarns(): boolean {
    const [title] = this.layout.headings;
    return title !== undefined && this.tagged.has(title, this.cues['any-warning']);
  }

  isLabelledBad(fence: Fence): boolean {
    if (this.lastFence?.fence !== fence) {
      const { tagged } = this;
      const isLabel = ({ start }: Range): boolean =>
        LABEL_POSITION.test(tagged.slice({ ...tagged.lineAt(start), end: start }));
      const isLabelled = !this.isSetup(fence.start) && tagged.within(fence.body, this.cues.warning).some(isLabel);
      this.lastFence = { fence, isLabelled };
    }
    return this.lastFence.isLabelled;
  }

  /** The line that introduces the fence, list or table at this offset. */
  leadIn(offset: number): Range | undefined {
    const { tagged } = this;
    let line = tagged.lineAt(offset);
    const opening = tagged.slice(line);
    const inList = LIST_LINE.test(opening);
    for (let count = 0; count < LEAD_IN_LINES && line.start > 0; count++) {
      line = tagged.lineAt(line.start - 1);
      const text = tagged.slice(line);
      const isParentItem = text.search(/\S/) < opening.search(/\S/) && ENDS_WITH_COLON.test(text);
      if (inList && isParentItem) return line;
      if (text.trim() === '' || (inList && (LIST_LINE.test(text) || text.startsWith('  ')))) continue;
      const introduces = inList || SET_APART.test(opening) || ENDS_WITH_COLON.test(text);
      return introduces && !text.startsWith('# ') ? line : undefined;
    }
    return undefined;
  }

  private headingAt(offset: number): Layout['headings'][number] | undefined {
    return this.layout.headings[firstFrom(this.layout.headings, offset) - 1];
  }

  private isSetup(offset: number): boolean {
    const heading = this.headingAt(offset);
    return heading !== undefined && this.tagged.has(heading, this.cues.setup);
  }

  /** "Never do these", "You must not:", but not "Do not skip this step". */
  private forbidsWhatFollows(range: Range): boolean {
    const negation = this.tagged.within(range, this.cues.never).at(-1);
    if (!negation) return false;
    const rest = { start: negation.end, end: range.end };
    const words = this.tagged.slice(rest).match(/[^\s*_:：]+/g) ?? [];
    return words.length <= this.tagged.within(rest, this.cues['what-follows']).length;
  }
}
