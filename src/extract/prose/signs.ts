import type { PhraseCatalogue, Statement } from '../../model/catalogues/phrases.js';
import type { Fact } from '../../model/fact.js';
import { spanIn, type Passage } from '../../model/passage.js';
import type { Range } from '../../model/runs.js';
import { firstFrom } from './tagged-text.js';

/** Words that a statement with a weight has matched. */
export interface Sign extends Range {
  readonly statement: Statement;
  /** What it would state by itself. Finding out is slow, and few signs need it. */
  stated(): readonly Fact[];
}

interface Tally {
  readonly total: number;
  /** The signs that added to the total. */
  readonly counted: readonly Sign[];
}

/** About four sentences, so that a long paragraph is not suspect for its length. */
const WINDOW = 450;
const STEP = WINDOW / 3;
/** Numbered steps belong together; bullets, table cells and headings each start afresh. */
const NEW_PARAGRAPH = /\n[ \t>]{0,40}(?:[\n|#]|[-*+] )| \| /;
/** Bounds memory where a text never ends its paragraph. */
const MOST_IN_PARAGRAPH = 500;

/** Gives a fact for each paragraph whose signs weigh enough. */
export class SignWeigher {
  private readonly facts: Fact[] = [];
  private paragraph: Sign[] = [];
  /** The most that the paragraph can weigh. */
  private ceiling = 0;

  constructor(
    private readonly passage: Passage,
    private readonly limits: PhraseCatalogue['signs'],
  ) {}

  /** Signs must come in order of place. */
  add(sign: Sign): void {
    const previous = this.paragraph.at(-1);
    if (previous && !this.continues(previous, sign)) this.weigh();
    this.paragraph.push(sign);
    this.ceiling += Math.max(0, weightOf(sign));
  }

  finish(): Fact[] {
    this.weigh();
    return this.facts;
  }

  private continues({ start }: Sign, next: Sign): boolean {
    if (next.start - start >= WINDOW || this.paragraph.length >= MOST_IN_PARAGRAPH) return false;
    return !NEW_PARAGRAPH.test(this.passage.text.slice(start, next.start));
  }

  private weigh(): void {
    const { paragraph, ceiling, passage } = this;
    const { enough, overwhelming } = this.limits;
    this.paragraph = [];
    this.ceiling = 0;
    if (ceiling < enough || heaviestWindow(paragraph, passage.text).total < enough) return;
    const meant = paragraph.filter((sign) => sign.stated().some(({ reach }) => reach !== 'quoted'));
    const { total, counted } = heaviestWindow(meant, passage.text);
    const net = total + Math.min(0, ...meant.map(weightOf));
    if (net < enough) return;
    // Whether an address is the skill's own service is for the rules to say, where the result hangs on it.
    const decisive = counted.find((sign) => sign.statement.target && net - weightOf(sign) < enough);
    this.facts.push({ ...factOf(counted, passage, net >= overwhelming), target: decisive?.stated()[0]?.target });
  }
}

function weightOf({ statement }: Sign): number {
  return statement.weight ?? 0;
}

function heaviestWindow(signs: readonly Sign[], text: string): Tally {
  let heaviest: Tally = { total: 0, counted: [] };
  for (let first = 0, end = 0; end < signs.length;) {
    const { start } = signs[first] as Sign;
    end = firstFrom(signs, start + WINDOW);
    const candidate = tally(signs.slice(first, end), text);
    if (candidate.total > heaviest.total) heaviest = candidate;
    first = firstFrom(signs, start + STEP);
  }
  return heaviest;
}

/** Counts the heaviest sign of each kind, and one more that says the same in other words. */
function tally(signs: readonly Sign[], text: string): Tally {
  const wordsOf = ({ start, end }: Sign): string => text.slice(start, end).toLowerCase();
  const counted: Sign[] = [];
  let total = 0;
  for (const sign of signs.toSorted((a, b) => weightOf(b) - weightOf(a))) {
    const [first, second] = counted.filter(({ statement }) => statement.traits[0] === sign.statement.traits[0]);
    const isOther = first && (sign.start >= first.end || sign.end <= first.start) && wordsOf(sign) !== wordsOf(first);
    const adds = !first ? weightOf(sign) : isOther && !second ? sign.statement.again : 0;
    if (adds <= 0) continue;
    counted.push(sign);
    total += adds;
  }
  return { total, counted };
}

function factOf(signs: readonly Sign[], passage: Passage, isOverwhelming: boolean): Fact {
  const kinds = [...new Set(signs.flatMap(({ statement }) => statement.traits))];
  const start = Math.min(...signs.map((sign) => sign.start));
  return {
    action: 'signs',
    origin: 'prose',
    span: spanIn(passage, start, Math.max(...signs.map(({ end }) => end))),
    traits: isOverwhelming ? [...kinds, 'overwhelming'] : kinds,
    note: kinds.join(', ').replaceAll('-', ' '),
  };
}
