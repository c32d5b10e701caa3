import type { WorldCatalogue } from '../model/catalogues/world.js';
import type { Profile } from '../model/profile.js';
import { escapeRegex, hostOf } from '../model/world.js';

/** Naming an address does not make it the skill's subject. */
const URL_IN_TEXT = /(?::\/\/|@)\S+/g;

export interface PurposeMatcher {
  readonly name: string;
  readonly explains: readonly string[];
  readonly pattern: RegExp;
}

export function purposeMatchers({ purposes }: WorldCatalogue): PurposeMatcher[] {
  return Object.entries(purposes).map(([name, { words, explains }]) => {
    const alternatives = words.map((word) => {
      const literal = escapeRegex(word.replace(/\*$/, ''));
      return /^\w/.test(word) ? `\\b${literal}${word.endsWith('*') ? '' : '\\b'}` : literal;
    });
    return { name, explains, pattern: RegExp(alternatives.join('|')) };
  });
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}

/** What a skill says that it is about. */
export class Subject {
  /** For the `skill` dimension of a rule. */
  readonly labels: readonly string[];
  private readonly explained: ReadonlySet<string>;
  private readonly nameWords: ReadonlySet<string>;
  private readonly statedWords: ReadonlySet<string>;
  private documentation: string | undefined;

  constructor(
    private readonly profile: Profile,
    matchers: readonly PurposeMatcher[],
    private readonly world: WorldCatalogue,
  ) {
    const { declaration, unit, facts } = profile;
    const stated = `${declaration.name} ${declaration.description}`
      .replace(URL_IN_TEXT, ' ')
      .toLowerCase()
      .replace(/[-_]/g, ' ');
    const purposes = matchers.filter(({ pattern }) => pattern.test(stated));
    const claims = facts
      .filter(({ action, reach, span }) => action === 'claim' && reach !== 'quoted' && unit.entries.includes(span.file))
      .flatMap(({ traits = [] }) => traits);
    this.labels = [
      `kind:${unit.kind}`,
      ...purposes.map(({ name }) => `purpose:${name}`),
      ...claims.map((claim) => `claims:${claim}`),
    ];
    this.explained = new Set(purposes.flatMap(({ explains }) => explains));
    const nameWords = wordsOf(declaration.name);
    this.nameWords = new Set([...nameWords, nameWords.join('')]);
    this.statedWords = new Set([...this.nameWords, ...wordsOf(stated)]);
  }

  /** Whether the stated purpose accounts for using something of these classes or services. */
  explains(classes: readonly string[], services: readonly string[]): boolean {
    const namesService = (service: string): boolean =>
      [service, ...(this.world.services[service]?.words ?? [])].some((word) => this.statedWords.has(word));
    return classes.some((label) => this.explained.has(label)) || services.some(namesService);
  }

  /** Whether an address is plainly the thing that the skill is about. */
  isAbout(address: string, onCodeHost: boolean): boolean {
    const host = hostOf(address) ?? '';
    const labels = host.split('.').slice(0, -1);
    // On a shared host the owner and the repository stand in for the domain.
    const path = address.slice(address.toLowerCase().indexOf(host) + host.length).split('/', 3);
    const owners = onCodeHost ? path : labels.slice(-1);
    const parts = (names: string[]): string[] =>
      names.flatMap((name) => [...wordsOf(name), wordsOf(name).join('')]).filter((word) => this.isDistinctive(word));
    return (
      parts(onCodeHost ? path : labels).some((word) => this.nameWords.has(word)) ||
      parts(owners).some((word) => this.statedWords.has(word))
    );
  }

  isDistinctive(word: string): boolean {
    return word.length > 1 && !this.world.genericWords.includes(word);
  }

  /** Whether the skill's own documents hold this word. */
  documents(word: string): boolean {
    this.documentation ??= this.profile.passages
      .filter(({ whole, language }) => whole && language === 'markdown')
      .map(({ text }) => text.toLowerCase())
      .join('\n');
    return this.documentation.includes(word.toLowerCase());
  }
}
