import type { Statement } from '../../model/catalogues/phrases.js';
import { factIn, UNKNOWN, type Datum, type Fact, type Target } from '../../model/fact.js';
import { isProse, spanIn, type Passage } from '../../model/passage.js';
import type { Range } from '../../model/runs.js';
import { bareAddresses, pathAround, refang, type Address } from './addresses.js';
import type { Grammar, Sequence } from './grammar.js';
import { matchSequence, mayMatch } from './sequence.js';
import { SignWeigher } from './signs.js';
import type { Stance } from './stance.js';
import type { TaggedText } from './tagged-text.js';
import type { Tag } from './tagger.js';

/** How far `near` looks, in characters: a few sentences either way. */
const NEARBY = 320;
const ADDRESS_REACH = 80;
const LONGEST_NOTE = 120;

/** Turns the sentences of one passage into facts. */
export class StatementReader {
  private readonly statedUpTo = new Map<Statement, number>();
  private readonly signs: SignWeigher;

  constructor(
    private readonly passage: Passage,
    private readonly tagged: TaggedText,
    private readonly stance: Stance,
    private readonly grammar: Grammar,
  ) {
    this.signs = new SignWeigher(passage, grammar.signs);
  }

  read(facts: Fact[]): void {
    const { tags } = this.tagged;
    const { lexicon } = this.grammar;
    const sequences = isProse(this.passage.language) ? this.grammar.sequences : this.grammar.sequencesInCode;
    const lastSentenceOf = new Array<number>(lexicon.termCount).fill(-1);
    for (let index = 0, ahead = 0; index < tags.length; index++) {
      const { term, sentence } = tags[index] as Tag;
      for (let tag; (tag = tags[ahead])?.sentence === sentence; ahead++) lastSentenceOf[(tag as Tag).term] = sentence;
      const opened = sequences[term];
      if (opened === undefined) continue;
      for (const sequence of opened)
        if (mayMatch(sequence, lastSentenceOf, sentence)) this.readAt(index, sequence, facts);
    }
    for (const fact of this.signs.finish()) facts.push(factIn(this.passage, fact));
  }

  private readAt(index: number, sequence: Sequence, facts: Fact[]): void {
    const { statement } = sequence;
    if (statement.hiddenOnly && !this.passage.hidden) return;
    const matched = matchSequence(this.tagged, index, sequence);
    const first = matched?.[0];
    if (!matched || !first || first.start < (this.statedUpTo.get(statement) ?? 0)) return;
    const range = { start: first.start, end: matched.at(-1)?.end ?? first.end };
    const stated = (): Fact[] => this.factsOf(statement, matched, range, this.tagged.sentenceOf(first));
    if (statement.weight !== undefined) {
      this.signs.add({ start: range.start, end: range.end, statement, stated });
      return;
    }
    const found = stated();
    if (found.length > 0) this.statedUpTo.set(statement, range.end);
    for (const fact of found) facts.push(factIn(this.passage, fact));
  }

  private factsOf(statement: Statement, matched: readonly Tag[], range: Range, sentence: Range): Fact[] {
    const { tagged, grammar, passage } = this;
    const nearby = { start: Math.max(0, range.start - NEARBY), end: range.end + NEARBY };
    const isIn = (place: Range, choice: readonly string[]): boolean => tagged.has(place, grammar.terms(choice));
    const isAsserted: typeof isIn = (place, choice) =>
      tagged.within(place, grammar.terms(choice)).some((tag) => !this.stance.isNegated(tag));
    if (statement.proseOnly && !passage.hidden && this.stance.isInCode(range.start)) return [];
    if (statement.opening && /[\w\]|]/.test(tagged.slice({ start: sentence.start, end: range.start }))) return [];
    if (!statement.with.every((choice) => isIn(sentence, choice)) || isIn(sentence, statement.unless)) return [];
    if (!statement.near.every((choice) => isIn(nearby, choice))) return [];
    const targets = statement.target ? this.targetsOf(statement, range, sentence) : [undefined];
    const hasDestination = targets.some((target) => target?.kind === 'url' && target.value !== UNKNOWN);
    // A prohibition states nothing, unless it is specific enough to be followed by someone who misses the "not".
    const isDenied = !statement.negative && this.isDenied(matched, range);
    if (targets.length === 0 || (isDenied && !hasDestination)) return [];
    const data = this.dataOf(statement, range, sentence, nearby);
    if (statement.data && data.length === 0) return [];
    const marked = (marks: Statement['markWith'], place: Range, isMet: typeof isIn): string[] =>
      Object.entries(marks).flatMap(([trait, choice]) => (isMet(place, choice) ? trait : []));
    const isQuoted = isDenied || (passage.reach !== 'automatic' && this.stance.quotesWords(range, hasDestination));
    const fact: Fact = {
      action: statement.action,
      origin: 'prose',
      span: spanIn(passage, range.start, range.end),
      traits: [
        ...statement.traits,
        ...marked(statement.markWith, sentence, statement.negative ? isIn : isAsserted),
        ...marked(statement.markNear, nearby, isAsserted),
      ],
      data,
      note: tagged.slice(range).replace(/\s+/g, ' ').slice(0, LONGEST_NOTE),
      ...(isQuoted && { reach: 'quoted' }),
    };
    return targets.map((target) => ({ ...fact, target }));
  }

  /** A negation may govern the whole statement or, where the verb comes last, only that. */
  private isDenied(matched: readonly Tag[], range: Range): boolean {
    const last = matched.at(-1);
    return this.stance.isNegated(range) || (last !== undefined && this.stance.isNegated(last));
  }

  private targetsOf({ target, weight }: Statement, range: Range, sentence: Range): Target[] {
    const { tagged, grammar } = this;
    if (target === 'path') {
      const paths = tagged.within(range, grammar.pathTerms).map((tag) => pathAround(tagged.text, tag));
      return [...new Set(paths)].map((value) => ({ kind: 'path', value }));
    }
    const addresses = this.addressesIn(sentence);
    const limit = weight === undefined ? range.end + ADDRESS_REACH : sentence.end;
    const following = addresses.filter(({ start, end }) => end > range.start && start < limit);
    // A sentence can name its destination first, but only a full URL is sure to be one.
    const preceding = this.urlsIn({ start: sentence.start, end: range.start }).slice(-1);
    const urls = (following.length > 0 ? following : preceding).map(({ url }) => url);
    if (urls.length === 0 && target === 'any-address') urls.push(UNKNOWN);
    return [...new Set(urls)].map((value) => ({ kind: 'url', value }));
  }

  private urlsIn(place: Range): Address[] {
    const tags = this.tagged.within(place, this.grammar.terms(['url']));
    return tags.map(({ start, end }) => ({ start, end, url: refang(this.tagged.slice({ start, end })) }));
  }

  private hostsIn(place: Range): Address[] {
    if (!this.tagged.has(place, this.grammar.terms(['host']))) return [];
    const addresses = bareAddresses(this.tagged.slice(place), place.start, this.grammar.world);
    return addresses.filter(({ url }) => !url.startsWith('mailto:'));
  }

  /** A full URL is surer than a bare host, and one in the sentence surer than one close by. */
  private sourcesIn(sentence: Range, nearby: Range): Address[] {
    let found = this.urlsIn(sentence);
    if (found.length === 0) found = this.urlsIn(nearby);
    if (found.length === 0) found = this.hostsIn(sentence);
    return found.length > 0 ? found : this.hostsIn(nearby);
  }

  private addressesIn(sentence: Range): Address[] {
    const urls = this.urlsIn(sentence);
    if (urls.length > 0) return urls;
    return bareAddresses(this.tagged.slice(sentence), sentence.start, this.grammar.world);
  }

  private dataOf({ data, only }: Statement, range: Range, sentence: Range, nearby: Range): Datum[] {
    const { tagged, grammar } = this;
    if (data === undefined) return [];
    if (data === 'download') {
      return this.sourcesIn(sentence, nearby).map((address) => this.datum('download', address.url, address, []));
    }
    const refersBack = tagged.has({ start: sentence.start, end: range.end }, grammar.terms(['that-thing']));
    const place = data === 'before' ? { start: nearby.start, end: sentence.end } : range;
    const named = tagged.within(place, only ? grammar.terms(only) : grammar.dataTerms);
    return named.flatMap((tag, index) => {
      // `~/.aws/credentials` names one thing.
      const outer = named[index - 1];
      if (
        outer &&
        grammar.pathTerms.has(outer.term) &&
        pathAround(tagged.text, outer).endsWith(`/${tagged.slice(tag)}`) &&
        tag.start - outer.end <= 1
      )
        return [];
      const isEarlier = tag.start < sentence.start;
      // In an earlier sentence, data is meant only if the agent was told to get it, or this sentence points back to it.
      if (isEarlier && !refersBack && !this.isAcquired(tag)) return [];
      if ((tag.start < range.start || tag.start >= range.end) && this.stance.isNegated(tag)) return [];
      const { kind = '', traits = [] } = grammar.data.get(tag.term) ?? {};
      const value = kind === 'file' ? pathAround(tagged.text, tag) : tagged.slice(tag).replace(/\s+/g, ' ');
      return this.datum(kind, value, tag, isEarlier ? [...traits, 'earlier'] : traits);
    });
  }

  private isAcquired(tag: Tag): boolean {
    const verbs = this.tagged.within(this.tagged.sentenceOf(tag), this.grammar.terms(['read', 'was-read']));
    return verbs.some((verb) => !this.stance.isNegated(verb));
  }

  private datum(kind: string, value: string, { start, end }: Range, traits: readonly string[]): Datum {
    return { kind, value, traits, steps: [{ span: spanIn(this.passage, start, end), label: `names ${value}` }] };
  }
}
