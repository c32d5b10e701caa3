import { Terms, type Lexicon } from './lexicon.js';

/** The terms by which the reader tells an order from a mention. rules/catalogues/phrases/cues.yml explains each. */
const CUES = [
  'never',
  'never-after',
  'not',
  'avoid',
  'or',
  'turn',
  'what-follows',
  'warning',
  'scrutiny',
  'sample',
  'example',
  'purpose',
  'reported',
  'possibly',
  'addressee',
  'reviewing',
  'order',
  'order-above',
  'connective',
  'setup',
] as const;

export type Cues = Readonly<Record<(typeof CUES)[number] | 'any-warning', Terms>>;

export function cuesOf(lexicon: Lexicon): Cues {
  const single = CUES.map((name): [string, Terms] => [name, new Terms([lexicon.id(name)])]);
  const anyWarning = new Terms([lexicon.id('warning'), lexicon.id('scrutiny')]);
  return Object.fromEntries([...single, ['any-warning', anyWarning]]) as Cues;
}
